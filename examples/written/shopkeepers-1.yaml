- owner: The Crooked Spoon Cafe
  implied: ["Total takings", "Total costs", "Profit"]
  table: |
    £|Jan|Feb|Mar|Apr|May|Jun
    Hot drinks|5,200|5,050|5,600|5,400|5,300|5,100
    Cakes|1,800|1,900|2,100|2,300|2,400|2,600
    Lunches|3,000|3,150|3,500|3,900|4,300|4,700
    Total takings|10,000|10,100|11,200|11,600|12,000|12,400
    Ingredients|3,100|3,150|3,500|3,700|3,800|4,000
    Wages|3,600|3,600|3,800|3,900|4,200|4,300
    Rent|1,200|1,200|1,200|1,300|1,300|1,300
    Electricity|620|590|540|480|450|430
    Total costs|8,520|8,540|9,040|9,380|9,750|10,030
    Profit|1,480|1,560|2,160|2,220|2,250|2,370
  labels: |
    Hot drinks => Teas and coffees|Hot beverages|Coffee and tea sales ; Cold drinks|Wine|Coffee bean bags
    Cakes => Bakes|Cake counter|Sweet bakes ; Ice creams|Crisps
    Lunches => Midday meals|Lunch trade|Lunchtime food ; Breakfasts|Evening meals
    Total takings => Turnover|Total sales|All income ; Tips|Cash in bank
    Ingredients => Food supplies|Food and drink bought|Provisions ; Takeaway cups|Crockery
    Wages => Staff pay|Payroll|Labour ; Staff training|Pensions
    Rent => Shop lease|Premises rent|Paid to landlord ; Business rates|Insurance
    Electricity => Power|Electric bill|Leccy ; Water|Gas
    Total costs => All outgoings|Total expenses|Total spent ; Money owed|Budget
    Profit => Net profit|Left over|Surplus ; Drawings|Tax due
  questions: |
    how much did the landlord have off me in April => cell("Rent", "Apr")
    + and over the whole six months? => sum(row("Rent"))
    how much did the council have off me for rates in April => none
    What did all the lattes and pots of tea bring in during March? => cell("Hot drinks", "Mar")
    Out of every pound through the till in June, what percent did I actually get to keep? => cell("Profit", "Jun") / cell("Total takings", "Jun") ; percent
    + what was it back in January => cell("Profit", "Jan") / cell("Total takings", "Jan") ; percent
    The team want 6% more. If I'd been paying that in June what would have been left for me? => cell("Profit", "Jun") - cell("Wages", "Jun") * q("6%")
    What did smoothies and cans bring in during March? => none
    what did it cost to keep the lights on, last three months together => sum(last(row("Electricity"), q("three")))
    Which month did the till ring the most? => argmax(row("Total takings"))
    My cousin says food cost should be under a third of what I take. What's mine as a percent for May? => cell("Ingredients", "May") / cell("Total takings", "May") ; percent
    what was the water bill, last three months together => none
    Are we doing better on midday meals than on teas and coffees in June? => cell("Lunches", "Jun") > cell("Hot drinks", "Jun")
    + how far short are they => cell("Hot drinks", "Jun") - cell("Lunches", "Jun")
    Say the rent had been 1,500 in May, what would all my outgoings come to? => cell("Total costs", "May") - cell("Rent", "May") + q("1,500")
    brownies, scones, victoria sponge and that, what did they take in Feb => cell("Cakes", "Feb")
    How many slices of cake did we sell in Feb? => none
    what did I clear from February to April => sum(where(row("Profit"), between(q("February"), q("April"))))
    If lunches went up by the same percent each month from Jan to June, what percent would that be? => cagr(cell("Lunches", "Jan"), cell("Lunches", "Jun")) ; percent
    What's left of March's takings after just paying for the food, before staff and bills? => cell("Total takings", "Mar") - cell("Ingredients", "Mar")
    what did I clear in August => none
    Staff and food together, what percent of the takings did they swallow in April? => (cell("Wages", "Apr") + cell("Ingredients", "Apr")) / cell("Total takings", "Apr") ; percent
    if I'd had no cakes to sell at all in January what would the till have shown => cell("Total takings", "Jan") - cell("Cakes", "Jan")
    What do I pay my people in a normal month, on average? => mean(row("Wages"))
    What does each customer spend on average in May? => none
    Knock 80 off the electric every month, what's my profit for the six months then? => sum(row("Profit")) + q("80") * count(row("Electricity"))
    How much more did I keep in June than in January? => cell("Profit", "Jun") - cell("Profit", "Jan")
    what went on milk, flour, beans and all that in June => cell("Ingredients", "Jun")
    What slice of everything we took this half year was cake? => sum(row("Cakes")) / sum(row("Total takings")) ; percent
    For each pound of wages in May how many pounds came in? => cell("Total takings", "May") / cell("Wages", "May")
    What did the staff get in tips in June? => none
