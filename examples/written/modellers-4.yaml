- owner: Pockhart Marketplace strategic finance
  implied: ["Net revenue", "Contribution"]
  table: |
    Metric|Sep 2025|Oct 2025|Nov 2025|Dec 2025|Jan 2026|Feb 2026
    Orders|184,000|197,000|268,000|301,000|176,000|182,000
    Merchandise value|9,570,000|10,440,000|15,280,000|16,860,000|8,620,000|9,280,000
    Seller commission|1,150,000|1,250,000|1,830,000|2,020,000|1,030,000|1,110,000
    Promoted listings|210,000|240,000|390,000|420,000|190,000|230,000
    Buyer coupons|-160,000|-190,000|-520,000|-340,000|-120,000|-140,000
    Net revenue|1,200,000|1,300,000|1,700,000|2,100,000|1,100,000|1,200,000
    Payment processing|220,000|240,000|350,000|390,000|200,000|215,000
    Chargebacks|28,000|31,000|52,000|74,000|66,000|35,000
    Customer care|132,000|139,000|178,000|216,000|194,000|140,000
    Performance ads|410,000|450,000|780,000|690,000|330,000|360,000
    Contribution|410,000|440,000|340,000|730,000|310,000|450,000
  labels: |
    Orders => Transactions|Checkouts|Purchases made ; Site visits|Active buyers
    Merchandise value => GMV|Gross volume|Value of goods sold ; Inventory value|Seller payouts
    Seller commission => Marketplace fees|Final value fees|Cut from merchants ; Seller subscriptions|Shipping label income
    Promoted listings => Retail media|Sponsored products|Seller ad income ; Interest on float|Data sales
    Buyer coupons => Vouchers|Promo codes|Shopper incentives ; Refunds|Gift cards
    Net revenue => Revenue after incentives|Net sales|Top line ; Net income|Deferred revenue
    Payment processing => PSP fees|Card acquiring|Gateway costs ; Hosting|Sales tax
    Chargebacks => Card disputes|Payment reversals|Disputed charges ; Lost parcels|Fines
    Customer care => Support|Helpdesk|Contact centre ; Engineering|Content moderation
    Performance ads => Paid acquisition|Growth marketing|Paid media ; Brand TV|PR
    Contribution => CM|Variable profit|Contribution profit ; EBITDA|Cash flow
  questions: |
    GMV Nov => cell("Merchandise value", "Nov 2025")
    + AOV => answer(1) / cell("Orders", "Nov 2025")
    Site conversion Nov => none
    Net take rate in Dec, after coupons => cell("Net revenue", "Dec 2025") / cell("Merchandise value", "Dec 2025") ; percent
    + commission alone => cell("Seller commission", "Dec 2025") / cell("Merchandise value", "Dec 2025") ; percent
    PSP fees in Q4 2025 => sum(where(row("Payment processing"), q("Q4 2025")))
    Hosting in Q4 2025 => none
    Halve November's vouchers, volumes unchanged. Contribution? => cell("Contribution", "Nov 2025") + abs(cell("Buyer coupons", "Nov 2025")) / 2
    Retail media income, Feb => cell("Promoted listings", "Feb 2026")
    Seller subscription income, Feb => none
    CM per order before paid media, January => (cell("Contribution", "Jan 2026") + cell("Performance ads", "Jan 2026")) / cell("Orders", "Jan 2026")
    Card disputes from December 2025 to February 2026 => sum(where(row("Chargebacks"), between(q("December 2025"), q("February 2026"))))
    Refunds from December 2025 to February 2026 => none
    At a 13% commission on GMV, how much more would Oct have earned? => cell("Merchandise value", "Oct 2025") * q("13%") - cell("Seller commission", "Oct 2025")
    Best month for variable profit => argmax(row("Contribution"))
    How much did we give away in promo codes overall? => abs(sum(row("Buyer coupons")))
    Cost to serve per order in Jan, support only => cell("Customer care", "Jan 2026") / cell("Orders", "Jan 2026")
    Cost per support ticket in Jan => none
    Did we spend more on ads than we made from sellers' ads in September? => cell("Performance ads", "Sep 2025") > cell("Promoted listings", "Sep 2025")
    Acquirer cuts its pricing 12% for all months. Cumulative contribution? => sum(row("Contribution")) + sum(row("Payment processing")) * q("12%")
    Checkouts in the most recent two months => sum(last(row("Orders"), q("two")))
    Post-Christmas drop in volume by value, Dec to Jan, as % change => growth(cell("Merchandise value", "Dec 2025"), cell("Merchandise value", "Jan 2026")) ; percent
    Paid acquisition in Oct => cell("Performance ads", "Oct 2025")
    + Aug? => none
    Feb contribution margin if helpdesk costs 25,000 more => (cell("Contribution", "Feb 2026") - q("25,000")) / cell("Net revenue", "Feb 2026") ; percent
    December's share of six-month net revenue => cell("Net revenue", "Dec 2025") / sum(row("Net revenue")) ; percent
    Dispute losses as % of GMV in January => cell("Chargebacks", "Jan 2026") / cell("Merchandise value", "Jan 2026") ; percent
    Third-highest month for orders => arglarge(row("Orders"), q("Third"))
    Revenue gross of coupons in November => cell("Seller commission", "Nov 2025") + cell("Promoted listings", "Nov 2025")
    How far below October was November's CM? => cell("Contribution", "Oct 2025") - cell("Contribution", "Nov 2025")
