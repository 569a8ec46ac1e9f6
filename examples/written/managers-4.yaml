- owner: Tolliver Freight Lines
  implied: ["Total operating expenses", "Operating income", "Net income"]
  table: |
    Statement of operations ($000)

    |2024|2023|2022|2021
    Freight revenue|9,840|9,120|9,560|7,930
    Operating expenses
    Driver pay|3,420|3,210|3,150|2,680
    Office pay|640|605|570|520
    Diesel|1,910|1,980|2,440|1,450
    Tolls|235|218|204|176
    Truck maintenance|720|665|590|545
    Insurance|510|455|410|385
    Depreciation|880|840|760|700
    Total operating expenses|8,315|7,973|8,124|6,456
    Operating income|1,525|1,147|1,436|1,474
    Interest|190|205|140|115
    Net income|1,335|942|1,296|1,359
  labels: |
    Freight revenue => Haulage income|Trucking sales|Linehaul turnover ; Warehousing revenue|Gain on truck sales
    Driver pay => Truckers' wages|Driver compensation|Road crew payroll ; Driver training|Mechanic pay
    Office pay => Admin salaries|Clerical wages|Back-office payroll ; Office rent|Dock labor
    Diesel => Fuel|Truck fuel|Derv ; Tires|Permits
    Tolls => Turnpike charges|Road and bridge fees|Highway tolls ; Parking fines|Licenses
    Truck maintenance => Fleet repairs|Vehicle servicing|R&M ; Truck leases|Yard security
    Insurance => Premiums|Liability and cargo cover|Insurance expense ; Legal fees|Communications
    Depreciation => Depn|D&A|Fleet wear and tear ; Purchased transportation|Bad debts
    Total operating expenses => Total opex|Total running costs|All operating costs
    Operating income => EBIT|Operating profit|Profit from operations
    Interest => Finance costs|Loan charges|Interest expense ; Exchange losses|Legal settlement
    Net income => Net profit|Bottom line|Earnings for the year
  questions: |
    What was our fuel bill in 2022? => cell("Diesel", "2022") ; thousand
    + How about in 2024? => cell("Diesel", "2024") ; thousand
    How much did we bill for hauling in 2021? => cell("Freight revenue", "2021") ; thousand
    What was storage revenue in 2023? => none
    What did truck repairs and servicing cost in 2023? => cell("Truck maintenance", "2023") ; thousand
    What did we clear after interest in 2024? => cell("Net income", "2024") ; thousand
    What percent of 2024 revenue goes on fuel? => cell("Diesel", "2024") / cell("Freight revenue", "2024") ; percent
    + Was it higher in 2022? => cell("Diesel", "2022") / cell("Freight revenue", "2022") > cell("Diesel", "2024") / cell("Freight revenue", "2024")
    How much was mechanic pay in 2024? => none
    With diesel up 20%, what is 2024 net income? => cell("Net income", "2024") - cell("Diesel", "2024") * q("20%") ; thousand
    Which year did we earn the least profit? => argmin(row("Net income"))
    How much have premiums gone up since 2021? => cell("Insurance", "2024") - cell("Insurance", "2021") ; thousand
    How many miles did we run in 2023? => none
    Tolls over the four years, total? => sum(row("Tolls")) ; thousand
    What were total wages for drivers and office in 2022? => cell("Driver pay", "2022") + cell("Office pay", "2022") ; thousand
    What's the average annual operating income? => mean(row("Operating income")) ; thousand
    Tolls and fines for 2024? => none
    What was the percent change in sales in 2023? => (cell("Freight revenue", "2023") - cell("Freight revenue", "2022")) / cell("Freight revenue", "2022") ; percent
    What does a 4% raise on 2024 driver pay cost? => cell("Driver pay", "2024") * q("4%") ; thousand
    Which expense ranked third in 2024? => arglarge(column("2024", "Diesel"), q("third"))
    Did any operating expense fall in 2024? => any(column("2024", "Diesel") < column("2023", "Diesel"))
    + Which one was it? => labels(column("2024", "Diesel") < column("2023", "Diesel"))
    What was diesel in 2020? => none
    Which years had revenue above 9 million? => labels(row("Freight revenue") > q("9 million"))
    What did borrowing cost us in 2023? => cell("Interest", "2023") ; thousand
    If insurance were 600, what would 2024 operating expenses be? => cell("Total operating expenses", "2024") - cell("Insurance", "2024") + q("600") ; thousand
    What income tax did we owe for 2022? => none
    How much more did drivers cost than diesel in 2021? => cell("Driver pay", "2021") - cell("Diesel", "2021") ; thousand
    What's the most we've ever spent on fuel? => max(row("Diesel")) ; thousand
    Operating income plus depreciation for 2024? => cell("Operating income", "2024") + cell("Depreciation", "2024") ; thousand
    + Same for 2023, please. => cell("Operating income", "2023") + cell("Depreciation", "2023") ; thousand
    What would 2024 revenue be with 300 more? => cell("Freight revenue", "2024") + q("300") ; thousand
    How much did we spend on new trucks in 2024? => none
    How many expenses topped 500 in 2022? => count(column("2022", "Diesel") > q("500"))
    Was 2024 profit higher than 2021? => cell("Net income", "2024") > cell("Net income", "2021")
    Give me the two smallest operating expenses of 2023. => items(bottom(column("2023", "Diesel"), q("two"))) ; thousand
    Profit margin in 2022, net? => cell("Net income", "2022") / cell("Freight revenue", "2022") ; percent
