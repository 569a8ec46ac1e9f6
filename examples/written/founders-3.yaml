- owner: Spoke & Sprocket Cycles
  implied: ["Year", "All sales"]
  table: |
    Shop sales 2024
    |Jan-Mar|Apr-Jun|Jul-Sep|Oct-Dec|Year
    New bikes|€21,000|€46,500|€39,000|€28,500|€135,000
    E-bikes|€14,500|€31,000|€42,500|€22,000|€110,000
    Repairs|€9,200|€13,800|€15,100|€8,900|€47,000
    Helmets and locks|€2,600|€5,400|€4,900|€6,100|€19,000
    Hire|€700|€4,300|€8,800|€1,200|€15,000
    All sales|€48,000|€101,000|€110,300|€66,700|€326,000
  labels: |
    Year => Annual total
    New bikes => Pedal cycles, new|Brand-new bicycles|Push bikes ; Used bikes|Scooters
    E-bikes => Electric cycles|Pedelecs|Battery bikes ; Exercise bikes|Trailers
    Repairs => Workshop|Servicing|Mechanic work ; Guided tours|Coffee bar
    Helmets and locks => Safety and security gear|Lids and locks|Headgear and padlocks ; Jerseys and shorts|Tyres and tubes
    Hire => Rentals|Bike rental|Loan fleet income ; Storage|Riding lessons
    All sales => Total|Total turnover|Total takings
  questions: |
    What did the shop turn over in 2024? => cell("All sales", "Year")
    How much did fixing bikes earn us? => cell("Repairs", "Year"), sum(row("Repairs"))
    + and renting them out? => cell("Hire", "Year"), sum(row("Hire"))
    What did second-hand bikes make? => none
    When do we sell the most e-bikes? => argmax(row("E-bikes"))
    What did we take from April to June? => cell("All sales", "Apr-Jun")
    + and July to September? => cell("All sales", "Jul-Sep")
    + how much more is that? => answer(1) - answer(2), cell("All sales", "Jul-Sep") - cell("All sales", "Apr-Jun")
    Charge 12% more for repairs and what do they make? => cell("Repairs", "Year") * (1 + q("12%"))
    How many new bikes did we sell? => none
    What slice of the year's sales is electric bikes? => cell("E-bikes", "Year") / cell("All sales", "Year") ; percent
    Which line earns the least over the year? => argmin(column("Year"))
    Did e-bikes beat new bikes in Jul-Sep? => cell("E-bikes", "Jul-Sep") > cell("New bikes", "Jul-Sep")
    If we gave up hire, what would the year be? => cell("All sales", "Year") - cell("Hire", "Year")
    What did we take in August? => none
    What's an average quarter for the workshop? => mean(row("Repairs"))
    Which was our leanest quarter? => argmin(row("All sales"))
    + what did we take then? => min(row("All sales"))
    What would a 10% sale on new bikes cost us yearly? => cell("New bikes", "Year") * q("10%")
    What was our profit on e-bikes? => none
    What did helmets and locks make in the last quarter? => cell("Helmets and locks", "Oct-Dec")
    Which lines made over €40,000 for the year? => labels(column("Year") > q("€40,000"))
    What did new bikes and e-bikes make combined? => cell("New bikes", "Year") + cell("E-bikes", "Year")
    How much did locks alone bring in? => none
    What's the year's total with e-bikes up 25%? => cell("All sales", "Year") + cell("E-bikes", "Year") * q("25%")
    What came third for the year? => arglarge(column("Year"), q("third"))
    How far did hire drop from Jul-Sep to Oct-Dec? => cell("Hire", "Jul-Sep") - cell("Hire", "Oct-Dec")
    What do we take in a week, on average? => cell("All sales", "Year") / 52
    Are we up on 2023? => none
    How much VAT at 13.5% goes on the year's repairs? => cell("Repairs", "Year") * q("13.5%")
    How many quarters topped €100,000? => count(row("All sales") > q("€100,000"))
    What sold best in Oct-Dec? => argmax(column("Oct-Dec"))
    What did we sell in the first six months? => cell("All sales", "Jan-Mar") + cell("All sales", "Apr-Jun")
    What do I pay the mechanic? => none
    Twice the hire income would be how much? => cell("Hire", "Year") * 2
    Did we get past €300,000? => cell("All sales", "Year") > q("€300,000")
    List repair income quarter by quarter. => items(row("Repairs"))
    What percent did sales jump from Jan-Mar to Apr-Jun? => (cell("All sales", "Apr-Jun") - cell("All sales", "Jan-Mar")) / cell("All sales", "Jan-Mar") ; percent
    What's the best quarter new bikes had, in euro? => max(row("New bikes"))
