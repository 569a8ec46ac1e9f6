- owner: Bluewater Laundry Services
  implied: ["Total income", "Total expenses", "Profit before tax", "Profit after tax"]
  table: |
    Income statement
    In thousands of dollars

    |FY2022|FY2023|FY2024
    Income
    Hotel laundry|840|925|1,060
    Hospital laundry|610|598|655
    Dry cleaning|190|214|183
    Total income|1,640|1,737|1,898
    Expenses
    Wages|702|761|820
    Water|88|97|112
    Gas|134|176|151
    Detergents|76|81|90
    Machine repairs|43|29|58
    Building repairs|12|35|17
    Depreciation|120|126|140
    Total expenses|1,175|1,305|1,388
    Profit before tax|465|432|510
    Income tax|116|108|128
    Profit after tax|349|324|382
  labels: |
    Hotel laundry => Hospitality linen|Hotel contracts|Washing for hotels ; Restaurant laundry|Uniform rental
    Hospital laundry => Healthcare linen|Medical contracts|Washing for hospitals ; Prison laundry|Mat hire
    Dry cleaning => Solvent cleaning|Dry-clean sales|Garment dry care ; Carpet cleaning|Alterations
    Total income => Total revenue|Total sales|All takings
    Wages => Payroll|Labor|Staff pay ; Rent|Insurance
    Water => Water bills|Mains supply|Water rates ; Electricity|Trash removal
    Gas => Natural gas|Boiler fuel|Gas bills ; Electric power|Telephone
    Detergents => Washing chemicals|Soap and powder|Wash agents ; Hangers|Packaging
    Machine repairs => Equipment maintenance|Washer and dryer servicing|Plant upkeep ; Machine leases|Van repairs
    Building repairs => Premises maintenance|Property upkeep|Facility fixes ; Building insurance|Advertising
    Total expenses => Total costs|Total outgoings|All expenditure
    Profit before tax => Pre-tax income|EBT|Earnings before taxes
    Income tax => Tax charge|Corporation tax|Provision for taxes ; Dividends|Owner's draw
    Profit after tax => Net income|Net earnings|PAT
  questions: |
    What did hotels pay us in FY2023? => cell("Hotel laundry", "FY2023") ; thousand
    + And the hospitals that year? => cell("Hospital laundry", "FY2023") ; thousand
    How big was payroll in 2024? => cell("Wages", "FY2024") ; thousand
    What was the electricity bill in FY2024? => none
    What were net earnings for 2022? => cell("Profit after tax", "FY2022") ; thousand
    How much did soap cost us in 2023? => cell("Detergents", "FY2023") ; thousand
    Give me all repairs for FY2024. => cell("Machine repairs", "FY2024") + cell("Building repairs", "FY2024") ; thousand
    What did van repairs come to in 2023? => none
    What was revenue growth in FY2024? => (cell("Total income", "FY2024") - cell("Total income", "FY2023")) / cell("Total income", "FY2023") ; percent
    + And in FY2023, what was it? => (cell("Total income", "FY2023") - cell("Total income", "FY2022")) / cell("Total income", "FY2022") ; percent
    Which year was gas the most expensive? => argmax(row("Gas"))
    With wages 5% higher, what's FY2024 pre-tax profit? => cell("Profit before tax", "FY2024") - cell("Wages", "FY2024") * q("5%") ; thousand
    What do we spend on water in an average year? => mean(row("Water")) ; thousand
    How much came from restaurant laundry in 2022? => none
    How much tax have we paid over all three years? => sum(row("Income tax")) ; thousand
    Is dry cleaning down on FY2023? => cell("Dry cleaning", "FY2024") < cell("Dry cleaning", "FY2023")
    + How much is it down? => cell("Dry cleaning", "FY2023") - cell("Dry cleaning", "FY2024") ; thousand
    What part of 2024 income came from hospitals? => cell("Hospital laundry", "FY2024") / cell("Total income", "FY2024") ; percent
    After wages, what was our largest cost in 2023? => arglarge(column("FY2023", "Wages"), 2)
    What's the forecast income for FY2025? => none
    Drop dry cleaning and what's FY2024 income? => cell("Total income", "FY2024") - cell("Dry cleaning", "FY2024") ; thousand
    Which expenses exceeded 100 in FY2022? => labels(column("FY2022", "Wages") > q("100"))
    Average wages for 2021 and 2022? => none
    What did it cost to fix the machines in 2022? => cell("Machine repairs", "FY2022") ; thousand
    How much did costs rise between 2022 and 2024? => cell("Total expenses", "FY2024") - cell("Total expenses", "FY2022") ; thousand
    Grow FY2024 hotel work by 9%. What do we get? => cell("Hotel laundry", "FY2024") * (1 + q("9%")) ; thousand
    Our worst year for after-tax profit? => argmin(row("Profit after tax"))
    How much profit did hotel laundry make in 2024? => none
    Has hotel laundry ever topped 1 million? => any(row("Hotel laundry") > q("1 million"))
    Water and gas combined in FY2023? => cell("Water", "FY2023") + cell("Gas", "FY2023") ; thousand
    + As a share of that year's expenses? => answer(1) / cell("Total expenses", "FY2023") ; percent
    What are the three smallest expenses in 2024? => labels(bottom(column("FY2024", "Wages"), q("three")))
    Had gas been 130 in 2024, what were total expenses? => cell("Total expenses", "FY2024") - cell("Gas", "FY2024") + q("130") ; thousand
    How much interest did we pay in FY2022? => none
    How many expense lines rose from 2023 to 2024? => count(column("FY2024", "Wages") > column("FY2023", "Wages"))
    Show me where the 2022 income came from. => items(column("FY2022", "Hotel laundry")) ; thousand
