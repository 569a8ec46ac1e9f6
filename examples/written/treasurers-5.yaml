- owner: Mercy Wells International
  implied: ["Year", "Total receipts", "Total payments", "Surplus"]
  table: |
    Country office receipts and payments 2024
    USD thousands

    |Q1|Q2|Q3|Q4|Year
    Receipts
    Institutional donors|420|380|510|450|1,760
    Public appeals|95|60|72|213|440
    Community contributions|12|15|14|19|60
    Total receipts|527|455|596|682|2,260
    Payments
    Borehole drilling|210|265|140|235|850
    Latrine construction|70|88|52|90|300
    Hygiene training|30|34|41|35|140
    National staff|118|118|124|140|500
    Vehicles|44|51|63|42|200
    Office|27|27|28|28|110
    Total payments|499|583|448|570|2,100
    Surplus|28|-128|148|112|160
  labels: |
    Year => Annual
    Institutional donors => Government and agency grants|Official aid|Bilateral and multilateral funders ; Corporate donors|Bank interest|Asset sales
    Public appeals => Fundraising campaigns|Individual giving|Donations from the public ; Exchange gains|Consultancy|Legacies
    Community contributions => Village cost-share|Local co-payments|Beneficiary inputs ; Head office contributions|Tax refunds|Insurance claims
    Total receipts => Total income|All funds received|Total inflows
    Borehole drilling => Well sinking|New water wells|Tubewell construction ; Water trucking|Food aid|Rain tanks
    Latrine construction => Toilet building|Sanitation works|Pit toilets ; School construction|Mosquito nets|Cash transfers
    Hygiene training => Handwashing education|Hygiene promotion|WASH awareness ; Mechanic training|Water testing|Evaluation
    National staff => Local employees|In-country payroll|Locally hired personnel ; Expatriate staff|Audit|Security
    Vehicles => Fleet|Motor costs|Cars and trucks ; Flights|Visas|Bank charges
    Office => Premises|Rent and admin|Country base costs ; Advocacy|Legal fees|Partner grants
    Total payments => Total expenditure|All outflows|Total disbursed
    Surplus => Net receipts|Excess of income|Net inflow
  questions: |
    How much did we spend for sinking wells in the second quarter? => cell("Borehole drilling", "Q2") ; thousand
    + And for building toilets? => cell("Latrine construction", "Q2") ; thousand
    How many boreholes were completed in the second quarter? => none
    In which quarter were we in deficit? => labels(row("Surplus") < 0)
    What have the villages themselves put in over the year? => cell("Community contributions", "Year"), sum(row("Community contributions")) ; thousand
    Headquarters warns that institutional money may shrink by 25%. What would the year's surplus become? => cell("Surplus", "Year") - cell("Institutional donors", "Year") * q("25%") ; thousand
    + And if it is only 5%? => cell("Surplus", "Year") - cell("Institutional donors", "Year") * q("5%") ; thousand
    What percentage of the annual payments goes to our local employees? => cell("National staff", "Year") / cell("Total payments", "Year") ; percent
    What did we pay to expatriate staff in Q3? => none
    Kindly give the cost of the cars for the second half. => sum(where(row("Vehicles"), q("second half"))) ; thousand
    When did the general public give the most? => argmax(row("Public appeals"))
    + What share of the year's appeals was that? => max(row("Public appeals")) / cell("Public appeals", "Year") ; percent
    If the office had cost 35 in each quarter, what would be the total payments of the year? => cell("Total payments", "Year") - cell("Office", "Year") + q("35") * 4 ; thousand
    Did we receive more than 2 million in the year? => cell("Total receipts", "Year") > q("2 million")
    How much was the exchange loss in Q4? => none
    By how much did drilling go down from Q2 to Q3? => cell("Borehole drilling", "Q2") - cell("Borehole drilling", "Q3") ; thousand
    We are allowed to charge 7% overhead on the institutional grants. How much is it for the year? => cell("Institutional donors", "Year") * q("7%") ; thousand
    What is our mean outflow per quarter? => mean(row("Total payments")) ; thousand
    Which was the smallest payment line in Q3? => argmin(column("Q3", "Vehicles"))
    What was the cash balance at the end of Q2? => none
    Without the public appeals, what would have been received in Q4? => cell("Total receipts", "Q4") - cell("Public appeals", "Q4") ; thousand
    Please sum drilling, latrines and hygiene for the whole year. => cell("Borehole drilling", "Year") + cell("Latrine construction", "Year") + cell("Hygiene training", "Year") ; thousand
    + What is this as a percentage of all payments? => answer(1) / cell("Total payments", "Year") ; percent
    Was the payroll in Q4 bigger than in Q1? => cell("National staff", "Q4") > cell("National staff", "Q1")
    How did Q1 receipts compare with the budget? => none
    If we double the hygiene lessons, what would we pay in total for the year? => cell("Total payments", "Year") + cell("Hygiene training", "Year") ; thousand
    By which percent did incoming funds grow from Q3 to Q4? => (cell("Total receipts", "Q4") - cell("Total receipts", "Q3")) / cell("Total receipts", "Q3") ; percent
    Which payments exceeded 250 over the year? => labels(column("Year", "Vehicles") > q("250"))
    Show me from where the money came in Q1. => items(column("Q1", "Public appeals")) ; thousand
    What does the office cost us monthly? => cell("Office", "Year") / 12 ; thousand
    How many quarters ended with a surplus above 100? => count(row("Surplus") > q("100"))
