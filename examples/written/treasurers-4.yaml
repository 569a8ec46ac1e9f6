- owner: Upper Teasel Town Council
  implied: ["Remaining", "Total payments"]
  table: |
    Upper Teasel Town Council
    Budget monitoring, six months to September

    Code|Heading|Committee|Annual budget|Spent to date|Committed|Remaining
    4000|Clerk's salary|Finance|38,000|19,200|0|18,800
    4020|Insurance|Finance|5,400|5,610|0|-210
    4040|Audit|Finance|1,600|480|900|220
    4100|Grass cutting|Amenities|14,500|10,300|3,200|1,000
    4120|Play equipment|Amenities|9,000|2,150|7,400|-550
    4140|Public toilets|Amenities|11,200|5,480|0|5,720
    4160|Street lighting|Amenities|6,800|2,960|0|3,840
    4200|Christmas lights|Events|7,500|0|6,900|600
    4220|Summer fete|Events|3,000|3,340|0|-340
    Total payments|||97,000|49,520|18,400|29,080
  labels: |
    Code => Nominal|Account no.|Ledger ref
    Committee => Responsible panel|Overseen by|Cttee ; Supplier|Ward
    Annual budget => Yearly estimate|Provision for year ; Last year's budget|Reserves
    Spent to date => Paid so far ; Income to date|VAT reclaimed
    Committed => On order|Encumbered|Outstanding POs ; Grant received|Vired|Disputed
    Remaining => Available|Left to spend|Uncommitted balance
    Total payments => Total expenditure|All spending|Grand total
    Clerk's salary => Town clerk's pay|Officer wages|Clerk's remuneration ; Mayor's allowance|Elections
    Insurance => Premiums|Policy cover|Council insurances ; Legal fees|IT support
    Audit => Accounts inspection|Auditors' fees|External examination ; Bank charges|Training
    Grass cutting => Mowing|Lawn and verge upkeep|Grounds mowing ; Tree work|Litter bins
    Play equipment => Playground|Swings and slides|Play apparatus ; Office equipment|War memorial
    Public toilets => Conveniences|WCs|Restrooms ; Public clock|Cemetery
    Street lighting => Lamp posts|Streetlamps|Footpath lights ; Street signs|Allotments
    Christmas lights => Xmas illuminations|Festive display|Holiday lighting ; Remembrance parade|Twinning
    Summer fete => Summer fair|Town gala|Summer carnival ; Bonfire night|Summer bedding plants
    Finance => Resources|F&GP|Money and policy ; Planning|Highways
    Amenities => Facilities|Recreation and open spaces|Public services ; Licensing|Standards
    Events => Festivals|Celebrations|Town functions ; Transport|Climate
  questions: |
    How much have we paid out for mowing so far? => cell("Grass cutting", "Spent to date")
    + And how much more is on order? => cell("Grass cutting", "Committed")
    Councillor Webb asks what is left in the kitty for the lavatories. => cell("Public toilets", "Remaining")
    What have we spent on the cemetery so far? => none
    Which headings are already overdrawn? => labels(column("Remaining") < 0)
    What percentage of the year's budget has been spent to date? => cell("Total payments", "Spent to date") / cell("Total payments", "Annual budget") ; percent
    If the second six months cost the same as the first, what will street lighting come to? => cell("Street lighting", "Spent to date") * 2
    What does the Amenities committee have to spend in a full year? => sum(where(column("Annual budget"), "Amenities"))
    + How much of it has gone already? => sum(where(column("Spent to date"), "Amenities"))
    + And for Events? => sum(where(column("Spent to date"), "Events"))
    What does the Planning committee have to spend in a full year? => none
    If we vire £800 into the playground line, what will be remaining on it? => cell("Play equipment", "Remaining") + q("£800")
    Which committee looks after the audit? => cell("Audit", "Committee")
    What nominal code do I post the fete to? => cell("Summer fete", "Code")
    How much was spent on the toilets in August? => none
    The national pay award is 3.2%. What does that add to the clerk's annual budget? => cell("Clerk's salary", "Annual budget") * q("3.2%")
    Taking payments and commitments together, what has the play equipment cost? => cell("Play equipment", "Spent to date") + cell("Play equipment", "Committed")
    Did the insurance premium exceed what we allowed for it? => cell("Insurance", "Spent to date") > cell("Insurance", "Annual budget")
    + By how much? => cell("Insurance", "Spent to date") - cell("Insurance", "Annual budget"), abs(cell("Insurance", "Remaining"))
    What is this year's precept? => none
    Where is the largest sum still unspent and uncommitted? => argmax(column("Remaining"))
    Were the Christmas lights dropped altogether, what would the annual budget total? => cell("Total payments", "Annual budget") - cell("Christmas lights", "Annual budget")
    Kindly show the spending to date by committee. => items(sum_by(column("Spent to date"), "Committee"))
    On how many lines do we have orders outstanding? => count(column("Committed") > 0)
    What has the clerk cost per month over these six months? => cell("Clerk's salary", "Spent to date") / q("six")
    How much did the fete take on the gate? => none
    With 2,450 households in the town, what is the annual budget per household? => cell("Total payments", "Annual budget") / q("2,450")
    Which line has used up the greatest proportion of its budget in payments? => argmax(column("Spent to date") / column("Annual budget"))
    If Amenities had its budget cut by 10%, what would the council's whole budget be? => cell("Total payments", "Annual budget") - sum(where(column("Annual budget"), "Amenities")) * q("10%")
    Is there at least £25,000 left overall? => cell("Total payments", "Remaining") >= q("£25,000")
    What is the budget for everything apart from Finance? => sum(where(column("Annual budget"), not "Finance"))
