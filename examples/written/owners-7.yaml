- owner: Greasy Spoon on the Green
  table: |
    Petty cash tin - float was £150
    Date|What for|Who|Heading|Spent|Receipt?
    13/01/2025|Emergency milk|Shaz|Food|£8.40|Yes
    15/01/2025|Window cleaner|Me|Cleaning|£15.00|No
    20/01/2025|Till rolls|Kieran|Office|£11.99|Yes
    24/01/2025|Bacon run|Shaz|Food|£27.60|Yes
    29/01/2025|Bleach and mop heads|Kieran|Cleaning|£13.25|No
    14/02/2025|Flowers for tables|Me|Other|£18.00|Yes
    17/02/2025|Taxi for Shaz|Shaz|Travel|£9.50|No
    19/02/2025|Eggs|Kieran|Food|£14.80|Yes
    24/02/2025|Stamps|Me|Office|£6.80|Yes
    27/02/2025|Light bulbs|Kieran|Other|£7.45|No
  labels: |
    Date => When|Day spent|Dated
    What for => Details|Item|Description|Bought
    Who => Taken by|Spender|Staff member ; Shop|Signed off by
    Heading => Category|Type|Put under ; Supplier|Shift
    Spent => Amount|Paid out|Cost|Cash out ; VAT|Change returned|Topped up
    Receipt? => Got slip?|Proof of purchase?|Docket kept? ; Approved?|Urgent?
    Window cleaner => Window washing|Glass cleaning|Windows done ; Oven cleaner|Locksmith
    Till rolls => Receipt paper|Register tape|Paper for the till ; Bread rolls|Napkins
    Bacon run => Rashers|Extra bacon|Dash for bacon ; Bread run|Tea bags
    Flowers for tables => Table posies|Fresh blooms|Cut flowers ; Candles for tables|Newspapers
    Taxi for Shaz => Shaz's cab|Cab fare, Shaz|Minicab for Shaz ; Apron for Shaz|Parking meter
    Stamps => Postage|Post|Book of stamps ; Pens|Key cutting
    Light bulbs => Lamps|LED bulbs|Replacement globes ; Batteries|Plasters
    Food => Ingredients|Groceries|Provisions ; Repairs|Uniform
    Cleaning => Janitorial|Hygiene|Housekeeping ; Advertising|Crockery
    Office => Admin|Stationery & post|Clerical ; First aid|Staff treats
  questions: |
    how much has come out of the tin => sum(column("Spent"))
    + started with £150 so what should be in it => q("£150") - sum(column("Spent"))
    what've we got no paperwork for => cells("What for", where(rows(), "No"))
    + adding up to => sum(where(column("Spent"), "No"))
    what did the parking cost => none
    who dips in most often => argmax(count_by(rows(), "Who"))
    how much was the cab => cell("Taxi for Shaz", "Spent")
    grocery top ups in January => sum(where(column("Spent"), "Food", q("January")))
    what has Donna spent => none
    if Shaz pays back the taxi what's the total spent => sum(column("Spent")) - cell("Taxi for Shaz", "Spent")
    who got the bulbs => cell("Light bulbs", "Who")
    window man's putting it up £3, so he'll be => cell("Window cleaner", "Spent") + q("£3")
    kieran's total => sum(where(column("Spent"), "Kieran"))
    + without receipts => sum(where(column("Spent"), "Kieran", "No"))
    which shop were the eggs from => none
    dearest thing on there => cells("What for", top(column("Spent"), 1))
    did we get through more in Feb than Jan => sum(where(column("Spent"), q("Feb"))) > sum(where(column("Spent"), q("Jan")))
    flowers every week, 52 weeks, would cost => cell("Flowers for tables", "Spent") * q("52")
    spend for March => none
    what percent went on food => sum(where(column("Spent"), "Food")) / sum(column("Spent")) ; percent
    the wholesaler's 30% cheaper than the corner shop. what would I have saved on the food => sum(where(column("Spent"), "Food")) * q("30%")
    when did we buy postage => cell("Stamps", "Date")
    how many were under a tenner, £10 => count(column("Spent") < q("£10"))
    milk and bread together => none
    sum it up under each heading => items(sum_by(column("Spent"), "Heading"))
    average each time => mean(column("Spent"))
    + only mine => mean(where(column("Spent"), "Me"))
    I forgot £12 for a key cut. total with that? => sum(column("Spent")) + q("£12")
    is there a receipt for the bacon => cell("Bacon run", "Receipt?")
    had the till rolls been half price what would they be => cell("Till rolls", "Spent") / 2
    cleaning and office stuff combined => sum(where(column("Spent"), "Cleaning" or "Office"))
