- owner: Wrenfield Outdoor Clothing
  implied: ["Total sales"]
  table: |
    Sales and selling costs, 2024 (€)
    |Q1|Q2|Q3|Q4
    Online sales|84,300|97,150|102,600|158,400
    Wholesale|61,000|72,500|55,800|49,200
    Export sales|12,400|18,900|21,300|16,750
    Total sales|157,700|188,550|179,700|224,350

    Refunds|6,120|7,480|8,050|14,900
    Discounts allowed|3,300|5,150|9,700|11,250
    Packaging|2,840|3,210|3,390|5,060
    Courier charges|7,950|9,020|9,610|15,380
    Agents' commission|3,050|3,625|2,790|2,460
  labels: |
    Online sales => E-commerce|Web shop|Internet revenue ; Market stall sales|Repair service
    Wholesale => Trade sales|B2B|Sales to stockists ; Factory outlet|Rentals
    Export sales => Overseas revenue|International|Sold abroad ; Sample sales|Licensing
    Total sales => Total revenue|Total turnover|All channels
    Refunds => Returns|Money back to customers|Credit notes ; Bad debts|Card fees
    Discounts allowed => Price reductions given|Customer markdowns|Sales discounts ; Discounts received|Advertising
    Packaging => Boxes and wrap|Packing materials|Cartons and bags ; Warehousing|Photography
    Courier charges => Delivery costs|Shipping|Parcel carriage ; Bank charges|Customs duty
    Agents' commission => Sales rep fees|Commissions paid|Selling agents' cut ; Agents' travel|Trade shows
  questions: |
    How much did the website bring in during Q2? => cell("Online sales", "Q2")
    What did our high street shop take in Q2? => none
    e-commerce revenue Q4 => cell("Online sales", "Q4")
    What did we sell abroad in the third quarter? => cell("Export sales", "Q3")
    What did we buy from abroad in the third quarter? => none
    Sales to trade buyers in Q1, please => cell("Wholesale", "Q1")
    in-store sales Q1 => none
    How much money did we give back to customers in Q4? => cell("Refunds", "Q4")
    Find Q3 shipping costs. => cell("Courier charges", "Q3")
    Find Q3 storage costs. => none
    boxes and wrapping, Q2 => cell("Packaging", "Q2")
    What did the reps earn from us in Q1? => cell("Agents' commission", "Q1")
    How much discount did suppliers give us in Q3? => none
    How much did we knock off prices in Q3? => cell("Discounts allowed", "Q3")
    Turnover for Q4? => cell("Total sales", "Q4")
    Gross profit for Q4? => none
    overseas revenue in the first quarter => cell("Export sales", "Q1")
    How many web orders came in in Q3? => none
    I need the delivery bill for Q1 => cell("Courier charges", "Q1")
    + Q4 too => cell("Courier charges", "Q4")
    bank charges for Q1 => none
    What share of Q4 revenue was internet sales? => cell("Online sales", "Q4") / cell("Total sales", "Q4") ; percent
    Gift cards made up what share of Q4 revenue? => none
    Web and international sales combined for Q2 => cell("Online sales", "Q2") + cell("Export sales", "Q2")
    Web and market stall sales combined for Q3 => none
    By how much did trade sales shrink from Q2 to Q4? => cell("Wholesale", "Q2") - cell("Wholesale", "Q4")
    full-year ecommerce => sum(row("Online sales"))
    full-year cost of goods sold => none
    Which quarter had the most money paid back on returns? => argmax(row("Refunds"))
    In which quarter did we advertise most? => none
    Average quarterly shipping spend? => mean(row("Courier charges"))
    Packing materials plus delivery as a percent of Q3 turnover => (cell("Packaging", "Q3") + cell("Courier charges", "Q3")) / cell("Total sales", "Q3") ; percent
    Packing materials plus import duty for Q2 => none
    Suppose web sales had been 15% better in Q1. Total revenue then? => cell("Total sales", "Q1") + cell("Online sales", "Q1") * q("15%")
    What would a 15% cut in warehouse wages have saved in Q1? => none
    % growth in foreign sales, Q1 to Q2 => (cell("Export sales", "Q2") - cell("Export sales", "Q1")) / cell("Export sales", "Q1") ; percent
    Did the webshop outsell trade in Q1? => cell("Online sales", "Q1") > cell("Wholesale", "Q1")
    Did the webshop outsell the catalogue in Q4? => none
    What rate are the reps on, taking their Q2 pay over Q2 trade sales? => cell("Agents' commission", "Q2") / cell("Wholesale", "Q2") ; percent
    second-half revenue => sum(where(row("Total sales"), q("second-half"))), cell("Total sales", "Q3") + cell("Total sales", "Q4")
    When were price reductions smallest? => argmin(row("Discounts allowed"))
    Q4 turnover net of money returned to customers => cell("Total sales", "Q4") - cell("Refunds", "Q4")
