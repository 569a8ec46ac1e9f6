- owner: Cloudmere Analytics
  table: |
    Cloudmere Analytics - quarterly income statement
    USD in thousands
    |Q1 2024|Q2 2024|Q3 2024|Q4 2024|Q1 2025
    Subscription revenue|4,200|4,550|4,900|5,400|5,750
    Services revenue|600|520|710|680|550
    Total revenue|4,800|5,070|5,610|6,080|6,300
    Cost of revenue|1,250|1,290|1,430|1,500|1,520
    Gross profit|3,550|3,780|4,180|4,580|4,780
    Research and development|1,500|1,560|1,620|1,650|1,780
    Sales and marketing|1,900|1,980|1,950|2,100|2,050
    General and administrative|640|610|660|700|690
    Total operating expenses|4,040|4,150|4,230|4,450|4,520
    Operating income (loss)|(490)|(370)|(50)|130|260
    Interest income|45|40|38|36|42
    Net income (loss)|(445)|(330)|(12)|166|302
  questions: |
    Top line for the most recent quarter? => cell("Total revenue", "Q1 2025") ; thousand
    Year over year subscription growth in Q1 2025 => (cell("Subscription revenue", "Q1 2025") - cell("Subscription revenue", "Q1 2024")) / cell("Subscription revenue", "Q1 2024") ; percent
    + and quarter over quarter? => (cell("Subscription revenue", "Q1 2025") - cell("Subscription revenue", "Q4 2024")) / cell("Subscription revenue", "Q4 2024") ; percent
    What was full-year 2024 revenue? => sum(where(row("Total revenue"), q("2024"))) ; thousand
    + net income? => sum(where(row("Net income (loss)"), q("2024"))) ; thousand
    Which quarters were profitable at the operating level? => labels(row("Operating income (loss)") > 0)
    R&D as a percent of revenue in Q4 2024 => cell("Research and development", "Q4 2024") / cell("Total revenue", "Q4 2024") ; percent
    What was churn in Q3 2024? => none
    What gross margin did we hit in Q1 2025? => cell("Gross profit", "Q1 2025") / cell("Total revenue", "Q1 2025") ; percent
    S&M spend Q2 2024 => cell("Sales and marketing", "Q2 2024") ; thousand
    + G&A? => cell("General and administrative", "Q2 2024") ; thousand
    If we'd trimmed sales and marketing by 10% in Q3 2024, what would operating income have been? => cell("Operating income (loss)", "Q3 2024") + cell("Sales and marketing", "Q3 2024") * q("10%") ; thousand
    When did services revenue peak? => argmax(row("Services revenue"))
    Annualize Q1 2025 subscription revenue for me. => cell("Subscription revenue", "Q1 2025") * 4 ; thousand
    How much stock-based compensation did we book in Q4 2024? => none
    How much has opex increased since Q1 2024? => cell("Total operating expenses", "Q1 2025") - cell("Total operating expenses", "Q1 2024") ; thousand
    Revenue over the last four quarters => sum(last(row("Total revenue"), q("four"))) ; thousand
    Did we spend more on sales and marketing than on R&D in Q1 2025? => cell("Sales and marketing", "Q1 2025") > cell("Research and development", "Q1 2025")
    What's COGS in an average quarter? => mean(row("Cost of revenue")) ; thousand
    How much of Q1 2025 revenue is recurring subscription, in percent? => cell("Subscription revenue", "Q1 2025") / cell("Total revenue", "Q1 2025") ; percent
    Q4 2024 revenue growth against Q4 2023? => none
    If revenue grows 6% from Q1 2025, what does next quarter look like? => cell("Total revenue", "Q1 2025") * (1 + q("6%")) ; thousand
    Which quarter had the best gross margin? => argmax(row("Gross profit") / row("Total revenue"))
    What did we earn on our cash in Q3 2024? => cell("Interest income", "Q3 2024") ; thousand
    How many quarters show a net loss? => count(row("Net income (loss)") < 0)
