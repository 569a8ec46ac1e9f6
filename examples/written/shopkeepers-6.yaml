- owner: Waggle and Purr Pet Supplies
  implied: ["Total sold", "Total paid out", "Profit"]
  table: |
    £|May plan|May actual|June plan|June actual
    Dog food|8,000|8,600|8,200|8,900
    Cat food|5,000|4,700|5,000|4,600
    Toys and leads|2,500|2,200|2,800|3,100
    Aquatics|1,500|1,000|1,500|900
    Total sold|17,000|16,500|17,500|17,500
    Wholesaler|10,000|10,200|10,300|10,600
    Shop staff|2,800|2,900|2,800|3,050
    Unit rent|1,400|1,400|1,400|1,400
    Shoplifting|100|260|100|150
    Total paid out|14,300|14,760|14,600|15,200
    Profit|2,700|1,740|2,900|2,300
  labels: |
    Dog food => Kibble for dogs|Canine food|Dog dinners ; Bird seed|Dog beds
    Cat food => Feline food|Cat pouches|Kitty food ; Cat litter|Rabbit hay
    Toys and leads => Accessories|Playthings and leashes|Balls and leads ; Flea treatments|Grooming
    Aquatics => Fishkeeping|Tanks and fish|Aquarium goods ; Reptiles|Hamsters
    Total sold => Takings|Sales|Turnover ; Loyalty points|Orders on hold
    Wholesaler => Stock bought|Supplier bills|Goods in ; Courier|Shelving
    Shop staff => Wages|Assistants|Payroll ; Cleaner|Uniforms
    Unit rent => Lease|Premises|Landlord ; Rates|Electric
    Shoplifting => Theft|Stolen goods|Pilfering ; Out-of-date stock|Refunds
    Total paid out => Costs|Outgoings|Expenses ; VAT|Loan
    Profit => Left over|Earnings|Bottom line ; Drawings|Bank balance
  questions: |
    How much got nicked in May? => cell("Shoplifting", "May actual")
    + what percent of the takings is that => cell("Shoplifting", "May actual") / cell("Total sold", "May actual") ; percent
    How much went out of date in May? => none
    What was I expecting the fish tanks to take in June? => cell("Aquatics", "June plan")
    + and how far short did they fall => cell("Aquatics", "June plan") - cell("Aquatics", "June actual")
    What was I expecting the reptiles to take in June? => none
    Did I hit my sales number in June? => cell("Total sold", "June actual") >= cell("Total sold", "June plan")
    What percent's left after paying for stock in June, really? => (cell("Total sold", "June actual") - cell("Wholesaler", "June actual")) / cell("Total sold", "June actual") ; percent
    What did I really make over the two months? => cell("Profit", "May actual") + cell("Profit", "June actual")
    + and what had I meant to => cell("Profit", "May plan") + cell("Profit", "June plan")
    If the supplier had been 4% cheaper in June, what would I have made? => cell("Profit", "June actual") + cell("Wholesaler", "June actual") * q("4%")
    what did people spend feeding their moggies in May => cell("Cat food", "May actual")
    what did people spend on litter for their moggies in May => none
    By what percent did wages go over what I'd allowed in June? => cell("Shop staff", "June actual") / cell("Shop staff", "June plan") - 1 ; percent
    What's the plan for July's takings? => none
    If I cleared out the aquatics, what would June's real sales have been? => cell("Total sold", "June actual") - cell("Aquatics", "June actual")
    How much did balls and leashes go up from May to June, percent? => growth(cell("Toys and leads", "May actual"), cell("Toys and leads", "June actual")) ; percent
    What share of June's till is pet food, dogs and cats together? => (cell("Dog food", "June actual") + cell("Cat food", "June actual")) / cell("Total sold", "June actual") ; percent
    How many bags of dog food did we sell in June? => none
    What would May have made if nothing had been stolen? => cell("Profit", "May actual") + cell("Shoplifting", "May actual")
    What did restocking really cost the month before June? => cell("Wholesaler", "May actual")
    What percent of my planned profit did May deliver? => cell("Profit", "May actual") / cell("Profit", "May plan") ; percent
    If the landlord asked 1,650, what would June's real outgoings be? => cell("Total paid out", "June actual") - cell("Unit rent", "June actual") + q("1,650")
    How much more do dogs bring than cats in June? => cell("Dog food", "June actual") - cell("Cat food", "June actual")
    What did I allow for electric in May? => none
    What did I allow for my assistants in May? => cell("Shop staff", "May plan")
    Pence in the pound I kept in May, as a percent => cell("Profit", "May actual") / cell("Total sold", "May actual") ; percent
    If every month was like June really was, what's a year's profit? => cell("Profit", "June actual") * 12
    Did I overspend in May? => cell("Total paid out", "May actual") > cell("Total paid out", "May plan")
    + by how much? => cell("Total paid out", "May actual") - cell("Total paid out", "May plan")
