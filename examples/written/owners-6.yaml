- owner: Spokes & Sprockets Cycles
  implied: ["Total sales", "Total outgoings", "Result"]
  table: |
    Spokes & Sprockets
    £|Apr 25|May 25|Jun 25|Jul 25|Aug 25|Sep 25
    Sales
    New bikes|9,400|12,800|14,100|11,600|8,900|6,200
    Workshop|4,100|4,900|5,300|5,600|5,100|4,400
    Accessories|2,200|2,700|3,100|2,900|2,400|2,600
    Hire|300|800|1,400|2,300|2,600|700
    Total sales|16,000|21,200|23,900|22,400|19,000|13,900
    Outgoings
    Stock bought|11,500|10,200|9,800|7,400|5,100|9,600
    Mechanic|2,300|2,300|2,550|2,550|2,300|2,300
    Rent & rates|1,750|1,750|1,750|1,750|1,750|1,750
    Loan|450|450|450|450|450|450
    Total outgoings|16,000|14,700|14,550|12,150|9,600|14,100
    Result|0|6,500|9,350|10,250|9,400|-200
  labels: |
    New bikes => Bike sales|New cycles|Complete bicycles sold ; Used bikes|Scooters|Coffee bar
    Workshop => Repairs|Servicing income|Service & repair ; Guided rides|Bike storage|Gift vouchers
    Accessories => P&A|Helmets, locks & lights|Add-ons|Cycling gear ; Cafe|Coaching|Insurance commission
    Hire => Rentals|Bike rental|Cycles rented out ; Delivery charges|Club subs|Bike fitting
    Total sales => Total takings|Total turnover|All income
    Stock bought => Purchases|Goods for resale|Inventory buys|Stock orders ; Stock written off|Tools bought|Advertising
    Mechanic => Technician's wages|Spanner wages|Bike tech pay ; Bookkeeper|Cleaner|Van costs
    Rent & rates => Premises|Shop lease & business rates|Occupancy costs ; Light & heat|Insurance|Card fees
    Loan => Bank repayments|Debt service|Borrowing instalment|Loan repayment ; VAT|Drawings|Website
    Total outgoings => Total spend|All costs|Total expenditure
    Result => Profit/loss|Net profit|Bottom line|Surplus
  questions: |
    repairs and servicing in June, what did they bring => cell("Workshop", "Jun 25")
    + july => cell("Workshop", "Jul 25")
    was there a month we were in the red => any(row("Result") < 0)
    + which => labels(row("Result") < 0)
    second hand bike sales for May => none
    helmets locks and bits over the whole six months => sum(row("Accessories"))
    does the workshop pay for the mechanic in April, how much over => cell("Workshop", "Apr 25") - cell("Mechanic", "Apr 25")
    Take on a second spanner at £1,900 a month. What would August have made? => cell("Result", "Aug 25") - q("£1,900")
    what goes to the bank each month, september say => cell("Loan", "Sep 25")
    how many bikes did we sell in June => none
    bike sales down 25% in May would leave total sales at => cell("Total sales", "May 25") - cell("New bikes", "May 25") * q("25%")
    peak month for rentals => argmax(row("Hire"))
    biggest drop in sales from one month to the next, which month => argmin(steps(row("Total sales")))
    made how much since April all told => sum(row("Result"))
    + without the loan payments => sum(row("Result")) + sum(row("Loan"))
    October's rent and rates => none
    where'd the money go in September => items(column("Sep 25", "Loan"))
    what's our smallest earner in August => argmin(column("Aug 25", "Hire"))
    if I'd only ordered £7,000 of stock in September what's the result => cell("Result", "Sep 25") + cell("Stock bought", "Sep 25") - q("£7,000")
    workshop's share of July takings => cell("Workshop", "Jul 25") / cell("Total sales", "Jul 25") ; percent
    just the rates for June => none
    average monthly spend with suppliers => mean(row("Stock bought"))
    triple April's hire and its => cell("Hire", "Apr 25") * 3
    by what percent did new bikes fall June to September => (cell("New bikes", "Jun 25") - cell("New bikes", "Sep 25")) / cell("New bikes", "Jun 25") ; percent
    turnover May to July => sum(where(row("Total sales"), between(q("May"), q("July"))))
    how much is left on the loan => none
    put workshop prices up 15%, extra over the six months? => sum(row("Workshop")) * q("15%")
    months we took more than £20k => labels(row("Total sales") > q("£20k"))
    second best month for profit => arglarge(row("Result"), q("second"))
    did we spend less in Aug than Jul => cell("Total outgoings", "Aug 25") < cell("Total outgoings", "Jul 25")
    premises for a full year going by September => cell("Rent & rates", "Sep 25") * 12
