- owner: Ashgrove Design Partners
  table: |
    Project|Manager|Client|Kickoff|Status|Budget|Spent
    Atlas|Renee|City Library|2024-01-15|Complete|42,000|39,500
    Beacon|Tariq|Port Authority|2024-02-19|Complete|85,000|91,200
    Cascade|Renee|Vale Hospital|2024-03-25|In Progress|120,000|74,300
    Drift|Wendy|City Library|2024-04-22|On Hold|18,000|6,100
    Ember|Tariq|Vale Hospital|2024-05-13|In Progress|64,000|66,800
    Fjord|Yusuf|Port Authority|2024-06-17|Complete|27,500|25,900
    Grove|Wendy|Lakeside College|2024-07-29|In Progress|53,000|31,400
    Helix|Yusuf|Lakeside College|2024-08-19|In Progress|96,000|40,250
    Iris|Renee|Port Authority|2024-09-16|On Hold|35,000|0
    Jasper|Tariq|City Library|2024-10-14|Complete|12,000|13,600
    Kite|Wendy|Vale Hospital|2024-10-28|In Progress|47,000|9,800
    Lotus|Renee|Lakeside College|2024-11-18|In Progress|22,500|3,200
  labels: |
    Manager => Lead|PM|Run By ; Contractor|Sector
    Client => Customer|Commissioned By|Account ; Location|Supplier
    Kickoff => Start Date|Began|Launched
    Budget => Approved Funds|Planned Cost|Allocation ; Fee Billed|Deposit
    Spent => Actual Cost|Outlay|Used to Date ; Invoiced|Contingency
    Complete => Finished|Done|Delivered ; Cancelled|Proposed
    In Progress => Under Way|Active|Ongoing ; In Dispute|Not Started
    On Hold => Paused|Suspended|Parked ; Lost|Bidding
  questions: |
    Who is running the Helix project? => cell("Helix", "Manager")
    How much budget does Cascade have left? => cell("Cascade", "Budget") - cell("Cascade", "Spent")
    + and Grove? => cell("Grove", "Budget") - cell("Grove", "Spent")
    What is the deadline for Ember? => none
    Which projects have gone over budget? => labels(column("Spent") > column("Budget"))
    How many projects are finished? => count(where(rows(), "Complete"))
    + what did they cost us in total? => sum(where(column("Spent"), "Complete"))
    How many projects were cancelled? => none
    What's the combined budget of Tariq's projects? => sum(where(column("Budget"), "Tariq"))
    Who manages the most projects? => argmax(count_by(rows(), "Manager"))
    What percent of Beacon's budget was used? => cell("Beacon", "Spent") / cell("Beacon", "Budget") ; percent
    If Kite's budget is cut 15%, what is it? => cell("Kite", "Budget") * (1 - q("15%"))
    When did work on Fjord begin? => cell("Fjord", "Kickoff")
    How much has project Meridian spent? => none
    Which client has the largest total budget? => argmax(sum_by(column("Budget"), "Client"))
    What is the average project budget? => mean(column("Budget"))
    + and the median? => median(column("Budget"))
    Which project hasn't spent anything yet? => labels(column("Spent") == 0)
    How many hours were logged on Atlas? => none
    Give me spend to date by manager. => items(sum_by(column("Spent"), "Manager"))
    How many projects started in the second half? => count(where(rows(), q("second half")))
    If Helix spends another 25,000, what's left? => cell("Helix", "Budget") - cell("Helix", "Spent") - q("25,000")
    Is Jasper over its budget? => cell("Jasper", "Spent") > cell("Jasper", "Budget")
    Which are the paused projects? => labels(where(rows(), "On Hold"))
    What's the budget across Sandra's projects? => none
    Which project has the third biggest budget? => arglarge(column("Budget"), q("third"))
    How much has Wendy spent on ongoing projects? => sum(where(column("Spent"), "Wendy", "In Progress"))
    How much is unspent across all projects? => sum(column("Budget")) - sum(column("Spent"))
    What would total budgets be if Drift were dropped? => sum(column("Budget")) - cell("Drift", "Budget")
    How many projects kicked off in 2022? => none
    Who is Lotus being done for? => cell("Lotus", "Client")
    How many budgets exceed 50,000? => count(column("Budget") > q("50,000"))
    + which are they? => labels(column("Budget") > q("50,000"))
    Has Yusuf spent less than Renee overall? => sum(where(column("Spent"), "Yusuf")) < sum(where(column("Spent"), "Renee"))
    By how much did Ember overspend? => cell("Ember", "Spent") - cell("Ember", "Budget")
    How many people are on the Grove team? => none
    What share of spending went to Vale Hospital work? => sum(where(column("Spent"), "Vale Hospital")) / sum(column("Spent")) ; percent
    Add a 10% contingency to Iris, what's the new budget? => cell("Iris", "Budget") * (1 + q("10%"))
    Which project has the biggest overrun? => argmax(column("Spent") - column("Budget"))
    Which completed project cost the least? => argmin(where(column("Spent"), "Complete"))
