- owner: Posy & Fern Florist
  implied: ["Total"]
  table: |
    Sales, first half of 2025 (£)
    |January|February|March|April|May|June
    Bouquets|3,200|7,900|6,800|3,700|4,100|3,900
    Weddings|600|900|1,800|3,500|6,200|8,400
    Funerals|2,700|2,300|2,100|1,900|1,600|1,750
    House plants|850|700|950|1,200|1,100|800
    Workshops|0|450|300|600|0|750
    Total|7,350|12,250|11,950|10,900|13,000|15,600
  labels: |
    Bouquets => Hand-tieds|Bunches|Gift flowers ; Balloons|Office contracts
    Weddings => Bridal|Marriage flowers|Brides and venues ; Hotel displays|Chocolates
    Funerals => Sympathy tributes|Memorial wreaths|Bereavement ; Christenings|Greeting cards
    House plants => Indoor greenery|Potted plants|Houseplants ; Garden plants|Vases
    Workshops => Classes|Flower school|Courses ; Delivery charges|Candles
    Total => All sales|Total takings|Shop total
  questions: |
    What did we take on bunches of flowers in February? => cell("Bouquets", "February")
    How much have the brides spent with us? => sum(row("Weddings"))
    + only in the second quarter? => sum(where(row("Weddings"), q("second quarter")))
    What did wreaths make at Christmas? => none
    Which month was strongest? => argmax(row("Total"))
    + and which was the weakest? => argmin(row("Total"))
    Had weddings been 10% dearer, what's May's total? => cell("Total", "May") + cell("Weddings", "May") * q("10%")
    How many funerals did we do in January? => none
    When did we run no workshops? => labels(row("Workshops") == 0)
    What do plants earn a month on average? => mean(row("House plants"))
    + and funeral flowers? => mean(row("Funerals"))
    What's six months' takings come to? => sum(row("Total"))
    Twice as many workshops would have made what? => sum(row("Workshops")) * 2
    What did we pay the wholesaler in March? => none
    What proportion of June was weddings? => cell("Weddings", "June") / cell("Total", "June") ; percent
    How much did bouquets fall off in April? => cell("Bouquets", "March") - cell("Bouquets", "April")
    Have weddings earned more than bouquets so far? => sum(row("Weddings")) > sum(row("Bouquets"))
    What's April's total with 20% VAT on top? => cell("Total", "April") * (1 + q("20%"))
    How were weddings in July? => none
    Which months did weddings beat funerals? => labels(row("Weddings") > row("Funerals"))
    What came second in March? => arglarge(column("March"), q("second"))
    + and how much was it? => large(column("March"), 2)
    What's June without the wedding work? => cell("Total", "June") - cell("Weddings", "June")
    What did plants and balloons make in April? => none
    How much did we grow in May, percent wise? => (cell("Total", "May") - cell("Total", "April")) / cell("Total", "April") ; percent
    How many months did we take £12,000 or more? => count(row("Total") >= q("£12,000"))
    What would a 25% plant sale have cost in April? => cell("House plants", "April") * q("25%")
    What did we take on Valentine's Day itself? => none
    What did classes bring in during June? => cell("Workshops", "June")
    What share of all sales came from funerals? => sum(row("Funerals")) / sum(row("Total")) ; percent
    If July is £1,500 below June, what's July? => cell("Total", "June") - q("£1,500")
    Was January up on last January? => none
    What did February and March make together? => cell("Total", "February") + cell("Total", "March")
    What was our worst month for funeral work? => argmin(row("Funerals"))
    Did bouquets ever dip below £3,000? => any(row("Bouquets") < q("£3,000"))
    What were January's top two earners? => labels(top(column("January"), q("two")))
    Which lines fell from May to June? => labels(column("June") < column("May"))
    How much higher were June weddings than January's? => cell("Weddings", "June") - cell("Weddings", "January")
    Let me see May's sales by type. => items(column("May"))
