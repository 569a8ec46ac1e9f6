- owner: Sparrow & Sons Electrical
  table: |
    Quotes out - spring
    Quote no|Sent|Client|Work|Labour £|Materials £|Outcome
    Q41|14/03/2025|Mr Pemberton|Rewire|3,200|1,450|Won
    Q42|18/03/2025|Dovecote Nursery|Lighting|780|520|Lost
    Q43|25/03/2025|Mrs Achebe|Fuse board|340|260|Won
    Q44|02/04/2025|Red Lion|Lighting|1,150|890|Won
    Q45|09/04/2025|Dr Faulkner|EV charger|380|640|Lost
    Q46|17/04/2025|Ms Rourke|Rewire|4,100|1,900|Waiting
    Q47|28/04/2025|Mr Sandhu|EV charger|420|660|Won
    Q48|07/05/2025|Village hall|Fuse board|560|480|Waiting
    Q49|15/05/2025|Mrs Tibbs|Lighting|240|130|Won
    Q50|22/05/2025|Mr Okoro|EV charger|395|655|Waiting
  labels: |
    Sent => Date quoted|Issued|Quote date
    Client => Customer|Quoted to|For whom
    Work => Job|Type of job|Description ; Lead source|Electrician
    Labour £ => Time charge £|Workmanship £|Fitting £ ; Travel £|Certification £|VAT £
    Materials £ => Parts £|Cable and fittings £|Supplies £ ; Scaffold hire £|Deposit £|Discount £
    Outcome => Result|Status|Decision ; Urgency|Payment terms
    Rewire => New wiring|Full rewiring|Recable ; Alarm|Solar panels
    Fuse board => Consumer unit|Breaker panel|Distribution board|Fuse box ; Cooker circuit|Safety inspection
    EV charger => Car charging point|Wallbox|Electric vehicle point ; Electric shower|Home battery
    Won => Accepted|Got the job|Successful ; Withdrawn|Draft
    Lost => Declined|Went elsewhere|Unsuccessful ; Not sent|Superseded
    Waiting => Pending|No reply yet|Undecided ; Cancelled by us|Not quoted
  questions: |
    did we get the nursery job, what happened with it => cell("Dovecote Nursery", "Outcome")
    what did I quote Pemberton all in => cell("Mr Pemberton", "Labour £") + cell("Mr Pemberton", "Materials £")
    + plus vat at 20% => (cell("Mr Pemberton", "Labour £") + cell("Mr Pemberton", "Materials £")) * (1 + q("20%"))
    who've I not heard back from => cells("Client", where(rows(), "Waiting"))
    how many solar quotes did I do => none
    how many did we land => count(where(rows(), "Won"))
    + out of all of them what percent is that => count(where(rows(), "Won")) / count(rows()) ; percent
    how much is the gear for Sandhu's => cell("Mr Sandhu", "Materials £")
    start date for the Red Lion => none
    If Rourke says yes what does my won labour go up to => sum(where(column("Labour £"), "Won")) + cell("Ms Rourke", "Labour £")
    average labour on a car charger => mean(where(column("Labour £"), "EV charger"))
    + and the bits => mean(where(column("Materials £"), "EV charger"))
    cable's gone up, add 18% to the materials on Q46 => cell("Q46", "Materials £") * (1 + q("18%"))
    which jobs have more in materials than labour, client names => cells("Client", column("Materials £") > column("Labour £"))
    how much labour did I miss out on with the ones that went elsewhere => sum(where(column("Labour £"), "Lost"))
    deposit from Mrs Achebe => none
    quotes sent in april, how many => count(where(rows(), q("april")))
    knock £150 off the labour for the hall and whats the full price => cell("Village hall", "Labour £") - q("£150") + cell("Village hall", "Materials £")
    when did Okoro's go out => cell("Mr Okoro", "Sent")
    what sort of work have I quoted the most labour on => argmax(sum_by(column("Labour £"), "Work"))
    what did I quote Mr Gillespie => none
    wholesaler bill for everything we've won => sum(where(column("Materials £"), "Won"))
    + with 7% trade rebate off => sum(where(column("Materials £"), "Won")) * (1 - q("7%"))
    have I lost any rewires => any(where(rows(), "Rewire", "Lost"))
    what did mrs tibbs want doing => cell("Mrs Tibbs", "Work")
    say half the labour I'm waiting on comes off. how much is that => sum(where(column("Labour £"), "Waiting")) / 2
    how many days did I allow for the Pemberton rewire => none
    labour gap between the two rewires, Rourke less Pemberton => cell("Ms Rourke", "Labour £") - cell("Mr Pemberton", "Labour £")
    number of consumer unit quotes => count(where(rows(), "Fuse board"))
    whose is the smallest job by labour => cells("Client", bottom(column("Labour £"), 1))
    grand total of every quote, labour and materials => sum(column("Labour £")) + sum(column("Materials £"))
