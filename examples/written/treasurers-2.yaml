- owner: Dunmorrow County Libraries
  implied: ["County total"]
  table: |
    Dunmorrow County Libraries - branch performance

    ||Visits||Items issued||Computer hours|
    Branch|Area|2023|2024|2023|2024|2023|2024
    Ballyard|North|48,200|51,350|61,400|59,870|5,120|4,780
    Kilcreen|North|21,640|20,115|33,250|31,020|1,860|1,545
    Portlea|Coast|73,900|80,420|88,730|94,160|9,340|9,910
    Strandhead|Coast|16,480|18,905|19,310|22,640|1,275|1,390
    Glenavoe|South|34,750|33,060|47,820|48,515|3,410|2,960
    Rathmoy|South|58,130|62,780|70,045|72,390|7,650|8,125
    Tullybeg|South|9,820|8,470|14,560|12,180|640|515
    Carrickfin|Coast|27,310|29,940|30,975|35,400|2,730|2,815
    Drumlane|North|40,560|44,210|52,690|53,305|4,085|4,460
    County total||330,790|349,250|418,780|429,480|36,110|36,500
  labels: |
    Area => District|Region|Division ; Librarian|Building type
    County total => All branches|Total, all libraries|Countywide total
    North => Northern|North county|N area ; East|Midlands
    Coast => Seaside|Coastal|Shoreline ; West|Uplands
  questions: |
    How many people came through the doors at Portlea in 2024? => cell("Portlea", "Visits > 2024")
    + And how many things did they borrow? => cell("Portlea", "Items issued > 2024")
    For how long were the public PCs in use at Glenavoe in 2023? => cell("Glenavoe", "Computer hours > 2023")
    Kilcreen loans 2023 => cell("Kilcreen", "Items issued > 2023")
    Which part of the county is Rathmoy in? => cell("Rathmoy", "Area")
    Tullybeg is on the closure list. By what percentage did its footfall drop between the two years? => (cell("Tullybeg", "Visits > 2023") - cell("Tullybeg", "Visits > 2024")) / cell("Tullybeg", "Visits > 2023") ; percent
    How many more items went out across the county in 2024 than in 2023? => cell("County total", "Items issued > 2024") - cell("County total", "Items issued > 2023")
    What's the gap between Ballyard and Drumlane on 2024 visits? => cell("Ballyard", "Visits > 2024") - cell("Drumlane", "Visits > 2024")
    On average, how many items were borrowed per visit at Strandhead in 2024? => cell("Strandhead", "Items issued > 2024") / cell("Strandhead", "Visits > 2024")
    How much of the county's 2024 computer use was at Rathmoy, as a percentage? => cell("Rathmoy", "Computer hours > 2024") / cell("County total", "Computer hours > 2024") ; percent
    What was the total number of library visits in 2023? => cell("County total", "Visits > 2023"), sum(column("Visits > 2023"))
    median branch for issues in 2024, how many items => median(column("Items issued > 2024"))
    How many visits did the coastal branches get in 2024? => sum(where(column("Visits > 2024"), "Coast"))
    + What about the northern ones? => sum(where(column("Visits > 2024"), "North"))
    + and in 2023? => sum(where(column("Visits > 2023"), "North"))
    How many items did Carrickfin lend over the two years together? => cell("Carrickfin", "Items issued > 2023") + cell("Carrickfin", "Items issued > 2024")
    Which branches had fewer visitors in 2024 than they did the year before? => labels(column("Visits > 2024") < column("Visits > 2023"))
    Where did borrowing grow fastest, in percentage terms? => argmax(growth(column("Items issued > 2023"), column("Items issued > 2024")))
    Which area of the county lent the most in 2024? => argmax(sum_by(column("Items issued > 2024"), "Area"))
    + How many items was that? => max(sum_by(column("Items issued > 2024"), "Area"))
    top 3 branches by 2024 visits => items(top(column("Visits > 2024"), q("3")))
    If Tullybeg shuts and nobody goes elsewhere, what would the county's 2024 visits come down to? => cell("County total", "Visits > 2024") - cell("Tullybeg", "Visits > 2024")
    A councillor has suggested charging €1.50 an hour for the computers. What would that have raised countywide in 2024? => cell("County total", "Computer hours > 2024") * q("€1.50")
    We expect Sunday opening to bring Portlea 7% more visits than in 2024. How many would that be in all? => cell("Portlea", "Visits > 2024") * (1 + q("7%"))
    What would the 2024 county issues be if Drumlane had lent 5,000 more? => cell("County total", "Items issued > 2024") + q("5,000")
    Did Carrickfin get to 30,000 visits in 2024? => cell("Carrickfin", "Visits > 2024") >= q("30,000")
    Is computer use rising at Ballyard? => cell("Ballyard", "Computer hours > 2024") > cell("Ballyard", "Computer hours > 2023")
    How many hours a week is Kilcreen open? => none
    How many children's books were issued at Rathmoy in 2024? => none
    registered borrowers at Portlea 2024 => none
    What did Glenavoe collect in overdue fines in 2023? => none
