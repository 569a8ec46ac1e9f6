- owner: Tessellate Architects
  implied: ["Total revenue", "Total expenses", "Net income"]
  table: |
    Income statement, five-year view ($000)

    |2020|2021|2022|2023|2024
    Revenue
    Residential|1,420|1,780|2,140|1,860|1,990
    Commercial|2,310|1,940|2,260|2,720|3,050
    Public sector|680|910|870|1,240|1,130
    Total revenue|4,410|4,630|5,270|5,820|6,170
    Expenses
    Salaries|2,640|2,710|3,080|3,450|3,690
    Consultants|590|640|820|910|860
    Studio lease|310|310|335|335|372
    Software|118|134|161|188|214
    Travel|42|37|96|123|109
    Total expenses|3,700|3,831|4,492|5,006|5,245
    Net income|710|799|778|814|925
  labels: |
    Residential => Housing|Homes|Domestic projects ; Expert witness|Competition prizes
    Commercial => Offices and retail|Business clients|Corporate projects ; Furniture royalties|Teaching
    Public sector => Government|Civic work|State and municipal ; Charity sector|Sublet income
    Total revenue => Total fees|Total billings|All income
    Salaries => Staff pay|Payroll|Employee compensation ; Insurance|Marketing
    Consultants => Subconsultants|Outside specialists|External engineers ; Model making|Recruitment
    Studio lease => Office rent|Premises|Workspace rental ; Studio supplies|Plotter lease
    Software => CAD and BIM licenses|Applications|Design programs ; Printing|Professional dues
    Travel => Site trips|Flights and mileage|Journeys ; Entertainment|Legal
    Total expenses => Total costs|All spending|Total outgoings
    Net income => Profit|Net earnings|Bottom line
  questions: |
    How much did government work bring in during 2023? => cell("Public sector", "2023") ; thousand
    + houses? => cell("Residential", "2023") ; thousand
    + go back a year => cell("Residential", "2022") ; thousand
    + Which year had the lowest travel costs? => argmin(row("Travel"))
    Remind me what we cleared in 2021. => cell("Net income", "2021") ; thousand
    + and the year that followed => cell("Net income", "2022") ; thousand
    + was that an improvement? => answer(1) > answer(2)
    licences and software, 2020 => cell("Software", "2020") ; thousand
    + most recent year => cell("Software", "2024") ; thousand
    + what multiple of 2020 is that => answer(1) / answer(2)
    + Total fees billed in 2022? => cell("Total revenue", "2022") ; thousand
    Which sector was largest in 2021? => argmax(column("2021", "Commercial"))
    + and smallest => argmin(column("2021", "Commercial"))
    + what percent of revenue did it give us => cell("Public sector", "2021") / cell("Total revenue", "2021") ; percent
    What have we paid outside consultants since 2022? => sum(where(row("Consultants"), since(q("2022")))) ; thousand
    + and our own staff => sum(where(row("Salaries"), since(q("2022")))) ; thousand
    + yearly average of that => mean(where(row("Salaries"), since(q("2022")))) ; thousand
    Commercial growth in 2024, percent => (cell("Commercial", "2024") - cell("Commercial", "2023")) / cell("Commercial", "2023") ; percent
    + the year before => (cell("Commercial", "2023") - cell("Commercial", "2022")) / cell("Commercial", "2022") ; percent
    + and for the firm overall => (cell("Total revenue", "2023") - cell("Total revenue", "2022")) / cell("Total revenue", "2022") ; percent
    + for hospitality projects? => none
    What's the rent on the studio for 2024? => cell("Studio lease", "2024") ; thousand
    + if we sublet 25% of it, what do we still pay => answer(1) * (1 - q("25%")) ; thousand
    + Did residential ever top 2,000? => any(row("Residential") > q("2,000"))
    All costs for 2023 => cell("Total expenses", "2023") ; thousand
    + other than salaries => answer(1) - cell("Salaries", "2023") ; thousand
    + same, a year on => cell("Total expenses", "2024") - cell("Salaries", "2024") ; thousand
    In which year did revenue jump the most from the year before? => argmax(steps(row("Total revenue")))
    + by how much? => max(steps(row("Total revenue"))) ; thousand
    + What's our five-year average profit? => mean(row("Net income")) ; thousand
    flights and travel in 2022 => cell("Travel", "2022") ; thousand
    + 2020 => cell("Travel", "2020") ; thousand
    + and the year before that, pre-pandemic? => none
    What was our profit margin in 2020? => cell("Net income", "2020") / cell("Total revenue", "2020") ; percent
    + and nowadays? => cell("Net income", "2024") / cell("Total revenue", "2024") ; percent
    + Second-largest expense of 2024? => arglarge(column("2024", "Salaries"), 2)
