- owner: Ember & Oak Furniture
  implied: ["Gross profit", "Total overheads", "Net profit", "Year"]
  table: |
    Profit and loss, 2024
    All figures £000
    |Q1|Q2|Q3|Q4|Year
    Showroom sales|312|348|296|421|1,377
    Web sales|128|141|163|238|670
    Cost of goods|(251)|(274)|(262)|(369)|(1,156)
    Gross profit|189|215|197|290|891
    Payroll|(94)|(97)|(99)|(112)|(402)
    Showroom rent|(36)|(36)|(39)|(39)|(150)
    Delivery|(21)|(24)|(27)|(38)|(110)
    Marketing|(15)|(28)|(13)|(42)|(98)
    Total overheads|(166)|(185)|(178)|(231)|(760)
    Net profit|23|30|19|59|131
  labels: |
    Year => FY total|Annual
    Showroom sales => In-store revenue|Shop takings|Bricks-and-mortar sales ; Export sales|Restoration income|Licensing income
    Web sales => Online revenue|E-commerce|Internet orders ; Wholesale sales|Furniture hire|Design fees
    Gross profit => Gross margin|GP|Sales less cost of goods
    Payroll => Staff costs|Wages and salaries|Employment costs ; Depreciation|Insurance|Professional fees
    Showroom rent => Shop lease|Retail premises rental|Store rent ; Showroom cleaning|Heat and light|Software
    Delivery => Carriage out|Shipping|Outbound freight ; Bad debts|Card fees|Repairs
    Marketing => Advertising and promotion|A&P|Publicity ; Training|Telephone|Audit
    Total overheads => Total opex|Total operating expenses|All indirect costs
    Net profit => Bottom line|Net income|Earnings|Profit for the period
  questions: |
    How much did we sell online in Q3? => cell("Web sales", "Q3") ; thousand
    + in the shop? => cell("Showroom sales", "Q3") ; thousand
    + both channels => answer(2) + answer(1) ; thousand
    + Which quarter gave the best gross profit? => argmax(row("Gross profit"))
    What's the delivery line for Q4? => cell("Delivery", "Q4") ; thousand
    + the quarter before that => cell("Delivery", "Q3") ; thousand
    + the full year => cell("Delivery", "Year"), sum(row("Delivery")) ; thousand
    Annual net profit => cell("Net profit", "Year") ; thousand
    + how much of it came in Q4, as a percent => cell("Net profit", "Q4") / answer(1) ; percent
    + and in Q1? => cell("Net profit", "Q1") / cell("Net profit", "Year") ; percent
    Percentage growth in web sales from Q1 to Q4 => (cell("Web sales", "Q4") - cell("Web sales", "Q1")) / cell("Web sales", "Q1") ; percent
    + showroom => (cell("Showroom sales", "Q4") - cell("Showroom sales", "Q1")) / cell("Showroom sales", "Q1") ; percent
    + as an amount => cell("Showroom sales", "Q4") - cell("Showroom sales", "Q1") ; thousand
    + Pull up the wages figure for Q2. => cell("Payroll", "Q2") ; thousand
    What did we end up making in Q2? => cell("Net profit", "Q2") ; thousand
    + if we'd done no marketing at all => answer(1) - cell("Marketing", "Q2") ; thousand
    + and Q4 on that basis => cell("Net profit", "Q4") - cell("Marketing", "Q4") ; thousand
    What percentage of the year's overheads is rent? => cell("Showroom rent", "Year") / cell("Total overheads", "Year") ; percent
    + staff? => cell("Payroll", "Year") / cell("Total overheads", "Year") ; percent
    + insurance? => none
    When was the showroom quietest? => argmin(row("Showroom sales"))
    + and the website => argmin(row("Web sales"))
    + what did it take then => min(row("Web sales")), cell("Web sales", "Q1") ; thousand
    + Did we stay in profit in Q3? => cell("Net profit", "Q3") > 0
    First-half gross profit => sum(where(row("Gross profit"), q("First-half"))) ; thousand
    + second half => sum(where(row("Gross profit"), q("second half"))) ; thousand
    + how much stronger was it => answer(1) - answer(2) ; thousand
    advertising line, Q1 => cell("Marketing", "Q1") ; thousand
    + next quarter => cell("Marketing", "Q2") ; thousand
    + same quarter in 2023 => none
    Internet revenue for the whole year => cell("Web sales", "Year"), sum(row("Web sales")) ; thousand
    + grown by 25% => answer(1) * (1 + q("25%")) ; thousand
    + would that be over 800? => answer(1) > q("800")
    + What's the average quarterly net profit? => mean(row("Net profit")) ; thousand
