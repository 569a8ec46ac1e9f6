- owner: Lowen Valley Transit Authority
  table: |
    Annual operating statistics, thousands

    Year|Bus boardings|Tram boardings|Vehicle km|Fare revenue €|Subsidy €|Operating cost €
    2017|31,200|12,400|9,800|39,200|27,500|66,100
    2018|31,650|13,100|9,950|41,000|28,100|68,700
    2019|32,100|14,300|10,200|43,600|28,400|71,500
    2020|17,400|7,200|8,600|21,900|47,300|68,900
    2021|19,800|8,900|9,300|25,400|45,800|71,600
    2022|26,300|12,700|9,900|34,800|42,100|78,200
    2023|28,900|14,800|10,100|39,700|43,500|83,900
    2024|30,100|16,200|10,450|43,100|44,200|86,800
  labels: |
    Bus boardings => Bus journeys|Bus ridership|Trips by bus ; Ferry boardings|Bike hires
    Tram boardings => Light rail trips|Streetcar ridership|Tram journeys ; Metro boardings|Taxi trips
    Vehicle km => Distance operated|Service kilometres|Km run ; Passenger km|Driver hours
    Fare revenue € => Ticket income|Farebox|Passenger receipts ; Advertising revenue €|Penalty fares €
    Subsidy € => Public support|Taxpayer funding|Operating grant ; Capital grant €|Loans drawn €
    Operating cost € => Running costs|Opex|Cost of service ; Fleet purchases €|Pension deficit €
  questions: |
    farebox recovery 2024 => cell("2024", "Fare revenue €") / cell("2024", "Operating cost €") ; percent
    + versus 2019? => cell("2019", "Fare revenue €") / cell("2019", "Operating cost €") ; percent
    How many rode the light rail in 2022? => cell("2022", "Tram boardings") ; thousand
    How many rode the ferry in 2022? => none
    What did taxpayers chip in from 2020 to 2022? => sum(where(column("Subsidy €"), between(q("2020"), q("2022")))) ; thousand
    Subsidy per trip in 2023, both modes => cell("2023", "Subsidy €") / (cell("2023", "Bus boardings") + cell("2023", "Tram boardings"))
    on-time performance 2023 => none
    If ticket income rose 6% in 2024, what would the surplus be after subsidy? => cell("2024", "Fare revenue €") * (1 + q("6%")) + cell("2024", "Subsidy €") - cell("2024", "Operating cost €") ; thousand
    Are buses back to their 2019 level in 2024? => cell("2024", "Bus boardings") >= cell("2019", "Bus boardings")
    + And trams? => cell("2024", "Tram boardings") >= cell("2019", "Tram boardings")
    How far did the fleet travel in 2021? => cell("2021", "Vehicle km") ; thousand
    How far did passengers travel in 2021? => none
    average fare in 2018 => cell("2018", "Fare revenue €") / (cell("2018", "Bus boardings") + cell("2018", "Tram boardings"))
    Evened out, how fast did opex grow each year between 2017 and 2024? => cagr(cell("2017", "Operating cost €"), cell("2024", "Operating cost €")) ; percent
    Years in which public support exceeded ticket sales, how many? => count(column("Subsidy €") > column("Fare revenue €"))
    What did adverts earn in 2024? => none
    What did tickets earn in 2024? => cell("2024", "Fare revenue €") ; thousand
    Freeze the subsidy at 40,000 thousand for 2024. What's total income? => cell("2024", "Fare revenue €") + q("40,000") ; thousand
    Tram's mode share in 2024 => cell("2024", "Tram boardings") / (cell("2024", "Bus boardings") + cell("2024", "Tram boardings")) ; percent
    Cost to run one kilometre, 2022 => cell("2022", "Operating cost €") / cell("2022", "Vehicle km")
    cost per driver hour, 2022 => none
    What percentage of bus riders did we lose from 2019 to 2020? => (cell("2019", "Bus boardings") - cell("2020", "Bus boardings")) / cell("2019", "Bus boardings") ; percent
    Had running costs been 3% lower each year, how much would we have saved in total? => sum(column("Operating cost €")) * q("3%") ; thousand
    streetcar trips in the most recent two years => sum(last(column("Tram boardings"), q("two"))) ; thousand
    Operating loss before subsidy in 2021 => cell("2021", "Operating cost €") - cell("2021", "Fare revenue €") ; thousand
    Which year saw the strongest rebound in bus use? => argmax(steps(column("Bus boardings")))
    + By how many trips? => max(steps(column("Bus boardings"))) ; thousand
    ridership in 2014 => none
    If a quarter of 2024's bus trips switched to tram, what would tram boardings be? => cell("2024", "Tram boardings") + cell("2024", "Bus boardings") / 4 ; thousand
    When did we need the least public money? => argmin(column("Subsidy €"))
