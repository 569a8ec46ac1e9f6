- owner: Fennimore Kitchens marketing team
  implied: ["Total"]
  table: |
    Marketing spend 2025 (£)

    Line|Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec
    Paid search|4,200|3,900|4,500|4,100|3,800|3,600|3,300|3,100|4,700|5,200|5,600|2,900
    Social media|1,500|1,650|1,800|1,720|1,900|2,050|1,600|1,450|2,200|2,400|2,750|1,300
    Trade shows|0|0|8,500|0|2,400|0|0|0|6,800|3,100|0|0
    Brochures|900|350|1,200|400|380|420|300|1,500|640|510|460|250
    Agency retainer|2,500|2,500|2,500|2,500|2,500|2,500|2,800|2,800|2,800|2,800|2,800|2,800
    Photography|600|0|450|1,300|0|750|0|1,850|300|0|520|0
    Total|9,700|8,400|18,950|10,020|10,980|9,320|8,000|10,700|17,440|14,010|12,130|7,250
  labels: |
    Paid search => PPC|Google Ads|SEM|Search advertising ; Radio|Email marketing|Paid reviews
    Social media => Facebook & Instagram|Socials|Social channels ; Outdoor media|TV|Market research
    Trade shows => Exhibitions|Expos|Trade fairs ; Trade magazines|Sponsorship
    Brochures => Catalogues|Printed literature|Sales collateral ; Door samples|Website hosting
    Agency retainer => Agency fees|Monthly agency charge|Outside marketing firm ; Legal retainer|CRM licence
    Photography => Photo shoots|Product imagery|Photographer ; Copywriting|Showroom signs
    Total => Total marketing|All lines|Total spend
  questions: |
    What did exhibitions cost us in September? => cell("Trade shows", "Sep")
    + and the month after? => cell("Trade shows", "Oct")
    How much went on paid search in Q2? => sum(where(row("Paid search"), q("Q2")))
    + same for social => sum(where(row("Social media"), q("Q2")))
    What did we pay the agency over the year? => sum(row("Agency retainer"))
    How much did radio cost in March? => none
    Which month was our most expensive? => argmax(row("Total"))
    + and the runner-up? => arglarge(row("Total"), 2)
    Average monthly spend on printed catalogues? => mean(row("Brochures"))
    Social spend for the first five months => sum(first(row("Social media"), q("five")))
    If we cut paid search 12%, what's the annual saving? => sum(row("Paid search")) * q("12%")
    What was the budget for trade shows? => none
    Total marketing spend year to date at August => sum(where(row("Total"), until(q("August"))))
    How many months did we go over £10,000? => count(row("Total") > q("£10,000"))
    + which ones? => labels(row("Total") > q("£10,000"))
    What would November social be with 20% more? => cell("Social media", "Nov") * (1 + q("20%"))
    Photos and brochures together in August? => cell("Photography", "Aug") + cell("Brochures", "Aug")
    Brochures and direct mail combined for June? => none
    What share of March went on trade shows? => cell("Trade shows", "Mar") / cell("Total", "Mar") ; percent
    October spend apart from the agency => cell("Total", "Oct") - cell("Agency retainer", "Oct")
    How far did search drop from November to December? => cell("Paid search", "Nov") - cell("Paid search", "Dec")
    Add £1,500 to April. What's the month's total then? => cell("Total", "Apr") + q("£1,500")
    How many clicks did paid search get in May? => none
    Did we spend more in the second half than the first half? => sum(where(row("Total"), q("second half"))) > sum(where(row("Total"), q("first half")))
    When did social media jump the most? => argmax(steps(row("Social media")))
    Top three lines in September => items(top(column("Sep"), q("three")))
    What did we spend in December 2024? => none
    Yearly photography cost if it rose by 7%? => sum(row("Photography")) * (1 + q("7%"))
    By what percent did the retainer rise from June to July? => (cell("Agency retainer", "Jul") - cell("Agency retainer", "Jun")) / cell("Agency retainer", "Jun") ; percent
    What did the last three months cost altogether? => sum(last(row("Total"), q("three")))
    What's the year's total if we drop trade shows? => sum(row("Total")) - sum(row("Trade shows"))
    How much did we pay influencers in Q4? => none
    What was the lowest monthly paid search bill? => min(row("Paid search"))
    Was February under 9,000 in all? => cell("Total", "Feb") < q("9,000")
    Agency wants £200 more a month. New annual cost? => sum(row("Agency retainer")) + q("£200") * 12
    Save how much by trimming sponsorship 10%? => none
    Brochure spend from April to July => sum(where(row("Brochures"), between(q("April"), q("July"))))
    What took the most money in January? => argmax(column("Jan"))
    How much of the annual spend is social, in percent? => sum(row("Social media")) / sum(row("Total")) ; percent
    In how many months were there no photo shoots? => count(row("Photography") == 0)