- owner: Copperline Van Hire
  table: |
    Booking|Pickup|Renter|Vehicle|Branch|Days|Daily Rate
    BK71|14/05/2025|Holt|Small van|Derby|2|45
    BK72|19/05/2025|Iqbal|Luton|Stoke|3|88
    BK73|23/05/2025|Jarvis|Minibus|Derby|5|110
    BK74|30/05/2025|Kaur|Small van|Lincoln|1|49
    BK75|04/06/2025|Holt|Luton|Derby|4|85
    BK76|11/06/2025|Lennox|Pickup truck|Stoke|7|62
    BK77|16/06/2025|Iqbal|Small van|Stoke|3|44
    BK78|24/06/2025|Moran|Minibus|Lincoln|2|120
    BK79|02/07/2025|Kaur|Luton|Lincoln|1|95
    BK80|09/07/2025|Jarvis|Minibus|Derby|10|98
    BK81|15/07/2025|Holt|Pickup truck|Derby|6|65
    BK82|21/07/2025|Lennox|Small van|Stoke|14|38
    BK83|28/07/2025|Moran|Luton|Lincoln|2|90
  labels: |
    Booking => Reservation|Hire Ref|Agreement No
    Pickup => Collected On|Hire Start|Date Out
    Renter => Customer|Hirer|Client
    Vehicle => Van Type|Model Class|Hired Unit ; Cover Level|Fuel
    Branch => Depot|Location|Outlet ; Agent|Booking Source
    Days => Hire Length|Duration|Days Out ; Miles|Extra Drivers|Days Late
    Daily Rate => Price per Day|Day Charge|Per Diem Tariff ; Mileage Rate|Deposit|Excess
    Small van => Compact van|Light panel van|Car-derived van ; Tipper|Small trailer
    Luton => Box van|Cube truck|Luton with tail lift ; Camper|Flatbed
    Minibus => Passenger van|People mover|Mini coach ; Refrigerated van|Car transporter
  questions: |
    How long was booking BK76? => cell("BK76", "Days")
    + what did it cost in total? => cell("BK76", "Days") * cell("BK76", "Daily Rate")
    Who hired the vehicle on BK79? => cell("BK79", "Renter")
    What is our total rental income? => sum(column("Days") * column("Daily Rate"))
    + for Derby only? => sum(where(column("Days") * column("Daily Rate"), "Derby"))
    How much did the Leicester branch make? => none
    How many times was a Luton rented? => count(where(rows(), "Luton"))
    How many times was a camper rented? => none
    What's the average length of a hire? => mean(column("Days"))
    Who kept a vehicle the longest? => cells("Renter", top(column("Days"), 1))
    What would BK73 cost for 9 days? => cell("BK73", "Daily Rate") * q("9")
    How many days were booked in June? => sum(where(column("Days"), q("June")))
    + and July? => sum(where(column("Days"), q("July")))
    How many bookings did we have in February? => none
    Which depot has the most bookings? => argmax(count_by(rows(), "Branch"))
    What do we charge per day for a minibus, on average? => mean(where(column("Daily Rate"), "Minibus"))
    Which bookings were for one day only? => cells("Booking", column("Days") == 1)
    What was the mileage on BK80? => none
    How much has Holt paid us altogether? => sum(where(column("Days") * column("Daily Rate"), "Holt"))
    Show days hired by vehicle type. => items(sum_by(column("Days"), "Vehicle"))
    If rates went up 12%, what would income be? => sum(column("Days") * column("Daily Rate")) * (1 + q("12%"))
    Has Kaur ever taken a minibus? => any(where(rows(), "Kaur", "Minibus"))
    What's the cheapest day rate we gave? => min(column("Daily Rate"))
    + on which booking? => cells("Booking", bottom(column("Daily Rate"), 1))
    How many rentals ran longer than 5 days? => count(column("Days") > q("5"))
    What deposit did Lennox leave? => none
    Which type of vehicle earns the most? => argmax(sum_by(column("Days") * column("Daily Rate"), "Vehicle"))
    If BK81 is extended by 3 days, how long is it? => cell("BK81", "Days") + q("3")
    What percentage of bookings are small vans? => count(where(rows(), "Small van")) / count(rows()) ; percent
    How many more days did Stoke rent than Lincoln? => sum(where(column("Days"), "Stoke")) - sum(where(column("Days"), "Lincoln"))
    When was BK74 collected? => cell("BK74", "Pickup")
    How many days has Norris rented for? => none
    What is the median daily rate? => median(column("Daily Rate"))
    Did Jarvis rent more days than Lennox? => sum(where(column("Days"), "Jarvis")) > sum(where(column("Days"), "Lennox"))
    What would BK82 come to at 35 a day? => cell("BK82", "Days") * q("35")
    How many Luton hires went out from Lincoln? => count(where(rows(), "Luton", "Lincoln"))
    How much fuel did we charge for? => none
    Show the two highest daily rates. => items(top(column("Daily Rate"), q("two")))
    How many different people have rented from us? => distinct(rows(), "Renter")
    Which month brought in the most money? => argmax(sum_by(column("Days") * column("Daily Rate"), monthly("Pickup")))
- owner: Marlin Export Services
  table: |
    Shipment|Ship Date|Carrier|Destination|Weight (kg)|Freight Cost|Status
    SH-410|Mar 4, 2025|Swiftway|Toronto|120|$340|Delivered
    SH-411|Mar 11, 2025|Bluehaul|Chicago|860|$1,290|Delivered
    SH-412|Mar 18, 2025|Parcelon|Miami|35|$115|Delivered
    SH-413|Mar 27, 2025|Swiftway|Chicago|240|$505|Returned
    SH-414|Apr 2, 2025|Bluehaul|Dallas|1,150|$1,780|Delivered
    SH-415|Apr 10, 2025|Parcelon|Toronto|18|$92|Delivered
    SH-416|Apr 17, 2025|Swiftway|Miami|310|$720|Delayed
    SH-417|Apr 25, 2025|Bluehaul|Toronto|640|$1,410|Delivered
    SH-418|May 6, 2025|Parcelon|Dallas|52|$148|Delivered
    SH-419|May 13, 2025|Swiftway|Dallas|195|$460|Delayed
    SH-420|May 20, 2025|Bluehaul|Chicago|980|$1,395|In Transit
    SH-421|May 23, 2025|Parcelon|Miami|27|$99|In Transit
    SH-422|May 28, 2025|Swiftway|Chicago|150|$365|In Transit
  labels: |
    Shipment => Consignment|Waybill|Load Ref
    Ship Date => Dispatched|Sent On|Departure
    Carrier => Haulier|Transport Company|Shipped Via ; Customer|Incoterm
    Destination => Ship To|Bound For|Delivery City ; Origin|Customs Broker
    Weight (kg) => Mass (kg)|Load (kg)|Gross Wt (kg) ; Volume (m3)|Distance (km)
    Freight Cost => Shipping Charge|Carriage|Transport Spend ; Customs Duty|Goods Value|Insurance Cost
    Delivered => Arrived|Received|POD Signed ; Lost|Cancelled
    Delayed => Running Late|Held Up|Behind Schedule ; Damaged|Booked
    In Transit => En Route|On the Way|Moving ; In Storage|Awaiting Pickup
  questions: |
    Where is SH-416 going? => cell("SH-416", "Destination")
    + who is carrying it? => cell("SH-416", "Carrier")
    How heavy was shipment SH-414? => cell("SH-414", "Weight (kg)")
    Where is SH-431 going? => none
    How much have we paid Bluehaul? => sum(where(column("Freight Cost"), "Bluehaul"))
    How many kilos went to Chicago? => sum(where(column("Weight (kg)"), "Chicago"))
    + and to Dallas? => sum(where(column("Weight (kg)"), "Dallas"))
    How many kilos went to Phoenix? => none
    How many shipments are still on the way? => count(where(rows(), "In Transit"))
    Which loads are running late? => cells("Shipment", where(rows(), "Delayed"))
    How many shipments were lost? => none
    What did shipping cost us in April? => sum(where(column("Freight Cost"), q("April")))
    What's the average cost per kilo overall? => sum(column("Freight Cost")) / sum(column("Weight (kg)"))
    With a 7% fuel surcharge, what would SH-417 cost? => cell("SH-417", "Freight Cost") * (1 + q("7%"))
    Which was our lightest shipment? => argmin(column("Weight (kg)"))
    + what did it weigh? => min(column("Weight (kg)"))
    Which courier do we use most often? => argmax(count_by(rows(), "Carrier"))
    What customs duty was paid on SH-410? => none
    Break down freight spend by city. => items(sum_by(column("Freight Cost"), "Destination"))
    What percentage of shipments have been delivered? => count(where(rows(), "Delivered")) / count(rows()) ; percent
    Did anything weigh more than 1,000 kg? => any(column("Weight (kg)") > q("1,000"))
    If Swiftway gave us 10% off, what would we save? => sum(where(column("Freight Cost"), "Swiftway")) * q("10%")
    average weight of a Parcelon shipment => mean(where(column("Weight (kg)"), "Parcelon"))
    How many pallets were on SH-411? => none
    Which shipment was the second most expensive? => arglarge(column("Freight Cost"), q("second"))
    Was May's freight bill higher than March's? => sum(where(column("Freight Cost"), q("May"))) > sum(where(column("Freight Cost"), q("March")))
    What did Swiftway charge for Chicago loads? => sum(where(column("Freight Cost"), "Swiftway", "Chicago"))
    What did we ship in January, by weight? => none
    What would SH-422 weigh with 45 kg more? => cell("SH-422", "Weight (kg)") + q("45")
    What's the median freight charge? => median(column("Freight Cost"))
    How many shipments cost less than $200? => count(column("Freight Cost") < q("$200"))
    + what was their total weight? => sum(where(column("Weight (kg)"), column("Freight Cost") < q("$200")))
    When did SH-419 leave? => cell("SH-419", "Ship Date")
    What did Redline Cargo charge us? => none
    How much more did Toronto cost than Miami? => sum(where(column("Freight Cost"), "Toronto")) - sum(where(column("Freight Cost"), "Miami"))
    If SH-413 is refunded, what is total freight? => sum(column("Freight Cost")) - cell("SH-413", "Freight Cost")
    List the three heaviest shipments with weights. => items(top(column("Weight (kg)"), q("three")))
    How many shipments went out each month? => items(count_by(rows(), monthly("Ship Date")))
    When was our last shipment sent? => cells("Ship Date", last(rows(), 1))
    What's the total weight shipped? => sum(column("Weight (kg)"))
