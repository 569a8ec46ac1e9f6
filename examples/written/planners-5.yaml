- owner: Halloran Plastics plant controller
  implied: ["Total utilities"]
  table: |
    Utilities forecast, financial year 2025/26 (€)

    Utility|Apr 2025|May 2025|Jun 2025|Jul 2025|Aug 2025|Sep 2025|Oct 2025|Nov 2025|Dec 2025|Jan 2026|Feb 2026|Mar 2026
    Electricity|41,000|42,500|45,200|47,800|33,400|44,600|43,900|44,100|35,700|46,300|43,200|44,800
    Natural gas|9,800|6,400|4,100|3,600|2,900|5,200|8,700|13,500|14,900|17,200|15,600|12,300
    Water|2,200|2,450|2,900|3,300|2,100|2,750|2,350|2,150|1,700|2,050|2,000|2,250
    Effluent|1,100|1,200|1,450|1,650|1,050|1,400|1,150|1,080|850|1,020|1,000|1,130
    Total utilities|54,100|52,550|53,650|56,350|39,450|53,950|56,100|60,830|53,150|66,570|61,800|60,480
  labels: |
    Electricity => Power|Grid supply|Elec ; Diesel|Telecoms
    Natural gas => Mains gas|Gas|Piped gas ; Nitrogen gas|Heating oil
    Water => Mains water|Water supply|Town water ; Compressed air|Steam
    Effluent => Wastewater|Sewer charges|Trade discharge ; Solid waste|Carbon permits
    Total utilities => All utilities|Total|Total energy and water
  questions: |
    What's the power bill in January? => cell("Electricity", "Jan 2026")
    + and gas? => cell("Natural gas", "Jan 2026")
    What do utilities cost for the whole financial year? => sum(row("Total utilities"))
    + with electricity 9% dearer? => sum(row("Total utilities")) + sum(row("Electricity")) * q("9%")
    How much is compressed air in June? => none
    Gas over the first six months => sum(first(row("Natural gas"), q("six")))
    + and the last six? => sum(last(row("Natural gas"), q("six")))
    Which month is cheapest all round? => argmin(row("Total utilities"))
    Water for April 2026, please => none
    Water and waste water together in July => cell("Water", "Jul 2025") + cell("Effluent", "Jul 2025")
    Heat recovery cuts gas 22%. What's the annual saving? => sum(row("Natural gas")) * q("22%")
    Electricity's share of the year's utilities => sum(row("Electricity")) / sum(row("Total utilities")) ; percent
    How many months run above €60,000? => count(row("Total utilities") > q("€60,000"))
    What's the unit rate for electricity in May? => none
    When does gas climb fastest, in euros? => argmax(steps(row("Natural gas")))
    Average monthly water charge over the year => mean(row("Water"))
    October effluent with a 300 surcharge => cell("Effluent", "Oct 2025") + q("300")
    How much does the August shutdown cut electricity from July? => cell("Electricity", "Jul 2025") - cell("Electricity", "Aug 2025")
    + as a percentage of July? => (cell("Electricity", "Jul 2025") - cell("Electricity", "Aug 2025")) / cell("Electricity", "Jul 2025") ; percent
    Gas and heating oil for December => none
    Is February's total higher than November's? => cell("Total utilities", "Feb 2026") > cell("Total utilities", "Nov 2025")
    Electricity for the months in 2026 => sum(where(row("Electricity"), q("2026")))
    March gas at 12% below forecast => cell("Natural gas", "Mar 2026") * (1 - q("12%"))
    September's utilities other than electricity => cell("Total utilities", "Sep 2025") - cell("Electricity", "Sep 2025")
    What was the gas bill in January 2025? => none
    Three priciest months for electricity => labels(top(row("Electricity"), q("Three")))
    Year-to-date utilities as of September 2025 => sum(where(row("Total utilities"), until(q("September 2025"))))
    Annual water if the tariff goes up 6.5% => sum(row("Water")) * (1 + q("6.5%"))
    Does gas ever cost under 3,000? => any(row("Natural gas") < q("3,000"))
    How many cubic metres of water in July? => none
    Gas from November 2025 to February 2026 => sum(where(row("Natural gas"), between(q("November 2025"), q("February 2026"))))
    Which utility is second largest in July? => arglarge(column("Jul 2025"), q("second"))
    What's the peak monthly total? => max(row("Total utilities"))
    Solar takes 4,000 off June electricity. June's total? => cell("Total utilities", "Jun 2025") - q("4,000")
    How far off forecast was May's actual? => none
    In which months is effluent above 1,300? => labels(row("Effluent") > q("1,300"))
    What percent of January's total is gas? => cell("Natural gas", "Jan 2026") / cell("Total utilities", "Jan 2026") ; percent
    Range between the highest and lowest gas months => max(row("Natural gas")) - min(row("Natural gas"))
    Electricity per day, averaged over the year => sum(row("Electricity")) / 365
