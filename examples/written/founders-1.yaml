- owner: Puddleduck Preserves
  implied: ["Total"]
  table: |
    Market stall sales 2024 (£)

    Product|Jan|Feb|Mar|Apr|May|Jun|Total
    Jam|420|380|510|640|720|830|3,500
    Marmalade|560|610|470|390|350|320|2,700
    Chutney|290|240|260|310|380|420|1,900
    Lemon curd|130|170|220|280|240|210|1,250
    Gift boxes|90|260|340|150|110|200|1,150
    Total|1,490|1,660|1,800|1,770|1,800|1,980|10,500
  labels: |
    Total => Overall total|Grand total|Total takings
    Jam => Fruit conserve|Jams|Berry spread ; Honey|Fudge|Mustard
    Marmalade => Orange preserve|Seville shred|Citrus spread ; Cordial|Apple juice|Granola
    Chutney => Relish|Chutneys|Savoury pickle ; Shortbread|Pesto|Salad dressing
    Lemon curd => Lemon cheese|Lemon butter|Curd ; Lemon cake|Peanut butter|Sloe gin
    Gift boxes => Hampers|Presentation sets|Gift packs ; Gift vouchers|Recipe books|Tea towels
  questions: |
    How much did I take in April? => cell("Total", "Apr")
    + and the month after? => cell("Total", "May")
    What has jam brought in so far? => cell("Jam", "Total"), sum(row("Jam"))
    What's my best seller? => argmax(column("Total"))
    + and the runner-up? => arglarge(column("Total"), 2)
    How much honey did I sell in March? => none
    Which month was the quietest? => argmin(row("Total"))
    What do I take in an average month? => mean(row("Total"))
    If I put prices up 10%, what would June have made? => cell("Total", "Jun") * (1 + q("10%"))
    How much did chutney make in the first quarter? => sum(where(row("Chutney"), q("first quarter")))
    Did marmalade outsell jam in February? => cell("Marmalade", "Feb") > cell("Jam", "Feb")
    What did I take in July? => none
    What share of my takings is jam? => cell("Jam", "Total") / cell("Total", "Total") ; percent
    + what about lemon curd? => cell("Lemon curd", "Total") / cell("Total", "Total") ; percent
    How much more did I sell in June than January? => cell("Total", "Jun") - cell("Total", "Jan")
    What would the total be if gift boxes doubled? => cell("Total", "Total") + cell("Gift boxes", "Total")
    How many jars of chutney went in May? => none
    When did gift boxes do best? => argmax(row("Gift boxes"))
    Name my top three products. => labels(top(column("Total"), q("three")))
    By what percent did jam grow from January to June? => (cell("Jam", "Jun") - cell("Jam", "Jan")) / cell("Jam", "Jan") ; percent
    How much profit did I make on marmalade? => none
    In how many months did jam pass £500? => count(row("Jam") > q("£500"))
    + which months were they? => labels(row("Jam") > q("£500"))
    Take 15% off chutney and what does it bring in? => cell("Chutney", "Total") * (1 - q("15%"))
    jam and marmalade together in May => cell("Jam", "May") + cell("Marmalade", "May")
    What sold worst in March? => argmin(column("Mar"))
    What did chutney and pickles make between them? => none
    How far did marmalade drop between February and June? => cell("Marmalade", "Feb") - cell("Marmalade", "Jun")
    Where would my takings be without the curd? => cell("Total", "Total") - cell("Lemon curd", "Total")
    Have I taken over £10,000 yet? => cell("Total", "Total") > q("£10,000")
    What did I earn from March to May? => sum(where(row("Total"), between(q("March"), q("May"))))
    Was January better than December? => none
    Add 20% VAT to April's gift boxes. => cell("Gift boxes", "Apr") * (1 + q("20%"))
    Show me what each product made in June. => items(column("Jun"))
    What's the most curd has made in a month? => max(row("Lemon curd"))
    How much do I pay for my pitch? => none
    If the market takes 5%, how much do I keep? => cell("Total", "Total") * (1 - q("5%"))
    Which products made under £2,000 altogether? => labels(column("Total") < q("£2,000"))
    What did the last two months come to? => sum(last(row("Total"), q("two")))
