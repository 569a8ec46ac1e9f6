- owner: Ravelstone Design Automation, Inc.
  table: |
    In thousands|2020|2019|2018
    Opening valuation allowance|58,214|49,630|61,075
    Additions (1)|9,482|8,584|5,120
    Releases (2)|(14,306)|0|(16,565)
    Closing valuation allowance|53,390|58,214|49,630
  text: |
    The table summarizes changes in the valuation allowance against our deferred tax assets. In judging whether an allowance is needed, we weigh recent earnings, forecast taxable income and feasible tax planning strategies.
    (1) Additions relate chiefly to California research credits, which we generate faster than we can use them. These credits, $44.1 million at the end of 2020, carry forward indefinitely, whereas our Massachusetts credits of $6.3 million begin to lapse in 2027.
    (2) The 2020 release was made possible by a new cost-plus agreement that ensures steady profits at our Irish subsidiary. The 2018 release was made possible by deferred tax liabilities assumed in the Gatewright acquisition.
    The remaining allowance also covers capital losses, which can be offset only against capital gains. Use of acquired operating losses is limited to $3.8 million a year under Section 382. It is reasonably possible that up to $5.0 million more will be released within twelve months if our Canadian operations stay profitable.
  questions: |
    What does the table summarize? => text("changes in the … tax assets")
    What does the company weigh in judging the need for an allowance? => text("recent earnings, forecast … planning strategies")
    What do the additions chiefly relate to? => text("California research credits")
    When do the Massachusetts credits begin to expire? => text("2027")
    What made the 2018 release possible? => text("deferred tax liabilities … Gatewright acquisition")
    Why was part of the allowance released in 2020? => text("a new cost-plus … Irish subsidiary")
    What is the annual limit on using acquired operating losses? => text("$3.8 million")
    Which tax provision limits the acquired losses? => text("Section 382")
    What were the additions in 2018? => cell("Additions (1)", "2018") ; thousand
    Under what condition might more of the allowance be released? => text("if our Canadian operations stay profitable")
    What are the amounts of the California and Massachusetts credits, respectively? => join(text("$44.1 million"), text("$6.3 million"))
    What is the total of the two states' credits? => text("$44.1 million") + text("$6.3 million") ; million
    What can capital losses be offset against? => text("capital gains")
    How much more could be released within twelve months? => text("up to $5.0 million")
    What was the effective tax rate in 2020? => none

- owner: Elmsworth Contact Services, Inc.
  table: |
    $ thousands|Severance (1)|Facilities (2)
    Accrual at January 1, 2019|1,140|3,872
    Charges|8,655|2,410
    Cash payments|(6,218)|(1,934)
    Accrual at December 31, 2019|3,577|4,348
  text: |
    In March 2019 management approved the Horizon Plan, a program to consolidate small call centers into regional hubs and automate routine inquiries. Activity in the related accrual is detailed above.
    (1) Covers approximately 780 positions, mostly in Ohio and Manitoba. One-time benefits are expensed when the terms are communicated to affected employees; benefits under our standing policy are expensed when payment is probable and estimable. The unpaid balance should be settled by June 2020.
    (2) Facilities charges are made up of early termination penalties, moving costs and restoration work. The opening balance relates to the earlier Compass Plan, which was launched following the loss of a wireless carrier client and will be paid out through 2023.
    We expect the Horizon Plan to cost $15.0 million in total and to yield annual savings of $21.0 million, compared with $9.5 million saved under its predecessor. Restructuring is not allocated to segments because our chief executive disregards it when assessing their performance.
  questions: |
    What is the Horizon Plan? => text("a program to … routine inquiries")
    When was the Horizon Plan approved? => text("March 2019")
    How many positions does the severance cover? => text("approximately 780")
    Where are most of the affected positions? => join(text("Ohio"), text("Manitoba"))
    When are one-time termination benefits expensed? => text("when the terms … affected employees")
    When are benefits under the standing policy expensed? => text("when payment is probable and estimable")
    What are the facilities charges made up of? => text("early termination penalties … restoration work")
    What prompted the Compass Plan? => text("the loss of … carrier client")
    What annual savings are expected from the Horizon Plan? => text("$21.0 million")
    What were the severance charges in 2019? => cell("Charges", "Severance (1)") ; thousand
    Why is restructuring not allocated to segments? => text("our chief executive … their performance")
    By when should the unpaid severance be settled? => text("June 2020")
    How much larger are the Horizon Plan's savings than those of its predecessor? => text("$21.0 million") - text("$9.5 million") ; million
    What is the expected total cost of the Horizon Plan? => text("$15.0 million")
    Which plan does the opening facilities balance relate to? => text("Compass Plan")

