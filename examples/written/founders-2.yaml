- owner: Two Herons Taproom
  implied: ["Total"]
  table: |
    Taproom sales by month
    Month|Beer|Cider|Food|Merch|Total
    Jul 2024|18,400|4,200|7,600|900|31,100
    Aug 2024|19,800|4,900|8,100|1,300|34,100
    Sep 2024|16,200|5,400|6,900|700|29,200
    Oct 2024|17,500|6,300|7,300|800|31,900
    Nov 2024|13,900|3,800|5,800|1,600|25,100
    Dec 2024|15,600|3,100|6,400|2,900|28,000
    Jan 2025|10,700|2,200|4,500|400|17,800
    Feb 2025|12,300|2,600|5,200|500|20,600
  labels: |
    Beer => Ales and lagers|Pints and cans|Brews ; Wine|Cocktails|Root beer
    Cider => Hard cider|Ciders and perry|Fermented apple ; Spirits|Soft drinks
    Food => Kitchen|Eats|Meals and snacks ; Private hire|Brewery tours
    Merch => Branded goods|T-shirts and glassware|Merchandise ; Trivia entry|Coffee|Tips
    Total => All sales|Total takings|Month total
  questions: |
    How much beer money came in during October? => cell("Oct 2024", "Beer")
    + what about the kitchen? => cell("Oct 2024", "Food")
    What did wine bring in last August? => none
    When did we sell the most cider? => argmax(column("Cider"))
    What have we rung up in all? => sum(column("Total"))
    What did we do in 2025 so far? => sum(where(column("Total"), q("2025")))
    + and in 2024? => sum(where(column("Total"), q("2024")))
    Suppose beer had been 5% pricier, what's December's total? => cell("Dec 2024", "Total") + cell("Dec 2024", "Beer") * q("5%")
    How many pints did we pour in September? => none
    How much does food make in an average month? => mean(column("Food"))
    What part of August's sales was beer? => cell("Aug 2024", "Beer") / cell("Aug 2024", "Total") ; percent
    How big was the drop from December to January? => cell("Dec 2024", "Total") - cell("Jan 2025", "Total")
    + what's that in percent? => (cell("Dec 2024", "Total") - cell("Jan 2025", "Total")) / cell("Dec 2024", "Total") ; percent
    What were sales in March 2025? => none
    If we sold twice the merch, what would it total? => sum(column("Merch")) * 2
    Which months broke 30,000? => labels(column("Total") > q("30,000"))
    Has cider ever outsold food in a month? => any(column("Cider") > column("Food"))
    What was our slowest month? => argmin(column("Total"))
    + and the second slowest? => argsmall(column("Total"), q("second"))
    What did the food cost us to make in July? => none
    November's sales plus 7% sales tax is what? => cell("Nov 2024", "Total") * (1 + q("7%"))
    How much did drinks make in February? => cell("Feb 2025", "Beer") + cell("Feb 2025", "Cider")
    What were merchandise sales in Q4 2024? => sum(where(column("Merch"), q("Q4 2024")))
    How does February compare with February 2024? => none
    What would we have taken overall with no food? => sum(column("Total")) - sum(column("Food"))
    Did things pick up in February over January? => cell("Feb 2025", "Total") > cell("Jan 2025", "Total")
    Give me the three best months for beer. => labels(top(column("Beer"), q("three")))
    How many months was merch below 1,000? => count(column("Merch") < q("1,000"))
    What did we make on trivia nights? => none
    What would 20% off cider have cost us in October? => cell("Oct 2024", "Cider") * q("20%")
    What percent of all our sales is food? => sum(column("Food")) / sum(column("Total")) ; percent
    How much more did beer earn than cider overall? => sum(column("Beer")) - sum(column("Cider"))
    What did the last 3 months average? => mean(last(column("Total"), q("3")))
    beer and cocktails for November => none
    If March beats February by 15%, what will we take? => cell("Feb 2025", "Total") * (1 + q("15%"))
    What's our record month for food worth? => max(column("Food"))
    How much cider did we sell from August to October? => sum(where(column("Cider"), between(q("August"), q("October"))))
    Was September above 29,000? => cell("Sep 2024", "Total") > q("29,000")
    How did beer sales change from July to August? => cell("Aug 2024", "Beer") - cell("Jul 2024", "Beer")