- owner: Wattle Flat Orchard
  table: |
    Harvest 2025

    Variety|Fruit|Hectares|Bins picked|Bins last year|Price per bin|Picking cost
    Gala|Apple|4.5|380|410|$420|$19,000
    Pink Lady|Apple|6.0|560|495|$510|$28,600
    Granny Smith|Apple|3.2|300|320|$340|$14,400
    Fuji|Apple|2.0|150|138|$455|$7,800
    Packham|Pear|3.8|290|305|$310|$13,900
    Bosc|Pear|1.5|96|84|$390|$4,900
    Angeleno|Plum|1.2|58|71|$680|$5,200
  labels: |
    Fruit => Crop|Species|Type ; Rootstock|Market
    Hectares => Area (ha)|Planted ha|Block size ; Trees|Tree age|Megalitres
    Bins picked => Harvest (bins)|Yield in bins|This season's bins ; Bins rejected|Bins forecast|Pickers
    Bins last year => Previous season's bins|Prior crop (bins) ; Bins in cool store|Five-year average
    Price per bin => Bin rate received|Return/bin|Sold at (per bin) ; Freight per bin|Bin hire|Levy
    Picking cost => Harvest labour|Pickers' wages|Cost to harvest ; Pruning cost|Spraying|Packing charges
    Apple => Apples|Eating apple|Malus ; Cherry|Peach
    Pear => Pears|European pear|Pyrus ; Apricot|Quince
  questions: |
    how many bins came off the grannies => cell("Granny Smith", "Bins picked")
    + and the season before => cell("Granny Smith", "Bins last year")
    what's the Pink Lady crop worth => cell("Pink Lady", "Bins picked") * cell("Pink Lady", "Price per bin")
    + after paying the pickers => cell("Pink Lady", "Bins picked") * cell("Pink Lady", "Price per bin") - cell("Pink Lady", "Picking cost")
    cherries, how many bins => none
    how much land is under pears => sum(where(column("Hectares"), "Pear"))
    if hail had taken 35% of the gala how many bins would be left => cell("Gala", "Bins picked") * (1 - q("35%"))
    what were we getting for a bin of fuji last year => none
    which ones were down on last year => labels(column("Bins picked") < column("Bins last year"))
    best yielder per hectare => argmax(column("Bins picked") / column("Hectares"))
    what did the pickers cost me all up => sum(column("Picking cost"))
    + if rates go up 5.75% => sum(column("Picking cost")) * (1 + q("5.75%"))
    packing shed only offers $290 a bin for Packhams, what would I get for the lot => cell("Packham", "Bins picked") * q("$290")
    spray cost for the Gala block => none
    whole harvest in dollars => sum(column("Bins picked") * column("Price per bin"))
    what pays the most a bin => argmax(column("Price per bin"))
    + of the apples => argmax(where(column("Price per bin"), "Apple"))
    rip out the Bosc and how many hectares am I farming => sum(column("Hectares")) - cell("Bosc", "Hectares")
    did we pick more overall than last year => sum(column("Bins picked")) > sum(column("Bins last year"))
    how many trees of Pink Lady => none
    cost to pick one bin of plums => cell("Angeleno", "Picking cost") / cell("Angeleno", "Bins picked")
    apples make up what % of the bins this season => sum(where(column("Bins picked"), "Apple")) / sum(column("Bins picked")) ; percent
    percent change in pink lady bins => (cell("Pink Lady", "Bins picked") - cell("Pink Lady", "Bins last year")) / cell("Pink Lady", "Bins last year") ; percent
    at the same yield what would 5 hectares of fuji give me in bins => cell("Fuji", "Bins picked") / cell("Fuji", "Hectares") * q("5")
    Gala and Jonathan bins together => none
    how big's the packham block => cell("Packham", "Hectares")
    how many kinds of apple do we grow => count(where(rows(), "Apple"))
    an extra $25 a bin on Granny Smith is worth how much to me => cell("Granny Smith", "Bins picked") * q("$25")
    bins by fruit please => items(sum_by(column("Bins picked"), "Fruit"))
    middle of the road bin price, the median => median(column("Price per bin"))
    how many fewer gala did we get than last time => cell("Gala", "Bins last year") - cell("Gala", "Bins picked")
