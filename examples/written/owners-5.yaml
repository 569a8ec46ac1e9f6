- owner: Nonno Sal's Pizzeria
  implied: ["Net sales", "Total expenses", "Profit"]
  table: |
    Nonno Sal's
    P&L, in $ thousands

    |2021|2022|2023|2024
    Dine-in|210|305|348|362
    Takeout|265|228|214|221
    Delivery|190|172|181|204
    Comps & refunds|(9)|(12)|(11)|(15)
    Net sales|656|693|732|772
    Food cost|197|229|234|239
    Payroll|203|221|246|270
    Rent|54|54|60|63
    Utilities|22|28|27|29
    App commissions|31|30|35|44
    Total expenses|507|562|602|645
    Profit|149|131|130|127
  labels: |
    Dine-in => Eat-in|Table service|Dining room ; Catering|Food truck
    Takeout => Carryout|Pickup|To go|Takeaway ; Gift cards|Frozen retail
    Delivery => Delivered orders|Home delivery|To the door ; Private parties|Cooking classes
    Comps & refunds => Giveaways and money back|Freebies and credits|Voids and comps ; Sales tax|Tips paid out
    Net sales => Net revenue|Turnover after refunds|Net takings
    Food cost => Ingredients|COGS|Kitchen purchases ; Packaging cost|Linen|Smallwares
    Payroll => Wages|Labor|Staff pay ; Insurance|Accounting|Franchise fees
    Rent => Lease|Landlord|Storefront rental ; Property tax|Oven repairs|Loan interest
    Utilities => Gas, power and water|Energy and water|Utility bills ; Marketing|Pest control|Licenses
    App commissions => DoorDash and Grubhub fees|Platform cut|Third-party ordering fees ; Card processing|App development|Driver mileage
    Total expenses => Total costs|All spending|Total outlay
    Profit => Net income|Earnings|Bottom line
  questions: |
    what did the dining room do in 2023 => cell("Dine-in", "2023") ; thousand
    + carryout? => cell("Takeout", "2023") ; thousand
    sales keep going up but how much has my profit slid since 2021 => cell("Profit", "2021") - cell("Profit", "2024") ; thousand
    catering revenue for 2024 => none
    the apps take what percent of my delivery in 2024 => cell("App commissions", "2024") / cell("Delivery", "2024") ; percent
    + 2021 => cell("App commissions", "2021") / cell("Delivery", "2021") ; percent
    ditch the app fees, keep the orders. 2024 profit? => cell("Profit", "2024") + cell("App commissions", "2024") ; thousand
    cheese flour sauce all that, what did ingredients cost in 2022 => cell("Food cost", "2022") ; thousand
    just the cheese in 2023 => none
    which year did I give away the most in freebies and money back => argmin(row("Comps & refunds"))
    food plus labor as a percent of sales last year, 2024 => (cell("Food cost", "2024") + cell("Payroll", "2024")) / cell("Net sales", "2024") ; percent
    New lease has the rent 18% above 2024. What's that do to profit, what would be left? => cell("Profit", "2024") - cell("Rent", "2024") * q("18%") ; thousand
    + if I talk him down to 8% => cell("Profit", "2024") - cell("Rent", "2024") * q("8%") ; thousand
    profit in 2020 => none
    gas and lights over the four years => sum(row("Utilities")) ; thousand
    how fast has the help gone up per year, 2021 through 2024 => cagr(cell("Payroll", "2021"), cell("Payroll", "2024")) ; percent
    if I'd held food to 28% of sales in 2024 what would food cost be => cell("Net sales", "2024") * q("28%") ; thousand
    when did more people's money come from takeout than dine-in => labels(row("Takeout") > row("Dine-in"))
    how many pies did we sell in 2022 => none
    monthly rent in 2023 => cell("Rent", "2023") / 12 ; thousand
    a buyer offers 3 times last year's profit, 2024's. how much is that => cell("Profit", "2024") * q("3") ; thousand
    average yearly profit => mean(row("Profit")) ; thousand
    off-premise, takeout and delivery, 2024 => cell("Takeout", "2024") + cell("Delivery", "2024") ; thousand
    advertising and app commissions 2023 => none
    did we break $750,000 in 2024 => cell("Net sales", "2024") > q("$750,000")
    year sales grew the most in dollars => argmax(steps(row("Net sales")))
    tables closed all of 2022, what would net sales have been => cell("Net sales", "2022") - cell("Dine-in", "2022") ; thousand
    what'd I pay out in all in 2021 => cell("Total expenses", "2021") ; thousand
    show my take year by year => items(row("Profit")) ; thousand
    if profit falls another 5% from 2024 where am I => cell("Profit", "2024") * (1 - q("5%")) ; thousand
    percent change in delivery 2023 to 2024 => (cell("Delivery", "2024") - cell("Delivery", "2023")) / cell("Delivery", "2023") ; percent
