- owner: Velvet Hanger Boutique
  implied: ["Cash in", "Cash out", "Closing bank"]
  table: |
    $|Sep|Oct|Nov|Dec
    Opening bank|9,000|4,700|5,500|9,900
    Store sales|14,000|16,500|21,000|29,000
    Web sales|3,000|3,500|6,000|7,000
    Cash in|17,000|20,000|27,000|36,000
    Clothing orders|13,000|10,500|12,000|6,000
    Payroll|4,200|4,400|5,600|7,100
    Mall rent|2,600|2,600|2,600|2,600
    Window displays|0|200|900|300
    Owner's draw|1,500|1,500|1,500|4,000
    Cash out|21,300|19,200|22,600|20,000
    Closing bank|4,700|5,500|9,900|25,900
  labels: |
    Opening bank => Starting balance|Cash at start|Brought forward ; Credit line|Savings account
    Store sales => In-person sales|Register takings|Shop floor sales ; Trunk shows|Alterations
    Web sales => Online orders|Internet sales|E-commerce ; Gift cards|Consignment
    Cash in => Receipts|Money in|Total takings ; Loan received|Layaway owed
    Clothing orders => Inventory buys|Stock purchases|Merchandise ; Hangers|Shopping bags
    Payroll => Wages|Staff pay|Sales team pay ; Commission|Health plan
    Mall rent => Lease|Unit rent|Space rental ; Utilities|Security
    Window displays => Mannequins and props|Visual merchandising|Storefront dressing ; Flyers|Photo shoots
    Owner's draw => My pay|Drawings|Paid to myself ; Income tax|Retirement fund
    Cash out => Payments|Money out|Total spending ; Unpaid bills|Markdowns
    Closing bank => Ending balance|Cash at end|Carried forward ; Inventory value|Card debt
  questions: |
    How much did I pay myself in all? => sum(row("Owner's draw"))
    How much did I put in my retirement fund in all? => none
    What did I have in the account when October ended? => cell("Closing bank", "Oct")
    + and when it began => cell("Opening bank", "Oct")
    Did more go out than came in during September? => cell("Cash out", "Sep") > cell("Cash in", "Sep")
    + by how much => cell("Cash out", "Sep") - cell("Cash in", "Sep")
    what did I spend filling the racks in November => cell("Clothing orders", "Nov")
    what did I spend on shopping bags in November => none
    If the register had been 20% slower in September, where would the bank have ended? => cell("Closing bank", "Sep") - cell("Store sales", "Sep") * q("20%")
    What percent of December's money came over the internet? => cell("Web sales", "Dec") / cell("Cash in", "Dec") ; percent
    How many months could I last on December's ending balance if I spent like an average month and sold nothing? => cell("Closing bank", "Dec") / mean(row("Cash out"))
    mannequins and props for the last two months => sum(last(row("Window displays"), q("two")))
    photo shoots for the last two months => none
    What did the shop clear in December before I paid myself? => cell("Cash in", "Dec") - cell("Cash out", "Dec") + cell("Owner's draw", "Dec")
    If the mall wanted 400 more every month, what would I have ended December with? => cell("Closing bank", "Dec") - q("400") * count(row("Mall rent"))
    Online from September to December, what's the monthly growth if it were the same each time? => cagr(cell("Web sales", "Sep"), cell("Web sales", "Dec")) ; percent
    When was the account at its thinnest at month end? => argmin(row("Closing bank"))
    What's the stock on the racks worth at the end of December? => none
    What do my salespeople cost as a percent of in-person sales in November? => cell("Payroll", "Nov") / cell("Store sales", "Nov") ; percent
    What came in October through December? => sum(where(row("Cash in"), between(q("October"), q("December"))))
    What came in during January? => none
    If I'd taken nothing for myself the whole time, what would be in the bank at the end? => cell("Closing bank", "Dec") + sum(row("Owner's draw"))
    what did people buy in person in October => cell("Store sales", "Oct")
    How much has the bank gone up from the very start to the very end? => cell("Closing bank", "Dec") - cell("Opening bank", "Sep")
    For each dollar of clothes I bought over the four months, how many came in? => sum(row("Cash in")) / sum(row("Clothing orders"))
    What's my sales per square foot in November? => none
    Had I held September's buying to 9,000, what would have gone out that month? => cell("Cash out", "Sep") - cell("Clothing orders", "Sep") + q("9,000")
    What part of October's spending was the lease? => cell("Mall rent", "Oct") / cell("Cash out", "Oct") ; percent
    What percent of all the money in did I take home as my own pay? => sum(row("Owner's draw")) / sum(row("Cash in")) ; percent
    Which month did the team cost most? => argmax(row("Payroll"))
    + how much was that => max(row("Payroll"))