- owner: Northfell Housing Observatory
  table: |
    Housing affordability by district

    District|Type|Median price 2019|Median price 2024|Median earnings 2024|Monthly rent 2024|Sales 2024
    Ambergate|Urban|£212,000|£268,000|£34,500|£1,050|2,340
    Blackstow|Urban|£148,000|£191,000|£29,800|£780|3,115
    Cleeve Sands|Coastal|£236,000|£322,000|£27,400|£940|1,060
    Derrow|Rural|£289,000|£351,000|£33,100|£1,010|720
    Elmhurst Vale|Rural|£402,000|£455,000|£41,600|£1,390|865
    Fenwick Quay|Coastal|£131,000|£152,000|£26,200|£625|1,480
    Garsby|Urban|£305,000|£298,000|£38,900|£1,275|2,790
    Highmoor|Rural|£174,000|£229,000|£28,700|£735|410
  labels: |
    Type => Classification|Area kind|Setting ; County|Political control
    Urban => City|Built-up|Metropolitan ; National park|Military
    Coastal => Seaside|By the sea|Shoreline ; Commuter belt|New town
    Rural => Countryside|Country|Villages and farmland ; Suburban|Industrial
  questions: |
    What did a typical house cost in Derrow in 2019? => cell("Derrow", "Median price 2019")
    + And what does it cost now? => cell("Derrow", "Median price 2024")
    + What is the rise in percentage terms? => (answer(1) - answer(2)) / answer(2) ; percent
    What were people in Derrow earning in 2019? => none
    How many years' pay does it take to buy a home in Cleeve Sands? => cell("Cleeve Sands", "Median price 2024") / cell("Cleeve Sands", "Median earnings 2024")
    Where is the ratio of price to earnings the worst? => argmax(column("Median price 2024") / column("Median earnings 2024"))
    + And where is it best? => argmin(column("Median price 2024") / column("Median earnings 2024"))
    How much would a 10% deposit be in Ambergate at the latest price? => cell("Ambergate", "Median price 2024") * q("10%")
    In which districts have homes become cheaper since 2019? => labels(column("Median price 2024") < column("Median price 2019"))
    What is the median price of a flat, as opposed to a house, in Garsby? => none
    If a bank lends 4.5 times salary, how much could the typical Blackstow worker borrow? => cell("Blackstow", "Median earnings 2024") * q("4.5")
    + How far short of the current price is that? => cell("Blackstow", "Median price 2024") - cell("Blackstow", "Median earnings 2024") * q("4.5")
    How many homes changed hands at the seaside? => sum(where(column("Sales 2024"), "Coastal"))
    What share of a year's pay does a Garsby tenant hand to the landlord? => cell("Garsby", "Monthly rent 2024") * 12 / cell("Garsby", "Median earnings 2024") ; percent
    How many new homes were built in Highmoor? => none
    Were prices to fall by 12% from 2024, what would Elmhurst Vale cost? => cell("Elmhurst Vale", "Median price 2024") * (1 - q("12%"))
    Which district has seen the fastest house price inflation? => argmax(growth(column("Median price 2019"), column("Median price 2024")))
    What is the simple average of rents across the countryside districts? => mean(where(column("Monthly rent 2024"), "Rural"))
    Where can one rent for less than £800 a month? => labels(column("Monthly rent 2024") < q("£800"))
    What was the median price in Fenwick Quay in 2022? => none
    Are wages higher in Ambergate than in Derrow? => cell("Ambergate", "Median earnings 2024") > cell("Derrow", "Median earnings 2024")
    If landlords in Highmoor add £60 a month, what will a year's rent be? => (cell("Highmoor", "Monthly rent 2024") + q("£60")) * 12
    What is the spread between the dearest and cheapest district in 2024? => max(column("Median price 2024")) - min(column("Median price 2024"))
    What percentage of all transactions took place in Blackstow? => cell("Blackstow", "Sales 2024") / sum(column("Sales 2024")) ; percent
    What is the rent in the suburban districts? => none
    Had Fenwick Quay risen by 30% from 2019, what would its price be? => cell("Fenwick Quay", "Median price 2019") * (1 + q("30%"))
    How is Cleeve Sands classified? => cell("Cleeve Sands", "Type")
    Rank the three best-paid districts for me. => items(top(column("Median earnings 2024"), q("three")))
    How many districts are now above £300,000? => count(column("Median price 2024") > q("£300,000"))
    Which urban district has the busiest market? => argmax(where(column("Sales 2024"), "Urban"))
    What is the average mortgage rate in Ambergate? => none