- owner: Ashcombe Primary School
  table: |
    Ashcombe Primary School budget monitoring
    |2023/24|2023/24|2024/25|2024/25
    Cost centre|Budget|Actual|Budget|Actual
    Teachers|820,000|834,500|865,000|871,200
    Teaching assistants|240,000|251,300|262,000|255,800
    Supply cover|28,000|41,700|35,000|46,900
    Office staff|76,000|75,200|80,000|79,400
    Energy|44,000|52,600|55,000|48,300
    Cleaning|31,000|30,400|32,000|33,100
    Building maintenance|25,000|19,800|26,000|37,500
    Books and materials|38,000|36,100|36,000|29,700
    ICT|22,000|23,900|24,000|22,600
    School meals|66,000|68,500|70,000|72,500
    Total|1,390,000|1,434,000|1,485,000|1,497,000
  questions: |
    What did we spend altogether in 2024/25? => cell("Total", "2024/25 > Actual")
    + how far over budget is that? => cell("Total", "2024/25 > Actual") - cell("Total", "2024/25 > Budget")
    How much did supply teachers cost in 2023/24? => cell("Supply cover", "2023/24 > Actual")
    What was the 2024/25 budget for TAs? => cell("Teaching assistants", "2024/25 > Budget")
    + did we stay inside it? => cell("Teaching assistants", "2024/25 > Actual") <= cell("Teaching assistants", "2024/25 > Budget")
    Which cost centres overspent in 2024/25? => labels(column("2024/25 > Actual") > column("2024/25 > Budget"))
    How much less did we actually spend on energy in 2024/25 than the year before? => cell("Energy", "2023/24 > Actual") - cell("Energy", "2024/25 > Actual")
    What did school trips cost in 2024/25? => none
    Teachers' pay as a proportion of all 2024/25 spending => cell("Teachers", "2024/25 > Actual") / cell("Total", "2024/25 > Actual") ; percent
    By what percentage did the total budget rise between the two years? => (cell("Total", "2024/25 > Budget") - cell("Total", "2023/24 > Budget")) / cell("Total", "2023/24 > Budget") ; percent
    If teachers get a 4% award on top of 2024/25 actuals, what will they cost? => cell("Teachers", "2024/25 > Actual") * (1 + q("4%"))
    Where was the biggest overspend in 2023/24? => argmax(column("2023/24 > Actual") - column("2023/24 > Budget"))
    + and in 2024/25? => argmax(column("2024/25 > Actual") - column("2024/25 > Budget"))
    We have 310 pupils. What was spend per pupil in 2024/25? => cell("Total", "2024/25 > Actual") / q("310")
    What's the ICT budget for 2025/26? => none
    underspend on books 2024/25 => cell("Books and materials", "2024/25 > Budget") - cell("Books and materials", "2024/25 > Actual")
    Cleaning and maintenance together, 2024/25 actual => cell("Cleaning", "2024/25 > Actual") + cell("Building maintenance", "2024/25 > Actual")
    What have dinners cost us over both years? => cell("School meals", "2023/24 > Actual") + cell("School meals", "2024/25 > Actual"), sum(row("School meals", "2024/25 > Actual"))
    Which line had its budget cut? => labels(column("2024/25 > Budget") < column("2023/24 > Budget"))
    How much pupil premium did we receive in 2023/24? => none
    What would total 2024/25 spending have been had supply cover been only 30,000? => cell("Total", "2024/25 > Actual") - cell("Supply cover", "2024/25 > Actual") + q("30,000")
    Smallest budget line in 2024/25? => argmin(column("2024/25 > Budget"))
    What percentage of its 2023/24 budget did building maintenance use? => cell("Building maintenance", "2023/24 > Actual") / cell("Building maintenance", "2023/24 > Budget") ; percent
    How much had we allowed for the office team in 2023/24? => cell("Office staff", "2023/24 > Budget")
    Was actual spend on computing lower in 2024/25 than in 2023/24? => cell("ICT", "2024/25 > Actual") < cell("ICT", "2023/24 > Actual")
