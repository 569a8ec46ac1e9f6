- owner: Lowenna Travel Technology, Inc.
  table: |
    In millions|2021|2020
    Loyalty points (1)|148|171
    Unredeemed gift cards (2)|39|44
    Prepaid memberships|22|13
    Total customer liabilities|209|228
  text: |
    Our obligations to travelers who use our booking applications are classified by program in the table.
    (1) Points give members a material right, so part of each booking fee is deferred until they are spent. The value of a point is derived from the average discount obtained on redemption, reduced for expected forfeitures. Points lapse after 18 months of inactivity, although we paused expirations until June 2021 in recognition of border closures. A one-point change in the forfeiture rate, now 17%, would move the liability by $1.8 million.
    (2) Gift cards never expire. Breakage is recognized in proportion to actual redemptions, except in states where unclaimed balances must be handed to the government. It came to $2.9 million in 2021 and $1.2 million in 2020.
    Memberships cost $99 a year and entitle the holder to waived change fees and priority telephone support. Their growth is credited to a promotion run with a credit card issuer.
  questions: |
    Why is part of each booking fee deferred? => text("Points give members a material right")
    How is the value of a loyalty point derived? => text("from the average … expected forfeitures")
    When do points lapse? => text("after 18 months of inactivity")
    Why were point expirations paused? => text("border closures")
    What is the current forfeiture rate? => text("17%")
    How is gift card breakage recognized? => text("in proportion to actual redemptions")
    Where is breakage not recognized? => text("in states where … the government")
    What was breakage in 2020? => text("$1.2 million")
    What benefits does a membership give? => join(text("waived change fees"), text("priority telephone support"))
    What is the annual price of a membership? => text("$99")
    What drove the growth in memberships? => text("a promotion run … card issuer")
    What was the liability for unredeemed gift cards in 2021? => cell("Unredeemed gift cards (2)", "2021") ; million
    By how much did breakage increase in 2021? => text("$2.9 million") - text("$1.2 million") ; million
    Until when were expirations paused? => text("June 2021")
    How many loyalty members are there? => none

- owner: Drummond Fell Computing, Inc.
  table: |
    $ millions|Fiscal 2019|Fiscal 2018
    Cost of revenue|6.2|5.8
    Research and development|9.4|8.7
    Selling and administrative|7.1|7.5
    Non-service pension credit (1)|(13.6)|(10.9)
  text: |
    At the beginning of fiscal 2019 we adopted ASU 2017-07, which permits only the service cost of a pension plan to be shown within operating income. The table locates each part of our pension expense in the statement of operations.
    (1) The non-service credit is the net of interest cost, expected asset returns and amortized actuarial losses. It now appears below operating income. We recast the prior year using the amounts disclosed in our earlier benefits note, and fiscal 2018 operating income consequently fell to $184.3 million from $195.2 million. The credit was larger in fiscal 2019 thanks to returns on a voluntary contribution of $50.0 million.
    On the same date we adopted ASU 2016-18, which requires restricted cash to be combined with cash in the statement of cash flows. Our restricted cash, $8.4 million, secures letters of credit issued to customs authorities. Both updates were applied retrospectively, and neither altered net income.
  questions: |
    What does ASU 2017-07 permit? => text("only the service … operating income")
    When was ASU 2017-07 adopted? => text("the beginning of fiscal 2019")
    What makes up the non-service credit? => text("the net of … actuarial losses")
    What did the company use to recast the prior year? => text("the amounts disclosed … benefits note")
    What was fiscal 2018 operating income before it was recast? => text("$195.2 million")
    Why was the credit larger in fiscal 2019? => text("returns on a … $50.0 million")
    Which update deals with restricted cash? => text("ASU 2016-18")
    What does ASU 2016-18 require? => text("restricted cash to … cash flows")
    What does the restricted cash secure? => text("letters of credit … customs authorities")
    How much restricted cash does the company have? => text("$8.4 million")
    How much pension expense was in research and development in fiscal 2018? => cell("Research and development", "Fiscal 2018") ; million
    By what percentage did the recast change fiscal 2018 operating income? => (text("$184.3 million") - text("$195.2 million")) / text("$195.2 million") ; percent
    Which two updates were adopted? => join(text("ASU 2017-07"), text("ASU 2016-18"))
    How were the updates applied? => text("retrospectively")
    How large was the voluntary contribution? => text("$50.0 million")

