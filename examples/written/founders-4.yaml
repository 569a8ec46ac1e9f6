- owner: Clover Hollow Farm Stand
  implied: ["Season", "Total"]
  table: |
    Farm stand, summer 2025

    Crop|May|June|July|August|September|Season
    Strawberries|$1,200|$3,400|$600|$0|$0|$5,200
    Tomatoes|$0|$450|$2,100|$3,300|$1,750|$7,600
    Sweet corn|$0|$0|$1,500|$2,800|$900|$5,200
    Eggs|$520|$560|$610|$590|$540|$2,820
    Cut flowers|$280|$640|$890|$1,010|$460|$3,280
    Honey|$150|$200|$300|$400|$650|$1,700
    Total|$2,150|$5,250|$6,000|$8,100|$4,300|$25,800
  labels: |
    Season => Summer total|All months
    Strawberries => Berries|Strawbs|Strawberry pints ; Peaches|Melons
    Tomatoes => Toms|Heirlooms and slicers|Vine tomatoes ; Potatoes|Peppers
    Sweet corn => Corn on the cob|Maize|Ears of corn ; Sweet potatoes|Green beans
    Eggs => Fresh dozens|Hen eggs|Free-range eggs ; Eggplant|Goat cheese
    Cut flowers => Bouquets|Fresh blooms|Flower bunches ; Cut herbs|Seedlings
    Honey => Raw honey|Honey jars|From the hives ; Maple syrup|Jam
    Total => All crops|Stand total|Total sales
  questions: |
    How'd we do for the whole season? => cell("Total", "Season")
    What did the hens earn us in July? => cell("Eggs", "July")
    + and the bees? => cell("Honey", "July")
    How much did peaches make in August? => none
    Which crop paid best? => argmax(column("Season"))
    + how much did it make? => max(column("Season"))
    When did the berries peak? => argmax(row("Strawberries"))
    If tomatoes were 20% pricier, what's the season total? => cell("Total", "Season") + cell("Tomatoes", "Season") * q("20%")
    How many dozen eggs did we sell in June? => none
    What didn't sell at all in May? => labels(column("May") == 0)
    What do flowers make in a normal month, on average? => mean(row("Cut flowers"))
    Tomatoes were what percent of August? => cell("Tomatoes", "August") / cell("Total", "August") ; percent
    + and corn was? => cell("Sweet corn", "August") / cell("Total", "August") ; percent
    What would we lose by not growing corn? => cell("Sweet corn", "Season"), sum(row("Sweet corn"))
    What did the stand take in October? => none
    How much did sales tail off in September? => cell("Total", "August") - cell("Total", "September")
    Did corn and strawberries earn the same this season? => cell("Sweet corn", "Season") == cell("Strawberries", "Season")
    What came in from June through August? => sum(where(row("Total"), between(q("June"), q("August"))))
    With twice the hives, what would honey make? => cell("Honey", "Season") * 2
    What did seed cost us this year? => none
    Which months were over $5,000? => labels(row("Total") > q("$5,000"))
    What was September's number two seller? => arglarge(column("September"), 2)
    How much did honey grow from May to September? => cell("Honey", "September") - cell("Honey", "May")
    + in percentage terms? => (cell("Honey", "September") - cell("Honey", "May")) / cell("Honey", "May") ; percent
    Give the church 10% of the season, how much is that? => cell("Total", "Season") * q("10%")
    How did this summer compare to 2024? => none
    How many months did we have tomatoes to sell? => count(row("Tomatoes") > 0)
    What are our two weakest products this season? => labels(bottom(column("Season"), q("two")))
    Mark August's flowers down 30% and what's left? => cell("Cut flowers", "August") * (1 - q("30%"))
    What did eggs and jam bring in together? => none
    How much did everything but eggs make in May? => cell("Total", "May") - cell("Eggs", "May")
    Was July better than June? => cell("Total", "July") > cell("Total", "June")
    What's our average month at the stand? => mean(row("Total"))
    Take $4,000 for hired help off the season total. => cell("Total", "Season") - q("$4,000")
    How much of the flowers was sunflowers? => none
    What's the least eggs ever made in a month? => min(row("Eggs"))
    Which crop gained most from July to August? => argmax(column("August") - column("July"))
    How much more did tomatoes make than flowers? => cell("Tomatoes", "Season") - cell("Cut flowers", "Season")
    Run me through July, crop by crop. => items(column("July"))
    Did any one crop make over $3,000 in June? => any(column("June") > q("$3,000"))