- owner: Saltmarsh Deli
  table: |
    date|item|category|qty|price|payment
    2025-02-03|Flat white|Drinks|14|3.40|card
    2025-02-07|Ham roll|Sandwiches|9|5.50|cash
    2025-02-12|Brownie|Cakes|12|2.90|card
    2025-02-18|Lemonade|Drinks|6|2.80|cash
    2025-02-25|Tuna melt|Sandwiches|11|6.20|card
    2025-03-04|Flat white|Drinks|18|3.40|card
    2025-03-10|Scone|Cakes|15|2.50|cash
    2025-03-14|Ham roll|Sandwiches|13|5.50|card
    2025-03-21|Brownie|Cakes|8|2.90|voucher
    2025-03-27|Lemonade|Drinks|10|2.80|card
    2025-04-02|Tuna melt|Sandwiches|7|6.50|cash
    2025-04-09|Flat white|Drinks|21|3.60|card
    2025-04-15|Scone|Cakes|10|2.70|card
    2025-04-23|Ham roll|Sandwiches|16|5.80|voucher
    2025-04-29|Brownie|Cakes|5|3.10|cash
  labels: |
    date => day|sold_on|sale date
    item => product|menu line|article
    category => group|type|menu section ; server|till
    qty => units|number sold|count ; wasted|table no
    price => each|unit charge|rate ; cost to make|tip|discount
    payment => tender|paid by|method ; daypart|eat in or out
    Flat white => Flat white coffee|Microfoam coffee|F/white ; Hot chocolate|Green tea
    Ham roll => Ham bap|Ham bun|Gammon cob ; Sausage roll|Egg bagel
    Brownie => Chocolate fudge square|Choc brownie|Chocolate traybake ; Flapjack|Carrot cake
    Lemonade => Lemon soda|Cloudy lemon drink|Fizzy lemon ; Apple juice|Iced tea
    Tuna melt => Tuna and cheese toastie|Grilled tuna sandwich|Hot tuna panini ; Tuna salad|Chicken wrap
    Scone => Fruit scone|Tea biscuit|Plain scone ; Muffin|Croissant
    Drinks => Beverages|Hot & cold cups|Bevs ; Soups|Cheeses
    Sandwiches => Filled rolls & toasties|Sarnies|Butties ; Salads|Pies
    Cakes => Sweet bakes|Patisserie|Baked treats ; Ice cream|Crisps
    card => debit/credit|chip and pin|visa ; account|bank transfer
    cash => notes and coins|coins/notes|cash in till ; cheque|app
    voucher => coupon|gift certificate|token ; staff tab|invoice
  questions: |
    How many flat whites did we sell? => sum(where(column("qty"), "Flat white"))
    + how much money did they make? => sum(where(column("qty") * column("price"), "Flat white"))
    How many cappuccinos did we sell? => none
    what were total takings => sum(column("qty") * column("price"))
    What's our best seller by units? => argmax(sum_by(column("qty"), "item"))
    + and the worst? => argmin(sum_by(column("qty"), "item"))
    how much did we take in cash => sum(where(column("qty") * column("price"), "cash"))
    What were sales in March? => sum(where(column("qty") * column("price"), q("March")))
    + just sandwiches => sum(where(column("qty") * column("price"), q("March"), "Sandwiches"))
    What were sales in May? => none
    Show revenue for each category. => items(sum_by(column("qty") * column("price"), "category"))
    What does a ham roll go for on average? => mean(where(column("price"), "Ham roll"))
    How much did soups bring in? => none
    If we sold 20% more cakes, how many would that be? => sum(where(column("qty"), "Cakes")) * (1 + q("20%"))
    How many sales were paid by voucher? => count(where(rows(), "voucher"))
    Which item has the highest price? => cells("item", top(column("price"), 1))
    Did we sell more scones than brownies? => sum(where(column("qty"), "Scone")) > sum(where(column("qty"), "Brownie"))
    What does a brownie cost us to make? => none
    What share of units sold were drinks? => sum(where(column("qty"), "Drinks")) / sum(column("qty")) ; percent
    What would a 2% fee on card sales cost? => sum(where(column("qty") * column("price"), "card")) * q("2%")
    How many lines had a quantity of exactly 10? => count(column("qty") == q("10"))
    median quantity per sale please => median(column("qty"))
    On which date did we sell the most units? => cells("date", top(column("qty"), 1))
    How much did we get in tips? => none
    How many items were sold each month? => items(sum_by(column("qty"), monthly("date")))
    At 3.00 each, what would the lemonades have made? => sum(where(column("qty"), "Lemonade")) * q("3.00")
    How many more drinks than cakes did we sell? => sum(where(column("qty"), "Drinks")) - sum(where(column("qty"), "Cakes"))
    Was any scone bought with a voucher? => any(where(rows(), "Scone", "voucher"))
    Which cashier sold the most? => none
    How many different products are on the list? => distinct(rows(), "item")
    What are the top three items by revenue? => items(top(sum_by(column("qty") * column("price"), "item"), q("three")))
    How many ham rolls went in April? => sum(where(column("qty"), "Ham roll", q("April")))
    + and in February? => sum(where(column("qty"), "Ham roll", q("February")))
    How much was paid by cheque? => none
    What would takings be without tuna melts? => sum(column("qty") * column("price")) - sum(where(column("qty") * column("price"), "Tuna melt"))
    What is the average value of a sale? => mean(column("qty") * column("price"))
    How do customers most often pay? => argmax(count_by(rows(), "payment"))
    How many sales had a price above 5? => count(column("price") > q("5"))
    What's the lowest price we charged? => min(column("price"))
    How many units did we shift in Q1? => sum(where(column("qty"), q("Q1")))