- owner: Serrano Austral Sistemas S.A.
  table: |
    US$ thousands|2019|2018
    Net monetary loss (1)|(3,418)|(1,952)
    Bond transaction gains (2)|2,760|0
    Interest on tax credits|514|377
    Other financial results|(144)|(1,575)
  text: |
    Other financial results are explained line by line below.
    (1) Argentina has been treated as hyperinflationary since July 1, 2018, because cumulative inflation over three years surpassed 100%. The loss measures the erosion in purchasing power of our peso cash and receivables. Restatement relies on the national consumer price index, which rose 53.8% in 2019 and 47.6% in 2018.
    (2) We bought sovereign bonds with dollars abroad and sold them for pesos locally, to fund salaries at our Córdoba and Rosario delivery centers. The gain is the difference between the rate implicit in those trades and the official exchange rate. The bonds were held for five days on average.
    The tax credits were granted under a software promotion regime, for which we qualify as long as exports and research spending stay above prescribed minimums. They can be applied against value added tax and social security contributions. Unused credits were US$6.3 million at the end of 2019.
  questions: |
    Since when has Argentina been treated as hyperinflationary? => text("July 1, 2018")
    Why is Argentina treated as hyperinflationary? => text("cumulative inflation over … surpassed 100%")
    What does the net monetary loss measure? => text("the erosion in … and receivables")
    Which index is used for the restatement? => text("the national consumer price index")
    By how much did the index rise in 2018? => text("47.6%")
    What was the purpose of the bond trades? => text("to fund salaries … delivery centers")
    How is the gain on bond transactions calculated? => text("the difference between … exchange rate")
    For how long were the bonds held on average? => text("five days")
    On what condition does the company qualify for the software promotion regime? => text("as long as … prescribed minimums")
    What can the tax credits be applied against? => join(text("value added tax"), text("social security contributions"))
    What was interest on tax credits in 2019? => cell("Interest on tax credits", "2019") ; thousand
    What was the average rise in the price index over the two years? => average(text("53.8%"), text("47.6%")) ; percent
    What was the amount of unused credits at the end of 2019? => text("US$6.3 million")
    Under which scheme were the tax credits granted? => text("a software promotion regime")
    When does the promotion regime expire? => none

- owner: Hatherley Identity Systems, Inc.
  table: |
    In thousands|2020|2019
    Unbilled, due within a year|33,705|26,418
    Unbilled, due after a year (1)|48,192|31,066
    Imputed interest (2)|(3,874)|(2,290)
    Unbilled receivables, net|78,023|55,194
  text: |
    Unbilled receivables arise when we deliver a multi-year license up front but invoice the customer in annual installments. They differ from contract assets in that our right to the money is unconditional. The table separates them by when they will be invoiced.
    (1) The long-term portion expanded with the migration of perpetual customers to three-year term licenses. Of this portion, $29.5 million will be invoiced in 2022, $14.1 million in 2023 and the balance afterward.
    (2) The discount rate is the one that would apply in a separate loan to the customer, and ranged from 2.4% to 6.8%. The unwinding is reported as interest income rather than as revenue.
    We offer installment terms only to customers with an investment-grade rating or a clean five-year payment record. Banks and insurers account for 58% of the balance. In 2020 we reversed $0.7 million when an airline rejected its contract in a court-supervised reorganization.
  questions: |
    When do unbilled receivables arise? => text("when we deliver … annual installments")
    How do unbilled receivables differ from contract assets? => text("our right to … is unconditional")
    Why did the long-term portion expand? => text("the migration of … term licenses")
    How much will be invoiced in 2023? => text("$14.1 million")
    How is the discount rate chosen? => text("the one that … the customer")
    What was the range of discount rates? => text("2.4% to 6.8%")
    How is the unwinding of the discount reported? => text("as interest income")
    To whom does the company offer installment terms? => text("customers with an … payment record")
    What share of the balance is owed by banks and insurers? => text("58%")
    Why was $0.7 million reversed in 2020? => text("an airline rejected … court-supervised reorganization")
    What were net unbilled receivables in 2019? => cell("Unbilled receivables, net", "2019") ; thousand
    How much will be invoiced in 2022 and 2023 together? => text("$29.5 million") + text("$14.1 million") ; million
    What amounts will be invoiced in 2022 and 2023, respectively? => join(text("$29.5 million"), text("$14.1 million"))
    How does the table separate the unbilled receivables? => text("by when they will be invoiced")
    How much was reversed in 2020? => text("$0.7 million")

