- owner: The Crooked Teapot
  implied: ["Total", "Total in", "Total out", "Profit"]
  table: |
    Crooked Teapot - ins and outs 2025

    |Jan|Feb|Mar|Apr|Total
    Hot drinks|4,200|4,050|4,900|5,350|18,500
    Food|5,100|4,800|6,200|7,100|23,200
    Outside catering|300|650|0|1,250|2,200
    Total in|9,600|9,500|11,100|13,700|43,900

    Ingredients|2,900|2,750|3,300|4,050|13,000
    Wages|3,400|3,400|3,650|4,150|14,600
    Rent|1,100|1,100|1,100|1,200|4,500
    Gas & electric|620|590|510|430|2,150
    Card fees|130|125|150|185|590
    Total out|8,150|7,965|8,710|10,015|34,840
    Profit|1,450|1,535|2,390|3,685|9,060
  labels: |
    Total => Four-month total|All months|Total so far
    Hot drinks => Teas and coffees|Coffee and tea|Hot beverages|Brews ; Cold drinks|Gift shop|Room hire
    Food => Meals and cakes|Eats|Kitchen sales|Lunches and bakes ; Alcohol|Crockery sales|Vouchers
    Outside catering => Off-site events|Buffets delivered|Function orders|Event catering ; Outside seating|Baking classes|Grants
    Total in => Total takings|Total income|All sales
    Ingredients => Food purchases|Groceries|Raw materials|Kitchen stock ; Takeaway packaging|Cleaning|Laundry
    Wages => Staff pay|Payroll|Labour ; Accountant|Training|Drawings
    Rent => Shop lease|Landlord|Premises hire ; Rates|Insurance|Repairs
    Gas & electric => Energy|Power and heating|Fuel bills ; Water|Phone & broadband|Bins
    Card fees => Merchant charges|Payment processing|SumUp costs ; Licence fees|Loan interest|Loyalty cards
    Total out => Total spending|Total costs|All outgoings
    Profit => Surplus|What's left|Net earnings
  questions: |
    what did we take in march => cell("Total in", "Mar")
    + and the month after => cell("Total in", "Apr")
    + so how much better was that => answer(1) - answer(2)
    how much has the landlord had off me so far => cell("Rent", "Total"), sum(row("Rent"))
    what was the water bill in feb => none
    teas and coffees, january => cell("Hot drinks", "Jan")
    If I'd paid the staff 6% more all along what would I have cleared overall? => cell("Profit", "Total") - cell("Wages", "Total") * q("6%")
    + make it 10% => cell("Profit", "Total") - cell("Wages", "Total") * q("10%")
    which month was I left with the most => argmax(row("Profit"))
    what did cold drinks bring in for april => none
    whats the card machine costing me in an average month => mean(row("Card fees"))
    staff as a percent of takings in April pls => cell("Wages", "Apr") / cell("Total in", "Apr") ; percent
    say we'd not done any outside catering, what would april's takings be => cell("Total in", "Apr") - cell("Outside catering", "Apr")
    energy's come down hasnt it, by how much from Jan to Apr => cell("Gas & electric", "Jan") - cell("Gas & electric", "Apr")
    rent plus business rates for march => none
    did grub outsell the hot drinks in Feb => cell("Food", "Feb") > cell("Hot drinks", "Feb")
    everything I spent February to April => sum(where(row("Total out"), between(q("February"), q("April"))))
    Had the rent been £1,350 in April, what's my profit that month => cell("Profit", "Apr") + cell("Rent", "Apr") - q("£1,350")
    how much were we up in January on December => none
    any months we made under £1,500? name them => labels(row("Profit") < q("£1,500"))
    what % did food sales go up feb to march => (cell("Food", "Mar") - cell("Food", "Feb")) / cell("Food", "Feb") ; percent
    new wholesaler reckons he's 8% cheaper. what would that have saved me on ingredients => cell("Ingredients", "Total") * q("8%")
    out of every pound that came in what percent did I keep => cell("Profit", "Total") / cell("Total in", "Total") ; percent
    how many customers did we have in march => none
    double the catering and what does it come to in total => cell("Outside catering", "Total") * 2
    quietest month on the till => argmin(row("Total in"))
    + what did we take then => min(row("Total in"))
    payroll and rent added up for feb => cell("Wages", "Feb") + cell("Rent", "Feb")
    show me the power bills month by month => items(row("Gas & electric"))
    april's rent times 12 => cell("Rent", "Apr") * 12
    have I made more than 9k yet => cell("Profit", "Total") > q("9k")