- owner: Nether Sallow Village Hall
  table: |
    Hall bookings, autumn term

    Booking|Date of hire|Hirer|Room|Rate type|Hrs|Charge £|Deposit £|Status
    B41|02/09/2024|Sallow Yoga|Main hall|Regular|2|28.00|0|Paid
    B42|07/09/2024|Pugh family|Main hall|Private|5|110.00|50|Paid
    B43|11/09/2024|History Society|Committee room|Community|2|14.00|0|Paid
    B44|16/09/2024|Sallow Yoga|Main hall|Regular|2|28.00|0|Paid
    B45|21/09/2024|Cake Craft Classes|Kitchen|Regular|4|48.00|25|Overdue
    B46|28/09/2024|Sallow Players|Main hall|Community|8|88.00|50|Paid
    B47|03/10/2024|Toddler Time|Main hall|Community|3|33.00|0|Paid
    B48|09/10/2024|History Society|Committee room|Community|3|21.00|0|Paid
    B49|12/10/2024|Anand wedding|Main hall|Private|12|340.00|200|Paid
    B50|14/10/2024|Sallow Yoga|Committee room|Regular|2|18.00|0|Overdue
    B51|19/10/2024|Cake Craft Classes|Kitchen|Regular|5|60.00|25|Paid
    B52|26/10/2024|Sallow Players|Main hall|Community|9|99.00|50|Overdue
    B53|31/10/2024|Toddler Time|Main hall|Community|3|33.00|0|Paid
    B54|04/11/2024|Sallow Yoga|Main hall|Regular|3|42.00|0|Paid
    B55|09/11/2024|Lomax family|Committee room|Private|3|39.00|50|Paid
    B56|13/11/2024|History Society|Committee room|Community|2|14.00|0|Invoiced
    B57|23/11/2024|Sallow Players|Main hall|Community|14|154.00|50|Invoiced
    B58|30/11/2024|Cake Craft Classes|Kitchen|Regular|6|72.00|25|Overdue
    B59|05/12/2024|Toddler Time|Kitchen|Community|2|16.00|0|Invoiced
    B60|09/12/2024|Sallow Yoga|Main hall|Regular|2|28.00|0|Invoiced
    B61|14/12/2024|Pugh family|Main hall|Private|6|132.00|100|Paid
    B62|21/12/2024|Sallow Players|Main hall|Community|7|77.00|50|Invoiced
  labels: |
    Booking => Ref|Hire no.|Reservation ID
    Date of hire => Event day|Used on|Let date
    Hirer => Customer|Booked by|User
    Room => Space|Area hired|Facility ; Keyholder|Activity
    Hrs => Hours|Duration|Time booked (h) ; People|Tables|Weeks' notice
    Charge £ => Hire fee £|Price £|Rental £ ; Heating £|Discount £|Damage charge £
    Deposit £ => Bond £|Security held £|Down payment £ ; Cleaning £|Bar takings £|Insurance £
    Status => Payment position|Invoice state|Settlement ; Layout|Frequency
    Main hall => Large hall|Big room|Auditorium ; Playing field|Car park
    Committee room => Meeting room|Boardroom|Small meeting space ; Changing room|Bar
    Kitchen => Catering area|Servery|Galley ; Garden|Store
    Private => Personal hire|Family function|Private let ; Commercial|Election
    Community => Local group|Charity rate|Village rate ; Business|Filming
    Paid => Settled|Cleared|Payment received ; Waived|Cancelled
    Overdue => Late|Past due|In arrears ; Refunded|Provisional
    Invoiced => Billed|Bill sent|Invoice issued ; Written off|Quoted
  questions: |
    What did we bill for the Anands' wedding? => cell("Anand wedding", "Charge £")
    + How long did they have the hall for? => cell("Anand wedding", "Hrs")
    + so per hour? => answer(2) / answer(1)
    What is the position on payment for B52? => cell("B52", "Status")
    Which room did the Lomaxes use? => cell("Lomax family", "Room")
    How much money is overdue? => sum(where(column("Charge £"), "Overdue"))
    + Who from? => items(sum_by(where(column("Charge £"), "Overdue"), "Hirer"))
    What is the value of all the bookings that haven't been paid yet? => sum(where(column("Charge £"), not "Paid")), sum(where(column("Charge £"), "Overdue" or "Invoiced"))
    By how many pounds did October's bookings beat September's? => sum(where(column("Charge £"), q("October"))) - sum(where(column("Charge £"), q("September")))
    What percentage of the hours booked were in the main hall? => sum(where(column("Hrs"), "Main hall")) / sum(column("Hrs")) ; percent
    What do we earn per hour from the community bookings, taken all together? => sum(where(column("Charge £"), "Community")) / sum(where(column("Hrs"), "Community"))
    total hire income for the term => sum(column("Charge £"))
    How long does the average booking last? => mean(column("Hrs"))
    The drama group wants a statement. What have we charged the Players from October onwards? => sum(where(column("Charge £"), "Sallow Players", since(q("October"))))
    How many times has the yoga class been in the main hall? => count(where(rows(), "Sallow Yoga", "Main hall"))
    kitchen and committee room hours in November => sum(where(column("Hrs"), "Kitchen" or "Committee room", q("November")))
    Was there any booking where the deposit was more than the charge? Give me its number. => cells("Booking", column("Deposit £") > column("Charge £"))
    Which hirer uses the building for the most hours? => argmax(sum_by(column("Hrs"), "Hirer"))
    What did each room earn? => items(sum_by(column("Charge £"), "Room"))
    Which month brought in least? => argmin(sum_by(column("Charge £"), monthly("Date of hire")))
    We're thinking of adding 15% to private hires. How much extra would this term's have brought in? => sum(where(column("Charge £"), "Private")) * q("15%")
    What would the term have earned at a flat £13 an hour for everybody? => sum(column("Hrs")) * q("£13")
    If we let Toddler Time have the place for nothing, what would our charges total? => sum(column("Charge £")) - sum(where(column("Charge £"), "Toddler Time"))
    B57 with £30 knocked off => cell("B57", "Charge £") - q("£30")
    Did the kitchen earn more than the committee room? => sum(where(column("Charge £"), "Kitchen")) > sum(where(column("Charge £"), "Committee room"))
    Are we owed more than £250 on overdue bookings? => sum(where(column("Charge £"), "Overdue")) > q("£250")
    How many guests came to the Anand wedding? => none
    What did the heating cost for the December bookings? => none
    How many hours did the Brownies book? => none
    date B49 was paid => none
- owner: Kestrel Point Lifeboat Association
  implied: ["Total income", "Total expenditure", "Net income", "Full year"]
  table: |
    Kestrel Point Lifeboat Association
    Quarterly income and expenditure 2024 (NZ$)

    |Q1|Q2|Q3|Q4|Full year
    Income
    Street collections|6,420|2,180|1,950|8,760|19,310
    Legacies|0|45,000|0|12,500|57,500
    Lottery grant|15,000|15,000|15,000|15,000|60,000
    Souvenir sales|7,310|2,640|1,885|6,925|18,760
    Other|820|1,140|760|1,390|4,110
    Total income|29,550|65,960|19,595|44,575|159,680
    Expenditure
    Boat fuel|5,870|3,120|2,460|6,340|17,790
    Engine servicing|2,200|14,650|3,180|2,750|22,780
    Crew training|3,400|5,900|7,250|2,100|18,650
    Protective kit|1,150|8,420|960|3,875|14,405
    Boathouse rates|2,600|2,600|2,600|2,730|10,530
    Other|1,480|1,215|1,730|1,905|6,330
    Total expenditure|16,700|35,905|18,180|19,700|90,485
    Net income|12,850|30,055|1,415|24,875|69,195
  labels: |
    Street collections => Bucket appeals|Tin rattling|Flag days ; Membership fees|Gala dinner|Church collections
    Legacies => Bequests|Gifts in wills|Estates ; Sponsorship|Raffles|Training fees
    Lottery grant => Lotto funding|Lotteries Board award|Lottery money ; Council grant|Towing charges|Hall rental
    Souvenir sales => Merchandise|Gift shop|Memento takings ; Boat sales|Open day tickets|Radio licence fees
    Other => Sundry|Miscellaneous|Misc. income
    Total income => Total revenue|All receipts|Total money in
    Boat fuel => Diesel|Marine petrol|Vessel fuel ; Boat insurance|Mooring|Electricity
    Engine servicing => Motor maintenance|Outboard upkeep|Engine overhauls ; Hull painting|Radios|Audit
    Crew training => Volunteer courses|Drills and instruction|Sea survival tuition ; Crew meals|Fundraising costs|Pagers
    Protective kit => PPE|Lifejackets and drysuits|Safety gear ; Navigation charts|Slipway repairs|Stationery
    Total expenditure => Total costs|All spending|Total outgoings
    Net income => Surplus|Income less spending|Net result
  questions: |
    How much were we left in people's wills over the year? => cell("Legacies", "Full year"), sum(row("Legacies"))
    What did the volunteers with the buckets bring in during the last quarter? => cell("Street collections", "Q4")
    What did we spend on drysuits, helmets and the like in the second quarter? => cell("Protective kit", "Q2")
    miscellaneous spending Q3 => cell("Expenditure > Other", "Q3")
    + and miscellaneous income? => cell("Income > Other", "Q3")
    How much more did we spend on fuel in Q4 than in the quarter before it? => cell("Boat fuel", "Q4") - cell("Boat fuel", "Q3")
    By what percentage did souvenir sales fall away from Q1 to Q2? => (cell("Souvenir sales", "Q1") - cell("Souvenir sales", "Q2")) / cell("Souvenir sales", "Q1") ; percent
    Over the year, how much more went on the engines than on training the crew? => cell("Engine servicing", "Full year") - cell("Crew training", "Full year")
    I worry we lean too heavily on the lottery. What share of the year's income is it? => cell("Lottery grant", "Full year") / cell("Total income", "Full year") ; percent
    What percentage of the year's income did we have left over after spending? => cell("Net income", "Full year") / cell("Total income", "Full year") ; percent
    How much does it cost to run the station in an average quarter? => mean(row("Total expenditure"))
    + And per month? => cell("Total expenditure", "Full year") / 12
    What did training cost in the second half? => sum(where(row("Crew training"), q("second half")))
    + first half? => sum(where(row("Crew training"), q("first half")))
    What did keeping the boat going, meaning fuel plus servicing, cost us in Q2? => cell("Boat fuel", "Q2") + cell("Engine servicing", "Q2")
    How much did collections and souvenirs raise between them for the whole year? => cell("Street collections", "Full year") + cell("Souvenir sales", "Full year")
    average of Q1 and Q4 collections => average(cell("Street collections", "Q1"), cell("Street collections", "Q4"))
    In which quarter did we do worst overall? => argmin(row("Net income"))
    + What was the figure? => min(row("Net income"))
    What was our heaviest expense in Q3? => argmax(column("Q3", "Boat fuel"))
    Show me where the year's income came from. => items(column("Full year", "Legacies"))
    Legacies can't be counted on. What would the year's net income have been with none at all? => cell("Net income", "Full year") - cell("Legacies", "Full year")
    If diesel had been 25% dearer, what would we have spent in total for the year? => cell("Total expenditure", "Full year") + cell("Boat fuel", "Full year") * q("25%")
    What would the year's income be if the lottery only gave $11,000 each quarter? => cell("Total income", "Full year") - cell("Lottery grant", "Full year") + q("$11,000") * 4
    Q3 net income with an extra $4,000 donation => cell("Net income", "Q3") + q("$4,000")
    Did we spend more than we received in Q3? => cell("Total expenditure", "Q3") > cell("Total income", "Q3")
    Was there a quarter when servicing cost over $10,000? => any(row("Engine servicing") > q("$10,000"))
    How many times was the boat launched in Q1? => none
    How many litres of fuel did we use over the year? => none
    What did insuring the boat cost in Q2? => none
    How did street collections compare with 2023? => none
