- owner: Aerolinea Cumbre SA
  implied: ["Operating revenue", "Operating costs", "Operating result"]
  table: |
    Aerolinea Cumbre - results in US$ thousands
    |2021|2022|2023|2024
    Ticket revenue|212,000|388,000|471,000|502,000
    Ancillary revenue|41,000|86,000|118,000|141,000
    Cargo|27,000|22,000|17,000|19,000
    Operating revenue|280,000|496,000|606,000|662,000
    Costs
    Jet fuel|84,000|201,000|196,000|189,000
    Crew and staff|79,000|98,000|121,000|139,000
    Aircraft leases|68,000|71,000|83,000|94,000
    Airport charges|42,000|69,000|88,000|97,000
    Maintenance|35,000|48,000|57,000|76,000
    Operating costs|308,000|487,000|545,000|595,000
    Operating result|(28,000)|9,000|61,000|67,000

    Aircraft in fleet|22|24|27|30
    Load factor|68.5%|81.2%|86.4%|85.1%
  labels: |
    Ticket revenue => Passenger fares|Seat sales|Airfare income ; Charter revenue|Government subsidy|Third-party maintenance
    Ancillary revenue => Bags, seats and extras|Add-on sales|Non-ticket passenger income ; Sublease revenue|Interest earned|Insurance proceeds
    Cargo => Freight|Belly-hold goods|Airfreight income ; Pilot school|Ground handling sold|Aircraft sales
    Operating revenue => Total revenue|Total turnover|All sales
    Costs => Expenses|Outgoings|Expenditure
    Jet fuel => Kerosene|Aviation fuel|Jet A-1 ; Catering|Carbon offsets|Distribution
    Crew and staff => Payroll|Wages and benefits|Personnel ; Crew hotels|Advertising|Passenger compensation
    Aircraft leases => Fleet rentals|Plane hire|Lessor payments ; Aircraft insurance|Depreciation|IT systems
    Airport charges => Landing fees|Terminal and runway dues|Aerodrome costs ; Overflight charges|Agent commissions|Training
    Maintenance => MRO|Repairs and overhaul|Engineering ; In-flight service|Loyalty scheme|Head office
    Operating costs => Total expenses|Total opex|All running costs
    Operating result => EBIT|Trading profit|Income from operations
    Aircraft in fleet => Planes|Fleet size|No. of jets ; Aircraft on order|Destinations|Hubs
    Load factor => Seat occupancy|PLF ; On-time rate|Market share
  questions: |
    How full were the planes last year? => cell("Load factor", "2024") ; percent
    + how many points down on 2023? => cell("Load factor", "2023") - cell("Load factor", "2024") ; percent
    What was on-time performance in 2024? => none
    What did we pay the lessors in 2023? => cell("Aircraft leases", "2023") ; thousand
    + per plane? => cell("Aircraft leases", "2023") / cell("Aircraft in fleet", "2023") ; thousand
    Fuel was what percentage of our 2022 cost base? => cell("Jet fuel", "2022") / cell("Operating costs", "2022") ; percent
    What's our ticket revenue per passenger for 2024? => none
    How much did freight earn in 2021? => cell("Cargo", "2021") ; thousand
    Tell me the EBIT margin for 2023. => cell("Operating result", "2023") / cell("Operating revenue", "2023") ; percent
    How fast have ancillaries compounded between 2021 and 2024? => cagr(cell("Ancillary revenue", "2021"), cell("Ancillary revenue", "2024")) ; percent
    Are 2024 revenues back above 2019 levels? => none
    Which cost climbed fastest in 2024? => argmax(growth(where(column("2023"), "Costs"), where(column("2024"), "Costs")))
    + and which one fell? => labels(where(column("2024"), "Costs") < where(column("2023"), "Costs"))
    Oil goes up 25%. What's left of the 2024 operating result? => cell("Operating result", "2024") - cell("Jet fuel", "2024") * q("25%") ; thousand
    If fares were 2% higher, what's 2024 operating revenue? => cell("Operating revenue", "2024") + cell("Ticket revenue", "2024") * q("2%") ; thousand
    With five more jets delivered, how big is the fleet? => cell("Aircraft in fleet", "2024") + q("five")
    Would we have been profitable in 2023 without ancillaries? => cell("Operating result", "2023") - cell("Ancillary revenue", "2023") > 0
    Cap 2024 maintenance at 65,000: what do operating costs become? => cell("Operating costs", "2024") - cell("Maintenance", "2024") + q("65,000") ; thousand
    What would a 12% hike in airport fees add on 2024? => cell("Airport charges", "2024") * q("12%") ; thousand
    What was CASK in 2023? => none
    Total revenue per aircraft in the latest year? => cell("Operating revenue", "2024") / cell("Aircraft in fleet", "2024") ; thousand
    Did we lose money in 2021? => cell("Operating result", "2021") < 0
    What's the combined operating result for 2022 to 2024? => sum(where(row("Operating result"), between(q("2022"), q("2024")))) ; thousand
    What's the average fuel bill from 2020 to 2023? => none
    Which year had the second highest fuel bill? => arglarge(row("Jet fuel"), q("second"))
    How much non-ticket revenue did we make in 2024? => cell("Ancillary revenue", "2024") + cell("Cargo", "2024"), cell("Operating revenue", "2024") - cell("Ticket revenue", "2024") ; thousand
    + what's that as a share of the total? => (cell("Ancillary revenue", "2024") + cell("Cargo", "2024")) / cell("Operating revenue", "2024") ; percent
    What were hedging gains in 2022? => none
    Give me costs ex-fuel for 2023. => cell("Operating costs", "2023") - cell("Jet fuel", "2023") ; thousand
    For how many years has load factor been over 80%? => count(row("Load factor") > q("80%"))
    What was the rise in payroll between 2022 and 2024? => cell("Crew and staff", "2024") - cell("Crew and staff", "2022") ; thousand
    Maintenance and catering costs together in 2024? => none
    How much did turnover rebound in 2022, percentage-wise? => (cell("Operating revenue", "2022") - cell("Operating revenue", "2021")) / cell("Operating revenue", "2021") ; percent
    What was our biggest expense back in 2021? => argmax(where(column("2021"), "Costs"))
    Average fleet size across 2023 and 2024? => average(cell("Aircraft in fleet", "2023"), cell("Aircraft in fleet", "2024"))
    Is staff now costlier than aircraft rentals? => cell("Crew and staff", "2024") > cell("Aircraft leases", "2024")
    What was MRO spend in 2022? => cell("Maintenance", "2022") ; thousand
