- owner: Wrenfield Outdoor Stores
  table: |
    Wrenfield Outdoor Stores, Inc.
    Statements of operations
    (in thousands, except per share data)
    |Fiscal 2025|Fiscal 2024|Fiscal 2023
    Store sales|142,600|139,800|131,500
    Online sales|48,400|39,200|33,500
    Net sales|191,000|179,000|165,000
    Cost of goods sold|118,400|112,800|102,300
    Gross profit|72,600|66,200|62,700
    Selling, general and administrative|54,100|51,300|46,900
    Depreciation and amortization|5,600|5,200|4,700
    Store closure costs|900|2,400|0
    Income from operations|12,000|7,300|11,100
    Interest expense|1,400|1,700|1,100
    Income before taxes|10,600|5,600|10,000
    Provision for income taxes|2,650|1,350|2,500
    Net income|7,950|4,250|7,500
    Diluted earnings per share|1.59|0.83|1.44
  questions: |
    What was EPS in fiscal 2025? => cell("Diluted earnings per share", "Fiscal 2025")
    How fast did e-commerce grow in fiscal 2025? => (cell("Online sales", "Fiscal 2025") - cell("Online sales", "Fiscal 2024")) / cell("Online sales", "Fiscal 2024") ; percent
    + and the stores? => (cell("Store sales", "Fiscal 2025") - cell("Store sales", "Fiscal 2024")) / cell("Store sales", "Fiscal 2024") ; percent
    EBITDA for fiscal 2025, operating income plus D&A => cell("Income from operations", "Fiscal 2025") + cell("Depreciation and amortization", "Fiscal 2025") ; thousand
    What portion of sales was online in 2023? => cell("Online sales", "Fiscal 2023") / cell("Net sales", "Fiscal 2023") ; percent
    + and in 2025? => cell("Online sales", "Fiscal 2025") / cell("Net sales", "Fiscal 2025") ; percent
    What was the advertising expense in fiscal 2024? => none
    SG&A 2024 => cell("Selling, general and administrative", "Fiscal 2024") ; thousand
    What would 2024 operating income have been without the store closure costs? => cell("Income from operations", "Fiscal 2024") + cell("Store closure costs", "Fiscal 2024") ; thousand
    How much has shutting stores cost in total? => sum(row("Store closure costs")) ; thousand
    Are 2025 earnings back above the 2023 level? => cell("Net income", "Fiscal 2025") > cell("Net income", "Fiscal 2023")
    Calculate the fiscal 2024 gross margin. => cell("Gross profit", "Fiscal 2024") / cell("Net sales", "Fiscal 2024") ; percent
    How many stores were open at the end of fiscal 2025? => none
    In what year was interest expense highest? => argmax(row("Interest expense"))
    How many dollars of revenue did we add between 2023 and 2025? => cell("Net sales", "Fiscal 2025") - cell("Net sales", "Fiscal 2023") ; thousand
    Tax rate in the latest year => cell("Provision for income taxes", "Fiscal 2025") / cell("Income before taxes", "Fiscal 2025") ; percent
    If tariffs add 2.5% to cost of goods, what's fiscal 2025 gross profit? => cell("Gross profit", "Fiscal 2025") - cell("Cost of goods sold", "Fiscal 2025") * q("2.5%") ; thousand
    Three-year average net income => mean(row("Net income")) ; thousand
    What did the merchandise we sold in 2023 cost us? => cell("Cost of goods sold", "Fiscal 2023") ; thousand
    What were net sales in fiscal 2022? => none
    Online sales CAGR, 2023 to 2025 => cagr(cell("Online sales", "Fiscal 2023"), cell("Online sales", "Fiscal 2025")) ; percent
    What's the operating margin for 2025? => cell("Income from operations", "Fiscal 2025") / cell("Net sales", "Fiscal 2025") ; percent
    + how many points better than 2024 is that? => cell("Income from operations", "Fiscal 2025") / cell("Net sales", "Fiscal 2025") - cell("Income from operations", "Fiscal 2024") / cell("Net sales", "Fiscal 2024") ; percent
    At a share price of $24, what's the P/E on 2025 earnings? => q("$24") / cell("Diluted earnings per share", "Fiscal 2025")
    How much did pretax income fall in 2024? => cell("Income before taxes", "Fiscal 2023") - cell("Income before taxes", "Fiscal 2024") ; thousand
