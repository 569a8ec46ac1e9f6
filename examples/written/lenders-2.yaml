- owner: Pellory Kitchen Supplies Ltd
  implied: ["Total current assets", "Total current creditors", "Net current assets", "Net assets"]
  table: |
    Balance sheet at 31 March

    £|2025|2024
    Goodwill|90,000|120,000
    Tangible assets|640,000|610,000
    Stock|385,000|310,000
    Trade debtors|472,000|405,000
    Cash at bank|18,000|66,000
    Total current assets|875,000|781,000
    Overdraft|(140,000)|(55,000)
    Trade creditors|(356,000)|(298,000)
    PAYE and VAT|(84,000)|(61,000)
    Total current creditors|(580,000)|(414,000)
    Net current assets|295,000|367,000
    Mortgage|(330,000)|(365,000)
    Director's loan|(75,000)|(150,000)
    Net assets|620,000|582,000
  labels: |
    Goodwill => Purchased goodwill|Acquisition premium|Goodwill on acquisition ; Investments|Deferred tax asset
    Tangible assets => PPE|Property and equipment|Physical fixed assets ; Investment property|Capital commitments
    Stock => Inventory|Goods for resale|Merchandise ; Share capital|Prepayments
    Trade debtors => Receivables|Owed by customers|Sales ledger ; Bad debt provision|Group debtors
    Cash at bank => Bank balance|Credit balances|Cash held ; Cash sales|Rent deposit
    Overdraft => OD|Overdrawn account|Bank overdraft ; Overdraft limit|Hire purchase
    Trade creditors => Payables|Owed to suppliers|Purchase ledger ; Accruals|Deferred income
    PAYE and VAT => Crown creditors|Taxes and social security|Owed to HMRC ; Pension deficit|Business rates
    Total current creditors => Current liabilities|Due within one year|Short-term creditors ; Provisions|Contingent liabilities
    Net current assets => Working capital|NWC|Current surplus ; Net profit|Net debt
    Mortgage => Property loan|Commercial mortgage|Loan on the premises ; Finance leases|Bounce back loan
    Director's loan => DLA|Owed to the director|Director's account ; Director's salary|Personal guarantee
    Net assets => Net worth|Equity|Shareholders' funds ; Gross assets|Turnover
  questions: |
    Tangible net worth 2025 => cell("Net assets", "2025") - cell("Goodwill", "2025")
    + with the DLA postponed and counted as equity? => answer(1) + abs(cell("Director's loan", "2025"))
    How overdrawn were they at the 2025 year end? => abs(cell("Overdraft", "2025"))
    What was the overdraft limit at the 2025 year end? => none
    current ratio 2024 => cell("Total current assets", "2024") / abs(cell("Total current creditors", "2024"))
    + latest year? => cell("Total current assets", "2025") / abs(cell("Total current creditors", "2025"))
    Crown creditors in 2025 => abs(cell("PAYE and VAT", "2025"))
    HP creditors in 2025 => none
    If stock only fetches 40% of book in 2025, what are net assets? => cell("Net assets", "2025") - cell("Stock", "2025") * (1 - q("40%"))
    How much has the director taken back off his loan in the year? => abs(cell("Director's loan", "2024")) - abs(cell("Director's loan", "2025"))
    What salary did the director take in the year? => none
    Gross gearing 2025, bank debt only, against net assets => (abs(cell("Overdraft", "2025")) + abs(cell("Mortgage", "2025"))) / cell("Net assets", "2025") ; percent
    What were customers owing in the prior year? => cell("Trade debtors", "2024")
    Stock turn for 2025 => none
    By what percentage has inventory built up? => growth(cell("Stock", "2024"), cell("Stock", "2025")) ; percent
    A 60,000 debtor goes bust. 2025 working capital after the write-off? => cell("Net current assets", "2025") - q("60,000")
    Quick ratio for 2025 => (cell("Total current assets", "2025") - cell("Stock", "2025")) / abs(cell("Total current creditors", "2025"))
    Do they owe suppliers more than customers owe them in 2025? => abs(cell("Trade creditors", "2025")) > cell("Trade debtors", "2025")
    What's left on the property loan now? => abs(cell("Mortgage", "2025"))
    Net worth in 2023 => none
    Term out the whole 2025 overdraft: what's the current ratio? => cell("Total current assets", "2025") / (abs(cell("Total current creditors", "2025")) - abs(cell("Overdraft", "2025")))
    Average sales ledger across both year ends => mean(row("Trade debtors"))
    Net bank debt for 2024 => abs(cell("Overdraft", "2024")) + abs(cell("Mortgage", "2024")) - cell("Cash at bank", "2024")
    What share of the 2025 short-term creditors is the purchase ledger? => cell("Trade creditors", "2025") / cell("Total current creditors", "2025") ; percent
    Return on equity 2025 => none
    Revalue tangible assets to 800,000 in 2025. Equity becomes? => cell("Net assets", "2025") - cell("Tangible assets", "2025") + q("800,000")
    PPE for 2024 => cell("Tangible assets", "2024")
    How much lower is the bank balance than a year earlier? => cell("Cash at bank", "2024") - cell("Cash at bank", "2025")
    Debtor cover on the overdraft, 2025 => cell("Trade debtors", "2025") / abs(cell("Overdraft", "2025"))
    Which year had the stronger working capital? => argmax(row("Net current assets"))
