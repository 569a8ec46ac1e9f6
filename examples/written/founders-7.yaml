- owner: Oak & Ember Pizza
  implied: ["Total"]
  table: |
    Pizzas sold each month

    Pizza|Price|Sep|Oct|Nov|Dec
    Margherita|£9.50|610|580|640|720
    Pepperoni|£11.50|740|790|810|930
    Hawaiian|£11.00|220|190|170|210
    Veggie|£10.50|330|360|410|380
    Meat feast|£13.50|450|470|430|560
    Truffle|£15.00|60|95|140|260
    Total||2,410|2,485|2,600|3,060
  labels: |
    Price => Menu charge|Each|Sells at ; Ingredient cost|Delivery fee
    Margherita => Cheese and tomato|Plain cheese|Marg ; Marinara|Calzone
    Pepperoni => Spicy salami|American|Pep ; Tuna|BBQ chicken
    Hawaiian => Ham and pineapple|Tropical|Hawaii ; Four cheese|Seafood
    Veggie => Vegetarian|Garden|Ortolana ; Anchovy|Carbonara
    Meat feast => Meat lovers|Carnivore|Mighty meaty ; Seafood feast|Florentine
    Truffle => Tartufo|Black truffle|Truffle special ; Pesto|Nutella
    Total => All pizzas|Total sold|Monthly total
  questions: |
    How many pizzas went out in November? => cell("Total", "Nov")
    + how many of them were veggie? => cell("Veggie", "Nov")
    How many calzones did we sell in October? => none
    What did Pepperoni earn in December? => cell("Pepperoni", "Dec") * cell("Pepperoni", "Price")
    + and Truffle? => cell("Truffle", "Dec") * cell("Truffle", "Price")
    What was the customers' favourite in September? => argmax(column("Sep"))
    What's a Meat feast after a 6% rise? => cell("Meat feast", "Price") * (1 + q("6%"))
    What does a Margherita cost us to make? => none
    Which pizzas sold fewer in November than October? => labels(column("Nov") < column("Oct"))
    What's our dearest pizza? => argmax(column("Price"))
    + and the second dearest? => arglarge(column("Price"), q("second"))
    What were October's takings? => sum(column("Oct") * column("Price"))
    What's a Hawaiian on half price night? => cell("Hawaiian", "Price") / 2
    How many Truffles did we sell in January? => none
    What percent of December's pizzas were Pepperoni? => cell("Pepperoni", "Dec") / cell("Total", "Dec") ; percent
    How many more pizzas did December do than September? => cell("Total", "Dec") - cell("Total", "Sep")
    + as a percent? => (cell("Total", "Dec") - cell("Total", "Sep")) / cell("Total", "Sep") ; percent
    Drop the Hawaiian and how many pizzas is December? => cell("Total", "Dec") - cell("Hawaiian", "Dec")
    How many pizzas were delivered in November? => none
    Did Truffle outsell Hawaiian in December? => cell("Truffle", "Dec") > cell("Hawaiian", "Dec")
    What's the average price on the menu? => mean(column("Price"))
    Students get 15% off, what's their Veggie cost? => cell("Veggie", "Price") * (1 - q("15%"))
    How much is a gluten-free base? => none
    Which pizza grew fastest from September to December? => argmax(growth(column("Sep"), column("Dec")))
    How many Margheritas in October and November together? => cell("Margherita", "Oct") + cell("Margherita", "Nov")
    Which sold under 300 in October? => labels(column("Oct") < q("300"))
    If January is 20% quieter than December, how many pizzas? => cell("Total", "Dec") * (1 - q("20%"))
    What did we take on drinks in December? => none
    What do 3 Margheritas come to? => cell("Margherita", "Price") * q("3")
    What were November's three most ordered? => labels(top(column("Nov"), q("three")))
    At £12 each, what would September's Pepperoni have made? => cell("Pepperoni", "Sep") * q("£12")
    How many did we throw away in September? => none
    How many pizzas on the menu cost over £11? => count(column("Price") > q("£11"))
    Did we make 3,000 pizzas in December? => cell("Total", "Dec") >= q("3,000")
    Which pizza made the most money in November? => argmax(column("Nov") * column("Price"))
    How much more is a Truffle than a Margherita? => cell("Truffle", "Price") - cell("Margherita", "Price")
    What did people order least in September? => argmin(column("Sep"))
    How many pizzas a day is October over 31 days? => cell("Total", "Oct") / q("31")
    Show December's count for each pizza. => items(column("Dec"))