- owner: Brackwater Hospitals Trust workforce team
  table: |
    Nurse staffing, June

    Ward|Division|Site|Funded posts|In post|Leavers|Sick days|Agency spend £
    Acacia|Medicine|Main|34|29|2|61|18,400
    Birch|Surgery|Main|30|30|0|22|3,100
    Cedar|Medicine|Riverside|28|22|3|74|26,900
    Damson|Paediatrics|Main|26|27|1|18|1,200
    Elder|Critical care|Main|62|53|4|97|41,500
    Fir|Surgery|Riverside|24|21|1|35|9,800
    Ginkgo|Maternity|Main|48|44|2|83|14,600
    Hazel|Medicine|Cottage|18|14|2|40|16,300
    Iris|Maternity|Riverside|22|22|0|15|0
    Jasmine|Paediatrics|Riverside|20|17|1|29|7,700
  labels: |
    Division => Care group|Directorate|Service line ; Matron|Pay band
    Site => Hospital|Campus|Location ; Floor|Rota
    Funded posts => Establishment|Budgeted headcount|Approved positions ; Beds|Student placements
    In post => Staff employed|Actual headcount|Nurses on the books ; Applicants|On secondment
    Leavers => Resignations|Departures|Quit ; Starters|Promotions
    Sick days => Sickness absence|Days off ill|Illness days ; Holiday days|Training days
    Agency spend £ => Temp costs|Locum nurse bill|Outside staffing cost ; Overtime £|Basic pay £
    Paediatrics => Children's services|Child health|Paeds ; Geriatrics|Psychiatry
    Critical care => ICU|Intensive care|ITU ; Outpatients|Radiology
    Maternity => Obstetrics|Birth services|Labour wards ; Oncology|Dialysis
    Surgery => Surgical wards|Surgical division|Operative care ; Rehabilitation|Pathology
  questions: |
    trust-wide vacancy rate => (sum(column("Funded posts")) - sum(column("In post"))) / sum(column("Funded posts")) ; percent
    + for Medicine only => (sum(where(column("Funded posts"), "Medicine")) - sum(where(column("In post"), "Medicine"))) / sum(where(column("Funded posts"), "Medicine")) ; percent
    What did temps cost in ICU? => sum(where(column("Agency spend £"), "Critical care"))
    What did overtime cost in ICU? => none
    How many wards are short-staffed? => count(column("In post") < column("Funded posts"))
    How many nurses quit from children's services? => sum(where(column("Leavers"), "Paediatrics"))
    How many nurses joined children's services? => none
    Turnover for the month, leavers over staff in post => sum(column("Leavers")) / sum(column("In post")) ; percent
    + annualised => answer(1) * 12 ; percent
    Which ward has the most days off ill per nurse? => argmax(column("Sick days") / column("In post"))
    Which ward has the most training days per nurse? => none
    If Riverside cut agency by 40%, what would the trust spend? => sum(column("Agency spend £")) - sum(where(column("Agency spend £"), "Riverside")) * q("40%")
    establishment on Ginkgo => cell("Ginkgo", "Funded posts")
    nurses per bed on Ginkgo => none
    Which hospital is Hazel at? => cell("Hazel", "Site")
    Which division leans hardest on agency, on average per ward? => argmax(mean_by(column("Agency spend £"), "Division"))
    Recruit 5 more to Cedar and what's its fill rate? => (cell("Cedar", "In post") + q("5")) / cell("Cedar", "Funded posts") ; percent
    Agency cost per unfilled post on Elder => cell("Elder", "Agency spend £") / (cell("Elder", "Funded posts") - cell("Elder", "In post"))
    Is any ward over establishment? => any(column("In post") > column("Funded posts"))
    + Which one? => cells("Ward", column("In post") > column("Funded posts"))
    sickness in obstetrics => sum(where(column("Sick days"), "Maternity"))
    sickness in oncology => none
    Absence rate assuming 21 working days each => sum(column("Sick days")) / (sum(column("In post")) * q("21")) ; percent
    If the Cottage site closes, how many funded posts remain? => sum(where(column("Funded posts"), not "Cottage"))
    Main site wards with agency above 10,000 => count(where(rows(), "Main", column("Agency spend £") > q("10,000")))
    What's the agency run rate for a full year? => sum(column("Agency spend £")) * 12
    What was agency spend in January? => none
    Cap Elder's agency bill at 25,000. New total for Main? => sum(where(column("Agency spend £"), "Main")) - cell("Elder", "Agency spend £") + q("25,000")
    Where is the main gap between budgeted and actual headcount, by ward? => argmax(column("Funded posts") - column("In post"))
    Share of the temp bill outside critical care => sum(where(column("Agency spend £"), not "Critical care")) / sum(column("Agency spend £")) ; percent