- owner: Sable Point Consulting
  implied: ["Total"]
  table: |
    Bookings vs quota by office, US$ 000s

    |Q1|Q1|Q2|Q2
    Office|Quota|Booked|Quota|Booked
    Boston|900|965|950|910
    Chicago|750|688|780|842
    Denver|420|451|450|497
    Atlanta|560|503|580|534
    Seattle|680|742|720|779
    Toronto|390|366|410|428
    Total|3,700|3,715|3,890|3,990
  labels: |
    Total => All offices|Firm total|Grand total
    Quota => Target|Goal|Plan ; Pipeline|Last year
    Booked => Bookings|Signed|Won|Closed ; Proposed|Lost
  questions: |
    What did Denver sign in Q2? => cell("Denver", "Q2 > Booked") ; thousand
    + against what target? => cell("Denver", "Q2 > Quota") ; thousand
    Did Boston make its number in Q2? => cell("Boston", "Q2 > Booked") >= cell("Boston", "Q2 > Quota")
    What did Dallas book in Q1? => none
    Which offices missed in the first quarter? => labels(column("Q1 > Booked") < column("Q1 > Quota"))
    + and in the second? => labels(column("Q2 > Booked") < column("Q2 > Quota"))
    Seattle's bookings for both quarters together => cell("Seattle", "Q1 > Booked") + cell("Seattle", "Q2 > Booked") ; thousand
    Raise Chicago's Q2 quota by 8%. What is it? => cell("Chicago", "Q2 > Quota") * (1 + q("8%")) ; thousand
    What's Atlanta's quota for Q3? => none
    Company attainment in Q2, as a percent => cell("Total", "Q2 > Booked") / cell("Total", "Q2 > Quota") ; percent
    + Toronto's? => cell("Toronto", "Q2 > Booked") / cell("Toronto", "Q2 > Quota") ; percent
    Who beat Q1 quota by the most dollars? => argmax(column("Q1 > Booked") - column("Q1 > Quota"))
    Q2 total bookings if Boston loses a 120 deal => cell("Total", "Q2 > Booked") - q("120") ; thousand
    How many deals did Seattle close in Q2? => none
    How short was Atlanta in Q1? => cell("Atlanta", "Q1 > Quota") - cell("Atlanta", "Q1 > Booked") ; thousand
    Chicago's bookings growth from Q1 to Q2, in percent => (cell("Chicago", "Q2 > Booked") - cell("Chicago", "Q1 > Booked")) / cell("Chicago", "Q1 > Booked") ; percent
    Q2 bookings for all offices except Toronto => cell("Total", "Q2 > Booked") - cell("Toronto", "Q2 > Booked") ; thousand
    What's 10% more on Q1's total bookings worth? => cell("Total", "Q1 > Booked") * q("10%") ; thousand
    Boston and New York bookings in Q2 => none
    Which office sold second most in Q1? => arglarge(column("Q1 > Booked"), q("second"))
    + and in Q2? => arglarge(column("Q2 > Booked"), q("second"))
    Average Q2 target per office => mean(column("Q2 > Quota")) ; thousand
    How many offices booked over 700 in Q2? => count(column("Q2 > Booked") > q("700"))
    Atlanta's Q2 bookings had they been 15% higher => cell("Atlanta", "Q2 > Booked") * (1 + q("15%")) ; thousand
    What did Chicago book in May? => none
    First-half quota for the whole firm => cell("Total", "Q1 > Quota") + cell("Total", "Q2 > Quota") ; thousand
    Boston's share of Q1 bookings => cell("Boston", "Q1 > Booked") / cell("Total", "Q1 > Booked") ; percent
    Whose bookings went down in Q2? => labels(column("Q2 > Booked") < column("Q1 > Booked"))
    What's in Denver's pipeline for Q2? => none
    Lower the total Q2 quota by 5%. => cell("Total", "Q2 > Quota") * (1 - q("5%")) ; thousand
    Who had the best Q2 attainment? => argmax(column("Q2 > Booked") / column("Q2 > Quota"))
    Denver plus Seattle quota in Q1 => cell("Denver", "Q1 > Quota") + cell("Seattle", "Q1 > Quota") ; thousand
    Did Q2 bookings reach $4 million? => cell("Total", "Q2 > Booked") >= q("$4 million")
    How do Q1 bookings compare with last year? => none
    Toronto's Q1 bookings with 30 more => cell("Toronto", "Q1 > Booked") + q("30") ; thousand
    How much did Boston's target go up in Q2? => cell("Boston", "Q2 > Quota") - cell("Boston", "Q1 > Quota") ; thousand
    Which office carries the lightest Q1 quota? => argmin(column("Q1 > Quota"))
    How far above quota were we overall in Q2? => cell("Total", "Q2 > Booked") - cell("Total", "Q2 > Quota") ; thousand
    Top three offices by Q2 bookings => labels(top(column("Q2 > Booked"), q("three")))
