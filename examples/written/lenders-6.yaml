- owner: Kalgarra Drilling Services Ltd
  implied: ["Total assets", "Total liabilities", "Total equity"]
  table: |
    Statement of financial position

    A$m|Jun 2023|Jun 2024|Jun 2025
    Cash and equivalents|14.2|9.8|17.5
    Trade receivables|38.6|44.1|47.3
    Consumables|12.4|15.0|14.2
    Rigs and equipment|121.0|139.5|146.0
    Intangibles|18.0|18.0|12.0
    Total assets|204.2|226.4|237.0
    Trade payables|26.3|31.7|29.9
    Employee entitlements|8.1|9.4|10.6
    Bank bills|40.0|52.0|48.0
    Lease liabilities|22.5|24.8|27.5
    Total liabilities|96.9|117.9|116.0
    Total equity|107.3|108.5|121.0
  labels: |
    Cash and equivalents => Cash at bank|Cash holdings|Liquid funds ; Term deposits for bonds|Tax receivable
    Trade receivables => Debtors|Owed by miners|Customer accounts ; Contract assets|Prepayments
    Consumables => Inventory|Drill bits and rods|Stores ; Assets held for sale|Fuel expense
    Rigs and equipment => PP&E|Fleet|Plant ; Exploration tenements|Investments in associates
    Intangibles => Goodwill and software|Non-physical assets|Soft assets ; Deferred tax assets|Franking credits
    Total assets => Asset base|Gross assets|Balance sheet total ; Revenue|Market cap
    Trade payables => Creditors|Owed to suppliers|Supplier accounts ; GST payable|Deferred consideration
    Employee entitlements => Leave provisions|Annual and long service leave|Staff provisions ; Rehabilitation provision|Wages expense
    Bank bills => Commercial bills|Bank debt|Bill facility ; Bank guarantees|Convertible notes
    Lease liabilities => AASB 16 debt|Leases owing|Lease obligations ; Rent expense|Capital commitments
    Total liabilities => All they owe|Outside liabilities|Total obligations ; Contingent liabilities|Total expenses
    Total equity => Net assets|Shareholders' funds|Book value ; Issued capital|Dividends
  questions: |
    NTA at June 2025 => cell("Total equity", "Jun 2025") - cell("Intangibles", "Jun 2025") ; million
    NTA per share at June 2025 => none
    Gearing at June 2024, net debt over net debt plus equity, leases included => (cell("Bank bills", "Jun 2024") + cell("Lease liabilities", "Jun 2024") - cell("Cash and equivalents", "Jun 2024")) / (cell("Bank bills", "Jun 2024") + cell("Lease liabilities", "Jun 2024") - cell("Cash and equivalents", "Jun 2024") + cell("Total equity", "Jun 2024")) ; percent
    + and without the leases? => (cell("Bank bills", "Jun 2024") - cell("Cash and equivalents", "Jun 2024")) / (cell("Bank bills", "Jun 2024") - cell("Cash and equivalents", "Jun 2024") + cell("Total equity", "Jun 2024")) ; percent
    Leave provisions at June 2023 => cell("Employee entitlements", "Jun 2023") ; million
    Rehab provisions at June 2023 => none
    Write the fleet down 15% at June 2025. Net assets? => cell("Total equity", "Jun 2025") - cell("Rigs and equipment", "Jun 2025") * q("15%") ; million
    Equity ratio for each year => items(row("Total equity") / row("Total assets")) ; percent
    What were the miners owing them at June 2024? => cell("Trade receivables", "Jun 2024") ; million
    What were the miners billed in the year to June 2024? => none
    When was bank debt at its peak? => argmax(row("Bank bills"))
    + how much has it come down since? => cell("Bank bills", "Jun 2024") - cell("Bank bills", "Jun 2025") ; million
    Trade working capital at June 2025 => cell("Trade receivables", "Jun 2025") + cell("Consumables", "Jun 2025") - cell("Trade payables", "Jun 2025") ; million
    They borrow another 20 for rigs at June 2025. Liabilities to assets? => (cell("Total liabilities", "Jun 2025") + q("20")) / (cell("Total assets", "Jun 2025") + q("20")) ; percent
    AASB 16 debt at the latest balance date => cell("Lease liabilities", "Jun 2025") ; million
    Bank guarantees at the latest balance date => none
    Average asset base over the last two balance dates => mean(last(row("Total assets"), q("two"))) ; million
    Does cash cover the staff provisions at June 2024? => cell("Cash and equivalents", "Jun 2024") >= cell("Employee entitlements", "Jun 2024")
    Annual compound growth in PP&E, June 2023 to June 2025 => cagr(cell("Rigs and equipment", "Jun 2023"), cell("Rigs and equipment", "Jun 2025")) ; percent
    ROA for June 2025 => none
    Wipe out the intangibles at June 2023: total assets? => cell("Total assets", "Jun 2023") - cell("Intangibles", "Jun 2023") ; million
    Inventory at June 2024 => cell("Consumables", "Jun 2024") ; million
    + the year before => cell("Consumables", "Jun 2023") ; million
    How many times do the rigs cover our bills at June 2025? => cell("Rigs and equipment", "Jun 2025") / cell("Bank bills", "Jun 2025")
    Creditors at December 2024 => none
    Creditors at June 2025 => cell("Trade payables", "Jun 2025") ; million
    If cash were run down to 5 to repay bills at June 2025, what bills remain? => cell("Bank bills", "Jun 2025") - (cell("Cash and equivalents", "Jun 2025") - q("5")) ; million
    What slice of all they owe is ours, the bank bills, at June 2025? => cell("Bank bills", "Jun 2025") / cell("Total liabilities", "Jun 2025") ; percent
    How much were soft assets written down between June 2024 and June 2025? => cell("Intangibles", "Jun 2024") - cell("Intangibles", "Jun 2025") ; million
    Debt to equity at June 2023, bills and leases => (cell("Bank bills", "Jun 2023") + cell("Lease liabilities", "Jun 2023")) / cell("Total equity", "Jun 2023")