- owner: Two Blokes Removals
  implied: ["Total revenue", "Total costs", "Net profit"]
  table: |
    Two Blokes Removals - March
    |This month|This month|Year to date|Year to date
    |Actual|Budget|Actual|Budget
    Local moves|38,400|36,000|322,000|330,000
    Interstate|14,200|20,000|171,000|160,000
    Storage|5,600|5,000|46,500|45,000
    Box sales|900|1,000|8,500|9,000
    Total revenue|59,100|62,000|548,000|544,000
    Wages|27,300|26,000|241,000|232,000
    Diesel|6,900|7,500|66,400|63,000
    Truck repairs|4,800|2,000|23,700|18,000
    Breakages|1,350|500|5,900|4,500
    Depot rent|4,000|4,000|36,000|36,000
    Total costs|44,350|40,000|373,000|353,500
    Net profit|14,750|22,000|175,000|190,500
  labels: |
    Local moves => Metro removals|Around-town jobs|Short-haul ; Overseas moves|Rubbish runs
    Interstate => Long-distance moves|Out-of-state jobs|Cross-border linehaul ; International|Bond cleaning
    Storage => Warehousing|Furniture stored|Lock-up income ; Truck hire|Insurance commission
    Box sales => Cartons|Packing supplies sold|Moving boxes ; Packing labour|Furniture sales
    Total revenue => Total income|Total turnover|All sales
    Wages => Crew pay|Labour|Payroll ; Advertising|Uniforms
    Diesel => Fuel|Truck fuel|Bowser spend ; Tolls|Rego
    Truck repairs => Fleet maintenance|Vehicle R&M|Mechanic's bills ; Truck finance|Depot repairs|Parking fines
    Breakages => Damage claims|Damaged goods|Customer damage payouts ; Bad debts|Bank fees
    Depot rent => Yard lease|Premises|Shed rental ; Depot power|Phones
    Total costs => Total expenses|All outgoings|Total spend
    Net profit => Bottom line|Earnings|Surplus
    Actual => Achieved|Result|Act. ; Last year|Industry average
    Budget => Plan|Target|Bud. ; Prior year|Two years ago
  questions: |
    what did we make this month after everything => cell("Net profit", "This month > Actual")
    + what were we meant to => cell("Net profit", "This month > Budget")
    + how far under => answer(1) - answer(2)
    what's smashed stuff cost us so far this year => cell("Breakages", "Year to date > Actual")
    piano moves this month => none
    long haul jobs for the year so far, are they ahead of budget => cell("Interstate", "Year to date > Actual") > cell("Interstate", "Year to date > Budget")
    + by what percent => (cell("Interstate", "Year to date > Actual") - cell("Interstate", "Year to date > Budget")) / cell("Interstate", "Year to date > Budget") ; percent
    if the trucks hadn't gone over budget this month what's the profit => cell("Net profit", "This month > Actual") + cell("Truck repairs", "This month > Actual") - cell("Truck repairs", "This month > Budget")
    tolls year to date => none
    what did I allow for fuel this month => cell("Diesel", "This month > Budget")
    the boys want 5% more. on the year to date wages that's an extra => cell("Wages", "Year to date > Actual") * q("5%")
    we're 9 months in. average monthly revenue => cell("Total revenue", "Year to date > Actual") / q("9")
    cartons sold this month in dollars => cell("Box sales", "This month > Actual")
    what's the budget for the full year's wages => none
    margin year to date => cell("Net profit", "Year to date > Actual") / cell("Total revenue", "Year to date > Actual") ; percent
    + this month => cell("Net profit", "This month > Actual") / cell("Total revenue", "This month > Actual") ; percent
    give up interstate and this month's revenue is => cell("Total revenue", "This month > Actual") - cell("Interstate", "This month > Actual")
    how much have we overspent overall for the year so far => cell("Total costs", "Year to date > Actual") - cell("Total costs", "Year to date > Budget")
    local moves in March last year => none
    what had storage made before this month => cell("Storage", "Year to date > Actual") - cell("Storage", "This month > Actual")
    diesel up 15%, this month's total costs would be => cell("Total costs", "This month > Actual") + cell("Diesel", "This month > Actual") * q("15%")
    split the year to date profit between the two of us => cell("Net profit", "Year to date > Actual") / 2
    keeping the trucks going, fuel and fixing, this month => cell("Diesel", "This month > Actual") + cell("Truck repairs", "This month > Actual")
    how many moves did we do this month => none
    a bigger shed at $5,500 instead, this month's profit? => cell("Net profit", "This month > Actual") + cell("Depot rent", "This month > Actual") - q("$5,500")
    wages as a share of takings this month => cell("Wages", "This month > Actual") / cell("Total revenue", "This month > Actual") ; percent
    how many times the budget were repairs this month => cell("Truck repairs", "This month > Actual") / cell("Truck repairs", "This month > Budget")
    have we turned over more than $500,000 yet => cell("Total revenue", "Year to date > Actual") > q("$500,000")
    two more around-town jobs worth $2,400 together would put this month's local moves at => cell("Local moves", "This month > Actual") + q("$2,400")
    what's the yard cost us to date => cell("Depot rent", "Year to date > Actual")
    how much did local beat the plan by this month => cell("Local moves", "This month > Actual") - cell("Local moves", "This month > Budget")
