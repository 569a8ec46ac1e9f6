- owner: Saraswati Polymers Ltd
  implied: ["Total income", "Total expenses", "Profit before tax", "Profit after tax"]
  table: |
    Statement of profit and loss
    Rs million
    Particulars|FY22|FY23|FY24
    Revenue from operations|4,820|5,610|6,050
    Other income|40|55|90
    Total income|4,860|5,665|6,140
    Expenses
    Cost of materials consumed|2,990|3,590|3,690
    Employee benefits expense|480|545|630
    Power and fuel|310|395|370
    Finance costs|95|130|115
    Depreciation|185|210|245
    Other expenses|360|395|450
    Total expenses|4,420|5,265|5,500
    Profit before tax|440|400|640
    Tax expense|112|103|162
    Profit after tax|328|297|478
  labels: |
    Revenue from operations => Sales|Turnover|Operating revenue ; Export incentives|Order book|Exceptional gain
    Other income => Non-operating income|Sundry receipts|Miscellaneous earnings ; Other comprehensive loss|Capital subsidy|Share premium
    Total income => Total revenue|All income|Total receipts
    Cost of materials consumed => Raw material usage|Inputs used|RM cost ; Freight outward|Job work charges|Excise duty
    Employee benefits expense => Staff costs|Salaries and wages|Payroll ; CSR expense|Directors' sitting fees|Royalty
    Power and fuel => Energy|Electricity and diesel|Utilities ; Repairs|Packing|Rent
    Finance costs => Interest|Borrowing charges|Interest and bank charges ; Finance income|Audit fees|Selling costs
    Depreciation => Depn|Wear and tear on assets|Fixed asset write-down for the year ; Insurance|Bad debts|Advertisement
    Total expenses => Total costs|All expenditure|Total outgo
    Profit before tax => PBT|Pre-tax earnings|EBT
    Tax expense => Income tax|Provision for taxation|Current and deferred tax ; Dividend|Transfer to reserve|Interest expense capitalised
    Profit after tax => PAT|Net earnings|Bottom line
  questions: |
    Kindly share the PAT for the latest year. => cell("Profit after tax", "FY24") ; million
    + how much is that up on FY23, in percent? => (cell("Profit after tax", "FY24") - cell("Profit after tax", "FY23")) / cell("Profit after tax", "FY23") ; percent
    What were staff costs in FY23? => cell("Employee benefits expense", "FY23") ; million
    What is FY24 EBITDA, adding back interest and depreciation to PBT? => cell("Profit before tax", "FY24") + cell("Finance costs", "FY24") + cell("Depreciation", "FY24") ; million
    + same working for FY22 => cell("Profit before tax", "FY22") + cell("Finance costs", "FY22") + cell("Depreciation", "FY22") ; million
    How much of FY24 revenue was from exports? => none
    RM cost as percent of operating revenue in FY23? => cell("Cost of materials consumed", "FY23") / cell("Revenue from operations", "FY23") ; percent
    What is the PBT margin on total income for FY24? => cell("Profit before tax", "FY24") / cell("Total income", "FY24") ; percent
    Which expense head grew the most in percentage terms in FY24? => argmax(growth(column("FY23", "Depreciation"), column("FY24", "Depreciation")))
    Which expense heads came down from FY23 to FY24? => labels(column("FY24", "Depreciation") < column("FY23", "Depreciation"))
    What was EPS for FY23? => none
    Two-year CAGR of net sales ending FY24? => cagr(cell("Revenue from operations", "FY22"), cell("Revenue from operations", "FY24")) ; percent
    PAT CAGR from FY20 till FY24? => none
    If resin prices push materials up 4%, what is FY24 PBT? => cell("Profit before tax", "FY24") - cell("Cost of materials consumed", "FY24") * q("4%") ; million
    What is FY24 PBT excluding other income? => cell("Profit before tax", "FY24") - cell("Other income", "FY24") ; million
    At a 30% rate, what would FY24 tax have been? => cell("Profit before tax", "FY24") * q("30%") ; million
    Increments are 9% this year; what does employee cost become? => cell("Employee benefits expense", "FY24") * (1 + q("9%")) ; million
    + and with 11% instead? => cell("Employee benefits expense", "FY24") * (1 + q("11%")) ; million
    Solar saves us 60 on power. Revised FY24 total expenses? => cell("Total expenses", "FY24") - q("60") ; million
    If we were debt free, what would FY23 PBT be? => cell("Profit before tax", "FY23") + cell("Finance costs", "FY23") ; million
    What ETR did we have in FY22? => cell("Tax expense", "FY22") / cell("Profit before tax", "FY22") ; percent
    What's the debt-equity ratio for FY24? => none
    Did PAT dip in FY23 against the previous year? => cell("Profit after tax", "FY23") < cell("Profit after tax", "FY22")
    Which year carried the heaviest interest burden? => argmax(row("Finance costs"))
    Three-year average of the energy bill? => mean(row("Power and fuel")) ; million
    Power and freight outward combined for FY24? => none
    After materials, which is the second biggest FY24 expense? => arglarge(column("FY24", "Depreciation"), q("second"))
    + its share of total expenses? => cell("Employee benefits expense", "FY24") / cell("Total expenses", "FY24") ; percent
    How much did total costs increase between FY22 and FY24? => cell("Total expenses", "FY24") - cell("Total expenses", "FY22") ; million
    What was the deferred tax charge in FY24? => none
    By how many points did PAT to total income improve in FY24? => cell("Profit after tax", "FY24") / cell("Total income", "FY24") - cell("Profit after tax", "FY23") / cell("Total income", "FY23") ; percent
    What non-operating income did we book in FY22? => cell("Other income", "FY22") ; million
    How many expense heads crossed 400 in FY24? => count(column("FY24", "Depreciation") > q("400"))
    What was revenue growth in FY22 over FY21? => none
    Total tax provided over these three years? => sum(row("Tax expense")) ; million
    What is our monthly operating revenue run rate on FY24? => cell("Revenue from operations", "FY24") / 12 ; million
    Has total income crossed 6,000 in FY24? => cell("Total income", "FY24") > q("6,000")