- owner: Solvarra Power Electronics Ltd.
  table: |
    US$ thousands|Q1 2021|Q2 2021|Q3 2021|Q4 2021
    Revenues|104,300|118,950|97,420|139,880
    Cost of revenues (1)|68,110|76,305|71,264|95,017
    Operating income (2)|12,486|17,720|1,093|24,655
  text: |
    The quarterly figures in the table were prepared on the same basis as our audited statements and should not be taken as a guide to future periods. Our first quarter is usually the weakest, since snow and short days hold back rooftop installations in the northern hemisphere.
    (1) Includes expedited air freight of $1.2 million, $2.0 million, $5.7 million and $7.4 million in the first through fourth quarters, respectively. We resorted to air shipments to honor delivery dates during congestion at European ports.
    (2) Third-quarter operating income suffered from a seven-week closure of our subcontractor's factory in Bac Ninh. Fourth-quarter operating income benefited from the reversal of an earn-out liability of $3.3 million, after the battery business we had acquired missed its shipment target.
    Orders that could not be filled during the closure, worth about $26 million, were delivered by December. In October we raised list prices by 6% to recover higher copper and aluminum costs.
  questions: |
    Why is the first quarter usually the weakest? => text("snow and short … northern hemisphere")
    How much was spent on expedited air freight in the third quarter? => text("$5.7 million")
    Why did the company use air shipments? => text("to honor delivery … European ports")
    What hurt operating income in the third quarter? => text("a seven-week closure … Bac Ninh")
    What helped operating income in the fourth quarter? => text("the reversal of … $3.3 million")
    Why was the earn-out liability reversed? => text("the battery business … shipment target")
    What were revenues in Q2 2021? => cell("Revenues", "Q2 2021") ; thousand
    What was the value of the orders delayed by the closure? => text("about $26 million")
    By how much were list prices raised? => text("6%")
    What was the purpose of the price increase? => text("to recover higher … aluminum costs")
    What was air freight in the first and second quarters, respectively? => join(text("$1.2 million"), text("$2.0 million"))
    What was total air freight in the second half of the year? => text("$5.7 million") + text("$7.4 million") ; million
    On what basis were the quarterly figures prepared? => text("on the same … audited statements")
    Where is the subcontractor's factory? => text("Bac Ninh")
    How many inverters were shipped in the fourth quarter? => none