- owner: Clearwell Aid International
  implied: ["Total direct costs", "Total project cost"]
  table: |
    Rural water project, donor report, USD

    Budget line|Approved|Q1|Q2|Q3|Q4
    Borehole drilling|240,000|22,000|81,000|96,000|58,000
    Latrine construction|110,000|9,500|24,000|31,500|29,000
    Hygiene promotion|45,000|6,200|10,800|12,400|11,100
    Field staff|132,000|31,000|33,000|33,500|35,000
    Vehicles and fuel|58,000|19,400|13,600|15,200|14,300
    Monitoring|25,000|1,900|3,600|4,400|12,600
    Total direct costs|610,000|90,000|166,000|193,000|160,000
    Head office overhead|42,700|6,300|11,620|13,510|11,200
    Total project cost|652,700|96,300|177,620|206,510|171,200
  labels: |
    Approved => Grant budget|Agreed allocation|Donor ceiling ; Disbursed by donor|Co-financing
    Borehole drilling => Wells|Sinking wells|Water point drilling ; Rainwater tanks|Irrigation canals
    Latrine construction => Toilets|Sanitation building|Pit latrines ; School construction|Shelter kits
    Hygiene promotion => Handwashing campaigns|Hygiene education|Behaviour change ; Cash transfers|Food rations
    Field staff => In-country salaries|Project team pay|Local personnel ; Consultants|Security guards
    Vehicles and fuel => Road transport|Fleet costs|Trucks and diesel ; International flights|Customs duty
    Monitoring => M&E|Evaluation|Results tracking ; External audit|Bank charges
    Head office overhead => Indirect costs|HQ support|ICR ; Contingency|Exchange losses
  questions: |
    What did we spend sinking wells in Q3? => cell("Borehole drilling", "Q3")
    How many wells did we sink in Q3? => none
    Burn rate for the year: total spend as a percentage of the approved amount => (cell("Total project cost", "Q1") + cell("Total project cost", "Q2") + cell("Total project cost", "Q3") + cell("Total project cost", "Q4")) / cell("Total project cost", "Approved") ; percent
    toilets in the second half of the year => cell("Latrine construction", "Q3") + cell("Latrine construction", "Q4")
    + and the first half? => cell("Latrine construction", "Q1") + cell("Latrine construction", "Q2")
    rainwater tanks in the second half of the year => none
    indirect cost rate on the approved budget => cell("Head office overhead", "Approved") / cell("Total direct costs", "Approved") ; percent
    If the donor allowed 10% of direct costs for overhead, what would the approved total be? => cell("Total direct costs", "Approved") * (1 + q("10%"))
    M&E allocation => cell("Monitoring", "Approved")
    audit allocation => none
    Full-year spend on drilling => cell("Borehole drilling", "Q1") + cell("Borehole drilling", "Q2") + cell("Borehole drilling", "Q3") + cell("Borehole drilling", "Q4")
    + How far over the allocation is that? => answer(1) - cell("Borehole drilling", "Approved")
    Cost per beneficiary on the approved budget, with 18,500 people reached => cell("Total project cost", "Approved") / q("18,500")
    cost per village served => none
    Trucks and diesel up 20% in Q4 gives what direct costs? => cell("Total direct costs", "Q4") + cell("Vehicles and fuel", "Q4") * q("20%")
    What did the team on the ground get paid in Q2? => cell("Field staff", "Q2")
    + share of that quarter's total? => cell("Field staff", "Q2") / cell("Total project cost", "Q2") ; percent
    Was Q4 cheaper than Q3 overall? => cell("Total project cost", "Q4") < cell("Total project cost", "Q3")
    Hardware share of the approved direct budget, meaning wells and latrines => (cell("Borehole drilling", "Approved") + cell("Latrine construction", "Approved")) / cell("Total direct costs", "Approved") ; percent
    flights in Q1 => none
    handwashing campaigns in Q1 => cell("Hygiene promotion", "Q1")
    If monitoring were dropped from the budget, what would direct costs be? => cell("Total direct costs", "Approved") - cell("Monitoring", "Approved")
    How much of the grant was unspent at mid-year? => cell("Total project cost", "Approved") - cell("Total project cost", "Q1") - cell("Total project cost", "Q2")
    How much did spending ramp up from Q1 to Q2, in percent? => growth(cell("Total project cost", "Q1"), cell("Total project cost", "Q2")) ; percent
    How much did the donor transfer to us in Q2? => none
    HQ's cut in the last quarter => cell("Head office overhead", "Q4")
    Had Q3 drilling been held to 75,000, what would that quarter's direct costs be? => cell("Total direct costs", "Q3") - cell("Borehole drilling", "Q3") + q("75,000")
    How much more was budgeted for staff than for toilets? => cell("Field staff", "Approved") - cell("Latrine construction", "Approved")
    Support ratio in Q3, counting staff, vehicles and head office, over total cost => (cell("Field staff", "Q3") + cell("Vehicles and fuel", "Q3") + cell("Head office overhead", "Q3")) / cell("Total project cost", "Q3") ; percent
    average quarterly fleet cost => average(cell("Vehicles and fuel", "Q1"), cell("Vehicles and fuel", "Q2"), cell("Vehicles and fuel", "Q3"), cell("Vehicles and fuel", "Q4"))
- owner: Highmoor Fire and Rescue
  table: |
    Incident log

    Call|Date|Incident type|Station|Standard mins|Response mins|Engines|Damage £
    F-3301|04/06/2025|Dwelling fire|Central|8|6.5|3|84,000
    F-3302|11/06/2025|False alarm|Eastgate|10|7.2|1|0
    F-3303|23/06/2025|Road collision|Moor End|15|17.4|2|26,000
    F-3304|05/07/2025|Wildfire|Moor End|15|21.0|6|140,000
    F-3305|14/07/2025|False alarm|Central|8|5.1|2|0
    F-3306|27/07/2025|Dwelling fire|Eastgate|10|11.3|2|37,500
    F-3307|03/08/2025|Flooding|Central|8|9.6|1|12,800
    F-3308|12/08/2025|Wildfire|Moor End|15|13.8|4|55,000
    F-3309|25/08/2025|Road collision|Eastgate|10|8.4|2|18,200
    F-3310|06/09/2025|False alarm|Central|8|6.0|1|0
    F-3311|19/09/2025|Dwelling fire|Central|8|7.7|4|162,000
    F-3312|28/09/2025|Flooding|Eastgate|10|12.5|1|9,400
  labels: |
    Call => Incident number|Shout|Log ref ; Watch|Callsign
    Incident type => Nature of call|Category|Emergency kind ; Ignition source|Severity
    Station => Base|Firehouse|Responding station ; Commander|Postcode
    Standard mins => Target time|Attendance standard|Minutes allowed ; Call handling secs|Shift length
    Response mins => Time to arrive|Attendance time|Minutes to scene ; Minutes on scene|Miles travelled
    Engines => Appliances|Pumps|Fire trucks ; Firefighters|Casualties
    Damage £ => Property loss|Estimated loss|Value destroyed ; Crew cost £|Value saved £
    Dwelling fire => House fire|Home blaze|Residential fire ; Factory fire|Bin fire
    Road collision => RTC|Car crash|Traffic accident ; Lift release|Animal rescue
    Wildfire => Moorland blaze|Grass and heath fire|Vegetation fire ; Chemical spill|Boat fire
    False alarm => Unwanted signal|No emergency found|Needless call-out ; Training drill|Safety visit
  questions: |
    How quickly do we get to house fires on average? => mean(where(column("Response mins"), "Dwelling fire"))
    How long do we stay at house fires on average? => none
    percentage of calls meeting the standard => count(column("Response mins") <= column("Standard mins")) / count(rows()) ; percent
    Which ones did we reach late? => cells("Call", column("Response mins") > column("Standard mins"))
    How many pumps went to RTCs? => sum(where(column("Engines"), "Road collision"))
    How many casualties were there at RTCs? => none
    Which firehouse is slowest on average? => argmax(mean_by(column("Response mins"), "Station"))
    + What's its average? => max(mean_by(column("Response mins"), "Station"))
    Property lost from July to August => sum(where(column("Damage £"), between(q("July"), q("August"))))
    If a new station took 4 minutes off every Moor End call, what would their mean be? => mean(where(column("Response mins"), "Moor End")) - q("4")
    Wasted turnouts as a share of all calls => count(where(rows(), "False alarm")) / count(rows()) ; percent
    What was F-3307? => cell("F-3307", "Incident type")
    + Who attended? => cell("F-3307", "Station")
    What started F-3304? => none
    Average loss per genuine incident, so without false alarms => mean(where(column("Damage £"), not "False alarm"))
    Charging 420 per appliance at false alarms would raise how much? => sum(where(column("Engines"), "False alarm")) * q("420")
    How many lift rescues did Central attend? => none
    How many floods did Central attend? => count(where(rows(), "Central", "Flooding"))
    Our costliest shout? => cells("Call", top(column("Damage £"), 1))
    + Did we miss the standard on it? => cell("F-3311", "Response mins") > cell("F-3311", "Standard mins")
    If the moorland blazes had done 30% more damage, what would total losses be? => sum(column("Damage £")) + sum(where(column("Damage £"), "Wildfire")) * q("30%")
    weight of attack: mean appliances per home fire => mean(where(column("Engines"), "Dwelling fire"))
    calls in September => count(where(rows(), q("September")))
    calls in March => none
    By how many minutes did F-3304 miss the target? => cell("F-3304", "Response mins") - cell("F-3304", "Standard mins")
    With one standard of 12 minutes everywhere, how many would we have failed? => count(column("Response mins") > q("12"))
    value of property saved by Eastgate => none
    Which month had the heaviest losses? => argmax(sum_by(column("Damage £"), monthly("Date")))
    Has Eastgate ever sent more than 2 trucks? => any(where(rows(), "Eastgate", column("Engines") > q("2")))
    median attendance time, real emergencies only => median(where(column("Response mins"), not "False alarm"))
