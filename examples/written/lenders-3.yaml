- owner: Brightwater Plumbing Supply Co.
  implied: ["Eligible receivables", "Eligible inventory", "Borrowing base", "Excess availability"]
  table: |
    Borrowing base certificate

    $000|Nov 2024|Dec 2024|Jan 2025|Feb 2025
    Gross receivables|5,400|5,100|4,800|5,250
    Over 90 days|(310)|(360)|(420)|(390)
    Affiliate accounts|(90)|(90)|(80)|(110)
    Contra accounts|(100)|(150)|(100)|(150)
    Eligible receivables|4,900|4,500|4,200|4,600
    Gross inventory|3,900|4,050|4,300|4,200
    Slow-moving|(300)|(350)|(400)|(460)
    Eligible inventory|3,600|3,700|3,900|3,740
    Borrowing base|5,720|5,450|5,310|5,550
    Revolver balance|4,300|4,550|4,850|4,700
    Letters of credit|250|250|300|300
    Excess availability|1,170|650|160|550
  text: |
    The bank advances 80% of eligible receivables and 50% of eligible inventory.
    Cash dominion springs when excess availability is below 500 thousand.
  labels: |
    Gross receivables => Total A/R|Customer balances|Trade debtors ; Sales|Collections
    Over 90 days => Aged out|Stale invoices|Past ninety ; Foreign accounts|Government accounts
    Affiliate accounts => Intercompany|Related-party receivables|Sister company balances ; Employee advances|Consignment
    Contra accounts => Offsets|Customers who are also vendors|Set-off balances ; Credit memos|Cross-aged
    Eligible receivables => Eligible A/R|Lendable receivables|Qualifying debtors ; Insured receivables|Unbilled
    Gross inventory => Total stock|Goods on hand|Inventory at cost ; Purchases|Equipment
    Slow-moving => Obsolete stock|Dead inventory|Stale goods ; In transit|Shrinkage
    Eligible inventory => Lendable stock|Qualifying inventory|Eligible goods ; Liquidation value|Work in process
    Borrowing base => Lendable value|Collateral base|Formula amount ; Commitment|Rent reserve
    Revolver balance => Line usage|Drawn on the line|Loans outstanding ; Term loan|Accrued interest
    Letters of credit => LCs|Standbys|LC exposure ; Swap exposure|Card program
    Excess availability => Headroom|Room to draw|Cushion ; Cash on hand|Unused fee
  questions: |
    How much room to draw did they have in January? => cell("Excess availability", "Jan 2025") ; thousand
    + did that trip cash dominion? => cell("Excess availability", "Jan 2025") < text("500")
    Intercompany knocked out in February => abs(cell("Affiliate accounts", "Feb 2025")) ; thousand
    Foreign accounts knocked out in February => none
    A/R ineligibles as a percent of gross, December => (cell("Gross receivables", "Dec 2024") - cell("Eligible receivables", "Dec 2024")) / cell("Gross receivables", "Dec 2024") ; percent
    If we cut the inventory advance rate to 40%, what's February's base? => cell("Eligible receivables", "Feb 2025") * text("80%") + cell("Eligible inventory", "Feb 2025") * q("40%") ; thousand
    Average line usage over the last three months => mean(last(row("Revolver balance"), q("three"))) ; thousand
    Average collections over the last three months => none
    Utilization of the base in January including LCs => (cell("Revolver balance", "Jan 2025") + cell("Letters of credit", "Jan 2025")) / cell("Borrowing base", "Jan 2025") ; percent
    + loans only? => cell("Revolver balance", "Jan 2025") / cell("Borrowing base", "Jan 2025") ; percent
    Dead stock in November => abs(cell("Slow-moving", "Nov 2024")) ; thousand
    In-transit stock in November => none
    They want another 400 on the line in February. Availability after? => cell("Excess availability", "Feb 2025") - q("400") ; thousand
    What's our advance rate on A/R? => text("80%")
    Which month was tightest? => argmin(row("Excess availability"))
    How much did goods on hand grow from November 2024 to January 2025? => cell("Gross inventory", "Jan 2025") - cell("Gross inventory", "Nov 2024") ; thousand
    Inventory turns for January => none
    Inventory reliance in February, the share of the base that comes from stock => cell("Eligible inventory", "Feb 2025") * text("50%") / cell("Borrowing base", "Feb 2025") ; percent
    If aged-out invoices were 30% higher in December, what's eligible A/R? => cell("Eligible receivables", "Dec 2024") - abs(cell("Over 90 days", "Dec 2024")) * q("30%") ; thousand
    Standbys outstanding at year end => cell("Letters of credit", "Dec 2024") ; thousand
    Term loan outstanding at year end => none
    Did eligible receivables alone exceed the loan in January? => cell("Eligible receivables", "Jan 2025") > cell("Revolver balance", "Jan 2025")
    Gross collateral coverage of the revolver, February => (cell("Gross receivables", "Feb 2025") + cell("Gross inventory", "Feb 2025")) / cell("Revolver balance", "Feb 2025")
    Waive the contras for February: eligible receivables? => cell("Eligible receivables", "Feb 2025") + abs(cell("Contra accounts", "Feb 2025")) ; thousand
    Borrowing base for March 2025 => none
    Compound monthly growth in the drawn balance from November 2024 to February 2025 => cagr(cell("Revolver balance", "Nov 2024"), cell("Revolver balance", "Feb 2025")) ; percent
    What did customers owe in total on the latest certificate? => cell("Gross receivables", "Feb 2025") ; thousand
    + and the one before it? => cell("Gross receivables", "Jan 2025") ; thousand
    What fraction of January's A/R was past ninety? => abs(cell("Over 90 days", "Jan 2025")) / cell("Gross receivables", "Jan 2025") ; percent
    How many months was headroom under 600? => count(row("Excess availability") < q("600"))
