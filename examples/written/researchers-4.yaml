- owner: Redwater Basin Resources, proved reserves table
  implied: ["End of year"]
  table: |
    Million barrels of oil equivalent|2022|2023|2024|2025
    Beginning of year|820|905|930|1,040
    Extensions and discoveries|130|118|125|142
    Revisions|35|(22)|(8)|14
    Purchases of reserves|12|28|110|6
    Sales of reserves|(7)|(5)|(15)|(40)
    Production|(85)|(94)|(102)|(112)
    End of year|905|930|1,040|1,050
    Of which
    Proved developed|560|595|676|714
    Proved undeveloped|345|335|364|336
    Drilling costs incurred ($m)|1,450|1,720|1,690|1,810
  labels: |
    Beginning of year => Opening reserves|At January 1|Reserves brought forward ; Probable reserves|Contingent resources
    Extensions and discoveries => Drill-bit additions|New finds|Discoveries ; Wells drilled|Acreage added
    Revisions => Re-estimates|Revisions of prior estimates|Estimate changes ; Improved recovery|Impairments
    Purchases of reserves => Reserves acquired|Acquisitions|Bought in place ; Crude purchases|Lease bonuses
    Sales of reserves => Divestitures|Reserves sold|Disposals ; Oil revenue|Exports
    Production => Output|Volumes lifted|Barrels produced ; Flaring|Refinery runs
    End of year => Closing reserves|At December 31|Year-end reserves ; PV-10|Possible reserves
    Proved developed => PD|Developed reserves|Drilled reserves ; Probable|Stored crude
    Proved undeveloped => PUDs|Undrilled reserves|Undeveloped ; Possible|Unproved acreage
    Drilling costs incurred ($m) => Drilling capex|Well spending|Drilling spend ; Lifting costs|Abandonment costs
  questions: |
    Reserve life at the end of 2025 => cell("End of year", "2025") / abs(cell("Production", "2025"))
    + in 2022? => cell("End of year", "2022") / abs(cell("Production", "2022"))
    PV-10 at the end of 2025 => none
    How much did they pump in 2024? => abs(cell("Production", "2024")) ; million
    + per day? => answer(1) / 365 ; million
    How much did they flare in 2024? => none
    PUDs in 2023 => cell("Proved undeveloped", "2023") ; million
    Probables in 2023 => none
    Organic replacement ratio for 2025, discoveries plus revisions over production => (cell("Extensions and discoveries", "2025") + cell("Revisions", "2025")) / abs(cell("Production", "2025")) ; percent
    Drill-bit finding cost per barrel in 2024, counting only extensions and discoveries => cell("Drilling costs incurred ($m)", "2024") / cell("Extensions and discoveries", "2024")
    Lifting cost per barrel in 2024 => none
    Barrels divested in 2025 => abs(cell("Sales of reserves", "2025")) ; million
    Price received for the barrels divested in 2025 => none
    Year-end 2024 reserves without the purchases => cell("End of year", "2024") - cell("Purchases of reserves", "2024") ; million
    If 30% of 2025 PUDs get written off, what's left in total? => cell("End of year", "2025") - cell("Proved undeveloped", "2025") * q("30%") ; million
    Developed share of reserves, 2025 => cell("Proved developed", "2025") / cell("End of year", "2025") ; percent
    In how many years were estimates revised down? => count(row("Revisions") < 0)
    New finds over the past three years => sum(last(row("Extensions and discoveries"), q("three"))) ; million
    Biggest year for buying barrels => argmax(row("Purchases of reserves"))
    + how many? => max(row("Purchases of reserves")) ; million
    Steady annual rate of reserve growth from year-end 2022 to 2025 => cagr(cell("End of year", "2022"), cell("End of year", "2025")) ; percent
    Did discoveries exceed output in 2023? => cell("Extensions and discoveries", "2023") > abs(cell("Production", "2023"))
    Spending on wells in 2023 => cell("Drilling costs incurred ($m)", "2023") ; million
    Number of wells in 2023 => none
    Reserve life for 2025 at output of 125 => cell("End of year", "2025") / q("125")
    Net barrels bought less sold across the four years => sum(row("Purchases of reserves")) - abs(sum(row("Sales of reserves"))) ; million
    Output growth in 2025 => abs(cell("Production", "2025")) / abs(cell("Production", "2024")) - 1 ; percent
    Drilling 6% cheaper in every year: total spend? => sum(row("Drilling costs incurred ($m)")) * (1 - q("6%")) ; million
    What did they go into 2024 with? => cell("Beginning of year", "2024") ; million
    Drilling spend from 2022 to 2024 => sum(where(row("Drilling costs incurred ($m)"), between(q("2022"), q("2024")))) ; million
