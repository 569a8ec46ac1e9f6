- owner: Fade Factory Barbershop
  implied: ["Month total", "Shop"]
  table: |
    Service sales by barber, October

    Barber|Week 1|Week 2|Week 3|Week 4|Month total|Tips|Commission
    Marcus|$1,820|$1,760|$1,910|$2,010|$7,500|$1,320|60%
    DeShawn|$1,540|$1,620|$980|$1,660|$5,800|$1,040|55%
    Lupe|$1,310|$1,450|$1,490|$1,550|$5,800|$1,180|55%
    Tony|$2,100|$0|$2,240|$2,160|$6,500|$890|60%
    Kiki|$640|$720|$810|$930|$3,100|$610|45%
    Shop|$7,410|$5,550|$7,430|$8,310|$28,700|$5,040|
  labels: |
    Month total => Total sales|All weeks
    Tips => Gratuities|Tip money|Tip jar ; Product sales|Booth rent|Refunds
    Commission => Barber's split|Cut of sales|Comm. rate ; Rebooking rate|Chair utilization|No-show rate
    Shop => All barbers|Shop total|Total
  questions: |
    what did Lupe ring up in week 3 => cell("Lupe", "Week 3")
    + week after => cell("Lupe", "Week 4")
    who's my top earner this month => argmax(column("Month total"))
    what's Kiki's cut, the percent => cell("Kiki", "Commission") ; percent
    so what do I owe marcus in commission => cell("Marcus", "Month total") * cell("Marcus", "Commission")
    + with his tips added => cell("Marcus", "Month total") * cell("Marcus", "Commission") + cell("Marcus", "Tips")
    how many heads did Tony cut => none
    if I move Kiki to 50% what does she get for the month => cell("Kiki", "Month total") * q("50%")
    what did the whole place do => cell("Shop", "Month total"), sum(column("Month total"))
    Andre's week 1 => none
    Tony was on vacation. If he'd done $2,100 in week 2 what would the shop's month be => cell("Shop", "Month total") + q("$2,100"), cell("Shop", "Month total") - cell("Tony", "Week 2") + q("$2,100")
    who gets tipped best for what they sell => argmax(column("Tips") / column("Month total"))
    what do I keep from DeShawn's chair => cell("DeShawn", "Month total") * (1 - cell("DeShawn", "Commission"))
    pomade and product sales for Lupe => none
    how much has kiki come on from week 1 to week 4, percent => (cell("Kiki", "Week 4") - cell("Kiki", "Week 1")) / cell("Kiki", "Week 1") ; percent
    + in dollars => cell("Kiki", "Week 4") - cell("Kiki", "Week 1")
    marcus leaves to open his own spot. monthly sales without him? => cell("Shop", "Month total") - cell("Marcus", "Month total")
    who broke $2,000 in week 4 => labels(column("Week 4") > q("$2,000"))
    gratuities for everybody => cell("Shop", "Tips"), sum(column("Tips"))
    tips in week 2 => none
    average month per barber => mean(column("Month total"))
    prices up 8%, same traffic, shop total would be => cell("Shop", "Month total") * (1 + q("8%"))
    did deshawn out-earn lupe in week 1 => cell("DeShawn", "Week 1") > cell("Lupe", "Week 1")
    Tony's piece of the shop total in % => cell("Tony", "Month total") / cell("Shop", "Month total") ; percent
    what did Marcus do in September => none
    first two weeks for the shop added up => cell("Shop", "Week 1") + cell("Shop", "Week 2")
    slowest barber in week 3 => argmin(column("Week 3"))
    + what'd they do => min(column("Week 3"))
    card company takes 3% of tips, how much is that on Lupe's => cell("Lupe", "Tips") * q("3%")
    total commission I'm paying out => sum(column("Month total") * column("Commission"))
    everyone's week 4 numbers => items(column("Week 4"))
