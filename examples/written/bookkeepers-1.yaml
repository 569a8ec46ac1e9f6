- owner: Harcastle Dunn Surveyors LLP
  implied: ["VAT", "Gross"]
  table: |
    Inv no|Inv date|Due date|Client|Work type|Net|VAT|Gross|Paid?
    SI-4101|06/01/2025|05/02/2025|Oakmere Homes|Valuation|1,450.00|290.00|1,740.00|Yes
    SI-4102|09/01/2025|08/02/2025|Tindle Estates|Dilapidations|3,800.00|760.00|4,560.00|Yes
    SI-4103|15/01/2025|14/02/2025|Brayford Academy|Building survey|2,250.00|450.00|2,700.00|No
    SI-4104|22/01/2025|21/02/2025|Oakmere Homes|Party wall|960.00|192.00|1,152.00|Yes
    SI-4105|30/01/2025|01/03/2025|Kestrel Storage|Valuation|1,875.00|375.00|2,250.00|Yes
    SI-4106|04/02/2025|06/03/2025|Tindle Estates|Valuation|1,200.00|240.00|1,440.00|Yes
    SI-4107|13/02/2025|15/03/2025|Lowther Dairies|Building survey|4,150.00|830.00|4,980.00|No
    SI-4108|19/02/2025|21/03/2025|Oakmere Homes|Building survey|2,780.00|556.00|3,336.00|Yes
    SI-4109|27/02/2025|29/03/2025|Kestrel Storage|Dilapidations|5,400.00|1,080.00|6,480.00|Yes
    SI-4110|03/03/2025|02/04/2025|Brayford Academy|Party wall|840.00|168.00|1,008.00|Yes
    SI-4111|11/03/2025|10/04/2025|Tindle Estates|Dilapidations|6,250.00|1,250.00|7,500.00|No
    SI-4112|17/03/2025|16/04/2025|Oakmere Homes|Valuation|1,525.00|305.00|1,830.00|Yes
    SI-4113|24/03/2025|23/04/2025|Lowther Dairies|Valuation|2,100.00|420.00|2,520.00|Yes
    SI-4114|28/03/2025|27/04/2025|Kestrel Storage|Party wall|1,130.00|226.00|1,356.00|No
    SI-4115|02/04/2025|02/05/2025|Oakmere Homes|Party wall|725.00|145.00|870.00|No
    SI-4116|14/04/2025|14/05/2025|Tindle Estates|Building survey|3,320.00|664.00|3,984.00|Yes
    SI-4117|23/04/2025|23/05/2025|Brayford Academy|Building survey|1,990.00|398.00|2,388.00|No
    SI-4118|29/04/2025|29/05/2025|Lowther Dairies|Dilapidations|4,675.00|935.00|5,610.00|Yes
    SI-4119|07/05/2025|06/06/2025|Oakmere Homes|Valuation|1,640.00|328.00|1,968.00|No
    SI-4120|16/05/2025|15/06/2025|Kestrel Storage|Building survey|2,960.00|592.00|3,552.00|No
    SI-4121|21/05/2025|20/06/2025|Tindle Estates|Party wall|1,080.00|216.00|1,296.00|No
    SI-4122|28/05/2025|27/06/2025|Lowther Dairies|Valuation|1,760.00|352.00|2,112.00|No
  labels: |
    Inv no => Invoice ref|Bill number|Document no.
    Inv date => Issued|Billed on|Tax point
    Due date => Pay by|Payment deadline|Payable on
    Client => Customer|Billed to|Instructed by ; Surveyor|Office
    Work type => Service|Instruction|Job category ; Property type|Fee basis
    Net => Fee before tax|Ex VAT|Subtotal ; Retainer|Mileage|Discount
    VAT => Tax|Sales tax|Output tax
    Gross => Invoice total|Inc VAT|Total payable
    Valuation => Appraisal|Red Book report|Market value opinion ; Rent review|Planning advice
    Dilapidations => Dilaps|Lease-end repairs claim|End-of-tenancy schedule ; Project management|Rating appeal
    Building survey => Structural inspection|Condition report|Level 3 survey ; Land survey|EPC|Expert witness
    Party wall => Shared wall award|Adjoining owner matters|PW notice ; Right of light|Retaining wall design|Lettings
  questions: |
    Who was invoice SI-4109 raised to? => cell("SI-4109", "Client")
    What is the output tax on SI-4113? => cell("SI-4113", "VAT")
    + and the amount including it? => cell("SI-4113", "Gross")
    when does 4117 fall due => cell("SI-4117", "Due date")
    SI-4107 ex VAT => cell("SI-4107", "Net")
    What is our debtors balance, including VAT? => sum(where(column("Gross"), value("Paid?", "No")))
    + how much of that is Tindle => sum(where(column("Gross"), value("Paid?", "No"), "Tindle Estates"))
    + as a percentage of the whole balance => answer(1) / answer(2) ; percent
    I'm doing the VAT return for January to March. What goes in box 1 as VAT on sales? => sum(where(column("VAT"), between(q("January"), q("March"))))
    How many invoices to Oakmere are still open? => count(where(rows(), "Oakmere Homes", value("Paid?", "No")))
    What is the average net fee for a valuation? => mean(where(column("Net"), "Valuation"))
    + for dilaps? => mean(where(column("Net"), "Dilapidations"))
    no. of unpaid invs over £3,000 gross => count(where(rows(), value("Paid?", "No"), column("Gross") > q("£3,000")))
    By how much did net billing change from February to March? => sum(where(column("Net"), q("March"))) - sum(where(column("Net"), q("February")))
    How much more have we billed Tindle than Kestrel before VAT? => sum(where(column("Net"), "Tindle Estates")) - sum(where(column("Net"), "Kestrel Storage"))
    What proportion of net turnover comes from building surveys? => sum(where(column("Net"), "Building survey")) / sum(column("Net")) ; percent
    What is the median invoice value before VAT? => median(column("Net"))
    net sales, last two months => sum(last(sum_by(column("Net"), monthly("Inv date")), q("two")))
    Which client owes us the most? => argmax(sum_by(where(column("Gross"), value("Paid?", "No")), "Client"))
    Give me net fees by type of work. => items(sum_by(column("Net"), "Work type"))
    Which invoice was the smallest? => cells("Inv no", bottom(column("Net"), 1))
    List the invoice numbers Brayford has not settled. => cells("Inv no", where(rows(), "Brayford Academy", value("Paid?", "No")))
    If we provide for 15% of unpaid invoices at their net value, what is the provision? => sum(where(column("Net"), value("Paid?", "No"))) * q("15%")
    Lowther pay £2,000 on account. gross still owing from them? => sum(where(column("Gross"), "Lowther Dairies", value("Paid?", "No"))) - q("£2,000")
    What would total net fees be had party wall work been priced 10% higher? => sum(column("Net")) + sum(where(column("Net"), "Party wall")) * q("10%")
    net turnover if SI-4111 is credited in full => sum(column("Net")) - cell("SI-4111", "Net")
    Did net invoicing in April exceed £10,000? => sum(where(column("Net"), q("April"))) > q("£10,000")
    Are dilapidations bigger than surveys on average, net? => mean(where(column("Net"), "Dilapidations")) > mean(where(column("Net"), "Building survey"))
    On what date did Oakmere pay SI-4108? => none
    How many hours went into the Kestrel valuation? => none
    net fees for rent reviews => none
    What margin did we make on party wall jobs? => none
