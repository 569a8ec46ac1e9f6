- owner: Mossbank Dairy
  implied: ["Total output", "Total costs", "Farm profit"]
  table: |
    Farm accounts (NZ$)

    Item|2021/22|2022/23|2023/24
    Income
    Milk sales|884,000|812,500|846,300
    Calf sales|31,200|28,700|35,900
    Cull cow sales|44,600|52,100|39,400
    Total output|959,800|893,300|921,600
    Costs
    Bought feed|168,000|201,400|183,700
    Fertiliser|92,500|108,300|79,600
    Vet and medicines|34,800|36,200|41,500
    Labour|141,000|149,500|158,200
    Shed power|22,400|24,900|26,800
    Loan interest|88,000|126,700|143,100
    Total costs|546,700|647,000|632,900
    Farm profit|413,100|246,300|288,700
  labels: |
    Milk sales => Milk cheque|Dairy company payout|Milksolids income ; Silage sales|Grazing income
    Calf sales => Bobby calves|Calves sold|Young stock income ; Wool sales|Co-op dividend
    Cull cow sales => Culls|Cast cows sold|Old cows to works ; Bull hire income|Timber sales
    Total output => Total income|Gross farm revenue|Total sales
    Bought feed => Purchased fodder|Supplements|Stockfeed ; Bought livestock|Regrassing
    Fertiliser => Fert|Urea and super|Soil nutrients ; Weed spray|Fencing
    Vet and medicines => Animal health|Veterinary costs|Vet bills and drugs ; Breeding|Herd testing
    Labour => Wages|Farm staff|Workers' pay ; Rates|Freight
    Shed power => Dairy electricity|Parlour energy|Cowshed electric ; Shed repairs|Tractor fuel
    Loan interest => Finance charges|Cost of borrowing|Mortgage interest ; Land lease|Insurance
    Total costs => Total expenses|Total farm expenditure|All outgoings
    Farm profit => Net surplus|Net farm income|Bottom line
  questions: |
    What was the milk cheque in 2022/23? => cell("Milk sales", "2022/23")
    + And the season after? => cell("Milk sales", "2023/24")
    What did animal health cost in 2023/24? => cell("Vet and medicines", "2023/24")
    What were wool sales in 2021/22? => none
    How much did we pay workers in 2021/22? => cell("Labour", "2021/22")
    Calves and cull cows together in 2023/24? => cell("Calf sales", "2023/24") + cell("Cull cow sales", "2023/24")
    How many litres did we produce in 2023/24? => none
    Which season was the most profitable? => argmax(row("Farm profit"))
    How far did profit drop from 2021/22 to 2022/23? => cell("Farm profit", "2021/22") - cell("Farm profit", "2022/23")
    + What percent drop is that? => (cell("Farm profit", "2021/22") - cell("Farm profit", "2022/23")) / cell("Farm profit", "2021/22") ; percent
    If milk paid 10% less, what's 2023/24 profit? => cell("Farm profit", "2023/24") - cell("Milk sales", "2023/24") * q("10%")
    What's the average fertiliser bill? => mean(row("Fertiliser"))
    How much loan principal did we repay in 2022/23? => none
    How much interest has the bank had over three seasons? => sum(row("Loan interest"))
    What was the top cost in 2022/23? => argmax(column("2022/23", "Labour"))
    + And the second one? => arglarge(column("2022/23", "Labour"), q("second"))
    Milk as a share of income in 2023/24? => cell("Milk sales", "2023/24") / cell("Total output", "2023/24") ; percent
    What was profit in 2020/21? => none
    Which costs came down in 2023/24? => labels(column("2023/24", "Labour") < column("2022/23", "Labour"))
    Feed goes up 15,000 on 2023/24. What's the feed bill? => cell("Bought feed", "2023/24") + q("15,000")
    Did interest exceed fertiliser in 2021/22? => cell("Loan interest", "2021/22") > cell("Fertiliser", "2021/22")
    Fertiliser plus seed for 2023/24? => none
    What was the electricity bill in 2022/23? => cell("Shed power", "2022/23")
    How many costs were above 100,000 in 2022/23? => count(column("2022/23", "Labour") > q("100,000"))
    What would 2023/24 profit be if we were debt free? => cell("Farm profit", "2023/24") + cell("Loan interest", "2023/24")
    How much has labour increased since 2021/22? => cell("Labour", "2023/24") - cell("Labour", "2021/22")
    How many cows did we cull in 2022/23? => none
    What was gross income in 2021/22? => cell("Total output", "2021/22")
    What's the least we've made from calves? => min(row("Calf sales"))
    + In which season was that? => argmin(row("Calf sales"))
    What does using 20% less fertiliser save on 2023/24? => cell("Fertiliser", "2023/24") * q("20%")
    Have costs ever topped 650,000? => any(row("Total costs") > q("650,000"))
    What did we spend on diesel in 2023/24? => none
    Three heaviest costs in 2023/24? => labels(top(column("2023/24", "Labour"), q("Three")))
    What percent of 2022/23 costs was feed? => cell("Bought feed", "2022/23") / cell("Total costs", "2022/23") ; percent
    Profit for all the seasons combined? => sum(row("Farm profit"))
    Which seasons had income over 900,000? => labels(row("Total output") > q("900,000"))
