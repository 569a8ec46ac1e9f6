- owner: Tamarack Bend Dental Labs
  implied: ["Total revenue", "Total expenses", "Operating income"]
  table: |
    Management accounts, $|Actual|Budget|Prior year
    Crowns and bridges|612,000|590,000|548,000
    Dentures|238,000|265,000|251,000
    Repairs|46,000|40,000|39,000
    Total revenue|896,000|895,000|838,000
    Materials|205,000|188,000|181,000
    Technician wages|362,000|370,000|344,000
    Courier|31,000|26,000|24,500
    Occupancy|72,000|72,000|69,000
    Professional fees|18,500|14,000|13,000
    Amortization|41,000|43,000|38,000
    Total expenses|729,500|713,000|669,500
    Operating income|166,500|182,000|168,500
  labels: |
    Actual => This year|Booked|Outturn ; Reforecast|Committed
    Budget => Plan|Budgeted|Approved plan ; Next year|Industry benchmark
    Prior year => Last year|PY|Comparative ; Two years ago|Prior month
    Crowns and bridges => Fixed prosthetics|Caps and bridges|Crown work ; Aligners|Whitening trays
    Dentures => False teeth|Removable prosthetics|Dental plates ; Mouthguards|Retainers
    Repairs => Repair income|Mending work|Fix-up jobs ; Scanning fees|Training income
    Total revenue => Billings|Sales|Top line ; Collections|Backlog
    Materials => Lab supplies|Ceramics and alloys|Raw materials ; Equipment purchases|Office supplies
    Technician wages => Bench labor|Tech payroll|Lab staff pay ; Owner draws|Health benefits
    Courier => Delivery|Shipping|Pickup and drop-off ; Travel|Telephone
    Occupancy => Rent and premises|Facility cost|Building costs ; Liability insurance|Marketing
    Professional fees => Legal and accounting|Advisers|Audit and legal ; License fees|Bank fees
    Amortization => Depreciation|D&A|Asset cost write-off ; Interest|Bad debts
    Operating income => EBIT|Operating profit|Income from operations ; Net cash flow|Taxable income
  questions: |
    What'd we bill for false teeth this year? => cell("Dentures", "Actual")
    + vs plan, how far short? => cell("Dentures", "Budget") - cell("Dentures", "Actual")
    What'd we bill for mouthguards this year? => none
    YoY top line growth => growth(cell("Total revenue", "Prior year"), cell("Total revenue", "Actual")) ; percent
    EBITDA margin on actuals => (cell("Operating income", "Actual") + cell("Amortization", "Actual")) / cell("Total revenue", "Actual") ; percent
    + and PY? => (cell("Operating income", "Prior year") + cell("Amortization", "Prior year")) / cell("Total revenue", "Prior year") ; percent
    How much went to the lawyers and accountants last year? => cell("Professional fees", "Prior year")
    How much went to the insurers last year? => none
    If I accrue another 7,500 of audit fee, where does actual operating income end up? => cell("Operating income", "Actual") - q("7,500")
    Shipping overspend as a % of its budget => (cell("Courier", "Actual") - cell("Courier", "Budget")) / cell("Courier", "Budget") ; percent
    Did we hit the sales plan? => cell("Total revenue", "Actual") >= cell("Total revenue", "Budget")
    Prime cost this year (materials plus bench labor) => cell("Materials", "Actual") + cell("Technician wages", "Actual")
    Reforecast for materials => none
    Had materials come in on budget, what would EBIT have been? => cell("Operating income", "Actual") + cell("Materials", "Actual") - cell("Materials", "Budget")
    planned facility cost => cell("Occupancy", "Budget")
    planned marketing cost => none
    Actual contribution margin, treating only materials and courier as variable => (cell("Total revenue", "Actual") - cell("Materials", "Actual") - cell("Courier", "Actual")) / cell("Total revenue", "Actual") ; percent
    Average monthly spend this year, all in => cell("Total expenses", "Actual") / 12
    Give the techs a 4% raise. What do actual expenses total? => cell("Total expenses", "Actual") + cell("Technician wages", "Actual") * q("4%")
    Crown work as a slice of actual billings => cell("Crowns and bridges", "Actual") / cell("Total revenue", "Actual") ; percent
    Average price per crown this year => none
    Mending work brought in how much more than last year? => cell("Repairs", "Actual") - cell("Repairs", "Prior year")
    Revenue per payroll dollar, actual => cell("Total revenue", "Actual") / cell("Technician wages", "Actual")
    Drop the denture line and what's actual revenue? => cell("Total revenue", "Actual") - cell("Dentures", "Actual")
    Interest expense, actual => none
    Depreciation expense, actual => cell("Amortization", "Actual")
    + is that under plan? => cell("Amortization", "Actual") < cell("Amortization", "Budget")
    Profit across this year and last combined => cell("Operating income", "Actual") + cell("Operating income", "Prior year")
    Budgeted operating margin => cell("Operating income", "Budget") / cell("Total revenue", "Budget") ; percent
    By how much did we miss the profit plan? => cell("Operating income", "Budget") - cell("Operating income", "Actual")