- owner: Bendy Wendy Yoga
  table: |
    Month|Members|Joined|Cancelled|Membership £|Drop-ins £|Teachers £|Hall hire £
    Sep 2024|84|15|4|3,780|620|1,900|850
    Oct 2024|91|12|5|4,095|710|2,050|850
    Nov 2024|93|8|6|4,185|580|2,050|850
    Dec 2024|85|2|10|3,825|330|1,500|640
    Jan 2025|116|34|3|5,220|1,040|2,450|920
    Feb 2025|121|14|9|5,445|860|2,400|920
    Mar 2025|114|6|13|5,130|690|2,500|920
    Apr 2025|112|7|9|5,040|540|2,250|920
  labels: |
    Members => Active subscribers|On the books|Membership count ; Classes held|Waiting list|Followers
    Joined => New members|Sign-ups|Starters ; Enquiries|Free trials|Paused
    Cancelled => Leavers|Quit|Memberships ended ; Classes cancelled|Frozen|No-shows
    Membership £ => Subscriptions £|Monthly dues £|Member fees £ ; Retreats £|Mat sales £|Workshops £
    Drop-ins £ => Pay as you go £|Casual classes £|Walk-in fees £ ; Private sessions £|Gift vouchers £
    Teachers £ => Instructor pay £|Tutors' fees £|Teaching wages £ ; Teacher training £|Insurance £|Advertising £
    Hall hire £ => Venue rent £|Studio rental £|Room cost £ ; Mat hire £|Booking app £|Music licence £
  questions: |
    how many people signed up in January => cell("Jan 2025", "Joined")
    + and how many quit => cell("Jan 2025", "Cancelled")
    what did the pay as you go lot bring in for feb => cell("Feb 2025", "Drop-ins £")
    retreat income in March => none
    when did I lose the most people => argmax(column("Cancelled"))
    what was left in April once the instructors and the room were paid => cell("Apr 2025", "Membership £") + cell("Apr 2025", "Drop-ins £") - cell("Apr 2025", "Teachers £") - cell("Apr 2025", "Hall hire £")
    If every April member paid £4 more how much extra a month is that? => cell("Apr 2025", "Members") * q("£4")
    + £6? => cell("Apr 2025", "Members") * q("£6")
    how many members did we have in August 2024 => none
    subs so far in 2025 => sum(where(column("Membership £"), q("2025")))
    + and the 2024 months => sum(where(column("Membership £"), q("2024")))
    what does each member pay, going by March => cell("Mar 2025", "Membership £") / cell("Mar 2025", "Members")
    the church wants 12% more than I paid in april for the hall, so thats => cell("Apr 2025", "Hall hire £") * (1 + q("12%"))
    months where more left than joined => labels(column("Cancelled") > column("Joined"))
    how many classes ran in november => none
    average newbies a month => mean(column("Joined"))
    + over the last 3 months only => mean(last(column("Joined"), q("3")))
    how many are on the books now => cell("Apr 2025", "Members")
    if 20 people walked after April how many would I have => cell("Apr 2025", "Members") - q("20")
    how much has membership grown in heads from September to April, in % => (cell("Apr 2025", "Members") - cell("Sep 2024", "Members")) / cell("Sep 2024", "Members") ; percent
    teachers + insurance for Oct => none
    what have I paid out for the venue in total => sum(column("Hall hire £"))
    I could teach more myself and cut the teacher bill by 25%. Saving on March? => cell("Mar 2025", "Teachers £") * q("25%")
    highest number of members we've ever had => max(column("Members"))
    did drop ins cover the hall in December => cell("Dec 2024", "Drop-ins £") >= cell("Dec 2024", "Hall hire £")
    everything that came in, jan => cell("Jan 2025", "Membership £") + cell("Jan 2025", "Drop-ins £")
    why did so many cancel in march => none
    with 150 members paying what April's did what would the membership money be => cell("Apr 2025", "Membership £") / cell("Apr 2025", "Members") * q("150")
    leavers between November 2024 and February 2025 => sum(where(column("Cancelled"), between(q("November 2024"), q("February 2025"))))
    two best months for casuals => items(top(column("Drop-ins £"), q("two")))
    how much did subs dip from nov to dec => cell("Nov 2024", "Membership £") - cell("Dec 2024", "Membership £")
- owner: Mulqueen's Bar
  implied: ["Total sales", "Gross profit", "Total overheads", "Net profit"]
  table: |
    Mulqueen's Bar, Kilrush
    Profit and loss
    €'000
    |2024|2023
    Draught|312|298
    Spirits & wine|104|96
    Food|138|101
    Total sales|554|495
    Purchases|221|193
    Gross profit|333|302
    Staff|164|142
    Light & heat|27|34
    Insurance|19|16
    TV sports|14|12
    Musicians|18|11
    Rates|9|9
    Total overheads|251|224
    Net profit|82|78
  labels: |
    Draught => Beer on tap|Pints|Keg sales|Draft beer ; Bottled beer|Minerals|Cigarettes
    Spirits & wine => Shorts and wine|Liquor and wine|Wines/spirits ; Tea & coffee|Pool table|Rooms
    Food => Bar meals|Kitchen|Pub grub ; Function room|Door charge|Gaming machines
    Total sales => Total turnover|Total takings|All revenue
    Purchases => Cost of sales|Stock bought|Drink and food supplies|COGS
    Gross profit => Gross margin|Trading surplus|GP
    Staff => Wages|Payroll|Bar and kitchen pay ; Rent|Repairs|Accountancy
    Light & heat => Energy|ESB and oil|Electricity and heating ; Water|Cleaning & laundry|Refuse
    Insurance => Public liability cover|Premiums|Pub policy ; Bank charges|Licence renewal|Door security
    TV sports => Sky subscription|Sports channels|Satellite TV ; Sports sponsorship|Broadband|Advertising
    Musicians => Live bands|Trad sessions|Live music ; Music royalties|Quizmaster|Glassware
    Rates => Council charges|Property tax|Commercial rates ; Mortgage interest|Depreciation|Stocktaker
    Net profit => Bottom line|Profit for year|Net earnings
  questions: |
    what did the pints bring in for 2024 => cell("Draught", "2024") ; thousand
    + the year before => cell("Draught", "2023") ; thousand
    what did we turn over in 2023 => cell("Total sales", "2023") ; thousand
    what am I spending on live music => cell("Musicians", "2024") ; thousand
    what did the bouncers cost in 2024 => none
    if I got rid of the telly subscription what'd the 2024 profit be => cell("Net profit", "2024") + cell("TV sports", "2024") ; thousand
    + and the bands too => cell("Net profit", "2024") + cell("TV sports", "2024") + cell("Musicians", "2024") ; thousand
    how much is the kitchen trade up, in percent => (cell("Food", "2024") - cell("Food", "2023")) / cell("Food", "2023") ; percent
    GP percent for 2024 => cell("Gross profit", "2024") / cell("Total sales", "2024") ; percent
    + was it better in 2023? => cell("Gross profit", "2023") / cell("Total sales", "2023") > cell("Gross profit", "2024") / cell("Total sales", "2024")
    wine on its own, 2024 => none
    minimum wage is going up, say 6.3% on the 2024 wages. what's the new bill => cell("Staff", "2024") * (1 + q("6.3%")) ; thousand
    all the drink sales together for 2023 => cell("Draught", "2023") + cell("Spirits & wine", "2023") ; thousand
    did the ESB and heating come down => cell("Light & heat", "2024") < cell("Light & heat", "2023")
    + by how much => cell("Light & heat", "2023") - cell("Light & heat", "2024") ; thousand
    profit in 2022 => none
    what do I clear a month on the 2024 figures => cell("Net profit", "2024") / 12 ; thousand
    Suppliers put 4% on everything and I swallow it. Where's that leave the 2024 gross? => cell("Gross profit", "2024") - cell("Purchases", "2024") * q("4%") ; thousand
    how many kegs did we go through in 2024 => none
    what goes to the council => cell("Rates", "2024") ; thousand
    wages against turnover 2024, as a % => cell("Staff", "2024") / cell("Total sales", "2024") ; percent
    close the kitchen and what would 2024 sales have been => cell("Total sales", "2024") - cell("Food", "2024") ; thousand
    how much more did I make in 2024 than 2023 => cell("Net profit", "2024") - cell("Net profit", "2023") ; thousand
    mortgage and rates for 2023 => none
    if the dinners grow another 15% on 2024 what will they bring in => cell("Food", "2024") * (1 + q("15%")) ; thousand
    what did I spend buying in stock over the two years => cell("Purchases", "2024") + cell("Purchases", "2023"), sum(row("Purchases")) ; thousand
    are we past the half million, €500,000, in sales => cell("Total sales", "2024") > q("€500,000")
    rise in the insurance premium => cell("Insurance", "2024") - cell("Insurance", "2023") ; thousand
    weekly takings in 2024 if you divide by 52 => cell("Total sales", "2024") / q("52") ; thousand
    average profit across both years => mean(row("Net profit")), average(cell("Net profit", "2024"), cell("Net profit", "2023")) ; thousand
    the taps are what share of my 2024 sales => cell("Draught", "2024") / cell("Total sales", "2024") ; percent