- owner: Marrowfield Business Machines Corporation
  table: |
    Year|Pension (1)|Retiree medical (2)
    2021|86|14
    2022|88|13
    2023|91|12
    2024|93|11
    2025 to 2029|470|44
  text: |
    Benefit payments that we expect to make, in millions of dollars and allowing for future service, are scheduled in the table.
    (1) Qualified pensions are paid from the trust, while supplemental executive pensions are paid from general corporate funds. The qualified plan was closed to new hires in 2006 and frozen for all participants in 2014. In October 2020 we bought a group annuity for $310 million to transfer the obligations for 5,200 retirees to an insurer, which triggered a settlement charge of $67 million.
    (2) Shown net of participant premiums and Medicare Part D subsidies. Coverage is available to employees who retire at 55 or older with ten years of service. Payments trend downward because the covered population is closed and our subsidy is capped.
    Health care costs are assumed to rise 6.75% next year, grading down to an ultimate rate of 4.50% by 2030. Adopting an updated mortality scale, which projects slower gains in life expectancy, trimmed our obligations by $19 million.
  questions: |
    What is scheduled in the table? => text("Benefit payments that … to make")
    From what source are supplemental executive pensions paid? => text("general corporate funds")
    In what year was the qualified plan frozen? => text("2014")
    Why did the company buy a group annuity? => text("to transfer the … an insurer")
    What was the settlement charge? => text("$67 million")
    What are retiree medical payments shown net of? => join(text("participant premiums"), text("Medicare Part D subsidies"))
    Who can get retiree medical coverage? => text("employees who retire … of service")
    Why do retiree medical payments trend downward? => text("the covered population … is capped")
    What is the ultimate health care cost trend rate? => text("4.50%")
    What pension payments are expected in 2023? => cell("2023", "Pension (1)") ; million
    What does the updated mortality scale project? => text("slower gains in life expectancy")
    How many retirees were covered by the annuity purchase? => text("5,200")
    What is the gap between next year's trend rate and the ultimate rate? => text("6.75%") - text("4.50%") ; percent
    What was the effect of adopting the new mortality scale? => text("trimmed our obligations by $19 million")
    When was the qualified plan closed to new hires? => text("2006")

- owner: Juniper Hollow Apps, Inc.
  table: |
    (in thousands)|2020|2019
    Capitalized implementation costs (1)|7,842|0
    Internal-use software (2)|36,519|29,004
    Accumulated amortization|(17,260)|(11,733)
    Net carrying amount|27,101|17,271
  text: |
    Technology costs carried on our balance sheet were as shown in the table.
    (1) Effective January 1, 2020 we adopted ASU 2018-15 on a prospective basis. The update aligns the treatment of set-up costs in a cloud hosting arrangement with that of internally developed software. Our balance relates to a new billing and general ledger system, and is expensed over the hosting term plus reasonably certain renewals, currently seven years. Data conversion and staff training are charged to expense as incurred.
    (2) Capitalization begins when the preliminary project stage is complete and funding has been authorized, and stops when the feature is ready for its intended use. Qualifying costs are developers' salaries, stock-based compensation and outside contractor fees. The useful life is generally three years.
    Amortization amounted to $5.5 million, $4.6 million and $3.1 million in 2020, 2019 and 2018, respectively. In 2019 we also wrote off $0.9 million following a decision to cancel our smartwatch application.
  questions: |
    Which accounting update was adopted in 2020? => text("ASU 2018-15")
    What does ASU 2018-15 do? => text("aligns the treatment … developed software")
    What do the capitalized implementation costs relate to? => text("a new billing … ledger system")
    How is the expensing period for implementation costs determined? => text("the hosting term … certain renewals")
    Which costs are expensed as incurred? => join(text("Data conversion"), text("staff training"))
    When does capitalization of internal-use software begin? => text("when the preliminary … been authorized")
    When does capitalization stop? => text("when the feature … intended use")
    Which costs qualify for capitalization as internal-use software? => text("developers' salaries, stock-based … contractor fees")
    What is the useful life of internal-use software? => text("three years")
    What was amortization in 2018? => text("$3.1 million")
    What was the net carrying amount in 2019? => cell("Net carrying amount", "2019") ; thousand
    What was the reason for the 2019 write-off? => text("a decision to … smartwatch application")
    What was the percentage increase in amortization in 2020? => (text("$5.5 million") - text("$4.6 million")) / text("$4.6 million") ; percent
    On what basis was the update adopted? => text("a prospective basis")
    Which vendor hosts the new billing system? => none

