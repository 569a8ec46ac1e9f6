- owner: Oakhollow Veterinary Group
  table: |
    Overheads 2024
    |January|February|March|April|May|June|July|August|September|October|November|December
    Salaries|31,200|31,200|31,900|33,400|33,400|34,100|35,600|35,200|33,900|33,900|34,300|36,800
    Locums|2,400|1,200|3,600|800|1,600|4,800|7,200|8,400|2,000|0|1,400|5,200
    Drugs|11,300|10,700|12,900|13,800|14,600|13,100|12,500|12,200|13,400|11,900|11,100|10,400
    Heating|1,850|1,720|1,410|980|620|390|350|370|560|1,040|1,530|1,910
    Vehicles|740|690|1,880|720|760|810|830|790|2,150|700|680|650
    Insurance|960|960|960|1,040|1,040|1,040|1,040|1,040|1,040|1,040|1,040|1,040
  labels: |
    Salaries => Staff pay|Wages|Payroll ; Rent|CPD
    Locums => Relief vets|Temporary cover|Stand-in vets ; Lab fees|Cremations
    Drugs => Medicines|Pharmaceuticals|Meds ; Pet food|Clinical waste
    Heating => Gas & oil|Boiler fuel|Heat ; Water|Telephone
    Vehicles => Motor expenses|Cars & vans|Fleet ; Equipment|Advertising
    Insurance => Premiums|Cover|Insurances ; Subscriptions|Bank charges
  questions: |
    What did medicines cost in May? => cell("Drugs", "May")
    How much did temporary vets cost over Q3? => sum(where(row("Locums"), q("Q3")))
    + and the quarter before, Q2? => sum(where(row("Locums"), q("Q2")))
    What did we pay in rent in March? => none
    What's the annual wage bill? => sum(row("Salaries"))
    + with a 4.5% rise on top? => sum(row("Salaries")) * (1 + q("4.5%"))
    All overheads for July added up => sum(column("July"))
    Which month did the vans cost most? => argmax(row("Vehicles"))
    + and after that one? => arglarge(row("Vehicles"), 2)
    Heating for January 2025, please => none
    Heating across the first three months => sum(first(row("Heating"), q("three")))
    A buying group saves 7% on drugs. Worth how much yearly? => sum(row("Drugs")) * q("7%")
    How many months did locums run above 3,000? => count(row("Locums") > q("3,000"))
    What do drugs average per month? => mean(row("Drugs"))
    + in the second half only => mean(where(row("Drugs"), q("second half")))
    How many animals did we treat in June? => none
    Salaries and locums for August as one number => cell("Salaries", "August") + cell("Locums", "August")
    What percent of December's overheads was pay for permanent staff? => cell("Salaries", "December") / sum(column("December")) ; percent
    October's total if we'd needed 2,600 of locum cover => sum(column("October")) + q("2,600")
    Did the premium go up in April? => cell("Insurance", "April") > cell("Insurance", "March")
    Heating and water together in November => none
    By what percent did heating fall from January to July? => (cell("Heating", "January") - cell("Heating", "July")) / cell("Heating", "January") ; percent
    Was there a month with no locums? => any(row("Locums") == 0)
    February overheads minus the salaries => sum(column("February")) - cell("Salaries", "February")
    December heating if prices were 30% higher => cell("Heating", "December") * (1 + q("30%"))
    Were vehicles within budget in September? => none
    When did salaries take their biggest step up? => argmax(steps(row("Salaries")))
    Drug spend year to date, end of September => sum(where(row("Drugs"), until(q("September"))))
    What was the smallest cost in June? => argmin(column("June"))
    Halve the locum bill. What's the year then? => sum(row("Locums")) / 2
    What was our income in April? => none
    Did heating cost more than insurance over the year? => sum(row("Heating")) > sum(row("Insurance"))
    The four dearest months for drugs => items(top(row("Drugs"), q("four")))
    Insurance rises 85 a month: annual premium? => sum(row("Insurance")) + q("85") * 12
    Average lab testing cost in Q1 => none
    How much more did August cost than February overall? => sum(column("August")) - sum(column("February"))
    Motor costs after June, in total => sum(where(row("Vehicles"), after(q("June"))))
    Which costs were over 2,000 in September? => labels(column("September") > q("2,000"))
    Locums as a percentage of salaries for the year => sum(row("Locums")) / sum(row("Salaries")) ; percent
