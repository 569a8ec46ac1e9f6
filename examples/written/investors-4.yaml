- owner: Skyhaven Air Lines Inc.
  implied: ["Total operating revenues", "Total operating expenses", "Operating income"]
  table: |
    Skyhaven Air Lines Inc.
    Consolidated statements of operations (unaudited, in millions)
    |Three months ended June 30||Six months ended June 30|
    |2025|2024|2025|2024
    Operating revenues
    Passenger|3,215|3,080|5,890|5,710
    Cargo|96|84|181|163
    Loyalty program|289|256|549|497
    Total operating revenues|3,600|3,420|6,620|6,370
    Operating expenses
    Wages and benefits|1,184|1,042|2,331|2,059
    Aircraft fuel|702|836|1,358|1,611
    Maintenance|238|211|489|430
    Landing fees and rents|226|203|437|394
    Aircraft rent|61|66|123|134
    Depreciation|187|175|371|347
    Distribution|142|137|261|255
    Other|520|490|1,020|970
    Total operating expenses|3,260|3,160|6,390|6,200
    Operating income|340|260|230|170
  labels: |
    Passenger => Ticket sales|Fares|Pax revenue ; Third-party repairs|Training academy
    Cargo => Freight and mail|Airfreight|Belly freight ; Hotel packages|Ground handling sales
    Loyalty program => Frequent flyer|Mileage plan|Rewards scheme ; Charter program|Government support
    Total operating revenues => Total sales|Total turnover|All revenues
    Wages and benefits => Labor|Staff costs|Salaries and related ; Catering|Regional carrier payments
    Aircraft fuel => Jet kerosene|Fuel and oil|Jet A ; Aircraft insurance|Carbon offsets
    Maintenance => Repairs and overhaul|MRO|Engineering upkeep ; Advertising|Crew hotels
    Landing fees and rents => Airport charges|Runway and terminal costs|Station fees ; Credit card fees|Passenger compensation
    Aircraft rent => Fleet leases|Plane rentals|Operating lease expense ; Aircraft cleaning|IT systems
    Depreciation => D&A|Amortization of owned assets|Depn ; Special charges|Security
    Total operating expenses => Total opex|All costs|Total expenditure
    Operating income => EBIT|Profit from operations|Trading result
  questions: |
    Ticket sales in the second quarter of 2025 => cell("Passenger", "Three months ended June 30 > 2025") ; million
    + freight? => cell("Cargo", "Three months ended June 30 > 2025") ; million
    How much did cheaper jet fuel save them in the half, versus 2024? => cell("Aircraft fuel", "Six months ended June 30 > 2024") - cell("Aircraft fuel", "Six months ended June 30 > 2025") ; million
    Labor as a share of costs, Q2 2025 => cell("Wages and benefits", "Three months ended June 30 > 2025") / cell("Total operating expenses", "Three months ended June 30 > 2025") ; percent
    + and in Q2 2024 => cell("Wages and benefits", "Three months ended June 30 > 2024") / cell("Total operating expenses", "Three months ended June 30 > 2024") ; percent
    baggage fees in the 2025 quarter => none
    What was the operating result in the first quarter of 2025? => cell("Operating income", "Six months ended June 30 > 2025") - cell("Operating income", "Three months ended June 30 > 2025") ; million
    Costs ex-fuel for the June 2025 quarter => cell("Total operating expenses", "Three months ended June 30 > 2025") - cell("Aircraft fuel", "Three months ended June 30 > 2025") ; million
    + how much did that grow, in percent? => ((cell("Total operating expenses", "Three months ended June 30 > 2025") - cell("Aircraft fuel", "Three months ended June 30 > 2025")) - (cell("Total operating expenses", "Three months ended June 30 > 2024") - cell("Aircraft fuel", "Three months ended June 30 > 2024"))) / (cell("Total operating expenses", "Three months ended June 30 > 2024") - cell("Aircraft fuel", "Three months ended June 30 > 2024")) ; percent
    If oil spikes and fuel costs 25% more, what's left of Q2 2025 operating income? => cell("Operating income", "Three months ended June 30 > 2025") - cell("Aircraft fuel", "Three months ended June 30 > 2025") * q("25%") ; million
    How many gallons did they burn in the six months of 2025? => none
    What did the frequent flyer scheme bring in during H1 2024? => cell("Loyalty program", "Six months ended June 30 > 2024") ; million
    Is payroll bigger than fuel in the 2025 half? => cell("Wages and benefits", "Six months ended June 30 > 2025") > cell("Aircraft fuel", "Six months ended June 30 > 2025")
    Which expense line is lowest in the 2025 quarter? => argmin(column("Three months ended June 30 > 2025", "Wages and benefits"))
    catering costs for the quarter in 2024 => none
    EBITDAR for the three months of 2025, adding back depreciation and aircraft rent => cell("Operating income", "Three months ended June 30 > 2025") + cell("Depreciation", "Three months ended June 30 > 2025") + cell("Aircraft rent", "Three months ended June 30 > 2025") ; million
    What did airports charge them in the first half of 2025? => cell("Landing fees and rents", "Six months ended June 30 > 2025") ; million
    Operating margin for the six months of 2025 => cell("Operating income", "Six months ended June 30 > 2025") / cell("Total operating revenues", "Six months ended June 30 > 2025") ; percent
    A new pilot deal lifts wages 6%. Extra cost on the 2025 half? => cell("Wages and benefits", "Six months ended June 30 > 2025") * q("6%") ; million
    Net income for the June 2025 quarter => none
    Repair bill growth, quarter on year-ago quarter => (cell("Maintenance", "Three months ended June 30 > 2025") - cell("Maintenance", "Three months ended June 30 > 2024")) / cell("Maintenance", "Three months ended June 30 > 2024") ; percent
    Did expenses rise less than revenues in dollars in the quarter? => cell("Total operating expenses", "Three months ended June 30 > 2025") - cell("Total operating expenses", "Three months ended June 30 > 2024") < cell("Total operating revenues", "Three months ended June 30 > 2025") - cell("Total operating revenues", "Three months ended June 30 > 2024")
    What did leasing planes cost in Q2 2024? => cell("Aircraft rent", "Three months ended June 30 > 2024") ; million
    Revenue for the nine months of 2024 => none
    Non-ticket revenue, first half 2025 => cell("Total operating revenues", "Six months ended June 30 > 2025") - cell("Passenger", "Six months ended June 30 > 2025"), cell("Cargo", "Six months ended June 30 > 2025") + cell("Loyalty program", "Six months ended June 30 > 2025") ; million
    + what's that as a percent of the total? => answer(1) / cell("Total operating revenues", "Six months ended June 30 > 2025") ; percent
    Passenger revenue slips by 150 in the 2025 quarter with costs fixed. Operating income? => cell("Operating income", "Three months ended June 30 > 2025") - q("150") ; million
    Fuel takes how many cents of each revenue dollar in Q2 2025? => cell("Aircraft fuel", "Three months ended June 30 > 2025") / cell("Total operating revenues", "Three months ended June 30 > 2025") * 100
    transatlantic passenger revenue, Q2 2025 => none
    By what percent did quarterly operating profit improve? => (cell("Operating income", "Three months ended June 30 > 2025") - cell("Operating income", "Three months ended June 30 > 2024")) / cell("Operating income", "Three months ended June 30 > 2024") ; percent
    Was the 2025 quarter's margin in double digits, 10% or better? => cell("Operating income", "Three months ended June 30 > 2025") / cell("Total operating revenues", "Three months ended June 30 > 2025") >= q("10%")
    Monthly wage bill in the three months of 2024 => cell("Wages and benefits", "Three months ended June 30 > 2024") / 3 ; million
    Had fuel stayed at the 2024 amount, what would six-month 2025 operating income be? => cell("Operating income", "Six months ended June 30 > 2025") + cell("Aircraft fuel", "Six months ended June 30 > 2025") - cell("Aircraft fuel", "Six months ended June 30 > 2024") ; million
    Three largest costs in the 2024 quarter => items(top(column("Three months ended June 30 > 2024", "Wages and benefits"), q("Three"))) ; million
    Dollar change in cargo for the six months => cell("Cargo", "Six months ended June 30 > 2025") - cell("Cargo", "Six months ended June 30 > 2024") ; million