- owner: Greyfriars Florists
  table: |
    Event orders, spring 2025

    Client|Event date|Occasion|Florist|Price|Deposit paid|Balance due
    Abernethy|08/03/2025|Wedding|Nell|2,400|800|1,600
    Baptiste|14/03/2025|Funeral|Oscar|380|380|0
    Crowther|29/03/2025|Corporate|Nell|950|0|950
    Dhillon|05/04/2025|Wedding|Ruth|4,150|2,000|2,150
    Eastwick|11/04/2025|Birthday|Oscar|260|100|160
    Fontaine|19/04/2025|Wedding|Nell|1,850|1,850|0
    Garrod|24/04/2025|Corporate|Ruth|1,320|500|820
    Huang|03/05/2025|Wedding|Ruth|3,300|1,100|2,200
    Iqbal|09/05/2025|Funeral|Oscar|445|0|445
    Jessop|17/05/2025|Wedding|Oscar|2,750|900|1,850
    Kirwan|30/05/2025|Corporate|Nell|780|780|0
  labels: |
    Event date => Day of event|Function date|Needed on
    Florist => Designer|Arranged by|Made by ; Driver|Venue
    Price => Order value|Quote|Charge ; Stem cost|Delivery fee
    Deposit paid => Down payment|Paid upfront|Advance received ; Discount given|Vase hire
    Balance due => Still to pay|Outstanding|Owing
    Wedding => Bridal|Marriage|Nuptials ; Christening|Graduation
    Funeral => Sympathy|Memorial|Bereavement ; Anniversary|Prom
    Corporate => Business|Company event|Office function ; Baby shower|Engagement
  questions: |
    How many weddings are booked? => count(where(rows(), "Wedding"))
    + in May => count(where(rows(), "Wedding", q("May")))
    + what are they worth => sum(where(column("Price"), "Wedding", q("May")))
    + and April's? => sum(where(column("Price"), "Wedding", q("April")))
    What did we quote the Dhillons? => cell("Dhillon", "Price")
    + how much have they put down? => cell("Dhillon", "Deposit paid")
    + what percentage is that => answer(1) / answer(2) ; percent
    + Who's doing the Jessop flowers? => cell("Jessop", "Florist")
    Money still to collect => sum(column("Balance due"))
    + on Nell's jobs => sum(where(column("Balance due"), "Nell"))
    + Ruth's => sum(where(column("Balance due"), "Ruth"))
    Who has paid in full? => labels(column("Balance due") == 0)
    + and who's paid no deposit at all => labels(column("Deposit paid") == 0)
    + what do those owe => sum(where(column("Balance due"), column("Deposit paid") == 0))
    + What's the cheapest order we have? => argmin(column("Price"))
    Average price of a company event => mean(where(column("Price"), "Corporate"))
    + a funeral => mean(where(column("Price"), "Funeral"))
    + a christening => none
    Which florist has the most work by value? => argmax(sum_by(column("Price"), "Florist"))
    + how much => max(sum_by(column("Price"), "Florist")), sum(where(column("Price"), "Ruth"))
    + out of the whole book, in percent => answer(1) / sum(column("Price")) ; percent
    when is the Huang wedding => cell("Huang", "Event date")
    + what's left to pay on it => cell("Huang", "Balance due")
    + if they pay another 750? => answer(1) - q("750")
    + Deposits received in total? => sum(column("Deposit paid"))
    Who owes us the most? => argmax(column("Balance due"))
    + second most => arglarge(column("Balance due"), q("second"))
    + and where's their venue? => none
    Value of March events => sum(where(column("Price"), q("March")))
    + May events => sum(where(column("Price"), q("May")))
    + how much busier is May, in money => answer(1) - answer(2)
    List Oscar's clients => labels(where(rows(), "Oscar"))
    + skip the funerals => labels(where(rows(), "Oscar", not "Funeral"))
    + How many orders are priced above 2,000? => count(column("Price") > q("2,000"))
