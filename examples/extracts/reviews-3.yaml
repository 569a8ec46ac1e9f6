- owner: Pendrake Circuit Assembly, Inc.
  table: |
    Share of net sales (%)|2019|2018
    Medical|34|29
    Industrial controls|31|30
    Networking|22|31
    Defense|13|10
  text: |
    Customer Concentration
    Our ten largest customers generated 58% of net sales in 2019 and 63% in 2018. Two of them, Orvexa Medical and Bluecairn Routing, individually exceeded a tenth of sales, at 17% and 11%, respectively. Concentration eased following our disengagement from a low-margin networking account and the ramp of several surgical robotics programs. The disengagement was finished in March 2019 and cost us $140 million of annual sales.
    We work under two kinds of arrangement. In turnkey manufacturing, we procure all components and bill the customer for materials as well as assembly. Under consignment, the customer supplies the parts and we charge only for labor and overhead. Turnkey work yields lower percentage margins because materials are passed through with little markup.
    Customers rarely commit to firm production schedules more than 90 days ahead. If an order is cancelled, they are contractually obliged to buy any unique components that we acquired against their forecasts. We held customer deposits of $86 million at year end as security for aged inventory.
  questions: |
    What share of 2018 sales came from the top ten customers? => text("63%")
    Who are the 10% customers? => join(text("Orvexa Medical"), text("Bluecairn Routing"))
    Why did customer concentration ease? => text("our disengagement from … robotics programs")
    How much annual revenue was given up by exiting the networking account? => text("$140 million")
    How does turnkey manufacturing work? => text("we procure all … as assembly")
    What happens under a consignment arrangement? => text("the customer supplies … and overhead")
    Why are turnkey margins thinner? => text("materials are passed … little markup")
    What must customers do if they cancel? => text("buy any unique … their forecasts")
    What are the customer deposits held for? => text("as security for aged inventory")
    What is the combined share of the two biggest customers? => text("17%") + text("11%") ; percent
    What share of net sales was Medical in 2019? => cell("Medical", "2019") ; percent
    What percent of sales is turnkey? => none
    How much of sales did Bluecairn Routing represent? => text("11%")
    How far ahead is order visibility? => text("90 days")
    When was the disengagement completed? => text("March 2019")

- owner: Halcyard Marketplace, Inc.
  table: |
    In millions|Q1|Q2|Q3|Q4
    Gross merchandise sales|912|968|1,004|1,391
    Marketplace revenue|109|118|131|184
    Advertising revenue|27|30|33|49
  text: |
    Marketplace Trends
    Gross merchandise sales (“GMS”) is the dollar value of items sold on our platform, net of refunds and before shipping charges and sales taxes. GMS is not our revenue, as we act as an agent and never take control of the goods. The quarterly figures above illustrate the seasonal weight of holiday gift buying in our results.
    An active buyer is someone who has made at least one purchase in the trailing twelve months. We ended 2021 with 31.4 million active buyers and 2.2 million active sellers, compared with 27.9 million and 1.8 million, respectively, a year earlier. Habitual buyers, those who spent $200 or more on six or more separate days, produced 41% of GMS.
    Marketplace revenue outpaced GMS on account of an increase in the seller transaction fee and the extension of our payments service to Mexico. The fee went from 5.0% to 6.5% in July 2021. Advertising revenue is earned each time a shopper clicks on a promoted listing, at prices set by auction. Most of the extra fee income was put into television campaigns and seller support.
  questions: |
    What is GMS? => text("the dollar value … sales taxes")
    Why is GMS not booked as revenue? => text("we act as … the goods")
    What do the quarterly figures illustrate? => text("the seasonal weight … our results")
    Who counts as an active buyer? => text("someone who has … twelve months")
    How many active sellers were there a year before the end of 2021? => text("1.8 million")
    Who are habitual buyers? => text("those who spent … separate days")
    How much of GMS comes from habitual buyers? => text("41%")
    Why did marketplace revenue grow faster than GMS? => text("an increase in … to Mexico")
    What is the new seller fee? => text("6.5%")
    When did the fee change? => text("July 2021")
    When is ad revenue earned? => text("each time a … promoted listing")
    What was the growth in active buyers in percent? => (text("31.4 million") - text("27.9 million")) / text("27.9 million") ; percent
    What was advertising revenue in Q4? => cell("Advertising revenue", "Q4") ; million
    How many active buyers and sellers were there at the end of 2021? => join(text("31.4 million"), text("2.2 million"))
    Where did the additional fee income go? => text("television campaigns and seller support")

