- owner: Steppe Tulpar Fuel Stations
  implied: ["Book closing", "Loss"]
  table: |
    Wet stock reconciliation, litres|January|February|March|April|May|June
    Opening dip|42,000|38,500|45,200|40,100|36,800|44,000
    Deliveries|180,000|176,000|195,000|210,000|240,000|235,000
    Pump sales|182,600|168,500|198,900|212,300|231,200|238,400
    Own use|400|380|420|450|480|500
    Book closing|39,000|45,620|40,880|37,350|45,120|40,100
    Closing dip|38,500|45,200|40,100|36,800|44,000|39,400
    Loss|500|420|780|550|1,120|700
    Price per litre (KZT)|205|205|210|215|222|228
  labels: |
    Opening dip => Tank level at start|Opening measurement|Starting stock ; Tank capacity|Opening cash
    Deliveries => Fuel received|Tanker drops|Inflow from depot ; Orders placed|Number of tankers
    Pump sales => Dispensed|Litres sold|Throughput ; Shop sales|Customers served
    Own use => Internal consumption|Company vehicles|Self-consumption ; Pump tests|Donated fuel
    Book closing => Theoretical stock|Calculated balance|Stock per accounts ; Safety stock|Cash balance
    Closing dip => Measured stock|Tank level at end|Physical remainder ; Water in tank|Temperature
    Loss => Shortage|Missing litres|Unexplained variance ; Allowed norm|Financial loss on exchange
    Price per litre (KZT) => Pump price|Retail price|Selling rate ; Purchase cost per litre|Excise per litre
  questions: |
    How many litres tankers brought in April? => cell("Deliveries", "April")
    How many tankers came in April? => none
    Shortage rate on throughput for May => cell("Loss", "May") / cell("Pump sales", "May") ; percent
    + and for half year in whole? => sum(row("Loss")) / sum(row("Pump sales")) ; percent
    Revenue in tenge for March => cell("Pump sales", "March") * cell("Price per litre (KZT)", "March")
    Gross profit in tenge for March => none
    Fuel burned by our own cars from February to April => sum(where(row("Own use"), between(q("February"), q("April"))))
    If norm of natural loss is 0.3% of sales, how many litres are above norm in May? => cell("Loss", "May") - cell("Pump sales", "May") * q("0.3%")
    What was physically in the tanks at end of June? => cell("Closing dip", "June")
    + and what must be by accounting? => cell("Book closing", "June")
    What is capacity of the tanks in June? => none
    Value of May missing litres at retail => cell("Loss", "May") * cell("Price per litre (KZT)", "May")
    Dispensed in first quarter => sum(where(row("Pump sales"), between("January", "March")))
    Dispensed in August => none
    If a delivery of 600 litres was recorded twice in May, what is real shortage? => cell("Loss", "May") - q("600")
    In which month least fuel disappeared? => argmin(row("Loss"))
    Stock turns in February, sales over average of opening and closing dip => cell("Pump sales", "February") / average(cell("Opening dip", "February"), cell("Closing dip", "February"))
    What driver paid for a litre in April? => cell("Price per litre (KZT)", "April")
    What we paid to refinery for a litre in April? => none
    With what uniform monthly percent price rose from January to June? => cagr(cell("Price per litre (KZT)", "January"), cell("Price per litre (KZT)", "June")) ; percent
    If June price were 240, revenue for June? => cell("Pump sales", "June") * q("240")
    Did we receive more than sold in February? => cell("Deliveries", "February") > cell("Pump sales", "February")
    Shortage for last three months => sum(last(row("Loss"), q("three")))
    + which share is it from all shortage => sum(last(row("Loss"), 3)) / sum(row("Loss")) ; percent
    Excise for last three months => none
    If sales are 5% higher each month, how many litres total? => sum(row("Pump sales")) * (1 + q("5%"))
    On how much June sales are bigger than January, in litres? => cell("Pump sales", "June") - cell("Pump sales", "January")
    Tank level at start of March => cell("Opening dip", "March")
    How many months had shortage over 600 litres => count(row("Loss") > q("600"))
    Total outflow in January, sold plus internal => cell("Pump sales", "January") + cell("Own use", "January")