- owner: Skellan Seafoods group treasury
  table: |
    Facility|Type|Rate basis|Security|Matures|Commitment ($)|Drawn ($)|All-in rate
    F-A|Term loan|Floating|Secured|2028-06-30|25,000,000|25,000,000|7.4%
    F-B|Revolver|Floating|Secured|2027-06-30|20,000,000|11,500,000|6.9%
    F-C|Private placement|Fixed|Unsecured|2031-03-15|30,000,000|30,000,000|5.6%
    F-D|Vessel finance|Fixed|Secured|2029-10-01|14,000,000|12,200,000|6.1%
    F-E|Overdraft|Floating|Unsecured|2026-04-30|3,000,000|850,000|8.8%
    F-F|Trade finance|Floating|Secured|2026-09-30|9,000,000|7,600,000|6.5%
    F-G|Vessel finance|Floating|Secured|2030-01-31|16,000,000|6,000,000|7.1%
    F-H|Term loan|Fixed|Unsecured|2027-12-31|8,000,000|8,000,000|6.8%
    F-J|Trade finance|Floating|Unsecured|2026-12-15|5,000,000|1,900,000|7.0%
    F-K|Private placement|Fixed|Unsecured|2033-03-15|12,000,000|12,000,000|6.2%
  labels: |
    Facility => Tranche|Loan ref|Credit line ; Lender|Borrower
    Type => Instrument|Debt product|Facility kind ; Currency|Purpose
    Rate basis => Fixed or variable|Interest type|Coupon type ; Day count|Reset frequency
    Security => Collateral status|Ranking|Backing ; Guarantor|Covenant
    Matures => Final maturity|Repayable on|Due date ; Signed on|Next coupon
    Commitment ($) => Limit|Facility size|Committed amount ; Accordion|Arrangement fee
    Drawn ($) => Outstanding|Utilised|Borrowed ; Accrued interest|Repaid to date
    All-in rate => Coupon|Interest rate|Cost of debt ; Commitment fee|Hedge rate
    Revolver => RCF|Revolving credit|Revolving line ; Bridge loan|Commercial paper
    Private placement => USPP|Private notes|PP notes ; Convertible|Mezzanine
    Vessel finance => Ship loans|Boat mortgages|Trawler financing ; Property mortgage|Vehicle leases
    Floating => Variable rate|Benchmark-linked|Unfixed ; Inflation-linked|Zero coupon
  questions: |
    Gross debt => sum(column("Drawn ($)"))
    + leverage on 34,000,000 of EBITDA => answer(1) / q("34,000,000")
    Net debt after cash => none
    WACD on drawn balances => sum(column("Drawn ($)") * column("All-in rate")) / sum(column("Drawn ($)")) ; percent
    Undrawn headroom, leaving out the overdraft => sum(where(column("Commitment ($)"), not "Overdraft")) - sum(where(column("Drawn ($)"), not "Overdraft"))
    What do we owe on the boats? => sum(where(column("Drawn ($)"), "Vessel finance"))
    What do we owe on the buildings? => none
    Base rates up 1.5%: extra annual interest on variable debt? => sum(where(column("Drawn ($)"), "Floating")) * q("1.5%")
    Maturity wall in 2027, drawn => sum(where(column("Drawn ($)"), q("2027")))
    + 2026? => sum(where(column("Drawn ($)"), q("2026")))
    Coupon on F-C => cell("F-C", "All-in rate") ; percent
    Commitment fee on F-B => none
    RCF limit => sum(where(column("Commitment ($)"), "Revolver"))
    How many lines are maxed out? => count(column("Drawn ($)") >= column("Commitment ($)"))
    Fixed-rate proportion of what's outstanding => sum(where(column("Drawn ($)"), "Fixed")) / sum(column("Drawn ($)")) ; percent
    Refi F-A at 6.25%. Yearly saving? => cell("F-A", "Drawn ($)") * (cell("F-A", "All-in rate") - q("6.25%"))
    Break costs on F-A => none
    Cheapest instrument type on a simple average rate => argmin(mean_by(column("All-in rate"), "Type"))
    When is F-D repayable? => cell("F-D", "Matures")
    Who's the lender on F-D? => none
    Debt falling due after 2029 => sum(where(column("Drawn ($)"), after(q("2029"))))
    If the banks pull all trade lines, what commitments are left? => sum(where(column("Commitment ($)"), not "Trade finance"))
    Run-rate interest bill => sum(column("Drawn ($)") * column("All-in rate"))
    + after a 21% tax shield => answer(1) * (1 - q("21%"))
    Private notes outstanding => sum(where(column("Drawn ($)"), "Private placement"))
    Convertibles outstanding => none
    Is F-G backed by collateral or not, what's its status? => cell("F-G", "Security")
    Draw another 6,000,000 on F-B. Utilisation of that line? => (cell("F-B", "Drawn ($)") + q("6,000,000")) / cell("F-B", "Commitment ($)") ; percent
    Any unsecured money costing more than 8%? => any(where(column("All-in rate"), "Unsecured") > q("8%"))
    Which tranche has the most room left? => argmax(column("Commitment ($)") - column("Drawn ($)"))
    Facilities expiring from 2028 to 2030, count => count(where(rows(), between(q("2028"), q("2030"))))
