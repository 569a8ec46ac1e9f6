- owner: Crumbs of Comfort Bakehouse
  table: |
    Saturday bake
    Product|Shelf|Baked|Sold|Binned|Sells at|Costs to make
    Sourdough|Bread|90|86|4|£4.50|£1.10
    White tin|Bread|60|47|13|£2.60|£0.70
    Baguette|Bread|40|31|9|£2.20|£0.45
    Croissant|Pastry|120|120|0|£2.80|£0.85
    Cinnamon bun|Pastry|80|77|3|£3.40|£0.90
    Sausage roll|Savoury|70|64|6|£3.20|£1.25
    Cheese scone|Savoury|36|22|14|£2.10|£0.60
    Brownie|Cake|48|45|3|£3.00|£1.05
    Lemon slice|Cake|24|16|8|£2.90|£0.75
  labels: |
    Shelf => Section|Category|Range ; Baker|Allergen
    Baked => Made|Produced|Out of the oven ; Pre-ordered|Oven minutes
    Sold => Units sold|Bought by customers|Sales qty ; Donated|Frozen|Tasters
    Binned => Waste|Thrown away|Discarded ; Reserved|Staff freebies|Complaints
    Sells at => Price|Retail|Counter price ; Wholesale price|VAT
    Costs to make => Unit cost|Production cost each|Cost price ; Costs to deliver|Loyalty discount
    Sourdough => Levain loaf|Wild yeast bread|Pain au levain ; Rye|Soda bread
    White tin => Sandwich loaf|White pan|Plain white loaf ; Wholemeal tin|Focaccia
    Baguette => French stick|French loaf|Baton ; Bagel|Ciabatta
    Croissant => Butter crescent|All-butter croissant|Crescent roll ; Pain au chocolat|Doughnut
    Cinnamon bun => Cinnamon swirl|Kanelbulle|Cinnamon roll ; Hot cross bun|Éclair
    Sausage roll => Pork pastry roll|Sausage in puff pastry|Saus. roll ; Bacon roll|Pasty
    Cheese scone => Cheddar scone|Savoury scone|Cheesy biscuit ; Fruit scone|Quiche
    Brownie => Chocolate square|Fudge brownie|Choc traybake ; Flapjack|Carrot cake
    Lemon slice => Lemon drizzle|Lemon bar|Citrus square ; Custard slice|Bakewell
    Bread => Loaves|Breads|Loaves and sticks ; Drinks|Preserves
    Cake => Sweet bakes|Cakes and slices|Traybakes ; Sandwiches|Chocolates
  questions: |
    how many baguettes got chucked => cell("Baguette", "Binned")
    + and what did that waste cost me => cell("Baguette", "Binned") * cell("Baguette", "Costs to make")
    what sold out => labels(column("Binned") < 1), labels(column("Sold") >= column("Baked"))
    how many doughnuts went => none
    loaves out the door, all the bread => sum(where(column("Sold"), "Bread"))
    + out of how many made => sum(where(column("Baked"), "Bread"))
    Another 30 croissants and they'd all have gone. What's that in the till? => cell("Croissant", "Sells at") * q("30")
    what do I ask for a brownie => cell("Brownie", "Sells at")
    what did saturday take => sum(column("Sold") * column("Sells at"))
    how many sourdough did we bake Friday => none
    worst thing for leftovers => argmax(column("Binned"))
    sourdough at £4.90, same number sold, brings in? => cell("Sourdough", "Sold") * q("£4.90")
    + how much more than now => cell("Sourdough", "Sold") * (q("£4.90") - cell("Sourdough", "Sells at"))
    what percent of the whole bake gets thrown away => sum(column("Binned")) / sum(column("Baked")) ; percent
    profit in one sausage roll => cell("Sausage roll", "Sells at") - cell("Sausage roll", "Costs to make")
    wholesale price for the white tin => none
    butter's up so croissants cost 25% more to make. whats each one cost now => cell("Croissant", "Costs to make") * (1 + q("25%"))
    our top three by numbers sold => items(top(column("Sold"), q("three")))
    if I'd sold off the leftover scones half price what would I have got => cell("Cheese scone", "Binned") * cell("Cheese scone", "Sells at") / 2
    how much flour goes in a baguette => none
    cheapest to knock up => argmin(column("Costs to make"))
    did the buns outsell the sausage rolls => cell("Cinnamon bun", "Sold") > cell("Sausage roll", "Sold")
    customer's ordered 15 lemon slices, bill? => cell("Lemon slice", "Sells at") * q("15")
    stop doing white tins and how many things am I baking in total => sum(column("Baked")) - cell("White tin", "Baked")
    fruit scones and cheese scones sold => none
    what was the cost of everything we made => sum(column("Baked") * column("Costs to make"))
    lines priced £3 and up => labels(column("Sells at") >= q("£3"))
    waste per shelf => items(sum_by(column("Binned"), "Shelf"))
    what makes me the most per item => argmax(column("Sells at") - column("Costs to make"))
    + how much is that => max(column("Sells at") - column("Costs to make"))
    avg cake price => mean(where(column("Sells at"), "Cake"))