- owner: Ironbark Equipment Finance
  table: |
    Contract|Asset|Product|Settled|Asset cost|Amount financed|Balloon|Term (months)
    EQ-71|Excavator|Chattel mortgage|04/03/2025|210,000|189,000|42,000|60
    EQ-72|Prime mover|Finance lease|18/03/2025|320,000|320,000|80,000|60
    EQ-73|Ute|Chattel mortgage|09/04/2025|68,000|61,200|18,000|48
    EQ-74|Tractor|Hire purchase|29/04/2025|175,000|140,000|0|36
    EQ-75|Excavator|Finance lease|15/05/2025|148,000|148,000|30,000|48
    EQ-76|Ute|Hire purchase|06/06/2025|59,000|50,000|12,000|36
    EQ-77|Prime mover|Chattel mortgage|27/06/2025|365,000|310,000|73,000|72
    EQ-78|Tractor|Chattel mortgage|11/07/2025|240,000|204,000|48,000|60
    EQ-79|Ute|Finance lease|01/08/2025|72,000|72,000|21,000|48
    EQ-80|Excavator|Hire purchase|22/08/2025|132,000|105,600|0|36
  labels: |
    Contract => Deal number|Agreement|Schedule ; Rego|Serial number
    Asset => Goods|Equipment|Gear ; Dealer|Make
    Product => Facility type|Structure|Finance type ; Broker|Industry
    Settled => Settlement date|Funded on|Start date ; Expiry|Approved on
    Asset cost => Purchase price|Invoice price|Equipment price ; Trade-in|Stamp duty
    Amount financed => NAF|Amount lent|Loan amount ; Brokerage|Monthly repayment
    Balloon => Residual|Final lump sum|End payment ; Establishment fee|Arrears
    Term (months) => Tenor|Length|Duration ; Asset age|Months in arrears
    Excavator => Digger|Earthmover|Yellow goods ; Crane|Forklift
    Prime mover => Semi truck|Big rig|Road tractor unit ; Trailer|Bus
    Ute => Utility|Pickup|Dual cab ; Sedan|Caravan
    Chattel mortgage => Goods loan|Equipment loan|Chattel ; Home loan|Overdraft
    Finance lease => Capital lease|Leased|Lease finance ; Novated lease|Rental
    Hire purchase => HP|CHP|Instalment purchase ; Floorplan|Trade finance
  questions: |
    How much did we lend on diggers? => sum(where(column("Amount financed"), "Excavator"))
    How much did we lend on forklifts? => none
    What deposit did the customer put in on EQ-77? => cell("EQ-77", "Asset cost") - cell("EQ-77", "Amount financed")
    + as a percentage of the price => answer(1) / cell("EQ-77", "Asset cost") ; percent
    Residuals across the leases => sum(where(column("Balloon"), "Finance lease"))
    Brokerage across the leases => none
    LVR on the tractors combined => sum(where(column("Amount financed"), "Tractor")) / sum(where(column("Asset cost"), "Tractor")) ; percent
    Volume written from April to June => sum(where(column("Amount financed"), between(q("April"), q("June"))))
    + and since July? => sum(where(column("Amount financed"), since(q("July"))))
    How many deals were fully financed with nothing down? => count(column("Amount financed") == column("Asset cost"))
    If utes had cost 8% more, what would their total price be? => sum(where(column("Asset cost"), "Ute")) * (1 + q("8%"))
    How long does EQ-73 run for? => cell("EQ-73", "Term (months)")
    What rate does EQ-73 run at? => none
    Which structure has the longest average tenor? => argmax(mean_by(column("Term (months)"), "Product"))
    Weighted average term by amount lent => sum(column("Amount financed") * column("Term (months)")) / sum(column("Amount financed"))
    What gear is on EQ-78? => cell("EQ-78", "Asset")
    Which dealer supplied EQ-78? => none
    If the balloon on EQ-72 is reset to 50,000, what are total balloons? => sum(column("Balloon")) - cell("EQ-72", "Balloon") + q("50,000")
    NAF on CHP deals => sum(where(column("Amount financed"), "Hire purchase"))
    NAF on novated leases => none
    Residual percentage on EQ-79, against cost => cell("EQ-79", "Balloon") / cell("EQ-79", "Asset cost") ; percent
    Biggest month for settlements by dollars lent => argmax(sum_by(column("Amount financed"), monthly("Settled")))
    Had we capped lending at 80% of price on every prime mover, how much would we have lent on them? => sum(where(column("Asset cost"), "Prime mover")) * q("80%")
    Which contracts have no lump sum at the end? => cells("Contract", column("Balloon") == 0)
    How much principal amortises over the life of EQ-71, leaving out the balloon? => cell("EQ-71", "Amount financed") - cell("EQ-71", "Balloon")
    Trade-in value on EQ-76 => none
    Invoice price on EQ-76 => cell("EQ-76", "Asset cost")
    Count the chattel mortgages longer than 48 months => count(where(rows(), "Chattel mortgage", column("Term (months)") > q("48")))
    Total lent if EQ-80 is unwound => sum(column("Amount financed")) - cell("EQ-80", "Amount financed")
    Did we lease out any tractors? => any(where(rows(), "Tractor", "Finance lease"))
    average deal size by product => items(mean_by(column("Amount financed"), "Product"))
    + which is the lowest? => argmin(mean_by(column("Amount financed"), "Product"))
