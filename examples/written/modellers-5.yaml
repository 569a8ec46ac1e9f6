- owner: Ambrel Furniture liquidity planning
  implied: ["Total receipts", "Total payments", "Closing cash"]
  table: |
    $000|Nov 2025|Dec 2025|Jan 2026|Feb 2026|Mar 2026|Apr 2026
    Opening cash|2,400|2,750|3,300|1,900|1,450|1,700
    Showroom takings|3,100|3,600|2,300|2,200|2,700|2,900
    Trade collections|1,500|1,300|1,100|1,400|1,600|1,700
    Total receipts|4,600|4,900|3,400|3,600|4,300|4,600
    Supplier runs|2,500|2,300|2,700|2,300|2,100|2,400
    Payroll|1,050|1,350|1,080|1,080|1,100|1,100
    Rent|380|380|390|390|390|390
    Sales tax|220|220|530|180|160|230
    Loan service|100|100|100|100|300|100
    Total payments|4,250|4,350|4,800|4,050|4,050|4,220
    Closing cash|2,750|3,300|1,900|1,450|1,700|2,080
  labels: |
    Opening cash => Cash b/f|Starting balance|BoM cash ; Overdraft limit|Restricted cash
    Showroom takings => Retail receipts|Store till cash|Shop sales banked ; Web receipts|Gift card sales
    Trade collections => B2B receipts|AR collected|Cash from account customers ; Insurance proceeds|Asset sales
    Total receipts => Inflows|Cash in|Money received ; Revenue recognised|Orders taken
    Supplier runs => AP payments|Vendor disbursements|Creditor payments ; Customs duty|Capex
    Payroll => Wages|Staff pay|Salaries ; Severance|Pension top-up
    Rent => Lease payments|Landlords|Property rent ; Utilities|Rent deposit
    Sales tax => Indirect tax|Tax collected and remitted|State sales levy ; Income tax|Property tax
    Loan service => Debt payments|P&I|Bank repayments ; Dividends|Loan balance
    Total payments => Outflows|Disbursements|Cash out ; Accrued costs|Commitments
    Closing cash => Cash c/f|Month-end balance|Ending cash ; Net debt|Undrawn revolver
  questions: |
    When's the cash trough? => argmin(row("Closing cash"))
    + how low? => min(row("Closing cash")) ; thousand
    + cushion over a 1,000 minimum => answer(1) - q("1,000") ; thousand
    AP payments in Jan => cell("Supplier runs", "Jan 2026") ; thousand
    Capex payments in Jan => none
    Net cash flow for Q1 2026 => sum(where(row("Total receipts"), q("Q1 2026"))) - sum(where(row("Total payments"), q("Q1 2026"))) ; thousand
    Showrooms come in 10% light every month. April closing cash? => cell("Closing cash", "Apr 2026") - sum(row("Showroom takings")) * q("10%") ; thousand
    Days cash on hand at end Feb, using that month's outflows over 28 days => cell("Closing cash", "Feb 2026") / cell("Total payments", "Feb 2026") * q("28")
    Liquidity incl. undrawn revolver at end Feb => none
    P&I in March => cell("Loan service", "Mar 2026") ; thousand
    Loan balance in March => none
    Stretch 600 of February's supplier run into March. Feb month-end? => cell("Closing cash", "Feb 2026") + q("600") ; thousand
    Wages from December 2025 to February 2026 => sum(where(row("Payroll"), between(q("December 2025"), q("February 2026")))) ; thousand
    B2B share of inflows in April => cell("Trade collections", "Apr 2026") / cell("Total receipts", "Apr 2026") ; percent
    How many months are we cash-consumptive? => count(row("Total payments") > row("Total receipts"))
    What goes to the landlords over the horizon? => sum(row("Rent")) ; thousand
    What goes to the utilities over the horizon? => none
    December net flow before debt service => cell("Total receipts", "Dec 2025") - cell("Total payments", "Dec 2025") + cell("Loan service", "Dec 2025") ; thousand
    + cover on that month's loan service => answer(1) / cell("Loan service", "Dec 2025")
    Rent holiday in January: disbursements that month? => cell("Total payments", "Jan 2026") - cell("Rent", "Jan 2026") ; thousand
    Indirect tax remitted in January => cell("Sales tax", "Jan 2026") ; thousand
    Income tax remitted in January => none
    Do we end April with more than we started November with? => cell("Closing cash", "Apr 2026") > cell("Opening cash", "Nov 2025")
    Average monthly outflow over the last four months => mean(last(row("Total payments"), q("four"))) ; thousand
    Cash b/f for March => cell("Opening cash", "Mar 2026") ; thousand
    Cash c/f for June => none
    How much lower are store receipts in Jan than in Dec? => cell("Showroom takings", "Dec 2025") - cell("Showroom takings", "Jan 2026") ; thousand
    If account customers pay only 900 in March, total receipts? => cell("Total receipts", "Mar 2026") - cell("Trade collections", "Mar 2026") + q("900") ; thousand
    How many months of payroll does the February closing balance cover? => cell("Closing cash", "Feb 2026") / cell("Payroll", "Feb 2026")
    Inflow-to-outflow ratio across all six months => sum(row("Total receipts")) / sum(row("Total payments"))
