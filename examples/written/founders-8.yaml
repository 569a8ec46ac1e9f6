- owner: Crust & Crumble Bakehouse
  implied: ["Total"]
  table: |
    Counter sales
    Month|Bread|Pastries|Sandwiches|Coffee|Total
    October 2024|$6,200|$4,100|$3,300|$2,900|$16,500
    November 2024|$6,800|$4,900|$3,100|$3,200|$18,000
    December 2024|$7,900|$7,400|$2,600|$3,600|$21,500
    January 2025|$5,400|$3,000|$2,900|$3,100|$14,400
    February 2025|$5,600|$3,800|$3,200|$3,000|$15,600
    March 2025|$6,300|$4,200|$3,900|$3,300|$17,700
    April 2025|$6,500|$5,100|$4,400|$3,400|$19,400
    Total|$44,700|$32,500|$23,400|$22,500|$123,100
  labels: |
    Bread => Loaves|Breads and rolls|Sourdough and baguettes ; Soup|Jams
    Pastries => Viennoiserie|Croissants and danishes|Sweet bakes ; Salads|Ice cream
    Sandwiches => Filled rolls|Subs and paninis|Sarnies ; Pizza slices|Gift cards
    Coffee => Espresso drinks|Lattes and brews|Hot coffee ; Juice|Smoothies
    Total => Total sales|Grand total|All takings
  questions: |
    What did loaves earn us in March? => cell("March 2025", "Bread")
    + and hot drinks? => cell("March 2025", "Coffee")
    How much did soup make in January? => none
    What makes us the most money overall? => argmax(row("Total"))
    + and the least? => argmin(row("Total"))
    How much have we sold in 2025? => sum(where(column("Total"), q("2025")))
    Coffee goes up 12%, how much extra on April? => cell("April 2025", "Coffee") * q("12%")
    How many croissants did we sell in December? => none
    When did pastries have their best month? => argmax(column("Pastries"))
    How much did we fall in January? => cell("December 2024", "Total") - cell("January 2025", "Total")
    + just on pastries? => cell("December 2024", "Pastries") - cell("January 2025", "Pastries")
    What's April's total if sandwiches doubled? => cell("April 2025", "Total") + cell("April 2025", "Sandwiches")
    What did we take in September 2024? => none
    What percent of everything is bread? => cell("Total", "Bread") / cell("Total", "Total") ; percent
    Which months did coffee beat sandwiches? => labels(column("Coffee") > column("Sandwiches"))
    + how many is that? => count(column("Coffee") > column("Sandwiches"))
    If ingredients take 30% of all sales, what's left? => cell("Total", "Total") * (1 - q("30%"))
    How much bread did we waste in February? => none
    What's the average month for sandwiches? => mean(column("Sandwiches"))
    What did Q1 2025 come to? => sum(where(column("Total"), q("Q1 2025")))
    February's pastries with 10% off would be what? => cell("February 2025", "Pastries") * (1 - q("10%"))
    What did wholesale bread make in March? => none
    Did April beat November? => cell("April 2025", "Total") > cell("November 2024", "Total")
    What was our second slowest month? => argsmall(column("Total"), q("second"))
    Where would our total be with no coffee machine? => cell("Total", "Total") - cell("Total", "Coffee")
    Was April better than April 2024? => none
    By what percent have sandwiches grown from October to April? => (cell("April 2025", "Sandwiches") - cell("October 2024", "Sandwiches")) / cell("October 2024", "Sandwiches") ; percent
    What did baked goods make in November, bread plus pastries? => cell("November 2024", "Bread") + cell("November 2024", "Pastries")
    What's March with 5% tax added on? => cell("March 2025", "Total") * (1 + q("5%"))
    What did I pay the bakers in October? => none
    How many months did bread top $6,000? => count(column("Bread") > q("$6,000"))
    What sold worst in December? => argmin(row("December 2024"))
    Split February up by product. => items(row("February 2025"))
    What's the best coffee has ever done? => max(column("Coffee"))
    How much more has bread made than pastries? => cell("Total", "Bread") - cell("Total", "Pastries")
    Has any month gone over $20,000? => any(column("Total") > q("$20,000"))
    Rank our top three months. => labels(top(column("Total"), q("three")))
    What did the latest month bring in? => cell("April 2025", "Total")
    What was coffee worth in the last four months? => sum(last(column("Coffee"), q("four")))
