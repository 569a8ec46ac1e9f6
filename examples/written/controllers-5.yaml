- owner: Penhallow Books Ltd
  implied: ["Gross profit", "Operating profit", "Net profit"]
  table: |
    £|2023|2024
    Sales|1,284,000|1,396,000
    Cost of sales|(565,000)|(642,000)
    Gross profit|719,000|754,000
    Author royalties|(154,000)|(181,000)
    Wages|(296,000)|(312,000)
    Publicity|(71,000)|(58,000)
    Warehousing|(64,000)|(77,000)
    Operating profit|134,000|126,000
    Bank interest|(9,000)|(14,000)
    Corporation tax|(28,000)|(26,000)
    Net profit|97,000|86,000
  labels: |
    Sales => Turnover|Book revenue|Income ; Arts Council grant|Advance orders|Stock
    Cost of sales => Print and production|COGS|Direct costs ; Cost of relocation|Legal fees|Depreciation
    Gross profit => Gross margin|GP|Trading margin
    Author royalties => Writers' share|Payments to authors|Royalty expense ; Author tours|Freelance editing|Picture rights
    Wages => Staff pay|Salaries|Payroll ; Office rent|Insurance|Computers
    Publicity => Marketing|PR and promotion|Advertising ; Audit|Postage|Subscriptions
    Warehousing => Storage|Stockholding charges|Depot costs ; Travel|Bad debts|Translation
    Operating profit => EBIT|Trading result|Profit before interest and tax
    Bank interest => Finance costs|Overdraft charges|Loan interest ; Exchange losses|Donations|Bank transfer fees
    Corporation tax => Taxation|Income taxes|Tax on profit ; VAT|Dividends|Business rates
    Net profit => Earnings after tax|PAT|Bottom line
  questions: |
    How much revenue did we do in 2024? => cell("Sales", "2024")
    + how much more than 2023? => cell("Sales", "2024") - cell("Sales", "2023")
    + and as a growth rate? => (cell("Sales", "2024") - cell("Sales", "2023")) / cell("Sales", "2023") ; percent
    How much of 2024 sales was ebooks? => none
    What did we clear after tax in the latest year? => cell("Net profit", "2024")
    What's the profit before tax for 2023? => cell("Operating profit", "2023") - abs(cell("Bank interest", "2023")), cell("Net profit", "2023") + abs(cell("Corporation tax", "2023"))
    What's the effective royalty rate on 2024 sales? => abs(cell("Author royalties", "2024")) / cell("Sales", "2024") ; percent
    What's the average selling price per book in 2024? => none
    Has gross margin improved on the prior year? => cell("Gross profit", "2024") / cell("Sales", "2024") > cell("Gross profit", "2023") / cell("Sales", "2023")
    + what's the movement in points? => cell("Gross profit", "2024") / cell("Sales", "2024") - cell("Gross profit", "2023") / cell("Sales", "2023") ; percent
    What figure is in for staff costs in 2023? => cell("Wages", "2023")
    What figure is in for rent in 2023? => none
    Paper costs push 2024 cost of sales up 8%. Gross profit? => cell("Gross profit", "2024") - abs(cell("Cost of sales", "2024")) * q("8%")
    If we hire an editor on £42,000, what's 2024 operating profit? => cell("Operating profit", "2024") - q("£42,000")
    What would 2024 EBIT be with no publicity spend? => cell("Operating profit", "2024") + abs(cell("Publicity", "2024"))
    What do sales reach with 10% growth on 2024? => cell("Sales", "2024") * (1 + q("10%"))
    Had royalties been 15% of 2024 sales, what would we owe? => cell("Sales", "2024") * q("15%")
    If we keep 60% of 2024 earnings, how much is retained? => cell("Net profit", "2024") * q("60%")
    What's the three-year CAGR on sales? => none
    Total operating expenses between gross and operating profit in 2024? => cell("Gross profit", "2024") - cell("Operating profit", "2024")
    What was the markup on cost in 2023, in percent? => cell("Gross profit", "2023") / abs(cell("Cost of sales", "2023")) ; percent
    How comfortably is interest covered in 2024? => cell("Operating profit", "2024") / abs(cell("Bank interest", "2024"))
    What's our return on capital for 2024? => none
    By how much did we cut promotion spend? => abs(cell("Publicity", "2023")) - abs(cell("Publicity", "2024"))
    By what percent did storage costs go up? => (abs(cell("Warehousing", "2024")) - abs(cell("Warehousing", "2023"))) / abs(cell("Warehousing", "2023")) ; percent
    What was 2022's net profit? => none
    Bottom-line margin for 2024, please. => cell("Net profit", "2024") / cell("Sales", "2024") ; percent
    + and for 2023? => cell("Net profit", "2023") / cell("Sales", "2023") ; percent
    Which of the two years had the higher EBIT? => argmax(row("Operating profit"))
    How much tax have we been charged over both years? => abs(cell("Corporation tax", "2023")) + abs(cell("Corporation tax", "2024")), abs(sum(row("Corporation tax")))
    Warehousing and postage together for 2024? => none
    How much did earnings fall? => cell("Net profit", "2023") - cell("Net profit", "2024")
    What's the two-year average gross profit? => mean(row("Gross profit"))
    Did we pay authors more than staff in 2024? => abs(cell("Author royalties", "2024")) > abs(cell("Wages", "2024"))
    What are monthly sales on average in 2024? => cell("Sales", "2024") / 12
    Sales for every pound of wages in 2024? => cell("Sales", "2024") / abs(cell("Wages", "2024"))