- owner: Ashcombe & Wray Joinery Ltd
  implied: ["Total current assets", "Net current assets", "Net assets", "Shareholders' funds"]
  table: |
    Balance sheet as at 31 March

    |2025|2024
    Tangible fixed assets|642,000|588,000
    Current assets
    Stocks|184,000|212,000
    Trade debtors|396,000|341,000
    Cash at bank|127,000|58,000
    Total current assets|707,000|611,000
    Creditors due within one year|(418,000)|(439,000)
    Net current assets|289,000|172,000
    Creditors due after one year|(210,000)|(265,000)
    Provisions|(46,000)|(35,000)
    Net assets|675,000|460,000
    Capital and reserves
    Share capital|50,000|50,000
    Profit and loss reserve|625,000|410,000
    Shareholders' funds|675,000|460,000
  labels: |
    Tangible fixed assets => Property, plant and equipment|PP&E|Workshop, machines and vans ; Intangible assets|Investments|Goodwill
    Stocks => Inventory|Timber and work in progress|Goods on hand ; Prepayments|VAT recoverable|Director's loan
    Trade debtors => Accounts receivable|Owed by customers|Sales ledger ; Trade investments|Tax refund due|Rent deposit
    Cash at bank => Bank balance|Liquid funds|Money in current account ; Accrued income|Listed shares|Loans to staff
    Total current assets => All short-term assets|Current assets total|Total circulating assets
    Creditors due within one year => Current liabilities|Short-term payables|Amounts owed under 12 months ; Contingent liabilities|Capital commitments|Deferred grants
    Net current assets => Working capital|Current assets less current liabilities|NWC
    Creditors due after one year => Long-term liabilities|Non-current payables|Amounts owed beyond 12 months ; Debtors due after one year|Pension deficit|Guarantees given
    Net assets => Assets less liabilities|Net asset value|NAV
    Profit and loss reserve => Retained earnings|Accumulated profits|P&L account ; Revaluation reserve|Share premium|Capital redemption
    Shareholders' funds => Total equity|Owners' capital and reserves|Stockholders' equity
  questions: |
    What are receivables at the latest year end? => cell("Trade debtors", "2025")
    + how much have they risen? => cell("Trade debtors", "2025") - cell("Trade debtors", "2024")
    The bank wants our 2025 current ratio. What is it? => cell("Total current assets", "2025") / abs(cell("Creditors due within one year", "2025"))
    Acid test for 2024, please. => (cell("Total current assets", "2024") - cell("Stocks", "2024")) / abs(cell("Creditors due within one year", "2024")), (cell("Trade debtors", "2024") + cell("Cash at bank", "2024")) / abs(cell("Creditors due within one year", "2024"))
    + and for 2025? => (cell("Total current assets", "2025") - cell("Stocks", "2025")) / abs(cell("Creditors due within one year", "2025")), (cell("Trade debtors", "2025") + cell("Cash at bank", "2025")) / abs(cell("Creditors due within one year", "2025"))
    What are our debtor days this year? => none
    How much working capital did we have in 2024? => cell("Net current assets", "2024"), cell("Total current assets", "2024") - abs(cell("Creditors due within one year", "2024"))
    What do total assets come to for 2025? => cell("Tangible fixed assets", "2025") + cell("Total current assets", "2025")
    What are the intangibles carried at in 2025? => none
    How much did retained earnings go up? => cell("Profit and loss reserve", "2025") - cell("Profit and loss reserve", "2024")
    What's the percentage reduction in inventory year on year? => (cell("Stocks", "2024") - cell("Stocks", "2025")) / cell("Stocks", "2024") ; percent
    Show me current liabilities for 2025. => cell("Creditors due within one year", "2025")
    What was in the bank at March 2023? => none
    If a £38,000 debt goes bad, what are 2025 net assets? => cell("Net assets", "2025") - q("£38,000")
    What's left in the bank after a £60,000 dividend? => cell("Cash at bank", "2025") - q("£60,000")
    + and after £90,000? => cell("Cash at bank", "2025") - q("£90,000")
    Revalue fixed assets up 15% and what do they stand at? => cell("Tangible fixed assets", "2025") * (1 + q("15%"))
    A factor would advance 80% of debtors. How much is that? => cell("Trade debtors", "2025") * q("80%")
    Were the stock worthless, what would 2025 current assets be? => cell("Total current assets", "2025") - cell("Stocks", "2025")
    If we collect half the debtors, what does cash become? => cell("Cash at bank", "2025") + cell("Trade debtors", "2025") / 2
    Long-term creditors as a percentage of equity in 2025? => abs(cell("Creditors due after one year", "2025")) / cell("Shareholders' funds", "2025") ; percent
    What ROCE did we make in 2025? => none
    Could cash alone clear the short-term creditors today? => cell("Cash at bank", "2025") >= abs(cell("Creditors due within one year", "2025"))
    Which current asset is the largest in 2025? => argmax(column("2025", "Stocks"))
    + and which grew most in pounds? => argmax(column("2025", "Stocks") - column("2024", "Stocks"))
    By what percent has our net worth grown? => (cell("Net assets", "2025") - cell("Net assets", "2024")) / cell("Net assets", "2024"), (cell("Shareholders' funds", "2025") - cell("Shareholders' funds", "2024")) / cell("Shareholders' funds", "2024") ; percent
    Three-year average of net assets? => none
    How much do we owe all creditors, short and long, in 2025? => abs(cell("Creditors due within one year", "2025")) + abs(cell("Creditors due after one year", "2025"))
    How much VAT do we owe at 2025? => none
    What percentage of 2025 current assets is cash? => cell("Cash at bank", "2025") / cell("Total current assets", "2025") ; percent
    Average debtors over the two year ends? => average(cell("Trade debtors", "2025"), cell("Trade debtors", "2024")), mean(row("Trade debtors"))
    How much did long-term creditors reduce by? => abs(cell("Creditors due after one year", "2024")) - abs(cell("Creditors due after one year", "2025"))
    Stock and prepayments together for 2025? => none
    Has the cash balance more than doubled? => cell("Cash at bank", "2025") > cell("Cash at bank", "2024") * 2
    What was the NBV of fixed assets in 2024? => cell("Tangible fixed assets", "2024")
    What did we turn over in 2025? => none
    How much is tied up in stock and debtors now? => cell("Stocks", "2025") + cell("Trade debtors", "2025")