- owner: Meadowbank Farm Partnership
  table: |
    Gross margin by enterprise (£)

    Enterprise|2021|2022|2023|2024|2025
    Winter wheat|84,000|131,500|92,300|58,700|76,400
    Spring barley|36,200|54,800|41,100|33,900|29,500
    Oilseed rape|28,900|47,300|12,600|-4,200|18,800
    Sheep|19,400|17,100|22,800|31,600|35,200
    Beef cattle|24,700|21,900|27,500|34,300|48,100
    Holiday cottages|31,000|26,400|28,200|29,700|32,900
    Solar lease|12,000|12,600|13,900|14,500|15,000
  labels: |
    Winter wheat => Autumn-sown wheat|W wheat|Wheat ; Winter beans|Potatoes
    Spring barley => S barley|Barley|Spring-sown barley ; Spring oats|Sugar beet
    Oilseed rape => OSR|Canola|Rapeseed ; Linseed|Maize
    Sheep => Ewes and lambs|Flock|Lamb production ; Pigs|Laying hens
    Beef cattle => Suckler herd|Bullocks|Beef herd ; Dairy cattle|Turkeys
    Holiday cottages => Self-catering lets|Vacation rentals|Holiday lets ; Farm shop|Livery
    Solar lease => PV rent|Solar farm income|Panel ground rent ; Mast lease|Woodland
  questions: |
    What did the flock make in 2024? => cell("Sheep", "2024")
    + and the cows? => cell("Beef cattle", "2024")
    Whole-farm margin in 2022 was what? => sum(column("2022"))
    + and in 2024? => sum(column("2024"))
    + how much did it fall? => answer(2) - answer(1)
    How did potatoes do in 2023? => none
    Did any enterprise lose money in 2024? => any(column("2024") < 0)
    Wheat, barley and rape together for 2025 => cell("Winter wheat", "2025") + cell("Spring barley", "2025") + cell("Oilseed rape", "2025")
    If wheat margin drops 20% from 2025, what's left? => cell("Winter wheat", "2025") * (1 - q("20%"))
    What was the wheat yield in 2022? => none
    Average yearly return from the holiday lets => mean(row("Holiday cottages"))
    Which was barley's poorest harvest year for margin? => argmin(row("Spring barley"))
    Beef's compound growth rate, 2021 to 2025 => cagr(cell("Beef cattle", "2021"), cell("Beef cattle", "2025")) ; percent
    Farm total for 2025 with cottages up 10% => sum(column("2025")) + cell("Holiday cottages", "2025") * q("10%")
    Sheep margin for 2020, please => none
    What share of 2023 came from wheat? => cell("Winter wheat", "2023") / sum(column("2023")) ; percent
    Second best earner in 2025? => arglarge(column("2025"), q("Second"))
    + what about 2021? => arglarge(column("2021"), q("Second"))
    Index the 2025 solar rent by 3.8%. => cell("Solar lease", "2025") * (1 + q("3.8%"))
    Sheep and pigs combined in 2022 => none
    How many years did OSR make over £20,000? => count(row("Oilseed rape") > q("£20,000"))
    2025 margin if we gave up sheep => sum(column("2025")) - cell("Sheep", "2025")
    What have the panels paid us in all? => sum(row("Solar lease"))
    What subsidy did we get in 2024? => none
    Percent fall in wheat between 2022 and 2024 => (cell("Winter wheat", "2022") - cell("Winter wheat", "2024")) / cell("Winter wheat", "2022") ; percent
    Which enterprise improved most from 2024 to 2025, in pounds? => argmax(column("2025") - column("2024"))
    Did cattle beat barley in 2024? => cell("Beef cattle", "2024") > cell("Spring barley", "2024")
    Another cottage adds £9,500 to 2025. Cottage margin? => cell("Holiday cottages", "2025") + q("£9,500")
    What did fertiliser cost for barley in 2023? => none
    Rape over the last three years, net => sum(last(row("Oilseed rape"), q("three")))
    Which enterprises did better in 2023 than 2022? => labels(column("2023") > column("2022"))
    What would a 15% hit to 2025 beef cost us? => cell("Beef cattle", "2025") * q("15%")
    What's the most wheat has ever made? => max(row("Winter wheat"))
    Budgeted beef margin for 2026? => none
    Average sheep margin from 2022 to 2024 => mean(where(row("Sheep"), between(q("2022"), q("2024"))))
    Did the farm clear £250,000 in 2025? => sum(column("2025")) > q("£250,000")
    How much more did wheat make than barley in 2021? => cell("Winter wheat", "2021") - cell("Spring barley", "2021")
    In which year did sheep gain the most? => argmax(steps(row("Sheep")))
    The bottom three enterprises in 2023 => labels(bottom(column("2023"), q("three")))
- owner: Ravensworth Housing Association
  implied: ["Total"]
  table: |
    Repairs budget monitor
    Month|Budget|Spend|Jobs completed
    Apr-24|£120,000|£113,400|612
    May-24|£120,000|£108,900|588
    Jun-24|£115,000|£117,200|603
    Jul-24|£110,000|£104,600|547
    Aug-24|£110,000|£98,300|519
    Sep-24|£125,000|£129,800|655
    Oct-24|£140,000|£151,500|742
    Nov-24|£155,000|£172,100|831
    Dec-24|£150,000|£143,700|690
    Total|£1,145,000|£1,139,500|5,787
  labels: |
    Budget => Allocation|Planned|Provision ; Last year|Recharged to tenants
    Spend => Actual|Expenditure|Cost incurred ; Insurance recovered|Rent collected
    Jobs completed => Repairs done|Works finished|Orders closed ; Jobs outstanding|Complaints
    Total => All months|Year total|Overall total
  questions: |
    What did repairs cost in October? => cell("Oct-24", "Spend")
    + and what had we allowed? => cell("Oct-24", "Budget")
    How many repairs did we finish in August? => cell("Aug-24", "Jobs completed")
    How many jobs were still open in November? => none
    Are we under budget so far? => cell("Total", "Spend") < cell("Total", "Budget")
    + by how much? => cell("Total", "Budget") - cell("Total", "Spend")
    Which months were overspent? => labels(column("Spend") > column("Budget"))
    + which was the worst? => argmax(column("Spend") - column("Budget"))
    Total spend if contractors had charged 4% more => cell("Total", "Spend") * (1 + q("4%"))
    What's the budget for February 2025? => none
    Average cost of a job in November => cell("Nov-24", "Spend") / cell("Nov-24", "Jobs completed")
    Spend across the first three months => sum(first(column("Spend"), q("three")))
    Move £15,000 into November's budget. What's it become? => cell("Nov-24", "Budget") + q("£15,000")
    How much went on plumbing in July? => none
    What percent of the budget have we used? => cell("Total", "Spend") / cell("Total", "Budget") ; percent
    Jobs done from September to December => sum(where(column("Jobs completed"), between(q("September"), q("December"))))
    When did costs surge the most month on month? => argmax(steps(column("Spend")))
    Saving if December's spend had been 10% less? => cell("Dec-24", "Spend") * q("10%")
    What did we spend in March 2024? => none
    How many months saw more than 650 jobs? => count(column("Jobs completed") > q("650"))
    Mean monthly outlay to date => mean(column("Spend"))
    November's overspend as a percentage of its budget => (cell("Nov-24", "Spend") - cell("Nov-24", "Budget")) / cell("Nov-24", "Budget") ; percent
    September jobs if demand were 20% higher => cell("Sep-24", "Jobs completed") * (1 + q("20%"))
    How many jobs were budgeted for June? => none
    How much was unspent in August? => cell("Aug-24", "Budget") - cell("Aug-24", "Spend")
    Cumulative budget up to September => sum(where(column("Budget"), until(q("September"))))
    + and spend? => sum(where(column("Spend"), until(q("September"))))
    Quietest month for the repairs team? => argmin(column("Jobs completed"))
    Total budget after a 2.5% efficiency cut => cell("Total", "Budget") * (1 - q("2.5%"))
    December and January spend added together => none
    Did May cost less than April? => cell("May-24", "Spend") < cell("Apr-24", "Spend")
    Which month had the highest cost per job? => argmax(column("Spend") / column("Jobs completed"))
    Spend in all months but November => cell("Total", "Spend") - cell("Nov-24", "Spend")
    How long does a repair take on average? => none
    Add a £32,000 storm bill to the total spend. => cell("Total", "Spend") + q("£32,000")
    Percent rise in jobs from August to November => (cell("Nov-24", "Jobs completed") - cell("Aug-24", "Jobs completed")) / cell("Aug-24", "Jobs completed") ; percent
    Second most expensive month so far? => arglarge(column("Spend"), q("Second"))
    How many fixes have we carried out altogether? => cell("Total", "Jobs completed"), sum(column("Jobs completed"))
    Has any month cost more than £170,000? => any(column("Spend") > q("£170,000"))