- owner: Big Sky Heating & Air
  table: |
    Service calls
    Ticket|Date|Customer|Tech|Problem|Hours|Parts|Billed|Callback
    T-310|01/14/2025|Yoder|Wade|Furnace|2.5|$180|$520|No
    T-311|01/21/2025|Pinecrest Motel|Luis|Boiler|6|$940|$1,850|Yes
    T-312|01/29/2025|Abernathy|Wade|Thermostat|1|$95|$240|No
    T-313|02/13/2025|Kessler|Tina|Furnace|3|$410|$860|No
    T-314|02/18/2025|Pinecrest Motel|Luis|Boiler|2|$0|$0|No
    T-315|02/25/2025|Two Dot Diner|Tina|Walk-in|4.5|$620|$1,340|No
    T-316|03/13/2025|Nakamura|Wade|Heat pump|5|$1,150|$1,980|Yes
    T-317|03/19/2025|Olsen|Luis|Furnace|1.5|$60|$275|No
    T-318|03/24/2025|Two Dot Diner|Tina|Thermostat|1|$130|$290|No
    T-319|03/31/2025|Birdwell|Wade|Furnace|3.5|$335|$810|Yes
  labels: |
    Ticket => Work order|Job no.|Call ref|WO #
    Date => Service date|Call date|Day of visit
    Customer => Client|Account|Called in by
    Tech => Technician|Serviced by|Engineer|Assigned to ; Dispatcher|Sales rep
    Problem => Issue|Fault|Trouble with|Reason for call ; Brand|Town|Priority
    Hours => Labor hrs|Time on job|Hrs worked|Wrench time ; Miles|Unit age|Days waiting
    Parts => Materials|Components|Parts cost|Spares used ; Trip charge|Permit fee|Sales tax
    Billed => Invoiced|Charged|Invoice amount|Ticket price ; Quoted|Warranty credit|Tech commission
    Furnace => Forced-air heater|Gas furnace|Warm-air unit ; Water heater|Central AC|Humidifier
  questions: |
    who went out to the Kesslers => cell("Kessler", "Tech")
    + what was wrong => cell("Kessler", "Problem")
    how much has Tina written up => sum(where(column("Billed"), "Tina"))
    + per hour => sum(where(column("Billed"), "Tina")) / sum(where(column("Hours"), "Tina"))
    how many AC calls => none
    whose jobs do we have to go back to the most => argmax(count_by(where(rows(), "Yes"), "Tech"))
    what's the motel paid us in total, going by what we billed => sum(where(column("Billed"), "Pinecrest Motel"))
    if I'd charged for T-314 at $135 an hour what would it have been => cell("T-314", "Hours") * q("$135")
    drive time to Olsen => none
    billing minus parts for everything => sum(column("Billed")) - sum(column("Parts"))
    + in March only => sum(where(column("Billed"), q("March"))) - sum(where(column("Parts"), q("March")))
    how long does a furnace take on average => mean(where(column("Hours"), "Furnace"))
    add a $49 trip charge to every call, total billed becomes => sum(column("Billed")) + count(rows()) * q("$49")
    what did Curtis bill => none
    which ticket did we do for free => cells("Ticket", column("Billed") < 1)
    Nakamura's a veteran, 10% off. new amount => cell("Nakamura", "Billed") * (1 - q("10%"))
    what percent of calls needed a return trip => count(where(rows(), "Yes")) / count(rows()) ; percent
    slowest month in dollars => argmin(sum_by(column("Billed"), monthly("Date")))
    what brand was Yoder's furnace => none
    I pay Wade $34 an hour, what did his calls cost me in wages => sum(where(column("Hours"), "Wade")) * q("$34")
    + Luis is on $31 => sum(where(column("Hours"), "Luis")) * q("$31")
    calls that ran longer than 4 hours, who were the customers => cells("Customer", column("Hours") > q("4"))
    priciest part we put in => max(column("Parts"))
    lose the diner account and billing is what => sum(column("Billed")) - sum(where(column("Billed"), "Two Dot Diner")), sum(where(column("Billed"), not "Two Dot Diner"))
    calls in April => none
    has Tina ever had a callback => any(where(rows(), "Tina", "Yes"))
    what day were we at Birdwell's => cell("Birdwell", "Date")
    hours for each of my guys => items(sum_by(column("Hours"), "Tech"))
    parts with a 40% markup on T-316 would be => cell("T-316", "Parts") * (1 + q("40%"))
    did Wade out-bill Luis => sum(where(column("Billed"), "Wade")) > sum(where(column("Billed"), "Luis"))
    average ticket => mean(column("Billed"))