- owner: Happy Tails Dog Walking
  implied: ["Total earned", "Total costs", "Kept"]
  table: |
    Money in and out, 2025

    |Q1|Q2|Q3|Q4
    Earnings
    Group walks|£4,300|£4,900|£4,100|£5,200
    Solo walks|£1,600|£1,750|£1,500|£1,900
    Boarding|£700|£1,850|£3,900|£2,100
    Cat visits|£250|£400|£900|£450
    Total earned|£6,850|£8,900|£10,400|£9,650
    Costs
    Van|£780|£820|£1,640|£850
    Helper|£0|£900|£1,800|£1,200
    Insurance|£130|£130|£130|£150
    Treats and bags|£110|£140|£190|£160
    Total costs|£1,020|£1,990|£3,760|£2,360
    Kept|£5,830|£6,910|£6,640|£7,290
  labels: |
    Group walks => Pack outings|Shared walks|Social strolls ; Group training|Grooming
    Solo walks => One-to-one outings|Individual walks|Private strolls ; Pet taxi|Puppy classes
    Boarding => Overnight stays|Sleepovers|Home kennelling ; Lead sales|Pet photos
    Cat visits => Feline drop-ins|Cat sitting|Kitty pop-ins ; Horse visits|Microchipping
    Total earned => Total income|All takings|Total revenue
    Van => Vehicle|Motor costs|Transport ; Phone|Advertising
    Helper => Assistant|Second walker|Wages ; Accountant|Field hire
    Treats and bags => Consumables|Biscuits and poo bags|Dog supplies ; Boots and coats|Council licence
    Total costs => Total expenses|All outgoings|Total spent
    Kept => Profit|Take-home|Left for me
  questions: |
    How much did I keep for the year? => sum(row("Kept"))
    + what's that a month? => sum(row("Kept")) / 12, answer(1) / 12
    What did overnight stays earn in Q3? => cell("Boarding", "Q3")
    What did puppy training make in Q2? => none
    What did all the walks make in Q1? => cell("Group walks", "Q1") + cell("Solo walks", "Q1")
    + and in Q4? => cell("Group walks", "Q4") + cell("Solo walks", "Q4")
    Charge 10% more for group walks, how much extra yearly? => sum(row("Group walks")) * q("10%")
    How many dogs did I walk in Q4? => none
    When did I earn the most before costs? => argmax(row("Total earned"))
    + and after costs? => argmax(row("Kept"))
    What did the van cost me all year? => sum(row("Van"))
    If my helper got 8% more, what would I keep in Q4? => cell("Kept", "Q4") - cell("Helper", "Q4") * q("8%")
    What were my vet bills in Q3? => none
    What percent of Q3's earnings went on costs? => cell("Total costs", "Q3") / cell("Total earned", "Q3") ; percent
    What was my biggest expense in Q2? => argmax(column("Q2", "Van"))
    + and my smallest? => argmin(column("Q2", "Van"))
    Give up the cats and what do I earn in Q3? => cell("Total earned", "Q3") - cell("Cat visits", "Q3")
    What did I keep in Q4 2024? => none
    Did boarding beat solo walks in Q2? => cell("Boarding", "Q2") > cell("Solo walks", "Q2")
    What do cat visits average a quarter? => mean(row("Cat visits"))
    What's 20% tax on what I kept this year? => sum(row("Kept")) * q("20%")
    What did I earn in August? => none
    How much did my earnings rise from Q1 to Q2? => cell("Total earned", "Q2") - cell("Total earned", "Q1")
    Which quarter did I manage with no helper? => labels(row("Helper") == 0)
    If Q4 boarding doubled, what would I keep that quarter? => cell("Kept", "Q4") + cell("Boarding", "Q4")
    What did insurance and advertising cost in Q1? => none
    What was my second best earner in Q4? => arglarge(column("Q4", "Boarding"), q("second"))
    What did I spend in the second half? => sum(where(row("Total costs"), q("second half")))
    With the van £400 cheaper, what are Q3's costs? => cell("Total costs", "Q3") - q("£400")
    What do I charge for one solo walk? => none
    Did I earn over £35,000 before costs? => sum(row("Total earned")) > q("£35,000")
    What share of the year's earnings was boarding? => sum(row("Boarding")) / sum(row("Total earned")) ; percent
    Which services went down in Q3? => labels(column("Q3", "Boarding") < column("Q2", "Boarding"))
    How many quarters did I keep over £6,500? => count(row("Kept") > q("£6,500"))
    What went on biscuits and poo bags in Q2? => cell("Treats and bags", "Q2")
    What percent did boarding drop in Q4? => (cell("Boarding", "Q3") - cell("Boarding", "Q4")) / cell("Boarding", "Q3") ; percent
    Itemise my Q3 costs. => items(column("Q3", "Van"))
    How much have I paid my helper altogether? => sum(row("Helper"))
    What's the least I kept in a quarter? => min(row("Kept"))