- owner: Oakhanger Federation of Schools
  table: |
    School trips account, summer term

    Trip|Class|Date|Pupils|Coach (£)|Entry (£)|Parents paid (£)|Lead teacher
    Farm park|Robins|29/04/2025|28|340|196|448|Mrs Doyle
    Roman villa|Kestrels|08/05/2025|31|420|248|620|Mr Achebe
    Aquarium|Wrens|15/05/2025|26|510|312|650|Miss Tan
    Science dome|Owls|22/05/2025|30|465|330|810|Mr Achebe
    Castle|Kestrels|05/06/2025|29|390|261|551|Mrs Doyle
    Beach study|Owls|18/06/2025|32|560|0|480|Miss Tan
    Theatre|Wrens|26/06/2025|25|280|375|675|Mr Quill
    Forest day|Robins|03/07/2025|27|250|108|324|Mrs Doyle
    Adventure centre|Owls|10/07/2025|30|620|1,140|1,500|Mr Quill
  labels: |
    Date => Day of visit|When|Trip date
    Pupils => Children|No. going|Students ; Adult helpers|Miles|Packed lunches
    Coach (£) => Bus hire (£)|Transport (£)|Travel (£) ; Insurance (£)|Supply cover (£)|Meals (£)
    Entry (£) => Admission (£)|Tickets (£)|Venue fee (£) ; Souvenirs (£)|Parking (£)|First aid kit (£)
    Parents paid (£) => Family contributions (£)|Collected from home (£)|Parental payments (£) ; PTA grant (£)|Parents refunded (£)|Pupil premium (£)
    Lead teacher => Trip leader|Staff in charge|Organiser ; Coach firm|First aider
    Roman villa => Roman ruins|Roman house|Roman site ; Cathedral|Victorian mill
    Aquarium => Sea life centre|Oceanarium|Marine life centre ; Zoo|Art gallery
    Science dome => Planetarium|Science centre|Discovery dome ; Fire station|Library
    Castle => Fortress|Medieval keep|Castle visit ; Parliament|Steam railway
    Beach study => Seashore fieldwork|Coast visit|Shoreline survey ; River study|Mosque
    Theatre => Stage show|Playhouse|Theater ; Cinema|Ice rink
    Forest day => Woodland visit|Forest school|Day in the woods ; Sports day|Airport tour
    Adventure centre => Outdoor pursuits|Activity camp|Outward bound ; Recycling centre|Bakery
  questions: |
    What did the bus cost for the aquarium visit? => cell("Aquarium", "Coach (£)")
    + And the tickets to get in? => cell("Aquarium", "Entry (£)")
    + So how much did the school have to make up after the parents' money? => cell("Aquarium", "Coach (£)") + cell("Aquarium", "Entry (£)") - cell("Aquarium", "Parents paid (£)")
    What did the bus cost for the zoo visit? => none
    How much have we spent on transport this term? => sum(column("Coach (£)"))
    The coach firm is putting its prices up by 9%. What would the same journeys cost? => sum(column("Coach (£)")) * (1 + q("9%"))
    What was the full cost per child of the castle outing? => (cell("Castle", "Coach (£)") + cell("Castle", "Entry (£)")) / cell("Castle", "Pupils")
    How many adults went on the castle outing? => none
    Who is in charge of the day at the seaside? => cell("Beach study", "Lead teacher")
    How much did families contribute for Owls class? => sum(where(column("Parents paid (£)"), "Owls"))
    + And for Wrens? => sum(where(column("Parents paid (£)"), "Wrens"))
    If we had asked £22 a head for the Roman villa and everyone had paid, what would we have collected? => cell("Roman villa", "Pupils") * q("£22")
    How many outings were there in June? => count(where(rows(), q("June")))
    + Which were they? => labels(where(rows(), q("June")))
    What did packed lunches cost for the forest day? => none
    On which trips did admission cost more than the travel? => labels(column("Entry (£)") > column("Coach (£)"))
    Taking the forest trip in our own minibus for £70 would make the term's coach bill what? => sum(column("Coach (£)")) - cell("Forest day", "Coach (£)") + q("£70")
    What is the overall shortfall on trips for the term? => sum(column("Coach (£)")) + sum(column("Entry (£)")) - sum(column("Parents paid (£)"))
    When do the children go to see the play? => cell("Theatre", "Date")
    Which member of staff has led the most trips? => argmax(count_by(rows(), "Lead teacher"))
    How many of the farm park children get pupil premium? => none
    If the adventure centre cancels and we refund everybody, how much parental money do we still hold for the term? => sum(column("Parents paid (£)")) - cell("Adventure centre", "Parents paid (£)")
    What is the average party size? => mean(column("Pupils"))
    Did the parents' money cover the whole cost of the science dome? => cell("Science dome", "Parents paid (£)") >= cell("Science dome", "Coach (£)") + cell("Science dome", "Entry (£)")
    Which trip had the dearest coach per pupil? => argmax(column("Coach (£)") / column("Pupils"))
    How much did Herons class pay? => none
    The Friends have offered to meet half of all the admission charges. What would that cost them? => sum(column("Entry (£)")) / 2
    Please total the coach hire month by month. => items(sum_by(column("Coach (£)"), monthly("Date")))
    What percentage of the parents' payments was for the adventure centre? => cell("Adventure centre", "Parents paid (£)") / sum(column("Parents paid (£)")) ; percent
    Was any coach over our £600 approval limit? => any(column("Coach (£)") > q("£600"))
    How many children did Mr Achebe take out in May? => sum(where(column("Pupils"), "Mr Achebe", q("May")))
- owner: Yusuf Demirtas, private saver
  table: |
    My savings accounts

    Account|Bank|Access|Balance (€)|Rate|Opened|Monthly deposit (€)
    Rainy day|Alpenbank|Instant|8,400|1.5%|12/03/2019|100
    Holiday pot|Novo Direkt|Instant|2,150|2.0%|01/02/2023|150
    One-year bond|Novo Direkt|Fixed|15,000|3.4%|15/09/2024|0
    Three-year bond|Hansa Kredit|Fixed|20,000|3.1%|20/11/2023|0
    House deposit|Hansa Kredit|Notice|31,600|2.6%|05/06/2021|600
    Leyla's education|Alpenbank|Notice|6,750|2.8%|18/08/2022|80
    Old passbook|Stadtkasse|Instant|1,100|0.2%|03/01/2012|0
  labels: |
    Bank => Provider|Institution|Held with ; Account holder|Currency
    Balance (€) => Amount held (€)|Saved so far (€)|Current value (€) ; Goal (€)|Withdrawal limit (€)|Fees (€)
    Rate => AER|Yield ; Tax rate
    Opened => Start date|Since|Set up on
    Monthly deposit (€) => Regular saving (€)|Paid in each month (€)|Standing order (€) ; Monthly fee (€)|Opening bonus (€)|Monthly withdrawal (€)
    Rainy day => Emergency fund|Safety cushion|Contingency ; Wedding|New car
    Holiday pot => Vacation fund|Travel savings|Trips money ; Tax pot|Christmas
    One-year bond => 12-month fix|1-yr term deposit|12-month CD ; Five-year bond|Share account
    Three-year bond => 36-month fix|3-yr term deposit|36-month CD ; Two-year bond|Gold plan
    House deposit => Home down payment|First home fund|Property savings ; House repairs|Retirement
    Leyla's education => Leyla's college fund|School fees for Leyla|University savings ; Leyla's wedding|Pilgrimage
    Old passbook => Old savings book|Sparbuch|Legacy book account ; Business reserve|Prize draw account
    Instant => Easy access|On demand|Any time ; Pension age|Trustee only
    Fixed => Locked|Term|Tied up ; Limited withdrawals|Branch only
  questions: |
    How much money I have in all the accounts together? => sum(column("Balance (€)"))
    + And how much of it I can take out immediately? => sum(where(column("Balance (€)"), "Instant"))
    What interest pays the emergency fund? => cell("Rainy day", "Rate") ; percent
    What is the withdrawal penalty on the house deposit account? => none
    How many euros of interest will the one-year bond bring in a year? => cell("One-year bond", "Balance (€)") * cell("One-year bond", "Rate")
    + And what stays after 25% tax? => cell("One-year bond", "Balance (€)") * cell("One-year bond", "Rate") * (1 - q("25%"))
    Which account pays me the worst? => argmin(column("Rate"))
    If I continue like now for 18 months, how much will be in the house deposit, not counting interest? => cell("House deposit", "Balance (€)") + cell("House deposit", "Monthly deposit (€)") * q("18")
    How much is on my current account? => none
    At which bank I keep the most? => argmax(sum_by(column("Balance (€)"), "Bank"))
    + Is it below the guarantee limit of €100,000? => max(sum_by(column("Balance (€)"), "Bank")) < q("€100,000")
    How much am I putting away each month? => sum(column("Monthly deposit (€)"))
    + And per year? => sum(column("Monthly deposit (€)")) * 12
    The trip to Izmir costs €2,900. How much is missing in the vacation money? => q("€2,900") - cell("Holiday pot", "Balance (€)")
    What are the fees at Alpenbank? => none
    If I close the passbook and move everything to the rainy day account, what will be there? => cell("Rainy day", "Balance (€)") + cell("Old passbook", "Balance (€)")
    Which percent of my savings is locked in fixed terms? => sum(where(column("Balance (€)"), "Fixed")) / sum(column("Balance (€)")) ; percent
    Since when do I have the account for my daughter's studies? => cell("Leyla's education", "Opened")
    Inflation is 2.5%. Which accounts are beating it? => labels(column("Rate") > q("2.5%"))
    What rate has the five-year bond? => none
    What would all my money earn in a year if I got 3% on everything? => sum(column("Balance (€)")) * q("3%")
    How many accounts did I open in 2023? => count(where(rows(), q("2023")))
    How many points better is the one-year bond than the three-year bond? => cell("One-year bond", "Rate") - cell("Three-year bond", "Rate") ; percent
    If I raise the payment for Leyla to €120, how much do I save monthly in total? => sum(column("Monthly deposit (€)")) - cell("Leyla's education", "Monthly deposit (€)") + q("€120")
    How much did I withdraw from the holiday pot last year? => none
    With living costs of €2,100 a month, how many months would the rainy day money last? => cell("Rainy day", "Balance (€)") / q("€2,100")
    With how many different banks am I customer? => distinct(rows(), "Bank")
    Into which accounts I am still paying regularly? => labels(column("Monthly deposit (€)") > 0)
    Is there more with Novo Direkt than with Alpenbank? => sum(where(column("Balance (€)"), "Novo Direkt")) > sum(where(column("Balance (€)"), "Alpenbank"))
    What is my second largest balance? => large(column("Balance (€)"), q("second"))
    Where is the old passbook held? => cell("Old passbook", "Bank")
