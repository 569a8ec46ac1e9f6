- owner: Thistle Outdoor Clothing
  implied: ["Net sales", "Gross profit", "Total expenses", "Earnings before tax"]
  table: |
    Income statement (£000)

    |Year to June 2024|Year to June 2025
    Gross sales|3,480|3,915
    Returns|212|274
    Discounts|145|198
    Net sales|3,123|3,443
    Cost of goods sold|1,655|1,790
    Gross profit|1,468|1,653
    Expenses
    Shop wages|512|566
    Head office wages|238|251
    Shop rents|290|284
    Online advertising|84|139
    Print advertising|41|22
    Carriage|67|93
    Total expenses|1,232|1,355
    Earnings before tax|236|298
  labels: |
    Gross sales => Revenue before deductions|Gross turnover|Total billed ; Gross wages|Orders on hand
    Returns => Refunds|Goods sent back|Customer credits ; Loyalty points|Chargebacks
    Discounts => Markdowns|Price reductions|Promotional allowances ; Sales tax|Shrinkage
    Net sales => Net revenue|Turnover after deductions|Net takings
    Cost of goods sold => COGS|Merchandise cost|Cost of sales ; Cost of finance|Import fines
    Gross profit => Gross margin|GP|Trading margin
    Shop wages => Store payroll|Retail staff pay|Sales floor salaries ; Warehouse wages|Shop fittings
    Head office wages => HQ salaries|Central payroll|Corporate staff pay ; Head office rent|Audit fees
    Shop rents => Store leases|Retail premises rental|Outlet rent ; Shop utilities|Insurance
    Online advertising => Digital marketing|Web ads|PPC and social ; Online payment fees|TV advertising
    Print advertising => Press ads|Magazine and newspaper marketing|Print media ; Radio advertising|Sponsorship
    Carriage => Shipping|Freight|Delivery costs ; Packaging|Depreciation
    Total expenses => Total overheads|Total opex|All operating costs
    Earnings before tax => Pre-tax profit|PBT|Income before taxes
  questions: |
    How much did customers send back in 2025? => cell("Returns", "Year to June 2025") ; thousand
    + And in the year before? => cell("Returns", "Year to June 2024") ; thousand
    What did delivery cost in 2024? => cell("Carriage", "Year to June 2024") ; thousand
    What was radio advertising in 2025? => none
    What's our pre-tax profit for 2025? => cell("Earnings before tax", "Year to June 2025") ; thousand
    + How much is that up, in percent? => (cell("Earnings before tax", "Year to June 2025") - cell("Earnings before tax", "Year to June 2024")) / cell("Earnings before tax", "Year to June 2024") ; percent
    All advertising in 2025, online and print? => cell("Online advertising", "Year to June 2025") + cell("Print advertising", "Year to June 2025") ; thousand
    What were online sales in 2025? => none
    How much did we give away in markdowns in 2024? => cell("Discounts", "Year to June 2024") ; thousand
    Gross profit as a percent of net sales, 2025? => cell("Gross profit", "Year to June 2025") / cell("Net sales", "Year to June 2025") ; percent
    If returns were halved, what would 2025 net sales be? => cell("Net sales", "Year to June 2025") + cell("Returns", "Year to June 2025") / 2 ; thousand
    What was head office rent in 2024? => none
    Which expenses did we bring down? => labels(column("Year to June 2025", "Carriage") < column("Year to June 2024", "Carriage"))
    What did store staff cost in 2025? => cell("Shop wages", "Year to June 2025") ; thousand
    + How much more than head office? => cell("Shop wages", "Year to June 2025") - cell("Head office wages", "Year to June 2025") ; thousand
    What were net sales in 2023? => none
    Which expense grew by the largest amount? => argmax(column("Year to June 2025", "Carriage") - column("Year to June 2024", "Carriage"))
    Rents rise 5% on 2025. What will they be? => cell("Shop rents", "Year to June 2025") * (1 + q("5%")) ; thousand
    What percent of 2024 gross sales came back as returns? => cell("Returns", "Year to June 2024") / cell("Gross sales", "Year to June 2024") ; percent
    What were warehouse wages in 2025? => none
    Did net sales pass 3.4 million in 2025? => cell("Net sales", "Year to June 2025") > q("3.4 million")
    What's the second largest expense in 2025? => arglarge(column("Year to June 2025", "Carriage"), q("second"))
    Stop print ads and what are 2025 earnings? => cell("Earnings before tax", "Year to June 2025") + cell("Print advertising", "Year to June 2025") ; thousand
    Gross profit across both years? => sum(row("Gross profit")), cell("Gross profit", "Year to June 2024") + cell("Gross profit", "Year to June 2025") ; thousand
    How many jackets did we sell in 2025? => none
    What did the merchandise we sold cost in 2024? => cell("Cost of goods sold", "Year to June 2024") ; thousand
    How many 2025 expenses were below 100? => count(column("Year to June 2025", "Carriage") < q("100"))
    + Which expenses are those? => labels(column("Year to June 2025", "Carriage") < q("100"))
    What would tax at 25% be on 2025 earnings? => cell("Earnings before tax", "Year to June 2025") * q("25%") ; thousand
    Carriage and packaging for 2025? => none
    By how much did net sales increase? => cell("Net sales", "Year to June 2025") - cell("Net sales", "Year to June 2024") ; thousand
    Average expenses over the two years? => mean(row("Total expenses")), average(cell("Total expenses", "Year to June 2024"), cell("Total expenses", "Year to June 2025")) ; thousand
    Give me 2024's top three expenses. => items(top(column("Year to June 2024", "Carriage"), q("three"))) ; thousand
    Did we spend more on web ads than print in 2024? => cell("Online advertising", "Year to June 2024") > cell("Print advertising", "Year to June 2024")
    What were 2025 net sales per month? => cell("Net sales", "Year to June 2025") / 12 ; thousand
    What's the cheapest expense line in 2024? => argmin(column("Year to June 2024", "Carriage"))
    Total wages, shops and head office, in 2024? => cell("Shop wages", "Year to June 2024") + cell("Head office wages", "Year to June 2024") ; thousand