- owner: Tarrowby Copper Corporation
  table: |
    Tarrowby Copper Corporation
    Production and cost highlights

    |Unit|Q1 2025|Q2 2025|Q3 2025|Q4 2025
    Ore mined|kt|8,420|8,910|7,650|9,180
    Waste moved|kt|21,300|20,750|22,400|21,900
    Ore milled|kt|8,100|8,350|7,900|8,640
    Copper grade|%|0.62|0.66|0.57|0.69
    Copper recovery|%|87.4|88.1|85.9|89.2
    Copper produced|tonnes|43,900|48,550|38,700|53,200
    Copper sold|tonnes|42,100|49,300|36,900|55,400
    Molybdenum produced|tonnes|610|740|580|820
    Realised copper price|US$/lb|4.24|4.33|4.46|4.91
    C1 cash cost|US$/lb|2.05|1.88|2.37|1.72
  labels: |
    Ore mined => Ore extracted|ROM tonnage|Run-of-mine output ; Ore reserves|Water pumped
    Waste moved => Overburden removed|Stripping|Barren rock hauled ; Tailings stored|Waste recycled
    Ore milled => Plant throughput|Tonnes processed|Concentrator feed ; Ore stockpiled|Concentrate shipped
    Copper grade => Cu head assay|Metal content of feed|Feed grade ; Gold grade|Moisture
    Copper recovery => Metallurgical yield|Cu extraction rate|Plant recovery ; Water recovery|Mill availability
    Copper produced => Cu output|Contained metal production|Copper production ; Zinc produced|Copper hedged
    Copper sold => Cu sales volume|Payable metal delivered|Copper shipments ; Acid sold|Copper inventory
    Molybdenum produced => Moly output|Mo production|Moly by-product ; Cobalt produced|Molybdenum sold
    Realised copper price => Average selling price|Price achieved|Cu received per lb ; Realised moly price|Royalty per lb
    C1 cash cost => Net direct unit cost|Operating cost per lb|Unit cash cost ; Depreciation per lb|Capital cost per lb
  questions: |
    Full-year copper output => sum(row("Copper produced"))
    + guidance was 190,000 tonnes, did they make it? => sum(row("Copper produced")) >= q("190,000")
    What price did they get for their metal in Q3? => cell("Realised copper price", "Q3 2025")
    + and what did it cost per pound to produce? => cell("C1 cash cost", "Q3 2025")
    + margin? => answer(2) - answer(1)
    gold produced in Q2 => none
    Strip ratio in Q1, waste to ore => cell("Waste moved", "Q1 2025") / cell("Ore mined", "Q1 2025")
    Which quarter was the weakest for production? => argmin(row("Copper produced"))
    moly in the second half => cell("Molybdenum produced", "Q3 2025") + cell("Molybdenum produced", "Q4 2025")
    By what percent did output rebound in Q4? => (cell("Copper produced", "Q4 2025") - cell("Copper produced", "Q3 2025")) / cell("Copper produced", "Q3 2025") ; percent
    What was the molybdenum price in Q4? => none
    Did they ship more than they made in Q2? => cell("Copper sold", "Q2 2025") > cell("Copper produced", "Q2 2025")
    Unsold copper built up over the year, produced less sold => sum(row("Copper produced")) - sum(row("Copper sold"))
    If copper falls to $3.50, what's the cash margin per pound at Q4 costs? => q("$3.50") - cell("C1 cash cost", "Q4 2025")
    + at Q3 costs? => q("$3.50") - cell("C1 cash cost", "Q3 2025")
    AISC in Q1 => none
    Average selling price across the four quarters => mean(row("Realised copper price"))
    When were unit costs lowest? => argmin(row("C1 cash cost"))
    How much did the price rise from Q1 to Q4, per pound? => cell("Realised copper price", "Q4 2025") - cell("Realised copper price", "Q1 2025")
    How did Q4 2025 production compare with Q4 2024? => none
    Mill throughput growth from Q1 to Q2 => (cell("Ore milled", "Q2 2025") - cell("Ore milled", "Q1 2025")) / cell("Ore milled", "Q1 2025") ; percent
    In which quarters were cash costs over $2.00? => labels(row("C1 cash cost") > q("$2.00"))
    What would a full year at the Q4 rate produce in copper? => cell("Copper produced", "Q4 2025") * 4
    Diesel pushes Q4 cash costs up 9%. New C1? => cell("C1 cash cost", "Q4 2025") * (1 + q("9%"))
    zinc grade Q3 => none
    Best quarter for recoveries => argmax(row("Copper recovery"))
    Q4's share of the year's copper sales volume => cell("Copper sold", "Q4 2025") / sum(row("Copper sold")) ; percent
    Was the ore richer in Q2 than in Q1? => cell("Copper grade", "Q2 2025") > cell("Copper grade", "Q1 2025")
    At $9,500 a tonne, what are Q1's sales worth? => cell("Copper sold", "Q1 2025") * q("$9,500")
    lost-time injuries in Q3 => none
    Range between the highest and lowest quarterly copper output => max(row("Copper produced")) - min(row("Copper produced"))
    Did the plant process more than was dug out in Q3? => cell("Ore milled", "Q3 2025") > cell("Ore mined", "Q3 2025")
    If Q3 had matched Q2, what would the year's copper production be? => sum(row("Copper produced")) - cell("Copper produced", "Q3 2025") + cell("Copper produced", "Q2 2025")
    By-product tonnes in Q1 => cell("Molybdenum produced", "Q1 2025")
    + and at the peak? => max(row("Molybdenum produced"))