- owner: Solvind Energi A/S
  implied: ["Total revenue", "EBITDA", "EBIT"]
  table: |
    Solvind Energi A/S
    DKK thousand

    |2020|2021|2022|2023|2024
    Wind revenue|184,000|171,000|342,000|255,000|231,000
    Solar revenue|22,000|39,000|98,000|87,000|109,000
    Total revenue|206,000|210,000|440,000|342,000|340,000
    Operations and maintenance|41,000|45,000|53,000|61,000|66,000
    Land leases|9,000|10,000|19,000|16,000|17,000
    Administration|14,000|15,000|20,000|23,000|24,000
    EBITDA|142,000|140,000|348,000|242,000|233,000
    Depreciation|78,000|84,000|93,000|104,000|112,000
    EBIT|64,000|56,000|255,000|138,000|121,000
    Project debt|980,000|1,040,000|990,000|1,120,000|1,085,000
  labels: |
    Wind revenue => Turbine income|Wind farm sales|Onshore and offshore wind ; Hydro revenue|Battery storage|Biogas
    Solar revenue => PV income|Photovoltaic sales|Solar park earnings ; District heating revenue|Hydrogen|Project sales
    Total revenue => Total turnover|All income|Total sales
    Operations and maintenance => O&M|Plant servicing|Running and upkeep ; Grid fees|Balancing costs|Insurance
    Land leases => Site rents|Landowner payments|Ground rent ; Vehicle leases|Decommissioning|Community fund
    Administration => G&A|Overheads|Office and management ; Development spend|Hedging losses|Property tax
    EBITDA => Result before depreciation|Earnings before interest, tax and D&A|Cash operating profit
    Depreciation => D&A|Asset wear charge|Depn ; Interest|Tax|Dividends
    EBIT => Operating profit|Result before financial items|Operating income
    Project debt => Non-recourse loans|Asset-level borrowings|Project finance owed ; Project pipeline|Equity|Cash reserves
  questions: |
    What did the turbines earn in revenue last year? => cell("Wind revenue", "2024") ; thousand
    + and the PV parks? => cell("Solar revenue", "2024") ; thousand
    What did battery storage earn in 2024? => none
    What was O&M in 2022? => cell("Operations and maintenance", "2022") ; thousand
    O&M per megawatt in 2022? => none
    Solar's share of sales in the latest year? => cell("Solar revenue", "2024") / cell("Total revenue", "2024") ; percent
    + how many points higher than in 2020? => cell("Solar revenue", "2024") / cell("Total revenue", "2024") - cell("Solar revenue", "2020") / cell("Total revenue", "2020") ; percent
    How many turns of EBITDA is our debt in 2023? => cell("Project debt", "2023") / cell("EBITDA", "2023")
    What's the DSCR for 2023? => none
    At what annual rate has solar compounded since 2020? => cagr(cell("Solar revenue", "2020"), cell("Solar revenue", "2024")) ; percent
    At what annual rate has wind compounded since 2016? => none
    Leaving aside the record year, which was second for EBITDA? => arglarge(row("EBITDA"), q("second"))
    A calm year takes 12% off wind. What's 2024 EBITDA? => cell("EBITDA", "2024") - cell("Wind revenue", "2024") * q("12%") ; thousand
    + and with 20% off? => cell("EBITDA", "2024") - cell("Wind revenue", "2024") * q("20%") ; thousand
    What's annual interest on the 2024 debt at 4.5%? => cell("Project debt", "2024") * q("4.5%") ; thousand
    If depreciation were 95,000, what would 2024 EBIT be? => cell("EBITDA", "2024") - q("95,000"), cell("EBIT", "2024") + cell("Depreciation", "2024") - q("95,000") ; thousand
    A 33% windfall tax on 2022 EBIT would cost what? => cell("EBIT", "2022") * q("33%") ; thousand
    Double 2024 solar and what does total revenue become? => cell("Total revenue", "2024") + cell("Solar revenue", "2024") ; thousand
    After repaying 150,000, how much debt would be outstanding? => cell("Project debt", "2024") - q("150,000") ; thousand
    What's the five-year mean for operating profit? => mean(row("EBIT")) ; thousand
    What's the median annual revenue? => median(row("Total revenue")) ; thousand
    What price per MWh did we capture in 2023? => none
    Total cash opex in 2024: O&M, leases and admin? => cell("Operations and maintenance", "2024") + cell("Land leases", "2024") + cell("Administration", "2024"), cell("Total revenue", "2024") - cell("EBITDA", "2024") ; thousand
    What did we pay landowners in 2021? => cell("Land leases", "2021") ; thousand
    What did we pay in grid fees in 2021? => none
    How steep was the revenue drop in 2023, in percent? => (cell("Total revenue", "2022") - cell("Total revenue", "2023")) / cell("Total revenue", "2022") ; percent
    Was the EBITDA margin above 70% in 2024? => cell("EBITDA", "2024") / cell("Total revenue", "2024") > q("70%")
    + what was it exactly? => cell("EBITDA", "2024") / cell("Total revenue", "2024") ; percent
    How many years did EBITDA go up? => count(steps(row("EBITDA")) > 0)
    Which year had the poorest EBIT margin? => argmin(row("EBIT") / row("Total revenue"))
    How much EBITDA have we generated since 2022? => sum(where(row("EBITDA"), since(q("2022")))) ; thousand
    Did borrowings go down in 2024? => cell("Project debt", "2024") < cell("Project debt", "2023")
    Depreciation as a percentage of 2021 turnover? => cell("Depreciation", "2021") / cell("Total revenue", "2021") ; percent
    How many times larger is wind than solar in 2024? => cell("Wind revenue", "2024") / cell("Solar revenue", "2024")
    How much has admin grown in kroner from 2020 to 2024? => cell("Administration", "2024") - cell("Administration", "2020") ; thousand
- owner: Marchetti Auto Group
  implied: ["Total"]
  table: |
    Departmental results ($)

    Department|Revenue FY24|Revenue FY25|Gross profit FY24|Gross profit FY25|Headcount
    New vehicles|41,200,000|43,900,000|3,300,000|2,850,000|22
    Used vehicles|23,600,000|21,800,000|2,120,000|1,740,000|14
    Service|5,400,000|6,100,000|3,560,000|4,150,000|38
    Parts|4,300,000|4,650,000|1,460,000|1,630,000|11
    Body shop|1,900,000|1,750,000|950,000|840,000|12
    Finance & insurance|2,600,000|2,800,000|2,210,000|2,390,000|5
    Total|79,000,000|81,000,000|13,600,000|13,600,000|102
  labels: |
    Headcount => Employees|Staff|Associates ; Service bays|Units in stock|Open positions
    New vehicles => New car sales|Factory-fresh units|New autos ; Rentals|Motorcycles|Fleet leasing
    Used vehicles => Pre-owned|Second-hand cars|Used car lot ; Loaner vehicles|Towing|RVs
    Service => Workshop|Repairs and maintenance|Mechanical shop ; Car wash|Fuel station|Driving school
    Parts => Spares|Parts counter|Components and accessories ; Detailing|Auctions|Storage
    Body shop => Collision center|Panel and paint|Smash repairs ; Gift shop|Quick lube|Charging
    Finance & insurance => F&I|Loans and cover|Credit and protection products ; Accounting office|Roadside assistance|Subscriptions
    Total => All departments|Dealership total|Group total
  questions: |
    How much gross did F&I make this latest year? => cell("Finance & insurance", "Gross profit FY25")
    + per person in that team? => cell("Finance & insurance", "Gross profit FY25") / cell("Finance & insurance", "Headcount")
    What's the gross per new car sold in FY25? => none
    What were pre-owned sales in FY24? => cell("Used vehicles", "Revenue FY24")
    What margin did we hold on new cars in FY25? => cell("New vehicles", "Gross profit FY25") / cell("New vehicles", "Revenue FY25") ; percent
    + how many points did it compress from FY24? => cell("New vehicles", "Gross profit FY24") / cell("New vehicles", "Revenue FY24") - cell("New vehicles", "Gross profit FY25") / cell("New vehicles", "Revenue FY25") ; percent
    Which department makes the most gross profit now? => argmax(column("Gross profit FY25"))
    + and who is second? => arglarge(column("Gross profit FY25"), q("second"))
    What's the net profit of the body shop in FY25? => none
    Service, parts and body shop gross together for FY25? => cell("Service", "Gross profit FY25") + cell("Parts", "Gross profit FY25") + cell("Body shop", "Gross profit FY25")
    What did the rental department bring in for FY25? => none
    Which department added the most revenue dollars? => argmax(column("Revenue FY25") - column("Revenue FY24"))
    How many departments saw gross profit decline? => count(column("Gross profit FY25") < column("Gross profit FY24"))
    Close the body shop and what's FY25 total gross? => cell("Total", "Gross profit FY25") - cell("Body shop", "Gross profit FY25")
    New labor rates lift FY25 Service revenue 7%. To what? => cell("Service", "Revenue FY25") * (1 + q("7%"))
    What would used cars gross at a 10% margin in FY25? => cell("Used vehicles", "Revenue FY25") * q("10%")
    With 4 more technicians, how big is the Service team? => cell("Service", "Headcount") + q("4")
    A $250,000 factory bonus arrives. What's FY25 new vehicle gross? => cell("New vehicles", "Gross profit FY25") + q("$250,000")
    If new vehicle sales slide 9%, what's FY25 total revenue? => cell("Total", "Revenue FY25") - cell("New vehicles", "Revenue FY25") * q("9%")
    What was floorplan interest in FY25? => none
    What's COGS for Parts in FY25? => cell("Parts", "Revenue FY25") - cell("Parts", "Gross profit FY25")
    What's the dealership's overall gross margin for FY25? => cell("Total", "Gross profit FY25") / cell("Total", "Revenue FY25") ; percent
    + and FY24? => cell("Total", "Gross profit FY24") / cell("Total", "Revenue FY24") ; percent
    What was Service revenue in FY23? => none
    What percent of FY25 gross does Service provide? => cell("Service", "Gross profit FY25") / cell("Total", "Gross profit FY25") ; percent
    Did total gross profit grow at all? => cell("Total", "Gross profit FY25") > cell("Total", "Gross profit FY24")
    Who has the lowest margin in FY25? => argmin(column("Gross profit FY25") / column("Revenue FY25"))
    Parts revenue growth in FY24? => none
    Parts revenue growth in FY25? => (cell("Parts", "Revenue FY25") - cell("Parts", "Revenue FY24")) / cell("Parts", "Revenue FY24") ; percent
    All car sales, new and used, for FY25? => cell("New vehicles", "Revenue FY25") + cell("Used vehicles", "Revenue FY25")
    Which departments lost revenue year over year? => labels(column("Revenue FY25") < column("Revenue FY24"))
    What's payroll per head in Parts? => none
    What's FY25 revenue per employee across the store? => cell("Total", "Revenue FY25") / cell("Total", "Headcount")
    How much gross did used cars give up? => cell("Used vehicles", "Gross profit FY24") - cell("Used vehicles", "Gross profit FY25")
    How many people work in collision repair? => cell("Body shop", "Headcount")
    How many departments gross over $2 million in FY25? => count(column("Gross profit FY25") > q("$2 million"))
