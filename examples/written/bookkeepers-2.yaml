- owner: Quillon Joinery Ltd
  implied: ["Total", "Total sales", "Total costs", "Net profit"]
  table: |
    Quillon Joinery Ltd
    Monthly profit and loss 2024
    £000

    |Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec|Total
    Sales
    Staircases|42|38|51|47|55|60|49|36|58|62|54|33|585
    Windows|28|31|35|40|44|46|41|39|37|34|27|18|420
    Fitting|9|8|12|13|15|16|14|10|11|17|7|5|137
    Total sales|79|77|98|100|114|122|104|85|106|113|88|56|1,142
    Costs
    Timber|24|22|30|31|36|39|33|26|34|37|28|17|357
    Workshop wages|27|27|28|29|31|33|30|29|30|32|29|35|360
    Rent|6|6|6|6|6|6|7|7|7|7|7|7|78
    Heat and power|5|5|4|3|2|2|2|2|3|4|5|6|43
    Motor expenses|2|3|2|4|3|3|5|2|3|3|2|1|33
    Total costs|64|63|70|73|78|83|77|66|77|83|71|66|871
    Net profit|15|14|28|27|36|39|27|19|29|30|17|-10|271
  labels: |
    Total => Annual|Year total
    Staircases => Stairs|Stairways|Flights and balustrades ; Doors|Kitchens|Wardrobes
    Windows => Sashes and casements|Window frames|Fenestration ; Flooring|Conservatories|Window seats
    Fitting => Installation|On-site work|Site fixing ; Design fees|Offcut sales|Delivery charges
    Total sales => Total turnover|Total revenue|All income
    Timber => Wood|Lumber|Hardwood and softwood ; Glass|Ironmongery|Paint
    Workshop wages => Joiners' pay|Shop floor labour|Production payroll ; Workshop tools|Directors' fees|Advertising
    Rent => Unit lease|Premises hire|Landlord ; Rates|Insurance|Machine rental
    Heat and power => Energy|Electricity and gas|Utilities ; Power tools|Telephone|Dust extraction service
    Motor expenses => Van costs|Vehicle running|Fuel and fleet ; Legal expenses|Saw sharpening|Bank charges
    Total costs => Total expenses|All outgoings|Total expenditure
    Net profit => Earnings|Bottom line|Surplus
  questions: |
    How much wood did we buy in the second quarter, in money terms? => sum(where(row("Timber"), q("second quarter"))) ; thousand
    + and the third quarter => sum(where(row("Timber"), q("third quarter"))) ; thousand
    turnover YTD August => sum(where(row("Total sales"), until(q("August")))) ; thousand
    + profit over the same stretch, to August => sum(where(row("Net profit"), until(q("August")))) ; thousand
    + as a share of that turnover => answer(1) / answer(2) ; percent
    What did the kitchens bring in during May? => none
    Add up rent, energy and vehicle costs for October. => cell("Rent", "Oct") + cell("Heat and power", "Oct") + cell("Motor expenses", "Oct") ; thousand
    Which months did we turn over more than 105? => labels(row("Total sales") > q("105"))
    The mill has put its list up 12%. Rework the year's profit with timber at the new price. => cell("Net profit", "Total") - cell("Timber", "Total") * q("12%") ; thousand
    third best month for stairs => arglarge(row("Staircases"), q("third"))
    Was H2 more profitable than H1? => sum(where(row("Net profit"), q("H2"))) > sum(where(row("Net profit"), q("H1")))
    rent and business rates for the year => none
    What do we pay the joiners in an average month? => mean(row("Workshop wages")) ; thousand
    If we'd subbed out installation and lost that income, where would annual sales be? => cell("Total sales", "Total") - cell("Fitting", "Total") ; thousand
    Name the month we made a loss. => labels(row("Net profit") < 0)
    What fraction of the year's window sales fell in Q2, as a percentage? => sum(where(row("Windows"), q("Q2"))) / cell("Windows", "Total") ; percent
    How far were June costs over budget? => none
    December profit had sales come in at 75, costs as they were => q("75") - cell("Total costs", "Dec") ; thousand
    How much went to the landlord from September onwards? => sum(where(row("Rent"), since(q("September")))) ; thousand
    Q4 sales less Q3 sales => sum(where(row("Total sales"), q("Q4"))) - sum(where(row("Total sales"), q("Q3"))) ; thousand
    In how many months did the energy bill top 3? => count(row("Heat and power") > q("3"))
    Of every pound of sales in March, what percent went on timber? => cell("Timber", "Mar") / cell("Total sales", "Mar") ; percent
    number of staircases fitted in September => none
    We're taking on an apprentice at 2 a month. What would a year's wages be then? => cell("Workshop wages", "Total") + q("2") * 12 ; thousand
    Second biggest cost of the year? => arglarge(column("Total", "Timber"), q("Second"))
    + how much was that one => large(column("Total", "Timber"), 2) ; thousand
    What did it cost to run the vans all year? => cell("Motor expenses", "Total"), sum(row("Motor expenses")) ; thousand
    growth in January sales on the previous December => none
    Halve the motor expenses: what are total costs for the year? => cell("Total costs", "Total") - cell("Motor expenses", "Total") / 2 ; thousand
    By what percent did sales drop between November and December? => (cell("Total sales", "Nov") - cell("Total sales", "Dec")) / cell("Total sales", "Nov") ; percent
    stairs + windows, first half => sum(where(row("Staircases"), q("first half"))) + sum(where(row("Windows"), q("first half"))) ; thousand