- owner: Knockbrack Dairy
  table: |
    Co-op statements 2025
    Month|Litres|Fat %|Protein %|Milk cheque €|Meal €|Cows milking
    February|14,000|4.6%|3.4%|7,280|2,900|41
    March|42,000|4.3%|3.3%|21,420|5,100|78
    April|61,000|4.1%|3.5%|30,500|4,200|92
    May|68,000|4.0%|3.6%|33,320|2,800|95
    June|62,000|4.2%|3.6%|31,000|2,500|95
    July|57,000|4.4%|3.7%|29,640|3,100|94
    August|51,000|4.7%|3.8%|27,540|3,600|92
  labels: |
    Litres => Milk supplied (L)|Volume|Yield (litres) ; Cell count|Water litres|Calf milk
    Fat % => Butterfat %|BF %|Cream content % ; Lactose %|In-calf %
    Protein % => Prot %|Milk protein %|True protein % ; Lactose %|Grass dry matter %
    Milk cheque € => Co-op payment €|Milk sales €|Creamery income € ; Calf sales €|Milk levy €|Share dividend €
    Meal € => Concentrates €|Feed bill €|Dairy nuts €|Ration € ; Fertiliser €|Vet €|Detergents €
    Cows milking => Herd in milk|Milkers|Lactating head ; Cows dry|Calves born|Heifers
  questions: |
    how much milk went in the tank in may => cell("May", "Litres")
    + and what did we get paid for it => cell("May", "Milk cheque €")
    + per litre? => cell("May", "Milk cheque €") / cell("May", "Litres")
    butterfat for april => cell("April", "Fat %") ; percent
    cell count in June => none
    what have the creamery paid us so far => sum(column("Milk cheque €"))
    if the price was 10% worse all year what would I be down => sum(column("Milk cheque €")) * q("10%")
    peak month => argmax(column("Litres"))
    nuts bill for march => cell("March", "Meal €")
    litres for September => none
    what was each cow giving in July => cell("July", "Litres") / cell("July", "Cows milking")
    + so with 110 cows that month would be => cell("July", "Litres") / cell("July", "Cows milking") * q("110")
    August cheque less the feed => cell("August", "Milk cheque €") - cell("August", "Meal €")
    at €0.42 a litre what would June have paid => cell("June", "Litres") * q("€0.42")
    what did the silage cost in May => none
    average protein => mean(column("Protein %")) ; percent
    how much did supply drop May to August, percent => (cell("May", "Litres") - cell("August", "Litres")) / cell("May", "Litres") ; percent
    months the cheque was over 30k => labels(column("Milk cheque €") > q("30k"))
    had I fed half the meal in March what would I have saved => cell("March", "Meal €") / 2
    how many were going through the parlour in feb => cell("February", "Cows milking")
    how many calves in February => none
    litres sent up to the end of June => sum(where(column("Litres"), until(q("June"))))
    when was the fat poorest => argmin(column("Fat %"))
    + what was it => min(column("Fat %")) ; percent
    feed eats what percent of the milk money overall => sum(column("Meal €")) / sum(column("Milk cheque €")) ; percent
    we had to dump 3,500 litres in April, what would the month have been with them => cell("April", "Litres") + q("3,500")
    May last year, litres => none
    best month for price per litre => argmax(column("Milk cheque €") / column("Litres"))
    was june's cheque bigger than april's => cell("June", "Milk cheque €") > cell("April", "Milk cheque €")
    sell 7 culls off the August herd, how many left milking => cell("August", "Cows milking") - q("7")
    ration spend for the last three months => sum(last(column("Meal €"), q("three")))
- owner: Gullwing Joinery
  table: |
    Bills to pay
    Supplier|Ref|For|Due|Amount|Paid?|On direct debit?
    Marsh Timber|MT-881|Wood|15/09/2025|£2,340.00|Yes|No
    Fixfast|F-2207|Ironmongery|18/09/2025|£186.40|Yes|Yes
    Clearview Glazing|CG-54|Glass|26/09/2025|£915.00|No|No
    Marsh Timber|MT-902|Wood|30/09/2025|£1,780.50|No|No
    Northern Power|NP-09|Electric|03/10/2025|£412.75|No|Yes
    Keen Edge|KE-310|Sharpening|10/10/2025|£96.00|Yes|No
    Fixfast|F-2291|Ironmongery|17/10/2025|£243.10|No|Yes
    Lustre Coatings|LC-77|Paint|21/10/2025|£528.00|No|No
    Marsh Timber|MT-940|Wood|31/10/2025|£3,105.00|No|No
    Dunn Estates|DE-Q4|Workshop rent|14/11/2025|£2,700.00|No|Yes
  labels: |
    Supplier => Vendor|Payee|Creditor
    Ref => Invoice no.|Bill number|Reference
    For => What|Description|Expense type ; Job|Approved by
    Due => Pay by|Deadline|Payment date
    Amount => Sum|Bill value|Invoice total|£ billed ; Early discount|Credit limit|Carriage
    Paid? => Settled?|Cleared?|Payment made? ; Disputed?|Delivered?
    Wood => Timber|Lumber|Boards ; Adhesives|Abrasives
    Ironmongery => Hardware|Hinges and screws|Fixings ; Machine hire|Van fuel
    Glass => Glazing|Panes|Glazed units ; Worktops|Skip hire
    Paint => Finishes|Coatings|Lacquer and primer ; Insurance|Workwear
  questions: |
    how much do I owe altogether => sum(where(column("Amount"), value("Paid?", "No")))
    + just to the timber yard => sum(where(column("Amount"), value("Paid?", "No"), "Marsh Timber"))
    + they'll give me 2.5% off if I pay today, what would I hand over => sum(where(column("Amount"), value("Paid?", "No"), "Marsh Timber")) * (1 - q("2.5%"))
    when's the landlord want his money => cell("Dunn Estates", "Due")
    what's the skip hire bill => none
    how much is the leccy => cell("Northern Power", "Amount")
    have I settled up with Keen Edge => cell("Keen Edge", "Paid?")
    whats still unpaid that falls due in October => sum(where(column("Amount"), value("Paid?", "No"), q("October")))
    I've £6,000 in the bank. Is that enough to clear everything outstanding? => q("£6,000") >= sum(where(column("Amount"), value("Paid?", "No")))
    what's my credit limit at Marsh => none
    how many bills come out automatically => count(where(rows(), value("On direct debit?", "Yes")))
    + adding up to => sum(where(column("Amount"), value("On direct debit?", "Yes")))
    if I pay the glazier now what do I still owe overall => sum(where(column("Amount"), value("Paid?", "No"))) - cell("Clearview Glazing", "Amount")
    biggest single bill => max(column("Amount"))
    + which ref => cells("Ref", top(column("Amount"), 1))
    what date did I pay MT-881 => none
    screws and hinges and that, total => sum(where(column("Amount"), "Ironmongery"))
    split MT-940 into 3 payments, each one is => cell("MT-940", "Amount") / q("3")
    wood as a percentage of all the bills => sum(where(column("Amount"), "Wood")) / sum(column("Amount")) ; percent
    who am I behind with from September => cells("Supplier", where(rows(), value("Paid?", "No"), q("September")))
    how much falls due in December => none
    Lustre are crediting me £85 for a dented tin. what's the bill after that => cell("Lustre Coatings", "Amount") - q("£85")
    what have I already paid off => sum(where(column("Amount"), value("Paid?", "Yes")))
    what was CG-54 for => cell("CG-54", "For")
    how much oak was on MT-902 => none
    if timber had been 14% dearer what would all the bills total => sum(column("Amount")) + sum(where(column("Amount"), "Wood")) * q("14%")
    bills under £250, how many => count(column("Amount") < q("£250"))
    tot it up by supplier => items(sum_by(column("Amount"), "Supplier"))
    paint and glass => sum(where(column("Amount"), "Paint" or "Glass")), cell("Lustre Coatings", "Amount") + cell("Clearview Glazing", "Amount")
    average Marsh invoice => mean(where(column("Amount"), "Marsh Timber"))
    unpaid ones I have to remember to pay by hand, refs please => cells("Ref", where(rows(), value("Paid?", "No"), value("On direct debit?", "No")))