- owner: Bellamy Hair & Beauty
  implied: ["Total"]
  table: |
    Takings for the week (£)

    Day|Cuts|Colour|Nails|Hair products|Skin products|Total
    Monday|320|410|140|45|20|935
    Tuesday|385|290|175|62|38|950
    Wednesday|440|530|120|30|54|1,174
    Thursday|510|680|260|88|41|1,579
    Friday|645|820|335|104|76|1,980
    Saturday|790|745|420|152|95|2,202
    Total|3,090|3,475|1,450|481|324|8,820
  labels: |
    Cuts => Haircuts|Cutting|Trims and restyles ; Waxing|Massage
    Colour => Tints and highlights|Hair dyeing|Color services ; Perms|Extensions
    Nails => Manicures|Mani-pedi|Nail bar ; Lashes|Tanning
    Hair products => Shampoo and styling retail|Haircare retail|Take-home haircare ; Hair removal|Gift vouchers
    Skin products => Skincare retail|Creams and lotions|Face and body care items ; Skin piercing|Jewellery
    Total => Total takings|Grand total|Overall total
  questions: |
    How much did haircuts make on Friday? => cell("Friday", "Cuts")
    + And on the Saturday? => cell("Saturday", "Cuts")
    What was in the till for Wednesday? => cell("Wednesday", "Total")
    What did we take on Sunday? => none
    What did manicures bring in this week? => cell("Total", "Nails"), sum(column("Nails"))
    Which was our busiest day for money? => argmax(column("Total"))
    + And our quietest day? => argmin(column("Total"))
    How much did waxing make on Thursday? => none
    Hair and skin products together for the week? => cell("Total", "Hair products") + cell("Total", "Skin products")
    + What percentage of takings is that? => answer(1) / cell("Total", "Total") ; percent
    What do we take on an average day? => mean(column("Total"))
    If we closed Mondays, what would the week make? => cell("Total", "Total") - cell("Monday", "Total")
    How many haircuts did we do on Tuesday? => none
    On which days did cuts beat colour? => labels(column("Cuts") > column("Colour"))
    How much did dyeing hair earn on Thursday? => cell("Thursday", "Colour")
    Which service earns the most over the week? => argmax(row("Total"))
    What did we get in tips on Saturday? => none
    Put colour prices up 8%. What's the weekly colour total? => cell("Total", "Colour") * (1 + q("8%"))
    How many days went over £1,000? => count(column("Total") > q("£1,000"))
    How much more did Saturday take than Friday? => cell("Saturday", "Total") - cell("Friday", "Total")
    What did we take last week? => none
    What was the second best day for nails? => arglarge(column("Nails"), q("second"))
    Did we reach £9,000 this week? => cell("Total", "Total") >= q("£9,000")
    What would 48 weeks like this add up to? => cell("Total", "Total") * q("48")
    Friday and Saturday takings combined? => cell("Friday", "Total") + cell("Saturday", "Total")
    How much was paid by card on Friday? => none
    Saturday's share of the week? => cell("Saturday", "Total") / cell("Total", "Total") ; percent
    What sold least on Wednesday? => argmin(row("Wednesday"))
    If Tuesday's nails had doubled, how much would they be? => cell("Tuesday", "Nails") * 2
    Show Thursday split by service. => items(row("Thursday"))
    Nails and massage on Monday? => none
    What's the most skincare we sold in a day? => max(column("Skin products"))
    + What day was that? => argmax(column("Skin products"))
    By what percent was Thursday up on Wednesday? => (cell("Thursday", "Total") - cell("Wednesday", "Total")) / cell("Wednesday", "Total") ; percent
    Name the best three days for colour. => labels(top(column("Colour"), q("three")))
    Was Tuesday better than Monday? => cell("Tuesday", "Total") > cell("Monday", "Total")
    Average daily sales of hair products? => mean(column("Hair products"))