- owner: Polar Scoop Ice Cream
  implied: ["Total"]
  table: |
    Sales 2024 in $ thousands

    Outlet|Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec|Total
    Beach kiosk|1|1|3|9|18|34|47|44|21|6|2|1|187
    Park kiosk|2|2|5|11|16|22|27|25|14|8|3|2|137
    Downtown shop|12|13|16|19|24|29|33|31|23|18|14|17|249
    Mall shop|15|14|17|18|20|21|24|23|19|17|22|28|238
    Wholesale|8|9|11|14|19|26|30|28|17|12|10|13|197
    Total|38|39|52|71|97|132|161|151|94|61|51|61|1,008
  labels: |
    Total => Grand total|Total sales|Overall total
    Beach kiosk => Seafront stand|Shore booth|Beach hut ; Airport kiosk|Ice cream truck
    Park kiosk => Park stand|Gardens booth|Stall in the park ; Stadium kiosk|Festivals
    Downtown shop => City centre store|High street parlour|Town centre outlet ; Campus shop|Online
    Mall shop => Shopping centre store|Mall unit|Retail centre parlour ; Station shop|Drive-thru
    Wholesale => Trade sales|B2B|Supply to retailers ; Weddings|Vending
  questions: |
    What did the beach stand take in July? => cell("Beach kiosk", "Jul") ; thousand
    + And the one in the park? => cell("Park kiosk", "Jul") ; thousand
    How much did the mall do for the year? => cell("Mall shop", "Total"), sum(row("Mall shop")) ; thousand
    What did the airport shop take in May? => none
    What were summer sales, June through August? => sum(where(row("Total"), between(q("June"), q("August")))) ; thousand
    + What share of the year is that? => answer(1) / cell("Total", "Total") ; percent
    Which outlet did best in December? => argmax(column("Dec"))
    How many cones did we sell in August? => none
    What's downtown's monthly average? => mean(row("Downtown shop")) ; thousand
    If rain cuts beach sales 30%, what's its yearly total? => cell("Beach kiosk", "Total") * (1 - q("30%")) ; thousand
    Both kiosks together for the year? => cell("Beach kiosk", "Total") + cell("Park kiosk", "Total") ; thousand
    What did the truck bring in during June? => none
    Which month is the mall's best? => argmax(row("Mall shop"))
    + And which is its worst? => argmin(row("Mall shop"))
    Did sales get past 1 million this year? => cell("Total", "Total") > q("1 million")
    What were wholesale sales in Q4? => sum(where(row("Wholesale"), q("Q4"))) ; thousand
    What were wholesale sales in 2023? => none
    How many months did the beach beat downtown? => count(row("Beach kiosk") > row("Downtown shop"))
    Shut the park kiosk. What's the annual total? => cell("Total", "Total") - cell("Park kiosk", "Total") ; thousand
    Percent drop in total sales from August to September? => (cell("Total", "Aug") - cell("Total", "Sep")) / cell("Total", "Aug") ; percent
    What's the rent on the mall shop? => none
    Which outlet is third for the year? => arglarge(column("Total"), q("third"))
    Which months were above 100 overall? => labels(row("Total") > q("100"))
    Add 15 to wholesale's year. What does it reach? => cell("Wholesale", "Total") + q("15") ; thousand
    How much did we sell to trade customers in March? => cell("Wholesale", "Mar") ; thousand
    Which flavor sold best in July? => none
    How far ahead of the mall was downtown for the year? => cell("Downtown shop", "Total") - cell("Mall shop", "Total") ; thousand
    What did we sell in the first half? => sum(where(row("Total"), q("first half"))) ; thousand
    + And in the second half? => sum(where(row("Total"), q("second half"))) ; thousand
    What would January's total be if it doubled? => cell("Total", "Jan") * 2 ; thousand
    Was the park kiosk profitable in April? => none
    Top three months for the beach? => labels(top(row("Beach kiosk"), q("three")))
    Downtown's percentage of February sales? => cell("Downtown shop", "Feb") / cell("Total", "Feb") ; percent
    Show October by outlet. => items(column("Oct")) ; thousand
    Did the mall outsell downtown in November? => cell("Mall shop", "Nov") > cell("Downtown shop", "Nov")
    What's our highest monthly total? => max(row("Total")) ; thousand
    Which outlets made less than 200 all year? => labels(column("Total") < q("200"))
