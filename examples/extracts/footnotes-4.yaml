- owner: Cindervale Audio Technologies, Inc.
  table: |
    In thousands|2020|2019
    Per-unit royalties (1)|142,860|155,304
    Minimum guarantees (2)|38,115|21,470
    Recoveries (3)|12,948|6,233
    Total licensing|193,923|183,007
  text: |
    The composition of licensing revenue is provided in the table.
    (1) Licensees report their shipments about 60 days after quarter end. We therefore accrue royalties using industry shipment forecasts and each licensee's past reporting, and true up the estimate in the next quarter. True-ups were a favorable $2.7 million in 2020 and an unfavorable $1.5 million in 2019. The fall in per-unit royalties is traceable to lower car production and fewer disc players being sold.
    (2) A minimum guarantee is a fixed, nonrefundable fee that covers a set number of devices. It is recognized in full on the first day of the license term. Where installments extend past a year, we impute interest at the licensee's own borrowing rate.
    (3) Recoveries are back payments for units that were shipped in earlier periods but never reported. They are uncovered mostly by our compliance audits, of which we completed 31 in 2020 and 24 in 2019. A Korean soundbar maker paid $8.0 million of the 2020 total.
  questions: |
    When do licensees report their shipments? => text("about 60 days after quarter end")
    What does the company use to accrue royalties? => text("industry shipment forecasts … past reporting")
    What was the unfavorable true-up in 2019? => text("$1.5 million")
    Why did per-unit royalties fall? => text("lower car production … being sold")
    What is a minimum guarantee? => text("a fixed, nonrefundable … of devices")
    When is a minimum guarantee recognized? => text("on the first … license term")
    At what rate is interest imputed? => text("the licensee's own borrowing rate")
    What are recoveries? => text("back payments for … never reported")
    How many compliance audits were completed in 2019? => text("24")
    Who paid $8.0 million of the 2020 recoveries? => text("A Korean soundbar maker")
    What was total licensing revenue in 2019? => cell("Total licensing", "2019") ; thousand
    How many audits were completed in 2020 and 2019, respectively? => join(text("31"), text("24"))
    What was the net amount of true-ups over the two years? => text("$2.7 million") - text("$1.5 million") ; million
    How are most unreported units discovered? => text("by our compliance audits")
    What is the average royalty per device? => none

- owner: Hollin Bridge Software SE
  table: |
    € millions|2021|2020
    German plans (1)|214.6|238.9
    French retirement indemnities (2)|17.3|18.0
    Italian severance fund (3)|6.1|6.8
    Total obligation|238.0|263.7
  text: |
    The present value of our post-employment obligations is split by country in the table.
    (1) Employees hired before 1999 have a final-salary promise; later joiners have a cash balance account with a guaranteed return of 1.25%. Pensions in payment are reviewed every three years in line with consumer prices. The plans expose us to longevity, inflation and interest rate risk. In 2021 we placed €40 million in a contractual trust arrangement in order to protect members should the company fail.
    (2) Payable only if the employee is still with us at retirement. The amount is governed by the national collective agreement for engineering firms. A change in how benefits are attributed to years of service cut the liability by €1.4 million.
    (3) Covers entitlements earned up to 2006; subsequent amounts are paid to external funds and treated as defined contributions.
    The weighted average duration was 16.2 years in Germany and 11.5 years in France. The overall decrease was mainly the result of a higher euro discount rate.
  questions: |
    What type of benefit do German employees hired before 1999 have? => text("a final-salary promise")
    What return is guaranteed on the cash balance accounts? => text("1.25%")
    How are pensions in payment reviewed? => text("every three years … consumer prices")
    To which risks do the German plans expose the company? => text("longevity, inflation and interest rate risk")
    How much was placed in the contractual trust arrangement? => text("€40 million")
    What is the purpose of the trust arrangement? => text("to protect members … company fail")
    Under what condition are French retirement indemnities payable? => text("if the employee … at retirement")
    What governs the amount of the French indemnity? => text("the national collective … engineering firms")
    What does the Italian severance fund cover? => text("entitlements earned up to 2006")
    What was the weighted average duration in France? => text("11.5 years")
    What was the main reason for the decrease in the obligation? => text("a higher euro discount rate")
    What was the obligation for the German plans in 2020? => cell("German plans (1)", "2020") ; million
    How many years longer is the duration in Germany than in France? => text("16.2 years") - text("11.5 years")
    What were the durations in Germany and France, respectively? => join(text("16.2 years"), text("11.5 years"))
    What cut the French liability by €1.4 million? => text("A change in … of service")