- owner: Ostrander Vale Telephone Company
  table: |
    Regulatory revenue ($000)|2018|2017
    Federal high-cost support|64,210|71,884
    State universal service|12,506|14,130
    Switched access|21,977|26,402
  text: |
    Subsidies and Access Revenue
    Federal high-cost support compensates us for providing service in rural areas where customer rates do not cover our costs. In exchange for ten years of fixed funding, we have committed to make broadband available to 94,000 locations by December 2026; we had reached 51,500 of them at year end. Support would be withheld if we were to miss an interim deployment milestone by more than 5%. The decrease in 2018 follows from a scheduled step-down in transitional payments and the absence of a prior-year true-up of $2.6 million.
    Switched access revenue consists of per-minute charges paid by long-distance carriers to originate and terminate calls on our network. It has been eroding for years as a result of mandated rate reductions and the substitution of wireless for landline calling. Minutes of use fell 12% in 2018 and 9% in 2017.
    State support comes mostly from Nebraska and Oregon. The latter is reviewing its fund, with a decision due in May 2019. Because subsidies carry almost no direct cost, any reduction flows nearly dollar for dollar to operating income.
  questions: |
    What does federal high-cost support compensate for? => text("providing service in … our costs")
    What has the company committed to in return for the funding? => text("to make broadband … December 2026")
    How many locations are still to be reached? => text("94,000") - text("51,500")
    Under what circumstances would support be withheld? => text("if we were … than 5%")
    Why was federal support lower in 2018? => text("a scheduled step-down … $2.6 million")
    What is switched access revenue made of? => text("per-minute charges paid … our network")
    Why does access revenue keep eroding? => text("mandated rate reductions … landline calling")
    How much did minutes of use fall in 2017? => text("9%")
    Which states provide most state support? => join(text("Nebraska"), text("Oregon"))
    When is the Oregon decision due? => text("May 2019")
    How long is the funding fixed for? => text("ten years")
    What was switched access revenue in 2018? => cell("Switched access", "2018") ; thousand
    How many access lines are in service? => none
    Why do subsidy cuts drop straight to the bottom line? => text("subsidies carry almost … direct cost")
    How large was the true-up in the prior year? => text("$2.6 million")

- owner: Cindervale Coatings, Inc.
  table: |
    Millions|Goodwill|Trade names
    Architectural|512|148
    Marine|96|31
    Powder|274|66
  text: |
    Impairment Charges
    We test goodwill each October 1, and between annual tests whenever events suggest that a reporting unit may be worth less than its carrying amount. In the second quarter of 2020 we performed an interim test of the Marine unit, prompted by the cancellation of cruise ship refits and a sustained fall in our share price. It led to a goodwill charge of $143 million and a trade name charge of $27 million. Neither charge affected our cash flows or covenant compliance.
    Fair value was estimated by giving equal weight to a discounted cash flow model and to earnings multiples of comparable public companies. The model assumed a discount rate of 11.5% and terminal growth of 2.0%; a year earlier we had used 9.5% and 2.5%. The discount rate was raised to capture greater uncertainty about the pace of shipyard recovery. Trade names were valued with the relief-from-royalty method.
    At the annual test, the fair value of Powder exceeded its carrying amount by only 8%. That unit could become impaired if appliance demand weakens or resin costs cannot be passed on. Remaining balances by unit appear above.
  questions: |
    On what date is goodwill tested each year? => text("October 1")
    What triggered the interim test? => text("the cancellation of … share price")
    How large was the goodwill write-down? => text("$143 million")
    What were total impairment charges? => text("$143 million") + text("$27 million") ; million
    How was fair value estimated? => text("by giving equal … public companies")
    What discount rate and terminal growth were used in the interim test? => join(text("11.5%"), text("2.0%"))
    What was the discount rate a year earlier? => text("9.5%")
    Why was the discount rate raised? => text("to capture greater … shipyard recovery")
    Which method is used to value trade names? => text("the relief-from-royalty method")
    How much headroom does Powder have? => text("8%")
    What could tip Powder into impairment? => text("appliance demand weakens … passed on")
    When is goodwill tested outside the annual cycle? => text("whenever events suggest … carrying amount")
    How much goodwill does Architectural carry? => cell("Architectural", "Goodwill") ; million
    In which quarter was the Marine unit tested? => text("the second quarter of 2020")
    What did the charges leave unaffected? => text("our cash flows … covenant compliance")