- owner: Brennerhof Medical Supply Inc.
  implied: ["Over/(under)", "% of budget", "Company total"]
  table: |
    Departmental spending, nine months ended September 30, 2025

    Department|Manager|Budget|Actual|Over/(under)|% of budget
    Warehouse|Luis Ocampo|$410,000|$438,500|$28,500|107.0%
    Customer Service|Renee Falk|$186,000|$179,200|($6,800)|96.3%
    Field Sales|Dev Malhotra|$525,000|$561,400|$36,400|106.9%
    Marketing|Joy Tanaka|$142,000|$118,900|($23,100)|83.7%
    Information Technology|Carl Jessup|$230,000|$247,300|$17,300|107.5%
    Human Resources|Bea Whitlock|$96,000|$94,100|($1,900)|98.0%
    Finance|Omar Reyes|$158,000|$151,600|($6,400)|95.9%
    Regulatory Affairs|Ines Novak|$74,000|$88,800|$14,800|120.0%
    Facilities|Ted Marsh|$119,000|$121,200|$2,200|101.8%
    Company total||$1,940,000|$2,001,000|$61,000|103.1%
  labels: |
    Manager => Department head|Budget holder|Owner ; Location|Finance analyst
    Budget => Plan|Allocation|Approved spend ; Prior year|Open POs
    Actual => Spent|Expenditure|Incurred ; Forecast|Recharges
    Over/(under) => Variance|Difference|Gap to plan
    % of budget => Utilization %|Spent %
    Warehouse => Distribution center|Stores|Fulfillment ; Purchasing|Manufacturing
    Customer Service => Client Support|Help Desk|Customer Care ; Field Service|Legal|Collections
    Field Sales => Outside Reps|Territory Sales|Sales Force ; Field Repairs|Research|E-commerce
    Marketing => Advertising and Promotion|Brand|Marcom ; Clinical Education|Fleet
    Information Technology => IT|Systems|Computing ; Biomedical Engineering|Internal Audit
    Human Resources => HR|Personnel|People Team ; Investor Relations|Executive Office
    Finance => Accounting|Accounts|Controller's Office ; Procurement|Product Development
    Regulatory Affairs => Compliance|RA|FDA Liaison ; Public Affairs|Sterilization
    Facilities => Buildings and Grounds|Premises|Property Services ; Transportation|Packaging
    Company total => All departments|Grand total|Total spending
  questions: |
    How much has IT blown its budget by? => cell("Information Technology", "Over/(under)"), cell("Information Technology", "Actual") - cell("Information Technology", "Budget")
    + what about the warehouse => cell("Warehouse", "Over/(under)"), cell("Warehouse", "Actual") - cell("Warehouse", "Budget")
    + the two combined => answer(1) + answer(2)
    I need a list of the departments that came in under plan. => labels(column("Actual") < column("Budget"))
    What was HR allowed to spend? => cell("Human Resources", "Budget")
    Purchasing actual vs budget => none
    How much does Joy have left to spend? => cell("Marketing", "Budget") - cell("Marketing", "Actual"), abs(cell("Marketing", "Over/(under)"))
    Who runs the department with the biggest dollar overrun? => cells("Manager", top(column("Over/(under)"), 1))
    If Field Sales had stayed on budget, what would the company have spent? => cell("Company total", "Actual") - cell("Field Sales", "Actual") + cell("Field Sales", "Budget")
    count of depts over budget => count(column("Over/(under)") > 0), count(column("Actual") > column("Budget"))
    Sum just the overruns, ignoring the savings. => sum(column("Over/(under)") > 0)
    What did Finance spend in the same period last year? => none
    Back office is Finance, HR and IT. What has it cost so far? => cell("Finance", "Actual") + cell("Human Resources", "Actual") + cell("Information Technology", "Actual")
    + as a share of everything we spent => answer(1) / cell("Company total", "Actual") ; percent
    An unbooked $9,400 invoice belongs to Facilities. How far over does that put them? => cell("Facilities", "Over/(under)") + q("$9,400")
    Which is our fourth most expensive department? => arglarge(column("Actual"), q("fourth"))
    how much of its allowance has regulatory burned through, in percent => cell("Regulatory Affairs", "% of budget"), cell("Regulatory Affairs", "Actual") / cell("Regulatory Affairs", "Budget") ; percent
    Warehouse overtime year to date => none
    The CFO wants 7% off every budget. New company figure? => cell("Company total", "Budget") * (1 - q("7%"))
    Is Renee within her budget? => cell("Customer Service", "Actual") <= cell("Customer Service", "Budget")
    Show departments more than $15,000 over, with the amounts => items(column("Over/(under)") > q("$15,000"))
    What is Marketing's full-year forecast? => none
    By what percentage did we overshoot overall? => cell("Company total", "Over/(under)") / cell("Company total", "Budget") ; percent
    Move $20,000 of budget out of Marketing. What does that leave as their budget? => cell("Marketing", "Budget") - q("$20,000")
    average outlay per department => mean(column("Actual"))
    Who answers for the accounting team's spend? => cell("Finance", "Manager")
    Legal and Regulatory Affairs together, actuals => none
    Which department underspent the most? => argmin(column("Over/(under)"))
    + and who's in charge there => cells("Manager", bottom(column("Over/(under)"), 1))
    Outsourcing would trim Customer Service's actual cost by 18%. How many dollars is that? => cell("Customer Service", "Actual") * q("18%")
    How many times larger is the Field Sales budget than Marketing's? => cell("Field Sales", "Budget") / cell("Marketing", "Budget")