- owner: Paloma Home Goods
  implied: ["Net sales", "Total"]
  table: |
    Web shop, monthly

    Month|Visitors|Orders|Gross sales|Refunds|Net sales|Ad spend
    Sep 2024|18,400|412|24,720|1,130|23,590|3,200
    Oct 2024|21,100|486|30,130|1,480|28,650|3,900
    Nov 2024|34,700|955|54,440|2,260|52,180|7,400
    Dec 2024|31,200|871|57,490|3,050|54,440|6,100
    Jan 2025|16,900|344|19,260|4,120|15,140|2,500
    Feb 2025|15,300|329|20,070|1,210|18,860|2,400
    Mar 2025|19,800|447|27,710|980|26,730|3,600
    Total|157,400|3,844|233,820|14,230|219,590|29,100
  labels: |
    Visitors => Site traffic|Unique users|People visiting ; Newsletter subscribers|Ad impressions
    Orders => Purchases|Transactions|Checkouts completed ; Abandoned carts|Reviews
    Gross sales => Revenue before refunds|Gross takings|GMV ; Shipping costs|Gross wages
    Refunds => Returns|Money back|Credited to customers ; Payment fees|Discount codes
    Net sales => Revenue after refunds|Net takings|Net turnover
    Ad spend => Advertising|Paid media|Marketing cost ; Packaging spend|Hosting
    Total => All months|Period total|Grand total
  questions: |
    How much traffic did we get in November? => cell("Nov 2024", "Visitors")
    + How many purchases came from it? => cell("Nov 2024", "Orders")
    How much did we give back to customers in January? => cell("Jan 2025", "Refunds")
    What did shipping cost in December? => none
    What were sales after refunds in October? => cell("Oct 2024", "Net sales")
    What's the total we've spent on advertising? => cell("Total", "Ad spend"), sum(column("Ad spend"))
    What percent of March visitors ordered? => cell("Mar 2025", "Orders") / cell("Mar 2025", "Visitors") ; percent
    + And of February visitors? => cell("Feb 2025", "Orders") / cell("Feb 2025", "Visitors") ; percent
    How many orders did we get in August? => none
    Gross sales per order in December? => cell("Dec 2024", "Gross sales") / cell("Dec 2024", "Orders")
    If March ads were cut 30%, what would we spend? => cell("Mar 2025", "Ad spend") * (1 - q("30%"))
    Net sales so far in 2025? => sum(where(column("Net sales"), q("2025")))
    + And for the 2024 months? => sum(where(column("Net sales"), q("2024")))
    How many orders were refunded in January? => none
    Which month had the most orders? => argmax(column("Orders"))
    What's our average monthly traffic? => mean(column("Visitors"))
    Were December net sales higher than November's? => cell("Dec 2024", "Net sales") > cell("Nov 2024", "Net sales")
    What was gross profit in October? => none
    With 60 more orders, what would February have had? => cell("Feb 2025", "Orders") + q("60")
    When were refunds second highest? => arglarge(column("Refunds"), q("second"))
    How many months had fewer than 20,000 visitors? => count(column("Visitors") < q("20,000"))
    How many visitors came from mobile in March? => none
    How much did net sales fall from December to January? => cell("Dec 2024", "Net sales") - cell("Jan 2025", "Net sales")
    What share of gross sales gets refunded overall? => cell("Total", "Refunds") / cell("Total", "Gross sales") ; percent
    If January refunds were 1,500, what are its net sales? => cell("Jan 2025", "Gross sales") - q("1,500")
    Which months did marketing cost over 5,000? => labels(column("Ad spend") > q("5,000"))
    What's the ad budget for April? => none
    Orders in Q4 2024? => sum(where(column("Orders"), q("Q4 2024")))
    Percentage growth in orders from February to March? => (cell("Mar 2025", "Orders") - cell("Feb 2025", "Orders")) / cell("Feb 2025", "Orders") ; percent
    What was the weakest month for net sales? => argmin(column("Net sales"))
    + What did it make? => min(column("Net sales"))
    Suppose March traffic doubled. How many visitors? => cell("Mar 2025", "Visitors") * 2
    What was our best selling product in November? => none
    What did ads cost per order in September? => cell("Sep 2024", "Ad spend") / cell("Sep 2024", "Orders")
    Top three months for gross sales, with amounts. => items(top(column("Gross sales"), q("three")))
    Did we ever get 1,000 orders in a month? => any(column("Orders") >= q("1,000"))
    November net sales minus ad spend? => cell("Nov 2024", "Net sales") - cell("Nov 2024", "Ad spend")