- owner: Dunleavy Plumbing & Drain
  implied: ["Gross profit", "Total expenses", "Net profit"]
  table: |
    Dunleavy Plumbing & Drain - profit and loss
    |2022|2023|2024
    Sales|$284,000|$327,500|$361,200
    Materials|$79,400|$94,800|$101,300
    Gross profit|$204,600|$232,700|$259,900
    Expenses
    Wages|$96,000|$112,500|$128,000
    Truck and fuel|$14,200|$16,900|$15,700
    Shop rent|$13,200|$14,400|$15,000
    Insurance|$7,800|$8,600|$9,900
    Advertising|$4,100|$6,300|$3,800
    Total expenses|$135,300|$158,700|$172,400
    Net profit|$69,300|$74,000|$87,500
  labels: |
    Sales => Revenue|Job income|Billings ; Receivables|Sales tax collected
    Materials => Parts and supplies|Pipe and fittings|Job materials ; Permits|Subcontractors|Equipment rental
    Gross profit => Gross margin|Income after parts|GP
    Wages => Payroll|Crew pay|Labor ; Accounting|Depreciation|Software
    Truck and fuel => Vehicle expenses|Auto costs|Van and gas ; Small tools|Uniforms|Phones
    Shop rent => Premises lease|Workshop rental|Rent ; Shop utilities|Interest|Licenses
    Insurance => Liability coverage|Premiums|Business policies ; Legal fees|Bad debts|Dues
    Advertising => Marketing|Promotion|Ads ; Training|Bank fees|Disposal fees
    Total expenses => Total overhead|All operating costs|Total opex
    Net profit => Net income|Bottom line|Earnings
  questions: |
    How much did we clear in 2024? => cell("Net profit", "2024")
    + and the year before? => cell("Net profit", "2023")
    What did I pay the guys in 2023? => cell("Wages", "2023")
    How much tax did we pay in 2024? => none
    What's our biggest expense after materials? => argmax(column("2024", "Wages"))
    How much did revenue grow in 2024, in percent? => (cell("Sales", "2024") - cell("Sales", "2023")) / cell("Sales", "2023") ; percent
    + and in dollars? => cell("Sales", "2024") - cell("Sales", "2023")
    What would a 5% raise for everyone cost me? => cell("Wages", "2024") * q("5%")
    What did we bring in during 2021? => none
    What percent of sales did we keep in 2024? => cell("Net profit", "2024") / cell("Sales", "2024") ; percent
    How much has the landlord had over all three years? => sum(row("Shop rent"))
    Which year did we spend most on ads? => argmax(row("Advertising"))
    + how much was that? => max(row("Advertising"))
    Did the truck cost less in 2024 than 2023? => cell("Truck and fuel", "2024") < cell("Truck and fuel", "2023")
    What's 2024 profit if materials cost 10% more? => cell("Net profit", "2024") - cell("Materials", "2024") * q("10%")
    What did we spend on tools in 2023? => none
    What's our average yearly profit? => mean(row("Net profit"))
    How much has insurance gone up since 2022? => cell("Insurance", "2024") - cell("Insurance", "2022")
    What was our gross margin in 2022? => cell("Gross profit", "2022") / cell("Sales", "2022") ; percent
    How many jobs did we do in 2024? => none
    If I dropped advertising, what would I have made in 2024? => cell("Net profit", "2024") + cell("Advertising", "2024")
    What does the shop cost me per month? => cell("Shop rent", "2024") / 12
    What did parts and supplies run us in 2022? => cell("Materials", "2022")
    How much did sales grow in 2022? => none
    Which was our worst year for profit? => argmin(row("Net profit"))
    Raise prices 8% and what are 2024 sales? => cell("Sales", "2024") * (1 + q("8%"))
    + and with 12% instead? => cell("Sales", "2024") * (1 + q("12%"))
    What share of 2023 expenses was payroll? => cell("Wages", "2023") / cell("Total expenses", "2023") ; percent
    rent plus insurance for 2024 => cell("Shop rent", "2024") + cell("Insurance", "2024")
    What did rent and utilities come to in 2023? => none
    Have we ever made more than $80,000 profit? => any(row("Net profit") > q("$80,000"))
    What's left of 2024 profit after 25% tax? => cell("Net profit", "2024") * (1 - q("25%"))
    Which expenses were over $10,000 in 2022? => labels(column("2022", "Wages") > q("$10,000"))
    How much did we make from drain work alone? => none
    What were sales for 2023 and 2024 combined? => cell("Sales", "2023") + cell("Sales", "2024")
    What's the smallest expense we had in 2023? => argmin(column("2023", "Wages"))
    What are 2024 expenses if rent goes to $18,000? => cell("Total expenses", "2024") - cell("Shop rent", "2024") + q("$18,000")
    How much did we bill a week in 2024? => cell("Sales", "2024") / 52
    By how much did I cut advertising in 2024? => cell("Advertising", "2023") - cell("Advertising", "2024")
- owner: Wattlebird Cafe
  table: |
    Staff and pay

    Name|Job|Type|Hourly rate|Hours a week|Weekly pay
    Tahlia|Manager|Full time|$36.00|38|$1,368
    Marco|Cook|Full time|$33.00|40|$1,320
    Jin|Cook|Part time|$31.00|22|$682
    Bree|Barista|Full time|$29.00|36|$1,044
    Ollie|Barista|Casual|$32.00|15|$480
    Sana|Waiter|Part time|$27.00|24|$648
    Kyle|Waiter|Casual|$30.00|12|$360
    Noor|Waiter|Casual|$28.00|18|$504
    Dev|Dishwasher|Part time|$25.00|20|$500
  labels: |
    Job => Role|Position|Works as ; Usual shift|Suburb
    Hourly rate => Pay per hour|Wage ($/hr)|Base rate ; Meal allowance|Tips per shift
    Hours a week => Rostered hrs|Weekly hours|Time worked per week ; Leave days owing|Months employed
    Weekly pay => Wages per week|Week's gross|Earnings each week
    Cook => Chef|Line cook|Short-order chef ; Bookkeeper|Delivery driver
    Barista => Coffee maker|Espresso bar staff|On coffees ; Baker|Cashier
    Waiter => Server|Wait staff|Table service ; Musician|Gardener
    Dishwasher => Dishie|Kitchen porter|Pot wash ; Host|Window washer
    Full time => FT|Full-timer|Permanent full hours ; Volunteer|Work experience
    Casual => On call|As needed|Zero hours ; Apprentice|Owner
  questions: |
    What's my wage bill each week? => sum(column("Weekly pay"))
    + and over a year? => sum(column("Weekly pay")) * 52, answer(1) * 52
    Who earns the most? => argmax(column("Weekly pay"))
    What does Bree get an hour? => cell("Bree", "Hourly rate")
    + and how about Sana? => cell("Sana", "Hourly rate")
    How much does Ollie make in tips? => none
    How many casuals have I got? => count(where(rows(), "Casual"))
    + who are they? => labels(where(rows(), "Casual"))
    What do the cooks cost me a week? => sum(where(column("Weekly pay"), "Cook"))
    If everyone gets a 4% rise, what's the weekly bill? => sum(column("Weekly pay")) * (1 + q("4%"))
    What do I pay the cleaner? => none
    Who works the fewest hours? => argmin(column("Hours a week"))
    What's the average hourly rate here? => mean(column("Hourly rate"))
    How much more does Marco earn than Jin each week? => cell("Marco", "Weekly pay") - cell("Jin", "Weekly pay")
    What would Dev make weekly on $27 an hour? => cell("Dev", "Hours a week") * q("$27")
    When did Tahlia start with us? => none
    What does Noor do? => cell("Noor", "Job")
    Is anyone on less than $26 an hour? => any(column("Hourly rate") < q("$26"))
    How many people work for me? => count(rows())
    What share of wages goes to the full timers? => sum(where(column("Weekly pay"), "Full time")) / sum(column("Weekly pay")) ; percent
    If Kyle leaves, what do I pay out each week? => sum(column("Weekly pay")) - cell("Kyle", "Weekly pay")
    How many hours does Priya do? => none
    Who's on the second highest rate? => arglarge(column("Hourly rate"), q("second"))
    Which staff do more than 30 hours? => labels(column("Hours a week") > q("30"))
    How many hours do the waiters work between them? => sum(where(column("Hours a week"), "Waiter"))
    + only the casual ones => sum(where(column("Hours a week"), "Waiter", "Casual"))
    What's Sana's Sunday rate? => none
    Add 12% super to Tahlia's weekly pay. => cell("Tahlia", "Weekly pay") * (1 + q("12%"))
    Does Ollie get more an hour than Bree? => cell("Ollie", "Hourly rate") > cell("Bree", "Hourly rate")
    What does Marco make in a year? => cell("Marco", "Weekly pay") * 52
    Which job costs me most in total? => argmax(sum_by(column("Weekly pay"), "Job"))
    How much overtime did Marco do? => none
    What would Kyle earn if his hours doubled? => cell("Kyle", "Weekly pay") * 2
    List my three lowest earners. => labels(bottom(column("Weekly pay"), q("three")))
    What does a barista earn per week on average? => mean(where(column("Weekly pay"), "Barista"))
    What were wages this time last year? => none
    Give Jin $2 more an hour, what's the new rate? => cell("Jin", "Hourly rate") + q("$2")
    Who washes the dishes? => labels(where(rows(), "Dishwasher"))
    Do wages come to more than $7,000 a week? => sum(column("Weekly pay")) > q("$7,000")