- owner: Marchmont Publishing
  implied: ["Total"]
  table: |
    Marketing spend against plan, first half

    |Q1||Q2|
    Activity|Plan|Spent|Plan|Spent
    Book fairs|12,000|13,400|6,000|5,200
    Book launches|4,500|3,900|7,500|8,850
    Social media|6,000|6,700|6,000|7,900
    Catalogues|5,200|5,050|1,000|650
    Review copies|1,800|2,150|2,000|1,700
    Author travel|3,000|1,600|4,500|5,300
    Total|32,500|32,800|27,000|29,600
  labels: |
    Plan => Budget|Allocated|Forecast
    Spent => Actual|Outlay|Expenditure
    Book fairs => Trade shows|Publishing expos|Fair stands ; Book awards|Bookshop displays
    Book launches => Release parties|Publication events|Title launches ; Book clubs|Cover design
    Social media => Instagram and TikTok|Paid social|Social networks ; Radio|Email newsletters
    Catalogues => Catalogs|Seasonal title lists|Trade brochures ; Posters|Website
    Review copies => ARCs|Advance proofs|Press samples ; Market research|Bookmarks
    Author travel => Writers' tours|Author fares and hotels|Touring expenses ; Author photos|Rep travel
    Total => All activities|Total marketing|Grand total
  questions: |
    What did fairs actually cost in Q1? => cell("Book fairs", "Q1 > Spent")
    + And in Q2, what did they cost? => cell("Book fairs", "Q2 > Spent")
    What was the Q2 budget for launches? => cell("Book launches", "Q2 > Plan")
    What's the Q3 plan for catalogues? => none
    How much did we overspend in Q2? => cell("Total", "Q2 > Spent") - cell("Total", "Q2 > Plan")
    + And how much in Q1? => cell("Total", "Q1 > Spent") - cell("Total", "Q1 > Plan")
    What has social cost over both quarters? => cell("Social media", "Q1 > Spent") + cell("Social media", "Q2 > Spent"), sum(row("Social media", "Q1 > Spent"))
    What did staff travel cost in Q1? => none
    Which activities stayed under plan in Q2? => labels(column("Q2 > Spent") < column("Q2 > Plan"))
    What did sending writers around cost in Q2? => cell("Author travel", "Q2 > Spent")
    Cut the Q2 plan by 10%. What's the total? => cell("Total", "Q2 > Plan") * (1 - q("10%"))
    How many review copies did we send in Q1? => none
    Where did we spend most in Q2? => argmax(column("Q2 > Spent"))
    + And second most in that quarter? => arglarge(column("Q2 > Spent"), q("second"))
    What percent of Q1 spending went to fairs? => cell("Book fairs", "Q1 > Spent") / cell("Total", "Q1 > Spent") ; percent
    What did we spend on book prizes in Q2? => none
    Were catalogues within budget in Q1? => cell("Catalogues", "Q1 > Spent") <= cell("Catalogues", "Q1 > Plan")
    Had we skipped fairs, what would Q1 spending be? => cell("Total", "Q1 > Spent") - cell("Book fairs", "Q1 > Spent")
    What's the total budget for the half year? => cell("Total", "Q1 > Plan") + cell("Total", "Q2 > Plan"), sum(row("Total", "Q1 > Plan"))
    + And the total actually spent? => cell("Total", "Q1 > Spent") + cell("Total", "Q2 > Spent"), sum(row("Total", "Q1 > Spent"))
    How many sales did social media generate? => none
    How many activities went over plan in Q1? => count(column("Q1 > Spent") > column("Q1 > Plan"))
    With 1,200 more, what's the Q2 social media plan? => cell("Social media", "Q2 > Plan") + q("1,200")
    By how much did launch spending rise from Q1 to Q2? => cell("Book launches", "Q2 > Spent") - cell("Book launches", "Q1 > Spent")
    What did catalogues cost in February? => none
    What was the smallest Q1 budget line? => argmin(column("Q1 > Plan"))
    Average Q2 spend per activity? => mean(column("Q2 > Spent"))
    What if Q2 review copy spending doubled? => cell("Review copies", "Q2 > Spent") * 2
    Catalogues and posters in the Q1 plan? => none
    How much of the Q1 author travel budget went unused? => cell("Author travel", "Q1 > Plan") - cell("Author travel", "Q1 > Spent")
    Did Q2 spending stay under 30,000? => cell("Total", "Q2 > Spent") < q("30,000")
    Three biggest actual costs in Q1? => items(top(column("Q1 > Spent"), q("Three")))
    Which activity overshot its Q2 plan the most? => argmax(column("Q2 > Spent") - column("Q2 > Plan"))
    Fairs and launches planned for Q1, together? => cell("Book fairs", "Q1 > Plan") + cell("Book launches", "Q1 > Plan")
    What percentage of the Q2 social budget was spent? => cell("Social media", "Q2 > Spent") / cell("Social media", "Q2 > Plan") ; percent
    Which activities cost over 5,000 in Q1? => labels(column("Q1 > Spent") > q("5,000"))
    How much were we meant to spend in Q1? => cell("Total", "Q1 > Plan")
- owner: Lowland Bus Company
  implied: ["Total"]
  table: |
    Staff numbers and movements, 2024

    Job|Start of year|Hired|Left|End of year|Vacancies|Average salary
    Bus drivers|142|31|38|135|15|31,500
    Coach drivers|24|5|3|26|2|33,800
    Mechanics|19|4|6|17|4|36,200
    Cleaners|16|9|7|18|0|22,400
    Inspectors|8|1|0|9|1|34,600
    Office staff|21|2|4|19|3|29,700
    Total|230|52|58|224|25|
  labels: |
    Start of year => Opening headcount|Staff brought forward ; Target headcount|Agency workers
    Hired => Joiners|Recruits|New starters ; Promoted|Applicants
    Left => Leavers|Departures|Exits ; On sick leave|Trained
    Vacancies => Open posts|Unfilled jobs|Positions to fill ; Part-timers|Grievances
    Average salary => Mean pay|Typical annual wage|Avg earnings ; Average bonus|Training cost per head
    Bus drivers => Bus operators|Local service drivers|Stage carriage drivers ; Tram drivers|Bus conductors
    Coach drivers => Motorcoach operators|Long-distance drivers|Tour and express drivers ; Taxi drivers|Tour guides
    Mechanics => Fitters|Workshop technicians|Vehicle engineers ; Security guards|Instructors
    Cleaners => Valeters|Wash crew|Cleaning staff ; Canteen staff|Storekeepers
    Inspectors => Ticket examiners|Revenue protection officers|Route checkers ; Apprentices|Painters
    Office staff => Admin|Clerical workers|Back office ; Catering staff|Shunters
    Total => All jobs|Total workforce|Company total
  questions: |
    How many mechanics do we have now? => cell("Mechanics", "End of year")
    + How many did we begin with? => cell("Mechanics", "Start of year")
    How many bus drivers did we recruit? => cell("Bus drivers", "Hired")
    How many conductors do we employ? => none
    How many people quit or departed overall? => cell("Total", "Left"), sum(column("Left"))
    What does a cleaner typically earn? => cell("Cleaners", "Average salary")
    + And what about an inspector? => cell("Inspectors", "Average salary")
    How many bus drivers retired? => none
    How many open positions are there? => cell("Total", "Vacancies"), sum(column("Vacancies"))
    Leavers as a percent of starting bus drivers? => cell("Bus drivers", "Left") / cell("Bus drivers", "Start of year") ; percent
    If we fill every vacancy, what's our headcount? => cell("Total", "End of year") + cell("Total", "Vacancies")
    What do managers earn on average? => none
    Which jobs shrank during the year? => labels(column("End of year") < column("Start of year"))
    + How many job groups is that? => count(column("End of year") < column("Start of year"))
    Which role is best paid? => argmax(column("Average salary"))
    How many did we hire in 2023? => none
    All drivers together at year end? => cell("Bus drivers", "End of year") + cell("Coach drivers", "End of year")
    What would bus drivers average after a 4.5% rise? => cell("Bus drivers", "Average salary") * (1 + q("4.5%"))
    Did we take on more people than we lost? => cell("Total", "Hired") > cell("Total", "Left")
    How many office staff are part-time? => none
    What's the salary bill for our year-end mechanics? => cell("Mechanics", "End of year") * cell("Mechanics", "Average salary")
    Which job has the second most vacancies? => arglarge(column("Vacancies"), q("second"))
    At 3,000 per hire, what did recruitment cost? => cell("Total", "Hired") * q("3,000")
    What share of year-end staff are bus drivers? => cell("Bus drivers", "End of year") / cell("Total", "End of year") ; percent
    How many people applied to be cleaners? => none
    By how many did the workforce fall? => cell("Total", "Start of year") - cell("Total", "End of year")
    Which jobs pay under 30,000? => labels(column("Average salary") < q("30,000"))
    If 5 more coach drivers leave, how many remain? => cell("Coach drivers", "End of year") - q("5")
    What's the average age of our inspectors? => none
    How much more do coach drivers make than bus drivers? => cell("Coach drivers", "Average salary") - cell("Bus drivers", "Average salary")
    Which group is the smallest now? => argmin(column("End of year"))
    + How many are in it? => min(column("End of year"))
    Are we looking for any cleaners? => cell("Cleaners", "Vacancies") > 0
    Top three jobs by number hired? => labels(top(column("Hired"), q("three")))
    Average of opening and closing headcount? => average(cell("Total", "Start of year"), cell("Total", "End of year"))
    How many admin people did we lose? => cell("Office staff", "Left")
    What's the lowest average salary? => min(column("Average salary"))