- owner: Castellane Test Equipment, Inc.
  table: |
    Thousands of dollars|2019|2018
    Reserve at beginning of year|21,408|19,775
    Write-downs (1)|7,936|4,212
    Scrapped (2)|(3,150)|(1,844)
    Sold (3)|(1,267)|(735)
    Reserve at end of year|24,927|21,408
  text: |
    We maintain a reserve for excess and obsolete inventory, analyzed in the table. Excess inventory is the quantity on hand beyond forecast usage for the next 24 months. Obsolete inventory is material that no longer appears on any active bill of materials.
    (1) The 2019 figure includes $3.6 million brought about by a memory customer's cancellation of its next-generation probe program. A write-down establishes a new cost basis and is not reversed if demand recovers.
    (2) Parts are physically destroyed once our service commitment for the related tester has ended, normally seven years after the last shipment. Scrapping has no effect on earnings.
    (3) Sales of previously reserved items improved gross margin by 0.4 percentage points in 2019 and 0.2 percentage points in 2018. They arose from unexpected repair orders for legacy automotive testers.
    Demonstration units, $5.2 million at year end, are not covered by the reserve and are instead amortized to selling expense over 36 months.
  questions: |
    What is excess inventory? => text("the quantity on … 24 months")
    How is obsolete inventory defined? => text("material that no … of materials")
    What brought about the $3.6 million write-down? => text("a memory customer's … probe program")
    When are parts physically destroyed? => text("once our service … has ended")
    How long after the last shipment does the service commitment normally end? => text("seven years")
    By how much did sales of reserved items improve gross margin in 2018? => text("0.2 percentage points")
    Why were previously reserved items sold? => text("unexpected repair orders … automotive testers")
    What were write-downs in 2018? => cell("Write-downs (1)", "2018") ; thousand
    How are demonstration units accounted for? => text("amortized to selling … 36 months")
    What was the value of demonstration units at year end? => text("$5.2 million")
    What was the margin benefit in 2019 and 2018, respectively? => join(text("0.4 percentage points"), text("0.2 percentage points"))
    By how much did demonstration units exceed the write-down for the cancelled program? => text("$5.2 million") - text("$3.6 million") ; million
    What does a write-down establish? => text("a new cost basis")
    How far ahead is usage forecast when identifying excess stock? => text("24 months")
    What effect does scrapping have on earnings? => text("no effect")

- owner: Lindqvist Aero Software AB
  table: |
    SEK millions|2019
    Operating lease commitments at 31 December 2018|642
    Exempt leases (1)|(38)
    Extension options (2)|157
    Effect of discounting|(81)
    Lease liability at 1 January 2019|680
  text: |
    IFRS 16 superseded IAS 17 at the start of the year. The table reconciles the commitments disclosed in our last annual report to the opening lease liability.
    (1) We apply the exemptions for short-term contracts and for low-value assets, meaning items worth less than SEK 50,000 when new. The latter are mostly laptops, printers and coffee machines.
    (2) Optional periods are counted where we are reasonably certain to stay. This is the case for our simulator center in Linköping, given the high cost of relocating its motion platforms.
    Borrowing rates were built up from government bond yields, a group credit spread and a country adjustment; the weighted average was 3.1%. In 2019 the standard raised operating profit by SEK 14 million and reduced profit before tax by SEK 6 million, since interest is heavier in the early years of a lease. Principal payments are now presented within financing activities. Our loan covenants are unaffected, as they are tested under the accounting rules in force at signing.
  questions: |
    Which standard did IFRS 16 supersede? => text("IAS 17")
    What does the table reconcile? => text("the commitments disclosed … lease liability")
    What is meant by low-value assets? => text("items worth less … when new")
    What do the low-value assets mostly consist of? => join(text("laptops"), text("printers"), text("coffee machines"))
    When are optional periods counted in the lease term? => text("where we are … to stay")
    Why is the company reasonably certain to stay at the simulator center? => text("the high cost … motion platforms")
    How were the borrowing rates built up? => text("from government bond … country adjustment")
    What was the weighted average borrowing rate? => text("3.1%")
    By how much did the standard raise operating profit? => text("SEK 14 million")
    Why did the standard reduce profit before tax? => text("interest is heavier … a lease")
    How much did extension options add to the liability? => cell("Extension options (2)", "2019") ; million
    Why are the loan covenants unaffected? => text("they are tested … at signing")
    Where are principal payments now presented? => text("within financing activities")
    What additional interest cost is implied by the effects on operating profit and profit before tax? => text("SEK 14 million") + text("SEK 6 million") ; million
    When does the lease on the simulator center end? => none