- owner: Prairie Gold Seed Company
  table: |
    Spring order book

    Order|Farm|State|Crop|Bags|Price per bag|Total|Shipped
    S-81|Halvorsen|Iowa|Corn|220|$285|$62,700|Yes
    S-82|Two Creeks|Nebraska|Soybeans|400|$62|$24,800|Yes
    S-83|Yoder Bros|Iowa|Soybeans|310|$64|$19,840|No
    S-84|Big Sky Acres|Kansas|Wheat|900|$18|$16,200|Yes
    S-85|Halvorsen|Iowa|Soybeans|150|$65|$9,750|No
    S-86|Two Creeks|Nebraska|Corn|340|$272|$92,480|No
    S-87|Lindale|Kansas|Corn|95|$298|$28,310|Yes
    S-88|Big Sky Acres|Kansas|Sorghum|180|$140|$25,200|No
    S-89|Yoder Bros|Iowa|Corn|130|$290|$37,700|Yes
    S-90|Platte Bend|Nebraska|Wheat|650|$19|$12,350|Yes
    S-91|Lindale|Kansas|Wheat|420|$20|$8,400|No
  labels: |
    Farm => Grower|Customer|Buyer
    State => St.|Location|Ship-to state ; Sales rep|Soil type
    Crop => Seed type|Product|Species ; Carrier|Payment terms
    Bags => Qty|Sacks|Units ordered|No. of bags ; Bags returned|Days to deliver|Miles to farm
    Price per bag => Unit price|Rate per sack|$/bag ; Freight per bag|Rebate per bag|Deposit
    Total => Order total|Line total|Total value|Extended amount
    Shipped => Dispatched|Sent out|Left warehouse ; Paid|Insured
    Corn => Maize|Field corn|Hybrid maize ; Oats|Sunflower|Alfalfa
    Soybeans => Soya|Soy|Soya beans ; Canola|Cotton|Pinto beans
    Wheat => Wheat seed|Bread wheat|Common wheat ; Barley|Rye|Buckwheat
    Sorghum => Milo|Grain sorghum|Sorghum seed ; Flax|Clover|Field peas
  questions: |
    How many bags of corn are on order? => sum(where(column("Bags"), "Corn"))
    + for Iowa => sum(where(column("Bags"), "Corn", "Iowa"))
    + beans instead => sum(where(column("Bags"), "Soybeans", "Iowa"))
    + in dollars => sum(where(column("Total"), "Soybeans", "Iowa"))
    Dollar value of what hasn't gone out yet => sum(where(column("Total"), "No"))
    + and what has => sum(where(column("Total"), "Yes"))
    + what percent of the book is that? => answer(1) / sum(column("Total")) ; percent
    + What state is Platte Bend in? => cell("Platte Bend", "State")
    What's Halvorsen buying from us, total dollars? => sum(where(column("Total"), "Halvorsen"))
    + with the 6% early pay discount => answer(1) * (1 - q("6%"))
    + saves them how much? => answer(2) - answer(1)
    Which state is our biggest market by dollars? => argmax(sum_by(column("Total"), "State"))
    + by bags => argmax(sum_by(column("Bags"), "State"))
    + how many bags there => sum(where(column("Bags"), "Kansas")), max(sum_by(column("Bags"), "State"))
    + Has S-86 shipped? => cell("S-86", "Shipped")
    avg bag price on wheat => mean(where(column("Price per bag"), "Wheat"))
    + on corn => mean(where(column("Price per bag"), "Corn"))
    + on oats => none
    Which order is the smallest in dollars? => argmin(column("Total"))
    + what farm is that => cell("S-91", "Farm"), cells("Farm", bottom(column("Total"), 1))
    + and what farm has the largest order => cells("Farm", top(column("Total"), 1))
    Count the Kansas orders => count(where(rows(), "Kansas"))
    + still unshipped => count(where(rows(), "Kansas", "No"))
    + which ones? => labels(where(rows(), "Kansas", "No"))
    + What are sorghum sales? => sum(where(column("Total"), "Sorghum")), cell("Sorghum", "Total")
    How many bags on S-82? => cell("S-82", "Bags")
    + at what price => cell("S-82", "Price per bag")
    + and what's the freight on it? => none
    Two Creeks' total => sum(where(column("Total"), "Two Creeks"))
    + Yoder's => sum(where(column("Total"), "Yoder Bros"))
    + how much bigger is Two Creeks => answer(2) - answer(1)
    Orders of 400 bags or more, how many? => count(column("Bags") >= q("400"))
    + what do they bill out at => sum(where(column("Total"), column("Bags") >= q("400")))
    + Give me revenue by crop. => items(sum_by(column("Total"), "Crop"))