- owner: Corrigan Cycles
  implied: ["Total"]
  table: |
    Corrigan Cycles: monthly sales in euro

    Line|Jan 2025|Feb 2025|Mar 2025|Apr 2025|May 2025|Jun 2025
    Road bikes|8,400|9,100|14,200|18,600|21,300|19,800
    Mountain bikes|6,200|5,800|9,700|12,400|13,900|15,100
    Electric bikes|11,500|13,000|17,800|22,100|26,400|24,900
    Bike hire|300|450|1,100|2,600|3,800|5,200
    Repairs|3,900|4,250|5,600|6,300|6,100|6,700
    Clothing|1,700|1,200|1,900|2,400|2,900|2,300
    Total|32,000|33,800|50,300|64,400|74,400|74,000
  labels: |
    Road bikes => Racing cycles|Drop-bar bicycles|Racers ; Folding bikes|Tandems
    Mountain bikes => MTB|Off-road cycles|Trail bicycles ; Children's bikes|Scooters
    Electric bikes => E-bikes|Pedelecs|Battery-assisted cycles ; Electric scooters|Exercise bikes
    Bike hire => Rentals|Cycle rental|Hire fleet income ; Bike fitting|Guided tours
    Repairs => Workshop|Servicing|Mechanic work ; Insurance sales|Gift vouchers
    Clothing => Apparel|Cycle wear|Jerseys and shorts ; Locks and lights|Nutrition
    Total => All lines|Total sales|Shop total
  questions: |
    What did e-bikes make in April? => cell("Electric bikes", "Apr 2025")
    How much did rentals earn in June? => cell("Bike hire", "Jun 2025")
    + How about back in January? => cell("Bike hire", "Jan 2025")
    What did kids' bikes make in March? => none
    What's our turnover so far this year? => sum(row("Total"))
    How much did we get for fixing bikes in February? => cell("Repairs", "Feb 2025")
    Best month for road bikes? => argmax(row("Road bikes"))
    + And for mountain bikes? => argmax(row("Mountain bikes"))
    How many road bikes did we sell in May? => none
    Did June beat May overall? => cell("Total", "Jun 2025") > cell("Total", "May 2025")
    Clothes sales in Q1, please. => sum(where(row("Clothing"), q("Q1")))
    What would May's total be if it were 15% lower? => cell("Total", "May 2025") * (1 - q("15%"))
    What percent of March sales were repairs? => cell("Repairs", "Mar 2025") / cell("Total", "Mar 2025") ; percent
    Clothing and helmets together in April? => none
    What was the number two seller in June? => arglarge(column("Jun 2025"), 2)
    What's a typical month for repairs, on average? => mean(row("Repairs"))
    How much did sales climb from March to April? => cell("Total", "Apr 2025") - cell("Total", "Mar 2025")
    + What's that in percent? => (cell("Total", "Apr 2025") - cell("Total", "Mar 2025")) / cell("Total", "Mar 2025") ; percent
    What were electric bike sales in June 2024? => none
    Which lines sold less in June than May? => labels(column("Jun 2025") < column("May 2025"))
    If hire doubles from June, what does it make? => cell("Bike hire", "Jun 2025") * 2
    How many months did electric bikes pass 20,000? => count(row("Electric bikes") > q("20,000"))
    Road plus mountain bikes in January? => cell("Road bikes", "Jan 2025") + cell("Mountain bikes", "Jan 2025")
    What did we spend on parts in February? => none
    What sold worst in February? => argmin(column("Feb 2025"))
    Mountain bike sales for the last three months? => sum(last(row("Mountain bikes"), q("three")))
    Take clothing out of April. What's the total? => cell("Total", "Apr 2025") - cell("Clothing", "Apr 2025")
    Did hire bring in more than clothing in May? => cell("Bike hire", "May 2025") > cell("Clothing", "May 2025")
    What are third quarter sales? => none
    Top 3 lines in March with amounts. => items(top(column("Mar 2025"), q("3")))
    What was the lowest monthly total? => min(row("Total"))
    + Which month was it? => argmin(row("Total"))
    One more €3,200 road bike in June makes road sales what? => cell("Road bikes", "Jun 2025") + q("€3,200")
    How far ahead of road bikes were electric in May? => cell("Electric bikes", "May 2025") - cell("Road bikes", "May 2025")
    What was our margin on clothing? => none
    Repair income since April, including April? => sum(where(row("Repairs"), since(q("April"))))
    Which months were over 60,000 in total? => labels(row("Total") > q("60,000"))
