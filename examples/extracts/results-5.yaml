- owner: Modessa Online SE
  table: |
    Key figures|2023|2022
    Active customers (m)|11.8|12.9
    Orders (m)|38.4|44.1
    Basket after returns (€)|61.20|55.80
  text: |
    Economic report
    We put profit ahead of growth in 2023. Active customers, those who placed at least one order in the past twelve months, declined after we imposed a minimum order value and reduced spending on influencers. The return rate eased to 46% from 50%, helped by size advice based on body measurements and a €1.95 charge for habitual returners.
    Fulfilment costs take in warehousing, outbound shipping, returns handling and customer care. They fell by €74 million, although the automated hub at Poznan is running at only 55% of capacity. The older site at Erfurt will therefore close in September 2024.
    Inventories were brought down by a third through smaller seasonal commitments and clearance in outlet stores. Rerouting of ships around Africa is currently adding two weeks to deliveries from Bangladesh, so we are sourcing more from Portugal and Morocco. In March we bought back convertible bonds with a face value of €150 million for €123 million.
  questions: |
    Who counts as an active customer? => text("those who placed … twelve months")
    Why did the customer base shrink? => text("we imposed a … on influencers")
    What brought the return rate down? => text("size advice based … habitual returners")
    What do fulfilment costs include? => text("warehousing, outbound shipping, … customer care")
    Which warehouse is closing? => text("Erfurt")
    How full is the Poznan hub? => text("55%")
    How were inventories reduced? => text("through smaller seasonal … outlet stores")
    What's the effect of ships going round Africa? => text("adding two weeks … from Bangladesh")
    Where is the company sourcing more from? => join(text("Portugal"), text("Morocco"))
    How far below face value were the bonds bought back? => text("€150 million") - text("€123 million") ; million
    How many orders were there in 2022? => cell("Orders (m)", "2022") ; million
    How many people work at the Erfurt site? => none
    What are serial returners charged? => text("€1.95")
    By how much did fulfilment costs fall? => text("€74 million")
    What is the return rate now? => text("46%")

- owner: Bharat Tarang Telecom Limited
  table: |
    Rs crore|Q3 FY24|Q2 FY24
    Mobile services|10,420|10,115
    Enterprise|2,380|2,296
    Home broadband|742|688
  text: |
    Quarterly performance note
    We withdrew our cheapest Rs 99 plan across all 17 circles, making Rs 155 the entry price. The move lifted revenue but cost us 3.1 million subscribers, mostly people giving up a second SIM. Data usage per customer reached 21.6 GB a month, stimulated by free streaming of the cricket season.
    Licence fees are payable at 8% of adjusted gross revenue, which now leaves out interest, dividends and gains on asset sales. Spectrum won in the last auction is being paid for in 20 equal annual instalments, carrying interest at 7.2%. The government has converted part of our deferred dues into equity and holds 14% as a result; it has said that it will not seek a board seat.
    Enterprise growth came from cloud connectivity and smart electricity meters. An exceptional gain of Rs 755 crore represents the reversal of a provision after a tribunal ruled in our favour on entry tax. Fifth-generation service will start in Pune and Jaipur once vendor financing is tied up.
  questions: |
    How much did the entry price go up? => text("Rs 155") - text("Rs 99")
    What was the effect of scrapping the cheapest plan? => text("lifted revenue but … million subscribers")
    Who were the customers that left? => text("people giving up … second SIM")
    What stimulated data usage? => text("free streaming of … cricket season")
    What is excluded from adjusted gross revenue? => text("interest, dividends and … asset sales")
    How is the spectrum being paid for? => text("in 20 equal annual instalments")
    What stake does the government hold? => text("14%")
    Where did enterprise growth come from? => text("cloud connectivity and … electricity meters")
    What does the exceptional gain represent? => text("the reversal of … entry tax")
    Which cities get 5G first? => join(text("Pune"), text("Jaipur"))
    What was home broadband revenue in Q3 FY24, in crore? => cell("Home broadband", "Q3 FY24")
    Interest rate on the spectrum dues? => text("7.2%")
    How much data does a customer use monthly? => text("21.6 GB")
    When will 5G service start? => text("once vendor financing … tied up")
    What is the licence fee rate? => text("8%")