- owner: Republic of Sandara Census Bureau
  implied: ["Total"]
  table: |
    Resident population by region at each census
    Thousands of persons

    Region|1991|2001|2011|2021
    Capital District|1,240|1,610|2,080|2,650
    Northern Highlands|860|845|810|760
    Lake Province|1,020|1,190|1,370|1,540
    Delta|1,480|1,720|1,905|2,010
    Western Plains|690|730|755|740
    Offshore Islands|110|125|140|170
    Total|5,400|6,220|7,060|7,870
  labels: |
    Total => All regions|National total|Whole country
  questions: |
    How many people were living in the Delta at the 2011 census? => cell("Delta", "2011") ; thousand
    + And ten years earlier? => cell("Delta", "2001") ; thousand
    How many people were living in the Delta in 2016? => none
    What is the population of the whole country according to the newest count? => cell("Total", "2021"), sum(column("2021")) ; thousand
    At which yearly compound rate did the capital grow from 1991 to 2021? => cagr(cell("Capital District", "1991"), cell("Capital District", "2021")) ; percent
    + And the country as a whole? => cagr(cell("Total", "1991"), cell("Total", "2021")) ; percent
    Which regions lost inhabitants between 2011 and 2021? => labels(column("2021") < column("2011"))
    How many households were there in Lake Province in 2021? => none
    If the islands gain a further 20% on 2021, how many residents will they have? => cell("Offshore Islands", "2021") * (1 + q("20%")) ; thousand
    What share of the nation lived in the capital in 1991? => cell("Capital District", "1991") / cell("Total", "1991") ; percent
    + And in 2021? => cell("Capital District", "2021") / cell("Total", "2021") ; percent
    + By how many points did that share rise? => answer(1) - answer(2) ; percent
    Which was the most populous region in 2001? => argmax(column("2001"))
    It is believed that the 2021 census missed 3% on top of those counted. How many persons is that nationally? => cell("Total", "2021") * q("3%") ; thousand
    How many inhabitants have the Highlands lost since 1991? => cell("Northern Highlands", "1991") - cell("Northern Highlands", "2021") ; thousand
    What was the population of the Southern Highlands in 2001? => none
    Were the Western Plains and Lake Province merged, how large would the new region be on 2021 figures? => cell("Western Plains", "2021") + cell("Lake Province", "2021") ; thousand
    Had the capital passed 2 million by 2011? => cell("Capital District", "2011") > q("2 million")
    Which region expanded the fastest between 2001 and 2011? => argmax(growth(column("2001"), column("2011")))
    What is the population density of the Delta? => none
    What would the 2021 national figure be if the islands became independent? => cell("Total", "2021") - cell("Offshore Islands", "2021") ; thousand
    At which census did the Western Plains have their maximum? => argmax(row("Western Plains"))
    What was the size of the average region in 2021? => mean(column("2021")) ; thousand
    By what percentage did Lake Province grow between 1981 and 1991? => none
    Parliament has 150 seats. If they were shared by 2021 population, how many would the Delta receive? => cell("Delta", "2021") / cell("Total", "2021") * q("150")
    How many regions counted above 1 million people in 1991? => count(column("1991") > q("1 million"))
    Please list the change for every region from 2011 to 2021. => items(column("2021") - column("2011")) ; thousand
    Assume the capital adds as many people again as it did from 2011 to 2021. What does it reach? => cell("Capital District", "2021") + (cell("Capital District", "2021") - cell("Capital District", "2011")) ; thousand
    Which is the second smallest region in 2021? => argsmall(column("2021"), q("second"))
    How many children were born in the capital in 2011? => none
    How many people lived outside of the capital in 2001? => cell("Total", "2001") - cell("Capital District", "2001") ; thousand
- owner: Maple Ridge Parent-Teacher Association
  table: |
    Fundraisers, 2024-25 school year

    Event|Season|Chair|Tickets sold|Receipts|Expenses|Volunteers
    Back-to-School Picnic|Fall|Dana Ortiz|210|$1,680|$940|14
    Pumpkin Run|Fall|Lee Bancroft|325|$8,125|$2,260|38
    Book Fair|Fall|Priya Nair|0|$5,470|$3,830|22
    Pancake Breakfast|Winter|Dana Ortiz|180|$1,440|$515|16
    Movie Night|Winter|Sam Whitlock|95|$475|$620|6
    Silent Auction|Spring|Priya Nair|140|$14,900|$3,450|27
    Plant Sale|Spring|Lee Bancroft|0|$2,760|$1,590|9
    Carnival|Spring|Dana Ortiz|460|$9,200|$5,100|54
  labels: |
    Season => Time of year|Term|When held ; Venue|Cause
    Chair => Organizer|Lead parent|Run by ; Sponsor|Caterer
    Tickets sold => Paid admissions|Entries bought|Ticket count ; Flyers sent|Prizes|Tickets refunded
    Receipts => Revenue|Money taken|Gross proceeds ; Goal|Starting cash box|Pledges outstanding
    Expenses => Costs|Outlay|Spent ; Donated goods|Matching gifts|Last year's profit
    Volunteers => Helpers|Parents helping|Unpaid crew ; Vendors|Sponsors|Hours open
    Back-to-School Picnic => Welcome Picnic|New Year Family Picnic|First-Week Cookout ; Talent Show|Car Wash
    Pumpkin Run => Halloween Fun Run|Pumpkin Dash|Harvest 5K ; Pumpkin Carving|Spelling Bee
    Book Fair => Book Sale|Scholastic Fair|Reading Market ; Science Fair|Bingo Night
    Pancake Breakfast => Flapjack Morning|Hotcake Brunch|Pancake Feed ; Spaghetti Dinner|Bake Sale
    Silent Auction => Sealed-Bid Sale|Bidding Night|Benefit Auction ; Silent Disco|Trivia Night
    Carnival => Fun Fair|School Fete|Midway Day ; Read-a-Thon|Golf Outing
    Fall => Autumn|Fall term ; Summer|Year-round
  questions: |
    How much did we clear on the auction after costs? => cell("Silent Auction", "Receipts") - cell("Silent Auction", "Expenses")
    + What about the carnival? => cell("Carnival", "Receipts") - cell("Carnival", "Expenses")
    How much did we clear on the bake sale? => none
    Who ran the book fair? => cell("Book Fair", "Chair")
    Which of our events lost money? => labels(column("Expenses") > column("Receipts"))
    What did we net for the entire year? => sum(column("Receipts")) - sum(column("Expenses"))
    If the carnival gets rained out and brings in nothing, what are total receipts? => sum(column("Receipts")) - cell("Carnival", "Receipts")
    How many parents helped out at the Pumpkin Run? => cell("Pumpkin Run", "Volunteers")
    How many hours did volunteers put in at the Pumpkin Run? => none
    What did Dana's events gross? => sum(where(column("Receipts"), "Dana Ortiz"))
    + Only the ones in the fall, please. => sum(where(column("Receipts"), "Dana Ortiz", "Fall"))
    If we'd charged $12 a ticket for the pancakes and sold just as many, what would we have taken in? => cell("Pancake Breakfast", "Tickets sold") * q("$12")
    + And what would the profit have been? => cell("Pancake Breakfast", "Tickets sold") * q("$12") - cell("Pancake Breakfast", "Expenses")
    Which season brings in the most money? => argmax(sum_by(column("Receipts"), "Season"))
    What did the summer events bring in? => none
    How much did we take per ticket at the carnival? => cell("Carnival", "Receipts") / cell("Carnival", "Tickets sold")
    A dentist has offered to sponsor $1,000 of the run's costs. What would we be left paying? => cell("Pumpkin Run", "Expenses") - q("$1,000")
    What percent of the book fair's takings was eaten up by costs? => cell("Book Fair", "Expenses") / cell("Book Fair", "Receipts") ; percent
    Which fundraiser was the most profitable? => argmax(column("Receipts") - column("Expenses"))
    + Which was runner-up? => arglarge(column("Receipts") - column("Expenses"), 2)
    What was our goal for the auction? => none
    Did we gross at least $45,000 this year? => sum(column("Receipts")) >= q("$45,000")
    Vendors are raising prices by 6%. What will the same events cost us next year? => sum(column("Expenses")) * (1 + q("6%"))
    How many events did Priya organize? => count(where(rows(), "Priya Nair"))
    What's the average number of helpers we need for an event? => mean(column("Volunteers"))
    What date was Movie Night? => none
    How many different people chaired something? => distinct(rows(), "Chair")
    If 35% of the year's net goes to the library, how much does it get? => (sum(column("Receipts")) - sum(column("Expenses"))) * q("35%")
    Name the events that needed more than 25 volunteers. => labels(column("Volunteers") > q("25"))
    What was the cheapest event to put on? => argmin(column("Expenses"))
    How many more tickets did the carnival sell than the picnic? => cell("Carnival", "Tickets sold") - cell("Back-to-School Picnic", "Tickets sold")