- owner: St Aidan's Day Nursery
  implied: ["Total income", "Total spending", "Surplus"]
  table: |
    Budget and actual (£)

    |2023||2024|
    |Budget|Actual|Budget|Actual
    Income
    Parent fees|310,000|302,400|335,000|341,700
    Council funding|95,000|101,200|110,000|104,800
    Fundraising|6,000|7,300|8,000|5,900
    Total income|411,000|410,900|453,000|452,400
    Spending
    Permanent staff|262,000|258,500|284,000|279,300
    Agency staff|15,000|24,100|18,000|29,600
    Food|21,000|22,800|24,000|25,400
    Toys and books|7,000|5,600|7,500|6,900
    Premises|58,000|59,200|61,000|63,100
    Total spending|363,000|370,200|394,500|404,300
    Surplus|48,000|40,700|58,500|48,100
  labels: |
    Budget => Planned|Target|Estimate
    Actual => Outturn|Achieved|Result
    Parent fees => Childcare charges|Paid by families|Nursery fees ; Uniform sales|Bank interest
    Council funding => Local authority grant|Municipal subsidy|LA funded hours ; Lottery funding|Room lettings
    Fundraising => Fetes and appeals|Money raised|Charity events ; Investment returns|Insurance claim
    Total income => Total receipts|All money in|Total revenue
    Permanent staff => Employees' salaries|Own payroll|Core team wages ; Staff training|Insurance
    Agency staff => Temps|Supply cover|Hired-in workers ; Advertising|Inspection fees
    Food => Meals and snacks|Catering|Groceries ; Nappies|Outings
    Toys and books => Play and reading resources|Learning materials|Books and playthings ; First aid supplies|Software
    Premises => Building costs|Property expenses|Occupancy ; Minibus|Accountancy
    Total spending => Total expenditure|Total costs|All money out
    Surplus => Net income|Income less spending|Left over
  questions: |
    What did families actually pay us in 2024? => cell("Parent fees", "2024 > Actual")
    + What had we expected from them? => cell("Parent fees", "2024 > Budget")
    How much did temps cost in 2023? => cell("Agency staff", "2023 > Actual")
    What did we spend on outings in 2024? => none
    What was the planned surplus for 2024? => cell("Surplus", "2024 > Budget")
    How far over budget was agency in 2024? => cell("Agency staff", "2024 > Actual") - cell("Agency staff", "2024 > Budget")
    + And how far in 2023? => cell("Agency staff", "2023 > Actual") - cell("Agency staff", "2023 > Budget")
    What did the children's meals cost in 2024? => cell("Food", "2024 > Actual")
    What's the food budget for 2025? => none
    Did fundraising reach its target in 2023? => cell("Fundraising", "2023 > Actual") >= cell("Fundraising", "2023 > Budget")
    Total actual staff cost for 2024? => cell("Permanent staff", "2024 > Actual") + cell("Agency staff", "2024 > Actual")
    If the council cuts 2024's actual funding 10%, what do we lose? => cell("Council funding", "2024 > Actual") * q("10%")
    By what percent did actual income grow in 2024? => (cell("Total income", "2024 > Actual") - cell("Total income", "2023 > Actual")) / cell("Total income", "2023 > Actual") ; percent
    How much lottery funding came in during 2023? => none
    Which costs ran over budget in 2024? => labels(column("2024 > Actual", "Food") > column("2024 > Budget", "Food"))
    + How many is that? => count(column("2024 > Actual", "Food") > column("2024 > Budget", "Food"))
    What share of 2023 actual spending went on the building? => cell("Premises", "2023 > Actual") / cell("Total spending", "2023 > Actual") ; percent
    What was our smallest actual expense in 2023? => argmin(column("2023 > Actual", "Food"))
    How many children attended in 2024? => none
    What would the 2024 surplus have been with no agency staff? => cell("Surplus", "2024 > Actual") + cell("Agency staff", "2024 > Actual")
    How much did we raise the premises budget by? => cell("Premises", "2024 > Budget") - cell("Premises", "2023 > Budget")
    What did we really spend on food over both years? => cell("Food", "2023 > Actual") + cell("Food", "2024 > Actual"), sum(row("Food", "2024 > Actual"))
    What was the actual surplus in 2022? => none
    How short of plan was the 2024 surplus? => cell("Surplus", "2024 > Budget") - cell("Surplus", "2024 > Actual")
    Put 4% on the 2024 food budget. => cell("Food", "2024 > Budget") * (1 + q("4%"))
    Second biggest source of actual income in 2024? => arglarge(column("2024 > Actual", "Parent fees"), q("Second"))
    Were 2024 outgoings above £400,000? => cell("Total spending", "2024 > Actual") > q("£400,000")
    Food and nappies together for 2023? => none
    How much of the 2023 toy budget went unspent? => cell("Toys and books", "2023 > Budget") - cell("Toys and books", "2023 > Actual")
    Average actual surplus across the two years? => average(cell("Surplus", "2023 > Actual"), cell("Surplus", "2024 > Actual")), mean(row("Surplus", "2024 > Actual"))
    What did the local authority give us in 2023? => cell("Council funding", "2023 > Actual")
    + Did that go up in 2024? => cell("Council funding", "2024 > Actual") > cell("Council funding", "2023 > Actual")
    With £2,000 more fundraising, what's 2024 actual income? => cell("Total income", "2024 > Actual") + q("£2,000")
    How much do parents still owe for 2024? => none
    List the top three budgeted costs for 2024. => labels(top(column("2024 > Budget", "Food"), q("three")))
    2024 actual fees as a percentage of budget? => cell("Parent fees", "2024 > Actual") / cell("Parent fees", "2024 > Budget") ; percent
    How much were we allowed to spend in 2023? => cell("Total spending", "2023 > Budget")