- owner: Ashgrove Joinery Ltd
  implied: ["Net assets", "Shareholders' funds"]
  table: |
    Ashgrove Joinery Ltd - balances at 30 September
    |2023 £|2024 £
    Goodwill|36,000|27,000
    Motor vehicles|58,400|71,300
    Plant and machinery|142,700|131,900
    Stock|47,250|53,800
    Trade debtors|88,600|104,150
    Cash at bank|21,340|9,870
    Trade creditors|63,900|70,420
    Accruals|8,150|11,600
    Director's loan|40,000|25,000
    Net assets|282,240|291,000
    Called up share capital|10,000|10,000
    Profit and loss reserve|272,240|281,000
    Shareholders' funds|282,240|291,000
  labels: |
    Goodwill => Purchased goodwill|Acquisition premium|Goodwill at cost less amortisation ; Patents|Investments
    Motor vehicles => Vans and cars|Fleet|Automobiles ; Freehold property|Office furniture
    Plant and machinery => Workshop equipment|Machines|P&M ; Leasehold improvements|Website
    Stock => Inventory|Timber and goods on hand|Stocks held ; Prepayments|Rent deposit
    Trade debtors => Accounts receivable|Customers owing|A/R ; Trade investments|VAT recoverable
    Cash at bank => Bank balance|Money in account|Cash ; Listed shares|Tax refund due
    Trade creditors => Accounts payable|Suppliers owed|A/P ; Hire purchase|Corporation tax
    Accruals => Accrued expenses|Costs not yet billed|Accrued liabilities ; Deferred tax|Customer deposits
    Director's loan => DLA|Owed to director|Officer loan ; Bank loan|Director's pension
    Net assets => Assets less liabilities|Net asset value|Total net assets
    Called up share capital => Issued shares|Common stock|Ordinary share capital ; Share premium|Capital grants
    Profit and loss reserve => Retained earnings|Accumulated profits|P&L account ; Revaluation reserve|Capital redemption reserve
    Shareholders' funds => Total equity|Owners' equity|Capital and reserves
  questions: |
    What's accounts receivable for 2024? => cell("Trade debtors", "2024 £")
    What's the allowance for doubtful accounts in 2024? => none
    inventory 2023 => cell("Stock", "2023 £")
    Retained earnings at the 2024 year end? => cell("Profit and loss reserve", "2024 £")
    Revaluation reserve at the 2024 year end? => none
    Show me accounts payable in 2023. => cell("Trade creditors", "2023 £")
    Show me VAT payable in 2023. => none
    What are the vans on the books at in 2024? => cell("Motor vehicles", "2024 £")
    What is the workshop building on the books at in 2024? => none
    accrued expenses, 2024 => cell("Accruals", "2024 £")
    prepaid expenses, 2024 => none
    How much did the company owe its director in 2023? => cell("Director's loan", "2023 £")
    How big was the bank loan in 2023? => none
    common stock for 2024 => cell("Called up share capital", "2024 £")
    Total equity in 2023 was what? => cell("Shareholders' funds", "2023 £"), cell("Net assets", "2023 £")
    Book value of the workshop machines in 2023 => cell("Plant and machinery", "2023 £")
    What was in the checking account in 2024? => cell("Cash at bank", "2024 £")
    What was the overdraft limit in 2024? => none
    How much are we due to pay our timber suppliers and other vendors as of 2024? => cell("Trade creditors", "2024 £")
    Corporation tax due as of 2024? => none
    unpaid customer invoices 2023 => cell("Trade debtors", "2023 £")
    How much did receivables go up? => cell("Trade debtors", "2024 £") - cell("Trade debtors", "2023 £")
    How much did turnover go up? => none
    Percentage change in inventory from 2023 to 2024 => (cell("Stock", "2024 £") - cell("Stock", "2023 £")) / cell("Stock", "2023 £") ; percent
    Percentage change in investments from 2023 to 2024 => none
    Vans and machines together, 2024 => cell("Motor vehicles", "2024 £") + cell("Plant and machinery", "2024 £")
    Vans and land together, 2024 => none
    AR minus AP in 2024 => cell("Trade debtors", "2024 £") - cell("Trade creditors", "2024 £")
    payables plus accrued liabilities for 2023 => cell("Trade creditors", "2023 £") + cell("Accruals", "2023 £")
    payables plus hire purchase for 2023 => none
    How much was paid back to the director between the two years? => cell("Director's loan", "2023 £") - cell("Director's loan", "2024 £")
    What percent of 2024 equity is retained earnings? => cell("Profit and loss reserve", "2024 £") / cell("Shareholders' funds", "2024 £") ; percent
    What percent of 2024 equity is share premium? => none
    Mean inventory over both years => mean(row("Stock")), average(cell("Stock", "2023 £"), cell("Stock", "2024 £"))
    If we collect 30% of the 2024 receivables, what's the bank balance? => cell("Cash at bank", "2024 £") + cell("Trade debtors", "2024 £") * q("30%")
    If we collect 30% of the 2024 accrued income, what's the bank balance? => none
    Were payables greater than inventory in 2024? => cell("Trade creditors", "2024 £") > cell("Stock", "2024 £")
    Which year did we have more money in the account? => argmax(row("Cash at bank"))
    receivables to payables ratio 2023 => cell("Trade debtors", "2023 £") / cell("Trade creditors", "2023 £")
    Write off the goodwill and what's 2024 net worth? => cell("Net assets", "2024 £") - cell("Goodwill", "2024 £"), cell("Shareholders' funds", "2024 £") - cell("Goodwill", "2024 £")
    Increase in accumulated profits over 2023 => cell("Profit and loss reserve", "2024 £") - cell("Profit and loss reserve", "2023 £")
    Add cash, receivables and inventory for 2023. => cell("Cash at bank", "2023 £") + cell("Trade debtors", "2023 £") + cell("Stock", "2023 £")
- owner: Brindle & Paw Veterinary Clinic
  table: |
    Clinic activity
    Service|Appointments|Fees billed ($)|Avg minutes|Cancellations
    Vaccinations|412|24,720|15|21
    Spay/neuter|86|27,520|70|9
    Dental cleaning|58|22,040|55|7
    Radiography|73|14,235|30|2
    Microchipping|95|4,275|10|4
    Euthanasia|31|5,890|40|1
    Wellness exams|528|34,320|25|46
    Nail trims|204|3,672|8|18
    Laboratory tests|267|29,370|12|5
  labels: |
    Appointments => Visits|Bookings|Patients seen ; Waiting list|Referrals
    Fees billed ($) => Revenue ($)|Charges ($)|Invoiced ($) ; Supplies used ($)|Fees waived ($)
    Avg minutes => Typical duration|Mean visit length|Time per appointment ; Avg patient age|Days to next slot
    Cancellations => Called off|Cancelled bookings|Canceled visits ; Complications|Follow-ups
    Vaccinations => Shots|Immunizations|Jabs ; Deworming|Flea treatment
    Spay/neuter => Sterilization|Desexing|Fixing ; Fracture repair|Tumor removal
    Dental cleaning => Scale and polish|Teeth cleaning|Oral prophylaxis ; Ear cleaning|Bathing
    Radiography => X-rays|Radiographs|X-ray imaging ; Chemotherapy|Physical therapy
    Microchipping => ID implants|Chip insertion|Pet chipping ; Travel certificates|Boarding
    Euthanasia => Putting to sleep|End-of-life injection|PTS ; Emergency care|Acupuncture
    Wellness exams => Check-ups|Routine physicals|Annual health checks ; Behavior consults|Wound care
    Nail trims => Claw clipping|Pedicures|Toenail cuts ; Coat trims|Gland expression
    Laboratory tests => Lab work|Bloodwork and pathology|Diagnostics panels ; Ultrasound|Prescription refills
  questions: |
    How many visits were for shots? => cell("Vaccinations", "Appointments")
    How many visits were for grooming baths? => none
    What did we invoice for x-rays? => cell("Radiography", "Fees billed ($)")
    What did we invoice for ultrasound? => none
    How long does a check-up take? => cell("Wellness exams", "Avg minutes")
    How long is the waiting list for a check-up? => none
    revenue from teeth cleaning => cell("Dental cleaning", "Fees billed ($)")
    profit from teeth cleaning => none
    How many animals were put to sleep? => cell("Euthanasia", "Appointments")
    Number of sterilisation bookings called off => cell("Spay/neuter", "Cancellations")
    Number of sterilisations with complications => none
    lab work income => cell("Laboratory tests", "Fees billed ($)")
    boarding income => none
    Typical duration of claw clipping? => cell("Nail trims", "Avg minutes")
    How many pets did we chip? => cell("Microchipping", "Appointments")
    How many pets did we deworm? => none
    What have jabs earned us? => cell("Vaccinations", "Fees billed ($)")
    What have vaccines cost us to buy? => none
    cancelled checkups => cell("Wellness exams", "Cancellations")
    X-ray visits? => cell("Radiography", "Appointments")
    + and lab ones? => cell("Laboratory tests", "Appointments")
    Which service earns the most? => argmax(column("Fees billed ($)"))
    Which service gets the best reviews? => none
    Income per visit for desexing => cell("Spay/neuter", "Fees billed ($)") / cell("Spay/neuter", "Appointments")
    Drug cost per visit for desexing => none
    Shots and check-ups: how many bookings between them? => cell("Vaccinations", "Appointments") + cell("Wellness exams", "Appointments")
    X-rays and emergency calls: how many bookings between them? => none
    What share of revenue is x-ray work? => cell("Radiography", "Fees billed ($)") / sum(column("Fees billed ($)")) ; percent
    Pet food is what share of revenue? => none
    total visits => sum(column("Appointments"))
    total unpaid fees => none
    What's the quickest procedure? => argmin(column("Avg minutes"))
    If we charged 8% more for immunisations, what would they bring in? => cell("Vaccinations", "Fees billed ($)") * (1 + q("8%"))
    If we charged 8% more for prescriptions, what would they bring in? => none
    How much longer is a sterilisation than a teeth clean? => cell("Spay/neuter", "Avg minutes") - cell("Dental cleaning", "Avg minutes")
    Does the lab make more money than imaging by x-ray? => cell("Laboratory tests", "Fees billed ($)") > cell("Radiography", "Fees billed ($)")
    Called-off bookings as a percent of visits, for claw clipping => cell("Nail trims", "Cancellations") / cell("Nail trims", "Appointments") ; percent
    Name the two busiest services by visits. => labels(top(column("Appointments"), q("two")))
    mean billing per service line => mean(column("Fees billed ($)"))
    Which services take longer than 30 minutes? => labels(column("Avg minutes") > q("30"))
    Minutes spent on check-ups in all => cell("Wellness exams", "Appointments") * cell("Wellness exams", "Avg minutes")
    What gets called off most often, by count? => argmax(column("Cancellations"))
