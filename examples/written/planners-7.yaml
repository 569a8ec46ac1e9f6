- owner: Harrowgate Motors aftersales
  implied: ["Total sales", "Department profit"]
  table: |
    Aftersales budget, £

    |Jan|Feb|Mar|Apr|May|Jun|Jul|Aug
    Workshop labour sales|64,000|61,500|78,200|66,400|68,900|71,300|69,700|58,100
    Parts sales|47,500|45,200|59,600|49,800|51,300|53,900|52,400|43,700
    MOT tests|6,200|5,800|11,400|6,900|6,500|7,100|6,700|5,300
    Total sales|117,700|112,500|149,200|123,100|126,700|132,300|128,800|107,100
    Parts purchases|33,200|31,600|41,700|34,900|35,900|37,700|36,700|30,600
    Technician wages|38,000|38,000|42,500|39,400|39,400|40,100|40,800|41,200
    Courtesy cars|4,100|4,100|5,300|4,400|4,400|4,700|4,700|3,900
    Department profit|42,400|38,800|59,700|44,400|47,000|49,800|46,600|31,400
  labels: |
    Workshop labour sales => Labour billed|Service hours sold|Labour revenue ; Warranty plan sales|Valeting
    Parts sales => Spares revenue|Parts income|Components sold ; Fuel sales|Recovery service
    MOT tests => MOTs|Roadworthiness checks|Annual vehicle inspections ; Car washes|Storage fees
    Total sales => Total turnover|All revenue|Total income
    Parts purchases => Cost of spares|Parts bought|Components cost ; Tool purchases|Advertising
    Technician wages => Mechanics' pay|Workshop payroll|Tech salaries ; Technician training|Receptionist wages
    Courtesy cars => Loan vehicles|Loaners|Customer replacement cars ; Demo cars|Waste oil disposal
    Department profit => Aftersales contribution|Net result|Dept surplus
  questions: |
    What do mechanics cost us in March? => cell("Technician wages", "Mar")
    + and loan vehicles? => cell("Courtesy cars", "Mar")
    How much do we sell in spares during Q1? => sum(where(row("Parts sales"), q("Q1")))
    What are bodyshop sales in April? => none
    Parts sales less parts purchases for June => cell("Parts sales", "Jun") - cell("Parts purchases", "Jun")
    + as a margin on parts sales? => (cell("Parts sales", "Jun") - cell("Parts purchases", "Jun")) / cell("Parts sales", "Jun") ; percent
    May profit with the labour rate up 5% => cell("Department profit", "May") + cell("Workshop labour sales", "May") * q("5%")
    Department profit for September, please => none
    Which month is our poorest for profit? => argmin(row("Department profit"))
    + how much below the best? => max(row("Department profit")) - min(row("Department profit"))
    Turnover for the first half => sum(where(row("Total sales"), q("first half")))
    What does a 4% technician rise cost over these months? => sum(row("Technician wages")) * q("4%")
    How many MOTs do we carry out in March? => none
    Average monthly income from MOTs => mean(row("MOT tests"))
    How many months do we make more than £45,000 profit? => count(row("Department profit") > q("£45,000"))
    July's three cost lines added together => cell("Parts purchases", "Jul") + cell("Technician wages", "Jul") + cell("Courtesy cars", "Jul")
    One more courtesy car adds 380 in August. Cost then? => cell("Courtesy cars", "Aug") + q("380")
    Parts and tyre sales for February => none
    Percent sales uplift from February to March => (cell("Total sales", "Mar") - cell("Total sales", "Feb")) / cell("Total sales", "Feb") ; percent
    Labour's share of April turnover => cell("Workshop labour sales", "Apr") / cell("Total sales", "Apr") ; percent
    Is July's profit ahead of May's? => cell("Department profit", "Jul") > cell("Department profit", "May")
    All parts purchases with a 3% supplier discount => sum(row("Parts purchases")) * (1 - q("3%"))
    What were actual labour sales in January? => none
    Profit in the last three months => sum(last(row("Department profit"), q("three")))
    + averaged? => mean(last(row("Department profit"), q("three")))
    June's sales not counting MOTs => cell("Total sales", "Jun") - cell("MOT tests", "Jun")
    When do total sales fall furthest month on month? => argmin(steps(row("Total sales")))
    January sales if parts come in 12% lower => cell("Total sales", "Jan") - cell("Parts sales", "Jan") * q("12%")
    What do warranty claims bring in July? => none
    Our top two months for workshop labour => labels(top(row("Workshop labour sales"), q("two")))
    Return on sales in March => cell("Department profit", "Mar") / cell("Total sales", "Mar") ; percent
    Do sales ever drop below 110,000? => any(row("Total sales") < q("110,000"))
    Wages for the fourth quarter? => none
    August profit after an unplanned £6,500 ramp repair => cell("Department profit", "Aug") - q("£6,500")
    Profit accumulated by the end of May => sum(where(row("Department profit"), until(q("May"))))
    What do we pay parts suppliers in April? => cell("Parts purchases", "Apr")
    How much more do wages cost in August than January? => cell("Technician wages", "Aug") - cell("Technician wages", "Jan")
    Months with parts sales above 52,000? => labels(row("Parts sales") > q("52,000"))
    Labour sold per pound of wages in June => cell("Workshop labour sales", "Jun") / cell("Technician wages", "Jun")
