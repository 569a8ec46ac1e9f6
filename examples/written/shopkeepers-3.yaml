- owner: Dog-Eared Bookshop
  implied: ["Total sales", "Total costs", "Profit"]
  table: |
    £|Nov 2024|Dec 2024|Jan 2025|Feb 2025|Mar 2025
    New books|11,400|19,800|7,200|7,900|9,100
    Second-hand|2,100|2,600|2,300|2,200|2,500
    Greeting cards|900|2,200|400|800|700
    Author evenings|600|400|0|300|900
    Total sales|15,000|25,000|9,900|11,200|13,200
    Publishers|7,100|12,200|4,400|4,900|5,600
    Shop assistant|1,900|2,700|1,700|1,700|1,800
    Rent|1,600|1,600|1,600|1,600|1,600
    Heat and light|380|450|490|440|360
    Total costs|10,980|16,950|8,190|8,640|9,360
    Profit|4,020|8,050|1,710|2,560|3,840
  labels: |
    New books => New titles|Brand new stock sales|Frontlist and backlist ; E-books|Magazines
    Second-hand => Used books|Pre-loved|Old books ; Jigsaws|Maps
    Greeting cards => Birthday cards|Cards|Occasion cards ; Book tokens|Notebooks
    Author evenings => Readings|Writer events|Signings ; Coffee corner|School fairs
    Total sales => Takings|Turnover|All income ; Pre-orders|Grants
    Publishers => Book suppliers|Stock purchases|Book buying ; Carrier bags|Couriers
    Shop assistant => Wages|Staff|Counter help ; Window cleaner|Bookkeeper
    Rent => Lease|Landlord|Premises ; Rates|Alarm
    Heat and light => Energy|Gas and electric|Power bills ; Phone|Water
    Total costs => Outgoings|All spending|Expenses ; Stock value|Overdraft
    Profit => Left over|Surplus|Earnings ; Tax|Drawings
  questions: |
    How did the pre-loved shelves do in January, in pounds? => cell("Second-hand", "Jan 2025")
    How did the jigsaws do in January, in pounds? => none
    What did we make from December 2024 to February 2025? => sum(where(row("Profit"), between(q("December 2024"), q("February 2025"))))
    What did the readings and signings bring in altogether? => sum(row("Author evenings"))
    + and which month was best for them => argmax(row("Author evenings"))
    How many people came to the readings in March? => none
    After paying the publishers, what percent of the new book money is ours in November? => (cell("New books", "Nov 2024") - cell("Publishers", "Nov 2024")) / cell("New books", "Nov 2024") ; percent
    If Christmas had been poor, say new books 25% down in December, what would total sales have been? => cell("Total sales", "Dec 2024") - cell("New books", "Dec 2024") * q("25%")
    gas and electric in February? => cell("Heat and light", "Feb 2025")
    phone and broadband in February? => none
    How much of the five months' profit came from December alone? => cell("Profit", "Dec 2024") / sum(row("Profit")) ; percent
    What did I pay my counter help over the last three months? => sum(last(row("Shop assistant"), q("three")))
    + if she'd had 5% more? => sum(last(row("Shop assistant"), 3)) * (1 + q("5%")), answer(1) * (1 + q("5%"))
    What's the percent we keep out of March's takings? => cell("Profit", "Mar 2025") / cell("Total sales", "Mar 2025") ; percent
    By what percent did the till collapse from December to January? => (cell("Total sales", "Dec 2024") - cell("Total sales", "Jan 2025")) / cell("Total sales", "Dec 2024") ; percent
    Do the used books cover the landlord in February? => cell("Second-hand", "Feb 2025") >= cell("Rent", "Feb 2025")
    + with how much to spare => cell("Second-hand", "Feb 2025") - cell("Rent", "Feb 2025")
    If the rent went up by 200 every month, what would we have made over the five? => sum(row("Profit")) - q("200") * count(row("Rent"))
    birthday cards and so on in November => cell("Greeting cards", "Nov 2024")
    book tokens and so on in November => none
    What did restocking cost in December? => cell("Publishers", "Dec 2024")
    Takings have picked up January to March. What's that per month as one repeating percentage? => cagr(cell("Total sales", "Jan 2025"), cell("Total sales", "Mar 2025")) ; percent
    What does it cost just to open the doors in January, everything except the books we buy? => cell("Total costs", "Jan 2025") - cell("Publishers", "Jan 2025")
    What does the average book sell for in January? => none
    Without the author nights, what would March's profit be? => cell("Profit", "Mar 2025") - cell("Author evenings", "Mar 2025")
    Rent and energy as a percent of what we took in January => (cell("Rent", "Jan 2025") + cell("Heat and light", "Jan 2025")) / cell("Total sales", "Jan 2025") ; percent
    Which was our leanest month for profit? => argmin(row("Profit"))
    What were takings in September 2024? => none
    How many pounds of sales for each pound of wages in December? => cell("Total sales", "Dec 2024") / cell("Shop assistant", "Dec 2024")
    If I'd spent just 4,000 with publishers in February, what's total costs? => cell("Total costs", "Feb 2025") - cell("Publishers", "Feb 2025") + q("4,000")
