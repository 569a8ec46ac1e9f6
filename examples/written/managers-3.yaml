- owner: Juniper Lane Veterinary Clinic
  implied: ["Total revenue", "Total costs", "Net income"]
  table: |
    Profit & Loss

    Account|2023|2024
    Revenue
    Consultations|$284,000|$309,500
    Surgery|$196,400|$188,200
    Vaccinations|$71,300|$80,600
    Pet food sales|$38,900|$45,100
    Total revenue|$590,600|$623,400
    Costs
    Vet salaries|$228,000|$241,000
    Technician salaries|$96,500|$108,400
    Drugs|$74,200|$79,900
    Pet food purchases|$25,600|$30,300
    Utilities|$13,100|$12,400
    Bank fees|$6,800|$7,700
    Total costs|$444,200|$479,700
    Net income|$146,400|$143,700
  labels: |
    Consultations => Exam fees|Office visits|Consults ; Boarding|Grooming
    Surgery => Operations|Surgical procedures|Theatre fees ; X-rays|Cremations
    Vaccinations => Shots|Immunizations|Jabs and boosters ; Microchipping|Lab work
    Pet food sales => Diet and kibble revenue|Food sold|Nutrition retail income ; Pet toy sales|Puppy classes
    Total revenue => Total income|Total sales|All billings
    Vet salaries => Veterinarians' pay|DVM compensation|Doctors' wages ; Receptionist salaries|Vet license fees
    Technician salaries => Vet nurse wages|Tech pay|RVT payroll ; Groomer salaries|Rent
    Drugs => Medicines|Pharmaceuticals|Medications ; Outside lab fees|Laundry
    Pet food purchases => Cost of food stock|Kibble and diets bought|Food COGS ; Equipment purchases|Waste disposal
    Utilities => Power, gas and water|Energy and water|Utility bills ; Insurance|Advertising
    Bank fees => Banking charges|Account service charges|Bank costs ; Legal fees|Loan interest
    Total costs => Total expenses|All outgoings|Total expenditure
    Net income => Profit|Bottom line|Net earnings
  questions: |
    What did operations on animals bring in for 2024? => cell("Surgery", "2024")
    How much did we spend on medicines in 2023? => cell("Drugs", "2023")
    What did grooming earn in 2024? => none
    How much did we make from shots in 2023? => cell("Vaccinations", "2023")
    What's our profit for the latest year? => cell("Net income", "2024")
    + Is that better than 2023? => cell("Net income", "2024") > cell("Net income", "2023")
    What did we pay for pet food in 2024? => cell("Pet food purchases", "2024")
    What were receptionist salaries in 2023? => none
    Pet food sales less purchases in 2024? => cell("Pet food sales", "2024") - cell("Pet food purchases", "2024")
    Which revenue stream went down? => labels(column("2024", "Surgery") < column("2023", "Surgery"))
    What if 2024 consultation income were 5% higher? => cell("Consultations", "2024") * (1 + q("5%"))
    How much did tech pay rise, percentage-wise? => (cell("Technician salaries", "2024") - cell("Technician salaries", "2023")) / cell("Technician salaries", "2023") ; percent
    + And pay for the vets? => (cell("Vet salaries", "2024") - cell("Vet salaries", "2023")) / cell("Vet salaries", "2023") ; percent
    How many surgeries did we do in 2024? => none
    All salaries together for 2024? => cell("Vet salaries", "2024") + cell("Technician salaries", "2024")
    What's our net margin in 2023? => cell("Net income", "2023") / cell("Total revenue", "2023") ; percent
    Which cost increased the most in dollars? => argmax(column("2024", "Drugs") - column("2023", "Drugs"))
    What were legal fees in 2024? => none
    Add a $45,000 hire to 2024. What's net income? => cell("Net income", "2024") - q("$45,000")
    Where does most of our money come from? => argmax(column("2024", "Surgery"))
    What did the bank charge us over both years? => sum(row("Bank fees")), cell("Bank fees", "2023") + cell("Bank fees", "2024")
    How did 2023 revenue compare with 2022? => none
    Rank the top three costs of 2024. => items(top(column("2024", "Drugs"), q("three")))
    How much did we save on utilities versus 2023? => cell("Utilities", "2023") - cell("Utilities", "2024")
    If drugs were 10% cheaper, what are 2024 total costs? => cell("Total costs", "2024") - cell("Drugs", "2024") * q("10%")
    What's 2024 revenue per month on average? => cell("Total revenue", "2024") / 12
    Utilities plus rent in 2024? => none
    How many costs were over $50,000 in 2023? => count(column("2023", "Drugs") > q("$50,000"))
    + Which ones were those? => labels(column("2023", "Drugs") > q("$50,000"))
    Surgery's share of 2024 revenue? => cell("Surgery", "2024") / cell("Total revenue", "2024") ; percent
    Did expenses stay below $475,000 in 2024? => cell("Total costs", "2024") < q("$475,000")
    What's 2024 revenue with pet food sales removed? => cell("Total revenue", "2024") - cell("Pet food sales", "2024")
    How much of surgery income was from cats? => none
    What was our lowest expense in 2023? => argmin(column("2023", "Drugs"))
    Average of the two years' profit? => mean(row("Net income")), average(cell("Net income", "2023"), cell("Net income", "2024"))
    What was the change in overall revenue? => cell("Total revenue", "2024") - cell("Total revenue", "2023")
