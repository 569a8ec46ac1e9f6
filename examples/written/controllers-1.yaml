- owner: Halvergate Pumps Ltd
  implied: ["Gross profit", "Operating profit", "Profit before tax", "Profit for the year"]
  table: |
    Halvergate Pumps Ltd
    Profit and loss account
    £'000

    |2021|2022|2023|2024
    Turnover|18,400|20,950|23,100|22,640
    Cost of sales|(11,590)|(13,410)|(14,320)|(14,490)
    Gross profit|6,810|7,540|8,780|8,150
    Distribution costs|(1,220)|(1,480)|(1,530)|(1,410)
    Administrative expenses|(3,340)|(3,610)|(3,950)|(4,120)
    Operating profit|2,250|2,450|3,300|2,620
    Interest payable|(180)|(240)|(410)|(390)
    Profit before tax|2,070|2,210|2,890|2,230
    Taxation|(395)|(420)|(680)|(560)
    Profit for the year|1,675|1,790|2,210|1,670

    Average employees|132|141|154|149
  labels: |
    Turnover => Revenue|Sales|Income from customers ; Order intake|Other operating income|Grants
    Cost of sales => COGS|Direct costs|Production cost of goods ; Cost of restructuring|Research spend|Impairments
    Gross profit => Gross margin|GP|Trading margin
    Distribution costs => Delivery and logistics|Outbound freight|Carriage and warehousing ; Development costs|Warranty claims|Royalties
    Administrative expenses => G&A|Office overheads|Admin ; Exceptional items|Exchange losses|Advertising expenses
    Operating profit => EBIT|Trading result|Income from operations
    Interest payable => Finance costs|Borrowing charges|Interest expense ; Interest receivable|Dividends|Loss on disposal
    Profit before tax => PBT|Pre-tax earnings|EBT
    Taxation => Corporation tax|Income taxes|Tax charge ; Minority interests|Transfer to reserves|Donations
    Profit for the year => Net income|PAT|Earnings after tax
    Average employees => Headcount|Staff numbers|Mean workforce ; Average order size|Pumps shipped|Shareholders
  questions: |
    What did the top line come to last year? => cell("Turnover", "2024") ; thousand
    + and the year before that? => cell("Turnover", "2023") ; thousand
    Remind me what EBIT was in 2022 => cell("Operating profit", "2022") ; thousand
    What is the latest PBT figure? => cell("Profit before tax", "2024") ; thousand
    How much depreciation did we charge in 2023? => none
    Give me the revenue CAGR from 2021 to 2024. => cagr(cell("Turnover", "2021"), cell("Turnover", "2024")) ; percent
    + same thing for net income => cagr(cell("Profit for the year", "2021"), cell("Profit for the year", "2024")) ; percent
    What's the compound growth in sales since 2019? => none
    Where did gross margin land in 2023? => cell("Gross profit", "2023") / cell("Turnover", "2023") ; percent
    By how many points did gross margin move between 2023 and 2024? => cell("Gross profit", "2024") / cell("Turnover", "2024") - cell("Gross profit", "2023") / cell("Turnover", "2023") ; percent
    How many times did EBIT cover interest in 2024? => cell("Operating profit", "2024") / abs(cell("Interest payable", "2024"))
    Work out the effective tax rate for 2023 => abs(cell("Taxation", "2023")) / cell("Profit before tax", "2023") ; percent
    + how does 2021 look? => abs(cell("Taxation", "2021")) / cell("Profit before tax", "2021") ; percent
    What was our return on equity in 2024? => none
    sales per head in the latest year => cell("Turnover", "2024") / cell("Average employees", "2024") ; thousand
    Which year was our best for the bottom line? => argmax(row("Profit for the year"))
    + and the runner-up? => arglarge(row("Profit for the year"), 2)
    How far did operating profit drop in 2024? => cell("Operating profit", "2023") - cell("Operating profit", "2024") ; thousand
    Did revenue grow in 2024 compared with 2023? => cell("Turnover", "2024") > cell("Turnover", "2023")
    What was year-on-year sales growth in 2021? => none
    If 2024 sales had been 5% higher, what would they be? => cell("Turnover", "2024") * (1 + q("5%")) ; thousand
    Cut admin by 10% and what is 2024 operating profit? => cell("Operating profit", "2024") + abs(cell("Administrative expenses", "2024")) * q("10%") ; thousand
    What would 2024 pre-tax profit be if interest doubled? => cell("Profit before tax", "2024") - abs(cell("Interest payable", "2024")) ; thousand
    Suppose COGS were 3% dearer in 2023; what's gross profit? => cell("Gross profit", "2023") - abs(cell("Cost of sales", "2023")) * q("3%") ; thousand
    With 160 staff, what would 2024 revenue per employee be? => cell("Turnover", "2024") / q("160") ; thousand
    At a 38% gross margin, what would 2024 gross profit have been? => cell("Turnover", "2024") * q("38%") ; thousand
    Average EBIT over 2022 to 2024, please => mean(where(row("Operating profit"), between(q("2022"), q("2024")))) ; thousand
    Average turnover for 2020 through 2023? => none
    What share of 2024 sales went on admin? => abs(cell("Administrative expenses", "2024")) / cell("Turnover", "2024") ; percent
    In how many years did sales top 20,000? => count(row("Turnover") > q("20,000"))
    What is the EBITDA margin for 2022? => none
    Show me the COGS line for 2022 => cell("Cost of sales", "2022") ; thousand
    How much have we earned after tax across all four years? => sum(row("Profit for the year")) ; thousand
    What dividend did we pay out last year? => none
    How many people did we employ in 2023? => cell("Average employees", "2023")
    Distribution and admin together as a percentage of 2022 revenue? => (abs(cell("Distribution costs", "2022")) + abs(cell("Administrative expenses", "2022"))) / cell("Turnover", "2022") ; percent
    How much interest did we receive in 2024? => none
