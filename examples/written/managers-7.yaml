- owner: Cobalt Creative Agency
  implied: ["Total fees", "Total costs", "Operating profit"]
  table: |
    P&L summary, C$ thousands

    Line|2020|2021|2022|2023|2024
    Fees
    Retainer fees|620|710|845|930|905
    Project fees|380|545|690|612|774
    Media commission|74|88|102|95|81
    Total fees|1,074|1,343|1,637|1,637|1,760
    Costs
    Employees|590|684|842|915|948
    Freelancers|96|171|238|164|209
    Studio rent|108|108|120|126|132
    Software|31|38|52|61|73
    Travel|9|14|47|55|49
    Client entertaining|4|7|23|28|19
    Total costs|838|1,022|1,322|1,349|1,430
    Operating profit|236|321|315|288|330
  labels: |
    Retainer fees => Monthly retainers|Ongoing client contracts|Recurring fees ; Licensing fees|Workshop income
    Project fees => One-off jobs|Assignment income|Project billings ; Speaking fees|Sublet income
    Media commission => Ad placement earnings|Media buying cut|Commission on media ; Print markup|Award prizes
    Total fees => Total revenue|Total income|All billings
    Employees => Salaries|Payroll|Permanent staff ; Insurance|Recruitment
    Freelancers => Contractors|Independent talent|Freelance costs ; Stock imagery|Legal
    Studio rent => Office lease|Premises|Workspace rental ; Studio equipment|Utilities
    Software => Licences and apps|SaaS tools|Program subscriptions ; Hardware|Training
    Travel => Flights and hotels|Trips|Transport and lodging ; Couriers|Telephone
    Client entertaining => Hospitality|Wining and dining|Business entertainment ; Client bad debts|Staff party
    Total costs => Total expenses|Total opex|All outgoings
    Operating profit => EBIT|Operating income|Fees less costs
  questions: |
    What did we pay contractors in 2022? => cell("Freelancers", "2022") ; thousand
    + And in the following year? => cell("Freelancers", "2023") ; thousand
    How much did we bill in 2021 altogether? => cell("Total fees", "2021") ; thousand
    What were licensing fees in 2023? => none
    What did wining and dining clients cost in 2024? => cell("Client entertaining", "2024") ; thousand
    What's our margin for 2024? => cell("Operating profit", "2024") / cell("Total fees", "2024") ; percent
    What was staff entertaining in 2023? => none
    Which year did projects peak? => argmax(row("Project fees"))
    + And when did retainers? => argmax(row("Retainer fees"))
    Losing 15% of retainers would leave what 2024 profit? => cell("Operating profit", "2024") - cell("Retainer fees", "2024") * q("15%") ; thousand
    How much profit have we made since 2022, inclusive? => sum(where(row("Operating profit"), since(q("2022")))) ; thousand
    How many employees did we have in 2022? => none
    Average yearly spend on trips? => mean(row("Travel")) ; thousand
    By what percent has software gone up since 2020? => (cell("Software", "2024") - cell("Software", "2020")) / cell("Software", "2020") ; percent
    Employees plus freelancers in 2024? => cell("Employees", "2024") + cell("Freelancers", "2024") ; thousand
    + As a percentage of fees? => answer(1) / cell("Total fees", "2024") ; percent
    What was fee growth in 2020? => none
    Give up the studio and what are 2024 costs? => cell("Total costs", "2024") - cell("Studio rent", "2024") ; thousand
    Which years did profit exceed 300? => labels(row("Operating profit") > q("300"))
    Did retainers drop in 2024? => cell("Retainer fees", "2024") < cell("Retainer fees", "2023")
    What was profit after tax in 2024? => none
    Which was our second best year for profit? => arglarge(row("Operating profit"), q("second"))
    If 2024 travel were capped at 35, what's the saving? => cell("Travel", "2024") - q("35") ; thousand
    What's the smallest fee stream in 2024? => argmin(column("2024", "Project fees"))
    Which client paid us the most in 2023? => none
    How much higher were retainers than projects in 2023? => cell("Retainer fees", "2023") - cell("Project fees", "2023") ; thousand
    How many costs fell in 2024? => count(column("2024", "Travel") < column("2023", "Travel"))
    + Which costs were they? => labels(column("2024", "Travel") < column("2023", "Travel"))
    What's 2025 income if total fees grow 7%? => cell("Total fees", "2024") * (1 + q("7%")) ; thousand
    Software and hardware together in 2022? => none
    Top three costs in 2021? => labels(top(column("2021", "Travel"), q("three")))
    What proportion of 2020 fees was commission? => cell("Media commission", "2020") / cell("Total fees", "2020") ; percent
    What's the lowest our profit has been? => min(row("Operating profit")) ; thousand
    Has payroll ever gone over 1 million? => any(row("Employees") > q("1 million"))
    Average annual growth rate of fees, 2020 to 2024? => cagr(cell("Total fees", "2020"), cell("Total fees", "2024")) ; percent
    What has the landlord had from us over five years? => sum(row("Studio rent")) ; thousand
    What was the change in profit from 2022 to 2023? => cell("Operating profit", "2023") - cell("Operating profit", "2022") ; thousand
