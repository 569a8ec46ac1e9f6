- owner: Harrowgill Packaging Ltd
  table: |
    Harrowgill Packaging Ltd
    Profit and loss account, year ended 31 December
    £'000

    |2022|2023|2024
    Turnover|18,400|20,150|21,900
    Cost of sales|(12,300)|(13,700)|(14,450)
    Gross profit|6,100|6,450|7,450
    Distribution costs|(1,420)|(1,610)|(1,705)
    Administrative expenses|(2,880)|(3,040)|(3,325)
    Other operating income|60|45|110
    Operating profit|1,860|1,845|2,530
    Interest payable|(180)|(295)|(330)
    Profit before tax|1,680|1,550|2,200
    Taxation|(320)|(365)|(550)
    Profit for the year|1,360|1,185|1,650
  questions: |
    What were sales in 2024? => cell("Turnover", "2024") ; thousand
    + and how much is that up on 2023, in percent? => (cell("Turnover", "2024") - cell("Turnover", "2023")) / cell("Turnover", "2023") ; percent
    Gross margin for 2024 please => cell("Gross profit", "2024") / cell("Turnover", "2024") ; percent
    + what was it in 2022? => cell("Gross profit", "2022") / cell("Turnover", "2022") ; percent
    How many times did operating profit cover interest in 2024? => cell("Operating profit", "2024") / abs(cell("Interest payable", "2024"))
    What effective tax rate did we pay in 2023? => abs(cell("Taxation", "2023")) / cell("Profit before tax", "2023") ; percent
    Which was our weakest year on the bottom line? => argmin(row("Profit for the year"))
    How much depreciation was charged in 2024? => none
    Total pre-tax profit across the three years => sum(row("Profit before tax")) ; thousand
    By how much did net profit drop between 2022 and 2023? => cell("Profit for the year", "2022") - cell("Profit for the year", "2023") ; thousand
    admin as a % of turnover 2024 => abs(cell("Administrative expenses", "2024")) / cell("Turnover", "2024") ; percent
    If cost of sales had been 3% higher in 2024, what would gross profit have been? => cell("Gross profit", "2024") + cell("Cost of sales", "2024") * q("3%") ; thousand
    What's the compound annual growth in revenue from 2022 to 2024? => cagr(cell("Turnover", "2022"), cell("Turnover", "2024")) ; percent
    Did EBIT go up in 2023? => cell("Operating profit", "2023") > cell("Operating profit", "2022")
    How fast did turnover grow in 2022 compared with 2021? => none
    Show me the 2023 distribution costs. => cell("Distribution costs", "2023") ; thousand
    The bank wants our net margin for the latest year. => cell("Profit for the year", "2024") / cell("Turnover", "2024") ; percent
    Average operating profit over the period? => mean(row("Operating profit")) ; thousand
    Where would 2024 profit before tax be with no interest to pay? => cell("Profit before tax", "2024") - cell("Interest payable", "2024") ; thousand
    How much extra gross profit did we make in 2024 versus the year before? => cell("Gross profit", "2024") - cell("Gross profit", "2023") ; thousand
    What dividend was paid for 2023? => none
    other income 2022 => cell("Other operating income", "2022") ; thousand
    + 2024? => cell("Other operating income", "2024") ; thousand
    Did admin costs grow faster than sales in 2024? => cell("Administrative expenses", "2024") / cell("Administrative expenses", "2023") > cell("Turnover", "2024") / cell("Turnover", "2023")
    What did distribution and admin cost us together in 2024? => abs(cell("Distribution costs", "2024")) + abs(cell("Administrative expenses", "2024")), cell("Distribution costs", "2024") + cell("Administrative expenses", "2024") ; thousand