- owner: Sugar Magnolia Cakes
  table: |
    Order book
    Customer|Pickup|Occasion|Flavor|Servings|Price|Deposit|Delivery?
    Alvarez|06/07/2025|Wedding|Vanilla|140|$980|$490|Yes
    Brightwell|06/13/2025|Birthday|Chocolate|20|$95|$0|No
    Cho|06/14/2025|Baby shower|Lemon|35|$175|$50|No
    Dupree|06/21/2025|Wedding|Red velvet|200|$1,500|$750|Yes
    Eastman|06/28/2025|Birthday|Vanilla|30|$140|$40|No
    Fontaine|07/03/2025|Graduation|Chocolate|60|$260|$100|Yes
    Grady|07/12/2025|Wedding|Lemon|90|$675|$300|Yes
    Huang|07/19/2025|Birthday|Chocolate|12|$65|$65|No
    Ibarra|07/26/2025|Baby shower|Vanilla|40|$190|$0|No
    Jessup|08/02/2025|Wedding|Chocolate|120|$900|$200|No
  labels: |
    Pickup => Collection date|Due|Ready on
    Flavor => Cake type|Sponge|Flavour ; Color scheme|Shape
    Servings => Portions|Feeds|Slices ; Tiers|Candles|Hours to make
    Price => Charge|Order value|Quoted ; Ingredient cost|Tip|Stand rental
    Deposit => Paid up front|Down payment|Retainer ; Discount|Rush fee|Sales tax
    Wedding => Bridal|Marriage|Nuptials ; Anniversary|Retirement
    Birthday => B-day|Birthday party|Bday celebration ; Christening|Corporate
  questions: |
    how much does Dupree still owe me => cell("Dupree", "Price") - cell("Dupree", "Deposit")
    + Jessup? => cell("Jessup", "Price") - cell("Jessup", "Deposit")
    what kind of cake is Cho having => cell("Cho", "Flavor")
    how many tiers is the Alvarez cake => none
    who hasn't put anything down => labels(column("Deposit") < 1)
    what's july worth => sum(where(column("Price"), q("july")))
    + if Grady cancels => sum(where(column("Price"), q("july"))) - cell("Grady", "Price")
    how many do I have to drive out => count(where(rows(), "Yes"))
    + at $35 a trip what could I charge in total => count(where(rows(), "Yes")) * q("$35")
    any carrot cake servings, how many => none
    most popular flavor => argmax(count_by(rows(), "Flavor"))
    price per slice for the Alvarez wedding => cell("Alvarez", "Price") / cell("Alvarez", "Servings")
    Fontaine called, it's 80 people now. Same per serving, new price? => cell("Fontaine", "Price") / cell("Fontaine", "Servings") * q("80")
    when is eastman's due => cell("Eastman", "Pickup")
    eastman's phone number => none
    how much have I collected up front => sum(column("Deposit"))
    whats left to collect from everybody => sum(column("Price")) - sum(column("Deposit"))
    brides are what percent of my order dollars => sum(where(column("Price"), "Wedding")) / sum(column("Price")) ; percent
    Ibarra is my cousin so she gets 15% off, what does she pay => cell("Ibarra", "Price") * (1 - q("15%"))
    biggest cake by headcount => argmax(column("Servings"))
    + how many does it feed => max(column("Servings"))
    ingredient cost on the Dupree order => none
    avg birthday cake price => mean(where(column("Price"), "Birthday"))
    if I'd asked 50% down on everything how much would I be holding => sum(column("Price")) * q("50%")
    weddings I'm not delivering => labels(where(rows(), "Wedding", "No"))
    how many mouths am I feeding in June => sum(where(column("Servings"), q("June")))
    total for anniversary cakes => none
    is Huang paid in full => cell("Huang", "Deposit") >= cell("Huang", "Price")
    orders with 100 servings or more => labels(column("Servings") >= q("100"))
    what would the whole book be with wedding prices 10% higher => sum(column("Price")) + sum(where(column("Price"), "Wedding")) * q("10%")
    count my orders per month => items(count_by(rows(), monthly("Pickup")))