- owner: Bayanihan Rural Lending
  table: |
    Branch returns, year to December (PHP thousands)

    Branch|Area|Rating|Loans outstanding|Arrears|Collected|Collection target|Officers
    B01|Highland|Satisfactory|18,400|620|9,100|9,000|6
    B02|Coastal|Weak|12,700|1,530|5,400|6,800|5
    B03|Metro|Strong|31,200|470|16,900|16,000|9
    B04|Island|Weak|8,600|1,120|3,300|4,200|3
    B05|Coastal|Satisfactory|15,900|790|7,700|8,000|6
    B06|Metro|Satisfactory|27,500|1,240|13,800|13,500|8
    B07|Highland|Strong|14,100|210|7,600|7,200|4
    B08|Island|Satisfactory|9,800|540|4,700|4,900|4
    B09|Metro|Weak|22,300|2,450|9,900|11,500|7
    B10|Coastal|Strong|17,600|350|9,300|8,800|5
  labels: |
    Branch => Office code|Outlet|Unit ; Manager|Auditor
    Area => Region|Zone|Cluster ; Product|Licence type
    Rating => Audit grade|Control rating|Assessment ; Size band|Audit date
    Loans outstanding => Portfolio|Loan book|Gross loans ; Deposits|Loans released
    Arrears => Past due|Overdue amount|Delinquent balance ; Write-offs|Restructured loans
    Collected => Repayments received|Collections|Cash recovered ; Fee income|Interest accrued
    Collection target => Collection goal|Quota|Planned collections ; Lending target|Expense budget
    Officers => Loan staff|Field agents|Credit officers ; Borrowers|Guards
    Highland => Upland|Mountain|Hill country ; Valley|Border
    Coastal => Seaside|Coast|Shoreline ; Lakeside|Plains
    Metro => City|Urban|Metropolitan ; Overseas|Online
    Weak => Poor|Deficient|Needs improvement ; Unrated|Closed
    Strong => Very good|Robust|Top grade ; New|Suspended
  questions: |
    May I know the loan book of B06? => cell("B06", "Loans outstanding") ; thousand
    May I know the deposits of B06? => none
    PAR of the whole network, past due over portfolio => sum(column("Arrears")) / sum(column("Loans outstanding")) ; percent
    + without the weak branches? => sum(where(column("Arrears"), not "Weak")) / sum(where(column("Loans outstanding"), not "Weak")) ; percent
    How many branches missed their quota? => count(column("Collected") < column("Collection target"))
    + list them => labels(where(rows(), column("Collected") < column("Collection target")))
    How much did borrowers pay back in the city branches? => sum(where(column("Collected"), "Metro")) ; thousand
    How much was written off in the city branches? => none
    Collection efficiency of B04 => cell("B04", "Collected") / cell("B04", "Collection target") ; percent
    If Coastal arrears increase by 20%, what is the total arrears? => sum(column("Arrears")) + sum(where(column("Arrears"), "Coastal")) * q("20%") ; thousand
    What grade did internal audit give B09 => cell("B09", "Rating")
    When did internal audit visit B09 => none
    Which area is worst in terms of average past due? => argmax(mean_by(column("Arrears"), "Area"))
    field agents in the mountain branches => sum(where(column("Officers"), "Highland"))
    borrowers in the mountain branches => none
    Portfolio per officer at B03 => cell("B03", "Loans outstanding") / cell("B03", "Officers") ; thousand
    + which branch is highest on that? => argmax(column("Loans outstanding") / column("Officers"))
    In case B04 is closed, how much portfolio remains? => sum(column("Loans outstanding")) - cell("B04", "Loans outstanding") ; thousand
    How much was B02 supposed to collect? => cell("B02", "Collection target") ; thousand
    How much was B02 supposed to lend? => none
    Performing loans of Island, net of arrears => sum(where(column("Loans outstanding"), "Island")) - sum(where(column("Arrears"), "Island")) ; thousand
    Targets are raised 5% for every branch. By how much do total collections fall short? => sum(column("Collection target")) * (1 + q("5%")) - sum(column("Collected")) ; thousand
    Is there a Strong branch with overdue above 400 thousand? => any(where(column("Arrears"), "Strong") > q("400"))
    Which branch has the weakest collections in amount? => argmin(column("Collected"))
    Portfolio yield of B05 => none
    Delinquency rate of B05 => cell("B05", "Arrears") / cell("B05", "Loans outstanding") ; percent
    If B09 recovers 900 thousand of its arrears, what is left overdue in Metro? => sum(where(column("Arrears"), "Metro")) - q("900") ; thousand
    number of branches per audit grade => items(count_by(rows(), "Rating"))
    Share of the portfolio sitting in poorly rated branches => sum(where(column("Loans outstanding"), "Weak")) / sum(column("Loans outstanding")) ; percent
    Average monthly collections of B01 => cell("B01", "Collected") / 12 ; thousand
- owner: Brasserie du Pont-Sauvage
  implied: ["Cash from operations", "Cash from investing", "Cash from financing", "Net change in cash"]
  table: |
    Cash flow statement, k€|2021|2022|2023|2024
    Receipts from customers|4,100|4,720|5,260|5,580
    Paid to suppliers|-2,050|-2,480|-2,790|-2,860
    Paid to employees|-980|-1,060|-1,190|-1,280
    Excise duty paid|-410|-470|-530|-560
    Cash from operations|660|710|750|880
    Purchase of equipment|-320|-910|-280|-450
    Sale of equipment|20|65|0|35
    Cash from investing|-300|-845|-280|-415
    New loans|0|600|0|150
    Loan repayments|-140|-160|-240|-250
    Dividends|-100|-100|-150|-200
    Cash from financing|-240|340|-390|-300
    Net change in cash|120|205|80|165
  labels: |
    Receipts from customers => Collections|Customer cash in|Cash from sales ; Grants received|Sales invoiced
    Paid to suppliers => Vendor payments|Supplier outflows|Payments for goods ; Owed to suppliers|Interest paid
    Paid to employees => Wages paid|Payroll outflow|Staff payments ; Director fees|Staff loans
    Excise duty paid => Beer duty|Alcohol tax|Excise ; Corporate tax paid|VAT paid
    Cash from operations => Operating cash flow|OCF|CFO ; Operating profit|Cash at bank
    Purchase of equipment => Capex|Equipment bought|Investment in plant ; Acquisition of subsidiary|Equipment hire
    Sale of equipment => Disposal proceeds|Equipment sold|Asset sale receipts ; Gain on disposal|Sale of shares
    Cash from investing => Investing cash flow|Net investing flow|CFI ; Investment income|Investments held
    New loans => Drawdowns|Borrowings raised|Loan proceeds ; Share issue|Loan balance
    Loan repayments => Principal repaid|Debt paid down|Repayment of borrowings ; Lease payments|Loan fees
    Dividends => Distributions|Paid to shareholders|Owner payouts ; Share buyback|Bonuses
    Net change in cash => Net cash movement|Increase in cash|Net cash flow ; Closing cash|Net profit
  questions: |
    What is the amount of capex in 2022? => abs(cell("Purchase of equipment", "2022")) ; thousand
    Free cash flow 2024, operations less equipment purchases => cell("Cash from operations", "2024") - abs(cell("Purchase of equipment", "2024")) ; thousand
    + and for 2022 ? => cell("Cash from operations", "2022") - abs(cell("Purchase of equipment", "2022")) ; thousand
    How much did we encash from the clients in 2023 ? => cell("Receipts from customers", "2023") ; thousand
    How much did we encash in subsidies in 2023 ? => none
    Tax on the beer paid since 2022 => abs(sum(where(row("Excise duty paid"), since(q("2022"))))) ; thousand
    Tax on the profit paid since 2022 => none
    If the clients had paid 4% less in 2024, what is the OCF ? => cell("Cash from operations", "2024") - cell("Receipts from customers", "2024") * q("4%") ; thousand
    How many times the operating cash covers the dividend in 2023 => cell("Cash from operations", "2023") / abs(cell("Dividends", "2023"))
    How much has been reimbursed to the bank in 2024 ? => abs(cell("Loan repayments", "2024")) ; thousand
    How much remains due to the bank in 2024 ? => none
    Regular annual rhythm of growth of collections between 2021 and 2024 => cagr(cell("Receipts from customers", "2021"), cell("Receipts from customers", "2024")) ; percent
    Without the new borrowing, what is the variation of cash in 2022 ? => cell("Net change in cash", "2022") - cell("New loans", "2022") ; thousand
    Which exercise generated the most operating cash ? => argmax(row("Cash from operations"))
    What the shareholders received on the two last years => abs(sum(last(row("Dividends"), q("two")))) ; thousand
    Proceeds of disposal 2022 => cell("Sale of equipment", "2022") ; thousand
    Gain on disposal 2022 => none
    Payroll in percentage of collections, 2024 => abs(cell("Paid to employees", "2024")) / cell("Receipts from customers", "2024") ; percent
    + in 2021 ? => abs(cell("Paid to employees", "2021")) / cell("Receipts from customers", "2021") ; percent
    If the 2024 dividend is fixed at 320 thousand, net cash movement becomes ? => cell("Net change in cash", "2024") + abs(cell("Dividends", "2024")) - q("320") ; thousand
    Were the 2022 equipment purchases superior to the operating cash flow ? => abs(cell("Purchase of equipment", "2022")) > cell("Cash from operations", "2022")
    Cash conversion 2023, OCF over net profit => none
    Reinvestment rate 2023, capex over OCF => abs(cell("Purchase of equipment", "2023")) / cell("Cash from operations", "2023") ; percent
    How much more went to vendors in 2024 than in 2021 ? => abs(cell("Paid to suppliers", "2024")) - abs(cell("Paid to suppliers", "2021")) ; thousand
    Wages 3% higher each year: cumulated operating cash on all the period ? => sum(row("Cash from operations")) - abs(sum(row("Paid to employees"))) * q("3%") ; thousand
    Capex in 2025 => none
    Net borrowing in 2024, drawn less repaid => cell("New loans", "2024") - abs(cell("Loan repayments", "2024")) ; thousand
    Drawdowns, all years => sum(row("New loans")) ; thousand
    + what part of it was in 2022 ? => cell("New loans", "2022") / sum(row("New loans")) ; percent
    Operating cash flow of the year before 2023 => cell("Cash from operations", "2022") ; thousand