- owner: Ashcombe Bowls Club
  implied: ["Total receipts", "Total payments", "Surplus"]
  table: |
    Ashcombe Bowls Club
    Receipts and payments (£)

    |2023|2024
    Receipts
    Subscriptions|6,400|7,150
    Bar|4,850|5,620
    Match fees|1,320|1,180
    Raffles|540|760
    Hall hire|900|1,450
    Total receipts|14,010|16,160
    Payments
    Greenkeeper|5,800|6,300
    Bar stock|2,700|3,240
    Water|620|980
    Insurance|1,050|1,110
    Trophies|310|270
    Repairs|2,400|860
    Total payments|12,880|12,760
    Surplus|1,130|3,400
  labels: |
    Subscriptions => Membership dues|Annual subs|Members' fees ; Donations|Council grant|Locker rents
    Bar => Drinks sales|Bar takings|Clubhouse till ; Sponsorship|Bank interest
    Match fees => Game levies|Playing charges|Rink money ; Coaching fees|Legacies
    Raffles => Prize draws|Tombola and draws|Raffle tickets ; Jumble sale|Club shirts
    Hall hire => Room lettings|Clubhouse rental|Function bookings ; Woods hire|Annual dinner
    Total receipts => Total income|All money in|Total received
    Greenkeeper => Groundsman|Turf care wages|Lawn contractor ; Cleaner|League affiliation
    Bar stock => Drinks purchases|Brewery supplies|Beer and spirits bought ; Bar licence|Coach hire
    Water => Water rates|Mains supply|Water bill ; Electricity|Ground rent
    Insurance => Premiums|Liability cover|Club policy ; Audit|Postage
    Trophies => Cups and medals|Silverware|Awards ; Fixture cards|Teas
    Repairs => Maintenance|Mending and upkeep|Building fixes ; Telephone|Charity gift
    Total payments => Total expenditure|All money out|Total spent
    Surplus => Excess of income|Net gain|Profit
  questions: |
    How much were we left with in 2024? => cell("Surplus", "2024")
    What did members pay in subs in 2023? => cell("Subscriptions", "2023")
    + and a year later? => cell("Subscriptions", "2024")
    How many members do we have? => none
    What did the bar make after stock in 2024? => cell("Bar", "2024") - cell("Bar stock", "2024")
    + same for 2023 please => cell("Bar", "2023") - cell("Bar stock", "2023")
    Where does most of our money come from? => argmax(column("2024", "Subscriptions"))
    What would a 10% rise in subs bring in extra? => cell("Subscriptions", "2024") * q("10%")
    What did we get in grants in 2024? => none
    Did the club spend less in 2024 than 2023? => cell("Total payments", "2024") < cell("Total payments", "2023")
    What percentage did the water bill go up? => (cell("Water", "2024") - cell("Water", "2023")) / cell("Water", "2023") ; percent
    What did we pay the groundsman in 2024? => cell("Greenkeeper", "2024")
    + what share of our spending is that? => cell("Greenkeeper", "2024") / cell("Total payments", "2024") ; percent
    What's the surplus if the greenkeeper gets 6% more? => cell("Surplus", "2024") - cell("Greenkeeper", "2024") * q("6%")
    What was the surplus in 2022? => none
    Which costs went down in 2024? => labels(column("2024", "Greenkeeper") < column("2023", "Greenkeeper"))
    How much did we raise from raffles over both years? => sum(row("Raffles")), cell("Raffles", "2023") + cell("Raffles", "2024")
    What did we spend least on in 2023? => argmin(column("2023", "Greenkeeper"))
    How much is in the bank? => none
    Double the hall hire and what's our 2024 income? => cell("Total receipts", "2024") + cell("Hall hire", "2024")
    How much better off were we in 2024 than 2023? => cell("Surplus", "2024") - cell("Surplus", "2023")
    Do subs cover the greenkeeper in 2024? => cell("Subscriptions", "2024") > cell("Greenkeeper", "2024"), cell("Subscriptions", "2024") >= cell("Greenkeeper", "2024")
    What were the top three payments in 2023? => labels(top(column("2023", "Greenkeeper"), q("three")))
    + and for 2024? => labels(top(column("2024", "Greenkeeper"), q("three")))
    What did water and electricity cost in 2024? => none
    Would we have been in the black in 2023 without raffles? => cell("Surplus", "2023") - cell("Raffles", "2023") > 0, cell("Surplus", "2023") > cell("Raffles", "2023")
    What does the club spend a month on average? => cell("Total payments", "2024") / 12
    How much did match fees slip by? => cell("Match fees", "2023") - cell("Match fees", "2024")
    What did the bar take in July 2024? => none
    What would insurance be with £200 knocked off? => cell("Insurance", "2024") - q("£200")
    What did renting out the hall earn in 2023? => cell("Hall hire", "2023")
    Which income line rose the most? => argmax(column("2024", "Subscriptions") - column("2023", "Subscriptions"))
    How many payments were above £1,000 in 2024? => count(column("2024", "Greenkeeper") > q("£1,000"))
    What did we budget for repairs in 2024? => none
    If 2024 repairs had been £3,000, what's the surplus? => cell("Surplus", "2024") + cell("Repairs", "2024") - q("£3,000")
    What percent of 2023 income came over the bar? => cell("Bar", "2023") / cell("Total receipts", "2023") ; percent
    What's our second best earner in 2024? => arglarge(column("2024", "Subscriptions"), q("second"))
    What went on cups and trophies in 2023? => cell("Trophies", "2023")
    Did we bring in more than £15,000 in 2024? => cell("Total receipts", "2024") > q("£15,000")
- owner: Okonkwo Print Works
  table: |
    Salary list (naira per month)
    Staff|Section|Year joined|Salary|Transport|Loan owed
    Chidi Eze|Press|2017|240,000|25,000|0
    Amaka Obi|Design|2020|280,000|20,000|150,000
    Tunde Bello|Press|2019|195,000|25,000|60,000
    Halima Sule|Office|2021|170,000|15,000|0
    Emeka Udo|Finishing|2022|130,000|18,000|45,000
    Bisi Alade|Design|2023|210,000|20,000|0
    Musa Garba|Press|2024|150,000|22,000|0
    Ngozi Ike|Finishing|2018|145,000|18,000|90,000
    Femi Coker|Office|2016|320,000|30,000|0
    Joy Etim|Finishing|2024|110,000|12,000|20,000
  labels: |
    Staff => Employee|Name|Worker
    Section => Department|Unit|Team ; Bank|State of origin
    Year joined => Hired in|Start year|Employed since
    Salary => Basic pay|Monthly wage|Earnings ; Pension deduction|Overtime|PAYE
    Transport => Travel allowance|Commuting money|Bus fare ; Housing|Lunch|Airtime
    Loan owed => Advance outstanding|Debt to company|Borrowing balance ; Leave pay owed|Cooperative savings
    Press => Printing|Machine room|Print floor ; Dispatch|Security
    Design => Graphics|Artwork|Creative ; Marketing|Stores
    Office => Admin|Clerical|Administration ; Maintenance|Drivers
    Finishing => Bindery|Trimming and binding|Post-print ; Cleaning|Signage
  questions: |
    How much do I pay in salaries monthly? => sum(column("Salary"))
    + and for the full year? => sum(column("Salary")) * 12, answer(1) * 12
    What does Amaka earn? => cell("Amaka Obi", "Salary")
    + how much does she owe me? => cell("Amaka Obi", "Loan owed")
    What is Tunde's housing allowance? => none
    Who is my lowest paid worker? => cells("Staff", bottom(column("Salary"), 1)), argmin(column("Salary"))
    How many people work in finishing? => count(where(rows(), "Finishing"))
    If I add 15% for everybody, what's the monthly payroll? => sum(column("Salary")) * (1 + q("15%"))
    How much are staff owing me altogether? => sum(column("Loan owed"))
    What do we pay the drivers? => none
    Which workers still have a loan? => cells("Staff", column("Loan owed") > 0)
    What does Musa get with transport included? => cell("Musa Garba", "Salary") + cell("Musa Garba", "Transport")
    What's the average pay in the press section? => mean(where(column("Salary"), "Press"))
    + and among the designers? => mean(where(column("Salary"), "Design"))
    How old is Femi? => none
    Raise Joy by 20,000 and what will she earn? => cell("Joy Etim", "Salary") + q("20,000")
    When did Halima start here? => cell("Halima Sule", "Year joined")
    Which section takes the most in salaries? => argmax(sum_by(column("Salary"), "Section"))
    Does Bisi earn more than Tunde? => cell("Bisi Alade", "Salary") > cell("Tunde Bello", "Salary")
    How much tax do I deduct from Chidi? => none
    What will transport cost me if I double it? => sum(column("Transport")) * 2
    How many earn above 200,000? => count(column("Salary") > q("200,000"))
    + give me their names => cells("Staff", column("Salary") > q("200,000"))
    What percentage of salaries goes to the office? => sum(where(column("Salary"), "Office")) / sum(column("Salary")) ; percent
    What was Ngozi's salary in 2022? => none
    If Ngozi pays back 30,000, what remains? => cell("Ngozi Ike", "Loan owed") - q("30,000")
    What's the second highest salary I pay? => large(column("Salary"), q("second"))
    Where does Emeka work? => cell("Emeka Udo", "Section")
    What do Chidi and Tunde earn together? => cell("Chidi Eze", "Salary") + cell("Tunde Bello", "Salary")
    How much does Kunle owe? => none
    What's Femi's salary after 8% pension comes off? => cell("Femi Coker", "Salary") * (1 - q("8%"))
    What is the largest loan still out? => max(column("Loan owed"))
    Is any press worker owing me? => any(where(column("Loan owed"), "Press") > 0), sum(where(column("Loan owed"), "Press")) > 0
    How much less does Joy make than Emeka? => cell("Emeka Udo", "Salary") - cell("Joy Etim", "Salary")
    What Christmas bonus did Bisi get? => none
    What do salaries come to if design is closed? => sum(column("Salary")) - sum(where(column("Salary"), "Design")), sum(where(column("Salary"), not "Design"))
    How many staff are free of debt? => count(column("Loan owed") == 0)
    What do I spend on fares for the finishing team? => sum(where(column("Transport"), "Finishing"))
    Show headcount for each section. => items(count_by(rows(), "Section"))