- owner: Bluegum Electrical
  implied: ["Total income", "Total expenses", "Net profit"]
  table: |
    Profit & Loss
    |FY2023|FY2024|FY2025
    Income
    House calls|142,000|156,000|149,000
    New builds|210,000|268,000|194,000
    Solar installs|38,000|81,000|147,000
    Total income|390,000|505,000|490,000
    Expenses
    Cable and fittings|118,000|161,000|158,000
    Wages|135,000|172,000|186,000
    Subcontractors|22,000|48,000|17,000
    Utes|19,000|24,000|27,000
    Licences|3,000|3,500|4,000
    Accountant|4,000|4,500|5,000
    Total expenses|301,000|413,000|397,000
    Net profit|89,000|92,000|93,000
  labels: |
    House calls => Domestic service jobs|Home call-outs|Residential visits ; Mine contracts|Test and tag
    New builds => Construction wiring|New homes|Builder contracts ; Shop refits|Equipment hire
    Solar installs => PV systems|Rooftop panels|Solar jobs ; Aircon installs|EV chargers
    Total income => Total revenue|Total turnover|All sales
    Cable and fittings => Materials|Electrical supplies|Wire and parts ; Tools and ladders|Rent
    Wages => Payroll|Staff pay|Salaries ; Insurance|Advertising
    Subcontractors => Subbies|Outside labour|Contract trades ; Training|Interest
    Utes => Vehicles|Work trucks|Motor expenses ; Phones|Workwear
    Accountant => Bookkeeping and tax agent|Accounting fees|CPA ; Solicitor|Software
    Total expenses => Total costs|All outgoings|Total expenditure
    Net profit => Earnings|Bottom line|Net income
  questions: |
    What was my bottom line in FY2024? => cell("Net profit", "FY2024")
    How much did the subbies get in FY2024? => cell("Subcontractors", "FY2024")
    + and the next year? => cell("Subcontractors", "FY2025")
    What did aircon work earn in FY2025? => none
    What kind of work paid the most in FY2025? => argmax(column("FY2025", "House calls"))
    + and the least? => argmin(column("FY2025", "House calls"))
    If solar doubles from FY2025, what's total income? => cell("Total income", "FY2025") + cell("Solar installs", "FY2025")
    What were wages in FY2022? => none
    How much did new builds drop in FY2025? => cell("New builds", "FY2024") - cell("New builds", "FY2025")
    + give me that in percent => (cell("New builds", "FY2024") - cell("New builds", "FY2025")) / cell("New builds", "FY2024") ; percent
    What have the vehicles cost over three years? => sum(row("Utes"))
    Give the crew 5% more, what's FY2025 profit? => cell("Net profit", "FY2025") - cell("Wages", "FY2025") * q("5%")
    How much super did I pay in FY2024? => none
    What percent of FY2023 income was profit? => cell("Net profit", "FY2023") / cell("Total income", "FY2023") ; percent
    + and of FY2025's? => cell("Net profit", "FY2025") / cell("Total income", "FY2025") ; percent
    Which year did we turn over the most? => argmax(row("Total income"))
    Materials come down 7%, what do I save on FY2025? => cell("Cable and fittings", "FY2025") * q("7%")
    How many solar systems did we fit in FY2025? => none
    Did I spend more on wages than materials in FY2025? => cell("Wages", "FY2025") > cell("Cable and fittings", "FY2025")
    What do I pay the bean counter on average? => mean(row("Accountant"))
    Which expenses fell in FY2025? => labels(column("FY2025", "Wages") < column("FY2024", "Wages"))
    What's FY2025 profit after 25% company tax? => cell("Net profit", "FY2025") * (1 - q("25%"))
    What profit did house calls make in FY2024? => none
    What was all labour in FY2024, wages plus subcontractors? => cell("Wages", "FY2024") + cell("Subcontractors", "FY2024")
    What share of FY2025 income is solar? => cell("Solar installs", "FY2025") / cell("Total income", "FY2025") ; percent
    What was my third largest expense in FY2023? => arglarge(column("FY2023", "Wages"), q("third"))
    What would FY2025 call-outs make at 9% higher rates? => cell("House calls", "FY2025") * (1 + q("9%"))
    What did licences and training cost in FY2023? => none
    Have we ever turned over $500,000? => any(row("Total income") >= q("$500,000")), any(row("Total income") > q("$500,000"))
    What did I make a week in FY2025 after expenses? => cell("Net profit", "FY2025") / 52
    Another ute adds $11,000, what are FY2025 expenses then? => cell("Total expenses", "FY2025") + q("$11,000")
    How much do customers owe me? => none
    How much has solar grown since FY2023? => cell("Solar installs", "FY2025") - cell("Solar installs", "FY2023")
    How many expenses topped $20,000 in FY2024? => count(column("FY2024", "Wages") > q("$20,000"))
    Break down FY2024's income. => items(column("FY2024", "House calls"))
    What have I earned in profit all up? => sum(row("Net profit"))
    When did I spend the least overall? => argmin(row("Total expenses"))
    Did profit go up in FY2025? => cell("Net profit", "FY2025") > cell("Net profit", "FY2024")
    What percent of FY2024 spending was payroll? => cell("Wages", "FY2024") / cell("Total expenses", "FY2024") ; percent