- owner: Wrenfield Optical Components, Inc.
  table: |
    In millions|Derivative losses (1)|Translation (2)|Total
    Opening balance|(2.1)|(18.4)|(20.5)
    Arising in the year|(6.7)|5.2|(1.5)
    Reclassified to earnings|3.0|4.4|7.4
    Closing balance|(5.8)|(8.8)|(14.6)
  text: |
    Changes in accumulated other comprehensive loss during fiscal 2020, net of tax, are laid out by component in the table.
    (1) We use interest rate swaps to fix the cost of $250 million of floating-rate debt, and forward contracts to hedge payroll denominated in Thai baht. Swap losses are reclassified to interest expense and forward results to cost of goods sold. We expect $2.6 million of losses to reach earnings over the next twelve months. The swaps mature in May 2024, and no forward runs longer than 15 months.
    (2) Translation adjustments arise from converting the statements of subsidiaries whose functional currency is not the dollar. The amount reclassified was occasioned by the liquidation of our dormant Swedish company. No tax is provided on these adjustments because we intend to reinvest foreign earnings indefinitely.
    The tax benefit on derivative losses was $1.1 million in fiscal 2020 and $0.6 million in fiscal 2019.
  questions: |
    What are the interest rate swaps used for? => text("to fix the … floating-rate debt")
    What are the forward contracts used for? => text("to hedge payroll … Thai baht")
    To which lines are swap losses and forward results reclassified, respectively? => join(text("interest expense"), text("cost of goods sold"))
    How much loss is expected to reach earnings in the next twelve months? => text("$2.6 million")
    When do the swaps mature? => text("May 2024")
    What is the longest term of a forward contract? => text("15 months")
    What do translation adjustments arise from? => text("converting the statements … the dollar")
    Why was a translation amount reclassified to earnings? => text("the liquidation of … Swedish company")
    Why is no tax provided on translation adjustments? => text("we intend to … earnings indefinitely")
    What was the total closing balance? => cell("Closing balance", "Total") ; million
    What was the tax benefit on derivative losses in fiscal 2019? => text("$0.6 million")
    By how much did the tax benefit increase? => text("$1.1 million") - text("$0.6 million") ; million
    What is laid out in the table? => text("Changes in accumulated … fiscal 2020")
    How much floating-rate debt is hedged? => text("$250 million")
    What fixed rate does the company pay on the swaps? => none