- owner: Corvane Instruments Inc.
  implied: ["Total current assets", "Total assets", "Total current liabilities", "Total liabilities"]
  table: |
    Corvane Instruments Inc. - Consolidated balance sheet
    (in thousands of dollars)
    |Dec 2022|Dec 2023|Dec 2024
    Assets
    Cash and equivalents|4,200|3,150|5,480
    Accounts receivable|6,850|7,920|8,310
    Inventories|5,400|6,730|6,110
    Prepaid expenses|550|600|700
    Total current assets|17,000|18,400|20,600
    Property, plant and equipment|12,300|14,100|13,750
    Goodwill|3,500|3,500|4,650
    Total assets|32,800|36,000|39,000
    Liabilities
    Accounts payable|4,100|4,780|5,020
    Accrued liabilities|1,900|2,020|2,380
    Short-term debt|1,500|2,400|1,200
    Total current liabilities|7,500|9,200|8,600
    Long-term debt|9,000|8,500|9,400
    Total liabilities|16,500|17,700|18,000
    Stockholders' equity|16,300|18,300|21,000
  labels: |
    Cash and equivalents => Bank balances|Liquid funds|Cash on hand and at bank ; Notes receivable|Tax refund due|Equity investments
    Accounts receivable => Trade debtors|A/R|Owed by customers ; Interest receivable|Supplier deposits|Assets held for sale
    Inventories => Stock|Goods on hand|Materials and finished goods ; Marketable securities|Employee loans|Derivative assets
    Total current assets => Total short-term assets|All current assets|Current assets, total
    Property, plant and equipment => Fixed assets|PP&E|Tangible assets ; Intellectual property|Deferred tax assets|Joint ventures
    Goodwill => Acquisition premium|Purchased goodwill|Excess of cost over net assets acquired ; Patents|Capitalized software|Pension surplus
    Total assets => All assets|Balance sheet total|Assets, total
    Accounts payable => Trade creditors|A/P|Owed to suppliers ; Dividends payable|Customer deposits|Deferred revenue
    Accrued liabilities => Accruals|Expenses incurred, unbilled|Accrued expenses ; Lease liabilities|Unearned income|Income tax due
    Short-term debt => Current borrowings|Loans due within a year|ST debt ; Short-term provisions|Gift card liability|Sales tax payable
    Total current liabilities => Total due within one year|All short-term obligations|Current liabilities, total
    Long-term debt => Non-current borrowings|Loans due after a year|LT debt ; Pension obligations|Deferred taxes|Long-term warranties
    Total liabilities => All obligations|Total owed|Liabilities, total
    Stockholders' equity => Net worth|Shareholders' funds|Book value
  questions: |
    What's our current ratio on the latest numbers? => cell("Total current assets", "Dec 2024") / cell("Total current liabilities", "Dec 2024")
    + and a year earlier? => cell("Total current assets", "Dec 2023") / cell("Total current liabilities", "Dec 2023")
    Quick ratio for 2023, taking out only inventory? => (cell("Total current assets", "Dec 2023") - cell("Inventories", "Dec 2023")) / cell("Total current liabilities", "Dec 2023")
    What were our days sales outstanding in 2024? => none
    Can you give me net debt at December 2024? => cell("Short-term debt", "Dec 2024") + cell("Long-term debt", "Dec 2024") - cell("Cash and equivalents", "Dec 2024") ; thousand
    + what about 2022? => cell("Short-term debt", "Dec 2022") + cell("Long-term debt", "Dec 2022") - cell("Cash and equivalents", "Dec 2022") ; thousand
    Total borrowings over equity for 2023? => (cell("Short-term debt", "Dec 2023") + cell("Long-term debt", "Dec 2023")) / cell("Stockholders' equity", "Dec 2023")
    How much working capital did we carry in 2022? => cell("Total current assets", "Dec 2022") - cell("Total current liabilities", "Dec 2022") ; thousand
    What was PP&E at year-end 2023? => cell("Property, plant and equipment", "Dec 2023") ; thousand
    What's the deferred revenue balance for 2024? => none
    How much did AP go up during 2024? => cell("Accounts payable", "Dec 2024") - cell("Accounts payable", "Dec 2023") ; thousand
    + in percent? => (cell("Accounts payable", "Dec 2024") - cell("Accounts payable", "Dec 2023")) / cell("Accounts payable", "Dec 2023") ; percent
    Goodwill is what share of the latest total assets? => cell("Goodwill", "Dec 2024") / cell("Total assets", "Dec 2024") ; percent
    Which year-end had the least money in the bank? => argmin(row("Cash and equivalents"))
    + how much was there? => min(row("Cash and equivalents")) ; thousand
    What was cash at June 2024? => none
    If we write off all the goodwill, what's 2024 equity? => cell("Stockholders' equity", "Dec 2024") - cell("Goodwill", "Dec 2024") ; thousand
    Say 4% of 2024 receivables go bad. What do we lose? => cell("Accounts receivable", "Dec 2024") * q("4%") ; thousand
    What cash is left if we repay the 2024 short-term debt? => cell("Cash and equivalents", "Dec 2024") - cell("Short-term debt", "Dec 2024") ; thousand
    Borrow another 2,000 long term: where does that line end up? => cell("Long-term debt", "Dec 2024") + q("2,000") ; thousand
    What would 2024 current assets be after a 15% inventory write-down? => cell("Total current assets", "Dec 2024") - cell("Inventories", "Dec 2024") * q("15%") ; thousand
    Had current liabilities been 10,000 in 2024, what's the current ratio? => cell("Total current assets", "Dec 2024") / q("10,000")
    What's return on assets for last year? => none
    Is equity bigger than total liabilities at the latest date? => cell("Stockholders' equity", "Dec 2024") > cell("Total liabilities", "Dec 2024")
    Percent growth in book value, 2022 to 2024? => (cell("Stockholders' equity", "Dec 2024") - cell("Stockholders' equity", "Dec 2022")) / cell("Stockholders' equity", "Dec 2022") ; percent
    Total asset CAGR from 2020 to 2024? => none
    What's the average stock balance across 2023 and 2024? => average(cell("Inventories", "Dec 2023"), cell("Inventories", "Dec 2024")) ; thousand
    Add up AR and inventory for 2022. => cell("Accounts receivable", "Dec 2022") + cell("Inventories", "Dec 2022") ; thousand
    cash plus marketable securities at end of 2023 => none
    What proportion of 2024 assets is funded by liabilities? => cell("Total liabilities", "Dec 2024") / cell("Total assets", "Dec 2024") ; percent
    Where did accruals stand at the 2022 close? => cell("Accrued liabilities", "Dec 2022") ; thousand
    I need the cash ratio for 2024. => cell("Cash and equivalents", "Dec 2024") / cell("Total current liabilities", "Dec 2024")
    How many year-ends show receivables above 7,000? => count(row("Accounts receivable") > q("7,000"))
    Net debt to EBITDA at the latest year-end? => none
    What were net assets at the end of 2023? => cell("Stockholders' equity", "Dec 2023"), cell("Total assets", "Dec 2023") - cell("Total liabilities", "Dec 2023") ; thousand
    How much did inventory come down in 2024? => cell("Inventories", "Dec 2023") - cell("Inventories", "Dec 2024") ; thousand