- owner: Seaview Dental Lab
  table: |
    Team and salaries

    Name|Role|Branch|Started|Annual salary|Days a week
    Helen Marr|Manager|Poole|14/03/2016|£44,000|5
    Omar Sayed|Technician|Poole|22/08/2019|£35,500|5
    Lucy Penn|Technician|Weymouth|17/01/2022|£26,400|4
    Rhys Bowen|Technician|Weymouth|25/09/2023|£31,000|5
    Tia Gomes|Trainee|Poole|16/09/2024|£21,500|5
    Colin Webb|Driver|Poole|19/05/2021|£14,700|3
    Jan Novak|Driver|Weymouth|28/10/2024|£9,600|2
    Ruth Adler|Receptionist|Poole|13/02/2018|£19,200|4
  labels: |
    Name => Employee|Staff member|Person
    Role => Job title|Position|Post ; Qualification|Reports to
    Branch => Site|Lab|Location ; Home town|Pension scheme
    Started => Joined|Hire date|With us since
    Annual salary => Yearly pay|Gross p.a.|Wage per year ; Annual bonus|Training budget
    Days a week => Working days|Weekly pattern (days)|Days/wk ; Sick days|Weeks' notice
    Manager => Lab head|Boss|General manager ; Bookkeeper|Sales rep
    Technician => Dental tech|Bench worker|Prosthetics maker ; Dentist|Cleaner
    Driver => Courier|Deliveries|Van driver ; Storekeeper|Nurse
    Receptionist => Front desk|Reception|Front of house ; Hygienist|IT support
  questions: |
    What's Omar on a year? => cell("Omar Sayed", "Annual salary")
    + and per month? => cell("Omar Sayed", "Annual salary") / 12, answer(1) / 12
    What does the Weymouth team cost me? => sum(where(column("Annual salary"), "Weymouth"))
    + and Poole? => sum(where(column("Annual salary"), "Poole"))
    What do I pay in Dorchester? => none
    How many people did I hire in 2024? => count(where(rows(), q("2024")))
    + who were they? => cells("Name", where(rows(), q("2024")))
    What's the payroll with a 3.5% rise all round? => sum(column("Annual salary")) * (1 + q("3.5%"))
    What's Helen's bonus this year? => none
    Who's part time, under 5 days? => labels(column("Days a week") < q("5"))
    When did Ruth join us? => cell("Ruth Adler", "Started")
    What does a technician get on average? => mean(where(column("Annual salary"), "Technician"))
    + in Weymouth only? => mean(where(column("Annual salary"), "Technician", "Weymouth"))
    What would Lucy earn on 5 days? => cell("Lucy Penn", "Annual salary") / cell("Lucy Penn", "Days a week") * q("5")
    How many hours does Colin do? => none
    Who's paid the least? => argmin(column("Annual salary"))
    What share of payroll is Helen? => cell("Helen Marr", "Annual salary") / sum(column("Annual salary")) ; percent
    Take Tia up to £24,000, what's the total bill? => sum(column("Annual salary")) - cell("Tia Gomes", "Annual salary") + q("£24,000")
    What does the bookkeeper earn? => none
    Is Rhys on more than £30,000? => cell("Rhys Bowen", "Annual salary") > q("£30,000")
    Who's on the front desk? => labels(where(rows(), "Receptionist"))
    What would I save with no drivers? => sum(where(column("Annual salary"), "Driver"))
    What was Omar's starting salary? => none
    How much more does Omar make than Rhys? => cell("Omar Sayed", "Annual salary") - cell("Rhys Bowen", "Annual salary")
    Who's my second best paid? => arglarge(column("Annual salary"), q("second"))
    What's a 5% pension on all salaries cost? => sum(column("Annual salary")) * q("5%")
    How much national insurance do I pay for Ruth? => none
    What goes out in salaries each month? => sum(column("Annual salary")) / 12
    How many staff started before 2020? => count(where(rows(), before(q("2020"))))
    Double Jan's days and what's the salary? => cell("Jan Novak", "Annual salary") * 2
    When is Lucy's next review? => none
    Which branch has more people? => argmax(count_by(rows(), "Branch"))
    What's the median salary here? => median(column("Annual salary"))
    What is Tia's job? => cell("Tia Gomes", "Role")
    Who earns below £20,000? => labels(column("Annual salary") < q("£20,000"))
    What do I spend on each role? => items(sum_by(column("Annual salary"), "Role"))
    What do the staff cost apart from the manager? => sum(where(column("Annual salary"), not "Manager")), sum(column("Annual salary")) - cell("Helen Marr", "Annual salary")
    Does Colin work more days than Jan? => cell("Colin Webb", "Days a week") > cell("Jan Novak", "Days a week")
    What's the top salary I pay? => max(column("Annual salary"))
- owner: Rivera Quinceanera
  implied: ["Difference", "Total"]
  table: |
    Sofia's party
    Expense|Estimate|Final|Difference|Who pays
    Hall|$2,500|$2,500|$0|Us
    Dinner|$3,600|$4,150|$550|Us
    Dress|$800|$1,050|$250|Abuela
    Mariachi|$900|$750|-$150|Tio Beto
    DJ|$600|$650|$50|Tio Beto
    Cake|$450|$380|-$70|Abuela
    Photos|$1,200|$1,400|$200|Us
    Decorations|$700|$520|-$180|Us
    Invitations|$150|$190|$40|Us
    Total|$10,900|$11,590|$690|
  labels: |
    Estimate => Budget|Planned|Expected cost ; Deposit|Cousin's party
    Final => Actual|Ended up|Real cost ; Tip|Gift money
    Difference => Over/under|Variance|Gap
    Who pays => Covered by|Payer|Funded by ; Who books|Vendor
    Hall => Venue|Ballroom|Salon rental ; Limo|Church
    Dinner => Catering|Meal|Banquet food ; Bar|Security
    Dress => Gown|Sofia's outfit|Vestido ; Hair and makeup|Tiara
    Mariachi => Live band|Musicians|Mariachis ; Choreographer|Magician
    DJ => Disc jockey|Dance music|Deejay ; Party favors|Fireworks
    Cake => Pastel|Birthday cake|Bakery ; Candy table|Toast glasses
    Photos => Photographer|Pictures|Portraits ; Tuxedos|Guest book
    Decorations => Decor|Balloons and centerpieces|Room styling ; Valet|Insurance
    Total => Party total|All expenses|Grand total
    Abuela => Grandma|Grandmother|Abuelita ; Godfather|Cousins
  questions: |
    What did the party end up costing? => cell("Total", "Final"), sum(column("Final"))
    + how much over our guess is that? => cell("Total", "Difference"), cell("Total", "Final") - cell("Total", "Estimate")
    How much is Abuela paying? => sum(where(column("Final"), "Abuela"))
    + and Tio Beto? => sum(where(column("Final"), "Tio Beto"))
    How much was the limo? => none
    Who's covering the cake? => cell("Cake", "Who pays")
    What did the music cost, mariachi and DJ? => cell("Mariachi", "Final") + cell("DJ", "Final")
    Add an 18% service charge to the final dinner bill. => cell("Dinner", "Final") * (1 + q("18%"))
    How much is Tia Carmen paying? => none
    What came in cheaper than we figured? => labels(column("Difference") < 0), labels(column("Final") < column("Estimate"))
    + which saved us the most? => argmin(column("Difference"))
    What did we think the photographer would charge? => cell("Photos", "Estimate")
    + and what did he charge? => cell("Photos", "Final")
    If the hall gave 10% back, what's the final total? => cell("Total", "Final") - cell("Hall", "Final") * q("10%")
    How many guests did we feed? => none
    What percent of the final bill was food at dinner? => cell("Dinner", "Final") / cell("Total", "Final") ; percent
    Did the dress cost more than we expected? => cell("Dress", "Final") > cell("Dress", "Estimate"), cell("Dress", "Difference") > 0
    What would we have spent with no mariachi? => cell("Total", "Final") - cell("Mariachi", "Final")
    What deposit did the hall need? => none
    What blew the estimate by the most? => argmax(column("Difference"))
    What's dinner per plate for 130 people? => cell("Dinner", "Final") / q("130")
    How many things ended up over $1,000? => count(column("Final") > q("$1,000"))
    If we'd doubled the decorations, what would they cost? => cell("Decorations", "Final") * 2
    What did the dress and shoes cost? => none
    Which things is Tio Beto paying for? => labels(where(rows(), "Tio Beto"))
    By what percent did we overshoot overall? => cell("Total", "Difference") / cell("Total", "Estimate"), (cell("Total", "Final") - cell("Total", "Estimate")) / cell("Total", "Estimate") ; percent
    Talk the photos down $300 and what are they? => cell("Photos", "Final") - q("$300")
    How much gift money did Sofia get? => none
    What was the second priciest thing in the end? => arglarge(column("Final"), q("second"))
    Which bill matched the estimate exactly? => labels(column("Difference") == 0), labels(column("Final") == column("Estimate"))
    Her sister's party at 12% more would cost what? => cell("Total", "Final") * (1 + q("12%"))
    What did we estimate for flowers? => none
    Is Abuela paying more than Tio Beto? => sum(where(column("Final"), "Abuela")) > sum(where(column("Final"), "Tio Beto"))
    What's the least we paid for anything? => min(column("Final"))
    Show what each person is paying. => items(sum_by(column("Final"), "Who pays"))
    Did we stay below $12,000? => cell("Total", "Final") < q("$12,000")
    How much more was the dress than the cake? => cell("Dress", "Final") - cell("Cake", "Final")
    What did the venue cost? => cell("Hall", "Final")
    Name the four biggest final bills. => labels(top(column("Final"), q("four")))