- owner: Birchmoor Dental Partners
  implied: ["Total current assets", "Total assets", "Total current liabilities", "Total liabilities"]
  table: |
    Quarter-end balance sheet ($)

    |Q4 2024|Q1 2025|Q2 2025|Q3 2025
    Cash|412,000|338,000|455,000|521,000
    Patient receivables|286,000|319,000|304,000|347,000
    Supplies on hand|62,000|68,000|71,000|66,000
    Total current assets|760,000|725,000|830,000|934,000
    Equipment, net|1,240,000|1,395,000|1,340,000|1,286,000
    Goodwill|900,000|900,000|900,000|900,000
    Total assets|2,900,000|3,020,000|3,070,000|3,120,000
    Accounts payable|148,000|192,000|161,000|155,000
    Accrued payroll|112,000|98,000|119,000|125,000
    Line of credit|100,000|180,000|140,000|60,000
    Total current liabilities|360,000|470,000|420,000|340,000
    Term loan|1,200,000|1,150,000|1,100,000|1,050,000
    Total liabilities|1,560,000|1,620,000|1,520,000|1,390,000
    Members' equity|1,340,000|1,400,000|1,550,000|1,730,000
  labels: |
    Cash => Bank accounts|Checking and savings|Funds on deposit ; Prepaid insurance|Security deposits|Due from partners
    Patient receivables => A/R|Fees owed to us|Unpaid treatment bills ; Patient prepayments|Tax refund receivable|Notes held
    Supplies on hand => Inventory|Consumables stock|Dental materials held ; Prepaid rent|Investments|Staff advances
    Total current assets => All short-term assets|Current assets, total|Total near-term assets
    Equipment, net => Fixed assets|Chairs and machines, depreciated|PP&E ; Trademarks, net|Lease right-of-use|Land
    Goodwill => Practice purchase premium|Acquired goodwill|Premium paid on acquisitions ; Software|Deferred tax asset|Loan fees
    Total assets => All assets|Assets, total|Total owned
    Accounts payable => Vendor bills due|Trade creditors|A/P ; Refunds payable|Unearned fees|Sales tax due
    Accrued payroll => Wages owed|Unpaid salaries|Compensation payable ; Accrued interest|Distributions declared|Insurer clawbacks
    Line of credit => Revolver|Overdraft facility drawn|LOC ; Credit cards|Deferred rent|Customer deposits
    Total current liabilities => All short-term obligations|Total due within a year|Current liabilities, total
    Term loan => Long-term bank debt|Installment note|Fixed-term borrowing ; Lease obligations|Earn-out|Pension reserve
    Total liabilities => Total owed|All obligations|Liabilities, total
    Members' equity => Partners' capital|Net worth|Owners' interest
  questions: |
    How much is drawn on the revolver right now? => cell("Line of credit", "Q3 2025")
    + and at its peak? => max(row("Line of credit"))
    How much of the credit line is still undrawn? => none
    What's our working capital ratio as of Q2 2025? => cell("Total current assets", "Q2 2025") / cell("Total current liabilities", "Q2 2025")
    Which quarter had the weakest current ratio? => argmin(row("Total current assets") / row("Total current liabilities"))
    What's total interest-bearing debt at the latest quarter? => cell("Line of credit", "Q3 2025") + cell("Term loan", "Q3 2025")
    + net of cash? => cell("Line of credit", "Q3 2025") + cell("Term loan", "Q3 2025") - cell("Cash", "Q3 2025")
    What interest rate are we paying on the term loan? => none
    Liabilities to equity at Q4 2024? => cell("Total liabilities", "Q4 2024") / cell("Members' equity", "Q4 2024")
    What's tangible net worth at Q3 2025? => cell("Members' equity", "Q3 2025") - cell("Goodwill", "Q3 2025")
    How much term loan have we repaid since Q4 2024? => cell("Term loan", "Q4 2024") - cell("Term loan", "Q3 2025")
    What was AR at the end of Q1 2025? => cell("Patient receivables", "Q1 2025")
    + and the following quarter? => cell("Patient receivables", "Q2 2025")
    How has cash changed since Q3 2024? => none
    If we buy a $140,000 scanner outright, what cash is left? => cell("Cash", "Q3 2025") - q("$140,000")
    Reserve 6% against the latest receivables. What's the net balance? => cell("Patient receivables", "Q3 2025") * (1 - q("6%"))
    What would Q3 2025 equity be if half the goodwill were impaired? => cell("Members' equity", "Q3 2025") - cell("Goodwill", "Q3 2025") / 2
    Current liabilities at Q3 2025 if we cleared the line of credit? => cell("Total current liabilities", "Q3 2025") - cell("Line of credit", "Q3 2025")
    At 7.5%, what's a year's interest on the current term loan? => cell("Term loan", "Q3 2025") * q("7.5%")
    Take on $300,000 more debt and total liabilities become what? => cell("Total liabilities", "Q3 2025") + q("$300,000")
    What's accumulated depreciation at Q2 2025? => none
    Average quarter-end cash balance in 2025? => mean(where(row("Cash"), q("2025")))
    Quick ratio at Q1 2025 using cash and receivables? => (cell("Cash", "Q1 2025") + cell("Patient receivables", "Q1 2025")) / cell("Total current liabilities", "Q1 2025")
    What's asset turnover for Q3 2025? => none
    Did equity overtake total liabilities by Q2 2025? => cell("Members' equity", "Q2 2025") > cell("Total liabilities", "Q2 2025")
    By what percent has owners' capital grown since Q4 2024? => (cell("Members' equity", "Q3 2025") - cell("Members' equity", "Q4 2024")) / cell("Members' equity", "Q4 2024") ; percent
    What did we owe vendors at Q1 2025? => cell("Accounts payable", "Q1 2025")
    How many quarters ended with cash above $400,000? => count(row("Cash") > q("$400,000"))
    Payables plus taxes payable at Q3 2025? => none
    Fixed equipment as a share of total assets, latest? => cell("Equipment, net", "Q3 2025") / cell("Total assets", "Q3 2025") ; percent
    What was NWC at Q1 2025? => cell("Total current assets", "Q1 2025") - cell("Total current liabilities", "Q1 2025")
    + and now? => cell("Total current assets", "Q3 2025") - cell("Total current liabilities", "Q3 2025")
    What were total assets at Q4 2025? => none
    How much inventory were we holding at Q2 2025? => cell("Supplies on hand", "Q2 2025")
    In which quarter did cash rise the most? => argmax(steps(row("Cash")))
    How much in wages was owed but unpaid at Q4 2024? => cell("Accrued payroll", "Q4 2024")