- owner: Lowenna Hotels & Resorts, regional statistics
  table: |
    Three months ended March 31|Occupancy||Average daily rate ($)||Rooms|
    |2025|2024|2025|2024|2025|2024
    Northeast|71.0%|69.5%|248|236|14,200|13,900
    Southeast|78.5%|80.0%|212|215|18,600|17,400
    Midwest|60.5%|59.0%|154|149|9,800|10,100
    West Coast|73.0%|70.5%|266|251|12,500|12,500
    Hawaii|82.0%|85.5%|418|432|3,400|3,400
    Caribbean|84.5%|81.0%|465|428|2,900|2,300
    Europe|64.0%|62.5%|229|218|7,700|7,100
    Middle East|76.5%|74.0%|301|284|4,100|3,300
  labels: |
    Occupancy => Occupancy rate|Share of rooms filled|Occ ; Cancellation rate|Margin
    Average daily rate ($) => ADR|Room rate|Price per night ; Resort fee|Cost per room
    Rooms => Keys|Room count|Room inventory ; Hotels|Pipeline
    Northeast => North-east|NE|Northeastern US ; Northwest|Canada
    Southeast => South-east|SE|Southeastern US ; Southwest|Mexico
    Midwest => Midwestern US|Heartland|Middle West ; Mountain|Texas
    West Coast => Pacific Coast|Western seaboard|Pacific states ; Alaska|Gulf Coast
    Caribbean => West Indies|Caribbean islands|Antilles ; South America|Pacific islands
    Europe => European hotels|Continental Europe|European region ; Asia|Africa
    Middle East => Mideast|ME|Middle Eastern hotels ; India|China
  questions: |
    RevPAR in Hawaii for Q1 2025 => cell("Hawaii", "Occupancy > 2025") * cell("Hawaii", "Average daily rate ($) > 2025")
    + last year? => cell("Hawaii", "Occupancy > 2024") * cell("Hawaii", "Average daily rate ($) > 2024")
    + percent change => growth(answer(1), answer(2)) ; percent
    RevPAR in Alaska for Q1 2025 => none
    How full were the European hotels in 2025? => cell("Europe", "Occupancy > 2025") ; percent
    How profitable were the European hotels in 2025? => none
    System-wide keys in 2025 => sum(column("Rooms > 2025"))
    System-wide hotel count in 2025 => none
    Net unit growth, in rooms => growth(sum(column("Rooms > 2024")), sum(column("Rooms > 2025"))) ; percent
    What did a night on the West Coast go for in 2024? => cell("West Coast", "Average daily rate ($) > 2024")
    What did a guest on the West Coast spend on food in 2024? => none
    Top region on 2025 RevPAR => argmax(column("Occupancy > 2025") * column("Average daily rate ($) > 2025"))
    How many regions lost occupancy? => count(column("Occupancy > 2025") < column("Occupancy > 2024"))
    Where did pricing rise fastest? => argmax(growth(column("Average daily rate ($) > 2024"), column("Average daily rate ($) > 2025")))
    Midwest 2025 RevPAR if occupancy got to 65% => cell("Midwest", "Average daily rate ($) > 2025") * q("65%")
    Caribbean occupancy gain in points => cell("Caribbean", "Occupancy > 2025") - cell("Caribbean", "Occupancy > 2024") ; percent
    Rooms filled on an average night in the Southeast, 2025 => cell("Southeast", "Rooms > 2025") * cell("Southeast", "Occupancy > 2025")
    Rooms under construction in the Southeast, 2025 => none
    Northeast room revenue for 2025 over a 90 day quarter => cell("Northeast", "Rooms > 2025") * cell("Northeast", "Occupancy > 2025") * cell("Northeast", "Average daily rate ($) > 2025") * q("90")
    Total 2025 rooms if they leave the Midwest => sum(column("Rooms > 2025")) - cell("Midwest", "Rooms > 2025")
    Mideast ADR in 2025 => cell("Middle East", "Average daily rate ($) > 2025")
    + the prior-year quarter => cell("Middle East", "Average daily rate ($) > 2024")
    Mideast ADR in the June quarter => none
    Is the Caribbean now dearer than Hawaii? => cell("Caribbean", "Average daily rate ($) > 2025") > cell("Hawaii", "Average daily rate ($) > 2025")
    Discount Hawaii rates 8% with the same occupancy: 2025 RevPAR? => cell("Hawaii", "Occupancy > 2025") * cell("Hawaii", "Average daily rate ($) > 2025") * (1 - q("8%"))
    Southeast's share of 2025 keys => cell("Southeast", "Rooms > 2025") / sum(column("Rooms > 2025")) ; percent
    Emptiest region in 2024 => argmin(column("Occupancy > 2024"))
    Add 1,500 rooms to Europe; what's the 2025 system size? => sum(column("Rooms > 2025")) + q("1,500")
    Keys added in the Middle East since a year ago => cell("Middle East", "Rooms > 2025") - cell("Middle East", "Rooms > 2024")
    Room-weighted occupancy for 2025 => sum(column("Rooms > 2025") * column("Occupancy > 2025")) / sum(column("Rooms > 2025")) ; percent
- owner: Ferncastle Research, directors' dealings
  table: |
    Ref|Dealt|Company|Role|Type|Shares|Price (£)|Holding after
    DD-11|06/11/2024|Alder Chemicals|CEO|Purchase|25,000|6.20|310,000
    DD-12|21/11/2024|Brindle Logistics|CFO|Sale|40,000|11.85|62,000
    DD-13|12/12/2024|Alder Chemicals|Chair|Purchase|10,000|5.95|48,000
    DD-14|09/01/2025|Coxley Games|CEO|Sale|150,000|18.40|1,250,000
    DD-15|28/01/2025|Brindle Logistics|Non-executive|Purchase|3,000|10.70|9,500
    DD-16|13/02/2025|Coxley Games|CFO|Option exercise|60,000|4.50|145,000
    DD-17|05/03/2025|Dray Timber|CEO|Purchase|80,000|1.92|540,000
    DD-18|18/03/2025|Dray Timber|CFO|Purchase|20,000|1.88|75,000
    DD-19|02/04/2025|Coxley Games|Chair|Sale|35,000|20.10|105,000
    DD-20|24/04/2025|Brindle Logistics|CEO|Option exercise|45,000|7.25|220,000
  labels: |
    Ref => Notice|Filing|Deal number
    Dealt => Trade date|Date|Executed ; Notified|Vesting date
    Company => Issuer|Stock|Firm ; Broker|Exchange
    Role => Position|Office|Insider title ; Committee|Tenure
    Type => Transaction|Nature of deal|Direction ; Account|Reason
    Shares => Quantity|Volume|Shares dealt ; Options left|Shares pledged
    Price (£) => Dealing price|Price per share|Execution price ; Commission|Price today
    Holding after => Resulting stake|Shares retained|Remaining holding ; Required holding|Salary
    CEO => Chief executive|Managing director|Chief exec ; COO|Company secretary
    CFO => Finance director|Finance chief|FD ; CTO|General counsel
    Purchase => Buy|Bought|Market purchase ; Gift|Award
    Sale => Sell|Disposal|Sold ; Pledge|Transfer
  questions: |
    Total insider buying in pounds => sum(where(column("Shares") * column("Price (£)"), "Purchase"))
    + and selling? => sum(where(column("Shares") * column("Price (£)"), "Sale"))
    + net => answer(2) - answer(1)
    Total insider gifts in pounds => none
    How many deals did finance directors do? => count(where(rows(), "CFO"))
    How many deals did operating chiefs do? => none
    Consideration on DD-14 => cell("DD-14", "Shares") * cell("DD-14", "Price (£)")
    Tax due on DD-14 => none
    What percent of the prior stake was sold in DD-12? => cell("DD-12", "Shares") / (cell("DD-12", "Shares") + cell("DD-12", "Holding after")) ; percent
    Who dealt in DD-15? => cell("DD-15", "Role")
    Which broker dealt in DD-15? => none
    VWAP of the Dray Timber buys => sum(where(column("Shares") * column("Price (£)"), "Dray Timber", "Purchase")) / sum(where(column("Shares"), "Dray Timber", "Purchase"))
    Shares offloaded at Coxley Games => sum(where(column("Shares"), "Coxley Games", "Sale"))
    Shares pledged at Coxley Games => none
    Deals from December 2024 to February 2025 => count(where(rows(), between(q("December 2024"), q("February 2025"))))
    Has anyone at Alder Chemicals cashed out? => any(where(rows(), "Alder Chemicals", "Sale"))
    Gain on DD-16 if the shares are sold at 19.00 => cell("DD-16", "Shares") * (q("19.00") - cell("DD-16", "Price (£)"))
    Which role deals in the biggest size on average, by share count? => argmax(mean_by(column("Shares"), "Role"))
    Skin in the game left after DD-19, in shares => cell("DD-19", "Holding after")
    + valued at that deal's price => answer(1) * cell("DD-19", "Price (£)")
    Buy/sell ratio by number of trades => count(where(rows(), "Purchase")) / count(where(rows(), "Sale"))
    Sale proceeds if prices had been 10% lower => sum(where(column("Shares") * column("Price (£)"), "Sale")) * (1 - q("10%"))
    Shares bought in March => sum(where(column("Shares"), "Purchase", q("March")))
    Shares bought in July => none
    Shares sold overall if DD-14 is left out => sum(where(column("Shares"), "Sale")) - cell("DD-14", "Shares")
    Strike on DD-20 => cell("DD-20", "Price (£)")
    Company behind the largest deal by value => cells("Company", top(column("Shares") * column("Price (£)"), 1))
    Chief executives' purchases over 50,000 shares, how many? => count(where(rows(), "CEO", "Purchase", column("Shares") > q("50,000")))
    Had DD-11 been for 60,000 shares, what would it have cost? => q("60,000") * cell("DD-11", "Price (£)")
    Value of all dealing in 2024 => sum(where(column("Shares") * column("Price (£)"), q("2024")))
