- owner: Bramble & Finch Bookshop
  implied: ["Total income", "Total expenses", "Net profit"]
  table: |
    Year|Book sales|Cafe sales|Events|Total income|Stock purchases|Staff|Premises|Total expenses|Net profit
    2018|284,000|46,000|8,500|338,500|171,000|82,000|44,000|297,000|41,500
    2019|296,500|51,200|11,300|359,000|178,400|88,600|45,000|312,000|47,000
    2020|203,800|17,400|1,900|223,100|124,700|69,300|38,500|232,500|-9,400
    2021|268,200|33,900|4,600|306,700|160,100|79,800|43,200|283,100|23,600
    2022|311,400|57,600|12,800|381,800|189,500|96,400|51,700|337,600|44,200
    2023|327,900|64,100|16,200|408,200|197,300|107,500|54,900|359,700|48,500
    2024|322,600|71,800|19,700|414,100|192,800|116,200|53,400|362,400|51,700
  labels: |
    Book sales => Books|Bookselling income|Titles sold (£) ; Stationery sales|Gift tokens
    Cafe sales => Coffee shop|Food and drink takings|Tearoom ; Card sales|Flat rental
    Events => Author evenings|Readings and signings|Event tickets ; Grants|Subscriptions
    Total income => Total turnover|All takings|Total revenue
    Stock purchases => Goods bought|Inventory buying|Purchases for resale ; Stock losses|Equipment purchases
    Staff => Wages|Booksellers' pay|Payroll ; Advertising|Bank charges
    Premises => Rent and rates|Shop occupancy|Property costs ; Website|Postage
    Total expenses => All costs|Total outgoings|Total expenditure
    Net profit => Surplus|Earnings|Bottom line
  questions: |
    How much did the coffee shop side take in 2022? => cell("2022", "Cafe sales")
    + next year? => cell("2023", "Cafe sales")
    + and author events that year => cell("2023", "Events")
    + Have we ever made a loss? => any(column("Net profit") < 0)
    What was our best year for books? => argmax(column("Book sales"))
    + and the sales then? => max(column("Book sales")), cell("2023", "Book sales")
    + how far short of that was 2024? => answer(1) - cell("2024", "Book sales")
    wages 2019 => cell("2019", "Staff")
    + 2024 => cell("2024", "Staff")
    + how much have they risen, in percent => (answer(1) - answer(2)) / answer(2) ; percent
    + What did the building cost us in 2021? => cell("2021", "Premises")
    Total profit since 2021 => sum(where(column("Net profit"), since(q("2021"))))
    + yearly average over that stretch => mean(where(column("Net profit"), since(q("2021"))))
    + and over all the years => mean(column("Net profit"))
    What did we pay publishers for stock in 2018? => cell("2018", "Stock purchases")
    + relative to book sales, as a percentage => answer(1) / cell("2018", "Book sales") ; percent
    + the same ratio a year earlier => none
    Which years brought in over 350,000 in all? => labels(column("Total income") > q("350,000"))
    + over 400,000? => labels(column("Total income") > q("400,000"))
    + When were expenses lowest? => argmin(column("Total expenses"))
    What did we make in 2024 after everything? => cell("2024", "Net profit")
    + if staff had cost 5% more? => answer(1) - cell("2024", "Staff") * q("5%")
    + and if instead there had been no events income => cell("2024", "Net profit") - cell("2024", "Events")
    How far did income drop from 2019 to 2020? => cell("2019", "Total income") - cell("2020", "Total income")
    + just the cafe => cell("2019", "Cafe sales") - cell("2020", "Cafe sales")
    + what share of the overall drop is that? => answer(1) / answer(2) ; percent
    + Events income, every year added up => sum(column("Events"))
    Profit margin 2023 => cell("2023", "Net profit") / cell("2023", "Total income") ; percent
    + the year prior => cell("2022", "Net profit") / cell("2022", "Total income") ; percent
    + and back in 2018 => cell("2018", "Net profit") / cell("2018", "Total income") ; percent
    Show total outgoings for 2020 => cell("2020", "Total expenses")
    + of which staff => cell("2020", "Staff")
    + premises => cell("2020", "Premises")
    + marketing => none
