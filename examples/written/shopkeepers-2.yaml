- owner: Loud Llama Tees
  implied: ["Net sales", "Total spend", "Profit"]
  table: |
    USD|Jul|Aug|Sep|Oct|Nov|Dec
    Gross sales|8,400|9,100|8,800|10,500|16,200|19,000
    Refunds|400|500|300|500|1,200|1,500
    Net sales|8,000|8,600|8,500|10,000|15,000|17,500
    Blank shirts|2,100|2,300|2,200|2,600|4,100|4,800
    Printing|1,300|1,400|1,350|1,600|2,500|2,900
    Shipping|900|950|950|1,150|1,800|2,300
    Social ads|1,500|1,700|1,400|2,000|3,600|3,200
    Card fees|250|270|260|310|480|570
    Total spend|6,050|6,620|6,160|7,660|12,480|13,770
    Profit|1,950|1,980|2,340|2,340|2,520|3,730
    Orders|240|260|250|300|470|540
    Site visitors|12,000|11,800|10,400|13,600|21,000|20,500
  labels: |
    Gross sales => Sales before refunds|Total rung up|Checkout total ; Abandoned carts|Gift card balance
    Refunds => Money given back|Returns|Refunded ; Coupons|Chargebacks
    Net sales => Sales after refunds|Net revenue|Kept sales ; Sales tax|Payout pending
    Blank shirts => Plain tees|Blanks|Unprinted garments ; Blank mugs|Hang tags
    Printing => Ink and press|Print shop|Screen printing ; Embroidery|Artist royalties
    Shipping => Postage|Mailing|Delivery costs ; Storage|Customs
    Social ads => Advertising|Paid promotion|Ad spend ; Web hosting|Photography
    Card fees => Payment processing|Processor cut|Merchant fees ; Loan interest|App subscriptions
    Total spend => All costs|Expenses|Money out ; Inventory value|Budget
    Profit => Take-home|Net income|What I made ; Income tax|Savings
    Orders => Purchases|Checkouts|Order count ; Shirts sold|Reviews
    Site visitors => Traffic|Store visits|Sessions ; Followers|Email subscribers
  questions: |
    ok so out of everyone who looked at the store in Nov what percent bought => cell("Orders", "Nov") / cell("Site visitors", "Nov") ; percent
    + and in July => cell("Orders", "Jul") / cell("Site visitors", "Jul") ; percent
    how much did I have to give back to people in December => cell("Refunds", "Dec")
    how much did I give away in coupons in December => none
    For each dollar of ads in October how many dollars came in, after refunds? => cell("Net sales", "Oct") / cell("Social ads", "Oct")
    what did the plain tees cost me in August => cell("Blank shirts", "Aug")
    what did the plain hoodies cost me in August => none
    If the post office goes up 9% what does December's profit turn into? => cell("Profit", "Dec") - cell("Shipping", "Dec") * q("9%")
    What did I make in the last three months? => sum(last(row("Profit"), q("three")))
    + and the first three => sum(first(row("Profit"), q("three")))
    What's the average cart in September, before any refunds? => cell("Gross sales", "Sep") / cell("Orders", "Sep")
    How many followers did I have in September? => none
    what does the payment processor skim off me in total => sum(row("Card fees"))
    How much traffic did I get in October? => cell("Site visitors", "Oct")
    If I'd capped ads at 2,500 in November and sold the same, what would I have made? => cell("Profit", "Nov") + cell("Social ads", "Nov") - q("2,500")
    Do I spend more on promo than on ink and press in July? => cell("Social ads", "Jul") > cell("Printing", "Jul")
    what am I paying in ads to land one order in Dec => cell("Social ads", "Dec") / cell("Orders", "Dec")
    How many shirts are in a typical order in Dec? => none
    Orders from July to December, what steady monthly percent is that like? => cagr(cell("Orders", "Jul"), cell("Orders", "Dec")) ; percent
    Which month did the biggest percent of sales get refunded? => argmax(row("Refunds") / row("Gross sales"))
    With zero refunds in November what would my profit be? => cell("Profit", "Nov") + cell("Refunds", "Nov")
    getting parcels to people, September through November => sum(where(row("Shipping"), between(q("September"), q("November"))))
    web hosting, September through November => none
    What percent of December's after-refund sales is left once the shirts and printing are paid? => (cell("Net sales", "Dec") - cell("Blank shirts", "Dec") - cell("Printing", "Dec")) / cell("Net sales", "Dec") ; percent
    How many more people checked out in December than November? => cell("Orders", "Dec") - cell("Orders", "Nov")
    the printer offered 15% off every month. what would that have saved me all told => sum(row("Printing")) * q("15%")
    + so what would my total profit have been => sum(row("Profit")) + answer(1)
    What did I make in March? => none
    what chunk of October's spending was ads => cell("Social ads", "Oct") / cell("Total spend", "Oct") ; percent
    Which month did I make the least? => argmin(row("Profit"))
