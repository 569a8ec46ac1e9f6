- owner: Eichgrund Pump Works
  implied: ["Manufacturing cost", "Cost of goods completed"]
  table: |
    Cost statement, TEUR|Q3 2024|Q4 2024|Q1 2025|Q2 2025
    Direct material|1,240|1,380|1,310|1,490
    Direct labour|680|720|705|760
    Energy|145|190|205|160
    Maintenance|70|55|120|65
    Scrap|38|52|41|66
    Factory overhead|410|420|425|440
    Manufacturing cost|2,583|2,817|2,806|2,981
    Opening WIP|300|340|290|360
    Closing WIP|340|290|360|385
    Cost of goods completed|2,543|2,867|2,736|2,956
    Pumps produced|5,200|5,900|5,500|6,100
  labels: |
    Direct material => Raw materials|Castings and parts|Material consumption ; Packaging|Material stock
    Direct labour => Production wages|Shop floor pay|Factory workers ; Sales salaries|Labour hours
    Energy => Power and gas|Electricity and heat|Energy bill ; Water|Carbon certificates
    Maintenance => Upkeep|Machine servicing|Repairs ; Tool purchases|Cleaning
    Scrap => Rejects|Spoilage|Waste cost ; Warranty claims|Rework hours
    Factory overhead => Production overheads|Indirect plant cost|Works burden ; Selling overhead|Development cost
    Manufacturing cost => Total production cost|Factory cost|Works cost ; Standard cost|Sales revenue
    Opening WIP => Unfinished goods at start|WIP b/f|Beginning work in process ; Opening finished goods|Opening orders
    Closing WIP => Unfinished goods at end|WIP c/f|Ending work in process ; Closing finished goods|Goods in transit
    Cost of goods completed => COGM|Cost of goods manufactured|Transferred to finished stock ; Cost of goods sold|Freight
    Pumps produced => Output|Units made|Pieces built ; Pumps sold|Capacity
  questions: |
    How high were the costs for power and gas in Q1 2025? => cell("Energy", "Q1 2025") ; thousand
    How high were the costs for water in Q1 2025? => none
    Conversion cost Q4 2024, so manufacturing cost without the material => cell("Manufacturing cost", "Q4 2024") - cell("Direct material", "Q4 2024") ; thousand
    How many pieces have we built in Q2 2025? => cell("Pumps produced", "Q2 2025")
    + and in the quarter before? => cell("Pumps produced", "Q1 2025")
    How many pieces have we sold in Q2 2025? => none
    Completed cost per pump in whole euros, Q3 2024 => cell("Cost of goods completed", "Q3 2024") * 1000 / cell("Pumps produced", "Q3 2024")
    When the material becomes 6% more expensive, how high is manufacturing cost in Q2 2025? => cell("Manufacturing cost", "Q2 2025") + cell("Direct material", "Q2 2025") * q("6%") ; thousand
    Rejects in the first half of 2025 => cell("Scrap", "Q1 2025") + cell("Scrap", "Q2 2025") ; thousand
    Warranty claims in the first half of 2025 => none
    Material quota on manufacturing cost, Q1 2025 => cell("Direct material", "Q1 2025") / cell("Manufacturing cost", "Q1 2025") ; percent
    Overhead absorption rate on direct wages in Q2 2025 => cell("Factory overhead", "Q2 2025") / cell("Direct labour", "Q2 2025") ; percent
    + and Q3 2024? => cell("Factory overhead", "Q3 2024") / cell("Direct labour", "Q3 2024") ; percent
    Overhead rate per machine hour in Q2 2025 => none
    In which quarter was the machine servicing most expensive? => argmax(row("Maintenance"))
    Unfinished goods at the end of Q4 2024 => cell("Closing WIP", "Q4 2024") ; thousand
    Finished goods at the end of Q4 2024 => none
    If closing WIP for Q2 2025 is only 330 thousand, what is COGM? => cell("Cost of goods completed", "Q2 2025") + cell("Closing WIP", "Q2 2025") - q("330") ; thousand
    Shop floor pay from Q4 2024 to Q1 2025, summed => sum(where(row("Direct labour"), between(q("Q4 2024"), q("Q1 2025")))) ; thousand
    Prime cost Q3 2024 => cell("Direct material", "Q3 2024") + cell("Direct labour", "Q3 2024") ; thousand
    Has the energy sunk from Q1 2025 to Q2 2025? => cell("Energy", "Q2 2025") < cell("Energy", "Q1 2025")
    + by how many percent? => (cell("Energy", "Q1 2025") - cell("Energy", "Q2 2025")) / cell("Energy", "Q1 2025") ; percent
    With zero scrap in every quarter, what is the manufacturing cost altogether? => sum(row("Manufacturing cost")) - sum(row("Scrap")) ; thousand
    With which constant rate per quarter grew the output from Q3 2024 to Q2 2025? => cagr(cell("Pumps produced", "Q3 2024"), cell("Pumps produced", "Q2 2025")) ; percent
    Direct material in Q1 2024 => none
    Scrap ratio against material use, Q2 2025 => cell("Scrap", "Q2 2025") / cell("Direct material", "Q2 2025") ; percent
    Wages rise by 25 thousand in Q1 2025. New works cost? => cell("Manufacturing cost", "Q1 2025") + q("25") ; thousand
    How much has WIP built up during Q1 2025? => cell("Closing WIP", "Q1 2025") - cell("Opening WIP", "Q1 2025") ; thousand
    Indirect plant cost, average per quarter => mean(row("Factory overhead")) ; thousand
    Share of Q4 2024 in the total output => cell("Pumps produced", "Q4 2024") / sum(row("Pumps produced")) ; percent
