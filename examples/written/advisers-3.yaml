- owner: Tamarind Textiles Pvt Ltd
  implied: ["Total rev", "EBITDA", "PAT"]
  table: |
    Summary financials
    INR million

    |FY2022|FY2023|FY2024|FY2025
    Domestic|410|452|498|531
    Export|165|228|204|289
    Total rev|575|680|702|820
    Raw matls|322|388|386|443
    Emp costs|86|97|108|121
    Freight|23|34|28|39
    SG&A|52|58|63|70
    EBITDA|92|103|117|147
    D&A|24|27|31|35
    Fin. costs|18|21|25|22
    Tax|13|14|15|23
    PAT|37|41|46|67
  labels: |
    Domestic => Home market|India sales|Local sales|Inland ; Job work income|Scrap sales|Duty drawback
    Total rev => Total turnover|Total sales|All income
    Raw matls => Materials consumed|Yarn, cotton & dyes|Input materials|RM cost ; Power & fuel|Repairs|Packing
    Emp costs => Salaries & wages|Personnel|Manpower cost|Staff expenses ; Rent|Water charges|Insurance costs
    Freight => Carriage|Shipping|Transport & forwarding|Haulage ; Customs duty|Royalty|Effluent treatment
    SG&A => Selling & admin|Overheads|Sales and office expenses ; R&D|Forex loss|Impairment
    EBITDA => Operating profit before depreciation|PBDIT|Earnings before interest, tax & D&A
    Fin. costs => Interest|Borrowing charges|Finance expense ; Fin. income|Dividend|CSR spend
    Tax => Income tax|Provision for taxation|Corporate levy on profit ; Exceptional items|Minority interest|Donations
    PAT => Net profit|Profit after tax|Net earnings|Bottom line
  questions: |
    Turnover in FY2025? => cell("Total rev", "FY2025") ; million
    Turnover in FY2021? => none
    How much did they sell abroad in FY2023? => cell("Export", "FY2023") ; million
    + and at home? => cell("Domestic", "FY2023") ; million
    How much did they sell to Germany in FY2023? => none
    Net profit for FY2024 => cell("PAT", "FY2024") ; million
    Earnings per share for FY2024 => none
    What was the interest bill in FY2025? => cell("Fin. costs", "FY2025") ; million
    What was the electricity bill in FY2025? => none
    Interest cover in FY2025, on EBITDA => cell("EBITDA", "FY2025") / cell("Fin. costs", "FY2025")
    Debt to EBITDA in FY2025 => none
    Wages as a share of sales in FY2022 => cell("Emp costs", "FY2022") / cell("Total rev", "FY2022") ; percent
    Royalties as a share of sales in FY2022 => none
    Depreciation and amortisation over all four years => sum(row("D&A")) ; million
    Capex over all four years => none
    Which year was shipping most expensive? => argmax(row("Freight"))
    Average spend on raw materials => mean(row("Raw matls")) ; million
    Average spend on packaging => none
    Growth in profit after tax from FY2024 to FY2025, percent => (cell("PAT", "FY2025") - cell("PAT", "FY2024")) / cell("PAT", "FY2024") ; percent
    How much did overseas sales fall in FY2024 from FY2023? => cell("Export", "FY2023") - cell("Export", "FY2024") ; million
    Selling, general and admin expenses in FY2023 => cell("SG&A", "FY2023") ; million
    Materials and carriage together for FY2025 => cell("Raw matls", "FY2025") + cell("Freight", "FY2025") ; million
    Materials and subcontractors together for FY2025 => none
    Operating profit after depreciation in FY2024 => cell("EBITDA", "FY2024") - cell("D&A", "FY2024") ; million
    Sales CAGR from FY2022 to FY2025 => cagr(cell("Total rev", "FY2022"), cell("Total rev", "FY2025")) ; percent
    Sales CAGR from FY2019 to FY2025 => none
    How many years did net earnings exceed 40? => count(row("PAT") > q("40"))
    Did they pay more in interest than in tax in FY2025? => cell("Fin. costs", "FY2025") > cell("Tax", "FY2025")
    Did they pay more in dividends than in tax in FY2025? => none
    FY2025 EBITDA with materials 5% dearer => cell("EBITDA", "FY2025") - cell("Raw matls", "FY2025") * q("5%") ; million
    If foreign sales halve, what are they, starting from FY2025? => cell("Export", "FY2025") / 2 ; million
    EBITDA margin, FY2023 => cell("EBITDA", "FY2023") / cell("Total rev", "FY2023") ; percent
    What were the exchange losses in FY2023? => none
    Our loan adds 9 to the FY2025 interest. New total? => cell("Fin. costs", "FY2025") + q("9") ; million
    Lowest yearly payroll => min(row("Emp costs")) ; million
    What would a 30% payout of FY2025 net income be? => cell("PAT", "FY2025") * q("30%") ; million
    Which year had the strongest local sales? => argmax(row("Domestic"))
    Revenue 12% above FY2025 would be? => cell("Total rev", "FY2025") * (1 + q("12%")) ; million
    Income tax over the last two years => sum(last(row("Tax"), q("two"))) ; million
    How export-heavy were FY2025 sales, in percent? => cell("Export", "FY2025") / cell("Total rev", "FY2025") ; percent