- owner: Inkwell Tattoo Parlor
  table: |
    Supplies - price check
    Supply|Use per month|Needle Depot|ProInk|Metro Medical
    Nitrile gloves|14|$11.50|$13.00|$9.25
    Cartridges|22|$28.00|$26.50|$33.00
    Black ink|5|$24.00|$21.00|$27.50
    Green soap|2|$32.00|$35.00|$29.00
    Stencil paper|3|$19.00|$22.00|$24.00
    Aftercare wrap|6|$36.00|$41.00|$30.50
    Razors|4|$8.00|$9.50|$6.75
    Sharps bins|2|$14.00|$16.00|$10.00
  labels: |
    Supply => Item|Product|Consumable
    Use per month => Monthly usage|Qty a month|We go through|Monthly consumption ; On hand|Minimum order|Lead time (days)
    Nitrile gloves => Disposable gloves|Exam gloves|Hand protection ; Face masks|Aprons
    Cartridges => Needles|Needle carts|Needle modules ; Grip tape|Clip cords
    Black ink => Black pigment|Lining black|Ink, black ; White ink|Ink caps
    Green soap => Skin cleanser|Tattoo wash|Tincture of green soap ; Surface disinfectant|Petroleum jelly
    Stencil paper => Transfer sheets|Thermal paper|Hectograph sheets ; Paper towels|Stencil gel
    Aftercare wrap => Second skin|Healing film|Tattoo bandage ; Aftercare balm|Bed covers
    Razors => Shavers|Disposable shavers|Prep razors ; Tongue depressors|Skin markers
    Sharps bins => Needle disposal boxes|Sharps containers|Used-needle tubs ; Rinse cups|Autoclave pouches
  questions: |
    what's Metro want for gloves => cell("Nitrile gloves", "Metro Medical")
    + and ProInk => cell("Nitrile gloves", "ProInk")
    + how much do I save a box => answer(1) - answer(2)
    red ink at Needle Depot => none
    how many boxes of cartridges do we burn through => cell("Cartridges", "Use per month")
    a month's order all from Needle Depot => sum(column("Use per month") * column("Needle Depot"))
    + all from Metro => sum(column("Use per month") * column("Metro Medical"))
    what's ProInk cheaper on than Needle Depot => labels(column("ProInk") < column("Needle Depot"))
    ProInk's shipping fee => none
    ProInk has a 15% off code, cartridges would be => cell("Cartridges", "ProInk") * (1 - q("15%"))
    yearly spend on wrap if I get it at Metro => cell("Aftercare wrap", "Use per month") * cell("Aftercare wrap", "Metro Medical") * 12
    what do we go through the most of => argmax(column("Use per month"))
    how many gloves do I have in stock => none
    new artist means 25% more cartridges, how many a month => cell("Cartridges", "Use per month") * (1 + q("25%"))
    most expensive item at Metro => argmax(column("Metro Medical"))
    + price => max(column("Metro Medical"))
    10 bottles of black from ProInk => cell("Black ink", "ProInk") * q("10")
    what does Bodyworks Supply charge for razors => none
    is soap cheaper at Metro than at the Depot => cell("Green soap", "Metro Medical") < cell("Green soap", "Needle Depot")
    average price of transfer paper across the three => average(cell("Stencil paper", "Needle Depot"), cell("Stencil paper", "ProInk"), cell("Stencil paper", "Metro Medical"))
    if Needle Depot matched $26.50 on cartridges what would I save a month => (cell("Cartridges", "Needle Depot") - q("$26.50")) * cell("Cartridges", "Use per month")
    on how many items does Metro beat Needle Depot => count(column("Metro Medical") < column("Needle Depot"))
    masks and gloves from Metro => none
    one of everything from ProInk => sum(column("ProInk"))
    what percent more is ProInk than Metro on the needle disposal bins => (cell("Sharps bins", "ProInk") - cell("Sharps bins", "Metro Medical")) / cell("Sharps bins", "Metro Medical") ; percent
    tariffs add $4 to Needle Depot's ink, making it => cell("Black ink", "Needle Depot") + q("$4")
    stuff under $15 at Needle Depot => labels(column("Needle Depot") < q("$15"))
    how many packs of razors for 6 months => cell("Razors", "Use per month") * q("6")
    with $200 how many boxes of gloves can I get at Metro => q("$200") / cell("Nitrile gloves", "Metro Medical")
    which supply costs me the most per month at Depot prices => argmax(column("Use per month") * column("Needle Depot"))
    read me ProInk's prices => items(column("ProInk"))
- owner: Corrib Sea Angling
  implied: ["Profit"]
  table: |
    Year|Trips run|Lost to weather|Anglers|Charter income|Fuel|Mooring|Boat upkeep|Profit
    2019|118|22|940|€56,400|€11,200|€2,400|€6,800|€36,000
    2020|41|9|250|€16,300|€3,600|€2,400|€4,100|€6,200
    2021|87|18|640|€41,600|€8,900|€2,500|€5,200|€25,000
    2022|124|15|1,010|€70,700|€18,400|€2,700|€7,600|€42,000
    2023|103|37|820|€61,500|€14,100|€2,900|€19,500|€25,000
    2024|131|20|1,090|€87,200|€16,300|€3,100|€8,300|€59,500
  labels: |
    Trips run => Sailings|Outings made|Charters completed ; Trips enquired about|Engine hours
    Lost to weather => Blown off|Weather cancellations|Stormbound days ; Lost to breakdowns|No-shows
    Anglers => Passengers|Rods carried|Customers|Fishermen aboard ; Fish landed|Crew days
    Charter income => Boat hire takings|Revenue|Trip fees|Turnover ; Grant income|Tackle sales
    Fuel => Diesel|Marine gas oil|Bunkers ; Bait|Insurance
    Mooring => Berth fees|Marina charges|Dockage ; Licence|Advertising
    Boat upkeep => Vessel maintenance|Repairs|Refit & servicing ; Boat loan|Deckhand wages
    Profit => Net earnings|Surplus|Cleared
  questions: |
    how many times did we go out in 2022 => cell("2022", "Trips run")
    + and how many were blown off => cell("2022", "Lost to weather")
    what did the berth cost in 2021 => cell("2021", "Mooring")
    bait costs for 2023 => none
    the year of the new engine, when was upkeep highest => argmax(column("Boat upkeep"))
    if upkeep had been a normal €7,500 in 2023 what would I have made => cell("2023", "Profit") + cell("2023", "Boat upkeep") - q("€7,500")
    what did each punter pay in 2024 on average => cell("2024", "Charter income") / cell("2024", "Anglers")
    + in 2019 => cell("2019", "Charter income") / cell("2019", "Anglers")
    income for 2018 => none
    what would the cancelled days in 2023 have been worth at that year's average per trip => cell("2023", "Charter income") / cell("2023", "Trips run") * cell("2023", "Lost to weather")
    how hard did covid hit, percent fall in income 2019 to 2020 => (cell("2019", "Charter income") - cell("2020", "Charter income")) / cell("2019", "Charter income") ; percent
    diesel per trip in 2024 => cell("2024", "Fuel") / cell("2024", "Trips run")
    how many fish were caught in 2022 => none
    €5 extra a head in 2024 would have put income at => cell("2024", "Charter income") + cell("2024", "Anglers") * q("€5")
    total profit since 2021 => sum(where(column("Profit"), since(q("2021"))))
    + yearly average => mean(where(column("Profit"), since(q("2021"))))
    years with more than 100 trips => labels(column("Trips run") > q("100"))
    fuel up 20% on 2024, profit? => cell("2024", "Profit") - cell("2024", "Fuel") * q("20%")
    + up 35% => cell("2024", "Profit") - cell("2024", "Fuel") * q("35%")
    deckhand's wages 2024 => none
    most people we ever carried in a year => max(column("Anglers"))
    are we doing better now than before covid, 2024 profit v 2019 => cell("2024", "Profit") > cell("2019", "Profit")
    compound growth in takings 2021 to 2024 => cagr(cell("2021", "Charter income"), cell("2024", "Charter income")) ; percent
    how many of 2023's anglers were tourists => none
    everything I've poured into maintaining her => sum(column("Boat upkeep"))
    a new boat is €180,000. how many years of 2024 profits => q("€180,000") / cell("2024", "Profit")
    passengers per trip 2022 => cell("2022", "Anglers") / cell("2022", "Trips run")
    leaving out 2020 what's my total income => sum(column("Charter income")) - cell("2020", "Charter income")
    second worst year for storms => arglarge(column("Lost to weather"), q("second"))
    how much has the harbour fee risen 2019 to 2024 => cell("2024", "Mooring") - cell("2019", "Mooring")
    profit in the last three years, list them => items(last(column("Profit"), q("three")))
