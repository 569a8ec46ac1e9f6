- owner: Skerrow Airways Holdings
  implied: ["Total operating revenues", "Total operating expenses", "Operating income"]
  table: |
    (in millions)|Three Months Ended September 30,||Nine Months Ended September 30,|
    |2025|2024|2025|2024
    Operating revenues
    Passenger|2,310|2,180|6,420|6,110
    Cargo|74|69|211|198
    Other|186|161|529|472
    Total operating revenues|2,570|2,410|7,160|6,780
    Operating expenses
    Wages and benefits|790|715|2,320|2,090
    Aircraft fuel|560|610|1,610|1,790
    Maintenance|172|150|505|462
    Landing fees|148|139|421|396
    Depreciation|160|151|472|447
    Other|430|405|1,262|1,195
    Total operating expenses|2,260|2,170|6,590|6,380
    Operating income|310|240|570|400
  labels: |
    Passenger => Ticket revenue|Fares|Passenger sales ; Charter|Lounge passes
    Cargo => Freight|Air freight|Freight and mail ; Baggage fees|Loyalty
    Wages and benefits => Labor|Staff costs|Salaries and related ; Crew hotels|Commissions
    Aircraft fuel => Jet fuel|Fuel expense|Kerosene ; Carbon credits|Aircraft rent
    Maintenance => Repairs and overhaul|MRO|Fleet upkeep ; Catering|Insurance
    Landing fees => Airport charges|Runway fees|Landing charges ; Booking fees|Marketing
    Depreciation => Depreciation expense|Fleet depreciation|D&A ; Impairment|Capex
    Total operating revenues => Total revenue|Total sales|Revenues in total ; Advance bookings|Interest income
    Operating income => EBIT|Operating profit|Income from operations ; Net income|Operating cash flow
  questions: |
    Ticket sales in 3Q25 => cell("Passenger", "Three Months Ended September 30, > 2025") ; million
    + 3Q24? => cell("Passenger", "Three Months Ended September 30, > 2024") ; million
    + so growth of? => growth(answer(1), answer(2)) ; percent
    Passengers carried in 3Q25 => none
    Other revenue for 9M 2025 => cell("Operating revenues > Other", "Nine Months Ended September 30, > 2025") ; million
    Other opex for the September 2024 quarter => cell("Operating expenses > Other", "Three Months Ended September 30, > 2024") ; million
    Q3 2025 costs ex-fuel => cell("Total operating expenses", "Three Months Ended September 30, > 2025") - cell("Aircraft fuel", "Three Months Ended September 30, > 2025") ; million
    Q3 2025 CASM ex-fuel => none
    EBITDA year to date 2025 => cell("Operating income", "Nine Months Ended September 30, > 2025") + cell("Depreciation", "Nine Months Ended September 30, > 2025") ; million
    Jet fuel up 15% - what's left of Q3 2025 EBIT? => cell("Operating income", "Three Months Ended September 30, > 2025") - cell("Aircraft fuel", "Three Months Ended September 30, > 2025") * q("15%") ; million
    First-half 2025 operating profit => cell("Operating income", "Nine Months Ended September 30, > 2025") - cell("Operating income", "Three Months Ended September 30, > 2025") ; million
    Fourth-quarter 2024 operating profit => none
    What did airports charge them over the nine months of 2024? => cell("Landing fees", "Nine Months Ended September 30, > 2024") ; million
    What did aircraft lessors charge them over the nine months of 2024? => none
    Labor as a percent of revenue in the latest quarter => cell("Wages and benefits", "Three Months Ended September 30, > 2025") / cell("Total operating revenues", "Three Months Ended September 30, > 2025") ; percent
    Third-quarter 2025 operating margin => cell("Operating income", "Three Months Ended September 30, > 2025") / cell("Total operating revenues", "Three Months Ended September 30, > 2025") ; percent
    + and for the nine months => cell("Operating income", "Nine Months Ended September 30, > 2025") / cell("Total operating revenues", "Nine Months Ended September 30, > 2025") ; percent
    How much did they save on kerosene, nine months 2025 versus 2024? => cell("Aircraft fuel", "Nine Months Ended September 30, > 2024") - cell("Aircraft fuel", "Nine Months Ended September 30, > 2025") ; million
    Gallons burned in the nine months of 2025 => none
    Freight takings, Q3 2024 => cell("Cargo", "Three Months Ended September 30, > 2024") ; million
    Bag fee takings, Q3 2024 => none
    A pilot deal adds $120 million to nine-month 2025 wages. Total expenses? => cell("Total operating expenses", "Nine Months Ended September 30, > 2025") + q("$120 million") ; million
    Did staff cost more than fuel in Q3 2024? => cell("Wages and benefits", "Three Months Ended September 30, > 2024") > cell("Aircraft fuel", "Three Months Ended September 30, > 2024")
    Keeping the planes in repair cost what in 3Q25? => cell("Maintenance", "Three Months Ended September 30, > 2025") ; million
    3Q25 revenue without cargo => cell("Total operating revenues", "Three Months Ended September 30, > 2025") - cell("Cargo", "Three Months Ended September 30, > 2025") ; million
    Average revenue per quarter so far in 2025 => cell("Total operating revenues", "Nine Months Ended September 30, > 2025") / 3 ; million
    9M25 EBIT with fares 2% weaker and costs unchanged => cell("Operating income", "Nine Months Ended September 30, > 2025") - cell("Passenger", "Nine Months Ended September 30, > 2025") * q("2%") ; million
    Fuel's share of the cost base, 9M24 => cell("Aircraft fuel", "Nine Months Ended September 30, > 2024") / cell("Total operating expenses", "Nine Months Ended September 30, > 2024") ; percent
    Fuel bill in the first six months of 2024 => cell("Aircraft fuel", "Nine Months Ended September 30, > 2024") - cell("Aircraft fuel", "Three Months Ended September 30, > 2024") ; million
    How much higher was Q3 wage expense year over year, in percent? => growth(cell("Wages and benefits", "Three Months Ended September 30, > 2024"), cell("Wages and benefits", "Three Months Ended September 30, > 2025")) ; percent