- owner: Garrick & Sons Builders
  implied: ["Over/(under)", "Total"]
  table: |
    Elm Road extension: cost report

    Trade|Estimate|Actual cost|Over/(under)|Complete
    Groundworks|14,500|16,850|2,350|100%
    Brickwork|22,000|21,300|(700)|100%
    Roofing|11,800|12,640|840|100%
    Windows|8,400|7,950|(450)|90%
    Plumbing|6,900|5,100|(1,800)|70%
    Electrics|5,600|6,020|420|85%
    Plastering|4,300|1,900|(2,400)|40%
    Skip hire|1,200|1,680|480|80%
    Scaffold hire|2,500|3,150|650|95%
    Total|77,200|76,590|(610)|
  labels: |
    Estimate => Budget|Quoted|Allowed ; Retention held|Deposit paid
    Actual cost => Spent|Outturn|Cost incurred ; Billed to client|VAT reclaimed
    Over/(under) => Variance|Difference|Overspend/(saving)
    Complete => Progress|Work finished ; Markup|Retention rate
    Groundworks => Excavation and foundations|Earthworks|Digging and footings ; Demolition|Landscaping
    Brickwork => Masonry|Bricklaying|Brick and block ; Steelwork|Insulation
    Roofing => Roof|Roofers|Slating and tiling ; Flooring|Carpentry
    Windows => Glazing|Fenestration|Frames and glass ; Kitchen units|Staircase
    Plumbing => Pipework|Plumber|Water and waste services ; Painting|Paving
    Electrics => Wiring|Electrician|Electrical work ; Joinery|Architect's fees
    Skip hire => Dumpster rental|Waste containers|Rubbish removal ; Digger hire|Site toilet
    Scaffold hire => Scaffolding|Access staging|Scaffold rental ; Crane hire|Site fencing
    Total => Job total|All trades|Total build cost
  questions: |
    What did we quote for the roof? => cell("Roofing", "Estimate")
    + What did it really cost? => cell("Roofing", "Actual cost")
    How far along is the plumber? => cell("Plumbing", "Complete") ; percent
    What's the estimate for decorating? => none
    What have we spent on wiring? => cell("Electrics", "Actual cost")
    Which trade is furthest over its estimate? => argmax(column("Over/(under)"))
    + By how much is it over? => max(column("Over/(under)"))
    What has digger hire cost? => none
    Which trades have reached 100%? => labels(column("Complete") >= q("100%"))
    Are we still within the overall estimate? => cell("Total", "Actual cost") <= cell("Total", "Estimate")
    If plastering costs another 2,900, what's total spend? => cell("Total", "Actual cost") + q("2,900")
    Skips and scaffolding, actual cost together? => cell("Skip hire", "Actual cost") + cell("Scaffold hire", "Actual cost")
    How much has the client paid us? => none
    By what percent did groundworks overrun? => cell("Groundworks", "Over/(under)") / cell("Groundworks", "Estimate"), (cell("Groundworks", "Actual cost") - cell("Groundworks", "Estimate")) / cell("Groundworks", "Estimate") ; percent
    How many trades have cost more than estimated? => count(column("Actual cost") > column("Estimate")), count(column("Over/(under)") > 0)
    + Tell me which they are. => labels(column("Actual cost") > column("Estimate")), labels(column("Over/(under)") > 0)
    When will the windows be finished? => none
    Add 10% contingency to the total estimate. => cell("Total", "Estimate") * (1 + q("10%"))
    What's the least advanced trade? => argmin(column("Complete"))
    What share of actual cost is the bricklaying? => cell("Brickwork", "Actual cost") / cell("Total", "Actual cost") ; percent
    How much of the roofing cost was labour? => none
    What's left in the plumbing estimate? => cell("Plumbing", "Estimate") - cell("Plumbing", "Actual cost")
    Which has the second biggest estimate? => arglarge(column("Estimate"), q("second"))
    What would the job have cost so far without scaffolding? => cell("Total", "Actual cost") - cell("Scaffold hire", "Actual cost")
    Average actual cost per trade? => mean(column("Actual cost"))
    Windows and doors estimate combined? => none
    Did electrics cost more than plumbing? => cell("Electrics", "Actual cost") > cell("Plumbing", "Actual cost")
    Which trades are under 75% done? => labels(column("Complete") < q("75%"))
    What's the glazing cost after a 5% discount? => cell("Windows", "Actual cost") * (1 - q("5%"))
    Show the three most costly trades so far. => items(top(column("Actual cost"), q("three")))
    Who is doing the plastering? => none
    What was the whole job priced at? => cell("Total", "Estimate"), sum(column("Estimate"))
    + And how much is spent? => cell("Total", "Actual cost"), sum(column("Actual cost"))
    How much did we save on brickwork? => cell("Brickwork", "Estimate") - cell("Brickwork", "Actual cost"), abs(cell("Brickwork", "Over/(under)"))
    How many estimates were above 10,000? => count(column("Estimate") > q("10,000"))
    What's our smallest estimate for? => argmin(column("Estimate"))
    What did the skips come to? => cell("Skip hire", "Actual cost")
- owner: Beacon Security Services
  implied: ["Total"]
  table: |
    Payroll cost by department, 2024 ($)

    Department|Headcount|Base wages|Overtime|Payroll taxes|Health benefits|Total
    Site guards|46|1,564,000|212,000|142,100|276,000|2,194,100
    Mobile guards|14|518,000|96,500|49,200|84,000|747,700
    Control room|9|378,000|41,300|33,500|54,000|506,800
    Alarm technicians|6|324,000|28,900|28,200|36,000|417,100
    Sales|4|248,000|0|19,800|24,000|291,800
    Administration|5|235,000|3,400|19,100|30,000|287,500
    Total|84|3,267,000|382,100|291,900|504,000|4,445,000
  labels: |
    Headcount => Employees|No. of staff|People ; Open positions|Shifts per week
    Base wages => Regular pay|Straight-time earnings|Basic salaries ; Bonuses|Severance
    Overtime => OT pay|Extra hours|Time and a half ; Uniform allowance|Commissions
    Payroll taxes => Employer FICA|Social contributions|Employment taxes ; Payroll service fees|Retirement match
    Health benefits => Medical insurance|Healthcare plan|Medical cover ; Training|Pension benefits
    Total => Total payroll|Grand total|Overall total
    Site guards => Static officers|On-premises security|Manned guarding ; Site cleaners|Cash-in-transit
    Mobile guards => Patrol officers|Roving security|Vehicle patrols ; Bodyguards|Investigators
    Control room => Monitoring center|Dispatch|Operations desk ; Mail room|Training academy
    Alarm technicians => Security system installers|Alarm engineers|Intruder system fitters ; Fleet technicians|Dog handlers
    Sales => Business development|Commercial team|Account executives ; Legal|Locksmiths
    Administration => Back office|Admin|Clerical ; Warehouse|Event stewards
  questions: |
    How many people staff the control room? => cell("Control room", "Headcount")
    + What do they cost us in all? => cell("Control room", "Total")
    What's our medical insurance bill? => cell("Total", "Health benefits"), sum(column("Health benefits"))
    What did bonuses cost in Sales? => none
    What's the regular pay for admin? => cell("Administration", "Base wages")
    How many guards do we employ, site and mobile? => cell("Site guards", "Headcount") + cell("Mobile guards", "Headcount")
    How many event guards do we have? => none
    What's the total cost per head for alarm technicians? => cell("Alarm technicians", "Total") / cell("Alarm technicians", "Headcount")
    + And for the whole company? => cell("Total", "Total") / cell("Total", "Headcount")
    Which department runs up the most overtime? => argmax(column("Overtime"))
    If overtime fell 25%, how much would we save? => cell("Total", "Overtime") * q("25%")
    How many overtime hours did mobile guards work? => none
    What percent of total payroll is site guards? => cell("Site guards", "Total") / cell("Total", "Total") ; percent
    Which team is the smallest? => argmin(column("Headcount"))
    Does Sales cost more than Administration? => cell("Sales", "Total") > cell("Administration", "Total")
    + How big is the gap? => cell("Sales", "Total") - cell("Administration", "Total")
    What was total payroll in 2023? => none
    What are base wages after a 3% increase? => cell("Total", "Base wages") * (1 + q("3%"))
    Which departments cost over $500,000? => labels(column("Total") > q("$500,000"))
    What does payroll run per month? => cell("Total", "Total") / 12
    Health benefits and pensions for the control room? => none
    Overtime as a percent of base wages for mobile guards? => cell("Mobile guards", "Overtime") / cell("Mobile guards", "Base wages") ; percent
    Outsource the control room: what payroll remains? => cell("Total", "Total") - cell("Control room", "Total")
    Which is the third most expensive department? => arglarge(column("Total"), q("third"))
    How many departments have under 10 people? => count(column("Headcount") < q("10"))
    What did uniforms cost for site guards? => none
    What did we pay in employer taxes for Sales? => cell("Sales", "Payroll taxes")
    + And across all departments? => cell("Total", "Payroll taxes"), sum(column("Payroll taxes"))
    If we hire 8 site guards, what's total headcount? => cell("Total", "Headcount") + q("8")
    Is the whole payroll above 4 million? => cell("Total", "Total") > q("4 million")
    Who is the highest paid technician? => none
    What's the average department size? => mean(column("Headcount"))
    Base plus overtime for site guards? => cell("Site guards", "Base wages") + cell("Site guards", "Overtime")
    Two biggest departments by base wages? => labels(top(column("Base wages"), q("Two")))
    Which department had no overtime? => labels(column("Overtime") <= 0), argmin(column("Overtime"))
    How many employees are there in total? => cell("Total", "Headcount"), sum(column("Headcount"))
    List overtime for each department. => items(column("Overtime"))