- owner: Saltmarsh Brewery
  implied: ["Total"]
  table: |
    Monthly sales against last year (£)

    Month|2023|2024|2024 target
    Jan|21,400|23,100|23,000
    Feb|22,800|22,300|24,500
    Mar|27,600|30,900|29,500
    Apr|31,200|33,400|33,500
    May|36,900|41,800|39,500
    Jun|42,500|44,200|45,500
    Jul|45,100|51,600|48,000
    Aug|43,700|48,300|47,000
    Sep|33,800|32,700|36,000
    Oct|29,500|31,500|31,000
    Nov|30,300|34,600|32,500
    Dec|47,200|50,400|50,500
    Total|412,000|444,800|440,500
  labels: |
    Total => All months|Annual total
  questions: |
    What did we sell in July 2024? => cell("Jul", "2024")
    + What were we aiming for? => cell("Jul", "2024 target")
    What was turnover for the whole of 2023? => cell("Total", "2023"), sum(column("2023"))
    What did we sell in July 2022? => none
    Which 2024 months were down on 2023? => labels(column("2024") < column("2023"))
    How many months did we miss target? => count(column("2024") < column("2024 target"))
    + List those months for me. => labels(column("2024") < column("2024 target"))
    What was the target for March 2023? => none
    What's the year-on-year growth overall? => (cell("Total", "2024") - cell("Total", "2023")) / cell("Total", "2023") ; percent
    Peak month of 2023? => argmax(column("2023"))
    + And the peak of 2024? => argmax(column("2024"))
    Raise the annual target by 6%. What is it? => cell("Total", "2024 target") * (1 + q("6%"))
    What did the fourth quarter bring in 2024? => sum(where(column("2024"), q("fourth quarter")))
    How many barrels went out in May 2024? => none
    How far short of goal was September? => cell("Sep", "2024 target") - cell("Sep", "2024")
    Average monthly takings in 2024? => mean(column("2024"))
    Did August 2024 make its number? => cell("Aug", "2024") >= cell("Aug", "2024 target")
    What were taproom sales in December 2024? => none
    How much better was May 2024 than May 2023? => cell("May", "2024") - cell("May", "2023")
    If February 2024 had been 25,000, what's the year? => cell("Total", "2024") - cell("Feb", "2024") + q("25,000")
    December's share of 2024 sales? => cell("Dec", "2024") / cell("Total", "2024") ; percent
    What was the second quietest month in 2023? => argsmall(column("2023"), q("second"))
    What were our costs in October 2024? => none
    Sum January to April for 2023. => sum(where(column("2023"), between(q("January"), q("April"))))
    + And only up to March? => sum(where(column("2023"), between(q("January"), q("March"))))
    What would a 20% fall do to June 2024's figure? => cell("Jun", "2024") * (1 - q("20%"))
    Did any month of 2023 reach £50,000? => any(column("2023") >= q("£50,000"))
    What's the target for January 2025? => none
    Four strongest months of 2024? => labels(top(column("2024"), q("Four")))
    By how much did we beat the yearly target? => cell("Total", "2024") - cell("Total", "2024 target")
    Which month gained most over 2023, in pounds? => argmax(column("2024") - column("2023"))
    Put a £5,000 festival order on August 2024. New total for August? => cell("Aug", "2024") + q("£5,000")
    Why was September so weak? => none
    What's the first half target? => sum(where(column("2024 target"), q("first half")))
    November and December 2024 together? => cell("Nov", "2024") + cell("Dec", "2024")
    What percent of target did we achieve in February? => cell("Feb", "2024") / cell("Feb", "2024 target") ; percent
    What's the least we sold in a 2024 month? => min(column("2024"))
- owner: Ridgeway Engineering
  implied: ["Remaining", "Company total"]
  table: |
    Departmental budgets at 30 September

    Department|Head|Annual budget|Spent to date|Remaining
    Production|K. Osei|940,000|731,500|208,500
    Product design|M. Laurent|210,000|148,200|61,800
    Sales|J. Whitby|185,000|152,700|32,300
    After-sales|R. Nair|72,000|75,400|-3,400
    Human resources|T. Brandt|64,000|41,900|22,100
    IT|S. Kaplan|118,000|109,600|8,400
    Finance|D. Moreau|96,000|68,300|27,700
    Company total||1,685,000|1,327,600|357,400
  labels: |
    Head => Manager|Department lead|Budget holder ; Site|Auditor
    Annual budget => Yearly plan|FY allowance ; Annual revenue|Last year's spend
    Spent to date => Used so far ; Invoiced to customers|Savings target
    Remaining => Left to spend|Unspent|Balance available
    Production => Manufacturing|Factory|Shop floor ; Purchasing|Logistics
    Product design => Design office|Design engineering|New product development ; Product safety|Facilities
    Sales => Commercial|Selling team|Business development ; Legal|Warehouse
    After-sales => Customer support|Service and warranty|Aftermarket ; Quality control|Security
    Human resources => HR|Personnel|People team ; Health and safety|Public relations
    IT => Information technology|Computer systems|Tech services ; Maintenance|Canteen
    Finance => Accounts|Accounting|Finance office ; Procurement|Marketing
    Company total => All departments|Grand total|Total
  questions: |
    How much has IT got left? => cell("IT", "Remaining"), cell("IT", "Annual budget") - cell("IT", "Spent to date")
    + And what has HR got left? => cell("Human resources", "Remaining")
    Who runs Product design? => cell("Product design", "Head")
    What has Marketing spent so far? => none
    What was manufacturing given for the year? => cell("Production", "Annual budget")
    How much has the accounts department used? => cell("Finance", "Spent to date")
    Which department has blown its budget? => labels(column("Remaining") < 0), labels(column("Spent to date") > column("Annual budget"))
    What did Sales spend in August? => none
    What percent of its budget has Sales used? => cell("Sales", "Spent to date") / cell("Sales", "Annual budget") ; percent
    + And the company as a whole? => cell("Company total", "Spent to date") / cell("Company total", "Annual budget") ; percent
    Cut Production's budget by 5%. What is it then? => cell("Production", "Annual budget") * (1 - q("5%"))
    Which department has the second largest budget? => arglarge(column("Annual budget"), q("second"))
    How many people are in Finance? => none
    What's still unspent across the company? => cell("Company total", "Remaining"), sum(column("Remaining"))
    Has Sales spent more than Product design? => cell("Sales", "Spent to date") > cell("Product design", "Spent to date")
    + How much more has it spent? => cell("Sales", "Spent to date") - cell("Product design", "Spent to date")
    What is the average departmental budget? => mean(column("Annual budget"))
    What was IT's budget last year? => none
    If IT buys a 6,000 server, what remains? => cell("IT", "Remaining") - q("6,000")
    Sales and After-sales budgets combined? => cell("Sales", "Annual budget") + cell("After-sales", "Annual budget")
    Which team has spent the least? => argmin(column("Spent to date"))
    How many departments have over 25,000 left? => count(column("Remaining") > q("25,000"))
    Finance and Legal spending together? => none
    What share of total spending is Production? => cell("Production", "Spent to date") / cell("Company total", "Spent to date") ; percent
    How much has Nair spent? => cell("R. Nair", "Spent to date")
    Give After-sales another 15,000. What's its budget? => cell("After-sales", "Annual budget") + q("15,000")
    Top three spenders so far? => labels(top(column("Spent to date"), q("three")))
    How much revenue has Sales brought in? => none
    Have we spent over 1.5 million yet? => cell("Company total", "Spent to date") > q("1.5 million")
    What's Finance's budget per month? => cell("Finance", "Annual budget") / 12
    Which department has most money still available? => argmax(column("Remaining"))
    + How much does it have? => max(column("Remaining"))
    What's the total budget without Product design? => cell("Company total", "Annual budget") - cell("Product design", "Annual budget")
    How much of Production's spend was materials? => none
    Which departments have budgets below 100,000? => labels(column("Annual budget") < q("100,000"))
    How far over budget is After-sales? => cell("After-sales", "Spent to date") - cell("After-sales", "Annual budget"), abs(cell("After-sales", "Remaining"))
    How many departments are there? => count(rows())