- owner: Noodle Nest Takeaway
  implied: ["Total sales", "Total costs", "Profit"]
  table: |
    Noodle Nest P&L, Australian dollars

    |Last year|This year
    Sales
    Walk-in|188,000|171,000
    Phone orders|96,000|88,000
    Delivery apps|74,000|139,000
    Total sales|358,000|398,000
    Costs
    Ingredients|114,000|135,000
    Wages|108,000|119,000
    Rent|39,000|41,000
    App commission|22,000|42,000
    Containers|9,500|12,500
    Gas and power|14,500|17,500
    Total costs|307,000|367,000
    Profit|51,000|31,000
  labels: |
    Last year => Prior year|PY|Previous 12 months
    This year => Current year|CY|Latest 12 months
    Walk-in => Counter|Over the till|In-store ; Catering|Market stall
    Phone orders => Call-ins|Telephone|Ring and collect ; School orders|Vending
    Delivery apps => Uber Eats and DoorDash|Online platforms|Aggregators ; Cooking classes|Bottled sauces
    Total sales => Total takings|Total revenue|All income
    Ingredients => Food cost|Produce and meat|Groceries ; Cleaning|Insurance
    Wages => Staff pay|Labour|Payroll ; Advertising|Equipment repairs
    Rent => Shop lease|Occupancy|Landlord ; Council permits|Accountant
    App commission => Platform fees|Aggregator cut|Uber and DoorDash charges ; Bank fees|Franchise royalty
    Containers => Packaging|Takeaway boxes|Tubs and lids ; Uniforms|Waste removal
    Gas and power => Energy|Utilities|Electricity and gas ; Phone and internet|Pest control
    Total costs => Total expenses|All outgoings|Total spend
    Profit => Net income|Earnings|Bottom line
  questions: |
    How much did we make this year after everything? => cell("Profit", "This year")
    + how much less than last year? => cell("Profit", "Last year") - cell("Profit", "This year")
    What do the apps take off us this year? => cell("App commission", "This year")
    + what percent of app sales is that? => cell("App commission", "This year") / cell("Delivery apps", "This year") ; percent
    What did catering bring in this year? => none
    Which cost went up the most? => argmax(column("This year", "Ingredients") - column("Last year", "Ingredients"))
    Put the menu up 5%, what's this year's profit? => cell("Profit", "This year") + cell("Total sales", "This year") * q("5%")
    How many orders came by phone last year? => none
    Did our turnover go up? => cell("Total sales", "This year") > cell("Total sales", "Last year")
    + by what percentage? => (cell("Total sales", "This year") - cell("Total sales", "Last year")) / cell("Total sales", "Last year") ; percent
    What did the food cost us last year? => cell("Ingredients", "Last year")
    What's profit if the staff get 4% more? => cell("Profit", "This year") - cell("Wages", "This year") * q("4%")
    What was profit two years ago? => none
    What's our food cost percentage this year? => cell("Ingredients", "This year") / cell("Total sales", "This year") ; percent
    + what was it last year? => cell("Ingredients", "Last year") / cell("Total sales", "Last year") ; percent
    How do most of our sales come in this year? => argmax(column("This year", "Walk-in"))
    If app commission halved, what would we make? => cell("Profit", "This year") + cell("App commission", "This year") / 2
    How much went on marketing this year? => none
    What's the rent per week now? => cell("Rent", "This year") / 52
    Which kinds of sales shrank? => labels(column("This year", "Walk-in") < column("Last year", "Walk-in"))
    What did packaging cost over the two years? => cell("Containers", "Last year") + cell("Containers", "This year"), sum(row("Containers"))
    Cheaper containers save 20%, how much is that this year? => cell("Containers", "This year") * q("20%")
    What did we spend on meat this year? => none
    How much counter trade did we lose? => cell("Walk-in", "Last year") - cell("Walk-in", "This year")
    What were our three heaviest costs last year? => labels(top(column("Last year", "Ingredients"), q("three")))
    Do we pay more in commission than rent this year? => cell("App commission", "This year") > cell("Rent", "This year")
    What's profit with rent at $45,000? => cell("Profit", "This year") + cell("Rent", "This year") - q("$45,000")
    How much does the chef earn? => none
    What was our net margin last year? => cell("Profit", "Last year") / cell("Total sales", "Last year") ; percent
    Which costs are under $20,000 this year? => labels(column("This year", "Ingredients") < q("$20,000"))
    What's 10% GST on this year's sales? => cell("Total sales", "This year") * q("10%")
    What did rent and cleaning cost last year? => none
    What do we take on an average day this year? => cell("Total sales", "This year") / 365
    How much more are we spending overall? => cell("Total costs", "This year") - cell("Total costs", "Last year")
    What do the apps net us this year after commission? => cell("Delivery apps", "This year") - cell("App commission", "This year")
    What were the utilities last year? => cell("Gas and power", "Last year")
    Are we still making over $30,000? => cell("Profit", "This year") > q("$30,000")
    What's our second biggest cost this year? => arglarge(column("This year", "Ingredients"), q("second"))
    What share of this year's sales is by phone? => cell("Phone orders", "This year") / cell("Total sales", "This year") ; percent