- owner: Ironbark Outdoor Clothing
  table: |
    Lease register, A$

    Lease|Asset|State|Commenced|Term (months)|Monthly rent|Liability|ROU asset
    L-01|Shop|Victoria|01/03/2021|72|9,500|198,000|182,000
    L-02|Warehouse|Victoria|01/08/2021|120|22,000|1,310,000|1,205,000
    L-03|Forklift|Queensland|01/02/2022|48|900|7,100|6,600
    L-04|Shop|Tasmania|01/10/2022|60|5,200|131,000|134,000
    L-05|Car|Victoria|01/05/2023|36|1,100|10,700|10,200
    L-06|Shop|Queensland|01/11/2023|84|11,800|642,000|618,000
    L-07|Copier|Victoria|01/01/2024|48|350|9,600|9,300
    L-08|Car|Tasmania|01/06/2024|36|1,250|26,900|27,400
    L-09|Warehouse|Queensland|01/12/2024|96|14,500|1,020,000|1,034,000
    L-10|Shop|Victoria|01/04/2025|60|8,400|415,000|421,000
  labels: |
    Lease => Contract|Agreement no|Lease ref ; Lessor|Guarantor
    Asset => Leased item|Underlying asset|Class ; Condition|Use
    State => Location|Region|Jurisdiction ; Suburb|Status
    Commenced => Start date|Began|Inception ; Rent review date|Break date
    Term (months) => Duration|Lease length|Contract period ; Rent-free months|Notice period
    Monthly rent => Monthly payment|Instalment|Rental per month ; Outgoings|Bond
    Liability => Lease obligation|Lease debt|Amount owing ; Make-good provision|Interest expense
    ROU asset => Right-of-use value|Capitalised lease asset|ROU carrying amount ; Fit-out cost|Market value
    Shop => Retail premises|Store|Retail outlet ; Head office|Kiosk
    Warehouse => Distribution centre|DC|Storage facility ; Factory|Car park
    Car => Motor vehicle|Company car|Passenger vehicle ; Truck|Laptop
    Copier => Photocopier|Printer|Multifunction device ; Server|Coffee machine
    Victoria => VIC|Victorian|Vic sites ; New South Wales|South Australia
    Queensland => QLD|Qld sites|Sunshine State ; Western Australia|Northern Territory
  questions: |
    Lease debt on the DCs => sum(where(column("Liability"), "Warehouse"))
    Make-good provision on the DCs => none
    What do we fork out each month for L-06? => cell("L-06", "Monthly rent")
    + per year? => cell("L-06", "Monthly rent") * 12
    What bond did we put down for L-06? => none
    Undiscounted payments over the whole life of L-04 => cell("L-04", "Monthly rent") * cell("L-04", "Term (months)")
    How many leases have a liability bigger than the asset? => count(column("Liability") > column("ROU asset"))
    If store rents go up 4.5% with CPI, what's the total monthly bill? => sum(column("Monthly rent")) + sum(where(column("Monthly rent"), "Shop")) * q("4.5%")
    How long does L-09 run, in years? => cell("L-09", "Term (months)") / 12
    Right-of-use value in QLD => sum(where(column("ROU asset"), "Queensland"))
    + and Tassie => sum(where(column("ROU asset"), "Tasmania"))
    Right-of-use value in NSW => none
    Weighted average lease term, weighting by liability => sum(column("Term (months)") * column("Liability")) / sum(column("Liability"))
    Weighted average discount rate => none
    How many kicked off in 2024? => count(where(rows(), q("2024")))
    Treat the photocopier as low value and drop it. Total liability? => sum(where(column("Liability"), not "Copier"))
    Which type of asset has the dearest rent on average? => argmax(mean_by(column("Monthly rent"), "Asset"))
    What's being leased under L-03? => cell("L-03", "Asset")
    Who's the lessor under L-03? => none
    Net lease position, ROU less obligations, across the register => sum(column("ROU asset")) - sum(column("Liability"))
    Obligation on leases starting between November 2023 and June 2024 => sum(where(column("Liability"), between(q("November 2023"), q("June 2024"))))
    A year's interest on L-02's balance at 6%? => cell("L-02", "Liability") * q("6%")
    Please state the monthly payments on company vehicles, cars only => sum(where(column("Monthly rent"), "Car"))
    Property's share of the liability, shops and warehouses together => sum(where(column("Liability"), "Shop" or "Warehouse")) / sum(column("Liability")) ; percent
    If L-10 is renegotiated to 7,600 a month, what's monthly rent in Victoria? => sum(where(column("Monthly rent"), "Victoria")) - cell("L-10", "Monthly rent") + q("7,600")
    Anything running longer than 100 months? => any(column("Term (months)") > q("100"))
    + when did it start => cells("Commenced", column("Term (months)") > 100)
    Rent per square metre for L-01 => none
    Monthly rent on agreements from before 2023 => sum(where(column("Monthly rent"), before(q("2023"))))
    Impair L-01's right-of-use by 35%, what's left on it? => cell("L-01", "ROU asset") * (1 - q("35%"))