- owner: Veltrix Security Systems
  table: |
    Opportunity|Rep|Region|Stage|Deal value|Probability|Expected close
    Halden Hospital|Nora|North|Proposal|84,000|50%|2025-07-18
    Brook Retail Park|Sam|South|Negotiation|126,000|75%|2025-06-27
    Ostler Hotels|Nora|West|Won|58,000|100%|2025-05-09
    Finch Logistics|Idris|North|Qualified|39,000|20%|2025-09-12
    Carrow College|Sam|South|Lost|72,000|0%|2025-05-23
    Pellam Foods|Idris|West|Proposal|47,500|40%|2025-08-01
    Aster Data Centre|Nora|South|Negotiation|210,000|60%|2025-07-31
    Wick Marina|Bea|West|Won|22,500|100%|2025-06-06
    Tarn Museum|Bea|North|Qualified|31,000|25%|2025-09-26
    Gable Homes|Sam|North|Won|66,000|100%|2025-06-13
    Redwing Airport|Idris|South|Proposal|175,000|30%|2025-08-22
    Selby Storage|Bea|West|Lost|18,000|0%|2025-05-30
  questions: |
    How much business have we won? => sum(where(column("Deal value"), "Won"))
    + and lost? => sum(where(column("Deal value"), "Lost"))
    What's the biggest deal on the list? => argmax(column("Deal value"))
    + whose is it? => cell("Aster Data Centre", "Rep"), cells("Rep", top(column("Deal value"), 1))
    How many deals are at proposal stage? => count(where(rows(), "Proposal"))
    What's the weighted value of Brook Retail Park? => cell("Brook Retail Park", "Deal value") * cell("Brook Retail Park", "Probability")
    Total value by rep => items(sum_by(column("Deal value"), "Rep"))
    What's due to close in July? => cells("Opportunity", where(rows(), q("July")))
    + what are they worth together? => sum(where(column("Deal value"), q("July")))
    What is Nora's quota? => none
    Average deal size in the South => mean(where(column("Deal value"), "South"))
    Has Idris won anything yet? => any(where(rows(), "Idris", "Won"))
    If we discount Redwing Airport by 12%, what's the deal worth? => cell("Redwing Airport", "Deal value") * (1 - q("12%"))
    Where are we with Pellam Foods? => cell("Pellam Foods", "Stage")
    How much pipeline is in the East region? => none
    Open pipeline value, leaving out won and lost => sum(where(column("Deal value"), not "Won", not "Lost"))
    Which rep has closed the most by value, won deals only? => argmax(sum_by(where(column("Deal value"), "Won"), "Rep"))
    How likely is Halden Hospital to come in? => cell("Halden Hospital", "Probability") ; percent
    Deals over 100,000 => labels(column("Deal value") > q("100,000"))
    What's our win rate by count, won out of won plus lost? => count(where(rows(), "Won")) / count(where(rows(), "Won" or "Lost")) ; percent
    Why did we lose Carrow College? => none
    If Aster Data Centre signs, what does our won total become? => sum(where(column("Deal value"), "Won")) + cell("Aster Data Centre", "Deal value")
    When do we expect Tarn Museum to sign? => cell("Tarn Museum", "Expected close")
    How much does Sam have in negotiation? => sum(where(column("Deal value"), "Sam", "Negotiation"))
    Give me the probability-weighted total across all deals. => ?
- owner: Aldermoor Savings Bank
  table: |
    Aldermoor Savings Bank: five-year summary
    € million unless stated
    |2020|2021|2022|2023|2024
    Net interest income|212|205|248|331|318
    Fee and commission income|64|71|69|74|82
    Total income|276|276|317|405|400
    Operating expenses|178|181|190|207|216
    Loan impairment charges|52|9|21|34|27
    Profit before tax|46|86|106|164|157
    Profit after tax|34|64|79|122|118
    Customer loans|9,800|10,250|10,900|11,100|11,650
    Customer deposits|11,200|12,100|12,400|12,150|12,800
    Shareholders' equity|1,020|1,070|1,115|1,195|1,260
    CET1 ratio|14.1%|14.8%|14.5%|15.6%|15.9%
    Branches (number)|118|112|104|97|91
  questions: |
    Cost to income ratio in 2024? => cell("Operating expenses", "2024") / cell("Total income", "2024") ; percent
    + what about 2020 => cell("Operating expenses", "2020") / cell("Total income", "2020") ; percent
    What was NII in 2023? => cell("Net interest income", "2023") ; million
    Return on year-end equity for 2024 => cell("Profit after tax", "2024") / cell("Shareholders' equity", "2024") ; percent
    How many branches have gone since 2020? => cell("Branches (number)", "2020") - cell("Branches (number)", "2024")
    Which year had the heaviest bad debt charge? => argmax(row("Loan impairment charges"))
    + how big was it? => max(row("Loan impairment charges")), cell("Loan impairment charges", "2020") ; million
    What's the loan-to-deposit ratio for 2024? => cell("Customer loans", "2024") / cell("Customer deposits", "2024") ; percent
    What was the liquidity coverage ratio in 2023? => none
    At what annual rate has the loan book compounded between 2020 and 2024? => cagr(cell("Customer loans", "2020"), cell("Customer loans", "2024")) ; percent
    How much tax did the bank bear in 2022? => cell("Profit before tax", "2022") - cell("Profit after tax", "2022") ; million
    If impairments had doubled in 2024, what would pre-tax profit be? => cell("Profit before tax", "2024") - cell("Loan impairment charges", "2024") ; million
    Core tier 1 capital ratio, latest => cell("CET1 ratio", "2024") ; percent
    Did deposits shrink in 2023? => cell("Customer deposits", "2023") < cell("Customer deposits", "2022")
    How many employees did the bank have in 2024? => none
    Cumulative net profit since 2022 => sum(where(row("Profit after tax"), since(q("2022")))) ; million
    What part of 2024 income came from fees? => cell("Fee and commission income", "2024") / cell("Total income", "2024") ; percent
    five-year average impairment charge => mean(row("Loan impairment charges")) ; million
    In which years was pre-tax profit above 100 million? => labels(row("Profit before tax") > q("100 million"))
    How much did costs grow in 2023, percentage-wise? => (cell("Operating expenses", "2023") - cell("Operating expenses", "2022")) / cell("Operating expenses", "2022") ; percent
    + and income? => (cell("Total income", "2023") - cell("Total income", "2022")) / cell("Total income", "2022") ; percent
    What was mortgage lending in 2022? => none
    Assume 8% of 2024 deposits walk out. How much remains? => cell("Customer deposits", "2024") * (1 - q("8%")) ; million
    Deposits per branch in 2024 => cell("Customer deposits", "2024") / cell("Branches (number)", "2024") ; million
    By how many points has the CET1 ratio improved from 2020 to 2024? => cell("CET1 ratio", "2024") - cell("CET1 ratio", "2020") ; percent