- owner: Fernlight Candle Co
  table: |
    Product|Scent family|Cost to make|Price|Sold|Revenue
    Cedar Cabin|Woody|$6.20|$24.00|310|$7,440
    Sandalwood|Woody|$7.10|$26.00|185|$4,810
    Lavender Field|Floral|$5.40|$22.00|420|$9,240
    Peony|Floral|$6.80|$25.00|140|$3,500
    Wild Rose|Floral|$7.50|$28.00|95|$2,660
    Lemon Zest|Fresh|$4.90|$18.00|260|$4,680
    Sea Salt|Fresh|$5.10|$20.00|375|$7,500
    Pumpkin Pie|Sweet|$5.90|$23.00|290|$6,670
    Vanilla Bean|Sweet|$5.60|$21.00|450|$9,450
  labels: |
    Scent family => Fragrance group|Aroma type|Scent category ; Wax type|Jar size
    Cost to make => Unit cost|COGS each|Production cost ; Cost to ship|Marketplace fee
    Price => Retail|Sells for|MSRP ; Postage|Sales tax each
    Sold => Units shifted|Qty purchased|No. sold ; In stock|Returned|Burn hours
    Revenue => Sales|Takings|Income
    Sandalwood => Santal|Sandal wood|Chandan ; Patchouli|Tobacco
    Lavender Field => Lavender|Lavender Meadow|Lavande ; Jasmine Night|Poppy Field
    Peony => Paeony|Peony Blossom|Pivoine ; Gardenia|Lilac
    Wild Rose => Briar Rose|Rose|Sweetbriar ; Wild Fig|Honeysuckle
    Lemon Zest => Lemon Peel|Citrus Twist|Zesty Lemon ; Eucalyptus|Clean Linen
    Sea Salt => Ocean Brine|Salty Air|Fleur de Sel ; Green Tea|Cut Grass
    Pumpkin Pie => Pumpkin Spice|Spiced Pumpkin|Pumpkin Tart ; Apple Pie|Hot Cocoa
    Vanilla Bean => Vanilla|Vanilla Pod|Madagascar Vanilla ; Coffee Bean|Caramel
    Cedar Cabin => Cedarwood|Cedar Lodge|Cedar ; Birch Grove|Leather
    Woody => Woods|Forest notes|Timber ; Spicy|Musky
    Floral => Flowers|Blossom|Flowery ; Herbal|Smoky
    Sweet => Gourmand|Dessert|Sugary ; Unscented|Earthy
  questions: |
    Which candle sold the most units? => argmax(column("Sold"))
    + and which sold the fewest? => argmin(column("Sold"))
    How much money did Sea Salt make? => cell("Sea Salt", "Revenue")
    How many Eucalyptus did I sell? => none
    What do I keep on each Peony? => cell("Peony", "Price") - cell("Peony", "Cost to make")
    + and on a Sandalwood? => cell("Sandalwood", "Price") - cell("Sandalwood", "Cost to make")
    What are my total sales? => sum(column("Revenue"))
    What would I have made charging 10% more? => sum(column("Revenue")) * (1 + q("10%"))
    How many Cedar Cabins are left in stock? => none
    How many candles went out the door altogether? => sum(column("Sold"))
    What did the florals earn? => sum(where(column("Revenue"), "Floral"))
    + what share of everything is that? => sum(where(column("Revenue"), "Floral")) / sum(column("Revenue")) ; percent
    What's Wild Rose at 25% off? => cell("Wild Rose", "Price") * (1 - q("25%"))
    What did I sell in December? => none
    What's cheapest for me to pour? => argmin(column("Cost to make"))
    What was my total profit on Vanilla Bean? => cell("Vanilla Bean", "Revenue") - cell("Vanilla Bean", "Cost to make") * cell("Vanilla Bean", "Sold"), (cell("Vanilla Bean", "Price") - cell("Vanilla Bean", "Cost to make")) * cell("Vanilla Bean", "Sold")
    Which scent family earns the least? => argmin(sum_by(column("Revenue"), "Scent family"))
    At $22 each, what would Lemon Zest have made? => cell("Lemon Zest", "Sold") * q("$22")
    What's the wholesale price of Pumpkin Pie? => none
    Which ones sold over 300? => labels(column("Sold") > q("300"))
    + how many is that? => count(column("Sold") > q("300"))
    What's my average price tag? => mean(column("Price"))
    Did lavender bring in more than vanilla? => cell("Lavender Field", "Revenue") > cell("Vanilla Bean", "Revenue")
    What does a customer pay for Peony with 6% tax? => cell("Peony", "Price") * (1 + q("6%"))
    How much do I spend on shipping? => none
    What are my top 3 by money made? => labels(top(column("Revenue"), q("3")))
    What did it cost to make everything I sold? => sum(column("Cost to make") * column("Sold"))
    How many more Sea Salt than Lemon Zest sold? => cell("Sea Salt", "Sold") - cell("Lemon Zest", "Sold")
    What's my revenue if I drop Wild Rose? => sum(column("Revenue")) - cell("Wild Rose", "Revenue")
    How many Sandalwood were returned? => none
    Does any candle cost over $7 to make? => any(column("Cost to make") > q("$7"))
    Which is my second most expensive candle to buy? => arglarge(column("Price"), q("second"))
    How many woody and sweet candles did people buy? => sum(where(column("Sold"), "Woody" or "Sweet"))
    If Pumpkin Pie sales double, how many is that? => cell("Pumpkin Pie", "Sold") * 2
    What did the spicy scents earn? => none
    What percent of Cedar Cabin's price is cost? => cell("Cedar Cabin", "Cost to make") / cell("Cedar Cabin", "Price") ; percent
    Which candle has the fattest profit per jar? => argmax(column("Price") - column("Cost to make"))
    How many different candles do I make? => count(rows())
    Which family is Lemon Zest in? => cell("Lemon Zest", "Scent family")