- owner: Velmont Specialty Insurance
  implied: ["Net premiums written", "Underwriting result", "Profit before tax"]
  table: |
    $m|2021|2022|2023|2024|2025
    Gross premiums written|1,800|2,050|2,340|2,520|2,610
    Premiums ceded|360|430|515|530|520
    Net premiums written|1,440|1,620|1,825|1,990|2,090
    Net premiums earned|1,370|1,540|1,730|1,915|2,040
    Attritional losses|740|815|882|977|1,061
    Catastrophe losses|165|248|96|172|210
    Acquisition costs|288|316|351|392|418
    Administrative expenses|137|146|160|174|183
    Underwriting result|40|15|241|200|168
    Investment income|52|38|118|149|166
    Profit before tax|92|53|359|349|334
  labels: |
    Gross premiums written => GWP|Gross written premium|Business written ; Sums insured|Policies in force
    Premiums ceded => Outward reinsurance|Reinsurance premiums|Ceded to reinsurers ; Reinsurance recoveries|Premium tax
    Net premiums written => NWP|Retained premium|Net written premium ; Unearned premium reserve|Fee income
    Net premiums earned => NEP|Earned premium|Net earned premium ; Premiums receivable|Renewal rate
    Attritional losses => Non-cat claims|Everyday claims|Underlying losses ; Reserve releases|Claims reserves
    Catastrophe losses => Cats|Natural disaster claims|Nat cat losses ; Investment losses|Currency losses
    Acquisition costs => Commissions|Brokerage|Policy acquisition expense ; Finance costs|Levies
    Administrative expenses => Overheads|Admin|General expenses ; Tax|Dividends
    Investment income => Portfolio income|Investment return|Income on the float ; Invested assets|Unrealised gains
    Profit before tax => PBT|Pre-tax profit|Pre-tax earnings ; Net income|Book value
  questions: |
    Combined ratio 2025 => (cell("Attritional losses", "2025") + cell("Catastrophe losses", "2025") + cell("Acquisition costs", "2025") + cell("Administrative expenses", "2025")) / cell("Net premiums earned", "2025") ; percent
    + ex cats? => answer(1) - cell("Catastrophe losses", "2025") / cell("Net premiums earned", "2025") ; percent
    Solvency ratio 2025 => none
    GWP in 2023 => cell("Gross premiums written", "2023") ; million
    GWP in 2020 => none
    What did they pay reinsurers in 2024? => cell("Premiums ceded", "2024") ; million
    What did they recover from reinsurers in 2024? => none
    Loss ratio for 2022 => (cell("Attritional losses", "2022") + cell("Catastrophe losses", "2022")) / cell("Net premiums earned", "2022") ; percent
    Retention, net over gross written, in 2025 => cell("Net premiums written", "2025") / cell("Gross premiums written", "2025") ; percent
    Worst year for hurricanes, quakes and the like => argmax(row("Catastrophe losses"))
    + how much was it? => max(row("Catastrophe losses")) ; million
    Average cat bill over the past three years => mean(last(row("Catastrophe losses"), q("three"))) ; million
    Average reserve release over the past three years => none
    2025 PBT if cats had come in at 300 => cell("Profit before tax", "2025") + cell("Catastrophe losses", "2025") - q("300") ; million
    What did the float earn in 2023? => cell("Investment income", "2023") ; million
    What yield did the float earn in 2023? => none
    Expense ratio 2024 on earned premium => (cell("Acquisition costs", "2024") + cell("Administrative expenses", "2024")) / cell("Net premiums earned", "2024") ; percent
    How much a year has gross premium compounded from 2021 to 2025? => cagr(cell("Gross premiums written", "2021"), cell("Gross premiums written", "2025")) ; percent
    Broker commissions in 2022 => cell("Acquisition costs", "2022") ; million
    + and 2023 => cell("Acquisition costs", "2023") ; million
    Claims inflation adds 5% to attritional. Underwriting result for 2025? => cell("Underwriting result", "2025") - cell("Attritional losses", "2025") * q("5%") ; million
    Did investments out-earn underwriting in 2025? => cell("Investment income", "2025") > cell("Underwriting result", "2025")
    Underwriting profit from 2022 to 2024 => sum(where(row("Underwriting result"), between(q("2022"), q("2024")))) ; million
    How much of 2021 pre-tax came from the portfolio, in percent? => cell("Investment income", "2021") / cell("Profit before tax", "2021") ; percent
    Profit after tax in 2021 => none
    How many years did cats top 170? => count(row("Catastrophe losses") > q("170"))
    Trim overheads 10% every year: cumulative PBT? => sum(row("Profit before tax")) + sum(row("Administrative expenses")) * q("10%") ; million
    By how much did earned lag net written in 2025? => cell("Net premiums written", "2025") - cell("Net premiums earned", "2025") ; million
    Everyday non-cat claims in the latest year => cell("Attritional losses", "2025") ; million
    2024 pre-tax with no investment income at all => cell("Profit before tax", "2024") - cell("Investment income", "2024") ; million