- owner: Marquee Moments Party Hire
  table: |
    Hire|Event day|Kit|Customer type|Returned as|Days out|Day rate|Damage charge
    M1|03/05/2025|Marquee|Family|Fine|3|220|0
    M2|17/05/2025|Bouncy castle|School|Dirty|1|110|25
    M3|31/05/2025|Chairs|Company|Fine|2|75|0
    M4|07/06/2025|Dance floor|Family|Broken|2|140|180
    M5|21/06/2025|Marquee|Company|Dirty|4|260|60
    M6|28/06/2025|Bouncy castle|Family|Fine|1|95|0
    M7|12/07/2025|Generator|Charity|Fine|3|55|0
    M8|19/07/2025|Marquee|Charity|Broken|2|180|320
    M9|02/08/2025|Chairs|School|Dirty|2|60|15
    M10|16/08/2025|Dance floor|Company|Fine|1|170|0
    M11|23/08/2025|Bouncy castle|Family|Fine|2|90|0
  labels: |
    Hire => Booking|Rental no.|Contract ; Van|Asset tag
    Event day => Date|Party date|Hired on ; Booked on|Paid on
    Kit => Equipment|Item hired|Gear ; Venue|Colour
    Customer type => Hirer|Client kind|Who hired ; Driver|Town
    Returned as => Condition|Came back|State on return ; Payment|Rating
    Days out => Length of hire|Days hired|Duration ; Guests|Set-up hours
    Day rate => Daily price|Per day|Daily charge ; Delivery fee|Security deposit
    Damage charge => Repair and cleaning bill|Breakage fee|Damage billed ; Late fee|Insurance waiver
    Marquee => Big tent|Party tent|Event tent ; Stage|Toilet trailer
    Bouncy castle => Inflatable|Bounce house|Jumping castle ; Photo booth|Candy floss machine
    Chairs => Seating|Seats|Folding chairs ; Tables|Glassware
    Generator => Genny|Power unit|Portable power ; Heater|Sound system
    Company => Business|Corporate|Firm ; Council|Church
    Dirty => Muddy|Filthy|Needed cleaning ; Late|Missing
    Broken => Damaged|Bust|Wrecked ; Stolen|Unused
  questions: |
    What have the big tents earned in hire? => sum(where(column("Days out") * column("Day rate"), "Marquee"))
    + with the damage money on top => answer(1) + sum(where(column("Damage charge"), "Marquee"))
    What has the photo booth earned in hire? => none
    How many came back caked in mud? => count(where(rows(), "Dirty"))
    How many came back late? => none
    What percent of hires come back in good nick? => count(where(rows(), "Fine")) / count(rows()) ; percent
    Who keeps stuff longest on average? => argmax(mean_by(column("Days out"), "Customer type"))
    If I gave charities 25% off, how much would I be giving up? => sum(where(column("Days out") * column("Day rate"), "Charity")) * q("25%")
    hire money from June to July => sum(where(column("Days out") * column("Day rate"), between(q("June"), q("July"))))
    what does the genny go out at per day => mean(where(column("Day rate"), "Generator")), cell("M7", "Day rate")
    what deposit does the genny go out with => none
    What was M4's whole bill? => cell("M4", "Days out") * cell("M4", "Day rate") + cell("M4", "Damage charge")
    + what did they have => cell("M4", "Kit")
    How many days were the inflatables out? => sum(where(column("Days out"), "Bouncy castle"))
    Breakage money as a percent of hire money? => sum(column("Damage charge")) / sum(column("Days out") * column("Day rate")) ; percent
    Has a school ever wrecked anything? => any(where(rows(), "School", "Broken"))
    If the castle was 120 a day for everyone, what would it have earned? => sum(where(column("Days out"), "Bouncy castle")) * q("120")
    What did businesses spend on hire? => sum(where(column("Days out") * column("Day rate"), "Company"))
    What did businesses spend on delivery? => none
    Which month brought most in hire? => argmax(sum_by(column("Days out") * column("Day rate"), monthly("Event day")))
    What do I get for a day's hire on average, weighted by days? => sum(column("Days out") * column("Day rate")) / sum(column("Days out"))
    How many guests were at M5? => none
    If I let M8 off the damage, what's the damage total? => sum(column("Damage charge")) - cell("M8", "Damage charge")
    Which hire was the biggest earner before damage? => argmax(column("Days out") * column("Day rate"))
    What have I billed families for repairs and cleaning? => sum(where(column("Damage charge"), "Family"))
    how many bookings after June => count(where(rows(), after(q("June"))))
    how many bookings in October => none
    A new marquee is 4,500. What percent of that have the marquee hires brought in, without damage? => sum(where(column("Days out") * column("Day rate"), "Marquee")) / q("4,500") ; percent
    Put 15 a day on everything, how much extra is that? => sum(column("Days out")) * q("15")
    On how many hires was the damage bill more than a day's rate? => count(column("Damage charge") > column("Day rate"))
