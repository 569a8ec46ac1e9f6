- owner: Torrington Coaches
  implied: ["Total running costs", "Annual"]
  table: |
    Fleet running costs 2025, £

    Cost|Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec|Annual
    Diesel|18,000|17,500|20,500|22,000|25,500|27,000|29,500|28,000|24,000|21,500|19,000|16,500|269,000
    Drivers|30,000|29,000|31,500|33,000|36,000|38,500|40,000|39,000|35,000|32,500|30,500|31,000|406,000
    Servicing|7,200|8,900|5,400|3,800|3,100|2,900|3,600|4,200|5,100|6,300|9,400|4,700|64,600
    Tyres|1,200|0|2,600|900|0|1,700|3,100|800|0|2,200|1,400|0|13,900
    Tolls|400|350|600|950|1,300|1,550|1,900|1,750|1,100|700|450|500|11,550
    Total running costs|56,800|55,750|60,600|60,650|65,900|71,650|78,100|73,750|65,200|63,200|60,750|52,700|765,050
  labels: |
    Annual => Year total|12-month total
    Diesel => Fuel|Derv|Fuel for coaches ; Insurance|Road tax
    Drivers => Driver wages|Crew pay|Driving staff ; Cleaners|Depot rent
    Servicing => Maintenance|Workshop|Repairs & upkeep ; Leasing|Valeting
    Tyres => Tires|Rubber|Tyre replacement ; Windscreens|Telematics
    Tolls => Road charges|Bridge & motorway fees|Turnpike fees ; Parking|Fines
    Total running costs => Total operating spend|All fleet costs|Total
  questions: |
    How much fuel money went out in July? => cell("Diesel", "Jul")
    + and over twelve months? => cell("Diesel", "Annual"), sum(row("Diesel"))
    What does it cost to run the fleet a year? => cell("Total running costs", "Annual"), sum(row("Total running costs"))
    What was the road tax in April? => none
    Garage bills for the opening quarter, Q1 => sum(where(row("Servicing"), q("Q1")))
    Diesel up 11%: where does the annual total go? => cell("Total running costs", "Annual") + cell("Diesel", "Annual") * q("11%")
    + and if it's down 5% instead? => cell("Total running costs", "Annual") - cell("Diesel", "Annual") * q("5%")
    How many months did we buy tyres? => count(row("Tyres") > 0)
    How many miles did the coaches do in June? => none
    Driver pay as a slice of yearly costs => cell("Drivers", "Annual") / cell("Total running costs", "Annual") ; percent
    Which month was maintenance heaviest? => argmax(row("Servicing"))
    + what did it come to? => max(row("Servicing"))
    Drivers get 1,200 extra in December. That month's pay? => cell("Drivers", "Dec") + q("1,200")
    Tolls and parking in August together => none
    Fuel from June through August => sum(where(row("Diesel"), between(q("June"), q("August"))))
    Average running cost in the last six months => mean(last(row("Total running costs"), q("six")))
    Was March cheaper than April overall? => cell("Total running costs", "Mar") < cell("Total running costs", "Apr")
    What would retreads save, at 35% off the tyres? => cell("Tyres", "Annual") * q("35%")
    What was annual diesel in 2024? => none
    Tyres plus servicing for the year => cell("Tyres", "Annual") + cell("Servicing", "Annual")
    Percentage increase in tolls between March and July => (cell("Tolls", "Jul") - cell("Tolls", "Mar")) / cell("Tolls", "Mar") ; percent
    September's costs with the drivers taken out => cell("Total running costs", "Sep") - cell("Drivers", "Sep")
    Where did we run over 70,000 in a month? => labels(row("Total running costs") > q("70,000"))
    What did we pay per litre in May? => none
    Yearly servicing after a 6% rate increase => cell("Servicing", "Annual") * (1 + q("6%"))
    Sharpest monthly fall in total costs was when? => argmin(steps(row("Total running costs")))
    How much had drivers cost by the end of April? => sum(where(row("Drivers"), until(q("April"))))
    Was diesel under budget in October? => none
    Which cost ranks third for the year? => arglarge(column("Annual"), q("third"))
    How much more was H2 fuel than H1? => sum(where(row("Diesel"), q("H2"))) - sum(where(row("Diesel"), q("H1")))
    Take 15% off August's tolls. => cell("Tolls", "Aug") * (1 - q("15%"))
    Did the year stay below £750,000? => cell("Total running costs", "Annual") < q("£750,000")
    + by how much did we miss it? => cell("Total running costs", "Annual") - q("£750,000")
    What did fleet insurance come to this year? => none
    Weekly diesel cost, averaged over the year => cell("Diesel", "Annual") / 52
    The two cheapest months to run => labels(bottom(row("Total running costs"), q("two")))
    Tyres in June, July and October => cell("Tyres", "Jun") + cell("Tyres", "Jul") + cell("Tyres", "Oct")
    What share of yearly tolls fell in Q3? => sum(where(row("Tolls"), q("Q3"))) / cell("Tolls", "Annual") ; percent
    Second highest monthly wage bill for drivers? => large(row("Drivers"), q("Second"))