- owner: Ashgrove Securities, earnings season tracker
  table: |
    Ticker|Reported|Industry|Guidance|Consensus EPS|Actual EPS|Consensus sales ($m)|Actual sales ($m)
    ALVQ|2025-07-15|Machinery|Raised|1.42|1.55|2,140|2,205
    BRKT|2025-07-17|Trucking|Cut|0.88|0.71|1,310|1,262
    CNDL|2025-07-22|Aerospace|Raised|2.10|2.34|3,880|3,990
    DRVO|2025-07-24|Machinery|Maintained|0.64|0.66|720|711
    ELMX|2025-07-29|Electrical|Raised|1.95|2.02|1,560|1,604
    FRTH|2025-07-31|Trucking|Maintained|1.12|1.09|2,470|2,488
    GYRO|2025-08-04|Aerospace|Cut|0.53|0.38|940|876
    HVLT|2025-08-06|Electrical|Maintained|3.05|3.21|4,120|4,150
    IRNW|2025-08-07|Machinery|Cut|1.30|1.33|1,050|1,018
    JTLN|2025-08-12|Aerospace|Maintained|0.97|1.01|615|632
  labels: |
    Ticker => Symbol|Stock|Code
    Reported => Print date|Results date|Release date ; Filing deadline|Investor day
    Industry => Subsector|Group|Line of business ; Analyst|Index
    Guidance => Outlook|Full-year guide|Forecast change ; Rating|Dividend action
    Consensus EPS => Street EPS|Expected EPS|EPS estimate ; Prior-year EPS|Dividend
    Actual EPS => Reported EPS|Printed EPS|Delivered EPS ; Book value per share|Share price
    Consensus sales ($m) => Street revenue|Expected sales|Revenue estimate ; Consensus EBITDA|Backlog
    Actual sales ($m) => Reported revenue|Printed sales|Revenue delivered ; Orders|Free cash flow
    Trucking => Haulage|Road freight|Truckers ; Railroads|Shipping
    Aerospace => Aviation|Aircraft suppliers|Aero ; Autos|Building products
    Raised => Lifted|Upped|Increased ; Initiated|Narrowed
    Cut => Lowered|Reduced|Trimmed ; Withdrawn|Suspended
    Maintained => Reiterated|Unchanged|Reaffirmed ; Not given|Widened
  questions: |
    How many beat on earnings? => count(column("Actual EPS") > column("Consensus EPS"))
    + and on the top line? => count(column("Actual sales ($m)") > column("Consensus sales ($m)"))
    How many beat on EBITDA? => none
    What was the Street looking for from CNDL per share? => cell("CNDL", "Consensus EPS")
    + what did they print? => cell("CNDL", "Actual EPS")
    + surprise in percent? => growth(answer(2), answer(1)) ; percent
    How did CNDL stock move on the day? => none
    Who lowered their outlook? => cells("Ticker", where(rows(), "Cut"))
    Who lowered their dividend? => none
    Biggest percentage EPS miss => argmin(growth(column("Consensus EPS"), column("Actual EPS")))
    Revenue the haulers reported in total => sum(where(column("Actual sales ($m)"), "Trucking")) ; million
    Revenue the railroads reported in total => none
    Aggregate revenue surprise in percent => growth(sum(column("Consensus sales ($m)")), sum(column("Actual sales ($m)"))) ; percent
    When did HVLT print? => cell("HVLT", "Reported")
    How many reported in August? => count(where(rows(), q("August")))
    How many reported in October? => none
    Cut aerospace's reported sales by 4%; what's the total for that group? => sum(where(column("Actual sales ($m)"), "Aerospace")) * (1 - q("4%")) ; million
    Which industry has the highest average reported EPS? => argmax(mean_by(column("Actual EPS"), "Industry"))
    EPS beat rate across the list => count(column("Actual EPS") > column("Consensus EPS")) / count(rows()) ; percent
    Did IRNW fall short on revenue? => cell("IRNW", "Actual sales ($m)") < cell("IRNW", "Consensus sales ($m)")
    What did DRVO do with its guide? => cell("DRVO", "Guidance")
    Strip a 0.09 tax gain out of ALVQ. How big is the beat then? => cell("ALVQ", "Actual EPS") - q("0.09") - cell("ALVQ", "Consensus EPS")
    Number of reiterations => count(where(rows(), "Maintained"))
    Sales printed by the July reporters => sum(where(column("Actual sales ($m)"), q("July"))) ; million
    ELMX sales growth on last year => none
    If GYRO had done 950, what would total reported sales be? => sum(column("Actual sales ($m)")) - cell("GYRO", "Actual sales ($m)") + q("950") ; million
    How many machinery names beat on EPS but missed on sales? => count(where(rows(), "Machinery", column("Actual EPS") > column("Consensus EPS"), column("Actual sales ($m)") < column("Consensus sales ($m)")))
    Annualize HVLT's quarterly EPS => cell("HVLT", "Actual EPS") * 4
    Expected revenue for the list with BRKT taken out => sum(column("Consensus sales ($m)")) - cell("BRKT", "Consensus sales ($m)") ; million
    Dollar revenue beat among those that lifted guidance => sum(where(column("Actual sales ($m)"), "Raised")) - sum(where(column("Consensus sales ($m)"), "Raised")) ; million
- owner: Northgale Power, borrowings note
  implied: ["Total current", "Total non-current", "Total borrowings", "Net debt"]
  table: |
    A$ million|30 June 2025|30 June 2024
    Current
    Bank loans|140|95
    Bonds|300|450
    Lease liabilities|28|25
    Commercial paper|112|60
    Total current|580|630
    Non-current
    Bank loans|860|910
    Bonds|2,450|2,100
    Lease liabilities|190|170
    Total non-current|3,500|3,180
    Total borrowings|4,080|3,810
    Cash and deposits|365|420
    Net debt|3,715|3,390
  labels: |
    Current => Due within one year|Short-term|Repayable in 12 months ; Undrawn|Secured
    Non-current => Due after one year|Long-term|Repayable later ; Contingent|Subordinated
    Bank loans => Bank debt|Term loans|Loans from banks ; Shareholder loans|Bank guarantees
    Bonds => Notes|Debentures|Capital markets debt ; Preference shares|Swaps
    Lease liabilities => Leases|Lease obligations|Lease debt ; Lease receivables|Rehabilitation provision
    Commercial paper => CP|Promissory notes|Money market paper ; Overdraft|Supplier finance
    Total borrowings => Gross debt|Total debt|All borrowings ; Total liabilities|Facility limit
    Cash and deposits => Cash|Cash at bank|Cash holdings ; Receivables|Undrawn facilities
    Net debt => Net borrowings|Debt net of cash|Net financial debt ; Net assets|Net interest
  questions: |
    Notes maturing in the next twelve months, as at June 2025 => cell("Current > Bonds", "30 June 2025") ; million
    + and beyond that? => cell("Non-current > Bonds", "30 June 2025") ; million
    Notes maturing in more than five years, as at June 2025 => none
    What do they owe the banks in all at FY25? => cell("Current > Bank loans", "30 June 2025") + cell("Non-current > Bank loans", "30 June 2025") ; million
    + FY24? => cell("Current > Bank loans", "30 June 2024") + cell("Non-current > Bank loans", "30 June 2024") ; million
    What can they still draw from the banks at FY25? => none
    FY25 net debt excluding leases => cell("Net debt", "30 June 2025") - cell("Current > Lease liabilities", "30 June 2025") - cell("Non-current > Lease liabilities", "30 June 2025") ; million
    FY25 debt to equity => none
    CP outstanding in 2024 => cell("Commercial paper", "30 June 2024") ; million
    Overdraft outstanding in 2024 => none
    What fraction of 2025 debt is short-term? => cell("Total current", "30 June 2025") / cell("Total borrowings", "30 June 2025") ; percent
    Does cash cover what's due within a year at June 2025? => cell("Cash and deposits", "30 June 2025") >= cell("Total current", "30 June 2025")
    + what's the shortfall? => cell("Total current", "30 June 2025") - cell("Cash and deposits", "30 June 2025") ; million
    Annual interest on 2025 gross debt at 5.4% => cell("Total borrowings", "30 June 2025") * q("5.4%") ; million
    Average cost of debt in 2025 => none
    Long-term lease obligations a year earlier than June 2025 => cell("Non-current > Lease liabilities", "30 June 2024") ; million
    Rise in net borrowings over the year => cell("Net debt", "30 June 2025") - cell("Net debt", "30 June 2024") ; million
    If the current bonds get termed out, what is 2025 non-current debt? => cell("Total non-current", "30 June 2025") + cell("Current > Bonds", "30 June 2025") ; million
    Net debt after a 500 million equity raise, on the 2025 figure => cell("Net debt", "30 June 2025") - q("500 million") ; million
    Bond share of the 2025 funding mix => (cell("Current > Bonds", "30 June 2025") + cell("Non-current > Bonds", "30 June 2025")) / cell("Total borrowings", "30 June 2025") ; percent
    Gross debt at the latest balance date => cell("Total borrowings", "30 June 2025") ; million
    Gross debt at 31 December 2024 => none
    Average net debt for FY25, opening and closing => average(cell("Net debt", "30 June 2024"), cell("Net debt", "30 June 2025")) ; million
    With EBITDA of 1,150, what's 2025 net leverage? => cell("Net debt", "30 June 2025") / q("1,150")
    Money in the bank at June 2024 => cell("Cash and deposits", "30 June 2024") ; million
    Percent growth in long-dated bonds => growth(cell("Non-current > Bonds", "30 June 2024"), cell("Non-current > Bonds", "30 June 2025")) ; percent
    Suppose 30% of the 2025 cash is restricted and doesn't count. Net debt? => cell("Net debt", "30 June 2025") + cell("Cash and deposits", "30 June 2025") * q("30%") ; million
    Short-term bank debt, 2025 => cell("Current > Bank loans", "30 June 2025") ; million
    Cash to short-term debt cover in 2024 => cell("Cash and deposits", "30 June 2024") / cell("Total current", "30 June 2024")
    2025 current total if commercial paper doubled => cell("Total current", "30 June 2025") + cell("Commercial paper", "30 June 2025") ; million