- owner: Portwenn Digital Media, Inc.
  table: |
    In thousands|2017|2016
    Operating cash flows (1)|(2,814)|6,390
    Investing cash flows (2)|31,075|(4,118)
    Depreciation|1,206|3,547
    Capital expenditures|425|4,118
  text: |
    We have elected not to separate discontinued operations on the face of our cash flow statement. The table gives the amounts attributable to the former Print Directories and Coupon Mailer businesses.
    (1) The outflow in 2017 was the product of retention bonuses and the settlement of a paper supply contract. We expect further payments of about $1.6 million through 2019 for a vacated plant in Toledo.
    (2) Includes proceeds of $24.0 million for Print Directories, sold in May 2017, and $7.5 million for Coupon Mailer, sold in August 2017. The proceeds were applied to repay our revolving credit facility.
    We may receive up to $4.0 million more if Coupon Mailer's revenue exceeds agreed thresholds in the two years after closing; any such amount will be recorded when it is realized. Our continuing involvement is limited to licensing our brand name to the purchasers. We retained responsibility for pre-closing taxes and a pending wage-and-hour lawsuit.
  questions: |
    Which businesses are reported as discontinued? => join(text("Print Directories", "the former"), text("Coupon Mailer", "Directories and"))
    What caused the operating outflow in 2017? => text("retention bonuses and … supply contract")
    How much more does the company expect to pay for the vacated plant? => text("about $1.6 million")
    When was Coupon Mailer sold? => text("August 2017")
    What were the proceeds for Print Directories? => text("$24.0 million")
    How were the sale proceeds used? => text("to repay our revolving credit facility")
    Under what condition will the company receive additional consideration? => text("if Coupon Mailer's … after closing")
    When will the contingent amount be recorded? => text("when it is realized")
    What continuing involvement does the company have? => text("licensing our brand … the purchasers")
    What were total proceeds from the two sales? => text("$24.0 million") + text("$7.5 million") ; million
    What was depreciation of the discontinued businesses in 2016? => cell("Depreciation", "2016") ; thousand
    Which liabilities did the company retain? => text("pre-closing taxes and … wage-and-hour lawsuit")
    Where is the vacated plant? => text("Toledo")
    What is the maximum additional consideration? => text("$4.0 million")
    What election has the company made for its cash flow statement? => text("not to separate … flow statement")

- owner: Ystrad Cloud Communications, Inc.
  table: |
    $ millions|Six months 2022|Six months 2021
    Americas (1)|301.7|262.4
    Europe (2)|118.2|121.9
    Asia Pacific|54.6|40.3
    Total revenue|474.5|424.6
  text: |
    Revenue by region, determined by the billing address of the subscriber, was as set out in the table.
    (1) The United States accounted for $271.0 million and $238.8 million in the first six months of 2022 and 2021, respectively. Growth came from seat expansion at existing customers and a surcharge on text messaging.
    (2) In March 2022 we stopped serving accounts in Russia and Belarus, which had provided 2% of total revenue in 2021. Europe would have grown 5% in constant currency. We compute constant currency results by converting current-period local revenue at the prior-year average exchange rates. Management uses the measure to judge underlying demand without the noise of currency swings.
    Asia Pacific was lifted by a distribution alliance with an Australian carrier. Revenue sold through carriers is assigned to the carrier's home country, because we do not receive end-user addresses. Apart from the United States, only the United Kingdom, at 11%, exceeded a tenth of the total.
  questions: |
    How is revenue by region determined? => text("by the billing … the subscriber")
    What was United States revenue in the first six months of 2021? => text("$238.8 million")
    Where did growth in the Americas come from? => text("seat expansion at … text messaging")
    In which countries did the company stop serving accounts? => join(text("Russia"), text("Belarus"))
    When did the company stop serving Russian accounts? => text("March 2022")
    How much would Europe have grown in constant currency? => text("5%")
    How are constant currency results computed? => text("by converting current-period … exchange rates")
    What does management use the constant currency measure for? => text("to judge underlying … currency swings")
    What lifted revenue in Asia Pacific? => text("a distribution alliance … Australian carrier")
    Why is carrier revenue assigned to the carrier's home country? => text("we do not receive end-user addresses")
    What was Asia Pacific revenue in the first six months of 2022? => cell("Asia Pacific", "Six months 2022") ; million
    By what percentage did United States revenue grow? => (text("$271.0 million") - text("$238.8 million")) / text("$238.8 million") ; percent
    What share of revenue came from the United Kingdom? => text("11%")
    Which foreign country exceeded a tenth of total revenue? => text("the United Kingdom")
    How much revenue came from Japan? => none