- owner: Quillstack Software
  implied: ["Closing ARR"]
  table: |
    Quillstack - board KPIs (USD)

    Metric|Q1 2024|Q2 2024|Q3 2024|Q4 2024|Q1 2025|Q2 2025
    Opening ARR|4,200,000|4,560,000|4,985,000|5,290,000|5,910,000|6,265,000
    New logo ARR|340,000|395,000|310,000|540,000|380,000|460,000
    Expansion ARR|110,000|135,000|150,000|205,000|165,000|230,000
    Churned ARR|-90,000|-105,000|-155,000|-125,000|-190,000|-140,000
    Closing ARR|4,560,000|4,985,000|5,290,000|5,910,000|6,265,000|6,815,000
    Customers|228|244|252|277|286|303
    New customers|22|24|19|33|21|26
    Sales & marketing spend|480,000|515,000|530,000|640,000|605,000|655,000
    Headcount|38|41|45|47|52|54
    Gross margin %|76.5%|77.2%|75.8%|78.4%|79.1%|79.6%
  labels: |
    Opening ARR => ARR at start|Beginning recurring revenue|Run-rate b/f
    New logo ARR => New business|ARR from new clients|First-time contracts ; Pipeline|Reactivated ARR|Set-up fees
    Expansion ARR => Upsell|Upgrades and add-ons|Cross-sell and upsell ARR ; Renewed ARR|Services bookings|FX adjustment
    Churned ARR => Cancellations|Lost recurring revenue|Attrition value ; Overdue invoices|Discounts|ARR up for renewal
    Closing ARR => ARR at end|Exit run-rate|Ending recurring revenue
    Customers => Clients|Paying accounts|Logo count ; Free trials|Resellers|Open tickets
    New customers => Logos added|Clients won|Accounts signed ; Lost customers|Demos|New hires
    Sales & marketing spend => GTM cost|S&M expense|Customer acquisition outlay ; Engineering spend|Cloud bill|Cash burn
    Headcount => Employees|Team size|FTEs ; Open roles|Releases|Investors
    Gross margin % => GM %|Gross profit %|Margin after COGS % ; Operating margin %|Uptime %|Win rate %
  questions: |
    Where did ARR finish in the latest quarter? => cell("Closing ARR", "Q2 2025")
    + how much higher is that than a year ago? => cell("Closing ARR", "Q2 2025") - cell("Closing ARR", "Q2 2024")
    What was CAC per new customer in Q4 2024? => cell("Sales & marketing spend", "Q4 2024") / cell("New customers", "Q4 2024")
    + and the quarter after? => cell("Sales & marketing spend", "Q1 2025") / cell("New customers", "Q1 2025")
    What's our NPS for Q2 2025? => none
    How much upsell did we book in Q3 2024? => cell("Expansion ARR", "Q3 2024")
    Net new ARR for Q1 2025, please. => cell("Closing ARR", "Q1 2025") - cell("Opening ARR", "Q1 2025"), cell("New logo ARR", "Q1 2025") + cell("Expansion ARR", "Q1 2025") + cell("Churned ARR", "Q1 2025")
    Churn as a percentage of opening ARR in Q1 2025? => abs(cell("Churned ARR", "Q1 2025")) / cell("Opening ARR", "Q1 2025") ; percent
    What's the burn multiple for Q4 2024? => none
    What is closing ARR per account right now? => cell("Closing ARR", "Q2 2025") / cell("Customers", "Q2 2025")
    How many points has GM gained since Q1 2024? => cell("Gross margin %", "Q2 2025") - cell("Gross margin %", "Q1 2024") ; percent
    Which quarter was strongest for new business ARR? => argmax(row("New logo ARR"))
    + second strongest? => arglarge(row("New logo ARR"), q("second"))
    What did S&M cost us over the whole of 2024? => sum(where(row("Sales & marketing spend"), q("2024")))
    And R&D spend in 2024, what was that? => none
    How many logos did we win in 2025 so far? => sum(where(row("New customers"), q("2025")))
    If ARR grows another 8% from the latest close, where are we? => cell("Closing ARR", "Q2 2025") * (1 + q("8%"))
    + make it 12% => cell("Closing ARR", "Q2 2025") * (1 + q("12%"))
    With no churn at all, what would Q1 2025 have closed at? => cell("Closing ARR", "Q1 2025") + abs(cell("Churned ARR", "Q1 2025"))
    We're hiring 6 more. What does that take the team to? => cell("Headcount", "Q2 2025") + q("6")
    Had we won 30 customers in Q2 2025, what would CAC be? => cell("Sales & marketing spend", "Q2 2025") / q("30")
    Trim Q2 2025 S&M by $75,000 and what remains? => cell("Sales & marketing spend", "Q2 2025") - q("$75,000")
    Year-over-year ARR growth as of Q1 2025? => (cell("Closing ARR", "Q1 2025") - cell("Closing ARR", "Q1 2024")) / cell("Closing ARR", "Q1 2024") ; percent
    How did new logo ARR in Q3 2024 compare with Q3 2023? => none
    Convert the latest closing ARR into MRR. => cell("Closing ARR", "Q2 2025") / 12
    Have we passed 300 customers yet? => cell("Customers", "Q2 2025") > q("300")
    How many quarters had gross margin above 78%? => count(row("Gross margin %") > q("78%"))
    Average quarterly expansion ARR during 2024? => mean(where(row("Expansion ARR"), q("2024")))
    Average headcount from Q3 2023 to Q2 2024? => none
    closing ARR per FTE at Q4 2024 => cell("Closing ARR", "Q4 2024") / cell("Headcount", "Q4 2024")
    How many months of runway do we have? => none
    What was net revenue retention for the Q2 2025 quarter? => (cell("Opening ARR", "Q2 2025") + cell("Expansion ARR", "Q2 2025") + cell("Churned ARR", "Q2 2025")) / cell("Opening ARR", "Q2 2025") ; percent
    Which quarter had the thinnest gross margin? => argmin(row("Gross margin %"))
    New logo plus expansion in Q4 2024 comes to what? => cell("New logo ARR", "Q4 2024") + cell("Expansion ARR", "Q4 2024")
    What's closing ARR for Q3 2025? => none
    Did we add fewer customers in Q1 2025 than Q1 2024? => cell("New customers", "Q1 2025") < cell("New customers", "Q1 2024")
    How many of the Q2 2025 staff are engineers? => none
- owner: Brennholt Verpackung GmbH
  implied: ["Variance", "Gross profit", "Total opex", "EBITDA"]
  table: |
    Brennholt Verpackung GmbH
    YTD September 2025, EUR thousands

    Line|Actual|Budget|Variance|Prior year
    Net sales|31,480|32,500|-1,020|29,760
    Materials|15,920|16,100|-180|14,880
    Direct labour|4,760|4,650|110|4,410
    Gross profit|10,800|11,750|-950|10,470
    Operating expenses
    Salaries|3,420|3,500|-80|3,230
    Freight|1,610|1,450|160|1,340
    Energy|980|1,200|-220|1,150
    Maintenance|640|560|80|590
    IT|410|390|20|310
    Travel|140|200|-60|170
    Total opex|7,200|7,300|-100|6,790
    EBITDA|3,600|4,450|-850|3,680
  labels: |
    Actual => Actuals|Achieved ; Forecast|Committed
    Budget => Plan|Target|Bud. ; Latest estimate|Industry benchmark
    Variance => Difference|Vs plan|Deviation
    Prior year => Last year|PY ; Next year|Three-year average
    Net sales => Revenue|Turnover|Net invoiced ; Orders received|Scrap income|Subsidies
    Materials => Raw stock used|Board and film|Material consumption ; Tooling|Subcontracting|Licence fees
    Direct labour => Production wages|Shop-floor pay|Direct labor ; Direct mail|Machine leases|Waste disposal
    Gross profit => Gross margin|GP|Manufacturing margin
    Salaries => Office staff pay|Salaried payroll|White-collar staff ; Consultants|Rent|Insurance
    Freight => Shipping|Outbound transport|Haulage ; Customs duty|Trade fairs|Commissions
    Energy => Power and gas|Electricity and heat|Utilities ; Cleaning|Security|Telephone
    Maintenance => Repairs|Plant upkeep|Servicing ; Quality testing|Legal|Advertising
    Travel => Business trips|T&E|Flights and hotels ; Training|Canteen|Postage
    Total opex => Total overheads|All operating costs|Total operating expenses
    EBITDA => Earnings before interest, tax and D&A|Operating profit before depreciation|OIBDA
  questions: |
    How far short of plan is revenue? => cell("Net sales", "Budget") - cell("Net sales", "Actual"), abs(cell("Net sales", "Variance")) ; thousand
    + as a percentage of budget? => (cell("Net sales", "Budget") - cell("Net sales", "Actual")) / cell("Net sales", "Budget") ; percent
    What was EBITDA at this point last year? => cell("EBITDA", "Prior year") ; thousand
    What's the full-year forecast for EBITDA? => none
    How much have sales grown on PY, in percent? => (cell("Net sales", "Actual") - cell("Net sales", "Prior year")) / cell("Net sales", "Prior year") ; percent
    Which opex line is furthest over budget? => argmax(column("Variance", "Salaries"))
    + by how much? => max(column("Variance", "Salaries")) ; thousand
    Which overhead has grown fastest against last year? => argmax(growth(column("Prior year", "Salaries"), column("Actual", "Salaries")))
    What EBITDA margin are we running at? => cell("EBITDA", "Actual") / cell("Net sales", "Actual") ; percent
    + and what did the plan assume? => cell("EBITDA", "Budget") / cell("Net sales", "Budget") ; percent
    Gross margin versus prior year, in percentage points? => cell("Gross profit", "Actual") / cell("Net sales", "Actual") - cell("Gross profit", "Prior year") / cell("Net sales", "Prior year") ; percent
    What is our net profit margin so far? => none
    Are we overspent on shipping costs? => cell("Freight", "Actual") > cell("Freight", "Budget")
    How many opex lines came in under budget? => count(column("Variance", "Salaries") < 0)
    How much have we spent on marketing to date? => none
    If materials had cost 2% less, where would EBITDA be? => cell("EBITDA", "Actual") + cell("Materials", "Actual") * q("2%") ; thousand
    What would total opex be had freight stayed on budget? => cell("Total opex", "Actual") - cell("Freight", "Actual") + cell("Freight", "Budget"), cell("Total opex", "Actual") - cell("Freight", "Variance") ; thousand
    A 3.5% pay rise on actual salaries costs how much? => cell("Salaries", "Actual") * q("3.5%") ; thousand
    Halve travel and what does opex come to? => cell("Total opex", "Actual") - cell("Travel", "Actual") / 2 ; thousand
    Assume a rebate adds 250 to EBITDA. New figure? => cell("EBITDA", "Actual") + q("250") ; thousand
    Energy up 20% on actual gives what bill? => cell("Energy", "Actual") * (1 + q("20%")) ; thousand
    What did we plan to spend on repairs and upkeep? => cell("Maintenance", "Budget") ; thousand
    Total people cost, direct labour plus salaries? => cell("Direct labour", "Actual") + cell("Salaries", "Actual") ; thousand
    + same for last year => cell("Direct labour", "Prior year") + cell("Salaries", "Prior year") ; thousand
    What do IT and insurance come to together? => none
    Materials as a percent of sales this year? => cell("Materials", "Actual") / cell("Net sales", "Actual") ; percent
    What was last year's budget for energy? => none
    How much of the EBITDA target have we achieved? => cell("EBITDA", "Actual") / cell("EBITDA", "Budget") ; percent
    Name the second biggest operating expense. => arglarge(column("Actual", "Salaries"), q("second"))
    What's revenue per employee year to date? => none
    How much are we saving on power against last year? => cell("Energy", "Prior year") - cell("Energy", "Actual") ; thousand
    Is GP ahead of last year? => cell("Gross profit", "Actual") > cell("Gross profit", "Prior year")
    What portion of overheads is salaries? => cell("Salaries", "Actual") / cell("Total opex", "Actual") ; percent
    What were net sales two years ago? => none
    List the overheads running above budget. => labels(column("Variance", "Salaries") > 0)
    What's the budget variance on raw materials? => cell("Materials", "Variance"), cell("Materials", "Actual") - cell("Materials", "Budget") ; thousand
    What sales growth did the budget assume over prior year? => (cell("Net sales", "Budget") - cell("Net sales", "Prior year")) / cell("Net sales", "Prior year") ; percent