- owner: Vantor Medical Devices Inc.
  table: |
    R&D project funding ($K)
    Project|Plan|Forecast|Last FY
    Atlas catheter|1,850|2,040|1,320
    Beacon monitor|1,200|1,115|1,460
    Cirrus inhaler|940|985|410
    Delta stent|2,300|2,210|2,150
    Ember patch|460|590|180
    Flint software|780|720|805
    Sustaining engineering|1,050|1,050|990
  labels: |
    Plan => Budget|Approved|AOP ; Grant income|Lifetime spend
    Forecast => Latest estimate|Outlook|Projected ; Capitalized|Tax credit
    Last FY => Prior year|PY|Previous fiscal year ; Next FY|Last quarter
    Sustaining engineering => Legacy product support|Product maintenance|Continuation engineering ; Clinical trials|Regulatory affairs
  questions: |
    What's the stent now expected to cost? => cell("Delta stent", "Forecast") ; thousand
    + and originally? => cell("Delta stent", "Plan") ; thousand
    How much did we put into Beacon last year? => cell("Beacon monitor", "Last FY") ; thousand
    What's the plan for the Garnet pump? => none
    Portfolio budget, all projects together => sum(column("Plan")) ; thousand
    + and the outlook? => sum(column("Forecast")) ; thousand
    + so what's the overrun? => answer(1) - answer(2) ; thousand
    If Atlas overruns its forecast by 10%, what's the cost? => cell("Atlas catheter", "Forecast") * (1 + q("10%")) ; thousand
    How much has Cirrus spent to date this year? => none
    Which project is furthest over plan in percentage terms? => argmax(growth(column("Plan"), column("Forecast")))
    + and in dollars? => argmax(column("Forecast") - column("Plan"))
    Kill Ember. What's the total forecast then? => sum(column("Forecast")) - cell("Ember patch", "Forecast") ; thousand
    Is the software project coming in below plan? => cell("Flint software", "Forecast") < cell("Flint software", "Plan")
    How many engineers are on Delta? => none
    Atlas and Cirrus planned funding combined => cell("Atlas catheter", "Plan") + cell("Cirrus inhaler", "Plan") ; thousand
    What share of the plan goes to sustaining work? => cell("Sustaining engineering", "Plan") / sum(column("Plan")) ; percent
    How much is freed by a 7% cut to Delta's plan? => cell("Delta stent", "Plan") * q("7%") ; thousand
    Which projects are planned lower than last year? => labels(column("Plan") < column("Last FY"))
    What's Beacon's forecast for Q2? => none
    Inhaler forecast versus last year, percent up? => (cell("Cirrus inhaler", "Forecast") - cell("Cirrus inhaler", "Last FY")) / cell("Cirrus inhaler", "Last FY") ; percent
    How many projects are forecast above $1 million? => count(column("Forecast") > q("$1 million"))
    Add 150 for trials to the patch's forecast. => cell("Ember patch", "Forecast") + q("150") ; thousand
    What was last year's cheapest project? => argmin(column("Last FY"))
    Flint and Halo forecasts added up => none
    How much headroom does the monitor have against plan? => cell("Beacon monitor", "Plan") - cell("Beacon monitor", "Forecast") ; thousand
    Average planned spend per project => mean(column("Plan")) ; thousand
    Total plan if every project gets 4% more => sum(column("Plan")) * (1 + q("4%")) ; thousand
    What revenue will Atlas generate? => none
    Top three projects by forecast, with amounts => items(top(column("Forecast"), q("three"))) ; thousand
    Last year's spend on everything but the stent => sum(column("Last FY")) - cell("Delta stent", "Last FY") ; thousand
    Is any project exactly on plan? => any(column("Forecast") == column("Plan"))
    How much bigger is Delta's plan than Atlas's? => cell("Delta stent", "Plan") - cell("Atlas catheter", "Plan") ; thousand
    What did the catheter cost two years ago? => none
    Portfolio forecast with Delta 20% lower => sum(column("Forecast")) - cell("Delta stent", "Forecast") * q("20%") ; thousand
    Growth of the total plan over last year's spend, in percent => (sum(column("Plan")) - sum(column("Last FY"))) / sum(column("Last FY")) ; percent
    Count the projects forecast to exceed plan. => count(column("Forecast") > column("Plan"))
    Second smallest plan belongs to which project? => argsmall(column("Plan"), q("Second"))
    Catheter variance, forecast less plan => cell("Atlas catheter", "Forecast") - cell("Atlas catheter", "Plan") ; thousand
    What's the median project forecast? => median(column("Forecast")) ; thousand
- owner: Nimbus Learning Co
  implied: ["Total in", "Total out", "Net burn"]
  table: |
    Runway model

    USD|Jul|Aug|Sep|Oct|Nov|Dec
    School licences|14,000|22,000|48,000|39,000|27,000|19,000
    Parent subscriptions|8,200|9,100|12,600|13,900|14,800|15,400
    Total in|22,200|31,100|60,600|52,900|41,800|34,400
    Team|58,000|58,000|64,000|64,000|71,000|73,000
    Content production|12,500|16,000|7,500|5,000|6,200|4,100
    Paid ads|6,000|14,500|18,000|9,500|8,000|5,500
    Tools|2,300|2,400|2,650|2,700|2,900|2,950
    Total out|78,800|90,900|92,150|81,200|88,100|85,550
    Net burn|56,600|59,800|31,550|28,300|46,300|51,150
    Cash at month end|543,400|483,600|452,050|423,750|377,450|326,300
  labels: |
    School licences => Institutional seats|School contracts|District sales ; Grants|School workshops
    Parent subscriptions => Family plans|Home users|Consumer memberships ; Book sales|Sponsorship
    Total in => Total receipts|All income|Total inflow
    Team => Payroll|Salaries|People costs ; Office|Legal
    Content production => Course creation|Lesson development|Making content ; Content piracy checks|Accounting
    Paid ads => Advertising|Performance marketing|PPC ; Conferences|Paid leave
    Tools => Software|SaaS stack|Apps we use ; Travel|Insurance
    Total out => Total spend|All costs|Total outflow
    Net burn => Cash used|Monthly cash drain|Burn rate
    Cash at month end => Closing balance|Money in bank|Ending cash
  questions: |
    How much money is left at year end? => cell("Cash at month end", "Dec")
    What do we burn in an average month? => mean(row("Net burn"))
    + over just the last three months? => mean(last(row("Net burn"), q("three")))
    What do schools pay us in September? => cell("School licences", "Sep")
    + and in October? => cell("School licences", "Oct")
    How much do we spend on office rent in August? => none
    November's burn if we hire someone for 7,000 more => cell("Net burn", "Nov") + q("7,000")
    Salaries for the fourth quarter => sum(where(row("Team"), q("fourth quarter")))
    What's the cash balance in February? => none
    When is our burn lowest? => argmin(row("Net burn"))
    Halve advertising throughout. How much do we keep? => sum(row("Paid ads")) / 2
    Does cash fall below $400,000 at any point? => any(row("Cash at month end") < q("$400,000"))
    + in which months? => labels(row("Cash at month end") < q("$400,000"))
    How many parents subscribe in October? => none
    Consumer subscription growth, July to December, in percent => (cell("Parent subscriptions", "Dec") - cell("Parent subscriptions", "Jul")) / cell("Parent subscriptions", "Jul") ; percent
    People as a percentage of December outgoings => cell("Team", "Dec") / cell("Total out", "Dec") ; percent
    September inflow with school sales 25% lower => cell("Total in", "Sep") - cell("School licences", "Sep") * q("25%")
    Content and ads together in August => cell("Content production", "Aug") + cell("Paid ads", "Aug")
    Total receipts in the second quarter => none
    Months of runway at December's cash and burn? => cell("Cash at month end", "Dec") / cell("Net burn", "Dec")
    What's year-end cash if we raise $250,000? => cell("Cash at month end", "Dec") + q("$250,000")
    Which month do we spend the most? => argmax(row("Total out"))
    + second most? => arglarge(row("Total out"), q("second"))
    Tools and legal fees in November => none
    What do software tools cost across the model? => sum(row("Tools"))
    October spending other than the team => cell("Total out", "Oct") - cell("Team", "Oct")
    How much does the bank balance drop from August to November? => cell("Cash at month end", "Aug") - cell("Cash at month end", "Nov")
    All content spend with a 30% reduction => sum(row("Content production")) * (1 - q("30%"))
    What do corporate customers pay in December? => none
    For how many months is burn above 50,000? => count(row("Net burn") > q("50,000"))
    Do parents bring in more than schools in December? => cell("Parent subscriptions", "Dec") > cell("School licences", "Dec")
    Income in the first two months => sum(first(row("Total in"), q("two")))
    Raise December's parent subscriptions by 10%. => cell("Parent subscriptions", "Dec") * (1 + q("10%"))
    What was ad spend in June? => none
    Largest monthly jump in money coming in? => max(steps(row("Total in")))
    Schools' share of all our income => sum(row("School licences")) / sum(row("Total in")) ; percent
    Cumulative burn through October, please => sum(where(row("Net burn"), until(q("October"))))
    What percent of September spending does income cover? => cell("Total in", "Sep") / cell("Total out", "Sep") ; percent
    How much less on content in Q4 than Q3? => sum(where(row("Content production"), q("Q3"))) - sum(where(row("Content production"), q("Q4")))