- owner: Sparkle Squad Cleaning
  table: |
    Regular clients
    Client|Area|Type|Cleaner|Visits a month|Price per visit|Monthly bill
    Mrs Aldridge|Northside|Home|Rosa|4|$110|$440
    Beacon Law|Downtown|Office|Tam|12|$95|$1,140
    The Chos|Lakeview|Home|Rosa|2|$150|$300
    Delta Dental Lab|Downtown|Office|Imani|8|$130|$1,040
    Mr Espinoza|Northside|Home|Tam|1|$180|$180
    Fitwell Gym|Lakeview|Office|Imani|20|$70|$1,400
    The Grants|Lakeview|Home|Rosa|4|$125|$500
    Hollis Realty|Northside|Office|Tam|4|$85|$340
    Ms Iyer|Downtown|Home|Imani|2|$105|$210
    The Jansens|Northside|Home|Rosa|2|$140|$280
  labels: |
    Area => Neighborhood|District|Part of town ; Usual day|Key holder
    Cleaner => Assigned to|Housekeeper|Staff member ; Referred by|Billing contact
    Visits a month => Monthly cleans|Calls per month|Frequency (per mo.) ; Rooms|Hours per visit|Complaints
    Price per visit => Rate per clean|Charge each time|Fee a call ; Supplies per visit|Key deposit
    Monthly bill => Invoice per month|Month's charge|Billed monthly
    Home => Residential|Domestic|House ; School|Factory
    Office => Commercial|Business|Workplace ; Church|Building site
  questions: |
    What do my regulars bring in each month? => sum(column("Monthly bill"))
    + only the offices? => sum(where(column("Monthly bill"), "Office"))
    Who pays me the most a month? => argmax(column("Monthly bill"))
    How much do I pay Rosa? => none
    Who cleans for the Grants? => cell("The Grants", "Cleaner")
    How often do we go to the gym? => cell("Fitwell Gym", "Visits a month")
    + and to Beacon Law? => cell("Beacon Law", "Visits a month")
    If I raise everyone 7%, how much extra a month? => sum(column("Monthly bill")) * q("7%")
    How many clients do we have in Westgate? => none
    How many houses do we clean? => count(where(rows(), "Home"))
    Which clients does Tam look after? => labels(where(rows(), "Tam"))
    + what are they worth a month? => sum(where(column("Monthly bill"), "Tam"))
    What's left each month if we lose Beacon Law? => sum(column("Monthly bill")) - cell("Beacon Law", "Monthly bill")
    How many hours does the Chos' clean take? => none
    What's my average price for a home visit? => mean(where(column("Price per visit"), "Home"))
    Which part of town makes us the most? => argmax(sum_by(column("Monthly bill"), "Area"))
    What does Mrs Aldridge spend with us a year? => cell("Mrs Aldridge", "Monthly bill") * 12
    What would Ms Iyer's bill be at 4 visits? => cell("Ms Iyer", "Price per visit") * q("4")
    Does Hollis Realty owe us anything? => none
    Who gets the cheapest rate per clean? => argmin(column("Price per visit"))
    How many cleans does Imani do a month? => sum(where(column("Visits a month"), "Imani"))
    + and what about Rosa? => sum(where(column("Visits a month"), "Rosa"))
    What percent of my income is the gym? => cell("Fitwell Gym", "Monthly bill") / sum(column("Monthly bill")) ; percent
    Give the Jansens 10% off their monthly bill. => cell("The Jansens", "Monthly bill") * (1 - q("10%"))
    What do the Murphys pay per visit? => none
    Which bills are under $300 a month? => labels(column("Monthly bill") < q("$300"))
    Do offices bring in more than homes? => sum(where(column("Monthly bill"), "Office")) > sum(where(column("Monthly bill"), "Home"))
    Who are my three biggest accounts? => labels(top(column("Monthly bill"), q("three")))
    What's Delta's bill once 5% GST is added? => cell("Delta Dental Lab", "Monthly bill") * (1 + q("5%"))
    What do supplies cost me each month? => none
    Which cleaner has the most clients? => argmax(count_by(rows(), "Cleaner"))
    What's Mr Espinoza charged each time? => cell("Mr Espinoza", "Price per visit")
    What do Northside homes pay in total? => sum(where(column("Monthly bill"), "Northside", "Home"))
    Add $10 to every visit, how much more monthly? => sum(column("Visits a month")) * q("$10")
    Which day do we do the Grants? => none
    Does anyone pay more than $175 a visit? => any(column("Price per visit") > q("$175"))
    How much more does Beacon pay than Delta monthly? => cell("Beacon Law", "Monthly bill") - cell("Delta Dental Lab", "Monthly bill")
    How many clients have us at least 4 times a month? => count(column("Visits a month") >= q("4"))
    Where does Ms Iyer live? => cell("Ms Iyer", "Area")
- owner: Anand Tiffin Service
  implied: ["Total expenses", "Balance"]
  table: |
    Monthly accounts (Rs)
    Month|Sales|Vegetables|Gas|Helpers|Delivery|Total expenses|Balance
    April|142,000|48,000|7,200|30,000|12,500|97,700|44,300
    May|128,000|45,500|6,800|30,000|11,000|93,300|34,700
    June|151,000|56,000|7,500|30,000|13,200|106,700|44,300
    July|166,000|67,500|8,100|36,000|14,800|126,400|39,600
    August|173,000|61,000|8,400|36,000|15,300|120,700|52,300
    September|181,000|58,500|9,000|38,000|16,100|121,600|59,400
  labels: |
    Sales => Collections|Income|Revenue ; Security deposits|Loan taken
    Vegetables => Sabzi|Fresh produce|Veg ; Rice and atta|Cooking oil|Milk
    Gas => LPG|Cylinders|Cooking fuel ; Electricity|Water
    Helpers => Staff wages|Kitchen hands|Labour ; Rent|Dabbas
    Delivery => Dabbawala|Courier|Drop-off charges ; Pamphlets|Mobile recharge
    Total expenses => Total costs|All outgoings|Total spent
    Balance => Profit|Surplus|Left over
  questions: |
    How much did I earn after expenses in August? => cell("August", "Balance")
    What was the collection in June? => cell("June", "Sales")
    + and the previous month? => cell("May", "Sales")
    How much went on rice in July? => none
    In which month were vegetables costliest? => argmax(column("Vegetables"))
    + how much did I spend on them? => max(column("Vegetables"))
    What is my total saving for these months? => sum(column("Balance"))
    If helpers get 10% hike, what is September's balance? => cell("September", "Balance") - cell("September", "Helpers") * q("10%")
    How many tiffins did I send in May? => none
    What do cylinders cost me per month on average? => mean(column("Gas"))
    What percent of July's sales went on vegetables? => cell("July", "Vegetables") / cell("July", "Sales") ; percent
    + and in September? => cell("September", "Vegetables") / cell("September", "Sales") ; percent
    Add 5% GST on August sales. => cell("August", "Sales") * (1 + q("5%"))
    What were my sales in October? => none
    How much have sales gone up from April to September? => cell("September", "Sales") - cell("April", "Sales")
    Which month left me the least? => argmin(column("Balance"))
    Did I keep more in July than in June? => cell("July", "Balance") > cell("June", "Balance")
    How much kitchen rent did I pay in April? => none
    If I stop delivery, how much do I save in total? => sum(column("Delivery"))
    How much salary have I paid altogether? => sum(column("Helpers"))
    + only from July onwards? => sum(where(column("Helpers"), since(q("July"))))
    Which months had sales above 160,000? => labels(column("Sales") > q("160,000"))
    What would September sales be with rates up 6%? => cell("September", "Sales") * (1 + q("6%"))
    How many helpers do I have? => none
    What did I spend in all in May? => cell("May", "Total expenses")
    What is my overall profit percentage? => sum(column("Balance")) / sum(column("Sales")) ; percent
    Tell me the second best month for sales. => arglarge(column("Sales"), q("second"))
    What is June's expense if gas cost double? => cell("June", "Total expenses") + cell("June", "Gas")
    How much did sales rise from March to April? => none
    Gas and delivery together in August? => cell("August", "Gas") + cell("August", "Delivery")
    How many months did expenses cross 100,000? => count(column("Total expenses") > q("100,000"))
    Was there any month with a loss? => any(column("Balance") < 0)
    Buying vegetables 8% cheaper saves how much in July? => cell("July", "Vegetables") * q("8%")
    What did gas and packing cost in June? => none
    What did I sell in the first three months listed? => sum(first(column("Sales"), q("three")))
    By what percent did sales dip in May? => (cell("April", "Sales") - cell("May", "Sales")) / cell("April", "Sales") ; percent
    How much more do vegetables cost than helpers overall? => sum(column("Vegetables")) - sum(column("Helpers"))
    What is my average monthly income after costs? => mean(column("Balance"))
    Show delivery charges month by month. => items(column("Delivery"))