- owner: Highveld Tyre & Battery
  table: |
    Stock sheet (rand)
    Code|Description|Type|On hand|Minimum|Cost price|Selling price
    T13|Budget hatch tyre|Tyre|48|24|520|790
    T15|Sedan tyre|Tyre|19|20|840|1,250
    T17|Bakkie tyre|Tyre|32|16|1,650|2,390
    T19|Sport tyre|Tyre|4|8|2,300|3,450
    B1|Small car battery|Battery|15|10|890|1,320
    B2|Heavy duty battery|Battery|3|6|1,580|2,250
    W1|Steel rim|Wheel|22|8|430|700
    W2|Alloy rim|Wheel|0|4|1,400|2,200
    V1|Valve set|Sundry|260|100|12|35
    J1|Trolley jack|Sundry|7|3|610|950
  labels: |
    Description => Item|Product|Article
    Type => Category|Product group|Class ; Brand|Bin
    On hand => In stock|Qty available|SOH ; On order|Sold last month
    Minimum => Reorder level|Safety stock|Min qty ; Maximum|Warranty months
    Cost price => Buy-in|We pay|Landed cost ; Fitting price|Scrap value
    Selling price => Retail|We charge|RRP ; Competitor price|Disposal levy
    Budget hatch tyre => Economy small-car tire|Cheap hatchback tyre|Entry hatch rubber ; Tractor tyre|Wiper blades
    Sedan tyre => Saloon tyre|Family car tire|Passenger tyre ; Motorbike tyre|Brake pads
    Bakkie tyre => Pickup tire|Ute tyre|LDV tyre ; Bakkie canopy|Trailer tyre
    Sport tyre => Performance tire|Low-profile|High-speed tyre ; Forklift tyre|Shock absorber
    Small car battery => Compact battery|Light duty 12V|Hatchback battery ; Gate motor battery|Jumper leads
    Heavy duty battery => Truck battery|HD 12V|High-capacity battery ; Heavy duty tow rope|Alternator
    Steel rim => Steel wheel|Steelie|Pressed wheel ; Hubcap|Steel bull bar
    Alloy rim => Mag wheel|Aluminium wheel|Mags ; Wheel nuts|Exhaust
    Valve set => Tyre valves|Air stems|Valve kit ; Spanner set|Puncture kit
    Trolley jack => Floor jack|Hydraulic lifter|Garage jack ; Compressor|Warning triangle
    Tyre => Tire|Rubber|Tyres ; Oil|Brakes
    Battery => Accumulator|12V|Batteries ; Filter|Globe
  questions: |
    How many bakkie tyres are in the store? => cell("Bakkie tyre", "On hand")
    + what do they sell for? => cell("Bakkie tyre", "Selling price")
    How many truck tyres have we got? => none
    What's running below minimum? => cells("Description", column("On hand") < column("Minimum")), labels(column("On hand") < column("Minimum"))
    + how many lines is that? => count(column("On hand") < column("Minimum"))
    What's a set of 4 sedan tyres for a customer? => cell("Sedan tyre", "Selling price") * q("4")
    + with 5% off for cash? => cell("Sedan tyre", "Selling price") * q("4") * (1 - q("5%")), answer(1) * (1 - q("5%"))
    What do we charge for wheel alignment? => none
    What did all this stock cost me? => sum(column("On hand") * column("Cost price"))
    + and what would it sell for? => sum(column("On hand") * column("Selling price"))
    What's a jack with 15% VAT included? => cell("Trolley jack", "Selling price") * (1 + q("15%"))
    How many batteries did we sell this month? => none
    What do I make on a sport tyre? => cell("Sport tyre", "Selling price") - cell("Sport tyre", "Cost price")
    How many tyres do we hold altogether? => sum(where(column("On hand"), "Tyre"))
    If the supplier adds 7%, what's my alloy rim cost? => cell("Alloy rim", "Cost price") * (1 + q("7%"))
    What brand is the small car battery? => none
    Are we out of anything? => any(column("On hand") == 0)
    What is code B2? => cell("B2", "Description")
    How many sport tyres must I order to reach minimum? => cell("Sport tyre", "Minimum") - cell("Sport tyre", "On hand")
    Double the minimum on valves and what is it? => cell("Valve set", "Minimum") * 2
    When is the next rim delivery? => none
    What's my markup percent on budget tyres? => (cell("Budget hatch tyre", "Selling price") - cell("Budget hatch tyre", "Cost price")) / cell("Budget hatch tyre", "Cost price") ; percent
    What's our highest selling price? => max(column("Selling price"))
    Put steel rims up by 80, what's the price? => cell("Steel rim", "Selling price") + q("80")
    What's the fleet price on a bakkie tyre? => none
    Do we have enough sedan tyres to meet the minimum? => cell("Sedan tyre", "On hand") >= cell("Sedan tyre", "Minimum")
    What does a battery sell for on average? => mean(where(column("Selling price"), "Battery"))
    Sell 12 budget tyres and how many stay on hand? => cell("Budget hatch tyre", "On hand") - q("12")
    What do wiper blades cost me? => none
    How many items sell above 2,000? => count(column("Selling price") > q("2,000"))
    Which type has the fewest units on hand? => argmin(sum_by(column("On hand"), "Type"))
    How much more do customers pay for alloy than steel? => cell("Alloy rim", "Selling price") - cell("Steel rim", "Selling price")
    What would the small batteries fetch if all sold? => cell("Small car battery", "On hand") * cell("Small car battery", "Selling price")
    What's the second highest price I pay for anything? => large(column("Cost price"), q("second"))
    What share of our tyres are budget ones? => cell("Budget hatch tyre", "On hand") / sum(where(column("On hand"), "Tyre")) ; percent
    What do I pay for T15? => cell("T15", "Cost price")
    How many tyre lines do we keep? => count(where(rows(), "Tyre"))
    Count the units for each type. => items(sum_by(column("On hand"), "Type"))
    Is a heavy duty battery dearer to buy than a bakkie tyre? => cell("Heavy duty battery", "Cost price") > cell("Bakkie tyre", "Cost price")
- owner: Lantern Players Amateur Dramatics
  implied: ["Total income", "Total costs", "Profit or loss"]
  table: |
    Our last four shows (£)

    |Panto|Murder mystery|Musical|Comedy
    Income
    Tickets|7,400|2,600|6,100|2,150
    Refreshments|1,150|420|780|360
    Programmes|380|110|340|90
    Total income|8,930|3,130|7,220|2,600
    Costs
    Theatre hire|2,100|900|2,400|900
    Rights|450|320|2,250|380
    Costumes|980|150|1,300|120
    Set|1,200|480|1,050|340
    Band|600|0|1,500|0
    Total costs|5,330|1,850|8,500|1,740
    Profit or loss|3,600|1,280|-1,280|860
  labels: |
    Panto => Pantomime|Christmas show|Xmas panto ; Shakespeare|Youth revue
    Murder mystery => Whodunnit|Crime thriller|Detective play ; Ghost story|Kitchen sink drama
    Musical => Song and dance show|Musical theatre|The musical ; Tragedy|One-act festival
    Comedy => Farce|Funny play|Comic play ; War drama|Poetry night
    Tickets => Box office|Seat sales|Admissions ; Sponsorship|Raffle
    Refreshments => Interval drinks|Bar and ices|Teas and snacks ; Donations|Arts grant
    Programmes => Playbills|Show booklets|Program sales ; DVDs|Members' subs
    Total income => Total receipts|All takings|Total revenue
    Theatre hire => Venue|Hall rental|Auditorium ; Lighting hire|Publicity
    Rights => Royalties|Performance licence|Script licensing ; Insurance|Director's fee
    Costumes => Wardrobe|Outfits|Cast clothing ; Make-up|Van
    Set => Scenery|Stage build|Backdrops and flats ; Sound|Cast party
    Band => Musicians|Orchestra|Pit players ; Choreographer|Chaperones
    Total costs => Total expenditure|All outgoings|Total spend
    Profit or loss => Surplus/(deficit)|Net result|Bottom line
  questions: |
    How much did the panto make us? => cell("Profit or loss", "Panto")
    + and the comedy? => cell("Profit or loss", "Comedy")
    Which show lost money? => labels(row("Profit or loss") < 0), argmin(row("Profit or loss"))
    + how much did it lose? => abs(cell("Profit or loss", "Musical")), abs(min(row("Profit or loss")))
    What did the Shakespeare take? => none
    What have we spent on costumes in all? => sum(row("Costumes"))
    Tickets up 20%, what's the musical's profit or loss? => cell("Profit or loss", "Musical") + cell("Tickets", "Musical") * q("20%")
    How many seats did the panto sell? => none
    What was the musical's biggest cost? => argmax(column("Musical", "Rights"))
    + and the second biggest? => arglarge(column("Musical", "Rights"), q("second"))
    What did the interval drinks take at the murder mystery? => cell("Refreshments", "Murder mystery")
    With no band, how would the musical have done? => cell("Profit or loss", "Musical") + cell("Band", "Musical")
    What did lighting cost for the comedy? => none
    What are we up across all four shows? => sum(row("Profit or loss"))
    What's the average box office per show? => mean(row("Tickets"))
    If the theatre charges 10% more, what's the panto's hire? => cell("Theatre hire", "Panto") * (1 + q("10%"))
    What did we pay the director for the musical? => none
    What percent of the panto's income was tickets? => cell("Tickets", "Panto") / cell("Total income", "Panto") ; percent
    + and of the comedy's? => cell("Tickets", "Comedy") / cell("Total income", "Comedy") ; percent
    Which shows didn't need musicians? => labels(row("Band") == 0)
    Halve the panto's set bill and what are its costs? => cell("Total costs", "Panto") - cell("Set", "Panto") / 2
    What did sponsors give for the panto? => none
    Which show was cheapest to put on? => argmin(row("Total costs"))
    Did tickets alone cover the murder mystery's costs? => cell("Tickets", "Murder mystery") >= cell("Total costs", "Murder mystery"), cell("Tickets", "Murder mystery") > cell("Total costs", "Murder mystery")
    Sell twice the programmes and what do they make overall? => sum(row("Programmes")) * 2
    What was the budget for the musical's set? => none
    How much more were the musical's royalties than the panto's? => cell("Rights", "Musical") - cell("Rights", "Panto")
    What did scenery cost for the comedy? => cell("Set", "Comedy")
    Give 15% of the panto profit away, how much is that? => cell("Profit or loss", "Panto") * q("15%")
    What did set and props cost for the panto? => none
    How many shows brought in over £5,000? => count(row("Total income") > q("£5,000"))
    Which of the panto's costs were over £1,000? => labels(column("Panto", "Rights") > q("£1,000"))
    What share of all our costs is the venue? => sum(row("Theatre hire")) / sum(row("Total costs")) ; percent
    Where did the comedy's money go? => items(column("Comedy", "Rights"))
    Which two shows sold the most in tickets? => labels(top(row("Tickets"), q("two")))
    What did refreshments and programmes make at the musical? => cell("Refreshments", "Musical") + cell("Programmes", "Musical")
    What was the murder mystery's profit margin? => cell("Profit or loss", "Murder mystery") / cell("Total income", "Murder mystery") ; percent
    What's the most we've paid for rights? => max(row("Rights"))
    Did the musical take more than the panto? => cell("Total income", "Musical") > cell("Total income", "Panto")
