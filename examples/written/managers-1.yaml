- owner: Harlowe Joinery Ltd
  implied: ["Gross profit", "Total overheads", "Net profit"]
  table: |
    Harlowe Joinery Ltd - profit and loss (£)

    |2021|2022|2023|2024
    Sales|612,000|688,500|741,200|803,900
    Cost of sales|355,400|401,300|440,800|462,100
    Gross profit|256,600|287,200|300,400|341,800
    Overheads
    Office salaries|98,000|104,500|112,300|121,600
    Workshop rent|36,000|36,000|39,600|41,400
    Equipment rent|7,200|9,100|8,400|11,300
    Motor expenses|14,300|18,700|17,900|16,200
    Advertising|5,100|4,300|9,800|7,500
    Total overheads|160,600|172,600|188,000|198,000
    Net profit|96,000|114,600|112,400|143,800
  labels: |
    Sales => Turnover|Revenue|Work invoiced ; Grants received|Quotes issued
    Cost of sales => Direct costs|COGS|Job costs ; Cost of finance|Drawings
    Office salaries => Admin wages|Clerical pay|Back-office payroll ; Office stationery|Directors' pensions
    Workshop rent => Premises lease|Rent of unit|Factory rental ; Workshop heating|Business rates
    Equipment rent => Plant hire|Machinery leasing|Tool hire ; Equipment repairs|Insurance
    Motor expenses => Vehicle running costs|Van costs|Auto expenses ; Legal expenses|Telephone
    Advertising => Marketing|Publicity|Ads and promotion ; Accountancy|Bank charges
    Total overheads => Total indirect costs|Total operating expenses|All overheads
    Net profit => Bottom line|Net income|Profit for the year
  questions: |
    What was our turnover in 2023? => cell("Sales", "2023")
    + And the year before that? => cell("Sales", "2022")
    What did the vehicles cost us in 2022? => cell("Motor expenses", "2022")
    How much was insurance in 2024? => none
    What was the bottom line for 2021? => cell("Net profit", "2021")
    How much went on hiring equipment in 2024? => cell("Equipment rent", "2024")
    By what percent did revenue grow from 2023 to 2024? => (cell("Sales", "2024") - cell("Sales", "2023")) / cell("Sales", "2023") ; percent
    What were sales back in 2020? => none
    Which year was our most profitable? => argmax(row("Net profit"))
    + How much did we make then? => max(row("Net profit"))
    Add up advertising over all the years. => sum(row("Advertising"))
    What is our average yearly turnover? => mean(row("Sales"))
    If 2024 sales were 10% higher, what would they be? => cell("Sales", "2024") * (1 + q("10%"))
    What did we pay in workshop wages in 2023? => none
    Did net profit drop in 2023? => cell("Net profit", "2023") < cell("Net profit", "2022")
    Which overhead was second biggest in 2024? => arglarge(column("2024", "Office salaries"), q("second"))
    Both rents together for 2023, please. => cell("Workshop rent", "2023") + cell("Equipment rent", "2023")
    Workshop rent plus electricity for 2022? => none
    How much has office pay risen since 2021? => cell("Office salaries", "2024") - cell("Office salaries", "2021")
    What would 2024 net profit be without any advertising? => cell("Net profit", "2024") + cell("Advertising", "2024")
    In how many years did sales top 700,000? => count(row("Sales") > q("700,000"))
    + Which years were those? => labels(row("Sales") > q("700,000"))
    What share of 2022 overheads was office salaries? => cell("Office salaries", "2022") / cell("Total overheads", "2022") ; percent
    How much did sales grow in 2021? => none
    When did we spend least on ads? => argmin(row("Advertising"))
    Show the top three overheads for 2023. => items(top(column("2023", "Office salaries"), q("three")))
    Workshop rent goes up £3,000 on 2024. New figure? => cell("Workshop rent", "2024") + q("£3,000")
    How much tax did we pay in 2024? => none
    What were direct costs in 2022? => cell("Cost of sales", "2022")
    Were overheads under 200,000 in 2024? => cell("Total overheads", "2024") < q("200,000")
    Net profit for 2023 and 2024 combined? => cell("Net profit", "2023") + cell("Net profit", "2024")
    What would halving 2024 motor expenses save? => cell("Motor expenses", "2024") / 2
    What was the sales budget for 2024? => none
    How far did motoring costs fall from 2022 to 2024? => cell("Motor expenses", "2022") - cell("Motor expenses", "2024")
    net profit as a percentage of sales, 2023 => cell("Net profit", "2023") / cell("Sales", "2023") ; percent