- owner: Greystone Academy Bursary
  table: |
    Purchase orders, autumn term

    PO|Raised|Vendor|Department|Item|Qty|Unit Cost|Line Total
    P-61|4 Sep 2024|Labkit|Science|Goggles|60|3.50|210.00
    P-62|10 Sep 2024|Bookwell|English|Novels|90|6.00|540.00
    P-63|18 Sep 2024|Sportiva|PE|Footballs|24|12.50|300.00
    P-64|26 Sep 2024|Labkit|Science|Microscopes|5|148.00|740.00
    P-65|3 Oct 2024|Artbox|Art|Easels|8|39.00|312.00
    P-66|11 Oct 2024|Bookwell|Science|Textbooks|45|21.00|945.00
    P-67|22 Oct 2024|Sportiva|PE|Gym mats|10|46.00|460.00
    P-68|5 Nov 2024|Artbox|Art|Acrylics|36|4.25|153.00
    P-69|13 Nov 2024|Bookwell|English|Dictionaries|30|9.50|285.00
    P-70|21 Nov 2024|Labkit|Science|Beakers|100|1.80|180.00
    P-71|2 Dec 2024|Sportiva|PE|Bibs|50|2.20|110.00
    P-72|9 Dec 2024|Bookwell|Art|Sketchbooks|120|2.75|330.00
  labels: |
    PO => Order No|Purchase Ref|Order ID
    Raised => Order Date|Placed|Issued
    Vendor => Supplier|Bought From|Seller ; Approver|Requested By
    Department => Subject|Faculty|Dept ; Year Group|Funding Source
    Item => Goods|Description|Product
    Qty => Units|Number Ordered|Quantity ; Lead Days|Qty Damaged
    Unit Cost => Price Each|Per Item|Rate ; Carriage|Unit Weight
    Line Total => Total Cost|Extended Amount|Total Value
    Science => Sciences|Biology, Chemistry & Physics|Labs ; Music|Geography
    English => Language & Literature|English Dept|Language Arts ; French|History
    PE => Sport|Physical Education|Games ; RE|Drama
    Art => Visual Arts|Art & Design|Drawing & Painting ; Maths|Computing
    Goggles => Safety glasses|Eye protection|Lab specs ; Lab coats|Gloves
    Footballs => Soccer balls|Match balls|Size 5 balls ; Football boots|Hockey sticks
    Microscopes => Optical scopes|Lab magnifying instruments|Student microscopes ; Telescopes|Bunsen burners
    Easels => Canvas stands|Painting stands|Artist's easels ; Pottery wheels|Aprons
    Textbooks => Course books|Set study texts|Schoolbooks ; Exercise books|Calculators
    Gym mats => Exercise pads|Tumbling mats|Floor padding ; Gym benches|Skipping ropes
    Beakers => Lab glass cups|Measuring glassware|Pyrex beakers ; Thermometers|Magnets
    Sketchbooks => Drawing pads|Art journals|Sketch pads ; Brushes|Clay
  questions: |
    How many microscopes did we order? => cell("Microscopes", "Qty")
    + at what price each? => cell("Microscopes", "Unit Cost")
    Who supplied the gym mats? => cell("Gym mats", "Vendor")
    Who supplied the calculators? => none
    How much has Science spent? => sum(where(column("Line Total"), "Science"))
    + how much of that with Labkit? => sum(where(column("Line Total"), "Science", "Labkit"))
    How much has Music spent? => none
    Which supplier gets most of our money? => argmax(sum_by(column("Line Total"), "Vendor"))
    What was ordered on P-69? => cell("P-69", "Item")
    What's the value of October's orders? => sum(where(column("Line Total"), q("October")))
    What would 15 easels cost at that price? => cell("Easels", "Unit Cost") * q("15")
    How many POs did PE raise? => count(where(rows(), "PE"))
    What's the English department's budget? => none
    What was the priciest item per unit? => cells("Item", top(column("Unit Cost"), 1))
    What is the mean value of a purchase order? => mean(column("Line Total"))
    Summarise spending by department. => items(sum_by(column("Line Total"), "Department"))
    If Bookwell gave a 5% discount, what would we pay them? => sum(where(column("Line Total"), "Bookwell")) * (1 - q("5%"))
    Which items did we buy 100 or more of? => cells("Item", column("Qty") >= q("100"))
    Has the order for bibs been received? => none
    Did Art spend less than PE? => sum(where(column("Line Total"), "Art")) < sum(where(column("Line Total"), "PE"))
    + what's the difference? => sum(where(column("Line Total"), "PE")) - sum(where(column("Line Total"), "Art"))
    What proportion of spend went to Sportiva? => sum(where(column("Line Total"), "Sportiva")) / sum(column("Line Total")) ; percent
    When were the textbooks ordered? => cell("Textbooks", "Raised")
    How much did we order in July? => none
    If we cancel P-64, what's the total spend? => sum(column("Line Total")) - cell("P-64", "Line Total")
    Which PO has the lowest value? => cells("PO", bottom(column("Line Total"), 1))
    What do the four largest orders total? => sum(top(column("Line Total"), q("four")))
    How many orders are above 400? => count(column("Line Total") > q("400"))
    What was the delivery charge on the novels? => none
    How many units did we buy from Artbox? => sum(where(column("Qty"), "Artbox"))
    + and from Labkit? => sum(where(column("Qty"), "Labkit"))
    What's the median unit price? => median(column("Unit Cost"))
    Which department did the sketchbooks go to? => cell("Sketchbooks", "Department")
    Had footballs been 10.00 each, what would they total? => cell("Footballs", "Qty") * q("10.00")
    What did goggles and beakers cost together? => cell("Goggles", "Line Total") + cell("Beakers", "Line Total")
    What did goggles and lab coats cost together? => none
    In which month did we spend least? => argmin(sum_by(column("Line Total"), monthly("Raised")))
    Has English ordered anything from Artbox? => any(where(rows(), "English", "Artbox"))
    How much have we ordered since November? => sum(where(column("Line Total"), since(q("November"))))
    Which department is the second biggest spender? => arglarge(sum_by(column("Line Total"), "Department"), q("second"))