- owner: Lanthorn Bridging Ltd
  table: |
    Loan|Security|Exit|Completed|Gross loan £|Valuation £|Planned months|Actual months
    BR-21|House|Sale|09/01/2024|310,000|480,000|9|8
    BR-22|Shop with flat|Refinance|22/02/2024|425,000|610,000|12|15
    BR-23|Land|Sale|14/03/2024|600,000|1,200,000|12|18
    BR-24|House|Refinance|30/04/2024|195,000|265,000|6|6
    BR-25|HMO|Refinance|18/06/2024|540,000|750,000|9|11
    BR-26|House|Sale|07/08/2024|880,000|1,400,000|12|10
    BR-27|Land|Development loan|25/09/2024|350,000|640,000|6|10
    BR-28|HMO|Sale|12/11/2024|465,000|620,000|9|7
    BR-29|Shop with flat|Refinance|17/12/2024|270,000|415,000|6|9
    BR-30|House|Refinance|28/01/2025|230,000|340,000|6|4
  labels: |
    Loan => Case|Bridge|Ref ; Broker|Solicitor
    Security => Property type|Collateral|Asset ; Town|Tenure
    Exit => Repayment route|Way out|Take-out ; Purpose|Borrower type
    Completed => Drawn on|Funded|Advance date ; Enquiry date|Offer expiry
    Gross loan £ => Facility|Amount lent|Advance ; Retained interest|Exit fee
    Valuation £ => Property value|Surveyor's figure|Worth ; Sale price achieved|Works budget
    Planned months => Agreed term|Contract length|Expected duration ; Minimum interest period|Days to offer
    Actual months => Time to redeem|Months outstanding|Real duration ; Months in arrears|Lease length
    House => Dwelling|Single home|Family home ; Office|Hotel
    Shop with flat => Semi-commercial|Mixed use|Retail and residential ; Warehouse|Pub
    Land => Plots|Sites|Undeveloped ground ; Care home|Holiday let
    HMO => Shared house|Multi-let|House in multiple occupation ; Student tower|Farmhouse
    Refinance => Remortgage|Term lender take-out|Refi ; Inheritance|Enforcement
  questions: |
    Which bridges ran over term? => cells("Loan", column("Actual months") > column("Planned months"))
    + what proportion of cases is that? => count(column("Actual months") > column("Planned months")) / count(rows()) ; percent
    Lent against semi-commercial => sum(where(column("Gross loan £"), "Shop with flat"))
    Lent against pubs => none
    Day one LTV on BR-28 => cell("BR-28", "Gross loan £") / cell("BR-28", "Valuation £") ; percent
    Exit fee on BR-28 => none
    At 0.95% a month, simple, what interest did BR-23 earn over its actual life? => cell("BR-23", "Gross loan £") * q("0.95%") * cell("BR-23", "Actual months")
    Which way out is slowest on average? => argmax(mean_by(column("Actual months"), "Exit"))
    Advances from September 2024 to January 2025 => sum(where(column("Gross loan £"), between(q("September 2024"), q("January 2025"))))
    What did the surveyor put on BR-26? => cell("BR-26", "Valuation £")
    What did BR-26 actually sell for? => none
    If sites were worth 30% less, what's the LTV on land? => sum(where(column("Gross loan £"), "Land")) / (sum(where(column("Valuation £"), "Land")) * (1 - q("30%"))) ; percent
    How long did BR-25 take to redeem? => cell("BR-25", "Actual months")
    + how much longer than agreed? => answer(1) - cell("BR-25", "Planned months")
    How long did BR-25 take from enquiry to offer? => none
    Blended LTV ignoring land => sum(where(column("Gross loan £"), not "Land")) / sum(where(column("Valuation £"), not "Land")) ; percent
    How was BR-27 to be repaid? => cell("BR-27", "Exit")
    Which broker brought BR-27? => none
    Had BR-26 been 1,000,000, what would lending on houses total? => sum(where(column("Gross loan £"), "House")) - cell("BR-26", "Gross loan £") + q("1,000,000")
    Average agreed term on the multi-lets => mean(where(column("Planned months"), "HMO"))
    Average works budget on the multi-lets => none
    Completions by quarter, in pounds => items(sum_by(column("Gross loan £"), quarterly("Completed")))
    Weighted average life, actual, by loan size => sum(column("Gross loan £") * column("Actual months")) / sum(column("Gross loan £"))
    Did we ever go above 70% of value? => any(column("Gross loan £") / column("Valuation £") > q("70%"))
    Without the remortgage cases, how much would we have lent? => sum(where(column("Gross loan £"), not "Refinance"))
    How many paid back early? => count(column("Actual months") < column("Planned months"))
    Borrower's equity in BR-22 at the outset => cell("BR-22", "Valuation £") - cell("BR-22", "Gross loan £")
    If every loan had been 5% bigger, total advanced? => sum(column("Gross loan £")) * (1 + q("5%"))
    Cases funded before June 2024 => count(where(rows(), before(q("June 2024"))))
    Worst overrun, which case? => argmax(column("Actual months") - column("Planned months"))