- owner: Saltmarsh Government Technologies, Inc.
  table: |
    Revenue, $ millions|2022|2021|2020
    Defense agencies (1)|918|874|802
    Civilian agencies (2)|463|521|398
    State and local|112|105|99
    Commercial (3)|47|52|61
  text: |
    The table groups revenue by ultimate customer, whether we act as prime contractor or as subcontractor. We were the prime on 86%, 84% and 81% of revenue in 2022, 2021 and 2020, respectively.
    (1) Includes the intelligence community and foreign military sales. Our largest single award, an Army network operations task order, produced 9% of 2022 revenue and comes up for recompetition in November 2024.
    (2) The reduction in 2022 followed the wind-down of a vaccine scheduling hotline and a protest that delayed a tax systems award.
    (3) Mainly penetration testing for utilities and regional banks.
    We regard the credit risk on federal receivables as minimal, given the government's sovereign standing. Agencies may nonetheless terminate for convenience, in which case we are entitled to costs incurred, settlement expenses and a reasonable profit on work done. Our indirect rates have been audited through 2019, and we hold a reserve of $13 million (2021: $16 million) for costs that may be disallowed.
  questions: |
    How does the table group revenue? => text("by ultimate customer")
    On what percentage of revenue was the company prime contractor in 2021? => text("84%")
    What is included in the defense agencies line? => text("the intelligence community … military sales")
    What is the company's largest single award? => text("an Army network operations task order")
    When will the largest award be recompeted? => text("November 2024")
    Why did civilian agency revenue fall in 2022? => text("the wind-down of … systems award")
    What does commercial revenue mainly consist of? => text("penetration testing for … regional banks")
    Why is credit risk on federal receivables considered minimal? => text("the government's sovereign standing")
    What is the company entitled to on a termination for convenience? => join(text("costs incurred"), text("settlement expenses"), text("a reasonable profit on work done"))
    Through which year have indirect rates been audited? => text("2019")
    What is the $13 million reserve for? => text("costs that may be disallowed")
    What was state and local revenue in 2020? => cell("State and local", "2020") ; million
    What was the percentage change in the reserve for disallowed costs? => (text("$13 million") - text("$16 million")) / text("$16 million") ; percent
    What share of 2022 revenue did the largest award produce? => text("9%")
    How large was the reserve in 2021? => text("$16 million")

- owner: Tindale Marketplace Software, Inc.
  table: |
    Standard|Required from|Planned adoption
    ASU 2019-12 (1)|2021|2021
    ASU 2021-08 (2)|2023|2022
    ASU 2021-10 (3)|2022|2022
  text: |
    Pronouncements that affect us, and the fiscal years in which they apply, are listed in the table. As an emerging growth company we were permitted to follow private company effective dates, but we lost that status on December 31, 2020 because our public float exceeded $700 million.
    (1) Simplifies income tax accounting by removing exceptions for intraperiod allocation and interim losses. Adoption increased deferred tax liabilities by $0.4 million and goodwill by $0.1 million.
    (2) Issued in October 2021, this update requires an acquirer to measure acquired contract liabilities as though it had originated the contracts. Under existing rules they are recorded at fair value, which typically results in a write-down of deferred revenue. We intend to adopt early so that the guidance applies to our pending purchase of Cartwheel Labs.
    (3) Issued in November 2021, this update calls for annual disclosure of the nature and terms of government assistance. We expect it to affect only our description of Quebec wage credits.
  questions: |
    What is listed in the table? => text("Pronouncements that affect … they apply")
    When did the company lose emerging growth company status? => text("December 31, 2020")
    Why did it lose that emerging growth status? => text("our public float exceeded $700 million")
    How does ASU 2019-12 simplify income tax accounting? => text("by removing exceptions … interim losses")
    By how much did adoption increase deferred tax liabilities? => text("$0.4 million")
    What does ASU 2021-08 require? => text("an acquirer to … the contracts")
    What is the usual result of recording acquired contract liabilities at fair value? => text("a write-down of deferred revenue")
    Why does the company intend to adopt ASU 2021-08 early? => text("so that the … Cartwheel Labs")
    Which business is the company about to buy? => text("Cartwheel Labs")
    When was ASU 2021-10 issued? => text("November 2021")
    What does ASU 2021-10 call for? => text("annual disclosure of … government assistance")
    From which year is ASU 2021-08 required? => cell("ASU 2021-08 (2)", "Required from")
    When were ASU 2021-08 and ASU 2021-10 issued, respectively? => join(text("October 2021"), text("November 2021"))
    How much greater was the increase in deferred tax liabilities than that in goodwill? => text("$0.4 million") - text("$0.1 million") ; million
    What is the price of the pending acquisition? => none