- owner: Ferrowick Steel Industries
  implied: ["Total current assets", "Total assets", "Total current liabilities", "Total liabilities", "Total stockholders' equity"]
  table: |
    FERROWICK STEEL INDUSTRIES
    CONSOLIDATED BALANCE SHEETS
    (In thousands)
    |September 30, 2025|December 31, 2024
    ASSETS
    Cash and equivalents|$ 148,300|$ 262,700
    Accounts receivable, net|396,100|341,500
    Inventories|612,400|558,900
    Prepaid expenses|33,200|26,900
    Total current assets|1,190,000|1,190,000
    Property and plant, net|1,684,000|1,497,000
    Intangible assets|126,000|133,000
    Total assets|$ 3,000,000|$ 2,820,000
    LIABILITIES
    Accounts payable|$ 352,600|$ 318,200
    Accrued compensation|87,400|104,800
    Current maturities of debt|60,000|25,000
    Total current liabilities|500,000|448,000
    Long-term debt|845,000|760,000
    Deferred income taxes|195,000|182,000
    Total liabilities|1,540,000|1,390,000
    EQUITY
    Paid-in capital|520,000|508,000
    Retained earnings|1,215,000|1,132,000
    Treasury stock|(275,000)|(210,000)
    Total stockholders' equity|1,460,000|1,430,000
  labels: |
    Cash and equivalents => Bank balances|Liquid funds|Cash on hand and in banks ; Derivative assets|Assets held for sale
    Accounts receivable, net => Trade debtors|A/R|Due from customers ; Income tax receivable|Supplier advances
    Inventories => Stock|Raw materials and finished steel|Goods on hand ; Marketable securities|Insurance recoveries
    Total current assets => Total short-term assets|Current assets, total|All current assets
    Property and plant, net => Fixed assets|PP&E|Mills and equipment ; Equity investments|Pension surplus
    Intangible assets => Patents and trademarks|Intangibles|Non-physical assets ; Right-of-use assets|Notes receivable
    Total assets => All assets|Assets, total|Balance sheet total
    Accounts payable => Trade creditors|A/P|Owed to vendors ; Dividends payable|Customer advances
    Accrued compensation => Wages owed|Payroll liabilities|Unpaid salaries and benefits ; Accrued interest|Warranty reserve
    Current maturities of debt => Borrowings due within a year|Short-term portion of loans|CPLTD ; Current taxes payable|Deferred revenue
    Total current liabilities => Total short-term obligations|Total due within one year|All current liabilities
    Long-term debt => Non-current borrowings|Loans due after one year|LTD ; Long-term pension obligations|Environmental reserves
    Deferred income taxes => Deferred tax liability|DTL|Future tax obligations ; Deferred grant income|Retiree health benefits
    Total liabilities => All liabilities|Total obligations|Total owed
    Retained earnings => Accumulated profits|Reinvested income|Earned surplus ; Noncontrolling interest|Translation reserve
    Treasury stock => Own shares held|Repurchased shares|Buybacks at cost ; Preferred stock|Hedging reserve
    Total stockholders' equity => Total shareholders' funds|Total net worth|Total capital and reserves
  questions: |
    How much cash have they burned through since year end? => cell("Cash and equivalents", "December 31, 2024") - cell("Cash and equivalents", "September 30, 2025") ; thousand
    + what percent of it is that? => (cell("Cash and equivalents", "December 31, 2024") - cell("Cash and equivalents", "September 30, 2025")) / cell("Cash and equivalents", "December 31, 2024") ; percent
    Funded debt at September 30 => cell("Current maturities of debt", "September 30, 2025") + cell("Long-term debt", "September 30, 2025") ; thousand
    + over equity => answer(1) / cell("Total stockholders' equity", "September 30, 2025")
    What's the allowance for doubtful accounts in September 2025? => none
    Tangible net worth now => cell("Total stockholders' equity", "September 30, 2025") - cell("Intangible assets", "September 30, 2025") ; thousand
    Our covenant requires a current ratio above 1.5. Are they compliant at September 30? => cell("Total current assets", "September 30, 2025") / cell("Total current liabilities", "September 30, 2025") > q("1.5")
    What's owed to vendors at December 2024? => cell("Accounts payable", "December 31, 2024") ; thousand
    We'd advance 85% on receivables and 50% on inventory. Borrowing base at September? => cell("Accounts receivable, net", "September 30, 2025") * q("85%") + cell("Inventories", "September 30, 2025") * q("50%") ; thousand
    goodwill at December 31, 2024 => none
    Debt to total capital at the end of 2024 => (cell("Current maturities of debt", "December 31, 2024") + cell("Long-term debt", "December 31, 2024")) / (cell("Current maturities of debt", "December 31, 2024") + cell("Long-term debt", "December 31, 2024") + cell("Total stockholders' equity", "December 31, 2024")) ; percent
    How much debt has to be repaid within twelve months, at the latest date? => cell("Current maturities of debt", "September 30, 2025") ; thousand
    Are current assets identical on the two dates? => cell("Total current assets", "September 30, 2025") == cell("Total current assets", "December 31, 2024")
    Inventory at June 30, 2025 => none
    Trade working capital in September: receivables plus inventories less payables => cell("Accounts receivable, net", "September 30, 2025") + cell("Inventories", "September 30, 2025") - cell("Accounts payable", "September 30, 2025") ; thousand
    + and in December => cell("Accounts receivable, net", "December 31, 2024") + cell("Inventories", "December 31, 2024") - cell("Accounts payable", "December 31, 2024") ; thousand
    + how much did it go up? => answer(2) - answer(1) ; thousand
    How much did treasury stock grow in size over the nine months? => abs(cell("Treasury stock", "September 30, 2025")) - abs(cell("Treasury stock", "December 31, 2024")) ; thousand
    Mills and equipment as a percentage of total assets, September 2025 => cell("Property and plant, net", "September 30, 2025") / cell("Total assets", "September 30, 2025") ; percent
    pension obligations 2025 => none
    Write September inventories down 12% and equity becomes? => cell("Total stockholders' equity", "September 30, 2025") - cell("Inventories", "September 30, 2025") * q("12%") ; thousand
    Unpaid wages and bonuses at the last year end => cell("Accrued compensation", "December 31, 2024") ; thousand
    Non-current liabilities at September 30 => cell("Total liabilities", "September 30, 2025") - cell("Total current liabilities", "September 30, 2025"), cell("Long-term debt", "September 30, 2025") + cell("Deferred income taxes", "September 30, 2025") ; thousand
    cash ratio, December 2024 => cell("Cash and equivalents", "December 31, 2024") / cell("Total current liabilities", "December 31, 2024")
    What were sales for the nine months? => none
    If they borrow another $200 million, what will total liabilities be? => cell("Total liabilities", "September 30, 2025") + q("$200 million") ; thousand
    AR growth since December => (cell("Accounts receivable, net", "September 30, 2025") - cell("Accounts receivable, net", "December 31, 2024")) / cell("Accounts receivable, net", "December 31, 2024") ; percent
    Net debt today => cell("Current maturities of debt", "September 30, 2025") + cell("Long-term debt", "September 30, 2025") - cell("Cash and equivalents", "September 30, 2025") ; thousand
    Do creditors fund more of the company than shareholders at September 30? => cell("Total liabilities", "September 30, 2025") > cell("Total stockholders' equity", "September 30, 2025")
    + and in December? => cell("Total liabilities", "December 31, 2024") > cell("Total stockholders' equity", "December 31, 2024")
    shares outstanding at September 30 => none
    Increase in retained profits => cell("Retained earnings", "September 30, 2025") - cell("Retained earnings", "December 31, 2024") ; thousand
    How much of current assets is stock on hand in September, in %? => cell("Inventories", "September 30, 2025") / cell("Total current assets", "September 30, 2025") ; percent
    Paying off the current maturities from September cash would leave how much? => cell("Cash and equivalents", "September 30, 2025") - cell("Current maturities of debt", "September 30, 2025") ; thousand
    Equity multiplier at year-end 2024 => cell("Total assets", "December 31, 2024") / cell("Total stockholders' equity", "December 31, 2024")