- owner: Suryakiran Ceramics LLP
  implied: ["PBDIT", "PBT", "PAT"]
  table: |
    Projections for term loan appraisal

    ₹ in thousands|FY26|FY27|FY28|FY29|FY30
    Net sales|60,000|72,000|84,000|92,000|98,000
    Raw materials|30,000|35,600|41,200|45,000|47,800
    Power and fuel|10,200|12,000|13,900|15,200|16,300
    Salaries and wages|7,800|8,600|9,500|10,400|11,300
    PBDIT|12,000|15,800|19,400|21,400|22,600
    Depreciation|4,500|3,900|3,400|2,900|2,500
    Interest on TL|3,300|2,800|2,150|1,400|600
    Interest on CC|1,000|1,100|1,250|1,300|1,300
    PBT|3,200|8,000|12,600|15,800|18,200
    Income tax|960|2,400|3,780|4,740|5,460
    PAT|2,240|5,600|8,820|11,060|12,740
    TL instalments|4,000|5,500|6,500|7,500|8,000
  labels: |
    Net sales => Revenue from operations|Turnover|Top line ; Other income|Export incentives
    Raw materials => RM consumed|Material cost|Clay and glaze ; Packing|Stores and spares
    Power and fuel => Energy|Electricity and gas|Kiln energy cost ; Freight|Water charges
    Salaries and wages => Employee cost|Manpower|Labour ; Partners' drawings|Gratuity
    PBDIT => EBITDA|OPBDIT|Operating profit before depreciation ; Gross sales|Net worth
    Depreciation => Dep.|Asset write-off for the year|Wear and tear ; Repairs|Preliminary expenses
    Interest on TL => Term loan interest|Long-term interest|TL interest ; Processing fee|Interest on partners' capital
    Interest on CC => Working capital interest|Cash credit interest|WC interest ; LC charges|BG commission
    PBT => Profit before tax|Pre-tax profit|EBT ; Reserves|Capital
    Income tax => Provision for tax|Tax on profit|Tax outgo ; GST|Customs duty
    PAT => Net profit|Profit after tax|Bottom line ; Dividend|Subsidy
    TL instalments => Principal repayment|Repayment obligation|Loan repayments ; TL outstanding|Margin money
  questions: |
    Cash accruals for FY27 => cell("PAT", "FY27") + cell("Depreciation", "FY27") ; thousand
    Gross DSCR in FY26 (PAT + dep + TL interest over instalments + TL interest) => (cell("PAT", "FY26") + cell("Depreciation", "FY26") + cell("Interest on TL", "FY26")) / (cell("TL instalments", "FY26") + cell("Interest on TL", "FY26"))
    + and the average over the whole projection? => (sum(row("PAT")) + sum(row("Depreciation")) + sum(row("Interest on TL"))) / (sum(row("TL instalments")) + sum(row("Interest on TL")))
    Energy cost projected for FY28 => cell("Power and fuel", "FY28") ; thousand
    Freight cost projected for FY28 => none
    Sensitivity: RM cost up 5% in FY27. PBT? => cell("PBT", "FY27") - cell("Raw materials", "FY27") * q("5%") ; thousand
    Principal to be repaid in the first three years => sum(first(row("TL instalments"), q("three"))) ; thousand
    ISCR for FY28 on PBDIT, taking both interest lines => cell("PBDIT", "FY28") / (cell("Interest on TL", "FY28") + cell("Interest on CC", "FY28"))
    Capacity utilisation assumed in FY28 => none
    What yearly growth rate, compounded, have they assumed in turnover from FY26 to FY30? => cagr(cell("Net sales", "FY26"), cell("Net sales", "FY30")) ; percent
    Working capital interest in FY29 => cell("Interest on CC", "FY29") ; thousand
    BG commission in FY29 => none
    If selling prices are 4% lower in all years with same costs, what is the aggregate PBDIT? => sum(row("PBDIT")) - sum(row("Net sales")) * q("4%") ; thousand
    EBITDA margin FY30 => cell("PBDIT", "FY30") / cell("Net sales", "FY30") ; percent
    + in FY26? => cell("PBDIT", "FY26") / cell("Net sales", "FY26") ; percent
    Manpower expense after FY28 => sum(where(row("Salaries and wages"), after(q("FY28")))) ; thousand
    In which year is the repayment burden heaviest? Principal only => argmax(row("TL instalments"))
    PAT for FY31 => none
    Take tax at 35% for FY28, what is the net profit? => cell("PBT", "FY28") * (1 - q("35%")) ; thousand
    Whether cash accruals are sufficient to meet the instalments in FY26 => cell("PAT", "FY26") + cell("Depreciation", "FY26") >= cell("TL instalments", "FY26")
    Tax outgo in FY27 => cell("Income tax", "FY27") ; thousand
    GST outgo in FY27 => none
    Material cost as percentage of revenue in FY29 => cell("Raw materials", "FY29") / cell("Net sales", "FY29") ; percent
    How much higher is the bottom line in FY30 than in FY26? => cell("PAT", "FY30") - cell("PAT", "FY26") ; thousand
    ROCE for FY27 => none
    If wages are 9,000 in FY26, what happens to PBDIT, revised figure please => cell("PBDIT", "FY26") + cell("Salaries and wages", "FY26") - q("9,000") ; thousand
    How much interest will the term loan earn us over its life? => sum(row("Interest on TL")) ; thousand
    + and including cash credit? => answer(1) + sum(row("Interest on CC")) ; thousand
    Which year shows the largest jump in top line? => argmax(steps(row("Net sales")))
    PBIT for FY27 => cell("PBDIT", "FY27") - cell("Depreciation", "FY27") ; thousand
- owner: Tallgrass Union Bank, commercial pipeline
  table: |
    Deal|Prospect|Team|Product|Decision date|Requested|Approved|Stage
    D-301|Harlan Creek Dental|North|Term loan|10/08/2024|650,000|650,000|Closed
    D-302|Vantry Millwork|South|Revolver|10/24/2024|1,200,000|900,000|Closed
    D-303|Osage Bend Feed|West|SBA loan|11/12/2024|480,000|0|Declined
    D-304|Quillen HVAC|North|Revolver|12/03/2024|350,000|350,000|Closed
    D-305|Brisco Auto Glass|South|SBA loan|12/19/2024|720,000|600,000|Withdrawn
    D-306|Larkfield Storage|West|Term loan|01/14/2025|2,400,000|2,000,000|Committed
    D-307|Dunlevy Bakeries|North|SBA loan|01/30/2025|540,000|540,000|Closed
    D-308|Maple Run Plastics|South|Term loan|02/11/2025|1,750,000|0|Declined
    D-309|Cordell Irrigation|West|Revolver|02/27/2025|800,000|750,000|Committed
    D-310|Ansel Print Works|North|Term loan|03/13/2025|410,000|380,000|Committed
    D-311|Pike Hollow Vets|South|Term loan|03/26/2025|930,000|930,000|Closed
  labels: |
    Deal => Application|Opportunity ID|Request no. ; Tax ID|Note number
    Prospect => Applicant|Company|Business ; Referral source|Competitor
    Team => Lending group|Desk|Coverage team ; County|Underwriter
    Product => Loan type|Facility|Credit type ; Collateral|Purpose
    Decision date => Decided|Committee date|Date of decision ; Application date|Funding date
    Requested => Ask|Applied for|Amount sought ; Annual revenue|Deposits
    Approved => Granted|Authorized|Signed off ; Disbursed|Origination fee
    Stage => Outcome|Status|Result ; Risk rating|Priority
    Revolver => Line of credit|RLOC|Revolving line ; Credit card|Standby letter
    Term loan => Amortizing loan|Term note|Term debt ; Bridge loan|Lease
    SBA loan => Government-backed loan|Small business program|SBA-guaranteed ; Construction loan|Home equity
    Closed => Booked|Won|Done ; Charged off|Expired
    Declined => Turned down|Denied|Rejected ; Deferred|In underwriting
    Withdrawn => Pulled by the customer|Walked away|Dropped out ; Referred|On hold
  questions: |
    What did the South team's customers ask for in total? => sum(where(column("Requested"), "South"))
    + and how much did we grant? => sum(where(column("Approved"), "South"))
    + so what percent is that? => answer(1) / answer(2) ; percent
    What did the East team's customers ask for in total? => none
    How many did we turn down? => count(where(rows(), "Declined"))
    How many are still in underwriting? => none
    Pull-through by count, booked deals over all applications => count(where(rows(), "Closed")) / count(rows()) ; percent
    Approvals on lines of credit => sum(where(column("Approved"), "Revolver"))
    Origination fees on lines of credit => none
    If 75% of the committed dollars close, what's our total booked volume? => sum(where(column("Approved"), "Closed")) + sum(where(column("Approved"), "Committed")) * q("75%")
    Which applicants got everything they wanted? => cells("Prospect", column("Approved") == column("Requested"))
    Dollars approved between December 2024 and February 2025 => sum(where(column("Approved"), between(q("December 2024"), q("February 2025"))))
    How far did we cut back Larkfield Storage? => cell("D-306", "Requested") - cell("D-306", "Approved")
    What spread did we quote Larkfield Storage? => none
    Which group chases the largest requests on average? => argmax(mean_by(column("Requested"), "Team"))
    Decline rate in dollars => sum(where(column("Requested"), "Declined")) / sum(column("Requested")) ; percent
    Where did D-305 end up? => cell("D-305", "Stage")
    Who referred D-305? => none
    Say Maple Run Plastics gets 1,000,000 on appeal. Total term loan approvals? => sum(where(column("Approved"), "Term loan")) - cell("D-308", "Approved") + q("1,000,000")
    Government-backed volume booked => sum(where(column("Approved"), "SBA loan", "Closed"))
    approvals per quarter => items(sum_by(column("Approved"), quarterly("Decision date")))
    Average ticket on approvals, leaving out declines => mean(where(column("Approved"), not "Declined"))
    If North's approvals were 20% higher, what would they be? => sum(where(column("Approved"), "North")) * (1 + q("20%"))
    When did committee look at Quillen HVAC? => cell("D-304", "Decision date")
    Deposits we'd get from Quillen HVAC => none
    How many requests came close to a million or beyond, say over 900,000? => count(column("Requested") > q("900,000"))
    Has West booked anything? => any(where(rows(), "West", "Closed"))
    What's left in committed if Cordell Irrigation walks? => sum(where(column("Approved"), "Committed")) - cell("D-309", "Approved")
    Decisions made in 2024, how many => count(where(rows(), q("2024")))
    Term loans' share of the approved dollars => sum(where(column("Approved"), "Term loan")) / sum(column("Approved")) ; percent
    Second biggest ask => large(column("Requested"), q("Second"))