- owner: Whistler's End Campsite
  table: |
    Pitch and cabin rates per night (€)

    Type|Sleeps|Low season|Mid season|High season|How many
    Small tent|2|14|18|24|30
    Family tent|6|22|29|38|24
    Campervan|4|26|33|42|18
    Pod|3|55|70|95|6
    Yurt|5|80|105|140|3
    Log cabin|8|110|150|210|2
  labels: |
    Sleeps => Max guests|Capacity|Berths ; Minimum nights|Parking spaces
    Low season => Off-peak|Quiet months|Low rate ; Cleaning fee|Dog supplement
    Mid season => Shoulder|Between seasons|Mid rate ; Damage deposit|Extra adult
    High season => Peak|Busiest months|High rate ; Electric hook-up|Tourist tax
    How many => Units|Number on site|Qty ; Size (m2)|Star rating
    Small tent => Hiker pitch|Two-person tent|Little tent ; Small caravan|Hammock
    Family tent => Large tent pitch|Big tent|Family pitch ; Family room|Treehouse
    Campervan => Motorhome|RV|Camper ; Houseboat|Bunkhouse
    Pod => Glamping pod|Camping hut|Wooden pod ; Tipi|Static caravan
    Yurt => Ger|Mongolian tent|Round felt tent ; Railway carriage|Apartment
    Log cabin => Timber lodge|Chalet|Wooden cottage ; Dome|Farmhouse room
  questions: |
    What's a pod a night in peak season? => cell("Pod", "High season")
    + and off-peak, in low season? => cell("Pod", "Low season")
    What's the electric hook-up per night? => none
    What's 7 nights in a yurt, mid season? => cell("Yurt", "Mid season") * q("7")
    + and in the log cabin? => cell("Log cabin", "Mid season") * q("7")
    Put high season up 10%, what's a campervan? => cell("Campervan", "High season") * (1 + q("10%"))
    How many yurts are booked in July? => none
    How many people fit in a cabin? => cell("Log cabin", "Sleeps")
    What would a full site earn nightly in high season? => sum(column("High season") * column("How many"))
    + and in low season? => sum(column("Low season") * column("How many"))
    What's the cheapest way to stay in mid season? => argmin(column("Mid season"))
    Members get 15% off, what's a high season family tent? => cell("Family tent", "High season") * (1 - q("15%"))
    What do I charge for dogs? => none
    Which types sleep at least 5? => labels(column("Sleeps") >= q("5"))
    How many pitches and cabins have I got altogether? => sum(column("How many"))
    How much dearer is a yurt in high than low season? => cell("Yurt", "High season") - cell("Yurt", "Low season")
    + what's that as a percentage? => (cell("Yurt", "High season") - cell("Yurt", "Low season")) / cell("Yurt", "Low season") ; percent
    Add €3 tourist tax to a mid season small tent. => cell("Small tent", "Mid season") + q("€3")
    What's the Christmas rate for a pod? => none
    What's the cabin per head in high season? => cell("Log cabin", "High season") / cell("Log cabin", "Sleeps")
    How many guests can the site hold? => sum(column("Sleeps") * column("How many"))
    If I double the pods, how many will I have? => cell("Pod", "How many") * 2
    What did the campervans earn last summer? => none
    What costs under €30 in mid season? => labels(column("Mid season") < q("€30"))
    Is a high season pod dearer than a low season yurt? => cell("Pod", "High season") > cell("Yurt", "Low season")
    What's a low season cabin with 9% VAT? => cell("Log cabin", "Low season") * (1 + q("9%"))
    What does it cost me to clean a yurt? => none
    What's my average high season rate? => mean(column("High season"))
    What have I got the most of? => argmax(column("How many"))
    What's the second dearest in low season? => arglarge(column("Low season"), q("second"))
    Knock €20 off a mid season cabin. => cell("Log cabin", "Mid season") - q("€20")
    How much is the treehouse in high season? => none
    What do all the pods make on a mid season night? => cell("Pod", "Mid season") * cell("Pod", "How many")
    Does anything go above €200 in high season? => any(column("High season") > q("€200"))
    How many tent pitches are there, small and family? => cell("Small tent", "How many") + cell("Family tent", "How many")
    Which type rises most from low to high season? => argmax(column("High season") - column("Low season"))
    Give me the low season rates. => items(column("Low season"))
    What does a motorhome pay in mid season? => cell("Campervan", "Mid season")
    How many types cost over €50 in low season? => count(column("Low season") > q("€50"))