- owner: Orrin & Vale Accountants
  table: |
    Work Date|Staff|Client|Task|Hours|Rate|Billable
    13/01/2025|Nadia|Pryce Farms|Audit|6.5|120|Yes
    16/01/2025|Colm|Tully Bikes|Bookkeeping|4|55|Yes
    22/01/2025|Bea|Pryce Farms|Tax return|3|90|Yes
    29/01/2025|Colm|Umber Tiles|Bookkeeping|5.5|55|No
    04/02/2025|Nadia|Umber Tiles|Audit|8|120|Yes
    11/02/2025|Sunil|Tully Bikes|Payroll|2|60|Yes
    17/02/2025|Bea|Wexford Toys|Tax return|7|95|Yes
    26/02/2025|Sunil|Pryce Farms|Payroll|1.5|60|No
    05/03/2025|Nadia|Wexford Toys|Audit|9|125|Yes
    12/03/2025|Colm|Pryce Farms|Bookkeeping|4|58|Yes
    18/03/2025|Bea|Tully Bikes|Tax return|2.5|90|No
    24/03/2025|Sunil|Umber Tiles|Payroll|3.5|62|Yes
    28/03/2025|Nadia|Tully Bikes|Tax return|5|120|Yes
  labels: |
    Work Date => Day|Worked On|Entry Date
    Staff => Fee Earner|Employee|Done By ; Reviewer|Office
    Client => Customer|Account|Worked For ; Referrer|Partner in Charge
    Task => Activity|Service|Type of Work ; Location|Priority
    Hours => Time Spent|Hrs|Duration ; Budget Hours|Miles
    Rate => Hourly Charge|Charge-out|Fee per Hour ; Disbursements|Recovery Rate
    Audit => Statutory examination|Assurance work ; Valuation|Company formation
    Tax return => Self assessment|HMRC filing|Annual tax filing ; Probate|Business plan
    Payroll => Wages run|PAYE processing|Pay run ; Forecasting|Insolvency
  questions: |
    How many hours has Nadia logged? => sum(where(column("Hours"), "Nadia"))
    + how many of those in March? => sum(where(column("Hours"), "Nadia", q("March")))
    How many hours has Patrick logged? => none
    How much time went on audits? => sum(where(column("Hours"), "Audit"))
    What's the value of all chargeable work? => sum(where(column("Hours") * column("Rate"), "Yes"))
    + and the non-chargeable? => sum(where(column("Hours") * column("Rate"), "No"))
    Which client takes up the most time? => argmax(sum_by(column("Hours"), "Client"))
    How much time went on training? => none
    What does Bea charge per hour on average? => mean(where(column("Rate"), "Bea"))
    What percent of hours are billable? => sum(where(column("Hours"), "Yes")) / sum(column("Hours")) ; percent
    At 70 an hour, what would Colm's time be worth? => sum(where(column("Hours"), "Colm")) * q("70")
    Hours per person, please. => items(sum_by(column("Hours"), "Staff"))
    What should we bill Wexford Toys? => sum(where(column("Hours") * column("Rate"), "Wexford Toys"))
    What should we bill Yardley Homes? => none
    Who recorded the longest single entry? => cells("Staff", top(column("Hours"), 1))
    + for which client? => cells("Client", top(column("Hours"), 1))
    How many entries are under 3 hours? => count(column("Hours") < q("3"))
    Has Sunil done any work for Wexford Toys? => any(where(rows(), "Sunil", "Wexford Toys"))
    If Sunil logs 6 more hours, what's his total? => sum(where(column("Hours"), "Sunil")) + q("6")
    How many hours were worked in April? => none
    Who worked the fewest hours? => argmin(sum_by(column("Hours"), "Staff"))
    What's the median length of an entry? => median(column("Hours"))
    How much longer did tax returns take than payroll? => sum(where(column("Hours"), "Tax return")) - sum(where(column("Hours"), "Payroll"))
    What is Colm's annual salary? => none
    Which kind of work brings in the most fees? => argmax(sum_by(column("Hours") * column("Rate"), "Task"))
    What if audit hours were cut by 20%? => sum(where(column("Hours"), "Audit")) * (1 - q("20%"))
    Was February busier than January in hours? => sum(where(column("Hours"), q("February"))) > sum(where(column("Hours"), q("January")))
    How many people have worked on Umber Tiles? => distinct(where(rows(), "Umber Tiles"), "Staff")
    What's our highest hourly rate? => max(column("Rate"))
    How much has Tully Bikes paid so far? => none
    How many entries were charged at 120? => count(column("Rate") == q("120"))
    How long did Bea spend on Pryce Farms? => sum(where(column("Hours"), "Bea", "Pryce Farms"))
    + and on Tully Bikes? => sum(where(column("Hours"), "Bea", "Tully Bikes"))
    Show the hours for each month. => items(sum_by(column("Hours"), monthly("Work Date")))
    How much extra would a 5% rate rise add overall? => sum(column("Hours") * column("Rate")) * q("5%")
    What travel expenses did Nadia claim? => none
    Who has the second most hours? => arglarge(sum_by(column("Hours"), "Staff"), q("second"))
    When was the most recent entry? => cells("Work Date", last(rows(), 1))
    How many timesheet lines can't be billed? => count(where(rows(), "No"))
    total hours for Colm and Sunil => sum(where(column("Hours"), "Colm" or "Sunil"))