- owner: Ridgeline Roofing
  implied: ["Job profit", "Totals"]
  table: |
    Finished jobs 2025
    Job|Roof|Crew|Contract|Materials|Labor|Dumpster|Job profit
    14 Alder Ct|Shingle|Hector|14,200|5,600|3,900|550|4,150
    Grace Chapel|Metal|Dale|38,500|18,200|9,400|900|10,000
    902 Pike St|Shingle|Dale|11,800|4,900|4,700|550|1,650
    Feed Store|Flat|Hector|22,000|8,300|6,100|1,100|6,500
    7 Quarry Rd|Shingle|Hector|16,900|6,400|4,300|600|5,600
    Lindgren barn|Metal|Dale|19,400|11,700|7,800|450|-550
    Elm Duplex|Flat|Dale|9,600|3,500|2,900|500|2,700
    Totals|||132,400|58,600|39,100|4,650|30,050
  labels: |
    Roof => Covering|Roofing type|System ; Warranty|Payer
    Crew => Foreman|Team|Installed by ; Estimator|Inspector
    Contract => Job price|Sold for|Billed|Revenue ; Deposit|Retainage
    Materials => Supplies|Roofing products|Material cost ; Permits|Crane rental
    Labor => Wages|Crew pay|Install payroll ; Sales commission|Fuel
    Dumpster => Skip hire|Debris disposal|Roll-off|Haul-away ; Scaffolding|Porta-john|Inspection fee
    Job profit => Margin|Made on job|Net
    Totals => All jobs|Grand total
    Shingle => Asphalt|Composition|Architectural shingles ; Slate|Clay tile
    Metal => Standing seam|Steel|Tin ; Cedar shake|Thatch
  questions: |
    what did we get for the church => cell("Grace Chapel", "Contract")
    + and what did I make on it => cell("Grace Chapel", "Job profit")
    which job did I take a bath on => argmin(column("Job profit"))
    permit cost on 902 Pike St => none
    how much has Hector's bunch made me => sum(where(column("Job profit"), "Hector"))
    + dale's => sum(where(column("Job profit"), "Dale"))
    + difference? => answer(2) - answer(1)
    If I'd bid the barn at $24,000 what would I have cleared => cell("Lindgren barn", "Job profit") - cell("Lindgren barn", "Contract") + q("$24,000")
    hauling off the old roofs cost me what in total => cell("Totals", "Dumpster"), sum(column("Dumpster"))
    how much did we make on slate roofs => none
    overall margin => cell("Totals", "Job profit") / cell("Totals", "Contract") ; percent
    supply house raises everything 11%, what happens to total profit, give me the new number => cell("Totals", "Job profit") - cell("Totals", "Materials") * q("11%")
    average shingle job sells for => mean(where(column("Contract"), "Shingle"))
    who ran the feed store => cell("Feed Store", "Crew")
    how many squares was Quarry Rd => none
    what did I pay the guys on the duplex => cell("Elm Duplex", "Labor")
    a salesman on 6% of contracts would have cost me => cell("Totals", "Contract") * q("6%")
    jobs that cleared at least $5,000 => labels(column("Job profit") >= q("$5,000"))
    best job percentage wise => argmax(column("Job profit") / column("Contract"))
    what did Ramon's crew bill => none
    quit doing metal and my profit would've been => sum(where(column("Job profit"), not "Metal")), cell("Totals", "Job profit") - sum(where(column("Job profit"), "Metal"))
    everything Alder Ct cost me => cell("14 Alder Ct", "Contract") - cell("14 Alder Ct", "Job profit"), cell("14 Alder Ct", "Materials") + cell("14 Alder Ct", "Labor") + cell("14 Alder Ct", "Dumpster")
    how many roofs did Dale do => count(where(rows(), "Dale"))
    + shingle ones => count(where(rows(), "Dale", "Shingle"))
    my overhead is $18,500, what's left of the job profits after that => cell("Totals", "Job profit") - q("$18,500")
    has the chapel paid yet => none
    was there any job where labor ran more than materials => any(column("Labor") > column("Materials"))
    profit by type of roof => items(sum_by(column("Job profit"), "Roof"))
    supplies were what percent of the price on the barn => cell("Lindgren barn", "Materials") / cell("Lindgren barn", "Contract") ; percent
    second biggest contract, dollar amount => large(column("Contract"), q("second"))
    median profit per job => median(column("Job profit"))