- owner: The Copper Kettle Diner
  implied: ["Gross pay"]
  table: |
    Weekly wages, week ending June 14

    Staff member|Role|Shift|Hourly rate|Hours worked|Gross pay|Tips
    Carla|Server|Day|14.00|32|448.00|286
    Devon|Server|Evening|14.00|28|392.00|341
    Marisol|Cook|Day|21.00|40|840.00|0
    Theo|Cook|Evening|19.50|38|741.00|0
    Wendell|Dishwasher|Evening|15.00|25|375.00|20
    Anya|Server|Evening|14.50|36|522.00|398
    Bo|Host|Day|15.50|20|310.00|45
    Rafael|Cook|Day|18.00|44|792.00|0
    Jess|Server|Day|13.50|16|216.00|132
  labels: |
    Role => Job|Position|Job title ; Section|Contract
    Hourly rate => Pay per hour|Wage/hr|$ per hour ; Meal allowance|Hourly sales
    Hours worked => Time clocked|Hrs|Hours on shift ; Sick hours|Tables served
    Gross pay => Wages earned|Earnings before tax|Gross wages
    Tips => Gratuities|Tip income|Tronc ; Tax withheld|Bonus
    Server => Waiter|Waitstaff|Waitress ; Bartender|Cashier
    Cook => Chef|Line cook|Grill chef ; Manager|Delivery driver
  questions: |
    What does Theo get an hour? => cell("Theo", "Hourly rate")
    + And what does Rafael get? => cell("Rafael", "Hourly rate")
    What were Anya's wages before tips? => cell("Anya", "Gross pay")
    How much tax came off Carla's pay? => none
    What's this week's payroll, not counting tips? => sum(column("Gross pay"))
    How many waiters do we have? => count(where(rows(), "Server"))
    Who pulled in the most gratuities? => argmax(column("Tips"))
    + Who was second on that? => arglarge(column("Tips"), q("second"))
    What does the bartender make per hour? => none
    How many hours did the chefs put in? => sum(where(column("Hours worked"), "Cook"))
    If Jess worked 30 hours, what's her gross pay? => cell("Jess", "Hourly rate") * q("30")
    Did anybody go over 40 hours? => any(column("Hours worked") > q("40"))
    + Who was it that did? => labels(column("Hours worked") > q("40"))
    Devon's pay and tips combined? => cell("Devon", "Gross pay") + cell("Devon", "Tips")
    How many hours did Bo work on Saturday? => none
    What's the average hourly wage? => mean(column("Hourly rate"))
    What does the evening crew cost in gross pay? => sum(where(column("Gross pay"), "Evening"))
    + And the daytime crew? => sum(where(column("Gross pay"), "Day"))
    Bump Wendell's rate by $1.25. What's the new rate? => cell("Wendell", "Hourly rate") + q("$1.25")
    What did Monica earn this week? => none
    Who works the day shift? => labels(where(rows(), "Day"))
    What portion of gross pay goes to cooks? => sum(where(column("Gross pay"), "Cook")) / sum(column("Gross pay")) ; percent
    Who has the lowest rate? => argmin(column("Hourly rate"))
    What were Carla's tips last week? => none
    What would payroll be with a 6% raise? => sum(column("Gross pay")) * (1 + q("6%"))
    What's Bo's job here? => cell("Bo", "Role")
    How many staff make under $15 an hour? => count(column("Hourly rate") < q("$15"))
    Average tips for a server? => mean(where(column("Tips"), "Server"))
    How much vacation has Marisol got left? => none
    Did Rafael gross more than Marisol? => cell("Rafael", "Gross pay") > cell("Marisol", "Gross pay")
    Three biggest paychecks, with names? => items(top(column("Gross pay"), q("Three")))
    Split all tips among 9 people. How much each? => sum(column("Tips")) / q("9")
    Show hours by role. => items(sum_by(column("Hours worked"), "Role"))
    What were the diner's sales this week? => none
    How many more hours did Anya do than Devon? => cell("Anya", "Hours worked") - cell("Devon", "Hours worked")
    What's the top hourly rate we pay? => max(column("Hourly rate"))
    How many labor hours in all? => sum(column("Hours worked"))