- owner: Meridian Arc Insurance
  implied: ["Total FTE"]
  table: |
    Workforce plan (FTE)
    Function|2023|2024|2025|2026
    Claims|212|224|218|205
    Underwriting|96|101|108|112
    Contact centre|174|168|149|131
    Actuarial|22|25|29|32
    Technology|83|97|118|134
    Compliance|18|23|26|27
    Corporate|45|44|42|41
    Total FTE|650|682|690|682
  labels: |
    Claims => Claims handling|Loss adjusting|Settlements ; Marketing|Investments
    Underwriting => Underwriters|Risk selection|UW ; Broker sales|Internal audit
    Contact centre => Call centre|Customer service|Phone team ; Mail room|Training centre
    Actuarial => Actuaries|Pricing and reserving|Actuarial services ; Fraud|Procurement
    Technology => IT|Systems|Digital & tech ; Reinsurance|Branch network
    Corporate => Head office|Central functions|Group services ; Field surveyors|Distribution
    Total FTE => All staff|Total workforce|Total headcount
  questions: |
    How many claims handlers in 2025? => cell("Claims", "2025")
    + and the following year? => cell("Claims", "2026")
    How big is the call centre in 2024? => cell("Contact centre", "2024")
    How many FTE in Marketing in 2025? => none
    How many tech roles do we add from 2023 to 2026? => cell("Technology", "2026") - cell("Technology", "2023")
    + what's that per year, compounded? => cagr(cell("Technology", "2023"), cell("Technology", "2026")) ; percent
    Cut 2026 Claims by 20%. How many remain there? => cell("Claims", "2026") * (1 - q("20%"))
    When is the workforce at its largest? => argmax(row("Total FTE"))
    Underwriting headcount planned for 2027? => none
    Which functions shrink between 2025 and 2026? => labels(column("2026") < column("2025"))
    + which shrinks most? => argmin(column("2026") - column("2025"))
    Actuaries and underwriters together in 2024 => cell("Actuarial", "2024") + cell("Underwriting", "2024")
    Total for 2025 with 12 extra in Compliance => cell("Total FTE", "2025") + q("12")
    What's the average salary in Actuarial? => none
    What percentage of 2026 staff work in IT? => cell("Technology", "2026") / cell("Total FTE", "2026") ; percent
    Is Technology larger than the contact centre by 2026? => cell("Technology", "2026") > cell("Contact centre", "2026")
    Everyone outside Claims in 2023 => cell("Total FTE", "2023") - cell("Claims", "2023")
    How many jobs is 5% of the 2025 workforce? => cell("Total FTE", "2025") * q("5%")
    Compliance and Legal staff in 2024? => none
    Second smallest function in 2025? => argsmall(column("2025"), q("Second"))
    Average size of Underwriting over the plan => mean(row("Underwriting"))
    How many functions have over 100 people in 2025? => count(column("2025") > q("100"))
    + and in 2023? => count(column("2023") > q("100"))
    How many part-timers work in Claims? => none
    Percentage reduction in contact centre, 2023 to 2026 => (cell("Contact centre", "2023") - cell("Contact centre", "2026")) / cell("Contact centre", "2023") ; percent
    Grow 2026 Actuarial by 25%: how many then? => cell("Actuarial", "2026") * (1 + q("25%"))
    Do we ever go above 700 people? => any(row("Total FTE") > q("700"))
    Head office corporate staff in the first year? => cell("Corporate", "2023")
    How much did total FTE grow in 2023? => none
    2026 workforce if the contact centre is outsourced => cell("Total FTE", "2026") - cell("Contact centre", "2026")
    Which year does Technology hire the most? => argmax(steps(row("Technology")))
    Claims staff per underwriter in 2024 => cell("Claims", "2024") / cell("Underwriting", "2024")
    Name the three biggest teams in 2026. => labels(top(column("2026"), q("three")))
    What's attrition in the contact centre in 2025? => none
    Remove 8 posts from Corporate in 2025. Team size? => cell("Corporate", "2025") - q("8")
    Is 2026 total headcount the same as 2024? => cell("Total FTE", "2026") == cell("Total FTE", "2024")
    Fastest percentage growth from 2023 to 2024, which team? => argmax(growth(column("2023"), column("2024")))
    Net change in overall staffing during 2025 => cell("Total FTE", "2025") - cell("Total FTE", "2024")
    How small does Claims get at its lowest? => min(row("Claims"))
- owner: Solvane Energy Retail
  implied: ["Net cash from operations", "Free cash flow", "FY"]
  table: |
    Cash flow summary 2025
    £m

    |Q1|Q2|Q3|Q4|FY
    Cash from customers|184.0|142.5|118.2|171.3|616.0
    Wholesale energy|(121.4)|(88.6)|(79.3)|(126.7)|(416.0)
    Network charges|(31.2)|(26.4)|(24.1)|(30.3)|(112.0)
    Staff|(9.8)|(10.1)|(10.3)|(10.8)|(41.0)
    Tax paid|(3.5)|(2.2)|(2.6)|(1.7)|(10.0)
    Net cash from operations|18.1|15.2|1.9|1.8|37.0
    Capital spend|(4.4)|(6.1)|(5.3)|(3.2)|(19.0)
    Free cash flow|13.7|9.1|(3.4)|(1.4)|18.0
  labels: |
    Cash from customers => Customer receipts|Bills collected|Collections ; Cash from disposals|Government support
    Wholesale energy => Power and gas purchases|Commodity costs|Energy bought ; Green levies|Metering
    Network charges => Grid fees|Transmission and distribution|Use-of-system costs ; Bank charges|Marketing
    Staff => Payroll|Employee costs|People ; Premises|Broker fees
    Tax paid => Corporation tax|Taxation|Payments to HMRC ; Interest paid|Dividends paid
    Net cash from operations => Operating cash flow|OCF|Cash generated by trading
    Capital spend => Capex|Fixed asset purchases|Investment in assets ; Capital raised|Debt repaid
    Free cash flow => FCF|Cash after capex|Surplus cash generated
  questions: |
    What did we collect in Q3? => cell("Cash from customers", "Q3") ; million
    + and across the year? => cell("Cash from customers", "FY"), sum(row("Cash from customers")) ; million
    What's FCF for the first half? => sum(where(row("Free cash flow"), q("first half"))) ; million
    + the second half? => sum(where(row("Free cash flow"), q("second half"))) ; million
    What dividends were paid in Q2? => none
    Show the capex line for Q2. => cell("Capital spend", "Q2") ; million
    Which quarters had negative free cash flow? => labels(row("Free cash flow") < 0)
    Annual free cash flow if wholesale costs 3% more => cell("Free cash flow", "FY") - abs(cell("Wholesale energy", "FY")) * q("3%") ; million
    + what about 6%? => cell("Free cash flow", "FY") - abs(cell("Wholesale energy", "FY")) * q("6%") ; million
    What's the closing cash balance in Q4? => none
    Wholesale as a percent of receipts for the year => abs(cell("Wholesale energy", "FY")) / cell("Cash from customers", "FY") ; percent
    When was operating cash flow strongest? => argmax(row("Net cash from operations"))
    How much would a 20% capex cut save annually? => abs(cell("Capital spend", "FY")) * q("20%") ; million
    Operating cash flow for Q4 2024? => none
    How far did receipts fall from Q1 to Q3? => cell("Cash from customers", "Q1") - cell("Cash from customers", "Q3") ; million
    + in percent? => (cell("Cash from customers", "Q1") - cell("Cash from customers", "Q3")) / cell("Cash from customers", "Q1") ; percent
    Did operations cover investment in Q3? => cell("Net cash from operations", "Q3") >= abs(cell("Capital spend", "Q3"))
    What's the payroll figure in Q4? => cell("Staff", "Q4") ; million
    Network charges and metering costs for Q1 => none
    Q4 receipts if they came in 2% higher => cell("Cash from customers", "Q4") * (1 + q("2%")) ; million
    Average quarterly cash generated by operations => mean(row("Net cash from operations")) ; million
    Which quarter did we pay most for wholesale? => argmin(row("Wholesale energy"))
    With a 2.5 million refund, what's Q3 free cash flow? => cell("Free cash flow", "Q3") + q("2.5 million") ; million
    How much did customers pay in July? => none
    What proportion of yearly operating cash went on capex? => abs(cell("Capital spend", "FY")) / cell("Net cash from operations", "FY") ; percent
    Was the year's free cash flow over £15 million? => cell("Free cash flow", "FY") > q("£15 million")
    How many quarters did collections exceed 150? => count(row("Cash from customers") > q("150"))
    What's the forecast EBITDA for the year? => none
    Full-year operating cash flow before tax => cell("Net cash from operations", "FY") + abs(cell("Tax paid", "FY")) ; million
    A 5% pay rise costs how much a year? => abs(cell("Staff", "FY")) * q("5%") ; million
    What was the worst quarterly free cash flow? => min(row("Free cash flow")) ; million
    Grid charges line for the full year => cell("Network charges", "FY"), sum(row("Network charges")) ; million
    How much interest was paid in Q3? => none
    Q1's share of annual customer receipts => cell("Cash from customers", "Q1") / cell("Cash from customers", "FY") ; percent
    Change in free cash flow from Q3 to Q4 => cell("Free cash flow", "Q4") - cell("Free cash flow", "Q3") ; million
    If 1% of annual receipts went unpaid, what's operating cash? => cell("Net cash from operations", "FY") - cell("Cash from customers", "FY") * q("1%") ; million
    Cumulative free cash flow to Q3 => sum(where(row("Free cash flow"), until(q("Q3")))) ; million
    Second best quarter for money in? => arglarge(row("Cash from customers"), q("Second"))
    Did we pay more tax in Q3 than Q2? => abs(cell("Tax paid", "Q3")) > abs(cell("Tax paid", "Q2"))