- owner: Frock Exchange Boutique
  table: |
    End of season rail
    Style|Rail|Bought in|Sold|Left|Cost each|Full price|Sale price
    Linen midi|Dresses|30|26|4|£24|£69|£45
    Wrap maxi|Dresses|24|9|15|£31|£85|£40
    Breton tee|Tops|50|47|3|£9|£28|£20
    Silk cami|Tops|20|8|12|£19|£49|£18
    Wide leg jean|Bottoms|36|30|6|£22|£65|£48
    Pleated skirt|Bottoms|18|7|11|£17|£52|£25
    Trench|Coats|12|10|2|£54|£149|£99
    Straw bag|Extras|25|14|11|£11|£35|£15
  labels: |
    Style => Garment|Item|Piece
    Rail => Category|Section|Product group ; Brand|Colour
    Bought in => Units received|Intake|Qty purchased|Delivered ; Returned|On hold
    Sold => Units sold|Sales qty|Gone through till ; Tried on|Damaged
    Left => Remaining|In stock|Unsold|On hand
    Cost each => Unit cost|Wholesale price|We paid|Trade price ; Postage each|Duty each
    Full price => RRP|Original ticket|Regular retail|Was ; Hire price|Competitor price
    Sale price => Reduced to|Markdown price|Clearance ticket|Now ; Staff price|Alteration charge
    Linen midi => Linen mid-length dress|Midi dress, linen|Calf-length linen frock ; Velvet mini|Linen blazer
    Wrap maxi => Long wrap dress|Full-length crossover|Maxi wrap frock ; Wrap cardigan|Shirt dress
    Breton tee => Striped T-shirt|Sailor stripe top|Marinière ; Slogan tee|Roll neck
    Silk cami => Silk camisole|Strappy silk top|Silk vest ; Silk scarf|Cotton blouse
    Wide leg jean => Wide denim|Palazzo jeans|Baggy denims ; Skinny jean|Chino short
    Pleated skirt => Pleat skirt|Plissé skirt|Accordion skirt ; Pencil skirt|Culottes
    Trench => Mac|Belted raincoat|Trenchcoat ; Puffer|Biker jacket
    Straw bag => Raffia tote|Basket bag|Woven shopper ; Straw hat|Leather belt
    Dresses => Frocks|Gowns & frocks|Dress rail ; Knitwear|Shoes
  questions: |
    how many maxis am I stuck with => cell("Wrap maxi", "Left")
    + what would they fetch at the reduced price => cell("Wrap maxi", "Left") * cell("Wrap maxi", "Sale price")
    am I selling anything below what I paid => labels(column("Sale price") < column("Cost each"))
    how many cardigans left => none
    what percent have I knocked off the mac => (cell("Trench", "Full price") - cell("Trench", "Sale price")) / cell("Trench", "Full price") ; percent
    + and the bag => (cell("Straw bag", "Full price") - cell("Straw bag", "Sale price")) / cell("Straw bag", "Full price") ; percent
    how many stripy tops did I order => cell("Breton tee", "Bought in")
    if the whole rail goes at sale prices what do I get => sum(column("Left") * column("Sale price"))
    + a trader's offered £600 for the lot, how much less is that => sum(column("Left") * column("Sale price")) - q("£600")
    size 12s left in the linen midi => none
    biggest flop, lowest share sold => argmin(column("Sold") / column("Bought in"))
    final weekend, extra 20% off the skirt's sale price => cell("Pleated skirt", "Sale price") * (1 - q("20%"))
    frocks sold => sum(where(column("Sold"), "Dresses"))
    how many jeans got returned => none
    what did I lay out on this season's stock => sum(column("Bought in") * column("Cost each"))
    had I bought just 10 camis what would I have spent on them => cell("Silk cami", "Cost each") * q("10")
    overall what % has gone => sum(column("Sold")) / sum(column("Bought in")) ; percent
    do I still make anything on the denim in the sale, how much each => cell("Wide leg jean", "Sale price") - cell("Wide leg jean", "Cost each")
    what's left on the shoes rail => none
    if I sell 5 more bags how many remain => cell("Straw bag", "Left") - q("5")
    nearly gone, under 5 left => labels(column("Left") < q("5"))
    original ticket on the midi => cell("Linen midi", "Full price")
    which rail has most hanging on it still => argmax(sum_by(column("Left"), "Rail"))
    + how many => max(sum_by(column("Left"), "Rail"))
    staff price on the trench => none
    everything at £20 flat, what would the leftovers raise => sum(column("Left")) * q("£20")
    biggest reduction in pounds => argmax(column("Full price") - column("Sale price"))
    jeans and a Breton in the sale, what's she pay => cell("Wide leg jean", "Sale price") + cell("Breton tee", "Sale price")
    have I sold more than half the skirts => cell("Pleated skirt", "Sold") > cell("Pleated skirt", "Bought in") / 2
    average sale ticket => mean(column("Sale price"))
    how many times cost do I price the tee at full whack => cell("Breton tee", "Full price") / cell("Breton tee", "Cost each")