- owner: Wirrabeen Nursery Pty Ltd
  implied: ["Total receipts", "Total payments", "Net cash flow", "Closing bank"]
  table: |
    Wirrabeen Nursery Pty Ltd - cash flow forecast
    AUD

    |Jan 2026|Feb 2026|Mar 2026|Apr 2026|May 2026|Jun 2026
    Opening bank|48,000|41,500|29,800|44,900|37,300|24,600
    Receipts
    Retail takings|52,000|47,500|63,000|58,500|41,000|33,500
    Trade debtors|21,000|24,500|28,000|31,500|26,000|19,500
    Equipment sale|0|0|6,500|0|0|0
    Total receipts|73,000|72,000|97,500|90,000|67,000|53,000
    Payments
    Growers|31,000|26,500|34,000|29,500|33,000|22,500
    Wages|32,500|30,800|33,600|32,900|31,400|29,700
    Superannuation|9,200|0|8,100|9,600|8,700|3,500
    BAS|0|19,400|0|19,100|0|0
    Water|3,600|3,800|3,500|3,300|3,400|1,900
    Loan repayment|3,200|3,200|3,200|3,200|3,200|3,200
    Total payments|79,500|83,700|82,400|97,600|79,700|60,800
    Net cash flow|-6,500|-11,700|15,100|-7,600|-12,700|-7,800
    Closing bank|41,500|29,800|44,900|37,300|24,600|16,800
  labels: |
    Opening bank => Cash at start of month|Balance b/fwd|Starting cash|Bank at beginning
    Retail takings => Shop sales|Till receipts|Over-the-counter sales|Garden centre takings ; Government grants|Interest received|Insurance payout
    Trade debtors => Collections from account customers|A/R collections|Wholesale accounts received|Debtor receipts ; Owner's capital|Fuel tax credits|Agistment income
    Equipment sale => Asset disposal proceeds|Sale of machinery|Used gear sold ; Equipment grant|Land sale|Loan drawdown
    Total receipts => Total cash in|Total inflows|All money received
    Growers => Plant suppliers|Greenstock purchases|Paid to propagators|Contract growers ; Freight|Advertising|Council rates
    Wages => Payroll|Staff pay|Salaries & wages|Employee earnings ; Rent|Vehicle running|Accounting fees
    Superannuation => Super|Pension contributions|SG contributions|Retirement fund payments ; WorkCover premium|Payroll tax|Staff training
    Water => Irrigation charges|Water rates|Mains supply & usage|Water bills ; Electricity|Gas|Phone & internet
    Loan repayment => Debt service|Bank instalments|Borrowings repaid|Loan paydown ; Loan application fee|Dividends paid|Owner's drawings
    Total payments => Total cash out|Total outgoings|All disbursements
    Net cash flow => Cash surplus/(deficit)|Net movement|Receipts less payments|Inflow/(outflow) for month
    Closing bank => Cash at end of month|Balance c/fwd|Ending cash|Month-end bank position
  questions: |
    When does cash get tightest at month end? => argmin(row("Closing bank"))
    + and how low does it go => min(row("Closing bank"))
    How much money is coming in during Q1? => sum(where(row("Total receipts"), q("Q1")))
    + and going out, Q1? => sum(where(row("Total payments"), q("Q1")))
    What will we have in the account at the end of July? => none
    Say account customers pay us 30% less than forecast in January. Month-end bank? => cell("Closing bank", "Jan 2026") - cell("Trade debtors", "Jan 2026") * q("30%")
    wages plus super for April => cell("Wages", "Apr 2026") + cell("Superannuation", "Apr 2026")
    Which months finish below our $30,000 buffer? => labels(row("Closing bank") < q("$30,000"))
    What are we paying the bank back over the whole forecast? => sum(row("Loan repayment"))
    How much of the March loan repayment is interest? => none
    If the old tractor doesn't sell and there's no equipment sale, what's the March closing balance? => cell("Closing bank", "Mar 2026") - cell("Equipment sale", "Mar 2026")
    How many months are cash negative, more out than in? => count(row("Net cash flow") < 0)
    till money as a percentage of all May receipts => cell("Retail takings", "May 2026") / cell("Total receipts", "May 2026") ; percent
    What do we start April with? => cell("Opening bank", "Apr 2026")
    water and electricity in Feb => none
    The owners want to draw $12,000 in June. What would be left at the end of it? => cell("Closing bank", "Jun 2026") - q("$12,000")
    Plant suppliers, April to June => sum(where(row("Growers"), between(q("April"), q("June"))))
    + what share of April to June payments is that? => answer(1) / sum(where(row("Total payments"), between(q("April"), q("June")))) ; percent
    Do we ever go into overdraft at a month end? => any(row("Closing bank") < 0)
    Second heaviest month for outgoings => arglarge(row("Total payments"), q("Second"))
    How much did the shop actually take in December 2025? => none
    An award rise of 3.5% on all six months' wages costs how much more? => sum(row("Wages")) * q("3.5%")
    By how much does the bank run down from the start of January to the end of June? => cell("Opening bank", "Jan 2026") - cell("Closing bank", "Jun 2026")
    Give me February's payments line by line. => items(column("Feb 2026", "Growers"))
    typical monthly irrigation bill, the mean => mean(row("Water"))
    June total payments with the loan repayment reset to $4,500 => cell("Total payments", "Jun 2026") - cell("Loan repayment", "Jun 2026") + q("$4,500")
    payroll tax due in March? => none
    Will retail alone cover the staff and the growers in March? => cell("Retail takings", "Mar 2026") >= cell("Wages", "Mar 2026") + cell("Growers", "Mar 2026")
    What's the largest single outgoing in May? => argmax(column("May 2026", "Growers"))
    + in June? => argmax(column("Jun 2026", "Growers"))
    net movement in cash, second quarter => sum(where(row("Net cash flow"), q("second quarter")))
- owner: Dunmarrow Packaging Ltd
  implied: ["Total due", "Ledger total"]
  table: |
    Aged receivables as at 31 March 2025 (€)

    Account|County|Not yet due|1-30 days|31-60 days|61+ days|Total due|Limit
    Ardkeel Creamery|Cork|14,200|6,300|0|0|20,500|30,000
    Ballinroe Meats|Tipperary|8,900|9,400|7,100|2,600|28,000|25,000
    Corrib Smokehouse|Galway|3,100|0|0|0|3,100|8,000
    Drumsna Bakery|Galway|2,400|1,900|1,700|3,800|9,800|7,500
    Eskerline Pharma|Dublin|36,500|11,200|0|0|47,700|60,000
    Fintra Seafoods|Cork|0|0|4,400|8,900|13,300|12,000
    Glasha Brewing|Dublin|7,600|5,100|900|0|13,600|20,000
    Harty Orchards|Tipperary|5,300|2,200|0|450|7,950|10,000
    Inchera Candles|Cork|1,800|650|300|0|2,750|5,000
    Kilmoon Petfoods|Dublin|12,700|8,800|5,600|1,250|28,350|35,000
    Ledger total||92,500|45,550|20,000|17,000|175,050|212,500
  labels: |
    County => Location|Area|Customer's county|Based in ; Sales rep|Industry|Payment terms
    Not yet due => Current|Within terms|Still in credit period|Not overdue ; In dispute|Retentions held|Not yet invoiced
    Total due => Total outstanding|Total balance|Total owing|Total A/R
    Limit => Credit ceiling|Max credit|Approved facility|Cr. limit ; Last payment|Security deposit
    Ledger total => All accounts|Total debtors|Grand total
  questions: |
    What are we owed altogether? => cell("Ledger total", "Total due"), sum(column("Total due"))
    + how much of it is past its due date => cell("Ledger total", "Total due") - cell("Ledger total", "Not yet due")
    + in percent? => answer(1) / answer(2) ; percent
    Who has gone through their credit ceiling? => labels(column("Total due") > column("Limit"))
    When did Fintra last pay us? => none
    How much more can Eskerline order before hitting the limit? => cell("Eskerline Pharma", "Limit") - cell("Eskerline Pharma", "Total due")
    Ballinroe, everything more than 30 days late => cell("Ballinroe Meats", "31-60 days") + cell("Ballinroe Meats", "61+ days")
    Fintra has gone into liquidation. Ledger after writing them off? => cell("Ledger total", "Total due") - cell("Fintra Seafoods", "Total due")
    exposure to Cork customers => sum(where(column("Total due"), "Cork"))
    + Dublin => sum(where(column("Total due"), "Dublin"))
    And what do the Kerry accounts owe? => none
    Who is the third largest debtor? => arglarge(column("Total due"), q("third"))
    Provide 50% against the oldest column and 20% against 31-60 days. What's the provision? => cell("Ledger total", "61+ days") * q("50%") + cell("Ledger total", "31-60 days") * q("20%")
    How many customers have something in the oldest band? => count(column("61+ days") > 0)
    What do our top two accounts owe between them? => sum(top(column("Total due"), q("two")))
    + as a share of the book => answer(1) / cell("Ledger total", "Total due") ; percent
    How much is over 120 days? => none
    The bakery's cheque for €3,800 arrived this morning, so what is their balance now? => cell("Drumsna Bakery", "Total due") - q("€3,800")
    Is the brewery inside its limit? => cell("Glasha Brewing", "Total due") <= cell("Glasha Brewing", "Limit")
    debt by county pls => items(sum_by(column("Total due"), "County"))
    What's Kilmoon's current, not overdue, amount? => cell("Kilmoon Petfoods", "Not yet due")
    What did we sell to Harty Orchards in March? => none
    Were Ballinroe's limit lifted to €32,000, how much room would they have? => q("€32,000") - cell("Ballinroe Meats", "Total due")
    Where is the smokehouse based? => cell("Corrib Smokehouse", "County")
    Which accounts owe under €10,000 in all? => labels(column("Total due") < q("€10,000"))
    credit utilisation % for Ardkeel => cell("Ardkeel Creamery", "Total due") / cell("Ardkeel Creamery", "Limit") ; percent
    Combined balance of Inchera Candles and Lismore Soaps => none
    A factor would advance 85% of what's not yet due. How much cash would that raise? => cell("Ledger total", "Not yet due") * q("85%")
    Whose very old debt, 61+ days, is the worst? => argmax(column("61+ days"))
    What's the mean credit line we give in Galway? => mean(where(column("Limit"), "Galway"))
    by how much is Drumsna over limit => cell("Drumsna Bakery", "Total due") - cell("Drumsna Bakery", "Limit")
