- owner: Maison Auverlay SA
  table: |
    Sales by region (€m)|2023|2022
    Europe|1,126|1,018
    Americas|684|742
    Japan|311|254
    Rest of Asia|1,403|1,187
  text: |
    Activity report
    Organic growth, which strips out the effects of currency movements and changes in scope, came to 13%. Japan stood out, carried by an influx of tourists taking advantage of the exchange rate, while the Americas suffered from the retreat of aspirational customers and our own pruning of department store accounts.
    Leather goods and jewellery accounted for 54% and 19% of sales, respectively. Supply of handbags remains constrained by the time needed to train artisans, which is typically 18 months; a new workshop at Cholet will add 260 of them.
    In July the House bought the building that holds its Milan flagship for €340 million, in order to secure an irreplaceable location ahead of lease expiry. It also took a 35% interest in the perfumer Ombrelune, with an option over the remainder exercisable until 2028. The option price will be determined by reference to the perfumer's average operating profit in the two preceding years. Net cash consequently declined to €615 million from €890 million.
  questions: |
    What does organic growth strip out? => text("the effects of … in scope")
    Why was Japan so strong? => text("an influx of … exchange rate")
    What went wrong in the Americas? => text("the retreat of … store accounts")
    What share of sales is jewellery? => text("19%")
    Why can't they make more handbags? => text("the time needed … train artisans")
    How long does it take to train an artisan? => text("18 months")
    Why buy the Milan building? => text("to secure an … lease expiry")
    How will the option price be set? => text("by reference to … preceding years")
    Which perfumer did the group invest in, and what stake did it take? => join(text("Ombrelune"), text("35%"))
    How far did net cash fall? => text("€890 million") - text("€615 million") ; million
    What were European sales in 2023? => cell("Europe", "2023") ; million
    What did the flagship building cost? => text("€340 million")
    How much was paid for the perfumer stake? => none
    Where is the new workshop? => text("Cholet")
    Until when can the option be exercised? => text("2028")

- owner: Pilgarra Iron Limited
  table: |
    Quarter|Ore mined (Mt)|Ore shipped (Mt)
    September|15.8|14.9
    December|16.4|16.1
    March|12.7|11.6
    June|17.2|17.9
  text: |
    Full year production and sales
    Quarterly mining and shipping volumes on a wet basis appear in the table. March quarter exports were interrupted by a cyclone that closed the port for six days and the derailment of a loaded ore train. Shipments for the year nonetheless finished within guidance.
    Our fines sold at 86% of the benchmark index, up from 74%. Discounts narrowed since steel mills, facing thin margins, favoured cheaper low-grade feed. Unit costs were US$21.40 per tonne against US$18.90 per tonne last year, with the escalation coming from longer haul distances, diesel and contractor wages.
    The strip ratio (tonnes of waste moved for each tonne of ore) will peak at 2.1 in FY26. Development of the Yandarra deposit, approved in May at a cost of US$1.3 billion, is designed to replace output from the depleting Mount Corrin pit. Clearing cannot begin until a heritage agreement has been signed with the traditional owners. Next year we expect to ship 61 to 64 million tonnes.
  questions: |
    What interrupted exports in the March quarter? => text("a cyclone that … ore train")
    For how long was the port shut? => text("six days")
    Why did discounts narrow? => text("steel mills, facing … low-grade feed")
    What is a strip ratio? => text("tonnes of waste … of ore")
    What drove unit costs up? => text("longer haul distances, … contractor wages")
    What is the point of Yandarra? => text("to replace output … Corrin pit")
    What must happen before clearing starts? => text("a heritage agreement … traditional owners")
    Price tag for the new deposit? => text("US$1.3 billion")
    What's next year's shipment guidance? => text("61 to 64 million tonnes")
    What percentage of the benchmark did fines fetch this year and last? => join(text("86%"), text("74%"))
    How much did cost per tonne rise? => text("US$21.40") - text("US$18.90")
    How much ore was shipped in the June quarter? => cell("June", "Ore shipped (Mt)") ; million
    What appears in the table? => text("Quarterly mining and … wet basis")
    When will the strip ratio peak? => text("FY26")
    When was Yandarra approved? => text("May")