- owner: Northmere Buses Users' Panel
  table: |
    Route survey, weekday averages

    Route|Destination|Operator|Type|Length km|Trips/day|Passengers/day|On time %|Subsidy £/day
    R1|Infirmary|Redline|Urban|7.2|96|3,410|84|0
    R2|University|Redline|Urban|5.8|120|5,260|79|0
    R3|Retail Park|Moorbus|Urban|9.4|64|1,870|88|140
    R4|Harbour|Citylink|Urban|6.5|72|2,150|91|0
    R5|Airport|Citylink|Express|21.0|48|1,320|93|260
    R7|Cold Ashby|Moorbus|Rural|27.6|10|145|76|410
    R8|Fenwick Cross|Moorbus|Rural|19.3|14|230|82|355
    R9|Science Park|Redline|Express|14.7|36|1,080|90|120
    R11|Crematorium|Citylink|Urban|8.1|24|390|95|185
    R12|High Tarn|Moorbus|Rural|33.4|6|68|71|470
    R14|Stadium|Redline|Urban|4.9|56|1,740|81|0
    R15|Saltings|Citylink|Rural|24.2|12|205|86|330
    R16|County Hall|Redline|Express|17.5|30|960|87|95
    R18|Old Town|Citylink|Urban|3.6|84|2,630|74|0
    R19|Upper Leys|Redline|Rural|16.8|16|310|89|275
    R21|Ferry Terminal|Moorbus|Express|29.9|20|540|85|220
    R22|Garden Suburb|Moorbus|Urban|10.3|52|1,415|83|110
    R23|Wether Edge|Moorbus|Rural|22.7|8|92|78|390
    R25|College|Redline|Urban|6.9|68|2,480|77|0
    R26|Marsh End|Citylink|Rural|18.4|12|176|92|305
    R28|Parkway Station|Citylink|Express|12.6|44|1,590|94|75
  labels: |
    Route => Service|Line|Bus no.
    Destination => Terminus|Runs to|End point
    Operator => Bus company|Run by|Carrier ; Depot|Vehicle model
    Length km => Distance km|Route km|End-to-end km ; Bus lane km|Journey minutes|Stops
    Trips/day => Daily journeys|Departures/day|Runs per day ; Cancellations/day|Drivers|Buses needed
    Passengers/day => Daily ridership|Boardings/day|Patronage per day ; Seats/day|Complaints|Residents served
    On time % => Punctuality %|Running to schedule %|OTP % ; Satisfaction %|Seats filled %|Step-free %
    Subsidy £/day => Council support £/day|Public funding £/day|Daily grant £ ; Fares £/day|Fuel £/day|Penalties £/day
    Urban => Town|City|Metro ; School|Night
    Express => Limited stop|Fast|Non-stop ; Tourist|Dial-a-ride
    Rural => Country|Village|Countryside ; Rail replacement|Works shuttle
  questions: |
    How many people ride the airport bus each day? => cell("Airport", "Passengers/day")
    Who runs the R12? => cell("R12", "Operator")
    + Where does it go? => cell("R12", "Destination")
    How often does the bus to Cold Ashby run in a day? => cell("Cold Ashby", "Trips/day")
    R18 punctuality => cell("R18", "On time %") ; percent
    How many more passengers does the University route carry than the Infirmary one? => cell("University", "Passengers/day") - cell("Infirmary", "Passengers/day")
    How much further is it to High Tarn than to Marsh End? => cell("High Tarn", "Length km") - cell("Marsh End", "Length km")
    The paper is running a piece on near-empty buses. What is the subsidy for each passenger on the Wether Edge route? => cell("Wether Edge", "Subsidy £/day") / cell("Wether Edge", "Passengers/day")
    + And over all the rural routes together? => sum(where(column("Subsidy £/day"), "Rural")) / sum(where(column("Passengers/day"), "Rural"))
    What proportion of all passengers does Redline carry? => sum(where(column("Passengers/day"), "Redline")) / sum(column("Passengers/day")) ; percent
    What is the council paying out in subsidy every day? => sum(column("Subsidy £/day"))
    median route length => median(column("Length km"))
    How many routes are on time less than 80% of the time? => count(where(rows(), column("On time %") < q("80%")))
    How much support does Moorbus get a day for its country routes? => sum(where(column("Subsidy £/day"), "Moorbus", "Rural"))
    + And Citylink? => sum(where(column("Subsidy £/day"), "Citylink", "Rural"))
    + What's the difference? => answer(2) - answer(1)
    How many daily trips are there on routes longer than 20 km? => sum(where(column("Trips/day"), column("Length km") > q("20")))
    What is the average daily ridership of the routes that aren't urban? => mean(where(column("Passengers/day"), not "Urban"))
    Which bus company has the best average timekeeping? => argmax(mean_by(column("On time %"), "Operator"))
    Where does the least used route go? => cells("Destination", bottom(column("Passengers/day"), 1))
    Which four routes take the most subsidy? => items(top(sum_by(column("Subsidy £/day"), "Route"), q("four")))
    If rural subsidies were cut by 30%, how much would be saved each day? => sum(where(column("Subsidy £/day"), "Rural")) * q("30%")
    At £2 a ride, what would the Harbour route take in a day? => cell("Harbour", "Passengers/day") * q("£2")
    What does the R7's subsidy come to over 252 working days? => cell("R7", "Subsidy £/day") * q("252")
    total daily passengers if express use rose 10% => sum(column("Passengers/day")) + sum(where(column("Passengers/day"), "Express")) * q("10%")
    Do rural routes swallow more than 60% of the subsidy? => sum(where(column("Subsidy £/day"), "Rural")) / sum(column("Subsidy £/day")) > q("60%")
    Are the express routes more punctual than the urban ones, on average? => mean(where(column("On time %"), "Express")) > mean(where(column("On time %"), "Urban"))
    How many minutes does the journey to the Ferry Terminal take? => none
    How many people use the R2 on a Sunday? => none
    fare income on the Stadium route => none
    How many passengers does the R6 carry? => none