- owner: Eastrigg College of Design planning office
  implied: ["Total income", "Total expenditure", "Surplus"]
  table: |
    £000|2022/23|2023/24|2024/25|2025/26
    Home tuition|18,500|18,900|18,700|19,400
    Overseas tuition|9,200|11,800|10,400|9,600
    Teaching grant|2,600|2,500|2,300|2,200
    Residences|4,100|4,500|4,800|5,100
    Research contracts|1,600|1,800|2,100|2,400
    Total income|36,000|39,500|38,300|38,700
    Academic pay|13,200|14,300|15,100|15,500
    Professional services pay|7,400|8,000|8,300|8,200
    Estates|5,300|6,200|6,000|6,100
    Bursaries|1,500|1,700|1,800|1,900
    Agent commission|1,100|1,600|1,500|1,400
    Depreciation|4,800|5,000|5,300|5,900
    Total expenditure|33,300|36,800|38,000|39,000
    Surplus|2,700|2,700|300|-300
  labels: |
    Home tuition => Domestic fees|UK student fees|Home fee income ; Short courses|Application fees
    Overseas tuition => International fees|Foreign student income|Non-UK fees ; Overseas campus|Exchange grants
    Teaching grant => Funding body grant|Block grant|State teaching funds ; Capital grant|Donations
    Residences => Halls|Student accommodation|Dorm rents ; Catering|Conferences
    Research contracts => Sponsored research|Research income|Commissioned studies ; Endowment income|Licensing
    Academic pay => Faculty salaries|Lecturers' pay|Teaching staff costs ; Pension deficit|Severance
    Professional services pay => Support staff|Admin salaries|Non-academic payroll ; Audit fees|Consultancy
    Estates => Campus upkeep|Buildings and grounds|Facilities ; Library|IT
    Bursaries => Student aid|Scholarships|Financial support ; Student union grant|Counselling
    Agent commission => Recruiter fees|Overseas agents|Introducer payments ; Advertising|Visa costs
    Surplus => Bottom line|Operating result|Net result ; Reserves|Cash balance
  questions: |
    International fees 2024/25 => cell("Overseas tuition", "2024/25") ; thousand
    + net of what the agents take => answer(1) - cell("Agent commission", "2024/25") ; thousand
    International student numbers 2024/25 => none
    Staff cost ratio 2025/26, all pay over income => (cell("Academic pay", "2025/26") + cell("Professional services pay", "2025/26")) / cell("Total income", "2025/26") ; percent
    Visa changes cut overseas fees 20% in 2025/26, costs unchanged. Bottom line? => cell("Surplus", "2025/26") - cell("Overseas tuition", "2025/26") * q("20%") ; thousand
    Halls income in 2023/24 => cell("Residences", "2023/24") ; thousand
    Conference income in 2023/24 => none
    Surplus before depreciation, 2024/25 => cell("Surplus", "2024/25") + cell("Depreciation", "2024/25") ; thousand
    + as a margin => answer(1) / cell("Total income", "2024/25") ; percent
    Year-on-year equivalent growth in sponsored research from 2022/23 to 2025/26 => cagr(cell("Research contracts", "2022/23"), cell("Research contracts", "2025/26")) ; percent
    Tuition dependency in 2023/24 => (cell("Home tuition", "2023/24") + cell("Overseas tuition", "2023/24")) / cell("Total income", "2023/24") ; percent
    Student aid over the last three years => sum(last(row("Bursaries"), q("three"))) ; thousand
    Donations over the last three years => none
    In which year do we tip lowest on the result? => argmin(row("Surplus"))
    Faculty get an extra 2.5% in 2025/26: total expenditure? => cell("Total expenditure", "2025/26") + cell("Academic pay", "2025/26") * q("2.5%") ; thousand
    Campus upkeep 2022/23 => cell("Estates", "2022/23") ; thousand
    Campus capex 2022/23 => none
    Do halls pay for the estate in 2025/26? => cell("Residences", "2025/26") >= cell("Estates", "2025/26")
    Block grant abolished in all years. Cumulative surplus? => sum(row("Surplus")) - sum(row("Teaching grant")) ; thousand
    Discount rate 2024/25, meaning bursaries over all tuition => cell("Bursaries", "2024/25") / (cell("Home tuition", "2024/25") + cell("Overseas tuition", "2024/25")) ; percent
    How much has overseas income come off its 2023/24 level by 2025/26? => cell("Overseas tuition", "2023/24") - cell("Overseas tuition", "2025/26") ; thousand
    Support staff cost 2024/25 => cell("Professional services pay", "2024/25") ; thousand
    + previous year => cell("Professional services pay", "2023/24") ; thousand
    Support staff cost 2026/27 => none
    Savings needed in 2025/26 to reach a 3% surplus on income => cell("Total income", "2025/26") * q("3%") - cell("Surplus", "2025/26") ; thousand
    Liquidity days 2025/26 => none
    Average domestic fee income over the first two years => mean(first(row("Home tuition"), q("two"))) ; thousand
    Hold estates at 5,500 in 2025/26. Surplus? => cell("Surplus", "2025/26") + cell("Estates", "2025/26") - q("5,500") ; thousand
    Lecturers' share of 2022/23 spending => cell("Academic pay", "2022/23") / cell("Total expenditure", "2022/23") ; percent
    Jaws in 2024/25, income growth minus cost growth => growth(cell("Total income", "2023/24"), cell("Total income", "2024/25")) - growth(cell("Total expenditure", "2023/24"), cell("Total expenditure", "2024/25")) ; percent
- owner: Orvanne Electrical Wholesale working capital team
  table: |
    Invoice|Customer type|Depot|Due date|Status|Amount|Collected|Days late
    IN-5501|Contractor|Leeds|14/11/2025|Paid|18,400|18,400|6
    IN-5502|Housebuilder|Bristol|28/11/2025|Disputed|62,000|20,000|94
    IN-5503|Public sector|Leeds|05/12/2025|Paid|27,500|27,500|0
    IN-5504|Contractor|Glasgow|19/12/2025|Legal|41,200|0|73
    IN-5505|Reseller|Bristol|09/01/2026|Paid|9,800|9,800|12
    IN-5506|Housebuilder|Leeds|16/01/2026|Promised|54,600|30,000|45
    IN-5507|Public sector|Glasgow|23/01/2026|Promised|33,000|0|38
    IN-5508|Contractor|Bristol|30/01/2026|Disputed|15,700|5,000|31
    IN-5509|Reseller|Glasgow|06/02/2026|Paid|12,300|12,300|3
    IN-5510|Housebuilder|Glasgow|13/02/2026|Promised|78,900|40,000|17
    IN-5511|Contractor|Leeds|20/02/2026|Promised|22,100|0|10
    IN-5512|Public sector|Bristol|27/02/2026|Paid|46,000|46,000|0
  labels: |
    Invoice => Document no.|Bill ref|Sales invoice ; Credit note|Account no.
    Customer type => Client segment|Account class|Trade group ; Credit rating|Product group
    Depot => Branch|Trade counter|Location ; Collector|Sales rep
    Due date => Payable by|Falls due|Payment deadline ; Invoice date|Last chased
    Status => Collection state|Ledger status|Position ; Payment method|Terms
    Amount => Billed|Invoice value|Face value ; Credit limit|VAT
    Collected => Cash received|Receipts|Recovered ; Written off|Settlement discount
    Days late => DPD|Days overdue|Days past due ; Credit days allowed|Reminders sent
    Contractor => Electricians|Installers|Trade contractors ; Manufacturers|Consumers
    Housebuilder => Residential developers|Homebuilders|Housing developers ; Utilities|Landlords
    Public sector => Government|Councils and state bodies|Public bodies ; Charities|Export
    Disputed => In query|Contested|Challenged ; Insured|Factored
    Legal => With solicitors|In litigation|Court action ; Insolvent|On stop
  questions: |
    Open AR => sum(column("Amount")) - sum(column("Collected"))
    + just the contested items => sum(where(column("Amount"), "Disputed")) - sum(where(column("Collected"), "Disputed"))
    + provide 50% against that, how much? => answer(1) * q("50%")
    Cash in from homebuilders => sum(where(column("Collected"), "Housebuilder"))
    Write-offs on homebuilders => none
    Value-weighted DPD => sum(column("Amount") * column("Days late")) / sum(column("Amount"))
    Slowest-paying segment on average => argmax(mean_by(column("Days late"), "Customer type"))
    Face value falling due from December 2025 to January 2026 => sum(where(column("Amount"), between(q("December 2025"), q("January 2026"))))
    Face value falling due in April 2026 => none
    How much has been paid so far on Glasgow invoices, part payments included? => sum(where(column("Collected"), "Glasgow"))
    Collection rate for Leeds => sum(where(column("Collected"), "Leeds")) / sum(where(column("Amount"), "Leeds")) ; percent
    Credit limit utilisation for Leeds => none
    If 80% of the outstanding promised balance turns up, what do we collect? => (sum(where(column("Amount"), "Promised")) - sum(where(column("Collected"), "Promised"))) * q("80%")
    How many invoices aren't fully settled? => count(column("Collected") < column("Amount"))
    Billed value that's with the solicitors => sum(where(column("Amount"), "Legal"))
    Solicitors' fees on IN-5504 => none
    How overdue is IN-5506? => cell("IN-5506", "Days late")
    How many reminders went out on IN-5506? => none
    Share of billed value more than 60 days past due => sum(where(column("Amount"), column("Days late") > q("60"))) / sum(column("Amount")) ; percent
    Credit 12,000 off IN-5502. Balance remaining on it? => cell("IN-5502", "Amount") - cell("IN-5502", "Collected") - q("12,000")
    Which branch raised IN-5510? => cell("IN-5510", "Depot")
    Invoiced to government bodies => sum(where(column("Amount"), "Public sector"))
    Invoiced to charities => none
    Carry cost on IN-5504 at 9% a year for the days it's late => cell("IN-5504", "Amount") * q("9%") * cell("IN-5504", "Days late") / 365
    Largest unpaid balance, which document? => argmax(column("Amount") - column("Collected"))
    Receipts against items due in 2025 => sum(where(column("Collected"), q("2025")))
    What would a 2% prompt-payment discount on all installer invoices cost? => sum(where(column("Amount"), "Contractor")) * q("2%")
    Anything in Bristol past 90 days? => any(where(column("Days late"), "Bristol") > q("90"))
    Billed by due month => items(sum_by(column("Amount"), monthly("Due date")))
    Average lateness without the legal case => mean(where(column("Days late"), not "Legal"))
    + and the median across everything? => median(column("Days late"))