- owner: Marudhar Sun Power SPV Pvt Ltd
  implied: ["Total receipts", "Cash for debt service", "Surplus to sponsor"]
  table: |
    Escrow waterfall

    ₹ mn|FY22|FY23|FY24|FY25
    Units exported (MU)|104|101|98|102
    Discom receipts|338|312|329|341
    Late payment surcharge|4|11|9|3
    Total receipts|342|323|338|344
    O&M|(28)|(30)|(32)|(34)
    Land lease|(6)|(6)|(7)|(7)
    Insurance|(5)|(6)|(8)|(8)
    Cash for debt service|303|281|291|295
    Interest|(142)|(134)|(129)|(118)
    Principal|(88)|(96)|(104)|(112)
    DSRA top-up|(40)|(20)|(10)|0
    Surplus to sponsor|33|31|48|65
  labels: |
    Units exported (MU) => Generation sold|Energy delivered|Million kWh ; Installed capacity|Irradiation
    Discom receipts => Tariff collections|Offtaker payments|Power sale proceeds ; Carbon credits|Viability gap funding
    Late payment surcharge => LPS|Delay interest from discom|Penal receipts ; Insurance claims|FD interest
    Total receipts => Escrow credits|Total inflow|Gross collections ; Billing|Receivables
    O&M => Operations and maintenance|Plant upkeep|Running cost ; Inverter replacement|Wheeling charges
    Land lease => Site rent|Ground rent|Lease rental ; Land purchase|Panchayat tax
    Insurance => Premium|Plant cover|Policy cost ; Security guards|Trustee fee
    Cash for debt service => CFADS|Net operating cash|Cash available to lenders ; PAT|Cash balance
    Interest => Finance charge|Interest servicing|Coupon ; Hedging cost|Prepayment premium
    Principal => Instalments|Repayment|Loan amortisation ; Loan outstanding|Cash sweep
    DSRA top-up => Reserve funding|Debt service reserve transfer|Transfer to DSRA ; Maintenance reserve|Income tax
    Surplus to sponsor => Promoter distribution|Equity cash flow|Residual cash ; Equity infused|Management fee
  questions: |
    DSCR for FY23 => cell("Cash for debt service", "FY23") / (abs(cell("Interest", "FY23")) + abs(cell("Principal", "FY23")))
    + excluding LPS? => (cell("Cash for debt service", "FY23") - cell("Late payment surcharge", "FY23")) / (abs(cell("Interest", "FY23")) + abs(cell("Principal", "FY23")))
    LLCR as of FY23 => none
    What did the offtaker pay for power in FY24? => cell("Discom receipts", "FY24") ; million
    What did carbon credits bring in FY24? => none
    Realisation per unit in FY25 => cell("Discom receipts", "FY25") / cell("Units exported (MU)", "FY25")
    PLF in FY25 => none
    P90 case: tariff collections 7% lower in FY25. CFADS? => cell("Cash for debt service", "FY25") - cell("Discom receipts", "FY25") * q("7%") ; million
    + DSCR in that case? => answer(1) / (abs(cell("Interest", "FY25")) + abs(cell("Principal", "FY25")))
    Loan repaid in the last three years => abs(sum(last(row("Principal"), q("three")))) ; million
    Plant upkeep in FY22 => abs(cell("O&M", "FY22")) ; million
    Wheeling charges in FY22 => none
    Which year had the poorest generation? => argmin(row("Units exported (MU)"))
    If we sweep 50% of the surplus every year, how much would we have received? => sum(row("Surplus to sponsor")) * q("50%") ; million
    How much has gone into the debt service reserve altogether? => abs(sum(row("DSRA top-up"))) ; million
    How much has gone into the maintenance reserve altogether? => none
    Yearly escalation in O&M, compounded, FY22 to FY25 => cagr(abs(cell("O&M", "FY22")), abs(cell("O&M", "FY25"))) ; percent
    Average DSCR over all four years, totals basis => sum(row("Cash for debt service")) / (abs(sum(row("Interest"))) + abs(sum(row("Principal"))))
    Site rent for FY24 => abs(cell("Land lease", "FY24")) ; million
    Taking the premium as 12 in FY25, what would the promoter get? => cell("Surplus to sponsor", "FY25") + abs(cell("Insurance", "FY25")) - q("12") ; million
    Whether instalments have overtaken interest in FY25 => abs(cell("Principal", "FY25")) > abs(cell("Interest", "FY25"))
    Promoter distribution since FY24 => sum(where(row("Surplus to sponsor"), since(q("FY24")))) ; million
    Promoter infusion since FY24 => none
    Opex as percent of escrow credits, FY24 => (cell("Total receipts", "FY24") - cell("Cash for debt service", "FY24")) / cell("Total receipts", "FY24") ; percent
    How much has the annual interest reduced from FY22 to FY25? => abs(cell("Interest", "FY22")) - abs(cell("Interest", "FY25")) ; million
    Without the reserve transfer what was FY22's surplus? => cell("Surplus to sponsor", "FY22") + abs(cell("DSRA top-up", "FY22")) ; million
    Six months' debt service on FY25 figures => (abs(cell("Interest", "FY25")) + abs(cell("Principal", "FY25"))) / 2 ; million
    When did the discom pay the most for delays? => argmax(row("Late payment surcharge"))
    + amount? => max(row("Late payment surcharge")) ; million
    Energy delivered in FY23 => cell("Units exported (MU)", "FY23")
- owner: Bayou Lantern Medical Group, receivables by payer
  table: |
    Payer|Class|Billed|Contractual allowance|Collected|Open A/R|Over 120 days|Avg days to pay
    Federal senior plan|Government|1,840,000|920,000|770,000|150,000|9,000|24
    State assistance plan|Government|760,000|471,000|201,000|88,000|21,000|58
    Gulfstar Health|Commercial|1,320,000|462,000|716,000|142,000|11,000|33
    Pelican Mutual|Commercial|890,000|338,000|447,000|105,000|18,000|41
    Redbay Benefits|Commercial|410,000|131,000|212,000|67,000|24,000|64
    Delta Works Fund|Workers comp|295,000|74,000|139,000|82,000|37,000|96
    Harbor Employers Trust|Workers comp|160,000|43,000|78,000|39,000|14,000|81
    Uninsured patients|Self-pay|240,000|60,000|66,000|114,000|72,000|132
    Patient copays|Self-pay|330,000|0|251,000|79,000|26,000|55
    Military family plan|Government|185,000|89,000|79,000|17,000|1,000|29
  labels: |
    Payer => Insurer or plan|Account debtor|Source of payment ; Physician|Clinic
    Class => Payer type|Financial class|Category ; Specialty|Network tier
    Billed => Gross charges|Invoiced|List-price billings ; Visits|Claims count
    Contractual allowance => Negotiated discounts|Contractuals|Plan write-downs ; Bad debt reserve|Denials
    Collected => Cash received|Payments|Receipts ; Refunds|Capitation
    Open A/R => Outstanding|Unpaid balance|Receivables ; Unbilled|Credit balances
    Over 120 days => Stale A/R|120+|Older than four months ; Under appeal|Sent to agency
    Avg days to pay => Payment speed|Lag|Days to collect ; Filing deadline|Length of stay
    Government => Public programs|Federal and state|Government plans ; Charity care|Research grants
    Commercial => Private insurers|Private plans|Managed care ; Auto liability|International
    Workers comp => Work injury|Occupational claims|WC ; Dental plans|Attorney liens
    Self-pay => Out of pocket|Patient responsibility|Paid by individuals ; Employer clinics|Pharmacy
  questions: |
    What do the private insurers still owe? => sum(where(column("Open A/R"), "Commercial"))
    + how much of that is stale? => sum(where(column("Over 120 days"), "Commercial"))
    What do the auto liability carriers still owe? => none
    Net collection rate, cash over charges after contractuals => sum(column("Collected")) / (sum(column("Billed")) - sum(column("Contractual allowance"))) ; percent
    + for Pelican Mutual? => cell("Pelican Mutual", "Collected") / (cell("Pelican Mutual", "Billed") - cell("Pelican Mutual", "Contractual allowance")) ; percent
    Denial rate for Pelican Mutual => none
    Eligible A/R, with no self-pay and nothing over 120 => sum(where(column("Open A/R"), not "Self-pay")) - sum(where(column("Over 120 days"), not "Self-pay"))
    + at a 75% advance? => answer(1) * q("75%")
    Which financial class is slowest? => argmax(mean_by(column("Avg days to pay"), "Class"))
    Gross charges on work injury cases => sum(where(column("Billed"), "Workers comp"))
    Number of visits on work injury cases => none
    If public programs cut payments 6%, what are total collections? => sum(column("Collected")) - sum(where(column("Collected"), "Government")) * q("6%")
    What discount did Gulfstar Health negotiate, in dollars? => cell("Gulfstar Health", "Contractual allowance")
    What refunds did Gulfstar Health get, in dollars? => none
    Who owes more than they've paid? => cells("Payer", column("Open A/R") > column("Collected"))
    Government payer mix on gross charges => sum(where(column("Billed"), "Government")) / sum(column("Billed")) ; percent
    Lose the Redbay Benefits contract: total billings? => sum(column("Billed")) - cell("Redbay Benefits", "Billed")
    How long does Delta Works Fund take? => cell("Delta Works Fund", "Avg days to pay")
    What's Delta Works Fund's filing deadline? => none
    Net patient revenue => sum(column("Billed")) - sum(column("Contractual allowance"))
    Which payer has the highest share of its A/R past 120? => argmax(column("Over 120 days") / column("Open A/R"))
    Write off 80% of the 120+ bucket. What A/R is left? => sum(column("Open A/R")) - sum(column("Over 120 days")) * q("80%")
    What type of payer is Harbor Employers Trust? => cell("Harbor Employers Trust", "Class")
    Cash received from people paying out of pocket => sum(where(column("Collected"), "Self-pay"))
    Bad debt reserve on people paying out of pocket => none
    Any government plan slower than 45 days? => any(where(column("Avg days to pay"), "Government") > q("45"))
    If the uninsured patients' balance were 50,000, self-pay A/R would be? => sum(where(column("Open A/R"), "Self-pay")) - cell("Uninsured patients", "Open A/R") + q("50,000")
    Three biggest sources of cash => labels(top(column("Collected"), q("Three")))
    How many payers have more than 20,000 older than four months? => count(column("Over 120 days") > q("20,000"))
    Receivables by payer type => items(sum_by(column("Open A/R"), "Class"))