- owner: Saddlers Rest Livery
  implied: ["Monthly bill £"]
  table: |
    Horse|Owner|Package|Livery £|Extra hay £|Farrier £|Monthly bill £|Stable
    Biscuit|Jo Marsden|DIY|160|45|0|205|Old barn
    Thunder|Col. Reeve|Full|620|0|95|715|Main yard
    Mabel|Priya Shah|Part|390|20|40|450|Main yard
    Pickle|Jo Marsden|Grass|95|30|0|125|Field
    Duchess|Mrs Lacey|Full|620|35|95|750|Main yard
    Rolo|Tom Egan|DIY|160|60|40|260|Old barn
    Juno|Ffion Pugh|Part|390|0|95|485|Main yard
    Sprout|Ffion Pugh|Grass|95|25|30|150|Field
    Major|Col. Reeve|Full|580|15|0|595|Old barn
  labels: |
    Owner => Client|Belongs to|Horse's owner|Customer ; Vet|Groom
    Package => Livery type|Plan|Service level|Board option ; Breed|Bedding type
    Livery £ => Board £|Keep £|Stabling fee £|Basic livery charge £ ; Deposit £|Lessons £|Trailer parking £
    Extra hay £ => Additional forage £|Hay top-up £|Extra bales £ ; Extra bedding £|Worming £|Rug wash £
    Farrier £ => Shoeing £|Blacksmith £|Shoes & trims £|Hoof care £ ; Vet £|Dentist £|Clipping £
    Monthly bill £ => Total due £|Month's invoice £|Total charged £
    DIY => Self-care|Do-it-yourself|Owner-managed ; Schooling|Retirement
    Full => Full board|All-inclusive|Complete care ; Working|Holiday
    Grass => Pasture board|Grazing only|Field-kept ; Competition|Rehab
    Old barn => Original barn|The old barn|Old barn block ; New barn|Isolation box
    Main yard => Central yard|Principal block|Main stables ; Back yard|Foaling unit
    Field => Paddock|Pasture|Lives out ; Pony shed|Annexe
  questions: |
    whose is Rolo => cell("Rolo", "Owner")
    what do I invoice the Colonel for his two => sum(where(column("Monthly bill £"), "Col. Reeve"))
    + and Ffion => sum(where(column("Monthly bill £"), "Ffion Pugh"))
    vet bill for Duchess => none
    shoeing altogether => sum(column("Farrier £"))
    how many are living out => count(where(rows(), "Field")), count(where(rows(), "Grass"))
    if Biscuit went on to full livery at £620 what would his bill be => cell("Biscuit", "Monthly bill £") - cell("Biscuit", "Livery £") + q("£620")
    who's eating the most extra hay => argmax(column("Extra hay £"))
    + how much worth => max(column("Extra hay £"))
    what do I charge for Smokey => none
    the yard's total for the month => sum(column("Monthly bill £"))
    + if Mrs Lacey moves yards => sum(column("Monthly bill £")) - cell("Mrs Lacey", "Monthly bill £")
    hay's doubling. what will the hay charges add up to => sum(column("Extra hay £")) * 2
    which horses didn't see the blacksmith => labels(column("Farrier £") < 1)
    how old is Mabel => none
    6% on the basic livery brings in how much more a month => sum(column("Livery £")) * q("6%")
    + a year => sum(column("Livery £")) * q("6%") * 12
    how many owners do I deal with => distinct(rows(), "Owner")
    what deal is Juno on => cell("Juno", "Package")
    income from retirement livery => none
    average bill for a full livery => mean(where(column("Monthly bill £"), "Full"))
    how much less is Major's livery than Thunder's => cell("Thunder", "Livery £") - cell("Major", "Livery £")
    main yard is what percent of the billing => sum(where(column("Monthly bill £"), "Main yard")) / sum(column("Monthly bill £")) ; percent
    Jo mucks out for me so I take £80 off. what does she pay for both => sum(where(column("Monthly bill £"), "Jo Marsden")) - q("£80")
    hay and shavings for Pickle => none
    best customer => argmax(sum_by(column("Monthly bill £"), "Owner"))
    who's in the old barn => labels(where(rows(), "Old barn"))
    4 new boxes at Mabel's livery price would bring => cell("Mabel", "Livery £") * q("4")
    do the DIYs bring in more than Mabel on her own => sum(where(column("Monthly bill £"), "DIY")) > cell("Mabel", "Monthly bill £")
    bills of £500 plus, how many => count(column("Monthly bill £") >= q("£500"))
    Sprout's keep for a year, livery only => cell("Sprout", "Livery £") * 12
- owner: Tradie Tim Painting
  implied: ["GST to pay", "Full year"]
  table: |
    BAS workings 2024-25
    |Sep qtr|Dec qtr|Mar qtr|Jun qtr|Full year
    Invoiced inc GST|$41,800|$52,800|$30,800|$46,200|$171,600
    GST collected|$3,800|$4,800|$2,800|$4,200|$15,600
    Purchases inc GST|$12,100|$14,300|$16,500|$11,000|$53,900
    GST credits|$1,100|$1,300|$1,500|$1,000|$4,900
    GST to pay|$2,700|$3,500|$1,300|$3,200|$10,700
    Apprentice wages|$7,800|$8,100|$7,200|$8,900|$32,000
    Tax withheld|$620|$680|$540|$810|$2,650
    PAYG instalment|$3,100|$3,100|$3,100|$3,400|$12,700
  labels: |
    Invoiced inc GST => Gross sales inc GST|Billings incl. GST|G1 sales|Turnover with GST ; Quoted inc GST|Bad debts inc GST
    GST collected => GST on sales|Output tax|1A GST|GST charged to clients ; Deposits collected|Retentions held
    Purchases inc GST => Expenses incl. GST|Bought inc GST|Spending with GST ; Drawings|Loan repayments|Stock on hand
    GST credits => Input tax|GST on purchases|1B GST|GST claimed back ; Fuel tax credits|Apprentice subsidy
    GST to pay => Net GST|GST owing|GST due to ATO
    Apprentice wages => Trainee pay|Young bloke's gross pay|W1 wages ; Apprentice super|Subbie payments|TAFE fees
    Tax withheld => PAYG withholding|W2 amount|Deducted from wages|PAYGW ; Super guarantee|WorkCover premium|Fringe benefits tax
    PAYG instalment => Income tax prepayment|PAYGI|Own tax paid in advance ; FBT instalment|Ute finance|ATO interest
  questions: |
    how much gst do I owe for the June quarter => cell("GST to pay", "Jun qtr")
    + add the withheld tax and my instalment => cell("GST to pay", "Jun qtr") + cell("Tax withheld", "Jun qtr") + cell("PAYG instalment", "Jun qtr")
    what did I bill for the year => cell("Invoiced inc GST", "Full year")
    + without the gst => cell("Invoiced inc GST", "Full year") - cell("GST collected", "Full year")
    fuel tax credits for the Dec qtr => none
    what did I claim back in the Mar qtr => cell("GST credits", "Mar qtr")
    what's the young fella cost me for the year => cell("Apprentice wages", "Full year")
    + if he goes up 20% next year => cell("Apprentice wages", "Full year") * (1 + q("20%"))
    his super for the Sep qtr => none
    flattest quarter for work => argmin(row("Invoiced inc GST"))
    found a receipt with $240 of GST on it from the Jun qtr. what do I owe in GST now => cell("GST to pay", "Jun qtr") - q("$240")
    how much should I stash each month for GST => cell("GST to pay", "Full year") / 12
    paint and gear as a percent of what I invoiced, full year => cell("Purchases inc GST", "Full year") / cell("Invoiced inc GST", "Full year") ; percent
    + Mar qtr => cell("Purchases inc GST", "Mar qtr") / cell("Invoiced inc GST", "Mar qtr") ; percent
    what did I invoice in 2023-24 => none
    one more $8,800 job in the Mar qtr and I'd have billed => cell("Invoiced inc GST", "Mar qtr") + q("$8,800")
    how much did work drop off from Dec qtr to Mar qtr => cell("Invoiced inc GST", "Dec qtr") - cell("Invoiced inc GST", "Mar qtr")
    apprentice's take home for the Sep qtr, wages less tax => cell("Apprentice wages", "Sep qtr") - cell("Tax withheld", "Sep qtr")
    what did I pay subbies in the Dec qtr => none
    biggest GST bill => max(row("GST to pay"))
    trade account gets me 7% off purchases, what would I have saved over the year => cell("Purchases inc GST", "Full year") * q("7%")
    have I prepaid more than $12,000 in instalments => cell("PAYG instalment", "Full year") > q("$12,000")
    pay the Dec qtr GST off over 5 goes, each is => cell("GST to pay", "Dec qtr") / q("5")
    average quarter's invoicing => mean(row("Invoiced inc GST"))
    late lodgement fine for the Sep qtr => none
    year's invoices less purchases and wages => cell("Invoiced inc GST", "Full year") - cell("Purchases inc GST", "Full year") - cell("Apprentice wages", "Full year")
    when did I buy the most stuff => argmax(row("Purchases inc GST"))
    quarters where the GST bill was bigger than the instalment => labels(row("GST to pay") > row("PAYG instalment"))
    if the Mar qtr had been as good as Dec what's the year's invoicing => cell("Invoiced inc GST", "Full year") - cell("Invoiced inc GST", "Mar qtr") + cell("Invoiced inc GST", "Dec qtr")
    how much did my instalment go up in the Jun qtr => cell("PAYG instalment", "Jun qtr") - cell("PAYG instalment", "Mar qtr")
    gst I charged, each quarter => items(row("GST collected"))