- owner: Pennick Restaurant Group, lease note
  implied: ["Total lease cost", "Total lease liabilities"]
  table: |
    (in thousands)|2025|2024|2023
    Lease cost
    Operating lease cost|96,400|90,100|84,700
    Variable lease cost|21,800|19,500|16,900
    Finance lease amortization|6,200|5,800|5,100
    Finance lease interest|3,100|3,000|2,700
    Sublease income|(4,500)|(4,400)|(3,900)
    Total lease cost|123,000|114,000|105,500
    Operating lease liabilities
    Current|71,000|66,500|62,000
    Noncurrent|742,000|701,500|655,000
    Finance lease liabilities
    Current|5,400|5,000|4,600
    Noncurrent|51,600|50,000|45,400
    Total lease liabilities|870,000|823,000|767,000
  labels: |
    Operating lease cost => Fixed rent|Base rent|Straight-line rent ; Utilities|Pre-opening costs
    Variable lease cost => Percentage rent|Contingent rent|Sales-linked rent ; Short-term lease cost|Franchise fees
    Finance lease amortization => Capital lease depreciation|Amortization of leased assets|Finance lease depreciation ; Lease impairment|Leasehold improvements
    Finance lease interest => Capital lease interest|Interest on finance leases|Lease finance charge ; Bond interest|Principal repaid
    Sublease income => Rent from subtenants|Subletting income|Sublet receipts ; Landlord incentives|Royalty income
    Total lease cost => Net lease expense|Total rent expense|All lease costs ; Cash paid for leases|Labor cost
    Finance lease liabilities => Capital lease obligations|Finance lease debt|Capital leases ; Right-of-use assets|Term loans
    Noncurrent => Long-term|Due after a year|Long-term portion ; Undiscounted|Not yet commenced
    Total lease liabilities => Lease debt|All lease obligations|Total leases owed ; Total assets|Total debt
  questions: |
    Current operating lease liability, 2025 => cell("Operating lease liabilities > Current", "2025") ; thousand
    + same for finance leases => cell("Finance lease liabilities > Current", "2025") ; thousand
    + sum of the two => answer(2) + answer(1) ; thousand
    Right-of-use assets, 2025 => none
    Long-term capital lease obligations in 2024 => cell("Finance lease liabilities > Noncurrent", "2024") ; thousand
    Long-term bank obligations in 2024 => none
    Sales-linked rent in 2023 => cell("Variable lease cost", "2023") ; thousand
    Rent as a percent of sales in 2023 => none
    What did subtenants pay them in 2025? => abs(cell("Sublease income", "2025")) ; thousand
    What did franchisees pay them in royalties in 2025? => none
    Implied rate on finance leases, 2025 interest over the closing liability => cell("Finance lease interest", "2025") / (cell("Finance lease liabilities > Current", "2025") + cell("Finance lease liabilities > Noncurrent", "2025")) ; percent
    Weighted average remaining lease term, 2025 => none
    Gross lease cost before sublet income, 2024 => cell("Total lease cost", "2024") + abs(cell("Sublease income", "2024")) ; thousand
    Base rent goes up 4%. Total lease cost on 2025? => cell("Total lease cost", "2025") + cell("Operating lease cost", "2025") * q("4%") ; thousand
    Variable share of the 2025 lease bill => cell("Variable lease cost", "2025") / cell("Total lease cost", "2025") ; percent
    Annualized growth in lease debt, 2023 to 2025 => cagr(cell("Total lease liabilities", "2023"), cell("Total lease liabilities", "2025")) ; percent
    Full cost of finance leases in 2024 => cell("Finance lease amortization", "2024") + cell("Finance lease interest", "2024") ; thousand
    Fixed rent across the three years => sum(row("Operating lease cost")) ; thousand
    Fixed rent in 2026 => none
    Did contingent rent grow faster than fixed rent in 2025? => growth(cell("Variable lease cost", "2024"), cell("Variable lease cost", "2025")) > growth(cell("Operating lease cost", "2024"), cell("Operating lease cost", "2025"))
    Lease liabilities in 2025 if operating leases aren't counted => cell("Finance lease liabilities > Current", "2025") + cell("Finance lease liabilities > Noncurrent", "2025") ; thousand
    Increase in noncurrent operating lease liabilities from 2024 to 2025 => cell("Operating lease liabilities > Noncurrent", "2025") - cell("Operating lease liabilities > Noncurrent", "2024") ; thousand
    + and from 2023 to 2024 => cell("Operating lease liabilities > Noncurrent", "2024") - cell("Operating lease liabilities > Noncurrent", "2023") ; thousand
    2025 total cost with variable rent at 15,000 => cell("Total lease cost", "2025") - cell("Variable lease cost", "2025") + q("15,000") ; thousand
    Portion of 2024 lease liabilities due inside a year => (cell("Operating lease liabilities > Current", "2024") + cell("Finance lease liabilities > Current", "2024")) / cell("Total lease liabilities", "2024") ; percent
    Monthly all-in lease expense in 2025 => cell("Total lease cost", "2025") / 12 ; thousand
    If sublease income halved, by how much would 2025 cost rise? => abs(cell("Sublease income", "2025")) / 2 ; thousand
    Average lease debt over 2024 and 2025 => average(cell("Total lease liabilities", "2024"), cell("Total lease liabilities", "2025")) ; thousand
    Year with the lowest finance lease interest => argmin(row("Finance lease interest"))