- owner: Tamarind Air
  implied: ["Total revenue", "Total operating costs", "Operating profit"]
  table: |
    Tamarind Air - rolling forecast
    SGD millions

    Line item|Q3 2025|Q4 2025|Q1 2026|Q2 2026|Q3 2026
    Passenger fares|212|248|231|226|239
    Baggage and seat fees|34|41|38|37|42
    Cargo|18|25|16|19|21
    Total revenue|264|314|285|282|302
    Jet fuel|88|97|94|99|103
    Crew|46|49|50|51|53
    Aircraft leases|39|39|43|43|47
    Airport charges|31|36|34|33|35
    Engineering|27|22|35|58|26
    Total operating costs|231|243|256|284|264
    Operating profit|33|71|29|-2|38
  labels: |
    Passenger fares => Ticket sales|Pax revenue|Seat sales ; Loyalty programme|Lounge income
    Baggage and seat fees => Ancillaries|Bag and seating charges|Add-on fees ; Inflight duty free|Charter income
    Cargo => Freight|Belly freight|Airfreight ; Ground handling income|Advertising sales
    Total revenue => Total income|Total turnover|All sales
    Jet fuel => Kerosene|Aviation fuel|Jet A-1 ; Catering|Carbon offsets
    Crew => Pilots and cabin staff|Flying staff|Aircrew pay ; Marketing|Insurance
    Aircraft leases => Fleet rentals|Plane hire|Lessor payments ; Office leases|Aircraft cleaning
    Airport charges => Landing and parking fees|Aerodrome dues|Airport fees ; Card charges|Delay compensation
    Engineering => Maintenance|MRO|Aircraft repairs ; IT systems|Sales commissions
    Total operating costs => Total opex|All expenses|Total expenditure
    Operating profit => EBIT|Operating income|Trading result
  questions: |
    What do tickets bring in during Q1 2026? => cell("Passenger fares", "Q1 2026") ; million
    + and freight? => cell("Cargo", "Q1 2026") ; million
    Is any quarter loss-making in the forecast? => any(row("Operating profit") < 0)
    + which one? => labels(row("Operating profit") < 0), argmin(row("Operating profit"))
    What's catering cost in Q4 2025? => none
    Fuel jumps 15% in Q3 2026. Profit then? => cell("Operating profit", "Q3 2026") - cell("Jet fuel", "Q3 2026") * q("15%") ; million
    + and at 30%? => cell("Operating profit", "Q3 2026") - cell("Jet fuel", "Q3 2026") * q("30%") ; million
    Pilots and cabin staff cost what in Q2 2026? => cell("Crew", "Q2 2026") ; million
    Revenue for the first half of 2026 => sum(where(row("Total revenue"), q("first half of 2026"))) ; million
    Operating profit in Q4 2026? => none
    Year-on-year revenue growth for Q3 2026 => (cell("Total revenue", "Q3 2026") - cell("Total revenue", "Q3 2025")) / cell("Total revenue", "Q3 2025") ; percent
    When is the maintenance bill heaviest? => argmax(row("Engineering"))
    Ancillary fees in Q4 2025 with 10% more => cell("Baggage and seat fees", "Q4 2025") * (1 + q("10%")) ; million
    How many passengers fly in Q1 2026? => none
    Kerosene as a share of Q2 2026 costs => cell("Jet fuel", "Q2 2026") / cell("Total operating costs", "Q2 2026") ; percent
    Plane rentals over the last four quarters => sum(last(row("Aircraft leases"), q("four"))) ; million
    Q3 2025 costs excluding fuel => cell("Total operating costs", "Q3 2025") - cell("Jet fuel", "Q3 2025") ; million
    Defer 20 of Q2 2026 engineering. What's the profit? => cell("Operating profit", "Q2 2026") + q("20") ; million
    Cargo and charter revenue for Q3 2025 => none
    Average quarterly landing and airport fees => mean(row("Airport charges")) ; million
    Operating margin in the Q4 2025 peak => cell("Operating profit", "Q4 2025") / cell("Total revenue", "Q4 2025") ; percent
    How many quarters have revenue above 300? => count(row("Total revenue") > q("300"))
    + which? => labels(row("Total revenue") > q("300"))
    What's the load factor in Q2 2026? => none
    A 5% lease renegotiation saves what across the forecast? => sum(row("Aircraft leases")) * q("5%") ; million
    How much does profit drop from Q4 2025 to Q1 2026? => cell("Operating profit", "Q4 2025") - cell("Operating profit", "Q1 2026") ; million
    Crew plus leases in Q3 2026 => cell("Crew", "Q3 2026") + cell("Aircraft leases", "Q3 2026") ; million
    Does engineering exceed crew in Q2 2026? => cell("Engineering", "Q2 2026") > cell("Crew", "Q2 2026")
    Fuel for the first half of 2025 => none
    Q1 2026 revenue if fares come in 3% light => cell("Total revenue", "Q1 2026") - cell("Passenger fares", "Q1 2026") * q("3%") ; million
    Profit over the entire forecast period => sum(row("Operating profit")) ; million
    Which quarter do total costs rise most? => argmax(steps(row("Total operating costs")))
    Non-ticket revenue in Q3 2026 => cell("Total revenue", "Q3 2026") - cell("Passenger fares", "Q3 2026"), cell("Baggage and seat fees", "Q3 2026") + cell("Cargo", "Q3 2026") ; million
    How much of our fuel is hedged? => none
    Total cargo income if it were doubled => sum(row("Cargo")) * 2 ; million
    Second strongest quarter for profit? => arglarge(row("Operating profit"), q("Second"))
    Lowest quarterly fuel bill in the forecast => min(row("Jet fuel")) ; million
    Crew cost growth, Q3 2025 to Q3 2026, percent => (cell("Crew", "Q3 2026") - cell("Crew", "Q3 2025")) / cell("Crew", "Q3 2025") ; percent
    Bag fees as a percent of fares in Q1 2026 => cell("Baggage and seat fees", "Q1 2026") / cell("Passenger fares", "Q1 2026") ; percent