- owner: Redfern Office Interiors
  table: |
    Purchase orders, Q2 2025

    PO|Raised|Vendor|Item|Qty|Unit price|Line total|Status
    P-311|02/04/2025|Ergoline|Chairs|40|135|5,400|Delivered
    P-312|09/04/2025|Boardworks|Desks|24|210|5,040|Delivered
    P-313|22/04/2025|Lumo|Lamps|60|28|1,680|Delivered
    P-314|30/04/2025|Boardworks|Cabinets|12|175|2,100|Cancelled
    P-315|07/05/2025|Ergoline|Desks|10|340|3,400|Delivered
    P-316|15/05/2025|Sitwell|Chairs|75|98|7,350|Open
    P-317|27/05/2025|Lumo|Lamps|35|31|1,085|Delivered
    P-318|04/06/2025|Boardworks|Desks|30|205|6,150|Open
    P-319|11/06/2025|Sitwell|Chairs|20|104|2,080|Cancelled
    P-320|18/06/2025|Ergoline|Chairs|18|142|2,556|Open
    P-321|26/06/2025|Boardworks|Cabinets|16|180|2,880|Open
  labels: |
    Raised => Order date|Placed on|Issued
    Vendor => Supplier|Ordered from|Seller ; Requested by|Deliver to
    Item => Product|Goods|Description ; Finish|Project
    Qty => Units|No. ordered|Pcs ; Lead days|Weight kg
    Unit price => Cost each|Rate|Per piece ; Unit volume|Carriage
    Line total => Order value|Total cost|Extended total
    Status => Progress|Stage|Order state ; Priority|Terms
    Chairs => Seating|Office seats|Task chairs ; Screens|Whiteboards
    Desks => Workstations|Work tables|Desking ; Shelving|Carpet tiles
    Delivered => Received|Arrived|Fulfilled ; Returned|Draft
    Cancelled => Voided|Called off|Withdrawn ; Disputed|Damaged
    Open => Outstanding|Awaiting delivery|On order ; Lost in transit|Refunded
  questions: |
    How many chairs have we ordered? => sum(where(column("Qty"), "Chairs"))
    + ignore the cancelled => sum(where(column("Qty"), "Chairs", not "Cancelled"))
    + and desks? => sum(where(column("Qty"), "Desks", not "Cancelled"))
    + Which vendor is P-317 with? => cell("P-317", "Vendor")
    Value of orders still outstanding => sum(where(column("Line total"), "Open"))
    + with Boardworks => sum(where(column("Line total"), "Open", "Boardworks"))
    + their share of it? => answer(1) / answer(2) ; percent
    What's the most expensive PO? => argmax(column("Line total"))
    + among those that have arrived => argmax(where(column("Line total"), "Delivered"))
    + how much was it for => max(where(column("Line total"), "Delivered")), cell("P-311", "Line total")
    + How many orders got cancelled? => count(where(rows(), "Cancelled"))
    What did we pay per desk on P-315? => cell("P-315", "Unit price")
    + and on P-318? => cell("P-318", "Unit price")
    + how much cheaper is that => answer(2) - answer(1)
    total ordered in April => sum(where(column("Line total"), q("April")))
    + May => sum(where(column("Line total"), q("May")))
    + from Ergoline only => sum(where(column("Line total"), q("May"), "Ergoline"))
    + Ergoline for the whole quarter => sum(where(column("Line total"), "Ergoline"))
    How much business have we given Lumo? => sum(where(column("Line total"), "Lumo"))
    + with a 7.5% rebate, what would we get back? => answer(1) * q("7.5%")
    + Which item do we spend the most on? => argmax(sum_by(column("Line total"), "Item"))
    Lowest unit price we've had for chairs => min(where(column("Unit price"), "Chairs"))
    + highest => max(where(column("Unit price"), "Chairs"))
    + and for sofas? => none
    Status of P-319? => cell("P-319", "Status")
    + P-320 => cell("P-320", "Status")
    + when was it raised? => cell("P-320", "Raised")
    + and its delivery date? => none
    Which supplier has the most POs? => argmax(count_by(rows(), "Vendor"))
    + how many? => max(count_by(rows(), "Vendor")), count(where(rows(), "Boardworks"))
    + What's the mean order value in June? => mean(where(column("Line total"), q("June")))
    List the POs worth more than 5,000 => labels(column("Line total") > q("5,000"))
    + only open ones => labels(where(rows(), "Open", column("Line total") > q("5,000")))
    + their combined value => sum(where(column("Line total"), "Open", column("Line total") > q("5,000")))
- owner: The Lindgren family
  implied: ["Total spending", "Saved"]
  table: |
    Household money, Jul-Dec 2024

    |July|August|September|October|November|December
    Take-home pay|5,400|5,400|5,650|5,650|5,650|6,900
    Mortgage|1,480|1,480|1,480|1,520|1,520|1,520
    Groceries|720|685|760|742|798|965
    Childcare|410|260|880|880|880|690
    Car|315|540|290|305|870|330
    Energy|95|88|124|176|238|284
    Eating out|240|385|150|190|165|310
    Holidays|1,250|900|0|0|200|450
    Total spending|4,510|4,338|3,684|3,813|4,671|4,549
    Saved|890|1,062|1,966|1,837|979|2,351
  labels: |
    Take-home pay => Net income|Salaries after tax|Pay received ; Rental income|Inheritance
    Mortgage => Housing loan|Home repayment|Loan on the house ; Property tax|Home repairs
    Groceries => Weekly shop|Food shopping|Supermarket runs ; Pharmacy|Clothing
    Childcare => Creche|Nanny and daycare|Kids' care ; Kids' sports|Vet bills
    Car => Vehicle|Petrol and car upkeep|Driving costs ; Bus passes|Life insurance
    Energy => Gas and electric|Power bills|Heating and light ; Water|Internet
    Eating out => Cafes and restaurants|Dining out|Meals away from home ; Streaming|Hobbies
    Holidays => Vacation|Travel|Breaks away ; Charity|Furniture
    Total spending => Total outgoings|All expenses|Total spent
    Saved => Surplus|Money kept|To savings
  questions: |
    How much did we spend at the supermarket in October? => cell("Groceries", "October")
    + at restaurants? => cell("Eating out", "October")
    + so all food together => answer(2) + answer(1)
    + Which month did we put the most aside? => argmax(row("Saved"))
    nursery fees for September => cell("Childcare", "September")
    + what about the month before => cell("Childcare", "August")
    + wow, how big is the jump? => answer(2) - answer(1)
    What's the car cost us over these six months? => sum(row("Car"))
    + per month => mean(row("Car"))
    + which month was the bad one? => argmax(row("Car"))
    + and how much was that => max(row("Car")), cell("Car", "November")
    What did we earn in December? => cell("Take-home pay", "December")
    + how much of it did we save, in %? => cell("Saved", "December") / answer(1) ; percent
    + and in July => cell("Saved", "July") / cell("Take-home pay", "July") ; percent
    + Total spent on trips away? => sum(row("Holidays"))
    Heating and power bill in November => cell("Energy", "November")
    + December => cell("Energy", "December")
    + and December last year? => none
    What's the home loan payment now, as of December? => cell("Mortgage", "December")
    + if it goes up by 85? => answer(1) + q("85")
    + over a year that'd be => answer(1) * 12
    + Was August's spending lower than July's? => cell("Total spending", "August") < cell("Total spending", "July")
    How much did we save from October to December? => sum(where(row("Saved"), between(q("October"), q("December"))))
    + and July to September? => sum(where(row("Saved"), between(q("July"), q("September"))))
    + how much better was the later stretch => answer(2) - answer(1)
    In how many months did groceries go over 750? => count(row("Groceries") > q("750"))
    + which => labels(row("Groceries") > q("750"))
    + What's the least we've paid for energy in a month? => min(row("Energy"))
    average monthly outgoings => mean(row("Total spending"))
    + only for eating out => mean(row("Eating out"))
    + for clothes => none
    Our cheapest month overall? => argmin(row("Total spending"))
    + next cheapest => argsmall(row("Total spending"), 2)
    + dearest => argmax(row("Total spending"))
    + What was childcare in total? => sum(row("Childcare"))