- owner: Banksia Mutual, home loan hindsight review
  table: |
    Loan|Purpose|Channel|Fixed until|Balance $|Valuation $|Offset $|Gross income $
    H-1001|Owner occupier|Branch|30/09/2025|540,000|780,000|32,000|148,000
    H-1002|Investor|Broker|30/11/2025|720,000|850,000|4,000|132,000
    H-1003|First home|Broker|31/12/2025|495,000|540,000|6,500|104,000
    H-1004|Owner occupier|Online|31/01/2026|310,000|920,000|88,000|171,000
    H-1005|Investor|Branch|31/03/2026|660,000|1,100,000|41,000|205,000
    H-1006|First home|Online|30/04/2026|452,000|515,000|2,800|96,000
    H-1007|Owner occupier|Broker|30/06/2026|890,000|1,240,000|57,000|226,000
    H-1008|Investor|Broker|31/08/2026|585,000|690,000|0|91,000
    H-1009|First home|Branch|31/10/2026|398,000|505,000|11,200|112,000
    H-1010|Owner occupier|Online|31/12/2026|274,000|640,000|19,000|87,000
  labels: |
    Loan => Account|Loan number|Mortgage ID ; Title reference|Member number
    Purpose => Borrower type|Segment|Occupancy ; Repayment type|Postcode
    Channel => Source|Origination route|Introduced by ; Valuer|Insurer
    Fixed until => Fixed rate expiry|Rolls off|Reverts on ; Settlement date|Loan maturity
    Balance $ => Owing|Outstanding|Principal ; Redraw|Arrears
    Valuation $ => Property value|Security value|House worth ; Stamp duty|Land tax
    Offset $ => Offset account|Linked savings|Cash offset ; LMI premium|Super balance
    Gross income $ => Pre-tax earnings|Household income|Annual pay ; Living expenses|Take-home pay
    Investor => Landlord|Investment loan|Rental property buyer ; SMSF|Construction
    First home => FHB|First-time buyer|First home buyer ; Bridging|Reverse mortgage
    Owner occupier => OO|Lives in it|Own residence ; Holiday home|Non-resident
    Broker => Third party|Intermediary|Introducer ; Mobile lender|Call centre
  questions: |
    LVR for H-1003 => cell("H-1003", "Balance $") / cell("H-1003", "Valuation $") ; percent
    + net of the offset => (cell("H-1003", "Balance $") - cell("H-1003", "Offset $")) / cell("H-1003", "Valuation $") ; percent
    LMI premium for H-1003 => none
    How much do the landlords owe us? => sum(where(column("Balance $"), "Investor"))
    How much do the SMSFs owe us? => none
    How many loans are above 80% LVR? => count(column("Balance $") / column("Valuation $") > q("80%"))
    + which ones? => cells("Loan", column("Balance $") / column("Valuation $") > q("80%"))
    House prices drop 15%. Portfolio LVR? => sum(column("Balance $")) / (sum(column("Valuation $")) * (1 - q("15%"))) ; percent
    Balances rolling off fixed from November 2025 to March 2026 => sum(where(column("Balance $"), between(q("November 2025"), q("March 2026"))))
    DTI on H-1008 => cell("H-1008", "Balance $") / cell("H-1008", "Gross income $")
    What does the household on H-1007 earn before tax? => cell("H-1007", "Gross income $")
    What does the household on H-1007 spend on living? => none
    Which source writes the biggest loans on average? => argmax(mean_by(column("Balance $"), "Channel"))
    Linked savings held by FHBs => sum(where(column("Offset $"), "First home"))
    Redraw available to FHBs => none
    If H-1004 tips the whole offset into the loan, what's owing? => cell("H-1004", "Balance $") - cell("H-1004", "Offset $")
    Third party share of the book => sum(where(column("Balance $"), "Broker")) / sum(column("Balance $")) ; percent
    When does H-1005 revert? => cell("H-1005", "Fixed until")
    When did H-1005 settle? => none
    Equity the owner occupiers have in their homes => sum(where(column("Valuation $"), "Owner occupier")) - sum(where(column("Balance $"), "Owner occupier"))
    If income on H-1002 fell by 20,000, what's the debt to income? => cell("H-1002", "Balance $") / (cell("H-1002", "Gross income $") - q("20,000"))
    Anyone borrowing more than 6 times income? => any(column("Balance $") / column("Gross income $") > q("6"))
    How many fixed rates expire in 2025? => count(where(rows(), q("2025")))
    How did H-1009 come to us? => cell("H-1009", "Channel")
    Average interest rate on online loans => none
    Average house value on online loans => mean(where(column("Valuation $"), "Online"))
    If H-1007 refinances away, what's left of the broker book? => sum(where(column("Balance $"), "Broker")) - cell("H-1007", "Balance $")
    Fixed expiries by quarter, in dollars => items(sum_by(column("Balance $"), quarterly("Fixed until")))
    Interest-bearing balance after offsets, excluding investors => sum(where(column("Balance $"), not "Investor")) - sum(where(column("Offset $"), not "Investor"))
    Median amount owing => median(column("Balance $"))
