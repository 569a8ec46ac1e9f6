- owner: Calloway Furniture Inc.
  implied: ["Gross margin", "Operating earnings", "Earnings before taxes", "Net earnings"]
  table: |
    Income statement, $ in thousands

    |Q1 2025|Q2 2025|Q3 2025
    Net revenues|14,800|16,350|15,420
    Cost of products sold|9,320|10,140|9,870
    Gross margin|5,480|6,210|5,550
    Selling expenses|2,370|2,610|2,490
    Administrative expenses|1,640|1,590|1,710
    Restructuring|0|0|620
    Operating earnings|1,470|2,010|730
    Interest expense, net|210|195|230
    Earnings before taxes|1,260|1,815|500
    Income tax provision|315|455|120
    Net earnings|945|1,360|380
  labels: |
    Net revenues => Sales|Turnover|Net sales ; Written orders|Customer deposits|Royalty income
    Cost of products sold => COGS|Cost of sales|Manufacturing costs ; Product recalls|Design and research|Tariff refunds
    Gross margin => Gross profit|GP|Sales less COGS
    Selling expenses => Sales and marketing|Commercial costs|Showrooms and reps ; Warranty expenses|Amortization|Legal settlement
    Administrative expenses => G&A|Corporate overhead|Back office ; Engineering expenses|Impairment|Pension charge
    Restructuring => Reorganization costs|Severance and closures|Rationalization charges ; Acquisition costs|Storm damage|Gain on sale
    Operating earnings => EBIT|Income from operations|Trading profit
    Interest expense, net => Net finance costs|Borrowing charges|Cost of debt, net ; Other income, net|Currency loss|Equity investees
    Earnings before taxes => Pretax income|PBT|EBT
    Income tax provision => Tax charge|Taxation|Federal and state taxes ; Bad debt provision|Dividends|Minority share
    Net earnings => Profit after tax|Net income|Bottom line
  questions: |
    What are year-to-date sales through Q3? => sum(row("Net revenues")) ; thousand
    + and net income? => sum(row("Net earnings")) ; thousand
    What were sales in Q4 2025? => none
    What was EBT last quarter? => cell("Earnings before taxes", "Q3 2025") ; thousand
    Adjusted EBIT for Q3, before restructuring? => cell("Operating earnings", "Q3 2025") + cell("Restructuring", "Q3 2025") ; thousand
    + what margin is that? => (cell("Operating earnings", "Q3 2025") + cell("Restructuring", "Q3 2025")) / cell("Net revenues", "Q3 2025") ; percent
    What's adjusted EBITDA for Q3? => none
    What was gross profit in dollars for Q2? => cell("Gross margin", "Q2 2025") ; thousand
    Gross margin rate for the first quarter, in percent? => cell("Gross margin", "Q1 2025") / cell("Net revenues", "Q1 2025") ; percent
    How many points of gross margin did we lose from Q2 to Q3? => cell("Gross margin", "Q2 2025") / cell("Net revenues", "Q2 2025") - cell("Gross margin", "Q3 2025") / cell("Net revenues", "Q3 2025") ; percent
    How did Q2 revenue do against the same quarter of 2024? => none
    SG&A as a percent of Q2 sales? => (cell("Selling expenses", "Q2 2025") + cell("Administrative expenses", "Q2 2025")) / cell("Net revenues", "Q2 2025") ; percent
    Lumber adds 3% to Q3 COGS. What are operating earnings? => cell("Operating earnings", "Q3 2025") - cell("Cost of products sold", "Q3 2025") * q("3%") ; thousand
    If Q4 comes in 6% above Q3, what are its sales? => cell("Net revenues", "Q3 2025") * (1 + q("6%")) ; thousand
    + what if it's 2% below instead? => cell("Net revenues", "Q3 2025") * (1 - q("2%")) ; thousand
    At a 21% tax rate, what would Q2 net earnings be? => cell("Earnings before taxes", "Q2 2025") * (1 - q("21%")) ; thousand
    Had admin been 1,500 in Q3, what's EBIT? => cell("Operating earnings", "Q3 2025") + cell("Administrative expenses", "Q3 2025") - q("1,500") ; thousand
    With no interest to pay, what's Q1 pre-tax income? => cell("Earnings before taxes", "Q1 2025") + cell("Interest expense, net", "Q1 2025"), cell("Operating earnings", "Q1 2025") ; thousand
    Knock 200 off Q2 selling costs. What are they then? => cell("Selling expenses", "Q2 2025") - q("200") ; thousand
    What's diluted EPS for Q2? => none
    What's the year-to-date effective tax rate? => sum(row("Income tax provision")) / sum(row("Earnings before taxes")) ; percent
    Times interest earned in Q3? => cell("Operating earnings", "Q3 2025") / cell("Interest expense, net", "Q3 2025")
    Which quarter was most profitable after tax? => argmax(row("Net earnings"))
    + what was its net margin? => cell("Net earnings", "Q2 2025") / cell("Net revenues", "Q2 2025") ; percent
    How much was freight out in Q1? => none
    Sequential revenue growth in Q2? => (cell("Net revenues", "Q2 2025") - cell("Net revenues", "Q1 2025")) / cell("Net revenues", "Q1 2025") ; percent
    Sequential revenue growth in Q1? => none
    What's G&A averaging per quarter? => mean(row("Administrative expenses")) ; thousand
    Did we take any restructuring charge in Q2? => cell("Restructuring", "Q2 2025") > 0
    How far did the bottom line fall from Q2 to Q3? => cell("Net earnings", "Q2 2025") - cell("Net earnings", "Q3 2025") ; thousand
    Annualize Q3 revenue for me, please. => cell("Net revenues", "Q3 2025") * 4 ; thousand
    Are we ahead of plan on operating earnings? => none
    How many quarters had EBIT over 1,000? => count(row("Operating earnings") > q("1,000"))
    First-half operating income came to what? => cell("Operating earnings", "Q1 2025") + cell("Operating earnings", "Q2 2025"), sum(where(row("Operating earnings"), q("First-half"))) ; thousand
    What was cost of goods in the first quarter? => cell("Cost of products sold", "Q1 2025") ; thousand
    Were Q3 sales still better than Q1? => cell("Net revenues", "Q3 2025") > cell("Net revenues", "Q1 2025")