- owner: Kestrel Ridge Haulage
  implied: ["Total operating costs", "H1 total"]
  table: |
    Fleet operating costs, 2025
    £000
    Cost line|Q1|Q2|H1 total
    Diesel|318|342|660
    Drivers' wages|455|471|926
    Overtime|62|88|150
    Tyres|27|34|61
    Servicing and MOT|49|41|90
    Tolls|36|43|79
    Vehicle insurance|58|59|117
    Lorry leasing|124|131|255
    Penalty charges|4|7|11
    Total operating costs|1,133|1,216|2,349
  labels: |
    H1 total => Jan-Jun total|Six months
    Diesel => Fuel|Derv|Truck fuel ; AdBlue|Depot rent
    Drivers' wages => Driver pay|HGV crew payroll|Truckers' basic pay ; Drivers' training|Office salaries
    Overtime => Extra hours|OT|Additional hours pay ; Night-out allowances|Agency cover
    Tyres => Tires|Rubber|Tyre replacement ; Telematics|Truck wash
    Servicing and MOT => Maintenance and testing|Workshop and inspections|Upkeep and annual test ; Road tax|Breakdown recovery
    Tolls => Road charges|Bridge and motorway fees|Turnpike fees ; Ferries|Parking
    Vehicle insurance => Fleet cover|Motor premiums|Truck insurance ; Vehicle tracking|Operator licence
    Lorry leasing => Truck rental|HGV contract hire|Vehicle leases ; Lorry livery|Pallets
    Penalty charges => Fines|PCNs|Traffic tickets ; Bank charges|Uniforms
    Total operating costs => Total running expenses|Total opex|All fleet costs
  questions: |
    fuel q1 => cell("Diesel", "Q1") ; thousand
    parking q1 => none
    What did we pay to rent the trucks in Q2? => cell("Lorry leasing", "Q2") ; thousand
    What did we pay to rent the depot in Q2? => none
    How much have fines cost in the half year? => cell("Penalty charges", "H1 total"), sum(row("Penalty charges")) ; thousand
    How much have ferries cost in the half year? => none
    Tires in the second quarter? => cell("Tyres", "Q2") ; thousand
    OT for Q1 => cell("Overtime", "Q1") ; thousand
    Drivers' bonuses for Q1 => none
    Get me Q2 maintenance and inspections. => cell("Servicing and MOT", "Q2") ; thousand
    What were the truck cover premiums in Q1? => cell("Vehicle insurance", "Q1") ; thousand
    What were the health insurance premiums in Q1? => none
    road and bridge charges, H1 => cell("Tolls", "H1 total"), sum(row("Tolls")) ; thousand
    trucker pay in Q2 => cell("Drivers' wages", "Q2") ; thousand
    office staff pay in Q2 => none
    What was opex in Q1? => cell("Total operating costs", "Q1") ; thousand
    What was operating profit in Q1? => none
    How much did filling up cost over H1? => cell("Diesel", "H1 total"), sum(row("Diesel")) ; thousand
    How many litres of fuel did we use over H1? => none
    Pay for extra hours, Q2 => cell("Overtime", "Q2") ; thousand
    Cost of running the fleet for the six months => cell("Total operating costs", "H1 total") ; thousand
    Fuel as a percentage of all Q2 costs => cell("Diesel", "Q2") / cell("Total operating costs", "Q2") ; percent
    Fuel as a percentage of Q2 revenue => none
    How much more did we pay in fines in Q2 than Q1? => cell("Penalty charges", "Q2") - cell("Penalty charges", "Q1") ; thousand
    How much more did we pay subcontractors in Q2 than Q1? => none
    Driver pay including OT for Q1 => cell("Drivers' wages", "Q1") + cell("Overtime", "Q1") ; thousand
    Driver pay plus pensions for Q1 => none
    tires and maintenance, H1 => cell("Tyres", "H1 total") + cell("Servicing and MOT", "H1 total") ; thousand
    If pump prices jump 12%, what would Q2 opex have been? => cell("Total operating costs", "Q2") + cell("Diesel", "Q2") * q("12%") ; thousand
    If depreciation jumps 12%, what would Q2 opex have been? => none
    By what % did OT climb? => (cell("Overtime", "Q2") - cell("Overtime", "Q1")) / cell("Overtime", "Q1") ; percent
    What's our largest expense for the half? => argmax(column("H1 total"))
    truck rental per month in H1, over 6 months => cell("Lorry leasing", "H1 total") / q("6") ; thousand
    fuel cost per mile in H1 => none
    Did maintenance come down in Q2? => cell("Servicing and MOT", "Q2") < cell("Servicing and MOT", "Q1")
    Did accident claims come down in Q2? => none
    Average quarterly fuel bill => mean(row("Diesel")), cell("Diesel", "H1 total") / 2 ; thousand
    Halve the extra-hours pay: what do we save over H1? => cell("Overtime", "H1 total") / 2 ; thousand
    How many times bigger is driver pay than truck rental in Q1? => cell("Drivers' wages", "Q1") / cell("Lorry leasing", "Q1")
    Q2 running costs excluding fuel => cell("Total operating costs", "Q2") - cell("Diesel", "Q2") ; thousand
    Which expenses rose from Q1 to Q2? => labels(column("Q2") > column("Q1"))