- owner: Corran Utilities Holdings plc
  implied: ["Total"]
  table: |
    Debt maturity ladder

    £m|2026|2027|2028|2029|2030
    Sterling bonds|0|250|0|300|150
    Private placements|60|0|85|0|120
    Bank term loans|75|75|140|40|0
    Revolving facility|0|0|180|0|0
    Index-linked notes|20|22|24|26|28
    Finance leases|14|12|11|9|6
    Commercial paper|90|0|0|0|0
    Total|259|359|440|375|304
  text: |
    At the last year end the group held cash of £210 million and undrawn committed lines of £320 million.
  labels: |
    Sterling bonds => Public bonds|Listed sterling debt|GBP bond issues ; Euro bonds|Convertibles
    Private placements => USPP|Privately placed notes|PP notes ; Preference shares|Shareholder loans
    Bank term loans => Term debt from banks|Bilateral term loans|Bank amortising loans ; Overdrafts|Export credit
    Revolving facility => RCF|Revolver|Revolving credit ; Bridge facility|Guarantee line
    Index-linked notes => Linkers|Inflation-linked debt|RPI notes ; Green notes|Swaps
    Finance leases => Lease obligations|Capital leases|Leasing debt ; Pension contributions|Supplier finance
    Commercial paper => CP|Short-term paper|Money market notes ; Hybrids|Securitisation
    Total => All maturities|Debt falling due|Total repayments ; Interest bill|Net debt
  questions: |
    When's the refinancing wall, the heaviest year? => argmax(row("Total"))
    + how much falls due then? => max(row("Total")) ; million
    + as a share of everything? => answer(1) / sum(row("Total")) ; percent
    Linkers maturing after 2028 => sum(where(row("Index-linked notes"), after(q("2028")))) ; million
    Convertibles maturing after 2028 => none
    Liquidity cover: cash and undrawn lines against 2026 maturities => (text("£210 million") + text("£320 million")) / cell("Total", "2026")
    CP to be rolled in 2026 => cell("Commercial paper", "2026") ; million
    Coupons to be paid in 2026 => none
    If the RCF is extended beyond the ladder, what's due in 2028? => cell("Total", "2028") - cell("Revolving facility", "2028") ; million
    What has to be repaid in the first three years? => sum(first(row("Total"), q("three"))) ; million
    How much is owed to banks, term and revolver together? => sum(row("Bank term loans")) + sum(row("Revolving facility")) ; million
    Public bonds as a proportion of all debt => sum(row("Sterling bonds")) / sum(row("Total")) ; percent
    Euro bonds as a proportion of all debt => none
    They buy back 40% of the 2027 bond early. New 2027 total? => cell("Total", "2027") - cell("Sterling bonds", "2027") * q("40%") ; million
    USPP due in 2030 => cell("Private placements", "2030") ; million
    USPP due in 2032 => none
    Net debt, taking the ladder as all their debt => sum(row("Total")) - text("£210 million") ; million
    Does the cash alone cover 2026? => text("£210 million") >= cell("Total", "2026")
    Gross debt excluding leases => sum(row("Total")) - sum(row("Finance leases")) ; million
    If inflation lifts every linker repayment by 12%, what's total debt? => sum(row("Total")) + sum(row("Index-linked notes")) * q("12%") ; million
    FFO to debt => none
    How much lighter is 2030 than 2029? => cell("Total", "2029") - cell("Total", "2030") ; million
    Lease obligations from 2027 to 2029 => sum(where(row("Finance leases"), between(q("2027"), q("2029")))) ; million
    Pension contributions from 2027 to 2029 => none
    Short-term debt ratio, i.e. 2026 maturities over the lot => cell("Total", "2026") / sum(row("Total")) ; percent
    Add a new 100 term loan due 2029: bank term loans in total? => sum(row("Bank term loans")) + q("100") ; million
    Which years have a listed bond to redeem? => labels(row("Sterling bonds") > 0)
    When does the revolver fall in? => argmax(row("Revolving facility"))
    Average annual repayment => mean(row("Total")) ; million
    Are the privately placed notes bigger overall than the bank term loans? => sum(row("Private placements")) > sum(row("Bank term loans"))
- owner: Greyfriar Bank, covenant monitoring log
  table: |
    Test|Borrower|Manager team|Test date|Net debt £000|EBITDA £000|Max leverage|Result
    T1|Aldwick Packaging|Leeds|30/09/2024|9,600|3,400|3.25|Pass
    T2|Bremner Leisure|Bristol|30/09/2024|14,200|3,300|4.00|Waived
    T3|Cotesby Software|London|30/09/2024|5,100|2,900|2.50|Pass
    T4|Dallow Aggregates|Leeds|31/12/2024|18,700|5,200|3.50|Breach
    T5|Elvan Marine|Bristol|31/12/2024|7,400|2,600|3.00|Pass
    T6|Farrant Media|London|31/12/2024|11,900|2,800|3.75|Cured
    T7|Gorsley Pharma|London|31/03/2025|22,000|8,100|3.50|Pass
    T8|Hatherop Foods|Bristol|31/03/2025|8,800|2,100|3.50|Breach
    T9|Ingram Vale Steel|Leeds|31/03/2025|12,500|4,700|3.00|Pass
    T10|Jessel Travel|London|30/06/2025|4,300|1,900|2.75|Pass
  labels: |
    Test => Test ID|Certificate|Check ref ; Facility number|Clause
    Borrower => Name|Credit|Obligor ; Sponsor|Auditor
    Manager team => Office|Coverage|Hub ; Sector|Agent bank
    Test date => Measured at|Period end|Tested on ; Certificate received|Next review
    Net debt £000 => Net borrowings|Debt less cash|Net indebtedness ; Gross debt|Net assets
    EBITDA £000 => Earnings|LTM EBITDA|Cash profit ; Turnover|Interest cost
    Max leverage => Covenant level|Leverage cap|Ceiling ; Minimum interest cover|Margin
    Result => Outcome|Compliance|Verdict ; Rating|Stage
    Pass => Compliant|Met|Within covenant ; Not tested|Late
    Breach => Failed|Broken|Tripped ; Reset|Accelerated
    Waived => Forgiven|Waiver given|Let off ; Deferred|Disputed
    Cured => Equity cure|Remedied|Put right ; Repaid|Sold
  questions: |
    How many turns is Dallow Aggregates levered? => cell("T4", "Net debt £000") / cell("T4", "EBITDA £000")
    + how far over the cap is that? => answer(1) - cell("T4", "Max leverage")
    What's Dallow Aggregates' interest cover? => none
    Who failed and is still marked as such? => cells("Borrower", where(rows(), "Breach"))
    How many are arithmetically above their ceiling, whatever the result says? => count(column("Net debt £000") / column("EBITDA £000") > column("Max leverage"))
    Net borrowings of the Bristol names => sum(where(column("Net debt £000"), "Bristol")) ; thousand
    Net borrowings of the Glasgow names => none
    If Elvan Marine's earnings slip 10%, what's its leverage? => cell("T5", "Net debt £000") / (cell("T5", "EBITDA £000") * (1 - q("10%")))
    + would it still comply? => answer(1) <= cell("T5", "Max leverage")
    What multiple is Gorsley Pharma allowed? => cell("T7", "Max leverage")
    What margin is Gorsley Pharma paying? => none
    Debt capacity for Cotesby Software at its covenant level => cell("T3", "EBITDA £000") * cell("T3", "Max leverage") ; thousand
    Tests from December 2024 to March 2025, how many => count(where(rows(), between(q("December 2024"), q("March 2025"))))
    Which office sets the loosest caps on average? => argmax(mean_by(column("Max leverage"), "Manager team"))
    Compliance rate => count(where(rows(), "Pass")) / count(rows()) ; percent
    LTM earnings at Hatherop Foods => cell("T8", "EBITDA £000") ; thousand
    LTM turnover at Hatherop Foods => none
    Shareholders inject 1,500 into Hatherop Foods to pay down debt. Leverage after? => (cell("T8", "Net debt £000") - q("1,500")) / cell("T8", "EBITDA £000")
    Whom did we let off? => cells("Borrower", where(rows(), "Waived"))
    What waiver fee did Bremner Leisure pay? => none
    Portfolio leverage leaving out the breaches => sum(where(column("Net debt £000"), not "Breach")) / sum(where(column("EBITDA £000"), not "Breach"))
    Reset Dallow Aggregates to 4.25 times. How much more net debt could it carry? => cell("T4", "EBITDA £000") * q("4.25") - cell("T4", "Net debt £000") ; thousand
    Who looks after Farrant Media? => cell("T6", "Manager team")
    Who's the PE sponsor behind Farrant Media? => none
    Any breaches in 2025? => any(where(rows(), "Breach", q("2025")))
    How many borrowers' net debt passes 10,000? => count(column("Net debt £000") > q("10,000"))
    London EBITDA if it all grows 5% => sum(where(column("EBITDA £000"), "London")) * (1 + q("5%")) ; thousand
    Least geared name on debt to earnings => cells("Borrower", bottom(column("Net debt £000") / column("EBITDA £000"), 1))
    EBITDA headroom in £ for Ingram Vale Steel before it trips => cell("T9", "EBITDA £000") - cell("T9", "Net debt £000") / cell("T9", "Max leverage") ; thousand
    Net debt tested before January 2025 => sum(where(column("Net debt £000"), before(q("January 2025")))) ; thousand