- owner: Orchard Hill Care Home
  implied: ["Total"]
  table: |
    Costs for June 2025 and year to date

    Cost|June actual|June budget|YTD actual|YTD budget
    Day care staff|48,200|47,000|284,600|282,000
    Night care staff|26,900|27,500|167,300|165,000
    Catering|9,850|9,200|56,100|55,200
    Laundry|1,620|1,800|10,150|10,800
    Medical supplies|3,340|3,000|17,400|18,000
    Cleaning supplies|980|1,100|6,850|6,600
    Activities|1,150|1,500|7,200|9,000
    Maintenance|5,700|3,500|24,900|21,000
    Total|97,740|94,600|574,500|567,600
  labels: |
    June actual => Spent in June ; May actual|June last year
    June budget => Planned for June ; July budget|June commitments
    YTD actual => Year-to-date cost ; Full-year forecast
    YTD budget => Year-to-date allowance ; Prior YTD
    Day care staff => Daytime carers|Day shift wages|Care team, days ; Office staff|Day trips
    Night care staff => Overnight carers|Night shift wages|Waking nights ; Night security|Management salaries
    Catering => Food|Residents' meals|Kitchen ; Heating|Insurance
    Laundry => Linen washing|Wash and iron|Linen service ; Gardening|Transport
    Medical supplies => Clinical consumables|Dressings and medicines|Nursing stock ; Office supplies|Medical insurance
    Cleaning supplies => Janitorial materials|Housekeeping products|Detergents and mops ; Waste collection|Uniforms
    Activities => Recreation|Entertainment and outings|Social programme ; Training|Telephone
    Maintenance => Repairs|Upkeep|R&M ; Rent|Registration fees
    Total => Total costs|All spending|Total expenditure
  questions: |
    What did meals cost us in June? => cell("Catering", "June actual")
    + And so far this year? => cell("Catering", "YTD actual")
    What did we allow for repairs in June? => cell("Maintenance", "June budget")
    What did catering cost in May? => none
    How far over budget were we in June? => cell("Total", "June actual") - cell("Total", "June budget")
    + And for the year to date? => cell("Total", "YTD actual") - cell("Total", "YTD budget")
    What have overnight carers cost this year so far? => cell("Night care staff", "YTD actual")
    What's the June budget for gardening? => none
    Which lines are under budget year to date? => labels(column("YTD actual") < column("YTD budget"))
    What had the biggest overspend in June? => argmax(column("June actual") - column("June budget"))
    If June maintenance had been 3,500, what's the June total? => cell("Total", "June actual") - cell("Maintenance", "June actual") + q("3,500")
    Day and night staff together in June? => cell("Day care staff", "June actual") + cell("Night care staff", "June actual")
    + What share of June's costs is that? => answer(1) / cell("Total", "June actual") ; percent
    What did kitchen staff cost in June? => none
    Was washing within budget in June? => cell("Laundry", "June actual") <= cell("Laundry", "June budget")
    How much of the YTD activities budget is unused? => cell("Activities", "YTD budget") - cell("Activities", "YTD actual")
    What's our cost per resident in June? => none
    How many lines exceeded their June budget? => count(column("June actual") > column("June budget"))
    Add 7% to June's actual catering. => cell("Catering", "June actual") * (1 + q("7%"))
    What is our third highest cost year to date? => arglarge(column("YTD actual"), q("third"))
    By what percent is YTD maintenance over budget? => (cell("Maintenance", "YTD actual") - cell("Maintenance", "YTD budget")) / cell("Maintenance", "YTD budget") ; percent
    What fee income did we get in June? => none
    What did we spend least on in June? => argmin(column("June actual"))
    + How little was it? => min(column("June actual"))
    What would 12 months of June's laundry cost? => cell("Laundry", "June actual") * q("12"), cell("Laundry", "June actual") * 12
    How much had we spent before June? => cell("Total", "YTD actual") - cell("Total", "June actual")
    What are office supplies year to date? => none
    Medical plus cleaning supplies, YTD actual? => cell("Medical supplies", "YTD actual") + cell("Cleaning supplies", "YTD actual")
    Did June's spending go past 100,000? => cell("Total", "June actual") > q("100,000")
    Top three items in the June budget? => labels(top(column("June budget"), q("three")))
    Trim the June activities budget by 200. What's left? => cell("Activities", "June budget") - q("200")
    How does June compare with June 2024? => none
    What percent of YTD spending is catering? => cell("Catering", "YTD actual") / cell("Total", "YTD actual") ; percent
    How much more did days cost than nights in June? => cell("Day care staff", "June actual") - cell("Night care staff", "June actual")
    Which June costs were below 2,000? => labels(column("June actual") < q("2,000"))
    What should we have spent by now, per the plan? => cell("Total", "YTD budget")
    What went on entertaining residents in June? => cell("Activities", "June actual")
- owner: Westbrook Architects
  table: |
    Holiday and sickness record 2025 (days)

    Employee|Studio|Holiday allowance|Holiday taken|Holiday left|Sick days|Training days
    Amara Obi|Housing|28|17|11|2|3
    Ben Tranter|Housing|25|21|4|0|1
    Chloe Marsh|Interiors|25|9|16|6|4
    Dev Kapoor|Commercial|30|24|6|1|0
    Elsa Nyberg|Commercial|27|12|15|11|2
    Finn Doyle|Housing|25|25|0|3|5
    Grace Yuen|Interiors|26|14|12|0|2
    Harry Marsden|Commercial|28|19|9|4|6
  labels: |
    Studio => Team|Practice group|Department ; Grade|Office city
    Holiday allowance => Leave entitlement|Vacation allotment|PTO granted ; Study allowance|Days in lieu
    Holiday taken => Leave used|Vacation days used|PTO spent ; Parental leave taken|Days on site
    Holiday left => Leave balance|Vacation remaining|Unused PTO
    Sick days => Illness absence|Off ill|Medical leave ; Jury days|Home working
    Training days => CPD|Time on courses|Professional development ; Volunteering days|Compassionate leave
    Housing => Residential|Homes|Dwellings ; Landscape|Heritage
    Commercial => Offices and retail|Business buildings|Commercial projects ; Education|Healthcare
  questions: |
    How much leave can Chloe still take? => cell("Chloe Marsh", "Holiday left")
    + How much has she used? => cell("Chloe Marsh", "Holiday taken")
    How many days was Elsa off ill? => cell("Elsa Nyberg", "Sick days")
    How much unpaid leave has Ben had? => none
    What's Dev's annual leave entitlement? => cell("Dev Kapoor", "Holiday allowance")
    Who has run out of holiday? => labels(column("Holiday left") <= 0)
    How many days have we lost to illness? => sum(column("Sick days"))
    + Just in Commercial, how many? => sum(where(column("Sick days"), "Commercial"))
    How many sick days has Isla had? => none
    Who has been on courses the most? => argmax(column("Training days"))
    If Grace books 5 more days, what's left? => cell("Grace Yuen", "Holiday left") - q("5")
    Average vacation taken per person? => mean(column("Holiday taken"))
    How many days did Harry work from home? => none
    What percent of her allowance has Amara used? => cell("Amara Obi", "Holiday taken") / cell("Amara Obi", "Holiday allowance") ; percent
    How many people have over 10 days left? => count(column("Holiday left") > q("10"))
    + Who are those people? => labels(column("Holiday left") > q("10"))
    Can Ben take another 6 days off? => cell("Ben Tranter", "Holiday left") >= q("6")
    How much holiday did Dev take in August? => none
    Which team is Finn on? => cell("Finn Doyle", "Studio")
    Give Ben 2 extra days. What's his allowance? => cell("Ben Tranter", "Holiday allowance") + q("2")
    Who has the second highest sickness? => arglarge(column("Sick days"), q("second"))
    Which studio has the most holiday outstanding? => argmax(sum_by(column("Holiday left"), "Studio"))
    What's Grace's salary this year? => none
    Harry's holiday taken and sick days together? => cell("Harry Marsden", "Holiday taken") + cell("Harry Marsden", "Sick days")
    What would buying back all remaining holiday cost at 180 daily? => sum(column("Holiday left")) * q("180")
    Has Dev had any training? => cell("Dev Kapoor", "Training days") > 0
    How many people are in the Landscape studio? => none
    List the three who've taken the least holiday. => labels(bottom(column("Holiday taken"), q("three")))
    How many more days has Dev taken than Elsa? => cell("Dev Kapoor", "Holiday taken") - cell("Elsa Nyberg", "Holiday taken")
    If training doubled, how many days would that be? => sum(column("Training days")) * 2
    What's the most generous allowance? => max(column("Holiday allowance"))
    + Who gets that one? => argmax(column("Holiday allowance"))
    How many days did Amara carry over from 2024? => none
    What share of all sick days is Elsa's? => cell("Elsa Nyberg", "Sick days") / sum(column("Sick days")) ; percent
    How many work in Housing? => count(where(rows(), "Housing"))
    Has anyone been sick more than 10 days? => any(column("Sick days") > q("10"))
    Who hasn't had a single day off sick? => labels(column("Sick days") <= 0), labels(column("Sick days") < 1)