- owner: Pinecrest Marketing Department
  implied: ["Remaining", "Total"]
  table: |
    FY25 marketing budget tracker, as of end of September

    Line|Owner|Annual budget|Spent to date|Committed|Remaining
    Paid search|Alana|$120,000|$94,500|$12,000|$13,500
    Social ads|Alana|$80,000|$71,200|$14,000|-$5,200
    Trade shows|Marcus|$150,000|$88,000|$45,000|$17,000
    Print|Marcus|$25,000|$9,400|$0|$15,600
    Agency fees|Jin|$96,000|$72,000|$24,000|$0
    Video|Jin|$45,000|$38,700|$9,500|-$3,200
    Webinars|Alana|$18,000|$7,300|$2,200|$8,500
    Merchandise|Marcus|$22,000|$16,900|$1,500|$3,600
    Total||$556,000|$398,000|$108,200|$49,800
  labels: |
    Owner => Lead|Responsible|Budget holder ; Vendor|Region
    Annual budget => Approved for year ; Pipeline generated
    Spent to date => Used so far ; Revenue to date|Last year's spend
    Committed => Open POs|Contracted, unpaid|Obligated ; Requested|Co-op rebates
    Remaining => Available|Left to spend|Uncommitted balance
    Paid search => Search ads|AdWords|Pay-per-click ; SEO|Affiliates
    Social ads => Paid social|LinkedIn & Meta|Sponsored posts ; TV ads|Surveys
    Trade shows => Conventions|Expo booths|Industry exhibitions ; Billboards|PR
    Print => Magazine & newspaper ads|Print media|Press advertising ; Radio|Email
    Agency fees => Agency retainer|Outside creative firm|Marketing partner charges ; Software fees|Analyst reports
    Video => Film production|Video content|Filming ; Podcast|Website
    Webinars => Online seminars|Webcasts|Virtual events ; White papers|Customer dinners
    Merchandise => Swag|Promo items|Branded giveaways ; Sponsorships|Translation
    Total => All lines|Department total|Total marketing
  questions: |
    How much is left for trade shows? => cell("Trade shows", "Remaining")
    + print? => cell("Print", "Remaining")
    + overall => cell("Total", "Remaining"), sum(column("Remaining"))
    + Who looks after webinars? => cell("Webinars", "Owner")
    What has Alana spent so far? => sum(where(column("Spent to date"), "Alana"))
    + out of a budget of? => sum(where(column("Annual budget"), "Alana"))
    + percent used => answer(2) / answer(1) ; percent
    + same percentage for Jin => sum(where(column("Spent to date"), "Jin")) / sum(where(column("Annual budget"), "Jin")) ; percent
    Which lines have less than nothing remaining? => labels(column("Remaining") < 0)
    + which is worst? => argmin(column("Remaining"))
    + and which has the most room => argmax(column("Remaining"))
    what have we paid the agency => cell("Agency fees", "Spent to date")
    + and signed up for but not paid yet? => cell("Agency fees", "Committed")
    + sum of both => answer(2) + answer(1)
    + How many lines does Marcus own? => count(where(rows(), "Marcus"))
    Full-year allowance for video => cell("Video", "Annual budget")
    + bump it by $6,000 => answer(1) + q("$6,000")
    + what's the one for podcasts? => none
    Where has the most money gone? => argmax(column("Spent to date"))
    + after that? => arglarge(column("Spent to date"), 2)
    + amount? => large(column("Spent to date"), 2), cell("Trade shows", "Spent to date")
    + What's the total committed? => cell("Total", "Committed"), sum(column("Committed"))
    What percent of the total budget is paid search? => cell("Paid search", "Annual budget") / cell("Total", "Annual budget") ; percent
    + social? => cell("Social ads", "Annual budget") / cell("Total", "Annual budget") ; percent
    + and of what's been spent => cell("Social ads", "Spent to date") / cell("Total", "Spent to date") ; percent
    Swag spend to date => cell("Merchandise", "Spent to date")
    + we're 9 months in, so per month? => answer(1) / q("9")
    + and what was it this time last year? => none
    Marcus's unspent remainder, all lines => sum(where(column("Remaining"), "Marcus"))
    + Alana's => sum(where(column("Remaining"), "Alana"))
    + how much more does he have than her? => answer(2) - answer(1)
    Which owner controls the largest budget? => argmax(sum_by(column("Annual budget"), "Owner"))
    + the smallest => argmin(sum_by(column("Annual budget"), "Owner"))
    + how big is it => min(sum_by(column("Annual budget"), "Owner")), sum(where(column("Annual budget"), "Jin"))
    + Is anything committed on print? => cell("Print", "Committed") > 0