- owner: Thistle & Trowel Gardens
  table: |
    Estimate for Mr & Mrs Galbraith - back garden

    Item|Stage|Qty|Unit|Each £|Line £
    Skip|Clearing|2|skips|260|520
    Mini digger|Clearing|3|days|120|360
    Sandstone slabs|Patio|32|sq m|38|1,216
    Sub-base|Patio|5|tonnes|54|270
    Sand & cement|Patio|20|bags|7|140
    Fence panels|Boundary|11|panels|46|506
    Gate|Boundary|1|gate|135|135
    Turf|Planting|60|sq m|6|360
    Shrubs|Planting|24|plants|14|336
    Two men|Labour|9|days|380|3,420
  labels: |
    Item => Description|What|Supply
    Stage => Phase|Part of job|Section ; Supplier|VAT code
    Qty => Quantity|How many|No. ; Lead days
    Each £ => Unit price £|Rate £|Per unit £ ; Delivery £|Discount £
    Line £ => Amount £|Extended £|Item total £
    Skip => Dumpster|Waste container|Rubbish bin hire ; Portaloo|Parking permit
    Mini digger => Small excavator|Micro excavator|Digger hire ; Mini dumper|Stump grinder
    Sandstone slabs => Paving|Flagstones|Indian stone ; Decking boards|Sandstone walling|Gravel
    Sub-base => Hardcore|MOT Type 1|Crushed stone ; Topsoil|Weed membrane
    Turf => Sod|Lawn rolls|New grass ; Bark mulch|Pond liner
    Shrubs => Bushes|Border plants|Woody plants ; Bulbs|Fruit trees
    Two men => Two-person crew|Pair of landscapers|Workers x2 ; Design fee|Electrician
    Clearing => Site prep|Strip-out|Clearance ; Drainage|Lighting
    Patio => Terrace|Paved area|Hard landscaping ; Pond|Driveway
    Boundary => Fencing|Perimeter|Fence and gate ; Pergola|Shed
    Planting => Soft landscaping|Greenery|Lawn and beds ; Irrigation|Water feature
    Labour => Workmanship|Crew time|Manpower ; Aftercare|Survey
  questions: |
    whats the whole job come to => sum(column("Line £"))
    + inc 20% VAT => sum(column("Line £")) * (1 + q("20%"))
    + they want to drop the shrubs, total before VAT then => sum(column("Line £")) - cell("Shrubs", "Line £")
    how much have I put for the lawn => cell("Turf", "Line £")
    what did I allow for the pergola => none
    how many days have I priced the lads for => cell("Two men", "Qty")
    + if it runs to 12 what's the labour => cell("Two men", "Each £") * q("12")
    everything for the patio => sum(where(column("Line £"), "Patio"))
    she fancies porcelain at £55 a metre instead. what's the paving line then => cell("Sandstone slabs", "Qty") * q("£55")
    fence panels and posts together => none
    what's the hardcore per tonne => cell("Sub-base", "Each £")
    30% deposit on the lot => sum(column("Line £")) * q("30%")
    total without labour => sum(where(column("Line £"), not "Labour")), sum(column("Line £")) - cell("Two men", "Line £")
    dearest bit apart from labour => cells("Item", top(where(column("Line £"), not "Labour"), 1))
    what do the slabs weigh => none
    their budget is £7,000, am I inside it => sum(column("Line £")) <= q("£7,000")
    + by how much am I over => sum(column("Line £")) - q("£7,000")
    one more skip and the job total is => sum(column("Line £")) + cell("Skip", "Each £")
    labour's what percent of it => cell("Two men", "Line £") / sum(column("Line £")) ; percent
    cost of the drainage stage => none
    break it down by stage => items(sum_by(column("Line £"), "Stage"))
    add 10% wastage to the turf, how many metres do I order => cell("Turf", "Qty") * (1 + q("10%"))
    what's in the boundary bit => labels(where(rows(), "Boundary"))
    how many plants are going in => cell("Shrubs", "Qty")
    who's supplying the turf => none
    patio cost per square metre of slab, all the patio materials => sum(where(column("Line £"), "Patio")) / cell("Sandstone slabs", "Qty")
    lines over £500, how many => count(column("Line £") > q("£500"))
    is clearing dearer than planting => sum(where(column("Line £"), "Clearing")) > sum(where(column("Line £"), "Planting"))
    day rate for the excavator => cell("Mini digger", "Each £")
    if I knock £250 off to win it what's my price => sum(column("Line £")) - q("£250")
    cheapest line on there => cells("Item", bottom(column("Line £"), 1))