- owner: Quarrendon Print Technologies Corporation
  table: |
    (millions)|Level 1|Level 2|Level 3
    Listed shares|212|0|0
    Corporate bonds (1)|0|547|0
    Buy-in policy (2)|0|0|318
    Property (3)|0|0|64
  text: |
    Assets of our United Kingdom pension scheme at December 31, 2021 are arranged in the table by fair value hierarchy. Level 3 denotes measurements that depend on significant inputs not observable in the market.
    (1) Priced by an outside service from dealer quotes and recent trades in comparable issues.
    (2) A buy-in is an insurance contract that pays the scheme an income exactly matching the pensions of specified members. Its value is set equal to the obligation it covers. The trustees purchased it in May 2021 for $342 million, financing the premium by selling index-linked gilts. It was not accounted for as a settlement because the scheme remains legally responsible to the members.
    (3) Two warehouses near Coventry, appraised annually by capitalizing market rents at a yield of 5.25%.
    The latest triennial valuation revealed a funding deficit of $96 million, down from $140 million. We have agreed to clear it with payments of $16 million a year until 2027.
  questions: |
    What does Level 3 denote? => text("measurements that depend … the market")
    How are corporate bonds priced? => text("by an outside … comparable issues")
    What is a buy-in? => text("an insurance contract … specified members")
    How is the buy-in policy valued? => text("set equal to … it covers")
    When did the trustees purchase the buy-in? => text("May 2021")
    How was the premium financed? => text("by selling index-linked gilts")
    Why was the buy-in not treated as a settlement? => text("the scheme remains … the members")
    What does the scheme's property consist of? => text("Two warehouses near Coventry")
    What yield is used to appraise the property? => text("5.25%")
    What deficit did the latest triennial valuation reveal? => text("$96 million")
    What is the fair value of listed shares in Level 1? => cell("Listed shares", "Level 1") ; million
    By how much did the funding deficit fall? => text("$140 million") - text("$96 million") ; million
    How much will the company pay each year, and until when? => join(text("$16 million"), text("2027"))
    What did the buy-in cost? => text("$342 million")
    Which insurer wrote the buy-in policy? => none

- owner: Tollgate Ridge Software, Inc.
  table: |
    In thousands|Q1 2020|Q4 2019|Q3 2019
    Revenue|88,140|97,655|84,302
    Change in deferred revenue (1)|(6,918)|31,470|4,226
    Calculated billings (2)|81,222|129,125|88,528
  text: |
    The table derives calculated billings for our three most recent quarters. We define calculated billings as revenue plus the movement in deferred revenue during the period. Investors use it to gauge sales to new and renewing customers before those sales reach the income statement.
    (1) The third quarter of 2019 omits $2.6 million of balances obtained with the Snapquery acquisition, as we did not invoice them ourselves.
    (2) Billings are concentrated in the fourth quarter owing to year-end budget spending and the design of our commission plan. That quarter supplied 35% of the annual total in 2019 and 33% in 2018. The first quarter of 2020 was held back by about $4.5 million as some retailers switched from annual to quarterly invoicing.
    The measure has limitations: it can be distorted by early renewals and by multi-year prepayments. Average invoice duration was 12.8 months, versus 14.1 months a year ago. We will stop publishing the metric after 2020, in favor of annual recurring revenue.
  questions: |
    How are calculated billings defined? => text("revenue plus the … the period")
    What do investors use calculated billings for? => text("to gauge sales … income statement")
    Which acquisition's balances are omitted? => text("Snapquery")
    Why are the acquired balances omitted? => text("we did not invoice them ourselves")
    Why are billings concentrated in the fourth quarter? => text("year-end budget spending … commission plan")
    What share of annual billings did the fourth quarter supply in 2018? => text("33%")
    What held back billings in the first quarter of 2020? => text("some retailers switched … quarterly invoicing")
    What can distort the measure? => join(text("early renewals"), text("multi-year prepayments"))
    What was the average invoice duration a year ago? => text("14.1 months")
    Which metric will replace calculated billings? => text("annual recurring revenue")
    What were calculated billings in Q4 2019? => cell("Calculated billings (2)", "Q4 2019") ; thousand
    By how many months did the average invoice duration shorten? => text("14.1 months") - text("12.8 months")
    What does the table derive? => text("calculated billings for … recent quarters")
    How much acquired deferred revenue was omitted? => text("$2.6 million")
    By how much were first-quarter billings held back? => text("about $4.5 million")