- owner: Fernway Landscaping
  table: |
    Fernway Landscaping cash forecast 2026
    |March|April|May|June|July|August
    Opening balance|18,000|9,500|4,200|-3,600|8,900|21,400
    Money in
    Maintenance contracts|14,000|16,500|18,000|18,500|18,500|18,000
    Design and build jobs|12,000|21,000|34,000|42,000|39,000|28,000
    Total in|26,000|37,500|52,000|60,500|57,500|46,000
    Money out
    Crew wages|17,500|20,000|23,000|24,500|24,500|23,000
    Plants and materials|9,800|15,200|18,600|15,400|12,500|9,000
    Fuel|1,900|2,300|2,700|2,800|2,700|2,500
    Yard rent|2,400|2,400|2,400|2,400|2,400|2,400
    Truck loan|2,900|2,900|2,900|2,900|2,900|2,900
    New mower|0|0|10,200|0|0|0
    Total out|34,500|42,800|59,800|48,000|45,000|39,800
    Net cash flow|-8,500|-5,300|-7,800|12,500|12,500|6,200
    Closing balance|9,500|4,200|-3,600|8,900|21,400|27,600
  questions: |
    Do we go overdrawn at any point? => any(row("Closing balance") < 0), min(row("Closing balance")) < 0
    Which month ends with the least cash? => argmin(row("Closing balance"))
    + how low does it get? => min(row("Closing balance")), cell("Closing balance", "May")
    What will we have in the bank at the end of August? => cell("Closing balance", "August")
    If I don't buy the mower, where does May close? => cell("Closing balance", "May") + cell("New mower", "May")
    How much is coming in during June? => cell("Total in", "June")
    + and going out? => cell("Total out", "June")
    What do I pay the crew over the whole six months? => sum(row("Crew wages"))
    How much sales tax is due in April? => none
    In how many months do we spend more than we bring in? => count(row("Net cash flow") < 0), count(row("Total out") > row("Total in"))
    average fuel per month => mean(row("Fuel"))
    What percent of July's receipts is from maintenance contracts? => cell("Maintenance contracts", "July") / cell("Total in", "July") ; percent
    Yard rent plus the truck payment in March => cell("Yard rent", "March") + cell("Truck loan", "March")
    When are we buying the most plants and materials? => argmax(row("Plants and materials"))
    What's the closing balance for September? => none
    If design and build comes in 20% short in June, what's that month's net cash flow? => cell("Net cash flow", "June") - cell("Design and build jobs", "June") * q("20%")
    Build job income from May to July => sum(where(row("Design and build jobs"), between(q("May"), q("July"))))
    How much do wages go up between March and June? => cell("Crew wages", "June") - cell("Crew wages", "March")
    What's the largest outgoing in April? => argmax(column("April", "Crew wages"))
    How much is still owed on the truck? => none
    Do the maintenance contracts cover wages in August? => cell("Maintenance contracts", "August") >= cell("Crew wages", "August")
    What do we start April with? => cell("Opening balance", "April")
    + and July? => cell("Opening balance", "July")
    Net cash generated over the whole forecast => sum(row("Net cash flow")), cell("Closing balance", "August") - cell("Opening balance", "March")
    What's the mower going to cost? => cell("New mower", "May"), sum(row("New mower"))