- owner: Carrow County Police Authority
  implied: ["All offences"]
  table: |
    Recorded crime, Carrow County

    Offence|2020|2021|2022|2023|2024|Solved 2024
    Burglary|2,140|1,860|1,925|2,010|1,780|125
    Robbery|310|285|340|395|420|63
    Shoplifting|1,650|1,720|2,480|3,310|4,150|830
    Vehicle theft|890|940|1,120|1,260|1,190|48
    Assault|4,300|4,760|5,020|4,880|4,710|942
    Criminal damage|2,710|2,635|2,515|2,345|2,250|180
    Fraud|1,200|1,600|1,700|1,800|2,000|60
    All offences|13,200|13,800|15,100|16,000|16,500|2,248
  labels: |
    Burglary => Break-ins|Housebreaking|Breaking and entering ; Drug offences|Drink driving
    Robbery => Mugging|Theft with force|Hold-ups ; Blackmail|Stalking
    Shoplifting => Retail theft|Stealing from stores|Shop theft ; Public order|Trespass
    Vehicle theft => Stolen cars|Auto theft|TWOC ; Metal theft|Speeding
    Assault => Violence against the person|Battery|Physical attacks ; Weapons possession|Perjury
    Criminal damage => Vandalism|Property destruction|Malicious mischief ; Smuggling|Poaching
    Fraud => Scams|Deception|Swindling ; Kidnapping|Bribery
    All offences => Total crime|Total recorded|All crimes
  questions: |
    How many break-ins were reported in 2022? => cell("Burglary", "2022")
    + And how many stolen cars? => cell("Vehicle theft", "2022")
    How many murders were reported in 2022? => none
    My headline says that shop theft has more than doubled since 2020. Is that right? => cell("Shoplifting", "2024") > cell("Shoplifting", "2020") * 2
    + What is the exact percentage increase? => (cell("Shoplifting", "2024") - cell("Shoplifting", "2020")) / cell("Shoplifting", "2020") ; percent
    What was the clear-up rate for burglary in 2024? => cell("Burglary", "Solved 2024") / cell("Burglary", "2024") ; percent
    + And for crime as a whole? => cell("All offences", "Solved 2024") / cell("All offences", "2024") ; percent
    How many burglaries were solved in 2023? => none
    Leaving shoplifting aside, how many offences were there in 2024? => cell("All offences", "2024") - cell("Shoplifting", "2024")
    Which crimes went down between 2023 and 2024? => labels(column("2024") < column("2023"))
    If police had cracked 15% of the 2024 scams, how many would that have been? => cell("Fraud", "2024") * q("15%")
    How many vandalism cases went unsolved in 2024? => cell("Criminal damage", "2024") - cell("Criminal damage", "Solved 2024")
    How much money did fraud victims lose in 2024? => none
    The county has 275,000 residents. How many crimes per 1,000 people were there in 2024? => cell("All offences", "2024") / q("275,000") * q("1,000")
    Which type of crime is least likely to be solved? => argmin(column("Solved 2024") / column("2024"))
    Had shoplifting stayed at its 2020 level, what would the 2024 total be? => cell("All offences", "2024") - cell("Shoplifting", "2024") + cell("Shoplifting", "2020")
    What was the commonest offence in 2021? => argmax(column("2021"))
    + And the rarest? => argmin(column("2021"))
    How many assaults were there in 2019? => none
    How many muggings were there in an average month of 2024? => cell("Robbery", "2024") / 12
    The chief has pledged to cut assaults by 20% from 2024. What number is she aiming for? => cell("Assault", "2024") * (1 - q("20%"))
    What share of 2023's crime was fraud? => cell("Fraud", "2023") / cell("All offences", "2023") ; percent
    How many more crimes were logged in 2024 than in 2020? => cell("All offences", "2024") - cell("All offences", "2020")
    How many people were arrested for robbery in 2024? => none
    If each stolen vehicle costs insurers £9,400, what was the bill for 2023? => cell("Vehicle theft", "2023") * q("£9,400")
    Which offence rose the most in raw numbers from 2021 to 2022? => argmax(column("2022") - column("2021"))
    Add up the robberies for 2023 and 2024. => cell("Robbery", "2023") + cell("Robbery", "2024")
    How many categories topped 2,000 cases in 2023? => count(column("2023") > q("2,000"))
    What has been the compound yearly growth in fraud from 2020 to 2024? => cagr(cell("Fraud", "2020"), cell("Fraud", "2024")) ; percent
    Another 10% rise on 2024 would take overall crime to what? => cell("All offences", "2024") * (1 + q("10%"))
    Why has shoplifting gone up so much? => none