- owner: Abernathy Cole & Ruiz PC
  implied: ["Total revenue", "Total expenses", "Net income", "Total"]
  table: |
    Abernathy Cole & Ruiz PC
    Income statement by month, 2024

    |Jan 2024|Feb 2024|Mar 2024|Apr 2024|May 2024|Jun 2024|Jul 2024|Aug 2024|Sep 2024|Oct 2024|Nov 2024|Dec 2024|Total
    Revenue
    Hourly fees|118,400|124,900|139,200|131,750|142,300|128,600|112,800|119,450|137,900|148,200|133,500|156,700|1,593,700
    Flat fees|22,500|19,800|27,400|31,200|24,600|21,900|18,700|23,300|26,800|29,100|25,400|20,600|291,300
    Contingency recoveries|8,000|41,500|6,200|12,800|88,000|9,400|15,300|4,100|52,700|11,900|7,600|64,200|321,700
    Total revenue|148,900|186,200|172,800|175,750|254,900|159,900|146,800|146,850|217,400|189,200|166,500|241,500|2,206,700
    Expenses
    Attorney salaries|61,000|61,000|61,000|64,500|64,500|64,500|64,500|64,500|71,200|71,200|71,200|83,900|803,000
    Paralegal & admin wages|23,800|23,100|24,600|24,200|25,300|24,900|26,100|25,700|24,800|25,900|25,200|28,400|302,000
    Office lease|11,200|11,200|11,200|11,200|11,200|11,200|11,650|11,650|11,650|11,650|11,650|11,650|137,100
    Malpractice insurance|3,400|3,400|3,400|3,400|3,400|3,400|3,400|3,400|3,400|3,780|3,780|3,780|41,940
    Legal research|2,150|2,310|2,640|2,280|2,890|2,470|1,980|2,120|2,760|3,050|2,530|2,200|29,380
    Advertising|5,200|4,800|7,300|6,100|5,600|3,900|3,200|4,400|8,100|7,700|6,300|2,900|65,500
    Total expenses|106,750|105,810|110,140|111,680|112,890|110,370|110,830|111,770|121,910|123,280|120,660|132,830|1,378,920
    Net income|42,150|80,390|62,660|64,070|142,010|49,530|35,970|35,080|95,490|65,920|45,840|108,670|827,780
  labels: |
    Total => Annual
    Hourly fees => Time-based billings|Billable hours revenue|Time charges ; Referral fees|Interest earned|Sublet income
    Flat fees => Fixed-price work|Set-rate matters|Lump-sum billings ; Late fees|Costs reimbursed|Seminar income
    Contingency recoveries => No-win-no-fee income|Success fees|Share of settlements ; Bad debt recoveries|Notary income|Trustee commissions
    Total revenue => Total income|Total fees|All billings
    Attorney salaries => Lawyer pay|Solicitors' wages|Counsel compensation ; Attorney bar dues|Expert witnesses|Court fees
    Paralegal & admin wages => Support staff pay|Non-lawyer payroll|Assistants and clerks ; Health plan|Recruiting|Admin software
    Office lease => Rent|Premises|Suite rental ; Office supplies|Utilities|Copier lease
    Malpractice insurance => Professional indemnity|E&O cover|Professional liability premiums ; Auto insurance|CLE courses|Bank charges
    Legal research => Westlaw/Lexis|Law library|Case law databases ; Legal couriers|Depositions|Phones
    Advertising => Marketing|Promotion|Client acquisition ; Travel|Records storage|Accounting
    Total expenses => Total costs|All outgoings|Total overhead
    Net income => Profit|Earnings|Bottom line
  questions: |
    What was the rent in August? => cell("Office lease", "Aug 2024")
    What was the firm's profit for the year? => cell("Net income", "Total")
    top line for May => cell("Total revenue", "May 2024")
    + bottom line? => cell("Net income", "May 2024")
    + so what margin is that => answer(1) / answer(2) ; percent
    What did we pay the lawyers in December? => cell("Attorney salaries", "Dec 2024")
    By what percentage did hourly billings fall from June to July? => (cell("Hourly fees", "Jun 2024") - cell("Hourly fees", "Jul 2024")) / cell("Hourly fees", "Jun 2024") ; percent
    October marketing spend vs the prior month, in dollars => cell("Advertising", "Oct 2024") - cell("Advertising", "Sep 2024")
    How much higher was revenue in Q4 than in Q1? => sum(where(row("Total revenue"), q("Q4"))) - sum(where(row("Total revenue"), q("Q1")))
    What share of the year's revenue was contingency work? => cell("Contingency recoveries", "Total") / cell("Total revenue", "Total") ; percent
    all payroll as a % of revenue, full year => (cell("Attorney salaries", "Total") + cell("Paralegal & admin wages", "Total")) / cell("Total revenue", "Total") ; percent
    What is net income year to date through September? => sum(where(row("Net income"), until(q("September"))))
    What are our average monthly expenses? => mean(row("Total expenses"))
    + just the last 3 months => mean(last(row("Total expenses"), q("3")))
    Fixed fee income from April through July => sum(where(row("Flat fees"), between(q("April"), q("July"))))
    What do rent and insurance come to in November? => cell("Office lease", "Nov 2024") + cell("Malpractice insurance", "Nov 2024")
    average of March and September advertising => average(cell("Advertising", "Mar 2024"), cell("Advertising", "Sep 2024"))
    How many months had revenue over $180,000? => count(row("Total revenue") > q("$180,000"))
    Which month was the least profitable? => argmin(row("Net income"))
    + what did we make that month => min(row("Net income"))
    What were the three largest expense lines for the year? => items(top(column("Total", "Attorney salaries"), q("three")))
    second best month for hourly work => arglarge(row("Hourly fees"), 2)
    What was the net profit margin for 2024? => cell("Net income", "Total") / cell("Total revenue", "Total") ; percent
    What would annual net income be with a 4% raise for attorneys? => cell("Net income", "Total") - cell("Attorney salaries", "Total") * q("4%")
    Strip out contingency money. What's left of May's profit? => cell("Net income", "May 2024") - cell("Contingency recoveries", "May 2024")
    If the lease had been $12,500 every month, what would the year's expenses total? => cell("Total expenses", "Total") - cell("Office lease", "Total") + q("$12,500") * 12
    savings for the yr from cutting ads 25% => cell("Advertising", "Total") * q("25%")
    Did hourly fees alone cover July's expenses? => cell("Hourly fees", "Jul 2024") >= cell("Total expenses", "Jul 2024")
    Did research costs go over $3,000 in any month? => any(row("Legal research") > q("$3,000"))
    How many hours were billed in October? => none
    What were partner draws for the year? => none
    net income December 2023 => none
    How much of the hourly fees came from family law? => none