- owner: Seagrass Inn
  table: |
    Seagrass Inn 2024 monthly report
    Month|Nights available|Nights sold|Room revenue|Restaurant revenue|Payroll|Other costs
    January|744|298|32,800|9,400|24,500|17,200
    February|696|327|36,600|11,100|24,100|16,800
    March|744|409|49,100|13,800|26,300|17,900
    April|720|482|62,700|17,500|29,800|19,400
    May|744|565|79,100|21,900|33,200|21,600
    June|720|641|102,600|27,300|38,700|24,800
    July|744|722|130,000|33,600|42,900|28,100
    August|744|731|135,200|32,900|43,400|28,900
    September|720|576|83,500|22,400|35,100|22,300
    October|744|461|57,600|16,200|29,400|19,700
    November|720|310|34,100|10,300|25,200|23,500
    December|744|387|50,300|19,800|28,600|20,400
  questions: |
    What was occupancy in August? => cell("August", "Nights sold") / cell("August", "Nights available") ; percent
    + and in January? => cell("January", "Nights sold") / cell("January", "Nights available") ; percent
    How much did the rooms bring in over the year? => sum(column("Room revenue"))
    Average rate per night sold in July => cell("July", "Room revenue") / cell("July", "Nights sold")
    Which month was the restaurant's best? => argmax(column("Restaurant revenue"))
    + and its worst? => argmin(column("Restaurant revenue"))
    What were spa sales in June? => none
    Staff costs June through August => sum(where(column("Payroll"), between(q("June"), q("August"))))
    How many room nights went unsold in November? => cell("November", "Nights available") - cell("November", "Nights sold")
    What did we clear in March, rooms and restaurant less payroll and other costs? => cell("March", "Room revenue") + cell("March", "Restaurant revenue") - cell("March", "Payroll") - cell("March", "Other costs")
    If we'd charged 5% more for rooms all year, what would room revenue have been? => sum(column("Room revenue")) * (1 + q("5%"))
    Which months did we sell fewer than 400 nights? => labels(column("Nights sold") < q("400"))
    typical monthly payroll, on average => mean(column("Payroll"))
    How many cancellations did we have in May? => none
    How far did room revenue drop from August to September? => cell("August", "Room revenue") - cell("September", "Room revenue")
    + as a percentage? => (cell("August", "Room revenue") - cell("September", "Room revenue")) / cell("August", "Room revenue") ; percent
    Whole-year occupancy rate => sum(column("Nights sold")) / sum(column("Nights available")) ; percent
    Was December busier than March in nights sold? => cell("December", "Nights sold") > cell("March", "Nights sold")
    Q4 restaurant takings => sum(where(column("Restaurant revenue"), q("Q4")))
    What would February's payroll be with a part-timer added at 1,800? => cell("February", "Payroll") + q("1,800")
    Top three months for room revenue => labels(top(column("Room revenue"), q("three"))), items(top(column("Room revenue"), q("three")))
    What was room revenue in July 2023? => none
    Total revenue for October, both rooms and restaurant? => cell("October", "Room revenue") + cell("October", "Restaurant revenue")
    RevPAR for April => cell("April", "Room revenue") / cell("April", "Nights available")
    What did we pay the staff in May? => cell("May", "Payroll")