- owner: Ardwell Instruments plc
  implied: ["Total"]
  table: |
    Operating costs by department, FY2025
    £'000

    Department|Budget|Actual|Prior year
    Engineering|2,400|2,565|2,210
    Sales|1,850|1,790|1,720
    Marketing|760|842|695
    Customer Support|620|598|610
    Finance|480|471|455
    Human Resources|310|336|288
    Information Technology|890|955|802
    Legal|220|174|262
    Facilities|540|549|518
    Total|8,070|8,280|7,560
  labels: |
    Budget => Plan|Allocated|Approved ; Capex|Recharges
    Actual => Outturn|Spent|Incurred ; Committed|Next year
    Prior year => Last year|PY ; Next year plan|Peer benchmark
    Engineering => R&D|Product development|Eng. ; Procurement|Warehouse
    Sales => Commercial|Sales force|Business development ; Quality|Logistics
    Marketing => Brand & promotion|Mktg|Marcomms ; Investor Relations|Manufacturing
    Customer Support => Client Services|Helpline|Customer Care ; Customer Research|Distribution
    Finance => Accounts|Accounting|Financial Control ; Strategy|Purchasing
    Human Resources => HR|People Team|Personnel ; Health and Safety|Executive Office
    Information Technology => IT|Computing|Systems|ICT ; Internal Audit|Calibration Lab
    Legal => General Counsel|In-house Lawyers|Legal Affairs ; Public Affairs|Supply Chain
    Facilities => Estates|Premises|Building Services ; Fleet|Production
    Total => All departments|Total opex|Company total
  questions: |
    What did HR end up spending? => cell("Human Resources", "Actual") ; thousand
    + and what were they allowed? => cell("Human Resources", "Budget") ; thousand
    How far over budget is IT? => cell("Information Technology", "Actual") - cell("Information Technology", "Budget") ; thousand
    + as a percentage? => (cell("Information Technology", "Actual") - cell("Information Technology", "Budget")) / cell("Information Technology", "Budget") ; percent
    What did Procurement spend this year? => none
    Which departments overspent? => labels(column("Actual") > column("Budget"))
    What did the lawyers cost us last year? => cell("Legal", "Prior year") ; thousand
    Who has the biggest overspend? => argmax(column("Actual") - column("Budget"))
    + by how much? => max(column("Actual") - column("Budget")) ; thousand
    Give Engineering 6% more budget. What does it become? => cell("Engineering", "Budget") * (1 + q("6%")) ; thousand
    What's the latest forecast for Marketing? => none
    Did Sales stay within plan? => cell("Sales", "Actual") <= cell("Sales", "Budget")
    How much have total costs grown on last year, in percent? => (cell("Total", "Actual") - cell("Total", "Prior year")) / cell("Total", "Prior year") ; percent
    Sales and Marketing actuals added up => cell("Sales", "Actual") + cell("Marketing", "Actual") ; thousand
    + and their budgets? => cell("Sales", "Budget") + cell("Marketing", "Budget") ; thousand
    Finance, Legal and Internal Audit spend together => none
    What does a 4% cut to the whole budget save? => cell("Total", "Budget") * q("4%") ; thousand
    What portion of actual spend is Engineering? => cell("Engineering", "Actual") / cell("Total", "Actual") ; percent
    Which team has the smallest budget? => argmin(column("Budget"))
    How many teams came in under budget? => count(column("Actual") < column("Budget"))
    What did Facilities spend in Q3? => none
    Total actuals if Marketing had spent 15% less => cell("Total", "Actual") - cell("Marketing", "Actual") * q("15%") ; thousand
    How much did Legal leave unspent? => cell("Legal", "Budget") - cell("Legal", "Actual") ; thousand
    Who is the third biggest spender? => arglarge(column("Actual"), q("third"))
    Average budget per department? => mean(column("Budget")) ; thousand
    How many people work in Customer Support? => none
    Overall budget excluding Engineering => cell("Total", "Budget") - cell("Engineering", "Budget") ; thousand
    If Finance spends another 35, where does it land? => cell("Finance", "Actual") + q("35") ; thousand
    Which department's costs grew fastest against last year? => argmax(growth(column("Prior year"), column("Actual")))
    What percent of its budget has Support used? => cell("Customer Support", "Actual") / cell("Customer Support", "Budget") ; percent
    What was Engineering's budget last year? => none
    Did we spend more than £8 million overall? => cell("Total", "Actual") > q("£8 million")
    Take 50 off the Sales budget. New company budget? => cell("Total", "Budget") - q("50") ; thousand
    Who spent less than the year before? => labels(column("Actual") < column("Prior year"))
    How much more does IT cost than Finance? => cell("Information Technology", "Actual") - cell("Finance", "Actual") ; thousand
    Is Quality Assurance over its budget? => none
    What would halving Facilities spend save us? => cell("Facilities", "Actual") / 2 ; thousand
    company-wide actual minus budget => cell("Total", "Actual") - cell("Total", "Budget") ; thousand
    List the departments that spent above 800. => labels(column("Actual") > q("800"))
    Year-on-year change in Marketing spend? => cell("Marketing", "Actual") - cell("Marketing", "Prior year") ; thousand