- owner: Tollan Freight
  table: |
    Fleet log 2024
    Vehicle|Type|Depot|Driver|Km driven|Fuel litres|Fuel cost|Repair cost|Days off road
    TF-01|Artic|Cork|Niall Breen|128,000|41,000|67,650|8,400|9
    TF-02|Artic|Dublin|Eva Kiely|141,500|43,900|72,400|5,150|4
    TF-03|Rigid|Dublin|Marek Sowa|76,200|18,300|30,200|3,900|6
    TF-04|Van|Galway|Aoife Tighe|48,900|4,600|7,600|1,250|2
    TF-05|Rigid|Cork|Colm Devane|69,400|17,700|29,200|11,800|21
    TF-06|Van|Dublin|Rita Mahon|55,300|5,100|8,400|640|0
    TF-07|Artic|Galway|Pat Lacey|117,800|39,500|65,200|14,600|17
    TF-08|Van|Cork|Jonas Petra|39,600|3,900|6,450|2,100|5
    TF-09|Rigid|Galway|Una Garvey|81,000|19,000|31,350|2,750|3
    TF-10|Artic|Dublin|Dara Quill|134,200|42,300|69,800|6,300|7
  questions: |
    What did the fleet's diesel cost us last year, 2024? => sum(column("Fuel cost"))
    + just the artics => sum(where(column("Fuel cost"), "Artic"))
    Which vehicle had the highest repair bill? => argmax(column("Repair cost"))
    + who drives it? => cell("TF-07", "Driver"), cells("Driver", top(column("Repair cost"), 1))
    How far did Eva Kiely drive? => cell("Eva Kiely", "Km driven")
    Litres per 100 km for TF-01 => cell("TF-01", "Fuel litres") / cell("TF-01", "Km driven") * 100
    How many vehicles are based in Dublin? => count(where(rows(), "Dublin"))
    What did we pay in tolls for TF-02? => none
    Which vehicles were out of action for more than 10 days? => labels(column("Days off road") > q("10"))
    Repair costs by depot => items(sum_by(column("Repair cost"), "Depot"))
    What's the average distance for a van? => mean(where(column("Km driven"), "Van"))
    + for a rigid? => mean(where(column("Km driven"), "Rigid"))
    If fuel goes up 9%, what will the total fuel bill be? => sum(column("Fuel cost")) * (1 + q("9%"))
    Fuel and repairs together for TF-05 => cell("TF-05", "Fuel cost") + cell("TF-05", "Repair cost")
    How old is TF-07? => none
    What did we pay per litre on average across the fleet? => sum(column("Fuel cost")) / sum(column("Fuel litres"))
    Which depot lost the most days to vehicles being off the road? => argmax(sum_by(column("Days off road"), "Depot"))
    Where is TF-09 based? => cell("TF-09", "Depot")
    Did TF-10 burn more litres than TF-01? => cell("TF-10", "Fuel litres") > cell("TF-01", "Fuel litres")
    How many km did the Limerick depot do? => none
    Take TF-05 out of the fleet and what's the repair total? => sum(column("Repair cost")) - cell("TF-05", "Repair cost")
    Which vehicle gets the most km per litre? => argmax(column("Km driven") / column("Fuel litres"))
    Cork's share of total kilometres => sum(where(column("Km driven"), "Cork")) / sum(column("Km driven")) ; percent
    Name the Galway drivers. => cells("Driver", where(rows(), "Galway"))
    the two least used vehicles by distance => labels(bottom(column("Km driven"), q("two"))), items(bottom(column("Km driven"), q("two")))
- owner: Maddox and Vale Joinery
  table: |
    Maddox and Vale Joinery Limited
    Balance sheet as at 30 September
    |Note|2025|2024
    ||£|£
    Fixed assets
    Workshop|4|240,000|246,000
    Machinery|4|88,500|61,200
    Motor vehicles|4|27,300|36,400
    Total fixed assets||355,800|343,600
    Current assets
    Stock|5|54,200|47,900
    Trade debtors|6|112,600|86,300
    Cash at bank||23,400|58,200
    Total current assets||190,200|192,400
    Current liabilities
    Trade creditors|7|71,800|63,500
    VAT and PAYE|7|24,700|21,900
    Director's loan|8|15,000|30,000
    Total current liabilities||111,500|115,400
    Net current assets||78,700|77,000
    Bank loan due after one year|9|142,000|160,000
    Net assets||292,500|260,600
    Share capital||1,000|1,000
    Profit and loss reserve||291,500|259,600
  questions: |
    What's the company worth on the books in 2025? => cell("Net assets", "2025")
    + how much has that gone up? => cell("Net assets", "2025") - cell("Net assets", "2024")
    How much do customers owe us? => cell("Trade debtors", "2025")
    + and what do we owe suppliers? => cell("Trade creditors", "2025")
    How much has our cash dropped since 2024? => cell("Cash at bank", "2024") - cell("Cash at bank", "2025")
    What was turnover in 2025? => none
    How much of the director's loan was paid back during the year? => cell("Director's loan", "2024") - cell("Director's loan", "2025")
    working capital 2024 => cell("Net current assets", "2024"), cell("Total current assets", "2024") - cell("Total current liabilities", "2024")
    What's our current ratio for 2025? => cell("Total current assets", "2025") / cell("Total current liabilities", "2025")
    If 10% of the 2025 debtors never pay, what are net assets? => cell("Net assets", "2025") - cell("Trade debtors", "2025") * q("10%")
    Total assets, fixed plus current, at September 2025 => cell("Total fixed assets", "2025") + cell("Total current assets", "2025")
    Is there enough in the bank to pay the VAT and PAYE for 2025? => cell("Cash at bank", "2025") >= cell("VAT and PAYE", "2025")
    What are the vans valued at now? => cell("Motor vehicles", "2025")
    + and in 2024? => cell("Motor vehicles", "2024")
    What's the interest rate on the bank loan? => none
    By what percentage did debtors increase? => (cell("Trade debtors", "2025") - cell("Trade debtors", "2024")) / cell("Trade debtors", "2024") ; percent
    Which fixed asset is the largest in 2025? => argmax(column("2025", "Workshop"))
    Bank loan as a percentage of net assets, 2025 => cell("Bank loan due after one year", "2025") / cell("Net assets", "2025") ; percent
    What would 2025 cash be if we cleared the director's loan? => cell("Cash at bank", "2025") - cell("Director's loan", "2025")
    Retained earnings at the 2024 year end? => cell("Profit and loss reserve", "2024")
    How much corporation tax do we owe for 2025? => none
    Are we holding more stock than a year ago? => cell("Stock", "2025") > cell("Stock", "2024")
    Everything we owe in 2025, current liabilities and the bank loan => cell("Total current liabilities", "2025") + cell("Bank loan due after one year", "2025")
    What are 2025 current assets excluding stock? => cell("Total current assets", "2025") - cell("Stock", "2025"), cell("Trade debtors", "2025") + cell("Cash at bank", "2025")
    change in machinery value => cell("Machinery", "2025") - cell("Machinery", "2024")