- owner: Brightmere Storage Technologies, Inc.
  table: |
    Convertible notes (thousands)|2020|2019
    Coupon interest|3,594|2,156
    Discount amortization|21,480|12,307
    Issuance cost amortization|1,612|948
  text: |
    Convertible Senior Notes
    In May 2019 we sold $575 million of 0.625% convertible notes due 2024. After underwriting fees we received $561 million, which we spent on capped call transactions, the repayment of our bank loan and a concurrent share buyback. The initial conversion price of $68.40 represented a premium of 32.5% to our stock price on the pricing date.
    Holders may convert early only if our stock closes above 130% of the conversion price on twenty of the last thirty trading days of a quarter. We intend to settle the principal in cash and any excess value in shares. The capped calls, which cost $49 million, are designed to reduce dilution upon conversion up to a share price of $103.25.
    Interest expense on the notes was higher in 2020 because they were outstanding for the entire year. The debt discount is accreted at an effective rate of 5.4%, which was derived from yields on similar debt lacking a conversion feature. We will adopt ASU 2020-06 next year, which will eliminate the discount and lower our reported interest expense.
  questions: |
    What is the coupon on the converts? => text("0.625%")
    What were the proceeds used for? => text("capped call transactions, … share buyback")
    How much went in underwriting fees? => text("$575 million") - text("$561 million") ; million
    What's the conversion price? => text("$68.40")
    When can holders convert early? => text("only if our … a quarter")
    How does the company plan to settle the notes? => text("the principal in … in shares")
    What are the capped calls for? => text("to reduce dilution … of $103.25")
    What did the capped calls cost? => text("$49 million")
    Why was interest on the notes higher in 2020? => text("they were outstanding … entire year")
    What was the effective rate derived from? => text("yields on similar … conversion feature")
    Which accounting update will be adopted next year? => text("ASU 2020-06")
    What will the new standard do? => text("eliminate the discount … interest expense")
    How much was discount amortization in 2019? => cell("Discount amortization", "2019") ; thousand
    What was the fair value of the notes at year end? => none
    What are the initial conversion price and the cap price? => join(text("$68.40"), text("$103.25"))