- owner: Pousada Maré Mansa
  implied: ["Total revenue", "Departmental profit"]
  table: |
    Night audit summary, €|May|June|July|August|September|October
    Rooms available|1,240|1,200|1,240|1,240|1,200|1,240
    Rooms sold|720|890|1,130|1,205|960|610
    Room revenue|64,800|93,500|146,900|168,700|105,600|51,900
    Restaurant|18,200|23,400|31,800|35,100|25,300|14,700
    Spa|3,100|4,200|6,500|7,300|4,900|2,400
    Total revenue|86,100|121,100|185,200|211,100|135,800|69,000
    Agency commission|7,800|11,200|16,900|19,400|12,100|6,300
    Housekeeping|9,400|10,900|13,600|14,200|11,500|8,800
    Food cost|6,200|7,700|10,900|12,600|8,400|5,300
    Departmental profit|62,700|91,300|143,800|164,900|103,800|48,600
  labels: |
    Rooms available => Capacity in nights|Sellable nights|Room supply ; Beds|Rooms out of order
    Rooms sold => Nights occupied|Room nights let|Occupied rooms ; Guests|No-shows
    Room revenue => Accommodation income|Lodging sales|Rooms income ; Tourist tax|Deposits held
    Restaurant => Dining revenue|Meal sales|F&B income ; Parking|Shop sales
    Spa => Wellness income|Treatments|Massage and sauna ; Excursions|Bike hire
    Total revenue => Turnover|All sales|Total takings ; Revenue budget|Cash banked
    Agency commission => OTA fees|Booking site commission|Travel agent cut ; Card fees|Advertising
    Housekeeping => Room cleaning|Chambermaid costs|Cleaning and linen ; Reception wages|Gardening
    Food cost => Ingredients|Kitchen purchases|Cost of meals ; Chef wages|Kitchen gas
    Departmental profit => Operating departments' result|Profit before overheads|Departmental income ; Net profit|Owner's rent
  questions: |
    RevPAR of August => cell("Room revenue", "August") / cell("Rooms available", "August")
    + and ADR? => cell("Room revenue", "August") / cell("Rooms sold", "August")
    How full was the hotel in June, in percent? => cell("Rooms sold", "June") / cell("Rooms available", "June") ; percent
    How much took the booking sites in July? => cell("Agency commission", "July")
    How much took the card companies in July? => none
    Massages and sauna from June to August => sum(where(row("Spa"), between(q("June"), q("August"))))
    Excursions from June to August => none
    If commission was 18% of room revenue in September, what is the profit? => cell("Departmental profit", "September") + cell("Agency commission", "September") - cell("Room revenue", "September") * q("18%")
    How many nights stayed empty in October? => cell("Rooms available", "October") - cell("Rooms sold", "October")
    How many guests stayed in October? => none
    Food cost percentage for July => cell("Food cost", "July") / cell("Restaurant", "July") ; percent
    Cleaning cost for each occupied room, May => cell("Housekeeping", "May") / cell("Rooms sold", "May")
    Turnover of the last two months => sum(last(row("Total revenue"), q("two")))
    + and of the first two => sum(first(row("Total revenue"), q("two")))
    Turnover of December => none
    If we close the spa, what is the revenue of all the season? => sum(row("Total revenue")) - sum(row("Spa"))
    In which month the takings fell more from the month before? => argmin(steps(row("Total revenue")))
    Spent on ingredients in August => cell("Food cost", "August")
    Spent on cooks' wages in August => none
    Lodging income net of commissions in June => cell("Room revenue", "June") - cell("Agency commission", "June")
    Housekeeping 10% more expensive in all months, total profit is? => sum(row("Departmental profit")) - sum(row("Housekeeping")) * q("10%")
    What weight has dining in the September sales? => cell("Restaurant", "September") / cell("Total revenue", "September") ; percent
    September was better than June in profit? => cell("Departmental profit", "September") > cell("Departmental profit", "June")
    + for how much? => cell("Departmental profit", "September") - cell("Departmental profit", "June")
    Tourist tax collected in May => none
    Nights let in May => cell("Rooms sold", "May")
    A room invoice of 2,300 was not posted in July. Correct total revenue? => cell("Total revenue", "July") + q("2,300")
    Month-after-month compounded rise of accommodation income from May to August => cagr(cell("Room revenue", "May"), cell("Room revenue", "August")) ; percent
    Second best month for the restaurant => arglarge(row("Restaurant"), q("Second"))
    Occupancy for the whole season => sum(row("Rooms sold")) / sum(row("Rooms available")) ; percent
- owner: Ravi Bank Sports Goods
  table: |
    Withholding tax statement, PKR

    Voucher|Nature|Payee status|Paid on|Gross amount|Tax due|Tax deducted|Days late
    V-301|Goods|Filer|15/07/2024|850,000|42,500|42,500|0
    V-302|Services|Non-filer|09/08/2024|320,000|64,000|32,000|12
    V-303|Rent|Filer|02/09/2024|600,000|60,000|60,000|0
    V-304|Commission|Non-filer|21/10/2024|150,000|36,000|18,000|25
    V-305|Goods|Filer|13/11/2024|1,400,000|70,000|70,000|4
    V-306|Transport|Filer|05/12/2024|275,000|11,000|13,750|0
    V-307|Services|Filer|17/01/2025|480,000|48,000|48,000|7
    V-308|Goods|Non-filer|26/02/2025|520,000|52,000|26,000|18
    V-309|Rent|Filer|03/03/2025|600,000|60,000|60,000|0
    V-310|Transport|Non-filer|19/03/2025|190,000|15,200|15,200|2
  labels: |
    Voucher => Payment ref|Voucher no|Document ; Challan no|Tax number
    Nature => Head|Payment type|Category ; City|Bank
    Payee status => Taxpayer status|Filing status|Active list status ; Residency|Legal form
    Paid on => Payment date|Date|Disbursed on ; Invoice date|Notice date
    Gross amount => Bill value|Amount before tax|Payment base ; Sales tax|Advance
    Tax due => Required withholding|Should have deducted|Correct tax ; Penalty|Default surcharge
    Tax deducted => Withheld|WHT taken|Actual deduction ; Tax refunded|Stamp duty
    Days late => Deposit delay|Days overdue|Lateness ; Credit days|Reminders
    Goods => Supplies|Material purchases|Merchandise ; Dividends|Salaries
    Services => Service providers|Service fees|Services rendered ; Royalty|Prizes
    Rent => Lease payments|Premises rent|Landlord ; Utilities|Insurance
    Commission => Brokerage|Agent fees|Agents' cut ; Interest|Advertising
    Transport => Freight|Carriage|Haulage ; Fuel|Air tickets
    Non-filer => Inactive taxpayer|Not on active list|Non-filing payee ; Non-resident|Exempt
  questions: |
    How much we should have cut on V-304? => cell("V-304", "Tax due")
    + how much was actually cut? => cell("V-304", "Tax deducted")
    What penalty is imposed on V-304? => none
    Net short deduction overall => sum(column("Tax due")) - sum(column("Tax deducted"))
    + for non-filers only => sum(where(column("Tax due"), "Non-filer")) - sum(where(column("Tax deducted"), "Non-filer"))
    WHT taken on freight => sum(where(column("Tax deducted"), "Transport"))
    WHT taken on royalty => none
    Kindly list vouchers where deduction is less than required => labels(where(rows(), column("Tax deducted") < column("Tax due")))
    Net cheque to the party for V-305 after withholding => cell("V-305", "Gross amount") - cell("V-305", "Tax deducted")
    If rate on goods becomes 5.5% for everybody, tax on goods will be? => sum(where(column("Gross amount"), "Goods")) * q("5.5%")
    Which head is deposited most late on average => argmax(mean_by(column("Days late"), "Nature"))
    Tax withheld during November 2024 to February 2025 => sum(where(column("Tax deducted"), between(q("November 2024"), q("February 2025"))))
    Sales tax charged during November 2024 to February 2025 => none
    Effective withholding rate on services => sum(where(column("Tax deducted"), "Services")) / sum(where(column("Gross amount"), "Services")) ; percent
    Landlord was paid how much before tax? => sum(where(column("Gross amount"), "Rent"))
    + if same is increased by 10%? => sum(where(column("Gross amount"), "Rent")) * (1 + q("10%"))
    On-time deposit ratio => count(column("Days late") == 0) / count(rows()) ; percent
    Is payee of V-308 filer or non-filer? => cell("V-308", "Payee status")
    Challan number of V-308? => none
    Whether any excess deduction was made? => any(column("Tax deducted") > column("Tax due"))
    If V-302 deduction is corrected to 64,000, total deducted becomes? => sum(column("Tax deducted")) - cell("V-302", "Tax deducted") + q("64,000")
    Bill value paid to inactive taxpayers => sum(where(column("Gross amount"), "Non-filer"))
    Bill value paid to non-residents => none
    Gross payments in 2025 => sum(where(column("Gross amount"), q("2025")))
    Compliance ratio, deducted over due, except transport => sum(where(column("Tax deducted"), not "Transport")) / sum(where(column("Tax due"), not "Transport")) ; percent
    Delay in depositing V-307 => cell("V-307", "Days late")
    Suppose brokerage is exempted, then total tax due? => sum(where(column("Tax due"), not "Commission"))
    Tax deducted in May 2025 => none
    No. of filer vouchers which were late => count(where(rows(), "Filer", column("Days late") > 0))
    Month wise tax deducted => items(sum_by(column("Tax deducted"), monthly("Paid on")))