- owner: Riverside Methodist Circuit
  implied: ["Total"]
  table: |
    Sunday collections, Lent to Easter 2025

    Sunday|Attendance|Loose plate|Envelopes|Card reader|Total
    2 March|84|£112|£340|£65|£517
    9 March|79|£96|£315|£80|£491
    16 March|91|£128|£360|£72|£560
    23 March|68|£74|£290|£45|£409
    30 March|117|£185|£355|£130|£670
    6 April|82|£101|£410|£90|£601
    13 April|104|£149|£345|£115|£609
    20 April|176|£322|£480|£260|£1,062
  labels: |
    Attendance => Congregation|Worshippers|Number present ; Hymn books|Online viewers|Stewards
    Loose plate => Open offering|Loose cash|Basket cash ; Coffee money|Hall rent|Candle box
    Envelopes => Planned giving|Pledge packets|Weekly envelope scheme ; Standing orders|Bookstall|Flower fund
    Card reader => Contactless|Tap to give|Card machine ; Card sales|Legacies|Wedding fees
    Total => Total offering|Total collected|All giving
  questions: |
    How many were in the congregation on 13 April? => cell("13 April", "Attendance")
    + And the following Sunday? => cell("20 April", "Attendance")
    How many children were there on 13 April? => none
    What was the offering altogether over these weeks? => sum(column("Total"))
    + How much of it was contactless? => sum(column("Card reader"))
    + And as a percentage? => sum(column("Card reader")) / sum(column("Total")) ; percent
    If we can reclaim 25% in tax on the envelopes, what will that bring? => sum(column("Envelopes")) * q("25%")
    Which Sunday was the thinnest for numbers? => argmin(column("Attendance"))
    What was collected on 27 April? => none
    What did each worshipper give on average on 30 March? => cell("30 March", "Total") / cell("30 March", "Attendance")
    It takes £600 a week to keep the chapel going. On which Sundays did we fall short? => labels(column("Total") < q("£600"))
    The card company deducts 1.7%. What do we actually receive from all the card gifts? => sum(column("Card reader")) * (1 - q("1.7%"))
    How much came in by standing order in March? => none
    What is the average weekly collection? => mean(column("Total"))
    + If that kept up for 52 weeks, what would we have? => mean(column("Total")) * q("52")
    How much loose change was there on 9 March? => cell("9 March", "Loose plate")
    The whole of the 20 April collection is going to famine relief. What does the church keep from the period? => sum(column("Total")) - cell("20 April", "Total")
    Who preached on 16 March? => none
    Do the envelopes bring in more than the plate and the cards put together? => sum(column("Envelopes")) > sum(column("Loose plate")) + sum(column("Card reader"))
    What did the first four Sundays produce? => sum(first(column("Total"), q("four")))
    If everyone present on 6 April had given £2 more, what would that day's total have been? => cell("6 April", "Total") + cell("6 April", "Attendance") * q("£2")
    On how many occasions were there over 100 people? => count(column("Attendance") > q("100"))
    By how much did giving drop from 16 March to 23 March? => cell("16 March", "Total") - cell("23 March", "Total")
    What did the coffee morning raise? => none
    When was giving per head at its highest? => argmax(column("Total") / column("Attendance"))
    What is the median turnout? => median(column("Attendance"))
    I have just found a £20 note belonging to 2 March. What should the loose plate be for that day? => cell("2 March", "Loose plate") + q("£20")
    What was the best we ever took in envelopes? => max(column("Envelopes"))
    Have we passed £5,000 for the period? => sum(column("Total")) > q("£5,000")
    Would you list our three best Sundays with the amounts? => items(top(column("Total"), q("three")))