- owner: Kowloon Gate Information Services Limited
  table: |
    HK$ thousands|Gross amount|Loss allowance
    Not yet due|218,400|1,092
    1 to 90 days overdue|74,650|2,240
    91 to 365 days overdue (1)|31,280|5,630
    Over one year overdue (2)|12,915|10,332
  text: |
    We apply the simplified approach in IFRS 9 and measure lifetime losses on trade receivables with a provision matrix, reproduced in the table as at 31 December 2020. Loss rates are drawn from payment patterns over the previous 48 months and adjusted for forecast growth in regional output. Credit terms are 30 days for private clients and 90 days for public bodies.
    (1) We have rebutted the presumption that these balances are in default, as public hospitals habitually pay late but in full.
    (2) Includes HK$7.2 million (2019: HK$2.9 million) due from a ferry operator in liquidation, which was assessed individually. Evidence that a debt is credit-impaired includes a breach of a repayment plan or the appointment of a receiver.
    We hold no collateral other than bank guarantees of HK$15.0 million. Debts written off but still subject to enforcement amounted to HK$3.4 million. Subsequent receipts are credited against the impairment line in profit or loss.
  questions: |
    Which approach under IFRS 9 does the company apply? => text("the simplified approach")
    What are the loss rates drawn from? => text("payment patterns over … 48 months")
    What are the loss rates adjusted for? => text("forecast growth in regional output")
    What credit terms do public bodies get? => text("90 days")
    Why was the presumption of default rebutted? => text("public hospitals habitually … in full")
    How much was due from the ferry operator in 2019? => text("HK$2.9 million")
    What counts as evidence that a debt is credit-impaired? => text("a breach of … a receiver")
    What collateral does the company hold? => text("bank guarantees of HK$15.0 million")
    What is the gross amount not yet due? => cell("Not yet due", "Gross amount") ; thousand
    How much written-off debt is still being enforced? => text("HK$3.4 million")
    How are later receipts on written-off debts treated? => text("credited against the … or loss")
    What are the credit terms for private clients and public bodies, respectively? => join(text("30 days"), text("90 days"))
    By how much did the amount due from the ferry operator grow? => text("HK$7.2 million") - text("HK$2.9 million") ; million
    Which debtor was assessed individually? => text("a ferry operator in liquidation")
    What tool is used to measure lifetime losses? => text("a provision matrix")

- owner: Farrowdale Point-of-Sale Systems, Inc.
  table: |
    In thousands|2021|2020
    Current sales-type lease receivables|14,206|12,881
    Noncurrent lease receivables|27,530|23,094
    Unguaranteed residuals (1)|3,118|2,740
    Unearned income (2)|(4,972)|(4,105)
  text: |
    Some restaurants obtain our terminals under multi-year leases. The table displays the elements of our net investment in those that qualify as sales-type. A lease is so classified when its term covers the major part of the equipment's economic life.
    (1) The residual is the amount we expect to realize from a terminal after the lease expires. It is estimated from prices in the refurbished market and our record of month-to-month extensions, and is reviewed every December.
    (2) Unearned income is accreted to revenue using the effective interest method. Accretion was $2.3 million, $1.9 million and $1.6 million in 2021, 2020 and 2019, respectively, at an average implicit rate of 7.8%.
    Leases typically last 48 months and contain no purchase option. Payments are divided between equipment and support in proportion to standalone selling prices. During 2020 we let 610 customers skip up to three installments, to help them through dining room closures; these concessions were not treated as modifications.
  questions: |
    When is a lease classified as sales-type? => text("when its term … economic life")
    What is the residual? => text("the amount we … lease expires")
    What is the residual estimated from? => text("prices in the … month-to-month extensions")
    When are residuals reviewed? => text("every December")
    Which method is used to accrete unearned income? => text("the effective interest method")
    What was accretion in 2020? => text("$1.9 million")
    What is the average implicit rate? => text("7.8%")
    How long do the leases typically last? => text("48 months")
    How are payments divided between equipment and support? => text("in proportion to standalone selling prices")
    Why were customers allowed to skip installments? => text("to help them … room closures")
    What were noncurrent lease receivables in 2021? => cell("Noncurrent lease receivables", "2021") ; thousand
    What was total accretion over the three years? => text("$2.3 million") + text("$1.9 million") + text("$1.6 million") ; million
    What was accretion in 2021 and 2019, respectively? => join(text("$2.3 million"), text("$1.6 million"))
    What does the table display? => text("the elements of … as sales-type")
    How many terminals were on lease at the end of 2021? => none