- owner: Lather Laundromat
  implied: ["Collected", "Year"]
  table: |
    2024
    Month|Washers|Dryers|Wash & fold|Vending|Collected|Water|Gas|Repairs
    Jan|6,100|3,400|1,500|240|11,240|980|1,420|310
    Feb|5,700|3,200|1,400|210|10,510|930|1,380|0
    Mar|6,300|3,300|1,700|250|11,550|1,010|1,150|1,850
    Apr|6,000|2,900|1,800|230|10,930|970|940|120
    May|6,200|2,700|2,100|260|11,260|1,000|810|0
    Jun|5,800|2,300|2,400|280|10,780|950|690|460
    Jul|5,500|2,100|2,600|300|10,500|910|640|0
    Aug|5,900|2,200|2,500|310|10,910|1,440|660|2,300
    Sep|6,400|2,800|2,200|270|11,670|1,030|780|90
    Oct|6,500|3,100|2,000|250|11,850|1,050|990|0
    Nov|6,200|3,300|1,900|220|11,620|1,000|1,260|540
    Dec|6,600|3,600|2,300|230|12,730|1,060|1,490|180
    Year|73,200|34,900|24,400|3,050|135,550|12,330|12,210|5,850
  labels: |
    Washers => Washing machines|Washer coin|Self-serve wash ; Dry cleaning|ATM fees
    Dryers => Tumblers|Drying machines|Dryer coin ; Alterations|Arcade games
    Wash & fold => Drop-off service|Service wash|Fluff and fold ; Ironing|Locker rental
    Vending => Soap and snack machines|Dispenser sales|Vend income ; Wi-Fi passes|Advertising board
    Collected => Total takings|Total revenue|All income
    Water => Water and sewer|City water|Water bill ; Electricity|Rent|Trash
    Gas => Natural gas|Dryer fuel|Gas bill ; Insurance|Attendant wages|Internet
    Repairs => Maintenance|Machine fixes|Service calls ; Supplies|Refunds|Loan payment
    Year => Total|Annual total
  questions: |
    what did I pull in for the year => cell("Year", "Collected"), sum(column("Collected"))
    drop-off service in July => cell("Jul", "Wash & fold")
    + compared to January how much higher => cell("Jul", "Wash & fold") - cell("Jan", "Wash & fold")
    electric bill for March => none
    we had a leak one month. when was the water highest => argmax(column("Water"))
    + how far above the average month was it => max(column("Water")) - mean(column("Water"))
    the snack and soap machine, whole year => cell("Year", "Vending"), sum(column("Vending"))
    if I up the washer price 12% what's the year's total collected => cell("Year", "Collected") + cell("Year", "Washers") * q("12%")
    dryer money in Q3 => sum(where(column("Dryers"), q("Q3")))
    + Q4 => sum(where(column("Dryers"), q("Q4")))
    dry cleaning income in June => none
    how many months did nothing break => count(column("Repairs") < 1)
    new dryers would cut gas by 30%. yearly savings? => cell("Year", "Gas") * q("30%")
    + they cost $22,000, so how many years to pay off => q("$22,000") / (cell("Year", "Gas") * q("30%"))
    what did the repair guy get in august => cell("Aug", "Repairs")
    gas eats what percent of the dryer money => cell("Year", "Gas") / cell("Year", "Dryers") ; percent
    collected in December 2023 => none
    December after water, gas and repairs => cell("Dec", "Collected") - cell("Dec", "Water") - cell("Dec", "Gas") - cell("Dec", "Repairs")
    three slowest months => items(bottom(column("Collected"), q("three")))
    if August water had been a normal $950 what would the year's water be => cell("Year", "Water") - cell("Aug", "Water") + q("$950")
    how many loads did the washers run in May => none
    was the second half better than the first half => sum(where(column("Collected"), q("second half"))) > sum(where(column("Collected"), q("first half")))
    quit offering wash and fold, what's the year come to => cell("Year", "Collected") - cell("Year", "Wash & fold")
    both utilities for Feb => cell("Feb", "Water") + cell("Feb", "Gas")
    months with a gas bill above $1,200 => labels(column("Gas") > q("$1,200"))
    what did I pay the attendant in October => none
    service contract is $400 a month. would that have been cheaper than what I spent fixing things => q("$400") * 12 < cell("Year", "Repairs")
    typical month for the washing machines, median => median(column("Washers"))
    takings from June through August => sum(where(column("Collected"), between(q("June"), q("August"))))
    per day that's what, over 366 days, for the year's collections => cell("Year", "Collected") / q("366")
    dryers' share of November => cell("Nov", "Dryers") / cell("Nov", "Collected") ; percent
- owner: Yarraman Downs Pastoral
  table: |
    Saleyard results
    Lot|Sold|Stock|Yard|Head|Avg kg|Gross $|Agent $|Cartage $
    L1|18/02/2025|Steers|Dubbo|42|410|63,700|3,185|1,260
    L2|18/02/2025|Heifers|Dubbo|30|355|35,100|1,755|900
    L3|25/03/2025|Wethers|Forbes|260|52|31,200|1,560|1,430
    L4|15/04/2025|Cull cows|Dubbo|14|560|21,900|1,095|520
    L5|20/05/2025|Lambs|Forbes|410|46|77,900|3,895|2,050
    L6|17/06/2025|Steers|Tamworth|36|445|64,100|3,205|1,800
    L7|22/07/2025|Lambs|Forbes|330|49|75,900|3,795|1,650
    L8|19/08/2025|Heifers|Tamworth|25|380|36,100|1,805|1,250
  labels: |
    Lot => Pen no.|Consignment|Sale ref
    Sold => Sale date|Auctioned on|Date
    Stock => Class|Animal type|Livestock ; Breed|Buyer
    Yard => Selling centre|Market|Saleyard ; Paddock|Abattoir
    Head => No. of animals|Count|Qty ; Bidders|Age (months)|Passed in
    Avg kg => Mean liveweight kg|Weight per head kg|Ave LW kg ; Daily gain kg|Fat score
    Gross $ => Proceeds $|Sale value $|Before costs $ ; Reserve $|Feed $
    Agent $ => Commission $|Selling fee $|Auctioneer's cut $ ; Levy $|Yard dues $|Vet $
    Cartage $ => Freight $|Trucking $|Transport $ ; Insurance $|Tags $|Agistment $
    Steers => Bullocks|Castrated male cattle|Beef steers ; Bulls|Goats
    Wethers => Castrated sheep|Wether sheep|Merino wethers ; Ewes|Rams
    Cull cows => Cast-for-age cows|Boners|Chopper cows ; Cull ewes|Bobby calves
    Lambs => Young sheep|Suckers|Prime lambs ; Weaner calves|Pigs
  questions: |
    what did the old cows make => cell("Cull cows", "Gross $")
    + a head? => cell("Cull cows", "Gross $") / cell("Cull cows", "Head")
    how many lambs have we turned off => sum(where(column("Head"), "Lambs"))
    what did the bulls go for => none
    what's the stock agent had out of us => sum(column("Agent $"))
    + if he'd do it for 4% of gross what would it be => sum(column("Gross $")) * q("4%")
    + saving? => answer(2) - answer(1)
    what did we clear on L6 after commission and the truck => cell("L6", "Gross $") - cell("L6", "Agent $") - cell("L6", "Cartage $")
    trucking to Tamworth, total => sum(where(column("Cartage $"), "Tamworth"))
    what did we sell at Wagga => none
    which yard's had the most dollars through it => argmax(sum_by(column("Gross $"), "Yard"))
    how heavy were the wethers => cell("Wethers", "Avg kg")
    if I'd got $230 a head for L5 what would it have grossed => cell("L5", "Head") * q("$230")
    who bought L2 => none
    sheep money, lambs and wethers => sum(where(column("Gross $"), "Lambs" or "Wethers"))
    + what % of the total => sum(where(column("Gross $"), "Lambs" or "Wethers")) / sum(column("Gross $")) ; percent
    market falls 20% on steers, what would our total gross have been => sum(column("Gross $")) - sum(where(column("Gross $"), "Steers")) * q("20%")
    dollars a kilo on L1 => cell("L1", "Gross $") / (cell("L1", "Head") * cell("L1", "Avg kg"))
    yard fees on L3 => none
    best cheque, which lot => cells("Lot", top(column("Gross $"), 1))
    sales before July, gross => sum(where(column("Gross $"), before(q("July"))))
    another 30 kg on the L8 heifers would make them what => cell("L8", "Avg kg") + q("30")
    when did the wethers go => cell("Wethers", "Sold")
    gross for September => none
    were the L7 lambs dearer per head than L5 => cell("L7", "Gross $") / cell("L7", "Head") > cell("L5", "Gross $") / cell("L5", "Head")
    cart them ourselves for half the price, what's freight come to => sum(column("Cartage $")) / 2
    how many lots went through Dubbo => count(where(rows(), "Dubbo"))
    head sold by type => items(sum_by(column("Head"), "Stock"))
    lots averaging over 400 kg => cells("Lot", column("Avg kg") > q("400"))
    the bank wants $300,000 in sales this year, how far past it are we => sum(column("Gross $")) - q("$300,000")
    smallest mob we sent, how many head => min(column("Head"))