- owner: Bramblecote Stores, quarterly supplement
  implied: ["Total sales", "Closing stores"]
  table: |
    Thirteen weeks, $m except store counts|Q1 2024|Q2 2024|Q3 2024|Q4 2024|Q1 2025|Q2 2025
    Apparel|410|446|462|590|422|468
    Footwear|152|170|188|214|161|183
    Home|118|124|131|196|109|117
    Beauty|80|85|89|140|93|102
    Total sales|760|825|870|1,140|785|870
    Gross profit|281|314|326|399|294|336
    Merchandise inventories|690|715|880|640|702|748
    Opening stores|512|516|521|530|527|531
    Stores opened|7|8|11|3|9|10
    Stores closed|3|3|2|6|5|4
    Closing stores|516|521|530|527|531|537
  labels: |
    Apparel => Clothing|Garments|Clothes ; Jewelry|Luggage
    Footwear => Shoes|Shoes and boots|Shoe department ; Handbags|Toys
    Home => Homewares|Household goods|Home furnishings ; Grocery|Electronics
    Beauty => Cosmetics|Makeup and skincare|Beauty products ; Pharmacy|Optical
    Total sales => Net sales|Revenue|All categories ; Online sales|Comparable sales
    Gross profit => Gross margin dollars|Gross income|Sales less cost of goods ; Operating income|Markdowns
    Merchandise inventories => Inventory|Stock|Goods on hand ; Payables|Shrink
    Stores opened => New stores|Openings|Launches ; Remodels|Relocations
    Stores closed => Closures|Stores shut|Exits ; Leases renewed|Franchises
    Closing stores => Period-end stores|Ending store count|Fleet at quarter end ; Selling space|Warehouses
  questions: |
    Shoe sales in Q4 2024 => cell("Footwear", "Q4 2024") ; million
    Toy sales in Q4 2024 => none
    LTM revenue, i.e. the last four quarters => sum(last(row("Total sales"), q("four"))) ; million
    Gross margin in Q2 2025 => cell("Gross profit", "Q2 2025") / cell("Total sales", "Q2 2025") ; percent
    + same quarter last year => cell("Gross profit", "Q2 2024") / cell("Total sales", "Q2 2024") ; percent
    + change in points? => answer(2) - answer(1) ; percent
    Gross margin on beauty in Q2 2025 => none
    How many doors did they shut in 2024? => sum(where(row("Stores closed"), q("2024")))
    How many doors did they remodel in 2024? => none
    Net new stores in Q3 2024 => cell("Stores opened", "Q3 2024") - cell("Stores closed", "Q3 2024")
    Sales per average store in Q2 2025 => cell("Total sales", "Q2 2025") / average(cell("Opening stores", "Q2 2025"), cell("Closing stores", "Q2 2025")) ; million
    Sales per square foot in Q2 2025 => none
    COGS for Q1 2025 => cell("Total sales", "Q1 2025") - cell("Gross profit", "Q1 2025") ; million
    Cosmetics growth, Q2 2025 over Q2 2024 => growth(cell("Beauty", "Q2 2024"), cell("Beauty", "Q2 2025")) ; percent
    Same-store sales growth in Q2 2025 => none
    When was the most stock on hand? => argmax(row("Merchandise inventories"))
    Clothing from Q3 2024 to Q1 2025 => sum(where(row("Apparel"), between(q("Q3 2024"), q("Q1 2025")))) ; million
    If home had dropped another 12% in Q2 2025, total sales? => cell("Total sales", "Q2 2025") - cell("Home", "Q2 2025") * q("12%") ; million
    Q4 2024 gross profit at a 37% margin => cell("Total sales", "Q4 2024") * q("37%") ; million
    How big was the fleet at the end of Q1 2025? => cell("Closing stores", "Q1 2025")
    + and at the start of it? => cell("Opening stores", "Q1 2025")
    How much of 2024 revenue fell in Q4 2024? => cell("Total sales", "Q4 2024") / sum(where(row("Total sales"), q("2024"))) ; percent
    Is inventory growing faster than sales, Q2 2025 against Q2 2024? => growth(cell("Merchandise inventories", "Q2 2024"), cell("Merchandise inventories", "Q2 2025")) > growth(cell("Total sales", "Q2 2024"), cell("Total sales", "Q2 2025"))
    Homewares in Q3 2024 => cell("Home", "Q3 2024") ; million
    Homewares in Q3 2025 => none
    Q2 2025 ending store count had they closed 15 => cell("Closing stores", "Q2 2025") + cell("Stores closed", "Q2 2025") - q("15")
    Add 6 million to beauty in every quarter of 2025. First-half total sales? => cell("Total sales", "Q1 2025") + cell("Total sales", "Q2 2025") + q("6 million") * 2 ; million
    How far behind home was beauty in Q2 2025? => cell("Home", "Q2 2025") - cell("Beauty", "Q2 2025") ; million
    Quarter with the sharpest sequential drop in revenue => argmin(steps(row("Total sales")))
    Apparel mix in the latest quarter => cell("Apparel", "Q2 2025") / cell("Total sales", "Q2 2025") ; percent