- owner: Medway School Office
  table: |
    Stationery cupboard

    Code|Description|Supplier|Quantity|Minimum|Price each (£)|Last ordered
    S01|A4 paper|Paperhouse|85|60|4.20|14/01/2025
    S02|A3 paper|Paperhouse|12|15|8.90|19/11/2024
    S03|Black toner|Inkwise|3|4|58.00|22/01/2025
    S04|Colour toner|Inkwise|5|2|74.50|16/10/2024
    S05|Exercise books|Classmate|640|400|0.38|27/08/2024
    S06|Glue sticks|Classmate|95|150|0.55|13/02/2025
    S07|Board markers|Classmate|130|80|0.90|13/02/2025
    S08|Envelopes|Paperhouse|500|200|0.06|18/09/2024
    S09|Ring binders|Deskline|44|30|1.75|24/02/2025
  labels: |
    Code => Item no.|Ref|SKU
    Description => Item|Product|Article
    Supplier => Vendor|Bought from|Source ; Shelf|Requested by
    Quantity => In stock|On hand|Qty ; Used last term|Pack size
    Minimum => Reorder level|Min stock|Restock at ; Maximum|Delivery days
    Price each (£) => Unit cost (£)|Cost per item (£)|Unit price (£) ; Delivery charge (£)|Discount each (£)
    Last ordered => Latest purchase|Most recent order|Last bought
    A4 paper => A4 copier reams|A4 sheets|Printer paper, A4 ; A4 laminating pouches|Sugar paper
    A3 paper => A3 copier reams|A3 sheets|Printer paper, A3 ; A5 paper|Card
    Black toner => Mono cartridge|Black printer cartridge|Toner (K) ; Black pens|Staples
    Colour toner => Color cartridge|CMY cartridges|Colour printer cartridge ; Colour pencils|Drum unit
    Exercise books => Jotters|Pupil notebooks|Copybooks ; Reading books|Rulers
    Glue sticks => Pritt|Stick adhesive|Solid glue ; Sticky tape|Scissors
    Board markers => Whiteboard pens|Dry-erase pens|Drywipe markers ; Board erasers|Chalk
    Envelopes => Mailers|Letter envelopes|Postal covers ; Labels|Stamps
    Ring binders => Ring files|Loose-leaf folders|Binders ; Clipboards|Paper clips
  questions: |
    How much A3 paper is in the cupboard? => cell("A3 paper", "Quantity")
    + And how much A4? => cell("A4 paper", "Quantity")
    Where do we buy glue sticks from? => cell("Glue sticks", "Supplier")
    How many staplers do we have? => none
    What does a black toner cost? => cell("Black toner", "Price each (£)")
    When did we last buy envelopes? => cell("Envelopes", "Last ordered")
    How many items are below their minimum? => count(column("Quantity") < column("Minimum"))
    + Which items are they? => labels(column("Quantity") < column("Minimum")), cells("Description", column("Quantity") < column("Minimum"))
    What's the price of A5 paper? => none
    What are our exercise books worth? => cell("Exercise books", "Quantity") * cell("Exercise books", "Price each (£)")
    What's the value of the whole cupboard? => sum(column("Quantity") * column("Price each (£)"))
    What would 200 glue sticks cost? => cell("Glue sticks", "Price each (£)") * q("200")
    How many board markers do we use a week? => none
    What do we get from Inkwise? => cells("Description", where(rows(), "Inkwise")), labels(where(rows(), "Inkwise"))
    What's the highest unit price? => max(column("Price each (£)"))
    + And the lowest one? => min(column("Price each (£)"))
    Are ring binders above the minimum? => cell("Ring binders", "Quantity") > cell("Ring binders", "Minimum")
    A4 paper goes up 9%. What's the new price? => cell("A4 paper", "Price each (£)") * (1 + q("9%"))
    How long does Classmate take to deliver? => none
    How many glue sticks short of minimum are we? => cell("Glue sticks", "Minimum") - cell("Glue sticks", "Quantity")
    How many toners in all, black and colour? => cell("Black toner", "Quantity") + cell("Colour toner", "Quantity")
    How many lines does Paperhouse supply? => count(where(rows(), "Paperhouse"))
    What is the code for pencils? => none
    What's the code for ring binders? => cell("Ring binders", "Code")
    Hand out 180 exercise books and how many remain? => cell("Exercise books", "Quantity") - q("180")
    How much extra is colour toner than black? => cell("Colour toner", "Price each (£)") - cell("Black toner", "Price each (£)")
    Average price of the Classmate items? => mean(where(column("Price each (£)"), "Classmate"))
    How many envelopes did we order last time? => none
    How many things cost less than £1? => count(column("Price each (£)") < q("£1"))
    What's the second largest quantity we hold? => large(column("Quantity"), q("second"))
    If we doubled the black toner minimum, what is it? => cell("Black toner", "Minimum") * 2
    What's the fewest whiteboard pens we should keep? => cell("Board markers", "Minimum")
    + How many do we actually have? => cell("Board markers", "Quantity")
    What's the maximum for A4 paper? => none
    Does anything cost over £70? => any(column("Price each (£)") > q("£70"))
    How many items were last ordered in 2024? => count(where(rows(), q("2024")))
    What is item S07 called? => cell("S07", "Description")