- owner: Scruffs Dog Grooming
  implied: ["Takings", "Spent", "Mine"]
  table: |
    Weekly book
    |Wk 1|Wk 2|Wk 3|Wk 4|Wk 5
    Dogs done|28|31|19|34|30
    No-shows|2|0|5|1|3
    Full grooms|£990|£1,125|£630|£1,215|£1,080
    Bath & brush|£150|£150|£125|£175|£150
    Nail clips|£40|£56|£24|£64|£48
    Takings|£1,180|£1,331|£779|£1,454|£1,278
    Shampoo etc|£62|£18|£95|£20|£41
    Unit rent|£175|£175|£175|£175|£175
    Blade sharpening|£0|£45|£0|£0|£36
    Spent|£237|£238|£270|£195|£252
    Mine|£943|£1,093|£509|£1,259|£1,026
  labels: |
    Dogs done => Dogs groomed|Pets seen|Appointments completed ; Cats done|Enquiries|Dogs on waiting list
    No-shows => Missed appointments|Didn't turn up|DNAs ; New clients|Late pickups|Complaints
    Full grooms => Wash, cut and style|Complete groom|The works ; Hand stripping|Puppy intros
    Bath & brush => Wash and tidy|Shampoo and comb-out|Wash and dry ; Teeth cleaning|Flea treatment
    Nail clips => Claw trims|Pawdicures|Nails ; Ear cleans|Microchips
    Takings => Sales|Income|Money in
    Unit rent => Salon lease|Premises|Landlord ; Electric|Insurance|Unit repairs
    Blade sharpening => Clipper regrinds|Scissor and blade honing|Sharpener ; Towel laundry|Adverts|Booking app
    Spent => Total costs|Total out|All expenses
    Mine => Profit|Take-home|Left for me
  questions: |
    how many pooches in wk 4 => cell("Dogs done", "Wk 4")
    + how many didn't turn up => cell("No-shows", "Wk 4")
    how many cats did I do in wk 2 => none
    what have I made for myself over the five weeks => sum(row("Mine"))
    + per week on average => mean(row("Mine"))
    if I charged £20 for every missed appointment what would I have had => sum(row("No-shows")) * q("£20")
    which week was rubbish for takings => argmin(row("Takings"))
    claws, week 2 => cell("Nail clips", "Wk 2")
    takings for week 6 => none
    what's a dog worth to me in week 1 => cell("Takings", "Wk 1") / cell("Dogs done", "Wk 1")
    rent's going to £210 a week. what would I have kept in wk 5 => cell("Mine", "Wk 5") + cell("Unit rent", "Wk 5") - q("£210")
    + and wk 3 => cell("Mine", "Wk 3") + cell("Unit rent", "Wk 3") - q("£210")
    total on washes => sum(row("Bath & brush"))
    teeth cleaning money wk 3 => none
    how much did I bounce back from wk 3 to wk 4 in takings => cell("Takings", "Wk 4") - cell("Takings", "Wk 3")
    weeks I did 30 dogs or more => labels(row("Dogs done") >= q("30"))
    10% on full grooms, what would wk 4 takings be => cell("Takings", "Wk 4") + cell("Full grooms", "Wk 4") * q("10%")
    what went out in week 3 => cell("Spent", "Wk 3")
    hot water and shampoo for wk 1 => none
    full grooms are what % of all the money => sum(row("Full grooms")) / sum(row("Takings")) ; percent
    most dogs I've managed in a week => max(row("Dogs done"))
    + when => argmax(row("Dogs done"))
    if I'd been off sick all wk 2 what would total takings be => sum(row("Takings")) - cell("Takings", "Wk 2")
    did I keep over a grand, £1,000, in week 5 => cell("Mine", "Wk 5") > q("£1,000")
    what's getting the clipper blades done cost so far => sum(row("Blade sharpening"))
    how many new customers wk 4 => none
    an average week's takings times 46 working weeks => mean(row("Takings")) * q("46")
    rent for a year, 52 weeks => cell("Unit rent", "Wk 5") * q("52")
    takings in the last two weeks => sum(last(row("Takings"), q("two")))
    was there a week with no no-shows => any(row("No-shows") < 1)
    percent drop in dogs from wk 2 to wk 3 => (cell("Dogs done", "Wk 2") - cell("Dogs done", "Wk 3")) / cell("Dogs done", "Wk 2") ; percent
- owner: Bilby Creek Takeaway
  table: |
    Pay run - fortnight to 17 Aug
    Staff|Basis|Normal hrs|Weekend hrs|Gross|Tax|Super|Take home|Leave owing (hrs)
    Thuy|Full time|70|6|$2,380|$372|$286|$2,008|64
    Macca|Full time|64|12|$2,510|$414|$301|$2,096|112
    Priya|Part time|36|4|$1,190|$88|$143|$1,102|27
    Jayden|Casual|8|14|$590|$0|$71|$590|0
    Chloe|Casual|12|16|$870|$26|$104|$844|0
    Nonna Rita|Part time|30|0|$900|$32|$108|$868|45
  labels: |
    Basis => Employment type|Contract|Status ; Station|Pay method
    Normal hrs => Ordinary hours|Weekday hrs|Standard time ; Sick hrs|Training hrs
    Weekend hrs => Sat/Sun hours|Saturday and Sunday time|W/end hours ; Public holiday hrs|Late night hrs
    Gross => Before tax|Total earnings|Gross wages
    Tax => PAYG|Withheld|Income tax ; Union dues|Child support|Meal deduction
    Super => Superannuation|Pension|Retirement contribution ; WorkCover|Tips|Uniform allowance
    Take home => Net pay|In the bank|After tax
    Leave owing (hrs) => Holiday balance (hrs)|Accrued annual leave (hrs)|PTO banked (hrs) ; Leave taken (hrs)|Rostered next fortnight (hrs)
    Full time => FT|Full-timer|Permanent 38 hrs ; Apprentice|Contractor
    Casual => As needed|On call|Ad hoc ; Trainee|Work experience
  questions: |
    what lands in Priya's account => cell("Priya", "Take home")
    + before tax? => cell("Priya", "Gross")
    how much do I send the ATO => sum(column("Tax"))
    how many public holiday hours did Macca do => none
    what's this pay run really cost me, gross and super => sum(column("Gross")) + sum(column("Super"))
    + over 26 fortnights => (sum(column("Gross")) + sum(column("Super"))) * q("26")
    who's banked up the most holidays => argmax(column("Leave owing (hrs)"))
    Macca takes 38 hours off, how much leave has he got after => cell("Macca", "Leave owing (hrs)") - q("38")
    thuy's sick leave balance => none
    all Chloe's hours => cell("Chloe", "Normal hrs") + cell("Chloe", "Weekend hrs")
    who does more on sat and sun than in the week => labels(column("Weekend hrs") > column("Normal hrs"))
    award goes up 3.5%, what's the gross for everyone => sum(column("Gross")) * (1 + q("3.5%"))
    + just the increase => sum(column("Gross")) * q("3.5%")
    what did the casuals earn between them before tax => sum(where(column("Gross"), "Casual"))
    what did Darren get => none
    is rita permanent or what, what's she on as => cell("Nonna Rita", "Basis")
    I've got $7,000 in the account, is that enough for everyone's net pay => q("$7,000") >= sum(column("Take home"))
    + how much am I short => sum(column("Take home")) - q("$7,000")
    what's Nonna Rita get an hour => cell("Nonna Rita", "Gross") / cell("Nonna Rita", "Normal hrs")
    Jayden's gross last fortnight, the one ending 3 Aug => none
    if Jayden quits what's the gross wages bill => sum(column("Gross")) - cell("Jayden", "Gross")
    what percent of Macca's pay goes in tax => cell("Macca", "Tax") / cell("Macca", "Gross") ; percent
    retirement fund money for thuy => cell("Thuy", "Super")
    how many have I got on the books => count(rows())
    a $150 bonus each would cost => count(rows()) * q("$150")
    meal allowance for Chloe => none
    lowest net pay, who and how much => items(bottom(column("Take home"), 1))
    pay out Thuy's leave at $30 an hour, how much => cell("Thuy", "Leave owing (hrs)") * q("$30")
    average take home for full timers => mean(where(column("Take home"), "Full time"))
    total weekend hours => sum(column("Weekend hrs"))
    how much more does Macca gross than Thuy => cell("Macca", "Gross") - cell("Thuy", "Gross")