- owner: Fenwold Garden Centres, account conduct review
  table: |
    Month|Credit turnover £|Debit turnover £|Peak overdraft £|Limit £|Days in excess|Unpaid items|Interest charged £
    Sep 2024|188,000|196,000|92,000|150,000|0|0|610
    Oct 2024|164,000|191,000|118,000|150,000|0|0|790
    Nov 2024|201,000|214,000|139,000|150,000|0|0|930
    Dec 2024|262,000|208,000|144,000|150,000|0|1|820
    Jan 2025|96,000|171,000|163,000|150,000|6|3|1,040
    Feb 2025|118,000|182,000|221,000|200,000|11|4|1,480
    Mar 2025|274,000|243,000|228,000|225,000|3|1|1,610
    Apr 2025|356,000|268,000|187,000|225,000|0|0|1,120
    May 2025|391,000|297,000|104,000|150,000|0|0|460
    Jun 2025|305,000|281,000|38,000|150,000|0|0|120
  labels: |
    Month => Period|Statement month|Calendar month ; Branch|Account
    Credit turnover £ => Lodgements|Money paid in|Bankings ; Card takings|Credit interest
    Debit turnover £ => Payments out|Withdrawals|Money paid away ; Standing orders|Wages
    Peak overdraft £ => Worst balance|Maximum borrowing|Highest OD ; Average balance|Best balance
    Limit £ => Agreed facility|Marked limit|Authorised overdraft ; Card limit|Loan balance
    Days in excess => Days over limit|Excess days|Days out of order ; Days in credit|Debtor days
    Unpaid items => Bounced payments|Returned items|Dishonours ; Stopped cheques|Items paid
    Interest charged £ => Debit interest|Overdraft interest|Borrowing cost ; Service charges|Renewal fee
  questions: |
    How much did they bank from November 2024 to February 2025? => sum(where(column("Credit turnover £"), between(q("November 2024"), q("February 2025"))))
    + and pay away? => sum(where(column("Debit turnover £"), between(q("November 2024"), q("February 2025"))))
    + so the net drain was? => answer(1) - answer(2)
    How many payments did we bounce in all? => sum(column("Unpaid items"))
    How many cheques did they stop in all? => none
    Peak utilisation in February => cell("Feb 2025", "Peak overdraft £") / cell("Feb 2025", "Limit £") ; percent
    Which months did they go over the agreed facility? => labels(column("Peak overdraft £") > column("Limit £")), labels(column("Days in excess") > 0)
    Worst balance in December => cell("Dec 2024", "Peak overdraft £")
    Average balance in December => none
    If January's limit had been 175,000, what headroom would they have had at the peak? => q("175,000") - cell("Jan 2025", "Peak overdraft £")
    Days over limit in the last six months => sum(last(column("Days in excess"), q("six")))
    Days in credit in the last six months => none
    Annualise the lodgements from the monthly average => mean(column("Credit turnover £")) * 12
    What has the borrowing cost them so far in 2025? => sum(where(column("Interest charged £"), q("2025")))
    What have service charges cost them so far in 2025? => none
    Receipts 10% down in every month: net cash movement over the period? => sum(column("Credit turnover £")) * (1 - q("10%")) - sum(column("Debit turnover £"))
    Quietest month for money coming in => argmin(column("Credit turnover £"))
    In how many months did more go out than came in? => count(column("Debit turnover £") > column("Credit turnover £"))
    Account churn, total credits over the average limit => sum(column("Credit turnover £")) / mean(column("Limit £"))
    Lodgements in July 2025 => none
    What were they authorised to borrow in March? => cell("Mar 2025", "Limit £")
    If interest had been 25% higher throughout, what extra would we have earned? => sum(column("Interest charged £")) * q("25%")
    How big was the excess at its worst in February? => cell("Feb 2025", "Peak overdraft £") - cell("Feb 2025", "Limit £")
    Any dishonours since April 2025? => any(where(column("Unpaid items"), since(q("April 2025"))) > 0)
    Card takings in May => none
    What share of the period's bankings came in May? => cell("May 2025", "Credit turnover £") / sum(column("Credit turnover £")) ; percent
    Strip a one-off 40,000 out of April's credits. Did they still cover that month's debits? => cell("Apr 2025", "Credit turnover £") - q("40,000") >= cell("Apr 2025", "Debit turnover £")
    Credits to debits ratio for the whole review => sum(column("Credit turnover £")) / sum(column("Debit turnover £"))
    When did maximum borrowing drop the most on the month before? => argmin(steps(column("Peak overdraft £")))
    Withdrawals in October => cell("Oct 2024", "Debit turnover £")