- owner: Three Goats Creamery
  implied: ["Sales total", "Cost total", "Profit"]
  table: |
    €|2024 H1|2024 H2|2025 H1|2025 H2
    Soft cheese|18,000|21,000|22,500|25,000
    Aged cheese|9,000|15,000|11,500|19,000
    Goat milk soap|1,000|3,000|2,000|4,000
    Sales total|28,000|39,000|36,000|48,000
    Hay and grain|8,200|9,400|9,000|10,300
    Rennet and cultures|700|900|850|1,100
    Cheesemaker's wage|9,000|9,500|10,000|11,000
    Lab testing|600|600|750|750
    Market stalls|1,500|2,100|1,800|2,450
    Cost total|20,000|22,500|22,400|25,600
    Profit|8,000|16,500|13,600|22,400
    Kg of cheese made|1,000|1,250|1,200|1,450
  labels: |
    Soft cheese => Fresh chevre|Spreadable cheese|Fresh curd ; Yogurt|Butter
    Aged cheese => Hard cheese|Matured wheels|Cave-ripened ; Ice cream|Goat meat
    Goat milk soap => Soap bars|Soaps|Washing bars ; Hand cream|Goat walks
    Sales total => Turnover|Takings|All income ; Subsidy|Orders waiting
    Hay and grain => Goat feed|Fodder|Animal food ; Straw bedding|Vet
    Rennet and cultures => Starter and rennet|Cheese ingredients|Curdling supplies ; Wrapping paper|Cleaning chemicals
    Cheesemaker's wage => Dairy hand's pay|Wages|Staff cost ; Shepherd dog|Accountant
    Lab testing => Hygiene samples|Milk tests|Laboratory ; Organic certificate|Show entries
    Market stalls => Pitch fees|Stand rental|Market pitches ; Van fuel|Website
    Cost total => Expenses|All costs|Outgoings ; Debts|Tax
    Profit => What's left|Earnings|Surplus ; Our drawings|Herd value
    Kg of cheese made => Output|Kilos produced|Cheese weight ; Litres milked|Kids born
  questions: |
    What did the hard wheels sell for in all of 2025? => cell("Aged cheese", "2025 H1") + cell("Aged cheese", "2025 H2")
    + and 2024 => cell("Aged cheese", "2024 H1") + cell("Aged cheese", "2024 H2")
    What did the yogurt sell for in all of 2025? => none
    What do we get for a kilo of cheese in 2025 H2, soap left out? => (cell("Soft cheese", "2025 H2") + cell("Aged cheese", "2025 H2")) / cell("Kg of cheese made", "2025 H2")
    What does a kilo cost us to make in 2024 H1, counting every bill? => cell("Cost total", "2024 H1") / cell("Kg of cheese made", "2024 H1")
    feeding the goats in the second half of 2024 => cell("Hay and grain", "2024 H2")
    the vet for the goats in the second half of 2024 => none
    If we gave up the soap what would 2025 H2 leave, same costs? => cell("Profit", "2025 H2") - cell("Goat milk soap", "2025 H2")
    What have the hygiene samples cost in total? => sum(row("Lab testing"))
    What has the organic certificate cost in total? => none
    What did we make from July 2024 to June 2025? => cell("Profit", "2024 H2") + cell("Profit", "2025 H1")
    What percent of sales did we hold on to in the latest half? => cell("Profit", "2025 H2") / cell("Sales total", "2025 H2") ; percent
    + the same half a year earlier? => cell("Profit", "2024 H2") / cell("Sales total", "2024 H2") ; percent
    If hay and grain rose 25%, what would 2025 H1 cost altogether? => cell("Cost total", "2025 H1") + cell("Hay and grain", "2025 H1") * q("25%")
    How much did we produce in 2025 H1? => cell("Kg of cheese made", "2025 H1")
    How many litres of milk went into each kilo in 2025 H1? => none
    Does the fresh chevre always outsell the hard? I mean in how many halves did it? => count(row("Soft cheese") > row("Aged cheese"))
    what did our pitches cost in the last two halves => sum(last(row("Market stalls"), q("two")))
    If we paid the cheesemaker 13,000 in 2025 H2, what's left? => cell("Profit", "2025 H2") + cell("Cheesemaker's wage", "2025 H2") - q("13,000")
    How much of 2024 H2's takings is soap? => cell("Goat milk soap", "2024 H2") / cell("Sales total", "2024 H2") ; percent
    How many bars of soap did we sell in 2024 H2? => none
    Soft cheese from 2024 H1 to 2025 H2, what's the even rise each half year? => cagr(cell("Soft cheese", "2024 H1"), cell("Soft cheese", "2025 H2")) ; percent
    the stuff that curdles the milk, what did it cost in 2025 H2 => cell("Rennet and cultures", "2025 H2")
    How much more did we keep in 2025 than 2024? => cell("Profit", "2025 H1") + cell("Profit", "2025 H2") - cell("Profit", "2024 H1") - cell("Profit", "2024 H2")
    What did we keep in 2023? => none
    Sales for every euro of feed in 2025 H1? => cell("Sales total", "2025 H1") / cell("Hay and grain", "2025 H1")
    With soft cheese priced 6% higher throughout, what would all our sales add to? => sum(row("Sales total")) + sum(row("Soft cheese")) * q("6%")
    Which half was the dearest to run? => argmax(row("Cost total"))
    What did we keep per month in 2025? => (cell("Profit", "2025 H1") + cell("Profit", "2025 H2")) / 12
    Is the dairy hand's pay more than the feed in 2024 H1? => cell("Cheesemaker's wage", "2024 H1") > cell("Hay and grain", "2024 H1")
- owner: Pixel Attic Retro Games
  table: |
    Listing|Sold on|Kind|Condition|Ship to|Bought for|Sold for|Site fee
    A11|2025-02-03|Cartridge|Loose|Domestic|8|34|4.40
    A12|2025-02-15|Console|Boxed|Overseas|70|185|24.00
    A13|2025-02-26|Controller|Loose|Domestic|5|22|2.90
    A14|2025-03-08|Cartridge|Sealed|Overseas|120|410|53.30
    A15|2025-03-19|Handheld|Faulty|Domestic|30|26|3.40
    A16|2025-03-30|Console|Loose|Domestic|45|98|12.70
    A17|2025-04-06|Cartridge|Boxed|Domestic|18|66|8.60
    A18|2025-04-21|Handheld|Boxed|Overseas|55|140|18.20
    A19|2025-05-02|Controller|Faulty|Domestic|9|8|1.00
    A20|2025-05-17|Console|Faulty|Domestic|20|48|6.20
    A21|2025-05-29|Cartridge|Loose|Overseas|6|29|3.80
  labels: |
    Listing => Item no.|SKU|Lot ; Buyer ID|Tracking
    Sold on => Sale date|Date|Ended ; Listed on|Found on
    Kind => Category|Type|What it is ; Maker|Region code
    Condition => State|Grade|Shape ; Rarity|Feedback
    Ship to => Destination|Sent|Where to ; Carrier|Source
    Bought for => Cost|I paid|Purchase price ; Postage|Repair cost
    Sold for => Sale price|Winning bid|Fetched ; Starting bid|Watchers
    Site fee => Marketplace cut|Selling fee|Commission ; Sales tax|Promo spend
    Cartridge => Cart|Game cart|Game pak ; Disc|Strategy guide
    Controller => Gamepad|Joypad|Pad ; Memory card|Cable
    Handheld => Portable|Pocket system|Pocket console ; Arcade cabinet|Computer
    Faulty => Broken|For parts|Not working ; Refurbished|Fake
    Sealed => Shrink-wrapped|Unopened|Factory new ; Signed|Graded
    Overseas => Abroad|International|Foreign ; Local pickup|Military base
  questions: |
    what did I really make once the site took its cut => sum(column("Sold for")) - sum(column("Bought for")) - sum(column("Site fee"))
    + just on the carts => sum(where(column("Sold for"), "Cartridge")) - sum(where(column("Bought for"), "Cartridge")) - sum(where(column("Site fee"), "Cartridge"))
    what did I really make once postage was paid => none
    Which flips went for less than I paid? => cells("Listing", column("Sold for") < column("Bought for"))
    What percent does the site skim overall? => sum(column("Site fee")) / sum(column("Sold for")) ; percent
    how much did I sell abroad => sum(where(column("Sold for"), "Overseas"))
    + what share of everything is that => answer(1) / sum(column("Sold for")) ; percent
    What did the busted stuff fetch? => sum(where(column("Sold for"), "Faulty"))
    What did the refurbished stuff fetch? => none
    If the site charged 16% instead, what would fees have been? => sum(column("Sold for")) * q("16%")
    ROI on A14, after the fee => (cell("A14", "Sold for") - cell("A14", "Site fee") - cell("A14", "Bought for")) / cell("A14", "Bought for") ; percent
    what shape was A18 in => cell("A18", "Condition")
    how many watchers did A18 have => none
    Which type of thing sells highest on average? => argmax(mean_by(column("Sold for"), "Kind"))
    sales March through April => sum(where(column("Sold for"), between(q("March"), q("April"))))
    What did I shell out for gamepads? => sum(where(column("Bought for"), "Controller"))
    What did I shell out for memory cards? => none
    Without that one lucky A14, what would my sales be? => sum(column("Sold for")) - cell("A14", "Sold for")
    What was the winning bid on A12? => cell("A12", "Sold for")
    What was the starting bid on A12? => none
    If consoles had gone 15% higher what would they total? => sum(where(column("Sold for"), "Console")) * (1 + q("15%"))
    commission month by month => items(sum_by(column("Site fee"), monthly("Sold on")))
    Have I boxed up and sent any controllers overseas? => any(where(rows(), "Controller", "Overseas"))
    What's my average profit per flip before the site's cut? => (sum(column("Sold for")) - sum(column("Bought for"))) / count(rows())
    how many things have I moved since April => count(where(rows(), since(q("April"))))
    How many days did the handhelds take to sell? => none
    If I'd paid 35 for A16, what would I have cleared on it after the fee? => cell("A16", "Sold for") - cell("A16", "Site fee") - q("35")
    What did the unopened one cost me? => sum(where(column("Bought for"), "Sealed"))
    Which one multiplied my money the most? => argmax(column("Sold for") / column("Bought for"))