- owner: Vantoro Games studio finance
  implied: ["Gross bookings", "Studio profit"]
  table: |
    €000|Downside|Base|Upside
    Premium sales|14,000|22,000|33,000
    In-game purchases|5,000|9,500|16,000
    Season pass|2,000|3,500|6,000
    Gross bookings|21,000|35,000|55,000
    Storefront fees|6,300|10,500|16,500
    Engine royalty|840|1,400|2,200
    Development|12,500|11,800|11,800
    Launch marketing|4,000|4,500|6,000
    Servers|700|1,000|1,600
    Studio profit|-3,340|5,800|16,900
  text: |
    The downside assumes that launch slips into the holiday window.
    The board's hurdle is a 25% return on development and marketing.
  labels: |
    Premium sales => Full game sales|Base game revenue|Boxed and digital copies ; Units sold|Pre-orders
    In-game purchases => MTX|Microtransactions|IAP ; In-game advertising|Merchandise
    Season pass => Content pass|DLC bundle|Expansion pass ; Subscription service deal|Soundtrack
    Gross bookings => Consumer spend|Total bookings|Player spend ; Deferred revenue|Publisher advance
    Storefront fees => Platform cut|Store commission|Distribution fee ; Refunds|Sales tax
    Engine royalty => Middleware licence|Game engine fee|Tech royalty ; Music rights|IP licence
    Development => Dev budget|Production cost|Build cost ; Localisation|Tax relief
    Launch marketing => UA and promotion|Release campaign|Advertising ; Community team|Esports prizes
    Servers => Backend hosting|Online infrastructure|Cloud costs ; Player support|Office rent
    Studio profit => Title profit|Net return|Project result ; Cash balance|Bonus pool
    Downside => Bear case|Low case|Pessimistic ; Prior title|Actual
    Upside => Bull case|High case|Optimistic ; Sequel|Last forecast
  questions: |
    MTX in the bull case => cell("In-game purchases", "Upside") ; thousand
    + bear? => cell("In-game purchases", "Downside") ; thousand
    In-game ad revenue in the bull case => none
    Probability-weighted profit at 30% downside, 50% base, 20% upside => cell("Studio profit", "Downside") * q("30%") + cell("Studio profit", "Base") * q("50%") + cell("Studio profit", "Upside") * q("20%") ; thousand
    Platform cut, base => cell("Storefront fees", "Base") ; thousand
    + as % of bookings => answer(1) / cell("Gross bookings", "Base") ; percent
    If the stores took only 20% of bookings, base profit? => cell("Studio profit", "Base") + cell("Storefront fees", "Base") - cell("Gross bookings", "Base") * q("20%") ; thousand
    Base ROI on dev plus marketing => cell("Studio profit", "Base") / (cell("Development", "Base") + cell("Launch marketing", "Base")) ; percent
    What's the board's hurdle? => text("25%")
    Copies sold in the base case => none
    Spread in profit between best and worst scenario => cell("Studio profit", "Upside") - cell("Studio profit", "Downside") ; thousand
    What's driving the low case? => text("launch slips into the holiday window")
    Backend hosting in the optimistic scenario => cell("Servers", "Upside") ; thousand
    Localisation in the optimistic scenario => none
    Dev overruns 15% in base. Profit? => cell("Studio profit", "Base") - cell("Development", "Base") * q("15%") ; thousand
    Recurrent spending share in upside, i.e. everything but the full game => 1 - cell("Premium sales", "Upside") / cell("Gross bookings", "Upside") ; percent
    Do we make money in the bear case? => cell("Studio profit", "Downside") > 0
    Net receipts after store and engine, base => cell("Gross bookings", "Base") - cell("Storefront fees", "Base") - cell("Engine royalty", "Base") ; thousand
    Base profit after games tax relief => none
    What does it cost to build the game in the low case? => cell("Development", "Downside") ; thousand
    Cut downside marketing by 1,500 with no sales effect. Result? => cell("Studio profit", "Downside") + q("1,500") ; thousand
    Middleware fee in base => cell("Engine royalty", "Base") ; thousand
    Music rights in base => none
    Breakeven bookings in base, with store and engine fees variable and the rest fixed => (cell("Development", "Base") + cell("Launch marketing", "Base") + cell("Servers", "Base")) / (1 - (cell("Storefront fees", "Base") + cell("Engine royalty", "Base")) / cell("Gross bookings", "Base")) ; thousand
    How far under base are downside bookings, as a % of base? => 1 - cell("Gross bookings", "Downside") / cell("Gross bookings", "Base") ; percent
    Scrap the DLC pass: upside bookings? => cell("Gross bookings", "Upside") - cell("Season pass", "Upside") ; thousand
    Which scenario has the dearest build? => argmax(row("Development"))
    Player spend per euro of launch marketing, base => cell("Gross bookings", "Base") / cell("Launch marketing", "Base")
    ARPDAU, base => none
    Upside margin => cell("Studio profit", "Upside") / cell("Gross bookings", "Upside") ; percent
    + base => cell("Studio profit", "Base") / cell("Gross bookings", "Base") ; percent