- owner: Northshore Geotechnical Ltd.
  table: |
    Employee expense claims - spring 2025

    Claim #|Date|Employee|Category|Project|Amount|HST|Receipt|Status
    EC-211|2025-03-03|Dana Thibault|Meals|Harbour Wall|$64.20|$8.35|Y|Reimbursed
    EC-212|2025-03-05|Omar Siddiq|Lodging|Hwy 17|$418.00|$54.34|Y|Reimbursed
    EC-213|2025-03-11|Grace Lindqvist|Airfare|Mine Tailings|$872.50|$113.43|Y|Reimbursed
    EC-214|2025-03-14|Dana Thibault|Fuel|Hwy 17|$96.40|$12.53|N|Rejected
    EC-215|2025-03-19|Paul Meekis|Field supplies|Harbour Wall|$233.75|$30.39|Y|Reimbursed
    EC-216|2025-03-26|Omar Siddiq|Meals|Hwy 17|$118.90|$15.46|N|Reimbursed
    EC-217|2025-03-31|Grace Lindqvist|Lodging|Mine Tailings|$645.00|$83.85|Y|Reimbursed
    EC-218|2025-04-02|Paul Meekis|Fuel|Hwy 17|$142.10|$18.47|Y|Reimbursed
    EC-219|2025-04-08|Dana Thibault|Lodging|Harbour Wall|$289.00|$37.57|Y|Reimbursed
    EC-220|2025-04-10|Omar Siddiq|Airfare|Mine Tailings|$1034.00|$134.42|Y|Pending
    EC-221|2025-04-15|Grace Lindqvist|Meals|Mine Tailings|$87.65|$11.39|Y|Reimbursed
    EC-222|2025-04-17|Paul Meekis|Meals|Harbour Wall|$41.30|$5.37|N|Rejected
    EC-223|2025-04-23|Omar Siddiq|Fuel|Hwy 17|$128.55|$16.71|Y|Reimbursed
    EC-224|2025-04-29|Dana Thibault|Field supplies|Harbour Wall|$376.20|$48.91|Y|Pending
    EC-225|2025-05-01|Grace Lindqvist|Airfare|Mine Tailings|$918.40|$119.39|Y|Pending
    EC-226|2025-05-06|Paul Meekis|Lodging|Hwy 17|$534.00|$69.42|Y|Reimbursed
    EC-227|2025-05-09|Omar Siddiq|Meals|Mine Tailings|$153.80|$19.99|Y|Pending
    EC-228|2025-05-14|Dana Thibault|Fuel|Harbour Wall|$78.95|$10.26|N|Pending
    EC-229|2025-05-20|Grace Lindqvist|Field supplies|Hwy 17|$192.60|$25.04|Y|Reimbursed
    EC-230|2025-05-22|Paul Meekis|Fuel|Hwy 17|$135.25|$17.58|Y|Pending
    EC-231|2025-05-27|Omar Siddiq|Lodging|Mine Tailings|$712.00|$92.56|N|Pending
    EC-232|2025-05-30|Dana Thibault|Meals|Hwy 17|$59.45|$7.73|Y|Pending
  labels: |
    Employee => Claimant|Staff member|Submitted by ; Approver|Vendor
    Category => Expense type|Kind of cost|Heading ; Province|Paid with
    Project => Job|Charged to|Engagement ; Office|Vehicle
    Amount => Cost|Claimed|Value|Spend ; Advance|Tip amount|Per diem cap
    HST => Sales tax|Tax|GST/HST ; Gratuity|Exchange fee|Markup
    Status => State|Outcome|Progress ; Priority|Billable?
    Meals => Food|Dining|Subsistence ; Parking|Phone|Courier
    Lodging => Hotel|Accommodation|Motel stays ; Training|Permits|Ferry
    Airfare => Flights|Plane tickets|Air travel ; Train fare|Truck rental|Taxi
    Fuel => Gas|Petrol and diesel|Fill-ups ; Tolls|Tires|Lab tests
    Reimbursed => Paid|Repaid|Settled ; Withdrawn|Draft
    Rejected => Declined|Denied|Refused ; Lost|Archived
    Pending => Awaiting approval|In review|Open ; Cancelled|Clawed back
  questions: |
    Who submitted EC-224? => cell("EC-224", "Employee")
    Which job was EC-218 coded to? => cell("EC-218", "Project")
    input tax credit on EC-213 => cell("EC-213", "HST")
    Where does claim EC-231 stand? => cell("EC-231", "Status")
    How much should I accrue for claims that are still awaiting payment? => sum(where(column("Amount"), "Pending"))
    + only Omar's => sum(where(column("Amount"), "Pending", "Omar Siddiq"))
    + how many claims is that? => count(where(rows(), "Pending", "Omar Siddiq"))
    What was claimed for hotels in May? => sum(where(column("Amount"), "Lodging", q("May")))
    + March? => sum(where(column("Amount"), "Lodging", q("March")))
    How many claims came in with no backup? => count(where(rows(), value("Receipt", "N")))
    ITCs on everything except the rejected ones => sum(where(column("HST"), not "Rejected"))
    What did flights and hotels cost on the tailings job? => sum(where(column("Amount"), "Airfare" or "Lodging", "Mine Tailings"))
    What is the gap between Grace's claims and Dana's? => sum(where(column("Amount"), "Grace Lindqvist")) - sum(where(column("Amount"), "Dana Thibault"))
    % increase in claims by value, April to May => (sum(where(column("Amount"), q("May"))) - sum(where(column("Amount"), q("April")))) / sum(where(column("Amount"), q("April"))) ; percent
    What percentage of claims were turned down? => count(where(rows(), "Rejected")) / count(rows()) ; percent
    gas as a share of total claimed => sum(where(column("Amount"), "Fuel")) / sum(column("Amount")) ; percent
    What is the average meal claim? => mean(where(column("Amount"), "Meals"))
    What is the biggest single claim on Hwy 17? => max(where(column("Amount"), "Hwy 17"))
    EC-220 with tax included => cell("EC-220", "Amount") + cell("EC-220", "HST")
    Which employee has claimed the most? => argmax(sum_by(column("Amount"), "Employee"))
    Break the expenses down by project. => items(sum_by(column("Amount"), "Project"))
    which category gets claimed most often => argmax(count_by(rows(), "Category"))
    Only 50% of meals is deductible. How much is that? => sum(where(column("Amount"), "Meals")) * q("50%")
    If we rebill Harbour Wall expenses at cost plus 8%, what do we invoice? => sum(where(column("Amount"), "Harbour Wall")) * (1 + q("8%"))
    total claims if airfares came down 20% => sum(column("Amount")) - sum(where(column("Amount"), "Airfare")) * q("20%")
    What would Paul's claims total if he adds another for $185? => sum(where(column("Amount"), "Paul Meekis")) + q("$185")
    Was any claim reimbursed without a receipt? => any(where(rows(), "Reimbursed", value("Receipt", "N")))
    Has Omar claimed more than $2,500 altogether? => sum(where(column("Amount"), "Omar Siddiq")) > q("$2,500")
    How many kilometres did Paul drive in April? => none
    Who approved EC-217? => none
    parking claims in May => none
    What is the nightly rate on Grace's hotel claim? => none
- owner: Raghunath Iyer & Associates
  implied: ["Total income", "Total expenditure", "Profit before tax", "Variance", "Var %"]
  table: |
    Raghunath Iyer & Associates, Chartered Accountants
    Budget vs actual (Rs in lakhs)

    Particulars|FY 2023-24 Actual|FY 2024-25 Actual|FY 2024-25 Budget|Variance|Var %
    Income
    Statutory audit|142.60|158.40|155.00|3.40|2.2%
    Tax audit|61.25|66.80|72.00|-5.20|-7.2%
    GST compliance|48.90|63.15|55.00|8.15|14.8%
    Advisory|37.40|29.70|45.00|-15.30|-34.0%
    Certification|9.85|11.30|10.00|1.30|13.0%
    Total income|300.00|329.35|337.00|-7.65|-2.3%
    Expenditure
    Salaries|118.30|134.75|130.00|4.75|3.7%
    Articled stipends|14.40|17.28|18.00|-0.72|-4.0%
    Office rent|26.40|28.80|28.50|0.30|1.1%
    Travelling & conveyance|12.65|16.10|13.00|3.10|23.8%
    Software licences|6.20|8.95|7.50|1.45|19.3%
    Printing & stationery|3.45|2.80|3.60|-0.80|-22.2%
    Depreciation|7.90|7.15|7.40|-0.25|-3.4%
    Total expenditure|189.30|215.83|208.00|7.83|3.8%
    Profit before tax|110.70|113.52|129.00|-15.48|-12.0%
  labels: |
    Variance => Difference|Over/(under) budget|Deviation
    Var % => Difference %|Deviation %|% over/(under)
    Statutory audit => Company audit|Annual accounts audit|Companies Act assurance ; Internal audit|Valuation|Payroll services
    Tax audit => Section 44AB work|Form 3CD audit|Income-tax audit ; Stock audit|Transfer pricing|ROC filings
    GST compliance => Indirect tax returns|GST filings|Goods and services tax work ; FEMA compliance|Bookkeeping|Insolvency
    Advisory => Consultancy|Consulting fees|Business advice ; Interest on deposits|Training income|Rent received
    Total income => Total receipts|Gross revenue|All fees
    Salaries => Staff pay|Payroll|Employee cost ; Electricity|Insurance|Membership fees
    Articled stipends => Trainee allowances|CA student pay|Articleship payments ; Partners' remuneration|Staff welfare|Seminars
    Office rent => Premises lease|Rental of chambers|Accommodation cost ; Office repairs|Telephone|Municipal tax
    Travelling & conveyance => Travel|Fares and local transport|T&C expenses ; Books & periodicals|Entertainment|Bank charges
    Printing & stationery => Office supplies|Paper and toner|P&S ; Postage & courier|Housekeeping|Donations
    Depreciation => Depn|Wear and tear|Asset write-off for the year ; Bad debts|Loan interest|Legal charges
    Total expenditure => Total costs|All expenses|Total outgo
    Profit before tax => PBT|Pre-tax surplus|Earnings before tax
  questions: |
    What were the firm's gross receipts in FY 2024-25? => cell("Total income", "FY 2024-25 Actual") ; thousand
    How much had we provided in the budget for article assistants? => cell("Articled stipends", "FY 2024-25 Budget") ; thousand
    PBT previous year => cell("Profit before tax", "FY 2023-24 Actual") ; thousand
    + current year? => cell("Profit before tax", "FY 2024-25 Actual") ; thousand
    + growth % => (answer(1) - answer(2)) / answer(2) ; percent
    Kindly tell the consultancy income earned in 2023-24. => cell("Advisory", "FY 2023-24 Actual") ; thousand
    By how much did travel overshoot the budget? => cell("Travelling & conveyance", "Variance"), cell("Travelling & conveyance", "FY 2024-25 Actual") - cell("Travelling & conveyance", "FY 2024-25 Budget") ; thousand
    + in percentage terms => cell("Travelling & conveyance", "Var %") ; percent
    What is the shortfall in advisory against budget? => cell("Advisory", "FY 2024-25 Budget") - cell("Advisory", "FY 2024-25 Actual") ; thousand
    YoY growth in GST work => (cell("GST compliance", "FY 2024-25 Actual") - cell("GST compliance", "FY 2023-24 Actual")) / cell("GST compliance", "FY 2023-24 Actual") ; percent
    What percentage of the tax audit target was achieved? => cell("Tax audit", "FY 2024-25 Actual") / cell("Tax audit", "FY 2024-25 Budget") ; percent
    Salaries are what part of this year's expenditure? => cell("Salaries", "FY 2024-25 Actual") / cell("Total expenditure", "FY 2024-25 Actual") ; percent
    What did both kinds of audit bring in together this year? => cell("Statutory audit", "FY 2024-25 Actual") + cell("Tax audit", "FY 2024-25 Actual") ; thousand
    + and as per budget => cell("Statutory audit", "FY 2024-25 Budget") + cell("Tax audit", "FY 2024-25 Budget") ; thousand
    salary plus stipend, last year => cell("Salaries", "FY 2023-24 Actual") + cell("Articled stipends", "FY 2023-24 Actual") ; thousand
    What is the average actual rent over the two years? => average(cell("Office rent", "FY 2023-24 Actual"), cell("Office rent", "FY 2024-25 Actual")) ; thousand
    What was cash profit this year, adding back depreciation? => cell("Profit before tax", "FY 2024-25 Actual") + cell("Depreciation", "FY 2024-25 Actual") ; thousand
    Which heads of expenditure exceeded budget? => labels(where(column("FY 2024-25 Actual", "Salaries"), column("FY 2024-25 Actual", "Salaries") > column("FY 2024-25 Budget", "Salaries")))
    Which income head grew fastest over last year? => argmax(growth(column("FY 2023-24 Actual", "Advisory"), column("FY 2024-25 Actual", "Advisory")))
    smallest expense head in the budget => argmin(column("FY 2024-25 Budget", "Salaries"))
    top 2 service lines by actual fees this year => items(top(column("FY 2024-25 Actual", "Advisory"), q("2"))) ; thousand
    What is the budgeted PBT margin? => cell("Profit before tax", "FY 2024-25 Budget") / cell("Total income", "FY 2024-25 Budget") ; percent
    What is this year's profit after tax at 31.2%? => cell("Profit before tax", "FY 2024-25 Actual") * (1 - q("31.2%")) ; thousand
    Had advisory met its budget, what would the profit have been? => cell("Profit before tax", "FY 2024-25 Actual") - cell("Advisory", "FY 2024-25 Actual") + cell("Advisory", "FY 2024-25 Budget") ; thousand
    Increment of 9% is proposed. Next year's salary bill will be how much? => cell("Salaries", "FY 2024-25 Actual") * (1 + q("9%")) ; thousand
    TDS @ 10% on this year's rent => cell("Office rent", "FY 2024-25 Actual") * q("10%") ; thousand
    Whether stationery was within budget? => cell("Printing & stationery", "FY 2024-25 Actual") <= cell("Printing & stationery", "FY 2024-25 Budget")
    Does statutory audit make up more than 50% of this year's income? => cell("Statutory audit", "FY 2024-25 Actual") / cell("Total income", "FY 2024-25 Actual") > q("50%")
    What was the budget for salaries in FY 2023-24? => none
    internal audit fees this year => none
    How many GST returns did we file in 2024-25? => none
    What was the tax audit income for the September quarter? => none