- owner: Fennel Lane Photography
  implied: ["Total earned", "Total expenses", "Taxable profit"]
  table: |
    Figures for my tax return
    |2022/23|2023/24|2024/25
    Weddings|£21,600|£28,800|£25,200
    Family shoots|£4,300|£5,100|£7,900
    Headshots|£1,200|£3,400|£6,100
    Albums & prints|£2,900|£3,700|£2,800
    Total earned|£30,000|£41,000|£42,000
    Second shooter|£1,800|£3,000|£2,400
    Camera kit|£5,200|£900|£3,600
    Mileage|£1,650|£2,100|£1,950
    Editing software|£480|£540|£660
    Wedding fairs|£870|£1,260|£390
    Total expenses|£10,000|£7,800|£9,000
    Taxable profit|£20,000|£33,200|£33,000
  labels: |
    Weddings => Wedding photography|Bridal bookings|Marriage coverage ; School photos|Property shoots
    Family shoots => Family portraits|Parent and child sessions|Family sessions ; Product shoots|Workshops
    Headshots => Business portraits|Profile photos|Corporate portraits ; Stock licensing|Sports events
    Albums & prints => Photo products|Books and enlargements|Printed goods ; Video|Studio hire|Presets
    Total earned => Total income|Total turnover|All fees
    Second shooter => Assistant photographer|Extra photographer|Associate shooter ; Make-up artist|Accountant
    Camera kit => Photo equipment|Bodies and lenses|Gear ; Camera insurance|Props|Studio rent
    Mileage => Car costs|Driving|Motor travel ; Hotels|Postage|Phone
    Editing software => Lightroom and Photoshop|Adobe|Retouching apps ; Accounting software|Website|Hard drives
    Wedding fairs => Bridal shows|Exhibition stands|Bridal expos ; Wedding magazines|Training|Memberships
    Total expenses => Total costs|All outgoings|Total claimed
    Taxable profit => Net profit|Income to declare|Assessable earnings
  questions: |
    what do I put down as turnover for 2024/25 => cell("Total earned", "2024/25")
    + and expenses => cell("Total expenses", "2024/25")
    lenses and bodies in 2022/23 => cell("Camera kit", "2022/23")
    what did newborn shoots make in 2023/24 => none
    take off the £12,570 allowance from my latest profit, what's left to be taxed => cell("Taxable profit", "2024/25") - q("£12,570")
    + and 20% of that => (cell("Taxable profit", "2024/25") - q("£12,570")) * q("20%")
    how reliant am I on weddings, % of 2024/25 income => cell("Weddings", "2024/25") / cell("Total earned", "2024/25") ; percent
    + back in 2022/23? => cell("Weddings", "2022/23") / cell("Total earned", "2022/23") ; percent
    how many weddings did I shoot in 2023/24 => none
    i want my saturdays back. half the weddings in 2024/25 and I'd have earned what in total => cell("Total earned", "2024/25") - cell("Weddings", "2024/25") / 2
    driving costs for all three years => sum(row("Mileage"))
    how many times bigger are headshots now than in 2022/23 => cell("Headshots", "2024/25") / cell("Headshots", "2022/23")
    best year for profit => argmax(row("Taxable profit"))
    studio hire 2024/25 => none
    what did I pay my assistant photographer in 2023/24 => cell("Second shooter", "2023/24")
    if I'd held off buying any kit in 2024/25 what would the profit be => cell("Taxable profit", "2024/25") + cell("Camera kit", "2024/25")
    did I do better in 2024/25 than the year before, profit I mean => cell("Taxable profit", "2024/25") > cell("Taxable profit", "2023/24")
    mortgage man wants my average profit => mean(row("Taxable profit"))
    + times 4.5 => mean(row("Taxable profit")) * q("4.5")
    what did I earn in 2021/22 => none
    percent rise in family sessions 2023/24 to 2024/25 => (cell("Family shoots", "2024/25") - cell("Family shoots", "2023/24")) / cell("Family shoots", "2023/24") ; percent
    family shoots reaching £10,000 would make 2024/25's income => cell("Total earned", "2024/25") - cell("Family shoots", "2024/25") + q("£10,000")
    how much did I cut back on the bridal shows in the latest year => cell("Wedding fairs", "2023/24") - cell("Wedding fairs", "2024/25")
    how much tax did I pay for 2023/24 => none
    profit per month in 2023/24 => cell("Taxable profit", "2023/24") / 12
    how far under the £90,000 VAT line am I => q("£90,000") - cell("Total earned", "2024/25")
    portraits altogether, family plus headshots, 2023/24 => cell("Family shoots", "2023/24") + cell("Headshots", "2023/24")
    software subs up 20% next year would be => cell("Editing software", "2024/25") * (1 + q("20%"))
    album sales each year => items(row("Albums & prints"))
    least I've spent on gear in a year => min(row("Camera kit"))
    expenses as a slice of earnings in 2022/23, percent => cell("Total expenses", "2022/23") / cell("Total earned", "2022/23") ; percent
