- owner: Arborlight Advertising Technology, Inc.
  table: |
    In millions|2019|2018
    Gross revenue|1,146|1,021
    Traffic acquisition costs|702|598
    Revenue ex-TAC|444|423
  text: |
    Traffic Acquisition Costs
    Traffic acquisition costs (“TAC”) are the amounts we owe publishers for placing advertisements on their pages. Most publishers receive a share of the revenue generated, but some are promised a minimum rate per thousand page views. Payments in excess of the revenue share under those guarantees were $38.4 million in 2019 and $22.7 million in 2018. TAC grew faster than revenue on account of richer terms given to renew two national news sites and a mix shift toward mobile inventory.
    We report revenue gross where we set the price and control the advertising space before it is transferred. Revenue ex-TAC is presented to help investors compare us with peers that report on a net basis.
    Paid clicks increased 21% while cost per click decreased 7%. The weaker pricing is linked to browser restrictions on third-party cookies, which make targeting less precise. We estimate that those restrictions, first introduced in September 2018, lowered revenue by $55 million. Advertisers pay us in 68 days on average, whereas we pay publishers in 49 days.
  questions: |
    What is TAC? => text("the amounts we … their pages")
    What are publishers with a guarantee promised? => text("a minimum rate … page views")
    What did the guarantees cost in 2019 and 2018? => join(text("$38.4 million"), text("$22.7 million"))
    Why did TAC outgrow revenue? => text("richer terms given … mobile inventory")
    When is revenue reported gross? => text("where we set … is transferred")
    Why does the company present revenue ex-TAC? => text("to help investors … net basis")
    How much did paid clicks grow? => text("21%")
    What's behind the weaker pricing? => text("browser restrictions on … less precise")
    How much revenue did the cookie restrictions cost? => text("$55 million")
    When were the browser restrictions first introduced? => text("September 2018")
    How many days longer do advertisers take to pay than publishers are paid? => text("68 days") - text("49 days")
    What were traffic acquisition costs in 2018? => cell("Traffic acquisition costs", "2018") ; million
    How many publishers are on the network? => none
    How fast are publishers paid? => text("49 days")
    By how much did cost per click fall? => text("7%")

- owner: Stannard Forge Specialty Metals, Inc.
  table: |
    Fiscal year ($ millions)|2022|2021
    Net sales|1,836|1,476
    Surcharge revenue|436|223
    Sales excluding surcharge|1,400|1,253
    Operating income|97|31
  text: |
    Raw Material Surcharges
    Our prices have two parts: a base price and a surcharge intended to recover swings in the cost of nickel, cobalt and titanium. The surcharge is set from published market prices for the month preceding shipment. Since it carries no profit, a rising surcharge dilutes our percentage margin. Operating margin was 5.3% as reported and 6.9% excluding surcharges.
    The term lag effect describes the timing mismatch between the metal cost we expense and the surcharge we collect. It was unfavorable by $16.2 million in fiscal 2022, when nickel spiked in March, and favorable by $4.5 million in fiscal 2021. For customers who want firm prices, we buy forward contracts at the time the order is accepted.
    Pounds shipped rose 11% with the recovery of jet engine builds and the resumption of elective orthopedic surgery. Results were restrained by the failure of our largest forging press, which was out of service for 14 weeks. We have filed an insurance claim for $22 million, subject to a deductible of $5 million.
  questions: |
    What is the surcharge meant to do? => text("recover swings in … and titanium")
    How is the surcharge set? => text("from published market … preceding shipment")
    Why does a higher surcharge dilute margin? => text("it carries no profit")
    What was operating margin excluding surcharges? => text("6.9%")
    What is the lag effect? => text("the timing mismatch … we collect")
    How large was the unfavorable lag in fiscal 2022? => text("$16.2 million")
    How does the company handle firm-price orders? => text("we buy forward … is accepted")
    Why were more pounds shipped? => text("the recovery of … orthopedic surgery")
    What restrained results? => text("the failure of … forging press")
    How long was the press down? => text("14 weeks")
    What is the insurance claim net of the deductible? => text("$22 million") - text("$5 million") ; million
    Which metals does the surcharge cover? => join(text("nickel", "the cost of"), text("cobalt"), text("titanium"))
    What was surcharge revenue in 2021? => cell("Surcharge revenue", "2021") ; million
    What's the insurance deductible? => text("$5 million")
    What was the reported operating margin? => text("5.3%")