- owner: Juniper Hollow Beverage Corporation
  table: |
    Case volume (millions)|2019|2018
    Sparkling water|61.4|54.2
    Carbonated soft drinks|88.9|92.7
    Teas and juices|23.5|22.8
    Energy|9.6|6.1
  text: |
    Volume and Selling Expenses
    We measure volume in equivalent cases, each being 192 fluid ounces of finished beverage. Soft drink volume contracted after a sweetened beverage tax took effect in two metropolitan markets and a club retailer dropped our multipacks. Sparkling water gained from four new flavors and additional cooler placements. Average price per case improved 2.6%.
    Selling, delivery and administrative expenses were $402.5 million, compared with $377.9 million in 2018. Delivery costs, which take in route driver wages, fuel and fleet maintenance, accounted for $13.2 million of the increase, amid a nationwide shortage of commercial drivers. Advertising was $48.3 million in 2019, $41.0 million in 2018 and $43.6 million in 2017. Production costs for commercials are expensed the first time the advertisement airs.
    We pay certain stadiums and universities for exclusive pouring rights. These payments are capitalized and amortized as a deduction from sales over the life of each contract, on average seven years. Our volume peaks between May and August, when warm weather encourages outdoor consumption.
  questions: |
    What is an equivalent case? => text("192 fluid ounces … finished beverage")
    Why did soda volume contract? => text("a sweetened beverage … our multipacks")
    What helped sparkling water? => text("four new flavors … cooler placements")
    How much did price per case improve? => text("2.6%")
    By how much did selling, delivery and administrative expenses rise? => text("$402.5 million") - text("$377.9 million") ; million
    What's in delivery costs? => text("route driver wages, … fleet maintenance")
    What was the ad spend in 2018? => text("$41.0 million")
    When are commercial production costs expensed? => text("the first time … advertisement airs")
    What does the company pay stadiums for? => text("exclusive pouring rights")
    How are pouring rights payments accounted for? => text("capitalized and amortized … each contract")
    Average length of a pouring contract? => text("seven years")
    When is peak season? => text("between May and August")
    What was energy case volume in 2019? => cell("Energy", "2019") ; million
    What was advertising in 2019 and 2017? => join(text("$48.3 million"), text("$43.6 million"))
    How much of the expense increase came from delivery? => text("$13.2 million")

- owner: Marrowfield Consulting Technologies, Inc.
  table: |
    Revenue by contract type ($ millions)|2022|2021
    Time and materials|1,106|987
    Fixed price|842|655
    Transaction based|173|160
  text: |
    Workforce and Utilization
    Our profitability hinges on billing rates, wage levels and how fully our consultants are deployed. Utilization is computed as hours billed to clients divided by total available hours, with trainees excluded. It slipped to 79.5% from 83.1%, as we hired graduates ahead of demand and several banking clients postponed projects in the fourth quarter.
    We employed 38,200 people at the end of 2022, of whom 26,900 were in India and 4,100 in Poland. Voluntary attrition moderated to 19% from 26%, a trend we credit to off-cycle salary increases and a faster promotion track. Those salary actions cost 140 basis points of operating margin, while depreciation of the rupee returned 90 basis points.
    Fixed-price work expanded with the signing of multi-year application maintenance deals in the insurance sector. It exposes us to the risk of absorbing overruns when we underestimate the effort required. Transaction-based revenue varies with the number of claims or invoices that we process. Subcontractors, whom we engage to fill short-term gaps in specialized skills, made up 9% of delivery cost.
  questions: |
    What does profitability hinge on? => text("billing rates, wage … are deployed")
    How is utilization computed? => text("hours billed to … trainees excluded")
    Why did utilization slip? => text("we hired graduates … fourth quarter")
    What was utilization in 2021? => text("83.1%")
    What percentage of employees are in India? => text("26,900") / text("38,200") ; percent
    What brought attrition down? => text("off-cycle salary increases … promotion track")
    What was the margin cost of the pay rises? => text("140 basis points")
    How much did the weaker rupee help? => text("90 basis points")
    What's the risk with fixed-price work? => text("absorbing overruns when … effort required")
    Why does the company use subcontractors? => text("to fill short-term … specialized skills")
    What is the headcount in India and in Poland? => join(text("26,900"), text("4,100"))
    What was fixed price revenue in 2021? => cell("Fixed price", "2021") ; million
    What was the average hourly billing rate? => none
    What was voluntary attrition in 2022? => text("19%")
    What does transaction-based revenue vary with? => text("the number of … we process")