- owner: Redfern Auto Parts
  table: |
    PO|Raised|Supp|Item|Qty|Unit £|Val £|Lead (d)|Stat
    P-801|03/06/2025|Brakeline|Pads|200|9|1800|5|Received
    P-802|10/06/2025|Lumax|Bulbs|500|2|1000|3|Received
    P-803|24/06/2025|Voltcell|Batteries|40|52|2080|12|Received
    P-804|02/07/2025|Brakeline|Discs|80|24|1920|7|Received
    P-805|15/07/2025|Filtra|Filters|300|4|1200|4|Cancelled
    P-806|22/07/2025|Voltcell|Batteries|60|50|3000|14|Open
    P-807|05/08/2025|Lumax|Wipers|150|5|750|6|Received
    P-808|12/08/2025|Brakeline|Pads|250|9|2250|5|Open
    P-809|26/08/2025|Filtra|Filters|400|4|1600|9|Open
  labels: |
    Raised => Order date|Placed on|PO date
    Supp => Vendor|Supplier|Ordered from ; Buyer|Carrier
    Item => Part|Product|Goods ; Branch|Ship method
    Qty => Units|No. ordered|Pieces ; Qty rejected|Pallets|Weight kg
    Unit £ => Price each £|Cost per item £|Each £ ; Unit kg|Carriage £|Core deposit £
    Val £ => Order total £|Line amount £|Spend £
    Lead (d) => Delivery time (d)|Days to deliver|Wait (d) ; Credit terms (d)|Warranty (d)|Shelf life (d)
    Stat => Status|Order state|Progress ; Priority|Payment method
    Pads => Brake pads|Friction pads|Brake linings ; Clutches|Spark plugs|Belts
    Batteries => Car batteries|Accumulators|12V starter packs ; Alternators|Radiators|Tyres
    Discs => Rotors|Brake discs|Brake rotors ; Exhausts|Shock absorbers|Mirrors
    Received => Delivered|Arrived|Booked in ; Returned|Draft|Lost in transit
    Cancelled => Voided|Withdrawn|Called off ; Disputed|Damaged|Invoiced
    Open => Outstanding|Awaiting delivery|Pending ; Rejected|Refunded|Quarantined
  questions: |
    What's the value of all purchase orders? => sum(column("Val £"))
    How much is still waiting to be delivered, in pounds? => sum(where(column("Val £"), "Open"))
    How much has been invoiced, in pounds? => none
    What have they ordered from Brakeline, by value? => sum(where(column("Val £"), "Brakeline"))
    + from Lumax? => sum(where(column("Val £"), "Lumax"))
    What have they ordered from Gripwell, by value? => none
    How many batteries did they order? => sum(where(column("Qty"), "Batteries"))
    How many tyres did they order? => none
    Which vendor is slowest to deliver on average? => argmax(mean_by(column("Lead (d)"), "Supp"))
    Which vendor has the most defects on average? => none
    Price each on P-804 => cell("P-804", "Unit £")
    Carriage on P-804 => none
    Average lead time => mean(column("Lead (d)"))
    How many orders were called off? => count(where(rows(), "Cancelled"))
    Value of purchases raised in July => sum(where(column("Val £"), q("July")))
    Value of purchases raised in May => none
    What's the status of P-806? => cell("P-806", "Stat")
    What's the status of P-816? => none
    Voltcell's share of order value => sum(where(column("Val £"), "Voltcell")) / sum(column("Val £")) ; percent
    Pads and discs together cost how much? => sum(where(column("Val £"), "Pads" or "Discs"))
    Pads and clutches together cost how much? => none
    Main supplier by spend => argmax(sum_by(column("Val £"), "Supp"))
    Which buyer raised the most orders? => none
    When was P-807 placed? => cell("P-807", "Raised")
    Which orders take longer than 8 days? => labels(column("Lead (d)") > q("8"))
    August order value minus June's => sum(where(column("Val £"), q("August"))) - sum(where(column("Val £"), q("June")))
    September order value minus June's => none
    Negotiate 5% off everything from Brakeline. Saving? => sum(where(column("Val £"), "Brakeline")) * q("5%")
    Largest quantity on a single order => max(column("Qty"))
    How many orders have arrived? => count(where(rows(), "Received"))
    What do they resell the wipers for? => none
    Total value without the cancelled order => sum(where(column("Val £"), not "Cancelled"))
    P-806 at £55 apiece would come to? => cell("P-806", "Qty") * q("£55")
    Who is P-802 with? => cell("P-802", "Supp")
    How many filters are in the stockroom? => none
    If P-809 slips 10 days, what's its lead time? => cell("P-809", "Lead (d)") + q("10")
    Spend per part => items(sum_by(column("Val £"), "Item"))
    Was P-803 worth more than P-804? => cell("P-803", "Val £") > cell("P-804", "Val £")
    What if the P-808 quantity were doubled, how many units? => cell("P-808", "Qty") * 2
    Add 3% to the open orders and they total? => sum(where(column("Val £"), "Open")) * (1 + q("3%"))