- owner: Norvane Outdoor Group
  table: |
    Net sales by region ($ millions)
    Region|2019|2020|2021|2022|2023|2024
    North America|142.5|131.2|158.9|171.4|176.8|184.3
    Western Europe|96.1|84.7|99.3|104.6|112.2|109.5
    Nordics|38.4|41.9|47.5|45.2|48.8|53.6
    Asia Pacific|27.3|29.8|39.6|52.1|66.4|78.9
    Latin America|14.2|10.6|12.9|16.7|19.5|21.1
    Middle East|6.8|5.9|7.4|9.8|9.1|12.7
  questions: |
    What did APAC bring in during 2022? => cell("Asia Pacific", "2022") ; million
    + a year later? => cell("Asia Pacific", "2023") ; million
    Worldwide turnover in 2024? => sum(column("2024")) ; million
    How much did we sell in Africa in 2023? => none
    Asia Pacific CAGR from 2019 to 2024 => cagr(cell("Asia Pacific", "2019"), cell("Asia Pacific", "2024")) ; percent
    + and for Scandinavia? => cagr(cell("Nordics", "2019"), cell("Nordics", "2024")) ; percent
    Which was LatAm's worst year? => argmin(row("Latin America"))
    If North America grows 5% on 2024, what do we get? => cell("North America", "2024") * (1 + q("5%")) ; million
    Nordics growth from 2018 to 2021? => none
    Which market ranked second in 2021? => arglarge(column("2021"), q("second"))
    How much did Western Europe lose between 2019 and 2020? => cell("Western Europe", "2019") - cell("Western Europe", "2020") ; million
    + in percentage terms? => (cell("Western Europe", "2019") - cell("Western Europe", "2020")) / cell("Western Europe", "2019") ; percent
    Both Americas combined for 2023 => cell("North America", "2023") + cell("Latin America", "2023") ; million
    What was the Middle East's profit in 2024? => none
    North America's slice of 2024 revenue? => cell("North America", "2024") / sum(column("2024")) ; percent
    What would a 10% fall cost Western Europe in 2024? => cell("Western Europe", "2024") * q("10%") ; million
    Average Nordic revenue over the last three years => mean(last(row("Nordics"), q("three"))) ; million
    Did any region shrink from 2023 to 2024? => any(column("2024") < column("2023"))
    + which? => labels(column("2024") < column("2023"))
    Give me Latin America for 2025. => none
    2022 sales everywhere except North America => sum(column("2022")) - cell("North America", "2022") ; million
    In what year did Asia Pacific add the most? => argmax(steps(row("Asia Pacific")))
    Group sales in 2024 had Asia Pacific been 20% higher? => sum(column("2024")) + cell("Asia Pacific", "2024") * q("20%") ; million
    How many years did Western Europe top 100? => count(row("Western Europe") > q("100"))
    What did Eastern Europe sell in 2021? => none
    Cumulative Middle East sales across all the years => sum(row("Middle East")) ; million
    Was Asia Pacific bigger than the Nordics in 2021? => cell("Asia Pacific", "2021") > cell("Nordics", "2021")
    Add a 3.5 million contract to Middle East 2024. => cell("Middle East", "2024") + q("3.5 million") ; million
    Fastest growing region between 2020 and 2024? => argmax(growth(column("2020"), column("2024")))
    How did group revenue grow in 2023, in percent? => (sum(column("2023")) - sum(column("2022"))) / sum(column("2022")) ; percent
    Nordics sales in the first half of 2024 => none
    Name the two smallest markets in 2024. => labels(bottom(column("2024"), q("two")))
    Latin America 2024 if it had doubled => cell("Latin America", "2024") * 2 ; million
    What's the most North America ever sold in a year? => max(row("North America")) ; million
    Nordics plus Baltics in 2022? => none
    Western Europe revenue for 2021 through 2023 => sum(where(row("Western Europe"), between(q("2021"), q("2023")))) ; million
    Gap between North America and Western Europe in 2024 => cell("North America", "2024") - cell("Western Europe", "2024") ; million
    Knock 8% off all 2024 sales. What remains? => sum(column("2024")) * (1 - q("8%")) ; million
    Which regions were below 20 in 2023? => labels(column("2023") < q("20"))
- owner: Quillbrook Software
  implied: ["Total headcount"]
  table: |
    Headcount at month end, 2025

    Team|January|February|March|April|May|June|July|August
    Developers|46|47|50|53|52|56|58|61
    Product|9|9|10|10|12|12|11|13
    Sales|21|23|22|25|28|27|30|29
    Customer success|14|14|15|17|17|18|20|19
    Marketing|7|8|8|7|9|10|10|11
    Back office|11|11|12|12|13|13|14|16
    Total headcount|108|112|117|124|131|136|143|149
  labels: |
    Developers => Engineering|Programmers|Software engineers|Devs ; Data analysts|Trainers
    Product => Product management|PMs|Product team ; QA|Security
    Sales => Account executives|Commercial|New business ; Research|Localisation
    Customer success => Client care|CSMs|Customer experience ; Customer research|DevOps
    Marketing => Growth|Brand & demand gen|Mktg ; Technical writers|Design
    Back office => Admin|G&A|Finance, HR & ops ; Interns|Consultants
    Total headcount => All staff|Total employees|Total people
  questions: |
    How many programmers did we have in May? => cell("Developers", "May")
    + what about salespeople? => cell("Sales", "May")
    How big is the company now? => cell("Total headcount", "August")
    What was the headcount in October? => none
    Net staff added between January and June? => cell("Total headcount", "June") - cell("Total headcount", "January")
    + just developers => cell("Developers", "June") - cell("Developers", "January")
    Hire 6 more developers after August and we have how many developers? => cell("Developers", "August") + q("6")
    Average number of employees in Q1 => mean(where(row("Total headcount"), q("Q1")))
    How many people resigned in July? => none
    When did the sales team peak? => argmax(row("Sales"))
    + at how many? => max(row("Sales"))
    What fraction of August staff are admin? => cell("Back office", "August") / cell("Total headcount", "August") ; percent
    How many roles go if July Marketing shrinks 20%? => cell("Marketing", "July") * q("20%")
    Product and Design headcount in April => none
    Which team was smallest in March? => argmin(column("March"))
    Non-developer staff in June => cell("Total headcount", "June") - cell("Developers", "June")
    Percent growth in Customer success, February to July => (cell("Customer success", "July") - cell("Customer success", "February")) / cell("Customer success", "February") ; percent
    Were we past 130 people by May? => cell("Total headcount", "May") > q("130")
    What's the payroll for Developers in March? => none
    April's total with 5 fewer in Sales? => cell("Total headcount", "April") - q("5")
    Which team grew by most heads from January to August? => argmax(column("August") - column("January"))
    + and in relative terms? => argmax(growth(column("January"), column("August")))
    Sales, Marketing and Customer success together in July => cell("Sales", "July") + cell("Marketing", "July") + cell("Customer success", "July")
    For how many months has Product had at least 12? => count(row("Product") >= q("12"))
    How many contractors were there in June? => none
    Grow August's workforce by 15%. How many is that? => cell("Total headcount", "August") * (1 + q("15%"))
    Developers per product person in May => cell("Developers", "May") / cell("Product", "May")
    Did Marketing get smaller in April? => cell("Marketing", "April") < cell("Marketing", "March")
    Second largest team in February? => arglarge(column("February"), q("Second"))
    Average headcount for the fourth quarter? => none
    How large would June Sales be if doubled? => cell("Sales", "June") * 2
    Show the team sizes for April. => items(column("April"))
    Largest one-month increase in developers? => max(steps(row("Developers")))
    Mean back office size over the last four months => mean(last(row("Back office"), q("four")))
    How many vacancies does Sales have? => none
    If we outsource Back office, what's August headcount? => cell("Total headcount", "August") - cell("Back office", "August")
    Which teams had more than 20 people in July? => labels(column("July") > q("20"))
    How many more in Sales than Marketing in January? => cell("Sales", "January") - cell("Marketing", "January")
    How many did we employ at the end of March? => cell("Total headcount", "March")