- owner: Slate and Ladder Roofing
  implied: ["Total job cost", "Left for me"]
  table: |
    Chapel reroof, £|Priced|Spent|Paid so far
    Slates|7,200|7,900|7,900
    Battens and felt|1,300|1,250|1,250
    Leadwork|1,800|2,400|1,000
    Scaffold|2,500|3,100|2,500
    Skips|600|750|750
    Labourers|6,400|6,000|4,800
    Hoist hire|400|300|0
    Total job cost|20,200|21,700|18,200
    Customer's price|27,000|27,800|15,000
    Left for me|6,800|6,100|-3,200
  text: |
    The scaffold ran over because high winds stopped us for two weeks.
    The roof is 180 square metres.
  labels: |
    Priced => Estimated|Quoted|Allowed ; Rival's quote|Last job
    Spent => Actual|Came to|Final ; Insured|Next phase
    Paid so far => Settled|Cash paid|Paid to date ; Disputed|Retention
    Slates => Roof slates|Slate tiles|Roof covering ; Ridge tiles|Skylights
    Battens and felt => Laths and membrane|Underlay and battens|Underlay and laths ; Insulation|Rafters
    Leadwork => Flashing|Lead valleys|Lead ; Guttering|Chimney pointing
    Scaffold => Scaffolding|Staging|Access tower ; Road permit|Portable toilet
    Skips => Rubbish removal|Dumpsters|Waste bins ; Asbestos survey|Parking
    Labourers => The lads|Wages|Crew ; Architect|Electrician
    Hoist hire => Lift rental|Material lift|Winch hire ; Van hire|Nail gun
    Total job cost => All costs|Job outlay|Total spend ; VAT|Overheads
    Customer's price => Contract sum|Bill to client|Job price ; Grant|Warranty
    Left for me => Profit|My margin|Job earnings ; Tax|Bonus
  questions: |
    What did I allow for the flashing? => cell("Leadwork", "Priced")
    + and what did it come to => cell("Leadwork", "Spent")
    + so what percent over => cell("Leadwork", "Spent") / cell("Leadwork", "Priced") - 1 ; percent
    What did I allow for the guttering? => none
    How much does the customer still owe me? => cell("Customer's price", "Spent") - cell("Customer's price", "Paid so far")
    How much do I still owe the lads? => cell("Labourers", "Spent") - cell("Labourers", "Paid so far")
    How many days did the lads work? => none
    Why did the scaffolding cost more? => text("high winds … two weeks")
    What did the job cost me a square metre in the end? => cell("Total job cost", "Spent") / text("180")
    What percent of the final price is mine? => cell("Left for me", "Spent") / cell("Customer's price", "Spent") ; percent
    + and what did I think it would be => cell("Left for me", "Priced") / cell("Customer's price", "Priced") ; percent
    what did getting rid of the rubbish come to => cell("Skips", "Spent")
    what did the road permit come to => none
    If the scaffold had stayed at what I priced, what would I have made? => cell("Left for me", "Spent") + cell("Scaffold", "Spent") - cell("Scaffold", "Priced")
    How far out of pocket am I right now, on cash that's actually moved? => abs(cell("Left for me", "Paid so far")), cell("Total job cost", "Paid so far") - cell("Customer's price", "Paid so far")
    Did the laths and membrane come in under? => cell("Battens and felt", "Spent") < cell("Battens and felt", "Priced")
    Did the insulation come in under? => none
    If they hold back 5% of the final price, what do I end up with? => cell("Left for me", "Spent") - cell("Customer's price", "Spent") * q("5%")
    What percent did I put on top of my costs when I quoted? => cell("Left for me", "Priced") / cell("Total job cost", "Priced") ; percent
    Just materials, slates, battens and lead, what did they really come to? => cell("Slates", "Spent") + cell("Battens and felt", "Spent") + cell("Leadwork", "Spent")
    How many slates did we use? => none
    What have I handed over for the lift so far? => cell("Hoist hire", "Paid so far")
    With slates 10% cheaper than they turned out, what's the job cost? => cell("Total job cost", "Spent") - cell("Slates", "Spent") * q("10%")
    What share of the real cost was wages? => cell("Labourers", "Spent") / cell("Total job cost", "Spent") ; percent
    What's the VAT on the customer's price? => none
    What bills have I still got to settle in total? => cell("Total job cost", "Spent") - cell("Total job cost", "Paid so far")
    If I give the crew a 500 bonus, what's left for me in the end? => cell("Left for me", "Spent") - q("500")
    How much less am I making than I expected? => cell("Left for me", "Priced") - cell("Left for me", "Spent")
    What did I quote them in the first place? => cell("Customer's price", "Priced")
    What should I have charged to make what I planned, given what it really cost? => cell("Total job cost", "Spent") + cell("Left for me", "Priced")
    What percent of the final bill have they coughed up? => cell("Customer's price", "Paid so far") / cell("Customer's price", "Spent") ; percent