- owner: Stitch in Time Alterations
  table: |
    Slip|Left on|Garment|Work|Ready?|Days promised|Days taken|Charge
    S1|02/04/2025|Trousers|Hem|Yes|3|2|14
    S2|07/04/2025|Wedding dress|Take in|Yes|21|24|180
    S3|16/04/2025|Coat|New zip|Yes|7|7|32
    S4|28/04/2025|Suit|Take in|Yes|10|8|65
    S5|06/05/2025|Skirt|Hem|Yes|3|5|16
    S6|13/05/2025|Coat|Reline|Yes|14|19|85
    S7|27/05/2025|Trousers|New zip|Yes|5|4|18
    S8|03/06/2025|Wedding dress|Hem|No|21|16|120
    S9|11/06/2025|Suit|Patch|Yes|7|6|28
    S10|18/06/2025|Trousers|Take in|No|5|8|22
    S11|24/06/2025|Skirt|New zip|No|5|3|17
  labels: |
    Slip => Ticket|Docket|Tag ; Hanger|Phone
    Left on => Dropped off|Date in|Brought in ; Fitting date|Collected on
    Garment => Clothing|Item|Piece ; Fabric|Size
    Work => Alteration|Job|Repair ; Seamstress|Thread colour
    Days promised => Quoted days|Promised time|Days I told them ; Fittings|Minutes sewing
    Days taken => Actual days|Time it took|Days with me ; Days uncollected|Metres of cloth
    Charge => Price|Fee|Bill ; Deposit|Express surcharge
    Trousers => Pants|Slacks|Trews ; Shirt|Curtains
    Wedding dress => Bridal gown|Wedding gown|Bride's dress ; Prom dress|Kilt
    Coat => Overcoat|Winter coat|Topcoat ; Jumper|Handbag
    Hem => Shorten|Turn up|Take up ; Dye|Monogram
    Take in => Make smaller|Slim down|Nip in ; Let out|Dry clean
    New zip => Zipper|Zip replacement|Fastener swap ; Buttons|Elastic
  questions: |
    How many times have I been slower than I told them? => count(column("Days taken") > column("Days promised"))
    + which was the worst => argmax(column("Days taken") - column("Days promised"))
    What have I earned from shortening things? => sum(where(column("Charge"), "Hem"))
    What have I earned from dyeing things? => none
    What are the bridal gowns worth together? => sum(where(column("Charge"), "Wedding dress"))
    + what percent of all my money is that => answer(1) / sum(column("Charge")) ; percent
    What are the curtains worth together? => none
    What did I take in during May, money wise? => sum(where(column("Charge"), q("May")))
    If I put 3 on every zipper, what would they come to? => sum(where(column("Charge"), "New zip")) + q("3") * count(where(rows(), "New zip"))
    Which sort of job is quickest on average? => argmin(mean_by(column("Days taken"), "Work"))
    What percent of jobs are within the time I promised? => count(column("Days taken") <= column("Days promised")) / count(rows()) ; percent
    How many aren't finished yet? => count(where(rows(), value("Ready?", "No")))
    + what are they worth => sum(where(column("Charge"), value("Ready?", "No")))
    How long did I tell the S6 lady? => cell("S6", "Days promised")
    How many fittings did the S6 lady have? => none
    What's an ordinary job worth, leaving the wedding dresses out? => mean(where(column("Charge"), not "Wedding dress"))
    charges from April to May => sum(where(column("Charge"), between(q("April"), q("May"))))
    With everything 10% dearer what would I have had? => sum(column("Charge")) * (1 + q("10%"))
    what needed doing on S9 => cell("S9", "Work")
    what fabric was S9 => none
    how many pairs of pants have come in => count(where(rows(), "Trousers"))
    What do I charge on average for making something smaller? => mean(where(column("Charge"), "Take in"))
    What do I charge on average for making something bigger? => none
    If I waived S2 for being late, what's April's money? => sum(where(column("Charge"), q("April"))) - cell("S2", "Charge")
    Which ticket earns the most for each day it sits with me? => argmax(column("Charge") / column("Days taken"))
    Have I ever relined a suit? => any(where(rows(), "Suit", "Reline"))
    How many things have been left since May? => count(where(rows(), since(q("May"))))
    How much did I spend on thread in June? => none
    If I took 20% off coats, how much would I lose? => sum(where(column("Charge"), "Coat")) * q("20%")
    On average how many days over or under my promise am I? => mean(column("Days taken")) - mean(column("Days promised"))
- owner: Stony Slope Vineyard
  implied: ["Income", "Outlay", "Gain"]
  table: |
    €000|2020|2021|2022|2023|2024
    Cellar door|48|66|84|95|112
    Restaurants|20|42|61|70|68
    Export|32|30|35|45|60
    Income|100|138|180|210|240
    Vine work|38|40|44|49|53
    Glass and corks|14|17|27|31|30
    Oak barrels|6|0|12|8|15
    Alcohol duty|9|13|17|21|26
    Bank interest|7|6|6|10|11
    Outlay|74|76|106|119|135
    Gain|26|62|74|91|105
  text: |
    Restaurants were weak in 2020 because most of them were shut for the spring.
    We sold 20,000 bottles in 2024.
  labels: |
    Cellar door => Tasting room|Sales to visitors|Estate shop ; Wine club|Weddings
    Restaurants => On-trade|Bistros|Dining trade ; Supermarkets|Grape sales
    Export => Sales abroad|Foreign sales|Overseas ; Olive oil|Guest cottage
    Income => Turnover|Total sales|Revenue ; Grants|Stock in cellar
    Vine work => Vineyard labour|Pruning and picking|Field work ; Sprays|New vines
    Glass and corks => Bottles and stoppers|Bottling supplies|Dry goods ; Label design|Freight
    Oak barrels => Casks|Cooperage|Barriques ; Steel tanks|Press repairs
    Alcohol duty => Excise|Wine duty|Drink tax ; Income tax|Land tax
    Bank interest => Loan interest|Finance cost|Cost of borrowing ; Loan repayment|Hail insurance
    Outlay => Total costs|Spending|Expenses ; Debt|Depreciation
    Gain => Profit|Surplus|Left for the family ; Dividend|Land value
  questions: |
    What did visitors buy in the tasting room in 2023? => cell("Cellar door", "2023") ; thousand
    What did the wine club buy in 2023? => none
    What did we get a bottle in 2024, in euros? => cell("Income", "2024") * 1000 / text("20,000")
    + and keep per bottle => cell("Gain", "2024") * 1000 / text("20,000")
    How much went abroad in the last three years? => sum(last(row("Export"), q("three"))) ; thousand
    Why did the bistros buy so little in 2020? => text("most of them … spring")
    What did the cooper get in 2022? => cell("Oak barrels", "2022") ; thousand
    What did the steel tanks cost in 2022? => none
    If excise went up 30%, what would 2024 have left? => cell("Gain", "2024") - cell("Alcohol duty", "2024") * q("30%") ; thousand
    What did we make in 2024 before the bank took its interest? => cell("Gain", "2024") + cell("Bank interest", "2024") ; thousand
    + how many times over does that pay the interest => answer(1) / cell("Bank interest", "2024")
    How much of the loan did we pay back in 2024? => none
    Sales from 2020 to 2024, what's it been a year if it had grown like savings do? => cagr(cell("Income", "2020"), cell("Income", "2024")) ; percent
    bottles and stoppers in 2021 => cell("Glass and corks", "2021") ; thousand
    If we lost the foreign buyers, what would 2024 income be? => cell("Income", "2024") - cell("Export", "2024") ; thousand
    What percent of 2022's sales stayed with us? => cell("Gain", "2022") / cell("Income", "2022") ; percent
    Did restaurants go backwards in 2024? => cell("Restaurants", "2024") < cell("Restaurants", "2023")
    What did pruning and picking cost from 2021 to 2023? => sum(where(row("Vine work"), between(q("2021"), q("2023")))) ; thousand
    What did spraying cost from 2021 to 2023? => none
    Drink tax as a percent of sales at home in 2024, so without export? => cell("Alcohol duty", "2024") / (cell("Income", "2024") - cell("Export", "2024")) ; percent
    Which year did profit leap the most? => argmax(steps(row("Gain")))
    If we'd bought no casks in any year, what would we have gained in total? => sum(row("Gain")) + sum(row("Oak barrels")) ; thousand
    How many tonnes of grapes did we pick in 2023? => none
    What share of 2024's money came from people turning up at the estate? => cell("Cellar door", "2024") / cell("Income", "2024") ; percent
    + in 2020? => cell("Cellar door", "2020") / cell("Income", "2020") ; percent
    With field labour 12% higher in 2023, what's the outlay? => cell("Outlay", "2023") + cell("Vine work", "2023") * q("12%") ; thousand
    What did we gain in 2025? => none
    How much less did export bring than restaurants in 2023? => cell("Restaurants", "2023") - cell("Export", "2023") ; thousand
    what's borrowing cost us in all => sum(row("Bank interest")) ; thousand
    Which was our cheapest year to run? => argmin(row("Outlay"))