- owner: Ellisgrove Mobile Software, Inc.
  table: |
    (thousands)|2019|2018
    Patent settlement (1)|14,500|0
    Gain on sale of building (2)|3,862|0
    Transition services income (3)|1,240|2,905
    Change in warrant value|(2,117)|684
  text: |
    Items that we regard as outside our ordinary activities are collected in other income and are detailed in the table.
    (1) In June 2019 a rival keyboard developer agreed to pay $20.0 million to end our infringement suit. The portion shown compensates us for past use; the other $5.5 million was assigned to a forward-looking license and is being recognized through 2026. The split was based on the relative fair values of the two elements.
    (2) We sold our Tempe office for $11.3 million because most of its staff had moved to remote work, and leased back one floor for two years.
    (3) Fees for accounting and data center support supplied to the buyer of our ringtone business, billed at cost plus 5%. The services ended in May 2019.
    The warrants are classified as liabilities since holders can demand cash upon a change of control. They are revalued each quarter with a Black-Scholes model, and the 2019 loss mirrors the rise in our share price.
  questions: |
    How much did the rival agree to pay in total? => text("$20.0 million")
    Who paid the patent settlement? => text("a rival keyboard developer")
    What was the split of the settlement based on? => text("the relative fair … two elements")
    What was the remaining $5.5 million assigned to? => text("a forward-looking license")
    Why was the Tempe office sold? => text("most of its … remote work")
    For how long was one floor leased back? => text("two years")
    What does transition services income represent? => text("Fees for accounting … ringtone business")
    How were the transition services priced? => text("at cost plus 5%")
    Why are the warrants classified as liabilities? => text("holders can demand … of control")
    Which model is used to value the warrants? => text("Black-Scholes")
    What was transition services income in 2018? => cell("Transition services income (3)", "2018") ; thousand
    What percentage of the settlement was assigned to the license? => text("$5.5 million") / text("$20.0 million") ; percent
    When was the settlement agreed and when did the transition services end? => join(text("June 2019"), text("May 2019"))
    What caused the 2019 loss on the warrants? => text("the rise in our share price")
    What was the selling price of the Tempe office? => text("$11.3 million")

- owner: Brackwater Supercomputing, Inc.
  table: |
    In thousands|June 30, 2019|December 31, 2018
    Systems awaiting acceptance (1)|61,480|23,915
    Prepaid maintenance|88,207|91,642
    Customer deposits (2)|17,350|30,100
    Deferred system costs (3)|42,776|15,208
  text: |
    The table identifies amounts deferred on large system contracts.
    (1) Revenue on a custom system is withheld until the customer confirms in writing that benchmark tests have been passed. The balance swelled because a weather agency postponed testing while it upgraded its cooling plant. We anticipate acceptance in the fourth quarter of 2019. Standard clusters, on the other hand, are recognized at shipment.
    (2) Deposits, ordinarily 25% of the order value, are refundable only if we miss the contractual delivery date by more than six months. We do not view them as financing, since their purpose is to protect us against cancellation.
    (3) Deferred system costs comprise processors, interconnect hardware and installation labor. They are released to cost of revenue together with the associated sale.
    Late-delivery penalties reduce the transaction price. We had accrued $1.9 million for them at June 30, 2019 and $0.5 million at December 31, 2018. Maintenance is usually prepaid for five years.
  questions: |
    Until when is revenue on a custom system withheld? => text("until the customer … been passed")
    Why did the balance of systems awaiting acceptance grow? => text("a weather agency … cooling plant")
    When is acceptance anticipated? => text("the fourth quarter of 2019")
    When is revenue on standard clusters recognized? => text("at shipment")
    How large is a deposit relative to the order value? => text("25%")
    Under what condition are deposits refundable? => text("if we miss … six months")
    Why are deposits not viewed as financing? => text("their purpose is … against cancellation")
    What do deferred system costs comprise? => join(text("processors"), text("interconnect hardware"), text("installation labor"))
    How much was accrued for late-delivery penalties at December 31, 2018? => text("$0.5 million")
    What was prepaid maintenance at June 30, 2019? => cell("Prepaid maintenance", "June 30, 2019") ; thousand
    By how much did accrued penalties increase in the half year? => text("$1.9 million") - text("$0.5 million") ; million
    For how long is maintenance usually prepaid? => text("five years")
    What does the table identify? => text("amounts deferred on large system contracts")
    What is the accounting effect of late-delivery penalties? => text("reduce the transaction price")
    What is the value of the weather agency's contract? => none