- owner: Northgate Furniture Warehouse
  implied: ["Total units", "Total"]
  table: |
    Units on hand by depot

    Product|Leeds|Derby|Swindon|Total units|Selling price
    Dining table|18|12|9|39|549
    Coffee table|34|27|41|102|179
    Dining chair|120|86|64|270|85
    Office chair|45|0|38|83|139
    Double bed|16|22|11|49|429
    Single bed|25|19|7|51|249
    Wardrobe|9|14|5|28|615
    Bookcase|31|8|26|65|119
    Total|298|188|201|687|
  labels: |
    Total units => Total stock|All depots|Total on hand
    Selling price => Retail price|Ticket price|Sells for ; Cost price|Delivery charge
    Dining table => Dinner table|Table, dining room|Kitchen-diner table ; Dressing table|Sideboard
    Coffee table => Lounge table|Cocktail table|Low living-room table ; Bedside table|TV stand
    Dining chair => Dinner chair|Chair, dining room|Kitchen-diner chair ; Rocking chair|Bar stool
    Office chair => Desk chair|Task seat|Swivel chair ; Office desk|Sofa
    Double bed => Full-size bed|4ft 6 bedstead|Bed for two ; Bunk bed|Chest of drawers
    Single bed => Twin bed|3ft bedstead|Bed for one ; Sofa bed|Cot
    Wardrobe => Armoire|Clothes cupboard|Freestanding closet ; Shoe rack|Mirror
    Bookcase => Bookshelf|Shelving unit|Book shelves ; Filing cabinet|Ottoman
    Total => All products|Grand total|Overall total
  questions: |
    How many wardrobes are sitting in Derby? => cell("Wardrobe", "Derby")
    + And across all depots? => cell("Wardrobe", "Total units")
    What do we charge for a double bed? => cell("Double bed", "Selling price")
    How many sofas are in Leeds? => none
    How many coffee tables does the Swindon warehouse hold? => cell("Coffee table", "Swindon")
    How many beds of both sizes are in Swindon? => cell("Double bed", "Swindon") + cell("Single bed", "Swindon")
    What's out of stock in Derby? => labels(column("Derby") <= 0)
    How many bookcases does Bristol have? => none
    What is our priciest product? => argmax(column("Selling price"))
    + And the least expensive? => argmin(column("Selling price"))
    What's a dining table with 15% off? => cell("Dining table", "Selling price") * (1 - q("15%"))
    What share of all units is in Leeds? => cell("Total", "Leeds") / cell("Total", "Total units") ; percent
    What does a wardrobe cost us to buy? => none
    Does Swindon hold more pieces than Derby? => cell("Total", "Swindon") > cell("Total", "Derby")
    + How many more does it hold? => cell("Total", "Swindon") - cell("Total", "Derby")
    What would all the bookcases fetch at full price? => cell("Bookcase", "Total units") * cell("Bookcase", "Selling price")
    Ship 20 office chairs out of Leeds. How many stay? => cell("Office chair", "Leeds") - q("20")
    How many bunk beds do we have? => none
    Which products have fewer than 10 in Swindon? => labels(column("Swindon") < q("10"))
    What's the average ticket price across the range? => mean(column("Selling price"))
    What do we have second most of overall? => arglarge(column("Total units"), q("second"))
    How many dining chairs did Derby sell? => none
    How much is a set of 6 dining chairs? => cell("Dining chair", "Selling price") * q("6")
    How many pieces do we own altogether? => cell("Total", "Total units"), sum(column("Total units"))
    How much cheaper is a single bed than a double? => cell("Double bed", "Selling price") - cell("Single bed", "Selling price")
    How many products sell for over 400? => count(column("Selling price") > q("400"))
    + Which products are those? => labels(column("Selling price") > q("400"))
    How many coffee tables are damaged? => none
    If Derby's stock doubled, how many units would it hold? => cell("Total", "Derby") * 2
    Three most plentiful items in Leeds? => labels(top(column("Leeds"), q("Three")))
    Can Leeds fill an order for 30 single beds? => cell("Single bed", "Leeds") >= q("30")
    Dining tables in Leeds and Derby combined? => cell("Dining table", "Leeds") + cell("Dining table", "Derby")
    Put 10 on the bookcase price. What's it now? => cell("Bookcase", "Selling price") + q("10")
    When is the next wardrobe delivery? => none
    What percent of dining chairs are in Swindon? => cell("Dining chair", "Swindon") / cell("Dining chair", "Total units") ; percent
    What is Swindon shortest of? => argmin(column("Swindon"))
    How many desk chairs has Swindon got? => cell("Office chair", "Swindon")