- owner: Dazza's Plumbing & Gas
  table: |
    Inv|Date|Customer|Job|Suburb|Amount|Status
    INV-201|03/02/2025|Mrs Kostas|Hot water|Coburg|$1,850|Paid
    INV-202|13/02/2025|Bellbird Realty|Blocked drain|Preston|$320|Paid
    INV-203|19/02/2025|T. Nguyen|Gas fitting|Reservoir|$640|Paid
    INV-204|26/02/2025|Hartog Builders|Rough-in|Preston|$4,700|Overdue
    INV-205|05/03/2025|Bellbird Realty|Leaking tap|Coburg|$165|Paid
    INV-206|14/03/2025|P. Gallo|Hot water|Reservoir|$2,150|Overdue
    INV-207|21/03/2025|Bellbird Realty|Blocked drain|Coburg|$410|Overdue
    INV-208|28/03/2025|Hartog Builders|Rough-in|Preston|$5,200|Paid
    INV-209|04/04/2025|S. Whelan|Leaking tap|Preston|$140|Paid
    INV-210|15/04/2025|Mrs Kostas|Gas fitting|Coburg|$580|Sent
    INV-211|22/04/2025|Bellbird Realty|Hot water|Reservoir|$1,990|Sent
    INV-212|29/04/2025|J. Amato|Blocked drain|Preston|$375|Sent
  labels: |
    Date => Invoiced on|Issued|Job date
    Customer => Client|Billed to|Name
    Amount => Invoice value|Charged|Price|Bill ; Materials cost|Deposit|Discount
    Status => Payment state|Paid or not|Standing ; Payment method|Plumber
    Hot water => HWS|Water heater|Hot water system ; Rainwater tank|Gutters
    Blocked drain => Clogged pipe|Drain clearing|Sewer choke|Blockage ; Burst pipe|Toilet install
    Leaking tap => Dripping faucet|Tap repair|Washer change ; Leaking roof|Backflow test
    Paid => Settled|Money received|Cleared ; Written off|Draft
    Overdue => Late|Past due|In arrears ; Voided|Refunded
  questions: |
    how much is past due => sum(where(column("Amount"), "Overdue"))
    + who's that from => cells("Customer", where(rows(), "Overdue"))
    what'd I charge Gallo => cell("P. Gallo", "Amount")
    has whelan coughed up, whats his status => cell("S. Whelan", "Status")
    what did the parts cost me on INV-206 => none
    all up what did I bill in March => sum(where(column("Amount"), q("March")))
    + feb? => sum(where(column("Amount"), q("feb")))
    if Hartog goes bust and I never see their overdue one, whats my total billing worth => sum(column("Amount")) - sum(where(column("Amount"), "Hartog Builders", "Overdue"))
    how many drains have I unblocked => count(where(rows(), "Blocked drain"))
    how many jobs in Brunswick => none
    who's my best customer in dollars => argmax(sum_by(column("Amount"), "Customer"))
    hot water job usually goes for what on average => mean(where(column("Amount"), "Hot water"))
    + and if I whack 12% on that => mean(where(column("Amount"), "Hot water")) * (1 + q("12%"))
    Bellbird want 5% off everything. What would that have cost me? => sum(where(column("Amount"), "Bellbird Realty")) * q("5%")
    when did I invoice nguyen => cell("T. Nguyen", "Date")
    what date did nguyen pay => none
    whats still to come in, anything not paid => sum(where(column("Amount"), not "Paid"))
    Gallo gives me $900 cash on Friday, whats left on his bill => cell("P. Gallo", "Amount") - q("$900")
    which invoices were over two grand, $2,000 I mean => labels(column("Amount") > q("$2,000"))
    how many different people have I worked for => distinct(rows(), "Customer")
    what've I made out of roof plumbing => none
    Preston is what percent of my billing => sum(where(column("Amount"), "Preston")) / sum(column("Amount")) ; percent
    stick a $45 late fee on each overdue invoice, how much do the fees add up to => count(where(rows(), "Overdue")) * q("$45")
    smallest bill I sent => min(column("Amount"))
    + who got it => cells("Customer", bottom(column("Amount"), 1))
    anything overdue out in Coburg? => any(where(rows(), "Coburg", "Overdue"))
    give us the dollars per month => items(sum_by(column("Amount"), monthly("Date")))
    hours on the Amato job => none
    taps and drains together, how much => sum(where(column("Amount"), "Leaking tap" or "Blocked drain"))
    one more job at $1,200 in April and the month would be? => sum(where(column("Amount"), q("April"))) + q("$1,200")
    was reservoir worth more to me than coburg => sum(where(column("Amount"), "Reservoir")) > sum(where(column("Amount"), "Coburg"))