- owner: Saltmarsh Equity Research, bank valuation sheet
  table: |
    Bank|Country|Model|Market cap (€m)|Tangible equity (€m)|Net profit (€m)|Dividends (€m)|RWA (€m)
    Banco Almedra|Spain|Retail|14,200|13,100|1,900|950|88,000
    Banca Vessola|Italy|Retail|9,600|8,400|1,350|940|54,000
    Credit Aubrac|France|Universal|31,000|48,500|4,700|2,350|340,000
    Hansekant|Germany|Corporate|11,800|19,200|1,420|500|142,000
    Banque Lorimel|France|Private|6,300|2,900|520|390|14,500
    Rheinfeld|Germany|Universal|24,500|41,000|3,100|1,100|305,000
    Cassa Tirrena|Italy|Private|7,700|3,200|690|550|15,800
    Caja Olmeda|Spain|Corporate|4,100|5,000|560|280|36,000
    Istituto Brenna|Italy|Universal|38,000|33,500|5,600|3,400|228,000
    Banco Riazor|Spain|Universal|27,400|29,800|4,300|1,720|236,000
  labels: |
    Bank => Lender|Institution|Name
    Country => Home market|Domicile|Nation ; Regulator|Currency
    Model => Business model|Bank type|Franchise ; Rating|Ownership
    Market cap (€m) => Market value|Capitalisation|Equity value ; Total assets|Deposits
    Tangible equity (€m) => TBV|Tangible book|TNAV ; Goodwill|AT1 capital
    Net profit (€m) => Earnings|Net income|Bottom line ; Net interest income|Provisions
    Dividends (€m) => Cash payout|Dividend paid|Distributions ; Buybacks|Bank levy
    RWA (€m) => Risk-weighted assets|Risk exposure amount|Weighted assets ; Loans|Bad loans
    Spain => Spanish|ES|España ; Portugal|Greece
    Germany => German|DE|Deutschland ; Austria|Netherlands
    Private => Wealth managers|Private banking|Wealth ; Online|Cooperative
    Retail => High street|Consumer banks|Branch banks ; Custody|Leasing
  questions: |
    P/TBV for Rheinfeld => cell("Rheinfeld", "Market cap (€m)") / cell("Rheinfeld", "Tangible equity (€m)")
    + and its RoTE? => cell("Rheinfeld", "Net profit (€m)") / cell("Rheinfeld", "Tangible equity (€m)") ; percent
    Cost/income for Rheinfeld => none
    How many trade below tangible book? => count(column("Market cap (€m)") < column("Tangible equity (€m)"))
    Lowest P/E in the sheet, which bank? => argmin(column("Market cap (€m)") / column("Net profit (€m)"))
    What do the Italians earn between them? => sum(where(column("Net profit (€m)"), "Italy")) ; million
    + the Spanish? => sum(where(column("Net profit (€m)"), "Spain")) ; million
    What do the Dutch earn between them? => none
    RoRWA at Cassa Tirrena => cell("Cassa Tirrena", "Net profit (€m)") / cell("Cassa Tirrena", "RWA (€m)") ; percent
    NPL ratio at Cassa Tirrena => none
    Cash paid out to shareholders as dividends by the wealth managers => sum(where(column("Dividends (€m)"), "Private")) ; million
    Buybacks by the wealth managers => none
    A 10% windfall tax on Spanish profits leaves the whole list earning what? => sum(column("Net profit (€m)")) - sum(where(column("Net profit (€m)"), "Spain")) * q("10%") ; million
    Hansekant's value at 0.8 times tangible book => cell("Hansekant", "Tangible equity (€m)") * q("0.8") ; million
    Where is Banque Lorimel domiciled? => cell("Banque Lorimel", "Country")
    Which country's banks are the least profitable on average, in euros? => argmin(mean_by(column("Net profit (€m)"), "Country"))
    Dividend yield of the universal banks as a group => sum(where(column("Dividends (€m)"), "Universal")) / sum(where(column("Market cap (€m)"), "Universal")) ; percent
    Risk-weighted assets at Banco Riazor => cell("Banco Riazor", "RWA (€m)") ; million
    Customer deposits at Banco Riazor => none
    Tangible equity to RWA for Credit Aubrac if RWAs inflate 7% => cell("Credit Aubrac", "Tangible equity (€m)") / (cell("Credit Aubrac", "RWA (€m)") * (1 + q("7%"))) ; percent
    Who pays out the highest share of earnings? => argmax(column("Dividends (€m)") / column("Net profit (€m)"))
    Is any German lender valued above TNAV? => any(where(rows(), "Germany", column("Market cap (€m)") > column("Tangible equity (€m)")))
    Earnings kept back by Banco Almedra after the dividend => cell("Banco Almedra", "Net profit (€m)") - cell("Banco Almedra", "Dividends (€m)") ; million
    Second largest by market value => arglarge(column("Market cap (€m)"), q("Second"))
    + its capitalisation? => large(column("Market cap (€m)"), 2) ; million
    Caja Olmeda's yield at a 70% payout => cell("Caja Olmeda", "Net profit (€m)") * q("70%") / cell("Caja Olmeda", "Market cap (€m)") ; percent
    Sector P/E excluding France => sum(where(column("Market cap (€m)"), not "France")) / sum(where(column("Net profit (€m)"), not "France"))
    TBV of Banca Vessola => cell("Banca Vessola", "Tangible equity (€m)") ; million
    Goodwill of Banca Vessola => none
    High street banks worth over 10,000 million => count(where(rows(), "Retail", column("Market cap (€m)") > q("10,000 million")))