- owner: Thornaby Vale Homes land and development finance
  table: |
    Site|Division|Land type|Planning|Start on site|Plots|GDV (£)|Total cost (£)
    Ashfold|Western|Greenfield|Granted|2025-09-01|140|49,000,000|38,700,000
    Brook End|Eastern|Brownfield|Granted|2025-11-03|86|26,700,000|22,900,000
    Clay Lane|Northern|Greenfield|Submitted|2026-02-02|210|58,800,000|46,400,000
    Dray Yard|Western|Conversion|Granted|2026-03-16|32|13,400,000|11,700,000
    Eller Mill|Northern|Brownfield|Appeal|2026-06-01|118|29,500,000|26,300,000
    Fen Gate|Eastern|Greenfield|Submitted|2026-08-10|175|63,000,000|48,500,000
    Glebe Park|Western|Greenfield|Appeal|2026-10-05|96|38,400,000|29,200,000
    Hythe Quay|Eastern|Conversion|Submitted|2027-01-11|44|17,600,000|15,800,000
    Iron Row|Northern|Brownfield|Granted|2027-03-01|64|15,400,000|12,900,000
    Kiln Field|Western|Brownfield|Refused|2027-05-17|72|24,500,000|20,600,000
  labels: |
    Site => Scheme|Development|Project ; Vendor|Local authority
    Division => Region|Operating area|Business unit ; Contractor|County
    Land type => Site character|Land class|Previous use ; Tenure|Flood zone
    Planning => Consent status|Permission|Planning position ; Legal status|Funding status
    Start on site => Groundbreaking|Build start|Spades in the ground ; First completion|Land purchase date
    Plots => Units|Homes|Dwellings ; Acres|Reservations
    GDV (£) => Gross development value|Sales value|Expected revenue ; Land price|Grant
    Total cost (£) => All-in cost|Development spend|Scheme cost ; Finance cost|Section 106
    Greenfield => Virgin land|Undeveloped land|Farmland sites ; Garden infill|Joint venture
    Brownfield => Previously developed|Ex-industrial|Regeneration land ; Retirement|Student housing
    Granted => Consented|Approved|Permitted ; Lapsed|Pre-application
    Refused => Rejected|Turned down|Denied ; Withdrawn|Called in
  questions: |
    Consented units => sum(where(column("Plots"), "Granted"))
    + years of supply at 260 completions a year => answer(1) / q("260")
    Consented acres => none
    Profit on cost for Fen Gate => cell("Fen Gate", "GDV (£)") / cell("Fen Gate", "Total cost (£)") - 1 ; percent
    + and on GDV? => 1 - cell("Fen Gate", "Total cost (£)") / cell("Fen Gate", "GDV (£)") ; percent
    IRR for Fen Gate => none
    House prices fall 7%. Pipeline profit? => sum(column("GDV (£)")) * (1 - q("7%")) - sum(column("Total cost (£)"))
    ASP in Northern => sum(where(column("GDV (£)"), "Northern")) / sum(where(column("Plots"), "Northern"))
    Homes breaking ground in 2026 => sum(where(column("Plots"), q("2026")))
    Homes completing in 2026 => none
    Sales value of the ex-industrial sites => sum(where(column("GDV (£)"), "Brownfield"))
    Remediation cost of the ex-industrial sites => none
    How many schemes miss a 20% margin on GDV? => count(column("Total cost (£)") / column("GDV (£)") > 1 - q("20%"))
    Say we lose both appeals and write off the refusal. Plots left? => sum(where(column("Plots"), not "Appeal", not "Refused"))
    Which region runs the biggest sites on average, in units? => argmax(mean_by(column("Plots"), "Division"))
    Have we got permission at Eller Mill, what's the position? => cell("Eller Mill", "Planning")
    All-in cost per dwelling at Dray Yard => cell("Dray Yard", "Total cost (£)") / cell("Dray Yard", "Plots")
    Land cost per dwelling at Dray Yard => none
    Cost inflation of 4% on Western: that division's profit? => sum(where(column("GDV (£)"), "Western")) - sum(where(column("Total cost (£)"), "Western")) * (1 + q("4%"))
    GDV starting from November 2025 to June 2026 => sum(where(column("GDV (£)"), between(q("November 2025"), q("June 2026"))))
    Which scheme appeals most on absolute profit? => argmax(column("GDV (£)") - column("Total cost (£)"))
    Spades in the ground at Glebe Park, when? => cell("Glebe Park", "Start on site")
    Development spend on virgin land => sum(where(column("Total cost (£)"), "Greenfield"))
    Affordable units on virgin land => none
    Replan Clay Lane to 190 plots at the same ASP. GDV? => cell("Clay Lane", "GDV (£)") / cell("Clay Lane", "Plots") * q("190")
    + how much revenue is lost? => cell("Clay Lane", "GDV (£)") - answer(1)
    Any conversion above 40 units? => any(where(column("Plots"), "Conversion") > q("40"))
    Share of GDV still without consent => sum(where(column("GDV (£)"), not "Granted")) / sum(column("GDV (£)")) ; percent
    Starts after 2026, number of sites => count(where(rows(), after(q("2026"))))
    Which site got turned down? => labels(where(rows(), "Refused"))