- owner: Bramble Deli fit-out
  implied: ["Still to pay", "Total"]
  table: |
    New shop - setting up costs

    What|Who|Budgeted|Final price|Paid so far|Still to pay
    Counter & shelving|Oakwright|£6,000|£7,400|£3,700|£3,700
    Chiller|Coldline|£4,500|£3,950|£3,950|£0
    Wiring|R. Mistry|£2,000|£3,100|£1,000|£2,100
    Flooring|Floors 4 U|£1,800|£1,800|£1,800|£0
    Signage|Brushstroke|£900|£1,250|£0|£1,250
    Coffee machine|Crema Co|£3,500|£2,900|£500|£2,400
    Solicitor|Hale & Penn|£1,200|£1,650|£1,650|£0
    Opening stock|Various|£5,000|£4,600|£2,000|£2,600
    Total||£24,900|£26,650|£14,600|£12,050
  labels: |
    Who => Supplier|Contractor|Firm
    Budgeted => Estimate|Allowed|Planned spend ; Grant towards it|Second quote
    Final price => Actual cost|Invoiced|Agreed amount ; Resale value|VAT reclaim
    Paid so far => Payments made|Settled to date|Handed over ; Discount so far|Annual upkeep
    Still to pay => Outstanding|Balance|Owing
    Counter & shelving => Shopfitting|Joinery|Servery and racks ; Tables & chairs|Till
    Chiller => Fridge|Refrigerated display|Cold cabinet ; Oven|Meat slicer
    Wiring => Electrics|Electrician|Electrical work ; Plumbing|Plastering
    Flooring => Floor covering|New floor|Lino and tiles ; Ceiling|Decorating
    Signage => Shop sign|Fascia lettering|Signwriter ; Awning|Website
    Coffee machine => Espresso maker|Barista equipment|Espresso machine ; Ice machine|Dishwasher
    Solicitor => Legal fees|Lawyer|Lease conveyancing ; Architect|Accountant
    Opening stock => Initial inventory|First food order|Starting goods ; Opening party|Rent deposit
    Total => Total set-up cost|All items|Grand total
  questions: |
    how far over am I overall => cell("Total", "Final price") - cell("Total", "Budgeted")
    + percent => (cell("Total", "Final price") - cell("Total", "Budgeted")) / cell("Total", "Budgeted") ; percent
    what do I still owe the sparky => cell("Wiring", "Still to pay")
    + what've I given him already => cell("Wiring", "Paid so far")
    how much was the plumbing => none
    who's doing the sign => cell("Signage", "Who")
    what came in cheaper than I thought => labels(column("Final price") < column("Budgeted"))
    I've £9,000 left of the loan. How much more do I need to find? => cell("Total", "Still to pay") - q("£9,000")
    legal fees => cell("Solicitor", "Final price")
    when's Oakwright's balance due => none
    lease the espresso machine instead of buying and what's the total price => cell("Total", "Final price") - cell("Coffee machine", "Final price")
    worst overrun in pounds => argmax(column("Final price") - column("Budgeted"))
    + and in percent terms => argmax(growth(column("Budgeted"), column("Final price")))
    what did I save on the fridge => cell("Chiller", "Budgeted") - cell("Chiller", "Final price")
    budget for the till system => none
    had I put 15% contingency on the budget what would it have been => cell("Total", "Budgeted") * (1 + q("15%"))
    + would that have covered it => cell("Total", "Budgeted") * (1 + q("15%")) >= cell("Total", "Final price")
    how many are fully settled => count(column("Still to pay") < 1)
    what's gone out of the bank already => cell("Total", "Paid so far"), sum(column("Paid so far"))
    flooring and painting together => none
    pay off Brushstroke today, what's outstanding after => cell("Total", "Still to pay") - cell("Signage", "Still to pay")
    what percent of the bill have I paid => cell("Total", "Paid so far") / cell("Total", "Final price") ; percent
    spread what's left over 6 months => cell("Total", "Still to pay") / q("6")
    who am I still due to pay more than £2,000 => cells("Who", column("Still to pay") > q("£2,000"))
    how much VAT can I claim on the chiller => none
    if Oakwright had stuck to my figure what would the final total be => cell("Total", "Final price") - cell("Counter & shelving", "Final price") + cell("Counter & shelving", "Budgeted")
    priciest thing in the whole fit out => argmax(column("Final price"))
    did the floor go over => cell("Flooring", "Final price") > cell("Flooring", "Budgeted")
    what had I pencilled in to fill the shelves on day one => cell("Opening stock", "Budgeted")
    Crema will take 5% off the balance for cash, so I'd pay => cell("Coffee machine", "Still to pay") * (1 - q("5%"))
    list what's owing on each => items(column("Still to pay"))