- owner: Vine & Barrel Wine Merchants
  table: |
    Cellar list

    Wine|Country|Style|Bottles|Cost|Sell price|Sold last month
    Valle Rojo|Spain|Red|216|6.20|11.50|84
    Valle Blanco|Spain|White|144|5.40|9.95|61
    Clos Marin|France|White|58|11.80|21.00|19
    Clos du Roi|France|Red|36|24.50|44.00|7
    Petale|France|Rose|190|7.10|13.25|102
    Colle Alto|Italy|Red|122|8.90|16.50|38
    Bollicina|Italy|Sparkling|75|7.60|14.00|96
    Andes Peak|Chile|Red|260|4.70|8.75|118
    Cape Mist|South Africa|White|24|6.50|12.00|45
  labels: |
    Country => Origin|From|Producing nation ; Grape|Importer
    Bottles => In stock|Qty on hand|Units held ; Bottles on order|Critic score
    Cost => Buy price|Trade price|Paid per bottle ; Duty
    Sell price => Retail|RRP|Shelf price ; Corkage|Auction estimate
    Sold last month => Prior month's volume|Last month's unit sales|Bottles shifted last month ; Broken last month|Reserved
    Red => Rouge|Red wine|Tinto ; Fortified|Orange
    White => Blanc|White wine|Bianco ; Port|Alcohol-free
    Sparkling => Fizz|Bubbly|Spumante ; Dessert|Sherry
  questions: |
    How much Petale have we got in? => cell("Petale", "Bottles")
    + How many went last month? => cell("Petale", "Sold last month")
    Where does Colle Alto come from? => cell("Colle Alto", "Country")
    What vintage is Clos du Roi? => none
    What do we charge for Clos Marin? => cell("Clos Marin", "Sell price")
    How many bottles of French wine do we hold? => sum(where(column("Bottles"), "France"))
    + And how many of Italian? => sum(where(column("Bottles"), "Italy"))
    How many bottles of German wine do we hold? => none
    What do we make on a bottle of Valle Rojo? => cell("Valle Rojo", "Sell price") - cell("Valle Rojo", "Cost")
    What's the cellar worth at cost? => sum(column("Bottles") * column("Cost"))
    What's Bollicina on promotion at 20% off? => cell("Bollicina", "Sell price") * (1 - q("20%"))
    What's the price of Valle Rosado? => none
    Which wine was most popular last month? => argmax(column("Sold last month"))
    + And the least popular? => argmin(column("Sold last month"))
    Which wines have less in stock than we sold last month? => labels(column("Bottles") < column("Sold last month"))
    How many Andes Peak did we sell last year? => none
    Average selling price of our reds? => mean(where(column("Sell price"), "Red"))
    What would 48 bottles of Cape Mist cost us? => cell("Cape Mist", "Cost") * q("48")
    How many whites do we list? => count(where(rows(), "White"))
    Who imports Clos Marin for us? => none
    What did Andes Peak bring in last month? => cell("Andes Peak", "Sold last month") * cell("Andes Peak", "Sell price")
    Which wines retail under 12? => labels(column("Sell price") < q("12"))
    A wedding takes 60 Valle Blanco. How many remain? => cell("Valle Blanco", "Bottles") - q("60")
    What percent of our bottles are red? => sum(where(column("Bottles"), "Red")) / sum(column("Bottles")) ; percent
    How much dessert wine is in stock? => none
    What's the second most expensive wine on the shelf? => arglarge(column("Sell price"), q("second"))
    Did reds outsell whites last month, in bottles? => sum(where(column("Sold last month"), "Red")) > sum(where(column("Sold last month"), "White"))
    Duty adds 0.45 to Colle Alto's cost. What's it now? => cell("Colle Alto", "Cost") + q("0.45")
    Which country do we stock most bottles from? => argmax(sum_by(column("Bottles"), "Country"))
    Which wine goes best with fish? => none
    How many bottles did we sell last month? => sum(column("Sold last month"))
    + Just the fizz, please. => sum(where(column("Sold last month"), "Sparkling")), cell("Bollicina", "Sold last month")
    Our three lowest stock lines? => items(bottom(column("Bottles"), q("three")))
    How many countries are represented? => distinct(rows(), "Country")
    Do we have 40 bottles of Clos du Roi? => cell("Clos du Roi", "Bottles") >= q("40")
    What's the cheapest we buy any wine for? => min(column("Cost"))
    Months of Valle Rojo stock at last month's pace? => cell("Valle Rojo", "Bottles") / cell("Valle Rojo", "Sold last month")