- owner: Gruaig by Siobhan
  table: |
    Price list from 1 Sept

    Service|Minutes|Junior (€)|Senior (€)|Product cost (€)
    Cutting
    Ladies cut & finish|60|48|62|3
    Gents cut|30|20|27|1
    Child under 12|20|14|18|1
    Blow dry|40|26|34|2
    Colour
    Root tint|75|52|65|11
    Half head highlights|105|78|96|17
    Full head highlights|150|105|132|26
    Balayage|180|130|165|31
    Extras
    Upstyle|50|45|58|4
    Keratin treatment|120|115|145|42
  labels: |
    Minutes => Duration|Time needed|Appt length ; Weeks between visits|Loyalty points
    Junior (€) => Graduate stylist (€)|Trainee price (€)|Jr stylist (€) ; Deposit (€)|Student discount (€)
    Senior (€) => Experienced stylist (€)|Top stylist price (€)|Sr stylist (€) ; Home visit extra (€)|Cancellation fee (€)
    Product cost (€) => Materials used (€)|Supplies (€)|Stock per service (€) ; Commission (€)|Wage cost (€)
    Ladies cut & finish => Women's cut and style|Cut and blow, women|Ladies' haircut ; Kids cut|Fringe trim
    Gents cut => Men's haircut|Barbering|Short back and sides ; Hot towel shave|Beard tidy
    Blow dry => Blowout|Wash and style|Blow wave ; Perm|Braids
    Root tint => Regrowth colour|Root touch-up|Retouch ; Toner|Eyebrow tint
    Half head highlights => Partial foils|Half foils|1/2 head meche ; Colour correction|Gloss
    Full head highlights => Full foils|All-over highlights|Whole head meche ; Full head extensions|Colour removal
    Balayage => Hand-painted colour|Freehand lightening|Painted highlights ; Vivid colours|Grey blending
    Upstyle => Updo|Hair up|Occasion hair ; Make-up|Wig fitting
    Keratin treatment => Brazilian blowout|Smoothing service|Anti-frizz straightening ; Scalp treatment|Head massage
  questions: |
    how much for a man's haircut with a junior => cell("Gents cut", "Junior (€)")
    + with a senior? => cell("Gents cut", "Senior (€)")
    how long do I block out for balayage => cell("Balayage", "Minutes")
    what do we charge for a perm => none
    she wants her roots done and a blowdry with a senior, what do I tell her => cell("Root tint", "Senior (€)") + cell("Blow dry", "Senior (€)")
    + and how long will she be in => cell("Root tint", "Minutes") + cell("Blow dry", "Minutes")
    senior keratin with 20% off for January => cell("Keratin treatment", "Senior (€)") * (1 - q("20%"))
    what am I left with on a senior full head after the product => cell("Full head highlights", "Senior (€)") - cell("Full head highlights", "Product cost (€)")
    which colour job takes the longest => argmax(column("Minutes", "Root tint"))
    how many upstyles did we do last week => none
    wedding party, 6 upstyles, all senior. total? => cell("Upstyle", "Senior (€)") * q("6")
    whats the kids price with the junior => cell("Child under 12", "Junior (€)")
    on the cutting side what can a junior do for less than €30 => labels(column("Junior (€)", "Gents cut") < q("€30"))
    if I put a fiver, €5, on the senior ladies cut what's it then => cell("Ladies cut & finish", "Senior (€)") + q("€5")
    student price for a blow dry => none
    how much dearer is a senior than a junior for the half head => cell("Half head highlights", "Senior (€)") - cell("Half head highlights", "Junior (€)")
    + as a percent => (cell("Half head highlights", "Senior (€)") - cell("Half head highlights", "Junior (€)")) / cell("Half head highlights", "Junior (€)") ; percent
    cheapest colour job at junior rates, which is it => argmin(column("Junior (€)", "Root tint"))
    Supplier's going up 15%. What'll the stuff for a balayage cost me => cell("Balayage", "Product cost (€)") * (1 + q("15%"))
    what was a root tint before September => none
    average senior price across the colour services => mean(column("Senior (€)", "Root tint"))
    of the colours, what uses the dearest product => argmax(column("Product cost (€)", "Root tint"))
    + and after that one, second dearest => arglarge(column("Product cost (€)", "Root tint"), q("second"))
    senior gents cut works out at what a minute => cell("Gents cut", "Senior (€)") / cell("Gents cut", "Minutes")
    is a junior balayage cheaper than a senior full head => cell("Balayage", "Junior (€)") < cell("Full head highlights", "Senior (€)")
    gents cut and beard trim with a senior => none
    how many colour services take over 90 mins => count(column("Minutes", "Root tint") > q("90"))
    if I charged €160 for keratin what would I clear after product => q("€160") - cell("Keratin treatment", "Product cost (€)")
    product is what % of the junior price on roots => cell("Root tint", "Product cost (€)") / cell("Root tint", "Junior (€)") ; percent
    half price junior blow dry would be => cell("Blow dry", "Junior (€)") / 2
    three priciest colours on the senior list => items(top(column("Senior (€)", "Root tint"), q("three")))
- owner: Buckhorn Auto Repair
  implied: ["Over/(under)", "Total sales", "Total expenses", "Net income"]
  table: |
    Buckhorn Auto Repair
    Budget vs actual, second quarter 2025

    Account|Budget|Actual|Over/(under)
    Sales
    Labor billed|$62,000|$66,400|$4,400
    Parts sales|$48,000|$45,300|($2,700)
    State inspections|$5,000|$5,900|$900
    Total sales|$115,000|$117,600|$2,600
    Expenses
    Parts purchased|$29,000|$28,100|($900)
    Technician payroll|$38,000|$41,200|$3,200
    Shop lease|$9,600|$9,600|$0
    Insurance|$3,300|$3,750|$450
    Tools & equipment|$2,500|$4,900|$2,400
    Advertising|$1,800|$950|($850)
    Total expenses|$84,200|$88,500|$4,300
    Net income|$30,800|$29,100|($1,700)
  labels: |
    Budget => Projected|Plan|Goal ; Last year
    Actual => Booked|Real ; Next quarter|Shop average
    Over/(under) => Variance|Diff vs plan|+/-
    Labor billed => Service labor income|Shop time charged|Wrench hours revenue|Labor sales ; Towing billed|Storage fees|Car wash
    Parts sales => Parts revenue|Components sold|Spares income ; Used car sales|Loaner rentals|Scrap metal
    State inspections => Safety checks|Vehicle testing|Inspection stickers|Roadworthy tests ; State grants|Detailing|Roadside calls
    Total sales => Total revenue|Total income|All billings
    Parts purchased => Cost of parts|Spares bought|Parts COGS ; Fuel purchased|Sublet work|Waste oil disposal
    Technician payroll => Mechanics' wages|Tech pay|Shop floor salaries ; Office payroll|Technician training|Uniforms
    Shop lease => Rent|Garage rental|Building payment ; Shop utilities|Property tax|Truck lease
    Insurance => Liability coverage|Premiums|Garagekeepers policy ; Card fees|Permits|Accounting
    Tools & equipment => Shop gear|Tooling|Lifts and hand tools ; Software|Phone & internet|Janitorial
    Advertising => Marketing|Ads and flyers|Promotion ; Warranty claims|Donations|Interest
    Total expenses => Total costs|Total outgo|All spending
    Net income => Profit|Bottom line|Net earnings
  questions: |
    what did I end up paying my mechanics => cell("Technician payroll", "Actual")
    + what had I figured on => cell("Technician payroll", "Budget")
    bottom line for the quarter? => cell("Net income", "Actual")
    how much did towing bring in => none
    How bad did I blow the tool budget => cell("Tools & equipment", "Over/(under)"), cell("Tools & equipment", "Actual") - cell("Tools & equipment", "Budget")
    + percentage wise => cell("Tools & equipment", "Over/(under)") / cell("Tools & equipment", "Budget") ; percent
    if I'd stuck to plan on tools what would I have made => cell("Net income", "Actual") + cell("Tools & equipment", "Over/(under)"), cell("Net income", "Actual") + cell("Tools & equipment", "Actual") - cell("Tools & equipment", "Budget")
    did we bring in more than I planned => cell("Total sales", "Actual") > cell("Total sales", "Budget")
    what do I make on parts, sold minus bought => cell("Parts sales", "Actual") - cell("Parts purchased", "Actual")
    what's the third quarter budget for advertising => none
    where does most of the money go => argmax(column("Actual", "Insurance"))
    + how much => max(column("Actual", "Insurance"))
    Raise the labor rate 7%, same hours. What would total sales have been? => cell("Total sales", "Actual") + cell("Labor billed", "Actual") * q("7%")
    rent for a full year at this rate => cell("Shop lease", "Actual") * 4
    insurance and utilities combined => none
    which expenses ran over => labels(column("Over/(under)", "Insurance") > 0)
    how much of the ad money didn't get spent => cell("Advertising", "Budget") - cell("Advertising", "Actual"), abs(cell("Advertising", "Over/(under)"))
    hire a kid to sweep up for $2,800 a quarter, where does that leave my profit => cell("Net income", "Actual") - q("$2,800")
    what percent of revenue is inspections => cell("State inspections", "Actual") / cell("Total sales", "Actual") ; percent
    how many cars did we inspect => none
    set aside 25% of what I netted for the IRS, thats how much => cell("Net income", "Actual") * q("25%")
    + 30% to be safe => cell("Net income", "Actual") * q("30%")
    how far short did I come on selling parts => cell("Parts sales", "Budget") - cell("Parts sales", "Actual"), abs(cell("Parts sales", "Over/(under)"))
    what did it cost to run the place all told => cell("Total expenses", "Actual")
    got a quote of $3,100 for insurance. total expenses if I'd had that instead => cell("Total expenses", "Actual") - cell("Insurance", "Actual") + q("$3,100")
    profit margin => cell("Net income", "Actual") / cell("Total sales", "Actual") ; percent
    payroll in just May => none
    for every dollar I pay the techs how much labor do I bill => cell("Labor billed", "Actual") / cell("Technician payroll", "Actual")
    list what I planned to spend on each expense => items(column("Budget", "Insurance"))
    were my costs under $90,000 => cell("Total expenses", "Actual") < q("$90,000")
    which income line beat the plan by the most dollars => argmax(column("Over/(under)", "Labor billed"))