- owner: Umoja Water Trust
  implied: ["All countries"]
  table: |
    Programme expenditure by country
    USD '000

    Country|2022|2023|2024|2025 plan
    Kenya|1,240|1,385|1,510|1,600
    Uganda|860|910|845|900
    Tanzania|720|805|990|1,150
    Malawi|410|565|640|610
    Zambia|295|270|335|420
    Rwanda|0|120|260|380
    All countries|3,525|4,055|4,580|5,060
  labels: |
    All countries => Total|Programme total|Total expenditure
  questions: |
    How much went to Malawi in 2023? => cell("Malawi", "2023") ; thousand
    + what's intended for 2025? => cell("Malawi", "2025 plan") ; thousand
    What did we spend in Ethiopia in 2024? => none
    Which country received second most in 2024? => arglarge(column("2024"), q("second"))
    + and in 2022? => arglarge(column("2022"), q("second"))
    A donor pulls 15% of the 2025 plan. What's lost? => cell("All countries", "2025 plan") * q("15%") ; thousand
    + and what remains? => cell("All countries", "2025 plan") * (1 - q("15%")) ; thousand
    Kenya, Uganda and Tanzania in 2023 combined => cell("Kenya", "2023") + cell("Uganda", "2023") + cell("Tanzania", "2023") ; thousand
    How many wells did we drill in Zambia? => none
    Tanzania's compound yearly growth from 2022 to 2024 => cagr(cell("Tanzania", "2022"), cell("Tanzania", "2024")) ; percent
    Were we spending in Rwanda in 2022? => cell("Rwanda", "2022") > 0
    Top up Zambia's 2025 plan by 75. => cell("Zambia", "2025 plan") + q("75") ; thousand
    Uganda's expenditure in 2021 was what? => none
    Kenya's percentage of the 2024 programme => cell("Kenya", "2024") / cell("All countries", "2024") ; percent
    Where is 2025 planned lower than 2024? => labels(column("2025 plan") < column("2024"))
    Spend outside Kenya in 2022 => cell("All countries", "2022") - cell("Kenya", "2022") ; thousand
    2025 total if Tanzania gets 10% more => cell("All countries", "2025 plan") + cell("Tanzania", "2025 plan") * q("10%") ; thousand
    Malawi and Mozambique together in 2024 => none
    How much did the programme expand in 2024? => cell("All countries", "2024") - cell("All countries", "2023") ; thousand
    + as a rate? => (cell("All countries", "2024") - cell("All countries", "2023")) / cell("All countries", "2023") ; percent
    How many countries got under 500 in 2023? => count(column("2023") < q("500"))
    Uganda's average from 2022 to 2024 => mean(where(row("Uganda"), between(q("2022"), q("2024")))) ; thousand
    What's the 2026 plan for Kenya? => none
    Rwanda's 2025 plan if doubled => cell("Rwanda", "2025 plan") * 2 ; thousand
    Which country gains most in the 2025 plan? => argmax(column("2025 plan") - column("2024"))
    Does the 2025 plan exceed $5 million? => cell("All countries", "2025 plan") > q("$5 million")
    How much did we raise in donations in 2023? => none
    Kenya 2025 with an 8% currency loss taken off => cell("Kenya", "2025 plan") * (1 - q("8%")) ; thousand
    When was Zambia's spend lowest? => argmin(row("Zambia"))
    Malawi over all four years, plan included => sum(row("Malawi")) ; thousand
    How much more did Tanzania get than Uganda in 2024? => cell("Tanzania", "2024") - cell("Uganda", "2024") ; thousand
    What were Kenya's staff costs in 2024? => none
    Average per country in the 2025 plan => mean(column("2025 plan")) ; thousand
    Smallest three country programmes in 2024 => labels(bottom(column("2024"), q("three")))
    Did Uganda's spending drop in 2024? => cell("Uganda", "2024") < cell("Uganda", "2023")
    Percent increase for Malawi between 2022 and 2023 => (cell("Malawi", "2023") - cell("Malawi", "2022")) / cell("Malawi", "2022") ; percent
    Countries planned above 1,000 for 2025? => labels(column("2025 plan") > q("1,000"))
    What did we deliver everywhere in 2023? => cell("All countries", "2023") ; thousand
    If we exit Zambia, what's the 2025 plan? => cell("All countries", "2025 plan") - cell("Zambia", "2025 plan") ; thousand
- owner: Bramblewood Furniture Online
  table: |
    Trading plan H2

    Month|Visits|Orders|Revenue (£)|Refunds (£)|Ad spend (£)|Delivery cost (£)
    July|182,000|2,730|655,200|45,900|78,000|81,900
    August|171,000|2,480|607,600|48,600|72,500|74,400
    September|204,000|3,160|790,000|51,400|91,000|94,800
    October|226,000|3,500|857,500|60,000|104,000|108,500
    November|348,000|6,260|1,377,200|82,600|187,000|200,300
    December|259,000|3,890|894,700|125,300|96,500|128,400
  labels: |
    Visits => Sessions|Site traffic|Web visits ; Email subscribers|Ad impressions
    Orders => Transactions|Purchases|Checkouts ; Reviews|Abandoned baskets
    Revenue (£) => Sales (£)|Turnover (£)|Takings (£) ; Stock (£)|Cost of goods (£)
    Refunds (£) => Returns (£)|Money back (£)|Credits to customers (£) ; Discounts (£)|Card fees (£)
    Ad spend (£) => Marketing (£)|Paid media (£)|Advertising (£) ; IT spend (£)|Wages (£)
    Delivery cost (£) => Shipping (£)|Carriage out (£)|Courier charges (£) ; Storage cost (£)|Import duty (£)
  questions: |
    How much traffic do we expect in October? => cell("October", "Visits")
    + and how many purchases? => cell("October", "Orders")
    + so the conversion rate is? => answer(1) / answer(2) ; percent
    What's the warehouse cost in September? => none
    Sales for the fourth quarter => sum(where(column("Revenue (£)"), q("fourth quarter")))
    Average order value in November => cell("November", "Revenue (£)") / cell("November", "Orders")
    Couriers put prices up 9%. Total delivery cost? => sum(column("Delivery cost (£)")) * (1 + q("9%"))
    How many orders in January? => none
    When do we give most money back? => argmax(column("Refunds (£)"))
    + how much? => max(column("Refunds (£)"))
    December revenue net of refunds => cell("December", "Revenue (£)") - cell("December", "Refunds (£)")
    Trim November advertising 20%. What do we save? => cell("November", "Ad spend (£)") * q("20%")
    How many items get returned in August? => none
    Marketing as a percent of revenue overall => sum(column("Ad spend (£)")) / sum(column("Revenue (£)")) ; percent
    How many months bring more than 3,000 orders? => count(column("Orders") > q("3,000"))
    Shipping plus advertising in July => cell("July", "Delivery cost (£)") + cell("July", "Ad spend (£)")
    September orders if they beat plan by 15% => cell("September", "Orders") * (1 + q("15%"))
    Revenue in the first half of the year? => none
    Percent jump in visitors from October to November => (cell("November", "Visits") - cell("October", "Visits")) / cell("October", "Visits") ; percent
    Does any month reach £1 million in sales? => any(column("Revenue (£)") >= q("£1 million"))
    Which month converts best? => argmax(column("Orders") / column("Visits"))
    + and worst? => argmin(column("Orders") / column("Visits"))
    Ad spend and affiliate fees in October => none
    Add £12,000 to August ads. New figure? => cell("August", "Ad spend (£)") + q("£12,000")
    Mean monthly refunds across the plan => mean(column("Refunds (£)"))
    Revenue in every month except November => sum(column("Revenue (£)")) - cell("November", "Revenue (£)")
    What's gross profit in December? => none
    Total revenue should November miss by 10% => sum(column("Revenue (£)")) - cell("November", "Revenue (£)") * q("10%")
    Orders over the first three months => sum(first(column("Orders"), q("three")))
    Is shipping dearer than ads in September? => cell("September", "Delivery cost (£)") > cell("September", "Ad spend (£)")
    What does delivering one order cost in December? => cell("December", "Delivery cost (£)") / cell("December", "Orders")
    How many new customers in November? => none
    All refunds if we reduce them 25% => sum(column("Refunds (£)")) * (1 - q("25%"))
    Second highest month for sales? => arglarge(column("Revenue (£)"), q("Second"))
    How many fewer orders in August than July? => cell("July", "Orders") - cell("August", "Orders")
    Advertising spent up to October => sum(where(column("Ad spend (£)"), until(q("October"))))
    Months where refunds exceed ad spend? => labels(column("Refunds (£)") > column("Ad spend (£)"))
    November's share of all orders => cell("November", "Orders") / sum(column("Orders")) ; percent
    Site sessions for the whole plan => sum(column("Visits"))