- owner: Lumberton Vale Life Assurance
  implied: ["Total"]
  table: |
    Lumberton Vale Life Assurance
    New business by market (HK$ million)
    |Annual premium equivalent||Value of new business||Agents|
    |2024|2023|2024|2023|2024|2023
    Hong Kong|6,840|5,920|3,420|2,840|21,400|20,100
    Singapore|2,310|2,050|1,155|1,066|5,600|5,300
    Thailand|1,780|1,690|890|862|18,900|19,700
    Malaysia|1,240|1,160|496|441|12,300|11,800
    Vietnam|470|810|141|324|9,200|15,600
    Indonesia|860|770|258|247|14,600|13,500
    Total|13,500|12,400|6,360|5,780|82,000|86,000
  labels: |
    Total => All markets|Group total|Overall total
  questions: |
    APE in Singapore, 2024 => cell("Singapore", "Annual premium equivalent > 2024") ; million
    + VNB? => cell("Singapore", "Value of new business > 2024") ; million
    + and the margin, one over the other? => cell("Singapore", "Value of new business > 2024") / cell("Singapore", "Annual premium equivalent > 2024") ; percent
    How fast did group VNB grow? => (cell("Total", "Value of new business > 2024") - cell("Total", "Value of new business > 2023")) / cell("Total", "Value of new business > 2023") ; percent
    New business in the Philippines for 2024 => none
    Where did premium sales go backwards? => labels(column("Annual premium equivalent > 2024") < column("Annual premium equivalent > 2023"))
    + by what percent did they fall there? => (cell("Vietnam", "Annual premium equivalent > 2023") - cell("Vietnam", "Annual premium equivalent > 2024")) / cell("Vietnam", "Annual premium equivalent > 2023") ; percent
    How much of 2024 new business value comes from HK? => cell("Hong Kong", "Value of new business > 2024") / cell("Total", "Value of new business > 2024") ; percent
    Which market has the largest sales force in 2024? => argmax(column("Agents > 2024"))
    claims paid in Thailand 2024 => none
    If Vietnam had held its 2023 VNB, what would the 2024 total be? => cell("Total", "Value of new business > 2024") - cell("Vietnam", "Value of new business > 2024") + cell("Vietnam", "Value of new business > 2023") ; million
    Is the agency force smaller than a year ago? => cell("Total", "Agents > 2024") < cell("Total", "Agents > 2023")
    Group new business margin in 2023 => cell("Total", "Value of new business > 2023") / cell("Total", "Annual premium equivalent > 2023") ; percent
    Thai and Malaysian APE together for 2023 => cell("Thailand", "Annual premium equivalent > 2023") + cell("Malaysia", "Annual premium equivalent > 2023") ; million
    bancassurance share of Hong Kong APE => none
    Lowest VNB market in 2023 => argmin(column("Value of new business > 2023"))
    Mainland visitors stop coming and Hong Kong APE drops 30% from 2024. Total APE? => cell("Total", "Annual premium equivalent > 2024") - cell("Hong Kong", "Annual premium equivalent > 2024") * q("30%") ; million
    + if it's 45%? => cell("Total", "Annual premium equivalent > 2024") - cell("Hong Kong", "Annual premium equivalent > 2024") * q("45%") ; million
    Percent growth in Indonesian agent numbers => (cell("Indonesia", "Agents > 2024") - cell("Indonesia", "Agents > 2023")) / cell("Indonesia", "Agents > 2023") ; percent
    Malaysia's VNB in 2022 => none
    Which country grew APE the quickest? => argmax(growth(column("Annual premium equivalent > 2023"), column("Annual premium equivalent > 2024")))
    How much more value did Singapore write than Thailand in 2024? => cell("Singapore", "Value of new business > 2024") - cell("Thailand", "Value of new business > 2024") ; million
    Markets with 2024 APE over 1,500 => labels(column("Annual premium equivalent > 2024") > q("1,500"))
    Embedded value at the end of 2024 => none
    Indonesia's 2024 VNB at a 40% margin would be? => cell("Indonesia", "Annual premium equivalent > 2024") * q("40%") ; million
    APE outside Hong Kong, 2024 => cell("Total", "Annual premium equivalent > 2024") - cell("Hong Kong", "Annual premium equivalent > 2024") ; million
    Did Malaysia's margin improve? => cell("Malaysia", "Value of new business > 2024") / cell("Malaysia", "Annual premium equivalent > 2024") > cell("Malaysia", "Value of new business > 2023") / cell("Malaysia", "Annual premium equivalent > 2023")
    Vietnam's share of all agents in 2023 => cell("Vietnam", "Agents > 2023") / cell("Total", "Agents > 2023") ; percent
    + 2024 => cell("Vietnam", "Agents > 2024") / cell("Total", "Agents > 2024") ; percent
    How many policies were sold in Singapore in 2024? => none
    Mean 2024 VNB per market => mean(column("Value of new business > 2024")) ; million
    Project total VNB one year on at 12% growth. => cell("Total", "Value of new business > 2024") * (1 + q("12%")) ; million
    By how much did total new premiums rise? => cell("Total", "Annual premium equivalent > 2024") - cell("Total", "Annual premium equivalent > 2023") ; million
    Is Hong Kong more than half of 2024 APE? => cell("Hong Kong", "Annual premium equivalent > 2024") > cell("Total", "Annual premium equivalent > 2024") / 2
- owner: Pennarth Homes plc
  implied: ["Group"]
  table: |
    Pennarth Homes plc
    Divisional review, year to 30 September 2025

    Division|Private completions|Affordable completions|Average selling price (£)|Revenue (£m)|Operating profit (£m)|Plots owned|Active sites
    Scotland|820|190|268,000|270.7|37.9|5,900|24
    North|1,460|340|254,000|457.2|73.2|11,200|41
    Midlands|1,710|450|301,000|650.2|110.5|12,800|47
    South West|930|280|342,000|413.8|53.8|6,100|29
    South East|1,150|410|428,000|667.7|86.8|7,400|38
    London|330|130|566,000|260.4|(12.2)|1,600|7
    Group|6,400|1,800|331,700|2,720.0|350.0|45,000|186
  labels: |
    Private completions => Open-market homes sold|Private units|Market sale handovers ; Private reservations|Cancellations
    Affordable completions => Social homes delivered|Housing association units|Section 106 handovers ; Affordable starts|Part-exchanges
    Average selling price (£) => ASP (£)|Mean price per home (£)|Typical sale value (£) ; Average plot cost (£)|Incentive per home (£)
    Revenue (£m) => Turnover (£m)|Sales (£m)|Housing income (£m) ; Forward order book (£m)|Land spend (£m)
    Operating profit (£m) => EBIT (£m)|Trading result (£m)|Earnings from operations (£m) ; Operating assets (£m)|Work in progress (£m)
    Plots owned => Land bank|Lots held|Owned homesites ; Plots under option|Employees
    Active sites => Live developments|Outlets|Schemes under way ; Mothballed sites|Show homes
    Group => All divisions|Total|Company total
  questions: |
    How many homes did they build in total, private and affordable? => cell("Group", "Private completions") + cell("Group", "Affordable completions")
    + what percent were social housing? => cell("Group", "Affordable completions") / (cell("Group", "Private completions") + cell("Group", "Affordable completions")) ; percent
    What does one of their houses go for in the Midlands? => cell("Midlands", "Average selling price (£)")
    How big is the land bank? => cell("Group", "Plots owned")
    + how many years of building is that? => cell("Group", "Plots owned") / (cell("Group", "Private completions") + cell("Group", "Affordable completions"))
    Completions in Wales => none
    Is London profitable? => cell("London", "Operating profit (£m)") > 0
    Margin in the North => cell("North", "Operating profit (£m)") / cell("North", "Revenue (£m)") ; percent
    If they pulled out of London, what would group profit be? => cell("Group", "Operating profit (£m)") - cell("London", "Operating profit (£m)") ; million
    What's the forward order book for the South East? => none
    Turnover from the two southern divisions => cell("South West", "Revenue (£m)") + cell("South East", "Revenue (£m)") ; million
    How much dearer is a South East home than a Scottish one? => cell("South East", "Average selling price (£)") - cell("Scotland", "Average selling price (£)")
    + in percent? => (cell("South East", "Average selling price (£)") - cell("Scotland", "Average selling price (£)")) / cell("Scotland", "Average selling price (£)") ; percent
    Private sales per outlet in Scotland => cell("Scotland", "Private completions") / cell("Scotland", "Active sites")
    cancellation rate in the North => none
    House prices fall 5% and it all comes off profit. Group operating profit? => cell("Group", "Operating profit (£m)") - cell("Group", "Revenue (£m)") * q("5%") ; million
    + what about 10% => cell("Group", "Operating profit (£m)") - cell("Group", "Revenue (£m)") * q("10%") ; million
    Midlands' contribution to group profit, % => cell("Midlands", "Operating profit (£m)") / cell("Group", "Operating profit (£m)") ; percent
    How many developments are open in the South West? => cell("South West", "Active sites")
    What was the average selling price last year? => none
    Does the South East bring in more revenue than the Midlands? => cell("South East", "Revenue (£m)") > cell("Midlands", "Revenue (£m)")
    + and more profit? => cell("South East", "Operating profit (£m)") > cell("Midlands", "Operating profit (£m)")
    Group ASP => cell("Group", "Average selling price (£)")
    With a 20% deposit, what would a buyer put down on the average London home? => cell("London", "Average selling price (£)") * q("20%")
    cladding provision in London => none
    Land held in the North and Scotland => cell("North", "Plots owned") + cell("Scotland", "Plots owned")
    Operating costs for the Midlands => cell("Midlands", "Revenue (£m)") - cell("Midlands", "Operating profit (£m)") ; million
    They aim for 10,000 homes a year. How far off are they? => q("10,000") - cell("Group", "Private completions") - cell("Group", "Affordable completions")
    Is the group margin better than 15%? => cell("Group", "Operating profit (£m)") / cell("Group", "Revenue (£m)") > q("15%")
    plots with planning permission => none
    Opening 14 more sites in the North would make how many there? => cell("North", "Active sites") + q("14")
    affordable units handed over in the South East => cell("South East", "Affordable completions")
    Plots per site in London => cell("London", "Plots owned") / cell("London", "Active sites")
    What did the Scottish arm earn? => cell("Scotland", "Operating profit (£m)") ; million