- owner: Priya and Tom's wedding
  table: |
    Wedding bills

    What|Supplier|Cost|Paid so far|Still to pay
    Venue|Larchfield Barn|6,500|3,250|3,250
    Catering|Saffron Table|7,800|2,000|5,800
    Photographer|Ida Marsh|1,900|500|1,400
    Flowers|Stem & Twine|1,150|0|1,150
    Dress|Belle Rowe|1,600|1,600|0
    Suits|Hartop Hire|620|200|420
    DJ|Night Owl|550|100|450
    Cake|Crumb Corner|380|380|0
    Rings|Aldous Gold|1,400|1,400|0
    Total||21,900|9,430|12,470
  labels: |
    Supplier => Vendor|Booked with|Provider ; Who's paying|Recommended by
    Cost => Price|Agreed quote|Full bill ; Cancellation cost|Tip
    Paid so far => Already settled|Payments made|Handed over ; Gifted by parents|Discount
    Still to pay => Balance due|Outstanding|Owing
    Venue => Barn hire|Location|Reception hall ; Registrar|Honeymoon
    Catering => Food|Wedding breakfast|Meal for guests ; Cars|Invitations
    Photographer => Pictures|Photos|Photography ; Hair and make-up|Toastmaster
    Flowers => Florist|Bouquets and buttonholes|Blooms ; Favours|Lighting
    Dress => Bridal gown|Bride's outfit|Wedding dress ; Mehndi|Hotel rooms
    Suits => Menswear|Groom's attire|Tuxedos ; Bridesmaids|Bridal suite
    DJ => Disco|Evening music|Disc jockey ; Fireworks|Magician
    Cake => Wedding cake|Three-tier sponge|Baker ; Champagne|Insurance
    Rings => Wedding bands|Jeweller|His and hers bands ; Stationery|Guest coach
    Total => All bills|Grand total|Wedding total
  questions: |
    What's the whole wedding costing us? => cell("Total", "Cost"), sum(column("Cost"))
    + how much of that have we paid? => cell("Total", "Paid so far"), sum(column("Paid so far"))
    What do we still owe the caterer? => cell("Catering", "Still to pay")
    + and the florist? => cell("Flowers", "Still to pay")
    How much is the honeymoon? => none
    Who's doing the cake? => cell("Cake", "Supplier")
    What's already paid off? => labels(column("Still to pay") == 0)
    If the food goes up 10%, what's the new total? => cell("Total", "Cost") + cell("Catering", "Cost") * q("10%")
    What's our biggest expense? => argmax(column("Cost"))
    + and the next biggest? => arglarge(column("Cost"), 2)
    When is the venue balance due? => none
    What percent have we paid so far? => cell("Total", "Paid so far") / cell("Total", "Cost") ; percent
    How much are the dress and suits together? => cell("Dress", "Cost") + cell("Suits", "Cost")
    Dad's giving us 5,000, so what's left to find? => cell("Total", "Still to pay") - q("5,000")
    What have we paid the videographer? => none
    Have we paid anything for flowers yet? => cell("Flowers", "Paid so far") > 0
    How many bills are still open? => count(column("Still to pay") > 0)
    + which ones are they? => labels(column("Still to pay") > 0)
    What's the cost per head for 90 guests? => cell("Total", "Cost") / q("90")
    How many guests are coming? => none
    What would the photos cost with a 15% discount? => cell("Photographer", "Cost") * (1 - q("15%"))
    What costs less than 1,000? => labels(column("Cost") < q("1,000"))
    How much have we given Larchfield Barn? => cell("Larchfield Barn", "Paid so far")
    What did we originally budget for the dress? => none
    Skip the DJ and what does it all cost? => cell("Total", "Cost") - cell("DJ", "Cost")
    Are the rings dearer than the dress? => cell("Rings", "Cost") > cell("Dress", "Cost")
    What share of the cost is the venue? => cell("Venue", "Cost") / cell("Total", "Cost") ; percent
    Split what's left over 8 months, how much each? => cell("Total", "Still to pay") / q("8")
    What do the cake and cars come to? => none
    What's the music with 20% VAT on? => cell("DJ", "Cost") * (1 + q("20%"))
    Which three have the most left to pay? => labels(top(column("Still to pay"), q("three")))
    How much more is catering than the venue? => cell("Catering", "Cost") - cell("Venue", "Cost")
    Are we under 20,000 overall? => cell("Total", "Cost") < q("20,000")
    How much of the catering is drinks? => none
    What would flowers cost if we halved them? => cell("Flowers", "Cost") / 2
    What's the smallest bill we have? => min(column("Cost"))
    What's the average cost per item? => mean(column("Cost"))
    Do we owe more than we've paid? => cell("Total", "Still to pay") > cell("Total", "Paid so far")
    What does Ida Marsh charge? => cell("Ida Marsh", "Cost")