- owner: Scoops of Strandhill
  table: |
    Van days - August
    Day|Pitch|Temp °C|Cones|Tubs|Takings €|Hours out
    Fri 1st|Beach|19|210|45|890|7
    Sat 2nd|Beach|23|385|80|1,630|9
    Sun 3rd|Match|21|290|30|1,120|4
    Mon 4th|Beach|24|420|95|1,800|10
    Tue 5th|Estates|16|70|12|285|5
    Wed 6th|Estates|15|48|9|200|4
    Thu 7th|Caravan park|18|135|40|610|6
    Fri 8th|Caravan park|20|170|52|780|6
  labels: |
    Pitch => Location|Spot|Where parked|Site ; Driver|Top flavour
    Temp °C => Temperature °C|Day's high °C|Degrees C|Heat °C ; Rain mm|Wind km/h|UV index
    Cones => Cornets|99s|Cones sold ; Ice lollies|Slushies|Coffees
    Tubs => Cups|Pots|Tubs served ; Milkshakes|Cans|Crepes
    Takings € => Sales €|Till €|Revenue €|Money in € ; Diesel €|Pitch fee €|Tips €
    Hours out => Trading hours|Time on the road|Hrs worked ; Km driven|Hours of sun|Staff on
    Beach => Strand|Seafront|Seaside ; Town square|School gate
    Match => GAA game|Football ground|Sports fixture ; Wedding|Market
    Estates => Housing rounds|Residential streets|Neighbourhood run ; Pier|Festival
    Caravan park => Holiday park|Campsite|Mobile home site ; Retail park|Playground
  questions: |
    how many 99s, cones I mean, on Sat 2nd => cell("Sat 2nd", "Cones")
    + tubs? => cell("Sat 2nd", "Tubs")
    what did we lift at the match => cell("Match", "Takings €")
    + an hour => cell("Match", "Takings €") / cell("Match", "Hours out")
    slushies sold on Mon 4th => none
    which spot is best on average => argmax(mean_by(column("Takings €"), "Pitch"))
    how warm was it on the best day for takings => cells("Temp °C", top(column("Takings €"), 1))
    if I didn't bother with the estates what would I have taken => sum(where(column("Takings €"), not "Estates")), sum(column("Takings €")) - sum(where(column("Takings €"), "Estates"))
    + and hours saved => sum(where(column("Hours out"), "Estates"))
    takings at the pier => none
    average take when it's 20 or warmer => mean(where(column("Takings €"), column("Temp °C") >= q("20")))
    + and under 20 => mean(where(column("Takings €"), column("Temp °C") < q("20")))
    flakes cost me €0.22 a cone, what's that on all the cones => sum(column("Cones")) * q("€0.22")
    ice creams altogether, both kinds => sum(column("Cones")) + sum(column("Tubs"))
    how much rain was there Wed 6th => none
    caravan park owner wants 12% of what I take there. how much => sum(where(column("Takings €"), "Caravan park")) * q("12%")
    where was I on Thu 7th => cell("Thu 7th", "Pitch")
    coldest day => argmin(column("Temp °C"))
    2 more hours on Mon 4th at the same pace would've added => cell("Mon 4th", "Takings €") / cell("Mon 4th", "Hours out") * q("2")
    takings for Sat 9th => none
    the seaside is what percent of the money => sum(where(column("Takings €"), "Beach")) / sum(column("Takings €")) ; percent
    days I took less than €500 => labels(column("Takings €") < q("€500"))
    pay a student €14 an hour for all those hours, cost? => sum(column("Hours out")) * q("€14")
    was Fri 8th better than Fri 1st => cell("Fri 8th", "Takings €") > cell("Fri 1st", "Takings €")
    diesel used on Tue 5th => none
    longest shift => max(column("Hours out"))
    a washout on Mon 4th, nothing sold, leaves the total at => sum(column("Takings €")) - cell("Mon 4th", "Takings €")
    cones per tub overall => sum(column("Cones")) / sum(column("Tubs"))
    how many days at the beach => count(where(rows(), "Beach"))
    best day per hour => argmax(column("Takings €") / column("Hours out"))
    top 2 days for tubs => items(top(column("Tubs"), q("2")))