- owner: Fennimore Cloud Inc.
  table: |
    Annual SaaS summary ($000s except customers and employees)
    |2021|2022|2023|2024|2025
    Subscription revenue|3,100|5,400|8,600|11,900|15,200
    Professional services|620|890|1,050|980|1,140
    Total revenue|3,720|6,290|9,650|12,880|16,340
    Hosting and support|1,120|1,760|2,510|3,090|3,600
    Gross profit|2,600|4,530|7,140|9,790|12,740
    S&M|2,400|4,300|5,600|5,900|6,400
    R&D|1,700|2,600|3,400|3,600|4,000
    G&A|700|1,100|1,450|1,500|1,650
    Operating income|-2,200|-3,470|-3,310|-1,210|690

    Paying customers|155|248|366|470|562
    Employees|34|58|76|78|85
    Net revenue retention|104%|112%|109%|106%|111%
  labels: |
    Subscription revenue => Recurring fees|SaaS income|Platform subscriptions ; Hardware revenue|Advertising|Referral income
    Professional services => Consulting|Implementation work|PS revenue ; Marketplace fees|Perpetual licenses|Interest earned
    Total revenue => Total sales|All income|Total turnover
    Hosting and support => Cloud and helpdesk costs|Infrastructure and customer care|Cost of service delivery ; Sales commissions|Office rent
    Gross profit => Gross margin|GP|Revenue less cost of service
    Operating income => EBIT|Operating profit|Result from operations ; Operating cash flow|Deferred revenue|Bookings
    Paying customers => Subscribers|Billed accounts|Paid logos ; Free users|Partners|Churned customers
    Employees => Staff|Headcount|Workforce ; Data centers|Job openings|Patents
    Net revenue retention => NRR|Net dollar retention|NDR|Net expansion rate ; Employee retention|Trial conversion|Uptime
  questions: |
    What was NRR in the most recent year? => cell("Net revenue retention", "2025") ; percent
    + how many points better than 2024? => cell("Net revenue retention", "2025") - cell("Net revenue retention", "2024") ; percent
    And gross revenue retention for 2025? => none
    Which year did we turn an operating profit? => labels(row("Operating income") > 0)
    When was our operating loss at its worst? => argmin(row("Operating income"))
    How much recurring revenue did we recognise in 2023? => cell("Subscription revenue", "2023") ; thousand
    + what share of the total was that? => cell("Subscription revenue", "2023") / cell("Total revenue", "2023") ; percent
    What's subscription revenue per customer for 2024? => cell("Subscription revenue", "2024") / cell("Paying customers", "2024") ; thousand
    What's our LTV to CAC in 2024? => none
    Compound annual growth of total revenue over the whole period? => cagr(cell("Total revenue", "2021"), cell("Total revenue", "2025")) ; percent
    Customer count CAGR from 2019 to 2025? => none
    Add up S&M, R&D and G&A for 2025. => cell("S&M", "2025") + cell("R&D", "2025") + cell("G&A", "2025") ; thousand
    Sales and marketing as a percent of 2022 revenue? => cell("S&M", "2022") / cell("Total revenue", "2022") ; percent
    + and now? => cell("S&M", "2025") / cell("Total revenue", "2025") ; percent
    How many points of gross margin have we added since 2021? => cell("Gross profit", "2025") / cell("Total revenue", "2025") - cell("Gross profit", "2021") / cell("Total revenue", "2021") ; percent
    If hosting costs jump 25%, what's 2025 operating income? => cell("Operating income", "2025") - cell("Hosting and support", "2025") * q("25%") ; thousand
    Subscriptions grow 30% next year: what's the number? => cell("Subscription revenue", "2025") * (1 + q("30%")) ; thousand
    What would we be worth at 6x 2025 total revenue? => cell("Total revenue", "2025") * q("6x") ; thousand
    Had S&M been 4,500 in 2024, what's operating income? => cell("Operating income", "2024") + cell("S&M", "2024") - q("4,500") ; thousand
    If we lose 40 customers, how many remain? => cell("Paying customers", "2025") - q("40")
    Drop services entirely and what's 2024 revenue? => cell("Total revenue", "2024") - cell("Professional services", "2024"), cell("Subscription revenue", "2024") ; thousand
    What were bookings in 2023? => none
    How much revenue does each employee generate in 2025? => cell("Total revenue", "2025") / cell("Employees", "2025") ; thousand
    Net customer adds during 2023? => cell("Paying customers", "2023") - cell("Paying customers", "2022")
    + what about 2021? => none
    How many years did we run at a loss? => count(row("Operating income") < 0)
    What's the cumulative operating result since 2021? => sum(row("Operating income")) ; thousand
    Average net retention for 2023 through 2025? => mean(where(row("Net revenue retention"), between(q("2023"), q("2025")))) ; percent
    What was the free cash flow margin in 2025? => none
    Was PS revenue down in 2024? => cell("Professional services", "2024") < cell("Professional services", "2023")
    What did product development cost us in 2022? => cell("R&D", "2022") ; thousand
    Which year had the biggest jump in headcount? => argmax(steps(row("Employees")))
    How much cash did we end 2025 with? => none
    EBIT margin for 2023, even though it's negative? => cell("Operating income", "2023") / cell("Total revenue", "2023") ; percent
    Is the latest gross margin above 75%? => cell("Gross profit", "2025") / cell("Total revenue", "2025") > q("75%")
    Second best year for net retention? => arglarge(row("Net revenue retention"), q("Second"))
    How quickly did subscriptions grow in 2025? => (cell("Subscription revenue", "2025") - cell("Subscription revenue", "2024")) / cell("Subscription revenue", "2024") ; percent
- owner: Maribel Cosmetics SA
  implied: ["Gross margin", "Operating result"]
  table: |
    Maribel Cosmetics - management P&L (€k)

    |Month|||Year to date||
    |Actual|Budget|Last year|Actual|Budget|Last year
    Net revenue|1,860|1,800|1,640|10,420|10,700|9,550
    COGS|-630|-594|-575|-3,540|-3,530|-3,340
    Gross margin|1,230|1,206|1,065|6,880|7,170|6,210
    Advertising & promotion|-410|-360|-330|-2,150|-2,240|-1,860
    Personnel|-385|-390|-350|-2,290|-2,340|-2,080
    Logistics|-118|-108|-102|-660|-640|-590
    Office costs|-72|-75|-70|-445|-450|-420
    Operating result|245|273|213|1,335|1,500|1,260
  labels: |
    Actual => Realised|Act.|Outturn ; Forecast|Commitments
    Budget => Plan|Objective|Bdgt ; Rolling estimate|Peer average
    Last year => Prior year|N-1|LY ; Next year|Two years ago
    Net revenue => Net sales|Turnover|Sales after discounts ; Open orders|Royalty income|Net debt
    COGS => Cost of sales|Product cost|Cost of goods ; Capex|R&D|Customs fines
    Gross margin => Gross profit|GM|Sales less product cost
    Advertising & promotion => A&P|Marketing|Brand spend ; Product testing|Legal & audit|Depreciation
    Personnel => Staff costs|Payroll|Salaries and charges ; Consultants|Travel|Insurance
    Logistics => Warehousing and freight|Distribution|Shipping and storage ; Regulatory|Bad debts|Bank fees
    Office costs => Premises and supplies|HQ running expenses|Workplace overheads ; Laboratory costs|Trademarks|Company cars
    Operating result => EBIT|Trading profit|Operating income
  questions: |
    What are YTD sales so far? => cell("Net revenue", "Year to date > Actual") ; thousand
    + and the plan for that? => cell("Net revenue", "Year to date > Budget") ; thousand
    Did we beat the revenue budget this month? => cell("Net revenue", "Month > Actual") > cell("Net revenue", "Month > Budget")
    + what about year to date? => cell("Net revenue", "Year to date > Actual") > cell("Net revenue", "Year to date > Budget")
    What's the full-year budget for net revenue? => none
    How far behind budget is YTD EBIT? => cell("Operating result", "Year to date > Budget") - cell("Operating result", "Year to date > Actual") ; thousand
    What's the month's A&P as a percent of sales? => abs(cell("Advertising & promotion", "Month > Actual")) / cell("Net revenue", "Month > Actual") ; percent
    How much did we overspend on advertising in the month? => abs(cell("Advertising & promotion", "Month > Actual")) - abs(cell("Advertising & promotion", "Month > Budget")) ; thousand
    YTD top-line growth against LY? => (cell("Net revenue", "Year to date > Actual") - cell("Net revenue", "Year to date > Last year")) / cell("Net revenue", "Year to date > Last year") ; percent
    What were gross sales before discounts this month? => none
    Gross margin percentage for the year to date? => cell("Gross margin", "Year to date > Actual") / cell("Net revenue", "Year to date > Actual") ; percent
    + how many points is that off budget? => cell("Gross margin", "Year to date > Actual") / cell("Net revenue", "Year to date > Actual") - cell("Gross margin", "Year to date > Budget") / cell("Net revenue", "Year to date > Budget") ; percent
    What's the payroll line for the month? => cell("Personnel", "Month > Actual") ; thousand
    What's personnel cost per head year to date? => none
    If YTD A&P were 10% lower, what's the operating result? => cell("Operating result", "Year to date > Actual") + abs(cell("Advertising & promotion", "Year to date > Actual")) * q("10%") ; thousand
    A late invoice of 35 hits this month. Revised operating result? => cell("Operating result", "Month > Actual") - q("35") ; thousand
    Annualise this month's actual revenue for me. => cell("Net revenue", "Month > Actual") * 12 ; thousand
    Lift the YTD sales budget 3% and what is it? => cell("Net revenue", "Year to date > Budget") * (1 + q("3%")) ; thousand
    What would the month's gross margin be with COGS 5% higher? => cell("Gross margin", "Month > Actual") - abs(cell("COGS", "Month > Actual")) * q("5%") ; thousand
    Carriers want 8% more. Extra cost on YTD logistics? => abs(cell("Logistics", "Year to date > Actual")) * q("8%") ; thousand
    What did we earn in the same month last year? => cell("Operating result", "Month > Last year") ; thousand
    What did the previous quarter's revenue come to? => none
    Return on sales year to date? => cell("Operating result", "Year to date > Actual") / cell("Net revenue", "Year to date > Actual") ; percent
    + and at this stage last year? => cell("Operating result", "Year to date > Last year") / cell("Net revenue", "Year to date > Last year") ; percent
    How much have personnel and office cost together YTD? => abs(cell("Personnel", "Year to date > Actual")) + abs(cell("Office costs", "Year to date > Actual")) ; thousand
    What have we spent on R&D year to date? => none
    What proportion of YTD sales came in this month? => cell("Net revenue", "Month > Actual") / cell("Net revenue", "Year to date > Actual") ; percent
    Is YTD staff spend within budget? => abs(cell("Personnel", "Year to date > Actual")) <= abs(cell("Personnel", "Year to date > Budget"))
    By what percentage is YTD logistics spend up on last year? => (abs(cell("Logistics", "Year to date > Actual")) - abs(cell("Logistics", "Year to date > Last year"))) / abs(cell("Logistics", "Year to date > Last year")) ; percent
    How does YTD revenue compare with the reforecast? => none
    What was budgeted for cost of sales in the month? => cell("COGS", "Month > Budget") ; thousand
    What was cumulative revenue before this month? => cell("Net revenue", "Year to date > Actual") - cell("Net revenue", "Month > Actual") ; thousand
    Net income after tax for the month? => none
    How much more gross profit YTD than last year? => cell("Gross margin", "Year to date > Actual") - cell("Gross margin", "Year to date > Last year") ; thousand
    What percent of the month's profit target did we hit? => cell("Operating result", "Month > Actual") / cell("Operating result", "Month > Budget") ; percent
    Is YTD operating profit above 1,300? => cell("Operating result", "Year to date > Actual") > q("1,300")