- owner: Quillon Academic Publishing plc
  table: |
    £m|Sales|Adjusted profit
    Journals|642|238
    University courseware|415|71
    Testing|388|84
    Trade books|126|12
  text: |
    Divisional review of 2023
    Journals renewed 96% of library subscriptions by value. Open access, where the author's funder pays a fee and the article is free to read, now makes up 31% of output. Growth was checked by our suspension of guest-edited special issues, after we discovered fabricated manuscripts and retracted 2,300 papers; the revenue forgone was £28 million.
    Courseware fell 5% on lower community college enrolments and the continued second-hand trade in printed textbooks. Testing rose 18%, buoyed by migrants sitting English exams for Canadian and Australian visas. Trade books had an unusually good year owing to a fantasy series that went viral on social media.
    Author advances are written down when they exceed the royalties a title is expected to earn. We signed a £19 million licence allowing a technology company to train its models on our backlist, and recognised £12 million of it on delivery of the files. The finance director does not expect this income to recur.
  questions: |
    How does open access work? => text("the author's funder … to read")
    What was the library renewal rate? => text("96%")
    Why were special issues suspended? => text("we discovered fabricated … 2,300 papers")
    How much revenue did the suspension cost? => text("£28 million")
    Why did courseware fall? => text("lower community college … printed textbooks")
    What buoyed Testing? => text("migrants sitting English … Australian visas")
    Why did trade books have such a good year? => text("a fantasy series … social media")
    When are author advances written down? => text("when they exceed … to earn")
    What does the licence allow? => text("a technology company … our backlist")
    How much of the licence is yet to be recognised? => text("£19 million") - text("£12 million") ; million
    By how much did Courseware fall and Testing rise? => join(text("5%"), text("18%"))
    What adjusted profit did Journals make? => cell("Journals", "Adjusted profit") ; million
    How long does the AI licence last? => none
    How many papers were retracted? => text("2,300")
    What part of output is open access? => text("31%")

- owner: Athabar Uranium Corporation
  table: |
    Million pounds|2024|2023
    Produced|11.4|8.7
    Purchased|4.9|6.2
    Delivered|15.8|14.3
  text: |
    Marketing and operations
    Utilities are contracting again, prompted by reactor life extensions and a desire to reduce reliance on a single supplier region. Our book holds two kinds of agreement. Base-escalated contracts start from a fixed price that rises with inflation, while market-related contracts follow the spot price at delivery, within floors and ceilings. Those ceilings explain why our realized price of $61.30 per pound trailed the spot average of $85.10 per pound.
    Production at Raven Lake was 0.9 million pounds short of plan, as ground freezing took longer than expected in a new zone. Our Central Asian joint venture was limited by a shortage of sulphuric acid, the reagent used to dissolve uranium underground. We buy on the market when committed deliveries exceed production and inventory.
    Care and maintenance at the idled Wolverine mill costs $4 million a month. The tax authority has refunded $215 million following our win in the transfer pricing case but still holds $340 million in letters of credit.
  questions: |
    Why are utilities signing contracts again? => text("reactor life extensions … supplier region")
    How are base-escalated contracts priced? => text("start from a … with inflation")
    How are market-related contracts priced? => text("follow the spot … and ceilings")
    How far did the realized price trail spot? => text("$85.10 per pound") - text("$61.30 per pound")
    Why did Raven Lake miss plan? => text("ground freezing took … new zone")
    What is sulphuric acid used for? => text("to dissolve uranium underground")
    When does the company buy on the market? => text("when committed deliveries … and inventory")
    What's the monthly cost of the idle mill? => text("$4 million")
    How much has the tax authority refunded, and how much does it still hold? => join(text("$215 million"), text("$340 million"))
    How many pounds were purchased in 2023? => cell("Purchased", "2023") ; million
    How big was the production shortfall? => text("0.9 million pounds")
    Which mill is idled? => text("Wolverine")
    What limited the joint venture? => text("a shortage of sulphuric acid")
    What was the average spot price? => text("$85.10 per pound")
    What was the tax dispute about? => text("transfer pricing")