- owner: Silver Wren Jewellery
  table: |
    Design|Type|Metal|Stockist|Made|Sold|Materials each|Price each
    Acorn|Necklace|Silver|Gallery|20|16|14|58
    Ripple|Ring|Silver|Online|35|33|9|42
    Fern|Earrings|Brass|Craft fair|60|41|3|19
    Moon|Necklace|Gold|Online|8|5|95|260
    Pebble|Bracelet|Copper|Craft fair|30|12|5|28
    Thistle|Brooch|Silver|Gallery|15|6|16|64
    Dewdrop|Earrings|Silver|Online|50|50|7|34
    Twist|Ring|Gold|Gallery|6|4|120|340
    Feather|Bracelet|Silver|Online|18|14|19|72
    Bee|Brooch|Brass|Craft fair|25|22|4|24
  labels: |
    Design => Piece|Style|Line ; Hallmark|Collection year
    Type => Kind|Category|Jewellery type ; Gemstone|Size
    Metal => Made in|Material|Alloy ; Finish|Box colour
    Stockist => Sold through|Outlet|Channel ; Bullion dealer|Caster
    Made => Produced|Quantity made|Batch size ; Ordered|Repaired
    Sold => Units sold|Gone|Number sold ; Returned|Given away
    Materials each => Cost to make|Metal cost|Unit cost ; Hallmarking fee|Hours each
    Price each => Selling price|Retail|Tag price ; Gallery commission|Grams each
    Necklace => Pendant|Neck chain|Neckpiece ; Anklet|Tiara
    Bracelet => Bangle|Wristband|Cuff ; Watch|Cufflinks
    Brooch => Pin|Lapel pin|Badge ; Hair clip|Keyring
    Silver => Sterling|925|Sterling silver ; Platinum|Pewter
    Online => Web shop|Website|Internet ; Museum shop|Open studio
  questions: |
    How many pieces are still sitting in my drawer? => sum(column("Made")) - sum(column("Sold"))
    + what would they fetch if they all went => sum(column("Made") * column("Price each")) - sum(column("Sold") * column("Price each"))
    What has the sterling brought in? => sum(where(column("Sold") * column("Price each"), "Silver"))
    What has the platinum brought in? => none
    Which design has completely gone? => cells("Design", column("Sold") == column("Made"))
    What percent of the Pebbles have found a home? => cell("Pebble", "Sold") / cell("Pebble", "Made") ; percent
    How many pendants have people bought? => sum(where(column("Sold"), "Necklace"))
    How many pendants have people sent back? => none
    If gold goes up 30%, what would I make on one Twist? => cell("Twist", "Price each") - cell("Twist", "Materials each") * (1 + q("30%"))
    The gallery keeps 40%. What do I get from what they've sold? => sum(where(column("Sold") * column("Price each"), "Gallery")) * (1 - q("40%"))
    what's the metal in one Acorn cost me => cell("Acorn", "Materials each")
    what's the metal in one Acorn weigh => none
    How many Thistles must I sell to pay for the materials for the whole batch? => cell("Thistle", "Made") * cell("Thistle", "Materials each") / cell("Thistle", "Price each")
    Which outlet has the cheapest things on average? => argmin(mean_by(column("Price each"), "Stockist"))
    What's Bee made of? => cell("Bee", "Metal")
    + and where do I sell it => cell("Bee", "Stockist")
    What have I made over materials on what's sold? => sum(column("Sold") * column("Price each")) - sum(column("Sold") * column("Materials each"))
    What do I make an hour on Ripple? => none
    If Dewdrop had been 39, how much more would I have taken? => (q("39") - cell("Dewdrop", "Price each")) * cell("Dewdrop", "Sold")
    How many bangles did I produce? => sum(where(column("Made"), "Bracelet"))
    How many cufflinks did I produce? => none
    What percent of Moon's tag is left after materials? => (cell("Moon", "Price each") - cell("Moon", "Materials each")) / cell("Moon", "Price each") ; percent
    Which is the slowest seller compared with how many I made? => argmin(column("Sold") / column("Made"))
    If I gave up craft fairs what would my takings be? => sum(where(column("Sold") * column("Price each"), not "Craft fair"))
    What did my website take? => sum(where(column("Sold") * column("Price each"), "Online"))
    + as a share of everything => answer(1) / sum(column("Sold") * column("Price each")) ; percent
    How many silver designs are over 50 a piece? => count(where(rows(), "Silver", column("Price each") > q("50")))
    What does hallmarking cost on the gold ones? => none
    Do I do any pins in gold? => any(where(rows(), "Brooch", "Gold"))
    How much have I sunk into materials for everything I made? => sum(column("Made") * column("Materials each"))