- owner: Wadi Sahl Contracting
  table: |
    Three-way match sample, AED

    Invoice|Vendor|Category|Invoice date|PO value|Invoiced|VAT|Payment
    PI-501|Falaj Steel|Rebar|06/10/2024|120,000|126,000|6,300|Paid
    PI-502|Dune Mix|Concrete|22/10/2024|88,000|88,000|4,400|Paid
    PI-503|Sidr Rentals|Crane hire|09/11/2024|45,000|52,000|2,600|On hold
    PI-504|Dune Mix|Concrete|27/11/2024|96,000|93,000|4,650|Paid
    PI-505|Marsa Manpower|Labour supply|14/12/2024|64,000|64,000|3,200|Open
    PI-506|Falaj Steel|Rebar|30/12/2024|150,000|158,000|7,900|On hold
    PI-507|Sidr Rentals|Scaffolding|12/01/2025|28,000|26,000|1,300|Paid
    PI-508|Marsa Manpower|Labour supply|25/01/2025|70,000|74,000|3,700|Open
    PI-509|Dune Mix|Concrete|08/02/2025|110,000|110,000|5,500|Open
    PI-510|Sidr Rentals|Crane hire|20/02/2025|39,000|39,000|1,950|Paid
  labels: |
    Invoice => Bill no|Document|Invoice ref ; Delivery note|Cheque no
    Vendor => Supplier|Creditor|Billed by ; Buyer|Project
    Category => Purchase type|Cost type|Item class ; Site|Cost centre
    Invoice date => Billed on|Document date|Date of bill ; Delivery date|Due date
    PO value => Ordered amount|LPO amount|Order value ; Tender estimate|Advance paid
    Invoiced => Billed|Net invoice amount|Amount charged ; Retention|Discount
    VAT => Input tax|Value added tax|Tax on invoice ; Customs duty|Withholding tax
    Payment => Settlement status|Pay status|Payment state ; Payment method|Approval level
    Rebar => Reinforcing steel|Steel bars|Reinforcement ; Timber|Glass
    Concrete => Ready-mix|Poured concrete|RMC ; Asphalt|Tiles
    Crane hire => Lifting equipment rental|Crane rental|Hired cranes ; Generator hire|Diesel
    Labour supply => Manpower|Agency workers|Hired labour ; Staff visas|Catering
    On hold => Blocked|Frozen|Stopped ; Cancelled|Refunded
    Open => Awaiting payment|Due for payment|Outstanding ; Prepaid|Part-paid
  questions: |
    How much is the LPO for PI-506? => cell("PI-506", "PO value")
    + and they billed how much above it? => cell("PI-506", "Invoiced") - cell("PI-506", "PO value")
    How much is the retention for PI-506? => none
    Total billed for ready-mix => sum(where(column("Invoiced"), "Concrete"))
    Total billed for asphalt => none
    How many bills are more than the order? => count(column("Invoiced") > column("PO value"))
    Gross amount including tax for PI-503 => cell("PI-503", "Invoiced") + cell("PI-503", "VAT")
    Input tax from November 2024 till January 2025 => sum(where(column("VAT"), between(q("November 2024"), q("January 2025"))))
    Customs duty from November 2024 till January 2025 => none
    Invoiced value which is blocked => sum(where(column("Invoiced"), "On hold"))
    + from which suppliers => cells("Vendor", where(rows(), "On hold"))
    Match rate please, invoices exactly equal to PO out of all => count(column("Invoiced") == column("PO value")) / count(rows()) ; percent
    If Falaj Steel gives 3% discount on its bills, how much we save before VAT? => sum(where(column("Invoiced"), "Falaj Steel")) * q("3%")
    Who sent us PI-508? => cell("PI-508", "Vendor")
    When the goods of PI-508 were delivered? => none
    Which supplier has the biggest bills on average => argmax(mean_by(column("Invoiced"), "Vendor"))
    Creditors balance with VAT, everything not yet paid => sum(where(column("Invoiced"), not "Paid")) + sum(where(column("VAT"), not "Paid"))
    Agency workers were invoiced how much? => sum(where(column("Invoiced"), "Labour supply"))
    How many agency workers were supplied? => none
    Price variance percent against the orders, for reinforcing steel only => (sum(where(column("Invoiced"), "Rebar")) - sum(where(column("PO value"), "Rebar"))) / sum(where(column("PO value"), "Rebar")) ; percent
    If VAT was 10%, what would be the tax on all invoiced amounts? => sum(column("Invoiced")) * q("10%")
    Purchases billed in 2025 => sum(where(column("Invoiced"), q("2025")))
    + and 2024 => sum(where(column("Invoiced"), q("2024")))
    Does the sample hold any scaffolding invoice? => any(where(rows(), "Scaffolding"))
    Suppose PI-503 is reissued at 45,000. Total invoiced for crane rental? => sum(where(column("Invoiced"), "Crane hire")) - cell("PI-503", "Invoiced") + q("45,000")
    Supplier dependence on Dune Mix, as percent of billed => sum(where(column("Invoiced"), "Dune Mix")) / sum(column("Invoiced")) ; percent
    Advance given to Dune Mix => none
    Did we settle any invoice which was above its order? => any(where(rows(), "Paid", column("Invoiced") > column("PO value")))
    Remove PI-509 as duplicate, then what is total input tax => sum(column("VAT")) - cell("PI-509", "VAT")
    Recalculate the VAT rate on PI-507 => cell("PI-507", "VAT") / cell("PI-507", "Invoiced") ; percent
    billed amount per month => items(sum_by(column("Invoiced"), monthly("Invoice date")))