- owner: Mahalaxmi Annapurna Rice Mill
  implied: ["Total stock", "Paid stock", "Drawing power"]
  table: |
    Monthly stock statement

    ₹ 000|Oct 2024|Nov 2024|Dec 2024|Jan 2025|Feb 2025|Mar 2025
    Paddy|14,000|26,000|34,000|31,000|25,000|19,000
    Milled rice|6,200|7,400|9,800|11,600|12,200|10,400
    Bran and husk|600|800|1,100|1,200|1,000|900
    Gunny bags|400|600|700|600|600|500
    Total stock|21,200|34,800|45,600|44,400|38,800|30,800
    Less creditors|3,200|8,800|11,600|8,400|5,600|3,600
    Paid stock|18,000|26,000|34,000|36,000|33,200|27,200
    Book debts|7,000|6,500|8,000|9,500|11,000|12,500
    Drawing power|17,700|23,400|30,300|32,700|31,500|27,900
    CC outstanding|16,900|23,900|29,400|31,800|32,100|26,500
  text: |
    Margin is 25% on paid stock and 40% on book debts. The sanctioned limit is ₹35,000 thousand.
  labels: |
    Paddy => Raw material|Unmilled grain|Rough rice ; Wheat|Work in process
    Milled rice => Finished goods|Processed rice|Polished rice ; Rice sold|Goods in transit
    Bran and husk => By-products|Milling residue|Husk and bran ; Spares|Diesel
    Gunny bags => Packing material|Sacks|Jute bags ; Chemicals|Machinery
    Total stock => Inventory|Hypothecated stock|Gross stock ; Insured value|Fixed assets
    Less creditors => Unpaid stock|Supplier dues|Sundry creditors ; Wages payable|Mandi fees
    Paid stock => Net stock|Stock net of creditors|Fully paid inventory ; Cash purchases|Advances paid
    Book debts => Receivables|Debtors|Customer dues ; Bad debts|Sales
    Drawing power => DP|Permissible drawing|Drawable amount ; Ad hoc limit|Net worth
    CC outstanding => Cash credit balance|Amount utilised|Bank borrowing ; Term loan|Interest debited
  questions: |
    DP for December => cell("Drawing power", "Dec 2024") ; thousand
    + and how much was utilised? => cell("CC outstanding", "Dec 2024") ; thousand
    In which months was the account irregular, i.e. drawn above DP? => labels(row("CC outstanding") > row("Drawing power"))
    Raw material held in November => cell("Paddy", "Nov 2024") ; thousand
    Quintals of paddy held in November => none
    If paddy prices fall 12% in March, what is total stock? => cell("Total stock", "Mar 2025") - cell("Paddy", "Mar 2025") * q("12%") ; thousand
    Average utilisation against the sanctioned limit => mean(row("CC outstanding")) / text("35,000") ; percent
    Finished goods in February => cell("Milled rice", "Feb 2025") ; thousand
    Sales in February => none
    Average receivables for the last three months => mean(last(row("Book debts"), q("three"))) ; thousand
    Primary security cover in January, paid stock and debtors over the outstanding => (cell("Paid stock", "Jan 2025") + cell("Book debts", "Jan 2025")) / cell("CC outstanding", "Jan 2025")
    Raise the stock margin to 30% for March. What does DP come to? => cell("Paid stock", "Mar 2025") * (1 - q("30%")) + cell("Book debts", "Mar 2025") * (1 - text("40%")) ; thousand
    Packing material in October => cell("Gunny bags", "Oct 2024") ; thousand
    Stores and spares in October => none
    By how much was the account overdrawn in February against DP? => cell("CC outstanding", "Feb 2025") - cell("Drawing power", "Feb 2025") ; thousand
    Peak season for inventory? => argmax(row("Total stock"))
    + value? => max(row("Total stock")) ; thousand
    What percent of December stock was unpaid? => cell("Less creditors", "Dec 2024") / cell("Total stock", "Dec 2024") ; percent
    Is the stock adequately insured in December? => none
    If creditors were actually 10,000 in February, paid stock would be? => cell("Total stock", "Feb 2025") - q("10,000") ; thousand
    Average bank borrowing from December 2024 to February 2025 => mean(where(row("CC outstanding"), between(q("December 2024"), q("February 2025")))) ; thousand
    Interest debited from December 2024 to February 2025 => none
    Working capital gap in March, stock plus debtors less creditors => cell("Total stock", "Mar 2025") + cell("Book debts", "Mar 2025") - cell("Less creditors", "Mar 2025") ; thousand
    Exclude by-products from January's stock, how much remains? => cell("Total stock", "Jan 2025") - cell("Bran and husk", "Jan 2025") ; thousand
    At what monthly compounding rate have debtors risen from November 2024 to March 2025? => cagr(cell("Book debts", "Nov 2024"), cell("Book debts", "Mar 2025")) ; percent
    DP for April 2025 => none
    Did the outstanding ever cross the sanction? => any(row("CC outstanding") > text("35,000"))
    What margin is stipulated on receivables? => text("40%")
    Dues to suppliers in January => cell("Less creditors", "Jan 2025") ; thousand
    + down by how much from the previous month? => cell("Less creditors", "Dec 2024") - answer(1) ; thousand