- owner: Coral Coast Surf School
  implied: ["Year", "Total income", "Total expenses", "Surplus"]
  table: |
    Coral Coast Surf School
    2024 in quarters, AUD

    |Q1|Q2|Q3|Q4|Year
    INCOME
    Group lessons|48,000|17,500|9,200|39,300|114,000
    Private lessons|12,400|6,100|4,300|11,200|34,000
    Board hire|9,800|3,900|1,700|8,600|24,000
    School programs|6,000|8,500|0|10,500|25,000
    Total income|76,200|36,000|15,200|69,600|197,000
    EXPENSES
    Instructors|31,000|15,400|7,600|28,000|82,000
    Beach permit|2,250|2,250|2,250|2,250|9,000
    Boards & wetsuits|1,800|600|11,400|2,200|16,000
    Public liability|1,900|1,900|2,100|2,100|8,000
    Ute|2,300|1,700|1,400|2,600|8,000
    Total expenses|39,250|21,850|24,750|37,150|123,000
    Surplus|36,950|14,150|-9,550|32,450|74,000
  labels: |
    Year => All quarters
    Group lessons => Surf classes|Shared sessions|Group coaching ; Surf camps|Merchandise|Photos
    Private lessons => One-on-one coaching|1:1 sessions|Individual tuition ; Private parties|Kayak tours|Sponsorship
    Board hire => Surfboard rental|Rentals|Gear hire ; Board repairs|Locker hire|Kiosk
    School programs => Student groups|Education bookings|School sport ; Corporate programs|Competition entries|Grants
    Total income => Total revenue|Total takings|All sales
    Instructors => Coaches' wages|Teaching staff|Surf coach pay ; Bookkeeper|Advertising|Booking fees
    Beach permit => Council licence|Foreshore fee|Permit to operate ; Shed rent|Beach flags|Accreditation
    Boards & wetsuits => Surf gear|Equipment|Foamies and steamers ; Sunscreen & first aid|Website|Signage
    Public liability => Insurance|Liability cover|Third-party policy ; Public relations|Superannuation|Bank fees
    Ute => Vehicle|Pickup truck|Motor expenses ; Jet ski|Phone|Electricity
    Total expenses => Total costs|Total outgoings|All spending
    Surplus => Profit|Net result|Left over
  questions: |
    how'd we finish up for the year, profit wise => cell("Surplus", "Year")
    which quarter did we go backwards => labels(row("Surplus") < 0), argmin(row("Surplus"))
    one on ones in Q4 => cell("Private lessons", "Q4")
    + as a % of that quarter's income => cell("Private lessons", "Q4") / cell("Total income", "Q4") ; percent
    t-shirt sales for the year => none
    council's doubling the permit. what's the year's surplus then => cell("Surplus", "Year") - cell("Beach permit", "Year")
    what did I spend on new gear in the third quarter => cell("Boards & wetsuits", "Q3")
    insurance for the year => cell("Public liability", "Year"), sum(row("Public liability"))
    how many kids came through the school programs => none
    rentals in the second half => sum(where(row("Board hire"), q("second half")))
    + vs the first half, what was that => sum(where(row("Board hire"), q("first half")))
    shark scare takes 40% off Q1 groups, what's Q1 income => cell("Total income", "Q1") - cell("Group lessons", "Q1") * q("40%")
    all lessons, group and private, full year => cell("Group lessons", "Year") + cell("Private lessons", "Year")
    kayak hire Q1 => none
    biggest earner over the year => argmax(column("Year", "Board hire"))
    + smallest => argmin(column("Year", "Board hire"))
    pay the coaches $5,000 more over the year and expenses come to => cell("Total expenses", "Year") + q("$5,000")
    what's the car cost per quarter on average => mean(row("Ute"))
    was Q4 busier than Q1 moneywise => cell("Total income", "Q4") > cell("Total income", "Q1")
    surplus for 2023 => none
    if I'd skipped buying boards and wetties in Q3 what would that quarter's result be => cell("Surplus", "Q3") + cell("Boards & wetsuits", "Q3")
    how much did income fall from Q1 to Q2 => cell("Total income", "Q1") - cell("Total income", "Q2")
    + percent => (cell("Total income", "Q1") - cell("Total income", "Q2")) / cell("Total income", "Q1") ; percent
    aiming for 12% growth next year, what income is that => cell("Total income", "Year") * (1 + q("12%"))
    what bills did I have in Q2 => items(column("Q2", "Ute"))
    wages for January => none
    instructors' share of all my costs => cell("Instructors", "Year") / cell("Total expenses", "Year") ; percent
    how far am I off a $100,000 surplus => q("$100,000") - cell("Surplus", "Year")
    best quarter with the schools => argmax(row("School programs"))
    how many quarters did we pull in more than 50k => count(row("Total income") > q("50k"))
    second largest expense in Q3 => arglarge(column("Q3", "Ute"), q("second"))