- owner: Sugar Cloud Celebration Cakes
  table: |
    Ref|Needed for|Occasion|Flavour|Status|Serves|Price|Deposit
    C01|14/06/2025|Wedding|Lemon|Picked up|110|480|150
    C02|21/06/2025|Birthday|Chocolate|Picked up|20|65|20
    C03|29/06/2025|Christening|Vanilla|Picked up|40|120|40
    C04|05/07/2025|Birthday|Red velvet|Cancelled|16|58|15
    C05|19/07/2025|Wedding|Vanilla|Picked up|150|640|200
    C06|26/07/2025|Anniversary|Lemon|Picked up|30|105|0
    C07|09/08/2025|Birthday|Chocolate|Baking|35|110|55
    C08|16/08/2025|Wedding|Red velvet|Booked|90|430|130
    C09|30/08/2025|Christening|Lemon|Booked|25|85|0
    C10|06/09/2025|Birthday|Vanilla|Booked|12|48|48
    C11|20/09/2025|Anniversary|Chocolate|Booked|60|210|70
  labels: |
    Ref => Order|Cake no.|Order code ; Phone|Recipe
    Needed for => Due date|Party date|Event day ; Ordered on|Tasting date
    Occasion => Event|Celebration|What for ; Venue|Theme
    Flavour => Sponge|Taste|Cake type ; Icing|Allergy
    Serves => Portions|Slices|Feeds ; Tiers|Hours to make
    Price => Charged|Total due|Order value ; Ingredients cost|Delivery fee
    Deposit => Paid up front|Advance|Down payment ; Stand hire|Discount
    Wedding => Marriage|Bridal|Nuptials ; Engagement|Graduation
    Christening => Baptism|Naming day|Baby's christening ; Retirement|Baby shower
    Chocolate => Choc|Cocoa|Choc fudge ; Carrot|Coffee
    Cancelled => Called off|Pulled out|Scrapped ; Postponed|Complained
    Picked up => Collected|Handed over|Fetched ; Dropped|Remade
    Booked => In the diary|Confirmed|Reserved ; Enquiry|Quoted
  questions: |
    How much is still to pay on C08? => cell("C08", "Price") - cell("C08", "Deposit")
    + and on all the ones that are only booked so far? => sum(where(column("Price"), "Booked")) - sum(where(column("Deposit"), "Booked"))
    What am I getting a slice on wedding cakes? => sum(where(column("Price"), "Wedding")) / sum(where(column("Serves"), "Wedding"))
    + birthdays? => sum(where(column("Price"), "Birthday")) / sum(where(column("Serves"), "Birthday"))
    how many mouths does C05 feed => cell("C05", "Serves")
    how many tiers is C05 => none
    What have people put down up front for August? => sum(where(column("Deposit"), q("August")))
    What have people paid for delivery for August? => none
    Which sponge gets picked for the priciest cakes on average? => argmax(mean_by(column("Price"), "Flavour"))
    If I'd priced weddings 15% higher how much extra would that be? => sum(where(column("Price"), "Wedding")) * q("15%")
    What are the baptism ones worth? => sum(where(column("Price"), "Christening"))
    What are the graduation ones worth? => none
    Who hasn't given me anything in advance? => cells("Ref", column("Deposit") == 0)
    What percent of the price do I usually get up front, overall, leaving out the one that was called off? => sum(where(column("Deposit"), not "Cancelled")) / sum(where(column("Price"), not "Cancelled")) ; percent
    orders from July to August, total value => sum(where(column("Price"), between(q("July"), q("August"))))
    How many choc cakes am I baking or have I baked, all of them on the list? => count(where(rows(), "Chocolate"))
    How many carrot cakes are on the list? => none
    If I charged a flat 4 a portion, what would the birthdays come to? => sum(where(column("Serves"), "Birthday")) * q("4")
    What's C11 for? => cell("C11", "Occasion")
    + and when do they need it => cell("C11", "Needed for")
    Has anyone paid the whole lot in advance? => any(column("Deposit") >= column("Price"))
    what percent of my orders fall through => count(where(rows(), "Cancelled")) / count(rows()) ; percent
    What do I make on C01 after butter, eggs and sugar? => none
    If C08 gets called off too, what's my order book worth without the cancelled ones? => sum(where(column("Price"), not "Cancelled")) - cell("C08", "Price")
    Which month has the most portions to make? => argmax(sum_by(column("Serves"), monthly("Needed for")))
    What's the value of the cakes already handed over? => sum(where(column("Price"), "Picked up"))
    If I asked 50% down on everything, how much more would I be holding than now? => sum(column("Price")) * q("50%") - sum(column("Deposit"))
    Which cake is dearest per slice? => argmax(column("Price") / column("Serves"))
    How many cakes are due after July? => count(where(rows(), after(q("July"))))
    How many hours will the September cakes take me? => none
    How many lemon ones feed more than 28? => count(where(rows(), "Lemon", column("Serves") > q("28")))