- owner: Quenby and Strake Solicitors LLP
  implied: ["Fee income", "Profit for members"]
  table: |
    £000|Year to date > Actual|Year to date > Budget|Prior year to date
    Conveyancing|1,180|1,350|1,290
    Litigation|1,640|1,500|1,420
    Private client|920|880|810
    Fee income|3,740|3,730|3,520
    Salaries|1,870|1,800|1,690
    Indemnity insurance|245|210|195
    Premises|310|305|298
    IT|142|150|121
    Bank interest|58|40|36
    Profit for members|1,115|1,225|1,180
    Members' drawings|1,190|1,050|1,020
    Unbilled time|860|700|690
    Unpaid bills|1,020|850|840
  labels: |
    Conveyancing => Property work|House moves|Residential property fees ; Employment|Corporate
    Litigation => Disputes|Contentious work|Court work ; Legal aid|Immigration
    Private client => Wills and probate|Estates and trusts|Personal advisory ; Client account interest|Family
    Fee income => Turnover|Billings|Revenue ; Disbursements|Client money
    Salaries => Staff costs|Payroll|Wages ; Counsel's fees|Recruitment
    Indemnity insurance => PII|PI cover|Negligence premium ; Practising certificates|Claims paid
    Premises => Office costs|Rent and rates|Accommodation ; Marketing|Dilapidations
    IT => Technology|Computers and software|Systems ; Library|Postage
    Bank interest => Finance cost|Overdraft interest|Borrowing cost ; Loan repayments|Bank charges
    Profit for members => Partnership profit|Distributable profit|Net profit ; Members' capital|Tax reserve
    Members' drawings => Partners' takings|Distributions|Drawn by partners ; Capital introduced|Annuities
    Unbilled time => WIP|Work in progress|Accrued income ; Chargeable hours|Time written off
    Unpaid bills => Debtors|Receivables|Outstanding invoices ; Creditors|Bad debts
  questions: |
    Lock-up now, WIP plus debtors => cell("Unbilled time", "Year to date > Actual") + cell("Unpaid bills", "Year to date > Actual") ; thousand
    + and this time last year? => cell("Unbilled time", "Prior year to date") + cell("Unpaid bills", "Prior year to date") ; thousand
    + so up by? => answer(2) - answer(1) ; thousand
    What have wills and probate billed so far? => cell("Private client", "Year to date > Actual") ; thousand
    What has the employment team billed so far? => none
    Are the partners taking out more than they're making? => cell("Members' drawings", "Year to date > Actual") > cell("Profit for members", "Year to date > Actual")
    + by how much? => cell("Members' drawings", "Year to date > Actual") - cell("Profit for members", "Year to date > Actual") ; thousand
    Profit per equity partner => none
    PII against budget, how much over? => cell("Indemnity insurance", "Year to date > Actual") - cell("Indemnity insurance", "Year to date > Budget") ; thousand
    Practising certificates against budget, how much over? => none
    If property work were 20% lower than actual, what's profit? => cell("Profit for members", "Year to date > Actual") - cell("Conveyancing", "Year to date > Actual") * q("20%") ; thousand
    Net margin so far this year => cell("Profit for members", "Year to date > Actual") / cell("Fee income", "Year to date > Actual") ; percent
    What did they plan to earn from disputes? => cell("Litigation", "Year to date > Budget") ; thousand
    What did they plan to earn from client account interest? => none
    Turnover growth on last year => growth(cell("Fee income", "Prior year to date"), cell("Fee income", "Year to date > Actual")) ; percent
    Had payroll stayed on budget, what would profit be? => cell("Profit for members", "Year to date > Actual") + cell("Salaries", "Year to date > Actual") - cell("Salaries", "Year to date > Budget") ; thousand
    Interest cover after drawings, on budget figures => (cell("Profit for members", "Year to date > Budget") + cell("Bank interest", "Year to date > Budget") - cell("Members' drawings", "Year to date > Budget")) / cell("Bank interest", "Year to date > Budget")
    Technology spend at this stage last year => cell("IT", "Prior year to date") ; thousand
    Marketing spend at this stage last year => none
    Staff cost ratio, actual => cell("Salaries", "Year to date > Actual") / cell("Fee income", "Year to date > Actual") ; percent
    If they cap drawings at 950, how much of the actual profit is retained? => cell("Profit for members", "Year to date > Actual") - q("950") ; thousand
    Current WIP => cell("Unbilled time", "Year to date > Actual") ; thousand
    Full year budget for fee income => none
    How much of actual billings is court work, in percent? => cell("Litigation", "Year to date > Actual") / cell("Fee income", "Year to date > Actual") ; percent
    Provide 10% against outstanding invoices. Profit to date? => cell("Profit for members", "Year to date > Actual") - cell("Unpaid bills", "Year to date > Actual") * q("10%") ; thousand
    How far is conveyancing behind plan, as a percentage? => (cell("Conveyancing", "Year to date > Budget") - cell("Conveyancing", "Year to date > Actual")) / cell("Conveyancing", "Year to date > Budget") ; percent
    Total overheads to date => cell("Fee income", "Year to date > Actual") - cell("Profit for members", "Year to date > Actual") ; thousand
    Rent and rates in the budget => cell("Premises", "Year to date > Budget") ; thousand
    Payout ratio last year, drawings over profit => cell("Members' drawings", "Prior year to date") / cell("Profit for members", "Prior year to date") ; percent
    Has the cost of borrowing gone up on last year? => cell("Bank interest", "Year to date > Actual") > cell("Bank interest", "Prior year to date")