- owner: Polytechnic of Aurelia
  implied: ["Total"]
  table: |
    Student headcount by faculty

    |2022||2023||2024|
    Faculty|Domestic|International|Domestic|International|Domestic|International
    Engineering|2,140|610|2,205|740|2,260|895
    Business|1,880|920|1,810|1,050|1,745|1,130
    Health Sciences|1,320|140|1,460|155|1,590|170
    Humanities|1,050|85|970|80|890|70
    Architecture|460|120|475|135|470|160
    Agriculture|390|45|380|60|405|75
    Total|7,240|1,920|7,300|2,220|7,360|2,500
  labels: |
    Domestic => Home|Local students|Nationals ; Part-time|Postgraduate
    International => Overseas|Foreign students|Intl ; Mature|Distance learners
    Engineering => Engineering and Technology|Eng.|School of Engineering ; Law|Education
    Business => Commerce|Management|Business School ; Music|Mathematics
    Health Sciences => Medicine and Nursing|Healthcare|Allied Health ; Earth Sciences|Computing
    Humanities => Arts and Letters|Liberal Arts|History, Languages and Philosophy ; Physics|Hospitality
    Architecture => Built Environment|Building Design|Arch. ; Journalism|Sport
    Agriculture => Farming|Agronomy|Land-based Studies ; Aviation|Maritime Studies
    Total => All faculties|Institution total|Total students
  questions: |
    How many foreign students had Business in 2023? => cell("Business", "2023 > International")
    + And how many from our own country? => cell("Business", "2023 > Domestic")
    What is the entire enrolment of the polytechnic in 2024? => cell("Total", "2024 > Domestic") + cell("Total", "2024 > International")
    How many foreign students had the Law faculty in 2023? => none
    Which percentage of the engineers came from abroad in 2024? => cell("Engineering", "2024 > International") / (cell("Engineering", "2024 > Domestic") + cell("Engineering", "2024 > International")) ; percent
    If the new visa rules take away 40% of the 2024 internationals, how many students do we lose? => cell("Total", "2024 > International") * q("40%")
    + And how many of them would stay? => cell("Total", "2024 > International") * (1 - q("40%"))
    In which faculties did the home students decrease from 2022 to 2024? => labels(column("2024 > Domestic") < column("2022 > Domestic"))
    How many students graduated from Architecture in 2023? => none
    How strongly, in percent, did overseas numbers grow in total between 2022 and 2024? => (cell("Total", "2024 > International") - cell("Total", "2022 > International")) / cell("Total", "2022 > International") ; percent
    Each international pays a tuition of 9,500. What does this give for Architecture in 2024? => cell("Architecture", "2024 > International") * q("9,500")
    Which faculty attracts the most students from overseas in 2024? => argmax(column("2024 > International"))
    + And the most local ones? => argmax(column("2024 > Domestic"))
    How many Chinese students are in Engineering in 2024? => none
    Is Health Sciences now bigger than Business for domestic students? => cell("Health Sciences", "2024 > Domestic") > cell("Business", "2024 > Domestic")
    The ministry would fund 200 additional domestic places in Health Sciences. How many would it then have, starting from 2024? => cell("Health Sciences", "2024 > Domestic") + q("200")
    How many domestic students did Humanities lose from 2023 to 2024? => cell("Humanities", "2023 > Domestic") - cell("Humanities", "2024 > Domestic")
    I need all the students of Agriculture in 2022, both kinds together. => cell("Agriculture", "2022 > Domestic") + cell("Agriculture", "2022 > International")
    + The same for 2024. => cell("Agriculture", "2024 > Domestic") + cell("Agriculture", "2024 > International")
    What was the domestic total in 2021? => none
    In case Humanities is closed, what remains of the 2024 domestic total? => cell("Total", "2024 > Domestic") - cell("Humanities", "2024 > Domestic")
    How many home students are there for each foreign one in 2024? => cell("Total", "2024 > Domestic") / cell("Total", "2024 > International")
    What is the three-year average of internationals in Engineering? => average(cell("Engineering", "2022 > International"), cell("Engineering", "2023 > International"), cell("Engineering", "2024 > International"))
    Which faculties had less than 100 international students in 2023? => labels(column("2023 > International") < q("100"))
    How many lecturers work in Business in 2024? => none
    With one tutor for every 25 students, how many tutors would the domestic engineers of 2024 need? => cell("Engineering", "2024 > Domestic") / q("25")
    Where was the largest absolute gain of internationals from 2023 to 2024? => argmax(column("2024 > International") - column("2023 > International"))
    Did we reach the target of 2,400 foreign students in 2024? => cell("Total", "2024 > International") >= q("2,400")
    If Business had been capped at 800 internationals in 2024, what would the international total be? => cell("Total", "2024 > International") - cell("Business", "2024 > International") + q("800")
    Give the three smallest faculties by domestic numbers in 2022. => items(bottom(column("2022 > Domestic"), q("three")))
    How many postgraduates were enrolled in 2024? => none