- owner: Spin Cycle Laundromat
  implied: ["Total collected", "Total bills", "Net"]
  table: |
    Year|Washers|Dryers|Wash and fold|Total collected|Water and sewer|Natural gas|Machine repairs|Lease|Total bills|Net
    2018|82,000|41,000|9,000|132,000|19,000|12,000|5,000|36,000|72,000|60,000
    2019|85,000|43,000|12,000|140,000|20,000|12,500|6,500|36,000|75,000|65,000
    2020|71,000|35,000|8,000|114,000|17,000|10,000|4,000|36,000|67,000|47,000
    2021|80,000|39,000|15,000|134,000|19,500|13,500|8,000|38,000|79,000|55,000
    2022|91,000|44,000|21,000|156,000|22,000|19,000|9,000|38,000|88,000|68,000
    2023|96,000|46,000|27,000|169,000|24,000|17,000|14,000|40,000|95,000|74,000
    2024|99,000|48,000|34,000|181,000|26,000|16,000|7,000|42,000|91,000|90,000
    2025|104,000|49,000|42,000|195,000|28,500|17,500|8,000|44,000|98,000|97,000
  labels: |
    Washers => Washing machine takings|Wash coins|Washer income ; Soap vending|Arcade games
    Dryers => Tumble dryer takings|Drying coins|Dryer income ; Dry cleaning|Ironing
    Wash and fold => Drop-off service|Service wash|Fluff and fold ; Alterations|Locker rental
    Total collected => Revenue|All takings|Gross income ; Change float|Refunds
    Water and sewer => Water bill|Water utility|City water ; Trash|Electricity
    Natural gas => Gas bill|Dryer fuel|Gas utility ; Detergent|Internet
    Machine repairs => Fixing machines|Maintenance|Service calls ; New machines|Security cameras
    Lease => Rent|Storefront rent|Landlord ; Insurance|Attendant pay
    Total bills => Expenses|All costs|Money out ; Loan owed|Taxes
    Net => Profit|What I keep|Bottom line ; Sale value|Savings
  questions: |
    what did the drop off service make in 2024 => cell("2024", "Wash and fold")
    what did the soap machine make in 2024 => none
    Drop-off has gone nuts from 2020 to 2025. What's that per year, compounding? => cagr(cell("2020", "Wash and fold"), cell("2025", "Wash and fold")) ; percent
    What percent of my takings goes to water and gas in 2025? => (cell("2025", "Water and sewer") + cell("2025", "Natural gas")) / cell("2025", "Total collected") ; percent
    + how about 2018 => (cell("2018", "Water and sewer") + cell("2018", "Natural gas")) / cell("2018", "Total collected") ; percent
    Which year did stuff break the most, by dollars? => argmax(column("Machine repairs"))
    + what did it cost => max(column("Machine repairs"))
    If I bump the washer price 12% and people keep coming, what's 2025's bottom line? => cell("2025", "Net") + cell("2025", "Washers") * q("12%")
    What have I handed the landlord since 2022? => sum(where(column("Lease"), since(q("2022"))))
    What have I paid attendants since 2022? => none
    For every dollar in the washers how much goes in the dryers, 2023? => cell("2023", "Dryers") / cell("2023", "Washers")
    What did I clear over the last three years? => sum(last(column("Net"), q("three")))
    How many loads did we run in 2025? => none
    If the lease was 55,000 in 2025 what would I keep? => cell("2025", "Net") + cell("2025", "Lease") - q("55,000")
    what did the tumblers take in 2021 => cell("2021", "Dryers")
    How far did takings drop in 2020 from the year before? => cell("2019", "Total collected") - cell("2020", "Total collected")
    A broker says these places sell for 4 times the yearly profit. What's mine worth on 2025? => cell("2025", "Net") * q("4")
    what was the electric in 2022 => none
    what did I pay the city for water in 2022 => cell("2022", "Water and sewer")
    What percent did I keep in 2024? => cell("2024", "Net") / cell("2024", "Total collected") ; percent
    Did the drop-off ever bring in more than the dryers? => any(column("Wash and fold") > column("Dryers"))
    With gas 20% higher every year, what would I have kept over all the years? => sum(column("Net")) - sum(column("Natural gas")) * q("20%")
    What did I clear in 2016? => none
    self serve only, so no drop off, what came in for 2025 => cell("2025", "Washers") + cell("2025", "Dryers"), cell("2025", "Total collected") - cell("2025", "Wash and fold")
    + what share of everything is that => answer(1) / cell("2025", "Total collected") ; percent
    What do I spend on service calls in an average year? => mean(column("Machine repairs"))
    What do I spend on buying new machines in an average year? => none
    If nothing had broken in 2023 what would the bills have been? => cell("2023", "Total bills") - cell("2023", "Machine repairs")
    How many years did I keep more than 65,000? => count(column("Net") > q("65,000"))
    What do I keep per month in 2025? => cell("2025", "Net") / 12
- owner: Bright Spark Electrical
  table: |
    Quote|Sent|Work|Heard of us|Result|Materials|Price|Days to reply
    E70|06/01/2025|Rewire|Word of mouth|Won|1,450|4,800|9
    E71|17/01/2025|Fuse board|Website|Won|210|620|2
    E72|30/01/2025|Car charger|Leaflet|Lost|560|1,050|14
    E73|10/02/2025|Lighting|Word of mouth|Won|180|540|1
    E74|21/02/2025|Rewire|Website|Lost|1,900|6,200|21
    E75|05/03/2025|Car charger|Website|Won|590|1,100|4
    E76|18/03/2025|Fuse board|Van sign|Won|240|680|3
    E77|31/03/2025|Lighting|Leaflet|Lost|320|900|11
    E78|08/04/2025|Rewire|Word of mouth|Thinking|1,300|4,300|6
    E79|22/04/2025|Car charger|Van sign|Won|540|990|5
    E80|29/04/2025|Fuse board|Website|Thinking|225|650|7
  labels: |
    Quote => Estimate no.|Quote ref|Bid ; Permit|Address
    Sent => Quoted on|Date sent|Issued ; Started|Finished
    Work => Job type|Kind of job|Service ; Property|Apprentice
    Heard of us => Lead source|Came from|Found us by ; Wholesaler|Competitor
    Result => Outcome|Decision|Status ; Rating|Paid?
    Materials => Parts|Cable and kit|Gear cost ; Scaffold hire|Certificate fee
    Price => Quoted amount|Job value|Quote total ; VAT|Deposit
    Days to reply => Response time|Wait for answer|Days till we heard ; Days on site|Miles away
    Fuse board => Consumer unit|Fuse box|Breaker panel ; Smoke alarms|Solar panels
    Car charger => EV point|Wallbox|Charge point ; Storage heater|CCTV
    Word of mouth => Recommendation|Referral|Friend told them ; Radio ad|Newspaper
    Leaflet => Flyer|Door drop|Handbill ; Trade show|Billboard
    Won => Accepted|Got the job|Went ahead ; Expired|Withdrawn
    Lost => Turned down|Declined|Went elsewhere ; Disputed|Refunded
    Thinking => Undecided|Pending|Mulling it ; Draft|Completed
  questions: |
    What percent of my quotes turn into jobs? => count(where(rows(), "Won")) / count(rows()) ; percent
    + not counting the ones still making their minds up => count(where(rows(), "Won")) / count(where(rows(), not "Thinking")) ; percent
    how much work went elsewhere, in money => sum(where(column("Price"), "Lost"))
    What do I keep after parts on the jobs I got? => sum(where(column("Price"), "Won")) - sum(where(column("Materials"), "Won"))
    + as a percent of the price => answer(1) / sum(where(column("Price"), "Won")) ; percent
    What do I quote for a consumer unit on average? => mean(where(column("Price"), "Fuse board"))
    What do I quote for solar panels on average? => none
    Which lot take longest to get back to me on average, by type of work? => argmax(mean_by(column("Days to reply"), "Work"))
    If cable and kit goes up 15%, what do the rewires cost me in materials? => sum(where(column("Materials"), "Rewire")) * (1 + q("15%"))
    How did E76 find me? => cell("E76", "Heard of us")
    How many days was I on site for E76? => none
    Did the flyers ever get me a job? => any(where(rows(), "Leaflet", "Won"))
    Did the radio ad ever get me a job? => none
    what did I price up from February to March => sum(where(column("Price"), between(q("February"), q("March"))))
    If the undecided ones all say yes, what have I got in total with what I've already won? => sum(where(column("Price"), "Won" or "Thinking"))
    What does the gear cost for an EV point, on average? => mean(where(column("Materials"), "Car charger"))
    What does the certificate cost for an EV point, on average? => none
    Which quote has the biggest part of its price eaten by materials? => argmax(column("Materials") / column("Price"))
    How much have recommendations brought me in jobs that went ahead? => sum(where(column("Price"), "Word of mouth", "Won"))
    If I'd come down 10% on E74, what would I have had after materials? => cell("E74", "Price") * (1 - q("10%")) - cell("E74", "Materials")
    How many days have I lost waiting on answers, adding up every quote? => sum(column("Days to reply"))
    how many quotes went out in April => count(where(rows(), q("April")))
    how many quotes went out in July => none
    How many people answered within 5 days and said yes? => count(where(rows(), "Won", column("Days to reply") <= q("5")))
    How many times the materials do I charge on lighting? => sum(where(column("Price"), "Lighting")) / sum(where(column("Materials"), "Lighting"))
    What's the VAT on the jobs I got? => none
    Put 60 on each fuse board quote, what do they total? => sum(where(column("Price"), "Fuse board")) + q("60") * count(where(rows(), "Fuse board"))
    Value of jobs I landed since March? => sum(where(column("Price"), "Won", since(q("March"))))
    What's the biggest one I missed out on worth? => max(where(column("Price"), "Lost"))
    + and the smallest => min(where(column("Price"), "Lost"))
