- owner: Holloway Reed Recruitment Ltd
  implied: ["Total ledger"]
  table: |
    Month-end debtor ageing trend

    £000|Oct 2024|Nov 2024|Dec 2024|Jan 2025|Feb 2025|Mar 2025
    Not yet due|1,420|1,510|1,180|1,290|1,460|1,580
    1-30 overdue|480|520|690|540|510|560
    31-60 overdue|160|175|240|330|260|220
    Over 60 overdue|70|85|110|160|210|190
    Total ledger|2,130|2,290|2,220|2,320|2,440|2,550
    Invoiced in month|1,380|1,470|1,120|1,260|1,410|1,530
    Cash collected|1,300|1,285|1,160|1,125|1,250|1,390
    Credit notes|22|25|30|35|40|30
    Funds drawn|1,600|1,740|1,760|1,790|1,830|1,900
  labels: |
    Not yet due => Within terms|Current debts|In date ; Unbilled time|Prepaid
    1-30 overdue => Up to a month late|Recently overdue|First overdue band ; Disputed|Unallocated cash
    31-60 overdue => One to two months late|Second overdue band|31 to 60 late ; Contras|Export debts
    Over 60 overdue => More than two months late|Oldest band|60+ ; Bad debts written off|With solicitors
    Total ledger => Gross debtors|Sales ledger balance|All receivables ; Purchase ledger|Insured debt
    Invoiced in month => Billings|Sales|New invoices ; Placements|Contractor payroll
    Cash collected => Receipts|Collections|Customer payments ; Cash at bank|Refunds
    Credit notes => Credits raised|Invoice reversals|Dilutions ; Settlement discounts|Service charge
    Funds drawn => Funds in use|Borrowed from us|Facility usage ; Facility limit|Discount charge
  questions: |
    Debtor days at March, on that month's billings and a 31 day month => cell("Total ledger", "Mar 2025") / cell("Invoiced in month", "Mar 2025") * q("31")
    Creditor days at March => none
    How much was more than two months late in February? => cell("Over 60 overdue", "Feb 2025") ; thousand
    + as a share of the ledger => answer(1) / cell("Total ledger", "Feb 2025") ; percent
    How much was in dispute in February? => none
    Dilution over the six months => sum(row("Credit notes")) / sum(row("Invoiced in month")) ; percent
    What did customers pay from November 2024 to January 2025? => sum(where(row("Cash collected"), between(q("November 2024"), q("January 2025")))) ; thousand
    What were contractors paid from November 2024 to January 2025? => none
    If we disapprove the oldest band and fund 85% of the rest, what's March's headroom? => (cell("Total ledger", "Mar 2025") - cell("Over 60 overdue", "Mar 2025")) * q("85%") - cell("Funds drawn", "Mar 2025") ; thousand
    Total past due in December => cell("Total ledger", "Dec 2024") - cell("Not yet due", "Dec 2024") ; thousand
    Which month had the least within terms? => argmin(row("Not yet due"))
    Funds in use at January => cell("Funds drawn", "Jan 2025") ; thousand
    Facility limit at January => none
    Had February's collections been 10% better, what would the ledger have closed at? => cell("Total ledger", "Feb 2025") - cell("Cash collected", "Feb 2025") * q("10%") ; thousand
    Billings in the latest three months => sum(last(row("Invoiced in month"), q("three"))) ; thousand
    + and the first three? => sum(first(row("Invoiced in month"), q("three"))) ; thousand
    Effective advance rate in October => cell("Funds drawn", "Oct 2024") / cell("Total ledger", "Oct 2024") ; percent
    In which months did receipts beat sales? => labels(row("Cash collected") > row("Invoiced in month"))
    Invoice reversals in January => cell("Credit notes", "Jan 2025") ; thousand
    Bad debts written off in January => none
    Roll rate from December's 1-30 into January's 31-60 => cell("31-60 overdue", "Jan 2025") / cell("1-30 overdue", "Dec 2024") ; percent
    Credit notes 50% higher every month: six-month total? => sum(row("Credit notes")) * (1 + q("50%")) ; thousand
    How fast has the 60+ band compounded per month from October 2024 to March 2025? => cagr(cell("Over 60 overdue", "Oct 2024"), cell("Over 60 overdue", "Mar 2025")) ; percent
    Gross debtors at September 2024 => none
    How much bigger is the sales ledger in March than in December? => cell("Total ledger", "Mar 2025") - cell("Total ledger", "Dec 2024") ; thousand
    Take March drawings to 2,100: what's the ledger cover? => cell("Total ledger", "Mar 2025") / q("2,100")
    Did the oldest debts improve in March on the month before? => cell("Over 60 overdue", "Mar 2025") < cell("Over 60 overdue", "Feb 2025")
    Up to a month late, November => cell("1-30 overdue", "Nov 2024") ; thousand
    Net sales after credits in December => cell("Invoiced in month", "Dec 2024") - cell("Credit notes", "Dec 2024") ; thousand
    When did their borrowing from us jump most? => argmax(steps(row("Funds drawn")))