- owner: Halcyra Beverages revenue growth management
  table: |
    Event|Retailer type|Mechanic|Brand tier|Start|Baseline cases|Promo cases|Funding ($)
    PR-01|Grocery|BOGO|Mainstream|2025-05-05|12,000|31,000|142,000
    PR-02|Convenience|Price cut|Premium|2025-05-26|3,500|4,900|18,500
    PR-03|Club|Display|Value|2025-06-09|18,000|24,500|39,000
    PR-04|Grocery|Multibuy|Premium|2025-06-30|6,200|11,800|56,000
    PR-05|Convenience|Multibuy|Mainstream|2025-07-14|7,400|10,100|27,000
    PR-06|Grocery|Price cut|Value|2025-08-04|15,500|21,000|63,000
    PR-07|Club|Price cut|Mainstream|2025-08-25|14,000|22,400|71,000
    PR-08|Grocery|Display|Premium|2025-09-15|5,800|5,600|22,000
    PR-09|Convenience|BOGO|Value|2025-10-06|4,100|9,300|44,000
    PR-10|Club|Multibuy|Premium|2025-11-17|8,000|15,200|68,000
    PR-11|Grocery|BOGO|Mainstream|2025-12-08|16,500|44,000|205,000
  labels: |
    Event => Promotion|Promo ID|Deal ref ; SKU|Account manager
    Retailer type => Trade channel|Class of trade|Outlet type ; Region|Distributor
    Mechanic => Offer type|Tactic|Promo device ; Pack size|Flavour
    Brand tier => Price tier|Portfolio segment|Positioning ; Brand owner|Container
    Start => In-store date|Launch|Began ; End date|Settled on
    Baseline cases => Base volume|Unpromoted run-rate|Everyday volume ; Forecast cases|Stock cover
    Promo cases => Promoted volume|Sold on deal|Event volume ; Cannibalised cases|Returned cases
    Funding ($) => Trade investment|Promo spend|Retailer support ; Listing fees|Media spend
    BOGO => Buy one get one|Two for one|BOGOF ; Coupon|Sampling
    Price cut => TPR|Temporary reduction|Rollback ; Loyalty points|Prize draw
    Display => End cap|Gondola end|Secondary siting ; Leaflet|Cashback
    Convenience => C-stores|Corner shops|Small format ; Foodservice|Drugstore
    Club => Warehouse clubs|Membership stores|Bulk retailers ; Online|Vending
  questions: |
    Lift on PR-04, % => growth(cell("PR-04", "Baseline cases"), cell("PR-04", "Promo cases")) ; percent
    Cannibalisation on PR-04, % => none
    Incremental cases overall => sum(column("Promo cases")) - sum(column("Baseline cases"))
    + cost per incremental case => sum(column("Funding ($)")) / answer(1)
    Trade investment behind TPRs => sum(where(column("Funding ($)"), "Price cut"))
    Trade investment behind coupons => none
    Net gain on PR-11 at 9 of margin per extra case, after funding => (cell("PR-11", "Promo cases") - cell("PR-11", "Baseline cases")) * q("9") - cell("PR-11", "Funding ($)")
    Did any event sell less than base? => any(column("Promo cases") < column("Baseline cases"))
    + which one? => labels(column("Promo cases") < column("Baseline cases"))
    Ban two-for-ones. What's the remaining spend? => sum(where(column("Funding ($)"), not "BOGO"))
    Q3 promo spend => sum(where(column("Funding ($)"), q("Q3")))
    Q1 promo spend => none
    Sold on deal in c-stores => sum(where(column("Promo cases"), "Convenience"))
    Sold on deal in drugstores => none
    Most expensive tactic per event on average => argmax(mean_by(column("Funding ($)"), "Mechanic"))
    Subsidised base, share of promoted volume we'd have sold anyway, Club only => sum(where(column("Baseline cases"), "Club")) / sum(where(column("Promo cases"), "Club")) ; percent
    Grocers demand 15% more support. Total funding? => sum(column("Funding ($)")) + sum(where(column("Funding ($)"), "Grocery")) * q("15%")
    What offer did we run in PR-07? => cell("PR-07", "Mechanic")
    How deep was the discount in PR-07? => none
    Events from June to September, count => count(where(rows(), between(q("June"), q("September"))))
    Everyday volume for PR-10 => cell("PR-10", "Baseline cases")
    Highest uplift multiple, which promo? => argmax(column("Promo cases") / column("Baseline cases"))
    Display funding by retailer type for all mechanics => items(sum_by(column("Funding ($)"), "Retailer type"))
    Funding per promoted case, premium tier => sum(where(column("Funding ($)"), "Premium")) / sum(where(column("Promo cases"), "Premium"))
    + value tier => sum(where(column("Funding ($)"), "Value")) / sum(where(column("Promo cases"), "Value"))
    If the baseline on PR-01 was really 14,500, what's the lift? => cell("PR-01", "Promo cases") / q("14,500") - 1 ; percent
    Listing fees paid to grocers => none
    What did the end caps cost? => sum(where(column("Funding ($)"), "Display"))
    Promoted volume since October => sum(where(column("Promo cases"), since(q("October"))))
    Trim 5,000 from each multibuy's funding. Multibuy total? => sum(where(column("Funding ($)"), "Multibuy")) - count(where(rows(), "Multibuy")) * q("5,000")