- owner: Zephyrine Apparel Inc.
  implied: ["Net cash provided by operations", "Free cash flow"]
  table: |
    Free cash flow bridge
    (USD in millions)
    |Q1 FY25|Q2 FY25|Q3 FY25|Q4 FY25
    Net earnings|12.4|18.1|31.6|44.9
    Depreciation|9.0|9.2|9.5|9.8
    Stock-based compensation|3.1|3.4|3.3|4.2
    Change in inventories|(22.5)|(41.0)|(8.6)|63.4
    Change in receivables|6.2|(4.7)|(19.3)|11.5
    Change in payables|(10.8)|21.6|5.5|(17.2)
    Net cash provided by operations|(2.6)|6.6|22.0|116.6
    Purchases of property and equipment|(11.2)|(14.5)|(12.9)|(9.4)
    Free cash flow|(13.8)|(7.9)|9.1|107.2
    Share repurchases|(5.0)|0.0|(10.0)|(35.0)
    Dividends|(6.0)|(6.0)|(6.0)|(6.5)
  labels: |
    Net earnings => Profit after tax|Net income|Bottom line ; Net interest|Deferred taxes|Impairments
    Depreciation => D&A|Fixed asset wear|Depr. expense ; Lease incentives|Bad debt provision|Loss on disposal
    Stock-based compensation => SBC|Share awards expense|Equity pay ; Stock write-downs|Severance|Pension funding
    Change in inventories => Stock movement|(Increase)/decrease in merchandise|Inventory build or release ; Change in prepaids|Gift card balances|Tax refunds
    Change in receivables => Debtor movement|A/R (increase)/decrease|Swing in customer balances ; Change in deferred revenue|Landlord deposits|FX effect
    Change in payables => Creditor movement|A/P increase/(decrease)|Swing in vendor balances ; Change in provisions|Loyalty liability|Legal settlements
    Net cash provided by operations => Operating cash flow|CFO|Cash generated from trading
    Purchases of property and equipment => Capex|Capital spending|Fixed asset additions ; Purchases of securities|Acquisitions|Brand licenses bought
    Free cash flow => FCF|Cash after capex|Operating cash less investment
    Share repurchases => Buybacks|Treasury stock bought|Stock bought back ; Share issues|Debt repaid|Option proceeds
    Dividends => Shareholder payouts|Cash distributions|Divs paid ; Interest|Bond redemptions|Lease principal
  questions: |
    What was FCF in the latest quarter? => cell("Free cash flow", "Q4 FY25") ; million
    + and for the whole year? => sum(row("Free cash flow")) ; million
    What's the FCF margin for Q4? => none
    How much SBC did we expense over the year? => sum(row("Stock-based compensation")) ; million
    What's capex showing for Q2? => cell("Purchases of property and equipment", "Q2 FY25") ; million
    How many quarters had negative free cash flow? => count(row("Free cash flow") < 0)
    + which were they? => labels(row("Free cash flow") < 0)
    What was the inventory balance at the end of Q2? => none
    Total working capital movement in Q3: inventory, receivables, payables? => cell("Change in inventories", "Q3 FY25") + cell("Change in receivables", "Q3 FY25") + cell("Change in payables", "Q3 FY25") ; million
    How much did we return to shareholders in Q4? => abs(cell("Share repurchases", "Q4 FY25")) + abs(cell("Dividends", "Q4 FY25")) ; million
    + what percent of that quarter's FCF? => (abs(cell("Share repurchases", "Q4 FY25")) + abs(cell("Dividends", "Q4 FY25"))) / cell("Free cash flow", "Q4 FY25") ; percent
    What average price did we pay on buybacks in Q4? => none
    When did inventory drain the most cash? => argmin(row("Change in inventories"))
    Treating stock comp as cash, what's Q4 free cash flow? => cell("Free cash flow", "Q4 FY25") - cell("Stock-based compensation", "Q4 FY25") ; million
    If Q3 capex had been half, what would FCF be? => cell("Free cash flow", "Q3 FY25") + abs(cell("Purchases of property and equipment", "Q3 FY25")) / 2 ; million
    What would a 10% hike take the Q4 dividend payment to? => abs(cell("Dividends", "Q4 FY25")) * (1 + q("10%")) ; million
    Had we delayed 15 of supplier payments, what's Q1 operating cash flow? => cell("Net cash provided by operations", "Q1 FY25") + q("15") ; million
    If annual earnings grow 8%, what will they be? => sum(row("Net earnings")) * (1 + q("8%")) ; million
    What's Q2 OCF without the inventory build? => cell("Net cash provided by operations", "Q2 FY25") - cell("Change in inventories", "Q2 FY25") ; million
    How does Q4 FCF compare with Q4 FY24? => none
    Full-year FCF as a percentage of net income? => sum(row("Free cash flow")) / sum(row("Net earnings")) ; percent
    What's average quarterly profit this fiscal year? => mean(row("Net earnings")) ; million
    How much debt did we repay in Q3? => none
    Did Q3 free cash flow cover the dividend? => cell("Free cash flow", "Q3 FY25") >= abs(cell("Dividends", "Q3 FY25"))
    + and in Q2? => cell("Free cash flow", "Q2 FY25") >= abs(cell("Dividends", "Q2 FY25"))
    How much stock did we buy back over the year, in dollars? => abs(sum(row("Share repurchases"))) ; million
    By what percent did earnings rise from Q3 to Q4? => (cell("Net earnings", "Q4 FY25") - cell("Net earnings", "Q3 FY25")) / cell("Net earnings", "Q3 FY25") ; percent
    What were deferred taxes in Q1? => none
    Second strongest quarter for cash from operations? => arglarge(row("Net cash provided by operations"), q("Second"))
    What share of annual earnings landed in Q4? => cell("Net earnings", "Q4 FY25") / sum(row("Net earnings")) ; percent
    Non-cash add-backs in Q1, depreciation plus stock comp? => cell("Depreciation", "Q1 FY25") + cell("Stock-based compensation", "Q1 FY25") ; million
    What's the two-year average of free cash flow? => none
    Operating cash flow over Q1 and Q2 together? => cell("Net cash provided by operations", "Q1 FY25") + cell("Net cash provided by operations", "Q2 FY25") ; million
    Are we investing more than we depreciate in Q4? => abs(cell("Purchases of property and equipment", "Q4 FY25")) > cell("Depreciation", "Q4 FY25")
    What was the cash effect of AR in Q3? => cell("Change in receivables", "Q3 FY25") ; million
    How big was the FCF improvement from Q1 to Q4? => cell("Free cash flow", "Q4 FY25") - cell("Free cash flow", "Q1 FY25") ; million