- owner: Mop and Bucket Home Cleaning
  table: |
    Client|Home|Day|Cleaner|Hours a visit|Visits a month|Charge an hour|Wage an hour
    K01|Flat|Monday|Team Blue|2|4|19|12.50
    K02|Detached|Monday|Team Pink|4|4|21|13.00
    K03|Bungalow|Tuesday|Team Blue|2.5|2|18|12.50
    K04|Holiday let|Saturday|Team Gold|3|5|26|15.00
    K05|Terrace|Wednesday|Team Pink|3|2|20|13.00
    K06|Flat|Thursday|Team Gold|1.5|4|22|13.50
    K07|Detached|Friday|Team Blue|5|2|20|12.50
    K08|Holiday let|Saturday|Team Pink|3.5|4|25|14.50
    K09|Bungalow|Friday|Team Gold|2|1|17|13.50
    K10|Terrace|Tuesday|Team Blue|2.5|4|19.50|12.50
  labels: |
    Client => Customer|Account|Household ; Key number|Street
    Home => Property|House type|Dwelling ; Pets|Floors
    Day => Weekday|Cleaning day|Slot ; Start time|Pay day
    Cleaner => Team|Crew|Who goes ; Supervisor|Agency
    Hours a visit => Visit length|Time per clean|Hours each time ; Travel minutes|Bedrooms
    Visits a month => Monthly cleans|Frequency|Times per month ; Cancellations|Complaints
    Charge an hour => Hourly price|Client rate|We bill ; Oven surcharge|Key deposit
    Wage an hour => Hourly pay|Cleaner's rate|We pay ; Mileage allowance|Holiday pay
    Flat => Apartment|Condo|Maisonette ; Office|Caravan
    Holiday let => Vacation rental|Short-stay rental|Holiday cottage ; Student house|Surgery
    Bungalow => Single-storey|One-level house|Ranch house ; Farmhouse|Houseboat
    Saturday => Sat|Saturdays|Sat shift ; Sunday|Bank holiday
  questions: |
    What's K02 worth to me a month? => cell("K02", "Hours a visit") * cell("K02", "Visits a month") * cell("K02", "Charge an hour")
    + and after paying the cleaner => cell("K02", "Hours a visit") * cell("K02", "Visits a month") * (cell("K02", "Charge an hour") - cell("K02", "Wage an hour"))
    How many hours of cleaning do we do a month? => sum(column("Hours a visit") * column("Visits a month"))
    + just Team Blue => sum(where(column("Hours a visit") * column("Visits a month"), "Team Blue"))
    How many hours of driving do we do a month? => none
    what do I bill the vacation rentals per hour on average => mean(where(column("Charge an hour"), "Holiday let"))
    what do I bill the offices per hour on average => none
    Which client leaves me least per hour? => argmin(column("Charge an hour") - column("Wage an hour"))
    If wages go up 0.80 an hour, what extra is that each month? => sum(column("Hours a visit") * column("Visits a month")) * q("0.80")
    How often do we go to K05? => cell("K05", "Visits a month")
    How often has K05 cancelled? => none
    Who goes to K07? => cell("K07", "Cleaner")
    + which day => cell("K07", "Day")
    What percent of K04's rate do I keep? => (cell("K04", "Charge an hour") - cell("K04", "Wage an hour")) / cell("K04", "Charge an hour") ; percent
    Which team's best paid on average? => argmax(mean_by(column("Wage an hour"), "Cleaner"))
    How many apartments do we do? => count(where(rows(), "Flat"))
    What does the cleaner get an hour at K08? => cell("K08", "Wage an hour")
    What does the cleaner get for mileage at K08? => none
    If I put K09 on 21 an hour, what's one visit cost them? => cell("K09", "Hours a visit") * q("21")
    What does one round of Monday visits bring in? => sum(where(column("Hours a visit") * column("Charge an hour"), "Monday"))
    What does one round of Sunday visits bring in? => none
    How many clients pay under 20 and have us at least 4 times a month? => count(where(rows(), column("Charge an hour") < q("20"), column("Visits a month") >= q("4")))
    If we dropped Saturdays, how many cleans a month would be left? => sum(where(column("Visits a month"), not "Saturday"))
    What's K01 bring in over a year? => cell("K01", "Hours a visit") * cell("K01", "Visits a month") * cell("K01", "Charge an hour") * 12
    How long are we at K03 each time? => cell("K03", "Hours a visit")
    How many bedrooms has K03 got? => none
    What percent do I add on top of the wage for K06? => cell("K06", "Charge an hour") / cell("K06", "Wage an hour") - 1 ; percent
    With a 5% rise, what would the average hourly price be? => mean(column("Charge an hour")) * (1 + q("5%"))
    Does Team Gold work on Fridays? => any(where(rows(), "Team Gold", "Friday"))
    What part of our monthly cleans are holiday places? => sum(where(column("Visits a month"), "Holiday let")) / sum(column("Visits a month")) ; percent