- owner: Marlowe Rail Corporation, revenue by commodity group
  implied: ["Total freight"]
  table: |
    Three months ended December 31|Revenue (millions)||Carloads (thousands)|
    |2025|2024|2025|2024
    Grain|486|441|132|124
    Coal|298|352|158|181
    Chemicals|612|580|149|145
    Forest products|174|183|41|44
    Metals|221|215|63|64
    Automotive|263|248|78|75
    Intermodal|846|801|720|668
    Total freight|2,900|2,820|1,341|1,301
  text: |
    Coal revenue fell because of low natural gas prices and a utility plant retirement.
  labels: |
    Revenue (millions) => Sales|Freight revenue|Billings ; Fuel surcharge|Operating income
    Carloads (thousands) => Volume|Units|Loads ; Ton-miles|Train starts
    Grain => Crops|Cereals|Wheat and corn ; Fertilizer|Ethanol
    Coal => Thermal and met coal|Coal traffic|Solid fuel ; Crude oil|Sand
    Chemicals => Chems|Chemical products|Industrial chemicals ; Cement|Waste
    Forest products => Lumber and paper|Timber|Wood products ; Food|Aggregates
    Metals => Steel and scrap|Metal products|Steel ; Machinery|Salt
    Automotive => Autos|Vehicles and parts|Finished vehicles ; Military|Passenger service
    Intermodal => Containers|Boxes and trailers|Container traffic ; Warehousing|Demurrage
  questions: |
    Revenue per carload in chemicals, Q4 2025 => cell("Chemicals", "Revenue (millions) > 2025") / cell("Chemicals", "Carloads (thousands) > 2025") * 1000
    + Q4 2024 => cell("Chemicals", "Revenue (millions) > 2024") / cell("Chemicals", "Carloads (thousands) > 2024") * 1000
    + so pricing moved by? => growth(answer(1), answer(2)) ; percent
    Revenue per ton-mile in chemicals, Q4 2025 => none
    Container volumes this quarter => cell("Intermodal", "Carloads (thousands) > 2025") ; thousand
    Crude oil volumes this quarter => none
    What did hauling lumber and paper bring in a year ago? => cell("Forest products", "Revenue (millions) > 2024") ; million
    What did hauling fertilizer bring in a year ago? => none
    Why did coal drop? => text("low natural gas prices … retirement")
    Revenue growth ex coal => growth(cell("Total freight", "Revenue (millions) > 2024") - cell("Coal", "Revenue (millions) > 2024"), cell("Total freight", "Revenue (millions) > 2025") - cell("Coal", "Revenue (millions) > 2025")) ; percent
    Revenue growth ex fuel surcharge => none
    Which commodity yields the most per load in 2025? => argmax(column("Revenue (millions) > 2025") / column("Carloads (thousands) > 2025"))
    How many groups moved fewer cars than last year? => count(column("Carloads (thousands) > 2025") < column("Carloads (thousands) > 2024"))
    Intermodal's share of 2025 volume => cell("Intermodal", "Carloads (thousands) > 2025") / cell("Total freight", "Carloads (thousands) > 2025") ; percent
    + and of revenue => cell("Intermodal", "Revenue (millions) > 2025") / cell("Total freight", "Revenue (millions) > 2025") ; percent
    Another 20% off coal: total 2025 revenue? => cell("Total freight", "Revenue (millions) > 2025") - cell("Coal", "Revenue (millions) > 2025") * q("20%") ; million
    Operating ratio for the quarter => none
    Autos revenue, latest => cell("Automotive", "Revenue (millions) > 2025") ; million
    Autos revenue, September quarter => none
    Grain revenue in 2025 if it moved 150 thousand loads at the same rate per car => cell("Grain", "Revenue (millions) > 2025") / cell("Grain", "Carloads (thousands) > 2025") * q("150") ; million
    Did steel revenue rise? => cell("Metals", "Revenue (millions) > 2025") > cell("Metals", "Revenue (millions) > 2024")
    Who added the most revenue dollars year on year? => argmax(column("Revenue (millions) > 2025") - column("Revenue (millions) > 2024"))
    Total volume growth => growth(cell("Total freight", "Carloads (thousands) > 2024"), cell("Total freight", "Carloads (thousands) > 2025")) ; percent
    Bulk revenue, meaning grain plus coal, in 2025 => cell("Grain", "Revenue (millions) > 2025") + cell("Coal", "Revenue (millions) > 2025") ; million
    Annual run rate of freight revenue off this quarter => cell("Total freight", "Revenue (millions) > 2025") * 4 ; million
    Total 2025 loads with no automotive => cell("Total freight", "Carloads (thousands) > 2025") - cell("Automotive", "Carloads (thousands) > 2025") ; thousand
    A 3% rate increase on everything adds how much to the 2025 quarter? => cell("Total freight", "Revenue (millions) > 2025") * q("3%") ; million
    Cars of crops shipped in the 2024 quarter => cell("Grain", "Carloads (thousands) > 2024") ; thousand
    Coal loads lost year over year => cell("Coal", "Carloads (thousands) > 2024") - cell("Coal", "Carloads (thousands) > 2025") ; thousand
    Company-wide RPU in 2025 => cell("Total freight", "Revenue (millions) > 2025") / cell("Total freight", "Carloads (thousands) > 2025") * 1000