- owner: Saltmarsh Community Credit Union
  table: |
    Five-year record ($000 unless stated)
    |2020|2021|2022|2023|2024
    Interest income|4,120|4,305|4,980|6,240|7,115
    Fee income|612|655|701|688|742
    Personnel expenses|1,840|1,925|2,110|2,305|2,460
    Loan write-offs|214|168|192|347|401
    Net surplus|530|684|812|905|1,022
    Loans to members|68,400|72,900|81,300|88,750|93,200
    Member deposits|84,100|93,600|97,200|101,400|108,900
    Members (number)|11,240|11,615|12,080|12,390|12,905
    Branches (number)|4|4|5|6|6
  labels: |
    Interest income => Interest earned|Loan and investment interest|Finance revenue ; Interest expense|Grants
    Fee income => Service charges|Fees and commissions|Charges collected ; Rental income|Gains on securities
    Personnel expenses => Staff costs|Salaries and benefits|Payroll ; Occupancy expenses|Marketing
    Loan write-offs => Charge-offs|Bad debts|Credit losses ; Loan servicing costs|Fraud losses
    Net surplus => Net income|Profit for the year|Earnings ; Net worth|Regulatory reserves
    Loans to members => Lending book|Member credit outstanding|Advances ; Loans from banks|Investments
    Member deposits => Savings balances|Shares and deposits|Funds on account ; Member dividends|Fixed assets
    Members (number) => Membership (number)|Account holders (number)|Customers (number) ; Employees (number)|Board members (number)
    Branches (number) => Offices (number)|Locations (number)|Service centers (number) ; ATMs (number)|Volunteers (number)
  questions: |
    How much interest did we earn in 2022? => cell("Interest income", "2022") ; thousand
    How much interest did we pay savers in 2022? => none
    staff costs 2024 => cell("Personnel expenses", "2024") ; thousand
    premises costs 2024 => none
    What were charge-offs in 2023? => cell("Loan write-offs", "2023") ; thousand
    What were loans in arrears in 2023? => none
    Size of the loan book in 2021? => cell("Loans to members", "2021") ; thousand
    Size of the investment portfolio in 2021? => none
    How much did people have saved with us in 2020? => cell("Member deposits", "2020") ; thousand
    What profit did we make in 2024? => cell("Net surplus", "2024") ; thousand
    What dividend did we declare in 2024? => none
    How many people belonged to the credit union in 2023? => cell("Members (number)", "2023")
    How many people worked for the credit union in 2023? => none
    number of locations in 2022 => cell("Branches (number)", "2022")
    number of ATMs in 2022 => none
    What did service charges bring in for 2021? => cell("Fee income", "2021") ; thousand
    Tell me bad debts for 2020. => cell("Loan write-offs", "2020") ; thousand
    Tell me rental income for 2020. => none
    net income 2021 => cell("Net surplus", "2021") ; thousand
    membership, latest => cell("Members (number)", "2024")
    interest revenue for 2024 => cell("Interest income", "2024") ; thousand
    Lending as a percentage of savings in 2024 => cell("Loans to members", "2024") / cell("Member deposits", "2024") ; percent
    Reserves as a percentage of savings in 2024 => none
    Interest earned and fees together in 2023 => cell("Interest income", "2023") + cell("Fee income", "2023") ; thousand
    Interest earned less interest paid in 2023 => none
    How much did membership grow between 2020 and 2024? => cell("Members (number)", "2024") - cell("Members (number)", "2020")
    Average bad debts over the five years? => mean(row("Loan write-offs")) ; thousand
    Average IT spend over the five years? => none
    What was our most profitable year? => argmax(row("Net surplus"))
    In what year did we approve the most loan applications? => none
    payroll growth rate 2023 to 2024 => (cell("Personnel expenses", "2024") - cell("Personnel expenses", "2023")) / cell("Personnel expenses", "2023") ; percent
    marketing growth rate 2023 to 2024 => none
    Had charge-offs doubled in 2024, what profit would be left? => cell("Net surplus", "2024") - cell("Loan write-offs", "2024") ; thousand
    Members per location in 2024 => cell("Members (number)", "2024") / cell("Branches (number)", "2024")
    Tellers per location in 2024 => none
    Compound annual growth of savings balances, 2020 to 2024 => cagr(cell("Member deposits", "2020"), cell("Member deposits", "2024")) ; percent
    Did fee revenue dip in 2023 compared with 2022? => cell("Fee income", "2023") < cell("Fee income", "2022")
    Cumulative profit since 2022 => sum(where(row("Net surplus"), since(q("2022")))) ; thousand
    Grow the 2024 loan portfolio by 7%. => cell("Loans to members", "2024") * (1 + q("7%")) ; thousand
    bad debts relative to the loan book in 2023, in % => cell("Loan write-offs", "2023") / cell("Loans to members", "2023") ; percent
    Which years had staff costs over 2,000? => labels(row("Personnel expenses") > q("2,000"))
    What did the loan book yield in 2024, as interest earned over loans? => cell("Interest income", "2024") / cell("Loans to members", "2024") ; percent