- owner: Tidewater Dental Partners
  table: |
    Tidewater Dental Partners - budget vs actual, year to date September

    Expense|Budget|Actual|Over/(Under)
    Hygienist wages|186,000|193,400|7,400
    Front desk wages|78,000|75,900|(2,100)
    Lab fees|64,000|71,250|7,250
    Clinical supplies|52,500|49,800|(2,700)
    Office lease|58,500|58,500|0
    Malpractice insurance|13,200|14,100|900
    Advertising|18,000|11,650|(6,350)
    Software|9,900|10,480|580
    Equipment repairs|6,000|9,720|3,720
    Continuing education|7,500|3,200|(4,300)
    Total|493,600|498,000|4,400
  questions: |
    Are we over budget overall? => cell("Total", "Actual") > cell("Total", "Budget")
    + by how much? => cell("Total", "Over/(Under)"), cell("Total", "Actual") - cell("Total", "Budget")
    Which line is the furthest over? => argmax(column("Over/(Under)"))
    How much have we paid the lab so far? => cell("Lab fees", "Actual")
    + and what had we planned? => cell("Lab fees", "Budget")
    List everything that's running above budget => labels(column("Actual") > column("Budget")), labels(column("Over/(Under)") > 0)
    What percent of the advertising budget has been used? => cell("Advertising", "Actual") / cell("Advertising", "Budget") ; percent
    What have we spent on utilities? => none
    hygienists plus front desk, actual => cell("Hygienist wages", "Actual") + cell("Front desk wages", "Actual")
    How much is left in the training budget? => cell("Continuing education", "Budget") - cell("Continuing education", "Actual")
    Rent is what share of our total spend? => cell("Office lease", "Actual") / cell("Total", "Actual") ; percent
    If I'd negotiated 8% off lab fees, what would total spending be? => cell("Total", "Actual") - cell("Lab fees", "Actual") * q("8%")
    How many categories came in under plan? => count(column("Actual") < column("Budget")), count(column("Over/(Under)") < 0)
    Repairs look bad. What's the overrun in percent? => cell("Equipment repairs", "Over/(Under)") / cell("Equipment repairs", "Budget"), (cell("Equipment repairs", "Actual") - cell("Equipment repairs", "Budget")) / cell("Equipment repairs", "Budget") ; percent
    Our three biggest expenses? => labels(top(column("Actual"), q("three"))), items(top(column("Actual"), q("three")))
    What did supplies cost us at this point last year? => none
    Where did we save the most against the budget? => argmin(column("Over/(Under)"))
    What was budgeted for malpractice coverage => cell("Malpractice insurance", "Budget")
    + for software? => cell("Software", "Budget")
    Say we put another $5,000 into advertising, what does that line come to? => cell("Advertising", "Actual") + q("$5,000")
    Did clinical supplies stay within budget? => cell("Clinical supplies", "Actual") <= cell("Clinical supplies", "Budget")
    How much have the associate dentists been paid? => none
    Add up just the overruns for me. => sum(column("Over/(Under)") > 0)
    We're 9 months in, so what's our average monthly spend? => cell("Total", "Actual") / q("9")
    How much more do we spend on the lab than on supplies? => cell("Lab fees", "Actual") - cell("Clinical supplies", "Actual")
- owner: Quillon Signs and Print
  table: |
    Invoice|Customer|Invoice date|Job type|Amount|Status
    INV-2201|Marlow Bakery|2025-01-08|Shopfront|2,450|Paid
    INV-2202|Ferris Motors|2025-01-15|Vehicle wrap|3,800|Paid
    INV-2203|Oakden School|2025-01-27|Banners|620|Paid
    INV-2204|Ferris Motors|2025-02-04|Banners|940|Overdue
    INV-2205|Pine Street Gym|2025-02-11|Shopfront|4,150|Paid
    INV-2206|Calder Plumbing|2025-02-20|Vehicle wrap|1,975|Overdue
    INV-2207|Marlow Bakery|2025-03-03|Banners|310|Paid
    INV-2208|Ferris Motors|2025-03-10|Vehicle wrap|5,200|Open
    INV-2209|Oakden School|2025-03-18|Wayfinding|2,860|Overdue
    INV-2210|Pine Street Gym|2025-03-26|Banners|480|Paid
    INV-2211|Calder Plumbing|2025-04-02|Shopfront|3,300|Open
    INV-2212|Oakden School|2025-04-14|Wayfinding|1,540|Open
    INV-2213|Marlow Bakery|2025-04-22|Vehicle wrap|2,100|Open
  questions: |
    How much is overdue right now? => sum(where(column("Amount"), "Overdue"))
    + which customers is that? => cells("Customer", where(rows(), "Overdue"))
    What have we billed Ferris Motors in total? => sum(where(column("Amount"), "Ferris Motors"))
    + and the school? => sum(where(column("Amount"), "Oakden School"))
    Who's our best customer by value? => argmax(sum_by(column("Amount"), "Customer"))
    How many invoices went out in March? => count(where(rows(), q("March")))
    Has INV-2206 been settled? => any(where(rows(), "INV-2206", "Paid")), cell("INV-2206", "Status")
    average price of a vehicle wrap => mean(where(column("Amount"), "Vehicle wrap"))
    What's our margin on shopfront jobs? => none
    Total still to collect, open and overdue together => sum(where(column("Amount"), "Open" or "Overdue")), sum(where(column("Amount"), not "Paid"))
    Which month did we invoice the most? => argmax(sum_by(column("Amount"), monthly("Invoice date")))
    Break down sales by job type => items(sum_by(column("Amount"), "Job type"))
    If I give Calder Plumbing 5% off everything, what does their total come to? => sum(where(column("Amount"), "Calder Plumbing")) * (1 - q("5%"))
    What did we charge Hilltop Cafe? => none
    Which invoices are above 3,000? => labels(column("Amount") > q("3,000"))
    What proportion of the money invoiced has been paid? => sum(where(column("Amount"), "Paid")) / sum(column("Amount")) ; percent
    Who was INV-2209 for? => cell("INV-2209", "Customer")
    + how much was it? => cell("INV-2209", "Amount")
    Does the gym have anything overdue? => any(where(rows(), "Pine Street Gym", "Overdue"))
    smallest banner job we did, how much => min(where(column("Amount"), "Banners"))
    On what date did Marlow Bakery pay INV-2201? => none
    What did we invoice in Q1? => sum(where(column("Amount"), q("Q1")))
    How many different customers have we billed? => distinct(rows(), "Customer")
    Suppose INV-2208 gets cancelled. What's total billing then? => sum(column("Amount")) - cell("INV-2208", "Amount")
    How many days old is the oldest overdue invoice as of 30 April? => ?