- owner: Devane Cabs
  implied: ["Clear €"]
  table: |
    September, per car
    |Skoda|Prius|Minibus|Wheelchair van
    Km driven|5,200|6,100|3,400|2,800
    Trips|410|520|96|150
    Fares €|6,560|7,280|5,760|3,900
    Driver €|2,620|2,910|2,020|1,750
    Fuel €|590|430|710|480
    Insurance €|340|340|520|390
    Garage €|180|0|940|120
    Clear €|2,830|3,600|1,570|1,160
  labels: |
    Minibus => People carrier|Mini-coach|Multi-seater ; Limousine|Estate car
    Wheelchair van => Accessible taxi|WAV|Disabled access cab ; Parcel van|Executive saloon
    Km driven => Distance (km)|Mileage (km)|Kms covered|Kilometres clocked ; Hours driven|Litres used|Days off road
    Trips => Journeys|Jobs done|Rides|No. of runs ; No-shows|Complaints|Shifts worked
    Fares € => Takings €|Meter income €|Revenue €|Fare receipts € ; Tips €|Fines €|Car value €
    Driver € => Wages €|Cabbie's pay €|Labour €|Driver's cut € ; Dispatch fee €|Lease €|Tolls €
    Fuel € => Petrol & diesel €|Pump spend €|Fill-ups € ; Parking €|Valeting €|Road tax €
    Insurance € => Motor cover €|Premiums €|Insce €|Taxi policy € ; Licence fee €|Radio rent €|Car finance €
    Garage € => Repairs €|Servicing & repairs €|Mechanic €|Maintenance € ; Car wash €|Rank permit €|Depreciation €
    Clear € => Profit €|Net €|Left over €|Surplus €
  questions: |
    what did the bus take in => cell("Fares €", "Minibus")
    + and after all its costs => cell("Clear €", "Minibus")
    how many runs did the whole fleet do => sum(row("Trips"))
    fares for the Passat => none
    which is thirstiest per km => argmax(row("Fuel €") / row("Km driven"))
    average fare in the Skoda => cell("Fares €", "Skoda") / cell("Trips", "Skoda")
    + wheelchair van => cell("Fares €", "Wheelchair van") / cell("Trips", "Wheelchair van")
    meter's going up 9%. what would all the fares come to => sum(row("Fares €")) * (1 + q("9%"))
    tolls for the Prius => none
    what did the mechanic cost me in total => sum(row("Garage €"))
    if the minibus hadn't broken down, no garage bill, what would it have cleared => cell("Clear €", "Minibus") + cell("Garage €", "Minibus")
    best car for profit => argmax(row("Clear €"))
    + worst => argmin(row("Clear €"))
    Skoda fares in August => none
    what's the fella in the Prius getting as a percent of fares => cell("Driver €", "Prius") / cell("Fares €", "Prius") ; percent
    sell the van and what am I clearing between the rest => sum(row("Clear €")) - cell("Clear €", "Wheelchair van")
    cover for all four for a year => sum(row("Insurance €")) * 12
    mileage on the skoda for the month => cell("Km driven", "Skoda")
    how many were airport trips in the minibus => none
    go electric and the Skoda's fuel drops to €150. what's it clear then => cell("Clear €", "Skoda") + cell("Fuel €", "Skoda") - q("€150")
    cars doing more than 5,000 km => labels(row("Km driven") > q("5,000"))
    wages for the month => sum(row("Driver €"))
    + with 11% PRSI on top => sum(row("Driver €")) * (1 + q("11%"))
    does the Prius make more than the bus and van together => cell("Clear €", "Prius") > cell("Clear €", "Minibus") + cell("Clear €", "Wheelchair van")
    motor tax and insurance on the van => none
    average length of a minibus job in km => cell("Km driven", "Minibus") / cell("Trips", "Minibus")
    a school run worth €800 more would bring the van's fares to => cell("Fares €", "Wheelchair van") + q("€800")
    how much less did the Prius burn than the Skoda, in euro => cell("Fuel €", "Skoda") - cell("Fuel €", "Prius")
    diesel and petrol by car => items(row("Fuel €"))
    what percent of all fares do I keep => sum(row("Clear €")) / sum(row("Fares €")) ; percent
    what does the average car clear => mean(row("Clear €"))