- owner: Prairie Gold Seed Company
  table: |
    Sales ledger by region and quarter

    Region|Quarter|Product|Bags|Sales ($)
    Northern|Q1|Corn|1,200|264,000
    Northern|Q1|Soybean|800|48,000
    Northern|Q2|Corn|1,650|363,000
    Northern|Q2|Wheat|420|10,500
    Southern|Q1|Corn|1,480|325,600
    Southern|Q1|Wheat|950|23,750
    Southern|Q2|Soybean|1,300|78,000
    Southern|Q2|Corn|700|154,000
    Western|Q1|Wheat|1,850|46,250
    Western|Q1|Soybean|360|21,600
    Western|Q2|Corn|540|118,800
    Western|Q2|Wheat|1,100|27,500
  labels: |
    Region => Territory|Area|District ; Dealer|Channel
    Product => Crop|Seed type|Item ; Customer type|Treatment
    Bags => Sacks|Units sold|Quantity ; Orders|Acres planted
    Sales ($) => Revenue ($)|Turnover ($)|Invoiced ($) ; Freight ($)|Sales commission ($)
    Northern => North|Northern district|North territory ; Eastern|Export
    Southern => South|Southern district|South territory ; Central|Coastal
    Western => West|Western district|West territory ; Eastern|Online
    Corn => Maize|Seed corn|Hybrid maize ; Sorghum|Sunflower
    Soybean => Soya|Soy|Soya beans ; Canola|Alfalfa
    Wheat => Wheat seed|Bread wheat|Seed wheat ; Barley|Oats
  questions: |
    How much did we sell up north? => sum(where(column("Sales ($)"), "Northern"))
    + And how much down south? => sum(where(column("Sales ($)"), "Southern"))
    How many bags of wheat did we move? => sum(where(column("Bags"), "Wheat"))
    How many bags of barley did we move? => none
    What was revenue in Q1? => sum(where(column("Sales ($)"), "Q1"))
    + And what was Q2's? => sum(where(column("Sales ($)"), "Q2"))
    + What's the change between them? => answer(1) - answer(2)
    What were Eastern sales in Q2? => none
    Which crop earns us the most? => argmax(sum_by(column("Sales ($)"), "Product"))
    What did corn make in the Western region? => sum(where(column("Sales ($)"), "Corn", "Western"))
    If corn prices fall 8%, what are corn sales? => sum(where(column("Sales ($)"), "Corn")) * (1 - q("8%"))
    What was revenue in Q3? => none
    What do we get per bag of soybean? => sum(where(column("Sales ($)"), "Soybean")) / sum(where(column("Bags"), "Soybean"))
    Which territory has the lowest sales? => argmin(sum_by(column("Sales ($)"), "Region"))
    What's corn's share of revenue? => sum(where(column("Sales ($)"), "Corn")) / sum(column("Sales ($)")) ; percent
    What did the wheat cost us? => none
    How many bags went out in all? => sum(column("Bags"))
    Without Western, what would sales be? => sum(where(column("Sales ($)"), not "Western")), sum(column("Sales ($)")) - sum(where(column("Sales ($)"), "Western"))
    Did soybean outsell wheat in dollars? => sum(where(column("Sales ($)"), "Soybean")) > sum(where(column("Sales ($)"), "Wheat"))
    Which dealer sold the most corn? => none
    Give me bags per region. => items(sum_by(column("Bags"), "Region"))
    What's the largest single sales figure? => max(column("Sales ($)"))
    + Which region was that in? => cells("Region", top(column("Sales ($)"), 1))
    At $2 a bag, what would freight cost overall? => sum(column("Bags")) * q("$2")
    How many bags were returned in Q2? => none
    How many bags did Southern ship in Q2? => sum(where(column("Bags"), "Southern", "Q2"))
    Which region is second for revenue? => arglarge(sum_by(column("Sales ($)"), "Region"), q("second"))
    How many entries are above 1,000 bags? => count(column("Bags") > q("1,000"))
    If wheat revenue doubled, what would it be? => sum(where(column("Sales ($)"), "Wheat")) * 2
    What was Northern's target for Q1? => none
    Have total sales reached 1.5 million? => sum(column("Sales ($)")) >= q("1.5 million")
    Wheat and soybean sales together? => sum(where(column("Sales ($)"), "Wheat" or "Soybean"))
    What's the average number of bags per corn entry? => mean(where(column("Bags"), "Corn"))
    How many different crops do we sell? => distinct(rows(), "Product")
    Revenue by product, please. => items(sum_by(column("Sales ($)"), "Product"))
    What's our grand total in dollars? => sum(column("Sales ($)"))
    Which product sold the fewest bags? => argmin(sum_by(column("Bags"), "Product"))