- owner: Pinecrest Garden Center
  implied: ["Total"]
  table: |
    Sales by department, 2024 ($)

    Month|Indoor plants|Outdoor plants|Tools|Cafe|Total
    January|6,200|2,100|1,800|4,300|14,400
    February|7,100|3,400|2,200|4,600|17,300
    March|6,800|12,500|4,900|5,900|30,100
    April|7,400|24,800|7,300|7,700|47,200
    May|8,300|31,600|8,100|9,200|57,200
    June|5,900|22,300|6,400|8,800|43,400
    July|5,100|14,700|4,200|8,100|32,100
    August|4,800|10,900|3,600|7,900|27,200
    September|6,500|13,200|4,500|6,700|30,900
    October|7,000|8,600|3,900|5,800|25,300
    November|7,700|4,000|2,700|5,200|19,600
    December|11,400|5,300|3,300|7,400|27,400
    Total|84,200|153,400|52,900|81,600|372,100
  labels: |
    Indoor plants => Houseplants|Interior greenery|Indoor foliage ; Indoor furniture|Cut flowers
    Outdoor plants => Garden plants|Bedding and shrubs|Nursery stock, outdoor ; Outdoor lighting|Compost
    Tools => Garden implements|Hand and power tools|Gardening equipment ; Pots|Bird food
    Cafe => Coffee shop|Tearoom|Restaurant ; Gift shop|Aquatics
    Total => Total sales|Grand total|Overall total
  questions: |
    How much did we take in May? => cell("May", "Total")
    + Just the cafe, please. => cell("May", "Cafe")
    What did houseplants bring in during December? => cell("December", "Indoor plants")
    What were furniture sales in June? => none
    Which month was the slowest overall? => argmin(column("Total"))
    What did tools sell in the first quarter? => sum(where(column("Tools"), q("first quarter")))
    + And in the second quarter? => sum(where(column("Tools"), q("second quarter")))
    What does the coffee shop take in an average month? => mean(column("Cafe"))
    How much profit did the cafe make in July? => none
    Which department sold the most this year? => argmax(row("Total"))
    What percent of the year's sales is outdoor plants? => cell("Total", "Outdoor plants") / cell("Total", "Total") ; percent
    All plant sales for April, indoor and outdoor? => cell("April", "Indoor plants") + cell("April", "Outdoor plants")
    If cafe sales rose 12%, what would the year's cafe total be? => cell("Total", "Cafe") * (1 + q("12%"))
    How many customers came in during March? => none
    Was October better than November? => cell("October", "Total") > cell("November", "Total")
    + By how much, exactly? => cell("October", "Total") - cell("November", "Total")
    List our three best months. => labels(top(column("Total"), q("three")))
    How much did takings drop from June to July? => cell("June", "Total") - cell("July", "Total")
    What did we sell in December 2023? => none
    How many months did we clear $30,000? => count(column("Total") > q("$30,000"))
    What's the yearly total if we leave out tools? => cell("Total", "Total") - cell("Total", "Tools")
    Second best month for outdoor plants? => arglarge(column("Outdoor plants"), q("Second"))
    Total sales from June through August? => sum(where(column("Total"), between(q("June"), q("August"))))
    Tools and seeds together for September? => none
    What was the percentage jump from February to March? => (cell("March", "Total") - cell("February", "Total")) / cell("February", "Total") ; percent
    In which months did indoor plants outsell outdoor? => labels(column("Indoor plants") > column("Outdoor plants"))
    What would January be with another $2,500 of sales? => cell("January", "Total") + q("$2,500")
    Did we hit our April target? => none
    What's the most tools ever made in one month? => max(column("Tools"))
    + When was that, then? => argmax(column("Tools"))
    Give me August by department. => items(row("August"))
    What was our revenue for the whole year? => cell("Total", "Total"), sum(column("Total"))
    Suppose November tool sales doubled, what would they be? => cell("November", "Tools") * 2
    Did the cafe ever go below $4,500? => any(column("Cafe") < q("$4,500"))
    online sales for the second half => none
    cafe takings for the second half => sum(where(column("Cafe"), q("second half")))
    How much more than tools did the cafe make overall? => cell("Total", "Cafe") - cell("Total", "Tools")
- owner: Calder Office Interiors
  implied: ["Year", "All regions"]
  table: |
    Sales by region 2024
    € thousand

    Region|Q1|Q2|Q3|Q4|Year
    North|210|245|232|288|975
    North East|118|126|141|137|522
    South|305|298|276|351|1,230
    South West|94|112|128|149|483
    Central|187|203|169|214|773
    Export|62|55|88|104|309
    All regions|976|1,039|1,034|1,243|4,292
  labels: |
    Year => Annual total
    North => Northern|North region|Northern area ; East|West
    North East => NE|North-eastern|Northeast region ; North West|Islands
    South => Southern|South region|Southern area ; East|Highlands
    South West => SW|South-western|Southwest region ; South East|Capital city
    Central => Midlands|Centre|Central region ; Coastal|Eastern
    Export => Overseas|International|Sales abroad ; Online|Government
    All regions => Total|Company total|Total sales
  questions: |
    What did the North East sell in Q3? => cell("North East", "Q3") ; thousand
    + And what about the North? => cell("North", "Q3") ; thousand
    How much did we sell abroad this year? => cell("Export", "Year"), sum(row("Export")) ; thousand
    What did the South East do in Q2? => none
    Which territory brings in the most? => argmax(column("Year"))
    + Which one comes second? => arglarge(column("Year"), q("second"))
    Company revenue for the last quarter of the year? => cell("All regions", "Q4") ; thousand
    What's Central's average per quarter? => mean(row("Central")) ; thousand
    How many desks did Central sell in Q1? => none
    How did the South do in the first half? => sum(where(row("South"), q("first half"))) ; thousand
    What portion of annual sales comes from overseas? => cell("Export", "Year") / cell("All regions", "Year") ; percent
    South West growth from Q1 to Q4 in percent? => (cell("South West", "Q4") - cell("South West", "Q1")) / cell("South West", "Q1") ; percent
    + Same thing for Central. => (cell("Central", "Q4") - cell("Central", "Q1")) / cell("Central", "Q1") ; percent
    If we lost exports, what would the year come to? => cell("All regions", "Year") - cell("Export", "Year") ; thousand
    What were the North's sales in 2023? => none
    Which was our weakest quarter? => argmin(row("All regions"))
    Did Central beat North in any quarter? => any(row("Central") > row("North"))
    Which regions were under 600 for the year? => labels(column("Year") < q("600"))
    North and North West combined for Q4? => none
    South and South West combined for Q2? => cell("South", "Q2") + cell("South West", "Q2") ; thousand
    What's the gap between South and North for the year? => cell("South", "Year") - cell("North", "Year") ; thousand
    Add 8% to North's Q4 for me. => cell("North", "Q4") * (1 + q("8%")) ; thousand
    Who manages the Central region? => none
    How many regions sold over 200 in Q2? => count(column("Q2") > q("200"))
    Which regions went down from Q2 to Q3? => labels(column("Q3") < column("Q2"))
    What was the change in total sales, Q3 to Q4? => cell("All regions", "Q4") - cell("All regions", "Q3") ; thousand
    What is the margin on export sales? => none
    Top three regions in Q1 with their figures. => items(top(column("Q1"), q("three"))) ; thousand
    Did we pass 4 million for the year? => cell("All regions", "Year") > q("4 million")
    Had Central sold 200 in Q3, what's the Q3 total? => cell("All regions", "Q3") - cell("Central", "Q3") + q("200") ; thousand
    When did the North East peak? => argmax(row("North East"))
    + At what figure was that? => max(row("North East")) ; thousand
    What did the average region sell in Q4? => mean(column("Q4")) ; thousand
    What were South's sales in February? => none
    How much would a 5% drop cost the South yearly? => cell("South", "Year") * q("5%") ; thousand
    Where did we sell least in Q2? => argmin(column("Q2"))
    What share of North's year came in Q4? => cell("North", "Q4") / cell("North", "Year") ; percent