- owner: Sable Ridge Brewing Co.
  implied: ["Total assets", "Total liabilities", "Owners' equity"]
  table: |
    Sable Ridge Brewing Co. - quarter-end balance sheets ($)

    |Mar 2024|Jun 2024|Sep 2024|Dec 2024|Mar 2025
    Assets
    Checking account|64,200|48,900|91,500|117,300|82,600
    Receivables|38,400|57,100|62,800|44,600|47,900
    Beer inventory|52,700|68,300|59,400|41,200|61,800
    Kegs|29,000|33,500|32,000|30,500|36,000
    Brewhouse equipment|310,000|302,000|294,000|341,000|332,000
    Total assets|494,300|509,800|539,700|574,600|560,300
    Liabilities
    Payables|31,600|44,800|39,200|27,500|35,400
    Excise tax due|6,900|10,400|11,700|8,200|7,600
    Credit line|25,000|30,000|10,000|0|15,000
    Equipment loan|182,000|174,000|166,000|203,000|193,000
    Total liabilities|245,500|259,200|226,900|238,700|251,000
    Owners' equity|248,800|250,600|312,800|335,900|309,300
  labels: |
    Checking account => Cash in bank|Operating account|Current account ; Prepaid insurance|Lease deposit
    Receivables => A/R|Due from distributors|Debtors ; Investments|Trademarks
    Beer inventory => Finished beer|Stock of beer|Product on hand ; Hops inventory|Merchandise
    Kegs => Cooperage|Keg fleet|Barrels & kegs ; Delivery trucks|Land
    Brewhouse equipment => Brewing plant|Tanks and kettles|Production machinery ; Office equipment|Building
    Total assets => All assets|Total owned|Assets, total
    Payables => A/P|Vendor bills|Trade creditors ; Accrued payroll|Gift cards outstanding
    Excise tax due => Beer duty owed|Accrued excise|TTB tax payable ; Income tax due|Keg deposits held
    Credit line => Revolver|LOC|Overdraft facility ; Credit cards|Owner loans
    Equipment loan => Machinery finance|Equipment note|Brewhouse financing ; Vehicle loan|Mortgage
    Total liabilities => Total owed|All debts|Total obligations
    Owners' equity => Net worth|Members' capital|Shareholders' funds
  questions: |
    Cash on hand at March 2025 => cell("Checking account", "Mar 2025")
    + the quarter before => cell("Checking account", "Dec 2024")
    + how much did we burn? => answer(1) - answer(2)
    + When did we owe the most excise? => argmax(row("Excise tax due"))
    What's the latest value of unsold beer? => cell("Beer inventory", "Mar 2025")
    + twelve months earlier? => cell("Beer inventory", "Mar 2024")
    + percent increase => (answer(2) - answer(1)) / answer(1) ; percent
    How much had we drawn on the credit line in June 2024? => cell("Credit line", "Jun 2024")
    + and the equipment loan stood at? => cell("Equipment loan", "Jun 2024")
    + total borrowing, then => answer(2) + answer(1)
    + and that total at the end of December => cell("Credit line", "Dec 2024") + cell("Equipment loan", "Dec 2024")
    liabilities to equity ratio, Sep 2024 => cell("Total liabilities", "Sep 2024") / cell("Owners' equity", "Sep 2024")
    + three months later => cell("Total liabilities", "Dec 2024") / cell("Owners' equity", "Dec 2024")
    + What were the kegs valued at in March 2024? => cell("Kegs", "Mar 2024")
    At which quarter end were bars and distributors owing us the most? => argmax(row("Receivables"))
    + how much? => max(row("Receivables")), cell("Receivables", "Sep 2024")
    + and what's the low => min(row("Receivables"))
    + the average? => mean(row("Receivables"))
    What's our second biggest asset at Dec 2024? => arglarge(column("Dec 2024", "Kegs"), q("second"))
    + at Jun 2024 => arglarge(column("Jun 2024", "Kegs"), 2)
    + Was the credit line ever at zero? => any(row("Credit line") == 0)
    Unpaid supplier bills, Sep 2024 => cell("Payables", "Sep 2024")
    + previous quarter => cell("Payables", "Jun 2024")
    + same quarter in 2023 => none
    What's the owners' stake worth now? => cell("Owners' equity", "Mar 2025")
    + my 35% of it => answer(1) * q("35%")
    + and my partner's 65%? => cell("Owners' equity", "Mar 2025") * q("65%")
    How much did total assets grow from Mar 2024 to Mar 2025? => cell("Total assets", "Mar 2025") - cell("Total assets", "Mar 2024")
    + liabilities? => cell("Total liabilities", "Mar 2025") - cell("Total liabilities", "Mar 2024")
    + as a percentage => answer(1) / cell("Total liabilities", "Mar 2024") ; percent
    + List the liabilities at June 2024 with amounts => items(column("Jun 2024", "Payables"))
    Book value of the brewing gear in December => cell("Brewhouse equipment", "Dec 2024")
    + its share of total assets => answer(1) / cell("Total assets", "Dec 2024") ; percent
    + and the delivery truck's? => none