- owner: Ironbark Fitness
  table: |
    Ironbark Fitness - membership report 2025

    |Jul|Aug|Sep|Oct|Nov|Dec
    Members|812|826|871|889|874|851
    Joiners|48|55|83|61|37|29
    Leavers|39|41|38|43|52|52
    Subs ($)|44,700|45,400|47,900|48,900|48,100|46,800
    PT income ($)|6,200|5,800|7,400|7,900|7,100|5,300
    Visits|7,300|7,650|8,900|9,150|8,400|6,700
    Classes run|164|170|188|192|181|140
  labels: |
    Members => Membership base|Active subscribers|People enrolled ; Trainers|Waiting list|Lockers let
    Joiners => New members|Sign-ups|Enrolments ; Enquiries|Tours given|Guest passes
    Leavers => Cancellations|Members lost|Churn|Quits ; Freezes|Injuries|Upgrades
    Subs ($) => Membership fees ($)|Dues ($)|Subscription income ($) ; Cafe sales ($)|Rent ($)|Locker fees ($)
    PT income ($) => Personal training ($)|One-to-one coaching ($)|Trainer session sales ($) ; Creche income ($)|Merchandise ($)|Wages ($)
    Visits => Check-ins|Attendances|Swipes|Gym entries ; App downloads|Emails sent|Towels hired
    Classes run => Group sessions|Sessions held|Classes delivered ; Classes cancelled|Machines repaired|Inductions
  questions: |
    How many people signed up in September? => cell("Joiners", "Sep")
    How many people signed up in January? => none
    How many quit in October? => cell("Leavers", "Oct")
    + and in August? => cell("Leavers", "Aug")
    How many froze their membership in October? => none
    Subscription revenue for the six months => sum(row("Subs ($)"))
    Vending revenue for the six months => none
    What did personal training earn in November? => cell("PT income ($)", "Nov")
    What did physiotherapy earn in November? => none
    When did membership peak? => argmax(row("Members"))
    When did profit peak? => none
    Average monthly attendance => mean(row("Visits"))
    Average monthly wage bill => none
    Membership fees per member in December => cell("Subs ($)", "Dec") / cell("Members", "Dec")
    Dues plus personal training in October => cell("Subs ($)", "Oct") + cell("PT income ($)", "Oct")
    Dues plus locker hire in October => none
    Net gain in members during September => cell("Joiners", "Sep") - cell("Leavers", "Sep"), cell("Members", "Sep") - cell("Members", "Aug")
    In which months did more leave than join? => labels(row("Leavers") > row("Joiners"))
    Cancellations in Q4 => sum(where(row("Leavers"), q("Q4")))
    Cancellations in Q2 => none
    By what percentage did check-ins fall from November to December? => (cell("Visits", "Nov") - cell("Visits", "Dec")) / cell("Visits", "Nov") ; percent
    By what percentage did check-ins fall from June to July? => none
    How many group sessions were held in August? => cell("Classes run", "Aug")
    How many instructors were employed in August? => none
    Churn in November, leavers as a percent of that month's members => cell("Leavers", "Nov") / cell("Members", "Nov") ; percent
    Months with over 50 new members: how many? => count(row("Joiners") > q("50"))
    Is the club bigger in December than in July? => cell("Members", "Dec") > cell("Members", "Jul")
    Put fees up 5% and December's subscriptions become? => cell("Subs ($)", "Dec") * (1 + q("5%"))
    Put fees up 5% and February's subscriptions become? => none
    Slowest month for recruitment => argmin(row("Joiners"))
    Yearly run rate from December's subscriptions => cell("Subs ($)", "Dec") * 12
    How often did the average member come in October? => cell("Visits", "Oct") / cell("Members", "Oct")
    What share of members are students? => none
    If 100 members go to the new gym next door, how many remain? => cell("Members", "Dec") - q("100")
    Trainers keep 60% of personal training income. What's their cut for the whole period? => sum(row("PT income ($)")) * q("60%")
    Top two months for gym usage => labels(top(row("Visits"), q("two")))
    Total new sign-ups => sum(row("Joiners"))
    Had November's leavers been halved, how many would there be? => cell("Leavers", "Nov") / 2
    December with 20 extra classes would be how many? => cell("Classes run", "Dec") + q("20")
    Change in subscription income, July to October => cell("Subs ($)", "Oct") - cell("Subs ($)", "Jul")
- owner: Stannard Electrical Wholesale
  implied: ["Total", "Bal"]
  table: |
    Aged debtors at 31 October 2025

    Cust|Cr limit|Current|30 days|60 days|90+ days|Bal
    Amberly Homes|20,000|8,400|5,100|0|0|13,500
    Birch Sparks|5,000|1,200|1,900|2,300|800|6,200
    Coyle M&E|35,000|14,700|9,800|4,200|0|28,700
    Dexter Lifts|10,000|0|0|3,100|5,600|8,700
    Eastgate FM|15,000|6,300|0|0|0|6,300
    Foxton Solar|12,000|7,900|4,400|1,500|0|13,800
    Grange Shopfit|8,000|950|0|0|1,850|2,800
    Total|105,000|39,450|21,200|11,100|8,250|80,000
  labels: |
    Cust => Customer|Debtor|Account|Client
    Cr limit => Credit line|Max credit|Approved ceiling|Facility ; Cr notes|Last payment
    Current => Not yet due|Within terms|Under 30 days ; Disputed|Retentions|Unallocated cash
    Bal => Total owed|Outstanding|Amount due|Balance
    Total => All accounts|Ledger total|Grand total
  questions: |
    What are total receivables? => cell("Total", "Bal"), sum(column("Bal"))
    What are total payables? => none
    How much does Coyle owe? => cell("Coyle M&E", "Bal")
    + and Foxton? => cell("Foxton Solar", "Bal")
    How much does Harlow Cabling owe? => none
    Who is the largest debtor? => argmax(column("Bal"))
    Who is the longest-standing customer? => none
    What's Dexter's credit limit? => cell("Dexter Lifts", "Cr limit")
    What's Dexter's credit score? => none
    Which clients are over their limit? => labels(column("Bal") > column("Cr limit"))
    Which clients are on direct debit? => none
    How much sits in the oldest bucket? => cell("Total", "90+ days"), sum(column("90+ days"))
    What percentage of the ledger is current? => cell("Total", "Current") / cell("Total", "Bal") ; percent
    What percentage of the ledger is insured? => none
    Average amount outstanding per account => mean(column("Bal"))
    Average annual sales per account => none
    Headroom left for Amberly Homes => cell("Amberly Homes", "Cr limit") - cell("Amberly Homes", "Bal")
    Headroom left for Ivybridge Homes => none
    Birch and Grange together owe what? => cell("Birch Sparks", "Bal") + cell("Grange Shopfit", "Bal")
    Birch and Juniper together owe what? => none
    How many customers have anything in the 90+ column? => count(column("90+ days") > 0)
    Who has the worst of the oldest debt? => argmax(column("90+ days"))
    Coyle's share of everything owed => cell("Coyle M&E", "Bal") / cell("Total", "Bal") ; percent
    If Dexter goes bust, what's left to collect? => cell("Total", "Bal") - cell("Dexter Lifts", "Bal")
    When did Dexter last pay? => none
    We'd fund 85% of the current debt. How much is that? => cell("Total", "Current") * q("85%")
    What was the ledger total at the end of September? => none
    Does Foxton owe more than Amberly? => cell("Foxton Solar", "Bal") > cell("Amberly Homes", "Bal")
    The two smallest balances, with names => items(bottom(column("Bal"), q("two")))
    How much credit has been granted in total? => cell("Total", "Cr limit"), sum(column("Cr limit"))
    How much has been written off in total? => none
    Birch pays 2,000 today. New balance? => cell("Birch Sparks", "Bal") - q("2,000")
    Eastgate's limit if raised by 20% => cell("Eastgate FM", "Cr limit") * (1 + q("20%"))
    What's in the 60 day column for Coyle? => cell("Coyle M&E", "60 days")
    How much of its credit line is Dexter using, in percent? => cell("Dexter Lifts", "Bal") / cell("Dexter Lifts", "Cr limit") ; percent
    Accounts owing more than 10,000? => labels(column("Bal") > q("10,000"))
    How many accounts are on the ledger? => count(rows())
    Provide for half of the oldest bucket. What's the provision? => cell("Total", "90+ days") / 2
    By how much has Foxton exceeded its limit? => cell("Foxton Solar", "Bal") - cell("Foxton Solar", "Cr limit")
    Who has the most generous credit allowance? => argmax(column("Cr limit"))