- owner: Zephyrine Streaming Ltd
  table: |
    Zephyrine Streaming Ltd
    Supplemental quarterly data

    Quarter|Paid members (000s)|Ad-supported users (000s)|Revenue ($m)|Content spend ($m)|Marketing ($m)|Operating income ($m)|Monthly churn
    Q1 2023|18,400|9,100|562|410|98|(74)|4.6%
    Q2 2023|19,050|10,300|581|395|91|(41)|4.4%
    Q3 2023|19,900|11,800|612|428|104|(58)|4.5%
    Q4 2023|21,600|13,500|668|451|127|(52)|4.0%
    Q1 2024|22,300|14,900|724|447|102|21|3.9%
    Q2 2024|22,150|16,200|739|462|95|26|4.8%
    Q3 2024|23,400|18,100|781|489|109|19|3.8%
    Q4 2024|25,200|20,700|856|503|138|47|3.4%
    Q1 2025|25,900|22,000|902|511|112|104|3.5%
    Q2 2025|26,450|23,900|931|526|106|118|3.6%
  labels: |
    Paid members (000s) => Subscribers (000s)|Paying accounts (000s)|Premium subs (000s) ; Lapsed members (000s)|App installs (000s)
    Ad-supported users (000s) => Free tier (000s)|AVOD viewers (000s)|Audience with adverts (000s) ; Gift cards redeemed (000s)|Titles streamed (000s)
    Revenue ($m) => Sales ($m)|Turnover ($m)|Top line ($m) ; Deferred revenue ($m)|Cash ($m)
    Content spend ($m) => Programming costs ($m)|Shows and licensing ($m)|Film and series investment ($m) ; Technology spend ($m)|Payment processing ($m)
    Marketing ($m) => Advertising and promotion ($m)|Customer acquisition ($m)|Promo spend ($m) ; R&D ($m)|Interest ($m)
    Operating income ($m) => EBIT ($m)|Profit from operations ($m)|Trading result ($m) ; Interest income ($m)|Free cash flow ($m)
    Monthly churn => Cancellation rate|Attrition per month ; Trial conversion|Monthly engagement
  questions: |
    How many paying subs at Q2 2025? => cell("Q2 2025", "Paid members (000s)") ; thousand
    + how many more than a year earlier? => cell("Q2 2025", "Paid members (000s)") - cell("Q2 2024", "Paid members (000s)") ; thousand
    Calendar 2024 sales => sum(where(column("Revenue ($m)"), q("2024"))) ; million
    + 2023 => sum(where(column("Revenue ($m)"), q("2023"))) ; million
    + growth? => (answer(2) - answer(1)) / answer(1) ; percent
    Advertising revenue in Q4 2024 => none
    How many quarters did they lose money in? => count(column("Operating income ($m)") < 0)
    What went on shows and films in Q3 2024? => cell("Q3 2024", "Content spend ($m)") ; million
    When did cancellations run highest? => argmax(column("Monthly churn"))
    hours watched in Q1 2025 => none
    Total audience in Q4 2024, paid and free => cell("Q4 2024", "Paid members (000s)") + cell("Q4 2024", "Ad-supported users (000s)") ; thousand
    Programming as a percent of revenue in Q1 2023 => cell("Q1 2023", "Content spend ($m)") / cell("Q1 2023", "Revenue ($m)") ; percent
    + and in Q2 2025? => cell("Q2 2025", "Content spend ($m)") / cell("Q2 2025", "Revenue ($m)") ; percent
    If content had cost 12% more in Q1 2025, what would operating income have been? => cell("Q1 2025", "Operating income ($m)") - cell("Q1 2025", "Content spend ($m)") * q("12%") ; million
    members in Q4 2022 => none
    Did the subscriber count fall in Q2 2024? => cell("Q2 2024", "Paid members (000s)") < cell("Q1 2024", "Paid members (000s)")
    Trailing four quarter operating profit => sum(last(column("Operating income ($m)"), q("four"))) ; million
    Average marketing outlay per quarter in 2023 => mean(where(column("Marketing ($m)"), q("2023"))) ; million
    Which quarter added the most paid members? => argmax(steps(column("Paid members (000s)")))
    How many members are in Europe as of Q2 2025? => none
    Convert 5% of the Q2 2025 free users and how many new payers is that? => cell("Q2 2025", "Ad-supported users (000s)") * q("5%") ; thousand
    EBIT margin Q2 2025 => cell("Q2 2025", "Operating income ($m)") / cell("Q2 2025", "Revenue ($m)") ; percent
    Quarters with churn under 3.7% => labels(column("Monthly churn") < q("3.7%"))
    Year-on-year revenue growth for Q3 2023 => none
    Cumulative operating result over the whole table => sum(column("Operating income ($m)")) ; million
    Has quarterly revenue ever hit $1 billion? => any(column("Revenue ($m)") >= q("$1 billion"))
    What's Q3 2025 revenue if it's 4% above Q2 2025? => cell("Q2 2025", "Revenue ($m)") * (1 + q("4%")) ; million
    Biggest promotional spend in a single quarter => max(column("Marketing ($m)")) ; million
    + which one? => argmax(column("Marketing ($m)"))
    technology costs Q2 2024 => none
    Halve Q4 2023 marketing: operating result? => cell("Q4 2023", "Operating income ($m)") + cell("Q4 2023", "Marketing ($m)") / 2 ; million
    By what multiple has the ad tier grown from Q1 2023 to Q2 2025? => cell("Q2 2025", "Ad-supported users (000s)") / cell("Q1 2023", "Ad-supported users (000s)")
    Content spend so far in 2025 => sum(where(column("Content spend ($m)"), q("2025"))) ; million
    How far short of 30 million paid members were they in Q2 2025? => q("30 million") - cell("Q2 2025", "Paid members (000s)") ; thousand
    Was Q1 2025's operating profit more than all of 2024's? => cell("Q1 2025", "Operating income ($m)") > sum(where(column("Operating income ($m)"), q("2024")))