- owner: Hegarty Fuels & Hardware
  implied: ["Total due", "All accounts"]
  table: |
    Who owes what - 31 October
    Account|Current|30 days|60 days|90+ days|Total due|Limit
    Ballyvane GAA|€420|€380|€0|€0|€800|€1,500
    Cronin Plastering|€1,150|€940|€760|€1,300|€4,150|€3,000
    St Ita's School|€2,200|€0|€0|€0|€2,200|€5,000
    Mossie Leahy|€0|€0|€185|€640|€825|€500
    Glenview Nursing Home|€3,400|€2,900|€0|€0|€6,300|€8,000
    Twomey Bros|€610|€720|€455|€0|€1,785|€2,000
    Peg Daly|€95|€0|€0|€0|€95|€400
    All accounts|€7,875|€4,940|€1,400|€1,940|€16,155|
  labels: |
    Current => Not yet due|This month|Under 30 days ; Written off
    Total due => Total owed|Total balance|All outstanding
    Limit => Credit ceiling|Max credit|Allowed up to ; Last payment|Sales this year|Interest charged
    All accounts => Total|All customers|Ledger total
  questions: |
    how much is out on tick altogether => cell("All accounts", "Total due"), sum(column("Total due"))
    + how much of it is the really old stuff, 90+ => cell("All accounts", "90+ days"), sum(column("90+ days"))
    + what percent is that => cell("All accounts", "90+ days") / cell("All accounts", "Total due") ; percent
    what's on Mossie's slate => cell("Mossie Leahy", "Total due")
    what does the parish hall owe => none
    who's gone past what I allow them => labels(column("Total due") > column("Limit"))
    how far over is Cronin => cell("Cronin Plastering", "Total due") - cell("Cronin Plastering", "Limit")
    + if he drops in €1,000 what's his balance => cell("Cronin Plastering", "Total due") - q("€1,000")
    when did Twomey last pay => none
    write off Mossie altogether and what's the book worth => cell("All accounts", "Total due") - cell("Mossie Leahy", "Total due")
    how much more can the school put on the account => cell("St Ita's School", "Limit") - cell("St Ita's School", "Total due")
    who's into me for the most => argmax(column("Total due"))
    + next after them, second => arglarge(column("Total due"), q("second"))
    how much of Glenview's is for heating oil => none
    2% interest on everything 60 days and older would get me => (cell("All accounts", "60 days") + cell("All accounts", "90+ days")) * q("2%")
    has the football club anything at 60 days => cell("Ballyvane GAA", "60 days") > 0
    what's Peg's ceiling => cell("Peg Daly", "Limit")
    number of accounts with something in the 30 day column => count(column("30 days") > 0)
    what did Cronin owe at the end of September => none
    Twomeys want another €350 of cement. would that put them over? => cell("Twomey Bros", "Total due") + q("€350") > cell("Twomey Bros", "Limit")
    everything that's not current => cell("All accounts", "Total due") - cell("All accounts", "Current")
    the nursing home's share of the debt => cell("Glenview Nursing Home", "Total due") / cell("All accounts", "Total due") ; percent
    if I only ever collect half the 90+ what do I lose => cell("All accounts", "90+ days") / 2
    Peg Daly and Nora Daly together => none
    smallest balance => min(column("Total due"))
    raise Glenview's limit by 25%, new limit => cell("Glenview Nursing Home", "Limit") * (1 + q("25%"))
    names and amounts for anyone over €2,000 => items(column("Total due") > q("€2,000"))
    average owed per customer => mean(column("Total due"))
    who do I chase for 90+ days => labels(column("90+ days") > 0)
    the plasterer's current bit => cell("Cronin Plastering", "Current")
    total credit I've offered out => sum(column("Limit"))