- owner: Penhallow Farm Dairy
  implied: ["Total in", "Total out", "Net flow", "Bal c/f"]
  table: |
    Cash flow, Jan-Apr 2026

    |Jan|Feb|Mar|Apr
    Bal b/f|14,000|16,300|9,900|18,100
    Receipts
    Milk|38,000|35,500|40,200|42,800
    Calves|2,400|0|5,100|3,200
    Subsidy|0|0|7,500|0
    Total in|40,400|35,500|52,800|46,000
    Payments
    Feed|16,500|17,200|15,800|12,400
    Vet & med|1,900|3,400|2,100|1,600
    Labour|9,200|9,200|9,700|9,700
    Fert|0|2,600|7,400|8,800
    Diesel|3,700|2,700|2,800|3,900
    Loan repmt|6,800|6,800|6,800|6,800
    Total out|38,100|41,900|44,600|43,200
    Net flow|2,300|-6,400|8,200|2,800
    Bal c/f|16,300|9,900|18,100|20,900
  labels: |
    Bal b/f => Opening cash|Bank at start|Starting balance
    Milk => Milk cheque|Dairy sales|Creamery payments ; Wool|Grain sales|Holiday let
    Calves => Calf sales|Youngstock sold|Young cattle ; Lambs|Hay sales|Contracting
    Subsidy => Farm support|Government payment|BPS|Grant aid ; Insurance claim|Wayleaves|VAT refund
    Total in => Total receipts|All income|Total inflows
    Feed => Cake & concentrates|Fodder|Cattle rations ; Bedding|Seed|Fencing
    Vet & med => Animal health|Veterinary bills|Herd healthcare ; AI & breeding|Electricity|Water
    Labour => Wages|Farm staff|Workers' pay ; Land rent|Insurance|Machinery repairs
    Fert => Fertiliser|NPK|Crop nutrients ; Sprays|Straw|Silage wrap
    Diesel => Fuel|Gas oil|Tractor fuel ; Tyres|Dairy chemicals|Accountancy
    Loan repmt => Debt service|Bank instalment|Borrowing repaid ; Drawings|Tax|Loan arrangement fee
    Total out => Total payments|All outgoings|Total spend
    Net flow => Cash movement|In less out|Surplus/(deficit)
    Bal c/f => Closing cash|Bank at end|Ending balance
  questions: |
    What's the closing balance in April? => cell("Bal c/f", "Apr")
    What's the closing balance in May? => none
    How much cash did they start January with? => cell("Bal b/f", "Jan")
    Fertiliser spend over the four months => sum(row("Fert"))
    Seed spend over the four months => none
    How much do they repay the bank in March? => cell("Loan repmt", "Mar")
    How much do they pay the landlord in March? => none
    What came in during February? => cell("Total in", "Feb")
    + and what went out? => cell("Total out", "Feb")
    Income from selling calves in total => sum(row("Calves"))
    Income from selling lambs in total => none
    Which month is cash tightest at month end? => argmin(row("Bal c/f"))
    Average monthly fuel cost => mean(row("Diesel"))
    Average monthly electricity cost => none
    Largest outgoing in April => argmax(column("Apr", "Feed"))
    What share of March receipts is government support? => cell("Subsidy", "Mar") / cell("Total in", "Mar") ; percent
    What share of March receipts is cheese? => none
    Wages and vet bills together for February => cell("Labour", "Feb") + cell("Vet & med", "Feb")
    Wages and contractors together for February => none
    How much did the milk cheque rise from February to April? => cell("Milk", "Apr") - cell("Milk", "Feb")
    How much did the milk cheque rise from December to January? => none
    In how many months is cash flow negative? => count(row("Net flow") < 0)
    Cost of feeding the herd in Q1 => sum(where(row("Feed"), q("Q1")))
    How many cows are in the herd? => none
    Milk price falls 10%. What's April's milk income? => cell("Milk", "Apr") * (1 - q("10%"))
    What's April's milk yield in litres? => none
    March net cash flow without the subsidy => cell("Net flow", "Mar") - cell("Subsidy", "Mar")
    Did receipts cover payments in February? => cell("Total in", "Feb") >= cell("Total out", "Feb")
    Debt service as a percentage of January's income => cell("Loan repmt", "Jan") / cell("Total in", "Jan") ; percent
    Insurance as a percentage of January's income => none
    When were veterinary costs highest? => argmax(row("Vet & med"))
    Total cash generated over the period => sum(row("Net flow"))
    A new loan adds 1,200 a month. What's April's repayment then? => cell("Loan repmt", "Apr") + q("1,200")
    What's the overdraft limit? => none
    January's outgoings if feed cost 15% more => cell("Total out", "Jan") + cell("Feed", "Jan") * q("15%")
    Itemise March's payments. => items(column("Mar", "Feed"))
    Buy a 12,000 trailer in April and the closing cash is? => cell("Bal c/f", "Apr") - q("12,000")
    Opening cash for March => cell("Bal b/f", "Mar")
    Which months had spending above 42,000? => labels(row("Total out") > q("42,000"))
    Percent drop in fodder costs from March to April => (cell("Feed", "Mar") - cell("Feed", "Apr")) / cell("Feed", "Mar") ; percent