- owner: Tallowmere Foods plc
  implied: ["Cash from operations", "Cash used in investing", "Cash from financing", "Net change in cash", "Closing cash"]
  table: |
    Group cash flow statement (£m)

    |FY21|FY22|FY23|FY24|FY25
    Net profit|42|51|38|60|67
    Depreciation and amortisation|21|23|26|28|31
    Working capital movement|(6)|(14)|9|(5)|(11)
    Cash from operations|57|60|73|83|87
    Capital expenditure|(25)|(39)|(30)|(34)|(46)
    Acquisitions|0|(48)|0|(12)|0
    Cash used in investing|(25)|(87)|(30)|(46)|(46)
    Dividends paid|(15)|(17)|(17)|(20)|(24)
    Net borrowing|(10)|35|(18)|(8)|(5)
    Cash from financing|(25)|18|(35)|(28)|(29)
    Net change in cash|7|(9)|8|9|12
    Opening cash|26|33|24|32|41
    Closing cash|33|24|32|41|53
  labels: |
    Net profit => Earnings after tax|Profit for the year|Net income ; Net interest|Share-based pay|Provisions movement
    Depreciation and amortisation => D&A|Depn & amort|Non-cash asset charges ; Loss on disposals|Pension top-ups|Deferred tax
    Working capital movement => Change in NWC|Stock, debtor and creditor swings|(Increase)/decrease in working capital ; Exchange movement|Tax paid|Restructuring outflow
    Cash from operations => Operating cash flow|OCF|Net inflow from trading
    Capital expenditure => Capex|Purchase of fixed assets|Investment in plant ; Capital grants|Loans to associates|Asset sale proceeds
    Acquisitions => Businesses bought|M&A|Purchase of subsidiaries ; Disposals|Interest received|Deposits placed
    Cash used in investing => Investing cash flow|Net investment outflow|CFI
    Dividends paid => Shareholder distributions|Payout to owners|Equity dividends ; Dividends received|Share buybacks|Lease payments
    Cash from financing => Financing cash flow|Net funding flows|CFF
    Net change in cash => Increase/(decrease) in cash|Net cash flow|Movement in funds
    Opening cash => Cash b/f|Bank at start of year|Beginning balance
    Closing cash => Cash c/f|Ending balance
  questions: |
    What was operating cash flow last year? => cell("Cash from operations", "FY25") ; million
    Free cash flow for FY24, OCF less capex? => cell("Cash from operations", "FY24") - abs(cell("Capital expenditure", "FY24")) ; million
    + and FY25? => cell("Cash from operations", "FY25") - abs(cell("Capital expenditure", "FY25")) ; million
    Pull up the capex line for FY22. => cell("Capital expenditure", "FY22") ; million
    What was capex as a percentage of sales in FY23? => none
    How much D&A did we add back in FY23? => cell("Depreciation and amortisation", "FY23") ; million
    How many times did FY25 earnings cover the dividend? => cell("Net profit", "FY25") / abs(cell("Dividends paid", "FY25"))
    What payout ratio does FY23 show? => abs(cell("Dividends paid", "FY23")) / cell("Net profit", "FY23") ; percent
    + compare FY21, what was it then? => abs(cell("Dividends paid", "FY21")) / cell("Net profit", "FY21") ; percent
    How much went on share buybacks in FY24? => none
    At what compound rate has OCF grown, FY21 to FY25? => cagr(cell("Cash from operations", "FY21"), cell("Cash from operations", "FY25")) ; percent
    Net profit CAGR between FY19 and FY25? => none
    In which year did the cash balance go down? => labels(row("Net change in cash") < 0), argmin(row("Net change in cash"))
    How many years did working capital absorb cash? => count(row("Working capital movement") < 0)
    What did we have in the bank when FY23 ended? => cell("Closing cash", "FY23") ; million
    + and when it began? => cell("Opening cash", "FY23") ; million
    Without the acquisition, what would FY22 closing cash have been? => cell("Closing cash", "FY22") + abs(cell("Acquisitions", "FY22")) ; million
    If FY25 capex had overrun by 10%, what's closing cash? => cell("Closing cash", "FY25") - abs(cell("Capital expenditure", "FY25")) * q("10%") ; million
    How much extra would a 15% rise on the FY25 dividend cost? => abs(cell("Dividends paid", "FY25")) * q("15%") ; million
    Grow the latest operating cash flow by 6% for me. => cell("Cash from operations", "FY25") * (1 + q("6%")) ; million
    Pay a £20m special dividend and what cash remains? => cell("Closing cash", "FY25") - q("£20m") ; million
    If FY24 profit had been 50, what would operations have generated? => cell("Cash from operations", "FY24") - cell("Net profit", "FY24") + q("50") ; million
    What's cumulative cash from operations over the five years? => sum(row("Cash from operations")) ; million
    Mean net income across the last three years? => mean(last(row("Net profit"), q("three"))) ; million
    What's average operating cash flow over the last seven years? => none
    Did operations cover our investing outflow in FY22? => cell("Cash from operations", "FY22") >= abs(cell("Cash used in investing", "FY22"))
    Capex to depreciation ratio in the latest year? => abs(cell("Capital expenditure", "FY25")) / cell("Depreciation and amortisation", "FY25")
    How much tax did we pay in FY25? => none
    When were earnings at their weakest? => argmin(row("Net profit"))
    + what were they that year? => min(row("Net profit")) ; million
    By what percent did profit rebound in FY24? => (cell("Net profit", "FY24") - cell("Net profit", "FY23")) / cell("Net profit", "FY23") ; percent
    OCF as a percentage of net profit in FY25? => cell("Cash from operations", "FY25") / cell("Net profit", "FY25") ; percent
    What were proceeds from disposals in FY22? => none
    How much more did we spend on capex in FY25 than FY24? => abs(cell("Capital expenditure", "FY25")) - abs(cell("Capital expenditure", "FY24")) ; million
    Which year had the second highest year-end cash? => arglarge(row("Closing cash"), q("second"))
    What is free cash flow per share for FY25? => none
    What was the financing cash flow in FY22? => cell("Cash from financing", "FY22") ; million