- owner: Merlion Quay Recruitment
  table: |
    Leave accrual working, 31 Dec, S$

    Emp|Desk|Grade|Joined|Entitled days|Days taken|Daily rate|Bonus accrued
    S01|Banking|Director|03/02/2020|24|15|620|28,000
    S02|Tech|Consultant|17/08/2021|18|18|280|7,500
    S03|Healthcare|Associate|09/01/2023|14|6|170|2,200
    S04|Banking|Consultant|22/05/2023|18|11|300|9,000
    S05|Tech|Director|14/11/2019|24|26|580|21,000
    S06|Support|Associate|06/03/2024|12|4|150|1,200
    S07|Healthcare|Consultant|28/06/2022|18|13|260|6,400
    S08|Tech|Associate|15/07/2024|7|8|180|900
    S09|Support|Consultant|02/10/2021|18|9|240|3,500
    S10|Banking|Associate|11/12/2023|14|12|190|2,800
  labels: |
    Emp => Staff code|Employee|Staff ID ; Work pass|Supervisor
    Desk => Team|Practice|Business unit ; Floor|Country
    Grade => Level|Rank|Seniority ; Appraisal score|Contract type
    Joined => Hire date|Start date|Came on board ; Confirmation date|Resigned
    Entitled days => Leave allowance|Annual entitlement|Holiday quota ; Sick leave quota|Childcare leave
    Days taken => Leave used|Holiday consumed|Days off ; Medical leave taken|Training days
    Daily rate => Pay per day|Day's salary|Per-day wage ; Client charge rate|Meal allowance
    Bonus accrued => Variable pay provision|Incentive set aside|Bonus provision ; CPF accrued|Commission paid
    Banking => Financial services|Finance desk|Banks ; Legal|Shipping
    Tech => Technology|IT desk|Digital ; Engineering|Retail
    Healthcare => Medical|Health sector|Clinical ; Education|Energy
    Support => Back office|Admin|Shared services ; Board|Interns
  questions: |
    S04 still got how many days leave? => cell("S04", "Entitled days") - cell("S04", "Days taken")
    + worth how much => answer(1) * cell("S04", "Daily rate")
    S04 took how many days MC? => none
    Total unutilised leave liability, net of those who overtook => sum(column("Entitled days") * column("Daily rate")) - sum(column("Days taken") * column("Daily rate"))
    Anyone took more than their quota? => any(column("Days taken") > column("Entitled days"))
    + who => labels(where(rows(), column("Days taken") > column("Entitled days")))
    Incentive set aside for back office => sum(where(column("Bonus accrued"), "Support"))
    CPF set aside for back office => none
    Leave utilisation for the IT desk => sum(where(column("Days taken"), "Tech")) / sum(where(column("Entitled days"), "Tech")) ; percent
    If directors' bonus is cut 20%, total provision become? => sum(column("Bonus accrued")) - sum(where(column("Bonus accrued"), "Director")) * q("20%")
    Which team is best paid per day on average => argmax(mean_by(column("Daily rate"), "Desk"))
    One day of S07 costs us how much => cell("S07", "Daily rate")
    One day of S07 we charge client how much => none
    How many came on board since 2023 => count(where(rows(), since(q("2023"))))
    How many resigned since 2023 => none
    S01 annual pay based on 260 working days => cell("S01", "Daily rate") * q("260")
    Bonus of S02 equals how many days' pay? => cell("S02", "Bonus accrued") / cell("S02", "Daily rate")
    What level is S09? => cell("S09", "Grade")
    Give everyone 2 more days, total entitlement is? => sum(column("Entitled days")) + q("2") * count(rows())
    Holiday consumed by financial services team => sum(where(column("Days taken"), "Banking"))
    Holiday consumed by shipping team => none
    Directors' share of the bonus pool => sum(where(column("Bonus accrued"), "Director")) / sum(column("Bonus accrued")) ; percent
    If S05 leaves and forfeits, Tech bonus is how much => sum(where(column("Bonus accrued"), "Tech")) - cell("S05", "Bonus accrued")
    Who is hoarding the most unused days? => argmax(column("Entitled days") - column("Days taken"))
    Bonus for those hired between 2021 and 2022 => sum(where(column("Bonus accrued"), between(q("2021"), q("2022"))))
    Bonus as percent of billings for Healthcare => none
    To support the accrual, give me the average entitlement of consultants => mean(where(column("Entitled days"), "Consultant"))
    S03 daily rate goes to 195, value of her remaining leave? => (cell("S03", "Entitled days") - cell("S03", "Days taken")) * q("195")
    When did S06 start => cell("S06", "Joined")
    No. of associates who used fewer than 10 days => count(where(rows(), "Associate", column("Days taken") < q("10")))
- owner: Dunarea Albastra Agro
  implied: ["Total debits", "Total credits"]
  table: |
    Trial balance extract, RON|31 Dec 2024|31 Dec 2023
    Land and buildings|2,400,000|2,450,000
    Grain in silos|860,000|640,000
    Customers|530,000|610,000
    Bank|210,000|145,000
    Seed and fertiliser expense|1,120,000|1,260,000
    Wages expense|680,000|595,000
    Total debits|5,800,000|5,700,000
    Share capital|1,000,000|1,000,000
    Retained earnings|1,085,000|620,000
    Suppliers|415,000|520,000
    Bank loan|900,000|1,240,000
    Crop sales|2,050,000|2,010,000
    Subsidies|350,000|310,000
    Total credits|5,800,000|5,700,000
  labels: |
    Land and buildings => Real estate|Immovable property|Farm premises ; Tractors|Livestock
    Grain in silos => Harvest in stock|Stored cereals|Inventory ; Standing crops|Diesel stock
    Customers => Trade receivables|Clients|Debtors ; VAT recoverable|Advances to staff
    Bank => Cash at bank|Current account|Available funds ; Petty cash|Bank commissions
    Seed and fertiliser expense => Crop inputs|Agricultural inputs|Seeds and nutrients ; Irrigation expense|Land rent
    Wages expense => Salary cost|Labour|Personnel expense ; Meal vouchers|Wages payable
    Share capital => Social capital|Subscribed capital|Owners' paid-in capital ; Revaluation reserve|Shareholder loan
    Retained earnings => Result carried forward|Accumulated profit|Undistributed profit ; Legal reserve|Dividends payable
    Suppliers => Trade payables|Creditors|Vendors ; Tax payable|Customer advances
    Bank loan => Bank credit|Borrowings|Debt to bank ; Leasing|Interest expense
    Crop sales => Harvest revenue|Turnover|Cereal sales ; Rental income|Insurance compensation
    Subsidies => Farm grants|State aid|Support payments ; Sponsorships|Exchange gains
  questions: |
    Is the balance closing for 2024, debits equal with credits? => cell("Total debits", "31 Dec 2024") == cell("Total credits", "31 Dec 2024")
    What value has the harvest in stock at end of 2024? => cell("Grain in silos", "31 Dec 2024")
    How many tonnes has the harvest in stock at end of 2024? => none
    Profit of 2024: sales and subsidies minus the two expenses => cell("Crop sales", "31 Dec 2024") + cell("Subsidies", "31 Dec 2024") - cell("Seed and fertiliser expense", "31 Dec 2024") - cell("Wages expense", "31 Dec 2024")
    + and without the state aid? => answer(1) - cell("Subsidies", "31 Dec 2024")
    Social capital in 2023 => cell("Share capital", "31 Dec 2023")
    Legal reserve in 2023 => none
    Collection period in days for 2024, on crop sales => cell("Customers", "31 Dec 2024") / cell("Crop sales", "31 Dec 2024") * 365
    With how much decreased the bank credit? => cell("Bank loan", "31 Dec 2023") - cell("Bank loan", "31 Dec 2024")
    Interest on the bank credit in 2024 => none
    If grain price falls 15%, what is the 2024 stock worth? => cell("Grain in silos", "31 Dec 2024") * (1 - q("15%"))
    Net debt at 2023 => cell("Bank loan", "31 Dec 2023") - cell("Bank", "31 Dec 2023")
    + at 2024? => cell("Bank loan", "31 Dec 2024") - cell("Bank", "31 Dec 2024")
    How much we have to pay to vendors at last year end, 2024 => cell("Suppliers", "31 Dec 2024")
    Crop inputs in the two years cumulated => sum(row("Seed and fertiliser expense"))
    Irrigation in the two years cumulated => none
    Trade working capital 2024, stock plus clients minus suppliers => cell("Grain in silos", "31 Dec 2024") + cell("Customers", "31 Dec 2024") - cell("Suppliers", "31 Dec 2024")
    If farm grants were only 200,000 in 2024, what is total income with the sales? => cell("Crop sales", "31 Dec 2024") + q("200,000")
    Percent increase of salary cost => growth(cell("Wages expense", "31 Dec 2023"), cell("Wages expense", "31 Dec 2024")) ; percent
    Book value of tractors 2024 => none
    Book value of real estate 2024 => cell("Land and buildings", "31 Dec 2024")
    Subsidy dependence 2023, as part of sales plus subsidies => cell("Subsidies", "31 Dec 2023") / (cell("Crop sales", "31 Dec 2023") + cell("Subsidies", "31 Dec 2023")) ; percent
    Money in the current account covers the suppliers in 2024? => cell("Bank", "31 Dec 2024") >= cell("Suppliers", "31 Dec 2024")
    If we accrue unrecorded wages of 45,000 in 2024, total debits become? => cell("Total debits", "31 Dec 2024") + q("45,000")
    Turnover at 31 Dec 2022 => none
    Average turnover for these years => mean(row("Crop sales"))
    Result carried forward, 2024 => cell("Retained earnings", "31 Dec 2024")
    + how much more than previous year => cell("Retained earnings", "31 Dec 2024") - cell("Retained earnings", "31 Dec 2023")
    Loan to value of the property for 2024 => cell("Bank loan", "31 Dec 2024") / cell("Land and buildings", "31 Dec 2024") ; percent
    If clients pay 40% of their 2024 balance, how much we have in bank? => cell("Bank", "31 Dec 2024") + cell("Customers", "31 Dec 2024") * q("40%")