- owner: Juniper Lane Nursery Stores
  table: |
    Baby department, March
    Item|Units sold|Units returned|Closing stock|RRP
    Pushchairs|38|3|17|£289.00
    Cots|21|1|9|£199.00
    Nappies|1,260|4|840|£8.50
    Dummies|415|6|230|£3.75
    Car seats|44|5|26|£149.00
    Babygrows|372|29|195|£11.00
    High chairs|27|2|0|£79.00
    Baby monitors|33|7|12|£95.00
    Wellingtons|64|8|51|£14.00
  labels: |
    Units sold => Sales volume|Qty sold|Items bought by customers ; Units ordered|Enquiries
    Units returned => Returns|Brought back|Refunded items ; Units on display|Reserved
    Closing stock => On hand at month end|Ending inventory|Left in store ; Safety stock|Due in
    RRP => List price|Retail price|MSRP ; Cost price|Delivery fee
    Pushchairs => Strollers|Buggies|Prams ; Slings|Playpens
    Cots => Cribs|Baby beds|Cot beds ; Changing tables|Bouncers
    Nappies => Diapers|Disposables|Nappy packs ; Wipes|Bibs
    Dummies => Pacifiers|Soothers|Binkies ; Rattles|Bottles
    Car seats => Child restraints|Infant safety seats|Auto seats ; Bath seats|Car sunshades
    Babygrows => Onesies|Sleepsuits|Rompers ; Blankets|Hats
    Baby monitors => Nursery cameras|Listening alarms|Infant monitors ; Baby gates|Night lights
    Wellingtons => Rain boots|Wellies|Gumboots ; Sandals|Mittens
  questions: |
    How many strollers did we sell? => cell("Pushchairs", "Units sold")
    How many baby carriers did we sell? => none
    What's the list price of a crib? => cell("Cots", "RRP")
    What's the cost price of a crib? => none
    diapers left at month end => cell("Nappies", "Closing stock")
    wipes left at month end => none
    How many pacifiers came back? => cell("Dummies", "Units returned")
    How many pacifiers are on order? => none
    Recommended retail price for onesies => cell("Babygrows", "RRP")
    Recommended retail price for bibs => none
    rain boots, quantity sold => cell("Wellingtons", "Units sold")
    What's the ending inventory of car seats? => cell("Car seats", "Closing stock")
    What's the reorder level of car seats? => none
    How many monitors did customers bring back? => cell("Baby monitors", "Units returned")
    How many monitors were stolen? => none
    MSRP on buggies? => cell("Pushchairs", "RRP")
    Have a look at how many wellies remain. => cell("Wellingtons", "Closing stock")
    diaper sales volume => cell("Nappies", "Units sold")
    bottle sales volume => none
    cribs on hand => cell("Cots", "Closing stock")
    + and strollers => cell("Pushchairs", "Closing stock")
    Which product has run out? => labels(column("Closing stock") == 0)
    What was our best seller by quantity? => argmax(column("Units sold"))
    What was our most profitable product? => none
    Return rate on sleepsuits => cell("Babygrows", "Units returned") / cell("Babygrows", "Units sold") ; percent
    Return rate on sleeping bags => none
    Strollers and cribs sold, added up => cell("Pushchairs", "Units sold") + cell("Cots", "Units sold")
    Cribs and mattresses sold, added up => none
    At list price, what are the remaining strollers worth? => cell("Pushchairs", "Closing stock") * cell("Pushchairs", "RRP")
    How much more is a stroller than a crib? => cell("Pushchairs", "RRP") - cell("Cots", "RRP")
    How much more is a stroller than a playpen? => none
    Take 20% off the ticket price of rain boots. => cell("Wellingtons", "RRP") * (1 - q("20%"))
    Take 20% off the ticket price of raincoats. => none
    How many items were sent back in all? => sum(column("Units returned"))
    How many items arrived from suppliers in all? => none
    average sticker price across the range => mean(column("RRP"))
    Diapers are what percent of everything we shifted, by count? => cell("Nappies", "Units sold") / sum(column("Units sold")) ; percent
    Do we have more pacifiers left than onesies? => cell("Dummies", "Closing stock") > cell("Babygrows", "Closing stock")
    The three priciest lines => labels(top(column("RRP"), q("three")))
    Stroller units net of those brought back => cell("Pushchairs", "Units sold") - cell("Pushchairs", "Units returned")
    If 300 more packs of diapers arrive, how many will we hold? => cell("Nappies", "Closing stock") + q("300")
    Which lines have fewer than 15 remaining? => labels(column("Closing stock") < q("15"))
- owner: Three Larches Farm
  implied: ["Total income", "Total costs", "Net farm profit"]
  table: |
    Farm accounts (NZ$)
    |2023|2024
    Income
    Milk|684,000|731,500
    Cattle sales|72,300|64,800
    Wool|9,150|7,400
    Government subsidies|18,000|22,500
    Total income|783,450|826,200
    Costs
    Feed|168,400|191,200
    Fertiliser|94,700|81,300
    Veterinary|31,250|36,900
    Hired labour|142,000|151,600
    Irrigation|26,800|33,100
    Total costs|463,150|494,100
    Net farm profit|320,300|332,100
  labels: |
    Milk => Dairy payout|Milk cheque|Milksolids ; Honey|Grain
    Cattle sales => Beef stock sold|Cows and steers sold|Cattle proceeds ; Lamb sales|Forestry
    Wool => Fleece|Wool clip|Shearing proceeds ; Deer velvet|Eggs
    Government subsidies => State support|Farm grants|Public payments ; Farmstay|Contracting income
    Total income => Total revenue|Gross farm income|All receipts
    Feed => Fodder|Stockfeed|Hay and meal ; Seed|Fuel
    Fertiliser => Fertilizer|Urea and lime|Soil nutrients ; Pesticides|Fencing
    Veterinary => Animal health|Vet bills|Vet and med ; Breeding|Cartage
    Hired labour => Wages|Farmhands|Paid workers ; Hired machinery|Rates
    Irrigation => Watering|Water for pasture|Pivot and pumping costs ; Drainage|Insurance
    Total costs => Total expenses|Total expenditure|All outgoings
    Net farm profit => Farm surplus|Bottom line|Net earnings
  questions: |
    What did the dairy cheque come to in 2024? => cell("Milk", "2024")
    What did eggs come to in 2024? => none
    vet bills 2023 => cell("Veterinary", "2023")
    fuel bills 2023 => none
    How much did we get from selling cows in 2023? => cell("Cattle sales", "2023")
    How much did we spend buying cows in 2023? => none
    State support received in 2024? => cell("Government subsidies", "2024")
    What did the fleeces fetch in 2024? => cell("Wool", "2024")
    What did the lambs fetch in 2024? => none
    Give me the farmhands' wages for 2023 => cell("Hired labour", "2023")
    Give me machinery hire for 2023 => none
    cost of watering the paddocks, 2024 => cell("Irrigation", "2024")
    cost of fencing the paddocks, 2024 => none
    fodder in 2023 => cell("Feed", "2023")
    How much fert did we buy in 2024, in dollars? => cell("Fertiliser", "2024")
    How much seed did we buy in 2024, in dollars? => none
    What did the farm clear in 2023? => cell("Net farm profit", "2023")
    Overall revenue, 2024 => cell("Total income", "2024")
    Litres of milk produced, 2024 => none
    What were expenses altogether in 2023? => cell("Total costs", "2023")
    animal health spend last year, 2024 => cell("Veterinary", "2024")
    How much did fodder go up from 2023 to 2024? => cell("Feed", "2024") - cell("Feed", "2023")
    How much did weed spray go up from 2023 to 2024? => none
    What proportion of 2024 revenue came from grants, in percent? => cell("Government subsidies", "2024") / cell("Total income", "2024") ; percent
    What proportion of 2024 revenue came from crops, in percent? => none
    Animal food and the vet together, 2024 => cell("Feed", "2024") + cell("Veterinary", "2024")
    Animal food and bedding together, 2024 => none
    If dairy income dropped 10% in 2024, what would the bottom line be? => cell("Net farm profit", "2024") - cell("Milk", "2024") * q("10%")
    If mortgage interest rose 10% in 2024, what would the bottom line be? => none
    net margin 2023 => cell("Net farm profit", "2023") / cell("Total income", "2023") ; percent
    profit per hectare 2023 => none
    Biggest expense in 2024? => argmax(column("2024", "Feed"))
    Percent fall in fleece income => (cell("Wool", "2023") - cell("Wool", "2024")) / cell("Wool", "2023") ; percent
    Two-year average of the wage bill => mean(row("Hired labour")), average(cell("Hired labour", "2023"), cell("Hired labour", "2024"))
    Two-year average of the shearing bill => none
    Did watering cost more than the vet in 2023? => cell("Irrigation", "2023") > cell("Veterinary", "2023")
    2024 earnings without the state aid => cell("Net farm profit", "2024") - cell("Government subsidies", "2024")
    Dairy income per dollar of fodder in 2024 => cell("Milk", "2024") / cell("Feed", "2024")
    Which year was better for selling livestock? => argmax(row("Cattle sales"))
    workers get 5% more than in 2024, new wage bill? => cell("Hired labour", "2024") * (1 + q("5%"))
    By how many dollars did the rise in revenue exceed the rise in expenses? => (cell("Total income", "2024") - cell("Total income", "2023")) - (cell("Total costs", "2024") - cell("Total costs", "2023")), cell("Net farm profit", "2024") - cell("Net farm profit", "2023")
    Grants over both years => sum(row("Government subsidies"))