- owner: Thistledown Candle Studio
  table: |
    Order|Date|Scent|Sold via|Status|Jars|Price each|Postage
    T201|03/09/2025|Lavender|Website|Delivered|4|12.00|3.90
    T202|09/09/2025|Cedar|Marketplace|Delivered|2|15.00|3.20
    T203|18/09/2025|Vanilla|Website|Returned|3|11.00|3.60
    T204|27/09/2025|Cedar|Instagram|Delivered|6|14.00|5.40
    T205|04/10/2025|Lavender|Marketplace|Delivered|10|10.50|7.80
    T206|11/10/2025|Vanilla|Instagram|Delivered|1|12.50|2.90
    T207|22/10/2025|Cedar|Website|Returned|5|15.50|4.80
    T208|30/10/2025|Lavender|Website|Delivered|8|11.50|6.50
    T209|06/11/2025|Vanilla|Marketplace|Packing|12|9.50|8.60
    T210|13/11/2025|Cedar|Website|Packing|7|14.50|5.90
    T211|19/11/2025|Lavender|Instagram|Packing|3|13.00|3.60
  labels: |
    Order => Order no.|Ref|Order ID ; Tracking no.|Batch
    Date => Ordered on|Order date|Placed ; Arrived on|Poured on
    Scent => Fragrance|Smell|Aroma ; Colour|Jar size
    Sold via => Channel|Came through|Platform ; Courier|Paid by
    Status => Stage|Progress|Where it's at ; Rating|Priority
    Jars => Candles|Qty|Units ; Wax grams|Burn hours
    Price each => Unit price|Per jar|Selling price ; Cost to make|Listing fee
    Postage => Shipping|P&P|Delivery cost ; Gift wrap|Commission
    Lavender => Lavandula|English lavender|Lavender fields ; Rose|Jasmine
    Cedar => Cedarwood|Atlas cedar|Red cedar ; Pine|Sandalwood
    Website => Own site|Web shop|Online store ; Craft fair|Wholesale
    Returned => Sent back|Came back|Return received ; Lost|Cancelled
    Packing => Being boxed|Being packed|Boxing up ; On hold|In transit
  questions: |
    How many candles have people ordered altogether? => sum(column("Jars"))
    + just the woody cedar ones => sum(where(column("Jars"), "Cedar"))
    what have I spent at the post office in October => sum(where(column("Postage"), q("October")))
    what have I spent on gift wrap in October => none
    Which smell brings in the most money? => argmax(sum_by(column("Jars") * column("Price each"), "Scent"))
    How many orders got sent back to me? => count(where(rows(), "Returned"))
    + what were they worth => sum(where(column("Jars") * column("Price each"), "Returned"))
    How many orders got lost in the post? => none
    What percent of my orders end up coming back? => count(where(rows(), "Returned")) / count(rows()) ; percent
    What does a typical basket come to, candles only, on average? => mean(column("Jars") * column("Price each"))
    If stamps go up 12% what would all that posting have cost me? => sum(column("Postage")) * (1 + q("12%"))
    where did T206 find me => cell("T206", "Sold via")
    which courier took T206 => none
    How many jars am I still boxing up? => sum(where(column("Jars"), "Packing"))
    What's it cost me to mail one candle, averaged over all the candles? => sum(column("Postage")) / sum(column("Jars"))
    Which channel delivered the biggest orders on average, in jars? => argmax(mean_by(column("Jars"), "Sold via"))
    what did my own site take, leaving out anything that came back => sum(where(column("Jars") * column("Price each"), "Website", not "Returned"))
    + and Instagram? => sum(where(column("Jars") * column("Price each"), "Instagram", not "Returned"))
    what did the craft fair take, leaving out anything that came back => none
    Suppose I'd charged 16 a jar for every cedar, what would they have brought in? => sum(where(column("Jars"), "Cedar")) * q("16")
    Money taken month by month please => items(sum_by(column("Jars") * column("Price each"), monthly("Date")))
    How much do I make on a vanilla after the wax and wick? => none
    How many orders since October were for more than 6 candles? => count(where(rows(), since(q("October")), column("Jars") > q("6")))
    If T209 pulls out, how many jars is that sold in all? => sum(column("Jars")) - cell("T209", "Jars")
    what percent of my candle money goes on shipping => sum(column("Postage")) / sum(column("Jars") * column("Price each")) ; percent
    Did any parcel cost me over 8 quid to send? => any(column("Postage") > q("8"))
    how many lavender went out the door in September => sum(where(column("Jars"), "Lavender", q("September")))
    how many rose went out the door in September => none
    With 20% off all the vanilla, what would I have lost? => sum(where(column("Jars") * column("Price each"), "Vanilla")) * q("20%")
    What's the most I ever got for a single candle? => max(column("Price each"))
    What did T205 leave me once I'd paid to post it? => cell("T205", "Jars") * cell("T205", "Price each") - cell("T205", "Postage")
- owner: Windle Top Sheep Farm
  implied: ["Farm income", "Farm spending", "Left for us"]
  table: |
    £000|2021|2022|2023|2024|2025
    Lamb sales|62|68|71|80|88
    Wool|2|2|3|2|3
    Stewardship grant|24|22|19|17|15
    Farm income|88|92|93|99|106
    Feed|18|25|24|22|23
    Vet and medicines|6|6|7|8|9
    Diesel|5|9|8|7|7
    Shearing|3|3|4|4|5
    Grazing rent|12|12|13|13|14
    Farm spending|44|55|56|54|58
    Left for us|44|37|37|45|48
  text: |
    Feed jumped in 2022 because a dry summer left us short of grass.
    We put 640 ewes to the tup for the 2025 season.
  labels: |
    Lamb sales => Lambs sold|Fat lamb income|Lamb cheques ; Calf sales|Cull ewes
    Wool => Fleeces|Wool clip|Fleece money ; Hides|Hay sales
    Stewardship grant => Environmental payment|Countryside scheme|Farm subsidy ; Bank loan|Insurance payout
    Farm income => Total income|All money in|Turnover ; Off-farm wages|Land value
    Feed => Fodder|Ewe nuts and hay|Animal food ; Straw bedding|Fertiliser
    Vet and medicines => Flock health|Vet bills|Veterinary ; Ear tags|Sheepdog
    Diesel => Tractor fuel|Red diesel|Fuel ; Tractor repairs|Electricity
    Shearing => Clipping|Shearers|Clipping gang ; Fencing|Scanning
    Grazing rent => Field rent|Grass keep|Rented pasture ; Mortgage|Shed hire
    Farm spending => Total costs|All outgoings|Expenses ; Overdraft|Tax
    Left for us => Profit|Surplus|Net farm income ; Savings|Drawings
  questions: |
    What did the fleeces fetch in 2024? => cell("Wool", "2024") ; thousand
    + and what did it cost to get them clipped? => cell("Shearing", "2024") ; thousand
    What did the calves fetch in 2024? => none
    Does the wool even pay for the shearers in 2025? => cell("Wool", "2025") >= cell("Shearing", "2025")
    what would we have been left with in 2025 with no government money => cell("Left for us", "2025") - cell("Stewardship grant", "2025") ; thousand
    Why was it so dear to feed them in 2022? => text("a dry summer … grass")
    what did filling the tractor cost in 2023 => cell("Diesel", "2023") ; thousand
    what did mending the tractor cost in 2023 => none
    How much of what came in during 2025 stuck with us, as a percent? => cell("Left for us", "2025") / cell("Farm income", "2025") ; percent
    + and in 2022? => cell("Left for us", "2022") / cell("Farm income", "2022") ; percent
    Lamb money has crept up from 2021 to 2025, what's that work out at per year in percent, one year on top of another? => cagr(cell("Lamb sales", "2021"), cell("Lamb sales", "2025")) ; percent
    If the mart had been 15% down on lambs in 2025 where would that leave our profit? => cell("Left for us", "2025") - cell("Lamb sales", "2025") * q("15%") ; thousand
    keeping the flock healthy, what's that cost over the last three years => sum(last(row("Vet and medicines"), q("three"))) ; thousand
    How many lambs did we sell in 2025? => none
    Lamb money per ewe in 2025, in pounds? => cell("Lamb sales", "2025") * 1000 / text("640")
    Which year was hardest on the chequebook? => argmax(row("Farm spending"))
    How much has the subsidy dropped between 2021 and 2025? => cell("Stewardship grant", "2021") - cell("Stewardship grant", "2025") ; thousand
    What did we pay for the use of other folk's fields in 2022? => cell("Grazing rent", "2022") ; thousand
    What did we pay for fertiliser in 2022? => none
    if nuts and hay were 10% dearer every year what would we have spent in all, everything included => sum(row("Farm spending")) + sum(row("Feed")) * q("10%") ; thousand
    What part of 2024's outgoings went down their throats as fodder? => cell("Feed", "2024") / cell("Farm spending", "2024") ; percent
    What did we make in 2019? => none
    everything we've cleared since 2023 => sum(where(row("Left for us"), since(q("2023")))) ; thousand
    + what's that a year on average => mean(where(row("Left for us"), since(q("2023")))) ; thousand
    Not counting the grant, how many pounds came in for each pound we spent in 2023? => (cell("Farm income", "2023") - cell("Stewardship grant", "2023")) / cell("Farm spending", "2023")
    If the field rent doubled, what would 2025's bills come to? => cell("Farm spending", "2025") + cell("Grazing rent", "2025") ; thousand
    how much did we lean on the scheme in 2021, percent of all money in => cell("Stewardship grant", "2021") / cell("Farm income", "2021") ; percent
    What did the lambs leave after their food and the vet in 2024? => cell("Lamb sales", "2024") - cell("Feed", "2024") - cell("Vet and medicines", "2024") ; thousand
    What did we get per kilo for wool in 2023? => none
    Was 2024 a better year for us than 2021, going by what was left? => cell("Left for us", "2024") > cell("Left for us", "2021")
    how much came in the year before 2024 => cell("Farm income", "2023") ; thousand