- owner: Tarnwick Outdoor Group
  implied: ["Total"]
  table: |
    Regional performance, £000

    Region|Sales 2023|Sales 2024|EBITDA 2023|EBITDA 2024|Staff
    UK & Ireland|24,600|25,100|3,440|3,260|212
    DACH|13,200|15,400|1,580|2,080|96
    Nordics|8,900|9,650|1,330|1,540|54
    France|6,400|5,900|380|-120|61
    Benelux|3,700|4,550|410|590|27
    North America|5,200|7,400|-260|450|50
    Total|62,000|68,000|6,880|7,800|500
  labels: |
    Staff => Employees|Headcount|People|FTEs ; Stockists|Shops|Vacancies
    Total => All regions|Group total|Worldwide total
  questions: |
    What did the Nordics turn over in 2024? => cell("Nordics", "Sales 2024") ; thousand
    + and the year before? => cell("Nordics", "Sales 2023") ; thousand
    Which region grew revenue fastest in percentage terms? => argmax(growth(column("Sales 2023"), column("Sales 2024")))
    + by what percent? => max(growth(column("Sales 2023"), column("Sales 2024"))) ; percent
    What did Iberia sell in 2024? => none
    Where did sales go backwards? => labels(column("Sales 2024") < column("Sales 2023"))
    What's DACH's latest EBITDA margin? => cell("DACH", "EBITDA 2024") / cell("DACH", "Sales 2024") ; percent
    Which market has the best 2024 EBITDA margin? => argmax(column("EBITDA 2024") / column("Sales 2024"))
    What's the gross margin in Benelux for 2024? => none
    How many points did the group EBITDA margin move? => cell("Total", "EBITDA 2024") / cell("Total", "Sales 2024") - cell("Total", "EBITDA 2023") / cell("Total", "Sales 2023") ; percent
    How many regions improved EBITDA year on year? => count(column("EBITDA 2024") > column("EBITDA 2023"))
    Is any region loss-making in 2024? => any(column("EBITDA 2024") < 0)
    + which one? => labels(column("EBITDA 2024") < 0)
    If we exit France, what's group EBITDA for 2024? => cell("Total", "EBITDA 2024") - cell("France", "EBITDA 2024") ; thousand
    North America grows another 35%: what are its sales? => cell("North America", "Sales 2024") * (1 + q("35%")) ; thousand
    What would UK & Ireland make in 2024 at 15% margin? => cell("UK & Ireland", "Sales 2024") * q("15%") ; thousand
    Take 12 heads out of France. How many are left there? => cell("France", "Staff") - q("12")
    If currency knocks 6% off DACH's 2024 sales, group total? => cell("Total", "Sales 2024") - cell("DACH", "Sales 2024") * q("6%") ; thousand
    Had France sold 7,000 in 2024, what would group sales be? => cell("Total", "Sales 2024") - cell("France", "Sales 2024") + q("7,000") ; thousand
    What was group revenue in 2022? => none
    2024 sales per head in Benelux? => cell("Benelux", "Sales 2024") / cell("Benelux", "Staff") ; thousand
    + and company-wide? => cell("Total", "Sales 2024") / cell("Total", "Staff") ; thousand
    What's the sales per store in the Nordics? => none
    How dependent are we on UK & Ireland, as a share of 2024 sales? => cell("UK & Ireland", "Sales 2024") / cell("Total", "Sales 2024") ; percent
    How much 2024 revenue comes from outside UK & Ireland? => cell("Total", "Sales 2024") - cell("UK & Ireland", "Sales 2024") ; thousand
    Second biggest EBITDA earner in 2023? => arglarge(column("EBITDA 2023"), q("Second"))
    Three-year sales CAGR for DACH? => none
    France and Benelux combined, what were 2023 sales? => cell("France", "Sales 2023") + cell("Benelux", "Sales 2023") ; thousand
    France and Italy combined, what was 2024 EBITDA? => none
    How big was North America's EBITDA turnaround? => cell("North America", "EBITDA 2024") - cell("North America", "EBITDA 2023") ; thousand
    What's the average 2024 revenue per region? => mean(column("Sales 2024")) ; thousand
    Give me the top three markets by 2024 sales. => items(top(column("Sales 2024"), q("three"))) ; thousand
    How much did the whole business grow sales, in percent? => (cell("Total", "Sales 2024") - cell("Total", "Sales 2023")) / cell("Total", "Sales 2023") ; percent
    Did the Nordics hit their 2024 sales target? => none
    What's our headcount in North America? => cell("North America", "Staff")
    Has North America overtaken France on 2024 sales? => cell("North America", "Sales 2024") > cell("France", "Sales 2024")
    Whose EBITDA fell the most in pounds? => argmin(column("EBITDA 2024") - column("EBITDA 2023"))