- owner: Nettleford Payroll Services, Inc.
  table: |
    In millions|Fiscal 2020|Fiscal 2019
    Interest on client funds (1)|62.4|78.9
    Interest on corporate cash|7.1|12.5
    Realized gains (2)|9.8|0.6
    Total investment income|79.3|92.0
  text: |
    The sources of our investment income are itemized in the table.
    (1) Client funds are amounts collected from employers and not yet remitted to their workers or to tax agencies. We generally hold them for one to 30 days. Interest on them is presented as revenue because collecting and holding the money is integral to our service. Average balances were $3.9 billion and $4.1 billion, and average yields 1.6% and 1.9%, in fiscal 2020 and 2019, respectively. Balances slipped because of layoffs at small business clients and government-approved tax deferrals.
    (2) Gains are computed by the specific identification method. Most were taken in April 2020, when we sold longer-dated municipal bonds to build a liquidity cushion.
    Our policy restricts purchases to securities rated AA or better with maturities under ten years. The portfolio's average duration was 2.9 years. We estimate that a 25 basis point cut in short-term rates would reduce annual earnings by $3.2 million.
  questions: |
    What are client funds? => text("amounts collected from … tax agencies")
    For how long are client funds generally held? => text("one to 30 days")
    Why is interest on client funds presented as revenue? => text("collecting and holding … our service")
    What was the average yield in fiscal 2019? => text("1.9%")
    Why did average balances fall? => text("layoffs at small … tax deferrals")
    By which method are realized gains computed? => text("the specific identification method")
    Why did the company sell municipal bonds? => text("to build a liquidity cushion")
    What does the investment policy restrict purchases to? => text("securities rated AA … ten years")
    What was the average duration of the portfolio? => text("2.9 years")
    What would be the effect of a 25 basis point rate cut? => text("reduce annual earnings by $3.2 million")
    What was interest on corporate cash in fiscal 2019? => cell("Interest on corporate cash", "Fiscal 2019") ; million
    What were the average client fund balances in fiscal 2020 and 2019, respectively? => join(text("$3.9 billion"), text("$4.1 billion"))
    What was the change in average client fund balances? => text("$3.9 billion") - text("$4.1 billion") ; billion
    When were most of the gains taken? => text("April 2020")
    What does the table itemize? => text("The sources of our investment income")