- owner: Vantreuil Services Numériques SA
  table: |
    € millions|2020|2019
    France (1)|1,204|1,288
    Benelux|436|419
    Iberia and Latin America (2)|251|307
    Offshore centers (3)|18|15
  text: |
    External revenue is reported in the table according to the country of the subsidiary that signs the contract. Organic growth, meaning growth at unchanged scope and exchange rates, was negative 3.4% in 2020 after positive 5.1% in 2019.
    (1) Also takes in Monaco and our overseas departments. The contraction was concentrated in aerospace, where clients froze engineering programs from April onward. State furlough aid of €22 million was deducted from personnel costs.
    (2) The Chilean subsidiary, which had 2019 revenue of €31 million, was deconsolidated in February 2020 upon its sale to local management.
    (3) Our centers in Morocco and India work almost entirely for other group companies. Their internal sales, €196 million in 2020 and €174 million in 2019, are priced at cost plus an arm's length margin and eliminated on consolidation.
    No client provides more than 7% of revenue. Headquarters costs are recharged to the regions in proportion to billable headcount.
  questions: |
    On what basis is external revenue reported by region? => text("the country of … the contract")
    What is meant by organic growth? => text("growth at unchanged … exchange rates")
    What was organic growth in 2019? => text("5.1%")
    What else is included in France? => text("Monaco and our overseas departments")
    In which sector was the French contraction concentrated? => text("aerospace")
    How was state furlough aid accounted for? => text("deducted from personnel costs")
    Why was the Chilean subsidiary deconsolidated? => text("its sale to local management")
    What was the Chilean subsidiary's revenue in 2019? => text("€31 million")
    Where are the offshore centers? => join(text("Morocco"), text("India"))
    How are internal sales priced? => text("at cost plus … length margin")
    What was Benelux revenue in 2020? => cell("Benelux", "2020") ; million
    By what percentage did the offshore centers' internal sales grow? => (text("€196 million") - text("€174 million")) / text("€174 million") ; percent
    How are headquarters costs recharged? => text("in proportion to billable headcount")
    How much furlough aid was received? => text("€22 million")
    How many people work in the Moroccan center? => none

- owner: Ludworth Education Devices, Inc.
  table: |
    Thousands of dollars|2018|2017
    Note receivable from buyer (1)|12,000|12,000
    Accrued interest|1,440|720
    Allowance (2)|(8,900)|0
    Carrying value|4,540|12,720
  text: |
    We accepted a promissory note as part payment when we divested our Interactive Whiteboard line in December 2016. Its carrying value is built up in the table.
    (1) The note bears interest at 6.0%, rising to 9.0% after a default, and matures in 2021. It is secured by the buyer's patents and trademarks but ranks behind a bank loan of $15.0 million.
    (2) We established the allowance in the third quarter of 2018 after the buyer breached its bank covenants and lost its main distributor. The amount was determined by comparing the balance owed with the appraised value of the collateral. The charge is presented in continuing operations because it stems from a credit decision made after the disposal.
    Any future receipts will be applied first to principal. We also guarantee the buyer's rent on a building in Tacoma, for which remaining payments were $2.2 million and $3.0 million at the end of 2018 and 2017, respectively.
  questions: |
    Which product line was divested? => text("Interactive Whiteboard")
    What interest rate applies after a default? => text("9.0%")
    When does the note mature? => text("2021")
    What secures the note? => text("the buyer's patents and trademarks")
    What ranks ahead of the note? => text("a bank loan of $15.0 million")
    Why was the allowance established? => text("the buyer breached … main distributor")
    When was the allowance established? => text("the third quarter of 2018")
    How was the amount of the allowance determined? => text("by comparing the … the collateral")
    Why is the charge shown in continuing operations? => text("it stems from … the disposal")
    How will future receipts be applied? => text("first to principal")
    What was the carrying value of the note in 2018? => cell("Carrying value", "2018") ; thousand
    What were the remaining guaranteed rent payments in 2018 and 2017, respectively? => join(text("$2.2 million"), text("$3.0 million"))
    How many percentage points are added to the interest rate on default? => text("9.0%") - text("6.0%") ; percent
    What does the company guarantee? => text("the buyer's rent … in Tacoma")
    When did the divestiture take place? => text("December 2016")