- owner: Evergreen Lawn Care
  table: |
    Job|Date|Client|Service|Crew|Hours|Price
    J201|Apr 3, 2025|Hendricks|Mowing|Red|2|110
    J202|Apr 9, 2025|Maple Court HOA|Tree trimming|Blue|9|880
    J203|Apr 17, 2025|Sorensen|Hedge trimming|Red|3|195
    J204|Apr 25, 2025|Maple Court HOA|Mowing|Green|6|360
    J205|May 2, 2025|Patel|Planting|Blue|7|640
    J206|May 8, 2025|Hendricks|Hedge trimming|Green|4|240
    J207|May 15, 2025|Sorensen|Mowing|Red|1.5|85
    J208|May 27, 2025|Maple Court HOA|Planting|Blue|14|1,420
    J209|Jun 4, 2025|Patel|Mowing|Green|2.5|130
    J210|Jun 12, 2025|Hendricks|Tree trimming|Blue|5|525
    J211|Jun 20, 2025|Maple Court HOA|Mowing|Red|6.5|375
  labels: |
    Date => Done on|Job date|Day of visit
    Client => Customer|Account|Property owner
    Service => Work done|Job type|Task ; Neighborhood|Payment method
    Crew => Team|Gang|Work unit ; Truck|Salesperson
    Hours => Time on site|Labor hrs|Duration ; Miles driven|Bags of waste
    Price => Charge|Amount billed|Fee ; Materials cost|Tip
    Mowing => Grass cutting|Lawn cut|Mow ; Aeration|Leaf removal
    Tree trimming => Tree pruning|Branch cutting|Limb lopping ; Stump grinding|Tree lighting
    Hedge trimming => Hedge cutting|Shrub shearing|Bush clipping ; Gutter cleaning|Fence repair
    Planting => Plant installation|Bedding in|Putting in plants ; Weeding|Sprinkler repair
  questions: |
    How long did job J205 take? => cell("J205", "Hours")
    + What did we charge for it? => cell("J205", "Price")
    How much have we made cutting grass? => sum(where(column("Price"), "Mowing"))
    What did leaf removal bring in? => none
    Which team did J206? => cell("J206", "Crew")
    What was May's revenue? => sum(where(column("Price"), q("May")))
    + And June's, for comparison? => sum(where(column("Price"), q("June")))
    How many times did we visit Hendricks? => count(where(rows(), "Hendricks"))
    How many hours did the Yellow crew work? => none
    Which crew earned us the most? => argmax(sum_by(column("Price"), "Crew"))
    What's our overall rate per hour? => sum(column("Price")) / sum(column("Hours"))
    If prices were 10% higher, what would everything total? => sum(column("Price")) * (1 + q("10%"))
    Has Patel paid for J209? => none
    What percent of revenue is Maple Court HOA? => sum(where(column("Price"), "Maple Court HOA")) / sum(column("Price")) ; percent
    What's the average mowing job priced at? => mean(where(column("Price"), "Mowing"))
    Which job took the longest? => argmax(column("Hours"))
    + Who was the customer? => cells("Client", top(column("Hours"), 1))
    What did we bill in March? => none
    How many jobs were under $200? => count(column("Price") < q("$200"))
    Give Patel $50 off J205. What's the price? => cell("J205", "Price") - q("$50")
    Tree and hedge trimming together, how much? => sum(where(column("Price"), "Tree trimming" or "Hedge trimming"))
    Did Red work more hours than Green? => sum(where(column("Hours"), "Red")) > sum(where(column("Hours"), "Green"))
    What did materials cost on J208? => none
    Which jobs did we do for Sorensen? => labels(where(rows(), "Sorensen"))
    Which client spends second most with us? => arglarge(sum_by(column("Price"), "Client"), q("second"))
    What would J210 cost at $120 an hour? => cell("J210", "Hours") * q("$120")
    What's the busiest month by hours? => argmax(sum_by(column("Hours"), monthly("Date")))
    How much has Gallagher spent with us? => none
    When did we do J203? => cell("J203", "Date")
    How much did Blue bill for planting? => sum(where(column("Price"), "Blue", "Planting"))
    + How many hours went into that? => sum(where(column("Hours"), "Blue", "Planting"))
    If we stopped mowing, what revenue is left? => sum(column("Price")) - sum(where(column("Price"), "Mowing")), sum(where(column("Price"), not "Mowing"))
    Which service do we do most often? => argmax(count_by(rows(), "Service"))
    How many workers are on the Blue crew? => none
    Was any job priced over $1,000? => any(column("Price") > q("$1,000"))
    Show our top 3 jobs by price. => items(top(column("Price"), q("3")))
    How many jobs did we finish in April? => count(where(rows(), q("April")))