- owner: Westmere Town Council
  implied: ["Under/(over)", "Total"]
  table: |
    Revenue outturn 2024-25
    £'000

    Service|Directorate|Budget|Outturn|Under/(over)|Prior year
    Refuse collection|Environment|2,840|2,965|(125)|2,710
    Parks|Environment|920|874|46|895
    Street cleaning|Environment|610|632|(22)|588
    Libraries|Community|1,150|1,098|52|1,176
    Homelessness|Community|1,480|1,867|(387)|1,392
    Museums|Community|340|329|11|351
    Planning|Corporate|760|701|59|724
    Legal|Corporate|430|468|(38)|415
    Total||8,530|8,934|(404)|8,251
  labels: |
    Directorate => Department|Division|Portfolio ; Ward|Lead officer
    Budget => Approved estimate|Plan|Allocation ; Capital|Fees income
    Outturn => Actual|Final spend ; Grant funding|Reserves
    Under/(over) => Variance|Saving/(overspend)|Difference
    Prior year => Last year|Previous outturn ; Next year|Savings target
    Refuse collection => Bins|Household waste|Garbage pickup ; Tax collection|Cemeteries
    Parks => Open spaces|Gardens and greens|Recreation grounds ; Car parks|Flood defence
    Street cleaning => Road sweeping|Cleansing|Litter and sweeping ; Street lighting|Public toilets
    Libraries => Library service|Lending and reading rooms|Public libraries ; Leisure centres|Youth service
    Homelessness => Housing need|Rough sleeping and shelters|Temporary accommodation ; Community grants|CCTV
    Museums => Heritage|Galleries and collections|Museum service ; Theatres|Markets
    Planning => Development control|Land use|Town planning ; Licensing|Elections
    Legal => Solicitors|Law and governance|Legal services ; Audit|Communications
    Total => All services|Council total|Total net spend
    Environment => Environmental services|Public realm|Streets and green ; Education|Economy
    Community => Communities|Neighbourhood services|People and culture ; Highways|Regeneration
    Corporate => Central services|Resources|Core support ; Public health|Transport
  questions: |
    What did emptying the bins cost? => cell("Refuse collection", "Outturn") ; thousand
    + the year before? => cell("Refuse collection", "Prior year") ; thousand
    + rise in per cent => (answer(2) - answer(1)) / answer(1) ; percent
    + What was the allocation for museums? => cell("Museums", "Budget") ; thousand
    Which service overspent the most? => argmin(column("Under/(over)")), argmax(column("Outturn") - column("Budget"))
    + by how much? => abs(cell("Homelessness", "Under/(over)")), cell("Homelessness", "Outturn") - cell("Homelessness", "Budget") ; thousand
    + as a percentage of its budget => answer(1) / cell("Homelessness", "Budget") ; percent
    Environment directorate budget => sum(where(column("Budget"), "Environment")) ; thousand
    + what it really spent => sum(where(column("Outturn"), "Environment")) ; thousand
    + Community? => sum(where(column("Outturn"), "Community")) ; thousand
    + without homelessness => answer(1) - cell("Homelessness", "Outturn") ; thousand
    How much did Planning save against budget? => cell("Planning", "Under/(over)"), cell("Planning", "Budget") - cell("Planning", "Outturn") ; thousand
    + Parks? => cell("Parks", "Under/(over)"), cell("Parks", "Budget") - cell("Parks", "Outturn") ; thousand
    + Highways? => none
    Which services spent less than in the prior year? => labels(column("Outturn") < column("Prior year"))
    + how many spent more => count(column("Outturn") > column("Prior year"))
    + Which directorate does Legal sit in? => cell("Legal", "Directorate")
    Council-wide actual spend => cell("Total", "Outturn"), sum(column("Outturn")) ; thousand
    + the libraries' share of it => cell("Libraries", "Outturn") / answer(1) ; percent
    + and their share last year => cell("Libraries", "Prior year") / cell("Total", "Prior year") ; percent
    What was budgeted for sweeping the streets? => cell("Street cleaning", "Budget") ; thousand
    + uplift it 3.2% for inflation => answer(1) * (1 + q("3.2%")) ; thousand
    + do that for parks => cell("Parks", "Budget") * (1 + q("3.2%")) ; thousand
    + Did Legal keep within its budget? => cell("Legal", "Outturn") <= cell("Legal", "Budget")
    Cheapest service to run this year? => argmin(column("Outturn"))
    + within Environment => argmin(where(column("Outturn"), "Environment"))
    + and the dearest there => argmax(where(column("Outturn"), "Environment"))
    Lawyers' costs last year => cell("Legal", "Prior year") ; thousand
    + this year => cell("Legal", "Outturn") ; thousand
    + next year's forecast => none
    Which directorate has the biggest budget? => argmax(sum_by(column("Budget"), "Directorate"))
    + the smallest? => argmin(sum_by(column("Budget"), "Directorate"))
    + how much is it => sum(where(column("Budget"), "Corporate")), min(sum_by(column("Budget"), "Directorate")) ; thousand
    + How many services underspent? => count(column("Under/(over)") > 0), count(column("Outturn") < column("Budget"))
- owner: Hartmann Werkzeug GmbH
  implied: ["Total assets", "Total equity and liabilities"]
  table: |
    Balance sheet overview (EUR thousand)

    |2024|2023|2022|2021
    Plant and machines|5,840|5,310|4,920|5,150
    Patents|420|480|540|310
    Raw materials|1,260|1,490|1,710|1,080
    Finished goods|1,930|1,720|1,550|1,340
    Customer receivables|2,470|2,650|2,280|1,960
    Liquid funds|1,180|640|390|1,420
    Total assets|13,100|12,290|11,390|11,260
    Equity|6,350|5,720|5,240|4,910
    Pension provisions|1,540|1,490|1,460|1,620
    Bank debt|3,300|3,450|2,800|3,100
    Supplier payables|1,910|1,630|1,890|1,630
    Total equity and liabilities|13,100|12,290|11,390|11,260
  labels: |
    Plant and machines => Machinery|Production equipment|Technical installations ; Land|Financial investments
    Patents => IP rights|Intellectual property|Protected inventions ; Goodwill|Vehicles
    Raw materials => Input stocks|Steel and supplies|Unprocessed inventory ; Work in progress|Prepayments
    Finished goods => Completed products|Stock ready for sale|FG inventory ; Goods in transit|Securities
    Customer receivables => Trade debtors|A/R|Unpaid sales invoices ; Tax receivables|Loans to affiliates
    Liquid funds => Cash|Bank balances|Cash and equivalents ; Deferred tax|Buildings
    Total assets => All assets|Sum of assets|Assets, total
    Equity => Shareholders' funds|Own capital|Net worth
    Pension provisions => Retirement obligations|Pension liabilities|Accrued retirement benefits ; Warranty provisions|Deferred income
    Bank debt => Loans|Borrowings|Due to credit institutions ; Tax debt|Customer advances
    Supplier payables => Trade creditors|A/P|Unpaid purchase invoices ; Wages payable|Lease liabilities
    Total equity and liabilities => Total capital and debts|Total financing|Total liabilities and net worth
  questions: |
    How high is the equity ratio in 2024? => cell("Equity", "2024") / cell("Total assets", "2024") ; percent
    + and in the previous year? => cell("Equity", "2023") / cell("Total assets", "2023") ; percent
    + and in the first year shown => cell("Equity", "2021") / cell("Total assets", "2021") ; percent
    + When were the bank debts highest? => argmax(row("Bank debt"))
    How much cash we had in 2022? => cell("Liquid funds", "2022") ; thousand
    + one year before => cell("Liquid funds", "2021") ; thousand
    + so how much was used up => answer(1) - answer(2) ; thousand
    Inventories 2023, raw and finished together => cell("Raw materials", "2023") + cell("Finished goods", "2023") ; thousand
    + for 2024 please => cell("Raw materials", "2024") + cell("Finished goods", "2024") ; thousand
    + what is the change? => answer(1) - answer(2) ; thousand
    + What are the patents worth in 2022? => cell("Patents", "2022") ; thousand
    Open customer invoices at end of 2024 => cell("Customer receivables", "2024") ; thousand
    + is it less than the year before? => cell("Customer receivables", "2024") < cell("Customer receivables", "2023")
    + by how many percent => (cell("Customer receivables", "2023") - cell("Customer receivables", "2024")) / cell("Customer receivables", "2023") ; percent
    What is the balance sheet total for 2021? => cell("Total assets", "2021"), cell("Total equity and liabilities", "2021") ; thousand
    + thereof machinery => cell("Plant and machines", "2021") ; thousand
    + thereof land => none
    What do we owe to the bank at present? => cell("Bank debt", "2024") ; thousand
    + interest on this at 4.8%? => answer(1) * q("4.8%") ; thousand
    + and with 5.5% => cell("Bank debt", "2024") * q("5.5%") ; thousand
    Mean level of raw materials over the years => mean(row("Raw materials")) ; thousand
    + the maximum => max(row("Raw materials")) ; thousand
    + in which year? => argmax(row("Raw materials"))
    + Show the reserves for pensions in 2023. => cell("Pension provisions", "2023") ; thousand
    By how much has equity grown from 2021 to 2024? => cell("Equity", "2024") - cell("Equity", "2021") ; thousand
    + per year, compounded => cagr(cell("Equity", "2021"), cell("Equity", "2024")) ; percent
    + the same rate for finished goods => cagr(cell("Finished goods", "2021"), cell("Finished goods", "2024")) ; percent
    Liabilities towards suppliers 2022 => cell("Supplier payables", "2022") ; thousand
    + the next year => cell("Supplier payables", "2023") ; thousand
    + and for 2019? => none
    In which years were liquid funds below 1,000? => labels(row("Liquid funds") < q("1,000"))
    + below 500 => labels(row("Liquid funds") < q("500"))
    + Net debt 2023, so bank debt minus liquid funds => cell("Bank debt", "2023") - cell("Liquid funds", "2023") ; thousand
    + and one year later => cell("Bank debt", "2024") - cell("Liquid funds", "2024") ; thousand