- owner: Nettlefold Wine Cellar
  table: |
    Cellar stock, 30 November

    Wine|Colour|Country|Bottles|Buy price|Shelf price|Sold this month
    Rioja Crianza|Red|Spain|84|£7.20|£12.50|46
    Malbec|Red|Argentina|36|£6.40|£11.00|72
    Barolo|Red|Italy|14|£21.00|£38.00|5
    Chablis|White|France|22|£13.50|£23.00|18
    Albarino|White|Spain|48|£8.10|£14.00|27
    Soave|White|Italy|0|£5.30|£9.50|33
    Provence|Rose|France|60|£9.00|£15.50|8
    Prosecco|Sparkling|Italy|110|£5.90|£10.50|95
    Cava|Sparkling|Spain|9|£6.10|£12.00|41
    Champagne|Sparkling|France|30|£24.00|£42.00|21
  labels: |
    Country => Origin|From|Made in ; Importer|Grape
    Bottles => On hand|In stock|Qty held ; Bottles on order|Breakages
    Buy price => Cost|We pay|Purchase cost ; Duty|Corkage
    Shelf price => Retail|Sells at|Ticket price ; Competitor price|Delivery charge
    Sold this month => Month's volume ; Received this month|Reserved
    Rioja Crianza => Rioja|Crianza (Rioja)|Oak-aged Rioja ; Priorat|Merlot
    Malbec => Mendoza Malbec|Argentine Malbec|Malbec red ; Shiraz|Pinotage
    Barolo => Barolo DOCG|Nebbiolo (Barolo)|Piedmont Barolo ; Chianti|Primitivo
    Chablis => Chablis AOC|White Burgundy|Chablis Chardonnay ; Sancerre|Riesling
    Albarino => Alvarinho|Rias Baixas|Albariño ; Verdejo|Viognier
    Soave => Soave Classico|Garganega|Soave DOC ; Gavi|Pinot Grigio
    Prosecco => Italian fizz|Prosecco DOC|Glera spumante ; Lambrusco|Port
    Cava => Spanish fizz|Cava Brut|Catalan sparkler ; Sherry|Sekt
    Champagne => French fizz|Champers|Brut Champagne ; Sauternes|Madeira
    Red => Reds|Rouge|Tinto ; Fortified|Orange
    White => Whites|Blanc|Bianco ; Dessert|Alcohol-free
    Sparkling => Fizz|Bubbles|Bubbly ; Sweet|Vermouth
  questions: |
    How many bottles are in the cellar? => sum(column("Bottles"))
    + how many of those are red? => sum(where(column("Bottles"), "Red"))
    What's flying off the shelves fastest? => argmax(column("Sold this month"))
    How much Merlot have I got? => none
    What did Malbec take this month? => cell("Malbec", "Shelf price") * cell("Malbec", "Sold this month")
    + and the Prosecco? => cell("Prosecco", "Shelf price") * cell("Prosecco", "Sold this month")
    Is anything sold out? => any(column("Bottles") == 0)
    + which one is it? => labels(column("Bottles") == 0)
    What's Champagne going for with 15% off? => cell("Champagne", "Shelf price") * (1 - q("15%"))
    How many Chablis did I sell last month? => none
    What do I make on a bottle of Barolo? => cell("Barolo", "Shelf price") - cell("Barolo", "Buy price")
    Which wines are Spanish? => labels(where(rows(), "Spain"))
    What would my stock fetch at shelf prices? => sum(column("Bottles") * column("Shelf price"))
    If my supplier adds 9%, what does Rioja cost me? => cell("Rioja Crianza", "Buy price") * (1 + q("9%"))
    How many Chilean wines do I stock? => none
    What's my cheapest white on the shelf? => argmin(where(column("Shelf price"), "White"))
    How much fizz did I sell, in bottles? => sum(where(column("Sold this month"), "Sparkling"))
    Which wines are down to fewer than 20 bottles? => labels(column("Bottles") < q("20"))
    What does a customer pay for 6 Albarino? => cell("Albarino", "Shelf price") * q("6")
    What vintage is the Barolo? => none
    Stick £1 on the Cava and what's the price? => cell("Cava", "Shelf price") + q("£1")
    Where's the Malbec from? => cell("Malbec", "Country")
    Which country sold the most bottles? => argmax(sum_by(column("Sold this month"), "Country"))
    + and the fewest? => argmin(sum_by(column("Sold this month"), "Country"))
    How much duty do I pay on Prosecco? => none
    What were my takings this month? => sum(column("Shelf price") * column("Sold this month"))
    If Chablis sales doubled, how many would I sell? => cell("Chablis", "Sold this month") * 2
    What's the average I pay for French wine? => mean(where(column("Buy price"), "France"))
    Did Cava sell better than Champagne? => cell("Cava", "Sold this month") > cell("Champagne", "Sold this month")
    What's the magnum price for Champagne? => none
    What's my markup on Soave in percent? => (cell("Soave", "Shelf price") - cell("Soave", "Buy price")) / cell("Soave", "Buy price") ; percent
    With 48 more Cava arriving, how many will I have? => cell("Cava", "Bottles") + q("48")
    What are my two slowest sellers? => labels(bottom(column("Sold this month"), q("two")))
    How many wines sell for over £20? => count(column("Shelf price") > q("£20"))
    How many bottles got broken this month? => none
    What's the Provence at half price? => cell("Provence", "Shelf price") / 2
    What share of bottles sold was Prosecco? => cell("Prosecco", "Sold this month") / sum(column("Sold this month")) ; percent
    What did my Champagne stock cost me? => cell("Champagne", "Bottles") * cell("Champagne", "Buy price")
    What have I got second most of? => arglarge(column("Bottles"), q("second"))