- owner: Kowhai Downs Aged Care
  implied: ["Gross pay", "Net pay"]
  table: |
    Payroll reconciliation, NZ$

    Month|Ordinary time|Penal rates|Holiday pay|Gross pay|Tax withheld|Net pay|Employer super|Headcount
    Sep 2024|210,000|24,000|11,000|245,000|46,500|198,500|7,350|58
    Oct 2024|214,000|27,000|9,000|250,000|47,500|202,500|7,500|59
    Nov 2024|216,000|25,000|12,000|253,000|48,000|205,000|7,590|60
    Dec 2024|198,000|41,000|34,000|273,000|53,000|220,000|8,190|60
    Jan 2025|190,000|38,000|42,000|270,000|52,200|217,800|8,100|57
    Feb 2025|207,000|26,000|14,000|247,000|46,900|200,100|7,410|58
    Mar 2025|224,000|28,000|10,000|262,000|50,100|211,900|7,860|62
    Apr 2025|219,000|39,000|21,000|279,000|54,400|224,600|8,370|63
  labels: |
    Ordinary time => Base wages|Normal hours pay|Standard pay ; Ordinary hours|Agency cover
    Penal rates => Unsocial hours premium|Weekend and night loading|Shift penalties ; Tax penalties|Travel allowance
    Holiday pay => Annual leave paid|Vacation pay|Leave pay ; Sick pay|Leave liability
    Gross pay => Total earnings|Gross wages|Pay before deductions ; Wage budget|Redundancy
    Tax withheld => PAYE|Income tax deducted|Withholding ; Fringe benefit tax|Student loan deductions
    Net pay => Take-home|Paid to staff accounts|Wages banked ; Advances|Reimbursements
    Employer super => Employer pension|Company retirement contribution|Superannuation cost ; Accident levy|Health insurance
    Headcount => Staff numbers|Employees paid|People on payroll ; Residents|Vacancies
  questions: |
    PAYE for Jan => cell("Jan 2025", "Tax withheld")
    FBT for Jan => none
    How many people were on the books in March? => cell("Mar 2025", "Headcount")
    + and the month before => cell("Feb 2025", "Headcount")
    How many residents were in the home in March? => none
    Annual leave paid out from December 2024 to February 2025 => sum(where(column("Holiday pay"), between(q("December 2024"), q("February 2025"))))
    Sick leave paid out from December 2024 to February 2025 => none
    Full cost to the employer in April, gross plus super => cell("Apr 2025", "Gross pay") + cell("Apr 2025", "Employer super")
    + per head? => answer(1) / cell("Apr 2025", "Headcount")
    If super went to 4% of gross, what would it have cost over all the months? => sum(column("Gross pay")) * q("4%")
    What hit staff bank accounts in November? => cell("Nov 2024", "Net pay")
    Average gross per employee in Sep => cell("Sep 2024", "Gross pay") / cell("Sep 2024", "Headcount")
    Average hourly rate in Sep => none
    Which month had the biggest jump in gross wages? => argmax(steps(column("Gross pay")))
    weekend and night loading, latest three months => sum(last(column("Penal rates"), q("three")))
    Bump base wages 3.5% every month. What's total gross? => sum(column("Gross pay")) + sum(column("Ordinary time")) * q("3.5%")
    Withholding rate in December => cell("Dec 2024", "Tax withheld") / cell("Dec 2024", "Gross pay") ; percent
    Was January's take-home less than December's? => cell("Jan 2025", "Net pay") < cell("Dec 2024", "Net pay")
    + by how much => cell("Dec 2024", "Net pay") - cell("Jan 2025", "Net pay")
    April run rate, gross for a full year => cell("Apr 2025", "Gross pay") * 12
    Gross for July 2024 => none
    What did the company chip in for retirement in Oct? => cell("Oct 2024", "Employer super")
    Accident levy in Oct? => none
    December gross with no penal rates at all => cell("Dec 2024", "Gross pay") - cell("Dec 2024", "Penal rates")
    Shift premium as a proportion of January's earnings, leaving holiday pay out of the base => cell("Jan 2025", "Penal rates") / (cell("Jan 2025", "Gross pay") - cell("Jan 2025", "Holiday pay")) ; percent
    What steady monthly rise takes gross from Sep 2024 to Apr 2025? => cagr(cell("Sep 2024", "Gross pay"), cell("Apr 2025", "Gross pay")) ; percent
    If Feb leave pay should've been 17,500, what's the corrected gross? => cell("Feb 2025", "Gross pay") - cell("Feb 2025", "Holiday pay") + q("17,500")
    When were we thinnest on staff? => argmin(column("Headcount"))
    Normal hours pay in Feb => cell("Feb 2025", "Ordinary time")
    Share of all the holiday pay that fell in January => cell("Jan 2025", "Holiday pay") / sum(column("Holiday pay")) ; percent