- owner: Kestrel Insurance Brokers
  table: |
    Name|Job title|Office|Start date|Annual salary|Annual bonus|Pension
    Dana Whitlock|Director|Dayton|2014-03-17|118,000|15,000|7,080
    Eric Salas|Broker|Dayton|2018-09-24|72,000|9,500|3,600
    Nora Pike|Broker|Toledo|2021-05-13|66,500|11,200|3,325
    Omar Haddad|Claims handler|Toledo|2019-11-18|51,000|2,000|2,550
    Gwen Tully|Claims handler|Akron|2023-02-20|47,500|1,500|1,900
    Luis Prado|Broker|Akron|2022-08-15|63,000|6,800|2,520
    Faye Moss|Receptionist|Dayton|2023-10-16|36,000|500|1,440
    Hugh Baird|Bookkeeper|Dayton|2016-06-27|54,000|2,400|3,240
    Ivy Chen|Broker|Toledo|2024-01-22|58,000|4,100|1,740
  labels: |
    Name => Employee|Staff member|Person
    Job title => Role|Position|Post ; Line manager|Qualification
    Office => Branch|Location|Based at ; Shift|Contract type
    Start date => Hired|Joined|Date of hire
    Annual salary => Base pay|Yearly wage|Salary p.a. ; Annual premiums written|Car allowance
    Annual bonus => Incentive pay|Yearly bonus|Performance award ; Annual expenses|Overtime
    Pension => Retirement contribution|Superannuation ; Health insurance|Payroll tax
    Broker => Insurance agent|Producer|Account executive ; Actuary|IT technician
    Claims handler => Claims adjuster|Claims officer|Loss administrator ; Underwriter|Compliance officer
  questions: |
    What does Nora Pike earn a year before bonus? => cell("Nora Pike", "Annual salary")
    + And her bonus on top? => cell("Nora Pike", "Annual bonus")
    When did we hire Hugh? => cell("Hugh Baird", "Start date")
    What commission did Eric Salas get? => none
    Where is Gwen based? => cell("Gwen Tully", "Office")
    What's our yearly wage bill, salaries only? => sum(column("Annual salary"))
    What does a broker make on average in salary? => mean(where(column("Annual salary"), "Broker"))
    + What about a claims handler? => mean(where(column("Annual salary"), "Claims handler"))
    How many people work in Cleveland? => none
    Who got the second biggest bonus? => arglarge(column("Annual bonus"), q("second"))
    What's the headcount in Dayton? => count(where(rows(), "Dayton"))
    If Ivy gets a $4,000 raise, what's her salary? => cell("Ivy Chen", "Annual salary") + q("$4,000")
    What does Omar do here? => cell("Omar Haddad", "Job title")
    What's the salary of our underwriter? => none
    Who joined us in 2023? => labels(where(rows(), q("2023")))
    How much goes into Dana's retirement plan? => cell("Dana Whitlock", "Pension")
    Which office has the largest salary total? => argmax(sum_by(column("Annual salary"), "Office"))
    What is the salary bill after a 3.5% raise for all? => sum(column("Annual salary")) * (1 + q("3.5%"))
    How old is Hugh Baird? => none
    Is Luis on a higher salary than Ivy? => cell("Luis Prado", "Annual salary") > cell("Ivy Chen", "Annual salary")
    + What's the difference between them? => cell("Luis Prado", "Annual salary") - cell("Ivy Chen", "Annual salary")
    Eric's bonus as a percent of his salary? => cell("Eric Salas", "Annual bonus") / cell("Eric Salas", "Annual salary") ; percent
    Who has a salary below 50,000? => labels(column("Annual salary") < q("50,000"))
    What does Faye's health insurance cost? => none
    What's Faye's monthly salary? => cell("Faye Moss", "Annual salary") / 12
    How much would halving all bonuses save? => sum(column("Annual bonus")) / 2
    Our three highest salaries, with names? => items(top(column("Annual salary"), q("three")))
    What was Omar's salary before his last raise? => none
    Total bonuses paid in Toledo? => sum(where(column("Annual bonus"), "Toledo"))
    + What share of all bonuses is that? => sum(where(column("Annual bonus"), "Toledo")) / sum(column("Annual bonus")) ; percent
    Who is our lowest paid employee? => argmin(column("Annual salary"))
    If Akron closes, what do salaries total? => sum(column("Annual salary")) - sum(where(column("Annual salary"), "Akron")), sum(where(column("Annual salary"), not "Akron"))
    Salary plus bonus for Luis? => cell("Luis Prado", "Annual salary") + cell("Luis Prado", "Annual bonus")
    Who does Gwen report to? => none
    How many brokers sit in Toledo? => count(where(rows(), "Broker", "Toledo"))
    Does anyone's bonus exceed 12,000? => any(column("Annual bonus") > q("12,000"))
    What's the median salary here? => median(column("Annual salary"))
- owner: Hollin Farm Shop
  table: |
    Stock movement for week 14 (units)

    Product|Opening stock|Received|Sold|Wasted|Closing stock
    Whole milk|40|210|218|6|26
    Skimmed milk|25|90|84|9|22
    Cheddar|32|48|55|1|24
    Goat cheese|14|20|17|4|13
    Pork sausages|28|120|131|3|14
    Beef burgers|36|60|52|8|36
    White loaf|12|175|163|15|9
    Seeded loaf|8|95|88|11|4
    Apple juice|66|0|29|0|37
  labels: |
    Opening stock => Start of week|Brought forward|Beginning inventory ; Minimum stock|On order
    Received => Deliveries in|Goods in|Intake ; Reserved|Ordered for next week
    Sold => Sales|Units through till|Qty sold ; Transferred out|Donated
    Wasted => Binned|Spoilage|Thrown away ; Marked down|Returned to supplier
    Closing stock => End of week|Carried forward|Ending inventory
    Whole milk => Full-fat milk|Full cream|Blue top ; Oat milk|Butter
    Skimmed milk => Fat-free milk|Skim|Nonfat milk ; Chocolate milk|Yoghurt
    Cheddar => Cheddar cheese|Farmhouse cheddar|Mature cheddar ; Stilton|Brie
    Goat cheese => Chèvre|Goat's milk cheese|Soft goats' cheese ; Goat meat|Mozzarella
    Pork sausages => Bangers|Pork links|Sausages ; Pork chops|Bacon
    Beef burgers => Hamburger patties|Beefburgers|Quarter pounders ; Beef brisket|Lamb shanks
    White loaf => White bread|White tin|Plain white ; Fruit loaf|Croissants
    Seeded loaf => Multiseed bread|Bread with seeds|Seeded batch ; Banana loaf|Scones
    Apple juice => Pressed apple|Cloudy apple drink|Juice, apple ; Apple pie|Lemonade
  questions: |
    How much cheddar is left? => cell("Cheddar", "Closing stock")
    + How much did we start with? => cell("Cheddar", "Opening stock")
    How many white loaves did we throw away? => cell("White loaf", "Wasted")
    How much orange juice did we sell? => none
    How many pork sausages were delivered to us? => cell("Pork sausages", "Received")
    What was our best seller? => argmax(column("Sold"))
    + And the runner-up after that? => arglarge(column("Sold"), 2)
    How many units were binned altogether? => sum(column("Wasted"))
    What is the goat cheese stock worth? => none
    How much milk did we sell, both kinds? => cell("Whole milk", "Sold") + cell("Skimmed milk", "Sold")
    Which products ended the week below 15? => labels(column("Closing stock") < q("15"))
    If burger sales rose 25%, how many would we sell? => cell("Beef burgers", "Sold") * (1 + q("25%"))
    What percent of seeded loaves received were wasted? => cell("Seeded loaf", "Wasted") / cell("Seeded loaf", "Received") ; percent
    How many beef sausages came in? => none
    Did we get any apple juice in? => cell("Apple juice", "Received") > 0
    By how many did apple juice stock drop? => cell("Apple juice", "Opening stock") - cell("Apple juice", "Closing stock")
    Average units sold per product? => mean(column("Sold"))
    How many white loaves sold in week 13? => none
    Three worst products for waste? => labels(top(column("Wasted"), q("Three")))
    Another 30 seeded loaves arrive. How many on hand? => cell("Seeded loaf", "Closing stock") + q("30")
    Did we shift more sausages than burgers? => cell("Pork sausages", "Sold") > cell("Beef burgers", "Sold")
    + How many more was it? => cell("Pork sausages", "Sold") - cell("Beef burgers", "Sold")
    What do we charge for cheddar? => none
    How many products had over 5 wasted? => count(column("Wasted") > q("5"))
    What share of units sold was whole milk? => cell("Whole milk", "Sold") / sum(column("Sold")) ; percent
    If we halved waste, how many units would we save? => sum(column("Wasted")) / 2
    What have we got most of now? => argmax(column("Closing stock"))
    Total cheddar and brie sold? => none
    How many items did we begin the week with? => sum(column("Opening stock"))
    + And how many at the end? => sum(column("Closing stock"))
    Which product moved slowest? => argmin(column("Sold"))
    What would 4 weeks of cheddar sales be at this pace? => cell("Cheddar", "Sold") * q("4")
    Which items sold more than we received? => labels(column("Sold") > column("Received"))
    How much skimmed milk did customers return? => none
    How much bread is left, white and seeded? => cell("White loaf", "Closing stock") + cell("Seeded loaf", "Closing stock")
    What was the biggest delivery quantity? => max(column("Received"))
    How much goat cheese did customers buy? => cell("Goat cheese", "Sold")