- owner: Orrin Valley Cement Co.
  implied: ["Total cash costs", "EBITDA"]
  table: |
    Orrin Valley Cement - quarterly operating summary
    |Q3 2023|Q4 2023|Q1 2024|Q2 2024|Q3 2024|Q4 2024
    Tons sold|96,000|81,000|68,000|102,000|108,000|85,000
    Net sales ($)|12,960,000|11,016,000|9,588,000|14,586,000|15,552,000|12,325,000
    Cash costs
    Raw materials|2,110,000|1,820,000|1,570,000|2,350,000|2,480,000|2,000,000
    Kiln fuel|2,690,000|2,350,000|1,900,000|2,650,000|2,700,000|2,210,000
    Electricity|1,340,000|1,150,000|1,020,000|1,480,000|1,670,000|1,270,000
    Labor|1,900,000|1,880,000|1,950,000|2,020,000|2,050,000|2,010,000
    Maintenance|760,000|900,000|2,160,000|800,000|820,000|935,000
    Total cash costs|8,800,000|8,100,000|8,600,000|9,300,000|9,720,000|8,425,000
    EBITDA|4,160,000|2,916,000|988,000|5,286,000|5,832,000|3,900,000
  labels: |
    Tons sold => Sales volume (tons)|Shipments (tons)|Tonnage dispatched ; Tons of CO2|Clinker stock (tons)|Kiln hours
    Net sales ($) => Revenue ($)|Turnover ($)|Net billings ($) ; Backlog ($)|Receivables ($)|Net debt ($)
    Raw materials => Limestone and additives|Feedstock|Quarry inputs ; Bags and pallets|Freight|Royalties
    Kiln fuel => Coal and petcoke|Thermal energy|Firing fuel ; Truck fuel|Carbon permits|Water
    Electricity => Power|Grid supply|Electric bills ; Insurance|Property tax|Explosives
    Labor => Wages|Payroll|Workforce costs ; Lab testing|Leases|Dust control
    Maintenance => Repairs|Plant upkeep|Spares and servicing ; Selling expense|Land reclamation|Security
    Total cash costs => Total cash expenses|All cash opex|Total production outlay
    EBITDA => Cash operating profit|Earnings before interest, taxes and D&A|Sales less cash costs
  questions: |
    What average price per ton did we realize last quarter? => cell("Net sales ($)", "Q4 2024") / cell("Tons sold", "Q4 2024")
    + and the same quarter a year earlier? => cell("Net sales ($)", "Q4 2023") / cell("Tons sold", "Q4 2023")
    What was unit cash cost in Q1 2024? => cell("Total cash costs", "Q1 2024") / cell("Tons sold", "Q1 2024")
    EBITDA per ton for Q3 2024? => cell("EBITDA", "Q3 2024") / cell("Tons sold", "Q3 2024")
    What was plant utilization in Q2 2024? => none
    What volume did we ship in 2024 altogether? => sum(where(row("Tons sold"), q("2024")))
    What's trailing four-quarter EBITDA? => sum(last(row("EBITDA"), q("four")))
    What was revenue in the first half of 2023? => none
    How much was the total energy bill, fuel plus power, in Q2 2024? => cell("Kiln fuel", "Q2 2024") + cell("Electricity", "Q2 2024")
    + as a share of cash costs? => (cell("Kiln fuel", "Q2 2024") + cell("Electricity", "Q2 2024")) / cell("Total cash costs", "Q2 2024") ; percent
    Which cost rose most from Q4 2023 to Q1 2024? => argmax(column("Q1 2024", "Labor") - column("Q4 2023", "Labor"))
    Which quarter had the weakest EBITDA margin? => argmin(row("EBITDA") / row("Net sales ($)"))
    How much did we pay for carbon credits in Q4 2024? => none
    Add $5 a ton to Q4 2024 pricing; what's EBITDA? => cell("EBITDA", "Q4 2024") + cell("Tons sold", "Q4 2024") * q("$5")
    If kiln fuel spiked 30% in Q3 2024, what's EBITDA then? => cell("EBITDA", "Q3 2024") - cell("Kiln fuel", "Q3 2024") * q("30%")
    Normalize Q1 2024 maintenance to 850,000. What are total cash costs? => cell("Total cash costs", "Q1 2024") - cell("Maintenance", "Q1 2024") + q("850,000")
    What tonnage is 7% above Q2 2024? => cell("Tons sold", "Q2 2024") * (1 + q("7%"))
    The union wants 4.5%. What does that add to 2024 labor? => sum(where(row("Labor"), q("2024"))) * q("4.5%")
    + if we settle at 3%? => sum(where(row("Labor"), q("2024"))) * q("3%")
    What's Q4 2024 electricity if the tariff drops 12%? => cell("Electricity", "Q4 2024") * (1 - q("12%"))
    YoY volume growth in Q3 2024? => (cell("Tons sold", "Q3 2024") - cell("Tons sold", "Q3 2023")) / cell("Tons sold", "Q3 2023") ; percent
    YoY sales growth in Q2 2024? => none
    How many points higher was EBITDA margin in Q4 2024 than Q4 2023? => cell("EBITDA", "Q4 2024") / cell("Net sales ($)", "Q4 2024") - cell("EBITDA", "Q4 2023") / cell("Net sales ($)", "Q4 2023") ; percent
    How many quarters topped 100,000 tons? => count(row("Tons sold") > q("100,000"))
    What's our second best quarter for revenue? => arglarge(row("Net sales ($)"), q("second"))
    + and the very best? => argmax(row("Net sales ($)"))
    Tons per employee in Q4 2024? => none
    What did repairs average per quarter in 2024? => mean(where(row("Maintenance"), q("2024")))
    Did fuel cost more than labor in Q1 2024? => cell("Kiln fuel", "Q1 2024") > cell("Labor", "Q1 2024")
    What was EBIT in Q3 2024? => none
    What did wages run to in Q3 2023? => cell("Labor", "Q3 2023")
    How much did sales fall sequentially in Q4 2024? => cell("Net sales ($)", "Q3 2024") - cell("Net sales ($)", "Q4 2024")
    Average EBITDA over the last eight quarters? => none
    What was the largest cost item in the latest quarter? => argmax(column("Q4 2024", "Labor"))
    Power cost per ton in Q3 2024? => cell("Electricity", "Q3 2024") / cell("Tons sold", "Q3 2024")
    Has EBITDA ever been under 1 million in a quarter? => any(row("EBITDA") < q("1 million"))
    Raw materials as a percent of Q2 2024 sales? => cell("Raw materials", "Q2 2024") / cell("Net sales ($)", "Q2 2024") ; percent