- owner: Cresthollow Hospital Group
  table: |
    Summary of audit differences, £000

    Ref|Area|Nature|Found|Gross error|Profit effect|Tolerable error|Client response
    AD1|Income|Factual|10/02/2025|310|310|250|Corrected
    AD2|Payroll|Projected|14/02/2025|85|85|200|Passed
    AD3|Drugs stock|Factual|21/02/2025|140|140|150|Corrected
    AD4|Estates|Judgemental|04/03/2025|620|62|400|Passed
    AD5|Payables|Factual|11/03/2025|275|190|220|Discussing
    AD6|Income|Judgemental|19/03/2025|180|180|250|Passed
    AD7|Estates|Factual|27/03/2025|450|0|400|Corrected
    AD8|Payroll|Factual|03/04/2025|46|46|200|Corrected
    AD9|Payables|Projected|09/04/2025|120|120|220|Passed
    AD10|Drugs stock|Judgemental|16/04/2025|165|165|150|Discussing
  labels: |
    Ref => Difference no|Adjustment|Item ; Workpaper|Journal
    Area => Cycle|Audit section|Account area ; Hospital|Assertion
    Nature => Error type|Kind of misstatement|Classification ; Root cause|Control
    Found => Identified on|Date raised|Spotted ; Posted on|Reported on
    Gross error => Misstatement|Size of difference|Full amount ; Sample value|Population
    Profit effect => P&L impact|Hit to surplus|Bottom-line effect ; Tax effect|Cash effect
    Tolerable error => Performance materiality|Testing threshold|Tolerance ; Trivial threshold|Audit fee
    Client response => Status|Management's decision|Outcome ; Partner view|Deadline
    Income => Revenue|Patient billing|Turnover ; Donations|Treasury
    Payroll => Staff costs|Wages|Salaries ; Pensions|Taxation
    Drugs stock => Pharmacy inventory|Medicines|Drug inventory ; Linen|Catering
    Estates => Property|Buildings|Premises ; Leases|Intangibles
    Passed => Unadjusted|Waived|Left uncorrected ; Withdrawn|Reported to regulator
    Projected => Extrapolated|Sample-based|Estimated from sample ; Disclosure|Fraudulent
  questions: |
    P&L impact of everything they've waived => sum(where(column("Profit effect"), "Passed")) ; thousand
    + is that under materiality of 500? => sum(where(column("Profit effect"), "Passed")) < q("500")
    Tax impact of everything they've waived => none
    Which differences breach tolerance? => labels(where(rows(), column("Gross error") > column("Tolerable error")))
    Misstatements in the pharmacy, gross => sum(where(column("Gross error"), "Drugs stock")) ; thousand
    Misstatements in pensions, gross => none
    Correction rate by gross value => sum(where(column("Gross error"), "Corrected")) / sum(column("Gross error")) ; percent
    When did we spot AD5? => cell("AD5", "Found")
    What caused AD5? => none
    If they book AD6 after all, what's the profit effect still on the passed list? => sum(where(column("Profit effect"), "Passed")) - cell("AD6", "Profit effect") ; thousand
    Extrapolated errors total, gross => sum(where(column("Gross error"), "Projected")) ; thousand
    + and if they're really 50% bigger => sum(where(column("Gross error"), "Projected")) * (1 + q("50%")) ; thousand
    What's performance materiality on AD4? => cell("AD4", "Tolerable error") ; thousand
    What's the population on AD4? => none
    How many did we raise from March to April? => count(where(rows(), between(q("March"), q("April"))))
    Which cycle throws up the biggest errors on average? => argmax(mean_by(column("Gross error"), "Area"))
    Balance-sheet-only part of the property errors, gross less the P&L bit => sum(where(column("Gross error"), "Estates")) - sum(where(column("Profit effect"), "Estates")) ; thousand
    Any pure reclass with no hit to surplus? => any(column("Profit effect") == 0)
    Draft surplus is 9,400. What is it once every difference's profit effect comes off? => q("9,400") - sum(column("Profit effect")) ; thousand
    My manager passed me AD10, what kind of misstatement is it? => cell("AD10", "Nature")
    Tolerance used up by AD3, in % => cell("AD3", "Gross error") / cell("AD3", "Tolerable error") ; percent
    Error rate on the payroll sample => none
    Gross value found in February => sum(where(column("Gross error"), q("February"))) ; thousand
    Gross value found in January => none
    If tolerance were 130 across the board, how many would breach? => count(column("Gross error") > q("130"))
    Flow-through to profit as a % of gross errors, judgemental ones aside => sum(where(column("Profit effect"), not "Judgemental")) / sum(where(column("Gross error"), not "Judgemental")) ; percent
    How many are we still arguing about? => count(where(rows(), "Discussing"))
    + their bottom-line effect => sum(where(column("Profit effect"), "Discussing")) ; thousand
    Count of differences by error type => items(count_by(rows(), "Nature"))
    Headroom to tolerance on AD9 => cell("AD9", "Tolerable error") - cell("AD9", "Gross error") ; thousand
    Which month's findings hit profit hardest? => argmax(sum_by(column("Profit effect"), monthly("Found")))