- owner: Lone Star Used Autos
  implied: ["Total"]
  table: |
    Cars sold per salesperson, 2025
    Salesperson|Q1|Q2|Q3|Q4|Total|Commission per car
    Buck|31|38|35|29|133|$300
    Darla|26|33|41|44|144|$325
    Ernesto|18|22|19|25|84|$250
    Faith|0|9|17|23|49|$200
    Grady|24|21|15|12|72|$275
    Total|99|123|127|133|482|
  labels: |
    Total => Total units|Grand total|Total cars
    Commission per car => Payout per unit|Earned on each sale|Flat per vehicle ; Discount per car|Weekly base pay
  questions: |
    How many cars did we move this year? => cell("Total", "Total")
    + and in the third quarter? => cell("Total", "Q3")
    What did Darla earn in commission for the year? => cell("Darla", "Total") * cell("Darla", "Commission per car")
    + and Buck? => cell("Buck", "Total") * cell("Buck", "Commission per car")
    How many trucks did Ernesto sell? => none
    Who led the lot in Q1? => argmax(column("Q1"))
    + and in Q4? => argmax(column("Q4"))
    At $350 a car, what would Darla's year pay? => cell("Darla", "Total") * q("$350")
    What's Buck's base salary? => none
    Who sold nothing in Q1? => labels(column("Q1") == 0)
    How far has Grady slipped from Q1 to Q4? => cell("Grady", "Q1") - cell("Grady", "Q4")
    + percentage wise? => (cell("Grady", "Q1") - cell("Grady", "Q4")) / cell("Grady", "Q1") ; percent
    Raise Faith's commission 25%, what's she get per car? => cell("Faith", "Commission per car") * (1 + q("25%"))
    How many cars did Hector sell in Q2? => none
    Who gets the most per car? => argmax(column("Commission per car"))
    How many cars a week do we sell? => cell("Total", "Total") / 52
    Let Grady go and how many cars is the year? => cell("Total", "Total") - cell("Grady", "Total")
    What was our revenue in Q3? => none
    What percent of the year's cars were Darla's? => cell("Darla", "Total") / cell("Total", "Total") ; percent
    Did Faith outsell Grady in Q3? => cell("Faith", "Q3") > cell("Grady", "Q3")
    If Faith doubles her Q4, how many is that? => cell("Faith", "Q4") * 2
    How many cars did Darla sell in 2024? => none
    How much commission do I owe for Q4? => sum(column("Q4") * column("Commission per car"))
    Who sold fewer than 100 all year? => labels(column("Total") < q("100"))
    How many cars is 10% more than this year? => cell("Total", "Total") * (1 + q("10%"))
    How many cars are on the lot now? => none
    Who finished third for the year? => arglarge(column("Total"), q("third"))
    How many did Ernesto sell in the first half? => cell("Ernesto", "Q1") + cell("Ernesto", "Q2")
    Cut Buck's rate by $25 and what is it? => cell("Buck", "Commission per car") - q("$25")
    How many test drives did Faith give? => none
    What's the average commission per car across the team? => mean(column("Commission per car"))
    Whose sales rose from Q3 to Q4? => labels(column("Q4") > column("Q3"))
    How many people sold over 20 in Q2? => count(column("Q2") > q("20"))
    Did we hit 500 cars? => cell("Total", "Total") >= q("500")
    By how many cars did Darla beat Buck? => cell("Darla", "Total") - cell("Buck", "Total")
    What did the average salesperson sell in Q4? => mean(column("Q4"))
    Who were my best two in Q2? => labels(top(column("Q2"), q("two")))
    Show everybody's yearly count. => items(column("Total"))
    How many did Buck and Grady sell together in Q1? => cell("Buck", "Q1") + cell("Grady", "Q1")