- owner: Lindqvar Markets, IPO log
  table: |
    Issuer|Priced|Venue|Sector|Backer|Offer price (€)|First close (€)|Shares sold (m)
    Aurelith|12/09/2024|Amsterdam|Technology|Venture|24.00|29.40|18
    Bexholm|03/10/2024|Stockholm|Industrials|Buyout|11.50|11.10|42
    Cendrava|24/10/2024|Frankfurt|Healthcare|Venture|17.00|19.20|12
    Dovrin|28/11/2024|Amsterdam|Consumer|Family|32.00|33.10|9
    Elquist|30/01/2025|Stockholm|Technology|Buyout|8.40|10.50|55
    Fahrlow|20/02/2025|Frankfurt|Industrials|Family|41.00|39.80|14
    Grisande|27/03/2025|Amsterdam|Healthcare|Buyout|19.50|18.20|30
    Hovik Labs|15/05/2025|Stockholm|Healthcare|Venture|6.20|7.90|21
    Isenbruck|12/06/2025|Frankfurt|Consumer|Buyout|27.00|27.60|36
    Juvelo|03/07/2025|Frankfurt|Technology|Venture|15.00|21.30|16
  labels: |
    Issuer => Company|New listing|Name
    Priced => Pricing date|IPO date|Float date ; Lock-up expiry|Filed
    Venue => Exchange|Listing place|Market ; Bookrunner|Domicile
    Backer => Sponsor type|Owner before IPO|Seller type ; Auditor|Cornerstone
    Offer price (€) => Issue price|IPO price|Float price ; Range top|Current price
    First close (€) => Day-one close|Debut close|First-day price ; One-month price|Opening trade
    Shares sold (m) => Shares offered|Shares placed|Offer size in shares ; Shares outstanding|Greenshoe
    Technology => Tech|IT|Software and hardware ; Energy|Financials
    Healthcare => Health|Life sciences|Medical ; Property|Telecoms
    Buyout => Private equity|PE|LBO sponsor ; State|Corporate spin-off
    Venture => VC|Venture capital|Start-up investors ; SPAC|Mutual
    Frankfurt => Germany|German exchange|FRA ; Paris|Milan
    Stockholm => Sweden|Swedish exchange|STO ; Oslo|Helsinki
  questions: |
    How much did Elquist raise? => cell("Elquist", "Offer price (€)") * cell("Elquist", "Shares sold (m)") ; million
    + and its day-one pop? => growth(cell("Elquist", "Offer price (€)"), cell("Elquist", "First close (€)")) ; percent
    How much did Elquist pay its underwriters? => none
    How many broke issue on their debut? => count(column("First close (€)") < column("Offer price (€)"))
    Gross proceeds of the PE exits => sum(where(column("Offer price (€)") * column("Shares sold (m)"), "Buyout")) ; million
    Gross proceeds of the state privatisations => none
    Money left on the table at Juvelo => (cell("Juvelo", "First close (€)") - cell("Juvelo", "Offer price (€)")) * cell("Juvelo", "Shares sold (m)") ; million
    Market cap at listing for Juvelo => none
    Where did Cendrava list? => cell("Cendrava", "Venue")
    Who led the books for Cendrava? => none
    Best first-day gain in percent => argmax(growth(column("Offer price (€)"), column("First close (€)")))
    Number of floats from November 2024 to February 2025 => count(where(rows(), between(q("November 2024"), q("February 2025"))))
    Proceeds in 2025 => sum(where(column("Offer price (€)") * column("Shares sold (m)"), q("2025"))) ; million
    + in 2024? => sum(where(column("Offer price (€)") * column("Shares sold (m)"), q("2024"))) ; million
    With a 15% greenshoe, how many shares does Isenbruck sell? => cell("Isenbruck", "Shares sold (m)") * (1 + q("15%")) ; million
    Had Aurelith priced at 27, what would it have raised? => cell("Aurelith", "Shares sold (m)") * q("27") ; million
    Which exchange has the lowest average issue price? => argmin(mean_by(column("Offer price (€)"), "Venue"))
    How many Swedish listings? => count(where(rows(), "Stockholm"))
    + VC-backed only => count(where(rows(), "Stockholm", "Venture"))
    How many Norwegian listings? => none
    Where did Dovrin finish its first session? => cell("Dovrin", "First close (€)")
    Where is Dovrin trading today? => none
    Did any family firm end day one above 35? => any(where(column("First close (€)"), "Family") > q("35"))
    Tech's share of all money raised => sum(where(column("Offer price (€)") * column("Shares sold (m)"), "Technology")) / sum(column("Offer price (€)") * column("Shares sold (m)")) ; percent
    Frankfurt proceeds net of a 3% fee => sum(where(column("Offer price (€)") * column("Shares sold (m)"), "Frankfurt")) * (1 - q("3%")) ; million
    Shares placed in life sciences => sum(where(column("Shares sold (m)"), "Healthcare")) ; million
    Deals per quarter => items(count_by(rows(), quarterly("Priced")))
    Total shares sold if Bexholm had been pulled => sum(column("Shares sold (m)")) - cell("Bexholm", "Shares sold (m)") ; million
    Average first-day return => mean(growth(column("Offer price (€)"), column("First close (€)"))) ; percent
    When did Fahrlow come to market? => cell("Fahrlow", "Priced")