- owner: Pennine Mobile Valeting
  implied: ["Closing bank", "Total paid out"]
  table: |
    Cash flow plan (£)
    |July|August|September|October|November|December
    Opening bank|1,500|2,340|3,380|2,210|2,700|2,410
    Money from customers|4,600|4,900|4,200|3,900|3,100|2,600
    Chemicals & cloths|410|440|380|350|290|240
    Van lease|330|330|330|330|330|330
    Diesel|420|490|360|330|270|230
    Saturday lad|400|400|400|200|0|0
    Van insurance|0|0|1,700|0|0|0
    My drawings|2,200|2,200|2,200|2,200|2,500|2,500
    Total paid out|3,760|3,860|5,370|3,410|3,390|3,300
    Closing bank|2,340|3,380|2,210|2,700|2,410|1,710
  labels: |
    Opening bank => Starting cash|Brought forward|Balance at 1st
    Money from customers => Sales receipts|Takings|Valeting income|Jobs paid ; Money from loan|Tax refund
    Chemicals & cloths => Cleaning supplies|Shampoo, wax and towels|Consumables|Valeting products ; Flyers & ads|Phone|Workwear
    Van lease => Vehicle rental|Contract hire|Monthly van payment ; Van repairs|Lock-up rent|Road tax
    Diesel => Fuel|Derv|Filling the van ; Parking|Water|Tyres
    Saturday lad => Weekend helper|Casual wages|Part-time assistant ; Accountant|Saturday pitch fee|Training
    Van insurance => Motor cover|Vehicle policy|Auto premium ; Liability insurance|Van MOT|Card reader
    My drawings => Owner's pay|What I take out|Personal withdrawals ; My tax bill|Loan repayment|Pension
    Total paid out => Total outgoings|Total spend|All payments
    Closing bank => Ending cash|Carried forward|Month-end balance
  questions: |
    what'll be in the bank at the end of october => cell("Closing bank", "October")
    + and at the start of it => cell("Opening bank", "October")
    when's it tightest => argmin(row("Closing bank"))
    how much am I paying myself over the six months => sum(row("My drawings"))
    whats down for road tax in september => none
    if december's work is 30% less than I've put, what do I finish the year with => cell("Closing bank", "December") - cell("Money from customers", "December") * q("30%")
    + 50% less => cell("Closing bank", "December") - cell("Money from customers", "December") * q("50%")
    do I ever go under £1,000 at month end => any(row("Closing bank") < q("£1,000"))
    fuel for aug => cell("Diesel", "August")
    what am I expecting in for January => none
    which months does more go out than comes in => labels(row("Total paid out") > row("Money from customers"))
    new pressure washer is £650. buy it in August and what's that month's closing balance => cell("Closing bank", "August") - q("£650")
    what's the weekend help costing me in all => sum(row("Saturday lad"))
    van lease, diesel and van insurance for sept all together => cell("Van lease", "September") + cell("Diesel", "September") + cell("Van insurance", "September")
    how many cars do I need in July => none
    spread the insurance over 12 months and its what a month => cell("Van insurance", "September") / 12, sum(row("Van insurance")) / 12
    average I expect to take per month => mean(row("Money from customers"))
    + and spend => mean(row("Total paid out"))
    how much does trade fall off between August and December => cell("Money from customers", "August") - cell("Money from customers", "December")
    + in percent => (cell("Money from customers", "August") - cell("Money from customers", "December")) / cell("Money from customers", "August") ; percent
    if I only drew £1,800 in November what would the outgoings be => cell("Total paid out", "November") - cell("My drawings", "November") + q("£1,800")
    advertising budget for october => none
    cleaning supplies July to September => sum(where(row("Chemicals & cloths"), between(q("July"), q("September"))))
    heaviest month for bills => argmax(row("Total paid out"))
    july, in minus out => cell("Money from customers", "July") - cell("Total paid out", "July")
    diesel up 12% adds how much over the whole plan => sum(row("Diesel")) * q("12%")
    how far off the plan was I in August actually => none
    will I end December with more than I started July with => cell("Closing bank", "December") > cell("Opening bank", "July")
    what percent of october's money in do I take home => cell("My drawings", "October") / cell("Money from customers", "October") ; percent
    give me the month end balances => items(row("Closing bank"))
    without the lad what would July's spending be => cell("Total paid out", "July") - cell("Saturday lad", "July")