- owner: The Mehta family subscriptions
  table: |
    Direct debits

    Service|Kind|Whose|Per month|Last year|Essential
    Home broadband|Utilities|Everyone|£34.00|£29.00|Yes
    Anil's mobile|Phone|Anil|£22.00|£22.00|Yes
    Rina's mobile|Phone|Rina|£18.00|£25.00|Yes
    Film streaming|Entertainment|Everyone|£12.99|£10.99|No
    Sports channel|Entertainment|Anil|£31.00|£27.00|No
    Music app|Entertainment|Kiran|£5.99|£5.99|No
    Gym|Fitness|Rina|£42.00|£38.00|No
    Swimming lessons|Fitness|Kiran|£28.00|£26.00|Yes
    Pet cover|Insurance|Everyone|£24.50|£19.50|Yes
    Life cover|Insurance|Anil|£16.00|£16.00|Yes
  labels: |
    Kind => Category|Type|Sort ; Paid from|Provider
    Whose => Used by|For|Belongs to ; Bank|Renewal month
    Per month => Monthly cost|Current charge|£ pcm ; Exit fee|Joining fee
    Last year => Previous price|A year ago|Old monthly cost ; Next year|Cheapest rival
    Home broadband => Internet|Wi-Fi|Fibre line ; Home insurance|Water
    Film streaming => Netflix|Movies on demand|Video service ; Cloud storage|Newspaper
    Sports channel => Sky Sports|Football on TV|Sport TV ; Games pass|Sports club
    Music app => Spotify|Song streaming|Music subscription ; Language app|Audiobooks
    Gym => Fitness club|Health club|Workout membership ; Veg box|Charity
    Swimming lessons => Swim school|Pool classes|Learn to swim ; Piano lessons|Scouts
    Pet cover => Animal insurance|Vet plan|Pet policy ; Breakdown cover|Dental plan
    Phone => Mobile|Cell|Telephone ; Education|Transport
    Entertainment => Leisure|Media|TV and music ; Savings|Giving
  questions: |
    What leaves our account each month? => sum(column("Per month"))
    + and over twelve months? => sum(column("Per month")) * 12, sum(column("Per month")) * q("twelve"), answer(1) * 12
    How much is the car insurance? => none
    What could we live without? => labels(where(rows(), "No"))
    + what would cancelling those save a month? => sum(where(column("Per month"), "No"))
    What do the phones cost us? => sum(where(column("Per month"), "Phone"))
    + and last year? => sum(where(column("Last year"), "Phone"))
    If everything goes up 4%, what's the monthly total? => sum(column("Per month")) * (1 + q("4%"))
    When does the gym contract end? => none
    What's our dearest direct debit? => argmax(column("Per month"))
    Has anything got cheaper? => any(column("Per month") < column("Last year"))
    + what was it? => labels(column("Per month") < column("Last year"))
    Cancel the sports and what do we pay monthly? => sum(column("Per month")) - cell("Sports channel", "Per month")
    What does Kiran's mobile cost? => none
    How much has the internet gone up? => cell("Home broadband", "Per month") - cell("Home broadband", "Last year")
    What do Rina's things add up to? => sum(where(column("Per month"), "Rina"))
    What's the gym with a 30% work discount? => cell("Gym", "Per month") * (1 - q("30%"))
    What did streaming cost two years ago? => none
    What percent of the total is entertainment? => sum(where(column("Per month"), "Entertainment")) / sum(column("Per month")) ; percent
    What does insuring the dog cost a year? => cell("Pet cover", "Per month") * 12
    Twice the swimming lessons would cost what? => cell("Swimming lessons", "Per month") * 2
    What do we give to charity each month? => none
    Which went up most in percentage terms? => argmax(growth(column("Last year"), column("Per month")))
    How many cost more than £25 a month? => count(column("Per month") > q("£25"))
    Switch broadband to £26 and what do we save monthly? => cell("Home broadband", "Per month") - q("£26")
    How often does Rina go to the gym? => none
    Which prices haven't changed? => labels(column("Per month") == column("Last year"))
    How much more a month are we paying than last year? => sum(column("Per month")) - sum(column("Last year"))
    Add £3 to the film streaming, what's it then? => cell("Film streaming", "Per month") + q("£3")
    What do music and newspapers cost together? => none
    Does Anil cost more than Rina? => sum(where(column("Per month"), "Anil")) > sum(where(column("Per month"), "Rina"))
    Who's the music app for? => cell("Music app", "Whose")
    Which kind of thing costs us most? => argmax(sum_by(column("Per month"), "Kind"))
    What's the average direct debit? => mean(column("Per month"))
    How many do we have going out? => count(rows())
    What's our second cheapest one? => argsmall(column("Per month"), q("second"))
    Are the must-haves under £150 a month? => sum(where(column("Per month"), "Yes")) < q("£150")
    Show the monthly cost by person. => items(sum_by(column("Per month"), "Whose"))
    What were the three dearest last year? => labels(top(column("Last year"), q("three")))