- owner: Fade Street Barbers
  implied: ["Total takings", "Total outgoings", "Profit"]
  table: |
    Fade Street Barbers
    Quarter by quarter, £
    |Q3 2024|Q4 2024|Q1 2025|Q2 2025
    Haircuts|21,300|24,800|20,100|23,400
    Shaves|3,900|4,700|3,500|4,200
    Products|1,100|2,300|900|1,400
    Total takings|26,300|31,800|24,500|29,000
    Barbers' pay|13,200|15,600|12,900|14,700
    Rent|3,600|3,600|3,900|3,900
    Heat and light|620|980|1,240|710
    Towels and blades|840|1,020|760|930
    Card fees|390|480|370|440
    Total outgoings|18,650|21,680|19,170|20,680
    Profit|7,650|10,120|5,330|8,320
  labels: |
    Haircuts => Cuts|Trims and fades|Hair cutting ; Colouring|Chair rental
    Shaves => Wet shaving|Hot towel razor|Cut-throat service ; Ear piercing|Head massage
    Products => Retail|Pomade and wax sales|Grooming goods ; Tips|Training courses
    Total takings => Total sales|Total revenue|All income
    Barbers' pay => Wages|Staff costs|Payroll ; Barbers' training|Insurance
    Rent => Shop lease|Premises|Paid to landlord ; Business rates|Booking app
    Heat and light => Energy|Gas and electric|Power bills ; Water|Music licence
    Towels and blades => Consumables|Shop supplies|Linen and razors ; Coffee and magazines|Advertising
    Card fees => Merchant charges|Payment processing|Terminal commission ; Accountant's fees|Loan interest
    Total outgoings => Total costs|All expenses|Total spend
    Profit => Net earnings|Surplus|What's left
  questions: |
    What did I pocket in Q2 2025? => cell("Profit", "Q2 2025")
    + and the quarter before? => cell("Profit", "Q1 2025")
    How much went through the till in Q4 2024? => cell("Total takings", "Q4 2024")
    What did beard trims make in Q1 2025? => none
    What have I paid the lads in total? => sum(row("Barbers' pay"))
    + just in 2025? => sum(where(row("Barbers' pay"), q("2025")))
    Put cuts up 10%, what's Q2 2025 profit? => cell("Profit", "Q2 2025") + cell("Haircuts", "Q2 2025") * q("10%")
    Which quarter was my most profitable? => argmax(row("Profit"))
    How many haircuts did we do in Q3 2024? => none
    What share of Q1 2025 takings went on wages? => cell("Barbers' pay", "Q1 2025") / cell("Total takings", "Q1 2025") ; percent
    What's the card machine cost me overall? => sum(row("Card fees"))
    When were the energy bills worst? => argmax(row("Heat and light"))
    + how bad were they? => max(row("Heat and light"))
    What's Q2 2025 pay with a 6% rise? => cell("Barbers' pay", "Q2 2025") * (1 + q("6%"))
    What were takings in Q2 2024? => none
    How much did profit fall after Q4 2024? => cell("Profit", "Q4 2024") - cell("Profit", "Q1 2025")
    Do shaves cover the rent in Q2 2025? => cell("Shaves", "Q2 2025") > cell("Rent", "Q2 2025"), cell("Shaves", "Q2 2025") >= cell("Rent", "Q2 2025")
    + did they in Q1 2025? => cell("Shaves", "Q1 2025") > cell("Rent", "Q1 2025"), cell("Shaves", "Q1 2025") >= cell("Rent", "Q1 2025")
    What do I make in an average quarter after costs? => mean(row("Profit"))
    What did I pay in business rates? => none
    If rent were £500 lower, what's Q1 2025 profit? => cell("Profit", "Q1 2025") + q("£500")
    What was my margin in Q4 2024? => cell("Profit", "Q4 2024") / cell("Total takings", "Q4 2024") ; percent
    Which quarters took more than £28,000? => labels(row("Total takings") > q("£28,000"))
    How much did Jay earn in Q4 2024? => none
    Sell double the products and what are Q2 2025 takings? => cell("Total takings", "Q2 2025") + cell("Products", "Q2 2025")
    What did it cost to keep open in Q3 2024? => cell("Total outgoings", "Q3 2024")
    What percent did haircuts recover from Q1 2025 to Q2 2025? => (cell("Haircuts", "Q2 2025") - cell("Haircuts", "Q1 2025")) / cell("Haircuts", "Q1 2025") ; percent
    What did we take in December 2024? => none
    What's all my profit after 19% tax? => sum(row("Profit")) * (1 - q("19%"))
    What's the rent per month in Q2 2025? => cell("Rent", "Q2 2025") / 3
    Cuts and shaves together for Q3 2024? => cell("Haircuts", "Q3 2024") + cell("Shaves", "Q3 2024")
    Have takings passed £100,000 over the four quarters? => sum(row("Total takings")) > q("£100,000")
    What did the products cost me to buy? => none
    What would a 15% student discount cost on Q2 2025 cuts? => cell("Haircuts", "Q2 2025") * q("15%")
    Which quarter was second best for shaves? => arglarge(row("Shaves"), q("second"))
    How many quarters made under £8,000 profit? => count(row("Profit") < q("£8,000"))
    What did I take in the second half of 2024? => cell("Total takings", "Q3 2024") + cell("Total takings", "Q4 2024")
    What do towels and blades average per quarter? => mean(row("Towels and blades"))
    When did I spend the least? => argmin(row("Total outgoings"))