- owner: Timberline Tree Care
  table: |
    Jobs done this fall
    Date|Customer|Service|Crew|Hours|Charged|Dump fee
    09/15/2025|Alvarez|Removal|Red|9|$2,400|$180
    09/18/2025|Birch Lane HOA|Pruning|Blue|14|$1,950|$120
    09/23/2025|Coombs|Stump grinding|Blue|2|$275|$0
    09/29/2025|Dietrich|Pruning|Red|5|$700|$45
    10/14/2025|Eastside School|Removal|Red|16|$4,800|$360
    10/17/2025|Fontaine|Hedges|Blue|3|$320|$30
    10/22/2025|Gupta|Removal|Blue|7|$1,700|$150
    10/30/2025|Haines|Stump grinding|Red|3|$390|$0
    11/13/2025|Ito|Pruning|Blue|6|$840|$60
    11/19/2025|Jubilee Church|Hedges|Red|8|$760|$75
    11/25/2025|Kessler|Removal|Red|11|$3,150|$240
  labels: |
    Date => Done on|Job date|Completed
    Customer => Client|Property owner|Billed to ; Estimator|Tree species
    Service => Work type|Job|Task ; Equipment used|Lead source
    Crew => Team|Gang|Squad ; Truck|Zone
    Hours => Time on site|Labor hrs|Duration (h) ; Miles|Trees
    Charged => Billed|Price|Invoice amount ; Tip|Fuel cost
    Dump fee => Disposal cost|Tipping charge|Landfill ; Permit fee|Crane rental
    Removal => Felling|Take-down|Tree removal ; Planting|Cabling
    Pruning => Trimming|Crown reduction|Limb cutting ; Spraying|Inspection
    Stump grinding => Stump removal|Grind-out|Stumps ; Mulch delivery|Fertilizing
    Hedges => Hedge cutting|Shrub shearing|Hedgerows ; Lawns|Firewood
  questions: |
    What did we bill this fall? => sum(column("Charged"))
    + after dump fees? => sum(column("Charged")) - sum(column("Dump fee"))
    How much did taking trees down earn us? => sum(where(column("Charged"), "Removal"))
    + and trimming hedges? => sum(where(column("Charged"), "Hedges"))
    What did we make on planting? => none
    Which crew brought in more? => argmax(sum_by(column("Charged"), "Crew"))
    How long did the school job take? => cell("Eastside School", "Hours")
    Charge 10% more for pruning and what does it total? => sum(where(column("Charged"), "Pruning")) * (1 + q("10%"))
    Has Gupta paid us yet? => none
    What do we earn per hour overall? => sum(column("Charged")) / sum(column("Hours"))
    + what about on the Kessler job? => cell("Kessler", "Charged") / cell("Kessler", "Hours")
    How many jobs did we do in October? => count(where(rows(), q("October")))
    + and what did we charge for them? => sum(where(column("Charged"), q("October")))
    Give the church 20% off, what's their bill? => cell("Jubilee Church", "Charged") * (1 - q("20%"))
    How many hours did the Green crew work? => none
    Which customer had the smallest bill? => cells("Customer", bottom(column("Charged"), 1))
    What does the average removal go for? => mean(where(column("Charged"), "Removal"))
    If the dump doubles its fees, what would we pay? => sum(column("Dump fee")) * 2
    What did we bill in August? => none
    When were we at Fontaine's? => cell("Fontaine", "Date")
    How many hours has Blue put in? => sum(where(column("Hours"), "Blue"))
    Which customers' jobs ran longer than 10 hours? => cells("Customer", column("Hours") > q("10"))
    At $45 an hour, what did labor cost me? => sum(column("Hours")) * q("$45")
    How many trees did we remove for Alvarez? => none
    What share of billing was the school? => cell("Eastside School", "Charged") / sum(column("Charged")) ; percent
    Which service earns the second most? => arglarge(sum_by(column("Charged"), "Service"), q("second"))
    Was November bigger than September in dollars? => sum(where(column("Charged"), q("November"))) > sum(where(column("Charged"), q("September")))
    What's Ito's bill with 7% tax? => cell("Ito", "Charged") * (1 + q("7%"))
    What did fuel cost on the Kessler job? => none
    How many jobs had no dump fee? => count(column("Dump fee") == 0)
    What did we do for Dietrich? => cell("Dietrich", "Service")
    What would we have billed without stump grinding? => sum(where(column("Charged"), not "Stump grinding")), sum(column("Charged")) - sum(where(column("Charged"), "Stump grinding"))
    What did we quote Haines originally? => none
    How many removals did Red do? => count(where(rows(), "Removal", "Red"))
    How much more did Kessler pay than Alvarez? => cell("Kessler", "Charged") - cell("Alvarez", "Charged")
    Did any job go for over $5,000? => any(column("Charged") > q("$5,000"))
    Which month did we work the most hours? => argmax(sum_by(column("Hours"), monthly("Date")))
    Add up the charges by service. => items(sum_by(column("Charged"), "Service"))
    What's the most we paid the landfill on one job? => max(column("Dump fee"))
- owner: Kofi's student budget
  implied: ["Year", "Total in", "Total out", "Left"]
  table: |
    Second year at uni
    |Autumn|Spring|Summer|Year
    Student loan|3,400|3,400|3,500|10,300
    Bar job|1,150|980|1,720|3,850
    From Mum|300|300|150|750
    Total in|4,850|4,680|5,370|14,900
    Rent|2,250|2,250|2,250|6,750
    Food|820|760|690|2,270
    Nights out|610|430|880|1,920
    Books|240|90|30|360
    Bus and train|210|260|340|810
    Phone|80|80|80|240
    Total out|4,210|3,870|4,270|12,350
    Left|640|810|1,100|2,550
  labels: |
    Year => Annual total|All terms|Year total
    Student loan => Maintenance loan|SLC payment|Student finance ; Bursary|Scholarship
    Bar job => Pub wages|Part-time work|Bartending ; Selling clothes|Tax rebate
    From Mum => Parental help|Mom's allowance|Mother's contribution ; From Grandad|Savings interest
    Total in => Total income|All money received|Total funds
    Rent => Accommodation|Housing|Digs ; Tuition|Energy bills
    Food => Groceries|Supermarket|Meals ; Laundry|Clothes
    Nights out => Socialising|Pubs and clubs|Going out ; Gym|Haircuts
    Books => Textbooks|Course reading|Set texts ; Laptop|Society fees
    Bus and train => Public transport|Fares|Travel ; Presents|Toiletries
    Phone => Mobile|SIM plan|Cell bill ; Streaming|Insurance
    Total out => Total spending|All expenses|Total outgoings
    Left => Remaining|Surplus|Spare
  questions: |
    How much did I earn pulling pints this year? => cell("Bar job", "Year"), sum(row("Bar job"))
    + and just in summer? => cell("Bar job", "Summer")
    What did I spend on clothes in autumn? => none
    What have I got left over for the year? => cell("Left", "Year")
    Which term did I party hardest, by money spent? => argmax(row("Nights out"))
    What's the year's rent if it goes up 7%? => cell("Rent", "Year") * (1 + q("7%"))
    How much of my loan goes on rent, in percent? => cell("Rent", "Year") / cell("Student loan", "Year") ; percent
    How much were my tuition fees? => none
    Did I spend more on food than going out in summer? => cell("Food", "Summer") > cell("Nights out", "Summer")
    + what about in spring? => cell("Food", "Spring") > cell("Nights out", "Spring")
    If I quit the job, what's left for the year? => cell("Left", "Year") - cell("Bar job", "Year")
    What did my mother give me in total? => cell("From Mum", "Year"), sum(row("From Mum"))
    + and in the autumn? => cell("From Mum", "Autumn")
    How much did Dad send me? => none
    What's my average spend per term? => mean(row("Total out"))
    What do I spend on groceries a week? => cell("Food", "Year") / 52
    Halve my nights out and how much do I save? => cell("Nights out", "Year") / 2
    How many hours did I work in spring? => none
    Which term was cheapest? => argmin(row("Total out"))
    + what did I spend then? => min(row("Total out"))
    What did getting around cost in spring? => cell("Bus and train", "Spring")
    A railcard takes 30% off travel, what's the year's cost? => cell("Bus and train", "Year") * (1 - q("30%"))
    What did I spend in my first year? => none
    How much less did books cost in summer than autumn? => cell("Books", "Autumn") - cell("Books", "Summer")
    Does the loan cover all my spending for the year? => cell("Student loan", "Year") >= cell("Total out", "Year"), cell("Student loan", "Year") > cell("Total out", "Year")
    What would I earn yearly with a 10% pay rise? => cell("Bar job", "Year") * (1 + q("10%"))
    What did phone and gym cost for the year? => none
    What share of my income did I earn myself? => cell("Bar job", "Year") / cell("Total in", "Year") ; percent
    When did I have over 1,000 left? => labels(row("Left") > q("1,000"))
    Buy a 700 laptop and what's left this year? => cell("Left", "Year") - q("700")
    What's the interest on my loan? => none
    What did I spend in autumn besides rent? => cell("Total out", "Autumn") - cell("Rent", "Autumn")
    How much money did I have coming in for spring? => cell("Total in", "Spring")
    What percent did my wages jump from spring to summer? => (cell("Bar job", "Summer") - cell("Bar job", "Spring")) / cell("Bar job", "Spring") ; percent
    What's my mobile a month? => cell("Phone", "Year") / 12
    Rent and food together for the year? => cell("Rent", "Year") + cell("Food", "Year")
    Did I go into the red in any term? => any(row("Left") < 0)
    Show my food spending term by term. => items(row("Food"))
    How many terms did I spend over 4,000? => count(row("Total out") > q("4,000"))