- owner: Castlegate Conference Centre
  implied: ["Variance", "Variance %", "Total income", "Total costs", "Net result"]
  table: |
    October: actual v budget

    |Actual|Budget|Variance|Variance %
    Income
    Room hire|42,600|40,000|2,600|6.5%
    Equipment hire|5,400|6,000|-600|-10.0%
    Catering income|27,500|25,000|2,500|10.0%
    Car park|3,040|3,200|-160|-5.0%
    Total income|78,540|74,200|4,340|5.8%
    Costs
    Salaried staff|24,000|24,000|0|0.0%
    Casual staff|9,600|8,000|1,600|20.0%
    Catering costs|12,320|11,000|1,320|12.0%
    Security|2,850|3,000|-150|-5.0%
    Marketing|3,000|4,000|-1,000|-25.0%
    Total costs|51,770|50,000|1,770|3.5%
    Net result|26,770|24,200|2,570|10.6%
  labels: |
    Actual => Achieved|Outturn|Result
    Budget => Plan|Target|Expected ; Prior year
    Variance => Difference|Over/(under)|Gap to plan
    Variance % => Difference %|% over/(under)|Gap to plan %
    Room hire => Venue rental|Meeting space lettings|Hall bookings ; Bedroom sales|Sponsorship
    Equipment hire => AV rental|Kit lettings|Projector and PA hire ; Cloakroom|Ticket commission
    Catering income => Food and drink sales|F&B revenue|Meals billed ; Advertising income|Cancellation fees
    Car park => Parking fees|Parking income|Garage takings ; Car charging|Gift shop
    Total income => Total revenue|Total sales|All takings
    Salaried staff => Permanent payroll|Core team pay|Salaries ; Staff training|Utilities
    Casual staff => Temps|Hourly workers|Zero-hours wages ; Insurance|Repairs
    Catering costs => Food and drink purchases|F&B expense|Kitchen spend ; Cleaning costs|Business rates
    Security => Guards|Guarding services|Door staff ; Waste disposal|IT support
    Marketing => Advertising|Promotion|Publicity ; Licences|Laundry
    Total costs => Total expenses|Total expenditure|All outgoings
    Net result => Profit|Surplus/(deficit)|Bottom line
  questions: |
    What did parking bring in? => cell("Car park", "Actual")
    + What was the plan for it? => cell("Car park", "Budget")
    What was our profit for the month? => cell("Net result", "Actual")
    What did bedrooms bring in? => none
    How much did we spend promoting the place? => cell("Marketing", "Actual")
    What percent over budget were the casuals? => cell("Casual staff", "Variance %"), cell("Casual staff", "Variance") / cell("Casual staff", "Budget") ; percent
    + And in money terms? => cell("Casual staff", "Variance"), cell("Casual staff", "Actual") - cell("Casual staff", "Budget")
    What was the cleaning budget? => none
    What did catering make after its costs? => cell("Catering income", "Actual") - cell("Catering costs", "Actual")
    Which income lines missed budget? => labels(column("Actual", "Car park") < column("Budget", "Car park")), labels(column("Variance", "Car park") < 0)
    If room hire had been 10% lower, what's the net result? => cell("Net result", "Actual") - cell("Room hire", "Actual") * q("10%")
    What was room hire in September? => none
    Did we beat the budgeted profit? => cell("Net result", "Actual") > cell("Net result", "Budget")
    + By what amount did we? => cell("Net result", "Variance"), cell("Net result", "Actual") - cell("Net result", "Budget")
    What's the whole staffing bill? => cell("Salaried staff", "Actual") + cell("Casual staff", "Actual")
    How many events did we host? => none
    Which cost is furthest under budget? => argmin(column("Variance", "Security"))
    Spend 1,500 more on marketing: what are total costs? => cell("Total costs", "Actual") + q("1,500")
    What share of actual income is room hire? => cell("Room hire", "Actual") / cell("Total income", "Actual") ; percent
    What's the year-to-date net result? => none
    What's our second biggest earner? => arglarge(column("Actual", "Car park"), q("second"))
    How many costs came in above budget? => count(column("Variance", "Security") > 0), count(column("Actual", "Security") > column("Budget", "Security"))
    What's the catering cost budget plus 8%? => cell("Catering costs", "Budget") * (1 + q("8%"))
    Security and maintenance together? => none
    What net margin did we budget for? => cell("Net result", "Budget") / cell("Total income", "Budget") ; percent
    + And what did we achieve? => cell("Net result", "Actual") / cell("Total income", "Actual") ; percent
    How much did the guards cost? => cell("Security", "Actual")
    If parking were free, what would income be? => cell("Total income", "Actual") - cell("Car park", "Actual")
    Why were casual staff over budget? => none
    Were actual costs more than 50,000? => cell("Total costs", "Actual") > q("50,000")
    List the three largest actual costs. => items(top(column("Actual", "Security"), q("three")))
    How far short was equipment hire? => cell("Equipment hire", "Budget") - cell("Equipment hire", "Actual"), abs(cell("Equipment hire", "Variance"))
    What's the lowest actual cost? => min(column("Actual", "Security"))
    How much revenue were we expecting? => cell("Total income", "Budget")
    Room and equipment hire combined, actual? => cell("Room hire", "Actual") + cell("Equipment hire", "Actual")
    Which budgeted costs are above 10,000? => labels(column("Budget", "Security") > q("10,000"))
    What did we take on food and drink? => cell("Catering income", "Actual")
- owner: Tern Electrical Contractors
  implied: ["Total hours"]
  table: |
    Timesheet, hours

    Electrician|Grade|Week 1|Week 2|Week 3|Week 4|Total hours|Rate (£/h)
    Callum|Senior|42|45|39|44|170|26
    Dee|Senior|38|40|41|36|155|27
    Ewan|Qualified|40|47|46|43|176|21
    Femi|Qualified|37|0|40|42|119|22
    Gita|Apprentice|30|32|28|31|121|11
    Hamish|Apprentice|35|33|36|24|128|10
    Iona|Qualified|44|41|48|40|173|20
  labels: |
    Grade => Level|Rank|Skill band ; Site|Van
    Total hours => Total time worked|All weeks|Total hrs
    Rate (£/h) => Hourly pay (£/h)|Wage (£/h)|Pay per hour (£) ; Travel allowance (£/day)|Tool money (£/week)
    Senior => Lead|Senior electrician|Chargehand ; Agency|Labourer
    Qualified => Journeyman|Certified|Time-served ; Estimator|Storeman
    Apprentice => Trainee|Learner|Indentured junior ; Subcontractor|Inspector
  questions: |
    How long did Ewan work in week 2? => cell("Ewan", "Week 2")
    + And in week 3? => cell("Ewan", "Week 3")
    What do we pay Dee an hour? => cell("Dee", "Rate (£/h)")
    How many hours did Gita do in week 5? => none
    What has Callum earned over the four weeks? => cell("Callum", "Total hours") * cell("Callum", "Rate (£/h)")
    + And what has Iona earned? => cell("Iona", "Total hours") * cell("Iona", "Rate (£/h)")
    Who clocked the most time overall? => argmax(column("Total hours"))
    What's Jamie's hourly rate? => none
    How many hours did the whole team do in week 1? => sum(column("Week 1"))
    What's the total wage bill? => sum(column("Total hours") * column("Rate (£/h)"))
    If Gita gets £2 more an hour, what's her rate? => cell("Gita", "Rate (£/h)") + q("£2")
    What do we charge clients for Callum's time? => none
    Who worked over 45 hours in week 3? => labels(column("Week 3") > q("45"))
    How many trainees do we have? => count(where(rows(), "Apprentice"))
    + How many hours did they do altogether? => sum(where(column("Total hours"), "Apprentice"))
    Which site was Femi on in week 1? => none
    Average rate for the Qualified grade? => mean(where(column("Rate (£/h)"), "Qualified"))
    Who didn't work in week 2? => labels(column("Week 2") <= 0), argmin(column("Week 2"))
    Bill Dee's hours at £55. What does that come to? => cell("Dee", "Total hours") * q("£55")
    How many of Ewan's hours were travel? => none
    Did Hamish do more hours than Gita? => cell("Hamish", "Total hours") > cell("Gita", "Total hours")
    Who is on the second highest rate? => arglarge(column("Rate (£/h)"), q("second"))
    What's Femi's rate with a 5% rise? => cell("Femi", "Rate (£/h)") * (1 + q("5%"))
    Iona's hours in weeks 3 and 4 together? => cell("Iona", "Week 3") + cell("Iona", "Week 4")
    How many hours did the supervisors work? => none
    What share of all hours did seniors work? => sum(where(column("Total hours"), "Senior")) / sum(column("Total hours")) ; percent
    How much did Hamish's hours drop from week 3 to week 4? => cell("Hamish", "Week 3") - cell("Hamish", "Week 4")
    Without Femi, what are total hours? => sum(column("Total hours")) - cell("Femi", "Total hours")
    What level is Iona at? => cell("Iona", "Grade")
    What's Dee's overtime rate? => none
    Top three by total hours? => labels(top(column("Total hours"), q("three")))
    Who did the fewest hours in week 4? => argmin(column("Week 4"))
    + How many was that? => min(column("Week 4"))
    Average total hours per person? => mean(column("Total hours"))
    How many people are on at least £21? => count(column("Rate (£/h)") >= q("£21"))
    Did the team work more in week 3 than week 4? => sum(column("Week 3")) > sum(column("Week 4"))
    What's Callum's total for the month in hours? => cell("Callum", "Total hours")