- owner: Town of Ellery Falls
  table: |
    Town of Ellery Falls general fund
    Department|FY24 Actual|FY25 Adopted|FY26 Proposed|Staff (FTE)
    Police|3,120,000|3,260,000|3,440,000|28
    Fire and rescue|2,210,000|2,300,000|2,515,000|21
    Public works|1,870,000|1,790,000|1,850,000|16
    Parks and recreation|640,000|685,000|660,000|7
    Library|455,000|470,000|482,000|6
    Planning|290,000|315,000|298,000|3
    Town clerk|205,000|220,000|231,000|2
    Finance|380,000|395,000|414,000|4
    Debt service|830,000|815,000|910,000|0
    Total|10,000,000|10,250,000|10,800,000|87
  questions: |
    How much is proposed in total for FY26? => cell("Total", "FY26 Proposed")
    + what percent increase is that over FY25? => (cell("Total", "FY26 Proposed") - cell("Total", "FY25 Adopted")) / cell("Total", "FY25 Adopted") ; percent
    Which departments are being cut in FY26? => labels(column("FY26 Proposed") < column("FY25 Adopted"))
    Who gets the largest dollar increase from FY25 to FY26? => argmax(column("FY26 Proposed") - column("FY25 Adopted"))
    What did the library really spend in FY24? => cell("Library", "FY24 Actual")
    + and what are they asking for in FY26? => cell("Library", "FY26 Proposed")
    Police and fire together in the proposed budget => cell("Police", "FY26 Proposed") + cell("Fire and rescue", "FY26 Proposed")
    + as a share of the whole? => answer(1) / cell("Total", "FY26 Proposed"), (cell("Police", "FY26 Proposed") + cell("Fire and rescue", "FY26 Proposed")) / cell("Total", "FY26 Proposed") ; percent
    What's the FY26 budget for schools? => none
    How many people work in public works? => cell("Public works", "Staff (FTE)")
    If council trims the police request by $120,000, what's the FY26 total? => cell("Total", "FY26 Proposed") - q("$120,000")
    With 8,400 residents, what is FY26 spending per head? => cell("Total", "FY26 Proposed") / q("8,400")
    How much did we approve for parks in FY25? => cell("Parks and recreation", "FY25 Adopted")
    What will property taxes bring in for FY26? => none
    Debt payments are what percent of the FY25 budget? => cell("Debt service", "FY25 Adopted") / cell("Total", "FY25 Adopted") ; percent
    Is the FY26 public works figure below what they spent in FY24? => cell("Public works", "FY26 Proposed") < cell("Public works", "FY24 Actual")
    Which department has the smallest proposed budget? => argmin(column("FY26 Proposed"))
    FY26 fire budget per FTE => cell("Fire and rescue", "FY26 Proposed") / cell("Fire and rescue", "Staff (FTE)")
    What would the total be if we just added 3% to the FY25 budget? => cell("Total", "FY25 Adopted") * (1 + q("3%"))
    How many lines are over $1 million in FY26? => count(column("FY26 Proposed") > q("$1 million"))
    What did police spend on overtime in FY24? => none
    How much is planning losing between FY25 and FY26? => cell("Planning", "FY25 Adopted") - cell("Planning", "FY26 Proposed")
    total town headcount => cell("Total", "Staff (FTE)")
    Third biggest spender in FY24? => arglarge(column("FY24 Actual"), q("Third"))
    What's the FY26 total before debt service? => cell("Total", "FY26 Proposed") - cell("Debt service", "FY26 Proposed")