- owner: Lindqvist Marin AB
  table: |
    Net debt and liquidity, SEK m

    |2021|2022|2023|2024
    Debt
    Bonds|800|800|1,200|1,200
    Bank term loans|450|610|380|290
    Commercial paper|150|320|90|210
    Lease liabilities|120|135|160|150
    Total debt|1,520|1,865|1,830|1,850
    Liquidity
    Cash|340|215|410|495
    Undrawn credit facilities|600|430|750|700
    Total liquidity|940|645|1,160|1,195

    LTM EBITDA|520|470|585|640
    Interest costs|38|57|104|112
    Book equity|1,710|1,790|1,950|2,180
  labels: |
    Bonds => Notes issued|Senior notes|MTNs|Debentures ; Shareholder loans|Pension debt|Overdraft
    Bank term loans => Bank borrowings|Amortising facilities|Loans from credit institutions ; Bank guarantees|Convertibles|Vendor notes
    Commercial paper => CP|Short-term certificates|Money market notes ; Factoring|Hybrid capital|Export credits
    Lease liabilities => IFRS 16 debt|Leasing obligations|Capitalised rentals ; Derivative liabilities|Earn-outs|Customer advances
    Total debt => Gross borrowings|All interest-bearing liabilities|Total indebtedness
    Cash => Bank balances|Liquid funds|Cash and equivalents ; Receivables|Pledged securities|Inventory
    Undrawn credit facilities => Unused RCF|Available bank lines|Committed headroom ; Guarantee facilities|Short-term investments|Tax credits
    Total liquidity => Total available funds|Cash plus headroom, total|All liquid resources
    LTM EBITDA => TTM EBITDA ; LTM revenue
    Interest costs => Finance charges|Cost of borrowing|Interest expense ; Interest income|Dividends|Tax paid
    Book equity => Shareholders' funds|Net assets|Net worth ; Order book|Market cap|Goodwill
  questions: |
    What's gross debt at the latest year end? => cell("Total debt", "2024") ; million
    + and after netting off cash? => cell("Total debt", "2024") - cell("Cash", "2024") ; million
    + so what's net leverage? => (cell("Total debt", "2024") - cell("Cash", "2024")) / cell("LTM EBITDA", "2024")
    What's our credit rating at the moment? => none
    How much CP was outstanding in 2022? => cell("Commercial paper", "2022") ; million
    How much RCF headroom did we have in 2023? => cell("Undrawn credit facilities", "2023") ; million
    What's the pension deficit for 2023? => none
    What portion of 2024 debt is bonds? => cell("Bonds", "2024") / cell("Total debt", "2024") ; percent
    What portion of 2024 debt is fixed rate? => none
    What was the ICR on EBITDA in 2021? => cell("LTM EBITDA", "2021") / cell("Interest costs", "2021")
    + when was it weakest? => argmin(row("LTM EBITDA") / row("Interest costs"))
    Debt to total capital in 2023, as a percentage? => cell("Total debt", "2023") / (cell("Total debt", "2023") + cell("Book equity", "2023")) ; percent
    Debt to total assets in 2023? => none
    If rates rise 1%, what's the extra cost on 2024 total debt? => cell("Total debt", "2024") * q("1%") ; million
    Should EBITDA drop to 450, what's 2024 gross leverage? => cell("Total debt", "2024") / q("450")
    Repay the commercial paper from cash: what cash is left? => cell("Cash", "2024") - cell("Commercial paper", "2024") ; million
    What's 2024 debt if we exclude leases? => cell("Total debt", "2024") - cell("Lease liabilities", "2024") ; million
    A 500 bond tap takes total debt to what? => cell("Total debt", "2024") + q("500") ; million
    If banks pulled half the undrawn lines, what's 2024 liquidity? => cell("Total liquidity", "2024") - cell("Undrawn credit facilities", "2024") / 2 ; million
    Was gross leverage above 3.5x in 2022? => cell("Total debt", "2022") / cell("LTM EBITDA", "2022") > q("3.5x")
    Average cost of debt in 2024 on the closing balance? => cell("Interest costs", "2024") / cell("Total debt", "2024") ; percent
    + how many points more than 2021? => cell("Interest costs", "2024") / cell("Total debt", "2024") - cell("Interest costs", "2021") / cell("Total debt", "2021") ; percent
    What was net debt in 2020? => none
    Which type of debt increased most in 2024? => argmax(column("2024", "Bonds") - column("2023", "Bonds"))
    What was the second largest borrowing in 2022? => arglarge(column("2022", "Bonds"), q("second"))
    EBITDA compound growth for 2021-2024? => cagr(cell("LTM EBITDA", "2021"), cell("LTM EBITDA", "2024")) ; percent
    What's FFO to debt for 2024? => none
    Which year was liquidity thinnest? => argmin(row("Total liquidity"))
    How much bank debt have we paid down since 2022? => cell("Bank term loans", "2022") - cell("Bank term loans", "2024") ; million
    Average year-end cash over the four years? => mean(row("Cash")) ; million
    Average interest cost over the past six years? => none
    Does cash alone cover the commercial paper in 2022? => cell("Cash", "2022") >= cell("Commercial paper", "2022")
    Net debt to equity at the end of 2022? => (cell("Total debt", "2022") - cell("Cash", "2022")) / cell("Book equity", "2022")
    Capital market funding, bonds plus paper, in 2023? => cell("Bonds", "2023") + cell("Commercial paper", "2023") ; million
    How many years was debt larger than equity? => count(row("Total debt") > row("Book equity"))
    By what percent did finance charges jump in 2023? => (cell("Interest costs", "2023") - cell("Interest costs", "2022")) / cell("Interest costs", "2022") ; percent