- owner: Wobbly Wheel Cycle Repairs
  table: |
    Tag|Booked in|Bike|Repair|State|Parts £|Labour £|Days in shop
    W31|03/03/2025|Road|Gears|Collected|42|35|3
    W32|07/03/2025|Kids|Puncture|Collected|6|10|1
    W33|15/03/2025|E-bike|Full service|Collected|88|95|7
    W34|24/03/2025|Mountain|Brakes|Collected|54|40|4
    W35|02/04/2025|Road|Full service|Ready|61|80|5
    W36|09/04/2025|E-bike|Brakes|Waiting|72|45|12
    W37|18/04/2025|Mountain|Puncture|Collected|9|12|1
    W38|29/04/2025|Kids|Gears|Ready|18|25|6
    W39|06/05/2025|Mountain|Full service|Waiting|130|85|9
    W40|12/05/2025|Road|Brakes|Collected|28|30|2
    W41|20/05/2025|E-bike|Puncture|Ready|14|20|2
  labels: |
    Tag => Job no.|Ticket|Repair ref ; Frame no.|Rack
    Booked in => Dropped off|Date in|Arrived ; Promised for|Paid on
    Bike => Cycle type|Kind of bike|Machine ; Make|Wheel size
    Repair => Work|Fault|Job type ; Mechanic|Warranty
    Parts £ => Spares|Components|Parts charged ; Deposit £|Storage fee £
    Labour £ => Workshop charge|Fitting charge|Charge for time ; Estimate £|VAT £
    Days in shop => Turnaround|Days with us|Days held ; Hours worked|Miles ridden
    E-bike => Electric bike|Pedelec|Battery bike ; Scooter|Tandem
    Kids => Children's|Junior|Child bike ; Folding|BMX
    Mountain => MTB|Off-road|Trail bike ; Cargo|Hybrid
    Puncture => Flat tyre|Flat|Inner tube ; Wheel build|Respray
    Collected => Picked up|Gone home|Handed back ; Scrapped|Abandoned
    Waiting => On hold|Held up|Stalled ; Declined|Sold
  questions: |
    What have I charged for my own time altogether? => sum(column("Labour £"))
    + and for bits and spares => sum(column("Parts £"))
    how much have flat tyres come to, parts and labour => sum(where(column("Parts £"), "Puncture")) + sum(where(column("Labour £"), "Puncture"))
    how much have wheel builds come to, parts and labour => none
    Which kind of bike hangs about longest on average? => argmax(mean_by(column("Days in shop"), "Bike"))
    How many are fixed and just need picking up? => count(where(rows(), "Ready"))
    What's the average bill, everything on it? => (sum(column("Parts £")) + sum(column("Labour £"))) / count(rows())
    If I put labour up 20%, what would April's jobs come to with the parts? => sum(where(column("Labour £"), q("April"))) * (1 + q("20%")) + sum(where(column("Parts £"), q("April")))
    On how many jobs did the spares cost more than the fitting? => count(column("Parts £") > column("Labour £"))
    what was wrong with W34 => cell("W34", "Repair")
    which mechanic had W34 => none
    How much labour have I collected or got coming from electric bikes, every job? => sum(where(column("Labour £"), "E-bike"))
    How much labour have I got from tandems, every job? => none
    What percent of all the money is my time rather than parts? => sum(column("Labour £")) / (sum(column("Labour £")) + sum(column("Parts £"))) ; percent
    how many bikes came through the door from March to April => count(where(rows(), between(q("March"), q("April"))))
    How quick do I turn round a brake job, on average? => mean(where(column("Days in shop"), "Brakes"))
    How many hours at the bench does a brake job take, on average? => none
    If I did children's bikes with no labour charge what would my labour total be? => sum(where(column("Labour £"), not "Kids"))
    parts on the MTBs => sum(where(column("Parts £"), "Mountain"))
    + only the ones that have gone home => sum(where(column("Parts £"), "Mountain", "Collected"))
    What percent of jobs were here 3 days or less? => count(column("Days in shop") <= q("3")) / count(rows()) ; percent
    Has anything been here more than 10 days? => any(column("Days in shop") > q("10"))
    + which one => cells("Tag", column("Days in shop") > q("10"))
    At a set 99 labour for a full service, what would I have got for those? => count(where(rows(), "Full service")) * q("99")
    What deposit did W39 leave? => none
    Labour by month, can you list it? => items(sum_by(column("Labour £"), monthly("Booked in")))
    How much in parts is tied up in the jobs that are on hold? => sum(where(column("Parts £"), "Waiting"))
    Knock 15 off W33's bill, what do they pay? => cell("W33", "Parts £") + cell("W33", "Labour £") - q("15")
    Pounds of parts I sell for each pound of labour, leaving out punctures => sum(where(column("Parts £"), not "Puncture")) / sum(where(column("Labour £"), not "Puncture"))
    spares since April => sum(where(column("Parts £"), since(q("April"))))
    spares in January => none