- owner: Ujjwala Sakhi Microcredit
  table: |
    Group|Centre|Activity|Members|Disbursed (₹)|Demand (₹)|Collected (₹)|Grade
    JLG-01|Rampur|Dairy|5|250,000|26,000|26,000|A
    JLG-02|Rampur|Tailoring|6|210,000|21,500|19,800|B
    JLG-03|Sonpur|Kirana|5|300,000|31,000|31,000|A
    JLG-04|Sonpur|Dairy|8|440,000|45,200|36,100|C
    JLG-05|Belwa|Poultry|4|160,000|16,800|16,800|A
    JLG-06|Belwa|Tailoring|7|245,000|25,000|22,400|B
    JLG-07|Rampur|Kirana|6|360,000|37,400|37,400|A
    JLG-08|Sonpur|Poultry|5|175,000|18,300|11,900|C
    JLG-09|Belwa|Dairy|9|495,000|50,600|48,700|B
    JLG-10|Rampur|Poultry|4|140,000|14,500|14,500|A
  labels: |
    Group => JLG code|Borrower group|Joint liability group ; Field officer|Loan cycle
    Centre => Village|Kendra|Meeting place ; District|Bank
    Activity => Purpose|Livelihood|End use ; Caste category|Repayment mode
    Members => Borrowers|Women in group|Clients ; Dropouts|Dependants
    Disbursed (₹) => Loan given|Amount lent|Released ; Savings|Insurance premium
    Demand (₹) => Instalments due|Billed|Amount due ; Penalty|Processing fee
    Collected (₹) => Recovered|Repaid|Received ; Waived|Written off
    Grade => Rating|Group quality|Score band ; Attendance|Tenure
    Dairy => Milch cattle|Milk business|Cows and buffaloes ; Goat rearing|Fishery
    Tailoring => Stitching|Sewing|Garment making ; Pottery|Beauty parlour
    Kirana => Grocery shop|Provision store|General store ; Tea stall|Auto rickshaw
    Poultry => Chicken farming|Hens|Broilers ; Piggery|Beekeeping
  questions: |
    Collection efficiency overall => sum(column("Collected (₹)")) / sum(column("Demand (₹)")) ; percent
    + at Sonpur? => sum(where(column("Collected (₹)"), "Sonpur")) / sum(where(column("Demand (₹)"), "Sonpur")) ; percent
    How much was lent for milch cattle? => sum(where(column("Disbursed (₹)"), "Dairy"))
    How much was lent for goat rearing? => none
    Which groups paid short? => cells("Group", column("Collected (₹)") < column("Demand (₹)"))
    + total shortfall? => sum(column("Demand (₹)")) - sum(column("Collected (₹)"))
    How many women do we serve in Belwa? => sum(where(column("Members"), "Belwa"))
    How many women dropped out in Belwa? => none
    Loan size per borrower in JLG-04 => cell("JLG-04", "Disbursed (₹)") / cell("JLG-04", "Members")
    If poultry recoveries fall 30%, what is the total collection? => sum(column("Collected (₹)")) - sum(where(column("Collected (₹)"), "Poultry")) * q("30%")
    Instalments due from the stitching groups => sum(where(column("Demand (₹)"), "Tailoring"))
    Penalties due from the stitching groups => none
    Which village has the biggest groups on average? => argmax(mean_by(column("Members"), "Centre"))
    What business is JLG-07 doing? => cell("JLG-07", "Activity")
    Which loan cycle is JLG-07 in? => none
    Next cycle is 25% higher for A rated groups. How much will we need for them? => sum(where(column("Disbursed (₹)"), value("Grade", "A"))) * (1 + q("25%"))
    Overdue of JLG-08 => cell("JLG-08", "Demand (₹)") - cell("JLG-08", "Collected (₹)")
    Recovery from grocery shops => sum(where(column("Collected (₹)"), "Kirana"))
    Savings from grocery shops => none
    Average ticket per client for the whole branch => sum(column("Disbursed (₹)")) / sum(column("Members"))
    Had JLG-04 paid in full, what would Sonpur have collected? => sum(where(column("Collected (₹)"), "Sonpur")) - cell("JLG-04", "Collected (₹)") + cell("JLG-04", "Demand (₹)")
    Which group has the poorest repayment rate? => argmin(column("Collected (₹)") / column("Demand (₹)"))
    + its rating? => cells("Grade", bottom(column("Collected (₹)") / column("Demand (₹)"), 1))
    Money released, village-wise => items(sum_by(column("Disbursed (₹)"), "Centre"))
    Meeting attendance, village-wise => none
    Collection efficiency leaving out dairy => sum(where(column("Collected (₹)"), not "Dairy")) / sum(where(column("Demand (₹)"), not "Dairy")) ; percent
    Is there any C grade group in Rampur? => any(where(rows(), "Rampur", value("Grade", "C")))
    If we give another 90,000 at Rampur what does its disbursement become? => sum(where(column("Disbursed (₹)"), "Rampur")) + q("90,000")
    Number of groups with at least 6 borrowers => count(column("Members") >= q("6"))
    Share of lending that went to chicken farming => sum(where(column("Disbursed (₹)"), "Poultry")) / sum(column("Disbursed (₹)")) ; percent