- owner: Juniper Lane Cosmetics
  implied: ["Total"]
  table: |
    Sales by channel ($)
    Period|Website|Marketplace|Wholesale|Own stores|Total
    Oct 2024|84,000|31,500|52,000|44,200|211,700
    Nov 2024|142,600|58,300|61,400|57,900|320,200
    Dec 2024|128,900|49,700|28,600|81,300|288,500
    Jan 2025|69,400|27,200|35,800|36,100|168,500
    Feb 2025|77,100|29,800|47,300|41,600|195,800
    Mar 2025|81,700|34,400|66,900|43,500|226,500
    Apr 2025|79,300|36,100|54,200|46,800|216,400
    May 2025|93,800|40,600|58,700|52,400|245,500
    Jun 2025|88,200|42,900|49,500|48,700|229,300
  labels: |
    Website => Own e-commerce|DTC online|Webshop ; TV shopping|Catalog
    Marketplace => Amazon & eBay|Third-party platforms|3P online ; Duty free|Home parties
    Wholesale => Trade accounts|B2B|Stockists ; Licensing|Vending
    Own stores => Boutiques|Company shops|Brick-and-mortar ; Franchise stores|Subscription boxes
    Total => All channels|Total sales|Combined total
  questions: |
    What did our own site sell in November? => cell("Nov 2024", "Website")
    + and the shops? => cell("Nov 2024", "Own stores")
    Overall revenue for Q1 2025 => sum(where(column("Total"), q("Q1 2025")))
    + and Q2 2025? => sum(where(column("Total"), q("Q2 2025")))
    + growth between them? => (answer(1) - answer(2)) / answer(2) ; percent
    Website sales in September 2024? => none
    Which channel was weakest in December? => argmin(row("Dec 2024"))
    How much have trade customers bought in 2025? => sum(where(column("Wholesale"), q("2025")))
    Raise June marketplace sales by 25%. Result? => cell("Jun 2025", "Marketplace") * (1 + q("25%"))
    How much came from subscription boxes in March? => none
    Website plus marketplace in May => cell("May 2025", "Website") + cell("May 2025", "Marketplace")
    What's the retail stores' average month? => mean(column("Own stores"))
    February's total without the wholesale business => cell("Feb 2025", "Total") - cell("Feb 2025", "Wholesale")
    What would a 15% fee on all marketplace sales cost? => sum(column("Marketplace")) * q("15%")
    How many website orders in January? => none
    Best month we've had overall? => argmax(column("Total"))
    + how much did it do? => max(column("Total"))
    The website's percentage of April sales => cell("Apr 2025", "Website") / cell("Apr 2025", "Total") ; percent
    How many months did wholesale beat the stores? => count(column("Wholesale") > column("Own stores"))
    March total if wholesale lost a $12,000 order => cell("Mar 2025", "Total") - q("$12,000")
    Total sales for Q3 2025 => none
    How much did everything drop from December to January? => cell("Dec 2024", "Total") - cell("Jan 2025", "Total")
    Marketplace takings in the most recent three months => sum(last(column("Marketplace"), q("three")))
    Did June outsell April in total? => cell("Jun 2025", "Total") > cell("Apr 2025", "Total")
    All store sales to date with 6% added => sum(column("Own stores")) * (1 + q("6%"))
    Own stores and pop-ups in December together => none
    When did wholesale rebound the most? => argmax(steps(column("Wholesale")))
    Which months fell short of $200,000? => labels(column("Total") < q("$200,000"))
    Marketplace percent change from January to June => (cell("Jun 2025", "Marketplace") - cell("Jan 2025", "Marketplace")) / cell("Jan 2025", "Marketplace") ; percent
    Year-on-year website growth for May? => none
    May overall if the website did 10% better => cell("May 2025", "Total") + cell("May 2025", "Website") * q("10%")
    The website's second highest monthly figure => large(column("Website"), q("second"))
    Wholesale share of all nine months' sales => sum(column("Wholesale")) / sum(column("Total")) ; percent
    What's the gross margin on wholesale? => none
    January stores plus another 5,000 makes what? => cell("Jan 2025", "Own stores") + q("5,000")
    Did the website ever dip below 70,000? => any(column("Website") < q("70,000"))
    Store revenue from November 2024 to February 2025 => sum(where(column("Own stores"), between(q("November 2024"), q("February 2025"))))
    Split October's sales by channel. => items(row("Oct 2024"))
    What did we turn over in the latest month? => cell("Jun 2025", "Total")