- owner: Wexlow Brewing Company
  implied: ["Total"]
  table: |
    Channel profitability, year to 30 June 2025

    Channel|Volume (hl)|Net revenue|Budget revenue|PY revenue|Contribution
    Pubs|18,400|4,232,000|4,400,000|4,310,000|1,608,000
    Supermarkets|26,500|4,505,000|4,100,000|3,820,000|901,000
    Wholesale|9,200|1,656,000|1,750,000|1,690,000|414,000
    Export|5,100|867,000|1,100,000|940,000|156,000
    Taproom|1,300|910,000|850,000|720,000|501,000
    Webshop|900|330,000|300,000|350,000|120,000
    Total|61,400|12,500,000|12,500,000|11,830,000|3,700,000
  labels: |
    Volume (hl) => Beer sold (hl)|Quantity (hl)|Barrelage (hl) ; Spoilage (hl)|Outlets|Kegs on loan
    Net revenue => Actual sales|Turnover|Net sales ; Beer duty|Debtors|Promotional spend
    Budget revenue => Planned sales|Target turnover|Sales plan ; Budget costs|Credit limit|Open orders
    PY revenue => Last year's sales|Prior-year turnover ; PY discounts|Freight|Rebates
    Contribution => Margin after variable costs|Channel profit|Direct margin ; Overheads|Listing fees|Stock value
    Pubs => On-trade|Bars and inns|Public houses ; Festivals|Airlines|Stadiums
    Supermarkets => Grocery multiples|Big grocers|Grocery chains ; Petrol stations|Hotels|Farm shops
    Wholesale => Distributors|Cash and carry|Trade resellers ; Contract brewing|Restaurants|Corporate gifts
    Export => Overseas|International|Sales abroad ; Own label|Universities|Rail catering
    Taproom => Brewery bar|Tasting room|Brewery tap ; Brewery tours|Market stalls|Weddings
    Webshop => Online store|E-commerce|Internet orders ; Vending|Off-licences|Cinemas
    Total => All channels|Brewery total|Grand total
  questions: |
    What did we sell through grocery this year? => cell("Supermarkets", "Net revenue")
    + how much is that ahead of plan? => cell("Supermarkets", "Net revenue") - cell("Supermarkets", "Budget revenue")
    Net revenue per hectolitre in pubs? => cell("Pubs", "Net revenue") / cell("Pubs", "Volume (hl)")
    Which channel has the richest contribution margin? => argmax(column("Contribution") / column("Net revenue"))
    + and the thinnest? => argmin(column("Contribution") / column("Net revenue"))
    What was last year's contribution from Export? => none
    How many channels missed their revenue budget? => count(column("Net revenue") < column("Budget revenue"))
    + which ones? => labels(column("Net revenue") < column("Budget revenue"))
    What was budgeted volume for Wholesale? => none
    How much did online sales drop versus last year? => cell("Webshop", "PY revenue") - cell("Webshop", "Net revenue")
    What's overall revenue growth on the prior year? => (cell("Total", "Net revenue") - cell("Total", "PY revenue")) / cell("Total", "PY revenue") ; percent
    Which route to market grew the fastest? => argmax(growth(column("PY revenue"), column("Net revenue")))
    How much revenue came from festivals? => none
    If we stop exporting, what's total contribution? => cell("Total", "Contribution") - cell("Export", "Contribution")
    Supermarkets squeeze price by 3%; what contribution do they leave us? => cell("Supermarkets", "Contribution") - cell("Supermarkets", "Net revenue") * q("3%")
    A second taproom doubles that revenue. What would it be? => cell("Taproom", "Net revenue") * 2
    What's total volume if pubs take 2,000 hl more? => cell("Total", "Volume (hl)") + q("2,000")
    With fixed overheads of 2,900,000, what profit would remain? => cell("Total", "Contribution") - q("2,900,000")
    Set next year's Wholesale target 5% above actual revenue. => cell("Wholesale", "Net revenue") * (1 + q("5%"))
    What's the blended contribution margin? => cell("Total", "Contribution") / cell("Total", "Net revenue") ; percent
    How much beer duty did we pay on pub sales? => none
    What share of volume goes to supermarkets? => cell("Supermarkets", "Volume (hl)") / cell("Total", "Volume (hl)") ; percent
    + and of contribution? => cell("Supermarkets", "Contribution") / cell("Total", "Contribution") ; percent
    Taproom and webshop sales together? => cell("Taproom", "Net revenue") + cell("Webshop", "Net revenue")
    Pubs and hotels volume together? => none
    What percentage of its target did Export reach? => cell("Export", "Net revenue") / cell("Export", "Budget revenue") ; percent
    Does the taproom contribute more than wholesale? => cell("Taproom", "Contribution") > cell("Wholesale", "Contribution")
    Who is number two on volume? => arglarge(column("Volume (hl)"), 2)
    What's the volume growth in supermarkets? => none
    Contribution per hl on overseas sales? => cell("Export", "Contribution") / cell("Export", "Volume (hl)")
    Where is the biggest shortfall against budget in money terms? => argmax(column("Budget revenue") - column("Net revenue"))
    How many points richer is the pub margin than the supermarket one? => cell("Pubs", "Contribution") / cell("Pubs", "Net revenue") - cell("Supermarkets", "Contribution") / cell("Supermarkets", "Net revenue") ; percent
    What's the three-year CAGR for taproom revenue? => none
    What did the on-trade pubs bring in last year? => cell("Pubs", "PY revenue")
    Did total sales at least meet budget? => cell("Total", "Net revenue") >= cell("Total", "Budget revenue")
    What are the variable costs behind Wholesale's contribution? => cell("Wholesale", "Net revenue") - cell("Wholesale", "Contribution")
    How many hectolitres did we shift in all? => cell("Total", "Volume (hl)"), sum(column("Volume (hl)"))
- owner: Sunfield Telecom Berhad
  table: |
    Quarterly fact sheet
    RM million unless stated

    |2023||||2024|||
    |Q1|Q2|Q3|Q4|Q1|Q2|Q3|Q4
    Mobile revenue|610|618|625|641|633|640|652|668
    Fibre revenue|142|151|159|168|176|187|195|206
    Device sales|88|74|81|131|91|79|86|146
    Total revenue|840|843|865|940|900|906|933|1,020
    EBITDA|344|352|358|361|365|377|386|392
    Capex|95|120|138|212|88|116|149|231
    Net income|101|108|110|96|112|119|124|107
  labels: |
    Mobile revenue => Wireless services|Cellular income|Prepaid and postpaid ; TV revenue|Tower rentals|Data centre
    Fibre revenue => Home broadband|FTTH income|Fiber services ; Satellite revenue|Fixed voice|E-wallet
    Device sales => Handsets|Phones and equipment|Hardware revenue ; Spectrum sales|Advertising|Interconnect
    Total revenue => Total turnover|Group sales|All income
    EBITDA => Operating profit before D&A|OIBDA|Earnings pre interest, tax and depreciation ; Free cash flow|Net debt|Marketing cost
    Capex => Network investment|Capital spending|Additions to fixed assets ; Opex|Dividends|Licence fees
    Net income => PAT|Profit after tax|Bottom line ; Interest income|Cash balance|Bad debts
  questions: |
    What was EBITDA in the most recent quarter? => cell("EBITDA", "2024 > Q4") ; million
    + and the margin on that? => cell("EBITDA", "2024 > Q4") / cell("Total revenue", "2024 > Q4") ; percent
    What did full-year 2024 turnover add up to? => sum(where(row("Total revenue"), q("2024"))) ; million
    + and 2023? => sum(where(row("Total revenue"), q("2023"))) ; million
    What was mobile ARPU in Q3 2024? => none
    How much did handsets bring in during Q4 2023? => cell("Device sales", "2023 > Q4") ; million
    Service revenue, mobile plus fibre, for Q2 2024? => cell("Mobile revenue", "2024 > Q2") + cell("Fibre revenue", "2024 > Q2") ; million
    Year-on-year broadband revenue growth in Q4 2024? => (cell("Fibre revenue", "2024 > Q4") - cell("Fibre revenue", "2023 > Q4")) / cell("Fibre revenue", "2023 > Q4") ; percent
    Year-on-year EBITDA growth in Q2 2023? => none
    What's EBITDA minus capex for Q3 2024? => cell("EBITDA", "2024 > Q3") - cell("Capex", "2024 > Q3") ; million
    What was capex to sales for 2024 as a whole? => sum(where(row("Capex"), q("2024"))) / sum(where(row("Total revenue"), q("2024"))) ; percent
    Which quarter delivered the highest profit after tax? => argmax(row("Net income"))
    + and the lowest? => argmin(row("Net income"))
    How much did roaming earn in Q1 2024? => none
    If regulation cuts mobile 4%, what's Q4 2024 total revenue? => cell("Total revenue", "2024 > Q4") - cell("Mobile revenue", "2024 > Q4") * q("4%") ; million
    Defer 50 of Q4 2024 capex and what's the spend? => cell("Capex", "2024 > Q4") - q("50") ; million
    Paying out 80% of 2024 earnings would cost how much? => sum(where(row("Net income"), q("2024"))) * q("80%") ; million
    Next quarter's fibre, assuming 5% growth on Q4 2024? => cell("Fibre revenue", "2024 > Q4") * (1 + q("5%")) ; million
    What would Q1 2024 EBITDA have been at a 43% margin? => cell("Total revenue", "2024 > Q1") * q("43%") ; million
    Strip out devices: what is Q4 2023 revenue then? => cell("Total revenue", "2023 > Q4") - cell("Device sales", "2023 > Q4") ; million
    How many quarters had investment above 130? => count(row("Capex") > q("130"))
    What's net debt to EBITDA at Q4 2024? => none
    What was average quarterly PAT in 2023? => mean(where(row("Net income"), q("2023"))) ; million
    What was average quarterly capex in 2022? => none
    Did mobile dip between Q4 2023 and Q1 2024? => cell("Mobile revenue", "2024 > Q1") < cell("Mobile revenue", "2023 > Q4")
    + by how much? => cell("Mobile revenue", "2023 > Q4") - cell("Mobile revenue", "2024 > Q1") ; million
    Net margin in the second quarter of 2024? => cell("Net income", "2024 > Q2") / cell("Total revenue", "2024 > Q2") ; percent
    How many points did EBITDA margin move from Q3 2024 to Q4 2024? => cell("EBITDA", "2024 > Q4") / cell("Total revenue", "2024 > Q4") - cell("EBITDA", "2024 > Q3") / cell("Total revenue", "2024 > Q3") ; percent
    What EBITDA did fibre make in Q4 2024? => none
    Fibre's share of total sales in Q1 2023? => cell("Fibre revenue", "2023 > Q1") / cell("Total revenue", "2023 > Q1") ; percent
    How much more EBITDA did we make in 2024 than 2023? => sum(where(row("EBITDA"), q("2024"))) - sum(where(row("EBITDA"), q("2023"))) ; million
    Has any quarter broken 1,000 in total revenue? => any(row("Total revenue") > q("1,000"))
    What's the guidance for Q1 2025 revenue? => none
    What's the second highest quarterly capex figure? => large(row("Capex"), q("second")) ; million
    Earnings for the first half of 2024? => cell("Net income", "2024 > Q1") + cell("Net income", "2024 > Q2") ; million
    What was wireless revenue in Q3 2023? => cell("Mobile revenue", "2023 > Q3") ; million