- owner: Pellam Joinery Ltd
  implied: ["Total receipts", "Total payments", "Net cash flow"]
  table: |
    Cash flow forecast, January to June 2026
    £|Jan|Feb|Mar|Apr|May|Jun
    Opening balance|24,000|19,700|22,950|14,350|27,050|35,250
    Receipts
    Customer receipts|52,000|57,500|61,000|66,400|70,200|64,800
    Deposits taken|6,000|8,200|5,400|9,100|7,300|10,500
    Total receipts|58,000|65,700|66,400|75,500|77,500|75,300
    Payments
    Timber suppliers|23,500|25,100|27,800|24,600|29,400|26,300
    Wages|26,000|26,000|26,500|27,200|28,000|28,400
    Workshop rent|4,500|4,500|4,500|4,500|4,500|4,500
    Energy|3,100|2,850|2,400|1,900|1,600|1,450
    VAT|0|0|9,800|0|0|11,200
    Loan repayment|5,200|4,000|4,000|4,600|5,800|4,000
    Total payments|62,300|62,450|75,000|62,800|69,300|75,850
    Net cash flow|-4,300|3,250|-8,600|12,700|8,200|-550
    Closing balance|19,700|22,950|14,350|27,050|35,250|34,700
  labels: |
    Opening balance => Cash b/f|Bank at start|Brought forward
    Customer receipts => Collections from debtors|Invoices paid to us|Cash from sales ; Grant receipts|Asset sales
    Deposits taken => Advance payments|Down payments received|Upfront money ; Deposits refunded|Bank interest
    Total receipts => Total cash in|All inflows|Total money received
    Timber suppliers => Wood purchases|Lumber|Timber merchants ; Glass suppliers|Haulage
    Wages => Payroll|Staff pay|Joiners' pay ; Dividends|Advertising
    Workshop rent => Unit lease|Premises rental|Rent ; Workshop insurance|Van lease
    Energy => Gas & electric|Power and heat|Light & heat ; Water|Waste removal
    VAT => Value added tax|VAT return payment|Sales tax ; Corporation tax|Business rates
    Loan repayment => Debt service|Bank instalment|Borrowings repaid ; Loan arrangement fee|New machinery
    Total payments => Total cash out|All outflows|Total disbursements
    Net cash flow => Movement in month|Inflow/(outflow)|Change in cash
    Closing balance => Cash c/f|Bank at month end|Carried forward
  questions: |
    What's in the bank at the end of April? => cell("Closing balance", "Apr")
    + and at the start? => cell("Opening balance", "Apr")
    When is cash at its lowest at month end? => argmin(row("Closing balance"))
    + how low? => min(row("Closing balance"))
    How much do we spend on wood in Q1? => sum(where(row("Timber suppliers"), q("Q1")))
    + and Q2? => sum(where(row("Timber suppliers"), q("Q2")))
    What corporation tax do we pay in March? => none
    How much money comes in during February? => cell("Total receipts", "Feb")
    If wages rise 3%, what's the extra over the period? => sum(row("Wages")) * q("3%")
    Which months do we burn cash? => labels(row("Net cash flow") < 0)
    Closing balance for July? => none
    Average monthly outgoings => mean(row("Total payments"))
    May net cash flow if customer receipts are 10% lower => cell("Net cash flow", "May") - cell("Customer receipts", "May") * q("10%")
    How much goes to the landlord over the six months? => sum(row("Workshop rent"))
    Rent and insurance for January combined? => none
    What part of June's payments is payroll? => cell("Wages", "Jun") / cell("Total payments", "Jun") ; percent
    Buy a £9,000 saw in June. What's the closing cash? => cell("Closing balance", "Jun") - q("£9,000")
    Do receipts cover payments in March? => cell("Total receipts", "Mar") >= cell("Total payments", "Mar")
    How much does the power bill fall from January to June? => cell("Energy", "Jan") - cell("Energy", "Jun")
    What's our overdraft limit in March? => none
    Debt repaid in the first four months => sum(first(row("Loan repayment"), q("four")))
    March payments without the VAT => cell("Total payments", "Mar") - cell("VAT", "Mar")
    Timber goes up 8%: new April timber bill? => cell("Timber suppliers", "Apr") * (1 + q("8%"))
    How many months end with over £25,000? => count(row("Closing balance") > q("£25,000"))
    + list them => labels(row("Closing balance") > q("£25,000"))
    Total wages for the third quarter => none
    Best month for deposits? => argmax(row("Deposits taken"))
    Growth in customer receipts from January to May, in percent => (cell("Customer receipts", "May") - cell("Customer receipts", "Jan")) / cell("Customer receipts", "Jan") ; percent
    What do we save by cutting February energy 25%? => cell("Energy", "Feb") * q("25%")
    What profit do we make in May? => none
    Net cash generated over the whole forecast => sum(row("Net cash flow"))
    Wages plus rent plus energy in April => cell("Wages", "Apr") + cell("Workshop rent", "Apr") + cell("Energy", "Apr")
    Is there any VAT due in May? => cell("VAT", "May") > 0
    January outflows with an extra 2,200 of wages? => cell("Total payments", "Jan") + q("2,200")
    Which month has the second highest inflows? => arglarge(row("Total receipts"), q("second"))
    How much comes from grants in April? => none
    Cash collected from clients up to and including April => sum(where(row("Customer receipts"), until(q("April"))))
    How does the closing balance move between March and May? => cell("Closing balance", "May") - cell("Closing balance", "Mar")
    What's the heaviest monthly timber payment? => max(row("Timber suppliers"))
    Deposits as a percentage of all money in => sum(row("Deposits taken")) / sum(row("Total receipts")) ; percent