- owner: Istrane Instruments investor relations modelling
  implied: ["Operating income", "Pre-tax income", "Net income"]
  table: |
    In millions|2022|2023|2024|2025
    Revenue|412|448|471|523
    Cost of revenue|185|197|212|225
    Research|49|55|61|66
    Selling and admin|103|110|116|124
    Restructuring|0|6|14|3
    Intangibles amortisation|12|12|15|18
    Operating income|63|68|53|87
    Interest expense|7|10|13|12
    Pre-tax income|56|58|40|75
    Income tax|12|13|10|17
    Net income|44|45|30|58
    Dividends paid|11|12|13|14
    Diluted shares|40.0|39.5|39.2|38.4
  labels: |
    Revenue => Sales|Top line|Turnover ; Orders|Backlog
    Cost of revenue => COGS|Cost of sales|Product costs ; Inventory|Warranty reserve
    Research => R&D|Engineering spend|Innovation costs ; Capex|Capitalised software
    Selling and admin => SG&A|Commercial and overhead|Selling, general and administrative ; Stock compensation|Litigation
    Restructuring => Reorganisation charges|Severance and closures|Rightsizing costs ; Goodwill impairment|Deal costs
    Intangibles amortisation => PPA amortisation|Acquired intangibles charge|Amort ; Depreciation|Debt amortisation
    Operating income => EBIT|Operating profit|Income from operations ; Operating cash flow|Other income
    Interest expense => Finance costs|Cost of borrowing|Debt interest ; FX losses|Interest income
    Income tax => Tax provision|Tax charge|Tax expense ; Payroll tax|Tariffs
    Net income => Earnings|Bottom line|PAT ; Comprehensive income|Free cash flow
    Dividends paid => Cash distributions|Shareholder payout|Divs ; Buybacks|Special bonus
    Diluted shares => Share count|WASO|Shares outstanding, diluted ; Share price|Options granted
  questions: |
    GAAP EPS 2025 => cell("Net income", "2025") / cell("Diluted shares", "2025")
    + P/E at a price of 34 => q("34") / answer(1)
    FCF per share 2025 => none
    Adjusted EBIT 2024, adding back restructuring and amort => cell("Operating income", "2024") + cell("Restructuring", "2024") + cell("Intangibles amortisation", "2024") ; million
    + margin => answer(1) / cell("Revenue", "2024") ; percent
    ETR 2023 => cell("Income tax", "2023") / cell("Pre-tax income", "2023") ; percent
    SG&A 2024 => cell("Selling and admin", "2024") ; million
    SBC 2024 => none
    At a 28% tax rate, what would 2025 earnings be? => cell("Pre-tax income", "2025") * (1 - q("28%")) ; million
    Per-annum rate that gets the bottom line from 2022 to 2025 => cagr(cell("Net income", "2022"), cell("Net income", "2025")) ; percent
    Payout ratio 2024 => cell("Dividends paid", "2024") / cell("Net income", "2024") ; percent
    Buybacks 2024 => none
    Retire 2.5 million shares in 2025, earnings unchanged. EPS? => cell("Net income", "2025") / (cell("Diluted shares", "2025") - q("2.5"))
    Cumulative severance and closure charges since 2023 => sum(where(row("Restructuring"), since(q("2023")))) ; million
    Cumulative goodwill impairment since 2023 => none
    NOPAT 2025 at that year's effective rate => cell("Operating income", "2025") * (1 - cell("Income tax", "2025") / cell("Pre-tax income", "2025")) ; million
    ROIC 2025 => none
    What did borrowing cost us in 2023? => cell("Interest expense", "2023") ; million
    Tariffs add 4% to COGS in 2025. Operating income? => cell("Operating income", "2025") - cell("Cost of revenue", "2025") * q("4%") ; million
    Which year added the most sales? => argmax(steps(row("Revenue")))
    WASO 2022 => cell("Diluted shares", "2022") ; million
    Was 2024 EBIT below 2022's? => cell("Operating income", "2024") < cell("Operating income", "2022")
    R&D as % of sales, 2025 => cell("Research", "2025") / cell("Revenue", "2025") ; percent
    + year before => cell("Research", "2024") / cell("Revenue", "2024") ; percent
    Book-to-bill 2025 => none
    Without restructuring, what's 2024 pre-tax? => cell("Pre-tax income", "2024") + cell("Restructuring", "2024") ; million
    Tax provision in the last two years => sum(last(row("Income tax"), q("two"))) ; million
    How much did earnings rebound from 2024 to 2025? => cell("Net income", "2025") - cell("Net income", "2024") ; million
    PPA charge 2025 => cell("Intangibles amortisation", "2025") ; million
    Next year's top line if 2025 grows 7.5% => cell("Revenue", "2025") * (1 + q("7.5%")) ; million
    DPS 2023 on diluted shares => cell("Dividends paid", "2023") / cell("Diluted shares", "2023")
- owner: Fennimore Care Homes operations finance
  table: |
    Home|Care type|Cluster|Rating|Beds|Residents|Weekly fee (£)|Weekly staff cost (£)
    Acorn House|Residential|Coast|Good|48|45|1,120|27,400
    Beech Court|Nursing|Coast|Good|64|58|1,480|51,900
    Cherry Lodge|Dementia|City|Outstanding|40|40|1,650|35,600
    Dove Grange|Residential|Rural|Improving|36|26|980|19,800
    Elder View|Nursing|City|Good|80|74|1,540|66,300
    Fern Bank|Dementia|Rural|Good|52|47|1,390|39,100
    Grove Hall|Nursing|Rural|Improving|58|43|1,310|44,700
    Holly Mead|Residential|City|Outstanding|44|43|1,290|26,800
    Ivy Croft|Dementia|Coast|Improving|60|49|1,420|46,500
    Juniper Rise|Residential|Coast|Good|30|29|1,180|18,200
  labels: |
    Home => Facility|Property|Care setting ; Manager|Landlord
    Care type => Service|Acuity|Registration ; Funding source|Room type
    Cluster => Area|Patch|Operating group ; Council|Postcode
    Rating => Inspection grade|Regulator score|Quality rating ; Hygiene score|Energy band
    Beds => Capacity|Registered places|Bed stock ; Bathrooms|Nurses
    Residents => Occupied beds|Census|People in care ; Waiting list|Admissions
    Weekly fee (£) => AWF|Price per resident week|Fee rate ; Deposit|Top-up charge
    Weekly staff cost (£) => Wage bill per week|Weekly payroll|Labour cost ; Weekly food cost|Weekly rent
    Dementia => Memory care|Alzheimer's care|Cognitive care ; Respite|Palliative
    Nursing => Nurse-led care|Clinical care|Skilled nursing ; Day care|Home visits
    Coast => Seaside|Coastal|By the sea ; Islands|Suburban
    Outstanding => Top rated|Excellent|Highest grade ; Inadequate|Not inspected
  questions: |
    Group occupancy => sum(column("Residents")) / sum(column("Beds")) ; percent
    + excluding the improving homes => sum(where(column("Residents"), not "Improving")) / sum(where(column("Beds"), not "Improving")) ; percent
    Memory care census => sum(where(column("Residents"), "Dementia"))
    Respite census => none
    Annualised fee income => sum(column("Residents") * column("Weekly fee (£)")) * 52
    Labour as % of fees at Grove Hall => cell("Grove Hall", "Weekly staff cost (£)") / (cell("Grove Hall", "Residents") * cell("Grove Hall", "Weekly fee (£)")) ; percent
    Agency as % of labour at Grove Hall => none
    Living wage adds 6.7% to payroll. Annual cost? => sum(column("Weekly staff cost (£)")) * q("6.7%") * 52
    + what fee increase offsets it? => answer(1) / (sum(column("Residents") * column("Weekly fee (£)")) * 52) ; percent
    AWF at Elder View => cell("Elder View", "Weekly fee (£)")
    Deposit at Elder View => none
    Voids by the seaside, in beds => sum(where(column("Beds"), "Coast")) - sum(where(column("Residents"), "Coast"))
    Which homes are full? => labels(column("Residents") >= column("Beds"))
    Fill Dove Grange to 90% at the same fee. Weekly income? => cell("Dove Grange", "Beds") * q("90%") * cell("Dove Grange", "Weekly fee (£)")
    Dearest service on average fee => argmax(mean_by(column("Weekly fee (£)"), "Care type"))
    What did the inspectors give Ivy Croft? => cell("Ivy Croft", "Rating")
    When was Ivy Croft last inspected? => none
    Payroll per resident week in nursing => sum(where(column("Weekly staff cost (£)"), "Nursing")) / sum(where(column("Residents"), "Nursing"))
    Food per resident week in nursing => none
    Sell the rural cluster: registered places left? => sum(where(column("Beds"), not "Rural"))
    Residents needed at Fern Bank just to cover wages => cell("Fern Bank", "Weekly staff cost (£)") / cell("Fern Bank", "Weekly fee (£)")
    Emptiest home in percentage terms => argmin(column("Residents") / column("Beds"))
    Capacity in the top-rated homes => sum(where(column("Beds"), "Outstanding"))
    Fees outstanding at Holly Mead => none
    Put 45 a week on every City resident. Extra per year? => sum(where(column("Residents"), "City")) * q("45") * 52
    Weekly margin after staff at Cherry Lodge => cell("Cherry Lodge", "Residents") * cell("Cherry Lodge", "Weekly fee (£)") - cell("Cherry Lodge", "Weekly staff cost (£)")
    + per bed => answer(1) / cell("Cherry Lodge", "Beds")
    Homes rated good with over 50 beds, count => count(where(rows(), "Good", column("Beds") > q("50")))
    Is any residential home charging under 1,000? => any(where(column("Weekly fee (£)"), "Residential") < q("1,000"))
    Wage bill per week by patch => items(sum_by(column("Weekly staff cost (£)"), "Cluster"))