- owner: Spick n Span Cleaners
  table: |
    Regulars

    Client|Type|Day|Cleaner|Hours|Charge per visit|Miles away|Has key
    Mrs Ashworth|House|Monday|Bev|3|£57|2|Y
    Lowe & Tate Solicitors|Office|Monday|Agnieszka|2|£46|5|Y
    Mr Dhillon|House|Tuesday|Bev|2|£38|4|N
    Seaview Cottage|Holiday let|Friday|Carol|4|£88|11|Y
    The Hendersons|House|Wednesday|Carol|4|£72|3|Y
    Parkside Surgery|Office|Wednesday|Agnieszka|5|£120|6|N
    Miss Oakley|House|Thursday|Bev|1.5|£27|1|N
    Gull Loft|Holiday let|Friday|Agnieszka|3|£69|12|Y
    Major Finch|House|Friday|Bev|2.5|£50|8|Y
    Bolt Print|Office|Thursday|Carol|2|£44|7|N
  labels: |
    Day => Weekday|Cleaning day|When
    Cleaner => Assigned to|Who goes|Housekeeper ; Supervisor|Referred by
    Hours => Time per clean|Visit length|Hrs booked ; Rooms|Years as client|Visits a month
    Charge per visit => Price per clean|Fee each time|Visit rate ; Wage per visit|Supplies cost|Parking
    Miles away => Distance|Travel miles|How far ; Floors|Minutes to park
    House => Domestic|Home|Residential ; Shop|School
    Office => Commercial|Workplace|Business premises ; Pub|Church
    Holiday let => Vacation rental|Airbnb|Short-stay ; Student hall|Building site
  questions: |
    who does the hendersons => cell("The Hendersons", "Cleaner")
    + which day => cell("The Hendersons", "Day")
    what does one round of everybody bring in => sum(column("Charge per visit"))
    + if I put them all up 7% => sum(column("Charge per visit")) * (1 + q("7%"))
    how many hours has Bev got => sum(where(column("Hours"), "Bev"))
    + at £12.60 an hour what do I pay her => sum(where(column("Hours"), "Bev")) * q("£12.60")
    how many hours has Denise got => none
    how far is it to Gull Loft => cell("Gull Loft", "Miles away")
    what do the doctors pay => cell("Parkside Surgery", "Charge per visit")
    what time do we get to Mr Dhillon => none
    who's on friday => labels(where(rows(), "Friday"))
    which client is worst per hour => argmin(column("Charge per visit") / column("Hours"))
    drop the airbnbs and what's the round worth => sum(where(column("Charge per visit"), not "Holiday let")), sum(column("Charge per visit")) - sum(where(column("Charge per visit"), "Holiday let"))
    how many keys am I holding => count(where(rows(), "Y"))
    takings on a Saturday => none
    Mrs Ashworth wants to go to 5 hours. same hourly, what do I charge => cell("Mrs Ashworth", "Charge per visit") / cell("Mrs Ashworth", "Hours") * q("5")
    which of the girls brings in most => argmax(sum_by(column("Charge per visit"), "Cleaner"))
    anyone more than 10 miles out => labels(column("Miles away") > q("10"))
    how much does Major Finch owe => none
    average domestic charge => mean(where(column("Charge per visit"), "House"))
    + commercial, the offices => mean(where(column("Charge per visit"), "Office"))
    what's Miss Oakley worth over 50 visits => cell("Miss Oakley", "Charge per visit") * q("50")
    busiest day for hours => argmax(sum_by(column("Hours"), "Day"))
    £2 extra per visit for materials from everyone, how much would I get a round => count(rows()) * q("£2")
    does Carol have any offices => any(where(rows(), "Carol", "Office"))
    oven clean price for the Hendersons => none
    there and back to Seaview, miles => cell("Seaview Cottage", "Miles away") * 2
    if Carol takes over Major Finch how many hours is she on => sum(where(column("Hours"), "Carol")) + cell("Major Finch", "Hours")
    houses where we don't have a key => labels(where(rows(), "House", "N"))
    offices are what share of the money => sum(where(column("Charge per visit"), "Office")) / sum(column("Charge per visit")) ; percent
    longest clean, how many hours => max(column("Hours"))