- owner: Maple Ridge Minor Hockey
  implied: ["Total revenue", "Total expenses", "Net"]
  table: |
    Spring tournament budget
    |Planned|Actual
    Money coming in
    Team entry fees|$9,600|$10,400
    Sponsors|$3,000|$2,250
    Canteen|$2,200|$2,870
    Program ads|$600|$480
    Total revenue|$15,400|$16,000
    Money going out
    Ice rental|$6,800|$7,350
    Referees|$2,400|$2,640
    Medals|$900|$780
    Canteen supplies|$1,000|$1,310
    Printing|$350|$220
    Total expenses|$11,450|$12,300
    Net|$3,950|$3,700
  labels: |
    Planned => Budget|Expected|Estimate ; Last year|League average
    Actual => Final|Real figures|Outcome ; Next year|Fall tournament
    Team entry fees => Registrations|Club sign-up payments|Entry money ; Parking fees|Gate admissions|50/50 draw
    Sponsors => Corporate backers|Sponsorship|Business partners ; Town grant|Silent auction
    Canteen => Concession stand|Snack bar|Food sales ; Skate sharpening|T-shirts
    Program ads => Booklet advertising|Ads in the guide|Souvenir book space ; Photo sales|Bottle drive
    Total revenue => Total income|All money in|Total receipts
    Ice rental => Rink hire|Arena time|Ice time ; Bus rental|Insurance
    Referees => Officials|Refs and linesmen|Officiating ; Medics|Security
    Medals => Awards|Trophies|Prizes ; Pucks|Jerseys
    Canteen supplies => Concession stock|Snack bar purchases|Food for resale ; First aid supplies|Hotel rooms
    Printing => Copying|Print shop|Programs and signs printed ; Sanction fee|Website
    Total expenses => Total costs|All money out|Total spending
    Net => Surplus|Profit|Left over
  questions: |
    How much did the tournament make us? => cell("Net", "Actual")
    + and what were we hoping for? => cell("Net", "Planned")
    What did the rink charge us? => cell("Ice rental", "Actual")
    How many teams entered? => none
    Did sponsors give as much as we planned? => cell("Sponsors", "Actual") >= cell("Sponsors", "Planned")
    + how short were they? => cell("Sponsors", "Planned") - cell("Sponsors", "Actual")
    What did the canteen clear after supplies? => cell("Canteen", "Actual") - cell("Canteen supplies", "Actual")
    What would we net with entry fees 10% higher? => cell("Net", "Actual") + cell("Team entry fees", "Actual") * q("10%")
    What did the raffle raise? => none
    Which expenses ran over plan? => labels(column("Actual", "Ice rental") > column("Planned", "Ice rental"))
    What did we pay the officials? => cell("Referees", "Actual")
    + and with a 5% raise? => cell("Referees", "Actual") * (1 + q("5%"))
    What share of our costs was ice time? => cell("Ice rental", "Actual") / cell("Total expenses", "Actual") ; percent
    How much was ice per hour? => none
    What brought in the second most money? => arglarge(column("Actual", "Team entry fees"), q("second"))
    Without sponsors, what would we have made? => cell("Net", "Actual") - cell("Sponsors", "Actual")
    How much did we overspend in total? => cell("Total expenses", "Actual") - cell("Total expenses", "Planned")
    + what percent is that? => (cell("Total expenses", "Actual") - cell("Total expenses", "Planned")) / cell("Total expenses", "Planned") ; percent
    What did we net last spring? => none
    What was our smallest expense? => argmin(column("Actual", "Ice rental"))
    Do entry fees cover the ice and refs? => cell("Team entry fees", "Actual") > cell("Ice rental", "Actual") + cell("Referees", "Actual"), cell("Team entry fees", "Actual") >= cell("Ice rental", "Actual") + cell("Referees", "Actual")
    Put 13% HST on the medals, what's the cost? => cell("Medals", "Actual") * (1 + q("13%"))
    How much did we plan for security? => none
    How much did we collect altogether? => cell("Total revenue", "Actual")
    What had we set aside for printing? => cell("Printing", "Planned")
    If the rink gave us $500 off, what are expenses? => cell("Total expenses", "Actual") - q("$500")
    Which income beat the plan by the most? => argmax(column("Actual", "Team entry fees") - column("Planned", "Team entry fees"))
    What did medals and jerseys cost together? => none
    What percent of revenue did we keep? => cell("Net", "Actual") / cell("Total revenue", "Actual") ; percent
    How many expenses were over $1,000? => count(column("Actual", "Ice rental") > q("$1,000"))
    What's our revenue if program ads had doubled? => cell("Total revenue", "Actual") + cell("Program ads", "Actual")
    What did sponsors and ads give us between them? => cell("Sponsors", "Actual") + cell("Program ads", "Actual")
    What did the canteen take on Saturday? => none
    Show me where the money went. => items(column("Actual", "Ice rental"))
    Did we make at least $3,500? => cell("Net", "Actual") >= q("$3,500")
    How much under plan were the medals? => cell("Medals", "Planned") - cell("Medals", "Actual")
    Share the profit among 5 squads, what's each get? => cell("Net", "Actual") / q("5")
    Which two costs did we expect to be biggest? => labels(top(column("Planned", "Ice rental"), q("two")))
    Did we bring in more than expected? => cell("Total revenue", "Actual") > cell("Total revenue", "Planned")