- owner: Quayside Seafood Wholesale
  implied: ["Total due", "Total"]
  table: |
    Aged debtors at 31 July

    Customer|Current|30 days|60 days|90+ days|Total due
    Harbour Grill|2,840|1,260|0|0|4,100
    Harbour Inn|910|875|640|0|2,425
    Sakura House|4,350|0|0|0|4,350
    The Net Loft|1,120|1,480|1,330|2,050|5,980
    Bistro Marin|2,270|690|0|410|3,370
    Castle Hotel|5,600|3,150|820|0|9,570
    Fry Days|480|0|0|0|480
    Total|17,570|7,455|2,790|2,460|30,275
  labels: |
    Current => Not yet due|Within terms|Under 30 days ; Disputed|Credit limit
    Total due => Total owed|Balance outstanding|Total receivable
    Total => All customers|Ledger total|Grand total
  questions: |
    What does the Harbour Inn owe us? => cell("Harbour Inn", "Total due")
    + And the Harbour Grill? => cell("Harbour Grill", "Total due")
    How much is outstanding across all customers? => cell("Total", "Total due"), sum(column("Total due"))
    What does the Harbour Cafe owe? => none
    Who is our biggest debtor? => argmax(column("Total due"))
    + Who's next on the list? => arglarge(column("Total due"), 2)
    How much of Castle Hotel's balance is current? => cell("Castle Hotel", "Current")
    What's Sakura House's credit limit? => none
    Who has anything in the oldest bracket? => labels(column("90+ days") > 0)
    What percent of the debt is current? => cell("Total", "Current") / cell("Total", "Total due") ; percent
    If The Net Loft pays 2,000, what's their balance? => cell("The Net Loft", "Total due") - q("2,000")
    What's the average balance per account? => mean(column("Total due"))
    When did Bistro Marin last pay? => none
    How many customers owe over 4,000? => count(column("Total due") > q("4,000"))
    + Give me their names. => labels(column("Total due") > q("4,000"))
    How much of Bistro Marin's debt isn't current? => cell("Bistro Marin", "Total due") - cell("Bistro Marin", "Current")
    Write off the 90+ days debt. What's left? => cell("Total", "Total due") - cell("Total", "90+ days")
    How much do we owe the fishing boats? => none
    Does Sakura House owe more than Harbour Grill? => cell("Sakura House", "Total due") > cell("Harbour Grill", "Total due")
    How much is in the 60 days column altogether? => cell("Total", "60 days"), sum(column("60 days"))
    Castle Hotel's share of receivables? => cell("Castle Hotel", "Total due") / cell("Total", "Total due") ; percent
    What was the total due at 30 June? => none
    Who owes us the least? => argmin(column("Total due"))
    What would 2% interest on Castle Hotel's balance be? => cell("Castle Hotel", "Total due") * q("2%")
    Both Harbour accounts added together? => cell("Harbour Grill", "Total due") + cell("Harbour Inn", "Total due")
    How many invoices does Fry Days have open? => none
    Show the three largest balances. => items(top(column("Total due"), q("three")))
    + What do they sum to? => sum(top(column("Total due"), q("three")))
    Is Harbour Inn's debt under 2,500? => cell("Harbour Inn", "Total due") < q("2,500")
    If we collect 70% of everything, how much comes in? => cell("Total", "Total due") * q("70%")
    Fry Days and Oyster Bar together? => none
    Who has the most at 60 days? => argmax(column("60 days"))
    Split The Net Loft's debt by age. => items(row("The Net Loft"))
    How much more does Castle Hotel owe than Bistro Marin? => cell("Castle Hotel", "Total due") - cell("Bistro Marin", "Total due")
    How many accounts are on this report? => count(rows())
    What's Harbour Grill got at 30 days? => cell("Harbour Grill", "30 days")
    Is anyone into us for over 10,000? => any(column("Total due") > q("10,000"))