- owner: Tamarind Court Hotel
  table: |
    Key figures

    Quarter|Rooms sold|Occupancy|Room revenue|Restaurant revenue|Staff cost|Guest rating
    Q1 2023|2,480|55%|223,200|61,000|118,000|8.1
    Q2 2023|3,280|72%|328,000|84,500|131,500|8.3
    Q3 2023|4,050|88%|486,000|112,300|149,200|7.9
    Q4 2023|2,810|61%|266,950|90,800|127,400|8.4
    Q1 2024|2,640|58%|250,800|66,200|124,900|8.5
    Q2 2024|3,460|76%|370,220|91,700|140,300|8.6
    Q3 2024|4,190|91%|532,130|121,900|158,600|8.2
    Q4 2024|2,940|64%|294,000|97,400|135,100|8.8
  labels: |
    Rooms sold => Room nights|Occupied rooms|Nights let ; Rooms out of order|Cancellations
    Occupancy => Share of rooms filled|Fill rate ; Repeat guest share|Direct booking share
    Room revenue => Accommodation income|Lodging sales|Bedroom takings ; Spa revenue|Room refurbishment
    Restaurant revenue => Dining sales|F&B income|Food takings ; Conference revenue|Restaurant supplies
    Staff cost => Payroll|Wages|Labour ; Energy cost|Booking commissions
    Guest rating => Review score|Customer satisfaction|Visitor feedback score ; Hygiene rating|Average stay (nights)
  questions: |
    How full were we in Q3 2024? => cell("Q3 2024", "Occupancy") ; percent
    + And the same quarter of 2023? => cell("Q3 2023", "Occupancy") ; percent
    What did dining bring in during Q4 2023? => cell("Q4 2023", "Restaurant revenue")
    What was spa revenue in Q2 2024? => none
    What was room revenue for all of 2024? => sum(where(column("Room revenue"), q("2024")))
    + And for all of 2023? => sum(where(column("Room revenue"), q("2023")))
    + So how much did it go up? => answer(2) - answer(1)
    How did guests score us in Q1 2024? => cell("Q1 2024", "Guest rating")
    How many guests stayed in Q3 2023? => none
    When was labour the most expensive? => argmax(column("Staff cost"))
    What did we get per room sold in Q2 2024? => cell("Q2 2024", "Room revenue") / cell("Q2 2024", "Rooms sold")
    If rates were 6% higher, what's Q4 2024 room revenue? => cell("Q4 2024", "Room revenue") * (1 + q("6%"))
    Average occupancy in 2023? => mean(where(column("Occupancy"), q("2023"))) ; percent
    What was occupancy in Q4 2022? => none
    Which quarters were more than 75% full? => labels(column("Occupancy") > q("75%"))
    Rooms and restaurant revenue together for Q1 2023? => cell("Q1 2023", "Room revenue") + cell("Q1 2023", "Restaurant revenue")
    Has our rating ever been below 8? => any(column("Guest rating") < q("8"))
    What did food cost us in Q2 2023? => none
    How many room nights in the first half of 2024? => sum(where(column("Rooms sold"), q("first half of 2024")))
    What's the restaurant's second best quarter? => arglarge(column("Restaurant revenue"), q("second"))
    Knock 10,000 off Q3 2024 staff cost. What's left? => cell("Q3 2024", "Staff cost") - q("10,000")
    Percent rise in rooms sold, Q1 2023 to Q1 2024? => (cell("Q1 2024", "Rooms sold") - cell("Q1 2023", "Rooms sold")) / cell("Q1 2023", "Rooms sold") ; percent
    How many bookings were cancelled in Q4 2024? => none
    Staff cost as a share of room revenue, Q4 2024? => cell("Q4 2024", "Staff cost") / cell("Q4 2024", "Room revenue") ; percent
    When was the hotel emptiest? => argmin(column("Occupancy"))
    + What was the occupancy then? => min(column("Occupancy")) ; percent
    What would 200 extra rooms make Q1 2024's rooms sold? => cell("Q1 2024", "Rooms sold") + q("200")
    What did we pay our people in 2023? => sum(where(column("Staff cost"), q("2023")))
    What was room revenue in August 2024? => none
    How many quarters had restaurant takings over 90,000? => count(column("Restaurant revenue") > q("90,000"))
    Best three quarters by room revenue? => labels(top(column("Room revenue"), q("three")))
    Did the restaurant take more in Q4 2024 than Q2 2024? => cell("Q4 2024", "Restaurant revenue") > cell("Q2 2024", "Restaurant revenue")
    What would a 4% pay rise add to 2024 staff cost? => sum(where(column("Staff cost"), q("2024"))) * q("4%")
    How does our rating compare with nearby hotels? => none
    What's the best review score we've had? => max(column("Guest rating"))
    How much did wages fall from Q3 2024 to Q4 2024? => cell("Q3 2024", "Staff cost") - cell("Q4 2024", "Staff cost")
    What's the average quarterly restaurant revenue? => mean(column("Restaurant revenue"))