- owner: Oakmere Accountants
  implied: ["Book value"]
  table: |
    Office equipment register

    Asset|Location|Purchased|Cost|Depreciation to date|Book value
    Main server|IT room|2021-03-15|8,400|6,720|1,680
    Backup server|IT room|2023-06-20|5,200|2,080|3,120
    Laptops|Open office|2024-01-18|14,600|4,380|10,220
    Desks|Open office|2019-09-23|6,900|4,140|2,760
    Photocopier|Open office|2022-11-14|4,750|2,375|2,375
    Boardroom table|Boardroom|2019-10-28|3,200|1,920|1,280
    Boardroom screen|Boardroom|2024-05-16|1,850|370|1,480
    Coffee machine|Kitchen|2023-02-27|1,100|440|660
    Fridge|Kitchen|2020-07-13|520|416|104
  labels: |
    Location => Room|Kept in|Where ; Supplier|Condition
    Purchased => Acquired|Bought on|Date of purchase
    Cost => Purchase price|Original value|Paid ; Insured value|Repair cost
    Depreciation to date => Accumulated depn|Written off so far|Cumulative depreciation ; Maintenance to date|Scrap value
    Book value => NBV|Carrying amount|Written-down value
    Main server => Primary server|Production host|Principal file server ; Main switchboard|Firewall
    Backup server => Standby server|Failover host|Secondary server ; Backup generator|Router
    Laptops => Notebooks|Portable computers|Notebook PCs ; Monitors|Mobile phones
    Desks => Work tables|Office desks|Desking ; Chairs|Filing cabinets
    Photocopier => Copier|Xerox machine|MFD ; Shredder|Franking machine
    Boardroom table => Conference table|Meeting table|Board table ; Boardroom chairs|Reception sofa
    Boardroom screen => Conference display|Meeting room TV|Presentation monitor ; Boardroom phone|Air conditioner
    Kitchen => Pantry|Tea point|Kitchenette ; Reception|Archive
  questions: |
    What did we pay for the laptops? => cell("Laptops", "Cost")
    + What are they worth now? => cell("Laptops", "Book value")
    When did we buy the copier? => cell("Photocopier", "Purchased")
    What did the chairs cost? => none
    Where is the backup server kept? => cell("Backup server", "Location")
    What's everything worth on the books? => sum(column("Book value"))
    + And what did it all cost new? => sum(column("Cost"))
    What's the fridge insured for? => none
    How much has been written off the desks? => cell("Desks", "Depreciation to date")
    What did we spend on equipment in 2024? => sum(where(column("Cost"), q("2024")))
    + And during 2023, how much? => sum(where(column("Cost"), q("2023")))
    If we scrap the main server, what's total book value? => sum(column("Book value")) - cell("Main server", "Book value")
    What's the book value of things in Reception? => none
    What did the two servers cost together? => cell("Main server", "Cost") + cell("Backup server", "Cost")
    Which item has the lowest value today? => argmin(column("Book value"))
    What percent of the photocopier's cost is depreciated? => cell("Photocopier", "Depreciation to date") / cell("Photocopier", "Cost") ; percent
    When does the laptop warranty end? => none
    Replacing the desks at 30% above cost would be what? => cell("Desks", "Cost") * (1 + q("30%"))
    How many items cost more than 5,000? => count(column("Cost") > q("5,000"))
    What do we have in the kitchen? => labels(where(rows(), "Kitchen"))
    What did we buy the dishwasher for? => none
    Which room holds the most book value? => argmax(sum_by(column("Book value"), "Location"))
    Sell the photocopier for 3,000: what's the gain on book value? => q("3,000") - cell("Photocopier", "Book value")
    Is the screen worth more now than the boardroom table? => cell("Boardroom screen", "Book value") > cell("Boardroom table", "Book value")
    How many laptops do we own? => none
    What was our second priciest purchase? => arglarge(column("Cost"), q("second"))
    + What did it cost us? => large(column("Cost"), q("second"))
    What's the average purchase price? => mean(column("Cost"))
    If laptops lose half their book value, what's left? => cell("Laptops", "Book value") / 2
    Who sold us the coffee machine? => none
    Laptops are what share of total cost? => cell("Laptops", "Cost") / sum(column("Cost")) ; percent
    Which items are now worth under 1,500? => labels(column("Book value") < q("1,500"))
    Total depreciation so far? => sum(column("Depreciation to date"))
    Show the top three by book value. => items(top(column("Book value"), q("three")))
    How many assets were bought before 2021? => count(where(rows(), before(q("2021"))))
    Did anything cost over 15,000? => any(column("Cost") > q("15,000"))
    How many things are on the register? => count(rows())