- owner: Pennick Consulting
  table: |
    Expense claims, Q2 2025
    Claim|Date|Employee|Category|Client|Amount|Approved
    C-01|2025-04-03|Ruth Adler|Rail|Moxon|184.50|Yes
    C-02|2025-04-04|Ruth Adler|Hotel|Moxon|262.00|Yes
    C-03|2025-04-15|Ben Ilori|Meals|Thrale|78.40|Yes
    C-04|2025-04-24|Kit Marsh|Flights|Vantor|612.00|Yes
    C-05|2025-05-02|Kit Marsh|Hotel|Vantor|540.00|Yes
    C-06|2025-05-08|Ben Ilori|Taxi|Thrale|36.20|No
    C-07|2025-05-14|Sofia Lund|Rail|Moxon|129.00|Yes
    C-08|2025-05-21|Sofia Lund|Meals|Moxon|215.80|No
    C-09|2025-05-29|Ruth Adler|Taxi|Thrale|52.00|Yes
    C-10|2025-06-05|Kit Marsh|Flights|Vantor|748.00|No
    C-11|2025-06-11|Ben Ilori|Hotel|Thrale|198.00|Yes
    C-12|2025-06-17|Sofia Lund|Rail|Vantor|96.50|Yes
    C-13|2025-06-24|Kit Marsh|Meals|Vantor|143.60|No
    C-14|2025-06-26|Ruth Adler|Rail|Moxon|172.00|Yes
  questions: |
    How much has been claimed this quarter in all? => sum(column("Amount"))
    How many claims haven't been approved? => count(where(rows(), "No")), count(where(rows(), value("Approved", "No")))
    + what do they add up to? => sum(where(column("Amount"), "No")), sum(where(column("Amount"), value("Approved", "No")))
    Who claims the most money? => argmax(sum_by(column("Amount"), "Employee"))
    What did we spend on trains? => sum(where(column("Amount"), "Rail"))
    + and on cabs? => sum(where(column("Amount"), "Taxi"))
    Total expenses against the Moxon account => sum(where(column("Amount"), "Moxon"))
    How much mileage has Ben Ilori claimed? => none
    What's the average hotel bill? => mean(where(column("Amount"), "Hotel"))
    Ruth Adler's expenses in April => sum(where(column("Amount"), "Ruth Adler", q("April")))
    + in June? => sum(where(column("Amount"), "Ruth Adler", q("June")))
    Are there any meal claims over 200? => any(where(column("Amount"), "Meals") > q("200")), any(where(rows(), "Meals", column("Amount") > q("200")))
    If we recharge Vantor's expenses with a 10% markup, what do we bill them? => sum(where(column("Amount"), "Vantor")) * (1 + q("10%"))
    Who submitted C-08? => cell("C-08", "Employee")
    How much VAT can we reclaim on hotels? => none
    Show the spend month by month => items(sum_by(column("Amount"), monthly("Date")))
    What was the largest single amount claimed? => max(column("Amount"))
    Flights are what percentage of the total? => sum(where(column("Amount"), "Flights")) / sum(column("Amount")) ; percent
    Which of Kit Marsh's claims are still not approved? => labels(where(rows(), "Kit Marsh", "No"))
    Who approved C-04? => none
    If C-10 is thrown out, what's Kit Marsh's total? => sum(where(column("Amount"), "Kit Marsh")) - cell("C-10", "Amount")
    How much more was claimed in June than in May? => sum(where(column("Amount"), q("June"))) - sum(where(column("Amount"), q("May")))
    number of claims from Sofia Lund => count(where(rows(), "Sofia Lund"))
    Which category comes up most often? => argmax(count_by(rows(), "Category"))
    Which clients has Ruth Adler claimed against? => labels(count_by(where(rows(), "Ruth Adler"), "Client"))