- owner: Crossways Motors
  table: |
    Used car stock

    Stock no|Type|Colour|Fuel|Mileage|Bought for|Asking price|Days in stock
    U11|Hatchback|Red|Petrol|42,300|6,200|7,995|18
    U12|Estate|Grey|Diesel|78,900|7,400|9,250|64
    U13|SUV|Black|Hybrid|31,500|16,800|19,995|27
    U14|Hatchback|White|Petrol|19,700|9,900|11,750|9
    U15|SUV|Grey|Diesel|66,100|11,300|13,495|92
    U16|Saloon|Blue|Petrol|54,800|8,100|9,695|47
    U17|Hatchback|Blue|Hybrid|24,400|12,200|14,250|33
    U18|Estate|Black|Diesel|91,200|5,300|6,995|118
    U19|SUV|White|Petrol|38,600|13,700|16,450|14
  labels: |
    Type => Body style|Body|Vehicle class ; Gearbox|Make
    Colour => Paint|Shade|Exterior color ; Upholstery|Condition
    Fuel => Powertrain|Runs on|Engine type ; Transmission|Service history
    Mileage => Odometer|Miles on clock|Distance covered ; Engine size (cc)|Kerb weight
    Bought for => Purchase cost|Price paid|Buy-in ; Repair spend|Road tax
    Asking price => Sticker|Advertised at|Forecourt price ; Warranty price|Monthly finance
    Days in stock => Days on lot|Stock age|Time on forecourt ; Days to MOT|Test drives
    Hatchback => Hatch|Liftback|Five-door hatch ; Convertible|Van
    SUV => 4x4|Sport utility|Crossover ; Coupe|Pickup
    Grey => Gray|Graphite|Gunmetal ; Green|Yellow
    Petrol => Gasoline|Unleaded|Gas ; Electric|Hydrogen
    Diesel => Derv|Turbodiesel|TDI ; LPG|Battery electric
    Hybrid => HEV|Petrol-electric|Self-charging hybrid ; Fuel cell|Autogas
  questions: |
    What are we asking for U15? => cell("U15", "Asking price")
    + What did we pay for it? => cell("U15", "Bought for")
    How long has U18 been on the forecourt? => cell("U18", "Days in stock")
    How many electric cars do we have? => none
    How many miles has U12 done? => cell("U12", "Mileage")
    How many SUVs are in stock? => count(where(rows(), "SUV"))
    + What's their average asking price? => mean(where(column("Asking price"), "SUV"))
    What did U14 sell for? => none
    What did all this stock cost us? => sum(column("Bought for"))
    What's the markup in money on U13? => cell("U13", "Asking price") - cell("U13", "Bought for")
    Knock 500 off U18. What's the price? => cell("U18", "Asking price") - q("500")
    Which cars have been here over 60 days? => labels(column("Days in stock") > q("60"))
    What year was U16 registered? => none
    Which car has the lowest mileage? => argmin(column("Mileage"))
    + What colour is it? => cells("Colour", bottom(column("Mileage"), 1))
    What's our cheapest hatchback priced at? => min(where(column("Asking price"), "Hatchback"))
    How many silver cars are there? => none
    If we discount everything 5%, what's the total asking? => sum(column("Asking price")) * (1 - q("5%"))
    What share of our cars are diesel? => count(where(rows(), "Diesel")) / count(rows()) ; percent
    Do we have anything priced under 7,000? => any(column("Asking price") < q("7,000"))
    How many owners has U11 had? => none
    Which is the second dearest car on sale? => arglarge(column("Asking price"), q("second"))
    What does U17 run on? => cell("U17", "Fuel")
    If U19 goes for 15,800, what do we make? => q("15,800") - cell("U19", "Bought for")
    Average time a car has been in stock? => mean(column("Days in stock"))
    What are the vans worth at asking price? => none
    Which car has the biggest profit at asking price? => argmax(column("Asking price") - column("Bought for"))
    Total asking price of the hybrids? => sum(where(column("Asking price"), "Hybrid"))
    + And of the petrol ones? => sum(where(column("Asking price"), "Petrol"))
    Is U16 priced higher than U12? => cell("U16", "Asking price") > cell("U12", "Asking price")
    What would U11 be with 4% added to the price? => cell("U11", "Asking price") * (1 + q("4%"))
    What did we spend repairing U15? => none
    List the three highest mileage cars. => labels(top(column("Mileage"), q("three")))
    How many cars of each type? => items(count_by(rows(), "Type"))
    Which cars are grey? => labels(where(rows(), "Grey"))
    How many have done under 40,000 miles? => count(column("Mileage") < q("40,000"))
    Total profit if everything sells at asking? => sum(column("Asking price")) - sum(column("Bought for"))