- owner: Anantara Knit Exports, post-shipment bills
  table: |
    Bill|Buyer|Country|Tenor|Due date|Bill value (USD)|Realised (USD)|Position
    EB-61|Nordvik Apparel|Sweden|Usance|18-Nov-2024|84,000|84,000|Closed
    EB-62|Maple Thread Co|Canada|Sight|05-Dec-2024|46,500|45,900|Closed
    EB-63|Rheintal Mode|Germany|Usance|23-Dec-2024|112,000|70,000|Overdue
    EB-64|Nordvik Apparel|Sweden|Usance|20-Jan-2025|91,000|91,000|Closed
    EB-65|Dunes Garment Trading|UAE|Usance|07-Feb-2025|58,000|0|Crystallised
    EB-66|Rheintal Mode|Germany|Sight|25-Feb-2025|39,400|39,400|Closed
    EB-67|Maple Thread Co|Canada|Usance|14-Mar-2025|67,800|30,000|Overdue
    EB-68|Elbe Kinderwear|Germany|Usance|22-Apr-2025|73,200|0|Not due
    EB-69|Dunes Garment Trading|UAE|Sight|09-May-2025|28,600|0|Not due
    EB-70|Nordvik Apparel|Sweden|Usance|16-Jun-2025|98,500|0|Not due
  labels: |
    Bill => Bill no.|Export document|Reference ; Shipping bill|Container
    Buyer => Drawee|Importer|Overseas customer ; Freight forwarder|Collecting bank
    Country => Destination|Market|Shipped to ; Port of loading|Currency
    Tenor => Payment terms|Bill type|Sight or usance ; Incoterm|Mode of transport
    Due date => Maturity|Payable on|Falls due ; Shipment date|Negotiation date
    Bill value (USD) => Invoice amount|Face value|Export value ; Freight|Duty drawback
    Realised (USD) => Proceeds received|Remitted|Repatriated ; ECGC claim|Agent's commission
    Position => Status|Stage|State ; Discrepancy|Hedge
    Usance => Credit bills|Time drafts|DA ; Advance payment|Consignment
    Sight => Payable on presentation|DP bills|Demand bills ; Deferred LC|Barter
    Overdue => Past due|Delayed|Late ; Written off|Extended
    Germany => German buyers|Deutschland|DE ; France|Italy
    UAE => Emirates|United Arab Emirates|Emirati buyers ; Oman|Qatar
  questions: |
    Proceeds received from German buyers => sum(where(column("Realised (USD)"), "Germany"))
    Proceeds received from French buyers => none
    Unrealised amount in the past due bills => sum(where(column("Bill value (USD)"), "Overdue")) - sum(where(column("Realised (USD)"), "Overdue"))
    + in rupees at 86.5 => answer(1) * q("86.5")
    Realisation percentage, leaving out bills not yet due => sum(where(column("Realised (USD)"), not "Not due")) / sum(where(column("Bill value (USD)"), not "Not due")) ; percent
    Who is the drawee of EB-67? => cell("EB-67", "Buyer")
    Which is the collecting bank of EB-67? => none
    Bills maturing from December 2024 to February 2025, value => sum(where(column("Bill value (USD)"), between(q("December 2024"), q("February 2025"))))
    Which bills came in at full value? => cells("Bill", column("Realised (USD)") == column("Bill value (USD)"))
    If Rheintal Mode remits another 25,000, what is total realisation? => sum(column("Realised (USD)")) + q("25,000")
    Export value on DA terms => sum(where(column("Bill value (USD)"), "Usance"))
    Duty drawback on DA terms => none
    Buyer concentration of Nordvik Apparel => sum(where(column("Bill value (USD)"), "Nordvik Apparel")) / sum(column("Bill value (USD)")) ; percent
    Which market has the highest average invoice? => argmax(mean_by(column("Bill value (USD)"), "Country"))
    Short receipt on EB-62 => cell("EB-62", "Bill value (USD)") - cell("EB-62", "Realised (USD)")
    Ocean freight on EB-62 => none
    If we finance 90% of the not due bills, how much is that? => sum(where(column("Bill value (USD)"), "Not due")) * q("90%")
    When is EB-68 payable? => cell("EB-68", "Due date")
    When was EB-68 shipped? => none
    Has anything at all come from the Emirates? => any(where(column("Realised (USD)"), "UAE") > 0)
    + how much is billed there? => sum(where(column("Bill value (USD)"), "UAE"))
    ECGC cover on the Emirates bills => none
    Exclude Dunes Garment Trading, what is the export turnover? => sum(where(column("Bill value (USD)"), not "Dunes Garment Trading"))
    Number of bills falling due after March 2025 => count(where(rows(), after(q("March 2025"))))
    Total outstanding export receivable => sum(column("Bill value (USD)")) - sum(column("Realised (USD)"))
    Buyer asks 8% discount on EB-70. What will the Swedish bills total? => sum(where(column("Bill value (USD)"), "Sweden")) - cell("EB-70", "Bill value (USD)") * q("8%")
    Quarter-wise maturities => items(sum_by(column("Bill value (USD)"), quarterly("Due date")))
    Which bill has the largest amount pending? => argmax(column("Bill value (USD)") - column("Realised (USD)"))
    + its destination? => cells("Country", top(column("Bill value (USD)") - column("Realised (USD)"), 1))
    How many demand bills are there? => count(where(rows(), "Sight"))