- owner: Calder & Whitlock Banking Group plc
  table: |
    £bn|30 June 2023|31 December 2022
    Current accounts|48.2|54.6
    Instant access savings|37.9|41.3
    Fixed-term deposits|26.5|15.8
  text: |
    Interim management report
    Net interest margin was 3.12% in the first quarter and 2.96% in the second. The compression reflects savers moving into fixed-term products and the refinancing of mortgages at thinner spreads. Our structural hedge, a rolling portfolio of swaps that smooths the income earned on rate-insensitive balances, has a notional value of £62 billion and an average life of 2.8 years.
    We set aside a further £175 million for motor finance redress, on top of the £120 million charged last year. The provision covers refunds of broker commission, compensatory interest and the cost of handling complaints. The eventual bill could differ materially depending on the outcome of a court appeal to be heard in November.
    Arrears remain low, although we retain a £94 million overlay to capture affordability pressures that our models do not yet detect. The purchase of Larkfield Wealth completed on 3 April and reduced the capital ratio by 35 basis points. We now guide to a return on tangible equity of above 14%.
  questions: |
    Why is the margin being squeezed? => text("savers moving into … thinner spreads")
    What is the structural hedge? => text("a rolling portfolio … rate-insensitive balances")
    Average life of the hedge? => text("2.8 years")
    What does the motor finance provision cover? => text("refunds of broker … handling complaints")
    How much has been charged for motor finance altogether? => text("£175 million") + text("£120 million") ; million
    What does the final redress bill hinge on? => text("the outcome of … in November")
    Why does the bank keep an overlay? => text("to capture affordability … yet detect")
    What business did the bank buy? => text("Larkfield Wealth")
    What effect did the acquisition have on capital? => text("reduced the capital … basis points")
    What was net interest margin in each of the two quarters? => join(text("3.12%"), text("2.96%"))
    How much did fixed-term deposits grow in the half? => cell("Fixed-term deposits", "30 June 2023") - cell("Fixed-term deposits", "31 December 2022") ; billion
    What return is the bank guiding to? => text("above 14%")
    How many motor finance complaints have come in? => none
    How large is the overlay? => text("£94 million")
    What is the hedge's notional value? => text("£62 billion")

- owner: Suryavan Laboratories Limited
  table: |
    ₹ million|Q2 FY25|Q1 FY25|Q2 FY24
    North America|18,640|19,910|16,275
    India|12,380|11,420|11,050
    Emerging markets|7,115|6,730|6,940
    Active ingredients|4,260|4,085|3,812
  text: |
    Business update
    The sequential dip in North America was on account of price erosion in oral solids and a temporary stock-out of one inhaler. We launched five products in the quarter and have 68 applications awaiting approval, of which 21 carry first-to-file status. Such status entitles the holder to 180 days of sales without other generic rivals.
    Domestic growth was led by our cardiac and diabetes brands, together with the addition of 900 field representatives.
    The US regulator inspected our Vizag and Baddi units in August. The former was cleared, while the latter received a warning letter citing inadequate cleaning validation and gaps in electronic batch records. Until the matter is resolved, no new products will be approved from that site. Remediation is likely to take 12 to 15 months and cost ₹650 million.
    The effective tax rate rose to 28.5% from 22.0%, consequent to the expiry of the tax holiday at our Sikkim plant.
  questions: |
    Why did North America dip from the previous quarter? => text("price erosion in … one inhaler")
    What does first-to-file status give a drugmaker? => text("180 days of … generic rivals")
    How many filings are pending? => text("68")
    What led growth in India? => text("our cardiac and … field representatives")
    Which units were inspected? => join(text("Vizag"), text("Baddi"))
    What did the warning letter cite? => text("inadequate cleaning validation … batch records")
    What's the consequence of the warning letter? => text("no new products … that site")
    How long will the fix take? => text("12 to 15 months")
    Why is the tax rate higher? => text("the expiry of … Sikkim plant")
    By how many points did the tax rate rise? => text("28.5%") - text("22.0%") ; percent
    What was India revenue in Q2 FY24? => cell("India", "Q2 FY24") ; million
    What will remediation cost? => text("₹650 million")
    Which plant got the warning letter? => text("Baddi")
    How many products were launched? => text("five")
    When did the inspections take place? => text("August")