- owner: Avonlea Field Engineering Services, Inc.
  table: |
    Fund|Funded percentage|2020 contributions|2019 contributions
    Lineworkers National Fund (1)|84|3,912|3,540
    Tri-State Cable Trades Fund (2)|58|1,476|1,602
    All other funds|91|688|731
  text: |
    We contribute to multiemployer pension funds for unionized technicians; contributions, in thousands, are listed by fund. These funds differ from single-employer plans in that assets we contribute may pay benefits to other companies' workers. Our payments are determined by hours worked at rates fixed in collective bargaining.
    (1) In the green zone, meaning that it is at least 80% funded. The related labor agreement expires on May 31, 2023.
    (2) In critical status. Its trustees have adopted a rehabilitation plan that reduces early retirement subsidies and imposes a surcharge of 10% on employers. The related labor agreement expires on August 31, 2021.
    In 2019 we withdrew from a Michigan fund after closing our Lansing depot. The fund assessed a withdrawal liability of $4.7 million, payable quarterly over 20 years. We have recorded $3.2 million and are contesting the remainder in arbitration, on the ground that the actuary used an unreasonably low interest rate.
  questions: |
    How do multiemployer funds differ from single-employer plans? => text("assets we contribute … companies' workers")
    How are the company's payments to the funds determined? => text("by hours worked … collective bargaining")
    What does being in the green zone mean? => text("it is at least 80% funded")
    When does the labor agreement for the Tri-State fund expire? => text("August 31, 2021")
    What does the rehabilitation plan do? => text("reduces early retirement … on employers")
    What surcharge is imposed on employers? => text("10%")
    What led the company to withdraw from the Michigan fund? => text("closing our Lansing depot")
    What withdrawal liability was assessed? => text("$4.7 million")
    Over what period is the withdrawal liability payable? => text("20 years")
    On what ground is the company contesting the assessment? => text("the actuary used … interest rate")
    How much of the withdrawal liability is being contested? => text("$4.7 million") - text("$3.2 million") ; million
    How much was contributed to the Lineworkers National Fund in 2019? => cell("Lineworkers National Fund (1)", "2019 contributions") ; thousand
    When do the two labor agreements expire? => join(text("May 31, 2023"), text("August 31, 2021"))
    Which employees do the funds cover? => text("unionized technicians")
    How much has been recorded for the withdrawal? => text("$3.2 million")