- owner: Atlas Zitoune Olive Oil
  implied: ["Closing equity", "Total"]
  table: |
    Changes in equity 2024, MAD thousand|Share capital|Share premium|Legal reserve|Retained earnings|Total
    Opening equity|20,000|4,000|1,500|12,600|38,100
    Profit for the year|0|0|0|6,200|6,200
    Shares issued|5,000|2,500|0|0|7,500
    Issue costs|0|-300|0|0|-300
    Transfer to reserve|0|0|310|-310|0
    Dividends paid|0|0|0|-2,400|-2,400
    Prior period error|0|0|0|-450|-450
    Closing equity|25,000|6,200|1,810|15,640|48,650
  labels: |
    Share capital => Nominal capital|Par value of shares|Ordinary shares ; Preference shares|Partner current accounts
    Share premium => Issue premium|Paid-in surplus|Amount above par ; Insurance premium|Treasury shares
    Legal reserve => Statutory reserve|Mandatory reserve|Reserve required by law ; Revaluation reserve|Translation reserve
    Retained earnings => Profits carried forward|Accumulated results|Revenue reserve ; Minority interest|Investment grants
    Opening equity => Own funds at start|Balance at 1 January|Equity b/f ; Opening cash|Opening debt
    Profit for the year => Net result|Earnings|Net income ; Revenue|Operating profit
    Shares issued => Capital increase|New shares|Equity raised ; Bonds issued|Shares repurchased
    Issue costs => Capital raising fees|Flotation expenses|Share placement costs ; Loan fees|Audit fees
    Transfer to reserve => Appropriation|Allocation to reserve|Reserve funding ; Transfer to provisions|Staff profit share
    Dividends paid => Distribution|Payout to owners|Shareholder payments ; Directors' fees|Dividends received
    Prior period error => Restatement|Correction of earlier years|Past-year adjustment ; Currency difference|Tax reassessment
    Closing equity => Own funds at end|Balance at 31 December|Equity c/f ; Total assets|Market capitalisation
  questions: |
    What are the own funds at the end of the exercise? => cell("Closing equity", "Total") ; thousand
    + and at the beginning? => cell("Opening equity", "Total") ; thousand
    ROE on average equity => cell("Profit for the year", "Total") / average(cell("Opening equity", "Total"), cell("Closing equity", "Total")) ; percent
    Return on assets => none
    How much was distributed to the shareholders? => abs(cell("Dividends paid", "Total")) ; thousand
    How much was paid to the directors? => none
    Payout ratio => abs(cell("Dividends paid", "Total")) / cell("Profit for the year", "Total") ; percent
    The capital increase brought how much, net of fees? => cell("Shares issued", "Total") - abs(cell("Issue costs", "Total")) ; thousand
    The bond issue brought how much? => none
    If the net result is 10% lower, what is closing equity? => cell("Closing equity", "Total") - cell("Profit for the year", "Total") * q("10%") ; thousand
    Statutory reserve at 31 December => cell("Closing equity", "Legal reserve") ; thousand
    + does it reach 10% of the share capital? => cell("Closing equity", "Legal reserve") >= cell("Closing equity", "Share capital") * q("10%")
    Revaluation reserve at 31 December => none
    Size of the restatement => abs(cell("Prior period error", "Total")) ; thousand
    Opening retained earnings as restated => cell("Opening equity", "Retained earnings") + cell("Prior period error", "Retained earnings") ; thousand
    Without dividend, closing accumulated results would be? => cell("Closing equity", "Retained earnings") + abs(cell("Dividends paid", "Retained earnings")) ; thousand
    How much subscribers paid above the par? => cell("Shares issued", "Share premium") ; thousand
    Earnings per share => none
    There are 250 thousand shares. Book value per share at the end? => cell("Closing equity", "Total") / q("250")
    What percent of profit was allocated to the mandatory reserve? => cell("Transfer to reserve", "Legal reserve") / cell("Profit for the year", "Total") ; percent
    If the dividend was 3,500 thousand, total equity at end? => cell("Closing equity", "Total") + abs(cell("Dividends paid", "Total")) - q("3,500") ; thousand
    Progression of equity in percent on the year => growth(cell("Opening equity", "Total"), cell("Closing equity", "Total")) ; percent
    Net result of 2023 => none
    Net result of the year => cell("Profit for the year", "Total") ; thousand
    + how much of it stays after the distribution? => cell("Profit for the year", "Total") - abs(cell("Dividends paid", "Total")) ; thousand
    Flotation cost rate on the gross amount raised => abs(cell("Issue costs", "Total")) / cell("Shares issued", "Total") ; percent
    Part of nominal capital in the closing own funds => cell("Closing equity", "Share capital") / cell("Closing equity", "Total") ; percent
    The new shares contributed more than the profit? => cell("Shares issued", "Total") > cell("Profit for the year", "Total")
    Closing equity if the capital increase and its costs had not happened => cell("Closing equity", "Total") - cell("Shares issued", "Total") + abs(cell("Issue costs", "Total")) ; thousand
    Closing capital exceeds closing retained earnings by how much => cell("Closing equity", "Share capital") - cell("Closing equity", "Retained earnings") ; thousand