- owner: Bellamy Wines and Spirits
  implied: ["Total"]
  table: |
    Cases sold, thousands
    Category|2020|2021|2022|2023|2024
    Red wine|412|438|421|396|371
    White wine|355|372|389|401|418
    Rosé|68|84|103|126|139
    Sparkling|91|132|148|141|157
    Gin|126|119|102|85|73
    Whisky|58|63|71|78|76
    Alcohol-free|6|11|19|32|48
    Total|1,116|1,219|1,253|1,259|1,282
  labels: |
    Red wine => Reds|Vin rouge|Still red ; Fortified wine|Beer
    White wine => Whites|Vin blanc|Still white ; Mulled wine|Cider
    Rosé => Pink wine|Blush|Rosado ; Sherry|Sake
    Sparkling => Fizz|Bubbles|Champagne & prosecco ; Port|Vermouth
    Gin => Gins|London dry & craft gin|Juniper spirits ; Vodka|Tequila
    Whisky => Whiskey|Scotch & bourbon|Malts and blends ; Rum|Brandy
    Alcohol-free => Non-alcoholic|Zero proof|0.0% range ; Liqueurs|Canned cocktails
    Total => All categories|Total cases|Total volume
  questions: |
    How much fizz did we shift in 2022? => cell("Sparkling", "2022") ; thousand
    + two years on? => cell("Sparkling", "2024") ; thousand
    What was vodka volume in 2023? => none
    Non-alcoholic CAGR between 2020 and 2024 => cagr(cell("Alcohol-free", "2020"), cell("Alcohol-free", "2024")) ; percent
    Did whites outsell reds in 2023? => cell("White wine", "2023") > cell("Red wine", "2023")
    + and in 2022? => cell("White wine", "2022") > cell("Red wine", "2022")
    Gin drops another 15% from 2024. How many cases? => cell("Gin", "2024") * (1 - q("15%")) ; thousand
    How much revenue did whisky make in 2021? => none
    Red, white and rosé in 2024 altogether => cell("Red wine", "2024") + cell("White wine", "2024") + cell("Rosé", "2024") ; thousand
    + as a share of everything? => (cell("Red wine", "2024") + cell("White wine", "2024") + cell("Rosé", "2024")) / cell("Total", "2024") ; percent
    What year did red wine peak? => argmax(row("Red wine"))
    Overall 2024 volume with rosé 20% higher => cell("Total", "2024") + cell("Rosé", "2024") * q("20%") ; thousand
    Total cases back in 2019? => none
    Which category lost most volume from 2021 to 2024? => argmin(column("2024") - column("2021"))
    + and gained most? => argmax(column("2024") - column("2021"))
    Percentage decline in gin, 2020 to 2024 => (cell("Gin", "2020") - cell("Gin", "2024")) / cell("Gin", "2020") ; percent
    Average yearly whisky cases sold => mean(row("Whisky")) ; thousand
    How many extra cases is 3% on the 2024 total? => cell("Total", "2024") * q("3%") ; thousand
    Gin and rum together in 2022 => none
    How many categories sold above 100 in 2023? => count(column("2023") > q("100"))
    What came third in 2020? => arglarge(column("2020"), q("third"))
    2023 volume leaving out the alcohol-free range => cell("Total", "2023") - cell("Alcohol-free", "2023") ; thousand
    A new listing adds 14 to 2024 whisky. Then what? => cell("Whisky", "2024") + q("14") ; thousand
    Sparkling cases in December 2024? => none
    In which year did total volume grow most? => argmax(steps(row("Total")))
    White wine shipped in the past three years => sum(last(row("White wine"), q("three"))) ; thousand
    Has rosé ever sold more than 150? => any(row("Rosé") > q("150"))
    What's the average price of a case of red? => none
    If we'd delisted gin, what's the 2024 total? => cell("Total", "2024") - cell("Gin", "2024") ; thousand
    Overall growth rate in 2024 => (cell("Total", "2024") - cell("Total", "2023")) / cell("Total", "2023") ; percent
    Which lines sold less in 2023 than in 2022? => labels(column("2023") < column("2022"))
    Red's lead over white in 2020 => cell("Red wine", "2020") - cell("White wine", "2020") ; thousand
    Rosé forecast for 2026 is what? => none
    Alcohol-free at 50% above 2024 would be? => cell("Alcohol-free", "2024") * (1 + q("50%")) ; thousand
    Slowest two sellers in 2022 => labels(bottom(column("2022"), q("two")))
    Cases of gin over all the years => sum(row("Gin")) ; thousand
    What weight did red wine have in the 2021 mix? => cell("Red wine", "2021") / cell("Total", "2021") ; percent
    Sparkling's lowest annual volume was what? => min(row("Sparkling")) ; thousand
    Show the 2024 volumes by category. => items(column("2024")) ; thousand