- owner: Meridale Broadband Group, Inc.
  table: |
    Spectrum holdings ($ millions)|2021|2020
    Low band|1,940|1,940
    Mid band|3,115|860
    Millimeter wave|274|274
  text: |
    Spectrum Investments
    In the auction that concluded in February 2021 we won 84 mid-band licenses for $1.87 billion. We are also responsible for an estimated $340 million of clearing payments, which compensate satellite operators for vacating the frequencies ahead of schedule. We funded the purchase through a bond offering and the sale and leaseback of 900 towers. The first blocks become usable in December 2023.
    Although licenses are granted for fixed terms of fifteen years, we treat them as indefinite-lived because renewal has historically been routine and inexpensive. To retain the new licenses, we must cover 45% of the population in each area within eight years and 80% within twelve years. Interest is added to their carrying amount while we ready them for use, and $45 million was added in 2021.
    The airwaves will be used to launch fixed wireless internet in suburbs beyond our fiber footprint. The purchase pushed net leverage to 4.1 times, and we have paused share repurchases until it returns to 3.0 times. One rating agency lowered its outlook to negative, citing the slower path to debt reduction.
  questions: |
    How many licenses were won at the auction? => text("84")
    What did the mid-band licenses cost at auction? => text("$1.87 billion")
    What are clearing payments for? => text("compensate satellite operators … of schedule")
    How was the spectrum paid for? => text("through a bond … 900 towers")
    When can the first blocks be used? => text("December 2023")
    Why are the licenses not amortized? => text("renewal has historically … and inexpensive")
    What are the build-out requirements? => text("cover 45% of … twelve years")
    What will the new spectrum be used for? => text("to launch fixed … fiber footprint")
    What's leverage now and the level at which buybacks resume? => join(text("4.1 times"), text("3.0 times"))
    By how many turns must leverage fall before repurchases restart? => text("4.1 times") - text("3.0 times")
    Why did the agency go to a negative outlook? => text("the slower path … debt reduction")
    By how much did mid band holdings increase? => cell("Mid band", "2021") - cell("Mid band", "2020") ; million
    What was the coupon on the bond offering? => none
    How long is a license term? => text("fifteen years")
    How much interest was capitalized into licenses? => text("$45 million")