- owner: Clover Bank Dairy
  implied: ["Total in", "Total out", "Margin"]
  table: |
    Line|Q1|Q2|Q3|Q4
    Milk cheque|84,000|96,000|90,000|82,000
    Calf sales|6,000|3,000|2,000|7,000
    Vending machine|2,000|3,000|4,000|3,000
    Total in|92,000|102,000|96,000|92,000
    Concentrates|31,000|22,000|24,000|33,000
    Silage contractor|0|14,000|9,000|0
    Bedding|5,000|1,500|1,000|4,500
    Relief milker|6,000|6,500|7,000|6,500
    Parlour electric|4,000|3,500|3,500|4,200
    Total out|46,000|47,500|44,500|48,200
    Margin|46,000|54,500|51,500|43,800
    Litres sent|210,000|252,000|231,000|200,000
    Cows in milk|104|112|110|102
  labels: |
    Milk cheque => Milk sales|Creamery payment|Milk income ; Cheese sales|Butterfat bonus
    Calf sales => Calves sold|Calf money|Baby stock sales ; Cull cows|Bull hire
    Vending machine => Self-serve milk hut|Gate dispenser|Milk vending ; Campsite|Farm tours
    Total in => Total income|Receipts|Turnover ; Subsidy|Loan
    Concentrates => Dairy cake|Bought feed|Cow nuts ; Minerals|Grass seed
    Silage contractor => Forage harvesting|Silage gang|Silaging ; Hedge cutting|Slurry spreading
    Bedding => Straw and sawdust|Litter|Cubicle bedding ; Teat dip|Foot trimming
    Relief milker => Cover milking|Hired milker|Milking help ; Vet|Bookkeeper
    Parlour electric => Dairy power|Electricity|Power bill ; Water rates|Diesel
    Total out => Total costs|Outgoings|All spending ; Debt|Tax
    Margin => Left over|Profit|Surplus ; Drawings|Herd value
    Litres sent => Milk volume|Litres collected|Output in litres ; Litres dumped|Butterfat %
    Cows in milk => Milkers|Milking herd|Head milked ; Dry cows|Heifers
  questions: |
    What did the creamery pay us in Q2? => cell("Milk cheque", "Q2")
    + what's that a litre => cell("Milk cheque", "Q2") / cell("Litres sent", "Q2")
    How much did each cow give in Q3? => cell("Litres sent", "Q3") / cell("Cows in milk", "Q3")
    How many dry cows did we have in Q3? => none
    what went on cow cake over the year => sum(row("Concentrates"))
    what went on the vet over the year => none
    If they cut the milk price 12% what would Q4 leave us? => cell("Margin", "Q4") - cell("Milk cheque", "Q4") * q("12%")
    How much did the tanker take away in the second half of the year? => cell("Litres sent", "Q3") + cell("Litres sent", "Q4")
    What's it cost us to make a litre in Q1, all bills in? => cell("Total out", "Q1") / cell("Litres sent", "Q1")
    + and Q4 => cell("Total out", "Q4") / cell("Litres sent", "Q4")
    the self serve hut at the gate, what's it taken all year => sum(row("Vending machine"))
    the campsite, what's it taken all year => none
    Milk money less bought feed, per cow, for Q2 please => (cell("Milk cheque", "Q2") - cell("Concentrates", "Q2")) / cell("Cows in milk", "Q2")
    If we did all the milking ourselves what would the year leave? => sum(row("Margin")) + sum(row("Relief milker"))
    Which quarter did we get the best price a litre? => argmax(row("Milk cheque") / row("Litres sent"))
    straw and sawdust in the first two quarters => sum(first(row("Bedding"), q("two")))
    How many tonnes of straw did we use in Q1? => none
    Do the calves bring more than the vending over the year? => sum(row("Calf sales")) > sum(row("Vending machine"))
    Put 2,000 a quarter on the feed bill, what's the year's outgoings? => sum(row("Total out")) + q("2,000") * count(row("Concentrates"))
    What percent of the year's money in did we hang on to? => sum(row("Margin")) / sum(row("Total in")) ; percent
    What did we pay to get the grass chopped and clamped in Q2? => cell("Silage contractor", "Q2")
    What did we pay to get the slurry spread in Q2? => none
    how much worse was Q4 than Q2 for what's left => cell("Margin", "Q2") - cell("Margin", "Q4")
    At 0.45 a litre what would the Q1 milk cheque have been? => cell("Litres sent", "Q1") * q("0.45")
    What share of Q4's bills is feed? => cell("Concentrates", "Q4") / cell("Total out", "Q4") ; percent
    How many were we milking the quarter before Q4? => cell("Cows in milk", "Q3")
    What did we get per calf in Q1? => none
    What would Q3 have left not counting calves or the vending? => cell("Margin", "Q3") - cell("Calf sales", "Q3") - cell("Vending machine", "Q3")
    When was the power dearest? => argmax(row("Parlour electric"))
    + how much was it => max(row("Parlour electric"))
- owner: Early Bird Bread Round
  table: |
    Customer|Type|Route|Loaves a week|Price a loaf|Sent back|Owes|Pays by
    Lantern Cafe|Cafe|Town|60|2.40|4|288|Transfer
    Plough Inn|Pub|Villages|35|2.60|0|0|Cash
    Hilltop Stores|Shop|Villages|90|2.10|12|567|Transfer
    Quay Deli|Shop|Coast|70|2.30|7|161|Card
    Anchor Arms|Pub|Coast|40|2.60|2|416|Cheque
    Teapot Rooms|Cafe|Villages|25|2.70|1|0|Cash
    Grand View|Hotel|Coast|120|1.95|5|936|Transfer
    Station Kiosk|Cafe|Town|45|2.50|6|112|Card
    Market Mini|Shop|Town|80|2.15|15|0|Transfer
    Abbey Lodge|Hotel|Town|65|2.20|0|286|Cheque
  labels: |
    Customer => Account|Client|Drop ; Driver|Mill
    Type => Kind of business|Trade|Sort ; Loaf type|Size
    Route => Round|Van run|Delivery area ; Delivery day|Oven
    Loaves a week => Weekly order|Standing order|Bread per week ; Rolls a week|Pastries a week
    Price a loaf => Unit price|Loaf rate|Charged each ; Baking cost|Delivery charge
    Sent back => Returns|Unsold loaves|Stales ; Free samples|Trays kept
    Owes => Outstanding|Unpaid balance|On the slate ; Credit limit|Deposit held
    Pays by => Payment method|How they pay|Settles by ; Payment terms|Contact
    Pub => Inn|Public house|Bar ; School|Care home
    Shop => Store|Grocer|Retailer ; Garage|Canteen
    Coast => Seaside|Shore run|Seafront ; Moor|Industrial estate
    Villages => Country run|Rural|Village round ; Suburbs|Airport
  questions: |
    Who's got the most on the slate? => argmax(column("Owes"))
    + how much => max(column("Owes"))
    What does the round bring in a week, before returns? => sum(column("Loaves a week") * column("Price a loaf"))
    + and once you take off what comes back? => answer(1) - sum(column("Sent back") * column("Price a loaf"))
    how much bread do I load for the seaside run each week => sum(where(column("Loaves a week"), "Coast"))
    how many rolls do I load for the seaside run each week => none
    What percent of the shops' bread comes back stale? => sum(where(column("Sent back"), "Shop")) / sum(where(column("Loaves a week"), "Shop")) ; percent
    If I put 0.15 on every loaf, how much more is that a week on the full orders? => sum(column("Loaves a week")) * q("0.15")
    How does the Anchor Arms settle up? => cell("Anchor Arms", "Pays by")
    What's the Anchor Arms' credit limit? => none
    How many weeks' worth of bread is Grand View behind? => cell("Grand View", "Owes") / (cell("Grand View", "Loaves a week") * cell("Grand View", "Price a loaf"))
    Which sort of customer gets it cheapest on average? => argmin(mean_by(column("Price a loaf"), "Type"))
    what am I still waiting on from the boozers => sum(where(column("Owes"), "Pub"))
    what am I still waiting on from the schools => none
    If I lost Grand View how many loaves a week would I be baking? => sum(column("Loaves a week")) - cell("Grand View", "Loaves a week")
    Over a whole year what's Lantern Cafe's order worth, going 52 weeks? => cell("Lantern Cafe", "Loaves a week") * cell("Lantern Cafe", "Price a loaf") * 52
    How many customers are all square with me? => count(column("Owes") == 0)
    What do I charge Quay Deli for one? => cell("Quay Deli", "Price a loaf")
    What do I charge Quay Deli for delivery? => none
    Do any of the hotels pay cash? => any(where(rows(), "Hotel", "Cash"))
    say the cafes all order 20% more, what's their weekly order in loaves => sum(where(column("Loaves a week"), "Cafe")) * (1 + q("20%"))
    Which van run earns the most on its weekly orders? => argmax(sum_by(column("Loaves a week") * column("Price a loaf"), "Route"))
    How many does Market Mini fail to sell and return? => cell("Market Mini", "Sent back")
    + so how many do they really use => cell("Market Mini", "Loaves a week") - cell("Market Mini", "Sent back")
    What profit do I make on Market Mini's bread? => none
    What's a loaf go for across the whole round, weighting by how many each takes? => sum(column("Loaves a week") * column("Price a loaf")) / sum(column("Loaves a week"))
    If Hilltop Stores pays me 300 today what's still owed by everyone? => sum(column("Owes")) - q("300")
    How many in Town take over 50 loaves? => count(where(rows(), "Town", column("Loaves a week") > q("50")))
    how much of what I'm owed is the hotels, percent => sum(where(column("Owes"), "Hotel")) / sum(column("Owes")) ; percent
    Which day does Teapot Rooms get its bread? => none
    Who sends back the biggest part of their order? => argmax(column("Sent back") / column("Loaves a week"))