- owner: Wildflower Wedding Catering
  table: |
    Bookings 2025

    Couple|Event date|Venue|Menu|Guests|Price|Deposit paid
    Adams-Ruiz|2025-05-17|Mill Barn|Buffet|90|4,050|1,000
    Bell-Nakamura|2025-05-31|Lake House|Plated|140|9,800|2,500
    Cho-Daniels|2025-06-14|Mill Barn|Barbecue|75|2,850|700
    Dunn-Okafor|2025-06-21|Manor Gardens|Plated|180|13,500|4,000
    Evans-Silva|2025-06-28|Lake House|Buffet|110|5,170|0
    Frost-Ali|2025-07-19|Manor Hall|Plated|65|4,875|1,200
    Grant-Weiss|2025-07-26|Mill Barn|Barbecue|120|4,560|1,500
    Hale-Moreno|2025-08-16|Manor Gardens|Buffet|150|6,900|0
    Ito-Burke|2025-08-30|Lake House|Plated|95|6,840|1,700
  labels: |
    Couple => Clients|Newlyweds|Wedding of
    Event date => Wedding day|Big day|Date of reception
    Venue => Location|Held at|Place ; Planner|Theme
    Menu => Meal style|Food service|Catering format ; Drinks package|Table linen
    Guests => Covers|Headcount|Pax ; Waiters|Tables
    Price => Quote|Contract value|Total charge ; Food cost|Corkage
    Deposit paid => Down payment|Advance received|Booking retainer ; Commission paid|Discount
    Buffet => Self-serve|Help-yourself spread|Smorgasbord ; Canapés|Afternoon tea
    Plated => Sit-down|Table service|Served dinner ; Food truck|Picnic
    Barbecue => BBQ|Grill|Cookout ; Pizza oven|Dessert only
  questions: |
    How many people are coming to Dunn-Okafor? => cell("Dunn-Okafor", "Guests")
    + Where is it being held? => cell("Dunn-Okafor", "Venue")
    When is the Frost-Ali wedding? => cell("Frost-Ali", "Event date")
    How many vegetarians are at Cho-Daniels? => none
    What does Bell-Nakamura still have to pay? => cell("Bell-Nakamura", "Price") - cell("Bell-Nakamura", "Deposit paid")
    Who hasn't put any money down? => labels(column("Deposit paid") <= 0), cells("Couple", column("Deposit paid") <= 0)
    What are June's bookings worth? => sum(where(column("Price"), q("June")))
    + How many mouths to feed that month? => sum(where(column("Guests"), q("June")))
    What are September's bookings worth? => none
    What are we charging Grant-Weiss per head? => cell("Grant-Weiss", "Price") / cell("Grant-Weiss", "Guests")
    If Hale-Moreno cancels, what's the season worth? => sum(column("Price")) - cell("Hale-Moreno", "Price")
    How many weddings are at Lake House? => count(where(rows(), "Lake House"))
    + And at Mill Barn? => count(where(rows(), "Mill Barn"))
    How many weddings are at Manor Farm? => none
    What's the average guest count? => mean(column("Guests"))
    Which menu brings in the most money? => argmax(sum_by(column("Price"), "Menu"))
    Adams-Ruiz add 15 guests. How many now? => cell("Adams-Ruiz", "Guests") + q("15")
    What will the food cost us for Ito-Burke? => none
    How much have we collected up front? => sum(column("Deposit paid"))
    + What percent of the total price is that? => sum(column("Deposit paid")) / sum(column("Price")) ; percent
    Which wedding is the smallest by guests? => argmin(column("Guests"))
    How many waiters does Bell-Nakamura need? => none
    What would a 25% deposit be for Evans-Silva? => cell("Evans-Silva", "Price") * q("25%")
    Which events have more than 130 guests? => labels(column("Guests") > q("130"))
    Is Ito-Burke worth more than Hale-Moreno? => cell("Ito-Burke", "Price") > cell("Hale-Moreno", "Price")
    What do the canape bookings total? => none
    What's the second highest price? => large(column("Price"), q("second"))
    What food did Cho-Daniels pick? => cell("Cho-Daniels", "Menu")
    Give Frost-Ali 10% off. What's the new price? => cell("Frost-Ali", "Price") * (1 - q("10%"))
    Which month has the most weddings? => argmax(count_by(rows(), monthly("Event date")))
    When did Grant-Weiss pay their deposit? => none
    Average price of a buffet wedding? => mean(where(column("Price"), "Buffet"))
    Our three most valuable bookings? => items(top(column("Price"), q("three")))
    How much is left to collect in total? => sum(column("Price")) - sum(column("Deposit paid"))
    Are we feeding over 1,000 guests this season? => sum(column("Guests")) > q("1,000")
    What share of revenue is plated meals? => sum(where(column("Price"), "Plated")) / sum(column("Price")) ; percent
    Who chose the barbecue? => cells("Couple", where(rows(), "Barbecue")), labels(where(rows(), "Barbecue"))