- owner: Cardinal Ridge Regional Airlines, Inc.
  table: |
    Block hours|2023|2022|2021
    76-seat jets|412,600|438,900|401,200
    65-seat jets|118,300|140,500|152,800
    50-seat jets|96,100|171,400|224,700
  text: |
    Overview of Results
    Nearly all of our flying is under capacity purchase agreements, in which a major airline pays us fixed rates and keeps the ticket revenue. Our partners directly reimburse fuel, landing fees and hull insurance. We can also earn bonuses based on on-time departures and passenger satisfaction scores.
    Block hours, measured from the moment an aircraft leaves the gate until it parks at its destination, fell for a second year. The cause is a shortage of captains, who are being recruited by larger carriers faster than we can promote replacements. A first officer needs 1,000 hours of airline flying to upgrade. We raised starting pay to $92 an hour from $48 an hour, and have parked 54 aircraft at Tucson and Kingman.
    We deferred $126 million of revenue because fixed monthly payments were received ahead of the related flying. Service to 11 small communities was ended. Management does not expect full fleet utilization before 2026.
  questions: |
    How does a capacity purchase agreement work? => text("a major airline … ticket revenue")
    Which costs do partners reimburse? => text("fuel, landing fees … hull insurance")
    What are bonuses based on? => text("on-time departures and … satisfaction scores")
    How are block hours measured? => text("from the moment … its destination")
    Why is the airline flying less? => text("a shortage of … promote replacements")
    How much experience does a first officer need to upgrade? => text("1,000 hours")
    What was the percentage increase in starting pay? => (text("$92") - text("$48")) / text("$48") ; percent
    Where are the planes parked? => join(text("Tucson"), text("Kingman"))
    Why was revenue deferred? => text("fixed monthly payments … related flying")
    How many hours did the 50-seat jets fly in 2021? => cell("50-seat jets", "2021")
    How many captains quit in 2023? => none
    How many towns lost service? => text("11")
    How much revenue was deferred? => text("$126 million")
    What's the earliest the fleet will be fully used? => text("2026")
    Number of aircraft parked? => text("54")

- owner: Bank Wislany S.A.
  table: |
    PLN million|2023|2022
    Legal risk costs|2,140|1,385
    Payment holidays|0|1,020
    Bank levy|486|452
    Guarantee fund contributions|164|310
  text: |
    Factors affecting the result
    The table lists the regulatory and legal burdens charged to profit in each year. Legal risk costs concern mortgages indexed to the Swiss franc that were granted before 2009. We increased them in response to a European court judgment denying banks any payment for the use of capital when a contract is annulled. The model's key inputs are the number of future lawsuits, the probability of losing and the exchange rate.
    At year end 14,800 cases were pending, and 9,250 settlements had been signed. A settlement converts the loan into zloty as if it had been so from the start. Provisions now cover 83% of the portfolio, versus 47% a year earlier.
    The bank levy is charged monthly on assets other than treasury bonds. Excluding all these items, return on equity would have been 21.5%, owing to high interest rates and record sales of cash loans. The supervisor has recommended that we retain all earnings until the recovery plan is completed.
  questions: |
    What does the table list? => text("the regulatory and … each year")
    What do the legal risk costs concern? => text("mortgages indexed to … before 2009")
    Why were legal provisions increased? => text("a European court … is annulled")
    What are the key inputs to the provision model? => text("the number of … exchange rate")
    How many cases are pending, and how many settlements signed? => join(text("14,800"), text("9,250"))
    What does a settlement do? => text("converts the loan … the start")
    How many points did provision coverage rise? => text("83%") - text("47%") ; percent
    What is the bank levy charged on? => text("assets other than treasury bonds")
    What would ROE have been without the burdens? => text("21.5%")
    What has the supervisor recommended? => text("that we retain … is completed")
    What did payment holidays cost in 2022? => cell("Payment holidays", "2022") ; million
    How much of the franc portfolio is provided for? => text("83%")
    Why was the underlying return so high? => text("high interest rates … cash loans")
    How often is the levy charged? => text("monthly")
    What currency are the disputed mortgages indexed to? => text("Swiss franc")