- owner: Rolling Taco Truck
  implied: ["All sales", "All costs", "Kept"]
  table: |
    Item|Mar|Apr|May|Jun|Jul|Aug
    Street lunches|7,200|7,800|8,400|8,100|7,600|7,900
    Festivals|0|2,400|4,600|6,900|8,400|5,100
    Private parties|1,300|800|2,000|3,000|1,500|2,500
    All sales|8,500|11,000|15,000|18,000|17,500|15,500
    Meat and tortillas|2,700|3,400|4,700|5,600|5,500|4,900
    Propane|220|260|340|400|410|360
    Pitch fees|400|900|1,400|1,900|2,200|1,500
    Helper|1,600|2,000|2,800|3,400|3,400|3,000
    Truck loan|780|780|780|780|780|780
    All costs|5,700|7,340|10,020|12,080|12,290|10,540
    Kept|2,800|3,660|4,980|5,920|5,210|4,960
    Days out|17|19|22|24|25|21
  labels: |
    Street lunches => Curbside trade|Weekday lunch sales|Lunch stops ; Breakfast burritos|Delivery apps
    Festivals => Fairs and fests|Festival takings|Big outdoor events ; Farmers markets|Hot sauce sales
    Private parties => Private bookings|Party catering|Hired gigs ; Cooking classes|Merch
    All sales => Total revenue|Takings|Money in ; Tips|Sales tax
    Meat and tortillas => Food cost|Ingredients|Groceries ; Napkins|Soda stock
    Propane => Cooking gas|LPG|Grill fuel ; Gasoline|Ice
    Pitch fees => Spot rental|Vendor fees|Site charges ; Parking tickets|Health permit
    Helper => Wages|Hired hand|Crew pay ; Mechanic|Accountant
    Truck loan => Vehicle payment|Truck note|Loan installment ; Truck insurance|Truck repairs
    All costs => Total expenses|Money out|Spending ; Debt left|Budget
    Kept => Profit|Take-home|Net ; Taxes|Cash on hand
    Days out => Trading days|Days worked|Days open ; Miles driven|Tacos sold
  questions: |
    What do I take on a day out, June? => cell("All sales", "Jun") / cell("Days out", "Jun")
    + and what do I keep of that per day => cell("Kept", "Jun") / cell("Days out", "Jun")
    How much did I pay for my spots in July? => cell("Pitch fees", "Jul")
    How much did I pay in parking tickets in July? => none
    what's it cost to fire the grill for the whole season => sum(row("Propane"))
    Once the truck's paid off and that payment's gone, what would August have left me? => cell("Kept", "Aug") + cell("Truck loan", "Aug")
    Which month did the fests beat the street? How many months was that, I mean => count(row("Festivals") > row("Street lunches"))
    What did folks who hired me for their birthdays and stuff pay in May? => cell("Private parties", "May")
    How many parties did I do in May? => none
    food cost percent for April => cell("Meat and tortillas", "Apr") / cell("All sales", "Apr") ; percent
    what did I keep June through August => sum(where(row("Kept"), between(q("June"), q("August"))))
    If rain had killed 50% of July's festival money, what would total sales have been? => cell("All sales", "Jul") - cell("Festivals", "Jul") * q("50%")
    What's the note on the truck each month? => mean(row("Truck loan")), cell("Truck loan", "Aug")
    What's the insurance on the truck each month? => none
    Sales from March to June, what's the month on month rate if you smooth it out? => cagr(cell("All sales", "Mar"), cell("All sales", "Jun")) ; percent
    how many days did I work in the last two months => sum(last(row("Days out"), q("two")))
    how many miles did I drive in the last two months => none
    What do I need to take per day in May just to cover that month's costs? => cell("All costs", "May") / cell("Days out", "May")
    If my helper got 250 more a month, what would I have kept over the season? => sum(row("Kept")) - q("250") * count(row("Helper"))
    What part of the season's sales is curbside? => sum(row("Street lunches")) / sum(row("All sales")) ; percent
    Which month did I keep the biggest percent of sales? => argmax(row("Kept") / row("All sales"))
    What do I make per taco in June? => none
    Was July down on June for what I took home? => cell("Kept", "Jul") < cell("Kept", "Jun")
    + by how much? => cell("Kept", "Jun") - cell("Kept", "Jul")
    groceries plus wages as a percent of sales, August => (cell("Meat and tortillas", "Aug") + cell("Helper", "Aug")) / cell("All sales", "Aug") ; percent
    if beef and the rest of the food was 14% higher in June what are total costs => cell("All costs", "Jun") + cell("Meat and tortillas", "Jun") * q("14%")
    what did my hired hand get in April => cell("Helper", "Apr")
    what did my hired hand get in November => none
    When did sales fall the most from the month before? => argmin(steps(row("All sales")))
    How much more did fests make than parties over the season? => sum(row("Festivals")) - sum(row("Private parties"))