- owner: Stitch in Time Wool Shop
  table: |
    Yarn|Weight|Opening stock|Bought|Sold|Closing stock|Price each
    Merino Soft|DK|120|200|245|75|£6.50
    Highland Tweed|Aran|80|60|52|88|£8.25
    Baby Cloud|DK|150|100|190|60|£3.80
    Alpaca Mist|Lace|45|0|12|33|£11.00
    Big Hug|Chunky|60|140|200|0|£7.40
    Sock Stripe|Fingering|95|80|118|57|£9.00
    Cotton Breeze|DK|110|0|34|76|£4.20
    Fisherman|Aran|70|90|101|59|£5.90
  labels: |
    Weight => Thickness|Ply|Gauge ; Colour|Fibre
    Opening stock => Brought forward|On hand at start|Beginning inventory ; Reorder level|Display stock
    Bought => Purchased|Received|Deliveries in ; Damaged|Reserved
    Sold => Sales (balls)|Units out|Skeins sold ; Returned|On order
    Closing stock => Carried forward|On hand at end|Ending inventory
    Price each => Per ball|Retail|Unit price ; Postage each|Metres per ball
    DK => Double knit|Light worsted|8 ply ; Cobweb|Jumbo
    Aran => Worsted|10 ply|Aran weight ; Sport|Roving
  questions: |
    How many balls of Baby Cloud did I shift? => cell("Baby Cloud", "Sold")
    + how many are left? => cell("Baby Cloud", "Closing stock")
    How much Mohair Haze did I sell? => none
    What did Merino Soft take in money? => cell("Merino Soft", "Sold") * cell("Merino Soft", "Price each")
    + and at 10% dearer? => cell("Merino Soft", "Sold") * cell("Merino Soft", "Price each") * (1 + q("10%")), answer(1) * (1 + q("10%"))
    Which yarn is all gone? => labels(column("Closing stock") == 0)
    Which yarns didn't I restock? => labels(column("Bought") == 0)
    What did I pay for the Fisherman I bought? => none
    What's barely selling, my slowest one? => argmin(column("Sold"))
    What's Alpaca Mist at 40% off? => cell("Alpaca Mist", "Price each") * (1 - q("40%"))
    How many balls did I start with? => sum(column("Opening stock"))
    + and finish with? => sum(column("Closing stock"))
    What colour Sock Stripe sells best? => none
    How much double knitting did I sell? => sum(where(column("Sold"), "DK"))
    + and aran? => sum(where(column("Sold"), "Aran"))
    What's a jumper's worth, 9 balls of Highland Tweed? => cell("Highland Tweed", "Price each") * q("9")
    How many needles have I got in? => none
    Which yarn earned me the most? => argmax(column("Sold") * column("Price each"))
    What's the leftover stock worth at my prices? => sum(column("Closing stock") * column("Price each"))
    If I'd ordered double the Big Hug, how many's that? => cell("Big Hug", "Bought") * 2
    Did I sell more Fisherman than I bought? => cell("Fisherman", "Sold") > cell("Fisherman", "Bought")
    How many balls were damaged? => none
    Which yarns have more stock now than at the start? => labels(column("Closing stock") > column("Opening stock"))
    What's the average price of a ball? => mean(column("Price each"))
    Add £0.50 to Cotton Breeze, what's the price? => cell("Cotton Breeze", "Price each") + q("£0.50")
    How much Merino Soft sold in October? => none
    What percent of balls sold were Big Hug? => cell("Big Hug", "Sold") / sum(column("Sold")) ; percent
    How many yarns sold more than 100? => count(column("Sold") > q("100"))
    If sales rise 15%, how many balls will I sell? => sum(column("Sold")) * (1 + q("15%"))
    What's my profit on Sock Stripe? => none
    What's the second dearest yarn? => arglarge(column("Price each"), q("second"))
    By how many did Cotton Breeze stock go down? => cell("Cotton Breeze", "Opening stock") - cell("Cotton Breeze", "Closing stock")
    After a 50 ball delivery, how much Sock Stripe is there? => cell("Sock Stripe", "Closing stock") + q("50")
    How thick is Fisherman? => cell("Fisherman", "Weight")
    What are my three best sellers by balls? => labels(top(column("Sold"), q("three")))
    Is there anything under £4 a ball? => any(column("Price each") < q("£4"))
    How many balls did I order in altogether? => sum(column("Bought"))
    What were my total takings on wool? => sum(column("Sold") * column("Price each"))
    Which DK yarn is cheapest? => argmin(where(column("Price each"), "DK"))