- owner: Sagebrush Burger Holdings, franchisee spread
  implied: ["Store-level profit", "Pre-tax income"]
  table: |
    In thousands of dollars|FY2021|FY2022|FY2023|FY2024|FY2025
    Restaurant sales|14,200|15,600|17,900|19,400|20,100
    Food and paper|4,260|4,990|5,550|5,820|6,130
    Crew labor|3,980|4,450|5,190|5,720|6,130
    Royalties|710|780|895|970|1,005
    Ad fund|568|624|716|776|804
    Rent|1,140|1,260|1,470|1,610|1,690
    Other store costs|1,642|1,796|2,029|2,204|2,291
    Store-level profit|1,900|1,700|2,050|2,300|2,050
    G&A|560|610|690|750|790
    Depreciation|420|480|590|650|670
    Interest|190|240|410|470|450
    Pre-tax income|730|370|360|430|140
    Funded debt|3,900|4,600|5,800|6,100|5,700
    Store count|9|10|11|12|12
  labels: |
    Restaurant sales => Revenue|Net sales|Top line ; Transactions|Gift card liability
    Food and paper => COGS|Ingredients and packaging|Product cost ; Waste|Delivery commissions
    Crew labor => Hourly wages|Store payroll|Restaurant staff ; Owner salary|Health benefits
    Royalties => Franchisor's cut|Continuing fees|Brand royalty ; Initial franchise fee|Technology fee
    Ad fund => Marketing contribution|Advertising levy|Brand fund ; Coupons|Sponsorships
    Rent => Lease expense|Occupancy|Landlord payments ; Property tax|Remodels
    Store-level profit => Four-wall EBITDA|Restaurant contribution|Unit-level earnings ; Net income|Free cash flow
    G&A => Above-store overhead|Corporate costs|Back office ; Pre-opening costs|Distributions
    Interest => Finance cost|Interest expense|Debt cost ; Principal|Swap settlement
    Pre-tax income => EBT|Profit before tax|Earnings before taxes ; Income taxes|Retained earnings
    Funded debt => Bank debt|Borrowings|Loans outstanding ; Lease liability|Trade payables
    Store count => Units|Locations|Number of restaurants ; Employees|Seats
  questions: |
    AUV in FY2025 => cell("Restaurant sales", "FY2025") / cell("Store count", "FY2025") ; thousand
    + FY2021? => cell("Restaurant sales", "FY2021") / cell("Store count", "FY2021") ; thousand
    Same-store sales growth in FY2025 => none
    Prime cost percentage for FY2024, food plus labor => (cell("Food and paper", "FY2024") + cell("Crew labor", "FY2024")) / cell("Restaurant sales", "FY2024") ; percent
    Franchisor's cut in FY2023, not counting marketing => cell("Royalties", "FY2023") ; thousand
    Delivery app commissions in FY2023 => none
    Lease-adjusted leverage FY2025, rent at 8 times, over EBITDAR after G&A => (cell("Funded debt", "FY2025") + cell("Rent", "FY2025") * q("8")) / (cell("Store-level profit", "FY2025") - cell("G&A", "FY2025") + cell("Rent", "FY2025"))
    Minimum wage pushes crew pay up 9%. FY2025 pre-tax? => cell("Pre-tax income", "FY2025") - cell("Crew labor", "FY2025") * q("9%") ; thousand
    Four-wall EBITDA over the last three years => sum(last(row("Store-level profit"), q("three"))) ; thousand
    Remodel spend over the last three years => none
    How many locations did they have in FY2022? => cell("Store count", "FY2022")
    How many employees did they have in FY2022? => none
    Company EBITDA for FY2024 => cell("Store-level profit", "FY2024") - cell("G&A", "FY2024") ; thousand
    + funded debt is how many turns of that? => cell("Funded debt", "FY2024") / answer(1)
    What yearly clip has revenue compounded at from FY2021 to FY2025? => cagr(cell("Restaurant sales", "FY2021"), cell("Restaurant sales", "FY2025")) ; percent
    If ingredients ran at 29% of sales in FY2025, what's store-level profit? => cell("Store-level profit", "FY2025") + cell("Food and paper", "FY2025") - cell("Restaurant sales", "FY2025") * q("29%") ; thousand
    Worst year for food cost as a percent of sales => argmax(row("Food and paper") / row("Restaurant sales"))
    Above-store overhead in FY2022 => cell("G&A", "FY2022") ; thousand
    Owner distributions in FY2022 => none
    The brand waives the marketing contribution for FY2025. EBT? => cell("Pre-tax income", "FY2025") + cell("Ad fund", "FY2025") ; thousand
    Is occupancy under 8% of sales in FY2025? => cell("Rent", "FY2025") / cell("Restaurant sales", "FY2025") < q("8%")
    Interest paid from FY2022 through FY2024 => sum(where(row("Interest"), between(q("FY2022"), q("FY2024")))) ; thousand
    Principal paid from FY2022 through FY2024 => none
    When did borrowings rise the most? => argmax(steps(row("Funded debt")))
    Debt per restaurant, latest year => cell("Funded debt", "FY2025") / cell("Store count", "FY2025") ; thousand
    Add 100 of rent in each year: average pre-tax income? => mean(row("Pre-tax income")) - q("100") ; thousand
    How far has profit before tax dropped from FY2021 to FY2025? => cell("Pre-tax income", "FY2021") - cell("Pre-tax income", "FY2025") ; thousand
    + percentage wise => answer(1) / cell("Pre-tax income", "FY2021") ; percent
    What did the landlords collect in FY2024? => cell("Rent", "FY2024") ; thousand
    EBIT coverage of interest in FY2023 => (cell("Pre-tax income", "FY2023") + cell("Interest", "FY2023")) / cell("Interest", "FY2023")