- owner: Wexcombe Holdings, sum-of-the-parts workings
  table: |
    Asset|Division|Method|Stage|EBITDA (£m)|Multiple|Debt (£m)|Book value (£m)
    Harbour terminals|Infrastructure|Peers|Mature|180|12.0|640|1,150
    Toll bridge|Infrastructure|Precedents|Mature|65|15.0|410|380
    Data halls|Infrastructure|Peers|Growth|48|20.0|300|520
    Garden centres|Consumer|Peers|Mature|72|6.5|120|410
    Holiday parks|Consumer|Precedents|Growth|94|9.0|350|460
    Bookshops|Consumer|Peers|Declining|18|4.0|25|90
    Test labs|Services|Precedents|Growth|56|13.0|140|330
    Laundries|Services|Peers|Mature|83|6.0|190|270
    Print works|Services|Peers|Declining|22|3.5|60|75
    Crane hire|Services|Precedents|Mature|41|5.5|110|140
  labels: |
    Asset => Business|Unit|Operation
    Division => Arm|Segment|Platform ; Region|Fund
    Method => Valuation basis|Approach|Benchmark ; Valuer|Currency
    Stage => Life cycle|Maturity|Phase ; Risk|Tenure
    EBITDA (£m) => Operating earnings before D&A|Cash profit|Earnings before ITDA ; Sales|Capex
    Multiple => EV/EBITDA|Valuation multiple|Times EBITDA ; Discount rate|P/E
    Debt (£m) => Borrowings|Asset-level debt|Loans ; Pension deficit|Interest
    Book value (£m) => Carrying value|Balance sheet value|Carried at ; Tax base|Purchase price
    Infrastructure => Infra|Infrastructure arm|Core infrastructure ; Energy|Property
    Precedents => Past deals|Transaction comps|Deal multiples ; DCF|Replacement cost
    Peers => Trading comps|Listed comparables|Peer multiples ; Bid value|Liquidation
    Declining => Shrinking|Run-off|In decline ; Start-up|Sold
  questions: |
    Total enterprise value of the parts => sum(column("EBITDA (£m)") * column("Multiple")) ; million
    + less the debt => answer(1) - sum(column("Debt (£m)")) ; million
    + with a 15% conglomerate discount on that => answer(1) * (1 - q("15%")) ; million
    SOTP value per share => none
    How many turns do we put on the test labs? => cell("Test labs", "Multiple")
    What discount rate do we put on the test labs? => none
    Equity value of the toll bridge => cell("Toll bridge", "EBITDA (£m)") * cell("Toll bridge", "Multiple") - cell("Toll bridge", "Debt (£m)") ; million
    Equity value of the airport => none
    Blended multiple for infra => sum(where(column("EBITDA (£m)") * column("Multiple"), "Infrastructure")) / sum(where(column("EBITDA (£m)"), "Infrastructure"))
    What are the holiday parks carried at? => cell("Holiday parks", "Book value (£m)") ; million
    What were the holiday parks bought for? => none
    Most geared asset on debt to EBITDA => argmax(column("Debt (£m)") / column("EBITDA (£m)"))
    One turn higher on every asset adds how much? => sum(column("EBITDA (£m)")) ; million
    EBITDA from shrinking businesses => sum(where(column("EBITDA (£m)"), "Declining")) ; million
    Sales from shrinking businesses => none
    Which arm gets the lowest average multiple? => argmin(mean_by(column("Multiple"), "Division"))
    How do we value crane hire? => cell("Crane hire", "Method")
    How many assets are valued off past deals? => count(where(rows(), "Precedents"))
    How many assets are valued off a DCF? => none
    Consumer EV if its earnings decline 12% => sum(where(column("EBITDA (£m)") * column("Multiple"), "Consumer")) * (1 - q("12%")) ; million
    Loan to value on the harbour terminals => cell("Harbour terminals", "Debt (£m)") / (cell("Harbour terminals", "EBITDA (£m)") * cell("Harbour terminals", "Multiple")) ; percent
    Which assets have more debt than book value? => cells("Asset", column("Debt (£m)") > column("Book value (£m)"))
    Borrowings in the services arm => sum(where(column("Debt (£m)"), "Services")) ; million
    + if the laundries go, debt and all => answer(1) - cell("Laundries", "Debt (£m)") ; million
    Growth assets' share of gross value => sum(where(column("EBITDA (£m)") * column("Multiple"), "Growth")) / sum(column("EBITDA (£m)") * column("Multiple")) ; percent
    Is anything in consumer on more than 10 times? => any(where(column("Multiple"), "Consumer") > q("10"))
    EV by division => items(sum_by(column("EBITDA (£m)") * column("Multiple"), "Division")) ; million
    Group leverage => sum(column("Debt (£m)")) / sum(column("EBITDA (£m)"))
    What do the bookshops owe? => cell("Bookshops", "Debt (£m)") ; million
- owner: Ainsdale Engineering plc, pension note
  implied: ["Total scheme assets", "Surplus or deficit"]
  table: |
    At 31 December, £m|UK schemes||Overseas schemes|
    |2025|2024|2025|2024
    Equities|310|365|140|128
    Government bonds|820|760|95|90
    Corporate bonds|540|515|160|152
    Property|130|150|25|30
    Total scheme assets|1,800|1,790|420|400
    Defined benefit obligation|(1,690)|(1,745)|(560)|(575)
    Surplus or deficit|110|45|(140)|(175)
    Movements in the year
    Current service cost|14|16|11|12
    Employer contributions|38|52|24|21
    Benefits paid|92|88|29|27
  labels: |
    UK schemes => British plans|Home schemes|Domestic plans ; Retiree healthcare|Defined contribution
    Overseas schemes => Foreign plans|Non-UK schemes|International plans ; Executive plan|Share schemes
    Equities => Shares|Stocks|Listed equity ; Hedge funds|Cash
    Government bonds => Sovereign debt|Govvies|State bonds ; Swaps|Annuity policies
    Corporate bonds => Credit|Company debt|Corporates ; Commodities|Infrastructure
    Property => Real estate|Buildings|Property funds ; Private equity|Gold
    Total scheme assets => Plan assets|Fair value of assets|Fund assets ; Group assets|Return on assets
    Defined benefit obligation => DBO|Scheme liabilities|Pension liabilities ; Buy-out cost|Deferred tax
    Current service cost => Service cost|Cost of accrual|Benefits earned in year ; Interest cost|Admin expenses
    Employer contributions => Company payments|Sponsor funding|Company contributions ; Member contributions|Levy
    Benefits paid => Pensions paid|Payments to retirees|Benefit outgo ; Actuarial gains|Transfers in
  questions: |
    UK funding ratio in 2025 => cell("Total scheme assets", "UK schemes > 2025") / abs(cell("Defined benefit obligation", "UK schemes > 2025")) ; percent
    + overseas? => cell("Total scheme assets", "Overseas schemes > 2025") / abs(cell("Defined benefit obligation", "Overseas schemes > 2025")) ; percent
    UK discount rate in 2025 => none
    Group net pension position at end 2025 => cell("Surplus or deficit", "UK schemes > 2025") + cell("Surplus or deficit", "Overseas schemes > 2025") ; million
    + a year before => cell("Surplus or deficit", "UK schemes > 2024") + cell("Surplus or deficit", "Overseas schemes > 2024") ; million
    + improvement? => answer(2) - answer(1) ; million
    What did the company put into the British plans in 2024? => cell("Employer contributions", "UK schemes > 2024") ; million
    What did members put into the British plans in 2024? => none
    How much went to retirees abroad in 2025? => cell("Benefits paid", "Overseas schemes > 2025") ; million
    How many retirees are there abroad in 2025? => none
    UK 2025 surplus if shares fall 25% => cell("Surplus or deficit", "UK schemes > 2025") - cell("Equities", "UK schemes > 2025") * q("25%") ; million
    Fixed income allocation of the UK fund, 2025 => (cell("Government bonds", "UK schemes > 2025") + cell("Corporate bonds", "UK schemes > 2025")) / cell("Total scheme assets", "UK schemes > 2025") ; percent
    Hedge fund allocation of the UK fund, 2025 => none
    Size of the foreign DBO in 2024 => abs(cell("Defined benefit obligation", "Overseas schemes > 2024")) ; million
    Size of the foreign DBO in 2023 => none
    Deficit repair overseas in 2025, contributions above service cost => cell("Employer contributions", "Overseas schemes > 2025") - cell("Current service cost", "Overseas schemes > 2025") ; million
    Are the non-UK plans underfunded in 2025? => cell("Surplus or deficit", "Overseas schemes > 2025") < 0
    Liabilities up 6% in the UK: 2025 surplus? => cell("Surplus or deficit", "UK schemes > 2025") - abs(cell("Defined benefit obligation", "UK schemes > 2025")) * q("6%") ; million
    Real estate held across all schemes in 2025 => cell("Property", "UK schemes > 2025") + cell("Property", "Overseas schemes > 2025") ; million
    Size of the 2025 overseas deficit net of tax at 25% => abs(cell("Surplus or deficit", "Overseas schemes > 2025")) * (1 - q("25%")) ; million
    Cost of benefits earned by UK staff during 2025 => cell("Current service cost", "UK schemes > 2025") ; million
    Interest cost on the UK schemes during 2025 => none
    By how much did UK equity holdings shrink? => cell("Equities", "UK schemes > 2024") - cell("Equities", "UK schemes > 2025") ; million
    Years of benefit payments the UK assets cover, 2025 => cell("Total scheme assets", "UK schemes > 2025") / cell("Benefits paid", "UK schemes > 2025")
    Overseas 2025 position after a one-off £60m top-up => cell("Surplus or deficit", "Overseas schemes > 2025") + q("£60m") ; million
    UK share of all plan assets in 2024 => cell("Total scheme assets", "UK schemes > 2024") / (cell("Total scheme assets", "UK schemes > 2024") + cell("Total scheme assets", "Overseas schemes > 2024")) ; percent
    Gilts and other sovereigns in the UK fund last year, 2024 => cell("Government bonds", "UK schemes > 2024") ; million
    Two-year employer funding of the UK schemes => cell("Employer contributions", "UK schemes > 2025") + cell("Employer contributions", "UK schemes > 2024") ; million
    Do the foreign plans hold more credit than stocks in 2025? => cell("Corporate bonds", "Overseas schemes > 2025") > cell("Equities", "Overseas schemes > 2025")
    UK assets for 2025 with property marked at 100 => cell("Total scheme assets", "UK schemes > 2025") - cell("Property", "UK schemes > 2025") + q("100") ; million