- owner: Adeyemo Flour Mills Plc
  table: |
    Five-year financial summary
    N'million

    |2024|2023|2022|2021|2020
    Results
    Turnover|186,400|131,200|104,500|82,300|64,900
    Profit before taxation|9,850|(2,140)|7,620|6,480|4,310
    Taxation|3,150|410|2,390|2,010|1,290
    Profit after taxation|6,700|(2,550)|5,230|4,470|3,020
    Dividend declared|2,000|0|1,800|1,500|1,000
    Financial position
    Non-current assets|58,300|51,700|46,200|40,900|37,500
    Current assets|72,600|55,400|41,800|33,100|26,400
    Current liabilities|64,100|52,900|33,600|26,200|21,700
    Long-term loans|29,200|21,300|18,950|15,780|13,150
    Shareholders' equity|37,600|32,900|35,450|32,020|29,050
  labels: |
    Turnover => Revenue|Sales|Gross earnings ; Other income|Wheat purchases|Capital expenditure
    Profit before taxation => PBT|Pre-tax earnings|EBT
    Taxation => Income tax|Tax charge|Company tax ; Finance cost|Exchange loss|Import duty
    Profit after taxation => PAT|Net income|Earnings for the year
    Dividend declared => Proposed payout|Distribution to shareholders|Dividends announced ; Dividend received|Bonus issue|Directors' fees
    Non-current assets => Fixed assets|Long-term assets|Plant and other long-lived assets ; Capital commitments|Market capitalisation|Contingent assets
    Current assets => Short-term assets|Stock, debtors and cash|Circulating assets ; Pledged assets|Insured value|Pension fund
    Current liabilities => Creditors within one year|Short-term obligations|Amounts due in 12 months ; Contingent liabilities|Deferred tax|Gratuity provision
    Long-term loans => Term borrowings|Non-current debt|Facilities due after a year ; Long-term investments|Deferred income|Guarantees
    Shareholders' equity => Net worth|Owners' funds|Capital and reserves
  questions: |
    Please confirm last year's revenue figure. => cell("Turnover", "2024") ; million
    + and the growth over the preceding year? => (cell("Turnover", "2024") - cell("Turnover", "2023")) / cell("Turnover", "2023") ; percent
    What was our PBT in 2023? => cell("Profit before taxation", "2023") ; million
    How much was the exchange loss in 2023? => none
    What is the current ratio as at 2022? => cell("Current assets", "2022") / cell("Current liabilities", "2022")
    + which year was it tightest? => argmin(row("Current assets") / row("Current liabilities"))
    What is the acid test ratio as at 2024? => none
    Return on closing equity for 2024? => cell("Profit after taxation", "2024") / cell("Shareholders' equity", "2024") ; percent
    What's the total asset base in 2021? => cell("Non-current assets", "2021") + cell("Current assets", "2021") ; million
    ROA for 2022 using year-end assets? => cell("Profit after taxation", "2022") / (cell("Non-current assets", "2022") + cell("Current assets", "2022")) ; percent
    What was gross margin in 2022? => none
    Compute the turnover CAGR from 2020 to 2024. => cagr(cell("Turnover", "2020"), cell("Turnover", "2024")) ; percent
    + do the same for net worth => cagr(cell("Shareholders' equity", "2020"), cell("Shareholders' equity", "2024")) ; percent
    Compute the PAT CAGR from 2019 to 2024. => none
    If devaluation inflates the 2024 loans by 30%, what do we owe? => cell("Long-term loans", "2024") * (1 + q("30%")) ; million
    Excluding a one-off loss of 8,400, what was 2023 PBT? => cell("Profit before taxation", "2023") + q("8,400") ; million
    What would the 2024 dividend be at a 45% payout? => cell("Profit after taxation", "2024") * q("45%") ; million
    Convert half the 2024 loans to shares: what is equity? => cell("Shareholders' equity", "2024") + cell("Long-term loans", "2024") / 2 ; million
    If current liabilities were 55,000, what's 2024 working capital? => cell("Current assets", "2024") - q("55,000") ; million
    Assuming 25% growth, what turnover should we expect next year? => cell("Turnover", "2024") * (1 + q("25%")) ; million
    In which year did we skip the dividend? => labels(row("Dividend declared") == 0), argmin(row("Dividend declared"))
    What was dividend per share in 2022? => none
    What's the dividend cover for the latest year? => cell("Profit after taxation", "2024") / cell("Dividend declared", "2024")
    Long-term debt to equity in 2024? => cell("Long-term loans", "2024") / cell("Shareholders' equity", "2024")
    Which was our second best year after tax? => arglarge(row("Profit after taxation"), q("second"))
    Average pre-tax profit for 2020 to 2022? => mean(where(row("Profit before taxation"), between(q("2020"), q("2022")))) ; million
    How much cash did we hold in 2023? => none
    How many points did PBT margin swing from 2023 to 2024? => cell("Profit before taxation", "2024") / cell("Turnover", "2024") - cell("Profit before taxation", "2023") / cell("Turnover", "2023") ; percent
    Has revenue more than doubled since 2021? => cell("Turnover", "2024") > cell("Turnover", "2021") * 2
    How much have we paid shareholders across the five years? => sum(row("Dividend declared")) ; million
    + and the taxman? => sum(row("Taxation")) ; million
    By how much did equity erode in 2023? => cell("Shareholders' equity", "2022") - cell("Shareholders' equity", "2023") ; million
    What was turnover growth in 2020? => none
    How many years had sales above 100,000? => count(row("Turnover") > q("100,000"))
    Fixed asset turnover for 2024 on non-current assets? => cell("Turnover", "2024") / cell("Non-current assets", "2024")
    How much of 2022 profit was retained? => cell("Profit after taxation", "2022") - cell("Dividend declared", "2022") ; million