- owner: Mokoena Venter Consulting Engineers
  implied: ["Net pay", "TOTAL"]
  table: |
    Payroll - June 2025 (Rand)

    Emp code|Name|Dept|Basic|O/time|PAYE|Med aid|Provident|Net pay
    MV01|Thandi Mokoena|Structures|78 000|0|22 140|5 200|5 850|44 810
    MV02|Pieter Venter|Civils|76 500|0|21 520|6 100|5 738|43 142
    MV03|Ayesha Patel|Structures|52 400|2 150|13 010|3 400|3 930|34 210
    MV04|Sipho Dlamini|Civils|41 800|4 620|10 040|2 850|3 135|30 395
    MV05|Lerato Khumalo|Admin|22 600|0|2 860|1 900|1 695|16 145
    MV06|Johan Botha|Drawing office|29 300|3 180|5 380|2 850|2 198|22 052
    MV07|Naledi Sithebe|Water|47 900|1 240|11 020|3 400|3 593|31 127
    MV08|Craig Adams|Drawing office|26 750|2 760|4 570|0|2 006|22 934
    MV09|Zanele Ngcobo|Admin|18 400|640|1 990|1 900|1 380|13 770
    MV10|Riaan Kruger|Water|58 200|0|14 390|5 200|4 365|34 245
    MV11|Fatima Davids|Structures|36 100|3 890|7 760|1 900|2 708|27 622
    MV12|Bongani Zulu|Civils|33 500|5 310|7 380|2 850|2 513|26 067
    MV13|Megan Naidoo|Admin|31 200|0|4 990|3 400|2 340|20 470
    MV14|Tshepo Molefe|Water|38 700|2 480|8 150|0|2 903|30 127
    MV15|Anika Smit|Drawing office|24 100|1 570|3 620|1 900|1 808|18 342
    MV16|Kagiso Tau|Civils|27 800|4 050|5 190|0|2 085|24 575
    MV17|Devan Pillay|Structures|44 600|0|9 410|3 400|3 345|28 445
    MV18|Nomsa Cele|Admin|14 900|880|1 330|0|1 118|13 332
    MV19|Willem Louw|Civils|49 500|1 760|11 790|5 200|3 713|30 557
    MV20|Palesa Radebe|Water|30 400|2 930|5 640|1 900|2 280|23 510
    MV21|Yusuf Isaacs|Drawing office|21 900|3 340|3 510|1 900|1 643|18 187
    TOTAL|||804 550|40 800|175 690|55 250|60 346|554 064
  labels: |
    Name => Employee|Staff member|Full name
    Dept => Division|Section|Team ; Grade|Branch
    Basic => Base salary|Monthly pay|Standard wage ; Travel allowance|Bonus|Leave payout
    O/time => Overtime|Extra hours pay|OT ; Standby|Commission|Cell allowance
    PAYE => Income tax|Employees' tax|Tax withheld ; UIF|Garnishee|Union fees
    Med aid => Health insurance|Medical scheme|Health plan ; Funeral cover|Study aid|Staff loan
    Provident => Retirement fund|Pension|Provident fund contribution ; Group life|Parking|SDL
    Net pay => Take-home|Paid to bank|Nett salary
    TOTAL => ALL STAFF|GRAND TOTAL|COMPANY TOTAL
    Structures => Structural engineering|Buildings and bridges|Structural ; Electrical|Mining
    Civils => Civil engineering|Roads and earthworks|Civil works ; Mechanical|Environmental
    Admin => Office support|Administration|Back office ; Laboratory|Survey
    Drawing office => Draughting|CAD|Drafting team ; Site office|Marketing|IT
    Water => Hydraulics|Water and sanitation|Wet services ; Geotech|Rail|Energy
  questions: |
    What is Sipho's take-home pay? => cell("Sipho Dlamini", "Net pay")
    How much tax was deducted from Riaan Kruger? => cell("Riaan Kruger", "PAYE")
    + and for his retirement fund? => cell("Riaan Kruger", "Provident")
    who is MV14 => cell("MV14", "Name")
    Which cost centre is Fatima in? => cell("Fatima Davids", "Dept")
    How much employees' tax do we owe SARS for the month? => cell("TOTAL", "PAYE"), sum(column("PAYE"))
    What are Bongani's gross earnings? => cell("Bongani Zulu", "Basic") + cell("Bongani Zulu", "O/time")
    total deductions for Naledi => cell("Naledi Sithebe", "PAYE") + cell("Naledi Sithebe", "Med aid") + cell("Naledi Sithebe", "Provident")
    How much more basic does Ayesha earn than Devan? => cell("Ayesha Patel", "Basic") - cell("Devan Pillay", "Basic")
    What is the overtime bill for Civils? => sum(where(column("O/time"), "Civils"))
    + drawing office => sum(where(column("O/time"), "Drawing office"))
    + both together? => answer(1) + answer(2)
    How many staff have no medical aid deduction? => count(rows()) - count(column("Med aid") > 0)
    headcount in Water with a basic above R35 000 => count(where(rows(), "Water", column("Basic") > q("R35 000")))
    What is the average basic salary outside Admin? => mean(where(column("Basic"), not "Admin"))
    median nett pay => median(column("Net pay"))
    What is overtime as a percentage of basic across the firm? => cell("TOTAL", "O/time") / cell("TOTAL", "Basic") ; percent
    What portion of the basic salary bill goes to Structures? => sum(where(column("Basic"), "Structures")) / cell("TOTAL", "Basic") ; percent
    Who earned the most overtime? => cells("Name", top(column("O/time"), 1))
    Show the net pay per department. => items(sum_by(column("Net pay"), "Dept"))
    3 lowest paid on basic => items(bottom(sum_by(column("Basic"), "Name"), q("3")))
    Who had more than R4 500 in overtime? => cells("Name", column("O/time") > q("R4 500"))
    What will a 6.5% increase on basic cost us extra per month? => cell("TOTAL", "Basic") * q("6.5%")
    If Lerato's basic goes up by R1 800, what will it be? => cell("Lerato Khumalo", "Basic") + q("R1 800")
    SDL at 1% of basic plus overtime => (cell("TOTAL", "Basic") + cell("TOTAL", "O/time")) * q("1%")
    Willem has resigned. What is the net payroll without him? => cell("TOTAL", "Net pay") - cell("Willem Louw", "Net pay")
    Does Johan clear more than Craig? => cell("Johan Botha", "Net pay") > cell("Craig Adams", "Net pay")
    Is anyone in Admin on a basic of more than R30 000? => any(where(rows(), "Admin", column("Basic") > q("R30 000")))
    How many overtime hours did Kagiso work? => none
    What was Megan's net pay in May? => none
    Anika's travel allowance => none
    How many leave days does Tshepo have left? => none