- owner: Pinnacle Pest Control
  implied: ["Total", "All regions"]
  table: |
    New contracts signed, value in $ thousands

    Region|Rep|Q1 2025|Q2 2025|Q3 2025|Q4 2025|Total
    North|Abe|42|68|75|39|224
    South|Lorna|55|81|96|60|292
    East|Vic|31|44|41|28|144
    West|Joelle|47|59|83|66|255
    Metro|Sanjay|72|70|88|79|309
    All regions||247|322|383|272|1,224
  labels: |
    Rep => Salesperson|Account exec|Sold by ; Technician|Main pest
    Total => All quarters
    North => Northern|Northern territory|N region ; Offshore|Islands
    South => Southern|Southern territory|S region ; Overseas|National accounts
    East => Eastern|Eastern territory|E region ; Lakes|Online
    West => Western|Western territory|W region ; Highlands|Government
    Metro => City|Urban|Metropolitan ; Rural|Coastal
    All regions => Company total|All territories
  questions: |
    How much did Lorna sign in Q3? => cell("Lorna", "Q3 2025") ; thousand
    + and for the whole year? => cell("Lorna", "Total") ; thousand
    What did Central sell in Q2? => none
    Which region won the year? => argmax(column("Total"))
    + who's the rep there? => cells("Rep", top(column("Total"), 1)), cell("Metro", "Rep")
    What did we sell company-wide in the last quarter? => cell("All regions", "Q4 2025") ; thousand
    What do I owe Joelle at 6% commission? => cell("Joelle", "Total") * q("6%") ; thousand
    How many contracts did Abe sign? => none
    When is business slowest for us? => argmin(row("All regions"))
    How much did the North drop in Q4? => cell("North", "Q3 2025") - cell("North", "Q4 2025") ; thousand
    + what percent is that? => (cell("North", "Q3 2025") - cell("North", "Q4 2025")) / cell("North", "Q3 2025") ; percent
    If the East doubled, what's our yearly total? => cell("All regions", "Total") + cell("East", "Total") ; thousand
    What did the South do in Q4 2024? => none
    What's Sanjay's quarterly average? => mean(row("Metro")) ; thousand
    Who covers the West? => cell("West", "Rep")
    Did Vic ever top $50,000 in a quarter? => any(row("East") > q("$50,000"))
    Set next year's goal 15% higher, what is it? => cell("All regions", "Total") * (1 + q("15%")) ; thousand
    How much came from renewals? => none
    What share of Q2 came from the South? => cell("South", "Q2 2025") / cell("All regions", "Q2 2025") ; percent
    What did we sign in the first half? => sum(where(row("All regions"), q("first half"))), cell("All regions", "Q1 2025") + cell("All regions", "Q2 2025") ; thousand
    + and the second half? => sum(where(row("All regions"), q("second half"))), cell("All regions", "Q3 2025") + cell("All regions", "Q4 2025") ; thousand
    If 8% of the year's value cancels, what do we keep? => cell("All regions", "Total") * (1 - q("8%")) ; thousand
    What was Lorna's target for Q3? => none
    Which regions did over $80,000 in Q3? => labels(column("Q3 2025") > q("$80,000"))
    Which region was runner-up in Q4? => arglarge(column("Q4 2025"), 2)
    Did Joelle beat Abe in Q2? => cell("Joelle", "Q2 2025") > cell("Abe", "Q2 2025")
    What's Metro's year with prices up 3%? => cell("Metro", "Total") * (1 + q("3%")) ; thousand
    How much was termite work? => none
    How far behind Sanjay did Lorna finish? => cell("Sanjay", "Total") - cell("Lorna", "Total") ; thousand
    Where did sales fall between Q1 and Q2? => labels(column("Q2 2025") < column("Q1 2025"))
    Without the North, what was Q1? => cell("All regions", "Q1 2025") - cell("North", "Q1 2025") ; thousand
    What did Vic spend on gas? => none
    Did we pass $1 million for the year? => cell("All regions", "Total") > q("$1 million")
    East and West together in Q4? => cell("East", "Q4 2025") + cell("West", "Q4 2025") ; thousand
    Which two regions sold least overall? => labels(bottom(column("Total"), q("two")))
    What does an average region sell in a year? => mean(column("Total")) ; thousand
    Which was the West's best quarter? => argmax(row("West"))
    Which region grew most from Q2 to Q3, in percent? => argmax(growth(column("Q2 2025"), column("Q3 2025")))
    How many regions ended Q4 above their Q1? => count(column("Q4 2025") > column("Q1 2025"))