- owner: Pemberton Book Distributors
  implied: ["Total fixed assets", "Total current assets", "Total current liabilities", "Net assets"]
  table: |
    Balance sheet (£)

    |31 Mar 2023|31 Mar 2024|31 Mar 2025
    Fixed assets
    Warehouse fittings|64,000|58,500|71,200
    Computers|12,400|17,900|13,600
    Total fixed assets|76,400|76,400|84,800
    Current assets
    Stock|188,000|204,300|196,700
    Trade debtors|142,600|155,800|173,400
    Other debtors|8,900|6,200|11,500
    Cash at bank|37,500|21,700|58,900
    Total current assets|377,000|388,000|440,500
    Current liabilities
    Trade creditors|131,200|149,600|140,800
    VAT owed|9,700|11,300|14,200
    Overdraft|25,000|32,000|0
    Total current liabilities|165,900|192,900|155,000
    Net assets|287,500|271,500|370,300
  labels: |
    Computers => IT equipment|PCs and servers|Computer hardware ; Delivery vans|Goodwill
    Total fixed assets => Total non-current assets|Total long-term assets|All fixed assets
    Stock => Inventory|Books on hand|Goods for resale ; Short-term investments|Prepayments
    Trade debtors => Accounts receivable|Owed by customers|A/R ; Trade investments|Accrued interest
    Other debtors => Sundry receivables|Miscellaneous amounts due|Non-trade receivables ; Other investments|Packing materials
    Cash at bank => Bank balance|Money in account|Cash ; Deferred tax asset|Listed shares
    Total current assets => Total short-term assets|All current assets|Total circulating assets
    Trade creditors => Accounts payable|Owed to suppliers|A/P ; Accruals|Director's loan
    VAT owed => VAT payable|Sales tax due|VAT liability ; PAYE owed|Corporation tax
    Overdraft => Overdrawn account|Bank O/D|Overdraft facility used ; Hire purchase|Customer deposits
    Total current liabilities => Total due within one year|Total short-term creditors|All current liabilities
    Net assets => Net worth|Assets less liabilities|Shareholders' funds
  questions: |
    How much money did we have in the bank in 2024? => cell("Cash at bank", "31 Mar 2024")
    + And what have we got now? => cell("Cash at bank", "31 Mar 2025")
    What's our inventory worth at March 2025? => cell("Stock", "31 Mar 2025")
    What were the vans worth in 2024? => none
    What did we owe suppliers in 2023? => cell("Trade creditors", "31 Mar 2023")
    What is our working capital now? => cell("Total current assets", "31 Mar 2025") - cell("Total current liabilities", "31 Mar 2025")
    What's the current ratio for 2024? => cell("Total current assets", "31 Mar 2024") / cell("Total current liabilities", "31 Mar 2024")
    + And for 2025, what is it? => cell("Total current assets", "31 Mar 2025") / cell("Total current liabilities", "31 Mar 2025")
    How much corporation tax is owed in 2025? => none
    When were we most overdrawn? => argmax(row("Overdraft"))
    All debtors added together for 2025? => cell("Trade debtors", "31 Mar 2025") + cell("Other debtors", "31 Mar 2025")
    Pay off the VAT today and what cash is left? => cell("Cash at bank", "31 Mar 2025") - cell("VAT owed", "31 Mar 2025")
    By what percent have trade receivables grown since 2023? => (cell("Trade debtors", "31 Mar 2025") - cell("Trade debtors", "31 Mar 2023")) / cell("Trade debtors", "31 Mar 2023") ; percent
    What were other creditors in 2024? => none
    Did net assets fall in 2024? => cell("Net assets", "31 Mar 2024") < cell("Net assets", "31 Mar 2023")
    + How big was the fall? => cell("Net assets", "31 Mar 2023") - cell("Net assets", "31 Mar 2024")
    What's our average stock level over the three years? => mean(row("Stock"))
    What's the biggest current asset in 2025? => argmax(column("31 Mar 2025", "Stock"))
    + And the next biggest? => arglarge(column("31 Mar 2025", "Stock"), 2)
    What was stock at March 2022? => none
    Reduce 2025 stock by 12%. What would it be? => cell("Stock", "31 Mar 2025") * (1 - q("12%"))
    What was the IT equipment valued at in 2024? => cell("Computers", "31 Mar 2024")
    What share of 2025 current assets is cash? => cell("Cash at bank", "31 Mar 2025") / cell("Total current assets", "31 Mar 2025") ; percent
    What's the limit on our overdraft? => none
    Fixed and current assets together in 2023? => cell("Total fixed assets", "31 Mar 2023") + cell("Total current assets", "31 Mar 2023")
    If customers pay in £40,000, what's the bank balance? => cell("Cash at bank", "31 Mar 2025") + q("£40,000")
    Are trade debtors higher than trade creditors now? => cell("Trade debtors", "31 Mar 2025") > cell("Trade creditors", "31 Mar 2025")
    What was turnover in the year to March 2025? => none
    In how many years was cash below £40,000? => count(row("Cash at bank") < q("£40,000"))
    Break down what we owed in 2024. => items(column("31 Mar 2024", "Overdraft"))
    What's the lowest our net assets have been? => min(row("Net assets"))
    What would 2025 trade creditors be if halved? => cell("Trade creditors", "31 Mar 2025") / 2
    Which customer owes us the most? => none
    How did VAT owed change from 2024 to 2025? => cell("VAT owed", "31 Mar 2025") - cell("VAT owed", "31 Mar 2024")
    Which current assets rose between 2024 and 2025? => labels(column("31 Mar 2025", "Stock") > column("31 Mar 2024", "Stock"))
    What were short-term debts in total in 2023? => cell("Total current liabilities", "31 Mar 2023")
    Cash minus overdraft in 2023? => cell("Cash at bank", "31 Mar 2023") - cell("Overdraft", "31 Mar 2023")