- owner: Quantock Cider Works
  implied: ["Total"]
  table: |
    Sales plan and actuals 2025

    |Cases||Revenue (£)|
    Product|Plan|Actual|Plan|Actual
    Dry|8,000|8,640|176,000|185,800
    Medium|12,000|11,150|264,000|248,600
    Vintage|2,500|2,910|90,000|107,700
    Perry|3,000|2,280|78,000|58,100
    Low alcohol|1,500|2,460|30,000|50,400
    Apple juice|4,000|3,870|56,000|55,300
    Total|31,000|31,310|694,000|705,900
  labels: |
    Plan => Budget|Target|Planned|Goal ; Prior year
    Actual => Achieved|Outturn|Result|Act.
    Dry => Dry cider|Brut|Traditional dry ; Sweet|Mulled|Rhubarb
    Medium => Medium cider|Demi-sec|Med. ; Blackcurrant|Ice cider|Ginger beer
    Vintage => Vintage cider|Aged reserve|Single-year reserve ; Elderflower|Cider brandy|Mead
    Perry => Pear cider|Poiré|Fermented pear ; Plum wine|Cider vinegar|Pale ale
    Low alcohol => Low ABV|Lo-alc|Reduced strength ; Extra strong|Toffee apple|Spiced
    Apple juice => Pressed juice|Juice|Unfermented apple ; Apple brandy|Lemonade|Tonic water
    Total => All products|Grand total|Total range
  questions: |
    How many cases of Vintage did we sell? => cell("Vintage", "Cases > Actual")
    + how many were we hoping for? => cell("Vintage", "Cases > Plan")
    + beat it by what percent => (answer(2) - answer(1)) / answer(1) ; percent
    + What did the juice earn? => cell("Apple juice", "Revenue (£) > Actual")
    Revenue target for Medium => cell("Medium", "Revenue (£) > Plan")
    + and what came in => cell("Medium", "Revenue (£) > Actual")
    + short by? => answer(2) - answer(1)
    + and Perry's shortfall => cell("Perry", "Revenue (£) > Plan") - cell("Perry", "Revenue (£) > Actual")
    Actual price per case of Dry => cell("Dry", "Revenue (£) > Actual") / cell("Dry", "Cases > Actual")
    + planned => cell("Dry", "Revenue (£) > Plan") / cell("Dry", "Cases > Plan")
    + for Low alcohol => cell("Low alcohol", "Revenue (£) > Plan") / cell("Low alcohol", "Cases > Plan")
    Which products missed their volume plan? => labels(column("Cases > Actual") < column("Cases > Plan"))
    + and which exceeded it => labels(column("Cases > Actual") > column("Cases > Plan"))
    + Total planned revenue? => cell("Total", "Revenue (£) > Plan"), sum(column("Revenue (£) > Plan"))
    What brought in the least money? => argmin(column("Revenue (£) > Actual"))
    + and sold the fewest cases? => argmin(column("Cases > Actual"))
    + how many => min(column("Cases > Actual")), cell("Perry", "Cases > Actual")
    pear cider takings => cell("Perry", "Revenue (£) > Actual")
    + share of all revenue => answer(1) / cell("Total", "Revenue (£) > Actual") ; percent
    + and in 2024? => none
    Total volume sold => cell("Total", "Cases > Actual"), sum(column("Cases > Actual"))
    + at 12 bottles a case => answer(1) * q("12")
    + Which product is second by actual revenue? => arglarge(column("Revenue (£) > Actual"), q("second"))
    How much did Low alcohol turn over? => cell("Low alcohol", "Revenue (£) > Actual")
    + next year we want 35% more => answer(1) * (1 + q("35%"))
    + or 50% more => cell("Low alcohol", "Revenue (£) > Actual") * (1 + q("50%"))
    Did we hit the overall revenue plan? => cell("Total", "Revenue (£) > Actual") >= cell("Total", "Revenue (£) > Plan")
    + by how much => cell("Total", "Revenue (£) > Actual") - cell("Total", "Revenue (£) > Plan")
    + and in cases => cell("Total", "Cases > Actual") - cell("Total", "Cases > Plan")
    + Which product beat its revenue plan by the most pounds? => argmax(column("Revenue (£) > Actual") - column("Revenue (£) > Plan"))
    Planned cases for Dry => cell("Dry", "Cases > Plan")
    + Medium => cell("Medium", "Cases > Plan")
    + the pair together => answer(2) + answer(1)
    + and Sweet? => none
- owner: Marisol and Theo Vance
  implied: ["Total assets", "Total debts", "Net worth"]
  table: |
    Our net worth, each January ($)

    |2022|2023|2024|2025
    What we own
    House|385,000|402,000|418,000|441,000
    Retirement accounts|112,400|98,700|131,900|164,300
    Brokerage|24,800|21,300|33,600|47,200
    Savings|18,500|26,000|14,200|22,900
    Cars|27,000|22,500|41,000|35,500
    Total assets|567,700|570,500|638,700|710,900
    What we owe
    Mortgage|296,000|288,400|280,500|272,300
    Student loans|38,200|33,100|27,400|20,800
    Auto loan|6,400|1,900|24,600|19,300
    Credit cards|4,100|7,800|5,200|1,600
    Total debts|344,700|331,200|337,700|314,000
    Net worth|223,000|239,300|301,000|396,900
  labels: |
    House => Home|Primary residence|Real estate|Our property ; Boat|Business stake|Jewelry
    Retirement accounts => 401(k) and IRAs|Pension pots|Retirement funds ; College 529 accounts|Life insurance cash value|Art
    Brokerage => Taxable investments|Stock portfolio|Trading account ; Gold coins|Farmland|Money lent to family
    Savings => Cash in the bank|Bank deposits|Rainy-day fund ; Crypto|Furniture|Collectibles
    Cars => Vehicles|Autos|Automobiles ; Timeshare|Piano|Antiques
    Total assets => Total owned|All we own|Total holdings
    Mortgage => Home loan|Owed on the house|Housing loan ; Back taxes|Medical bills|Business loan
    Student loans => College debt|Education borrowing|Tuition debt ; Family loans|Legal bills|Margin debt
    Auto loan => Car finance|Vehicle note|Car loan ; Boat loan|Dental bill|Furniture financing
    Credit cards => Card balances|Visa and Mastercard|CC debt ; Overdraft|Payday loan|Owed to IRS
    Total debts => Total liabilities|All we owe|Total owed
    Net worth => Net assets|Wealth|Assets less debts
  questions: |
    What are we worth as of 2025? => cell("Net worth", "2025")
    + three years earlier => cell("Net worth", "2022")
    + so we've gained => answer(2) - answer(1)
    + When was our card balance worst? => argmax(row("Credit cards"))
    How much is in our pensions now? => cell("Retirement accounts", "2025")
    + after a year at 7%? => answer(1) * (1 + q("7%"))
    + and if the market drops 20% instead => cell("Retirement accounts", "2025") * (1 - q("20%"))
    What was the home valued at in 2024? => cell("House", "2024")
    + what did we owe on it => cell("Mortgage", "2024")
    + so our equity was => answer(2) - answer(1)
    + and the equity a year later? => cell("House", "2025") - cell("Mortgage", "2025")
    college debt in 2023 => cell("Student loans", "2023")
    + car debt => cell("Auto loan", "2023")
    + medical debt => none
    How much mortgage did we pay down between 2024 and 2025? => cell("Mortgage", "2024") - cell("Mortgage", "2025")
    + the year before => cell("Mortgage", "2023") - cell("Mortgage", "2024")
    + and on student loans => cell("Student loans", "2023") - cell("Student loans", "2024")
    + Average savings balance over the years? => mean(row("Savings"))
    What's our smallest debt in 2025? => argmin(column("2025", "Mortgage"))
    + in 2023? => argmin(column("2023", "Mortgage"))
    Debts as a percent of assets, 2022 => cell("Total debts", "2022") / cell("Total assets", "2022") ; percent
    + today => cell("Total debts", "2025") / cell("Total assets", "2025") ; percent
    + Did the brokerage account lose value in 2023? => cell("Brokerage", "2023") < cell("Brokerage", "2022")
    Rainy day savings in 2024 => cell("Savings", "2024")
    + previous January => cell("Savings", "2023")
    + by what percent did we run them down? => (answer(1) - answer(2)) / answer(1) ; percent
    What were the vehicles worth in 2022 => cell("Cars", "2022")
    + the stocks in the brokerage? => cell("Brokerage", "2022")
    + a year earlier? => none
    Everything we own in 2025, added up => cell("Total assets", "2025")
    + minus the house => answer(1) - cell("House", "2025")
    + how much of that is retirement money, in % => cell("Retirement accounts", "2025") / answer(1) ; percent
    + Which year did we owe the most overall? => argmax(row("Total debts"))