- owner: Corriden Motor Group dealership accounts
  implied: ["Total gross", "Total expenses", "Net profit"]
  table: |
    $000|Q1|Q2|Q3|Q4
    New vehicle gross|1,420|1,610|1,530|1,780
    Used vehicle gross|1,180|1,340|1,260|1,090
    Finance and insurance|960|1,100|1,050|1,120
    Service gross|1,750|1,820|1,900|1,860
    Parts gross|690|730|760|750
    Total gross|6,000|6,600|6,500|6,600
    Sales compensation|1,300|1,480|1,410|1,470
    Advertising|380|420|400|520
    Floorplan interest|410|450|490|440
    Fixed overhead|2,710|2,750|2,800|2,870
    Total expenses|4,800|5,100|5,100|5,300
    Net profit|1,200|1,500|1,400|1,300
  labels: |
    New vehicle gross => New car margin|Front-end gross, new|Profit on new units ; New units sold|Fleet gross
    Used vehicle gross => Pre-owned margin|Second-hand profit|Used car gross ; Auction losses|Trade-in allowance
    Finance and insurance => F&I|Back-end gross|Loan and cover income ; Manufacturer bonus|Doc fees
    Service gross => Workshop margin|Repair labour gross|Service lane profit ; Body shop gross|Rental income
    Parts gross => Spares margin|Parts counter profit|Components gross ; Parts inventory|Car wash
    Total gross => Dealership gross|All-department GP|Gross profit ; Total sales|Cash flow
    Sales compensation => Salespeople's pay|Showroom commissions|Variable selling comp ; Technician pay|Training
    Advertising => Marketing|Ad spend|Promotion ; Demo cars|Sponsorship
    Floorplan interest => Stocking finance|Inventory carrying interest|Wholesale funding cost ; Mortgage interest|Floorplan assistance
    Fixed overhead => Fixed expenses|Establishment costs|Standing costs ; Income tax|Capex
    Net profit => Bottom line|Store profit|Net earnings ; Owner draw|Net worth
  questions: |
    Fixed absorption Q3, service and parts over fixed overhead => (cell("Service gross", "Q3") + cell("Parts gross", "Q3")) / cell("Fixed overhead", "Q3") ; percent
    + full year => (sum(row("Service gross")) + sum(row("Parts gross"))) / sum(row("Fixed overhead")) ; percent
    F&I in Q2 => cell("Finance and insurance", "Q2") ; thousand
    F&I per unit retailed in Q2 => none
    Pre-owned margin in the second half => cell("Used vehicle gross", "Q3") + cell("Used vehicle gross", "Q4") ; thousand
    Body shop margin in the second half => none
    Stocking finance falls 20% in every quarter. FY net? => sum(row("Net profit")) + sum(row("Floorplan interest")) * q("20%") ; thousand
    Net-to-gross in Q4 => cell("Net profit", "Q4") / cell("Total gross", "Q4") ; percent
    Return on sales in Q4 => none
    What did the workshop make in Q1? => cell("Service gross", "Q1") ; thousand
    Agency model wipes 35% off Q4 new gross. Total gross? => cell("Total gross", "Q4") - cell("New vehicle gross", "Q4") * q("35%") ; thousand
    Cost of carrying inventory for the year => sum(row("Floorplan interest")) ; thousand
    Manufacturer bonus for the year => none
    Strongest quarter at the bottom line => argmax(row("Net profit"))
    Salespeople's pay as a % of variable gross in Q2, that being new, used and F&I => cell("Sales compensation", "Q2") / (cell("New vehicle gross", "Q2") + cell("Used vehicle gross", "Q2") + cell("Finance and insurance", "Q2")) ; percent
    Did used ever beat new? => any(row("Used vehicle gross") > row("New vehicle gross"))
    Cap Q4 ad spend at 400: net profit? => cell("Net profit", "Q4") + cell("Advertising", "Q4") - q("400") ; thousand
    Spares margin, first three quarters => sum(first(row("Parts gross"), q("three"))) ; thousand
    Days' supply of used stock in Q3 => none
    Q3 profit before floorplan => cell("Net profit", "Q3") + cell("Floorplan interest", "Q3") ; thousand
    Back end's share of annual gross => sum(row("Finance and insurance")) / sum(row("Total gross")) ; percent
    By how much did service exceed new-car gross in Q3? => cell("Service gross", "Q3") - cell("New vehicle gross", "Q3") ; thousand
    Marketing in Q3 => cell("Advertising", "Q3") ; thousand
    + the quarter before => cell("Advertising", "Q2") ; thousand
    Technician pay in Q3 => none
    Blue sky value at 4.5 times annual net => sum(row("Net profit")) * q("4.5") ; thousand
    If the regulator banned F&I income, would Q1 still be profitable? => cell("Net profit", "Q1") - cell("Finance and insurance", "Q1") > 0
    QoQ change in expenses for Q4 => growth(cell("Total expenses", "Q3"), cell("Total expenses", "Q4")) ; percent
    Expense-to-gross for the year => sum(row("Total expenses")) / sum(row("Total gross")) ; percent
    + Q1 alone => cell("Total expenses", "Q1") / cell("Total gross", "Q1") ; percent