- owner: Clearline Customer Support
  table: |
    Helpdesk KPIs, second half 2024

    KPI|July|August|September|October|November|December
    Calls received|4,820|4,510|5,230|5,640|6,380|5,970
    Calls answered|4,590|4,370|4,880|5,310|5,740|5,600
    Emails received|1,940|1,810|2,160|2,290|2,750|2,480
    Tickets opened|1,210|1,090|1,340|1,420|1,730|1,510
    Tickets closed|1,180|1,150|1,270|1,440|1,590|1,620
    Average wait (seconds)|48|39|66|57|94|61
    Agents|21|20|22|24|25|26
    Satisfaction|91%|93%|88%|90%|84%|89%
  labels: |
    Calls received => Inbound calls|Calls offered|Incoming phone contacts ; Outbound calls|Web chats
    Calls answered => Calls handled|Picked up|Phone contacts taken ; Calls transferred|Callbacks booked
    Emails received => Inbound mail|Incoming e-mails|Inbox volume ; Emails sent|Social media messages
    Tickets opened => New cases|Issues logged|Tickets raised ; Tickets escalated|Refunds issued
    Tickets closed => Cases resolved|Issues solved|Tickets completed ; Tickets reassigned|Surveys sent
    Average wait (seconds) => Queue time (seconds)|ASA (seconds)|Time to answer (seconds) ; Average talk time (seconds)|Wrap-up (seconds)
    Agents => Advisers|Support reps|Operators ; Supervisors|Phone lines
    Satisfaction => CSAT|Customer happiness|Caller rating ; First contact resolution|Absence rate
  questions: |
    How many calls did we pick up in October? => cell("Calls answered", "October")
    + And how many came in? => cell("Calls received", "October")
    How long were callers on hold in November? => cell("Average wait (seconds)", "November")
    How many emails did we answer in August? => none
    How happy were customers in September? => cell("Satisfaction", "September") ; percent
    How many calls did we miss in November? => cell("Calls received", "November") - cell("Calls answered", "November")
    Tickets resolved over the six months? => sum(row("Tickets closed"))
    How many live chats came in during July? => none
    Which month had the most incoming calls? => argmax(row("Calls received"))
    + Which had the fewest? => argmin(row("Calls received"))
    What percent of December's calls were answered? => cell("Calls answered", "December") / cell("Calls received", "December") ; percent
    If December's incoming calls grow 15%, how many is that? => cell("Calls received", "December") * (1 + q("15%"))
    Emails in the fourth quarter? => sum(where(row("Emails received"), q("fourth quarter")))
    + And in the third quarter? => sum(where(row("Emails received"), q("third quarter")))
    What was satisfaction in June? => none
    When did we close more tickets than we opened? => labels(row("Tickets closed") > row("Tickets opened"))
    How many staff have we added since July? => cell("Agents", "December") - cell("Agents", "July")
    Calls answered per agent in August? => cell("Calls answered", "August") / cell("Agents", "August")
    What was the average call length in October? => none
    Lose 3 agents from December and how many remain? => cell("Agents", "December") - q("3")
    How many months was the wait over 60 seconds? => count(row("Average wait (seconds)") > q("60"))
    What's the average number of new tickets monthly? => mean(row("Tickets opened"))
    Did satisfaction improve from November to December? => cell("Satisfaction", "December") > cell("Satisfaction", "November")
    How many tickets were reopened in September? => none
    What was our second longest wait? => large(row("Average wait (seconds)"), q("second"))
    Cut November's wait by 30%. How many seconds? => cell("Average wait (seconds)", "November") * (1 - q("30%"))
    Incoming calls and emails together for July? => cell("Calls received", "July") + cell("Emails received", "July")
    Which agent took the most calls? => none
    Percent growth in emails from August to November? => (cell("Emails received", "November") - cell("Emails received", "August")) / cell("Emails received", "August") ; percent
    Which months scored at least 90% on satisfaction? => labels(row("Satisfaction") >= q("90%"))
    What if September's emails had doubled? => cell("Emails received", "September") * 2
    Top two months for tickets closed? => labels(top(row("Tickets closed"), q("two")))
    How many outbound calls did we make in December? => none
    What was our lowest satisfaction score? => min(row("Satisfaction")) ; percent
    + When did that happen? => argmin(row("Satisfaction"))
    Did we ever get over 6,000 calls in a month? => any(row("Calls received") > q("6,000"))
    How big was the team in September? => cell("Agents", "September")
- owner: Altamira Coffee Roasters
  implied: ["Total"]
  table: |
    Sales by rep and quarter ($)

    Rep|Territory|Q1 2025|Q2 2025|Q3 2025|Total
    Joan Ellery|East|48,200|52,700|55,100|156,000
    John Eller|West|39,600|37,900|44,300|121,800
    Malik Turner|East|61,400|58,800|66,900|187,100
    Sofia Reyes|South|27,300|35,200|41,600|104,100
    Pete Novak|West|44,900|46,100|40,700|131,700
    Tara Quinn|South|33,500|31,400|29,800|94,700
    Total||254,900|262,100|278,400|795,400
  labels: |
    Territory => Region|Sales area|Patch ; Manager|Channel
    Total => Grand total|Total sales|Overall total
    West => Western|West region|Western area ; North|Central
    South => Southern|South region|Southern area ; Midwest|Overseas
  questions: |
    How much did Sofia sell in Q2? => cell("Sofia Reyes", "Q2 2025")
    + And in Q3, how much? => cell("Sofia Reyes", "Q3 2025")
    What's Joan's figure for the year so far? => cell("Joan Ellery", "Total"), sum(row("Joan Ellery"))
    What did Malik sell in Q4? => none
    Which area does Pete cover? => cell("Pete Novak", "Territory")
    Who is our top salesperson? => argmax(column("Total"))
    + Who's at the bottom? => argmin(column("Total"))
    What did the West bring in during Q1? => sum(where(column("Q1 2025"), "West"))
    What did the North bring in during Q1? => none
    At 4% commission, what has Malik earned to date? => cell("Malik Turner", "Total") * q("4%")
    Whose sales slipped from Q2 to Q3? => labels(column("Q3 2025") < column("Q2 2025"))
    Team growth from Q2 to Q3 in percent? => (cell("Total", "Q3 2025") - cell("Total", "Q2 2025")) / cell("Total", "Q2 2025") ; percent
    What's Tara's quota for Q3? => none
    What does John average a quarter? => mean(row("John Eller"))
    Which territory is weakest overall? => argmin(sum_by(column("Total"), "Territory"))
    Is Pete ahead of John for the year? => cell("Pete Novak", "Total") > cell("John Eller", "Total")
    + How far ahead is he? => cell("Pete Novak", "Total") - cell("John Eller", "Total")
    How many new accounts did Joan open? => none
    If Tara sells 20% more than Q3, what's that? => cell("Tara Quinn", "Q3 2025") * (1 + q("20%"))
    Malik's share of all sales? => cell("Malik Turner", "Total") / cell("Total", "Total") ; percent
    How many reps passed $40,000 in Q1? => count(column("Q1 2025") > q("$40,000"))
    What did Greg Dunn sell in Q2? => none
    What was Pete's best quarter? => argmax(row("Pete Novak"))
    Joan's first half sales? => sum(where(row("Joan Ellery"), q("first half"))), cell("Joan Ellery", "Q1 2025") + cell("Joan Ellery", "Q2 2025")
    Without Malik, what was Q3? => cell("Total", "Q3 2025") - cell("Malik Turner", "Q3 2025")
    Who placed second in Q2? => arglarge(column("Q2 2025"), q("second"))
    How do Sofia's Q1 sales compare with Q1 2024? => none
    Who covers the South? => labels(where(rows(), "South"))
    + What have they sold in total? => sum(where(column("Total"), "South"))
    Show me the top three for Q3. => items(top(column("Q3 2025"), q("three")))
    Credit John with another $7,500. What's his total? => cell("John Eller", "Total") + q("$7,500")
    Have we sold $800,000 yet? => cell("Total", "Total") >= q("$800,000")
    How much decaf did Tara sell? => none
    How much has Sofia improved since Q1? => cell("Sofia Reyes", "Q3 2025") - cell("Sofia Reyes", "Q1 2025")
    Average sales per rep in Q2? => mean(column("Q2 2025"))
    What was company revenue in the first quarter? => cell("Total", "Q1 2025")
    Sofia and Tara together in Q3? => cell("Sofia Reyes", "Q3 2025") + cell("Tara Quinn", "Q3 2025")