- owner: Westmere University Faculty of Science
  table: |
    Research budgets and spend to date (£)

    School|Annual budget|Spent to date|Committed|Forecast outturn
    Biology|640,000|412,300|88,500|655,000
    Chemistry|820,000|577,900|131,200|871,000
    Physics|905,000|498,400|210,600|880,000
    Mathematics|210,000|121,700|14,300|196,000
    Computer Science|560,000|401,800|72,900|602,000
    Earth Sciences|385,000|203,500|96,100|378,000
    Psychology|295,000|188,200|27,400|295,000
  labels: |
    Annual budget => Allocation|Year's funding ; Last year's budget|Grant bids
    Spent to date => Expenditure so far|Used so far ; Income to date|Overheads recovered
    Committed => On order|Encumbered|Open POs ; Carried forward|Contingency
    Forecast outturn => Expected final cost ; Prior year outturn|Reserves
    Biology => Life Sciences|Biosciences|Biological Sciences ; Engineering|Archaeology
    Chemistry => Chemical Sciences|Chem|School of Chemistry ; Pharmacy|Architecture
    Physics => Physics & Astronomy|Phys|Dept of Physics ; Medicine|Economics
    Mathematics => Maths|Mathematical Sciences|Math ; Philosophy|Nursing
    Computer Science => Informatics|Computing|CS ; Sport Science|Linguistics
    Earth Sciences => Geology|Geosciences|Earth & Planetary ; Food Sciences|Veterinary
    Psychology => Psych|Behavioural Sciences|Psychological Sciences ; Sociology|Optometry
  questions: |
    How much has Chemistry used up so far? => cell("Chemistry", "Spent to date")
    + and what's on order? => cell("Chemistry", "Committed")
    Where does Physics expect to end the year? => cell("Physics", "Forecast outturn")
    What's the budget for Astronomy and Engineering? => none
    What's the faculty's whole allocation? => sum(column("Annual budget"))
    + and after a 3% cut? => sum(column("Annual budget")) * (1 - q("3%"))
    What has Biology left after spend and commitments? => cell("Biology", "Annual budget") - cell("Biology", "Spent to date") - cell("Biology", "Committed")
    Which schools are heading for an overspend? => labels(column("Forecast outturn") > column("Annual budget"))
    + who's worst? => argmax(column("Forecast outturn") - column("Annual budget"))
    What did Maths spend last year? => none
    What percent of its budget has Computing spent? => cell("Computer Science", "Spent to date") / cell("Computer Science", "Annual budget") ; percent
    Give Maths an additional £25,000. What's its budget? => cell("Mathematics", "Annual budget") + q("£25,000")
    Is Psychology forecast to land exactly on budget? => cell("Psychology", "Forecast outturn") == cell("Psychology", "Annual budget")
    Total open commitments across the schools => sum(column("Committed"))
    How much grant income has Physics won? => none
    Who has the second largest allocation? => arglarge(column("Annual budget"), q("second"))
    Physics and Chemistry spend so far, combined => cell("Physics", "Spent to date") + cell("Chemistry", "Spent to date")
    If Chemistry's forecast slips another 4%, what is it? => cell("Chemistry", "Forecast outturn") * (1 + q("4%"))
    How far over budget is the faculty forecast? => sum(column("Forecast outturn")) - sum(column("Annual budget"))
    Biology's spend in the first quarter? => none
    Geology's projected underspend is how much? => cell("Earth Sciences", "Annual budget") - cell("Earth Sciences", "Forecast outturn")
    How many schools have spent over £400,000? => count(column("Spent to date") > q("£400,000"))
    + which are they? => labels(column("Spent to date") > q("£400,000"))
    Cancel 30% of Physics commitments: what's released? => cell("Physics", "Committed") * q("30%")
    Biology and Pharmacy forecasts together => none
    Physics' share of the faculty budget => cell("Physics", "Annual budget") / sum(column("Annual budget")) ; percent
    Who has burned through the highest proportion of budget? => argmax(column("Spent to date") / column("Annual budget"))
    Average year-end forecast per school => mean(column("Forecast outturn"))
    Faculty forecast if Computer Science saves 10% => sum(column("Forecast outturn")) - cell("Computer Science", "Forecast outturn") * q("10%")
    How much of Chemistry's spend is equipment? => none
    Spend so far by everyone except Physics => sum(column("Spent to date")) - cell("Physics", "Spent to date")
    Has the faculty spent over £2 million yet? => sum(column("Spent to date")) > q("£2 million")
    Which school has the least on order? => argmin(column("Committed"))
    What's next year's budget for Psychology? => none
    Biology's budget with 2.5% for inflation => cell("Biology", "Annual budget") * (1 + q("2.5%"))
    How much more will Physics spend to reach its forecast? => cell("Physics", "Forecast outturn") - cell("Physics", "Spent to date")
    Bottom three schools by spend so far => labels(bottom(column("Spent to date"), q("three")))
    Earth Sciences' monthly budget, spread evenly => cell("Earth Sciences", "Annual budget") / 12
    Does Biology get more money than Computer Science? => cell("Biology", "Annual budget") > cell("Computer Science", "Annual budget")