- owner: Marigold Soapworks
  table: |
    Online orders, November
    Order no|Buyer|Country|Product|Bars|Order value|Postage|Shipped
    M501|Ava Kerr|UK|Oat milk|6|£27.00|£3.50|Yes
    M502|Ben Ortiz|USA|Charcoal|12|£60.00|£14.00|Yes
    M503|Cleo Nash|UK|Rosemary|3|£12.00|£2.80|Yes
    M504|Dara Quinn|Ireland|Oat milk|10|£45.00|£8.50|Yes
    M505|Eve Sato|Canada|Honey|8|£44.00|£12.50|No
    M506|Flo Reed|UK|Charcoal|4|£20.00|£2.80|Yes
    M507|Guy Toms|UK|Honey|20|£110.00|£0.00|No
    M508|Hal Berg|USA|Rosemary|5|£20.00|£11.00|Yes
    M509|Isla Moir|UK|Oat milk|24|£108.00|£0.00|Yes
    M510|Jo Pike|Ireland|Honey|2|£11.00|£6.00|No
  labels: |
    Buyer => Customer|Ordered by|Name
    Country => Destination|Ships to|Nation ; Courier|Sales channel
    Product => Soap|Item|Variety ; Gift wrap|Coupon
    Bars => Qty|Units|Pieces ; Parcel weight (g)|Days to arrive
    Order value => Sale amount|Goods price|Basket ; Discount value|Platform fee
    Postage => Shipping charge|P&P|Delivery ; VAT|Refund
    Shipped => Dispatched|Sent|Posted
    Oat milk => Oatmeal|Creamy oat|Oat bar ; Goat milk|Lavender
    Charcoal => Activated carbon|Black detox|Charcoal bar ; Pink clay|Tea tree
    Honey => Honeycomb|Honey bar|Bee's gold ; Seaweed|Coffee scrub
  questions: |
    How many parcels do I still have to send? => count(where(rows(), "No"))
    + who are they for? => cells("Buyer", where(rows(), "No"))
    What did I sell in November, in pounds? => sum(column("Order value"))
    + how much of that went abroad? => sum(where(column("Order value"), not "UK"))
    How many orders came from Australia? => none
    How many bars of oat milk went? => sum(where(column("Bars"), "Oat milk"))
    + and charcoal? => sum(where(column("Bars"), "Charcoal"))
    What did Ben pay including postage? => cell("Ben Ortiz", "Order value") + cell("Ben Ortiz", "Postage")
    What's Guy's order with a 10% code? => cell("Guy Toms", "Order value") * (1 - q("10%"))
    How much lavender did I sell? => none
    Which soap earned most? => argmax(sum_by(column("Order value"), "Product"))
    Which buyers got free delivery? => cells("Buyer", column("Postage") == 0)
    If postage goes up 8%, what's the total postage? => sum(column("Postage")) * (1 + q("8%"))
    When did Dara's parcel arrive? => none
    What does the average customer spend? => mean(column("Order value"))
    + the American ones? => mean(where(column("Order value"), "USA"))
    Has Eve's order gone out? => cell("Eve Sato", "Shipped")
    The site keeps 6.5% of order value, what's its cut? => sum(column("Order value")) * q("6.5%")
    What did I sell in October? => none
    Which buyer bought the most bars? => cells("Buyer", top(column("Bars"), 1))
    What do I get per bar on average? => sum(column("Order value")) / sum(column("Bars"))
    If Irish orders doubled, what would they be worth? => sum(where(column("Order value"), "Ireland")) * 2
    What did Ava give me as a rating? => none
    What percent of my orders are from the UK? => count(where(rows(), "UK")) / count(rows()) ; percent
    Where does Hal live? => cell("Hal Berg", "Country")
    Refund Cleo's order and what are my sales? => sum(column("Order value")) - cell("Cleo Nash", "Order value")
    What did the boxes cost me? => none
    How many orders were above £40? => count(column("Order value") > q("£40"))
    What's the most anyone paid for shipping? => max(column("Postage"))
    At £6 a bar, what would honey have made? => sum(where(column("Bars"), "Honey")) * q("£6")
    What did Kit Lowe order? => none
    Did Isla spend more than Guy? => cell("Isla Moir", "Order value") > cell("Guy Toms", "Order value")
    How many countries did I sell to? => distinct(rows(), "Country")
    What are the unsent orders worth? => sum(where(column("Order value"), "No"))
    What was in order M506? => cell("M506", "Product")
    Which country spent the second most? => arglarge(sum_by(column("Order value"), "Country"), q("second"))
    How many bars went to the USA or Canada? => sum(where(column("Bars"), "USA" or "Canada"))
    Show bars sold for each soap. => items(sum_by(column("Bars"), "Product"))
    Did I sell 100 bars? => sum(column("Bars")) >= q("100")