- owner: Carrick Isles Bureau of Statistics prices division
  table: |
    Consumer price indices, 2018 = 100

    Group|2019|2020|2021|2022|2023|2024
    Food|101.8|103.1|104.0|115.6|131.2|134.9
    Alcohol and tobacco|103.0|106.2|109.1|113.4|124.8|133.0
    Clothing|99.2|97.5|98.1|104.7|111.3|112.6
    Rents|102.1|103.9|105.8|110.2|117.5|126.4
    Household energy|104.6|99.8|107.3|168.9|182.4|151.7
    Transport|102.4|100.6|109.9|123.5|125.1|124.0
    Communications|100.9|103.2|104.8|107.9|116.0|121.3
    Restaurants|102.7|103.5|107.4|116.1|127.3|134.5
    All items|102.0|102.8|105.6|116.3|124.7|127.9
    Average earnings|103.3|104.9|110.5|117.0|125.4|132.2
  labels: |
    Food => Groceries|Foodstuffs|Supermarket food ; Furniture|Toiletries
    Alcohol and tobacco => Drink and cigarettes|Booze and smokes|Liquor and tobacco ; Gambling|Medicines
    Clothing => Apparel|Garments|Clothes ; Jewellery|Electronics
    Rents => Tenants' housing costs|Rental prices|Cost of renting ; House prices|Mortgage rates
    Household energy => Gas and electricity|Home heating and power|Domestic fuel ; Water charges|Home insurance
    Transport => Getting around|Travel costs|Fares and motoring ; Education|Childcare
    Communications => Phone and internet|Telecoms|Broadband and mobile ; Newspapers|Cinema tickets
    Restaurants => Eating out|Meals out|Dining ; Hotels|Package holidays
    All items => Headline CPI|Overall prices|Cost of living ; Producer prices|Import prices
    Average earnings => Wages|Pay index|Salaries ; State pension|Productivity
  questions: |
    What was inflation in 2022? => growth(cell("All items", "2021"), cell("All items", "2022")) ; percent
    + and in 2024? => growth(cell("All items", "2023"), cell("All items", "2024")) ; percent
    What was producer price inflation in 2022? => none
    How much dearer were groceries in 2024 than 2019, in percent? => growth(cell("Food", "2019"), cell("Food", "2024")) ; percent
    How much dearer were houses to buy in 2024 than 2019, in percent? => none
    Real wage index for 2023 => cell("Average earnings", "2023") / cell("All items", "2023") * 100
    index for eating out, 2021 => cell("Restaurants", "2021")
    index for hotels, 2021 => none
    When did gas and electricity peak? => argmax(row("Household energy"))
    + How many points has it come down since, by 2024? => max(row("Household energy")) - cell("Household energy", "2024")
    Did pay keep up with prices between 2021 and 2022? => growth(cell("Average earnings", "2021"), cell("Average earnings", "2022")) >= growth(cell("All items", "2021"), cell("All items", "2022"))
    A rent of 650 in 2020 would be what in 2024 if it tracked the rent index? => q("650") * cell("Rents", "2024") / cell("Rents", "2020")
    Average annual rate of price rises, compounded, 2019 to 2024 => cagr(cell("All items", "2019"), cell("All items", "2024")) ; percent
    If overall prices rise 3% next year, where will the index be? => cell("All items", "2024") * (1 + q("3%"))
    price of a loaf in 2023 => none
    phone and internet index, mean of the last three years => mean(last(row("Communications"), q("three")))
    Rebase transport to 2020 = 100. What's 2024? => cell("Transport", "2024") / cell("Transport", "2020") * 100
    Which year did booze and smokes jump by most points? => argmax(steps(row("Alcohol and tobacco")))
    Did apparel ever get cheaper year on year? => any(steps(row("Clothing")) < 0)
    If earnings had been 5 points lower in 2024, what would the real wage index be? => (cell("Average earnings", "2024") - q("5")) / cell("All items", "2024") * 100
    weight of food in the basket in 2024 => none
    How many points above the headline index was food in 2023? => cell("Food", "2023") - cell("All items", "2023")
    What share of its purchasing power did money lose from 2019 to 2024? => 1 - cell("All items", "2019") / cell("All items", "2024") ; percent
    Which group's index was lowest in 2024? => argmin(column("2024"))
    + And highest in 2022? => argmax(column("2022"))
    headline CPI for 2016 => none
    Had rents been capped at 2% growth in 2024, what would their index read? => cell("Rents", "2023") * (1 + q("2%"))
    Wage growth minus inflation in 2024 => growth(cell("Average earnings", "2023"), cell("Average earnings", "2024")) - growth(cell("All items", "2023"), cell("All items", "2024")) ; percent
    cost of getting around in 2022 => cell("Transport", "2022")
    Suppose energy drops another 10% from 2024. How far above its 2019 level is it, in points? => cell("Household energy", "2024") * (1 - q("10%")) - cell("Household energy", "2019")