- owner: Moravel Translation Technologies, Inc.
  table: |
    Per share|Q1|Q2|Q3|Q4
    Basic earnings (1)|0.31|0.44|0.12|0.58
    Diluted earnings|0.30|0.42|0.12|0.55
    Dividends declared (2)|0.08|0.08|0.10|0.85
  text: |
    Unaudited per share data for fiscal 2021 appear above. Our fiscal year ends on the Saturday closest to January 31. The fourth quarter contained 14 weeks rather than the usual 13 weeks, and the extra week contributed roughly $9.4 million of revenue and $6.1 million of expenses.
    (1) All periods have been restated for the three-for-two stock split effected in July 2020. Earnings are allocated under the two-class method, because unvested restricted shares carry nonforfeitable dividend rights. Third-quarter results were depressed by a ransomware incident that halted order intake for nine days.
    (2) The fourth quarter includes a special dividend of $0.75 per share, funded by cash repatriated from Luxembourg. Future dividends depend on earnings, capital needs and the consent of our lenders. Our credit agreement blocks distributions whenever net leverage is above 3.0 times.
    Insurance recoveries for the incident, $2.8 million, were received after year end and are not reflected in any quarter.
  questions: |
    When does the company's fiscal year end? => text("the Saturday closest to January 31")
    How many weeks were in the fourth quarter? => text("14 weeks")
    How much revenue did the extra week contribute? => text("roughly $9.4 million")
    What have all periods been restated for? => text("the three-for-two stock … July 2020")
    Why is the two-class method used? => text("unvested restricted shares … dividend rights")
    What depressed third-quarter results? => text("a ransomware incident … nine days")
    What was the special dividend per share? => text("$0.75")
    How was the special dividend funded? => text("cash repatriated from Luxembourg")
    What do future dividends depend on? => join(text("earnings", "depend on"), text("capital needs"), text("the consent of our lenders"))
    When does the credit agreement block distributions? => text("whenever net leverage … 3.0 times")
    What was the profit contribution of the extra week? => text("$9.4 million") - text("$6.1 million") ; million
    What were diluted earnings per share in Q2? => cell("Diluted earnings", "Q2")
    How much was recovered from insurers? => text("$2.8 million")
    For how long was order intake halted? => text("nine days")
    What was the highest share price in the fourth quarter? => none

- owner: Penhallow Sensor Group, Inc.
  table: |
    In millions|2020|2019|2018
    Environmental charges (1)|(4.2)|(1.1)|(0.9)
    Indemnity release (2)|6.5|0.0|0.0
    Working capital true-up|0.0|(2.4)|0.0
    Result of discontinued operations|2.3|(3.5)|(0.9)
  text: |
    Although we have had no discontinued businesses in operation since 2017, we continue to record adjustments to obligations kept from earlier divestitures, as the table illustrates.
    (1) Concerns solvent contamination of groundwater at a former relay factory in Vermont. The accrual was increased in 2020 after state regulators ordered additional monitoring wells and vapor barriers. It stood at $12.7 million and $9.8 million at the end of 2020 and 2019, respectively, is not discounted, and is expected to be spent over 15 years.
    (2) When we sold our Avionics Displays unit to Northgale Partners, we agreed to reimburse it for any customs duties assessed on pre-sale imports. The liability was reversed upon expiry of the statute of limitations in September 2020.
    The working capital true-up was set by an independent accountant, who found that inventory had been overvalued at closing. Our maximum exposure under the remaining indemnities is $25.0 million, other than for fraud, which is uncapped.
  questions: |
    What do the environmental charges concern? => text("solvent contamination of … in Vermont")
    Why was the environmental accrual increased in 2020? => text("state regulators ordered … vapor barriers")
    What was the environmental accrual at the end of 2019? => text("$9.8 million")
    Over what period will the accrual be spent? => text("15 years")
    To whom was the Avionics Displays unit sold? => text("Northgale Partners")
    What did the company agree to reimburse the buyer for? => text("any customs duties … pre-sale imports")
    Why was the indemnity liability reversed? => text("expiry of the statute of limitations")
    Who set the working capital true-up? => text("an independent accountant")
    What did the independent accountant find? => text("inventory had been overvalued at closing")
    What is the maximum exposure under the remaining indemnities? => text("$25.0 million")
    What was the indemnity release in 2020? => cell("Indemnity release (2)", "2020") ; million
    What was the increase in the environmental accrual during 2020? => text("$12.7 million") - text("$9.8 million") ; million
    What did the regulators order? => join(text("additional monitoring wells"), text("vapor barriers"))
    What does the table illustrate? => text("adjustments to obligations … earlier divestitures")
    Which type of claim has no cap? => text("fraud")