- owner: Lanternhouse Cinemas Inc.
  table: |
    In millions|2023|2022
    Admissions|$812.4|$668.0
    Concessions|$497.1|$389.5
    Screen advertising|$61.8|$57.2
  text: |
    Review of Operations
    Attendance recovered to 74.5 million from 64.0 million, aided by a fuller release calendar and two unexpected summer hits. Concession spending per patron set a record of $6.67, which we attribute to mobile ordering, collectible popcorn tubs and the extension of alcohol service to 140 theaters.
    Film rental is paid to studios according to a sliding scale tied to each title's national box office. It absorbed 56.2%, 54.9% and 51.7% of admissions in 2023, 2022 and 2021, respectively, the rise being a function of ticket sales becoming more concentrated in blockbusters.
    Members of our Lantern Pass program pay $10.99 a month, for which they receive one ticket, waived booking fees and a discount on snacks. Unused credits are taken to income when the likelihood of redemption becomes remote.
    We anticipate a softer 2024, since the writers' and actors' strikes pushed roughly 20 major titles into the following year. The dividend will stay suspended until net leverage falls below three times.
  questions: |
    What brought audiences back? => text("a fuller release … summer hits")
    Why are people spending more on snacks? => text("mobile ordering, collectible … 140 theaters")
    How is film rental determined? => text("according to a … box office")
    What share of admissions went on film rental in 2021? => text("51.7%")
    Why are studios taking a bigger cut? => text("ticket sales becoming … in blockbusters")
    What do Lantern Pass members get? => text("one ticket, waived … on snacks")
    Monthly price of the membership? => text("$10.99")
    Why will 2024 be weaker? => text("the writers' and … following year")
    When will the dividend come back? => text("until net leverage … three times")
    What was the percentage rise in attendance? => (text("74.5 million") - text("64.0 million")) / text("64.0 million") ; percent
    What did screen advertising earn in 2023? => cell("Screen advertising", "2023") ; million
    What was attendance in 2023 and 2022? => join(text("74.5 million"), text("64.0 million"))
    How many members does Lantern Pass have? => none
    What was concession spending per patron? => text("$6.67")
    When are unused credits taken to income? => text("when the likelihood … becomes remote")

- owner: Straits Orchid Air Cargo Berhad
  table: |
    RM million|2023|2022
    Scheduled freight|2,184|3,506
    Charters|472|815
    Ground handling|338|301
    Mail|96|104
  text: |
    Review of performance
    Freight rates retreated by 38% from their pandemic highs as passenger belly capacity returned and ocean shipping congestion cleared. Tonnage was more resilient, easing only 4%, cushioned by online fashion parcels out of Shenzhen and seafood exports from Sabah.
    Under our block space agreements, forwarders commit to pay for a fixed allotment whether or not they fill it. These agreements covered 45% of capacity and usually last one year. Fuel surcharges are reset fortnightly in line with the Singapore jet kerosene price.
    The Group retired its last three four-engined freighters in September in view of their heavy fuel burn and approaching overhauls, booking a loss on disposal of RM67 million. This was partly countered by a RM29 million refund of overcharged landing fees. Two converted twin-engined aircraft will join in April and October 2024. Barring a fresh spike in oil prices, the Board expects the Group to remain profitable.
  questions: |
    Why did freight rates tumble? => text("passenger belly capacity … congestion cleared")
    What cushioned volumes? => text("online fashion parcels … from Sabah")
    How do block space agreements work? => text("forwarders commit to … fill it")
    How much capacity is sold under block space agreements? => text("45%")
    What are fuel surcharges tied to? => text("the Singapore jet kerosene price")
    How often are the surcharges reset? => text("fortnightly")
    Why were the old freighters retired? => text("their heavy fuel … approaching overhauls")
    What was the loss on disposal? => text("RM67 million")
    What was the disposal loss net of the refund? => text("RM67 million") - text("RM29 million") ; million
    What was the refund for? => text("overcharged landing fees")
    By how much did rates and tonnage each fall? => join(text("38%"), text("4%"))
    What was the change in charter revenue? => cell("Charters", "2023") - cell("Charters", "2022") ; million
    What could stop the group staying profitable? => text("a fresh spike … oil prices")
    When do the converted aircraft arrive? => text("April and October 2024")
    Usual length of a block space agreement? => text("one year")