- owner: Zlatna Dolina Dairy
  table: |
    Manual journals selected for testing

    Journal|Posted|Prepared by|Account|Amount EUR|Approval limit EUR|Days to review|State
    J-71|18.11.2024|GL clerk|Accruals|14,200|20,000|2|Reviewed
    J-72|29.11.2024|Controller|Revenue|61,000|50,000|9|Reversed
    J-73|10.12.2024|AP clerk|Inventory|8,750|10,000|1|Reviewed
    J-74|23.12.2024|GL clerk|Provisions|27,400|20,000|6|Escalated
    J-75|31.12.2024|Controller|Revenue|95,000|50,000|14|Escalated
    J-76|31.12.2024|AP clerk|Accruals|9,900|10,000|3|Reviewed
    J-77|03.01.2025|GL clerk|Suspense|18,300|20,000|11|Reversed
    J-78|15.01.2025|Controller|Provisions|42,000|50,000|4|Reviewed
    J-79|28.01.2025|AP clerk|Inventory|12,600|10,000|5|Reviewed
    J-80|11.02.2025|GL clerk|Suspense|3,150|20,000|7|Reviewed
  labels: |
    Journal => JE number|Entry|Voucher no ; Batch|Invoice
    Posted => Posting date|Booked on|Entry date ; Time of day|Reversal date
    Prepared by => Originator|Raised by|Preparer ; Approved by|Audited by
    Account => Ledger|GL line|Caption ; Cost centre|Entity
    Amount EUR => Value|Journal size|Sum booked ; Tax effect EUR|Amount USD
    Approval limit EUR => Authority level|Signing limit|Authorisation threshold ; Materiality EUR|Budget EUR
    Days to review => Review lag|Checking time|Days until checked ; Number of lines|Days to reverse
    State => Status|Result|Disposition ; Source system|Risk score
    Accruals => Accrued costs|Accrued expenses|Unbilled costs ; Prepayments|Payroll
    Revenue => Sales|Turnover|Sales income ; Interest|Grants
    Inventory => Stock|Goods|Stocks on hand ; Fixed assets|Cash
    Suspense => Clearing account|Unallocated|Holding account ; Intercompany|Equity
    Reversed => Storno|Undone|Backed out ; Deleted|Draft
    Escalated => Referred upward|Sent to manager|Raised to partner ; Recurring|Automated
  questions: |
    Who made journal J-75? => cell("J-75", "Prepared by")
    + on which date => cell("J-75", "Posted")
    Who authorised journal J-75? => none
    Value of storno entries => sum(where(column("Amount EUR"), "Reversed"))
    How many entries are over the signing authority? => count(column("Amount EUR") > column("Approval limit EUR"))
    + what is their value => sum(where(column("Amount EUR"), column("Amount EUR") > column("Approval limit EUR")))
    Total booked on sales => sum(where(column("Amount EUR"), "Revenue"))
    Total booked on fixed assets => none
    Whose journals wait longest for checking, in average? => argmax(mean_by(column("Days to review"), "Prepared by"))
    Reversal rate by count => count(where(rows(), "Reversed")) / count(rows()) ; percent
    I reviewed the list and need the total amount for GL clerk => sum(where(column("Amount EUR"), "GL clerk"))
    Total amount for payroll clerk => none
    If J-75 is cancelled, how much stays on Revenue? => sum(where(column("Amount EUR"), "Revenue")) - cell("J-75", "Amount EUR")
    Value posted from December 2024 until January 2025 => sum(where(column("Amount EUR"), between(q("December 2024"), q("January 2025"))))
    How long it took to check J-77? => cell("J-77", "Days to review")
    How many lines has J-77? => none
    Ledger population is 1,250,000. What coverage we have with this sample? => sum(column("Amount EUR")) / q("1,250,000") ; percent
    If all limits were 15,000, how many journals would be above? => count(column("Amount EUR") > q("15,000"))
    Up to what sum the preparer of J-79 may sign? => cell("J-79", "Approval limit EUR")
    Headroom under the limit on J-76 => cell("J-76", "Approval limit EUR") - cell("J-76", "Amount EUR")
    Tax effect of J-76 => none
    Number of journals in 2025 => count(where(rows(), q("2025")))
    Timeliness rate, percent checked within 5 days or less => count(column("Days to review") <= q("5")) / count(rows()) ; percent
    Provision journals 30% bigger, what is then total of sample? => sum(column("Amount EUR")) + sum(where(column("Amount EUR"), "Provisions")) * q("30%")
    Did the Controller post something to the clearing account? => any(where(rows(), "Controller", "Suspense"))
    Average journal size without the reversed ones => mean(where(column("Amount EUR"), not "Reversed"))
    Value posted in September 2024 => none
    Stock adjustments in total => sum(where(column("Amount EUR"), "Inventory"))
    + and if J-73 was 2,000 lower? => sum(where(column("Amount EUR"), "Inventory")) - q("2,000")
    Which month has the highest posted value => argmax(sum_by(column("Amount EUR"), monthly("Posted")))
    Which account is hit by the largest entry? => cells("Account", top(column("Amount EUR"), 1))