- owner: Greywater Utilities customer services
  implied: ["Net change"]
  table: |
    Staff movements 2025

    Month|Starters|Leavers|Net change|Headcount|Payroll (£)|Overtime (£)
    January|9|5|4|204|489,600|21,300
    February|6|8|-2|202|486,100|18,700
    March|14|7|7|209|499,800|16,200
    April|11|12|-1|208|517,400|14,900
    May|5|9|-4|204|509,200|19,800
    June|17|6|11|215|531,700|12,400
    July|8|10|-2|213|529,300|22,600
    August|4|13|-9|204|510,900|27,500
    September|21|8|13|217|536,800|17,100
    October|12|4|8|225|556,200|13,800
  labels: |
    Starters => New hires|Joiners|Recruits ; Promotions|Applicants
    Leavers => Departures|Exits|Attrition ; Absentees|Vacancies
    Net change => Movement|Joiners less leavers|Up/down
    Headcount => Staff in post|Employees|Workforce size ; Sick days|Agency temps
    Payroll (£) => Wage bill (£)|Salaries (£)|Pay costs (£) ; Recruitment (£)|Training (£)
    Overtime (£) => OT (£)|Extra hours pay (£)|Additional hours (£) ; Bonuses (£)|Redundancy (£)
  questions: |
    How many people did we hire in June? => cell("June", "Starters")
    + and lose? => cell("June", "Leavers")
    How many have quit or left this year? => sum(column("Leavers"))
    How many sick days were taken in March? => none
    What was the salary bill for Q2? => sum(where(column("Payroll (£)"), q("Q2")))
    + overtime too, added in => sum(where(column("Payroll (£)"), q("Q2"))) + sum(where(column("Overtime (£)"), q("Q2")))
    October payroll after a 3.2% award => cell("October", "Payroll (£)") * (1 + q("3.2%"))
    How many joiners in November? => none
    Which months did the team shrink? => labels(column("Net change") < 0)
    Pay per head in September => cell("September", "Payroll (£)") / cell("September", "Headcount")
    What's our latest staff number? => cell("October", "Headcount")
    + with 15 more recruits? => cell("October", "Headcount") + q("15")
    Cutting all overtime by 40% saves how much? => sum(column("Overtime (£)")) * q("40%")
    What bonuses were paid in April? => none
    Worst month for people leaving? => argmax(column("Leavers"))
    August leavers as a percentage of that month's headcount => cell("August", "Leavers") / cell("August", "Headcount") ; percent
    Average headcount in the first half => mean(where(column("Headcount"), q("first half")))
    How many months was overtime over £20,000? => count(column("Overtime (£)") > q("£20,000"))
    What was the headcount budget for July? => none
    Did recruitment outpace exits in the third quarter? => sum(where(column("Starters"), q("third quarter"))) > sum(where(column("Leavers"), q("third quarter")))
    July overtime if it were £5,000 lower => cell("July", "Overtime (£)") - q("£5,000")
    How much did payroll go up from March to April? => cell("April", "Payroll (£)") - cell("March", "Payroll (£)")
    + in percent => (cell("April", "Payroll (£)") - cell("March", "Payroll (£)")) / cell("March", "Payroll (£)") ; percent
    Overtime and agency costs for May => none
    New hires in the last four months => sum(last(column("Starters"), q("four")))
    Payroll so far with 2% added throughout => sum(column("Payroll (£)")) * (1 + q("2%"))
    Three best recruiting months, with numbers => items(top(column("Starters"), q("Three")))
    Have we ever dipped below 200 staff? => any(column("Headcount") < q("200"))
    How many left in October last year? => none
    Net staff growth for the year so far => sum(column("Net change"))
    When did overtime drop the most? => argmin(steps(column("Overtime (£)")))
    Overtime as a percent of payroll to date => sum(column("Overtime (£)")) / sum(column("Payroll (£)")) ; percent
    Had leavers been 25% fewer, how many in total? => sum(column("Leavers")) * (1 - q("25%"))
    How many overtime hours were worked in August? => none
    What's the smallest monthly wage bill? => min(column("Payroll (£)"))
    Average number of departures a month => mean(column("Leavers"))
    Extra-hours pay year to date at May => sum(where(column("Overtime (£)"), until(q("May"))))
    How many more employees in October than February? => cell("October", "Headcount") - cell("February", "Headcount")
    Which month had the second highest headcount? => arglarge(column("Headcount"), q("second"))