- owner: Eastbrook Food Share
  table: |
    Eastbrook Food Share: year by year

    Year|Parcels given|Adults fed|Children fed|Food donated (tonnes)|Food bought (£)|Volunteers|Cash donations (£)
    2016/17|1,240|1,610|930|18.4|1,150|34|14,800
    2017/18|1,515|1,980|1,205|21.7|1,620|41|17,350
    2018/19|1,890|2,430|1,560|26.9|2,480|47|21,900
    2019/20|2,370|3,055|2,010|31.2|4,730|52|28,450
    2020/21|4,120|5,340|3,790|58.6|9,260|88|96,200
    2021/22|3,460|4,510|3,020|47.3|8,140|73|61,750
    2022/23|4,780|6,220|4,150|44.8|27,900|79|72,300
    2023/24|5,310|6,905|4,480|41.5|43,650|76|66,100
  labels: |
    Parcels given => Food boxes issued|Hampers handed out|Packs distributed ; Fuel vouchers given|Advice sessions|Referrals declined
    Adults fed => Over-18s helped|Grown-ups supported|Adult recipients ; Adults trained|Pets fed|Phone calls
    Children fed => Under-18s helped|Kids supported|Child recipients ; Toys given|School talks|Uniforms issued
    Food donated (tonnes) => Groceries received free (tonnes)|Gifted stock (tonnes)|In-kind supplies (tonnes) ; Food wasted (tonnes)|Clothing donated (tonnes)
    Food bought (£) => Grocery purchases (£)|Stock top-up spend (£)|Spent on food (£) ; Rent (£)|Van costs (£)|Equipment bought (£)
    Volunteers => Helpers|Unpaid workers|Vols ; Paid staff|Partner agencies|Collection points
    Cash donations (£) => Money given (£)|Financial gifts (£)|Monetary giving (£) ; Cash reserves (£)|Wages (£)|Shop sales (£)
  questions: |
    How many food boxes did we hand out in 2019/20? => cell("2019/20", "Parcels given")
    How many helpers did we have in 2020/21? => cell("2020/21", "Volunteers")
    What weight of food were we given in the most recent year? => cell("2023/24", "Food donated (tonnes)")
    money given by the public, 2021/22 => cell("2021/22", "Cash donations (£)")
    I'm putting a funding bid together. How many people, adults and children, did we feed in 2023/24? => cell("2023/24", "Adults fed") + cell("2023/24", "Children fed")
    + And in our first year? => cell("2016/17", "Adults fed") + cell("2016/17", "Children fed")
    + How many times greater is the recent figure? => answer(2) / answer(1)
    By what percentage did our own spending on food go up in 2023/24? => (cell("2023/24", "Food bought (£)") - cell("2022/23", "Food bought (£)")) / cell("2022/23", "Food bought (£)") ; percent
    How many tonnes less were donated in 2023/24 than in 2020/21? => cell("2020/21", "Food donated (tonnes)") - cell("2023/24", "Food donated (tonnes)")
    What percentage of the people we fed in 2022/23 were children? => cell("2022/23", "Children fed") / (cell("2022/23", "Adults fed") + cell("2022/23", "Children fed")) ; percent
    parcels per volunteer in 2023/24 => cell("2023/24", "Parcels given") / cell("2023/24", "Volunteers")
    How many parcels have we given out since we opened? => sum(column("Parcels given"))
    + Just the last three years, please. => sum(last(column("Parcels given"), q("three")))
    What have cash donations averaged per year? => mean(column("Cash donations (£)"))
    How many children did we feed from 2018/19 to 2021/22? => sum(where(column("Children fed"), between(q("2018/19"), q("2021/22"))))
    How much of the 2023/24 cash donations was left once we had bought food? => cell("2023/24", "Cash donations (£)") - cell("2023/24", "Food bought (£)")
    In which years did we give out more than 4,000 parcels? => labels(column("Parcels given") > q("4,000"))
    When were people most generous with money? => argmax(column("Cash donations (£)"))
    + And the next best year? => arglarge(column("Cash donations (£)"), 2)
    Which year saw the sharpest rise in the number of adults fed? => argmax(steps(column("Adults fed")))
    What is the compound yearly growth in parcels between 2016/17 and 2023/24? => cagr(cell("2016/17", "Parcels given"), cell("2023/24", "Parcels given")) ; percent
    If demand climbs another 12% next year, how many parcels should we plan for? => cell("2023/24", "Parcels given") * (1 + q("12%"))
    The auditor values donated food at £2,370 a tonne. What was the 2022/23 food worth? => cell("2022/23", "Food donated (tonnes)") * q("£2,370")
    How many volunteers would we have if 15 of the current ones left? => cell("2023/24", "Volunteers") - q("15")
    How much would a 5% supermarket discount have saved on the food we bought in 2023/24? => cell("2023/24", "Food bought (£)") * q("5%")
    Were we busier in 2022/23 than in the pandemic year, 2020/21, going by parcels? => cell("2022/23", "Parcels given") > cell("2020/21", "Parcels given")
    Have cash gifts ever reached £100,000 in a year? => any(column("Cash donations (£)") >= q("£100,000"))
    How many hours did volunteers put in during 2022/23? => none
    How many pensioners did we feed in 2023/24? => none
    tonnes of food thrown away 2021/22 => none
    How many parcels went out in December 2023? => none