- owner: Delmarsh Outdoor Power demand planning
  table: |
    Item|Family|Market|Method|Month|Forecast units|Actual units|Unit price (€)
    D-01|Mowers|France|Statistical|Mar 2025|5,200|4,700|420
    D-02|Chainsaws|Germany|Sales input|Mar 2025|2,400|1,850|310
    D-03|Trimmers|Poland|Consensus|Apr 2025|6,800|7,150|95
    D-04|Mowers|Germany|Consensus|Apr 2025|7,500|7,900|455
    D-05|Blowers|France|Statistical|May 2025|1,300|1,240|140
    D-06|Trimmers|France|Sales input|May 2025|8,900|7,300|105
    D-07|Mowers|Poland|Sales input|Jun 2025|4,100|3,200|365
    D-08|Chainsaws|Poland|Statistical|Jul 2025|1,700|1,820|270
    D-09|Trimmers|Germany|Statistical|Aug 2025|4,600|4,550|110
    D-10|Blowers|Germany|Consensus|Sep 2025|3,900|4,400|155
    D-11|Chainsaws|France|Consensus|Oct 2025|3,300|3,380|295
    D-12|Blowers|Poland|Sales input|Oct 2025|2,800|2,100|125
  labels: |
    Item => Forecast line|Record|Line ID ; Planner|Part no.
    Family => Product group|Category|Range ; Power source|Factory
    Market => Country|Territory|Sales region ; Channel|Customer
    Method => Forecast source|Approach|Technique ; Lag|Confidence
    Month => Period|Bucket|Demand month ; Lock date|Ship date
    Forecast units => Predicted demand|Planned volume|Call ; Safety stock|Production plan
    Actual units => Shipped|Real demand|Sold volume ; Back orders|Returns
    Unit price (€) => ASP|Selling price|Price each ; Unit cost|Freight per unit
    Mowers => Lawnmowers|Grass cutters|Lawn machines ; Tractors|Tillers
    Blowers => Leaf blowers|Leaf clearers|Blow vacs ; Pressure washers|Snow throwers
    Trimmers => Strimmers|Line trimmers|Weed whackers ; Log splitters|Shredders
    Statistical => Stat model|Algorithmic|System-generated ; Customer-provided|Naive
    Sales input => Field estimate|Rep-submitted|Commercial override ; Budget|Marketing input
  questions: |
    Overall bias, forecast over actual minus one => sum(column("Forecast units")) / sum(column("Actual units")) - 1 ; percent
    + for the rep-submitted numbers => sum(where(column("Forecast units"), "Sales input")) / sum(where(column("Actual units"), "Sales input")) - 1 ; percent
    Lawnmowers shipped => sum(where(column("Actual units"), "Mowers"))
    Tillers shipped => none
    APE on D-06 => abs(cell("D-06", "Forecast units") - cell("D-06", "Actual units")) / cell("D-06", "Actual units") ; percent
    Fill rate on D-06 => none
    How many lines did we over-call? => count(column("Forecast units") > column("Actual units"))
    Q2 revenue on actuals => sum(where(column("Actual units") * column("Unit price (€)"), q("Q2")))
    + and as forecast => sum(where(column("Forecast units") * column("Unit price (€)"), q("Q2")))
    Q2 gross margin on actuals => none
    Haircut field estimates by 18%. Total forecast volume? => sum(column("Forecast units")) - sum(where(column("Forecast units"), "Sales input")) * q("18%")
    Which approach was used for D-09? => cell("D-09", "Method")
    Who was the planner for D-09? => none
    Cheapest product group by mean ASP => argmin(mean_by(column("Unit price (€)"), "Family"))
    Predicted demand for strimmers => sum(where(column("Forecast units"), "Trimmers"))
    Safety stock for strimmers => none
    Revenue shortfall on D-07 => (cell("D-07", "Forecast units") - cell("D-07", "Actual units")) * cell("D-07", "Unit price (€)")
    Zloty weakens, so Polish prices are 6% lower in euros. Actual revenue there? => sum(where(column("Actual units") * column("Unit price (€)"), "Poland")) * (1 - q("6%"))
    Units sold from July to October => sum(where(column("Actual units"), between(q("July"), q("October"))))
    Biggest under-forecast in units, which line? => argmax(column("Actual units") - column("Forecast units"))
    German sales in euros => sum(where(column("Actual units") * column("Unit price (€)"), "Germany"))
    Spanish sales in euros => none
    Had D-01 sold 5,500, what would French volume be? => sum(where(column("Actual units"), "France")) - cell("D-01", "Actual units") + q("5,500")
    Attainment of the stat model, actual to forecast => sum(where(column("Actual units"), "Statistical")) / sum(where(column("Forecast units"), "Statistical")) ; percent
    Did leaf blowers beat their forecast in total? => sum(where(column("Actual units"), "Blowers")) > sum(where(column("Forecast units"), "Blowers"))
    Peak month for shipments => argmax(sum_by(column("Actual units"), monthly("Month")))
    Discontinue chainsaws: actual revenue without them? => sum(where(column("Actual units") * column("Unit price (€)"), not "Chainsaws"))
    Mix-weighted price on actual mower sales => sum(where(column("Actual units") * column("Unit price (€)"), "Mowers")) / sum(where(column("Actual units"), "Mowers"))
    What does one unit go for on D-11? => cell("D-11", "Unit price (€)")
    + D-02? => cell("D-02", "Unit price (€)")