- owner: Saltmarsh Lido Cafe
  implied: ["Profit", "Total"]
  table: |
    Month|Sales|Food cost|Staff cost|Overheads|Profit
    January|12,400|4,100|5,600|3,200|-500
    February|13,100|4,300|5,500|3,100|200
    March|16,800|5,400|6,100|3,000|2,300
    April|22,500|7,200|7,400|3,050|4,850
    May|28,900|9,100|8,800|3,150|7,850
    June|35,200|11,300|10,600|3,400|9,900
    July|43,700|13,900|12,900|3,700|13,200
    August|46,100|14,800|13,400|3,800|14,100
    September|27,600|8,700|9,000|3,300|6,600
    October|18,300|5,900|6,700|3,250|2,450
    November|11,900|3,900|5,400|3,350|-750
    December|15,500|5,200|6,000|3,500|800
    Total|292,000|93,800|97,400|39,800|61,000
  labels: |
    Sales => Takings|Turnover|Till receipts ; Tips|Stock held
    Food cost => Ingredients|Provisions|Kitchen purchases ; Packaging cost|Equipment bought
    Staff cost => Wages|Labour|Payroll ; Marketing cost|Loan repayments
    Overheads => Fixed costs|Running expenses|Indirect costs ; VAT paid|Drawings
    Profit => Surplus|Net earnings|Bottom line
    Total => All months|Year total|Grand total
  questions: |
    What were the takings in July? => cell("July", "Sales")
    + and the wage bill? => cell("July", "Staff cost")
    How much did we make after costs in Q3? => sum(where(column("Profit"), q("Q3")))
    + versus Q2, how much more? => sum(where(column("Profit"), q("Q3"))) - sum(where(column("Profit"), q("Q2")))
    How many customers came in August? => none
    Which months lost money? => labels(column("Profit") < 0)
    Ingredients as a share of annual sales => cell("Total", "Food cost") / cell("Total", "Sales") ; percent
    Annual profit if staff cost goes up 6%? => cell("Total", "Profit") - cell("Total", "Staff cost") * q("6%")
    + and with 9%? => cell("Total", "Profit") - cell("Total", "Staff cost") * q("9%")
    What did we spend on advertising in May? => none
    Our three best months for revenue => labels(top(column("Sales"), q("three")))
    Typical monthly overheads, on average? => mean(column("Overheads"))
    Turnover from January through May => sum(where(column("Sales"), between(q("January"), q("May"))))
    What would June sales be if 10% better? => cell("June", "Sales") * (1 + q("10%"))
    How do April sales compare with last year's April? => none
    Profit margin in August? => cell("August", "Profit") / cell("August", "Sales") ; percent
    When did sales fall the hardest? => argmin(steps(column("Sales")))
    Labour in the last two months => sum(last(column("Staff cost"), q("two")))
    Shave 5% off the year's food cost: saving? => cell("Total", "Food cost") * q("5%")
    What was the sales target for September? => none
    Did February make a profit? => cell("February", "Profit") > 0
    All three costs added up for October => cell("October", "Food cost") + cell("October", "Staff cost") + cell("October", "Overheads")
    How many months had sales under 20,000? => count(column("Sales") < q("20,000"))
    Percentage rise in takings from March to April => (cell("April", "Sales") - cell("March", "Sales")) / cell("March", "Sales") ; percent
    Food and laundry costs for June together => none
    If overheads were 400 higher in March, what's that month's profit? => cell("March", "Profit") - q("400")
    What was our quietest month? => argmin(column("Sales"))
    + what did we take then? => min(column("Sales"))
    Second half food spend => sum(where(column("Food cost"), q("Second half")))
    What's the bank balance at the end of December? => none
    Did staff cost more than food over the year? => cell("Total", "Staff cost") > cell("Total", "Food cost")
    Yearly sales leaving out August => cell("Total", "Sales") - cell("August", "Sales")
    Full-year overheads after a 4% increase => cell("Total", "Overheads") * (1 + q("4%"))
    How much of the year's profit came from July, in percent? => cell("July", "Profit") / cell("Total", "Profit") ; percent
    How many hours did staff work in May? => none
    Average sales across the first three months => mean(first(column("Sales"), q("three")))
    An extra 2,500 of December sales would make them what? => cell("December", "Sales") + q("2,500")
    What did we clear for the whole year? => cell("Total", "Profit"), sum(column("Profit"))
    How much lower was profit in September than August? => cell("August", "Profit") - cell("September", "Profit")
    In which months did food cost exceed staff cost? => labels(column("Food cost") > column("Staff cost"))