- owner: Embleton Cyber Defense, Inc.
  table: |
    Assumption|2022|2021|2020
    Expected volatility (1)|54%|47%|61%
    Risk-free rate (2)|2.6%|0.1%|0.4%
    Expected term in years|0.8|0.7|0.8
  text: |
    Our employee stock purchase plan lets staff buy shares through payroll deductions of up to 15% of pay. The price is 85% of the lower of the market value on the offering date or the purchase date. The table lists the inputs used to value purchase rights.
    (1) Since 2021, based solely on the trading history of our own stock. Before then we used an average of eight listed peers, for want of a long enough record.
    (2) Taken from the Treasury yield curve for a maturity equal to the term.
    An offering resets automatically if our share price on a purchase date is below that at the start. A reset in May 2022 generated incremental expense of $3.9 million. Employees bought 612,000 shares at an average of $28.40 in 2022 and 455,000 shares at $36.15 in 2021. The reserve is topped up each January by 1% of outstanding shares, unless the board chooses a smaller number.
  questions: |
    What is the maximum payroll deduction under the plan? => text("15% of pay")
    How is the purchase price determined? => text("85% of the … the purchase date")
    What does the table list? => text("the inputs used … purchase rights")
    What is expected volatility based on now? => text("the trading history … own stock")
    Why were peers used for volatility before 2021? => text("for want of … enough record")
    How many peers were used? => text("eight")
    Where does the risk-free rate come from? => text("the Treasury yield … the term")
    When does an offering reset? => text("if our share … the start")
    How much incremental expense did the reset generate? => text("$3.9 million")
    What was the average purchase price in 2021? => text("$36.15")
    What was the expected volatility in 2020? => cell("Expected volatility (1)", "2020") ; percent
    How many shares did employees buy in 2022 and 2021, respectively? => join(text("612,000"), text("455,000"))
    How many more shares were bought in 2022 than in 2021? => text("612,000") - text("455,000")
    By how much is the share reserve topped up each year? => text("1% of outstanding shares")
    What dividend yield was assumed? => none

- owner: Rookhaven Satellite Terminals, Inc.
  table: |
    In thousands|2021|2020|2019
    Sales to Orbalink (1)|42,318|55,904|37,126
    Sales to Kitami Marine (2)|9,870|7,245|6,980
    Unaffiliated sales|163,402|140,771|151,339
  text: |
    Two of our major customers are also related parties, and the table distinguishes sales to them from all other sales.
    (1) Orbalink owns 19.9% of our common stock and designates one director. It holds exclusive rights to distribute our aviation antennas, which it keeps so long as it buys at least $35 million of product annually. Its orders dropped in 2021 because airlines deferred cabin retrofits. It is also promised pricing no less favorable than that given to any comparable buyer.
    (2) Kitami Marine is a joint venture formed in 2015 to serve Japanese fishing fleets; our interest is 40%. Profit on goods it has not yet resold is eliminated to the extent of our ownership.
    Receivables from Orbalink and Kitami Marine were $8.1 million and $2.4 million, respectively, at December 31, 2021. They are unsecured and interest free. Any related party transaction above $120,000 needs advance approval from the independent members of the audit committee.
  questions: |
    What percentage of the company's stock does Orbalink own? => text("19.9%")
    What exclusive rights does Orbalink hold? => text("to distribute our aviation antennas")
    What must Orbalink do to keep its exclusivity? => text("buys at least … product annually")
    Why did Orbalink's orders drop in 2021? => text("airlines deferred cabin retrofits")
    What pricing is Orbalink promised? => text("no less favorable … comparable buyer")
    For what purpose was Kitami Marine formed? => text("to serve Japanese fishing fleets")
    In what year was the joint venture formed? => text("2015")
    How is profit on goods not yet resold treated? => text("eliminated to the … our ownership")
    How much did Kitami Marine owe at December 31, 2021? => text("$2.4 million")
    What were total receivables from the two related parties? => text("$8.1 million") + text("$2.4 million") ; million
    What were unaffiliated sales in 2020? => cell("Unaffiliated sales", "2020") ; thousand
    Who must approve related party transactions? => text("the independent members … audit committee")
    What are the terms of the related party receivables? => join(text("unsecured"), text("interest free"))
    Above what amount is advance approval needed? => text("$120,000")
    What is the company's interest in the joint venture? => text("40%")