- owner: Gullwing Home Care
  table: |
    Carer pay run, week 32
    Carer|Area|Grade|Basic hrs|OT hrs|Miles|Sick d|Pay £|Pens £
    Abena Cole|Northside|Senior|37|6|142|0|668|27
    Bryn Morris|Harbour|Standard|30|0|88|1|372|15
    Cara Quinn|Northside|Standard|35|4|120|0|508|20
    Dev Malik|Old Town|Senior|37|9|64|0|732|29
    Elsa Ruud|Harbour|Trainee|20|0|35|2|232|0
    Femi Ade|Old Town|Standard|32|2|97|0|434|17
    Gill Sayer|Harbour|Senior|28|0|110|3|406|16
    Hugo Lenz|Northside|Trainee|24|3|51|0|331|0
  labels: |
    Carer => Care worker|Employee|Caregiver|Name
    Area => Patch|District|Zone|Round ; Shift|Contract
    Grade => Level|Band|Rank ; Transport|Language
    Basic hrs => Standard hours|Regular time|Contracted hours ; Training hrs|Visits|Clients seen
    OT hrs => Overtime|Extra hours|Additional time ; Holiday hrs|Late calls|Standby nights
    Miles => Mileage|Distance driven|Travel distance ; Calls made|Travel mins|Parking stops
    Sick d => Days off ill|Sickness absence|Illness days ; Leave d|Training d|Complaints
    Pay £ => Wages £|Earnings £|Gross £ ; Tax £|Expenses £|Uniform £
    Pens £ => Pension £|Retirement contribution £|Super £ ; NI £|Union dues £|Bonus £
    Senior => Lead carer|Snr|Experienced ; Agency|Nurse|Volunteer
    Trainee => Apprentice|Learner|In training ; Bank staff|Coordinator|Live-in
  questions: |
    What's the weekly wage bill? => sum(column("Pay £"))
    What's the weekly agency bill? => none
    How much overtime did Dev work? => cell("Dev Malik", "OT hrs")
    How much overtime did Isla work? => none
    Who drove the furthest? => argmax(column("Miles"))
    Who saw the most clients? => none
    How many days were lost to illness? => sum(column("Sick d"))
    How many days were taken as holiday? => none
    Total pension contributions => sum(column("Pens £"))
    Total student loan deductions => none
    What did the Harbour team earn? => sum(where(column("Pay £"), "Harbour"))
    + and Old Town? => sum(where(column("Pay £"), "Old Town"))
    What did the Riverside team earn? => none
    Average wage of a senior => mean(where(column("Pay £"), "Senior"))
    Average wage of a nurse => none
    All hours worked by Abena, normal and overtime => cell("Abena Cole", "Basic hrs") + cell("Abena Cole", "OT hrs")
    Abena's pay and bonus added together => none
    How many trainees are there? => count(where(rows(), "Trainee"))
    Which district racks up the most mileage? => argmax(sum_by(column("Miles"), "Area"))
    Who was off ill? => labels(column("Sick d") > 0)
    Who was late? => none
    What level is Femi? => cell("Femi Ade", "Grade")
    Northside's share of the payroll => sum(where(column("Pay £"), "Northside")) / sum(column("Pay £")) ; percent
    Mileage at £0.45 a mile would cost what in total? => sum(column("Miles")) * q("£0.45")
    How much less did Gill make than Cara? => cell("Cara Quinn", "Pay £") - cell("Gill Sayer", "Pay £")
    How much less did Gill make than in week 31? => none
    Annual payroll at this weekly rate => sum(column("Pay £")) * 52
    Wages go up 6.7%. What's the new weekly total? => sum(column("Pay £")) * (1 + q("6.7%"))
    How many staff pay nothing into the pension? => count(column("Pens £") == 0)
    How much tax did Bryn pay? => none
    Top earner => argmax(column("Pay £"))
    Contracted hours across the whole team, not counting overtime => sum(column("Basic hrs"))
    If Elsa did 10 more basic hours, how many would she do? => cell("Elsa Ruud", "Basic hrs") + q("10")
    Did Hugo travel further than Dev? => cell("Hugo Lenz", "Miles") > cell("Dev Malik", "Miles")
    Did Hugo travel further than Joan? => none
    Payroll without the trainees => sum(where(column("Pay £"), not "Trainee"))
    Which patch does Bryn cover? => cell("Bryn Morris", "Area")
    Pension cost if contributions doubled => sum(column("Pens £")) * 2
    Overtime hours by grade => items(sum_by(column("OT hrs"), "Grade"))
    How many employees earned under £400? => count(column("Pay £") < q("£400"))