- owner: Tasman Bay Oysters
  table: |
    Restaurant orders, spring
    Delivered|Restaurant|Town|Grade|Dozens|Price per dozen|Invoice total|Settled
    5 Sep 2025|The Jetty|Nelson|Premium|40|$32|$1,280|Yes
    12 Sep 2025|Salt & Vine|Blenheim|Standard|25|$24|$600|Yes
    19 Sep 2025|Harbour Grill|Picton|Standard|60|$22|$1,320|Yes
    3 Oct 2025|The Jetty|Nelson|Premium|45|$32|$1,440|Yes
    10 Oct 2025|Koru Bistro|Nelson|Jumbo|15|$40|$600|No
    17 Oct 2025|Salt & Vine|Blenheim|Premium|30|$33|$990|Yes
    24 Oct 2025|Harbour Grill|Picton|Standard|70|$22|$1,540|No
    7 Nov 2025|The Jetty|Nelson|Jumbo|20|$39|$780|No
    14 Nov 2025|Koru Bistro|Nelson|Standard|35|$24|$840|Yes
    21 Nov 2025|Harbour Grill|Picton|Premium|50|$31|$1,550|No
  labels: |
    Delivered => Drop-off date|Supplied on|Delivery day
    Restaurant => Customer|Venue|Account ; Driver|Harvest bay
    Grade => Quality|Class|Oyster grade ; Packaging|Species
    Dozens => Qty (doz)|Volume in dozens|Doz ordered ; Dozens rejected|Days in transit
    Price per dozen => Rate/doz|Unit price|Charge for 12 ; Freight per dozen|Crate deposit
    Invoice total => Total billed|Order total|Total charged
    Premium => Top grade|Select|First class ; Seconds|Smoked
    Standard => Regular|Everyday|Std ; Cocktail|Frozen
    Jumbo => Extra large|XL|Giant ; Petite|Pottled
  questions: |
    How many dozen have we sent out? => sum(column("Dozens"))
    + how many oysters is that? => sum(column("Dozens")) * 12, answer(1) * 12
    What does Harbour Grill owe us? => sum(where(column("Invoice total"), "Harbour Grill", "No"))
    + and everyone together? => sum(where(column("Invoice total"), "No"))
    What did we sell to Wellington? => none
    Who takes the most oysters? => argmax(sum_by(column("Dozens"), "Restaurant"))
    What did we invoice in October? => sum(where(column("Invoice total"), q("October")))
    + and in November? => sum(where(column("Invoice total"), q("November")))
    Charge $2 more a dozen, how much extra would we make? => sum(column("Dozens")) * q("$2")
    How many dozen mussels did The Jetty take? => none
    What do premiums fetch per dozen on average? => mean(where(column("Price per dozen"), "Premium"))
    Which grade makes us the least money? => argmin(sum_by(column("Invoice total"), "Grade"))
    + and the most? => argmax(sum_by(column("Invoice total"), "Grade"))
    What's everything come to with 15% GST on? => sum(column("Invoice total")) * (1 + q("15%"))
    What did freight cost to Picton? => none
    What share of sales goes to Nelson? => sum(where(column("Invoice total"), "Nelson")) / sum(column("Invoice total")) ; percent
    How many deliveries has The Jetty had? => count(where(rows(), "The Jetty"))
    Give The Jetty 5% back on everything, how much is that? => sum(where(column("Invoice total"), "The Jetty")) * q("5%")
    What did we deliver in December? => none
    Is Salt & Vine all paid up? => count(where(rows(), "Salt & Vine", "Yes")) == count(where(rows(), "Salt & Vine"))
    What's the lowest price we gave anyone? => min(column("Price per dozen"))
    If jumbo orders doubled, how many dozen is that? => sum(where(column("Dozens"), "Jumbo")) * 2
    How many oysters died in October? => none
    Which restaurant had the biggest single invoice? => cells("Restaurant", top(column("Invoice total"), 1))
    How many orders were 40 dozen or more? => count(column("Dozens") >= q("40"))
    If Koru Bistro closes, what are our sales without them? => sum(where(column("Invoice total"), not "Koru Bistro")), sum(column("Invoice total")) - sum(where(column("Invoice total"), "Koru Bistro"))
    What has Blue Cod Cafe spent? => none
    When was our latest delivery? => cells("Delivered", last(rows(), 1))
    How much did sales grow from September to October? => sum(where(column("Invoice total"), q("October"))) - sum(where(column("Invoice total"), q("September")))
    What would standards have made at $26 a dozen? => sum(where(column("Dozens"), "Standard")) * q("$26")
    What does a dozen cost us to grow? => none
    What's our average invoice? => mean(column("Invoice total"))
    Does Picton buy more dozens than Blenheim? => sum(where(column("Dozens"), "Picton")) > sum(where(column("Dozens"), "Blenheim"))
    Who's our second biggest customer by dollars? => arglarge(sum_by(column("Invoice total"), "Restaurant"), q("second"))
    How many invoices are outstanding? => count(where(rows(), "No"))
    What have we been paid so far? => sum(where(column("Invoice total"), "Yes"))
    Show dozens by month. => items(sum_by(column("Dozens"), monthly("Delivered")))
    Have we billed more than $10,000? => sum(column("Invoice total")) > q("$10,000")
    How many dozen jumbo has Koru Bistro had? => sum(where(column("Dozens"), "Koru Bistro", "Jumbo"))