- owner: Glenorra Sheep Farm
  implied: ["Total income", "Total costs", "Profit"]
  table: |
    Glenorra farm figures
    $000
    |2021|2022|2023|2024
    Lamb sales|212|248|196|231
    Wool|38|34|29|41
    Hay sales|17|22|35|19
    Farm stay|9|16|24|33
    Total income|276|320|284|324

    Feed|44|51|78|56
    Shearing|21|23|26|28
    Vet|12|15|13|17
    Fertiliser|36|58|49|42
    Labour|62|66|71|75
    Interest|18|24|53|47
    Total costs|193|237|290|265

    Profit|83|83|-6|59
  labels: |
    Lamb sales => Prime lambs|Young stock sold|Lamb income ; Cattle sales|Timber|Carbon credits
    Wool => Fleece|The clip|Wool cheque ; Honey|Grazing let
    Hay sales => Baled fodder sold|Hay income|Bales sold ; Grain sales|Gravel royalties
    Farm stay => Guest accommodation|B&B|Holiday cottage ; Farm subsidy|Contracting
    Total income => Total revenue|Gross farm total|All receipts
    Feed => Stock food|Supplements|Fodder bought ; Fuel|Fencing
    Shearing => Clipping gang|Wool harvesting|Shearers ; Cartage|Rates
    Vet => Animal health|Veterinary|Drench and vet bills ; Ram purchases|Insurance
    Fertiliser => Topdressing|Super and lime|Fert ; Seed|Weed spray
    Labour => Wages|Farm hands|Staff pay ; Electricity|Machinery repairs
    Interest => Finance charges|Cost of borrowing|Loan interest ; Depreciation|Accountancy
    Total costs => Total expenses|All outgoings|Total farm spending
    Profit => Farm surplus|Net income|Bottom line
  questions: |
    What did the lambs fetch in 2022? => cell("Lamb sales", "2022") ; thousand
    Which year did we make a loss? => labels(row("Profit") < 0), argmin(row("Profit"))
    How much did we lose in 2023? => abs(cell("Profit", "2023")), -cell("Profit", "2023") ; thousand
    What did cattle bring in for 2024? => none
    What did we pay the bank in 2023? => cell("Interest", "2023") ; thousand
    + and back in 2021? => cell("Interest", "2021") ; thousand
    If lamb had paid 10% less in 2024, what's the profit? => cell("Profit", "2024") - cell("Lamb sales", "2024") * q("10%") ; thousand
    What have we made over the four years? => sum(row("Profit")) ; thousand
    How many lambs did we sell in 2023? => none
    What does feed cost in an average year? => mean(row("Feed")) ; thousand
    + and the vet? => mean(row("Vet")) ; thousand
    Does the wool pay for the shearing in 2024? => cell("Wool", "2024") > cell("Shearing", "2024"), cell("Wool", "2024") >= cell("Shearing", "2024")
    + by how much? => cell("Wool", "2024") - cell("Shearing", "2024") ; thousand
    What's 2024 income with the farm stay doubled? => cell("Total income", "2024") + cell("Farm stay", "2024") ; thousand
    What was the profit in 2020? => none
    When was fertiliser dearest? => argmax(row("Fertiliser"))
    How much has the farm stay grown since 2021, percentage wise? => (cell("Farm stay", "2024") - cell("Farm stay", "2021")) / cell("Farm stay", "2021") ; percent
    What share of 2024 income was wool? => cell("Wool", "2024") / cell("Total income", "2024") ; percent
    What did diesel cost us in 2022? => none
    What would wages be with a 4% rise on 2024? => cell("Labour", "2024") * (1 + q("4%")) ; thousand
    What was our biggest cost in 2023? => argmax(column("2023", "Feed"))
    + and in 2024? => argmax(column("2024", "Feed"))
    How much did costs come down in 2024? => cell("Total costs", "2023") - cell("Total costs", "2024") ; thousand
    How much do we owe the bank? => none
    What would 2023 profit be with no interest? => cell("Profit", "2023") + cell("Interest", "2023") ; thousand
    In which years did we earn over $300,000? => labels(row("Total income") > q("$300,000"))
    What did hay make from 2022 to 2024? => sum(where(row("Hay sales"), between(q("2022"), q("2024")))) ; thousand
    Was 2024 a better year for profit than 2022? => cell("Profit", "2024") > cell("Profit", "2022")
    What did wool fetch per kilo in 2024? => none
    Trim 2024 feed by 15%, what do we save? => cell("Feed", "2024") * q("15%") ; thousand
    What was our second best year for lamb? => arglarge(row("Lamb sales"), q("second"))
    What did the shearers and vet cost in 2021? => cell("Shearing", "2021") + cell("Vet", "2021") ; thousand
    What percent of 2022 income did we keep? => cell("Profit", "2022") / cell("Total income", "2022") ; percent
    How much did income rise from 2020 to 2021? => none
    Tax at 28% takes how much of 2024's profit? => cell("Profit", "2024") * q("28%") ; thousand
    How many years did we turn a profit? => count(row("Profit") > 0)
    What's the worst the wool cheque has been? => min(row("Wool")) ; thousand
    What did it cost to run the farm in 2022? => cell("Total costs", "2022") ; thousand
    Show me the profit year by year. => items(row("Profit")) ; thousand