- owner: Second Chance Furniture
  table: |
    Piece|Bought|Room|Found at|Paid|Doing up|Asking|Went for
    Oak dresser|08/01/2025|Kitchen|Auction|140|45|420|380
    Pine wardrobe|21/01/2025|Bedroom|House clearance|60|30|220|220
    Leather armchair|04/02/2025|Lounge|Auction|95|80|340|290
    Farmhouse table|19/02/2025|Kitchen|Car boot|70|55|360|375
    Brass bed|02/03/2025|Bedroom|Auction|180|40|450|400
    Teak sideboard|16/03/2025|Lounge|House clearance|110|25|520|520
    Writing bureau|30/03/2025|Study|Car boot|45|60|190|95
    Bookcase|11/04/2025|Study|House clearance|25|15|120|110
    Rocking chair|27/04/2025|Lounge|Car boot|30|35|150|160
    Blanket box|09/05/2025|Bedroom|Car boot|20|18|95|80
  labels: |
    Piece => Item|Furniture|Stock ; Wood|Maker
    Bought => Date bought|Picked up on|Acquired ; Sold on|Listed on
    Room => Category|Goes in|Room type ; Era|Condition
    Found at => Source|Bought from|Where I got it ; Buyer|Stored at
    Paid => Purchase price|Cost me|Buy price ; Auction premium|Haulage
    Doing up => Restoration|Repairs and paint|Refurb cost ; Hours spent|Storage
    Asking => Ticket price|List price|Tag price ; Insured value|Deposit
    Went for => Sale price|Sold for|Fetched ; Delivery fee|First offer
    Lounge => Living room|Sitting room|Front room ; Bathroom|Garden
    Study => Home office|Office|Den ; Nursery|Hallway
    Auction => Saleroom|Under the hammer|Auction house ; Charity shop|Skip
    Car boot => Boot sale|Boot fair|Car boot sale ; Online ad|Dealer
    Leather armchair => Leather easy chair|Club chair|Hide armchair ; Leather sofa|Footstool
  questions: |
    what did I clear on the dresser once it was done up => cell("Oak dresser", "Went for") - cell("Oak dresser", "Paid") - cell("Oak dresser", "Doing up")
    + and the bed? => cell("Brass bed", "Went for") - cell("Brass bed", "Paid") - cell("Brass bed", "Doing up")
    what did I clear on the grandfather clock once it was done up => none
    How many times did I get haggled down? => count(column("Went for") < column("Asking"))
    What did I have on the ticket for the sideboard? => cell("Teak sideboard", "Asking")
    What's the sideboard insured for? => none
    How much have I spent on paint, wax and repairs in all? => sum(column("Doing up"))
    For every pound I put in, buying and fixing, how many do I get back? => sum(column("Went for")) / (sum(column("Paid")) + sum(column("Doing up")))
    what did I hand over in the saleroom altogether => sum(where(column("Paid"), "Auction"))
    what did I hand over in charity shops altogether => none
    If everything had gone at full asking, how much more would I have? => sum(column("Asking")) - sum(column("Went for"))
    Where do I pick things up cheapest on average? => argmin(mean_by(column("Paid"), "Found at"))
    What did the living room stuff fetch? => sum(where(column("Went for"), "Lounge"))
    + what percent of all my sales is that => answer(1) / sum(column("Went for")) ; percent
    What did the garden stuff fetch? => none
    What percent did I knock off the bureau? => (cell("Writing bureau", "Asking") - cell("Writing bureau", "Went for")) / cell("Writing bureau", "Asking") ; percent
    What did I spend buying from February to March? => sum(where(column("Paid"), between(q("February"), q("March"))))
    If the doing up had cost 25% more, what would I have made overall? => sum(column("Went for")) - sum(column("Paid")) - sum(column("Doing up")) * (1 + q("25%"))
    Where did I come across the rocking chair? => cell("Rocking chair", "Found at")
    How many hours did I put into the rocking chair? => none
    Which pieces cost more to fix than to buy? => cells("Piece", column("Doing up") > column("Paid"))
    What percent of my sales is profit, before the doing up? => (sum(column("Went for")) - sum(column("Paid"))) / sum(column("Went for")) ; percent
    Had the armchair gone for 350, what would total sales be? => sum(column("Went for")) - cell("Leather armchair", "Went for") + q("350")
    How many bits have I picked up since March? => count(where(rows(), since(q("March"))))
    Did I lose money on the bureau? => cell("Writing bureau", "Went for") < cell("Writing bureau", "Paid") + cell("Writing bureau", "Doing up")
    Which piece multiplied my purchase price the most times? => argmax(column("Went for") / column("Paid"))
    if I skipped boot sales completely what would I have sold => sum(where(column("Went for"), not "Car boot"))
    What did I charge to deliver the wardrobe? => none
    which month did I splash out most on buying => argmax(sum_by(column("Paid"), monthly("Bought")))
    What do I make on the average piece after buying and fixing? => (sum(column("Went for")) - sum(column("Paid")) - sum(column("Doing up"))) / count(rows())