- owner: Northgate Contact Centre
  table: |
    Service desk weekly figures
    Team|Calls offered|Calls answered|AHT (sec)|CSAT|FTE
    Billing|4,820|4,511|312|84%|21.5
    Technical support|6,140|5,403|548|78%|38.0
    Retention|1,930|1,872|466|81%|12.5
    New sales|2,760|2,704|389|91%|14.0
    Complaints|890|801|702|63%|8.5
    Collections|1,410|1,296|274|69%|6.0
    Deliveries|3,350|3,082|205|86%|11.0
    Reservations|2,180|2,115|241|93%|9.5
  labels: |
    Calls offered => Inbound volume|Calls received|Incoming contacts ; Outbound calls|Emails
    Calls answered => Handled|Calls taken|Picked up ; Calls transferred|Chats
    AHT (sec) => Average handle time (sec)|Mean call length (sec)|Handling time (sec) ; ASA (sec)|Longest wait (sec)
    CSAT => Customer satisfaction|Satisfaction score ; FCR|Schedule adherence
    FTE => Full-time equivalents|Staffing|Agents ; Vacancies|Sick days
    Billing => Invoices and payments|Account charges|Bill enquiries ; Fraud|Loyalty scheme
    Technical support => Tech help|IT helpdesk|Troubleshooting ; Sales support|Switchboard
    Retention => Saves team|Churn prevention|Customer keeping ; Onboarding|Surveys
    New sales => Acquisition|New business|Telesales ; Returns|New starters' help
    Complaints => Customer relations|Grievances|Complaint resolution ; Warranty|Accessibility
    Collections => Debt recovery|Arrears|Credit control ; Claims|Home moves
    Deliveries => Shipping queries|Order tracking|Dispatch ; Repairs|Membership
    Reservations => Bookings|Booking line|Reservation desk ; Lost property|Emergencies
  questions: |
    What's the average handle time in Billing? => cell("Billing", "AHT (sec)")
    What's the average wait time in Billing? => none
    customer satisfaction for tech support => cell("Technical support", "CSAT") ; percent
    employee satisfaction for tech support => none
    How many calls did Retention pick up? => cell("Retention", "Calls answered")
    How many customers did Retention save? => none
    Full-time equivalents on the bookings team? => cell("Reservations", "FTE")
    Full-time equivalents on the fraud team? => none
    How many incoming calls did debt recovery get? => cell("Collections", "Calls offered")
    How many outbound calls did debt recovery make? => none
    How long does a complaint call last? => cell("Complaints", "AHT (sec)")
    How happy are callers with the shipping line? => cell("Deliveries", "CSAT") ; percent
    staffing level, invoicing team => cell("Billing", "FTE")
    sickness level, invoicing team => none
    calls taken by New sales => cell("New sales", "Calls answered")
    emails answered by New sales => none
    Inbound volume for the IT helpdesk => cell("Technical support", "Calls offered")
    Read me the satisfaction score for bookings. => cell("Reservations", "CSAT") ; percent
    Read me the first contact resolution for bookings. => none
    call length Deliveries => cell("Deliveries", "AHT (sec)")
    How many agents does Complaints have? => cell("Complaints", "FTE")
    How many calls did tech support miss? => cell("Technical support", "Calls offered") - cell("Technical support", "Calls answered")
    How many calls did tech support transfer? => none
    Which team has the happiest customers? => argmax(column("CSAT"))
    Which team has the highest staff turnover? => none
    Who has the longest calls? => argmax(column("AHT (sec)"))
    pick-up rate for invoicing => cell("Billing", "Calls answered") / cell("Billing", "Calls offered") ; percent
    conversion rate for New sales => none
    Calls handled per agent in bookings => cell("Reservations", "Calls answered") / cell("Reservations", "FTE")
    Total staff across the centre? => sum(column("FTE"))
    Total wage cost across the centre? => none
    incoming calls for invoicing and debt recovery combined => cell("Billing", "Calls offered") + cell("Collections", "Calls offered")
    incoming calls for invoicing and warranty combined => none
    Mean handling time over the teams => mean(column("AHT (sec)"))
    If inbound volume to the shipping line grows 18%, how many calls is that? => cell("Deliveries", "Calls offered") * (1 + q("18%"))
    If live chats to the shipping line grow 18%, how many chats is that? => none
    What share of all incoming calls go to tech? => cell("Technical support", "Calls offered") / sum(column("Calls offered")) ; percent
    Which teams score under 75% on satisfaction? => labels(column("CSAT") < q("75%"))
    Is bookings better staffed than debt recovery? => cell("Reservations", "FTE") > cell("Collections", "FTE")
    How many seconds longer is a tech call than an invoicing call? => cell("Technical support", "AHT (sec)") - cell("Billing", "AHT (sec)")
    the two smallest teams by staff => labels(bottom(column("FTE"), q("two")))
    Sum up everything we picked up this week. => sum(column("Calls answered"))