- owner: Isenhart Advertising Technology, Inc.
  table: |
    $ thousands|2022|2021
    Agency holding company 1 (1)|96,410|71,288
    Agency holding company 2|54,037|60,915
    Direct advertisers (2)|138,562|119,740
    Gross receivables|289,009|251,943
  text: |
    Receivables are shown by type of counterparty in the table. They are large relative to revenue because we bill the full cost of media but report only our platform fee as revenue.
    (1) Aggregates 43 separately contracted agencies under common ownership. Most contracts provide for sequential liability, under which an agency need not pay us until its own client has paid. If the advertiser defaults, our only recourse is to pursue that advertiser directly.
    (2) No direct advertiser exceeded 3% of the total. New accounts lacking a credit history must prepay their campaigns.
    Days sales outstanding, which we compute as closing receivables divided by average daily gross billings, were 92 days in 2022 and 85 days in 2021. The lengthening was due to a billing system migration at one agency group. We generally pay publishers within 60 days and bridge the gap with borrowings under our asset-based facility. Credit insurance covers $75 million of the balance, with a deductible of $2 million.
  questions: |
    Why are receivables large relative to revenue? => text("we bill the … as revenue")
    How many agencies are aggregated in holding company 1? => text("43")
    What does sequential liability mean? => text("an agency need … has paid")
    What recourse does the company have if an advertiser defaults? => text("to pursue that advertiser directly")
    Which accounts must prepay their campaigns? => text("New accounts lacking a credit history")
    How are days sales outstanding computed? => text("closing receivables divided … gross billings")
    What were days sales outstanding in 2021? => text("85 days")
    Why did days sales outstanding lengthen? => text("a billing system … agency group")
    How soon are publishers generally paid? => text("within 60 days")
    How does the company bridge the gap between paying and collecting? => text("borrowings under our asset-based facility")
    What were the credit insurance cover and its deductible, respectively? => join(text("$75 million"), text("$2 million"))
    By how many days did days sales outstanding increase? => text("92 days") - text("85 days")
    What were gross receivables in 2021? => cell("Gross receivables", "2021") ; thousand
    How much of the balance is insured? => text("$75 million")
    What premium is paid for the credit insurance? => none

- owner: Carrowmore Chip Design Ltd.
  table: |
    U.S.$ in thousands|2019|2018
    Accrued severance pay (1)|11,384|10,120
    Severance pay fund (2)|9,906|8,745
    Unfunded balance|1,478|1,375
  text: |
    Israeli law entitles employees to severance on dismissal or retirement. Our liability and the assets set aside to meet it are presented separately, as in the table.
    (1) Calculated as the latest monthly salary multiplied by the number of years of employment, without discounting. Employees become entitled after one year. Those hired since April 2011 are instead covered by Section 14, under which monthly deposits of 8.33% of pay release us from any further obligation; no asset or liability is recorded for them. The liability grew in 2019 through salary raises and the appreciation of the shekel.
    (2) The fund consists of insurance policies and deposits with pension providers, and includes accumulated profits. Money may be withdrawn only once the legal obligation to the employee has been fulfilled.
    Severance expense was $2,640 thousand, $2,315 thousand and $1,980 thousand for 2019, 2018 and 2017, respectively. At year end, 68 of our 412 Israeli employees remained under the older arrangement.
  questions: |
    When are employees entitled to severance under Israeli law? => text("on dismissal or retirement")
    How is accrued severance pay calculated? => text("the latest monthly … without discounting")
    After how long do employees become entitled? => text("one year")
    Which employees are covered by Section 14? => text("Those hired since April 2011")
    What percentage of pay is deposited each month? => text("8.33%")
    What is the effect of the Section 14 deposits? => text("release us from any further obligation")
    Why did the severance liability grow in 2019? => text("salary raises and … the shekel")
    What does the severance pay fund consist of? => text("insurance policies and … pension providers")
    When may money be withdrawn from the fund? => text("once the legal … been fulfilled")
    What was severance expense in 2017? => text("$1,980 thousand")
    What was the unfunded balance in 2018? => cell("Unfunded balance", "2018") ; thousand
    What percentage of Israeli employees remained under the older arrangement? => text("68") / text("412") ; percent
    What was severance expense in 2019 and 2018, respectively? => join(text("$2,640 thousand"), text("$2,315 thousand"))
    How many Israeli employees does the company have? => text("412")
    How are the liability and the related assets presented? => text("separately")