- owner: Skarvholm Seafoods AS
  implied: ["Total sales", "Total costs", "Operating result", "Year"]
  table: |
    Budget 2026
    NOK million

    |Q1|Q2|Q3|Q4|Year
    Sales
    Fresh salmon|148|162|139|191|640
    Smoked products|44|39|42|83|208
    By-products|7|9|8|11|35
    Total sales|199|210|189|285|883
    Costs
    Feed|61|74|88|79|302
    Smolt|18|26|12|9|65
    Wages|34|35|37|43|149
    Freight|21|23|20|32|96
    Fish health|8|13|19|10|50
    Total costs|142|171|176|173|662
    Operating result|57|39|13|112|221
  labels: |
    Year => Annual total
    Fresh salmon => Chilled salmon|Fresh HOG|Salmon, unfrozen ; Frozen salmon|Fresh cod
    Smoked products => Smokehouse|Smoked fish|Cold and hot smoked ; Canned products|Shellfish
    By-products => Offcuts and trimmings|Co-products|Heads, frames & oil ; Ready meals|Licence rental
    Total sales => Total revenue|Total turnover|All income
    Feed => Fish food|Pellets|Aquafeed ; Packaging|Electricity
    Smolt => Juveniles|Young fish|Stocking fish ; Nets|Insurance
    Wages => Personnel|Labour|Payroll ; Site fees|Depreciation
    Freight => Transport|Shipping|Logistics ; Export duty|Marketing
    Fish health => Veterinary|Lice treatment & vaccines|Medication and welfare ; Fish processing|Boat upkeep
    Total costs => Total expenses|All operating costs|Total opex
    Operating result => EBIT|Operating profit|Earnings from operations
  questions: |
    What profit are we budgeting for the year? => cell("Operating result", "Year"), sum(row("Operating result")) ; million
    + how much of it in Q4, as a share? => cell("Operating result", "Q4") / cell("Operating result", "Year") ; percent
    What does transport cost in the second quarter? => cell("Freight", "Q2") ; million
    What are trout sales in Q1? => none
    Salmon prices fall 8%. What's the annual result? => cell("Operating result", "Year") - cell("Fresh salmon", "Year") * q("8%") ; million
    + and total sales? => cell("Total sales", "Year") - cell("Fresh salmon", "Year") * q("8%") ; million
    Feeding the fish costs what in the second half? => sum(where(row("Feed"), q("second half"))) ; million
    Which quarter has the thinnest margin? => argmin(row("Operating result") / row("Total sales"))
    + what is that margin? => cell("Operating result", "Q3") / cell("Total sales", "Q3") ; percent
    How many tonnes do we harvest in Q3? => none
    Largest cost after feed for the year? => arglarge(column("Year", "Feed"), 2)
    Q3 feed if it gets 13% dearer => cell("Feed", "Q3") * (1 + q("13%")) ; million
    Smoked and by-products revenue in Q4 => cell("Smoked products", "Q4") + cell("By-products", "Q4") ; million
    What was the operating result in 2025? => none
    Average vet and fish health spend per quarter => mean(row("Fish health")) ; million
    How much do smoked sales rise from Q3 to Q4? => cell("Smoked products", "Q4") - cell("Smoked products", "Q3") ; million
    + percent? => (cell("Smoked products", "Q4") - cell("Smoked products", "Q3")) / cell("Smoked products", "Q3") ; percent
    What does a 10% freight saving give us yearly? => cell("Freight", "Year") * q("10%") ; million
    Freight and packaging for the year => none
    Is turnover above 200 in Q1? => cell("Total sales", "Q1") > q("200")
    Annual costs with feed excluded => cell("Total costs", "Year") - cell("Feed", "Year") ; million
    Feed's weight in total costs, full year => cell("Feed", "Year") / cell("Total costs", "Year") ; percent
    A lice outbreak costs 16 more in Q3. Result then? => cell("Operating result", "Q3") - q("16") ; million
    What are wages in November? => none
    How many quarters earn more than 50? => count(row("Operating result") > q("50"))
    When do we buy most smolt? => argmax(row("Smolt"))
    Revenue for the first three quarters => sum(first(row("Total sales"), q("three"))) ; million
    Yearly labour cost following a 4.8% settlement => cell("Wages", "Year") * (1 + q("4.8%")) ; million
    What's the tax charge for the year? => none
    Do costs go down in Q4? => cell("Total costs", "Q4") < cell("Total costs", "Q3")
    Lay out Q2's costs for me. => items(column("Q2", "Feed")) ; million
    Which product sells least in Q1? => argmin(column("Q1", "Fresh salmon"))
    Q4 sales if smoked products do 15% better => cell("Total sales", "Q4") + cell("Smoked products", "Q4") * q("15%") ; million
    How did actual Q1 sales compare with budget? => none
    Quarters where feed is above 75? => labels(row("Feed") > q("75"))
    How much more is H2 profit than H1? => sum(where(row("Operating result"), q("H2"))) - sum(where(row("Operating result"), q("H1"))) ; million
    Shipping as a percent of Q4 sales => cell("Freight", "Q4") / cell("Total sales", "Q4") ; percent
    What's the best quarter's fresh salmon revenue? => max(row("Fresh salmon")) ; million
    Smolt, feed and fish health over the year => cell("Smolt", "Year") + cell("Feed", "Year") + cell("Fish health", "Year") ; million