- owner: Meridian Medical Devices
  implied: ["Total", "Team total"]
  table: |
    Bookings by rep, 2025 ($K)

    Rep|Jan|Feb|Mar|Apr|May|Jun|Total|Target
    Okoye|84|91|122|78|105|131|611|600
    Brandt|66|58|95|102|88|97|506|540
    Silva|112|104|139|96|127|148|726|660
    Nakamura|47|73|69|85|94|110|478|450
    Hughes|90|62|81|54|71|66|424|540
    Team total|399|388|506|415|485|552|2,745|2,790
  labels: |
    Total => Total booked
    Target => Quota|Goal|Plan ; Pipeline|Last year
    Team total => All reps|Total bookings|Sales force total
  questions: |
    What did Silva close in April? => cell("Silva", "Apr") ; thousand
    + Brandt? => cell("Brandt", "Apr") ; thousand
    + and the month after => cell("Brandt", "May") ; thousand
    + Who has the lowest quota? => argmin(column("Target"))
    Who led the team in March? => argmax(column("Mar"))
    + who was behind them, in second? => arglarge(column("Mar"), q("second"))
    + and last => argmin(column("Mar"))
    + with what number => min(column("Mar")), cell("Nakamura", "Mar") ; thousand
    Hughes year to date => cell("Hughes", "Total") ; thousand
    + what's the goal? => cell("Hughes", "Target") ; thousand
    + shortfall? => answer(1) - answer(2) ; thousand
    Quota attainment for Okoye => cell("Okoye", "Total") / cell("Okoye", "Target") ; percent
    + Nakamura => cell("Nakamura", "Total") / cell("Nakamura", "Target") ; percent
    + the whole team => cell("Team total", "Total") / cell("Team total", "Target") ; percent
    + What did we book in February? => cell("Team total", "Feb") ; thousand
    Which reps have beaten their target? => labels(column("Total") > column("Target"))
    + and who hasn't => labels(column("Total") < column("Target"))
    + how many is that? => count(column("Total") < column("Target"))
    Nakamura's Q1 bookings => sum(where(row("Nakamura"), q("Q1"))) ; thousand
    + Q2 => sum(where(row("Nakamura"), q("Q2"))) ; thousand
    + growth quarter on quarter? => (answer(1) - answer(2)) / answer(2) ; percent
    + Did Hughes outsell Okoye in January? => cell("Hughes", "Jan") > cell("Okoye", "Jan")
    How much did the team sell in June? => cell("Team total", "Jun") ; thousand
    + per rep, on average => mean(column("Jun")) ; thousand
    + and June of last year? => none
    Silva's total so far? => cell("Silva", "Total") ; thousand
    + commission on that at 4% => answer(1) * q("4%") ; thousand
    + at 6% => cell("Silva", "Total") * q("6%") ; thousand
    What share of May came from Okoye? => cell("Okoye", "May") / cell("Team total", "May") ; percent
    + from Hughes => cell("Hughes", "May") / cell("Team total", "May") ; percent
    + from Patel => none
    Change in Brandt's bookings, Feb to Mar => cell("Brandt", "Mar") - cell("Brandt", "Feb") ; thousand
    + and Mar to Apr => cell("Brandt", "Apr") - cell("Brandt", "Mar") ; thousand
    + for Okoye => cell("Okoye", "Apr") - cell("Okoye", "Mar") ; thousand
    + Top two sellers overall? => labels(top(column("Total"), q("two")))