- owner: Little Acorns Daycare
  table: |
    Payroll for week ending June 13
    Employee|Room|Rate|Hours|Overtime hours|Gross pay|Tax withheld|Take-home
    Denise|Infants|$22.00|40|4|$1,012|$182|$830
    Marisol|Infants|$18.00|40|0|$720|$108|$612
    Keisha|Toddlers|$20.00|40|2|$860|$146|$714
    Anh|Toddlers|$17.00|30|0|$510|$61|$449
    Brooke|Toddlers|$16.00|20|0|$320|$29|$291
    Yolanda|Preschool|$24.00|40|6|$1,176|$223|$953
    Trevor|Preschool|$17.50|32|0|$560|$73|$487
    Gus|Kitchen|$16.50|24|0|$396|$40|$356
  labels: |
    Room => Classroom|Assigned area|Works in ; Shift|Certification
    Rate => Hourly wage|Pay per hour|$/hr ; Meal allowance|Mileage rate
    Hours => Regular time|Hrs worked|Straight time ; PTO balance|Children in care
    Overtime hours => OT|Extra time worked|Time-and-a-half hrs ; Sick hours|Vacation hours
    Gross pay => Earnings before tax|Pre-tax wages|Gross
    Tax withheld => Withholding|Income tax deducted|PAYE ; Health premium|Union dues
    Take-home => Net pay|Check amount|After deductions
    Infants => Babies|Under-ones|Baby room ; After-school|Front office
    Toddlers => Ones and twos|Tots|Toddler room ; Bus|Laundry
    Preschool => Pre-K|Threes and fours|Nursery class ; Summer camp|Maintenance
    Kitchen => Food prep|Catering|Meals ; Reception|Playground
  questions: |
    What does Keisha get in her pocket this week? => cell("Keisha", "Take-home")
    + and before tax? => cell("Keisha", "Gross pay")
    What's this week's gross payroll? => sum(column("Gross pay"))
    How many kids are in the toddler room? => none
    Who put in overtime? => labels(column("Overtime hours") > 0)
    + how many hours was that in all? => sum(column("Overtime hours"))
    How much tax did I hold back altogether? => sum(column("Tax withheld"))
    What would gross payroll be after a 3% raise? => sum(column("Gross pay")) * (1 + q("3%"))
    What did Anh make last week? => none
    Who has the best hourly pay? => argmax(column("Rate"))
    + and the worst? => argmin(column("Rate"))
    What does the baby room cost in gross pay? => sum(where(column("Gross pay"), "Infants"))
    What would Brooke gross at 35 hours? => cell("Brooke", "Rate") * q("35")
    What does Denise pay for health insurance? => none
    How many staff work with the toddlers? => count(where(rows(), "Toddlers"))
    What percent of Yolanda's pay goes in tax? => cell("Yolanda", "Tax withheld") / cell("Yolanda", "Gross pay") ; percent
    Who took home less than $450? => labels(column("Take-home") < q("$450"))
    Bump Gus by $1.50 an hour, what's his rate? => cell("Gus", "Rate") + q("$1.50")
    How many hours did Patrice work? => none
    Which room has the highest gross wages? => argmax(sum_by(column("Gross pay"), "Room"))
    How long did Denise work, overtime included? => cell("Denise", "Hours") + cell("Denise", "Overtime hours")
    What's the average take-home? => mean(column("Take-home"))
    + for preschool only? => mean(where(column("Take-home"), "Preschool"))
    What's Yolanda's rate at double time? => cell("Yolanda", "Rate") * 2
    What do the after-school staff cost? => none
    Does Trevor earn more per hour than Anh? => cell("Trevor", "Rate") > cell("Anh", "Rate")
    What would Marisol gross in a year? => cell("Marisol", "Gross pay") * 52
    Who had the third biggest paycheck after tax? => arglarge(column("Take-home"), q("third"))
    How much is 7.65% payroll tax on gross wages? => sum(column("Gross pay")) * q("7.65%")
    How much vacation has Keisha got left? => none
    How many worked a full 40 hours? => count(column("Hours") >= q("40")), count(column("Hours") == q("40"))
    Which room is Trevor in? => cell("Trevor", "Room")
    Without the kitchen, what's my gross payroll? => sum(where(column("Gross pay"), not "Kitchen")), sum(column("Gross pay")) - cell("Gus", "Gross pay")
    How much did parents pay this week? => none
    How much more did Denise take home than Marisol? => cell("Denise", "Take-home") - cell("Marisol", "Take-home")
    Is anybody paid below $15 an hour? => any(column("Rate") < q("$15"))
    How much do I actually pay out to staff after tax? => sum(column("Take-home"))
    Show hours by room. => items(sum_by(column("Hours"), "Room"))
    What did the cook gross? => cell("Gus", "Gross pay")
- owner: Redbank Roofing Pty
  table: |
    Who owes us

    Job|Client|Suburb|Invoiced|Paid|Owing|Days late
    Re-roof|Costa|Ipswich|18,400|18,400|0|0
    Gutters|Whelan|Goodna|2,900|1,000|1,900|21
    Skylight|Truong|Ipswich|3,600|0|3,600|45
    Storm repair|Bayliss|Springfield|7,250|5,000|2,250|12
    Carport|Singh|Goodna|9,800|9,800|0|0
    Leak fix|Murdoch|Springfield|680|0|680|67
    Roof paint|Petrakis|Ipswich|5,400|2,700|2,700|8
    Shed roof|Lawler|Springfield|4,150|4,150|0|0
    Insulation|Faleolo|Goodna|6,300|1,500|4,800|33
  labels: |
    Job => Work|Project|What we did
    Client => Customer|Homeowner|Debtor ; Roofer|Insurer
    Suburb => Area|Locality|Location ; Roof type|Crew
    Invoiced => Billed|Charged|Job value ; Materials cost|Discount
    Paid => Received|Collected|Settled so far ; Written off|Interest added
    Owing => Outstanding|Balance due|Still to come
    Days late => Overdue by (days)|Past due days|Arrears age ; Days on site|Reminders sent
    Skylight => Roof window|Rooflight|Velux ; Whirlybird|Solar panels
    Carport => Car shelter|Parking canopy|Vehicle awning ; Pergola|Chimney
    Leak fix => Drip repair|Water ingress|Sealing a leak ; Roof inspection|Possum proofing
    Insulation => Ceiling batts|Thermal lining|Pink batts ; Asbestos removal|Cladding
  questions: |
    How much is out there unpaid? => sum(column("Owing"))
    + how much of it is in Goodna? => sum(where(column("Owing"), "Goodna"))
    Which client owes us most? => cells("Client", top(column("Owing"), 1))
    + and how much do they owe? => max(column("Owing"))
    What does Henderson owe? => none
    What did we charge for the carport? => cell("Carport", "Invoiced")
    How overdue is Truong? => cell("Truong", "Days late")
    Add a 5% late fee to what Murdoch owes. => cell("Murdoch", "Owing") * (1 + q("5%"))
    What did we make in profit on the re-roof? => none
    Which clients are more than 30 days behind? => cells("Client", column("Days late") > q("30"))
    + what do they owe between them? => sum(where(column("Owing"), column("Days late") > q("30")))
    How many jobs are fully paid? => count(column("Owing") == 0)
    If Faleolo pays $2,000 tomorrow, what's their balance? => cell("Faleolo", "Owing") - q("$2,000")
    How much have we billed in Toowong? => none
    What percent of our invoices has been paid, by value? => sum(column("Paid")) / sum(column("Invoiced")) ; percent
    What was our biggest job? => argmax(column("Invoiced"))
    + and our smallest? => argmin(column("Invoiced"))
    What would the skylight have cost with 10% off? => cell("Skylight", "Invoiced") * (1 - q("10%"))
    How many days did the gutters take? => none
    Has Singh settled up? => cell("Singh", "Owing") == 0
    What's our average job worth? => mean(column("Invoiced"))
    Which suburb gave us the most work in dollars? => argmax(sum_by(column("Invoiced"), "Suburb"))
    Write off the leak fix and what's still owing? => sum(column("Owing")) - cell("Leak fix", "Owing")
    When did Bayliss last pay? => none
    How much has Petrakis handed over? => cell("Petrakis", "Paid")
    What did we do for Lawler? => cell("Lawler", "Job")
    Does Whelan owe more than Bayliss? => cell("Whelan", "Owing") > cell("Bayliss", "Owing")
    If we'd quoted 8% higher, what would we have billed? => sum(column("Invoiced")) * (1 + q("8%"))
    What do we owe our suppliers? => none
    Which jobs have had nothing paid? => labels(column("Paid") == 0)
    How much cash have we collected? => sum(column("Paid"))
    What's the longest anyone's been overdue? => max(column("Days late"))
    What's the insulation invoice plus 10% GST? => cell("Insulation", "Invoiced") * (1 + q("10%"))
    What did we bill for the solar job? => none
    What do Whelan and Truong owe together? => cell("Whelan", "Owing") + cell("Truong", "Owing")
    How many jobs did we do in Springfield? => count(where(rows(), "Springfield"))
    What are the three largest amounts owing? => items(top(column("Owing"), q("three")))
    What share of the debt is Truong's? => cell("Truong", "Owing") / sum(column("Owing")) ; percent
    Are we owed over $15,000? => sum(column("Owing")) > q("$15,000")