- owner: Mango Street Juice Bars
  implied: ["Total"]
  table: |
    Net sales by outlet, second half 2024 (S$)

    Outlet|Area|Jul|Aug|Sep|Oct|Nov|Dec|Total
    Orchid Mall|Central|31,200|33,400|29,800|30,600|32,900|41,700|199,600
    Quayside|Central|24,500|26,100|25,300|23,800|22,400|28,900|151,000
    Terminal 2|East|38,700|36,200|34,900|37,500|40,300|47,800|235,400
    Beach Park|East|19,800|21,600|17,200|15,400|11,900|13,100|99,000
    Campus|West|8,400|18,700|22,500|23,100|20,600|7,900|101,200
    Tech Hub|West|16,300|16,900|17,800|18,400|19,200|14,600|103,200
    Total||138,900|152,900|147,500|148,800|147,300|154,000|889,400
  labels: |
    Area => Region|Zone|District ; Format|Manager
    Total => All combined|Overall total
    Campus => University|College kiosk|Uni ; Hospital|Stadium
    East => Eastern|East side|East zone ; North|Offshore
    West => Western|West side|West zone ; South|North-East
  questions: |
    Campus sales for Nov? => cell("Campus", "Nov")
    + then the month after => cell("Campus", "Dec")
    + dropped how many % => (answer(2) - answer(1)) / answer(2) ; percent
    + Which area is Quayside in? => cell("Quayside", "Area")
    How much did the East outlets make in October? => sum(where(column("Oct"), "East"))
    + West side? => sum(where(column("Oct"), "West"))
    + whole half year => sum(where(column("Total"), "West"))
    Weakest outlet in July => argmin(column("Jul"))
    + in September => argmin(column("Sep"))
    + second weakest => argsmall(column("Sep"), q("second"))
    + how much did it do => small(column("Sep"), 2), cell("Tech Hub", "Sep")
    What did the airport shop, Terminal 2, take over the six months? => cell("Terminal 2", "Total"), sum(row("Terminal 2"))
    + share of the chain => answer(1) / cell("Total", "Total") ; percent
    + Orchid Mall's share => cell("Orchid Mall", "Total") / cell("Total", "Total") ; percent
    + Which month was best for Beach Park? => argmax(row("Beach Park"))
    Tech Hub average per month => mean(row("Tech Hub"))
    + Quayside => mean(row("Quayside"))
    + how much higher is that? => answer(1) - answer(2)
    Chain total for August => cell("Total", "Aug"), sum(column("Aug"))
    + a month earlier => cell("Total", "Jul"), sum(column("Jul"))
    + and one more month back => none
    Which outlets did better in December than November? => labels(column("Dec") > column("Nov"))
    + which gained the most => argmax(column("Dec") - column("Nov"))
    + by how much ah => max(column("Dec") - column("Nov")), cell("Orchid Mall", "Dec") - cell("Orchid Mall", "Nov")
    Orchid Mall December takings => cell("Orchid Mall", "Dec")
    + mall charges 12% of sales as rent, so how much => answer(1) * q("12%")
    + Did Beach Park reach 100,000 in total? => cell("Beach Park", "Total") >= q("100,000")
    Beach Park in Q3 => sum(where(row("Beach Park"), q("Q3")))
    + in Q4 => sum(where(row("Beach Park"), q("Q4")))
    + and Zoo outlet? => none
    Which area sells the most overall? => argmax(sum_by(column("Total"), "Area"))
    + only for November => argmax(sum_by(column("Nov"), "Area"))
    + show all the areas => items(sum_by(column("Nov"), "Area"))
    + How many outlets passed 25,000 in August? => count(column("Aug") > q("25,000"))