- owner: Wick & Willow Candles
  table: |
    Order #|Date|Buyer|Scent|Channel|Qty|Order total|Postage|Shipped?
    1041|11/14/2025|R. Okafor|Balsam|Website|3|$78.00|$9.40|Yes
    1042|11/17/2025|L. Petrov|Vanilla|Marketplace|1|$28.00|$6.10|Yes
    1043|11/21/2025|Juniper Gifts|Balsam|Wholesale|36|$468.00|$31.00|Yes
    1044|11/28/2025|M. Sato|Fig|Website|2|$52.00|$8.20|Yes
    1045|11/29/2025|D. Crowe|Balsam|Marketplace|4|$112.00|$11.75|Yes
    1046|12/02/2025|The Nook|Vanilla|Wholesale|24|$312.00|$24.50|No
    1047|12/04/2025|R. Okafor|Fig|Website|2|$52.00|$8.20|Yes
    1048|12/08/2025|A. Haddad|Cinnamon|Marketplace|5|$140.00|$13.30|No
    1049|12/13/2025|B. Lund|Cinnamon|Website|1|$26.00|$6.10|No
    1050|12/15/2025|Juniper Gifts|Cinnamon|Wholesale|48|$624.00|$38.90|No
  labels: |
    Buyer => Customer|Purchaser|Ordered by|Client
    Scent => Fragrance|Aroma|Candle scent|Smell ; Jar size|Wax color|Wick type
    Channel => Sold via|Sales route|Where sold|Order source ; Carrier|Payment method
    Qty => Units|No. of candles|Pcs|Quantity ordered ; Weight (oz)|Days to ship|Star rating
    Order total => Order value|Total charged|Sale total|Invoice total
    Postage => Shipping cost|Delivery charge|P&P|Mailing cost ; Sales tax|Gift wrap|Coupon discount
    Shipped? => Sent?|Dispatched?|Mailed yet?|Posted? ; Paid?|Gift?|Reviewed?
    Cinnamon => Cinnamon stick|Cinnamon spice|Ceylon cinnamon ; Lavender|Sandalwood|Peppermint
    Website => Own site|Web store|Our online shop ; Craft fair|Phone order
    Marketplace => Etsy/Amazon|Third-party platform|Online marketplace ; Pop-up shop|Subscription box
    Wholesale => Trade|Stockists|B2B|Resellers ; Fundraiser|Home party
  questions: |
    how many orders do I still have to get out => count(where(rows(), "No"))
    + how many candles is that => sum(where(column("Qty"), "No"))
    + cinnamon only => sum(where(column("Qty"), "No", "Cinnamon"))
    did haddad's go out yet => cell("A. Haddad", "Shipped?")
    tracking number for 1044 => none
    what smell sells the most candles => argmax(sum_by(column("Qty"), "Scent"))
    what have the stores bought from me in dollars => sum(where(column("Order total"), "Wholesale"))
    marketplace fee is 9.5%, what are they taking => sum(where(column("Order total"), "Marketplace")) * q("9.5%")
    lavender sales => none
    what've I spent at the post office, counting everything listed => sum(column("Postage"))
    + if rates go up 7% => sum(column("Postage")) * (1 + q("7%"))
    how much has Okafor spent => sum(where(column("Order total"), "R. Okafor"))
    what does The Nook pay per candle => cell("The Nook", "Order total") / cell("The Nook", "Qty")
    if order 1050 falls through what's December => sum(where(column("Order total"), q("December"))) - cell("1050", "Order total")
    what state is Crowe in => none
    average order on my own site => mean(where(column("Order total"), "Website"))
    each candle costs me $6.25 to pour. what did all these cost to make => sum(column("Qty")) * q("$6.25")
    who ordered just one => cells("Buyer", column("Qty") < 2), cells("Buyer", column("Qty") <= 1)
    October sales => none
    Sato's arrived cracked, refund half. how much => cell("M. Sato", "Order total") / 2
    how many separate customers => distinct(rows(), "Buyer")
    how much bigger is December than November => sum(where(column("Order total"), q("December"))) - sum(where(column("Order total"), q("November")))
    what did petrov order => cell("L. Petrov", "Scent")
    coupon discount on 1045 => none
    shipping as a percent of sales => sum(column("Postage")) / sum(column("Order total")) ; percent
    The Nook wants to add 12 more, how many am I pouring for them => cell("The Nook", "Qty") + q("12")
    biggest order that wasn't wholesale => max(where(column("Order total"), not "Wholesale"))
    + whose => cells("Buyer", top(where(column("Order total"), not "Wholesale"), 1))
    anything from November still not mailed => any(where(rows(), "No", q("November")))
    sales by where they came from => items(sum_by(column("Order total"), "Channel"))
    orders over $100, count => count(column("Order total") > q("$100"))