- owner: Canal Street Plaza LLC, rent roll
  table: |
    Suite|Tenant|Use|Lease end|Sq ft|Contract rent|Market rent|Status
    101|Harvest Basket Foods|Grocery|01/31/2031|28,000|392,000|420,000|Current
    102|Bright Smile Ortho|Medical|06/30/2027|3,200|96,000|89,600|Current
    103|Taco Verano|Restaurant|11/30/2025|2,400|67,200|72,000|Delinquent
    104|Pressed Rite Cleaners|Service|02/28/2026|1,500|36,000|37,500|Current
    105|Northside Urgent Care|Medical|09/30/2029|4,800|148,800|139,200|Current
    106|Noodle Harbor|Restaurant|12/31/2025|2,100|54,600|63,000|Notice given
    107|Clip Joint Barbers|Service|04/30/2026|1,100|28,600|27,500|Delinquent
    108|Ember Oven Pizza|Restaurant|08/31/2028|2,900|89,900|87,000|Current
    109|Parcel Depot|Service|03/31/2026|1,400|32,200|35,000|Notice given
    110|Corner Spice Market|Grocery|10/31/2027|3,600|75,600|79,200|Current
  labels: |
    Suite => Unit|Space|Bay ; Parcel|Floor
    Tenant => Lessee|Occupant|Renter ; Guarantor|Leasing broker
    Use => Tenant type|Category|Business ; Lease type|Credit rating
    Lease end => Expiration|Rolls on|Term end ; Move-in|Option date
    Sq ft => Area|GLA|Footprint ; Parking stalls|Frontage
    Contract rent => In-place rent|Annual base rent|Passing rent ; CAM charges|Security deposit
    Market rent => Appraiser's rent|Achievable rent|ERV ; Tenant sales|TI allowance
    Status => Standing|Payment position|Condition ; Insurance|Renewal option
    Grocery => Food stores|Supermarkets|Grocers ; Apparel|Liquor
    Medical => Healthcare|Clinics|Doctors and dentists ; Fitness|Bank branch
    Restaurant => Dining|Eateries|Food and drink ; Cinema|Daycare
    Delinquent => Behind on rent|Late payer|In arrears ; Bankrupt|Free rent period
    Notice given => Leaving|Vacating|Moving out ; Subleased|Holdover
  questions: |
    In-place rent from the eateries => sum(where(column("Contract rent"), "Restaurant"))
    CAM from the eateries => none
    Rent per foot for Northside Urgent Care => cell("105", "Contract rent") / cell("105", "Sq ft")
    Sales per foot for Northside Urgent Care => none
    GLA rolling between November 2025 and March 2026 => sum(where(column("Sq ft"), between(q("November 2025"), q("March 2026"))))
    + what percent of the center is that? => answer(1) / sum(column("Sq ft")) ; percent
    Who's paying above market? => cells("Tenant", column("Contract rent") > column("Market rent"))
    If the tenants who are leaving aren't replaced, what's the rent roll? => sum(where(column("Contract rent"), not "Notice given"))
    Loss to lease, market less in-place => sum(column("Market rent")) - sum(column("Contract rent"))
    How much space do the clinics take? => sum(where(column("Sq ft"), "Medical"))
    How much space do the gyms take? => none
    Anchor concentration: biggest tenant's share of base rent => max(column("Contract rent")) / sum(column("Contract rent")) ; percent
    Who's in suite 107? => cell("107", "Tenant")
    + when do they expire? => cell("107", "Lease end")
    What deposit is held for suite 107? => none
    Underwrite a 7% vacancy factor. Effective rent? => sum(column("Contract rent")) * (1 - q("7%"))
    Which tenant type has the smallest average footprint? => argmin(mean_by(column("Sq ft"), "Use"))
    How many are behind on rent? => count(where(rows(), "Delinquent"))
    How many are subleasing? => none
    What does the appraiser think Noodle Harbor's space could get? => cell("106", "Market rent")
    What TI allowance did Noodle Harbor get? => none
    Harvest Basket Foods renegotiates to 350,000. Total base rent? => sum(column("Contract rent")) - cell("101", "Contract rent") + q("350,000")
    Rent secured beyond 2027 => sum(where(column("Contract rent"), after(q("2027"))))
    Average rent PSF excluding grocers => sum(where(column("Contract rent"), not "Grocery")) / sum(where(column("Sq ft"), not "Grocery"))
    What's the current rent on Taco Verano? => cell("103", "Contract rent")
    Mark the service tenants to market: what's the whole roll? => sum(where(column("Contract rent"), not "Service")) + sum(where(column("Market rent"), "Service"))
    Is any healthcare tenant in arrears? => any(where(rows(), "Medical", "Delinquent"))
    How many leases are up in 2026? => count(where(rows(), q("2026")))
    + rent on those? => sum(where(column("Contract rent"), q("2026")))
    Our debt service is 610,000. How many times does rent from tenants marked current cover it? => sum(where(column("Contract rent"), "Current")) / q("610,000")
- owner: Shree Ganeshay Hardware Traders
  implied: ["Gross profit", "Net profit"]
  table: |
    Trading and profit and loss account

    Particulars (₹)|2022-23|2023-24|2024-25
    Sales|18,400,000|21,200,000|24,600,000
    Opening stock|2,100,000|2,450,000|3,000,000
    Purchases|16,300,000|18,900,000|22,100,000
    Freight inward|240,000|290,000|350,000
    Closing stock|2,450,000|3,000,000|3,900,000
    Gross profit|2,210,000|2,560,000|3,050,000
    Shop rent|360,000|396,000|432,000
    Staff salary|620,000|710,000|840,000
    Interest on OD|215,000|280,000|372,000
    Conveyance|85,000|94,000|106,000
    Depreciation|110,000|100,000|120,000
    Net profit|820,000|980,000|1,180,000
  labels: |
    Sales => Turnover|Gross receipts|Revenue ; Sales returns|Commission received
    Opening stock => Stock brought forward|Beginning inventory|Stock at start ; Opening capital|Opening cash
    Purchases => Goods bought|Buying|Procurement ; Purchase returns|Asset additions
    Freight inward => Carriage inwards|Inward transport|Cartage on purchases ; Freight outward|Loading charges
    Closing stock => Year-end inventory|Stock in hand|Ending stock ; Debtors|Damaged goods
    Gross profit => GP|Trading profit|Gross earnings ; Gross total income|Discount received
    Shop rent => Premises rent|Showroom rent|Paid to landlord ; Electricity|Municipal tax
    Staff salary => Wages|Employee pay|Salaries ; Proprietor's drawings|Diwali bonus
    Interest on OD => Bank interest|Overdraft interest|Finance cost ; Bank charges|Car loan EMI
    Conveyance => Local travel|Travelling|Petrol and fares ; Telephone|Audit fee
    Depreciation => Dep.|Wear and tear|Asset write-down ; Repairs|Insurance
    Net profit => NP|Profit for the proprietor|Bottom line ; Income tax|Capital account
  questions: |
    GP ratio 2024-25 => cell("Gross profit", "2024-25") / cell("Sales", "2024-25") ; percent
    + NP ratio? => cell("Net profit", "2024-25") / cell("Sales", "2024-25") ; percent
    Eligible limit under turnover method, 20% of 2024-25 sales => cell("Sales", "2024-25") * q("20%")
    Carriage inwards for 2023-24 => cell("Freight inward", "2023-24")
    Carriage outwards for 2023-24 => none
    Cost of goods sold in 2022-23 => cell("Sales", "2022-23") - cell("Gross profit", "2022-23")
    If closing stock of 2024-25 is overstated by 500,000, what is the true net profit? => cell("Net profit", "2024-25") - q("500,000")
    How much has the party paid to employees in the last two years? => sum(last(row("Staff salary"), q("two")))
    How much has the proprietor withdrawn in the last two years? => none
    Stock turnover for 2024-25, COGS on average stock => (cell("Sales", "2024-25") - cell("Gross profit", "2024-25")) / average(cell("Opening stock", "2024-25"), cell("Closing stock", "2024-25"))
    Debtors turnover for 2024-25 => none
    Cash profit 2023-24 => cell("Net profit", "2023-24") + cell("Depreciation", "2023-24")
    Year-on-year compounded rise in turnover from 2022-23 to 2024-25 => cagr(cell("Sales", "2022-23"), cell("Sales", "2024-25")) ; percent
    Bank interest in 2022-23 => cell("Interest on OD", "2022-23")
    Bank charges in 2022-23 => none
    After enhancement the interest will be 520,000. Net profit on 2024-25 basis? => cell("Net profit", "2024-25") + cell("Interest on OD", "2024-25") - q("520,000")
    Interest coverage 2024-25 before depreciation => (cell("Net profit", "2024-25") + cell("Interest on OD", "2024-25") + cell("Depreciation", "2024-25")) / cell("Interest on OD", "2024-25")
    Goods bought in 2023-24 => cell("Purchases", "2023-24")
    Goods returned in 2023-24 => none
    Is inventory growing faster than sales, 2023-24 to 2024-25? => growth(cell("Closing stock", "2023-24"), cell("Closing stock", "2024-25")) > growth(cell("Sales", "2023-24"), cell("Sales", "2024-25"))
    Purchases costlier by 2% in 2024-25, stock values unchanged. GP? => cell("Gross profit", "2024-25") - cell("Purchases", "2024-25") * q("2%")
    Three year average bottom line => mean(row("Net profit"))
    + per month? => answer(1) / 12
    Local travel expenses, 2024-25 => cell("Conveyance", "2024-25")
    Turnover for 2021-22 => none
    How much did stock build up during 2024-25? => cell("Closing stock", "2024-25") - cell("Opening stock", "2024-25")
    If the shop were owned and there was no rent, 2023-24 profit? => cell("Net profit", "2023-24") + cell("Shop rent", "2023-24")
    In which year was the GP rate best? => argmax(row("Gross profit") / row("Sales"))
    What part of 2024-25 gross profit goes to the landlord? => cell("Shop rent", "2024-25") / cell("Gross profit", "2024-25") ; percent
    + previous year => cell("Shop rent", "2023-24") / cell("Gross profit", "2023-24") ; percent