- owner: Northgate Call Services
  table: |
    Staff list with pay, 2024 and 2025

    Staff no|Name|Team|Shift|Salary 2024|Salary 2025
    E101|Abi Turner|Support|Day|24,800|25,900
    E102|Bashir Khan|Support|Night|27,200|28,600
    E103|Chloe Dean|Sales|Day|26,500|29,000
    E104|Dario Conti|Sales|Day|31,000|31,900
    E105|Esi Boateng|Complaints|Day|28,400|29,500
    E106|Finn Doyle|Support|Night|26,100|26,100
    E107|Greta Holm|Complaints|Night|30,600|32,400
    E108|Hugo Lamb|Sales|Night|29,300|30,200
    E109|Ines Prado|Support|Day|23,900|25,100
    E110|Jack Oduya|Support|Day|35,500|37,600
  labels: |
    Name => Employee|Staff member|Agent
    Shift => Rota|Work pattern|Hours worked (day/night) ; Site|Language
    Support => Helpdesk|Customer help|Service desk ; Collections|Training
    Sales => Telesales|Selling team|New business ; Quality|Workforce planning
    Complaints => Escalations|Customer relations|Grievances ; Surveys|Billing
    Day => Daytime|Days|9-to-5 ; Weekend|Split
    Night => Overnight|Graveyard|Nights ; On call|Rotating
  questions: |
    What's Chloe on in 2025? => cell("Chloe Dean", "Salary 2025")
    + and last year? => cell("Chloe Dean", "Salary 2024")
    + so her raise was => answer(2) - answer(1)
    + in percent => answer(1) / cell("Chloe Dean", "Salary 2024") ; percent
    2025 pay bill for nights => sum(where(column("Salary 2025"), "Night"))
    + days => sum(where(column("Salary 2025"), "Day"))
    + only Support => sum(where(column("Salary 2025"), "Day", "Support"))
    + a year earlier => sum(where(column("Salary 2024"), "Day", "Support"))
    Who got the largest rise in pounds? => argmax(column("Salary 2025") - column("Salary 2024"))
    + and the smallest => argmin(column("Salary 2025") - column("Salary 2024"))
    + Which shift is Hugo on? => cell("Hugo Lamb", "Shift")
    How many are in the sales team? => count(where(rows(), "Sales"))
    + complaints => count(where(rows(), "Complaints"))
    + HR => none
    Median salary for 2024 => median(column("Salary 2024"))
    + the mean => mean(column("Salary 2024"))
    + and for 2025 => mean(column("Salary 2025"))
    + Who is E107? => cell("E107", "Name")
    How many earned under 27,000 in 2024? => count(column("Salary 2024") < q("27,000"))
    + and this year? => count(column("Salary 2025") < q("27,000"))
    + how many of them work nights => count(where(rows(), "Night", column("Salary 2025") < q("27,000")))
    Everyone's 2025 salaries added together => sum(column("Salary 2025"))
    + 2024's => sum(column("Salary 2024"))
    + what percent did the bill go up? => (answer(2) - answer(1)) / answer(1) ; percent
    + What did Esi make in 2024? => cell("Esi Boateng", "Salary 2024")
    Finn's current salary => cell("Finn Doyle", "Salary 2025")
    + with 1,200 more => answer(1) + q("1,200")
    + weekly, that is? => answer(1) / 52
    Top salary in Sales for 2025 => max(where(column("Salary 2025"), "Sales"))
    + who's that => argmax(where(column("Salary 2025"), "Sales"))
    + and in Complaints => argmax(where(column("Salary 2025"), "Complaints"))
    What did we pay Jack in 2024? => cell("Jack Oduya", "Salary 2024")
    + Ines? => cell("Ines Prado", "Salary 2024")
    + and her the year before that? => none