- owner: Kestrel Copywriting
  table: |
    Time log Q1

    Client|Sector|Hours|Billed|Received|Days to pay
    Halcyon Dental|Health|34|$3,740|$3,740|12
    Two Forks Brewing|Food & drink|18|$1,620|$1,620|41
    Nimbus Payroll|Software|72|$9,000|$6,000|35
    Orchard Street Clinic|Health|11|$1,210|$0|
    Loopwise|Software|46|$5,980|$5,980|8
    Mama Rosa Sauces|Food & drink|25|$2,000|$1,000|58
    River Keepers|Nonprofit|20|$900|$900|21
  labels: |
    Sector => Industry|Field|Vertical ; Project type|Lead source
    Hours => Time spent|Hrs logged|Effort (h) ; Drafts|Meetings|Pages
    Billed => Invoiced|Fees charged|Amount invoiced ; Expenses|Quoted|Subcontracted
    Received => Collected|Paid to me|Cash in ; Discount|Tax set aside
    Days to pay => Payment lag (days)|Collection time|Days until settled ; Days to deliver|Days on site
    Health => Medical|Healthcare|Clinics ; Education|Property
    Food & drink => F&B|Food and beverage|Eating and drinking ; Travel & leisure|Fashion
    Software => Tech|SaaS|IT ; Automotive|Legal
    Nonprofit => Charity|NGO|Voluntary sector ; Government|Manufacturing
  questions: |
    how long did I spend on the dentist => cell("Halcyon Dental", "Hours")
    what's nimbus still owe => cell("Nimbus Payroll", "Billed") - cell("Nimbus Payroll", "Received")
    + and everyone put together => sum(column("Billed")) - sum(column("Received"))
    slowest payer => argmax(column("Days to pay"))
    + fastest => argmin(column("Days to pay"))
    how many words did I write for Loopwise => none
    what did I actually get per hour from the brewery => cell("Two Forks Brewing", "Received") / cell("Two Forks Brewing", "Hours")
    at $125 an hour across the board what would I have invoiced => sum(column("Hours")) * q("$125")
    + how much more is that than I did => sum(column("Hours")) * q("$125") - sum(column("Billed"))
    what did I bill real estate clients => none
    who isn't paid up => labels(column("Received") < column("Billed"))
    if I lose Nimbus what's my quarter's billing => sum(column("Billed")) - cell("Nimbus Payroll", "Billed")
    how much of my time goes on tech companies, % => sum(where(column("Hours"), "Software")) / sum(column("Hours")) ; percent
    best hourly rate, which client => argmax(column("Billed") / column("Hours"))
    Loopwise hours in Q2 => none
    money in the door this quarter => sum(column("Received"))
    + 27% of that for taxes => sum(column("Received")) * q("27%")
    what did I charge the charity => cell("River Keepers", "Billed")
    Mama Rosa sends another $400, what's outstanding from them then => cell("Mama Rosa Sauces", "Billed") - cell("Mama Rosa Sauces", "Received") - q("$400")
    my expenses on the Halcyon project => none
    how many took longer than 30 days => count(column("Days to pay") > q("30"))
    four quarters like this = what in billings => sum(column("Billed")) * 4
    invoiced by industry => items(sum_by(column("Billed"), "Sector"))
    did I put more hours into medical than food => sum(where(column("Hours"), "Health")) > sum(where(column("Hours"), "Food & drink"))
    invoice date for Orchard Street => none
    second biggest client by billing => arglarge(column("Billed"), q("second"))
    how many clients did I have => count(rows())
    tack a 1.5% late charge on the clinic's bill and it comes to => cell("Orchard Street Clinic", "Billed") * (1 + q("1.5%"))
    overall what am I billing an hour => sum(column("Billed")) / sum(column("Hours"))
    how long did two forks keep me waiting => cell("Two Forks Brewing", "Days to pay")
    total hours not counting the nonprofit => sum(where(column("Hours"), not "Nonprofit")), sum(column("Hours")) - cell("River Keepers", "Hours")