- owner: Norvane Instruments Inc.
  table: |
    Norvane Instruments Inc.
    Consolidated Balance Sheets
    (in millions of dollars)
    |Dec 31, 2024|Dec 31, 2023
    Assets
    Cash and cash equivalents|412|356
    Accounts receivable, net|588|541
    Inventories|467|502
    Prepaid expenses|63|58
    Total current assets|1,530|1,457
    Property, plant and equipment|894|821
    Goodwill|1,120|965
    Intangible assets|336|297
    Total assets|3,880|3,540
    Liabilities and equity
    Accounts payable|374|349
    Accrued liabilities|251|228
    Short-term debt|95|160
    Total current liabilities|720|737
    Long-term debt|1,050|870
    Deferred tax liabilities|140|123
    Total liabilities|1,910|1,730
    Stockholders' equity|1,970|1,810
    Total liabilities and equity|3,880|3,540
  questions: |
    Current ratio at the end of 2024? => cell("Total current assets", "Dec 31, 2024") / cell("Total current liabilities", "Dec 31, 2024")
    + and a year earlier => cell("Total current assets", "Dec 31, 2023") / cell("Total current liabilities", "Dec 31, 2023")
    How much cash does the company have? => cell("Cash and cash equivalents", "Dec 31, 2024") ; million
    What's total debt, short and long term, for 2024? => cell("Short-term debt", "Dec 31, 2024") + cell("Long-term debt", "Dec 31, 2024") ; million
    + and net of cash? => cell("Short-term debt", "Dec 31, 2024") + cell("Long-term debt", "Dec 31, 2024") - cell("Cash and cash equivalents", "Dec 31, 2024"), answer(1) - cell("Cash and cash equivalents", "Dec 31, 2024") ; million
    Work out 2024 working capital. => cell("Total current assets", "Dec 31, 2024") - cell("Total current liabilities", "Dec 31, 2024") ; million
    How much did inventory come down over the year? => cell("Inventories", "Dec 31, 2023") - cell("Inventories", "Dec 31, 2024") ; million
    goodwill as a share of total assets, 2024 => cell("Goodwill", "Dec 31, 2024") / cell("Total assets", "Dec 31, 2024") ; percent
    What was return on equity in 2024? => none
    What did customers owe at the end of 2023? => cell("Accounts receivable, net", "Dec 31, 2023") ; million
    Percentage change in PP&E => (cell("Property, plant and equipment", "Dec 31, 2024") - cell("Property, plant and equipment", "Dec 31, 2023")) / cell("Property, plant and equipment", "Dec 31, 2023") ; percent
    + same for payables => (cell("Accounts payable", "Dec 31, 2024") - cell("Accounts payable", "Dec 31, 2023")) / cell("Accounts payable", "Dec 31, 2023") ; percent
    If they wrote off 25% of goodwill, what would 2024 equity be? => cell("Stockholders' equity", "Dec 31, 2024") - cell("Goodwill", "Dec 31, 2024") * q("25%") ; million
    Is there enough cash to repay the short-term debt at year-end 2024? => cell("Cash and cash equivalents", "Dec 31, 2024") >= cell("Short-term debt", "Dec 31, 2024")
    Liabilities to equity ratio for 2023 => cell("Total liabilities", "Dec 31, 2023") / cell("Stockholders' equity", "Dec 31, 2023")
    What are retained earnings at Dec 31, 2024? => none
    I need tangible book value for 2024, so equity less goodwill and intangibles. => cell("Stockholders' equity", "Dec 31, 2024") - cell("Goodwill", "Dec 31, 2024") - cell("Intangible assets", "Dec 31, 2024") ; million
    How much did the balance sheet grow in dollars? => cell("Total assets", "Dec 31, 2024") - cell("Total assets", "Dec 31, 2023") ; million
    Average receivables across the two year-ends => average(cell("Accounts receivable, net", "Dec 31, 2024"), cell("Accounts receivable, net", "Dec 31, 2023")), mean(row("Accounts receivable, net")) ; million
    What's the 2024 quick ratio, counting only cash and receivables? => (cell("Cash and cash equivalents", "Dec 31, 2024") + cell("Accounts receivable, net", "Dec 31, 2024")) / cell("Total current liabilities", "Dec 31, 2024")
    Long-term debt at the end of 2022? => none
    Did accruals rise? => cell("Accrued liabilities", "Dec 31, 2024") > cell("Accrued liabilities", "Dec 31, 2023")
    What would current assets be in 2024 if inventories were 10% lower? => cell("Total current assets", "Dec 31, 2024") - cell("Inventories", "Dec 31, 2024") * q("10%") ; million
    How much of the 2024 assets is non-current, in dollars? => cell("Total assets", "Dec 31, 2024") - cell("Total current assets", "Dec 31, 2024") ; million
    deferred tax 2023 => cell("Deferred tax liabilities", "Dec 31, 2023") ; million