- owner: Grey Seal Shellfish Boat
  implied: ["Landings", "Boat costs", "To share"]
  table: |
    Month|Lobster £|Crab £|Landings|Bait|Marine diesel|Deckhand|Mooring|Boat costs|To share|Trips
    May|5,200|3,300|8,500|900|1,100|1,700|220|3,920|4,580|16
    June|7,400|3,600|11,000|1,100|1,300|2,200|220|4,820|6,180|19
    July|11,800|3,200|15,000|1,350|1,550|3,000|220|6,120|8,880|23
    August|12,900|4,100|17,000|1,400|1,600|3,400|220|6,620|10,380|24
    September|8,600|5,400|14,000|1,200|1,400|2,800|220|5,620|8,380|20
    October|4,700|6,300|11,000|950|1,150|2,200|220|4,520|6,480|15
    November|2,500|4,500|7,000|600|800|1,400|220|3,020|3,980|9
    December|4,400|1,600|6,000|450|620|1,200|220|2,490|3,510|7
  labels: |
    Lobster £ => Lobster sales|Blues|Lobster money ; Scallops £|Prawns £
    Crab £ => Brown crab sales|Crab money|Crabs ; Whelks £|Mackerel £
    Landings => Catch value|Gross takings|Total sales ; Quota|Kilos landed
    Bait => Pot bait|Fish frames|Salted bait ; Ice|Rope
    Marine diesel => Fuel|Boat fuel|Gas oil ; Engine service|Truck fuel
    Deckhand => Crew pay|Crewman|Mate's wage ; Oilskins|Safety course
    Mooring => Berth|Harbour berth fee|Tie-up charge ; Fishing licence|Boat insurance
    Boat costs => Expenses|Running costs|Outgoings ; Boat loan|Tax
    To share => Profit|Left over|Net ; Savings|Grant
    Trips => Days at sea|Sailings|Times out ; Pots hauled|Pots lost
  questions: |
    What's a day at sea worth in August, before costs? => cell("August", "Landings") / cell("August", "Trips")
    + and December => cell("December", "Landings") / cell("December", "Trips")
    What did we burn in fuel in July, in pounds? => cell("July", "Marine diesel")
    What did we spend on ice in July, in pounds? => none
    How many months did crab beat lobster? => count(column("Crab £") > column("Lobster £"))
    How many months did whelks beat lobster? => none
    What percent of the catch does the crewman get in June? => cell("June", "Deckhand") / cell("June", "Landings") ; percent
    If the lobster price fell 15% in August, what would be left, same costs? => cell("August", "To share") - cell("August", "Lobster £") * q("15%")
    What was left from June to September? => sum(where(column("To share"), between(q("June"), q("September"))))
    what's the berth cost me over the season => sum(column("Mooring"))
    what's the licence cost me over the season => none
    How many times did we get out in the last three months? => sum(last(column("Trips"), q("three")))
    How many pots did we lose in the last three months? => none
    Bait and diesel per trip in May? => (cell("May", "Bait") + cell("May", "Marine diesel")) / cell("May", "Trips")
    If I'd gone single-handed in November what would be left? => cell("November", "To share") + cell("November", "Deckhand")
    Which month paid best per sailing, after costs? => argmax(column("To share") / column("Trips"))
    What was the whole catch worth in October? => cell("October", "Landings")
    + how much of it was crab, percent => cell("October", "Crab £") / cell("October", "Landings") ; percent
    What did the whole catch weigh in October? => none
    Lobster May to August, what's that as the same percent up each month? => cagr(cell("May", "Lobster £"), cell("August", "Lobster £")) ; percent
    With fuel up 20% all season, what do the running costs total? => sum(column("Boat costs")) + sum(column("Marine diesel")) * q("20%")
    what did we put in the pots to tempt them in September, in money => cell("September", "Bait")
    What percent of the season's catch is left after costs? => sum(column("To share")) / sum(column("Landings")) ; percent
    What did we land in February? => none
    If we'd got 14 trips in December at the same catch per trip, what would we have landed? => cell("December", "Landings") / cell("December", "Trips") * q("14")
    When did the catch drop hardest on the month before? => argmin(steps(column("Landings")))
    What's my mate had altogether? => sum(column("Deckhand"))
    How much more did lobster make than crab over the season? => sum(column("Lobster £")) - sum(column("Crab £"))
    How many July trips did it take to cover July's costs? => cell("July", "Boat costs") / (cell("July", "Landings") / cell("July", "Trips"))
    Was November better than December for what's left? => cell("November", "To share") > cell("December", "To share")