- owner: Suds City Car Wash
  implied: ["Week total"]
  table: |
    Day|Cars|Basic wash $|Full detail $|Air fresheners $|Crew pay $|Chemicals $|Water $
    Monday|42|480|300|20|390|55|38
    Tuesday|36|420|150|12|330|46|33
    Wednesday|45|510|450|24|400|62|41
    Thursday|50|580|300|28|410|64|45
    Friday|78|890|600|46|560|98|70
    Saturday|124|1,420|1,050|80|820|160|112
    Sunday|95|1,100|750|60|690|125|86
    Week total|470|5,400|3,600|270|3,600|610|425
  labels: |
    Cars => Vehicles|Customers|Cars through ; Workers|Complaints
    Basic wash $ => Exterior wash|Quick wash|Standard wash ; Wax add-on $|Fleet contract $
    Full detail $ => Valet|Inside and out|Deep clean ; Window tint $|Engine steam $
    Air fresheners $ => Scent trees|Smellies|Car scents ; Vacuum coins $|Soda machine $
    Crew pay $ => Wages|Labor|Washers' pay ; Tips $|Rent $
    Chemicals $ => Soap|Shampoo and cleaners|Detergent ; Towels $|Brushes $
    Water $ => Water bill|Water cost|Metered water ; Power $|Gallons
    Week total => All week|Whole week|Seven days ; Month total|Last week
  questions: |
    How many vehicles came through on the weekend? => cell("Saturday", "Cars") + cell("Sunday", "Cars")
    + what percent of the week is that => answer(1) / cell("Week total", "Cars") ; percent
    How many guys were working on the weekend? => none
    What did we take Friday, everything? => cell("Friday", "Basic wash $") + cell("Friday", "Full detail $") + cell("Friday", "Air fresheners $")
    + per car? => answer(1) / cell("Friday", "Cars")
    soap for the week => cell("Week total", "Chemicals $")
    towels for the week => none
    What's left Tuesday after pay, soap and water? => cell("Tuesday", "Basic wash $") + cell("Tuesday", "Full detail $") + cell("Tuesday", "Air fresheners $") - cell("Tuesday", "Crew pay $") - cell("Tuesday", "Chemicals $") - cell("Tuesday", "Water $")
    If I closed Tuesdays what would the week's wages be? => cell("Week total", "Crew pay $") - cell("Tuesday", "Crew pay $")
    What did the inside and out jobs make Saturday? => cell("Saturday", "Full detail $")
    What did window tinting make Saturday? => none
    Which day is deadest? => argmin(column("Cars"))
    Labor per car on Monday? => cell("Monday", "Crew pay $") / cell("Monday", "Cars")
    + which day is that lowest => argmin(column("Crew pay $") / column("Cars"))
    If the quick wash went up 15%, how much more a week? => cell("Week total", "Basic wash $") * q("15%")
    those little scent trees, what'd they sell Sunday => cell("Sunday", "Air fresheners $")
    those coin vacuums, what'd they take Sunday => none
    What did the standard washes bring on the five weekdays? => cell("Week total", "Basic wash $") - cell("Saturday", "Basic wash $") - cell("Sunday", "Basic wash $")
    Wages as a percent of wash and detail money for the week, not counting fresheners => cell("Week total", "Crew pay $") / (cell("Week total", "Basic wash $") + cell("Week total", "Full detail $")) ; percent
    How many gallons do we use per car? => none
    What's water cost per car over the week? => cell("Week total", "Water $") / cell("Week total", "Cars")
    If I paid 40 more every day, what's the week's crew bill? => cell("Week total", "Crew pay $") + q("40") * count(column("Crew pay $"))
    How many days did detailing alone cover the crew? => count(column("Full detail $") >= column("Crew pay $"))
    At this rate what's the water for a year? => cell("Week total", "Water $") * 52
    How many cars did we do last week compared to this one? => none
    How many more cars Saturday than the day before? => cell("Saturday", "Cars") - cell("Friday", "Cars")
    A detail is 150. How many did we do Wednesday? => cell("Wednesday", "Full detail $") / q("150")
    If rain took 60% of Sunday's cars, how many for the week? => cell("Week total", "Cars") - cell("Sunday", "Cars") * q("60%")
    Second biggest day for basic washes? => arglarge(column("Basic wash $"), q("Second"))
    Did Thursday beat Wednesday on valeting? => cell("Thursday", "Full detail $") > cell("Wednesday", "Full detail $")