- owner: Cedar Hollow Eggs & Produce
  table: |
    Date|Market|Weather|Eggs (dozen)|Egg sales|Veggie sales|Honey sales|Stall fee
    2025-05-03|Downtown|Sunny|62|$434|$210|$96|$40
    2025-05-10|Lakeside|Rain|28|$196|$115|$36|$25
    2025-05-24|Downtown|Sunny|70|$490|$345|$132|$40
    2025-06-07|Lakeside|Sunny|51|$357|$420|$84|$25
    2025-06-14|Downtown|Rain|39|$273|$305|$48|$40
    2025-06-21|Fairgrounds|Cloudy|44|$308|$510|$156|$60
    2025-07-05|Downtown|Sunny|75|$525|$780|$180|$40
    2025-07-12|Lakeside|Cloudy|48|$336|$615|$72|$25
    2025-07-26|Fairgrounds|Sunny|57|$399|$840|$204|$60
  labels: |
    Date => Market day|When|Sale date
    Market => Venue|Location|Where
    Eggs (dozen) => Dozens sold|Egg cartons (12s)|Doz. eggs ; Cracked (dozen)|Honey (jars)|Customers
    Egg sales => Egg income|Takings from eggs|Eggs $ ; Chicken sales|Jam|Baked goods
    Veggie sales => Produce|Vegetable income|Greens and roots $ ; Flower sales|Soap|Firewood
    Honey sales => Honey income|Jars of honey $|Hive takings ; Syrup sales|Cider|Seedlings
    Stall fee => Booth rent|Pitch cost|Table charge ; Card fee|Gas|Helper pay
    Sunny => Clear|Fine|Sunshine ; Windy|Fog
    Rain => Wet|Showers|Rainy ; Snow|Frost
  questions: |
    how many cartons have I sold this season => sum(column("Eggs (dozen)"))
    + how many actual eggs is that => sum(column("Eggs (dozen)")) * 12
    produce money in July => sum(where(column("Veggie sales"), q("July")))
    + June => sum(where(column("Veggie sales"), q("June")))
    + what's the jump => answer(2) - answer(1)
    what have I made on jam => none
    what do eggs bring on a wet day on average => mean(where(column("Egg sales"), "Rain"))
    + and when it's nice out => mean(where(column("Egg sales"), "Sunny"))
    if I'd charged $8 a dozen what would egg money be for the season => sum(column("Eggs (dozen)")) * q("$8")
    where does honey do best on average => argmax(mean_by(column("Honey sales"), "Market"))
    egg sales at the Riverside market => none
    what have I paid for my table at Downtown => sum(where(column("Stall fee"), "Downtown"))
    everything I've sold, eggs veggies and honey => sum(column("Egg sales")) + sum(column("Veggie sales")) + sum(column("Honey sales"))
    skip Lakeside and what would vegetables have totaled => sum(where(column("Veggie sales"), not "Lakeside")), sum(column("Veggie sales")) - sum(where(column("Veggie sales"), "Lakeside"))
    how many times did we get rained on => count(where(rows(), "Rain"))
    how many jars of honey in June => none
    what day did I sell the most eggs => cells("Date", top(column("Eggs (dozen)"), 1))
    the bees swarmed, figure 40% less honey. what would the season's honey have been => sum(column("Honey sales")) * (1 - q("40%"))
    what do I get per dozen => sum(column("Egg sales")) / sum(column("Eggs (dozen)"))
    veggie sales in August => none
    fees going up $10 a market, what would I have paid in all => sum(column("Stall fee")) + count(rows()) * q("$10")
    have vegetables passed eggs overall => sum(column("Veggie sales")) > sum(column("Egg sales"))
    which market do I go to the most => argmax(count_by(rows(), "Market"))
    how many days did veggies top $500 => count(column("Veggie sales") > q("$500"))
    chicken feed for May => none
    honey by month => items(sum_by(column("Honey sales"), monthly("Date")))
    my neighbor gets 15% of the honey money for the hives. how much do I owe her => sum(column("Honey sales")) * q("15%")
    worst honey day, the amount => min(column("Honey sales"))
    Fairgrounds' percent of my veggie sales => sum(where(column("Veggie sales"), "Fairgrounds")) / sum(column("Veggie sales")) ; percent
    has it ever rained at the Fairgrounds => any(where(rows(), "Fairgrounds", "Rain"))
    dozens sold downtown since June => sum(where(column("Eggs (dozen)"), "Downtown", since(q("June"))))