- owner: Orsava Foods Group
  table: |
    Orsava Foods Group - segment information
    CHF million
    |2024|2023
    Net sales
    Dairy|1,840|1,795
    Snacks|1,260|1,110
    Beverages|930|965
    Pet food|570|480
    Total net sales|4,600|4,350
    Operating profit
    Dairy|166|171
    Snacks|202|164
    Beverages|88|106
    Pet food|97|72
    Total operating profit|553|513
    Capital expenditure
    Dairy|74|81
    Snacks|69|48
    Beverages|31|39
    Pet food|66|27
    Total capital expenditure|240|195
  questions: |
    How much did Snacks sell in 2024? => cell("Net sales > Snacks", "2024") ; million
    + and what profit did it make? => cell("Operating profit > Snacks", "2024") ; million
    Operating margin of Pet food in 2024 => cell("Operating profit > Pet food", "2024") / cell("Net sales > Pet food", "2024") ; percent
    + Dairy? => cell("Operating profit > Dairy", "2024") / cell("Net sales > Dairy", "2024") ; percent
    What was group sales growth? => (cell("Total net sales", "2024") - cell("Total net sales", "2023")) / cell("Total net sales", "2023") ; percent
    Which division earned the most in 2023? => argmax(column("2023", "Operating profit > Dairy"))
    What were Frozen sales in 2024? => none
    How much profit did the drinks business lose compared with 2023? => cell("Operating profit > Beverages", "2023") - cell("Operating profit > Beverages", "2024") ; million
    group capex 2024 => cell("Total capital expenditure", "2024") ; million
    + relative to sales, in percent? => cell("Total capital expenditure", "2024") / cell("Total net sales", "2024") ; percent
    Dairy's share of 2024 revenue => cell("Net sales > Dairy", "2024") / cell("Total net sales", "2024") ; percent
    If we sold off Beverages, what would 2024 group operating profit be? => cell("Total operating profit", "2024") - cell("Operating profit > Beverages", "2024") ; million
    Which segment grew its sales fastest? => argmax(growth(column("2023", "Net sales > Dairy"), column("2024", "Net sales > Dairy")))
    Did we invest more in Pet food than in Beverages in 2024? => cell("Capital expenditure > Pet food", "2024") > cell("Capital expenditure > Beverages", "2024")
    What are the total assets of the Snacks segment? => none
    Snacks and Pet food combined sales for 2023 => cell("Net sales > Snacks", "2023") + cell("Net sales > Pet food", "2023") ; million
    What's the group's EBIT margin for 2023? => cell("Total operating profit", "2023") / cell("Total net sales", "2023") ; percent
    Where did we invest least in 2024? => argmin(column("2024", "Capital expenditure > Dairy"))
    Another 15% growth on 2024 would put Pet food sales at what? => cell("Net sales > Pet food", "2024") * (1 + q("15%")) ; million
    How much did Dairy sell in Germany in 2024? => none
    Operating profit minus capex for Dairy, 2024 => cell("Operating profit > Dairy", "2024") - cell("Capital expenditure > Dairy", "2024") ; million
    By how many francs did total operating profit improve? => cell("Total operating profit", "2024") - cell("Total operating profit", "2023") ; million
    Were Beverages sales down on the year? => cell("Net sales > Beverages", "2024") < cell("Net sales > Beverages", "2023")
    What did we invest in Snacks over both years? => cell("Capital expenditure > Snacks", "2024") + cell("Capital expenditure > Snacks", "2023"), sum(row("Capital expenditure > Snacks")) ; million
    List 2024 sales for each segment => items(column("2024", "Net sales > Dairy")) ; million