- owner: Kettle Creek Feed Store
  table: |
    Stock count, end of March
    Item|Category|In stock|Reorder at|Cost|Sell price
    Layer pellets|Poultry|64|30|14.50|21.00
    Chick starter|Poultry|12|20|17.00|24.50
    Scratch grain|Poultry|41|15|11.25|16.00
    Senior mash|Horse|18|12|26.00|37.00
    Hay cubes|Horse|0|10|19.50|28.00
    Salt lick|Horse|55|20|6.00|10.50
    Puppy kibble|Dog|9|14|38.00|56.00
    Adult kibble|Dog|33|18|34.00|49.00
    Chew bones|Dog|120|40|2.20|5.00
    Pine shavings|Bedding|76|50|5.80|9.00
    Straw bale|Bedding|0|25|4.50|8.00
  labels: |
    Category => Department|Product group|Type ; Supplier|Aisle
    In stock => On hand|Qty o/h|Units counted ; On order|Damaged
    Reorder at => Minimum level|Restock point|ROP ; Pallet size|Max level|Lead time (days)
    Cost => We pay|Wholesale|Buy-in ; Freight cost|Rebate
    Sell price => Retail|Shelf tag|We charge ; Competitor price|Delivery charge
    Layer pellets => Laying hen feed|Egg ration|Layers' pellets ; Rabbit pellets|Oyster shell
    Chick starter => Baby chick crumble|Starter crumbs|Brooder feed ; Calf starter|Duck grower
    Scratch grain => Mixed corn|Hen scratch|Cracked grain mix ; Poultry grit|Wild bird seed
    Senior mash => Veteran horse feed|Older horse mix|Senior feed ; Foal creep|Hoof oil
    Salt lick => Mineral block|Salt block|Rock lick ; Fly spray|Ice melt
    Puppy kibble => Dry puppy food|Pup chow|Junior dog biscuits ; Kitten kibble|Puppy pads
    Adult kibble => Dry dog food|Grown dog chow|Adult dog biscuits ; Cat litter|Flea collars
    Chew bones => Dog chews|Rawhides|Gnawing treats ; Leashes|Bone meal
    Pine shavings => Wood bedding|Softwood flakes|Shavings ; Pine fence posts|Rubber mats
    Straw bale => Baled straw|Wheat straw|Bedding straw ; Baler twine|Peat moss
    Poultry => Chickens|Fowl|Hens and chicks ; Cattle|Goat
    Horse => Equine|Horses and ponies|Stable feed ; Sheep|Swine
    Dog => Canine|Dogs and pups|Dog food ; Cat|Fish
    Bedding => Litter|Stall bedding|Floor cover ; Fencing|Garden
  questions: |
    How many salt licks have we got left? => cell("Salt lick", "In stock")
    + and chew bones? => cell("Chew bones", "In stock")
    What have we run out of? => labels(column("In stock") == 0)
    What do I need to reorder? => labels(column("In stock") < column("Reorder at")), labels(column("In stock") <= column("Reorder at"))
    + how many items is that? => count(column("In stock") < column("Reorder at")), count(column("In stock") <= column("Reorder at"))
    How much cat litter is on the shelf? => none
    What do I pay for senior mash? => cell("Senior mash", "Cost")
    + and what do I charge? => cell("Senior mash", "Sell price")
    How much do I make on each puppy kibble? => cell("Puppy kibble", "Sell price") - cell("Puppy kibble", "Cost")
    What's all my stock worth at cost? => sum(column("In stock") * column("Cost"))
    What would layer pellets sell for with 10% off? => cell("Layer pellets", "Sell price") * (1 - q("10%"))
    How many hay cubes did we sell in March? => none
    What's the priciest thing we sell? => argmax(column("Sell price"))
    What have we got most of? => argmax(column("In stock"))
    How many poultry units are in stock altogether? => sum(where(column("In stock"), "Poultry"))
    + what about the dog stuff? => sum(where(column("In stock"), "Dog"))
    Who supplies the pine shavings? => none
    What's adult kibble with 13% tax on top? => cell("Adult kibble", "Sell price") * (1 + q("13%"))
    Do we have more than 50 layer pellets? => cell("Layer pellets", "In stock") > q("50")
    Which things sell for under $10? => labels(column("Sell price") < q("$10"))
    What's my margin on salt licks, as a percent? => (cell("Salt lick", "Sell price") - cell("Salt lick", "Cost")) / cell("Salt lick", "Sell price") ; percent
    What would 40 straw bales cost me to buy in? => cell("Straw bale", "Cost") * q("40")
    What does goat feed go for? => none
    How many horse products do we carry? => count(where(rows(), "Horse"))
    Which item earns me most per unit? => argmax(column("Sell price") - column("Cost"))
    If chick starter costs me 6% more, what do I pay? => cell("Chick starter", "Cost") * (1 + q("6%"))
    When does the scratch grain expire? => none
    What would I take if every chew bone sold? => cell("Chew bones", "In stock") * cell("Chew bones", "Sell price")
    What's the average selling price of the horse lines? => mean(where(column("Sell price"), "Horse"))
    How far below the reorder level is chick starter? => cell("Chick starter", "Reorder at") - cell("Chick starter", "In stock")
    Sell 25 pine shavings and how many are left? => cell("Pine shavings", "In stock") - q("25")
    How many straw bales are on order? => none
    Is puppy kibble dearer than adult kibble for customers? => cell("Puppy kibble", "Sell price") > cell("Adult kibble", "Sell price")
    What's second cheapest for me to buy? => argsmall(column("Cost"), q("second"))
    Put scratch grain up $1.50, what's the new price? => cell("Scratch grain", "Sell price") + q("$1.50")
    Which category has the most units on hand? => argmax(sum_by(column("In stock"), "Category"))
    How much money is tied up in adult kibble? => cell("Adult kibble", "In stock") * cell("Adult kibble", "Cost")
    How many salt licks did we have in February? => none
    Show me the bedding prices customers pay. => items(where(column("Sell price"), "Bedding"))