- owner: Larkhill Allotment Society
  table: |
    Plot rents 2025

    Holder|Site|Size|Rent|Water charge|Paid
    Mrs Okoro|Top Field|Full|£64|£12|Yes
    Mr Pugh|Top Field|Half|£34|£6|No
    Ms Lindo|Top Field|Full|£64|£12|Yes
    Dr Rahman|Riverside|Full|£72|£15|No
    Mr Stott|Riverside|Half|£38|£8|Yes
    Miss Tan|Riverside|Quarter|£20|£4|Yes
    Mr Usher|Riverside|Full|£72|£15|Yes
    Mrs Vine|Orchard|Half|£30|£0|No
    Mr Walsh|Orchard|Double|£110|£0|Yes
    Ms Young|Orchard|Half|£30|£0|No
    Mr Zielinski|Top Field|Quarter|£18|£3|Yes
  labels: |
    Site => Location|Field|Ground ; Main crop|Steward
    Size => Plot type|Extent|Plot size ; Soil|Condition
    Rent => Annual fee|Tenancy charge|Plot hire ; Key deposit|Seed order
    Water charge => Tap levy|Water rates|Mains contribution ; Shed charge|Manure
    Paid => Settled|Received|Paid up
    Full => Whole plot|Ten rod|Standard plot ; Raised bed|Greenhouse bay
    Half => Half plot|Five rod|1/2 ; Third|Communal
  questions: |
    Who still needs chasing for payment? => labels(where(rows(), "No"))
    + how much rent do they owe? => sum(where(column("Rent"), "No"))
    + and with water included? => sum(where(column("Rent"), "No")) + sum(where(column("Water charge"), "No"))
    What's Dr Rahman's whole bill? => cell("Dr Rahman", "Rent") + cell("Dr Rahman", "Water charge")
    What does Mr Gibbs pay? => none
    Has Miss Tan coughed up? => cell("Miss Tan", "Paid")
    How much rent should we get in all? => sum(column("Rent"))
    What would rents total after a 10% increase? => sum(column("Rent")) * (1 + q("10%"))
    How many people are on the waiting list? => none
    How many plots are at Riverside? => count(where(rows(), "Riverside"))
    + and on Top Field? => count(where(rows(), "Top Field"))
    Who pays the highest rent? => argmax(column("Rent"))
    Pensioners get 25% off, so what's Mr Usher's rent? => cell("Mr Usher", "Rent") * (1 - q("25%"))
    What rent do we get from Station Road? => none
    Which site brings in most rent? => argmax(sum_by(column("Rent"), "Site"))
    What's the average rent on a half plot? => mean(where(column("Rent"), "Half"))
    + and on a full one? => mean(where(column("Rent"), "Full"))
    If water charges double, what do we collect for water? => sum(column("Water charge")) * 2
    How long has Mrs Okoro had her plot? => none
    Who gets water for free? => labels(column("Water charge") == 0)
    What percent of the rent is in? => sum(where(column("Rent"), "Yes")) / sum(column("Rent")) ; percent
    How big is Mr Walsh's plot? => cell("Mr Walsh", "Size")
    Add £5 to every plot, how much extra is that? => count(rows()) * q("£5")
    What's the shed charge for Mr Stott? => none
    How many members have paid? => count(where(rows(), "Yes"))
    Does Mr Stott pay more rent than Mr Pugh? => cell("Mr Stott", "Rent") > cell("Mr Pugh", "Rent")
    Whose rent is under £25? => labels(column("Rent") < q("£25"))
    If Mr Walsh gives up, what's the total rent? => sum(column("Rent")) - cell("Mr Walsh", "Rent")
    What was Ms Lindo's rent in 2024? => none
    Who hasn't paid at the Orchard? => labels(where(rows(), "Orchard", "No"))
    What do Riverside folk pay for water altogether? => sum(where(column("Water charge"), "Riverside"))
    What's left of the rents after the council's £300? => sum(column("Rent")) - q("£300")
    How much water did Top Field use? => none
    What's the lowest rent anyone pays? => min(column("Rent"))
    Which plot size is most common? => argmax(count_by(rows(), "Size"))
    Have we collected over £400 in rent? => sum(where(column("Rent"), "Yes")) > q("£400")
    Where is Mrs Vine's plot? => cell("Mrs Vine", "Site")
    How much more rent does Usher pay than Lindo? => cell("Mr Usher", "Rent") - cell("Ms Lindo", "Rent")
    Count the plots on each site. => items(count_by(rows(), "Site"))