- owner: Long Acre Orchard
  implied: ["Total income", "Total expenses", "Profit"]
  table: |
    $ thousands|2022|2023|2024|2025
    Pick-your-own|96|58|112|124
    Packhouse apples|140|82|150|146
    Cider|34|30|46|60
    Total income|270|170|308|330
    Pickers|62|41|70|76
    Sprays|24|22|27|28
    Pruning|15|16|17|18
    Bee rental|4|4|5|5
    Crop insurance|11|11|16|17
    Total expenses|116|94|135|144
    Profit|154|76|173|186
  text: |
    2023 was poor because a late frost killed the blossom.
    We have 48 acres in trees.
  labels: |
    Pick-your-own => U-pick|PYO|Self-pick sales ; Hayrides|Pumpkin patch
    Packhouse apples => Wholesale fruit|Apples to the packer|Bulk apples ; Pears|Firewood
    Cider => Pressed juice|Cider sales|Apple cider ; Donuts|Jam
    Total income => Revenue|All sales|Gross receipts ; Insurance payout|Land value
    Pickers => Harvest labor|Picking crew|Harvest wages ; Store clerks|Bunkhouse
    Sprays => Pesticides|Crop chemicals|Fungicide and insecticide ; Irrigation|Fertilizer
    Pruning => Tree trimming|Winter cutting back|Limb work ; New trees|Mowing
    Bee rental => Pollination|Hive hire|Beekeeper ; Bin rental|Cold storage
    Crop insurance => Harvest cover|Crop policy|Weather premium ; Property tax|Truck insurance
    Total expenses => All costs|Spending|Outlay ; Debt|Depreciation
    Profit => Net|What we cleared|Earnings ; Family draw|Income tax
  questions: |
    What did the families picking their own spend in 2025? => cell("Pick-your-own", "2025") ; thousand
    What did the families spend on hayrides in 2025? => none
    What went wrong in 2023? => text("a late frost killed the blossom")
    + how much less did we clear than the year before => cell("Profit", "2022") - cell("Profit", "2023") ; thousand
    What do we clear an acre in 2025? => cell("Profit", "2025") / text("48") ; thousand
    what did getting the trees pollinated cost in 2024 => cell("Bee rental", "2024") ; thousand
    what did getting the trees watered cost in 2024 => none
    If the packer had paid 20% less in 2025, what would we have cleared? => cell("Profit", "2025") - cell("Packhouse apples", "2025") * q("20%") ; thousand
    Cider from 2022 to 2025, what same-every-year percent gets you there? => cagr(cell("Cider", "2022"), cell("Cider", "2025")) ; percent
    How many gallons of cider did we press in 2025? => none
    What percent of the packhouse money goes to the harvest crew in 2024? => cell("Pickers", "2024") / cell("Packhouse apples", "2024") ; percent
    + in the frost year, 2023? => cell("Pickers", "2023") / cell("Packhouse apples", "2023") ; percent
    bug and fungus chemicals the last two years => sum(last(row("Sprays"), q("two"))) ; thousand
    Has u-pick ever beat the wholesale? => any(row("Pick-your-own") > row("Packhouse apples"))
    If we'd never carried the crop policy, what would the four years have cleared? => sum(row("Profit")) + sum(row("Crop insurance")) ; thousand
    What did the insurance pay out in 2023? => none
    How much of each dollar did we keep in 2022, in percent? => cell("Profit", "2022") / cell("Total income", "2022") ; percent
    what's the winter cutting back run us in 2023 => cell("Pruning", "2023") ; thousand
    What do we sell that isn't to the packer, as a percent of 2025 income? => (cell("Pick-your-own", "2025") + cell("Cider", "2025")) / cell("Total income", "2025") ; percent
    If the crew had cost 18% more in 2025, what's total expenses? => cell("Total expenses", "2025") + cell("Pickers", "2025") * q("18%") ; thousand
    Which year did income bounce up the most? => argmax(steps(row("Total income")))
    What's our yield per acre in 2024? => none
    What's a normal year's profit, averaging everything but 2023? => average(cell("Profit", "2022"), cell("Profit", "2024"), cell("Profit", "2025")) ; thousand
    everything we took in from 2023 through 2025 => sum(where(row("Total income"), between(q("2023"), q("2025")))) ; thousand
    everything we took in for 2020 => none
    If cider had doubled in 2024 what would income have been? => cell("Total income", "2024") + cell("Cider", "2024") ; thousand
    How much more did we spend on spraying than trimming in 2025? => cell("Sprays", "2025") - cell("Pruning", "2025") ; thousand
    How far could 2025 income fall, in percent, before we'd make nothing? => cell("Profit", "2025") / cell("Total income", "2025") ; percent
    What did the bulk fruit bring in 2022? => cell("Packhouse apples", "2022") ; thousand
    + and the pressed juice => cell("Cider", "2022") ; thousand