- owner: Coolabah Bank, credit approvals turnaround log
  table: |
    Submission|Request|Segment|Lodged|Amount $|SLA days|Days to decision|Decision
    CS-901|New money|Agribusiness|26/05/2025|2,400,000|10|13|Approved
    CS-902|Annual review|Commercial|03/06/2025|5,800,000|15|11|Approved
    CS-903|Temporary excess|Small business|12/06/2025|60,000|2|1|Approved
    CS-904|New money|Commercial|24/06/2025|3,900,000|10|17|Declined
    CS-905|Covenant waiver|Commercial|02/07/2025|7,200,000|5|5|Conditional
    CS-906|New money|Small business|10/07/2025|340,000|5|4|Approved
    CS-907|Annual review|Agribusiness|22/07/2025|1,650,000|15|21|Conditional
    CS-908|Temporary excess|Agribusiness|05/08/2025|150,000|2|3|Approved
    CS-909|New money|Small business|14/08/2025|480,000|5|9|Sent back
    CS-910|Covenant waiver|Agribusiness|27/08/2025|4,100,000|5|4|Approved
    CS-911|New money|Commercial|08/09/2025|6,500,000|10|8|Conditional
  labels: |
    Submission => Paper|Credit memo|Application ; Customer number|Facility letter
    Request => Submission type|Ask|Nature of request ; Approver level|Security
    Segment => Division|Business unit|Customer group ; State|Banker
    Lodged => Submitted on|Received|Date in ; Settled|Documents signed
    Amount $ => Exposure|Deal size|Limit sought ; Establishment fee|Revenue
    SLA days => Service standard|Target turnaround|Days allowed ; Offer validity|Loan term
    Days to decision => Turnaround|Time to answer|Elapsed days ; Days to settle|Analyst hours
    Decision => Outcome|Verdict|Result ; Risk grade|Priority
    New money => Fresh lending|New facilities|Additional borrowing ; Security release|Repricing
    Annual review => Yearly renewal|Periodic review|Renewal ; Hardship|Change of ownership
    Temporary excess => Short-term overlimit|Temp limit|Over-limit request ; Guarantee issue|Term extension
    Agribusiness => Agri|Rural|Farm lending ; Institutional|Private bank
    Sent back => Returned for rework|Resubmit|Bounced to banker ; Withdrawn|Escalated
    Declined => Knocked back|Refused|Rejected ; Lapsed|Pending
  questions: |
    How many papers blew the service standard? => count(column("Days to decision") > column("SLA days"))
    + which one by the most? => argmax(column("Days to decision") - column("SLA days"))
    Dollars of fresh lending sought => sum(where(column("Amount $"), "New money"))
    + how much of it got knocked back? => sum(where(column("Amount $"), "New money", "Declined"))
    Dollars of security releases sought => none
    SLA hit rate => count(column("Days to decision") <= column("SLA days")) / count(rows()) ; percent
    Average turnaround for rural deals => mean(where(column("Days to decision"), "Agribusiness"))
    Average turnaround for institutional deals => none
    Which kind of request gets answered quickest on average? => argmin(mean_by(column("Days to decision"), "Request"))
    Value submitted from June to July => sum(where(column("Amount $"), between(q("June"), q("July"))))
    If we shaved 2 days off every commercial decision, what would that average be? => mean(where(column("Days to decision"), "Commercial")) - q("2")
    What was the verdict on CS-907? => cell("CS-907", "Decision")
    Who signed off CS-907? => none
    Approval rate by number, counting conditionals as a yes => count(where(rows(), "Approved" or "Conditional")) / count(rows()) ; percent
    How long were we allowed on CS-904? => cell("CS-904", "SLA days")
    How many analyst hours went on CS-904? => none
    If CS-909 is approved on resubmission, what's the approved total for small business? => sum(where(column("Amount $"), "Small business", "Approved")) + cell("CS-909", "Amount $")
    When did CS-910 come in? => cell("CS-910", "Lodged")
    When did CS-910 settle? => none
    Submissions per month => items(count_by(rows(), monthly("Lodged")))
    Rework rate => count(where(rows(), "Sent back")) / count(rows()) ; percent
    Scale the conditional deals back 20%. What are they worth? => sum(where(column("Amount $"), "Conditional")) * (1 - q("20%"))
    Were any waivers refused? => any(where(rows(), "Covenant waiver", "Declined"))
    Exposure on the yearly renewals => sum(where(column("Amount $"), "Annual review"))
    Fees on the yearly renewals => none
    How many papers were sent in since August? => count(where(rows(), since(q("August"))))
    Take CS-911 out: average new money deal? => (sum(where(column("Amount $"), "New money")) - cell("CS-911", "Amount $")) / (count(where(rows(), "New money")) - 1)
    Median time to answer => median(column("Days to decision"))
    Which division sent the biggest deal? => cells("Segment", top(column("Amount $"), 1))
    Dollar-weighted turnaround => sum(column("Amount $") * column("Days to decision")) / sum(column("Amount $"))
- owner: Brackenfirth Building Society, mortgage book movement
  implied: ["Closing balances"]
  table: |
    £m|2020|2021|2022|2023|2024
    Opening balances|1,820|1,885|2,040|2,150|2,165
    Gross advances|310|445|420|335|390
    Interest added|52|50|63|92|108
    Regular repayments|-128|-133|-146|-170|-187
    Redemptions|-168|-206|-226|-240|-262
    Losses written off|-1|-1|-1|-2|-2
    Closing balances|1,885|2,040|2,150|2,165|2,212
    Three months or more in arrears|9.4|8.2|8.6|13.0|15.5
    Buy-to-let balances|340|388|430|422|418
    Member savings|1,760|1,890|1,985|2,070|2,160
  labels: |
    Opening balances => Book at start|Brought forward|Starting mortgage assets ; Pipeline|Opening reserves
    Gross advances => New lending|Completions|Originations ; Applications|Product transfers
    Interest added => Interest charged|Mortgage interest income|Interest debited ; Interest paid to savers|Fee income
    Regular repayments => Monthly instalments|Contractual payments|Scheduled payments ; Overpayments|Payment holidays
    Redemptions => Loans paid off|Full settlements|Closed mortgages ; Early repayment charges|Loan sales
    Losses written off => Write-offs|Crystallised losses|Bad debts ; Provisions held|Repossessions
    Closing balances => Mortgage book|Year-end loans|Carried forward ; Total assets|Liquid assets
    Three months or more in arrears => Serious arrears|90+ balances|Late-stage delinquency ; Forbearance|Early arrears
    Buy-to-let balances => BTL|Landlord loans|Rental property lending ; Self-build|Equity release
    Member savings => Retail deposits|Share accounts|Savers' balances ; Wholesale funding|Capital
  questions: |
    New lending in 2023 => cell("Gross advances", "2023") ; million
    Applications in 2023 => none
    Net lending in 2024, the change in the book => cell("Closing balances", "2024") - cell("Opening balances", "2024") ; million
    + growth rate? => answer(1) / cell("Opening balances", "2024") ; percent
    Serious arrears ratio 2024 => cell("Three months or more in arrears", "2024") / cell("Closing balances", "2024") ; percent
    + and in 2021? => cell("Three months or more in arrears", "2021") / cell("Closing balances", "2021") ; percent
    Loans paid off in full over the last three years => abs(sum(last(row("Redemptions"), q("three")))) ; million
    Early repayment charges over the last three years => none
    Had completions been 25% lower in 2024, where would the book have closed? => cell("Closing balances", "2024") - cell("Gross advances", "2024") * q("25%") ; million
    Yield on the average book in 2023 => cell("Interest added", "2023") / average(cell("Opening balances", "2023"), cell("Closing balances", "2023")) ; percent
    Net interest margin in 2023 => none
    Landlord loans at the end of 2022 => cell("Buy-to-let balances", "2022") ; million
    Self-build loans at the end of 2022 => none
    Loan to deposit ratio 2024 => cell("Closing balances", "2024") / cell("Member savings", "2024") ; percent
    + if savers pulled out 150? => cell("Closing balances", "2024") / (cell("Member savings", "2024") - q("150")) ; percent
    Retail deposits grew at what even annual rate from 2020 to 2024? => cagr(cell("Member savings", "2020"), cell("Member savings", "2024")) ; percent
    Which year did late-stage delinquency jump most? => argmax(steps(row("Three months or more in arrears")))
    Bad debts since 2022 => abs(sum(where(row("Losses written off"), since(q("2022"))))) ; million
    Repossessions since 2022 => none
    Sell the BTL book: what's left at the end of 2024? => cell("Closing balances", "2024") - cell("Buy-to-let balances", "2024") ; million
    Attrition in 2022, redemptions against the opening book => abs(cell("Redemptions", "2022")) / cell("Opening balances", "2022") ; percent
    Did originations cover everything repaid and redeemed in 2023? => cell("Gross advances", "2023") >= abs(cell("Regular repayments", "2023")) + abs(cell("Redemptions", "2023"))
    What did borrowers pay in monthly instalments in 2021? => abs(cell("Regular repayments", "2021")) ; million
    Mortgage book at the end of 2018 => none
    If redemptions had been 300 in 2024, closing balances? => cell("Closing balances", "2024") + abs(cell("Redemptions", "2024")) - q("300") ; million
    When was buy-to-let's share of the book highest? => argmax(row("Buy-to-let balances") / row("Closing balances"))
    Funding gap in 2021, loans not matched by savings => cell("Closing balances", "2021") - cell("Member savings", "2021") ; million
    Second best year for completions => arglarge(row("Gross advances"), q("Second"))
    How much more interest was charged in 2024 than in 2020? => cell("Interest added", "2024") - cell("Interest added", "2020") ; million
    Savers' balances in 2023 => cell("Member savings", "2023") ; million