- owner: Ostara Dairy Cooperative
  implied: ["Full year", "All products"]
  table: |
    Revenue plan 2026
    EUR thousands

    Product|Q1|Q2|Q3|Q4|Full year
    Fresh milk|3,120|3,080|2,940|3,210|12,350
    Butter|1,450|1,310|1,280|1,890|5,930
    Hard cheese|2,260|2,340|2,410|2,980|9,990
    Yoghurt|1,180|1,420|1,560|1,150|5,310
    Ice cream|340|1,120|1,740|410|3,610
    Whey powder|520|545|570|605|2,240
    All products|8,870|9,815|10,500|10,245|39,430
  labels: |
    Fresh milk => Liquid milk|Drinking milk|Pasteurised milk ; Fresh cream|Infant formula
    Butter => Packet butter|Churned butter|Butter blocks ; Buttermilk|Custard
    Hard cheese => Aged cheese|Cheddar & Gouda types|Matured cheeses ; Soft cheese|Oat drinks
    Yoghurt => Yogurt|Yoghurt pots|Yogs ; Sour cream|Rice pudding
    Ice cream => Frozen desserts|Gelato|Ices ; Whipping cream|Cottage cheese
    Whey powder => Dried whey|Whey solids|Powdered whey ; Skimmed milk powder|Casein
    All products => Total|Total revenue|Whole range total
  questions: |
    What do we expect from butter in the last quarter? => cell("Butter", "Q4") ; thousand
    + and in the opening one? => cell("Butter", "Q1") ; thousand
    How much will milk earn this plan year? => cell("Fresh milk", "Full year"), sum(row("Fresh milk")) ; thousand
    Planned kefir sales in Q2? => none
    Yogurt for the first half => sum(where(row("Yoghurt"), q("first half"))) ; thousand
    + second half? => sum(where(row("Yoghurt"), q("second half"))) ; thousand
    A cold summer cuts Q3 ice cream 30%. What's left of it? => cell("Ice cream", "Q3") * (1 - q("30%")) ; thousand
    + and the Q3 total then? => cell("All products", "Q3") - cell("Ice cream", "Q3") * q("30%") ; thousand
    Which product earns the least over the year? => argmin(column("Full year"))
    How many litres of milk in Q1? => none
    How much does cheese contribute to annual revenue, in percent? => cell("Hard cheese", "Full year") / cell("All products", "Full year") ; percent
    Strongest quarter overall? => argmax(row("All products"))
    Butter and cheese for Q4, added => cell("Butter", "Q4") + cell("Hard cheese", "Q4") ; thousand
    What were actual butter sales in Q1? => none
    Raise whey 12% for the year. How much extra? => cell("Whey powder", "Full year") * q("12%") ; thousand
    How fast does ice cream grow from Q1 to Q2? => (cell("Ice cream", "Q2") - cell("Ice cream", "Q1")) / cell("Ice cream", "Q1") ; percent
    Average quarter for hard cheese => mean(row("Hard cheese")) ; thousand
    Everything other than milk in Q2 => cell("All products", "Q2") - cell("Fresh milk", "Q2") ; thousand
    Yoghurt revenue in August? => none
    Does ice cream outsell yoghurt in Q3? => cell("Ice cream", "Q3") > cell("Yoghurt", "Q3")
    Annual total with 250 more from butter? => cell("All products", "Full year") + q("250") ; thousand
    Rank the top three products for the year. => items(top(column("Full year"), q("three"))) ; thousand
    + what do they add up to? => sum(top(column("Full year"), q("three"))) ; thousand
    How many quarters exceed 10,000 in total? => count(row("All products") > q("10,000"))
    What margin do we make on whey? => none
    Which product gains most from Q3 to Q4? => argmax(column("Q4") - column("Q3"))
    If milk prices lift its revenue 2.5%, what's annual milk? => cell("Fresh milk", "Full year") * (1 + q("2.5%")) ; thousand
    Milk revenue through the third quarter => sum(where(row("Fresh milk"), until(q("third quarter")))) ; thousand
    Hard and soft cheese together for the year => none
    Which products decline between Q1 and Q2? => labels(column("Q2") < column("Q1"))
    Is the full-year plan above 40 million? => cell("All products", "Full year") > q("40 million")
    Suppose we stop making whey. Revenue for the year? => cell("All products", "Full year") - cell("Whey powder", "Full year") ; thousand
    When is butter weakest? => argmin(row("Butter"))
    Growth in total revenue over 2025? => none
    How much more does cheese bring than butter annually? => cell("Hard cheese", "Full year") - cell("Butter", "Full year") ; thousand
    Q3's share of the year's ice cream => cell("Ice cream", "Q3") / cell("Ice cream", "Full year") ; percent
    What if Q1 misses plan by 5%, what's Q1 then? => cell("All products", "Q1") * (1 - q("5%")) ; thousand
    Spread between yoghurt's best and worst quarters => max(row("Yoghurt")) - min(row("Yoghurt")) ; thousand
    What's our top line in the second quarter? => cell("All products", "Q2") ; thousand