- owner: Fresh Coat Decorators
  table: |
    Inv|Billed on|Work|Client|State|Tins used|Paint £|Bill £
    D-11|09/09/2025|Interior|Homeowner|Banked|6|210|1,250
    D-12|23/09/2025|Exterior|Landlord|Banked|14|620|3,400
    D-13|07/10/2025|Wallpapering|Homeowner|Chasing|1|25|680
    D-14|20/10/2025|Interior|Builder|Chasing|22|660|4,100
    D-15|04/11/2025|Woodwork|Homeowner|Banked|3|105|590
    D-16|18/11/2025|Interior|Landlord|Banked|9|225|1,480
    D-17|09/12/2025|Woodwork|Builder|Gave up|5|170|900
    D-18|13/01/2026|Interior|Homeowner|Banked|7|315|1,620
    D-19|27/01/2026|Wallpapering|Landlord|Not due|2|44|760
    D-20|10/02/2026|Exterior|Builder|Not due|16|700|3,850
  labels: |
    Inv => Invoice|Bill number|Ref ; Quote no.|Colour code
    Billed on => Invoice date|Sent|Dated ; Paid on|Start date
    Work => Job type|Kind of job|Service ; Brand|Room
    Client => Customer type|Who for|Payer ; Merchant|Mate
    State => Status|Payment|Where it stands ; Review|Urgency
    Tins used => Cans|Pots of paint|Tin count ; Days worked|Rolls hung
    Paint £ => Paint cost|Spent on paint|Merchant bill for paint ; Filler £|Tower hire £
    Bill £ => Charged|Invoice total|Price ; Estimate £|Deposit £
    Interior => Inside|Indoor painting|Rooms ; Plastering|Tiling
    Exterior => Outside|Outdoor painting|House fronts ; Fence spraying|Roof coating
    Woodwork => Doors and skirting|Glossing|Trim ; Floor sanding|Coving
    Builder => Contractor|Building firm|Developer ; Council|School
    Banked => Paid|Received|Settled ; Bounced|Refunded
    Chasing => Overdue|Late|Reminder sent ; In court|On instalments
    Gave up => Written off|Bad debt|Never paid ; Cancelled|Draft
  questions: |
    How much money's actually come in? => sum(where(column("Bill £"), "Banked"))
    + and how much am I nagging people for => sum(where(column("Bill £"), "Chasing"))
    What have I had to write off? => sum(where(column("Bill £"), "Gave up"))
    + what percent of all I billed => answer(1) / sum(column("Bill £")) ; percent
    What have I had to refund? => none
    What's outside work brought in on paper? => sum(where(column("Bill £"), "Exterior"))
    What's plastering brought in on paper? => none
    What am I paying a tin on average? => sum(column("Paint £")) / sum(column("Tins used"))
    Which type of customer gives me the biggest jobs on average? => argmax(mean_by(column("Bill £"), "Client"))
    If paint goes up 12% what's left from all the bills after paint? => sum(column("Bill £")) - sum(column("Paint £")) * (1 + q("12%"))
    what did I bill November 2025 to January 2026 => sum(where(column("Bill £"), between(q("November 2025"), q("January 2026"))))
    How many cans did I get through indoors? => sum(where(column("Tins used"), "Interior"))
    How many days did I work indoors? => none
    Who was D-16 for? => cell("D-16", "Client")
    What did I estimate for D-16? => none
    Has a builder ever actually paid me? => any(where(rows(), "Builder", "Banked"))
    If I stopped working for builders what would I have billed? => sum(where(column("Bill £"), not "Builder"))
    What percent of the bill is paint on D-12? => cell("D-12", "Paint £") / cell("D-12", "Bill £") ; percent
    what did doors and skirting jobs cost me in paint => sum(where(column("Paint £"), "Woodwork"))
    what did doors and skirting jobs cost me in filler => none
    Which job used the dearest paint per tin? => argmax(column("Paint £") / column("Tins used"))
    What can I still hope to get in, late or not due yet? => sum(where(column("Bill £"), "Chasing" or "Not due"))
    If D-14 settles for 3,500, how much have I banked altogether? => sum(where(column("Bill £"), "Banked")) + q("3,500")
    billing per quarter => items(sum_by(column("Bill £"), quarterly("Billed on")))
    How many rolls did I hang for homeowners? => none
    What's left after paint, counting only the ones that have paid? => sum(where(column("Bill £"), "Banked")) - sum(where(column("Paint £"), "Banked"))
    With 5% off for landlords, what would their bills total? => sum(where(column("Bill £"), "Landlord")) * (1 - q("5%"))
    How many homeowner jobs were over 1,000? => count(where(rows(), "Homeowner", column("Bill £") > q("1,000")))
    How much have I invoiced in 2026? => sum(where(column("Bill £"), q("2026")))
    How many pounds do I bill for each pound of paint, leaving out wallpapering? => sum(where(column("Bill £"), not "Wallpapering")) / sum(where(column("Paint £"), not "Wallpapering"))