- owner: Peakform Leisure Centre
  table: |
    Member|Membership|Joined|Club|Monthly Fee|Visits|Auto Renew
    Aaron Pike|Gold|17 Jan 2023|Riverside|59|14|Yes
    Bianca Roth|Student|2 Mar 2023|Uptown|22|9|No
    Cyrus Bell|Standard|25 Jun 2023|Riverside|38|0|Yes
    Dalia Nour|Gold|8 Sep 2023|Parkway|62|21|Yes
    Eddie Shaw|Standard|30 Nov 2023|Uptown|36|5|No
    Freya Lund|Student|15 Jan 2024|Parkway|24|12|Yes
    Gavin Oake|Standard|9 Apr 2024|Riverside|38|7|Yes
    Holly Tate|Gold|21 May 2024|Uptown|65|17|Yes
    Idris Kane|Standard|4 Aug 2024|Parkway|40|0|No
    Jade Wynn|Student|19 Sep 2024|Riverside|25|3|No
    Karl Voss|Gold|6 Jan 2025|Riverside|68|10|Yes
    Lena Marsh|Standard|27 Feb 2025|Uptown|42|8|Yes
    Milo Grant|Standard|13 Mar 2025|Riverside|42|16|No
  labels: |
    Member => Name|Customer|Client
    Membership => Plan|Tier|Package ; Trainer|Payment Method
    Joined => Start Date|Member Since|Signed Up
    Club => Branch|Home Gym|Site ; Favourite Class|Referred By
    Monthly Fee => Dues per Month|Subscription|Monthly Charge ; Joining Fee|Bar Spend|Arrears
    Visits => Check-ins|Attendances|Swipes ; Guest Passes|No-shows|Referrals
    Auto Renew => Rolls Over|Recurring|Automatic Renewal ; Locker|Induction Done
    Gold => Premium|Top Tier|Gold Level ; Corporate|Family
    Student => College Rate|Undergraduate|In Education ; Senior|Off-Peak
    Standard => Regular|Ordinary|Core ; Swim Only|Staff
  questions: |
    How much does Holly Tate pay a month? => cell("Holly Tate", "Monthly Fee")
    + and over a year? => cell("Holly Tate", "Monthly Fee") * 12
    How often did Freya come in? => cell("Freya Lund", "Visits")
    How many Gold members are there? => count(where(rows(), "Gold"))
    How many Platinum members are there? => none
    Who comes to the gym the most? => argmax(column("Visits"))
    Which members never showed up? => labels(column("Visits") == 0)
    + what do they pay between them? => sum(where(column("Monthly Fee"), column("Visits") == 0))
    What do we collect in fees each month? => sum(column("Monthly Fee"))
    How old is Gavin Oake? => none
    If everyone paid 2 more, what would we collect monthly? => sum(column("Monthly Fee")) + count(rows()) * q("2")
    What's the average student fee? => mean(where(column("Monthly Fee"), "Student"))
    Which location has the most members? => argmax(count_by(rows(), "Club"))
    What are the total visits at Harbourside? => none
    How many people signed up in 2024? => count(where(rows(), q("2024")))
    How many people signed up in 2021? => none
    Is Eddie Shaw set to auto renew? => cell("Eddie Shaw", "Auto Renew")
    What share of members renew automatically? => count(where(rows(), "Yes")) / count(rows()) ; percent
    Show fee income by membership level. => items(sum_by(column("Monthly Fee"), "Membership"))
    What would Karl pay with 15% off? => cell("Karl Voss", "Monthly Fee") * (1 - q("15%"))
    Who pays the least each month? => argmin(column("Monthly Fee"))
    How many visits did Standard members make at Riverside? => sum(where(column("Visits"), "Standard", "Riverside"))
    + and at Uptown? => sum(where(column("Visits"), "Standard", "Uptown"))
    When did Nina Frost join? => none
    What's the median number of visits? => median(column("Visits"))
    Do Gold members visit more than students on average? => mean(where(column("Visits"), "Gold")) > mean(where(column("Visits"), "Student"))
    Who pays exactly 38 a month? => labels(column("Monthly Fee") == q("38"))
    If Dalia quits, what's our monthly fee income? => sum(column("Monthly Fee")) - cell("Dalia Nour", "Monthly Fee")
    How many classes did Milo book? => none
    List the three most frequent visitors. => labels(top(column("Visits"), q("three")))
    What does each visit cost Aaron? => cell("Aaron Pike", "Monthly Fee") / cell("Aaron Pike", "Visits")
    Which club does Jade Wynn use? => cell("Jade Wynn", "Club")
    How many came in at least 10 times? => count(column("Visits") >= q("10"))
    + who are they? => labels(column("Visits") >= q("10"))
    What was Lena's joining fee? => none
    How much more does Riverside collect than Parkway? => sum(where(column("Monthly Fee"), "Riverside")) - sum(where(column("Monthly Fee"), "Parkway"))
    What would Bianca pay for 6 months? => cell("Bianca Roth", "Monthly Fee") * q("6")
    Does anyone pay over 70? => any(column("Monthly Fee") > q("70"))
    Who is our newest member? => cells("Member", last(rows(), 1))
    New members per year, please. => items(count_by(rows(), yearly("Joined")))