- owner: The Copper Kettle Cafe
  table: |
    Copper Kettle monthly figures 2025
    |Jan|Feb|Mar|Apr|May|Jun|Total
    Income
    Drinks|8,200|7,900|9,100|9,800|10,600|11,400|57,000
    Food|6,100|5,800|6,900|7,500|8,300|8,400|43,000
    Outside catering|400|950|700|1,800|1,250|2,900|8,000
    Total income|14,700|14,650|16,700|19,100|20,150|22,700|108,000
    Costs
    Ingredients|4,500|4,400|5,000|5,800|6,100|6,900|32,700
    Wages|6,200|6,100|6,400|7,100|7,400|8,000|41,200
    Rent|2,100|2,100|2,100|2,250|2,250|2,250|13,050
    Gas and electric|1,350|1,280|1,100|920|810|740|6,200
    Card fees|220|215|250|285|300|330|1,600
    Repairs|0|860|120|0|340|80|1,400
    Total costs|14,370|14,955|14,970|16,355|17,200|18,300|96,150
    Profit|330|-305|1,730|2,745|2,950|4,400|11,850
  questions: |
    What did we take in May? => cell("Total income", "May")
    + and how much of that was profit? => cell("Profit", "May")
    Which month did we lose money? => labels(row("Profit") < 0), argmin(row("Profit"))
    What's the wage bill so far this year? => cell("Wages", "Total"), sum(row("Wages"))
    + as a percentage of takings? => cell("Wages", "Total") / cell("Total income", "Total") ; percent
    average monthly energy bill => mean(row("Gas and electric"))
    How much did the rent go up in April? => cell("Rent", "Apr") - cell("Rent", "Mar")
    When was our best month for catering? => argmax(row("Outside catering"))
    + how much did it bring in? => max(row("Outside catering")), cell("Outside catering", "Jun")
    What did we pay for insurance in March? => none
    Drinks sales from April to June => sum(where(row("Drinks"), between(q("April"), q("June")))), cell("Drinks", "Apr") + cell("Drinks", "May") + cell("Drinks", "Jun")
    If wages went up 6%, what would June's profit have been? => cell("Profit", "Jun") - cell("Wages", "Jun") * q("6%")
    Did food sell better in February than in January? => cell("Food", "Feb") > cell("Food", "Jan")
    What was the profit margin in June? => cell("Profit", "Jun") / cell("Total income", "Jun") ; percent
    How many customers did we serve in April? => none
    What's our biggest cost over the six months? => argmax(column("Total", "Wages"))
    In how many months did income top 18,000? => count(row("Total income") > q("18,000"))
    By what percent have drinks grown from Jan to Jun? => (cell("Drinks", "Jun") - cell("Drinks", "Jan")) / cell("Drinks", "Jan") ; percent
    Without the repair bill, what would we have made in February? => cell("Profit", "Feb") + cell("Repairs", "Feb")
    first quarter profit => sum(where(row("Profit"), q("first quarter"))), cell("Profit", "Jan") + cell("Profit", "Feb") + cell("Profit", "Mar")
    What did ingredients cost in July? => none
    How much did the card machine people charge us in March? => cell("Card fees", "Mar")
    Food and drinks together for January => cell("Food", "Jan") + cell("Drinks", "Jan")
    Which month had the biggest jump in income over the month before? => argmax(steps(row("Total income")))
    What's the most we've spent on repairs in a month? => max(row("Repairs"))