- owner: Curly Tail Pig Farm
  implied: ["Batch costs", "Batch profit"]
  table: |
    Per batch|Batch 1|Batch 2|Batch 3|Batch 4|Batch 5
    Pigs started|60|60|80|80|100
    Pigs finished|58|55|78|77|94
    Pork sales £|13,340|12,100|18,720|19,250|22,560
    Weaners £|3,000|3,120|4,400|4,480|5,800
    Meal £|6,400|6,700|8,300|8,100|10,900
    Straw £|300|360|420|400|560
    Abattoir £|1,450|1,375|2,030|2,080|2,630
    Medicines £|120|480|160|210|590
    Batch costs|11,270|12,035|15,310|15,270|20,480
    Batch profit|2,070|65|3,410|3,980|2,080
  labels: |
    Pigs started => Head in|Number bought|Piglets in ; Sows|Boars
    Pigs finished => Head out|Reared to weight|Fat pigs sold ; Kilos of pork|Days to finish
    Pork sales £ => Meat income|Takings|Pig cheque ; Sausage sales £|Manure sales £
    Weaners £ => Piglets bought|Young stock cost|Store pigs ; Breeding gilts £|Semen £
    Meal £ => Feed|Pig nuts|Ration ; Water £|Heat lamps £
    Straw £ => Bedding|Bales|Litter ; Arks £|Fencing £
    Abattoir £ => Kill charge|Slaughter fee|Slaughterhouse ; Haulage £|Levy £
    Medicines £ => Drugs|Jabs and wormer|Treatments ; Ear tags £|Insurance £
    Batch costs => Total spent|Outgoings|All costs ; Overdraft|Labour
    Batch profit => Left over|Margin|What we made ; Tax|Subsidy
  questions: |
    How many did we lose in batch 5? => cell("Pigs started", "Batch 5") - cell("Pigs finished", "Batch 5")
    + what percent is that => answer(1) / cell("Pigs started", "Batch 5") ; percent
    What did we make a pig on batch 4, on the ones that finished? => cell("Batch profit", "Batch 4") / cell("Pigs finished", "Batch 4")
    + and batch 2 => cell("Batch profit", "Batch 2") / cell("Pigs finished", "Batch 2")
    What did we make a kilo on batch 4? => none
    what did the piglets cost us for batch 3 => cell("Weaners £", "Batch 3")
    what did the heat lamps cost us for batch 3 => none
    If feed had been 10% dearer, would batch 2 have lost money? => cell("Meal £", "Batch 2") * q("10%") > cell("Batch profit", "Batch 2")
    What's the kill charge per head in batch 1? => cell("Abattoir £", "Batch 1") / cell("Pigs finished", "Batch 1")
    What's the haulage per head in batch 1? => none
    What have the last three batches made? => sum(last(row("Batch profit"), q("three")))
    bedding over all of them => sum(row("Straw £"))
    Which lot needed the most spent on jabs? => argmax(row("Medicines £"))
    What percent of batch 5's costs was grub? => cell("Meal £", "Batch 5") / cell("Batch costs", "Batch 5") ; percent
    What would each pig in batch 5 have had to fetch just to cover the costs? => cell("Batch costs", "Batch 5") / cell("Pigs finished", "Batch 5")
    If we'd got 260 a pig for batch 3, what's the profit? => cell("Pigs finished", "Batch 3") * q("260") - cell("Batch costs", "Batch 3")
    How many days did batch 3 take to finish? => none
    How many went in at the start of the first two lots? => sum(first(row("Pigs started"), q("two")))
    Which batch had the best survival? => argmax(row("Pigs finished") / row("Pigs started"))
    What did the meat fetch in batch 2? => cell("Pork sales £", "Batch 2")
    What did the meat fetch in batch 7? => none
    If pork had been 5% lower every time, what would we have made in all? => sum(row("Batch profit")) - sum(row("Pork sales £")) * q("5%")
    What return did we get on the money we put into batch 4, percent? => cell("Batch profit", "Batch 4") / cell("Batch costs", "Batch 4") ; percent
    Did the biggest batch, 5, make more than the one before? => cell("Batch profit", "Batch 5") > cell("Batch profit", "Batch 4")
    + how much less => cell("Batch profit", "Batch 4") - cell("Batch profit", "Batch 5")
    How many tonnes of meal did batch 1 eat? => none
    With no medicine bill, what would batch 2 have left? => cell("Batch profit", "Batch 2") + cell("Medicines £", "Batch 2")
    What's a piglet gone up by, each, from batch 1 to batch 5? => cell("Weaners £", "Batch 5") / cell("Pigs started", "Batch 5") - cell("Weaners £", "Batch 1") / cell("Pigs started", "Batch 1")
    What has the slaughterhouse had in all? => sum(row("Abattoir £"))
    What share of all our profit came from batch 4? => cell("Batch profit", "Batch 4") / sum(row("Batch profit")) ; percent
- owner: Two Lads and a Van Removals
  table: |
    Move|Date|Size|Range|Booked by|Miles|Quote|Final bill
    V1|07/06/2025|Studio|Local|Phone|8|220|220
    V2|14/06/2025|Family house|Long haul|Web form|210|1,400|1,580
    V3|27/06/2025|Single item|Local|Text|5|60|60
    V4|05/07/2025|Office|Local|Phone|12|900|1,120
    V5|18/07/2025|Family house|Regional|Web form|64|950|900
    V6|26/07/2025|Studio|Long haul|Web form|185|620|620
    V7|09/08/2025|Single item|Regional|Text|48|140|165
    V8|22/08/2025|Family house|Local|Phone|6|680|760
    V9|30/08/2025|Office|Regional|Phone|55|1,300|1,250
    V10|12/09/2025|Studio|Local|Text|11|240|280
  labels: |
    Move => Job|Booking|Ref ; Van|Postcode
    Size => Move type|Load|What we shifted ; Floor|Crew
    Range => Distance band|How far|Trip type ; Season|Insurance level
    Booked by => Contact method|Came in by|Enquiry route ; Paid by|Driver
    Miles => Mileage|Distance|Miles driven ; Boxes|Hours
    Quote => Estimate|Price given|Quoted ; Deposit|Tolls
    Final bill => Charged|Invoiced|What they paid ; Tip|Storage fee
    Studio => Bedsit|One-room flat|Studio flat ; Student halls|Garage clearance
    Family house => Whole house|Family home|Full house move ; Shop|Piano
    Single item => One piece|One-off item|Just one thing ; Tip run|Packing only
    Long haul => Long distance|Cross country|Far away ; Abroad|Same building
    Local => Round the corner|In town|Nearby ; Island|Overnight
    Web form => Website|Online|Internet enquiry ; Walk-in|Estate agent
  questions: |
    How much extra have we billed above what we quoted, overall? => sum(column("Final bill")) - sum(column("Quote"))
    + as a percent => answer(1) / sum(column("Quote")) ; percent
    What did the bedsits pay us? => sum(where(column("Final bill"), "Studio"))
    What did the piano moves pay us? => none
    What do we get a mile on the cross country ones? => sum(where(column("Final bill"), "Long haul")) / sum(where(column("Miles"), "Long haul"))
    + and in town => sum(where(column("Final bill"), "Local")) / sum(where(column("Miles"), "Local"))
    What do we get an hour on the cross country ones? => none
    How many times did the bill match the estimate exactly? => count(column("Final bill") == column("Quote"))
    How far did we drive in July? => sum(where(column("Miles"), q("July")))
    How many boxes did we shift in July? => none
    Diesel's about 0.35 a mile. What's left of all the bills after that? => sum(column("Final bill")) - sum(column("Miles")) * q("0.35")
    If we'd charged offices 20% more, what would everything total? => sum(column("Final bill")) + sum(where(column("Final bill"), "Office")) * q("20%")
    Which way of booking gives the best jobs on average, by final bill? => argmax(mean_by(column("Final bill"), "Booked by"))
    What did we tell V8 it'd be? => cell("V8", "Quote")
    What did V8 tip us? => none
    money from July to August => sum(where(column("Final bill"), between(q("July"), q("August"))))
    How many came through the website? => count(where(rows(), "Web form"))
    How many came through estate agents? => none
    If we'd stuck to the quote on V4, what would July be? => sum(where(column("Final bill"), q("July"))) - cell("V4", "Final bill") + cell("V4", "Quote")
    Which job did we underquote worst, in percent terms? => argmax(column("Final bill") / column("Quote"))
    how did V7 get hold of us => cell("V7", "Booked by")
    What's a whole house move worth on average? => mean(where(column("Final bill"), "Family house"))
    If we refused one-item jobs what would we have billed? => sum(where(column("Final bill"), not "Single item"))
    Which month was best? => argmax(sum_by(column("Final bill"), monthly("Date")))
    What did tolls cost on the regional jobs? => none
    Have we ever taken an office long distance? => any(where(rows(), "Office", "Long haul"))
    What percent of our money is from nearby jobs? => sum(where(column("Final bill"), "Local")) / sum(column("Final bill")) ; percent
    With a 30 booking fee on each move, what would we have had in all? => sum(column("Final bill")) + q("30") * count(rows())
    How many moves since August? => count(where(rows(), since(q("August"))))
    Which ones ended up cheaper than we said? => cells("Move", column("Final bill") < column("Quote"))