- owner: Tangle Yarn Online
  table: |
    Yarn|Fibre|Weight|Mill|Cost|Price|Balls in stock|Sold last year
    Moorland|Wool|Aran|Dale Spinners|3.10|6.95|140|620
    Cloudlet|Alpaca|Lace|Andes Thread|5.80|12.50|55|130
    Everyday|Acrylic|DK|Valuspin|0.95|2.75|480|2,100
    Seabreeze|Cotton|DK|Valuspin|1.70|4.25|210|540
    Big Hug|Wool|Chunky|Dale Spinners|4.40|9.50|36|410
    Toe Warmer|Wool|Sock|Dale Spinners|3.90|8.95|95|780
    Snuggle|Alpaca|Chunky|Andes Thread|6.50|13.95|120|90
    Baby Soft|Acrylic|Sock|Valuspin|1.20|3.25|0|860
    Dishy|Cotton|Aran|Riverbend|1.40|3.50|260|230
    Gossamer|Silk|Lace|Riverbend|9.20|18.00|48|40
  labels: |
    Yarn => Range|Product|Line ; Shade|Dye lot
    Fibre => Material|Made of|Content ; Wash care|Origin
    Weight => Thickness|Ply|Gauge ; Needle size|Colour
    Mill => Supplier|Spinner|Maker ; Warehouse|Courier
    Cost => Wholesale price|I pay|Buy-in ; Postage|Import duty
    Price => Retail|Sells at|Shop price ; Sale price|Members' price
    Balls in stock => On hand|Skeins left|Inventory ; Metres per ball|On back order
    Sold last year => Annual units|Yearly sales qty|Balls sold ; Page views|Returned last year
    Wool => Sheep's wool|Pure wool|Fleece yarn ; Mohair|Cashmere
    Acrylic => Synthetic|Man-made|Acrylic fibre ; Bamboo|Linen
    Chunky => Bulky|Thick|Heavy weight ; Cobweb|Sport
    DK => Double knit|Double knitting|Light worsted ; Roving|Thread
  questions: |
    What have I completely run out of? => cells("Yarn", column("Balls in stock") == 0)
    + who do I order it from => cells("Mill", column("Balls in stock") == 0)
    What did the man-made stuff bring in last year? => sum(where(column("Sold last year") * column("Price"), "Acrylic"))
    What did the mohair bring in last year? => none
    Which ones have I got more than a year's supply of? => cells("Yarn", column("Balls in stock") > column("Sold last year"))
    what do I pay the mill for a ball of Moorland => cell("Moorland", "Cost")
    how many metres are in a ball of Moorland => none
    How much of Cloudlet's price is mine, as a percent? => (cell("Cloudlet", "Price") - cell("Cloudlet", "Cost")) / cell("Cloudlet", "Price") ; percent
    + and Everyday => (cell("Everyday", "Price") - cell("Everyday", "Cost")) / cell("Everyday", "Price") ; percent
    If I did 30% off Snuggle would I still be above what it cost me? => cell("Snuggle", "Price") * (1 - q("30%")) > cell("Snuggle", "Cost")
    What's everything in my spare room worth at selling price? => sum(column("Balls in stock") * column("Price"))
    How many skeins of double knit are left? => sum(where(column("Balls in stock"), "DK"))
    How many skeins of double knit are on back order? => none
    How many times a year do I sell through my Toe Warmer stock? => cell("Toe Warmer", "Sold last year") / cell("Toe Warmer", "Balls in stock")
    Which material is dearest for customers on average? => argmax(mean_by(column("Price"), "Fibre"))
    If Dale Spinners go up 8%, what would last year's sales of theirs have cost me? => sum(where(column("Sold last year") * column("Cost"), "Dale Spinners")) * (1 + q("8%"))
    what's Gossamer made of => cell("Gossamer", "Fibre")
    what shades does Gossamer come in => none
    What did I make last year over what the yarn cost me? => sum(column("Sold last year") * column("Price")) - sum(column("Sold last year") * column("Cost"))
    How many Big Hug go in an average month? => cell("Big Hug", "Sold last year") / 12
    How many Big Hug got sent back last year? => none
    If Dishy was 3.95 what would last year's sales of it have come to? => q("3.95") * cell("Dishy", "Sold last year")
    How many bulky balls did knitters buy? => sum(where(column("Sold last year"), "Chunky"))
    Which range makes me the most pounds per ball? => argmax(column("Price") - column("Cost"))
    How many woollen ones sell for under 9? => count(where(rows(), "Wool", column("Price") < q("9")))
    If I dropped alpaca, what would last year's takings have been? => sum(where(column("Sold last year") * column("Price"), not "Alpaca"))
    How many weeks will my Seabreeze last at last year's pace? => cell("Seabreeze", "Balls in stock") / cell("Seabreeze", "Sold last year") * 52
    What do I make on Seabreeze after postage? => none
    What are my three slowest sellers? => labels(bottom(column("Sold last year"), q("three")))
    what percent do I add on to cost for Baby Soft => (cell("Baby Soft", "Price") - cell("Baby Soft", "Cost")) / cell("Baby Soft", "Cost") ; percent