- owner: Honest Abe's Used Cars
  table: |
    Lot sheet
    Stock #|Vehicle|Body|Miles|Paid|Recon|Asking|Days on lot|Source
    A12|2016 Civic|Sedan|98,000|$8,200|$650|$11,900|18|Auction
    A15|2014 F-150|Truck|142,000|$10,500|$1,900|$15,500|64|Trade-in
    A17|2018 Equinox|SUV|87,000|$9,800|$400|$13,400|33|Auction
    A18|2012 Camry|Sedan|166,000|$4,100|$1,100|$7,200|9|Trade-in
    A21|2017 Wrangler|SUV|76,000|$17,300|$850|$22,900|102|Auction
    A22|2015 Odyssey|Van|121,000|$7,600|$1,450|$11,200|47|Private
    A24|2019 Tacoma|Truck|69,000|$22,400|$300|$27,500|5|Private
    A25|2013 Focus|Sedan|134,000|$2,900|$2,200|$5,400|71|Auction
  labels: |
    Vehicle => Year/model|Car|Unit description
    Body => Style|Vehicle type|Class|Body style ; Color|Drivetrain|Fuel
    Miles => Odometer|Mileage|Odo reading ; Miles per gallon|Tow rating|Engine cc
    Paid => Purchase price|Bought for|Acquisition cost|Buy-in ; Book value|Floor plan interest|Commission paid
    Recon => Fix-up cost|Reconditioning|Repairs & detail|Make-ready ; Title fees|Transport|Advertising
    Asking => Sticker|List price|Advertised at|Windshield price ; Best offer received|Down payment|Loan payoff
    Days on lot => Age in stock (days)|Days unsold|DOL|Inventory age ; Test drives|Warranty days|Prior owners
    Source => Acquired via|Bought from|Origin|How we got it ; Title status|Salesperson
    Sedan => Saloon|4-door car|Four-door ; Coupe|Convertible|Wagon
    Truck => Pickup|P/U|Pickup truck ; Hatchback|Motorcycle
    Auction => Dealer auction|Bought at the block|Auction lanes ; Repo|Consignment
    Trade-in => Part exchange|Customer trade|Taken on trade ; Lease return|Rental fleet
  questions: |
    what's the sticker on the Tacoma => cell("2019 Tacoma", "Asking")
    + what've I got in it, with the fix up => cell("2019 Tacoma", "Paid") + cell("2019 Tacoma", "Recon")
    what's been sitting longest => cells("Vehicle", top(column("Days on lot"), 1))
    + how long => max(column("Days on lot"))
    what am I asking for the Corolla => none
    guy offers $20,500 on the Wrangler. what do I make after recon => q("$20,500") - cell("2017 Wrangler", "Paid") - cell("2017 Wrangler", "Recon")
    + he came up to $21,400 => q("$21,400") - cell("2017 Wrangler", "Paid") - cell("2017 Wrangler", "Recon")
    how many pickups do I have => count(where(rows(), "Truck"))
    odometer on the minivan => cell("2015 Odyssey", "Miles")
    what color is the Civic => none
    cash tied up on the lot, purchase plus repairs => sum(column("Paid")) + sum(column("Recon"))
    customer's got $8,000 tops. what can I show her => cells("Vehicle", column("Asking") <= q("$8,000"))
    mark the F-150 down 8%, new price => cell("2014 F-150", "Asking") * (1 - q("8%"))
    what did the Camry sell for => none
    average shop bill on auction cars => mean(where(column("Recon"), "Auction"))
    + on trades => mean(where(column("Recon"), "Trade-in"))
    if everything sold at full price what would I make => sum(column("Asking")) - sum(column("Paid")) - sum(column("Recon"))
    where did I get the Focus => cell("2013 Focus", "Source")
    how many convertibles => none
    it costs me $15 a day to hold a car. what's the Wrangler cost me so far => cell("2017 Wrangler", "Days on lot") * q("$15")
    how many have been here past 60 days => count(column("Days on lot") > q("60"))
    anything with under 70,000 on the clock => any(column("Miles") < q("70,000"))
    $500 off every car for Labor Day, what's the lot add up to => sum(column("Asking")) - count(rows()) * q("$500")
    book value of the Equinox => none
    repairs on the Focus were what percent of what I gave for it => cell("2013 Focus", "Recon") / cell("2013 Focus", "Paid") ; percent
    cheapest sedan's price => min(where(column("Asking"), "Sedan"))
    Civic out the door with 6.5% tax => cell("2016 Civic", "Asking") * (1 + q("6.5%"))
    what I paid, by body style => items(sum_by(column("Paid"), "Body"))
    how much more is the Equinox than the Odyssey for a buyer => cell("2018 Equinox", "Asking") - cell("2015 Odyssey", "Asking")
    median mileage => median(column("Miles"))
    which one is A18 => cell("A18", "Vehicle")