- owner: Harrowgate Learning Trust
  implied: ["Total income", "Total expenditure", "Surplus/(deficit)"]
  table: |
    Income and expenditure (£000)
    |2023 Actual|2024 Actual|2025 Budget|2025 Forecast
    Income
    Tuition fees|14,200|15,350|16,400|15,900
    Boarding fees|3,100|3,240|3,400|3,150
    Donations|480|910|500|720
    Lettings|320|400|450|480
    Total income|18,100|19,900|20,750|20,250
    Expenditure
    Teaching staff|9,300|10,050|10,600|10,850
    Support staff|2,700|2,880|3,000|2,960
    Estates|2,450|2,610|2,550|2,790
    Catering|1,150|1,260|1,300|1,280
    Bursaries|1,900|2,200|2,400|2,520
    Total expenditure|17,500|19,000|19,850|20,400
    Surplus/(deficit)|600|900|900|(150)

    Pupils|845|872|890|861
  labels: |
    Tuition fees => School fees|Teaching income|Day fees ; Registration fees|Government grant|Investment returns
    Boarding fees => Residential charges|Dormitory income|Bed and board ; Bus fees|Uniform shop|Trips
    Donations => Gifts|Fundraising|Philanthropy ; Bank interest|Summer school|Exam recharges
    Lettings => Facility hire|Room rentals|Hire of premises ; Music lessons|Nursery|Insurance claims
    Total income => Total revenue|All receipts|Total incoming resources
    Teaching staff => Teachers' pay|Faculty salaries|Academic payroll ; Teaching materials|Marketing|IT
    Support staff => Non-teaching pay|Admin and ancillary wages|Back-office payroll ; Learning software|Transport|Audit
    Catering => Meals|Food service|Kitchens ; Laundry|Sports|Library
    Bursaries => Financial aid|Fee assistance|Means-tested awards ; Loan interest|Depreciation|Bad debts
    Total expenditure => Total costs|All spending|Total resources expended
    Surplus/(deficit) => Net result|Income less spending|Profit/(loss)
    Pupils => Students|Enrolment|Number on roll ; Applicants|Classrooms|Alumni
  questions: |
    Where do we expect the 2025 bottom line to land? => cell("Surplus/(deficit)", "2025 Forecast") ; thousand
    + how much worse is that than budget? => cell("Surplus/(deficit)", "2025 Budget") - cell("Surplus/(deficit)", "2025 Forecast") ; thousand
    What was the 2024 budget for estates? => none
    How much did we raise in gifts in 2024? => cell("Donations", "2024 Actual") ; thousand
    Total staff costs for 2024, teaching and support? => cell("Teaching staff", "2024 Actual") + cell("Support staff", "2024 Actual") ; thousand
    + as a percentage of income? => (cell("Teaching staff", "2024 Actual") + cell("Support staff", "2024 Actual")) / cell("Total income", "2024 Actual") ; percent
    What's the pupil to teacher ratio in 2024? => none
    Tuition per pupil in 2023? => cell("Tuition fees", "2023 Actual") / cell("Pupils", "2023 Actual") ; thousand
    How many pupils short of budget is the forecast? => cell("Pupils", "2025 Budget") - cell("Pupils", "2025 Forecast")
    Which cost is forecast to overshoot budget the most? => argmax(column("2025 Forecast", "Estates") - column("2025 Budget", "Estates"))
    Which income lines are forecast to beat the budget? => labels(column("2025 Forecast", "Lettings") > column("2025 Budget", "Lettings"))
    How much investment income did we get in 2024? => none
    If teachers get another 2%, what's the forecast result? => cell("Surplus/(deficit)", "2025 Forecast") - cell("Teaching staff", "2025 Forecast") * q("2%") ; thousand
    What would the 2024 surplus have been without donations? => cell("Surplus/(deficit)", "2024 Actual") - cell("Donations", "2024 Actual") ; thousand
    Put forecast tuition up 4.5% and what do we get? => cell("Tuition fees", "2025 Forecast") * (1 + q("4.5%")) ; thousand
    + and at 6%? => cell("Tuition fees", "2025 Forecast") * (1 + q("6%")) ; thousand
    Postpone 300 of estates work: what's forecast expenditure then? => cell("Total expenditure", "2025 Forecast") - q("300") ; thousand
    If bursaries were held to budget, what's the forecast result? => cell("Surplus/(deficit)", "2025 Forecast") + cell("Bursaries", "2025 Forecast") - cell("Bursaries", "2025 Budget") ; thousand
    With 900 on roll, what's budgeted expenditure per pupil? => cell("Total expenditure", "2025 Budget") / q("900") ; thousand
    What surplus margin did we achieve in 2024? => cell("Surplus/(deficit)", "2024 Actual") / cell("Total income", "2024 Actual") ; percent
    How many months of reserves do we hold? => none
    By what percent did total spending rise from 2023 to 2024? => (cell("Total expenditure", "2024 Actual") - cell("Total expenditure", "2023 Actual")) / cell("Total expenditure", "2023 Actual") ; percent
    Income growth from 2022 to 2024? => none
    Are we forecasting a deficit for 2025? => cell("Surplus/(deficit)", "2025 Forecast") < 0
    Bursaries as a share of tuition in the forecast? => cell("Bursaries", "2025 Forecast") / cell("Tuition fees", "2025 Forecast") ; percent
    + how does that compare with 2023, in points? => cell("Bursaries", "2025 Forecast") / cell("Tuition fees", "2025 Forecast") - cell("Bursaries", "2023 Actual") / cell("Tuition fees", "2023 Actual") ; percent
    What have we planned for food in the 2025 budget? => cell("Catering", "2025 Budget") ; thousand
    What's the boarding fee per boarder in 2024? => none
    Average surplus over 2023 and 2024? => average(cell("Surplus/(deficit)", "2023 Actual"), cell("Surplus/(deficit)", "2024 Actual")) ; thousand
    Our third largest outgoing in 2024 was what? => arglarge(column("2024 Actual", "Estates"), q("third"))
    How many cost lines are forecast over budget? => count(column("2025 Forecast", "Estates") > column("2025 Budget", "Estates"))
    What's the 2026 forecast for tuition? => none
    What did hiring out the facilities earn in 2023? => cell("Lettings", "2023 Actual") ; thousand
    What's the sum of both fee lines in the budget? => cell("Tuition fees", "2025 Budget") + cell("Boarding fees", "2025 Budget") ; thousand
    Is forecast income still higher than 2024's? => cell("Total income", "2025 Forecast") > cell("Total income", "2024 Actual")
    How many children were enrolled in 2024? => cell("Pupils", "2024 Actual")