- owner: High Scar Farm
  implied: ["Total income", "Total costs", "Farm profit"]
  table: |
    High Scar Farm - year ends 5 April
    £
    |2022|2023|2024|2025
    Lamb sales|41,000|44,500|52,300|56,800
    Store cattle|22,400|25,100|24,600|30,200
    Wool|600|450|520|700
    Subsidy|19,000|16,200|12,900|8,300
    Holiday cottage|7,500|9,800|11,200|12,600
    Total income|90,500|96,050|101,520|108,600
    Feed|17,800|24,300|21,100|20,400
    Fertiliser|6,200|11,900|7,400|6,800
    Vet & med|4,100|4,400|5,600|5,100
    Red diesel|3,900|6,100|5,200|4,700
    Contractors|8,000|8,600|9,300|10,500
    Total costs|40,000|55,300|48,600|47,500
    Farm profit|50,500|40,750|52,920|61,100
  labels: |
    Lamb sales => Lambs sold|Fat lambs|Prime lamb income|Finished lambs ; Tup sales|Hay sold|Milk
    Store cattle => Feeder cattle|Young beef stock|Stirks sold|Stores (beef) ; Pigs|Eggs|Timber
    Wool => Fleeces|Clip|Wool cheque ; Firewood|Shooting rights|Wayleaves
    Subsidy => Basic Payment|Government support|BPS and stewardship|Farm payments ; Insurance claim|Wind turbine|Grazing let
    Holiday cottage => Self-catering let|Vacation rental|Cottage bookings ; Campsite|Farm shop|Livery
    Total income => Total receipts|Total output|All money in
    Feed => Concentrates|Fodder|Cake and nuts|Animal rations ; Bedding|Seed|Fencing
    Fertiliser => Nitrogen and compounds|NPK|Fert|Bag muck ; Sprays|Silage wrap|Drainage
    Vet & med => Animal health|Veterinary bills|Vet and drugs ; Ear tags|Mart commission|Fallen stock
    Red diesel => Tractor fuel|Gas oil|Farm fuel ; Electricity|Machinery repairs|Water
    Contractors => Contract work|Hired-in services|Custom operators ; Rent|Bank interest|Family wages
    Total costs => Total expenses|Total outgoings|All spending
    Farm profit => Net farm income|Surplus|Margin for the year
  questions: |
    what did the lambs fetch in 2024 => cell("Lamb sales", "2024")
    what did we get for the fleeces in 2023 => cell("Wool", "2023")
    + year after => cell("Wool", "2024")
    how much has the government money dropped since 2022 => cell("Subsidy", "2022") - cell("Subsidy", "2025")
    milk cheque 2024 => none
    With no subsidy at all what would we have made in 2025 => cell("Farm profit", "2025") - cell("Subsidy", "2025")
    + same for 2022 => cell("Farm profit", "2022") - cell("Subsidy", "2022")
    worst year for profit => argmin(row("Farm profit"))
    tractor fuel over all four years => sum(row("Red diesel"))
    how many lambs did we sell in 2025 => none
    if lamb price fell 15% on 2025 whats total income come to => cell("Total income", "2025") - cell("Lamb sales", "2025") * q("15%")
    sheep and beasts together 2025, lambs plus cattle => cell("Lamb sales", "2025") + cell("Store cattle", "2025")
    whats the vet cost us in an average year => mean(row("Vet & med"))
    + just the last two => mean(last(row("Vet & med"), q("two")))
    does the cottage bring in more than the subsidy now => cell("Holiday cottage", "2025") > cell("Subsidy", "2025")
    feed and straw for 2023 => none
    fert shot up in 2023, what percent on the year before => (cell("Fertiliser", "2023") - cell("Fertiliser", "2022")) / cell("Fertiliser", "2022") ; percent
    if feed had been £26,000 in 2025 what would the costs have totalled => cell("Total costs", "2025") - cell("Feed", "2025") + q("£26,000")
    yearly growth rate on the holiday let 2022 to 2025 => cagr(cell("Holiday cottage", "2022"), cell("Holiday cottage", "2025")) ; percent
    profit change 2021 to 2022 => none
    me and my brother go halves. what's my share of the 2025 profit => cell("Farm profit", "2025") / 2
    years we cleared more than £50,000 => labels(row("Farm profit") > q("£50,000"))
    what share of the 2024 income was the cattle => cell("Store cattle", "2024") / cell("Total income", "2024") ; percent
    a second cottage doing the same as the first would take 2025 income to what => cell("Total income", "2025") + cell("Holiday cottage", "2025")
    what do we pay the cottage cleaner => none
    dearest year for feeding them => argmax(row("Feed"))
    + and what was the bill => max(row("Feed"))
    contractors want 9% more than 2025, what'll that be => cell("Contractors", "2025") * (1 + q("9%"))
    outgoings 2023 => cell("Total costs", "2023")
    which year did lamb money jump the most => argmax(steps(row("Lamb sales")))
    what have we made altogether since 2023 => sum(where(row("Farm profit"), since(q("2023"))))