- owner: Lakeside Community Theatre
  implied: ["Total receipts", "Total payments", "Net cash flow", "Closing balance"]
  table: |
    Cash book summary 2025

    |January|February|March|April
    Opening balance|14,200|12,650|17,900|16,080
    Receipts
    Ticket sales|8,300|15,600|9,900|18,200
    Bar sales|1,900|3,400|2,250|4,100
    Hall hire|1,200|800|1,650|950
    Donations|450|1,100|300|2,600
    Total receipts|11,850|20,900|14,100|25,850
    Payments
    Performer fees|6,000|8,200|7,500|9,400
    Licence fees|900|1,300|1,050|1,500
    Costume hire|700|450|1,800|620
    Heating|2,100|1,950|1,620|980
    Caretaker|3,700|3,750|3,950|3,800
    Total payments|13,400|15,650|15,920|16,300
    Net cash flow|-1,550|5,250|-1,820|9,550
    Closing balance|12,650|17,900|16,080|25,630
  labels: |
    Opening balance => Brought forward|Cash at start|Balance b/f
    Ticket sales => Box office|Admissions|Seat takings ; Programme sales|Grants
    Bar sales => Drinks takings|Interval drinks|Bar income ; Raffle|Merchandise sales
    Hall hire => Venue rental|Lettings|Room bookings ; Workshop fees|Membership subs
    Donations => Gifts|Voluntary giving|Contributions from supporters ; Bank interest|Advertising income
    Total receipts => Total money in|Total income|All cash received
    Performer fees => Artists' pay|Cast payments|Actors and musicians ; Ticketing fees|Set building
    Licence fees => Performing rights|Royalties|Licences ; Audit fees|Publicity
    Costume hire => Wardrobe rental|Outfit rental|Hired costumes ; Lighting hire|Props
    Heating => Gas and oil|Boiler fuel|Heat ; Water|Insurance
    Caretaker => Janitor|Custodian|Building attendant ; Piano tuning|Printing
    Total payments => Total money out|Total outgoings|All cash paid
    Net cash flow => Receipts less payments|Net movement|Change in cash
    Closing balance => Carried forward|Cash at end|Balance c/f
  questions: |
    What did the box office take in February? => cell("Ticket sales", "February")
    + And what did drinks make? => cell("Bar sales", "February")
    How much did we pay the actors in March? => cell("Performer fees", "March")
    What were programme sales in April? => none
    How much cash did we end April with? => cell("Closing balance", "April")
    What have people given us in gifts so far? => sum(row("Donations"))
    Which months did we spend more than came in? => labels(row("Net cash flow") < 0), labels(row("Total payments") > row("Total receipts"))
    What did lighting hire cost in January? => none
    What did renting out the hall earn in March? => cell("Hall hire", "March")
    Average monthly heating bill? => mean(row("Heating"))
    If April tickets were 25% lower, what were total receipts? => cell("Total receipts", "April") - cell("Ticket sales", "April") * q("25%")
    How many tickets did we sell in March? => none
    How much money went out in the first quarter? => sum(where(row("Total payments"), q("first quarter")))
    + And how much came in? => sum(where(row("Total receipts"), q("first quarter")))
    What share of January's receipts was the bar? => cell("Bar sales", "January") / cell("Total receipts", "January") ; percent
    When were costumes dearest? => argmax(row("Costume hire"))
    What's the closing balance for May? => none
    Did we take more in donations than hall hire in April? => cell("Donations", "April") > cell("Hall hire", "April")
    Spend 8,000 on seats after April. What's left? => cell("Closing balance", "April") - q("8,000")
    What was the second biggest payment in February? => arglarge(column("February", "Heating"), q("second"))
    How much did heating drop from January to April? => cell("Heating", "January") - cell("Heating", "April")
    + What's that as a percent of January? => answer(1) / cell("Heating", "January") ; percent
    How much grant money arrived in February? => none
    Performer and licence fees together for April? => cell("Performer fees", "April") + cell("Licence fees", "April")
    What would a 3% rise make the caretaker's April pay? => cell("Caretaker", "April") * (1 + q("3%"))
    What did we start the year with? => cell("Opening balance", "January")
    How many months did tickets exceed 10,000? => count(row("Ticket sales") > q("10,000"))
    Heating and insurance for March? => none
    Our lowest month-end balance? => min(row("Closing balance"))
    + Which month was that in? => argmin(row("Closing balance"))
    List March's three largest payments. => items(top(column("March", "Heating"), q("three")))
    If February donations doubled, what would they be? => cell("Donations", "February") * 2
    What profit did the bar make in January? => none
    By what percent did tickets rise from March to April? => (cell("Ticket sales", "April") - cell("Ticket sales", "March")) / cell("Ticket sales", "March") ; percent
    Was cash flow positive in March? => cell("Net cash flow", "March") > 0
    What's the janitor cost us this year? => sum(row("Caretaker"))
    Smallest source of income in April? => argmin(column("April", "Donations"))