- owner: Hoshimura Precision Optics
  implied: ["Total", "Closing cost", "Closing depreciation", "Net book value"]
  table: |
    PPE movement FY2024, JPY million|Buildings|Machinery|Tools|Vehicles|Total
    Opening cost|1,800|3,400|520|140|5,860
    Additions|120|610|95|30|855
    Disposals at cost|0|260|40|22|322
    Closing cost|1,920|3,750|575|148|6,393
    Opening depreciation|640|1,900|380|84|3,004
    Charge for the year|60|370|70|26|526
    Impairment|0|85|10|0|95
    Released on disposal|0|230|38|18|286
    Closing depreciation|700|2,125|422|92|3,339
    Net book value|1,220|1,625|153|56|3,054
  labels: |
    Buildings => Premises|Factory buildings|Structures ; Land|Construction in progress
    Machinery => Plant|Production machines|Machines ; Software|Leased assets
    Tools => Jigs and dies|Tooling|Implements ; Furniture|Patents
    Vehicles => Cars and trucks|Motor fleet|Transport equipment ; Computers|Artworks
    Opening cost => Cost brought forward|Gross value at start|Beginning cost ; Opening market value|Insured amount
    Additions => Acquisitions|Capex|Purchases in year ; Repairs|Capital commitments
    Disposals at cost => Retirements|Cost of assets removed|Derecognised cost ; Sale proceeds|Transfers
    Closing cost => Cost carried forward|Gross value at end|Ending cost ; Replacement cost|Tax base
    Opening depreciation => Depreciation b/f|Accumulated depreciation at start|Beginning depreciation ; Opening reserve|Opening grants
    Charge for the year => Depreciation expense|Annual depreciation|Current year depreciation ; Tax depreciation|Interest capitalised
    Impairment => Write-down|Impairment loss|Loss in recoverable value ; Revaluation|Exchange difference
    Released on disposal => Depreciation eliminated|Depreciation on retirements|Written back on disposal ; Gain on sale|Grant released
    Closing depreciation => Depreciation c/f|Accumulated depreciation at end|Ending depreciation ; Closing provision|Deferred tax
    Net book value => Carrying amount|NBV|Written-down value ; Fair value|Scrap value
  questions: |
    Please tell me capex for machines. => cell("Additions", "Machinery") ; million
    + How about jigs and dies? => cell("Additions", "Tools") ; million
    Please tell me capex for software. => none
    Carrying amount of premises => cell("Net book value", "Buildings") ; million
    Fair value of premises => none
    What was total NBV at the beginning of year? => cell("Opening cost", "Total") - cell("Opening depreciation", "Total") ; million
    + How much did it increase until year end? => cell("Net book value", "Total") - answer(1) ; million
    Depreciation rate of machinery on average cost => cell("Charge for the year", "Machinery") / average(cell("Opening cost", "Machinery"), cell("Closing cost", "Machinery")) ; percent
    If machinery impairment is 200 million instead, what is its book value? => cell("Net book value", "Machinery") + cell("Impairment", "Machinery") - q("200") ; million
    Book value of the vehicles which were retired => cell("Disposals at cost", "Vehicles") - cell("Released on disposal", "Vehicles") ; million
    Sales proceeds of the vehicles which were retired => none
    Total capex to depreciation ratio => cell("Additions", "Total") / cell("Charge for the year", "Total")
    Write-down of tooling => cell("Impairment", "Tools") ; million
    Revaluation of tooling => none
    Implied useful life of buildings, from opening cost and the annual charge => cell("Opening cost", "Buildings") / cell("Charge for the year", "Buildings")
    If depreciation expense is 10% larger in all classes, total NBV will be? => cell("Net book value", "Total") - cell("Charge for the year", "Total") * q("10%") ; million
    Machinery occupies what percent of total carrying amount? => cell("Net book value", "Machinery") / cell("Net book value", "Total") ; percent
    Did we buy more vehicles than we retired, at cost? => cell("Additions", "Vehicles") > cell("Disposals at cost", "Vehicles")
    How many vehicles did we buy? => none
    Monthly depreciation of the whole company => cell("Charge for the year", "Total") / 12 ; million
    Gross value brought forward for cars and trucks => cell("Opening cost", "Vehicles") ; million
    45 million of building additions is actually repair. What is correct closing cost of buildings? => cell("Closing cost", "Buildings") - q("45") ; million
    Asset age ratio of tools (accumulated depreciation / cost, at year end) => cell("Closing depreciation", "Tools") / cell("Closing cost", "Tools") ; percent
    + and buildings? => cell("Closing depreciation", "Buildings") / cell("Closing cost", "Buildings") ; percent
    Fixed asset turnover for the company => none
    Total hit to P&L from depreciation and impairment => cell("Charge for the year", "Total") + cell("Impairment", "Total") ; million
    Without any additions, what would total ending cost be? => cell("Closing cost", "Total") - cell("Additions", "Total") ; million
    How much smaller is NBV of buildings than machinery? => cell("Net book value", "Machinery") - cell("Net book value", "Buildings") ; million
    Growth of total gross cost during the year => growth(cell("Opening cost", "Total"), cell("Closing cost", "Total")) ; percent
    Accumulated depreciation of plant at the start => cell("Opening depreciation", "Machinery") ; million