- owner: Quillon Therapeutics, product sales table
  implied: ["Total product sales", "Total revenues"]
  table: |
    $ in millions|United States||International|
    |2025|2024|2025|2024
    Oncology
    Veltrexa|1,840|1,520|960|770
    Zorimab|620|710|410|455
    Immunology
    Calunis|1,130|890|540|395
    Pradexo|280|460|190|265
    Rare disease
    Myrolen|350|210|120|55
    Tavique|145|130|88|80
    Total product sales|4,365|3,920|2,308|2,020
    Royalties|95|88|172|150
    Total revenues|4,460|4,008|2,480|2,170
  text: |
    Pradexo sales declined due to the entry of biosimilar competitors.
  labels: |
    United States => US|Domestic|U.S. market ; Canada|Puerto Rico
    International => Ex-US|Outside the US|Overseas ; Japan|Emerging markets
    Oncology => Cancer|Cancer medicines|Tumor therapies ; Cardiology|Vaccines
    Immunology => Autoimmune|Inflammation|Immune diseases ; Neuroscience|Diabetes
    Rare disease => Orphan drugs|Rare disorders|Orphan medicines ; Generics|Animal health
    Total product sales => Net product revenue|Drug sales|Sales of medicines ; Gross sales|Rebates
    Royalties => Royalty income|License royalties|Royalty revenue ; Milestones|Grants
    Total revenues => Revenue|Top line|Total turnover ; Gross profit|R&D
  questions: |
    Worldwide Veltrexa in 2025 => cell("Veltrexa", "United States > 2025") + cell("Veltrexa", "International > 2025") ; million
    + 2024? => cell("Veltrexa", "United States > 2024") + cell("Veltrexa", "International > 2024") ; million
    + growth? => growth(answer(1), answer(2)) ; percent
    Veltrexa prescriptions in 2025 => none
    Ex-US Calunis, 2024 => cell("Calunis", "International > 2024") ; million
    Japan Calunis, 2024 => none
    Domestic cancer franchise sales in 2025 => cell("Veltrexa", "United States > 2025") + cell("Zorimab", "United States > 2025") ; million
    Domestic vaccine franchise sales in 2025 => none
    Why is Pradexo down? => text("the entry of biosimilar competitors")
    US erosion rate on Pradexo => (cell("Pradexo", "United States > 2024") - cell("Pradexo", "United States > 2025")) / cell("Pradexo", "United States > 2024") ; percent
    Gross-to-net discount on Pradexo in the US => none
    How concentrated are 2025 US product sales in Veltrexa? => cell("Veltrexa", "United States > 2025") / cell("Total product sales", "United States > 2025") ; percent
    What did licensees pay them overseas in 2025? => cell("Royalties", "International > 2025") ; million
    Milestone payments overseas in 2025 => none
    Orphan drug sales abroad in 2024 => cell("Myrolen", "International > 2024") + cell("Tavique", "International > 2024") ; million
    Zorimab loses 60% in the US. What's 2025 US total revenue? => cell("Total revenues", "United States > 2025") - cell("Zorimab", "United States > 2025") * q("60%") ; million
    Overseas share of the 2025 top line => cell("Total revenues", "International > 2025") / (cell("Total revenues", "United States > 2025") + cell("Total revenues", "International > 2025")) ; percent
    US product growth excluding Pradexo => growth(cell("Total product sales", "United States > 2024") - cell("Pradexo", "United States > 2024"), cell("Total product sales", "United States > 2025") - cell("Pradexo", "United States > 2025")) ; percent
    Did global Zorimab top 1,000 in 2025? => cell("Zorimab", "United States > 2025") + cell("Zorimab", "International > 2025") > q("1,000")
    Myrolen at home, latest year => cell("Myrolen", "United States > 2025") ; million
    + the year before => cell("Myrolen", "United States > 2024") ; million
    Myrolen at home in 2023 => none
    A 4% currency hit to international 2025 revenue leaves the company total at what? => cell("Total revenues", "United States > 2025") + cell("Total revenues", "International > 2025") * (1 - q("4%")) ; million
    How much more Calunis is sold in America than abroad in 2025? => cell("Calunis", "United States > 2025") - cell("Calunis", "International > 2025") ; million
    If US Myrolen reached 500 in 2025, US product sales? => cell("Total product sales", "United States > 2025") - cell("Myrolen", "United States > 2025") + q("500") ; million
    Autoimmune sales in the States, 2024 => cell("Calunis", "United States > 2024") + cell("Pradexo", "United States > 2024") ; million
    Did Tavique grow faster abroad than in the US? => growth(cell("Tavique", "International > 2024"), cell("Tavique", "International > 2025")) > growth(cell("Tavique", "United States > 2024"), cell("Tavique", "United States > 2025"))
    Two-year US total for Tavique => cell("Tavique", "United States > 2025") + cell("Tavique", "United States > 2024") ; million
    2025 international revenue if royalties stopped => cell("Total revenues", "International > 2025") - cell("Royalties", "International > 2025") ; million
    Dollars of company revenue added in 2025 => cell("Total revenues", "United States > 2025") + cell("Total revenues", "International > 2025") - cell("Total revenues", "United States > 2024") - cell("Total revenues", "International > 2024") ; million