- owner: Cedro Alto Apartments
  table: |
    Rent roll test, MXN per month

    Unit|Building|Layout|Lease start|Area m2|Contract rent|Rent billed|Deposit
    A-101|Jacaranda|Studio|01/03/2023|38|9,500|9,500|9,500
    A-204|Jacaranda|Two-bed|15/06/2023|76|17,000|16,200|17,000
    A-305|Jacaranda|One-bed|01/11/2023|54|12,800|12,800|6,400
    B-102|Fresno|One-bed|01/01/2024|52|12,000|12,000|12,000
    B-208|Fresno|Two-bed|01/04/2024|80|18,500|18,500|37,000
    B-401|Fresno|Penthouse|15/08/2024|140|36,000|33,000|72,000
    C-103|Encino|Studio|01/10/2024|35|8,800|9,100|8,800
    C-206|Encino|One-bed|01/12/2024|56|13,400|13,400|0
    C-302|Encino|Two-bed|01/02/2025|78|19,000|19,000|19,000
    C-402|Encino|Penthouse|15/03/2025|132|35,000|34,000|35,000
  labels: |
    Unit => Apartment|Flat no|Door ; Tenant|Parking space
    Building => Tower|Block|Property ; Neighbourhood|Owner
    Layout => Apartment type|Size class|Floor plan ; View|Furnishing
    Lease start => Move-in date|Contract date|Tenancy began ; Lease end|Last inspection
    Area m2 => Surface|Square metres|Floor space ; Occupants|Bathrooms
    Contract rent => Agreed rent|Rent per lease|Signed rent ; Market rent|Maintenance fee
    Rent billed => Invoiced rent|Amount charged|Rent per system ; Rent collected|Late fee
    Deposit => Security deposit|Guarantee held|Bond ; Agent commission|Property tax
    Studio => Bedsit|Single-room flat|Efficiency ; Shop|Storage room
    One-bed => One bedroom|1BR|Single bedroom ; Office|Townhouse
    Two-bed => Two bedrooms|2BR|Double bedroom flat ; Three-bed|Four-bed
    Penthouse => Top-floor suite|PH|Rooftop apartment ; Garden flat|Basement
  questions: |
    How much says the lease for A-204? => cell("A-204", "Contract rent")
    + and how much are we charging? => cell("A-204", "Rent billed")
    How much is the maintenance fee for A-204? => none
    Which apartments are underbilled? => labels(where(rows(), column("Rent billed") < column("Contract rent")))
    Net revenue leakage in a year, contract minus billed => (sum(column("Contract rent")) - sum(column("Rent billed"))) * 12
    Guarantees we hold for Fresno => sum(where(column("Deposit"), "Fresno"))
    Property tax we pay for Fresno => none
    Agreed rent per square metre in Encino => sum(where(column("Contract rent"), "Encino")) / sum(where(column("Area m2"), "Encino"))
    If leases of Jacaranda are indexed 4.2%, total contract rent is? => sum(column("Contract rent")) + sum(where(column("Contract rent"), "Jacaranda")) * q("4.2%")
    How big is B-401? => cell("B-401", "Area m2")
    How many people live in B-401? => none
    How many tenants moved in during 2024 => count(where(rows(), q("2024")))
    Invoiced for the 2BR flats => sum(where(column("Rent billed"), "Two-bed"))
    Invoiced for the 3BR flats => none
    Deposit cover of B-208 in months of contract rent => cell("B-208", "Deposit") / cell("B-208", "Contract rent")
    How many have a deposit smaller than one month of agreed rent? => count(column("Deposit") < column("Contract rent"))
    + which are => labels(where(rows(), column("Deposit") < column("Contract rent")))
    Which tower is the most economical on average, by signed rent? => argmin(mean_by(column("Contract rent"), "Building"))
    If the penthouses stay empty, how much do we bill monthly? => sum(where(column("Rent billed"), not "Penthouse"))
    Billing accuracy, percent of units charged exactly per contract => count(column("Rent billed") == column("Contract rent")) / count(rows()) ; percent
    Contract rent of leases begun between October 2024 and February 2025 => sum(where(column("Contract rent"), between(q("October 2024"), q("February 2025"))))
    When finishes the lease of C-206? => none
    When began the lease of C-206? => cell("C-206", "Lease start")
    Gross yield on annual contract rent if the units are worth 31,000,000 => sum(column("Contract rent")) * 12 / q("31,000,000") ; percent
    Correcting B-401 to 36,000, how much bills Fresno? => sum(where(column("Rent billed"), "Fresno")) - cell("B-401", "Rent billed") + q("36,000")
    Are we overcharging somebody? => any(column("Rent billed") > column("Contract rent"))
    Gap to market rent for the studios => none
    Floor space of the studios => sum(where(column("Area m2"), "Studio"))
    Adding 500 to each unit, total billed per month? => sum(column("Rent billed")) + q("500") * count(rows())
    Deposits on tenancies from before 2024 => sum(where(column("Deposit"), before(q("2024"))))