- owner: Stellan Ridge Fabricators, business debt schedule
  table: |
    Note|Creditor|Type|Matures|Original amount|Current balance|Rate|Monthly payment
    N1|Prairie Gate Bank|Mortgage|06/01/2034|1,800,000|1,420,000|5.25%|14,470
    N2|Prairie Gate Bank|Line of credit|09/30/2026|750,000|610,000|8.50%|4,320
    N3|Torvik Capital|Equipment|03/15/2027|420,000|168,000|6.90%|8,300
    N4|Torvik Capital|Equipment|11/15/2028|290,000|214,000|7.80%|5,850
    N5|Lakehead Motor Credit|Vehicle|02/01/2027|96,000|38,000|4.90%|1,810
    N6|Former owner|Seller note|12/31/2029|600,000|450,000|6.00%|9,400
    N7|Swiftline Funding|Cash advance|04/30/2026|150,000|92,000|34.00%|14,900
    N8|Lakehead Motor Credit|Vehicle|08/01/2028|74,000|55,000|7.20%|1,470
    N9|Prairie Gate Bank|Equipment|05/01/2029|510,000|446,000|7.40%|10,200
    N10|Swiftline Funding|Cash advance|07/31/2026|80,000|67,000|38.00%|8,100
  labels: |
    Note => Obligation|Debt ID|Item ; UCC filing|Account officer
    Creditor => Lender|Owed to|Noteholder ; Guarantor|Vendor
    Type => Kind of debt|Facility|Loan category ; Collateral|Lien rank
    Matures => Final payment|Due date|Payoff date ; Opened|Last paid
    Original amount => Initially borrowed|Face amount|Starting principal ; Down payment|Collateral value
    Current balance => Still owed|Outstanding|Principal left ; Past due|Accrued interest
    Rate => Interest rate|Coupon|APR ; Origination points|Prepayment penalty
    Monthly payment => Installment|Monthly debt service|Payment per month ; Late charge|Escrow
    Mortgage => Real estate loan|Building loan|Property note ; Ground lease|Credit card
    Equipment => Machinery loans|Machine finance|Equipment notes ; Inventory loan|Disaster loan
    Vehicle => Truck loans|Auto notes|Fleet loans ; Aircraft|Boat
    Cash advance => MCA|Merchant advance|Daily-pay funding ; Factoring|Payroll loan
    Seller note => Seller financing|Carryback|Vendor loan ; Earn-out|Shareholder loan
  questions: |
    Annual debt service => sum(column("Monthly payment")) * 12
    + without the MCAs => sum(where(column("Monthly payment"), not "Cash advance")) * 12
    What's still owed on the machinery? => sum(where(column("Current balance"), "Equipment"))
    What's still owed on credit cards? => none
    Blended cost of debt, weighted by balance => sum(column("Current balance") * column("Rate")) / sum(column("Current balance")) ; percent
    EBITDA is 1,250,000. DSCR? => q("1,250,000") / (sum(column("Monthly payment")) * 12)
    What's the current ratio? => none
    How much has been paid down on the building loan? => cell("N1", "Original amount") - cell("N1", "Current balance")
    What does the building appraise at? => none
    If we refinance the cash advances at 9%, what's the yearly interest on them? => sum(where(column("Current balance"), "Cash advance")) * q("9%")
    Balances maturing in 2026 => sum(where(column("Current balance"), q("2026")))
    + and after 2028? => sum(where(column("Current balance"), after(q("2028"))))
    Which lender is the most expensive on average? => argmax(mean_by(column("Rate"), "Creditor"))
    Coupon on the carryback => cell("N6", "Rate")
    Prepayment penalty on the carryback => none
    Who holds N4? => cell("N4", "Creditor")
    Who guarantees N4? => none
    Pay off N3 and what do the monthly installments drop to? => sum(column("Monthly payment")) - cell("N3", "Monthly payment")
    Prairie Gate Bank's wallet share of the outstanding debt => sum(where(column("Current balance"), "Prairie Gate Bank")) / sum(column("Current balance")) ; percent
    What did they initially borrow for trucks? => sum(where(column("Original amount"), "Vehicle"))
    What did they put down on the trucks? => none
    If the rate on N2 goes to 10%, how much extra interest a year? => cell("N2", "Current balance") * (q("10%") - cell("N2", "Rate"))
    How many obligations cost more than 7.5%? => count(column("Rate") > q("7.5%"))
    Annual interest run rate on all debt => sum(column("Current balance") * column("Rate"))
    Draw another 140,000 on the line, total debt? => sum(column("Current balance")) + q("140,000")
    What do they send Torvik Capital each month? => sum(where(column("Monthly payment"), "Torvik Capital"))
    How many notes run off between July 2026 and March 2027? => count(where(rows(), between(q("July 2026"), q("March 2027"))))
    Is any single payment above 15,000? => any(column("Monthly payment") > q("15,000"))
    Biggest creditor by what's outstanding => argmax(sum_by(column("Current balance"), "Creditor"))