- owner: Smoke Signal BBQ Truck
  implied: ["Take-home", "TOTAL"]
  table: |
    Summer events
    Event|Kind|Plates|Gross|Meat & sides|Booth fee|Helpers|Take-home
    Blues on the Bayou|Festival|610|$9,150|$3,200|$900|$1,100|$3,950
    Keller wedding|Private|150|$3,600|$1,050|$0|$450|$2,100
    County Fair|Festival|980|$13,720|$5,100|$1,800|$2,000|$4,820
    Hop Yard Friday|Brewery|120|$1,800|$690|$50|$160|$900
    July 4th Parade|Festival|140|$1,960|$1,500|$400|$480|-$420
    Delta Steel picnic|Private|260|$4,940|$1,600|$0|$600|$2,740
    Tin Roof anniversary|Brewery|210|$3,150|$1,120|$100|$320|$1,610
    TOTAL||2,470|$38,320|$14,260|$3,250|$5,110|$15,700
  labels: |
    Kind => Event type|Category|Sort of gig ; Weather|County
    Plates => Meals served|Covers|Servings ; Miles|Hours open|Drinks
    Gross => Sales|Takings|Revenue ; Tips|Deposit
    Meat & sides => Food cost|Ingredients|Groceries ; Wood & propane|Paper goods|Gas
    Booth fee => Pitch rent|Vendor charge|Stall cost ; Card fee|Health permit|Generator rental
    Helpers => Crew pay|Labor|Hired hands ; Lodging|Advertising|Ice
    Take-home => Profit|Net|Cleared
    TOTAL => ALL EVENTS|SUMMER TOTAL|GRAND TOTAL
    Festival => Public fair|Fest|Community event ; Ball game|Farmers market
    Private => Catered party|Booked function|Invite-only ; Street vending|Fundraiser
    Brewery => Taproom|Beer garden|Brewpub ; Winery|Campus
  questions: |
    what did I walk away with from the fair => cell("County Fair", "Take-home")
    + before expenses? => cell("County Fair", "Gross")
    did I lose money anywhere, where => labels(column("Take-home") < 0)
    how much propane did I use at the fair => none
    how many did we feed at the wedding => cell("Keller wedding", "Plates")
    + what's that a head => cell("Keller wedding", "Gross") / cell("Keller wedding", "Plates")
    brisket's through the roof. food up 20% makes my summer take-home what => cell("TOTAL", "Take-home") - cell("TOTAL", "Meat & sides") * q("20%")
    what did it cost to get a spot at Blues on the Bayou => cell("Blues on the Bayou", "Booth fee")
    what did we gross at the rodeo => none
    food cost percent overall => cell("TOTAL", "Meat & sides") / cell("TOTAL", "Gross") ; percent
    + at the parade => cell("July 4th Parade", "Meat & sides") / cell("July 4th Parade", "Gross") ; percent
    if I'd stayed home for the parade what would I have made all summer => cell("TOTAL", "Take-home") - cell("July 4th Parade", "Take-home")
    what type of gig pays best on average => argmax(mean_by(column("Take-home"), "Kind"))
    labor for the whole season => cell("TOTAL", "Helpers"), sum(column("Helpers"))
    drink sales at Hop Yard => none
    a buck more a plate, $1, at the fair would've grossed me => cell("County Fair", "Gross") + cell("County Fair", "Plates") * q("$1")
    profit from the breweries => sum(where(column("Take-home"), "Brewery"))
    + private parties => sum(where(column("Take-home"), "Private"))
    top 3 by sales => items(top(column("Gross"), q("3")))
    fair's charging $2,500 for the booth next time. take home with that? => cell("County Fair", "Take-home") + cell("County Fair", "Booth fee") - q("$2,500")
    how many miles to the Delta Steel picnic => none
    how many festivals did we work => count(where(rows(), "Festival"))
    which had the best margin => argmax(column("Take-home") / column("Gross"))
    all my costs at Tin Roof => cell("Tin Roof anniversary", "Gross") - cell("Tin Roof anniversary", "Take-home"), cell("Tin Roof anniversary", "Meat & sides") + cell("Tin Roof anniversary", "Booth fee") + cell("Tin Roof anniversary", "Helpers")
    10 more nights like Hop Yard Friday would net me => cell("Hop Yard Friday", "Take-home") * q("10")
    did the picnic beat the wedding on profit => cell("Delta Steel picnic", "Take-home") > cell("Keller wedding", "Take-home")
    how many helpers did I have at the fair => none
    average plates per event => mean(column("Plates"))
    what'd I clear per plate over the summer => cell("TOTAL", "Take-home") / cell("TOTAL", "Plates")
    gigs where the crew cost over $500 => labels(column("Helpers") > q("$500"))
    sales tax is 8.25% on top of gross, how much is that on the Keller job => cell("Keller wedding", "Gross") * q("8.25%")