- owner: Greywater Rail Corporation
  implied: ["Total freight"]
  table: |
    Greywater Rail Corporation
    Freight revenue and volumes by commodity
    |Revenue (millions)||Carloads (thousands)|
    |2025|2024|2025|2024
    Grain|$1,284|$1,172|412|385
    Coal|736|868|498|571
    Chemicals|1,512|1,440|436|424
    Forest products|488|503|139|146
    Metals and minerals|615|597|247|243
    Automotive|542|560|181|189
    Intermodal|1,823|1,660|1,587|1,442
    Total freight|$7,000|$6,800|3,500|3,400
  labels: |
    Grain => Cereals|Wheat and corn|Agricultural crops ; Fertilizer|Livestock
    Coal => Thermal and met coal|Coal and coke|Solid fuel ; Crude oil|Waste
    Chemicals => Petrochemicals|Plastics and acids|Chem ; Food and beverage|Military
    Forest products => Lumber and paper|Timber|Wood and pulp ; Consumer products|Wind turbines
    Metals and minerals => Steel and ores|Mining and metal goods|Ores, stone and steel ; Ethanol|Machinery
    Automotive => Cars and parts|Motor vehicles|Autos ; Sugar|Aircraft parts
    Intermodal => Containers and trailers|Box traffic|Piggyback ; Refrigerated boxcars|Cement
    Total freight => All commodities|Total traffic|Total haulage
  questions: |
    What did the railroad make from hauling cars and auto parts in 2025? => cell("Automotive", "Revenue (millions) > 2025") ; million
    How steep was the decline in coal revenue, percent? => (cell("Coal", "Revenue (millions) > 2024") - cell("Coal", "Revenue (millions) > 2025")) / cell("Coal", "Revenue (millions) > 2024") ; percent
    + and in coal volume? => (cell("Coal", "Carloads (thousands) > 2024") - cell("Coal", "Carloads (thousands) > 2025")) / cell("Coal", "Carloads (thousands) > 2024") ; percent
    crude oil carloads 2025 => none
    Top earner among the commodities in 2025 => argmax(column("Revenue (millions) > 2025"))
    + in 2024? => argmax(column("Revenue (millions) > 2024"))
    Containers, i.e. intermodal, as a share of 2025 volume => cell("Intermodal", "Carloads (thousands) > 2025") / cell("Total freight", "Carloads (thousands) > 2025") ; percent
    + and of revenue => cell("Intermodal", "Revenue (millions) > 2025") / cell("Total freight", "Revenue (millions) > 2025") ; percent
    lumber and paper revenue for 2024 => cell("Forest products", "Revenue (millions) > 2024") ; million
    Fuel surcharge revenue in 2025 => none
    If coal vanished entirely, what would 2025 freight revenue be? => cell("Total freight", "Revenue (millions) > 2025") - cell("Coal", "Revenue (millions) > 2025") ; million
    Which businesses moved fewer loads than last year? => labels(column("Carloads (thousands) > 2025") < column("Carloads (thousands) > 2024"))
    Did total traffic rise? => cell("Total freight", "Carloads (thousands) > 2025") > cell("Total freight", "Carloads (thousands) > 2024")
    Revenue growth excluding coal => ((cell("Total freight", "Revenue (millions) > 2025") - cell("Coal", "Revenue (millions) > 2025")) - (cell("Total freight", "Revenue (millions) > 2024") - cell("Coal", "Revenue (millions) > 2024"))) / (cell("Total freight", "Revenue (millions) > 2024") - cell("Coal", "Revenue (millions) > 2024")) ; percent
    What's the operating ratio for 2025? => none
    Bulk revenue in 2025, grain plus coal => cell("Grain", "Revenue (millions) > 2025") + cell("Coal", "Revenue (millions) > 2025") ; million
    A drought cuts 2025 grain revenue by 18%. How much is lost? => cell("Grain", "Revenue (millions) > 2025") * q("18%") ; million
    Biggest dollar gain year on year? => argmax(column("Revenue (millions) > 2025") - column("Revenue (millions) > 2024"))
    + how much? => max(column("Revenue (millions) > 2025") - column("Revenue (millions) > 2024")) ; million
    Grain revenue in 2023 => none
    Which commodity pays the most per carload in 2025? => argmax(column("Revenue (millions) > 2025") / column("Carloads (thousands) > 2025"))
    How many categories brought in over $1 billion in 2025? => count(column("Revenue (millions) > 2025") > q("$1 billion"))
    Chemicals outearned metals by how much in 2024? => cell("Chemicals", "Revenue (millions) > 2024") - cell("Metals and minerals", "Revenue (millions) > 2024") ; million
    grain and fertilizer revenue, 2025 => none
    Price increases of 3% across the board on 2025 give what total? => cell("Total freight", "Revenue (millions) > 2025") * (1 + q("3%")) ; million
    Volume growth in chemicals => (cell("Chemicals", "Carloads (thousands) > 2025") - cell("Chemicals", "Carloads (thousands) > 2024")) / cell("Chemicals", "Carloads (thousands) > 2024") ; percent
    Lightest traffic category by 2024 carloads => argmin(column("Carloads (thousands) > 2024"))
    Weekly freight revenue in 2025 => cell("Total freight", "Revenue (millions) > 2025") / 52 ; million
    passenger revenue 2024 => none
    Was auto revenue higher than forest products in 2025? => cell("Automotive", "Revenue (millions) > 2025") > cell("Forest products", "Revenue (millions) > 2025")
    Had intermodal been $2,000 million in 2025, what share of an unchanged total would it be? => q("$2,000 million") / cell("Total freight", "Revenue (millions) > 2025") ; percent
    Two-year average of metals revenue => average(cell("Metals and minerals", "Revenue (millions) > 2025"), cell("Metals and minerals", "Revenue (millions) > 2024")) ; million
    Median commodity revenue in 2025 => median(column("Revenue (millions) > 2025")) ; million
    Did revenue grow faster than volume overall? => (cell("Total freight", "Revenue (millions) > 2025") - cell("Total freight", "Revenue (millions) > 2024")) / cell("Total freight", "Revenue (millions) > 2024") > (cell("Total freight", "Carloads (thousands) > 2025") - cell("Total freight", "Carloads (thousands) > 2024")) / cell("Total freight", "Carloads (thousands) > 2024")