- owner: Brookfield Auto Repair
  implied: ["Total pay", "All staff"]
  table: |
    Pay for 2024

    Mechanic|Base pay|Overtime|Bonus|Total pay|Labor billed
    Manny|58,000|6,400|3,000|67,400|182,000
    Tess|54,000|8,900|3,500|66,400|196,000
    Walt|61,000|1,200|2,000|64,200|148,000
    Deshawn|47,000|5,100|1,500|53,600|139,000
    Kip|34,000|0|500|34,500|61,000
    Lourdes|42,000|2,700|1,200|45,900|104,000
    All staff|296,000|24,300|11,700|332,000|830,000
  labels: |
    Base pay => Regular wages|Salary|Straight-time earnings ; Tool allowance|Health benefits
    Overtime => OT|Extra hours pay|Time and a half ; Vacation payout|401(k) match
    Bonus => Incentive|Performance award ; Training reimbursement|Uniforms
    Total pay => Total compensation|Total earnings|All wages
    Labor billed => Shop time invoiced|Service revenue|Labor sales ; Parts billed|Comeback costs
    All staff => Total|Shop total|All mechanics
  questions: |
    What did Tess make all in? => cell("Tess", "Total pay")
    + how much of that was overtime? => cell("Tess", "Overtime")
    How many cars did Manny fix? => none
    Who brought the most money into the shop? => argmax(column("Labor billed"))
    + and who brought the least? => argmin(column("Labor billed"))
    What did the crew cost me in 2024? => cell("All staff", "Total pay"), sum(column("Total pay"))
    A 4% raise on base pay costs me how much? => cell("All staff", "Base pay") * q("4%")
    + and a 6% one? => cell("All staff", "Base pay") * q("6%")
    What did Walt make in 2023? => none
    What do I keep from Deshawn's billing after his pay? => cell("Deshawn", "Labor billed") - cell("Deshawn", "Total pay")
    + and from Kip's? => cell("Kip", "Labor billed") - cell("Kip", "Total pay")
    Who never worked extra hours? => labels(column("Overtime") == 0)
    Cut overtime in half and what's total pay? => cell("All staff", "Total pay") - cell("All staff", "Overtime") / 2
    What did health benefits cost for Lourdes? => none
    What percent of labor billed goes out in pay? => cell("All staff", "Total pay") / cell("All staff", "Labor billed") ; percent
    Who has the highest salary before extras? => argmax(column("Base pay"))
    Raise the shop rate 10% and what do we bill? => cell("All staff", "Labor billed") * (1 + q("10%"))
    How much did Tess bill in parts? => none
    What was the average bonus? => mean(column("Bonus"))
    Did Manny take home more than Tess in total? => cell("Manny", "Total pay") > cell("Tess", "Total pay")
    Double Kip's bonus and what's his total pay? => cell("Kip", "Total pay") + cell("Kip", "Bonus")
    How many overtime hours did Deshawn work? => none
    Who made over $60,000 altogether? => labels(column("Total pay") > q("$60,000"))
    Who bills the most for each dollar I pay? => argmax(column("Labor billed") / column("Total pay"))
    If Walt retires, what's my payroll? => cell("All staff", "Total pay") - cell("Walt", "Total pay")
    What did Rico earn? => none
    What's Lourdes's base per week? => cell("Lourdes", "Base pay") / 52
    Who had the second most overtime? => arglarge(column("Overtime"), q("second"))
    Bring Kip's base to $38,000, how much more is that? => q("$38,000") - cell("Kip", "Base pay")
    What tax was withheld from Manny? => none
    What did Manny get on top of base pay? => cell("Manny", "Overtime") + cell("Manny", "Bonus"), cell("Manny", "Total pay") - cell("Manny", "Base pay")
    What share of the overtime went to Tess? => cell("Tess", "Overtime") / cell("All staff", "Overtime") ; percent
    How many billed at least $140,000? => count(column("Labor billed") >= q("$140,000"))
    Whose bonus was bigger than their overtime? => labels(column("Bonus") > column("Overtime"))
    How much more did Tess bill than Walt? => cell("Tess", "Labor billed") - cell("Walt", "Labor billed")
    Who got the three biggest bonuses? => labels(top(column("Bonus"), q("three")))
    Was anybody's total under $35,000? => any(column("Total pay") < q("$35,000"))
    What's my average monthly payroll? => cell("All staff", "Total pay") / 12
    What did I pay out in bonuses? => cell("All staff", "Bonus"), sum(column("Bonus"))
- owner: Ridgeway 10K Fun Run
  implied: ["Total"]
  table: |
    Entries and fees

    Race|Entry fee|Runners 2023|Runners 2024|Runners 2025|Places
    Main race|£22|410|465|520|600
    Half distance|£14|280|330|305|350
    Junior mile|£5|120|150|200|200
    Team relay|£16|48|64|40|100
    Dog jog|£10|0|35|72|80
    Total||858|1,044|1,137|1,330
  labels: |
    Entry fee => Price to enter|Registration cost|Sign-up charge ; Prize money|Medal cost
    Places => Capacity|Field limit|Spots available ; Marshals|Water stations
    Main race => Full course|Headline run ; Wheelchair race|Nordic walk
    Half distance => Short course|Half course ; Half marathon|Obstacle course
    Junior mile => Kids' run|Children's mile|Youth 1 mile ; Veterans' mile|Buggy push
    Team relay => Baton race|Relay squads|Group relay ; Virtual run|Hill sprint
    Dog jog => Canicross|Run with your pet|Doggy dash ; Night jog|Fancy dress walk
    Total => All races|Event total|Grand total
  questions: |
    How many ran in 2024? => cell("Total", "Runners 2024")
    + and the year before? => cell("Total", "Runners 2023")
    How many ran in 2022? => none
    What did the main race earn in fees for 2025? => cell("Main race", "Entry fee") * cell("Main race", "Runners 2025")
    + and all the races? => sum(column("Entry fee") * column("Runners 2025"))
    Which race sold out in 2025? => labels(column("Runners 2025") >= column("Places")), labels(column("Runners 2025") == column("Places"))
    At £25, what would 2025's main race have taken? => cell("Main race", "Runners 2025") * q("£25")
    What's the fee for the marathon? => none
    How many spare places did the relay have in 2025? => cell("Team relay", "Places") - cell("Team relay", "Runners 2025")
    + and the whole event? => cell("Total", "Places") - cell("Total", "Runners 2025")
    What do the children pay to enter? => cell("Junior mile", "Entry fee")
    Early birds get 20% off, what's the half distance? => cell("Half distance", "Entry fee") * (1 - q("20%"))
    How many finished the main race in 2025? => none
    Which races lost runners in 2025? => labels(column("Runners 2025") < column("Runners 2024"))
    By what percent did entries grow in 2025? => (cell("Total", "Runners 2025") - cell("Total", "Runners 2024")) / cell("Total", "Runners 2024") ; percent
    + and the junior mile's? => (cell("Junior mile", "Runners 2025") - cell("Junior mile", "Runners 2024")) / cell("Junior mile", "Runners 2024") ; percent
    If the dog jog doubles from 2025, how many run? => cell("Dog jog", "Runners 2025") * 2
    What did the medals cost us? => none
    How full was the main race in 2025, in percent? => cell("Main race", "Runners 2025") / cell("Main race", "Places") ; percent
    Which race costs the most to enter? => argmax(column("Entry fee"))
    Scrap the relay and how many ran in 2025? => cell("Total", "Runners 2025") - cell("Team relay", "Runners 2025")
    How many women ran in 2024? => none
    What was the second most popular race in 2023? => arglarge(column("Runners 2023"), q("second"))
    What would we take if every place sold? => sum(column("Entry fee") * column("Places"))
    Add a £2 booking charge to the relay fee. => cell("Team relay", "Entry fee") + q("£2")
    What was the main race fee in 2023? => none
    Did the dog jog draw more than the relay in 2025? => cell("Dog jog", "Runners 2025") > cell("Team relay", "Runners 2025")
    How many juniors have run over the three years? => cell("Junior mile", "Runners 2023") + cell("Junior mile", "Runners 2024") + cell("Junior mile", "Runners 2025")
    With 10% more places, how many could we take? => cell("Total", "Places") * (1 + q("10%"))
    How many marshals did we have in 2025? => none
    Which races cost under £15? => labels(column("Entry fee") < q("£15"))
    What share of 2024's runners did the half distance? => cell("Half distance", "Runners 2024") / cell("Total", "Runners 2024") ; percent
    Did we get past 1,000 runners in 2024? => cell("Total", "Runners 2024") > q("1,000")
    Which race gained the most runners from 2023 to 2025? => argmax(column("Runners 2025") - column("Runners 2023"))
    What's the average entry fee? => mean(column("Entry fee"))
    How many races had over 100 runners in 2025? => count(column("Runners 2025") > q("100"))
    What's one main race and one junior entry together? => cell("Main race", "Entry fee") + cell("Junior mile", "Entry fee")
    What's the limit for the dog jog? => cell("Dog jog", "Places")
    List 2025's turnout by race. => items(column("Runners 2025"))