- owner: Lakeshore Cinema
  implied: ["Total revenue"]
  table: |
    2024 monthly results

    |Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec
    Box office|58,000|46,500|67,200|41,800|52,400|78,900|96,300|71,600|38,700|44,100|73,500|88,200
    Concessions|24,100|19,300|29,800|17,200|22,600|35,400|43,900|31,200|15,800|18,900|32,700|39,500
    Screen ads|3,200|3,200|3,400|3,400|3,400|4,100|4,100|4,100|3,000|3,000|4,600|5,200
    Private hire|1,500|2,800|900|2,200|3,600|1,200|0|700|2,500|4,300|3,100|6,400
    Total revenue|86,800|71,800|101,300|64,600|82,000|119,600|144,300|107,600|60,000|70,300|113,900|139,300
    Admissions|5,270|4,310|6,050|3,890|4,760|7,040|8,520|6,480|3,610|4,080|6,530|7,710
  labels: |
    Box office => Ticket sales|Ticket revenue|Gate takings ; Parking fees|Arcade games|Grants
    Concessions => Snack bar|Popcorn and drinks|Food and beverage|Kiosk sales ; Booking fees|Memberships|Poster sales
    Screen ads => Advertising income|Pre-show commercials|On-screen advertising ; Donations|Cloakroom|Film course fees
    Private hire => Venue rental|Auditorium lettings|Private bookings ; 3D glasses hire|Gift cards|Interest earned
    Total revenue => Total takings|Total income|Total turnover
    Admissions => Attendance|Tickets sold|Moviegoers|Paid entries ; Screenings|Staff hours|Website visits
  questions: |
    popcorn and drinks money in July => cell("Concessions", "Jul")
    + how many people came that month? => cell("Admissions", "Jul")
    + so spend per head was => answer(2) / answer(1)
    + and per head in September => cell("Concessions", "Sep") / cell("Admissions", "Sep")
    Ticket revenue for the year => sum(row("Box office"))
    + just June through August => sum(where(row("Box office"), between(q("June"), q("August"))))
    + which is what share of the year => answer(1) / answer(2) ; percent
    + Which month had no private hire? => labels(row("Private hire") == 0), argmin(row("Private hire"))
    Our emptiest month by attendance? => argmin(row("Admissions"))
    + second emptiest => argsmall(row("Admissions"), q("second"))
    + and fullest => argmax(row("Admissions"))
    What did advertisers pay us in November? => cell("Screen ads", "Nov")
    + the month before? => cell("Screen ads", "Oct")
    + what was the percentage jump => (answer(2) - answer(1)) / answer(1) ; percent
    Total revenue in Q4 => sum(where(row("Total revenue"), q("Q4")))
    + Q3 => sum(where(row("Total revenue"), q("Q3")))
    + was Q4 the bigger one? => answer(2) > answer(1)
    + What were March ticket sales? => cell("Box office", "Mar")
    How many customers do we get in an average month? => mean(row("Admissions"))
    + how many months were above that => count(row("Admissions") > answer(1))
    + How much did renting out screens earn all year? => sum(row("Private hire"))
    December box office => cell("Box office", "Dec")
    + the studios take 55%. How much is theirs? => answer(1) * q("55%")
    + and ours? => answer(2) - answer(1)
    Which months made less than 75,000 in total? => labels(row("Total revenue") < q("75,000"))
    + more than 120,000 => labels(row("Total revenue") > q("120,000"))
    + Average ticket price in May? => cell("Box office", "May") / cell("Admissions", "May")
    Footfall in February => cell("Admissions", "Feb")
    + a month earlier => cell("Admissions", "Jan")
    + and the month before that? => none
    How much did the snack counter do in the first quarter? => sum(where(row("Concessions"), q("first quarter")))
    + its best month in that quarter, the amount => max(where(row("Concessions"), q("first quarter")))
    + and over the whole year => max(row("Concessions"))
    + and the arcade's? => none