- owner: The Ngata household
  implied: ["Total income", "Total spending", "Saved"]
  table: |
    Our money 2025
    |April|May|June|July
    Income
    Hemi's pay|4,200|4,200|4,450|4,450
    Claire's pay|3,100|3,350|3,100|2,800
    Boarder|800|800|800|400
    Total income|8,100|8,350|8,350|7,650
    Spending
    Mortgage|2,900|2,900|2,900|2,900
    Groceries|1,380|1,460|1,290|1,520
    Power|210|265|340|385
    Petrol|360|410|330|450
    Daycare|880|880|920|690
    Eating out|240|310|180|420
    Total spending|5,970|6,225|5,960|6,365
    Saved|2,130|2,125|2,390|1,285
  labels: |
    Hemi's pay => Hemi's wages|Hemi salary|Hemi take-home ; Hemi's KiwiSaver|Tax refund
    Claire's pay => Claire's earnings|Claire salary|Claire net wages ; Claire's inheritance|Family tax credit
    Boarder => Lodger|Room rent received|Flatmate's board ; Bank interest|Dividends
    Total income => Total money in|All earnings|Total coming in
    Mortgage => Home loan|House repayments|Housing loan ; Council rates|Car loan|Insurance
    Groceries => Supermarket|Food shop|Weekly kai ; Clothes|Doctor|Pets
    Power => Electricity|Electric bill|Energy ; Water|Internet|Firewood
    Petrol => Fuel|Gas for the car|Filling up ; Bus fares|Rego and WOF|Parking
    Daycare => Childcare|Creche|Nursery fees ; Dental care|Swimming lessons|Gym
    Eating out => Restaurants and cafes|Dining|Meals out ; Movies|Presents|Holidays
    Total spending => Total outgoings|All expenses|Total money out
    Saved => Left over|Surplus|Put aside
  questions: |
    How much did we put away in June? => cell("Saved", "June")
    What did the supermarket cost us in May? => cell("Groceries", "May")
    + and in July? => cell("Groceries", "July")
    + what's the difference? => answer(1) - answer(2), cell("Groceries", "July") - cell("Groceries", "May")
    What did we spend on rates in April? => none
    How much has Claire earned altogether? => sum(row("Claire's pay"))
    What's our average electricity bill? => mean(row("Power"))
    Which month did we spend the most? => argmax(row("Total spending"))
    + and the least? => argmin(row("Total spending"))
    If Hemi gets 3% more than July, what's his pay? => cell("Hemi's pay", "July") * (1 + q("3%"))
    How much did we save in August? => none
    What share of July's income went on the home loan? => cell("Mortgage", "July") / cell("Total income", "July") ; percent
    Did we earn more than we spent in July? => cell("Total income", "July") > cell("Total spending", "July")
    What would we have saved in May without the boarder? => cell("Saved", "May") - cell("Boarder", "May")
    How much have we saved in all? => sum(row("Saved"))
    How much is still owing on the mortgage? => none
    What was our second biggest cost in June? => arglarge(column("June", "Mortgage"), q("second"))
    How much more did Hemi make than Claire in April? => cell("Hemi's pay", "April") - cell("Claire's pay", "April")
    Cut groceries by 10% and what do we save overall? => sum(row("Groceries")) * q("10%")
    What did childcare cost in May and June? => cell("Daycare", "May") + cell("Daycare", "June")
    What did power and internet cost in June? => none
    By what percentage did power rise from April to July? => (cell("Power", "July") - cell("Power", "April")) / cell("Power", "April") ; percent
    Which months did fuel go over $400? => labels(row("Petrol") > q("$400"))
    What's July spending if the mortgage goes up $250? => cell("Total spending", "July") + q("$250")
    How much came in during May? => cell("Total income", "May")
    + and how much went out? => cell("Total spending", "May")
    Did we spend more in April than March? => none
    What's the most we've blown on restaurants in a month? => max(row("Eating out"))
    If we halved eating out, what's July's bill for it? => cell("Eating out", "July") / 2
    How many months did we save at least $2,000? => count(row("Saved") >= q("$2,000"))
    What does Claire earn before tax? => none
    Where did the money go in April? => items(column("April", "Mortgage"))
    How much did our income drop in July? => cell("Total income", "June") - cell("Total income", "July")
    What does the mortgage cost over a whole year? => cell("Mortgage", "July") * 12
    What would June petrol be at 15% dearer? => cell("Petrol", "June") * (1 + q("15%"))
    What did we budget for groceries in July? => none
    What has the lodger paid us since May? => sum(where(row("Boarder"), since(q("May"))))
    What were our three biggest outgoings in July? => labels(top(column("July", "Mortgage"), q("three")))
    Was daycare cheaper in July than June? => cell("Daycare", "July") < cell("Daycare", "June")