- owner: Westerhope Asset Managers business planning
  implied: ["Closing AUM", "Operating profit"]
  table: |
    £m|2021|2022|2023|2024|2025
    Opening AUM|8,200|9,500|8,300|8,900|10,100
    Subscriptions|1,900|1,400|1,500|2,100|2,400
    Redemptions|1,300|1,650|1,550|1,600|1,800
    Market movement|700|-950|650|700|500
    Closing AUM|9,500|8,300|8,900|10,100|11,200
    Management fees|53|52|49|53|58
    Performance fees|11|1|4|9|6
    Base salaries|17|19|20|21|22
    Bonus pool|15|8|9|13|13
    Market data|4|5|5|6|7
    Fund administration|7|7|7|8|8
    Operating profit|21|14|12|14|14
  labels: |
    Opening AUM => Starting assets|BoY FUM|Assets b/f ; Seed capital|Assets under advice
    Subscriptions => Gross inflows|New money|Gross sales ; Acquired assets|Mandates pitched
    Redemptions => Outflows|Client withdrawals|Money pulled ; Distributions|Fund closures
    Market movement => Investment return|Market effect|Valuation change ; Benchmark return|FX hedging
    Closing AUM => Year-end FUM|Ending assets|Assets c/f ; Regulatory capital|Own cash
    Management fees => AMC income|Base fees|Ad valorem fees ; Entry charges|Stock lending income
    Performance fees => Incentive fees|Perf fees|Outperformance fees ; Advisory fees|Trail commission
    Base salaries => Fixed pay|Salary bill|Fixed comp ; Pensions|Headcount
    Bonus pool => Variable comp|Discretionary awards|Incentive pay ; Dividends|Severance
    Market data => Terminals and feeds|Data vendors|Price feeds ; Broker research|Travel
    Fund administration => Fund accounting|Back-office outsourcing|Third-party admin ; Compliance|Office rent
  questions: |
    NNM 2024 => cell("Subscriptions", "2024") - cell("Redemptions", "2024") ; million
    + organic growth on opening assets => answer(1) / cell("Opening AUM", "2024") ; percent
    How much did clients pull in 2022? => cell("Redemptions", "2022") ; million
    How many clients left in 2022? => none
    Base fee margin on average AUM, 2025 => cell("Management fees", "2025") / average(cell("Opening AUM", "2025"), cell("Closing AUM", "2025")) ; percent
    Profit ex performance fees, 2024 => cell("Operating profit", "2024") - cell("Performance fees", "2024") ; million
    A 20% crash hits 2025 year-end assets. What's left? => cell("Closing AUM", "2025") * (1 - q("20%")) ; million
    + run-rate fees on that at 0.55% => answer(1) * q("0.55%") ; million
    Terminals and feeds in 2023 => cell("Market data", "2023") ; million
    Broker research in 2023 => none
    Comp-to-revenue 2021 => (cell("Base salaries", "2021") + cell("Bonus pool", "2021")) / (cell("Management fees", "2021") + cell("Performance fees", "2021")) ; percent
    Year-end FUM, annualised growth from 2021 to 2025 => cagr(cell("Closing AUM", "2021"), cell("Closing AUM", "2025")) ; percent
    Years in net outflow, how many? => count(row("Redemptions") > row("Subscriptions"))
    Incentive fees earned over the latest three years => sum(last(row("Performance fees"), q("three"))) ; million
    Stock lending income over the latest three years => none
    Fee compression of 8% on 2025 base fees. Operating profit? => cell("Operating profit", "2025") - cell("Management fees", "2025") * q("8%") ; million
    Alpha vs benchmark in 2023 => none
    Gross inflows 2025 => cell("Subscriptions", "2025") ; million
    Gross inflows 2020 => none
    Did markets add more than net flows in 2025? => cell("Market movement", "2025") > cell("Subscriptions", "2025") - cell("Redemptions", "2025")
    Set 2025 bonuses to 10: operating margin? => (cell("Operating profit", "2025") + cell("Bonus pool", "2025") - q("10")) / (cell("Management fees", "2025") + cell("Performance fees", "2025")) ; percent
    Implied holding period in years for 2023, opening assets over withdrawals => cell("Opening AUM", "2023") / cell("Redemptions", "2023")
    Fixed pay from 2022 to 2024 => sum(where(row("Base salaries"), between(q("2022"), q("2024")))) ; million
    Worst year for markets => argmin(row("Market movement"))
    Outsourced back office cost in 2024 => cell("Fund administration", "2024") ; million
    Compliance cost in 2024 => none
    If withdrawals had been 10% lower each year, how much more would we have kept, ignoring returns? => sum(row("Redemptions")) * q("10%") ; million
    How far is 2025 profit below 2021? => cell("Operating profit", "2021") - cell("Operating profit", "2025") ; million
    Variable share of total pay in 2022 => cell("Bonus pool", "2022") / (cell("Bonus pool", "2022") + cell("Base salaries", "2022")) ; percent
    + 2025 => cell("Bonus pool", "2025") / (cell("Bonus pool", "2025") + cell("Base salaries", "2025")) ; percent