- owner: Glenmorrow Council Estates Office
  table: |
    Energy return for civic buildings, 2024

    Building|Use|Heating fuel|Floor area (m2)|Energy (MWh)|Cost (£)|CO2 (tonnes)|Rating
    Town House|Office|Gas|4,200|756|83,200|142|D
    Burnside Pool|Leisure|Gas|2,900|1,885|188,500|351|F
    Castlegate Library|Culture|Gas|1,350|216|25,900|41|C
    Kirk Road Depot|Works|Oil|2,100|399|47,900|99|E
    Braes Academy|School|Biomass|9,600|1,152|109,400|64|B
    Lochview Primary|School|Heat pump|2,400|144|36,000|29|A
    Glen Primary|School|Oil|1,500|315|37,800|78|E
    Mill Museum|Culture|Gas|880|167|20,100|32|D
    Customer Hub|Office|Heat pump|1,100|88|22,000|18|B
    Moss Sports Centre|Leisure|Gas|3,300|693|76,200|130|D
  labels: |
    Heating fuel => Heat source|Heated by|Boiler type ; Tenure|Glazing
    Floor area (m2) => GIA (m2)|Size (m2)|Internal space (m2) ; Roof area (m2)|Occupants|Opening hours
    Energy (MWh) => Consumption (MWh)|Usage (MWh)|Heat and power used (MWh) ; Solar generated (MWh)|Water (m3)
    Cost (£) => Energy bill (£)|Spend (£)|Annual charges (£) ; Repairs (£)|Rateable value (£)|Retrofit cost (£)
    CO2 (tonnes) => Carbon emissions (tonnes)|Footprint (tonnes)|tCO2e ; Waste (tonnes)|Recycling (tonnes)
    Rating => EPC band|Efficiency grade|Energy label ; Listed category|Fire risk grade
    Leisure => Sport|Recreation|Sports and fitness ; Housing|Care
    School => Education|Teaching|Educational ; Health|Retail
    Gas => Mains gas|Natural gas|Gas boiler ; Coal|District heating
    Oil => Kerosene|Fuel oil|Oil-fired ; Peat|Solar thermal
    Heat pump => ASHP|Air source|Heat-pump system ; Storage heaters|Hydrogen
  questions: |
    What is the energy bill for the whole estate? => sum(column("Cost (£)"))
    + And for the schools alone? => sum(where(column("Cost (£)"), "School"))
    How much carbon does the swimming baths give off? => cell("Burnside Pool", "CO2 (tonnes)")
    How much water does the pool use? => none
    Which building uses the most energy for its size? => argmax(column("Energy (MWh)") / column("Floor area (m2)"))
    + And which the least? => argmin(column("Energy (MWh)") / column("Floor area (m2)"))
    At a carbon price of £75 a tonne, what would our emissions cost us? => sum(column("CO2 (tonnes)")) * q("£75")
    How is the depot heated? => cell("Kirk Road Depot", "Heating fuel")
    When was the depot built? => none
    Which premises still burn oil? => labels(where(rows(), "Oil"))
    + What do they emit between them? => sum(where(column("CO2 (tonnes)"), "Oil"))
    If the bills of the gas-heated buildings rise by 12%, what will the estate's total be? => sum(column("Cost (£)")) + sum(where(column("Cost (£)"), "Gas")) * q("12%")
    What are we paying per megawatt hour at Lochview? => cell("Lochview Primary", "Cost (£)") / cell("Lochview Primary", "Energy (MWh)")
    What proportion of our carbon footprint is down to leisure buildings? => sum(where(column("CO2 (tonnes)"), "Leisure")) / sum(column("CO2 (tonnes)")) ; percent
    What did the crematorium spend on energy? => none
    Members are minded to sell the Town House. How much floor space would we have afterwards? => sum(column("Floor area (m2)")) - cell("Town House", "Floor area (m2)")
    How big is the academy? => cell("Braes Academy", "Floor area (m2)")
    Is the museum cheaper to run than the library? => cell("Mill Museum", "Cost (£)") < cell("Castlegate Library", "Cost (£)")
    A pool cover would save 15% of Burnside's consumption. What would it then use? => cell("Burnside Pool", "Energy (MWh)") * (1 - q("15%"))
    How much did the Town House use in 2023? => none
    Please provide emissions by type of fuel. => items(sum_by(column("CO2 (tonnes)"), "Heating fuel"))
    How many sites cost over £50,000 a year? => count(column("Cost (£)") > q("£50,000"))
    What efficiency grade has the sports centre been given? => cell("Moss Sports Centre", "Rating")
    What would Glen Primary consume if it used as much per square metre as Lochview? => cell("Lochview Primary", "Energy (MWh)") / cell("Lochview Primary", "Floor area (m2)") * cell("Glen Primary", "Floor area (m2)")
    What is the average consumption of the buildings with heat pumps? => mean(where(column("Energy (MWh)"), "Heat pump"))
    What is the average consumption of the buildings on coal? => none
    Does any school emit more than 70 tonnes? => any(where(column("CO2 (tonnes)"), "School") > q("70"))
    The target is 700 tonnes for the estate. By how much are we above it? => sum(column("CO2 (tonnes)")) - q("700")
    Which are our two worst polluters? => labels(top(column("CO2 (tonnes)"), q("two")))
    + What do those two add up to? => sum(top(column("CO2 (tonnes)"), q("two")))
    What does the Customer Hub cost each month? => cell("Customer Hub", "Cost (£)") / 12