- owner: Ironbell Railcar Industries, Inc.
  table: |
    Units|2017|2016
    Opening backlog|21,300|30,850
    Orders|9,450|5,200
    Deliveries|(12,100)|(14,750)
    Closing backlog|18,650|21,300
  text: |
    Manufacturing and Leasing
    The roll-forward above tracks the number of railcars on order during each year. The closing backlog had an estimated value of $1.96 billion, versus $2.41 billion a year before, and its average selling price was diluted by a heavier weighting of small covered hoppers relative to tank cars. Orders revived on stronger demand for cars that haul plastic pellets and drilling sand.
    Around 23% of backlog is destined for our own lease fleet. Profit on those cars is eliminated in consolidation and realized gradually through lower depreciation. The fleet numbered 14,800 cars and was 97.6% utilized, with an average remaining lease term of 3.8 years. Renewal rates were 18% below expiring rates, since many of the maturing leases had been written at the peak of the crude-by-rail boom.
    From time to time we sell leased cars to institutional investors in order to manage customer concentration and recycle capital. Gains on these sales were $31 million in 2017 and $44 million in 2016. We usually stay on as servicer for a fee tied to the rents collected.
  questions: |
    What does the roll-forward track? => text("the number of … each year")
    What was the closing backlog worth? => text("$1.96 billion")
    What diluted the backlog ASP? => text("a heavier weighting … tank cars")
    Why did orders pick up? => text("stronger demand for … drilling sand")
    How much of backlog goes to the company's own fleet? => text("Around 23%")
    What happens to profit on cars built for the lease fleet? => text("eliminated in consolidation … lower depreciation")
    What was fleet utilization? => text("97.6%")
    What's the average remaining lease term? => text("3.8 years")
    Why are renewals pricing lower? => text("many of the … crude-by-rail boom")
    Why does the company sell leased cars? => text("to manage customer … recycle capital")
    What were gains on car sales in 2017 and 2016? => join(text("$31 million"), text("$44 million"))
    What was the percentage change in backlog value? => (text("$1.96 billion") - text("$2.41 billion")) / text("$2.41 billion") ; percent
    How many railcar orders were taken in 2016? => cell("Orders", "2016")
    Who buys the leased cars? => text("institutional investors")
    How big is the lease fleet? => text("14,800 cars")

- owner: Sablewing Audio, Inc.
  table: |
    Fiscal year|2020|2019|2018
    Revenue ($ millions)|1,012|968|874
    Units sold (thousands)|4,870|4,515|3,920
    Gross margin (%)|41.3|43.0|44.2
  text: |
    Tariffs and Supply Chain
    Since September 2019, speakers that we import from China have been subject to an additional duty, initially of 15% and later of 7.5%. We incurred $33.4 million of such duties in fiscal 2020 and $4.2 million in fiscal 2019. Without them gross margin would have risen, helped by lower memory prices and a greater share of direct online sales.
    Our mitigation plan involves moving U.S.-bound production to Malaysia and seeking concessions from component vendors. The move is now due to finish in August 2021, six months later than planned, because travel restrictions kept our engineers from qualifying the new lines. Duplicate tooling and start-up costs came to $5.7 million.
    In March we were granted a temporary exclusion that entitles us to refunds of about $18 million. Refunds are treated as gain contingencies and credited to cost of revenue upon acceptance of each claim by the customs authority. Separately, we booked a $6.1 million liability for non-cancelable component orders, which became surplus when we discontinued our first-generation soundbar.
  questions: |
    Since when have the extra duties applied? => text("September 2019")
    What were the initial and later duty rates? => join(text("15%"), text("7.5%"))
    How much did tariffs cost in fiscal 2020? => text("$33.4 million")
    What helped underlying gross margin? => text("lower memory prices … online sales")
    What is the plan to mitigate tariffs? => text("moving U.S.-bound production … component vendors")
    Why is the production move late? => text("travel restrictions kept … new lines")
    How long is the delay? => text("six months")
    How much in refunds is the company entitled to? => text("about $18 million")
    How are tariff refunds accounted for? => text("treated as gain … customs authority")
    Why did component orders become surplus? => text("we discontinued our first-generation soundbar")
    What were cumulative duties for fiscal 2019 and 2020? => text("$33.4 million") + text("$4.2 million") ; million
    What was gross margin in 2018? => cell("Gross margin (%)", "2018") ; percent
    How much was spent on air freight? => none
    To which country is production going? => text("Malaysia")
    What was the $6.1 million liability for? => text("non-cancelable component orders")