- owner: Drip Stop Plumbing
  table: |
    Invoice|Date|Job|Area|Status|Hours|Quoted|Billed
    P-41|12/11/2024|Boiler|Northside|Paid|9|1,400|1,520
    P-42|25/11/2024|Leak|Old Town|Paid|2|140|140
    P-43|06/12/2024|Bathroom|Riverside|Paid|38|3,600|4,050
    P-44|17/12/2024|Drain|Northside|Overdue|3|220|190
    P-45|08/01/2025|Leak|Riverside|Paid|4|180|290
    P-46|15/01/2025|Boiler|Old Town|Overdue|11|1,750|1,700
    P-47|29/01/2025|Drain|Old Town|Paid|1|120|120
    P-48|07/02/2025|Bathroom|Northside|Sent|30|2,900|3,080
    P-49|18/02/2025|Leak|Northside|Overdue|5|260|340
    P-50|26/02/2025|Boiler|Riverside|Sent|8|1,300|1,250
  labels: |
    Invoice => Bill no.|Inv|Invoice ref ; Postcode|Certificate no.
    Date => Invoiced on|Bill date|Raised ; Paid on|Due by
    Job => Type of work|Work done|Job kind ; Brand|Fitter
    Area => Part of town|District|Patch ; Property type|Merchant
    Hours => Time on site|Hrs|Labour hours ; Miles|Visits
    Quoted => Estimate|Price given|Quote ; Deposit|Parts cost
    Billed => Charged|Invoiced|Final price ; VAT|Call-out fee
    Boiler => Combi work|Boiler job|Heating boiler ; Solar|Heat pump
    Leak => Drip repair|Burst pipe|Water escape ; Outside tap|Gas check
    Bathroom => Bathroom refit|Bath and shower room|Washroom ; Kitchen|Loft tank
    Drain => Blockage|Unblocking|Drainage ; Guttering|Radiator
    Overdue => Late|Past due|In arrears ; Disputed|Written off
    Paid => Settled|Cleared|Money received ; Refunded|Draft
  questions: |
    How much am I owed by the ones who are late? => sum(where(column("Billed"), "Overdue"))
    + how many of them are there => count(where(rows(), "Overdue"))
    how often did I end up charging more than I told them => count(column("Billed") > column("Quoted"))
    What do I actually earn an hour across the lot? => sum(column("Billed")) / sum(column("Hours"))
    + and on bathrooms only => sum(where(column("Billed"), "Bathroom")) / sum(where(column("Hours"), "Bathroom"))
    What did I charge for unblocking things? => sum(where(column("Billed"), "Drain"))
    What did I charge for kitchens? => none
    How long was I on the tools in Riverside? => sum(where(column("Hours"), "Riverside"))
    How many miles did I do for Riverside? => none
    If I put boiler work up 8%, what would those jobs have come to? => sum(where(column("Billed"), "Boiler")) * (1 + q("8%"))
    what did I invoice from December 2024 to January 2025 => sum(where(column("Billed"), between(q("December 2024"), q("January 2025"))))
    Which kind of job drags on longest on average? => argmax(mean_by(column("Hours"), "Job"))
    What price did I give them up front on P-43? => cell("P-43", "Quoted")
    + and by what percent did I go over => cell("P-43", "Billed") / cell("P-43", "Quoted") - 1 ; percent
    What deposit did they give me up front on P-43? => none
    What percent of the money I've billed has actually landed? => sum(where(column("Billed"), "Paid")) / sum(column("Billed")) ; percent
    Where was I sent for P-46? => cell("P-46", "Area")
    Say P-46 never coughs up and I scrap it. What's my total billed then? => sum(column("Billed")) - cell("P-46", "Billed")
    how much did drips and bursts bring in => sum(where(column("Billed"), "Leak"))
    what did the parts cost on the leak jobs => none
    Which part of town paid best per job on average, going by what I billed? => argmax(mean_by(column("Billed"), "Area"))
    At a flat 85 an hour what would the Old Town work have come to? => sum(where(column("Hours"), "Old Town")) * q("85")
    how many hours did I put in during February => sum(where(column("Hours"), q("February")))
    how many hours did I put in during May => none
    What's still to come in, everything that isn't settled? => sum(where(column("Billed"), not "Paid"))
    Average bill if you leave the bathrooms out? => mean(where(column("Billed"), not "Bathroom"))
    Which invoices came in under my estimate? => cells("Invoice", column("Billed") < column("Quoted"))
    If I stick 25 on each late bill, what do they owe me altogether? => sum(where(column("Billed"), "Overdue")) + q("25") * count(where(rows(), "Overdue"))
    Best month for billing? => argmax(sum_by(column("Billed"), monthly("Date")))
    How much VAT is on the Northside bills? => none
    Is anyone in Riverside behind with paying? => any(where(rows(), "Riverside", "Overdue"))