- owner: The Whitakers' debts
  implied: ["Total"]
  table: |
    What we owe

    Debt|Lender|Borrowed|Balance|Monthly payment|Payments left
    Mortgage|First Plains|$240,000|$187,400|$1,420|212
    Truck loan|AutoTrust|$38,000|$21,600|$640|37
    Student loan|EduServe|$46,000|$29,300|$385|96
    Credit card|First Plains|$7,500|$5,900|$250|31
    Furniture|HomePay|$3,200|$800|$160|5
    Medical bill|St Luke's|$4,800|$2,700|$100|27
    Total||$339,500|$247,700|$2,955|
  labels: |
    Lender => Creditor|Owed to|Finance company ; Cosigner|Collateral
    Borrowed => Original amount|Starting principal|Taken out ; Interest paid|Setup fee
    Balance => Still owing|Outstanding|Payoff amount ; Late fees|Collateral value
    Monthly payment => Installment|Due each month|Repayment/mo ; Monthly insurance|Down payment
    Payments left => Months to go|Remaining term|Installments remaining ; Payments missed|Due day
    Mortgage => Home loan|House note|Housing debt ; Back taxes|Boat loan
    Truck loan => Auto finance|Pickup note|Vehicle loan ; Payday loan|Solar lease
    Student loan => College debt|Education borrowing|Tuition loan ; Business loan|Legal bill
    Credit card => Visa|Card debt|Plastic ; Overdraft|Loan from Dad
    Furniture => Sofa financing|Home furnishings|Couch and beds plan ; Phone plan|Jewelry
    Medical bill => Hospital debt|Healthcare|Doctor's account ; Vet bill|Utility arrears
    Total => All debts|Total owed|Grand total
  questions: |
    How deep in debt are we? => cell("Total", "Balance"), sum(column("Balance"))
    + not counting the house? => cell("Total", "Balance") - cell("Mortgage", "Balance")
    What goes out on debts every month? => cell("Total", "Monthly payment"), sum(column("Monthly payment"))
    + and every year? => cell("Total", "Monthly payment") * 12, answer(1) * 12
    What's the interest rate on the truck? => none
    How much of the student loan have we paid off? => cell("Student loan", "Borrowed") - cell("Student loan", "Balance")
    + what percent is that? => (cell("Student loan", "Borrowed") - cell("Student loan", "Balance")) / cell("Student loan", "Borrowed") ; percent
    Which debt will be gone first? => argmin(column("Payments left"))
    Put our $3,000 refund on the card, what's left? => cell("Credit card", "Balance") - q("$3,000")
    What do we owe on the boat? => none
    How much do we owe First Plains? => sum(where(column("Balance"), "First Plains"))
    + and what do we pay them monthly? => sum(where(column("Monthly payment"), "First Plains"))
    Once the furniture's done, what do we pay a month? => cell("Total", "Monthly payment") - cell("Furniture", "Monthly payment")
    What's our house worth? => none
    How many years are left on the mortgage? => cell("Mortgage", "Payments left") / 12
    Who financed the pickup? => cell("Truck loan", "Lender")
    If the mortgage payment rises 6%, what will it be? => cell("Mortgage", "Monthly payment") * (1 + q("6%"))
    What's the limit on the credit card? => none
    What's our second biggest balance? => arglarge(column("Balance"), q("second"))
    Which balances are below $6,000? => labels(column("Balance") < q("$6,000"))
    Double the card payment and what's our monthly total? => cell("Total", "Monthly payment") + cell("Credit card", "Monthly payment")
    How many payments have we missed? => none
    What will the remaining truck payments add up to? => cell("Truck loan", "Monthly payment") * cell("Truck loan", "Payments left")
    What share of our debt is the home loan? => cell("Mortgage", "Balance") / cell("Total", "Balance") ; percent
    Do we owe more on college than the truck? => cell("Student loan", "Balance") > cell("Truck loan", "Balance")
    The hospital offers 20% off the balance, what would we pay? => cell("Medical bill", "Balance") * (1 - q("20%"))
    What do we owe Grandpa? => none
    How much did we take out for the house originally? => cell("Mortgage", "Borrowed")
    How many payments are over $300 a month? => count(column("Monthly payment") > q("$300"))
    On $7,200 a month, what's left after debts? => q("$7,200") - cell("Total", "Monthly payment")
    What was the card balance last month? => none
    How much have we paid down altogether? => cell("Total", "Borrowed") - cell("Total", "Balance")
    Which has the smallest monthly payment? => argmin(column("Monthly payment"))
    Sell the truck and clear it, what do we owe? => cell("Total", "Balance") - cell("Truck loan", "Balance")
    Are we under $250,000 now? => cell("Total", "Balance") < q("$250,000")
    What do the card and medical bill balances total? => cell("Credit card", "Balance") + cell("Medical bill", "Balance")
    List our three smallest balances. => items(bottom(column("Balance"), q("three")))
    How many more times do we pay HomePay? => cell("HomePay", "Payments left")
    How many lenders do we deal with? => distinct(rows(), "Lender")