- owner: Institute for Coastal Ecology
  implied: ["Unspent"]
  table: |
    Active research grants

    Project|Principal investigator|Funder|Start|Months|Award (kEUR)|Spent (kEUR)|Unspent|Postdocs
    SEAGRASS|Dr Moreau|Science Council|01/01/2022|48|640|505|135|2
    TIDEWATCH|Prof Ibekwe|Ocean Fund|01/09/2022|36|410|372|38|1
    MICROPLAST|Dr Sato|Science Council|01/03/2023|36|525|290|235|2
    DUNES|Dr Moreau|Province|01/06/2023|24|120|126|-6|0
    OYSTER|Dr Halvorsen|Industry|01/10/2023|30|275|140|135|1
    BLUECARBON|Prof Ibekwe|Ocean Fund|01/02/2024|60|1,480|310|1,170|4
    EELPASS|Dr Sato|Province|01/05/2024|18|95|41|54|0
    KELP|Prof Ibekwe|Science Council|01/11/2024|48|720|65|655|3
  labels: |
    Principal investigator => PI|Lead researcher|Grant holder ; Finance officer|Field site
    Funder => Sponsor|Awarding body|Financed by ; Partner university|Department
    Start => Began|Kick-off|Commencement
    Months => Duration|Term (mo)|Project length ; Publications|Months overdue|Field trips
    Award (kEUR) => Grant size (kEUR)|Budget (kEUR)|Funding (kEUR) ; Own contribution (kEUR)|Patent income (kEUR)
    Spent (kEUR) => Expenditure (kEUR)|Used to date (kEUR)|Costs incurred (kEUR) ; Cash received (kEUR)|Extension requested (kEUR)
    Unspent => Remaining|Balance|Funds left
    Postdocs => Research fellows|PDRAs|Postdoctoral staff ; PhD students|Technicians|Partners
    Province => Regional government|Provincial authority|Provincial fund ; EU|Charity
    Industry => Private sector|Companies|Commercial ; Navy|Alumni
  questions: |
    Who leads the oyster project? => cell("OYSTER", "Principal investigator")
    + And who is paying for it? => cell("OYSTER", "Funder")
    How long does BLUECARBON run, in years? => cell("BLUECARBON", "Months") / 12
    How many PhD students work on BLUECARBON? => none
    How much funding has Ibekwe won in total? => sum(where(column("Award (kEUR)"), "Prof Ibekwe")) ; thousand
    + What fraction of the institute's portfolio is that, in percent? => sum(where(column("Award (kEUR)"), "Prof Ibekwe")) / sum(column("Award (kEUR)")) ; percent
    Which project has gone over its budget? => labels(column("Unspent") < 0)
    If the institute retains 22% of every award as overhead, how much does it get? => sum(column("Award (kEUR)")) * q("22%") ; thousand
    How much of SEAGRASS was spent on equipment? => none
    What percentage of the TIDEWATCH money has been used up? => cell("TIDEWATCH", "Spent (kEUR)") / cell("TIDEWATCH", "Award (kEUR)") ; percent
    Should Dr Sato leave and take her grants along, what total award volume would remain? => sum(where(column("Award (kEUR)"), not "Dr Sato")) ; thousand
    How many postdoctoral researchers do we employ on these grants? => sum(column("Postdocs"))
    + How many of them are paid by the Science Council? => sum(where(column("Postdocs"), "Science Council"))
    What is the monthly budget of KELP if spread evenly? => cell("KELP", "Award (kEUR)") / cell("KELP", "Months") ; thousand
    How much is left on the MANGROVE project? => none
    If MICROPLAST were extended by 6 months, how many months would it last? => cell("MICROPLAST", "Months") + q("6")
    Which sponsor has given us the most? => argmax(sum_by(column("Award (kEUR)"), "Funder"))
    + And the least? => argmin(sum_by(column("Award (kEUR)"), "Funder"))
    Which projects kicked off in 2023? => labels(where(rows(), q("2023")))
    What was our success rate with the Ocean Fund? => none
    The Science Council may claw back 10% of what is unspent on its grants. How much is at risk? => sum(where(column("Unspent"), "Science Council")) * q("10%") ; thousand
    Is any of our awards larger than 1 million? => any(column("Award (kEUR)") > q("1 million"))
    How much has Moreau got through across both projects? => sum(where(column("Spent (kEUR)"), "Dr Moreau")) ; thousand
    What is the median duration of a grant? => median(column("Months"))
    With a top-up of 15 kEUR, what would be unspent on DUNES? => cell("DUNES", "Unspent") + q("15") ; thousand
    How many papers has SEAGRASS produced? => none
    When did the eel study begin? => cell("EELPASS", "Start")
    I would like the remaining funds broken down by investigator. => items(sum_by(column("Unspent"), "Principal investigator")) ; thousand
    How much larger is the KELP award than the SEAGRASS one? => cell("KELP", "Award (kEUR)") - cell("SEAGRASS", "Award (kEUR)") ; thousand
    If spending on OYSTER ends up twice what it is today, will the award cover it? => cell("OYSTER", "Award (kEUR)") >= cell("OYSTER", "Spent (kEUR)") * 2
    How many grants come from the Province or from Industry? => count(where(rows(), "Province" or "Industry"))