- owner: Riverbend Food Bank
  table: |
    Gifts received

    Received|Donor|Kind|Campaign|Method|Gift ($)
    2024-10-07|Alder Foundation|Trust|Winter|Transfer|12,000
    2024-10-22|M. Castillo|Individual|General|Card|250
    2024-11-05|Brightway Grocers|Business|Winter|Check|3,500
    2024-11-19|J. Whitaker|Individual|Winter|Card|600
    2024-12-03|Alder Plumbing|Business|School meals|Check|1,200
    2024-12-12|S. Lindgren|Individual|Winter|Transfer|2,000
    2024-12-20|Penn Family Fund|Trust|School meals|Transfer|7,500
    2025-01-14|R. Achebe|Individual|General|Card|150
    2025-01-28|Keystone Bank|Business|General|Transfer|5,000
    2025-02-11|D. Farrow|Individual|School meals|Check|425
  labels: |
    Received => Date|Gift date|Came in on
    Donor => Given by|Supporter|Contributor
    Campaign => Appeal|Fund drive|Designation ; Solicitor|Region
    Method => Paid by|Payment type|Tender ; Frequency|Thank-you status
    Gift ($) => Donation ($)|Amount ($)|Contribution ($) ; Processing fee ($)|Employer match ($)
    Trust => Foundation|Grant-maker|Charitable fund ; Government|Church
    Individual => Private person|Personal|Member of the public ; School|Civic club
    Business => Corporate|Company|Firm ; Congregation|City agency
    Winter => Cold season appeal|Winter drive|Wintertime ; Summer|New van
    General => Unrestricted|Where most needed|Core funds ; Building|Disaster relief
    School meals => Student lunches|Feeding pupils|School dinners ; Senior meals|School supplies
    Card => Credit/debit|Visa or Mastercard|Card payment ; Cash|Stock
    Check => Cheque|Paper check|Chq ; Payroll giving|Crypto
  questions: |
    How much did Keystone Bank give? => cell("Keystone Bank", "Gift ($)")
    + When did that arrive? => cell("Keystone Bank", "Received")
    How much have we raised altogether? => sum(column("Gift ($)"))
    What did Alder Realty donate? => none
    What has the winter appeal brought in? => sum(where(column("Gift ($)"), "Winter"))
    + And the school meals one? => sum(where(column("Gift ($)"), "School meals"))
    How much came from companies? => sum(where(column("Gift ($)"), "Business"))
    How much did the summer campaign raise? => none
    What's the average gift from private individuals? => mean(where(column("Gift ($)"), "Individual"))
    Who is our most generous supporter? => argmax(column("Gift ($)")), cells("Donor", top(column("Gift ($)"), 1))
    If Lindgren's gift is doubled, what's it worth? => cell("S. Lindgren", "Gift ($)") * 2
    How many donations came in December? => count(where(rows(), q("December")))
    + What did they add up to? => sum(where(column("Gift ($)"), q("December")))
    How much was given in cash? => none
    How did Farrow pay us? => cell("D. Farrow", "Method")
    What percent of the money came from trusts? => sum(where(column("Gift ($)"), "Trust")) / sum(column("Gift ($)")) ; percent
    What's the goal for the winter campaign? => none
    A 3% fee on card gifts would cost what? => sum(where(column("Gift ($)"), "Card")) * q("3%")
    How many gifts were $1,000 or more? => count(column("Gift ($)") >= q("$1,000"))
    Which campaign has raised the least? => argmin(sum_by(column("Gift ($)"), "Campaign"))
    How much did we receive in March? => none
    Have we passed $30,000 yet? => sum(column("Gift ($)")) > q("$30,000")
    What's the total without the Alder Foundation? => sum(column("Gift ($)")) - cell("Alder Foundation", "Gift ($)")
    What was the third largest gift amount? => large(column("Gift ($)"), q("third"))
    Has Whitaker been sent a thank-you? => none
    What have we raised in 2025? => sum(where(column("Gift ($)"), q("2025")))
    + And back in 2024? => sum(where(column("Gift ($)"), q("2024")))
    Who gave by check? => cells("Donor", where(rows(), "Check")), labels(where(rows(), "Check"))
    Another $4,000 for General would bring it to what? => sum(where(column("Gift ($)"), "General")) + q("$4,000")
    Did businesses give more than individuals? => sum(where(column("Gift ($)"), "Business")) > sum(where(column("Gift ($)"), "Individual"))
    How much have we spent on school meals? => none
    Which month brought in the most? => argmax(sum_by(column("Gift ($)"), monthly("Received")))
    What was Castillo's gift meant for? => cell("M. Castillo", "Campaign")
    Totals by payment method, please. => items(sum_by(column("Gift ($)"), "Method"))
    How much more did Penn Family Fund give than Brightway? => cell("Penn Family Fund", "Gift ($)") - cell("Brightway Grocers", "Gift ($)")
    What's the smallest donation we've had? => min(column("Gift ($)"))
    How many individuals have donated? => count(where(rows(), "Individual"))