- owner: Brookfield Dental Practice
  implied: ["Variance", "Total"]
  table: |
    Running costs against budget, year to March 2025

    Expense|Budget|Actual|Variance
    Nurse wages|84,000|88,600|4,600
    Reception wages|46,000|44,900|-1,100
    Lab fees|52,000|57,300|5,300
    Dental supplies|38,000|36,200|-1,800
    Office supplies|3,500|4,150|650
    Rent|30,000|30,000|0
    Electricity|7,800|9,250|1,450
    Cleaning|6,400|6,100|-300
    Training|5,000|2,700|-2,300
    Total|272,700|279,200|6,500
  labels: |
    Budget => Plan|Budgeted|Allowed spend ; Last year|Committed orders
    Actual => Spent|Outturn|Actual cost ; Next year's forecast|Prior year
    Variance => Difference|Over/(under)|Actual less budget
    Nurse wages => Dental assistants' pay|Nursing salaries|Chairside staff pay ; Hygienist wages|Associate dentists
    Reception wages => Front desk pay|Receptionists' salaries|Front-of-house staff ; Reception furniture|Practice manager's salary
    Lab fees => Laboratory bills|Dental technician charges|Outside lab work ; Registration fees|Indemnity cover
    Dental supplies => Clinical consumables|Surgery materials|Dental sundries ; Dental chair servicing|Clinical waste disposal
    Office supplies => Stationery|Paper, pens and toner|Admin consumables ; Office software|Telephone
    Rent => Premises lease|Surgery rental|Paid to landlord ; Business rates|Buildings insurance
    Electricity => Power|Electric bill|Light and power ; Water|Gas
    Cleaning => Janitorial|Cleaners|Housekeeping ; Repairs|Security
    Training => CPD|Courses|Staff development ; Recruitment|Uniforms
    Total => Total running costs|All expenses|Total spend
  questions: |
    What did we actually pay the nurses? => cell("Nurse wages", "Actual")
    + And what had we planned? => cell("Nurse wages", "Budget")
    How much did we set aside for courses? => cell("Training", "Budget")
    What did we pay the hygienists? => none
    Are we over budget overall? => cell("Total", "Actual") > cell("Total", "Budget")
    + By how much are we over? => cell("Total", "Variance"), cell("Total", "Actual") - cell("Total", "Budget")
    Which line overspent the most? => argmax(column("Variance"))
    What did the front desk staff cost? => cell("Reception wages", "Actual")
    What was the budget for marketing? => none
    Which costs came in under budget? => labels(column("Actual") < column("Budget")), labels(column("Variance") < 0)
    How many lines went over? => count(column("Variance") > 0), count(column("Actual") > column("Budget"))
    What percent over budget was the power bill? => cell("Electricity", "Variance") / cell("Electricity", "Budget"), (cell("Electricity", "Actual") - cell("Electricity", "Budget")) / cell("Electricity", "Budget") ; percent
    What's our total spend on wages? => cell("Nurse wages", "Actual") + cell("Reception wages", "Actual")
    + What share of all spending is that? => answer(1) / cell("Total", "Actual") ; percent
    If the landlord wants 6% more, what's the rent? => cell("Rent", "Actual") * (1 + q("6%"))
    What did electricity and water cost together? => none
    How much of the training budget is left? => cell("Training", "Budget") - cell("Training", "Actual")
    What did we spend on stationery? => cell("Office supplies", "Actual")
    What is our second largest actual cost? => arglarge(column("Actual"), q("second"))
    What were lab fees the year before? => none
    What does cleaning actually cost per month? => cell("Cleaning", "Actual") / 12
    Cut actual lab fees by 4,000, and what's total spend? => cell("Total", "Actual") - q("4,000")
    Did dental supplies stay within budget? => cell("Dental supplies", "Actual") <= cell("Dental supplies", "Budget")
    + Did office supplies as well? => cell("Office supplies", "Actual") <= cell("Office supplies", "Budget")
    How much did patients pay us? => none
    Name the three biggest budget lines. => labels(top(column("Budget"), q("three")))
    Where did we spend the least? => argmin(column("Actual"))
    What percentage of the training budget did we use? => cell("Training", "Actual") / cell("Training", "Budget") ; percent
    Why did lab fees go over? => none
    What's the whole budget with 3% added? => cell("Total", "Budget") * (1 + q("3%"))
    How much more did nurses cost than reception? => cell("Nurse wages", "Actual") - cell("Reception wages", "Actual")
    Which items actually cost more than 40,000? => labels(column("Actual") > q("40,000"))
    How many nurses do we employ? => none
    What would we have spent in all with no training? => cell("Total", "Actual") - cell("Training", "Actual")
    What was the overspend on the laboratory? => cell("Lab fees", "Variance"), cell("Lab fees", "Actual") - cell("Lab fees", "Budget")
    How much did we spend altogether? => cell("Total", "Actual"), sum(column("Actual"))
    budget for dental and office supplies together => cell("Dental supplies", "Budget") + cell("Office supplies", "Budget")