- owner: Brightloom Creative Agency
  implied: ["Net revenue", "Total overhead", "EBITDA"]
  table: |
    |2022|2023|2024|2025 Plan
    Gross billings|$7,900,000|$9,400,000|$8,850,000|$10,000,000
    Pass-through costs|$3,100,000|$3,900,000|$3,250,000|$3,700,000
    Net revenue|$4,800,000|$5,500,000|$5,600,000|$6,300,000
    Overhead
    Salaries|$2,750,000|$3,240,000|$3,470,000|$3,650,000
    Freelancers|$480,000|$610,000|$390,000|$450,000
    Studio rent|$330,000|$345,000|$360,000|$300,000
    Software|$140,000|$185,000|$230,000|$260,000
    New business|$100,000|$120,000|$210,000|$190,000
    Total overhead|$3,800,000|$4,500,000|$4,660,000|$4,850,000
    EBITDA|$1,000,000|$1,000,000|$940,000|$1,450,000
    Billable staff|27|31|32|33
  labels: |
    Gross billings => Invoiced to clients|Turnover|Gross sales ; Pipeline|Unbilled work|Cash collected
    Pass-through costs => Rebillable expenses|Third-party media and production|Client recharges ; Write-offs|Client discounts|Referral fees
    Net revenue => Agency gross income|Fee income|AGI
    Salaries => Staff pay|Payroll|Employee wages ; Insurance|Travel|Awards entries
    Freelancers => Contractors|Independent talent|1099 workers ; Recruiters|Legal|Equipment
    Studio rent => Office lease|Premises|Workspace cost ; Studio supplies|Utilities|Training
    New business => Pitching|Business development|Prospecting costs ; Business insurance|Accounting|Staff perks
    Total overhead => Total opex|All running costs|Total operating expenses
    EBITDA => Operating profit before D&A|Cash earnings|Earnings before interest, tax and depreciation
    Billable staff => Fee earners|Chargeable heads|Client-facing FTEs ; Admin staff|Clients|Interns
  questions: |
    What fee income did we keep after pass-throughs in 2024? => cell("Net revenue", "2024")
    + what are we planning for 2025? => cell("Net revenue", "2025 Plan")
    + what growth does that need? => (cell("Net revenue", "2025 Plan") - cell("Net revenue", "2024")) / cell("Net revenue", "2024") ; percent
    What was the 2024 plan for net revenue? => none
    EBITDA margin on net revenue in 2023? => cell("EBITDA", "2023") / cell("Net revenue", "2023") ; percent
    How many margin points on net revenue does the plan add over 2024? => cell("EBITDA", "2025 Plan") / cell("Net revenue", "2025 Plan") - cell("EBITDA", "2024") / cell("Net revenue", "2024") ; percent
    What did contractors cost in 2023? => cell("Freelancers", "2023")
    What did bonuses cost in 2023? => none
    Salaries and freelancers over net revenue for 2024, in percent? => (cell("Salaries", "2024") + cell("Freelancers", "2024")) / cell("Net revenue", "2024") ; percent
    Net revenue per billable head in 2022? => cell("Net revenue", "2022") / cell("Billable staff", "2022")
    + and in the plan? => cell("Net revenue", "2025 Plan") / cell("Billable staff", "2025 Plan")
    Net revenue per billable hour in 2024? => none
    Lose a $650,000 retainer and what's planned EBITDA? => cell("EBITDA", "2025 Plan") - q("$650,000")
    Go fully remote with no rent: what's 2024 EBITDA? => cell("EBITDA", "2024") + cell("Studio rent", "2024")
    If net revenue misses plan by 8%, what would it be? => cell("Net revenue", "2025 Plan") * (1 - q("8%"))
    A bonus pool of 12% of 2024 EBITDA is how much? => cell("EBITDA", "2024") * q("12%")
    What's planned overhead if salaries run 3% hotter? => cell("Total overhead", "2025 Plan") + cell("Salaries", "2025 Plan") * q("3%")
    What would a buyer pay at 7x 2024 EBITDA? => cell("EBITDA", "2024") * q("7x")
    What share of 2024 billings came from our biggest client? => none
    Which overhead grew fastest from 2022 to 2024? => argmax(growth(column("2022", "Software"), column("2024", "Software")))
    Which overheads are planned to fall from 2024? => labels(column("2025 Plan", "Software") < column("2024", "Software"))
    What's the net revenue CAGR over 2022 to 2024? => cagr(cell("Net revenue", "2022"), cell("Net revenue", "2024")) ; percent
    What's the billings CAGR over 2020 to 2024? => none
    How much did we invoice clients in total in 2023? => cell("Gross billings", "2023")
    What percent of 2023 billings just passed through? => cell("Pass-through costs", "2023") / cell("Gross billings", "2023") ; percent
    Was EBITDA the same in 2022 and 2023? => cell("EBITDA", "2022") == cell("EBITDA", "2023")
    What was 2024 net income? => none
    Average EBITDA for 2022, 2023 and 2024? => average(cell("EBITDA", "2022"), cell("EBITDA", "2023"), cell("EBITDA", "2024"))
    How much more did we spend on pitching in 2024 than 2023? => cell("New business", "2024") - cell("New business", "2023")
    What's the second biggest overhead in 2024? => arglarge(column("2024", "Software"), q("second"))
    + and the smallest? => argmin(column("2024", "Software"))
    Software and hardware spend for 2024? => none
    How many hires does the plan add on 2024? => cell("Billable staff", "2025 Plan") - cell("Billable staff", "2024")
    Did billings drop in 2024? => cell("Gross billings", "2024") < cell("Gross billings", "2023")
    What's the monthly overhead in the plan? => cell("Total overhead", "2025 Plan") / 12
    What was payroll back in 2022? => cell("Salaries", "2022")
- owner: Tanjong Semiconductor Pte Ltd
  implied: ["Total"]
  table: |
    Revenue by end market and geography (US$ million)

    |FY21|FY22|FY23|FY24|FY25
    By end market
    Automotive|112|148|196|205|188
    Industrial|164|201|187|142|151
    Consumer|238|221|149|156|163
    Data centre|36|60|78|137|248
    Total revenue|550|630|610|640|750
    Memo
    Of which China|231|252|220|205|195
    Gross profit|253|302|268|288|368
    R&D expense|77|85|94|102|116
  labels: |
    Automotive => Vehicles|Auto|Car electronics ; Aerospace|Medical|Telecom
    Industrial => Factory and automation|Industry|Manufacturing equipment ; Defence|Smart cards|Licensing
    Consumer => Personal electronics|Home devices|CE ; Satellites|Healthcare|Foundry services
    Data centre => Servers|Cloud infrastructure|Datacenter|Hyperscale ; Base stations|Solar|Data services
    Total revenue => Total sales|All end markets|Total turnover
    Of which China => PRC sales|Chinese customers|Mainland China share ; Of which Japan|Europe|Americas
    Gross profit => Gross margin|GP|Revenue less COGS
    R&D expense => Research and development|Engineering spend|Chip design costs ; SG&A expense|Capex|Inventory
  questions: |
    How big was data centre in the latest year? => cell("Data centre", "FY25") ; million
    + how fast did it grow? => (cell("Data centre", "FY25") - cell("Data centre", "FY24")) / cell("Data centre", "FY24") ; percent
    How big was medical in FY25? => none
    What's our China exposure as a share of FY25 sales? => cell("Of which China", "FY25") / cell("Total revenue", "FY25") ; percent
    + how many points lower than FY21? => cell("Of which China", "FY21") / cell("Total revenue", "FY21") - cell("Of which China", "FY25") / cell("Total revenue", "FY25") ; percent
    What did we sell in Europe in FY24? => none
    Sales outside China for FY23? => cell("Total revenue", "FY23") - cell("Of which China", "FY23") ; million
    What's the four-year CAGR for data centre to FY25? => cagr(cell("Data centre", "FY21"), cell("Data centre", "FY25")) ; percent
    + and for consumer? => cagr(cell("Consumer", "FY21"), cell("Consumer", "FY25")) ; percent
    What's the auto CAGR from FY18 to FY25? => none
    When did auto revenue peak? => argmax(row("Automotive"))
    What was company GM% in FY23? => cell("Gross profit", "FY23") / cell("Total revenue", "FY23") ; percent
    What was the automotive gross margin in FY23? => none
    Export controls remove 40% of China. What's FY25 revenue? => cell("Total revenue", "FY25") - cell("Of which China", "FY25") * q("40%") ; million
    If data centre grows 60% again, what does it reach? => cell("Data centre", "FY25") * (1 + q("60%")) ; million
    What would FY25 gross profit be at our 52% target? => cell("Total revenue", "FY25") * q("52%") ; million
    Had industrial stayed at its FY22 level, what's FY25 total revenue? => cell("Total revenue", "FY25") - cell("Industrial", "FY25") + cell("Industrial", "FY22") ; million
    Add 25 to FY25 R&D. What percent of sales is it? => (cell("R&D expense", "FY25") + q("25")) / cell("Total revenue", "FY25") ; percent
    Exit consumer entirely and what's left of FY24 sales? => cell("Total revenue", "FY24") - cell("Consumer", "FY24") ; million
    R&D intensity for FY22, as a percentage? => cell("R&D expense", "FY22") / cell("Total revenue", "FY22") ; percent
    What was operating income in FY25? => none
    Is data centre now bigger than automotive? => cell("Data centre", "FY25") > cell("Automotive", "FY25")
    Auto and industrial combined in FY24? => cell("Automotive", "FY24") + cell("Industrial", "FY24") ; million
    + what share of the total is that? => (cell("Automotive", "FY24") + cell("Industrial", "FY24")) / cell("Total revenue", "FY24") ; percent
    Which year had the highest gross margin? => argmax(row("Gross profit") / row("Total revenue"))
    How many years has China revenue declined? => count(steps(row("Of which China")) < 0)
    What's revenue per wafer in FY25? => none
    What's average industrial revenue from FY23 to FY25? => mean(where(row("Industrial"), between(q("FY23"), q("FY25")))) ; million
    How far did consumer fall from FY21 to FY23? => cell("Consumer", "FY21") - cell("Consumer", "FY23") ; million
    What was cost of revenue in FY24? => cell("Total revenue", "FY24") - cell("Gross profit", "FY24") ; million
    Total sales growth in FY21? => none
    Our second best year for the top line? => arglarge(row("Total revenue"), q("second"))
    Cumulative research spend across the five years? => sum(row("R&D expense")) ; million
    Which end market was largest in FY21? => argmax(column("FY21", "Consumer"))
    Which end market gained the most dollars in FY23? => argmax(column("FY23", "Consumer") - column("FY22", "Consumer"))
    Did group sales slip in FY23? => cell("Total revenue", "FY23") < cell("Total revenue", "FY22")