- owner: Ironbark Strength Co
  implied: ["Total hrs"]
  table: |
    Roster w/c 10 March
    Name|Role|Rate $/hr|Mon|Tue|Wed|Thu|Fri|Total hrs
    Tash|Coach|42|6|4|6|4|5|25
    Brodie|Coach|40|0|7|3|7|6|23
    Mei|Front desk|29|8|8|0|8|4|28
    Kon|Cleaner|31|2|2|2|2|3|11
    Jarrah|Coach|45|5|0|8|5|0|18
    Ellie|Front desk|27|0|0|8|0|7|15
    Sam|Creche|30|3|3|3|0|3|12
  labels: |
    Role => Position|Job|Duty ; Location|Certification
    Rate $/hr => Hourly pay $|Wage $/hr|Per hour $ ; Class bonus $|Travel allowance $
    Total hrs => Weekly total|All hours|Total rostered
    Coach => Trainer|Instructor|PT ; Physio|Dietitian
    Front desk => Reception|Receptionist|Member services ; Maintenance|Bookkeeper
  questions: |
    how long is Tash on for wednesday => cell("Tash", "Wed")
    + brodie => cell("Brodie", "Wed")
    what do I pay jarrah an hour => cell("Jarrah", "Rate $/hr")
    what's Mei's pay for the week => cell("Mei", "Rate $/hr") * cell("Mei", "Total hrs")
    + if she was on $32 instead => q("$32") * cell("Mei", "Total hrs")
    who's working saturday => none
    whole wage bill this week => sum(column("Rate $/hr") * column("Total hrs"))
    + with 11.5% super on top => sum(column("Rate $/hr") * column("Total hrs")) * (1 + q("11.5%"))
    who's got the most hours => argmax(column("Total hrs"))
    how many hours of trainers am I paying for => sum(where(column("Total hrs"), "Coach"))
    hours for Lachie this week => none
    who's off on monday => labels(where(rows(), column("Mon") < 1))
    if Ellie picks up 5 more hours whats she on for the week => cell("Ellie", "Total hrs") + q("5")
    how many people on reception => count(where(rows(), "Front desk"))
    what does Kon do again => cell("Kon", "Role")
    Kon's overtime rate => none
    everyone's hours on Friday added up => sum(column("Fri"))
    Brodie's crook Thursday and can't come in. How many hours does that leave him? => cell("Brodie", "Total hrs") - cell("Brodie", "Thu")
    average coach rate => mean(where(column("Rate $/hr"), "Coach"))
    lowest paid per hour, who => argmin(column("Rate $/hr"))
    + on what => min(column("Rate $/hr"))
    give sam a 4% rise, new hourly? => cell("Sam", "Rate $/hr") * (1 + q("4%"))
    how many classes is Tash taking => none
    anyone doing more than 30 hours => any(column("Total hrs") > q("30"))
    how many more hours has mei got than ellie => cell("Mei", "Total hrs") - cell("Ellie", "Total hrs")
    hours split by job => items(sum_by(column("Total hrs"), "Role"))
    if I shut the creche how many staff hours are left => sum(column("Total hrs")) - cell("Sam", "Total hrs")
    what did jarrah work the week before => none
    do we have more hours on Monday than Tuesday => sum(column("Mon")) > sum(column("Tue"))
    what share of all hours is the front desk => sum(where(column("Total hrs"), "Front desk")) / sum(column("Total hrs")) ; percent
    names of the people on $40 or more => labels(column("Rate $/hr") >= q("$40"))