- owner: Brightfen Software
  table: |
    Name|Team|Office|Level|Start date|Salary|Bonus
    Anika Rowe|Engineering|Austin|Senior|2019-03-11|148,000|14,000
    Tomas Brill|Engineering|Denver|Mid|2022-06-01|118,000|8,000
    Joy Okafor|Sales|Austin|Senior|2018-09-17|105,000|32,000
    Milo Hart|Support|Remote|Junior|2024-02-05|54,000|1,500
    Priya Venn|Engineering|Remote|Senior|2020-11-02|156,000|15,500
    Dale Foss|Sales|Denver|Mid|2023-01-09|82,000|19,000
    Carmen Ruel|Product|Austin|Senior|2021-04-19|139,000|12,000
    Ivan Lusk|Support|Denver|Mid|2021-08-23|66,000|2,500
    Hana Mori|Engineering|Austin|Junior|2024-07-15|91,000|3,000
    Owen Teague|Sales|Remote|Junior|2024-09-03|61,000|6,500
    Lena Sato|Product|Denver|Mid|2022-10-10|112,000|7,000
    Rafi Dunn|Engineering|Denver|Mid|2023-05-22|121,000|8,500
  questions: |
    What's our total base payroll? => sum(column("Salary"))
    + just Engineering => sum(where(column("Salary"), "Engineering"))
    Who is the highest paid, on salary alone? => argmax(column("Salary"))
    Headcount by office => items(count_by(rows(), "Office"))
    How many people did we hire in 2024? => count(where(rows(), q("2024")))
    + who are they? => labels(where(rows(), q("2024")))
    What does Joy Okafor make including bonus? => cell("Joy Okafor", "Salary") + cell("Joy Okafor", "Bonus")
    median salary => median(column("Salary"))
    What do seniors earn on average in base pay? => mean(where(column("Salary"), "Senior"))
    + and juniors? => mean(where(column("Salary"), "Junior"))
    How many stock options does Priya Venn hold? => none
    How much extra would a 4% raise for everybody cost? => sum(column("Salary")) * q("4%")
    Which team gets the most bonus money? => argmax(sum_by(column("Bonus"), "Team"))
    When did Ivan Lusk join? => cell("Ivan Lusk", "Start date")
    Who works remotely? => labels(where(rows(), "Remote"))
    What's the average salary in Marketing? => none
    Dale Foss's bonus as a percent of his salary => cell("Dale Foss", "Bonus") / cell("Dale Foss", "Salary") ; percent
    Do we have any support staff in Austin? => any(where(rows(), "Support", "Austin"))
    What's the salary gap between Rafi Dunn and Tomas Brill? => cell("Rafi Dunn", "Salary") - cell("Tomas Brill", "Salary")
    How many are on six figures, meaning a salary of 100,000 or more? => count(column("Salary") >= q("100,000"))
    Who has been with us the longest? => ?
    If Hana Mori gets a $9,000 raise, what's her new salary? => cell("Hana Mori", "Salary") + q("$9,000")
    Who does Milo Hart report to? => none
    Denver's share of total salaries => sum(where(column("Salary"), "Denver")) / sum(column("Salary")) ; percent
    Which department is Lena Sato in? => cell("Lena Sato", "Team")