- owner: Dunmarrow Freight Inc.
  implied: ["Net cash from operating activities", "Net cash from investing activities", "Net cash from financing activities", "Net increase in cash"]
  table: |
    Statement of cash flows, direct method
    Years ended December 31 ($ thousands)

    |2024|2023|2022
    Operating activities
    Receipts from customers|48,600|45,100|47,900
    Payments to suppliers|-24,300|-23,800|-25,200
    Payments to employees|-16,900|-15,700|-14,800
    Interest paid|-920|-860|-540
    Income taxes paid|-880|-540|-1,260
    Net cash from operating activities|5,600|4,200|6,100
    Investing activities
    Purchase of trucks|-4,700|-6,300|-3,900
    Sale of used trucks|850|1,100|1,400
    Net cash from investing activities|-3,850|-5,200|-2,500
    Financing activities
    Loan proceeds|2,500|4,800|1,500
    Loan repayments|-2,900|-2,600|-2,200
    Owner distributions|-800|-1,500|-2,000
    Net cash from financing activities|-1,200|700|-2,700
    Net increase in cash|550|-300|900
    Cash at end of year|3,050|2,500|2,800
  labels: |
    Receipts from customers => Collections|Cash from sales|Shipper payments received ; Insurance receipts|Tax refunds|Grants
    Payments to employees => Wages paid|Payroll|Driver and staff pay ; Payments to insurers|Legal settlements|Tolls
    Interest paid => Finance charges|Loan servicing cost|Interest outflow ; Interest received|Permits|Cargo claims
    Income taxes paid => Corporate tax|Taxation outflow|Federal and state tax on profit ; Fuel taxes paid|Fines|Donations
    Net cash from operating activities => Operating cash flow|OCF|Cash generated by the business
    Purchase of trucks => Fleet capex|Vehicles bought|New rigs ; Purchase of land|Software|Acquisitions
    Sale of used trucks => Fleet disposals|Proceeds from old vehicles|Rigs sold ; Sale of securities|Dividends received|Terminal sold
    Net cash from investing activities => Investing cash flow|CFI|Net investment flows
    Loan proceeds => New borrowings|Debt raised|Drawdowns ; Share proceeds|Owner contributions|State incentives
    Loan repayments => Principal paid|Debt paydown|Borrowings retired ; Loan fees|Stock repurchases|Deposits lodged
    Owner distributions => Dividends|Drawings|Payouts to shareholders ; Owner capital injected|Lease payments|Issue costs
    Net cash from financing activities => Financing cash flow|CFF|Net funding flows
    Net increase in cash => Change in bank balance|Net cash flow|Movement for the year
    Cash at end of year => Bank at December 31
  questions: |
    How much did we collect from customers last year? => cell("Receipts from customers", "2024") ; thousand
    + percent change on the year before? => (cell("Receipts from customers", "2024") - cell("Receipts from customers", "2023")) / cell("Receipts from customers", "2023") ; percent
    What was CFO in 2023? => cell("Net cash from operating activities", "2023") ; thousand
    What was net income in 2023? => none
    Operating cash less truck purchases for 2022? => cell("Net cash from operating activities", "2022") - abs(cell("Purchase of trucks", "2022")) ; thousand
    + and in 2023? => cell("Net cash from operating activities", "2023") - abs(cell("Purchase of trucks", "2023")) ; thousand
    What's total debt service, interest plus principal, for 2024? => abs(cell("Interest paid", "2024")) + abs(cell("Loan repayments", "2024")) ; thousand
    What's the loan balance at the end of 2024? => none
    Did we borrow more than we repaid in 2024? => cell("Loan proceeds", "2024") > abs(cell("Loan repayments", "2024"))
    What were disposal proceeds in 2022? => cell("Sale of used trucks", "2022") ; thousand
    How much did we spend on diesel in 2024? => none
    How much have the owners taken out over three years? => abs(sum(row("Owner distributions"))) ; thousand
    Payroll as a percent of collections in 2024? => abs(cell("Payments to employees", "2024")) / cell("Receipts from customers", "2024") ; percent
    Had we skipped distributions in 2023, what would year-end cash be? => cell("Cash at end of year", "2023") + abs(cell("Owner distributions", "2023")) ; thousand
    If collections were 3% lower, what's 2024 operating cash flow? => cell("Net cash from operating activities", "2024") - cell("Receipts from customers", "2024") * q("3%") ; thousand
    A 5% raise on 2024 payroll costs how much more? => abs(cell("Payments to employees", "2024")) * q("5%") ; thousand
    What's 2024 ending cash without the new loans? => cell("Cash at end of year", "2024") - cell("Loan proceeds", "2024") ; thousand
    Spend another 1,200 on trucks from cash: what's left? => cell("Cash at end of year", "2024") - q("1,200") ; thousand
    If used truck proceeds halved from 2024, what would we get? => cell("Sale of used trucks", "2024") / 2 ; thousand
    What was the average cost per truck bought in 2023? => none
    Which year generated the most operating cash? => argmax(row("Net cash from operating activities"))
    + and the second most? => arglarge(row("Net cash from operating activities"), q("second"))
    What was the opening cash balance for 2024? => cell("Cash at end of year", "2023"), cell("Cash at end of year", "2024") - cell("Net increase in cash", "2024") ; thousand
    Show the cash tax line for 2022. => cell("Income taxes paid", "2022") ; thousand
    How much more interest did we pay in 2024 than 2022? => abs(cell("Interest paid", "2024")) - abs(cell("Interest paid", "2022")) ; thousand
    Five-year average of operating cash flow? => none
    What's average operating cash flow for 2022 through 2024? => mean(row("Net cash from operating activities")), mean(where(row("Net cash from operating activities"), between(q("2022"), q("2024")))) ; thousand
    In how many years did cash increase? => count(row("Net increase in cash") > 0)
    OCF to EBITDA conversion for 2024? => none
    What percent of 2024 receipts ended up as operating cash? => cell("Net cash from operating activities", "2024") / cell("Receipts from customers", "2024") ; percent
    Net capex after disposals in 2023, as a positive number? => abs(cell("Purchase of trucks", "2023")) - cell("Sale of used trucks", "2023"), abs(cell("Net cash from investing activities", "2023")) ; thousand
    What did customers pay us in 2021? => none
    How much new debt did we draw in 2023? => cell("Loan proceeds", "2023") ; thousand
    + and across all the years? => sum(row("Loan proceeds")) ; thousand
    How many times did 2024 operating cash cover loan repayments? => cell("Net cash from operating activities", "2024") / abs(cell("Loan repayments", "2024"))
    Was financing a net inflow in 2023? => cell("Net cash from financing activities", "2023") > 0