- owner: Fenwick Loame Recruitment
  implied: ["Balance", "Totals"]
  table: |
    Aged debtors summary at 30 June 2025

    Customer|Controller|Current|31-60|61-90|Over 90|Balance|Credit limit
    Aldous Freight|Priya|12,400|6,150|0|0|18,550|25,000
    Birchall Care Homes|Tom|18,750|14,200|8,900|3,150|45,000|40,000
    Calder Plastics|Priya|4,300|0|0|0|4,300|10,000
    Denholm Foods|Tom|22,100|19,850|2,400|0|44,350|50,000
    Eastgate Motors|Moira|0|1,800|3,650|7,420|12,870|10,000
    Farrow Logistics|Moira|9,650|8,300|5,100|0|23,050|20,000
    Glenrock Hotels|Priya|7,200|2,950|0|1,180|11,330|15,000
    Hexley Pharma|Tom|31,500|4,700|0|0|36,200|60,000
    Ingram Print|Moira|1,450|2,100|1,960|4,830|10,340|12,000
    Juniper Retail|Priya|15,800|11,250|6,740|2,260|36,050|35,000
    Kelso Engineering|Tom|5,900|0|1,320|0|7,220|18,000
    Totals||129,050|71,300|30,070|18,840|249,260|295,000
  labels: |
    Customer => Client|Debtor|Account
    Controller => Collector|Chased by|Credit handler ; Consultant|Branch
    Current => 0-30|Not overdue|Within terms ; In query|On account|Unbilled
    Balance => Total owed|Outstanding|Amount due
    Credit limit => Max exposure|Approved line|Account ceiling ; Credit notes|Annual billings|Last receipt
    Totals => All customers|Ledger total|Grand total
  questions: |
    How much does Denholm owe us in all? => cell("Denholm Foods", "Balance")
    What does Ingram have in the oldest bucket? => cell("Ingram Print", "Over 90")
    who chases Glenrock => cell("Glenrock Hotels", "Controller")
    What is the total of trade receivables? => cell("Totals", "Balance"), sum(column("Balance"))
    How much headroom does Hexley have on its limit? => cell("Hexley Pharma", "Credit limit") - cell("Hexley Pharma", "Balance")
    Birchall over their limit by how much => cell("Birchall Care Homes", "Balance") - cell("Birchall Care Homes", "Credit limit")
    + Farrow? => cell("Farrow Logistics", "Balance") - cell("Farrow Logistics", "Credit limit")
    How much of Juniper's debt is older than 60 days? => cell("Juniper Retail", "61-90") + cell("Juniper Retail", "Over 90")
    + what about the whole ledger => cell("Totals", "61-90") + cell("Totals", "Over 90")
    What percentage of the ledger is over 90 days? => cell("Totals", "Over 90") / cell("Totals", "Balance") ; percent
    limit utilisation for Aldous => cell("Aldous Freight", "Balance") / cell("Aldous Freight", "Credit limit") ; percent
    What is the value of Moira's accounts? => sum(where(column("Balance"), "Moira"))
    + 90+ only => sum(where(column("Over 90"), "Moira"))
    + and Tom's => sum(where(column("Over 90"), "Tom"))
    What is the average balance per debtor? => mean(column("Balance"))
    How many customers owe more than £20k? => count(column("Balance") > q("£20k"))
    Eastgate and Ingram combined exposure => cell("Eastgate Motors", "Balance") + cell("Ingram Print", "Balance")
    What is the difference between the Denholm and Hexley balances? => cell("Denholm Foods", "Balance") - cell("Hexley Pharma", "Balance")
    Which accounts have breached their credit limit? => cells("Customer", column("Balance") > column("Credit limit"))
    Who are our five largest debtors? => items(top(column("Balance"), q("five")))
    worst offender for 90+ debt => argmax(column("Over 90"))
    Which credit controller carries the most 61-90 day debt? => argmax(sum_by(column("61-90"), "Controller"))
    Our policy is to provide 50% against over 90 and 20% against 61-90. What is the bad debt provision? => cell("Totals", "Over 90") * q("50%") + cell("Totals", "61-90") * q("20%")
    Eastgate has gone into liquidation. What are debtors after writing it off? => cell("Totals", "Balance") - cell("Eastgate Motors", "Balance")
    factoring advance at 85% of current debt => cell("Totals", "Current") * q("85%")
    What would Kelso's limit be if we raised it by 30%? => cell("Kelso Engineering", "Credit limit") * (1 + q("30%"))
    Is Juniper inside its limit? => cell("Juniper Retail", "Balance") <= cell("Juniper Retail", "Credit limit")
    is more than 50% of the ledger current => cell("Totals", "Current") / cell("Totals", "Balance") > q("50%")
    When did Calder last make a payment? => none
    How many invoices make up the Birchall balance? => none
    what's our DSO => none
    How much does Lomax Packaging owe? => none