- owner: Prime Cut Family Butchers
  implied: ["Sales", "Gross profit", "Overheads", "Net profit"]
  table: |
    £000|2022/23|2023/24|2024/25
    Shop counter|310|325|338
    Pubs and hotels|90|110|132
    Sales|400|435|470
    Meat bought in|248|274|301
    Gross profit|152|161|169
    Wages|72|78|86
    Refrigeration|11|18|15
    Rent and rates|20|20|22
    Waste collection|3|4|4
    Depreciation|6|6|8
    Overheads|112|126|135
    Net profit|40|35|34
  text: |
    The fridges cost more in 2023/24 because our fixed power deal ran out.
  labels: |
    Shop counter => Retail sales|Walk-in trade|Over the counter ; Online boxes|Market stall
    Pubs and hotels => Catering trade|Wholesale customers|Trade sales ; School meals|Hog roasts
    Sales => Turnover|Total takings|Revenue ; Debtors|VAT collected
    Meat bought in => Cost of sales|Carcasses|Abattoir bills ; Packaging|Spices
    Gross profit => Profit on meat|Trading profit|Gross margin £ ; Stock value|Cash
    Wages => Staff costs|Payroll|Pay ; Apprentice grant|Aprons
    Refrigeration => Chillers|Cold store running|Fridges ; Van fuel|Ovens
    Rent and rates => Premises|Property costs|Lease and rates ; Insurance|Shop refit
    Waste collection => Bone pickup|Offal disposal|Bins ; Knife sharpening|Pest control
    Depreciation => Wear and tear|Equipment write-down|Amount written off kit ; Loan interest|Bad debts
    Overheads => Running costs|Total expenses|Operating costs ; Creditors|Tax
    Net profit => Bottom line|Final profit|What's left ; Dividends|Drawings
  questions: |
    The accountant sent this. What did I actually end up with in 2024/25? => cell("Net profit", "2024/25") ; thousand
    + is that less than the year before? => cell("Net profit", "2024/25") < cell("Net profit", "2023/24")
    What did the abattoir and suppliers get for carcasses in 2023/24? => cell("Meat bought in", "2023/24") ; thousand
    What did the taxman get in 2023/24? => none
    On a pound of sales, what percent's left after paying for the meat, latest year? => cell("Gross profit", "2024/25") / cell("Sales", "2024/25") ; percent
    + and in 2022/23 => cell("Gross profit", "2022/23") / cell("Sales", "2022/23") ; percent
    what's it cost keeping everything cold in 2024/25 => cell("Refrigeration", "2024/25") ; thousand
    what's it cost keeping the van on the road in 2024/25 => none
    Why did the chillers shoot up? => text("our fixed power deal ran out")
    What percent do I put on top of what the meat costs me, 2023/24? => cell("Gross profit", "2023/24") / cell("Meat bought in", "2023/24") ; percent
    If meat goes up 5% and I don't move my prices, what's left of 2024/25's bottom line? => cell("Net profit", "2024/25") - cell("Meat bought in", "2024/25") * q("5%") ; thousand
    how much did he knock off for wear and tear on the kit in 2024/25 => cell("Depreciation", "2024/25") ; thousand
    how much did he knock off for customers who never paid in 2024/25 => none
    What did I make in 2024/25 before that wear and tear thing, since it's not real cash? => cell("Net profit", "2024/25") + cell("Depreciation", "2024/25") ; thousand
    The catering trade, what's it grown a year, evened out, from 2022/23 to 2024/25? => cagr(cell("Pubs and hotels", "2022/23"), cell("Pubs and hotels", "2024/25")) ; percent
    What would I need to sell in 2024/25 just to cover the overheads, at the same margin on meat? => cell("Overheads", "2024/25") / (cell("Gross profit", "2024/25") / cell("Sales", "2024/25")) ; thousand
    getting the bones taken away, all three years => sum(row("Waste collection")) ; thousand
    getting the knives sharpened, all three years => none
    With wages 10% higher in 2024/25, what would the running costs come to? => cell("Overheads", "2024/25") + cell("Wages", "2024/25") * q("10%") ; thousand
    What share of 2024/25's trade walks in the door? => cell("Shop counter", "2024/25") / cell("Sales", "2024/25") ; percent
    what did I take in the last two years together => sum(last(row("Sales"), q("two"))) ; thousand
    what did I take in 2020/21 => none
    If I owned the building and had no rent and rates, what would 2023/24 have made? => cell("Net profit", "2023/24") + cell("Rent and rates", "2023/24") ; thousand
    How much more do the lads cost now than in 2022/23? => cell("Wages", "2024/25") - cell("Wages", "2022/23") ; thousand
    Sales per butcher in 2024/25? => none
    Which year was best for what I kept at the very end? => argmax(row("Net profit"))
    Take 20% off the pub and hotel orders in 2024/25, what are sales then? => cell("Sales", "2024/25") - cell("Pubs and hotels", "2024/25") * q("20%") ; thousand
    What percent of the running costs is pay in 2022/23? => cell("Wages", "2022/23") / cell("Overheads", "2022/23") ; percent
    By how much does the counter beat the trade side in 2023/24? => cell("Shop counter", "2023/24") - cell("Pubs and hotels", "2023/24") ; thousand
    average yearly profit after everything? => mean(row("Net profit")) ; thousand
