- owner: Copperline Dry Cleaners
  implied: ["TOTAL", "Total Income", "Total Expenses", "Net Income"]
  table: |
    Copperline Dry Cleaners
    Profit and Loss by Month
    January - December 2024

    |Jan 24|Feb 24|Mar 24|Apr 24|May 24|Jun 24|Jul 24|Aug 24|Sep 24|Oct 24|Nov 24|Dec 24|TOTAL
    Income
    4000 Dry Cleaning|21,400|20,100|23,800|25,600|26,900|22,700|18,300|19,200|24,100|25,300|24,800|27,800|280,000
    4100 Shirt Laundry|7,200|6,900|7,600|7,800|8,100|7,000|5,900|6,300|7,700|8,000|7,500|7,000|87,000
    4200 Alterations|1,800|1,600|2,400|3,500|4,200|3,100|1,500|1,700|2,300|2,000|2,200|2,700|29,000
    Total Income|30,400|28,600|33,800|36,900|39,200|32,800|25,700|27,200|34,100|35,300|34,500|37,500|396,000
    Expenses
    6000 Payroll|14,100|13,700|14,800|15,600|16,200|14,900|13,200|13,500|15,000|15,300|15,100|17,600|179,000
    6100 Rent|5,200|5,200|5,200|5,200|5,200|5,200|5,400|5,400|5,400|5,400|5,400|5,400|63,600
    6200 Solvent & Supplies|2,600|2,300|2,900|3,200|3,400|2,700|2,100|2,200|3,000|3,100|2,800|3,300|33,600
    6300 Utilities|3,100|3,000|2,700|2,400|2,500|2,800|2,900|3,200|2,600|2,300|2,700|3,300|33,500
    6400 Repairs|400|0|1,900|300|0|650|4,800|200|0|750|0|500|9,500
    Total Expenses|25,400|24,200|27,500|26,700|27,300|26,250|28,400|24,500|26,000|26,850|26,000|30,100|319,200
    Net Income|5,000|4,400|6,300|10,200|11,900|6,550|-2,700|2,700|8,100|8,450|8,500|7,400|76,800
  labels: |
    TOTAL => YEAR TOTAL|ALL MONTHS
    4000 Dry Cleaning => 4000 Garment Care|4000 Clean & Press Sales|4000 Clothes Cleaning Revenue ; 4000 Shoe Repair|4000 Alterations|4000 Carpet Cleaning
    Total Income => Total Revenue|Total Sales|All Takings
    6000 Payroll => 6000 Wages|6000 Staff Pay|6000 Salaries & Wages|6000 Labor ; 6000 Rent|6000 Solvents|6000 Utilities
    Total Expenses => Total Costs|All Spending|Total Outgoings
    Net Income => Net Profit|Bottom Line|Earnings|Profit/(Loss)
  questions: |
    I'm figuring estimated tax. What did we clear in Q2? => sum(where(row("Net Income"), q("Q2")))
    + 24% of that => answer(1) * q("24%")
    What did the tailor's work earn from March through June? => sum(where(row("4200 Alterations"), between(q("March"), q("June"))))
    wedding dress preservation income => none
    Account 6300, full year => cell("6300 Utilities", "TOTAL"), sum(row("6300 Utilities"))
    If July's boiler repair gets capitalized, so no repairs expense that month, what's July's net? => cell("Net Income", "Jul 24") + cell("6400 Repairs", "Jul 24")
    How many months went by without anything needing fixing? => count(row("6400 Repairs") <= 0)
    Labor as a percent of sales, first half => sum(where(row("6000 Payroll"), q("first half"))) / sum(where(row("Total Income"), q("first half"))) ; percent
    + second half => sum(where(row("6000 Payroll"), q("second half"))) / sum(where(row("Total Income"), q("second half"))) ; percent
    What was the gas bill alone in February? => none
    Which months grossed over $35,000? => labels(row("Total Income") > q("$35,000"))
    Raise shirt prices 10%, same volume. Bottom line for the year? => cell("Net Income", "TOTAL") + cell("4100 Shirt Laundry", "TOTAL") * q("10%")
    second worst month for profit => argsmall(row("Net Income"), q("second"))
    + and the figure => small(row("Net Income"), 2)
    Occupancy, rent and utilities, for the fourth quarter => sum(where(row("6100 Rent"), q("fourth quarter"))) + sum(where(row("6300 Utilities"), q("fourth quarter")))
    January 2025 payroll => none
    What had we rung up through the end of April? => sum(where(row("Total Income"), until(q("April"))))
    The new lease is $5,900 a month. How much more is that per year than we paid in 2024? => q("$5,900") * 12 - cell("6100 Rent", "TOTAL")
    Did chemicals and supplies cost more than utilities over the year? => cell("6200 Solvent & Supplies", "TOTAL") > cell("6300 Utilities", "TOTAL")
    How many shirts did we press in May? => none
    December's share of annual income => cell("Total Income", "Dec 24") / cell("Total Income", "TOTAL") ; percent
    Owner wants a $40,000 salary out of this. What would net income be? => cell("Net Income", "TOTAL") - q("$40,000")
    What's our monthly nut, meaning average total expenses? => mean(row("Total Expenses"))
    Rank the year's top 3 expenses. => items(top(column("TOTAL", "6100 Rent"), q("3")))
    How much did dry cleaning pick up between July and September? => cell("4000 Dry Cleaning", "Sep 24") - cell("4000 Dry Cleaning", "Jul 24")
    + in percent => (cell("4000 Dry Cleaning", "Sep 24") - cell("4000 Dry Cleaning", "Jul 24")) / cell("4000 Dry Cleaning", "Jul 24") ; percent
    credit card fees YTD => none
    If alterations tripled, what would they bring in annually? => cell("4200 Alterations", "TOTAL") * 3
    Spread between our best and worst month's sales => max(row("Total Income")) - min(row("Total Income"))
    Were we ever in the red? => any(row("Net Income") < 0)
    expenses before June => sum(where(row("Total Expenses"), before(q("June"))))