- owner: Ostrava Ridge Industries
  implied: ["Group revenue", "Group operating profit"]
  table: |
    Segment information
    $ million

    |2022|2023|2024
    Revenue
    Aerospace|412|468|551
    Marine|286|279|301
    Rail|194|223|218
    Services|108|130|170
    Group revenue|1,000|1,100|1,240
    Operating profit
    Aerospace|54|66|85
    Marine|23|17|26
    Rail|12|16|9
    Services|21|27|38
    Group operating profit|110|126|158
  labels: |
    Aerospace => Aviation|Aircraft systems|Aero ; Automotive|Mining|Medical
    Marine => Maritime|Ships|Shipbuilding ; Energy|Agriculture|Telecoms
    Rail => Railways|Trains|Rolling stock ; Trucks|Construction|Water
    Services => Aftermarket support|Service business|Maintenance & support ; Chemicals|Electronics|Real estate
    Group revenue => Total sales|Consolidated turnover|Total revenue
    Group operating profit => Total EBIT|Consolidated operating income|Total trading result
  questions: |
    What were Marine's sales in 2023? => cell("Revenue > Marine", "2023") ; million
    + and its EBIT? => cell("Operating profit > Marine", "2023") ; million
    What margin did Aerospace make last year? => cell("Operating profit > Aerospace", "2024") / cell("Revenue > Aerospace", "2024") ; percent
    + Rail? => cell("Operating profit > Rail", "2024") / cell("Revenue > Rail", "2024") ; percent
    How much revenue did Automotive bring in during 2024? => none
    Which division grew sales fastest from 2022 to 2024? => argmax(growth(column("2022", "Revenue > Aerospace"), column("2024", "Revenue > Aerospace")))
    Which one added the most revenue dollars in 2024? => argmax(column("2024", "Revenue > Aerospace") - column("2023", "Revenue > Aerospace"))
    How much of 2024 group turnover comes from Services, in percent? => cell("Revenue > Services", "2024") / cell("Group revenue", "2024") ; percent
    What's the gross margin in Rail for 2023? => none
    How many points did group operating margin improve in 2024? => cell("Group operating profit", "2024") / cell("Group revenue", "2024") - cell("Group operating profit", "2023") / cell("Group revenue", "2023") ; percent
    Services revenue CAGR over 2022-2024? => cagr(cell("Revenue > Services", "2022"), cell("Revenue > Services", "2024")) ; percent
    What's Aerospace's sales CAGR since 2020? => none
    If we sold Rail, what would 2024 group revenue be? => cell("Group revenue", "2024") - cell("Revenue > Rail", "2024") ; million
    + and group profit? => cell("Group operating profit", "2024") - cell("Operating profit > Rail", "2024") ; million
    What would Marine earn in 2024 at a 12% margin? => cell("Revenue > Marine", "2024") * q("12%") ; million
    Aerospace sales drop 10% from 2024: what's the group top line? => cell("Group revenue", "2024") - cell("Revenue > Aerospace", "2024") * q("10%") ; million
    Imagine Services doubled its 2024 profit; what would it make? => cell("Operating profit > Services", "2024") * 2 ; million
    Take a 14 restructuring charge off 2024 group EBIT. => cell("Group operating profit", "2024") - q("14") ; million
    Who was the second largest profit contributor in 2024? => arglarge(column("2024", "Operating profit > Aerospace"), q("second"))
    Did Rail's profit fall last year? => cell("Operating profit > Rail", "2024") < cell("Operating profit > Rail", "2023")
    What's the order backlog in Aerospace at 2024? => none
    Combined Marine and Rail sales for 2022? => cell("Revenue > Marine", "2022") + cell("Revenue > Rail", "2022") ; million
    Combined Marine and Defence profit for 2024? => none
    How many segments had revenue over 250 in 2024? => count(column("2024", "Revenue > Aerospace") > q("250"))
    What has Marine's operating profit averaged over the three years? => mean(row("Operating profit > Marine")) ; million
    Which year was Rail's best for sales? => argmax(row("Revenue > Rail"))
    + and for profit? => argmax(row("Operating profit > Rail"))
    How fast did the group's top line grow in 2023? => (cell("Group revenue", "2023") - cell("Group revenue", "2022")) / cell("Group revenue", "2022") ; percent
    How much did Services revenue grow in 2022? => none
    Aerospace's slice of group EBIT in the latest year? => cell("Operating profit > Aerospace", "2024") / cell("Group operating profit", "2024") ; percent
    Break out 2023 sales by division for me. => items(column("2023", "Revenue > Aerospace")) ; million
    What's the return on segment assets for Marine? => none
    By how much does Services out-earn Marine in 2024? => cell("Operating profit > Services", "2024") - cell("Operating profit > Marine", "2024") ; million
    Is Aerospace more than 40% of 2024 revenue? => cell("Revenue > Aerospace", "2024") / cell("Group revenue", "2024") > q("40%")
    consolidated operating income for 2022 please => cell("Group operating profit", "2022") ; million
    Which business was smallest by turnover in 2023? => argmin(column("2023", "Revenue > Aerospace"))
    If 2024 group sales rise 7%, what do we reach? => cell("Group revenue", "2024") * (1 + q("7%")) ; million