- owner: Nuvella Direct Ltd
  implied: ["Net sales", "Contribution"]
  table: |
    Nuvella - ecommerce unit economics (GBP)
    |H1 2023|H2 2023|H1 2024|H2 2024|H1 2025
    Gross sales|2,480,000|3,310,000|2,950,000|4,020,000|3,440,000
    Returns|372,000|530,000|413,000|603,000|447,000
    Net sales|2,108,000|2,780,000|2,537,000|3,417,000|2,993,000
    Product cost|843,000|1,140,000|989,000|1,367,000|1,137,000
    Fulfilment|274,000|350,000|317,000|410,000|344,000
    Paid media|590,000|810,000|660,000|920,000|715,000
    Contribution|401,000|480,000|571,000|720,000|797,000

    Orders|40,000|51,700|44,700|59,100|49,100
    New customers|19,700|25,300|18,900|24,900|17,900
    Site visits|1,820,000|2,150,000|1,860,000|2,270,000|1,890,000
  labels: |
    Gross sales => Revenue before returns|Checkout value|GMV ; Gift cards issued|Abandoned baskets|Stock value
    Returns => Refunds|Goods sent back|Returned merchandise ; Discounts|VAT|Chargebacks
    Net sales => Revenue after returns|Net turnover|Kept sales
    Product cost => COGS|Cost of sales|Landed goods ; Product photography|Payment fees|Salaries
    Fulfilment => Pick, pack and ship|Warehouse and delivery|3PL costs ; Customer service|Platform licence|Duty drawback
    Paid media => Advertising|Ad spend|Performance marketing ; Office rent|Web development|Interest paid
    Contribution => Margin after marketing|CM3|Variable profit
    Orders => Purchases|Transactions|Checkouts ; Reviews|Email subscribers|SKUs
    New customers => First-time buyers|Shoppers acquired|Newly won clients ; Repeat customers|Complaints|Followers
    Site visits => Sessions|Web traffic|Visitors ; Ad impressions|App installs|Emails sent
  questions: |
    What's AOV on gross sales in the latest half? => cell("Gross sales", "H1 2025") / cell("Orders", "H1 2025")
    + and a year before that? => cell("Gross sales", "H1 2024") / cell("Orders", "H1 2024")
    What was the return rate by value in H2 2023? => cell("Returns", "H2 2023") / cell("Gross sales", "H2 2023") ; percent
    Conversion rate for H2 2024? => cell("Orders", "H2 2024") / cell("Site visits", "H2 2024") ; percent
    What was cart abandonment in H2 2024? => none
    What does it cost in ads to win a customer now? => cell("Paid media", "H1 2025") / cell("New customers", "H1 2025")
    + versus H1 2023, what was it then? => cell("Paid media", "H1 2023") / cell("New customers", "H1 2023")
    How much did we refund in H1 2024? => cell("Returns", "H1 2024")
    How much did we give away in discounts in H1 2024? => none
    Net revenue for calendar 2024? => cell("Net sales", "H1 2024") + cell("Net sales", "H2 2024"), sum(where(row("Net sales"), q("2024")))
    What's the contribution margin on net sales for H1 2025? => cell("Contribution", "H1 2025") / cell("Net sales", "H1 2025") ; percent
    + how many points up on H1 2024? => cell("Contribution", "H1 2025") / cell("Net sales", "H1 2025") - cell("Contribution", "H1 2024") / cell("Net sales", "H1 2024") ; percent
    Pick, pack and ship cost per order in H2 2024? => cell("Fulfilment", "H2 2024") / cell("Orders", "H2 2024")
    How many units per order in H1 2025? => none
    Cut ad spend 20% and what's H1 2025 contribution, sales unchanged? => cell("Contribution", "H1 2025") + cell("Paid media", "H1 2025") * q("20%")
    If returns were halved in H2 2024, what would net sales be? => cell("Net sales", "H2 2024") + cell("Returns", "H2 2024") / 2
    Charging £3 delivery on H1 2025 orders would raise what? => cell("Orders", "H1 2025") * q("£3")
    At 3% conversion, how many orders would H1 2025 traffic give? => cell("Site visits", "H1 2025") * q("3%")
    Tariffs add 10% to H1 2025 product cost. New figure? => cell("Product cost", "H1 2025") * (1 + q("10%"))
    After £450,000 of overheads, what's left of the latest contribution? => cell("Contribution", "H1 2025") - q("£450,000")
    What was EBITDA in H2 2024? => none
    Which half had the most traffic? => argmax(row("Site visits"))
    What was gross profit in H1 2023, net sales less COGS? => cell("Net sales", "H1 2023") - cell("Product cost", "H1 2023")
    Net sales growth in H1 2025 against H1 2024? => (cell("Net sales", "H1 2025") - cell("Net sales", "H1 2024")) / cell("Net sales", "H1 2024") ; percent
    Net sales growth in H2 2023 against H2 2022? => none
    Net sales per pound of advertising in H2 2024? => cell("Net sales", "H2 2024") / cell("Paid media", "H2 2024")
    Are we acquiring fewer customers in H1 2025 than H1 2023? => cell("New customers", "H1 2025") < cell("New customers", "H1 2023")
    How many halves had over 50,000 orders? => count(row("Orders") > q("50,000"))
    What's the repeat purchase rate for H1 2025? => none
    What's our average media spend per half? => mean(row("Paid media"))
    Which period was second for contribution? => arglarge(row("Contribution"), q("second"))
    + how much did it make? => large(row("Contribution"), 2)
    Fulfilment and payment fees combined in H1 2025? => none
    How many first-time buyers did we get in all? => sum(row("New customers"))
    What was GMV before refunds in H2 2023? => cell("Gross sales", "H2 2023")
    When was the return rate lowest? => argmin(row("Returns") / row("Gross sales"))