- owner: Delacourt Harding LLP
  implied: ["Total costs", "Profit for partners"]
  table: |
    Delacourt Harding LLP: four-year summary

    |2021/22|2022/23|2023/24|2024/25
    Fee income|9,800,000|10,650,000|11,900,000|12,400,000
    Costs
    Staff salaries|4,100,000|4,620,000|5,150,000|5,580,000
    Premises|880,000|900,000|1,120,000|1,140,000
    PI insurance|390,000|470,000|510,000|480,000
    Technology|430,000|520,000|610,000|790,000
    Business development|200,000|290,000|310,000|330,000
    Total costs|6,000,000|6,800,000|7,700,000|8,320,000
    Profit for partners|3,800,000|3,850,000|4,200,000|4,080,000

    Equity partners|12|13|13|14
    Fee earners|48|53|57|58
    Chargeable hours|52,800|56,200|60,400|59,700
  labels: |
    Fee income => Revenue|Billings|Turnover|Professional fees earned ; Interest income|Client money held|Disbursements
    Staff salaries => Payroll|Employee pay|Wages ; Staff training|Counsel's fees|Recruitment
    Premises => Office rent and rates|Accommodation|Property costs ; Library|Travel|Bad debts
    PI insurance => Professional indemnity|Malpractice cover|PII premium ; Health insurance|Practising certificates|Audit
    Technology => IT|Systems and software|Computing ; Archiving|Postage|Catering
    Business development => Marketing|BD|Client promotion ; Professional development|Bank charges|Pro bono
    Total costs => Total overheads|All expenses|Total expenditure
    Profit for partners => Distributable earnings|Net profit|Available for members
    Equity partners => Full-share members|Owners|Profit-sharing partners ; Salaried partners|Trainees|Offices
    Fee earners => Lawyers|Timekeepers|Billing professionals ; Secretaries|Clients|Open matters
    Chargeable hours => Billable time|Client hours|Time recorded to matters ; Training hours|Holiday taken|Pro bono time
  questions: |
    What was PEP in the latest year? => cell("Profit for partners", "2024/25") / cell("Equity partners", "2024/25")
    + and in 2021/22? => cell("Profit for partners", "2021/22") / cell("Equity partners", "2021/22")
    How much did we bill in 2023/24? => cell("Fee income", "2023/24")
    What's our effective hourly rate for 2024/25? => cell("Fee income", "2024/25") / cell("Chargeable hours", "2024/25")
    What were lock-up days in 2024/25? => none
    Revenue per fee earner in 2022/23? => cell("Fee income", "2022/23") / cell("Fee earners", "2022/23")
    How many hours did the average fee earner charge in 2024/25? => cell("Chargeable hours", "2024/25") / cell("Fee earners", "2024/25")
    What was the utilisation rate in 2023/24? => none
    What profit margin did the firm make in 2023/24? => cell("Profit for partners", "2023/24") / cell("Fee income", "2023/24") ; percent
    + how many points did it change the next year? => cell("Profit for partners", "2024/25") / cell("Fee income", "2024/25") - cell("Profit for partners", "2023/24") / cell("Fee income", "2023/24") ; percent
    Which cost has grown fastest since 2021/22? => argmax(growth(column("2021/22", "Premises"), column("2024/25", "Premises")))
    What's the CAGR in fees from 2021/22 to 2024/25? => cagr(cell("Fee income", "2021/22"), cell("Fee income", "2024/25")) ; percent
    + and in total costs? => cagr(cell("Total costs", "2021/22"), cell("Total costs", "2024/25")) ; percent
    Profit CAGR starting from 2018/19? => none
    With 16 equity partners, what's 2024/25 profit per partner? => cell("Profit for partners", "2024/25") / q("16")
    If fees rose 5% with costs flat, what's the latest profit? => cell("Profit for partners", "2024/25") + cell("Fee income", "2024/25") * q("5%")
    Subletting saves £180,000. What would 2024/25 premises cost? => cell("Premises", "2024/25") - q("£180,000")
    What would 2024/25 hours bill at £225 each? => cell("Chargeable hours", "2024/25") * q("£225")
    A 6% salary review would take the latest total costs to what? => cell("Total costs", "2024/25") + cell("Staff salaries", "2024/25") * q("6%")
    If the indemnity premium doubled from 2024/25, what would we pay? => cell("PI insurance", "2024/25") * 2
    What did IT cost in 2023/24? => cell("Technology", "2023/24")
    What did training cost in 2023/24? => none
    Which was the most profitable year? => argmax(row("Profit for partners"))
    + how much did we make? => max(row("Profit for partners"))
    Did billable hours fall in the latest year? => cell("Chargeable hours", "2024/25") < cell("Chargeable hours", "2023/24")
    Pay as a percentage of fees in 2024/25? => cell("Staff salaries", "2024/25") / cell("Fee income", "2024/25") ; percent
    How many salaried partners did we have in 2022/23? => none
    Average BD spend over the last three years? => mean(last(row("Business development"), q("three")))
    How many fee earners per equity partner in 2024/25? => cell("Fee earners", "2024/25") / cell("Equity partners", "2024/25")
    What were fees in 2020/21? => none
    How much did office costs jump in 2023/24? => cell("Premises", "2023/24") - cell("Premises", "2022/23")
    Non-salary overheads for 2024/25 come to what? => cell("Total costs", "2024/25") - cell("Staff salaries", "2024/25")
    In how many years did profit exceed £4 million? => count(row("Profit for partners") > q("£4 million"))
    Insurance and bad debts combined for 2024/25? => none
    Which cost line was smallest in 2022/23? => argmin(column("2022/23", "Premises"))
    How much revenue have we booked over all four years? => sum(row("Fee income"))