- owner: Saffron Lane Bakery Cafes
  implied: ["Group", "Contrib"]
  table: |
    Site P&L, 12 months to June 2025 (£k)

    |Bath|Frome|Wells|Street|Group
    Net sales|612|388|341|259|1,600
    CoS|196|128|116|91|531
    Staff|214|143|130|108|595
    Rent & rates|84|41|38|33|196
    Utils|27|19|18|15|79
    Waste|11|9|6|14|40
    Contrib|80|48|33|-2|159
  labels: |
    Group => All sites|Company total|Combined|Consolidated
    Net sales => Turnover|Takings ex VAT|Revenue ; Tips collected|Gift card float|Grants
    CoS => Cost of goods|Ingredients|COGS|Food & drink cost ; Marketing|Cost of repairs|Card charges
    Staff => Wages|Labour|Payroll|Team pay ; Insurance|Cleaning|Equipment hire
    Rent & rates => Occupancy|Property costs|Lease & council charges ; Depreciation|Delivery vans|Repairs & renewals
    Utils => Energy & water|Utilities|Gas, electric, water ; Packaging|Music licence|Laundry
    Waste => Spoilage|Unsold food|Wastage|Thrown away ; Discounts|Till shortages|Training
    Contrib => Site profit|Contribution|Shop earnings
  questions: |
    What does Bath turn over? => cell("Net sales", "Bath") ; thousand
    What does Bristol turn over? => none
    Which cafe loses money? => labels(row("Contrib") < 0)
    Cost of sales at Wells => cell("CoS", "Wells") ; thousand
    + at Frome? => cell("CoS", "Frome") ; thousand
    Cost of cleaning at Wells => none
    What's the company's wage bill? => cell("Staff", "Group") ; thousand
    What's the company's headcount? => none
    Which shop has the highest property costs? => argmax(row("Rent & rates"))
    Which shop has the highest footfall? => none
    Labour as a percentage of revenue at Street => cell("Staff", "Street") / cell("Net sales", "Street") ; percent
    Marketing as a percentage of revenue at Street => none
    Average takings per site => mean(row("Net sales")) ; thousand
    Average seats per site => none
    Frome and Wells combined contribution => cell("Contrib", "Frome") + cell("Contrib", "Wells") ; thousand
    Frome and Yeovil combined contribution => none
    How much food gets thrown away across the group, in money? => cell("Waste", "Group") ; thousand
    Utility bills at Bath => cell("Utils", "Bath") ; thousand
    Bath's share of group profit contribution => cell("Contrib", "Bath") / cell("Contrib", "Group") ; percent
    How much more does Frome sell than Street? => cell("Net sales", "Frome") - cell("Net sales", "Street") ; thousand
    How much more does Frome sell than a year ago? => none
    Gross profit at Bath, sales less cost of sales => cell("Net sales", "Bath") - cell("CoS", "Bath") ; thousand
    Coffee sales at Bath => none
    Close Street. What's group contribution then? => cell("Contrib", "Group") - cell("Contrib", "Street") ; thousand
    Close Taunton. What's group contribution then? => none
    How many branches take more than 350? => count(row("Net sales") > q("350"))
    Is wastage worse at Street than at Bath? => cell("Waste", "Street") > cell("Waste", "Bath")
    Group contribution after an 8% wage rise => cell("Contrib", "Group") - cell("Staff", "Group") * q("8%") ; thousand
    Head office costs for the group => none
    Which location is the second most profitable? => arglarge(row("Contrib"), q("second"))
    Wells revenue per week => cell("Net sales", "Wells") / 52 ; thousand
    Wells revenue in December => none
    Halve the group's waste and we'd save? => cell("Waste", "Group") / 2 ; thousand
    Payroll for each cafe => items(row("Staff")) ; thousand
    Frome's turnover with 10% growth => cell("Net sales", "Frome") * (1 + q("10%")) ; thousand
    Lowest energy and water bill of any site? => min(row("Utils")) ; thousand
    If Bath's rent and rates go up by 12, what are they? => cell("Rent & rates", "Bath") + q("12") ; thousand
    Contribution margin for Wells => cell("Contrib", "Wells") / cell("Net sales", "Wells") ; percent
    Total revenue, all sites => cell("Net sales", "Group"), sum(row("Net sales")) ; thousand
    Which site has the highest wage-to-sales ratio? => argmax(row("Staff") / row("Net sales"))