- owner: Oakhanger Council adult social care commissioning
  table: |
    Care packages

    Client code|Started|Need|Provider|Planned hours|Delivered hours|Hourly rate £|Client pays £
    AC-710|02/09/2024|Dementia|Kindred Care|21|20|24.50|85
    AC-711|23/09/2024|Frailty|Homeward|10|10|22.00|120
    AC-712|14/10/2024|Learning disability|Stepwise|35|37|26.80|40
    AC-713|11/11/2024|Physical disability|Kindred Care|28|24|25.20|0
    AC-714|09/12/2024|Frailty|In-house|7|7|29.00|64
    AC-715|06/01/2025|Mental health|Stepwise|12|8|27.50|0
    AC-716|27/01/2025|Dementia|Homeward|30|33|23.40|150
    AC-717|17/02/2025|Frailty|Homeward|14|11|22.00|72
    AC-718|10/03/2025|Learning disability|In-house|42|42|31.00|55
    AC-719|31/03/2025|Dementia|Kindred Care|18|15|24.50|98
  text: |
    Hours and client payments are weekly.
  labels: |
    Client code => Service user ref|Case ID|Package number ; Social worker|Invoice
    Started => Package start|Began|Commencement ; Review due|Ended
    Need => Support reason|Client group|Condition ; Age band|Tenure
    Provider => Agency|Care firm|Supplier ; GP practice|Advocate
    Planned hours => Commissioned hours|Hours ordered|Care plan hours ; Travel hours|Visits booked
    Delivered hours => Hours provided|Actual hours|Hours worked ; Respite nights|Family carer hours
    Hourly rate £ => Price per hour|Unit rate|Provider charge ; Carer wage £|Mileage rate £
    Client pays £ => User contribution|Assessed charge|Co-payment ; Client savings £|Arrears £
    Dementia => Memory loss|Alzheimer's and similar|Cognitive decline ; Substance misuse|Sight loss
    Frailty => Frail elderly|Old-age infirmity|Age-related need ; End of life|Hearing loss
    Learning disability => LD|Intellectual disability|Learning needs ; Homelessness|Brain injury
    In-house => Council-run|Our own team|Internal service ; Direct payment|Volunteer
  questions: |
    gross weekly cost of the care delivered => sum(column("Delivered hours") * column("Hourly rate £"))
    + net of what clients chip in? => answer(1) - sum(column("Client pays £"))
    + and over a year? => answer(1) * 52
    Hours commissioned for people with memory loss => sum(where(column("Planned hours"), "Dementia"))
    Hours commissioned for people with sight loss => none
    Who is getting less care than planned? => cells("Client code", column("Delivered hours") < column("Planned hours"))
    Delivery rate for Kindred Care => sum(where(column("Delivered hours"), "Kindred Care")) / sum(where(column("Planned hours"), "Kindred Care")) ; percent
    Which agency charges least per hour on average? => argmin(mean_by(column("Hourly rate £"), "Provider"))
    Which agency pays its carers least per hour on average? => none
    A 5% uplift for outside providers adds how much a week on delivered hours? => sum(where(column("Delivered hours") * column("Hourly rate £"), not "In-house")) * q("5%")
    Who looks after AC-716? => cell("AC-716", "Provider")
    When is AC-716 due for review? => none
    packages begun between December 2024 and February 2025 => count(where(rows(), between(q("December 2024"), q("February 2025"))))
    How many people get their care free? => count(column("Client pays £") == 0)
    Hours-weighted average rate, on delivered hours => sum(column("Delivered hours") * column("Hourly rate £")) / sum(column("Delivered hours"))
    What do LD clients contribute each week? => sum(where(column("Client pays £"), "Learning disability"))
    What do LD clients owe in arrears? => none
    If our own team's rate were 25 an hour, what would its delivered hours cost? => sum(where(column("Delivered hours"), "In-house")) * q("25")
    Income recovery: contributions as a share of delivered cost => sum(column("Client pays £")) / sum(column("Delivered hours") * column("Hourly rate £")) ; percent
    Most expensive package, on hours actually provided? => argmax(column("Delivered hours") * column("Hourly rate £"))
    Why does AC-713 get support? => cell("AC-713", "Need")
    Give every frail client 2 more hours. What are their planned hours? => sum(where(column("Planned hours"), "Frailty")) + q("2") * count(where(rows(), "Frailty"))
    travel time claimed by Homeward => none
    hours worked by Homeward => sum(where(column("Delivered hours"), "Homeward"))
    Does Stepwise overdeliver for anyone? => any(where(rows(), "Stepwise", column("Delivered hours") > column("Planned hours")))
    planned hours on packages starting in 2025 => sum(where(column("Planned hours"), q("2025")))
    planned hours on packages starting in 2023 => none
    If we stopped charging dementia clients, what would weekly contributions be? => sum(where(column("Client pays £"), not "Dementia"))
    Council's net weekly cost for AC-712 on delivered hours => cell("AC-712", "Delivered hours") * cell("AC-712", "Hourly rate £") - cell("AC-712", "Client pays £")
    Clients taken on since January 2025 with over 15 planned hours => count(where(rows(), since(q("January 2025")), column("Planned hours") > q("15")))