- owner: Clearwater Pool Care
  table: |
    My numbers for the year

    Item|Amount
    Weekly cleans|$96,400
    Green pool rescues|$11,200
    Pump installs|$23,800
    Chemicals resold|$18,600
    Total income|$150,000
    Chlorine & acid|$14,900
    Pumps bought|$15,100
    Offsider|$31,000
    Ute running costs|$9,700
    Phone|$1,300
    Accountant|$2,000
    Total expenses|$74,000
    Profit|$76,000
    Pools on the run|82
    Weeks worked|48
  implied: ["Total income", "Total expenses", "Profit"]
  labels: |
    Weekly cleans => Regular servicing|Route income|Routine pool visits ; Leak detection|Fence inspections
    Green pool rescues => Algae clean-ups|Green-to-clean jobs|Swamp recoveries ; Pool resurfacing|Cover fitting
    Pump installs => Pump fitting|New pump jobs|Pump supply & fit ; Heater installs|Tile repairs
    Chemicals resold => Chemical sales|Chems on-charged|Chlorine sold to clients ; Toys resold|Referral fees
    Total income => Total takings|All earnings|Total revenue
    Chlorine & acid => Chemical purchases|Pool chems bought|Water treatment supplies ; Nets & poles|Insurance
    Pumps bought => Pump purchases|Cost of pumps|Pump stock ; Heaters bought|Advertising
    Offsider => Helper's wages|Assistant|Hired hand|Labourer ; Super|Licences
    Ute running costs => Vehicle expenses|Pickup fuel & upkeep|Motor costs ; Shed rent|Trailer purchase
    Phone => Mobile|Cell plan|Telco bill ; Bank fees|Workwear
    Accountant => Tax agent|Accounting fees|CPA ; Solicitor|Training
    Total expenses => All costs|Total outgoings|Total spent
    Profit => Net income|What I cleared|Bottom line
    Pools on the run => Regular clients|Route size|No. of pools serviced ; Pools quoted|Complaints
    Weeks worked => Working weeks|Wks on the tools|Weeks on the job ; Sick days|Km driven
    Amount => Figure|Value|This year
  questions: |
    what'd I end up with => cell("Profit", "Amount")
    + per week I worked => cell("Profit", "Amount") / cell("Weeks worked", "Amount")
    what did the regular rounds bring in => cell("Weekly cleans", "Amount")
    + per pool => cell("Weekly cleans", "Amount") / cell("Pools on the run", "Amount")
    + so 10 more pools is worth => cell("Weekly cleans", "Amount") / cell("Pools on the run", "Amount") * q("10")
    what did spa servicing make => none
    what do I make on pumps after buying them => cell("Pump installs", "Amount") - cell("Pumps bought", "Amount")
    go it alone without my helper, same income, profit would be => cell("Profit", "Amount") + cell("Offsider", "Amount")
    how much was insurance => none
    how many customers' pools do I look after => cell("Pools on the run", "Amount")
    bean counter's fee => cell("Accountant", "Amount")
    put the weekly cleans up 8%, total income? => cell("Total income", "Amount") + cell("Weekly cleans", "Amount") * q("8%")
    + and profit => cell("Profit", "Amount") + cell("Weekly cleans", "Amount") * q("8%")
    profit the year before => none
    what percent of turnover goes in costs => cell("Total expenses", "Amount") / cell("Total income", "Amount") ; percent
    mobile per month => cell("Phone", "Amount") / 12
    do I sell more in chemicals than I spend on chlorine and acid => cell("Chemicals resold", "Amount") > cell("Chlorine & acid", "Amount")
    tax at about 24%, what's left of the profit => cell("Profit", "Amount") * (1 - q("24%"))
    how many pumps did I fit => none
    weeks I had off, out of 52 => q("52") - cell("Weeks worked", "Amount")
    vehicle and phone together => cell("Ute running costs", "Amount") + cell("Phone", "Amount")
    if the ute had only cost $6,000 what are total expenses => cell("Total expenses", "Amount") - cell("Ute running costs", "Amount") + q("$6,000")
    fixing swampy pools is what share of income => cell("Green pool rescues", "Amount") / cell("Total income", "Amount") ; percent
    income in January => none
    runs sell for 1.2 times the yearly cleans. what's mine worth => cell("Weekly cleans", "Amount") * q("1.2")
    income that isn't the weekly cleans => cell("Total income", "Amount") - cell("Weekly cleans", "Amount")
    did I crack $80k profit => cell("Profit", "Amount") >= q("$80k")
    chlorine shortage, that bill goes up by half, 50%. how much is it then => cell("Chlorine & acid", "Amount") * (1 + q("50%"))
    how much more do installs bring than rescues => cell("Pump installs", "Amount") - cell("Green pool rescues", "Amount")
    offsider's weekly cost over the weeks worked => cell("Offsider", "Amount") / cell("Weeks worked", "Amount")
    gross takings => cell("Total income", "Amount")