- owner: Nordvik Marine AS
  implied: ["Change", "Total assets", "Total equity and liabilities"]
  table: |
    Statement of financial position
    NOK million

    |2023|2024|Change
    Assets
    Vessels|412|468|56
    Quay and buildings|96|91|-5
    Spare parts|14|17|3
    Trade receivables|58|49|-9
    Prepayments|7|11|4
    Bank deposits|63|38|-25
    Total assets|650|674|24
    Equity and liabilities
    Equity|271|294|23
    Ship mortgage|284|301|17
    Lease liabilities|33|27|-6
    Trade payables|44|36|-8
    Accrued wages|18|16|-2
    Total equity and liabilities|650|674|24
  labels: |
    Change => Movement|Increase/(decrease)|Difference
    Vessels => Ships|Fleet|Boats ; Fishing quotas|Goodwill
    Quay and buildings => Wharf and premises|Dock property|Harbour real estate ; Cranes and vehicles|Shares in associates
    Spare parts => Spares|Replacement components|Maintenance stores ; Bunker fuel|Contract assets
    Trade receivables => Debtors|Due from customers|A/R ; Insurance receivables|Deferred tax asset
    Prepayments => Prepaid expenses|Paid in advance|Deferred charges ; Derivatives|Loans to staff
    Bank deposits => Cash|Cash at bank|Liquid funds ; Bond holdings|Pension assets
    Total assets => All assets|Assets, total|Total owned
    Equity => Shareholders' funds|Net worth|Capital and reserves
    Ship mortgage => Vessel loan|Secured fleet debt|Marine mortgage ; Ship dry-docking provision|Shareholder loan
    Lease liabilities => Lease obligations|IFRS 16 debt|Rentals owed under leases ; Pension liabilities|Deferred tax
    Trade payables => Creditors|Due to suppliers|A/P ; Tax payable|Customer advances
    Accrued wages => Salaries owed|Payroll accrual|Unpaid crew pay ; Accrued interest|Dividends due
    Total equity and liabilities => Total liabilities and shareholders' funds|Total funding|Total capital and debts
  questions: |
    What's the fleet worth in 2024? => cell("Vessels", "2024") ; million
    + How much did that go up? => cell("Vessels", "Change"), cell("Vessels", "2024") - cell("Vessels", "2023") ; million
    How much cash did we hold in 2023? => cell("Bank deposits", "2023") ; million
    What is our fuel stock worth? => none
    What do clients owe us now? => cell("Trade receivables", "2024") ; million
    What did we owe staff at the end of 2023? => cell("Accrued wages", "2023") ; million
    What's equity as a percent of assets? => cell("Equity", "2024") / cell("Total assets", "2024") ; percent
    + And a year before? => cell("Equity", "2023") / cell("Total assets", "2023") ; percent
    What's our deferred tax in 2024? => none
    Which asset fell the most? => argmin(column("Change", "Vessels"))
    Repay 25 of the mortgage. What's still owed? => cell("Ship mortgage", "2024") - q("25") ; million
    Mortgage and leases together for 2024? => cell("Ship mortgage", "2024") + cell("Lease liabilities", "2024") ; million
    How many vessels do we own? => none
    What are total liabilities, excluding equity, in 2024? => cell("Total equity and liabilities", "2024") - cell("Equity", "2024"), cell("Total assets", "2024") - cell("Equity", "2024") ; million
    By what percent did cash change? => cell("Bank deposits", "Change") / cell("Bank deposits", "2023"), (cell("Bank deposits", "2024") - cell("Bank deposits", "2023")) / cell("Bank deposits", "2023") ; percent
    What's our second largest asset? => arglarge(column("2024", "Vessels"), q("second"))
    What was equity in 2022? => none
    If vessel values drop 15%, what are total assets? => cell("Total assets", "2024") - cell("Vessels", "2024") * q("15%") ; million
    Is the mortgage bigger than our equity? => cell("Ship mortgage", "2024") > cell("Equity", "2024")
    + Was it in 2023? => cell("Ship mortgage", "2023") > cell("Equity", "2023")
    Which assets increased during the year? => labels(column("Change", "Vessels") > 0), labels(column("2024", "Vessels") > column("2023", "Vessels"))
    What were wages for the year 2024? => none
    How much had we paid in advance in 2024? => cell("Prepayments", "2024") ; million
    Ships as a share of all assets in 2023? => cell("Vessels", "2023") / cell("Total assets", "2023") ; percent
    What's cash after settling all trade payables? => cell("Bank deposits", "2024") - cell("Trade payables", "2024") ; million
    When does the ship mortgage mature? => none
    How many assets are above 50 in 2023? => count(column("2023", "Vessels") > q("50"))
    Average bank balance over both years? => average(cell("Bank deposits", "2023"), cell("Bank deposits", "2024")) ; million
    How much less do we owe suppliers than in 2023? => cell("Trade payables", "2023") - cell("Trade payables", "2024"), abs(cell("Trade payables", "Change")) ; million
    Owners put in 40 more. What's equity then? => cell("Equity", "2024") + q("40") ; million
    Receivables plus investments in 2023? => none
    Which asset is the smallest in 2024? => argmin(column("2024", "Vessels"))
    + What's its book value? => min(column("2024", "Vessels")) ; million
    Show the top three assets for 2024. => items(top(column("2024", "Vessels"), q("three"))) ; million
    Are spares worth over 15 million now? => cell("Spare parts", "2024") > q("15 million")
    What's the balance sheet total for 2023? => cell("Total assets", "2023"), cell("Total equity and liabilities", "2023") ; million
    What is our property on the books at? => cell("Quay and buildings", "2024") ; million