- owner: Halloran Joinery
  table: |
    Wages review
    Employee|Trade|Salary 2024|Salary 2025|Bonus|Holiday days left
    Pat Halloran|Foreman|46,000|48,500|2,500|6
    Niamh Roche|Joiner|38,000|40,200|1,500|11
    Darragh Kidd|Joiner|36,500|37,600|1,200|3
    Marek Sowa|Fitter|34,000|36,800|1,800|14
    Leon Abara|Fitter|32,500|33,400|900|0
    Cian Doyle|Apprentice|17,000|21,000|400|9
    Orla Finn|Admin|29,000|29,000|700|12
  labels: |
    Bonus => Incentive pay|Performance award ; Tool allowance|Pension|Overtime
    Holiday days left => Leave balance|Vacation remaining|Untaken annual leave ; Sick days|Training days left|Years served
    Joiner => Carpenter|Chippy|Woodworker ; Sprayer|Driver
    Fitter => Installer|Site fixer|Installation hand ; Estimator|Draughtsman
    Apprentice => Trainee|Learner|Indentured junior ; Storeman|Salesman
  questions: |
    What am I paying Niamh in 2025? => cell("Niamh Roche", "Salary 2025")
    + and what was she on before? => cell("Niamh Roche", "Salary 2024")
    What's the wage bill for 2025? => sum(column("Salary 2025"))
    + how much is that up on 2024? => sum(column("Salary 2025")) - sum(column("Salary 2024"))
    What did Marek earn in 2023? => none
    Who got the biggest rise? => argmax(column("Salary 2025") - column("Salary 2024"))
    What percent rise did Darragh get? => (cell("Darragh Kidd", "Salary 2025") - cell("Darragh Kidd", "Salary 2024")) / cell("Darragh Kidd", "Salary 2024") ; percent
    What would another 3% on 2025 salaries cost me? => sum(column("Salary 2025")) * q("3%")
    How many sick days has Leon taken? => none
    How much did I hand out in bonuses? => sum(column("Bonus"))
    + and if I doubled them? => sum(column("Bonus")) * 2
    Who's used up all their holidays? => labels(column("Holiday days left") == 0)
    What does Pat get in 2025 including bonus? => cell("Pat Halloran", "Salary 2025") + cell("Pat Halloran", "Bonus")
    What do I pay the painter? => none
    Did Orla get a raise? => cell("Orla Finn", "Salary 2025") > cell("Orla Finn", "Salary 2024")
    What's Orla on if I give her 1,500 more? => cell("Orla Finn", "Salary 2025") + q("1,500")
    What do the fitters cost in 2025? => sum(where(column("Salary 2025"), "Fitter"))
    + and the joiners? => sum(where(column("Salary 2025"), "Joiner"))
    What's Cian's hourly rate? => none
    What's Cian's weekly wage in 2025? => cell("Cian Doyle", "Salary 2025") / 52
    Who got the second largest bonus? => arglarge(column("Bonus"), q("second"))
    What was the average salary in 2024? => mean(column("Salary 2024"))
    Add 11% employer tax to the 2025 wage bill. => sum(column("Salary 2025")) * (1 + q("11%"))
    How much goes into Pat's pension? => none
    Who's on more than 37,000 in 2025? => labels(column("Salary 2025") > q("37,000"))
    How many days off do I still owe everyone? => sum(column("Holiday days left"))
    Who has the most leave saved up? => argmax(column("Holiday days left"))
    If Leon goes, what's the 2025 payroll? => sum(column("Salary 2025")) - cell("Leon Abara", "Salary 2025")
    What bonus did Sean get? => none
    Is Marek paid more than Darragh in 2025? => cell("Marek Sowa", "Salary 2025") > cell("Darragh Kidd", "Salary 2025")
    What share of the bonus pot went to Pat? => cell("Pat Halloran", "Bonus") / sum(column("Bonus")) ; percent
    Who is my apprentice? => labels(where(rows(), "Apprentice"))
    What's left of Niamh's bonus after 40% tax? => cell("Niamh Roche", "Bonus") * (1 - q("40%"))
    How long has Darragh been with us? => none
    How many got a bonus under 1,000? => count(column("Bonus") < q("1,000"))
    Whose pay grew fastest in percentage terms? => argmax(growth(column("Salary 2024"), column("Salary 2025")))
    What's the gap between top and bottom pay in 2025? => max(column("Salary 2025")) - min(column("Salary 2025"))
    Name the three best paid for 2025. => labels(top(column("Salary 2025"), q("three")))
    What's the monthly payroll in 2025? => sum(column("Salary 2025")) / 12