- owner: Halden Medical Supplies
  implied: ["Total assets", "Total liabilities", "Owners' equity"]
  table: |
    Quarter-end balances, 2024 ($)

    |Q1|Q2|Q3|Q4
    Assets
    Checking account|46,200|31,800|58,400|72,900
    Savings account|80,000|80,600|61,100|61,700
    Receivables|134,500|152,300|147,900|168,200
    Raw materials|52,700|64,100|59,800|48,300
    Finished goods|88,400|91,600|103,200|79,500
    Equipment|210,000|203,000|236,000|228,000
    Total assets|611,800|623,400|666,400|658,600
    Liabilities
    Payables|97,300|104,900|112,600|89,400
    Credit card|6,800|9,200|4,100|7,500
    Credit line|40,000|35,000|55,000|20,000
    Equipment loan|120,000|114,000|108,000|102,000
    Total liabilities|264,100|263,100|279,700|218,900
    Owners' equity|347,700|360,300|386,700|439,700
  labels: |
    Checking account => Current account|Operating bank account|Chequing ; Petty cash|Escrow account
    Savings account => Deposit account|Reserve at bank|Interest-bearing account ; Brokerage account|Prepaid expenses
    Receivables => Debtors|A/R|Owed by customers ; Security deposits|Patents
    Raw materials => Production inputs|Components and materials|Unprocessed stock ; Work in progress|Marketing materials
    Finished goods => Completed products|Ready-to-ship stock|FG inventory ; Goodwill|Land
    Equipment => Machinery|Plant|Machines and tools ; Buildings|Trademarks
    Total assets => All assets|Total owned|Assets, total
    Payables => Creditors|A/P|Owed to vendors ; Deferred revenue|Warranty reserve
    Credit card => Card balance|Company Visa|Charge card debt ; Customer credits|Accrued payroll
    Credit line => Revolver|LOC|Overdraft facility ; Sales tax due|Owner loan
    Equipment loan => Machinery finance|Asset finance|Note on equipment ; Building loan|Income tax owed
    Total liabilities => Total owed|All debts|Total obligations
    Owners' equity => Net worth|Proprietors' capital|Net assets
  questions: |
    What was on the company card in Q2? => cell("Credit card", "Q2")
    + And drawn on the credit line? => cell("Credit line", "Q2")
    What were customers due to pay us at year end? => cell("Receivables", "Q4")
    What was work in progress in Q3? => none
    Total cash in both accounts for Q4? => cell("Checking account", "Q4") + cell("Savings account", "Q4")
    + And the same for Q1? => cell("Checking account", "Q1") + cell("Savings account", "Q1")
    What's all our inventory in Q3, raw and finished? => cell("Raw materials", "Q3") + cell("Finished goods", "Q3")
    What's left on the mortgage in Q4? => none
    When did we owe vendors the most? => argmax(row("Payables"))
    How much of the equipment loan was repaid between Q1 and Q4? => cell("Equipment loan", "Q1") - cell("Equipment loan", "Q4")
    Clear the credit line from checking. What's left in Q4? => cell("Checking account", "Q4") - cell("Credit line", "Q4")
    What were sales in Q2? => none
    What's our average receivables balance? => mean(row("Receivables"))
    Debt to equity in Q4? => cell("Total liabilities", "Q4") / cell("Owners' equity", "Q4")
    How much did net worth grow from Q1 to Q4, percent? => (cell("Owners' equity", "Q4") - cell("Owners' equity", "Q1")) / cell("Owners' equity", "Q1") ; percent
    What were total assets in Q4 2023? => none
    If Q4 finished goods lost 20%, what's their value? => cell("Finished goods", "Q4") * (1 - q("20%"))
    Did checking ever fall below $35,000? => any(row("Checking account") < q("$35,000"))
    + In which quarter was that? => labels(row("Checking account") < q("$35,000"))
    What's the rate on the credit line? => none
    What was the second largest asset in Q3? => arglarge(column("Q3", "Receivables"), q("second"))
    Machinery as a share of Q2 assets? => cell("Equipment", "Q2") / cell("Total assets", "Q2") ; percent
    Move $25,000 into savings after Q4. What's the balance? => cell("Savings account", "Q4") + q("$25,000")
    Which debts went down from Q3 to Q4? => labels(column("Q4", "Payables") < column("Q3", "Payables"))
    Payables and accrued payroll in Q1? => none
    Were receivables higher than payables in Q3? => cell("Receivables", "Q3") > cell("Payables", "Q3")
    + How much higher were they? => cell("Receivables", "Q3") - cell("Payables", "Q3")
    What's the least we owed in total? => min(row("Total liabilities"))
    What would 9% interest on the Q4 equipment loan be? => cell("Equipment loan", "Q4") * q("9%")
    How much did the owners draw in Q4? => none
    How many quarters had assets above 650,000? => count(row("Total assets") > q("650,000"))
    Show the Q4 debts individually. => items(column("Q4", "Payables"))
    Our three largest assets at Q1? => labels(top(column("Q1", "Receivables"), q("three")))
    How did savings change from Q2 to Q3? => cell("Savings account", "Q3") - cell("Savings account", "Q2")
    What's the smallest liability in Q1? => argmin(column("Q1", "Payables"))
    How much stock was ready to sell in Q2? => cell("Finished goods", "Q2")
    Average card balance in the second half? => mean(where(row("Credit card"), q("second half")))