- owner: Redgate Removals
  table: |
    Payroll - May 2025

    Employee|Team|Hours|Basic pay|Overtime pay|Tax|Net pay
    Alan Birch|Drivers|168|2,520|310|466|2,364
    Mina Shah|Office|150|2,400|0|380|2,020
    Tom Keane|Porters|160|1,920|240|332|1,828
    Rosa Diaz|Drivers|172|2,580|420|500|2,500
    Ian Cole|Porters|120|1,440|0|188|1,252
    Beth Lowe|Office|158|3,100|90|538|2,652
    Sam Okoro|Porters|176|2,112|365|395|2,082
    Jack Finn|Drivers|164|2,460|150|422|2,188
    Lena Voss|Warehouse|140|1,820|75|279|1,616
    Paul Reid|Warehouse|162|2,106|198|361|1,943
  labels: |
    Team => Department|Section|Work group ; Depot town|Contract type
    Hours => Time worked|Hrs|Hours logged ; Holiday hours|Jobs done
    Basic pay => Standard wages|Base salary|Regular earnings ; Sick pay|Tips
    Overtime pay => OT|Extra hours earnings|Overtime wages ; Holiday pay|Mileage claims
    Tax => PAYE|Income tax deducted|Withholding ; Pension|Union dues
    Net pay => Take-home|Paid to bank|Pay after tax
    Drivers => Driving team|Van drivers|HGV crew ; Mechanics|Surveyors
    Office => Admin|Clerical|Back office ; Workshop|Security
    Porters => Movers|Removal hands|Lifting crew ; Cleaners|Estimators
    Warehouse => Storage depot|Stores|Storeroom staff ; Garage|Sales
  questions: |
    What did Rosa take home? => cell("Rosa Diaz", "Net pay")
    + And how about Jack? => cell("Jack Finn", "Net pay")
    How long did Ian Cole work? => cell("Ian Cole", "Hours")
    What was Tom Keane's bonus? => none
    What is the total overtime bill? => sum(column("Overtime pay"))
    + Only for the drivers? => sum(where(column("Overtime pay"), "Drivers"))
    Who has the highest basic? => argmax(column("Basic pay"))
    How many people are on the payroll? => count(rows())
    What did we pay the cleaners? => none
    Which department is Lena in? => cell("Lena Voss", "Team")
    What's the average take-home pay? => mean(column("Net pay"))
    Who got no overtime this month? => labels(column("Overtime pay") <= 0)
    What would Mina's basic be after a 4% rise? => cell("Mina Shah", "Basic pay") * (1 + q("4%"))
    How much pension did Beth Lowe pay? => none
    How much tax did we deduct in all? => sum(column("Tax"))
    Who put in the second most hours? => arglarge(column("Hours"), q("second"))
    How many porters do we have? => count(where(rows(), "Porters"))
    + What are their names? => labels(where(rows(), "Porters"))
    Alan's basic and overtime together? => cell("Alan Birch", "Basic pay") + cell("Alan Birch", "Overtime pay")
    What was Karen Webb's net pay? => none
    Which team costs most in basic pay? => argmax(sum_by(column("Basic pay"), "Team"))
    Did Sam take home more than Mina? => cell("Sam Okoro", "Net pay") > cell("Mina Shah", "Net pay")
    What's Paul's basic pay per hour? => cell("Paul Reid", "Basic pay") / cell("Paul Reid", "Hours")
    If Ian leaves, what is total basic pay? => sum(column("Basic pay")) - cell("Ian Cole", "Basic pay")
    What did Alan take home in April? => none
    Who are the top three for overtime? => labels(top(column("Overtime pay"), q("three")))
    What share of net pay goes to the office? => sum(where(column("Net pay"), "Office")) / sum(column("Net pay")) ; percent
    How many worked more than 160 hours? => count(column("Hours") > q("160"))
    How many sick days did Tom have? => none
    What would 3% on everyone's basic cost us? => sum(column("Basic pay")) * q("3%")
    Who takes home the least? => argmin(column("Net pay"))
    + How much is that? => min(column("Net pay"))
    Hours worked by the warehouse crew? => sum(where(column("Hours"), "Warehouse"))
    Did anyone pay over 500 in tax? => any(column("Tax") > q("500"))
    Give Lena 150 extra: what's her basic then? => cell("Lena Voss", "Basic pay") + q("150")
    When did Jack Finn join us? => none
    How much more tax did Beth pay than Paul? => cell("Beth Lowe", "Tax") - cell("Paul Reid", "Tax")