- owner: Vantage Window Systems
  implied: ["Total"]
  table: |
    Order intake by region, A$ thousand

    |2023||||2024|||
    Region|Q1|Q2|Q3|Q4|Q1|Q2|Q3|Q4
    Metro North|310|342|365|328|335|371|402|356
    Metro South|275|268|301|290|262|284|296|311
    Coast|140|122|158|196|171|149|183|224
    Inland|88|97|91|76|93|104|85|69
    Total|813|829|915|890|861|908|966|960
  labels: |
    Metro North => Northern metro|City North|North metropolitan ; Metro West|Export
    Metro South => Southern metro|City South|South metropolitan ; Metro East|Online
    Coast => Coastal|Seaboard|Seaside districts ; Overseas|National accounts
    Inland => Interior|Hinterland|Up-country ; Islands|Government
    Total => All regions|Total orders|Company total
  questions: |
    What did Coast book in Q4 2024? => cell("Coast", "2024 > Q4") ; thousand
    + And in Q4 2023? => cell("Coast", "2023 > Q4") ; thousand
    What were all orders worth in Q2 2023? => cell("Total", "2023 > Q2") ; thousand
    What did Metro West book in Q1 2024? => none
    What's Inland's total for 2024? => sum(where(row("Inland"), q("2024"))) ; thousand
    + And its total for 2023? => sum(where(row("Inland"), q("2023"))) ; thousand
    Which area won the most business in Q3 2024? => argmax(column("2024 > Q3"))
    What did Coast book in Q1 2025? => none
    How much is Q3 2024 up on Q3 2023 overall? => cell("Total", "2024 > Q3") - cell("Total", "2023 > Q3") ; thousand
    + And in percentage terms? => (cell("Total", "2024 > Q3") - cell("Total", "2023 > Q3")) / cell("Total", "2023 > Q3") ; percent
    If Metro South grows 6% on Q4 2024, what's that? => cell("Metro South", "2024 > Q4") * (1 + q("6%")) ; thousand
    Both Metro regions together in Q1 2024? => cell("Metro North", "2024 > Q1") + cell("Metro South", "2024 > Q1") ; thousand
    How many windows did Inland order in Q2 2024? => none
    Metro North's average quarter in 2024? => mean(where(row("Metro North"), q("2024"))) ; thousand
    What was our best quarter ever? => argmax(row("Total"))
    + How much did we book? => max(row("Total")) ; thousand
    Coast's share of Q4 2024 orders? => cell("Coast", "2024 > Q4") / cell("Total", "2024 > Q4") ; percent
    What was the target for Q3 2024? => none
    Did Inland decline from Q3 2024 to Q4 2024? => cell("Inland", "2024 > Q4") < cell("Inland", "2024 > Q3")
    Leave Inland out. What's Q2 2024 then? => cell("Total", "2024 > Q2") - cell("Inland", "2024 > Q2") ; thousand
    How many quarters came in above 900? => count(row("Total") > q("900"))
    How much did 2023 grow over 2022? => none
    Which region was second in Q4 2023? => arglarge(column("2023 > Q4"), q("second"))
    What was company order intake for 2024? => sum(where(row("Total"), q("2024"))) ; thousand
    Another 45 for Coast in Q2 2024 would make it what? => cell("Coast", "2024 > Q2") + q("45") ; thousand
    Which regions were lower in Q1 2024 than Q1 2023? => labels(column("2024 > Q1") < column("2023 > Q1"))
    How much was cancelled in Q4 2023? => none
    What's Inland's worst figure? => min(row("Inland")) ; thousand
    How far was Metro South behind Metro North in Q3 2024? => cell("Metro North", "2024 > Q3") - cell("Metro South", "2024 > Q3") ; thousand
    Has Coast ever done over 200? => any(row("Coast") > q("200"))
    What would losing 10% of Q4 2024 orders cost? => cell("Total", "2024 > Q4") * q("10%") ; thousand
    What were door orders in Metro North in 2024? => none
    Break Q3 2023 down by region. => items(column("2023 > Q3")) ; thousand
    Metro South over both years? => sum(row("Metro South")) ; thousand
    Which regions stayed below 200 in Q3 2024? => labels(column("2024 > Q3") < q("200"))
    What did the average region book in Q1 2023? => mean(column("2023 > Q1")) ; thousand
    What did we sell inland in the first quarter of 2023? => cell("Inland", "2023 > Q1") ; thousand
- owner: Ferris Plastics
  table: |
    Factory scorecard

    Indicator|2020|2021|2022|2023|2024
    Units produced|412,000|468,000|503,000|487,000|541,000
    Units shipped|405,500|470,200|495,800|491,300|533,600
    Units scrapped|14,800|15,400|19,100|13,600|12,900
    Employees|58|63|69|66|71
    Machine downtime (hours)|620|540|710|480|395
    Overtime (hours)|3,100|4,450|5,900|3,750|4,200
    Accidents|5|3|7|2|1
    On-time delivery|89.5%|91.2%|86.4%|93.8%|95.1%
  labels: |
    Units produced => Output|Pieces made|Production volume ; Units ordered|Moulds in use
    Units shipped => Despatches|Pieces sent out|Shipment volume ; Units returned|Backorders
    Units scrapped => Rejects|Pieces binned|Scrap count ; Units reworked|Samples tested
    Employees => Workforce|Headcount|People on payroll ; Machines|Suppliers
    Machine downtime (hours) => Stoppages (hours)|Equipment outage (hours)|Lost machine time (hours) ; Machine running time (hours)|Training (hours)
    Overtime (hours) => OT (hours)|Extra time worked (hours)|Additional shifts (hours) ; Sick leave (hours)|Agency labour (hours)
    Accidents => Injuries|Safety incidents|Workplace mishaps ; Customer complaints|Audits
    On-time delivery => OTD|Delivered to schedule ; First-pass yield|Capacity use
  questions: |
    How many parts did we make in 2022? => cell("Units produced", "2022")
    + How many went out to customers? => cell("Units shipped", "2022")
    What was our headcount in 2021? => cell("Employees", "2021")
    How many units were returned in 2023? => none
    How long were the machines stopped in 2024? => cell("Machine downtime (hours)", "2024")
    How many injuries have we had since 2020, all told? => sum(row("Accidents"))
    What's the scrap rate for 2024? => cell("Units scrapped", "2024") / cell("Units produced", "2024") ; percent
    + And what was 2022's? => cell("Units scrapped", "2022") / cell("Units produced", "2022") ; percent
    What did overtime cost in 2022? => none
    In which year were we most punctual? => argmax(row("On-time delivery"))
    If output rises 12% on 2024, how many units? => cell("Units produced", "2024") * (1 + q("12%"))
    Output per worker in 2023? => cell("Units produced", "2023") / cell("Employees", "2023")
    How many people quit in 2023? => none
    Which years did we ship more than we made? => labels(row("Units shipped") > row("Units produced"))
    How much has downtime come down since 2022? => cell("Machine downtime (hours)", "2022") - cell("Machine downtime (hours)", "2024")
    Average yearly overtime hours? => mean(row("Overtime (hours)"))
    How many accidents were there in 2019? => none
    Take on 6 more people. How many employees then? => cell("Employees", "2024") + q("6")
    By what percent has production grown since 2020? => (cell("Units produced", "2024") - cell("Units produced", "2020")) / cell("Units produced", "2020") ; percent
    How many years was on-time delivery above 90%? => count(row("On-time delivery") > q("90%"))
    + Which years were they? => labels(row("On-time delivery") > q("90%"))
    What was energy use in 2024? => none
    Which year had the second most rejects? => arglarge(row("Units scrapped"), q("second"))
    Did the workforce shrink in 2023? => cell("Employees", "2023") < cell("Employees", "2022")
    How many units would halving 2024 scrap save? => cell("Units scrapped", "2024") / 2
    Shipments from 2021 to 2023 in total? => sum(where(row("Units shipped"), between(q("2021"), q("2023"))))
    What's the production target for 2025? => none
    What was our safest year? => argmin(row("Accidents"))
    + And the worst for accidents? => argmax(row("Accidents"))
    What would 2024 overtime cost at $28 an hour? => cell("Overtime (hours)", "2024") * q("$28")
    What percentage of deliveries arrived on schedule in 2021? => cell("On-time delivery", "2021") ; percent
    How many machines did we run in 2022? => none
    Three biggest years for output? => labels(top(row("Units produced"), q("Three")))
    Did we ever ship 500,000 in a year? => any(row("Units shipped") >= q("500,000"))
    How many made in 2024 weren't shipped? => cell("Units produced", "2024") - cell("Units shipped", "2024")
    What's the most overtime in any year? => max(row("Overtime (hours)"))
    Average staff over the last two years? => mean(last(row("Employees"), q("two"))), average(cell("Employees", "2023"), cell("Employees", "2024"))