- owner: Copperlane Grocers, Inc.
  table: |
    Dollars in millions|Fiscal 2020 (53 weeks)|Fiscal 2019 (52 weeks)
    Grocery|5,412|4,688
    Fresh|3,106|2,740
    Pharmacy|802|771
    Fuel|519|694
  text: |
    Sales and Merchandise Margin
    Our fiscal year ends on the Saturday nearest January 31. The extra week in fiscal 2020 contributed $182 million of sales and $0.07 of diluted earnings per share. Customers made fewer trips but bought much larger baskets, and digital orders tripled to 6% of sales. Fuel sales sank with a 19% drop in the average pump price and less commuting.
    Merchandise margin widened by 55 basis points, benefiting from reduced promotional activity and lower shrink, net of the cost of picking online orders. Shrink is inventory lost to spoilage, damage and theft. We accrue it between physical counts as a percentage of sales, using each store's most recent results. Pharmacy margin continued to suffer from falling reimbursement rates on generic drugs.
    Vendors grant us allowances for shelf placement, new item introductions and features in our weekly circular. These totaled $411 million in fiscal 2020 and $438 million in fiscal 2019, and are recognized as a reduction of merchandise costs when the related goods are sold. Our own brands reached 24% of grocery sales.
  questions: |
    When does the fiscal year end? => text("the Saturday nearest January 31")
    What did the 53rd week add to sales and EPS? => join(text("$182 million"), text("$0.07"))
    Why did fuel sales sink? => text("a 19% drop … less commuting")
    How much did merchandise margin widen? => text("55 basis points")
    What drove merchandise margin? => text("reduced promotional activity … online orders")
    What is shrink? => text("inventory lost to … and theft")
    How is shrink accrued between counts? => text("as a percentage … recent results")
    What's hurting pharmacy margin? => text("falling reimbursement rates … generic drugs")
    What do vendors give allowances for? => text("shelf placement, new … weekly circular")
    How are vendor allowances recognized? => text("as a reduction … are sold")
    What was the change in vendor allowances? => text("$411 million") - text("$438 million") ; million
    What were pharmacy sales in fiscal 2020? => cell("Pharmacy", "Fiscal 2020 (53 weeks)") ; million
    Private label penetration? => text("24%")
    What share of sales was digital? => text("6%")
    What were vendor allowances in fiscal 2019? => text("$438 million")

- owner: Lindenmark Imaging Corporation
  table: |
    (millions)|2017|2016|2015
    Equipment sales|1,120|1,238|1,371
    Supplies and service|3,264|3,452|3,690
    Financing income|148|163|181
  text: |
    Post-Sale Revenue and Customer Financing
    Post-sale revenue is the recurring stream from toner, maintenance and financing that follows the placement of a printer. It is a function of the number of machines in the field and the pages printed on each. Page volumes fell 6% in 2017 as offices continued to digitize document workflows, although color pages, which earn about four times as much, grew 2%.
    Many customers sign bundled leases under which one monthly payment covers the device and its servicing. We allocate the payment among the elements according to their relative standalone prices. A lease is treated as a sale when its term spans at least 75% of the equipment's economic life, which we put at five years.
    Financing income keeps declining because lower equipment sales in earlier periods have shrunk the lease portfolio. Finance receivables were $2.1 billion at the end of 2017 and $2.3 billion at the end of 2016. We assume that they are supported by debt at a ratio of seven to one. Write-offs were 0.9% of the portfolio and were concentrated among small print shops in Italy and Spain.
  questions: |
    What is post-sale revenue? => text("the recurring stream … a printer")
    What does post-sale revenue depend on? => text("the number of … on each")
    Why did page volumes fall? => text("offices continued to … document workflows")
    How much did color pages grow? => text("2%")
    How is a bundled payment allocated? => text("according to their … standalone prices")
    When does a lease count as a sale? => text("when its term … economic life")
    What's the economic life of the equipment? => text("five years")
    Why does financing income keep declining? => text("lower equipment sales in … lease portfolio")
    What were average finance receivables over the two year ends? => average(text("$2.1 billion"), text("$2.3 billion")) ; billion
    What leverage is assumed on the finance book? => text("seven to one")
    In which countries were write-offs concentrated? => join(text("Italy"), text("Spain"))
    What was financing income in 2015? => cell("Financing income", "2015") ; million
    How many machines are in the field? => none
    What was the write-off rate? => text("0.9%")
    What does the monthly payment in a bundled lease cover? => text("the device and its servicing")