- owner: Aldercrest Wearables, Inc.
  table: |
    Thousands|2021|2020
    Refund liability (1)|28,640|22,175
    Return asset (2)|7,912|6,804
    Cooperative advertising (3)|11,358|9,420
  text: |
    Balances arising from our retail sales programs are presented gross in the table.
    (1) The refund liability is the portion of sales proceeds that we expect to give back to customers. It is based on return history by product, retailer inventory reports and planned model launches. Shoppers on our website have 45 days to return a device, extended to 75 days for holiday purchases. The liability was higher in 2021 on account of a voluntary recall of a children's watch band.
    (2) The return asset is measured at the former carrying amount of the goods less expected refurbishment costs, and is reported in other current assets.
    (3) Payments to retailers are deducted from revenue unless we receive a distinct service whose fair value can be estimated. Amounts that met this test, and were charged to marketing, were $4.4 million in 2021 and $3.7 million in 2020.
    Actual returns ran at 7.3% and 6.1% of gross sales in 2021 and 2020, respectively.
  questions: |
    What is the refund liability? => text("the portion of … to customers")
    What is the estimate of refunds based on? => text("return history by … model launches")
    How long is the return window for holiday purchases? => text("75 days")
    Why was the refund liability higher in 2021? => text("a voluntary recall … watch band")
    How is the return asset measured? => text("at the former … refurbishment costs")
    In which line is the return asset reported? => text("other current assets")
    When are payments to retailers not deducted from revenue? => text("we receive a … be estimated")
    How much of the retailer payments was charged to marketing in 2020? => text("$3.7 million")
    What was the return asset in 2021? => cell("Return asset (2)", "2021") ; thousand
    What was the actual return rate in 2021? => text("7.3%")
    What are the normal and holiday return periods, respectively? => join(text("45 days"), text("75 days"))
    By how many percentage points did the return rate go up? => text("7.3%") - text("6.1%") ; percent
    What does the table present? => text("Balances arising from … sales programs")
    How long do website shoppers normally have to return a device? => text("45 days")
    How many watch bands were recalled? => none

- owner: Birchanger Network Integrators, Inc.
  table: |
    ($000)|2022|2021
    Receivables sold (1)|186,400|142,750
    Cash collected for purchaser (2)|171,935|138,060
    Discount expense|2,318|804
    Outstanding at year end|44,210|29,745
  text: |
    Under an uncommitted agreement with a Dutch bank, we may sell invoices owed by certain telecommunications customers without recourse. We use the program to offset the extended payment terms that those customers demand. Volumes are reported in the table.
    (1) The transfers qualify as sales because the invoices are legally isolated from us and we keep no effective control. The limit on outstanding amounts was raised to $60 million from $40 million in July 2022.
    (2) We continue to act as collection agent. No servicing asset is recorded, as the fee we earn approximates market compensation. Cash received but not yet passed on, $3.6 million at the end of 2022 and $2.1 million a year before, is classified as restricted cash.
    The discount equals one-month SOFR plus 1.35%, and is included in other expense; it nearly tripled due to rising benchmark rates and greater use of the program. We must buy back an invoice if the customer disputes the quality of our work.
  questions: |
    Who purchases the receivables? => text("a Dutch bank")
    What does the company use the program for? => text("to offset the … customers demand")
    Why do the transfers qualify as sales? => text("the invoices are … effective control")
    What is the current limit on outstanding amounts? => text("$60 million")
    When was the limit raised? => text("July 2022")
    Why is no servicing asset recorded? => text("the fee we … market compensation")
    How is cash not yet passed to the bank classified? => text("restricted cash")
    How is the discount calculated? => text("one-month SOFR plus 1.35%")
    Why did discount expense nearly triple? => text("rising benchmark rates … the program")
    In what situation must the company buy back an invoice? => text("if the customer … our work")
    What amount of receivables was sold in 2021? => cell("Receivables sold (1)", "2021") ; thousand
    By what percentage was the limit increased? => (text("$60 million") - text("$40 million")) / text("$40 million") ; percent
    How much unremitted cash was held at the end of 2022 and 2021, respectively? => join(text("$3.6 million"), text("$2.1 million"))
    What role does the company keep after the sale? => text("collection agent")
    Which invoices can be sold? => text("invoices owed by certain telecommunications customers")