- owner: Saltbush Espresso Carts
  implied: ["All carts", "Total costs", "Left over"]
  table: |
    May 2025 by cart

    |Station|Hospital|Markets|All carts
    Cups sold|3,900|5,200|1,400|10,500
    Sales|$21,450|$27,300|$8,400|$57,150
    Beans|$2,730|$3,640|$980|$7,350
    Milk|$1,950|$2,700|$720|$5,370
    Cups & lids|$780|$1,040|$280|$2,100
    Baristas|$8,200|$11,600|$2,900|$22,700
    Site fee|$2,400|$4,100|$600|$7,100
    Total costs|$16,060|$23,080|$5,480|$44,620
    Left over|$5,390|$4,220|$2,920|$12,530
  labels: |
    Station => Railway|Train station|Rail concourse ; Airport|University
    Hospital => Medical centre|Health campus|Infirmary ; Beach|Stadium
    Markets => Market stall|Weekend markets|Farmers' market ; Festivals|Office park
    All carts => Total|Business total|All sites
    Cups sold => Drinks served|Coffees made|No. of coffees ; Muffins sold|Days open|Loyalty cards
    Sales => Takings|Revenue|Turnover ; Tips|Float
    Beans => Coffee|Roasted coffee|Roaster's bill ; Syrups|Pastries|Tea
    Milk => Dairy and oat|Milks|Dairy ; Sugar|Ice|Gas bottles
    Cups & lids => Takeaway packaging|Disposables|Paper goods ; Cleaning & waste|Card fees
    Baristas => Wages|Staff|Labour ; Machine servicing|Insurance|Towing
    Site fee => Pitch rent|Stall hire|Space rental ; Licence fee|Power|Storage
    Total costs => Total expenses|All outgoings|Total spend
    Left over => Profit|Surplus|Net
  questions: |
    how many coffees did the hospital one do => cell("Cups sold", "Hospital")
    + station => cell("Cups sold", "Station")
    which cart makes me the most after costs => argmax(row("Left over"))
    what did the uni cart take => none
    what do I pay to park at the station => cell("Site fee", "Station")
    beans are going up 22%. what does that do to the overall profit, new figure => cell("Left over", "All carts") - cell("Beans", "All carts") * q("22%")
    + just for the markets cart => cell("Left over", "Markets") - cell("Beans", "Markets") * q("22%")
    average price of a cup at the markets => cell("Sales", "Markets") / cell("Cups sold", "Markets")
    oat milk spend at the hospital => none
    wages across the lot => cell("Baristas", "All carts"), sum(row("Baristas"))
    + as a share of takings => cell("Baristas", "All carts") / cell("Sales", "All carts") ; percent
    put $0.30 on every cup, how much more do I get a month => cell("Cups sold", "All carts") * q("$0.30")
    takeaway packaging at the station => cell("Cups & lids", "Station")
    if I give up the markets what's my total profit => cell("Left over", "All carts") - cell("Left over", "Markets")
    how'd the station go in April => none
    does the hospital take more than the other two combined => cell("Sales", "Hospital") > cell("Sales", "Station") + cell("Sales", "Markets")
    what's one cup cost me at the hospital all in => cell("Total costs", "Hospital") / cell("Cups sold", "Hospital")
    best margin of the three => argmax(row("Left over") / row("Sales"))
    hospital wants $4,800 for the spot. What would that cart make then? => cell("Left over", "Hospital") + cell("Site fee", "Hospital") - q("$4,800")
    milk and beans at the markets => cell("Milk", "Markets") + cell("Beans", "Markets")
    generator fuel at the markets => none
    takings for each cart => items(row("Sales"))
    how much more do staff cost at the hospital than the station => cell("Baristas", "Hospital") - cell("Baristas", "Station")
    if 10% of people brought their own cup what would I save on cups and lids => cell("Cups & lids", "All carts") * q("10%")
    cheapest pitch => argmin(row("Site fee"))
    + costing what => min(row("Site fee"))
    how many baristas at the station => none
    a year of Mays, what's the profit => cell("Left over", "All carts") * 12
    carts doing over 3,000 cups => labels(row("Cups sold") > q("3,000"))
    station was open 22 days, daily takings? => cell("Sales", "Station") / q("22")
    what did it all cost to run => cell("Total costs", "All carts")
- owner: Tyre Barn Oswestry
  table: |
    Size|Brand|Range|In rack|Sold this month|Buy £|Fitted £
    175/65 R14|Roadmate|Budget|18|26|24.50|52.00
    185/60 R15|Roadmate|Budget|7|19|27.00|56.00
    195/65 R15|Corvane|Mid|24|41|39.00|74.00
    205/55 R16|Corvane|Mid|11|63|43.50|82.00
    225/45 R17|Altimo|Premium|14|22|71.00|124.00
    225/40 R18|Altimo|Premium|3|17|84.00|142.00
    235/55 R19|Altimo|Premium|8|5|118.00|189.00
    215/65 R16C|Haulex|Van|10|14|58.00|98.00
  labels: |
    Brand => Make|Manufacturer|Marque ; Wholesaler|Season
    In rack => In stock|On hand|Qty held ; On order|Rack no.|Returned
    Sold this month => Monthly sales (units)|Units out MTD|Moved this month ; Ordered this month|Sold last year|Warranty claims
    Buy £ => Cost £|Trade price £|We pay £ ; Disposal £|Rebate £
    Fitted £ => Retail £|Selling price £|Customer pays £|Installed price £ ; Alignment £|Puncture repair £
    Budget => Economy|Value|Entry level ; Winter|Part-worn
    Premium => Top end|High-end|Top tier ; Agricultural|Motorcycle
  questions: |
    how many 205/55 R16 have I got => cell("205/55 R16", "In rack")
    + how many went out this month => cell("205/55 R16", "Sold this month")
    bloke wants four 225/45 R17, whats the damage => cell("225/45 R17", "Fitted £") * q("four")
    + with £20 knocked off => cell("225/45 R17", "Fitted £") * q("four") - q("£20")
    price on a 255/35 R20 => none
    what do the van tyres cost me each => cell("215/65 R16C", "Buy £")
    what's flying out fastest => argmax(column("Sold this month"))
    how many tyres have we shifted this month => sum(column("Sold this month"))
    + cheapies only => sum(where(column("Sold this month"), "Budget"))
    how many did we sell last month => none
    what's all the rubber in the rack worth at trade => sum(column("In rack") * column("Buy £"))
    sizes where I've got less left than I sold => labels(column("In rack") < column("Sold this month"))
    delivery of 16 coming for the 225/40 R18, how many will that make => cell("225/40 R18", "In rack") + q("16")
    what do we charge for tracking => none
    what do I make on a 195/65 R15 => cell("195/65 R15", "Fitted £") - cell("195/65 R15", "Buy £")
    + whats that as a margin => (cell("195/65 R15", "Fitted £") - cell("195/65 R15", "Buy £")) / cell("195/65 R15", "Fitted £") ; percent
    month's takings on tyres => sum(column("Sold this month") * column("Fitted £"))
    if I'd charged £3 disposal on each one sold what would that have raised => sum(column("Sold this month")) * q("£3")
    which make do I sell most of => argmax(sum_by(column("Sold this month"), "Brand"))
    how many winter tyres in the rack => none
    who makes the 185/60 R15 => cell("185/60 R15", "Brand")
    Altimo are putting 9% on. what would a 235/55 R19 cost me => cell("235/55 R19", "Buy £") * (1 + q("9%"))
    anything down to fewer than 5 => labels(column("In rack") < q("5"))
    cheapest I can put a tyre on for => min(column("Fitted £"))
    average fitted price for the top end ones => mean(where(column("Fitted £"), "Premium"))
    how many Corvanes came back under warranty => none
    if I matched the place down the road at £69 on 205/55 R16, profit per tyre? => q("£69") - cell("205/55 R16", "Buy £")
    Roadmate and Haulex stock count => sum(where(column("In rack"), "Roadmate" or "Haulex"))
    sell twice as many 175/65 R14 and what do they bring in => cell("175/65 R14", "Sold this month") * 2 * cell("175/65 R14", "Fitted £")
    how many brands do I keep => distinct(rows(), "Brand")
    have I enough 235/55 R19 for an order of 6 => cell("235/55 R19", "In rack") >= q("6")