- owner: Wattle Creek Childcare Pty Ltd
  implied: ["Total income", "Total expenses", "Net profit before tax"]
  table: |
    Profit and loss, year ended 30 June

    A$|FY22|FY23|FY24|FY25
    Parent fees|610,000|668,000|702,000|781,000
    Child care subsidy|840,000|935,000|1,090,000|1,184,000
    Total income|1,450,000|1,603,000|1,792,000|1,965,000
    Educator wages|790,000|872,000|981,000|1,092,000
    Superannuation|79,000|92,000|108,000|126,000
    Rent|190,000|198,000|210,000|221,000
    Food and nappies|64,000|73,000|82,000|88,000
    Directors' fees|90,000|110,000|120,000|150,000
    Depreciation|38,000|41,000|47,000|45,000
    Interest|29,000|46,000|54,000|49,000
    Total expenses|1,280,000|1,432,000|1,602,000|1,771,000
    Net profit before tax|170,000|171,000|190,000|194,000
  labels: |
    Parent fees => Gap fees|Family payments|Out-of-pocket fees ; Enrolment bonds|Fundraising
    Child care subsidy => CCS|Government subsidy|Commonwealth funding ; Capital grant|Fuel rebate
    Total income => Revenue|Turnover|Gross income ; Debtors|Cash at bank
    Educator wages => Staff pay|Salaries|Carers' wages ; Agency relief|Payroll tax
    Superannuation => Super|SG contributions|Retirement contributions ; Long service leave|WorkCover
    Rent => Lease payments|Premises cost|Landlord ; Council rates|Cleaning
    Food and nappies => Consumables|Meals and hygiene supplies|Children's supplies ; Toys|Excursions
    Directors' fees => Owners' pay|Board remuneration|Directors' remuneration ; Dividends|Accounting fees
    Depreciation => Depn|Decline in value|Asset write-down ; Repairs|Fit-out spend
    Interest => Finance costs|Loan interest|Borrowing cost ; Bank fees|Principal
    Total expenses => All costs|Outgoings|Total spend ; Total liabilities|Income tax
    Net profit before tax => NPBT|Pre-tax profit|PBT ; NPAT|Retained earnings
  questions: |
    Adjusted EBITDA for FY25, adding back directors' fees => cell("Net profit before tax", "FY25") + cell("Interest", "FY25") + cell("Depreciation", "FY25") + cell("Directors' fees", "FY25")
    + at 4.5 times, what's the business worth? => answer(1) * q("4.5")
    CCS in FY24 => cell("Child care subsidy", "FY24")
    Capital grants in FY24 => none
    ICR FY24 on EBIT => (cell("Net profit before tax", "FY24") + cell("Interest", "FY24")) / cell("Interest", "FY24")
    Super over the last two years => sum(last(row("Superannuation"), q("two")))
    Payroll tax over the last two years => none
    Award wages go up 7%. What would FY25 NPBT be, ignoring on-costs? => cell("Net profit before tax", "FY25") - cell("Educator wages", "FY25") * q("7%")
    How much of FY25 revenue comes from the government, in %? => cell("Child care subsidy", "FY25") / cell("Total income", "FY25") ; percent
    + back in FY22? => cell("Child care subsidy", "FY22") / cell("Total income", "FY22") ; percent
    What did the landlord get in FY23? => cell("Rent", "FY23")
    What did the council get in FY23? => none
    Wages to revenue including super, FY25 => (cell("Educator wages", "FY25") + cell("Superannuation", "FY25")) / cell("Total income", "FY25") ; percent
    If they buy the freehold and stop paying rent, FY25 profit before any new interest? => cell("Net profit before tax", "FY25") + cell("Rent", "FY25")
    Turnover's grown at what rate a year, compounding, FY22 to FY25? => cagr(cell("Total income", "FY22"), cell("Total income", "FY25")) ; percent
    NPAT FY25 => none
    Gap fees in FY23 => cell("Parent fees", "FY23")
    Which year had the best pre-tax margin? => argmax(row("Net profit before tax") / row("Total income"))
    Normalise the owners' pay to 100,000 in FY24. Total expenses? => cell("Total expenses", "FY24") - cell("Directors' fees", "FY24") + q("100,000")
    Rent cover for FY25, EBITDAR over rent => (cell("Net profit before tax", "FY25") + cell("Interest", "FY25") + cell("Depreciation", "FY25") + cell("Rent", "FY25")) / cell("Rent", "FY25")
    Revenue per licensed place in FY25 => none
    Consumables in FY22 => cell("Food and nappies", "FY22")
    Did costs outpace income from FY24 to FY25 in percentage terms? => growth(cell("Total expenses", "FY24"), cell("Total expenses", "FY25")) > growth(cell("Total income", "FY24"), cell("Total income", "FY25"))
    If the subsidy were 3% lower each year, what's the four-year profit? => sum(row("Net profit before tax")) - sum(row("Child care subsidy")) * q("3%")
    Finance costs since FY23 => sum(where(row("Interest"), since(q("FY23"))))
    Finance costs in FY21 => none
    How much more did the directors take in FY25 than FY22? => cell("Directors' fees", "FY25") - cell("Directors' fees", "FY22")
    + in percent => growth(cell("Directors' fees", "FY22"), cell("Directors' fees", "FY25")) ; percent
    What were the carers paid in FY24? => cell("Educator wages", "FY24")
    Is FY25 pre-tax profit above 200,000? => cell("Net profit before tax", "FY25") > q("200,000")