- owner: Galewood Simulation Corp.
  table: |
    In thousands|Fiscal 2021|Fiscal 2020
    Favorable adjustments (1)|9,215|6,870
    Unfavorable adjustments (2)|(12,604)|(4,332)
    Net effect on operating income|(3,389)|2,538
  text: |
    We review the estimate at completion (“EAC”) of every fixed-price contract each quarter. An EAC is the sum of costs incurred to date and the costs still needed to finish the work. Revisions are booked on a cumulative catch-up basis, with the aggregate results displayed in the table.
    (1) Favorable adjustments in fiscal 2021 came from retiring technical risks on a helicopter trainer ahead of schedule. None was individually larger than $2.0 million.
    (2) Includes $7.8 million on a submarine control room simulator, where we encountered software integration defects and the insolvency of a display supplier. Delivery is now planned for August 2022.
    When expected costs exceed the contract price, the entire loss is recognized immediately. Loss provisions stood at $5.1 million and $1.4 million at the close of fiscal 2021 and 2020, respectively. Claims against customers are included in the price only to the extent that a significant reversal is not probable.
  questions: |
    What does EAC stand for? => text("estimate at completion")
    How is an EAC calculated? => text("the sum of … the work")
    How often are the estimates reviewed? => text("each quarter")
    How are revisions booked? => text("on a cumulative catch-up basis")
    Where did the favorable adjustments in fiscal 2021 come from? => text("retiring technical risks … of schedule")
    What was the unfavorable adjustment on the submarine simulator? => text("$7.8 million")
    What problems arose on the submarine simulator? => join(text("software integration defects"), text("the insolvency of a display supplier"))
    When is the submarine simulator due for delivery? => text("August 2022")
    What happens when expected costs exceed the contract price? => text("the entire loss is recognized immediately")
    What were loss provisions at the close of fiscal 2020? => text("$1.4 million")
    To what extent are claims included in the price? => text("to the extent … not probable")
    What were favorable adjustments in fiscal 2020? => cell("Favorable adjustments (1)", "Fiscal 2020") ; thousand
    By how much did loss provisions increase? => text("$5.1 million") - text("$1.4 million") ; million
    Which contracts are subject to the quarterly review? => text("every fixed-price contract")
    What is the total contract price of the helicopter trainer? => none

- owner: Ombersley Data Exchange, Inc.
  table: |
    Dollars in thousands|2019|2018
    Plan assets (1)|18,733|14,902
    Plan liabilities (2)|19,460|15,518
    Investment gain (loss)|2,684|(1,037)
  text: |
    We offer a nonqualified deferred compensation plan to vice presidents, more senior officers and outside directors. Participants may defer up to 75% of salary and up to 100% of bonuses. Amounts relating to the plan are given above.
    (1) The assets, consisting of mutual funds and company-owned life insurance, sit in a rabbi trust and remain available to general creditors in the event of insolvency. The insurance policies are carried at cash surrender value.
    (2) Liabilities move with the returns on notional investments chosen by each participant. Changes in them are charged to operating expenses, whereas changes in the assets are reported in other income, so that the two largely cancel out in net income.
    Distributions begin six months after separation from service and may be taken as a lump sum or in annual installments over up to ten years. We made discretionary contributions of $320,000 in 2019 and $275,000 in 2018 to restore matching lost to statutory limits.
  questions: |
    Who may take part in the deferred compensation plan? => text("vice presidents, more … outside directors")
    What is the maximum share of salary that can be deferred? => text("75%")
    What do the plan assets consist of? => text("mutual funds and company-owned life insurance")
    Where are the plan assets held? => text("a rabbi trust")
    At what value are the insurance policies carried? => text("cash surrender value")
    What drives the movement in plan liabilities? => text("the returns on … each participant")
    Where are changes in the plan's assets reported? => text("in other income")
    When do distributions begin? => text("six months after separation from service")
    In what forms can distributions be taken? => join(text("a lump sum"), text("annual installments over … ten years"))
    What was the discretionary contribution in 2018? => text("$275,000")
    Why did the company make discretionary contributions? => text("to restore matching … statutory limits")
    By how much did plan liabilities exceed plan assets in 2019? => cell("Plan liabilities (2)", "2019") - cell("Plan assets (1)", "2019") ; thousand
    What were total discretionary contributions for both years? => text("$320,000") + text("$275,000")
    When can general creditors claim the trust's assets? => text("in the event of insolvency")
    How much of a bonus can be deferred? => text("up to 100%")