- owner: Everholt Climate Systems, Inc.
  table: |
    Payments due ($ millions)|Within 1 year|1 to 3 years|Beyond 3 years
    Long-term debt|45|390|1,150
    Interest|62|108|236
    Operating leases|38|55|47
    Purchase obligations|417|83|12
  text: |
    Contractual Obligations
    The table summarizes our fixed cash commitments at December 31, 2018 by the period in which they fall due. Interest on floating-rate borrowings has been projected using the rates in effect at year end and assuming no prepayments.
    (1) Purchase obligations are enforceable agreements to buy goods or services that specify minimum quantities and prices. They relate mostly to copper tubing and compressors. Orders that we can cancel without penalty are not shown.
    (2) We have omitted $54 million of unrecognized tax benefits because we cannot reliably predict when they will be settled with the authorities. Also omitted are pension contributions, expected to be $26 million in 2019 and $31 million in 2020.
    Our off-balance sheet arrangements are limited to standby letters of credit of $73 million and surety bonds of $118 million. The letters of credit back our self-insured workers' compensation claims, whereas the bonds guarantee completion of installation projects for schools and hospitals. No material amount has been drawn on either in the past five years.
  questions: |
    What does the table summarize? => text("our fixed cash … fall due")
    How was floating-rate interest projected? => text("using the rates … no prepayments")
    What are purchase obligations? => text("enforceable agreements to … and prices")
    What do purchase obligations mostly relate to? => join(text("copper tubing"), text("compressors"))
    Why are uncertain tax positions left out? => text("we cannot reliably … the authorities")
    How much are unrecognized tax benefits? => text("$54 million")
    What pension contribution is expected in 2020? => text("$31 million")
    What are the letters of credit used for? => text("back our self-insured … compensation claims")
    What do the surety bonds guarantee? => text("completion of installation … and hospitals")
    What is the total of off-balance sheet arrangements? => text("$73 million") + text("$118 million") ; million
    How much long-term debt is due within 1 year? => cell("Long-term debt", "Within 1 year") ; million
    Amount of surety bonds outstanding? => text("$118 million")
    Which orders are not shown as obligations? => text("Orders that we … without penalty")
    As of what date are the commitments given? => text("December 31, 2018")
    How much is there in standby letters of credit? => text("$73 million")

- owner: Quorrin Analytics Corporation
  table: |
    (in thousands)|Fair value|Life in years
    Developed technology|74,000|6
    Customer relationships|51,500|9
    Order backlog|8,200|2
    Trademark|3,100|3
  text: |
    Effect of the Datawick Acquisition
    On April 3, 2019 we bought Datawick Labs, a provider of forecasting tools for grocery chains, for $268 million in cash and $42 million in stock. We made the purchase to broaden our retail offering and to gain a team experienced in machine learning. Goodwill is attributable to the assembled workforce and anticipated cross-selling opportunities.
    The acquired business contributed revenue of $37.5 million and an operating loss of $14.8 million. Its revenue was depressed by a purchase accounting write-down of deferred revenue, which removed $9.1 million this year and will remove $2.4 million in 2020. Transaction costs of $5.6 million, being legal, banking and due diligence fees, were charged to general and administrative expense.
    The sellers may earn up to a further $30 million if recurring revenue from their products doubles by the end of 2021. We value this earn-out each quarter with a Monte Carlo simulation. The liability rose by $4.3 million after closing owing to stronger than expected fourth-quarter bookings. The table lists the intangible assets we identified and their amortization periods.
  questions: |
    When did the Datawick deal close? => text("April 3, 2019")
    What does Datawick Labs do? => text("a provider of … grocery chains")
    What was the total upfront consideration? => text("$268 million") + text("$42 million") ; million
    What was the rationale for the acquisition? => text("to broaden our … machine learning")
    What is the goodwill attributable to? => text("the assembled workforce … cross-selling opportunities")
    What revenue and operating loss did the acquired business contribute? => join(text("$37.5 million"), text("$14.8 million"))
    How large will the deferred revenue haircut be in 2020? => text("$2.4 million")
    What did transaction costs comprise? => text("legal, banking and … diligence fees")
    What has to happen for the earn-out to pay? => text("recurring revenue from … of 2021")
    What is the maximum earn-out? => text("$30 million")
    How is the earn-out valued? => text("a Monte Carlo simulation")
    Why did the earn-out liability increase? => text("stronger than expected fourth-quarter bookings")
    What fair value was given to customer relationships? => cell("Customer relationships", "Fair value") ; thousand
    How many employees joined from Datawick? => none
    What does the table list? => text("the intangible assets … amortization periods")