- owner: Corvid Analytics LLC
  implied: ["Total revenue", "Total expenses", "Operating income"]
  table: |
    Corvid Analytics LLC - quarterly P&L ($000)

    |Q1 2024|Q2 2024|Q3 2024|Q4 2024|Q1 2025|Q2 2025
    Subscriptions|820|865|930|1,010|1,075|1,160
    Consulting|210|245|190|280|235|265
    Total revenue|1,030|1,110|1,120|1,290|1,310|1,425
    Salaries|610|635|660|705|748|772
    Cloud hosting|112|118|131|144|152|169
    Advertising|95|120|88|156|104|138
    Office lease|48|48|48|52|52|52
    Travel|22|37|18|41|26|45
    Total expenses|887|958|945|1,098|1,082|1,176
    Operating income|143|152|175|192|228|249
  labels: |
    Subscriptions => Recurring revenue|SaaS fees|Platform plans ; Hardware sales|Interest earned
    Consulting => Professional services|Advisory|Client projects ; Data resale|Referral income
    Total revenue => Total sales|Total income|All revenue
    Salaries => Payroll|Compensation|Staff pay ; Recruiting|Legal fees
    Cloud hosting => AWS|Servers|Infrastructure ; Data licenses|Laptops
    Advertising => Paid media|Ads|Promotion ; Sales commissions|Insurance
    Office lease => Rent|Workspace|Occupancy ; Office supplies|Equipment lease
    Travel => Flights & hotels|Business trips|T&E ; Training|Bank charges
    Total expenses => Total opex|All costs|Total spend
    Operating income => EBIT|Operating profit|Profit from operations
  questions: |
    What's recurring revenue in the latest quarter? => cell("Subscriptions", "Q2 2025") ; thousand
    + a year earlier? => cell("Subscriptions", "Q2 2024") ; thousand
    + so what's the growth rate? => (answer(2) - answer(1)) / answer(1) ; percent
    How much did we bill in 2024 altogether? => sum(where(row("Total revenue"), q("2024"))) ; thousand
    Operating income for Q3 2025? => none
    What did servers cost in Q4 2024? => cell("Cloud hosting", "Q4 2024") ; thousand
    Payroll for the first half of 2025 => sum(where(row("Salaries"), q("first half of 2025"))) ; thousand
    With salaries 5% higher, what's Q2 2025 operating income? => cell("Operating income", "Q2 2025") - cell("Salaries", "Q2 2025") * q("5%") ; thousand
    Operating margin in Q1 2025 => cell("Operating income", "Q1 2025") / cell("Total revenue", "Q1 2025") ; percent
    + and Q1 2024? => cell("Operating income", "Q1 2024") / cell("Total revenue", "Q1 2024") ; percent
    How much were legal fees in Q2 2024? => none
    Which quarter did we advertise most? => argmax(row("Advertising"))
    Trailing four quarters of operating profit => sum(last(row("Operating income"), q("four"))) ; thousand
    What would cutting 2024 travel by 40% have saved? => sum(where(row("Travel"), q("2024"))) * q("40%") ; thousand
    Year-over-year revenue growth for Q3 2024 => none
    Average consulting income per quarter => mean(row("Consulting")) ; thousand
    Costs other than pay in Q3 2024 => cell("Total expenses", "Q3 2024") - cell("Salaries", "Q3 2024") ; thousand
    Did expenses fall in Q1 2025? => cell("Total expenses", "Q1 2025") < cell("Total expenses", "Q4 2024")
    + by how much? => cell("Total expenses", "Q4 2024") - cell("Total expenses", "Q1 2025") ; thousand
    Project subscriptions 7% above Q2 2025. => cell("Subscriptions", "Q2 2025") * (1 + q("7%")) ; thousand
    How many subscribers did we have in Q1 2025? => none
    Rent plus travel in Q2 2025 => cell("Office lease", "Q2 2025") + cell("Travel", "Q2 2025") ; thousand
    When did revenue make its biggest leap? => argmax(steps(row("Total revenue")))
    Hosting as a percent of subscriptions in Q4 2024 => cell("Cloud hosting", "Q4 2024") / cell("Subscriptions", "Q4 2024") ; percent
    Spend 30 more on ads in Q1 2025: total expenses? => cell("Total expenses", "Q1 2025") + q("30") ; thousand
    Travel and training in Q4 2024, summed => none
    How many quarters had operating income over 170? => count(row("Operating income") > q("170"))
    How much did salaries rise from Q1 2024 to Q2 2025? => cell("Salaries", "Q2 2025") - cell("Salaries", "Q1 2024") ; thousand
    Q2 2025 revenue if consulting were halved => cell("Total revenue", "Q2 2025") - cell("Consulting", "Q2 2025") / 2 ; thousand
    What was net income after tax in Q2 2025? => none
    Worst quarter for consulting? => argmin(row("Consulting"))
    Were Q4 2024 sales above 1,250? => cell("Total revenue", "Q4 2024") > q("1,250")
    What did the office cost us in 2024? => sum(where(row("Office lease"), q("2024"))) ; thousand
    Q4 2024 profit had hosting been 15% cheaper? => cell("Operating income", "Q4 2024") + cell("Cloud hosting", "Q4 2024") * q("15%") ; thousand
    Total expenses for 2023 => none
    How much of Q2 2024 revenue was consulting, as a share? => cell("Consulting", "Q2 2024") / cell("Total revenue", "Q2 2024") ; percent
    The second highest quarterly travel bill? => large(row("Travel"), q("second")) ; thousand
    Mean quarterly ad spend in 2024 => mean(where(row("Advertising"), q("2024"))) ; thousand
    2025 operating income so far => sum(where(row("Operating income"), q("2025"))) ; thousand
- owner: Harlow Vale Academy estates office
  implied: ["Total"]
  table: |
    Premises running costs
    Item|Jul|Aug|Sep|Oct|Nov|Dec|Total
    Electricity|2,100|1,400|3,300|3,900|4,600|4,200|19,500
    Gas|450|300|1,250|3,100|5,400|6,300|16,800
    Water|620|280|840|810|790|660|4,000
    Cleaning|3,800|2,200|4,100|4,150|4,250|3,900|22,400
    Repairs|5,600|9,800|1,700|950|2,350|1,200|21,600
    Grounds upkeep|1,500|1,350|1,100|900|500|350|5,700
    Waste collection|480|210|560|590|570|610|3,020
  labels: |
    Total => Six-month total|All months
    Electricity => Power|Electric|Mains elec ; Broadband|Insurance
    Gas => Mains gas|Boiler fuel|Natural gas ; Business rates|Security
    Water => Water rates|Water & sewerage|Mains supply (water) ; Pest control|Alarm monitoring
    Cleaning => Janitorial|Cleaners|Housekeeping ; Catering|Furniture
    Repairs => Building maintenance|R&M|Fixes ; Minibus hire|Fire inspections
    Grounds upkeep => Gardening|Landscaping|Mowing & grounds care ; Lift upkeep|CCTV
    Waste collection => Refuse|Bins|Rubbish removal ; Cash collection|Legionella testing
  questions: |
    What did gardening cost in August? => cell("Grounds upkeep", "Aug")
    How much did we spend altogether in November? => sum(column("Nov"))
    + and in December? => sum(column("Dec"))
    What were the security costs in October? => none
    Gas, electric and water for September => cell("Gas", "Sep") + cell("Electricity", "Sep") + cell("Water", "Sep")
    What have the bins cost in total? => cell("Waste collection", "Total"), sum(row("Waste collection"))
    + per month on average? => mean(row("Waste collection"))
    If gas goes up 18%, what's its total? => cell("Gas", "Total") * (1 + q("18%"))
    Electricity bill for June? => none
    Which item costs us the most overall? => argmax(column("Total"))
    + and least? => argmin(column("Total"))
    Fixing things cost how much in the first two months? => sum(first(row("Repairs"), q("two")))
    Saving from a 10% cheaper cleaning contract? => cell("Cleaning", "Total") * q("10%")
    How many kWh did we use in November? => none
    Between October and November, how much did gas climb? => cell("Gas", "Nov") - cell("Gas", "Oct")
    + as a percent => (cell("Gas", "Nov") - cell("Gas", "Oct")) / cell("Gas", "Oct") ; percent
    Repairs as a share of all premises costs => cell("Repairs", "Total") / sum(column("Total")) ; percent
    Was gas dearer than electricity in December? => cell("Gas", "Dec") > cell("Electricity", "Dec")
    Are repairs over budget? => none
    October's overall spend with a 1,800 roof repair added => sum(column("Oct")) + q("1,800")
    In which months were cleaners paid above 4,000? => labels(row("Cleaning") > q("4,000"))
    Power for October to December => sum(where(row("Electricity"), between(q("October"), q("December"))))
    Grand total without repairs => sum(column("Total")) - cell("Repairs", "Total")
    Water plus broadband for July => none
    Cheapest month for water? => argmin(row("Water"))
    All costs together if everything rises 3% => sum(column("Total")) * (1 + q("3%"))
    What was the second biggest cost in September? => arglarge(column("Sep"), q("second"))
    How many items topped 1,000 in July? => count(column("Jul") > q("1,000"))
    Cleaning from January to March => none
    LED lights trim November electricity 22%. New figure? => cell("Electricity", "Nov") * (1 - q("22%"))
    Which cost fell most from August to September? => argmin(column("Sep") - column("Aug"))
    Average repairs over the final three months => mean(last(row("Repairs"), q("three")))
    Did water ever go past 900? => any(row("Water") > q("900"))
    What did we pay in business rates? => none
    Add 150 a month to waste collection. New waste total? => cell("Waste collection", "Total") + q("150") * count(row("Waste collection"))
    Gas so far, as of October => sum(where(row("Gas"), until(q("October"))))
    How much more went on cleaning than grounds? => cell("Cleaning", "Total") - cell("Grounds upkeep", "Total")
    Highest single month's repair bill => max(row("Repairs"))
    Break December down by item. => items(column("Dec"))