- owner: The Leaky Barrel
  implied: ["Week's take", "Week's costs", "Left"]
  table: |
    £|Week 1|Week 2|Week 3|Week 4|Week 5|Week 6
    Draught beer|4,200|3,900|4,600|5,100|4,000|4,800
    Wine and spirits|1,700|1,500|1,900|2,300|1,600|2,000
    Kitchen|2,100|2,000|2,400|2,900|1,900|2,600
    Pool table|100|100|100|200|100|200
    Week's take|8,100|7,500|9,000|10,500|7,600|9,600
    Brewery order|2,300|2,100|2,500|2,800|2,200|2,600
    Food order|750|700|850|1,000|700|900
    Bar staff|1,900|1,850|2,000|2,400|1,850|2,150
    Live band|0|0|300|450|0|300
    Sports TV|260|260|260|260|260|260
    Week's costs|5,210|4,910|5,910|6,910|5,010|6,210
    Left|2,890|2,590|3,090|3,590|2,590|3,390
  labels: |
    Draught beer => Pints|On tap|Ale and lager ; Soft drinks|Bar snacks
    Wine and spirits => Shorts and wine|Wines and liquor|Top shelf and wine ; Coffee|Cigarettes
    Kitchen => Food sales|Meals|Pub grub ; Rooms|Function hire
    Pool table => Pool|Cue table|Pool coins ; Fruit machine|Jukebox
    Week's take => Total takings|Weekly sales|Till total ; Tabs owed|Tips
    Brewery order => Dray delivery|Drink bought in|Brewery bill ; Cellar gas|Glassware
    Food order => Kitchen supplies|Food bought in|Catering stock ; Cleaning stuff|Logs
    Bar staff => Wages|Bartenders|Staff pay ; Doorman|Cleaner
    Live band => Musicians|Live music|Gig fee ; Quizmaster|Licence fee
    Sports TV => Football subscription|Satellite sport|Match channels ; Wifi|Newspapers
    Week's costs => Total outgoings|Weekly spend|All bills ; VAT due|Rent arrears
    Left => Profit|Surplus|Cleared ; Float|Banked
  questions: |
    what did we pull in on pints in week 4 => cell("Draught beer", "Week 4")
    what did we pull in on soft drinks in week 4 => none
    What's the wet side come to in week 3, all the drink I mean? => cell("Draught beer", "Week 3") + cell("Wine and spirits", "Week 3")
    + what percent of that's left after the brewery's paid => (answer(1) - cell("Brewery order", "Week 3")) / answer(1) ; percent
    What's the footy costing me over the six weeks? => sum(row("Sports TV"))
    + and for a full year at that rate => mean(row("Sports TV")) * 52
    If I binned the telly sport what would the six weeks have left? => sum(row("Left")) + sum(row("Sports TV"))
    What percent do we keep on grub after the food order, week 6? => (cell("Kitchen", "Week 6") - cell("Food order", "Week 6")) / cell("Kitchen", "Week 6") ; percent
    What have the musicians had off me? => sum(row("Live band"))
    What has the doorman had off me? => none
    takings for the last three weeks => sum(last(row("Week's take"), q("three")))
    If the brewery puts 7% on, what's left in week 5? => cell("Left", "Week 5") - cell("Brewery order", "Week 5") * q("7%")
    Which week did wages eat the biggest share of the till? => argmax(row("Bar staff") / row("Week's take"))
    How much did the fruit machine make in week 2? => none
    How much did people spend eating in week 2? => cell("Kitchen", "Week 2")
    Did food outsell wine and shorts in week 5? => cell("Kitchen", "Week 5") > cell("Wine and spirits", "Week 5")
    what came off the dray in week 1, in money => cell("Brewery order", "Week 1")
    how many kegs came off the dray in week 1 => none
    With 120 more on wages each week, what do the six weeks cost in all? => sum(row("Week's costs")) + q("120") * count(row("Bar staff"))
    How much was week 5 down on the week before? => cell("Week's take", "Week 4") - cell("Week's take", "Week 5")
    What's my wage percentage over the whole stretch? => sum(row("Bar staff")) / sum(row("Week's take")) ; percent
    what did we clear in the first two weeks => sum(first(row("Left"), q("two")))
    what did we clear in week 9 => none
    A pint is 4.80. Roughly how many did we pour in week 6? => cell("Draught beer", "Week 6") / q("4.80")
    If the kitchen had been shut in week 1, no food sales and no food order, what's left? => cell("Left", "Week 1") - cell("Kitchen", "Week 1") + cell("Food order", "Week 1")
    What share of week 4's till was beer? => cell("Draught beer", "Week 4") / cell("Week's take", "Week 4") ; percent
    What's spend per head in week 4? => none
    How many weeks did we break 8,000? => count(row("Week's take") > q("8,000"))
    Best week for what's left? => argmax(row("Left"))
    + what percent of the take was that, week 4 => cell("Left", "Week 4") / cell("Week's take", "Week 4") ; percent
- owner: Ridgeback Cattle Company
  table: |
    Lot|Sale date|Class|Barn|Head|Total lb|Check $|Trucking $
    R1|2024-09-12|Steers|Dry Fork|22|13,200|35,640|420
    R2|2024-09-26|Heifers|Dry Fork|18|9,900|24,750|380
    R3|2024-10-17|Cull cows|Millbrook|7|8,750|10,500|260
    R4|2024-11-07|Steers|Video sale|40|26,000|71,500|0
    R5|2024-12-05|Bulls|Millbrook|2|3,800|5,700|150
    R6|2025-01-16|Heifers|Video sale|30|18,600|48,360|0
    R7|2025-02-06|Cull cows|Dry Fork|5|6,100|8,235|240
    R8|2025-02-27|Steers|Millbrook|15|10,800|29,160|340
    R9|2025-03-13|Heifers|Millbrook|12|8,040|21,306|310
    R10|2025-03-27|Bulls|Dry Fork|3|5,550|9,435|220
  labels: |
    Lot => Load|Pen no.|Consignment ; Brand|Pasture
    Sale date => Sold on|Sale day|Date ; Weaned on|Born
    Class => Kind|Type of cattle|Stock type ; Breed|Hide color
    Barn => Auction|Sale yard|Market ; Buyer|Feedlot
    Head => Animals|Number sold|Count ; Died|Age in months
    Total lb => Weight|Pounds on the scale|Live weight ; Shrink|Feed lb
    Check $ => Proceeds|Sale money|Gross paid ; Commission $|Yardage $
    Trucking $ => Hauling|Freight|Transport ; Vet $|Brand inspection $
    Steers => Bullocks|Castrated males|Steer calves ; Cow-calf pairs|Goats
    Heifers => Young females|Heifer calves|Maiden females ; Horses|Lambs
    Cull cows => Old cows|Spent cows|Slaughter cows ; Bred cows|Dairy cows
    Video sale => Online auction|Satellite sale|Video auction ; Private treaty|County fair
  questions: |
    What'd the steers bring a pound? => sum(where(column("Check $"), "Steers")) / sum(where(column("Total lb"), "Steers"))
    + and the heifers => sum(where(column("Check $"), "Heifers")) / sum(where(column("Total lb"), "Heifers"))
    What'd the pairs bring a pound? => none
    How many animals left the place altogether? => sum(column("Head"))
    what did hauling to Millbrook cost us => sum(where(column("Trucking $"), "Millbrook"))
    what did the commission at Millbrook cost us => none
    What did the R4 bunch weigh apiece? => cell("R4", "Total lb") / cell("R4", "Head")
    What did the old cows bring? => sum(where(column("Check $"), "Cull cows"))
    + after freight => sum(where(column("Check $"), "Cull cows")) - sum(where(column("Trucking $"), "Cull cows"))
    If the market had been 10% softer on steers, what would all the checks add to? => sum(column("Check $")) - sum(where(column("Check $"), "Steers")) * q("10%")
    What did we sell from November 2024 through February 2025, in dollars? => sum(where(column("Check $"), between(q("November 2024"), q("February 2025"))))
    Which load did best per animal? => argmax(column("Check $") / column("Head"))
    Where'd we take R7? => cell("R7", "Barn")
    Who bought R7? => none
    What's R8 per hundredweight, that's per 100 pounds? => cell("R8", "Check $") / cell("R8", "Total lb") * 100
    How much crossed the scale at Dry Fork? => sum(where(column("Total lb"), "Dry Fork"))
    How much did they shrink on the way to Dry Fork? => none
    At 2.90 a pound what would the heifers have brought? => sum(where(column("Total lb"), "Heifers")) * q("2.90")
    Which sale costs the most to truck to on average? => argmax(mean_by(column("Trucking $"), "Barn"))
    head sold in 2025 => sum(where(column("Head"), q("2025")))
    head that died in 2025 => none
    Did we ever sell bulls on the online auction? => any(where(rows(), "Bulls", "Video sale"))
    What's freight run per animal, leaving out the video sales? => sum(where(column("Trucking $"), not "Video sale")) / sum(where(column("Head"), not "Video sale"))
    If we'd held R6 back what would we have taken in? => sum(column("Check $")) - cell("R6", "Check $")
    What part of our money came off the online auction? => sum(where(column("Check $"), "Video sale")) / sum(column("Check $")) ; percent
    Which month brought the most money? => argmax(sum_by(column("Check $"), monthly("Sale date")))
    How many loads had over 10 head and brought under 30,000? => count(where(rows(), column("Head") > q("10"), column("Check $") < q("30,000")))
    If diesel pushes hauling up 25% what's the whole trucking bill? => sum(column("Trucking $")) * (1 + q("25%"))
    What did we clear on the steers after feed? => none
    What did the average critter bring, everything lumped together? => sum(column("Check $")) / sum(column("Head"))