- owner: Glow Skin Studio
  implied: ["Total"]
  table: |
    Monthly bills
    Bill|Type|Was|Now|Day it comes out|Can cancel?
    Room rent|Premises|$1,650|$1,780|1|No
    Power|Premises|$210|$265|14|No
    Laser lease|Equipment|$890|$890|5|No
    Booking app|Software|$79|$109|9|Yes
    Accounting app|Software|$55|$65|20|Yes
    Towel service|Supplies|$180|$150|28|Yes
    Social ads|Marketing|$300|$450|25|Yes
    Phone & internet|Premises|$130|$110|17|No
    Music streaming|Software|$25|$30|3|Yes
    Total||$3,519|$3,849||
  labels: |
    Type => Category|Kind of cost|Expense group|Heading ; Supplier|Payment method
    Was => Old price|Before|Previous amount|Used to be ; Deposit held|Exit fee
    Now => New price|Current amount|Paying today|Latest ; Setup fee|Arrears
    Day it comes out => Debit day|Payment day|Due day|Autopay date ; Months left|Notice days
    Can cancel? => Cancellable?|Free to quit?|Able to drop?|Can be stopped? ; Tax deductible?|Autopay on?|Can pay yearly?
    Room rent => Studio lease|Treatment room hire|Suite rental|Rent ; Room cleaning|Insurance|Parking space
    Power => Electricity|Electric bill|Hydro|Energy ; Water|Trash pickup|Alarm service
    Laser lease => Laser rental|IPL machine hire|Laser finance payment ; Laser servicing|Car lease|Treatment bed hire
    Booking app => Scheduling software|Appointment system|Online diary ; Payroll app|Card reader|Cloud backup
    Towel service => Linen hire|Laundry|Towel wash & delivery ; Sharps collection|Water cooler|Cleaning service
    Social ads => Facebook & Instagram ads|Paid social|Boosted posts|Meta advertising ; Radio ads|Flyers|Association dues
    Music streaming => Spotify|Background music|Playlist subscription ; Magazines|Fresh flowers|Security camera
    Total => All bills|Monthly total|Total outgoings
    Software => Apps|SaaS|Digital tools ; Insurance|Training|Banking
  questions: |
    what's it cost just to open the doors each month => cell("Total", "Now"), sum(column("Now"))
    + how much more than before => cell("Total", "Now") - cell("Total", "Was")
    + over a year => (cell("Total", "Now") - cell("Total", "Was")) * 12
    when does the laser get debited => cell("Laser lease", "Day it comes out")
    what's my insurance now => none
    what could I get rid of => labels(where(rows(), "Yes"))
    + and save how much => sum(where(column("Now"), "Yes"))
    electricity's gone up what percent => (cell("Power", "Now") - cell("Power", "Was")) / cell("Power", "Was") ; percent
    a facial's $135. how many to cover the bills => cell("Total", "Now") / q("$135")
    when does the laser lease finish => none
    has anything actually got cheaper, what => labels(column("Now") < column("Was"))
    wash the towels myself, new monthly total? => cell("Total", "Now") - cell("Towel service", "Now")
    all my apps and subscriptions, the software => sum(where(column("Now"), "Software"))
    what did I use to spend on advertising => cell("Social ads", "Was")
    water and power together => none
    if I share the room and she pays 40% of the rent, what's my part => cell("Room rent", "Now") * (1 - q("40%"))
    how much comes out in the first 10 days => sum(where(column("Now"), column("Day it comes out") <= q("10")))
    which went up the most in dollars => argmax(column("Now") - column("Was"))
    + by percentage => argmax(growth(column("Was"), column("Now")))
    who's the phone with => none
    cut the ads to $200 and the bills total => cell("Total", "Now") - cell("Social ads", "Now") + q("$200")
    rent's share of the lot => cell("Room rent", "Now") / cell("Total", "Now") ; percent
    am I locked in on the booking system, can I cancel => cell("Booking app", "Can cancel?")
    everything goes up another 4%, what am I paying => cell("Total", "Now") * (1 + q("4%"))
    total for staff type bills => none
    yearly cost of the tunes => cell("Music streaming", "Now") * 12
    how many bills under $100 => count(column("Now") < q("$100"))
    two biggest => items(top(column("Now"), q("two")))
    is the laser more than half the rent => cell("Laser lease", "Now") > cell("Room rent", "Now") / 2
    I want 3 months of bills in reserve, how much => cell("Total", "Now") * q("3")
    current spend per type => items(sum_by(column("Now"), "Type"))
- owner: Cottam's Butchers
  implied: ["Total"]
  table: |
    Counter sales - target and actual (£)
    |October|October|November|November|December|December
    |Target|Actual|Target|Actual|Target|Actual
    Beef|7,000|7,350|7,200|6,900|11,000|12,400
    Pork|3,500|3,200|3,600|3,750|5,500|5,100
    Lamb|2,400|2,150|2,400|2,050|3,200|2,900
    Poultry|3,800|3,950|4,000|4,300|14,000|15,600
    Pies|2,000|2,600|2,200|2,900|3,000|4,100
    Total|18,700|19,250|19,400|19,900|36,700|40,100
  labels: |
    Beef => Beef cuts|Steaks & beef joints|Beef & steak ; Venison|Fish|Cheese
    Pork => Pig meat|Pork cuts|Fresh pork ; Rabbit|Eggs|Chutneys
    Lamb => Sheep meat|Lamb & mutton|Lamb joints & chops ; Goat|Seafood|Vegetables
    Poultry => Chicken & turkey|Birds|Fowl ; Deli salads|Wild boar|Sauces & rubs
    Pies => Savoury bakes|Pies & pasties|Meat pastries ; Sausages|Sandwiches|Soups
    Total => All meats & pies|Counter total|Total takings
    Target => Budget|Goal|Plan|Aim ; Last year|Wastage
    Actual => Achieved|Taken|Result|Actual sales ; Purchases|Markdowns
  questions: |
    what did the birds do at Christmas, december => cell("Poultry", "December > Actual")
    + what was I aiming for => cell("Poultry", "December > Target")
    + beat it by? => answer(2) - answer(1)
    game sales in November => none
    did we make our number in october => cell("Total", "October > Actual") >= cell("Total", "October > Target")
    what missed in November => labels(column("November > Actual") < column("November > Target"))
    pies sold over the three months => cell("Pies", "October > Actual") + cell("Pies", "November > Actual") + cell("Pies", "December > Actual")
    if lamb had hit target in December what would the month have been => cell("Total", "December > Actual") - cell("Lamb", "December > Actual") + cell("Lamb", "December > Target")
    January target for beef => none
    best seller in October => argmax(column("October > Actual"))
    + in december => argmax(column("December > Actual"))
    how much of November's takings was beef, percent => cell("Beef", "November > Actual") / cell("Total", "November > Actual") ; percent
    bird flu halves December's poultry. total takings then? => cell("Total", "December > Actual") - cell("Poultry", "December > Actual") / 2
    how many turkeys did we sell in December => none
    how far off was pork in oct => cell("Pork", "October > Target") - cell("Pork", "October > Actual"), cell("Pork", "October > Actual") - cell("Pork", "October > Target")
    set next December's target 8% over what we just did => cell("Total", "December > Actual") * (1 + q("8%"))
    red meat, beef and lamb, actual for november => cell("Beef", "November > Actual") + cell("Lamb", "November > Actual")
    what percent of target did pies reach in December => cell("Pies", "December > Actual") / cell("Pies", "December > Target") ; percent
    pork and sausages for October => none
    I make about 35% on what I sell, what's that on November => cell("Total", "November > Actual") * q("35%")
    how much busier was December than November in pounds => cell("Total", "December > Actual") - cell("Total", "November > Actual")
    whole quarter through the till => cell("Total", "October > Actual") + cell("Total", "November > Actual") + cell("Total", "December > Actual")
    + and the goal for it => cell("Total", "October > Target") + cell("Total", "November > Target") + cell("Total", "December > Target")
    a pub order of £600 on top of October's pies makes => cell("Pies", "October > Actual") + q("£600")
    profit on beef in December => none
    which was furthest ahead of plan in October => argmax(column("October > Actual") - column("October > Target"))
    lads get 10% of whatever we did over target in December. bonus pot? => (cell("Total", "December > Actual") - cell("Total", "December > Target")) * q("10%")
    how many counters took over £5,000 in December => count(column("December > Actual") > q("£5,000"))
    November's targets please => items(column("November > Target"))
    are pies outselling lamb in november => cell("Pies", "November > Actual") > cell("Lamb", "November > Actual")
    what did we hope to get from chicken in October => cell("Poultry", "October > Target")