- owner: Synthara Biomanufacturing Ltd
  table: |
    US$ million|H1 2024|H1 2023
    Biologics|684|702
    Small molecules|395|341
    Cell and gene|72|118
    Capsules|206|224
  text: |
    Half-year divisional commentary
    Biologics would have grown 9% but for the loss of a vaccine contract, whose cancellation brought in a one-off fee of US$65 million last year. Small molecules ran at full capacity on orders for highly potent cancer ingredients and obesity peptides. Cell and gene was hit by the funding drought among early-stage biotechnology firms and two customers' clinical failures.
    Commercial contracts usually contain take-or-pay terms, obliging the customer to pay for at least 80% of reserved batches. Capsules faced excess capacity in the market for nutritional supplements.
    In April we agreed to buy a plant in Sacramento from Verdane Pharma for US$720 million. It adds 180,000 litres of bioreactor capacity, and was preferred to building because a new site would take five years to qualify. We will spend another US$300 million adapting it to handle several products at once. The seller has committed to purchase output until 2028. Margins will be diluted by about one percentage point meanwhile.
  questions: |
    What kept Biologics from growing? => text("the loss of … vaccine contract")
    How large was last year's cancellation fee? => text("US$65 million")
    What filled the small molecule plants? => text("orders for highly … obesity peptides")
    What hit Cell and gene? => text("the funding drought … clinical failures")
    What do take-or-pay terms oblige the customer to do? => text("to pay for … reserved batches")
    Where is the plant being bought, and from whom? => join(text("Sacramento"), text("Verdane Pharma"))
    Why buy rather than build? => text("a new site … to qualify")
    What is the total outlay on the plant, including the refit? => text("US$720 million") + text("US$300 million") ; million
    How much capacity does the plant add? => text("180,000 litres")
    What were Capsules sales in H1 2024? => cell("Capsules", "H1 2024") ; million
    How many employees transfer with the plant? => none
    Until when will the seller buy output? => text("2028")
    What problem did Capsules face? => text("excess capacity in … nutritional supplements")
    How much will margins be diluted? => text("about one percentage point")
    What is the extra US$300 million for? => text("adapting it to … at once")

- owner: Ridelark Technologies Ltd
  table: |
    S$ million|2024|2023
    Car rides|918|760
    Motorbike rides|264|231
    Parcels|147|112
    Advertising|58|29
  text: |
    Business highlights
    Revenue is reported net of incentives, which comprise bonuses paid to drivers and promotional discounts given to passengers. Incentives fell to 8.9% of fares from 11.4% as driver supply normalised and a rival withdrew from Vietnam. Our Saver option, offering a lower fare in exchange for a longer wait, now accounts for a quarter of trips.
    Airport journeys rose 36% with visa-free entry for more tourists. Regional corporate costs, covering cloud hosting, mapping and head office staff, were reduced to S$212 million.
    From January 2025, new platform work legislation will require us to contribute to drivers' pensions and insure them against injury. We estimate the annual cost at S$40 million and will recover most of it through a 30-cent booking surcharge. Our proposed purchase of the taxi operator Merlion Cabs was abandoned in July after the competition commission found that it would deprive rival apps of drivers. A shareholder class action was settled for S$54 million.
  questions: |
    What do incentives comprise? => text("bonuses paid to … to passengers")
    Why did incentives fall? => text("driver supply normalised … from Vietnam")
    What does Saver offer? => text("a lower fare … longer wait")
    How much did airport trips grow? => text("36%")
    What do regional corporate costs cover? => text("cloud hosting, mapping … office staff")
    What will the new law require? => text("to contribute to … against injury")
    How will the company recoup the cost of the law? => text("through a 30-cent booking surcharge")
    Why was the taxi deal abandoned? => text("the competition commission … of drivers")
    Which taxi firm did it try to buy? => text("Merlion Cabs")
    What were incentives as a share of fares in 2024 and 2023? => join(text("8.9%"), text("11.4%"))
    How much more is the class action settlement than the new law's annual cost? => text("S$54 million") - text("S$40 million") ; million
    What was the growth rate of advertising revenue? => (cell("Advertising", "2024") - cell("Advertising", "2023")) / cell("Advertising", "2023") ; percent
    When does the platform work law kick in? => text("January 2025")
    What was the class action settled for? => text("S$54 million")
    What share of trips are Saver? => text("a quarter")