- owner: Cairnhollow Mutual Bank
  implied: ["Net interest income", "Operating income", "Profit before tax"]
  table: |
    Financial highlights ($m)
    |2020|2021|2022|2023|2024
    Interest income|148|139|186|274|301
    Interest expense|52|36|68|141|172
    Net interest income|96|103|118|133|129
    Fees and commissions|18|19|21|20|23
    Operating income|114|122|139|153|152
    Operating expenses|79|81|88|95|101
    Loan impairment charge|14|2|5|9|7
    Profit before tax|21|39|46|49|44

    Customer loans|3,900|4,180|4,520|4,760|5,010
    Customer deposits|4,150|4,560|4,700|4,890|5,230
    CET1 ratio|14.1%|14.6%|14.3%|15.0%|15.4%
  labels: |
    Interest income => Interest earned|Yield on loans and securities|Finance revenue ; Dividend income|Trading gains|Rental receipts
    Interest expense => Funding costs|Interest paid|Cost of deposits and borrowing ; Tax expense|Deposit levy|Hedging losses
    Net interest income => NII|Interest earned less paid|Net spread earnings
    Fees and commissions => Service charges|Non-interest fee revenue|Fee income ; FX gains|Property sales|Recoveries
    Operating income => Total income|Net banking income|Total revenue
    Operating expenses => Opex|Running costs|Overheads ; Fines|Capital spending|Member dividends
    Loan impairment charge => Credit losses|Bad debt expense|ECL charge|Provision for loan losses ; Goodwill impairment|Restructuring|Fraud refunds
    Profit before tax => Pre-tax earnings|PBT|EBT
    Customer loans => Advances|Lending book|Loans to members ; Interbank loans|Investment securities|Cash reserves
    Customer deposits => Savings balances|Member funds on account|Retail funding ; Wholesale funding|Subordinated notes|Deposits at central bank
    CET1 ratio => Core capital ratio|Common equity tier 1 %|Core tier 1 ; Liquidity coverage ratio|Return on equity|Arrears rate
  questions: |
    What's the cost-income ratio for last year? => cell("Operating expenses", "2024") / cell("Operating income", "2024") ; percent
    + and 2020? => cell("Operating expenses", "2020") / cell("Operating income", "2020") ; percent
    What was NII in 2022? => cell("Net interest income", "2022") ; million
    Loan to deposit ratio at end of 2023, as a percent? => cell("Customer loans", "2023") / cell("Customer deposits", "2023") ; percent
    What's the NPL ratio in 2024? => none
    How big is the loan book now? => cell("Customer loans", "2024") ; million
    + how much did it grow in the year? => cell("Customer loans", "2024") - cell("Customer loans", "2023") ; million
    How many points has CET1 risen since 2020? => cell("CET1 ratio", "2024") - cell("CET1 ratio", "2020") ; percent
    What's the liquidity coverage ratio for 2023? => none
    What did we provide for bad debts in 2020? => cell("Loan impairment charge", "2020") ; million
    Impairments as a percentage of loans in 2023? => cell("Loan impairment charge", "2023") / cell("Customer loans", "2023") ; percent
    What was pre-provision profit in 2024? => cell("Operating income", "2024") - cell("Operating expenses", "2024"), cell("Profit before tax", "2024") + cell("Loan impairment charge", "2024") ; million
    Deposit CAGR across 2020 to 2024? => cagr(cell("Customer deposits", "2020"), cell("Customer deposits", "2024")) ; percent
    Lending CAGR across 2017 to 2024? => none
    If impairments tripled in 2024, what would the charge be? => cell("Loan impairment charge", "2024") * 3 ; million
    Funding costs rise 10%: what's 2024 PBT? => cell("Profit before tax", "2024") - cell("Interest expense", "2024") * q("10%") ; million
    What would deposits be after a 5% outflow? => cell("Customer deposits", "2024") * (1 - q("5%")) ; million
    Had opex been 92 last year, what's the cost-income ratio? => q("92") / cell("Operating income", "2024") ; percent
    What's 2024 profit after tax at 28%? => cell("Profit before tax", "2024") * (1 - q("28%")) ; million
    Scrap all fees and what is 2023 pre-tax profit? => cell("Profit before tax", "2023") - cell("Fees and commissions", "2023") ; million
    Which year was second best for PBT? => arglarge(row("Profit before tax"), q("second"))
    + and which was worst? => argmin(row("Profit before tax"))
    What was return on equity in 2022? => none
    Do deposits fully fund the loans in 2024? => cell("Customer deposits", "2024") >= cell("Customer loans", "2024")
    Non-interest income as a share of 2024 operating income? => cell("Fees and commissions", "2024") / cell("Operating income", "2024") ; percent
    Average credit loss charge from 2021 to 2024? => mean(where(row("Loan impairment charge"), between(q("2021"), q("2024")))) ; million
    What did pre-tax profit average in 2018-2022? => none
    How much did interest paid surge in 2023, in percent? => (cell("Interest expense", "2023") - cell("Interest expense", "2022")) / cell("Interest expense", "2022") ; percent
    + and interest earned? => (cell("Interest income", "2023") - cell("Interest income", "2022")) / cell("Interest income", "2022") ; percent
    How many years was core capital at least 15%? => count(row("CET1 ratio") >= q("15%"))
    How much of the 2024 book is mortgages? => none
    Did NII shrink in the latest year? => cell("Net interest income", "2024") < cell("Net interest income", "2023")
    What did it cost to run the bank in 2021? => cell("Operating expenses", "2021") ; million
    Deposits per branch in 2024? => none
    By how much did deposits exceed lending in 2021? => cell("Customer deposits", "2021") - cell("Customer loans", "2021") ; million
    Total fee income earned since 2022? => sum(where(row("Fees and commissions"), since(q("2022")))) ; million
- owner: Juniper & Salt Restaurants LLC
  implied: ["Total sales", "Total expenses", "Net operating income"]
  table: |
    Profit and Loss
    Accrual basis

    Account|2023|2024
    Income
    Food sales|2,140,000|2,318,000
    Bar sales|685,000|652,000
    Catering|175,000|290,000
    Total sales|3,000,000|3,260,000
    Expenses
    Food purchases|685,000|765,000
    Liquor purchases|151,000|146,000
    Wages|930,000|1,045,000
    Payroll taxes|88,000|99,000
    Rent|264,000|276,000
    Card processing fees|78,000|91,000
    Utilities|96,000|93,000
    Marketing|38,000|65,000
    Total expenses|2,330,000|2,580,000
    Net operating income|670,000|680,000

    Covers|71,400|74,100
  labels: |
    Food sales => Kitchen revenue|Meals|Dining takings ; Merchandise sales|Gift cards|Room rental
    Bar sales => Drinks revenue|Beverage takings|Beer, wine and spirits sold ; Cookbook sales|Valet|Cooking classes
    Catering => Off-site events|Banquets and functions|Catered events ; Delivery fees|Vending|Franchise income
    Total sales => Total revenue|All takings|Total income
    Food purchases => Ingredients|Groceries and produce|Food cost ; Equipment purchases|Linen service|Paper goods
    Liquor purchases => Alcohol cost|Bar stock bought|Beverage COGS ; Liquor license|Glassware|Live music
    Wages => Hourly pay|Labor|Staff earnings ; Uniforms|Repairs|Accounting
    Payroll taxes => Employer FICA|Employment levies|Social security contributions ; Property taxes|Health plan|Insurance
    Rent => Lease|Base occupancy charge|Landlord payments ; Pest control|Trash removal|Depreciation
    Card processing fees => Merchant charges|Interchange|Credit card costs ; Legal fees|Delivery app commission|Loan interest
    Utilities => Gas, electric and water|Energy and water|Power and water bills ; Janitorial|POS software|Flowers
    Marketing => Advertising|Promotion|Ads and PR ; Training|Permits|Security
    Total expenses => Total costs|All outgoings|Total spending
    Net operating income => Operating profit|NOI|Earnings from operations
    Covers => Guests served|Diners|Guest count ; Seats|Reservations missed|Menu items
  questions: |
    What was NOI for the most recent year? => cell("Net operating income", "2024")
    + what margin does that work out to? => cell("Net operating income", "2024") / cell("Total sales", "2024") ; percent
    Food purchases over food sales in 2024, as a percent? => cell("Food purchases", "2024") / cell("Food sales", "2024") ; percent
    + was that higher than in 2023? => cell("Food purchases", "2024") / cell("Food sales", "2024") > cell("Food purchases", "2023") / cell("Food sales", "2023")
    What's the pour cost percentage at the bar for 2023? => cell("Liquor purchases", "2023") / cell("Bar sales", "2023") ; percent
    How much did delivery apps bring in during 2024? => none
    Total labor including payroll taxes for 2024? => cell("Wages", "2024") + cell("Payroll taxes", "2024")
    Wages plus health benefits for 2024? => none
    What did total sales per guest come to in 2024? => cell("Total sales", "2024") / cell("Covers", "2024")
    What are sales per seat in 2024? => none
    Which expense went up the most in dollars? => argmax(column("2024", "Wages") - column("2023", "Wages"))
    + and in percentage terms? => argmax(growth(column("2023", "Wages"), column("2024", "Wages")))
    How many expense lines went down? => count(column("2024", "Wages") < column("2023", "Wages"))
    Raise menu prices 4% and what are 2024 food sales? => cell("Food sales", "2024") * (1 + q("4%"))
    If the lease resets to $320,000, what's 2024 NOI? => cell("Net operating income", "2024") + cell("Rent", "2024") - q("$320,000")
    What if wages climb 7%, where do total expenses go? => cell("Total expenses", "2024") + cell("Wages", "2024") * q("7%")
    How much would 2024 sales be with no catering? => cell("Total sales", "2024") - cell("Catering", "2024")
    A new processor cuts card fees 18%. Annual saving? => cell("Card processing fees", "2024") * q("18%")
    Split 2024 NOI between three owners; what does each get? => cell("Net operating income", "2024") / q("three")
    How much did drinks revenue slip? => cell("Bar sales", "2023") - cell("Bar sales", "2024")
    What was catering's growth rate in 2024? => (cell("Catering", "2024") - cell("Catering", "2023")) / cell("Catering", "2023") ; percent
    + and in 2023? => none
    How many points of operating margin did we give up? => cell("Net operating income", "2023") / cell("Total sales", "2023") - cell("Net operating income", "2024") / cell("Total sales", "2024") ; percent
    What's our monthly rent these days? => cell("Rent", "2024") / 12
    What was the insurance expense for 2023? => none
    How many diners did we serve in 2023? => cell("Covers", "2023")
    What did we spend on advertising over both years? => cell("Marketing", "2023") + cell("Marketing", "2024"), sum(row("Marketing"))
    What's the third largest expense in 2024? => arglarge(column("2024", "Wages"), q("third"))
    Is rent under 10% of 2024 sales? => cell("Rent", "2024") / cell("Total sales", "2024") < q("10%")
    What did we budget for wages in 2024? => none
    Bar's share of the 2024 sales mix? => cell("Bar sales", "2024") / cell("Total sales", "2024") ; percent
    What did merchant fees cost us in 2023? => cell("Card processing fees", "2023")
    Average total sales for 2022 to 2024? => none
    Average daily revenue in 2023? => cell("Total sales", "2023") / 365
    Total COGS, food and liquor, for 2023? => cell("Food purchases", "2023") + cell("Liquor purchases", "2023")
    Did utilities cost less in 2024? => cell("Utilities", "2024") < cell("Utilities", "2023")
    How much did overall revenue increase? => cell("Total sales", "2024") - cell("Total sales", "2023")