- owner: Haldane Pumps Ltd
  implied: ["Total units"]
  table: |
    Production schedule (units)

    Model|Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct
    Borehole|320|340|410|480|530|560|510|290|380|350
    Sump|610|580|490|420|370|330|310|260|540|720
    Booster|180|195|210|205|230|245|240|150|255|270
    Dosing|75|90|85|110|95|120|130|60|140|125
    Slurry|40|25|55|30|45|60|35|20|65|50
    Total units|1,225|1,230|1,250|1,245|1,270|1,315|1,225|780|1,380|1,515
  labels: |
    Borehole => Well pumps|Deep-well|Bore pumps ; Fire|Vacuum
    Sump => Cellar drainers|Pit pumps|Basement drainage ; Pool|Fuel transfer
    Booster => Pressure sets|Pressure-raising|Boost pumps ; Circulator|Hand pump
    Dosing => Metering|Chemical feed|Injection pumps ; Irrigation|Fountain
    Slurry => Sludge|Solids handling|Mud pumps ; Marine bilge|Hydraulic
    Total units => All models|Total output|Total pumps
  questions: |
    How many sump pumps are we building in September? => cell("Sump", "Sep")
    + and boosters? => cell("Booster", "Sep")
    What's factory output for the second quarter? => sum(where(row("Total units"), q("second quarter")))
    How many fire pumps in April? => none
    Which month is the plant quietest? => argmin(row("Total units"))
    + and busiest? => argmax(row("Total units"))
    Step up June borehole by 15%. How many? => cell("Borehole", "Jun") * (1 + q("15%"))
    Dosing pumps over the whole schedule => sum(row("Dosing"))
    Booster units scheduled for December? => none
    Average monthly build of slurry pumps => mean(row("Slurry"))
    Capacity is 1,300. How many months exceed it? => count(row("Total units") > q("1,300"))
    + which months? => labels(row("Total units") > q("1,300"))
    May's output with an extra order of 90 => cell("Total units", "May") + q("90")
    What does a dosing pump cost to make? => none
    What portion of October's build is sump? => cell("Sump", "Oct") / cell("Total units", "Oct") ; percent
    Do we make more borehole than sump in April? => cell("Borehole", "Apr") > cell("Sump", "Apr")
    Boosters in the first six months => sum(first(row("Booster"), q("six")))
    If 2% of all units are scrapped, how many is that? => sum(row("Total units")) * q("2%")
    Total production in the fourth quarter => none
    Percent rise in total output from August to September => (cell("Total units", "Sep") - cell("Total units", "Aug")) / cell("Total units", "Aug") ; percent
    Dosing and slurry together in July => cell("Dosing", "Jul") + cell("Slurry", "Jul")
    Which model is number two in March? => arglarge(column("Mar"), q("two"))
    All the sump pumps after a 10% reduction => sum(row("Sump")) * (1 - q("10%"))
    How many boosters did we sell in May? => none
    January volume not counting sump pumps => cell("Total units", "Jan") - cell("Sump", "Jan")
    When does sump production ramp up fastest, in units? => argmax(steps(row("Sump")))
    + by how many? => max(steps(row("Sump")))
    How many fewer borehole units in August than July? => cell("Borehole", "Jul") - cell("Borehole", "Aug")
    Slurry and vacuum pumps in June? => none
    February's total if slurry were doubled => cell("Total units", "Feb") + cell("Slurry", "Feb")
    Borehole built from March to June => sum(where(row("Borehole"), between(q("March"), q("June"))))
    Does dosing ever reach 150 a month? => any(row("Dosing") >= q("150"))
    Which models increase from September to October? => labels(column("Oct") > column("Sep"))
    What's the closing stock of borehole pumps in July? => none
    Pull 35 boosters out of October. How many are left? => cell("Booster", "Oct") - q("35")
    Three biggest months for borehole, with numbers => items(top(row("Borehole"), q("Three")))
    Cumulative units by the end of May => sum(where(row("Total units"), until(q("May"))))
    Slurry's share of everything we make => sum(row("Slurry")) / sum(row("Total units")) ; percent
    What's the fewest boosters in any month? => min(row("Booster"))