- owner: Fleece & Fell Campsite
  implied: ["Season"]
  table: |
    Season 2025

    |May|June|July|August|September|Season
    Nights booked
    Tents|210|340|620|780|190|2,140
    Campervans|160|220|310|350|180|1,220
    Pods|48|66|88|92|51|345
    Money taken (£)
    Tents|3,780|6,120|13,640|17,160|3,420|44,120
    Campervans|4,160|5,720|9,300|10,500|4,680|34,360
    Pods|3,360|4,620|7,480|7,820|3,570|26,850
    Firewood|240|380|710|860|330|2,520
  labels: |
    Season => Season total|All months
    Tents => Tent pitches|Canvas|Campers under canvas ; Bunkhouse|Cottage
    Campervans => Motorhomes|RVs|Camper vans & motorhomes ; Static caravans|B&B rooms
    Pods => Glamping huts|Camping cabins|Glamping pods ; Farmhouse rooms|Hammocks
    Firewood => Logs|Campfire wood|Logs & kindling ; Showers|Eggs|Dog fees
  questions: |
    how many nights did the pods do in July => cell("Nights booked > Pods", "July")
    + and what did they earn => cell("Money taken (£) > Pods", "July")
    + per night? => cell("Money taken (£) > Pods", "July") / cell("Nights booked > Pods", "July")
    what did the motorhomes bring in over the season => cell("Money taken (£) > Campervans", "Season")
    yurt takings in June => none
    logs in august => cell("Firewood", "August")
    all the money for August => sum(column("August", "Firewood"))
    + May => sum(column("May", "Firewood"))
    £2 more a night on tents would have made how much extra this season => cell("Nights booked > Tents", "Season") * q("£2")
    tent nights in April => none
    quietest month for campers under canvas, by nights => argmin(row("Nights booked > Tents"))
    a wet August, 35% off tent money. what would tents have taken that month => cell("Money taken (£) > Tents", "August") * (1 - q("35%"))
    what earned most in September => argmax(column("September", "Firewood"))
    total nights in June, everything => sum(column("June", "Nights booked > Tents"))
    how many bags of firewood in July => none
    twice as many pods, twice the money. season figure? => cell("Money taken (£) > Pods", "Season") * 2
    did vans take more money than tents in May => cell("Money taken (£) > Campervans", "May") > cell("Money taken (£) > Tents", "May")
    pods' share of the season's takings => cell("Money taken (£) > Pods", "Season") / sum(column("Season", "Firewood")) ; percent
    electric hook up income for August => none
    if we closed at the end of August what would campervans have made for the season => cell("Money taken (£) > Campervans", "Season") - cell("Money taken (£) > Campervans", "September")
    average campervan nights a month => mean(row("Nights booked > Campervans"))
    how many more tent nights in August than June => cell("Nights booked > Tents", "August") - cell("Nights booked > Tents", "June")
    pods had 93 nights available in August, how full were they in % => cell("Nights booked > Pods", "August") / q("93") ; percent
    months pods took over £4,000 => labels(row("Money taken (£) > Pods") > q("£4,000"))
    how many cancellations in July => none
    wood costs me £900 for the season, what do I make on it => cell("Firewood", "Season") - q("£900")
    tent takings July and August together => cell("Money taken (£) > Tents", "July") + cell("Money taken (£) > Tents", "August")
    400 pod nights at £80 would be how much more than this season's pod money => q("400") * q("£80") - cell("Money taken (£) > Pods", "Season")
    what's a van pay a night on average over the season => cell("Money taken (£) > Campervans", "Season") / cell("Nights booked > Campervans", "Season")
    % rise in firewood from June to July => (cell("Firewood", "July") - cell("Firewood", "June")) / cell("Firewood", "June") ; percent
    most nights the vans did in a month => max(row("Nights booked > Campervans"))
- owner: Pixel Pup Web Design
  table: |
    Care plans
    Site|Plan|Started|Monthly $|My hosting cost $|Hrs included|Hrs used|Pays by
    Ballina Dental|Gold|01/03/2022|249|35|4|2.5|Card
    Kev's Tackle|Basic|15/07/2023|59|12|0.5|2|Transfer
    Northern Rivers Law|Gold|01/11/2021|249|35|4|5|Transfer
    Frangipani Spa|Silver|20/02/2024|129|18|2|1|Card
    Byron Bookkeeping|Basic|14/09/2024|59|12|0.5|0|Card
    Lennox Physio|Silver|01/05/2023|129|18|2|3.5|Card
    Macadamia Co-op|Gold|16/01/2025|279|60|4|4|Transfer
    Tweed Towing|Basic|22/04/2025|69|12|0.5|0|Card
  labels: |
    Plan => Tier|Package|Service level ; Platform|Industry
    Started => Client since|Sign-up date|Joined|Start date
    Monthly $ => Fee per month $|Retainer $|MRR $|Subscription $ ; Setup fee $|Overdue $|Build price $
    My hosting cost $ => Server cost $|What I pay the host $|Hosting outlay $ ; My plugin cost $|Domain renewal $|Card fees $
    Hrs included => Time allowance|Hours in plan|Allotted hours|Prepaid hrs ; Hrs downtime|Pages|Response time (hrs)
    Hrs used => Time spent|Hours logged|Actual hours|Time worked ; Tickets raised|GB used|Backups kept
    Gold => Gold tier|Premium|Top tier ; Charity|Trial
    Basic => Starter|Entry level|Essentials ; Platinum|Custom
    Card => Credit card|Visa/Mastercard|Debit/credit ; Cheque|PayPal
    Transfer => EFT|Bank deposit|Direct credit ; Cash|Contra
  questions: |
    whats my recurring income => sum(column("Monthly $"))
    + after server costs => sum(column("Monthly $")) - sum(column("My hosting cost $"))
    + annualised => (sum(column("Monthly $")) - sum(column("My hosting cost $"))) * 12
    who's chewing up more time than they pay for => labels(column("Hrs used") > column("Hrs included"))
    how many on Platinum => none
    bill Kev's extra hours at $95, how much => (cell("Kev's Tackle", "Hrs used") - cell("Kev's Tackle", "Hrs included")) * q("$95")
    + same for the physio => (cell("Lennox Physio", "Hrs used") - cell("Lennox Physio", "Hrs included")) * q("$95")
    since when have the lawyers been with me => cell("Northern Rivers Law", "Started")
    when does Frangipani's domain expire => none
    what tier's the spa on => cell("Frangipani Spa", "Plan")
    move all the basics to $79 and what do they bring in together => count(where(rows(), "Basic")) * q("$79")
    how many signed up in 2024 => count(where(rows(), q("2024")))
    card fees are 1.75%, what do they cost me monthly => sum(where(column("Monthly $"), "Card")) * q("1.75%")
    what did I charge to build Tweed Towing's site => none
    gold clients are what % of my income => sum(where(column("Monthly $"), "Gold")) / sum(column("Monthly $")) ; percent
    dearest site to host => argmax(column("My hosting cost $"))
    if the co-op leaves what's my monthly => sum(column("Monthly $")) - cell("Macadamia Co-op", "Monthly $")
    time I spent on all of them => sum(column("Hrs used"))
    what does Lismore Vets pay => none
    who did I do nothing for => labels(column("Hrs used") < 1)
    I want $2,000 a month from these. how far off => q("$2,000") - sum(column("Monthly $"))
    what am I getting per hour worked from the dentist => cell("Ballina Dental", "Monthly $") / cell("Ballina Dental", "Hrs used")
    host is putting prices up 30%, my new hosting bill => sum(column("My hosting cost $")) * (1 + q("30%"))
    visitors to Kev's Tackle last month => none
    clients from before 2024, what do they pay in total => sum(where(column("Monthly $"), before(q("2024"))))
    average fee => mean(column("Monthly $"))
    who pays by bank => labels(where(rows(), "Transfer"))
    overall am I working more hours than I've promised => sum(column("Hrs used")) > sum(column("Hrs included"))
    number of sites on each plan => items(count_by(rows(), "Plan"))
    which client leaves me most after hosting => argmax(column("Monthly $") - column("My hosting cost $"))
    give Byron 2 months free, what's that cost me in fees => cell("Byron Bookkeeping", "Monthly $") * q("2")