- owner: Brannigan Signs
  table: |
    Customer orders
    Order|Date|Customer|Item|Qty|Amount (€)|Paid?
    B101|08/01/2025|Foley Motors|Banner|3|420|Yes
    B102|17/01/2025|The Gannet Bar|Shopfront|1|1,850|Yes
    B103|29/01/2025|Keane Dental|Door plate|4|180|Yes
    B104|06/02/2025|Foley Motors|Van wrap|2|2,600|No
    B105|14/02/2025|Tully Homes|Banner|8|1,040|Yes
    B106|25/02/2025|The Gannet Bar|Banner|2|290|No
    B107|04/03/2025|Tully Homes|Van wrap|1|1,350|No
    B108|13/03/2025|Keane Dental|Shopfront|1|2,150|Yes
    B109|19/03/2025|Moran Bakery|Door plate|2|95|Yes
    B110|21/03/2025|Tully Homes|Door plate|12|510|No
    B111|27/03/2025|Moran Bakery|Shopfront|1|1,640|Yes
    B112|15/04/2025|Foley Motors|Banner|5|675|No
  labels: |
    Date => Ordered on|Order date|Placed
    Customer => Client|Ordered by|Account ; Fitter|Designer
    Item => Product|Sign type|Job ; Colour|Delivery method
    Qty => Units|How many|No. off ; Days to make|Proofs sent
    Amount (€) => Order value (€)|Price charged (€)|Invoiced (€) ; Deposit (€)|Vinyl cost (€)|VAT amount (€)
    Paid? => Settled?|Money in?|Payment received?
    Banner => PVC banner|Hanging vinyl|Printed banner ; Pavement board|Neon
    Shopfront => Fascia|Storefront sign|Shop facade ; Road sign|Menu board
    Door plate => Nameplate|Entrance plaque|Door sign ; Number plate|Floor sticker
    Van wrap => Vehicle livery|Fleet graphics|Van signwriting ; Window frosting|Exhibition stand
  questions: |
    How much am I still owed? => sum(where(column("Amount (€)"), "No"))
    + just from Tully Homes? => sum(where(column("Amount (€)"), "No", "Tully Homes"))
    Who's my best customer? => argmax(sum_by(column("Amount (€)"), "Customer"))
    + what have they spent? => max(sum_by(column("Amount (€)"), "Customer"))
    How many banners have we sold? => sum(where(column("Qty"), "Banner"))
    What has Casey Butchers spent with us? => none
    What did March's orders come to? => sum(where(column("Amount (€)"), q("March")))
    + and February's? => sum(where(column("Amount (€)"), q("February")))
    Has B107 been paid? => cell("B107", "Paid?")
    What's B108 with 23% VAT added? => cell("B108", "Amount (€)") * (1 + q("23%"))
    When is B104 due for delivery? => none
    What's the average order worth? => mean(column("Amount (€)"))
    How many different customers still owe me? => distinct(where(rows(), "No"), "Customer")
    How many orders has Foley placed? => count(where(rows(), "Foley Motors"))
    Give Keane Dental 10% off everything, what's their total? => sum(where(column("Amount (€)"), "Keane Dental")) * (1 - q("10%"))
    How much did we make on neon signs? => none
    What was the biggest single order worth? => max(column("Amount (€)"))
    Which product brings in the most money? => argmax(sum_by(column("Amount (€)"), "Item"))
    What share of sales came from shopfronts? => sum(where(column("Amount (€)"), "Shopfront")) / sum(column("Amount (€)")) ; percent
    If van wrap sales doubled, what would they make? => sum(where(column("Amount (€)"), "Van wrap")) * 2
    What did the materials cost for B102? => none
    Which customer ordered B109? => cell("B109", "Customer")
    + and when was that? => cell("B109", "Date")
    How many jobs were over €1,500? => count(column("Amount (€)") > q("€1,500"))
    What did each banner cost on order B105? => cell("B105", "Amount (€)") / cell("B105", "Qty")
    What were our sales in June? => none
    If Foley pays €1,000, what will they still owe? => sum(where(column("Amount (€)"), "Foley Motors", "No")) - q("€1,000")
    Which month had the most orders? => argmax(count_by(rows(), monthly("Date")))
    Has the bakery spent more than the bar? => sum(where(column("Amount (€)"), "Moran Bakery")) > sum(where(column("Amount (€)"), "The Gannet Bar"))
    How much money has actually come in? => sum(where(column("Amount (€)"), "Yes"))
    What deposit did Tully Homes put down? => none
    What would it all come to with prices up 5%? => sum(column("Amount (€)")) * (1 + q("5%"))
    Which orders are still unpaid? => labels(where(rows(), "No"))
    What did we sell in the first quarter? => sum(where(column("Amount (€)"), q("first quarter")))
    What have banners and door plates earned together? => sum(where(column("Amount (€)"), "Banner" or "Door plate"))
    What date did Keane Dental pay? => none
    If B112 is cancelled, what's my total? => sum(column("Amount (€)")) - cell("B112", "Amount (€)")
    Show the sales for each customer. => items(sum_by(column("Amount (€)"), "Customer"))
    When did the last order come in? => cells("Date", last(rows(), 1))