- owner: Norrsken Mutual Insurance
  implied: ["Net premiums", "Net claims", "Underwriting result", "Result before tax"]
  table: |
    SEK million|2020|2021|2022|2023|2024
    Gross premiums|610|655|702|768|830
    Ceded to reinsurers|70|78|90|112|125
    Net premiums|540|577|612|656|705
    Gross claims|420|530|468|590|560
    Reinsurance recoveries|35|96|40|105|52
    Net claims|385|434|428|485|508
    Broker commissions|48|52|57|61|67
    Operating expenses|72|75|81|88|92
    Underwriting result|35|16|46|22|38
    Investment income|28|64|9|47|58
    Result before tax|63|80|55|69|96
  labels: |
    Gross premiums => Premium income|Premiums before reinsurance|Policyholder payments ; Sum insured|Policies in force
    Ceded to reinsurers => Outward reinsurance|Reinsurance premium|Cessions ; Premium tax|Premium refunds
    Net premiums => Retained premium|Premiums for own account|Premium after reinsurance ; Unearned premium|Premium debtors
    Gross claims => Losses incurred|Claims before reinsurance|Total claims cost ; Number of claims|Claims reserve
    Reinsurance recoveries => Reinsurers' share of claims|Recovered from reinsurers|Ceded losses ; Salvage|Deductibles
    Net claims => Retained losses|Claims for own account|Claims after recoveries ; Rejected claims|IBNR
    Broker commissions => Acquisition costs|Intermediary fees|Brokerage ; Advertising|Supervisory levy
    Operating expenses => Admin costs|Running costs|Opex ; Interest costs|Member bonuses
    Underwriting result => Technical result|Insurance profit|UW profit ; Solvency capital|Own funds
    Investment income => Return on investments|Portfolio income|Capital return ; Investment assets|Fee income
    Result before tax => Pre-tax profit|PBT|Earnings before tax ; Tax|Profit after tax
  questions: |
    Combined ratio 2023 on net basis => (cell("Net claims", "2023") + cell("Broker commissions", "2023") + cell("Operating expenses", "2023")) / cell("Net premiums", "2023") ; percent
    + and only the loss ratio? => cell("Net claims", "2023") / cell("Net premiums", "2023") ; percent
    Solvency ratio 2023 => none
    What did we get back from the reinsurers in 2021? => cell("Reinsurance recoveries", "2021") ; million
    + and what did we pay them? => cell("Ceded to reinsurers", "2021") ; million
    What did we get back from salvage in 2021? => none
    Technical result the last three years => sum(last(row("Underwriting result"), q("three"))) ; million
    If net claims are 5% worse in 2024, where lands the underwriting result? => cell("Underwriting result", "2024") - cell("Net claims", "2024") * q("5%") ; million
    Retention rate 2024, how much of the premium we keep => cell("Net premiums", "2024") / cell("Gross premiums", "2024") ; percent
    Paid to the middlemen 2022 => cell("Broker commissions", "2022") ; million
    Paid to the supervisory authority 2022 => none
    Which year gave the portfolio least? => argmin(row("Investment income"))
    Yearly pace of gross premium growth with compounding, 2020 to 2024 => cagr(cell("Gross premiums", "2020"), cell("Gross premiums", "2024")) ; percent
    Without any reinsurance, what had the 2023 underwriting result been? => cell("Underwriting result", "2023") + cell("Ceded to reinsurers", "2023") - cell("Reinsurance recoveries", "2023") ; million
    Average cost per claim 2022 => none
    Losses before reinsurance 2022 => cell("Gross claims", "2022") ; million
    Expense ratio 2020 on net premiums, excluding commissions => cell("Operating expenses", "2020") / cell("Net premiums", "2020") ; percent
    How big part of 2021 pre-tax profit came from investments? => cell("Investment income", "2021") / cell("Result before tax", "2021") ; percent
    Put investment income to 20 million for 2024. What is PBT? => cell("Underwriting result", "2024") + q("20") ; million
    Were gross claims lower 2024 than 2023? => cell("Gross claims", "2024") < cell("Gross claims", "2023")
    + how much lower => cell("Gross claims", "2023") - cell("Gross claims", "2024") ; million
    Net cost of reinsurance over all years => sum(row("Ceded to reinsurers")) - sum(row("Reinsurance recoveries")) ; million
    Claims reserve at end of 2024 => none
    Premiums for own account from 2021 to 2023 => sum(where(row("Net premiums"), between(q("2021"), q("2023")))) ; million
    Cut admin with 4 million each year, what is accumulated PBT? => sum(row("Result before tax")) + q("4") * count(row("Operating expenses")) ; million
    Running costs 2019 => none
    Running costs 2023 => cell("Operating expenses", "2023") ; million
    How many years was insurance profit under 30 million? => count(row("Underwriting result") < q("30"))
    What did policyholders pay in for 2024? => cell("Gross premiums", "2024") ; million
    Gross loss ratio 2021 => cell("Gross claims", "2021") / cell("Gross premiums", "2021") ; percent