- owner: Aldermoss Bank, security register for Tolland Estates group
  table: |
    Item|Asset|Class|Charge|Last valued|Market value £|Forced sale £|Prior charges £
    S1|Dock Road warehouse|Freehold|First|12/03/2022|1,850,000|1,480,000|0
    S2|High Street shop|Freehold|Second|08/11/2022|620,000|465,000|310,000
    S3|Unit 7 Weaver Park|Leasehold|First|21/06/2023|440,000|310,000|0
    S4|CNC line|Plant|First|15/09/2023|780,000|390,000|0
    S5|Delivery fleet|Plant|Second|02/02/2024|260,000|170,000|185,000
    S6|Book debts|Current asset|Floating|30/06/2024|1,120,000|730,000|90,000
    S7|Finished stock|Current asset|Floating|30/06/2024|690,000|205,000|60,000
    S8|Moor Farm paddocks|Freehold|First|18/10/2024|350,000|280,000|0
    S9|Canal Mill offices|Leasehold|Second|27/01/2025|910,000|680,000|420,000
    S10|Paint booth|Plant|First|14/04/2025|140,000|55,000|0
  labels: |
    Item => Security ref|Entry|Schedule no. ; Title number|Policy number
    Asset => Description|Collateral|Charged item ; Owner|Valuer
    Class => Asset type|Category|Kind of security ; Location|Condition
    Charge => Ranking|Priority|Lien position ; Registration date|Facility
    Last valued => Valuation date|Appraised on|Date of report ; Insurance renewal|Purchase date
    Market value £ => Open market value|OMV|Fair value ; Book value|Reinstatement cost
    Forced sale £ => Fire sale value|Distressed value|Quick sale price ; Rental value|Selling costs
    Prior charges £ => Ranking ahead|Senior claims|Owed to earlier chargeholders ; Our debt|Ground rent
    Freehold => Owned outright|Fee simple|Freehold property ; Shares|Life policy
    Leasehold => Long lease|Leased premises|Lease interest ; Cash deposit|Guarantee
    Plant => Machinery and vehicles|Equipment|Kit ; Patents|Ships
  questions: |
    What would it all fetch in a fire sale? => sum(column("Forced sale £"))
    + after those ranking ahead of us? => answer(1) - sum(column("Prior charges £"))
    + we're owed 3,400,000, so what's the cover? => answer(1) / q("3,400,000")
    OMV of the machinery and vehicles => sum(where(column("Market value £"), "Plant"))
    Book value of the machinery and vehicles => none
    Is there anything where the prior claim swallows the whole forced sale value? => any(column("Prior charges £") >= column("Forced sale £"))
    + what? => cells("Asset", column("Prior charges £") >= column("Forced sale £"))
    Implied haircut on the CNC line => 1 - cell("S4", "Forced sale £") / cell("S4", "Market value £") ; percent
    Insured value of the CNC line => none
    Freeholds fall 20%. Total market value of our security? => sum(column("Market value £")) - sum(where(column("Market value £"), "Freehold")) * q("20%")
    How many valuations date from before 2024? => count(where(rows(), before(q("2024"))))
    Where do we rank on Canal Mill offices? => cell("S9", "Charge")
    What rent does Canal Mill offices earn? => none
    Equity in the High Street shop at market => cell("S2", "Market value £") - cell("S2", "Prior charges £")
    Which kind of security has the lowest average distressed value? => argmin(mean_by(column("Forced sale £"), "Class"))
    Senior claims on the leased premises => sum(where(column("Prior charges £"), "Leasehold"))
    Ground rent on the leased premises => none
    If we release the Moor Farm paddocks, what's the forced sale total? => sum(column("Forced sale £")) - cell("S8", "Forced sale £")
    Market value appraised between September 2023 and June 2024 => sum(where(column("Market value £"), between(q("September 2023"), q("June 2024"))))
    Lending value at 70% of market, first charges only => sum(where(column("Market value £"), "First")) * q("70%")
    When was Dock Road warehouse last appraised? => cell("S1", "Last valued")
    Who appraised Dock Road warehouse? => none
    Dock Road warehouse revalues at 1,600,000. Freeholds total? => sum(where(column("Market value £"), "Freehold")) - cell("S1", "Market value £") + q("1,600,000")
    Bricks and mortar share of market value, freehold and leasehold => sum(where(column("Market value £"), "Freehold" or "Leasehold")) / sum(column("Market value £")) ; percent
    What's the second most valuable asset worth on the open market? => large(column("Market value £"), q("second"))
    What are the pledged shares worth on the open market? => none
    Which asset loses the most pounds in a quick sale? => cells("Asset", top(column("Market value £") - column("Forced sale £"), 1))
    Take 5% off forced sale values for costs, floating charge assets only. What's left of those? => sum(where(column("Forced sale £"), "Floating")) * (1 - q("5%"))
    Distressed value of things valued since October 2024 => sum(where(column("Forced sale £"), since(q("October 2024"))))
    Number of items by ranking => items(count_by(rows(), "Charge"))