- owner: City of Alder Falls
  implied: ["General Fund total"]
  table: |
    General Fund appropriations (in thousands of dollars)

    Department|FY2023 Actual|FY2024 Actual|FY2025 Budget|FY2026 Proposed
    Police|14,220|14,980|15,600|16,350
    Fire|10,140|10,870|11,050|11,900
    Public Works|6,310|5,940|6,700|6,550
    Parks|2,880|3,120|3,250|3,100
    Library|1,760|1,810|1,900|1,940
    Planning|940|1,020|1,150|1,280
    City Clerk|510|640|560|690
    General Fund total|36,760|38,380|40,210|41,810
  labels: |
    Police => Law Enforcement|PD|Police Services ; Municipal Court|Transit
    Fire => Fire & Rescue|FD|Firefighting ; Animal Control|Housing
    Public Works => Streets & Infrastructure|DPW|Roads and Engineering ; Public Health|Airport
    Parks => Parks & Rec|Green Spaces|Open Space ; Senior Services|Parking
    Library => Libraries|Public Library|Library Services ; Museum|Human Resources
    Planning => Zoning & Land Use|Community Development|Urban Planning ; Finance|Emergency Dispatch
    City Clerk => Clerk's Office|Records & Elections|Municipal Clerk ; City Attorney|Mayor
    General Fund total => All departments|Total appropriations|Total
  questions: |
    What are we proposing for law enforcement? => cell("Police", "FY2026 Proposed") ; thousand
    + how much above the FY2025 budget is that? => cell("Police", "FY2026 Proposed") - cell("Police", "FY2025 Budget") ; thousand
    What did the library spend in FY2023? => cell("Library", "FY2023 Actual") ; thousand
    What's proposed for Transit in FY2026? => none
    Police and Fire's share of the FY2025 budget => (cell("Police", "FY2025 Budget") + cell("Fire", "FY2025 Budget")) / cell("General Fund total", "FY2025 Budget") ; percent
    Which departments get cut in the FY2026 proposal? => labels(column("FY2026 Proposed") < column("FY2025 Budget"))
    + who loses the highest percentage? => argmin(growth(column("FY2025 Budget"), column("FY2026 Proposed")))
    Council trims the proposal 2%. What's the new total? => cell("General Fund total", "FY2026 Proposed") * (1 - q("2%")) ; thousand
    + and the savings? => cell("General Fund total", "FY2026 Proposed") * q("2%") ; thousand
    Fire department actuals for FY2022? => none
    By what percent did city spending grow in FY2024? => (cell("General Fund total", "FY2024 Actual") - cell("General Fund total", "FY2023 Actual")) / cell("General Fund total", "FY2023 Actual") ; percent
    Third biggest department in FY2024? => arglarge(column("FY2024 Actual"), q("Third"))
    Restore 150 to the Parks proposal. What does Parks get? => cell("Parks", "FY2026 Proposed") + q("150") ; thousand
    How much property tax came in during FY2024? => none
    FY2026 request for everything except Police => cell("General Fund total", "FY2026 Proposed") - cell("Police", "FY2026 Proposed") ; thousand
    Did Public Works spend less in FY2024 than FY2023? => cell("Public Works", "FY2024 Actual") < cell("Public Works", "FY2023 Actual")
    Planning's annual growth rate from FY2023 to FY2026, compounded => cagr(cell("Planning", "FY2023 Actual"), cell("Planning", "FY2026 Proposed")) ; percent
    What was the Parks budget in FY2023? => none
    Firefighters win 5% on the proposal. City total? => cell("General Fund total", "FY2026 Proposed") + cell("Fire", "FY2026 Proposed") * q("5%") ; thousand
    How many departments are budgeted under 2,000 in FY2025? => count(column("FY2025 Budget") < q("2,000"))
    + name them => labels(column("FY2025 Budget") < q("2,000"))
    Parks and Library together in FY2024 => cell("Parks", "FY2024 Actual") + cell("Library", "FY2024 Actual") ; thousand
    Library and Museum together in FY2025 => none
    Does the proposal top $42 million? => cell("General Fund total", "FY2026 Proposed") > q("$42 million")
    Who gets the largest dollar increase in FY2026? => argmax(column("FY2026 Proposed") - column("FY2025 Budget"))
    The clerk's average actual spend over FY2023 and FY2024 => average(cell("City Clerk", "FY2023 Actual"), cell("City Clerk", "FY2024 Actual")) ; thousand
    FY2025 Public Works less a 12% holdback => cell("Public Works", "FY2025 Budget") * (1 - q("12%")) ; thousand
    How many officers does the Police budget fund? => none
    What's the whole city budget for FY2025? => cell("General Fund total", "FY2025 Budget") ; thousand
    How much more does Police get than Fire in FY2026? => cell("Police", "FY2026 Proposed") - cell("Fire", "FY2026 Proposed") ; thousand
    Who spent the least in FY2023? => argmin(column("FY2023 Actual"))
    Library's proposal with 8% more would be? => cell("Library", "FY2026 Proposed") * (1 + q("8%")) ; thousand
    What's projected for Planning in FY2027? => none
    Average FY2026 request per department => mean(column("FY2026 Proposed")) ; thousand
    Fire's percent increase from FY2025 to FY2026 => (cell("Fire", "FY2026 Proposed") - cell("Fire", "FY2025 Budget")) / cell("Fire", "FY2025 Budget") ; percent
    Is the clerk's FY2025 budget below FY2024 spending? => cell("City Clerk", "FY2025 Budget") < cell("City Clerk", "FY2024 Actual")
    List the two largest FY2026 requests. => items(top(column("FY2026 Proposed"), q("two"))) ; thousand
    Monthly Police budget in FY2025 => cell("Police", "FY2025 Budget") / 12 ; thousand
    Add a 400 reserve to the FY2025 total. => cell("General Fund total", "FY2025 Budget") + q("400") ; thousand