- owner: Ashgrove Lane Hotel LLC
  implied: ["Total revenue", "Gross operating profit", "Net operating income"]
  table: |
    $000|2024 Actual|2024 Underwritten|2023 Actual
    Rooms|4,620|4,900|4,380
    Food and beverage|1,180|1,100|1,050
    Parking|210|200|190
    Total revenue|6,010|6,200|5,620
    Payroll|-2,140|-2,050|-1,930
    Franchise fees|-416|-441|-394
    Utilities|-305|-280|-290
    Repairs|-249|-229|-206
    Gross operating profit|2,900|3,200|2,800
    Property taxes|-340|-320|-315
    Insurance|-220|-150|-145
    FF&E reserve|-240|-248|-225
    Net operating income|2,100|2,482|2,115
    Debt service|-1,640|-1,560|-1,490
  labels: |
    Rooms => Room revenue|Lodging sales|Guest room income ; Room nights|Spa
    Food and beverage => F&B|Restaurant and bar|Dining ; Gift shop|Resort fees
    Parking => Garage income|Car park|Valet and self-park ; Laundry|Golf
    Total revenue => Top line|Gross revenue|All sales ; Bookings|Deposits held
    Payroll => Labor|Wages and benefits|Staffing ; Management fee|Commissions
    Franchise fees => Brand fees|Flag royalties|Franchisor charges ; Card fees|Advertising
    Utilities => Power and water|Energy and water|Utility bills ; Supplies|Security
    Repairs => Maintenance|Upkeep|R&M ; Renovation|Landscaping
    Gross operating profit => GOP|House profit|Profit before fixed charges ; Net income|Gross rent
    Property taxes => Real estate taxes|Ad valorem tax|County tax bill ; Occupancy tax|Income tax
    Insurance => Premiums|Property coverage|Hazard policy ; Ground rent|Legal
    FF&E reserve => Replacement reserve|Furniture reserve|Capital set-aside ; Interest reserve|Depreciation
    Net operating income => NOI|Property net income|Income before debt ; Taxable income|Distributions
    Debt service => P&I|Mortgage payments|Loan payments ; Loan balance|Prepayment penalty
  questions: |
    Actual DSCR for 2024 => cell("Net operating income", "2024 Actual") / abs(cell("Debt service", "2024 Actual"))
    + what did we underwrite? => cell("Net operating income", "2024 Underwritten") / abs(cell("Debt service", "2024 Underwritten"))
    + and how far short are they? => answer(1) - answer(2)
    What did they actually pay the flag in 2024? => abs(cell("Franchise fees", "2024 Actual")) ; thousand
    What did they actually pay the management company in 2024? => none
    RevPAR 2023 => none
    F&B in 2023 => cell("Food and beverage", "2023 Actual") ; thousand
    Shock 2024 actual room revenue by 10% down, no cost savings. NOI? => cell("Net operating income", "2024 Actual") - cell("Rooms", "2024 Actual") * q("10%") ; thousand
    GOP margin last year, 2023 => cell("Gross operating profit", "2023 Actual") / cell("Total revenue", "2023 Actual") ; percent
    By what percent did actual premiums jump from 2023 to 2024? => growth(abs(cell("Insurance", "2023 Actual")), abs(cell("Insurance", "2024 Actual"))) ; percent
    Value at an 8.5% cap on 2024 actual NOI => cell("Net operating income", "2024 Actual") / q("8.5%") ; thousand
    Debt yield on 2024 actual NOI => none
    Did labor run over our underwriting in 2024? => abs(cell("Payroll", "2024 Actual")) > abs(cell("Payroll", "2024 Underwritten"))
    + by how much? => abs(cell("Payroll", "2024 Actual")) - abs(cell("Payroll", "2024 Underwritten")) ; thousand
    Real estate taxes for 2023 => abs(cell("Property taxes", "2023 Actual")) ; thousand
    Occupancy taxes for 2023 => none
    2024 actual coverage before the replacement reserve => (cell("Net operating income", "2024 Actual") + abs(cell("FF&E reserve", "2024 Actual"))) / abs(cell("Debt service", "2024 Actual"))
    If the refi takes annual payments to 1,900, what's coverage on 2024 actuals? => cell("Net operating income", "2024 Actual") / q("1,900")
    What did we assume for upkeep? => abs(cell("Repairs", "2024 Underwritten")) ; thousand
    What did we assume for spa income? => none
    Cash left for the owners after the mortgage in 2023 => cell("Net operating income", "2023 Actual") - abs(cell("Debt service", "2023 Actual")) ; thousand
    Lose the garage income entirely: 2024 actual top line? => cell("Total revenue", "2024 Actual") - cell("Parking", "2024 Actual") ; thousand
    Lodging's share of actual sales in 2024 => cell("Rooms", "2024 Actual") / cell("Total revenue", "2024 Actual") ; percent
    Average actual NOI across 2023 and 2024 => average(cell("Net operating income", "2023 Actual"), cell("Net operating income", "2024 Actual")) ; thousand
    NOI for 2022 => none
    Add 50 to the 2024 actual utility bill. House profit? => cell("Gross operating profit", "2024 Actual") - q("50") ; thousand
    Monthly P&I as actually paid in 2024 => abs(cell("Debt service", "2024 Actual")) / 12 ; thousand
    How much did revenue miss our case by? => cell("Total revenue", "2024 Underwritten") - cell("Total revenue", "2024 Actual") ; thousand
    What was set aside for furniture the year before 2024? => abs(cell("FF&E reserve", "2023 Actual")) ; thousand
    Royalty rate in 2023, brand fees over room sales => abs(cell("Franchise fees", "2023 Actual")) / cell("Rooms", "2023 Actual") ; percent
- owner: Caldermoor Bank, business support and recoveries
  table: |
    Case|Business|Route|Transferred|Debt £|Expected recovery £|Recovered £|Legal costs £
    R-41|Hexley Shopfitters|Administration|12/06/2024|640,000|420,000|455,000|38,000
    R-42|Moss Gill Quarry|Receivership|25/07/2024|1,300,000|1,050,000|910,000|72,000
    R-43|Tansy Lane Nursery|Consensual sale|03/09/2024|280,000|260,000|280,000|6,000
    R-44|Orwin Print|Liquidation|17/10/2024|195,000|60,000|34,000|15,000
    R-45|Blythe Ferry Marina|Receivership|28/11/2024|870,000|700,000|735,000|49,000
    R-46|Scarth Knitwear|Liquidation|09/01/2025|340,000|110,000|82,000|21,000
    R-47|Denholt Motors|Administration|14/02/2025|520,000|390,000|240,000|33,000
    R-48|Pinfold Gyms|Consensual sale|21/03/2025|410,000|350,000|362,000|9,000
    R-49|Arkle Scaffolding|Administration|30/04/2025|230,000|150,000|95,000|17,000
    R-50|Wrayburn Foods|Liquidation|19/05/2025|155,000|45,000|12,000|8,000
  labels: |
    Case => File|Case ref|Matter ; Court number|Company number
    Business => Debtor company|Customer|Borrower ; Practitioner|Purchaser
    Route => Exit strategy|Process|Procedure ; Sector|Security type
    Transferred => Handed over|Date in|Referred on ; Closed on|First default
    Debt £ => Exposure at default|Claim|Amount owed ; Original limit|Suspended interest
    Expected recovery £ => Estimated outcome|Forecast realisations|Hoped-for return ; Guarantee value|Insurance claim
    Recovered £ => Realised|Cash back|Got back ; Paid to unsecured creditors|Refunded
    Legal costs £ => Solicitors' fees|Lawyers' bills|Legal spend ; Valuers' fees|Auction commission
    Administration => Administrators appointed|In admin|Administration order ; CVA|Refinance
    Liquidation => Winding up|Wound up|Liquidated ; Bankruptcy|Moratorium
    Receivership => Receiver appointed|LPA receiver|Fixed charge receiver ; Debt for equity|Mediation
    Consensual sale => Agreed disposal|Voluntary sale|Sale by agreement ; Debt sale|Standstill
  questions: |
    Pence in the pound across all cases, as a % => sum(column("Recovered £")) / sum(column("Debt £")) ; percent
    + net of legal costs => (sum(column("Recovered £")) - sum(column("Legal costs £"))) / sum(column("Debt £")) ; percent
    What did the solicitors bill on the windings up? => sum(where(column("Legal costs £"), "Liquidation"))
    What did the valuers bill on the windings up? => none
    Which cases beat the estimate? => cells("Case", column("Recovered £") > column("Expected recovery £"))
    LGD on Orwin Print before costs => 1 - cell("R-44", "Recovered £") / cell("R-44", "Debt £") ; percent
    PD on Orwin Print before it failed => none
    How much did we get back where a receiver was appointed? => sum(where(column("Recovered £"), "Receivership"))
    How much did we get back through CVAs? => none
    If Denholt Motors reaches its expected figure, what's total recovered? => sum(column("Recovered £")) - cell("R-47", "Recovered £") + cell("R-47", "Expected recovery £")
    Exposure handed over between October 2024 and February 2025 => sum(where(column("Debt £"), between(q("October 2024"), q("February 2025"))))
    Which exit is cheapest in legal spend on average? => argmin(mean_by(column("Legal costs £"), "Route"))
    What were we hoping to get from Moss Gill Quarry? => cell("R-42", "Expected recovery £")
    + and how far below that did we come in? => answer(1) - cell("R-42", "Recovered £")
    What was the personal guarantee on Moss Gill Quarry worth? => none
    Legal fees up 20%: what's our net recovery overall? => sum(column("Recovered £")) - sum(column("Legal costs £")) * (1 + q("20%"))
    How are we exiting R-49? => cell("R-49", "Route")
    Which firm is the insolvency practitioner on R-49? => none
    Cost to collect, legal spend per pound realised => sum(column("Legal costs £")) / sum(column("Recovered £"))
    How many files came to us in 2025? => count(where(rows(), q("2025")))
    How many files were closed in 2025? => none
    Did anyone repay us in full? => any(column("Recovered £") >= column("Debt £"))
    + who? => cells("Business", column("Recovered £") >= column("Debt £"))
    Take 15% off expected recoveries on the administrations, what's left? => sum(where(column("Expected recovery £"), "Administration")) * (1 - q("15%"))
    Expected loss on the whole caseload, debt less estimated outcome => sum(column("Debt £")) - sum(column("Expected recovery £"))
    Our claim on Scarth Knitwear => cell("R-46", "Debt £")
    Total debt with Moss Gill Quarry taken out => sum(column("Debt £")) - cell("R-42", "Debt £")
    New exposure by quarter of referral => items(sum_by(column("Debt £"), quarterly("Transferred")))
    Where's our biggest unrecovered balance? Case ref will do => argmax(column("Debt £") - column("Recovered £"))
    Realisations on agreed disposals => sum(where(column("Recovered £"), "Consensual sale"))