- owner: Shine Bright Car Wash
  table: |
    Wash|Price|Cost per wash|Minutes|Cars in May|Cars in June
    Quick rinse|$9|$2.10|5|640|710
    Standard|$15|$3.40|10|920|880
    Deluxe|$24|$5.60|18|410|465
    Wax and shine|$39|$9.80|30|130|172
    Interior|$45|$7.50|40|96|84
    Full detail|$140|$31.00|150|22|29
  labels: |
    Price => Charge|Customer pays|Menu rate ; Average tip|Member discount
    Cost per wash => Unit cost|Our outlay each|Variable cost ; Gallons per wash|Sales tax
    Minutes => Time taken|Duration (min)|Cycle length ; Staff needed|Bays
    Cars in May => May volume|Vehicles, May|May washes ; Complaints in May|Cars in March
    Cars in June => June volume|Vehicles, June|June washes ; Coupons in June|Cars in August
    Quick rinse => Express|Fast spray|Rinse only ; Engine bay|Headlight restore
    Standard => Regular|Classic|Normal wash ; Motorcycle|Underbody
    Deluxe => Premium|Luxury|De luxe ; RV wash|Odor removal
    Wax and shine => Polish|Buff and gloss|Hot wax ; Wheels and tires|Scratch repair
    Interior => Inside clean|Cabin valet|Vacuum and wipe ; Window tint|Rustproofing
    Full detail => Complete valet|Showroom finish|Detailing ; Ceramic coat|Dent removal
  questions: |
    How many cars did we wash in June? => sum(column("Cars in June"))
    + and in May? => sum(column("Cars in May"))
    + so how many more in June? => answer(2) - answer(1), sum(column("Cars in June")) - sum(column("Cars in May"))
    How many Deluxe washes did we do in April? => none
    What do I clear on one Standard? => cell("Standard", "Price") - cell("Standard", "Cost per wash")
    What did full details bring in for May? => cell("Full detail", "Price") * cell("Full detail", "Cars in May")
    + and for June? => cell("Full detail", "Price") * cell("Full detail", "Cars in June")
    At $17, what would June's Standards have made? => cell("Standard", "Cars in June") * q("$17")
    What's an engine clean go for? => none
    Which wash was most popular in May? => argmax(column("Cars in May"))
    Which washes lost customers in June? => labels(column("Cars in June") < column("Cars in May"))
    What's a Deluxe with a 20% coupon? => cell("Deluxe", "Price") * (1 - q("20%"))
    How many trucks did we wash in June? => none
    What were June's total sales? => sum(column("Price") * column("Cars in June"))
    How long does cleaning the inside take? => cell("Interior", "Minutes")
    If supplies rise 12%, what does a Deluxe cost me? => cell("Deluxe", "Cost per wash") * (1 + q("12%"))
    How much water does a rinse use? => none
    Which wash makes the most per minute? => argmax(column("Price") / column("Minutes"))
    By what percent did waxes grow from May to June? => (cell("Wax and shine", "Cars in June") - cell("Wax and shine", "Cars in May")) / cell("Wax and shine", "Cars in May") ; percent
    What can a customer get for under $25? => labels(column("Price") < q("$25"))
    + and for under $40? => labels(column("Price") < q("$40"))
    Interior plus 8.25% tax comes to what? => cell("Interior", "Price") * (1 + q("8.25%"))
    What's the monthly pass cost? => none
    What share of May's cars had a quick rinse? => cell("Quick rinse", "Cars in May") / sum(column("Cars in May")) ; percent
    Does a wax cost me more to do than an interior? => cell("Wax and shine", "Cost per wash") > cell("Interior", "Cost per wash")
    If June's details doubled, how many would that be? => cell("Full detail", "Cars in June") * 2
    How much did the crew get in tips? => none
    Which wash made the most money in June? => argmax(column("Price") * column("Cars in June"))
    How many Deluxe did we do over both months? => cell("Deluxe", "Cars in May") + cell("Deluxe", "Cars in June")
    Raise every wash $1, how much extra on June's cars? => sum(column("Cars in June")) * q("$1")
    What did a Standard sell for last year? => none
    What's the second longest job? => arglarge(column("Minutes"), q("second"))
    What's my margin on a full detail, in percent? => (cell("Full detail", "Price") - cell("Full detail", "Cost per wash")) / cell("Full detail", "Price") ; percent
    How many washes take over 15 minutes? => count(column("Minutes") > q("15"))
    What would a Standard and an Interior be together? => cell("Standard", "Price") + cell("Interior", "Price")
    Did any wash reach 900 cars in June? => any(column("Cars in June") >= q("900"))
    What did May's washes cost me to do? => sum(column("Cost per wash") * column("Cars in May"))
    List June's top three by cars. => items(top(column("Cars in June"), q("three")))
    How much dearer is Deluxe than Standard for customers? => cell("Deluxe", "Price") - cell("Standard", "Price")
- owner: The Fraser family holiday
  implied: ["Total"]
  table: |
    Road trip spending, Canadian dollars

    Stop|Nights|Motel|Meals|Gas|Activities|Total
    Kamloops|1|145|110|85|0|340
    Jasper|3|780|390|120|260|1,550
    Banff|4|1,240|560|70|480|2,350
    Drumheller|2|290|210|95|130|725
    Fernie|2|360|240|110|190|900
    Kelowna|3|630|420|130|310|1,490
    Total|15|3,445|1,930|610|1,370|7,355
  labels: |
    Nights => Length of stay|Sleeps|Overnights ; Kilometres|Photos taken
    Motel => Lodging|Accommodation|Rooms ; Souvenirs|Parking
    Meals => Food|Eating|Restaurants ; Laundry|Ferries
    Gas => Fuel|Petrol|Fill-ups ; Car rental|Tolls
    Activities => Attractions|Things to do|Outings ; Pharmacy|Pet kennel
    Total => Total spent|Grand total|All-in total
  questions: |
    What did the whole trip set us back? => cell("Total", "Total")
    + and per night? => cell("Total", "Total") / cell("Total", "Nights")
    How much did we spend eating in Jasper? => cell("Jasper", "Meals")
    + and in Banff? => cell("Banff", "Meals")
    What did we spend in Calgary? => none
    Where did we stay longest? => argmax(column("Nights"))
    What was the room rate per night in Banff? => cell("Banff", "Motel") / cell("Banff", "Nights")
    + how about Fernie? => cell("Fernie", "Motel") / cell("Fernie", "Nights")
    Skip Banff and what would the trip have cost? => cell("Total", "Total") - cell("Banff", "Total")
    How much went on souvenirs? => none
    What percent of the trip was lodging? => cell("Total", "Motel") / cell("Total", "Total") ; percent
    Which stop was cheapest overall? => argmin(column("Total"))
    + and which cost second most? => arglarge(column("Total"), q("second"))
    If camping cut motel costs 60%, what would we save? => cell("Total", "Motel") * q("60%")
    How far did we drive to Fernie? => none
    Did we spend more on food than on fun? => cell("Total", "Meals") > cell("Total", "Activities")
    Where did we pay nothing for activities? => labels(column("Activities") == 0)
    Add a 15% tip to Kelowna's meals. => cell("Kelowna", "Meals") * (1 + q("15%"))
    What did we budget for Jasper? => none
    What did filling the tank cost all trip? => cell("Total", "Gas"), sum(column("Gas"))
    What's the cost each for 4 of us? => cell("Total", "Total") / q("4")
    Which stops cost over $1,000? => labels(column("Total") > q("$1,000"))
    If gas prices doubled, what's the trip total? => cell("Total", "Total") + cell("Total", "Gas")
    What were gas and parking in Banff? => none
    How many nights were we away? => cell("Total", "Nights"), sum(column("Nights"))
    Where were the beds priciest per night? => argmax(column("Motel") / column("Nights"))
    How much more was Jasper than Kelowna? => cell("Jasper", "Total") - cell("Kelowna", "Total")
    Same trip next year at 5% more costs what? => cell("Total", "Total") * (1 + q("5%"))
    How much was breakfast in Drumheller? => none
    What did we average on activities per stop? => mean(column("Activities"))
    Did we stay within $7,000? => cell("Total", "Total") <= q("$7,000"), cell("Total", "Total") < q("$7,000")
    What's the Jasper motel with a $100 voucher? => cell("Jasper", "Motel") - q("$100")
    What did last year's trip cost? => none
    How many stops were 2 nights? => count(column("Nights") == q("2"))
    What did Jasper and Banff cost between them? => cell("Jasper", "Total") + cell("Banff", "Total")
    Where did we buy the most gas? => argmax(column("Gas"))
    What did we eat per day on average, in dollars? => cell("Total", "Meals") / cell("Total", "Nights")
    Show the motel bill for each stop. => items(column("Motel"))
    What share of the activities money went in Banff? => cell("Banff", "Activities") / cell("Total", "Activities") ; percent