- owner: Hartwell Recruitment
  table: |
    Software subscriptions

    Tool|Used by|Billing|Seats|Cost per seat|Monthly cost|Renews
    MailPilot|Marketing|Monthly|3|22|66|2025-08-15
    MailVault|Everyone|Annual|24|4|96|2026-01-20
    TalentTrack|Consultants|Annual|14|65|910|2025-11-30
    SignSwift|Consultants|Monthly|8|15|120|2025-08-22
    LedgerLeaf|Finance|Annual|2|38|76|2026-03-14
    PayPath|Finance|Monthly|2|45|90|2025-08-28
    MeetRoom|Everyone|Annual|20|11|220|2025-10-17
    DesignDeck|Marketing|Monthly|4|13|52|2025-08-19
  labels: |
    Tool => Application|Software|Product
    Used by => Team|Department|User group ; Vendor|Hosting region
    Billing => Payment cycle|Invoiced|Charge frequency ; Payment card|Plan tier
    Seats => Licences|Users|Logins ; Integrations|Months left
    Cost per seat => Price per user|Licence rate|Per-head charge ; Setup cost|Storage (GB)
    Monthly cost => Spend per month|Charge pcm|Monthly bill
    Renews => Renewal date|Next renewal|Rolls over on
    Finance => Accounts|Accounting team|Bookkeeping ; Legal|IT
    Annual => Yearly|Once a year|Every 12 months ; Quarterly|One-off
  questions: |
    What do we pay for MeetRoom each month? => cell("MeetRoom", "Monthly cost")
    + And over a whole year? => cell("MeetRoom", "Monthly cost") * 12
    How many licences do we have for TalentTrack? => cell("TalentTrack", "Seats")
    What does ChatNest cost a month? => none
    When is LedgerLeaf up for renewal? => cell("LedgerLeaf", "Renews")
    What's our total software bill per month? => sum(column("Monthly cost"))
    + How much of that is Finance? => sum(where(column("Monthly cost"), "Finance"))
    Who uses SignSwift here? => cell("SignSwift", "Used by")
    How many MeetRoom seats are unused? => none
    Which app is dearest per user? => argmax(column("Cost per seat"))
    If we cancel DesignDeck, what's the monthly bill? => sum(column("Monthly cost")) - cell("DesignDeck", "Monthly cost")
    How many tools are billed yearly? => count(where(rows(), "Annual"))
    + Which tools are those? => labels(where(rows(), "Annual"))
    What does HR spend on software? => none
    What percent of the bill is TalentTrack? => cell("TalentTrack", "Monthly cost") / sum(column("Monthly cost")) ; percent
    What would TalentTrack cost monthly with 18 seats? => cell("TalentTrack", "Cost per seat") * q("18")
    Is PayPath more a month than LedgerLeaf? => cell("PayPath", "Monthly cost") > cell("LedgerLeaf", "Monthly cost")
    When did we first sign up for MailVault? => none
    What's our second most expensive subscription per month? => arglarge(column("Monthly cost"), q("second"))
    Average monthly cost of a tool? => mean(column("Monthly cost"))
    Which ones cost under 80 a month? => labels(column("Monthly cost") < q("80"))
    What's the cancellation fee for TalentTrack? => none
    Everything goes up 5%. What's the new monthly total? => sum(column("Monthly cost")) * (1 + q("5%"))
    MailPilot and MailVault together per month? => cell("MailPilot", "Monthly cost") + cell("MailVault", "Monthly cost")
    Which group costs us the most? => argmax(sum_by(column("Monthly cost"), "Used by"))
    What did SignSwift cost last year? => none
    How many seats are we paying for overall? => sum(column("Seats"))
    Drop 4 MeetRoom seats. How much do we save monthly? => cell("MeetRoom", "Cost per seat") * q("4")
    What renews in 2026? => cells("Tool", where(rows(), q("2026")))
    Do we spend over 1,500 a month? => sum(column("Monthly cost")) > q("1,500")
    Which tool is best rated by staff? => none
    Which has the most users? => argmax(column("Seats"))
    + How many does it have? => max(column("Seats"))
    What's the annual cost of all our software? => sum(column("Monthly cost")) * 12
    How is PayPath billed? => cell("PayPath", "Billing")
    List the three cheapest by monthly cost. => items(bottom(column("Monthly cost"), q("three")))
    What's one MailPilot licence? => cell("MailPilot", "Cost per seat")