- owner: Inkwell Corner Books
  implied: ["Change", "Total"]
  table: |
    Section|2023|2024|Change
    Fiction|58,200|63,900|5,700
    Children's|34,500|39,100|4,600
    Cookery|12,800|10,400|-2,400
    Travel|7,600|6,900|-700
    History|15,300|16,200|900
    Poetry|2,100|3,400|1,300
    Cards and wrap|9,700|12,600|2,900
    Second-hand|6,400|5,100|-1,300
    Total|146,600|157,600|11,000
  labels: |
    Change => Movement|Up/down|Year-on-year difference
    Fiction => Novels|Literature|Stories and novels ; Biography|Science
    Children's => Kids' books|Young readers|Junior ; Self-help|Business
    Cookery => Cookbooks|Food and drink|Recipes ; Gardening|Crafts
    Travel => Guidebooks|Maps and guides|Trips and places ; Sport|Art
    History => Historical|The past|History books ; Philosophy|Nature
    Poetry => Verse|Poems|Poets ; Music|Religion
    Cards and wrap => Greetings and gift paper|Giftwrap and cards|Greetings range ; Games and puzzles|Book tokens
    Second-hand => Used books|Pre-loved|Pre-owned ; Audiobooks|Magazines
    Total => All sections|Shop total|Total sales
  questions: |
    How much did novels bring in for 2024? => cell("Fiction", "2024")
    + and kids' books? => cell("Children's", "2024")
    Are we selling more than in 2023? => cell("Total", "2024") > cell("Total", "2023")
    + by what percent? => cell("Total", "Change") / cell("Total", "2023"), (cell("Total", "2024") - cell("Total", "2023")) / cell("Total", "2023") ; percent
    What did biography make in 2024? => none
    Which sections lost ground? => labels(column("Change") < 0), labels(column("2024") < column("2023"))
    Which shelf fell the most? => argmin(column("Change"))
    What would 2024 be with everything 4% dearer? => cell("Total", "2024") * (1 + q("4%"))
    How many poetry books did we sell? => none
    What grew fastest in percentage terms? => argmax(growth(column("2023"), column("2024")))
    How much did cookbooks drop? => abs(cell("Cookery", "Change")), cell("Cookery", "2023") - cell("Cookery", "2024")
    What share of 2024 sales was fiction? => cell("Fiction", "2024") / cell("Total", "2024") ; percent
    + what was it in 2023? => cell("Fiction", "2023") / cell("Total", "2023") ; percent
    If I scrap the travel shelf, what's 2024's total? => cell("Total", "2024") - cell("Travel", "2024")
    What did fiction take in 2022? => none
    What were my top five sections in 2024? => labels(top(column("2024"), q("five")))
    What did used books earn in 2023? => cell("Second-hand", "2023")
    What's 10% off children's going to cost me on 2024 sales? => cell("Children's", "2024") * q("10%")
    What did we sell online in 2024? => none
    What did history make across both years? => cell("History", "2023") + cell("History", "2024")
    How many sections took over 10,000 in 2024? => count(column("2024") > q("10,000"))
    + and in 2023? => count(column("2023") > q("10,000"))
    If poetry doubles from 2024, what will it make? => cell("Poetry", "2024") * 2
    What's my margin on cards? => none
    Did cards overtake cookery in 2024? => cell("Cards and wrap", "2024") > cell("Cookery", "2024")
    What's my smallest earner in 2024? => argmin(column("2024"))
    What did the shop take per week in 2024? => cell("Total", "2024") / 52
    Add 20% VAT to the 2024 card sales. => cell("Cards and wrap", "2024") * (1 + q("20%"))
    What did history and science make together in 2023? => none
    What did the average section make in 2023? => mean(column("2023"))
    Which had the second biggest increase? => arglarge(column("Change"), q("second"))
    How much extra did we take in 2024? => cell("Total", "Change"), cell("Total", "2024") - cell("Total", "2023")
    Where would fiction be with another 3,000 on 2024? => cell("Fiction", "2024") + q("3,000")
    How much did we take at Christmas? => none
    How far ahead of children's was fiction in 2024? => cell("Fiction", "2024") - cell("Children's", "2024")
    Did poetry reach 3,000 in 2024? => cell("Poetry", "2024") >= q("3,000")
    What percent did travel shrink by? => (cell("Travel", "2023") - cell("Travel", "2024")) / cell("Travel", "2023"), abs(cell("Travel", "Change")) / cell("Travel", "2023") ; percent
    Show me how each section changed. => items(column("Change"))
    How many sections went up? => count(column("Change") > 0)