- owner: Okonkwo Reyes LLP
  implied: ["Total overhead", "Variance"]
  table: |
    Overhead report, FY2025
    Account|Plan|YTD actual|Variance
    Attorney compensation|1,840,000|1,902,000|62,000
    Paralegal salaries|412,000|398,500|-13,500
    Office lease|264,000|266,400|2,400
    Malpractice insurance|88,000|94,300|6,300
    Continuing legal education|21,000|14,750|-6,250
    Bar dues|12,500|12,900|400
    Travel and entertainment|56,000|71,200|15,200
    Software subscriptions|73,000|79,850|6,850
    Office supplies|18,000|15,300|-2,700
    Recruiting fees|45,000|28,000|-17,000
    Total overhead|2,829,500|2,883,200|53,700
  labels: |
    Plan => Budget|Target|Budgeted ; Prior year|Committed
    YTD actual => Year-to-date cost ; YTD last year
    Variance => Difference|Over/(under)|Gap to plan
    Attorney compensation => Lawyers' pay|Solicitor salaries|Fee earner remuneration ; Secretarial compensation|Expert witnesses
    Paralegal salaries => Legal assistants' pay|Paralegal wages|Law clerk payroll ; IT salaries|Health benefits
    Office lease => Rent|Premises|Occupancy cost ; Copier lease|Utilities
    Malpractice insurance => Professional indemnity|PI cover|E&O premium ; Property insurance|Bad debts
    Continuing legal education => CLE|CPD|Lawyer training ; Legal research|Marketing
    Bar dues => Practising certificates|Law society fees|Bar membership ; Court filing fees|Charitable giving
    Travel and entertainment => T&E|Trips and hospitality|Fares, hotels and client meals ; Records storage|Telephone
    Software subscriptions => SaaS licenses|Apps|Program licences ; Journal subscriptions|Computer hardware
    Office supplies => Stationery|Paper and toner|Desk consumables ; Office cleaning|Postage
    Recruiting fees => Headhunters|Hiring costs|Search agency charges ; Accounting fees|Bank charges
    Total overhead => Total operating costs|All expenses|Total indirect costs
  questions: |
    What have we paid the lawyers so far? => cell("Attorney compensation", "YTD actual")
    What have we paid the secretaries so far? => none
    rent budget => cell("Office lease", "Plan")
    utilities budget => none
    T&E spend to date? => cell("Travel and entertainment", "YTD actual")
    How much was budgeted for CLE? => cell("Continuing legal education", "Plan")
    How much was budgeted for pro bono work? => none
    What did professional indemnity cover cost? => cell("Malpractice insurance", "YTD actual")
    What did dental insurance cost? => none
    stationery, spent => cell("Office supplies", "YTD actual")
    office furniture, spent => none
    I need the budget for headhunters. => cell("Recruiting fees", "Plan")
    I need the budget for audit fees. => none
    How much have the software licences run to? => cell("Software subscriptions", "YTD actual")
    How much have new laptops run to? => none
    professional membership fees paid => cell("Bar dues", "YTD actual")
    court filing fees paid => none
    What's the gap to budget on rent? => cell("Office lease", "Variance"), cell("Office lease", "YTD actual") - cell("Office lease", "Plan")
    Budgeted pay for legal assistants => cell("Paralegal salaries", "Plan")
    Training spend year to date => cell("Continuing legal education", "YTD actual")
    What's the whole budget? => cell("Total overhead", "Plan"), sum(column("Plan"))
    Lawyers' and legal assistants' pay together, as spent => cell("Attorney compensation", "YTD actual") + cell("Paralegal salaries", "YTD actual")
    Lawyers' pay and partner distributions together, as spent => none
    By what percent is T&E over budget? => cell("Travel and entertainment", "Variance") / cell("Travel and entertainment", "Plan"), (cell("Travel and entertainment", "YTD actual") - cell("Travel and entertainment", "Plan")) / cell("Travel and entertainment", "Plan") ; percent
    By what percent is marketing over budget? => none
    Rent as a share of everything spent => cell("Office lease", "YTD actual") / cell("Total overhead", "YTD actual") ; percent
    Rent as a share of client billings => none
    Where is the biggest overspend? => argmax(column("Variance"))
    How much of the hiring budget is left? => cell("Recruiting fees", "Plan") - cell("Recruiting fees", "YTD actual"), -cell("Recruiting fees", "Variance")
    How much of the library budget is left? => none
    What would a 4% rise on lawyers' actual pay add? => cell("Attorney compensation", "YTD actual") * q("4%")
    Which accounts are under budget? => labels(column("Variance") < 0), labels(column("YTD actual") < column("Plan"))
    Have we spent more on licences than on T&E? => cell("Software subscriptions", "YTD actual") > cell("Travel and entertainment", "YTD actual")
    Have we spent more on licences than on phones? => none
    budgeted rent per month => cell("Office lease", "Plan") / 12
    training, stationery and memberships budget combined => cell("Continuing legal education", "Plan") + cell("Office supplies", "Plan") + cell("Bar dues", "Plan")
    training, stationery and postage budget combined => none
    If we had skipped the headhunters, what would total spend be? => cell("Total overhead", "YTD actual") - cell("Recruiting fees", "YTD actual")
    Ratio of lawyer pay to legal assistant pay, on the budget => cell("Attorney compensation", "Plan") / cell("Paralegal salaries", "Plan")
    Lawyer pay per billable hour => none
    Our three heaviest costs so far, with amounts => items(top(column("YTD actual"), q("three")))
    What percent of the training allowance has been used? => cell("Continuing legal education", "YTD actual") / cell("Continuing legal education", "Plan") ; percent
- owner: Ironbark Fitness
  table: |
    Club scorecard
    |Jan 2025|Feb 2025|Mar 2025|Apr 2025|May 2025
    Members at month end|1,412|1,468|1,481|1,455|1,439
    Joiners|186|112|84|61|58
    Leavers|49|56|71|87|74
    Check-ins|14,820|13,950|13,410|11,760|11,230
    Subscription income|$69,190|$71,930|$72,570|$71,300|$70,510
    Personal training income|$12,400|$13,150|$11,820|$10,960|$12,070
    Vending income|$1,860|$1,720|$1,790|$1,540|$1,610
    Instructor pay|$18,300|$17,650|$18,920|$17,480|$18,110
    Equipment maintenance|$940|$2,310|$680|$1,475|$820
  labels: |
    Members at month end => Closing membership|Active subscribers|On the books ; Staff at month end|Waiting list
    Joiners => New members|Sign-ups|Enrolments ; Tours given|Freezes
    Leavers => Cancellations|Members lost|Quits ; Upgrades|Failed payments
    Check-ins => Visits|Attendances|Door swipes ; Classes run|Guest passes sold
    Subscription income => Membership fees|Dues|Monthly plan revenue ; Sponsorship income|Room hire
    Personal training income => PT revenue|One-to-one coaching fees|Private session sales ; Massage income|Creche fees
    Vending income => Snack machine takings|Drinks machine sales|Vending revenue ; Locker income|Merchandise
    Instructor pay => Trainer wages|Coaches' fees|Class teacher costs ; Reception pay|Rent
    Equipment maintenance => Machine servicing|Kit repairs|Gym gear upkeep ; Equipment leasing|Pool chemicals
  questions: |
    How many people signed up in January? => cell("Joiners", "Jan 2025")
    How many people froze their membership in January? => none
    cancellations april => cell("Leavers", "Apr 2025")
    What did PT bring in during March? => cell("Personal training income", "Mar 2025")
    What did swimming lessons bring in during March? => none
    How many gym visits were there in Feb? => cell("Check-ins", "Feb 2025")
    How many classes were there in Feb? => none
    membership dues collected in May => cell("Subscription income", "May 2025")
    joining fees collected in May => none
    What did the snack machines take in April? => cell("Vending income", "Apr 2025")
    What did locker hire take in April? => none
    Coaches' wages for January? => cell("Instructor pay", "Jan 2025")
    Receptionists' wages for January? => none
    How much went on fixing the machines in February? => cell("Equipment maintenance", "Feb 2025")
    How much went on buying new machines in February? => none
    How big was the membership when March closed? => cell("Members at month end", "Mar 2025")
    footfall in May => cell("Check-ins", "May 2025")
    How many quit in March? => cell("Leavers", "Mar 2025")
    + and how many enrolled? => cell("Joiners", "Mar 2025")
    one-to-one coaching revenue, Jan => cell("Personal training income", "Jan 2025")
    merchandise revenue, Jan => none
    Sign-ups minus cancellations in April => cell("Joiners", "Apr 2025") - cell("Leavers", "Apr 2025")
    Total new members over the five months => sum(row("Joiners"))
    Total enquiries over the five months => none
    Visits per member in January => cell("Check-ins", "Jan 2025") / cell("Members at month end", "Jan 2025")
    Complaints per member in January => none
    dues and PT together for Feb => cell("Subscription income", "Feb 2025") + cell("Personal training income", "Feb 2025")
    dues and day passes together for Feb => none
    In what month did most people quit? => argmax(row("Leavers"))
    In what month was the heating bill highest? => none
    By what percentage did attendance fall from January to May? => (cell("Check-ins", "Jan 2025") - cell("Check-ins", "May 2025")) / cell("Check-ins", "Jan 2025") ; percent
    What do repairs average per month? => mean(row("Equipment maintenance"))
    What does cleaning average per month? => none
    Raise May's dues by 5% and we'd collect what? => cell("Subscription income", "May 2025") * (1 + q("5%"))
    Coach wages as a percent of membership fees, March => cell("Instructor pay", "Mar 2025") / cell("Subscription income", "Mar 2025") ; percent
    Rent as a percent of membership fees, March => none
    Which months had more cancellations than sign-ups? => labels(row("Leavers") > row("Joiners"))
    Q1 PT revenue => sum(where(row("Personal training income"), q("Q1")))
    Did the snack machines cover the repair bill in February? => cell("Vending income", "Feb 2025") >= cell("Equipment maintenance", "Feb 2025")
    How many fewer people enrolled in May than in January? => cell("Joiners", "Jan 2025") - cell("Joiners", "May 2025")
    Quietest month for visits? => argmin(row("Check-ins"))
    average dues per member in April => cell("Subscription income", "Apr 2025") / cell("Members at month end", "Apr 2025")