- owner: Dunmore Auto Repair
  table: |
    Supplier bills

    Bill no|Supplier|For|Bill date|Due date|Total|Paid so far
    B-41|Apex Parts|Parts|2025-01-14|2025-02-13|2,340|2,340
    B-42|Gripwell|Tires|2025-01-21|2025-02-20|3,180|3,180
    B-43|Slick Fluids|Oil|2025-01-28|2025-02-27|860|860
    B-44|Apex Tools|Equipment|2025-02-06|2025-03-08|1,475|700
    B-45|Apex Parts|Parts|2025-02-13|2025-03-15|1,920|1,920
    B-46|Motorline|Parts|2025-02-25|2025-03-27|1,105|0
    B-47|Gripwell|Tires|2025-03-04|2025-04-03|2,760|1,000
    B-48|Slick Fluids|Oil|2025-03-12|2025-04-11|940|0
    B-49|Motorline|Parts|2025-03-18|2025-04-17|655|250
    B-50|Apex Parts|Parts|2025-03-26|2025-04-25|2,510|0
  labels: |
    Supplier => Vendor|Billed by|Payee
    For => Goods bought|Category|Description ; Approved by|Payment terms
    Bill date => Invoiced on|Issued|Invoice date
    Due date => Pay by|Payment deadline|Payable on
    Total => Invoice amount|Total billed|Bill value
    Paid so far => Settled to date|Payments made|Amount paid ; Sales tax|Freight paid|Discount offered
    Tires => Tyres|Rubber|New tires ; Paint|Uniforms
    Oil => Lubricants|Motor oil|Lube ; Coolant|Welding gas
  questions: |
    When do we have to pay B-47? => cell("B-47", "Due date")
    + How much is left on it? => cell("B-47", "Total") - cell("B-47", "Paid so far")
    Who sent bill B-46? => cell("B-46", "Supplier")
    How much was bill B-52? => none
    What has Gripwell charged us altogether? => sum(where(column("Total"), "Gripwell"))
    + How much of it have we paid? => sum(where(column("Paid so far"), "Gripwell"))
    How much do we still owe overall? => sum(column("Total")) - sum(column("Paid so far"))
    What did we spend on paint? => none
    Which vendor has billed us the most? => argmax(sum_by(column("Total"), "Supplier"))
    How many invoices came from Apex Parts? => count(where(rows(), "Apex Parts"))
    What's a bill come to on average? => mean(column("Total"))
    With a 2% discount, what would B-50 cost? => cell("B-50", "Total") * (1 - q("2%"))
    On what day did we pay B-42? => none
    Which bills aren't fully paid? => labels(column("Paid so far") < column("Total"))
    + How many of them are there? => count(column("Paid so far") < column("Total"))
    What percent of our bills by value is tires? => sum(where(column("Total"), "Tires")) / sum(column("Total")) ; percent
    What was B-44 for? => cell("B-44", "For")
    How many tires did we buy? => none
    Is B-45 bigger than B-41? => cell("B-45", "Total") > cell("B-41", "Total")
    If oil goes up 12%, what would those bills total? => sum(where(column("Total"), "Oil")) * (1 + q("12%"))
    Show the three largest bills. => items(top(column("Total"), q("three")))
    What has Apex Glass billed us? => none
    What were we billed for motor oil? => sum(where(column("Total"), "Oil"))
    Add up B-48 and B-49. => cell("B-48", "Total") + cell("B-49", "Total")
    Pay another 500 on B-44: how much is paid then? => cell("B-44", "Paid so far") + q("500")
    Which bill is the smallest? => argmin(column("Total"))
    + And the second smallest? => argsmall(column("Total"), q("second"))
    What's the late fee on B-46? => none
    How many bills are over 2,000? => count(column("Total") > q("2,000"))
    How much cash has gone to suppliers already? => sum(column("Paid so far"))
    What's the total billed if B-50 is cancelled? => sum(column("Total")) - cell("B-50", "Total")
    How many suppliers do we use? => distinct(rows(), "Supplier")
    What's the phone number for Motorline? => none
    What share of B-49 have we covered? => cell("B-49", "Paid so far") / cell("B-49", "Total") ; percent
    Give me billed totals for each supplier. => items(sum_by(column("Total"), "Supplier"))
    Have we paid Motorline over 1,000? => sum(where(column("Paid so far"), "Motorline")) > q("1,000")
    When was B-43 issued? => cell("B-43", "Bill date")