- owner: Ashby Plumbing Supplies
  table: |
    Item|Category|In stock|Reorder level|Unit cost|Stock value
    Copper pipe|Pipework|240|100|8.50|2,040.00
    Plastic pipe|Pipework|410|150|3.20|1,312.00
    Pipe clips|Fittings|900|500|0.15|135.00
    Ball valve|Fittings|36|50|6.40|230.40
    Gate valve|Fittings|58|40|7.90|458.20
    Kitchen tap|Taps|14|10|42.00|588.00
    Basin tap|Taps|8|12|28.50|228.00
    Shower mixer|Taps|11|6|96.00|1,056.00
    Radiator|Heating|22|15|74.00|1,628.00
    Thermostat|Heating|5|8|31.00|155.00
  labels: |
    Category => Product group|Range|Type ; Supplier|Bin location
    In stock => On hand|Qty o/h|Units held ; On order|In transit
    Reorder level => Minimum stock|Restock trigger|ROP ; Maximum level|Pack size
    Unit cost => Cost each|Buy price|Purchase price per item ; Unit weight|Retail price
    Stock value => Inventory valuation|Value on hand|Extended cost
    Copper pipe => Copper tube|Cu tubing|Copper piping ; Copper elbow|Steel pipe
    Plastic pipe => PVC tube|Poly piping|Plastic tubing ; Plastic cistern|Lead pipe
    Ball valve => Quarter-turn valve|Lever ball valve|Valve, ball type ; Check valve|Pressure gauge
    Gate valve => Sluice valve|Wheel-head gate valve|Valve, gate type ; Pressure relief valve|Drain trap
    Basin tap => Bathroom sink faucet|Lavatory faucet|Washbasin tap ; Basin waste|Garden tap
    Shower mixer => Shower valve|Shower faucet|Mixer for shower ; Shower tray|Toilet seat
    Radiator => Rad|Heating panel|Panel radiator ; Boiler|Circulating pump
    Thermostat => Room stat|Temperature controller|Heating thermostat ; Expansion vessel|Smoke alarm
    Pipework => Pipes|Tubing|Piping ; Tools|Sealants
    Taps => Faucets|Brassware|Taps and mixers ; Toilets|Tiles
    Heating => Central heating|Space heating|Heat products ; Drainage|Ventilation
  questions: |
    How many radiators have we got? => cell("Radiator", "In stock")
    + And how many thermostats? => cell("Thermostat", "In stock")
    What do we pay for one gate valve? => cell("Gate valve", "Unit cost")
    How many bath taps are left? => none
    What is all our inventory worth? => sum(column("Stock value"))
    + Just the heating items? => sum(where(column("Stock value"), "Heating"))
    Which items need reordering? => labels(column("In stock") < column("Reorder level"))
    What's the dearest item per unit? => argmax(column("Unit cost"))
    What do we sell a kitchen tap for? => none
    At what point do we reorder copper pipe? => cell("Copper pipe", "Reorder level")
    How much money is tied up in plastic pipe? => cell("Plastic pipe", "Stock value")
    If radiators go up 7%, what does one cost? => cell("Radiator", "Unit cost") * (1 + q("7%"))
    Who supplies the shower mixer? => none
    How many valves of both kinds are on hand? => cell("Ball valve", "In stock") + cell("Gate valve", "In stock")
    Which category holds the most value? => argmax(sum_by(column("Stock value"), "Category"))
    Do we have at least 10 basin taps? => cell("Basin tap", "In stock") >= q("10")
    What are we lowest on? => argmin(column("In stock"))
    How many pipe clips did we sell? => none
    What share of stock value is pipework? => sum(where(column("Stock value"), "Pipework")) / sum(column("Stock value")) ; percent
    How many products cost over 30 each? => count(column("Unit cost") > q("30"))
    + Which ones are they? => labels(column("Unit cost") > q("30"))
    If we sell 60 copper pipes, how many remain? => cell("Copper pipe", "In stock") - q("60")
    Top three lines by value, please. => items(top(column("Stock value"), q("three")))
    What's the steel pipe worth? => none
    How far below reorder level are ball valves? => cell("Ball valve", "Reorder level") - cell("Ball valve", "In stock")
    Average unit cost in the Taps category? => mean(where(column("Unit cost"), "Taps"))
    What would 20 more thermostats cost us? => cell("Thermostat", "Unit cost") * q("20")
    Which group is the shower mixer in? => cell("Shower mixer", "Category")
    Value of radiators and boilers together? => none
    How many different products do we carry? => count(rows())
    What's the second cheapest item? => argsmall(column("Unit cost"), q("second"))
    + What does it cost? => small(column("Unit cost"), q("second"))
    How much dearer is copper pipe than plastic? => cell("Copper pipe", "Unit cost") - cell("Plastic pipe", "Unit cost")
    Write the stock down 15%. What's it worth? => sum(column("Stock value")) * (1 - q("15%"))
    How many gate valves are on order? => none
    Is anything worth more than 2,000 in total? => any(column("Stock value") > q("2,000"))
    total units on the shelves => sum(column("In stock"))