- owner: Sorrel Lane Dental Practice
  table: |
    Nominal ledger - overhead postings, January to April 2025

    Date|Ref|Supplier|Nominal|Site|Amount (£)
    06/01/2025|P301|Molarcraft|Lab fees|High Street|1,840
    10/01/2025|P302|Denshaw Supplies|Consumables|High Street|965
    15/01/2025|P303|Brightwatt|Utilities|Parkside|412
    21/01/2025|P304|Chairtech|Repairs|Parkside|680
    29/01/2025|P305|Molarcraft|Lab fees|Parkside|1,225
    04/02/2025|P306|Denshaw Supplies|Consumables|Parkside|738
    11/02/2025|P307|Safebin|Clinical waste|High Street|290
    14/02/2025|P308|Brightwatt|Utilities|High Street|574
    25/02/2025|P309|Crownworks|Lab fees|High Street|2,460
    03/03/2025|P310|Chairtech|Repairs|High Street|1,390
    07/03/2025|P311|Denshaw Supplies|Consumables|High Street|1,104
    13/03/2025|P312|Safebin|Clinical waste|Parkside|215
    19/03/2025|P313|Molarcraft|Lab fees|High Street|2,015
    27/03/2025|P314|Brightwatt|Utilities|Parkside|388
    02/04/2025|P315|Crownworks|Lab fees|Parkside|1,570
    09/04/2025|P316|Denshaw Supplies|Consumables|Parkside|826
    16/04/2025|P317|Chairtech|Repairs|Parkside|245
    24/04/2025|P318|Safebin|Clinical waste|High Street|305
  labels: |
    Date => Posted|Posting date|Txn day|Entered on
    Ref => Voucher|Doc no.|Reference|Posting ID
    Supplier => Vendor|Payee|Creditor|Bought from ; Authorised by|Entered by
    Nominal => GL account|Expense category|Cost heading|Ledger head ; Payment method|VAT treatment
    Amount (£) => Value (£)|Charge (£)|Sum posted (£)|Expense (£) ; VAT amount (£)|Budget (£)|Rebate (£)
    Lab fees => Laboratory charges|Dental technician|Outsourced prosthetics|Lab bills ; Legal fees|Locum cover|Indemnity
    Utilities => Gas, water & electric|Light, heat & water|Energy and water|Utility bills ; Business rates|Advertising|Stationery
    Repairs => Maintenance|R&M|Fixes and servicing|Repairs & renewals ; Equipment leasing|Software|Staff courses
    Clinical waste => Sharps and biohazard disposal|Medical refuse collection|Healthcare waste|Yellow bag collections ; Clinical training|Laundry|Alarm monitoring
  questions: |
    What did the dental labs charge us in Q1? => sum(where(column("Amount (£)"), "Lab fees", q("Q1")))
    + High Street only, still Q1 => sum(where(column("Amount (£)"), "Lab fees", q("Q1"), "High Street"))
    Which account did P310 get coded to? => cell("P310", "Nominal")
    How much VAT is on P309? => none
    spend year to date at end of February => sum(where(column("Amount (£)"), until(q("February"))))
    Denshaw are offering 6% off. What would that have saved on everything we've bought from them? => sum(where(column("Amount (£)"), "Denshaw Supplies")) * q("6%")
    How much went on fixing things at Parkside? => sum(where(column("Amount (£)"), "Repairs", "Parkside"))
    Who gets most of our money? => argmax(sum_by(column("Amount (£)"), "Supplier"))
    + and the runner-up? => arglarge(sum_by(column("Amount (£)"), "Supplier"), 2)
    Total posted to training => none
    Give me month-by-month totals. => items(sum_by(column("Amount (£)"), monthly("Date")))
    P313 turns out to be a duplicate. Lab fees once it's reversed? => sum(where(column("Amount (£)"), "Lab fees")) - cell("P313", "Amount (£)")
    How many bills were above £1,500? => count(column("Amount (£)") > q("£1,500"))
    + list their references => cells("Ref", column("Amount (£)") > q("£1,500"))
    What percent of all costs does the Parkside surgery carry? => sum(where(column("Amount (£)"), "Parkside")) / sum(column("Amount (£)")) ; percent
    Has the Chairtech invoice from March been paid? => none
    utilities and waste together => sum(where(column("Amount (£)"), "Utilities" or "Clinical waste"))
    If I accrue another £450 into April, what does the month come to? => sum(where(column("Amount (£)"), q("April"))) + q("£450")
    What's the second largest posting worth? => large(column("Amount (£)"), q("second"))
    Date of the last Safebin bill, ref P318? => cell("P318", "Date")
    consumables at the Riverside branch => none
    Was March dearer than January? => sum(where(column("Amount (£)"), q("March"))) > sum(where(column("Amount (£)"), q("January")))
    Everything apart from lab work comes to what? => sum(where(column("Amount (£)"), not "Lab fees"))
    With utilities doubled, the ledger total would be? => sum(column("Amount (£)")) + sum(where(column("Amount (£)"), "Utilities"))
    average Molarcraft invoice => mean(where(column("Amount (£)"), "Molarcraft"))
    + and Crownworks => mean(where(column("Amount (£)"), "Crownworks"))
    How many different suppliers are on here? => distinct(rows(), "Supplier")
    How many crowns did we order in February? => none
    I keyed P304 wrong, it should be £860. Corrected repairs total? => sum(where(column("Amount (£)"), "Repairs")) - cell("P304", "Amount (£)") + q("£860")
    Months where postings exceeded £5,000 => labels(sum_by(column("Amount (£)"), monthly("Date")) > q("£5,000"))
    How much more does High Street cost than Parkside? => sum(where(column("Amount (£)"), "High Street")) - sum(where(column("Amount (£)"), "Parkside"))