- owner: Eastmere Borough Leisure Trust
  implied: ["Trust total"]
  table: |
    Net expenditure by service, 2025 (£'000)

    |Budget||||Actual|||
    Service|Q1|Q2|Q3|Q4|Q1|Q2|Q3|Q4
    Swimming pools|310|280|270|320|342|291|265|358
    Sports halls|120|115|110|125|118|109|121|122
    Libraries|205|205|210|210|199|202|207|204
    Museum|64|70|78|62|61|83|92|60
    Parks|90|135|150|85|94|128|163|79
    Theatre|48|55|72|30|57|52|69|18
    Head office|163|160|160|168|171|166|158|175
    Trust total|1,000|1,020|1,050|1,000|1,042|1,031|1,075|1,016
  labels: |
    Swimming pools => Aquatics|Public baths|Pools and lidos ; Ice rink|Golf course|Allotments
    Sports halls => Indoor courts|Gymnasiums|Indoor sports centres ; Village halls|Athletics track|Youth clubs
    Libraries => Book lending|Library service|Reading and lending branches ; Cemeteries|Tourist information|Markets
    Museum => Heritage collection|Local history galleries|Museum service ; Cinema|Zoo|Adult education
    Parks => Green spaces|Public gardens|Open spaces ; Car parks|Marina|Beach huts
    Theatre => Playhouse|Theater|Performing arts venue ; Planetarium|Bowling alley|Crèche
    Head office => HQ|Central admin|Corporate centre ; Box office|Catering|Outreach
    Trust total => All services|Grand total|Total net spend
  questions: |
    What did the baths cost us in the final quarter? => cell("Swimming pools", "Actual > Q4") ; thousand
    + and what should they have cost => cell("Swimming pools", "Budget > Q4") ; thousand
    + difference as a percentage of that => (answer(2) - answer(1)) / answer(1) ; percent
    Golf course Q2 actual => none
    Which services overspent in Q3? => labels(column("Actual > Q3") > column("Budget > Q3"))
    + Q1? => labels(column("Actual > Q1") > column("Budget > Q1"))
    Museum outturn for the whole year => cell("Museum", "Actual > Q1") + cell("Museum", "Actual > Q2") + cell("Museum", "Actual > Q3") + cell("Museum", "Actual > Q4") ; thousand
    Members propose closing the theatre. What would Q3's actual total have been without it? => cell("Trust total", "Actual > Q3") - cell("Theatre", "Actual > Q3") ; thousand
    How much under were libraries in Q2? => cell("Libraries", "Budget > Q2") - cell("Libraries", "Actual > Q2") ; thousand
    What did the theatre take in ticket sales in Q4? => none
    First-half allocation for parks => cell("Parks", "Budget > Q1") + cell("Parks", "Budget > Q2") ; thousand
    + and spent? => cell("Parks", "Actual > Q1") + cell("Parks", "Actual > Q2") ; thousand
    Inflate the Q1 budget total by 3.2% for next year. => cell("Trust total", "Budget > Q1") * (1 + q("3.2%")) ; thousand
    Central admin was what proportion of Q2's real spend? => cell("Head office", "Actual > Q2") / cell("Trust total", "Actual > Q2") ; percent
    Culture covers libraries, museum and theatre. Q3 actual? => cell("Libraries", "Actual > Q3") + cell("Museum", "Actual > Q3") + cell("Theatre", "Actual > Q3") ; thousand
    Q4 2024 actual for sports halls => none
    Biggest saving against budget in Q4 came from where? => argmax(column("Budget > Q4") - column("Actual > Q4"))
    If an energy grant of 40 is set against the pools' Q1 actual, how does it compare with budget, actual minus budget? => cell("Swimming pools", "Actual > Q1") - q("40") - cell("Swimming pools", "Budget > Q1") ; thousand
    Was the trust over budget in Q2? => cell("Trust total", "Actual > Q2") > cell("Trust total", "Budget > Q2")
    Third costliest service in Q3, actuals => arglarge(column("Actual > Q3"), q("Third"))
    How many people visited the museum in Q3? => none
    A 15% cut to head office's Q4 budget frees up what? => cell("Head office", "Budget > Q4") * q("15%") ; thousand
    Number of services that stayed within budget in Q2 => count(column("Actual > Q2") <= column("Budget > Q2"))
    How much did spending on green spaces fall from Q3 to Q4? => cell("Parks", "Actual > Q3") - cell("Parks", "Actual > Q4") ; thousand
    Give the Q1 variance for every service, actual less budget. => items(column("Actual > Q1") - column("Budget > Q1")) ; thousand
    parks spend in July => none
    Had the museum spent just 75 in Q3, what's the trust's actual? => cell("Trust total", "Actual > Q3") - cell("Museum", "Actual > Q3") + q("75") ; thousand
    Which services were given more than 150 for Q4? => labels(column("Budget > Q4") > q("150"))
    Year-to-date actual for sports halls at the end of Q3 => cell("Sports halls", "Actual > Q1") + cell("Sports halls", "Actual > Q2") + cell("Sports halls", "Actual > Q3") ; thousand
    mean actual per service in Q1 => mean(column("Actual > Q1")) ; thousand
    What % of its Q4 budget did the theatre use? => cell("Theatre", "Actual > Q4") / cell("Theatre", "Budget > Q4") ; percent
- owner: Seow Brothers Marine Supplies Pte Ltd
  table: |
    Open items - sales ledger, 30 Sep 2025 (S$)

    Invoice|Customer|Invoice date|Days overdue|Amount|Collector|Status
    M-7702|Pelican Tugs|2025-04-14|139|8,400|Mei Ling|Legal
    M-7755|Straits Dredging|2025-05-20|103|15,250|Arjun|Disputed
    M-7791|Kallang Ferries|2025-06-09|83|3,180|Mei Ling|Promised
    M-7814|Pelican Tugs|2025-06-26|66|5,720|Mei Ling|Legal
    M-7840|Bluefin Charters|2025-07-08|54|1,960|Siti|Reminded
    M-7863|Straits Dredging|2025-07-17|45|22,600|Arjun|Promised
    M-7888|Tuas Shipcare|2025-07-29|33|9,875|Siti|Reminded
    M-7905|Kallang Ferries|2025-08-06|25|4,430|Mei Ling|Reminded
    M-7931|Tuas Shipcare|2025-08-15|16|12,300|Siti|Disputed
    M-7952|Bluefin Charters|2025-08-27|4|2,740|Siti|Reminded
    M-7977|Straits Dredging|2025-09-04|0|18,900|Arjun|Not due
    M-7990|Kallang Ferries|2025-09-12|0|6,050|Mei Ling|Not due
    M-8013|Tuas Shipcare|2025-09-19|0|7,415|Siti|Not due
    M-8036|Orchid Offshore|2025-09-26|0|31,000|Arjun|Not due
  labels: |
    Invoice => Bill no.|Doc ref|Inv #
    Customer => Client|Debtor|Account name|Billed to
    Invoice date => Issued|Billed on|Doc date
    Days overdue => Days late|DPD|Arrears age (days)|Days past due ; Credit days|Reminders sent
    Amount => Balance owing|Outstanding|Open value|Sum due ; GST amount|Credit limit|Late interest
    Collector => Credit controller|Chased by|A/R officer ; Salesperson|Delivery driver|Approved by
    Legal => With solicitors|In litigation|Court action ; Written off|Instalment plan
    Disputed => Queried|Contested|Under challenge ; Insolvent|Untraceable
    Promised => PTP|Payment pledged|Committed to pay ; Part paid|Cheque bounced
  questions: |
    How much is more than 60 days late? => sum(where(column("Amount"), column("Days overdue") > q("60")))
    + as a share of the whole ledger => answer(1) / sum(column("Amount")) ; percent
    What's with the lawyers? Total value please. => sum(where(column("Amount"), "Legal"))
    What is Straits Dredging's credit limit? => none
    Still unpaid from Q2 invoicing => sum(where(column("Amount"), q("Q2")))
    + and Q3 => sum(where(column("Amount"), q("Q3")))
    If everyone who promised pays up, what's left outstanding? => sum(column("Amount")) - sum(where(column("Amount"), "Promised"))
    Who is chasing 7888? => cell("M-7888", "Collector")
    Which customer has the second largest balance? => arglarge(sum_by(column("Amount"), "Customer"), q("second"))
    How much has Siti collected this month? => none
    We expect only 30% back from Pelican. How much to write off? => sum(where(column("Amount"), "Pelican Tugs")) * (1 - q("30%"))
    Which bills are customers contesting? => cells("Invoice", where(rows(), "Disputed"))
    + value? => sum(where(column("Amount"), "Disputed"))
    How late is the oldest item? => max(column("Days overdue"))
    Jurong Pilots balance => none
    Workload per collector, number of invoices => items(count_by(rows(), "Collector"))
    Credit note of S$2,500 against M-7755 leaves how much on that invoice? => cell("M-7755", "Amount") - q("S$2,500")
    Does the ferry company owe more than S$12,000? => sum(where(column("Amount"), "Kallang Ferries")) > q("S$12,000")
    Tuas and Bluefin combined => sum(where(column("Amount"), "Tuas Shipcare" or "Bluefin Charters"))
    GST portion of M-8036 => none
    Charge 1% interest on everything overdue. How much would we bill? => sum(where(column("Amount"), column("Days overdue") > 0)) * q("1%")
    average lateness on Mei Ling's accounts => mean(where(column("Days overdue"), "Mei Ling"))
    + Arjun's => mean(where(column("Days overdue"), "Arjun"))
    How many invoices above S$10,000 are past due? => count(where(rows(), column("Amount") > q("S$10,000"), column("Days overdue") > 0))
    When did we bill Orchid? => cell("Orchid Offshore", "Invoice date")
    What date did Kallang promise to pay M-7791? => none
    Arjun's book if Orchid settles tomorrow => sum(where(column("Amount"), "Arjun")) - cell("M-8036", "Amount")
    How many customers owe us something? => distinct(rows(), "Customer")
    What percentage of the debt is the dredging firm's? => sum(where(column("Amount"), "Straits Dredging")) / sum(column("Amount")) ; percent
    Ageing by invoice month => items(sum_by(column("Amount"), monthly("Invoice date")))
    Whose is the smallest open invoice? => cells("Customer", bottom(column("Amount"), 1))
- owner: Harrowgate Lifts Ltd
  implied: ["Totals"]
  table: |
    Trial balance at 31 March 2025

    Code|Account|Type|Debit|Credit
    0020|Plant and tools|Asset|86,000|
    1001|Parts stock|Asset|42,500|
    1100|Debtors control|Asset|138,200|
    1200|Current account|Asset|57,300|
    2100|Creditors control|Liability||64,800
    2200|VAT control|Liability||27,400
    2300|Director's loan|Liability||35,000
    3200|Reserves|Capital||101,800
    4000|Service contracts|Income||412,000
    4010|Call-outs|Income||96,500
    4020|Modernisations|Income||238,500
    5000|Parts purchased|Expense|221,000|
    7000|Engineers' wages|Expense|318,600|
    7100|Depot rent|Expense|36,000|
    7300|Van running|Expense|44,900|
    7600|Audit fee|Expense|8,700|
    8100|Bad debts|Expense|5,300|
    8200|Liability cover|Expense|17,500|
    |Totals||976,000|976,000
  labels: |
    Code => Nominal no.|GL #|A/c number
    Account => Ledger name|Description|Nominal
    Type => Class|Category|Nature ; Cost centre|Branch
    Debit => Dr|Debit balance|Dr amount ; Budget|Prior year
    Credit => Cr|Credit balance|Cr amount ; Credit limit|Forecast
    Parts stock => Spares inventory|Components on hand|Stores held ; Prepayments|Goodwill|Rent deposit
    Debtors control => Accounts receivable|Sales ledger|Owed by customers ; Staff advances|Investments|Freehold property
    Current account => Bank|Checking|Cash at bank ; Petty cash|Suspense account|Motor vehicles
    Creditors control => Accounts payable|Purchase ledger|Owed to suppliers ; PAYE control|Deferred income|Hire purchase
    VAT control => Sales tax owed|VAT liability|Value added tax account ; Wages control|Corporation tax|Pension payable
    Director's loan => DLA|Owed to director|Owner's advance to company ; Bank loan|Director's bonus accrual|Warranty provision
    Service contracts => Maintenance agreements|Planned upkeep income|PPM revenue ; New installations|Interest received|Training income
    Call-outs => Emergency visits|Breakdown attendance|Reactive repairs ; Consultancy|Scrap sales|Hoist rental
    Modernisations => Lift upgrades|Refurbishments|Retrofit projects ; Safety surveys|Grants|Escalator sales
    Parts purchased => Spares bought|Component costs|Materials purchases ; Subcontractors|Tool hire|Advertising
    Engineers' wages => Technician pay|Field staff payroll|Mechanics' salaries ; Office wages|Engineers' training|Directors' fees
    Depot rent => Premises lease|Yard and workshop rental|Rent of base ; Depot electricity|Business rates|Telephone
    Van running => Motor expenses|Vehicle costs|Fleet fuel and upkeep ; Hotels|Software|Protective clothing
    Audit fee => Auditors' remuneration|Statutory audit ; Legal fee|Bank charges|Subscriptions
    Bad debts => Uncollectable invoices|Receivables written off|Credit losses ; Depreciation|Fines|Discounts allowed
    Liability cover => Insurance|PL/EL premiums|Third-party insurance ; Holiday cover|Loan interest|Stationery
    Totals => Grand total|All accounts|TB total
    Asset => Assets|Owned|Resource held ; Memo|Suspense
    Liability => Owed|Obligation|Liabilities ; Statistical|Clearing
    Income => Revenue|Sales|Turnover ; Dividend paid|Intercompany
    Expense => Cost|Expenditure|Outgoing ; Drawings|Contra
  questions: |
    What's turnover? => sum(where(column("Credit"), "Income"))
    + and all the costs => sum(where(column("Debit"), "Expense"))
    + so profit is => answer(2) - answer(1)
    + as a share of turnover => answer(1) / sum(where(column("Credit"), "Income")) ; percent
    What's on the suspense account? => none
    Does the TB balance? => cell("Totals", "Debit") == cell("Totals", "Credit")
    How much does the company owe the director? => cell("Director's loan", "Credit")
    I need to accrue £3,200 more for the auditors. What does that account become? => cell("Audit fee", "Debit") + q("£3,200")
    Which expense is third largest? => arglarge(where(column("Debit"), "Expense"), q("third"))
    Debtors control at 31 March 2024 => none
    What do customers owe, net of a 3% general provision? => cell("Debtors control", "Debit") * (1 - q("3%"))
    Emergency visits are what percent of income? => cell("Call-outs", "Credit") / sum(where(column("Credit"), "Income")) ; percent
    What did insurance cost? => cell("Liability cover", "Debit")
    Assets less liabilities => sum(where(column("Debit"), "Asset")) - sum(where(column("Credit"), "Liability"))
    corporation tax charge => none
    If we pay the VAT and all the suppliers today, where's the bank? => cell("Current account", "Debit") - cell("VAT control", "Credit") - cell("Creditors control", "Credit")
    Which nominal code is van running? => cell("Van running", "Code")
    List expense accounts under £20,000. => cells("Account", where(rows(), "Expense", column("Debit") < q("£20,000")))
    wages, vans and parts purchased added up => cell("Engineers' wages", "Debit") + cell("Van running", "Debit") + cell("Parts purchased", "Debit")
    What were service contract sales in Q3? => none
    Income without any modernisation work would be what? => sum(where(column("Credit"), "Income")) - cell("Modernisations", "Credit")
    How many liability accounts are there? => count(where(rows(), "Liability"))
    How much did we write off for customers who never paid? => cell("Bad debts", "Debit")
    Monthly cost of the depot => cell("Depot rent", "Debit") / 12
    Depot rent and rates combined => none
    The stocktake came to £39,100. By how much do I write the stock down? => cell("Parts stock", "Debit") - q("£39,100")
    Do maintenance contracts pay for the engineers by themselves? => cell("Service contracts", "Credit") >= cell("Engineers' wages", "Debit")
    + with how much to spare => cell("Service contracts", "Credit") - cell("Engineers' wages", "Debit")
    credits summarised by type => items(sum_by(column("Credit"), "Type"))
    money in the bank => cell("Current account", "Debit")
    Largest asset on the TB? => argmax(where(column("Debit"), "Asset"))
- owner: Prairie Lantern Daycare Inc.
  implied: ["Employer cost", "Total 2025"]
  table: |
    Payroll remittance summary (CAD)

    Pay month|Staff paid|Gross wages|Vacation pay|Employer CPP|Employer EI|Employer cost|Tax withheld
    January 2025|16|48,000|1,920|2,600|1,100|53,620|6,700
    February 2025|16|45,500|1,820|2,450|1,040|50,810|6,300
    March 2025|17|50,000|2,000|2,700|1,150|55,850|7,000
    April 2025|17|51,000|2,040|2,760|1,170|56,970|7,150
    May 2025|18|54,500|2,180|2,950|1,250|60,880|7,600
    June 2025|20|57,000|2,280|3,080|1,310|63,670|7,900
    July 2025|23|66,000|2,640|3,540|1,520|73,700|8,800
    August 2025|22|63,500|2,540|3,410|1,460|70,910|8,500
    September 2025|18|53,000|2,120|2,870|1,220|59,210|7,400
    October 2025|18|55,500|2,220|3,000|1,280|62,000|7,750
    November 2025|19|54,000|2,160|2,920|1,240|60,320|7,500
    December 2025|19|62,000|2,480|3,320|1,420|69,220|9,400
    Total 2025||660,000|26,400|35,600|15,160|737,160|92,000
  labels: |
    Staff paid => Employees on payroll|Headcount|No. of workers ; Children enrolled|Staff hired|Sick days
    Gross wages => Earnings before deductions|Gross pay|Salaries ; Bonuses|Mileage repaid|Wage subsidy
    Vacation pay => Holiday pay|Annual leave paid|Vac pay|Paid time off ; Severance pay|Overtime|Meal allowance
    Employer CPP => Canada Pension Plan (company share)|ER pension plan|CPP match ; Employer health tax|WCB premium|Dental plan
    Employer EI => Employment insurance (company share)|ER unemployment premium|EI, employer portion ; Employer life insurance|Union dues|Training levy
    Employer cost => Total payroll expense|Total cost to company|All-in labour bill
    Tax withheld => Income tax deducted|Withholding|Tax at source|PAYE ; Garnishments|RRSP withheld|Advances recovered
  questions: |
    What did staffing cost us all-in during the third quarter? => sum(where(column("Employer cost"), q("third quarter")))
    + versus the second quarter, how much more? => answer(1) - sum(where(column("Employer cost"), q("second quarter")))
    Income tax held back from paycheques, YTD to October => sum(where(column("Tax withheld"), until(q("October"))))
    workers' comp premiums for June => none
    When did we have the most people on payroll? => argmax(column("Staff paid"))
    + how many? => max(column("Staff paid"))
    The province will fund 20% of gross wages. What's our net employer cost for the year? => cell("Total 2025", "Employer cost") - cell("Total 2025", "Gross wages") * q("20%")
    Our pension plan and employment insurance contributions for March, combined => cell("March 2025", "Employer CPP") + cell("March 2025", "Employer EI")
    + for the year => cell("Total 2025", "Employer CPP") + cell("Total 2025", "Employer EI")
    Average earnings per person in May => cell("May 2025", "Gross wages") / cell("May 2025", "Staff paid")
    How much overtime was paid in July? => none
    Months where the total cost went past $65,000 => labels(column("Employer cost") > q("$65,000"))
    If vacation pay were 6% of gross, what would it be for the year? => cell("Total 2025", "Gross wages") * q("6%")
    What share of annual wages fell in H2? => sum(where(column("Gross wages"), q("H2"))) / cell("Total 2025", "Gross wages") ; percent
    Gross wages December 2024 => none
    December included $7,000 of bonuses. Gross without them? => cell("December 2025", "Gross wages") - q("$7,000")
    average headcount => mean(column("Staff paid"))
    third cheapest month overall => argsmall(column("Employer cost"), q("third"))
    How many fewer employees were there in September than August? => cell("August 2025", "Staff paid") - cell("September 2025", "Staff paid")
    What did the cook earn in April? => none
    Budget 2026 at this year's employer cost plus 4.25%. => cell("Total 2025", "Employer cost") * (1 + q("4.25%"))
    Holiday pay accrued from June to August => sum(where(column("Vacation pay"), between(q("June"), q("August"))))
    Was the November payroll dearer than October's? => cell("November 2025", "Employer cost") > cell("October 2025", "Employer cost")
    effective withholding rate on gross, full year => cell("Total 2025", "Tax withheld") / cell("Total 2025", "Gross wages") ; percent
    + just December => cell("December 2025", "Tax withheld") / cell("December 2025", "Gross wages") ; percent
    How many children were enrolled in September? => none
    At November's cost per head, what would 25 staff cost a month? => cell("November 2025", "Employer cost") / cell("November 2025", "Staff paid") * q("25")
    In how many months did we pay at least 19 people? => count(column("Staff paid") >= q("19"))
    Percent rise in gross from January to December => (cell("December 2025", "Gross wages") - cell("January 2025", "Gross wages")) / cell("January 2025", "Gross wages") ; percent
    How much did we pay on top of gross wages over the year? => cell("Total 2025", "Employer cost") - cell("Total 2025", "Gross wages")
    EI for Q1 => sum(where(column("Employer EI"), q("Q1")))
- owner: Montclair Optical Group
  implied: ["Gross profit", "Branch profit", "Group"]
  table: |
    Branch P&L, six months to 30 June 2025
    £000, costs in brackets

    |Bath|Wells|Frome|Yeovil|Taunton|Group
    Spectacles|410|185|152|268|335|1,350
    Eye tests|96|51|44|72|87|350
    Contact lenses|124|34|29|60|83|330
    Cost of goods|(208)|(88)|(77)|(134)|(163)|(670)
    Gross profit|422|182|148|266|342|1,360
    Optometrists|(138)|(71)|(69)|(102)|(115)|(495)
    Shop staff|(94)|(48)|(46)|(66)|(81)|(335)
    Property|(88)|(29)|(37)|(45)|(61)|(260)
    Local marketing|(12)|(5)|(7)|(9)|(11)|(44)
    Branch profit|90|29|(11)|44|74|226
  labels: |
    Group => All branches|Company total|Total
    Spectacles => Glasses|Eyeglasses|Frames and lenses|Specs ; Hearing aids|Accessories|Repairs
    Eye tests => Sight examinations|Vision exams|Refractions|Eye exams ; Hearing tests|Eye drops|Laser referrals
    Contact lenses => Contacts|CL sales|Soft and rigid lenses ; Sunglasses|Magnifiers|Insurance plans
    Cost of goods => COGS|Cost of sales|Product purchases|Stock consumed ; Card fees|Equipment leases|Depreciation
    Gross profit => Gross margin|GP|Sales less product cost
    Optometrists => Optoms|Eye doctors|Testing clinicians|Ophthalmic opticians ; Audiologists|Cleaners|Area managers
    Shop staff => Retail team|Sales assistants|Store wages ; Shop fittings|IT support|Insurance
    Property => Premises|Rent and rates|Occupancy ; Travel|Training|Professional fees
    Local marketing => Advertising|Branch promotion|Area publicity ; Local deliveries|Telephones|Bad debts
    Branch profit => Store contribution|Net result|Practice earnings
  questions: |
    How much did Yeovil sell in glasses? => cell("Spectacles", "Yeovil") ; thousand
    + with sight tests and contacts added => cell("Spectacles", "Yeovil") + cell("Eye tests", "Yeovil") + cell("Contact lenses", "Yeovil") ; thousand
    Which shop is losing money? => labels(row("Branch profit") < 0)
    Close Frome and the group result becomes what? => cell("Branch profit", "Group") - cell("Branch profit", "Frome") ; thousand
    Glastonbury's gross profit => none
    Premises as a percentage of gross profit in Bath => abs(cell("Property", "Bath")) / cell("Gross profit", "Bath") ; percent
    + Wells => abs(cell("Property", "Wells")) / cell("Gross profit", "Wells") ; percent
    If optometrists get 5% more, what's group profit? => cell("Branch profit", "Group") - abs(cell("Optometrists", "Group")) * q("5%") ; thousand
    Second most profitable practice => arglarge(row("Branch profit"), q("Second"))
    + its share of the group's profit => large(row("Branch profit"), 2) / cell("Branch profit", "Group") ; percent
    What did hearing aids earn in Taunton? => none
    advertising line for Taunton => cell("Local marketing", "Taunton") ; thousand
    Do eye test fees cover the optometrists at Wells? => cell("Eye tests", "Wells") >= abs(cell("Optometrists", "Wells"))
    Frome's landlord may knock 14 off. Branch result then? => cell("Branch profit", "Frome") + q("14") ; thousand
    As a positive number, what do all the people cost at Bath, optometrists and shop staff? => abs(cell("Optometrists", "Bath")) + abs(cell("Shop staff", "Bath")) ; thousand
    How did Bath do in the first quarter? => none
    Branches with gross profit above 250 => labels(row("Gross profit") > q("250"))
    Wells and Frome together, profit => cell("Branch profit", "Wells") + cell("Branch profit", "Frome") ; thousand
    Project Taunton's full year by doubling the half. => cell("Branch profit", "Taunton") * 2 ; thousand
    Which branch spends most on its building? => argmin(row("Property"))
    How many eye tests did Yeovil carry out? => none
    What does the typical branch take on contacts? Use the median. => median(row("Contact lenses")) ; thousand
    How much more does Bath make than Yeovil at the bottom line? => cell("Branch profit", "Bath") - cell("Branch profit", "Yeovil") ; thousand
    + than Wells? => cell("Branch profit", "Bath") - cell("Branch profit", "Wells") ; thousand
    A buying group would take 8% off cost of goods. Group gross profit with that deal? => cell("Gross profit", "Group") + abs(cell("Cost of goods", "Group")) * q("8%") ; thousand
    head office recharge to Wells => none
    What part of group spectacle sales is Bath's? => cell("Spectacles", "Bath") / cell("Spectacles", "Group") ; percent
    How many branches made over 40? => count(row("Branch profit") > q("40"))
    League table of test fees, top three => items(top(row("Eye tests"), q("three"))) ; thousand
    What would Wells make if it stopped advertising? => cell("Branch profit", "Wells") + abs(cell("Local marketing", "Wells")) ; thousand
    Group revenue from all three income lines => cell("Spectacles", "Group") + cell("Eye tests", "Group") + cell("Contact lenses", "Group") ; thousand
- owner: Kestrel Moor Farms Partnership
  implied: ["Receipts", "Payments", "Bank at month end"]
  table: |
    Cash flow budget for the bank, 2026 (£)

    Month|Grain sales|Lamb sales|Stewardship|Receipts|Seed & fertiliser|Contractors|Drawings|Payments|Bank at month end
    January|24,000|6,000|0|30,000|4,000|1,500|3,500|9,000|11,000
    February|12,000|4,500|0|16,500|28,000|2,000|3,500|33,500|-6,000
    March|0|3,000|7,000|10,000|31,000|6,500|3,500|41,000|-37,000
    April|0|0|0|0|14,000|5,000|3,500|22,500|-59,500
    May|8,000|0|0|8,000|6,000|3,000|3,500|12,500|-64,000
    June|0|9,500|7,000|16,500|2,500|4,500|3,500|10,500|-58,000
    July|0|14,000|0|14,000|1,000|9,000|5,000|15,000|-59,000
    August|36,000|17,500|0|53,500|7,500|21,000|3,500|32,000|-37,500
    September|58,000|15,000|7,000|80,000|19,000|12,500|3,500|35,000|7,500
    October|31,000|11,000|0|42,000|9,000|7,000|3,500|19,500|30,000
    November|18,000|8,500|0|26,500|3,000|2,500|3,500|9,000|47,500
    December|13,000|7,000|7,000|27,000|0|1,000|6,000|7,000|67,500
  labels: |
    Grain sales => Cereal income|Wheat and barley sold|Corn cheques ; Milk sales|Timber|Holiday lets
    Lamb sales => Sheep income|Fat lambs sold|Prime stock (ovine) ; Cattle sales|Wool cheque|Egg money
    Stewardship => Agri-environment payments|Conservation scheme|CS / SFI grant ; Wayleaves|Solar income|Shooting rights
    Receipts => Total in|Total income|All inflows
    Seed & fertiliser => Crop inputs|Seed & fert|Sowing and nutrient costs ; Feed & bedding|Vet & medicines|Red diesel
    Contractors => Hired-in fieldwork|Custom operators|Contracting charges ; Land rent|Insurance|Machinery repairs
    Drawings => Partners' withdrawals|Private takings|Owner draws ; Bank interest|Employee wages|Electricity
    Payments => Total out|Total spending|All outflows
    Bank at month end => Closing balance|Cash c/f|Ending cash position
  questions: |
    In which months are we overdrawn? => labels(column("Bank at month end") < 0)
    + how many is that => count(column("Bank at month end") < 0)
    What's the worst the bank balance gets? => min(column("Bank at month end"))
    With a £70,000 facility, how much headroom is there at the end of May? => q("£70,000") + cell("May", "Bank at month end")
    What will the wool fetch? => none
    Crop income in the second half => sum(where(column("Grain sales"), q("second half")))
    + as a share of the year's grain => answer(1) / sum(column("Grain sales")) ; percent
    Wheat drops 15%. How much income do we lose over the year on grain? => sum(column("Grain sales")) * q("15%")
    How much do the partners take out over the year? => sum(column("Drawings"))
    inputs, i.e. seed and fert, Q1 => sum(where(column("Seed & fertiliser"), q("Q1")))
    + Q3 => sum(where(column("Seed & fertiliser"), q("Q3")))
    overdraft interest in June => none
    If the September stewardship money is late, where does that month end? => cell("September", "Bank at month end") - cell("September", "Stewardship")
    Second best month for the sheep => arglarge(column("Lamb sales"), q("Second"))
    Cumulative outgoings by the end of June => sum(where(column("Payments"), until(q("June"))))
    How many tonnes are we selling in September? => none
    What percent of the year's receipts is the environmental scheme? => sum(column("Stewardship")) / sum(column("Receipts")) ; percent
    Buy a £22,000 quad and trailer in December and we end the year on what? => cell("December", "Bank at month end") - q("£22,000")
    Is there a month with nothing coming in? => any(column("Receipts") <= 0)
    August's surplus of receipts over payments => cell("August", "Receipts") - cell("August", "Payments")
    + whole year? => sum(column("Receipts")) - sum(column("Payments"))
    vet bills and contractors in March => none
    Year's payments with fertiliser and seed 20% dearer => sum(column("Payments")) + sum(column("Seed & fertiliser")) * q("20%")
    Which months have bills of more than £30,000? => labels(column("Payments") > q("£30,000"))
    What do we pay outside firms for field work from July to September? => sum(where(column("Contractors"), between(q("July"), q("September"))))
    Lamb sales last year => none
    Hold drawings to £3,000 each month and what's saved in the year? => sum(column("Drawings")) - q("£3,000") * 12
    Do the lambs earn more than the contractors cost, over the year? => sum(column("Lamb sales")) > sum(column("Contractors"))
    Which month has the biggest net outflow? => argmax(column("Payments") - column("Receipts"))
    How much does the bank improve between July and November? => cell("November", "Bank at month end") - cell("July", "Bank at month end")
    grain and lambs together for October => cell("October", "Grain sales") + cell("October", "Lamb sales")
- owner: Vantry Diagnostics plc
  implied: ["Remaining", "Programme total"]
  table: |
    Capital expenditure tracker at 31 August 2025 ($m)

    Project|Division|Approved|Spent to date|Committed|Remaining|Stage
    Clean room extension|Manufacturing|12.0|8.4|2.9|0.7|In build
    Filling line 3|Manufacturing|7.5|7.9|0.4|-0.8|Commissioning
    ERP upgrade|Corporate|4.2|3.1|1.6|-0.5|In build
    Sequencer fleet|Research|5.8|5.5|0.0|0.3|Complete
    Solar roof|Corporate|1.9|0.2|0.6|1.1|Design
    Cold warehouse|Logistics|9.0|2.7|4.1|2.2|In build
    Biobank freezers|Research|2.4|2.6|0.0|-0.2|Complete
    Label printers|Logistics|0.8|0.5|0.1|0.2|Commissioning
    Pilot reactor|Research|6.4|0.9|1.3|4.2|Design
    Programme total||50.0|31.8|11.0|7.2|
  labels: |
    Division => Business unit|Function|Department ; Sponsor|Country|Priority
    Approved => Authorised budget|Sanctioned|Board allocation ; Annual savings|Grant funding|Originally requested
    Spent to date => Actuals so far|Cumulative outlay|Incurred|Expended ; Depreciation to date|Contingency|Expected return
    Committed => On order|Open POs|Contracted, unpaid ; Written off|Rebates|Insured value
    Remaining => Headroom|Left to spend|Available|Uncommitted balance
    Stage => Phase|Status|Progress ; Risk rating|Funding source
    Clean room extension => Sterile suite expansion|Cleanroom add-on|Controlled area enlargement ; Car park extension|Canteen refit
    Filling line 3 => Third bottling line|Fill-finish line 3|No. 3 vial filler ; Packing line 1|Boiler replacement
    ERP upgrade => Enterprise system renewal|Business software update|New ERP release ; CCTV upgrade|Wi-Fi rollout
    Solar roof => Rooftop PV|Photovoltaic panels|Solar array ; Roof repairs|Wind turbine|EV chargers
    Cold warehouse => Refrigerated store|Chilled storage depot|Cold store ; Loading dock|Archive warehouse
    Biobank freezers => Sample storage ULTs|Specimen deep-freeze units|Biorepository freezers ; Autoclaves|Biobank software
    Pilot reactor => Scale-up vessel|Trial bioreactor|Small-batch reactor ; Effluent plant|Mass spectrometer
    Programme total => All projects|Total capex|Portfolio total
    Manufacturing => Production|Factory operations|Mfg ; Sales|Regulatory
    Research => R&D|Discovery labs|Science ; Customer service|Marketing
    Logistics => Distribution|Supply chain|Warehousing & transport ; Legal|Field service
    In build => Under construction|Works under way|Being built ; On hold|Cancelled
    Complete => Finished|Delivered|Closed out ; Abandoned|Out to tender
    Design => On the drawing board|Engineering drawings|Being designed ; Deferred|Decommissioning
  questions: |
    How much did the board sign off for the cold warehouse? => cell("Cold warehouse", "Approved") ; million
    + how much has gone out of the door => cell("Cold warehouse", "Spent to date") ; million
    + as a share of that approval => answer(1) / answer(2) ; percent
    Which projects are heading over budget once orders placed are counted? => labels(column("Remaining") < 0)
    When will the ERP upgrade go live? => none
    Which have already spent more than was approved? => labels(column("Spent to date") > column("Approved"))
    If the reactor is cancelled outright, what's the approved programme? => cell("Programme total", "Approved") - cell("Pilot reactor", "Approved") ; million
    capital commitments for the notes to the accounts => cell("Programme total", "Committed"), sum(column("Committed")) ; million
    R&D's spend so far => sum(where(column("Spent to date"), "Research")) ; million
    + and the factory's => sum(where(column("Spent to date"), "Manufacturing")) ; million
    Approved amount for the car park => none
    A 15% overrun on the clean room's approval takes it to what? => cell("Clean room extension", "Approved") * (1 + q("15%")) ; million
    What's ready to move out of assets under construction, i.e. spend on finished projects? => sum(where(column("Spent to date"), "Complete")) ; million
    Third largest approval => arglarge(column("Approved"), q("Third"))
    Spent plus committed on the ERP => cell("ERP upgrade", "Spent to date") + cell("ERP upgrade", "Committed") ; million
    What did we spend on the solar roof in August alone? => none
    Top up the filling line by 1.2. What's remaining then? => cell("Filling line 3", "Remaining") + q("1.2") ; million
    How many projects are still on the drawing board? => count(where(rows(), "Design"))
    Uncommitted money by division => items(sum_by(column("Remaining"), "Division")) ; million
    Logistics has what percent of the approved total? => sum(where(column("Approved"), "Logistics")) / cell("Programme total", "Approved") ; percent
    payback period on the sequencers => none
    If half of all commitments get paid before year end, what will spend to date be? => cell("Programme total", "Spent to date") + cell("Programme total", "Committed") / 2 ; million
    How far along are the freezers? => cell("Biobank freezers", "Stage")
    Have we spent over $30 million? => cell("Programme total", "Spent to date") > q("$30 million")
    Which project has used the smallest fraction of its approval? => argmin(column("Spent to date") / column("Approved"))
    Sales division capex => none
    A grant covers 40% of the solar roof's approved cost. What's our part? => cell("Solar roof", "Approved") * (1 - q("40%")) ; million
    Projects over 5 approved that are in build => labels(where(column("Approved"), "In build", column("Approved") > q("5")))
    average approval size => mean(column("Approved")) ; million
    + in Research only => mean(where(column("Approved"), "Research")) ; million
    Where's the most money left unallocated? => argmax(column("Remaining"))
- owner: Oyelaran & Finch Publishing
  implied: ["Year", "Total prepaid"]
  table: |
    Prepayments released to the P&L, 2025 (£)

    Item|Q1|Q2|Q3|Q4|Year|Carried to 2026
    Libel insurance|2,100|2,100|2,400|2,400|9,000|4,800
    Office rates|3,600|3,850|3,850|3,850|15,150|3,850
    Typesetting software|1,250|1,250|1,250|1,400|5,150|4,200
    Book fair stands|6,500|0|0|11,800|18,300|7,200
    Trade association|450|450|450|450|1,800|0
    Private health cover|1,900|1,900|2,150|2,150|8,100|2,150
    Picture library|800|950|700|650|3,100|1,300
    Total prepaid|16,600|10,500|10,800|22,700|60,600|23,500
  labels: |
    Year => Annual total|All quarters
    Libel insurance => Defamation cover|Media liability policy|Libel premium ; Buildings insurance|Legal retainer|Alarm monitoring
    Typesetting software => Page layout licences|DTP subscription|Composition tools ; Payroll software|Web hosting|Copier lease
    Book fair stands => Exhibition booths|Trade show space|Frankfurt and London fair pitches ; Book prize entries|Warehouse rent|Author advances
    Trade association => Industry body membership|Publishers' guild dues|Trade body subs ; Trade magazine adverts|Parking permits|ISBN blocks
    Private health cover => Medical insurance|PMI|Staff healthcare plan ; Travel cover|Gym memberships|Season tickets
    Picture library => Stock photo subscription|Image bank|Photo licensing ; Music library|Font licences|Courier contract
    Total prepaid => All prepayments|Total released|Grand total
  questions: |
    What's the prepayments balance going into next year? => cell("Total prepaid", "Carried to 2026")
    + how much of it is exhibitions => cell("Book fair stands", "Carried to 2026")
    + percent? => answer(1) / answer(2) ; percent
    Charge for staff medical in the first half => cell("Private health cover", "Q1") + cell("Private health cover", "Q2"), sum(where(row("Private health cover"), q("first half")))
    office rent released in Q2 => none
    Which item has nothing carried forward? => labels(column("Carried to 2026") <= 0)
    Skip the Q4 book fair and that quarter's release is what? => cell("Total prepaid", "Q4") - cell("Book fair stands", "Q4")
    What should one month's journal be for rates in Q3? => cell("Office rates", "Q3") / 3
    The two insurances, libel and health, for the year => cell("Libel insurance", "Year") + cell("Private health cover", "Year")
    When does the libel policy renew? => none
    Software licence goes up 11% next year. Annual cost on this year's charge? => cell("Typesetting software", "Year") * (1 + q("11%"))
    second heaviest item over the year => arglarge(column("Year"), q("second"))
    + in Q3? => arglarge(column("Q3"), 2)
    How much did we expense for photos in Q2? => cell("Picture library", "Q2")
    Membership subs for the full year => cell("Trade association", "Year")
    What was brought forward from 2024? => none
    If the council refunds £1,750, what's the year's net rates cost? => cell("Office rates", "Year") - q("£1,750")
    How much bigger was Q4's charge than Q3's? => cell("Total prepaid", "Q4") - cell("Total prepaid", "Q3")
    Items charging more than £2,000 in Q4 => labels(column("Q4") > q("£2,000"))
    + how many in Q1 over £1,000 => count(column("Q1") > q("£1,000"))
    Author advances carried to 2026 => none
    Total for the year had the picture library cost a flat £500 a quarter => cell("Total prepaid", "Year") - cell("Picture library", "Year") + q("£500") * 4
    Released in the first three quarters, all items => cell("Total prepaid", "Q1") + cell("Total prepaid", "Q2") + cell("Total prepaid", "Q3"), cell("Total prepaid", "Year") - cell("Total prepaid", "Q4")
    By what percent did the libel premium step up from Q2 to Q3? => (cell("Libel insurance", "Q3") - cell("Libel insurance", "Q2")) / cell("Libel insurance", "Q2") ; percent
    Which lines were dearer in Q4 than Q1? => labels(column("Q4") > column("Q1"))
    accruals total at year end => none
    Recharge 35% of the year's fair costs to our distributor. How much do I invoice? => cell("Book fair stands", "Year") * q("35%")
    Is the carried-forward total under the auditors' £25,000 threshold? => cell("Total prepaid", "Carried to 2026") < q("£25,000")
    Rates make up what share of the annual charge? => cell("Office rates", "Year") / cell("Total prepaid", "Year") ; percent
    Quarterly average for the software => cell("Typesetting software", "Year") / 4
    Smallest thing released in Q1? => argmin(column("Q1"))
- owner: Ferreira Azulejos Lda
  implied: ["Total variable", "Total fixed", "Total production cost"]
  table: |
    Factory cost report - October 2025 (euros)

    Cost element|Original budget|Flexed budget|Actual|Oct 2024
    Variable
    Clay|40,000|44,000|45,300|37,800
    Glazes|18,000|19,800|18,900|16,400
    Kiln gas|52,000|57,200|66,100|47,500
    Piece-rate labour|30,000|33,000|32,400|28,900
    Cartons|6,000|6,600|7,300|5,400
    Total variable|146,000|160,600|170,000|136,000
    Fixed
    Supervision|21,000|21,000|21,800|20,100
    Kiln depreciation|14,500|14,500|14,500|12,000
    Factory lease|9,500|9,500|9,200|8,900
    Total fixed|45,000|45,000|45,500|41,000
    Total production cost|191,000|205,600|215,500|177,000
    Square metres made|20,000|22,000|22,000|19,000
  labels: |
    Original budget => Static plan|Fixed budget|Initial plan|Master budget ; Next month forecast
    Flexed budget => Volume-adjusted plan|Flexible budget|Allowance at real output ; Next year's budget
    Actual => Incurred|Real cost|Outturn ; Committed|Industry benchmark
    Clay => Ceramic body|Raw earthenware mix|Clay and kaolin ; Water|Moulds|Freight
    Glazes => Enamels|Frits and coatings|Glazing materials ; Grout|Lubricants|Pallets
    Kiln gas => Firing fuel|Natural gas|Oven energy ; Kiln repairs|Forklift diesel|Waste removal
    Piece-rate labour => Piecework wages|Pay per unit|Output-based pay ; Sales commission|Design royalties|Cleaning labour
    Cartons => Boxes|Packaging|Cardboard cases ; Abrasives|Breakages|Protective gloves
    Total variable => Total volume-related costs|Variable subtotal|All marginal costs
    Supervision => Foremen|Shift leaders' pay|Line managers ; Security|Insurance|Lab testing
    Kiln depreciation => Oven write-down|Furnace depn|Amortisation of kilns ; Truck depreciation|Kiln insurance|Licences
    Factory lease => Plant rent|Premises rental|Building rent ; Forklift lease|Property tax|Factory cleaning
    Total fixed => Total standing costs|Fixed subtotal|All period costs
    Total production cost => Total manufacturing spend|All factory costs|Total works cost
    Square metres made => Output (m2)|Tile area produced|Production, sq m ; Square metres sold|Machine hours|Firings
  questions: |
    What did it cost to make one square metre this month? => cell("Total production cost", "Actual") / cell("Square metres made", "Actual")
    + same month last year => cell("Total production cost", "Oct 2024") / cell("Square metres made", "Oct 2024")
    + how much has it gone up => answer(2) - answer(1)
    How far is firing fuel over the flexed budget? => cell("Kiln gas", "Actual") - cell("Kiln gas", "Flexed budget")
    + over the original one? => cell("Kiln gas", "Actual") - cell("Kiln gas", "Original budget")
    electricity actual => none
    Which variable costs beat the flexed budget, coming in lower? => labels(column("Actual", "Clay") < column("Flexed budget", "Clay"))
    If gas eases by 12%, what would the month's total production cost be? => cell("Total production cost", "Actual") - cell("Kiln gas", "Actual") * q("12%")
    Raw materials, clay and glaze, actual => cell("Clay", "Actual") + cell("Glazes", "Actual")
    + as a share of variable cost => answer(1) / cell("Total variable", "Actual") ; percent
    How many square metres were scrapped? => none
    By what percent did output exceed the original plan? => (cell("Square metres made", "Actual") - cell("Square metres made", "Original budget")) / cell("Square metres made", "Original budget") ; percent
    At 25,000 square metres, what would variable costs be at the actual unit rate? => cell("Total variable", "Actual") / cell("Square metres made", "Actual") * q("25,000")
    What did we pay the foremen? => cell("Supervision", "Actual")
    September's clay cost => none
    Second largest variable cost actually incurred => arglarge(column("Actual", "Clay"), q("Second"))
    With the rent at 11,000 instead, actual fixed costs come to? => cell("Total fixed", "Actual") - cell("Factory lease", "Actual") + q("11,000")
    Year-on-year rise in packaging, in percent => (cell("Cartons", "Actual") - cell("Cartons", "Oct 2024")) / cell("Cartons", "Oct 2024") ; percent
    How much of the budget increase is just volume, flexed less original in total? => cell("Total production cost", "Flexed budget") - cell("Total production cost", "Original budget")
    What's the selling price per square metre? => none
    Mark up actual cost per square metre by 45%. What price is that? => cell("Total production cost", "Actual") / cell("Square metres made", "Actual") * (1 + q("45%"))
    Were fixed overheads on budget or better? => cell("Total fixed", "Actual") <= cell("Total fixed", "Flexed budget")
    Actual cost leaving out the non-cash depreciation => cell("Total production cost", "Actual") - cell("Kiln depreciation", "Actual")
    Variable items above 30,000 actual => labels(column("Actual", "Clay") > q("30,000"))
    cartons and pallets, flexed => none
    The clay supplier owes us a rebate of 1,900. Clay variance against flexed after that, actual minus budget? => cell("Clay", "Actual") - q("1,900") - cell("Clay", "Flexed budget")
    What percentage of actual cost is fixed? => cell("Total fixed", "Actual") / cell("Total production cost", "Actual") ; percent
    Which variable cost rose most in euros since last October? => argmax(column("Actual", "Clay") - column("Oct 2024", "Clay"))
    What did we first plan to pay the pieceworkers? => cell("Piece-rate labour", "Original budget")
    fixed cost breakdown, actual => items(column("Actual", "Supervision"))
    How much tile did we turn out a year ago? => cell("Square metres made", "Oct 2024")