- owner: Linden Print Studio
  table: |
    Order book 2025

    Order|Date|Customer|Product|Quantity|Amount|Status
    P-101|2025-01-08|Oakley School|Flyers|2000|340|Paid
    P-102|2025-01-17|Marsh Hotel|Menus|150|525|Paid
    P-103|2025-01-29|Vale Motors|Banners|6|780|Paid
    P-104|2025-02-05|Oakley Surgery|Flyers|1000|190|Paid
    P-105|2025-02-14|Marsh Hotel|Brochures|800|1,260|Unpaid
    P-106|2025-02-24|Vale Motors|Brochures|500|870|Paid
    P-107|2025-03-03|Oakley School|Banners|3|405|Unpaid
    P-108|2025-03-13|Tansy Cafe|Menus|60|230|Paid
    P-109|2025-03-21|Vale Motors|Flyers|5000|690|Unpaid
    P-110|2025-04-02|Marsh Hotel|Banners|4|560|Paid
    P-111|2025-04-15|Oakley Surgery|Brochures|300|615|Unpaid
    P-112|2025-04-28|Tansy Cafe|Flyers|1500|275|Unpaid
  labels: |
    Date => Ordered on|Order date|Booked
    Customer => Client|Ordered by|Account name
    Product => Item|Job type|Print item ; Paper stock|Delivery method
    Quantity => Copies|Print run|Qty ; Pages|Days to deliver
    Amount => Order value|Price|Invoice total ; Postage|Discount amount
    Status => Payment state|Settled?|Paid or not ; Priority|Sales channel
    Flyers => Leaflets|Handbills|Fliers ; Business cards|Calendars
    Banners => Vinyl banners|Roll-up signs|Display banners ; Stickers|Letterheads
    Brochures => Booklets|Promotional brochures|Prospectuses ; Invitations|Envelopes
    Unpaid => Outstanding|Awaiting payment|Owing ; Cancelled|Refunded
  questions: |
    How much has Marsh Hotel spent with us? => sum(where(column("Amount"), "Marsh Hotel"))
    + And Vale Motors, how much? => sum(where(column("Amount"), "Vale Motors"))
    Who placed order P-107? => cell("P-107", "Customer")
    How much did posters bring in? => none
    How much are we still owed? => sum(where(column("Amount"), "Unpaid"))
    + How many orders is that? => count(where(rows(), "Unpaid"))
    What's the average job worth? => mean(column("Amount"))
    Who is our best client by value? => argmax(sum_by(column("Amount"), "Customer"))
    When was P-105 delivered? => none
    What were sales in March? => sum(where(column("Amount"), q("March")))
    + What about February's sales? => sum(where(column("Amount"), q("February")))
    How many flyers did we print altogether? => sum(where(column("Quantity"), "Flyers"))
    What would P-105 be with 10% off? => cell("P-105", "Amount") * (1 - q("10%"))
    What has Oakley Library ordered in total? => none
    Which order was the biggest in money? => argmax(column("Amount"))
    Has P-109 been settled yet? => cell("P-109", "Status")
    How many jobs came in during the first quarter? => count(where(rows(), q("first quarter")))
    What share of sales is brochures? => sum(where(column("Amount"), "Brochures")) / sum(column("Amount")) ; percent
    What profit did we make on banners? => none
    Which orders were over 700? => labels(column("Amount") > q("700"))
    If Tansy Cafe left, what would total sales be? => sum(column("Amount")) - sum(where(column("Amount"), "Tansy Cafe")), sum(where(column("Amount"), not "Tansy Cafe"))
    What's the price per menu on P-102? => cell("P-102", "Amount") / cell("P-102", "Quantity")
    Which month had the highest sales? => argmax(sum_by(column("Amount"), monthly("Date")))
    How much did we invoice in June? => none
    What does Oakley School still owe? => sum(where(column("Amount"), "Oakley School", "Unpaid"))
    Break down sales by product. => items(sum_by(column("Amount"), "Product"))
    Add 20% VAT to order P-103. => cell("P-103", "Amount") * (1 + q("20%"))
    What was the second largest order amount? => large(column("Amount"), q("second"))
    Which salesperson took order P-110? => none
    Did banners earn more than flyers? => sum(where(column("Amount"), "Banners")) > sum(where(column("Amount"), "Flyers"))
    What date did P-111 come in? => cell("P-111", "Date")
    How many different customers do we have? => distinct(rows(), "Customer")
    If we collect 1,000, how much stays unpaid? => sum(where(column("Amount"), "Unpaid")) - q("1,000")
    What discount did Vale Motors get? => none
    What's our smallest order worth? => min(column("Amount"))
    + Which order is that? => argmin(column("Amount"))
    What is the whole order book worth? => sum(column("Amount"))
- owner: Norwood Tile Company
  implied: ["Total current assets", "Total assets", "Total liabilities", "Total equity"]
  table: |
    Balance sheet at December 31
    $ in thousands

    |2024|2023
    Assets
    Cash|184|142
    Accounts receivable|326|351
    Inventory|512|468
    Total current assets|1,022|961
    Buildings|740|765
    Vehicles|128|96
    Total assets|1,890|1,822
    Liabilities
    Accounts payable|274|298
    Taxes payable|46|39
    Short-term loan|80|110
    Long-term loan|420|475
    Total liabilities|820|922
    Equity
    Share capital|200|200
    Retained earnings|870|700
    Total equity|1,070|900
  labels: |
    Cash => Bank balances|Cash and equivalents|Money in bank ; Marketable securities|Prepaid expenses
    Accounts receivable => Trade debtors|A/R|Due from customers ; Tax refund receivable|Supplier deposits
    Inventory => Stock|Merchandise on hand|Goods for resale ; Prepaid insurance|Investments
    Vehicles => Trucks and vans|Motor fleet|Autos ; Machinery|Goodwill
    Total assets => All assets|Assets, total|Total owned
    Accounts payable => Trade creditors|A/P|Owed to suppliers ; Wages payable|Customer deposits
    Taxes payable => Tax owed|Accrued taxes|Due to tax authorities ; Dividends payable|Warranty reserve
    Short-term loan => Current borrowings|Debt due within a year|ST note payable ; Short-term provisions|Deferred revenue
    Long-term loan => Non-current borrowings|Debt due after a year|LT note payable ; Pension obligation|Long-term deferred tax
    Total liabilities => Total owed|All liabilities|Total debts and obligations
    Retained earnings => Accumulated profits|P&L reserve|Undistributed income ; Revaluation reserve|Treasury stock
    Total equity => Total shareholders' funds|Net worth|Total owners' capital
  questions: |
    How much do customers owe us? => cell("Accounts receivable", "2024") ; thousand
    + And at the end of 2023? => cell("Accounts receivable", "2023") ; thousand
    What do we owe our suppliers? => cell("Accounts payable", "2024") ; thousand
    What is our machinery worth? => none
    How much was in the bank in 2023? => cell("Cash", "2023") ; thousand
    What do the two loans add up to? => cell("Short-term loan", "2024") + cell("Long-term loan", "2024") ; thousand
    + What was it a year earlier? => cell("Short-term loan", "2023") + cell("Long-term loan", "2023") ; thousand
    How much did stock go up? => cell("Inventory", "2024") - cell("Inventory", "2023") ; thousand
    + And as a percentage? => (cell("Inventory", "2024") - cell("Inventory", "2023")) / cell("Inventory", "2023") ; percent
    What were our sales in 2024? => none
    Which liability is the largest now? => argmax(column("2024", "Accounts payable"))
    Do we have more cash than in 2023? => cell("Cash", "2024") > cell("Cash", "2023")
    What percent of our assets is inventory? => cell("Inventory", "2024") / cell("Total assets", "2024") ; percent
    If we repay the short-term loan, how much cash remains? => cell("Cash", "2024") - cell("Short-term loan", "2024") ; thousand
    How much cash did we have in 2022? => none
    What's the company's net worth? => cell("Total equity", "2024"), cell("Total assets", "2024") - cell("Total liabilities", "2024") ; thousand
    By how much did total liabilities fall? => cell("Total liabilities", "2023") - cell("Total liabilities", "2024") ; thousand
    What are the trucks on the books for? => cell("Vehicles", "2024") ; thousand
    How much are wages payable? => none
    Average receivables over the two years? => mean(row("Accounts receivable")), average(cell("Accounts receivable", "2024"), cell("Accounts receivable", "2023")) ; thousand
    What is the ratio of liabilities to equity? => cell("Total liabilities", "2024") / cell("Total equity", "2024")
    What's inventory worth after a 10% write-down? => cell("Inventory", "2024") * (1 - q("10%")) ; thousand
    What interest do we pay on the long-term loan? => none
    Would our cash cover what we owe suppliers? => cell("Cash", "2024") >= cell("Accounts payable", "2024")
    How much tax did we owe in 2023? => cell("Taxes payable", "2023") ; thousand
    List the 2024 liabilities for me. => items(column("2024", "Accounts payable")) ; thousand
    How fast did equity grow, in percent? => (cell("Total equity", "2024") - cell("Total equity", "2023")) / cell("Total equity", "2023") ; percent
    Buildings plus goodwill for 2024? => none
    Borrow another 150 long-term, and what's that loan? => cell("Long-term loan", "2024") + q("150") ; thousand
    Are total assets above 2 million? => cell("Total assets", "2024") > q("2 million")
    Cash and receivables together in 2023? => cell("Cash", "2023") + cell("Accounts receivable", "2023") ; thousand
    Which liabilities went down since 2023? => labels(column("2024", "Accounts payable") < column("2023", "Accounts payable"))
    How much of the receivables is overdue? => none
    If 5% of receivables go bad, what do we lose? => cell("Accounts receivable", "2024") * q("5%") ; thousand
    What's the value of everything we own? => cell("Total assets", "2024") ; thousand
    + How has that changed since 2023? => cell("Total assets", "2024") - cell("Total assets", "2023") ; thousand
    What was the change in retained earnings? => cell("Retained earnings", "2024") - cell("Retained earnings", "2023") ; thousand