- owner: Green Stripe Lawn Care
  table: |
    Job|Date|Service|Property|Crew|Hours planned|Hours taken|Charge $
    L501|2025-04-08|Mowing|House|Red|2|2|90
    L502|2025-04-17|Mulching|Office|Blue|6|8|520
    L503|2025-04-29|Hedge trimming|Church|Red|4|5|260
    L504|2025-05-06|Mowing|Office|Blue|5|4|240
    L505|2025-05-15|Aeration|House|Green|3|3|180
    L506|2025-05-27|Mulching|House|Red|4|6|340
    L507|2025-06-04|Mowing|Church|Green|3|4|130
    L508|2025-06-13|Hedge trimming|Office|Blue|7|6|450
    L509|2025-06-24|Aeration|Office|Green|5|7|390
    L510|2025-07-02|Mowing|House|Red|2|1|85
    L511|2025-07-16|Hedge trimming|House|Green|3|5|210
  labels: |
    Job => Work order|Job no.|Ticket ; Zip code|Truck
    Service => Work type|Task|What we did ; Equipment|Weather
    Property => Site type|Kind of place|Client type ; Lot size|Street
    Crew => Team|Gang|Squad ; Salesperson|Supplier
    Hours planned => Estimated hours|Time allowed|Hours bid ; Drive time|Acres
    Hours taken => Actual hours|Time spent|Hours on site ; Gallons of gas|Bags hauled
    Charge $ => Billed|Price|Invoice amount ; Materials $|Dump fee $
    Mowing => Grass cutting|Lawn cut|Mow ; Weed spraying|Leaf cleanup
    Hedge trimming => Hedge cutting|Shrub clipping|Bush trimming ; Tree removal|Snow plowing
    Aeration => Lawn coring|Plugging|Aerating ; Sod laying|Sprinkler repair
    House => Home|Residential|Private home ; School|Ball field
    Office => Office park|Commercial offices|Business premises ; Cemetery|Motel
  questions: |
    what did cutting grass bring in => sum(where(column("Charge $"), "Mowing"))
    + per hour we really spent => sum(where(column("Charge $"), "Mowing")) / sum(where(column("Hours taken"), "Mowing"))
    what did plowing snow bring in => none
    How many jobs ran longer than I figured? => count(column("Hours taken") > column("Hours planned"))
    Which team is slowest per job on average? => argmax(mean_by(column("Hours taken"), "Crew"))
    How long did I allow for L506? => cell("L506", "Hours planned")
    How long was the drive to L506? => none
    I pay the guys 28 an hour. What's left from all the jobs after that? => sum(column("Charge $")) - sum(column("Hours taken")) * q("28")
    If homeowners paid 10% more, what would everything add up to? => sum(column("Charge $")) + sum(where(column("Charge $"), "House")) * q("10%")
    what did we bill May through June => sum(where(column("Charge $"), between(q("May"), q("June"))))
    what did we pay at the dump May through June => none
    By what percent do we blow past my time estimates overall? => sum(column("Hours taken")) / sum(column("Hours planned")) - 1 ; percent
    + just the Green crew => sum(where(column("Hours taken"), "Green")) / sum(where(column("Hours planned"), "Green")) - 1 ; percent
    Who did I send on L509? => cell("L509", "Crew")
    How much time did we spend clipping bushes? => sum(where(column("Hours taken"), "Hedge trimming"))
    How much gas did we burn clipping bushes? => none
    Which job paid worst for the time it really took? => argmin(column("Charge $") / column("Hours taken"))
    If I did the church for free what would I have billed? => sum(where(column("Charge $"), not "Church"))
    Has Blue ever worked at somebody's home? => any(where(rows(), "Blue", "House"))
    What's a residential job worth on average? => mean(where(column("Charge $"), "House"))
    What's a school job worth on average? => none
    At 70 an hour on the real time, what would the mulch jobs have been? => sum(where(column("Hours taken"), "Mulching")) * q("70")
    How many hours did we put in since June? => sum(where(column("Hours taken"), since(q("June"))))
    What percent of jobs did we finish on time or early? => count(column("Hours taken") <= column("Hours planned")) / count(rows()) ; percent
    what did plugging lawns earn => sum(where(column("Charge $"), "Aeration"))
    What did we make on L502 after paying for the mulch? => none
    Give the L508 people 50 off, what's the office total then? => sum(where(column("Charge $"), "Office")) - q("50")
    billing for each month => items(sum_by(column("Charge $"), monthly("Date")))
    Dollars per hour actually worked, not counting mowing => sum(where(column("Charge $"), not "Mowing")) / sum(where(column("Hours taken"), not "Mowing"))
    which job was the biggest ticket => argmax(column("Charge $"))
    + what kind of work was it => cells("Service", top(column("Charge $"), 1))
- owner: Puffin View Guest House
  implied: ["Income", "Expenses", "Left over"]
  table: |
    €|Apr|May|Jun|Jul|Aug|Sep
    Room money|4,500|6,800|9,000|12,100|12,600|7,200
    Packed lunches|200|300|500|700|700|400
    Income|4,700|7,100|9,500|12,800|13,300|7,600
    Breakfast food|520|760|950|1,200|1,240|780
    Linen hire|300|440|560|700|720|460
    Booking site commission|540|820|1,080|1,450|1,510|860
    Heating oil|640|420|200|150|150|380
    Mortgage|1,900|1,900|1,900|1,900|1,900|1,900
    Expenses|3,900|4,340|4,690|5,400|5,520|4,380
    Left over|800|2,760|4,810|7,400|7,780|3,220
    Nights booked|60|85|100|121|120|80
    Nights available|120|124|120|124|124|120
  labels: |
    Room money => Accommodation income|Room takings|Bed sales ; Bar takings|Bike hire
    Packed lunches => Picnics|Lunch boxes|Sandwiches to go ; Evening meals|Boat trips
    Income => Total takings|Money in|Turnover ; Deposits held|Tourist tax
    Breakfast food => Fry-up supplies|Morning food|Breakfast shopping ; Toiletries|Flowers
    Linen hire => Sheets and towels|Laundry service|Bedding rental ; Cleaner|New mattresses
    Booking site commission => Agent's cut|Platform fees|Online travel agent fees ; Card charges|Brochures
    Heating oil => Kerosene|Boiler fuel|Heating ; Broadband|Electricity
    Mortgage => House loan|Bank repayment|Property loan ; House insurance|Rates
    Expenses => Total costs|Outgoings|Money out ; Tax bill|Savings
    Left over => Profit|Surplus|What we keep ; Bank balance|Our wages
    Nights booked => Room nights sold|Nights filled|Occupied nights ; Guests|Cancellations
    Nights available => Capacity|Nights on offer|Lettable nights ; Enquiries|Beds
  questions: |
    How full were we in June? => cell("Nights booked", "Jun") / cell("Nights available", "Jun") ; percent
    + and across the whole season => sum(row("Nights booked")) / sum(row("Nights available")) ; percent
    What did we get for a room a night in August? => cell("Room money", "Aug") / cell("Nights booked", "Aug")
    How many people cancelled in August? => none
    what did those websites take off us in July => cell("Booking site commission", "Jul")
    + as a percent of the room money => cell("Booking site commission", "Jul") / cell("Room money", "Jul") ; percent
    If everybody booked direct and we paid no commission, what would the season leave? => sum(row("Left over")) + sum(row("Booking site commission"))
    How much went on rashers and eggs in May? => cell("Breakfast food", "May")
    How much went on little soaps and shampoos in May? => none
    How many nights did rooms sit empty in April? => cell("Nights available", "Apr") - cell("Nights booked", "Apr")
    what did we keep from June to August => sum(where(row("Left over"), between(q("June"), q("August"))))
    what did we keep in December => none
    If the bank puts the repayment to 2,250, what's left in April? => cell("Left over", "Apr") + cell("Mortgage", "Apr") - q("2,250")
    sheets and towels for the first three months => sum(first(row("Linen hire"), q("three")))
    What did the picnics bring in all season? => sum(row("Packed lunches"))
    What did the evening dinners bring in all season? => none
    What does each booked night cost us in breakfast and linen in July? => (cell("Breakfast food", "Jul") + cell("Linen hire", "Jul")) / cell("Nights booked", "Jul")
    With rooms 8% dearer in September and the same bills, what would be left? => cell("Left over", "Sep") + cell("Room money", "Sep") * q("8%")
    When were we at our fullest, percent wise? => argmax(row("Nights booked") / row("Nights available"))
    what did it cost to keep the place warm in April => cell("Heating oil", "Apr")
    how many litres of oil did we burn in April => none
    Room takings April to August, what regular monthly percent rise does that come to? => cagr(cell("Room money", "Apr"), cell("Room money", "Aug")) ; percent
    Did May leave less than September? => cell("Left over", "May") < cell("Left over", "Sep")
    Room money for each night we had on offer in May, filled or not => cell("Room money", "May") / cell("Nights available", "May")
    How much does each guest spend in June? => none
    If we'd filled 10 more nights in May at that month's usual rate, what would income be? => cell("Income", "May") + q("10") * cell("Room money", "May") / cell("Nights booked", "May")
    What part of April's outgoings goes to the bank? => cell("Mortgage", "Apr") / cell("Expenses", "Apr") ; percent
    How far did takings drop from August to September? => cell("Income", "Aug") - cell("Income", "Sep")
    What's our third best month for what's left? => arglarge(row("Left over"), q("third"))
    how many rooms nights did we fill in July => cell("Nights booked", "Jul")