- owner: Corner Stop Newsagent
  implied: ["Profit £", "Whole shop"]
  table: |
    Department report, last 4 weeks
    Department|Sales £|Cost £|Profit £|Margin|Same time last year £|Shelf metres
    Tobacco & vapes|14,000|12,600|1,400|10%|15,800|3
    Beer & wine|8,500|6,800|1,700|20%|7,900|8
    Sweets & crisps|5,200|3,380|1,820|35%|4,700|7
    Soft drinks|4,000|2,400|1,600|40%|3,500|5
    Papers & mags|2,800|2,184|616|22%|3,400|6
    Milk & bread|3,500|2,975|525|15%|3,450|4
    Greetings cards|600|270|330|55%|720|3
    Whole shop|38,600|30,609|7,991|20.7%|39,470|36
  labels: |
    Department => Category|Section|Product group
    Sales £ => Takings £|Turnover £|Through the till £|Revenue £ ; Stock held £|Shrinkage £
    Cost £ => COGS £|Bought for £|Wholesale cost £ ; Wastage £|Supplier rebates £|Promo discounts £
    Profit £ => GP £|Cash margin £|Made £
    Margin => Profit rate|Return on sales|POR
    Same time last year £ => LY sales £|Year-ago takings £|Prior year £ ; Target £|Previous 4 weeks £|Forecast £
    Shelf metres => Linear metres|Display length (m)|Meterage ; Lines stocked|Shelf life days|Deliveries a week
    Tobacco & vapes => Cigarettes & e-cigs|Smokes|Smoking products ; Lottery|Phone top-ups
    Beer & wine => Alcohol|Off-licence|Booze|BWS ; Frozen food|Pet food
    Sweets & crisps => Confectionery & snacks|Candy & chips|Chocolate and snacks ; Tins & packets|Toiletries
    Soft drinks => Pop|Sodas|Fizzy drinks & juice ; Hot drinks|Ice cream
    Papers & mags => News|Newspapers and magazines|Press & periodicals ; Books|Toys
    Milk & bread => Dairy & bakery|Loaves & milk|Daily fresh staples ; Fruit & veg|Household cleaning
    Greetings cards => Birthday & occasion cards|Card rack|Cards ; Travel cards|Stamps|Flowers
    Whole shop => All departments|Store total|Total
  questions: |
    what did booze take => cell("Beer & wine", "Sales £")
    + and a year ago => cell("Beer & wine", "Same time last year £")
    what's the markup like on pop, the margin => cell("Soft drinks", "Margin") ; percent
    lottery takings => none
    what actually makes me the most money => argmax(column("Profit £"))
    + per metre of shelf => argmax(column("Profit £") / column("Shelf metres"))
    if I stopped selling fags what would the shop's profit be => cell("Whole shop", "Profit £") - cell("Tobacco & vapes", "Profit £")
    what's down on last year => labels(column("Sales £") < column("Same time last year £"))
    vapes by themselves => none
    how much are the newspapers down, percent => (cell("Papers & mags", "Same time last year £") - cell("Papers & mags", "Sales £")) / cell("Papers & mags", "Same time last year £") ; percent
    + in pounds => cell("Papers & mags", "Same time last year £") - cell("Papers & mags", "Sales £")
    if I got 25% on the beer and wine what profit would that be => cell("Beer & wine", "Sales £") * q("25%")
    weekly takings, over the 4 weeks => cell("Whole shop", "Sales £") / q("4")
    what did the snacks cost me at the cash and carry => cell("Sweets & crisps", "Cost £")
    profit on cards this time last year => none
    heatwave puts drinks, the soft ones, up 50%. total shop sales? => cell("Whole shop", "Sales £") + cell("Soft drinks", "Sales £") * q("50%")
    thinnest margin => argmin(column("Margin"))
    + what is it => min(column("Margin")) ; percent
    how much got nicked from sweets => none
    wages and rent are £5,400 for the period, what's left for me => cell("Whole shop", "Profit £") - q("£5,400")
    how much room do the birthday cards take up => cell("Greetings cards", "Shelf metres")
    smokes are what share of the till => cell("Tobacco & vapes", "Sales £") / cell("Whole shop", "Sales £") ; percent
    departments making over 30% => labels(column("Margin") > q("30%"))
    dairy puts my milk and bread cost up 6%, profit on it then => cell("Milk & bread", "Profit £") - cell("Milk & bread", "Cost £") * q("6%")
    frozen food and milk & bread sales together => none
    are we up on last year overall => cell("Whole shop", "Sales £") > cell("Whole shop", "Same time last year £")
    profit from sweets and soft drinks between them => cell("Sweets & crisps", "Profit £") + cell("Soft drinks", "Profit £")
    13 periods like this, yearly profit => cell("Whole shop", "Profit £") * q("13")
    which has grown quickest => argmax(growth(column("Same time last year £"), column("Sales £")))
    three smallest by sales => items(bottom(column("Sales £"), q("three")))
    how many sections clear at least £1,500 => count(column("Profit £") >= q("£1,500"))