- owner: Ivermere Biosciences Inc.
  implied: ["Total operating expenses", "Loss from operations", "Net loss"]
  table: |
    Ivermere Biosciences Inc.
    Selected financial data
    (in thousands, except per share data)
    |Year Ended December 31,||
    |2024|2023|2022
    Collaboration revenue|$18,500|$42,000|$6,300
    Grant revenue|2,100|3,400|4,700
    Research and development|164,800|131,900|97,200
    General and administrative|41,200|35,100|28,800
    Total operating expenses|206,000|167,000|126,000
    Loss from operations|(185,400)|(121,600)|(115,000)
    Interest income|17,900|12,300|3,100
    Net loss|$(167,500)|$(109,300)|$(111,900)
    Net loss per share|$(2.68)|$(2.05)|$(2.49)
    Weighted average shares|62,500|53,300|44,900
    Cash and marketable securities|388,000|296,000|241,000
    Net cash used in operations|(148,000)|(98,500)|(101,200)
    Accumulated deficit|(702,400)|(534,900)|(425,600)
  labels: |
    Collaboration revenue => Partnership income|Alliance payments|Pharma partner fees ; Product revenue|Sublease income
    Grant revenue => Government funding|Research awards|Subsidies ; Royalty revenue|Lab testing fees
    Research and development => R&D|Clinical and discovery costs|Drug development ; Cost of sales|Restructuring
    General and administrative => G&A|Corporate overhead|Admin ; Impairment|Commercial launch
    Total operating expenses => Total opex|All operating costs|Total expenditure
    Loss from operations => Operating deficit|EBIT|Trading loss
    Interest income => Finance income|Return on investments|Earned on deposits ; Interest expense|Warrant revaluation
    Net loss => Deficit for the year|Result after tax|Bottom line
    Net loss per share => EPS|Basic and diluted LPS|Deficit a share
    Weighted average shares => Mean share count|WASO|Average stock outstanding ; Options outstanding|Authorized shares
    Cash and marketable securities => Liquidity|Funds and short-term investments|Cash position ; Convertible debt
    Net cash used in operations => Operating burn|Operating cash outflow|Cash consumed by the business ; Net cash from financing|Capital expenditures
    Accumulated deficit => Retained losses|Cumulative losses to date|Losses since inception ; Accumulated depreciation|Paid-in capital
  questions: |
    How many years of runway do they have at the 2024 burn? => cell("Cash and marketable securities", "2024") / abs(cell("Net cash used in operations", "2024"))
    + in months? => answer(1) * 12
    What did partners pay them in 2023? => cell("Collaboration revenue", "2023") ; thousand
    Product sales in 2024 => none
    By how much did the loss widen in 2024? => abs(cell("Net loss", "2024")) - abs(cell("Net loss", "2023")) ; thousand
    + percentage-wise => (abs(cell("Net loss", "2024")) - abs(cell("Net loss", "2023"))) / abs(cell("Net loss", "2023")) ; percent
    How much dilution was there from 2022 to 2024, as growth in the share count? => (cell("Weighted average shares", "2024") - cell("Weighted average shares", "2022")) / cell("Weighted average shares", "2022") ; percent
    All revenue for 2022 => cell("Collaboration revenue", "2022") + cell("Grant revenue", "2022") ; thousand
    What did the phase 3 trial cost in 2024? => none
    Science versus overhead: R&D's share of 2024 opex => cell("Research and development", "2024") / cell("Total operating expenses", "2024") ; percent
    How much have they lost since inception, as of 2024? => cell("Accumulated deficit", "2024") ; thousand
    If they raise $150 million, how much cash would they have on top of the 2024 balance? => cell("Cash and marketable securities", "2024") + q("$150 million") ; thousand
    + and the runway then, in years? => answer(1) / abs(cell("Net cash used in operations", "2024"))
    EPS 2022 => cell("Net loss per share", "2022")
    Did the loss per share narrow in 2023? => abs(cell("Net loss per share", "2023")) < abs(cell("Net loss per share", "2022"))
    debt outstanding at end 2024 => none
    Total poured into research over the three years => sum(row("Research and development")) ; thousand
    What yield did they earn in 2024 on average cash? => cell("Interest income", "2024") / average(cell("Cash and marketable securities", "2024"), cell("Cash and marketable securities", "2023")) ; percent
    Quarterly cash burn in 2024 => abs(cell("Net cash used in operations", "2024")) / 4 ; thousand
    Net loss for 2021 => none
    Cutting R&D by 30% in 2024 would have made the net result what? => cell("Net loss", "2024") + cell("Research and development", "2024") * q("30%") ; thousand
    Which year had the smallest net loss? => argmax(row("Net loss"))
    cash per share 2024 => cell("Cash and marketable securities", "2024") / cell("Weighted average shares", "2024")
    Is grant funding lower in 2024 than in 2022? => cell("Grant revenue", "2024") < cell("Grant revenue", "2022")
    milestone payments received in 2023 => none
    Without the collaboration money, what would the 2023 operating loss be? => cell("Loss from operations", "2023") - cell("Collaboration revenue", "2023") ; thousand
    Annualised growth rate of R&D between 2022 and 2024 => cagr(cell("Research and development", "2022"), cell("Research and development", "2024")) ; percent
    + G&A? => cagr(cell("General and administrative", "2022"), cell("General and administrative", "2024")) ; percent
    How many employees at the end of 2024? => none
    At $9.40 a share, what's the market cap on the 2024 share count? => cell("Weighted average shares", "2024") * q("$9.40") ; thousand
    When was the war chest largest? => argmax(row("Cash and marketable securities"))
    Partner revenue dropped how much in 2024? => cell("Collaboration revenue", "2023") - cell("Collaboration revenue", "2024") ; thousand
    Burn rises 20% over 2024. Cash left after one more year? => cell("Cash and marketable securities", "2024") - abs(cell("Net cash used in operations", "2024")) * (1 + q("20%")) ; thousand
    Did interest earned exceed grants in 2022? => cell("Interest income", "2022") > cell("Grant revenue", "2022")
    What was the operating result in 2024? => cell("Loss from operations", "2024") ; thousand
- owner: Montclare Foods Group Ltd
  implied: ["Total", "Closing net book value"]
  table: |
    Montclare Foods Group Ltd
    Note 14: Property, plant and equipment
    NZ$000

    |Land|Buildings|Plant and machinery|Vehicles|Under construction|Total
    Opening net book value|64,000|212,500|338,200|19,300|46,000|680,000
    Additions|2,500|8,400|31,600|7,500|72,000|122,000
    Transfers|0|19,000|39,000|0|(58,000)|0
    Disposals|(4,200)|(3,100)|(2,300)|(1,400)|0|(11,000)
    Depreciation|0|(9,800)|(47,500)|(5,700)|0|(63,000)
    Impairment|0|(2,000)|(11,000)|0|0|(13,000)
    Closing net book value|62,300|225,000|348,000|19,700|60,000|715,000
  labels: |
    Land => Freehold sites|Ground owned|Freehold land ; Orchards and vines|Software
    Buildings => Premises|Factories and offices|Structures ; Livestock|Artworks
    Plant and machinery => Production equipment|P&M|Processing lines ; Office furniture|Bearer plants
    Vehicles => Motor fleet|Trucks and cars|Transport ; Computers|Pallets and crates
    Under construction => Capital WIP|CIP|Projects in progress ; Held for sale|Right-of-use
    Total => All classes|Total PP&E|Total fixed assets
    Opening net book value => Carrying amount b/f|NBV at start of year|Beginning balance
    Additions => Purchases|Capex|Assets bought ; Revaluations|Exchange differences
    Transfers => Reclassifications|Moved between classes|Capitalised from WIP ; Capitalised interest|Grants offset
    Disposals => Assets sold|Retirements|Sales and scrappings ; Business combinations|Currency translation
    Depreciation => Depn charge|Wear and tear|Annual write-off ; Revaluation gain|Insurance recoveries
    Impairment => Write-downs|Loss in recoverable value|Impairment losses ; Hyperinflation adjustment|Restoration provision
    Closing net book value => Carrying amount c/f|Ending balance
  questions: |
    What are the fixed assets carried at, end of year? => cell("Closing net book value", "Total") ; thousand
    + just the trucks and cars => cell("Closing net book value", "Vehicles") ; thousand
    How much capex was there? => cell("Additions", "Total") ; thousand
    + how does it compare with depreciation, as a multiple? => cell("Additions", "Total") / abs(cell("Depreciation", "Total"))
    revaluation gain on land => none
    What was written off the machinery as impaired? => cell("Impairment", "Plant and machinery") ; thousand
    Depreciation rate on vehicles against opening value => abs(cell("Depreciation", "Vehicles")) / cell("Opening net book value", "Vehicles") ; percent
    + buildings => abs(cell("Depreciation", "Buildings")) / cell("Opening net book value", "Buildings") ; percent
    Which class got the most new spending? => argmax(row("Additions"))
    Closing value of computer equipment => none
    Real estate at year end, land and buildings => cell("Closing net book value", "Land") + cell("Closing net book value", "Buildings") ; thousand
    + we lend 65% against that; how much? => answer(1) * q("65%") ; thousand
    By what percent did total book value grow in the year? => (cell("Closing net book value", "Total") - cell("Opening net book value", "Total")) / cell("Opening net book value", "Total") ; percent
    Book value of land sold => cell("Disposals", "Land") ; thousand
    What were the sale proceeds from disposals? => none
    With no impairment, what would the closing total be? => cell("Closing net book value", "Total") + abs(cell("Impairment", "Total")) ; thousand
    How much work in progress was finished and moved out? => cell("Transfers", "Under construction") ; thousand
    Did land go down in value over the year? => cell("Closing net book value", "Land") < cell("Opening net book value", "Land")
    Machinery's share of the closing balance => cell("Closing net book value", "Plant and machinery") / cell("Closing net book value", "Total") ; percent
    original cost of the buildings => none
    Total charge to profit, depreciation and impairment => abs(cell("Depreciation", "Total")) + abs(cell("Impairment", "Total")) ; thousand
    How many years of depreciation are left in the closing plant and machinery? => cell("Closing net book value", "Plant and machinery") / abs(cell("Depreciation", "Plant and machinery"))
    Largest asset class at the start of the year => argmax(row("Opening net book value"))
    + smallest => argmin(row("Opening net book value"))
    accumulated depreciation on vehicles => none
    Revalue closing land upward by 40% and what's the total? => cell("Closing net book value", "Total") + cell("Closing net book value", "Land") * q("40%") ; thousand
    Net increase in unfinished projects => cell("Closing net book value", "Under construction") - cell("Opening net book value", "Under construction") ; thousand
    Monthly depreciation overall => abs(cell("Depreciation", "Total")) / 12 ; thousand
    Were additions more than 100 million? => cell("Additions", "Total") > q("100 million")
    Additions in the prior year => none
    If shorter lives raised machinery depreciation by 8,000, where would that class close? => cell("Closing net book value", "Plant and machinery") - q("8,000") ; thousand
    Spending net of disposals => cell("Additions", "Total") + cell("Disposals", "Total") ; thousand
    Split the additions by class => items(row("Additions")) ; thousand
    What percent of the spending went into construction projects? => cell("Additions", "Under construction") / cell("Additions", "Total") ; percent