- owner: Busy Hive Honey Stall
  table: |
    Date|Market|Weather|Jars taken|Jars sold|Takings|Stall fee|Fuel
    12/10/2024|Castle Square|Dry|80|62|434|25|9
    26/10/2024|Riverside|Wet|70|31|217|18|14
    09/11/2024|Corn Hall|Dry|90|74|555|35|6
    23/11/2024|Castle Square|Wet|80|45|315|25|9
    07/12/2024|Corn Hall|Dry|140|140|1,120|50|6
    21/12/2024|Riverside|Windy|120|96|720|30|14
    11/01/2025|Castle Square|Windy|60|28|196|25|10
    25/01/2025|Corn Hall|Wet|60|39|292|35|7
    08/02/2025|Riverside|Dry|65|44|330|18|15
    22/02/2025|Castle Square|Dry|70|53|398|28|10
  labels: |
    Date => Market day|Day|When ; Booked on|Extracted on
    Market => Venue|Where|Location ; Apiary|Helper
    Weather => Conditions|Sky|Day was ; Temperature|Footfall
    Jars taken => Jars brought|Stock loaded|Jars packed ; Hives|Candles taken
    Jars sold => Units sold|Pots shifted|Honey sold ; Jars broken|Tasters given
    Takings => Sales|Cash and card|Money taken ; Float|Donations
    Stall fee => Pitch rent|Table charge|Pitch ; Parking|Insurance
    Fuel => Petrol|Travel cost|Diesel ; Lunch|Miles
    Wet => Rainy|Raining|Showers ; Snowy|Foggy
    Dry => Fine|Fair|No rain ; Icy|Stormy
    Windy => Blowy|Gusty|Breezy ; Hail|Heatwave
  questions: |
    What do I take on a rainy day, on average? => mean(where(column("Takings"), "Wet"))
    + and when it's fine? => mean(where(column("Takings"), "Dry"))
    What do I take on a snowy day, on average? => none
    how many jars did I lug home again in total => sum(column("Jars taken")) - sum(column("Jars sold"))
    What have I paid for my table at Corn Hall? => sum(where(column("Stall fee"), "Corn Hall"))
    What have I paid for parking at Corn Hall? => none
    What's left from everything after pitch and petrol? => sum(column("Takings")) - sum(column("Stall fee")) - sum(column("Fuel"))
    + just Riverside => sum(where(column("Takings"), "Riverside")) - sum(where(column("Stall fee"), "Riverside")) - sum(where(column("Fuel"), "Riverside"))
    Which market is best on an average day for money? => argmax(mean_by(column("Takings"), "Market"))
    What percent of what I bring do I sell? => sum(column("Jars sold")) / sum(column("Jars taken")) ; percent
    pots shifted from December 2024 to January 2025 => sum(where(column("Jars sold"), between(q("December 2024"), q("January 2025"))))
    If I'd charged 9 a jar all along what would I have taken? => sum(column("Jars sold")) * q("9")
    Did I ever sell out? => any(column("Jars sold") == column("Jars taken"))
    + when was that => cells("Date", column("Jars sold") == column("Jars taken"))
    How many jars got broken at Castle Square? => none
    What's a jar been going for at Castle Square? => sum(where(column("Takings"), "Castle Square")) / sum(where(column("Jars sold"), "Castle Square"))
    What did driving to Riverside cost me? => sum(where(column("Fuel"), "Riverside"))
    How many miles did I drive to Riverside? => none
    If the organisers put pitches up 30%, what would I have paid in all? => sum(column("Stall fee")) * (1 + q("30%"))
    How much went in the tin in 2025? => sum(where(column("Takings"), q("2025")))
    How much went in the tin in June? => none
    How many blowy days did I stand out in? => count(where(rows(), "Windy"))
    what percent of my takings goes on the pitch => sum(column("Stall fee")) / sum(column("Takings")) ; percent
    If I'd stayed home whenever it rained what would I have taken? => sum(where(column("Takings"), not "Wet"))
    Where was I on my best day? => cells("Market", top(column("Takings"), 1))
    How much stock did I load up in November? => sum(where(column("Jars taken"), q("November")))
    How many beeswax candles did I load up in November? => none
    Each jar costs me 2.50 to fill. What have I made after that, the stall and the fuel? => sum(column("Takings")) - sum(column("Jars sold")) * q("2.50") - sum(column("Stall fee")) - sum(column("Fuel"))
    How many dry days did I take over 400? => count(where(rows(), "Dry", column("Takings") > q("400")))
    If Corn Hall had done 15% better what would my overall takings be? => sum(column("Takings")) + sum(where(column("Takings"), "Corn Hall")) * q("15%")