- owner: Boreal Signal Communications Inc.
  table: |
    Net additions (thousands)|2024|2023
    Postpaid wireless|284|351
    Prepaid wireless|66|19
    Internet|92|78
    Television|(47)|(33)
  text: |
    Integration of Kestrel Cable
    We closed the C$7.2 billion acquisition of Kestrel Cable on February 15, 2024, after a review lasting 22 months. To obtain approval, we undertook to divest its wireless unit and freeze entry-level internet prices for five years. The purchase was financed with C$5.0 billion of senior notes and the balance in Class B shares.
    Synergies realized to date are C$310 million, against a target of C$500 million, and have come mainly from eliminating duplicate head office roles and renegotiating programming contracts. Integration costs, which include severance, rebranding and billing system conversion, were C$228 million.
    Postpaid additions slowed as a consequence of federal limits on international student permits. A software fault during a core router upgrade knocked out service in Manitoba and Saskatchewan for 11 hours in July, and we credited customers C$36 million. Debt leverage of 4.4 times should fall to 3.5 times by 2026 through earnings growth and the sale of surplus real estate.
  questions: |
    What concessions won approval for the takeover? => text("to divest its … five years")
    How was the deal financed? => text("with C$5.0 billion … B shares")
    How long did the review take? => text("22 months")
    Where have the synergies come from? => text("eliminating duplicate head … programming contracts")
    How much of the synergy target is still to be delivered? => text("C$500 million") - text("C$310 million") ; million
    What do integration costs include? => text("severance, rebranding and … system conversion")
    Why did postpaid growth slow? => text("federal limits on … student permits")
    What caused the outage? => text("A software fault … router upgrade")
    Which provinces lost service? => join(text("Manitoba"), text("Saskatchewan"))
    How does the company plan to bring leverage down? => text("through earnings growth … real estate")
    What did Kestrel Cable cost? => text("C$7.2 billion")
    How many internet customers were added in 2024? => cell("Internet", "2024") ; thousand
    How much were customers credited? => text("C$36 million")
    Who bought the divested wireless unit? => none
    When did the acquisition close? => text("February 15, 2024")

- owner: Vindholm Turbines A/S
  table: |
    EUR m|Onshore|Offshore|Maintenance
    Revenue|5,420|1,385|1,760
    Gross profit|298|(112)|431
    Order backlog|8,900|6,250|14,300
  text: |
    Financial performance 2023
    The average selling price of new orders rose to EUR 1.08 million per megawatt, and contracts now contain indexation clauses that pass changes in steel, copper and shipping costs on to the customer. Offshore remained loss-making due to the slow ramp-up of the Esbjerg blade factory and the execution of projects priced before 2021.
    Warranty provisions of EUR 415 million (2022: EUR 520 million) were made. The largest single case concerns premature wear of main bearings in one turbine platform, affecting some 640 machines. Provisions are estimated from historical failure rates and the expected cost of cranes and replacement parts. Our lost production factor, meaning the share of available wind energy that turbines fail to harvest, improved to 3.2%.
    Special items relate to the sale of the converter business to Altenrode Electric, which produced a gain of EUR 138 million. For 2024 we project an EBIT margin of 3% to 5%; the range is wide because the timing of American permits is uncertain.
  questions: |
    What do the indexation clauses do? => text("pass changes in … the customer")
    Why is Offshore still in the red? => text("the slow ramp-up … before 2021")
    What is the biggest warranty problem? => text("premature wear of … turbine platform")
    How many turbines are affected by the bearing issue? => text("640")
    How are warranty provisions estimated? => text("from historical failure … replacement parts")
    What is the lost production factor? => text("the share of … to harvest")
    Who bought the converter business? => text("Altenrode Electric")
    What's the margin guidance for 2024? => text("3% to 5%")
    Why such a wide guidance range? => text("the timing of … is uncertain")
    What were warranty provisions in 2023 and 2022? => join(text("EUR 415 million"), text("EUR 520 million"))
    What was the percentage change in warranty provisions? => (text("EUR 415 million") - text("EUR 520 million")) / text("EUR 520 million") ; percent
    How big is the Maintenance backlog? => cell("Order backlog", "Maintenance") ; million
    What gain did the disposal produce? => text("EUR 138 million")
    What do new orders sell for on average? => text("EUR 1.08 million per megawatt")
    What do special items relate to? => text("the sale of … Altenrode Electric")