- owner: Kilbride Plant Hire
  table: |
    Fixed asset register (€)

    Asset|Type|Depot|Cost|Acc depn|NBV|Fin o/s|Hrs run
    Excavator A|Digger|Naas|92,000|41,400|50,600|28,000|3,850
    Excavator B|Digger|Navan|118,000|17,700|100,300|84,500|1,240
    Site dumper|Hauler|Naas|34,000|25,500|8,500|0|5,100
    Telehandler|Lifter|Navan|76,000|30,400|45,600|22,300|2,730
    Scissor lift|Lifter|Trim|21,000|6,300|14,700|9,800|860
    Road roller|Compactor|Trim|43,000|34,400|8,600|0|4,420
    Tipper lorry|Hauler|Naas|87,000|26,100|60,900|47,200|2,190
    Plate rammer|Compactor|Navan|3,000|1,800|1,200|0|640
  labels: |
    Type => Class|Category|Kind of plant ; Make|Condition
    Depot => Yard|Location|Branch|Base ; Lender|Operator
    Cost => Purchase price|Original value|Gross book value|Bought for ; Repair cost|Insured value|Hire income
    Acc depn => Depreciation to date|Written off so far|Cumulative depreciation ; Servicing to date|Resale estimate|Grant received
    NBV => Carrying amount|Written-down value|Book value
    Fin o/s => Finance outstanding|Loan balance|HP owed|Debt remaining ; Fuel spend|Annual insurance|Hire fees o/s
    Hrs run => Engine hours|Meter reading|Usage hours ; Hrs down|Weight kg|Days on hire
    Site dumper => Dump truck|Forward-tip dumper|Muck truck ; Site cabin|Generator|Compressor
    Telehandler => Telescopic forklift|Teleporter|Reach forklift ; Bulldozer|Concrete mixer|Grader
    Scissor lift => Scissor platform|MEWP|Aerial work platform ; Lighting tower|Tower crane|Water pump
    Road roller => Steamroller|Ride-on roller|Asphalt roller ; Road sweeper|Paver|Wood chipper
    Tipper lorry => Tipping truck|Tip truck|Tipper wagon ; Fuel bowser|Crew van|Low loader
    Digger => Excavator|Earthmover|Excavating plant ; Generator|Crusher|Pump
    Lifter => Lifting gear|Access & handling|Hoisting plant ; Breaker|Mixer|Welfare unit
  questions: |
    What's the net book value of the fleet? => sum(column("NBV"))
    What's the market value of the fleet? => none
    What did they pay for the telehandler? => cell("Telehandler", "Cost")
    + and what's it on the books at? => cell("Telehandler", "NBV")
    What did they pay for the crane? => none
    How much finance is outstanding in all? => sum(column("Fin o/s"))
    How much hire income is there in all? => none
    Which machines are owned free of debt? => labels(column("Fin o/s") == 0)
    Which machines are due a service? => none
    Most heavily used machine => argmax(column("Hrs run"))
    Accumulated depreciation on the tipper => cell("Tipper lorry", "Acc depn")
    Insurance premium on the tipper => none
    Carrying value of the kit at Naas => sum(where(column("NBV"), "Naas"))
    Carrying value of the kit at Athy => none
    How many diggers do they own? => count(where(rows(), "Digger"))
    How many generators do they own? => none
    Equity in Excavator B, book value less the loan => cell("Excavator B", "NBV") - cell("Excavator B", "Fin o/s")
    Average purchase price => mean(column("Cost"))
    Average fuel consumption => none
    What percentage of original cost has been written off? => sum(column("Acc depn")) / sum(column("Cost")) ; percent
    Which yard carries the most debt? => argmax(sum_by(column("Fin o/s"), "Depot"))
    Where is the road roller kept? => cell("Road roller", "Depot")
    When was the road roller bought? => none
    Dumper and scissor lift together at book value => cell("Site dumper", "NBV") + cell("Scissor lift", "NBV")
    Dumper and forklift together at book value => none
    We lend 60% of book value. What could they borrow? => sum(column("NBV")) * q("60%")
    How many items cost more than €50,000 new? => count(column("Cost") > q("€50,000"))
    Is more owed on the tipper than on Excavator A? => cell("Tipper lorry", "Fin o/s") > cell("Excavator A", "Fin o/s")
    What's the interest rate on the tipper finance? => none
    Sell Excavator A and what's the remaining book value? => sum(column("NBV")) - cell("Excavator A", "NBV")
    Written-down value by category => items(sum_by(column("NBV"), "Type"))
    Replacing the roller at 25% over its original price would cost? => cell("Road roller", "Cost") * (1 + q("25%"))
    The three most valuable assets on the books => labels(top(column("NBV"), q("three")))
    Operating hours on the lifters => sum(where(column("Hrs run"), "Lifter"))
    Downtime hours on the lifters => none
    They repay €10,000 on the telehandler. What's still owed on it? => cell("Telehandler", "Fin o/s") - q("€10,000")
    Loans as a share of book value => sum(column("Fin o/s")) / sum(column("NBV")) ; percent
    Cheapest thing they bought => argmin(column("Cost"))
    If the dumper fetches half its book value, what do we get? => cell("Site dumper", "NBV") / 2
    Total invested at Navan, at purchase price => sum(where(column("Cost"), "Navan"))
- owner: Veloria Cosmetics
  implied: ["Total"]
  table: |
    Revenue vs target by product line, H1 2025, $000

    Line|Tgt|Act|PY|Units (000)
    Skincare|1,200|1,315|1,080|41
    Haircare|640|598|615|46
    Fragrance|450|472|390|9
    Makeup|820|760|805|52
    Gift sets|190|225|160|5
    Total|3,300|3,370|3,050|153
  labels: |
    Tgt => Target|Budget|Goal|Plan ; Returns|Ad spend
    Act => Actual|Achieved|Sales made|Result ; Backorders|Stock value
    PY => Last year|Prior year|Year ago ; Next-year outlook|Cost of goods
    Units (000) => Volume (000)|Qty sold (000)|Pieces (000) ; Samples (000)|Units returned (000)|Shoppers (000)
    Skincare => Face & body care|Creams & serums|Skin products ; Oral care|Nail tools|Candles
    Haircare => Shampoo & styling|Hair products|Hair ; Deodorants|Baby care|Shaving
    Fragrance => Perfume|Scents|Eau de parfum & cologne ; Supplements|Brushes|Bath salts
    Makeup => Color cosmetics|Decorative cosmetics|Make-up ; Sun protection|Makeup bags|Soap
    Gift sets => Gift boxes|Coffrets|Boxed presents ; Gift cards|Travel minis|Salon devices
    Total => All lines|Whole range|Total revenue
  questions: |
    What did perfume sell? => cell("Fragrance", "Act") ; thousand
    What did sun care sell? => none
    What was the goal for hair products? => cell("Haircare", "Tgt") ; thousand
    What was the cost of hair products? => none
    Skincare sales last year => cell("Skincare", "PY") ; thousand
    + and this year? => cell("Skincare", "Act") ; thousand
    Skincare sales two years ago => none
    Did the company hit its number? => cell("Total", "Act") >= cell("Total", "Tgt")
    Which ranges missed plan? => labels(column("Act") < column("Tgt"))
    Which ranges made a loss? => none
    Year-on-year growth in total sales, percent => (cell("Total", "Act") - cell("Total", "PY")) / cell("Total", "PY") ; percent
    Year-on-year growth in online sales, percent => none
    How far below budget is makeup? => cell("Makeup", "Tgt") - cell("Makeup", "Act") ; thousand
    How far below budget is nail care? => none
    Top category by turnover => argmax(column("Act"))
    Top country by turnover => none
    Which line sold the most items? => argmax(column("Units (000)"))
    Gift sets as a share of actual revenue => cell("Gift sets", "Act") / cell("Total", "Act") ; percent
    Candles as a share of actual revenue => none
    Perfume and makeup together, prior year => cell("Fragrance", "PY") + cell("Makeup", "PY") ; thousand
    Perfume and shaving together, prior year => none
    Average actual sales per category => mean(column("Act")) ; thousand
    Average gross margin per category => none
    How many lines are up on last year? => count(column("Act") > column("PY"))
    Fastest growing line against the prior year => argmax(growth(column("PY"), column("Act")))
    What percent of its target did skincare achieve? => cell("Skincare", "Act") / cell("Skincare", "Tgt") ; percent
    What's the H2 target for skincare? => none
    If the total target were 10% higher, what would it be? => cell("Total", "Tgt") * (1 + q("10%")) ; thousand
    Actual sales with haircare sold off => cell("Total", "Act") - cell("Haircare", "Act") ; thousand
    How much has makeup dropped since last year? => cell("Makeup", "PY") - cell("Makeup", "Act") ; thousand
    Double the half's actual revenue for a full-year figure. => cell("Total", "Act") * 2 ; thousand
    What did they sell in April? => none
    Biggest beat against budget, which line? => argmax(column("Act") - column("Tgt"))
    List the budgets for each range. => items(column("Tgt")) ; thousand
    With 50 more in sales, where would haircare be? => cell("Haircare", "Act") + q("50") ; thousand
    A 3% royalty on actual perfume sales comes to? => cell("Fragrance", "Act") * q("3%") ; thousand
    Smallest line a year ago => argmin(column("PY"))
    Total surplus over target => cell("Total", "Act") - cell("Total", "Tgt") ; thousand
    Which lines brought in more than 700? => labels(column("Act") > q("700"))
    Is makeup bigger than haircare in actual revenue? => cell("Makeup", "Act") > cell("Haircare", "Act")