- owner: Halcyon Labs Purchasing
  table: |
    PO|Order date|Vendor|Item|Department|Qty|Unit price|Line total|Status
    PO-510|2025-01-07|Nordlab|Pipette tips|Biology|40|18.50|740.00|Received
    PO-511|2025-01-16|Chemura|Acetonitrile|Chemistry|12|96.00|1,152.00|Received
    PO-512|2025-01-29|Optiq|Microscope lens|Biology|2|1,340.00|2,680.00|Received
    PO-513|2025-02-06|Nordlab|Nitrile gloves|Quality|60|9.20|552.00|Received
    PO-514|2025-02-13|Chemura|HPLC column|Chemistry|3|715.00|2,145.00|Backordered
    PO-515|2025-02-25|Frigex|Lab freezer|Biology|1|8,900.00|8,900.00|Received
    PO-516|2025-03-04|Nordlab|Petri dishes|Biology|25|31.00|775.00|Cancelled
    PO-517|2025-03-12|Optiq|UV lamp|Quality|4|265.00|1,060.00|Ordered
    PO-518|2025-03-19|Chemura|Buffer solution|Quality|20|22.40|448.00|Received
    PO-519|2025-03-27|Nordlab|Glass flasks|Chemistry|30|14.00|420.00|Backordered
    PO-520|2025-04-08|Frigex|Dry ice chest|Chemistry|2|480.00|960.00|Ordered
    PO-521|2025-04-17|Optiq|Precision balance|Quality|1|3,250.00|3,250.00|Ordered
  questions: |
    How much have we ordered from Chemura? => sum(where(column("Line total"), "Chemura"))
    + over how many POs? => count(where(rows(), "Chemura"))
    Which items are on backorder? => cells("Item", where(rows(), "Backordered"))
    What did the freezer cost? => cell("Lab freezer", "Line total"), cell("Lab freezer", "Unit price")
    Which department spends the most? => argmax(sum_by(column("Line total"), "Department"))
    Total order value excluding anything cancelled => sum(where(column("Line total"), not "Cancelled"))
    When is the precision balance due to be delivered? => none
    How many boxes of gloves did we buy? => cell("Nitrile gloves", "Qty")
    + at what price each? => cell("Nitrile gloves", "Unit price")
    Value of orders placed in February => sum(where(column("Line total"), q("February")))
    Anything above 2,500 needs a second signature. Which POs are those? => labels(column("Line total") > q("2,500"))
    If Nordlab gave us a 6% rebate on all their orders, how much would we get back? => sum(where(column("Line total"), "Nordlab")) * q("6%")
    status of PO-517 => cell("PO-517", "Status")
    What has Physics ordered in total? => none
    What's the average PO worth? => mean(column("Line total"))
    Which supplier do we order from most often? => argmax(count_by(rows(), "Vendor"))
    How much has Quality ordered from Optiq? => sum(where(column("Line total"), "Quality", "Optiq"))
    + and Biology? => sum(where(column("Line total"), "Biology", "Optiq"))
    What would PO-514 come to if we took 5 columns instead? => cell("PO-514", "Unit price") * q("5")
    Who sold us the acetonitrile? => cell("Acetonitrile", "Vendor")
    What was the shipping charge on PO-515? => none
    What percentage of POs have been received? => count(where(rows(), "Received")) / count(rows()) ; percent
    Is anything from Frigex backordered? => any(where(rows(), "Frigex", "Backordered"))
    When did we order the UV lamps? => cell("UV lamp", "Order date")
    How many orders have we raised since March, counting March? => count(where(rows(), since(q("March"))))