- owner: Oxbury Tool Works Incorporated
  table: |
    Other income (expense), thousands|2019|2018
    Equity in joint venture earnings|8,412|11,206
    Currency transaction losses|(5,930)|(2,114)
    Gain on property|13,700|450
    Miscellaneous|(1,268)|903
  text: |
    Other Income and Expense
    The components of non-operating results are set out above. We own 49% of Kanemori Precision, a maker of carbide cutting inserts, and account for it under the equity method since we have significant influence but not control. Our share of its earnings shrank with the slump in Japanese machine tool orders. It paid us dividends of $6.0 million in 2019 and $7.5 million in 2018.
    Currency transaction losses arise from the remeasurement of receivables and intercompany loans denominated in a currency other than the holder's functional currency. This year's losses were mostly caused by the devaluation of the Argentine peso, which we leave unhedged because forward cover is prohibitively expensive.
    The property gain came from selling a vacant warehouse in New Jersey to a residential developer for $19.2 million. A further $1.5 million is held in escrow and will be released once soil remediation has been certified by the state. Miscellaneous items include bank charges, scrap sales and changes in the cash value of life insurance policies.
  questions: |
    What stake does the company hold in the JV? => text("49%")
    What's the joint venture called? => text("Kanemori Precision")
    Why is the equity method used? => text("we have significant … not control")
    Why did JV earnings shrink? => text("the slump in … tool orders")
    What dividends were received in 2019 and 2018? => join(text("$6.0 million"), text("$7.5 million"))
    How do currency transaction losses arise? => text("from the remeasurement … functional currency")
    What caused most of this year's FX losses? => text("the devaluation of … Argentine peso")
    Why isn't the peso hedged? => text("forward cover is prohibitively expensive")
    How much was the warehouse sold for? => text("$19.2 million")
    When will the escrow be released? => text("once soil remediation … the state")
    What's in miscellaneous? => text("bank charges, scrap … insurance policies")
    By what percentage did the JV dividend change? => (text("$6.0 million") - text("$7.5 million")) / text("$7.5 million") ; percent
    How much was the gain on property in 2019? => cell("Gain on property", "2019") ; thousand
    Where was the warehouse? => text("New Jersey")
    How much sits in escrow? => text("$1.5 million")

- owner: Pinnock Fitness Technologies, Inc.
  table: |
    Fiscal year, in millions|2023|2022
    Cash and equivalents|164|391
    Cash used in operations|(188)|(472)
    Total debt|420|350
  text: |
    Liquidity Outlook
    We have incurred losses in every year since inception and had an accumulated deficit of $1.6 billion at June 30, 2023. Cash burn narrowed this year as we sold down surplus treadmills and outsourced last-mile delivery. The improvement would have been greater but for $62 million paid to exit supplier commitments.
    At March 31, 2023 we were not in compliance with the minimum subscription revenue covenant in our credit agreement. The lenders granted a waiver in exchange for a 2.0% increase in the interest margin and warrants over 3.5 million shares. The amended agreement obliges us to hold at least $75 million of unrestricted cash at each month end, up from $50 million, and bars dividends.
    Management's plans to preserve liquidity include closing the remaining showrooms, subletting office space and reducing media spending. We may also sell up to $100 million of stock through an at-the-market program, which had not been used at year end. Our future capital needs will depend on subscriber retention and the pace of hardware sales. If new funding is unavailable, we would have to postpone the launch of our rowing machine.
  questions: |
    How large is the accumulated deficit? => text("$1.6 billion")
    Why did cash burn narrow? => text("we sold down … last-mile delivery")
    How much was paid to get out of supplier commitments? => text("$62 million")
    Which covenant was breached? => text("the minimum subscription revenue covenant")
    What did lenders get for the waiver? => text("a 2.0% increase … million shares")
    By how much was the minimum cash requirement raised? => text("$75 million") - text("$50 million") ; million
    What are management's plans to preserve liquidity? => text("closing the remaining … media spending")
    How big is the ATM program? => text("$100 million")
    What will future capital needs depend on? => text("subscriber retention and … hardware sales")
    What happens if no new funding can be found? => text("we would have … rowing machine")
    At what date was the company out of compliance? => text("March 31, 2023")
    What are the new and the old minimum cash levels? => join(text("$75 million"), text("$50 million"))
    What was total debt in 2022? => cell("Total debt", "2022") ; million
    When does the company expect to break even? => none
    How many shares do the warrants cover? => text("3.5 million")