- owner: Tidewater Community Choir
  implied: ["Total"]
  table: |
    Concerts this season
    Concert|Venue|Tickets sold|Ticket price|Ticket money|Costs|Profit
    Harvest Songs|St Anne's|140|$15|$2,100|$1,350|$750
    Carols|Town Hall|380|$18|$6,840|$2,900|$3,940
    Messiah|Town Hall|290|$25|$7,250|$7,800|-$550
    Love Songs|The Boathouse|85|$20|$1,700|$1,150|$550
    Spring Gala|Town Hall|260|$30|$7,800|$5,100|$2,700
    Folk Night|The Boathouse|70|$12|$840|$980|-$140
    Summer Pops|St Anne's|175|$16|$2,800|$1,600|$1,200
    Total||1,400||$29,330|$20,880|$8,450
  labels: |
    Venue => Location|Held at|Place ; Conductor|Sponsor
    Tickets sold => Paid admissions|Seats bought|Paying audience ; Singers|Free tickets|Programs sold
    Ticket price => Admission|Per seat|Entry charge ; Program price|Parking
    Ticket money => Box office|Gate receipts|Admissions revenue
    Costs => Expenses|Outlay|Spent ; Donations|Grant received
    Profit => Surplus|Net proceeds|Cleared
    Harvest Songs => Harvest Concert|Songs for Harvest|Thanksgiving Songs ; Sea Shanties|Requiem
    Carols => Christmas Concert|Carol Service|Yuletide Singing ; Opera Choruses|Gospel Evening
    Love Songs => Valentine's Concert|Romantic Ballads|Songs of Love ; Movie Songs|Evensong
    Spring Gala => Springtime Celebration|Gala Concert|Spring Showcase ; Broadway Hits|Madrigals
    Folk Night => Folk Evening|Traditional Tunes|Folk Concert ; Jazz Night|Barbershop
    Total => All concerts|Season total|Grand total
  questions: |
    How much did the season clear? => cell("Total", "Profit"), sum(column("Profit"))
    Which concerts lost money? => labels(column("Profit") < 0)
    How much did we lose on Messiah? => abs(cell("Messiah", "Profit")), -cell("Messiah", "Profit")
    + and on Folk Night? => abs(cell("Folk Night", "Profit")), -cell("Folk Night", "Profit")
    What did the Easter concert make? => none
    How many people came to the carols? => cell("Carols", "Tickets sold")
    + what did they each pay? => cell("Carols", "Ticket price")
    What would Messiah have taken at $28 a seat? => cell("Messiah", "Tickets sold") * q("$28")
    What did we pay the soloists for Messiah? => none
    Which show drew the smallest crowd? => argmin(column("Tickets sold"))
    What did the gala cost to put on? => cell("Spring Gala", "Costs")
    How much profit did the Town Hall concerts make? => sum(where(column("Profit"), "Town Hall"))
    + and the ones at St Anne's? => sum(where(column("Profit"), "St Anne's"))
    Cut costs by 10% and what's the season's profit? => cell("Total", "Profit") + cell("Total", "Costs") * q("10%")
    How many seats does the Boathouse have? => none
    What's our average audience? => mean(column("Tickets sold"))
    Which concert took the most at the box office? => argmax(column("Ticket money"))
    + and which made the most profit? => argmax(column("Profit"))
    If twice as many came to Folk Night, what's the take? => cell("Folk Night", "Ticket money") * 2
    What did we make on programs? => none
    Where did we sing Love Songs? => cell("Love Songs", "Venue")
    What share of the profit came from Carols? => cell("Carols", "Profit") / cell("Total", "Profit") ; percent
    How many concerts sold over 200 tickets? => count(column("Tickets sold") > q("200"))
    What's a gala ticket with a 20% senior discount? => cell("Spring Gala", "Ticket price") * (1 - q("20%"))
    How many child tickets did Summer Pops sell? => none
    Did Harvest Songs break even? => cell("Harvest Songs", "Profit") >= 0, cell("Harvest Songs", "Profit") > 0
    What did Messiah cost us per ticket sold? => cell("Messiah", "Costs") / cell("Messiah", "Tickets sold")
    Which venue do we use most often? => argmax(count_by(rows(), "Venue"))
    What would we have made if we'd skipped Messiah? => cell("Total", "Profit") - cell("Messiah", "Profit")
    How much did Carols make last season? => none
    What was second most expensive to stage? => arglarge(column("Costs"), q("second"))
    Which concerts charged under $17? => labels(column("Ticket price") < q("$17"))
    Raise all tickets 5%, how much extra comes in? => cell("Total", "Ticket money") * q("5%")
    What date was the Spring Gala? => none
    How many more came to Carols than Messiah? => cell("Carols", "Tickets sold") - cell("Messiah", "Tickets sold")
    What did we spend on all the concerts? => cell("Total", "Costs"), sum(column("Costs"))
    Did we sell at least 1,500 tickets? => cell("Total", "Tickets sold") >= q("1,500")
    Which three concerts did best for profit? => labels(top(column("Profit"), q("three")))
    What percent of the gala's ticket money did we keep? => cell("Spring Gala", "Profit") / cell("Spring Gala", "Ticket money") ; percent