- owner: Larkfield Language School
  implied: ["Total"]
  table: |
    Enrolments and fees

    Course|Level|Spring students|Summer students|Autumn students|Fee per student
    General English|Beginner|64|112|71|480
    Business English|Advanced|23|18|29|720
    Exam English|Advanced|38|55|42|650
    Spanish|Beginner|31|22|36|390
    French|Intermediate|19|14|17|390
    German|Intermediate|12|9|15|410
    Japanese|Beginner|8|11|20|450
    Total||195|241|230|
  labels: |
    Level => Proficiency|Stage|Ability band ; Teacher|Timetable
    Spring students => Spring enrolment|Learners, spring term|Spring intake ; Spring lessons|Winter students
    Summer students => Summer enrolment|Learners, summer term|Summer intake ; Summer teachers|Waiting list
    Autumn students => Fall enrollment|Learners, autumn term|Fall intake ; Autumn classrooms|Exam passes
    Fee per student => Course price|Tuition each|Charge per head ; Book cost per student|Teacher's day rate
    General English => Everyday English|Standard EFL|General ESL ; Medical English|Portuguese
    Business English => English for work|Professional English|Corporate ESL ; Business Mandarin|Teacher training
    Exam English => IELTS and Cambridge prep|Test preparation|English for exams ; Junior English|Arabic
    Spanish => Español|Castilian|Spanish language ; Italian|Greek
    French => Français|French language|FLE ; Dutch|Russian
    German => Deutsch|German language|DaF ; Swedish|Polish
    Japanese => Nihongo|Japanese language|Japanese classes ; Korean|Mandarin
    Total => All courses|School total|Grand total
    Beginner => Starter|Novice|Entry level ; Mixed ability|Native speaker
    Advanced => Proficient|Higher level|C1-C2 ; Ungraded
  questions: |
    How many signed up for Spanish in autumn? => cell("Spanish", "Autumn students")
    + And for French that term? => cell("French", "Autumn students")
    What do we charge for Business English? => cell("Business English", "Fee per student")
    How many took Italian in spring? => none
    How many learners did we have in summer? => cell("Total", "Summer students"), sum(column("Summer students"))
    Which class was the least popular in spring? => argmin(column("Spring students"))
    + And in the autumn? => argmin(column("Autumn students"))
    How many studied German in winter? => none
    What did summer Exam English earn in fees? => cell("Exam English", "Summer students") * cell("Exam English", "Fee per student")
    What's the German fee after a 5% rise? => cell("German", "Fee per student") * (1 + q("5%"))
    Which courses grew from summer to autumn? => labels(column("Autumn students") > column("Summer students"))
    How many beginners did we have in spring? => sum(where(column("Spring students"), "Beginner"))
    What's the pass rate for Exam English? => none
    What's the average course fee? => mean(column("Fee per student"))
    General English's share of summer students? => cell("General English", "Summer students") / cell("Total", "Summer students") ; percent
    If we drop German, how many autumn students remain? => cell("Total", "Autumn students") - cell("German", "Autumn students")
    Who teaches the Japanese class? => none
    By what percent did Japanese grow from spring to autumn? => (cell("Japanese", "Autumn students") - cell("Japanese", "Spring students")) / cell("Japanese", "Spring students") ; percent
    How many courses had under 20 in summer? => count(column("Summer students") < q("20"))
    + Which courses were those? => labels(column("Summer students") < q("20"))
    Was autumn busier than spring? => cell("Total", "Autumn students") > cell("Total", "Spring students")
    What's the fee for Legal English? => none
    Which is our second most expensive course? => arglarge(column("Fee per student"), q("second"))
    What would 25 Spanish students pay us? => cell("Spanish", "Fee per student") * q("25")
    French enrolments over all three terms? => cell("French", "Spring students") + cell("French", "Summer students") + cell("French", "Autumn students")
    How many students dropped out in summer? => none
    What level is Business English pitched at? => cell("Business English", "Level")
    Total fee income for autumn? => sum(column("Autumn students") * column("Fee per student"))
    Take 50 off the Japanese fee. What's the price? => cell("Japanese", "Fee per student") - q("50")
    The three biggest classes in autumn? => labels(top(column("Autumn students"), q("three")))
    How many weeks does the French course run? => none
    How many fewer took General English in autumn than summer? => cell("General English", "Summer students") - cell("General English", "Autumn students")
    How many advanced courses do we run? => count(where(rows(), "Advanced"))
    + What are they called? => labels(where(rows(), "Advanced"))
    Did any summer course top 100 students? => any(column("Summer students") > q("100"))
    Average class size in spring? => mean(column("Spring students"))
    How much dearer is Exam English than General English? => cell("Exam English", "Fee per student") - cell("General English", "Fee per student")
- owner: Tidewell Property Management
  implied: ["Total"]
  table: |
    Utility bills for Ashford House, 2024 (€)

    Month|Electricity|Gas|Water|Waste|Total
    Jan|1,840|2,960|410|220|5,430
    Feb|1,760|2,710|395|220|5,085
    Mar|1,690|2,140|420|220|4,470
    Apr|1,520|1,380|435|235|3,570
    May|1,470|720|480|235|2,905
    Jun|1,710|340|545|235|2,830
    Jul|2,050|290|610|235|3,185
    Aug|2,130|270|590|235|3,225
    Sep|1,640|560|470|235|2,905
    Oct|1,580|1,290|440|250|3,560
    Nov|1,730|2,230|415|250|4,625
    Dec|1,880|2,840|380|250|5,350
    Total|21,000|17,730|5,590|2,820|47,140
  labels: |
    Electricity => Power|Electric|Mains electricity ; Broadband|Lift servicing
    Gas => Natural gas|Mains gas|Gas supply ; Telephone|Cable TV
    Water => Water rates|Water supply|Water charges ; Insurance|Cleaning
    Waste => Refuse|Bin collection|Garbage ; Security|Gardening
    Total => Total bills|Grand total|Overall total
  questions: |
    How much was the power bill in August? => cell("Aug", "Electricity")
    + And the month after? => cell("Sep", "Electricity")
    What did rubbish collection cost for the year? => cell("Total", "Waste"), sum(column("Waste"))
    What was the internet bill in March? => none
    When did we pay the most for gas? => argmax(column("Gas"))
    + And when the least? => argmin(column("Gas"))
    What's the usual monthly water bill, on average? => mean(column("Water"))
    How many kilowatt hours did we use in July? => none
    Gas for the last three months of the year? => sum(last(column("Gas"), q("three")))
    If electricity goes up 14%, what's the yearly cost? => cell("Total", "Electricity") * (1 + q("14%"))
    Gas and electric together in January? => cell("Jan", "Gas") + cell("Jan", "Electricity")
    What was gas in January 2025? => none
    What percent of the year's utilities is water? => cell("Total", "Water") / cell("Total", "Total") ; percent
    In which months was gas dearer than electricity? => labels(column("Gas") > column("Electricity"))
    + How many months is that? => count(column("Gas") > column("Electricity"))
    What were all the bills in Q3? => sum(where(column("Total"), q("Q3")))
    Were we over budget on water? => none
    New boilers cut gas by 22%. What's the annual saving? => cell("Total", "Gas") * q("22%")
    Which month was cheapest overall? => argmin(column("Total"))
    How much did the total rise from October to November? => cell("Nov", "Total") - cell("Oct", "Total")
    Water and heating oil together in May? => none
    Did the year come in under €50,000? => cell("Total", "Total") < q("€50,000")
    What was the second highest electricity bill? => large(column("Electricity"), q("second"))
    Share the annual total among 16 tenants. How much each? => cell("Total", "Total") / q("16")
    Which utility costs us most over the year? => argmax(row("Total"))
    How much did electricity rise on 2023? => none
    How many water bills were over €500? => count(column("Water") > q("€500"))
    Electricity up to and including May? => sum(where(column("Electricity"), until(q("May"))))
    Had December gas been 2,000, what's December's total? => cell("Dec", "Total") - cell("Dec", "Gas") + q("2,000")
    Show February's bills one by one. => items(row("Feb"))
    Who is our gas supplier? => none
    Percent change in water from April to July? => (cell("Jul", "Water") - cell("Apr", "Water")) / cell("Apr", "Water") ; percent
    Which three months cost the most? => labels(top(column("Total"), q("three")))
    + What do they total together? => sum(top(column("Total"), q("three")))
    Was December dearer than January? => cell("Dec", "Total") > cell("Jan", "Total")
    What did the bins cost in October? => cell("Oct", "Waste")
    How much more was electricity than gas for the year? => cell("Total", "Electricity") - cell("Total", "Gas")