- owner: Harlesden Cement, property plant and equipment note
  implied: ["Total", "Net book value"]
  table: |
    2025, £m|Land and buildings|Plant and machinery|Vehicles|Under construction|Total
    Cost
    At 1 January|620|1,840|150|210|2,820
    Additions|18|96|31|175|320
    Disposals|(12)|(64)|(19)|(5)|(100)
    At 31 December|626|1,872|162|380|3,040
    Accumulated depreciation
    At 1 January|170|930|82|0|1,182
    Charge for the year|15|118|21|0|154
    Impairment|6|27|1|0|34
    Disposals|(4)|(55)|(16)|0|(75)
    At 31 December|187|1,020|88|0|1,295
    Net book value|439|852|74|380|1,745
  labels: |
    Land and buildings => Property|Real estate|Sites and premises ; Mineral reserves|Goodwill
    Plant and machinery => Equipment|Kilns and machines|Production plant ; Software|Office furniture
    Vehicles => Trucks|Motor fleet|Lorries ; Ships|Rail wagons
    Under construction => Work in progress|CIP|Unfinished assets ; Held for sale|Leased assets
    Additions => Capex|Purchases|Capital expenditure ; Revaluation|Exchange differences
    Disposals => Assets sold|Retirements|Sold or scrapped ; Transfers|Sale proceeds
    Charge for the year => Depreciation expense|Annual depreciation|Depreciation charged ; Repairs|Capitalised interest
    Impairment => Write-down|Impairment loss|Write-off of value ; Grants|Insurance claim
    Net book value => Carrying amount|NBV|Carrying value ; Fair value|Insured value
  questions: |
    Total capex for the year => cell("Additions", "Total") ; million
    + how much of that went on lorries? => cell("Additions", "Vehicles") ; million
    Total capital commitments for next year => none
    Opening gross cost of the equipment => cell("Cost > At 1 January", "Plant and machinery") ; million
    + and closing? => cell("Cost > At 31 December", "Plant and machinery") ; million
    Year-end accumulated depreciation on property => cell("Accumulated depreciation > At 31 December", "Land and buildings") ; million
    Capex to depreciation => cell("Additions", "Total") / cell("Charge for the year", "Total")
    Capex to sales => none
    Carrying value of the trucks => cell("Net book value", "Vehicles") ; million
    Carrying value of the ships => none
    Implied useful life of plant, closing cost over the annual charge => cell("Cost > At 31 December", "Plant and machinery") / cell("Charge for the year", "Plant and machinery")
    How worn out is the machinery, accumulated depreciation as a percent of cost at year end? => cell("Accumulated depreciation > At 31 December", "Plant and machinery") / cell("Cost > At 31 December", "Plant and machinery") ; percent
    Total NBV at the start of the year => cell("Cost > At 1 January", "Total") - cell("Accumulated depreciation > At 1 January", "Total") ; million
    Total NBV at 30 June => none
    Book value of everything disposed of => abs(cell("Cost > Disposals", "Total")) - abs(cell("Accumulated depreciation > Disposals", "Total")) ; million
    Cash received for everything disposed of => none
    Write-downs on real estate => cell("Impairment", "Land and buildings") ; million
    Revaluation gains on real estate => none
    Total carrying amount without the impairment => cell("Net book value", "Total") + cell("Impairment", "Total") ; million
    If the plant charge were 20% higher, what's the total depreciation for the year? => cell("Charge for the year", "Total") + cell("Charge for the year", "Plant and machinery") * q("20%") ; million
    CIP as a share of net PP&E => cell("Net book value", "Under construction") / cell("Net book value", "Total") ; percent
    Are they investing more in machinery than they depreciate? => cell("Additions", "Plant and machinery") > cell("Charge for the year", "Plant and machinery")
    By how much did unfinished projects grow over the year, at cost? => cell("Cost > At 31 December", "Under construction") - cell("Cost > At 1 January", "Under construction") ; million
    Original cost of vehicles scrapped or sold => abs(cell("Cost > Disposals", "Vehicles")) ; million
    Total additions had construction spend been 120 => cell("Additions", "Total") - cell("Additions", "Under construction") + q("120") ; million
    Total P&L hit from depreciation and write-downs => cell("Charge for the year", "Total") + cell("Impairment", "Total") ; million
    + on plant alone => cell("Charge for the year", "Plant and machinery") + cell("Impairment", "Plant and machinery") ; million
    Knock another £50m off plant. Total NBV? => cell("Net book value", "Total") - q("£50m") ; million
    Average gross PP&E over the year => average(cell("Cost > At 1 January", "Total"), cell("Cost > At 31 December", "Total")) ; million
    How much more is plant carried at than property? => cell("Net book value", "Plant and machinery") - cell("Net book value", "Land and buildings") ; million
- owner: Ombrey Partners, REIT comp sheet
  table: |
    REIT|Property type|Balance sheet|Price ($)|NAV per share ($)|FFO per share ($)|Dividend ($)|Properties
    Anvilgate|Industrial|Investment grade|64.00|70.50|3.40|2.10|412
    Birchmere Living|Apartments|Investment grade|118.00|131.00|7.10|4.60|188
    Corbel Towers|Office|High yield|17.50|29.00|2.80|1.40|54
    Dockline|Industrial|Unrated|29.20|27.80|1.55|0.96|137
    Evenfall Centers|Retail|Investment grade|41.30|44.00|3.05|2.20|263
    Foxmoor Plaza|Retail|High yield|12.40|16.90|1.60|1.10|71
    Granary Row|Apartments|Unrated|23.80|26.10|1.45|1.02|46
    Highmast|Office|Investment grade|52.60|68.00|6.20|3.50|119
    Ironwharf|Industrial|Investment grade|97.00|92.40|4.75|3.00|560
    Juniper Court|Apartments|High yield|14.10|18.30|1.05|1.12|39
  labels: |
    REIT => Landlord|Trust|Name
    Property type => Asset class|Subsector|Segment ; Region|Manager
    Balance sheet => Credit quality|Credit tier|Debt rating ; Stock rating|Index
    Price ($) => Share price|Last|Quote ; Price target|Rent per foot
    NAV per share ($) => Net asset value|Appraised value per share|NAVPS ; Debt per share|Replacement cost
    FFO per share ($) => Funds from operations|FFOPS|Cash earnings per share ; NOI|Capex per share
    Dividend ($) => Distribution|DPS|Annual payout ; Buyback|Management fee
    Properties => Buildings|Assets owned|Sites ; Tenants|Square feet
    Industrial => Warehouses|Logistics|Sheds ; Data centers|Self storage
    Apartments => Multifamily|Residential|Rental housing ; Hotels|Hospitals
    Retail => Shopping centers|Malls|Shops ; Casinos|Farmland
    High yield => Junk|Sub-investment grade|Speculative grade ; In default|On watch
  questions: |
    P/FFO for Anvilgate => cell("Anvilgate", "Price ($)") / cell("Anvilgate", "FFO per share ($)")
    + Ironwharf? => cell("Ironwharf", "Price ($)") / cell("Ironwharf", "FFO per share ($)")
    Implied cap rate for Anvilgate => none
    Corbel Towers' discount to NAV => 1 - cell("Corbel Towers", "Price ($)") / cell("Corbel Towers", "NAV per share ($)") ; percent
    Which ones trade at a premium to asset value? => cells("REIT", column("Price ($)") > column("NAV per share ($)"))
    Who has the highest yield? => argmax(column("Dividend ($)") / column("Price ($)"))
    Who has the highest occupancy? => none
    How many buildings do the warehouse landlords own? => sum(where(column("Properties"), "Industrial"))
    + multifamily? => sum(where(column("Properties"), "Apartments"))
    How many buildings do the hotel landlords own? => none
    Is anyone paying out more than their FFO? => any(column("Dividend ($)") > column("FFO per share ($)"))
    + who? => cells("REIT", column("Dividend ($)") > column("FFO per share ($)"))
    Number of junk-rated names => count(where(rows(), "High yield"))
    Foxmoor Plaza's yield after a 30% dividend cut => cell("Foxmoor Plaza", "Dividend ($)") * (1 - q("30%")) / cell("Foxmoor Plaza", "Price ($)") ; percent
    Highmast at 11 times FFO would be what price? => cell("Highmast", "FFO per share ($)") * q("11")
    What does Evenfall Centers distribute a year? => cell("Evenfall Centers", "Dividend ($)")
    What does Evenfall Centers collect in rent a year? => none
    Which asset class has the smallest portfolios on average, by site count? => argmin(mean_by(column("Properties"), "Property type"))
    FFO payout ratio at Birchmere Living => cell("Birchmere Living", "Dividend ($)") / cell("Birchmere Living", "FFO per share ($)") ; percent
    Loan to value at Birchmere Living => none
    What kind of real estate is Dockline in? => cell("Dockline", "Property type")
    Mark Highmast's NAV down 15%. Price to NAV? => cell("Highmast", "Price ($)") / (cell("Highmast", "NAV per share ($)") * (1 - q("15%")))
    Average FFO multiple of the investment grade names => mean(where(column("Price ($)") / column("FFO per share ($)"), "Investment grade"))
    Appraised value per share of Granary Row => cell("Granary Row", "NAV per share ($)")
    Tenant count of Granary Row => none
    If Corbel Towers sells 12 buildings, how many do the office names have? => sum(where(column("Properties"), "Office")) - q("12")
    IG names with over 200 assets => count(where(rows(), "Investment grade", column("Properties") > q("200")))
    Cheapest on price to NAV => argmin(column("Price ($)") / column("NAV per share ($)"))
    Cash kept per share after the payout at Ironwharf => cell("Ironwharf", "FFO per share ($)") - cell("Ironwharf", "Dividend ($)")
    Shopping center share of all the properties => sum(where(column("Properties"), "Retail")) / sum(column("Properties")) ; percent