- owner: Oakum & Lintel Audit Partners
  table: |
    Client|Sector|Job type|Signed off|Budget hours|Actual hours|Fee €|Staff cost €
    C-14|Charity|Audit|12/02/2025|120|148|9,500|7,400
    C-22|Retail|Audit|28/02/2025|260|251|24,000|13,800
    C-27|Farming|Tax return|14/03/2025|30|36|3,200|1,700
    C-31|Hospitality|Review|31/03/2025|70|92|6,400|4,900
    C-35|Retail|Tax return|09/04/2025|45|40|4,800|2,000
    C-40|Charity|Review|25/04/2025|50|50|3,500|2,600
    C-46|Hospitality|Audit|16/05/2025|190|245|15,000|15,600
    C-52|Farming|Audit|30/05/2025|140|132|12,500|7,100
    C-58|Retail|Review|11/06/2025|80|86|7,800|4,500
    C-63|Hospitality|Tax return|27/06/2025|25|22|2,900|1,150
  labels: |
    Client => Engagement|Client code|Job ref ; Partner|Office
    Sector => Industry|Trade|Line of business ; County|Risk level
    Job type => Service|Engagement kind|Work type ; Billing basis|Team
    Signed off => Completed|Report date|Finished on ; Started|Paid on
    Budget hours => Planned time|Hours allowed|Time estimate ; Training hours|Last year's hours
    Actual hours => Time charged|Hours worked|Time spent ; Partner hours|Travel hours
    Fee € => Billed|Price|Fee income ; Outlays €|Cash received €
    Staff cost € => Labour cost|Cost of time|Payroll cost ; Software cost €|Mileage €
    Charity => Not-for-profit|Voluntary sector|NGO ; Schools|Credit unions
    Retail => Shops|Retailers|Stores ; Manufacturing|Construction
    Farming => Agri|Agriculture|Farms ; Fishing|Haulage
    Hospitality => Hotels and pubs|Hotel trade|Bars and restaurants ; Healthcare|Property
    Tax return => Tax compliance|Tax filing|Return preparation ; Payroll bureau|Due diligence
  questions: |
    How long did we spend on C-46? => cell("C-46", "Actual hours")
    + and what were we meant to spend => cell("C-46", "Budget hours")
    How much of C-46 was partner time? => none
    Which jobs overran? => labels(where(rows(), column("Actual hours") > column("Budget hours")))
    Recovery per hour on audits => sum(where(column("Fee €"), "Audit")) / sum(where(column("Actual hours"), "Audit"))
    What did we bill the not-for-profits? => sum(where(column("Fee €"), "Charity"))
    What did we bill the schools? => none
    Put audit fees up 6% and what's total fee income? => sum(column("Fee €")) + sum(where(column("Fee €"), "Audit")) * q("6%")
    Did we lose money on any job? => any(column("Staff cost €") > column("Fee €"))
    + which => labels(where(rows(), column("Staff cost €") > column("Fee €")))
    Fees on jobs finished from March to May => sum(where(column("Fee €"), between(q("March"), q("May"))))
    Outlays on jobs finished from March to May => none
    Overall job margin, leaving out the charities => (sum(where(column("Fee €"), not "Charity")) - sum(where(column("Staff cost €"), not "Charity"))) / sum(where(column("Fee €"), not "Charity")) ; percent
    What line of business is C-31 in? => cell("C-31", "Sector")
    Can you review the hours worked for agri clients and give me a total => sum(where(column("Actual hours"), "Farming"))
    Which service is the quickest on average? => argmin(mean_by(column("Actual hours"), "Job type"))
    Time overrun % for hotels and pubs => (sum(where(column("Actual hours"), "Hospitality")) - sum(where(column("Budget hours"), "Hospitality"))) / sum(where(column("Budget hours"), "Hospitality")) ; percent
    If we resign from C-46, what profit is left across the other jobs? => sum(column("Fee €")) - cell("C-46", "Fee €") - (sum(column("Staff cost €")) - cell("C-46", "Staff cost €"))
    When did we wrap up C-27? => cell("C-27", "Signed off")
    When did C-27 pay us? => none
    fees by quarter => items(sum_by(column("Fee €"), quarterly("Signed off")))
    Fee dependence on our biggest client => max(column("Fee €")) / sum(column("Fee €")) ; percent
    Labour on tax filings => sum(where(column("Staff cost €"), "Tax return"))
    + and if it was 8% dearer? => sum(where(column("Staff cost €"), "Tax return")) * (1 + q("8%"))
    Labour on due diligence => none
    At 95 an hour what would C-14's actual time have been billed at? => cell("C-14", "Actual hours") * q("95")
    Blended cost rate per hour worked => sum(column("Staff cost €")) / sum(column("Actual hours"))
    Lock-up days for retail clients => none
    How many jobs were signed after April? => count(where(rows(), after(q("April"))))
    Most profitable job in euro => argmax(column("Fee €") - column("Staff cost €"))
- owner: Akwaaba Clean Water Trust
  implied: ["Total income", "Total expenditure", "Surplus"]
  table: |
    GHS '000|2020/21|2021/22|2022/23|2023/24
    Institutional grants|2,400|2,950|3,600|3,300
    Public donations|520|610|580|760
    Bank interest|30|45|90|140
    Total income|2,950|3,605|4,270|4,200
    Borehole drilling|1,500|1,880|2,350|2,500
    Hygiene education|420|510|640|590
    Fundraising|180|210|230|310
    Administration|390|440|520|610
    Audit fee|25|30|38|45
    Total expenditure|2,515|3,070|3,778|4,055
    Surplus|435|535|492|145
    Wells completed|30|35|40|38
  labels: |
    Institutional grants => Donor agency funding|Grant income|Funder awards ; Government loans|Grants pledged
    Public donations => Gifts from individuals|Voluntary giving|Public giving ; Legacies|Membership dues
    Bank interest => Deposit income|Interest earned|Return on savings ; Exchange gain|Bank charges
    Total income => Incoming resources|All revenue|Funds received ; Reserves|Income target
    Borehole drilling => Well construction|Sinking wells|Water point works ; Latrine building|Pump repairs
    Hygiene education => Handwashing training|Health awareness|Community sensitisation ; Scholarships|Staff training
    Fundraising => Cost of raising funds|Appeal costs|Donor acquisition ; Advocacy|Research
    Administration => Overheads|Support costs|Office running ; Vehicle purchases|Trustee allowances
    Audit fee => Auditor's remuneration|External audit|Statutory audit cost ; Legal fee|Registration fee
    Total expenditure => Resources expended|All spending|Total outgoings ; Commitments|Approved budget
    Surplus => Excess of income|Net income|Result for the year ; Cash balance|Endowment
    Wells completed => Boreholes finished|Water points delivered|Wells built ; People served|Wells planned
  questions: |
    Please how much did individuals give in 2023/24? => cell("Public donations", "2023/24") ; thousand
    Please how much came from legacies in 2023/24? => none
    Programme ratio for 2022/23, drilling and education over all spending => (cell("Borehole drilling", "2022/23") + cell("Hygiene education", "2022/23")) / cell("Total expenditure", "2022/23") ; percent
    + what of the following year? => (cell("Borehole drilling", "2023/24") + cell("Hygiene education", "2023/24")) / cell("Total expenditure", "2023/24") ; percent
    Drilling cost per well in 2021/22 => cell("Borehole drilling", "2021/22") / cell("Wells completed", "2021/22") ; thousand
    Drilling cost per beneficiary in 2021/22 => none
    Should grants fall by 15% in 2023/24, what will the surplus be? => cell("Surplus", "2023/24") - cell("Institutional grants", "2023/24") * q("15%") ; thousand
    What did our firm charge for checking the accounts in 2022/23 => cell("Audit fee", "2022/23") ; thousand
    What did the lawyers charge in 2022/23 => none
    How many boreholes were finished in the last three years? => sum(last(row("Wells completed"), q("three")))
    How many latrines were finished in the last three years? => none
    Overheads grew at what even rate per year from 2020/21 to 2023/24? => cagr(cell("Administration", "2020/21"), cell("Administration", "2023/24")) ; percent
    Cedis of public giving raised for each cedi of fundraising, 2023/24 => cell("Public donations", "2023/24") / cell("Fundraising", "2023/24")
    Earned on savings in 2020/21 => cell("Bank interest", "2020/21") ; thousand
    Which year had the smallest excess of income? => argmin(row("Surplus"))
    + and the largest? => argmax(row("Surplus"))
    If admin is capped at 500 thousand in 2023/24, total spending comes to what? => cell("Total expenditure", "2023/24") - cell("Administration", "2023/24") + q("500") ; thousand
    Grant dependency in 2021/22 => cell("Institutional grants", "2021/22") / cell("Total income", "2021/22") ; percent
    Months of reserves in 2021/22 => none
    Handwashing training spend 2022/23 => cell("Hygiene education", "2022/23") ; thousand
    + how much did it drop in 2023/24 => cell("Hygiene education", "2022/23") - cell("Hygiene education", "2023/24") ; thousand
    Did incoming resources go down in 2023/24 compared with 2022/23? => cell("Total income", "2023/24") < cell("Total income", "2022/23")
    Take out interest in every year. What is the cumulative surplus? => sum(row("Surplus")) - sum(row("Bank interest")) ; thousand
    Surplus for 2018/19 => none
    Surplus for the first two years => sum(first(row("Surplus"), q("two"))) ; thousand
    Overhead rate 2023/24 including audit, on total outgoings => (cell("Administration", "2023/24") + cell("Audit fee", "2023/24")) / cell("Total expenditure", "2023/24") ; percent
    An unrecorded drilling bill of 180 thousand turns up for 2023/24. Result then? => cell("Surplus", "2023/24") - q("180") ; thousand
    cost of the appeals in 2021/22 => cell("Fundraising", "2021/22") ; thousand
    Grants were how many times public donations in 2022/23? => cell("Institutional grants", "2022/23") / cell("Public donations", "2022/23")
    In how many years was surplus above 450 thousand => count(row("Surplus") > q("450"))