- owner: Nuala Keane Illustration
  table: |
    Cash book
    Date|Details|Type|In €|Out €|Balance €
    02/05/2025|Puffling Press cover|Commission|1,400||3,600
    06/05/2025|Studio desk May|Rent||280|3,320
    13/05/2025|Drawing app|Software||65|3,255
    17/05/2025|Ennis craft fair|Prints|520||3,775
    23/05/2025|Paper and inks|Materials||145|3,630
    30/05/2025|Library kids class|Workshop|250||3,880
    03/06/2025|Studio desk June|Rent||280|3,600
    14/06/2025|Brewery labels|Commission|2,100||5,700
    16/06/2025|Frames|Materials||310|5,390
    20/06/2025|Train to Dublin|Travel||48|5,342
    24/06/2025|Online shop payout|Prints|385||5,727
    27/06/2025|Website hosting|Software||120|5,607
  labels: |
    Date => When|Entry date|Day
    Details => Description|Particulars|Narrative
    Type => Category|Heading|Kind ; Payment method|Account
    In € => Received €|Income €|Credit €|Lodged € ; VAT €|Quoted €
    Out € => Paid €|Spent €|Debit €|Expenses € ; Owed to me €|Tax set aside €
    Balance € => Running total €|In the bank €|Cash left €
    Library kids class => Children's workshop at library|Library art session|Kids' drawing lesson ; Library mural|Adult evening class
    Studio desk June => June desk rent|Workspace, June|Studio rent June ; Studio heating June|Phone bill June
    Brewery labels => Beer label artwork|Bottle art for brewery|Beer can designs ; Brewery mural|Wedding invites
    Frames => Picture framing|Mounts and frames|Framer ; Envelopes|Easel
    Train to Dublin => Rail fare Dublin|Irish Rail ticket|Dublin return by rail ; Hotel in Dublin|Bus to Galway
    Website hosting => Web server fee|Site hosting|Portfolio site plan ; Website ads|Accountant
    Commission => Client work|Bespoke artwork|Commissioned job ; Royalties|Grant
    Rent => Studio hire|Workspace|Desk fee ; Insurance|Utilities
    Software => Apps|Digital tools|Program subscriptions ; Hardware|Books
    Prints => Print sales|Reproductions|Giclées ; Licensing|Prize money
    Materials => Supplies|Art stock|Consumables ; Marketing|Bank fees
    Travel => Fares|Transport|Journeys ; Meals|Training
  questions: |
    what did the brewery pay me => cell("Brewery labels", "In €")
    how much came in during June => sum(where(column("In €"), q("June")))
    + and went out => sum(where(column("Out €"), q("June")))
    + so what did I come out with => answer(2) - answer(1)
    whats in the account after the hosting went out => cell("Website hosting", "Balance €")
    what did I pay the accountant => none
    art supplies altogether => sum(where(column("Out €"), "Materials"))
    if I keep back 30% of everything I earned for Revenue how much is that => sum(column("In €")) * q("30%")
    when was the craft fair => cell("Ennis craft fair", "Date")
    how many prints did I sell at the fair => none
    biggest thing I bought, what was it => cells("Details", top(column("Out €"), 1))
    how much of my income is commissions, percent => sum(where(column("In €"), "Commission")) / sum(column("In €")) ; percent
    Thinking of a €950 tablet. Take that off the last balance and what have I? => cell("Website hosting", "Balance €") - q("€950")
    lowest the bank got => min(column("Balance €"))
    money in for April => none
    what did teaching the kids earn me => cell("Library kids class", "In €")
    + if I did 8 of them => cell("Library kids class", "In €") * q("8")
    train fare => cell("Train to Dublin", "Out €")
    hotel in Dublin => none
    work from home and drop the rent, what would my spending have been => sum(column("Out €")) - sum(where(column("Out €"), "Rent"))
    was june better than may for money in => sum(where(column("In €"), q("june"))) > sum(where(column("In €"), q("may")))
    how many payments out were over €100 => count(column("Out €") > q("€100"))
    desk going up 10%, what will June's figure become => cell("Studio desk June", "Out €") * (1 + q("10%"))
    print sales total => sum(where(column("In €"), "Prints"))
    + only May => sum(where(column("In €"), "Prints", q("May")))
    everything in less everything out => sum(column("In €")) - sum(column("Out €"))
    vat on the frames => none
    average commission => mean(where(column("In €"), "Commission"))
    had I quoted Puffling €1,800 how much more would I have got => q("€1,800") - cell("Puffling Press cover", "In €")
    software and travel between them => sum(where(column("Out €"), "Software" or "Travel"))
    what did I file the frames under => cell("Frames", "Type")