- owner: Pinnacle Hollow Software Inc.
  implied: ["Ending ARR", "Net burn"]
  table: |
    Venture debt reporting package

    $K|Q3 2024|Q4 2024|Q1 2025|Q2 2025
    Beginning ARR|8,200|8,900|9,850|10,300
    New logo|720|940|610|830
    Expansion|260|330|240|370
    Churn|-280|-320|-400|-350
    Ending ARR|8,900|9,850|10,300|11,150
    Cash receipts|2,150|2,640|2,480|2,760
    Payroll|-2,300|-2,420|-2,510|-2,480
    Hosting|-310|-335|-360|-380
    Marketing programs|-540|-615|-560|-500
    Net burn|-1,000|-730|-950|-600
    Cash balance|7,400|6,670|5,720|5,120
    Loan outstanding|4,000|4,000|4,000|4,000
  labels: |
    Beginning ARR => Opening recurring revenue|Starting ARR|ARR brought forward ; Pipeline|Deferred revenue
    New logo => New customer ARR|New business|First-time clients ; Leads|Services revenue
    Expansion => Upsell|Growth from existing customers|Add-on ARR ; Reactivation|FX effect
    Churn => Lost ARR|Cancellations|Attrition ; Refunds|Staff turnover
    Ending ARR => Closing recurring revenue|Exit ARR|Period-end ARR ; GAAP revenue|Valuation
    Cash receipts => Collections|Customer cash|Money in ; Equity raised|Tax credits
    Payroll => People costs|Salaries|Compensation ; Contractors|Stock options
    Hosting => Cloud bill|Infrastructure|Server costs ; Office rent|Legal
    Marketing programs => Demand gen|Ad spend|Campaigns ; Sales commissions|Travel
    Net burn => Cash burn|Net cash outflow|Cash consumed ; Net loss|Capex
    Cash balance => Money in the bank|Liquidity|Cash on hand ; Receivables|Restricted cash
    Loan outstanding => Venture debt|Our loan|Term debt ; Warrants|Convertible notes
  questions: |
    Runway in months at the Q2 2025 burn => cell("Cash balance", "Q2 2025") / abs(cell("Net burn", "Q2 2025")) * 3
    + if we sweep our loan out of the cash first? => (cell("Cash balance", "Q2 2025") - cell("Loan outstanding", "Q2 2025")) / abs(cell("Net burn", "Q2 2025")) * 3
    Cloud bill in Q1 2025 => abs(cell("Hosting", "Q1 2025")) ; thousand
    Office rent in Q1 2025 => none
    Net revenue retention for the Q4 2024 quarter => (cell("Beginning ARR", "Q4 2024") + cell("Expansion", "Q4 2024") + cell("Churn", "Q4 2024")) / cell("Beginning ARR", "Q4 2024") ; percent
    + gross, without upsell? => (cell("Beginning ARR", "Q4 2024") + cell("Churn", "Q4 2024")) / cell("Beginning ARR", "Q4 2024") ; percent
    How much recurring revenue walked out the door in the last two quarters? => abs(sum(last(row("Churn"), q("two")))) ; thousand
    How many customers walked out the door in the last two quarters? => none
    A 15% layoff on Q2 2025 payroll: what's net burn, signed as in the sheet? => cell("Net burn", "Q2 2025") + abs(cell("Payroll", "Q2 2025")) * q("15%") ; thousand
    Debt to ARR at Q2 2025 => cell("Loan outstanding", "Q2 2025") / cell("Ending ARR", "Q2 2025")
    Upsell in Q3 2024 => cell("Expansion", "Q3 2024") ; thousand
    Services revenue in Q3 2024 => none
    Burn multiple for Q1 2025, burn over net new ARR => abs(cell("Net burn", "Q1 2025")) / (cell("Ending ARR", "Q1 2025") - cell("Beginning ARR", "Q1 2025"))
    If churn had been 600 in Q2 2025, exit ARR? => cell("Ending ARR", "Q2 2025") + abs(cell("Churn", "Q2 2025")) - q("600") ; thousand
    Quarterly growth rate, held constant, that gets closing ARR from Q3 2024 to Q2 2025 => cagr(cell("Ending ARR", "Q3 2024"), cell("Ending ARR", "Q2 2025")) ; percent
    Is liquidity still above our loan at Q2 2025? => cell("Cash balance", "Q2 2025") > cell("Loan outstanding", "Q2 2025")
    + by how much? => cell("Cash balance", "Q2 2025") - cell("Loan outstanding", "Q2 2025") ; thousand
    Warrant coverage on our loan => none
    Best quarter for winning first-time clients, in ARR => argmax(row("New logo"))
    Collections from Q4 2024 through Q1 2025 => sum(where(row("Cash receipts"), between(q("Q4 2024"), q("Q1 2025")))) ; thousand
    Equity raised from Q4 2024 through Q1 2025 => none
    Kill demand gen entirely. How much would they have burned across the four quarters? => abs(sum(row("Net burn"))) - abs(sum(row("Marketing programs"))) ; thousand
    Salaries as a share of all cash spend in Q2 2025 => cell("Payroll", "Q2 2025") / (cell("Payroll", "Q2 2025") + cell("Hosting", "Q2 2025") + cell("Marketing programs", "Q2 2025")) ; percent
    MRR at the end of Q2 2025 => cell("Ending ARR", "Q2 2025") / 12 ; thousand
    Money in the bank at Q3 2025 => none
    Money in the bank at Q4 2024 => cell("Cash balance", "Q4 2024") ; thousand
    They raise 3,000 on top of Q2 2025 cash. Cash to debt? => (cell("Cash balance", "Q2 2025") + q("3,000")) / cell("Loan outstanding", "Q2 2025")
    Which quarter ate the most cash? => argmin(row("Net burn"))
    How much less did they spend on campaigns in Q2 2025 than Q4 2024? => abs(cell("Marketing programs", "Q4 2024")) - abs(cell("Marketing programs", "Q2 2025")) ; thousand
    Net new ARR over the whole period => cell("Ending ARR", "Q2 2025") - cell("Beginning ARR", "Q3 2024") ; thousand