- owner: Copperline Resources Ltd
  table: |
    Six-year financial summary

    Fiscal year|Revenue ($m)|EBITDA ($m)|NPAT ($m)|Capex ($m)|Net debt ($m)|EPS (cents)|DPS (cents)
    FY2020|612|178|41|120|340|10.3|4.0
    FY2021|845|362|168|96|155|42.0|18.0
    FY2022|980|441|214|185|60|53.5|26.0
    FY2023|802|265|77|290|245|19.3|8.0
    FY2024|768|207|-35|240|410|-8.8|0.0
    FY2025|1,055|401|172|150|265|43.0|15.0
  labels: |
    Revenue ($m) => Sales ($m)|Turnover ($m)|Metal sales ($m) ; Royalties paid ($m)|Exploration ($m)|Market cap ($m)
    EBITDA ($m) => Earnings before interest, tax and D&A ($m)|Operating profit pre-depreciation ($m)|OIBDA ($m) ; Free cash flow ($m)|Impairment ($m)|Hedge book ($m)
    NPAT ($m) => Net profit ($m)|Earnings after tax ($m)|Net income ($m) ; Tax paid ($m)|Net assets ($m)|Buybacks ($m)
    Capex ($m) => Capital spend ($m)|Investment in mines and plant ($m)|PP&E additions ($m) ; Opex ($m)|Rehabilitation provision ($m)|Wages ($m)
    Net debt ($m) => Borrowings less cash ($m)|Net borrowings ($m)|Net financial liabilities ($m) ; Inventories ($m)|Net interest ($m)|Equity raised ($m)
    EPS (cents) => Earnings per share (cents)|Per-share profit (cents)|Basic EPS (cents) ; NTA per share (cents)|Share price (cents)|Cash cost per lb (cents)
    DPS (cents) => Dividend per share (cents)|Payout a share (cents)|Distribution (cents) ; Cash flow per share (cents)|Copper price (cents)|Issue price (cents)
  questions: |
    What was net profit after tax in the latest year? => cell("FY2025", "NPAT ($m)") ; million
    + and the year before? => cell("FY2024", "NPAT ($m)") ; million
    What dividend per share did we declare for FY2022? => cell("FY2022", "DPS (cents)")
    + what payout ratio was that? => cell("FY2022", "DPS (cents)") / cell("FY2022", "EPS (cents)") ; percent
    What was the dividend yield in FY2022? => none
    Which year did we make a loss? => labels(column("NPAT ($m)") < 0), argmin(column("NPAT ($m)"))
    How many years did we pay a dividend? => count(column("DPS (cents)") > 0)
    Sales CAGR between FY2020 and FY2025? => cagr(cell("FY2020", "Revenue ($m)"), cell("FY2025", "Revenue ($m)")) ; percent
    EPS CAGR between FY2018 and FY2025? => none
    How levered were we in FY2024 on an EBITDA basis? => cell("FY2024", "Net debt ($m)") / cell("FY2024", "EBITDA ($m)")
    What was gearing against equity in FY2024? => none
    What's the through-cycle average EBITDA across all six years? => mean(column("EBITDA ($m)")) ; million
    Which year had the fattest EBITDA margin? => argmax(column("EBITDA ($m)") / column("Revenue ($m)"))
    + what was it? => max(column("EBITDA ($m)") / column("Revenue ($m)")) ; percent
    How many tonnes did we produce in FY2023? => none
    Copper falls and FY2025 revenue drops 15%. What is it then? => cell("FY2025", "Revenue ($m)") * (1 - q("15%")) ; million
    At 5x FY2025 EBITDA, what's our enterprise value? => cell("FY2025", "EBITDA ($m)") * q("5x") ; million
    Add back a 90 impairment: what's underlying FY2024 NPAT? => cell("FY2024", "NPAT ($m)") + q("90") ; million
    What would FY2025 DPS be at a 50% payout? => cell("FY2025", "EPS (cents)") * q("50%")
    If a deal adds 400 of debt, what's FY2025 leverage? => (cell("FY2025", "Net debt ($m)") + q("400")) / cell("FY2025", "EBITDA ($m)")
    Trim the latest capex by 10%; how much do we save? => cell("FY2025", "Capex ($m)") * q("10%") ; million
    How much capital did we invest from FY2022 to FY2024? => sum(where(column("Capex ($m)"), between(q("FY2022"), q("FY2024")))) ; million
    In which years did capex exceed EBITDA? => labels(column("Capex ($m)") > column("EBITDA ($m)"))
    How much did we delever in FY2025, in dollars? => cell("FY2024", "Net debt ($m)") - cell("FY2025", "Net debt ($m)") ; million
    What was exploration spend in FY2021? => none
    Second best year for earnings per share? => arglarge(column("EPS (cents)"), q("Second"))
    What net margin did FY2021 deliver? => cell("FY2021", "NPAT ($m)") / cell("FY2021", "Revenue ($m)") ; percent
    + and FY2023? => cell("FY2023", "NPAT ($m)") / cell("FY2023", "Revenue ($m)") ; percent
    EBITDA margin recovery from FY2024 to FY2025 in percentage points? => cell("FY2025", "EBITDA ($m)") / cell("FY2025", "Revenue ($m)") - cell("FY2024", "EBITDA ($m)") / cell("FY2024", "Revenue ($m)") ; percent
    What was operating cash flow in FY2025? => none
    Is FY2025 turnover higher than the FY2022 peak? => cell("FY2025", "Revenue ($m)") > cell("FY2022", "Revenue ($m)")
    Average earnings over the last three years, in millions? => mean(last(column("NPAT ($m)"), q("three"))) ; million
    Average capex over FY2017 to FY2021? => none
    Total dividends per share over the period? => sum(column("DPS (cents)"))
    By what percent did EBITDA fall in FY2023? => (cell("FY2022", "EBITDA ($m)") - cell("FY2023", "EBITDA ($m)")) / cell("FY2022", "EBITDA ($m)") ; percent
    When were net borrowings at their lowest? => argmin(column("Net debt ($m)"))
- owner: Stavely Staffing Solutions
  implied: ["Net fee income", "Total overheads", "Trading profit"]
  table: |
    Stavely Staffing|FY23|FY24|FY25
    Billings|21,600,000|24,300,000|22,900,000
    Contractor pay|(16,900,000)|(18,950,000)|(18,100,000)
    Net fee income|4,700,000|5,350,000|4,800,000
    Base salaries|(1,950,000)|(2,280,000)|(2,210,000)
    Commission|(720,000)|(910,000)|(640,000)
    Job boards|(260,000)|(310,000)|(335,000)
    Offices|(390,000)|(420,000)|(425,000)
    Bad debts|(40,000)|(30,000)|(140,000)
    Total overheads|(3,360,000)|(3,950,000)|(3,750,000)
    Trading profit|1,340,000|1,400,000|1,050,000
    Consultants|36|42|39
    Placements|1,180|1,310|1,125
  labels: |
    Billings => Turnover|Invoiced to clients|Gross revenue ; Debtors|Grants|Interest received
    Contractor pay => Temp wages|Paid to placed workers|Cost of temps ; Contractor insurance|Client rebates|Factoring charges
    Net fee income => NFI|Gross profit|Net fees
    Base salaries => Fixed pay|Basic wages|Staff basics ; Pensions|Training|Company cars
    Commission => Sales bonuses|Incentive pay|Variable comp ; Legal fees|CRM system|Travel
    Job boards => Vacancy advertising|Online job ads|Indeed and LinkedIn ; Background checks|Board fees|Telephones
    Bad debts => Invoices written off|Credit losses|Irrecoverable amounts ; Bank charges|Depreciation|Entertaining
    Total overheads => Total opex|All running costs|Total admin expenses
    Trading profit => Operating income|EBIT|Operating result
    Consultants => Recruiters|Fee earners|Billing heads ; Branches|Clients|Back-office staff
    Placements => Jobs filled|Hires made|Candidates placed ; Interviews|Vacancies taken|CVs on file
  questions: |
    What was NFI in the year just ended? => cell("Net fee income", "FY25")
    + how far down is that in percent? => (cell("Net fee income", "FY24") - cell("Net fee income", "FY25")) / cell("Net fee income", "FY24") ; percent
    Conversion ratio, trading profit over net fees, for FY24? => cell("Trading profit", "FY24") / cell("Net fee income", "FY24") ; percent
    + FY25? => cell("Trading profit", "FY25") / cell("Net fee income", "FY25") ; percent
    How much of FY25 net fees came from permanent hires? => none
    Net fees per recruiter in FY23? => cell("Net fee income", "FY23") / cell("Consultants", "FY23")
    What's the average net fee per placement now? => cell("Net fee income", "FY25") / cell("Placements", "FY25")
    Billings per client in FY25? => none
    What did we invoice in total in FY24? => cell("Billings", "FY24")
    What's showing for write-offs in FY25? => cell("Bad debts", "FY25")
    How much did we pay in salary and commission in FY24? => abs(cell("Base salaries", "FY24")) + abs(cell("Commission", "FY24"))
    Commission and pension costs for FY24, added up? => none
    What percent of net fees goes out as commission in FY25? => abs(cell("Commission", "FY25")) / cell("Net fee income", "FY25") ; percent
    Without the bad debts, what's FY25 trading profit? => cell("Trading profit", "FY25") + abs(cell("Bad debts", "FY25"))
    If contractor pay rose 1% unrecovered, what's FY25 NFI? => cell("Net fee income", "FY25") - abs(cell("Contractor pay", "FY25")) * q("1%")
    + and if it rose 2.5%? => cell("Net fee income", "FY25") - abs(cell("Contractor pay", "FY25")) * q("2.5%")
    Closing an office saves 120,000. Latest trading profit then? => cell("Trading profit", "FY25") + q("120,000")
    With 35 consultants, what would FY25 placements per head be? => cell("Placements", "FY25") / q("35")
    How much do we save dropping 30% of FY25 job board spend? => abs(cell("Job boards", "FY25")) * q("30%")
    If billings recover 9% from FY25, where do they get to? => cell("Billings", "FY25") * (1 + q("9%"))
    What's FY25 profit after interest and tax? => none
    Net fees as a margin on billings in FY23? => cell("Net fee income", "FY23") / cell("Billings", "FY23") ; percent
    How many points did NFI margin slip between FY24 and FY25? => cell("Net fee income", "FY24") / cell("Billings", "FY24") - cell("Net fee income", "FY25") / cell("Billings", "FY25") ; percent
    Did we spend less on overheads in FY25 than FY24? => abs(cell("Total overheads", "FY25")) < abs(cell("Total overheads", "FY24"))
    + how much less? => abs(cell("Total overheads", "FY24")) - abs(cell("Total overheads", "FY25"))
    Which year did we place the most people? => argmax(row("Placements"))
    What was trading profit in FY22? => none
    Billings CAGR from FY23 to FY25? => cagr(cell("Billings", "FY23"), cell("Billings", "FY25")) ; percent
    NFI CAGR over the past five years? => none
    Average base pay per consultant in FY25? => abs(cell("Base salaries", "FY25")) / cell("Consultants", "FY25")
    What has operating profit averaged across the three years? => mean(row("Trading profit"))
    How many years did net fees pass 5 million? => count(row("Net fee income") > q("5 million"))
    What was consultant attrition in FY24? => none
    How many times do FY25 net fees cover overheads? => cell("Net fee income", "FY25") / abs(cell("Total overheads", "FY25"))
    What was the change in consultant headcount in FY25? => cell("Consultants", "FY25") - cell("Consultants", "FY24")
    Which year had the lowest trading profit? => argmin(row("Trading profit"))