- owner: Tidewater Bend Credit Union, allowance roll-forward
  implied: ["Ending allowance"]
  table: |
    $000|Q2 2024|Q3 2024|Q4 2024|Q1 2025|Q2 2025
    Beginning allowance|4,100|4,220|4,410|4,530|4,760
    Provision|520|640|710|780|690
    Charge-offs|(480)|(545)|(700)|(670)|(615)
    Recoveries|80|95|110|120|135
    Ending allowance|4,220|4,410|4,530|4,760|4,970
    Gross loans|352,000|358,500|366,000|369,200|377,400
    Nonaccrual loans|2,900|3,250|3,900|4,150|3,800
    Loans 30-89 days late|4,400|4,900|5,800|5,100|4,700
    Foreclosed property|310|310|540|620|480
  labels: |
    Beginning allowance => Opening reserve|Starting ACL|Reserve brought forward ; Opening capital|Unfunded reserve
    Provision => Credit loss expense|Provision expense|Bad debt charge ; Interest expense|Tax provision
    Charge-offs => Write-offs|Gross losses|Loans written off ; Payoffs|Fee waivers
    Recoveries => Collected after write-off|Clawed back|Recovered losses ; Late fees|Loan sales
    Ending allowance => Closing reserve|ACL|Loan loss reserve ; Net worth|Cash reserves
    Gross loans => Loan book|Total loans|Portfolio ; Deposits|Originations
    Nonaccrual loans => NPLs|Nonperforming loans|Loans not earning interest ; Modified loans|Participations
    Loans 30-89 days late => Early delinquencies|Early-stage arrears|Short-term past dues ; Deferrals|Overdrafts
    Foreclosed property => OREO|Real estate owned|Seized real estate ; Repossessed autos|Branch premises
  questions: |
    NCOs in Q4 2024 => abs(cell("Charge-offs", "Q4 2024")) - cell("Recoveries", "Q4 2024") ; thousand
    + annualized, as a percent of that quarter's loans => answer(1) * 4 / cell("Gross loans", "Q4 2024") ; percent
    Write-offs over the trailing four quarters => abs(sum(last(row("Charge-offs"), q("four")))) ; thousand
    Originations over the trailing four quarters => none
    Reserve coverage of NPLs at Q2 2025 => cell("Ending allowance", "Q2 2025") / cell("Nonaccrual loans", "Q2 2025")
    OREO at Q1 2025 => cell("Foreclosed property", "Q1 2025") ; thousand
    Repossessed autos at Q1 2025 => none
    If Q2 2025 charge-offs had been 50% worse with the same provision, where does the reserve end? => cell("Ending allowance", "Q2 2025") - abs(cell("Charge-offs", "Q2 2025")) * q("50%") ; thousand
    When did early delinquencies peak? => argmax(row("Loans 30-89 days late"))
    ACL to loans, latest quarter => cell("Ending allowance", "Q2 2025") / cell("Gross loans", "Q2 2025") ; percent
    + previous quarter? => cell("Ending allowance", "Q1 2025") / cell("Gross loans", "Q1 2025") ; percent
    Loan to deposit ratio, latest quarter => none
    Credit loss expense from Q4 2024 through Q2 2025 => sum(where(row("Provision"), between(q("Q4 2024"), q("Q2 2025")))) ; thousand
    How much did we claw back on written-off loans in Q3 2024? => cell("Recoveries", "Q3 2024") ; thousand
    How much did we collect in late fees in Q3 2024? => none
    To hold the reserve at 1.5% of loans in Q2 2025, how much more would we need? => cell("Gross loans", "Q2 2025") * q("1.5%") - cell("Ending allowance", "Q2 2025") ; thousand
    NPAs at Q4 2024, nonaccruals plus OREO => cell("Nonaccrual loans", "Q4 2024") + cell("Foreclosed property", "Q4 2024") ; thousand
    Did we provide more than we wrote off in Q4 2024? => cell("Provision", "Q4 2024") > abs(cell("Charge-offs", "Q4 2024"))
    How big was the book in Q3 2024? => cell("Gross loans", "Q3 2024") ; thousand
    How big was the book in Q3 2023? => none
    Suppose 20% of the Q2 2025 early arrears go nonaccrual. New NPL ratio? => (cell("Nonaccrual loans", "Q2 2025") + cell("Loans 30-89 days late", "Q2 2025") * q("20%")) / cell("Gross loans", "Q2 2025") ; percent
    Portfolio growth per quarter, smoothed, from Q2 2024 to Q2 2025 => cagr(cell("Gross loans", "Q2 2024"), cell("Gross loans", "Q2 2025")) ; percent
    How much did nonperformers ease from Q1 2025 to Q2 2025? => cell("Nonaccrual loans", "Q1 2025") - cell("Nonaccrual loans", "Q2 2025") ; thousand
    Texas ratio for Q2 2025 => none
    With zero recoveries in Q1 2025, what's that quarter's closing reserve? => cell("Ending allowance", "Q1 2025") - cell("Recoveries", "Q1 2025") ; thousand
    Recoveries as a share of gross losses, all quarters => sum(row("Recoveries")) / abs(sum(row("Charge-offs"))) ; percent
    Net loans at Q4 2024 => cell("Gross loans", "Q4 2024") - cell("Ending allowance", "Q4 2024") ; thousand
    What reserve did we start Q1 2025 with? => cell("Beginning allowance", "Q1 2025") ; thousand
    Which quarter had the heaviest write-offs? => argmin(row("Charge-offs"))
    + how much? => abs(min(row("Charge-offs"))) ; thousand