- owner: Jarrah Point Engineering Pty Ltd
  table: |
    Aged creditors supplied with the overdraft request

    Creditor|Type|Oldest invoice|Terms (days)|Days taken|Owing $|Overdue $|Supply status
    Westline Steel|Materials|14/03/2025|30|78|184,000|121,000|Stop credit
    Karri Fasteners|Materials|02/05/2025|30|41|22,500|6,800|Open
    Tax office|Statutory|28/02/2025|28|115|143,000|118,000|Payment plan
    Super clearing house|Statutory|28/04/2025|28|55|37,400|18,200|Open
    Bluegum Galvanising|Subcontract|09/04/2025|45|69|58,900|27,300|COD
    Redsand Haulage|Freight|20/05/2025|14|26|16,700|4,100|Open
    Torrent Gases|Materials|06/06/2025|30|22|9,300|0|Open
    Pindan Laser Cutting|Subcontract|25/03/2025|30|84|71,200|52,600|Stop credit
    Coastal Couriers|Freight|12/06/2025|14|12|2,800|0|Open
    Marri Machining|Subcontract|15/05/2025|60|48|44,600|0|Open
  labels: |
    Creditor => Supplier|Payee|Vendor ; Customer|Buyer
    Type => Category|Spend class|Kind of creditor ; State|Currency
    Oldest invoice => Earliest unpaid bill|Dates back to|Oldest item ; Last payment|Account opened
    Terms (days) => Credit period|Agreed days|Days allowed ; Lead time|Notice period
    Days taken => Actual days to pay|Payment days|Time to settle ; Delivery days|Debtor days
    Owing $ => Balance|Payable|Total due ; Annual spend|Credit limit
    Overdue $ => Past due|Late portion|Outside terms ; Disputed|Penalty interest
    Supply status => Account standing|Trading position|Account state ; PPSR registration|Guarantee held
    Materials => Raw inputs|Steel and consumables|Goods suppliers ; Utilities|Rent
    Statutory => Government dues|Tax and super|Priority creditors ; Related parties|Insurers
    Subcontract => Subbies|Outwork|Outsourced processing ; Labour hire|Advisers
    Freight => Carriers|Transport|Cartage ; Fuel|Equipment hire
    Stop credit => On stop|Supply frozen|Cut off ; Statutory demand|Closed
  questions: |
    What do they owe the subbies? => sum(where(column("Owing $"), "Subcontract"))
    + how much of it's outside terms? => sum(where(column("Overdue $"), "Subcontract"))
    What do they owe related parties? => none
    Which suppliers are being paid slower than agreed? => cells("Creditor", column("Days taken") > column("Terms (days)"))
    Overdue as a % of the ledger, leaving out statutory => sum(where(column("Overdue $"), not "Statutory")) / sum(where(column("Owing $"), not "Statutory")) ; percent
    Who has cut them off? => cells("Creditor", where(rows(), "Stop credit"))
    + what would it take to clear those arrears? => sum(where(column("Overdue $"), "Stop credit"))
    Who has served a statutory demand? => none
    If we lend 200,000 and it all goes on overdue accounts, what's still overdue? => sum(column("Overdue $")) - q("200,000")
    How long does Bluegum Galvanising give them to pay? => cell("Bluegum Galvanising", "Terms (days)")
    How long does Bluegum Galvanising take to deliver? => none
    Which category waits longest for its money on average? => argmax(mean_by(column("Days taken"), "Type"))
    Balance-weighted creditor days => sum(column("Owing $") * column("Days taken")) / sum(column("Owing $"))
    ATO balance => cell("Tax office", "Owing $")
    Penalty interest on the ATO balance => none
    Balances where the oldest bill is from before April => sum(where(column("Owing $"), before(q("April"))))
    How many days is Westline Steel being stretched beyond terms? => cell("Westline Steel", "Days taken") - cell("Westline Steel", "Terms (days)")
    What credit limit does Westline Steel give them? => none
    Materials balances up 12%, what's the ledger total? => sum(column("Owing $")) + sum(where(column("Owing $"), "Materials")) * q("12%")
    Is the Karri Fasteners account still trading normally? Give me its standing => cell("Karri Fasteners", "Supply status")
    Top two creditor concentration => sum(top(column("Owing $"), q("two"))) / sum(column("Owing $")) ; percent
    Past due to carriers => sum(where(column("Overdue $"), "Freight"))
    Annual spend with carriers => none
    If the tax office is paid out, what's left owing? => sum(column("Owing $")) - cell("Tax office", "Owing $")
    How many accounts date back to between March and May? => count(where(rows(), between(q("March"), q("May"))))
    Amount still within terms => sum(column("Owing $")) - sum(column("Overdue $"))
    Are they behind on super? => cell("Super clearing house", "Overdue $") > 0
    Pindan Laser Cutting settles for 50,000. Subcontract balance after the reduction? => sum(where(column("Owing $"), "Subcontract")) - cell("Pindan Laser Cutting", "Owing $") + q("50,000")
    How far back does the Redsand Haulage debt go? => cell("Redsand Haulage", "Oldest invoice")
    How many open accounts have nothing late? => count(where(rows(), "Open", column("Overdue $") == 0))