- owner: Elmstead Estate Agents
  table: |
    Branch performance

    Year|Valuations|New listings|Viewings|Sales agreed|Sales completed|Fee income|Average days to sell
    2020|310|188|2,140|151|122|463,600|74
    2021|425|262|3,380|238|207|848,700|41
    2022|398|241|2,910|196|174|765,600|52
    2023|352|219|2,260|149|118|507,400|88
    2024|381|247|2,670|182|153|688,500|69
  labels: |
    Valuations => Market appraisals|Homes valued|Pricing visits ; Mortgage referrals|Lettings
    New listings => Instructions|Homes put on market|Properties taken on ; New applicants|Price reductions
    Viewings => Showings|Buyer visits|Property tours ; Phone enquiries|Brochures sent
    Sales agreed => Offers accepted|Under offer|Sold STC ; Tenancies agreed|Withdrawals
    Sales completed => Closings|Completions|Deals settled ; Surveys completed|Auction lots
    Fee income => Commission|Revenue|Agency earnings ; Advertising spend|Rental deposits held
    Average days to sell => Time on market|DOM|Typical selling time (days) ; Average days to let|Average photos per listing
  questions: |
    How many homes did we put on the market in 2022? => cell("2022", "New listings")
    + And how many deals closed? => cell("2022", "Sales completed")
    What commission did we earn in 2023? => cell("2023", "Fee income")
    How many lettings did we do in 2024? => none
    How long did a house take to sell in 2021? => cell("2021", "Average days to sell")
    What's our fee per completed sale in 2024? => cell("2024", "Fee income") / cell("2024", "Sales completed")
    + What was it in 2020? => cell("2020", "Fee income") / cell("2020", "Sales completed")
    What was the average house price in 2022? => none
    Which year had the most showings? => argmax(column("Viewings"))
    What percent of 2024 valuations became listings? => cell("2024", "New listings") / cell("2024", "Valuations") ; percent
    If fees grow 10% on 2024, what will they be? => cell("2024", "Fee income") * (1 + q("10%"))
    How many offers were rejected in 2023? => none
    Total completions over the five years? => sum(column("Sales completed"))
    How many agreed sales didn't complete in 2023? => cell("2023", "Sales agreed") - cell("2023", "Sales completed")
    What's our average annual income? => mean(column("Fee income"))
    How many viewings were there in 2019? => none
    When did properties sell fastest? => argmin(column("Average days to sell"))
    + And when most slowly? => argmax(column("Average days to sell"))
    What would 2024's completions earn at 5,000 each? => cell("2024", "Sales completed") * q("5,000")
    By what percent did income rise from 2023 to 2024? => (cell("2024", "Fee income") - cell("2023", "Fee income")) / cell("2023", "Fee income") ; percent
    What were branch costs in 2021? => none
    Which years brought in more than 700,000? => labels(column("Fee income") > q("700,000"))
    Did we do more appraisals in 2024 than 2022? => cell("2024", "Valuations") > cell("2022", "Valuations")
    With 30 more listings, what would 2023 have had? => cell("2023", "New listings") + q("30")
    What's the second best year for agreed sales? => arglarge(column("Sales agreed"), q("second"))
    How many valuations did we do in spring 2024? => none
    Viewings per agreed sale in 2022? => cell("2022", "Viewings") / cell("2022", "Sales agreed")
    How many years had under 200 sales agreed? => count(column("Sales agreed") < q("200"))
    What would a 25% drop from 2024 viewings leave? => cell("2024", "Viewings") * (1 - q("25%"))
    Fee income from 2022 through 2024? => sum(where(column("Fee income"), between(q("2022"), q("2024"))))
    What's our market share in town? => none
    What's our record fee income? => max(column("Fee income"))
    + What year was that? => argmax(column("Fee income"))
    How many fewer completions in 2023 than 2021? => cell("2021", "Sales completed") - cell("2023", "Sales completed")
    Top three years for new instructions? => labels(top(column("New listings"), q("three")))
    Did selling time ever exceed 90 days? => any(column("Average days to sell") > q("90"))
    How many properties did we value in 2020? => cell("2020", "Valuations")
- owner: Sable Point Marina
  implied: ["Total"]
  table: |
    Revenue, fiscal year April 2024 to March 2025

    Month|Annual berths|Visitor berths|Fuel dock|Boat storage|Total
    Apr 2024|31,000|2,400|6,800|4,100|44,300
    May 2024|31,500|5,900|12,300|2,200|51,900
    Jun 2024|32,200|11,600|19,700|1,300|64,800
    Jul 2024|32,400|18,200|28,500|900|80,000
    Aug 2024|32,400|19,700|26,900|950|79,950
    Sep 2024|32,100|8,800|14,600|2,800|58,300
    Oct 2024|31,300|3,100|7,200|9,400|51,000
    Nov 2024|30,200|700|2,500|13,600|47,000
    Dec 2024|29,800|350|1,100|14,200|45,450
    Jan 2025|29,600|200|800|14,500|45,100
    Feb 2025|29,900|450|1,400|13,900|45,650
    Mar 2025|30,700|1,300|3,900|10,100|46,000
  labels: |
    Annual berths => Yearly moorings|Long-term slips|Resident dockage ; Annual regatta|Chandlery
    Visitor berths => Transient slips|Guest moorings|Overnight dockage ; Visitor parking|Boat rentals
    Fuel dock => Diesel and gas sales|Refuelling|Fuel pontoon ; Repair yard|Cafe
    Boat storage => Dry stack|Hardstanding|Lay-up ashore ; Boat sales|Sailing lessons
    Total => Total revenue|All income|Monthly total
  questions: |
    What did the pumps take in July? => cell("Jul 2024", "Fuel dock")
    + And a month later? => cell("Aug 2024", "Fuel dock")
    What did visiting boats pay in June? => cell("Jun 2024", "Visitor berths")
    What did boat repairs earn in May? => none
    What's our revenue for the whole twelve months? => sum(column("Total"))
    + How much of it was storage? => sum(column("Boat storage"))
    Which month did we take the least? => argmin(column("Total"))
    What was revenue in April 2025? => none
    What do annual berths average per month? => mean(column("Annual berths"))
    All berth income in August, annual and visitor? => cell("Aug 2024", "Annual berths") + cell("Aug 2024", "Visitor berths")
    If annual berths go up 5%, what's their yearly total? => sum(column("Annual berths")) * (1 + q("5%"))
    How many berths were empty in January? => none
    When did storage earn more than fuel? => labels(column("Boat storage") > column("Fuel dock"))
    + How many months was that? => count(column("Boat storage") > column("Fuel dock"))
    What have we taken in 2025? => sum(where(column("Total"), q("2025")))
    What did we pay for fuel in September? => none
    Fuel is what percent of July's revenue? => cell("Jul 2024", "Fuel dock") / cell("Jul 2024", "Total") ; percent
    Close the fuel dock and what's annual revenue? => sum(column("Total")) - sum(column("Fuel dock"))
    Was August better than July? => cell("Aug 2024", "Total") > cell("Jul 2024", "Total")
    How does March compare with March 2024? => none
    Visitor income from June to September? => sum(where(column("Visitor berths"), between(q("June"), q("September"))))
    What's the second best month for storage? => arglarge(column("Boat storage"), q("second"))
    Suppose May visitors had paid 8,000. What's May's total? => cell("May 2024", "Total") - cell("May 2024", "Visitor berths") + q("8,000")
    How far did takings slide from August to September? => cell("Aug 2024", "Total") - cell("Sep 2024", "Total")
    Storage and crane fees for October? => none
    How many months topped 50,000? => count(column("Total") > q("50,000"))
    What was the biggest earner in December? => argmax(row("Dec 2024"))
    + And the smallest that month? => argmin(row("Dec 2024"))
    What would a 3% levy on all visitor income raise? => sum(column("Visitor berths")) * q("3%")
    What was our profit in November? => none
    Name our top four months. => labels(top(column("Total"), q("four")))
    Percent growth in storage from September to October? => (cell("Oct 2024", "Boat storage") - cell("Sep 2024", "Boat storage")) / cell("Sep 2024", "Boat storage") ; percent
    What's the peak monthly figure for visitors? => max(column("Visitor berths"))
    Did annual berths ever dip under 29,000? => any(column("Annual berths") < q("29,000"))
    Total for the first six months? => sum(first(column("Total"), q("six")))
    What did we make keeping boats ashore in February? => cell("Feb 2025", "Boat storage")
    Annual berths as a share of the year's revenue? => sum(column("Annual berths")) / sum(column("Total")) ; percent