- owner: Corran Build Ltd
  table: |
    Mill Lane flats - cost report no. 7
    Work package|Original budget|Approved changes|Revised budget|Spent to date|Cost to complete|Forecast final
    Demolition|45,000|0|45,000|43,200|0|43,200
    Groundworks|180,000|22,000|202,000|209,500|0|209,500
    Frame|410,000|8,000|418,000|371,000|44,000|415,000
    Roofing|125,000|0|125,000|62,000|68,000|130,000
    Windows|96,000|-6,000|90,000|27,000|63,000|90,000
    Electrical|140,000|12,500|152,500|38,000|118,000|156,000
    Plumbing|132,000|4,500|136,500|30,500|104,000|134,500
    Finishes|210,000|15,000|225,000|0|225,000|225,000
    Site management|112,000|0|112,000|70,800|51,000|121,800
    Total|1,450,000|56,000|1,506,000|852,000|673,000|1,525,000
  questions: |
    What do we expect the job to cost in the end? => cell("Total", "Forecast final")
    + how much over the revised budget is that? => cell("Total", "Forecast final") - cell("Total", "Revised budget")
    How much have we spent on the roof so far? => cell("Roofing", "Spent to date")
    + and still to go? => cell("Roofing", "Cost to complete")
    Which packages are forecast above their revised budget? => labels(column("Forecast final") > column("Revised budget"))
    Total value of agreed variations => cell("Total", "Approved changes")
    What's the budget for landscaping? => none
    What percentage of the revised budget is gone already? => cell("Total", "Spent to date") / cell("Total", "Revised budget") ; percent
    Which trade has the most left to spend? => argmax(column("Cost to complete"))
    If the finishes come in 10% over forecast, what's the final cost of the job? => cell("Total", "Forecast final") + cell("Finishes", "Forecast final") * q("10%")
    What did we first allow for groundworks? => cell("Groundworks", "Original budget")
    Electrical and plumbing forecast together => cell("Electrical", "Forecast final") + cell("Plumbing", "Forecast final")
    How much retention are we holding on the frame? => none
    Has groundworks spend gone past its revised budget? => cell("Groundworks", "Spent to date") > cell("Groundworks", "Revised budget")
    Which package has had no spend yet? => labels(column("Spent to date") <= 0), argmin(column("Spent to date"))
    There are 14 flats. Forecast cost per flat? => cell("Total", "Forecast final") / q("14")
    By what percent have changes increased the original budget? => cell("Total", "Approved changes") / cell("Total", "Original budget"), (cell("Total", "Revised budget") - cell("Total", "Original budget")) / cell("Total", "Original budget") ; percent
    Biggest approved change is on which package? => argmax(column("Approved changes"))
    + how much? => max(column("Approved changes")), cell("Groundworks", "Approved changes")
    What did we save on demolition against the revised budget? => cell("Demolition", "Revised budget") - cell("Demolition", "Forecast final"), cell("Demolition", "Revised budget") - cell("Demolition", "Spent to date")
    If the client signs off another £7,500 on windows, what's the revised budget for them? => cell("Windows", "Revised budget") + q("£7,500")
    How much did we spend on site management last month? => none
    frame as % of total forecast => cell("Frame", "Forecast final") / cell("Total", "Forecast final") ; percent
    How many packages have nothing left to complete? => count(column("Cost to complete") <= 0)
    What's the current budget for the electrics? => cell("Electrical", "Revised budget")
- owner: Larkhill Property Management
  table: |
    Rent roll - August 2025
    Unit|Building|Tenant|Bedrooms|Sq ft|Monthly rent|Balance owed|Lease end
    A1|Alder Court|Moreno|1|610|1,250|0|2025-11-30
    A2|Alder Court|Whitlock|2|880|1,675|1,675|2026-03-31
    A3|Alder Court|Tran|2|905|1,720|0|2026-06-30
    A4|Alder Court|Bassey|3|1,180|2,150|400|2025-12-31
    B1|Birch House|Kowal|1|560|1,100|0|2026-01-31
    B2|Birch House|Devlin|1|575|1,140|2,280|2025-09-30
    B3|Birch House|Amari|2|840|1,540|0|2026-05-31
    C1|Cedar Row|Lindqvist|3|1,320|2,480|0|2026-07-31
    C2|Cedar Row|Pruitt|3|1,290|2,395|950|2025-10-31
    C3|Cedar Row|Nakata|2|960|1,890|0|2026-02-28
  questions: |
    What's the total rent per month? => sum(column("Monthly rent"))
    + and over a year? => sum(column("Monthly rent")) * 12, answer(1) * 12
    Which tenants are behind on rent? => cells("Tenant", column("Balance owed") > 0)
    Total arrears => sum(column("Balance owed"))
    + for Birch House alone? => sum(where(column("Balance owed"), "Birch House"))
    What does Tran pay? => cell("Tran", "Monthly rent")
    When is Pruitt's lease up? => cell("Pruitt", "Lease end")
    How big a security deposit do we hold for A2? => none
    Average rent on the 2 bedroom units => mean(where(column("Monthly rent"), column("Bedrooms") >= q("2"), column("Bedrooms") <= q("2")))
    Which building brings in the most rent? => argmax(sum_by(column("Monthly rent"), "Building"))
    rent per square foot for C1 => cell("C1", "Monthly rent") / cell("C1", "Sq ft")
    How many leases expire in 2025? => count(where(rows(), q("2025")))
    If I raise Alder Court rents 3%, what will that building collect each month? => sum(where(column("Monthly rent"), "Alder Court")) * (1 + q("3%"))
    Who lives in B3? => cell("B3", "Tenant")
    + how big is it? => cell("B3", "Sq ft")
    What's the rent on unit B4? => none
    How many months behind is Devlin? => cell("Devlin", "Balance owed") / cell("Devlin", "Monthly rent")
    Which is our cheapest apartment? => argmin(column("Monthly rent"))
    How many units do we have at Cedar Row? => count(where(rows(), "Cedar Row"))
    If Devlin moves out, what does the monthly rent total drop to? => sum(column("Monthly rent")) - cell("Devlin", "Monthly rent")
    When did Moreno move in? => none
    Total floor area across all buildings => sum(column("Sq ft"))
    Does anyone owe more than $2,000? => any(column("Balance owed") > q("$2,000"))
    Which units are larger than 1,000 sq ft? => labels(column("Sq ft") > q("1,000"))
    Whose lease runs out next? => ?