- owner: Rothermere Engineering and Construction, Inc.
  table: |
    $ in millions|2018|2017
    Billed receivables|688|641
    Unbilled receivables|412|297
    Retainage|153|139
    Advance billings|246|318
  text: |
    Project Working Capital
    Unbilled receivables arise when revenue earned on a project runs ahead of the amounts we are permitted to invoice. They swelled in 2018 because a gas-fired power project in Virginia missed two billing milestones. Retainage is the portion of each invoice that a client withholds until the work is substantially complete, ordinarily 5% to 10%. We expect to collect $104 million of it within one year. Advance billings fell as we worked off the down payment on a petrochemical contract.
    Our contract prices include $91 million of unapproved change orders and $37 million of claims. Change orders are modifications on which the client has agreed the scope but not yet the price. Claims are amounts we seek for client-caused delays or design errors where both entitlement and price are disputed. We recognize them only to the extent that a significant reversal of revenue is not probable. The largest claim goes to arbitration in October 2019.
    Of our cash, $126 million belongs to consolidated joint ventures and can be used solely for the obligations of those projects.
  questions: |
    When do unbilled receivables arise? => text("when revenue earned … to invoice")
    Why did unbilled receivables swell? => text("a gas-fired power … billing milestones")
    What is retainage? => text("the portion of … substantially complete")
    How much is usually withheld? => text("5% to 10%")
    How much retainage should be collected within a year? => text("$104 million")
    Why did advance billings fall? => text("we worked off … petrochemical contract")
    What are change orders? => text("modifications on which … the price")
    What are claims? => text("amounts we seek … are disputed")
    What do unapproved change orders and claims total? => text("$91 million") + text("$37 million") ; million
    When is the arbitration? => text("October 2019")
    What can JV cash be used for? => text("the obligations of those projects")
    What were billed receivables in 2017? => cell("Billed receivables", "2017") ; million
    How much is included for change orders and for claims, respectively? => join(text("$91 million"), text("$37 million"))
    How much cash is tied up in joint ventures? => text("$126 million")
    To what extent are claims recognized? => text("only to the … not probable")

- owner: Ivorygate Design Automation, Inc.
  table: |
    Fiscal 2019 ($ thousands)|As reported|Under prior standard
    License revenue|318,400|276,950
    Maintenance revenue|204,120|219,480
    Operating income|112,760|81,330
  text: |
    Comparability of Results
    We adopted Topic 606 on November 1, 2018 using the modified retrospective method, and so earlier years have not been restated. The table compares our reported results with those we would have shown under the former rules. The most significant change is that the license portion of a multi-year arrangement is now recognized on delivery rather than over the term. As a result, our quarterly revenue has become more sensitive to the timing of large renewals.
    We split the fee between license and maintenance using standalone selling prices, which we infer from the pricing of maintenance on perpetual deals and the expected life of the software. On a typical three-year agreement, 58% is assigned to the license. Arrangements that let the customer swap among unspecified future products continue to be recognized evenly.
    Upon adoption we increased retained earnings by $96.3 million, net of tax of $24.8 million. The adjustment represents revenue from existing contracts that will never appear in our income statement. Adoption had no bearing on billing terms or operating cash flow, but it accelerated $11.0 million of tax payments.
  questions: |
    Which revenue standard was adopted? => text("Topic 606")
    On what date was it adopted, the new revenue standard? => text("November 1, 2018")
    Which transition method was used? => text("the modified retrospective method")
    What does the table compare? => text("our reported results … former rules")
    What is the biggest change from the new standard? => text("the license portion … the term")
    What's the consequence for quarterly revenue? => text("more sensitive to … large renewals")
    What are standalone selling prices inferred from? => text("the pricing of … the software")
    How much of a typical deal is allocated to license? => text("58%")
    Which arrangements are still recognized evenly? => text("Arrangements that let … future products")
    What was the pre-tax adjustment to retained earnings? => text("$96.3 million") + text("$24.8 million") ; million
    What does the opening adjustment represent? => text("revenue from existing … income statement")
    How much higher was reported operating income than under the prior standard? => cell("Operating income", "As reported") - cell("Operating income", "Under prior standard") ; thousand
    What did it cost to implement the new standard? => none
    What did adoption not affect? => join(text("billing terms"), text("operating cash flow"))
    How much in tax payments was accelerated? => text("$11.0 million")