- owner: Pemberlow Home Stores
  table: |
    Pemberlow Home Stores - five-year trading record

    Year|Sales (£)|Gross profit (£)|Store wages (£)|Rent (£)|Stores|Selling space (sq ft)|Transactions
    2020|8,640,000|3,715,000|1,380,000|820,000|12|54,000|270,000
    2021|10,250,000|4,510,000|1,560,000|845,000|13|58,500|305,000
    2022|12,480,000|5,240,000|1,930,000|1,010,000|16|71,000|362,000
    2023|12,110,000|4,965,000|2,080,000|1,090,000|17|76,000|338,000
    2024|13,920,000|6,055,000|2,290,000|1,075,000|16|72,500|371,000
  labels: |
    Sales (£) => Takings (£)|Turnover (£)|Revenue (£) ; Stock held (£)|Refunds (£)|Capex (£)
    Gross profit (£) => Trading margin (£)|GP (£)|Sales less COGS (£)
    Store wages (£) => Shop payroll (£)|Branch staff pay (£)|Retail labour (£) ; Store refits (£)|Head office salaries (£)|Advertising (£)
    Rent (£) => Lease costs (£)|Paid to landlords (£)|Property rentals (£) ; Business rates (£)|Energy (£)|Shrinkage (£)
    Stores => Shops|Outlets|Branches trading ; Warehouses|Delivery vans|Suppliers
    Selling space (sq ft) => Sales floor (sq ft)|Trading area (sq ft)|Retail footage (sq ft) ; Storage space (sq ft)|Car park (sq ft)|Office area (sq ft)
    Transactions => Baskets|Till receipts|No. of purchases ; Footfall|Loyalty members|Product lines
  questions: |
    What was the average basket in 2024? => cell("2024", "Sales (£)") / cell("2024", "Transactions")
    + and back in 2020? => cell("2020", "Sales (£)") / cell("2020", "Transactions")
    Sales density per square foot for 2023? => cell("2023", "Sales (£)") / cell("2023", "Selling space (sq ft)")
    How many shops were we trading from in 2022? => cell("2022", "Stores")
    What was footfall across the estate in 2023? => none
    What did we pay landlords last year? => cell("2024", "Rent (£)")
    + as a share of takings? => cell("2024", "Rent (£)") / cell("2024", "Sales (£)") ; percent
    What was like-for-like growth in 2024? => none
    How much did each shop turn over on average in 2021? => cell("2021", "Sales (£)") / cell("2021", "Stores")
    GP percentage for the most recent year? => cell("2024", "Gross profit (£)") / cell("2024", "Sales (£)") ; percent
    How many margin points did we lose from 2021 to 2023? => cell("2021", "Gross profit (£)") / cell("2021", "Sales (£)") - cell("2023", "Gross profit (£)") / cell("2023", "Sales (£)") ; percent
    What's been the annual compound growth in turnover since 2020? => cagr(cell("2020", "Sales (£)"), cell("2024", "Sales (£)")) ; percent
    + and in payroll? => cagr(cell("2020", "Store wages (£)"), cell("2024", "Store wages (£)")) ; percent
    Compound growth in rent from 2018 to 2024? => none
    Which year gave the second best sales? => arglarge(column("Sales (£)"), q("second"))
    What was cost of goods sold in 2022? => cell("2022", "Sales (£)") - cell("2022", "Gross profit (£)")
    What was stock turn in 2024? => none
    If wages go up 6.7% on 2024, what's the new bill? => cell("2024", "Store wages (£)") * (1 + q("6.7%"))
    Open three more shops and how many do we have? => cell("2024", "Stores") + q("three")
    What would 2024 sales be with a £40 basket? => cell("2024", "Transactions") * q("£40")
    Landlords agree to 5% off 2024 rent. What's the saving? => cell("2024", "Rent (£)") * q("5%")
    What would 2023 gross profit have been on a 44% margin? => cell("2023", "Sales (£)") * q("44%")
    Lose £500,000 of 2024 sales and what's left? => cell("2024", "Sales (£)") - q("£500,000")
    Wages and rent together for 2023? => cell("2023", "Store wages (£)") + cell("2023", "Rent (£)")
    Rent plus business rates for 2024? => none
    Were takings lower in 2023 than in 2022? => cell("2023", "Sales (£)") < cell("2022", "Sales (£)")
    Average yearly gross profit for 2021 to 2023? => mean(where(column("Gross profit (£)"), between(q("2021"), q("2023"))))
    What did sales average over 2019 to 2021? => none
    How many years did we clear £12 million in sales? => count(column("Sales (£)") > q("£12 million"))
    When did we have the most floor space? => argmax(column("Selling space (sq ft)"))
    + how much was that? => max(column("Selling space (sq ft)"))
    What are wages per employee in 2024? => none
    What's left of 2024 gross profit after wages and rent? => cell("2024", "Gross profit (£)") - cell("2024", "Store wages (£)") - cell("2024", "Rent (£)")
    Percentage change in transactions, 2023 to 2024? => (cell("2024", "Transactions") - cell("2023", "Transactions")) / cell("2023", "Transactions") ; percent
    What did we take in a typical week of 2024? => cell("2024", "Sales (£)") / 52
    Which year had the highest sales per store? => argmax(column("Sales (£)") / column("Stores"))
    How big is the average store now? => cell("2024", "Selling space (sq ft)") / cell("2024", "Stores")