- owner: Tolliver Ridge Toys, Inc.
  table: |
    Gross billings, millions|2018|2017
    Preschool|246.3|271.8
    Action figures|188.0|159.4
    Games and puzzles|132.7|140.5
    Outdoor|64.9|83.2
  text: |
    Retailer Bankruptcy and Royalties
    Gross billings are amounts invoiced to customers before deductions for returns, markdown support and cooperative advertising. Their decline in 2018 was largely the result of the liquidation of Playbarn Stores, formerly our third-largest customer, and the clearance sales that followed it. Sales to that chain were $11.2 million in 2018, down from $92.6 million. We wrote off $24.5 million of its receivables in the first quarter and later recovered $5.8 million by selling our claim to a distressed debt fund.
    Action figures bucked the trend on the back of two theatrical releases and a new collector line. Because these toys are licensed, royalty expense increased to 13.1% of net sales from 11.4%. Our licenses usually call for minimum guarantees, which are non-refundable advances recoupable against future royalties. We expense a guarantee early when forecast sales of the property are insufficient to earn it out.
    Roughly two-thirds of our shipments occur in the second half. Retailers are ordering closer to the holidays, which obliges us to carry more inventory at our own risk.
  questions: |
    What are gross billings? => text("amounts invoiced to … cooperative advertising")
    Why did billings decline in 2018? => text("the liquidation of … followed it")
    Which customer went out of business? => text("Playbarn Stores")
    What were sales to the failed chain in 2017? => text("$92.6 million")
    What was the bad debt net of the recovery? => text("$24.5 million") - text("$5.8 million") ; million
    How was part of the receivable recovered? => text("by selling our … debt fund")
    Why did action figures grow? => text("two theatrical releases … collector line")
    What was royalty expense as a percent of net sales in 2018 and 2017? => join(text("13.1%"), text("11.4%"))
    What are minimum guarantees? => text("non-refundable advances recoupable … future royalties")
    When is a guarantee expensed early? => text("when forecast sales … it out")
    How much of the year's shipments fall in H2? => text("Roughly two-thirds")
    What's the effect of retailers ordering later? => text("obliges us to … own risk")
    What was the change in Preschool gross billings? => cell("Preschool", "2018") - cell("Preschool", "2017") ; million
    How much of the receivables was written off? => text("$24.5 million")
    In which quarter was the write-off taken? => text("the first quarter")