- owner: Harrowgate Lane Bank, relationship returns
  table: |
    Customer|Segment|Review due|Lending £000|Deposits £000|Interest income £000|Fees £000|RWA £000
    Abberly Dairies|Agriculture|15/10/2025|3,200|410|96|14|2,240
    Bexwell Surgery|Healthcare|30/10/2025|1,100|650|27|6|550
    Crale and Dunn LLP|Professional|20/11/2025|600|4,800|19|31|480
    Dovecote Farms|Agriculture|12/12/2025|4,700|220|127|11|3,050
    Eskdale Pharmacies|Healthcare|16/01/2026|2,300|380|71|22|1,840
    Foxholt Estates|Property|29/01/2026|8,900|940|258|45|8,010
    Garside Architects|Professional|18/02/2026|250|720|11|8|250
    Hollin Wharf Lettings|Property|10/03/2026|5,400|300|167|18|4,590
    Iveson Orchards|Agriculture|24/03/2026|1,500|90|48|5|1,200
    Juniper Dental|Healthcare|22/04/2026|950|1,020|30|9|665
  labels: |
    Customer => Connection|Client|Relationship ; Manager|Introducer
    Segment => Sector|Industry team|Specialism ; Region|Grade
    Review due => Annual review|Next renewal|Review date ; Last visit|Onboarded
    Lending £000 => Loans|Debit balances|Borrowing ; Limits|Guarantees
    Deposits £000 => Credit balances|Cash with us|Funds held ; Investments|Card turnover
    Interest income £000 => NII|Margin income|Interest earned ; Interest paid out|Impairment
    Fees £000 => Non-interest income|Commission|Charges ; Cost to serve|Refunds
    RWA £000 => Risk-weighted assets|Risk weighted exposure|Weighted assets ; Expected loss|Security
    Agriculture => Farming|Agri|Rural ; Fishing|Energy
    Healthcare => Medical|Health|Doctors, dentists and chemists ; Education|Charities
    Professional => Professional services|Partnerships|Law and design firms ; Technology|Retail
    Property => Real estate|Landlords|CRE ; Construction|Hotels
  questions: |
    Total income from Foxholt Estates => cell("Foxholt Estates", "Interest income £000") + cell("Foxholt Estates", "Fees £000") ; thousand
    + as a return on its RWAs => answer(1) / cell("Foxholt Estates", "RWA £000") ; percent
    Cost to serve Foxholt Estates => none
    Credit balances from the farmers => sum(where(column("Deposits £000"), "Agriculture")) ; thousand
    Credit balances from the charities => none
    Who keeps more with us than they borrow? => cells("Customer", column("Deposits £000") > column("Lending £000"))
    Loan to deposit ratio for the portfolio => sum(column("Lending £000")) / sum(column("Deposits £000")) ; percent
    + excluding Crale and Dunn LLP => (sum(column("Lending £000")) - cell("Crale and Dunn LLP", "Lending £000")) / (sum(column("Deposits £000")) - cell("Crale and Dunn LLP", "Deposits £000")) ; percent
    Put charges up 10% across the board: total income? => sum(column("Interest income £000")) + sum(column("Fees £000")) * (1 + q("10%")) ; thousand
    How many annual reviews fall between December 2025 and February 2026? => count(where(rows(), between(q("December 2025"), q("February 2026"))))
    NII from medical clients => sum(where(column("Interest income £000"), "Healthcare")) ; thousand
    Impairment on medical clients => none
    Risk weight density in real estate => sum(where(column("RWA £000"), "Property")) / sum(where(column("Lending £000"), "Property")) ; percent
    Which sector pays the least commission per customer? => argmin(mean_by(column("Fees £000"), "Segment"))
    When's Iveson Orchards next up for renewal? => cell("Iveson Orchards", "Review due")
    When did we last visit Iveson Orchards? => none
    If Dovecote Farms leaves, what's our agri lending? => sum(where(column("Lending £000"), "Agriculture")) - cell("Dovecote Farms", "Lending £000") ; thousand
    Capital tied up at 12.5% of risk-weighted assets => sum(column("RWA £000")) * q("12.5%") ; thousand
    Lending up for review in 2025 => sum(where(column("Lending £000"), q("2025"))) ; thousand
    What margin are we making on Eskdale Pharmacies, interest over loans? => cell("Eskdale Pharmacies", "Interest income £000") / cell("Eskdale Pharmacies", "Lending £000") ; percent
    Undrawn limits for Eskdale Pharmacies => none
    Does anyone pay us more in fees than interest? => any(column("Fees £000") > column("Interest income £000"))
    + who? => cells("Customer", column("Fees £000") > column("Interest income £000"))
    If 2,000 of professional deposits walk out, what's left in that segment? => sum(where(column("Deposits £000"), "Professional")) - q("2,000") ; thousand
    My top three borrowers => labels(top(column("Lending £000"), q("three")))
    Non-interest income as a share of all income => sum(column("Fees £000")) / (sum(column("Fees £000")) + sum(column("Interest income £000"))) ; percent
    Security held for Hollin Wharf Lettings => none
    If Hollin Wharf Lettings' RWA were 3,800, portfolio RWA would be? => sum(column("RWA £000")) - cell("Hollin Wharf Lettings", "RWA £000") + q("3,800") ; thousand
    Which team does Bexwell Surgery sit in? => cell("Bexwell Surgery", "Segment")
    Which month has most lending to review? => argmax(sum_by(column("Lending £000"), monthly("Review due")))
- owner: Halvard Peak Brands, peer comparison
  table: |
    $ millions|Borrower|Peer Alder|Peer Birch|Peer Cedar
    Net sales|840|1,260|610|2,050
    Cost of goods sold|546|781|421|1,230
    EBITDA|101|189|58|349
    Interest expense|32|38|21|56
    Capital expenditures|29|57|15|98
    Cash|36|120|14|275
    Accounts receivable|118|152|97|236
    Inventory|164|190|139|283
    Accounts payable|71|118|49|202
    Funded debt|425|540|262|870
    Equity|310|720|148|1,390
  labels: |
    Net sales => Revenue|Top line|Turnover ; Backlog|Market share
    Cost of goods sold => COGS|Cost of sales|Product cost ; SG&A|R&D
    EBITDA => Cash earnings|Operating earnings before D&A|Pre-depreciation operating profit ; Net income|EBIT
    Interest expense => Finance cost|Debt interest|Interest bill ; Rent expense|Dividends
    Capital expenditures => Capex|Plant investment|Fixed asset purchases ; Acquisitions|Depreciation
    Cash => Liquidity on hand|Cash and equivalents|Bank balances ; Undrawn revolver|Prepaids
    Accounts receivable => A/R|Debtors|Owed by customers ; Notes receivable|Deferred revenue
    Inventory => Stock|Goods on hand|Merchandise ; Goodwill|Fixed assets
    Accounts payable => A/P|Trade creditors|Owed to vendors ; Accrued wages|Taxes payable
    Funded debt => Borrowings|Interest-bearing debt|Total debt ; Pension deficit|Total liabilities
    Equity => Book net worth|Stockholders' equity|Book value ; Market cap|Enterprise value
  questions: |
    How levered is our borrower, debt to EBITDA? => cell("Funded debt", "Borrower") / cell("EBITDA", "Borrower")
    + and Cedar? => cell("Funded debt", "Peer Cedar") / cell("EBITDA", "Peer Cedar")
    + gap between the two? => answer(2) - answer(1)
    Birch's book net worth => cell("Equity", "Peer Birch") ; million
    Birch's market cap => none
    DSO for the borrower => cell("Accounts receivable", "Borrower") / cell("Net sales", "Borrower") * 365
    Who has the best interest coverage? => argmax(row("EBITDA") / row("Interest expense"))
    What does Alder owe its vendors? => cell("Accounts payable", "Peer Alder") ; million
    What does Alder owe in taxes? => none
    If the borrower's EBITDA falls 20%, what's net leverage? => (cell("Funded debt", "Borrower") - cell("Cash", "Borrower")) / (cell("EBITDA", "Borrower") * (1 - q("20%")))
    Cash conversion cycle for the borrower, in days => (cell("Accounts receivable", "Borrower") / cell("Net sales", "Borrower") + (cell("Inventory", "Borrower") - cell("Accounts payable", "Borrower")) / cell("Cost of goods sold", "Borrower")) * 365
    Cedar capex => cell("Capital expenditures", "Peer Cedar") ; million
    Cedar R&D => none
    Whose stock sits longest relative to COGS? => argmax(row("Inventory") / row("Cost of goods sold"))
    Borrower takes on 75 more debt. Debt to cap? => (cell("Funded debt", "Borrower") + q("75")) / (cell("Funded debt", "Borrower") + q("75") + cell("Equity", "Borrower")) ; percent
    Gross margin at Alder => (cell("Net sales", "Peer Alder") - cell("Cost of goods sold", "Peer Alder")) / cell("Net sales", "Peer Alder") ; percent
    Net margin at Alder => none
    Average top line of the three peers => average(cell("Net sales", "Peer Alder"), cell("Net sales", "Peer Birch"), cell("Net sales", "Peer Cedar")) ; million
    How much smaller is our name than Alder in revenue? => cell("Net sales", "Peer Alder") - cell("Net sales", "Borrower") ; million
    If the borrower's interest bill were 45, what's EBITDA less capex over interest? => (cell("EBITDA", "Borrower") - cell("Capital expenditures", "Borrower")) / q("45")
    Peer Dogwood's EBITDA => none
    Does Birch carry more debt than equity? => cell("Funded debt", "Peer Birch") > cell("Equity", "Peer Birch")
    How many days does Cedar take to pay suppliers? => cell("Accounts payable", "Peer Cedar") / cell("Cost of goods sold", "Peer Cedar") * 365
    Borrower's revenue growth on last year => none
    Product costs up 3% for the borrower: EBITDA margin? => (cell("EBITDA", "Borrower") - cell("Cost of goods sold", "Borrower") * q("3%")) / cell("Net sales", "Borrower") ; percent
    Who's second largest by borrowings? => arglarge(row("Funded debt"), q("second"))
    Which company has the least in the bank? => argmin(row("Cash"))
    + how little? => min(row("Cash")) ; million
    Borrower's slice of the four companies' combined sales => cell("Net sales", "Borrower") / sum(row("Net sales")) ; percent
    What do customers owe Birch? => cell("Accounts receivable", "Peer Birch") ; million