- owner: Grisedale Tooling plant controller
  implied: ["Variable costs", "Contribution", "Fixed costs", "Operating profit"]
  table: |
    Line|Budget|Actual|Last year
    Units sold|48,000|45,200|43,500
    Sales|7,200,000|7,006,000|6,307,000
    Carbide|2,160,000|2,215,000|1,914,000
    Direct labour|1,200,000|1,175,000|1,066,000
    Machine power|336,000|362,000|305,000
    Scrap|144,000|208,000|152,000
    Variable costs|3,840,000|3,960,000|3,437,000
    Contribution|3,360,000|3,046,000|2,870,000
    Supervision|620,000|605,000|590,000
    Factory rent|540,000|540,000|515,000
    Depreciation|700,000|731,000|655,000
    Fixed costs|1,860,000|1,876,000|1,760,000
    Operating profit|1,500,000|1,170,000|1,110,000
  labels: |
    Units sold => Volume|Pieces shipped|Sales quantity ; Machine hours|Units in stock
    Sales => Revenue|Turnover|Invoiced value ; Order intake|Backlog
    Carbide => Raw material|Direct materials|Tungsten blanks ; Coolant|Packaging
    Direct labour => Operator wages|Shop-floor pay|Touch labour ; Overtime premium|Sales salaries
    Machine power => Electricity|Process energy|Shop power ; Water|Heating gas
    Scrap => Spoilage|Rejected parts cost|Yield loss ; Warranty|Rework hours
    Contribution => Variable margin|Marginal profit|CM ; Net profit|Cash flow
    Supervision => Foremen|Shift leaders' pay|Production management ; Quality audit|Security
    Factory rent => Plant lease|Premises|Building rent ; Business rates|Insurance
    Operating profit => EBIT|Plant profit|Trading profit ; Profit after tax|Capital employed
    Budget => Plan|AOP|Target ; Reforecast|Next year
    Last year => PY|Prior year|LY ; Two years ago|Peer plant
  questions: |
    Breakeven units on actuals => cell("Fixed costs", "Actual") / (cell("Contribution", "Actual") / cell("Units sold", "Actual"))
    + margin of safety => 1 - answer(1) / cell("Units sold", "Actual") ; percent
    Raw material, PY => cell("Carbide", "Last year")
    Packaging, PY => none
    Price variance vs budget on actual volume => cell("Sales", "Actual") - cell("Units sold", "Actual") * cell("Sales", "Budget") / cell("Units sold", "Budget")
    Volume variance at budget contribution per unit => (cell("Units sold", "Actual") - cell("Units sold", "Budget")) * cell("Contribution", "Budget") / cell("Units sold", "Budget")
    Labour efficiency variance in hours => none
    Flex the carbide budget to actual volume => cell("Carbide", "Budget") * cell("Units sold", "Actual") / cell("Units sold", "Budget")
    + overspend against that? => cell("Carbide", "Actual") - answer(1)
    DOL on actuals, contribution over EBIT => cell("Contribution", "Actual") / cell("Operating profit", "Actual")
    If volume were 10% above actual at the same unit economics, EBIT? => cell("Operating profit", "Actual") + cell("Contribution", "Actual") * q("10%")
    What did spoilage actually cost? => cell("Scrap", "Actual")
    What did warranty actually cost? => none
    How big is the EBIT miss to AOP? => cell("Operating profit", "Budget") - cell("Operating profit", "Actual")
    How big is the EBIT miss to the reforecast? => none
    Eliminate scrap completely: actual contribution? => cell("Contribution", "Actual") + cell("Scrap", "Actual")
    Electricity in the plan => cell("Machine power", "Budget")
    kWh in the plan => none
    YoY change in ASP => growth(cell("Sales", "Last year") / cell("Units sold", "Last year"), cell("Sales", "Actual") / cell("Units sold", "Actual")) ; percent
    Did operator wages come in under plan? => cell("Direct labour", "Actual") < cell("Direct labour", "Budget")
    Landlord wants 600,000. Actual operating margin at that rent? => (cell("Operating profit", "Actual") + cell("Factory rent", "Actual") - q("600,000")) / cell("Sales", "Actual") ; percent
    Fixed share of the actual cost base => cell("Fixed costs", "Actual") / (cell("Fixed costs", "Actual") + cell("Variable costs", "Actual")) ; percent
    Foremen's pay last year => cell("Supervision", "Last year")
    ROCE on actuals => none
    Cash fixed costs in budget, ex depreciation => cell("Fixed costs", "Budget") - cell("Depreciation", "Budget")
    Raise prices 3% on actual volume. Profit? => cell("Operating profit", "Actual") + cell("Sales", "Actual") * q("3%")
    Pieces shipped vs prior year, how many more? => cell("Units sold", "Actual") - cell("Units sold", "Last year")
    P/V ratio, budget => cell("Contribution", "Budget") / cell("Sales", "Budget") ; percent
    + actual => cell("Contribution", "Actual") / cell("Sales", "Actual") ; percent
    Revenue growth on LY => growth(cell("Sales", "Last year"), cell("Sales", "Actual")) ; percent