- owner: Ainsworth Primary Care
  table: |
    Petty cash, March 2025

    Voucher|Date|What for|Category|Taken by|Paid out
    V1|March 3, 2025|Milk and biscuits|Kitchen|Jo|8.45
    V2|March 4, 2025|Stamps|Post|Reena|27.20
    V3|March 7, 2025|Window cleaner|Premises|Jo|35.00
    V4|March 10, 2025|Recorded letter|Post|Mike|7.95
    V5|March 12, 2025|Light bulbs|Premises|Mike|14.60
    V6|March 14, 2025|Coffee|Kitchen|Reena|18.99
    V7|March 18, 2025|Taxi for patient|Transport|Jo|22.50
    V8|March 20, 2025|Spare keys|Premises|Reena|12.00
    V9|March 25, 2025|Taxi for samples|Transport|Mike|16.80
    V10|March 28, 2025|Birthday cake|Kitchen|Jo|24.00
  labels: |
    Date => Paid on|Day|When
    What for => Details|Description|Purpose ; Shop|Authorised by
    Category => Type|Expense head|Account ; Receipt status|Site
    Taken by => Claimant|Drawn by|Staff member ; Checked by|Supplier
    Paid out => Amount|Spent|Cash out ; Paid in|VAT
    Stamps => Postage stamps|Book of first class ; Envelopes|Batteries
    Window cleaner => Window washing|Glass cleaning|Windows cleaned ; Window lock|Gardener
    Recorded letter => Signed-for mail|Registered post|Certified mail ; Letter trays|Printer ink
    Light bulbs => Lamps|LED bulbs|Lightbulbs ; Light switch|Door mat
    Coffee => Instant coffee|Nescafé|Jar of coffee ; Paper towels|Washing-up liquid
    Taxi for patient => Patient's cab|Cab fare, patient|Patient transport ; Taxi for locum|Parking
    Spare keys => Key cutting|Duplicate keys|Extra key set ; Spare fuses|Padlock
    Taxi for samples => Specimen cab|Cab to lab|Sample run ; Taxi for nurse|Bus pass
    Birthday cake => Celebration gateau|Cake for birthday|Birthday sponge ; Birthday card|Flowers
    Kitchen => Refreshments|Pantry|Tea and snacks ; Stationery|Medical
    Post => Mail|Postal ; Printing|Training
    Transport => Travel|Fares|Cabs ; Uniforms|Magazines
  questions: |
    How much were the stamps? => cell("Stamps", "Paid out")
    + Who took the money for them? => cell("Stamps", "Taken by")
    What did we spend from the tin this month? => sum(column("Paid out"))
    How much were the batteries? => none
    What went on cabs altogether? => sum(where(column("Paid out"), "Transport")), cell("Taxi for patient", "Paid out") + cell("Taxi for samples", "Paid out")
    How much has Jo taken out? => sum(where(column("Paid out"), "Jo"))
    + And how much has Mike? => sum(where(column("Paid out"), "Mike"))
    How much has Sandra taken out? => none
    If the float was 200, what's left? => q("200") - sum(column("Paid out"))
    When did we get the keys cut? => cell("Spare keys", "Date")
    What was voucher V5 for? => cell("V5", "What for")
    What did we spend in February? => none
    Which category costs the most? => argmax(sum_by(column("Paid out"), "Category"))
    + What's its total, then? => max(sum_by(column("Paid out"), "Category"))
    What's the average payment? => mean(column("Paid out"))
    Is there a receipt for V7? => none
    How many payments were over 20? => count(column("Paid out") > q("20"))
    What would the window cleaner cost over 12 months? => cell("Window cleaner", "Paid out") * q("12"), cell("Window cleaner", "Paid out") * 12
    What share of spending was mailing? => sum(where(column("Paid out"), "Post")) / sum(column("Paid out")) ; percent
    What did we spend on stationery? => none
    What was the dearest thing we paid for? => cells("What for", top(column("Paid out"), 1))
    Did coffee cost more than the light bulbs? => cell("Coffee", "Paid out") > cell("Light bulbs", "Paid out")
    Leave out the cake. What's the month's total? => sum(column("Paid out")) - cell("Birthday cake", "Paid out")
    How many vouchers did Reena use? => count(where(rows(), "Reena"))
    + What did she buy? => cells("What for", where(rows(), "Reena"))
    Which shop was the coffee from? => none
    What's the second smallest payment? => small(column("Paid out"), q("second"))
    Who spent the least overall? => argmin(sum_by(column("Paid out"), "Taken by"))
    If stamps go up 10%, what would they cost? => cell("Stamps", "Paid out") * (1 + q("10%"))
    How much was paid into the tin? => none
    Jo's kitchen spending only? => sum(where(column("Paid out"), "Jo", "Kitchen"))
    Summarise spending by category. => items(sum_by(column("Paid out"), "Category"))
    Did anything cost more than 50? => any(column("Paid out") > q("50"))
    What do the three largest payments total? => sum(top(column("Paid out"), q("three")))
    How much more was the patient taxi than the samples one? => cell("Taxi for patient", "Paid out") - cell("Taxi for samples", "Paid out")
    How many payments were there? => count(rows())
    Which heading is the recorded letter under? => cell("Recorded letter", "Category")