- owner: Deshawn and Carla Pruitt
  implied: ["Total"]
  table: |
    What we owe as of May 1

    Debt|Lender|Kind|Borrowed|Balance|APR|Monthly payment|Months left
    Mortgage|Prairie Federal|Secured|$240,000|$198,400|4.25%|$1,180|256
    Truck|Lakeside Credit Union|Secured|$32,000|$17,600|6.9%|$545|36
    Student loan|EduServ|Unsecured|$41,000|$22,300|5.5%|$340|78
    Blue card|Prairie Federal|Unsecured|$6,000|$4,850|22.9%|$190|35
    Store card|HomeBarn|Unsecured|$2,200|$1,250|27.5%|$85|18
    Dental plan|SmileFund|Unsecured|$3,600|$1,500|0%|$150|10
    Total|||$324,800|$245,900||$2,490|
  labels: |
    Lender => Creditor|Owed to|Loan provider ; Cosigner|Due day
    Borrowed => Original amount|Starting principal|Initial loan ; Interest paid|Fees|Collateral value
    Balance => Still owed|Outstanding|Payoff amount ; Credit limit|Past due|Down payment
    Monthly payment => Installment|Per month|Pmt/mo ; Late fee|Monthly insurance|Annual fee
    Months left => Remaining term|Payments to go|Time to payoff (mo) ; Months behind|Grace days|Missed payments
    Mortgage => Home loan|House note|Loan on the house ; Back taxes|Boat
    Truck => Pickup|Auto loan|Vehicle note ; Motorcycle|Solar panels
    Student loan => College debt|Tuition borrowing|Education loan ; Payday loan|Legal bill
    Blue card => Blue credit card|Blue Visa|Blue CC ; Gas card|Overdraft
    Store card => Retail charge account|Shop credit|Retailer card ; Airline card|Wedding loan
    Dental plan => Dentist financing|Teeth payments|Dental bill ; Phone plan|Vet bill
    Total => All debts|Total owed|Grand total
    Unsecured => No collateral|Signature only|Not asset-backed ; Lease|Forgiven
  questions: |
    How deep in debt are we altogether? => cell("Total", "Balance"), sum(column("Balance"))
    + And without the house? => cell("Total", "Balance") - cell("Mortgage", "Balance")
    What interest rate are we paying on the pickup? => cell("Truck", "APR") ; percent
    What is the pickup worth today? => none
    Which debt has the steepest rate? => argmax(column("APR"))
    + Who is that with? => cells("Lender", top(column("APR"), 1))
    How much of the college debt have we paid off so far? => cell("Student loan", "Borrowed") - cell("Student loan", "Balance")
    + What's that as a percentage of what we borrowed? => (cell("Student loan", "Borrowed") - cell("Student loan", "Balance")) / cell("Student loan", "Borrowed") ; percent
    If we throw our $3,000 tax refund at the blue card, what's left on it? => cell("Blue card", "Balance") - q("$3,000")
    What's the credit limit on the blue card? => none
    Once the dentist is paid off, what will we be paying out each month? => cell("Total", "Monthly payment") - cell("Dental plan", "Monthly payment")
    How many years are left on the home loan? => cell("Mortgage", "Months left") / 12
    We take home $7,200 a month. What share of that goes on debt payments? => cell("Total", "Monthly payment") / q("$7,200") ; percent
    How much do we owe Prairie Federal in all? => sum(where(column("Balance"), "Prairie Federal"))
    How much do we owe on the boat? => none
    What will the remaining truck payments add up to? => cell("Truck", "Monthly payment") * cell("Truck", "Months left")
    If we refinance and the house payment drops to $1,050, what's the new monthly total? => cell("Total", "Monthly payment") - cell("Mortgage", "Monthly payment") + q("$1,050")
    Which one will be finished soonest? => argmin(column("Months left"))
    Which debts charge more than 10%? => labels(column("APR") > q("10%"))
    + What's the balance on those combined? => sum(where(column("Balance"), column("APR") > q("10%")))
    Roughly what is a year's interest on the mortgage at today's balance and rate? => cell("Mortgage", "Balance") * cell("Mortgage", "APR")
    What day of the month is the student loan due? => none
    Suppose we doubled up on the store card. What would we send them each month? => cell("Store card", "Monthly payment") * 2
    Do we owe more for school than for the truck? => cell("Student loan", "Balance") > cell("Truck", "Balance")
    What do our payments total over a year? => cell("Total", "Monthly payment") * 12
    How many unsecured debts do we have? => count(where(rows(), "Unsecured"))
    A consolidation loan would charge a 3% fee on all the unsecured balances. How much is the fee? => sum(where(column("Balance"), "Unsecured")) * q("3%")
    How much have we paid in late fees? => none
    We're doing the snowball method, so which balance is the smallest? => argmin(column("Balance"))
    How big was the home loan when we took it out? => cell("Mortgage", "Borrowed")
    Show me what goes to each lender every month. => items(sum_by(column("Monthly payment"), "Lender"))