- owner: Aspinall Managed Workplace, Inc.
  table: |
    $ millions|2020|2019
    Transition costs (1)|184|203
    Customer inducements (2)|57|49
    Prepaid third-party licenses|31|36
    Total contract cost assets|272|288
  text: |
    Costs capitalized in connection with long-term outsourcing arrangements fall into the classes shown.
    (1) Transition costs are outlays to migrate a client's data and processes onto our platforms before service starts. They are amortized evenly over the contract, on average 5.5 years. Recoverability is tested by comparing the carrying amount with the remaining undiscounted cash flows of the contract. In 2020 we impaired $14 million, as a department store client sharply reduced its number of supported desktops; in 2019 we impaired $6 million, as a result of wage overruns on a public transit account.
    (2) Inducements include signing payments and premiums paid above fair value for a client's used equipment. Their amortization, $12 million in 2020 and $10 million in 2019, is recorded as a reduction of revenue.
    If a client cancels without cause, it generally owes a fee sufficient to cover our unamortized balance. Bid and proposal costs are never capitalized, because we incur them whether or not we win.
  questions: |
    What are transition costs? => text("outlays to migrate … service starts")
    What is the average amortization period for transition costs? => text("5.5 years")
    How is recoverability tested? => text("by comparing the … flows of the contract")
    Why was an impairment recorded in 2020? => text("a department store … supported desktops")
    What caused the 2019 impairment? => text("wage overruns on … transit account")
    How much was impaired in 2019? => text("$6 million")
    What do customer inducements include? => text("signing payments and … used equipment")
    How is the amortization of inducements recorded? => text("as a reduction of revenue")
    What was the amortization of inducements in 2020? => text("$12 million")
    What does a client owe if it cancels without cause? => text("a fee sufficient … unamortized balance")
    Why are bid and proposal costs not capitalized? => text("we incur them … we win")
    What was the change in total contract cost assets? => cell("Total contract cost assets", "2020") - cell("Total contract cost assets", "2019") ; million
    What were the impairments in 2020 and 2019, respectively? => join(text("$14 million"), text("$6 million"))
    What were total impairments for the two years? => text("$14 million") + text("$6 million") ; million
    How much was spent on bids and proposals in 2020? => none

- owner: Norrowby Server Systems, Inc.
  table: |
    Fiscal 2022, in millions|Old estimate|New estimate
    Depreciation expense (1)|412|338
    Operating income|905|974
    Net income (2)|716|770
  text: |
    In August 2021 we completed a study of the equipment in our managed cloud and lengthened the useful life of servers from four years to five years and that of network switches from five years to seven years. The longer lives are supported by more efficient workload scheduling and lower failure rates for solid-state drives. The table contrasts results under the two sets of estimates.
    (1) Based on assets in service at July 31, 2021. Part of the saving did not reach operating income because it was absorbed into capitalized development projects.
    (2) The benefit equals $0.27 per basic share and $0.26 per diluted share.
    The revision is a change in accounting estimate and has been applied prospectively. We expect it to lower depreciation by a further $48 million in fiscal 2023 and $21 million in fiscal 2024. Lives of buildings and cooling plant were left unchanged. Our next study will be performed when the current processor generation is retired.
  questions: |
    When was the equipment study completed? => text("August 2021")
    How did the useful life of servers change? => text("from four years to five years")
    What is the new useful life of network switches? => text("seven years")
    What supports the longer useful lives? => text("more efficient workload … solid-state drives")
    What does the table contrast? => text("results under the … of estimates")
    What is the depreciation comparison based on? => text("assets in service … 31, 2021")
    Why did part of the saving not reach operating income? => text("it was absorbed … development projects")
    What was the benefit per diluted share? => text("$0.26")
    How has the revision been applied? => text("prospectively")
    By how much is depreciation expected to be lowered in fiscal 2024? => text("$21 million")
    Which assets' lives were left unchanged? => join(text("buildings"), text("cooling plant"))
    What was operating income under the new estimate? => cell("Operating income", "New estimate") ; million
    What is the total expected reduction for fiscal 2023 and 2024? => text("$48 million") + text("$21 million") ; million
    When will the next study be performed? => text("when the current … is retired")
    What type of accounting change is the revision? => text("a change in accounting estimate")