- owner: Trevanion Lifts sales compensation modelling
  table: |
    Rep|Team|Plan|Hired|Status|Quota|Bookings|Commission rate
    T-01|New installs|Hunter|2021-03-01|Ramped|1,800,000|2,070,000|3.5%
    T-02|Modernisation|Hunter|2022-07-11|Ramped|1,400,000|1,190,000|4.0%
    T-03|Maintenance|Farmer|2020-01-20|Ramped|900,000|985,000|2.5%
    T-04|New installs|Hunter|2025-02-03|Ramping|900,000|520,000|3.5%
    T-05|Maintenance|Farmer|2023-09-18|Leaving|850,000|610,000|2.5%
    T-06|Modernisation|Hybrid|2024-04-08|Ramped|1,200,000|1,420,000|3.0%
    T-07|New installs|Hybrid|2019-10-14|Ramped|2,000,000|1,860,000|3.0%
    T-08|Maintenance|Farmer|2025-05-12|Ramping|450,000|470,000|2.5%
    T-09|Modernisation|Hunter|2024-11-04|Leaving|1,300,000|740,000|4.0%
    T-10|New installs|Hunter|2023-01-09|Ramped|1,700,000|2,310,000|3.5%
    T-11|Maintenance|Hybrid|2022-02-21|Ramped|1,000,000|960,000|3.0%
  labels: |
    Rep => Seller|Payee ID|Salesperson code ; Manager|Territory
    Team => Business line|Sales unit|Desk ; Office|Grade
    Plan => Comp scheme|Incentive plan|Role type ; Pension plan|Car scheme
    Hired => Start date|Joined|Employed since ; Promoted|Exit date
    Status => Ramp state|Standing|Employment stage ; Appraisal|Visa
    Quota => Target|Goal|Number ; Base salary|Pipeline
    Bookings => Orders won|Sales credited|Closed business ; Collections|Cancellations
    Commission rate => Payout rate|Comm %|Incentive percentage ; Discount rate|Accelerator
    New installs => New equipment|New lifts|NI ; Escalators|Spare parts
    Modernisation => Mods|Refurbishment|Upgrades ; Inspections|Monitoring
    Maintenance => Service contracts|Upkeep|Servicing ; Call-outs|Training
    Leaving => On notice|Resigned|Departing ; On leave|Suspended
  questions: |
    Attainment for T-10 => cell("T-10", "Bookings") / cell("T-10", "Quota") ; percent
    OTE for T-10 => none
    Total commission accrual => sum(column("Bookings") * column("Commission rate"))
    + effective rate on bookings => answer(1) / sum(column("Bookings")) ; percent
    + accrual if everyone landed exactly on target => sum(column("Quota") * column("Commission rate"))
    How many reps made their number? => count(column("Bookings") >= column("Quota"))
    Orders won by the refurb team => sum(where(column("Bookings"), "Modernisation"))
    Orders won by the escalator team => none
    Move all hunters to a flat 4.5%. Their payout? => sum(where(column("Bookings"), "Hunter")) * q("4.5%")
    Quota held by people on notice => sum(where(column("Quota"), "Leaving"))
    Pipeline held by people on notice => none
    Productivity per fully ramped head => mean(where(column("Bookings"), "Ramped"))
    Bookings from 2025 joiners => sum(where(column("Bookings"), q("2025")))
    Which comp scheme produces the most per rep? => argmax(mean_by(column("Bookings"), "Plan"))
    Raise next year's targets 12% for New installs. Company quota? => sum(column("Quota")) + sum(where(column("Quota"), "New installs")) * q("12%")
    Payout rate on T-06 => cell("T-06", "Commission rate") ; percent
    Clawbacks on T-06 => none
    Over-assignment vs a company plan of 12,000,000, in % => sum(column("Quota")) / q("12,000,000") - 1 ; percent
    Leaving out the rampers, what's team-wide attainment? => sum(where(column("Bookings"), not "Ramping")) / sum(where(column("Quota"), not "Ramping")) ; percent
    When did T-07 join? => cell("T-07", "Hired")
    Who manages T-07? => none
    Pay T-01 double rate above quota. Total commission for that rep? => cell("T-01", "Quota") * cell("T-01", "Commission rate") + (cell("T-01", "Bookings") - cell("T-01", "Quota")) * cell("T-01", "Commission rate") * 2
    Furthest behind in money terms => argmax(column("Quota") - column("Bookings"))
    Reps hired before 2023, count => count(where(rows(), before(q("2023"))))
    Goal for the servicing desk => sum(where(column("Quota"), "Maintenance"))
    Base salaries for the servicing desk => none
    Lose T-10's business entirely: total bookings? => sum(column("Bookings")) - cell("T-10", "Bookings")
    Any farmer above 950,000 booked? => any(where(column("Bookings"), "Farmer") > q("950,000"))
    Target carried by the hires from 2022 to 2024 => sum(where(column("Quota"), between(q("2022"), q("2024"))))
    Top two sellers' bookings => sum(top(column("Bookings"), q("two")))
    + share of the total => answer(1) / sum(column("Bookings")) ; percent
- owner: Moorcastle Fitness Clubs planning
  implied: ["Closing members", "Club EBITDA"]
  table: |
    Measure|Jan|Feb|Mar|Apr|May|Jun
    Opening members|41,000|43,900|44,700|44,800|44,400|43,900
    Joiners|4,600|2,700|2,200|1,800|1,700|1,600
    Leavers|1,700|1,900|2,100|2,200|2,200|2,300
    Closing members|43,900|44,700|44,800|44,400|43,900|43,200
    Dues (£)|1,610,000|1,690,000|1,710,000|1,745,000|1,730,000|1,705,000
    Personal training (£)|190,000|205,000|198,000|182,000|176,000|165,000
    Joining fees (£)|46,000|54,000|44,000|36,000|34,000|16,000
    Club wages (£)|560,000|545,000|550,000|585,000|588,000|580,000
    Rent (£)|480,000|480,000|480,000|495,000|495,000|495,000
    Energy (£)|236,000|224,000|202,000|173,000|157,000|151,000
    Marketing (£)|290,000|140,000|110,000|90,000|90,000|100,000
    Club EBITDA (£)|280,000|560,000|610,000|620,000|610,000|560,000
  labels: |
    Opening members => Starting base|Members b/f|BoM membership ; Club capacity|Frozen members
    Joiners => New sign-ups|Gross adds|Enrolments ; Trial passes|Enquiries
    Leavers => Cancellations|Quits|Lapsed members ; Suspensions|Staff leavers
    Closing members => Ending base|Members c/f|Month-end membership ; Visits|Class bookings
    Dues (£) => Membership subscriptions|Monthly fees|Direct debit income ; Day passes|Locker hire
    Personal training (£) => PT|One-to-one coaching|Trainer sessions ; Swim lessons|Cafe sales
    Joining fees (£) => Sign-up charges|Initiation fees|Enrolment income ; Cancellation fees|Late fees
    Club wages (£) => Site payroll|Gym staff pay|Labour ; Head office pay|Cleaning
    Energy (£) => Gas and power|Utilities|Heat and light ; Equipment leases|Music licence
    Marketing (£) => Advertising|Acquisition spend|Promotion ; Referral credits|Software
    Club EBITDA (£) => Site profit|Four-wall earnings|Club-level profit ; Net profit|Free cash flow
  questions: |
    Attrition in May on the opening base => cell("Leavers", "May") / cell("Opening members", "May") ; percent
    + implied lifetime in months => 1 / answer(1)
    PT income in March => cell("Personal training (£)", "Mar")
    Cafe income in March => none
    Yield per average member in April, dues only => cell("Dues (£)", "Apr") / average(cell("Opening members", "Apr"), cell("Closing members", "Apr"))
    Visits per member in April => none
    Q1 sign-ups => sum(where(row("Joiners"), q("Q1")))
    Q3 sign-ups => none
    Put 2 a month on every June closing member. Extra monthly dues? => cell("Closing members", "Jun") * q("2")
    CPA in January net of joining fees => (cell("Marketing (£)", "Jan") - cell("Joining fees (£)", "Jan")) / cell("Joiners", "Jan")
    How many months did the base shrink? => count(row("Leavers") > row("Joiners"))
    Gas and power, February to April => sum(where(row("Energy (£)"), between(q("February"), q("April"))))
    Equipment leases, February to April => none
    Waive initiation fees throughout. Half-year EBITDA? => sum(row("Club EBITDA (£)")) - sum(row("Joining fees (£)"))
    When did membership top out? => argmax(row("Closing members"))
    Rent cover in June, EBITDA before rent over rent => (cell("Club EBITDA (£)", "Jun") + cell("Rent (£)", "Jun")) / cell("Rent (£)", "Jun")
    How many quit in Feb? => cell("Leavers", "Feb")
    How many froze their membership in Feb? => none
    If June cancellations were 15% lower, closing base? => cell("Closing members", "Jun") + cell("Leavers", "Jun") * q("15%")
    Direct debit income, last three months => sum(last(row("Dues (£)"), q("three")))
    + annualised => answer(1) * 4
    Failed direct debits, last three months => none
    January's share of the half's advertising => cell("Marketing (£)", "Jan") / sum(row("Marketing (£)")) ; percent
    Site payroll in May => cell("Club wages (£)", "May")
    Was April more profitable than March? => cell("Club EBITDA (£)", "Apr") > cell("Club EBITDA (£)", "Mar")
    Energy at 260,000 in January gives what site profit? => cell("Club EBITDA (£)", "Jan") + cell("Energy (£)", "Jan") - q("260,000")
    EBITDA margin in Feb on all three income lines => cell("Club EBITDA (£)", "Feb") / (cell("Dues (£)", "Feb") + cell("Personal training (£)", "Feb") + cell("Joining fees (£)", "Feb")) ; percent
    How many fewer joined in June than January? => cell("Joiners", "Jan") - cell("Joiners", "Jun")
    Net member gain over the half => sum(row("Joiners")) - sum(row("Leavers"))
    + as % of where we started => answer(1) / cell("Opening members", "Jan") ; percent