- owner: Ember Slice Pizzeria
  implied: ["Sales", "Kitchen costs", "Other bills", "Profit"]
  table: |
    $|January|February|March|April
    Dine-in|19,000|21,000|22,500|24,000
    Takeout|9,000|9,500|10,000|10,500
    Delivery|12,000|11,500|10,500|9,500
    Sales|40,000|42,000|43,000|44,000
    Mozzarella|4,400|4,800|5,200|5,700
    Flour|1,300|1,350|1,400|1,450
    Toppings|5,100|5,300|5,400|5,550
    Kitchen costs|10,800|11,450|12,000|12,700
    Cooks and servers|13,000|13,200|13,900|14,200
    Drivers|3,400|3,300|3,100|3,000
    Oven wood|700|720|760|780
    Rent|4,500|4,500|4,500|4,500
    Other bills|21,600|21,720|22,260|22,480
    Profit|7,600|8,830|8,740|8,820
    Pies sold|2,300|2,400|2,450|2,500
  labels: |
    Dine-in => Eat in|Table sales|Sit-down ; Bar sales|Catering
    Takeout => Pickup|To go|Carry-out ; Frozen pizzas|Food truck
    Delivery => Delivered orders|Home delivery|Sent out ; Gift cards|School lunches
    Sales => Revenue|Takings|Total sales ; Tips|Sales tax
    Mozzarella => Cheese|Mozz|Pizza cheese ; Olive oil|Soda syrup
    Flour => Dough flour|00 flour|Wheat flour ; Yeast|Pizza boxes
    Toppings => Pepperoni and veg|Meats and vegetables|Pizza toppings ; Desserts|Napkins
    Kitchen costs => Food cost|Ingredients total|Food bill ; Kitchen repairs|Spoilage
    Cooks and servers => In-house wages|Restaurant staff|Kitchen and floor pay ; Bookkeeper|Owner's pay
    Drivers => Couriers|Delivery staff|Riders ; Car insurance|App commission
    Oven wood => Firewood|Logs|Oven fuel ; Electricity|Chimney sweep
    Rent => Lease|Landlord|Premises ; Permits|Property tax
    Profit => Bottom line|What I keep|Net ; Cash|Income tax
    Pies sold => Pizzas|Pizza count|Units sold ; Tables served|Slices binned
  questions: |
    How much cheese money is on each pizza in April? => cell("Mozzarella", "April") / cell("Pies sold", "April")
    + and back in January => cell("Mozzarella", "January") / cell("Pies sold", "January")
    How many pounds of cheese are on each pizza in April? => none
    what did people sitting at tables spend in March => cell("Dine-in", "March")
    what did people spend at the bar in March => none
    What's my food cost percent for February? => cell("Kitchen costs", "February") / cell("Sales", "February") ; percent
    If I quit delivering in April and lost those sales but saved the drivers, food the same, what's the profit? => cell("Profit", "April") - cell("Delivery", "April") + cell("Drivers", "April")
    logs for the last two months => sum(last(row("Oven wood"), q("two")))
    pizza boxes for the last two months => none
    Prime cost for March, that's food plus all the wages including drivers, as a percent of sales => (cell("Kitchen costs", "March") + cell("Cooks and servers", "March") + cell("Drivers", "March")) / cell("Sales", "March") ; percent
    Cheese keeps going up. January to April, what's that a month, percent on percent? => cagr(cell("Mozzarella", "January"), cell("Mozzarella", "April")) ; percent
    If mozz goes up another 15%, what's April's food bill? => cell("Kitchen costs", "April") + cell("Mozzarella", "April") * q("15%")
    What did folks picking up their own spend in February? => cell("Takeout", "February")
    Has carry-out passed delivery in April? => cell("Takeout", "April") > cell("Delivery", "April")
    + by how much => cell("Takeout", "April") - cell("Delivery", "April")
    What did I keep in the first quarter? => cell("Profit", "January") + cell("Profit", "February") + cell("Profit", "March")
    What did I keep in May? => none
    What percent of delivery money goes to the riders in April? => cell("Drivers", "April") / cell("Delivery", "April") ; percent
    What percent of delivery money goes to the apps in April? => none
    Add 1 dollar to every pizza, how much more over the four months? => sum(row("Pies sold")) * q("1")
    pepperoni, peppers, mushrooms and all that in January => cell("Toppings", "January")
    How many pizzas came out of the oven in March? => cell("Pies sold", "March")
    How many tables did we turn in March? => none
    With rent at 5,200, what percent of April's sales would I keep? => (cell("Profit", "April") + cell("Rent", "April") - q("5,200")) / cell("Sales", "April") ; percent
    What's my best month for the bottom line? => argmax(row("Profit"))
    What do I make per pizza in February? => cell("Profit", "February") / cell("Pies sold", "February")
    By what percent has delivery shrunk from January to April? => (cell("Delivery", "January") - cell("Delivery", "April")) / cell("Delivery", "January") ; percent
    What part of the food bill is flour, all four months? => sum(row("Flour")) / sum(row("Kitchen costs")) ; percent
    What did I spend altogether in January, food and everything else? => cell("Kitchen costs", "January") + cell("Other bills", "January")
    Give the cooks and servers 4% more in every month, what's total profit? => sum(row("Profit")) - sum(row("Cooks and servers")) * q("4%")