- owner: The Harbour Courier data desk
  table: |
    Declared political donations, first half of 2024

    No.|Received|Party|Donor|Donor category|Value (€)|Form
    D1|09/01/2024|Progress Union|Norvik Shipping|Company|45,000|Cash
    D2|22/01/2024|Green Alliance|Elsa Brandvold|Person|8,000|Cash
    D3|05/02/2024|Workers' League|Dockers Federation|Trade union|60,000|Cash
    D4|19/02/2024|Progress Union|Anton Reiss|Person|25,000|Cash
    D5|01/03/2024|Rural Voice|Agrimax|Company|12,500|In kind
    D6|18/03/2024|Progress Union|Norvik Shipping|Company|30,000|Cash
    D7|02/04/2024|Workers' League|Nurses Guild|Trade union|22,000|In kind
    D8|15/04/2024|Green Alliance|Windward Power|Company|18,000|Cash
    D9|29/04/2024|Rural Voice|Anton Reiss|Person|10,000|Cash
    D10|07/05/2024|Workers' League|Dockers Federation|Trade union|35,000|Cash
    D11|21/05/2024|Progress Union|Castell Hotels|Company|16,400|In kind
    D12|03/06/2024|Green Alliance|Elsa Brandvold|Person|5,500|Cash
    D13|24/06/2024|Progress Union|Norvik Shipping|Company|50,000|Cash
  labels: |
    Received => Date|Accepted on|Day of gift
    Party => Recipient|Political group|Given to
    Donor => Contributor|Given by|Backer
    Value (€) => Amount (€)|Sum (€)|Donation (€) ; Tax relief (€)|Fine (€)|Legal cap (€)
    Company => Business|Corporate|Firm ; Foundation|Public funds
    Person => Individual|Private citizen|Natural person ; Charity|Anonymous
    Trade union => Labor union|Organised labour|Workers' association ; Trade body|Think tank
    In kind => Non-cash|Goods or services|Non-monetary ; Loan|Bequest
  questions: |
    Which party raked in the most? => argmax(sum_by(column("Value (€)"), "Party"))
    + How much was that? => max(sum_by(column("Value (€)"), "Party"))
    How much has the shipping firm handed over in total? => sum(where(column("Value (€)"), "Norvik Shipping"))
    + In how many separate payments? => count(where(rows(), "Norvik Shipping"))
    How much did the Liberal Front receive? => none
    If corporate giving were banned, how much would Progress Union have been left with? => sum(where(column("Value (€)"), "Progress Union", not "Company"))
    What share of all the money came from organised labour? => sum(where(column("Value (€)"), "Trade union")) / sum(column("Value (€)")) ; percent
    Who did Agrimax give to? => cell("Agrimax", "Party")
    What contracts has Agrimax won? => none
    I'm checking a claim that the Greens took more than Rural Voice. Is it true? => sum(where(column("Value (€)"), "Green Alliance")) > sum(where(column("Value (€)"), "Rural Voice"))
    + What's the margin between them? => sum(where(column("Value (€)"), "Green Alliance")) - sum(where(column("Value (€)"), "Rural Voice"))
    Under a cap of €20,000 per gift, how many of these would have been illegal? => count(column("Value (€)") > q("€20,000"))
    How many different donors are there? => distinct(rows(), "Donor")
    What was given in goods and services rather than money? => sum(where(column("Value (€)"), "In kind"))
    How much did Workers' League spend on its campaign? => none
    The state tops up gifts from private citizens by 45%. What does that cost the taxpayer? => sum(where(column("Value (€)"), "Person")) * q("45%")
    Who wrote the biggest single cheque? => cells("Donor", top(column("Value (€)"), 1))
    How much was declared in the second quarter? => sum(where(column("Value (€)"), q("second quarter")))
    + And in the first quarter? => sum(where(column("Value (€)"), q("first quarter")))
    How much was declared in September? => none
    When did the hotel chain make its donation? => cell("Castell Hotels", "Received")
    If the Greens are forced to return D8, what is their total? => sum(where(column("Value (€)"), "Green Alliance")) - cell("D8", "Value (€)")
    Which parties has Anton Reiss backed? => cells("Party", where(rows(), "Anton Reiss"))
    Give me the top three donors by total for the graphic. => items(top(sum_by(column("Value (€)"), "Donor"), q("three")))
    What's the average company gift? => mean(where(column("Value (€)"), "Company"))
    How much came from foreign donors? => none
    At 1.08 dollars to the euro, what's the grand total in dollars? => sum(column("Value (€)")) * q("1.08")
    If the dockers give another €40,000, what will Workers' League have received? => sum(where(column("Value (€)"), "Workers' League")) + q("€40,000")
    Did Rural Voice get any single gift above €15,000? => any(where(column("Value (€)"), "Rural Voice") > q("€15,000"))
    How much did Progress Union receive before April? => sum(where(column("Value (€)"), "Progress Union", before(q("April"))))
    How many members does Progress Union have? => none