- owner: Himal Chuli Trekking Co-op
  implied: ["Total spent", "Closing cash"]
  table: |
    Petty cash imprest, NPR|Week 1|Week 2|Week 3|Week 4|Week 5
    Opening cash|50,000|21,300|42,900|16,400|44,700
    Top-up from bank|0|50,000|0|60,000|0
    Tea and snacks|3,200|2,900|3,500|3,100|3,400
    Taxi|6,500|8,200|5,400|9,600|7,100
    Photocopy|1,800|1,300|2,600|1,500|900
    Porter advances|15,000|12,000|13,500|14,000|18,000
    Gear repair|2,200|4,000|1,500|3,500|2,700
    Total spent|28,700|28,400|26,500|31,700|32,100
    Closing cash|21,300|42,900|16,400|44,700|12,600
    Vouchers without bill|4|2|7|3|5
  labels: |
    Opening cash => Float at start|Cash b/f|Beginning balance ; Bank balance|Imprest limit
    Top-up from bank => Replenishment|Float refill|Cash drawn ; Client tips|Bank charges
    Tea and snacks => Refreshments|Office tea|Pantry ; Client dinners|Drinking water
    Taxi => Cab fares|Local conveyance|Hired rides ; Domestic flights|Petrol
    Photocopy => Copying|Xerox|Printing and copies ; Postage|Mobile recharge
    Porter advances => Paid ahead to carriers|Load carriers' advances|Porter prepayments ; Guide wages|Park permits
    Gear repair => Equipment mending|Tent and boot fixing|Kit repairs ; Gear purchase|Laundry
    Total spent => All payments|Disbursements|Total outgoings ; Weekly budget|Total income
    Closing cash => Cash in box|Cash c/f|Ending balance ; Count difference|Staff IOUs
    Vouchers without bill => Unsupported vouchers|Missing receipts|Slips lacking proof ; Total vouchers|Unsigned vouchers
  questions: |
    Local conveyance in week 4 is how much sir? => cell("Taxi", "Week 4")
    Petrol in week 4 is how much? => none
    How much was left in the box after week 3? => cell("Closing cash", "Week 3")
    + and the week before => cell("Closing cash", "Week 2")
    Total replenishment in the period => sum(row("Top-up from bank"))
    Weekly burn rate on average => mean(row("Total spent"))
    + at that rate, week 5 closing cash lasts how many weeks? => cell("Closing cash", "Week 5") / mean(row("Total spent"))
    Xerox expense of first three weeks => sum(first(row("Photocopy"), q("three")))
    Postage expense of first three weeks => none
    If cab fares rise 25% every week, what is total spending? => sum(row("Total spent")) + sum(row("Taxi")) * q("25%")
    How many receipts were missing in week 3 => cell("Vouchers without bill", "Week 3")
    What percent of all vouchers had missing receipts in week 3 => none
    Real expense of week 5, not counting advances => cell("Total spent", "Week 5") - cell("Porter advances", "Week 5")
    Given ahead to the load carriers in last two weeks => sum(last(row("Porter advances"), q("two")))
    Given for park permits in last two weeks => none
    If week 4 top-up was only 40,000, closing cash that week? => cell("Closing cash", "Week 4") - cell("Top-up from bank", "Week 4") + q("40,000")
    Refreshments as percent of all payments => sum(row("Tea and snacks")) / sum(row("Total spent")) ; percent
    Which week mending of equipment was costliest? => argmax(row("Gear repair"))
    Which week purchase of equipment was costliest? => none
    I counted 12,150 at the end of week 5. How much short? => cell("Closing cash", "Week 5") - q("12,150")
    Did cash ever go below 15,000 at a week end? => any(row("Closing cash") < q("15,000"))
    Annualised office tea, from the weekly average => mean(row("Tea and snacks")) * 52
    Spending from week 2 to week 4 => cell("Total spent", "Week 2") + cell("Total spent", "Week 3") + cell("Total spent", "Week 4")
    Spending in week 7 => none
    Float utilisation in week 2, spent over opening plus refill => cell("Total spent", "Week 2") / (cell("Opening cash", "Week 2") + cell("Top-up from bank", "Week 2")) ; percent
    If porter advances are paid by bank instead, total petty spending is? => sum(row("Total spent")) - sum(row("Porter advances"))
    Week 3 spending is less than week 4 by how much => cell("Total spent", "Week 4") - cell("Total spent", "Week 3")
    + in percent of week 4? => (cell("Total spent", "Week 4") - cell("Total spent", "Week 3")) / cell("Total spent", "Week 4") ; percent
    Disallow a taxi bill of 1,900 in week 2, what is that week's total? => cell("Total spent", "Week 2") - q("1,900")
    Float at start of week 4 => cell("Opening cash", "Week 4")
- owner: Vltava Crystal Holding
  table: |
    Intercompany loans, transfer pricing file 2024, CZK thousand

    Loan|Borrower|Currency|Signed|Balance|Interest charged|Arm's length interest|Agreement
    IC1|Glassworks|CZK|12.01.2021|48,000|2,400|2,880|On file
    IC2|Retail arm|EUR|30.06.2021|15,000|750|690|On file
    IC3|Logistics arm|CZK|15.03.2022|9,000|0|540|Missing
    IC4|Glassworks|EUR|01.09.2022|26,000|1,170|1,170|On file
    IC5|US distributor|USD|20.02.2023|32,000|1,280|2,080|Expired
    IC6|Design studio|CZK|05.07.2023|4,500|315|270|On file
    IC7|Retail arm|CZK|11.11.2023|12,000|600|720|Missing
    IC8|US distributor|USD|08.01.2024|18,000|1,170|1,170|On file
    IC9|Logistics arm|EUR|22.01.2024|7,500|225|345|Expired
    IC10|Design studio|EUR|02.02.2024|3,000|135|135|On file
  labels: |
    Loan => Facility|Loan ref|Contract no ; Guarantee|Bank account
    Borrower => Subsidiary|Debtor entity|Counterparty ; Guarantor|Tax office
    Currency => Denomination|Ccy|Loan currency ; Country|Rate type
    Signed => Contract date|Concluded on|Start ; Maturity|Last repayment
    Balance => Principal outstanding|Amount owed|Exposure ; Credit limit|Collateral
    Interest charged => Interest invoiced|Actual interest|Booked interest ; Arrangement fee|Withholding tax
    Arm's length interest => Market interest|Benchmark interest|Interest at usual price ; Penalty interest|Management fee
    Agreement => Documentation|Contract status|Paperwork ; Rating|Ranking
    Glassworks => Factory|Production company|Glass plant ; Mine|Museum
    Retail arm => Shops company|Stores subsidiary|Retail entity ; Hotel arm|Property company
    Logistics arm => Transport subsidiary|Freight company|Shipping entity ; IT company|Leasing arm
    Expired => Lapsed|Out of date|No longer valid ; Draft|Terminated early
  questions: |
    How much owes us the factory? => sum(where(column("Balance"), "Glassworks")) ; thousand
    How much owes us the property company? => none
    Effective rate on IC5 => cell("IC5", "Interest charged") / cell("IC5", "Balance") ; percent
    + and what would be the market rate? => cell("IC5", "Arm's length interest") / cell("IC5", "Balance") ; percent
    Which loans are priced under the benchmark? => labels(where(rows(), column("Interest charged") < column("Arm's length interest")))
    Net transfer pricing adjustment for all loans => sum(column("Arm's length interest")) - sum(column("Interest charged")) ; thousand
    + tax from it at 21%? => answer(1) * q("21%") ; thousand
    Interest invoiced on dollar loans => sum(where(column("Interest charged"), "USD")) ; thousand
    Withholding tax on dollar loans => none
    Exposure in pounds sterling => none
    Exposure where the paperwork has lapsed => sum(where(column("Balance"), "Expired")) ; thousand
    If euro strengthens by 5%, what is total balance? => sum(column("Balance")) + sum(where(column("Balance"), "EUR")) * q("5%") ; thousand
    In which currency is IC9? => cell("IC9", "Currency")
    When is IC9 due for repayment? => none
    Balance of loans concluded from 2022 to 2023 => sum(where(column("Balance"), between(q("2022"), q("2023")))) ; thousand
    Weighted average rate charged, without the interest-free IC3 => sum(column("Interest charged")) / (sum(column("Balance")) - cell("IC3", "Balance")) ; percent
    Which subsidiary has the smallest loans in average? => argmin(mean_by(column("Balance"), "Borrower"))
    If we charged 6.5% on all crown loans, what is the interest? => sum(where(column("Balance"), "CZK")) * q("6.5%") ; thousand
    Exists some loan with zero interest? => any(column("Interest charged") == 0)
    + who is the borrower => cells("Borrower", column("Interest charged") == 0)
    Market interest for the shops company => sum(where(column("Arm's length interest"), "Retail arm")) ; thousand
    Management fee for the shops company => none
    Documentation coverage by balance, only valid agreements on file => sum(where(column("Balance"), "On file")) / sum(column("Balance")) ; percent
    How many loans were signed after 2022? => count(where(rows(), after(q("2022"))))
    If IC1 is capitalised into equity, how much interest income remains? => sum(column("Interest charged")) - cell("IC1", "Interest charged") ; thousand
    Thin capitalisation ratio of Glassworks => none
    On which loan we are missing the most interest against benchmark? => argmax(column("Arm's length interest") - column("Interest charged"))
    The US distributor repays 10,000 thousand. What does it still owe? => sum(where(column("Balance"), "US distributor")) - q("10,000") ; thousand
    principal by denomination => items(sum_by(column("Balance"), "Currency")) ; thousand
    Foreign currency share of the portfolio => sum(where(column("Balance"), not "CZK")) / sum(column("Balance")) ; percent