- owner: Prairie Wind Grain Farm
  implied: ["Total cost", "Gross", "Net"]
  table: |
    2026 crop budget, per acre

    |Corn|Soybeans|Wheat|Oats
    Acres|620|540|180|60
    Yield (bu)|190|56|70|110
    Price per bu|$4.40|$10.50|$5.80|$3.50
    Gross|$836|$588|$406|$385
    Seed|$118|$66|$32|$28
    Fertilizer|$185|$48|$95|$52
    Chemicals|$62|$71|$24|$14
    Machinery|$130|$98|$80|$76
    Cash rent|$240|$240|$190|$190
    Total cost|$735|$523|$421|$360
    Net|$101|$65|-$15|$25
  labels: |
    Corn => Maize|Field corn|Grain corn ; Sorghum|Sunflowers
    Soybeans => Beans|Soy|Soya ; Canola|Field peas
    Wheat => Wheat crop|Milling wheat|Wheat for grain ; Barley|Flax
    Oats => Oat crop|Milling oats|Grain oats ; Rye|Alfalfa
    Acres => Area planted|Acreage|Ground seeded (ac) ; Fields|Days to maturity
    Yield (bu) => Bushels per acre|Production (bu)|Expected harvest (bu) ; Bin space (bu)|Test weight (lb)
    Price per bu => Selling price/bu|$/bushel|Market value per bu ; Storage per bu|Trucking per bu
    Gross => Revenue|Crop income|Gross return|Sales value
    Seed => Seed cost|Planting stock|Seed & traits ; Drying|Crop insurance
    Fertilizer => NPK|Plant nutrients|Fert|Fertility ; Irrigation|Hired labor
    Chemicals => Sprays|Pesticides|Crop protection|Herbicide & fungicide ; Operating interest|Scouting|Hauling
    Machinery => Equipment|Tractor & combine costs|Iron ; Storage|Soil testing|Drainage
    Cash rent => Land cost|Ground lease|Land rental ; Bin rent|Cash advance fees|Checkoff
    Total cost => Total expenses|All costs|Total outlay
    Net => Profit|Return over costs|Margin
  questions: |
    how much ground is going in beans => cell("Acres", "Soybeans")
    + what do they net an acre => cell("Net", "Soybeans")
    + so on all of it => cell("Net", "Soybeans") * cell("Acres", "Soybeans")
    what's barley pencil out at => none
    what's losing money => labels(row("Net") < 0)
    breakeven price on corn => cell("Total cost", "Corn") / cell("Yield (bu)", "Corn")
    + wheat => cell("Total cost", "Wheat") / cell("Yield (bu)", "Wheat")
    corn drops to $3.90, what do I gross per acre => cell("Yield (bu)", "Corn") * q("$3.90")
    crop insurance per acre on soybeans => none
    spray for the beans => cell("Chemicals", "Soybeans")
    how many acres am I farming => sum(row("Acres"))
    landlord wants $20 more an acre on everything, what's that cost me => sum(row("Acres")) * q("$20")
    bushels of corn I should have to sell => cell("Acres", "Corn") * cell("Yield (bu)", "Corn")
    what did corn actually yield in 2025 => none
    fertilizer jumps 25%. corn net per acre? => cell("Net", "Corn") - cell("Fertilizer", "Corn") * q("25%")
    whole farm profit => sum(row("Acres") * row("Net"))
    cheapest crop to put in and grow => argmin(row("Total cost"))
    dry year, 15% less yield on soybeans, how many bushels an acre => cell("Yield (bu)", "Soybeans") * (1 - q("15%"))
    drying cost for corn => none
    land is what percent of my cost on oats => cell("Cash rent", "Oats") / cell("Total cost", "Oats") ; percent
    my total seed bill => sum(row("Acres") * row("Seed"))
    plant the wheat ground to oats, what would those acres make at oats' net => cell("Acres", "Wheat") * cell("Net", "Oats")
    how much more an acre does corn make than beans => cell("Net", "Corn") - cell("Net", "Soybeans")
    if I owned the ground, no rent, what's wheat net per acre => cell("Net", "Wheat") + cell("Cash rent", "Wheat")
    seed and lime on wheat => none
    do oats beat wheat on the bottom line => cell("Net", "Oats") > cell("Net", "Wheat")
    what am I figuring to get a bushel for oats => cell("Price per bu", "Oats")
    corn's share of the acres => cell("Acres", "Corn") / sum(row("Acres")) ; percent
    equipment cost for each crop => items(row("Machinery"))
    crops grossing better than $500 => labels(row("Gross") > q("$500"))
    + how many is that => count(row("Gross") > q("$500"))