- owner: Solvenna Payments FP&A
  table: |
    Cost centre|Function|Cost type|Owner role|Review|YTD budget|YTD actual|FTE
    CC-100|Engineering|People|CTO|Approved|3,600,000|3,780,000|42
    CC-110|Engineering|Software|CTO|Challenged|820,000|1,010,000|3
    CC-200|Risk|People|CRO|Approved|1,450,000|1,390,000|19
    CC-210|Risk|Advisers|CRO|Challenged|400,000|565,000|2
    CC-300|Commercial|People|CCO|Approved|2,300,000|2,120,000|27
    CC-310|Commercial|Travel|CCO|Frozen|260,000|318,000|1
    CC-320|Commercial|Software|CCO|Approved|310,000|295,000|2
    CC-400|Operations|People|COO|Approved|1,700,000|1,745,000|36
    CC-410|Operations|Facilities|COO|Frozen|690,000|655,000|4
    CC-500|Finance|People|CFO|Approved|980,000|940,000|11
    CC-510|Finance|Advisers|CFO|Challenged|350,000|412,000|1
  labels: |
    Cost centre => CC|Budget code|Department code ; GL account|Legal entity
    Function => Directorate|Org unit|Area ; Country|Product
    Cost type => Nature of spend|Expense class|Cost category ; Supplier|Capex flag
    Owner role => Budget holder|Accountable exec|Responsible officer ; Finance partner|Auditor
    Review => Sign-off state|Review outcome|Status ; Review date|Priority
    YTD budget => Plan to date|Phased budget|YTD plan ; Full-year forecast|Prior year
    YTD actual => Spend to date|Actuals|Booked cost ; Open POs|Accruals
    FTE => Heads|Headcount|Staff ; Vacancies|Contractors
    People => Payroll|Staff costs|Comp ; Training|Recruitment fees
    Advisers => Professional fees|Consultants|External counsel and advice ; Regulatory levies|Insurance
    Software => SaaS|Licences|Tooling ; Hardware|Telecoms
    Facilities => Office costs|Premises|Workplace ; Events|Marketing
    Challenged => Queried|Under question|Pushed back ; Escalated|Closed
  questions: |
    BvA overall, overspend positive => sum(column("YTD actual")) - sum(column("YTD budget"))
    + in % => answer(1) / sum(column("YTD budget")) ; percent
    Professional fees booked => sum(where(column("YTD actual"), "Advisers"))
    Regulatory levies booked => none
    How many CCs are running hot against plan? => count(column("YTD actual") > column("YTD budget"))
    We're 6 months in. Straight-line the full year for Engineering => sum(where(column("YTD actual"), "Engineering")) / q("6") * 12
    Heads under the COO => sum(where(column("FTE"), "COO"))
    Open vacancies under the COO => none
    Opex per head in Risk => sum(where(column("YTD actual"), "Risk")) / sum(where(column("FTE"), "Risk"))
    Take 12% out of non-people actuals. Saving? => sum(where(column("YTD actual"), not "People")) * q("12%")
    Who approves CC-310, i.e. which exec holds it? => cell("CC-310", "Owner role")
    Largest adverse variance in %, which code? => argmax(column("YTD actual") / column("YTD budget"))
    SaaS plan to date => sum(where(column("YTD budget"), "Software"))
    Hardware plan to date => none
    Payroll as a share of spend => sum(where(column("YTD actual"), "People")) / sum(column("YTD actual")) ; percent
    + on budget => sum(where(column("YTD budget"), "People")) / sum(column("YTD budget")) ; percent
    If the queried lines were pulled back to budget, total actuals? => sum(where(column("YTD actual"), not "Challenged")) + sum(where(column("YTD budget"), "Challenged"))
    YoY growth in Commercial spend => none
    Is Commercial inside its envelope? => sum(where(column("YTD actual"), "Commercial")) <= sum(where(column("YTD budget"), "Commercial"))
    Budget left on CC-410 => cell("CC-410", "YTD budget") - cell("CC-410", "YTD actual")
    Budget left on CC-410 after open POs => none
    Leanest function by average spend per cost centre => argmin(mean_by(column("YTD actual"), "Function"))
    Add 6 heads to CC-100 at its current cost per FTE. Extra cost? => cell("CC-100", "YTD actual") / cell("CC-100", "FTE") * q("6")
    What have the offices cost so far? => sum(where(column("YTD actual"), "Facilities"))
    Opex as % of revenue => none
    Zero out travel: Commercial actuals? => sum(where(column("YTD actual"), "Commercial", not "Travel"))
    Codes more than 100,000 over => labels(column("YTD actual") - column("YTD budget") > q("100,000"))
    Actuals by budget holder => items(sum_by(column("YTD actual"), "Owner role"))
    + who spends most? => argmax(sum_by(column("YTD actual"), "Owner role"))
    Sign-off state of CC-210 => cell("CC-210", "Review")
- owner: Pellucid Water Services regulatory finance
  implied: ["Totex"]
  table: |
    Year|Household bills (£m)|Business bills (£m)|Opex (£m)|Capex (£m)|Totex (£m)|Regulated asset base (£m)|Net debt (£m)
    2021|212|64|138|96|234|1,320|858
    2022|219|71|149|108|257|1,430|944
    2023|236|78|171|131|302|1,560|1,061
    2024|254|82|176|158|334|1,665|1,166
    2025|291|90|184|205|389|1,810|1,285
    2026|318|95|190|248|438|2,000|1,400
    2027|337|99|197|262|459|2,195|1,515
    2028|352|103|203|231|434|2,350|1,575
  labels: |
    Household bills (£m) => Residential revenue|Domestic charges|Income from homes ; Developer contributions|Social tariff subsidy
    Business bills (£m) => Non-household revenue|Commercial charges|NHH income ; Bulk exports|Property sales
    Opex (£m) => Running costs|Operating expenditure|Day-to-day spend ; Bad debt|Depreciation
    Capex (£m) => Investment programme|Capital spend|Infrastructure investment ; Penalties|Dividends
    Totex (£m) => Total expenditure|Opex plus capex|Combined spend ; Totex allowance|Interest
    Regulated asset base (£m) => RAB|RCV|Regulatory capital value ; Market value|Book equity
    Net debt (£m) => Net borrowings|Debt less cash|Indebtedness ; Pension deficit|Undrawn facilities
  questions: |
    Regulatory gearing 2025 => cell("2025", "Net debt (£m)") / cell("2025", "Regulated asset base (£m)") ; percent
    + after a 150 equity injection used to repay debt => (cell("2025", "Net debt (£m)") - q("150")) / cell("2025", "Regulated asset base (£m)") ; percent
    RCV 2027 => cell("2027", "Regulated asset base (£m)") ; million
    RCV 2030 => none
    Investment programme from 2025 to 2028 => sum(where(column("Capex (£m)"), between(q("2025"), q("2028")))) ; million
    + if it overruns 18%? => answer(1) * (1 + q("18%")) ; million
    Totex vs the regulator's allowance in 2024 => none
    NHH revenue 2023 => cell("2023", "Business bills (£m)") ; million
    Developer contributions 2023 => none
    EBITDA 2026, all bills less opex => cell("2026", "Household bills (£m)") + cell("2026", "Business bills (£m)") - cell("2026", "Opex (£m)") ; million
    + net debt as a multiple of that => cell("2026", "Net debt (£m)") / answer(1)
    At what even yearly pace does the asset base grow from 2021 to 2028? => cagr(cell("2021", "Regulated asset base (£m)"), cell("2028", "Regulated asset base (£m)")) ; percent
    What did homes pay us in 2022? => cell("2022", "Household bills (£m)") ; million
    Average bill per home in 2022 => none
    Allowed return in 2026 at a 4.1% WACC on that year's RAB => cell("2026", "Regulated asset base (£m)") * q("4.1%") ; million
    Peak gearing year => argmax(column("Net debt (£m)") / column("Regulated asset base (£m)"))
    A 3% efficiency challenge on opex in every year saves what in total? => sum(column("Opex (£m)")) * q("3%") ; million
    Day-to-day spend in 2024 => cell("2024", "Opex (£m)") ; million
    Pollution penalties in 2024 => none
    First three years' totex => sum(first(column("Totex (£m)"), q("three"))) ; million
    In how many years does capex outrun opex? => count(column("Capex (£m)") > column("Opex (£m)"))
    Regulated equity in 2028, RAB less borrowings => cell("2028", "Regulated asset base (£m)") - cell("2028", "Net debt (£m)") ; million
    Defer 40 of 2027 capex. Totex that year? => cell("2027", "Totex (£m)") - q("40") ; million
    When's the steepest rise in residential revenue, in £? => argmax(steps(column("Household bills (£m)")))
    Do bills cover totex in 2026? => cell("2026", "Household bills (£m)") + cell("2026", "Business bills (£m)") >= cell("2026", "Totex (£m)")
    FFO to debt in 2026 => none
    Commercial customers' share of 2025 billing => cell("2025", "Business bills (£m)") / (cell("2025", "Business bills (£m)") + cell("2025", "Household bills (£m)")) ; percent
    Debt capacity left in 2024 under a 75% gearing covenant => cell("2024", "Regulated asset base (£m)") * q("75%") - cell("2024", "Net debt (£m)") ; million
    Borrowings net of cash, 2021 => cell("2021", "Net debt (£m)") ; million
    Freeze 2026 household bills at the 2025 figure. Revenue forgone? => cell("2026", "Household bills (£m)") - cell("2025", "Household bills (£m)") ; million