- owner: Nestquill Group plc
  table: |
    £m|2024|2023|2022
    Estate agency|204.6|191.3|178.0
    New homes|51.2|55.9|43.7
    Mortgages and data|29.8|22.4|19.5
  text: |
    Financial review
    Agents pay a monthly subscription for each branch, irrespective of the number of properties they list on our portal. Average spend per advertiser grew to £1,385 from £1,290, about two thirds of the uplift coming from upgrades to our premium package. New homes revenue went backwards as housebuilders opened fewer sites and one national developer entered administration.
    Our valuation tool, HomeGauge, is used by lenders to assess low-risk remortgages without sending a surveyor. It handled 3.6 million requests.
    In September the Board received three unsolicited proposals from Corvane Holdings, the last at 640 pence per share. It unanimously rejected them on the basis that they undervalued the company's prospects and were payable largely in the bidder's stock. Adviser fees of £7.4 million have been treated as exceptional. Underlying operating margin, which excludes these fees, share-based payments and related payroll taxes, was 68%, and is expected to ease to 66% in 2025 as we recruit 120 software engineers.
  questions: |
    How are estate agents charged? => text("a monthly subscription … each branch")
    Why did new homes revenue fall? => text("housebuilders opened fewer … entered administration")
    What do lenders use HomeGauge for? => text("to assess low-risk … a surveyor")
    Who made the takeover approach? => text("Corvane Holdings")
    Why did the board say no? => text("they undervalued the … bidder's stock")
    What was the final offer? => text("640 pence per share")
    What did the bid defence cost in adviser fees? => text("£7.4 million")
    Why is the margin expected to ease? => text("we recruit 120 software engineers")
    How much more does the average advertiser spend? => text("£1,385") - text("£1,290")
    What did estate agency bring in for 2022? => cell("Estate agency", "2022") ; million
    What is the underlying margin now, and what's expected for 2025? => join(text("68%"), text("66%"))
    Where did most of the uplift in spend come from? => text("upgrades to our premium package")
    What was the price of the first proposal? => none
    How many requests did the valuation tool handle? => text("3.6 million")
    What does underlying operating margin exclude? => text("these fees, share-based … payroll taxes")

- owner: Farmacias del Altiplano S.A.B. de C.V.
  table: |
    Stores at period end|2Q24|2Q23
    Mexico|2,418|2,236
    Guatemala|192|160
    Colombia|305|88
  text: |
    Second quarter 2024 report
    Consolidated revenues grew 14.7% to Ps. 21,350 million. Same-store sales benefited from an early dengue season and strong demand for weight-loss treatments, notwithstanding the shift of Holy Week into March. Private label, which carries roughly twice the margin of branded products, reached 17% of the mix.
    The jump in Colombia follows the purchase of Droguerías Montelar, consolidated since May 1. The price was Ps. 1,900 million in cash, plus an earn-out of Ps. 350 million that becomes payable if the chain doubles its EBITDA within three years.
    Selling expenses outpaced revenues, pressured by the 20% minimum wage increase and pre-operating costs at the Querétaro distribution center. We operate 1,150 adjoining medical offices, whose purpose is to offer low-cost consultations and generate prescriptions for the store next door. The cash cycle lengthened by eight days, as we built safety stock ahead of a change in inventory software. A new store normally pays back its investment in 30 months.
  questions: |
    What boosted same-store sales? => text("an early dengue … into March")
    Why did the Colombian store count jump? => text("the purchase of Droguerías Montelar")
    What triggers the earn-out? => text("if the chain … three years")
    What is the most the acquisition could cost? => text("Ps. 1,900 million") + text("Ps. 350 million") ; million
    What put pressure on selling expenses? => text("the 20% minimum … distribution center")
    What are the medical offices for? => text("to offer low-cost … next door")
    Why did the cash cycle get longer? => text("we built safety … inventory software")
    Payback on a new store? => text("30 months")
    How much of the mix is own brand? => text("17%")
    How many stores were added in Guatemala over the year? => cell("Guatemala", "2Q24") - cell("Guatemala", "2Q23")
    What were revenues and how fast did they grow? => join(text("Ps. 21,350 million"), text("14.7%"))
    Since when has Montelar been consolidated? => text("May 1")
    How many medical offices are there? => text("1,150")
    How does private label's margin compare? => text("roughly twice the … branded products")
    By how much did the cash cycle lengthen? => text("eight days")