- owner: The Plough at Netherby
  implied: ["Hours"]
  table: |
    Rota hours, Christmas week
    |Mon|Tue|Wed|Thu|Fri|Sat|Sun|Hours
    Bar
    Gemma|6|8|9|5|8|9|0|45
    Olly|0|5|8|0|6|8|6|33
    Fran|4|0|6|5|0|7|5|27
    Kitchen
    Chef Marek|9|9|10|8|0|10|9|55
    Dev|5|6|8|8|7|0|7|41
    Pot wash|0|4|5|6|4|5|5|29
  labels: |
    Hours => Total hrs|Week total|Hrs rostered
    Pot wash => KP|Dishwasher|Kitchen porter|Washer-up ; Pastry cook|Waiter
  questions: |
    how long's Gemma in on Saturday => cell("Gemma", "Sat")
    + olly => cell("Olly", "Sat")
    what's Marek down for over the week => cell("Chef Marek", "Hours")
    + how far over 48 is that => cell("Chef Marek", "Hours") - q("48")
    Becky's hours on Friday => none
    hours behind the bar on Wednesday => sum(column("Wed", "Gemma"))
    + in the kitchen => sum(column("Wed", "Dev"))
    Dev's on £13.50. what's his week come to => cell("Dev", "Hours") * q("£13.50")
    what's Fran's hourly rate => none
    Thursday is double time. how many hours do I pay Marek for that day => cell("Chef Marek", "Thu") * 2
    which of the bar staff has the fewest hours => argmin(column("Hours", "Gemma"))
    if Fran covers Olly's Sunday what's her total => cell("Fran", "Hours") + cell("Olly", "Sun")
    + and his => cell("Olly", "Hours") - cell("Olly", "Sun")
    what time does Dev start on Tuesday => none
    washer upper's hours for the week => cell("Pot wash", "Hours")
    who's off in the kitchen on Friday => labels(column("Fri", "Dev") < 1)
    Gemma's weekend hours, sat and sun => cell("Gemma", "Sat") + cell("Gemma", "Sun")
    the whole bar team at £12.21 an hour costs => sum(column("Hours", "Gemma")) * q("£12.21")
    housekeeping hours on Monday => none
    does the kitchen have more hours than the bar => sum(column("Hours", "Dev")) > sum(column("Hours", "Gemma"))
    chef's longest day, how many hours => max(row("Chef Marek"))
    send Gemma home 3 hours early on Wed, what does she work that day => cell("Gemma", "Wed") - q("3")
    average week for the kitchen lot => mean(column("Hours", "Dev"))
    Olly's hours New Year week => none
    cut bar hours by 20% and they'd be => sum(column("Hours", "Gemma")) * (1 - q("20%"))
    how many more hours has Gemma got than Fran => cell("Gemma", "Hours") - cell("Fran", "Hours")
    which day is Fran's longest => argmax(row("Fran"))
    what share of kitchen hours is Marek => cell("Chef Marek", "Hours") / sum(column("Hours", "Dev")) ; percent
    is Olly working Monday => cell("Olly", "Mon") > 0
    bar staff on more than 30 hours => labels(column("Hours", "Gemma") > q("30"))
    tuesday's kitchen rota => items(column("Tue", "Dev"))