- owner: Solvane Renewables
  table: |
    Solvane Renewables plc - interim results
    £m
    |H1 2025|H1 2024|FY 2024
    Wind revenue|186.4|171.0|352.5
    Solar revenue|64.2|51.8|98.3
    Battery storage revenue|19.4|9.2|24.2
    Group revenue|270.0|232.0|475.0
    Operating costs|(98.5)|(88.4)|(181.0)
    EBITDA|171.5|143.6|294.0
    Depreciation|(72.0)|(65.1)|(133.0)
    Operating profit|99.5|78.5|161.0
    Net finance costs|(41.3)|(34.9)|(73.0)
    Profit before tax|58.2|43.6|88.0
    Tax|(14.6)|(10.9)|(22.0)
    Profit after tax|43.6|32.7|66.0
    Net debt|1,420.0|1,265.0|1,323.0
    Dividend per share (pence)|3.4|3.1|9.5
  questions: |
    What's EBITDA for H1 2025? => cell("EBITDA", "H1 2025") ; million
    + up how much on the same half of 2024, in percent? => (cell("EBITDA", "H1 2025") - cell("EBITDA", "H1 2024")) / cell("EBITDA", "H1 2024") ; percent
    EBITDA margin FY 2024 => cell("EBITDA", "FY 2024") / cell("Group revenue", "FY 2024") ; percent
    What was group revenue in the second half of 2024? => cell("Group revenue", "FY 2024") - cell("Group revenue", "H1 2024") ; million
    Net debt to EBITDA at FY 2024? => cell("Net debt", "FY 2024") / cell("EBITDA", "FY 2024")
    How much did hydro contribute in H1 2025? => none
    What interim dividend per share was declared for H1 2025? => cell("Dividend per share (pence)", "H1 2025")
    + and for H1 2024? => cell("Dividend per share (pence)", "H1 2024")
    How much of H1 2025 revenue comes from wind, in percent? => cell("Wind revenue", "H1 2025") / cell("Group revenue", "H1 2025") ; percent
    + solar? => cell("Solar revenue", "H1 2025") / cell("Group revenue", "H1 2025") ; percent
    Did battery revenue more than double from H1 2024 to H1 2025? => cell("Battery storage revenue", "H1 2025") > cell("Battery storage revenue", "H1 2024") * 2
    If wind revenue had been 8% weaker in H1 2025, what would EBITDA be? => cell("EBITDA", "H1 2025") - cell("Wind revenue", "H1 2025") * q("8%") ; million
    How much has net debt risen since the FY 2024 year end? => cell("Net debt", "H1 2025") - cell("Net debt", "FY 2024") ; million
    How many gigawatt hours were generated in H1 2025? => none
    Interest cover on operating profit for H1 2025 => cell("Operating profit", "H1 2025") / abs(cell("Net finance costs", "H1 2025"))
    PBT for the 2024 full year => cell("Profit before tax", "FY 2024") ; million
    Trailing twelve month EBITDA to H1 2025 => cell("EBITDA", "FY 2024") - cell("EBITDA", "H1 2024") + cell("EBITDA", "H1 2025") ; million
    What was the depreciation charge in H1 2024? => cell("Depreciation", "H1 2024") ; million
    Solar plus storage revenue in H1 2025 => cell("Solar revenue", "H1 2025") + cell("Battery storage revenue", "H1 2025") ; million
    What's the revenue for FY 2023? => none
    With finance costs 15% higher, what's H1 2025 pre-tax profit? => cell("Profit before tax", "H1 2025") + cell("Net finance costs", "H1 2025") * q("15%") ; million
    What rate of tax applied in FY 2024? => abs(cell("Tax", "FY 2024")) / cell("Profit before tax", "FY 2024") ; percent
    How much higher were running costs in H1 2025 than in H1 2024? => abs(cell("Operating costs", "H1 2025")) - abs(cell("Operating costs", "H1 2024")) ; million
    Net earnings in the latest half? => cell("Profit after tax", "H1 2025") ; million
    What fraction of the FY 2024 solar revenue came in H1 2024, as a percentage? => cell("Solar revenue", "H1 2024") / cell("Solar revenue", "FY 2024") ; percent