- owner: Hanbit Marine Engineering
  table: |
    Contract review at year end, KRW million

    Contract|Work|Customer type|Price|Budget cost|Cost to date|Billed|Stage
    P-11|Dredging|Government|4,800|4,000|3,000|3,400|Active
    P-12|Jetty|Private|2,600|2,200|2,350|2,600|Complete
    P-13|Breakwater|Government|9,500|8,400|2,100|2,900|Active
    P-14|Survey|Private|420|300|280|420|Complete
    P-15|Jetty|Foreign|3,700|3,900|1,560|1,200|Suspended
    P-16|Dredging|Private|1,900|1,500|600|700|Active
    P-17|Breakwater|Foreign|7,200|6,300|5,670|6,100|Active
    P-18|Survey|Government|560|430|455|560|Complete
    P-19|Dredging|Foreign|3,100|2,700|540|400|Suspended
    P-20|Jetty|Government|5,400|4,600|2,300|2,800|Active
  labels: |
    Contract => Project|Job no|Order ; Site manager|Vessel
    Work => Type of works|Discipline|Construction kind ; Port|Method
    Customer type => Client sector|Ordering party|Employer type ; Currency|Credit grade
    Price => Contract value|Agreed sum|Order amount ; Variation claims|Performance bond
    Budget cost => Estimated total cost|Planned cost|Cost estimate ; Contingency|Tender cost
    Cost to date => Incurred|Spent so far|Cumulative cost ; Liquidated damages|Subcontract share
    Billed => Progress billings|Invoiced|Amount claimed to date ; Cash received|Retention
    Stage => Status|Progress state|Situation ; Risk grade|Priority
    Dredging => Seabed excavation|Channel deepening|Dredge works ; Pipeline|Salvage
    Jetty => Pier|Landing stage|Wharf ; Lighthouse|Bridge
    Breakwater => Wave barrier|Harbour wall|Mole ; Dry dock|Wind farm
    Government => Public sector|State client|Public authority ; Affiliate|Joint venture
    Foreign => Overseas|International|Abroad ; Related party|Charity
    Suspended => Paused|Halted|On hold ; Terminated|Tendering
  questions: |
    Percentage of completion of P-13, cost-to-cost => cell("P-13", "Cost to date") / cell("P-13", "Budget cost") ; percent
    + then how much revenue should be recognised? => answer(1) * cell("P-13", "Price") ; million
    How much did we invoice on P-17? => cell("P-17", "Billed") ; million
    How much did we collect on P-17? => none
    Which contract is onerous, estimate bigger than price? => labels(where(rows(), column("Budget cost") > column("Price")))
    Order amount of public sector => sum(where(column("Price"), "Government")) ; million
    Order amount of related parties => none
    Cost to complete P-20 => cell("P-20", "Budget cost") - cell("P-20", "Cost to date") ; million
    If estimated cost of P-11 rises 12%, expected profit is how much? => cell("P-11", "Price") - cell("P-11", "Budget cost") * (1 + q("12%")) ; million
    Spent so far on halted projects => sum(where(column("Cost to date"), "Suspended")) ; million
    + and billed on them? => sum(where(column("Billed"), "Suspended")) ; million
    Delay damages on halted projects => none
    How many projects already spent over the estimate? => count(column("Cost to date") > column("Budget cost"))
    Unbilled backlog of active contracts => sum(where(column("Price"), "Active")) - sum(where(column("Billed"), "Active")) ; million
    Which kind of work has largest contract value on average => argmax(mean_by(column("Price"), "Work"))
    Planned cost of pier jobs => sum(where(column("Budget cost"), "Jetty")) ; million
    Planned cost of bridge jobs => none
    If P-19 is cancelled, total price of dredging is? => sum(where(column("Price"), "Dredging")) - cell("P-19", "Price") ; million
    Expected margin rate of overseas work => (sum(where(column("Price"), "Foreign")) - sum(where(column("Budget cost"), "Foreign"))) / sum(where(column("Price"), "Foreign")) ; percent
    What is situation of P-15 now? => cell("P-15", "Stage")
    When will P-15 finish? => none
    To complete my workpaper I need total billed to private customers => sum(where(column("Billed"), "Private")) ; million
    Customer agrees to pay 450 million more on P-15. Expected result of it? => cell("P-15", "Price") + q("450") - cell("P-15", "Budget cost") ; million
    Is there active project where billing is lower than incurred cost? => any(where(rows(), "Active", column("Billed") < column("Cost to date")))
    Billing progress of P-16 in percent of contract => cell("P-16", "Billed") / cell("P-16", "Price") ; percent
    Performance bond of P-16 in percent of contract => none
    Realised profit of finished jobs => sum(where(column("Price"), "Complete")) - sum(where(column("Cost to date"), "Complete")) ; million
    If foreign prices fall 7% by exchange rate, what is total order amount? => sum(column("Price")) - sum(where(column("Price"), "Foreign")) * q("7%") ; million
    Our three biggest orders => labels(top(column("Price"), q("three")))
    + their total value? => sum(top(column("Price"), 3)) ; million