- owner: Little Hensby Summer Fete
  implied: ["Over/under", "Total"]
  table: |
    Summer fete costs

    Item|Budget|Spent|Over/under
    Marquee|£900|£1,040|£140
    Band|£450|£400|-£50
    Bouncy castle|£220|£260|£40
    Toilets|£300|£330|£30
    Barbecue food|£600|£715|£115
    Prizes|£150|£95|-£55
    Posters|£80|£60|-£20
    First aid|£120|£120|£0
    Total|£2,820|£3,020|£200
  labels: |
    Budget => Planned|Allowed|Estimate ; Last year|Sponsored
    Spent => Actual|Paid out|Final cost ; Takings|Refundable deposit
    Over/under => Variance|Difference|Against plan
    Marquee => Big tent|Tent hire|Canopy ; Generator|Trestle tables
    Band => Live music|Musicians|Music act ; Magician|Wristbands|Fireworks
    Bouncy castle => Inflatable|Bounce house|Jumping castle ; Pony rides|Face painting
    Toilets => Portaloos|Loo hire|Portable WCs ; Skip|Fencing
    Barbecue food => BBQ supplies|Burgers and sausages|Meat for the grill ; Barbecue hire|Beer|Ice creams
    Prizes => Awards|Winners' goodies|Raffle and stall prizes ; Bunting|Insurance
    Posters => Printed publicity|Flyers and notices|Advertising ; Event licence|PA system
    First aid => Medical cover|St John Ambulance|Medics ; Car park stewards|Field rent
    Total => Total costs|All items|Fete total
  questions: |
    What did the fete cost us in the end? => cell("Total", "Spent")
    + and what had we planned? => cell("Total", "Budget")
    Did we go over budget? => cell("Total", "Spent") > cell("Total", "Budget")
    + by how much? => cell("Total", "Over/under"), cell("Total", "Spent") - cell("Total", "Budget")
    What did we pay the musicians? => cell("Band", "Spent")
    What did the fireworks cost? => none
    Where did we overspend the most? => argmax(column("Over/under"))
    Which things came in under budget? => labels(column("Spent") < column("Budget")), labels(column("Over/under") < 0)
    With 10% off the marquee, what would it have cost? => cell("Marquee", "Spent") * (1 - q("10%"))
    How much did we allow for the loos? => cell("Toilets", "Budget")
    How much did the barbecue take on the day? => none
    What share of our spending was the tent? => cell("Marquee", "Spent") / cell("Total", "Spent") ; percent
    What was the cheapest thing we paid for? => argmin(column("Spent"))
    What would we have spent without the band? => cell("Total", "Spent") - cell("Band", "Spent")
    How many items went over? => count(column("Over/under") > 0), count(column("Spent") > column("Budget"))
    What did we spend on the marquee last year? => none
    How much did we save on prizes? => cell("Prizes", "Budget") - cell("Prizes", "Spent")
    + and on the posters? => cell("Posters", "Budget") - cell("Posters", "Spent")
    What percent over budget was the food? => cell("Barbecue food", "Over/under") / cell("Barbecue food", "Budget"), (cell("Barbecue food", "Spent") - cell("Barbecue food", "Budget")) / cell("Barbecue food", "Budget") ; percent
    If everything costs 6% more next year, what will we spend? => cell("Total", "Spent") * (1 + q("6%"))
    What did the band and bouncy castle cost together? => cell("Band", "Spent") + cell("Bouncy castle", "Spent")
    How many people came through the gate? => none
    Give me our three biggest bills. => items(top(column("Spent"), q("three")))
    Did the toilets cost more than the castle? => cell("Toilets", "Spent") > cell("Bouncy castle", "Spent")
    If we double the prize budget, what's the total budget? => cell("Total", "Budget") + cell("Prizes", "Budget")
    What was budgeted for insurance? => none
    Which bills were above £350? => labels(column("Spent") > q("£350"))
    Was first aid exactly on budget? => cell("First aid", "Spent") == cell("First aid", "Budget")
    What's the total spend split between 4 clubs? => cell("Total", "Spent") / q("4")
    What did posters and banners cost in all? => none
    What had the second largest budget? => arglarge(column("Budget"), q("second"))
    + how much was it given? => large(column("Budget"), q("second"))
    Put 20% VAT on what the castle cost. => cell("Bouncy castle", "Spent") * (1 + q("20%"))
    How much more did food cost than the band? => cell("Barbecue food", "Spent") - cell("Band", "Spent")
    Did the fete make a profit? => none
    What did we spend per item on average? => mean(column("Spent"))
    If a sponsor gives £500, what's left for us to pay? => cell("Total", "Spent") - q("£500")
    Did we keep it below £3,000? => cell("Total", "Spent") < q("£3,000")
    What went on publicity? => cell("Posters", "Spent")