- owner: Stavely Engineering Plant 2
  table: |
    Plant 2 monthly production costs, H2 2024
    |Jul-24|Aug-24|Sep-24|Oct-24|Nov-24|Dec-24
    Units produced|12,400|9,800|13,100|13,900|13,500|10,300
    Units scrapped|310|295|262|417|270|206
    Machine hours|2,050|1,680|2,140|2,290|2,210|1,760
    Raw materials ($)|186,000|149,000|199,500|216,800|212,000|163,700
    Direct labor ($)|94,000|82,500|97,200|104,600|101,300|88,400
    Overtime ($)|6,200|1,400|8,900|14,300|11,100|2,100
    Power ($)|21,500|18,300|22,000|23,900|24,600|20,700
    Maintenance ($)|8,300|26,800|7,400|9,400|8,000|15,100
    Total cost ($)|316,000|278,000|335,000|369,000|357,000|290,000
  questions: |
    What was our cost per unit in October? => cell("Total cost ($)", "Oct-24") / cell("Units produced", "Oct-24")
    + November? => cell("Total cost ($)", "Nov-24") / cell("Units produced", "Nov-24")
    How many units did we make over the half? => sum(row("Units produced"))
    Scrap rate for August => cell("Units scrapped", "Aug-24") / cell("Units produced", "Aug-24") ; percent
    Which month had the most overtime? => argmax(row("Overtime ($)"))
    + how much was it? => max(row("Overtime ($)")), cell("Overtime ($)", "Oct-24")
    How many hours of downtime did we have in September? => none
    electricity bill for December => cell("Power ($)", "Dec-24")
    Labor including overtime in September => cell("Direct labor ($)", "Sep-24") + cell("Overtime ($)", "Sep-24")
    If materials had cost 4% more in November, what would the month's total be? => cell("Total cost ($)", "Nov-24") + cell("Raw materials ($)", "Nov-24") * q("4%")
    What do we spend on maintenance in an average month? => mean(row("Maintenance ($)"))
    Output per machine hour in July? => cell("Units produced", "Jul-24") / cell("Machine hours", "Jul-24")
    How much did production fall from November to December? => cell("Units produced", "Nov-24") - cell("Units produced", "Dec-24")
    What did we spend on packaging in October? => none
    Materials as a share of total cost for the six months => sum(row("Raw materials ($)")) / sum(row("Total cost ($)")) ; percent
    Which months did we beat 13,000 units? => labels(row("Units produced") > q("13,000"))
    Total plant cost in Q4 => sum(where(row("Total cost ($)"), q("Q4")))
    + and Q3 => sum(where(row("Total cost ($)"), q("Q3")))
    Were there fewer rejects in November than in October? => cell("Units scrapped", "Nov-24") < cell("Units scrapped", "Oct-24")
    What would October have cost with overtime cut in half? => cell("Total cost ($)", "Oct-24") - cell("Overtime ($)", "Oct-24") / 2
    How many units did we produce in June? => none
    How many good units came off the line in July, after scrap? => cell("Units produced", "Jul-24") - cell("Units scrapped", "Jul-24")
    Which month had the lowest cost per unit? => argmin(row("Total cost ($)") / row("Units produced"))
    How long did the machines run in September? => cell("Machine hours", "Sep-24")
    Percent change in power cost, July to November => (cell("Power ($)", "Nov-24") - cell("Power ($)", "Jul-24")) / cell("Power ($)", "Jul-24") ; percent