- owner: Copley Street Community Centre
  implied: ["Total"]
  table: |
    Room hire income
    Room|Jan|Feb|Mar|Apr|May|Jun|Total
    Main hall|2,150|2,300|2,780|1,940|2,610|3,020|14,800
    Dance studio|1,320|1,280|1,450|1,100|1,390|1,260|7,800
    Meeting room|480|620|710|390|560|640|3,400
    Kitchen|150|210|340|120|280|500|1,600
    Sports court|760|690|880|1,170|1,420|1,580|6,500
    Total|4,860|5,100|6,160|4,720|6,260|7,000|34,100
  labels: |
    Total => Grand total|Total hire income|Overall total
    Main hall => Big hall|Large hall|Assembly room ; Garden|Art room
    Dance studio => Dance room|Ballet room|Movement space ; Recording studio|Library
    Meeting room => Boardroom|Committee room|Conference room ; Computer room|Creche
    Kitchen => Cookery room|Catering area|Community kitchen ; Workshop|Car park
    Sports court => Games court|MUGA|Ball court ; Allotment|Foyer
  questions: |
    What did the big hall earn in May? => cell("Main hall", "May")
    How much have lettings raised altogether? => cell("Total", "Total"), sum(row("Total"))
    + and if we'd charged 8% more? => cell("Total", "Total") * (1 + q("8%"))
    What did the garden room make in March? => none
    Studio income for Q1, please => sum(where(row("Dance studio"), q("Q1")))
    + Q2 as well => sum(where(row("Dance studio"), q("Q2")))
    Which space brings in least? => argmin(column("Total"))
    How many bookings did the kitchen get? => none
    The court's percentage of June income => cell("Sports court", "Jun") / cell("Total", "Jun") ; percent
    April's total had the hall been closed => cell("Total", "Apr") - cell("Main hall", "Apr")
    In which months did the court beat the studio? => labels(row("Sports court") > row("Dance studio"))
    What does the meeting room average monthly? => mean(row("Meeting room"))
    Main hall income in July? => none
    A 20% charity discount on the hall would cost what? => cell("Main hall", "Total") * q("20%")
    + and the overall total after it? => cell("Total", "Total") - cell("Main hall", "Total") * q("20%")
    Was May better than March overall? => cell("Total", "May") > cell("Total", "Mar")
    Kitchen and meeting room over the six months => cell("Kitchen", "Total") + cell("Meeting room", "Total")
    What's the hourly rate for the studio? => none
    Percent growth in court hire from January to June => (cell("Sports court", "Jun") - cell("Sports court", "Jan")) / cell("Sports court", "Jan") ; percent
    A new yoga class adds 240 to June's studio. Total for it? => cell("Dance studio", "Jun") + q("240")
    What was our leanest month? => argmin(row("Total"))
    + what came in? => min(row("Total"))
    Hall and car park income for February => none
    How many months did we take over 6,000? => count(row("Total") > q("6,000"))
    Income from all rooms but the main hall => cell("Total", "Total") - cell("Main hall", "Total")
    Kitchen hire in the final two months => sum(last(row("Kitchen"), q("two")))
    February's meeting room income, 25% higher => cell("Meeting room", "Feb") * (1 + q("25%"))
    What does it cost to heat the main hall? => none
    Which room lost most from March to April? => argmin(column("Apr") - column("Mar"))
    Runner-up room for income in June? => arglarge(column("Jun"), 2)
    How far ahead of the court is the studio overall? => cell("Dance studio", "Total") - cell("Sports court", "Total")
    Takings up to the end of April => sum(where(row("Total"), until(q("April"))))
    Total hire income for the second half? => none
    The court's total with 10% lost to rain => cell("Sports court", "Total") * (1 - q("10%"))
    Did the hall ever make over 3,000 in a month? => any(row("Main hall") > q("3,000"))
    Biggest month-to-month gain in total income? => max(steps(row("Total")))
    Which rooms have earned more than 5,000? => labels(column("Total") > q("5,000"))
    How much of all our income is the hall, in percent? => cell("Main hall", "Total") / cell("Total", "Total") ; percent
    January's income room by room => items(column("Jan"))