- owner: Tarn Province Prison Service
  table: |
    Year|Sentenced|On remand|Certified places|Custody officers|Assaults|Releases|Budget $m
    2016|4,120|880|5,200|1,710|612|6,340|228
    2017|4,210|905|5,200|1,680|688|6,410|231
    2018|4,305|960|5,200|1,655|774|6,290|237
    2019|4,390|1,010|5,350|1,720|801|6,380|249
    2020|3,860|1,090|5,350|1,765|523|5,720|262
    2021|3,790|1,240|5,350|1,740|548|5,180|268
    2022|4,010|1,410|5,300|1,690|702|5,460|281
    2023|4,280|1,560|5,600|1,785|865|5,930|304
    2024|4,370|1,690|5,750|1,830|940|6,520|326
  labels: |
    Sentenced => Convicted inmates|Serving a term|Sentenced prisoners ; On probation|Foreign nationals
    On remand => Awaiting trial|Pre-trial detainees|Unsentenced ; On bail|On parole
    Certified places => Official capacity|Bed spaces|Design capacity ; Workshop places|Number of prisons
    Custody officers => Guards|Warders|Prison officers ; Nurses|Probation officers
    Assaults => Attacks|Violent incidents|Acts of violence ; Escapes|Drug finds
    Releases => Discharges|People freed|Let out ; Receptions|Reoffenders
    Budget $m => Funding|Annual allocation|Appropriation ; Compensation paid $m|Workshop sales $m
  questions: |
    How many people were locked up in 2024? => cell("2024", "Sentenced") + cell("2024", "On remand")
    + What's that as a percentage of capacity? => answer(1) / cell("2024", "Certified places") ; percent
    How many were awaiting trial in 2022? => cell("2022", "On remand")
    How many were out on bail in 2022? => none
    inmates per guard in 2018 => (cell("2018", "Sentenced") + cell("2018", "On remand")) / cell("2018", "Custody officers")
    reoffending rate 2018 => none
    attacks over the past three years => sum(last(column("Assaults"), q("three")))
    escapes over the past three years => none
    If remand numbers were cut by 30% in 2024, would everyone fit? => cell("2024", "Sentenced") + cell("2024", "On remand") * (1 - q("30%")) <= cell("2024", "Certified places")
    Cost per place in dollars, 2023 => cell("2023", "Budget $m") * 1000 * 1000 / cell("2023", "Certified places")
    When were the fewest people let out? => argmin(column("Releases"))
    + How many? => min(column("Releases"))
    Constant yearly growth in pre-trial detainees, 2016 to 2024 => cagr(cell("2016", "On remand"), cell("2024", "On remand")) ; percent
    Violence per 1,000 prisoners in 2024 => cell("2024", "Assaults") / (cell("2024", "Sentenced") + cell("2024", "On remand")) * 1000
    How many beds short were we in 2023? => cell("2023", "Sentenced") + cell("2023", "On remand") - cell("2023", "Certified places")
    How many warders did we employ in 2020? => cell("2020", "Custody officers")
    How many nurses did we employ in 2020? => none
    Open a 600 bed wing and what's 2024 occupancy? => (cell("2024", "Sentenced") + cell("2024", "On remand")) / (cell("2024", "Certified places") + q("600")) ; percent
    unsentenced share of the population in 2021 => cell("2021", "On remand") / (cell("2021", "Sentenced") + cell("2021", "On remand")) ; percent
    total funding since 2021 => sum(where(column("Budget $m"), since(q("2021")))) ; million
    incarceration rate per 100,000 residents in 2024 => none
    Did capacity ever shrink? => any(steps(column("Certified places")) < 0)
    + When? => argmin(steps(column("Certified places")))
    With funding 4% lower in each year, what would the whole period have cost? => sum(column("Budget $m")) * (1 - q("4%")) ; million
    How many fewer convicted inmates in 2021 than 2019? => cell("2019", "Sentenced") - cell("2021", "Sentenced")
    Which year had the most attacks per officer? => argmax(column("Assaults") / column("Custody officers"))
    releases in 2013 => none
    If 120 officers left, how many prisoners per officer would that be for 2024? => (cell("2024", "Sentenced") + cell("2024", "On remand")) / (cell("2024", "Custody officers") - q("120"))
    Percentage rise in the appropriation from 2023 to 2024 => growth(cell("2023", "Budget $m"), cell("2024", "Budget $m")) ; percent
    second most violent year => arglarge(column("Assaults"), q("second"))