- owner: Bellhaven Luxury Goods, Inc.
  table: |
    Operating margin|Fiscal 2018|Fiscal 2017
    Americas|21.4%|22.8%
    Greater China|33.0%|29.7%
    Japan|27.5%|28.1%
    Europe|9.2%|6.6%
  text: |
    Regional Profitability
    In the Americas, margin was eroded by lower spending by foreign tourists and rent on a temporary store while our Fifth Avenue flagship is renovated. The renovation will cost $160 million in total, of which $45 million has been spent, and is scheduled for completion in the fall of 2020. We accelerated $12 million of depreciation on fixtures that will be scrapped.
    Greater China benefited from a cut in import duties that encouraged shoppers to buy at home, together with strong demand for small leather goods. In March 2018 we took back 19 boutiques from our distributor in Macau and Taiwan so as to control pricing and brand presentation directly. Europe improved after we closed unprofitable department store counters.
    Regional margins are struck before central costs, namely product design, global advertising campaigns and information systems. Those costs grew to $284 million from $251 million with the rollout of a new merchandising platform. We also withdrew from 25% of our North American wholesale doors, where frequent markdowns were harming the brand.
  questions: |
    What eroded the Americas margin? => text("lower spending by … is renovated")
    What's the total cost of the flagship renovation? => text("$160 million")
    How much of the renovation budget is left to spend? => text("$160 million") - text("$45 million") ; million
    When will the renovation be done? => text("the fall of 2020")
    What helped Greater China? => text("a cut in … leather goods")
    Why were boutiques taken back from the distributor? => text("to control pricing … presentation directly")
    Where are the boutiques that were taken back? => join(text("Macau"), text("Taiwan"))
    Why did Europe improve? => text("we closed unprofitable … store counters")
    What do central costs consist of? => text("product design, global … information systems")
    Why did central costs grow? => text("the rollout of … merchandising platform")
    What was Japan's operating margin in fiscal 2017? => cell("Japan", "Fiscal 2017") ; percent
    How much depreciation was accelerated? => text("$12 million")
    What share of wholesale doors was exited? => text("25%")
    Why pull out of wholesale doors? => text("frequent markdowns were … the brand")
    How many boutiques were taken over? => text("19")