- owner: Willowmere Care Homes Ltd
  implied: ["Total fees", "Total home costs", "EBITDAR", "EBITDA"]
  table: |
    Quarterly management accounts 2025 (£)

    |Q1|Q2|Q3|Q4
    Fees
    Private fees|1,420,000|1,530,000|1,585,000|1,610,000
    Local authority fees|980,000|1,040,000|1,025,000|990,000
    Total fees|2,400,000|2,570,000|2,610,000|2,600,000
    Home costs
    Care wages|1,210,000|1,330,000|1,345,000|1,360,000
    Agency cover|168,000|121,000|142,000|96,000
    Food|104,000|109,000|113,000|118,000
    Heat and light|138,000|80,000|60,000|126,000
    Total home costs|1,620,000|1,640,000|1,660,000|1,700,000
    EBITDAR|780,000|930,000|950,000|900,000
    Rent|390,000|390,000|405,000|405,000
    EBITDA|390,000|540,000|545,000|495,000

    Occupied beds|171|176|179|177
    Registered beds|196|196|196|204
  labels: |
    Private fees => Self-funders|Private-pay residents|Self-pay income ; NHS nursing contribution|Day centre|Hairdressing
    Local authority fees => Council-funded|Social services income|LA placements ; Health board fees|Donations|Guest meals
    Total fees => Total revenue|All fee income|Total turnover
    Care wages => Carers' pay|Nursing and care payroll|Own care staff ; Kitchen wages|Training|Medical supplies
    Agency cover => Temps|Bought-in shifts|Temporary staffing ; Insurance cover|Laundry|Activities
    Food => Catering supplies|Provisions|Residents' meals ; Cleaning|Repairs|Continence products
    Heat and light => Energy|Gas and electricity|Utilities ; Council tax|Gardening|Clinical waste
    EBITDAR => Profit before rent|Pre-rent earnings|Home-level surplus before lease
    Rent => Lease payments|Landlord charge|Property rental ; Interest|Management fee|Depreciation
    EBITDA => Profit after rent|Post-rent earnings|Operating surplus before D&A
    Occupied beds => Residents|Places filled|Beds in use ; Waiting list|Admissions|Beds under construction
    Registered beds => Licensed capacity|Places available|Approved bed count ; Registered nurses|Enquiries|Discharges
  questions: |
    What's rent cover in the latest quarter? => cell("EBITDAR", "Q4") / cell("Rent", "Q4")
    + and for the full year? => sum(row("EBITDAR")) / sum(row("Rent"))
    What was occupancy in Q3? => cell("Occupied beds", "Q3") / cell("Registered beds", "Q3") ; percent
    + how many points did it move in Q4? => cell("Occupied beds", "Q4") / cell("Registered beds", "Q4") - cell("Occupied beds", "Q3") / cell("Registered beds", "Q3") ; percent
    How many new admissions were there in Q3? => none
    What did the councils pay us in Q2? => cell("Local authority fees", "Q2")
    What did the NHS pay us in Q2? => none
    Self-funder share of fees in Q4? => cell("Private fees", "Q4") / cell("Total fees", "Q4") ; percent
    Fees per occupied bed in the first quarter? => cell("Total fees", "Q1") / cell("Occupied beds", "Q1")
    What did temps cost over the whole year? => sum(row("Agency cover"))
    Agency cost per shift in Q1? => none
    Living wage adds 6.7% to care wages. Q4 EBITDA then? => cell("EBITDA", "Q4") - cell("Care wages", "Q4") * q("6.7%")
    Eliminate agency altogether and what's Q1 EBITDAR? => cell("EBITDAR", "Q1") + cell("Agency cover", "Q1")
    If councils uplift 3%, how much more would Q4 bring? => cell("Local authority fees", "Q4") * q("3%")
    At 92% occupancy, how many beds would Q4 have filled? => cell("Registered beds", "Q4") * q("92%")
    With rent of £450,000, what's Q4 rent cover? => cell("EBITDAR", "Q4") / q("£450,000")
    What would Q4 private fees be after an 8% increase? => cell("Private fees", "Q4") * (1 + q("8%"))
    + and after 5%? => cell("Private fees", "Q4") * (1 + q("5%"))
    What was EBITDA in Q4 2024? => none
    Staffing including agency as a percent of Q2 fees? => (cell("Care wages", "Q2") + cell("Agency cover", "Q2")) / cell("Total fees", "Q2") ; percent
    Which quarter had the highest energy bill? => argmax(row("Heat and light"))
    Which home cost rose most between Q3 and Q4? => argmax(column("Q4", "Food") - column("Q3", "Food"))
    Food and laundry together for Q3? => none
    How many beds stood empty in Q4? => cell("Registered beds", "Q4") - cell("Occupied beds", "Q4")
    What's annual turnover for 2025? => sum(row("Total fees"))
    + and the EBITDA margin on it? => sum(row("EBITDA")) / sum(row("Total fees")) ; percent
    What's profit before tax for the year? => none
    Was the second half better than the first for EBITDA? => cell("EBITDA", "Q3") + cell("EBITDA", "Q4") > cell("EBITDA", "Q1") + cell("EBITDA", "Q2")
    Average number of residents across the quarters? => mean(row("Occupied beds"))
    How many quarters was agency above £120,000? => count(row("Agency cover") > q("£120,000"))
    Catering cost per resident in Q2? => cell("Food", "Q2") / cell("Occupied beds", "Q2")
    Were Q3 fees ahead of budget? => none
    By what percent did agency fall from Q1 to Q4? => (cell("Agency cover", "Q1") - cell("Agency cover", "Q4")) / cell("Agency cover", "Q1") ; percent
    Which quarter was second best for EBITDA? => arglarge(row("EBITDA"), q("second"))
    What did the landlord get in the third quarter? => cell("Rent", "Q3")
    What were earnings before rent in Q2? => cell("EBITDAR", "Q2")