- owner: Oddfellow Books Online
  table: |
    Order|Date|Ctry|Chan|Items|Subtotal|Ship|Refund
    W-9031|2025-01-05|UK|Website|3|42.50|3.50|0
    W-9032|2025-01-18|France|Marketplace|1|18.00|7.00|0
    W-9033|2025-02-02|UK|App|5|71.25|0|14.00
    W-9034|2025-02-14|Ireland|Website|2|29.90|5.50|0
    W-9035|2025-03-09|USA|Website|6|104.00|16.00|0
    W-9036|2025-03-27|UK|Marketplace|1|12.99|3.50|12.99
    W-9037|2025-04-11|France|Website|4|58.40|9.00|0
    W-9038|2025-04-23|UK|App|2|33.00|3.50|0
    W-9039|2025-05-06|USA|Marketplace|3|47.75|14.00|9.50
    W-9040|2025-05-30|Ireland|App|7|96.30|0|0
    W-9041|2025-06-12|UK|Website|4|61.10|0|0
    W-9042|2025-06-25|USA|App|2|38.20|12.00|0
  labels: |
    Ctry => Country|Destination|Ship-to nation ; Currency|Courier
    Chan => Sales channel|Ordered via|Platform ; Payment type|Genre
    Items => Books|Qty|Copies|Units ; Parcels|Days to deliver|Loyalty points
    Subtotal => Goods value|Merchandise total|Amount before shipping
    Ship => Postage|Delivery charge|P&P|S&H ; Gift wrap|Tax|Coupon
    Refund => Money back|Credited|Reimbursed ; Card fee|Donation|Import duty
    Marketplace => Third-party platform|Amazon/eBay|3P seller site ; Phone|Book fair|Catalogue
    App => Mobile|Phone app|iOS/Android ; Shop counter|Mail order|Book club
  questions: |
    Total sales before postage? => sum(column("Subtotal"))
    How much postage was charged? => sum(column("Ship"))
    How much commission was charged? => none
    What did American customers spend on goods? => sum(where(column("Subtotal"), "USA"))
    + and French ones? => sum(where(column("Subtotal"), "France"))
    What did Spanish customers spend on goods? => none
    How many books were sold? => sum(column("Items"))
    How many audiobooks were sold? => none
    How much money was given back? => sum(column("Refund"))
    Which country orders most often? => argmax(count_by(rows(), "Ctry"))
    Which author sells most often? => none
    Average basket value on the app, excluding delivery => mean(where(column("Subtotal"), "App"))
    Average basket value on phone orders, excluding delivery => none
    Goods revenue in Q2 => sum(where(column("Subtotal"), q("Q2")))
    Goods revenue in Q3 => none
    How many orders had free delivery? => count(column("Ship") == 0)
    How many orders used a voucher? => none
    Refunds as a percentage of goods sold => sum(column("Refund")) / sum(column("Subtotal")) ; percent
    Where did W-9037 go? => cell("W-9037", "Ctry")
    Who bought W-9037? => none
    What did the customer pay for W-9035 including shipping? => cell("W-9035", "Subtotal") + cell("W-9035", "Ship")
    What was the profit on W-9035? => none
    Best channel by sales value => argmax(sum_by(column("Subtotal"), "Chan"))
    Britain's share of merchandise sales => sum(where(column("Subtotal"), "UK")) / sum(column("Subtotal")) ; percent
    Canada's share of merchandise sales => none
    Number of orders from Ireland and France => count(where(rows(), "Ireland" or "France"))
    Number of orders from Ireland and Italy => none
    How much did goods sales rise from April to May? => sum(where(column("Subtotal"), q("May"))) - sum(where(column("Subtotal"), q("April")))
    How much did goods sales rise from June to July? => none
    Which order had the most books in it? => argmax(column("Items"))
    If the marketplace takes 15% of its goods sales, how much is that? => sum(where(column("Subtotal"), "Marketplace")) * q("15%")
    Delivery income at 20% higher rates => sum(column("Ship")) * (1 + q("20%"))
    Goods sales outside the UK => sum(where(column("Subtotal"), not "UK"))
    Which orders were partly or fully reimbursed? => labels(column("Refund") > 0)
    How long did W-9034 take to arrive? => none
    Take 10 off the W-9040 subtotal. What is it? => cell("W-9040", "Subtotal") - q("10")
    Monthly goods sales, please => items(sum_by(column("Subtotal"), monthly("Date")))
    Highest delivery fee on any order => max(column("Ship"))
    If app sales doubled, what would they be? => sum(where(column("Subtotal"), "App")) * 2
    Goods sales if we lost the US => sum(column("Subtotal")) - sum(where(column("Subtotal"), "USA"))