- owner: Tallgrass Veterinary Partners
  implied: ["NBV"]
  table: |
    Asset ID|Description|Class|Clinic|In service|Cost|Accum. depr.|NBV|Insured value
    FA-101|Digital X-ray unit|Medical|Salina|03/15/2019|68,500|58,700|9,800|55,000
    FA-102|Surgery table|Medical|Salina|06/20/2019|9,400|7,600|1,800|6,000
    FA-103|Reception casework|Furniture|Salina|09/02/2019|14,200|7,550|6,650|10,000
    FA-104|Farm call truck|Vehicles|Abilene|02/14/2020|52,300|50,560|1,740|24,000
    FA-105|Kennel runs|Furniture|Abilene|08/28/2020|21,800|9,450|12,350|15,000
    FA-106|Practice server|IT|Salina|11/19/2020|8,700|7,110|1,590|2,500
    FA-107|Ultrasound scanner|Medical|Hays|01/25/2021|31,600|17,680|13,920|28,000
    FA-108|Autoclave|Medical|Abilene|05/17/2021|7,250|3,710|3,540|5,000
    FA-109|Phone system|IT|Hays|10/06/2021|5,900|3,740|2,160|2,000
    FA-110|Cargo van|Vehicles|Salina|03/22/2022|41,700|22,940|18,760|26,000
    FA-111|Dental station|Medical|Salina|07/13/2022|18,900|6,530|12,370|16,000
    FA-112|Waiting room seating|Furniture|Hays|09/29/2022|6,350|1,430|4,920|4,000
    FA-113|Blood analyzer|Medical|Hays|02/16/2023|24,400|6,390|18,010|22,000
    FA-114|Laptops|IT|Abilene|04/24/2023|11,200|3,730|7,470|7,000
    FA-115|Livestock trailer|Vehicles|Abilene|08/18/2023|16,800|4,480|12,320|14,000
    FA-116|Anesthesia machine|Medical|Abilene|12/05/2023|13,500|1,930|11,570|12,000
    FA-117|Pharmacy shelving|Furniture|Salina|01/30/2024|4,800|440|4,360|4,000
    FA-118|Therapy laser|Medical|Salina|04/15/2024|27,300|2,600|24,700|25,000
    FA-119|Security cameras|IT|Hays|06/21/2024|7,600|760|6,840|6,500
    FA-120|Mobile clinic|Vehicles|Hays|09/17/2024|94,000|4,700|89,300|85,000
    FA-121|Patient monitors|Medical|Hays|11/26/2024|10,450|120|10,330|10,450
  labels: |
    Description => Asset|Item|Equipment name
    Class => Category|Asset type|Group ; Condition|Vendor
    In service => Acquired|Start date|Commissioned
    Cost => Purchase price|Original value|Basis ; Repair cost|Salvage value|Loan balance
    Accum. depr. => Depreciation to date|Written off so far|Cumulative wear ; Accum. maintenance|Tax credit|Trade-in offer
    NBV => Carrying amount|Book value|Undepreciated balance
    Insured value => Sum covered|Coverage|Policy amount ; Resale value|Annual premium|Lease payment
    Digital X-ray unit => Radiography system|DR imaging machine|X-ray machine ; CT scanner|Digital scale|Endoscope
    Farm call truck => Field service pickup|Ambulatory vet truck|Large-animal call vehicle ; Farm tractor|Staff sedan|ATV
    Ultrasound scanner => Sonography machine|Echo unit|Sonogram system ; Microchip scanner|ECG|MRI
    Autoclave => Steam sterilizer|Instrument sterilizer|Sterilizing unit ; Centrifuge|Incubator|Washer-dryer
    Cargo van => Panel van|Delivery vehicle|Transit van ; Forklift|Golf cart
    Blood analyzer => Hematology machine|CBC and chemistry unit|Bloodwork system ; Blood fridge|Microscope|Oxygen concentrator
    Livestock trailer => Stock float|Cattle hauler|Animal transport trailer ; Livestock scale|Squeeze chute|Generator
    Therapy laser => Cold laser|Photobiomodulation unit|Class IV laser ; Therapy pool|Laser printer|Cautery unit
    Mobile clinic => Clinic on wheels|Traveling surgery|Vet bus ; Mobile phones|Storage shed|Crematory
    Medical => Clinical equipment|Veterinary devices|Med equip ; Buildings|Land
    Furniture => Fixtures and fittings|Furnishings|F&F ; Signage|Leasehold works
    Vehicles => Autos|Fleet|Motor ; HVAC|Goodwill
    IT => Computers|Technology|Hardware and systems ; Landscaping|Laundry
  questions: |
    What is the carrying amount of the ultrasound? => cell("Ultrasound scanner", "NBV")
    What did we originally pay for the van? => cell("Cargo van", "Cost")
    + how much has been written off so far => cell("Cargo van", "Accum. depr.")
    When was the autoclave capitalized? => cell("Autoclave", "In service")
    what is FA-116 => cell("FA-116", "Description")
    What is the book value of all fixed assets? => sum(column("NBV"))
    What was capex in 2024? => sum(where(column("Cost"), q("2024")))
    + and 2023 => sum(where(column("Cost"), q("2023")))
    + how much did it go up? => answer(2) - answer(1)
    gross block of medical equipment at Hays => sum(where(column("Cost"), "Medical", "Hays"))
    How many assets were placed in service before 2022? => count(where(rows(), before(q("2022"))))
    What is the accumulated depreciation on everything other than vehicles? => sum(where(column("Accum. depr."), not "Vehicles"))
    avg cost of an IT asset => mean(where(column("Cost"), "IT"))
    What percentage of the X-ray unit's cost has been depreciated? => cell("Digital X-ray unit", "Accum. depr.") / cell("Digital X-ray unit", "Cost") ; percent
    Salina's share of net book value => sum(where(column("NBV"), "Salina")) / sum(column("NBV")) ; percent
    By how much does the coverage on the truck exceed its book value? => cell("Farm call truck", "Insured value") - cell("Farm call truck", "NBV")
    How much more have we invested at Hays than at Abilene, at cost? => sum(where(column("Cost"), "Hays")) - sum(where(column("Cost"), "Abilene"))
    Which assets are insured for less than book? => cells("Description", column("Insured value") < column("NBV"))
    Summarize book value by asset class. => items(sum_by(column("NBV"), "Class"))
    year with the heaviest additions by cost => argmax(sum_by(column("Cost"), yearly("In service")))
    What is the most expensive item at Abilene? => cells("Description", top(where(column("Cost"), "Abilene"), 1))
    If we sell the trailer for $13,500, what is the gain on disposal? => q("$13,500") - cell("Livestock trailer", "NBV")
    Annual straight-line charge on the mobile clinic over 8 years, no salvage => cell("Mobile clinic", "Cost") / q("8")
    What would the premium be at 1.4% of total insured value? => sum(column("Insured value")) * q("1.4%")
    Impair IT by 40% and total NBV becomes what? => sum(column("NBV")) - sum(where(column("NBV"), "IT")) * q("40%")
    Is the laser carried at more than the blood analyzer? => cell("Therapy laser", "NBV") > cell("Blood analyzer", "NBV")
    any furniture that cost under $5,000? => any(where(rows(), "Furniture", column("Cost") < q("$5,000")))
    Which vendor sold us the dental station? => none
    What did we spend on repairs to the truck? => none
    NBV of assets at the Topeka clinic => none
    What is the tax basis of the kennel runs after Section 179? => none