- owner: Alderpoint Property REIT
  implied: ["Net operating income", "FFO"]
  table: |
    Alderpoint Property REIT
    Selected financial data, C$ thousands
    |2022|2023|2024
    Rental revenue|86,400|93,100|98,700
    Property taxes|14,200|15,600|16,900
    Property operating costs|17,300|18,900|19,400
    Net operating income|54,900|58,600|62,400
    Trust expenses|4,800|5,100|5,700
    Interest on mortgages|15,600|20,200|23,500
    FFO|34,500|33,300|33,200
    Distributions|27,000|28,200|28,800

    Investment properties|1,120,000|1,085,000|1,140,000
    Mortgages payable|498,000|521,000|547,000
    Occupancy|96.8%|95.1%|94.3%
  labels: |
    Rental revenue => Rents|Lease income|Income from tenants ; Development revenue|Fair value gains|Interest earned
    Property taxes => Realty taxes|Municipal levies|Rates ; Income taxes|Ground leases|Leasing commissions
    Property operating costs => Building running expenses|Site opex|Upkeep and utilities ; Property acquisitions|Tenant inducements|Capital improvements
    Net operating income => NOI|Net rental profit|Property-level earnings
    Trust expenses => G&A|Corporate overhead|REIT administration ; Transaction costs|Amortization|Trust units issued
    Interest on mortgages => Finance costs|Borrowing expense|Secured debt interest ; Interest on deposits|Principal repaid|Swap losses
    FFO => Funds from operations|Recurring cash earnings|Funds from ops
    Distributions => Paid to unitholders|Dividends|Payouts ; Unit buybacks|Contributions|Disposal proceeds
    Investment properties => Real estate portfolio|Buildings at fair value|Income-producing assets ; Investment in joint ventures|Cash|Unitholders' equity
    Mortgages payable => Secured debt|Property loans owed|Mortgage balance ; Accounts payable|Debentures|Tenant deposits
    Occupancy => Space let|Occupied share ; Cap rate|Tenant retention|Rent growth
  questions: |
    What's our loan-to-value at the latest year end? => cell("Mortgages payable", "2024") / cell("Investment properties", "2024") ; percent
    + how many points higher than 2022? => cell("Mortgages payable", "2024") / cell("Investment properties", "2024") - cell("Mortgages payable", "2022") / cell("Investment properties", "2022") ; percent
    What were funds from operations in 2023? => cell("FFO", "2023") ; thousand
    What's FFO per unit for 2023? => none
    What NOI margin did we run in 2024? => cell("Net operating income", "2024") / cell("Rental revenue", "2024") ; percent
    Implied cap rate on the 2024 portfolio value? => cell("Net operating income", "2024") / cell("Investment properties", "2024") ; percent
    What's the FFO payout ratio for last year? => cell("Distributions", "2024") / cell("FFO", "2024") ; percent
    + and two years earlier? => cell("Distributions", "2022") / cell("FFO", "2022") ; percent
    What was AFFO in 2024? => none
    What's the vacancy rate in 2024? => 1 - cell("Occupancy", "2024") ; percent
    How much did tenants pay us in 2022? => cell("Rental revenue", "2022") ; thousand
    Average rent per square foot in 2024? => none
    NOI cover of interest in 2023? => cell("Net operating income", "2023") / cell("Interest on mortgages", "2023")
    If values fall 10%, what's the 2024 LTV? => cell("Mortgages payable", "2024") / (cell("Investment properties", "2024") * (1 - q("10%"))) ; percent
    Refinancing lifts interest by 15%. What's 2024 FFO then? => cell("FFO", "2024") - cell("Interest on mortgages", "2024") * q("15%") ; thousand
    + would that still cover distributions? => cell("FFO", "2024") - cell("Interest on mortgages", "2024") * q("15%") >= cell("Distributions", "2024")
    Value the 2024 NOI at a 6% cap rate. => cell("Net operating income", "2024") / q("6%") ; thousand
    Lose a tenant paying 3,400 and what's 2024 rental revenue? => cell("Rental revenue", "2024") - q("3,400") ; thousand
    What would distributions cost after a 2% bump on 2024? => cell("Distributions", "2024") * (1 + q("2%")) ; thousand
    Had property taxes stayed at 2023 levels, what's 2024 NOI? => cell("Net operating income", "2024") + cell("Property taxes", "2024") - cell("Property taxes", "2023") ; thousand
    What was same-property NOI growth in 2024? => none
    What's the NOI CAGR for 2022 to 2024? => cagr(cell("Net operating income", "2022"), cell("Net operating income", "2024")) ; percent
    And rent CAGR for 2021 to 2024? => none
    How much FFO did we retain after distributions in 2023? => cell("FFO", "2023") - cell("Distributions", "2023") ; thousand
    How much have finance costs risen since 2022, in percent? => (cell("Interest on mortgages", "2024") - cell("Interest on mortgages", "2022")) / cell("Interest on mortgages", "2022") ; percent
    Which year was the portfolio valued lowest? => argmin(row("Investment properties"))
    + at what figure? => min(row("Investment properties")) ; thousand
    Is LTV still under 50%? => cell("Mortgages payable", "2024") / cell("Investment properties", "2024") < q("50%")
    Total property-level costs in 2023, taxes and opex? => cell("Property taxes", "2023") + cell("Property operating costs", "2023") ; thousand
    What's the weighted average lease term in 2024? => none
    What has occupancy averaged over these years? => mean(row("Occupancy")) ; percent
    How many points of occupancy have we lost since 2022? => cell("Occupancy", "2022") - cell("Occupancy", "2024") ; percent
    How much debt matures in 2025? => none
    What was corporate overhead at the trust in 2024? => cell("Trust expenses", "2024") ; thousand
    How much have unitholders been paid over the three years? => sum(row("Distributions")) ; thousand
    What's the mortgage debt to NOI multiple in 2024? => cell("Mortgages payable", "2024") / cell("Net operating income", "2024")