- owner: Bubble Barn Soap Wholesale
  table: |
    PO|Shipped|Shop|Product|Terms|Ordered|Sent|Each $
    W1|2025-10-02|Gift shop|Bar soap|Prepaid|120|120|3.50
    W2|2025-10-14|Spa|Bath bombs|Net 30|200|160|2.25
    W3|2025-10-28|Pharmacy|Lip balm|Net 30|150|150|1.60
    W4|2025-11-05|Gift shop|Gift sets|Prepaid|40|32|14.00
    W5|2025-11-13|Hotel|Bar soap|Net 60|600|600|2.40
    W6|2025-11-25|Spa|Body butter|Net 30|48|48|7.50
    W7|2025-12-03|Pharmacy|Gift sets|Net 30|60|45|13.00
    W8|2025-12-11|Gift shop|Bath bombs|Prepaid|100|100|2.60
    W9|2026-01-09|Hotel|Bar soap|Net 60|500|420|2.40
    W10|2026-01-22|Spa|Lip balm|Prepaid|80|80|1.75
    W11|2026-02-04|Pharmacy|Body butter|Net 30|36|30|7.25
  labels: |
    PO => Order number|Purchase order|Order ; Batch|Pallet
    Shipped => Ship date|Went out|Dispatched ; Paid date|Cure date
    Shop => Retailer|Buyer|Stockist ; Rep|State
    Product => Item|Goods|Line ; Scent|Wrapper
    Terms => Payment terms|When they pay|Credit ; Carrier|Discount tier
    Ordered => Asked for|Requested|Qty wanted ; Free testers|Cartons
    Sent => Supplied|Delivered qty|Qty shipped ; Damaged|Returned
    Each $ => Unit price|Trade price|Per piece ; Retail $|Freight $
    Bar soap => Soap bars|Hard soap|Bars ; Liquid soap|Shampoo
    Bath bombs => Fizzers|Bath fizzies|Fizz balls ; Bath salts|Candles
    Lip balm => Lip salve|Lip sticks for chapping|Lip care ; Deodorant|Beard oil
    Gift sets => Gift boxes|Hampers|Boxed sets ; Soap dishes|Gift cards
    Pharmacy => Drugstore|Chemist|Apothecary ; Grocery|Barber
    Prepaid => Paid up front|Cash in advance|Pay first ; Consignment|Cash on delivery
  questions: |
    How many orders did I short? => count(column("Sent") < column("Ordered"))
    + what did that cost me in sales => sum(column("Ordered") * column("Each $")) - sum(column("Sent") * column("Each $"))
    What have I billed the drugstore, on what went out? => sum(where(column("Sent") * column("Each $"), "Pharmacy"))
    What have I billed the barber, on what went out? => none
    What percent of the pieces people asked for did I manage to send? => sum(column("Sent")) / sum(column("Ordered")) ; percent
    + for the gift boxes only => sum(where(column("Sent"), "Gift sets")) / sum(where(column("Ordered"), "Gift sets")) ; percent
    how many fizzies went out => sum(where(column("Sent"), "Bath bombs"))
    how many fizzies arrived broken => none
    If the hotel paid 2.75 a bar, what would their shipments be worth? => sum(where(column("Sent"), "Hotel")) * q("2.75")
    What did I ship from December 2025 to January 2026, in dollars? => sum(where(column("Sent") * column("Each $"), between(q("December 2025"), q("January 2026"))))
    How much of my money came up front, on what was sent? => sum(where(column("Sent") * column("Each $"), "Prepaid"))
    Which buyer asks for the biggest quantities on average? => argmax(mean_by(column("Ordered"), "Shop"))
    How long does W5 get to pay? => cell("W5", "Terms")
    What was the freight on W5? => none
    What do I really get per bar of soap, over all the bars sent? => sum(where(column("Sent") * column("Each $"), "Bar soap")) / sum(where(column("Sent"), "Bar soap"))
    What do the shops sell my bars for? => none
    With the spa getting 10% off, how much would I lose on what I sent them? => sum(where(column("Sent") * column("Each $"), "Spa")) * q("10%")
    How many did W9 want? => cell("W9", "Ordered")
    + how many do I still owe them => cell("W9", "Ordered") - cell("W9", "Sent")
    What did lip salve bring in? => sum(where(column("Sent") * column("Each $"), "Lip balm"))
    What did shampoo bring in? => none
    Which month did I ship the most dollars? => argmax(sum_by(column("Sent") * column("Each $"), monthly("Shipped")))
    If I dropped the hotel, what's the rest worth as shipped? => sum(where(column("Sent") * column("Each $"), not "Hotel"))
    Has the gift shop ever had body butter? => any(where(rows(), "Gift shop", "Body butter"))
    What's my average order worth, as shipped? => mean(column("Sent") * column("Each $"))
    pieces out the door in 2026 => sum(where(column("Sent"), q("2026")))
    free testers out the door in 2026 => none
    If I raised everything 7%, what would all the shipments total? => sum(column("Sent") * column("Each $")) * (1 + q("7%"))
    Which order did I fill the smallest part of? => argmin(column("Sent") / column("Ordered"))
    What percent of my dollars do I have to wait for, anything not prepaid? => sum(where(column("Sent") * column("Each $"), not "Prepaid")) / sum(column("Sent") * column("Each $")) ; percent