- owner: Brightwell Solar Sales
  implied: ["Year", "Team total"]
  table: |
    Sales by rep, 2024 ($)
    Rep|Q1|Q2|Q3|Q4|Year
    Alicia|62,000|78,500|91,000|70,500|302,000
    Ben|48,000|55,000|67,500|72,000|242,500
    Carlos|71,500|69,000|84,000|58,000|282,500
    Dana|35,000|47,500|52,000|64,500|199,000
    Eli|54,500|81,000|60,500|43,000|239,000
    Team total|271,000|331,000|355,000|308,000|1,265,000
  labels: |
    Year => Annual total
    Team total => All reps|Total sales|Grand total
  questions: |
    Who sold the most this year? => argmax(column("Year"))
    + who came second? => arglarge(column("Year"), q("second"))
    What did Ben bring in during Q3? => cell("Ben", "Q3")
    + and the quarter before that? => cell("Ben", "Q2")
    Did Dana hit her target? => none
    What was our best quarter? => argmax(row("Team total"))
    How much did the whole team sell? => cell("Team total", "Year")
    What would Alicia earn on 4% commission? => cell("Alicia", "Year") * q("4%")
    + what about Carlos? => cell("Carlos", "Year") * q("4%")
    What did Eli sell in the second half? => sum(where(row("Eli"), q("second half"))), cell("Eli", "Q3") + cell("Eli", "Q4")
    How much did Fiona sell in Q2? => none
    What's Dana's average per quarter? => mean(row("Dana"))
    Who had the worst Q4? => argmin(column("Q4"))
    What share of the year's sales was Carlos? => cell("Carlos", "Year") / cell("Team total", "Year") ; percent
    If we grow 12%, what will next year's sales be? => cell("Team total", "Year") * (1 + q("12%"))
    How many panels did Ben sell? => none
    Did Ben beat Eli over the year? => cell("Ben", "Year") > cell("Eli", "Year")
    + by how much? => cell("Ben", "Year") - cell("Eli", "Year")
    Who topped $70,000 in Q2? => labels(column("Q2") > q("$70,000"))
    How much did sales fall from Q3 to Q4? => cell("Team total", "Q3") - cell("Team total", "Q4")
    What did we sell in 2023? => none
    What's the year's total if Dana had sold double? => cell("Team total", "Year") + cell("Dana", "Year")
    Who grew fastest between Q1 and Q4? => argmax(growth(column("Q1"), column("Q4")))
    What did the average rep sell in Q1? => mean(column("Q1"))
    How much did Alicia sell in July? => none
    How many reps passed $250,000 for the year? => count(column("Year") > q("$250,000"))
    What would Q3 have been without Carlos? => cell("Team total", "Q3") - cell("Carlos", "Q3")
    When was Eli at his best? => argmax(row("Eli"))
    Alicia and Ben combined in the fourth quarter => cell("Alicia", "Q4") + cell("Ben", "Q4")
    What do we pay Carlos? => none
    What was Dana's percent growth from Q1 to Q2? => (cell("Dana", "Q2") - cell("Dana", "Q1")) / cell("Dana", "Q1") ; percent
    How much would a 5% discount have cost us in Q2? => cell("Team total", "Q2") * q("5%")
    Who were the top three in Q3? => labels(top(column("Q3"), q("three")))
    Did anybody sell under $40,000 in Q1? => any(column("Q1") < q("$40,000"))
    How many deals did the team close in Q4? => none
    If Eli had sold $20,000 more, what's his year? => cell("Eli", "Year") + q("$20,000")
    Who did better in Q4 than in Q3? => labels(column("Q4") > column("Q3"))
    What's the gap between my best and worst rep? => max(column("Year")) - min(column("Year"))
    What did we average a month? => cell("Team total", "Year") / 12
- owner: Muddy Paws Grooming
  table: |
    Price list from 1 March

    Service|Small dog|Medium dog|Large dog
    Bath and dry|£22|£28|£36
    Full groom|£38|£47|£62
    Hand strip|£55|£68|£85
    Puppy intro|£18|£20|£24
    De-shed|£30|£40|£54
    Nail trim|£8|£10|£12
    Teeth clean|£14|£16|£19
  labels: |
    Small dog => Little breeds|Toy and small|Small size ; Cat|Rabbit
    Medium dog => Mid-size breeds|Medium size|Average build ; Guinea pig|Kitten
    Large dog => Big breeds|Large size|Bigger dogs ; Large cat|Ferret
    Bath and dry => Wash and blow|Shampoo and blast|Bath only ; Flea treatment|Day creche
    Full groom => Wash, cut and style|Complete makeover|The works ; Microchipping|Full day boarding
    Hand strip => Coat plucking|Stripping by hand|Wire coat pull ; Colour dye|Massage
    Puppy intro => First visit for pups|Pup taster|Baby's first groom ; Puppy training|Collection service
    De-shed => Undercoat removal|Moult treatment|Deshedding ; Tick removal|Paw balm
    Nail trim => Claw clipping|Pawdicure|Nails cut ; Ear clean|Fringe trim
    Teeth clean => Dental hygiene|Tooth brushing|Plaque removal ; Eye clean|Gland expression
  questions: |
    What do I charge to groom a big dog fully? => cell("Full groom", "Large dog")
    + and a little one? => cell("Full groom", "Small dog")
    How much is a wash for a medium dog? => cell("Bath and dry", "Medium dog")
    What's a full groom for a cat? => none
    What's the dearest service for small dogs? => argmax(column("Small dog"))
    + and the cheapest? => argmin(column("Small dog"))
    What's a large hand strip if prices rise 10%? => cell("Hand strip", "Large dog") * (1 + q("10%"))
    Bath plus nails for a small dog comes to what? => cell("Bath and dry", "Small dog") + cell("Nail trim", "Small dog")
    How long does a de-shed take? => none
    How much extra is a large de-shed over a medium? => cell("De-shed", "Large dog") - cell("De-shed", "Medium dog")
    What can a large dog get for under £25? => labels(column("Large dog") < q("£25"))
    + how about a medium one? => labels(column("Medium dog") < q("£25"))
    What do I take for 6 medium full grooms? => cell("Full groom", "Medium dog") * q("6")
    How much is flea treatment for a small dog? => none
    What's my average price for large dogs? => mean(column("Large dog"))
    Knock £5 off a medium hand strip. => cell("Hand strip", "Medium dog") - q("£5")
    Is a small de-shed dearer than a medium bath? => cell("De-shed", "Small dog") > cell("Bath and dry", "Medium dog")
    How many services do I offer? => count(rows()), count(column("Small dog"))
    What's a bath for a giant breed? => none
    What does a puppy intro cost for each size? => items(row("Puppy intro"))
    Regulars get 15% off, so what's a small full groom? => cell("Full groom", "Small dog") * (1 - q("15%"))
    + and for a large dog? => cell("Full groom", "Large dog") * (1 - q("15%"))
    What's the least I charge for clipping claws? => min(row("Nail trim"))
    How many nail trims did I do in March? => none
    What's the second priciest thing for medium dogs? => arglarge(column("Medium dog"), q("second"))
    Does anything for large dogs cost over £80? => any(column("Large dog") > q("£80"))
    What would a medium teeth clean be with 20% VAT? => cell("Teeth clean", "Medium dog") * (1 + q("20%"))
    What did a small bath cost before March? => none
    What percent more is a large bath than a small? => (cell("Bath and dry", "Large dog") - cell("Bath and dry", "Small dog")) / cell("Bath and dry", "Small dog") ; percent
    How many medium dog prices are £40 or more? => count(column("Medium dog") >= q("£40"))
    What's a large puppy intro at half price? => cell("Puppy intro", "Large dog") / 2
    Which service has the biggest gap between small and large? => argmax(column("Large dog") - column("Small dog"))
    How much do I keep from a large full groom after costs? => none
    What's the bill for a small and a large bath? => cell("Bath and dry", "Small dog") + cell("Bath and dry", "Large dog")
    List the three cheapest options for a large dog. => labels(bottom(column("Large dog"), q("three")))
    Double the small nail trim price and what is it? => cell("Nail trim", "Small dog") * 2
    What does hand stripping average across the sizes? => mean(row("Hand strip"))
    What do people pay for a big dog's teeth? => cell("Teeth clean", "Large dog")
    Read me all the small dog prices. => items(column("Small dog"))