- owner: Baobab Health Outreach
  implied: ["Gross", "Net"]
  table: |
    Monthly payroll, June 2025 (KES)

    Staff|Post|Station|Funder|Basic|Allowances|Gross|Deductions|Net
    Achieng O.|Nurse|Kisumu|Global Grant|78,000|14,000|92,000|21,300|70,700
    Barasa W.|Driver|Kisumu|Core|34,000|6,500|40,500|6,900|33,600
    Chebet K.|Clinician|Eldoret|Global Grant|126,000|22,000|148,000|39,800|108,200
    Daudi M.|Nurse|Garissa|County|74,000|28,000|102,000|24,600|77,400
    Esther N.|Accountant|Kisumu|Core|95,000|10,000|105,000|25,700|79,300
    Faraji S.|Driver|Garissa|County|32,000|15,000|47,000|8,400|38,600
    Gathoni P.|Nurse|Eldoret|Core|81,000|12,000|93,000|21,700|71,300
    Hassan A.|Clinician|Garissa|Global Grant|118,000|36,000|154,000|41,900|112,100
    Imani J.|Counsellor|Eldoret|County|58,000|8,000|66,000|13,500|52,500
  labels: |
    Station => Duty post|Base|Work location|Field office ; Pay grade|Contract type
    Basic => Base salary|Basic pay|Core wage ; Gratuity accrued|Employer pension|Loan balance
    Allowances => Pay supplements|Allces|Top-ups ; Overtime|Arrears|Bonus
    Gross => Gross pay|Total earnings|Pay before deductions
    Deductions => Withheld|Stoppages|Total deducted ; Employer levy|Leave accrual|Training cost
    Net => Take-home|Net salary|Amount payable
    Nurse => RN|Nursing officer|Staff nurse ; Pharmacist|Lab technician|Nutritionist
    Driver => Chauffeur|Vehicle operator|Field driver ; Watchman|Storekeeper|Cook
    Clinician => Clinical officer|Medical practitioner|Medic ; Data clerk|Social worker|Clinic cleaner
  questions: |
    How much will reach Daudi's account? => cell("Daudi M.", "Net")
    + and how much was withheld? => cell("Daudi M.", "Deductions")
    + what percent of his gross is that => answer(1) / cell("Daudi M.", "Gross") ; percent
    + Which station is Imani at? => cell("Imani J.", "Station")
    Gross pay charged to the Global Grant => sum(where(column("Gross"), "Global Grant"))
    + to Core => sum(where(column("Gross"), "Core"))
    + for a full year => answer(1) * 12
    Total allowances in Garissa => sum(where(column("Allowances"), "Garissa"))
    + on average => mean(where(column("Allowances"), "Garissa"))
    + and in Eldoret => mean(where(column("Allowances"), "Eldoret"))
    + in Mombasa? => none
    Who has the highest basic? => argmax(column("Basic"))
    + highest gross? => argmax(column("Gross"))
    + among nurses only => argmax(where(column("Gross"), "Nurse"))
    + What is the total to be banked as net pay? => sum(column("Net"))
    How many staff does the County fund? => count(where(rows(), "County"))
    + give their names => labels(where(rows(), "County"))
    + excluding drivers => labels(where(rows(), "County", not "Driver"))
    What is the basic salary of our accountant? => cell("Esther N.", "Basic")
    + after 8% increment => answer(1) * (1 + q("8%"))
    + do it for Barasa also => cell("Barasa W.", "Basic") * (1 + q("8%"))
    Cost of the clinicians, gross => sum(where(column("Gross"), "Clinician"))
    + nurses => sum(where(column("Gross"), "Nurse"))
    + by how much do clinicians exceed them => answer(2) - answer(1)
    + Who takes home the least? => argmin(column("Net"))
    Which station has the largest gross payroll? => argmax(sum_by(column("Gross"), "Station"))
    + smallest => argmin(sum_by(column("Gross"), "Station"))
    + its share of total gross => sum(where(column("Gross"), "Kisumu")) / sum(column("Gross")) ; percent
    Chebet allowances => cell("Chebet K.", "Allowances")
    + Hassan => cell("Hassan A.", "Allowances")
    + and his for May? => none
    Is anyone netting below 35,000? => any(column("Net") < q("35,000"))
    + who? => labels(column("Net") < q("35,000"))
    + Sum of all deductions please => sum(column("Deductions"))