- owner: Glenmoray Hotel
  implied: ["Gross pay", "Net pay"]
  table: |
    Weekly wages - week ending 14 Sept

    Name|Department|Contract|Hours|Rate|Gross pay|Tax|Net pay
    Agnes Boyd|Housekeeping|Permanent|36|12.50|450.00|41.60|408.40
    Piotr Wolny|Kitchen|Permanent|44|16.00|704.00|92.40|611.60
    Shona Kerr|Front desk|Permanent|38|13.50|513.00|54.20|458.80
    Luca Neri|Kitchen|Seasonal|40|13.00|520.00|55.60|464.40
    Isla Munro|Restaurant|Seasonal|22|12.00|264.00|4.40|259.60
    Femi Cole|Restaurant|Permanent|39|14.00|546.00|60.80|485.20
    Rhona Gunn|Housekeeping|Seasonal|18|12.25|220.50|0.00|220.50
    Angus Reid|Front desk|Seasonal|30|12.75|382.50|28.10|354.40
    Marta Sousa|Housekeeping|Permanent|35|14.50|507.50|53.10|454.40
    Ben Laird|Kitchen|Seasonal|16|11.50|184.00|0.00|184.00
  labels: |
    Department => Section|Team|Work area ; Supervisor|Pay method
    Hours => Hrs|Time worked|Hours clocked ; Holiday hours|Age
    Rate => Hourly pay|Per hour|Wage/hr ; Meal allowance|Tips
    Gross pay => Earnings before tax|Pre-tax wages|Gross wage
    Tax => PAYE|Income tax|Withheld ; Pension|Board and lodging
    Net pay => Take-home|Paid to bank|After deductions
    Housekeeping => Rooms|Room attendants|Cleaning team ; Gardens|Spa
    Kitchen => Chefs|Back of house|Cooks ; Maintenance|Security
    Front desk => Reception|Check-in|Front office ; Accounts|Leisure club
    Restaurant => Dining room|Waiting staff|Table service ; Laundry|Golf
    Permanent => Year-round|Perm|Ongoing ; Agency|Apprentice
    Seasonal => Summer only|Peak-season temp|For the season ; Freelance|Work placement
  questions: |
    What does Piotr take home this week? => cell("Piotr Wolny", "Net pay")
    + before tax? => cell("Piotr Wolny", "Gross pay")
    + and Luca => cell("Luca Neri", "Gross pay")
    + How many seasonal workers are there? => count(where(rows(), "Seasonal"))
    Kitchen hours this week => sum(where(column("Hours"), "Kitchen"))
    + housekeeping => sum(where(column("Hours"), "Housekeeping"))
    + permanent staff only => sum(where(column("Hours"), "Housekeeping", "Permanent"))
    + in every department => sum(where(column("Hours"), "Permanent"))
    Who's on the lowest hourly wage? => argmin(column("Rate"))
    + what is it => min(column("Rate")), cell("Ben Laird", "Rate")
    + how far under 12.21 is that? => q("12.21") - answer(1)
    What's the gross wage bill? => sum(column("Gross pay"))
    + for a full year at that level => answer(1) * 52
    + Which department does Femi work in? => cell("Femi Cole", "Department")
    How much tax do we hand over in all? => sum(column("Tax"))
    + for the restaurant staff => sum(where(column("Tax"), "Restaurant"))
    + for the spa staff => none
    Who did more than 38 hours? => labels(column("Hours") > q("38"))
    + fewer than 20? => labels(column("Hours") < q("20"))
    + what were they paid between them, gross => sum(where(column("Gross pay"), column("Hours") < q("20")))
    + What is Marta's rate? => cell("Marta Sousa", "Rate")
    average hourly rate for permanent people => mean(where(column("Rate"), "Permanent"))
    + seasonal => mean(where(column("Rate"), "Seasonal"))
    + how much less do they get an hour? => answer(2) - answer(1)
    Gross cost of reception => sum(where(column("Gross pay"), "Front desk"))
    + as a percentage of all gross pay => answer(1) / sum(column("Gross pay")) ; percent
    + the kitchen's percentage => sum(where(column("Gross pay"), "Kitchen")) / sum(column("Gross pay")) ; percent
    How long did Isla work? => cell("Isla Munro", "Hours")
    + what would she gross on 30 hours? => q("30") * cell("Isla Munro", "Rate")
    + and what did she get in tips? => none
    Which department has the highest gross pay in total? => argmax(sum_by(column("Gross pay"), "Department"))
    + lowest => argmin(sum_by(column("Gross pay"), "Department"))
    + give me all of them with figures => items(sum_by(column("Gross pay"), "Department"))
    + Who paid no tax? => labels(column("Tax") == 0)
- owner: Dunlin Plastics Ltd
  implied: ["Closing"]
  table: |
    Raw material movements, October (kg)

    Material|Store|Opening|Received|Used|Scrapped|Closing
    PP natural|Silo|12,400|18,000|21,300|310|8,790
    PP black|Silo|6,800|9,000|8,450|120|7,230
    HDPE|Silo|9,100|12,000|14,700|460|5,940
    ABS|Warehouse|3,250|2,000|2,880|95|2,275
    Nylon|Warehouse|1,900|0|740|30|1,130
    Polycarbonate|Warehouse|860|1,500|1,120|140|1,100
    Blue pigment|Cage|210|100|165|5|140
    Red pigment|Cage|180|0|62|0|118
  labels: |
    Store => Location|Kept in|Storage area ; Supplier|Grade
    Opening => B/f|Start stock
    Received => Deliveries|Goods in|Intake ; Ordered|Reserved
    Used => Consumed|Issued to production|Usage ; Resold|Reorder level
    Scrapped => Waste|Written off|Binned ; Returned to supplier|Quarantined
    Closing => C/f|End stock
    PP natural => Uncoloured polypropylene|Natural polyprop|Polypropylene, natural ; PP white|PVC
    PP black => Black polypropylene|Polyprop black|Polypropylene, blk ; PP grey|PET
    HDPE => High-density polyethylene|PE-HD|HD polythene ; LDPE|Polystyrene
    ABS => Acrylonitrile butadiene styrene|ABS resin|ABS granules ; Acetal|TPU
    Nylon => Polyamide|PA|PA66 ; Acrylic|PTFE
    Polycarbonate => PC|Polycarb|PC resin ; Polyester|Silicone
    Blue pigment => Blue masterbatch|Colourant, blue|Blue dye ; Green pigment|UV stabiliser
    Red pigment => Red masterbatch|Colourant, red|Red dye ; Yellow pigment|Flame retardant
    Silo => Bulk tower|Bulk silo|Storage hopper ; Yard|Trailer
    Warehouse => Main stores|Whse|Storehouse ; Lab|Line side
    Cage => Lock-up|Secure store|Locked enclosure ; Cold room|Container
  questions: |
    How much HDPE did we get through? => cell("HDPE", "Used")
    + and throw away? => cell("HDPE", "Scrapped")
    + what's that as a percent of usage => answer(1) / answer(2) ; percent
    + likewise for polycarbonate => cell("Polycarbonate", "Scrapped") / cell("Polycarbonate", "Used") ; percent
    ABS left at month end => cell("ABS", "Closing")
    + at the start? => cell("ABS", "Opening")
    + so it went down by => answer(1) - answer(2)
    + Where's the nylon kept? => cell("Nylon", "Store")
    Total kilos delivered in => sum(column("Received"))
    + to the silo => sum(where(column("Received"), "Silo"))
    + to the warehouse instead => sum(where(column("Received"), "Warehouse"))
    Which material had the most waste? => argmax(column("Scrapped"))
    + number two? => arglarge(column("Scrapped"), q("two"))
    + how many kg => large(column("Scrapped"), 2), cell("PP natural", "Scrapped")
    + How much are we holding in total at the close? => sum(column("Closing"))
    What ended the month higher than it began? => labels(column("Closing") > column("Opening"))
    + how many ended lower? => count(column("Closing") < column("Opening"))
    + Which materials had no deliveries? => labels(column("Received") == 0)
    consumption of PP natural => cell("PP natural", "Used")
    + the black => cell("PP black", "Used")
    + together => answer(2) + answer(1)
    + and if November runs 15% higher? => answer(1) * (1 + q("15%"))
    How much blue pigment remains? => cell("Blue pigment", "Closing")
    + red? => cell("Red pigment", "Closing")
    + green? => none
    Months of cover on nylon at October's usage => cell("Nylon", "Closing") / cell("Nylon", "Used")
    + on HDPE => cell("HDPE", "Closing") / cell("HDPE", "Used")
    + Was any red pigment scrapped? => cell("Red pigment", "Scrapped") > 0
    Opening stock in the warehouse => sum(where(column("Opening"), "Warehouse"))
    + closing => sum(where(column("Closing"), "Warehouse"))
    + what's that worth in pounds? => none
    What's the least used material? => argmin(column("Used"))
    + leaving out the cage => argmin(where(column("Used"), not "Cage"))
    + and the most used => argmax(where(column("Used"), not "Cage"))