- owner: Calder & Wyeth Engineering
  implied: ["Total"]
  table: |
    Salary budget by department

    Department|Heads|Base pay|Bonus|Benefits|Total
    Design|24|1,416,000|99,000|212,000|1,727,000
    Manufacturing|86|3,096,000|124,000|433,000|3,653,000
    Quality|11|484,000|24,000|68,000|576,000
    Purchasing|7|301,000|21,000|42,000|364,000
    Field service|19|874,000|70,000|149,000|1,093,000
    Sales|13|702,000|246,000|105,000|1,053,000
    Management|6|750,000|188,000|128,000|1,066,000
  labels: |
    Heads => Employees|Staff count|Posts filled|FTE ; Open roles|Average age
    Base pay => Salaries|Basic|Fixed pay ; Overtime pay|Recruitment
    Bonus => Incentives|Variable pay|Performance awards ; Travel|Severance
    Benefits => Perks|Fringe|Pension and healthcare ; Training|Shift premium
    Total => Total package|Total employment cost|All-in total
    Design => Drawing office|Design engineering|Product development ; Finance|Stores
    Manufacturing => Production|Shop floor|Works ; Dispatch|IT
    Quality => QA|Inspection|QC ; HR|Canteen
    Purchasing => Procurement|Buying|Sourcing ; Legal|Security
    Field service => Site engineers|On-site support|Mobile service team ; Marketing|Facilities
    Sales => Commercial|Business development|Account managers ; Accounts payable|Health and safety
    Management => Leadership|Executives|Senior team ; Apprentices|Reception
  questions: |
    How many people are on the shop floor in Manufacturing? => cell("Manufacturing", "Heads")
    + what do they cost all in? => cell("Manufacturing", "Total")
    What's the company's basic salary bill? => sum(column("Base pay"))
    + what would 3.5% on it cost? => sum(column("Base pay")) * q("3.5%")
    What's the bonus pot for Finance? => none
    Average base salary in Design => cell("Design", "Base pay") / cell("Design", "Heads")
    Which department gets the biggest bonuses in total? => argmax(column("Bonus"))
    + and after them? => arglarge(column("Bonus"), 2)
    How much overtime is budgeted for Field service? => none
    What do the buyers' perks cost? => cell("Purchasing", "Benefits")
    Overall cost if all bonuses are halved => sum(column("Total")) - sum(column("Bonus")) / 2
    Sales bonus as a percent of their base => cell("Sales", "Bonus") / cell("Sales", "Base pay") ; percent
    How many staff do we budget for altogether? => sum(column("Heads"))
    Quality and Logistics headcount together => none
    Quality's base pay after a 5% rise => cell("Quality", "Base pay") * (1 + q("5%"))
    Who costs most per head? => argmax(column("Total") / column("Heads"))
    + and least? => argmin(column("Total") / column("Heads"))
    How many departments cost over 1 million? => count(column("Total") > q("1 million"))
    What was Design's base pay last year? => none
    Add 4 people to Field service. Team size? => cell("Field service", "Heads") + q("4")
    Manufacturing's share of total staff cost => cell("Manufacturing", "Total") / sum(column("Total")) ; percent
    Bonus pool excluding the managers => sum(column("Bonus")) - cell("Management", "Bonus")
    Does Management cost more than Sales? => cell("Management", "Total") > cell("Sales", "Total")
    How many women work in Manufacturing? => none
    Benefits bill if premiums climb 11% => sum(column("Benefits")) * (1 + q("11%"))
    Design and Quality total cost combined => cell("Design", "Total") + cell("Quality", "Total")
    Monthly base payroll for the sales team => cell("Sales", "Base pay") / 12
    Which teams have fewer than 12 people? => labels(column("Heads") < q("12"))
    What's the training budget for Quality? => none
    Design's total with 58,000 for a new hire => cell("Design", "Total") + q("58,000")
    Three most expensive departments overall => labels(top(column("Total"), q("Three")))
    Average all-in cost per employee => sum(column("Total")) / sum(column("Heads"))
    What does Purchasing actually spend in Q1? => none
    Management's total if their bonus is cut 30% => cell("Management", "Total") - cell("Management", "Bonus") * q("30%")
    How much more base pay does Field service get than Sales? => cell("Field service", "Base pay") - cell("Sales", "Base pay")
    Where do bonuses exceed benefits? => labels(column("Bonus") > column("Benefits"))
    Bonus plus benefits for Manufacturing => cell("Manufacturing", "Bonus") + cell("Manufacturing", "Benefits")
    Is the whole budget under 10 million? => sum(column("Total")) < q("10 million")
    Which is the smallest team by people? => argmin(column("Heads"))