- owner: Dunmore Logistics Group
  implied: ["Group"]
  table: |
    EBITDA by division, £m

    Division|Prior year|Budget|Actual
    Road haulage|18.4|20.0|16.9
    Warehousing|12.7|13.5|15.2
    Freight forwarding|9.3|8.0|8.6
    Cold chain|5.1|6.5|7.3
    Home delivery|-1.8|0.5|-0.7
    Rail|2.6|3.0|2.4
    Group|46.3|51.5|49.7
  labels: |
    Prior year => Last year|PY|Year before ; Next year|Capex
    Budget => Plan|Target|Budgeted ; Revenue|Net debt
    Actual => Reported|Achieved|Outturn ; Stretch case|Depreciation
    Road haulage => Trucking|Road transport|HGV operations ; Road maintenance|Ports
    Warehousing => Storage|Distribution centres|Contract storage ; Vehicle rental|Packaging
    Freight forwarding => Forwarding|Air & ocean|International freight agency ; Freight insurance|Removals
    Cold chain => Refrigerated|Temperature-controlled|Chilled & frozen ; Bulk tankers|Waste services
    Home delivery => Last mile|Doorstep|B2C parcels ; Home storage|Driver training
    Rail => Railfreight|Trains|Intermodal rail ; Barges|Property
    Group => Group total|All divisions|Consolidated total
  questions: |
    What did the trucking business earn? => cell("Road haulage", "Actual") ; million
    + how far below budget is that? => cell("Road haulage", "Budget") - cell("Road haulage", "Actual") ; million
    + and below last year? => cell("Road haulage", "Prior year") - cell("Road haulage", "Actual") ; million
    What's Warehousing's revenue this year? => none
    Did the group meet its plan? => cell("Group", "Actual") >= cell("Group", "Budget")
    Refrigerated division's growth on last year, in percent => (cell("Cold chain", "Actual") - cell("Cold chain", "Prior year")) / cell("Cold chain", "Prior year") ; percent
    Group actual if Warehousing had earned 10% less => cell("Group", "Actual") - cell("Warehousing", "Actual") * q("10%") ; million
    How did Ports do against budget? => none
    Which divisions outperformed their budgets? => labels(column("Actual") > column("Budget"))
    + which by the most? => argmax(column("Actual") - column("Budget"))
    Who is losing money this year? => labels(column("Actual") < 0)
    Close Home delivery: what's group actual EBITDA? => cell("Group", "Actual") - cell("Home delivery", "Actual") ; million
    Rail's EBITDA in the first half? => none
    Storage's contribution to group actual, as a percentage => cell("Warehousing", "Actual") / cell("Group", "Actual") ; percent
    Road and rail budgets combined => cell("Road haulage", "Budget") + cell("Rail", "Budget") ; million
    Next year's target is actual plus 7%. For the group? => cell("Group", "Actual") * (1 + q("7%")) ; million
    + for Cold chain? => cell("Cold chain", "Actual") * (1 + q("7%")) ; million
    What's the EBITDA margin for forwarding? => none
    How many divisions improved on last year? => count(column("Actual") > column("Prior year"))
    Who ranked third last year? => arglarge(column("Prior year"), q("third"))
    Rail's actual with a 0.9 million claim added back => cell("Rail", "Actual") + q("0.9 million") ; million
    How much growth over last year did the group budget assume? => cell("Group", "Budget") - cell("Group", "Prior year") ; million
    Cold chain and Air cargo actuals together => none
    Was forwarding budgeted to shrink? => cell("Freight forwarding", "Budget") < cell("Freight forwarding", "Prior year")
    Mean actual EBITDA per division => mean(column("Actual")) ; million
    What would a 5% miss on the group budget amount to? => cell("Group", "Budget") * q("5%") ; million
    Where's the largest shortfall against plan? => argmin(column("Actual") - column("Budget"))
    What's the reforecast for Road haulage? => none
    Last year's group result without Road haulage => cell("Group", "Prior year") - cell("Road haulage", "Prior year") ; million
    What percent of budget did Rail deliver? => cell("Rail", "Actual") / cell("Rail", "Budget") ; percent
    How much did Home delivery improve year on year? => cell("Home delivery", "Actual") - cell("Home delivery", "Prior year") ; million
    Cut the haulage budget by 12%. New target? => cell("Road haulage", "Budget") * (1 - q("12%")) ; million
    Why is Rail behind budget? => none
    What do the top two divisions actually earn together? => sum(top(column("Actual"), q("two"))) ; million
    Did we actually make more than £50 million? => cell("Group", "Actual") > q("£50 million")
    Divisions with a budget above 6? => labels(column("Budget") > q("6"))
    What did forwarding make a year ago? => cell("Freight forwarding", "Prior year") ; million
    Gap between haulage and Warehousing on actuals => cell("Road haulage", "Actual") - cell("Warehousing", "Actual") ; million
    Group variance to budget in percent => (cell("Group", "Actual") - cell("Group", "Budget")) / cell("Group", "Budget") ; percent