- owner: Inkwell Print and Copy
  table: |
    No.|Ordered|Product|Speed|Account|Copies|Paper cost|Total charged
    301|02/06/2025|Flyers|Standard|Settled|2,000|38|140
    302|10/06/2025|Business cards|Rush|Settled|500|9|62
    303|23/06/2025|Posters|Standard|Owing|60|45|210
    304|01/07/2025|Menus|Rush|Settled|150|28|165
    305|14/07/2025|Flyers|Rush|Owing|5,000|92|390
    306|25/07/2025|Booklets|Standard|Settled|300|110|480
    307|04/08/2025|Business cards|Standard|Settled|1,000|17|75
    308|15/08/2025|Posters|Rush|Reprinted|25|40|120
    309|27/08/2025|Booklets|Standard|Owing|120|52|260
    310|08/09/2025|Menus|Standard|Settled|80|16|84
    311|19/09/2025|Flyers|Standard|Reprinted|1,000|41|85
  labels: |
    No. => Job number|Docket|Order ; Machine|Proof
    Ordered => Order date|Taken on|Date in ; Collected|Due
    Product => Item|Print job|What ; Paper size|Finish
    Speed => Turnaround|Urgency|Service level ; Colour mode|Delivery
    Account => Payment state|Status|Standing ; Rep|Sector
    Copies => Quantity|Print run|Pieces ; Pages|Spoiled sheets
    Paper cost => Stock cost|Card and paper|Cost of paper ; Ink cost|Design fee
    Total charged => Price|Invoice|Billed ; Deposit|VAT
    Flyers => Leaflets|Handbills|Handouts ; Banners|Stickers
    Booklets => Brochures|Pamphlets|Programmes ; Calendars|Invitations
    Business cards => Calling cards|Name cards|Contact cards ; Letterheads|Postcards
    Rush => Urgent|Express|Hurry-up ; Economy|Overnight post
    Owing => Unpaid|Outstanding|Not paid yet ; Written off|Refunded
    Reprinted => Redone|Run again|Done twice ; Cancelled|Uncollected
  questions: |
    How much am I waiting to be paid? => sum(where(column("Total charged"), "Owing"))
    How many leaflets have we run off? => sum(where(column("Copies"), "Flyers"))
    How many stickers have we run off? => none
    What do I get per booklet, on the whole? => sum(where(column("Total charged"), "Booklets")) / sum(where(column("Copies"), "Booklets"))
    what did the hurry-up jobs bring in => sum(where(column("Total charged"), "Rush"))
    + if I stuck another 25% on them? => answer(1) * (1 + q("25%"))
    What percent of what I charge goes on paper? => sum(column("Paper cost")) / sum(column("Total charged")) ; percent
    What percent of what I charge goes on ink? => none
    Which product gives the biggest orders on average, in money? => argmax(mean_by(column("Total charged"), "Product"))
    billing from July to August => sum(where(column("Total charged"), between(q("July"), q("August"))))
    What percent of jobs did we have to do twice? => count(where(rows(), "Reprinted")) / count(rows()) ; percent
    How big was the run on 306? => cell("306", "Copies")
    How many pages was 306? => none
    If paper goes up 18%, what's left from everything after paper? => sum(column("Total charged")) - sum(column("Paper cost")) * (1 + q("18%"))
    What did they settle on for 304, which product I mean? => cell("304", "Product")
    Which job was dearest per piece? => argmax(column("Total charged") / column("Copies"))
    What did card and paper cost in June? => sum(where(column("Paper cost"), q("June")))
    What did card and paper cost in November? => none
    If 305 never pays, what will I have billed that's any good? => sum(column("Total charged")) - cell("305", "Total charged")
    Is any urgent job still unpaid? => any(where(rows(), "Rush", "Owing"))
    What's 301 work out at per thousand? => cell("301", "Total charged") / cell("301", "Copies") * 1000
    what did calling cards make after paper => sum(where(column("Total charged"), "Business cards")) - sum(where(column("Paper cost"), "Business cards"))
    what did letterheads make after paper => none
    Which month had the most pieces printed? => argmax(sum_by(column("Copies"), monthly("Ordered")))
    With a 12 set-up charge on every job, what would the total be? => sum(column("Total charged")) + q("12") * count(rows())
    How many normal speed jobs were over 100 in money? => count(where(rows(), "Standard", column("Total charged") > q("100")))
    What did I charge for design on the menus? => none
    Average order not counting the ones we had to redo? => mean(where(column("Total charged"), not "Reprinted"))
    orders taken since August, how many => count(where(rows(), since(q("August"))))
- owner: Sunny Paddock Riding Stables
  implied: ["All income", "All spending", "Surplus"]
  table: |
    £|Oct 25|Nov 25|Dec 25|Jan 26|Feb 26|Mar 26
    Lessons|5,400|4,600|3,200|3,600|4,200|5,800
    Livery|6,000|6,000|6,400|6,400|6,800|6,800
    Pony parties|600|400|900|0|300|700
    All income|12,000|11,000|10,500|10,000|11,300|13,300
    Haylage|1,400|2,000|2,500|2,700|2,500|1,900
    Farrier|850|420|880|400|900|450
    Vet|300|1,650|250|480|200|720
    Grooms|4,300|4,200|4,400|4,200|4,200|4,500
    Muck removal|250|250|300|300|300|250
    All spending|7,100|8,520|8,330|8,080|8,100|7,820
    Surplus|4,900|2,480|2,170|1,920|3,200|5,480
    Horses boarded|15|15|16|16|17|17
  labels: |
    Lessons => Riding tuition|Teaching|Riding classes ; Beach hacks|Arena hire
    Livery => Boarding fees|Stabling income|Horse board ; Horse sales|Clipping
    Pony parties => Birthday events|Kids' parties|Party bookings ; Summer camp|Shows
    All income => Takings|Total in|Turnover ; Arrears|Sponsorship
    Haylage => Forage|Wrapped hay|Bales ; Shavings|Supplements
    Farrier => Shoeing|Blacksmith|Hoof care ; Saddler|Horse dentist
    Vet => Veterinary bills|Horse doctor|Vet call-outs ; Insurance|Physio
    Grooms => Yard staff|Stable hands|Wages ; Instructor training|Bookkeeper
    Muck removal => Manure collection|Muck heap|Dung haulage ; Fencing|Field rent
    All spending => Costs|Outgoings|Total out ; Loan|Rates
    Surplus => Profit|Left over|What we keep ; Bank|Tax
    Horses boarded => Liveries kept|Boarders|Clients' horses ; School ponies|Empty stables
  questions: |
    what did shoeing come to over the winter, all six months => sum(row("Farrier"))
    what did the saddler come to over the winter, all six months => none
    What does each owner pay to keep a horse here in February? => cell("Livery", "Feb 26") / cell("Horses boarded", "Feb 26")
    What did teaching bring in from November to January? => cell("Lessons", "Nov 25") + cell("Lessons", "Dec 25") + cell("Lessons", "Jan 26"), sum(where(row("Lessons"), between(q("November"), q("January"))))
    How many lessons did we give in January? => none
    If I put board up by 30 a horse in March, what's the surplus? => cell("Surplus", "Mar 26") + q("30") * cell("Horses boarded", "Mar 26")
    Which month did a poorly horse cost us the most? => argmax(row("Vet"))
    + what would we have kept in November without that bill => cell("Surplus", "Nov 25") + cell("Vet", "Nov 25")
    What did the stable hands cost in December? => cell("Grooms", "Dec 25")
    + as a percent of what came in => cell("Grooms", "Dec 25") / cell("All income", "Dec 25") ; percent
    getting the dung taken away in the last three months => sum(last(row("Muck removal"), q("three")))
    mending fences in the last three months => none
    What percent of January's bills does the boarding cover by itself? => cell("Livery", "Jan 26") / cell("All spending", "Jan 26") ; percent
    If forage was 20% dearer all winter what would we have kept? => sum(row("Surplus")) - sum(row("Haylage")) * q("20%")
    What did the kiddies' birthdays make in October? => cell("Pony parties", "Oct 25")
    What did the beach hacks make in October? => none
    What percent did we keep in March? => cell("Surplus", "Mar 26") / cell("All income", "Mar 26") ; percent
    + and in January => cell("Surplus", "Jan 26") / cell("All income", "Jan 26") ; percent
    Do lessons ever bring more than boarding? => any(row("Lessons") > row("Livery"))
    How many of other people's horses did we have in December? => cell("Horses boarded", "Dec 25")
    How many stables stood empty in December? => none
    If snow had wiped out 50% of February's lessons, what would have come in? => cell("All income", "Feb 26") - cell("Lessons", "Feb 26") * q("50%")
    Lessons picked up from December to March. What's the regular monthly percent? => cagr(cell("Lessons", "Dec 25"), cell("Lessons", "Mar 26")) ; percent
    Feet and vet together, what do they average a month? => mean(row("Farrier")) + mean(row("Vet"))
    How much more did bales cost in January than October? => cell("Haylage", "Jan 26") - cell("Haylage", "Oct 25")
    What did we keep in June? => none
    What did we keep in the first three months on here? => sum(first(row("Surplus"), q("three")))
    Which month was tightest? => argmin(row("Surplus"))
    With grooms at 5,000 in March, what's our spending? => cell("All spending", "Mar 26") - cell("Grooms", "Mar 26") + q("5,000")
    What came in over the six months apart from the parties? => sum(row("All income")) - sum(row("Pony parties"))