- owner: Castellan Theatre Trust
  implied: ["Surplus"]
  table: |
    Seven-year summary, £000

    Year|Box office|Grants|Bar and catering|Total expenditure|Surplus
    2018|1,420|610|315|2,290|55
    2019|1,565|595|348|2,430|78
    2020|380|940|72|1,610|-218
    2021|690|885|151|1,795|-69
    2022|1,310|560|322|2,215|-23
    2023|1,680|540|405|2,520|105
    2024|1,845|505|462|2,745|67
  labels: |
    Box office => Ticket sales|Admissions|Seat income ; Venue hire|Sponsorship
    Grants => Subsidy|Public funding|Funding awards ; Memberships|Investment income
    Bar and catering => Food and drink|F&B|Refreshments ; Programmes and merchandise|Education work
    Total expenditure => Total costs|All spending|Total outgoings
    Surplus => Net result|Profit|Income less spending
  questions: |
    What did ticket sales bring in 2022? => cell("2022", "Box office") ; thousand
    + and subsidy? => cell("2022", "Grants") ; thousand
    How many years did we run a deficit? => count(column("Surplus") < 0)
    + what did those losses add up to? => sum(column("Surplus") < 0) ; thousand
    What was the surplus in 2017? => none
    All three income lines for 2024 together => cell("2024", "Box office") + cell("2024", "Grants") + cell("2024", "Bar and catering") ; thousand
    If grants were cut 20%, what's the 2024 surplus? => cell("2024", "Surplus") - cell("2024", "Grants") * q("20%") ; thousand
    Box office compound growth from 2018 to 2024 => cagr(cell("2018", "Box office"), cell("2024", "Box office")) ; percent
    How many tickets did we sell in 2023? => none
    Which year did we get the most funding? => argmax(column("Grants"))
    Food and drink takings over the last three years => sum(last(column("Bar and catering"), q("three"))) ; thousand
    + on average? => mean(last(column("Bar and catering"), q("three"))) ; thousand
    Tickets up 5% on 2024 gives what box office? => cell("2024", "Box office") * (1 + q("5%")) ; thousand
    What did venue hire earn in 2019? => none
    By what percent did box office collapse in 2020? => (cell("2019", "Box office") - cell("2020", "Box office")) / cell("2019", "Box office") ; percent
    Were 2023 ticket sales above 2019's? => cell("2023", "Box office") > cell("2019", "Box office")
    What did it cost to run the theatre in 2021? => cell("2021", "Total expenditure") ; thousand
    Savings from trimming 2024 spending by 2%? => cell("2024", "Total expenditure") * q("2%") ; thousand
    + and the surplus then? => cell("2024", "Surplus") + cell("2024", "Total expenditure") * q("2%") ; thousand
    What did we spend on actors in 2022? => none
    What share of 2023 costs did grants cover? => cell("2023", "Grants") / cell("2023", "Total expenditure") ; percent
    When did ticket income recover the most? => argmax(steps(column("Box office")))
    Net result over all seven years => sum(column("Surplus")) ; thousand
    Add 40 to the 2023 bar takings. => cell("2023", "Bar and catering") + q("40") ; thousand
    Grants plus donations in 2020? => none
    In which years did grants exceed box office? => labels(column("Grants") > column("Box office"))
    How much have grants fallen between 2018 and 2024? => cell("2018", "Grants") - cell("2024", "Grants") ; thousand
    Our second best year for surplus? => arglarge(column("Surplus"), q("second"))
    Average expenditure from 2015 to 2019 => none
    Average expenditure from 2020 to 2023 => mean(where(column("Total expenditure"), between(q("2020"), q("2023")))) ; thousand
    2022's result with another 60 of funding => cell("2022", "Surplus") + q("60") ; thousand
    Did we break even in 2021? => cell("2021", "Surplus") >= 0
    What's the box office budget for 2025? => none
    Bar sales per pound of tickets in 2024 => cell("2024", "Bar and catering") / cell("2024", "Box office")
    How deep was our worst result? => min(column("Surplus")) ; thousand
    Which years had costs over 2,400? => labels(column("Total expenditure") > q("2,400"))
    How much did spending go up last year, in 2024? => cell("2024", "Total expenditure") - cell("2023", "Total expenditure") ; thousand
    Grants received before 2021, in total => sum(where(column("Grants"), before(q("2021")))) ; thousand
    Top two years for catering => labels(top(column("Bar and catering"), q("two")))
- owner: Redfern Staffing sales operations
  implied: ["H1 total", "Team total"]
  table: |
    Travel and entertainment budget
    Category|Jan|Feb|Mar|Apr|May|Jun|H1 total
    Airfare|$6,200|$7,800|$9,400|$5,100|$8,600|$4,900|$42,000
    Hotels|$3,900|$4,600|$6,300|$3,400|$5,700|$3,100|$27,000
    Car rental|$1,100|$1,350|$1,700|$950|$1,500|$800|$7,400
    Meals|$1,650|$1,900|$2,450|$1,550|$2,200|$1,850|$11,600
    Client events|$0|$2,500|$1,200|$7,500|$0|$9,800|$21,000
    Mileage|$720|$680|$810|$890|$940|$760|$4,800
    Team total|$13,570|$18,830|$21,860|$19,390|$18,940|$21,210|$113,800
  labels: |
    H1 total => Jan-Jun total
    Airfare => Flights|Plane tickets|Air travel ; Train fare|Visas
    Hotels => Lodging|Accommodation|Overnight stays ; Conference fees|Parking
    Car rental => Hire cars|Rental vehicles|Auto hire ; Taxis|Car insurance
    Meals => Food|Dining|Subsistence ; Tolls|Phone roaming
    Client events => Customer entertainment|Hospitality|Hosting clients ; Client gifts|Staff offsites
    Mileage => Own-car claims|Personal vehicle use|Per-mile reimbursement ; Baggage fees|Travel insurance
    Team total => Total T&E|All categories|Total
  questions: |
    What's the allowance for flights in March? => cell("Airfare", "Mar")
    + lodging? => cell("Hotels", "Mar")
    How much is there for food over the half? => cell("Meals", "H1 total"), sum(row("Meals"))
    What's budgeted for train tickets in May? => none
    Q1 spend on hire cars => sum(where(row("Car rental"), q("Q1")))
    If fares rise 14%, what's the airfare total? => cell("Airfare", "H1 total") * (1 + q("14%"))
    + and the overall total? => cell("Team total", "H1 total") + cell("Airfare", "H1 total") * q("14%")
    Which category is largest in April? => argmax(column("Apr"))
    Hotel budget for the second half? => none
    Flights and hotels as a share of the whole => (cell("Airfare", "H1 total") + cell("Hotels", "H1 total")) / cell("Team total", "H1 total") ; percent
    How many months have no customer entertaining events? => count(row("Client events") == 0)
    + which? => labels(row("Client events") == 0)
    What do we save with 10% off hotels? => cell("Hotels", "H1 total") * q("10%")
    How many nights does the February hotel budget cover? => none
    June's total if the client event is scrapped => cell("Team total", "Jun") - cell("Client events", "Jun")
    What does a month of T&E average? => mean(row("Team total"))
    Is Q2 more expensive than Q1? => sum(where(row("Team total"), q("Q2"))) > sum(where(row("Team total"), q("Q1")))
    + by how much? => sum(where(row("Team total"), q("Q2"))) - sum(where(row("Team total"), q("Q1")))
    Meals and taxis for January => none
    Top up May meals by $350. New amount? => cell("Meals", "May") + q("$350")
    How much less airfare in April than March? => cell("Airfare", "Mar") - cell("Airfare", "Apr")
    What's the cheapest month for the team? => argmin(row("Team total"))
    Rental cars plus mileage, first four months => sum(first(row("Car rental"), q("four"))) + sum(first(row("Mileage"), q("four")))
    What did we actually spend on airfare in February? => none
    March overall after a 20% squeeze => cell("Team total", "Mar") * (1 - q("20%"))
    Third largest category over the six months? => arglarge(column("H1 total"), q("Third"))
    Percent change in hotels from April to May => (cell("Hotels", "May") - cell("Hotels", "Apr")) / cell("Hotels", "Apr") ; percent
    Does any month go past $22,000? => any(row("Team total") > q("$22,000"))
    July's mileage allowance is what? => none
    The whole budget apart from flights => cell("Team total", "H1 total") - cell("Airfare", "H1 total")
    In which months is airfare under $6,000? => labels(row("Airfare") < q("$6,000"))
    Hotels from March onward, totalled => sum(where(row("Hotels"), since(q("March"))))
    Mileage rate up 8%: how much more in all? => cell("Mileage", "H1 total") * q("8%")
    Who travels the most on the team? => none
    Which line grows most from May to June? => argmax(column("Jun") - column("May"))
    Meals' percentage of the February total => cell("Meals", "Feb") / cell("Team total", "Feb") ; percent
    Highest monthly amount for accommodation? => max(row("Hotels"))
    List categories above $20,000 for the half. => labels(column("H1 total") > q("$20,000"))
    What's the full envelope for these months? => cell("Team total", "H1 total"), sum(row("Team total"))