- owner: Gulf Horizon Trading LLC
  implied: ["Total assets", "Total liabilities"]
  table: |
    Summary balance sheet (AED '000)

    Item|31 Dec 2024|31 Dec 2023|Change
    Assets
    Bank balances|18,400|12,900|5,500
    Trade receivables|64,200|58,700|5,500
    Due from related parties|9,100|14,300|-5,200
    Inventory|47,800|39,600|8,200
    Warehouses and vehicles|30,500|32,500|-2,000
    Total assets|170,000|158,000|12,000
    Liabilities
    Trade payables|41,300|36,800|4,500
    Trust receipts|28,600|31,200|-2,600
    Customer advances|6,900|3,400|3,500
    End of service benefits|5,200|4,600|600
    Total liabilities|82,000|76,000|6,000
    Owners' equity|88,000|82,000|6,000
  labels: |
    Change => Movement|Increase/(decrease)|Difference
    Bank balances => Cash|Liquid funds|Cash and equivalents ; Bank guarantees|Prepayments|Investments
    Trade receivables => Debtors|A/R|Customer dues ; VAT receivable|Staff loans|Supplier advances
    Due from related parties => Intercompany receivables|Owed by affiliates|Group company debtors ; Due from insurers|Margin deposits|Accrued rebates
    Inventory => Stock|Goods for resale|Merchandise ; Goodwill|Refundable deposits|Trademarks
    Warehouses and vehicles => Fixed assets|PP&E|Depots and fleet ; Investment property|Software|Associates
    Total assets => All assets|Balance sheet total|Assets, total
    Trade payables => Creditors|A/P|Supplier dues ; VAT payable|Accruals|Due to shareholders
    Trust receipts => Import finance|TR loans|Short-term trade loans ; Term loan|Overdraft|Lease liabilities
    Customer advances => Deposits from clients|Prepaid orders|Contract liabilities ; Customer claims|Dividends payable|Tax provision
    End of service benefits => Staff gratuity|EOSB|Leaving indemnity provision ; Warranty provision|Unpaid wages|Deferred rent
    Total liabilities => All obligations|Total owed|Liabilities, total
    Owners' equity => Net worth|Partners' funds|Capital and reserves
  questions: |
    How much cash do we hold at the latest date? => cell("Bank balances", "31 Dec 2024") ; thousand
    + and twelve months before? => cell("Bank balances", "31 Dec 2023") ; thousand
    How much of the 2024 cash is restricted? => none
    What do sister companies owe us now? => cell("Due from related parties", "31 Dec 2024") ; thousand
    What do we owe related parties now? => none
    Which asset went up the most over the year? => argmax(column("Change", "Inventory"))
    + and which dropped the most? => argmin(column("Change", "Inventory"))
    Which liability grew fastest in percent? => argmax(growth(column("31 Dec 2023", "Trade payables"), column("31 Dec 2024", "Trade payables")))
    What's leverage as liabilities over equity for 2024? => cell("Total liabilities", "31 Dec 2024") / cell("Owners' equity", "31 Dec 2024")
    + did it improve from 2023? => cell("Total liabilities", "31 Dec 2024") / cell("Owners' equity", "31 Dec 2024") < cell("Total liabilities", "31 Dec 2023") / cell("Owners' equity", "31 Dec 2023")
    What's inventory turnover for 2024? => none
    Debtors plus stock less trade creditors at end 2024? => cell("Trade receivables", "31 Dec 2024") + cell("Inventory", "31 Dec 2024") - cell("Trade payables", "31 Dec 2024") ; thousand
    Auditors want a 5% provision on receivables. How much is that? => cell("Trade receivables", "31 Dec 2024") * q("5%") ; thousand
    If related parties settle in full, what's our bank balance? => cell("Bank balances", "31 Dec 2024") + cell("Due from related parties", "31 Dec 2024") ; thousand
    Write off 3,000 of old stock; what's equity? => cell("Owners' equity", "31 Dec 2024") - q("3,000") ; thousand
    What would total assets be with inventory 20% leaner? => cell("Total assets", "31 Dec 2024") - cell("Inventory", "31 Dec 2024") * q("20%") ; thousand
    If trust receipts reach 35,000, what are total liabilities? => cell("Total liabilities", "31 Dec 2024") - cell("Trust receipts", "31 Dec 2024") + q("35,000") ; thousand
    Supplier balances up another 10% would be what? => cell("Trade payables", "31 Dec 2024") * (1 + q("10%")) ; thousand
    What were receivables at the end of 2022? => none
    What's the gratuity provision for staff at 2024? => cell("End of service benefits", "31 Dec 2024") ; thousand
    Receivables as a share of total assets in 2024? => cell("Trade receivables", "31 Dec 2024") / cell("Total assets", "31 Dec 2024") ; percent
    + and the change in that share, in points? => cell("Trade receivables", "31 Dec 2024") / cell("Total assets", "31 Dec 2024") - cell("Trade receivables", "31 Dec 2023") / cell("Total assets", "31 Dec 2023") ; percent
    What was ROE for 2024? => none
    By how much did net worth increase? => cell("Owners' equity", "Change"), cell("Owners' equity", "31 Dec 2024") - cell("Owners' equity", "31 Dec 2023") ; thousand
    What's the percentage growth of the balance sheet total? => cell("Total assets", "Change") / cell("Total assets", "31 Dec 2023"), (cell("Total assets", "31 Dec 2024") - cell("Total assets", "31 Dec 2023")) / cell("Total assets", "31 Dec 2023") ; percent
    How many asset lines went down? => count(column("Change", "Inventory") < 0)
    Do receivables cover payables and trust receipts in 2024? => cell("Trade receivables", "31 Dec 2024") >= cell("Trade payables", "31 Dec 2024") + cell("Trust receipts", "31 Dec 2024")
    Trust receipts and term loans together at 2024? => none
    What's our second largest asset now? => arglarge(column("31 Dec 2024", "Inventory"), q("second"))
    Average stock over the two dates? => average(cell("Inventory", "31 Dec 2024"), cell("Inventory", "31 Dec 2023")) ; thousand
    What's the three-year CAGR in equity? => none
    How much had clients prepaid at the end of 2023? => cell("Customer advances", "31 Dec 2023") ; thousand
    What's the equity multiplier for 2024? => cell("Total assets", "31 Dec 2024") / cell("Owners' equity", "31 Dec 2024")
    List what we owe at the end of 2024. => items(column("31 Dec 2024", "Trade payables")) ; thousand
    What's the book value of fixed assets today? => cell("Warehouses and vehicles", "31 Dec 2024") ; thousand
    Did any liability come down this year? => any(column("Change", "Trade payables") < 0)
- owner: Parcelwing Marketplace
  table: |
    Marketplace metrics

    Year|GMV|Net revenue|Variable costs|Fixed costs|Active buyers|Active sellers|Orders
    2021|38,000,000|4,180,000|2,300,000|5,100,000|210,000|3,400|760,000
    2022|61,000,000|7,320,000|3,700,000|7,800,000|325,000|5,900|1,170,000
    2023|79,000,000|10,270,000|4,500,000|7,400,000|380,000|7,200|1,440,000
    2024|96,000,000|13,440,000|5,300,000|7,650,000|415,000|6,850|1,690,000
  labels: |
    GMV => Gross merchandise value|Goods sold through platform|Transaction value|GTV ; Funding raised|Refunds|Valuation
    Net revenue => Commission income|Platform fees earned|Turnover ; Net cash|Seller loans|Sales tax collected
    Variable costs => Volume-linked expenses|Direct costs|Per-order spend ; Capex|Interest|Deferred income
    Fixed costs => Overheads|Standing expenses|Fixed opex ; Fixed assets|Taxes|Chargebacks
    Active buyers => Shoppers|Purchasing customers|Buying users ; App installs|Newsletter readers|Active listings
    Active sellers => Merchants|Live vendors|Trading shops ; Couriers|Employees|Banned sellers
    Orders => Transactions|Purchases|Checkouts ; Searches|Disputes|Page views
  questions: |
    What's our take rate in the latest year? => cell("2024", "Net revenue") / cell("2024", "GMV") ; percent
    + how many points has it risen since 2021? => cell("2024", "Net revenue") / cell("2024", "GMV") - cell("2021", "Net revenue") / cell("2021", "GMV") ; percent
    What was gross merchandise value in 2022? => cell("2022", "GMV")
    How much of 2024 revenue was advertising? => none
    What's the average order value for 2023? => cell("2023", "GMV") / cell("2023", "Orders")
    How often does a buyer order per year in 2024? => cell("2024", "Orders") / cell("2024", "Active buyers")
    What was buyer retention in 2024? => none
    What was contribution in 2023, revenue less variable costs? => cell("2023", "Net revenue") - cell("2023", "Variable costs")
    + per order? => (cell("2023", "Net revenue") - cell("2023", "Variable costs")) / cell("2023", "Orders")
    What's operating profit for 2024 after all costs? => cell("2024", "Net revenue") - cell("2024", "Variable costs") - cell("2024", "Fixed costs")
    + and for 2022? => cell("2022", "Net revenue") - cell("2022", "Variable costs") - cell("2022", "Fixed costs")
    Did revenue cover all costs in 2023? => cell("2023", "Net revenue") >= cell("2023", "Variable costs") + cell("2023", "Fixed costs")
    What's marketing spend per buyer in 2023? => none
    At a 15% take rate, what would 2024 revenue be? => cell("2024", "GMV") * q("15%")
    If GMV expands 22% next year, what is it? => cell("2024", "GMV") * (1 + q("22%"))
    A 0.50 service fee on each 2024 order raises what? => cell("2024", "Orders") * q("0.50")
    Take 900,000 out of the 2024 fixed base. What's left? => cell("2024", "Fixed costs") - q("900,000")
    With 500,000 buyers, what would 2024 GMV per buyer be? => cell("2024", "GMV") / q("500,000")
    If 10% of sellers leave, how many do we keep? => cell("2024", "Active sellers") * (1 - q("10%"))
    What's the GMV CAGR from 2021 through 2024? => cagr(cell("2021", "GMV"), cell("2024", "GMV")) ; percent
    + and revenue? => cagr(cell("2021", "Net revenue"), cell("2024", "Net revenue")) ; percent
    Order CAGR from 2019 through 2024? => none
    How many merchants were trading in 2023? => cell("2023", "Active sellers")
    How many listings were live in 2023? => none
    GMV per merchant in the most recent year? => cell("2024", "GMV") / cell("2024", "Active sellers")
    Which year had the highest fixed cost base? => argmax(column("Fixed costs"))
    Did the seller count shrink in 2024? => cell("2024", "Active sellers") < cell("2023", "Active sellers")
    What was GMV in 2025? => none
    How many shoppers did we add in 2022? => cell("2022", "Active buyers") - cell("2021", "Active buyers")
    What's the contribution margin percentage for 2024? => (cell("2024", "Net revenue") - cell("2024", "Variable costs")) / cell("2024", "Net revenue") ; percent
    Average fixed costs since 2022? => mean(where(column("Fixed costs"), since(q("2022"))))
    Average revenue over 2020 to 2023? => none
    How many years had more than 1 million orders? => count(column("Orders") > q("1 million"))
    Buyers per seller in 2021? => cell("2021", "Active buyers") / cell("2021", "Active sellers")
    Lifetime orders across all the years shown? => sum(column("Orders"))
    Which year had the lowest variable cost per order? => argmin(column("Variable costs") / column("Orders"))
- owner: Stonebridge Dairy Co-operative
  implied: ["Variance", "Total sales", "Total costs", "Operating margin"]
  table: |
    Half-year review, NZ$ 000
    Variance is favourable when positive

    |Budget|Actual|Variance|Last year
    Sales
    Milk powder|42,000|45,300|3,300|38,900
    Butter|18,500|21,100|2,600|16,200
    Cheese|24,000|22,400|(1,600)|23,100
    Whey protein|7,500|6,200|(1,300)|6,800
    Total sales|92,000|95,000|3,000|85,000
    Costs
    Farmer milk payments|63,000|67,400|(4,400)|57,800
    Factory wages|8,200|8,050|150|7,700
    Energy|4,600|5,150|(550)|4,300
    Packaging|3,100|3,000|100|2,950
    Shipping|5,100|4,400|700|5,450
    Total costs|84,000|88,000|(4,000)|78,200
    Operating margin|8,000|7,000|(1,000)|6,800
  labels: |
    Budget => Plan|Target|Budgeted ; Forecast|Next half
    Actual => Result|Achieved|Outturn ; Contracted|Industry average
    Variance => Fav/(unfav)|Difference|Better/(worse)
    Last year => Prior year|PCP|Previous season ; Next year|Five-year mean
    Milk powder => Dried milk|WMP and SMP|Powders ; Fresh milk|Yoghurt|Ice cream
    Butter => Butter products|Salted and unsalted butter|Churned fats ; Cream|Lactose|Infant formula
    Cheese => Cheddar and mozzarella|Cheeses|Cheese products ; UHT|Farm supplies|Custard
    Whey protein => WPC|Whey concentrate|Whey products ; Casein|Plant protein|Stock feed
    Total sales => Total revenue|All products|Total turnover
    Farmer milk payments => Supplier payout|Raw milk purchases|Farmgate cost ; Farmer dividends|Tanker collection|Levies
    Factory wages => Plant labour|Production payroll|Processing staff ; Factory repairs|Directors' fees|Insurance
    Energy => Power and gas|Electricity and steam|Fuel and power ; Effluent|Lab testing|Cleaning chemicals
    Packaging => Bags and cartons|Packing materials|Wrap and boxes ; Cultures and salt|Marketing|Cool storage
    Shipping => Freight|Outbound logistics|Export transport ; Tariffs|Research|Interest
    Total costs => Total expenses|All outgoings|Total spend
    Operating margin => Trading surplus|Operating profit|EBIT
  questions: |
    Did we make our profit budget this half? => cell("Operating margin", "Actual") >= cell("Operating margin", "Budget")
    + what's the variance? => cell("Operating margin", "Variance") ; thousand
    What did we pay our farmers this half? => cell("Farmer milk payments", "Actual") ; thousand
    + how much more than a year ago? => cell("Farmer milk payments", "Actual") - cell("Farmer milk payments", "Last year") ; thousand
    What's the milk price per kilo of solids? => none
    Which product beat budget by the most dollars? => argmax(column("Variance", "Butter"))
    Which product grew fastest on last year? => argmax(growth(column("Last year", "Butter"), column("Actual", "Butter")))
    + by what percentage? => max(growth(column("Last year", "Butter"), column("Actual", "Butter"))) ; percent
    How did yoghurt do against budget? => none
    Which cost has the most adverse variance? => argmin(column("Variance", "Energy"))
    How many cost lines are favourable? => count(column("Variance", "Energy") > 0)
    What's the profit on cheese alone? => none
    If the payout were 2% higher, what's the operating margin in dollars? => cell("Operating margin", "Actual") - cell("Farmer milk payments", "Actual") * q("2%") ; thousand
    Powder prices fall 10%. What are total sales? => cell("Total sales", "Actual") - cell("Milk powder", "Actual") * q("10%") ; thousand
    Had cheese hit budget, what would sales have been? => cell("Total sales", "Actual") - cell("Cheese", "Actual") + cell("Cheese", "Budget") ; thousand
    Double this half's revenue to get a full-year figure. => cell("Total sales", "Actual") * 2 ; thousand
    A heat pump saves 800 on energy. What's the bill then? => cell("Energy", "Actual") - q("800") ; thousand
    If freight rates rebound 25%, what would shipping cost? => cell("Shipping", "Actual") * (1 + q("25%")) ; thousand
    What's the forecast for second-half sales? => none
    Operating margin as a percent of actual sales? => cell("Operating margin", "Actual") / cell("Total sales", "Actual") ; percent
    + how many points below last year's? => cell("Operating margin", "Last year") / cell("Total sales", "Last year") - cell("Operating margin", "Actual") / cell("Total sales", "Actual") ; percent
    What percent of revenue goes back to farmers? => cell("Farmer milk payments", "Actual") / cell("Total sales", "Actual") ; percent
    Butter and cream sales combined? => none
    What did costs other than milk come to? => cell("Total costs", "Actual") - cell("Farmer milk payments", "Actual") ; thousand
    By what percent is whey under its budget? => (cell("Whey protein", "Budget") - cell("Whey protein", "Actual")) / cell("Whey protein", "Budget") ; percent
    What was last year's variance on packaging? => none
    Which products are selling below last year? => labels(column("Actual", "Butter") < column("Last year", "Butter"))
    What was the planned plant payroll? => cell("Factory wages", "Budget") ; thousand
    Is butter now outselling cheese? => cell("Butter", "Actual") > cell("Cheese", "Actual")
    Average sales over the last three years? => none
    What's powder's share of the budgeted sales mix? => cell("Milk powder", "Budget") / cell("Total sales", "Budget") ; percent
    Are costs growing faster than sales against last year? => cell("Total costs", "Actual") / cell("Total costs", "Last year") > cell("Total sales", "Actual") / cell("Total sales", "Last year")
    Our second largest cost this half? => arglarge(column("Actual", "Energy"), q("second"))
    Packaging plus shipping last year? => cell("Packaging", "Last year") + cell("Shipping", "Last year") ; thousand
    How much over budget are total costs? => cell("Total costs", "Actual") - cell("Total costs", "Budget"), abs(cell("Total costs", "Variance")) ; thousand
    What was turnover in the prior-year half? => cell("Total sales", "Last year") ; thousand
- owner: Ambergate Asset Management
  table: |
    AUM and earnings (CHF million)
    |2019|2020|2021|2022|2023|2024
    Opening AUM|8,200|9,600|10,450|12,300|10,100|10,950
    Net flows|420|310|780|-560|-140|650
    Market movement|980|540|1,070|-1,640|990|1,200
    Closing AUM|9,600|10,450|12,300|10,100|10,950|12,800
    Management fees|62.3|68.1|77.4|73.9|67.4|74.8
    Performance fees|8.4|11.2|19.6|0.9|3.5|12.7
    Personnel expenses|34.0|37.5|46.2|38.8|39.1|44.3
    Other operating expenses|15.2|15.0|16.9|18.3|18.0|18.6
    Pre-tax profit|21.5|26.8|33.9|17.7|13.8|24.6
  labels: |
    Opening AUM => Assets at start|Managed funds b/f|Beginning FUM
    Net flows => Net new money|NNM|Subscriptions less redemptions ; Acquired assets|Net debt|Seed capital
    Market movement => Investment performance|Price gains and losses|Valuation change ; Fund distributions|Mandates sold|Custody transfers
    Closing AUM => Managed funds c/f|Ending FUM
    Management fees => Base fees|Recurring charges on assets|AMC income ; Custody fees|Interest income|Brokerage
    Performance fees => Incentive income|Carry|Outperformance charges ; Entry fees|Securities lending|Dividends received
    Personnel expenses => Staff costs|Compensation|Salaries and bonuses ; Retrocessions|Amortisation|Interest expenses
    Other operating expenses => Non-staff costs|General overheads|Sundry opex ; Other income|Taxes|Goodwill impairment
    Pre-tax profit => EBT|Earnings before taxes|PBT
  questions: |
    How much do we manage as of the latest year end? => cell("Closing AUM", "2024") ; million
    + is that above the 2021 high? => cell("Closing AUM", "2024") > cell("Closing AUM", "2021")
    What was net new money in 2022? => cell("Net flows", "2022") ; million
    What were gross redemptions in 2022? => none
    Organic growth in 2024, flows over opening AUM? => cell("Net flows", "2024") / cell("Opening AUM", "2024") ; percent
    How many years did we suffer outflows? => count(row("Net flows") < 0)
    Total fee revenue for 2021? => cell("Management fees", "2021") + cell("Performance fees", "2021") ; million
    + and for 2023? => cell("Management fees", "2023") + cell("Performance fees", "2023") ; million
    What were custody fees in 2023? => none
    What's the comp ratio on total fees in 2024? => cell("Personnel expenses", "2024") / (cell("Management fees", "2024") + cell("Performance fees", "2024")) ; percent
    Management fees as a percent of closing AUM in 2024? => cell("Management fees", "2024") / cell("Closing AUM", "2024") ; percent
    AUM per portfolio manager in 2024? => none
    Markets fall 15% from the 2024 close. What's AUM? => cell("Closing AUM", "2024") * (1 - q("15%")) ; million
    Without any performance fees, what's 2024 pre-tax profit? => cell("Pre-tax profit", "2024") - cell("Performance fees", "2024") ; million
    + and in 2021? => cell("Pre-tax profit", "2021") - cell("Performance fees", "2021") ; million
    If we win a 900 mandate, where does AUM go? => cell("Closing AUM", "2024") + q("900") ; million
    What would a 0.6% fee on the latest AUM bring in? => cell("Closing AUM", "2024") * q("0.6%") ; million
    Trim staff costs 7% and what's 2024 PBT? => cell("Pre-tax profit", "2024") + cell("Personnel expenses", "2024") * q("7%") ; million
    With flat markets in 2022, what would closing AUM have been? => cell("Closing AUM", "2022") - cell("Market movement", "2022"), cell("Opening AUM", "2022") + cell("Net flows", "2022") ; million
    What was profit after tax in 2024? => none
    Closing AUM CAGR from 2019 to 2024? => cagr(cell("Closing AUM", "2019"), cell("Closing AUM", "2024")) ; percent
    Management fee CAGR from 2016 to 2024? => none
    What do performance fees average over the six years? => mean(row("Performance fees")) ; million
    Which year had the second largest inflows? => arglarge(row("Net flows"), q("second"))
    Which year was worst for PBT? => argmin(row("Pre-tax profit"))
    + how far below the best year was it? => max(row("Pre-tax profit")) - min(row("Pre-tax profit")) ; million
    Cumulative net flows from 2022 to 2024? => sum(where(row("Net flows"), between(q("2022"), q("2024")))) ; million
    How much of 2024 AUM is in equities? => none
    Total cost base for 2020? => cell("Personnel expenses", "2020") + cell("Other operating expenses", "2020") ; million
    Do base fees alone cover all costs in 2023? => cell("Management fees", "2023") >= cell("Personnel expenses", "2023") + cell("Other operating expenses", "2023")
    By what percent did profit recover in 2024? => (cell("Pre-tax profit", "2024") - cell("Pre-tax profit", "2023")) / cell("Pre-tax profit", "2023") ; percent
    How much did pre-tax profit grow in 2019? => none
    What did markets add to assets in 2023? => cell("Market movement", "2023") ; million
    Pre-tax margin on total fees in 2022? => cell("Pre-tax profit", "2022") / (cell("Management fees", "2022") + cell("Performance fees", "2022")) ; percent
    What was average AUM in 2024, opening and closing? => average(cell("Opening AUM", "2024"), cell("Closing AUM", "2024")) ; million
    In which years did performance fees top 10? => labels(row("Performance fees") > q("10"))
- owner: Kowalczyk Okna Sp. z o.o.
  implied: ["Contribution margin", "Operating profit"]
  table: |
    Contribution statement, PLN
    |2022|2023|2024
    Windows sold|48,000|41,500|45,200
    Sales revenue|57,600,000|53,950,000|56,500,000
    Variable costs
    Profiles and glass|28,300,000|25,200,000|25,800,000
    Production labour|7,200,000|7,050,000|8,350,000
    Delivery|2,900,000|2,600,000|2,750,000
    Dealer commission|3,400,000|3,200,000|3,500,000
    Total variable costs|41,800,000|38,050,000|40,400,000
    Contribution margin|15,800,000|15,900,000|16,100,000
    Fixed costs|10,400,000|11,600,000|12,500,000
    Operating profit|5,400,000|4,300,000|3,600,000
  labels: |
    Windows sold => Units|Sales volume|Pieces shipped ; Doors sold|Quotes issued|Complaints
    Sales revenue => Turnover|Net sales|Income ; Order backlog|EU grants|Receivables
    Profiles and glass => Raw materials|PVC and glazing|Direct materials ; Energy|Packaging|Warranty
    Production labour => Factory wages|Shop-floor pay|Direct labor ; Production waste|Installation|Tooling
    Delivery => Transport|Freight out|Carriage ; Showrooms|Card fees|Certification
    Total variable costs => Total direct costs|All volume-related costs|Total marginal costs
    Contribution margin => Contribution|Sales less variable costs|Marginal profit
    Fixed costs => Overheads|Period expenses|Standing charges ; Fixed assets|Interest|Income tax
    Operating profit => EBIT|Trading result|Operating income
  questions: |
    What was our ASP in the latest year? => cell("Sales revenue", "2024") / cell("Windows sold", "2024")
    + and in 2023? => cell("Sales revenue", "2023") / cell("Windows sold", "2023")
    + what's the change between them? => answer(2) - answer(1)
    How many doors did we sell in 2024? => none
    What do we make in contribution per window in 2024? => cell("Contribution margin", "2024") / cell("Windows sold", "2024")
    How many windows to break even in 2024? => cell("Fixed costs", "2024") / (cell("Contribution margin", "2024") / cell("Windows sold", "2024"))
    What's the CM ratio for 2022, in percent? => cell("Contribution margin", "2022") / cell("Sales revenue", "2022") ; percent
    Degree of operating leverage in 2024, contribution over profit? => cell("Contribution margin", "2024") / cell("Operating profit", "2024")
    How much of 2024 fixed costs is depreciation? => none
    Material cost per unit in 2022? => cell("Profiles and glass", "2022") / cell("Windows sold", "2022")
    + and last year? => cell("Profiles and glass", "2024") / cell("Windows sold", "2024")
    What was the scrap rate in 2023? => none
    A 3% price increase, costs unchanged: what's 2024 operating profit? => cell("Operating profit", "2024") + cell("Sales revenue", "2024") * q("3%")
    If volume grows 10%, what's the 2024 contribution? => cell("Contribution margin", "2024") * (1 + q("10%"))
    What would revenue be on 50,000 windows at 2024 prices? => cell("Sales revenue", "2024") / cell("Windows sold", "2024") * q("50,000")
    With fixed costs back at the 2022 level, what's 2024 EBIT? => cell("Contribution margin", "2024") - cell("Fixed costs", "2022"), cell("Operating profit", "2024") + cell("Fixed costs", "2024") - cell("Fixed costs", "2022")
    A new line adds 1,400,000 of fixed costs. New total? => cell("Fixed costs", "2024") + q("1,400,000")
    If dealers got 5% of sales, what's 2024 commission? => cell("Sales revenue", "2024") * q("5%")
    What were warranty costs in 2024? => none
    Which variable cost rose fastest in 2024? => argmax(growth(column("2023", "Delivery"), column("2024", "Delivery")))
    How many points has the EBIT margin fallen since 2022? => cell("Operating profit", "2022") / cell("Sales revenue", "2022") - cell("Operating profit", "2024") / cell("Sales revenue", "2024") ; percent
    What's the compound growth in fixed costs, 2022 to 2024? => cagr(cell("Fixed costs", "2022"), cell("Fixed costs", "2024")) ; percent
    What's the compound growth in volume, 2019 to 2024? => none
    Has unit volume recovered to the 2022 level? => cell("Windows sold", "2024") >= cell("Windows sold", "2022")
    What did transport cost us in 2023? => cell("Delivery", "2023")
    All costs, fixed and variable, for 2023? => cell("Total variable costs", "2023") + cell("Fixed costs", "2023")
    Windows per production worker in 2024? => none
    Which year had the highest average price? => argmax(row("Sales revenue") / row("Windows sold"))
    Which year was second for turnover? => arglarge(row("Sales revenue"), q("second"))
    + what was the figure? => large(row("Sales revenue"), 2)
    What's average annual volume over the three years? => mean(row("Windows sold"))
    What was operating profit in 2021? => none
    Shop-floor wages as a percent of 2024 sales? => cell("Production labour", "2024") / cell("Sales revenue", "2024") ; percent
    By what percent did volume drop in 2023? => (cell("Windows sold", "2022") - cell("Windows sold", "2023")) / cell("Windows sold", "2022") ; percent
    How many variable costs are lower in 2024 than 2022? => count(column("2024", "Delivery") < column("2022", "Delivery"))
    What's break-even revenue for 2023? => cell("Fixed costs", "2023") / (cell("Contribution margin", "2023") / cell("Sales revenue", "2023"))