- owner: Snip and Tuck Hair Salon
  implied: ["Money in", "Money out", "What's left"]
  table: |
    $|Q3 2024|Q4 2024|Q1 2025|Q2 2025|Q3 2025
    Cuts|21,000|24,500|20,200|22,800|23,600
    Color|15,500|19,000|14,800|17,200|18,400
    Retail products|2,500|4,500|2,000|3,000|3,000
    Money in|39,000|48,000|37,000|43,000|45,000
    Stylist pay|18,000|21,500|17,500|19,500|20,400
    Dye and supplies|4,200|5,100|4,000|4,700|5,000
    Lease|6,000|6,000|6,300|6,300|6,300
    Laundry|600|800|550|700|750
    Advertising|900|1,400|1,100|800|650
    Money out|29,700|34,800|29,450|32,000|33,100
    What's left|9,300|13,200|7,550|11,000|11,900
    Appointments|650|760|610|690|720
  labels: |
    Cuts => Haircuts|Trims and restyles|Cutting ; Perms|Manicures
    Color => Tints and highlights|Coloring|Dye jobs ; Extensions|Waxing
    Retail products => Take-home products|Shelf sales|Shampoo sales ; Gift cards|Chair rental
    Money in => Revenue|Total sales|Takings ; Tips|Deposits held
    Stylist pay => Wages|Hairdressers' pay|Payroll ; Training|Health plan
    Dye and supplies => Backbar|Salon consumables|Tint and foils ; Dryers|Furniture
    Lease => Rent|Salon rent|Premises ; Property tax|Utilities
    Laundry => Towel washing|Linen service|Towel service ; Window cleaning|Trash pickup
    Advertising => Marketing|Ads|Promotion ; Booking software|Phone
    Money out => Total expenses|All costs|Outgoings ; Loan balance|Sales tax
    What's left => Profit|Net income|Bottom line ; Owner draw|Bank balance
    Appointments => Bookings|Client visits|Visits ; No-shows|Hours open
  questions: |
    what did highlights and tints bring in for Q4 2024 => cell("Color", "Q4 2024")
    what did nails bring in for Q4 2024 => none
    How much does each person in the chair spend, Q3 2025? => cell("Money in", "Q3 2025") / cell("Appointments", "Q3 2025")
    + without the stuff they buy off the shelf => (cell("Money in", "Q3 2025") - cell("Retail products", "Q3 2025")) / cell("Appointments", "Q3 2025")
    Getting the towels washed, what's that run me over the last four quarters? => sum(last(row("Laundry"), q("four")))
    If I raised haircuts 10% and nobody left, what would I have kept in Q2 2025? => cell("What's left", "Q2 2025") + cell("Cuts", "Q2 2025") * q("10%")
    When were we busiest, by heads through the door? => argmax(row("Appointments"))
    + and quietest? => argmin(row("Appointments"))
    How many people didn't show up in Q1 2025? => none
    what percent of the take goes to the girls and guys on the floor in Q1 2025 => cell("Stylist pay", "Q1 2025") / cell("Money in", "Q1 2025") ; percent
    How much did I keep from Q4 2024 through Q1 2025? => sum(where(row("What's left"), between(q("Q4 2024"), q("Q1 2025"))))
    What did I spend getting our name out there in Q2 2025? => cell("Advertising", "Q2 2025")
    What did I spend on the booking app in Q2 2025? => none
    Is Q3 2025 up on Q3 2024 for sales? => cell("Money in", "Q3 2025") > cell("Money in", "Q3 2024")
    + by what percent => growth(cell("Money in", "Q3 2024"), cell("Money in", "Q3 2025")) ; percent
    landlord wants 7,000 a quarter. what would that do to Q3 2025, what's left then? => cell("What's left", "Q3 2025") + cell("Lease", "Q3 2025") - q("7,000")
    Cents I keep on the dollar in Q4 2024, as a percent => cell("What's left", "Q4 2024") / cell("Money in", "Q4 2024") ; percent
    Bottles of shampoo and stuff people took home, dollars for Q1 2025? => cell("Retail products", "Q1 2025")
    How many bottles of shampoo did people take home in Q1 2025? => none
    If I'd never run any ads what would all five quarters have cost me? => sum(row("Money out")) - sum(row("Advertising"))
    How much less does color bring than cutting in Q2 2025? => cell("Cuts", "Q2 2025") - cell("Color", "Q2 2025")
    what do I go through in tint and foils per visit, Q3 2024 => cell("Dye and supplies", "Q3 2024") / cell("Appointments", "Q3 2024")
    What did I keep in Q1 2024? => none
    Sales from Q1 2025 to Q3 2025, if they rose at one even rate each quarter what rate is it? => cagr(cell("Money in", "Q1 2025"), cell("Money in", "Q3 2025")) ; percent
    Add 500 a quarter to payroll, what's the wage bill over the whole sheet? => sum(row("Stylist pay")) + q("500") * count(row("Stylist pay"))
    what's the roof over our heads cost in Q1 2025 => cell("Lease", "Q1 2025")
    How much does each stylist bring in, Q3 2025? => none
    What did it cost me to serve one client in Q2 2025, all bills in? => cell("Money out", "Q2 2025") / cell("Appointments", "Q2 2025")
    Second best quarter for what I kept? => arglarge(row("What's left"), q("Second"))
    how big a chunk of Q3 2025 spending is rent => cell("Lease", "Q3 2025") / cell("Money out", "Q3 2025") ; percent