- owner: Two Scoops Ice Cream
  implied: ["Takings", "Costs", "Profit"]
  table: |
    August, €|Harbour shop|Park kiosk|Beach van|All three
    Cones and tubs|18,000|9,500|12,500|40,000
    Milkshakes|4,200|1,500|0|5,700
    Waffles|3,800|0|0|3,800
    Takings|26,000|11,000|12,500|49,500
    Milk and cream|5,900|2,600|2,900|11,400
    Seasonal staff|7,200|3,100|2,400|12,700
    Site rent|3,000|900|1,500|5,400
    Freezer power|1,100|450|300|1,850
    Melted stock|200|250|600|1,050
    Costs|17,400|7,300|7,700|32,400
    Profit|8,600|3,700|4,800|17,100
    Customers|4,000|2,500|3,125|9,625
  labels: |
    Harbour shop => Quayside parlour|Port shop|Harbour parlour ; Station stand|Mall counter
    Park kiosk => Park hut|Gardens booth|Park stand ; Zoo cart|Cinema
    Beach van => Seaside truck|Van on the sands|Beach truck ; Wedding trike|Airport
    Cones and tubs => Scoops|Ice cream sales|Cornets and cups ; Ice lollies|Coffee
    Milkshakes => Shakes|Thick shakes|Blended milk drinks ; Slushies|Bottled water
    Waffles => Belgian waffles|Hot waffles|Waffle sales ; Crepes|Doughnuts
    Takings => Sales|Turnover|Money in ; Tips|Float
    Milk and cream => Dairy|Dairy supplies|Creamery bill ; Sprinkles|Spoons
    Seasonal staff => Summer workers|Wages|Student pay ; Uniforms|Manager's bonus
    Site rent => Pitch|Lease|Ground rent ; Trading licence|Insurance
    Freezer power => Electricity|Freezer running|Cooling cost ; Diesel|Water
    Melted stock => Wastage|Spoilage|Thrown away ; Theft|Free samples
    Profit => Left over|Earnings|Surplus ; Tax|Target
    Customers => People served|Transactions|Sales count ; Opening hours|Passers-by
  questions: |
    What did the van lose to stuff going soft? => cell("Melted stock", "Beach van")
    + as a percent of its takings => cell("Melted stock", "Beach van") / cell("Takings", "Beach van") ; percent
    What did the van lose to theft? => none
    How much does each person spend at the harbour? => cell("Takings", "Harbour shop") / cell("Customers", "Harbour shop")
    + and at the hut in the park => cell("Takings", "Park kiosk") / cell("Customers", "Park kiosk")
    What did the summer students cost across everything? => cell("Seasonal staff", "All three")
    If the council doubled the pitch for the van, what would it make? => cell("Profit", "Beach van") - cell("Site rent", "Beach van")
    shakes at the kiosk? => cell("Milkshakes", "Park kiosk")
    slushies at the kiosk? => none
    Does the van keep a bigger share of its takings than the shop? => cell("Profit", "Beach van") / cell("Takings", "Beach van") > cell("Profit", "Harbour shop") / cell("Takings", "Harbour shop")
    If dairy goes up 15%, what do the three make together? => cell("Profit", "All three") - cell("Milk and cream", "All three") * q("15%")
    What part of all our profit comes from the quayside? => cell("Profit", "Harbour shop") / cell("Profit", "All three") ; percent
    What did the zoo cart make? => none
    how many people did we serve on the sands => cell("Customers", "Beach van")
    how many hours were we open on the sands => none
    What's the wages as a percent of sales at the kiosk? => cell("Seasonal staff", "Park kiosk") / cell("Takings", "Park kiosk") ; percent
    If I closed the kiosk, what would the rest have made? => cell("Profit", "All three") - cell("Profit", "Park kiosk")
    What did keeping it all frozen cost at the shop? => cell("Freezer power", "Harbour shop")
    How much more did the van take than the kiosk? => cell("Takings", "Beach van") - cell("Takings", "Park kiosk")
    What did the shop take in July? => none
    What do we make per customer overall? => cell("Profit", "All three") / cell("Customers", "All three")
    August has 31 days, so what did the shop take a day? => cell("Takings", "Harbour shop") / q("31")
    With 10% more scoops sold at the harbour, what would its takings be? => cell("Takings", "Harbour shop") + cell("Cones and tubs", "Harbour shop") * q("10%")
    What would the van have made before its rent? => cell("Profit", "Beach van") + cell("Site rent", "Beach van")
    What share of the shop's money is waffles? => cell("Waffles", "Harbour shop") / cell("Takings", "Harbour shop") ; percent
    What share of the shop's money is crepes? => none
    What did the creamery bill come to for the kiosk and van together? => cell("Milk and cream", "Park kiosk") + cell("Milk and cream", "Beach van")
    + and their rents? => cell("Site rent", "Park kiosk") + cell("Site rent", "Beach van")
    If I got the van's waste down to 150, what would its costs be? => cell("Costs", "Beach van") - cell("Melted stock", "Beach van") + q("150")
    Is the kiosk cheaper to run than the van? => cell("Costs", "Park kiosk") < cell("Costs", "Beach van")