- owner: Lumetra Diagnostics Corp.
  implied: ["Total revenues", "Gross profit", "Total operating expenses", "Income from operations", "Net income"]
  table: |
    LUMETRA DIAGNOSTICS CORP.
    Statements of operations (in thousands, except per share data)
    |FY2025|FY2024|FY2023
    Product revenue|84,300|71,900|66,200
    Service revenue|27,700|22,600|17,800
    Total revenues|112,000|94,500|84,000
    Cost of revenues|43,700|38,750|36,100
    Gross profit|68,300|55,750|47,900
    Operating expenses
    Research and development|19,400|17,850|16,900
    Sales and marketing|22,100|20,300|21,400
    General and administrative|11,300|10,100|10,800
    Total operating expenses|52,800|48,250|49,100
    Income from operations|15,500|7,500|(1,200)
    Interest expense|1,100|1,400|1,500
    Provision for income taxes|3,020|1,160|0
    Net income|11,380|4,940|(2,700)
    Diluted EPS|0.57|0.25|(0.14)
  labels: |
    Product revenue => Sales of goods|Instruments and kits|Product sales ; Royalty revenue|Grant income|Milestone payments
    Service revenue => Services|Testing and support fees|Income from services rendered ; Licensing revenue|Lease income|Collaboration funding
    Total revenues => Total sales|Total turnover|All revenue
    Cost of revenues => COGS|Cost of sales|Direct costs ; Deferred revenues|Litigation settlement|Impairment
    Gross profit => Gross margin|GP|Revenue less direct costs
    Research and development => R&D|Product innovation|Science and engineering ; Business development|Restructuring|Amortization of intangibles
    Sales and marketing => S&M|Selling and promotion|Commercial expenses ; Regulatory fees|Acquisition costs|Bad debts
    General and administrative => G&A|Corporate overhead|Back office ; Legal settlement|Plant start-up|Goodwill write-down
    Total operating expenses => Total opex|All operating costs|Total overheads
    Income from operations => Operating profit|EBIT|Trading result
    Interest expense => Finance costs|Cost of borrowing|Interest on debt ; Interest income|Currency losses|Investment write-offs
    Provision for income taxes => Tax charge|Taxation|Income tax expense ; Provision for warranties|Discontinued operations|Preferred dividends
    Net income => Profit after tax|Net earnings|Bottom line
    Diluted EPS => Earnings per share, diluted|Fully diluted per-share profit|Net income per diluted share ; Dividend per share|Book value per share|Closing stock price
  questions: |
    What's the most recent earnings per share? => cell("Diluted EPS", "FY2025")
    + and the prior year's? => cell("Diluted EPS", "FY2024")
    How much did we put into R&D in FY2024? => cell("Research and development", "FY2024") ; thousand
    + what percent of revenue is that? => cell("Research and development", "FY2024") / cell("Total revenues", "FY2024") ; percent
    What does SG&A total for FY2025? => cell("Sales and marketing", "FY2025") + cell("General and administrative", "FY2025") ; thousand
    How much was stock-based compensation in FY2025? => none
    How much did sales grow in the latest year, percentage-wise? => (cell("Total revenues", "FY2025") - cell("Total revenues", "FY2024")) / cell("Total revenues", "FY2024") ; percent
    Were we profitable at the bottom line in FY2023? => cell("Net income", "FY2023") > 0
    What net margin did we post for FY2025? => cell("Net income", "FY2025") / cell("Total revenues", "FY2025") ; percent
    Operating margin expansion from FY2024 to FY2025, in points? => cell("Income from operations", "FY2025") / cell("Total revenues", "FY2025") - cell("Income from operations", "FY2024") / cell("Total revenues", "FY2024") ; percent
    What's the gross margin on services alone? => none
    Service revenue CAGR, FY2023 through FY2025? => cagr(cell("Service revenue", "FY2023"), cell("Service revenue", "FY2025")) ; percent
    What's our five-year revenue CAGR to FY2025? => none
    Which opex line rose the most in dollars in FY2025? => argmax(column("FY2025", "Research and development") - column("FY2024", "Research and development"))
    What was pre-tax income in FY2024? => cell("Income from operations", "FY2024") - cell("Interest expense", "FY2024"), cell("Net income", "FY2024") + cell("Provision for income taxes", "FY2024") ; thousand
    What's interest coverage for the latest year? => cell("Income from operations", "FY2025") / cell("Interest expense", "FY2025")
    What was EBITDA in FY2025? => none
    Raise FY2025 R&D by 20% and what's operating income? => cell("Income from operations", "FY2025") - cell("Research and development", "FY2025") * q("20%") ; thousand
    + what if it's only 10%? => cell("Income from operations", "FY2025") - cell("Research and development", "FY2025") * q("10%") ; thousand
    If product sales grow 12% next year, what are they? => cell("Product revenue", "FY2025") * (1 + q("12%")) ; thousand
    With G&A held at 10,000, what would FY2025 opex total? => cell("Total operating expenses", "FY2025") - cell("General and administrative", "FY2025") + q("10,000") ; thousand
    What would FY2025 gross profit be if COGS fell 1,500? => cell("Gross profit", "FY2025") + q("1,500") ; thousand
    If we distribute 30% of FY2025 earnings, how much is that? => cell("Net income", "FY2025") * q("30%") ; thousand
    What's the services mix of revenue in FY2025? => cell("Service revenue", "FY2025") / cell("Total revenues", "FY2025") ; percent
    What was licensing revenue in FY2024? => none
    Which year had the lowest opex? => argmin(row("Total operating expenses"))
    + and the highest? => argmax(row("Total operating expenses"))
    How big was the swing in net income from FY2023 to FY2025? => cell("Net income", "FY2025") - cell("Net income", "FY2023") ; thousand
    Average S&M spend for FY2024 and FY2025? => average(cell("Sales and marketing", "FY2024"), cell("Sales and marketing", "FY2025")) ; thousand
    What did we book for tax last year? => cell("Provision for income taxes", "FY2025") ; thousand
    How many of these years were loss-making? => count(row("Net income") < 0)
    What's our P/E ratio on FY2025 earnings? => none
    Do we spend more on selling than on research now? => cell("Sales and marketing", "FY2025") > cell("Research and development", "FY2025")
    What were total revenues in FY2022? => none
    Tell me cost of sales for FY2023. => cell("Cost of revenues", "FY2023") ; thousand
    Opex to sales ratio in FY2023, as a percent? => cell("Total operating expenses", "FY2023") / cell("Total revenues", "FY2023") ; percent
    What did financing cost us over all three years? => sum(row("Interest expense")) ; thousand
- owner: Kestrel Bay Hotels Pty Ltd
  implied: ["Full year", "Total revenue", "Total costs", "Gross operating profit"]
  table: |
    Kestrel Bay Hotels - 2024 by quarter (A$)

    |Q1|Q2|Q3|Q4|Full year
    Revenue
    Rooms|1,840,000|1,210,000|1,090,000|1,660,000|5,800,000
    Food & beverage|720,000|510,000|470,000|800,000|2,500,000
    Spa|140,000|110,000|120,000|150,000|520,000
    Total revenue|2,700,000|1,830,000|1,680,000|2,610,000|8,820,000
    Costs
    Payroll|910,000|760,000|740,000|930,000|3,340,000
    Food cost|230,000|170,000|160,000|260,000|820,000
    Agent commissions|165,000|105,000|95,000|150,000|515,000
    Utilities|115,000|95,000|125,000|110,000|445,000
    Total costs|1,420,000|1,130,000|1,120,000|1,450,000|5,120,000
    Gross operating profit|1,280,000|700,000|560,000|1,160,000|3,700,000

    Room nights available|9,100|9,100|9,200|9,200|36,600
    Room nights sold|7,830|5,920|5,610|7,360|26,720
  labels: |
    Rooms => Accommodation|Lodging|Room sales ; Conferences|Parking|Golf
    Food & beverage => F&B|Restaurant and bar|Meals and drinks ; Gift shop|Tours|Guest laundry
    Spa => Wellness centre|Treatments|Massage and beauty ; Marina|Gaming|Venue hire
    Total revenue => Total takings|All income|Total sales
    Payroll => Wages|Labour|Staff costs ; Linen|Land tax|Repairs
    Food cost => Kitchen purchases|Ingredients|Provisions ; Cleaning cost|Guest amenities|Entertainment
    Agent commissions => OTA fees|Booking site charges|Travel trade commission ; Card fees|Franchise royalty|Advertising
    Utilities => Power, gas and water|Energy and water|Heat, light and power ; Insurance|Gardening|Security
    Total costs => Total expenses|All outgoings|Total operating spend
    Gross operating profit => GOP|House profit|Trading surplus
    Room nights available => Capacity (nights)|Sellable inventory|Rooms supply ; Guest arrivals|Room nights cancelled|Restaurant covers
    Room nights sold => Occupied rooms|Nights let|Paid occupancy (nights) ; Room upgrades|No-shows|Loyalty sign-ups
  questions: |
    What was occupancy in the first quarter? => cell("Room nights sold", "Q1") / cell("Room nights available", "Q1") ; percent
    + and over the year? => cell("Room nights sold", "Full year") / cell("Room nights available", "Full year") ; percent
    Give me the ADR for Q3. => cell("Rooms", "Q3") / cell("Room nights sold", "Q3")
    What's RevPAR for the full year? => cell("Rooms", "Full year") / cell("Room nights available", "Full year")
    What was the average length of stay in Q2? => none
    How much GOP did we make in Q4? => cell("Gross operating profit", "Q4")
    + what margin is that? => cell("Gross operating profit", "Q4") / cell("Total revenue", "Q4") ; percent
    What did F&B take in the second half? => sum(where(row("Food & beverage"), q("second half"))), cell("Food & beverage", "Q3") + cell("Food & beverage", "Q4")
    How much did conferences bring in for the year? => none
    Labour as a percentage of revenue in Q3? => cell("Payroll", "Q3") / cell("Total revenue", "Q3") ; percent
    How many points did occupancy drop from Q1 to Q2? => cell("Room nights sold", "Q1") / cell("Room nights available", "Q1") - cell("Room nights sold", "Q2") / cell("Room nights available", "Q2") ; percent
    Which quarter was the quietest for turnover? => argmin(row("Total revenue"))
    What's our second largest cost for the year? => arglarge(column("Full year", "Payroll"), q("second"))
    + how much is it? => large(column("Full year", "Payroll"), 2)
    How did Q1 rooms revenue compare with budget? => none
    If the wage bill rises 4%, what's full-year GOP? => cell("Gross operating profit", "Full year") - cell("Payroll", "Full year") * q("4%")
    What would annual revenue be if we shut the spa? => cell("Total revenue", "Full year") - cell("Spa", "Full year")
    Put $15 on every night sold: how much extra for the year? => cell("Room nights sold", "Full year") * q("$15")
    At 70% occupancy, how many nights would Q3 have sold? => cell("Room nights available", "Q3") * q("70%")
    Halving agent commissions would save what over the year? => cell("Agent commissions", "Full year") / 2
    Had Q3 utilities been 100,000, what would total costs be? => cell("Total costs", "Q3") - cell("Utilities", "Q3") + q("100,000")
    What's the food cost percentage on F&B sales for the year? => cell("Food cost", "Full year") / cell("Food & beverage", "Full year") ; percent
    Laundry cost per night sold in Q4? => none
    Did Q4 beat Q1 on restaurant and bar sales? => cell("Food & beverage", "Q4") > cell("Food & beverage", "Q1")
    In how many quarters did GOP exceed 1 million? => count(row("Gross operating profit") > q("1 million"))
    What's our average quarterly spend on staff? => mean(row("Payroll")), cell("Payroll", "Full year") / 4
    How much did annual revenue grow on 2023? => none
    Quarter-on-quarter revenue growth in Q4? => (cell("Total revenue", "Q4") - cell("Total revenue", "Q3")) / cell("Total revenue", "Q3") ; percent
    + just for accommodation? => (cell("Rooms", "Q4") - cell("Rooms", "Q3")) / cell("Rooms", "Q3") ; percent
    What part of the year's profit came in Q1? => cell("Gross operating profit", "Q1") / cell("Gross operating profit", "Full year") ; percent
    How many room nights went unsold in Q2? => cell("Room nights available", "Q2") - cell("Room nights sold", "Q2")
    What were spa takings in February? => none
    Which revenue stream grew fastest from Q3 to Q4? => argmax(growth(column("Q3", "Rooms"), column("Q4", "Rooms")))
    What did we pay the booking agents in Q2? => cell("Agent commissions", "Q2")
    What's net profit after tax for the year? => none
    Non-room revenue for the year, F&B plus spa? => cell("Food & beverage", "Full year") + cell("Spa", "Full year")
    Utilities per occupied room night in Q3? => cell("Utilities", "Q3") / cell("Room nights sold", "Q3")