- owner: Knuckle Up Boxing Club
  table: |
    Memberships
    Plan|Monthly fee|Joining fee|On it now|On it in January|Min term (months)
    Unlimited|£59|£25|112|128|6
    Off-peak|£35|£25|47|39|3
    Student|£28|£0|36|51|1
    Juniors|£24|£10|68|55|1
    Family|£110|£40|9|6|12
    Over 60s|£20|£0|14|8|1
  labels: |
    Monthly fee => Dues per month|Subs|Price/month ; Day pass|Locker rent|Monthly coaching cost
    Joining fee => Sign-up charge|Enrolment|Initiation cost ; Cancellation fee|Glove hire|Freeze charge
    On it now => Current members|Active today|Headcount now ; Waiting list|In arrears|Target members
    On it in January => Jan headcount ; Left since January
    Min term (months) => Contract length (months)|Lock-in (months)|Commitment (months) ; Notice (months)|Average stay (months)
    Unlimited => All access|Anytime|Full membership ; Ten-class pass|Corporate
    Off-peak => Daytime|Quiet hours|Non-peak ; Weekend only|Fight squad
    Student => College|Uni rate|In education ; Armed forces
    Juniors => Kids|Under 16s|Youth ; Veterans|Women only
    Family => Household|Parents and kids|Family pass ; Online only|Personal training
  questions: |
    what do the kids pay => cell("Juniors", "Monthly fee")
    + and how many have we got => cell("Juniors", "On it now")
    + so thats what a month => cell("Juniors", "Monthly fee") * cell("Juniors", "On it now")
    how much is the couples plan => none
    total direct debits each month => sum(column("Monthly fee") * column("On it now"))
    headcount today => sum(column("On it now"))
    + up or down since january, by how many => sum(column("On it now")) - sum(column("On it in January"))
    put Unlimited up to £65 and what does that plan bring in monthly => q("£65") * cell("Unlimited", "On it now")
    what's someone pay on day one for off-peak, first month plus sign up => cell("Off-peak", "Monthly fee") + cell("Off-peak", "Joining fee")
    how many students did we have in March => none
    which plans have shrunk => labels(column("On it now") < column("On it in January"))
    how long are families tied in => cell("Family", "Min term (months)")
    if 10% of the unlimited lot leave how much do I lose a month => cell("Unlimited", "On it now") * cell("Unlimited", "Monthly fee") * q("10%")
    pensioners' price for a full year => cell("Over 60s", "Monthly fee") * 12
    + with 15% off for paying up front => cell("Over 60s", "Monthly fee") * 12 * (1 - q("15%"))
    cancellation fee on Unlimited => none
    fastest growing plan in percent => argmax(growth(column("On it in January"), column("On it now")))
    which ones are free to join => labels(column("Joining fee") < 1)
    25 more juniors would add how much a month => cell("Juniors", "Monthly fee") * q("25")
    how many of the juniors are girls => none
    what share of members are daytime only, the off-peak => cell("Off-peak", "On it now") / sum(column("On it now")) ; percent
    least someone on Unlimited pays me over their contract, fees only no joining => cell("Unlimited", "Monthly fee") * cell("Unlimited", "Min term (months)")
    how many uni kids have we lost => cell("Student", "On it in January") - cell("Student", "On it now")
    my rent's £3,200. how many Unlimited members does it take to cover it => q("£3,200") / cell("Unlimited", "Monthly fee")
    what was the student fee in January => none
    plan that brings in the least money => argmin(column("Monthly fee") * column("On it now"))
    is family cheaper than 2 Unlimiteds => cell("Family", "Monthly fee") < cell("Unlimited", "Monthly fee") * q("2")
    £2 on everyone's fee, extra per month? => sum(column("On it now")) * q("£2")
    average paid per member => sum(column("Monthly fee") * column("On it now")) / sum(column("On it now"))
    how many plans cost under £30 a month => count(column("Monthly fee") < q("£30"))
    our price list please => items(column("Monthly fee"))
- owner: Bonza Brew Kombucha
  implied: ["Total"]
  table: |
    Cartons sent to stockists

    Stockist|State|Jul|Aug|Sep|Oct|Total|$ per carton
    Green Grocer Bondi|NSW|24|26|31|38|119|48
    Wholesome Pantry|VIC|40|35|42|50|167|44
    Lotus Yoga Cafe|NSW|6|8|8|10|32|52
    Servo on Pacific|QLD|15|12|9|4|40|46
    Hinterland Deli|QLD|0|10|14|19|43|50
    Fitzroy Fine Foods|VIC|18|18|20|22|78|48
    Total||103|109|124|143|479|
  labels: |
    State => Region|Territory|State/Terr. ; Outlet type|Sales rep
    Total => Total cartons|All months
    $ per carton => Case price $|Wholesale rate $|Price a box $ ; $ freight per carton|Bottles per carton|Rebate $
  questions: |
    how many boxes went to the deli in sept => cell("Hinterland Deli", "Sep")
    + oct => cell("Hinterland Deli", "Oct")
    how much did we ship in August all up => cell("Total", "Aug"), sum(column("Aug"))
    how many cartons went to Tassie => none
    who takes the most => argmax(column("Total"))
    + what are they worth in dollars => cell("Wholesome Pantry", "Total") * cell("Wholesome Pantry", "$ per carton")
    who's ordering less in Oct than they were in July => labels(column("Oct") < column("Jul"))
    if the servo drops us what's October's count => cell("Total", "Oct") - cell("Servo on Pacific", "Oct")
    Queensland cartons, whole period => sum(where(column("Total"), "QLD"))
    + Victoria => sum(where(column("Total"), "VIC"))
    how much of Bondi's order was ginger flavour => none
    summer should be 30% up on October. how many cartons is that => cell("Total", "Oct") * (1 + q("30%"))
    what do I charge the yoga place => cell("Lotus Yoga Cafe", "$ per carton")
    October's sales in dollars => sum(column("Oct") * column("$ per carton"))
    November order for Wholesome Pantry => none
    24 bottles to a carton, how many bottles has Fitzroy had => cell("Fitzroy Fine Foods", "Total") * q("24")
    growth July to October as a percentage => (cell("Total", "Oct") - cell("Total", "Jul")) / cell("Total", "Jul") ; percent
    Wholesome are pushing for $41 a carton. what would that have cost me on what they've had => cell("Wholesome Pantry", "Total") * (cell("Wholesome Pantry", "$ per carton") - q("$41"))
    who gets the best deal => argmin(column("$ per carton"))
    freight to Hinterland Deli => none
    how many shops stock us in NSW => count(where(rows(), "NSW"))
    a new shop taking 15 in October would have made the month => cell("Total", "Oct") + q("15")
    did Bondi take more than Fitzroy in aug => cell("Green Grocer Bondi", "Aug") > cell("Fitzroy Fine Foods", "Aug")
    biggest state for us => argmax(sum_by(column("Total"), "State"))
    cartons the servo sent back => none
    Bondi's slice of total volume => cell("Green Grocer Bondi", "Total") / cell("Total", "Total") ; percent
    Lotus price with 10% GST added => cell("Lotus Yoga Cafe", "$ per carton") * (1 + q("10%"))
    average order in September => mean(column("Sep"))
    stockists under 50 cartons in total => labels(column("Total") < q("50"))
    Fitzroy for July and August together => cell("Fitzroy Fine Foods", "Jul") + cell("Fitzroy Fine Foods", "Aug")
    bottom two in October => items(bottom(column("Oct"), q("two")))