- owner: Salar Blanco Lithium Corp.
  table: |
    US$ thousands|2024|2023
    Revenue|188,400|512,700
    Cost of sales|141,900|128,300
    Exploration|9,650|24,180
    Net income (loss)|(62,300)|231,500
  text: |
    Management's discussion of annual results
    Lithium carbonate prices collapsed to an average of $10,400 per tonne from $34,600 per tonne, amid a wave of new African supply and destocking by cathode producers. Our offtake contract with Daeryun Materials offers some protection, in that it sets a floor price on the first 8,000 tonnes delivered each year.
    Battery-grade product, meaning material with a purity of at least 99.5%, made up 72% of volume; the rest was technical grade, which is sold to makers of glass, ceramics and lubricants. Brine spends about 14 months in the evaporation ponds before processing.
    In October we placed the Stage 2 expansion on hold so as to preserve cash and avoid issuing equity at depressed prices. The decision resulted in an $81 million impairment and $12 million of contractor termination fees. Work would resume if prices hold above $16,000 per tonne for two quarters. Provincial royalties are levied at 3% of the value at the mine gate.
  questions: |
    Why did lithium prices crash? => text("a wave of … cathode producers")
    How does the offtake contract protect the company? => text("it sets a … each year")
    Who is the offtake partner? => text("Daeryun Materials")
    What qualifies as battery-grade? => text("material with a … least 99.5%")
    Who buys the technical grade? => text("makers of glass, … and lubricants")
    How long does brine sit in the ponds? => text("about 14 months")
    Why was Stage 2 shelved? => text("to preserve cash … depressed prices")
    What would get the expansion restarted? => text("if prices hold … two quarters")
    What did pausing the expansion cost in all? => text("$81 million") + text("$12 million") ; million
    How much was spent on exploration in 2024? => cell("Exploration", "2024") ; thousand
    What were average prices in 2024 and 2023? => join(text("$10,400 per tonne"), text("$34,600 per tonne"))
    What is the floor price in the offtake contract? => none
    What's the royalty rate? => text("3%")
    What proportion of volume was battery-grade? => text("72%")
    How big was the impairment? => text("$81 million")

- owner: Al Marjan Islamic Bank PJSC
  table: |
    AED million|9M 2023|9M 2022
    Retail banking|2,915|2,260
    Corporate banking|1,842|1,395
    Treasury|706|781
    Real estate|133|118
  text: |
    Nine-month earnings release
    Operating income by business line, before impairment allowances, is summarised above. Customer financing expanded by 11%, underpinned by home finance for expatriates and drawdowns by government-related entities. Most of the book takes the form of murabaha, a sale of goods at cost plus an agreed profit with deferred payment, while ijara is a lease under which ownership passes to the customer at maturity.
    Treasury income softened on lower gains from the disposal of sovereign sukuk. Impairment charges dropped to AED 412 million from AED 655 million, helped by a settlement with a defaulted hospital operator, and coverage strengthened to 104%.
    In July the Bank issued a USD 750 million perpetual instrument at a profit rate of 7.25%, callable after six years, which attracted orders of USD 4.1 billion. Shareholders have also raised the foreign ownership limit to 40% with a view to increasing the stock's weight in emerging market indices. Late payment fees are not taken to income but are donated to charities approved by the Sharia committee.
  questions: |
    What is murabaha? => text("a sale of … deferred payment")
    And what does ijara mean? => text("a lease under … at maturity")
    What underpinned financing growth? => text("home finance for … government-related entities")
    Why was treasury income softer? => text("lower gains from … sovereign sukuk")
    What helped bring impairments down? => text("a settlement with … hospital operator")
    What does the perpetual instrument pay? => text("7.25%")
    Why raise the foreign ownership cap? => text("increasing the stock's … market indices")
    What happens to late payment fees? => text("donated to charities … Sharia committee")
    How much lower were impairment charges? => text("AED 655 million") - text("AED 412 million") ; million
    What did corporate banking earn in the first nine months of 2023? => cell("Corporate banking", "9M 2023") ; million
    How large was the July issue, and how large was the order book? => join(text("USD 750 million"), text("USD 4.1 billion"))
    When can the instrument be called? => text("after six years")
    What is the new foreign ownership limit? => text("40%")
    What does the table summarise? => text("Operating income by … impairment allowances")
    Coverage ratio? => text("104%")