- owner: Ferncliff Language School
  implied: ["Total income", "Total expenditure", "Result", "Full year"]
  table: |
    Income and expenditure 2024 (CHF)

    |Q1|Q2|Q3|Q4|Full year
    Income
    Group courses|96,000|104,500|148,200|91,300|440,000
    Private lessons|31,200|28,700|22,400|35,900|118,200
    Exam fees|8,400|15,600|6,100|17,300|47,400
    Total income|135,600|148,800|176,700|144,500|605,600
    Expenditure
    Teachers|72,500|76,800|94,100|75,200|318,600
    Office staff|21,000|21,000|23,400|22,200|87,600
    Classroom rent|18,000|18,000|24,500|18,600|79,100
    Textbooks|6,300|3,900|8,800|4,200|23,200
    Advertising|7,700|11,400|3,200|5,600|27,900
    Total expenditure|125,500|131,100|154,000|125,800|536,400
    Result|10,100|17,700|22,700|18,700|69,200
  labels: |
    Group courses => Classes|Group tuition|Class programmes ; Translation work|Homestay fees
    Private lessons => One-to-one|Individual tuition|Tutoring ; Excursions|Cafeteria
    Exam fees => Test entries|Examination income|Certification charges ; Late fees|Subsidies
    Total income => Total revenue|All receipts|Total turnover
    Teachers => Tutors' pay|Instructors|Teaching salaries ; Agent commissions|Cleaners
    Office staff => Administration wages|Admin team|Secretariat ; Office supplies|Insurance
    Classroom rent => Premises|Room lease|School rental ; Classroom furniture|Electricity
    Textbooks => Course books|Teaching materials|Study books ; Software|Accreditation
    Advertising => Marketing|Publicity|Promotion ; Audit|Bank fees
    Total expenditure => Total costs|All expenses|Total spending
    Result => Profit/loss|Surplus|Net income
  questions: |
    What did one-to-one teaching earn in Q4? => cell("Private lessons", "Q4")
    + the preceding quarter => cell("Private lessons", "Q3")
    + by what % did it pick up? => (answer(2) - answer(1)) / answer(1) ; percent
    + How much did we spend on promotion over the year? => cell("Advertising", "Full year"), sum(row("Advertising"))
    Profit for the year? => cell("Result", "Full year")
    + first half => sum(where(row("Result"), q("first half")))
    + so the rest of the year made => answer(2) - answer(1)
    How much did tutors cost in the summer quarter, Q3? => cell("Teachers", "Q3")
    + as a share of that quarter's income => answer(1) / cell("Total income", "Q3") ; percent
    + and for Q1 => cell("Teachers", "Q1") / cell("Total income", "Q1") ; percent
    + for the year as a whole => cell("Teachers", "Full year") / cell("Total income", "Full year") ; percent
    When do exam fees peak? => argmax(row("Exam fees"))
    + group courses? => argmax(row("Group courses"))
    + and their low point => argmin(row("Group courses"))
    + What is the annual rent? => cell("Classroom rent", "Full year"), sum(row("Classroom rent"))
    books Q2 => cell("Textbooks", "Q2")
    + Q1 => cell("Textbooks", "Q1")
    + and the quarter before? => none
    Which expense was smallest in Q3? => argmin(column("Q3", "Teachers"))
    + in Q2? => argmin(column("Q2", "Teachers"))
    + how much was spent on it then => cell("Textbooks", "Q2"), min(column("Q2", "Teachers"))
    What's the yearly revenue from group classes? => cell("Group courses", "Full year"), sum(row("Group courses"))
    + how much extra would a 3% fee rise give? => answer(1) * q("3%")
    + and the year's result would become? => cell("Result", "Full year") + answer(1)
    + Was Q2 spending more than Q4's? => cell("Total expenditure", "Q2") > cell("Total expenditure", "Q4")
    Teachers and office staff combined for Q2 => cell("Teachers", "Q2") + cell("Office staff", "Q2")
    + Q4 => cell("Teachers", "Q4") + cell("Office staff", "Q4")
    + add the cleaners too => none
    Average income per quarter => mean(row("Total income"))
    + expenditure? => mean(row("Total expenditure"))
    + gap between them => answer(2) - answer(1)
    Could you split out Q1 income by source? => items(column("Q1", "Group courses"))
    + now Q4 => items(column("Q4", "Group courses"))
    + Which quarter had the weakest result? => argmin(row("Result"))