- owner: Polished Nail & Brow Bar
  implied: ["Total"]
  table: |
    Takings, this year against last
    |Treatments|Treatments|Retail|Retail|Vouchers|Vouchers
    |2024|2025|2024|2025|2024|2025
    January|5,200|5,650|310|280|120|150
    February|5,900|6,400|420|460|480|620
    March|6,300|6,150|390|510|750|900
    April|6,800|7,500|450|430|160|140
    May|7,400|8,300|520|640|200|260
    June|8,100|8,900|560|700|190|230
    Total|39,700|42,900|2,650|3,020|1,900|2,300
  labels: |
    Total => All months|Grand total|Total takings
  questions: |
    what did we do on treatments this May => cell("May", "Treatments > 2025")
    + and last May => cell("May", "Treatments > 2024")
    + whats the increase => answer(2) - answer(1)
    gift cards in March 2025 => cell("March", "Vouchers > 2025")
    treatments for July 2025 => none
    products off the shelf so far in 2025 => cell("Total", "Retail > 2025"), sum(column("Retail > 2025"))
    + up how many percent on 2024 => (cell("Total", "Retail > 2025") - cell("Total", "Retail > 2024")) / cell("Total", "Retail > 2024") ; percent
    any month where treatments were worse than the year before? which => labels(column("Treatments > 2025") < column("Treatments > 2024"))
    if I'd had prices 5% higher what would 2025 treatments be so far => cell("Total", "Treatments > 2025") * (1 + q("5%"))
    how much of June was brows => none
    everything we took in Feb 2025 => cell("February", "Treatments > 2025") + cell("February", "Retail > 2025") + cell("February", "Vouchers > 2025")
    best month for vouchers in 2024 => argmax(column("Vouchers > 2024"))
    about 15% of vouchers never get used. how much of 2025's is free money => cell("Total", "Vouchers > 2025") * q("15%")
    retail in April 2023 => none
    average month on treatments in 2025 => mean(column("Treatments > 2025"))
    + 2024 => mean(column("Treatments > 2024"))
    girls get 10% on product they sell, what's that for June this year => cell("June", "Retail > 2025") * q("10%")
    are we ahead of last year on vouchers => cell("Total", "Vouchers > 2025") > cell("Total", "Vouchers > 2024")
    how many vouchers did we sell in feb 2025 => none
    a new tech adding £2,200 would have made June 2025 treatments what => cell("June", "Treatments > 2025") + q("£2,200")
    which month grew the most on treatments, percent wise => argmax(growth(column("Treatments > 2024"), column("Treatments > 2025")))
    treatments January to March 2025 => cell("January", "Treatments > 2025") + cell("February", "Treatments > 2025") + cell("March", "Treatments > 2025")
    second half the same as the first, what would 2025 treatments finish on => cell("Total", "Treatments > 2025") * 2
    tips for May 2025 => none
    lowest shop sales figure in 2025 => min(column("Retail > 2025"))
    retail as a % of treatments for 2025 => cell("Total", "Retail > 2025") / cell("Total", "Treatments > 2025") ; percent
    how many months in 2025 did treatments top £7,000 => count(column("Treatments > 2025") > q("£7,000"))
    all three added up for 2024 => cell("Total", "Treatments > 2024") + cell("Total", "Retail > 2024") + cell("Total", "Vouchers > 2024")
    had March 2025 treatments matched March 2024, what would the 2025 treatments total be => cell("Total", "Treatments > 2025") - cell("March", "Treatments > 2025") + cell("March", "Treatments > 2024")
    read me out this year's voucher sales => items(column("Vouchers > 2025"))
    target's £45,000 on treatments for the six months of 2025, how far off => q("£45,000") - cell("Total", "Treatments > 2025")
- owner: Redgum Earthmoving
  table: |
    Plant and finance
    Machine|Bought|Paid|Still owing|Monthly repayment|Interest rate|Hire rate/day|Days out this year
    5t excavator|2021|$78,000|$21,400|$1,450|5.9%|$520|148
    1.7t digger|2023|$36,500|$24,800|$720|7.8%|$290|171
    Bobcat|2019|$54,000|$0|$0|0%|$410|96
    Tipper|2022|$92,000|$51,300|$1,780|6.5%|$480|162
    Roller|2024|$29,000|$25,600|$610|8.9%|$260|38
    Float trailer|2020|$17,500|$2,100|$340|6.2%|$120|104
  labels: |
    Machine => Equipment|Plant item|Asset
    Bought => Year purchased|Acquired|Purchase year
    Paid => Purchase price|Cost|Bought for ; Resale value|Insured for
    Still owing => Loan balance|Finance outstanding|Payout figure|Debt left ; Trade-in value|Repairs to date
    Monthly repayment => Instalment|Finance per month|Loan payment/mth ; Monthly fuel|Balloon|Rego
    Interest rate => Loan rate ; Depreciation rate
    Hire rate/day => Daily charge|Day price|Charge-out per day ; Running cost/day|Float fee|Bond
    Days out this year => Working days|Utilisation (days) ; Days in workshop|Engine hours|Months left on loan
    5t excavator => 5 tonne digger|Five-ton trackhoe|5t machine ; 20t excavator|Grader
    1.7t digger => Mini excavator|1.7 tonne excavator|Mini digger ; Trencher|Backhoe
    Bobcat => Skid steer|Compact loader|Skid loader ; Dozer|Forklift
    Tipper => Dump truck|Tip truck|Tipping lorry ; Water cart|Ute
    Roller => Compactor|Smooth drum|Road roller ; Rock breaker|Auger
  questions: |
    what's left on the tipper loan => cell("Tipper", "Still owing")
    + how many more payments is that roughly, ignoring interest => cell("Tipper", "Still owing") / cell("Tipper", "Monthly repayment")
    how much goes to the finance company each month => sum(column("Monthly repayment"))
    + a year? => sum(column("Monthly repayment")) * 12
    what's the grader go out for => none
    what year did I get the bobcat => cell("Bobcat", "Bought")
    which bit of gear sits in the yard most => cells("Machine", bottom(column("Days out this year"), 1))
    if I flog the roller and clear its loan, what are my monthly repayments => sum(column("Monthly repayment")) - cell("Roller", "Monthly repayment")
    what's the little digger earned this year => cell("1.7t digger", "Hire rate/day") * cell("1.7t digger", "Days out this year")
    + what if I'd charged $320 => q("$320") * cell("1.7t digger", "Days out this year")
    what's the excavator worth now => none
    total debt => sum(column("Still owing"))
    chuck $15,000 at it and what's the total debt then => sum(column("Still owing")) - q("$15,000")
    dearest loan by rate => cells("Machine", top(column("Interest rate"), 1))
    + what's it at => max(column("Interest rate")) ; percent
    rego on the tipper => none
    what have I got that's paid off => cells("Machine", column("Still owing") < 1)
    bloke wants the 5t excavator and the tipper for 3 days. quote? => (cell("5t excavator", "Hire rate/day") + cell("Tipper", "Hire rate/day")) * q("3")
    what did the whole fleet set me back => sum(column("Paid"))
    which machine's brought in the most => argmax(column("Hire rate/day") * column("Days out this year"))
    engine hours on the bobcat => none
    what percent of the roller's price do I still owe => cell("Roller", "Still owing") / cell("Roller", "Paid") ; percent
    another 20 days on the bobcat would be worth => cell("Bobcat", "Hire rate/day") * q("20")
    a year's interest on what's owing on the tipper => cell("Tipper", "Still owing") * cell("Tipper", "Interest rate")
    how many machines worked more than 100 days => count(column("Days out this year") > q("100"))
    days out last year for the float => none
    mates rates, 25% off the roller for a day => cell("Roller", "Hire rate/day") * (1 - q("25%"))
    has the roller earned more this year than 12 months of its repayments => cell("Roller", "Hire rate/day") * cell("Roller", "Days out this year") > cell("Roller", "Monthly repayment") * 12
    average day rate => mean(column("Hire rate/day"))
    how much more did the truck cost me than the 5t => cell("Tipper", "Paid") - cell("5t excavator", "Paid")
    hire income for the lot => sum(column("Hire rate/day") * column("Days out this year"))