- owner: Threadneedle Payroll Software Ltd
  implied: ["Closing MRR"]
  table: |
    MRR movements by quarter (£)

    Quarter|Opening MRR|New|Upgrades|Downgrades|Cancellations|Closing MRR|Accounts
    Q1 2024|182,000|16,500|5,200|(1,400)|(4,300)|198,000|1,320
    Q2 2024|198,000|24,800|6,100|(1,900)|(6,000)|221,000|1,455
    Q3 2024|221,000|14,200|7,400|(2,300)|(5,300)|235,000|1,510
    Q4 2024|235,000|12,900|6,800|(3,100)|(7,600)|244,000|1,538
    Q1 2025|244,000|19,700|9,500|(2,000)|(6,200)|265,000|1,625
    Q2 2025|265,000|28,300|8,900|(2,600)|(8,600)|291,000|1,760
  labels: |
    Opening MRR => Starting monthly revenue|MRR b/f|Beginning run-rate
    New => New business|First-time subscriptions|New logo MRR ; Reactivations|Price uplift|Set-up fees
    Upgrades => Expansion|Upsell|Moves to higher plans ; Win-backs|FX gain|Training income
    Downgrades => Contraction|Moves to lower plans|Downsell ; Refunds|Promo credits|Failed payments
    Cancellations => Churn|Lost subscriptions|Terminations ; Pauses|Bad debt|Partner commission
    Closing MRR => Ending monthly revenue|MRR c/f|Exit run-rate
    Accounts => Customers|Subscribers|Clients ; Payslips run|Trials|Support calls
  questions: |
    What's our ARR on the latest closing MRR? => cell("Q2 2025", "Closing MRR") * 12
    + and a year earlier? => cell("Q2 2024", "Closing MRR") * 12
    What's ARPA per month at Q4 2024? => cell("Q4 2024", "Closing MRR") / cell("Q4 2024", "Accounts")
    What's CAC payback for Q4 2024? => none
    What does the churn column show for Q2 2025? => cell("Q2 2025", "Cancellations")
    + as a percent of opening MRR? => abs(cell("Q2 2025", "Cancellations")) / cell("Q2 2025", "Opening MRR") ; percent
    How much MRR came from reactivations in Q1 2025? => none
    How much expansion did we get across 2024? => sum(where(column("Upgrades"), q("2024")))
    Net MRR added in Q3 2024? => cell("Q3 2024", "Closing MRR") - cell("Q3 2024", "Opening MRR")
    Which quarter added the most net MRR? => argmax(column("Closing MRR") - column("Opening MRR"))
    Gross MRR lost in Q4 2024, contraction plus churn? => abs(cell("Q4 2024", "Downgrades")) + abs(cell("Q4 2024", "Cancellations"))
    What's the SaaS quick ratio for Q1 2025? => (cell("Q1 2025", "New") + cell("Q1 2025", "Upgrades")) / (abs(cell("Q1 2025", "Downgrades")) + abs(cell("Q1 2025", "Cancellations")))
    How many trials converted in Q2 2025? => none
    A 9% price rise on the current base gives what MRR? => cell("Q2 2025", "Closing MRR") * (1 + q("9%"))
    Had cancellations been halved, where would Q2 2025 have closed? => cell("Q2 2025", "Closing MRR") + abs(cell("Q2 2025", "Cancellations")) / 2
    Our largest client pays £7,500 monthly. What's MRR without them? => cell("Q2 2025", "Closing MRR") - q("£7,500")
    If every current account paid £180, what would MRR be? => cell("Q2 2025", "Accounts") * q("£180")
    With no new business, what would Q1 2025 have ended at? => cell("Q1 2025", "Closing MRR") - cell("Q1 2025", "New")
    Lose 3% of today's accounts and how many are left? => cell("Q2 2025", "Accounts") * (1 - q("3%"))
    What was new MRR in Q4 2023? => none
    How fast is closing MRR growing year on year at Q1 2025? => (cell("Q1 2025", "Closing MRR") - cell("Q1 2024", "Closing MRR")) / cell("Q1 2024", "Closing MRR") ; percent
    Did upsells outweigh cancellations in Q4 2024? => cell("Q4 2024", "Upgrades") > abs(cell("Q4 2024", "Cancellations"))
    Which was the softest quarter for new business? => argmin(column("New"))
    + how much did we sign? => min(column("New"))
    What's the gross margin on Q2 2025 MRR? => none
    Average new MRR per quarter in 2025? => mean(where(column("New"), q("2025")))
    Average upgrades over the last eight quarters? => none
    How many customers did we have at the end of 2024? => cell("Q4 2024", "Accounts")
    Net customer growth between Q4 2024 and Q2 2025? => cell("Q2 2025", "Accounts") - cell("Q4 2024", "Accounts")
    How many quarters brought in over £15,000 of new MRR? => count(column("New") > q("£15,000"))
    How far are we from the £300,000 MRR milestone? => q("£300,000") - cell("Q2 2025", "Closing MRR")
    What was the MRR target for Q2 2025? => none
    Where did recurring revenue start Q3 2024? => cell("Q3 2024", "Opening MRR")
    Second best quarter for upgrades? => arglarge(column("Upgrades"), q("Second"))
    How much MRR have we lost to cancellations in total? => abs(sum(column("Cancellations")))
    Upgrades as a percentage of opening MRR in Q1 2025? => cell("Q1 2025", "Upgrades") / cell("Q1 2025", "Opening MRR") ; percent