- owner: Nuts and Bolts Corner Hardware
  table: |
    Item|Aisle|Supplier|We pay|We charge|On shelf|Reorder at|Sold this month
    Claw hammer|Tools|Forgewell|6.20|12.99|14|6|9
    Tape measure|Tools|Forgewell|2.80|6.49|5|10|22
    Hand saw|Tools|Brackley Trade|7.50|13.99|8|4|4
    White emulsion|Paint|Tintworks|11.00|18.99|21|12|31
    Masking tape|Paint|Tintworks|0.70|2.29|48|20|56
    Roller set|Paint|Brackley Trade|3.40|7.99|7|8|18
    Hosepipe|Garden|Greenrow|12.50|21.99|3|5|11
    Compost|Garden|Greenrow|3.90|5.99|60|25|74
    Secateurs|Garden|Forgewell|5.10|11.49|12|5|6
    LED bulb|Electrical|Brackley Trade|1.10|3.49|85|40|63
    Extension lead|Electrical|Brackley Trade|4.60|9.99|9|10|13
  labels: |
    Item => Product|Line|Article ; Barcode|Brand
    Aisle => Department|Section|Category ; Bin number|Branch
    Supplier => Wholesaler|Bought from|Vendor ; Courier|Country made
    We pay => Cost price|Buy price|Trade cost ; Carriage|Import duty
    We charge => Shelf price|Retail price|Sell price ; Rival's price|Hire fee
    On shelf => In stock|On hand|Stock count ; On order|Damaged
    Reorder at => Minimum stock|Reorder level|Top-up point ; Pack size|Lead days
    Sold this month => Monthly units|Units sold|Month's sales qty ; Returned this month|Stolen
    Secateurs => Pruners|Pruning shears|Hand clippers ; Spade|Rake
    White emulsion => White wall paint|Matt white|White interior paint ; Varnish|Gloss
    Hosepipe => Garden hose|Hose|Watering hose ; Watering can|Water butt
    LED bulb => Light bulb|Lamp bulb|Low energy bulb ; Torch|Fuse
    Garden => Gardening|Outdoor|Yard ; Plumbing|Timber
    Paint => Decorating|Paint and brushes|Decor ; Flooring|Pet
  questions: |
    What am I running low on, below where I'd normally order more? => cells("Item", column("On shelf") < column("Reorder at"))
    + how many lines is that => count(column("On shelf") < column("Reorder at"))
    how much do I make on one hose => cell("Hosepipe", "We charge") - cell("Hosepipe", "We pay")
    + as a percent of the ticket price? => (cell("Hosepipe", "We charge") - cell("Hosepipe", "We pay")) / cell("Hosepipe", "We charge") ; percent
    how much do I make on one watering can => none
    How much of my money is sat on the shelves, at what I paid? => sum(column("On shelf") * column("We pay"))
    who do I ring for more pruners => cell("Secateurs", "Supplier")
    How many light bulbs have we got left? => cell("LED bulb", "On shelf")
    How many light bulbs have we got on order? => none
    What did the decorating stuff put in the till this month? => sum(where(column("Sold this month") * column("We charge"), "Paint"))
    + and gardening => sum(where(column("Sold this month") * column("We charge"), "Garden"))
    What did the plumbing stuff put in the till this month? => none
    Tintworks are going up 7%. How much extra is that on what I sold of theirs this month? => sum(where(column("Sold this month") * column("We pay"), "Tintworks")) * q("7%")
    What percent do I stick on top of what the hammer costs me? => (cell("Claw hammer", "We charge") - cell("Claw hammer", "We pay")) / cell("Claw hammer", "We pay") ; percent
    What's flying out the door fastest? => argmax(column("Sold this month"))
    If I dropped compost to 4.99 what would I make on this month's bags? => (q("4.99") - cell("Compost", "We pay")) * cell("Compost", "Sold this month")
    How many bags of compost did I sell last month? => none
    Which wholesaler is cheapest per item on average? => argmin(mean_by(column("We pay"), "Supplier"))
    at this rate how many months will the saws last me => cell("Hand saw", "On shelf") / cell("Hand saw", "Sold this month")
    What does a customer hand over for a tin of white wall paint? => cell("White emulsion", "We charge")
    What does the big store down the road ask for white wall paint? => none
    What did I make this month over the lot, after paying for the goods? => sum(column("Sold this month") * column("We charge")) - sum(column("Sold this month") * column("We pay"))
    With 25% off all tools, what would the tools I've got in stock fetch? => sum(where(column("On shelf") * column("We charge"), "Tools")) * (1 - q("25%"))
    Do I get anything electrical from Greenrow? => any(where(rows(), "Electrical", "Greenrow"))
    what does a tape measure set me back => cell("Tape measure", "We pay")
    what's the carriage on a tape measure => none
    If I stopped doing masking tape what would the month's takings be? => sum(column("Sold this month") * column("We charge")) - cell("Masking tape", "Sold this month") * cell("Masking tape", "We charge")
    How many Brackley Trade things sell for more than 5? => count(where(rows(), "Brackley Trade", column("We charge") > q("5")))
    Which thing sells for the most times what I paid for it? => argmax(column("We charge") / column("We pay"))
    How low do I let rollers get before I get more in? => cell("Roller set", "Reorder at")