- owner: Buttercream Lane Cakes
  table: |
    Order book
    Customer|Cake|Pickup|Serves|Price|Deposit|Status
    Abbott|Birthday|3 May 2025|20|$95|$40|Collected
    Baptiste|Wedding|10 May 2025|120|$680|$300|Collected
    Chen|Cupcakes|16 May 2025|36|$108|$0|Collected
    Duarte|Birthday|24 May 2025|30|$140|$50|Cancelled
    Ellison|Christening|1 June 2025|45|$210|$100|Collected
    Farouk|Wedding|14 June 2025|150|$850|$400|Booked
    Gallo|Birthday|20 June 2025|15|$75|$25|Booked
    Huang|Cupcakes|28 June 2025|60|$180|$60|Booked
    Innes|Wedding|12 July 2025|80|$520|$250|Booked
    Jarvis|Birthday|19 July 2025|25|$120|$0|Booked
  labels: |
    Customer => Client|Ordered by|Name
    Cake => Order type|Product|Item ; Flavor|Baker
    Pickup => Collection date|Ready on|Due
    Serves => Portions|Slices|Feeds ; Tiers|Hours to decorate
    Price => Charge|Quoted|Order value ; Ingredient cost|Delivery fee
    Deposit => Down payment|Paid upfront|Advance ; Discount|Tip
    Status => Progress|Stage|Order state ; Allergy note|Paid by
    Birthday => B'day|Birthday party|Bday cake ; Retirement|Graduation
    Wedding => Bridal|Marriage|Nuptial ; Baby shower|Corporate
    Cupcakes => Fairy cakes|Cup cakes|Patty cakes ; Cookies|Macarons
    Cancelled => Called off|Withdrawn|Void ; Enquiry|In the oven
    Booked => Confirmed|Reserved|Scheduled ; Waitlisted|Declined
  questions: |
    What am I charging the Farouks? => cell("Farouk", "Price")
    + what's left for them to pay? => cell("Farouk", "Price") - cell("Farouk", "Deposit")
    How many orders are still booked? => count(where(rows(), "Booked"))
    + what are they worth? => sum(where(column("Price"), "Booked"))
    What flavor does Gallo want? => none
    When is Huang picking up? => cell("Huang", "Pickup")
    How much do wedding cakes bring in? => sum(where(column("Price"), "Wedding"))
    + and with prices up 15%? => sum(where(column("Price"), "Wedding")) * (1 + q("15%"))
    What do I have booked for August? => none
    Who didn't leave a deposit? => cells("Customer", column("Deposit") == 0)
    What's the average birthday cake go for? => mean(where(column("Price"), "Birthday"))
    What's Innes paying with a 10% friend discount? => cell("Innes", "Price") * (1 - q("10%"))
    How much have anniversary cakes made? => none
    Who cancelled on me? => cells("Customer", where(rows(), "Cancelled"))
    How much are June's orders worth? => sum(where(column("Price"), q("June")))
    + and July's? => sum(where(column("Price"), q("July")))
    What's Baptiste's price per serving? => cell("Baptiste", "Price") / cell("Baptiste", "Serves")
    What did ingredients cost for the Ellison cake? => none
    Add $35 delivery to the Farouk order. => cell("Farouk", "Price") + q("$35")
    Who ordered the most expensive cake? => argmax(column("Price"))
    How much have I taken in deposits? => sum(column("Deposit"))
    Which kind of cake gets ordered most often? => argmax(count_by(rows(), "Cake"))
    What's Jarvis's total with 8% sales tax? => cell("Jarvis", "Price") * (1 + q("8%"))
    How much did Kowalski put down? => none
    How many people will the Innes cake feed? => cell("Innes", "Serves")
    Which orders serve more than 50? => labels(column("Serves") > q("50"))
    Has Chen collected yet? => cell("Chen", "Status")
    If Huang doubles the order, what's the price? => cell("Huang", "Price") * 2
    How many tiers is the Baptiste cake? => none
    What percent of my order value is cupcakes? => sum(where(column("Price"), "Cupcakes")) / sum(column("Price")) ; percent
    What's everything worth, leaving out the cancelled one? => sum(where(column("Price"), not "Cancelled"))
    Is Ellison's cake dearer than Huang's? => cell("Ellison", "Price") > cell("Huang", "Price")
    What would a 50% deposit be for Jarvis? => cell("Jarvis", "Price") * q("50%")
    When did Abbott place the order? => none
    What's my smallest order in dollars? => min(column("Price"))
    How many pickups fell in May? => count(where(rows(), q("May")))
    What's still to collect on booked orders? => sum(where(column("Price"), "Booked")) - sum(where(column("Deposit"), "Booked"))
    Who paid the second biggest deposit? => arglarge(column("Deposit"), q("second"))
    Do I have any order above $800? => any(column("Price") > q("$800"))