- owner: Port Ellery Harbour Authority
  implied: ["Total dues"]
  table: |
    Harbour income ($'000)
    Source|Q1 FY25|Q2 FY25|Q3 FY25|Q4 FY25|Q1 FY26|Q2 FY26
    Container handling|2,140|2,310|2,580|2,090|2,260|2,470
    Bulk cargo|1,380|1,120|1,460|1,710|1,290|1,050
    Cruise ships|90|420|880|510|130|560
    Marina berths|310|345|390|335|325|368
    Pilotage|265|280|335|300|275|305
    Total dues|4,185|4,475|5,645|4,945|4,280|4,753
  labels: |
    Container handling => Box terminal|Container lifts|TEU charges ; Ferry terminal|Property rents
    Bulk cargo => Dry and liquid bulks|Bulks|Loose commodities ; Vehicle imports|Fish landings
    Cruise ships => Liners|Cruise calls|Cruise terminal ; Naval ships|Dry dock
    Marina berths => Yacht moorings|Leisure craft|Boat slips ; Car parking|Fuel sales
    Pilotage => Pilot fees|Harbour pilots|Piloting services ; Towage|Waste reception
    Total dues => Total income|All sources|Total harbour revenue
  questions: |
    What did liners pay us in Q3 FY25? => cell("Cruise ships", "Q3 FY25") ; thousand
    How much did yacht moorings earn last quarter, Q2 FY26? => cell("Marina berths", "Q2 FY26") ; thousand
    + and a year earlier? => cell("Marina berths", "Q2 FY25") ; thousand
    What did ferries bring in Q1 FY26? => none
    All harbour income for FY25 => sum(where(row("Total dues"), q("FY25"))) ; thousand
    + and FY26 so far? => sum(where(row("Total dues"), q("FY26"))) ; thousand
    Put Q2 FY26 container income up 4.5%. => cell("Container handling", "Q2 FY26") * (1 + q("4.5%")) ; thousand
    Bulk cargo in Q3 FY26? => none
    Cruise growth from Q2 FY25 to Q2 FY26, in percent => (cell("Cruise ships", "Q2 FY26") - cell("Cruise ships", "Q2 FY25")) / cell("Cruise ships", "Q2 FY25") ; percent
    Which source is down on the year in Q1 FY26? => labels(column("Q1 FY26") < column("Q1 FY25"))
    When did bulk have its best quarter? => argmax(row("Bulk cargo"))
    + its worst? => argmin(row("Bulk cargo"))
    Q2 FY26 total if bulk falls 20% => cell("Total dues", "Q2 FY26") - cell("Bulk cargo", "Q2 FY26") * q("20%") ; thousand
    How many ships called in Q4 FY25? => none
    Containers and bulk together in Q4 FY25 => cell("Container handling", "Q4 FY25") + cell("Bulk cargo", "Q4 FY25") ; thousand
    + as a share of dues? => (cell("Container handling", "Q4 FY25") + cell("Bulk cargo", "Q4 FY25")) / cell("Total dues", "Q4 FY25") ; percent
    Pilots' average quarterly fee income => mean(row("Pilotage")) ; thousand
    What would 10% more on FY25 marina berths have raised? => sum(where(row("Marina berths"), q("FY25"))) * q("10%") ; thousand
    Pilotage and towage in Q2 FY25 => none
    How many quarters did dues pass 4,500? => count(row("Total dues") > q("4,500"))
    Container income over the latest four quarters => sum(last(row("Container handling"), q("four"))) ; thousand
    Q3 FY25 income without cruise ships => cell("Total dues", "Q3 FY25") - cell("Cruise ships", "Q3 FY25") ; thousand
    Total dues for FY24, please => none
    One extra cruise call adds 35 to Q1 FY26. Cruise income? => cell("Cruise ships", "Q1 FY26") + q("35") ; thousand
    Did cruise beat the marina in Q2 FY25? => cell("Cruise ships", "Q2 FY25") > cell("Marina berths", "Q2 FY25")
    In which quarter did total income rise most? => argmax(steps(row("Total dues")))
    What did dredging cost in Q3 FY25? => none
    Third largest source in Q2 FY26? => arglarge(column("Q2 FY26"), q("Third"))
    FY25 pilotage with a 6% rebate deducted => sum(where(row("Pilotage"), q("FY25"))) * (1 - q("6%")) ; thousand
    How far did bulk slide from Q4 FY25 to Q2 FY26? => cell("Bulk cargo", "Q4 FY25") - cell("Bulk cargo", "Q2 FY26") ; thousand
    Has any quarter exceeded $5.5 million? => any(row("Total dues") > q("$5.5 million"))
    What's the container budget for Q2 FY26? => none
    Q1 FY26 dues with everything up 3% => cell("Total dues", "Q1 FY26") * (1 + q("3%")) ; thousand
    Average bulk income per quarter in FY25 => mean(where(row("Bulk cargo"), q("FY25"))) ; thousand
    Which quarters had cruise income below 200? => labels(row("Cruise ships") < q("200"))
    The most containers ever earned in a quarter? => max(row("Container handling")) ; thousand
    Break out Q1 FY25 by source. => items(column("Q1 FY25")) ; thousand
    Containers' share of income across all quarters => sum(row("Container handling")) / sum(row("Total dues")) ; percent
    Which source added most between Q1 FY26 and Q2 FY26? => argmax(column("Q2 FY26") - column("Q1 FY26"))
- owner: The Varga household
  implied: ["Total spending", "Saved"]
  table: |
    Our plan for the year

    |January|February|March|April|May|June
    Take-home pay|5,400|5,400|6,150|5,550|5,550|5,900
    Mortgage|1,620|1,620|1,620|1,740|1,740|1,740
    Groceries|780|720|810|760|835|790
    Childcare|950|950|950|700|950|1,020
    Car|310|285|940|300|325|295
    Eating out|140|220|180|260|195|310
    Holidays|0|450|0|1,300|0|1,900
    Total spending|3,800|4,245|4,500|5,060|4,045|6,055
    Saved|1,600|1,155|1,650|490|1,505|-155
  labels: |
    Take-home pay => Net salary|Wages after tax|Paychecks ; Child benefit|Tax refund
    Mortgage => Home loan|House payment|Mortgage repayment ; Home insurance|Student loan
    Groceries => Food shop|Supermarket|Food at home ; Clothes|Utilities
    Childcare => Nursery|Daycare|Childminder ; Pets|Pocket money
    Car => Motoring|Vehicle costs|Auto ; Train fares|Phones
    Eating out => Restaurants|Meals out|Dining ; Gym|Cinema
    Holidays => Vacations|Trips away|Getaways ; Gifts|Dentist
    Total spending => All outgoings|Total expenses|Total out
    Saved => Put aside|Left over|Savings
  questions: |
    What do we earn in March? => cell("Take-home pay", "March")
    + and put aside? => cell("Saved", "March")
    How much goes to the supermarket on average? => mean(row("Groceries"))
    What's our phone bill in May? => none
    How much do we save over the six months? => sum(row("Saved"))
    + if we skipped the holidays? => sum(row("Saved")) + sum(row("Holidays"))
    Nursery fees for the first quarter => sum(where(row("Childcare"), q("first quarter")))
    June's mortgage if it goes up 12% => cell("Mortgage", "June") * (1 + q("12%"))
    Holiday spending planned for August? => none
    Is there a month we overspend our pay? => any(row("Saved") < 0), any(row("Total spending") > row("Take-home pay"))
    + which one? => labels(row("Saved") < 0), argmin(row("Saved"))
    What share of April's pay goes on the house loan? => cell("Mortgage", "April") / cell("Take-home pay", "April") ; percent
    Cut restaurants by 40%. How much is that overall? => sum(row("Eating out")) * q("40%")
    Groceries and clothes in February => none
    When does the car cost most? => argmax(row("Car"))
    Groceries and eating out together in May => cell("Groceries", "May") + cell("Eating out", "May")
    + and for all six months? => sum(row("Groceries")) + sum(row("Eating out"))
    What's left in May after a 650 dentist bill? => cell("Saved", "May") - q("650")
    How much do we still owe on the mortgage? => none
    January spending apart from the mortgage => cell("Total spending", "January") - cell("Mortgage", "January")
    How many months do we save at least 1,500? => count(row("Saved") >= q("1,500"))
    How much does the mortgage go up in April? => cell("Mortgage", "April") - cell("Mortgage", "March")
    Total take-home with a 3% raise => sum(row("Take-home pay")) * (1 + q("3%"))
    What's our pay before tax in June? => none
    Our savings rate for the whole period => sum(row("Saved")) / sum(row("Take-home pay")) ; percent
    Do trips cost more than the car overall? => sum(row("Holidays")) > sum(row("Car"))
    Outgoings in the last two months => sum(last(row("Total spending"), q("two")))
    February's spending if childcare were 10% higher => cell("Total spending", "February") + cell("Childcare", "February") * q("10%")
    Food shopping in the second half? => none
    Second cheapest month for us? => argsmall(row("Total spending"), q("Second"))
    Percent rise in spending from May to June => (cell("Total spending", "June") - cell("Total spending", "May")) / cell("Total spending", "May") ; percent
    Which months have no holiday costs? => labels(row("Holidays") == 0)
    What does the gym cost us monthly? => none
    Knock 75 off March groceries. What's the bill? => cell("Groceries", "March") - q("75")
    What have we banked by the end of April? => sum(where(row("Saved"), until(q("April"))))
    What's our biggest monthly income? => max(row("Take-home pay"))
    How much more do we spend in Q2 than Q1? => sum(where(row("Total spending"), q("Q2"))) - sum(where(row("Total spending"), q("Q1")))
    Does dining out ever go over 300? => any(row("Eating out") > q("300"))
    When do savings improve most on the previous month? => argmax(steps(row("Saved")))
- owner: Aldous Pharma commercial finance
  implied: ["Portfolio"]
  table: |
    Long-range brand forecast, net sales in € millions

    Brand|2025|2026|2027|2028|2029|2030
    Cardivex|640|655|410|215|140|105
    Neurolan|285|340|395|440|470|485
    Dermaquil|120|158|204|251|290|318
    Oncotara|0|45|170|360|545|720
    Respivane|198|192|185|176|168|159
    Generics|310|316|322|329|335|342
    Portfolio|1,553|1,706|1,686|1,771|1,948|2,129
  labels: |
    Generics => Off-patent products|Unbranded medicines|Gx ; Vaccines|Diagnostics
    Portfolio => All brands|Total|Portfolio total
  questions: |
    What does Neurolan sell in 2028? => cell("Neurolan", "2028") ; million
    + and the whole company? => cell("Portfolio", "2028") ; million
    How much does Cardivex lose between 2026 and 2028? => cell("Cardivex", "2026") - cell("Cardivex", "2028") ; million
    + what percent is that? => (cell("Cardivex", "2026") - cell("Cardivex", "2028")) / cell("Cardivex", "2026") ; percent
    What's forecast for Hepatrin in 2027? => none
    Portfolio CAGR across the whole forecast => cagr(cell("Portfolio", "2025"), cell("Portfolio", "2030")) ; percent
    If Oncotara fails, what are 2030 sales? => cell("Portfolio", "2030") - cell("Oncotara", "2030") ; million
    + and if it only undershoots 40%? => cell("Portfolio", "2030") - cell("Oncotara", "2030") * q("40%") ; million
    Dermaquil sales in 2032 will be what? => none
    Which is our biggest brand in 2028? => argmax(column("2028"))
    + in 2029? => argmax(column("2029"))
    Oncotara's cumulative sales through 2029 => sum(where(row("Oncotara"), until(q("2029")))) ; million
    A 5% price cut on 2027 generics costs what? => cell("Generics", "2027") * q("5%") ; million
    How many patients take Neurolan in 2026? => none
    Cardivex as a share of 2025 revenue => cell("Cardivex", "2025") / cell("Portfolio", "2025") ; percent
    Does total revenue decline in 2027? => cell("Portfolio", "2027") < cell("Portfolio", "2026")
    Neurolan and Dermaquil together in 2030 => cell("Neurolan", "2030") + cell("Dermaquil", "2030") ; million
    Dermaquil 2029 with a new indication worth 60 => cell("Dermaquil", "2029") + q("60") ; million
    Generics and vaccines in 2028 => none
    Which brands are smaller in 2030 than 2025? => labels(column("2030") < column("2025"))
    Respivane's average over the first three years => mean(first(row("Respivane"), q("three"))) ; million
    In how many years does Neurolan exceed 400? => count(row("Neurolan") > q("400"))
    2026 portfolio with a 2% currency tailwind => cell("Portfolio", "2026") * (1 + q("2%")) ; million
    What were Cardivex's US sales in 2025? => none
    When does Oncotara add the most sales? => argmax(steps(row("Oncotara")))
    Do we reach €2 billion by 2029? => cell("Portfolio", "2029") >= q("€2 billion")
    Branded sales in 2027, so excluding generics => cell("Portfolio", "2027") - cell("Generics", "2027") ; million
    Respivane's growth from 2024 to 2025? => none
    Neurolan's six-year total if 10% higher => sum(row("Neurolan")) * (1 + q("10%")) ; million
    The top three brands in 2030 => labels(top(column("2030"), q("three")))
    Dermaquil's annual compound growth, 2026 to 2029 => cagr(cell("Dermaquil", "2026"), cell("Dermaquil", "2029")) ; percent
    What are peak sales for Cardivex? => max(row("Cardivex")) ; million
    How much profit does Oncotara make in 2030? => none
    Respivane in 2028 after 15% more erosion => cell("Respivane", "2028") * (1 - q("15%")) ; million
    Years when Dermaquil outsells Respivane? => labels(row("Dermaquil") > row("Respivane"))
    Which brand gains most from 2025 to 2027? => argmax(column("2027") - column("2025"))
    Company revenue over the last two years => sum(last(row("Portfolio"), q("two"))) ; million
    How far ahead of Neurolan is Oncotara in 2030? => cell("Oncotara", "2030") - cell("Neurolan", "2030") ; million
    Smallest seller in 2029 is which? => argmin(column("2029"))
- owner: Thistledown Events Ltd
  implied: ["Total"]
  table: |
    Conference costs: estimate against final

    Item|Estimate|Final|Difference|Previous event
    Venue hire|28,000|28,000|0|25,500
    Catering|34,500|38,920|4,420|31,800
    Audio visual|16,000|19,350|3,350|14,700
    Speaker fees|22,000|18,500|-3,500|24,000
    Signage|4,200|3,780|-420|4,650
    Temporary staff|6,800|7,410|610|5,900
    Delegate bags|3,500|2,140|-1,360|3,950
    Total|115,000|118,100|3,100|110,500
  labels: |
    Estimate => Budget|Expected|Projected ; Deposit|Sponsor share
    Final => Actual|Outturn|End cost ; VAT|Next event
    Difference => Variance|Over/under|Gap
    Previous event => Last time|Prior conference|Last edition ; Next event|Cancellation charge
    Venue hire => Room rental|Hall cost|Conference centre ; Coach hire|Insurance
    Catering => Food and drink|F&B|Meals and refreshments ; Security|Flowers
    Audio visual => AV|Sound and screens|Projection and PA ; Photography|Wi-Fi
    Speaker fees => Honoraria|Presenters|Keynote payments ; Speaker travel|Ticketing fees
    Signage => Banners and signs|Wayfinding|Display boards ; Advertising|Event app
    Temporary staff => Casual crew|Agency helpers|Temps ; Staff hotels|Entertainment
    Delegate bags => Goody bags|Welcome packs|Attendee totes ; Delegate transport|Interpreters
    Total => Total cost|All items|Event total
  questions: |
    What did food and drink end up costing? => cell("Catering", "Final")
    + what had we guessed? => cell("Catering", "Estimate")
    How much was AV last time? => cell("Audio visual", "Previous event")
    What did security cost in the end? => none
    How far over the estimate did we finish? => cell("Total", "Difference"), cell("Total", "Final") - cell("Total", "Estimate")
    + percentage-wise? => cell("Total", "Difference") / cell("Total", "Estimate") ; percent
    Next time the venue is 7% more. What's that? => cell("Venue hire", "Final") * (1 + q("7%"))
    Which items came in cheaper than expected? => labels(column("Difference") < 0), labels(column("Final") < column("Estimate"))
    + which saved the most? => argmin(column("Difference")), argmin(column("Final") - column("Estimate"))
    How much did ticket sales raise? => none
    Final total if catering had been 10% less => cell("Total", "Final") - cell("Catering", "Final") * q("10%")
    Presenters' share of the final bill => cell("Speaker fees", "Final") / cell("Total", "Final") ; percent
    Signs and goodie bags, final cost together => cell("Signage", "Final") + cell("Delegate bags", "Final")
    Venue and insurance estimates combined => none
    Did we pay speakers less than last time? => cell("Speaker fees", "Final") < cell("Speaker fees", "Previous event")
    + how much less? => cell("Speaker fees", "Previous event") - cell("Speaker fees", "Final")
    A late 850 invoice for temps makes their final what? => cell("Temporary staff", "Final") + q("850")
    Which overran most in percentage terms? => argmax(growth(column("Estimate"), column("Final")))
    How many delegates turned up? => none
    Percent growth in total cost since the previous event => (cell("Total", "Final") - cell("Total", "Previous event")) / cell("Total", "Previous event") ; percent
    Final cost of everything besides the venue => cell("Total", "Final") - cell("Venue hire", "Final")
    What would 15% off the final AV bill save? => cell("Audio visual", "Final") * q("15%")
    How many items ran over? => count(column("Difference") > 0), count(column("Final") > column("Estimate"))
    What was the catering estimate for the previous event? => none
    Was the hall exactly as quoted? => cell("Venue hire", "Final") == cell("Venue hire", "Estimate")
    Third largest item on the final bill? => arglarge(column("Final"), q("Third"))
    Original estimate plus a 10% contingency => cell("Total", "Estimate") * (1 + q("10%"))
    What deposit did we pay the venue? => none
    Which items finally cost over 20,000? => labels(column("Final") > q("20,000"))
    What did the whole thing cost last time? => cell("Total", "Previous event")
    Final total with no delegate bags => cell("Total", "Final") - cell("Delegate bags", "Final")
    Did we stay under 120,000 in the end? => cell("Total", "Final") < q("120,000")
    Speakers' travel costs came to what? => none
    What rose most since the previous event, in money? => argmax(column("Final") - column("Previous event"))
    Average final cost per item => mean(column("Final"))
    How much more was catering than the venue, finally? => cell("Catering", "Final") - cell("Venue hire", "Final")
    What's the largest single overrun? => max(column("Difference"))
    Two smallest estimates, with amounts => items(bottom(column("Estimate"), q("Two")))
    Add up only the overruns. => sum(column("Difference") > 0)
- owner: Windrush Renewables
  implied: ["Fleet"]
  table: |
    Generation budget (MWh)

    Month|Grey Fell wind|Carn Mor wind|Sunnyside solar|Glen Tarff hydro|Fleet
    Jan|9,800|6,400|310|2,900|19,410
    Feb|8,900|5,950|560|2,700|18,110
    Mar|8,100|5,300|1,040|2,450|16,890
    Apr|6,300|4,100|1,620|1,800|13,820
    May|5,200|3,450|1,980|1,150|11,780
    Jun|4,400|2,900|2,110|780|10,190
    Jul|4,100|2,750|2,040|690|9,580
    Aug|4,900|3,200|1,730|940|10,770
    Sep|6,500|4,300|1,250|1,520|13,570
    Oct|8,300|5,500|740|2,380|16,920
    Nov|9,100|6,050|380|2,840|18,370
    Dec|10,200|6,700|240|3,050|20,190
  labels: |
    Fleet => All sites|Total generation|Portfolio total
  questions: |
    How much do the panels produce in June? => cell("Jun", "Sunnyside solar")
    + and the dam? => cell("Jun", "Glen Tarff hydro")
    Annual output from all sites => sum(column("Fleet"))
    + with 3% lost to outages? => sum(column("Fleet")) * (1 - q("3%"))
    What does the biomass plant generate in March? => none
    Both wind farms together in January => cell("Jan", "Grey Fell wind") + cell("Jan", "Carn Mor wind")
    Carn Mor's output in Q4 => sum(where(column("Carn Mor wind"), q("Q4")))
    How much revenue does Grey Fell earn in May? => none
    Which month is the fleet's low point? => argmin(column("Fleet"))
    A dry year cuts hydro 20%. How many MWh lost? => sum(column("Glen Tarff hydro")) * q("20%")
    In how many months does solar beat hydro? => count(column("Sunnyside solar") > column("Glen Tarff hydro"))
    + which are they? => labels(column("Sunnyside solar") > column("Glen Tarff hydro"))
    What did Carn Mor actually generate in February? => none
    Grey Fell's share of annual generation => sum(column("Grey Fell wind")) / sum(column("Fleet")) ; percent
    Solar's monthly average from April to September => mean(where(column("Sunnyside solar"), between(q("April"), q("September"))))
    October fleet output if Grey Fell is 10% windier => cell("Oct", "Fleet") + cell("Oct", "Grey Fell wind") * q("10%")
    Hydro and battery output in November => none
    Do we generate more in H1 than H2? => sum(where(column("Fleet"), q("H1"))) > sum(where(column("Fleet"), q("H2")))
    When does fleet output pick up the most? => argmax(steps(column("Fleet")))
    + by how many MWh? => max(steps(column("Fleet")))
    July's generation without the solar farm => cell("Jul", "Fleet") - cell("Jul", "Sunnyside solar")
    An extra turbine adds 750 to Carn Mor's December. Total there? => cell("Dec", "Carn Mor wind") + q("750")
    What's the average wind speed in January? => none
    Percent decline in hydro from March to July => (cell("Mar", "Glen Tarff hydro") - cell("Jul", "Glen Tarff hydro")) / cell("Mar", "Glen Tarff hydro") ; percent
    Which site gives least in September? => argmin(row("Sep"))
    Fleet generation over the first five months => sum(first(column("Fleet"), q("five")))
    Yearly solar if we extend it by 45% => sum(column("Sunnyside solar")) * (1 + q("45%"))
    What's the installed capacity of Glen Tarff? => none
    Does Grey Fell ever exceed 10,000? => any(column("Grey Fell wind") > q("10,000"))
    Sunnyside's three sunniest months by output => labels(top(column("Sunnyside solar"), q("three")))
    How much more does Grey Fell make than Carn Mor annually? => sum(column("Grey Fell wind")) - sum(column("Carn Mor wind"))
    Fleet output last year was what? => none
    April at Grey Fell with 15% curtailed => cell("Apr", "Grey Fell wind") * (1 - q("15%"))
    Which months fall below 12,000 overall? => labels(column("Fleet") < q("12,000"))
    Hydro year to date at the end of August => sum(where(column("Glen Tarff hydro"), until(q("August"))))
    Solar's percentage of the May total => cell("May", "Sunnyside solar") / cell("May", "Fleet") ; percent
    Second highest monthly fleet figure? => large(column("Fleet"), q("Second"))
    Average daily generation over the year => sum(column("Fleet")) / 365
    Show August's output for each site. => items(row("Aug"))
- owner: Kingsmead Football Club
  implied: ["Total income", "Total expenditure", "Surplus / (deficit)"]
  table: |
    Club budget, £000
    |2022/23|2023/24|2024/25|2025/26
    Income
    Gate receipts|840|925|1,180|1,240
    Sponsorship|410|455|620|690
    Broadcasting|150|150|480|495
    Club shop|95|112|168|155
    Total income|1,495|1,642|2,448|2,580
    Expenditure
    Player wages|980|1,140|1,590|1,760
    Coaching staff|210|235|310|325
    Stadium|265|290|345|410
    Academy|90|105|140|165
    Total expenditure|1,545|1,770|2,385|2,660
    Surplus / (deficit)|(50)|(128)|63|(80)
  labels: |
    Gate receipts => Ticket sales|Matchday admissions|Turnstile income ; Transfer receipts|Prize money
    Sponsorship => Commercial partners|Sponsors|Shirt and naming deals ; Hospitality|Grants
    Broadcasting => TV money|Media rights|Television ; Pitch hire|Lottery
    Club shop => Merchandise|Retail|Kit and souvenir sales ; Club bar|Programmes
    Total income => Total turnover|All revenue|Total receipts
    Player wages => Squad pay|Playing budget|Footballers' salaries ; Player transfers|Agents' fees
    Coaching staff => Manager and coaches|Backroom team|Technical staff ; Office staff|Away travel
    Stadium => Ground costs|Ground upkeep|Venue running ; Policing|Medical
    Academy => Youth development|Junior set-up|Youth teams ; Women's team|Scouting
    Total expenditure => Total costs|All spending|Total outgoings
    Surplus / (deficit) => Profit / (loss)|Net result|Bottom line
  questions: |
    What's the TV money in 2024/25? => cell("Broadcasting", "2024/25") ; thousand
    + and the season before? => cell("Broadcasting", "2023/24") ; thousand
    How much does the squad cost in 2025/26? => cell("Player wages", "2025/26") ; thousand
    + as a percent of income? => cell("Player wages", "2025/26") / cell("Total income", "2025/26") ; percent
    What did transfer fees bring in 2023/24? => none
    In which season did we turn a profit? => labels(row("Surplus / (deficit)") > 0), argmax(row("Surplus / (deficit)"))
    Cut 2025/26 player wages 10%. What's the result then? => cell("Surplus / (deficit)", "2025/26") + cell("Player wages", "2025/26") * q("10%") ; thousand
    Gate receipts for 2021/22 were what? => none
    Ticket money over all four seasons => sum(row("Gate receipts")) ; thousand
    By what percent did income leap in 2024/25? => (cell("Total income", "2024/25") - cell("Total income", "2023/24")) / cell("Total income", "2023/24") ; percent
    Sponsorship in 2025/26 with a new 85 shirt deal => cell("Sponsorship", "2025/26") + q("85") ; thousand
    + and total income? => cell("Total income", "2025/26") + q("85") ; thousand
    What was average attendance in 2024/25? => none
    Players and coaches together in 2023/24 => cell("Player wages", "2023/24") + cell("Coaching staff", "2023/24") ; thousand
    Second biggest cost in 2025/26? => arglarge(column("2025/26", "Player wages"), q("Second"))
    Average yearly spend on youth development => mean(row("Academy")) ; thousand
    Crowds drop 12% in 2025/26. What do we lose? => cell("Gate receipts", "2025/26") * q("12%") ; thousand
    Shop and bar takings in 2022/23 => none
    Do gate receipts cover player wages in 2022/23? => cell("Gate receipts", "2022/23") >= cell("Player wages", "2022/23")
    Net result across the four seasons => sum(row("Surplus / (deficit)")) ; thousand
    When did merchandise sell best? => argmax(row("Club shop"))
    + how much? => max(row("Club shop")) ; thousand
    What's the stadium budget for 2026/27? => none
    2025/26 ground costs with 8% inflation on top => cell("Stadium", "2025/26") * (1 + q("8%")) ; thousand
    2024/25 spending other than player wages => cell("Total expenditure", "2024/25") - cell("Player wages", "2024/25") ; thousand
    Sponsorship's compound growth from 2022/23 to 2025/26 => cagr(cell("Sponsorship", "2022/23"), cell("Sponsorship", "2025/26")) ; percent
    How many seasons show a deficit? => count(row("Surplus / (deficit)") < 0)
    What does the women's team cost in 2024/25? => none
    2025/26 income if broadcasting is halved => cell("Total income", "2025/26") - cell("Broadcasting", "2025/26") / 2 ; thousand
    Which season did wages rise most? => argmax(steps(row("Player wages")))
    Smallest income stream in 2023/24? => argmin(column("2023/24", "Gate receipts"))
    Is 2025/26 expenditure above £2.5 million? => cell("Total expenditure", "2025/26") > q("£2.5 million")
    How much do we pay in away travel? => none
    Sponsors' share of 2024/25 income => cell("Sponsorship", "2024/25") / cell("Total income", "2024/25") ; percent
    How much have coaching costs risen since 2022/23? => cell("Coaching staff", "2025/26") - cell("Coaching staff", "2022/23") ; thousand
    Academy spend in the last two seasons => sum(last(row("Academy"), q("two"))) ; thousand
    Itemise the income for 2025/26. => items(column("2025/26", "Gate receipts")) ; thousand
    Which was our worst season financially? => argmin(row("Surplus / (deficit)"))
    Does the shop pay for the academy in 2024/25? => cell("Club shop", "2024/25") >= cell("Academy", "2024/25")