- owner: Tidewater Parcel Services
  implied: ["Variance", "Total"]
  table: |
    Monthly revenue against target, 2025 ($000)

    Month|Target|Actual|Variance|Last year
    Jan|610|588|-22|552
    Feb|590|604|14|541
    Mar|650|671|21|598
    Apr|640|622|-18|615
    May|670|709|39|627
    Jun|690|684|-6|648
    Jul|660|615|-45|633
    Aug|680|697|17|619
    Sep|720|768|48|674
    Total|5,910|5,958|48|5,507
  labels: |
    Target => Goal|Budget|Plan ; Costs|Refunds
    Actual => Achieved|Revenue earned|Result ; Backlog|Claims paid
    Variance => Over/under|Gap to target|Diff
    Last year => Prior year|LY ; Next year|Break-even
    Total => All months|Year total|Grand total
  questions: |
    What were we aiming for in June? => cell("Jun", "Target") ; thousand
    + and what did we achieve? => cell("Jun", "Actual") ; thousand
    Did we hit the goal in April? => cell("Apr", "Actual") >= cell("Apr", "Target")
    + how far short were we? => cell("Apr", "Target") - cell("Apr", "Actual"), abs(cell("Apr", "Variance")) ; thousand
    What's the target for November? => none
    How many months beat target? => count(column("Actual") > column("Target")), count(column("Variance") > 0)
    Revenue earned in the second quarter => sum(where(column("Actual"), q("second quarter"))) ; thousand
    + the same quarter last year? => sum(where(column("Last year"), q("second quarter"))) ; thousand
    Which month had the worst miss? => argmin(column("Variance"))
    Lift the September target 4%. What is it? => cell("Sep", "Target") * (1 + q("4%")) ; thousand
    How many parcels did we deliver in March? => none
    Year to date, how far ahead of plan are we? => cell("Total", "Variance"), cell("Total", "Actual") - cell("Total", "Target") ; thousand
    May's percentage growth on the prior year => (cell("May", "Actual") - cell("May", "Last year")) / cell("May", "Last year") ; percent
    What did we take in Q4? => none
    Average actual revenue per month => mean(column("Actual")) ; thousand
    With 60 more in July, what's total actual revenue? => cell("Total", "Actual") + q("60") ; thousand
    What percent of the August target did we reach? => cell("Aug", "Actual") / cell("Aug", "Target") ; percent
    Any months below last year? => any(column("Actual") < column("Last year"))
    + name them => labels(column("Actual") < column("Last year"))
    What were our costs in February? => none
    Sum of the targets for the first half => sum(where(column("Target"), q("first half"))) ; thousand
    If total actuals were 3% lower, what would we lose? => cell("Total", "Actual") * q("3%") ; thousand
    Best two months this year by revenue => labels(top(column("Actual"), q("two")))
    Net variance across the last three months => sum(last(column("Variance"), q("three"))) ; thousand
    What was last year's target for May? => none
    When did actual revenue rise most on the month before? => argmax(steps(column("Actual")))
    Total target after a 7.5% stretch => cell("Total", "Target") * (1 + q("7.5%")) ; thousand
    January and March actuals combined => cell("Jan", "Actual") + cell("Mar", "Actual") ; thousand
    September and October actuals combined => none
    How much did revenue dip from June to July? => cell("Jun", "Actual") - cell("Jul", "Actual") ; thousand
    February's actual had it been 12% higher => cell("Feb", "Actual") * (1 + q("12%")) ; thousand
    Number of months we took more than 680 => count(column("Actual") > q("680"))
    Overall growth versus last year, in percent => (cell("Total", "Actual") - cell("Total", "Last year")) / cell("Total", "Last year") ; percent
    Why did July miss? => none
    Which month had the lowest goal? => argmin(column("Target"))
    Ease January's target by 25. What's the new one? => cell("Jan", "Target") - q("25") ; thousand
    Have we passed $6 million yet? => cell("Total", "Actual") > q("$6 million")
    March's variance as a percent of target => cell("Mar", "Variance") / cell("Mar", "Target") ; percent
    What did August bring in a year ago? => cell("Aug", "Last year") ; thousand