- owner: Salty Gull Fish Bar
  implied: ["Total"]
  table: |
    Month|Counter sales|App orders|Fish|Potatoes|Frying oil|Staff|Portions served
    Oct 2024|14,200|3,100|4,300|1,050|620|4,100|1,920
    Nov 2024|13,100|3,400|4,150|1,000|640|4,000|1,830
    Dec 2024|12,400|3,900|4,200|980|600|4,300|1,790
    Jan 2025|10,300|3,600|3,700|900|580|3,700|1,500
    Feb 2025|11,000|3,500|3,950|960|610|3,700|1,560
    Mar 2025|13,500|3,800|4,800|1,150|690|4,100|1,840
    Apr 2025|17,200|4,100|5,900|1,400|780|4,900|2,230
    May 2025|18,300|4,600|6,400|1,560|830|5,200|2,380
    Total|110,000|30,000|37,400|9,000|5,350|34,000|15,050
  labels: |
    Counter sales => Walk-in takings|Shop till|Over the counter ; Van sales|Catering
    App orders => Online orders|Delivery app sales|Internet takings ; App commission|Phone bill
    Fish => Cod and haddock|Fish merchant|Wet fish ; Sausages|Pies
    Potatoes => Spuds|Chipping potatoes|Tatties ; Mushy peas|Batter flour
    Frying oil => Fat|Fryer oil|Cooking oil ; Gas|Vinegar
    Staff => Wages|Crew pay|Labour ; Uniforms|Rent
    Portions served => Meals sold|Suppers|Covers ; Portions binned|Kilos fried
  questions: |
    what did mushy peas cost me in March => none
    All in, shop and online, what did we take in April? => cell("Apr 2025", "Counter sales") + cell("Apr 2025", "App orders")
    How much cod and haddock money goes into each supper in May? => cell("May 2025", "Fish") / cell("May 2025", "Portions served")
    + what was it in October => cell("Oct 2024", "Fish") / cell("Oct 2024", "Portions served")
    What did people walking in off the street spend from November 2024 to February 2025? => sum(where(column("Counter sales"), between(q("November 2024"), q("February 2025"))))
    If the fish man puts another 18% on, what would May's bill from him be? => cell("May 2025", "Fish") * (1 + q("18%"))
    How many kilos of fish did we get through in May? => none
    Which month did we feed the fewest? => argmin(column("Portions served"))
    What percent of all our trade comes through the phone app? => cell("Total", "App orders") / (cell("Total", "App orders") + cell("Total", "Counter sales")) ; percent
    What did the app people keep as their cut in December? => none
    filling the fryers, what's that been for the last three months => sum(last(column("Frying oil"), q("three")))
    What's January leave once the fish, spuds, fat and wages are paid? => cell("Jan 2025", "Counter sales") + cell("Jan 2025", "App orders") - cell("Jan 2025", "Fish") - cell("Jan 2025", "Potatoes") - cell("Jan 2025", "Frying oil") - cell("Jan 2025", "Staff")
    Did the crew cost more than the fish in December? => cell("Dec 2024", "Staff") > cell("Dec 2024", "Fish")
    + by how much => cell("Dec 2024", "Staff") - cell("Dec 2024", "Fish")
    gas for the range, what's that been for the last three months => none
    Suppose online had dropped by 1,000 in March, what would we have taken in all that month? => cell("Mar 2025", "Counter sales") + cell("Mar 2025", "App orders") - q("1,000")
    What do I get for a portion on average in February, counting both ways of ordering? => (cell("Feb 2025", "Counter sales") + cell("Feb 2025", "App orders")) / cell("Feb 2025", "Portions served")
    When did the shop till jump the most from one month to the next? => argmax(steps(column("Counter sales")))
    what have I paid the team altogether => cell("Total", "Staff"), sum(column("Staff"))
    What did the shop till take in July 2025? => none
    If I paid a Saturday lad 300 more every month, what would wages add up to over the whole lot? => cell("Total", "Staff") + q("300") * count(column("Staff"))
    The counter's been climbing from January to May, what's the even monthly percent that gets you there? => cagr(cell("Jan 2025", "Counter sales"), cell("May 2025", "Counter sales")) ; percent
    wages as a percent of everything we took in April => cell("Apr 2025", "Staff") / (cell("Apr 2025", "Counter sales") + cell("Apr 2025", "App orders")) ; percent
    How many suppers went over the counter or out the door in November? => cell("Nov 2024", "Portions served")
    How many suppers went in the bin in November? => none
    With potatoes 30% cheaper the whole time, what would I have saved? => cell("Total", "Potatoes") * q("30%")
    How many months did the fish bill top 4,500? => count(column("Fish") > q("4,500"))
    How much less did the counter do in January than in October? => cell("Oct 2024", "Counter sales") - cell("Jan 2025", "Counter sales")
- owner: Muddy Paws Dog Grooming
  table: |
    Booking|Date|Breed|Treatment|Outcome|Minutes|Price|Tip
    G11|02/05/2025|Poodle|Full groom|Done|110|62|8
    G12|09/05/2025|Labrador|Bath|Done|45|32|0
    G13|16/05/2025|Spaniel|Full groom|Done|90|54|5
    G14|28/05/2025|Terrier|Nail trim|Missed|15|12|0
    G15|04/06/2025|Poodle|Bath|Done|55|36|4
    G16|12/06/2025|Spaniel|Nail trim|Done|10|12|2
    G17|20/06/2025|Labrador|Full groom|Missed|80|50|0
    G18|01/07/2025|Terrier|Full groom|Done|75|46|6
    G19|10/07/2025|Spaniel|Bath|Done|50|34|3
    G20|17/07/2025|Poodle|Full groom|Done|125|68|10
    G21|25/07/2025|Labrador|Bath|Moved|40|30|0
  labels: |
    Booking => Appointment|Slot ref|Booking no. ; Microchip|Kennel
    Breed => Type of dog|Dog kind|Dog breed ; Coat colour|Age
    Treatment => Service|What they had|Package ; Groomer|Shampoo used
    Outcome => Status|What happened|Result ; Review|Paid by
    Minutes => Time booked|Duration|Slot length ; Weight kg|Miles
    Price => Charge|Fee|Amount charged ; Deposit|Discount
    Tip => Gratuity|Tips|Thank-you money ; Card fee|Matting surcharge
    Full groom => Wash and cut|The works|Complete groom ; Hand strip|Teeth clean
    Bath => Wash and dry|Shampoo|Wash only ; Flea dip|Ear clean
    Nail trim => Claw clip|Pedicure|Nail clipping ; Paw balm|Day care
    Missed => No-show|Didn't turn up|Failed to attend ; Refunded|Turned away
    Moved => Rescheduled|Rebooked|Postponed ; Waitlisted|Complained
    Labrador => Lab|Labrador retriever|Labs ; Husky|Collie
  questions: |
    how much did I lose to people not turning up => sum(where(column("Price"), "Missed"))
    + how many times did it happen => count(where(rows(), "Missed"))
    What did people slip me on top in July? => sum(where(column("Tip"), q("July")))
    What did people leave as deposits in July? => none
    Which sort of dog takes me longest on average? => argmax(mean_by(column("Minutes"), "Breed"))
    What am I getting per minute on the dogs I actually did, not counting tips? => sum(where(column("Price"), "Done")) / sum(where(column("Minutes"), "Done"))
    how many were booked for just a wash => count(where(rows(), "Bath"))
    how many were booked for a teeth clean => none
    If I put 5 on every full groom booking, what would they add up to? => sum(where(column("Price"), "Full groom")) + q("5") * count(where(rows(), "Full groom"))
    What's my no-show percentage? => count(where(rows(), "Missed")) / count(rows()) ; percent
    what kind of dog was G18 => cell("G18", "Breed")
    + and what did it have done? => cell("G18", "Treatment")
    how heavy was G18 => none
    Everything I pocketed for finished dogs, tips and all => sum(where(column("Price"), "Done")) + sum(where(column("Tip"), "Done"))
    What do I ask for doing claws, on average? => mean(where(column("Price"), "Nail trim"))
    What were the bookings from May to June worth? => sum(where(column("Price"), between(q("May"), q("June"))))
    What would poodles bring if I charged them 15% more? => sum(where(column("Price"), "Poodle")) * (1 + q("15%"))
    What would huskies bring if I charged them 15% more? => none
    Tips as a percent of the price, only for the ones that went ahead => sum(where(column("Tip"), "Done")) / sum(where(column("Price"), "Done")) ; percent
    Did any of the labs get rescheduled? => any(where(rows(), "Labrador", "Moved"))
    Whose owners are the most generous on average, by breed? => argmax(mean_by(column("Tip"), "Breed"))
    how much table time was booked for spaniels => sum(where(column("Minutes"), "Spaniel"))
    + and for terriers => sum(where(column("Minutes"), "Terrier"))
    If I made no-shows pay 50% what would I have got back? => sum(where(column("Price"), "Missed")) * q("50%")
    What do I make on a bath after shampoo? => none
    Which booking paid best for the time it took? => argmax(column("Price") / column("Minutes"))
    how many bookings ran over 60 minutes and tipped more than 5 => count(where(rows(), column("Minutes") > q("60"), column("Tip") > q("5")))
    Say I gave up nail trims, what would the diary be worth? => sum(where(column("Price"), not "Nail trim"))
    How many dogs were in the book since June? => count(where(rows(), since(q("June"))))
    How many dogs were in the book in September? => none
    What share of the diary's value is the full works? => sum(where(column("Price"), "Full groom")) / sum(column("Price")) ; percent