- owner: Redfern Medical Supplies
  table: |
    Deal|Closed|Salesperson|Territory|Product Line|Revenue|Commission
    D-21|2024-02-09|Amara|Coastal|Monitors|18,400|920
    D-22|2024-03-14|Brett|Inland|Beds|32,000|1,280
    D-23|2024-03-28|Celine|Metro|Scanners|54,500|3,270
    D-24|2024-04-18|Amara|Coastal|Beds|21,600|864
    D-25|2024-05-23|Dmitri|Metro|Monitors|9,800|490
    D-26|2024-06-12|Brett|Inland|Scanners|47,000|2,820
    D-27|2024-07-19|Celine|Metro|Beds|26,500|1,060
    D-28|2024-08-27|Dmitri|Coastal|Monitors|14,200|710
    D-29|2024-09-16|Amara|Inland|Scanners|61,000|3,660
    D-30|2024-10-21|Brett|Inland|Monitors|7,600|380
    D-31|2024-11-13|Celine|Coastal|Monitors|12,900|645
    D-32|2024-11-26|Dmitri|Metro|Beds|38,500|1,540
    D-33|2024-12-17|Amara|Metro|Beds|16,000|640
  labels: |
    Deal => Opportunity|Sale Ref|Contract No
    Closed => Won On|Signed|Close Date
    Salesperson => Rep|Account Exec|Sold By ; Customer|Installer
    Territory => Region|Patch|Sales Area ; Lead Source|Buyer Type
    Product Line => Range|Equipment Type|Category ; Credit Line|Channel
    Revenue => Sales Value|Deal Size|Booked Amount ; Gross Margin|Freight|Discount
    Commission => Rep Payout|Sales Incentive|Comm. ; Sales Tax|Warranty Cost|Travel Expenses
    Inland => Interior|Upcountry|Hinterland ; Islands|Overseas
    Metro => City|Urban|Metropolitan ; Border|Offshore
    Monitors => Vital Signs Displays|Patient Monitoring|Bedside Screens ; Ventilators|Infusion Pumps
    Beds => Ward Cots|Hospital Beds|Patient Bedframes ; Wheelchairs|Sterilisers
    Scanners => Imaging|CT & MRI|Scanning Systems ; Defibrillators|Surgical Lights
  questions: |
    Who sold the most this year? => argmax(sum_by(column("Revenue"), "Salesperson"))
    + how much did she sell? => max(sum_by(column("Revenue"), "Salesperson"))
    How much commission has Brett earned? => sum(where(column("Commission"), "Brett"))
    How much commission has Elliot earned? => none
    Who closed deal D-27? => cell("D-27", "Salesperson")
    What were sales in Q3? => sum(where(column("Revenue"), q("Q3")))
    + and Q4? => sum(where(column("Revenue"), q("Q4")))
    + what's the change between them? => answer(1) - answer(2)
    What were sales in Q3 2023? => none
    Which quarter was our strongest? => argmax(sum_by(column("Revenue"), quarterly("Closed")))
    What's the average size of a scanner deal? => mean(where(column("Revenue"), "Scanners"))
    How much did wheelchairs bring in? => none
    How many deals did Celine win? => count(where(rows(), "Celine"))
    What would 8% commission on D-29 be? => cell("D-29", "Revenue") * q("8%")
    Commission is what percent of revenue overall? => sum(column("Commission")) / sum(column("Revenue")) ; percent
    Give me turnover per territory. => items(sum_by(column("Revenue"), "Territory"))
    Did Dmitri hit his quota? => none
    How much did beds make in Metro? => sum(where(column("Revenue"), "Beds", "Metro"))
    Which deals were under 10,000? => cells("Deal", column("Revenue") < q("10,000"))
    If D-23 fell through, what would Celine's sales be? => sum(where(column("Revenue"), "Celine")) - cell("D-23", "Revenue")
    Which rep got the least commission? => argmin(sum_by(column("Commission"), "Salesperson"))
    Did Inland outsell Metro? => sum(where(column("Revenue"), "Inland")) > sum(where(column("Revenue"), "Metro"))
    What's the median deal value? => median(column("Revenue"))
    How many units were in deal D-22? => none
    When was D-31 signed? => cell("D-31", "Closed")
    If monitor sales grow 12%, what will they be? => sum(where(column("Revenue"), "Monitors")) * (1 + q("12%"))
    Has Dmitri sold any scanners? => any(where(rows(), "Dmitri", "Scanners"))
    What's the third largest deal worth? => large(column("Revenue"), q("third"))
    + whose was the very largest? => cells("Salesperson", top(column("Revenue"), 1))
    What is revenue in the Mountain territory? => none
    What share of sales is Amara's? => sum(where(column("Revenue"), "Amara")) / sum(column("Revenue")) ; percent
    How much commission did we pay in November? => sum(where(column("Commission"), q("November")))
    Give Brett a 500 bonus on top, what does he get? => sum(where(column("Commission"), "Brett")) + q("500")
    What is revenue net of commission? => sum(column("Revenue")) - sum(column("Commission"))
    Which hospital bought D-26? => none
    Count the deals in each product line. => items(count_by(rows(), "Product Line"))
    How many deals paid over 1,000 in commission? => count(column("Commission") > q("1,000"))
    How much more did Celine sell than Dmitri? => sum(where(column("Revenue"), "Celine")) - sum(where(column("Revenue"), "Dmitri"))
    Which product has the smallest average deal? => argmin(mean_by(column("Revenue"), "Product Line"))
    Total sales for the first half? => sum(where(column("Revenue"), q("first half")))
- owner: Heron Quay Guesthouse
  table: |
    Guest|Check-in|Room Type|Source|Nights|Nightly Rate|Total Charge
    Abbott|03 Jun 2025|Double|Website|3|110|330
    Brandt|09 Jun 2025|Single|Phone|1|75|75
    Castillo|16 Jun 2025|Suite|Agent|4|190|760
    Devereux|27 Jun 2025|Double|Agent|2|115|230
    Eze|04 Jul 2025|Family|Website|7|150|1,050
    Fujita|10 Jul 2025|Double|Website|5|125|625
    Gallo|18 Jul 2025|Single|Phone|2|80|160
    Hansen|25 Jul 2025|Suite|Website|3|210|630
    Ismail|02 Aug 2025|Family|Agent|6|160|960
    Jovanovic|08 Aug 2025|Double|Phone|2|130|260
    Kearney|15 Aug 2025|Single|Website|1|85|85
    Lindgren|22 Aug 2025|Suite|Agent|5|220|1,100
    Mbeki|29 Aug 2025|Double|Website|4|120|480
  labels: |
    Check-in => Arrival|Arrived|Stay Start
    Room Type => Accommodation|Room Class|Category ; Meal Plan|Nationality
    Source => Channel|Booked Via|Origin of Booking ; Payment Method|Trip Purpose
    Nights => Length of Stay|LOS|Nts ; Adults|Breakfasts
    Nightly Rate => Price per Night|Tariff|ADR ; Deposit|Tourist Tax|Parking Rate
    Total Charge => Total Bill|Stay Total|Total Payable
    Double => Queen|Dbl|One Large Bed ; Twin|Dorm
    Suite => Room with Lounge|Ste|Executive Suite ; Bunk Room|Camping Pod
    Family => Parents & Kids|Family Room|Fam ; Accessible|Attic
    Website => Online Direct|Web|Own Site ; Walk-in|Letter
    Phone => Telephone|Call|Rang In ; Email|Tourist Office
    Agent => Travel Agency|Broker|Intermediary ; Gift Voucher|Front Door
  questions: |
    How long did Fujita stay? => cell("Fujita", "Nights")
    + and what was the bill? => cell("Fujita", "Total Charge")
    When does Ismail arrive? => cell("Ismail", "Check-in")
    How long did Novak stay? => none
    How much did the suites earn? => sum(where(column("Total Charge"), "Suite"))
    How much did twin rooms earn? => none
    How many bookings came in online? => count(where(rows(), "Website"))
    + and by telephone? => count(where(rows(), "Phone"))
    Who had the biggest bill? => argmax(column("Total Charge"))
    What was July's room revenue? => sum(where(column("Total Charge"), q("July")))
    How many nights were sold in October? => none
    What's the average price per night for a double? => mean(where(column("Nightly Rate"), "Double"))
    If Hansen stays 2 more nights, what's the bill? => cell("Hansen", "Total Charge") + cell("Hansen", "Nightly Rate") * q("2")
    Who stayed just one night? => labels(column("Nights") == 1)
    Which booking channel brings in the most money? => argmax(sum_by(column("Total Charge"), "Source"))
    What did Castillo spend on breakfast? => none
    Agents take 15%, how much is that? => sum(where(column("Total Charge"), "Agent")) * q("15%")
    Nights sold by type of room? => items(sum_by(column("Nights"), "Room Type"))
    What's the median stay in nights? => median(column("Nights"))
    Did August earn more than July? => sum(where(column("Total Charge"), q("August"))) > sum(where(column("Total Charge"), q("July")))
    + by how much? => sum(where(column("Total Charge"), q("August"))) - sum(where(column("Total Charge"), q("July")))
    What room number was Gallo in? => none
    Which guests paid over 200 a night? => labels(column("Nightly Rate") > q("200"))
    What percentage of revenue came from family rooms? => sum(where(column("Total Charge"), "Family")) / sum(column("Total Charge")) ; percent
    What would Eze pay at 135 a night? => cell("Eze", "Nights") * q("135")
    Who had the second longest stay? => arglarge(column("Nights"), q("second"))
    How many doubles were booked through the website? => count(where(rows(), "Double", "Website"))
    How many walk-in bookings were there? => none
    How did Devereux book with us? => cell("Devereux", "Source")
    What does the average guest pay in total? => mean(column("Total Charge"))
    Refund Brandt in full and what's our revenue? => sum(column("Total Charge")) - cell("Brandt", "Total Charge")
    Was any suite booked by phone? => any(where(rows(), "Suite", "Phone"))
    Show me the three smallest bills. => items(bottom(column("Total Charge"), q("three")))
    How many children came with Mbeki? => none
    How many guests arrived in August? => count(where(rows(), q("August")))
    + for how many nights in all? => sum(where(column("Nights"), q("August")))
    Who got the cheapest rate? => argmin(column("Nightly Rate"))
    Did Gallo and Jovanovic stay the same number of nights? => cell("Gallo", "Nights") == cell("Jovanovic", "Nights")
    How much more did Lindgren pay than Castillo? => cell("Lindgren", "Total Charge") - cell("Castillo", "Total Charge")
    Which room type is booked most often? => argmax(count_by(rows(), "Room Type"))