- owner: Peregrine Fitness Clubs
  implied: ["Total"]
  table: |
    Income by stream, Riverside club (€)

    Stream|January|February|March|April|May|June|July
    Memberships|58,400|60,100|59,200|57,300|55,800|53,900|52,600
    Joining fees|7,800|3,200|2,100|1,650|1,400|900|1,150
    Personal training|12,300|13,500|14,200|12,900|13,800|11,600|9,700
    Swim school|6,100|6,300|6,900|5,200|7,100|7,400|8,800
    Cafe|4,400|4,150|4,600|4,300|4,750|5,100|5,350
    Lockers|620|640|630|610|590|570|560
    Total|89,620|87,890|87,630|81,960|83,440|79,470|78,160
  labels: |
    Memberships => Monthly dues|Subscriptions|Member fees ; Day passes|Room hire
    Joining fees => Sign-up charges|Initiation|Enrolment fees ; Cancellation fees|Parking
    Personal training => PT|One-to-one coaching|Trainer sessions ; Massage|Creche
    Swim school => Swimming lessons|Learn to swim|Aquatics tuition ; Tennis school|Pool parties
    Cafe => Food & drink|Coffee bar|Refreshments ; Pro shop|Sunbeds
    Lockers => Locker rental|Kit storage|Locker hire ; Towel hire|Squash courts
    Total => All streams|Total income|Club total
  questions: |
    How much did PT sessions earn in March? => cell("Personal training", "March")
    + swimming lessons? => cell("Swim school", "March")
    What has the club made so far this year? => sum(row("Total"))
    How much came from sunbeds in May? => none
    Members' dues for the second quarter => sum(where(row("Memberships"), q("second quarter")))
    + how far below the first quarter? => sum(where(row("Memberships"), q("first quarter"))) - sum(where(row("Memberships"), q("second quarter")))
    Put July memberships up 4%. What's the club total? => cell("Total", "July") + cell("Memberships", "July") * q("4%")
    Cafe takings in September were what? => none
    Which streams are higher in July than January? => labels(column("July") > column("January"))
    What percent of sign-up fees came in January? => cell("Joining fees", "January") / sum(row("Joining fees")) ; percent
    If we'd waived 50% of joining fees, what's lost? => sum(row("Joining fees")) * q("50%")
    How many members did we have in April? => none
    Average month for the coffee bar => mean(row("Cafe"))
    When did personal training do best? => argmax(row("Personal training"))
    + and worst? => argmin(row("Personal training"))
    June income from everything but memberships => cell("Total", "June") - cell("Memberships", "June")
    Swim school plus 900 in April is what? => cell("Swim school", "April") + q("900")
    Cafe and shop sales in February => none
    Did total income rise in May? => cell("Total", "May") > cell("Total", "April")
    How many months were we under €85,000? => count(row("Total") < q("€85,000"))
    Percent drop in memberships from February to July => (cell("Memberships", "February") - cell("Memberships", "July")) / cell("Memberships", "February") ; percent
    Training revenue to date if rates were 10% higher => sum(row("Personal training")) * (1 + q("10%"))
    What did the trainers cost us in June? => none
    Lockers and cafe in May, summed => cell("Lockers", "May") + cell("Cafe", "May")
    Which month saw the steepest fall in total? => argmin(steps(row("Total")))
    + what was the change? => min(steps(row("Total")))
    What's the third largest earner in January? => arglarge(column("January"), q("third"))
    Swim income for the last two months => sum(last(row("Swim school"), q("two")))
    Total income in the second half of last year => none
    March total if the cafe had been closed => cell("Total", "March") - cell("Cafe", "March")
    Memberships as a proportion of July's income => cell("Memberships", "July") / cell("Total", "July") ; percent
    Have lockers brought in more than 4,000 overall? => sum(row("Lockers")) > q("4,000")
    Are memberships ahead of target in March? => none
    February training with 15% fewer takings => cell("Personal training", "February") * (1 - q("15%"))
    How much more does training make than swimming overall? => sum(row("Personal training")) - sum(row("Swim school"))
    Months when the swim school passed 7,000? => labels(row("Swim school") > q("7,000"))
    Mean total income from March to June => mean(where(row("Total"), between(q("March"), q("June"))))
    What was the record month's membership income? => max(row("Memberships"))
    Smallest two streams in June? => labels(bottom(column("June"), q("two")))
- owner: Okoro Building Supplies
  implied: ["Gross profit", "Margin %"]
  table: |
    Quarterly trading (₦ million)
    Quarter|Sales|Cost of sales|Gross profit|Margin %|Stock|Debtors
    Q1 2023|400|300|100|25.0%|210|145
    Q2 2023|450|342|108|24.0%|232|168
    Q3 2023|380|285|95|25.0%|258|151
    Q4 2023|520|377|143|27.5%|196|204
    Q1 2024|480|372|108|22.5%|244|189
    Q2 2024|550|418|132|24.0%|281|226
    Q3 2024|500|385|115|23.0%|305|217
    Q4 2024|640|473|167|26.1%|263|272
  labels: |
    Sales => Turnover|Revenue|Takings ; Orders in hand|Overheads
    Cost of sales => COGS|Direct costs|Cost of goods ; Selling costs|Finance charges
    Gross profit => GP|Trading profit|Gross earnings
    Margin % => GP %|Gross profit rate %|Profit on sales %
    Stock => Inventory|Goods on hand|Merchandise held ; Cash|Fixed assets
    Debtors => Receivables|A/R|Owed by customers ; Creditors|Overdraft
  questions: |
    What did customers owe us at the end of 2024? => cell("Q4 2024", "Debtors") ; million
    + and a year before? => cell("Q4 2023", "Debtors") ; million
    Turnover for the whole of 2023 => sum(where(column("Sales"), q("2023"))) ; million
    + and 2024? => sum(where(column("Sales"), q("2024"))) ; million
    What did we owe suppliers in Q2 2024? => none
    How much inventory did we hold in Q3 2023? => cell("Q3 2023", "Stock") ; million
    Q4 2024 gross profit if goods cost 5% more => cell("Q4 2024", "Gross profit") - cell("Q4 2024", "Cost of sales") * q("5%") ; million
    Which quarter had the best margin? => argmax(column("Margin %"))
    + and what was it? => max(column("Margin %")) ; percent
    Sales in Q1 2025 came to what? => none
    Percent sales growth from Q2 2023 to Q2 2024 => (cell("Q2 2024", "Sales") - cell("Q2 2023", "Sales")) / cell("Q2 2023", "Sales") ; percent
    Gross profit in the second half of 2024 => sum(where(column("Gross profit"), q("second half of 2024"))) ; million
    Reduce Q4 2024 stock by 20%: how much cash is released? => cell("Q4 2024", "Stock") * q("20%") ; million
    What were overheads in Q3 2024? => none
    Average receivables across the eight quarters => mean(column("Debtors")) ; million
    How many quarters did sales reach 500 or more? => count(column("Sales") >= q("500"))
    Stock and debtors combined in Q1 2024 => cell("Q1 2024", "Stock") + cell("Q1 2024", "Debtors") ; million
    What's 2024 revenue grown by 18%? => sum(where(column("Sales"), q("2024"))) * (1 + q("18%")) ; million
    How did Q1 2023 sales grow on the previous quarter? => none
    Full-year gross margin for 2024 => sum(where(column("Gross profit"), q("2024"))) / sum(where(column("Sales"), q("2024"))) ; percent
    When did inventory build up the most? => argmax(steps(column("Stock")))
    Did debtors ever exceed stock? => any(column("Debtors") > column("Stock"))
    + when was that? => labels(column("Debtors") > column("Stock"))
    Q2 2024 debtors after collecting another 45 => cell("Q2 2024", "Debtors") - q("45") ; million
    Stock plus cash in Q4 2023 => none
    What was COGS in the last quarter shown? => cell("Q4 2024", "Cost of sales") ; million
    How much more gross profit in 2024 than 2023? => sum(where(column("Gross profit"), q("2024"))) - sum(where(column("Gross profit"), q("2023"))) ; million
    Weakest three quarters for sales => labels(bottom(column("Sales"), q("three")))
    Q3 2024 sales if they'd been 7% higher => cell("Q3 2024", "Sales") * (1 + q("7%")) ; million
    How much cement did we sell in Q4 2024? => none
    Was the margin better in Q3 2024 than Q1 2024? => cell("Q3 2024", "Margin %") > cell("Q1 2024", "Margin %")
    Debtors as a percent of sales in Q4 2024 => cell("Q4 2024", "Debtors") / cell("Q4 2024", "Sales") ; percent
    Sales over the first two quarters listed => sum(first(column("Sales"), q("two"))) ; million
    What's the net profit for 2023? => none
    A 2% supplier rebate on 2024 cost of sales is worth? => sum(where(column("Cost of sales"), q("2024"))) * q("2%") ; million
    What margin did we earn in Q1 2024? => cell("Q1 2024", "Margin %") ; percent
    How much did stock come down in Q4 2024? => cell("Q3 2024", "Stock") - cell("Q4 2024", "Stock") ; million
    Second largest quarterly gross profit? => large(column("Gross profit"), q("Second")) ; million
    Average stock level during 2023 => mean(where(column("Stock"), q("2023"))) ; million