- owner: Juniper Nail & Brow Bar
  implied: ["Total", "Takings less costs"]
  table: |
    Weekly book, €
    Week|Clients|Nails|Brows|Retail|Wages|Supplies|Takings less costs
    Week 1|88|2,640|910|180|1,700|320|1,710
    Week 2|74|2,150|820|95|1,700|140|1,225
    Week 3|96|2,980|1,040|260|1,850|610|1,820
    Week 4|103|3,210|1,120|310|1,950|230|2,460
    Week 5|61|1,700|640|70|1,600|880|-70
    Week 6|92|2,760|990|205|1,800|190|1,965
    Week 7|118|3,690|1,280|420|2,200|350|2,840
    Week 8|84|2,470|900|150|1,700|280|1,540
    Total|716|21,600|7,700|1,690|14,500|3,000|13,490
  labels: |
    Clients => Customers seen|Appointments|Guests ; No-shows|Hours open
    Nails => Manicures|Mani-pedi|Nail services ; Massage|Spray tan
    Brows => Eyebrows|Threading and tint|Brow shaping ; Lashes|Facials
    Retail => Product sales|Shop items|Take-home goods ; Tips|Gift vouchers
    Wages => Staff pay|Payroll|Technicians' pay ; Rent|Advertising
    Supplies => Consumables|Materials|Polish and disposables ; Electricity|Card charges
    Takings less costs => Profit|Net|Weekly surplus
    Total => All weeks|Eight-week total|Grand total
  questions: |
    How many people came in during week 4? => cell("Week 4", "Clients")
    + and the week after? => cell("Week 5", "Clients")
    What did lashes make in week 2? => none
    What did manicures bring in altogether? => cell("Total", "Nails"), sum(column("Nails"))
    + and eyebrows? => cell("Total", "Brows"), sum(column("Brows"))
    Which week did I end up out of pocket? => labels(column("Takings less costs") < 0), argmin(column("Takings less costs"))
    Put nails up 10% and what do I clear overall? => cell("Total", "Takings less costs") + cell("Total", "Nails") * q("10%")
    What did I take in week 9? => none
    What were total takings in week 7? => cell("Week 7", "Nails") + cell("Week 7", "Brows") + cell("Week 7", "Retail")
    What do I pay the girls in an average week? => mean(column("Wages"))
    + and with a 5% rise? => mean(column("Wages")) * (1 + q("5%")), answer(1) * (1 + q("5%"))
    How many no-shows did we have in week 3? => none
    When were we run off our feet the most? => argmax(column("Clients"))
    + how many clients was that? => max(column("Clients"))
    If product sales doubled, what would they total? => cell("Total", "Retail") * 2
    What was the rent in week 1? => none
    What does each client spend on nails on average? => cell("Total", "Nails") / cell("Total", "Clients")
    Which weeks had under 80 clients? => labels(column("Clients") < q("80"))
    Buy supplies 15% cheaper and what do I save? => cell("Total", "Supplies") * q("15%")
    How many new clients came in week 6? => none
    Did brows do better in week 6 than week 1? => cell("Week 6", "Brows") > cell("Week 1", "Brows")
    What did I spend in week 3, wages and supplies? => cell("Week 3", "Wages") + cell("Week 3", "Supplies")
    What's week 8's retail with 23% VAT? => cell("Week 8", "Retail") * (1 + q("23%"))
    How much did vouchers bring in? => none
    How much did nails drop from week 4 to week 5? => cell("Week 4", "Nails") - cell("Week 5", "Nails")
    What was my second most profitable week? => arglarge(column("Takings less costs"), q("second"))
    Run 20% off brows in week 2, what's that make? => cell("Week 2", "Brows") * (1 - q("20%"))
    What did Saoirse earn in week 4? => none
    What did I clear over the first four weeks? => sum(first(column("Takings less costs"), q("four")))
    How many weeks did nails top €2,500? => count(column("Nails") > q("€2,500"))
    At my average weekly profit, what would a year make? => mean(column("Takings less costs")) * 52
    What's the most I spent on supplies in a week? => max(column("Supplies"))
    Do nails cover the wages on their own? => cell("Total", "Nails") > cell("Total", "Wages"), cell("Total", "Nails") >= cell("Total", "Wages")
    What percent fewer clients came in week 8 than week 7? => (cell("Week 7", "Clients") - cell("Week 8", "Clients")) / cell("Week 7", "Clients") ; percent
    Which three weeks sold the most retail? => labels(top(column("Retail"), q("three")))
    How many clients have we seen in all? => cell("Total", "Clients"), sum(column("Clients"))
    Have I ever cleared €3,000 in a week? => any(column("Takings less costs") >= q("€3,000")), any(column("Takings less costs") > q("€3,000"))
    How much profit have I kept so far? => cell("Total", "Takings less costs"), sum(column("Takings less costs"))
    Show client numbers week by week. => items(column("Clients"))