- owner: Serendib Spice Academy
  implied: ["Total income", "Total expenses", "Surplus"]
  table: |
    LKR '000|Term 1|Term 2|Term 3
    Tuition fees|18,400|17,900|19,600
    Hostel fees|4,200|4,100|4,500
    Exam fees|600|650|1,900
    Total income|23,200|22,650|26,000
    Lecturer salaries|10,500|10,500|11,200
    Kitchen consumables|3,900|4,300|4,600
    Utilities|1,450|1,700|1,620
    Scholarships|1,200|1,200|1,500
    Building upkeep|800|2,600|950
    Total expenses|17,850|20,300|19,870
    Surplus|5,350|2,350|6,130
    Students enrolled|230|224|245
  labels: |
    Tuition fees => Course fees|Teaching income|Class fees ; Registration fees|Library fines
    Hostel fees => Boarding income|Dormitory charges|Student lodging ; Bus fees|Canteen sales
    Exam fees => Assessment charges|Test fees|Examination income ; Graduation fees|Uniform sales
    Total income => All receipts|Revenue|Gross income ; Fee arrears|Government grant
    Lecturer salaries => Teaching staff pay|Faculty cost|Instructors' wages ; Admin salaries|Gratuity
    Kitchen consumables => Cooking ingredients|Practical supplies|Food for classes ; Kitchen equipment|Textbooks
    Utilities => Light and water|Electricity and water|Utility bills ; Internet|Rates
    Scholarships => Bursaries|Student aid|Fee assistance ; Staff loans|Prizes
    Building upkeep => Premises maintenance|Repairs|Campus maintenance ; Rent|New construction
    Total expenses => All costs|Expenditure|Outgoings ; Budget|Capital spend
    Surplus => Profit|Net income|Excess over costs ; Bank balance|Reserves
    Students enrolled => Student numbers|Roll|Learners ; Applicants|Lecturers
  questions: |
    Boarding income for the whole year => sum(row("Hostel fees")) ; thousand
    Bus income for the whole year => none
    Cost per student in Term 2 => cell("Total expenses", "Term 2") / cell("Students enrolled", "Term 2") ; thousand
    + Term 3? => cell("Total expenses", "Term 3") / cell("Students enrolled", "Term 3") ; thousand
    Student to lecturer ratio in Term 2 => none
    Fee is 80 thousand per head. What tuition do we expect for Term 1? => cell("Students enrolled", "Term 1") * q("80") ; thousand
    Light and water bill in Term 3 => cell("Utilities", "Term 3") ; thousand
    Internet bill in Term 3 => none
    If faculty gets a 12% increment in all terms, annual surplus will be? => sum(row("Surplus")) - sum(row("Lecturer salaries")) * q("12%") ; thousand
    Tuition net of bursaries, Term 3 => cell("Tuition fees", "Term 3") - cell("Scholarships", "Term 3") ; thousand
    Discount rate for the year, meaning student aid over tuition => sum(row("Scholarships")) / sum(row("Tuition fees")) ; percent
    How many learners did we have in the last term? => cell("Students enrolled", "Term 3")
    How many applicants did we have in the last term? => none
    Which term had the poorest profit => argmin(row("Surplus"))
    + what was spent on repairs then? => cell("Building upkeep", "Term 2") ; thousand
    If 1,700 thousand of Term 2 upkeep is capitalised, surplus of that term? => cell("Surplus", "Term 2") + q("1,700") ; thousand
    Cooking ingredients for first two terms => sum(first(row("Kitchen consumables"), q("two"))) ; thousand
    Textbooks for first two terms => none
    Surplus margin Term 1 => cell("Surplus", "Term 1") / cell("Total income", "Term 1") ; percent
    If the hostel fees are lost, what is Term 1 income? => cell("Total income", "Term 1") - cell("Hostel fees", "Term 1") ; thousand
    What did students pay to sit the tests in Term 3 => cell("Exam fees", "Term 3") ; thousand
    + how many times Term 2 is that? => cell("Exam fees", "Term 3") / cell("Exam fees", "Term 2")
    Fee arrears at end of Term 3 => none
    Is tuition alone enough to meet all costs in Term 2? => cell("Tuition fees", "Term 2") >= cell("Total expenses", "Term 2")
    Instructors' wages as a part of yearly expenditure => sum(row("Lecturer salaries")) / sum(row("Total expenses")) ; percent
    Steady term-on-term growth in practical supplies from Term 1 to Term 3 => cagr(cell("Kitchen consumables", "Term 1"), cell("Kitchen consumables", "Term 3")) ; percent
    With scholarships at 2,000 thousand in Term 3, what are total expenses? => cell("Total expenses", "Term 3") - cell("Scholarships", "Term 3") + q("2,000") ; thousand
    By how many did the roll drop in Term 2? => cell("Students enrolled", "Term 1") - cell("Students enrolled", "Term 2")
    Revenue for the last two terms => sum(last(row("Total income"), q("two"))) ; thousand
    Revenue per head in Term 1 => cell("Total income", "Term 1") / cell("Students enrolled", "Term 1") ; thousand