- owner: Rivermouth Water Authority
  implied: ["Total operating revenues", "Total operating expenses", "Operating surplus"]
  table: |
    Rivermouth Water Authority
    Budget to actual with prior year ($000)

    |FY24 Actual|FY25 Budget|FY25 Actual
    Operating revenues
    Residential water|21,400|22,800|23,350
    Commercial water|9,700|10,200|9,850
    Sewer charges|14,100|15,000|15,120
    Connection fees|1,800|2,000|1,280
    Total operating revenues|47,000|50,000|49,600
    Operating expenses
    Personnel|13,900|14,800|14,350
    Pumping power|4,600|4,700|5,310
    Treatment chemicals|2,850|3,100|3,480
    Repairs|5,200|5,400|6,060
    Billing and admin|3,450|3,500|3,400
    Total operating expenses|30,000|31,500|32,600
    Operating surplus|17,000|18,500|17,000
    Debt service|10,800|11,900|11,900
  labels: |
    Residential water => Household supply|Domestic water sales|Home customers ; Irrigation water|Hydrant rentals|Late penalties
    Commercial water => Business supply|Non-domestic water sales|Trade customers ; Stormwater fees|Grants|Tower leases
    Sewer charges => Wastewater fees|Sewerage income|Sanitary service ; Meter charges|Lab services|Interest earned
    Connection fees => Tap fees|Hook-up charges|New service installs ; Inspection fees|Timber sales|Boating permits
    Total operating revenues => Total income|All operating receipts|Total billings
    Personnel => Salaries and benefits|Staff|Payroll ; Insurance|Purchased water|Vehicles
    Pumping power => Electricity|Energy for pumps|Pump station utilities ; Sludge disposal|Water testing|Legal
    Repairs => Maintenance|Mains upkeep|Fixing pipes and plant ; Depreciation|Conservation rebates|Consultants
    Total operating expenses => Total opex|All running costs|Total O&M
    Operating surplus => Net operating income|Revenues less expenses|Operating profit
    Debt service => Principal and interest|Bond payments|Loan instalments ; Bad debt|Capital outlay|Transfer to reserves
  questions: |
    What's debt service coverage on FY25 actuals? => cell("Operating surplus", "FY25 Actual") / cell("Debt service", "FY25 Actual")
    + and what did the budget assume? => cell("Operating surplus", "FY25 Budget") / cell("Debt service", "FY25 Budget")
    Are we above the 1.25 coverage covenant in FY25 actuals? => cell("Operating surplus", "FY25 Actual") / cell("Debt service", "FY25 Actual") > q("1.25")
    How much bond principal is outstanding at FY25? => none
    What did households actually pay us for water in FY25? => cell("Residential water", "FY25 Actual") ; thousand
    + how far above plan is that? => cell("Residential water", "FY25 Actual") - cell("Residential water", "FY25 Budget") ; thousand
    What's the average bill per household in FY25? => none
    Which revenue line missed budget by the largest percentage? => argmin(growth(column("FY25 Budget", "Sewer charges"), column("FY25 Actual", "Sewer charges")))
    Which expenses ran over budget in FY25? => labels(column("FY25 Actual", "Repairs") > column("FY25 Budget", "Repairs"))
    + which by the most dollars? => argmax(column("FY25 Actual", "Repairs") - column("FY25 Budget", "Repairs"))
    What was the FY24 budget for chemicals? => none
    How much did the electricity bill rise year over year? => cell("Pumping power", "FY25 Actual") - cell("Pumping power", "FY24 Actual") ; thousand
    A 5% sewer rate increase on FY25 actuals yields how much more? => cell("Sewer charges", "FY25 Actual") * q("5%") ; thousand
    If drought cuts residential 10%, what's the FY25 actual surplus? => cell("Operating surplus", "FY25 Actual") - cell("Residential water", "FY25 Actual") * q("10%") ; thousand
    With debt service of 13,500, what would FY25 actual coverage be? => cell("Operating surplus", "FY25 Actual") / q("13,500")
    Had repairs met budget, what would FY25 expenses have totaled? => cell("Total operating expenses", "FY25 Actual") - cell("Repairs", "FY25 Actual") + cell("Repairs", "FY25 Budget") ; thousand
    Filling vacancies adds 600 to actual FY25 personnel. New cost? => cell("Personnel", "FY25 Actual") + q("600") ; thousand
    Leave out connection fees: what was FY24 revenue? => cell("Total operating revenues", "FY24 Actual") - cell("Connection fees", "FY24 Actual") ; thousand
    What did stormwater fees bring in for FY25? => none
    What's left after debt service in FY25 actuals? => cell("Operating surplus", "FY25 Actual") - cell("Debt service", "FY25 Actual") ; thousand
    Total water sales, residential and commercial, in FY24? => cell("Residential water", "FY24 Actual") + cell("Commercial water", "FY24 Actual") ; thousand
    What was the operating ratio in FY24, expenses over revenues? => cell("Total operating expenses", "FY24 Actual") / cell("Total operating revenues", "FY24 Actual") ; percent
    Chemical cost per million gallons in FY25? => none
    Change in surplus margin from FY24 to FY25 actual, in points? => cell("Operating surplus", "FY25 Actual") / cell("Total operating revenues", "FY25 Actual") - cell("Operating surplus", "FY24 Actual") / cell("Total operating revenues", "FY24 Actual") ; percent
    What percent of the expense budget did we use? => cell("Total operating expenses", "FY25 Actual") / cell("Total operating expenses", "FY25 Budget") ; percent
    + just for staffing? => cell("Personnel", "FY25 Actual") / cell("Personnel", "FY25 Budget") ; percent
    What's the revenue CAGR since FY21? => none
    Which cost rose fastest on prior year? => argmax(growth(column("FY24 Actual", "Repairs"), column("FY25 Actual", "Repairs")))
    How many revenue lines beat their budget? => count(column("FY25 Actual", "Sewer charges") > column("FY25 Budget", "Sewer charges"))
    What wastewater income was planned for FY25? => cell("Sewer charges", "FY25 Budget") ; thousand
    How much capital spending did we do in FY25? => none
    Did business customers pay more than the year before? => cell("Commercial water", "FY25 Actual") > cell("Commercial water", "FY24 Actual")
    What's our second largest revenue source in FY25 actuals? => arglarge(column("FY25 Actual", "Sewer charges"), q("second"))
    How short of budget was the surplus? => cell("Operating surplus", "FY25 Budget") - cell("Operating surplus", "FY25 Actual") ; thousand
    Sewer's percentage of total FY24 revenues? => cell("Sewer charges", "FY24 Actual") / cell("Total operating revenues", "FY24 Actual") ; percent
    What did hookups bring in during FY24? => cell("Connection fees", "FY24 Actual") ; thousand