- owner: Miss Adair's Piano Studio
  table: |
    Spring term fees
    Pupil|Day|Level|Lessons|Fee per lesson|Billed|Received
    Archie|Monday|Beginner|10|£18|£180|£180
    Bella|Monday|Advanced|12|£30|£360|£200
    Callum|Tuesday|Beginner|9|£18|£162|£0
    Daisy|Tuesday|Intermediate|11|£24|£264|£264
    Ewan|Tuesday|Advanced|10|£32|£320|£320
    Farah|Thursday|Intermediate|12|£24|£288|£150
    Gus|Thursday|Beginner|6|£16|£96|£96
    Hana|Saturday|Advanced|14|£30|£420|£420
    Ivo|Saturday|Intermediate|8|£25|£200|£100
    Jess|Saturday|Beginner|11|£18|£198|£198
  labels: |
    Day => Weekday|Lesson day|Comes on
    Level => Standard|Ability|Stage ; School|Exam board
    Lessons => Sessions|Classes taken|No. of lessons ; Absences|Age|Pieces learned
    Fee per lesson => Rate|Price each session|Lesson charge ; Exam fee|Sheet music
    Billed => Invoiced|Charged|Term total
    Received => Paid|Collected|Money in ; Discount|Refunded
    Beginner => Novice|Starter|Elementary ; Theory only|Not assessed
    Advanced => Expert|Higher grades|Senior level ; Jazz|Duet class
    Intermediate => Improver|Middle grades|Mid-level ; Composition|Singing
  questions: |
    How much have I charged this term? => sum(column("Billed"))
    + and how much has come in? => sum(column("Received"))
    + so what's outstanding? => answer(2) - answer(1), sum(column("Billed")) - sum(column("Received"))
    What does Bella still owe? => cell("Bella", "Billed") - cell("Bella", "Received")
    How many lessons did Daisy miss? => none
    Who hasn't paid a penny? => labels(column("Received") == 0)
    Who is behind with their fees? => labels(column("Received") < column("Billed")), labels(column("Billed") > column("Received"))
    What would I bill with fees up 5%? => sum(column("Billed")) * (1 + q("5%"))
    What do I bill my Wednesday pupils? => none
    How many beginners do I teach? => count(where(rows(), "Beginner"))
    + and how many advanced? => count(where(rows(), "Advanced"))
    Which day earns me the most in billings? => argmax(sum_by(column("Billed"), "Day"))
    When does Farah come? => cell("Farah", "Day")
    What's Hana's bill with a 10% sibling discount? => cell("Hana", "Billed") * (1 - q("10%"))
    What did I bill in the autumn term? => none
    Who had the most lessons? => argmax(column("Lessons"))
    How many lessons did I give in all? => sum(column("Lessons"))
    + just on Saturdays? => sum(where(column("Lessons"), "Saturday"))
    What do I charge for a lesson on average? => mean(column("Fee per lesson"))
    If Gus paid £20 a lesson, what's his bill? => cell("Gus", "Lessons") * q("£20")
    What was Ewan's exam fee? => none
    Has Jess paid in full? => cell("Jess", "Received") >= cell("Jess", "Billed"), cell("Jess", "Received") == cell("Jess", "Billed")
    Who owes me the most? => argmax(column("Billed") - column("Received"))
    Who do I teach on Tuesdays? => labels(where(rows(), "Tuesday"))
    How much billing would I lose without Mondays? => sum(where(column("Billed"), "Monday"))
    What has Lottie paid? => none
    What percentage of my fees have I collected? => sum(column("Received")) / sum(column("Billed")) ; percent
    Who pays the highest rate? => argmax(column("Fee per lesson"))
    What would 3 extra lessons cost Ivo? => cell("Ivo", "Fee per lesson") * q("3")
    How long is Archie's lesson? => none
    How many pupils had fewer than 10 lessons? => count(column("Lessons") < q("10"))
    What's the second biggest bill? => large(column("Billed"), q("second"))
    Add a £15 late charge to Callum's bill. => cell("Callum", "Billed") + q("£15")
    How much more was Ewan billed than Daisy? => cell("Ewan", "Billed") - cell("Daisy", "Billed")
    What do I spend on sheet music? => none
    What have the intermediates paid me? => sum(where(column("Received"), "Intermediate"))
    Is anyone's bill over £400? => any(column("Billed") > q("£400"))
    What standard is Ivo at? => cell("Ivo", "Level")
    Which beginners come on Saturday? => labels(where(rows(), "Beginner", "Saturday"))