- owner: Granite Peak Ski Shop
  implied: ["Total current assets", "Total assets", "Total liabilities", "Total liabilities and equity"]
  table: |
    Balance Sheet

    |April 30, 2025|April 30, 2024
    Current assets
    Cash|92,400|67,100
    Retail inventory|148,700|171,300
    Prepaid rent|9,000|8,400
    Prepaid insurance|4,200|3,700
    Total current assets|254,300|250,500
    Rental skis|63,500|54,800
    Store fixtures|27,900|32,600
    Total assets|345,700|337,900
    Liabilities
    Vendor payables|58,300|76,900
    Sales tax payable|7,600|6,800
    Gift cards outstanding|11,200|9,500
    Note to bank|85,000|100,000
    Total liabilities|162,100|193,200
    Owner's capital|183,600|144,700
    Total liabilities and equity|345,700|337,900
  labels: |
    Cash => Bank balance|Money on hand|Cash and equivalents ; Receivables|Investments
    Retail inventory => Merchandise|Stock for sale|Goods on hand ; Retail lease deposit|Tax refund due
    Prepaid rent => Rent in advance|Lease prepayment|Advance to landlord ; Prepaid advertising|Employee advances
    Prepaid insurance => Premiums paid ahead|Unexpired cover|Insurance prepayment ; Insurance claim receivable|Utility deposits
    Total current assets => Total short-term assets|All current assets|Current assets, total
    Rental skis => Hire fleet|Skis for hire|Rental equipment ; Shuttle van|Goodwill
    Store fixtures => Shop fittings|Shelving and displays|FF&E ; Store building|Software
    Total assets => All assets|Total owned|Assets, total
    Vendor payables => Trade creditors|A/P|Owed to suppliers ; Wages owed|Vendor rebates deferred
    Sales tax payable => Sales tax due|Tax collected, not remitted|State sales tax owed ; Income tax payable|Accrued interest
    Gift cards outstanding => Unredeemed vouchers|Gift certificate liability|Unspent gift cards ; Credit cards outstanding|Layaway deposits
    Note to bank => Bank loan|Bank borrowing|Term debt ; Note to family|Lease obligation
    Total liabilities => Total owed|All debts|Total obligations
    Owner's capital => Equity|Net worth|Proprietor's funds
  questions: |
    How much merchandise do we hold in 2025? => cell("Retail inventory", "April 30, 2025")
    + How much less than a year ago? => cell("Retail inventory", "April 30, 2024") - cell("Retail inventory", "April 30, 2025")
    What's left on the bank loan? => cell("Note to bank", "April 30, 2025")
    What are accounts receivable in 2025? => none
    How much in gift cards hasn't been redeemed? => cell("Gift cards outstanding", "April 30, 2025")
    + And in 2024, how much? => cell("Gift cards outstanding", "April 30, 2024")
    What are all the prepaids in 2025? => cell("Prepaid rent", "April 30, 2025") + cell("Prepaid insurance", "April 30, 2025")
    What are the rental snowboards worth? => none
    By what percent did cash increase? => (cell("Cash", "April 30, 2025") - cell("Cash", "April 30, 2024")) / cell("Cash", "April 30, 2024") ; percent
    Could we pay off the note with our cash? => cell("Cash", "April 30, 2025") >= cell("Note to bank", "April 30, 2025")
    + How much cash would remain? => cell("Cash", "April 30, 2025") - cell("Note to bank", "April 30, 2025")
    What's our income tax payable? => none
    What was the owner's stake in 2024? => cell("Owner's capital", "April 30, 2024")
    Mark inventory down 35%. What's it worth? => cell("Retail inventory", "April 30, 2025") * (1 - q("35%"))
    Which debts grew since 2024? => labels(column("April 30, 2025", "Note to bank") > column("April 30, 2024", "Note to bank"))
    How much cash did we have in January 2025? => none
    What percent of assets is financed by liabilities in 2025? => cell("Total liabilities", "April 30, 2025") / cell("Total assets", "April 30, 2025") ; percent
    What did we owe suppliers in 2024? => cell("Vendor payables", "April 30, 2024")
    Buy $18,000 of rental skis. What's that line then? => cell("Rental skis", "April 30, 2025") + q("$18,000")
    What's our annual rent expense? => none
    What's the biggest current asset? => argmax(column("April 30, 2025", "Cash"))
    + And which is the smallest? => argmin(column("April 30, 2025", "Cash"))
    How much debt have we shed overall? => cell("Total liabilities", "April 30, 2024") - cell("Total liabilities", "April 30, 2025")
    If the owner withdraws $30,000, what's the capital? => cell("Owner's capital", "April 30, 2025") - q("$30,000")
    Fixtures and vehicles together in 2024? => none
    Average inventory across the two dates? => mean(row("Retail inventory")), average(cell("Retail inventory", "April 30, 2025"), cell("Retail inventory", "April 30, 2024"))
    Are total assets higher than in 2024? => cell("Total assets", "April 30, 2025") > cell("Total assets", "April 30, 2024")
    What's our second biggest liability? => arglarge(column("April 30, 2025", "Note to bank"), q("second"))
    If 10% of gift cards expire, how much is that? => cell("Gift cards outstanding", "April 30, 2025") * q("10%")
    How were ski sales this season? => none
    Current assets without inventory for 2025? => cell("Total current assets", "April 30, 2025") - cell("Retail inventory", "April 30, 2025")
    How many liabilities are above $10,000 now? => count(column("April 30, 2025", "Note to bank") > q("$10,000"))
    What are the shelves and fittings worth? => cell("Store fixtures", "April 30, 2025")
    Itemize 2024's current assets. => items(column("April 30, 2024", "Cash"))
    Cash as a share of current assets in 2024? => cell("Cash", "April 30, 2024") / cell("Total current assets", "April 30, 2024") ; percent
    What's the change in owner's equity? => cell("Owner's capital", "April 30, 2025") - cell("Owner's capital", "April 30, 2024")
    How much sales tax do we owe the state? => cell("Sales tax payable", "April 30, 2025")