- owner: Beatrice Holm, retired
  implied: ["Yearly", "Total income", "Total outgoings", "Spare"]
  table: |
    Living on my pension

    |Monthly|Yearly
    Coming in
    State pension|£960|£11,520
    Teachers' pension|£1,140|£13,680
    Lodger|£450|£5,400
    Total income|£2,550|£30,600
    Going out
    Council tax|£165|£1,980
    Gas and electricity|£190|£2,280
    Food|£360|£4,320
    Car|£210|£2,520
    Cleaner|£130|£1,560
    Cat|£55|£660
    Grandchildren|£150|£1,800
    Holidays|£400|£4,800
    Charities|£60|£720
    Total outgoings|£1,720|£20,640
    Spare|£830|£9,960
  labels: |
    Monthly => Per month|Each month|A month ; Weekly
    Yearly => Per annum|Annual
    State pension => Old age pension|DWP pension|Government retirement pay ; Widow's annuity|Savings interest|Attendance allowance
    Teachers' pension => Occupational pension|TPS|Work pension ; Late husband's pension|Dividends|Tutoring
    Lodger => Room rent received|Paying guest|Spare room let ; Premium Bonds|Craft sales|Winter fuel payment
    Total income => All money in|Total coming in|Total receipts
    Gas and electricity => Energy|Heat and light|Fuel bills ; Water|Phone|TV licence
    Food => Groceries|Supermarket|Weekly shop ; Clothes|Chemist|Newspapers
    Car => Motoring|Petrol, tax and MOT|Vehicle costs ; Rail fares|House insurance|Dentist
    Cleaner => Home help|Housekeeper|Domestic help ; Gardener|Hairdresser|Chiropodist
    Cat => Pet costs|Vet and pet food|Moggy ; Bridge club|Books|Boiler cover
    Grandchildren => Grandkids|Treats for the little ones|Grandsons and granddaughters ; Theatre|Funeral plan|Optician
    Holidays => Vacations|Trips away|Travel and breaks ; House repairs|Evening classes|Broadband
    Charities => Donations|Good causes|Giving ; Lottery|Magazines|Bank fees
    Total outgoings => Total spending|All expenses|Total going out
    Spare => Left over|Surplus|What remains
  questions: |
    How much do I have over at the end of each month? => cell("Spare", "Monthly")
    + And if the lodger were to leave? => cell("Spare", "Monthly") - cell("Lodger", "Monthly")
    What does it cost me to heat and light the house for a year? => cell("Gas and electricity", "Yearly")
    What do I pay the gardener each month? => none
    The government says the state pension will rise by 4.1%. What shall I get a month? => cell("State pension", "Monthly") * (1 + q("4.1%"))
    + How much extra is that over a year? => cell("State pension", "Yearly") * q("4.1%")
    What do my two pensions come to in a month? => cell("State pension", "Monthly") + cell("Teachers' pension", "Monthly")
    What is my greatest extravagance, I mean the largest outgoing? => argmax(column("Monthly", "Food"))
    + And after that? => arglarge(column("Monthly", "Food"), 2)
    How much income tax do I pay a year? => none
    If I gave up driving and spent £90 a month on taxis, what would my monthly outgoings be? => cell("Total outgoings", "Monthly") - cell("Car", "Monthly") + q("£90")
    What percentage of my income do I give to good causes? => cell("Charities", "Yearly") / cell("Total income", "Yearly") ; percent
    What do I get each month for letting the spare room? => cell("Lodger", "Monthly")
    Do I spend more on the cat than I give to charity? => cell("Cat", "Monthly") > cell("Charities", "Monthly")
    What did I spend on food last December? => none
    A care home would be £4,800 a month. How much more is that than my income? => q("£4,800") - cell("Total income", "Monthly")
    What are my groceries per week, taking 52 weeks to the year? => cell("Food", "Yearly") / q("52")
    Which things cost me more than £2,000 a year? => labels(column("Yearly", "Food") > q("£2,000"))
    How much do I have in savings? => none
    Suppose that everything I buy went up by 6% and my income did not. What would be spare each year? => cell("Spare", "Yearly") - cell("Total outgoings", "Yearly") * q("6%")
    How much shall I have put by after five years at this rate? => cell("Spare", "Yearly") * q("five")
    Could I manage on my old school pension and the state one, without the lodger? => cell("State pension", "Monthly") + cell("Teachers' pension", "Monthly") >= cell("Total outgoings", "Monthly")
    What are council tax and water together each month? => none
    If I halved my travelling, what would holidays cost a year? => cell("Holidays", "Yearly") / 2
    What do I pay my home help annually? => cell("Cleaner", "Yearly")
    Would you remind me where my money comes from each month? => items(column("Monthly", "Lodger"))
    I have three grandchildren. What does each of them get in a year? => cell("Grandchildren", "Yearly") / q("three")
    What share of my spending goes on the motor? => cell("Car", "Monthly") / cell("Total outgoings", "Monthly") ; percent
    What is my smallest monthly expense? => argmin(column("Monthly", "Food"))
    + How much is it? => min(column("Monthly", "Food"))
    How much more a year does the teachers' scheme pay than the state? => cell("Teachers' pension", "Yearly") - cell("State pension", "Yearly")
- owner: City of Port Amity Treasury
  implied: ["Total program", "Five-year total"]
  table: |
    Capital Improvement Program
    (in millions of dollars)

    Project area|FY2026|FY2027|FY2028|FY2029|FY2030|Five-year total
    Street resurfacing|12.0|12.5|13.0|13.5|14.0|65.0
    Bridges|4.5|18.0|22.5|6.0|2.0|53.0
    Sewers|9.0|9.0|11.0|15.0|16.0|60.0
    Fire stations|7.5|3.0|0.5|0.5|6.5|18.0
    Parks|2.4|3.1|2.8|3.3|3.4|15.0
    Seawall|1.0|2.0|14.0|20.0|8.0|45.0
    Technology|1.6|1.4|1.2|1.7|2.1|8.0
    Total program|38.0|49.0|65.0|60.0|52.0|264.0
  labels: |
    Five-year total => All years|Total over plan period
    Street resurfacing => Road paving|Asphalt overlays|Repaving ; Street lighting|Airport|Transit
    Bridges => Spans and overpasses|Bridge works|River crossings ; Tunnels|Libraries|Parking garages
    Sewers => Wastewater|Sewerage|Sanitary mains ; Drinking water|Landfill|Power grid
    Fire stations => Firehouses|Fire halls|Fire department buildings ; Police stations|Schools|Courthouse
    Parks => Green space|Recreation grounds|Playgrounds and gardens ; Housing|Museums|Animal shelter
    Seawall => Coastal defenses|Shore protection|Sea barrier ; Cruise terminal|Stadium|City Hall
    Technology => IT|Computer systems|Digital infrastructure ; Fleet|Public art|Land purchases
    Total program => Total CIP|All projects|Total capital spending
  questions: |
    How much is the city planning to put into repaving roads in FY2028? => cell("Street resurfacing", "FY2028") ; million
    + And over the whole plan? => cell("Street resurfacing", "Five-year total"), sum(row("Street resurfacing")) ; million
    How much is the city planning to put into the airport in FY2028? => none
    When does capital spending peak? => argmax(row("Total program"))
    + At what level? => max(row("Total program")) ; million
    If the seawall runs 30% over, what does the five-year program cost? => cell("Total program", "Five-year total") + cell("Seawall", "Five-year total") * q("30%") ; million
    What portion of the plan goes to wastewater pipes, in percent? => cell("Sewers", "Five-year total") / cell("Total program", "Five-year total") ; percent
    What was spent on bridges in FY2025? => none
    Assuming federal aid covers 80% of the bridge work, what is the city's own share over five years? => cell("Bridges", "Five-year total") * (1 - q("80%")) ; million
    Which area gets the most money in FY2029? => argmax(column("FY2029"))
    + How about in FY2027? => argmax(column("FY2027"))
    What's the annual average for IT? => mean(row("Technology")) ; million
    How much of the program is financed with bonds? => none
    If we push the FY2026 firehouse money into FY2027, what is the FY2027 total? => cell("Total program", "FY2027") + cell("Fire stations", "FY2026") ; million
    + And what does FY2026 drop to? => cell("Total program", "FY2026") - cell("Fire stations", "FY2026") ; million
    In which years does the program exceed our $55 million ceiling? => labels(row("Total program") > q("$55 million"))
    By what percent does sewer funding increase from FY2026 to FY2030? => (cell("Sewers", "FY2030") - cell("Sewers", "FY2026")) / cell("Sewers", "FY2026") ; percent
    How many miles of street will be resurfaced in FY2027? => none
    The mayor wants another $2 million for parks in FY2027. What would that line be? => cell("Parks", "FY2027") + q("$2 million") ; million
    How much goes to coastal flood defense in the first three years? => sum(first(row("Seawall"), q("three"))) ; million
    Do bridges get more than sewers over the five years? => cell("Bridges", "Five-year total") > cell("Sewers", "Five-year total")
    What do parks and libraries get together in FY2026? => none
    What would an across-the-board cut of 8% save in FY2028? => cell("Total program", "FY2028") * q("8%") ; million
    How much does bridge spending fall off between FY2028 and FY2029? => cell("Bridges", "FY2028") - cell("Bridges", "FY2029") ; million
    List the two smallest areas over the life of the plan. => items(bottom(column("Five-year total"), q("two"))) ; million
    How many areas receive at least 10 million in FY2028? => count(column("FY2028") >= q("10 million"))
    Give me the FY2030 breakdown for the council packet. => items(column("FY2030")) ; million
    How many dollars go to streets for every dollar on parks, over the five years? => cell("Street resurfacing", "Five-year total") / cell("Parks", "Five-year total")
    Canceling the seawall would leave how much in FY2029? => cell("Total program", "FY2029") - cell("Seawall", "FY2029") ; million
    Which areas get less in FY2030 than in FY2026? => labels(column("FY2030") < column("FY2026"))