- owner: Castermill Exchange Group
  table: |
    Castermill Exchange Group
    Substantial shareholders at 28 February 2025

    Holder|Type|Domicile|Shares held|Stake|Shares a year earlier|Board seats
    Orlund Family Foundation|Founder|Denmark|54,000,000|18.0%|60,000,000|2
    Pellmore Capital|Fund manager|United States|27,600,000|9.2%|21,300,000|0
    Gulf Meridian Authority|Sovereign fund|Qatar|22,500,000|7.5%|22,500,000|1
    Ashgate Index Partners|Fund manager|United States|19,200,000|6.4%|18,600,000|0
    Teachers' Mutual Scheme|Pension fund|Canada|15,300,000|5.1%|16,800,000|0
    Rookfield Activist LP|Hedge fund|United Kingdom|14,400,000|4.8%|3,000,000|1
    Nordvik Pension|Pension fund|Denmark|11,100,000|3.7%|10,500,000|0
    Stanmere Investors|Fund manager|United Kingdom|9,900,000|3.3%|13,200,000|0
  labels: |
    Type => Investor category|Kind of holder|Classification ; Voting policy|Custodian
    Domicile => Home country|Based in|Jurisdiction|Country of residence ; Reporting currency|Nominee bank
    Shares held => Holding|No. of shares|Current shareholding|Stock owned ; Warrants held|Shares sold short|Options outstanding
    Stake => Equity interest ; Annual return|Weight in holder's portfolio
    Shares a year earlier => Prior-year holding|Held 12 months ago ; Shares pledged|Bonds held|Shares out on loan
    Board seats => Directors appointed|Directorships|Seats on the board ; Board meetings attended|Resolutions filed|Years invested
    Fund manager => Asset manager|Investment house|Money manager ; Insurer|Retail bank|University endowment
    Pension fund => Retirement scheme|Superannuation fund|Pension plan ; Charity|Insurance company|Private equity fund
  questions: |
    Who is the biggest owner? => argmax(column("Shares held"))
    + and second? => arglarge(column("Shares held"), q("second"))
    What percentage does Rookfield own? => cell("Rookfield Activist LP", "Stake") ; percent
    + how many shares did it buy over the year? => cell("Rookfield Activist LP", "Shares held") - cell("Rookfield Activist LP", "Shares a year earlier")
    How many shares does the chief executive hold? => none
    Who has been selling? => labels(column("Shares held") < column("Shares a year earlier"))
    Combined stake of everyone listed => sum(column("Stake")) ; percent
    How much do the American holders own, in shares? => sum(where(column("Shares held"), "United States"))
    At €42 a share, what's the founding family's holding worth? => cell("Orlund Family Foundation", "Shares held") * q("€42")
    + and at €50? => cell("Orlund Family Foundation", "Shares held") * q("€50")
    What price did Pellmore pay? => none
    Where is Gulf Meridian based? => cell("Gulf Meridian Authority", "Domicile")
    How many directors do these investors appoint between them? => sum(column("Board seats"))
    Which of them sit on the board? => labels(column("Board seats") > 0)
    shares held by Norwegian investors => none
    Pension money's total stake => sum(where(column("Stake"), "Pension fund")) ; percent
    By what percent did Stanmere cut its position? => (cell("Stanmere Investors", "Shares a year earlier") - cell("Stanmere Investors", "Shares held")) / cell("Stanmere Investors", "Shares a year earlier") ; percent
    If Rookfield bought another 5,000,000 shares, how many would it have? => cell("Rookfield Activist LP", "Shares held") + q("5,000,000")
    + would that put it ahead of Ashgate? => answer(1) > cell("Ashgate Index Partners", "Shares held")
    Orlund's holding two years ago => none
    How many holders are above the 5% mark? => count(column("Stake") > q("5%"))
    What sort of investor is Nordvik? => cell("Nordvik Pension", "Type")
    Did the Qataris keep their holding exactly the same? => cell("Gulf Meridian Authority", "Shares held") == cell("Gulf Meridian Authority", "Shares a year earlier")
    Who added the most shares? => argmax(column("Shares held") - column("Shares a year earlier"))
    voting rights of the preference shares => none
    A dividend of €1.10 pays the teachers' scheme how much? => cell("Teachers' Mutual Scheme", "Shares held") * q("€1.10")
    Shares owned by the top three => sum(top(column("Shares held"), q("three")))
    Do Pellmore and Ashgate together own more than the founders? => cell("Pellmore Capital", "Shares held") + cell("Ashgate Index Partners", "Shares held") > cell("Orlund Family Foundation", "Shares held")
    How much do insurance companies own? => none
    If the foundation sold half its shares, how many would it keep? => cell("Orlund Family Foundation", "Shares held") / 2
    Average holding among the fund managers => mean(where(column("Shares held"), "Fund manager"))
    Which country's investors hold the most shares? => argmax(sum_by(column("Shares held"), "Domicile"))
    + how many? => max(sum_by(column("Shares held"), "Domicile"))
    Net buying by this group over the year => sum(column("Shares held")) - sum(column("Shares a year earlier"))
    Gap in stake between Pellmore and Gulf Meridian => cell("Pellmore Capital", "Stake") - cell("Gulf Meridian Authority", "Stake") ; percent