- owner: FitMama Personal Training
  table: |
    Where new clients came from, Jan to June
    Source|Ad spend|Inquiries|Free trials|Signed up|First-year value
    Instagram|$1,800|96|41|14|$19,600
    Google|$2,400|58|33|16|$24,000
    Flyers|$450|12|6|2|$2,200
    Referrals|$300|27|24|19|$30,400
    Baby expo|$1,250|74|18|5|$6,000
    Local podcast|$600|7|2|0|$0
  labels: |
    Source => Channel|Lead origin|Heard of us via
    Ad spend => Marketing cost|Promo outlay|Advertising $|Amount invested ; Refunds|Discounts given
    Inquiries => Leads|Enquiries|Prospects|People who asked ; Clicks|Followers
    Free trials => Taster sessions|Comp workouts|Intro classes ; Free gifts|Cancellations
    Signed up => New clients|Conversions|Joined|Enrolled ; Dropped out|Reviews left
    First-year value => Year 1 revenue|12-month worth|Income in first 12 months ; First-year coaching cost|Unpaid fees
    Flyers => Leaflets|Handbills|Letterbox drop ; Billboard|Newspaper ad
    Referrals => Word of mouth|Recommendations|Friend told them ; Walk-ins|Email list
    Baby expo => Baby show|Parenting fair|Mom & baby trade show ; Bridal expo|Fun run
    Local podcast => Podcast spot|Community audio show|Neighborhood pod ; Local magazine|Bus ads
  questions: |
    how many clients did word of mouth get me => cell("Referrals", "Signed up")
    + what are they worth => cell("Referrals", "First-year value")
    what did I blow on the podcast => cell("Local podcast", "Ad spend")
    how many signups from TikTok => none
    what does it cost me to get one client from insta => cell("Instagram", "Ad spend") / cell("Instagram", "Signed up")
    + google => cell("Google", "Ad spend") / cell("Google", "Signed up")
    + how much more is that => answer(1) - answer(2)
    marketing total => sum(column("Ad spend"))
    if I skip the expo next time what's my spend => sum(column("Ad spend")) - cell("Baby expo", "Ad spend")
    clicks on the Google ads => none
    where do most people reach out from => argmax(column("Inquiries"))
    what percent of people who try a session end up joining => sum(column("Signed up")) / sum(column("Free trials")) ; percent
    double the Google budget, same results per dollar. how many clients => cell("Google", "Signed up") * 2
    best bang for my buck => argmax(column("First-year value") / column("Ad spend"))
    Instagram inquiries in March => none
    each trial takes me an hour I'd bill at $70. what did they all cost me => sum(column("Free trials")) * q("$70")
    anything that got me nobody => labels(column("Signed up") < 1)
    how many leads from the expo never came in for a trial => cell("Baby expo", "Inquiries") - cell("Baby expo", "Free trials")
    if 25% of Instagram inquiries had joined how many would that be => cell("Instagram", "Inquiries") * q("25%")
    how many referrals have quit since => none
    did the leaflets pay for themselves => cell("Flyers", "First-year value") > cell("Flyers", "Ad spend")
    average new client is worth => sum(column("First-year value")) / sum(column("Signed up"))
    online spend, Instagram plus Google => cell("Instagram", "Ad spend") + cell("Google", "Ad spend")
    + as a share of it all => (cell("Instagram", "Ad spend") + cell("Google", "Ad spend")) / sum(column("Ad spend")) ; percent
    give a $50 gift card for every referral who joined, total => cell("Referrals", "Signed up") * q("$50")
    flyers and newspaper ads spend => none
    goal was 60 new clients, how many short => q("60") - sum(column("Signed up"))
    sources with 10 or more signups => labels(column("Signed up") >= q("10"))
    if 15% of that first-year money never shows what do I really get => sum(column("First-year value")) * (1 - q("15%"))
    third most expensive channel => arglarge(column("Ad spend"), q("third"))
    top two by value => items(top(column("First-year value"), q("two")))
- owner: McGlinchey Tiling
  table: |
    Bank account
    Date|Who|Category|Amount
    14/04/2025|Harkin bathroom|Job|2,850.00
    16/04/2025|Tile Mart|Materials|-1,120.00
    22/04/2025|Circle Service Station|Diesel|-95.00
    25/04/2025|Paddy|Labourer|-600.00
    30/04/2025|Hotel lobby|Job|6,400.00
    13/05/2025|Tile Mart|Materials|-2,340.00
    15/05/2025|Revenue|Tax|-1,500.00
    19/05/2025|Boyle kitchen|Job|1,250.00
    23/05/2025|Paddy|Labourer|-750.00
    27/05/2025|Circle Service Station|Diesel|-110.00
    29/05/2025|Toolshed|Tools|-430.00
    30/05/2025|Gallagher hall|Job|1,900.00
  labels: |
    Date => Posted|Transaction date|When
    Who => Payee/payer|Name|Paid to or from|Counterparty
    Category => Type|Heading|Coded to ; Payment method|County
    Amount => In/out|Value|Sum|Money +/- ; VAT|Bank fee
    Job => Customer payment|Work done|Sales ; Grant|Loan
    Materials => Supplies|Tiles & adhesive|Building goods ; Insurance|Skip hire
    Diesel => Fuel|Van fill-ups|Derv ; Tolls|Phone
  questions: |
    what did the hotel pay => cell("Hotel lobby", "Amount")
    what came in from work altogether => sum(where(column("Amount"), "Job"))
    + in May => sum(where(column("Amount"), "Job", q("May")))
    + april => sum(where(column("Amount"), "Job", q("april")))
    what did the Doherty job pay => none
    how much have I given Paddy => abs(sum(where(column("Amount"), "Paddy"))), -sum(where(column("Amount"), "Paddy"))
    am I up or down over the two months, by how much => sum(column("Amount"))
    + I had €3,200 to start, so what's there now => q("€3,200") + sum(column("Amount"))
    van insurance payment => none
    when did I pay the taxman => cell("Revenue", "Date")
    if the hotel hadn't paid where would I be overall => sum(column("Amount")) - cell("Hotel lobby", "Amount")
    tiles and adhesive are what percent of job money => abs(sum(where(column("Amount"), "Materials"))) / sum(where(column("Amount"), "Job")) ; percent
    how many square metres was the Boyle kitchen => none
    biggest payment out, who to => cells("Who", bottom(column("Amount"), 1))
    how many times did I fill the van => count(where(rows(), "Diesel"))
    Tile Mart offering 12% off on account. what would I have saved => abs(sum(where(column("Amount"), "Tile Mart"))) * q("12%")
    average job => mean(where(column("Amount"), "Job"))
    net for June => none
    did more go out than came in during May => sum(where(column("Amount"), q("May"))) < 0
    charge 10% more on jobs and they'd have totalled => sum(where(column("Amount"), "Job")) * (1 + q("10%"))
    what was the Toolshed one down as => cell("Toolshed", "Category")
    jobs over €2,000, which => cells("Who", column("Amount") > q("€2,000"))
    Gallagher still owes €450 more. what's the full job worth => cell("Gallagher hall", "Amount") + q("€450")
    what did Paddy's brother get => none
    total of all the money going out => abs(sum(column("Amount") < 0)), -sum(column("Amount") < 0)
    totals per category => items(sum_by(column("Amount"), "Category"))
    how much more was the Harkin job than Boyle's => cell("Harkin bathroom", "Amount") - cell("Boyle kitchen", "Amount")
    smallest job => min(where(column("Amount"), "Job"))
    + for who => cells("Who", bottom(where(column("Amount"), "Job"), 1))
    put by 20% of the hotel cheque, how much => cell("Hotel lobby", "Amount") * q("20%")
    how many transactions in April => count(where(rows(), q("April")))