- owner: Narmada Gateway Bank, trade finance desk
  table: |
    Ref|Applicant|Instrument|Expiry|Amount (₹ 000)|Margin held (₹ 000)|Commission (₹ 000)|Status
    TF-11|Arohan Cables|Import LC|15-Jan-2025|12,000|1,800|144|Retired
    TF-12|Bhuvik Infra|Performance guarantee|28-Feb-2025|25,000|5,000|500|Invoked
    TF-13|Chitrak Chemicals|Import LC|20-Mar-2025|8,400|840|101|Devolved
    TF-14|Dhruvan Pumps|Bid bond|10-Apr-2025|1,500|1,500|12|Retired
    TF-15|Arohan Cables|Import LC|30-Jun-2025|16,500|2,475|198|Live
    TF-16|Bhuvik Infra|Bid bond|18-Jul-2025|3,200|800|32|Live
    TF-17|Ekanth Solar|Performance guarantee|25-Sep-2025|18,000|2,700|405|Live
    TF-18|Chitrak Chemicals|Import LC|12-Nov-2025|6,900|1,725|90|Live
    TF-19|Dhruvan Pumps|Performance guarantee|31-Jan-2026|9,600|1,440|216|Live
    TF-20|Ekanth Solar|Import LC|27-Feb-2026|21,000|2,100|273|Live
  labels: |
    Ref => Reference|Instrument no.|Transaction ID ; SWIFT code|Bill of entry
    Applicant => Customer|Party|Opener ; Beneficiary|Advising bank
    Instrument => Product|Facility type|NFB type ; Currency|Port
    Expiry => Valid till|Lapses on|Validity date ; Issue date|Shipment date
    Amount (₹ 000) => Face value|Non-fund exposure|Liability ; Sanctioned limit|Customs duty
    Margin held (₹ 000) => Cash cover|Lien-marked FD|Cash collateral ; Property collateral|Forward cover
    Commission (₹ 000) => Fee income|Charges earned|Our fee ; Stamp duty|Penal interest
    Import LC => Letter of credit|Documentary credit|Foreign LC ; Export bill|Buyer's credit
    Performance guarantee => PBG|Performance bond|Contract performance BG ; Advance payment guarantee|Customs bond
    Bid bond => Tender guarantee|EMD guarantee|Bid security ; Retention guarantee|Shipping guarantee
    Live => In force|Outstanding|Running ; Amended|Cancelled
    Invoked => Called|Encashed|Claimed by beneficiary ; Extended|Stayed
  questions: |
    Non-fund exposure still in force => sum(where(column("Amount (₹ 000)"), "Live")) ; thousand
    + net of cash cover => answer(1) - sum(where(column("Margin held (₹ 000)"), "Live")) ; thousand
    What did we earn from letters of credit? => sum(where(column("Commission (₹ 000)"), "Import LC")) ; thousand
    What did we earn from export bills? => none
    Margin percentage on TF-17 => cell("TF-17", "Margin held (₹ 000)") / cell("TF-17", "Amount (₹ 000)") ; percent
    Till when is TF-19 valid? => cell("TF-19", "Expiry")
    When was TF-19 issued? => none
    If margin on live LCs is raised to 25%, how much extra must be collected overall? => sum(where(column("Amount (₹ 000)"), "Import LC", "Live")) * q("25%") - sum(where(column("Margin held (₹ 000)"), "Import LC", "Live")) ; thousand
    Value lapsing between November 2025 and February 2026 => sum(where(column("Amount (₹ 000)"), between(q("November 2025"), q("February 2026")))) ; thousand
    Which instrument is fully cash backed? => cells("Ref", column("Margin held (₹ 000)") >= column("Amount (₹ 000)"))
    FD under lien for Ekanth Solar => sum(where(column("Margin held (₹ 000)"), "Ekanth Solar")) ; thousand
    Property mortgaged by Ekanth Solar => none
    Commission yield on PBGs => sum(where(column("Commission (₹ 000)"), "Performance guarantee")) / sum(where(column("Amount (₹ 000)"), "Performance guarantee")) ; percent
    + on tender guarantees? => sum(where(column("Commission (₹ 000)"), "Bid bond")) / sum(where(column("Amount (₹ 000)"), "Bid bond")) ; percent
    Who opened TF-13? => cell("TF-13", "Applicant")
    Who is the beneficiary of TF-13? => none
    Give Arohan Cables a 15% concession on charges. What is total commission then? => sum(column("Commission (₹ 000)")) - sum(where(column("Commission (₹ 000)"), "Arohan Cables")) * q("15%") ; thousand
    How much has crystallised, devolved and invoked together? => sum(where(column("Amount (₹ 000)"), "Devolved" or "Invoked")) ; thousand
    Devolvement ratio on LCs by value => sum(where(column("Amount (₹ 000)"), "Import LC", "Devolved")) / sum(where(column("Amount (₹ 000)"), "Import LC")) ; percent
    Which product pays the best fee per transaction on average? => argmax(mean_by(column("Commission (₹ 000)"), "Instrument"))
    How many expire in 2026? => count(where(rows(), q("2026")))
    Stamp duty on TF-12 => none
    Credit equivalent of live performance guarantees at 50% CCF => sum(where(column("Amount (₹ 000)"), "Performance guarantee", "Live")) * q("50%") ; thousand
    If TF-20 is cancelled what remains live? => sum(where(column("Amount (₹ 000)"), "Live")) - cell("TF-20", "Amount (₹ 000)") ; thousand
    Has any guarantee of Bhuvik Infra been encashed? => any(where(rows(), "Bhuvik Infra", "Invoked"))
    Unutilised LC limit of Chitrak Chemicals => none
    Party-wise face value => items(sum_by(column("Amount (₹ 000)"), "Applicant")) ; thousand
    + who is on top? => argmax(sum_by(column("Amount (₹ 000)"), "Applicant"))
    TF-15 is amended to 20,000. Total for Arohan Cables? => sum(where(column("Amount (₹ 000)"), "Arohan Cables")) - cell("TF-15", "Amount (₹ 000)") + q("20,000") ; thousand
    Amount with validity ending before April 2025 => sum(where(column("Amount (₹ 000)"), before(q("April 2025")))) ; thousand