- owner: Karoo Kloof Guesthouse
  implied: ["Profit", "Total"]
  table: |
    Guesthouse 2024, in rand
    Month|Nights sold|Income|Costs|Profit
    January|96|86,000|52,000|34,000
    February|74|66,500|47,000|19,500
    March|88|79,000|50,500|28,500
    April|102|94,000|55,000|39,000
    May|51|44,000|42,500|1,500
    June|38|32,500|41,000|-8,500
    July|45|39,000|43,500|-4,500
    August|57|50,000|44,000|6,000
    September|79|71,000|48,000|23,000
    October|85|77,500|49,500|28,000
    November|91|83,000|53,000|30,000
    December|124|128,000|64,000|64,000
    Total|930|850,500|590,000|260,500
  labels: |
    Nights sold => Room nights|Occupied nights|Stays booked (nights) ; Cancellations|Nights closed|Dinners served
    Income => Revenue|Takings|Turnover ; Income tax|Deposits held
    Costs => Expenses|Outgoings|Running spend ; Owner's drawings|Bond balance
    Profit => Surplus|Net earnings|Left over
    Total => Year total|All months
  questions: |
    What did we make after costs for the year? => cell("Total", "Profit"), sum(column("Profit"))
    Which months did we lose money? => labels(column("Profit") < 0)
    How much did we lose in June? => abs(cell("June", "Profit")), -cell("June", "Profit")
    What did guests pay us in April? => cell("April", "Income")
    + and what did we spend? => cell("April", "Costs")
    What did breakfasts cost us in March? => none
    When were we busiest? => argmax(column("Nights sold"))
    + how many nights was that? => max(column("Nights sold"))
    What do we spend in a typical month? => mean(column("Costs"))
    If rates were 10% higher, what would the year's income be? => cell("Total", "Income") * (1 + q("10%"))
    What did we take in the first half? => sum(where(column("Income"), q("first half")))
    + and the second half? => sum(where(column("Income"), q("second half")))
    How many guests stayed in December? => none
    What did we earn per night in October? => cell("October", "Income") / cell("October", "Nights sold")
    How much of the year's profit came from December, in percent? => cell("December", "Profit") / cell("Total", "Profit") ; percent
    What's the year's profit if we cut costs 5%? => cell("Total", "Profit") + cell("Total", "Costs") * q("5%")
    Did we cover our costs in May? => cell("May", "Income") > cell("May", "Costs"), cell("May", "Profit") > 0
    What was our profit in 2023? => none
    Which three months earned the most income? => labels(top(column("Income"), q("three")))
    How many months did we sell over 90 nights? => count(column("Nights sold") > q("90"))
    + list them for me => labels(column("Nights sold") > q("90"))
    Add 15% VAT to November's takings. => cell("November", "Income") * (1 + q("15%"))
    How many bookings were cancelled in July? => none
    How many nights did we fill from June to August? => sum(where(column("Nights sold"), between(q("June"), q("August"))))
    What percent did takings jump from November to December? => (cell("December", "Income") - cell("November", "Income")) / cell("November", "Income") ; percent
    What if July's income had doubled, what's its profit? => cell("July", "Profit") + cell("July", "Income"), cell("July", "Income") * 2 - cell("July", "Costs")
    What were wages in September? => none
    What was our cheapest month to run? => argmin(column("Costs"))
    Was March more profitable than October? => cell("March", "Profit") > cell("October", "Profit")
    What's our profit margin for the year? => cell("Total", "Profit") / cell("Total", "Income") ; percent
    What do we keep of the profit after 27% tax? => cell("Total", "Profit") * (1 - q("27%"))
    How much did the garden cottage bring in? => none
    Which month had the second best profit? => arglarge(column("Profit"), q("second"))
    How much less did we take in February than January? => cell("January", "Income") - cell("February", "Income")
    What would August's costs be with 6,000 more for repairs? => cell("August", "Costs") + q("6,000")
    Why was June so slow? => none
    What were our expenses in Q4? => sum(where(column("Costs"), q("Q4")))
    Did turnover reach 1 million? => cell("Total", "Income") >= q("1 million")
    What's the least we took in any month? => min(column("Income"))