- owner: Foxglove Fashion Outlet
  implied: ["Total"]
  table: |
    Month-end stock at cost, 2025 (€)

    Department|January|February|March|April|May
    Dresses|42,600|39,100|51,800|58,400|54,200
    Coats|61,300|44,700|28,900|19,500|17,800
    Knitwear|33,400|27,600|21,200|16,900|18,300
    Shoes|47,900|49,200|53,600|50,100|56,700
    Swimwear|3,100|5,800|14,500|26,300|31,900
    Bags|18,700|19,400|17,600|20,800|19,900
    Total|207,000|185,800|187,600|192,000|198,800
  labels: |
    Dresses => Frocks|Gowns & day dresses|Dress dept ; Jeans|Lingerie
    Coats => Outerwear|Jackets & overcoats|Coats and parkas ; Suits|Nightwear
    Knitwear => Jumpers|Sweaters & cardigans|Woollens ; Sportswear|Shirts
    Shoes => Footwear|Boots & shoes|Heels and flats ; Jewellery|Hosiery
    Swimwear => Bathing suits|Bikinis & swimsuits|Beachwear ; Workwear|Perfume
    Bags => Handbags|Purses & totes|Bags and clutches ; Hats|Belts
    Total => All departments|Total stock|Store total
  questions: |
    How much footwear were we holding at the end of April? => cell("Shoes", "April")
    + end of the next month => cell("Shoes", "May")
    + how much did it build up? => answer(1) - answer(2)
    + What was total inventory in February? => cell("Total", "February")
    Which department had the most stock in January? => argmax(column("January"))
    + and by May? => argmax(column("May"))
    + the least => argmin(column("May"))
    + value? => min(column("May")), cell("Coats", "May")
    jumpers in stock, March => cell("Knitwear", "March")
    + handbags => cell("Bags", "March")
    + jeans => none
    What's our current coat stock? => cell("Coats", "May")
    + write it down by 30%, what's it then => answer(1) * (1 - q("30%"))
    + and the hit we'd take? => answer(2) - answer(1)
    Swimwear as a percentage of stock in January => cell("Swimwear", "January") / cell("Total", "January") ; percent
    + in May => cell("Swimwear", "May") / cell("Total", "May") ; percent
    + dresses => cell("Dresses", "May") / cell("Total", "May") ; percent
    + When was overall stock lowest? => argmin(row("Total"))
    Average month-end holding of bags => mean(row("Bags"))
    + of shoes => mean(row("Shoes"))
    + and their peak => max(row("Shoes"))
    Which departments went down between March and April? => labels(column("April") < column("March"))
    + between April and May => labels(column("May") < column("April"))
    + Is there more than 30,000 of swimwear in May? => cell("Swimwear", "May") > q("30,000")
    How much did coats come down from January to March? => cell("Coats", "January") - cell("Coats", "March")
    + knitwear? => cell("Knitwear", "January") - cell("Knitwear", "March")
    + as a percentage => answer(1) / cell("Knitwear", "January") ; percent
    Dress stock for February => cell("Dresses", "February")
    + the month before => cell("Dresses", "January")
    + same month last year => none
    Two biggest departments in March => labels(top(column("March"), q("Two")))
    + combined value => sum(top(column("March"), 2))
    + what share of that month's stock? => answer(1) / cell("Total", "March") ; percent
    + Knitwear's lowest month? => argmin(row("Knitwear"))
- owner: Cobalt Courier Co
  table: |
    Van running costs, Jul-Sep 2024

    Date|Van|Driver|Expense|Garage|Cost ($)
    07/03/2024|Van A|Reyes|Fuel|QuickGas|96
    07/15/2024|Van B|Olsen|Tires|Tread Bros|640
    07/22/2024|Van C|Mbeki|Fuel|QuickGas|104
    07/30/2024|Van A|Reyes|Repair|Dale Auto|1,180
    08/06/2024|Van B|Olsen|Fuel|Roadstar|88
    08/13/2024|Van C|Reyes|Service|Dale Auto|310
    08/19/2024|Van A|Mbeki|Fuel|Roadstar|112
    08/27/2024|Van C|Mbeki|Repair|Metro Motors|765
    09/04/2024|Van B|Olsen|Service|Metro Motors|285
    09/13/2024|Van A|Reyes|Tires|Tread Bros|590
    09/18/2024|Van C|Mbeki|Fuel|QuickGas|99
    09/26/2024|Van B|Reyes|Repair|Dale Auto|430
  labels: |
    Date => Day|When|Transaction date
    Van => Vehicle|Fleet unit|Van ID
    Driver => Courier|Driven by|Operator
    Garage => Vendor|Supplier|Paid to|Service provider ; Delivery route|Payment method
    Cost ($) => Amount ($)|Spend ($)|Charge ($)|Amt paid ($) ; Sales tax ($)|Warranty refund ($)|Cost saving ($)
    Fuel => Gas|Fill-up|Gasoline|Refueling ; Tolls|Parking|Van wash
    Tires => Tyres|New rubber|Tire replacement ; Registration|Towing|Decals
    Repair => Breakdown fix|Mechanical fix|Repair work ; Insurance|Lease payment|Traffic fine
    Service => Routine maintenance|Scheduled servicing|Tune-up ; Road tax|Permit|Phone service
  questions: |
    How much has Van A cost us? => sum(where(column("Cost ($)"), "Van A"))
    + not counting gas => sum(where(column("Cost ($)"), "Van A", not "Fuel"))
    + Van C? => sum(where(column("Cost ($)"), "Van C", not "Fuel"))
    + how much less is that than A => answer(2) - answer(1)
    What did breakdowns and repairs come to? => sum(where(column("Cost ($)"), "Repair"))
    + at Dale Auto => sum(where(column("Cost ($)"), "Repair", "Dale Auto"))
    + everything at that garage => sum(where(column("Cost ($)"), "Dale Auto"))
    + How many fill-ups were there? => count(where(rows(), "Fuel"))
    August total => sum(where(column("Cost ($)"), q("August")))
    + July => sum(where(column("Cost ($)"), q("July")))
    + percent change from July to August => (answer(2) - answer(1)) / answer(1) ; percent
    Which driver racked up the highest costs? => argmax(sum_by(column("Cost ($)"), "Driver"))
    + on fuel alone => argmax(sum_by(where(column("Cost ($)"), "Fuel"), "Driver"))
    + how much did he spend on it => sum(where(column("Cost ($)"), "Fuel", "Mbeki")), max(sum_by(where(column("Cost ($)"), "Fuel"), "Driver"))
    What's a tank of gas run us on average? => mean(where(column("Cost ($)"), "Fuel"))
    + at Roadstar => mean(where(column("Cost ($)"), "Fuel", "Roadstar"))
    + and how many gallons? => none
    Priciest single bill => max(column("Cost ($)"))
    + which van was it => cells("Van", top(column("Cost ($)"), 1))
    + on what date => cells("Date", top(column("Cost ($)"), 1))
    + What did Olsen spend in September? => sum(where(column("Cost ($)"), "Olsen", q("September")))
    tire spend => sum(where(column("Cost ($)"), "Tires"))
    + with a 12% fleet discount => answer(1) * (1 - q("12%"))
    + Which van is cheapest to run? => argmin(sum_by(column("Cost ($)"), "Van"))
    Total for the quarter? => sum(column("Cost ($)"))
    + how much of it was Van B => sum(where(column("Cost ($)"), "Van B"))
    + percentage-wise => answer(1) / answer(2) ; percent
    How many bills has Reyes turned in? => count(where(rows(), "Reyes"))
    + over $500 => count(where(rows(), "Reyes", column("Cost ($)") > q("$500")))
    + from anybody => count(column("Cost ($)") > q("$500"))
    What did we pay Metro Motors? => sum(where(column("Cost ($)"), "Metro Motors"))
    + QuickGas => sum(where(column("Cost ($)"), "QuickGas"))
    + and Lube Express? => none
    How much went on routine servicing? => sum(where(column("Cost ($)"), "Service"))
    + for Van B => sum(where(column("Cost ($)"), "Service", "Van B"))
    + How many different garages have we used? => distinct(rows(), "Garage")