- owner: Petal Pusher Florist
  implied: ["Total sales", "Total bills", "Profit"]
  table: |
    Spring, £|Hoped for|Really got|Last spring
    Bouquets|18,000|19,400|16,900
    Weddings|12,000|9,500|11,200
    Funerals|7,000|7,800|6,600
    Houseplants|3,000|3,300|2,300
    Total sales|40,000|40,000|37,000
    Cut flowers bought|14,000|15,600|13,100
    Ribbon and wrap|1,200|1,050|1,100
    Van|1,800|2,250|1,700
    Shop rent|4,500|4,500|4,200
    Part-timers|6,000|5,600|5,400
    Total bills|27,500|29,000|25,500
    Profit|12,500|11,000|11,500
  labels: |
    Hoped for => Budget|Plan|Expected ; Next spring|Best ever
    Really got => Actual|This spring|What happened ; Autumn|Still owed
    Last spring => Year ago|Previous spring|Prior year ; Last winter|Two years ago
    Bouquets => Bunches|Hand-tieds|Posies ; Balloons|Workshops
    Weddings => Bridal work|Wedding flowers|Bridal ; Office displays|Christenings
    Funerals => Sympathy flowers|Tributes|Funeral work ; Christmas trees|Hotel contracts
    Houseplants => Pot plants|Indoor plants|Potted greenery ; Vases|Cards
    Cut flowers bought => Stems|Wholesale flowers|Flower market bill ; Flowers binned|Floral foam
    Ribbon and wrap => Packaging|Paper and bows|Wrapping ; Stationery|Buckets
    Van => Delivery vehicle|Motor costs|Van running ; Cold room|Train fares
    Shop rent => Lease|Premises|Landlord ; Rates|Heating
    Part-timers => Casual wages|Helpers' pay|Part-time staff ; Accountant|My own pay
    Profit => Left over|Net profit|Surplus ; Tax|Cash in till
  questions: |
    How much did brides spend with us this spring? => cell("Weddings", "Really got")
    + how far short of what I was hoping is that => cell("Weddings", "Hoped for") - cell("Weddings", "Really got")
    How many weddings did we do this spring? => none
    what did I think I'd spend on stems => cell("Cut flowers bought", "Hoped for")
    + and what did I really spend => cell("Cut flowers bought", "Really got")
    What percent of this spring's sales was mine at the end? => cell("Profit", "Really got") / cell("Total sales", "Really got") ; percent
    If the brides had spent what I'd hoped, with no extra costs, what would I have made? => cell("Profit", "Really got") + cell("Weddings", "Hoped for") - cell("Weddings", "Really got")
    sympathy work a year ago? => cell("Funerals", "Last spring")
    workshops a year ago? => none
    Did I go over on running the delivery vehicle? => cell("Van", "Really got") > cell("Van", "Hoped for")
    + by what percent? => cell("Van", "Really got") / cell("Van", "Hoped for") - 1 ; percent
    For each pound I spent at the flower market this spring, how many did I take, leaving out pot plants? => (cell("Total sales", "Really got") - cell("Houseplants", "Really got")) / cell("Cut flowers bought", "Really got")
    How much are pot plants up on last year in percent? => growth(cell("Houseplants", "Last spring"), cell("Houseplants", "Really got")) ; percent
    What did paper and bows really cost? => cell("Ribbon and wrap", "Really got")
    What did heating really cost? => none
    If the wholesaler had been 10% cheaper this spring what would my bills total? => cell("Total bills", "Really got") - cell("Cut flowers bought", "Really got") * q("10%")
    What did I make this spring and last put together? => cell("Profit", "Really got") + cell("Profit", "Last spring")
    What did I make last autumn? => none
    What's left of this spring's sales after just flowers and wrapping, as a percent? => (cell("Total sales", "Really got") - cell("Cut flowers bought", "Really got") - cell("Ribbon and wrap", "Really got")) / cell("Total sales", "Really got") ; percent
    what did I pay my helpers the spring before this one => cell("Part-timers", "Last spring")
    what did I pay myself the spring before this one => none
    How much of this spring's takings was ordinary bunches, percentwise? => cell("Bouquets", "Really got") / cell("Total sales", "Really got") ; percent
    with the rent at 5,200 what would I really have cleared => cell("Profit", "Really got") + cell("Shop rent", "Really got") - q("5,200")
    Am I worse off than a year ago? => cell("Profit", "Really got") < cell("Profit", "Last spring")
    What percent of the flowers I bought ended up in the bin? => none
    If I'd done it all myself with no part-timers, what percent of this spring's sales would I have kept? => (cell("Profit", "Really got") + cell("Part-timers", "Really got")) / cell("Total sales", "Really got") ; percent
    How much more went out this spring than last? => cell("Total bills", "Really got") - cell("Total bills", "Last spring")
    What percent of the profit I planned did I manage? => cell("Profit", "Really got") / cell("Profit", "Hoped for") ; percent
    How many times over do this spring's sales cover the landlord? => cell("Total sales", "Really got") / cell("Shop rent", "Really got")
    weddings and funerals together, what was I banking on => cell("Weddings", "Hoped for") + cell("Funerals", "Hoped for")