- owner: Holloway Bridge Academy Trust
  table: |
    Staff expense claims

    Claim no|Submitted|Reimbursed|Claimant|School|Expense type|Miles|Claimed|Approved
    EC-310|06/01/2025|17/01/2025|A. Brandt|Oakfield|Travel|84|37.80|37.80
    EC-311|09/01/2025|17/01/2025|R. Oyelaran|Mill Road|Classroom supplies|0|62.45|62.45
    EC-312|15/01/2025|31/01/2025|T. Quigley|St Anne's|Training|46|215.70|195.00
    EC-313|23/01/2025|31/01/2025|M. Sato|Oakfield|School trip|30|148.50|148.50
    EC-314|29/01/2025|14/02/2025|A. Brandt|Oakfield|Travel|132|59.40|59.40
    EC-315|04/02/2025|14/02/2025|L. Devlin|Mill Road|Training|58|326.10|300.00
    EC-316|10/02/2025|28/02/2025|T. Quigley|St Anne's|Classroom supplies|0|41.20|41.20
    EC-317|13/02/2025|28/02/2025|R. Oyelaran|Mill Road|Travel|210|94.50|94.50
    EC-318|25/02/2025|14/03/2025|C. Whyte|St Anne's|School trip|72|272.40|240.00
    EC-319|03/03/2025|14/03/2025|M. Sato|Oakfield|Classroom supplies|0|88.99|75.00
    EC-320|07/03/2025|14/03/2025|L. Devlin|Mill Road|Travel|66|29.70|29.70
    EC-321|12/03/2025|28/03/2025|A. Brandt|Oakfield|Training|120|404.00|404.00
    EC-322|19/03/2025|28/03/2025|C. Whyte|St Anne's|Travel|38|17.10|17.10
    EC-323|27/03/2025|11/04/2025|R. Oyelaran|Mill Road|School trip|54|183.30|183.30
    EC-324|02/04/2025|11/04/2025|T. Quigley|St Anne's|Travel|156|70.20|63.00
    EC-325|24/04/2025|09/05/2025|M. Sato|Oakfield|Training|24|130.80|130.80
    EC-326|29/04/2025|09/05/2025|L. Devlin|Mill Road|Classroom supplies|0|53.60|53.60
    EC-327|07/05/2025|23/05/2025|C. Whyte|St Anne's|Classroom supplies|0|119.35|75.00
    EC-328|13/05/2025|23/05/2025|A. Brandt|Oakfield|Travel|98|44.10|44.10
    EC-329|20/05/2025|06/06/2025|R. Oyelaran|Mill Road|Training|90|265.50|265.50
    EC-330|22/05/2025|06/06/2025|M. Sato|Oakfield|School trip|44|311.80|290.00
  labels: |
    Claim no => Ref|Form ID|Expense #
    Reimbursed => Paid on|Repayment date|Date settled
    Claimant => Employee|Staff member|Submitted by
    School => Academy|Site|Campus ; Approver|Job role
    Expense type => Category|Nature of spend|Cost heading ; Payment method|Contract type
    Miles => Mileage|Distance driven|Miles travelled ; Receipts attached|Hours|Passengers
    Claimed => Amount requested|Sum submitted|Asked for ; VAT|Advance|Annual limit
    Approved => Authorised|Amount allowed|Signed off ; Tax deducted|Budget left|Float held
    Travel => Journeys|Mileage and fares|Transport ; Phone|Eye test
    Classroom supplies => Teaching materials|Lesson resources|Stationery for pupils ; Cleaning supplies|Hospitality
    Training => CPD|Courses|Professional development ; Relocation|DBS check
    School trip => Educational visit|Field trip|Excursion ; School uniform|Postage
  questions: |
    When did we pay back claim EC-318? => cell("EC-318", "Reimbursed")
    Whose claim is EC-326? => cell("EC-326", "Claimant")
    + What was it for? => cell("EC-326", "Expense type")
    How far did the person on EC-317 drive? => cell("EC-317", "Miles")
    amount signed off on EC-312 => cell("EC-312", "Approved")
    How much was knocked off EC-327? => cell("EC-327", "Claimed") - cell("EC-327", "Approved")
    Across all the claims, how much have we refused? => sum(column("Claimed")) - sum(column("Approved"))
    How much more has been approved for Oakfield staff than for St Anne's? => sum(where(column("Approved"), "Oakfield")) - sum(where(column("Approved"), "St Anne's"))
    What percentage of the approved money went on courses and training? => sum(where(column("Approved"), "Training")) / sum(column("Approved")) ; percent
    What's the most anybody has asked for in one claim? => max(column("Claimed"))
    + Who was that? => cells("Claimant", top(column("Claimed"), 1))
    How many miles have been claimed for in all? => sum(column("Miles"))
    total claimed in claims submitted in March => sum(where(column("Claimed"), q("March")))
    The auditors are sampling the larger items. How many claims from Mill Road were approved at over £100? => count(where(rows(), "Mill Road", column("Approved") > q("£100")))
    + and from the whole trust => count(where(rows(), column("Approved") > q("£100")))
    Which claims were cut back? => cells("Claim no", column("Approved") < column("Claimed"))
    How much has Brandt had approved for anything other than travel? => sum(where(column("Approved"), "A. Brandt", not "Travel"))
    What do teachers usually claim for classroom supplies, on average? => mean(where(column("Claimed"), "Classroom supplies"))
    Who has clocked up the most miles? => argmax(sum_by(column("Miles"), "Claimant"))
    Give me the approved amounts for each school. => items(sum_by(column("Approved"), "School"))
    most common type of claim => argmax(count_by(rows(), "Expense type"))
    What would all the mileage cost at £0.55 a mile? => sum(column("Miles")) * q("£0.55")
    If trip spending had been 20% lower, what would the approved total be? => sum(column("Approved")) - sum(where(column("Approved"), "School trip")) * q("20%")
    Suppose we had allowed only £250 on EC-321. What would we have approved overall? => sum(column("Approved")) - cell("EC-321", "Approved") + q("£250")
    The diocese will refund half of the approved training. How much is that? => sum(where(column("Approved"), "Training")) / 2
    Has Sato had more than £600 approved? => sum(where(column("Approved"), "M. Sato")) > q("£600")
    Was EC-323 allowed in full? => cell("EC-323", "Approved") >= cell("EC-323", "Claimed")
    Who authorised claim EC-315? => none
    How much VAT can we recover on the classroom supplies? => none
    hotel costs claimed by Devlin => none
    How many pupils went on the trip in EC-330? => none