- owner: Kestrel Bay Ferries
  table: |
    Kestrel Bay Ferries
    Statement of cash flows (NZ$ thousands)
    |FY2023|FY2024|FY2025
    Operating activities
    Receipts from customers|31,200|34,800|36,500
    Payments to suppliers|(15,900)|(18,100)|(18,400)
    Payments to employees|(9,400)|(10,200)|(11,100)
    Interest paid|(620)|(910)|(1,040)
    Income tax paid|(880)|(990)|(860)
    Net cash from operating activities|4,400|4,600|5,100
    Investing activities
    Purchase of vessels|(1,500)|(8,200)|(2,300)
    Wharf upgrades|(700)|(450)|(1,250)
    Proceeds from asset sales|100|850|50
    Net cash used in investing activities|(2,100)|(7,800)|(3,500)
    Financing activities
    Loans drawn|0|5,000|1,000
    Loans repaid|(900)|(1,100)|(1,600)
    Dividends paid|(800)|(900)|(600)
    Net cash from financing activities|(1,700)|3,000|(1,200)
    Net change in cash|600|(200)|400
    Opening cash|1,900|2,500|2,300
    Closing cash|2,500|2,300|2,700
  questions: |
    What was operating cash flow in FY2025? => cell("Net cash from operating activities", "FY2025") ; thousand
    + how does that compare with FY2023, in percent? => (cell("Net cash from operating activities", "FY2025") - cell("Net cash from operating activities", "FY2023")) / cell("Net cash from operating activities", "FY2023") ; percent
    How much did we have in the bank at the end of FY2024? => cell("Closing cash", "FY2024") ; thousand
    In which year did cash go down? => labels(row("Net change in cash") < 0), argmin(row("Net change in cash"))
    How much have we borrowed over the three years? => sum(row("Loans drawn")) ; thousand
    + and paid back? => abs(sum(row("Loans repaid"))), sum(row("Loans repaid")) ; thousand
    Free cash flow for FY2025, taking vessels and wharf spend off operating cash => cell("Net cash from operating activities", "FY2025") + cell("Purchase of vessels", "FY2025") + cell("Wharf upgrades", "FY2025") ; thousand
    What did we spend on fuel in FY2024? => none
    What went out to shareholders in FY2023? => cell("Dividends paid", "FY2023") ; thousand
    Staff payments as a share of customer receipts, FY2025 => abs(cell("Payments to employees", "FY2025")) / cell("Receipts from customers", "FY2025") ; percent
    Had we skipped the FY2025 dividend, what would closing cash be? => cell("Closing cash", "FY2025") - cell("Dividends paid", "FY2025") ; thousand
    Which year did we spend the most on boats? => argmin(row("Purchase of vessels"))
    Did operating cash cover our net investing outflow in FY2024? => cell("Net cash from operating activities", "FY2024") >= abs(cell("Net cash used in investing activities", "FY2024"))
    What was net profit for FY2025? => none
    How much more interest did we pay in FY2025 than in FY2023? => abs(cell("Interest paid", "FY2025")) - abs(cell("Interest paid", "FY2023")) ; thousand
    average yearly receipts => mean(row("Receipts from customers")) ; thousand
    What did selling assets raise in FY2024? => cell("Proceeds from asset sales", "FY2024") ; thousand
    + the year after? => cell("Proceeds from asset sales", "FY2025") ; thousand
    Net new borrowing in FY2024, drawn less repaid => cell("Loans drawn", "FY2024") + cell("Loans repaid", "FY2024") ; thousand
    If customer receipts had been 5% lower in FY2025, where would operating cash flow land? => cell("Net cash from operating activities", "FY2025") - cell("Receipts from customers", "FY2025") * q("5%") ; thousand
    How many times over did operating cash cover the dividend in FY2025? => cell("Net cash from operating activities", "FY2025") / abs(cell("Dividends paid", "FY2025"))
    What's the loan balance outstanding at the end of FY2025? => none
    tax paid FY2024 => cell("Income tax paid", "FY2024") ; thousand
    What cash did we start FY2023 with? => cell("Opening cash", "FY2023") ; thousand
    By how much did receipts increase in FY2024? => cell("Receipts from customers", "FY2024") - cell("Receipts from customers", "FY2023") ; thousand