- owner: Cloonagh House B&B
  table: |
    Guest|Arrived|Room|Nights|Paid €|Booked via|From
    Schneider|14/06/2025|Lake|3|390|Website|Germany
    O'Dowd|20/06/2025|Garden|1|95|Phone|Ireland
    Kowalski|27/06/2025|Attic|2|170|Agency|USA
    Leclerc|04/07/2025|Lake|5|675|Agency|France
    Brennan|13/07/2025|Garden|2|210|Phone|Ireland
    Whitaker|18/07/2025|Lake|4|560|Website|USA
    Vogel|25/07/2025|Attic|3|270|Agency|Germany
    McAteer|02/08/2025|Garden|2|220|Website|Ireland
    Russo|15/08/2025|Lake|7|945|Agency|USA
    Tierney|23/08/2025|Attic|1|90|Phone|Ireland
    Baumann|29/08/2025|Garden|4|420|Website|Germany
  labels: |
    Arrived => Check-in|Arrival date|In on
    Room => Bedroom|Accommodation|Stayed in ; Breakfast|Payment method
    Nights => Length of stay|Nights stayed|Overnights ; Guests|Review score|Previous stays
    Paid € => Bill €|Amount €|Takings € ; Commission €|Tip €|Refund €
    From => Country|Nationality|Home country ; Next stop|Language
    Lake => Lake view|Lakeside room|Lough room ; Mountain|Courtyard
    Garden => Garden view|Garden room|Garden side ; Stable|Library
    Attic => Loft|Top floor|Garret ; Basement|Annexe
    Website => Online direct|Our site|Web ; Walk-in|Voucher
    Phone => Telephone|Rang us|Call ; Letter|At the door
    Agency => Travel agent|OTA|Tour operator ; Walk-in|Friend of family
  questions: |
    how long did the Russos stay => cell("Russo", "Nights")
    + what was that a night => cell("Russo", "Paid €") / cell("Russo", "Nights")
    what did the Americans spend with us => sum(where(column("Paid €"), "USA"))
    + the Germans => sum(where(column("Paid €"), "Germany"))
    + and the Dutch => none
    the agency takes 15%, what did that cost me => sum(where(column("Paid €"), "Agency")) * q("15%")
    where did we put the Brennans => cell("Brennan", "Room")
    how many rang up to book => count(where(rows(), "Phone"))
    which room earns its keep best, most money => argmax(sum_by(column("Paid €"), "Room"))
    how many were in the Whitaker party => none
    takings for july => sum(where(column("Paid €"), q("july")))
    another €10 a night on the Lake room would have made me how much extra => sum(where(column("Nights"), "Lake")) * q("€10")
    usual length of stay, on average => mean(column("Nights"))
    + for the Irish => mean(where(column("Nights"), "Ireland"))
    nights sold in May => none
    if the attic had been shut for the roof what would the summer have come to => sum(where(column("Paid €"), not "Attic")), sum(column("Paid €")) - sum(where(column("Paid €"), "Attic"))
    who only stayed the one night => labels(column("Nights") <= 1), labels(column("Nights") < 2)
    what share of the money came online through our own site => sum(where(column("Paid €"), "Website")) / sum(column("Paid €")) ; percent
    what review score did Leclerc give => none
    Vogel's shower was broke, I'm refunding €40. what did I get from them so => cell("Vogel", "Paid €") - q("€40")
    when did the McAteers land => cell("McAteer", "Arrived")
    was August better than July => sum(where(column("Paid €"), q("August"))) > sum(where(column("Paid €"), q("July")))
    how many countries did we have => distinct(rows(), "From")
    what did Schneider spend on dinners => none
    foreign visitors, total nights => sum(where(column("Nights"), not "Ireland"))
    breakfast costs me €9 for each night booked, what's that over the summer => sum(column("Nights")) * q("€9")
    biggest spender => argmax(column("Paid €"))
    nights per month => items(sum_by(column("Nights"), monthly("Arrived")))
    if Baumann stayed 2 more nights at the same rate what would the extra be => cell("Baumann", "Paid €") / cell("Baumann", "Nights") * q("2")
    did the agency send anyone to the Garden room => any(where(rows(), "Agency", "Garden"))
    average nightly rate over everything => sum(column("Paid €")) / sum(column("Nights"))