- owner: Halvorsen Cold Chain AS
  table: |
    Operating costs by quarter 2025
    NOK thousand

    |Q1||Q2||Q3||Q4|
    |Budget|Actual|Budget|Actual|Budget|Actual|Budget|Actual
    Drivers' pay|4,200|4,310|4,250|4,190|4,400|4,620|4,450|4,580
    Diesel|1,900|2,140|1,850|1,920|1,950|1,870|2,050|2,260
    Road tolls|480|465|500|530|520|545|510|495
    Refrigeration service|310|280|360|415|420|590|300|270
    Tyres|260|335|120|95|110|130|340|385
    Vehicle leases|1,350|1,350|1,350|1,350|1,420|1,440|1,420|1,440
    Insurance|390|405|390|405|390|410|390|410
    Total|8,890|9,285|8,820|8,905|9,210|9,605|9,460|9,840
  labels: |
    Budget => Plan|Budgeted|Target|Bud. ; Prior year|Committed
    Actual => Spent|Incurred|Outturn|Act. ; Last year|Latest forecast
    Drivers' pay => Driver wages|Trucker salaries|Road crew payroll|HGV staff wages ; Warehouse pay|Drivers' training|Office salaries
    Diesel => Fuel|DERV|Truck fuel|Fuel at the pump ; AdBlue|Depot electricity|Truck washing
    Road tolls => Highway charges|Toll fees|AutoPASS|Turnpike fees ; Road tax|Parking fines|Customs clearance
    Refrigeration service => Reefer maintenance|Cooling unit upkeep|Chiller servicing|Fridge unit repairs ; Gearbox service|Telematics|Pallet hire
    Tyres => Tires|Rubber & retreads|Tyre replacement|New treads ; Brakes|Windscreens|Batteries
    Vehicle leases => Truck rentals|Fleet contract hire|Lorry leasing|Fleet lease payments ; Warehouse leases|Vehicle inspections|IT systems
    Insurance => Premiums|Fleet cover|Policy premiums|Ins. ; Licences|Legal advice|Bank charges
    Total => Total opex|All costs|Total running costs
  questions: |
    How far over plan was fuel in Q1? => cell("Diesel", "Q1 > Actual") - cell("Diesel", "Q1 > Budget") ; thousand
    + and Q4 => cell("Diesel", "Q4 > Actual") - cell("Diesel", "Q4 > Budget") ; thousand
    What did tolls really cost over the whole year? => sum(row("Road tolls", "Q1 > Actual")) ; thousand
    + against a budget of? => sum(row("Road tolls", "Q1 > Budget")) ; thousand
    + so the overspend is => answer(2) - answer(1) ; thousand
    ferry charges Q2 actual => none
    Which lines were under budget in the second quarter? => labels(column("Q2 > Actual") < column("Q2 > Budget"))
    First-half actual spend on the drivers => cell("Drivers' pay", "Q1 > Actual") + cell("Drivers' pay", "Q2 > Actual") ; thousand
    Had diesel been 10% cheaper in Q4, what would the quarter's actual total have been? => cell("Total", "Q4 > Actual") - cell("Diesel", "Q4 > Actual") * q("10%") ; thousand
    Keeping the reefer units serviced overran by what percentage in Q3? => (cell("Refrigeration service", "Q3 > Actual") - cell("Refrigeration service", "Q3 > Budget")) / cell("Refrigeration service", "Q3 > Budget") ; percent
    What was the diesel spend in August? => none
    Where was the worst overrun in Q3? => argmax(column("Q3 > Actual") - column("Q3 > Budget"))
    What had we set aside for truck rental in the last quarter? => cell("Vehicle leases", "Q4 > Budget") ; thousand
    Build next year's insurance budget as this year's actual plus 8%. => sum(row("Insurance", "Q1 > Actual")) * (1 + q("8%")) ; thousand
    Did we keep to the tyre budget in Q2? => cell("Tyres", "Q2 > Actual") <= cell("Tyres", "Q2 > Budget")
    litres of diesel used in Q1 => none
    Full-year actual costs minus full-year budget => sum(row("Total", "Q1 > Actual")) - sum(row("Total", "Q1 > Budget")) ; thousand
    Actual fuel, tolls and tyres in Q3, all together => cell("Diesel", "Q3 > Actual") + cell("Road tolls", "Q3 > Actual") + cell("Tyres", "Q3 > Actual") ; thousand
    + as a share of that quarter's spend => answer(1) / cell("Total", "Q3 > Actual") ; percent
    A warranty credit of 150 is coming on the Q3 refrigeration bill. What is the net cost? => cell("Refrigeration service", "Q3 > Actual") - q("150") ; thousand
    How many lines overspent in Q4? => count(column("Q4 > Actual") > column("Q4 > Budget"))
    Q1 2026 budget for leases => none
    third largest item in the Q1 budget => arglarge(column("Q1 > Budget"), q("third"))
    What is the highest we actually paid for tyres in any quarter? => max(row("Tyres", "Q1 > Actual")) ; thousand
    Put drivers' pay back to its budget in Q3. What is the actual total then? => cell("Total", "Q3 > Actual") - cell("Drivers' pay", "Q3 > Actual") + cell("Drivers' pay", "Q3 > Budget") ; thousand
    How did actual costs change from Q2 to Q3? => cell("Total", "Q3 > Actual") - cell("Total", "Q2 > Actual") ; thousand
    Did revenue beat budget in Q4? => none
    mean quarterly fuel bill, actuals => mean(row("Diesel", "Q1 > Actual")) ; thousand
    If tolls were abolished, what would the Q2 budget total? => cell("Total", "Q2 > Budget") - cell("Road tolls", "Q2 > Budget") ; thousand
    Which costs actually came to more than 1,000 in Q1? => labels(column("Q1 > Actual") > q("1,000"))
    planned spend for the second half => cell("Total", "Q3 > Budget") + cell("Total", "Q4 > Budget") ; thousand