- owner: Heron Bay Museum
  table: |
    Visitor figures 2024

    Indicator|Q1|Q2|Q3|Q4
    Adult tickets|6,200|9,800|14,300|7,100
    Child tickets|2,100|4,600|8,900|2,700
    School visits|34|52|11|41
    Volunteer hours|1,150|1,420|1,760|1,280
    Admission income|72,500|121,000|187,500|84,500
    Shop income|14,800|26,300|41,900|29,600
    Shop costs|8,100|13,700|21,400|15,900
    Would recommend|92%|94%|89%|95%
  labels: |
    Adult tickets => Full-price admissions|Grown-up entries|Adults admitted ; Annual passes|Audio guides
    Child tickets => Kids' admissions|Junior entries|Under-16s ; Parking tickets|Child activity packs
    School visits => Class trips|Education groups|School parties ; Website visits|Evening lectures
    Volunteer hours => Unpaid helper time|Time donated|Volunteering (hrs) ; Opening hours|Paid staff hours
    Admission income => Ticket revenue|Entry fees|Gate takings ; Grant income|Donations
    Shop income => Retail sales|Gift store takings|Merchandise revenue ; Cafe income|Venue hire
    Shop costs => Retail expenses|Gift store outgoings|Merchandise spend ; Exhibition costs|Conservation
    Would recommend => Recommendation rate|Likely to tell a friend ; First-time visitors|Booked online
  questions: |
    How many kids came in Q3? => cell("Child tickets", "Q3")
    + And how many grown-ups? => cell("Adult tickets", "Q3")
    What did we take at the door in Q2? => cell("Admission income", "Q2")
    How many senior tickets did we sell in Q1? => none
    What did the gift shop sell over the year? => sum(row("Shop income"))
    + And what was its profit? => sum(row("Shop income")) - sum(row("Shop costs"))
    When did the most schools come? => argmax(row("School visits"))
    What was cafe income in Q4? => none
    Total tickets in Q4, adult and child? => cell("Adult tickets", "Q4") + cell("Child tickets", "Q4")
    If entry prices rose 10%, what's yearly admission income? => sum(row("Admission income")) * (1 + q("10%"))
    How much unpaid help did we get in Q1, in hours? => cell("Volunteer hours", "Q1")
    How many volunteers did we have in Q2? => none
    What's the average recommendation score? => mean(row("Would recommend")) ; percent
    What share of the year's adult tickets sold in Q3? => cell("Adult tickets", "Q3") / sum(row("Adult tickets")) ; percent
    Did the shop take more in Q4 than Q2? => cell("Shop income", "Q4") > cell("Shop income", "Q2")
    + How much more did it take? => cell("Shop income", "Q4") - cell("Shop income", "Q2")
    How many adults came in August? => none
    Value the year's volunteer hours at 12 each. => sum(row("Volunteer hours")) * q("12")
    Which quarter was second for admissions money? => arglarge(row("Admission income"), q("second"))
    School trips in the first half? => sum(where(row("School visits"), q("first half")))
    How many pupils came on school visits? => none
    By what percent did child tickets rise from Q1 to Q2? => (cell("Child tickets", "Q2") - cell("Child tickets", "Q1")) / cell("Child tickets", "Q1") ; percent
    If Q3 shop costs were 19,000, what's that quarter's shop profit? => cell("Shop income", "Q3") - q("19,000")
    Which quarters scored over 93% on recommendations? => labels(row("Would recommend") > q("93%"))
    What was admission income in 2023? => none
    What was our quietest quarter for adults? => argmin(row("Adult tickets"))
    + How many came then? => min(row("Adult tickets"))
    Admissions and shop income together in Q1? => cell("Admission income", "Q1") + cell("Shop income", "Q1")
    With 9 more school visits, what would Q3 show? => cell("School visits", "Q3") + q("9")
    What did exhibitions cost in Q2? => none
    Did we sell over 35,000 adult tickets this year? => sum(row("Adult tickets")) > q("35,000")
    How many quarters had shop income above 25,000? => count(row("Shop income") > q("25,000"))
    Average admission income per quarter? => mean(row("Admission income"))
    Shop costs as a percent of shop income in Q4? => cell("Shop costs", "Q4") / cell("Shop income", "Q4") ; percent
    Best two quarters for volunteering? => labels(top(row("Volunteer hours"), q("two")))
    How far did admission income drop from Q3 to Q4? => cell("Admission income", "Q3") - cell("Admission income", "Q4")
    What did running the shop cost in Q2? => cell("Shop costs", "Q2")
- owner: Ravensworth Steel Stockholders
  implied: ["Total"]
  table: |
    Top customers, sales in £ thousand

    Customer|Account manager|2022|2023|2024
    Barton Fabrication|Neil|412|455|498
    Barton Roofing|Carys|168|142|119
    Dale Trailers|Neil|275|318|302
    Eastway Rail|Omar|590|524|671
    Forge Gates|Carys|84|97|126
    Kent Silos|Omar|231|260|188
    Mercer Lifts|Carys|0|73|154
    Total||1,760|1,869|2,058
  labels: |
    Account manager => Sales rep|Looked after by|Relationship owner ; Credit controller|Depot
    Total => All customers|Total sales|Grand total
  questions: |
    How much did Dale Trailers buy in 2023? => cell("Dale Trailers", "2023") ; thousand
    + And the following year? => cell("Dale Trailers", "2024") ; thousand
    Who looks after Kent Silos? => cell("Kent Silos", "Account manager")
    What did Barton Cranes spend in 2024? => none
    Who was our biggest account in 2024? => argmax(column("2024"))
    + What percent of sales were they? => max(column("2024")) / cell("Total", "2024"), cell("Eastway Rail", "2024") / cell("Total", "2024") ; percent
    What has Forge Gates spent over three years? => sum(row("Forge Gates")) ; thousand
    How many tonnes did Eastway Rail take in 2024? => none
    Which customers spent less in 2024 than 2023? => labels(column("2024") < column("2023"))
    What did Neil's accounts total in 2024? => sum(where(column("2024"), "Neil")) ; thousand
    + And what about Omar's? => sum(where(column("2024"), "Omar")) ; thousand
    If Eastway Rail left, what would 2024 sales be? => cell("Total", "2024") - cell("Eastway Rail", "2024") ; thousand
    What did Fiona's accounts total in 2023? => none
    Mercer Lifts' growth in 2024, as a percentage? => (cell("Mercer Lifts", "2024") - cell("Mercer Lifts", "2023")) / cell("Mercer Lifts", "2023") ; percent
    Both Barton companies together in 2022? => cell("Barton Fabrication", "2022") + cell("Barton Roofing", "2022") ; thousand
    What does Kent Silos owe us? => none
    What's Dale Trailers' yearly average? => mean(row("Dale Trailers")) ; thousand
    What would a 2% rebate to Barton Fabrication cost for 2024? => cell("Barton Fabrication", "2024") * q("2%") ; thousand
    Who was the second largest buyer in 2022? => arglarge(column("2022"), q("second"))
    What were total sales in 2021? => none
    How many customers does Carys handle? => count(where(rows(), "Carys"))
    Did we break 2 million in 2024? => cell("Total", "2024") > q("2 million")
    If Forge Gates grows 25% on 2024, what's that? => cell("Forge Gates", "2024") * (1 + q("25%")) ; thousand
    How much has Barton Roofing dropped since 2022? => cell("Barton Roofing", "2022") - cell("Barton Roofing", "2024") ; thousand
    What margin do we make on Dale Trailers? => none
    Which manager sold the most in 2023? => argmax(sum_by(column("2023"), "Account manager"))
    How many accounts were over 200 in 2024? => count(column("2024") > q("200"))
    + Which accounts were they? => labels(column("2024") > q("200"))
    Win back 60 from Kent Silos on 2024. What's their figure? => cell("Kent Silos", "2024") + q("60") ; thousand
    What's the 2025 forecast for Mercer Lifts? => none
    What was Kent Silos' best year? => argmax(row("Kent Silos"))
    Who added the most business from 2023 to 2024? => argmax(column("2024") - column("2023"))
    Top three customers of 2023 with their sales. => items(top(column("2023"), q("three"))) ; thousand
    Did Mercer Lifts buy anything in 2022? => cell("Mercer Lifts", "2022") > 0
    Average sales per customer in 2024? => mean(column("2024")) ; thousand
    How much did turnover rise from 2022 to 2023? => cell("Total", "2023") - cell("Total", "2022") ; thousand
    Who bought the least in 2024? => argmin(column("2024"))