- owner: Flat 3B house share
  implied: ["Total"]
  table: |
    House bills (£)
    Bill|Sep|Oct|Nov|Dec|Jan|Feb
    Rent|1,800|1,800|1,800|1,800|1,890|1,890
    Gas|42|68|115|148|171|139
    Electric|74|81|92|104|99|88
    Water|38|38|38|38|41|41
    Broadband|32|32|32|32|32|36
    Council tax|164|164|164|164|164|0
    Total|2,150|2,183|2,241|2,286|2,397|2,194
  labels: |
    Rent => Landlord|Tenancy payment|Flat rental ; Cleaner|Groceries
    Gas => Mains gas|Heating (gas)|Gas bill ; TV licence|Parking permit
    Electric => Power|Leccy|Electricity ; Contents insurance|Netflix
    Water => Water rates|Water and sewerage|Mains and drains ; Window cleaning|Kitty
    Broadband => Wi-Fi|Internet|Fibre ; Mobiles|Repairs
    Council tax => Local rates|Property tax|C/tax ; Road tax|Gardener
    Total => All bills|Monthly total|House total
  questions: |
    What did the flat cost us in December? => cell("Total", "Dec")
    + split 4 ways? => cell("Total", "Dec") / q("4"), answer(1) / q("4")
    How much have we paid for wifi altogether? => sum(row("Broadband"))
    What did we spend on food in November? => none
    When was the gas bill highest? => argmax(row("Gas"))
    + and when was it lowest? => argmin(row("Gas"))
    How much did the landlord put the rent up in January? => cell("Rent", "Jan") - cell("Rent", "Dec")
    + what's that in percent? => (cell("Rent", "Jan") - cell("Rent", "Dec")) / cell("Rent", "Dec") ; percent
    What's February's total if rent rises another 4%? => cell("Total", "Feb") + cell("Rent", "Feb") * q("4%")
    What was the gas in March? => none
    What do we usually pay for electric, on average? => mean(row("Electric"))
    What were October's bills apart from rent? => cell("Total", "Oct") - cell("Rent", "Oct")
    Was gas more than electric in November? => cell("Gas", "Nov") > cell("Electric", "Nov")
    How much does Josh owe for January? => none
    If we used 20% less gas, what would we have saved? => sum(row("Gas")) * q("20%")
    What have we paid out over the six months? => sum(row("Total"))
    Which bill is smallest in September? => argmin(column("Sep"))
    What share of January's total was rent? => cell("Rent", "Jan") / cell("Total", "Jan") ; percent
    What's the TV licence costing us? => none
    Broadband drops to £25, so what's February's total? => cell("Total", "Feb") - cell("Broadband", "Feb") + q("£25")
    What did energy cost in January, gas and electric? => cell("Gas", "Jan") + cell("Electric", "Jan")
    + and in February? => cell("Gas", "Feb") + cell("Electric", "Feb")
    How many months was gas over £100? => count(row("Gas") > q("£100"))
    How many units of electric did we use in December? => none
    What's October's council tax with 25% off? => cell("Council tax", "Oct") * (1 - q("25%"))
    Which month did we pay no council tax? => labels(row("Council tax") == 0)
    What was our second dearest month? => arglarge(row("Total"), q("second"))
    What did water cost from September to December? => sum(where(row("Water"), between(q("September"), q("December"))))
    How big was our deposit? => none
    What would January cost if electric doubled? => cell("Total", "Jan") + cell("Electric", "Jan")
    Did any month go above £2,400? => any(row("Total") > q("£2,400"))
    How much cheaper was February than January? => cell("Total", "Jan") - cell("Total", "Feb")
    What's a year's rent at February's rate? => cell("Rent", "Feb") * 12
    Was September dearer than August? => none
    What's February's water after a 6% increase? => cell("Water", "Feb") * (1 + q("6%"))
    List December's bills for me. => items(column("Dec"))
    Which bills went up between December and January? => labels(column("Jan") > column("Dec"))
    How much has the council had from us? => sum(row("Council tax"))
    What were the three biggest bills in November? => labels(top(column("Nov"), q("three")))
- owner: Coastline Surf School
  implied: ["Total"]
  table: |
    Takings by beach (A$)

    Beach|2021|2022|2023|2024|2025
    Banksia Bay|41,000|58,500|66,000|71,500|69,000
    Point Lorne|22,500|30,000|38,500|47,000|55,500
    Shelly Cove|18,000|24,500|21,000|19,500|16,000
    Tern Spit|0|0|12,500|26,000|34,500
    Total|81,500|113,000|138,000|164,000|175,000
  labels: |
    Total => All beaches|Total takings|Combined total
  questions: |
    How much did we make in 2023? => cell("Total", "2023")
    Which beach earns the most now? => argmax(column("2025"))
    + and which earns least? => argmin(column("2025"))
    What did Pelican Head take in 2024? => none
    How much has Point Lorne made in all? => sum(row("Point Lorne"))
    What was Shelly Cove's best year? => argmax(row("Shelly Cove"))
    + what did it take that year? => max(row("Shelly Cove"))
    If next year is 8% better than 2025, what's the total? => cell("Total", "2025") * (1 + q("8%"))
    How many lessons did we run in 2022? => none
    What was our growth rate in 2025? => (cell("Total", "2025") - cell("Total", "2024")) / cell("Total", "2024") ; percent
    + and in 2024? => (cell("Total", "2024") - cell("Total", "2023")) / cell("Total", "2023") ; percent
    Which beaches went backwards in 2025? => labels(column("2025") < column("2024"))
    Shut Shelly Cove and what's 2025 worth? => cell("Total", "2025") - cell("Shelly Cove", "2025")
    What were takings in 2020? => none
    How much of 2024's money came from Banksia, in percent? => cell("Banksia Bay", "2024") / cell("Total", "2024") ; percent
    What does Banksia Bay average a year? => mean(row("Banksia Bay"))
    Did Tern Spit beat Shelly Cove in 2024? => cell("Tern Spit", "2024") > cell("Shelly Cove", "2024")
    + and the year before? => cell("Tern Spit", "2023") > cell("Shelly Cove", "2023")
    What did the instructors cost in 2025? => none
    What's 10% GST on our 2025 takings? => cell("Total", "2025") * q("10%")
    What have we taken since 2023? => sum(where(row("Total"), since(q("2023"))))
    How many years did we pass $100,000? => count(row("Total") > q("$100,000"))
    If Tern Spit doubles its 2025 figure, what's it make? => cell("Tern Spit", "2025") * 2
    What did Point Lorne take in January 2025? => none
    How much more did Banksia make than Lorne in 2022? => cell("Banksia Bay", "2022") - cell("Point Lorne", "2022")
    What's our average yearly growth from 2021 to 2025? => cagr(cell("Total", "2021"), cell("Total", "2025")) ; percent
    Which beach came second in 2023? => arglarge(column("2023"), q("second"))
    With a 15% discount, what would Lorne's 2024 have been? => cell("Point Lorne", "2024") * (1 - q("15%"))
    Which beach made the most profit? => none
    How much has Shelly Cove lost in takings since 2022? => cell("Shelly Cove", "2022") - cell("Shelly Cove", "2025")
    Which beach added the most dollars in 2024? => argmax(column("2024") - column("2023"))
    What's 2025 after paying the council $9,000? => cell("Total", "2025") - q("$9,000")
    How much came from board hire in 2024? => none
    Which years did Point Lorne make under $35,000? => labels(row("Point Lorne") < q("$35,000"))
    Have takings more than doubled from 2021 to 2025? => cell("Total", "2025") > cell("Total", "2021") * 2
    Give me each beach for 2024. => items(column("2024"))
    What did Lorne and Tern Spit earn together in 2025? => cell("Point Lorne", "2025") + cell("Tern Spit", "2025")
    What did we bank per month in 2022? => cell("Total", "2022") / 12
    What have we earned across all five years? => sum(row("Total"))