- owner: Ironleaf Fitness
  table: |
    Ironleaf Fitness - membership income by club, 2025 (AUD)
    Club|Jan|Feb|Mar|Apr|May|YTD|YTD target
    Northcote|61,000|59,500|58,200|57,400|56,900|293,000|300,000
    Docklands|84,500|86,000|87,300|85,900|88,300|432,000|420,000
    Geelong|38,200|39,100|40,400|41,000|42,300|201,000|190,000
    Ballarat|27,600|26,900|25,100|24,800|23,600|128,000|145,000
    Richmond|72,300|71,800|73,500|74,600|73,800|366,000|365,000
    Frankston|33,400|34,700|33,500|35,300|36,100|173,000|180,000
    All clubs|317,000|318,000|318,000|319,000|321,000|1,593,000|1,600,000
  questions: |
    How much did Docklands make in March? => cell("Docklands", "Mar")
    + and Richmond? => cell("Richmond", "Mar")
    Are we on target for the year to date? => cell("All clubs", "YTD") >= cell("All clubs", "YTD target")
    + what's the shortfall? => cell("All clubs", "YTD target") - cell("All clubs", "YTD")
    Which clubs are ahead of target? => labels(column("YTD") > column("YTD target"))
    What percent of its target has Ballarat reached? => cell("Ballarat", "YTD") / cell("Ballarat", "YTD target") ; percent
    How many members does Geelong have? => none
    Top earning gym in May => argmax(column("May"))
    What's Northcote's monthly average? => mean(row("Northcote")), cell("Northcote", "YTD") / 5
    How much has Ballarat slipped between January and May? => cell("Ballarat", "Jan") - cell("Ballarat", "May")
    If we closed Ballarat, what would the May total have been? => cell("All clubs", "May") - cell("Ballarat", "May")
    Geelong growth Jan to May, % => (cell("Geelong", "May") - cell("Geelong", "Jan")) / cell("Geelong", "Jan") ; percent
    What did Bendigo bring in during April? => none
    Which was Richmond's best month? => argmax(row("Richmond"))
    Company-wide income for Q1 => sum(where(row("All clubs"), q("Q1"))), cell("All clubs", "Jan") + cell("All clubs", "Feb") + cell("All clubs", "Mar")
    How much of our year-to-date income is Docklands, as a share? => cell("Docklands", "YTD") / cell("All clubs", "YTD") ; percent
    A 4% fee rise on Frankston's May income would give what? => cell("Frankston", "May") * (1 + q("4%"))
    Who's furthest behind target in dollars? => argmax(column("YTD target") - column("YTD")), argmin(column("YTD") - column("YTD target"))
    What goal did we set for Frankston so far this year? => cell("Frankston", "YTD target")
    + and what has it actually done? => cell("Frankston", "YTD")
    What was personal training income at Richmond in February? => none
    How many clubs took under 40,000 in April? => count(column("Apr") < q("40,000"))
    Geelong and Ballarat combined, year to date => cell("Geelong", "YTD") + cell("Ballarat", "YTD")
    Which clubs dropped from April to May? => labels(column("May") < column("Apr"))
    Average income per club in February? => mean(column("Feb"))
- owner: Marrable Design Studio
  table: |
    Project tracker 2025
    Project|Client|Lead|Service|Status|Fee|Hours quoted|Hours used
    Harbour rebrand|Quayside Trust|Imogen|Branding|Complete|18,000|160|184
    Spring catalogue|Tansy Home|Felix|Print|Complete|7,500|80|72
    Booking site|Lowther Spa|Yusuf|Web|In progress|24,000|220|150
    Gin labels|Old Heron|Imogen|Packaging|Complete|9,600|85|97
    Annual report|Quayside Trust|Felix|Print|In progress|11,200|110|64
    Online shop|Tansy Home|Yusuf|Web|In progress|32,000|290|305
    Menu refresh|Lowther Spa|Felix|Print|Complete|2,400|24|21
    Gift boxes|Old Heron|Imogen|Packaging|On hold|6,800|60|18
    Startup identity|Pivotry|Imogen|Branding|In progress|12,500|110|46
    Landing page|Pivotry|Yusuf|Web|Complete|4,200|36|41
    Exhibition panels|Quayside Trust|Felix|Print|On hold|5,800|55|9
  questions: |
    Which projects have gone over their quoted hours? => labels(column("Hours used") > column("Hours quoted"))
    Total fees on the books? => sum(column("Fee"))
    + how much of that is finished work? => sum(where(column("Fee"), "Complete"))
    What did we really earn per hour on the Harbour rebrand? => cell("Harbour rebrand", "Fee") / cell("Harbour rebrand", "Hours used")
    + and on Gin labels? => cell("Gin labels", "Fee") / cell("Gin labels", "Hours used")
    How many hours are left on the booking site? => cell("Booking site", "Hours quoted") - cell("Booking site", "Hours used")
    Who's running the annual report? => cell("Annual report", "Lead")
    When's the deadline for the online shop? => none
    Which client is worth the most to us? => argmax(sum_by(column("Fee"), "Client"))
    How many live projects does Yusuf have in progress? => count(where(rows(), "Yusuf", "In progress"))
    What's paused at the moment? => labels(where(rows(), "On hold"))
    + and the fees on those? => sum(where(column("Fee"), "On hold")), items(where(column("Fee"), "On hold"))
    Average fee for a web job => mean(where(column("Fee"), "Web"))
    If we lose Tansy Home, what do total fees fall to? => sum(column("Fee")) - sum(where(column("Fee"), "Tansy Home")), sum(where(column("Fee"), not "Tansy Home"))
    How much has Old Heron paid so far? => none
    Hours logged by each lead => items(sum_by(column("Hours used"), "Lead"))
    By what percent did the landing page overrun its hours? => (cell("Landing page", "Hours used") - cell("Landing page", "Hours quoted")) / cell("Landing page", "Hours quoted") ; percent
    What are we charging for the gift boxes? => cell("Gift boxes", "Fee")
    How much of our fee income is print, in percent? => sum(where(column("Fee"), "Print")) / sum(column("Fee")) ; percent
    What are the total fees for video work? => none
    If I add 3,500 to the online shop for extra scope, what's the fee? => cell("Online shop", "Fee") + q("3,500")
    Did the spring catalogue come in under its hours? => cell("Spring catalogue", "Hours used") < cell("Spring catalogue", "Hours quoted")
    Imogen's biggest project by fee => argmax(where(column("Fee"), "Imogen"))
    How many jobs are under 6,000? => count(column("Fee") < q("6,000"))
    At a cost of 65 an hour, what profit did we make on the menu refresh? => cell("Menu refresh", "Fee") - cell("Menu refresh", "Hours used") * q("65")