- owner: Granmark Mining Equipment AB
  table: |
    Bridge, %|Orders|Revenues
    Organic|4|7
    Acquisitions|6|5
    Currency|-2|-3
    Total|8|9
  text: |
    Interim report, third quarter
    The bridge breaks down the change from last year into its components. Large orders, a term we use for those above SEK 150 million, totalled SEK 1,300 million (SEK 800 million) and included a battery-powered loader fleet for a zinc mine in Peru. Demand from construction customers stayed weak, particularly for hydraulic breakers in Germany.
    The aftermarket generated 67% of revenues. It is steadier than equipment sales because drill bits and parts are consumed whenever a mine is producing. Under our battery rental offer, the customer buys the machine and pays a monthly charge for energy storage.
    The operating margin slid to 19.4%, burdened by dilution from acquired companies and under-absorption in the attachments factories. Production in Essen will be moved to Kalmar by the end of 2025, affecting 130 employees. Working capital remains too high, mainly on account of machines spending longer at sea and in final modification. In the near term we expect mining demand to remain at a high level.
  questions: |
    What does the bridge break down? => text("the change from … its components")
    What counts as a large order? => text("those above SEK 150 million")
    How much did large orders increase? => text("SEK 1,300 million") - text("SEK 800 million") ; million
    What did the Peruvian mine order? => text("a battery-powered loader fleet")
    Why is the aftermarket steadier? => text("drill bits and … is producing")
    How does battery rental work? => text("the customer buys … energy storage")
    What burdened the margin? => text("dilution from acquired … attachments factories")
    From where to where is production moving? => join(text("Essen"), text("Kalmar"))
    Why is working capital so high? => text("machines spending longer … final modification")
    What was organic growth in orders? => cell("Organic", "Orders") ; percent
    How many employees does the move affect? => text("130")
    What will the factory move save? => none
    Aftermarket share of revenues? => text("67%")
    What was the operating margin? => text("19.4%")
    What's the near-term outlook? => text("mining demand to … high level")

- owner: Konbi Sakura Holdings Co., Ltd.
  table: |
    Number of stores|Opened|Closed|Year end
    Japan|412|365|13,870
    Taiwan|188|42|3,105
    Philippines|96|11|640
  text: |
    Review of operations for the year ended February 2024
    Average daily sales per store rose to ¥584,000 from ¥561,000, supported by a record hot summer and the return of commuters to city centres. Franchisees pay us a royalty computed as a percentage of each store's gross profit, in return for which we supply the premises, fixtures and information systems.
    To ease the labour shortage, we now allow owners to close between midnight and five in the morning. Food waste was cut by 12% using automated ordering and markdowns on items nearing expiry. Deliveries of boxed meals were reduced from three a day to two, in preparation for the legal cap on truck drivers' overtime.
    Headquarters bore ¥14.5 billion of franchisees' electricity bills. Impairment losses of ¥21.3 billion were recognised on outlets that have made operating losses for two consecutive years. We sold our hotel and ticketing subsidiaries to concentrate management resources on convenience stores, and aim to have 6,000 overseas stores by 2028.
  questions: |
    What supported daily sales? => text("a record hot … city centres")
    By how much did average daily sales per store rise? => text("¥584,000") - text("¥561,000")
    How is the franchise royalty computed? => text("as a percentage … gross profit")
    What do franchisees get in return for the royalty? => text("the premises, fixtures … information systems")
    When may owners now shut their stores? => text("between midnight and … the morning")
    How was food waste cut? => text("using automated ordering … nearing expiry")
    Why are there fewer meal deliveries? => text("in preparation for … drivers' overtime")
    Which outlets were impaired? => text("outlets that have … consecutive years")
    Which subsidiaries were sold? => join(text("hotel"), text("ticketing"))
    How many stores closed in Taiwan? => cell("Taiwan", "Closed")
    How much of the franchisees' power bills did head office pay? => text("¥14.5 billion")
    What's the overseas store target? => text("6,000")
    What was the reason for the disposals? => text("to concentrate management … convenience stores")
    How large were impairment losses? => text("¥21.3 billion")
    By what percentage was food waste reduced? => text("12%")