- owner: Little Acorns Childminding
  implied: ["Difference", "Total coming in", "Total going out"]
  table: |
    Autumn term - what I thought v what happened

    |Expected|Actual|Difference
    Coming in
    Parent fees|€9,800|€9,150|-€650
    State scheme|€3,400|€3,720|€320
    Late pickups|€100|€260|€160
    Total coming in|€13,300|€13,130|-€170
    Going out
    Assistant|€4,200|€4,480|€280
    Meals & snacks|€1,300|€1,545|€245
    Nappies & wipes|€240|€190|-€50
    Toys & crafts|€350|€410|€60
    Outings|€400|€225|-€175
    Heating|€520|€690|€170
    Total going out|€7,010|€7,540|€530
  labels: |
    Expected => Budget|What I thought|Planned|Forecast ; Last autumn|Summer term
    Actual => What happened|Real|Outcome ; Next term|Still owed
    Difference => Variance|Gap|Up/down
    Parent fees => Childcare charges|Paid by families|Minding income ; Registration fees|Fundraising|Tax refund
    State scheme => Government subsidy|NCS funding|Public childcare support ; Equipment sold|Bank interest|Holiday club
    Late pickups => Late collection charges|After-hours fees|Overstay fines ; School pickups|Deposits|Photo sales
    Total coming in => Total income|All receipts|Total earned
    Assistant => Helper's wages|Staff pay|Second minder ; Accountant|Insurance|First aid course
    Meals & snacks => Food|Groceries|Children's lunches ; Cleaning|Sun cream & plasters
    Toys & crafts => Play materials|Games and art supplies|Activity resources ; Cots & buggies|Phone|Garden repairs
    Outings => Trips|Days out|Excursions ; Birthday presents|Advertising
    Heating => Oil and gas|Keeping the house warm|Heat ; Water|Bins|Broadband
    Total going out => Total costs|All spending|Total expenses
  questions: |
    what did the mams and dads pay in the end => cell("Parent fees", "Actual")
    + how far short of what I'd hoped => cell("Parent fees", "Expected") - cell("Parent fees", "Actual"), abs(cell("Parent fees", "Difference"))
    what did feeding them cost => cell("Meals & snacks", "Actual")
    how much had I allowed for trips => cell("Outings", "Expected")
    what did I allow for insurance => none
    what was I left with for myself => cell("Total coming in", "Actual") - cell("Total going out", "Actual")
    + and what did I think it'd be => cell("Total coming in", "Expected") - cell("Total going out", "Expected")
    + gap between the two => answer(1) - answer(2)
    where did I overspend the most => argmax(column("Difference", "Heating"))
    put fees up 5% and what would the parents have paid => cell("Parent fees", "Actual") * (1 + q("5%"))
    how many children did I have => none
    what did I come in under on, spending wise => labels(column("Difference", "Heating") < 0)
    if I managed without my helper what would the costs have been => cell("Total going out", "Actual") - cell("Assistant", "Actual")
    government money is what percent of what came in => cell("State scheme", "Actual") / cell("Total coming in", "Actual") ; percent
    spring term heating => none
    did I spend more than I meant to overall => cell("Total going out", "Actual") > cell("Total going out", "Expected")
    by what % was heating over => cell("Heating", "Difference") / cell("Heating", "Expected") ; percent
    + food? => cell("Meals & snacks", "Difference") / cell("Meals & snacks", "Expected") ; percent
    a €750 grant on top would bring my income to => cell("Total coming in", "Actual") + q("€750")
    crafts and books, what did I spend on the books => none
    the term was 16 weeks, what's the assistant a week => cell("Assistant", "Actual") / q("16")
    smallest thing I spent on => argmin(column("Actual", "Heating"))
    had groceries stayed at what I expected what would total spending be => cell("Total going out", "Actual") - cell("Meals & snacks", "Difference"), cell("Total going out", "Actual") - cell("Meals & snacks", "Actual") + cell("Meals & snacks", "Expected")
    what did I get from people collecting late => cell("Late pickups", "Actual")
    how much are parents in arrears => none
    three terms at this level of income => cell("Total coming in", "Actual") * q("three")
    toys plus days out, actual => cell("Toys & crafts", "Actual") + cell("Outings", "Actual")
    run me through what really came in => items(column("Actual", "Parent fees"))
    number of costs over €500 => count(column("Actual", "Heating") > q("€500"))
    if the scheme's cut by 15% how much do I lose => cell("State scheme", "Actual") * q("15%")
    did the state money cover the assistant => cell("State scheme", "Actual") >= cell("Assistant", "Actual")