- owner: Rudgewick Plant Hire fleet economics
  table: |
    Asset|Class|Yard|Bought|Original cost|Book value|Days on hire|Day rate
    A-01|Excavator|Derby|2021-04-12|142,000|71,000|262|310
    A-02|Telehandler|Stoke|2022-02-07|88,000|52,800|288|175
    A-03|Generator|Derby|2020-09-21|36,000|12,600|190|95
    A-04|Excavator|Luton|2023-06-05|168,000|126,000|301|345
    A-05|Boom lift|Stoke|2022-10-17|74,000|48,100|214|160
    A-06|Dumper|Luton|2021-08-30|41,000|18,500|171|85
    A-07|Generator|Luton|2024-01-15|52,000|44,200|246|130
    A-08|Telehandler|Derby|2024-05-20|97,000|84,400|275|185
    A-09|Boom lift|Luton|2020-03-09|66,000|19,800|122|140
    A-10|Dumper|Stoke|2023-11-13|47,000|37,600|233|95
    A-11|Excavator|Stoke|2024-09-02|181,000|162,900|208|360
  labels: |
    Asset => Fleet no.|Machine ID|Plant no. ; Serial no.|Hirer
    Class => Equipment type|Machine kind|Product group ; Manufacturer|Fuel type
    Yard => Depot|Branch|Home base ; Job site|Workshop
    Bought => Acquired|Purchase date|In service from ; Last serviced|Disposal date
    Original cost => OEC|Purchase price|Gross cost ; Replacement cost|Insured value
    Book value => NBV|Carrying amount|Written-down value ; Auction value|Finance outstanding
    Days on hire => Rented days|Days out|Billable days ; Days in repair|Engine hours
    Day rate => Daily hire charge|Price per day|Rental rate ; Delivery fee|Damage waiver
    Excavator => Diggers|360s|Tracked excavators ; Bulldozers|Cranes
    Generator => Gensets|Power units|Portable power ; Compressors|Pumps
    Boom lift => Cherry pickers|MEWPs|Access platforms ; Scaffolding|Rollers
  questions: |
    Fleet OEC => sum(column("Original cost"))
    + NBV => sum(column("Book value"))
    + so accumulated depreciation is? => answer(2) - answer(1)
    Dollar utilisation, the year's hire revenue over original cost, whole fleet => sum(column("Days on hire") * column("Day rate")) / sum(column("Original cost")) ; percent
    Hire revenue from diggers => sum(where(column("Days on hire") * column("Day rate"), "Excavator"))
    Hire revenue from cranes => none
    Time ute on A-09 over a calendar year => cell("A-09", "Days on hire") / 365 ; percent
    Workshop days on A-09 => none
    Sell A-09 for 26,000: gain on disposal? => q("26,000") - cell("A-09", "Book value")
    Capex in 2024 => sum(where(column("Original cost"), q("2024")))
    Disposal proceeds in 2024 => none
    Which kit sits idle most, lowest average days out? => argmin(mean_by(column("Days on hire"), "Class"))
    Rates up 5% at Stoke only. Fleet revenue? => sum(column("Days on hire") * column("Day rate")) + sum(where(column("Days on hire") * column("Day rate"), "Stoke")) * q("5%")
    Carrying amount of the gensets => sum(where(column("Book value"), "Generator"))
    Auction value of the gensets => none
    How many machines are more than half written down? => count(column("Book value") / column("Original cost") < 1 / 2)
    Where's A-05 based? => cell("A-05", "Yard")
    Years for A-04 to earn back its price at current hire income => cell("A-04", "Original cost") / (cell("A-04", "Days on hire") * cell("A-04", "Day rate"))
    A-04 income net of repairs => none
    Kit acquired before 2022, count => count(where(rows(), before(q("2022"))))
    Average daily charge for cherry pickers => mean(where(column("Day rate"), "Boom lift"))
    Average delivery charge for cherry pickers => none
    Get A-11 out for 280 days instead. Extra revenue? => (q("280") - cell("A-11", "Days on hire")) * cell("A-11", "Day rate")
    Top earner in the fleet => argmax(column("Days on hire") * column("Day rate"))
    Achieved rate per hire day at Luton, weighted => sum(where(column("Days on hire") * column("Day rate"), "Luton")) / sum(where(column("Days on hire"), "Luton"))
    + Derby => sum(where(column("Days on hire") * column("Day rate"), "Derby")) / sum(where(column("Days on hire"), "Derby"))
    Exit dumpers: remaining book value? => sum(where(column("Book value"), not "Dumper"))
    Did any telehandler go out more than 280 days? => any(where(column("Days on hire"), "Telehandler") > q("280"))
    NBV of purchases from 2021 to 2023 => sum(where(column("Book value"), between(q("2021"), q("2023"))))
    When did A-07 join the fleet? => cell("A-07", "Bought")
    Straight-line annual charge on A-08 over 8 years, no residual => cell("A-08", "Original cost") / q("8")