- owner: Penhallow Choral Society
  implied: ["Closing balance", "Total in", "Total out", "Net movement", "Opening balance"]
  table: |
    Penhallow Choral Society - cash book summary, 2024/25 season

    |Sep|Oct|Nov|Dec|Jan|Feb|Mar|Apr
    Opening balance|3,850|6,410|6,335|5,720|7,845|8,740|8,135|6,475
    Money in
    Subscriptions|3,600|720|180|0|2,160|360|90|0
    Ticket sales|0|0|640|3,920|0|210|2,870|150
    Raffle and teas|85|110|95|465|70|105|390|60
    Total in|3,685|830|915|4,385|2,230|675|3,350|210
    Money out
    Musical director|(520)|(520)|(650)|(780)|(520)|(520)|(780)|(260)
    Accompanist|(200)|(200)|(250)|(300)|(200)|(200)|(300)|(100)
    Church hire|(160)|(160)|(200)|(480)|(160)|(160)|(520)|(80)
    Music hire|(245)|(25)|(430)|0|(455)|(400)|(60)|(35)
    Soloists and orchestra|0|0|0|(700)|0|0|(3,350)|0
    Total out|(1,125)|(905)|(1,530)|(2,260)|(1,335)|(1,280)|(5,010)|(475)
    Net movement|2,560|(75)|(615)|2,125|895|(605)|(1,660)|(265)
    Closing balance|6,410|6,335|5,720|7,845|8,740|8,135|6,475|6,210
  labels: |
    Opening balance => Brought forward|Cash at start|Bal b/f
    Subscriptions => Members' dues|Membership fees|Subs ; Donations|Grants|Gift Aid
    Ticket sales => Box office|Concert admissions|Door takings ; CD sales|Sponsorship|Wedding fees
    Raffle and teas => Draw and refreshments|Tombola and drinks|Interval fundraising ; Programme adverts|Bank interest|Legacies
    Total in => Total receipts|All income|Total received
    Musical director => Conductor|Choirmaster|MD's fee ; Insurance|Publicity|Website
    Accompanist => Pianist|Répétiteur|Rehearsal keyboard player ; Piano tuning|Vocal coach|Sound engineer
    Church hire => Venue rental|Use of church|Hall and nave booking ; Coach hire|Flowers|Printing
    Music hire => Score rental|Sheet music loans|Vocal scores ; Staging hire|PRS licence|Uniforms
    Soloists and orchestra => Guest musicians|Professional performers|Singers and band fees ; Recording|Tour costs|Federation membership
    Total out => Total payments|All spending|Total paid
    Net movement => Net cash flow|Change in cash|In less out
    Closing balance => Carried forward|Cash at end|Bal c/f
  questions: |
    How much did we have in the bank at the end of January? => cell("Closing balance", "Jan")
    What did we start the season with? => cell("Opening balance", "Sep")
    What did the conductor cost us in November? => abs(cell("Musical director", "Nov"))
    + And the pianist? => abs(cell("Accompanist", "Nov"))
    + both together => answer(1) + answer(2)
    box office December => cell("Ticket sales", "Dec")
    How much less did we take on tickets in March than in December? => cell("Ticket sales", "Dec") - cell("Ticket sales", "Mar")
    How much better off were we at the end of April than when we began in September? => cell("Closing balance", "Apr") - cell("Opening balance", "Sep")
    What percentage of the money that came in during January was members' subs? => cell("Subscriptions", "Jan") / cell("Total in", "Jan") ; percent
    How much of March's outgoings went to the soloists and orchestra, in per cent? => abs(cell("Soloists and orchestra", "Mar")) / abs(cell("Total out", "Mar")) ; percent
    What have the members paid in over the season? => sum(row("Subscriptions"))
    + And up to the end of December? => sum(where(row("Subscriptions"), until(q("December"))))
    How much have we paid for the use of the church altogether? => abs(sum(row("Church hire")))
    What does the raffle and tea table make in a typical month? Use the median. => median(row("Raffle and teas"))
    tickets plus raffle, March => cell("Ticket sales", "Mar") + cell("Raffle and teas", "Mar")
    What did we spend hiring scores in January and February? => abs(cell("Music hire", "Jan")) + abs(cell("Music hire", "Feb"))
    In which months did more go out than came in? => labels(row("Net movement") < 0)
    At the end of which month was our balance at its healthiest? => argmax(row("Closing balance"))
    + How much was in there? => max(row("Closing balance"))
    two best months for money coming in => items(top(row("Total in"), q("two")))
    The orchestra has warned that fees are going up. If March's soloists and orchestra had cost 20% more, what would we have closed that month with? => cell("Closing balance", "Mar") - abs(cell("Soloists and orchestra", "Mar")) * q("20%")
    If subs had been 10% higher all season, how much more would we have collected? => sum(row("Subscriptions")) * q("10%")
    We'd like to buy a £1,200 keyboard. What would that leave of the April closing balance? => cell("Closing balance", "Apr") - q("£1,200")
    What would December's total in have been if tickets had only made £3,000? => cell("Total in", "Dec") - cell("Ticket sales", "Dec") + q("£3,000")
    Did the March ticket money cover the soloists and orchestra? => cell("Ticket sales", "Mar") >= abs(cell("Soloists and orchestra", "Mar"))
    Our rule is to keep at least £5,000. Did any month end below that? => any(row("Closing balance") < q("£5,000"))
    How many tickets did we sell for the December concert? => none
    What was the balance at the end of June? => none
    programme printing in March => none
    How much of September's subscriptions came from the altos? => none
- owner: Birchwater Animal Rescue
  table: |
    Animals rehomed in 2024

    Name|Species|Came in|Adopted|Source|Days in care|Vet bills ($)|Adoption fee ($)|Neutered
    Biscuit|Dog|Jan 8, 2024|Feb 2, 2024|Stray|25|310|250|Y
    Mabel|Cat|Jan 19, 2024|Mar 1, 2024|Surrendered|42|145|120|Y
    Thumper|Rabbit|Feb 5, 2024|Apr 15, 2024|Surrendered|70|95|45|N
    Rocco|Dog|Feb 21, 2024|Jun 10, 2024|Seized|110|1,280|175|Y
    Pepper|Cat|Mar 4, 2024|Mar 22, 2024|Stray|18|85|120|Y
    Juno|Dog|Mar 27, 2024|Apr 26, 2024|Surrendered|30|190|300|Y
    Smudge|Cat|Apr 9, 2024|Jun 3, 2024|Stray|55|460|90|Y
    Clover|Rabbit|Apr 30, 2024|May 28, 2024|Stray|28|40|45|Y
    Duke|Dog|May 13, 2024|Aug 19, 2024|Seized|98|875|175|N
    Olive|Cat|May 29, 2024|Jun 12, 2024|Surrendered|14|60|150|N
    Ziggy|Cat|Jun 11, 2024|Jul 16, 2024|Stray|35|210|120|Y
    Bramble|Dog|Jun 24, 2024|Jul 15, 2024|Stray|21|265|300|Y
    Nutmeg|Rabbit|Jul 8, 2024|Sep 30, 2024|Seized|84|230|45|Y
    Tigger|Cat|Jul 22, 2024|Sep 6, 2024|Seized|46|525|90|Y
    Sadie|Dog|Aug 6, 2024|Aug 23, 2024|Surrendered|17|120|250|Y
    Marlow|Cat|Aug 20, 2024|Sep 10, 2024|Stray|21|110|150|N
    Hank|Dog|Sep 3, 2024|Nov 4, 2024|Stray|62|640|200|Y
    Willow|Cat|Sep 17, 2024|Oct 14, 2024|Surrendered|27|75|120|Y
    Pip|Rabbit|Oct 1, 2024|Nov 12, 2024|Surrendered|42|55|45|N
    Luna|Dog|Oct 15, 2024|Nov 8, 2024|Surrendered|24|205|300|Y
    Gus|Cat|Nov 5, 2024|Dec 13, 2024|Stray|38|335|120|Y
    Maple|Dog|Nov 18, 2024|Dec 20, 2024|Stray|32|380|250|N
  labels: |
    Name => Animal|Pet|Called
    Species => Animal type|Kind|Type of pet ; Color|Sex
    Adopted => Rehomed on|Went home|Adoption date
    Source => Intake type|How it arrived|Origin ; Foster carer|Temperament
    Days in care => Length of stay|Time at shelter (days)|LOS ; Age (months)|Weight (lb)|Days on medication
    Vet bills ($) => Medical costs ($)|Veterinary spend ($)|Treatment ($) ; Food bills ($)|Grooming ($)|Transport ($)
    Adoption fee ($) => Rehoming charge ($)|Adopter paid ($)|Placement fee ($) ; License fee ($)|Sponsorship ($)|Boarding ($)
    Dog => Canine|Dog/puppy|K9 ; Ferret|Parrot
    Cat => Feline|Cat/kitten|Moggy ; Hamster|Tortoise
    Rabbit => Bunny|House rabbit|Lagomorph ; Guinea pig|Goat
    Stray => Found|Found roaming|Picked up loose ; Transferred|Born here
    Seized => Confiscated|Removed by inspectors|Cruelty case ; Returned|Owner died
  questions: |
    How long was Duke with us? => cell("Duke", "Days in care")
    What did it cost to get Smudge well again? => cell("Smudge", "Vet bills ($)")
    What kind of animal is Nutmeg? => cell("Nutmeg", "Species")
    day Hank went to his new home => cell("Hank", "Adopted")
    How far out of pocket were we on Rocco, setting his vet bills against his fee? => cell("Rocco", "Vet bills ($)") - cell("Rocco", "Adoption fee ($)")
    On average, how many days longer do rabbits wait for a home than cats? => mean(where(column("Days in care"), "Rabbit")) - mean(where(column("Days in care"), "Cat"))
    The board assumes the fees pay for the vet. What percentage of the vet bills do they really cover? => sum(column("Adoption fee ($)")) / sum(column("Vet bills ($)")) ; percent
    + for cats only? => sum(where(column("Adoption fee ($)"), "Cat")) / sum(where(column("Vet bills ($)"), "Cat")) ; percent
    What share of the animals were strays? => count(where(rows(), "Stray")) / count(rows()) ; percent
    What is the median length of stay? => median(column("Days in care"))
    What did new owners pay us in total? => sum(column("Adoption fee ($)"))
    How many animals came in between June and September? => count(where(rows(), between(q("June"), q("September"))))
    + How many of those were dogs? => count(where(rows(), between(q("June"), q("September")), "Dog"))
    How many went to their homes without being fixed? => count(where(rows(), value("Neutered", "N")))
    vet spend on stray cats => sum(where(column("Vet bills ($)"), "Stray", "Cat"))
    Which animals stayed more than 60 days? => cells("Name", column("Days in care") > q("60"))
    Do you get the highest average vet bill with strays, surrendered or seized animals? => argmax(mean_by(column("Vet bills ($)"), "Source"))
    + What is that average? => max(mean_by(column("Vet bills ($)"), "Source"))
    Who found a home quickest? => cells("Name", bottom(column("Days in care"), 1))
    three most expensive patients => items(top(sum_by(column("Vet bills ($)"), "Name"), q("three")))
    Food and bedding run to about $9 a day. What did that come to for all the dogs? => sum(where(column("Days in care"), "Dog")) * q("$9")
    Our vet is offering a 15% charity discount. What would the year's bills have been with it? => sum(column("Vet bills ($)")) * (1 - q("15%"))
    If we had charged $25 more for every cat, how much extra would we have raised? => count(where(rows(), "Cat")) * q("$25")
    What would the vet bills total if the county paid for the seized animals? => sum(where(column("Vet bills ($)"), not "Seized"))
    Did Luna's fee cover her treatment? => cell("Luna", "Adoption fee ($)") >= cell("Luna", "Vet bills ($)")
    Did we rehome more cats than dogs? => count(where(rows(), "Cat")) > count(where(rows(), "Dog"))
    How old was Mabel when she came to us? => none
    How many animals are still waiting to be adopted? => none
    fees from guinea pigs => none
    What did we spend on vaccinations for the dogs? => none