- owner: Amaranth Foods India Pvt Ltd
  implied: ["All India"]
  table: |
    Zone-wise sales (INR million)

    |2024|2024|2024|2024|2025|2025|2025|2025
    Zone|Q1|Q2|Q3|Q4|Q1|Q2|Q3|Q4
    North|212|198|225|264|231|219|247|290
    South|185|191|203|228|207|216|224|259
    East|94|88|112|121|91|97|126|133
    West|168|172|179|215|182|169|196|238
    Central|57|61|59|73|66|72|70|85
    All India|716|710|778|901|777|773|863|1,005
  labels: |
    North => Northern zone|Northern|North India ; Exports|Online
    South => Southern zone|Southern|South India ; Institutional|Nepal
    East => Eastern zone|Eastern|East India ; Defence canteens|Gulf
    West => Western zone|Western|West India ; E-commerce|Sri Lanka
    Central => Central zone|Mid-India|Centre ; Islands|Railways
    All India => National total|Pan-India total|All zones
  questions: |
    What did the southern zone sell in Q3 2025? => cell("South", "2025 > Q3") ; million
    + same quarter of 2024? => cell("South", "2024 > Q3") ; million
    National turnover for the whole of 2025 => sum(where(row("All India"), q("2025"))) ; million
    + and 2024? => sum(where(row("All India"), q("2024"))) ; million
    + what's the growth percentage? => (answer(2) - answer(1)) / answer(1) ; percent
    What were export sales in Q2 2025? => none
    Which zone lagged in Q1 2024? => argmin(column("2024 > Q1"))
    Take East's Q4 2025 and add 12%. => cell("East", "2025 > Q4") * (1 + q("12%")) ; million
    West's sales in Q1 2026? => none
    North's year-on-year growth in Q4 2025 => (cell("North", "2025 > Q4") - cell("North", "2024 > Q4")) / cell("North", "2024 > Q4") ; percent
    Central's average quarter in 2025 => mean(where(row("Central"), q("2025"))) ; million
    Which zone was down year on year in Q2 2025? => labels(column("2025 > Q2") < column("2024 > Q2"))
    National Q3 2025 if West had sold 10% less => cell("All India", "2025 > Q3") - cell("West", "2025 > Q3") * q("10%") ; million
    How many tonnes did North ship in Q2 2024? => none
    North and South together in Q1 2025 => cell("North", "2025 > Q1") + cell("South", "2025 > Q1") ; million
    + their share of the country? => (cell("North", "2025 > Q1") + cell("South", "2025 > Q1")) / cell("All India", "2025 > Q1") ; percent
    Did we cross 1,000 in Q4 2025? => cell("All India", "2025 > Q4") > q("1,000")
    What's a 4% price hike worth on 2025 South sales? => sum(where(row("South"), q("2025"))) * q("4%") ; million
    What was the East target for Q3 2025? => none
    West in the first half of 2025 => sum(where(row("West"), q("first half of 2025"))) ; million
    How many quarters did East manage over 100? => count(row("East") > q("100"))
    Runner-up zone in Q4 2024? => arglarge(column("2024 > Q4"), 2)
    Central Q2 2025 with 15 million from a new distributor => cell("Central", "2025 > Q2") + q("15 million") ; million
    South's sales for all of 2023 => none
    Q2 2024 sales outside the North => cell("All India", "2024 > Q2") - cell("North", "2024 > Q2") ; million
    How much did national sales slip from Q4 2024 to Q1 2025? => cell("All India", "2024 > Q4") - cell("All India", "2025 > Q1") ; million
    What's North's highest quarterly figure? => max(row("North")) ; million
    Central and Islands zones in Q4 2025 => none
    North's 2025 total if it falls 5% => sum(where(row("North"), q("2025"))) * (1 - q("5%")) ; million
    Was South ahead of West in Q3 2024? => cell("South", "2024 > Q3") > cell("West", "2024 > Q3")
    Fastest growing zone, Q4 2024 to Q4 2025? => argmax(growth(column("2024 > Q4"), column("2025 > Q4")))
    Eastern revenue for the last three quarters => sum(last(row("East"), q("three"))) ; million
    North's sales in October 2025? => none
    Which zones crossed 200 in Q3 2025? => labels(column("2025 > Q3") > q("200"))
    Q1 2025 nationwide with 3% knocked off => cell("All India", "2025 > Q1") * (1 - q("3%")) ; million
    How much more did West sell in 2025 than 2024? => sum(where(row("West"), q("2025"))) - sum(where(row("West"), q("2024"))) ; million
    Average per zone in Q2 2025 => mean(column("2025 > Q2")) ; million
    Zone-wise breakup for Q4 2025, please => items(column("2025 > Q4")) ; million
    Central's total across both years => sum(row("Central")) ; million