- owner: Pinecrest Millwork Co.
  implied: ["Net book value", "Total"]
  table: |
    Fixed asset register at December 31, 2024

    Asset|Class|Location|Acquired|Life (yrs)|Cost|Accum. depreciation|Net book value|2024 charge
    CNC router|Machinery|Plant|2021-01-12|10|180,000|72,000|108,000|18,000
    Edge bander|Machinery|Plant|2019-01-20|10|64,000|38,400|25,600|6,400
    Dust collector|Machinery|Plant|2023-01-09|8|36,000|9,000|27,000|4,500
    Panel saw|Machinery|Plant|2014-01-15|10|42,000|42,000|0|0
    Forklift|Vehicles|Yard|2022-01-24|7|35,000|15,000|20,000|5,000
    Box truck|Vehicles|Yard|2023-01-30|5|68,000|27,200|40,800|13,600
    Pickup|Vehicles|Yard|2024-01-08|5|47,000|9,400|37,600|9,400
    Server|Computers|Office|2022-01-17|4|12,000|9,000|3,000|3,000
    Design workstations|Computers|Office|2024-01-22|3|16,500|5,500|11,000|5,500
    Showroom displays|Fixtures|Office|2020-01-06|8|24,000|15,000|9,000|3,000
    Lumber racking|Fixtures|Yard|2018-01-29|15|28,500|13,300|15,200|1,900
    Total|||||553,000|255,800|297,200|70,300
  labels: |
    Class => Category|Asset type|Group|Kind ; Condition|Custodian|Funding source
    Acquired => Purchase date|Bought on|Date added|Acq. date
    Life (yrs) => Depreciation period (yrs)|Useful life (yrs)|Write-off term (yrs)|EUL (yrs) ; Warranty (yrs)|Loan term (yrs)
    Cost => Purchase price|Original basis|Gross book value|Historical cost ; Insured value|Repair cost|Salvage value
    Accum. depreciation => Depreciation to date|Written off so far|Acc. depn|Cumulative write-down ; Accum. repairs|Loan balance
    Net book value => NBV|Carrying amount|Undepreciated balance|Written-down value
    CNC router => Computer-controlled cutter|Machining center|CNC machine ; Wide-belt sander|CNC lathe|Spray booth
    Edge bander => Edgebanding machine|Edging applicator|Edger ; Planer|Edge sander|Drying kiln
    Dust collector => Extraction system|Sawdust extractor|Chip extraction unit ; Air compressor|Backup generator|Glue press
    Forklift => Lift truck|Fork truck|Hi-lo|FLT ; Scissor lift|Flatbed trailer|Snow blower
    Box truck => Cube van|Straight truck|Box van|Luton lorry ; Dump truck|Company sedan|Skid steer
    Pickup => Ute|Pick-up truck|Half-ton truck|Crew cab ; Minivan|Golf cart|Utility trailer
    Showroom displays => Sales floor exhibits|Display units|Sample stands ; Showroom HVAC|Break room furniture|Security gates
    Lumber racking => Timber storage shelves|Wood racks|Cantilever racks ; Lumber kiln|Workbenches|Perimeter fence
    Total => All assets|Grand total|Register total
    Machinery => Production equipment|Machines|Shop equipment ; Buildings|Land improvements|Patents
    Vehicles => Autos & trucks|Fleet|Motor transport|Rolling stock ; Leasehold improvements|Hand tools|Goodwill
    Computers => IT equipment|Tech hardware|Computing gear ; Trademarks|Signage|Appliances
    Plant => Factory|Shop floor|Production hall|Mill ; Job site|Retail outlet
    Yard => Outside lot|Outdoor compound|Lumberyard ; Basement|Off-site annex
  questions: |
    What did we pay for the forklift? => cell("Forklift", "Cost")
    + what's it carried at now => cell("Forklift", "Net book value")
    + as a percentage of what we paid => answer(1) / answer(2) ; percent
    What's the box truck insured for? => none
    Depreciation expense on vehicles this year => sum(where(column("2024 charge"), "Vehicles"))
    If we sell the edge bander for $31,000, what's the gain? => q("$31,000") - cell("Edge bander", "Net book value")
    Is anything fully written down? => any(column("Net book value") <= 0)
    + which? => labels(column("Net book value") <= 0)
    What was capex in 2023? => sum(where(column("Cost"), q("2023")))
    + and the year after, 2024? => sum(where(column("Cost"), q("2024")))
    book value of the spray booth => none
    Over how many years are we writing off the racking? => cell("Lumber racking", "Life (yrs)")
    Stretch the CNC's life to 15 years. What would straight-line be per year on its cost? => cell("CNC router", "Cost") / q("15")
    Carrying amount by asset class, please. => items(sum_by(column("Net book value"), "Class"))
    What should the monthly depreciation journal be, on this year's charge? => cell("Total", "2024 charge") / 12
    Who did we buy the server from? => none
    Which asset has the second highest book value? => arglarge(column("Net book value"), q("second"))
    How much has been written off the machinery to date? => sum(where(column("Accum. depreciation"), "Machinery"))
    Scrap the showroom displays and total NBV becomes what? => cell("Total", "Net book value") - cell("Showroom displays", "Net book value")
    How many items cost us $40,000 or more? => count(column("Cost") >= q("$40,000"))
    What share of original cost sits in the plant? => sum(where(column("Cost"), "Plant")) / cell("Total", "Cost") ; percent
    Section 179 deduction taken on the pickup => none
    When did the dust collector go on the books? => cell("Dust collector", "Acquired")
    Replacing all the computers would run 20% above what they cost. Budget needed? => sum(where(column("Cost"), "Computers")) * (1 + q("20%"))
    What will the box truck be worth on the books after one more year's charge? => cell("Box truck", "Net book value") - cell("Box truck", "2024 charge")
    assets bought before 2020 => labels(where(column("Cost"), before(q("2020"))))
    What are the buildings carried at? => none
    We're adding a $54,000 sander. What's gross cost after that? => cell("Total", "Cost") + q("$54,000")
    pickup and box truck, combined purchase price => cell("Pickup", "Cost") + cell("Box truck", "Cost")
    Average useful life of the things in the yard => mean(where(column("Life (yrs)"), "Yard"))
    Have we depreciated more than half of the register's cost? => cell("Total", "Accum. depreciation") > cell("Total", "Cost") / 2