- owner: Silverbeck Online Classifieds Ltd.
  table: |
    US$ thousands|2018|2017
    VAT super-refunds (1)|5,602|4,138
    Local subsidies (2)|3,275|6,940
    Depositary reimbursement (3)|1,180|1,180
    Other operating income|10,057|12,258
  text: |
    Other operating income is drawn from three sources.
    (1) Our software subsidiaries are refunded the part of value added tax that exceeds 3% of their sales of self-developed products. Refunds are recognized upon receipt of cash.
    (2) Subsidies with no conditions attached are taken to income immediately. Those tied to the purchase of equipment are deferred and released over the life of the asset. The 2017 figure was inflated by a one-time award for moving our headquarters to Hangzhou. The authorities have full discretion over future awards.
    (3) The depositary bank for our American depositary shares paid us US$5.9 million in 2016 to defray investor relations and listing expenses. We spread the sum over the five-year term of the program and would have to return the unearned part if we delist or replace the bank.
    Deferred subsidies on the balance sheet were US$2.4 million and US$3.1 million at December 31, 2018 and 2017, respectively.
  questions: |
    What is refunded to the software subsidiaries? => text("the part of … self-developed products")
    When are VAT refunds recognized? => text("upon receipt of cash")
    How are unconditional subsidies treated? => text("taken to income immediately")
    How are subsidies for equipment accounted for? => text("deferred and released … the asset")
    Why were subsidies unusually high in 2017? => text("a one-time award … to Hangzhou")
    To which city did the company move its headquarters? => text("Hangzhou")
    How much did the depositary bank pay? => text("US$5.9 million")
    What was the depositary's payment for? => text("to defray investor … listing expenses")
    In what circumstances must the unearned part be returned? => text("if we delist … the bank")
    What were deferred subsidies at December 31, 2017? => text("US$3.1 million")
    What were local subsidies in 2018? => cell("Local subsidies (2)", "2018") ; thousand
    What was the change in deferred subsidies during 2018? => text("US$2.4 million") - text("US$3.1 million") ; million
    What were deferred subsidies at the end of 2018 and 2017, respectively? => join(text("US$2.4 million"), text("US$3.1 million"))
    In which year was the depositary's payment received? => text("2016")
    Which bank acts as depositary? => none

- owner: Greywater Instruments and Software Corporation
  table: |
    In millions|At separation
    Cash transferred (1)|75
    Goodwill and intangibles|1,342
    Other net assets|286
    Debt assumed by the new company (2)|(900)
    Net assets distributed|803
  text: |
    On October 1, 2019 we spun off our Utility Metering segment as Fluxmere Inc. Stockholders of record on September 18, 2019 received one Fluxmere share for every four of ours, with cash in place of fractions. The separation was designed to let each company pursue its own capital allocation and acquisition strategy. The table summarizes what left our balance sheet; the total was charged to retained earnings.
    (1) The minimum operating balance specified in the separation agreement.
    (2) Fluxmere used its borrowings to pay us a special distribution of $850 million, which we spent on retiring commercial paper and repurchasing shares.
    Separation costs, chiefly investment banking fees and the duplication of information systems, were $58 million in 2019 and $17 million in 2018. Under a tax matters agreement, Fluxmere must indemnify us if its actions cause the distribution to become taxable. Outstanding employee awards were adjusted to preserve their intrinsic value.
  questions: |
    Which segment was spun off? => text("Utility Metering")
    What was the record date for the spin-off? => text("September 18, 2019")
    What did stockholders receive in the spin-off? => text("one Fluxmere share … of fractions")
    What was the aim of the separation? => text("to let each … acquisition strategy")
    To which account were the net assets distributed charged? => text("retained earnings")
    What does the cash transferred represent? => text("The minimum operating … separation agreement")
    How large was the special distribution? => text("$850 million")
    What was the special distribution spent on? => join(text("retiring commercial paper"), text("repurchasing shares"))
    What did separation costs chiefly consist of? => text("investment banking fees … information systems")
    What were separation costs in 2018? => text("$17 million")
    When must Fluxmere indemnify the company? => text("if its actions … become taxable")
    Why were employee awards adjusted? => text("to preserve their intrinsic value")
    How much goodwill and intangibles was transferred? => cell("Goodwill and intangibles", "At separation") ; million
    What were separation costs in total? => text("$58 million") + text("$17 million") ; million
    On what date did the spin-off take place? => text("October 1, 2019")