- owner: Sprocket Bike Workshop
  table: |
    Parts shelf

    Code|Part|Type|In stock|Minimum|On order|Buy (£)|Sell (£)
    BR1|Disc pads|Brakes|46|30|0|6.50|16.00
    BR2|Rim pads|Brakes|18|25|40|2.20|7.00
    BR3|Rotor|Brakes|7|6|0|14.00|32.00
    DR1|Chain|Drivetrain|21|20|24|11.50|26.00
    DR2|Cassette|Drivetrain|4|8|10|24.00|52.00
    DR3|Gear cable|Drivetrain|88|40|0|0.90|4.50
    WH1|Inner tube|Wheels|132|100|200|1.80|6.50
    WH2|Road tyre|Wheels|11|16|0|17.00|38.00
    WH3|Spoke|Wheels|340|150|0|0.30|1.20
    AC1|Bell|Accessories|0|10|20|3.10|9.00
    AC2|Light set|Accessories|14|12|0|12.50|29.00
  labels: |
    Part => Item|Component|Description
    Type => Category|Group|Product family ; Supplier|Shelf
    In stock => Qty o/h|On hand|Units held|Stock level ; Sold this month|Damaged|Returned
    Minimum => Reorder level|Min qty|Reorder point|Safety stock ; Maximum|Pack size|Lead time (days)
    On order => Due in|Incoming|Awaiting delivery|Open PO qty ; On loan|Written off|Used last year
    Buy (£) => Cost price (£)|Unit cost (£)|We pay (£) ; Fitting (£)|Postage (£)
    Sell (£) => Retail (£)|Selling price (£)|Customer price (£) ; Duty (£)|Labour (£)
    Disc pads => Disc brake pads|Pads for disc brakes|Pads (disc) ; Brake lever|Brake fluid
    Rotor => Brake disc|Disc rotor|Braking disc ; Caliper|Brake hose
    Chain => Drive chain|Bike chain|Roller chain ; Derailleur|Bottom bracket|Chain guard
    Gear cable => Shift wire|Derailleur cable|Shifter inner ; Gear hanger|Pedals|Crank arm
    Inner tube => Tube|Butyl tube|Innertube ; Rim tape|Hub|Axle
    Road tyre => Road tire|Slick|700c road tyre ; MTB tyre|Wheel bearing|Skewer
    Spoke => Wheel spoke|Steel spoke|Spare spoke ; Valve cap|Freehub|Rim
    Bell => Bike bell|Ringer|Handlebar bell ; Mirror|Pump|Bottle cage
    Light set => Front and rear lamps|Bike lights|Lamp kit ; Mudguard set|Lock|Pannier
    Brakes => Braking|Brake parts|Stoppers ; Steering|Suspension
    Drivetrain => Transmission|Gearing|Chain and gears ; Frames|Saddles|Tools
    Wheels => Wheels and tyres|Wheel parts|Tyres, tubes and spokes ; Clothing|Forks|Lubricants
  questions: |
    how many tubes on the shelf => cell("Inner tube", "In stock")
    + and coming in? => cell("Inner tube", "On order")
    + so we'll have => answer(2) + answer(1)
    + What part is DR2? => cell("DR2", "Part")
    What does a chain cost me? => cell("Chain", "Buy (£)")
    + what do I charge => cell("Chain", "Sell (£)")
    + markup in percent => (answer(1) - answer(2)) / answer(2) ; percent
    How many parts are under their minimum? => count(column("In stock") < column("Minimum"))
    + with nothing on order => count(where(rows(), column("In stock") < column("Minimum"), column("On order") == 0))
    + which part is it? => cells("Part", where(rows(), column("In stock") < column("Minimum"), column("On order") == 0))
    What did everything on the shelf cost me? => sum(column("In stock") * column("Buy (£)"))
    + and the stuff on order => sum(column("On order") * column("Buy (£)"))
    + add those up => answer(2) + answer(1)
    + What's the minimum for spokes? => cell("Spoke", "Minimum")
    Total brake parts in stock => sum(where(column("In stock"), "Brakes"))
    + drivetrain => sum(where(column("In stock"), "Drivetrain"))
    + on order, for those => sum(where(column("On order"), "Drivetrain"))
    + and for suspension? => none
    Highest selling price of anything => max(column("Sell (£)"))
    + in Wheels => max(where(column("Sell (£)"), "Wheels"))
    + lowest there => min(where(column("Sell (£)"), "Wheels"))
    What do I make on a light set? => cell("Light set", "Sell (£)") - cell("Light set", "Buy (£)")
    + on a rotor => cell("Rotor", "Sell (£)") - cell("Rotor", "Buy (£)")
    + if I sell 15 of them => answer(1) * q("15")
    + Have I got any bells? => cell("Bell", "In stock") > 0
    road tyre retail price => cell("Road tyre", "Sell (£)")
    + for a pair => answer(1) * 2
    + and a gravel tyre? => none
    Disc pads left? => cell("Disc pads", "In stock")
    + how far above the minimum is that => answer(1) - cell("Disc pads", "Minimum")
    + and gear cables, above theirs? => cell("Gear cable", "In stock") - cell("Gear cable", "Minimum")
    Which type has the most units in stock? => argmax(sum_by(column("In stock"), "Type"))
    + fewest => argmin(sum_by(column("In stock"), "Type"))
    + How many lines have something on order? => count(column("On order") > 0)