- owner: Aldergrove Care Home
  implied: ["Total costs", "Operating surplus"]
  table: |
    Quarterly trading (£)

    Quarter|Resident fees|Care wages|Agency staff|Food|Utilities|Total costs|Operating surplus
    Q1 2023|486,000|281,000|42,000|31,500|38,200|392,700|93,300
    Q2 2023|502,000|296,000|35,500|32,800|24,600|388,900|113,100
    Q3 2023|511,000|299,000|51,200|33,400|19,800|403,400|107,600
    Q4 2023|498,000|304,000|58,700|35,900|33,100|431,700|66,300
    Q1 2024|524,000|312,000|46,300|35,200|36,400|429,900|94,100
    Q2 2024|561,000|338,000|28,900|36,700|22,300|425,900|135,100
    Q3 2024|573,000|344,000|24,100|37,100|18,500|423,700|149,300
    Q4 2024|568,000|351,000|31,600|39,800|30,900|453,300|114,700
  labels: |
    Resident fees => Care fee income|Room and care charges|Fees from residents|Revenue ; Legacies received|Bank interest|Resident deposits held
    Care wages => Carers' pay|Own staff payroll|Care team salaries ; Care equipment|Laundry|Building repairs
    Agency staff => Temps|Agency cover|Bought-in labour|Temporary workers ; Staff training|Medical supplies|Insurance
    Food => Catering|Provisions|Meals and groceries ; Cleaning materials|Activities|Linen
    Utilities => Gas, electricity and water|Heat, light and water|Energy and water ; Business rates|Grounds upkeep|Legal fees
    Total costs => Total expenditure|All outgoings|Total running expenses
    Operating surplus => Trading profit|Operating profit|EBIT|Income less costs
  questions: |
    What did temps cost us in Q3 2024? => cell("Q3 2024", "Agency staff")
    + the same quarter of the previous year => cell("Q3 2023", "Agency staff")
    + how much have we saved? => answer(1) - answer(2)
    + When was the surplus at its lowest? => argmin(column("Operating surplus"))
    Income from residents in 2024 => sum(where(column("Resident fees"), q("2024")))
    + in 2023 => sum(where(column("Resident fees"), q("2023")))
    + what's the growth => (answer(2) - answer(1)) / answer(1) ; percent
    meals bill Q1 2024 => cell("Q1 2024", "Food")
    + quarter before => cell("Q4 2023", "Food")
    + gas and electric then? => cell("Q4 2023", "Utilities")
    + laundry? => none
    What did we pay our own carers last quarter, Q4 2024? => cell("Q4 2024", "Care wages")
    + minimum wage adds 6.7%, so it becomes => answer(1) * (1 + q("6.7%"))
    + where would that leave the surplus? => cell("Q4 2024", "Operating surplus") - (answer(1) - answer(2)), cell("Q4 2024", "Operating surplus") - cell("Q4 2024", "Care wages") * q("6.7%")
    Highest quarterly utilities bill => max(column("Utilities"))
    + which quarter? => argmax(column("Utilities"))
    + and the next highest quarter => arglarge(column("Utilities"), 2)
    + Total costs for Q2 2023? => cell("Q2 2023", "Total costs")
    Surplus as a percentage of fees in Q2 2024 => cell("Q2 2024", "Operating surplus") / cell("Q2 2024", "Resident fees") ; percent
    + a year back => cell("Q2 2023", "Operating surplus") / cell("Q2 2023", "Resident fees") ; percent
    + and a year before that => none
    How many quarters had agency spend above 40,000? => count(column("Agency staff") > q("40,000"))
    + which ones were they => labels(column("Agency staff") > q("40,000"))
    + Average quarterly food cost? => mean(column("Food"))
    What was the 2023 surplus in all? => sum(where(column("Operating surplus"), q("2023")))
    + per quarter => mean(where(column("Operating surplus"), q("2023")))
    + and 2024's average => mean(where(column("Operating surplus"), q("2024")))
    Own and agency staff costs together, Q1 2023 => cell("Q1 2023", "Care wages") + cell("Q1 2023", "Agency staff")
    + as a share of that quarter's costs => answer(1) / cell("Q1 2023", "Total costs") ; percent
    + Did fees dip in Q4 2024 from the quarter before? => cell("Q4 2024", "Resident fees") < cell("Q3 2024", "Resident fees")
    How much did costs rise from Q3 2023 to Q4 2023? => cell("Q4 2023", "Total costs") - cell("Q3 2023", "Total costs")
    + same step a year later => cell("Q4 2024", "Total costs") - cell("Q3 2024", "Total costs")
    + how much of that was utilities => cell("Q4 2024", "Utilities") - cell("Q3 2024", "Utilities")
    + in percent of the rise => answer(1) / answer(2) ; percent