- owner: Wendle Advice Centre
  table: |
    Welfare and debt casework

    File|Opened|Issue|Channel|Hours spent|Sum at stake £|Gain £|Result
    W-901|08/01/2025|Benefits|Drop-in|6.5|5,400|5,400|Won
    W-902|21/01/2025|Debt|Phone|9.0|14,200|8,900|Part won
    W-903|05/02/2025|Housing|Referral|12.5|2,600|0|Lost
    W-904|19/02/2025|Employment|Web form|8.0|3,800|3,100|Part won
    W-905|04/03/2025|Benefits|Phone|4.0|2,150|2,480|Won
    W-906|20/03/2025|Energy|Drop-in|2.5|760|760|Won
    W-907|02/04/2025|Debt|Referral|14.0|22,500|22,500|Won
    W-908|17/04/2025|Benefits|Drop-in|7.5|6,900|0|Pending
    W-909|07/05/2025|Housing|Web form|5.0|1,350|1,350|Won
    W-910|22/05/2025|Energy|Phone|3.0|1,120|0|Lost
    W-911|10/06/2025|Employment|Drop-in|10.5|7,400|0|Pending
  labels: |
    File => Case ref|Matter number|Client file ; Adviser|Funder code
    Opened => First contact|Taken on|Start date ; Hearing date|Closed on
    Issue => Problem area|Topic|Advice area ; Client age|Ward
    Channel => Contact route|How they reached us|Access method ; Language|Office
    Hours spent => Casework time|Adviser hours|Time logged ; Appointments|Days waited
    Sum at stake £ => Amount claimed|Value in dispute|Money involved ; Client income £|Court fee £
    Gain £ => Financial outcome|Money secured|Recovered for client ; Legal aid £|Donation £
    Benefits => Welfare|Social security|State support claims ; Immigration|Family law
    Employment => Workplace disputes|Job problems|Work issues ; Consumer|Tax
    Energy => Fuel bills|Gas and electric|Power supplier disputes ; Travel|Education
    Drop-in => Walk-in|Came in unannounced|Open session ; Home visit|Video call
    Pending => Undecided|Still live|Awaiting outcome ; Withdrawn|Appealed
  questions: |
    How much have we put back in clients' pockets? => sum(column("Gain £"))
    + per hour of casework? => sum(column("Gain £")) / sum(column("Hours spent"))
    How much legal aid have we drawn? => none
    Success rate on decided cases, counting part wins => count(where(rows(), "Won" or "Part won")) / count(where(rows(), not "Pending")) ; percent
    time logged on welfare cases => sum(where(column("Hours spent"), "Benefits"))
    time logged on immigration cases => none
    How many people just walked in? => count(where(rows(), "Drop-in"))
    How many people had a home visit? => none
    Did anyone get more than they claimed? => any(column("Gain £") > column("Sum at stake £"))
    + Which file? => cells("File", column("Gain £") > column("Sum at stake £"))
    If we win 60% of the money still undecided, what will total gains be? => sum(column("Gain £")) + sum(where(column("Sum at stake £"), "Pending")) * q("60%")
    Which topic eats the most time per case? => argmax(mean_by(column("Hours spent"), "Issue"))
    cases taken on from March to May => count(where(rows(), between(q("March"), q("May"))))
    Return per pound, costing an hour at 38 => sum(column("Gain £")) / (sum(column("Hours spent")) * q("38"))
    What was W-904 about? => cell("W-904", "Issue")
    Which adviser handled W-904? => none
    How many hours did we lose to workplace disputes? => sum(where(column("Hours spent"), "Employment"))
    Without the debt cases, what would our gains be? => sum(where(column("Gain £"), not "Debt"))
    Money secured as a share of money at stake, live cases excluded => sum(where(column("Gain £"), not "Pending")) / sum(where(column("Sum at stake £"), not "Pending")) ; percent
    value in dispute on fuel bills => sum(where(column("Sum at stake £"), "Energy"))
    average client income on fuel bill cases => none
    gains by quarter opened => items(sum_by(column("Gain £"), quarterly("Opened")))
    If W-908 pays out 6,000, what do benefit gains come to? => sum(where(column("Gain £"), "Benefits")) - cell("W-908", "Gain £") + q("6,000")
    Phone cases that took at least 4 hours => count(where(rows(), "Phone", column("Hours spent") >= q("4")))
    Which route brings the highest-value cases on average? => argmax(mean_by(column("Sum at stake £"), "Channel"))
    hours on files opened in August => none
    hours on files opened since April => sum(where(column("Hours spent"), since(q("April"))))
    + With 20% added for admin? => answer(1) * (1 + q("20%"))
    How much did W-902 miss out on? => cell("W-902", "Sum at stake £") - cell("W-902", "Gain £")
    The biggest single result as a share of all gains => max(column("Gain £")) / sum(column("Gain £")) ; percent
- owner: Norrland Counties Pension Fund
  implied: ["Total inflows", "Total outflows", "Closing fund value"]
  table: |
    Fund account, £ million

    Year to March|2022|2023|2024|2025
    Opening fund value|2,840|3,050|2,960|3,240
    Employer contributions|96|102|110|108
    Member contributions|28|30|33|35
    Dividends and interest|54|61|72|79
    Total inflows|178|193|215|222
    Pensions paid|104|110|124|135
    Lump sums|22|25|29|34
    Manager fees|14|15|16|18
    Administration|3|3|4|4
    Total outflows|143|153|173|191
    Change in market value|175|-130|238|64
    Closing fund value|3,050|2,960|3,240|3,335
    Actuarial liabilities|3,120|2,810|2,870|2,905
  labels: |
    Employer contributions => Paid in by councils|Employers' payments|Sponsor contributions ; Transfers in|Government top-up
    Member contributions => Staff contributions|Employee deductions|Paid in by workers ; Active members|Refunds to leavers
    Dividends and interest => Investment income|Portfolio yield income|Income from holdings ; Stock lending fees|Currency hedging
    Pensions paid => Retirement benefits|Payments to retirees|Pension payroll ; Transfers out|Number of pensioners
    Lump sums => One-off retirement payments|Commutation|Tax-free cash ; Tax paid|Redundancy pay
    Manager fees => Investment management costs|Fund manager charges|Asset management fees ; Actuary's fee|Regulator levy
    Administration => Scheme running costs|Admin|Back office ; Legal claims|Trustee training
    Change in market value => Valuation gains|Capital gains and losses|Market movement ; Benchmark return|Inflation uplift
    Actuarial liabilities => Pension promises|Obligations|Value of benefits owed ; Capital commitments|Borrowings
  questions: |
    funding level 2025 => cell("Closing fund value", "2025") / cell("Actuarial liabilities", "2025") ; percent
    + and in 2022 => cell("Closing fund value", "2022") / cell("Actuarial liabilities", "2022") ; percent
    What did workers pay in during 2024? => cell("Member contributions", "2024") ; million
    How many workers paid in during 2024? => none
    Total return in 2024, income plus market movement over the opening value => (cell("Dividends and interest", "2024") + cell("Change in market value", "2024")) / cell("Opening fund value", "2024") ; percent
    + net of manager fees? => (cell("Dividends and interest", "2024") + cell("Change in market value", "2024") - cell("Manager fees", "2024")) / cell("Opening fund value", "2024") ; percent
    Did we beat the benchmark in 2024? => none
    What have the City firms charged us for running the money over the last three years? => sum(last(row("Manager fees"), q("three"))) ; million
    If markets wipe 20% off the 2025 closing value, what's the funding level? => cell("Closing fund value", "2025") * (1 - q("20%")) / cell("Actuarial liabilities", "2025") ; percent
    Do contributions alone cover pensions and lump sums in 2025? => cell("Employer contributions", "2025") + cell("Member contributions", "2025") >= cell("Pensions paid", "2025") + cell("Lump sums", "2025")
    tax-free cash taken in 2023 => cell("Lump sums", "2023") ; million
    transfers out in 2023 => none
    How big was the hole in 2022? => cell("Actuarial liabilities", "2022") - cell("Closing fund value", "2022") ; million
    By what steady annual rate has the pension payroll grown from 2022 to 2025? => cagr(cell("Pensions paid", "2022"), cell("Pensions paid", "2025")) ; percent
    Expense ratio for 2025, fees and admin over closing value => (cell("Manager fees", "2025") + cell("Administration", "2025")) / cell("Closing fund value", "2025") ; percent
    Give councils a 15% contribution cut in 2025. What are total inflows? => cell("Total inflows", "2025") - cell("Employer contributions", "2025") * q("15%") ; million
    Which year did our holdings lose value? => argmin(row("Change in market value"))
    average pension per retiree in 2025 => none
    investment income in the latest year => cell("Dividends and interest", "2025") ; million
    + the year before? => cell("Dividends and interest", "2024") ; million
    How many pounds do employers put in for each pound from staff, 2023? => cell("Employer contributions", "2023") / cell("Member contributions", "2023")
    If people live longer and 2025 obligations rise by 250 million, what's the surplus? => cell("Closing fund value", "2025") - cell("Actuarial liabilities", "2025") - q("250") ; million
    what share of the fund is in equities in 2025 => none
    net cash flow 2023 => cell("Total inflows", "2023") - cell("Total outflows", "2023") ; million
    With manager fees at 10 million in 2025, what would outflows be? => cell("Total outflows", "2025") - cell("Manager fees", "2025") + q("10") ; million
    What was the pot worth at the end of 2019? => none
    What was the pot worth at the end of 2023? => cell("Closing fund value", "2023") ; million
    Payments to retirees as a share of everything going out in 2022, regular pensions only => cell("Pensions paid", "2022") / cell("Total outflows", "2022") ; percent
    valuation gains since 2023, net => sum(where(row("Change in market value"), since(q("2023")))) ; million
    How much lower were our promises valued in 2023 than in 2022? => cell("Actuarial liabilities", "2022") - cell("Actuarial liabilities", "2023") ; million