- owner: Ballyvoe Rowing Club
  implied: ["Total income", "Total spent", "Net"]
  table: |
    Club accounts 2024
    Month|Fees|Lotto|Donations|Total income|Boats|Regattas|Clubhouse|Total spent|Net
    March|4,200|610|100|4,910|1,800|0|520|2,320|2,590
    April|1,350|580|0|1,930|450|380|490|1,320|610
    May|600|640|500|1,740|220|1,150|430|1,800|-60
    June|300|700|250|1,250|3,600|1,420|410|5,430|-4,180
    July|150|720|2,000|2,870|310|1,900|400|2,610|260
    August|150|660|0|810|180|760|440|1,380|-570
    September|1,900|590|350|2,840|640|0|510|1,150|1,690
  labels: |
    Fees => Membership|Subs|Dues ; Grants|Bar sales
    Lotto => Club draw|Lottery|Weekly numbers game ; Kit sales|Summer camp
    Donations => Gifts|Contributions|Benefactors ; Bank interest|Hall rental
    Total income => Total receipts|All money in|Total revenue
    Boats => Fleet upkeep|Shells and oars|Boat costs ; Coaching|Insurance
    Regattas => Race entries|Competitions|Racing ; Affiliation|Socials
    Clubhouse => Premises|Building costs|Boathouse ; Minibus|Audit
    Total spent => Total expenditure|All money out|Total payments
    Net => Surplus/deficit|Income less spending|Profit
  questions: |
    How much did the lotto make us altogether? => sum(column("Lotto"))
    + and on average each month? => mean(column("Lotto"))
    What did the bar take in July? => none
    What did racing cost us in June? => cell("June", "Regattas")
    Which months were we in the red? => labels(column("Net") < 0)
    + which was the worst? => argmin(column("Net"))
    Are we up overall? => sum(column("Net")) > 0
    + by how much? => sum(column("Net"))
    What would fees total with a 15% increase? => sum(column("Fees")) * (1 + q("15%"))
    What fees came in during February? => none
    When did we get our biggest gift? => argmax(column("Donations"))
    What did we spend from June to August? => sum(where(column("Total spent"), between(q("June"), q("August"))))
    Without the donations, how would July have ended? => cell("July", "Net") - cell("July", "Donations")
    How many boats do we own? => none
    What share of our spending goes on boats? => sum(column("Boats")) / sum(column("Total spent")) ; percent
    + and on the clubhouse? => sum(column("Clubhouse")) / sum(column("Total spent")) ; percent
    How much did members pay in March? => cell("March", "Fees")
    If the lotto doubled, what's our total income? => sum(column("Total income")) + sum(column("Lotto"))
    What did coaching cost in May? => none
    How much did we lose in August? => abs(cell("August", "Net")), -cell("August", "Net")
    Does the lotto pay for the clubhouse overall? => sum(column("Lotto")) > sum(column("Clubhouse")), sum(column("Lotto")) >= sum(column("Clubhouse"))
    Cut regatta costs 25% and how much is saved? => sum(column("Regattas")) * q("25%")
    How many lotto tickets did we sell in April? => none
    How many months did nobody donate? => count(column("Donations") == 0)
    What was our second best month for income? => arglarge(column("Total income"), q("second"))
    With a 3,000 grant, what's June's net? => cell("June", "Net") + q("3,000")
    What did we spend on boats in 2023? => none
    How much more came in during September than August? => cell("September", "Total income") - cell("August", "Total income")
    What did boats and regattas cost in July? => cell("July", "Boats") + cell("July", "Regattas")
    Add 23% VAT to June's boat bill. => cell("June", "Boats") * (1 + q("23%"))
    Who gave the July donation? => none
    What did we take in during the second quarter? => sum(where(column("Total income"), q("second quarter")))
    Which months did we spend over 2,000? => labels(column("Total spent") > q("2,000"))
    What's the lowest the clubhouse has cost? => min(column("Clubhouse"))
    What percent of March's income was fees? => cell("March", "Fees") / cell("March", "Total income") ; percent
    Was April's spending higher than May's? => cell("April", "Total spent") > cell("May", "Total spent")
    Which three months had the dearest regattas? => labels(top(column("Regattas"), q("three")))
    What's our average monthly outlay? => mean(column("Total spent"))
    By what percent did fees fall in April? => (cell("March", "Fees") - cell("April", "Fees")) / cell("March", "Fees") ; percent
- owner: Second Wind Furniture
  table: |
    Pieces I've flipped
    Piece|Found at|Bought for|Materials|Sold for|Profit|Hours worked
    Oak dresser|Auction|$120|$45|$480|$315|9
    Pine table|Yard sale|$40|$30|$220|$150|6
    Wing chair|Thrift store|$35|$140|$160|-$15|14
    Teak sideboard|Auction|$260|$55|$950|$635|12
    Bookcase|Yard sale|$15|$20|$110|$75|3
    Rocking chair|Thrift store|$25|$18|$135|$92|4
    Cedar chest|Yard sale|$60|$25|$290|$205|5
    Writing desk|Auction|$180|$70|$240|-$10|10
    Bar cart|Thrift store|$20|$35|$175|$120|2
  labels: |
    Found at => Source|Picked up from|Where bought ; Sold at|Style
    Bought for => Purchase price|Paid|Acquisition cost ; Delivery|Listing fee
    Materials => Supplies|Paint and hardware|Refinishing stuff ; Gas money|Storage
    Sold for => Sale price|Fetched|Proceeds ; Insured for|Sales tax
    Profit => Gain|Made on it|Net
    Hours worked => Time spent|Labor hrs|Effort (h) ; Days listed|Offers received
    Oak dresser => Oak chest of drawers|Oak bureau|Dresser ; Oak bed|Mirror
    Wing chair => Wingback|Fireside armchair|High-back armchair ; Office chair|Ottoman
    Teak sideboard => Teak credenza|Buffet|Sideboard ; Teak bench|Wardrobe
    Rocking chair => Rocker|Porch rocker|Nursing rocker ; Rocking horse|Bar stool
    Cedar chest => Blanket box|Hope chest|Cedar trunk ; Nightstand|Coat rack
    Writing desk => Escritoire|Secretary|Study desk ; Vanity|Headboard
    Bar cart => Drinks trolley|Cocktail wagon|Serving cart ; Plant stand|Floor lamp
    Auction => Saleroom|Won at bidding|Auction house ; Curbside|Inherited
    Yard sale => Garage sale|Tag sale|Rummage sale ; Antique mall|Craigslist
  questions: |
    How much have I made flipping? => sum(column("Profit"))
    + and per hour? => sum(column("Profit")) / sum(column("Hours worked"))
    What did the dresser go for? => cell("Oak dresser", "Sold for")
    + and what did I pay for it? => cell("Oak dresser", "Bought for")
    What did I make on the wardrobe? => none
    Which pieces lost me money? => labels(column("Profit") < 0)
    What was my best flip? => argmax(column("Profit"))
    + where did I find it? => cells("Found at", top(column("Profit"), 1)), cell("Teak sideboard", "Found at")
    Had I sold everything 10% higher, what's my profit? => sum(column("Profit")) + sum(column("Sold for")) * q("10%")
    Who bought the cedar chest? => none
    How much have I spent at auctions? => sum(where(column("Bought for"), "Auction"))
    + and at yard sales? => sum(where(column("Bought for"), "Yard sale"))
    If the desk had sold for $350, what's its profit? => cell("Writing desk", "Profit") - cell("Writing desk", "Sold for") + q("$350"), q("$350") - cell("Writing desk", "Bought for") - cell("Writing desk", "Materials")
    How long did the bookcase take to sell? => none
    What did the wing chair cost me all in? => cell("Wing chair", "Bought for") + cell("Wing chair", "Materials")
    Which piece paid best per hour? => argmax(column("Profit") / column("Hours worked"))
    What do I keep after 15% tax on my profit? => sum(column("Profit")) * (1 - q("15%"))
    How much did I make on flea market finds? => none
    What's my average selling price? => mean(column("Sold for"))
    Where do I find the most profitable stuff on average? => argmax(mean_by(column("Profit"), "Found at"))
    Pay myself $20 an hour, what does my time cost? => sum(column("Hours worked")) * q("$20")
    What did delivery cost on the sideboard? => none
    What took me the longest to fix up? => argmax(column("Hours worked"))
    How many pieces sold for over $200? => count(column("Sold for") > q("$200"))
    Did the bar cart earn more profit than the rocker? => cell("Bar cart", "Profit") > cell("Rocking chair", "Profit")
    If supplies had cost double, what's my total profit? => sum(column("Profit")) - sum(column("Materials"))
    What was I asking for the pine table at first? => none
    What percent of my profit came from the sideboard? => cell("Teak sideboard", "Profit") / sum(column("Profit")) ; percent
    What did I pick up for less than $30? => labels(column("Bought for") < q("$30"))
    What's the chest's price with 20% knocked off? => cell("Cedar chest", "Sold for") * (1 - q("20%"))
    What did I sell in June? => none
    What did paint and supplies cost me overall? => sum(column("Materials"))
    How much did I lose on the desk? => abs(cell("Writing desk", "Profit")), -cell("Writing desk", "Profit")
    What fetched the second highest price? => arglarge(column("Sold for"), q("second"))
    Where did materials cost more than the piece itself? => labels(column("Materials") > column("Bought for"))
    What did the two chairs sell for together? => cell("Wing chair", "Sold for") + cell("Rocking chair", "Sold for")
    How many pieces have I done? => count(rows())
    Have my sales passed $2,500? => sum(column("Sold for")) > q("$2,500")
    Top three by profit, with amounts. => items(top(column("Profit"), q("three")))