- owner: Ashgrove Driving School
  implied: ["Total income", "Total outgoings", "Profit"]
  table: |
    Income and outgoings

    |2021|2022|2023|2024
    Income
    Car lessons|164,000|198,500|221,300|236,800
    Motorbike lessons|28,400|31,900|27,200|24,600
    Theory classes|6,100|7,800|9,900|12,300
    Total income|198,500|238,200|258,400|273,700
    Outgoings
    Instructors|102,000|121,400|134,800|146,200
    Car leases|21,600|25,200|28,800|31,500
    Car insurance|8,900|9,700|13,400|16,100
    Fuel|15,300|23,800|21,100|20,400
    Website|1,200|3,900|1,500|1,700
    Booking office|14,000|15,100|16,300|17,200
    Total outgoings|163,000|199,100|215,900|233,100
    Profit|35,500|39,100|42,500|40,600
  labels: |
    Car lessons => Car tuition|Learner driver fees|Category B training ; Lorry lessons|Car hire for tests
    Motorbike lessons => Motorcycle training|Rider tuition|CBT and bike courses ; Trailer lessons|Helmet sales
    Theory classes => Classroom tuition|Highway Code courses|Written test prep ; First aid classes|Franchise fees
    Total income => Total revenue|Total takings|Total turnover
    Instructors => Tutors' pay|ADI wages|Teaching staff ; Accountant|Licences
    Car leases => Vehicle rental|Contract hire|Fleet leasing ; Car repairs|Road tax
    Car insurance => Motor cover|Fleet premiums|Auto insurance ; Car cleaning|Tyres
    Fuel => Petrol and diesel|Gasoline|Pump costs ; Parking|Servicing
    Website => Web hosting|Online presence|Site and domain ; Leaflets|Bank charges
    Booking office => Reservations desk|Scheduling admin|Front office ; Training ground|Loan interest
    Total outgoings => Total costs|Total expenses|All spending
    Profit => Net income|Surplus|Bottom line
  questions: |
    What did we pay the teachers in 2023? => cell("Instructors", "2023")
    What did motorcycle training earn in 2022? => cell("Motorbike lessons", "2022")
    + And two years later? => cell("Motorbike lessons", "2024")
    What did lorry lessons earn in 2024? => none
    What did renting the cars cost in 2021? => cell("Car leases", "2021")
    What was left for us in 2024 after all costs? => cell("Profit", "2024")
    + Is that down on 2023? => cell("Profit", "2024") < cell("Profit", "2023")
    What was motorbike insurance in 2023? => none
    How much has insurance risen since 2021, in percent? => (cell("Car insurance", "2024") - cell("Car insurance", "2021")) / cell("Car insurance", "2021") ; percent
    Car lessons up 6%: what's the 2024 figure? => cell("Car lessons", "2024") * (1 + q("6%"))
    When did petrol cost us the most? => argmax(row("Fuel"))
    + How much did we spend then? => max(row("Fuel"))
    How many pupils passed in 2024? => none
    Leases, insurance and fuel together for 2024? => cell("Car leases", "2024") + cell("Car insurance", "2024") + cell("Fuel", "2024")
    What's our average revenue a year? => mean(row("Total income"))
    Go electric and save 60% of 2024 fuel. How much? => cell("Fuel", "2024") * q("60%")
    What did car servicing cost in 2022? => none
    Instructors take what percent of 2024 income? => cell("Instructors", "2024") / cell("Total income", "2024") ; percent
    What's the third biggest outgoing in 2022? => arglarge(column("2022", "Fuel"), q("third"))
    What have we spent on the website in all? => sum(row("Website"))
    What's the hourly price of a lesson? => none
    If the booking office closed, what's 2024 profit? => cell("Profit", "2024") + cell("Booking office", "2024")
    Which years did we make over 40,000 profit? => labels(row("Profit") > q("40,000"))
    Did any income line fall in 2023? => any(column("2023", "Car lessons") < column("2022", "Car lessons"))
    + Which line was it? => labels(column("2023", "Car lessons") < column("2022", "Car lessons"))
    How much did profit change from 2020 to 2021? => none
    Theory's share of 2024 turnover? => cell("Theory classes", "2024") / cell("Total income", "2024") ; percent
    One more car at 4,200 makes 2024 leases what? => cell("Car leases", "2024") + q("4,200")
    How much more did we spend in 2024 than 2023? => cell("Total outgoings", "2024") - cell("Total outgoings", "2023")
    Website and advertising in 2023? => none
    List 2024's top three outgoings. => labels(top(column("2024", "Fuel"), q("three")))
    Profit in 2021 and 2022 added together? => cell("Profit", "2021") + cell("Profit", "2022")
    How many years was fuel above 20,000? => count(row("Fuel") > q("20,000"))
    What was our weakest year for bikes? => argmin(row("Motorbike lessons"))
    Did leases cost more than fuel in 2022? => cell("Car leases", "2022") > cell("Fuel", "2022")
    What was the profit margin in 2023? => cell("Profit", "2023") / cell("Total income", "2023") ; percent
    Average insurance for the last two years? => mean(last(row("Car insurance"), q("two"))), average(cell("Car insurance", "2023"), cell("Car insurance", "2024"))