- owner: Amberley City electoral services
  table: |
    Local election, ward summary

    Ward|Constituency|Winner|Electorate|Ballots cast|Postal ballots|Spoilt|Majority
    Abbeyfield|North|Civic Alliance|9,420|3,610|1,120|18|412
    Bankside|South|Progress|11,050|3,205|870|26|96
    Chapel Green|North|Progress|8,760|3,940|1,410|11|780
    Dockyard|South|Ratepayers|10,300|2,470|590|34|23
    Eastcliff|East|Civic Alliance|7,980|3,750|1,530|9|1,105
    Foundry|South|Progress|12,140|2,910|720|41|655
    Greenhill|East|Independent|8,250|4,020|1,260|14|208
    Highgrove|North|Civic Alliance|9,010|4,280|1,690|12|934
    Ironbridge|East|Ratepayers|10,620|3,390|940|22|57
    Jubilee|South|Progress|9,870|2,860|810|29|340
  labels: |
    Constituency => Parliamentary seat|City area|Division ; Polling station|Count venue
    Winner => Elected party|Seat taken by|Victor ; Runner-up|Previous holder
    Electorate => Registered voters|Names on the roll|Electors ; Population|New registrations
    Ballots cast => Votes|Papers in the box|People who voted ; Poll cards returned|Candidates
    Postal ballots => Mail-in votes|Votes by post|Absentee papers ; Proxy votes|Postal packs issued
    Spoilt => Rejected papers|Invalid votes|Void ballots ; Voters turned away|Recounts
    Majority => Winning margin|Lead|Votes ahead ; Swing|Deposits lost
    Independent => No party|Unaffiliated|Non-party ; Greens|Nationalists
  questions: |
    citywide turnout => sum(column("Ballots cast")) / sum(column("Electorate")) ; percent
    + in the South? => sum(where(column("Ballots cast"), "South")) / sum(where(column("Electorate"), "South")) ; percent
    turnout at the previous election => none
    Who took Greenhill? => cell("Greenhill", "Winner")
    + By how many votes? => cell("Greenhill", "Majority")
    Who came second in Greenhill? => none
    Tightest race? => argmin(column("Majority"))
    How many voted by mail in the North? => sum(where(column("Postal ballots"), "North"))
    How many voted by proxy in the North? => none
    Is there any ward where rejected papers outnumber the winning margin? => any(column("Spoilt") > column("Majority"))
    How many stayed at home in Foundry? => cell("Foundry", "Electorate") - cell("Foundry", "Ballots cast")
    If 10% more ballots had been cast in the South, what would city turnout be? => (sum(column("Ballots cast")) + sum(where(column("Ballots cast"), "South")) * q("10%")) / sum(column("Electorate")) ; percent
    seats per party => items(count_by(rows(), "Winner"))
    Which party has the safest seats on average? => argmax(mean_by(column("Majority"), "Winner"))
    swing in Bankside => none
    Bankside's lead as a share of valid votes => cell("Bankside", "Majority") / (cell("Bankside", "Ballots cast") - cell("Bankside", "Spoilt")) ; percent
    names on the roll in the East => sum(where(column("Electorate"), "East"))
    residents in the East, children included => none
    Where was apathy worst? => argmin(column("Ballots cast") / column("Electorate"))
    If 500 more people register in every ward, how big is the electorate? => sum(column("Electorate")) + q("500") * count(rows())
    marginals, meaning a majority under 100 => cells("Ward", column("Majority") < q("100"))
    In-person votes at Eastcliff => cell("Eastcliff", "Ballots cast") - cell("Eastcliff", "Postal ballots")
    rejection rate overall => sum(column("Spoilt")) / sum(column("Ballots cast")) ; percent
    How many were turned away for lack of ID in Dockyard? => none
    How many papers were void in Dockyard? => cell("Dockyard", "Spoilt")
    Had 5% of postal votes arrived too late, how many ballots would have been cast in all? => sum(column("Ballots cast")) - sum(column("Postal ballots")) * q("5%")
    Did Progress win anywhere in the East? => any(where(rows(), "Progress", "East"))
    + How many seats did it take overall? => count(where(rows(), "Progress"))
    If Jubilee moved to another constituency, how many electors would the South have? => sum(where(column("Electorate"), "South")) - cell("Jubilee", "Electorate")
    The poll cost 186,000. What's that per vote? => q("186,000") / sum(column("Ballots cast"))