- owner: Kivara Mobile, half-year results
  implied: ["Total revenue", "EBITDA"]
  table: |
    Six months ended, R million|30 Sep 2023|31 Mar 2024|30 Sep 2024|31 Mar 2025|30 Sep 2025
    Voice|4,200|4,080|3,910|3,790|3,620
    Data|5,100|5,460|5,890|6,310|6,840
    Mobile money|820|940|1,090|1,230|1,420
    Handsets|1,380|1,620|1,410|1,770|1,520
    Total revenue|11,500|12,100|12,300|13,100|13,400
    Network costs|2,650|2,780|2,840|2,930|3,010
    Staff costs|1,120|1,150|1,210|1,240|1,300
    Other direct costs|3,430|3,720|3,590|4,010|3,880
    EBITDA|4,300|4,450|4,660|4,920|5,210
    Capital expenditure|1,700|2,240|1,810|2,390|1,920
    Subscribers (millions)|31.2|32.0|33.1|33.8|35.0
  labels: |
    Voice => Calls|Airtime|Call revenue ; SMS|Roaming
    Data => Mobile internet|Data bundles|Internet access ; Fibre|Television
    Mobile money => Fintech|Wallet services|Payments ; Insurance|Advertising
    Handsets => Devices|Phones|Equipment sales ; Tower rental|Interconnect
    Network costs => Network opex|Running the network|Site and transmission costs ; Spectrum fees|Marketing
    Staff costs => Payroll|Employee expenses|Wages ; Dealer commissions|Bad debts
    EBITDA => Operating profit before D&A|Earnings before ITDA|Cash operating profit ; EBIT|Headline earnings
    Capital expenditure => Capex|Capital investment|Additions to fixed assets ; Depreciation|Dividends
    Subscribers (millions) => Customers|Subs|User base ; Towers|Churn
  questions: |
    Service revenue, so without handsets, for the half to September 2025 => cell("Total revenue", "30 Sep 2025") - cell("Handsets", "30 Sep 2025") ; million
    + a year earlier => cell("Total revenue", "30 Sep 2024") - cell("Handsets", "30 Sep 2024") ; million
    + growth? => growth(answer(1), answer(2)) ; percent
    What did calls bring in during the March 2024 half? => cell("Voice", "31 Mar 2024") ; million
    What did texts bring in during the March 2024 half? => none
    EBITDA for the year to March 2025 => cell("EBITDA", "30 Sep 2024") + cell("EBITDA", "31 Mar 2025") ; million
    EBIT for the year to March 2025 => none
    Capital intensity in the latest half => cell("Capital expenditure", "30 Sep 2025") / cell("Total revenue", "30 Sep 2025") ; percent
    Net adds in the six months to Sep 2025 => cell("Subscribers (millions)", "30 Sep 2025") - cell("Subscribers (millions)", "31 Mar 2025") ; million
    Churn in the six months to Sep 2025 => none
    Fintech revenue over the last two halves => sum(last(row("Mobile money"), q("two"))) ; million
    Roaming revenue over the last two halves => none
    EBITDA margin, Mar 2025 half => cell("EBITDA", "31 Mar 2025") / cell("Total revenue", "31 Mar 2025") ; percent
    Simple cash flow (EBITDA minus capex) for Sep 2024 => cell("EBITDA", "30 Sep 2024") - cell("Capital expenditure", "30 Sep 2024") ; million
    Diesel pushes network costs up 9%. Sep 2025 EBITDA? => cell("EBITDA", "30 Sep 2025") - cell("Network costs", "30 Sep 2025") * q("9%") ; million
    When did they sell the most phones by value? => argmax(row("Handsets"))
    How many phones did they ship in the Mar 2025 half? => none
    Customer base at Sep 2023 => cell("Subscribers (millions)", "30 Sep 2023") ; million
    Customer base at Sep 2022 => none
    Revenue per closing subscriber in the Sep 2025 half => cell("Total revenue", "30 Sep 2025") / cell("Subscribers (millions)", "30 Sep 2025")
    Average half-on-half compound growth in data, Sep 2023 to Sep 2025 => cagr(cell("Data", "30 Sep 2023"), cell("Data", "30 Sep 2025")) ; percent
    Is data more than half of revenue in the latest period? => cell("Data", "30 Sep 2025") > cell("Total revenue", "30 Sep 2025") / 2
    Sep 2025 revenue if voice had been 3,900 => cell("Total revenue", "30 Sep 2025") - cell("Voice", "30 Sep 2025") + q("3,900") ; million
    Wage bill for the half to Sep 2024 => cell("Staff costs", "30 Sep 2024") ; million
    + next half? => cell("Staff costs", "31 Mar 2025") ; million
    A 2% levy on mobile money in every period would have cost how much in all? => sum(row("Mobile money")) * q("2%") ; million
    How much has voice lost between Sep 2023 and Sep 2025? => cell("Voice", "30 Sep 2023") - cell("Voice", "30 Sep 2025") ; million
    Sep 2025 EBITDA margin with 200 million less payroll => (cell("EBITDA", "30 Sep 2025") + q("200 million")) / cell("Total revenue", "30 Sep 2025") ; percent
    Mobile internet as a multiple of voice, Mar 2025 => cell("Data", "31 Mar 2025") / cell("Voice", "31 Mar 2025")
    Lightest half for capex => argmin(row("Capital expenditure"))