- owner: Beaulieu Strand Architects Inc.
  implied: ["Total current assets", "Total assets", "Total current liabilities", "Total liabilities", "Total equity", "Total liabilities and equity"]
  table: |
    Balance sheet as at December 31
    (in thousands of Canadian dollars)

    |2024|2023|2022
    Current assets
    Cash|412|268|335
    Accounts receivable|1,186|1,042|874
    Unbilled work in progress|538|611|402
    Prepaid expenses|74|69|58
    Total current assets|2,210|1,990|1,669
    Non-current assets
    Equipment|296|331|248
    Leasehold improvements|184|215|246
    Total assets|2,690|2,536|2,163
    Current liabilities
    Operating line of credit|120|285|90
    Accounts payable|463|428|371
    GST/QST payable|97|84|72
    Deferred revenue|215|162|188
    Total current liabilities|895|959|721
    Long-term liabilities
    Term loan|310|390|470
    Due to shareholders|150|200|125
    Total liabilities|1,355|1,549|1,316
    Equity
    Share capital|100|100|100
    Retained earnings|1,235|887|747
    Total equity|1,335|987|847
    Total liabilities and equity|2,690|2,536|2,163
  labels: |
    Cash => Bank|Funds on deposit|Cash and equivalents ; Tax credits receivable|Marketable securities
    Accounts receivable => Debtors|Client invoices owing|A/R ; Income tax receivable|Staff advances|Rent deposit
    Unbilled work in progress => Accrued fees|Contract assets|WIP ; Supplies|Short-term investments|Due from affiliates
    Total current assets => All current assets|Total short-term assets|Current assets, total
    Equipment => Computers and furniture|Office hardware|Plant and gear ; Goodwill|Land|Art collection
    Leasehold improvements => Fit-out|Tenant build-out|Studio renovations ; Software licences|Vehicles|Future tax asset
    Total assets => All assets|Total owned|Assets, total
    Operating line of credit => Bank indebtedness|Overdraft|Revolver ; Operating lease liability|Bonuses payable|Dividends payable
    Accounts payable => Trade creditors|Owed to suppliers|A/P ; Vacation accrual|Income tax payable|Claims provision
    GST/QST payable => Sales taxes owing|Consumption tax due|TPS/TVQ to remit ; Payroll deductions payable|Interest accrued|Corporate tax due
    Total current liabilities => Total due within a year|All short-term obligations|Current liabilities, total
    Term loan => Long-term bank debt|Instalment borrowing|Bank note ; Lease inducements|Future income taxes|Pension obligation
    Total liabilities => Total owed|All obligations|Liabilities, total
    Retained earnings => Accumulated profits|Undistributed income|Earned surplus ; Contributed surplus|Preferred shares
    Total equity => Net worth|Shareholders' funds|Total owners' capital
  questions: |
    How much did clients owe us at the end of 2024? => cell("Accounts receivable", "2024") ; thousand
    WIP 2023 => cell("Unbilled work in progress", "2023") ; thousand
    What was the sales tax liability at the latest year end? => cell("GST/QST payable", "2024") ; thousand
    What were net assets in 2022? => cell("Total equity", "2022"), cell("Total assets", "2022") - cell("Total liabilities", "2022") ; thousand
    How much of the term loan was paid down during 2024? => cell("Term loan", "2023") - cell("Term loan", "2024") ; thousand
    By what percentage have trade payables grown since 2022? => (cell("Accounts payable", "2024") - cell("Accounts payable", "2022")) / cell("Accounts payable", "2022") ; percent
    + same for AR => (cell("Accounts receivable", "2024") - cell("Accounts receivable", "2022")) / cell("Accounts receivable", "2022") ; percent
    movement in the bank balance 2022 to 2023 => cell("Cash", "2023") - cell("Cash", "2022") ; thousand
    What is the current ratio for 2024? => cell("Total current assets", "2024") / cell("Total current liabilities", "2024")
    + a year earlier => cell("Total current assets", "2023") / cell("Total current liabilities", "2023")
    + by how much did it improve => answer(2) - answer(1)
    What was working capital in 2023? => cell("Total current assets", "2023") - cell("Total current liabilities", "2023") ; thousand
    liabilities to equity ratio, 2024 => cell("Total liabilities", "2024") / cell("Total equity", "2024")
    What percentage of 2024 assets is receivables? => cell("Accounts receivable", "2024") / cell("Total assets", "2024") ; percent
    How much was locked up in AR and WIP together in 2024? => cell("Accounts receivable", "2024") + cell("Unbilled work in progress", "2024") ; thousand
    capital assets 2023, equipment plus leaseholds => cell("Equipment", "2023") + cell("Leasehold improvements", "2023") ; thousand
    What was the average year-end cash over the three years? => mean(row("Cash")) ; thousand
    What is the most we have had drawn on the LOC at a year end? => max(row("Operating line of credit")) ; thousand
    + which year? => argmax(row("Operating line of credit"))
    What is the largest current liability in 2024? => argmax(column("2024", "Accounts payable"))
    Which current asset rose most in dollars between 2023 and 2024? => argmax(column("2024", "Cash") - column("2023", "Cash"))
    CAGR of retained earnings 2022-2024 => cagr(cell("Retained earnings", "2022"), cell("Retained earnings", "2024")) ; percent
    If we write down 2024 WIP by 15%, what are total assets? => cell("Total assets", "2024") - cell("Unbilled work in progress", "2024") * q("15%") ; thousand
    What cash would be left in 2024 after clearing the operating line? => cell("Cash", "2024") - cell("Operating line of credit", "2024") ; thousand
    a year's interest on the latest term loan balance at 6.2% => cell("Term loan", "2024") * q("6.2%") ; thousand
    What would 2024 retained earnings be after a $200,000 dividend? => cell("Retained earnings", "2024") - q("$200,000") / 1000 ; thousand
    The bank wants equity of at least $1.2 million. Did we meet that in 2024? => cell("Total equity", "2024") >= q("$1.2 million") / 1000
    Was cash enough to cover payables in 2022? => cell("Cash", "2022") >= cell("Accounts payable", "2022")
    What were fee revenues in 2024? => none
    How much of the 2024 receivables is over 90 days? => none
    goodwill 2023 => none
    What was the cash balance at the end of 2021? => none
- owner: Pell Marchant Solicitors
  implied: ["Value"]
  table: |
    Date|Fee earner|Grade|Matter|Activity|Hrs|Rate £/hr|Value|Billed
    03-Mar-25|H. Marchant|Partner|Ashby probate|Attendance|1.5|340|510.00|Y
    04-Mar-25|R. Okonjo|Associate|Corvid lease|Drafting|4.2|245|1,029.00|Y
    06-Mar-25|S. Whitlock|Trainee|Nash v Tiller|Research|5.5|130|715.00|Y
    10-Mar-25|J. Pell|Partner|Nash v Tiller|Court|6.0|360|2,160.00|Y
    12-Mar-25|E. Brandt|Associate|Ashby probate|Drafting|2.8|225|630.00|Y
    14-Mar-25|R. Okonjo|Associate|Dunmore sale|Attendance|1.2|245|294.00|N
    18-Mar-25|S. Whitlock|Trainee|Corvid lease|Drafting|3.4|130|442.00|Y
    21-Mar-25|H. Marchant|Partner|Dunmore sale|Drafting|2.6|340|884.00|Y
    25-Mar-25|E. Brandt|Associate|Nash v Tiller|Research|3.9|225|877.50|N
    28-Mar-25|J. Pell|Partner|Corvid lease|Attendance|0.8|360|288.00|Y
    01-Apr-25|R. Okonjo|Associate|Dunmore sale|Drafting|6.3|245|1,543.50|Y
    03-Apr-25|S. Whitlock|Trainee|Ashby probate|Research|2.2|130|286.00|N
    07-Apr-25|J. Pell|Partner|Nash v Tiller|Court|7.5|360|2,700.00|N
    09-Apr-25|E. Brandt|Associate|Nash v Tiller|Court|7.0|225|1,575.00|N
    11-Apr-25|H. Marchant|Partner|Ashby probate|Drafting|1.9|340|646.00|Y
    15-Apr-25|R. Okonjo|Associate|Corvid lease|Attendance|2.4|245|588.00|N
    16-Apr-25|S. Whitlock|Trainee|Dunmore sale|Research|4.8|130|624.00|N
    22-Apr-25|J. Pell|Partner|Nash v Tiller|Drafting|3.1|360|1,116.00|N
    24-Apr-25|E. Brandt|Associate|Ashby probate|Attendance|1.6|225|360.00|N
    25-Apr-25|H. Marchant|Partner|Dunmore sale|Attendance|2.0|340|680.00|N
    29-Apr-25|R. Okonjo|Associate|Dunmore sale|Drafting|5.1|245|1,249.50|N
    30-Apr-25|S. Whitlock|Trainee|Nash v Tiller|Drafting|3.7|130|481.00|N
  labels: |
    Fee earner => Lawyer|Timekeeper|Solicitor ; Secretary|Opposing counsel
    Matter => Case|File|Client job ; Office|Funding type
    Activity => Task|Work done|Time code ; Location|Practice area
    Hrs => Time|Duration|Hours recorded ; Pages|Miles|Letters sent
    Rate £/hr => Hourly charge £|Charge-out £/hr|Price per hour £ ; Salary cost £/hr|Court fee £
    Value => Amount|Time charge|Fees
    Partner => Principal|Equity member|Ptnr ; Paralegal|Consultant
    Associate => Assistant solicitor|Assoc|Associate lawyer ; Legal executive|Clerk
    Trainee => Articled clerk|Solicitor in training|Graduate ; Of counsel|Costs lawyer
    Attendance => Client meeting|Conference|Attending client ; Travel|Filing|Billing admin
    Drafting => Document preparation|Writing|Preparing papers ; Negotiation|Disclosure review|Waiting
  questions: |
    What is our unbilled WIP? => sum(where(column("Value"), value("Billed", "N")))
    + on Nash alone => sum(where(column("Value"), value("Billed", "N"), "Nash v Tiller"))
    + in hours => sum(where(column("Hrs"), value("Billed", "N"), "Nash v Tiller"))
    Who recorded time on 9 April? => cell("09-Apr-25", "Fee earner")
    Which file was the 21 March entry posted to? => cell("21-Mar-25", "Matter")
    How long was Pell in court on 10 March? => cell("10-Mar-25", "Hrs")
    How many hours did Okonjo record in April? => sum(where(column("Hrs"), "R. Okonjo", q("April")))
    + and Brandt? => sum(where(column("Hrs"), "E. Brandt", q("April")))
    partner time costs on the probate => sum(where(column("Value"), "Partner", "Ashby probate"))
    How many time entries are longer than 5 hours? => count(column("Hrs") > q("5"))
    drafting hours by anyone other than the trainee => sum(where(column("Hrs"), "Drafting", not "Trainee"))
    What is the blended hourly rate across all the work? => sum(column("Value")) / sum(column("Hrs"))
    What percentage of recorded value has been invoiced? => sum(where(column("Value"), value("Billed", "Y"))) / sum(column("Value")) ; percent
    How many more hours were booked in April than in March? => sum(where(column("Hrs"), q("April"))) - sum(where(column("Hrs"), q("March")))
    Dunmore less Corvid, by value => sum(where(column("Value"), "Dunmore sale")) - sum(where(column("Value"), "Corvid lease"))
    What is the highest charge-out rate? => max(column("Rate £/hr"))
    How long does an attendance take on average? => mean(where(column("Hrs"), "Attendance"))
    how many people have worked on the lease => distinct(where(rows(), "Corvid lease"), "Fee earner")
    Which fee earner has put in the most hours? => argmax(sum_by(column("Hrs"), "Fee earner"))
    WIP not yet billed, matter by matter => items(sum_by(where(column("Value"), value("Billed", "N")), "Matter"))
    Which activity generates the least value? => argmin(sum_by(column("Value"), "Activity"))
    What would Whitlock's time be worth at £155 an hour? => sum(where(column("Hrs"), "S. Whitlock")) * q("£155")
    We only expect to recover 70% of the time costs on Nash v Tiller. What does that come to? => sum(where(column("Value"), "Nash v Tiller")) * q("70%")
    Bill all unbilled Dunmore time plus 20% VAT, what's the invoice total => sum(where(column("Value"), "Dunmore sale", value("Billed", "N"))) * (1 + q("20%"))
    How much extra would a 5% uplift in associate rates have produced? => sum(where(column("Value"), "Associate")) * q("5%")
    We quoted £2,500 for Ashby. Have time costs gone past that? => sum(where(column("Value"), "Ashby probate")) > q("£2,500")
    Did associates record more hours than partners? => sum(where(column("Hrs"), "Associate")) > sum(where(column("Hrs"), "Partner"))
    What disbursements have we incurred on Nash v Tiller? => none
    How much is held in client account for Ashby? => none
    paralegal hours in March => none
    What is Marchant's hours target? => none