- owner: Fernhollow Housing Association
  implied: ["Turnover", "Operating surplus", "Surplus for the year"]
  table: |
    £m|2022/23|2023/24|2024/25
    Social rents|62.0|66.5|71.8
    Service charges|5.4|6.1|6.6
    First tranche sales|9.8|7.2|5.1
    Turnover|77.2|79.8|83.5
    Management costs|(14.1)|(15.3)|(16.2)
    Responsive repairs|(15.6)|(18.4)|(20.9)
    Cost of homes sold|(7.9)|(6.1)|(4.6)
    Depreciation|(12.0)|(12.6)|(13.3)
    Operating surplus|27.6|27.4|28.5
    Interest payable|(16.2)|(17.9)|(19.4)
    Surplus for the year|11.4|9.5|9.1
    Capitalised major repairs|13.5|17.2|21.0
    Drawn debt|395.0|418.0|446.0
    Homes owned (number)|11,800|11,960|12,090
  labels: |
    Social rents => Rental income|Lettings income|Rent from tenants ; Market rents|Rent arrears
    Service charges => Communal charges|Estate charges|Service income ; Care contracts|Grant amortisation
    First tranche sales => Shared ownership sales|Initial share sales|Part-buy proceeds ; Right to Buy|Staircasing
    Turnover => Total income|Revenue|Top line ; Reserves|Grant received
    Management costs => Housing management|Running the landlord|Admin costs ; Pension deficit|Void losses
    Responsive repairs => Day-to-day maintenance|Reactive repairs|Call-out repairs ; Fire safety provision|Insurance
    Cost of homes sold => Cost of sales|Build cost of sold units|Sold unit costs ; Land bank|Impairment
    Operating surplus => Operating profit|EBIT|Surplus before interest ; Operating cash flow|Revaluation gain
    Interest payable => Finance costs|Interest bill|Loan interest ; Break costs|Interest receivable
    Surplus for the year => Net surplus|Bottom line|Retained surplus ; Actuarial gain|Cash held
    Capitalised major repairs => MRI|Component replacements|Capital works on existing homes ; New build spend|Office capex
    Drawn debt => Borrowings|Loans outstanding|Gross debt ; Undrawn facilities|Security value
    Homes owned (number) => Units|Housing stock|Dwellings ; Homes under construction|Waiting list
  questions: |
    EBITDA MRI interest cover for 2024/25, so surplus before interest plus depreciation less capitalised repairs, over interest => (cell("Operating surplus", "2024/25") + abs(cell("Depreciation", "2024/25")) - cell("Capitalised major repairs", "2024/25")) / abs(cell("Interest payable", "2024/25"))
    + and EBITDA only? => (cell("Operating surplus", "2024/25") + abs(cell("Depreciation", "2024/25"))) / abs(cell("Interest payable", "2024/25"))
    Shared ownership sales in 2023/24 => cell("First tranche sales", "2023/24") ; million
    Right to Buy sales in 2023/24 => none
    Debt per unit, 2024/25 => cell("Drawn debt", "2024/25") / cell("Homes owned (number)", "2024/25") ; million
    Gearing on housing assets at cost, 2024/25 => none
    A 1% rent cut on 2024/25: operating surplus? => cell("Operating surplus", "2024/25") - cell("Social rents", "2024/25") * q("1%") ; million
    Day-to-day maintenance over the last two years => abs(sum(last(row("Responsive repairs"), q("two")))) ; million
    Void losses over the last two years => none
    Operating margin 2022/23 => cell("Operating surplus", "2022/23") / cell("Turnover", "2022/23") ; percent
    + stripping out the sales and their cost => (cell("Operating surplus", "2022/23") - cell("First tranche sales", "2022/23") + abs(cell("Cost of homes sold", "2022/23"))) / (cell("Turnover", "2022/23") - cell("First tranche sales", "2022/23")) ; percent
    How many dwellings did they add between 2022/23 and 2024/25? => cell("Homes owned (number)", "2024/25") - cell("Homes owned (number)", "2022/23")
    How many dwellings stood empty in 2024/25? => none
    If the interest bill hit 24 in 2024/25, what's the net surplus? => cell("Operating surplus", "2024/25") - q("24") ; million
    What did tenants pay in rent in 2022/23? => cell("Social rents", "2022/23") ; million
    What did tenants owe in arrears in 2022/23? => none
    Average cost of debt in 2023/24 on the closing balance => abs(cell("Interest payable", "2023/24")) / cell("Drawn debt", "2023/24") ; percent
    At what yearly pace have component replacements compounded from 2022/23 to 2024/25? => cagr(cell("Capitalised major repairs", "2022/23"), cell("Capitalised major repairs", "2024/25")) ; percent
    Which year leaned most on sales as a share of income? => argmax(row("First tranche sales") / row("Turnover"))
    Reactive repairs 10% higher every year: three-year net surplus? => sum(row("Surplus for the year")) - abs(sum(row("Responsive repairs"))) * q("10%") ; million
    Margin on homes sold in 2024/25 => (cell("First tranche sales", "2024/25") - abs(cell("Cost of homes sold", "2024/25"))) / cell("First tranche sales", "2024/25") ; percent
    Borrowings at 2023/24 => cell("Drawn debt", "2023/24") ; million
    Undrawn facilities at 2023/24 => none
    Has the bottom line shrunk since 2022/23? => cell("Surplus for the year", "2024/25") < cell("Surplus for the year", "2022/23")
    + by how much? => cell("Surplus for the year", "2022/23") - cell("Surplus for the year", "2024/25") ; million
    Turnover in 2024/25 with no first tranche receipts at all => cell("Turnover", "2024/25") - cell("First tranche sales", "2024/25") ; million
    Communal charges since 2023/24 => sum(where(row("Service charges"), since(q("2023/24")))) ; million
    Total spend on existing homes in 2024/25, revenue repairs plus capital => abs(cell("Responsive repairs", "2024/25")) + cell("Capitalised major repairs", "2024/25") ; million
    Admin costs 2023/24 => abs(cell("Management costs", "2023/24")) ; million
    What proportion of 2024/25 lettings income goes on loan interest? => abs(cell("Interest payable", "2024/25")) / cell("Social rents", "2024/25") ; percent