- owner: Borough of Aldersey Waste Services
  implied: ["Total collected"]
  table: |
    Household waste collected, by round (tonnes)

    Quarter|Round|Refuse|Dry recycling|Garden|Food|Total collected|Missed bins (no.)
    Q1 2024|Town Centre|1,420|610|85|190|2,305|212
    Q1 2024|Heathside|1,135|720|240|225|2,320|96
    Q1 2024|The Villages|860|545|310|160|1,875|143
    Q2 2024|Town Centre|1,385|635|170|185|2,375|188
    Q2 2024|Heathside|1,090|745|615|230|2,680|121
    Q2 2024|The Villages|835|560|790|155|2,340|167
    Q3 2024|Town Centre|1,450|590|150|175|2,365|254
    Q3 2024|Heathside|1,060|710|560|215|2,545|88
    Q3 2024|The Villages|810|535|725|150|2,220|109
    Q4 2024|Town Centre|1,510|680|95|210|2,495|301
    Q4 2024|Heathside|1,180|815|285|260|2,540|134
    Q4 2024|The Villages|905|620|365|185|2,075|226
  labels: |
    Quarter => Period|Qtr
    Round => Route|Collection area|Beat
    Refuse => General waste|Black bin|Residual|Trash ; Bulky items|Fly-tipping|Street sweepings
    Dry recycling => Mixed recyclables|Paper, cans and plastics|DMR ; Clinical|Rubble|Hazardous
    Garden => Green waste|Yard trimmings|Grass and prunings ; Textiles|Electricals|Nappies
    Food => Kitchen caddy|Kitchen scraps|Food waste ; Batteries|Mattresses|Trade
    Total collected => Total tonnage|All waste|Total picked up
    Missed bins (no.) => Failed collections (no.)|Not emptied (no.)|Skipped pickups (no.) ; Replacement bins (no.)|Fines issued (no.)|Crew injuries (no.)
  questions: |
    How much black bag rubbish did we pick up in Heathside in Q2? => cell("Q2 2024 > Heathside", "Refuse")
    How many bins did the crews fail to empty in the town centre in the last quarter of the year? => cell("Q4 2024 > Town Centre", "Missed bins (no.)")
    + And in the quarter before? => cell("Q3 2024 > Town Centre", "Missed bins (no.)")
    + What percentage increase is that? => (answer(2) - answer(1)) / answer(1) ; percent
    grass cuttings and prunings, Villages, Q3 => cell("Q3 2024 > The Villages", "Garden")
    What weight of kitchen scraps came from Heathside in Q1? => cell("Q1 2024 > Heathside", "Food")
    How much more garden waste did the Villages put out in Q2 than in Q1? => cell("Q2 2024 > The Villages", "Garden") - cell("Q1 2024 > The Villages", "Garden")
    Over the year, how many more tonnes of dry recycling came from Heathside than from the Town Centre? => sum(where(column("Dry recycling"), "Heathside")) - sum(where(column("Dry recycling"), "Town Centre"))
    The scrutiny committee wants a single figure. What percentage of everything we collected was ordinary refuse? => sum(column("Refuse")) / sum(column("Total collected")) ; percent
    What share of the Town Centre's Q1 tonnage was dry recycling? => cell("Q1 2024 > Town Centre", "Dry recycling") / cell("Q1 2024 > Town Centre", "Total collected") ; percent
    How much food waste did the borough collect in the year? => sum(column("Food"))
    + in Q4 alone => sum(where(column("Food"), q("Q4")))
    How many bins get missed in the Villages in an average quarter? => mean(where(column("Missed bins (no.)"), "The Villages"))
    What was the Town Centre's refuse in the second half of the year? => sum(where(column("Refuse"), "Town Centre", q("second half")))
    How much garden waste was there outside the Town Centre? => sum(where(column("Garden"), not "Town Centre"))
    food and garden together for Heathside in Q3 => cell("Q3 2024 > Heathside", "Food") + cell("Q3 2024 > Heathside", "Garden")
    Which round has the worst record for missed bins? => argmax(sum_by(column("Missed bins (no.)"), "Round"))
    + And the best? => argmin(sum_by(column("Missed bins (no.)"), "Round"))
    In which quarter did we collect the most overall? => argmax(sum_by(column("Total collected"), "Quarter"))
    Can I see the year's dry recycling for each round? => items(sum_by(column("Dry recycling"), "Round"))
    We pay £126 a tonne to get rid of refuse. What is the bill for the year? => sum(column("Refuse")) * q("£126")
    If charging for green bins cuts garden waste by 35%, how many tonnes a year would be left? => sum(column("Garden")) * (1 - q("35%"))
    How many tonnes would we avoid if Heathside reduced its refuse by 8%? => sum(where(column("Refuse"), "Heathside")) * q("8%")
    What would the Villages' Q4 total be if their food waste doubled? => cell("Q4 2024 > The Villages", "Total collected") + cell("Q4 2024 > The Villages", "Food")
    The contract allows 2,000 missed bins a year. Did we go over? => sum(column("Missed bins (no.)")) > q("2,000")
    Did the Villages produce more garden waste than dry recycling in Q2? => cell("Q2 2024 > The Villages", "Garden") > cell("Q2 2024 > The Villages", "Dry recycling")
    How much glass was recycled in Heathside in Q3? => none
    What is the refuse per household in the Town Centre? => none
    fly-tipping incidents in the Villages => none
    How much refuse was collected in Q4 2023? => none