- owner: Karoo Ridge Property Managers
  implied: ["Cash from operations", "Cash used in investing", "Cash from financing", "Net movement", "Closing cash", "Year"]
  table: |
    Cash flow statement 2024
    R'000

    |Q1|Q2|Q3|Q4|Year
    Operating
    Management fees received|2 840|2 915|3 060|3 210|12 025
    Letting commission received|615|480|725|890|2 710
    Paid to staff|(1 720)|(1 745)|(1 810)|(2 260)|(7 535)
    Paid to suppliers|(684)|(731)|(702)|(768)|(2 885)
    VAT paid|(342)|(336)|(371)|(405)|(1 454)
    Provisional tax|(290)|0|(335)|0|(625)
    Cash from operations|419|583|567|667|2 236
    Investing
    Vehicles bought|0|(465)|0|(120)|(585)
    Computer equipment|(58)|(24)|(137)|(41)|(260)
    Cash used in investing|(58)|(489)|(137)|(161)|(845)
    Financing
    Loan drawn|0|400|0|0|400
    Loan repayments|(45)|(62)|(79)|(79)|(265)
    Dividends|(150)|0|(200)|(350)|(700)
    Cash from financing|(195)|338|(279)|(429)|(565)
    Net movement|166|432|151|77|826
    Opening cash|870|1 036|1 468|1 319|870
    Closing cash|1 036|1 468|1 619|1 396|1 696
  labels: |
    Year => Annual total
    Management fees received => Property admin income|Managing agent receipts|Fees collected for management ; Interest received|Insurance rebates|Valuation fees
    Letting commission received => Leasing fees|Tenant placement income|Rental finder's fees ; Sales commission received|Tenant deposits|Parking income
    Paid to staff => Salaries and wages|Payroll|Employee payments ; Paid to landlords|Bank charges|Fines
    Paid to suppliers => Creditor payments|Vendor bills|Purchases and overheads ; Interest paid|Deposits refunded|Donations
    VAT paid => Sales tax remitted|Value-added tax|VAT to SARS ; Rates paid|Transfer duty|Skills levy
    Provisional tax => Income tax instalments|Company tax paid|Estimated tax ; Legal settlements|Fidelity fund levy|Customs duty
    Cash from operations => Operating cash flow|Net trading inflow|CFO
    Vehicles bought => Cars purchased|Fleet additions|Bakkies and cars ; Vehicles sold|Office furniture|Rent roll acquired
    Cash used in investing => Investing cash flow|Total capital outlay|CFI
    Loan drawn => New borrowings|Finance raised|Bank advance ; Shares issued|Grant received|Loan fees
    Dividends => Distributions|Paid to shareholders|Owners' payout ; Share buyback|Lease instalments
    Net movement => Change in cash|Net cash flow|Increase/(decrease)
    Opening cash => Bank at start|Balance b/f|Beginning funds
    Closing cash => Bank at end|Balance c/f|Ending funds
  questions: |
    What was in the bank at the end of Q3? => cell("Closing cash", "Q3") ; thousand
    How much did salaries and wages take in the fourth quarter? => abs(cell("Paid to staff", "Q4")) ; thousand
    balance brought forward into Q2 => cell("Opening cash", "Q2") ; thousand
    What was distributed to shareholders over the year? => abs(cell("Dividends", "Year")) ; thousand
    By how much did letting commission rise from Q2 to Q3? => cell("Letting commission received", "Q3") - cell("Letting commission received", "Q2") ; thousand
    + as a % => (cell("Letting commission received", "Q3") - cell("Letting commission received", "Q2")) / cell("Letting commission received", "Q2") ; percent
    How much more did we pay creditors in Q4 than in Q1? => abs(cell("Paid to suppliers", "Q4")) - abs(cell("Paid to suppliers", "Q1")) ; thousand
    % growth in management fees, first quarter to last => (cell("Management fees received", "Q4") - cell("Management fees received", "Q1")) / cell("Management fees received", "Q1") ; percent
    What was free cash flow for the year? => cell("Cash from operations", "Year") - abs(cell("Cash used in investing", "Year")) ; thousand
    + Q2 only => cell("Cash from operations", "Q2") - abs(cell("Cash used in investing", "Q2")) ; thousand
    What went to SARS in Q3, VAT and provisional together? => abs(cell("VAT paid", "Q3")) + abs(cell("Provisional tax", "Q3")) ; thousand
    + and for the full year? => abs(cell("VAT paid", "Year")) + abs(cell("Provisional tax", "Year")) ; thousand
    total receipts from fees and commission in Q1 => cell("Management fees received", "Q1") + cell("Letting commission received", "Q1") ; thousand
    What was operating cash flow in the first half? => sum(where(row("Cash from operations"), q("first half"))) ; thousand
    What is the average quarterly commission? => mean(row("Letting commission received")) ; thousand
    lowest quarter-end bank balance => min(row("Closing cash")) ; thousand
    + when was that => argmin(row("Closing cash"))
    What share of the year's operating cash was paid out as dividends? => abs(cell("Dividends", "Year")) / cell("Cash from operations", "Year") ; percent
    staff payments as % of management fees, Q4 => abs(cell("Paid to staff", "Q4")) / cell("Management fees received", "Q4") ; percent
    In which quarters did cash go down? => labels(row("Net movement") < 0)
    Which quarter generated the most cash from trading? => argmax(row("Cash from operations"))
    What would year-end cash have been with no dividends? => cell("Closing cash", "Year") + abs(cell("Dividends", "Year")) ; thousand
    If suppliers had cost 12% more in Q1, what would that quarter's operating cash be? => cell("Cash from operations", "Q1") - abs(cell("Paid to suppliers", "Q1")) * q("12%") ; thousand
    Q2 closing balance if the bank had refused the loan => cell("Closing cash", "Q2") - cell("Loan drawn", "Q2") ; thousand
    Project next year's management fees with an escalation of 7%. => cell("Management fees received", "Year") * (1 + q("7%")) ; thousand
    Did we end the year with more cash than we started with? => cell("Closing cash", "Q4") > cell("Opening cash", "Q1")
    Did the loan cover the bakkies we bought in Q2? => cell("Loan drawn", "Q2") >= abs(cell("Vehicles bought", "Q2"))
    What is the outstanding balance on the loan? => none
    depreciation for the year => none
    How much VAT did we pay in August? => none
    How many units did we let in Q4? => none