- owner: Jerk Junction Food Truck
  implied: ["Week", "Day total"]
  table: |
    This week's takings (US$)
    |Tue|Wed|Thu|Fri|Sat|Sun|Week
    Jerk chicken|340|380|420|690|850|560|3,240
    Curry goat|180|150|230|360|470|410|1,800
    Patties|210|240|190|280|330|170|1,420
    Festival|40|55|60|95|130|80|460
    Drinks|90|105|120|215|300|160|990
    Day total|860|930|1,020|1,640|2,080|1,380|7,910
  labels: |
    Week => Weekly total|All days|Total for week
    Jerk chicken => Pan chicken|Jerk-spiced chicken|Jerk chkn ; Jerk pork|Oxtail|Escovitch fish
    Curry goat => Curried goat|Goat curry|Curry mutton ; Curry shrimp|Ackee and saltfish
    Patties => Jamaican pasties|Turnovers|Beef patties ; Soup|Roti
    Festival => Sweet fried dumplings|Cornmeal fritters|Festival dumplings ; Plantain|Rice and peas
    Drinks => Beverages|Sodas and juice|Refreshments ; Desserts|Sauce bottles
    Day total => Total takings|All items|Daily total
  questions: |
    What did we pull in on Friday? => cell("Day total", "Fri")
    + and the next day? => cell("Day total", "Sat")
    How much did we make Monday? => none
    What did the chicken do for the week? => cell("Jerk chicken", "Week"), sum(row("Jerk chicken"))
    Which day was best? => argmax(row("Day total"))
    + and second best? => arglarge(row("Day total"), q("second"))
    What did the weekend bring in? => cell("Day total", "Sat") + cell("Day total", "Sun")
    With prices up 8%, what would the week make? => cell("Day total", "Week") * (1 + q("8%"))
    How much oxtail did we sell Saturday? => none
    What do we average a day? => mean(row("Day total"))
    What's bringing in the least? => argmin(column("Week"))
    How much of the week is drinks, in percent? => cell("Drinks", "Week") / cell("Day total", "Week") ; percent
    What's the week's take if we close Tuesdays? => cell("Day total", "Week") - cell("Day total", "Tue")
    How many patties did we sell Wednesday? => none
    Did patties beat goat on Tuesday? => cell("Patties", "Tue") > cell("Curry goat", "Tue")
    + what about on Thursday? => cell("Patties", "Thu") > cell("Curry goat", "Thu")
    Which days did we take under $1,000? => labels(row("Day total") < q("$1,000"))
    What's a year of weeks like this worth? => cell("Day total", "Week") * 52
    What did we take last week? => none
    Double the drinks on Saturday and what's the day total? => cell("Day total", "Sat") + cell("Drinks", "Sat")
    How much more did Saturday make than Sunday? => cell("Day total", "Sat") - cell("Day total", "Sun")
    When do patties sell worst? => argmin(row("Patties"))
    + how much did they make then? => min(row("Patties"))
    How much came in by card? => none
    What's 15% tax on the week's takings? => cell("Day total", "Week") * q("15%")
    What did food make on Friday, leaving out drinks? => cell("Day total", "Fri") - cell("Drinks", "Fri")
    Top two sellers on Sunday? => labels(top(column("Sun"), q("two")))
    Did we clear $8,000 in sales this week? => cell("Day total", "Week") > q("$8,000")
    What did we spend on chicken this week? => none
    What would goat have made with 10% off? => cell("Curry goat", "Week") * (1 - q("10%"))
    How many days did chicken go over $400? => count(row("Jerk chicken") > q("$400"))
    By what percent was Friday up on Thursday? => (cell("Day total", "Fri") - cell("Day total", "Thu")) / cell("Day total", "Thu") ; percent
    What was Wednesday's profit? => none
    After $1,200 for wages, what's left of the week's takings? => cell("Day total", "Week") - q("$1,200")
    Break Thursday down by item. => items(column("Thu"))
    What's the daily average on festival? => mean(row("Festival"))
    chicken and goat together for the week => cell("Jerk chicken", "Week") + cell("Curry goat", "Week")
    Which items made more than $1,500 this week? => labels(column("Week") > q("$1,500"))
    What did beverages bring in Sunday? => cell("Drinks", "Sun")
- owner: Marlowe Freelance Design
  table: |
    Expenses I've logged, 2025

    Date|Paid to|Category|Amount|Method
    Jan 6, 2025|Pixelforge|Software|$54|Card
    Jan 15, 2025|The Loft Desks|Rent|$320|Transfer
    Jan 22, 2025|Redline Rail|Travel|$88|Card
    Feb 6, 2025|Pixelforge|Software|$54|Card
    Feb 11, 2025|Byte Barn|Equipment|$1,240|Card
    Feb 15, 2025|The Loft Desks|Rent|$320|Transfer
    Feb 27, 2025|Cafe Orla|Meals|$46|Cash
    Mar 6, 2025|Pixelforge|Software|$62|Card
    Mar 15, 2025|The Loft Desks|Rent|$345|Transfer
    Mar 19, 2025|Redline Rail|Travel|$132|Card
    Mar 24, 2025|Cafe Orla|Meals|$71|Cash
    Apr 3, 2025|Fontwell Type|Software|$190|Card
    Apr 15, 2025|The Loft Desks|Rent|$345|Transfer
    Apr 28, 2025|Byte Barn|Equipment|$275|Cash
  labels: |
    Date => When|Spent on|Transaction date
    Paid to => Merchant|Vendor|Payee ; Client project|Receipt kept in
    Category => Expense type|Kind|Heading ; Client|Tax status
    Amount => Cost|Spent|Sum ; Sales tax|Reimbursed amount|Cashback
    Software => Apps and licenses|SaaS|Programs ; Advertising|Insurance
    Rent => Desk space|Coworking|Studio lease ; Phone|Accounting
    Travel => Transport|Fares|Trips ; Training|Postage
    Equipment => Hardware|Gear|Kit ; Printing|Bank fees
    Meals => Food and drink|Dining|Lunches ; Gifts|Books
    Card => Debit/credit|Plastic|Visa ; Check|PayPal
    Cash => Notes and coins|Petty cash|Paid in bills ; Direct debit|Voucher
  questions: |
    How much have I spent so far? => sum(column("Amount"))
    What's gone on software? => sum(where(column("Amount"), "Software"))
    + only in March? => sum(where(column("Amount"), "Software", q("March")))
    How much did I spend on advertising? => none
    Which month cost me the most? => argmax(sum_by(column("Amount"), monthly("Date")))
    + how much did I spend then? => max(sum_by(column("Amount"), monthly("Date")))
    What have I paid Byte Barn? => sum(where(column("Amount"), "Byte Barn"))
    What would rent total if it were 10% higher? => sum(where(column("Amount"), "Rent")) * (1 + q("10%"))
    What did I spend in May? => none
    How many times did I pay cash? => count(where(rows(), "Cash"))
    + what did those add up to? => sum(where(column("Amount"), "Cash"))
    What's my biggest single purchase amount? => max(column("Amount"))
    + who was that paid to? => cells("Paid to", top(column("Amount"), 1))
    How much did I earn in February? => none
    I can claim 50% of meals, so how much? => sum(where(column("Amount"), "Meals")) * q("50%")
    What share of my spending is rent? => sum(where(column("Amount"), "Rent")) / sum(column("Amount")) ; percent
    What do I spend per month on average? => mean(sum_by(column("Amount"), monthly("Date")))
    What did I pay by check? => none
    What's my total without the equipment? => sum(where(column("Amount"), not "Equipment")), sum(column("Amount")) - sum(where(column("Amount"), "Equipment"))
    Did I spend more in March than April? => sum(where(column("Amount"), q("March"))) > sum(where(column("Amount"), q("April")))
    Which category do I spend least on? => argmin(sum_by(column("Amount"), "Category"))
    When did I pay Fontwell Type? => cell("Fontwell Type", "Date")
    How many miles did I travel in March? => none
    What would 2% cashback on card spending give me? => sum(where(column("Amount"), "Card")) * q("2%")
    How many payments were over $300? => count(column("Amount") > q("$300"))
    What did I spend in Q1? => sum(where(column("Amount"), q("Q1")))
    What have train tickets cost me? => sum(where(column("Amount"), "Travel")), sum(where(column("Amount"), "Redline Rail"))
    How much sales tax was on the Byte Barn bills? => none
    If my travel doubled, what would I have spent overall? => sum(column("Amount")) + sum(where(column("Amount"), "Travel"))
    Total it up by category. => items(sum_by(column("Amount"), "Category"))
    What's my usual bill at Cafe Orla, on average? => mean(where(column("Amount"), "Cafe Orla"))
    Who gets the most of my money? => argmax(sum_by(column("Amount"), "Paid to"))
    What do travel and phone add up to? => none
    Cut software by 30% and what would I save? => sum(where(column("Amount"), "Software")) * q("30%")
    How much have I spent since March? => sum(where(column("Amount"), since(q("March"))))
    Is my spending still under $4,000? => sum(column("Amount")) < q("$4,000")
    How many different places have I paid? => distinct(rows(), "Paid to")
    How much more went on equipment than software? => sum(where(column("Amount"), "Equipment")) - sum(where(column("Amount"), "Software"))
    What was the desk rent in April? => sum(where(column("Amount"), "Rent", q("April")))