- owner: Emberfall Interactive AB
  table: |
    SEK m|Apr-Jun 2024|Apr-Jun 2023
    PC and console|1,094|1,730
    Mobile|862|905
    Board games|541|488
  text: |
    Comments from the CEO
    PC and console faced a tough comparison, with no release to match last spring's Ashen Tide. The back catalogue, by which we mean titles launched before the current financial year, provided 81% of the segment's sales. In Mobile we deliberately lowered user acquisition spending, and the margin rose to 34% from 26% as a result.
    We have postponed Ironwake II to February 2025 to give the team time to polish its multiplayer mode. Four unannounced projects were cancelled, leading to write-downs of SEK 385 million, and the studios in Malmö and Montreal were closed. Finished games are amortised on a declining basis over two years, with half taken in the first quarter after launch.
    Earn-out liabilities decreased by SEK 240 million because several acquired studios are now unlikely to reach their profit targets. The Board proposes to spin off the board games business through a distribution of shares to existing owners, believing that it will be valued more fairly as a stand-alone company.
  questions: |
    What is meant by back catalogue? => text("titles launched before … financial year")
    Why did the mobile margin improve? => text("we deliberately lowered … acquisition spending")
    Why has Ironwake II been delayed? => text("to give the … multiplayer mode")
    New release date for Ironwake II? => text("February 2025")
    Which studios were shut? => join(text("Malmö"), text("Montreal"))
    How are finished games amortised? => text("on a declining … after launch")
    Why did earn-out liabilities decrease? => text("several acquired studios … profit targets")
    How will the spin-off be carried out? => text("through a distribution … existing owners")
    What's the rationale for the spin-off? => text("it will be … stand-alone company")
    How many projects were scrapped? => text("Four")
    How much was written down? => text("SEK 385 million")
    How many points did the mobile margin gain? => text("34%") - text("26%") ; percent
    What were board games sales in April to June 2024? => cell("Board games", "Apr-Jun 2024") ; million
    How many copies has Ashen Tide sold? => none
    What share of PC and console sales came from older titles? => text("81%")

- owner: Thornleigh Marine & Defence plc
  table: |
    £m|Naval|Land|Aviation
    Revenue|1,962|874|615
    Underlying profit|121|83|44
    Contract backlog|6,480|2,105|1,390
  text: |
    Sector reviews
    Naval profit is stated after a £72 million loss on the fixed-price programme for five patrol frigates, signed in 2018. The overrun was caused by immature designs, rework on the first hull and a scarcity of welders. Profit on long contracts is traded in proportion to costs incurred, but foreseeable losses are expensed immediately. We have begun arbitration to recover £50 million from the customer.
    Land grew by 16% as European armies replenished vehicles and ammunition donated abroad. Aviation secured a 12-year pilot training contract in Belgium and sold its air ambulance operations for £96 million, having judged that they could not earn their cost of capital.
    Cash conversion, defined as operating cash flow after capital expenditure divided by underlying profit, was 112%. It was flattered by early customer advances, which will unwind next year. Following the triennial valuation, annual pension deficit payments will fall from £65 million to £40 million.
  questions: |
    What caused the frigate overrun? => text("immature designs, rework … of welders")
    How big is the loss on the frigates? => text("£72 million")
    How is profit recognised on long contracts? => text("in proportion to costs incurred")
    How much is being sought in arbitration? => text("£50 million")
    Why did Land grow? => text("European armies replenished … donated abroad")
    Why sell the air ambulances? => text("they could not … of capital")
    How is cash conversion defined? => text("operating cash flow … underlying profit")
    What flattered cash conversion? => text("early customer advances")
    How much will the company save each year on pension payments? => text("£65 million") - text("£40 million") ; million
    What's the backlog in Aviation? => cell("Contract backlog", "Aviation") ; million
    Where is the pilot training contract, and how long is it? => join(text("Belgium"), text("12-year"))
    When was the frigate deal signed? => text("2018")
    What did the air ambulance sale raise? => text("£96 million")
    How are foreseeable losses treated? => text("expensed immediately")
    How many frigates are in the programme? => text("five")