- owner: Larkrise Allotment Gardeners
  implied: ["Stock value"]
  table: |
    Trading hut stock and prices, March

    Code|Item|Group|Supplier|In stock|Reorder at|Cost each|Members' price|Stock value
    C10|Peat-free compost 50L|Compost|Greenacre|64|30|4.85|6.00|310.40
    C11|Seed compost 20L|Compost|Greenacre|18|20|3.10|4.00|55.80
    C12|Farmyard manure 50L|Compost|Holt Farm|42|25|2.90|3.75|121.80
    C13|Ericaceous compost 25L|Compost|Greenacre|7|10|3.95|5.00|27.65
    F20|Growmore 2kg|Feed|Bardsley|35|15|2.20|2.80|77.00
    F21|Bonemeal 1kg|Feed|Bardsley|12|15|1.65|2.20|19.80
    F22|Chicken pellets 5kg|Feed|Holt Farm|26|12|4.40|5.50|114.40
    F23|Tomato feed 1L|Feed|Bardsley|48|20|2.35|3.20|112.80
    F24|Garden lime 3kg|Feed|Bardsley|9|8|1.90|2.50|17.10
    S30|Early potatoes 2kg|Seeds|Tayside Seed|55|20|3.30|4.25|181.50
    S31|Maincrop potatoes 2kg|Seeds|Tayside Seed|71|20|3.05|4.00|216.55
    S32|Onion sets 500g|Seeds|Tayside Seed|16|25|1.20|1.75|19.20
    S33|Shallots 500g|Seeds|Tayside Seed|23|10|1.70|2.30|39.10
    S34|Broad beans 250g|Seeds|Greenacre|30|10|0.95|1.50|28.50
    H40|Bamboo canes x10|Hardware|Bardsley|88|40|2.60|3.50|228.80
    H41|Butterfly netting|Hardware|Greenacre|5|10|6.20|7.50|31.00
    H42|Frost fleece|Hardware|Greenacre|21|10|3.45|4.50|72.45
    H43|Jute twine|Hardware|Bardsley|39|15|0.85|1.20|33.15
    H44|Watering can|Hardware|Bardsley|4|5|5.75|7.00|23.00
    H45|Plant labels x50|Hardware|Greenacre|27|12|0.60|1.00|16.20
    H46|Weed membrane|Hardware|Holt Farm|14|6|8.10|9.95|113.40
  labels: |
    Item => Product|Description|Goods
    Group => Category|Type|Section ; Shelf|Season
    Supplier => Vendor|Bought from|Wholesaler ; Storage bay|Checked by
    In stock => On hand|Qty held|Count ; On order|Sold|Spoiled
    Reorder at => Minimum level|Restock trigger|Min qty ; Pack size|Limit per member|Delivery days
    Cost each => Buy price|Unit cost|We pay ; Carriage each|VAT|Weight each
    Members' price => Selling price|Hut price|Charge to plotholders ; Garden centre price|Deposit|Supplier rebate
    Stock value => Inventory worth|Holding at cost|Value on hand
    Chicken pellets 5kg => Poultry manure 5kg|Pelleted hen manure 5kg|Chicken muck 5kg ; Slug pellets 5kg|Seaweed meal 5kg
    Tomato feed 1L => Tomorite 1L|Liquid tomato fertiliser 1L|Tomato food 1L ; Rose feed 1L|Weedkiller 1L
    Garden lime 3kg => Ground limestone 3kg|Calcium carbonate 3kg|Soil lime 3kg ; Garden sulphur 3kg|Potash 3kg
    Early potatoes 2kg => First earlies 2kg|New potato seed 2kg|Early spuds 2kg ; Early peas 2kg|Onion sets 2kg
    Maincrop potatoes 2kg => Main crop spuds 2kg|Late potatoes 2kg|Maincrop tubers 2kg ; Broad beans 2kg|Shallots 2kg
    Butterfly netting => Brassica mesh|Insect net|Cabbage white net ; Bamboo canes|Plant labels
    Jute twine => Garden string|Natural cord|Hessian string ; Jute sacks|Gloves
    Watering can => Sprinkling can|Water can|Can with rose ; Hosepipe|Trowel
    Compost => Growing media|Potting mix|Composts ; Pest control|Books
    Feed => Fertiliser|Plant food|Nutrients ; Weedkillers|Clothing
    Seeds => Seed and tubers|Sowing stock|Seed lines ; Fruit trees|Timber
    Hardware => Equipment|Tools and sundries|Garden kit ; Cut flowers|Refreshments
  questions: |
    What do we charge for a bag of muck? => cell("Farmyard manure 50L", "Members' price")
    How many balls of string have we got left? => cell("Jute twine", "In stock")
    Who do we get the chicken pellets from? => cell("Chicken pellets 5kg", "Supplier")
    what's H42 => cell("H42", "Item")
    How much do we make on each bottle of tomato feed? => cell("Tomato feed 1L", "Members' price") - cell("Tomato feed 1L", "Cost each")
    + What's that as a markup on what we pay? => (cell("Tomato feed 1L", "Members' price") - cell("Tomato feed 1L", "Cost each")) / cell("Tomato feed 1L", "Cost each") ; percent
    How much dearer for members are the earlies than the maincrop? => cell("Early potatoes 2kg", "Members' price") - cell("Maincrop potatoes 2kg", "Members' price")
    How many packs of onion sets are we below the reorder level? => cell("Onion sets 500g", "Reorder at") - cell("Onion sets 500g", "In stock")
    The insurers have asked what is in the hut. What is all the stock worth at cost? => sum(column("Stock value"))
    + And just the hardware? => sum(where(column("Stock value"), "Hardware"))
    + What percentage of the whole is that? => answer(1) / answer(2) ; percent
    What would we take if we sold every last thing at members' prices? => sum(column("In stock") * column("Members' price"))
    average selling price of the feeds => mean(where(column("Members' price"), "Feed"))
    What needs ordering, meaning anything that has dropped below its reorder level? => cells("Item", column("In stock") < column("Reorder at"))
    + only the Greenacre ones => cells("Item", where(column("In stock") < column("Reorder at"), "Greenacre"))
    How many of the things we sell are under £3? => count(where(rows(), column("Members' price") < q("£3")))
    How many bags of compost of all sorts are in the hut, counting the manure? => sum(where(column("In stock"), "Compost"))
    Which item has the most money tied up in it? => cells("Item", top(column("Stock value"), 1))
    Which supplier do we buy the most different lines from? => argmax(count_by(rows(), "Supplier"))
    stock value by group => items(sum_by(column("Stock value"), "Group"))
    Mr Abbott wants 6 bags of the peat-free. What does he owe? => cell("Peat-free compost 50L", "Members' price") * q("6")
    What will it cost us to buy in 20 more lots of butterfly netting? => cell("Butterfly netting", "Cost each") * q("20")
    Bardsley are raising their prices by 7%. What will a watering can cost us then? => cell("Watering can", "Cost each") * (1 + q("7%"))
    If we have to write off 40% of the seed stock, how much do we lose at cost? => sum(where(column("Stock value"), "Seeds")) * q("40%")
    Have we enough canes for an order of 75 bundles? => cell("Bamboo canes x10", "In stock") >= q("75")
    Is the lime still above its reorder level? => cell("Garden lime 3kg", "In stock") > cell("Garden lime 3kg", "Reorder at")
    How many bags of seed compost did we sell last month? => none
    What do non-members pay for Growmore? => none
    price of slug pellets => none
    How long does Holt Farm take to deliver? => none