- owner: Brackenfold Almshouse Charity
  implied: ["Total assets", "Total liabilities", "Net assets"]
  table: |
    Balance sheet at 31 December

    |2024|2023|2022
    Assets
    Almshouse buildings|£820,000|£835,000|£850,000
    Investments|£412,000|£376,000|£351,000
    Debtors|£6,400|£9,100|£4,800
    Cash at bank|£58,600|£41,900|£73,200
    Total assets|£1,297,000|£1,262,000|£1,279,000
    Liabilities
    Trade creditors|£12,300|£18,700|£9,500
    Contributions in advance|£3,700|£3,300|£3,500
    Housing loan|£144,000|£156,000|£168,000
    Total liabilities|£160,000|£178,000|£181,000
    Net assets|£1,137,000|£1,084,000|£1,098,000
  labels: |
    Almshouse buildings => Housing properties|Freehold dwellings|Residents' cottages ; Furniture|Minibus|Farmland
    Investments => Stocks and shares|Portfolio|Managed funds ; Equipment|Paintings|Oil stock
    Debtors => Receivables|Amounts owed to us|A/R ; Stock|Garden machinery|Silverware
    Cash at bank => Bank balances|Money on account|Liquid funds ; Prepayments|Chapel fittings|Legacy due
    Total assets => Gross assets|Total owned|All assets
    Trade creditors => Payables|Unpaid supplier bills|A/P ; PAYE owed|Overdraft|Pension liability
    Contributions in advance => Prepaid resident charges|Deferred income|Rent received early ; Repairs provision|Key deposits|Pension contributions due
    Housing loan => Mortgage|Property borrowing|Building finance ; Housing grant repayable|Accruals|Vehicle lease
    Total liabilities => Total owed|All debts|Total creditors
    Net assets => Net worth|Total funds|Assets less liabilities
  questions: |
    What was the charity worth, all told, at the end of 2024? => cell("Net assets", "2024")
    + Is that better than in 2022? => cell("Net assets", "2024") > cell("Net assets", "2022")
    How much did we owe to tradesmen in 2023? => cell("Trade creditors", "2023")
    + And how much was owed to us? => cell("Debtors", "2023")
    How much did we spend on repairs in 2023? => none
    Should the stock market take 15% off our investments, what would the 2024 net assets be? => cell("Net assets", "2024") - cell("Investments", "2024") * q("15%")
    How much of the mortgage did we pay down during 2024? => cell("Housing loan", "2023") - cell("Housing loan", "2024")
    What part of our 2024 assets is tied up in bricks and mortar, as a percentage? => cell("Almshouse buildings", "2024") / cell("Total assets", "2024") ; percent
    What are the buildings insured for? => none
    In which year was there least money in the account? => argmin(row("Cash at bank"))
    + What was the balance then? => min(row("Cash at bank"))
    New boilers will cost £34,500. What cash would that leave us, from the latest balance? => cell("Cash at bank", "2024") - q("£34,500")
    By what percentage did the portfolio grow from 2022 to 2024? => (cell("Investments", "2024") - cell("Investments", "2022")) / cell("Investments", "2022") ; percent
    + What is that per annum, compounded? => cagr(cell("Investments", "2022"), cell("Investments", "2024")) ; percent
    How much did cash change during 2022? => none
    How many times over could our 2024 cash pay the trade creditors? => cell("Cash at bank", "2024") / cell("Trade creditors", "2024")
    If the cottages were revalued at £1,400,000, what would total assets be in 2024? => cell("Total assets", "2024") - cell("Almshouse buildings", "2024") + q("£1,400,000")
    What had the residents paid ahead of time at the close of 2022? => cell("Contributions in advance", "2022")
    What do cash and investments make together for 2024? => cell("Cash at bank", "2024") + cell("Investments", "2024")
    What do debtors and stock make together for 2024? => none
    What income might we expect if the 2024 investments yield 3.8%? => cell("Investments", "2024") * q("3.8%")
    Would you set out our debts for 2024, line by line? => items(column("2024", "Housing loan"))
    What is the ratio of what we owe to what we own in 2023, in per cent? => cell("Total liabilities", "2023") / cell("Total assets", "2023") ; percent
    What rate of interest is charged on the housing loan? => none
    Which assets were lower in 2024 than the year before? => labels(column("2024", "Debtors") < column("2023", "Debtors"))
    If we sold investments to clear the loan entirely, how much would stay invested? => cell("Investments", "2024") - cell("Housing loan", "2024")
    What has our bank balance averaged over the three year ends? => mean(row("Cash at bank"))
    Our policy is to hold £50,000 in cash. Did we meet it in 2023? => cell("Cash at bank", "2023") >= q("£50,000")
    By how much were the buildings written down between 2022 and 2023? => cell("Almshouse buildings", "2022") - cell("Almshouse buildings", "2023")
    What is our largest asset but one in 2024? => arglarge(column("2024", "Debtors"), 2)
    How much is in the extraordinary repair fund? => none
- owner: Ministry of Energy of Kelmaria
  implied: ["Total generation"]
  table: |
    Gross electricity generation by source (GWh)

    Year|Coal|Natural gas|Hydro|Wind|Solar|Total generation
    2016|18,400|6,200|4,100|900|150|29,750
    2017|17,900|6,800|3,600|1,250|240|29,790
    2018|16,700|7,300|4,400|1,700|410|30,510
    2019|14,800|8,500|4,000|2,350|690|30,340
    2020|12,100|8,700|4,600|2,900|1,050|29,350
    2021|13,000|8,900|3,900|3,400|1,600|30,800
    2022|13,600|7,100|3,100|4,150|2,450|30,400
    2023|10,200|7,400|4,500|5,000|3,500|30,600
  labels: |
    Coal => Coal-fired|Hard coal and lignite|Solid fossil fuel ; Nuclear|Oil|Peat
    Natural gas => Gas-fired|CCGT|Fossil gas ; Landfill gas|Diesel|Waste incineration
    Hydro => Hydroelectric|Water power|Dams ; Geothermal|Biomass|Hydrogen
    Wind => Wind farms|Onshore and offshore turbines|Eolic ; Tidal|Imports|Bagasse
    Solar => PV|Photovoltaic|Sun power ; Wave|Battery storage|Oil shale
    Total generation => All sources|Total output|Total production
  questions: |
    How much power did the dams produce in 2022? => cell("2022", "Hydro")
    + And the turbines on wind farms? => cell("2022", "Wind")
    How much power did the nuclear plants produce in 2022? => none
    What was the share of coal in the mix in 2016? => cell("2016", "Coal") / cell("2016", "Total generation") ; percent
    + And in the most recent year? => cell("2023", "Coal") / cell("2023", "Total generation") ; percent
    What do hydro, wind and solar give together in 2023? => cell("2023", "Hydro") + cell("2023", "Wind") + cell("2023", "Solar")
    + Is this more than coal? => cell("2023", "Hydro") + cell("2023", "Wind") + cell("2023", "Solar") > cell("2023", "Coal")
    If photovoltaics would be tripled from the 2023 level, how much would they generate? => cell("2023", "Solar") * 3
    What is the installed capacity of wind in 2023? => none
    Which year was the poorest for hydropower? => argmin(column("Hydro"))
    What is the compound annual growth of solar from 2016 to 2023? => cagr(cell("2016", "Solar"), cell("2023", "Solar")) ; percent
    A drought reduces hydro by 35%. What would have been the total output of 2023? => cell("2023", "Total generation") - cell("2023", "Hydro") * q("35%")
    In which years did wind give more than hydro? => labels(column("Wind") > column("Hydro"))
    How much electricity was imported in 2021? => none
    How much was generated from gas since 2020, summed up? => sum(where(column("Natural gas"), since(q("2020"))))
    By how many percent has coal declined between 2016 and 2023? => (cell("2016", "Coal") - cell("2023", "Coal")) / cell("2016", "Coal") ; percent
    If gas had to replace all the coal of 2023, how much would the gas plants have to deliver? => cell("2023", "Natural gas") + cell("2023", "Coal")
    In what year did wind make its biggest jump over the previous year? => argmax(steps(column("Wind")))
    + How large was this jump? => max(steps(column("Wind")))
    What was the average coal output from 2013 to 2017? => none
    Counting 950 tonnes of CO2 for each GWh, what did coal emit in 2021? => cell("2021", "Coal") * q("950")
    What is a normal year for hydro, I mean the median? => median(column("Hydro"))
    How many years had a national production above 30,000? => count(column("Total generation") > q("30,000"))
    What was the price of electricity in 2020? => none
    The plan asks for 8,000 GWh of wind. How much must still be added to the 2023 figure? => q("8,000") - cell("2023", "Wind")
    Did the country produce less in 2020 than in 2019? => cell("2020", "Total generation") < cell("2019", "Total generation")
    Supposing that 7% is lost in the grid, how much of the 2023 production reaches the consumers? => cell("2023", "Total generation") * (1 - q("7%"))
    What was the record year for gas? => argmax(column("Natural gas"))
    Please give the solar figures of the last four years. => items(last(column("Solar"), q("four")))
    How much came from the sun in 2018? => cell("2018", "Solar")
    What did wind and geothermal give together in 2019? => none