- owner: Paws & Pantry Pet Supply
  table: |
    Inventory count 9/30

    Item|Section|Vendor|On hand|Reorder at|Cost|Retail
    Kibble 30 lb|Dog|Ridgeway|22|10|$38.00|$59.99
    Puppy pads|Dog|Tri-County|6|8|$11.50|$21.99
    Rope toy|Dog|Tri-County|41|15|$2.80|$8.99
    Leather leash|Dog|Amblin|9|5|$14.00|$32.00
    Clumping litter|Cat|Ridgeway|13|20|$8.25|$15.49
    Scratching post|Cat|Amblin|4|3|$24.00|$49.00
    Tuna cans|Cat|Ridgeway|180|96|$0.85|$1.79
    Sunflower seed|Bird|Ridgeway|17|12|$6.40|$12.99
    Cuttlebone|Bird|Tri-County|0|10|$0.90|$3.49
    Flake food|Fish|Tri-County|28|12|$3.10|$7.49
    Tank filter|Fish|Amblin|2|4|$17.00|$34.99
  labels: |
    Vendor => Supplier|Distributor|Bought from ; Brand|Aisle
    On hand => In stock|Counted|QOH|Shelf qty ; On order|Sold this month|Expired
    Reorder at => Min level|Restock point|Low-stock trigger ; Case pack|Max stock|Reorder qty
    Cost => Wholesale|We pay|Buy price ; Shipping|Sales tax
    Retail => Selling price|Shelf price|Sells for|MSRP ; Coupon value|Competitor price
    Puppy pads => Training pads|Pee pads|Housebreaking mats ; Puppy food|Poop bags
    Rope toy => Tug toy|Knotted chew rope|Tug rope ; Squeaky toy|Tennis balls
    Leather leash => Leather lead|Dog lead|Walking lead ; Leather collar|Harness
    Clumping litter => Scoopable litter|Cat sand|Kitty litter ; Litter tray|Catnip
    Scratching post => Cat scratcher|Sisal pole|Claw post ; Cat carrier|Laser pointer
    Tuna cans => Tinned tuna|Canned tuna cat food|Wet food, tuna ; Chicken cans|Dry kibble
    Sunflower seed => Black oil seed|Sunflower hearts|Sunflower bird feed ; Millet spray|Suet balls
    Tank filter => Aquarium filter|Fish tank filtration|Power filter ; Tank heater|Gravel
    Dog => Canine|Dogs and puppies|Pooch ; Reptile|Horse
    Cat => Feline|Cats and kittens|Kitty ; Rabbit|Ferret
    Bird => Avian|Cage and wild birds|Aviary ; Hamster|Turtle
    Fish => Aquatics|Aquarium|Tropical and coldwater ; Small animal|Insects
  questions: |
    how many bags of kibble do we have left => cell("Kibble 30 lb", "On hand")
    + what's that worth at what I paid => cell("Kibble 30 lb", "On hand") * cell("Kibble 30 lb", "Cost")
    what am I running low on, below the reorder number => labels(column("On hand") < column("Reorder at"))
    + just the Tri-County stuff => labels(where(rows(), "Tri-County", column("On hand") < column("Reorder at")))
    who do I get the leashes from => cell("Leather leash", "Vendor")
    how many collars in stock => none
    sticker price on the kitty litter => cell("Clumping litter", "Retail")
    what do I make on each rope toy => cell("Rope toy", "Retail") - cell("Rope toy", "Cost")
    + and if I sold 25 => (cell("Rope toy", "Retail") - cell("Rope toy", "Cost")) * q("25")
    how much money is sitting on my shelves at cost => sum(column("On hand") * column("Cost"))
    when do the tuna cans expire => none
    scratching post at 30% off rings up at what => cell("Scratching post", "Retail") * (1 - q("30%"))
    are we totally out of anything => any(column("On hand") < 1)
    whats my best seller => none
    how many different cat products do I carry => count(where(rows(), "Cat"))
    + dog => count(where(rows(), "Dog"))
    Lady wants 48 cans of tuna for the shelter. how many would I have after => cell("Tuna cans", "On hand") - q("48")
    most expensive thing in the store => argmax(column("Retail"))
    what will 12 more tank filters run me => cell("Tank filter", "Cost") * q("12")
    units on hand for reptile => none
    markup on puppy pads in percent => (cell("Puppy pads", "Retail") - cell("Puppy pads", "Cost")) / cell("Puppy pads", "Cost") ; percent
    if kibble costs me $43 and I hold my price, whats the profit a bag => cell("Kibble 30 lb", "Retail") - q("$43")
    how many suppliers do I use => distinct(rows(), "Vendor")
    which item makes me the most dollars each => argmax(column("Retail") - column("Cost"))
    Ridgeway's raising prices 6%, new cost on the bird seed? => cell("Sunflower seed", "Cost") * (1 + q("6%"))
    shipping charge from Amblin => none
    everything I buy from Amblin => labels(where(rows(), "Amblin"))
    how many litters short of the reorder point am I => cell("Clumping litter", "Reorder at") - cell("Clumping litter", "On hand")
    total pieces in fish and bird => sum(where(column("On hand"), "Fish" or "Bird"))
    stuff that sells for under $5 => labels(column("Retail") < q("$5"))
    average shelf price in the dog aisle => mean(where(column("Retail"), "Dog"))
- owner: Harbour Fryer
  implied: ["Day total", "Week"]
  table: |
    Till sheet, week 32
    Day|Cash|Card|Delivery app|Day total|Orders
    Tuesday|£210|£480|£150|£840|71
    Wednesday|£245|£530|£175|£950|80
    Thursday|£290|£640|£230|£1,160|94
    Friday|£720|£1,650|£610|£2,980|212
    Saturday|£560|£1,380|£690|£2,630|178
    Sunday|£185|£520|£335|£1,040|76
    Week|£2,210|£5,200|£2,190|£9,600|711
  labels: |
    Cash => Notes and coins|Cash takings|Paid in cash ; Vouchers|Float|Tips
    Card => Chip and PIN|Debit/credit|Contactless and card|PDQ ; Cheques|Refunds|Gift card
    Delivery app => Just Eat|Online platforms|Deliveroo/Uber Eats|App orders £ ; Delivery driver pay|Catering invoices|Wastage
    Day total => Total takings|Daily total|All sales
    Orders => Transactions|Customers served|Tickets|No. of sales ; Staff on|Voids|Fish portions
    Week => Week total|All days|Total
  questions: |
    what did we do friday => cell("Friday", "Day total")
    + how much of that was notes and coins => cell("Friday", "Cash")
    what did we take monday => none
    takings for the whole week => cell("Week", "Day total"), sum(column("Day total"))
    the app keeps 28%. what do they get off me this week => cell("Week", "Delivery app") * q("28%")
    + and whats left for me => cell("Week", "Delivery app") * (1 - q("28%"))
    deadest day => argmin(column("Day total"))
    average spend per order on Saturday => cell("Saturday", "Day total") / cell("Saturday", "Orders")
    + tuesday => cell("Tuesday", "Day total") / cell("Tuesday", "Orders")
    how many fish did we get through friday => none
    if I shut Tuesdays what's the week look like => cell("Week", "Day total") - cell("Tuesday", "Day total")
    what percent pay by plastic, by value => cell("Week", "Card") / cell("Week", "Day total") ; percent
    sat + sun takings => cell("Saturday", "Day total") + cell("Sunday", "Day total")
    how many days did we break £1,000 => count(column("Day total") > q("£1,000"))
    + which ones => labels(column("Day total") > q("£1,000"))
    total for week 31 => none
    50p on every order, call it £0.50, how much extra over the week => cell("Week", "Orders") * q("£0.50")
    how many sales did we ring up thurs, the count => cell("Thursday", "Orders")
    when did the app beat cash => labels(column("Delivery app") > column("Cash"))
    tips on saturday => none
    typical day's takings, average => mean(column("Day total"))
    rain knocks 20% off a Saturday, what would we have taken => cell("Saturday", "Day total") * (1 - q("20%"))
    how far ahead of saturday was friday => cell("Friday", "Day total") - cell("Saturday", "Day total")
    I hold £300 back for the float, how much of the week's cash goes to the bank => cell("Week", "Cash") - q("£300")
    best night for deliveries => argmax(column("Delivery app"))
    what profit did we make this week => none
    did we hit ten grand, £10,000 => cell("Week", "Day total") >= q("£10,000")
    48 weeks like this one comes to => cell("Week", "Day total") * q("48")
    shop only, cash and card, wednesday => cell("Wednesday", "Cash") + cell("Wednesday", "Card")
    third busiest day by orders => arglarge(column("Orders"), q("third"))
    friday's share of the week => cell("Friday", "Day total") / cell("Week", "Day total") ; percent