- owner: Panorama Urbana Outdoor S.A.
  table: |
    Adjusted revenue, €m|2024|2023
    Street furniture|812|748
    Transport|596|502
    Billboards|231|236
  text: |
    Annual results commentary
    Our adjusted figures include our proportional share of jointly controlled companies. In street furniture we install and clean bus shelters at no cost to the city, in exchange for the exclusive right to sell advertising on them. The summer's sporting events added about €35 million, chiefly in Paris and Berlin.
    Digital screens are only 6% of our panels but yield 39% of revenue. Programmatic sales, meaning slots auctioned automatically in real time, climbed to €88 million from €55 million and brought in many first-time advertisers. Transport recovered along with air traffic, except in mainland China.
    Billboards lost ground owing to new municipal rules that limit panel size and require lighting to be switched off at night. We reversed a €17 million onerous contract provision after renegotiating the rent on the Santiago metro. The Board recommends resuming the dividend, at €0.45 per share, after a four-year gap. The largest contract up for tender in 2025 is Madrid airport.
  questions: |
    What do the adjusted figures include? => text("our proportional share … controlled companies")
    What does the company get for maintaining bus shelters? => text("the exclusive right … on them")
    How much did the summer's sport add? => text("about €35 million")
    Which cities gained most from the sporting events? => join(text("Paris"), text("Berlin"))
    What share of revenue is digital? => text("39%")
    What are programmatic sales? => text("slots auctioned automatically … real time")
    How fast did programmatic grow, in percent? => (text("€88 million") - text("€55 million")) / text("€55 million") ; percent
    Why did billboards lose ground? => text("new municipal rules … at night")
    What allowed the provision to be reversed? => text("renegotiating the rent … Santiago metro")
    Proposed dividend? => text("€0.45 per share")
    What was Transport revenue in 2023? => cell("Transport", "2023") ; million
    How many digital screens are installed? => none
    What's the biggest contract up for tender? => text("Madrid airport")
    Where did transport fail to recover? => text("mainland China")
    How much provision was reversed? => text("€17 million")

- owner: Tanjung Nickel Industries Ltd
  table: |
    US$ per tonne|Realised price|Cash cost
    Nickel pig iron|11,420|10,160
    Matte|13,870|11,950
    Mixed hydroxide|14,300|7,640
  text: |
    Quarterly activities report
    Ore sales stopped for seven weeks while we awaited the government's renewal of our mining quota, and the smelters had to buy feed from third parties at a premium. The quota has now been granted at 9 million tonnes a year, against the 12 million tonnes requested. Heavy rain also raised the moisture content of ore, increasing coal consumption in the dryers.
    Two of our furnaces can switch between pig iron and matte, and the choice is made according to the relative margins in stainless steel and battery markets. Mixed hydroxide is the cheapest to make because its cobalt by-product is credited against costs and the acid plant generates its own power.
    We paid US$316 million to lift our interest in the Halmara leach project to 44%. Our partner has given a construction guarantee, under which it absorbs any spending above the agreed budget. The project enjoys a 15-year tax holiday. Residue will be filtered and stacked on land rather than discharged at sea.
  questions: |
    Why did ore sales stop? => text("we awaited the … mining quota")
    How long were ore sales halted? => text("seven weeks")
    How far short of the request is the quota? => text("12 million tonnes") - text("9 million tonnes") ; million
    What did the heavy rain do? => text("raised the moisture … the dryers")
    How does the company decide what the furnaces make? => text("according to the … battery markets")
    Why is mixed hydroxide cheapest to produce? => text("its cobalt by-product … own power")
    What was paid for the bigger Halmara stake, and what is the stake now? => join(text("US$316 million"), text("44%"))
    What does the partner do under the construction guarantee? => text("absorbs any spending … agreed budget")
    How long is the tax holiday? => text("15-year")
    What will happen to the residue? => text("filtered and stacked on land")
    What is the cash cost of matte per tonne? => cell("Matte", "Cash cost")
    What annual quota was granted? => text("9 million tonnes")
    How many furnaces can switch product? => text("Two")
    How did the smelters get ore during the stoppage? => text("buy feed from … a premium")
    What is the leach project called? => text("Halmara")