- owner: Valdora Ceramics SpA
  table: |
    Key figures (€m)
    |2021|2022|2023|2024
    Revenue|214.5|248.2|231.9|256.4
    EBITDA|38.1|35.6|41.3|47.8
    Depreciation and amortisation|12.4|13.1|14.6|15.2
    Profit for the year|17.2|14.3|16.9|21.5
    Capital expenditure|19.8|27.4|16.1|22.3
    Free cash flow|9.6|2.7|18.4|15.9
    Net debt|62.0|74.8|66.5|58.2
    Order backlog|48.3|57.9|44.1|61.6
    Share buybacks|2.0|3.5|1.5|6.0
  labels: |
    Revenue => Sales|Turnover|Net sales ; Shareholders' equity
    EBITDA => Gross operating profit|Earnings before interest, tax, D&A|MOL ; Energy costs|Working capital
    Depreciation and amortisation => D&A|Depn and amort.|Write-down of fixed assets over time ; Interest and charges|Personnel costs
    Profit for the year => Net income|Earnings after tax|Net result ; Tax for the year|Exports
    Capital expenditure => Capex|Investment in fixed assets|Plant additions ; Research expenditure|Acquisitions
    Free cash flow => FCF|Cash after capex|Free cash generation ; Financing cash flow|Inventories
    Net debt => Net borrowings|Net financial position|Debt less cash ; Net equity|Provisions
    Order backlog => Order book|Unfilled orders|Orders in hand ; Order cancellations|Receivables
    Share buybacks => Stock repurchases|Own shares bought|Treasury purchases ; Dividends|Share issues
  questions: |
    sales 2022 => cell("Revenue", "2022") ; million
    cost of sales 2022 => none
    What was FCF in 2023? => cell("Free cash flow", "2023") ; million
    What was financing cash flow in 2023? => none
    D&A for 2024 => cell("Depreciation and amortisation", "2024") ; million
    R&D for 2024 => none
    How much was net income in 2021? => cell("Profit for the year", "2021") ; million
    How much was gross profit in 2021? => none
    Could you pull capex for 2022? => cell("Capital expenditure", "2022") ; million
    Could you pull working capital for 2022? => none
    What did the order book stand at in 2024? => cell("Order backlog", "2024") ; million
    What did inventory stand at in 2024? => none
    stock repurchases in 2023 => cell("Share buybacks", "2023") ; million
    dividends in 2023 => none
    Borrowings less cash at the end of 2022? => cell("Net debt", "2022") ; million
    Earnings before interest, tax, depreciation and amortisation in 2021 => cell("EBITDA", "2021") ; million
    Earnings per share in 2021 => none
    How much did we invest in plant and equipment in 2024? => cell("Capital expenditure", "2024") ; million
    PAT 2024 => cell("Profit for the year", "2024") ; million
    tax 2024 => none
    What was spent on buying our own shares in 2024? => cell("Share buybacks", "2024") ; million
    Value of unfilled orders, 2021 => cell("Order backlog", "2021") ; million
    Net margin in 2024? => cell("Profit for the year", "2024") / cell("Revenue", "2024") ; percent
    Gross margin in 2024? => none
    EBITDA less D&A for 2023 => cell("EBITDA", "2023") - cell("Depreciation and amortisation", "2023") ; million
    EBITDA less interest for 2023 => none
    How much did turnover slip from 2022 to 2023? => cell("Revenue", "2022") - cell("Revenue", "2023") ; million
    Cumulative FCF across the four years => sum(row("Free cash flow")) ; million
    capex to sales in 2022, percent => cell("Capital expenditure", "2022") / cell("Revenue", "2022") ; percent
    payroll to sales in 2022, percent => none
    Net borrowings over EBITDA, 2024 => cell("Net debt", "2024") / cell("EBITDA", "2024")
    Net borrowings over equity, 2024 => none
    When was the order book thinnest? => argmin(row("Order backlog"))
    Mean annual net earnings => mean(row("Profit for the year")) ; million
    With capex 10% lower in 2024, what would FCF be? => cell("Free cash flow", "2024") + cell("Capital expenditure", "2024") * q("10%") ; million
    With energy costs 10% lower in 2024, what would EBITDA be? => none
    Did capex exceed D&A in 2023? => cell("Capital expenditure", "2023") > cell("Depreciation and amortisation", "2023")
    Bottom-line growth in 2024 against 2023 => (cell("Profit for the year", "2024") - cell("Profit for the year", "2023")) / cell("Profit for the year", "2023") ; percent
    What percent of 2024 FCF went on repurchases? => cell("Share buybacks", "2024") / cell("Free cash flow", "2024") ; percent
    top-line CAGR 2021 to 2024 => cagr(cell("Revenue", "2021"), cell("Revenue", "2024")) ; percent
    Which was our second best year for FCF? => arglarge(row("Free cash flow"), q("second"))
    If turnover rises 6% from 2024, what's next year? => cell("Revenue", "2024") * (1 + q("6%")) ; million