- owner: Harbourside Office Supplies
  implied: ["Total"]
  table: |
    Sales against target (£)
    |Q1||Q2|
    Salesperson|Target|Actual|Target|Actual
    Gemma|30,000|33,400|32,000|35,900
    Raj|28,000|24,700|28,000|29,300
    Owen|22,000|22,800|24,000|19,600
    Lucy|18,000|15,200|20,000|21,500
    Stefan|25,000|27,100|27,000|26,200
    Total|123,000|123,200|131,000|132,500
  labels: |
    Target => Quota|Goal|Plan ; Commission|Last year
    Actual => Achieved|Sold|Result ; Pipeline|Expenses
    Total => All salespeople|Team total|Total sales
  questions: |
    What did Raj sell in Q1? => cell("Raj", "Q1 > Actual")
    + and what was he meant to sell? => cell("Raj", "Q1 > Target")
    Did the team hit target in Q2? => cell("Total", "Q2 > Actual") >= cell("Total", "Q2 > Target"), cell("Total", "Q2 > Actual") > cell("Total", "Q2 > Target")
    What did Gemma sell in Q3? => none
    Who missed their number in Q1? => labels(column("Q1 > Actual") < column("Q1 > Target"))
    + and in Q2? => labels(column("Q2 > Actual") < column("Q2 > Target"))
    Who was top seller in the second quarter? => argmax(column("Q2 > Actual"))
    What's Gemma's Q2 commission at 3%? => cell("Gemma", "Q2 > Actual") * q("3%")
    How far short was Owen in Q2? => cell("Owen", "Q2 > Target") - cell("Owen", "Q2 > Actual")
    What bonus did Lucy get in Q2? => none
    How much has Stefan sold across both quarters? => cell("Stefan", "Q1 > Actual") + cell("Stefan", "Q2 > Actual")
    + and Lucy? => cell("Lucy", "Q1 > Actual") + cell("Lucy", "Q2 > Actual")
    What percent of her Q1 goal did Lucy reach? => cell("Lucy", "Q1 > Actual") / cell("Lucy", "Q1 > Target") ; percent
    Lift the team's Q2 target 10% and what is it? => cell("Total", "Q2 > Target") * (1 + q("10%"))
    What's Martin's target for Q1? => none
    How much did our sales grow from Q1 to Q2? => cell("Total", "Q2 > Actual") - cell("Total", "Q1 > Actual")
    + as a percentage? => (cell("Total", "Q2 > Actual") - cell("Total", "Q1 > Actual")) / cell("Total", "Q1 > Actual") ; percent
    Who improved the most between the quarters? => argmax(column("Q2 > Actual") - column("Q1 > Actual"))
    What would we have sold in Q2 without Gemma? => cell("Total", "Q2 > Actual") - cell("Gemma", "Q2 > Actual")
    How many orders did Raj take in Q2? => none
    What did each person sell on average in Q1? => mean(column("Q1 > Actual"))
    Who has the lowest target for Q2? => argmin(column("Q2 > Target"))
    How many beat target in the first quarter? => count(column("Q1 > Actual") > column("Q1 > Target"))
    What's Owen's Q1 sales with 20% VAT included? => cell("Owen", "Q1 > Actual") * (1 + q("20%"))
    What did we sell in February? => none
    What share of Q2 sales did Raj make? => cell("Raj", "Q2 > Actual") / cell("Total", "Q2 > Actual") ; percent
    Who was second in Q1 sales? => arglarge(column("Q1 > Actual"), q("second"))
    Did Stefan outsell Raj in Q2? => cell("Stefan", "Q2 > Actual") > cell("Raj", "Q2 > Actual")
    With £5,000 more, what would Owen's Q2 sales be? => cell("Owen", "Q2 > Actual") + q("£5,000")
    How much profit did Stefan make us in Q1? => none
    Who sold over £25,000 in Q2? => labels(column("Q2 > Actual") > q("£25,000"))
    What have we sold in the half year? => cell("Total", "Q1 > Actual") + cell("Total", "Q2 > Actual")
    Who beat their Q2 target by most? => argmax(column("Q2 > Actual") - column("Q2 > Target"))
    What's the team target for Q4? => none
    What if Lucy doubled her Q2 sales? => cell("Lucy", "Q2 > Actual") * 2
    How much did I raise Gemma's target by? => cell("Gemma", "Q2 > Target") - cell("Gemma", "Q1 > Target")
    Who were the bottom two sellers in Q1? => labels(bottom(column("Q1 > Actual"), q("two")))
    How far over target were we in Q1? => cell("Total", "Q1 > Actual") - cell("Total", "Q1 > Target")
    Show everyone's Q2 sales. => items(column("Q2 > Actual"))