- owner: Hollow Lane Market Garden
  table: |
    Ticket|Date|Crop|Buyer|Kg picked|Kg sold|Price per kg
    H1|07/06/2025|Strawberries|Farm gate|60|58|7.50
    H2|14/06/2025|Courgettes|Restaurant|45|40|2.40
    H3|28/06/2025|Strawberries|Greengrocer|90|76|5.80
    H4|05/07/2025|Tomatoes|Restaurant|70|70|3.90
    H5|12/07/2025|Runner beans|Farm gate|35|27|4.60
    H6|26/07/2025|Courgettes|Greengrocer|110|82|1.60
    H7|02/08/2025|Tomatoes|Farm gate|95|88|4.20
    H8|16/08/2025|Runner beans|Greengrocer|55|55|3.30
    H9|30/08/2025|Tomatoes|Greengrocer|130|112|2.90
    H10|06/09/2025|Courgettes|Farm gate|50|31|2.20
    H11|20/09/2025|Runner beans|Restaurant|28|26|4.10
  labels: |
    Ticket => Docket|Lot|Slip no. ; Bed|Tunnel
    Crop => Produce|Veg or fruit|What we grew ; Variety|Field
    Buyer => Outlet|Sold to|Customer ; Picker|Haulier
    Kg picked => Harvested kg|Yield kg|Kilos cut ; Kg seed|Hours picking
    Kg sold => Kilos shifted|Weight sold|Sales kg ; Punnets|Kg frozen
    Price per kg => Kilo price|Rate per kilo|£/kg ; Growing cost per kg|Crate deposit
    Strawberries => Strawbs|Strawberry crop|Garden strawberries ; Raspberries|Plums
    Courgettes => Zucchini|Baby marrows|Courgette crop ; Cucumbers|Pumpkins
    Tomatoes => Toms|Vine tomatoes|Tomato crop ; Peppers|Aubergines
    Runner beans => Runners|String beans|Stick beans ; Peas|Leeks
    Farm gate => Roadside stall|Honesty box|Gate sales ; Box scheme|Supermarket
    Restaurant => Bistro|Chef|Eatery ; School|Food bank
    Greengrocer => Veg shop|Fruit and veg shop|Fruiterer ; Juice maker|Butcher
  questions: |
    how many kilos did we pick and never sell => sum(column("Kg picked")) - sum(column("Kg sold"))
    + what's that as a percent of what we picked => answer(1) / sum(column("Kg picked")) ; percent
    What did the toms bring in? => sum(where(column("Kg sold") * column("Price per kg"), "Tomatoes"))
    What did the peppers bring in? => none
    How much weight did the chef take off us? => sum(where(column("Kg sold"), "Restaurant"))
    + and the veg shop? => sum(where(column("Kg sold"), "Greengrocer"))
    How much weight did the school take off us? => none
    Who gives us the best kilo price on average? => argmax(mean_by(column("Price per kg"), "Buyer"))
    what came out of the ground or off the plants in July => sum(where(column("Kg picked"), q("July")))
    how many hours went on picking in July => none
    If the greengrocer paid 10% better, how much more would we have had? => sum(where(column("Kg sold") * column("Price per kg"), "Greengrocer")) * q("10%")
    How many times did we sell every last bit? => count(column("Kg sold") == column("Kg picked"))
    Taking all the money over all the weight sold, what's a kilo fetch us? => sum(column("Kg sold") * column("Price per kg")) / sum(column("Kg sold"))
    What percent of the zucchini we cut found a home? => sum(where(column("Kg sold"), "Courgettes")) / sum(where(column("Kg picked"), "Courgettes")) ; percent
    takings from July to August => sum(where(column("Kg sold") * column("Price per kg"), between(q("July"), q("August"))))
    takings in October => none
    Who had lot H8? => cell("H8", "Buyer")
    + what did they give a kilo => cell("H8", "Price per kg")
    If all the strawbs we sold had gone at 8 a kilo what would that be? => sum(where(column("Kg sold"), "Strawberries")) * q("8")
    How many punnets of strawbs did we sell? => none
    what did the roadside stall take => sum(where(column("Kg sold") * column("Price per kg"), "Farm gate"))
    Which lot had the most left over? => argmax(column("Kg picked") - column("Kg sold"))
    Say the restaurant had shut and that veg went nowhere, what would we have taken? => sum(where(column("Kg sold") * column("Price per kg"), not "Restaurant"))
    What's the unsold stuff worth at the prices we were getting? => sum(column("Kg picked") * column("Price per kg")) - sum(column("Kg sold") * column("Price per kg"))
    What do we clear on runners after growing them? => none
    Which month was the heaviest harvest? => argmax(sum_by(column("Kg picked"), monthly("Date")))
    Did runners ever go for under 3 a kilo? => any(where(column("Price per kg"), "Runner beans") < q("3"))
    If blight had taken 40% of the tomatoes, what would the whole harvest have weighed? => sum(column("Kg picked")) - sum(where(column("Kg picked"), "Tomatoes")) * q("40%")
    What part of our money comes from strawberries? => sum(where(column("Kg sold") * column("Price per kg"), "Strawberries")) / sum(column("Kg sold") * column("Price per kg")) ; percent
    kilos shifted since August => sum(where(column("Kg sold"), since(q("August"))))