- owner: Tregarron Wireless Licensing Corporation
  table: |
    Revenue (thousands)|2020|2019
    Fixed-fee royalties|241,300|226,850
    Per-unit royalties|38,720|47,160
    Catch-up payments|52,400|9,300
    Patent sales|4,000|1,250
  text: |
    Licensing Revenue and Enforcement Costs
    Fixed-fee licensees pay an agreed sum whatever their shipments. We recognize it evenly over the license term, because the licensee also obtains rights to inventions that we patent during that term. Per-unit royalties are accrued using our estimate of each licensee's quarterly handset sales and trued up when reports arrive, usually 45 days later. They fell in 2020 as one licensee withdrew from the smartphone business.
    Catch-up payments are consideration for infringing sales made before an agreement was signed. The 2020 amount stems from a settlement with a Chinese manufacturer reached in April, which ended lawsuits in London and Shenzhen. That agreement runs through December 2025.
    Enforcement expense was $31.6 million, $24.9 million and $18.2 million in 2020, 2019 and 2018, respectively, and varies with the number and stage of the proceedings under way. Three licenses that together produced $67 million of this year's revenue will expire in 2021. If they are not renewed in time, we will record nothing from those customers until new terms are agreed. Our portfolio holds about 21,000 patents and applications.
  questions: |
    Why are fixed fees recognized evenly? => text("the licensee also … that term")
    How are per-unit royalties accrued? => text("using our estimate … reports arrive")
    Why did per-unit royalties fall? => text("one licensee withdrew … smartphone business")
    What are catch-up payments? => text("consideration for infringing … was signed")
    Where did the 2020 catch-up revenue come from? => text("a settlement with … in April")
    In which cities were lawsuits ended? => join(text("London"), text("Shenzhen"))
    When does the settlement agreement run out? => text("December 2025")
    What was enforcement expense in 2019? => text("$24.9 million")
    What does litigation spend vary with? => text("the number and … under way")
    How much revenue is up for renewal in 2021? => text("$67 million")
    What if the expiring licenses aren't renewed in time? => text("we will record … are agreed")
    How much did enforcement expense rise between 2018 and 2020? => text("$31.6 million") - text("$18.2 million") ; million
    What were patent sales in 2020? => cell("Patent sales", "2020") ; thousand
    What is the average royalty rate per handset? => none
    How big is the patent portfolio? => text("about 21,000")

- owner: Harvestgate Agricultural Equipment Company
  table: |
    Segment sales, in millions|2021|2020|2019
    Irrigation|742|561|548
    Grain storage|396|342|377
    Precision technology|118|84|63
  text: |
    Market Conditions
    Demand for our products is governed by farm income, crop prices and the availability of credit to growers. Corn and soybean prices reached eight-year highs in 2021, and U.S. net farm income is estimated to have risen 23%. Irrigation sales were further boosted by drought in the western states and a $70 million government project in Egypt, of which $48 million was delivered this year.
    Sales of irrigation systems fall into three types. Conversion sales replace flood irrigation with more water-efficient center pivots. Dryland sales bring irrigation to fields that previously relied on rainfall. The rest are replacements of worn machines, which last about 20 years. The three types accounted for 27%, 31% and 42% of domestic units, respectively.
    Grain storage margins lagged because orders priced in the winter were built with steel bought after costs had doubled. We have since cut the validity of our quotations from 60 days to 10 days. Storm damage orders, which had been unusually high following the August 2020 windstorm in Iowa, returned to normal.
  questions: |
    What governs demand for the products? => text("farm income, crop … to growers")
    How much did US net farm income rise? => text("23%")
    What gave irrigation an additional boost? => text("drought in the … in Egypt")
    How much of the Egypt project is still to be delivered? => text("$70 million") - text("$48 million") ; million
    What are conversion sales? => text("replace flood irrigation … center pivots")
    What do dryland sales do? => text("bring irrigation to … on rainfall")
    How long does an irrigation machine last? => text("about 20 years")
    What share of domestic units were replacements? => text("42%")
    What were the shares of conversion and dryland sales? => join(text("27%"), text("31%"))
    Why did grain storage margins lag? => text("orders priced in … had doubled")
    How long are quotes valid now? => text("10 days")
    What were precision technology sales in 2020? => cell("Precision technology", "2020") ; million
    Where was the 2020 windstorm? => text("Iowa")
    What did the company do about steel cost exposure on quotes? => text("cut the validity … 10 days")
    Which country is the government project in? => text("Egypt")