- owner: Godavari Gramin Sahakari Bank, regional review
  table: |
    Branch|Category|District|Advances target (₹ mn)|Advances (₹ mn)|Deposits (₹ mn)|NPA (₹ mn)|Staff
    Amalpet|Rural|East|420|448|390|13.4|6
    Bhimavalli|Semi-urban|West|760|702|910|38.6|11
    Chintapur|Rural|West|380|341|295|27.3|5
    Dharmagiri|Urban|East|1,250|1,318|2,140|31.6|18
    Eluvada|Semi-urban|Central|690|725|840|18.1|10
    Gollapadu|Rural|Central|310|266|330|21.3|4
    Hanumakota|Urban|Central|1,400|1,290|1,980|58.1|20
    Indrapalem|Rural|East|350|371|280|7.4|5
    Jaggavaram|Semi-urban|East|640|655|720|22.9|9
    Kothuru Road|Urban|West|1,100|1,012|1,560|65.8|16
  labels: |
    Branch => Outlet|Office|Unit ; IFSC|Manager grade
    Category => Population group|Centre type|Area class ; Audit rating|Premises type
    District => Zone|Cluster|Territory ; State|Mandal
    Advances target (₹ mn) => Credit budget|Lending goal|Loan target ; Deposit target|Recovery target
    Advances (₹ mn) => Loans outstanding|Credit|Lending ; Sanctions pending|Investments
    Deposits (₹ mn) => Customer funds|Public money|Deposit base ; CASA|Cash holding
    NPA (₹ mn) => Bad loans|Impaired advances|Non-performing assets ; SMA|Write-offs
    Staff => Employees|Headcount|Manpower ; Business correspondents|Accounts
    Rural => Village branches|Countryside|Rural centres ; Metro|Mobile van
    Semi-urban => Small town|SU|Town branches ; Overseas|Digital unit
    Urban => City branches|City|Urban centres ; Extension counter|Head office
  questions: |
    CD ratio of Chintapur => cell("Chintapur", "Advances (₹ mn)") / cell("Chintapur", "Deposits (₹ mn)") ; percent
    + for the whole region => sum(column("Advances (₹ mn)")) / sum(column("Deposits (₹ mn)")) ; percent
    CASA ratio of Chintapur => none
    Which branches have crossed their credit budget? => cells("Branch", column("Advances (₹ mn)") > column("Advances target (₹ mn)"))
    Which branches have crossed their deposit budget? => none
    Bad loans in the village branches => sum(where(column("NPA (₹ mn)"), "Rural")) ; million
    Write-offs in the village branches => none
    Business per employee at Dharmagiri, deposits plus advances => (cell("Dharmagiri", "Deposits (₹ mn)") + cell("Dharmagiri", "Advances (₹ mn)")) / cell("Dharmagiri", "Staff") ; million
    Profit per employee at Dharmagiri => none
    If West recovers 20% of its NPAs, what is the regional NPA amount? => sum(column("NPA (₹ mn)")) - sum(where(column("NPA (₹ mn)"), "West")) * q("20%") ; million
    Worst branch by NPA percentage => argmax(column("NPA (₹ mn)") / column("Advances (₹ mn)"))
    + what is the percentage? => max(column("NPA (₹ mn)") / column("Advances (₹ mn)")) ; percent
    How many people are posted in Central? => sum(where(column("Staff"), "Central"))
    How many people are posted in North? => none
    Achievement against the lending goal in city branches => sum(where(column("Advances (₹ mn)"), "Urban")) / sum(where(column("Advances target (₹ mn)"), "Urban")) ; percent
    Next year's target is 14% over present advances. What is it for East? => sum(where(column("Advances (₹ mn)"), "East")) * (1 + q("14%")) ; million
    Which zone mobilises the most per branch in deposits? => argmax(mean_by(column("Deposits (₹ mn)"), "District"))
    Population group of Eluvada => cell("Eluvada", "Category")
    Audit rating of Eluvada => none
    Negative variance of Hanumakota, how much short? => cell("Hanumakota", "Advances target (₹ mn)") - cell("Hanumakota", "Advances (₹ mn)") ; million
    If Gollapadu had met its target, total advances would be? => sum(column("Advances (₹ mn)")) - cell("Gollapadu", "Advances (₹ mn)") + cell("Gollapadu", "Advances target (₹ mn)") ; million
    Standard advances of Bhimavalli => cell("Bhimavalli", "Advances (₹ mn)") - cell("Bhimavalli", "NPA (₹ mn)") ; million
    How many outlets lend more than they raise? => count(column("Advances (₹ mn)") > column("Deposits (₹ mn)"))
    Customer funds in the small town branches => sum(where(column("Deposits (₹ mn)"), "Semi-urban")) ; million
    A bulk deposit of 300 leaves Kothuru Road. Its CD ratio? => cell("Kothuru Road", "Advances (₹ mn)") / (cell("Kothuru Road", "Deposits (₹ mn)") - q("300")) ; percent
    GNPA % other than rural => sum(where(column("NPA (₹ mn)"), not "Rural")) / sum(where(column("Advances (₹ mn)"), not "Rural")) ; percent
    Bottom three by loans outstanding => labels(bottom(column("Advances (₹ mn)"), q("three")))
    Is any rural branch running with fewer than 5 employees? => any(where(column("Staff"), "Rural") < q("5"))
    Zone-wise lending => items(sum_by(column("Advances (₹ mn)"), "District")) ; million
    + highest? => argmax(sum_by(column("Advances (₹ mn)"), "District"))
- owner: Oakhaven Furniture Group, weekly liquidity forecast
  table: |
    Week|Customer receipts|Supplier payments|Payroll|Rent and rates|Adviser fees|Net flow|Closing position
    Week 1|410,000|(295,000)|(88,000)|0|(15,000)|12,000|(638,000)
    Week 2|365,000|(330,000)|(88,000)|0|(15,000)|(68,000)|(706,000)
    Week 3|390,000|(270,000)|(88,000)|(145,000)|(20,000)|(133,000)|(839,000)
    Week 4|520,000|(310,000)|(164,000)|0|(20,000)|26,000|(813,000)
    Week 5|340,000|(355,000)|(86,000)|0|(25,000)|(126,000)|(939,000)
    Week 6|455,000|(280,000)|(86,000)|(32,000)|(25,000)|32,000|(907,000)
    Week 7|495,000|(260,000)|(84,000)|0|(10,000)|141,000|(766,000)
    Week 8|560,000|(300,000)|(158,000)|0|(10,000)|92,000|(674,000)
    Week 9|430,000|(285,000)|(82,000)|0|(10,000)|53,000|(621,000)
  text: |
    The overdraft limit is £850,000.
  labels: |
    Customer receipts => Collections|Takings|Cash from sales ; Asset disposals|Shareholder injection
    Supplier payments => Creditor run|Trade payments|Paid to vendors ; VAT|Customer refunds
    Payroll => Wages|Staff pay|Salaries ; Redundancy|Pension deficit
    Rent and rates => Property costs|Landlords and council|Occupancy ; Utilities|Dilapidations
    Adviser fees => Professional costs|Restructuring advisers|Consultants ; Bank fees|Interest
    Net flow => Weekly movement|Net cash flow|Cash in less out ; Profit|Order intake
    Closing position => Bank balance|End-of-week balance|Overdraft position ; Stock value|Creditor arrears
  questions: |
    Peak borrowing requirement => abs(min(column("Closing position")))
    + which week? => argmin(column("Closing position"))
    How much extra facility do they need at the worst point? => abs(min(column("Closing position"))) - text("£850,000")
    What are the restructuring people costing over the forecast? => abs(sum(column("Adviser fees")))
    What are redundancies costing over the forecast? => none
    Takings in the first four weeks => sum(first(column("Customer receipts"), q("four")))
    Order intake in the first four weeks => none
    If collections are 5% light every week, where do they finish week 9? => cell("Week 9", "Closing position") - sum(column("Customer receipts")) * q("5%")
    Creditor run in week 5 => abs(cell("Week 5", "Supplier payments"))
    VAT payment in week 5 => none
    Headroom at the end of week 4 => text("£850,000") - abs(cell("Week 4", "Closing position"))
    + a week earlier? => text("£850,000") - abs(cell("Week 3", "Closing position"))
    How many weeks are cash negative? => count(column("Net flow") < 0)
    Wages over the last three weeks => abs(sum(last(column("Payroll"), q("three"))))
    If the landlords defer week 3's payment completely, what's that week's net flow? => cell("Week 3", "Net flow") + abs(cell("Week 3", "Rent and rates"))
    What was the opening bank position before week 1? => cell("Week 1", "Closing position") - cell("Week 1", "Net flow")
    Bank balance at week 13 => none
    Staff pay as a share of receipts over the forecast => abs(sum(column("Payroll"))) / sum(column("Customer receipts")) ; percent
    Gross margin over the forecast => none
    Are they inside the limit in week 6? => abs(cell("Week 6", "Closing position")) <= text("£850,000")
    Shareholders put in 150,000 in week 5. Closing position that week? => cell("Week 5", "Closing position") + q("150,000")
    Underlying cash generation before adviser costs, all weeks => sum(column("Net flow")) + abs(sum(column("Adviser fees")))
    Property costs in week 6 => abs(cell("Week 6", "Rent and rates"))
    Utilities in week 6 => none
    Best week for money coming in => argmax(column("Customer receipts"))
    Hold week 2's supplier payments to 250,000. Net flow? => cell("Week 2", "Net flow") + abs(cell("Week 2", "Supplier payments")) - q("250,000")
    Limit utilisation at the end of week 9 => abs(cell("Week 9", "Closing position")) / text("£850,000") ; percent
    Average weekly payment to vendors => abs(mean(column("Supplier payments")))
    How much higher are week 8's collections than week 5's? => cell("Week 8", "Customer receipts") - cell("Week 5", "Customer receipts")
    Total outgoings in week 3 => cell("Week 3", "Customer receipts") - cell("Week 3", "Net flow")