- owner: Skylark Festival Committee
  implied: ["Difference", "Total receipts", "Total payments", "Net result"]
  table: |
    Skylark Festival 2025 - final figures

    |Forecast|Actual|Difference|2024 actual
    Receipts
    Tickets|96,000|104,300|8,300|88,700
    Sponsorship|30,000|22,500|-7,500|27,000
    Stall pitches|12,000|13,400|1,400|10,900
    Camping|15,000|17,850|2,850|14,200
    Total receipts|153,000|158,050|5,050|140,800
    Payments
    Artists|62,000|66,500|4,500|57,400
    Stage and sound|34,000|33,200|-800|31,800
    Security|16,000|19,700|3,700|14,600
    Toilets|8,500|8,150|-350|7,900
    Publicity|9,000|6,400|-2,600|9,800
    Total payments|129,500|133,950|4,450|121,500
    Net result|23,500|24,100|600|19,300
  labels: |
    Forecast => Projected|Budget|Expected|Estimate
    Actual => Outturn|Final figure|Achieved
    Difference => Variance|Over/(under)|Diff.|Gap to forecast
    Tickets => Admissions|Gate receipts|Box office|Ticket sales ; Bar takings|Raffle|Arts grant
    Sponsorship => Corporate partners|Sponsor income|Brand backing ; Merchandise|Car parking|Programme sales
    Stall pitches => Trader fees|Vendor booths|Stallholder rents ; Shuttle bus fares|Locker hire|Workshop fees
    Camping => Campsite fees|Tent and caravan passes|Campground ; Broadcast rights|Bucket collections|Funfair
    Total receipts => Total income|All money in|Total takings
    Artists => Performers|Acts|Talent fees|Line-up ; Insurance|Site rent|Licences
    Stage and sound => Staging and PA|Technical production|Rig and audio ; Marquees|First aid|Fireworks
    Security => Guards|SIA staff|Guarding and crowd control ; Litter picking|Medical cover|Ticket printing
    Toilets => Portaloos|Sanitation|WC hire|Restrooms ; Fencing|Generators|Crew catering
    Publicity => Marketing|Advertising|Promotion ; Accountancy|Bank charges|Volunteer meals
    Total payments => Total expenditure|All money out|Total costs
    Net result => Surplus/(deficit)|Profit or loss|Receipts less payments
  questions: |
    How much did the bands cost in the end? => cell("Artists", "Actual")
    + what did we expect? => cell("Artists", "Forecast")
    + and last year? => cell("Artists", "2024 actual")
    + What did the campsite take this year? => cell("Camping", "Actual")
    Gate money this year, tickets => cell("Tickets", "Actual")
    + up how much on 2024? => answer(1) - cell("Tickets", "2024 actual")
    + in percentage terms => answer(1) / cell("Tickets", "2024 actual") ; percent
    Which receipt fell short of forecast? => labels(column("Difference", "Tickets") < 0), argmin(column("Difference", "Tickets"))
    + by how much? => cell("Sponsorship", "Forecast") - cell("Sponsorship", "Actual"), abs(cell("Sponsorship", "Difference"))
    + what would the net result have been had it come in => cell("Net result", "Actual") + answer(1)
    What did we forecast for the loos? => cell("Toilets", "Forecast")
    + for the guards => cell("Security", "Forecast")
    + for first aid => none
    Biggest payment this year after the artists? => arglarge(column("Actual", "Artists"), 2)
    + and the smallest of all => argmin(column("Actual", "Artists"))
    + which was smallest in 2024 => argmin(column("2024 actual", "Artists"))
    + Did we beat the forecast net result? => cell("Net result", "Actual") > cell("Net result", "Forecast")
    Everything we took in 2025 => cell("Total receipts", "Actual")
    + what portion came from sponsors => cell("Sponsorship", "Actual") / answer(1) ; percent
    + and the previous year => cell("Sponsorship", "2024 actual") / cell("Total receipts", "2024 actual") ; percent
    By what percent did security overshoot its forecast? => cell("Security", "Difference") / cell("Security", "Forecast") ; percent
    + artists => cell("Artists", "Difference") / cell("Artists", "Forecast") ; percent
    + payments overall => cell("Total payments", "Difference") / cell("Total payments", "Forecast") ; percent
    + What did advertising cost in 2024? => cell("Publicity", "2024 actual")
    What profit did the festival make? => cell("Net result", "Actual")
    + we give 40% to charity, which is => answer(1) * q("40%")
    + and we keep? => answer(2) - answer(1)
    income from traders' stalls in 2024 => cell("Stall pitches", "2024 actual")
    + this year => cell("Stall pitches", "Actual")
    + and 2023 => none
    How many payment lines went over forecast? => count(column("Difference", "Artists") > 0)
    + name them => labels(column("Difference", "Artists") > 0)
    + total overrun on those => sum(column("Difference", "Artists") > 0)
    + What was the final bill for staging and PA? => cell("Stage and sound", "Actual")