- owner: Skerrow Payroll Systems, Inc.
  table: |
    Years ended May 31 (millions)|2023|2022
    Service fees|1,388.2|1,251.7
    Interest on client funds|74.6|27.9
    Average client balances|2,760.0|2,540.0
  text: |
    Interest on Funds Held for Clients
    We collect wages and payroll taxes from employers before they are due to employees and tax agencies, and we invest the money in the interim. Holding periods range from one day to 90 days. The average yield was 2.7% in fiscal 2023 and 1.1% in fiscal 2022. Balances grew with wage inflation and a larger client base, dampened by smaller year-end bonuses.
    The funds are divided into a liquidity portfolio, which is kept in overnight instruments to meet daily remittances, and a core portfolio, which is laddered in municipal and corporate bonds of up to five years. On days when remittances peak, we borrow under reverse repurchase agreements to avoid selling bonds before maturity. Unrealized losses were $83 million at year end; we have not recorded an impairment as they stem from interest rate movements rather than credit deterioration.
    A change of 25 basis points in short-term rates would alter annual pre-tax earnings by about $3.5 million. For fiscal 2024 we forecast interest on client funds of $105 million to $115 million, assuming no further central bank action.
  questions: |
    How long are client funds held? => text("one day to 90 days")
    What was the yield in fiscal 2023 and fiscal 2022? => join(text("2.7%"), text("1.1%"))
    Why did client balances grow? => text("wage inflation and … year-end bonuses")
    What is the liquidity portfolio used for? => text("to meet daily remittances")
    How is the core portfolio invested? => text("laddered in municipal … five years")
    Why does the company use reverse repos? => text("to avoid selling … before maturity")
    How large were unrealized losses? => text("$83 million")
    Why was no impairment recorded? => text("they stem from … credit deterioration")
    What's the earnings sensitivity to a 25 bp move? => text("about $3.5 million")
    What's the float income guidance for fiscal 2024? => text("$105 million to $115 million")
    What does the forecast assume? => text("no further central bank action")
    By how many points did the average yield go up? => text("2.7%") - text("1.1%") ; percent
    What were service fees in 2022? => cell("Service fees", "2022") ; million
    What was client retention? => none
    What was the average yield in fiscal 2022? => text("1.1%")

- owner: Wyndcliffe Lighting Corporation
  table: |
    Return on capital ($ millions)|2019|2018
    Operating profit after tax|214|231
    Average debt|620|480
    Average equity|1,310|1,245
  text: |
    Return on Invested Capital
    We calculate return on invested capital (“ROIC”) by dividing operating profit after tax by the five-quarter average of debt plus equity, less cash. Operating profit is taxed at a notional rate of 24%. The compensation committee uses ROIC to determine the vesting of long-term performance awards. Our calculation may differ from that of other companies in that we do not capitalize operating leases.
    ROIC was 12.6% in 2019, 15.1% in 2018 and 16.4% in 2017, in each case above our estimated cost of capital of 9.0%. The latest decline reflects goodwill added by the purchase of a building controls business and price erosion in commodity fixtures imported from Asia. We require acquisitions to earn their cost of capital by the third full year of ownership.
    To restore returns, we are pruning low-margin product families and moving ballast assembly to Monterrey. The pruning will reduce annual sales by about $85 million but free $30 million of working capital. Our goal is an ROIC of 17% by 2022.
  questions: |
    How is ROIC calculated? => text("by dividing operating … less cash")
    What tax rate is applied to operating profit? => text("24%")
    What does the compensation committee use ROIC for? => text("to determine the … performance awards")
    How might the calculation differ from other companies'? => text("we do not … operating leases")
    What was ROIC in 2018 and 2017? => join(text("15.1%"), text("16.4%"))
    What's the cost of capital? => text("9.0%")
    What was the spread of 2019 ROIC over the cost of capital? => text("12.6%") - text("9.0%") ; percent
    Why did ROIC decline in 2019? => text("goodwill added by … from Asia")
    What's the hurdle for acquisitions? => text("earn their cost … of ownership")
    What is being done to restore returns? => text("pruning low-margin product … to Monterrey")
    What effect will product pruning have? => text("reduce annual sales … working capital")
    What is the ROIC target? => text("17%")
    What was average debt in 2019? => cell("Average debt", "2019") ; million
    Where is ballast assembly moving? => text("Monterrey")
    By when should the ROIC goal be met? => text("2022")