- owner: Maple & Main Florist
  implied: ["Total assets", "Total owed", "My equity"]
  table: |
    Where we stand

    |Dec 2023|Dec 2024
    What we have
    Checking|8,400|12,900
    Savings|5,000|9,500
    Owed by customers|3,100|4,700
    Flowers & vases on hand|4,200|3,800
    Walk-in cooler|7,500|6,000
    Delivery van|16,000|12,500
    Total assets|44,200|49,400
    What we owe
    Wholesalers|5,600|4,300
    Credit card|7,900|3,200
    Van loan|13,400|9,100
    Sales tax due|1,800|2,300
    Loan from Dad|10,000|8,000
    Total owed|38,700|26,900
    My equity|5,500|22,500
  labels: |
    Checking => Current account|Operating account|Everyday bank ; Petty cash|Lease deposit
    Savings => Reserve account|Rainy-day money|Deposit account ; Prepaid insurance|Mutual funds
    Owed by customers => Accounts receivable|A/R|Debtors|Unpaid invoices ; Owed by employees|Tax refund due
    Flowers & vases on hand => Inventory|Stock|Merchandise in shop ; Counters & shelving|Cash on hand
    Walk-in cooler => Cold room|Flower fridge|Refrigeration unit ; Computer and register|Greenhouse|Shop sign
    Delivery van => Vehicle|Shop truck|Cargo van ; Delivery bike|Building|Goodwill
    Total assets => Total owned|All we have|Total resources
    Wholesalers => Accounts payable|Suppliers owed|Trade creditors|A/P ; Wages owed|Wedding deposits held|Back rent
    Credit card => Visa balance|Card debt|Business Mastercard ; Credit line|Gift cards outstanding
    Van loan => Vehicle finance|Auto note|Owed on the van ; SBA loan|Cooler lease|Mortgage
    Sales tax due => State tax collected, unpaid|Sales tax payable|Tax on sales owed ; Income tax due|Payroll withholding
    Loan from Dad => Family loan|Owed to father|Borrowed from parent ; Loan from bank|Utility bills due
    Total owed => Total liabilities|All debts|Total we owe
    My equity => Net worth|Owner's capital|My stake
  questions: |
    how much do I still owe my father => cell("Loan from Dad", "Dec 2024")
    + how much did I pay him back over the year => cell("Loan from Dad", "Dec 2023") - cell("Loan from Dad", "Dec 2024")
    cash in both bank accounts at the end of 2024 => cell("Checking", "Dec 2024") + cell("Savings", "Dec 2024")
    + a year before that => cell("Checking", "Dec 2023") + cell("Savings", "Dec 2023")
    what's the balance on the SBA loan => none
    what's the business worth to me on paper => cell("My equity", "Dec 2024")
    if I wipe out the card from savings what's left in savings => cell("Savings", "Dec 2024") - cell("Credit card", "Dec 2024")
    is the van worth more than I owe on it => cell("Delivery van", "Dec 2024") > cell("Van loan", "Dec 2024")
    + by how much => cell("Delivery van", "Dec 2024") - cell("Van loan", "Dec 2024")
    what were sales in 2024 => none
    my biggest debt right now => argmax(column("Dec 2024", "Van loan"))
    how much are people into me for => cell("Owed by customers", "Dec 2024")
    say 20% of those customers never pay, what does my equity become => cell("My equity", "Dec 2024") - cell("Owed by customers", "Dec 2024") * q("20%")
    by what percent did I cut my total debt => (cell("Total owed", "Dec 2023") - cell("Total owed", "Dec 2024")) / cell("Total owed", "Dec 2023") ; percent
    checking balance June 2024 => none
    inventory end of 2023 => cell("Flowers & vases on hand", "Dec 2023")
    Dad says forget the loan. total debt without it? => cell("Total owed", "Dec 2024") - cell("Loan from Dad", "Dec 2024")
    how much value did the fridge lose => cell("Walk-in cooler", "Dec 2023") - cell("Walk-in cooler", "Dec 2024")
    interest rate on the credit card => none
    borrow $12,000 for a remodel and I'd owe what in all => cell("Total owed", "Dec 2024") + q("$12,000")
    debts as a percent of what we own, 2024 => cell("Total owed", "Dec 2024") / cell("Total assets", "Dec 2024") ; percent
    + 2023 => cell("Total owed", "Dec 2023") / cell("Total assets", "Dec 2023") ; percent
    list everyone I owed at the end of 2023 with amounts => items(column("Dec 2023", "Van loan"))
    payroll tax due Dec 2024 => none
    which debts went up => labels(column("Dec 2024", "Van loan") > column("Dec 2023", "Van loan"))
    paying $400 a month, how many months to clear the van => cell("Van loan", "Dec 2024") / q("$400")
    what do I owe my flower suppliers => cell("Wholesalers", "Dec 2024")
    if the van's really only worth $9,000 what are total assets => cell("Total assets", "Dec 2024") - cell("Delivery van", "Dec 2024") + q("$9,000")
    most valuable thing we had in 2023 => argmax(column("Dec 2023", "Savings"))
    could checking cover the wholesalers and the sales tax today => cell("Checking", "Dec 2024") >= cell("Wholesalers", "Dec 2024") + cell("Sales tax due", "Dec 2024")
    how much did the rainy day fund grow => cell("Savings", "Dec 2024") - cell("Savings", "Dec 2023")