- owner: Sunny Side Preschool
  implied: ["Open spots", "Center"]
  table: |
    Enrollment as of Sept 1
    Room|Licensed for|Enrolled|Open spots|Waitlist|Weekly tuition|Teachers|Weekly payroll
    Infants|8|8|0|11|$385|2|$1,520
    Toddlers|12|11|1|4|$330|3|$2,160
    Twos|14|14|0|6|$295|2|$1,480
    Preschool|20|16|4|0|$260|2|$1,560
    Pre-K|22|15|7|0|$245|2|$1,640
    After school|18|9|9|0|$110|1|$420
    Center|94|73|21|21||12|$8,780
  labels: |
    Licensed for => Capacity|Max children|Approved places ; Square feet|Cots
    Enrolled => On roll|Registered kids|Places filled|Children signed up ; Withdrawn|Tours booked
    Open spots => Vacancies|Places free|Seats available
    Waitlist => Waiting list|In the queue|Families waiting ; On subsidy|With allergies
    Weekly tuition => Fee per week|Weekly rate|Price/wk ; Weekly food cost|Registration fee
    Teachers => Educators|Staff|Caregivers ; Volunteers|Teacher vacancies
    Weekly payroll => Wages per week|Staff cost/wk|Weekly labor ; Weekly supplies|Rent share
    Infants => Babies|Under 1s|Baby room ; Kindergarten|Drop-in care
    Toddlers => Ones|Waddlers|Toddler room ; Summer camp|Night care
    Twos => 2-year-olds|Age 2|24-36 months ; Sixes|Weekend club
    Preschool => Threes|3-year-olds|Nursery class ; First grade|Parent & me
    Pre-K => Pre-kindergarten|Fours|Kindergarten prep ; Music class|Respite care
    After school => Aftercare|School-age PM|Afternoon club ; Before school|Holiday camp
    Center => All rooms|Total|Whole school
  questions: |
    how many kids do we have => cell("Center", "Enrolled"), sum(column("Enrolled"))
    + how full is that in percent => cell("Center", "Enrolled") / cell("Center", "Licensed for") ; percent
    what do parents pay for a baby => cell("Infants", "Weekly tuition")
    + for 50 weeks => cell("Infants", "Weekly tuition") * q("50")
    summer camp enrollment => none
    which rooms are maxed out => labels(column("Open spots") < 1), labels(column("Enrolled") >= column("Licensed for"))
    what does the Twos room bring in a week => cell("Twos", "Enrolled") * cell("Twos", "Weekly tuition")
    + after paying the staff => cell("Twos", "Enrolled") * cell("Twos", "Weekly tuition") - cell("Twos", "Weekly payroll")
    fill every seat in Pre-K and how much more do I get weekly => cell("Pre-K", "Open spots") * cell("Pre-K", "Weekly tuition")
    registration fee for toddlers => none
    kids per adult in Preschool => cell("Preschool", "Enrolled") / cell("Preschool", "Teachers")
    how many families are in line for the infant room => cell("Infants", "Waitlist")
    a 4% raise for all staff, new weekly payroll => cell("Center", "Weekly payroll") * (1 + q("4%"))
    how many were enrolled in Pre-K last September => none
    total tuition per week => sum(column("Enrolled") * column("Weekly tuition"))
    + what percent of that is wages => cell("Center", "Weekly payroll") / sum(column("Enrolled") * column("Weekly tuition")) ; percent
    close after school and what's enrollment => cell("Center", "Enrolled") - cell("After school", "Enrolled")
    emptiest room by seats => argmax(column("Open spots"))
    sibling discount is 10%, what's a toddler cost with it => cell("Toddlers", "Weekly tuition") * (1 - q("10%"))
    food cost for the Twos => none
    what does one toddler teacher make a week => cell("Toddlers", "Weekly payroll") / cell("Toddlers", "Teachers")
    $15 more a week from every child gets me => cell("Center", "Enrolled") * q("$15")
    what's the state let me have in Pre-K => cell("Pre-K", "Licensed for")
    enough babies waiting to fill a second room of 8? => cell("Infants", "Waitlist") >= q("8")
    how many preschoolers are on subsidy => none
    room that earns the most => argmax(column("Enrolled") * column("Weekly tuition"))
    if 3 more join Preschool how many spots are left => cell("Preschool", "Open spots") - q("3")
    how many rooms have people waiting => count(column("Waitlist") > 0)
    price gap between infants and pre-k => cell("Infants", "Weekly tuition") - cell("Pre-K", "Weekly tuition")
    rooms charging under $300 => labels(column("Weekly tuition") < q("$300"))
    staff count by room => items(column("Teachers"))