- owner: Fenwick Legal LLP
  implied: ["Total"]
  table: |
    Office running costs

    Cost|Q1|Q2|Q3|Q4|Total
    Office lease|12,000|12,000|12,600|12,600|49,200
    Copier lease|840|840|840|910|3,430
    Mobile phones|1,150|1,220|1,310|1,270|4,950
    Landlines|460|430|410|380|1,680
    Software|3,200|3,350|3,900|4,450|14,900
    Postage|720|650|540|810|2,720
    Couriers|390|880|610|1,040|2,920
    Refreshments|510|470|430|960|2,370
    Total|19,270|19,840|20,640|22,420|82,170
  labels: |
    Total => Grand total|Overall total|Total spend
    Office lease => Rent|Premises rental|Office rent ; Office cleaning|Business rates
    Copier lease => Photocopier rental|MFD hire|Copy machine contract ; Car lease|Shredding
    Mobile phones => Cellphones|Mobiles|Wireless plans ; Laptops|Electricity
    Landlines => Desk phones|Fixed-line telephony|Office phone lines ; Water|Archive storage
    Software => IT licences|Apps and subscriptions|Computer programs ; Law library|Furniture
    Postage => Stamps and franking|Mail|Postal charges ; Stationery|Bank charges
    Couriers => Messengers|Same-day deliveries|Dispatch riders ; Taxis|Translation
    Refreshments => Tea and coffee|Drinks and snacks|Pantry ; Flowers|First aid
  questions: |
    What's the yearly rent on the office? => cell("Office lease", "Total"), sum(row("Office lease"))
    How much did stamps cost in Q3? => cell("Postage", "Q3")
    + And in the following quarter? => cell("Postage", "Q4")
    What was broadband in Q2? => none
    What did tea and coffee cost in Q4? => cell("Refreshments", "Q4")
    Our whole phone bill for the year, mobiles and landlines? => cell("Mobile phones", "Total") + cell("Landlines", "Total")
    Which quarter cost us the least? => argmin(row("Total"))
    How much is the car lease per year? => none
    How much has software gone up since Q1? => cell("Software", "Q4") - cell("Software", "Q1")
    + Give me that as a percentage. => (cell("Software", "Q4") - cell("Software", "Q1")) / cell("Software", "Q1") ; percent
    If we scrap landlines, what's the annual total? => cell("Total", "Total") - cell("Landlines", "Total")
    Average courier spend per quarter? => mean(row("Couriers"))
    What was the Q1 budget for software? => none
    Did couriers cost more than postage this year? => cell("Couriers", "Total") > cell("Postage", "Total")
    + In which quarters did they? => labels(row("Couriers") > row("Postage"))
    What fraction of yearly costs is the office lease, in percent? => cell("Office lease", "Total") / cell("Total", "Total") ; percent
    What did we spend in the second half? => sum(where(row("Total"), q("second half")))
    Postage and printing together for the year? => none
    What's our third biggest cost of the year? => arglarge(column("Total"), q("third"))
    Software rises 18% next year. What will it cost? => cell("Software", "Total") * (1 + q("18%"))
    How much was the photocopier in Q1? => cell("Copier lease", "Q1")
    How many mobile phones do we have? => none
    Which costs stayed under 3,000 for the year? => labels(column("Total") < q("3,000"))
    When did cell phones cost the most? => argmax(row("Mobile phones"))
    + What was the bill then? => max(row("Mobile phones"))
    Suppose Q4 refreshments were 500. What's the Q4 total? => cell("Total", "Q4") - cell("Refreshments", "Q4") + q("500")
    What did we spend on couriers in November? => none
    How many costs went up from Q3 to Q4? => count(column("Q4") > column("Q3"))
    What does the office cost to run per month? => cell("Total", "Total") / 12
    What's the saving from 30% less postage a year? => cell("Postage", "Total") * q("30%")
    Was any quarter above 22,000 in total? => any(row("Total") > q("22,000"))
    What fees did we bill in Q3? => none
    What was the cheapest item in Q2? => argmin(column("Q2"))
    Software for Q1 through Q3? => sum(where(row("Software"), between(q("Q1"), q("Q3"))))
    List Q4's top two costs. => labels(top(column("Q4"), q("two")))
    How much less were landlines in Q4 than Q1? => cell("Landlines", "Q1") - cell("Landlines", "Q4")
    What did everything come to in Q2? => cell("Total", "Q2")
- owner: Marlow Pet Supplies
  implied: ["Total"]
  table: |
    Store results, 2023 and 2024

    Store|Sales 2023|Sales 2024|Target 2024|Staff|Floor area (m2)
    High Street|412,000|438,500|450,000|7|210
    Bridge Street|286,400|271,900|295,000|5|160
    Retail Park|655,300|724,800|700,000|11|520
    Station Road|198,700|215,200|210,000|3|95
    Old Town|243,100|236,600|250,000|4|130
    Riverside|321,500|389,000|360,000|6|240
    Total|2,117,000|2,276,000|2,265,000|36|1,355
  labels: |
    Staff => Employees|Headcount|Team size ; Tills|Parking spaces
    Floor area (m2) => Selling space (m2)|Shop size (m2)|Square metres ; Car park area (m2)
    Total => All stores|Chain total|Company total
  questions: |
    What did Riverside take in 2024? => cell("Riverside", "Sales 2024")
    + What was its goal? => cell("Riverside", "Target 2024")
    How many people work at Old Town? => cell("Old Town", "Staff")
    What did Market Street sell in 2024? => none
    How big is the Retail Park shop? => cell("Retail Park", "Floor area (m2)")
    Which shops beat their target? => labels(column("Sales 2024") > column("Target 2024"))
    By how much did High Street miss target? => cell("High Street", "Target 2024") - cell("High Street", "Sales 2024")
    + And Bridge Street, by how much? => cell("Bridge Street", "Target 2024") - cell("Bridge Street", "Sales 2024")
    What was Old Town's target for 2023? => none
    How much did the chain grow, in percent? => (cell("Total", "Sales 2024") - cell("Total", "Sales 2023")) / cell("Total", "Sales 2023") ; percent
    Which branch grew fastest in percentage terms? => argmax(growth(column("Sales 2023"), column("Sales 2024")))
    If we shut Old Town, what are 2024 sales? => cell("Total", "Sales 2024") - cell("Old Town", "Sales 2024")
    2024 sales per employee at Station Road? => cell("Station Road", "Sales 2024") / cell("Station Road", "Staff")
    What rent does High Street pay? => none
    How many stores sold less than in 2023? => count(column("Sales 2024") < column("Sales 2023"))
    + Can you name them? => labels(column("Sales 2024") < column("Sales 2023"))
    What's our total headcount? => cell("Total", "Staff"), sum(column("Staff"))
    Which is the smallest shop by size? => argmin(column("Floor area (m2)"))
    Which store made the most profit? => none
    Set Riverside's new target 7% above 2024 sales. => cell("Riverside", "Sales 2024") * (1 + q("7%"))
    Retail Park's share of 2024 turnover? => cell("Retail Park", "Sales 2024") / cell("Total", "Sales 2024") ; percent
    What did the average store sell in 2023? => mean(column("Sales 2023"))
    Station Road's growth from 2022 to 2023? => none
    Did the company as a whole make target? => cell("Total", "Sales 2024") >= cell("Total", "Target 2024")
    Which store came third for 2024 sales? => arglarge(column("Sales 2024"), q("third"))
    Hire 2 more at Riverside and how many work there? => cell("Riverside", "Staff") + q("2")
    High Street and Bridge Street together in 2023? => cell("High Street", "Sales 2023") + cell("Bridge Street", "Sales 2023")
    How many part-timers does Retail Park have? => none
    How much extra did Retail Park sell versus 2023? => cell("Retail Park", "Sales 2024") - cell("Retail Park", "Sales 2023")
    Which branches have at least 6 employees? => labels(column("Staff") >= q("6"))
    What if Bridge Street's target were 20,000 lower? => cell("Bridge Street", "Target 2024") - q("20,000")
    Show the bottom two stores for 2024. => labels(bottom(column("Sales 2024"), q("two")))
    What were Riverside's dog food sales in 2024? => none
    What percent of target did Old Town reach? => cell("Old Town", "Sales 2024") / cell("Old Town", "Target 2024") ; percent
    What's the highest target we set? => max(column("Target 2024"))
    + Whose target is that? => argmax(column("Target 2024"))
    Did Station Road pass 200,000 in 2023? => cell("Station Road", "Sales 2023") > q("200,000")