- owner: Anneke Vos, car finance
  table: |
    Car loan, 12 instalments

    No.|Due date|Instalment (€)|Interest (€)|Principal (€)|Balance after (€)|Status
    I-1|15/01/2025|860.66|50.00|810.66|9,189.34|Paid
    I-2|15/02/2025|860.66|45.95|814.71|8,374.63|Paid
    I-3|15/03/2025|860.66|41.87|818.79|7,555.84|Paid late
    I-4|15/04/2025|860.66|37.78|822.88|6,732.96|Paid
    I-5|15/05/2025|860.66|33.66|827.00|5,905.96|Paid
    I-6|15/06/2025|860.66|29.53|831.13|5,074.83|Paid late
    I-7|15/07/2025|860.66|25.37|835.29|4,239.54|Paid
    I-8|15/08/2025|860.66|21.20|839.46|3,400.08|Open
    I-9|15/09/2025|860.66|17.00|843.66|2,556.42|Open
    I-10|15/10/2025|860.66|12.78|847.88|1,708.54|Open
    I-11|15/11/2025|860.66|8.54|852.12|856.42|Open
    I-12|15/12/2025|860.70|4.28|856.42|0.00|Open
  labels: |
    Due date => Payable on|Payment day|Deadline
    Instalment (€) => Monthly payment (€)|Amount due (€)|EMI (€)
    Interest (€) => Finance charge (€)|Cost of credit (€)|Int. portion (€) ; Insurance (€)|Late fee (€)
    Principal (€) => Capital repaid (€)|Loan reduction (€)|Amortisation (€) ; Road tax (€)|Admin fee (€)
    Balance after (€) => Still owed (€)|Remaining debt (€)|Outstanding (€)
    Status => Payment state|Position|Settled or not ; Method|Bank used
    Paid late => Settled after due date|Late payment|Paid overdue ; Paid early|Waived
    Open => Unpaid|Outstanding|Still to pay ; Refunded|Disputed
  questions: |
    How many payments do I still have to make? => count(where(rows(), "Open"))
    + And how much money is that? => sum(where(column("Instalment (€)"), "Open"))
    + How much of it is interest? => sum(where(column("Interest (€)"), "Open"))
    What is my remaining debt after I-7? => cell("I-7", "Balance after (€)")
    What does the car insurance cost per month? => none
    What does the bank earn on me over the complete loan? => sum(column("Interest (€)"))
    If they fine me €25 for every time I was late, what do I have to pay? => count(where(rows(), "Paid late")) * q("€25")
    Which instalments did I not pay on time? => labels(where(rows(), "Paid late"))
    How many days late was I-3? => none
    How much was the original loan, adding up all the principal? => sum(column("Principal (€)"))
    When must I pay I-9? => cell("I-9", "Due date")
    + And how high is it? => cell("I-9", "Instalment (€)")
    To settle after I-8 they ask the balance plus 1%. What would I have to transfer? => cell("I-8", "Balance after (€)") * (1 + q("1%"))
    How much interest falls in the first half of the year? => sum(where(column("Interest (€)"), q("first half")))
    + And in the second half? => sum(where(column("Interest (€)"), q("second half")))
    What is due in January 2026? => none
    If I put my bonus of €1,500 in right after I-7, which balance remains? => cell("I-7", "Balance after (€)") - q("€1,500")
    What percent of the first payment was only interest? => cell("I-1", "Interest (€)") / cell("I-1", "Instalment (€)") ; percent
    What was my down payment at the dealer? => none
    How much have I transferred until now, late ones included? => sum(where(column("Instalment (€)"), not "Open"))
    Is the debt below €5,000 after I-6? => cell("I-6", "Balance after (€)") < q("€5,000")
    Had the interest been twice as high on every instalment, what would it total? => sum(column("Interest (€)")) * 2
    What is the mean interest per month? => mean(column("Interest (€)"))
    How much less interest is in I-12 than in I-1? => cell("I-1", "Interest (€)") - cell("I-12", "Interest (€)")
    My employer refunds 40% of each instalment. How much will I have carried myself at the end? => sum(column("Instalment (€)")) * (1 - q("40%"))
    How much is the car worth after I-12? => none
    How much capital do I pay off from September to December? => sum(where(column("Principal (€)"), between(q("September"), q("December"))))
    In how many instalments is the interest above €30? => count(column("Interest (€)") > q("€30"))
    My salary is €3,150. Which share of it does I-8 take? => cell("I-8", "Instalment (€)") / q("€3,150") ; percent
    Have I already settled I-5? What does the status say? => cell("I-5", "Status")
    What is the administration fee inside I-2? => none