- owner: Oxbourne Securities, placings and rights issues
  table: |
    Issuer|Launched|Structure|Purpose|Sought (£m)|Raised (£m)|Fees (£m)|Orders (£m)
    Ardle Biotech|17/09/2024|Placing|Expansion|60|75|2.6|210
    Burrow Homes|15/10/2024|Rights issue|Debt reduction|300|300|9.0|285
    Calder Wind|12/11/2024|Placing|Acquisition|150|180|4.1|520
    Denholm Travel|03/12/2024|Open offer|Debt reduction|45|38|1.7|38
    Eyot Storage|21/01/2025|Placing|Acquisition|120|120|2.4|330
    Frayne Steel|18/02/2025|Rights issue|Debt reduction|420|420|14.7|405
    Gannet Marine|11/03/2025|Open offer|Expansion|25|22|0.9|22
    Hollin Care|29/04/2025|Placing|Expansion|80|92|2.8|240
    Ibstone Data|20/05/2025|Rights issue|Acquisition|650|650|16.3|700
    Jessamy Drinks|10/06/2025|Placing|Debt reduction|55|48|1.9|51
  labels: |
    Issuer => Company|Client|Name
    Launched => Launch date|Announced|Opened ; Settled|Admission
    Structure => Deal type|Format|Offer type ; Market|Bookrunner
    Purpose => Use of proceeds|Reason|Rationale ; Sector|Lock-up
    Sought (£m) => Target size|Launch size|Amount wanted ; Market cap|Authority
    Raised (£m) => Gross proceeds|Final size|Amount raised ; Shares issued|Discount
    Fees (£m) => Issue costs|Commissions|Expenses ; Stamp duty|Interest saved
    Orders (£m) => Demand|Book size|Bids received ; Short interest|Director take-up
    Placing => Accelerated bookbuild|ABB|Institutional placement ; Convertible|IPO
    Acquisition => M&A|Takeover funding|Buying a business ; Buyback|Pension top-up
    Debt reduction => Deleveraging|Paying down loans|Balance sheet repair ; Dividend|Litigation
    Expansion => Growth|Organic investment|New capacity ; Founder exit|Regulatory capital
  questions: |
    How many deals were upsized? => count(column("Raised (£m)") > column("Sought (£m)"))
    + which? => cells("Issuer", column("Raised (£m)") > column("Sought (£m)"))
    How many times covered was Calder Wind on its final size? => cell("Calder Wind", "Orders (£m)") / cell("Calder Wind", "Raised (£m)")
    What discount was Calder Wind priced at? => none
    Net proceeds for Frayne Steel => cell("Frayne Steel", "Raised (£m)") - cell("Frayne Steel", "Fees (£m)") ; million
    Dilution for Frayne Steel => none
    Equity raised to repair balance sheets => sum(where(column("Raised (£m)"), "Debt reduction")) ; million
    + to fund M&A => sum(where(column("Raised (£m)"), "Acquisition")) ; million
    Equity raised to top up pensions => none
    Fee rate on rights issues overall => sum(where(column("Fees (£m)"), "Rights issue")) / sum(where(column("Raised (£m)"), "Rights issue")) ; percent
    Fee rate on convertibles overall => none
    What did Hollin Care originally ask for? => cell("Hollin Care", "Sought (£m)") ; million
    What does Eyot Storage want the money for? => cell("Eyot Storage", "Purpose")
    Who underwrote Eyot Storage? => none
    Issuance from October 2024 to January 2025 => sum(where(column("Raised (£m)"), between(q("October 2024"), q("January 2025")))) ; million
    Most expensive deal in fees per pound raised => argmax(column("Fees (£m)") / column("Raised (£m)"))
    If placing fees were 20% lower, what's the total fee pool? => sum(column("Fees (£m)")) - sum(where(column("Fees (£m)"), "Placing")) * q("20%") ; million
    Which format has the smallest average proceeds? => argmin(mean_by(column("Raised (£m)"), "Structure"))
    Size of the book for Ardle Biotech => cell("Ardle Biotech", "Orders (£m)") ; million
    Number of investors in the book for Ardle Biotech => none
    2025 proceeds without Ibstone Data => sum(where(column("Raised (£m)"), q("2025"))) - cell("Ibstone Data", "Raised (£m)") ; million
    Did Denholm Travel get all it wanted? => cell("Denholm Travel", "Raised (£m)") >= cell("Denholm Travel", "Sought (£m)")
    + short by how much? => cell("Denholm Travel", "Sought (£m)") - cell("Denholm Travel", "Raised (£m)") ; million
    Take-up on Burrow Homes, orders as a percent of the amount sought => cell("Burrow Homes", "Orders (£m)") / cell("Burrow Homes", "Sought (£m)") ; percent
    Ibstone Data's fees at 3% of proceeds => cell("Ibstone Data", "Raised (£m)") * q("3%") ; million
    Busiest quarter by money raised => argmax(sum_by(column("Raised (£m)"), quarterly("Launched")))
    ABBs of more than £100m => count(where(rows(), "Placing", column("Raised (£m)") > q("£100m")))
    What did the bankers make on deals opened since March 2025? => sum(where(column("Fees (£m)"), since(q("March 2025")))) ; million
    Open offer total had Gannet Marine got 30 => sum(where(column("Raised (£m)"), "Open offer")) - cell("Gannet Marine", "Raised (£m)") + q("30") ; million
    Median deal size raised => median(column("Raised (£m)")) ; million