- owner: Lumora Skincare
  table: |
    2025 marketing plan (EUR)
    Channel|Q1|Q2|Q3|Q4|Full year
    Paid search|24,000|26,000|22,000|38,000|110,000
    Paid social|31,000|35,000|30,000|54,000|150,000
    Influencers|12,000|20,000|15,000|28,000|75,000
    Email|2,500|2,500|2,500|4,500|12,000
    Trade shows|0|18,000|9,000|0|27,000
    PR agency|9,000|9,000|9,000|9,000|36,000
    Samples|6,500|8,500|5,500|11,500|32,000
    Photo and video|14,000|4,000|16,000|4,000|38,000
    Total|99,000|123,000|109,000|149,000|480,000
  questions: |
    How big is the whole marketing budget? => cell("Total", "Full year")
    What's set aside for influencers in Q2? => cell("Influencers", "Q2")
    + and in the last quarter? => cell("Influencers", "Q4")
    Which channel gets the most money? => argmax(column("Full year"))
    + what share of the total is that? => cell("Paid social", "Full year") / cell("Total", "Full year"), max(column("Full year")) / cell("Total", "Full year") ; percent
    Search and social combined for the year => cell("Paid search", "Full year") + cell("Paid social", "Full year")
    How much do we have for TV in Q4? => none
    What's the planned spend for the first half? => sum(where(row("Total"), q("first half"))), cell("Total", "Q1") + cell("Total", "Q2")
    Finance wants 15% off paid social. What would the annual total be then? => cell("Total", "Full year") - cell("Paid social", "Full year") * q("15%")
    Which quarter is the lightest? => argmin(row("Total"))
    How much does paid search step up from Q3 to Q4? => cell("Paid search", "Q4") - cell("Paid search", "Q3")
    + in percentage terms? => (cell("Paid search", "Q4") - cell("Paid search", "Q3")) / cell("Paid search", "Q3") ; percent
    What does the PR agency cost per month? => cell("PR agency", "Full year") / 12
    What did we actually spend on samples in Q1? => none
    Which quarters have no trade show spend? => labels(row("Trade shows") <= 0)
    Are we putting more into samples than into trade shows this year? => cell("Samples", "Full year") > cell("Trade shows", "Full year")
    avg quarterly budget for photo and video => mean(row("Photo and video")), cell("Photo and video", "Full year") / 4
    Channels with more than 50,000 for the year? => labels(column("Full year") > q("50,000"))
    If we drop trade shows altogether, what's left in Q2? => cell("Total", "Q2") - cell("Trade shows", "Q2")
    What's the ROI on email? => none
    How much of the year's budget falls in Q4, as a percent? => cell("Total", "Q4") / cell("Total", "Full year") ; percent
    second largest line in Q3 => arglarge(column("Q3"), q("second"))
    What's the Q1 budget apart from paid social? => cell("Total", "Q1") - cell("Paid social", "Q1")
    Give me the Q4 split by channel. => items(column("Q4"))
    When does the photo and video spend peak? => argmax(row("Photo and video"))
- owner: Dunmarrow Farm Supplies
  table: |
    Stock count 30 June
    SKU|Product|Category|Supplier|On hand|Reorder level|Unit cost|Stock value
    F101|Layer pellets|Feed|Ashby Mills|140|60|9.50|1,330.00
    F102|Calf milk powder|Feed|Ashby Mills|18|25|42.00|756.00
    F103|Sheep nuts|Feed|Greenholt|95|50|11.20|1,064.00
    N201|Barbed wire|Fencing|Tornley Steel|32|20|36.50|1,168.00
    N202|Fence posts|Fencing|Greenholt|410|200|4.80|1,968.00
    N203|Field gate|Fencing|Tornley Steel|6|8|118.00|708.00
    H301|Wormer drench|Animal health|Vetrana|22|15|64.00|1,408.00
    H302|Hoof spray|Animal health|Vetrana|9|24|7.50|67.50
    H303|Mineral lick|Animal health|Ashby Mills|55|30|16.00|880.00
    W401|Wellingtons|Workwear|Stridewell|28|12|21.00|588.00
    W402|Overalls|Workwear|Stridewell|0|10|26.00|0.00
  questions: |
    What's all the stock worth? => sum(column("Stock value"))
    + only the fencing => sum(where(column("Stock value"), "Fencing"))
    What do I need to reorder? => labels(column("On hand") < column("Reorder level")), cells("Product", column("On hand") < column("Reorder level"))
    How many fence posts have we got? => cell("Fence posts", "On hand")
    Who do we get wormer drench from? => cell("Wormer drench", "Supplier")
    + what do they charge us for it? => cell("Wormer drench", "Unit cost")
    Which product is dearest per unit? => argmax(column("Unit cost")), cells("Product", top(column("Unit cost"), 1))
    Is anything completely out of stock? => any(column("On hand") <= 0)
    What do we sell sheep nuts for? => none
    How many lines come from Ashby Mills? => count(where(rows(), "Ashby Mills"))
    Which category ties up the most money? => argmax(sum_by(column("Stock value"), "Category"))
    How far short of the reorder level is hoof spray? => cell("Hoof spray", "Reorder level") - cell("Hoof spray", "On hand")
    What would 40 more bags of layer pellets cost? => cell("Layer pellets", "Unit cost") * q("40")
    If Tornley Steel puts prices up 7%, what will a field gate cost us? => cell("Field gate", "Unit cost") * (1 + q("7%"))
    How much baler twine is in stock? => none
    stock value per supplier => items(sum_by(column("Stock value"), "Supplier"))
    What's product code H303? => cell("H303", "Product")
    Feed makes up what percent of stock value? => sum(where(column("Stock value"), "Feed")) / sum(column("Stock value")) ; percent
    + and workwear? => sum(where(column("Stock value"), "Workwear")) / sum(column("Stock value")) ; percent
    Total units on the shelves => sum(column("On hand"))
    If I sell 12 pairs of wellies how many are left? => cell("Wellingtons", "On hand") - q("12")
    What's the lead time on barbed wire? => none
    Average unit cost of the animal health items => mean(where(column("Unit cost"), "Animal health"))
    How many products have over 1,000 of stock value? => count(column("Stock value") > q("1,000"))
    What would it cost to bring everything that's short back up to its reorder level? => ?