- owner: Pennywise Digital Bank plc
  table: |
    £000|FY2024|FY2023
    Card interchange|148,200|109,600
    Subscriptions|41,700|24,300
    Interest on central bank balances|322,500|131,900
    Lending income|118,400|76,100
  text: |
    Chief financial officer's review
    We added 1.9 million customers, most of them through word of mouth, at an average acquisition cost of £14. A primary customer is someone who pays in at least £1,000 a month or has two direct debits with us. Such customers bring in £210 a year each, against £65 for the others.
    Credit losses rose faster than lending because accounting rules make us provide for expected defaults on the day a loan is made. Fraud reimbursements reached £37 million, mostly for investment and romance scams that began on social media. We have introduced a feature that tells customers in the app whether a caller really works for us.
    The regulator fined us £21 million in October for opening accounts for high-risk applicants without adequate checks between 2019 and 2021. The penalty was reduced by 30% for early settlement. We raised £280 million from investors in March to fund expansion into Ireland and the Netherlands.
  questions: |
    How did most new customers come to the bank? => text("through word of mouth")
    What is a primary customer? => text("someone who pays … with us")
    How much more a year does a primary customer bring in than others? => text("£210") - text("£65")
    Why did credit losses outpace lending? => text("accounting rules make … is made")
    What were the fraud refunds mostly for? => text("investment and romance … social media")
    What does the new anti-fraud feature do? => text("tells customers in … for us")
    Why was the bank fined? => text("opening accounts for … and 2021")
    How big was the fine? => text("£21 million")
    Which countries is it expanding into? => join(text("Ireland"), text("the Netherlands"))
    What was subscription income in FY2024? => cell("Subscriptions", "FY2024") ; thousand
    At what valuation was the March funding raised? => none
    What does it cost to acquire a customer? => text("£14")
    What discount was given for settling early? => text("30%")
    How much was raised from investors? => text("£280 million")
    How many customers joined? => text("1.9 million")

- owner: Wellspring Consumer Remedies plc
  table: |
    Organic growth (%)|Price|Volume
    Pain relief|5.8|(1.2)
    Cough and cold|6.4|(7.5)
    Digestive|4.1|2.3
    Vitamins|2.0|3.6
  text: |
    Category performance
    Cough and cold volumes were down after a mild winter and the removal of a decongestant ingredient from American shelves. Vitamins returned to growth on the success of gummy formats and calcium products in China. Our heartburn tablet gained over-the-counter status in Italy and Mexico, allowing it to be sold without a prescription for the first time.
    Separation costs, incurred in building our own systems and changing packaging after the demerger, fell to £96 million from £240 million and will end in 2025. Our former parent sold its last 7.6% holding in May, of which we bought £230 million for cancellation.
    We disposed of the lip balm and nicotine gum brands for £410 million and £500 million, respectively, because neither could achieve global scale in our hands. The disposals will lower next year's operating profit by about 4%. Advertising is being increased to 19% of sales, paid for by productivity savings in the factories.
  questions: |
    Why were cough and cold volumes down? => text("a mild winter … American shelves")
    What got vitamins growing again? => text("the success of … in China")
    Where did the heartburn tablet go over the counter? => join(text("Italy"), text("Mexico"))
    What are separation costs incurred on? => text("building our own … the demerger")
    How much did separation costs fall? => text("£240 million") - text("£96 million") ; million
    What did the nicotine gum brand sell for? => text("£500 million")
    Why were the two brands sold? => text("neither could achieve … our hands")
    What effect will the disposals have? => text("lower next year's … about 4%")
    How is the extra advertising being funded? => text("productivity savings in the factories")
    How much did price add in Digestive? => cell("Digestive", "Price") ; percent
    When will separation costs end? => text("2025")
    How big was the ex-parent's final stake? => text("7.6%")
    What does over-the-counter status allow? => text("to be sold … first time")
    Advertising as a share of sales? => text("19%")
    What was the price of the lip balm brand? => text("£410 million")