- owner: Thistlecraig Legal Stationers
  implied: ["Closing debtors"]
  table: |
    Sales ledger control, £

    Month|Opening debtors|Credit sales|Cash received|Credit notes|Written off|Closing debtors
    Aug 2024|142,000|88,000|81,500|2,100|0|146,400
    Sep 2024|146,400|96,500|90,200|1,800|900|150,000
    Oct 2024|150,000|104,000|93,700|3,300|0|157,000
    Nov 2024|157,000|99,000|101,400|2,600|1,500|150,500
    Dec 2024|150,500|131,000|78,300|1,200|0|202,000
    Jan 2025|202,000|72,500|112,000|14,800|3,200|144,500
    Feb 2025|144,500|85,000|89,100|2,400|0|138,000
    Mar 2025|138,000|108,500|92,600|2,900|4,000|147,000
  labels: |
    Opening debtors => Balance b/f|Receivables at start|Brought forward ; Opening creditors|Opening stock
    Credit sales => Invoiced on account|Billings|Invoices raised ; Cash sales|Orders taken
    Cash received => Receipts|Collections|Customer payments ; Supplier payments|Bounced cheques
    Credit notes => Returns and allowances|Credits issued|Credit memos ; Settlement discounts|Interest charged
    Written off => Bad debts|Irrecoverable debts|Write-offs ; Doubtful debt provision|Bad debts recovered
    Closing debtors => Balance c/f|Month-end receivables|Carried forward ; Closing creditors|Overdue debts
  questions: |
    What were we owed at the end of December? => cell("Dec 2024", "Closing debtors")
    What did we owe suppliers at the end of December? => none
    January credit notes as a percentage of December's invoicing, for cut-off => cell("Jan 2025", "Credit notes") / cell("Dec 2024", "Credit sales") ; percent
    Debtor days for November on a 30 day month => cell("Nov 2024", "Closing debtors") / cell("Nov 2024", "Credit sales") * q("30")
    Stock days for November on a 30 day month => none
    How much went bad between November 2024 and March 2025? => sum(where(column("Written off"), between(q("November 2024"), q("March 2025"))))
    What did customers pay us in Feb? => cell("Feb 2025", "Cash received")
    + and the month after => cell("Mar 2025", "Cash received")
    If 12,000 of December's invoices belong in January, what should December debtors be? => cell("Dec 2024", "Closing debtors") - q("12,000")
    Sales net of credits, October => cell("Oct 2024", "Credit sales") - cell("Oct 2024", "Credit notes")
    Cash sales, October => none
    Which month was best for getting money in? => argmax(column("Cash received"))
    + how much came in => max(column("Cash received"))
    Bad debt rate on all the billings => sum(column("Written off")) / sum(column("Credit sales")) ; percent
    Invoices raised in the last three months, by value => sum(last(column("Credit sales"), q("three")))
    Number of invoices raised in the last three months => none
    March debtors after a general provision of 2.5% => cell("Mar 2025", "Closing debtors") * (1 - q("2.5%"))
    Balance b/f for Sept => cell("Sep 2024", "Opening debtors")
    How many months did receipts beat sales? => count(column("Cash received") > column("Credit sales"))
    Dilution over the period, i.e. credit notes plus write-offs over sales => (sum(column("Credit notes")) + sum(column("Written off"))) / sum(column("Credit sales")) ; percent
    Credit memos issued in Aug => cell("Aug 2024", "Credit notes")
    Early settlement discounts given in Aug => none
    Had March receipts been 10% better, where would the ledger have closed? => cell("Mar 2025", "Closing debtors") - cell("Mar 2025", "Cash received") * q("10%")
    How far did debtors come down during January? => cell("Jan 2025", "Opening debtors") - cell("Jan 2025", "Closing debtors")
    Collections in the 2024 months => sum(where(column("Cash received"), q("2024")))
    + and 2025's => sum(where(column("Cash received"), q("2025")))
    Collections in June 2024 => none
    Reverse March's write-off. Closing balance? => cell("Mar 2025", "Closing debtors") + cell("Mar 2025", "Written off")
    Does February's opening agree to January's closing? => cell("Feb 2025", "Opening debtors") == cell("Jan 2025", "Closing debtors")
    December's share of total billings => cell("Dec 2024", "Credit sales") / sum(column("Credit sales")) ; percent
- owner: Oke Ado Flour Mills
  table: |
    Staff loans schedule (NGN thousands)

    Loan ID|Cadre|Purpose|Granted|Principal|Repaid|Monthly deduction|Standing
    SL01|Junior|School fees|10/09/2023|600|500|25|Current
    SL02|Senior|Car|04/11/2023|4,800|1,800|100|Current
    SL03|Management|Housing|22/01/2024|12,000|3,200|200|Current
    SL04|Junior|Medical|15/03/2024|450|450|0|Cleared
    SL05|Senior|Housing|08/05/2024|6,000|700|100|Defaulted
    SL06|Junior|School fees|02/09/2024|720|240|30|Current
    SL07|Management|Car|18/10/2024|9,000|1,050|150|Current
    SL08|Senior|Medical|06/12/2024|900|900|0|Cleared
    SL09|Junior|Housing|27/01/2025|2,400|80|40|Defaulted
    SL10|Senior|School fees|14/02/2025|1,200|150|50|Current
  labels: |
    Loan ID => Advance no|Loan ref|Facility ; Staff ID|Guarantor
    Cadre => Staff level|Grade|Rank ; Department|Location
    Purpose => Reason|Loan type|Used for ; Security|Approver
    Granted => Disbursed on|Issue date|Date given ; Maturity date|Last payment
    Principal => Amount lent|Sum borrowed|Original loan ; Amount requested|Annual salary
    Repaid => Recovered|Paid back|Refunded to date ; Interest earned|Waived
    Monthly deduction => Instalment|Payroll recovery per month|Monthly repayment ; Monthly salary|Insurance premium
    Standing => Status|Performance|Loan condition ; Credit score|Employment type
    School fees => Tuition|Education|Children's schooling ; Wedding|Funeral
    Car => Vehicle|Motor|Auto ; Furniture|Generator
    Housing => Home|Accommodation|House ; Farming|Travel
    Medical => Health|Hospital bills|Treatment ; Pilgrimage|Laptop
    Defaulted => Non-performing|Gone bad|In default ; Restructured|Declined
    Cleared => Liquidated|Fully settled|Paid off ; Pending|Forgiven
  questions: |
    What is the current balance on SL05? => cell("SL05", "Principal") - cell("SL05", "Repaid") ; thousand
    What interest has accrued on SL05? => none
    How much did we give out for hospital bills? => sum(where(column("Principal"), "Medical")) ; thousand
    How much did we give out for weddings? => none
    NPL ratio on outstanding balances => (sum(where(column("Principal"), "Defaulted")) - sum(where(column("Repaid"), "Defaulted"))) / (sum(column("Principal")) - sum(column("Repaid"))) ; percent
    How much is removed from salary every month for SL07? => cell("SL07", "Monthly deduction") ; thousand
    + at that rate how many months remain? => (cell("SL07", "Principal") - cell("SL07", "Repaid")) / cell("SL07", "Monthly deduction")
    What is the monthly salary of the SL07 borrower? => none
    Amount disbursed from October 2024 to February 2025 => sum(where(column("Principal"), between(q("October 2024"), q("February 2025")))) ; thousand
    If every instalment is increased by 20%, what do we recover monthly? => sum(column("Monthly deduction")) * (1 + q("20%")) ; thousand
    Which level borrows the least on average? => argmin(mean_by(column("Principal"), "Cadre"))
    How many have been liquidated => count(where(rows(), "Cleared"))
    + which ones are they => labels(where(rows(), "Cleared"))
    How many have been restructured => none
    Recovery rate for junior staff => sum(where(column("Repaid"), "Junior")) / sum(where(column("Principal"), "Junior")) ; percent
    Why was SL06 taken? => cell("SL06", "Purpose")
    Who guaranteed SL06? => none
    Assuming we charge 9% on management's original loans, what is one year's interest? => sum(where(column("Principal"), "Management")) * q("9%") ; thousand
    Paid back so far on vehicle loans => sum(where(column("Repaid"), "Car")) ; thousand
    + and what is remaining on them? => sum(where(column("Principal"), "Car")) - sum(where(column("Repaid"), "Car")) ; thousand
    Loans given out in 2023, how many? => count(where(rows(), q("2023")))
    If SL03 pays a lump sum of 2,500 thousand, what will be the total outstanding? => sum(column("Principal")) - sum(column("Repaid")) - q("2,500") ; thousand
    Has any management staff defaulted? => any(where(rows(), "Management", "Defaulted"))
    Yearly payroll recoveries, counting only current loans => sum(where(column("Monthly deduction"), "Current")) * 12 ; thousand
    Who owes us the most? => argmax(column("Principal") - column("Repaid"))
    Loan to salary ratio for SL02 => none
    Total lent if home loans were stopped => sum(where(column("Principal"), not "Housing")) ; thousand
    Lending per quarter => items(sum_by(column("Principal"), quarterly("Granted"))) ; thousand
    Tuition loans as a percentage of all we lent => sum(where(column("Principal"), "School fees")) / sum(column("Principal")) ; percent