- owner: Casa Oliveira Supermercados
  implied: ["All stores"]
  table: |
    Store scorecard, € thousands (area and staff in units)

    Store|Sales 2022|Sales 2023|Sales 2024|Gross profit 2024|Payroll 2024|Area m2|Staff
    Braga|7,200|7,850|8,300|2,240|790|1,400|42
    Porto Norte|11,400|12,100|12,050|3,130|1,210|2,100|63
    Aveiro|5,100|5,600|6,350|1,780|560|950|30
    Coimbra|8,600|8,900|9,200|2,390|930|1,800|49
    Viseu|3,900|3,750|3,600|860|470|1,000|25
    Leiria|4,800|5,800|6,500|1,800|590|1,150|31
    All stores|41,000|44,000|46,000|12,200|4,550|8,400|240
  labels: |
    Area m2 => Floor space m2|Size (m2)|Sales surface m2 ; Parking bays|Product lines|Warehouse m2
    Staff => Employees|Headcount|Colleagues ; Checkouts|Trolleys|Vacancies
    All stores => Chain total|Total|All branches
  questions: |
    What did the chain take in the latest year? => cell("All stores", "Sales 2024") ; thousand
    + what's the growth on 2023? => (cell("All stores", "Sales 2024") - cell("All stores", "Sales 2023")) / cell("All stores", "Sales 2023") ; percent
    What did Faro take in 2024? => none
    2024 sales per square metre in Aveiro? => cell("Aveiro", "Sales 2024") / cell("Aveiro", "Area m2") ; thousand
    + which shop is worst on that measure? => argmin(column("Sales 2024") / column("Area m2"))
    What's Coimbra's gross margin for 2024? => cell("Coimbra", "Gross profit 2024") / cell("Coimbra", "Sales 2024") ; percent
    What was Coimbra's gross margin in 2023? => none
    Leiria's compound annual sales growth, 2022 to 2024? => cagr(cell("Leiria", "Sales 2022"), cell("Leiria", "Sales 2024")) ; percent
    Braga's compound annual sales growth, 2020 to 2024? => none
    Which branch grew fastest in 2024? => argmax(growth(column("Sales 2023"), column("Sales 2024")))
    How many branches had lower sales in 2024 than 2023? => count(column("Sales 2024") < column("Sales 2023"))
    + name them => labels(column("Sales 2024") < column("Sales 2023"))
    What's the wage-to-sales percentage at Viseu in 2024? => cell("Viseu", "Payroll 2024") / cell("Viseu", "Sales 2024") ; percent
    What's the rent-to-sales percentage at Viseu in 2024? => none
    Shut Viseu and what are 2024 chain sales? => cell("All stores", "Sales 2024") - cell("Viseu", "Sales 2024") ; thousand
    Minimum wage adds 6% to payroll. What's the chain total? => cell("All stores", "Payroll 2024") * (1 + q("6%")) ; thousand
    What gross profit would Porto Norte make at 28% in 2024? => cell("Porto Norte", "Sales 2024") * q("28%") ; thousand
    Extend Aveiro by 300 m2 and how big is it? => cell("Aveiro", "Area m2") + q("300")
    A discounter takes 15% of Braga's 2024 sales. How much goes? => cell("Braga", "Sales 2024") * q("15%") ; thousand
    With 45 staff, what would Coimbra's 2024 sales per head be? => cell("Coimbra", "Sales 2024") / q("45") ; thousand
    Gross profit after wages at Braga? => cell("Braga", "Gross profit 2024") - cell("Braga", "Payroll 2024") ; thousand
    + and for the whole estate? => cell("All stores", "Gross profit 2024") - cell("All stores", "Payroll 2024") ; thousand
    What's the average ticket in Leiria? => none
    What's the average pay per employee in Porto Norte? => cell("Porto Norte", "Payroll 2024") / cell("Porto Norte", "Staff") ; thousand
    Who was number two by turnover in 2022? => arglarge(column("Sales 2022"), 2)
    Is Leiria now ahead of Aveiro on sales? => cell("Leiria", "Sales 2024") > cell("Aveiro", "Sales 2024")
    Porto Norte makes up what percent of 2024 revenue? => cell("Porto Norte", "Sales 2024") / cell("All stores", "Sales 2024") ; percent
    Braga and Guimaraes together, what were 2023 sales? => none
    Mean sales per store in 2023? => mean(column("Sales 2023")) ; thousand
    What has Viseu averaged in sales across the three years? => average(cell("Viseu", "Sales 2022"), cell("Viseu", "Sales 2023"), cell("Viseu", "Sales 2024")) ; thousand
    Which store earns the best gross margin? => argmax(column("Gross profit 2024") / column("Sales 2024"))
    How much did chain payroll rise from 2023? => none
    How many points separate Aveiro's and Viseu's 2024 gross margins? => cell("Aveiro", "Gross profit 2024") / cell("Aveiro", "Sales 2024") - cell("Viseu", "Gross profit 2024") / cell("Viseu", "Sales 2024") ; percent
    How many colleagues work in Braga? => cell("Braga", "Staff")
    What's the cost of goods for the chain in 2024? => cell("All stores", "Sales 2024") - cell("All stores", "Gross profit 2024") ; thousand
    Which shop added the most euros between 2022 and 2024? => argmax(column("Sales 2024") - column("Sales 2022"))
- owner: Helixmoor Therapeutics plc
  implied: ["Total income", "Operating loss", "Loss for the year"]
  table: |
    Consolidated statement of comprehensive loss
    £'000
    |2021|2022|2023|2024
    Licence revenue|0|4,500|1,200|9,800
    Grant income|850|1,100|640|300
    Total income|850|5,600|1,840|10,100
    Research and development|(12,400)|(18,900)|(26,300)|(23,700)
    General and administrative|(3,600)|(4,800)|(5,900)|(5,400)
    Operating loss|(15,150)|(18,100)|(30,360)|(19,000)
    Finance income|60|520|1,780|1,450
    R&D tax credit|2,700|4,100|4,300|3,200
    Loss for the year|(12,390)|(13,480)|(24,280)|(14,350)

    Cash and deposits|38,000|61,500|39,200|27,400
    Employees|42|61|78|66
  labels: |
    Licence revenue => Out-licensing income|Upfronts and milestones|IP fees earned ; Product revenue|Contract testing|Sublet rent
    Grant income => Public funding|Research awards|Subsidies ; Service income|Share proceeds|Insurance recovery
    Total income => Total revenue|All income|Total operating receipts
    Research and development => R&D|Drug discovery and trials|Scientific programmes ; Sales and marketing|Manufacturing write-offs|Restructuring
    General and administrative => G&A|Corporate overheads|Admin ; Listing costs|Impairment|Distribution
    Operating loss => EBIT|Result from operations|Trading deficit
    Finance income => Interest received|Return on deposits|Bank interest earned ; Finance costs|Warrant revaluation|Share of associate
    R&D tax credit => Research tax relief|HMRC innovation rebate|Taxation credit ; Translation differences|Withholding tax|Discontinued operations
    Loss for the year => Net loss|Result after tax|Bottom line
    Cash and deposits => Liquid funds|Bank balances|Money in hand and on term ; Intangibles|Convertible loans|Net assets
    Employees => Staff|Headcount|Team size ; Trial patients|Patents|Programmes
  questions: |
    What was the net result for the latest year? => cell("Loss for the year", "2024") ; thousand
    + by how much did the loss narrow? => abs(cell("Loss for the year", "2023")) - abs(cell("Loss for the year", "2024")) ; thousand
    What was loss per share in 2024? => none
    Show me the R&D line for 2023. => cell("Research and development", "2023") ; thousand
    How much of 2023 R&D went on clinical trials? => none
    Total opex, R&D and G&A, in 2022? => abs(cell("Research and development", "2022")) + abs(cell("General and administrative", "2022")) ; thousand
    + what percent of that is research? => abs(cell("Research and development", "2022")) / (abs(cell("Research and development", "2022")) + abs(cell("General and administrative", "2022"))) ; percent
    Which year was the net loss deepest? => argmin(row("Loss for the year"))
    How many years would cash last at the 2024 net loss? => cell("Cash and deposits", "2024") / abs(cell("Loss for the year", "2024"))
    How much interest did we earn in 2023? => cell("Finance income", "2023") ; thousand
    How much interest did we pay in 2023? => none
    Without the licence deal income, what's the 2024 operating result? => cell("Operating loss", "2024") - cell("Licence revenue", "2024") ; thousand
    If we raise 25,000 in a placing, what's our cash? => cell("Cash and deposits", "2024") + q("25,000") ; thousand
    + and if only 15,000? => cell("Cash and deposits", "2024") + q("15,000") ; thousand
    Cut research by 30% and what's the 2024 operating result? => cell("Operating loss", "2024") + abs(cell("Research and development", "2024")) * q("30%") ; thousand
    If the tax credit were halved, what's the 2024 bottom line? => cell("Loss for the year", "2024") - cell("R&D tax credit", "2024") / 2 ; thousand
    What would our 2024 cash earn in a year at 4%? => cell("Cash and deposits", "2024") * q("4%") ; thousand
    Let 10 people go and how many are we? => cell("Employees", "2024") - q("10")
    What royalty income did we book in 2024? => none
    Tax credit as a percentage of 2024 research spend? => cell("R&D tax credit", "2024") / abs(cell("Research and development", "2024")) ; percent
    + how many points lower than in 2022? => cell("R&D tax credit", "2022") / abs(cell("Research and development", "2022")) - cell("R&D tax credit", "2024") / abs(cell("Research and development", "2024")) ; percent
    How much have we sunk into R&D over four years? => abs(sum(row("Research and development"))) ; thousand
    Average annual loss from 2018 to 2024? => none
    Research spend per employee in 2024? => abs(cell("Research and development", "2024")) / cell("Employees", "2024") ; thousand
    How much did liquidity fall during 2023? => cell("Cash and deposits", "2022") - cell("Cash and deposits", "2023") ; thousand
    Have we ever made an operating profit? => any(row("Operating loss") > 0)
    In how many years did we earn any licence revenue? => count(row("Licence revenue") > 0)
    What were net assets at the end of 2024? => none
    By what percent did we reduce headcount in 2024? => (cell("Employees", "2023") - cell("Employees", "2024")) / cell("Employees", "2023") ; percent
    What was the pre-tax result in 2022? => cell("Operating loss", "2022") + cell("Finance income", "2022"), cell("Loss for the year", "2022") - cell("R&D tax credit", "2022") ; thousand
    Average grant funding for 2021 to 2023? => mean(where(row("Grant income"), between(q("2021"), q("2023")))) ; thousand
    What was the cash balance at end of 2020? => none
    Which was the second highest year for total income? => arglarge(row("Total income"), q("second"))
    Did 2024 income cover G&A? => cell("Total income", "2024") >= abs(cell("General and administrative", "2024"))
    Headcount CAGR between 2021 and 2024? => cagr(cell("Employees", "2021"), cell("Employees", "2024")) ; percent
    When was our cash pile largest? => argmax(row("Cash and deposits"))