- owner: Kaveri Swarna Finance, gold loan register
  table: |
    Packet|Branch|Scheme|Pledged on|Net weight (g)|Appraised (₹)|Loan (₹)|Status
    G-801|Madurai|Bullet|06-11-2024|42|273,000|200,000|Active
    G-802|Salem|EMI|21-11-2024|18|117,000|82,000|Released
    G-803|Erode|Bullet|10-12-2024|65|429,000|330,000|Overdue
    G-804|Madurai|Agri|27-12-2024|30|198,000|140,000|Active
    G-805|Salem|Bullet|08-01-2025|24|163,200|125,000|Auctioned
    G-806|Erode|EMI|23-01-2025|51|351,900|240,000|Active
    G-807|Madurai|EMI|12-02-2025|12|86,400|60,000|Released
    G-808|Salem|Agri|26-02-2025|78|569,400|400,000|Active
    G-809|Erode|Agri|14-03-2025|36|270,000|195,000|Overdue
    G-810|Madurai|Bullet|28-03-2025|27|205,200|150,000|Active
  labels: |
    Packet => Pledge no.|Pouch|Ticket ; Locker|Customer ID
    Branch => Outlet|Location|Office ; Appraiser|Ornament
    Scheme => Product|Plan|Loan type ; Purity|Tenure
    Pledged on => Loan date|Pawned|Date given ; Due on|Auction date
    Net weight (g) => Grams|Gold content|Weight net of stones ; Gross weight|Number of pieces
    Appraised (₹) => Gold value|Assessed worth|Valuation ; Auction proceeds|Making charges
    Loan (₹) => Advance|Principal|Amount lent ; Interest accrued|Appraiser fee
    Bullet => Lump sum repayment|Pay at end|Single payment ; Overdraft|Top-up
    EMI => Monthly instalment|Instalment plan|Equated monthly ; Doorstep|Online
    Agri => Farm purpose|Crop gold loan|Agricultural ; MSME|Education
    Released => Redeemed|Returned to customer|Closed ; Renewed|Stolen
    Overdue => Past due|In arrears|Late ; Spurious|Transferred
  questions: |
    How many grams are pledged against active loans? => sum(where(column("Net weight (g)"), "Active"))
    How many pieces are pledged against active loans? => none
    LTV of G-803 => cell("G-803", "Loan (₹)") / cell("G-803", "Appraised (₹)") ; percent
    + if gold falls 10%? => cell("G-803", "Loan (₹)") / (cell("G-803", "Appraised (₹)") * (1 - q("10%"))) ; percent
    Which packets breach 75% LTV? => cells("Packet", column("Loan (₹)") / column("Appraised (₹)") > q("75%"))
    Principal in arrears => sum(where(column("Loan (₹)"), "Overdue"))
    Interest in arrears => none
    Per gram lending rate at Salem => sum(where(column("Loan (₹)"), "Salem")) / sum(where(column("Net weight (g)"), "Salem"))
    + at Erode? => sum(where(column("Loan (₹)"), "Erode")) / sum(where(column("Net weight (g)"), "Erode"))
    Advances made from December 2024 to February 2025 => sum(where(column("Loan (₹)"), between(q("December 2024"), q("February 2025"))))
    How much money did we release at Madurai in all? => sum(where(column("Loan (₹)"), "Madurai"))
    How much money did we release at Trichy in all? => none
    What was the gold in G-805 assessed at? => cell("G-805", "Appraised (₹)")
    What did the gold in G-805 fetch at auction? => none
    Revalue the overdue packets at 8,000 a gram => sum(where(column("Net weight (g)"), "Overdue")) * q("8,000")
    Which plan has the highest average ticket? => argmax(mean_by(column("Loan (₹)"), "Scheme"))
    How many customers have redeemed? => count(where(rows(), "Released"))
    AUM, counting only active and overdue => sum(where(column("Loan (₹)"), "Active" or "Overdue"))
    + farm purpose share of that => sum(where(column("Loan (₹)"), "Agri", "Active" or "Overdue")) / answer(1) ; percent
    Where is G-808 kept, which outlet? => cell("G-808", "Branch")
    What is the purity of G-808? => none
    If G-806 takes a top-up of 20,000, what is the EMI scheme total? => sum(where(column("Loan (₹)"), "EMI")) + q("20,000")
    Month-wise grams taken in => items(sum_by(column("Net weight (g)"), monthly("Pledged on")))
    Cushion on G-809, value over loan in rupees => cell("G-809", "Appraised (₹)") - cell("G-809", "Loan (₹)")
    When was G-804 pawned? => cell("G-804", "Pledged on")
    When is G-804 due? => none
    Had we lent only 65% of value on bullet loans, what would they total? => sum(where(column("Appraised (₹)"), "Bullet")) * q("65%")
    Any late account at Madurai? => any(where(rows(), "Madurai", "Overdue"))
    Number of pledges in 2025 above 150,000 => count(where(rows(), q("2025"), column("Loan (₹)") > q("150,000")))
    Heaviest pouch => argmax(column("Net weight (g)"))