- owner: Kopje Sands Motor Dealers
  table: |
    Vehicle sales cut-off and margin test, USD

    Deal|Body|Condition|Delivered|Cost|Sale price|Commission|Days in stock
    VS-1|Pickup|New|18/11/2024|34,000|39,500|790|42
    VS-2|Hatchback|Used|29/11/2024|6,200|7,400|220|75
    VS-3|SUV|New|09/12/2024|46,000|52,800|1,050|28
    VS-4|Sedan|Demo|20/12/2024|24,500|23,900|240|190
    VS-5|Pickup|Used|30/12/2024|17,800|21,000|630|33
    VS-6|Minibus|Used|03/01/2025|13,500|15,200|450|61
    VS-7|SUV|Demo|07/01/2025|41,000|43,500|650|148
    VS-8|Sedan|New|22/01/2025|26,000|29,300|590|54
    VS-9|Hatchback|Used|06/02/2025|7,100|6,800|100|132
    VS-10|Pickup|New|19/02/2025|36,500|42,000|840|19
  labels: |
    Deal => Sale no|Transaction|Deal file ; Chassis number|Customer
    Body => Vehicle type|Shape|Model class ; Colour|Fuel
    Condition => New or used|Stock type|Vehicle status ; Finance method|Showroom
    Delivered => Handover date|Left the yard|Delivery day ; Ordered|Registered
    Cost => Bought for|Stock value|Purchase price ; Import duty|Trade-in allowance
    Sale price => Sold for|Revenue|Amount invoiced ; List price|Deposit paid
    Commission => Salesperson's cut|Sales incentive|Rep payout ; Licence fee|Warranty cost
    Days in stock => Time on the lot|Holding days|Stock age ; Mileage|Days to pay
    Pickup => Bakkie|Light truck|Utility ; Tractor|Motorbike
    SUV => 4x4|Off-roader|Sport utility ; Coupe|Lorry
    Sedan => Saloon|Four-door car|Family saloon ; Convertible|Station wagon
    Used => Second-hand|Pre-owned|Previously owned ; Repossessed|Salvage
    Demo => Demonstrator|Test-drive car|Showroom demo ; Rental|Consignment
  questions: |
    What did the bakkies sell for altogether? => sum(where(column("Sale price"), "Pickup"))
    What did the tractors sell for altogether? => none
    Which deals went at a loss? => labels(where(rows(), column("Sale price") < column("Cost")))
    Gross margin on pre-owned => (sum(where(column("Sale price"), "Used")) - sum(where(column("Cost"), "Used"))) / sum(where(column("Sale price"), "Used")) ; percent
    + and on new? => (sum(where(column("Sale price"), "New")) - sum(where(column("Cost"), "New"))) / sum(where(column("Sale price"), "New")) ; percent
    How long did VS-7 sit on the lot? => cell("VS-7", "Days in stock")
    What mileage was on VS-7? => none
    Revenue handed over in 2024 => sum(where(column("Sale price"), q("2024")))
    + if VS-6 had been wrongly included, what would it show? => sum(where(column("Sale price"), q("2024"))) + cell("VS-6", "Sale price")
    Profit on VS-3 after the rep's cut => cell("VS-3", "Sale price") - cell("VS-3", "Cost") - cell("VS-3", "Commission")
    Discount off list on VS-3 => none
    Which vehicle type moves fastest on average? => argmin(mean_by(column("Days in stock"), "Body"))
    If reps got a flat 2.5% of the sale price, what would commission total? => sum(column("Sale price")) * q("2.5%")
    What did we buy the demonstrators for? => sum(where(column("Cost"), "Demo"))
    What duty did we pay on the demonstrators? => none
    Gross per unit, on average => (sum(column("Sale price")) - sum(column("Cost"))) / count(rows())
    Sales incentives from December 2024 to January 2025 => sum(where(column("Commission"), between(q("December 2024"), q("January 2025"))))
    Was VS-5 new or second-hand? => cell("VS-5", "Condition")
    Who bought VS-5? => none
    If new vehicles had cost 4% more, what is overall gross profit? => sum(column("Sale price")) - sum(column("Cost")) - sum(where(column("Cost"), "New")) * q("4%")
    How many units were held over 120 days? => count(column("Days in stock") > q("120"))
    + their cost => sum(where(column("Cost"), column("Days in stock") > q("120")))
    Commission rate used on VS-8 => cell("VS-8", "Commission") / cell("VS-8", "Sale price") ; percent
    Did we pay commission on any loss-making deal? => any(where(column("Commission"), column("Sale price") < column("Cost")) > 0)
    Revenue in April 2025 => none
    Had VS-4 fetched 26,000, what would saloon revenue be? => sum(where(column("Sale price"), "Sedan")) - cell("VS-4", "Sale price") + q("26,000")
    Floor plan interest on VS-4's cost at 12% a year for its days in stock => cell("VS-4", "Cost") * q("12%") * cell("VS-4", "Days in stock") / 365
    Best mark-up was on which deal? => argmax(column("Sale price") / column("Cost"))
    Units delivered each month => items(count_by(rows(), monthly("Delivered")))
    Average ticket for a 4x4 => mean(where(column("Sale price"), "SUV"))