- owner: Gordon and Sheila's retirement budget
  implied: ["Total in", "Total out", "Spare"]
  table: |
    What comes in and goes out each month

    |Gordon|Sheila|Together
    In
    State pension|£960|£880|£1,840
    Works pension|£740|£310|£1,050
    Savings interest|£55|£85|£140
    Total in|£1,755|£1,275|£3,030
    Out
    Housekeeping|£320|£340|£660
    Car|£210|£60|£270
    Heating|£95|£95|£190
    Hobbies|£130|£75|£205
    Grandchildren|£50|£120|£170
    Holidays|£250|£250|£500
    Total out|£1,055|£940|£1,995
    Spare|£700|£335|£1,035
  labels: |
    Together => Combined|Both of us|Household total
    State pension => Old age pension|Government pension|DWP retirement pay ; Attendance allowance|Rental income
    Works pension => Occupational scheme|Company pension|Employer superannuation ; Part-time work|Share dividends
    Savings interest => Return on deposits|Building society interest|Bank interest ; Lodger|Winter fuel payment
    Total in => Total income|All money received|Total coming in
    Car => Motoring|Vehicle costs|Running the motor ; Council tax|Dentist
    Heating => Gas and oil|Keeping warm|Central heating ; Water|Telephone
    Hobbies => Pastimes|Leisure|Clubs and interests ; Prescriptions|Clothes
    Grandchildren => Grandkids|The little ones|Treats for grandkids ; Charity|The dog
    Holidays => Trips away|Vacations|Breaks ; Home repairs|Life insurance
    Total out => Total spending|All outgoings|Total expenses
    Spare => Left over|Surplus|Remaining
  questions: |
    How much have we got left each month? => cell("Spare", "Together")
    + what's that over a year? => cell("Spare", "Together") * 12, answer(1) * 12
    What does Sheila get from the government? => cell("State pension", "Sheila")
    + and what does Gordon get? => cell("State pension", "Gordon")
    How much is our council tax? => none
    What do we spend most on? => argmax(column("Together", "Housekeeping"))
    If the state pension rises 4%, how much more do we get? => cell("State pension", "Together") * q("4%")
    How much does Gordon spend in all? => cell("Total out", "Gordon")
    How much have we got in savings? => none
    Does Sheila spend more on the grandkids than Gordon? => cell("Grandchildren", "Sheila") > cell("Grandchildren", "Gordon")
    + how much more? => cell("Grandchildren", "Sheila") - cell("Grandchildren", "Gordon")
    What share of our income is Gordon's? => cell("Total in", "Gordon") / cell("Total in", "Together") ; percent
    What's spare if we give up the car? => cell("Spare", "Together") + cell("Car", "Together")
    What does Gordon spend on golf club fees alone? => none
    What do holidays cost us a year? => cell("Holidays", "Together") * 12
    What do Sheila's two pensions add up to? => cell("State pension", "Sheila") + cell("Works pension", "Sheila")
    + and Gordon's two? => cell("State pension", "Gordon") + cell("Works pension", "Gordon")
    What would heating be if it jumps 25%? => cell("Heating", "Together") * (1 + q("25%"))
    What was the heating bill in January? => none
    What's Sheila's smallest outgoing? => argmin(column("Sheila", "Housekeeping"))
    Where does Gordon spend more than Sheila? => labels(column("Gordon", "Housekeeping") > column("Sheila", "Housekeeping"))
    What percent of our money do we spend? => cell("Total out", "Together") / cell("Total in", "Together") ; percent
    What would be spare if we doubled the holidays? => cell("Spare", "Together") - cell("Holidays", "Together")
    How much income tax does Gordon pay? => none
    What does the bank pay us each month? => cell("Savings interest", "Together")
    What's our second largest expense? => arglarge(column("Together", "Housekeeping"), q("second"))
    Could we live on the state pension alone? => cell("State pension", "Together") >= cell("Total out", "Together"), cell("State pension", "Together") > cell("Total out", "Together")
    Trim housekeeping by £60 and what do we spend overall? => cell("Total out", "Together") - q("£60")
    What do the car and the dog cost us? => none
    How much more comes in for Gordon than Sheila? => cell("Total in", "Gordon") - cell("Total in", "Sheila")
    Which outgoings are over £250 between us? => labels(column("Together", "Housekeeping") > q("£250"))
    What's Gordon's works pension after 20% tax? => cell("Works pension", "Gordon") * (1 - q("20%"))
    What does Sheila earn from her part-time job? => none
    What's our yearly income? => cell("Total in", "Together") * 12
    List what Sheila spends on. => items(column("Sheila", "Housekeeping"))
    Do we keep our spending under £2,000 a month? => cell("Total out", "Together") < q("£2,000")
    What do hobbies and holidays come to for us both? => cell("Hobbies", "Together") + cell("Holidays", "Together")
    How much does motoring cost Gordon? => cell("Car", "Gordon")
    What are Gordon's three biggest costs? => labels(top(column("Gordon", "Housekeeping"), q("three")))