- owner: Thornby Cricket Club
  implied: ["Due", "Owing"]
  table: |
    Subscriptions and match fees, 2025 season

    Player|Team|Membership|Games|Subs|Match fees|Due|Paid|Owing
    A. Rahman|Firsts|Adult|18|120|180|300|300|0
    B. Colley|Firsts|Adult|16|120|160|280|200|80
    C. Naidoo|Firsts|Student|12|60|60|120|120|0
    D. Firth|Firsts|Adult|19|120|190|310|120|190
    E. Mistry|Seconds|Adult|14|120|140|260|260|0
    F. Oakes|Seconds|Student|9|60|45|105|40|65
    G. Brathwaite|Seconds|Adult|11|120|110|230|0|230
    H. Lumb|Seconds|Junior|7|35|21|56|56|0
    I. Perera|Sunday|Adult|6|120|60|180|150|30
    J. Tunnicliffe|Sunday|Junior|10|35|30|65|65|0
    K. Shah|Sunday|Student|4|60|20|80|80|0
  labels: |
    Team => Side|XI|Squad ; Role|Batting hand
    Membership => Category|Member type|Class ; Payment method|Kit size
    Games => Appearances|Matches played|Apps ; Wickets|Catches|Nets attended
    Subs => Annual subscription|Season dues|Membership fee ; Kit|Fines|Tour deposit
    Match fees => Playing charges|Per-game levies|Game money ; Coaching fees|Bar tab|Dinner tickets
    Due => Total charged|Payable|Billed
    Paid => Received|Settled|Collected ; Sponsorship|Expenses claimed
    Owing => Outstanding|Arrears|Still to pay
    Firsts => 1st XI|First team|Top side ; Thirds|Veterans
    Sunday => Sunday XI|Sunday friendlies|Sun. side ; Midweek|Indoor
    Adult => Senior|Full|Over-18 ; Honorary|Social
    Student => Undergraduate|College|In full-time study ; Family|Life
    Junior => Colt|Youth|Under-18 ; Patron|Pensioner
  questions: |
    Who do I still need to chase for money? => labels(column("Owing") > 0)
    + What does that come to altogether? => sum(column("Owing"))
    How many times did Firth turn out this year? => cell("D. Firth", "Games")
    How many runs did Firth score this year? => none
    Brathwaite swears he will bring £100 on Saturday. What will he owe after that? => cell("G. Brathwaite", "Owing") - q("£100")
    How much have I actually collected? => sum(column("Paid"))
    + What percentage of what's due is that? => sum(column("Paid")) / sum(column("Due")) ; percent
    Which side is furthest behind with its money? => argmax(sum_by(column("Owing"), "Team"))
    What do the Thirds owe? => none
    If we put the adult sub up by £15, how much more would we raise? => count(where(rows(), "Adult")) * q("£15")
    + What about £25? => count(where(rows(), "Adult")) * q("£25")
    What does Oakes pay per game in match fees? => cell("F. Oakes", "Match fees") / cell("F. Oakes", "Games")
    Which eleven does Mistry play for? => cell("E. Mistry", "Team")
    When did Mistry pay? => none
    If the kids played for free, with no subs or match fees, what would be due in total? => sum(where(column("Due"), not "Junior"))
    Who has made the most appearances? => argmax(column("Games"))
    Do match fees bring in more than annual subscriptions? => sum(column("Match fees")) > sum(column("Subs"))
    How many of the lads are fully paid up? => count(column("Owing") <= 0)
    What does Hartley owe? => none
    What would match fees total at a flat £8 a game for everyone? => sum(column("Games")) * q("£8")
    What's the average number of matches played by a student? => mean(where(column("Games"), "Student"))
    What has the first team handed over so far? => sum(where(column("Paid"), "Firsts"))
    + And just its adults? => sum(where(column("Paid"), "Firsts", "Adult"))
    The committee wants a 10% surcharge on arrears. What would Colley's debt become? => cell("B. Colley", "Owing") * (1 + q("10%"))
    How much did we take for teas? => none
    Is anyone more than £200 behind? => any(column("Owing") > q("£200"))
    Count the players in each membership category for me. => items(count_by(rows(), "Membership"))
    What is Perera's whole bill for the season? => cell("I. Perera", "Due")
    If I write off Brathwaite, how much is still outstanding? => sum(column("Owing")) - cell("G. Brathwaite", "Owing")
    Which Sunday players had fewer than 8 games? => labels(where(column("Games"), "Sunday") < q("8"))
    How much more has Rahman paid than Naidoo? => cell("A. Rahman", "Paid") - cell("C. Naidoo", "Paid")