- owner: Greystone Packaging plc
  implied: ["Gross profit", "Operating profit", "Profit before tax", "Profit for the year"]
  table: |
    Five-year summary
    £ million

    |2020|2021|2022|2023|2024
    Revenue|42.6|47.9|55.3|53.8|58.4
    Cost of sales|(28.1)|(31.5)|(38.2)|(36.0)|(38.3)
    Gross profit|14.5|16.4|17.1|17.8|20.1
    Distribution costs|(3.2)|(3.7)|(4.6)|(4.3)|(4.5)
    Administrative costs|(6.4)|(6.6)|(7.1)|(7.5)|(8.0)
    Operating profit|4.9|6.1|5.4|6.0|7.6
    Interest received|0.1|0.1|0.2|0.4|0.5
    Interest paid|(0.6)|(0.5)|(0.8)|(1.2)|(1.1)
    Profit before tax|4.4|5.7|4.8|5.2|7.0
    Tax|(0.8)|(1.1)|(0.9)|(1.2)|(1.8)
    Profit for the year|3.6|4.6|3.9|4.0|5.2
  labels: |
    Revenue => Sales|Turnover|Income from customers ; Orders received|Capital employed
    Cost of sales => Production costs|COGS|Cost of goods sold ; Restructuring costs|Impairments
    Gross profit => Gross margin|GP|Sales less production costs
    Distribution costs => Freight and warehousing|Logistics|Delivery expenses ; Research costs|Packaging levy
    Administrative costs => G&A|Office overheads|Admin expenses ; Redundancy costs|Exchange losses
    Operating profit => EBIT|Trading profit|Income from operations
    Interest received => Finance income|Interest earned|Return on deposits ; Dividends received|Rental income
    Interest paid => Finance costs|Borrowing charges|Interest expense ; Royalties paid|Loss on disposals
    Profit before tax => PBT|Pre-tax earnings|Income before taxes
    Tax => Taxation|Corporation tax|Income tax charge ; Dividends|Minority share
    Profit for the year => Net earnings|PAT|Net income
  questions: |
    How much did we sell in 2022? => cell("Revenue", "2022") ; million
    What was net income in 2024? => cell("Profit for the year", "2024") ; million
    + And four years earlier, in 2020? => cell("Profit for the year", "2020") ; million
    What were marketing costs in 2023? => none
    What did we earn in interest in 2023? => cell("Interest received", "2023") ; million
    What was shipping in 2021? => cell("Distribution costs", "2021") ; million
    What's the operating margin for 2024? => cell("Operating profit", "2024") / cell("Revenue", "2024") ; percent
    + What was it in 2022? => cell("Operating profit", "2022") / cell("Revenue", "2022") ; percent
    What dividend did we pay in 2024? => none
    Total sales over the five years? => sum(row("Revenue")) ; million
    Which year had the second highest turnover? => arglarge(row("Revenue"), q("second"))
    If 2024 revenue fell 8%, what would it be? => cell("Revenue", "2024") * (1 - q("8%")) ; million
    Did sales shrink in 2023? => cell("Revenue", "2023") < cell("Revenue", "2022")
    + By what percent did they change? => (cell("Revenue", "2023") - cell("Revenue", "2022")) / cell("Revenue", "2022") ; percent
    What was gross profit in 2019? => none
    Average operating profit from 2022 to 2024? => mean(where(row("Operating profit"), between(q("2022"), q("2024")))) ; million
    What percent of 2023 revenue went on admin? => abs(cell("Administrative costs", "2023")) / cell("Revenue", "2023") ; percent
    When were pre-tax earnings lowest? => argmin(row("Profit before tax"))
    How much depreciation was there in 2021? => none
    What would 2024 pre-tax profit be with no interest to pay? => cell("Profit before tax", "2024") - cell("Interest paid", "2024"), cell("Profit before tax", "2024") + abs(cell("Interest paid", "2024")) ; million
    How much has gross profit improved since 2020? => cell("Gross profit", "2024") - cell("Gross profit", "2020") ; million
    Which years had operating profit of 6 or more? => labels(row("Operating profit") >= q("6"))
    What was export revenue in 2024? => none
    What's the compound annual revenue growth, 2020 to 2024? => cagr(cell("Revenue", "2020"), cell("Revenue", "2024")) ; percent
    What was the tax charge for 2022? => cell("Tax", "2022") ; million
    Add 1.5 to 2024 operating profit. What's that? => cell("Operating profit", "2024") + q("1.5") ; million
    How many years did we net over 4.5? => count(row("Profit for the year") > q("4.5"))
    What was operating profit in the first half of 2024? => none
    Our best two years for gross profit? => labels(top(row("Gross profit"), q("two")))
    What was COGS in 2024? => cell("Cost of sales", "2024") ; million
    + As a percentage of sales? => abs(cell("Cost of sales", "2024")) / cell("Revenue", "2024") ; percent
    What would trimming 2024 admin costs by 10% save? => abs(cell("Administrative costs", "2024")) * q("10%") ; million
    Has revenue ever reached £60 million? => any(row("Revenue") >= q("£60 million"))
    How much debt did we have in 2023? => none
    Net profit over the last three years together? => sum(last(row("Profit for the year"), q("three"))) ; million
    What's the record operating profit? => max(row("Operating profit")) ; million
    Was 2021 more profitable after tax than 2023? => cell("Profit for the year", "2021") > cell("Profit for the year", "2023")