- owner: Tolliver Lawn & Snow
  implied: ["Total revenue", "Total costs", "Net"]
  table: |
    Tolliver Lawn & Snow LLC
    |2023|2023|2024|2024
    |H1|H2|H1|H2
    Mowing|28,000|34,500|31,200|38,900
    Snow removal|14,600|5,200|8,100|7,400
    Mulch & planting|17,300|6,800|21,500|8,200
    Total revenue|59,900|46,500|60,800|54,500
    Crew|(22,000)|(19,500)|(23,800)|(22,400)
    Fuel|(4,100)|(3,900)|(3,700)|(4,200)
    Truck payment|(3,600)|(3,600)|(3,600)|(3,600)
    Repairs|(1,900)|(2,700)|(5,300)|(1,600)
    Total costs|(31,600)|(29,700)|(36,400)|(31,800)
    Net|28,300|16,800|24,400|22,700
  labels: |
    Mowing => Grass cutting|Lawn cuts|Weekly mows ; Tree work|Irrigation
    Snow removal => Plowing|Winter clearing|Snow and ice ; Leaf removal|Holiday lights
    Mulch & planting => Beds and plants|Garden installs|Bark and shrubs ; Patios & walls|Gutter cleaning
    Total revenue => Total sales|Total billed|All income
    Crew => Wages|Labor|Hired help|Payroll ; Insurance|Advertising
    Fuel => Gas|Gas and diesel|Gasoline ; Road salt|Dump fees
    Truck payment => Vehicle loan|Pickup note|Auto finance ; Truck insurance|Storage unit|Mower payment
    Repairs => Maintenance|Equipment fixes|Mechanic bills ; Phone|Licenses|New equipment
    Total costs => Total expenses|Total spent|All outgoings
    Net => Profit|Bottom line|Left after costs
  questions: |
    what did plowing bring in the first half of 2024 => cell("Snow removal", "2024 > H1")
    + same stretch a year earlier => cell("Snow removal", "2023 > H1")
    + how much did it drop => answer(1) - answer(2)
    cutting grass, all of 2024 => cell("Mowing", "2024 > H1") + cell("Mowing", "2024 > H2")
    leaf cleanup H2 2024 => none
    what did I clear in 2023 altogether => cell("Net", "2023 > H1") + cell("Net", "2023 > H2")
    + 2024? => cell("Net", "2024 > H1") + cell("Net", "2024 > H2")
    once the truck's paid off what would H2 2024 net look like => cell("Net", "2024 > H2") - cell("Truck payment", "2024 > H2"), cell("Net", "2024 > H2") + abs(cell("Truck payment", "2024 > H2"))
    gas H2 2023 => cell("Fuel", "2023 > H2")
    how much do I still owe on the truck => none
    my guys eat up what percent of sales in H1 2024 => abs(cell("Crew", "2024 > H1")) / cell("Total revenue", "2024 > H1") ; percent
    bump mowing prices 10%, what's H2 2024 revenue => cell("Total revenue", "2024 > H2") + cell("Mowing", "2024 > H2") * q("10%")
    most profit I've had in any half => max(row("Net"))
    mowing in H1 2025 => none
    no snow at all in H1 2023, what would I have grossed => cell("Total revenue", "2023 > H1") - cell("Snow removal", "2023 > H1")
    did landscaping, the mulch and plants, beat snow in H2 2024 => cell("Mulch & planting", "2024 > H2") > cell("Snow removal", "2024 > H2")
    growth in sales H2 2023 to H2 2024, percent => (cell("Total revenue", "2024 > H2") - cell("Total revenue", "2023 > H2")) / cell("Total revenue", "2023 > H2") ; percent
    what did fixing stuff run me H1 2024 => cell("Repairs", "2024 > H1")
    salt cost for H1 2023 => none
    crew gets a 5% raise, what's my net for H1 2024 then => cell("Net", "2024 > H1") + cell("Crew", "2024 > H1") * q("5%"), cell("Net", "2024 > H1") - abs(cell("Crew", "2024 > H1")) * q("5%")
    average sales per half => mean(row("Total revenue"))
    snow money over both years => sum(row("Snow removal"))
    margin in the back half of 2024 => cell("Net", "2024 > H2") / cell("Total revenue", "2024 > H2") ; percent
    + and back half of 2023 => cell("Net", "2023 > H2") / cell("Total revenue", "2023 > H2") ; percent
    buy a $9,500 mower out of H2 2024 profit and what's left => cell("Net", "2024 > H2") - q("$9,500")
    how many yards did we mow in 2024 => none
    most I ever made on mulch in a half => max(row("Mulch & planting"))
    how many halves did I net over $20,000 => count(row("Net") > q("$20,000"))
    all expenses first half 2023 => cell("Total costs", "2023 > H1")
    how much more did mowing make than mulch in H1 2023 => cell("Mowing", "2023 > H1") - cell("Mulch & planting", "2023 > H1")
    if snow had been $15,000 in H1 2024 what would revenue be => cell("Total revenue", "2024 > H1") - cell("Snow removal", "2024 > H1") + q("$15,000")