- owner: Greywater Mutual Insurance
  table: |
    Greywater Mutual Insurance
    Underwriting result by class, 2024 ($000)
    |Motor|Home|Farm|Liability|Total
    Gross written premium|58,000|41,000|22,500|13,500|135,000
    Reinsurance ceded|5,200|9,800|5,400|2,100|22,500
    Net written premium|52,800|31,200|17,100|11,400|112,500
    Net earned premium|51,000|30,000|16,500|11,000|108,500
    Net claims incurred|38,300|23,700|9,400|5,600|77,000
    Commissions|5,100|4,200|2,300|1,800|13,400
    Management expenses|6,100|3,900|2,000|1,300|13,300
    Underwriting result|1,500|(1,800)|2,800|2,300|4,800
  questions: |
    What's the loss ratio on Motor, claims over earned premium? => cell("Net claims incurred", "Motor") / cell("Net earned premium", "Motor") ; percent
    + and Home? => cell("Net claims incurred", "Home") / cell("Net earned premium", "Home") ; percent
    Which class lost money? => labels(row("Underwriting result") < 0), argmin(row("Underwriting result"))
    Total GWP => cell("Gross written premium", "Total") ; thousand
    + how much of it went to reinsurers? => cell("Reinsurance ceded", "Total") ; thousand
    What did we pay brokers on Farm business? => cell("Commissions", "Farm") ; thousand
    What was investment income for the year? => none
    Combined ratio for the whole book => (cell("Net claims incurred", "Total") + cell("Commissions", "Total") + cell("Management expenses", "Total")) / cell("Net earned premium", "Total") ; percent
    Which line made the biggest underwriting profit? => argmax(row("Underwriting result"))
    + how much? => max(row("Underwriting result")), cell("Underwriting result", "Farm") ; thousand
    If Motor claims were 5% higher, what would its result be? => cell("Underwriting result", "Motor") - cell("Net claims incurred", "Motor") * q("5%") ; thousand
    Car insurance is what share of gross premium? => cell("Gross written premium", "Motor") / cell("Gross written premium", "Total") ; percent
    How much premium did we write in Marine? => none
    What percentage of Home gross premium do we cede? => cell("Reinsurance ceded", "Home") / cell("Gross written premium", "Home") ; percent
    Claims on Farm and Liability together => cell("Net claims incurred", "Farm") + cell("Net claims incurred", "Liability") ; thousand
    Does Liability make more underwriting profit than Motor? => cell("Underwriting result", "Liability") > cell("Underwriting result", "Motor")
    What would the total result be if we left Home out? => cell("Underwriting result", "Total") - cell("Underwriting result", "Home") ; thousand
    overheads charged to Liability => cell("Management expenses", "Liability") ; thousand
    How many Home policies are in force? => none
    Which class has the lowest ratio of claims to earned premium? => argmin(row("Net claims incurred") / row("Net earned premium"))
    By how much does net written premium exceed net earned overall? => cell("Net written premium", "Total") - cell("Net earned premium", "Total") ; thousand
    Show claims for every class. => items(row("Net claims incurred")) ; thousand
    Underwriting margin on earned premium for Farm => cell("Underwriting result", "Farm") / cell("Net earned premium", "Farm") ; percent
    Which is our smallest class by gross premium? => argmin(row("Gross written premium"))
    Commission plus management expenses, all classes => cell("Commissions", "Total") + cell("Management expenses", "Total") ; thousand