- owner: Riverlea Youth Trust
  table: |
    Riverlea Youth Trust
    Statement of financial activities, year to 31 March 2025 (£)
    |Unrestricted|Restricted|Total 2025|Total 2024
    Income
    Donations|84,000|12,000|96,000|88,500
    Grants|30,000|215,000|245,000|262,000
    Fundraising events|41,500|0|41,500|33,000
    Hall hire|18,200|0|18,200|16,400
    Bank interest|2,300|0|2,300|1,100
    Total income|176,000|227,000|403,000|401,000
    Expenditure
    Youth clubs|62,000|118,000|180,000|171,000
    Mentoring|21,000|84,000|105,000|96,500
    Summer camps|14,500|33,000|47,500|52,000
    Raising funds|36,000|0|36,000|31,500
    Governance|12,500|0|12,500|11,000
    Total expenditure|146,000|235,000|381,000|362,000
    Net income|30,000|-8,000|22,000|39,000
  questions: |
    What surplus did we make in 2025? => cell("Net income", "Total 2025")
    + and the year before? => cell("Net income", "Total 2024")
    How dependent are we on grants, as a percentage of 2025 income? => cell("Grants", "Total 2025") / cell("Total income", "Total 2025") ; percent
    How much of the donations came with restrictions? => cell("Donations", "Restricted")
    By how much did grant funding fall? => cell("Grants", "Total 2024") - cell("Grants", "Total 2025")
    Did we overspend our restricted income? => cell("Total expenditure", "Restricted") > cell("Total income", "Restricted"), cell("Net income", "Restricted") < 0
    What did we receive in legacies in 2025? => none
    What did we spend most on in 2025? => argmax(column("Total 2025", "Youth clubs"))
    Clubs, mentoring and camps together for 2025 => cell("Youth clubs", "Total 2025") + cell("Mentoring", "Total 2025") + cell("Summer camps", "Total 2025")
    + what's that as a share of all spending? => answer(1) / cell("Total expenditure", "Total 2025"), (cell("Youth clubs", "Total 2025") + cell("Mentoring", "Total 2025") + cell("Summer camps", "Total 2025")) / cell("Total expenditure", "Total 2025") ; percent
    If grants had been 20% lower in 2025, what would net income be? => cell("Net income", "Total 2025") - cell("Grants", "Total 2025") * q("20%")
    What did renting out the hall earn us in 2024? => cell("Hall hire", "Total 2024")
    Percent growth in event income => (cell("Fundraising events", "Total 2025") - cell("Fundraising events", "Total 2024")) / cell("Fundraising events", "Total 2024") ; percent
    How much is in our reserves? => none
    How much mentoring did we pay for out of unrestricted money? => cell("Mentoring", "Unrestricted")
    + and out of restricted? => cell("Mentoring", "Restricted")
    The trustees will ask how much total spending went up. What's the figure? => cell("Total expenditure", "Total 2025") - cell("Total expenditure", "Total 2024")
    Were the summer camps cheaper in 2025 than in 2024? => cell("Summer camps", "Total 2025") < cell("Summer camps", "Total 2024")
    governance costs 2025 => cell("Governance", "Total 2025")
    What's our biggest source of unrestricted income? => argmax(column("Unrestricted", "Donations"))
    With an extra £15,000 of donations, what would 2025 total income have been? => cell("Total income", "Total 2025") + q("£15,000")
    How much of the 2024 grant income was restricted? => none
    What percentage of this year's income is unrestricted? => cell("Total income", "Unrestricted") / cell("Total income", "Total 2025") ; percent
    On average what did we spend a month in 2025? => cell("Total expenditure", "Total 2025") / 12
    Has bank interest more than doubled? => cell("Bank interest", "Total 2025") > cell("Bank interest", "Total 2024") * 2