- owner: Little Acorns Nurseries
  implied: ["Surplus"]
  table: |
    Budget for the autumn and winter terms

    £|Sep 25|Oct 25|Nov 25|Dec 25|Jan 26|Feb 26|Mar 26
    Parent fees|38,500|40,200|40,800|33,600|42,100|41,400|43,900
    Council funding|14,200|14,200|14,600|11,000|16,300|16,300|16,900
    Staff wages|35,400|35,900|36,100|37,500|37,800|37,200|38,300
    Food|2,900|3,050|3,100|2,400|3,250|3,000|3,350
    Rent|6,000|6,000|6,000|6,000|6,300|6,300|6,300
    Toys and materials|1,800|650|700|1,150|900|500|750
    Surplus|6,600|8,800|9,500|-2,450|10,150|10,700|12,100
  labels: |
    Parent fees => Childcare charges|Private fees|Paid by families ; Fundraising|Uniform sales
    Council funding => Local authority grant|Funded hours|LA income ; Council tax|Donations
    Staff wages => Payroll|Salaries|Practitioners' pay ; Staff training|Insurance
    Food => Meals and snacks|Catering|Groceries ; Nappies|Cleaning
    Rent => Building lease|Premises hire|Landlord ; Heating|Ofsted fee
    Toys and materials => Play resources|Learning supplies|Craft & play kit ; Outings|Cleaning materials
    Surplus => Profit|Left over|Net result
  questions: |
    What do families pay us in November? => cell("Parent fees", "Nov 25")
    + and the local authority? => cell("Council funding", "Nov 25")
    Is there a month where we lose money? => any(row("Surplus") < 0)
    + which is it? => labels(row("Surplus") < 0), argmin(row("Surplus"))
    What's the cleaning budget for October? => none
    Payroll over the last three months => sum(last(row("Staff wages"), q("three")))
    A 6.7% wage rise would cost how much overall? => sum(row("Staff wages")) * q("6.7%")
    + what surplus would be left? => sum(row("Surplus")) - sum(row("Staff wages")) * q("6.7%")
    Parent fees in April 2026? => none
    Fees and funding together for January => cell("Parent fees", "Jan 26") + cell("Council funding", "Jan 26")
    What does feeding the children cost monthly, on average? => mean(row("Food"))
    By what percent does the rent go up in January? => (cell("Rent", "Jan 26") - cell("Rent", "Dec 25")) / cell("Rent", "Dec 25") ; percent
    March fees if we charge 5% more => cell("Parent fees", "Mar 26") * (1 + q("5%"))
    How many children are enrolled in February? => none
    What's left over in October? => cell("Surplus", "Oct 25")
    Play equipment from September to December => sum(where(row("Toys and materials"), between(q("September"), q("December"))))
    How many months is the surplus above £9,000? => count(row("Surplus") > q("£9,000"))
    December's result with a £500 Christmas party => cell("Surplus", "Dec 25") - q("£500")
    Rent and utilities for February combined => none
    Do parent fees cover wages in December? => cell("Parent fees", "Dec 25") >= cell("Staff wages", "Dec 25")
    + what's the gap? => cell("Staff wages", "Dec 25") - cell("Parent fees", "Dec 25")
    When do fees bounce up the most? => argmax(steps(row("Parent fees")))
    Council money due in 2026 => sum(where(row("Council funding"), q("2026")))
    All the food if we cut it 12% => sum(row("Food")) * (1 - q("12%"))
    What did we actually collect in September fees? => none
    Wages as a percentage of fees in March => cell("Staff wages", "Mar 26") / cell("Parent fees", "Mar 26") ; percent
    Which two months leave us the most? => labels(top(row("Surplus"), q("two")))
    How much does the landlord get in total? => sum(row("Rent"))
    Wages in August 2025 were what? => none
    February's surplus if council funding drops 10% => cell("Surplus", "Feb 26") - cell("Council funding", "Feb 26") * q("10%")
    Food, rent and toys in September => cell("Food", "Sep 25") + cell("Rent", "Sep 25") + cell("Toys and materials", "Sep 25")
    How much higher are March wages than September's? => cell("Staff wages", "Mar 26") - cell("Staff wages", "Sep 25")
    Least we spend on materials in a month? => min(row("Toys and materials"))
    How much goes on agency staff in January? => none
    Surplus built up by the end of November => sum(where(row("Surplus"), until(q("November"))))
    Add £250 to November's toys. How much is that? => cell("Toys and materials", "Nov 25") + q("£250")
    Which months have meals costing over 3,200? => labels(row("Food") > q("3,200"))
    Is the total surplus more than £50,000? => sum(row("Surplus")) > q("£50,000")
    Second lowest month for fees? => argsmall(row("Parent fees"), q("Second"))