- owner: Lanting Cloud Software
  implied: ["Closing deferred revenue", "Total revenue"]
  table: |
    RMB thousand|Q1 2024|Q2 2024|Q3 2024|Q4 2024|Q1 2025
    Opening deferred revenue|8,200|8,900|9,350|9,700|11,600
    Subscription billings|4,600|4,700|4,900|6,900|5,200
    Subscription revenue|3,800|4,100|4,420|4,800|5,250
    Refunds|100|150|130|200|250
    Closing deferred revenue|8,900|9,350|9,700|11,600|11,300
    Implementation revenue|720|810|690|1,150|640
    Training revenue|110|140|160|190|120
    Total revenue|4,630|5,050|5,270|6,140|6,010
    Hosting cost|840|900|990|1,080|1,210
    Paying customers|380|402|425|468|490
  labels: |
    Opening deferred revenue => Contract liability b/f|Unearned income at start|Beginning deferred income ; Opening receivables|Opening cash
    Subscription billings => Subscriptions invoiced|Plan invoices|Billed licences ; Cash collected|Sales pipeline
    Subscription revenue => Recurring revenue|SaaS income earned|Released to income ; Advertising revenue|Hardware sales
    Refunds => Money returned|Repaid to customers|Cancellation payouts ; Discounts|Bad debts
    Closing deferred revenue => Contract liability c/f|Unearned income at end|Ending deferred income ; Accrued income|Deferred tax
    Implementation revenue => Set-up fees|Onboarding income|Deployment services ; Government subsidy|Royalties
    Training revenue => Course fees|User education income|Workshop income ; Training cost|Interest income
    Total revenue => Turnover|All sales|Operating revenue ; Net profit|Revenue target
    Hosting cost => Server expense|Cloud infrastructure|Data centre cost ; R&D cost|Sales commission
    Paying customers => Subscribers|Client count|Active accounts ; Trial users|Employees
  questions: |
    Contract liability at end of Q4 2024 is how much? => cell("Closing deferred revenue", "Q4 2024") ; thousand
    Receivables at end of Q4 2024 is how much? => none
    ARR based on Q1 2025, quarterly subscription revenue times four => cell("Subscription revenue", "Q1 2025") * 4 ; thousand
    Server expense for whole 2024 => sum(where(row("Hosting cost"), q("2024"))) ; thousand
    R&D expense for whole 2024 => none
    Year-on-year growth of turnover in Q1 2025 => growth(cell("Total revenue", "Q1 2024"), cell("Total revenue", "Q1 2025")) ; percent
    + and quarter-on-quarter? => growth(cell("Total revenue", "Q4 2024"), cell("Total revenue", "Q1 2025")) ; percent
    ARPU Q3 2024, only subscription => cell("Subscription revenue", "Q3 2024") / cell("Paying customers", "Q3 2024") ; thousand
    Customer acquisition cost Q3 2024 => none
    If 30% of Q4 2024 set-up fees must be deferred, total revenue of that quarter become? => cell("Total revenue", "Q4 2024") - cell("Implementation revenue", "Q4 2024") * q("30%") ; thousand
    How much money we gave back to clients in Q2 2024 => cell("Refunds", "Q2 2024") ; thousand
    How much discount we gave to clients in Q2 2024 => none
    How many subscribers in latest quarter? => cell("Paying customers", "Q1 2025")
    + net increase compared with previous quarter? => cell("Paying customers", "Q1 2025") - cell("Paying customers", "Q4 2024")
    How many trial users in latest quarter? => none
    SaaS gross margin Q2 2024 (subscription revenue less hosting) => (cell("Subscription revenue", "Q2 2024") - cell("Hosting cost", "Q2 2024")) / cell("Subscription revenue", "Q2 2024") ; percent
    If no refund in Q1 2025, ending deferred income is? => cell("Closing deferred revenue", "Q1 2025") + cell("Refunds", "Q1 2025") ; thousand
    Which quarter we invoiced most subscriptions => argmax(row("Subscription billings"))
    Recurring part as proportion of sales, Q4 2024 => cell("Subscription revenue", "Q4 2024") / cell("Total revenue", "Q4 2024") ; percent
    Course fees of recent three quarters => sum(last(row("Training revenue"), q("three"))) ; thousand
    If growth is same every quarter, what is the rate for subscription revenue from Q1 2024 to Q1 2025? => cagr(cell("Subscription revenue", "Q1 2024"), cell("Subscription revenue", "Q1 2025")) ; percent
    Make training free in all quarters, total revenue sum is? => sum(row("Total revenue")) - sum(row("Training revenue")) ; thousand
    In Q1 2025 is billing less than recognised subscription? => cell("Subscription billings", "Q1 2025") < cell("Subscription revenue", "Q1 2025")
    Billings net of refunds, Q3 2024 => cell("Subscription billings", "Q3 2024") - cell("Refunds", "Q3 2024") ; thousand
    Turnover Q3 2025 => none
    Onboarding income Q1 2024 => cell("Implementation revenue", "Q1 2024") ; thousand
    + Q4 2024 is higher by how much? => cell("Implementation revenue", "Q4 2024") - cell("Implementation revenue", "Q1 2024") ; thousand
    Suppose Q2 2024 billings were 5,300 thousand, closing deferred revenue for that quarter? => cell("Closing deferred revenue", "Q2 2024") - cell("Subscription billings", "Q2 2024") + q("5,300") ; thousand
    Refund rate on billings for all periods => sum(row("Refunds")) / sum(row("Subscription billings")) ; percent
    Unearned income at start of Q3 2024 => cell("Opening deferred revenue", "Q3 2024") ; thousand