- owner: Brightloop Software
  table: |
    Quarterly metrics

    Metric|Q3 2023|Q4 2023|Q1 2024|Q2 2024|Q3 2024|Q4 2024
    Paying customers|310|338|371|389|422|460
    Trial customers|95|120|142|118|151|176
    Customers won|41|46|52|44|57|63
    Customers lost|15|18|19|26|24|25
    Subscription revenue ($)|186,000|206,200|230,000|245,100|270,100|299,000
    Consulting revenue ($)|24,000|31,500|19,800|36,400|28,700|22,300
    Hosting cost ($)|27,900|29,400|34,100|38,600|37,200|41,800
    Team size|17|18|21|23|22|25
  labels: |
    Paying customers => Paid accounts|Subscribers|Billed clients ; Resellers|Newsletter readers
    Trial customers => Trialists|Evaluation accounts|Users on free trial ; Overdue customers|Demos booked
    Customers won => New logos|Accounts gained|Clients added ; Customers upgraded|Leads
    Customers lost => Churned accounts|Cancellations|Clients who left ; Customers surveyed|Bugs reported
    Subscription revenue ($) => Recurring income ($)|SaaS sales ($)|Plan fees ($) ; Advertising revenue ($)|Cash in bank ($)
    Consulting revenue ($) => Professional services ($)|Advisory fees ($)|Consultancy income ($) ; Hardware revenue ($)|Grants ($)
    Hosting cost ($) => Cloud spend ($)|Servers ($)|Infrastructure bill ($) ; Marketing cost ($)|Payroll ($)
    Team size => Headcount|Employees|Staff ; Open roles|Releases
  questions: |
    How many clients churned in Q2 2024? => cell("Customers lost", "Q2 2024")
    + How many did we sign? => cell("Customers won", "Q2 2024")
    What did servers cost in Q1 2024? => cell("Hosting cost ($)", "Q1 2024")
    What was training revenue in Q4 2024? => none
    How many people work here now? => cell("Team size", "Q4 2024")
    Subscription revenue for the full year 2024? => sum(where(row("Subscription revenue ($)"), q("2024")))
    + And consulting for that year? => sum(where(row("Consulting revenue ($)"), q("2024")))
    How many customers did we have in Q1 2023? => none
    Both revenue lines together in Q3 2024? => cell("Subscription revenue ($)", "Q3 2024") + cell("Consulting revenue ($)", "Q3 2024")
    If we raise prices 8%, what's Q4 2024 subscription revenue? => cell("Subscription revenue ($)", "Q4 2024") * (1 + q("8%"))
    Which quarter had the worst churn count? => argmax(row("Customers lost"))
    What were salaries in Q3 2024? => none
    Paying customer growth, Q4 2023 to Q4 2024, in percent? => (cell("Paying customers", "Q4 2024") - cell("Paying customers", "Q4 2023")) / cell("Paying customers", "Q4 2023") ; percent
    How many new customers do we win per quarter on average? => mean(row("Customers won"))
    Net customers added in Q4 2024? => cell("Customers won", "Q4 2024") - cell("Customers lost", "Q4 2024")
    + And in Q1 2024? => cell("Customers won", "Q1 2024") - cell("Customers lost", "Q1 2024")
    How many enterprise customers are there? => none
    If 30% of Q4 2024 trials convert, how many is that? => cell("Trial customers", "Q4 2024") * q("30%")
    Did hosting get cheaper from Q2 2024 to Q3 2024? => cell("Hosting cost ($)", "Q3 2024") < cell("Hosting cost ($)", "Q2 2024")
    Subscription revenue per paying customer in Q3 2023? => cell("Subscription revenue ($)", "Q3 2023") / cell("Paying customers", "Q3 2023")
    What was marketing cost in Q2 2024? => none
    When was consulting second highest? => arglarge(row("Consulting revenue ($)"), q("second"))
    Which quarters had over 140 trials? => labels(row("Trial customers") > q("140"))
    Save $6,000 on Q4 2024 hosting and it costs what? => cell("Hosting cost ($)", "Q4 2024") - q("$6,000")
    How many clients have left us in all? => sum(row("Customers lost"))
    What's our customer satisfaction score? => none
    Hosting as a percent of subscription revenue in Q4 2024? => cell("Hosting cost ($)", "Q4 2024") / cell("Subscription revenue ($)", "Q4 2024") ; percent
    How much has the team grown since Q3 2023? => cell("Team size", "Q4 2024") - cell("Team size", "Q3 2023")
    What would paying customers be if they doubled? => cell("Paying customers", "Q4 2024") * 2
    What's the lowest consulting figure? => min(row("Consulting revenue ($)"))
    + Which quarter was it? => argmin(row("Consulting revenue ($)"))
    How many developers did we have in Q2 2024? => none
    Have we got to 500 paying customers? => cell("Paying customers", "Q4 2024") >= q("500")
    How many quarters did we win more than 50? => count(row("Customers won") > q("50"))
    Best two quarters for new business wins? => labels(top(row("Customers won"), q("two")))
    Hosting over the last four quarters? => sum(last(row("Hosting cost ($)"), q("four")))
    What was recurring revenue in Q4 2023? => cell("Subscription revenue ($)", "Q4 2023")