- owner: Nordvik Logistikk AS
  table: |
    Nordvik Logistikk AS - key figures
    NOK million

    |2019|2020|2021|2022|2023|2024
    Revenue|1,420|1,310|1,585|1,930|1,845|2,010
    EBITDA|170|138|214|290|231|272
    EBIT|92|55|126|191|122|156
    Net profit|58|24|84|133|66|91
    Capex|105|60|132|188|140|121
    Net debt|410|432|445|468|520|476
    Equity|520|534|598|691|707|768
    Total assets|1,300|1,335|1,460|1,640|1,720|1,790
    Employees (FTE)|860|815|890|1,010|1,035|1,020
  labels: |
    Revenue => Turnover|Sales|Operating revenues ; Order backlog|Fuel spend|Dividends
    EBITDA => Operating profit before D&A|Earnings before interest, tax, depreciation and amortisation|OIBDA ; Free cash flow|Payroll|Lease payments
    EBIT => Operating profit|Operating result|Earnings before interest and tax ; Interest cost|Cash conversion|Tax paid
    Net profit => Result after tax|Bottom line|Net earnings ; Net working capital|Share buybacks|Financial income
    Capex => Investments in fixed assets|Capital spending|Fleet and terminal additions ; Opex|Disposal proceeds|R&D
    Net debt => Borrowings less cash|NIBD|Net interest-bearing liabilities ; Bad debt|Pension obligations|Receivables
    Equity => Shareholders' funds|Net worth|Book value ; Market cap|Goodwill|Provisions
    Total assets => Balance sheet total|All assets|Assets, total
    Employees (FTE) => Staff (FTE)|Workforce (FTE)|Man-years (FTE) ; Trucks|Terminals|Vacancies (FTE)
  questions: |
    Where is leverage now, net debt over EBITDA? => cell("Net debt", "2024") / cell("EBITDA", "2024")
    + and in the covid year, 2020? => cell("Net debt", "2020") / cell("EBITDA", "2020")
    What ROE did we deliver in 2022 on closing equity? => cell("Net profit", "2022") / cell("Equity", "2022") ; percent
    What's the equity ratio at the end of 2024? => cell("Equity", "2024") / cell("Total assets", "2024") ; percent
    What's the current ratio for 2023? => none
    How much depreciation and amortisation is implied for 2024? => cell("EBITDA", "2024") - cell("EBIT", "2024") ; million
    Five-year sales CAGR up to 2024? => cagr(cell("Revenue", "2019"), cell("Revenue", "2024")) ; percent
    + and EBITDA over the same stretch? => cagr(cell("EBITDA", "2019"), cell("EBITDA", "2024")) ; percent
    What is the ten-year CAGR in revenue? => none
    Which year had the best EBITDA margin? => argmax(row("EBITDA") / row("Revenue"))
    Which was our second best year for operating profit? => arglarge(row("EBIT"), q("second"))
    How many years saw revenue decline? => count(steps(row("Revenue")) < 0)
    What was gross profit in 2021? => none
    Turnover per full-timer in 2022? => cell("Revenue", "2022") / cell("Employees (FTE)", "2022") ; million
    How much did we invest from 2021 to 2023 in total? => sum(where(row("Capex"), between(q("2021"), q("2023")))) ; million
    + what's that per year on average? => mean(where(row("Capex"), between(q("2021"), q("2023")))) ; million
    Average net profit for 2017 to 2020? => none
    If 2024 EBITDA fell 20%, what would leverage be? => cell("Net debt", "2024") / (cell("EBITDA", "2024") * (1 - q("20%")))
    How much net debt could we carry at 3x 2024 EBITDA? => cell("EBITDA", "2024") * q("3x") ; million
    Pay down 100 and where does net debt sit? => cell("Net debt", "2024") - q("100") ; million
    What would a 40% payout of last year's PAT cost? => cell("Net profit", "2024") * q("40%") ; million
    Headcount after a 5% cut from the 2024 level? => cell("Employees (FTE)", "2024") * (1 - q("5%"))
    Had 2023 revenue been 2,000, what EBIT margin would we show? => cell("EBIT", "2023") / q("2,000") ; percent
    Is net debt below 2 times EBITDA in 2023? => cell("Net debt", "2023") / cell("EBITDA", "2023") < q("2")
    What's interest cover in the latest year? => none
    How did the EBIT margin change from 2022 to 2023, in pp? => cell("EBIT", "2023") / cell("Revenue", "2023") - cell("EBIT", "2022") / cell("Revenue", "2022") ; percent
    How big was the balance sheet in 2021? => cell("Total assets", "2021") ; million
    Net gearing for 2024, as a percentage of equity? => cell("Net debt", "2024") / cell("Equity", "2024") ; percent
    What were total liabilities at the end of 2022? => cell("Total assets", "2022") - cell("Equity", "2022") ; million
    How many jobs have we added since 2019? => cell("Employees (FTE)", "2024") - cell("Employees (FTE)", "2019")
    Staff cost per FTE in 2024? => none
    Asset turnover for last year, please. => cell("Revenue", "2024") / cell("Total assets", "2024")
    When did net borrowings peak? => argmax(row("Net debt"))
    + at what level? => max(row("Net debt")) ; million
    Why did profit halve in 2023? => none
    What were shareholders' funds in 2020? => cell("Equity", "2020") ; million
    Capital intensity in 2022, capex over sales? => cell("Capex", "2022") / cell("Revenue", "2022") ; percent