- owner: Northgate Rovers Football Club
  implied: ["Turnover", "Operating result"]
  table: |
    Northgate Rovers FC - season accounts (£000)
    |2021/22|2022/23|2023/24|2024/25
    Matchday|4,100|4,650|6,200|5,900
    Broadcasting|2,300|2,450|9,100|9,600
    Sponsorship|1,900|2,150|3,400|3,850
    Retail|700|850|1,300|1,150
    Turnover|9,000|10,100|20,000|20,500
    Player wages|6,400|7,900|15,800|18,200
    Other staff|1,500|1,650|2,400|2,600
    Stadium costs|1,700|1,850|2,300|2,450
    Operating result|-600|-1,300|-500|-2,750
    Profit on player sales|350|2,100|900|6,400
    Average attendance|9,800|10,900|14,600|13,700
  labels: |
    Matchday => Gate receipts|Tickets and hospitality|Game-day income ; Prize money|Concerts|Loan fees
    Broadcasting => TV rights|Media income|Television money ; Academy grant|Stadium tours|Owner funding
    Sponsorship => Commercial partners|Shirt and naming deals|Sponsors ; Lottery|Conferences|Soccer schools
    Retail => Club shop|Merchandise|Kit sales ; Car parking|Pitch hire|Donations
    Turnover => Total revenue|Total income|All receipts
    Player wages => Squad payroll|Footballers' pay|Playing staff salaries ; Player amortisation|Agents' fees|Travel
    Other staff => Non-playing wages|Off-field payroll|Backroom and office pay ; Other finance charges|Policing|Medical
    Stadium costs => Ground expenses|Venue upkeep|Running the ground ; Academy costs|League levy|Scouting
    Operating result => Trading profit/(loss)|EBIT|Surplus before transfers
    Profit on player sales => Transfer gains|Gain on disposal of registrations|Player trading surplus ; Profit on land sales|Transfer fees paid|Interest
    Average attendance => Typical gate|Mean crowd|Spectators per match ; Season tickets|Ground capacity|Average ticket price
  questions: |
    What was the gate money last season? => cell("Matchday", "2024/25") ; thousand
    + and the season before? => cell("Matchday", "2023/24") ; thousand
    What's the player wages-to-turnover ratio in 2024/25, in percent? => cell("Player wages", "2024/25") / cell("Turnover", "2024/25") ; percent
    + how many points up on 2021/22? => cell("Player wages", "2024/25") / cell("Turnover", "2024/25") - cell("Player wages", "2021/22") / cell("Turnover", "2021/22") ; percent
    What was player amortisation in 2024/25? => none
    How much TV money did we get in 2023/24? => cell("Broadcasting", "2023/24") ; thousand
    + how many times the previous season's is that? => cell("Broadcasting", "2023/24") / cell("Broadcasting", "2022/23")
    What's the result after player trading for 2024/25? => cell("Operating result", "2024/25") + cell("Profit on player sales", "2024/25") ; thousand
    How much did we spend on transfer fees in 2023/24? => none
    Commercial income, sponsors plus the club shop, in 2024/25? => cell("Sponsorship", "2024/25") + cell("Retail", "2024/25") ; thousand
    Sponsorship and hospitality combined for 2022/23? => none
    Relegation cuts broadcasting by 70%. What's 2024/25 turnover then? => cell("Turnover", "2024/25") - cell("Broadcasting", "2024/25") * q("70%") ; thousand
    If the squad took a 20% pay cut, what's the latest operating result? => cell("Operating result", "2024/25") + cell("Player wages", "2024/25") * q("20%") ; thousand
    Under a cap of 70% of turnover, what could 2024/25 wages be? => cell("Turnover", "2024/25") * q("70%") ; thousand
    A new shirt deal adds 750. What's sponsorship then? => cell("Sponsorship", "2024/25") + q("750") ; thousand
    Tickets go up 5%: what would the latest matchday income be? => cell("Matchday", "2024/25") * (1 + q("5%")) ; thousand
    If crowds drop by 1,500 from last season, what's the average? => cell("Average attendance", "2024/25") - q("1,500")
    What percent of stadium capacity did we fill in 2024/25? => none
    Revenue CAGR between 2021/22 and 2024/25? => cagr(cell("Turnover", "2021/22"), cell("Turnover", "2024/25")) ; percent
    + and for the playing budget? => cagr(cell("Player wages", "2021/22"), cell("Player wages", "2024/25")) ; percent
    What was turnover in 2019/20? => none
    Which season had our best operating result? => argmax(row("Operating result"))
    Have we had a single season in operating profit? => any(row("Operating result") > 0)
    What's the whole wage bill for 2023/24, players and others? => cell("Player wages", "2023/24") + cell("Other staff", "2023/24") ; thousand
    Average wage per player in 2024/25? => none
    Total gains from selling players over the four seasons? => sum(row("Profit on player sales")) ; thousand
    Second best season for crowds? => arglarge(row("Average attendance"), q("Second"))
    How reliant were we on broadcasting in 2024/25, as a share? => cell("Broadcasting", "2024/25") / cell("Turnover", "2024/25") ; percent
    Mean operating result over the last three seasons? => mean(last(row("Operating result"), q("three"))) ; thousand
    Mean matchday income over the last six seasons? => none
    How much did merchandise sales drop in 2024/25? => cell("Retail", "2023/24") - cell("Retail", "2024/25") ; thousand
    What did running the ground cost in 2022/23? => cell("Stadium costs", "2022/23") ; thousand
    Does all staff pay exceed revenue in 2024/25? => cell("Player wages", "2024/25") + cell("Other staff", "2024/25") > cell("Turnover", "2024/25")
    In how many seasons did player sales make over 1,000? => count(row("Profit on player sales") > q("1,000"))
    What was the operating margin in 2022/23? => cell("Operating result", "2022/23") / cell("Turnover", "2022/23") ; percent
    Percentage rise in attendance for 2023/24? => (cell("Average attendance", "2023/24") - cell("Average attendance", "2022/23")) / cell("Average attendance", "2022/23") ; percent