- owner: Summit Fitness Club
  table: |
    Club KPIs 2025

    Measure|Jan|Feb|Mar|Apr|May|Jun
    Active members|820|851|866|858|843|829
    New members|96|58|47|33|29|26
    Cancellations|22|27|32|41|44|40
    Class visits|2,140|2,260|2,410|2,080|1,950|1,790
    Gym visits|6,900|6,420|6,610|5,870|5,540|5,120
    Membership income|32,800|34,040|34,640|34,320|33,720|33,160
    Complaints|7|4|9|3|6|5
    Renewal rate|84%|86%|83%|79%|78%|81%
  labels: |
    Active members => Current membership|Live subscribers|Members on the books ; Frozen members|Enquiries
    New members => Joiners|Sign-ups|Fresh enrolments ; New instructors|Guest passes
    Cancellations => Leavers|Memberships ended|Members lost ; Upgrades|Late payments
    Class visits => Group exercise attendance|Studio session check-ins|Class attendances ; Pool visits|Classes scheduled
    Gym visits => Workout floor check-ins|Fitness suite attendance|Gym entries ; Spa visits|Court bookings
    Membership income => Subscription revenue|Dues|Member fees ; Cafe income|Locker rentals
    Complaints => Grievances|Member gripes logged|Complaints received ; Accidents|Referrals
    Renewal rate => Share renewing|Re-sign rate ; Class fill rate|Trial conversion
  questions: |
    How many people joined in March? => cell("New members", "Mar")
    + And how many quit? => cell("Cancellations", "Mar")
    What did subscriptions bring in for April? => cell("Membership income", "Apr")
    How many pool visits were there in May? => none
    How many sign-ups have we had in total? => sum(row("New members"))
    Which month did we lose the most people? => argmax(row("Cancellations"))
    + How many left that month? => max(row("Cancellations"))
    What percentage renewed in February? => cell("Renewal rate", "Feb") ; percent
    What was personal training income in June? => none
    Average gym visits per month? => mean(row("Gym visits"))
    Membership income for the first quarter? => sum(where(row("Membership income"), q("first quarter")))
    + And the second quarter? => sum(where(row("Membership income"), q("second quarter")))
    How many members do we have now? => cell("Active members", "Jun")
    If fees rose 5%, what would June's income be? => cell("Membership income", "Jun") * (1 + q("5%"))
    How many joined in July? => none
    In which months did leavers outnumber joiners? => labels(row("Cancellations") > row("New members"))
    How far has class attendance fallen since March? => cell("Class visits", "Mar") - cell("Class visits", "Jun")
    Were there fewer complaints in April than May? => cell("Complaints", "Apr") < cell("Complaints", "May")
    What's the income per member in January? => cell("Membership income", "Jan") / cell("Active members", "Jan")
    How many classes did we run in February? => none
    When was the renewal rate at its worst? => argmin(row("Renewal rate"))
    Class and gym visits together in May? => cell("Class visits", "May") + cell("Gym visits", "May")
    With 40 more members, where would June stand? => cell("Active members", "Jun") + q("40")
    Which month was second for gym visits? => arglarge(row("Gym visits"), q("second"))
    What did staff cost us in March? => none
    Percent change in gym visits from January to June? => (cell("Gym visits", "Jun") - cell("Gym visits", "Jan")) / cell("Gym visits", "Jan") ; percent
    How many months had over 850 members? => count(row("Active members") > q("850"))
    + Tell me which months. => labels(row("Active members") > q("850"))
    What if May's cancellations had been halved? => cell("Cancellations", "May") / 2
    How many complaints were resolved in January? => none
    Best three months for income? => labels(top(row("Membership income"), q("three")))
    Did renewals ever dip under 80%? => any(row("Renewal rate") < q("80%"))
    What share of all joiners came in January? => cell("New members", "Jan") / sum(row("New members")) ; percent
    How did January's income compare with December's? => none
    What would 10% more class visits in June be? => cell("Class visits", "Jun") * (1 + q("10%"))
    Complaints from February to April, all told? => sum(where(row("Complaints"), between(q("February"), q("April"))))
    What's the average renewal rate? => mean(row("Renewal rate")) ; percent