- owner: Silverbirch Care Homes
  table: |
    Agency staff spend by home, £

    Month|Elm House|The Larches|Rowan Court|Willow Lodge
    Jan 25|14,200|8,900|21,600|5,300
    Feb 25|12,800|9,700|19,400|4,100
    Mar 25|15,500|11,200|23,800|6,700
    Apr 25|11,900|13,600|18,200|3,900
    May 25|9,400|12,100|16,500|4,800
    Jun 25|8,700|14,900|17,300|7,600
    Jul 25|10,600|17,400|15,100|9,200
    Aug 25|13,300|19,800|16,900|11,500
  questions: |
    What did Rowan pay for temps in March? => cell("Mar 25", "Rowan Court")
    + and Willow? => cell("Mar 25", "Willow Lodge")
    Agency cost across all homes in August => sum(row("Aug 25"))
    What did Cedar View spend in May? => none
    How much has Elm House spent this year? => sum(column("Elm House"))
    + and if we got that down 25%? => sum(column("Elm House")) * (1 - q("25%"))
    Which home spent the most in July? => argmax(row("Jul 25"))
    + and in January? => argmax(row("Jan 25"))
    Larches spend for September 2025? => none
    The Larches in the second quarter => sum(where(column("The Larches"), q("second quarter")))
    How many months did Rowan Court go over £18,000? => count(column("Rowan Court") > q("£18,000"))
    A 6% agency rate rise adds what to August overall? => sum(row("Aug 25")) * q("6%")
    How many agency shifts did Willow use in June? => none
    Percent increase at The Larches since January => (cell("Aug 25", "The Larches") - cell("Jan 25", "The Larches")) / cell("Jan 25", "The Larches") ; percent
    Elm and Willow together in April => cell("Apr 25", "Elm House") + cell("Apr 25", "Willow Lodge")
    When was Elm House's bill lowest? => argmin(column("Elm House"))
    Willow Lodge's July with £1,800 extra cover => cell("Jul 25", "Willow Lodge") + q("£1,800")
    What's Rowan Court's agency budget? => none
    Willow's average over the last three months => mean(last(column("Willow Lodge"), q("three")))
    February's spend leaving out Rowan Court => sum(row("Feb 25")) - cell("Feb 25", "Rowan Court")
    Has Rowan spent more than The Larches overall? => sum(column("Rowan Court")) > sum(column("The Larches"))
    + by what amount? => sum(column("Rowan Court")) - sum(column("The Larches"))
    Elm House and Birch Grove in June => none
    Rowan's share of the March bill => cell("Mar 25", "Rowan Court") / sum(row("Mar 25")) ; percent
    Halving Larches' August spend would save how much? => cell("Aug 25", "The Larches") / 2
    Which month did Rowan cut back the most? => argmin(steps(column("Rowan Court")))
    In which months did Larches exceed Elm? => labels(column("The Larches") > column("Elm House"))
    What did permanent staff cost at Elm House in May? => none
    June across the homes if Rowan were 30% lower => sum(row("Jun 25")) - cell("Jun 25", "Rowan Court") * q("30%")
    Did Willow Lodge ever pass 10,000? => any(column("Willow Lodge") > q("10,000"))
    Rowan Court's first-half total is what? => sum(where(column("Rowan Court"), q("first-half")))
    How much did Elm fall from March to June? => cell("Mar 25", "Elm House") - cell("Jun 25", "Elm House")
    Willow Lodge spend in December 2024? => none
    Rowan's May bill plus 12% => cell("May 25", "Rowan Court") * (1 + q("12%"))
    The Larches' two costliest months => labels(top(column("The Larches"), q("two")))
    Average per home in May => mean(row("May 25"))
    Which homes were under 10,000 in February? => labels(row("Feb 25") < q("10,000"))
    How much did the group bill rise from July to August? => sum(row("Aug 25")) - sum(row("Jul 25"))
    Largest single month at Rowan Court? => max(column("Rowan Court"))