- owner: Wanjiru Hardware
  table: |
    Prices in KSh
    Item|Old price|New price|Trade price
    Cement bag|780|850|800
    Iron sheet|1,150|1,240|1,130
    Wheelbarrow|5,200|5,200|4,700
    Padlock|450|420|360
    Paint tin|2,600|2,950|2,650
    Hammer|650|700|590
    Water tank|9,800|10,500|9,600
    Hose pipe|1,900|1,750|1,520
    Jembe|550|620|540
  labels: |
    Old price => Was|Previous rate|Before increase ; Buying cost|Competitor price
    New price => Now|Revised rate|Current price ; Delivery charge|VAT
    Trade price => Wholesale|Contractor rate|Fundi rate ; Hire price|Transport per item
    Cement bag => Sack of cement|Portland 50kg|Simiti ; Sand bag|Ballast
    Iron sheet => Mabati|Corrugated roofing|Roof sheet ; Iron bar|Plywood
    Wheelbarrow => Barrow|Builder's handcart|Wheel barrow ; Ladder|Spade
    Padlock => Lock|Kufuli|Pad lock ; Hinge|Door handle
    Paint tin => Can of paint|Emulsion|Rangi ; Paint brush|Wood glue
    Hammer => Claw hammer|Nyundo|Nail hammer ; Pliers|Hand saw
    Water tank => Storage cistern|Rain tank|Reservoir drum ; Water pump|Gutter
    Hose pipe => Garden hose|Watering tube|Hosepipe ; Conduit pipe|Barbed wire
    Jembe => Hoe|Digging hoe|Hand hoe ; Panga|Rake
  questions: |
    What does cement sell for now? => cell("Cement bag", "New price")
    + and before the change? => cell("Cement bag", "Old price")
    How much do builders pay for an iron sheet at trade? => cell("Iron sheet", "Trade price")
    What's the new price of nails? => none
    Which things got cheaper? => labels(column("New price") < column("Old price"))
    How much did paint go up? => cell("Paint tin", "New price") - cell("Paint tin", "Old price")
    + in percent please => (cell("Paint tin", "New price") - cell("Paint tin", "Old price")) / cell("Paint tin", "Old price") ; percent
    What's the new tank price with 16% VAT? => cell("Water tank", "New price") * (1 + q("16%"))
    How many hammers are in the store? => none
    What would 20 bags of cement cost at trade? => cell("Cement bag", "Trade price") * q("20")
    + and 50 bags? => cell("Cement bag", "Trade price") * q("50")
    Which item went up the most in shillings? => argmax(column("New price") - column("Old price"))
    Is the wheelbarrow still the same price? => cell("Wheelbarrow", "New price") == cell("Wheelbarrow", "Old price")
    Take 5% off the new hose price. => cell("Hose pipe", "New price") * (1 - q("5%"))
    What do I pay the supplier for a padlock? => none
    How many prices did I raise? => count(column("New price") > column("Old price"))
    What's my cheapest item today? => argmin(column("New price"))
    + and the most expensive? => argmax(column("New price"))
    How much does a trade buyer save on a wheelbarrow? => cell("Wheelbarrow", "New price") - cell("Wheelbarrow", "Trade price")
    What's the trade price for a ladder? => none
    If the jembe goes up another 10%, what's the price? => cell("Jembe", "New price") * (1 + q("10%"))
    What's a hammer and a padlock at new prices? => cell("Hammer", "New price") + cell("Padlock", "New price")
    What now costs more than 2,000? => labels(column("New price") > q("2,000"))
    How many iron sheets did I sell? => none
    Add 300 transport to the tank's trade price. => cell("Water tank", "Trade price") + q("300")
    What is the average new price? => mean(column("New price"))
    What percent discount does trade get on paint? => (cell("Paint tin", "New price") - cell("Paint tin", "Trade price")) / cell("Paint tin", "New price") ; percent
    Which had the steepest percentage rise? => argmax(growth(column("Old price"), column("New price")))
    When did the new prices start? => none
    What would the old hammer price be doubled? => cell("Hammer", "Old price") * 2
    Is anything under 400 at trade? => any(column("Trade price") < q("400"))
    What used to be my second dearest item? => arglarge(column("Old price"), q("second"))
    How much did I cut the hose by? => cell("Hose pipe", "Old price") - cell("Hose pipe", "New price")
    What do paint and a brush cost together? => none
    What if I knock 50 off the new cement price? => cell("Cement bag", "New price") - q("50")
    List the three highest trade prices. => items(top(column("Trade price"), q("three")))
    How many items are on my list? => count(rows())
    Does a jembe now cost less than a hammer? => cell("Jembe", "New price") < cell("Hammer", "New price")
    What did I use to charge for roofing sheets? => cell("Iron sheet", "Old price")