- owner: Vantorre Data Centers, Inc.
  table: |
    Cost of revenues (in millions)|2022|2021
    Electricity|312|224
    Depreciation|405|371
    Rent|118|121
    Site staff|142|129
  text: |
    Cost of Revenues
    Electricity expense surged in 2022 because of record wholesale gas prices in Europe and higher customer power draw. Frankfurt and Amsterdam together made up $57 million of the increase. Under metered contracts, which represent 60% of our leased capacity, power is rebilled to the customer at cost. Under all-in contracts we bear the price risk, though we may reset rates once a year on 30 days' notice. We have fixed the price of 88% of our expected 2023 consumption and 52% of that for 2024.
    We track efficiency through power usage effectiveness (“PUE”), the ratio of total facility energy to the energy consumed by computing equipment. Our average PUE improved to 1.42 from 1.49 with the installation of evaporative cooling and the retirement of two older sites.
    Rent edged down since we purchased the freehold of a previously leased building in Dallas. Depreciation grew as 46 megawatts of new capacity were commissioned. The remaining cost of revenues is largely fixed, so that margins at a new site are typically negative until occupancy reaches about 35%.
  questions: |
    Why did the power bill surge? => text("record wholesale gas … power draw")
    Which two markets made up $57 million of the increase? => join(text("Frankfurt"), text("Amsterdam"))
    How is power handled under metered contracts? => text("rebilled to the … at cost")
    What share of leased capacity is metered? => text("60%")
    How much notice is needed to reset all-in rates? => text("30 days")
    How much of 2024 consumption is hedged? => text("52%")
    What is PUE? => text("the ratio of … computing equipment")
    How was PUE improved? => text("the installation of … older sites")
    What was the change in average PUE? => text("1.42") - text("1.49")
    Why did rent go down? => text("we purchased the … in Dallas")
    How much new capacity came online? => text("46 megawatts")
    At what occupancy does a new site break even? => text("about 35%")
    What was electricity expense in 2021? => cell("Electricity", "2021") ; million
    What share of power comes from renewables? => none
    Why did depreciation grow? => text("46 megawatts of … were commissioned")

- owner: Greystoke Fastener Corporation
  table: |
    Pension cost ($ millions)|2019|2018
    Service cost|9.4|11.0
    Interest cost|27.8|25.3
    Expected return on assets|(38.1)|(41.6)
    Amortization of losses|12.5|10.2
  text: |
    Retirement Benefits
    In October 2019 we transferred $215 million of obligations, covering about 4,700 retirees, to an insurer through the purchase of a group annuity. The transaction was undertaken to reduce balance sheet volatility and government insurance premiums. It gave rise to a non-cash settlement charge of $58 million, representing the accelerated recognition of actuarial losses previously held in equity, which is not included in the table.
    We select the discount rate by matching projected benefit payments to a yield curve of high-quality corporate bonds. The rate was 3.25% at the end of 2019 and 4.30% at the end of 2018. The expected return on assets was trimmed from 6.75% to 6.25% in view of a shift in the portfolio from equities toward long-duration bonds. A quarter-point cut in the discount rate would add $19 million to the obligation.
    The plans' deficit widened to $104 million from $87 million, as the effect of lower discount rates outweighed strong investment returns. Only service cost is reported within operating income. The salaried plan has been closed to new hires since 2006.
  questions: |
    How much in obligations was moved to the insurer? => text("$215 million")
    How many retirees were covered by the annuity? => text("about 4,700")
    Why was the annuity purchase done? => text("to reduce balance … insurance premiums")
    What does the settlement charge represent? => text("the accelerated recognition … in equity")
    How is the discount rate chosen? => text("by matching projected … corporate bonds")
    What were the discount rates at the end of 2019 and 2018? => join(text("3.25%"), text("4.30%"))
    Why was the return assumption trimmed? => text("a shift in … long-duration bonds")
    What would a 25 bp lower discount rate do? => text("add $19 million … the obligation")
    Why did the deficit widen? => text("the effect of … investment returns")
    By how much did the deficit widen? => text("$104 million") - text("$87 million") ; million
    What was interest cost in 2018? => cell("Interest cost", "2018") ; million
    Since when is the salaried plan closed? => text("2006")
    Which pension component hits operating income? => text("service cost")
    What is the new expected return on assets? => text("6.25%")
    How big was the settlement charge? => text("$58 million")