- owner: Whitcombe Surveyors
  table: |
    Staff expense claims, autumn 2024

    Date|Claimant|Type|Description|Amount (£)|Approved
    16/09/2024|Helen|Travel|Train to Leeds|86.40|Yes
    19/09/2024|Marcus|Meals|Client lunch|64.00|Yes
    25/09/2024|Priya|Equipment|Laser measure|149.00|Yes
    30/09/2024|Helen|Hotel|Night in York|112.00|Yes
    14/10/2024|Owen|Travel|Train to Bristol|124.60|No
    17/10/2024|Marcus|Travel|Airport taxi|38.50|Yes
    22/10/2024|Priya|Meals|Team lunch|92.30|Yes
    29/10/2024|Owen|Equipment|Safety boots|71.00|Yes
    13/11/2024|Marcus|Hotel|Conference stay|268.00|No
    18/11/2024|Helen|Meals|Client dinner|138.20|No
    21/11/2024|Priya|Travel|Site parking|18.00|Yes
    27/11/2024|Helen|Equipment|Damp meter|205.00|Yes
  labels: |
    Date => Incurred on|Expense date|When
    Claimant => Employee|Claimed by|Staff member
    Type => Category|Expense class|Kind of cost ; Payment method|Project
    Description => Details|What for|Particulars ; Approver|Cost centre
    Amount (£) => Claimed (£)|Cost (£)|Sum (£) ; VAT (£)|Advance given (£)
    Approved => Signed off|Authorised|OK'd ; Receipt attached|Billable
    Travel => Transport|Fares and journeys|Getting about ; Training|Phone
    Meals => Food and drink|Subsistence|Dining ; Postage|Gifts
    Equipment => Kit|Tools and gear|Instruments and PPE ; Subscriptions|Printing
    Hotel => Accommodation|Lodging|Overnight stays ; Course fees|Stationery
    Client lunch => Lunch with customer|Midday meal with client|Customer luncheon ; Client gift|Breakfast briefing
    Laser measure => Laser distance meter|Disto|Digital rangefinder ; Laser printer|Ladder
    Train to Bristol => Rail fare, Bristol|Bristol rail ticket|Bristol by train ; Train to Cardiff|Flight to Glasgow
    Team lunch => Staff lunch|Midday meal with colleagues|Office luncheon ; Team bowling|Leaving present
    Safety boots => Steel toecaps|Protective footwear|Work boots ; Safety helmet|Hi-vis jacket
    Conference stay => Hotel for conference|Convention lodging|Conference accommodation ; Conference ticket|Exam fee
    Client dinner => Evening meal with customer|Supper with client|Customer dinner ; Client golf day|Awards entry
    Damp meter => Moisture tester|Protimeter|Moisture meter ; Light meter|Drone battery
  questions: |
    How much has Helen claimed? => sum(where(column("Amount (£)"), "Helen"))
    + Only her approved ones. => sum(where(column("Amount (£)"), "Helen", "Yes"))
    What did the safety boots cost? => cell("Safety boots", "Amount (£)")
    What was the train to London? => none
    How much went on food? => sum(where(column("Amount (£)"), "Meals"))
    + And how much on accommodation? => sum(where(column("Amount (£)"), "Hotel"))
    Who bought the damp meter? => cell("Damp meter", "Claimant")
    How many claims haven't been signed off? => count(where(rows(), "No"))
    + What do they come to? => sum(where(column("Amount (£)"), "No"))
    How much has Daniel claimed? => none
    What were October's expenses in total? => sum(where(column("Amount (£)"), q("October")))
    Who has claimed the most overall? => argmax(sum_by(column("Amount (£)"), "Claimant"))
    What's the average claim size? => mean(column("Amount (£)"))
    If we cut travel by 25%, what's saved? => sum(where(column("Amount (£)"), "Travel")) * q("25%")
    How much did we spend on training? => none
    What's the largest single amount? => max(column("Amount (£)"))
    + What was it for? => cells("Description", top(column("Amount (£)"), 1))
    When was the team lunch? => cell("Team lunch", "Date")
    How many claims are above £100? => count(column("Amount (£)") > q("£100"))
    Who approved the airport taxi? => none
    What percentage of the total is equipment? => sum(where(column("Amount (£)"), "Equipment")) / sum(column("Amount (£)")) ; percent
    Did Marcus claim more than Priya? => sum(where(column("Amount (£)"), "Marcus")) > sum(where(column("Amount (£)"), "Priya"))
    What's the total if we reject the conference stay? => sum(column("Amount (£)")) - cell("Conference stay", "Amount (£)")
    Show me spending per person. => items(sum_by(column("Amount (£)"), "Claimant"))
    What were the claims in August? => none
    Which type of expense is lowest in total? => argmin(sum_by(column("Amount (£)"), "Type"))
    How much more was the client dinner than client lunch? => cell("Client dinner", "Amount (£)") - cell("Client lunch", "Amount (£)")
    What would two laser measures cost? => cell("Laser measure", "Amount (£)") * q("two"), cell("Laser measure", "Amount (£)") * 2
    How much VAT was on the damp meter? => none
    How many claims did Owen put in? => count(where(rows(), "Owen"))
    Travel and hotel costs together? => sum(where(column("Amount (£)"), "Travel" or "Hotel"))
    Was the train to Bristol approved? => cell("Train to Bristol", "Approved")
    Which month was the most expensive? => argmax(sum_by(column("Amount (£)"), monthly("Date")))
    Take £30 off the client dinner, what's left? => cell("Client dinner", "Amount (£)") - q("£30")
    How many miles did Marcus drive? => none
    Are total claims over £1,500? => sum(column("Amount (£)")) > q("£1,500")
    What do the three biggest claims add up to? => sum(top(column("Amount (£)"), q("three")))