- owner: Pilgrim Cleaning Services
  table: |
    Contracts

    Client|Sector|Visits per week|Cleaners|Monthly fee|Monthly wages|Contract ends
    City Library|Public|5|2|2,600|1,750|2026-03-31
    City Clinic|Health|7|3|4,900|3,400|2025-12-31
    Norton Bank|Office|5|2|2,950|1,820|2026-06-30
    Abbey School|Public|5|5|6,200|4,750|2026-08-31
    Greenway Dental|Health|3|1|1,150|690|2025-10-31
    Tower Lettings|Office|2|1|640|410|2025-09-30
    Pulse Gym|Leisure|6|2|2,300|1,960|2027-01-31
    Regal Cinema|Leisure|7|4|4,100|3,150|2026-02-28
  labels: |
    Sector => Industry|Client type|Market ; Supervisor|Shift
    Visits per week => Weekly cleans|Frequency|Calls each week ; Complaints per week|Floors
    Cleaners => Operatives|Staff assigned|Crew size ; Keys held|Rooms
    Monthly fee => Charge pcm|Billed each month|Contract price per month ; Monthly supplies|Deposit
    Monthly wages => Labour per month|Payroll pcm|Staff pay each month ; Monthly mileage|Equipment cost
    Contract ends => Expiry|End date|Runs until
    Public => Government|Council|Civic ; Retail|Industrial
    Health => Medical|Healthcare|Clinical ; Hotels|Transport
    Office => Corporate|Business premises|Workplaces ; Factory|Residential
  questions: |
    What does the bank pay us each month? => cell("Norton Bank", "Monthly fee")
    + And what do we pay our staff there? => cell("Norton Bank", "Monthly wages")
    How often do we clean the gym? => cell("Pulse Gym", "Visits per week")
    What does City Hall pay us? => none
    When does the school contract expire? => cell("Abbey School", "Contract ends")
    What do we invoice in total per month? => sum(column("Monthly fee"))
    + What's left after wages? => sum(column("Monthly fee")) - sum(column("Monthly wages"))
    When did the cinema contract start? => none
    How many people do we send to the clinic? => cell("City Clinic", "Cleaners")
    Which contract leaves the most after wages? => argmax(column("Monthly fee") - column("Monthly wages"))
    If wages go up 6.7%, what's the monthly wage bill? => sum(column("Monthly wages")) * (1 + q("6.7%"))
    What do materials cost at Abbey School? => none
    What's the library worth per year? => cell("City Library", "Monthly fee") * 12
    How many contracts run out in 2025? => count(where(rows(), q("2025")))
    + What are they worth monthly? => sum(where(column("Monthly fee"), q("2025")))
    What do Retail clients pay in total? => none
    Wages are what percent of the fee at Pulse Gym? => cell("Pulse Gym", "Monthly wages") / cell("Pulse Gym", "Monthly fee") ; percent
    Lose the cinema and what's our monthly income? => sum(column("Monthly fee")) - cell("Regal Cinema", "Monthly fee")
    Who is our second biggest customer by fee? => arglarge(column("Monthly fee"), q("second"))
    How many hours does each library visit take? => none
    Average fee for Health clients? => mean(where(column("Monthly fee"), "Health"))
    Which sites get at least 7 visits a week? => labels(column("Visits per week") >= q("7"))
    Charge the dentist 120 more. What's the fee? => cell("Greenway Dental", "Monthly fee") + q("120")
    How many cleaners are there across all sites? => sum(column("Cleaners"))
    Is Tower Lettings behind on payments? => none
    Does the clinic pay more than the cinema? => cell("City Clinic", "Monthly fee") > cell("Regal Cinema", "Monthly fee")
    Which sector pays us the most? => argmax(sum_by(column("Monthly fee"), "Sector"))
    + What share of our fees is Public? => sum(where(column("Monthly fee"), "Public")) / sum(column("Monthly fee")) ; percent
    What would a 4% increase on all fees add monthly? => sum(column("Monthly fee")) * q("4%")
    Who supervises the Norton Bank team? => none
    Which is our smallest contract by fee? => argmin(column("Monthly fee"))
    How many clients pay over 2,500 a month? => count(column("Monthly fee") > q("2,500"))
    Wages per cleaner at the school? => cell("Abbey School", "Monthly wages") / cell("Abbey School", "Cleaners")
    Three highest wage bills, with amounts? => items(top(column("Monthly wages"), q("Three")))
    Does any contract pay less than its wages? => any(column("Monthly fee") < column("Monthly wages"))
    Who are our office clients? => labels(where(rows(), "Office"))
    How many visits do we make each week? => sum(column("Visits per week"))