- owner: Mabuhay Water Station
  implied: ["Total"]
  table: |
    Refill sales by branch (PHP)
    |2024||2025|
    Branch|H1|H2|H1|H2
    Poblacion|410,000|385,000|452,000|430,000
    San Roque|265,000|248,000|291,000|302,000
    Riverside|180,000|196,000|174,000|158,000
    Bagong Silang|95,000|142,000|188,000|221,000
    Total|950,000|971,000|1,105,000|1,111,000
  labels: |
    Total => All branches|Total sales|Grand total
  questions: |
    How much did San Roque sell in H1 2025? => cell("San Roque", "2025 > H1")
    + and in the same half of 2024? => cell("San Roque", "2024 > H1")
    What did we earn in all of 2025? => cell("Total", "2025 > H1") + cell("Total", "2025 > H2")
    + and all of 2024? => cell("Total", "2024 > H1") + cell("Total", "2024 > H2")
    + how much did we gain? => answer(2) - answer(1)
    What did Santa Cruz sell in H2 2025? => none
    Which branch was weakest in H2 2025? => argmin(column("2025 > H2"))
    + and in H1 2024? => argmin(column("2024 > H1"))
    Increase prices 5%, what's H2 2025 in total? => cell("Total", "2025 > H2") * (1 + q("5%"))
    How many gallons did Poblacion sell in 2025? => none
    What percent of H1 2025 came from Poblacion? => cell("Poblacion", "2025 > H1") / cell("Total", "2025 > H1") ; percent
    Is Riverside selling less in H2 2025 than H2 2024? => cell("Riverside", "2025 > H2") < cell("Riverside", "2024 > H2")
    If I close Riverside, what remains of H2 2025? => cell("Total", "2025 > H2") - cell("Riverside", "2025 > H2")
    What were our sales in H2 2023? => none
    How much has Bagong Silang sold in total? => sum(row("Bagong Silang"))
    Which branches went up from H1 to H2 in 2025? => labels(column("2025 > H2") > column("2025 > H1"))
    How much is 12% VAT on H1 2025 sales? => cell("Total", "2025 > H1") * q("12%")
    What is the electric bill at San Roque? => none
    What does Poblacion average per half year? => mean(row("Poblacion"))
    Which branch was second in H2 2024? => arglarge(column("2024 > H2"), q("second"))
    What if Bagong Silang doubles its H2 2025? => cell("Bagong Silang", "2025 > H2") * 2
    What did Riverside sell in Q1 2025? => none
    How many branches passed 200,000 in H2 2025? => count(column("2025 > H2") > q("200,000"))
    What percent did we grow from H1 2024 to H1 2025? => (cell("Total", "2025 > H1") - cell("Total", "2024 > H1")) / cell("Total", "2024 > H1") ; percent
    A 10% promo at Poblacion in H2 2025 costs how much? => cell("Poblacion", "2025 > H2") * q("10%")
    What was our net income in 2024? => none
    How much did Riverside make for 2024? => cell("Riverside", "2024 > H1") + cell("Riverside", "2024 > H2")
    How far ahead of San Roque was Poblacion in H2 2025? => cell("Poblacion", "2025 > H2") - cell("San Roque", "2025 > H2")
    Deduct 60,000 rent from San Roque's H2 2025. => cell("San Roque", "2025 > H2") - q("60,000")
    How much came from deliveries in H1 2025? => none
    Did we reach 1 million in H2 2024? => cell("Total", "2024 > H2") >= q("1 million")
    What's the most San Roque made in a half? => max(row("San Roque"))
    Which branch grew fastest from H2 2024 to H2 2025? => argmax(growth(column("2024 > H2"), column("2025 > H2")))
    List the branch sales for H1 2025. => items(column("2025 > H1"))
    What did the average branch earn in H1 2024? => mean(column("2024 > H1"))
    What are my top two stores in H1 2025? => labels(top(column("2025 > H1"), q("two")))
    What did we take monthly in H2 2025, over 6 months? => cell("Total", "2025 > H2") / q("6")
    Was any branch below 100,000 in H1 2024? => any(column("2024 > H1") < q("100,000"))
    Riverside plus Bagong Silang for H2 2025? => cell("Riverside", "2025 > H2") + cell("Bagong Silang", "2025 > H2")