- owner: Lindiwe Textiles (Pty) Ltd
  implied: ["Total non-current assets", "Total current assets", "Total assets", "Total equity", "Total liabilities"]
  table: |
    Statement of financial position at 31 December
    R'000

    |2024|2023
    Non-current assets
    Land and buildings|8,400|8,650
    Looms and plant|5,920|4,780
    Total non-current assets|14,320|13,430
    Current assets
    Inventories|4,610|3,890
    Trade receivables|3,750|3,420
    Prepayments|280|310
    Cash at bank|940|1,650
    Total current assets|9,580|9,270
    Total assets|23,900|22,700
    Equity
    Share capital|2,000|2,000
    Retained earnings|11,480|10,160
    Total equity|13,480|12,160
    Liabilities
    Mortgage bond|5,100|5,700
    Instalment finance|1,730|1,240
    Trade payables|3,020|2,950
    VAT payable|570|650
    Total liabilities|10,420|10,540
  labels: |
    Land and buildings => Freehold property|Real estate|Premises|Factory and site ; Goodwill|Listed investments|Deferred tax asset
    Looms and plant => Machinery and equipment|Weaving machines|Production equipment|Plant & machinery ; Motor vehicles|Trademarks|Office furniture
    Total non-current assets => Total fixed assets|Total long-term assets|All long-lived assets
    Inventories => Stock|Stock on hand|Materials and finished goods|Inventory held ; Staff loans|Short-term investments|Income tax refundable
    Trade receivables => Debtors|Accounts receivable|Owed by customers|A/R ; Grants receivable|Loans to directors|Assets held for sale
    Prepayments => Prepaid expenses|Costs paid in advance|Prepaids|Deferred charges ; Accrued interest income|Forward exchange contracts|Loans to associates
    Cash at bank => Bank balances|Cash and equivalents|Funds on account|Liquid funds ; Unit trusts|Insurance claim receivable
    Total assets => All assets|Assets, total|Total of everything owned
    Retained earnings => Accumulated profits|Undistributed income|Revenue reserve|Retained income ; Revaluation reserve|Share premium|Minority interest
    Total equity => Total shareholders' funds|Total capital and reserves|Total owners' interest
    Mortgage bond => Property loan|Loan secured on buildings|Mortgage payable ; Shareholder loan|Deferred tax|Bank overdraft
    Instalment finance => Hire purchase|HP agreements|Instalment sale liabilities|Asset financing ; Leave pay provision|Invoice finance|Dividends payable
    Trade payables => Creditors|Accounts payable|Owed to suppliers|A/P ; Income tax payable|Customer advances|Warranty provision
    Total liabilities => Total owed|All obligations|Liabilities, total
  questions: |
    How much stock were we holding at the end of 2024? => cell("Inventories", "2024") ; thousand
    + same date last year => cell("Inventories", "2023") ; thousand
    + percentage increase? => (answer(2) - answer(1)) / answer(1) ; percent
    What do we owe suppliers? => cell("Trade payables", "2024") ; thousand
    goodwill 2024 => none
    Bond plus instalment finance less cash, latest year => cell("Mortgage bond", "2024") + cell("Instalment finance", "2024") - cell("Cash at bank", "2024") ; thousand
    The auditors want 15% written off inventory. Where does that leave equity, ignoring tax? => cell("Total equity", "2024") - cell("Inventories", "2024") * q("15%") ; thousand
    How much of the property loan did we pay down in the year? => cell("Mortgage bond", "2023") - cell("Mortgage bond", "2024") ; thousand
    What were debtors at the end of 2022? => none
    Liabilities to equity, as a multiple, for 2023 => cell("Total liabilities", "2023") / cell("Total equity", "2023")
    + now 2024 => cell("Total liabilities", "2024") / cell("Total equity", "2024")
    Which current asset is second in size this year? => arglarge(column("2024", "Inventories"), q("second"))
    If we declare a dividend of 600, what remains in retained earnings? => cell("Retained earnings", "2024") - q("600") ; thousand
    Do customers owe us more than we owe creditors for trade? => cell("Trade receivables", "2024") > cell("Trade payables", "2024")
    What interest did we pay on the bond in 2024? => none
    What is the net worth of the business? => cell("Total equity", "2024") ; thousand
    machinery as % of total assets => cell("Looms and plant", "2024") / cell("Total assets", "2024") ; percent
    Revalue the land and buildings to 11,500 and give me total assets. => cell("Total assets", "2024") - cell("Land and buildings", "2024") + q("11,500") ; thousand
    By how much has the bank balance shrunk? => cell("Cash at bank", "2023") - cell("Cash at bank", "2024") ; thousand
    Which liabilities went up over the year? => labels(column("2024", "Mortgage bond") > column("2023", "Mortgage bond"))
    How much of the inventory is raw cotton? => none
    Stock plus debtors minus creditors at December 2023 => cell("Inventories", "2023") + cell("Trade receivables", "2023") - cell("Trade payables", "2023") ; thousand
    Suppose we collect 40% of the debtors tomorrow. Cash would be? => cell("Cash at bank", "2024") + cell("Trade receivables", "2024") * q("40%") ; thousand
    What had we paid in advance at the 2023 year end? => cell("Prepayments", "2023") ; thousand
    Break down this year's liabilities for the bank manager. => items(column("2024", "Mortgage bond")) ; thousand
    VAT and PAYE payable together => none
    What would a year's interest at 11.5% be on the closing bond balance? => cell("Mortgage bond", "2024") * q("11.5%") ; thousand
    average total assets across the two year ends => average(cell("Total assets", "2024"), cell("Total assets", "2023")) ; thousand
    + and equity => average(cell("Total equity", "2024"), cell("Total equity", "2023")) ; thousand
    Are fixed assets above R14 million now? => cell("Total non-current assets", "2024") > q("R14 million")
    How much have accumulated profits grown? => cell("Retained earnings", "2024") - cell("Retained earnings", "2023") ; thousand
- owner: The Gannet & Oar Hotel
  implied: ["Total cost", "All departments"]
  table: |
    Payroll summary by department, September 2025

    Department|Heads|Hours|Basic pay|Overtime|Employer NI|Pension|Total cost
    Kitchen|11|1,720|24,600|3,150|2,980|830|31,560
    Restaurant|14|1,610|19,900|1,240|1,870|560|23,570
    Bar|6|790|9,850|920|1,010|290|12,070
    Housekeeping|12|1,480|18,100|640|1,590|480|20,810
    Reception|5|810|11,300|410|1,260|350|13,320
    Maintenance|2|330|5,200|780|640|180|6,800
    Spa|4|520|7,650|0|760|230|8,640
    Management|3|500|13,400|0|1,820|670|15,890
    All departments|57|7,760|110,000|7,140|11,930|3,590|132,660
  labels: |
    Heads => Staff count|Employees|Number on payroll|Headcount ; New starters|Open posts|Absence days
    Hours => Time worked|Hrs|Paid hours|Labour hrs ; Training hours|Holiday days|Covers served
    Basic pay => Base wages|Regular earnings|Standard salary|Normal pay ; Tronc share|Sick pay|Bonuses
    Overtime => OT|Extra hours pay|O/T paid|Additional time pay ; Service charge|Meal allowance|Maternity pay
    Employer NI => ER NIC|Company social security|Secondary Class 1|National Insurance (employer) ; Apprenticeship levy|Employer health plan|Uniform allowance
    Pension => Retirement contributions|Auto-enrolment|Workplace pension|Superannuation ; Life cover|Staff accommodation|Travel allowance
    Total cost => Total payroll|Total labour bill|Total staff spend
    Kitchen => Chefs|Culinary|Cooks and KPs|Kitchen brigade ; Laundry|Security|Kids' club
    Restaurant => Dining room|Waiting staff|Brasserie|Table service ; Gift shop|Sales office|Valet parking
    Bar => Bartenders|Lounge bar|Drinks service|Cocktail lounge ; Golf course|Marina|Entertainment
    Housekeeping => Room attendants|Cleaning team|HSK|Chamber staff ; Bookkeeping|Banqueting|Gardens
    Reception => Front desk|Front office|Check-in team|Receptionists ; Marketing|Weddings|Purchasing
    Maintenance => Engineering|Repairs team|Handymen|Property upkeep ; IT|Shuttle drivers|Door security
    Spa => Wellness centre|Treatments & beauty|Therapists|Health spa ; Crèche|Conferences|Stables
    Management => Managers|Senior team|Leadership|Exec office ; Personnel|Night porters|Reservations
    All departments => Hotel total|Total|Grand total
  questions: |
    How many people do we employ? => cell("All departments", "Heads"), sum(column("Heads"))
    What do the chefs cost us, all in? => cell("Kitchen", "Total cost")
    + per person? => cell("Kitchen", "Total cost") / cell("Kitchen", "Heads")
    + and per hour worked => cell("Kitchen", "Total cost") / cell("Kitchen", "Hours")
    tips paid out to the restaurant => none
    Food and beverage is kitchen, restaurant and bar. Their overtime? => cell("Kitchen", "Overtime") + cell("Restaurant", "Overtime") + cell("Bar", "Overtime")
    + as a share of the hotel's overtime => answer(1) / cell("All departments", "Overtime") ; percent
    What's the monthly bill if basic goes up 6.7% and nothing else moves? => cell("All departments", "Total cost") + cell("All departments", "Basic pay") * q("6.7%")
    front desk national insurance => cell("Reception", "Employer NI")
    Which team is third most expensive? => arglarge(column("Total cost"), q("third"))
    What did Housekeeping cost in August? => none
    If the spa shuts for the winter, what does payroll fall to? => cell("All departments", "Total cost") - cell("Spa", "Total cost")
    Which departments did no overtime at all? => labels(column("Overtime") <= 0)
    On-costs, so NI and pension, for the whole hotel => cell("All departments", "Employer NI") + cell("All departments", "Pension")
    Which department has the highest basic pay per hour? => argmax(column("Basic pay") / column("Hours"))
    How many of the bar staff are part time? => none
    Hire two more room attendants at Housekeeping's average cost per head: extra per month? => cell("Housekeeping", "Total cost") / cell("Housekeeping", "Heads") * q("two")
    How long did the handymen work in the month? => cell("Maintenance", "Hours")
    Does management cost more than reception? => cell("Management", "Total cost") > cell("Reception", "Total cost")
    + by how much? => cell("Management", "Total cost") - cell("Reception", "Total cost")
    List teams of more than 10 people. => labels(column("Heads") > q("10"))
    gardeners' basic pay => none
    Cap kitchen overtime at £2,000 and we'd save how much? => cell("Kitchen", "Overtime") - q("£2,000")
    Annualise this month's total payroll cost. => cell("All departments", "Total cost") * 12
    Gross wages for the bar, basic and overtime => cell("Bar", "Basic pay") + cell("Bar", "Overtime")
    What percentage of the workforce waits tables in the restaurant? => cell("Restaurant", "Heads") / cell("All departments", "Heads") ; percent
    How much PAYE was deducted from the kitchen? => none
    pension bill if contributions were doubled => cell("All departments", "Pension") * 2
    The three cheapest departments and what they cost => items(bottom(column("Total cost"), q("three")))
    Are we under the £135,000 I told the owner for September? => cell("All departments", "Total cost") < q("£135,000")
    hours per head in the spa => cell("Spa", "Hours") / cell("Spa", "Heads")