- owner: Veldkamp Agri Trading BV
  table: |
    Working capital and covenant pack
    EUR '000

    |2022|2023|2024
    Income statement
    Revenue|58,400|64,900|61,200
    Cost of goods sold|49,100|55,400|51,300
    EBITDA|4,300|4,050|4,620
    Net finance cost|610|980|1,040
    Net result|2,050|1,560|1,930
    Balance sheet
    Trade receivables|7,900|9,600|8,100
    Inventory|6,700|8,850|7,400
    Trade payables|5,300|5,900|6,250
    Cash|1,400|900|2,300
    Bank loans|11,500|14,800|12,600
    Equity|13,200|14,100|15,400
  labels: |
    Revenue => Turnover|Sales|Net sales ; Forward contracts|Subsidies|Hedging gains
    Cost of goods sold => Cost of sales|COGS|Purchase cost of produce ; Goods in transit|Staff costs|Storage
    EBITDA => Operating result before D&A|Earnings before interest, tax and depreciation|OIBDA ; Operating cash flow|Capex|Overheads
    Net finance cost => Interest, net|Borrowing charges|Financial expenses ; Tax|Depreciation|Net FX exposure
    Net result => Profit after tax|Bottom line|Net earnings ; Dividend|Net investment|Management fee
    Trade receivables => Debtors|A/R|Due from customers ; VAT receivable|Margin deposits|Prepayments
    Inventory => Stocks|Commodities held|Goods in store ; Fixed assets|Derivatives|Grower advances
    Trade payables => Creditors|A/P|Due to suppliers ; Tax payable|Accrued bonuses|Provisions
    Cash => Liquid funds|Bank balances|Money at bank ; Securities|Goodwill|Guarantees
    Bank loans => Borrowings|Credit facilities drawn|Debt to lenders ; Shareholder loans|Lease obligations|Deferred tax
    Equity => Net worth|Shareholders' funds|Own capital ; Pension liability|Insured value|Order book
  questions: |
    What's DSO at the end of 2024? => cell("Trade receivables", "2024") / cell("Revenue", "2024") * 365
    + and a year before? => cell("Trade receivables", "2023") / cell("Revenue", "2023") * 365
    How many days of inventory did we hold in 2023? => cell("Inventory", "2023") / cell("Cost of goods sold", "2023") * 365
    Creditor days on COGS for the latest year? => cell("Trade payables", "2024") / cell("Cost of goods sold", "2024") * 365
    How much of 2024 receivables is overdue? => none
    What is trade working capital for 2024? => cell("Trade receivables", "2024") + cell("Inventory", "2024") - cell("Trade payables", "2024") ; thousand
    + 2023? => cell("Trade receivables", "2023") + cell("Inventory", "2023") - cell("Trade payables", "2023") ; thousand
    Net debt to EBITDA for the 2023 covenant test? => (cell("Bank loans", "2023") - cell("Cash", "2023")) / cell("EBITDA", "2023")
    Is 2024 net leverage inside the 3x limit? => (cell("Bank loans", "2024") - cell("Cash", "2024")) / cell("EBITDA", "2024") <= q("3x")
    EBITDA interest cover last year? => cell("EBITDA", "2024") / cell("Net finance cost", "2024")
    What's the debt service cover including repayments for 2024? => none
    What was gross profit in 2022? => cell("Revenue", "2022") - cell("Cost of goods sold", "2022") ; thousand
    + as a margin? => (cell("Revenue", "2022") - cell("Cost of goods sold", "2022")) / cell("Revenue", "2022") ; percent
    How many times did stock turn in 2024? => cell("Cost of goods sold", "2024") / cell("Inventory", "2024")
    What's return on total assets for 2023? => none
    Cutting inventory 20% would release how much cash? => cell("Inventory", "2024") * q("20%") ; thousand
    What would 2024 receivables be at 40 days of sales? => cell("Revenue", "2024") / 365 * q("40") ; thousand
    If we use all our cash to repay loans, what's left owing? => cell("Bank loans", "2024") - cell("Cash", "2024") ; thousand
    With EBITDA of only 3,500, what's 2024 interest cover? => q("3,500") / cell("Net finance cost", "2024")
    Shareholders inject 2,500. What does equity become? => cell("Equity", "2024") + q("2,500") ; thousand
    If turnover slips another 4%, where does it end up? => cell("Revenue", "2024") * (1 - q("4%")) ; thousand
    ROE on year-end equity in 2024? => cell("Net result", "2024") / cell("Equity", "2024") ; percent
    What did we owe suppliers at the close of 2023? => cell("Trade payables", "2023") ; thousand
    What were lease liabilities at the close of 2023? => none
    Debt to equity in 2022? => cell("Bank loans", "2022") / cell("Equity", "2022")
    When were borrowings highest? => argmax(row("Bank loans"))
    + how much have we paid down since? => cell("Bank loans", "2023") - cell("Bank loans", "2024") ; thousand
    By what percent did sales contract in 2024? => (cell("Revenue", "2023") - cell("Revenue", "2024")) / cell("Revenue", "2023") ; percent
    What was DSO in 2021? => none
    Mean EBITDA for the three years shown? => mean(row("EBITDA")) ; thousand
    Four-year CAGR of the net result? => none
    EBITDA margin change 2023 to 2024 in points? => cell("EBITDA", "2024") / cell("Revenue", "2024") - cell("EBITDA", "2023") / cell("Revenue", "2023") ; percent
    What was the bottom line in 2023? => cell("Net result", "2023") ; thousand
    How much capex did we do in 2024? => none
    Do debtors exceed creditors at the latest year end? => cell("Trade receivables", "2024") > cell("Trade payables", "2024")
    Implied interest rate on closing bank loans in 2024? => cell("Net finance cost", "2024") / cell("Bank loans", "2024") ; percent