- owner: Tuneful Piano Lessons
  table: |
    Student|Level|Day|Lesson mins|Term fee €|Paid €|Missed|Exam entered
    Aoife Burke|Grade 3|Monday|30|300|300|0|Yes
    Cian Burke|Beginner|Monday|30|270|270|2|No
    Zofia Wrona|Grade 5|Tuesday|45|420|200|1|Yes
    Tadhg Nolan|Beginner|Tuesday|30|300|0|3|No
    Maya Iyer|Grade 8|Wednesday|60|560|560|0|Yes
    Oisin Fahy|Grade 3|Wednesday|30|300|150|1|No
    Bernie Walsh|Adult|Thursday|60|520|520|4|No
    Lily Chen|Grade 5|Thursday|45|420|420|0|Yes
    Sean Og Duffy|Beginner|Thursday|30|300|100|2|No
  labels: |
    Level => Standard|Stage|Ability|Grade reached ; Exam board|Teacher
    Day => Weekday|Lesson day|Comes on ; Room|Start time
    Lesson mins => Duration (mins)|Length in minutes|Slot mins|Mins per session ; Practice mins|Travel mins|Age
    Term fee € => Tuition €|Charge for term €|Price per term €|Billed € ; Exam fee €|Books €|Sibling discount €
    Paid € => Received €|Collected €|Paid so far €|Money in € ; Refunded €|Recital ticket €|Piano hire €
    Missed => Absences|No-shows|Lessons skipped|Times absent ; Pieces learned|Years playing|Times late
    Beginner => Novice|Starter|Just starting|Entry level ; Diploma|Grade 6
  questions: |
    who do I need to send a reminder to about fees => labels(column("Paid €") < column("Term fee €"))
    + how much between them => sum(column("Term fee €")) - sum(column("Paid €"))
    what's left for Zofia to pay => cell("Zofia Wrona", "Term fee €") - cell("Zofia Wrona", "Paid €")
    what mark did Maya get => none
    when does Tadhg come => cell("Tadhg Nolan", "Day")
    how long am I teaching on a Thursday => sum(where(column("Lesson mins"), "Thursday"))
    + monday => sum(where(column("Lesson mins"), "Monday"))
    who have I on Fridays => none
    what do the two Burkes pay together => cell("Aoife Burke", "Term fee €") + cell("Cian Burke", "Term fee €")
    €20 on everyone's fee next term gives me what in total => sum(column("Term fee €")) + count(rows()) * q("€20")
    who skips the most => argmax(column("Missed"))
    + how many times => max(column("Missed"))
    how many are sitting an exam => count(where(rows(), "Yes"))
    + entry's €55 each, total? => count(where(rows(), "Yes")) * q("€55")
    how many Grade 2 students => none
    Maya's off to college. what's the term worth without her => sum(column("Term fee €")) - cell("Maya Iyer", "Term fee €")
    what grade is lily => cell("Lily Chen", "Level")
    there's 12 lessons in a term, what's Bernie paying a lesson => cell("Bernie Walsh", "Term fee €") / q("12")
    what percent of the fees are in => sum(column("Paid €")) / sum(column("Term fee €")) ; percent
    what age is Oisin => none
    if Oisin's mam gives me €100 how much has he paid => cell("Oisin Fahy", "Paid €") + q("€100")
    average fee for the starters => mean(where(column("Term fee €"), "Beginner"))
    has anyone paid nothing at all => any(column("Paid €") < 1)
    give Sean Og a 25% hardship reduction, what's his fee => cell("Sean Og Duffy", "Term fee €") * (1 - q("25%"))
    book money from Aoife => none
    hours a week I teach, 60 mins to the hour => sum(column("Lesson mins")) / q("60")
    perfect attendance, who => labels(column("Missed") < 1)
    most valuable day by fees => argmax(sum_by(column("Term fee €"), "Day"))
    three terms of this makes => sum(column("Term fee €")) * q("three")
    students with lessons longer than 30 minutes => labels(column("Lesson mins") > q("30"))
    how many no-shows in all => sum(column("Missed"))