- owner: Granite Shoals Bank, shared credits desk
  table: |
    Credit|Industry|Role|Closed|Deal size ($M)|Our hold ($M)|Spread (bps)|Rating
    Project Anvil|Metals|Agent|09/18/2024|240|35|275|Pass
    Project Birchbark|Paper|Participant|10/30/2024|600|20|200|Pass
    Project Cobalt|Software|Participant|11/21/2024|450|15|425|Special mention
    Project Dune|Energy|Agent|12/12/2024|180|40|325|Pass
    Project Ember|Energy|Participant|01/23/2025|900|25|300|Substandard
    Project Fathom|Software|Co-lead|02/14/2025|320|30|400|Pass
    Project Gable|Metals|Participant|03/27/2025|500|18|250|Special mention
    Project Heron|Paper|Co-lead|04/17/2025|275|28|225|Pass
    Project Ivory|Software|Agent|05/29/2025|150|32|375|Pass
    Project Juniper|Energy|Co-lead|06/20/2025|380|22|350|Substandard
  labels: |
    Credit => Deal|Code name|Transaction ; Sponsor|CUSIP
    Industry => Sector|Vertical|Business ; Region|Tranche
    Role => Our title|Position in syndicate|Capacity ; Counsel|Seniority
    Closed => Closing date|Signed|Booked on ; Maturity|Launch date
    Deal size ($M) => Total facility|Global amount|Syndicate total ; Borrower revenue|Enterprise value
    Our hold ($M) => Our piece|Final take|Retained commitment ; Underwritten amount|Funded balance
    Spread (bps) => Margin|Pricing|Markup over base ; Upfront fee|Unused fee
    Rating => Regulatory grade|Classification|Risk category ; Agency outlook|Accrual status
    Energy => Oil and gas|Power and fuel|Energy names ; Healthcare|Airlines
    Software => Tech|SaaS|IT ; Media|Gaming
    Metals => Steel and aluminum|Metal producers|Mills ; Chemicals|Autos
    Agent => Admin agent|Lead bank|Lead left ; Trustee|Swap provider
    Substandard => Classified|Well-defined weakness|Sub-standard ; Doubtful|Loss
  questions: |
    Our piece of the oil and gas deals => sum(where(column("Our hold ($M)"), "Energy")) ; million
    Our piece of the healthcare deals => none
    Criticized exposure, special mention plus substandard => sum(where(column("Our hold ($M)"), "Special mention" or "Substandard")) ; million
    + as a percent of our book => answer(1) / sum(column("Our hold ($M)")) ; percent
    What's our voting share in Project Dune? => cell("Project Dune", "Our hold ($M)") / cell("Project Dune", "Deal size ($M)") ; percent
    Margin on Project Cobalt => cell("Project Cobalt", "Spread (bps)")
    Upfront fee on Project Cobalt => none
    Hold-weighted spread => sum(column("Our hold ($M)") * column("Spread (bps)")) / sum(column("Our hold ($M)"))
    Sell down 25% of our tech holds. What's left in tech? => sum(where(column("Our hold ($M)"), "Software")) * (1 - q("25%")) ; million
    Commitments we booked from November 2024 to February 2025 => sum(where(column("Our hold ($M)"), between(q("November 2024"), q("February 2025")))) ; million
    Which sector prices tightest on average? => argmin(mean_by(column("Spread (bps)"), "Industry"))
    How many deals are we lead left on? => count(where(rows(), "Agent"))
    + how much did we place with other banks on those? => sum(where(column("Deal size ($M)"), "Agent")) - sum(where(column("Our hold ($M)"), "Agent")) ; million
    What agency fees do we earn as lead left? => none
    What's our title on Project Heron? => cell("Project Heron", "Role")
    When does Project Heron mature? => none
    If Project Gable is downgraded to substandard, what's our classified total? => sum(where(column("Our hold ($M)"), "Substandard")) + cell("Project Gable", "Our hold ($M)") ; million
    Global amount of Project Ember => cell("Project Ember", "Deal size ($M)") ; million
    Enterprise value of Project Ember => none
    Which holds pass our 30 million house limit? => cells("Credit", column("Our hold ($M)") > q("30 million"))
    Annual spread income on Project Anvil if fully drawn => cell("Project Anvil", "Our hold ($M)") * cell("Project Anvil", "Spread (bps)") / 100 / 100 ; million
    Take Project Ivory down to 20. Total holds? => sum(column("Our hold ($M)")) - cell("Project Ivory", "Our hold ($M)") + q("20") ; million
    Our bookings by quarter => items(sum_by(column("Our hold ($M)"), quarterly("Closed"))) ; million
    Anything rated doubtful in energy, and for how much? => none
    Is anything we agent classified substandard? => any(where(rows(), "Agent", "Substandard"))
    Where do we have the largest share of the syndicate? => argmax(column("Our hold ($M)") / column("Deal size ($M)"))
    Exit every participant position and what do we still hold? => sum(where(column("Our hold ($M)"), not "Participant")) ; million
    Average pricing on 2025 closings => mean(where(column("Spread (bps)"), q("2025")))
    + versus 2024? => mean(where(column("Spread (bps)"), q("2024")))
    Energy concentration counting only pass credits => sum(where(column("Our hold ($M)"), "Energy", "Pass")) / sum(where(column("Our hold ($M)"), "Pass")) ; percent