- owner: Haldane Surveyors LLP
  table: |
    Company card statement

    Date|Cardholder|Merchant|Category|Amount|Receipt
    03 Feb 2025|R. Haldane|Northrail|Train|186.40|Yes
    05 Feb 2025|S. Qureshi|Fuelstop|Fuel|71.25|Yes
    12 Feb 2025|T. Bright|Inkwell|Stationery|39.90|No
    18 Feb 2025|R. Haldane|The Grill Room|Entertaining|264.00|Yes
    26 Feb 2025|S. Qureshi|Fuelstop|Fuel|68.10|No
    04 Mar 2025|T. Bright|Northrail|Train|92.70|Yes
    10 Mar 2025|S. Qureshi|Citypark|Parking|24.00|No
    14 Mar 2025|R. Haldane|Fuelstop|Fuel|83.55|Yes
    21 Mar 2025|R. Haldane|Osteria Blu|Entertaining|318.50|No
    27 Mar 2025|T. Bright|Inkwell|Stationery|112.30|Yes
    02 Apr 2025|S. Qureshi|Fuelstop|Fuel|76.80|Yes
    09 Apr 2025|T. Bright|Citypark|Parking|18.00|Yes
    15 Apr 2025|R. Haldane|Northrail|Train|211.00|No
    23 Apr 2025|S. Qureshi|The Grill Room|Entertaining|97.60|Yes
  labels: |
    Cardholder => Card user|Spent by|Employee ; Approver|Client
    Merchant => Retailer|Payee|Vendor ; Town|Job ref
    Amount => Charge|Spend|Transaction value ; VAT|Cashback
    Receipt => Voucher held|Proof of purchase|Slip handed in ; Rechargeable|Approved
    Train => Rail|Rail fares|Railway tickets ; Flights|Taxi
    Fuel => Petrol|Diesel & petrol|Filling station ; Car wash|Hotel
    Stationery => Office supplies|Paper and pens|Desk supplies ; Software|Maps
    Entertaining => Hospitality|Client meals|Wining and dining ; Training|Subscriptions
    Parking => Car park|Meters|Parking charges ; Tolls|Postage
  questions: |
    How much went on petrol? => sum(where(column("Amount"), "Fuel"))
    + Qureshi's part => sum(where(column("Amount"), "Fuel", "S. Qureshi"))
    + in February => sum(where(column("Amount"), "Fuel", "S. Qureshi", q("February")))
    + How many transactions are there altogether? => count(rows())
    How many charges have no receipt? => count(where(rows(), "No"))
    + worth how much? => sum(where(column("Amount"), "No"))
    + who's responsible for most of that money => argmax(sum_by(where(column("Amount"), "No"), "Cardholder"))
    Wining and dining clients, total => sum(where(column("Amount"), "Entertaining"))
    + biggest single bill => max(where(column("Amount"), "Entertaining"))
    + where was that? => cells("Merchant", top(where(column("Amount"), "Entertaining"), 1))
    + What did Bright put on the card in all? => sum(where(column("Amount"), "T. Bright"))
    April's card spend => sum(where(column("Amount"), q("April")))
    + and what was it in March => sum(where(column("Amount"), q("March")))
    + by what percentage did it come down? => (answer(1) - answer(2)) / answer(1) ; percent
    What do we pay for a rail ticket on average? => mean(where(column("Amount"), "Train"))
    + total instead => sum(where(column("Amount"), "Train"))
    + with a railcard at 30% off? => answer(1) * (1 - q("30%"))
    What has Haldane charged? => sum(where(column("Amount"), "R. Haldane"))
    + apart from entertaining => sum(where(column("Amount"), "R. Haldane", not "Entertaining"))
    + just taxis => none
    Which merchant got the most from us? => argmax(sum_by(column("Amount"), "Merchant"))
    + least? => argmin(sum_by(column("Amount"), "Merchant"))
    + how much did they get? => min(sum_by(column("Amount"), "Merchant")), sum(where(column("Amount"), "Citypark"))
    + Is there a receipt for Osteria Blu? => cell("Osteria Blu", "Receipt")
    office supplies spend => sum(where(column("Amount"), "Stationery"))
    + parking => sum(where(column("Amount"), "Parking"))
    + what share of the statement do those two make => (answer(2) + answer(1)) / sum(column("Amount")) ; percent
    Any charges over 300? => any(column("Amount") > q("300"))
    + over 350? => any(column("Amount") > q("350"))
    + Spending per cardholder, please => items(sum_by(column("Amount"), "Cardholder"))
    How often did Qureshi use the card? => count(where(rows(), "S. Qureshi"))
    + since March => count(where(rows(), "S. Qureshi", since(q("March"))))
    + Bright? => count(where(rows(), "T. Bright", since(q("March"))))
    + and Collins? => none