- owner: Bramblewick Joinery
  table: |
    Supplier bills
    Bill Ref|Bill Date|Supplier|Expense Type|Net|VAT|Gross|Paid?
    B/14|15/01/2024|Northwood Timber|Materials|2,400|480|2,880|Yes
    B/15|29/01/2024|Sparkline Energy|Utilities|380|19|399|Yes
    B/16|16/02/2024|Fixall Trade|Materials|560|112|672|Yes
    B/17|13/03/2024|Rapid Couriers|Transport|145|29|174|Yes
    B/18|27/03/2024|Northwood Timber|Materials|3,150|630|3,780|Yes
    B/19|19/04/2024|Keen Edge|Repairs|290|58|348|No
    B/20|30/04/2024|Sparkline Energy|Utilities|420|21|441|Yes
    B/21|14/05/2024|Fixall Trade|Materials|735|147|882|No
    B/22|28/05/2024|Rapid Couriers|Transport|210|42|252|Yes
    B/23|13/06/2024|Northwood Timber|Materials|1,870|374|2,244|No
    B/24|21/06/2024|Keen Edge|Repairs|640|128|768|No
    B/25|28/06/2024|Rapid Couriers|Transport|95|19|114|No
  labels: |
    Bill Ref => Invoice No|Document|Bill #
    Bill Date => Invoiced On|Dated|Tax Point
    Supplier => Vendor|Creditor|From ; Job|Approved By
    Expense Type => Category|Cost Heading|Nominal ; Payment Type|Terms
    Net => Ex VAT|Before Tax|Goods Value ; Discount|Retention
    VAT => Sales Tax|Input Tax|Tax ; Late Fee
    Gross => Total inc Tax|Invoice Total|Total Payable
    Paid? => Settled?|Cleared?|Payment Made? ; Disputed?|Delivered?
    Materials => Timber & Supplies|Raw Stock|Mats ; Insurance|Advertising
    Utilities => Energy|Power & Water|Gas and Electric ; Rent|Accountancy
    Transport => Carriage|Delivery|Haulage ; Workwear|Training
    Repairs => Maintenance|Servicing|Upkeep ; Software|Waste
  questions: |
    How much do we still owe suppliers? => sum(where(column("Gross"), "No"))
    + just Keen Edge => sum(where(column("Gross"), "No", "Keen Edge"))
    Has bill B/21 been paid? => cell("B/21", "Paid?")
    When is bill B/21 due? => none
    How much VAT is there in Q1? => sum(where(column("VAT"), q("Q1")))
    + and in Q2? => sum(where(column("VAT"), q("Q2")))
    How much VAT is there in Q4? => none
    What did materials cost before tax? => sum(where(column("Net"), "Materials"))
    What did advertising cost before tax? => none
    Who sent bill B/17? => cell("B/17", "Supplier")
    Which supplier are we most in debt to? => argmax(sum_by(where(column("Gross"), "No"), "Supplier"))
    How many bills are outstanding? => count(where(rows(), "No"))
    If Northwood Timber adds 9%, what's their net total? => sum(where(column("Net"), "Northwood Timber")) * (1 + q("9%"))
    What's the average bill including VAT? => mean(column("Gross"))
    Net cost by expense type, please. => items(sum_by(column("Net"), "Expense Type"))
    What have we paid Glassworks Direct? => none
    Which bill has the most tax on it? => argmax(column("VAT"))
    What VAT rate was charged on B/20? => cell("B/20", "VAT") / cell("B/20", "Net") ; percent
    If I pay B/23 today, what's still unpaid? => sum(where(column("Gross"), "No")) - cell("B/23", "Gross")
    Which bills are over 2,000 gross? => cells("Bill Ref", column("Gross") > q("2,000"))
    Do we owe Sparkline Energy anything? => any(where(rows(), "Sparkline Energy", "No"))
    What's the median net amount? => median(column("Net"))
    Who authorised the Fixall Trade bills? => none
    How many bills came from Rapid Couriers? => count(where(rows(), "Rapid Couriers"))
    + what was the largest, gross? => max(where(column("Gross"), "Rapid Couriers"))
    What percent of net spend is transport? => sum(where(column("Net"), "Transport")) / sum(column("Net")) ; percent
    What would VAT on B/15 be at 20%? => cell("B/15", "Net") * q("20%")
    Did repairs cost more than utilities, net? => sum(where(column("Net"), "Repairs")) > sum(where(column("Net"), "Utilities"))
    What were total bills in 2023? => none
    Which month had the highest gross total? => argmax(sum_by(column("Gross"), monthly("Bill Date")))
    How many bills have VAT of exactly 19? => count(column("VAT") == q("19"))
    What's B/18 before VAT? => cell("B/18", "Net")
    + and with VAT? => cell("B/18", "Gross")
    Knock 100 off B/24's gross, what's left? => cell("B/24", "Gross") - q("100")
    How much have we already paid out? => sum(where(column("Gross"), "Yes"))
    What late fees has Keen Edge charged? => none
    Who are our two biggest suppliers by net spend? => labels(top(sum_by(column("Net"), "Supplier"), q("two")))
    How many firms have billed us? => distinct(rows(), "Supplier")
    What's the date on the smallest bill? => cells("Bill Date", bottom(column("Gross"), 1))
    Gross total for June's bills? => sum(where(column("Gross"), q("June")))