- owner: Lion City Phone Repair
  table: |
    Parts drawer
    Part|Kind|Supplier|Qty|Unit cost (S$)|Value (S$)
    OLED screen|Screen|Kwang Tech|14|85|1,190
    LCD screen|Screen|Kwang Tech|26|32|832
    Tablet glass|Screen|Jade Parts|5|48|240
    Slim battery|Battery|Voltix|40|14|560
    Max battery|Battery|Voltix|18|22|396
    Charging port|Small part|Jade Parts|63|4|252
    Rear camera|Small part|Kwang Tech|7|38|266
    Speaker|Small part|Jade Parts|0|6|0
    Clear case|Accessory|Jade Parts|120|2|240
    Fast charger|Accessory|Voltix|31|9|279
  labels: |
    Kind => Category|Part type|Group ; Drawer|Condition
    Supplier => Vendor|Bought from|Source ; Fits brand|Checked by
    Qty => On hand|Pcs|Stock count ; Qty on order|Faulty|Reorder level
    Unit cost (S$) => Each (S$)|Buy price (S$)|Cost per piece (S$) ; Fitting charge (S$)|Unit weight (g)
    Value (S$) => Stock worth (S$)|Extended cost (S$)|Inventory amount (S$)
    OLED screen => OLED display|AMOLED panel|OLED assembly ; Screen protector|Logic board
    LCD screen => LCD display|Liquid crystal panel|LCD assembly ; SIM tray|Antenna
    Tablet glass => Tablet digitiser|iPad front glass|Tablet touch panel ; Watch glass|Tablet stand
    Slim battery => Thin cell|Low-profile battery|Slimline pack ; Laptop battery|Vibration motor
    Max battery => High-capacity cell|Extended battery|XL pack ; Watch battery|Power button
    Charging port => Dock connector|USB socket|Charge jack ; Headphone port|Charging cable
    Rear camera => Back cam|Main camera module|Rear-facing lens unit ; Front camera|Rear housing
    Speaker => Loudspeaker|Ringer|Buzzer unit ; Microphone|Fingerprint sensor
    Clear case => Transparent cover|See-through shell|Crystal case ; Leather case|Earbuds
    Screen => Display|Panel|Front assembly ; Tool|Adhesive
    Battery => Cell|Power pack|Batt ; Motherboard|Housing
    Accessory => Add-on|Extras|Peripheral ; Solder|Used handset
  questions: |
    What's my stock worth? => sum(column("Value (S$)"))
    + how much of that is screens? => sum(where(column("Value (S$)"), "Screen"))
    Any speakers left in the drawer? => cell("Speaker", "Qty") > 0
    What do I sell a fast charger for? => none
    Who do I get cameras from? => cell("Rear camera", "Supplier")
    How many batteries do I have in total? => sum(where(column("Qty"), "Battery"))
    What's an OLED screen with 9% GST? => cell("OLED screen", "Unit cost (S$)") * (1 + q("9%"))
    How many front cameras do I have? => none
    Which part costs me the most each? => argmax(column("Unit cost (S$)"))
    + and the least? => argmin(column("Unit cost (S$)"))
    Which parts are below 10 pieces? => labels(column("Qty") < q("10"))
    + only those from Jade Parts => labels(where(column("Qty"), column("Qty") < q("10"), "Jade Parts"))
    How much to order 25 speakers? => cell("Speaker", "Unit cost (S$)") * q("25")
    How much do I owe Voltix? => none
    What do I buy from Voltix? => labels(where(rows(), "Voltix"))
    + what's that stock worth? => sum(where(column("Value (S$)"), "Voltix"))
    If Kwang Tech gives 12% off, what's an LCD screen? => cell("LCD screen", "Unit cost (S$)") * (1 - q("12%"))
    How many charging ports did I use this month? => none
    Where is most of my money sitting, which part? => argmax(column("Value (S$)"))
    How many pieces do I hold altogether? => sum(column("Qty"))
    Is a max battery dearer than a slim one? => cell("Max battery", "Unit cost (S$)") > cell("Slim battery", "Unit cost (S$)")
    After using 8 slim batteries, how many remain? => cell("Slim battery", "Qty") - q("8")
    How long does Jade Parts take to deliver? => none
    What percent of stock value is accessories? => sum(where(column("Value (S$)"), "Accessory")) / sum(column("Value (S$)")) ; percent
    How many suppliers do I use? => distinct(rows(), "Supplier")
    What does a screen cost me on average? => mean(where(column("Unit cost (S$)"), "Screen"))
    If I charge double cost, what's a rear camera? => cell("Rear camera", "Unit cost (S$)") * 2
    What did I buy from Sunrise Mobile? => none
    Which supplier's stock is worth the least? => argmin(sum_by(column("Value (S$)"), "Supplier"))
    How much more is an OLED than an LCD? => cell("OLED screen", "Unit cost (S$)") - cell("LCD screen", "Unit cost (S$)")
    Write the stock down 15% and what's it worth? => sum(column("Value (S$)")) * (1 - q("15%"))
    What's the warranty on a max battery? => none
    Which three parts do I have most of? => labels(top(column("Qty"), q("three")))
    What do one port and one slim battery cost me? => cell("Charging port", "Unit cost (S$)") + cell("Slim battery", "Unit cost (S$)")
    How many parts cost more than $30 each? => count(column("Unit cost (S$)") > q("$30"))
    Give me stock value by kind. => items(sum_by(column("Value (S$)"), "Kind"))
    Have I got over 100 cases? => cell("Clear case", "Qty") > q("100")
    What's the second most valuable line in stock? => arglarge(column("Value (S$)"), q("second"))
    How much tablet glass is on hand? => cell("Tablet glass", "Qty")
- owner: Prairie Gate Realty
  table: |
    Agent commissions earned, 2025
    Agent|Office|Q1|Q2|Q3|Homes sold
    Loretta|Fargo|$22,400|$38,100|$34,700|19
    Hank|Fargo|$15,800|$21,300|$26,900|13
    Mei|Fargo|$9,600|$17,200|$12,400|8
    Dwight|Moorhead|$27,500|$29,800|$24,100|17
    Sofia|Moorhead|$12,300|$25,600|$31,200|15
    Curtis|Bismarck|$18,900|$14,700|$19,500|11
    Renee|Bismarck|$6,200|$11,900|$16,800|7
  labels: |
    Office => Branch|Location|Based in ; Mentor|Specialty
    Homes sold => Closings|Deals closed|Houses moved ; Homes listed|Showings|Open houses
  questions: |
    What did Hank earn in Q2? => cell("Hank", "Q2")
    + and Sofia? => cell("Sofia", "Q2")
    Who closed the most houses? => argmax(column("Homes sold"))
    What did Loretta make in Q4? => none
    How much commission did we earn in Q3? => sum(column("Q3"))
    + just the Fargo office? => sum(where(column("Q3"), "Fargo"))
    What has Dwight made so far this year? => cell("Dwight", "Q1") + cell("Dwight", "Q2") + cell("Dwight", "Q3")
    If I keep 30% of Q2 commissions, what's my cut? => sum(column("Q2")) * q("30%")
    How many listings does Mei have? => none
    Which office did best in Q1? => argmax(sum_by(column("Q1"), "Office"))
    Who earned less in Q3 than Q2? => labels(column("Q3") < column("Q2"))
    + how many is that? => count(column("Q3") < column("Q2"))
    What's Renee's Q3 with a $2,500 bonus? => cell("Renee", "Q3") + q("$2,500")
    What did the Minot office earn in Q2? => none
    How many homes did we sell in all? => sum(column("Homes sold"))
    What percent did Sofia grow from Q1 to Q3? => (cell("Sofia", "Q3") - cell("Sofia", "Q1")) / cell("Sofia", "Q1") ; percent
    Who was my weakest agent in Q2? => argmin(column("Q2"))
    + and the second weakest? => argsmall(column("Q2"), q("second"))
    What would the team earn at 10% below Q3? => sum(column("Q3")) * (1 - q("10%"))
    What's the average price of the homes Hank sold? => none
    What did an agent average in Q1? => mean(column("Q1"))
    Who works out of Bismarck? => labels(where(rows(), "Bismarck"))
    Did Curtis out-earn Hank in Q1? => cell("Curtis", "Q1") > cell("Hank", "Q1")
    What does Loretta keep of Q3 after 28% tax? => cell("Loretta", "Q3") * (1 - q("28%"))
    How many homes did Dwight sell in Q1? => none
    How many agents made over $25,000 in Q3? => count(column("Q3") > q("$25,000"))
    What share of homes sold were Loretta's? => cell("Loretta", "Homes sold") / sum(column("Homes sold")) ; percent
    What would Q3 be if Dwight had left? => sum(column("Q3")) - cell("Dwight", "Q3")
    What did Walter earn in Q1? => none
    How much better was Q2 than Q1 for us? => sum(column("Q2")) - sum(column("Q1"))
    Who are the top three earners in Q3? => labels(top(column("Q3"), q("three")))
    If Mei doubled her Q3, what would she make? => cell("Mei", "Q3") * 2
    Is Curtis on track for his quota? => none
    What did Renee earn in the first half? => cell("Renee", "Q1") + cell("Renee", "Q2")
    Who sold fewer than 10 homes? => labels(column("Homes sold") < q("10"))
    Who's the best in Moorhead for Q3? => argmax(where(column("Q3"), "Moorhead"))
    Did anyone top $35,000 in Q2? => any(column("Q2") > q("$35,000"))
    Show homes sold per office. => items(sum_by(column("Homes sold"), "Office"))
    Where is Sofia based? => cell("Sofia", "Office")