- owner: Verdant Packaging SA
  implied: ["Net working capital"]
  table: |
    Balance sheet forecast at quarter end (CHF '000)

    |Q1 2026|Q2 2026|Q3 2026|Q4 2026
    Inventories|6,400|7,150|7,900|6,050
    Trade receivables|9,200|9,850|10,600|11,300
    Trade payables|5,700|6,300|6,100|6,900
    Net working capital|9,900|10,700|12,400|10,450
    Cash|3,100|2,450|1,200|4,350
    Bank loans|14,000|13,500|14,800|12,600
    Fixed assets|28,500|29,900|31,200|30,700
  labels: |
    Inventories => Stock|Goods on hand|Materials and finished goods ; Prepayments|Goodwill
    Trade receivables => Debtors|A/R|Due from customers ; Tax receivables|Investments
    Trade payables => Creditors|A/P|Due to suppliers ; Dividends payable|Provisions
    Net working capital => NWC|Operating working capital|Net trading capital
    Cash => Bank balances|Liquid funds|Cash and equivalents ; Share capital|Deferred tax
    Bank loans => Borrowings|Bank debt|Credit facilities drawn ; Pension obligations|Loans to staff
    Fixed assets => PP&E|Plant and equipment|Tangible assets ; Tax assets|Retained earnings
  questions: |
    What will we owe suppliers at mid-year, Q2? => cell("Trade payables", "Q2 2026") ; thousand
    + and what will customers owe us? => cell("Trade receivables", "Q2 2026") ; thousand
    How much stock do we carry at year end? => cell("Inventories", "Q4 2026") ; thousand
    What's shareholders' equity in Q3? => none
    When is cash tightest this year? => argmin(row("Cash"))
    + how much do we have then? => min(row("Cash")) ; thousand
    Loans less cash at the end of Q3 => cell("Bank loans", "Q3 2026") - cell("Cash", "Q3 2026") ; thousand
    + same for Q4 => cell("Bank loans", "Q4 2026") - cell("Cash", "Q4 2026") ; thousand
    Q3 working capital if stock were 10% lower => cell("Net working capital", "Q3 2026") - cell("Inventories", "Q3 2026") * q("10%") ; thousand
    Cash at the end of Q4 2025? => none
    Average borrowings over the four quarters => mean(row("Bank loans")) ; thousand
    By what percent do debtors grow from Q1 to Q4? => (cell("Trade receivables", "Q4 2026") - cell("Trade receivables", "Q1 2026")) / cell("Trade receivables", "Q1 2026") ; percent
    Repay an extra 1,500 in Q4. What debt remains? => cell("Bank loans", "Q4 2026") - q("1,500") ; thousand
    What are sales in the second quarter? => none
    Does cash stay above 2,000 in Q3? => cell("Cash", "Q3 2026") > q("2,000")
    How much working capital unwinds between Q3 and Q4? => cell("Net working capital", "Q3 2026") - cell("Net working capital", "Q4 2026") ; thousand
    Stock, debtors and cash added up for Q1 => cell("Inventories", "Q1 2026") + cell("Trade receivables", "Q1 2026") + cell("Cash", "Q1 2026") ; thousand
    Collecting 5% of Q4 receivables early frees how much? => cell("Trade receivables", "Q4 2026") * q("5%") ; thousand
    + what would cash be then? => cell("Cash", "Q4 2026") + cell("Trade receivables", "Q4 2026") * q("5%") ; thousand
    Payables and accruals together in Q2 => none
    In which quarter does debt peak? => argmax(row("Bank loans"))
    Loans as a percentage of fixed assets in Q4 => cell("Bank loans", "Q4 2026") / cell("Fixed assets", "Q4 2026") ; percent
    How many quarters is inventory above 7,000? => count(row("Inventories") > q("7,000"))
    Stretch Q3 creditors by 15%. What's the balance? => cell("Trade payables", "Q3 2026") * (1 + q("15%")) ; thousand
    How much of the receivables is overdue? => none
    What's plant and equipment worth in Q2? => cell("Fixed assets", "Q2 2026") ; thousand
    Do payables ever exceed inventories? => any(row("Trade payables") > row("Inventories"))
    When do fixed assets increase most? => argmax(steps(row("Fixed assets")))
    Bank loans in Q1 2027? => none
    Q2 cash after paying an 800 dividend => cell("Cash", "Q2 2026") - q("800") ; thousand
    Mean NWC in the second half => mean(where(row("Net working capital"), q("second half"))) ; thousand
    How does the bank balance change from Q1 to Q4? => cell("Cash", "Q4 2026") - cell("Cash", "Q1 2026") ; thousand
    What interest rate is on the loans? => none
    Year-end inventory following a 4% write-down => cell("Inventories", "Q4 2026") * (1 - q("4%")) ; thousand
    Which quarters have loans of 14,000 or more? => labels(row("Bank loans") >= q("14,000"))
    By how much do debtors exceed creditors in Q1? => cell("Trade receivables", "Q1 2026") - cell("Trade payables", "Q1 2026") ; thousand
    Second highest quarter for working capital? => arglarge(row("Net working capital"), q("Second"))
    Is debt lower at year end than in Q1? => cell("Bank loans", "Q4 2026") < cell("Bank loans", "Q1 2026")
    What's the most we ever owe suppliers? => max(row("Trade payables")) ; thousand
- owner: Kowhai Digital Media
  implied: ["Total"]
  table: |
    Ad revenue forecast 2026 (NZ$ thousands)
    Format|Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec
    Display|62|71|84|78|82|80|74|77|85|93|118|96
    Video|35|42|51|54|58|63|61|67|72|81|104|88
    Podcasts|9|14|17|16|19|22|21|24|27|29|33|20
    Newsletters|12|15|16|13|17|18|14|19|20|22|26|11
    Sponsored articles|18|31|44|26|39|47|23|35|41|52|60|28
    Total|136|173|212|187|215|230|193|222|245|277|341|243
  labels: |
    Display => Banners|Banner ads|Display advertising ; Classifieds|Search
    Video => Pre-roll|In-stream|Video spots ; Print|Job listings
    Podcasts => Audio|Audio shows|Pod ads ; Live events|Affiliate links
    Newsletters => Email|EDMs|E-bulletins ; Push alerts|Billboards
    Sponsored articles => Native|Advertorial|Branded content ; Sponsored events|Directory
    Total => All formats|Total ad revenue|Grand total
  questions: |
    What do banner ads make in October? => cell("Display", "Oct") ; thousand
    How much is audio worth over the year? => sum(row("Podcasts")) ; thousand
    + and email? => sum(row("Newsletters")) ; thousand
    What's forecast for print ads in March? => none
    All formats for the last quarter, Q4 => sum(where(row("Total"), q("Q4"))) ; thousand
    + what share of the year is that? => sum(where(row("Total"), q("Q4"))) / sum(row("Total")) ; percent
    Annual revenue if display falls 12% => sum(row("Total")) - sum(row("Display")) * q("12%") ; thousand
    Does video ever overtake display? => any(row("Video") > row("Display"))
    How many impressions do we serve in June? => none
    Video growth from H1 to H2, in percent => (sum(where(row("Video"), q("H2"))) - sum(where(row("Video"), q("H1")))) / sum(where(row("Video"), q("H1"))) ; percent
    Best three months for advertorials? => labels(top(row("Sponsored articles"), q("three")))
    + their combined value? => sum(top(row("Sponsored articles"), q("three"))) ; thousand
    November video with a 20% upside => cell("Video", "Nov") * (1 + q("20%")) ; thousand
    Total revenue in December 2025? => none
    How many months come in below 200? => count(row("Total") < q("200"))
    Podcasts and newsletters in September together => cell("Podcasts", "Sep") + cell("Newsletters", "Sep") ; thousand
    Average video revenue in the first five months => mean(first(row("Video"), q("five"))) ; thousand
    A sponsor adds 25 in July. July's total? => cell("Total", "Jul") + q("25") ; thousand
    Video plus classifieds in May => none
    When does total revenue drop hardest? => argmin(steps(row("Total")))
    + by how much does it change? => min(steps(row("Total"))) ; thousand
    Revenue booked by the end of July, cumulatively => sum(where(row("Total"), until(q("July")))) ; thousand
    Which format is smallest in December? => argmin(column("Dec"))
    What's a 15% rate rise on podcasts worth yearly? => sum(row("Podcasts")) * q("15%") ; thousand
    What commission do we pay on display? => none
    April's revenue from everything besides display => cell("Total", "Apr") - cell("Display", "Apr") ; thousand
    Does the year reach 2.5 million? => sum(row("Total")) >= q("2.5 million")
    Video's percentage of the August total => cell("Video", "Aug") / cell("Total", "Aug") ; percent
    Newsletters for the year, 10% lower => sum(row("Newsletters")) * (1 - q("10%")) ; thousand
    How did January's actuals turn out? => none
    How much more is display than video annually? => sum(row("Display")) - sum(row("Video")) ; thousand
    Sponsored content from May to September => sum(where(row("Sponsored articles"), between(q("May"), q("September")))) ; thousand
    Which format adds most from October to November? => argmax(column("Nov") - column("Oct"))
    Subscription revenue in the first half? => none
    March's total if sponsored articles were halved => cell("Total", "Mar") - cell("Sponsored articles", "Mar") / 2 ; thousand
    Months where podcasts earn 25 or more? => labels(row("Podcasts") >= q("25"))
    What's the median monthly total? => median(row("Total")) ; thousand
    Is June stronger than August overall? => cell("Total", "Jun") > cell("Total", "Aug")
    Display's second best month is which? => arglarge(row("Display"), q("second"))