- owner: Sunridge Solar Installers
  implied: ["H1", "Total sales", "Total direct costs", "Gross profit", "Net profit"]
  table: |
    Half-year P&L 2025

    |Jan|Feb|Mar|Apr|May|Jun|H1
    Sales
    Home installs|62,000|71,000|98,000|124,000|139,000|146,000|640,000
    Business installs|40,000|18,000|55,000|47,000|82,000|36,000|278,000
    Service plans|5,200|5,400|5,700|6,100|6,600|7,000|36,000
    Total sales|107,200|94,400|158,700|177,100|227,600|189,000|954,000
    Direct costs
    Panels|38,000|33,000|57,000|63,000|81,000|66,000|338,000
    Inverters|11,000|9,500|16,000|18,500|23,000|19,000|97,000
    Fitters|27,000|27,000|33,000|36,000|44,000|41,000|208,000
    Total direct costs|76,000|69,500|106,000|117,500|148,000|126,000|643,000
    Gross profit|31,200|24,900|52,700|59,600|79,600|63,000|311,000
    Overheads|29,000|28,500|31,000|32,500|34,000|33,000|188,000
    Net profit|2,200|-3,600|21,700|27,100|45,600|30,000|123,000
  labels: |
    Home installs => Residential jobs|Domestic installations|Household systems ; Home energy audits|EV chargers
    Business installs => Commercial jobs|Corporate installations|C&I systems ; Business consulting|Battery retrofits
    Service plans => Maintenance contracts|Aftercare agreements|O&M ; Finance commission|Export credits
    Total sales => Total revenue|Total turnover|All income
    Panels => PV modules|Solar modules|Photovoltaics ; Batteries|Scaffolding
    Inverters => DC-AC converters|Power conversion units|String and micro inverters ; Cabling|Mounting rails
    Fitters => Installers|Installation labour|Install crew wages ; Permits|Van fuel
    Total direct costs => Total cost of sales|Total COGS|All job costs
    Gross profit => Gross margin|GP|Sales less direct costs
    Overheads => Opex|Indirect costs|Fixed expenses ; Income tax|Dividends
    Net profit => Bottom line|Net income|Net earnings
  questions: |
    What did residential jobs bring in during May? => cell("Home installs", "May")
    + And the commercial ones? => cell("Business installs", "May")
    What did installation labour cost in March? => cell("Fitters", "Mar")
    What did batteries cost us in April? => none
    In which month did we lose money? => labels(row("Net profit") < 0), argmin(row("Net profit"))
    What's revenue for the half year? => cell("Total sales", "H1"), sum(row("Total sales"))
    Gross margin for June? => cell("Gross profit", "Jun") / cell("Total sales", "Jun") ; percent
    + And for the whole half? => cell("Gross profit", "H1") / cell("Total sales", "H1") ; percent
    What were total sales in July? => none
    If panels cost 10% less, what's H1 net profit? => cell("Net profit", "H1") + cell("Panels", "H1") * q("10%")
    What are overheads in an average month? => mean(row("Overheads"))
    How much of overheads was rent in May? => none
    Panels and inverters together in February? => cell("Panels", "Feb") + cell("Inverters", "Feb")
    What did we net in Q2? => sum(where(row("Net profit"), q("Q2")))
    + And how about Q1? => sum(where(row("Net profit"), q("Q1")))
    Which month was second best for sales? => arglarge(row("Total sales"), q("second"))
    How many home installs did we complete in June? => none
    How much did business installs drop in June? => cell("Business installs", "May") - cell("Business installs", "Jun")
    With 5,000 more overheads, what's June's net profit? => cell("Net profit", "Jun") - q("5,000")
    What share of H1 sales came from homes? => cell("Home installs", "H1") / cell("Total sales", "H1") ; percent
    Did gross profit cover overheads in February? => cell("Gross profit", "Feb") >= cell("Overheads", "Feb")
    What profit did service plans make? => none
    Growth in service plans from January to June, percent? => (cell("Service plans", "Jun") - cell("Service plans", "Jan")) / cell("Service plans", "Jan") ; percent
    How many months did sales exceed 150,000? => count(row("Total sales") > q("150,000"))
    Double the half's net profit for me. => cell("Net profit", "H1") * 2
    What's our biggest direct cost for H1? => argmax(column("H1", "Panels"))
    + How much is it? => max(column("H1", "Panels")), cell("Panels", "H1")
    What was H1 profit in 2024? => none
    List April's sales by type. => items(column("Apr", "Home installs"))
    Which months had profit over 25,000? => labels(row("Net profit") > q("25,000"))
    What would June home installs be 15% higher? => cell("Home installs", "Jun") * (1 + q("15%"))
    Fitters and scaffolding for March? => none
    When did inverters cost the least? => argmin(row("Inverters"))
    Have we sold a full 1 million yet? => cell("Total sales", "H1") >= q("1 million")
    What did maintenance contracts earn in April? => cell("Service plans", "Apr")
    Panel spend from March to May? => sum(where(row("Panels"), between(q("March"), q("May"))))
    Direct costs plus overheads in January? => cell("Total direct costs", "Jan") + cell("Overheads", "Jan")