- owner: Prairie Lantern School District
  table: |
    Fund|Source|Program|Award $|Spent $|Questioned $|Indirect $|Finding
    G-210|Federal|Nutrition|640,000|655,000|8,200|31,000|Minor
    G-215|State|Transportation|410,000|398,000|0|12,000|Clean
    G-222|Federal|Special ed|880,000|842,000|46,500|58,000|Material
    G-230|Foundation|Literacy|95,000|71,000|0|4,500|Clean
    G-236|State|Preschool|320,000|326,500|3,100|16,000|Minor
    G-241|Federal|Literacy|510,000|489,000|0|34,000|Clean
    G-248|Foundation|Preschool|60,000|60,000|1,400|3,000|Minor
    G-255|State|Special ed|275,000|251,000|0|13,500|Clean
    G-263|Federal|Transportation|190,000|204,000|22,000|9,800|Material
    G-270|State|Nutrition|130,000|118,000|0|5,200|Clean
  labels: |
    Fund => Grant number|Award ID|Grant code ; School|Account string
    Source => Funder|Grantor|Funding level ; Administrator|Fiscal year
    Program => Purpose|Activity|Service area ; Campus|Grade level
    Award $ => Grant amount|Authorized|Allocation ; Local match $|Requested $
    Spent $ => Expenditures|Outlays|Used ; Encumbered $|Reimbursed $
    Questioned $ => Questioned costs|Unsupported spending|Challenged costs ; Repaid $|Audit fee $
    Indirect $ => Overhead charged|F&A|Admin recovery ; Payroll $|Equipment $
    Finding => Audit result|Severity|Conclusion ; Corrective action|Prior finding
    Nutrition => School meals|Food service|Lunch program ; Nursing|Athletics
    Transportation => Busing|School buses|Student transport ; Security|Technology
    Special ed => SPED|Disability services|Special needs ; Gifted|Adult ed
    Literacy => Reading|Reading support|Reading and writing ; Math|Music
    Preschool => Pre-K|Early childhood|Nursery ; After-school|Summer school
    Foundation => Private funder|Philanthropy|Charitable trust ; County|Bond
  questions: |
    How much did the feds give us in total? => sum(where(column("Award $"), "Federal"))
    + and how much of it got used? => sum(where(column("Spent $"), "Federal"))
    How much did the county give us in total? => none
    Which grants are overspent? => labels(where(rows(), column("Spent $") > column("Award $")))
    Burn rate on G-230, as percent of the award used => cell("G-230", "Spent $") / cell("G-230", "Award $") ; percent
    Outlays on busing => sum(where(column("Spent $"), "Transportation"))
    Outlays on athletics => none
    Indirect rate for G-222 on a direct base, meaning spend net of the indirect => cell("G-222", "Indirect $") / (cell("G-222", "Spent $") - cell("G-222", "Indirect $")) ; percent
    If state awards get cut 8%, what's our total funding? => sum(column("Award $")) - sum(where(column("Award $"), "State")) * q("8%")
    Unsupported spending in SPED => sum(where(column("Questioned $"), "Special ed"))
    Encumbrances in SPED => none
    State the result we reached on G-263 => cell("G-263", "Finding")
    + who funds that one? => cell("G-263", "Source")
    What's the corrective action for G-263? => none
    Error rate on federal expenditures => sum(where(column("Questioned $"), "Federal")) / sum(where(column("Spent $"), "Federal")) ; percent
    Overhead charged to pre-K => sum(where(column("Indirect $"), "Preschool"))
    Local match for pre-K => none
    If all questioned costs are disallowed, what's the allowable spend? => sum(column("Spent $")) - sum(column("Questioned $"))
    Which funder writes the smallest grants on average? => argmin(mean_by(column("Award $"), "Source"))
    What's left to spend on reading? => sum(where(column("Award $"), "Literacy")) - sum(where(column("Spent $"), "Literacy"))
    How many state grants came out with no issues? => count(where(rows(), "State", "Clean"))
    Say G-210's award is amended to 660,000. What's unspent on it? => q("660,000") - cell("G-210", "Spent $")
    School meals spend per student => none
    School meals spend overall => sum(where(column("Spent $"), "Nutrition"))
    + as a share of everything spent => sum(where(column("Spent $"), "Nutrition")) / sum(column("Spent $")) ; percent
    Any questioned costs over the 25,000 reporting threshold? => any(column("Questioned $") > q("25,000"))
    Clean opinion rate by number of grants => count(where(rows(), "Clean")) / count(rows()) ; percent
    If the district covers 14,000 of G-263's spending itself, what's charged to federal grants? => sum(where(column("Spent $"), "Federal")) - q("14,000")
    Break out questioned costs by severity => items(sum_by(column("Questioned $"), "Finding"))
    Second biggest allocation is which grant? => arglarge(column("Award $"), q("Second"))