- owner: Verity Research Partners
  table: |
    Travel log FY25

    Trip|Traveller|Destination|Departed|Nights|Airfare|Hotel|Billable
    T01|Kaplan|Chicago|2025-01-13|3|412|687|Yes
    T02|Moreau|London|2025-01-27|5|1,240|1,475|Yes
    T03|Singh|Denver|2025-02-10|2|298|356|No
    T04|Kaplan|Toronto|2025-02-24|2|365|448|Yes
    T05|Whitaker|Chicago|2025-03-05|1|389|241|No
    T06|Moreau|Chicago|2025-03-18|4|436|912|Yes
    T07|Singh|London|2025-04-07|6|1,385|1,860|Yes
    T08|Whitaker|Denver|2025-04-22|3|274|519|Yes
    T09|Kaplan|London|2025-05-12|4|1,520|1,320|No
    T10|Singh|Toronto|2025-05-28|1|342|236|Yes
    T11|Moreau|Denver|2025-06-09|2|315|382|No
    T12|Kaplan|Chicago|2025-06-23|2|458|504|Yes
  labels: |
    Traveller => Employee|Who went|Staff member|Traveler
    Destination => City visited|Going to|Trip location ; Departure city|Airline
    Departed => Left on|Outbound date|Start date
    Nights => Length of stay|Overnights|Nts away ; Meetings|Flight hours|Interviews held
    Airfare => Flights|Plane tickets|Air travel ; Taxis|Meals|Airport parking
    Hotel => Accommodation|Lodging|Room cost ; Car rental|Conference fee|Visa fees
  questions: |
    What have we spent on flights? => sum(column("Airfare"))
    + to London => sum(where(column("Airfare"), "London"))
    + and on lodging there => sum(where(column("Hotel"), "London"))
    + so London in all => answer(2) + answer(1)
    How many nights has Kaplan been away? => sum(where(column("Nights"), "Kaplan"))
    + in Q2 => sum(where(column("Nights"), "Kaplan", q("Q2")))
    + Singh? => sum(where(column("Nights"), "Singh", q("Q2")))
    + Where was T04 to? => cell("T04", "Destination")
    Hotel costs we can't charge to clients => sum(where(column("Hotel"), "No"))
    + the ones we can => sum(where(column("Hotel"), "Yes"))
    + with a 5% admin markup => answer(1) * (1 + q("5%"))
    Nightly rate on T07 => cell("T07", "Hotel") / cell("T07", "Nights")
    + on T09 => cell("T09", "Hotel") / cell("T09", "Nights")
    + how much more was that => answer(1) - answer(2)
    Who has taken the most trips? => argmax(count_by(rows(), "Traveller"))
    + the fewest? => argmin(count_by(rows(), "Traveller"))
    + what did those flights cost => sum(where(column("Airfare"), "Whitaker"))
    + What was the longest stay, in nights? => max(column("Nights"))
    Average fare to Chicago => mean(where(column("Airfare"), "Chicago"))
    + Denver => mean(where(column("Airfare"), "Denver"))
    + Boston => none
    Which trip had the cheapest ticket? => argmin(column("Airfare"))
    + who took it => cell("T08", "Traveller"), cells("Traveller", bottom(column("Airfare"), 1))
    + and when => cell("T08", "Departed"), cells("Departed", bottom(column("Airfare"), 1))
    + How many trips left in March? => count(where(rows(), q("March")))
    Moreau's accommodation total => sum(where(column("Hotel"), "Moreau"))
    + as a percent of everyone's => answer(1) / sum(column("Hotel")) ; percent
    + and Moreau's meals? => none
    airfare in Q1 => sum(where(column("Airfare"), q("Q1")))
    + in Q2 => sum(where(column("Airfare"), q("Q2")))
    + how much did it grow, % => (answer(1) - answer(2)) / answer(2) ; percent
    Which city have we visited most? => argmax(count_by(rows(), "Destination"))
    + how many times => count(where(rows(), "Chicago")), max(count_by(rows(), "Destination"))
    + Was any hotel bill above 1,500? => any(column("Hotel") > q("1,500"))
- owner: Helix Fitness Franchising
  implied: ["Total costs", "Profit", "Group"]
  table: |
    P&L by club, year to June 2025 ($000)

    |Brunswick|Carlton|Geelong|Richmond|Group
    Memberships|1,240|980|720|1,510|4,450
    Personal training|310|265|118|422|1,115
    Shop|46|52|29|71|198
    Total revenue|1,596|1,297|867|2,003|5,763
    Wages|612|548|401|735|2,296
    Rent|384|420|192|516|1,512
    Equipment leases|142|128|135|176|581
    Power|68|59|63|84|274
    Total costs|1,206|1,155|791|1,511|4,663
    Profit|390|142|76|492|1,100
  labels: |
    Group => All clubs|Consolidated|Company total
    Memberships => Member dues|Subscriptions|Gym fees ; Casual visits|Creche|Sponsorship
    Personal training => PT|One-to-one coaching|Private trainer sessions ; Physiotherapy|Room hire|Tanning
    Shop => Retail|Merchandise|Pro shop sales ; Locker hire|Car park|Massage
    Total revenue => Total income|Total turnover|All sales
    Wages => Payroll|Staff pay|Labour ; Franchise royalties|Advertising|Insurance
    Rent => Premises lease|Occupancy|Property rental ; Cleaning|Music licences|Bank fees
    Equipment leases => Machine hire|Gym kit rental|Leased equipment ; Equipment repairs|Software|Towel laundry
    Power => Electricity|Energy|Electric bills ; Water|Security|Council rates
    Total costs => Total expenses|All outgoings|Total expenditure
    Profit => Net earnings|Surplus|Bottom line
  questions: |
    How much does Carlton pay its landlord? => cell("Rent", "Carlton") ; thousand
    + relative to its revenue, in percent => answer(1) / cell("Total revenue", "Carlton") ; percent
    + and Geelong? => cell("Rent", "Geelong") / cell("Total revenue", "Geelong") ; percent
    + What's the group's electricity bill? => cell("Power", "Group") ; thousand
    Most profitable club? => argmax(row("Profit"))
    + least => argmin(row("Profit"))
    + what did it make => min(row("Profit")), cell("Profit", "Geelong") ; thousand
    PT income at Brunswick => cell("Personal training", "Brunswick") ; thousand
    + Richmond => cell("Personal training", "Richmond") ; thousand
    + how much more does Richmond do => answer(1) - answer(2) ; thousand
    + and what's Fitzroy's? => none
    What did we make overall? => cell("Profit", "Group") ; thousand
    + if we shut Geelong => answer(1) - cell("Profit", "Geelong") ; thousand
    + or if instead group wages rose 4% => cell("Profit", "Group") - cell("Wages", "Group") * q("4%") ; thousand
    Profit margin at Richmond => cell("Profit", "Richmond") / cell("Total revenue", "Richmond") ; percent
    + at Carlton => cell("Profit", "Carlton") / cell("Total revenue", "Carlton") ; percent
    + across the group => cell("Profit", "Group") / cell("Total revenue", "Group") ; percent
    + Which club sells the most merchandise in its shop? => argmax(row("Shop"))
    What do members' fees bring in at Geelong? => cell("Memberships", "Geelong") ; thousand
    + monthly => answer(1) / 12 ; thousand
    + and the previous financial year? => none
    Average wage cost per club => mean(row("Wages")) ; thousand
    + which clubs are above it => labels(row("Wages") > answer(1))
    + Does Carlton pay more rent than Brunswick? => cell("Rent", "Carlton") > cell("Rent", "Brunswick")
    Cost of leasing the machines at Brunswick => cell("Equipment leases", "Brunswick") ; thousand
    + all clubs => cell("Equipment leases", "Group") ; thousand
    + Brunswick's share, then => answer(2) / answer(1) ; percent
    Which club is second on total revenue? => arglarge(row("Total revenue"), q("second"))
    + on rent? => arglarge(row("Rent"), 2)
    + how much does it pay => large(row("Rent"), 2), cell("Rent", "Carlton") ; thousand
    What does it cost to run Richmond? => cell("Total costs", "Richmond") ; thousand
    + staff alone => cell("Wages", "Richmond") ; thousand
    + and everything else => answer(2) - answer(1) ; thousand
    + Total turnover at Carlton? => cell("Total revenue", "Carlton") ; thousand