- owner: Clutch Control Driving School
  table: |
    Pupils
    Pupil|Car|Instructor|Lessons had|Lessons paid for|Rate £|Theory passed|Test date
    Aaliyah|Manual|Me|28|30|38|Yes|18/11/2025
    Ben K|Manual|Trev|12|10|38|No|
    Callum|Automatic|Me|35|35|41|Yes|27/10/2025
    Dina|Automatic|Me|6|10|41|No|
    Ewan|Manual|Trev|44|40|35|Yes|14/11/2025
    Freya|Manual|Trev|19|20|38|Yes|15/01/2026
    Gurpreet|Automatic|Me|22|21|41|Yes|16/12/2025
    Holly|Manual|Trev|3|10|36|No|
  labels: |
    Pupil => Learner|Student|Name
    Car => Gearbox|Transmission|Vehicle type ; Test centre|Pickup area
    Lessons had => Lessons taken|Sessions completed|Drives so far ; Lessons cancelled|Mock tests|Test attempts
    Lessons paid for => Prepaid lessons|Sessions bought|Credits purchased ; Lessons recommended|Free sessions
    Rate £ => Price per lesson £|Lesson fee £|Charge each £ ; Test fee £|Deposit £|Fuel £
    Test date => Practical booked for|Driving exam|Road test day
    Manual => Stick shift|Geared|Standard shift ; Motorbike|Trailer
    Automatic => Auto|Self-shifting|No clutch ; Minibus|Lorry
  questions: |
    when's Freya's big day => cell("Freya", "Test date")
    + and Ewan's => cell("Ewan", "Test date")
    who's had more than they've paid for => labels(column("Lessons had") > column("Lessons paid for"))
    what does Ewan owe me in money => (cell("Ewan", "Lessons had") - cell("Ewan", "Lessons paid for")) * cell("Ewan", "Rate £")
    how many times has Callum failed => none
    how many has holly got left on her block => cell("Holly", "Lessons paid for") - cell("Holly", "Lessons had")
    + if she packs it in what's the refund => (cell("Holly", "Lessons paid for") - cell("Holly", "Lessons had")) * cell("Holly", "Rate £")
    how many learners has Trev got => count(where(rows(), "Trev"))
    how many lessons has Imogen had => none
    who still needs to do their theory => labels(where(rows(), "No"))
    Dina wants another 10, how much => cell("Dina", "Rate £") * q("10")
    + with 5% block discount => cell("Dina", "Rate £") * q("10") * (1 - q("5%"))
    total money I've been paid => sum(column("Lessons paid for") * column("Rate £"))
    what did Aaliyah score on her theory => none
    if all the lessons so far had been at £42 what would they come to => sum(column("Lessons had")) * q("£42")
    who's been with us for the most lessons => argmax(column("Lessons had"))
    tests coming up in November, who => cells("Pupil", where(rows(), q("November")))
    lessons given in the auto => sum(where(column("Lessons had"), "Automatic"))
    + stick shift => sum(where(column("Lessons had"), "Manual"))
    which test centre is Gurpreet at => none
    I take £6 from each of Trev's lessons, what's that come to so far => sum(where(column("Lessons had"), "Trev")) * q("£6")
    is Ben in a manual or auto => cell("Ben K", "Car")
    they say 45 lessons to pass. how many more for Freya => q("45") - cell("Freya", "Lessons had")
    average price per pupil for a lesson => mean(column("Rate £"))
    motorway lessons Callum's done => none
    put Ewan up by £3, what's he paying then => cell("Ewan", "Rate £") + q("£3")
    what percentage have got their theory => count(where(rows(), "Yes")) / count(rows()) ; percent
    has Callum spent more with us than Aaliyah => cell("Callum", "Lessons paid for") * cell("Callum", "Rate £") > cell("Aaliyah", "Lessons paid for") * cell("Aaliyah", "Rate £")
    beginners with fewer than 15 lessons, how many => count(column("Lessons had") < q("15"))
    once Callum passes how many pupils are left => count(rows()) - 1
    who's on the cheapest deal => argmin(column("Rate £"))