- owner: Log Jam Firewood
  table: |
    Drop|Delivered|Wood|Dryness|Village|Bags|Price a bag|Miles
    D1|06/10/2025|Ash|Kiln dried|Elmby|2|125|6
    D2|15/10/2025|Larch|Seasoned|Norcott|3|80|14
    D3|27/10/2025|Oak|Green|Elmby|6|65|5
    D4|04/11/2025|Birch|Kiln dried|Fenwick|1|120|19
    D5|18/11/2025|Ash|Seasoned|Norcott|4|100|12
    D6|29/11/2025|Oak|Kiln dried|Stanlow|2|140|9
    D7|08/12/2025|Birch|Seasoned|Elmby|5|95|7
    D8|19/12/2025|Ash|Kiln dried|Fenwick|3|130|22
    D9|07/01/2026|Larch|Green|Stanlow|8|50|10
    D10|21/01/2026|Oak|Seasoned|Norcott|2|110|15
    D11|03/02/2026|Birch|Kiln dried|Stanlow|1|125|8
  labels: |
    Drop => Delivery no.|Load|Order ; Truck|Woodland
    Delivered => Date|Dropped off|Taken on ; Felled|Paid
    Wood => Species|Timber|Log type ; Log length|Stove
    Dryness => Seasoning|How dry|Drying ; Bark|Payment
    Village => Place|Where to|Area ; Driver|Road
    Bags => Bulk bags|Dumpy bags|Quantity ; Kindling nets|Tonnes
    Price a bag => Bag price|Each|Unit price ; Stacking fee|Bag deposit
    Miles => Distance|Mileage|How far ; Minutes|Litres of fuel
    Kiln dried => Oven dried|Kilned|Force dried ; Charcoal|Briquettes
    Green => Unseasoned|Fresh cut|Wet ; Rotten|Offcuts
    Seasoned => Air dried|Barn dried|Naturally dried ; Treated|Chipped
    Larch => Softwood larch|Tamarack|Larch logs ; Beech|Cherry
  questions: |
    What have I sold in total, money wise? => sum(column("Bags") * column("Price a bag"))
    + just the fresh cut wet stuff => sum(where(column("Bags") * column("Price a bag"), "Green"))
    how far have I driven to Fenwick, adding the drops => sum(where(column("Miles"), "Fenwick"))
    how long have I spent driving to Fenwick, adding the drops => none
    What do I get for a bag on average, counting every bag? => sum(column("Bags") * column("Price a bag")) / sum(column("Bags"))
    How many dumpy bags of oak went out? => sum(where(column("Bags"), "Oak"))
    How many dumpy bags of beech went out? => none
    If I charged 1.50 a mile for delivery what would that have raised? => sum(column("Miles")) * q("1.50")
    sales from November 2025 to January 2026 => sum(where(column("Bags") * column("Price a bag"), between(q("November 2025"), q("January 2026"))))
    Which village is furthest on average? => argmax(mean_by(column("Miles"), "Village"))
    + and nearest => argmin(mean_by(column("Miles"), "Village"))
    What's air dried go for, on average per drop price? => mean(where(column("Price a bag"), "Seasoned"))
    What do briquettes go for, on average? => none
    How much do I take for every mile driven? => sum(column("Bags") * column("Price a bag")) / sum(column("Miles"))
    Where did D6 go? => cell("D6", "Village")
    What did I charge D6 for stacking? => none
    With kiln dried 10% dearer, how much more would I have had? => sum(where(column("Bags") * column("Price a bag"), "Kiln dried")) * q("10%")
    Which drop was the worst for miles per bag? => argmax(column("Miles") / column("Bags"))
    bags shifted in 2026 => sum(where(column("Bags"), q("2026")))
    kindling nets shifted in 2026 => none
    How many times did I go over 10 miles for fewer than 3 bags? => count(where(rows(), column("Miles") > q("10"), column("Bags") < q("3")))
    If I stopped going to Fenwick what would my sales be? => sum(where(column("Bags") * column("Price a bag"), not "Fenwick"))
    What percent of my bags come out of the kiln? => sum(where(column("Bags"), "Kiln dried")) / sum(column("Bags")) ; percent
    Best month for money? => argmax(sum_by(column("Bags") * column("Price a bag"), monthly("Delivered")))
    A bag costs me 42 to cut and split. What have I made on the ash? => sum(where(column("Bags") * column("Price a bag"), "Ash")) - sum(where(column("Bags"), "Ash")) * q("42")
    + and the birch => sum(where(column("Bags") * column("Price a bag"), "Birch")) - sum(where(column("Bags"), "Birch")) * q("42")
    Has Norcott had any unseasoned? => any(where(rows(), "Norcott", "Green"))
    How many tonnes has Elmby had? => none
    If D9 had been 60 a bag, what would that order be? => cell("D9", "Bags") * q("60")
    What's a typical order come to? => mean(column("Bags") * column("Price a bag"))