- owner: Larkhaven Growers crop budgeting
  table: |
    Block|Crop|Water source|Sales route|Hectares|Yield (t/ha)|Price per tonne|Growing cost per ha
    B1|Almonds|Bore|Contract|120|3.1|6,800|13,500
    B2|Almonds|River|Spot|85|2.6|6,300|14,200
    B3|Oranges|River|Export|60|42|720|19,800
    B4|Oranges|Recycled|Contract|45|38|540|17,600
    B5|Wine grapes|River|Spot|150|18|340|7,400
    B6|Wine grapes|Bore|Contract|70|14|690|7,900
    B7|Avocados|Recycled|Export|38|13|3,100|24,500
    B8|Avocados|Bore|Spot|26|10|2,200|23,000
    B9|Olives|Recycled|Contract|110|9|880|5,600
    B10|Olives|River|Export|64|11|960|6,100
  labels: |
    Block => Paddock|Field|Orchard unit ; Farm manager|Shed
    Crop => Produce|Planting|Commodity ; Rootstock|Soil type
    Water source => Irrigation supply|Watered from|Supply ; Irrigation method|Drainage
    Sales route => Marketing channel|Offtake|Sold via ; Haulier|Grade
    Hectares => Area|Planted land|Ha ; Trees|Megalitres
    Yield (t/ha) => Productivity|Tonnes per hectare|Crop load ; Pack-out rate|Rainfall
    Price per tonne => Farmgate price|Return per tonne|Selling price ; Levy per tonne|Freight per tonne
    Growing cost per ha => Input cost per hectare|Cultivation cost|Production cost per ha ; Land value per ha|Lease per ha
    Almonds => Nuts|Almond orchards|Kernels ; Pistachios|Cherries
    Oranges => Citrus|Navels|Orange groves ; Apples|Peaches
    Wine grapes => Vineyards|Vines|Winery fruit ; Hops|Berries
    Bore => Groundwater|Well water|Aquifer ; Dam|Mains
    Spot => Uncontracted|Open market|Cash market ; Pool|Farm shop
  questions: |
    Area under vines => sum(where(column("Hectares"), "Wine grapes"))
    Area under cherries => none
    Citrus tonnage => sum(where(column("Hectares") * column("Yield (t/ha)"), "Oranges"))
    + average yield, area-weighted => answer(1) / sum(where(column("Hectares"), "Oranges"))
    Gross margin per ha on B7 => cell("B7", "Yield (t/ha)") * cell("B7", "Price per tonne") - cell("B7", "Growing cost per ha")
    + for the whole block => answer(1) * cell("B7", "Hectares")
    Gross margin per megalitre on B7 => none
    Breakeven price on B5 => cell("B5", "Growing cost per ha") / cell("B5", "Yield (t/ha)")
    Which blocks don't cover their costs? => labels(column("Yield (t/ha)") * column("Price per tonne") < column("Growing cost per ha"))
    Drought cuts river-fed yields 25%. Tonnes lost? => sum(where(column("Hectares") * column("Yield (t/ha)"), "River")) * q("25%")
    Farmgate price on B2 => cell("B2", "Price per tonne")
    Industry levy on B2 => none
    Total growing budget => sum(column("Hectares") * column("Growing cost per ha"))
    + with inputs up 9% => answer(1) * (1 + q("9%"))
    Costliest crop to grow per hectare, simple average => argmax(mean_by(column("Growing cost per ha"), "Crop"))
    Share of land that's uncontracted, on the open market => sum(where(column("Hectares"), "Spot")) / sum(column("Hectares")) ; percent
    What's planted in B9? => cell("B9", "Crop")
    How old are the trees in B9? => none
    Pull out B5. Farmed area after? => sum(column("Hectares")) - cell("B5", "Hectares")
    Hectares on groundwater => sum(where(column("Hectares"), "Bore"))
    Hectares on dam water => none
    B1 revenue at 7,500 a tonne => cell("B1", "Hectares") * cell("B1", "Yield (t/ha)") * q("7,500")
    Best revenue per hectare, which block? => argmax(column("Yield (t/ha)") * column("Price per tonne"))
    Crop load on B4 => cell("B4", "Yield (t/ha)")
    Pack-out on B4 => none
    Yield needed for B8 to wash its face => cell("B8", "Growing cost per ha") / cell("B8", "Price per tonne")
    Export blocks bigger than 50 ha, count => count(where(rows(), "Export", column("Hectares") > q("50")))
    Does B6 fetch more per tonne than B5? => cell("B6", "Price per tonne") > cell("B5", "Price per tonne")
    If we contract the olive area by 30%, what's their growing cost? => sum(where(column("Hectares") * column("Growing cost per ha"), "Olives")) * (1 - q("30%"))
    Cost per tonne for the nut crop => sum(where(column("Hectares") * column("Growing cost per ha"), "Almonds")) / sum(where(column("Hectares") * column("Yield (t/ha)"), "Almonds"))