- owner: Cedar Street Laundromat
  implied: ["Profit"]
  table: |
    Ten years of the laundromat
    Year|Washers|Dryers|Drop-off|Costs|Profit
    2016|61,000|28,000|6,000|82,000|13,000
    2017|64,500|29,500|9,000|84,000|19,000
    2018|67,000|31,000|13,500|88,500|23,000
    2019|70,500|32,500|18,000|91,000|30,000
    2020|52,000|24,000|7,500|87,500|-4,000
    2021|63,000|29,000|16,000|93,000|15,000
    2022|72,500|33,500|24,000|109,000|21,000
    2023|78,000|36,000|31,500|114,500|31,000
    2024|81,500|37,000|38,000|141,000|15,500
    2025|85,000|39,500|44,500|126,000|43,000
  labels: |
    Washers => Washing machines|Wash income|Washer coin drop ; Vending|Arcade games
    Dryers => Tumblers|Drying income|Tumble machines ; Soap sales|Dry cleaning
    Drop-off => Wash and fold|Service washes|Fluff and fold ; Alterations|Locker rental
    Costs => Expenses|Outgoings|Operating spend ; Loan balance|Owner's draw
    Profit => Net income|Earnings|Surplus
  questions: |
    What did I make after costs in 2019? => cell("2019", "Profit")
    What did the washers take in 2015? => none
    How much profit have I made in all? => sum(column("Profit"))
    + just since 2022? => sum(where(column("Profit"), since(q("2022"))))
    What were total sales in 2025? => cell("2025", "Washers") + cell("2025", "Dryers") + cell("2025", "Drop-off")
    Raise washer prices 10%, what's 2025 profit? => cell("2025", "Profit") + cell("2025", "Washers") * q("10%")
    What did the vending machine make in 2023? => none
    Did I ever have a losing year? => any(column("Profit") < 0)
    + which year was it? => labels(column("Profit") < 0), argmin(column("Profit"))
    When were my expenses highest? => argmax(column("Costs"))
    What would 2024 profit be with costs 15% lower? => cell("2024", "Profit") + cell("2024", "Costs") * q("15%")
    What was the water bill in 2022? => none
    How fast has drop-off grown per year from 2016 to 2025? => cagr(cell("2016", "Drop-off"), cell("2025", "Drop-off")) ; percent
    Which years did drop-off beat the dryers? => labels(column("Drop-off") > column("Dryers"))
    What's my average profit over the last five years? => mean(last(column("Profit"), q("five")))
    + and the first five? => mean(first(column("Profit"), q("five")))
    If drop-off had doubled in 2025, what would it make? => cell("2025", "Drop-off") * 2
    How many loads did we wash in 2024? => none
    How much did washer income fall in 2020? => cell("2019", "Washers") - cell("2020", "Washers")
    What were my three best years for profit? => labels(top(column("Profit"), q("three")))
    After 22% tax, what did I keep from 2023? => cell("2023", "Profit") * (1 - q("22%"))
    How much did dryers grow in 2016? => none
    What did the machines earn in 2021, washers and dryers? => cell("2021", "Washers") + cell("2021", "Dryers")
    How many years did I clear $20,000? => count(column("Profit") > q("$20,000")), count(column("Profit") >= q("$20,000"))
    What percent did costs jump in 2024? => (cell("2024", "Costs") - cell("2023", "Costs")) / cell("2023", "Costs") ; percent
    Hire help for $18,000 and what's 2025's profit? => cell("2025", "Profit") - q("$18,000")
    What did I make in March 2025? => none
    Was 2023 more profitable than 2019? => cell("2023", "Profit") > cell("2019", "Profit")
    What did drying earn between 2017 and 2019? => sum(where(column("Dryers"), between(q("2017"), q("2019"))))
    What will costs be at 3% above 2025? => cell("2025", "Costs") * (1 + q("3%"))
    Why did costs spike in 2024? => none
    What was my second worst year for profit? => argsmall(column("Profit"), q("second"))
    What did it cost to run per month in 2018? => cell("2018", "Costs") / 12
    How much more do I make in 2025 than 2016? => cell("2025", "Profit") - cell("2016", "Profit")
    What's the most the dryers ever took? => max(column("Dryers"))
    Which year did profit jump the most? => argmax(steps(column("Profit")))
    Did washers alone cover costs in 2025? => cell("2025", "Washers") >= cell("2025", "Costs"), cell("2025", "Washers") > cell("2025", "Costs")
    What did drop-off laundry earn before 2020? => sum(where(column("Drop-off"), before(q("2020"))))