- owner: Ridgeline Valley Bank, dealer floor plan audit
  table: |
    Unit|Kind|Lot|Floored on|Invoice|Principal owed|Days on floor|Audit result
    RV-110|Motorhome|Main|08/14/2024|142,000|113,600|290|Seen
    RV-111|Travel trailer|Main|10/02/2024|31,500|26,800|241|Seen
    RV-112|Fifth wheel|Highway|11/19/2024|68,000|61,200|193|Sold unpaid
    RV-113|Boat|Lakeside|12/10/2024|54,000|51,300|172|Seen
    RV-114|Motorhome|Highway|01/21/2025|188,000|188,000|130|On demo
    RV-115|Travel trailer|Lakeside|02/06/2025|27,900|27,900|114|Sold unpaid
    RV-116|Boat|Lakeside|03/12/2025|76,500|76,500|80|Missing
    RV-117|Fifth wheel|Main|03/28/2025|72,400|72,400|64|Seen
    RV-118|Travel trailer|Highway|04/17/2025|35,200|35,200|44|Seen
    RV-119|Motorhome|Main|05/09/2025|159,000|159,000|22|Seen
  labels: |
    Unit => Stock number|Item|Vehicle ID ; Title number|Model year
    Kind => Product type|Body style|Category ; Manufacturer|Color
    Lot => Location|Yard|Site ; Auditor|Salesperson
    Floored on => Financed on|Advance date|Funded ; Sold on|Next curtailment
    Invoice => Dealer cost|Factory price|Original advance ; Sticker price|Wholesale book value
    Principal owed => Balance|Outstanding|Payoff ; Accrued interest|Flat fee
    Days on floor => Age|Days in stock|Time on the line ; Mileage|Free flooring days
    Audit result => Finding|Check outcome|Inspection status ; Title status|Insurance
    Motorhome => Motor coach|Drivable RV|Motorized ; Golf cart|ATV
    Travel trailer => Bumper pull|Caravan|Camper trailer ; Horse trailer|Snowmobile
    Boat => Marine|Watercraft|Vessel ; Motorcycle|Truck camper
    Sold unpaid => Out of trust|SOT|Sold and not remitted ; Paid off|Traded
    Missing => Not found|Unaccounted for|Unlocated ; Damaged|In transit
    Seen => Verified|Touched|On the lot ; At auction|In repair
  questions: |
    How much is out of trust? => sum(where(column("Principal owed"), "Sold unpaid"))
    + add what we couldn't find => answer(1) + sum(where(column("Principal owed"), "Missing"))
    + as a percent of the line outstanding => answer(1) / sum(column("Principal owed")) ; percent
    How much is on damaged units? => none
    Dealer cost of the marine inventory => sum(where(column("Invoice"), "Boat"))
    Sticker price of the marine inventory => none
    Curtailments paid so far, invoice less balance => sum(column("Invoice")) - sum(column("Principal owed"))
    Which units have been paid down at all? => cells("Unit", column("Principal owed") < column("Invoice"))
    If we call a 10% curtailment on balances older than 180 days, what's due? => sum(where(column("Principal owed"), column("Days on floor") > q("180"))) * q("10%")
    Which yard has the stalest stock on average? => argmax(mean_by(column("Days on floor"), "Lot"))
    Payoff on RV-114 => cell("RV-114", "Principal owed")
    Mileage on RV-114 => none
    Original advances from November 2024 through February 2025 => sum(where(column("Invoice"), between(q("November 2024"), q("February 2025"))))
    Verification rate by unit count => count(where(rows(), "Seen")) / count(rows()) ; percent
    What did the auditor find on RV-116? => cell("RV-116", "Audit result")
    Who built RV-116? => none
    Dealer pays off RV-112 today. Highway balance? => sum(where(column("Principal owed"), "Highway")) - cell("RV-112", "Principal owed")
    How long has RV-111 been sitting? => cell("RV-111", "Days on floor")
    What interest has RV-111 accrued? => none
    Aged inventory ratio, share of principal over 120 days => sum(where(column("Principal owed"), column("Days on floor") > q("120"))) / sum(column("Principal owed")) ; percent
    If motor coaches liquidate at 70% of invoice, what's our shortfall on them? => sum(where(column("Principal owed"), "Motorhome")) - sum(where(column("Invoice"), "Motorhome")) * q("70%")
    Outstanding on bumper pulls => sum(where(column("Principal owed"), "Travel trailer"))
    Outstanding on golf carts => none
    Have you seen any Lakeside unit over 75,000 at cost on this list? => any(where(column("Invoice"), "Lakeside") > q("75,000"))
    How many units are left over from 2024? => count(where(rows(), q("2024")))
    The line is 1,000,000. How much is open? => q("1,000,000") - sum(column("Principal owed"))
    Floor another 95,000 at Main and what does that lot owe? => sum(where(column("Principal owed"), "Main")) + q("95,000")
    Month with the most dollars floored => argmax(sum_by(column("Invoice"), monthly("Floored on")))
    Where is the oldest unit? => cells("Lot", top(column("Days on floor"), 1))
    Balance by product type => items(sum_by(column("Principal owed"), "Kind"))