- owner: Tindall Streaming Co., statement of stockholders' equity
  implied: ["Total equity", "Balance at December 31, 2024", "Balance at December 31, 2025"]
  table: |
    $ millions|Paid-in capital|Retained earnings|Treasury stock|Other reserves|Total equity
    Balance at December 31, 2023|3,200|5,400|(1,100)|(180)|7,320
    Year 2024
    Net income||1,260|||1,260
    Currency translation||||(70)|(70)
    Stock compensation|240||||240
    Share repurchases|||(600)||(600)
    Dividends||(210)|||(210)
    Balance at December 31, 2024|3,440|6,450|(1,700)|(250)|7,940
    Year 2025
    Net income||1,580|||1,580
    Currency translation||||95|95
    Stock compensation|285||||285
    Share repurchases|||(1,150)||(1,150)
    Dividends||(250)|||(250)
    Balance at December 31, 2025|3,725|7,780|(2,850)|(155)|8,500
  labels: |
    Paid-in capital => APIC|Contributed capital|Share capital and premium ; Preferred stock|Noncontrolling interests
    Retained earnings => Accumulated profits|Profit reserve|Reinvested earnings ; Deferred revenue|Cash
    Treasury stock => Own shares|Treasury shares|Shares held in treasury ; Treasury bills|Warrants
    Other reserves => AOCI|Accumulated OCI|Other equity reserves ; Loss reserves|Content liabilities
    Total equity => Book value|Stockholders' equity|Net worth ; Total assets|Market cap
    Net income => Earnings|Profit for the year|Net profit ; Revenue|Operating income
    Currency translation => FX adjustment|CTA|Exchange differences ; Hedge gains|Pension remeasurement
    Stock compensation => SBC|Share-based pay|Equity awards ; Option proceeds|Shares issued for deals
    Share repurchases => Buybacks|Stock bought back|Purchases of own shares ; Debt repurchases|Excise tax
    Dividends => Cash dividends|Dividends declared|Payouts ; Stock split|Interest
  questions: |
    Buybacks in 2025 => abs(cell("Year 2025 > Share repurchases", "Total equity")), abs(cell("Year 2025 > Share repurchases", "Treasury stock")) ; million
    + 2024? => abs(cell("Year 2024 > Share repurchases", "Total equity")), abs(cell("Year 2024 > Share repurchases", "Treasury stock")) ; million
    Average buyback price in 2025 => none
    ROE for 2025 on average equity => cell("Year 2025 > Net income", "Total equity") / average(cell("Balance at December 31, 2024", "Total equity"), cell("Balance at December 31, 2025", "Total equity")) ; percent
    ROA for 2025 => none
    APIC at the end of 2024 => cell("Balance at December 31, 2024", "Paid-in capital") ; million
    Minority interest at the end of 2024 => none
    Comprehensive income for 2024 => cell("Year 2024 > Net income", "Total equity") + cell("Year 2024 > Currency translation", "Total equity") ; million
    Book value going into 2024 => cell("Balance at December 31, 2023", "Total equity") ; million
    Book value per share going into 2024 => none
    Total payout ratio in 2025, dividends and buybacks together => (abs(cell("Year 2025 > Dividends", "Total equity")) + abs(cell("Year 2025 > Share repurchases", "Total equity"))) / cell("Year 2025 > Net income", "Total equity") ; percent
    + dividends only => abs(cell("Year 2025 > Dividends", "Total equity")) / cell("Year 2025 > Net income", "Total equity") ; percent
    Closing 2025 equity with no repurchases that year => cell("Balance at December 31, 2025", "Total equity") + abs(cell("Year 2025 > Share repurchases", "Total equity")) ; million
    What did exchange rates do to equity in 2025? => cell("Year 2025 > Currency translation", "Total equity"), cell("Year 2025 > Currency translation", "Other reserves") ; million
    What did pension remeasurements do to equity in 2025? => none
    Earnings growth in 2025 => growth(cell("Year 2024 > Net income", "Total equity"), cell("Year 2025 > Net income", "Total equity")) ; percent
    2024 buybacks net of SBC => abs(cell("Year 2024 > Share repurchases", "Total equity")) - cell("Year 2024 > Stock compensation", "Total equity") ; million
    Accumulated profits at the latest year end => cell("Balance at December 31, 2025", "Retained earnings") ; million
    + two years earlier => cell("Balance at December 31, 2023", "Retained earnings") ; million
    Retained earnings at end 2025 if that year's profit had been 10% lower => cell("Balance at December 31, 2025", "Retained earnings") - cell("Year 2025 > Net income", "Retained earnings") * q("10%") ; million
    Dividends over both years => abs(cell("Year 2024 > Dividends", "Total equity")) + abs(cell("Year 2025 > Dividends", "Total equity")) ; million
    Dividends in 2023 => none
    Did they spend more on repurchases than they earned in 2025? => abs(cell("Year 2025 > Share repurchases", "Total equity")) > cell("Year 2025 > Net income", "Total equity")
    AOCI at December 2025 => cell("Balance at December 31, 2025", "Other reserves") ; million
    How much did net worth rise during 2024? => cell("Balance at December 31, 2024", "Total equity") - cell("Balance at December 31, 2023", "Total equity") ; million
    Year-end 2025 equity after a 400 million special dividend => cell("Balance at December 31, 2025", "Total equity") - q("400 million") ; million
    Plowback ratio for 2024 => 1 - abs(cell("Year 2024 > Dividends", "Total equity")) / cell("Year 2024 > Net income", "Total equity") ; percent
    Cumulative cost of own shares held at end 2025 => abs(cell("Balance at December 31, 2025", "Treasury stock")) ; million
    If the 2025 dividend had been 500, closing retained earnings? => cell("Balance at December 31, 2025", "Retained earnings") + abs(cell("Year 2025 > Dividends", "Retained earnings")) - q("500") ; million
    Share-based pay relative to profit in 2025 => cell("Year 2025 > Stock compensation", "Total equity") / cell("Year 2025 > Net income", "Total equity") ; percent