- owner: Whitlock Publishing people team
  table: |
    HR budget by half year (£)
    Activity|H1 2024|H2 2024|H1 2025|H2 2025
    Recruitment fees|46,000|31,500|52,400|28,900
    Learning and development|18,200|22,700|19,600|25,300
    Private medical|27,400|27,900|31,200|31,800
    Staff parties|3,100|12,600|3,800|14,500
    Wellbeing|4,500|4,900|6,200|5,700
    HR software|9,600|9,600|10,800|10,800
    Relocation|7,500|0|2,200|11,400
  labels: |
    Recruitment fees => Hiring costs|Headhunters|Talent acquisition ; Legal fees|Redundancy
    Learning and development => Training|L&D|Courses ; Pay benchmarking|Long-service awards
    Private medical => Health insurance|PMI|Healthcare cover ; Life assurance|Private pensions
    Staff parties => Socials|Company celebrations|Christmas and summer dos ; Staff surveys|Canteen
    Wellbeing => Wellness|Mental health support|Employee welfare ; Background checks|Season ticket loans
    HR software => HRIS|People system|Personnel platform ; HR consultants|Payroll bureau
    Relocation => Moving costs|Removal allowances|Relo ; Visa fees|Referral bonuses
  questions: |
    What's allowed for headhunters in H1 2025? => cell("Recruitment fees", "H1 2025")
    + and in H2? => cell("Recruitment fees", "H2 2025")
    Training budget for all of 2024 => sum(where(row("Learning and development"), q("2024")))
    + and for 2025? => sum(where(row("Learning and development"), q("2025")))
    What's in there for redundancy pay in H2 2025? => none
    Whole HR budget for the second half of 2025 => sum(column("H2 2025"))
    Health insurance rises 16% on H2 2025. New cost? => cell("Private medical", "H2 2025") * (1 + q("16%"))
    Which activity is biggest in H2 2025? => argmax(column("H2 2025"))
    + and smallest? => argmin(column("H2 2025"))
    Wellbeing budget for H1 2026? => none
    How much goes on social events across both years? => sum(row("Staff parties"))
    What do we save by cutting 2025 recruitment 30%? => sum(where(row("Recruitment fees"), q("2025"))) * q("30%")
    Medical and wellbeing in H1 2024 together => cell("Private medical", "H1 2024") + cell("Wellbeing", "H1 2024")
    How many people do we recruit in H1 2024? => none
    Software's percent increase from H2 2024 to H1 2025 => (cell("HR software", "H1 2025") - cell("HR software", "H2 2024")) / cell("HR software", "H2 2024") ; percent
    Was anything budgeted for moving staff in H2 2024? => cell("Relocation", "H2 2024") > 0
    H2 2025 total if the party is cancelled => sum(column("H2 2025")) - cell("Staff parties", "H2 2025")
    L&D budget in Q3 2025? => none
    Hiring fees as a share of H1 2025 => cell("Recruitment fees", "H1 2025") / sum(column("H1 2025")) ; percent
    Average half-year cost of private healthcare => mean(row("Private medical"))
    How many activities exceed £10,000 in H1 2025? => count(column("H1 2025") > q("£10,000"))
    + which ones are they? => labels(column("H1 2025") > q("£10,000"))
    Add £2,000 to wellbeing in H2 2025. => cell("Wellbeing", "H2 2025") + q("£2,000")
    Pension and medical costs for 2024 => none
    In which half is relocation highest? => argmax(row("Relocation"))
    How much bigger is H1 2025 than H1 2024 overall? => sum(column("H1 2025")) - sum(column("H1 2024"))
    Which lines are lower in H2 2025 than H2 2024? => labels(column("H2 2025") < column("H2 2024"))
    H1 2025 in total with 5% taken off => sum(column("H1 2025")) * (1 - q("5%"))
    What did we really spend on parties in 2024? => none
    Is training above recruitment in H2 2025? => cell("Learning and development", "H2 2025") > cell("Recruitment fees", "H2 2025")
    Top three items in H2 2024 => labels(top(column("H2 2024"), q("three")))
    H1 2024 budget not including recruitment => sum(column("H1 2024")) - cell("Recruitment fees", "H1 2024")
    What would 2025 software cost at 9% more? => sum(where(row("HR software"), q("2025"))) * (1 + q("9%"))
    Recruitment fees in H2 2023? => none
    How much does recruitment fall between the 2024 halves? => cell("Recruitment fees", "H1 2024") - cell("Recruitment fees", "H2 2024")
    What's the entire budget for 2025? => sum(column("H1 2025")) + sum(column("H2 2025"))
    Which item rose most from H1 2024 to H1 2025? => argmax(column("H1 2025") - column("H1 2024"))
    Lowest half-year amount for wellbeing? => min(row("Wellbeing"))
    Does H2 2024 come to under £110,000? => sum(column("H2 2024")) < q("£110,000")