- owner: Serra Azul Shoe Stores
  table: |
    Surprise cash counts, R$

    Till|Store|Shift|Count date|Register total|Cash counted|Card sales|Voids
    T1|Centro|Morning|04/03/2025|2,840|2,840|6,100|1
    T2|Centro|Evening|18/03/2025|3,520|3,410|8,900|6
    T3|Airport|Morning|27/03/2025|1,260|1,275|7,400|0
    T4|Mall|Afternoon|08/04/2025|4,180|4,180|11,200|2
    T5|Mall|Evening|22/04/2025|3,960|3,720|12,600|9
    T6|Beach|Afternoon|06/05/2025|2,150|2,130|3,300|3
    T7|Airport|Evening|15/05/2025|1,480|1,480|9,700|1
    T8|Beach|Morning|29/05/2025|1,720|1,750|2,800|2
    T9|Centro|Afternoon|10/06/2025|3,090|3,020|7,500|5
    T10|Mall|Morning|24/06/2025|2,670|2,670|8,300|0
  labels: |
    Till => Checkout|Cash desk|POS number ; Cashier|Safe
    Store => Shop|Branch|Outlet ; Supervisor|State
    Shift => Turn|Time of day|Work period ; Weekday|Season
    Count date => Checked on|Visit date|Date of count ; Deposit date|Opening date
    Register total => Expected cash|Cash per system|Z-report cash ; Opening float|Sales goal
    Cash counted => Cash found|Physical cash|In the drawer ; Cash deposited|Petty cash
    Card sales => Card takings|Debit and credit|Paid by card ; Card fees|Voucher sales
    Voids => Cancelled transactions|Annulled sales|Cancellations ; Customers|Discounts given
    Centro => Downtown|City centre|Central store ; Suburb|Online
    Mall => Shopping centre|Shopping|Retail centre ; Bus station|Factory outlet
    Beach => Seafront|Seaside|Waterfront ; Mountain|Campus
    Evening => Late shift|Closing shift|Evening turn ; Holiday|Weekend
  questions: |
    How much money had inside the drawer of T5? => cell("T5", "Cash counted")
    + and how much should have? => cell("T5", "Register total")
    + so is missing how much => answer(1) - answer(2)
    What was the opening float of T5? => none
    How many tills were short? => count(column("Cash counted") < column("Register total"))
    Cancelled transactions in the shopping centre => sum(where(column("Voids"), "Mall"))
    Discounts given in the shopping centre => none
    Net shortage rate over expected cash, only evening => (sum(where(column("Register total"), "Evening")) - sum(where(column("Cash counted"), "Evening"))) / sum(where(column("Register total"), "Evening")) ; percent
    If the acquirer charges 2.4% on cards, what is the cost for Airport? => sum(where(column("Card sales"), "Airport")) * q("2.4%")
    Which turn cancels more sales on average? => argmax(mean_by(column("Voids"), "Shift"))
    Paid with plastic in downtown => sum(where(column("Card sales"), "Centro"))
    Paid with gift vouchers in downtown => none
    Cash found in the counts of April until May => sum(where(column("Cash counted"), between(q("April"), q("May"))))
    Total takings of T4, system cash plus cards => cell("T4", "Register total") + cell("T4", "Card sales")
    Average ticket of T4 => none
    In which shop stays T8? => cell("T8", "Store")
    Who is the cashier of T8? => none
    Card penetration for Beach, cards over cards plus register cash => sum(where(column("Card sales"), "Beach")) / (sum(where(column("Card sales"), "Beach")) + sum(where(column("Register total"), "Beach"))) ; percent
    If we find more 110 in the T2, what is the cash counted of Centro? => sum(where(column("Cash counted"), "Centro")) + q("110")
    Some till had money in excess? => any(column("Cash counted") > column("Register total"))
    + which ones? => labels(where(rows(), column("Cash counted") > column("Register total")))
    How many counts we did since May => count(where(rows(), since(q("May"))))
    How many counts we did in the Campus store => none
    Card sales 15% bigger in Mall gives what total of cards? => sum(column("Card sales")) + sum(where(column("Card sales"), "Mall")) * q("15%")
    Percent of tills that balanced exactly => count(column("Cash counted") == column("Register total")) / count(rows()) ; percent
    Till with the worst hole in the cash => argmax(column("Register total") - column("Cash counted"))
    When we visited T6 => cell("T6", "Count date")
    Taking out T5, what is the net shortage? => sum(column("Register total")) - cell("T5", "Register total") - (sum(column("Cash counted")) - cell("T5", "Cash counted"))
    voids by month => items(sum_by(column("Voids"), monthly("Count date")))
    Tills with more than 4 voids and also short => count(where(rows(), column("Voids") > q("4"), column("Cash counted") < column("Register total")))