- owner: St Brannock's Food Bank
  implied: ["Total in", "Total out", "Surplus"]
  table: |
    Receipts and payments (£)

    |2021/22|2022/23|2023/24|2024/25
    Money in
    Individual gifts|38,400|52,700|47,900|44,300
    Church collections|9,200|10,600|11,800|10,900
    Council grant|15,000|25,000|20,000|12,000
    Company donations|6,800|8,300|14,500|21,600
    Total in|69,400|96,600|94,200|88,800
    Money out
    Food purchases|21,300|39,800|48,600|51,200
    Coordinator|18,500|19,400|21,100|22,300
    Warehouse|9,600|10,200|12,000|12,600
    Van|3,900|5,700|4,800|7,400
    Total out|53,300|75,100|86,500|93,500
    Surplus|16,100|21,500|7,700|-4,700
  labels: |
    Individual gifts => Personal donations|Giving by the public|Private donors ; Bank interest|Lottery funding|Shop takings
    Church collections => Parish offerings|Congregational giving|Plate collections ; School collections|Legacies|Raffles
    Council grant => Local authority funding|Borough support|Municipal grant ; Lottery grant|Gift Aid reclaimed|Room letting
    Company donations => Corporate giving|Business gifts|Gifts from firms ; Trust donations|Sponsored walk|Insurance claim
    Total in => Total receipts|Total income|All money received
    Food purchases => Groceries bought|Bought-in stock|Provisions ; Equipment purchases|Fuel vouchers|Insurance
    Coordinator => Manager's salary|Project lead|Co-ordinator's pay ; Volunteer expenses|Audit|Publicity
    Warehouse => Storage unit|Depot|Storeroom costs ; Telephone|Training|Printing
    Van => Vehicle costs|Transport|Motor expenses ; Postage|Bank charges|Website
    Total out => Total payments|Total spending|All outgoings
    Surplus => Net receipts|Left over|Excess of income over spending
  questions: |
    How much did businesses give us in 2024/25? => cell("Company donations", "2024/25")
    + and the public? => cell("Individual gifts", "2024/25")
    + a couple of years before, in 2022/23 => cell("Individual gifts", "2022/23")
    + so that's fallen by => answer(1) - answer(2)
    What did we spend on groceries in 2021/22? => cell("Food purchases", "2021/22")
    + in the latest year => cell("Food purchases", "2024/25")
    + how many times as much is that? => answer(1) / answer(2)
    + Has there been a year with a deficit? => any(row("Surplus") < 0)
    All the council has given us over these years => sum(row("Council grant"))
    + which year was it most generous => argmax(row("Council grant"))
    + and least => argmin(row("Council grant"))
    What was our main source of money in 2023/24? => argmax(column("2023/24", "Council grant"))
    + the next biggest => arglarge(column("2023/24", "Council grant"), 2)
    + and next biggest the following year => arglarge(column("2024/25", "Council grant"), 2)
    + What did storage cost in 2022/23? => cell("Warehouse", "2022/23")
    Total spending 2024/25 => cell("Total out", "2024/25")
    + per week => answer(1) / 52
    + what was it per week the year before => cell("Total out", "2023/24") / 52
    vehicle costs 2023/24 => cell("Van", "2023/24")
    + the previous year => cell("Van", "2022/23")
    + and volunteers' expenses? => none
    What share of 2022/23 income came from the churches? => cell("Church collections", "2022/23") / cell("Total in", "2022/23") ; percent
    + from the council => cell("Council grant", "2022/23") / cell("Total in", "2022/23") ; percent
    + and now => cell("Council grant", "2024/25") / cell("Total in", "2024/25") ; percent
    What was the surplus in 2023/24? => cell("Surplus", "2023/24")
    + without the council grant? => answer(1) - cell("Council grant", "2023/24")
    + Average yearly income? => mean(row("Total in"))
    The coordinator's pay in 2022/23 => cell("Coordinator", "2022/23")
    + a year earlier => cell("Coordinator", "2021/22")
    + and the year before that => none
    By what percentage did income change in 2024/25? => (cell("Total in", "2024/25") - cell("Total in", "2023/24")) / cell("Total in", "2023/24") ; percent
    + outgoings? => (cell("Total out", "2024/25") - cell("Total out", "2023/24")) / cell("Total out", "2023/24") ; percent
    + in pounds => cell("Total out", "2024/25") - cell("Total out", "2023/24")
    + List where the money went in 2021/22. => items(column("2021/22", "Van"))