- owner: Okonjo Print Works
  implied: ["Total"]
  table: |
    Sales and overheads by month, this year against last (₦'000)

    |Sales||Overheads|
    Month|2024|2025|2024|2025
    January|8,200|9,400|3,100|3,650
    February|7,600|8,900|3,050|3,580
    March|9,900|12,300|3,300|3,920
    April|10,400|10,100|3,280|3,870
    May|9,100|11,600|3,190|4,010
    June|8,700|10,800|3,240|3,960
    July|11,200|13,500|3,460|4,240
    August|13,800|16,200|3,720|4,510
    September|12,500|12,100|3,590|4,330
    October|9,600|11,900|3,370|4,120
    November|14,100|17,400|3,810|4,680
    December|15,300|18,600|4,290|5,130
    Total|130,400|152,800|41,400|50,000
  labels: |
    Total => Year total|All months|Grand total
  questions: |
    What did we invoice in Q3 2025? => sum(where(column("Sales > 2025"), q("Q3"))) ; thousand
    + same period last year, Q3 => sum(where(column("Sales > 2024"), q("Q3"))) ; thousand
    + growth? => (answer(2) - answer(1)) / answer(1) ; percent
    running costs for May this year => cell("May", "Overheads > 2025") ; thousand
    + same month last year => cell("May", "Overheads > 2024") ; thousand
    What did paper cost us in March 2025? => none
    In which months did we sell less than the year before? => labels(column("Sales > 2025") < column("Sales > 2024"))
    2025 revenue, year to date at July => sum(where(column("Sales > 2025"), until(q("July")))) ; thousand
    If 2026 sales grow 18% on 2025, what do we reach? => cell("Total", "Sales > 2025") * (1 + q("18%")) ; thousand
    Overheads took what percentage of sales in 2024? => cell("Total", "Overheads > 2024") / cell("Total", "Sales > 2024") ; percent
    + and in 2025 => cell("Total", "Overheads > 2025") / cell("Total", "Sales > 2025") ; percent
    December 2023 sales => none
    How many months of 2025 had turnover above 12,000? => count(column("Sales > 2025") > q("12,000"))
    Please what was our second busiest month in 2024? => arglarge(column("Sales > 2024"), q("second"))
    Take out a one-off election job of 3,500 from March 2025. What were that month's sales? => cell("March", "Sales > 2025") - q("3,500") ; thousand
    Sales less overheads, November 2025 => cell("November", "Sales > 2025") - cell("November", "Overheads > 2025") ; thousand
    Did we hit the sales target in October 2025? => none
    First half overheads for 2025 => sum(where(column("Overheads > 2025"), q("First half"))) ; thousand
    Which month had the fastest year-on-year sales growth? => argmax(growth(column("Sales > 2024"), column("Sales > 2025")))
    Had overheads stayed at the 2024 total, what would 2025 sales less overheads be? => cell("Total", "Sales > 2025") - cell("Total", "Overheads > 2024") ; thousand
    How much extra did it cost to keep the shop running in 2025 compared with 2024? => cell("Total", "Overheads > 2025") - cell("Total", "Overheads > 2024") ; thousand
    generator diesel within June 2025 overheads => none
    What do we bill in an average month now, in 2025? => mean(column("Sales > 2025")) ; thousand
    VAT at 7.5% on August 2025 sales would be what? => cell("August", "Sales > 2025") * q("7.5%") ; thousand
    November and December made up what share of 2025 income? => (cell("November", "Sales > 2025") + cell("December", "Sales > 2025")) / cell("Total", "Sales > 2025") ; percent
    Did overheads pass 5,000 in any month of 2025? => any(column("Overheads > 2025") > q("5,000"))
    How many print jobs did we deliver in April 2024? => none
    A second shop adds 900 a month to overheads. Yearly figure on the 2025 base? => cell("Total", "Overheads > 2025") + q("900") * 12 ; thousand
    quietest month of 2025 for sales => argmin(column("Sales > 2025"))
    Show the best three months of 2025 with their takings. => items(top(column("Sales > 2025"), q("three"))) ; thousand
    Overheads from February to May 2024 => sum(where(column("Overheads > 2024"), between(q("February"), q("May")))) ; thousand