- owner: Mactaggart Taxis
  implied: ["Left after costs", "Fleet"]
  table: |
    Cars, year to March

    Car|Driver|Miles|Fares|Fuel|Repairs|Insurance|Left after costs
    Blue saloon|Iain|41,000|£52,300|£6,900|£1,400|£2,100|£41,900
    Silver estate|Morag|36,500|£47,800|£6,400|£3,200|£2,000|£36,200
    Black cab|Tariq|48,200|£61,500|£9,300|£2,700|£2,600|£46,900
    Minibus|Dougie|22,400|£38,900|£7,100|£5,800|£3,400|£22,600
    Hybrid|Kirsty|39,800|£50,100|£3,800|£600|£2,300|£43,400
    Fleet||187,900|£250,600|£33,500|£13,700|£12,400|£191,000
  labels: |
    Driver => Cabbie|Driven by|Operator ; Garage|Insurer
    Miles => Distance covered|Mileage|Miles driven ; Trips|Hours on shift
    Fares => Takings|Meter income|Revenue ; Tips|Resale value
    Fuel => Diesel and petrol|Pump spend|Filling up ; Road tax|Valeting
    Repairs => Garage bills|Maintenance|Servicing and fixes ; Licence plate|Finance payments
    Insurance => Premium|Motor cover|Policy cost ; Radio rent|Fines
    Left after costs => Profit|Net earnings|Surplus
    Blue saloon => Blue sedan|Saloon (blue)|Blue four-door ; Red saloon|Limousine
    Silver estate => Silver station wagon|Estate (silver)|Silver tourer ; Green estate|Silver coupe
    Black cab => Hackney carriage|London taxi|Hackney ; Black SUV|White hatchback
    Minibus => People carrier|Passenger van|Mini coach ; Motorbike|Vintage car
    Hybrid => Petrol-electric|Prius|Hybrid car ; Pickup|Convertible
    Fleet => All cars|Total|Fleet total
  questions: |
    What did the minibus take in fares? => cell("Minibus", "Fares")
    + and what was left of that? => cell("Minibus", "Left after costs")
    Which car is cheapest on fuel? => argmin(column("Fuel"))
    What did I pay Morag? => none
    How much went to the garage in total? => cell("Fleet", "Repairs")
    Who drives the hybrid? => cell("Hybrid", "Driver")
    If diesel rises 15%, what's the fleet's fuel bill? => cell("Fleet", "Fuel") * (1 + q("15%"))
    + and if it rises 25%? => cell("Fleet", "Fuel") * (1 + q("25%"))
    How many trips did the black cab do? => none
    How far did Tariq drive? => cell("Tariq", "Miles")
    What does the saloon earn per mile? => cell("Blue saloon", "Fares") / cell("Blue saloon", "Miles")
    + and the minibus? => cell("Minibus", "Fares") / cell("Minibus", "Miles")
    Put fares up 5% and what's left after costs? => cell("Fleet", "Left after costs") + cell("Fleet", "Fares") * q("5%")
    What's the road tax on the estate? => none
    Which motor leaves me the most? => argmax(column("Left after costs"))
    + and which is next? => arglarge(column("Left after costs"), 2)
    What percent of our fares goes on fuel? => cell("Fleet", "Fuel") / cell("Fleet", "Fares") ; percent
    Sell the minibus and what are my fares? => cell("Fleet", "Fares") - cell("Minibus", "Fares")
    What did the red van bring in? => none
    What did the estate cost to run altogether? => cell("Silver estate", "Fuel") + cell("Silver estate", "Repairs") + cell("Silver estate", "Insurance"), cell("Silver estate", "Fares") - cell("Silver estate", "Left after costs")
    Did Kirsty take more in fares than Morag? => cell("Kirsty", "Fares") > cell("Morag", "Fares")
    Which cars did over 40,000 miles? => labels(column("Miles") > q("40,000"))
    What would a 10% fleet discount on insurance save me? => cell("Fleet", "Insurance") * q("10%")
    What did Iain get in tips? => none
    What's the average insurance per car? => mean(column("Insurance"))
    How much less does the hybrid burn than the saloon, in pounds? => cell("Blue saloon", "Fuel") - cell("Hybrid", "Fuel")
    What do we take a week? => cell("Fleet", "Fares") / 52
    If the cab's repairs doubled, what would it leave? => cell("Black cab", "Left after costs") - cell("Black cab", "Repairs")
    How many litres did the minibus use? => none
    Which cars cost more to fix than to insure? => labels(column("Repairs") > column("Insurance"))
    What share of repairs was the minibus? => cell("Minibus", "Repairs") / cell("Fleet", "Repairs") ; percent
    Drivers get 40% of fares, so what's Dougie's share? => cell("Dougie", "Fares") * q("40%")
    What's the hybrid worth now? => none
    How many cars took at least £50,000? => count(column("Fares") >= q("£50,000"))
    Which car earns most per mile? => argmax(column("Fares") / column("Miles"))
    What's the biggest repair bill on any one car? => max(column("Repairs"))
    Did we spend more on repairs than insurance overall? => cell("Fleet", "Repairs") > cell("Fleet", "Insurance")
    What's it cost to cover the black cab? => cell("Black cab", "Insurance")
    Which two cars did the fewest miles? => labels(bottom(column("Miles"), q("two")))