- owner: Pennywise Village Stores
  table: |
    Bill|Arrived|Supplier|For|Amount|Paid so far|Days to pay|Standing
    B1|02/09/2025|Vale Dairy|Chilled|420|420|7|Cleared
    B2|08/09/2025|Bigbox Wholesale|Groceries|2,150|2,150|30|Cleared
    B3|15/09/2025|County News|Papers|310|200|14|Late
    B4|26/09/2025|Hopyard Drinks|Alcohol|1,340|600|30|Late
    B5|03/10/2025|Vale Dairy|Chilled|465|465|7|Cleared
    B6|10/10/2025|Bigbox Wholesale|Sweets|380|0|30|Queried
    B7|21/10/2025|County News|Papers|295|295|14|Cleared
    B8|29/10/2025|Bigbox Wholesale|Groceries|2,480|1,000|30|Open
    B9|05/11/2025|Hopyard Drinks|Alcohol|1,720|0|45|Open
    B10|12/11/2025|Vale Dairy|Chilled|440|0|7|Open
    B11|18/11/2025|Bigbox Wholesale|Sweets|520|120|30|Open
  labels: |
    Bill => Invoice|Bill no.|Ref ; Cheque no.|Order no.
    Arrived => Received|Bill date|Came in ; Paid on|Chased on
    Supplier => Who from|Vendor|Firm ; Rep|Bank
    For => Goods|Category|Department ; Shelf|Payment method
    Amount => Bill total|Invoiced|Charged ; VAT|Credit note
    Paid so far => Settled to date|Payments made|Already paid ; Late fee|Early discount
    Days to pay => Terms|Credit days|Time allowed ; Cases delivered|Delivery days
    Standing => Status|State|Position ; Priority|Rating
    Chilled => Fridge goods|Milk and cheese|Refrigerated ; Frozen|Bakery
    Papers => Newspapers|News and mags|Press ; Stamps|Lottery
    Alcohol => Booze|Beer and wine|Off-licence ; Tobacco|Soft drinks
    Sweets => Confectionery|Candy|Chocolate and sweets ; Crisps|Toys
    Late => Overdue|Behind|Past due ; Written off|With solicitor
    Queried => Disputed|Challenged|In question ; Refunded|Duplicate
  questions: |
    How much do I still owe everybody? => sum(column("Amount")) - sum(column("Paid so far"))
    + just Bigbox => sum(where(column("Amount"), "Bigbox Wholesale")) - sum(where(column("Paid so far"), "Bigbox Wholesale"))
    what have I been billed for booze => sum(where(column("Amount"), "Alcohol"))
    what have I been billed for cigarettes => none
    What's left to find on the ones I'm behind with? => sum(where(column("Amount"), "Late")) - sum(where(column("Paid so far"), "Late"))
    What are the late fees on the ones I'm behind with? => none
    Who gives me longest to pay, on average? => argmax(mean_by(column("Days to pay"), "Supplier"))
    + and who's the least patient => argmin(mean_by(column("Days to pay"), "Supplier"))
    What percent of all the bills have I paid off, by money? => sum(column("Paid so far")) / sum(column("Amount")) ; percent
    bills that landed from September to October, total => sum(where(column("Amount"), between(q("September"), q("October"))))
    If Bigbox gave me 3% off everything what would I have saved? => sum(where(column("Amount"), "Bigbox Wholesale")) * q("3%")
    Who's B9 from? => cell("B9", "Supplier")
    How many cases came on B9? => none
    How many bills haven't I put a penny towards? => count(column("Paid so far") == 0)
    What's the usual bill for fridge stuff? => mean(where(column("Amount"), "Chilled"))
    What's the usual bill for freezer stuff? => none
    If I send 1,500 tomorrow, what do I still owe overall? => sum(column("Amount")) - sum(column("Paid so far")) - q("1,500")
    Which bill has the most left on it? => argmax(column("Amount") - column("Paid so far"))
    How much have I already sent the newspaper people? => sum(where(column("Paid so far"), "County News"))
    I put 35% on top of groceries. What should those bills sell for? => sum(where(column("Amount"), "Groceries")) * (1 + q("35%"))
    Which month had the heaviest bills? => argmax(sum_by(column("Amount"), monthly("Arrived")))
    What did the bills come to in December? => none
    If they scrap B6, what's my confectionery total? => sum(where(column("Amount"), "Sweets")) - cell("B6", "Amount")
    How much of my buying is with Bigbox, as a percent? => sum(where(column("Amount"), "Bigbox Wholesale")) / sum(column("Amount")) ; percent
    Am I overdue with the dairy at all? => any(where(rows(), "Vale Dairy", "Late"))
    How much VAT can I claim back on the dairy? => none
    how many bills have I opened since October, all of them whatever the state => count(where(rows(), since(q("October"))))
    What percent of B4 is still unpaid? => (cell("B4", "Amount") - cell("B4", "Paid so far")) / cell("B4", "Amount") ; percent
    If drink went up 6%, what would all my bills total? => sum(column("Amount")) + sum(where(column("Amount"), "Alcohol")) * q("6%")
    How long do I get to settle B3? => cell("B3", "Days to pay")
