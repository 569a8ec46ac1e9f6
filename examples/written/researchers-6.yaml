- owner: Thornaby Gas & Electric, operating statistics
  implied: ["Total electric revenues", "Total deliveries"]
  table: |
    Nine months ended September 30|2025|2024|2023
    Electric revenues ($ millions)
    Residential|1,860|1,710|1,655
    Commercial|1,340|1,215|1,180
    Industrial|520|505|530
    Wholesale|180|220|275
    Total electric revenues|3,900|3,650|3,640
    Deliveries (GWh)
    Residential|12,400|12,050|11,900
    Commercial|11,900|11,100|10,800
    Industrial|6,900|7,000|7,300
    Wholesale|4,000|5,150|5,500
    Total deliveries|35,200|35,300|35,500
    Fuel and purchased power ($ millions)|1,270|1,190|1,330
  labels: |
    Electric revenues ($ millions) => Power sales|Electricity revenue|Billed revenue ; Gas revenues|Rate base
    Deliveries (GWh) => Load|Volumes|Energy delivered ; Peak demand|Customers
    Residential => Households|Homes|Domestic customers ; Street lighting|Farms
    Commercial => Businesses|Shops and offices|Commercial class ; Government|Transit
    Industrial => Factories|Manufacturers|Heavy industry ; Irrigation|Vehicle charging
    Wholesale => Sales for resale|Off-system sales|Bulk power ; Transmission fees|Line losses
    Fuel and purchased power ($ millions) => Energy costs|Power supply costs|Fuel costs ; O&M|Storm costs
  questions: |
    What did households pay in the nine months of 2025? => cell("Electric revenues ($ millions) > Residential", "2025") ; million
    + how much power did they use? => cell("Deliveries (GWh) > Residential", "2025")
    + so dollars per kWh? => answer(2) / answer(1)
    What did households pay for gas in the nine months of 2025? => none
    Factory load in 2024 => cell("Deliveries (GWh) > Industrial", "2024")
    Street lighting load in 2024 => none
    Electric margin for 2025, revenue less fuel and purchased power => cell("Total electric revenues", "2025") - cell("Fuel and purchased power ($ millions)", "2025") ; million
    Earned ROE for 2025 => none
    Retail load growth in 2025, so excluding wholesale => growth(cell("Total deliveries", "2024") - cell("Deliveries (GWh) > Wholesale", "2024"), cell("Total deliveries", "2025") - cell("Deliveries (GWh) > Wholesale", "2025")) ; percent
    Weather-normalized load growth in 2025 => none
    Off-system sales dollars in 2023 => cell("Electric revenues ($ millions) > Wholesale", "2023") ; million
    + latest => cell("Electric revenues ($ millions) > Wholesale", "2025") ; million
    A 6% residential rate hike takes total 2025 revenue to? => cell("Total electric revenues", "2025") + cell("Electric revenues ($ millions) > Residential", "2025") * q("6%") ; million
    Commercial volumes, compound annual growth 2023 to 2025 => cagr(cell("Deliveries (GWh) > Commercial", "2023"), cell("Deliveries (GWh) > Commercial", "2025")) ; percent
    Supply cost per MWh delivered in 2025 => cell("Fuel and purchased power ($ millions)", "2025") / cell("Total deliveries", "2025") * 1000
    Storm cost per MWh delivered in 2025 => none
    Industrial share of 2025 revenue => cell("Electric revenues ($ millions) > Industrial", "2025") / cell("Total electric revenues", "2025") ; percent
    + of volume => cell("Deliveries (GWh) > Industrial", "2025") / cell("Total deliveries", "2025") ; percent
    Total 2025 GWh if a data center adds 900 => cell("Total deliveries", "2025") + q("900")
    Which year were energy costs highest? => argmax(row("Fuel and purchased power ($ millions)"))
    Do homes use more than businesses in the commercial class in 2025? => cell("Deliveries (GWh) > Residential", "2025") > cell("Deliveries (GWh) > Commercial", "2025")
    How many commercial accounts in 2025? => none
    Revenue from shops and offices, 2024 => cell("Electric revenues ($ millions) > Commercial", "2024") ; million
    2025 revenue less fuel if fuel were 12% dearer with no pass-through => cell("Total electric revenues", "2025") - cell("Fuel and purchased power ($ millions)", "2025") * (1 + q("12%")) ; million
    How much has wholesale volume fallen since 2023? => cell("Deliveries (GWh) > Wholesale", "2023") - cell("Deliveries (GWh) > Wholesale", "2025")
    Average revenue per quarter in 2025 so far => cell("Total electric revenues", "2025") / 3 ; million
    Realized industrial price per MWh, 2024 => cell("Electric revenues ($ millions) > Industrial", "2024") / cell("Deliveries (GWh) > Industrial", "2024") * 1000
    2024 revenue with wholesale dropped => cell("Total electric revenues", "2024") - cell("Electric revenues ($ millions) > Wholesale", "2024") ; million
    Mean nine-month load over the three years => mean(row("Total deliveries"))
    Fuel as a percent of revenue in 2023 => cell("Fuel and purchased power ($ millions)", "2023") / cell("Total electric revenues", "2023") ; percent
- owner: Ellwood Publishing plc, income statement with adjusting items
  implied: ["Operating profit", "Profit before tax", "Profit for the year"]
  table: |
    £m|2025|||2024||
    |Underlying|Adjusting items|Statutory|Underlying|Adjusting items|Statutory
    Revenue|1,480|0|1,480|1,410|0|1,410
    Cost of sales|(590)|(8)|(598)|(575)|(3)|(578)
    Distribution costs|(142)|(4)|(146)|(139)|(2)|(141)
    Administrative expenses|(468)|(63)|(531)|(451)|(90)|(541)
    Operating profit|280|(75)|205|245|(95)|150
    Finance income|9|3|12|6|1|7
    Finance costs|(41)|(6)|(47)|(37)|(2)|(39)
    Profit before tax|248|(78)|170|214|(96)|118
    Taxation|(60)|17|(43)|(50)|19|(31)
    Profit for the year|188|(61)|127|164|(77)|87
  labels: |
    Underlying => Adjusted|Before exceptionals|Headline ; Constant currency|Pro forma
    Adjusting items => Exceptionals|One-offs|Non-underlying items ; Discontinued|Restatement
    Statutory => Reported|IFRS|As reported ; Budget|Consensus
    Revenue => Turnover|Sales|Top line ; Subscribers|Deferred income
    Cost of sales => COGS|Direct costs|Production costs ; Author advances|Inventory
    Distribution costs => Delivery costs|Logistics|Warehousing and shipping ; Marketing|Returns
    Administrative expenses => Overheads|Admin|Central costs ; Depreciation|Directors' pay
    Operating profit => EBIT|Trading profit|Operating result ; EBITDA|Operating cash flow
    Finance income => Interest received|Interest income|Interest receivable ; Associate income|Rental income
    Finance costs => Interest payable|Borrowing costs|Interest expense ; Net debt|Dividends
    Profit for the year => Net profit|Earnings|Profit after tax ; EPS|Retained earnings
  questions: |
    Adjusted EBIT for 2025 => cell("Operating profit", "2025 > Underlying") ; million
    + reported? => cell("Operating profit", "2025 > Statutory") ; million
    + the gap => answer(2) - answer(1) ; million
    Adjusted EBITDA for 2025 => none
    Headline operating margin in 2024 => cell("Operating profit", "2024 > Underlying") / cell("Revenue", "2024 > Underlying") ; percent
    One-offs charged to overheads in 2024 => abs(cell("Administrative expenses", "2024 > Adjusting items")) ; million
    One-offs charged to overheads in 2023 => none
    Underlying tax rate, 2025 => abs(cell("Taxation", "2025 > Underlying")) / cell("Profit before tax", "2025 > Underlying") ; percent
    + on the statutory numbers => abs(cell("Taxation", "2025 > Statutory")) / cell("Profit before tax", "2025 > Statutory") ; percent
    Cash tax paid, 2025 => none
    IFRS pre-tax growth => growth(cell("Profit before tax", "2024 > Statutory"), cell("Profit before tax", "2025 > Statutory")) ; percent
    Constant-currency pre-tax growth => none
    Net interest charge before exceptionals in 2025 => abs(cell("Finance costs", "2025 > Underlying")) - cell("Finance income", "2025 > Underlying") ; million
    Tax relief on the 2025 exceptionals => cell("Taxation", "2025 > Adjusting items") ; million
    Reported gross profit 2025 => cell("Revenue", "2025 > Statutory") - abs(cell("Cost of sales", "2025 > Statutory")) ; million
    Paper prices add 5% to underlying cost of sales. 2025 underlying EBIT? => cell("Operating profit", "2025 > Underlying") - abs(cell("Cost of sales", "2025 > Underlying")) * q("5%") ; million
    What did getting books to customers cost in 2024, as reported? => abs(cell("Distribution costs", "2024 > Statutory")) ; million
    What did advances to authors cost in 2024, as reported? => none
    Were pre-tax exceptionals smaller in 2025 than in 2024? => abs(cell("Profit before tax", "2025 > Adjusting items")) < abs(cell("Profit before tax", "2024 > Adjusting items"))
    Two-year total of after-tax adjusting charges => abs(cell("Profit for the year", "2025 > Adjusting items") + cell("Profit for the year", "2024 > Adjusting items")) ; million
    Earnings quality for 2025: statutory net profit as a share of underlying => cell("Profit for the year", "2025 > Statutory") / cell("Profit for the year", "2025 > Underlying") ; percent
    Treat £25m of the 2025 one-offs as recurring. Underlying PBT? => cell("Profit before tax", "2025 > Underlying") - q("£25m") ; million
    Adjusted 2025 EPS in pounds on 410 million shares => cell("Profit for the year", "2025 > Underlying") / q("410 million")
    Dividend cover for 2025 => none
    Interest received in 2024 on an IFRS basis => cell("Finance income", "2024 > Statutory") ; million
    Drop-through of extra sales to underlying EBIT => (cell("Operating profit", "2025 > Underlying") - cell("Operating profit", "2024 > Underlying")) / (cell("Revenue", "2025 > Underlying") - cell("Revenue", "2024 > Underlying")) ; percent
    2025 underlying net profit if tax were 28% => cell("Profit before tax", "2025 > Underlying") * (1 - q("28%")) ; million
    Average reported earnings for the two years => average(cell("Profit for the year", "2025 > Statutory"), cell("Profit for the year", "2024 > Statutory")) ; million
    How much did turnover go up? => cell("Revenue", "2025 > Statutory") - cell("Revenue", "2024 > Statutory"), cell("Revenue", "2025 > Underlying") - cell("Revenue", "2024 > Underlying") ; million
    Statutory 2025 operating profit with no admin adjusting items => cell("Operating profit", "2025 > Statutory") + abs(cell("Administrative expenses", "2025 > Adjusting items")) ; million
- owner: Quenby Partners, renewables transaction comps
  table: |
    Project|Signed|Technology|Country|Buyer type|Capacity (MW)|Price (€m)|EBITDA (€m)
    Alto Viento|08/04/2024|Onshore wind|Spain|Utility|320|448|44
    Brisa Solar|27/06/2024|Solar|Portugal|Fund|210|189|17
    Cold Bank|16/09/2024|Offshore wind|Denmark|Oil major|600|2,280|175
    Dorada|05/11/2024|Solar|Spain|Fund|450|360|36
    Elvfoss|17/12/2024|Hydro|Norway|Utility|140|392|24
    Fyrholm|30/01/2025|Offshore wind|Denmark|Fund|380|1,330|112
    Granvind|12/03/2025|Onshore wind|Norway|Fund|260|338|31
    Herdade|23/04/2025|Solar|Portugal|Oil major|300|225|25
    Isdal|04/06/2025|Hydro|Norway|Fund|90|270|15
    Jarama|15/07/2025|Onshore wind|Spain|Utility|180|234|26
  labels: |
    Project => Asset|Portfolio|Plant
    Signed => Deal date|Agreed|Signing ; Commissioned|Contract expiry
    Technology => Generation type|Source|Asset type ; Offtake|Turbine maker
    Country => Market|Location|Jurisdiction ; Grid zone|Currency
    Buyer type => Acquirer class|Purchaser|Who bought ; Seller type|Lender
    Capacity (MW) => Megawatts|Installed size|Nameplate ; Output (GWh)|Load factor
    Price (€m) => Enterprise value|Consideration|Deal value ; Project debt|Build cost
    EBITDA (€m) => Annual earnings|Operating earnings before D&A|Cash profit ; Revenue|Subsidy
    Solar => PV|Photovoltaic|Solar farms ; Batteries|Biomass
    Hydro => Water power|Hydroelectric|Dams ; Geothermal|Nuclear
    Fund => Financial buyer|Infrastructure investor|Sponsor ; Municipality|Tech company
    Oil major => Big oil|Integrated oil company|Oil and gas group ; Miner|Developer
  questions: |
    EV per MW for Cold Bank => cell("Cold Bank", "Price (€m)") / cell("Cold Bank", "Capacity (MW)") ; million
    + Fyrholm? => cell("Fyrholm", "Price (€m)") / cell("Fyrholm", "Capacity (MW)") ; million
    Build cost per MW for Cold Bank => none
    Megawatts of PV that changed hands => sum(where(column("Capacity (MW)"), "Solar"))
    + in Portugal only => sum(where(column("Capacity (MW)"), "Solar", "Portugal"))
    Megawatts of batteries that changed hands => none
    Aggregate EBITDA multiple on hydro => sum(where(column("Price (€m)"), "Hydro")) / sum(where(column("EBITDA (€m)"), "Hydro"))
    Aggregate revenue multiple on hydro => none
    How much has big oil spent? => sum(where(column("Price (€m)"), "Oil major")) ; million
    Cheapest deal on EV/EBITDA => argmin(column("Price (€m)") / column("EBITDA (€m)"))
    What kind of buyer took Dorada? => cell("Dorada", "Buyer type")
    Who was the seller of Dorada? => none
    Deal value from September 2024 to January 2025 => sum(where(column("Price (€m)"), between(q("September 2024"), q("January 2025")))) ; million
    Value a 500 MW wind farm on Jarama's price per megawatt => cell("Jarama", "Price (€m)") / cell("Jarama", "Capacity (MW)") * q("500") ; million
    Granvind's multiple if power prices knock 20% off EBITDA => cell("Granvind", "Price (€m)") / (cell("Granvind", "EBITDA (€m)") * (1 - q("20%")))
    Which technology has the largest projects on average? => argmax(mean_by(column("Capacity (MW)"), "Technology"))
    All wind, on land and at sea, in MW => sum(where(column("Capacity (MW)"), "Onshore wind" or "Offshore wind"))
    Nameplate of Elvfoss => cell("Elvfoss", "Capacity (MW)")
    Annual generation of Elvfoss => none
    Iberian deal count => count(where(rows(), "Spain" or "Portugal"))
    Italian deal count => none
    Financial buyers' share of value => sum(where(column("Price (€m)"), "Fund")) / sum(column("Price (€m)")) ; percent
    Did a utility fund any deal above 400? => any(where(column("Price (€m)"), "Utility") > q("400"))
    2025 value if Fyrholm is repriced to 1,200 => sum(where(column("Price (€m)"), q("2025"))) - cell("Fyrholm", "Price (€m)") + q("1,200") ; million
    EBITDA yield on Herdade => cell("Herdade", "EBITDA (€m)") / cell("Herdade", "Price (€m)") ; percent
    Capacity sold in 2024 => sum(where(column("Capacity (MW)"), q("2024")))
    + and since April 2025? => sum(where(column("Capacity (MW)"), since(q("April 2025"))))
    Norwegian deal value without Isdal => sum(where(column("Price (€m)"), "Norway")) - cell("Isdal", "Price (€m)") ; million
    What did Brisa Solar go for? => cell("Brisa Solar", "Price (€m)") ; million
    Median EV/EBITDA => median(column("Price (€m)") / column("EBITDA (€m)"))
- owner: Hexley Semiconductor, inventories and receivables note
  implied: ["Total inventories", "Trade receivables net"]
  table: |
    US$ million|Mar 2024|Jun 2024|Sep 2024|Dec 2024|Mar 2025|Jun 2025
    Raw materials|120|126|131|138|134|129
    Work in process|540|575|610|655|640|612
    Finished goods|260|289|329|367|346|299
    Total inventories|920|990|1,070|1,160|1,120|1,040
    Trade receivables gross|690|655|628|602|648|731
    Allowance for doubtful accounts|(10)|(10)|(13)|(17)|(16)|(14)
    Trade receivables net|680|645|615|585|632|717
    Trade payables|410|398|372|355|381|420
    Three months ended
    Net revenue|1,350|1,270|1,190|1,120|1,210|1,380
    Cost of revenue|648|635|619|605|629|676
  labels: |
    Raw materials => Inputs|Blank wafers and chemicals|Materials ; Spare parts|Prepayments
    Work in process => WIP|Partly made chips|Unfinished goods ; Construction in progress|Channel inventory
    Finished goods => Completed product|Ready to ship|FG ; Consigned stock|Returns
    Total inventories => Inventory|Stock|Inventories ; Purchase obligations|Write-downs
    Trade receivables gross => Gross AR|Gross debtors|Invoiced and unpaid ; Unbilled revenue|Grants receivable
    Allowance for doubtful accounts => Bad debt reserve|Credit loss allowance|Doubtful debt provision ; Warranty reserve|Obsolescence reserve
    Trade payables => AP|Owed to suppliers|Creditors ; Customer deposits|Accrued payroll
    Net revenue => Sales|Turnover|Quarterly revenue ; Bookings|Wafer starts
    Cost of revenue => COGS|Cost of sales|Manufacturing cost ; R&D|Capex
  questions: |
    Days of inventory at Jun 2025 on a 91 day quarter => cell("Total inventories", "Jun 2025") / cell("Cost of revenue", "Jun 2025") * q("91")
    Weeks of inventory at distributors at Jun 2025 => none
    DSO for Dec 2024 using net receivables and 92 days => cell("Trade receivables net", "Dec 2024") / cell("Net revenue", "Dec 2024") * q("92")
    WIP in Sep 2024 => cell("Work in process", "Sep 2024") ; million
    + next quarter => cell("Work in process", "Dec 2024") ; million
    Spare parts in Sep 2024 => none
    When did stock peak? => argmax(row("Total inventories"))
    + at what level? => max(row("Total inventories")) ; million
    + how much has been worked off by Jun 2025? => answer(1) - cell("Total inventories", "Jun 2025") ; million
    Bad debt reserve at Mar 2025 => abs(cell("Allowance for doubtful accounts", "Mar 2025")) ; million
    Obsolescence reserve at Mar 2025 => none
    Calendar 2024 sales => sum(where(row("Net revenue"), q("2024"))) ; million
    Calendar 2024 bookings => none
    Gross margin at the Dec 2024 trough => 1 - cell("Cost of revenue", "Dec 2024") / cell("Net revenue", "Dec 2024") ; percent
    Operating margin at the Dec 2024 trough => none
    Operating working capital in Jun 2025: inventory plus net receivables less payables => cell("Total inventories", "Jun 2025") + cell("Trade receivables net", "Jun 2025") - cell("Trade payables", "Jun 2025") ; million
    Write off 15% of finished goods. Jun 2025 inventory? => cell("Total inventories", "Jun 2025") - cell("Finished goods", "Jun 2025") * q("15%") ; million
    Chips ready to ship as a share of inventory, Dec 2024 => cell("Finished goods", "Dec 2024") / cell("Total inventories", "Dec 2024") ; percent
    COGS from Sep 2024 to Mar 2025 => sum(where(row("Cost of revenue"), between(q("Sep 2024"), q("Mar 2025")))) ; million
    Inventory turns on the last four quarters' COGS and closing stock => sum(last(row("Cost of revenue"), q("four"))) / cell("Total inventories", "Jun 2025")
    Owed to suppliers in Jun 2024 => cell("Trade payables", "Jun 2024") ; million
    Owed to suppliers in Dec 2023 => none
    Is Jun 2025 revenue above Mar 2024? => cell("Net revenue", "Jun 2025") > cell("Net revenue", "Mar 2024")
    Jun 2025 net receivables with the allowance at 5% of gross => cell("Trade receivables gross", "Jun 2025") * (1 - q("5%")) ; million
    Cash released if Jun 2025 inventory came down to 900 => cell("Total inventories", "Jun 2025") - q("900") ; million
    Quarter with the largest rise in sales => argmax(steps(row("Net revenue")))
    With COGS 2% lower in every quarter, gross profit over the whole table? => sum(row("Net revenue")) - sum(row("Cost of revenue")) * (1 - q("2%")) ; million
    Unpaid customer invoices before the reserve, latest => cell("Trade receivables gross", "Jun 2025") ; million
    Even quarterly rate of sales growth from Dec 2024 to Jun 2025 => cagr(cell("Net revenue", "Dec 2024"), cell("Net revenue", "Jun 2025")) ; percent
    Year-on-year change in raw materials at Jun 2025, in dollars => cell("Raw materials", "Jun 2025") - cell("Raw materials", "Jun 2024") ; million
- owner: Arncliffe Logistics, business combination note
  implied: ["Net identifiable assets", "Total consideration", "Goodwill"]
  table: |
    Acquisitions in 2025, $000|Swiftlane|Polar Cold Chain|Dockmate
    Cash paid|182,000|96,000|24,000
    Shares issued|40,000|10,000|6,000
    Contingent consideration|18,000|4,000|15,000
    Total consideration|240,000|110,000|45,000
    Customer relationships|72,000|21,000|8,000
    Technology|9,000|2,000|14,000
    Property and equipment|58,000|64,000|1,000
    Cash acquired|11,000|5,000|3,000
    Debt assumed|(35,000)|(22,000)|(2,000)
    Net identifiable assets|115,000|70,000|24,000
    Goodwill|125,000|40,000|21,000
    Since the acquisition date
    Revenue contributed|148,000|39,000|7,500
    Profit contributed|9,600|3,100|(1,200)
  labels: |
    Cash paid => Cash consideration|Upfront cash|Cash at closing ; Advisory fees|Escrow
    Shares issued => Stock consideration|Equity paid|Paper ; Options assumed|Vendor loan
    Contingent consideration => Earn-out|Performance payment|Deferred contingent price ; Retention bonuses|Break fee
    Total consideration => Purchase price|Price paid|Deal price ; Integration costs|Synergies
    Customer relationships => Customer lists|Client intangibles|Customer contracts ; Trade names|Non-compete agreements
    Technology => Software|Developed technology|Acquired IT ; Licenses|Inventory
    Property and equipment => Fixed assets|PP&E|Tangible assets ; Receivables|Lease assets
    Debt assumed => Borrowings taken on|Acquired debt|Loans inherited ; Deferred tax|Pension liabilities
    Goodwill => Excess purchase price|Premium over net assets|Residual goodwill ; Impairment|Amortization
    Revenue contributed => Post-deal sales|Acquired revenue|Sales since closing ; Pro forma revenue|Backlog
    Profit contributed => Post-deal earnings|Acquired profit|Earnings since closing ; EBITDA|Cost savings
  questions: |
    Purchase price of Swiftlane => cell("Total consideration", "Swiftlane") ; thousand
    + how much of it is goodwill, in percent? => cell("Goodwill", "Swiftlane") / answer(1) ; percent
    Advisory fees on Swiftlane => none
    Earn-out on Dockmate => cell("Contingent consideration", "Dockmate") ; thousand
    + across all three => sum(row("Contingent consideration")) ; thousand
    Retention bonuses on Dockmate => none
    Enterprise value of Polar Cold Chain, with debt taken on and net of cash acquired => cell("Total consideration", "Polar Cold Chain") + abs(cell("Debt assumed", "Polar Cold Chain")) - cell("Cash acquired", "Polar Cold Chain") ; thousand
    EV/EBITDA of Polar Cold Chain => none
    Cash outflow for all deals net of cash acquired => sum(row("Cash paid")) - sum(row("Cash acquired")) ; thousand
    Value put on Swiftlane's client lists => cell("Customer relationships", "Swiftlane") ; thousand
    Value put on Swiftlane's trade name => none
    Annual amortization of all customer relationships over 10 years => sum(row("Customer relationships")) / q("10") ; thousand
    Which target is losing money? => argmin(row("Profit contributed"))
    Inorganic revenue in the year => sum(row("Revenue contributed")) ; thousand
    Organic revenue in the year => none
    Dockmate's price if the earn-out is never paid => cell("Total consideration", "Dockmate") - cell("Contingent consideration", "Dockmate") ; thousand
    Swiftlane goodwill if its fixed assets are valued 10% higher => cell("Goodwill", "Swiftlane") - cell("Property and equipment", "Swiftlane") * q("10%") ; thousand
    How much was paid in paper altogether? => sum(row("Shares issued")) ; thousand
    + as a share of all consideration => answer(1) / sum(row("Total consideration")) ; percent
    Post-deal profit margin at Polar Cold Chain => cell("Profit contributed", "Polar Cold Chain") / cell("Revenue contributed", "Polar Cold Chain") ; percent
    Intangibles other than goodwill at Dockmate => cell("Customer relationships", "Dockmate") + cell("Technology", "Dockmate") ; thousand
    Loans inherited with Swiftlane => abs(cell("Debt assumed", "Swiftlane")) ; thousand
    Pensions inherited with Swiftlane => none
    Which deal brought the most hard assets? => argmax(row("Property and equipment"))
    Did Swiftlane cost more than the other two together? => cell("Total consideration", "Swiftlane") > cell("Total consideration", "Polar Cold Chain") + cell("Total consideration", "Dockmate")
    Total goodwill after impairing Dockmate's by 60% => sum(row("Goodwill")) - cell("Goodwill", "Dockmate") * q("60%") ; thousand
    Price to net identifiable assets for Swiftlane => cell("Total consideration", "Swiftlane") / cell("Net identifiable assets", "Swiftlane")
    Polar Cold Chain was owned for 5 months. Annualize its sales => cell("Revenue contributed", "Polar Cold Chain") / q("5") * 12 ; thousand
    Polar Cold Chain's consideration had the cash part been 120,000 => cell("Total consideration", "Polar Cold Chain") - cell("Cash paid", "Polar Cold Chain") + q("120,000") ; thousand
    How much more software value came with Dockmate than with Swiftlane? => cell("Technology", "Dockmate") - cell("Technology", "Swiftlane") ; thousand
- owner: Millrace Securities, internet peer table
  table: |
    Peer|Vertical|Coverage|EV ($m)|Sales 2024 ($m)|Sales 2025 ($m)|FCF 2025 ($m)|Users (m)
    Bazaario|Marketplace|Covered|18,400|3,100|3,560|710|92
    Cupidly|Dating|Covered|5,200|1,750|1,715|460|14
    Dashbite|Delivery|Covered|26,000|7,400|9,100|820|41
    Farefinder|Travel|Not covered|9,700|2,600|2,860|540|63
    Grubhop|Delivery|Not covered|3,300|2,900|3,020|-140|19
    Handcraftr|Marketplace|Covered|7,800|2,450|2,400|610|88
    Kindling|Dating|Restricted|2,100|520|650|130|4
    Lodgely|Travel|Covered|44,000|8,200|9,350|3,200|150
    Motorlot|Marketplace|Not covered|4,600|880|1,060|95|27
    Nomadix Trips|Travel|Restricted|1,500|640|790|-35|11
  labels: |
    Peer => Company|Comp|Name
    Vertical => Category|Subsector|Niche ; Region|Listing
    Coverage => Research status|Followed|Coverage status ; Rating|Index
    EV ($m) => Enterprise value|Firm value|TEV ; Net cash|Share price
    Sales 2024 ($m) => Revenue 2024|Prior-year sales|FY24 turnover ; GMV 2024|Sales 2023
    Sales 2025 ($m) => Revenue 2025|Current-year sales|FY25 turnover ; GMV 2025|Sales 2026
    FCF 2025 ($m) => Free cash flow|Cash generation|Cash after capex ; Net income|Marketing spend
    Users (m) => Active customers|Audience|User base ; Orders|Employees
    Dating => Matchmaking|Dating apps|Online romance ; Gaming|Social media
    Delivery => Food couriers|Takeout apps|Meal delivery ; Ride hailing|Streaming
    Travel => Online travel|OTAs|Booking sites ; Property portals|Education
    Restricted => Blocked by compliance|On the restricted list|Wall-crossed ; Dropped|Initiating
  questions: |
    EV/2025 sales on Lodgely => cell("Lodgely", "EV ($m)") / cell("Lodgely", "Sales 2025 ($m)")
    + on 2024 => cell("Lodgely", "EV ($m)") / cell("Lodgely", "Sales 2024 ($m)")
    EV/2026 sales on Lodgely => none
    Fastest grower => argmax(growth(column("Sales 2024 ($m)"), column("Sales 2025 ($m)")))
    Who is shrinking? => cells("Peer", column("Sales 2025 ($m)") < column("Sales 2024 ($m)"))
    How many are burning cash? => count(column("FCF 2025 ($m)") < 0)
    How many have net cash? => none
    2025 ARPU at Cupidly => cell("Cupidly", "Sales 2025 ($m)") / cell("Cupidly", "Users (m)")
    Churn at Cupidly => none
    Audience of the booking sites combined => sum(where(column("Users (m)"), "Travel")) ; million
    Audience of the gaming sites combined => none
    FCF yield on EV for Handcraftr => cell("Handcraftr", "FCF 2025 ($m)") / cell("Handcraftr", "EV ($m)") ; percent
    Take rate for Handcraftr => none
    Names compliance has blocked => cells("Peer", where(rows(), "Restricted"))
    Which niche generates the most cash per company on average? => argmax(mean_by(column("FCF 2025 ($m)"), "Vertical"))
    Combined growth of the takeout apps => growth(sum(where(column("Sales 2024 ($m)"), "Delivery")), sum(where(column("Sales 2025 ($m)"), "Delivery"))) ; percent
    Firm value of everything we follow => sum(where(column("EV ($m)"), "Covered")) ; million
    + if we picked up Farefinder too => answer(1) + cell("Farefinder", "EV ($m)") ; million
    What business is Motorlot in? => cell("Motorlot", "Vertical")
    Marketplace 2025 sales if they all miss by 3% => sum(where(column("Sales 2025 ($m)"), "Marketplace")) * (1 - q("3%")) ; million
    Kindling's growth plus FCF margin => growth(cell("Kindling", "Sales 2024 ($m)"), cell("Kindling", "Sales 2025 ($m)")) + cell("Kindling", "FCF 2025 ($m)") / cell("Kindling", "Sales 2025 ($m)") ; percent
    Cash Bazaario throws off => cell("Bazaario", "FCF 2025 ($m)") ; million
    Merchandise value Bazaario handles => none
    Highest value per user, which peer? => argmax(column("EV ($m)") / column("Users (m)"))
    Does any uncovered name have an EV above 9,000? => any(where(column("EV ($m)"), "Not covered") > q("9,000"))
    Delivery FCF if Grubhop got to breakeven => sum(where(column("FCF 2025 ($m)"), "Delivery")) - cell("Grubhop", "FCF 2025 ($m)") ; million
    Nomadix Trips revenue last year, 2024 => cell("Nomadix Trips", "Sales 2024 ($m)") ; million
    Peer median EV to 2025 sales => median(column("EV ($m)") / column("Sales 2025 ($m)"))
- owner: Daisen Precision Co., consolidated results summary
  implied: ["Ordinary profit"]
  table: |
    Millions of yen|Six months ended September 30||Full year ending March 31|
    |2024|2025|2025 actual|2026 forecast
    Net sales|184,000|201,500|382,000|410,000
    Operating profit|19,300|24,100|41,500|47,000
    Non-operating income|2,100|1,600|3,900|3,000
    Non-operating expenses|1,400|900|2,400|2,000
    Ordinary profit|20,000|24,800|43,000|48,000
    Extraordinary losses|600|2,300|1,800|2,500
    Profit attributable to owners|13,600|15,700|28,900|32,000
    Capital investment|11,200|14,800|24,500|31,000
    Per share (yen)
    Basic earnings|136.0|160.2|290.5|326.5
    Diluted earnings|134.7|158.6|287.6|323.3
    Dividends|45.0|55.0|95.0|115.0
  labels: |
    Net sales => Revenue|Turnover|Sales ; Orders received|Overseas sales
    Operating profit => OP|EBIT|Operating income ; Gross profit|EBITDA
    Non-operating income => Other income|Financial and other income|Non-core income ; Extraordinary gains|Comprehensive income
    Non-operating expenses => Other expenses|Financial and other costs|Non-core expenses ; SG&A|Income taxes
    Ordinary profit => Recurring profit|RP|Ordinary income ; Operating cash flow|Retained earnings
    Extraordinary losses => Special losses|One-time charges|Exceptional losses ; Exchange losses|Depreciation
    Profit attributable to owners => Net profit|NP|Net income ; Minority interests|Net assets
    Capital investment => Capex|Capital spending|Plant investment ; R&D|Buybacks
    Basic earnings => Basic EPS|Undiluted EPS|Primary EPS ; Book value per share|Cash flow per share
    Diluted earnings => Diluted EPS|Fully diluted EPS|EPS after dilution ; Adjusted EPS|Share price
    Dividends => DPS|Dividend per share|Payout per share ; Total dividends paid|Shareholder perks
  questions: |
    OP guidance for the year => cell("Operating profit", "Full year ending March 31 > 2026 forecast") ; million
    + progress rate at the half => cell("Operating profit", "Six months ended September 30 > 2025") / answer(1) ; percent
    + what's implied for the second half? => cell("Operating profit", "Full year ending March 31 > 2026 forecast") - cell("Operating profit", "Six months ended September 30 > 2025") ; million
    OP consensus for the year => none
    Recurring profit in the half to September 2025 => cell("Ordinary profit", "Six months ended September 30 > 2025") ; million
    Gross profit in the half to September 2025 => none
    Second-half sales last fiscal year, October 2024 to March 2025 => cell("Net sales", "Full year ending March 31 > 2025 actual") - cell("Net sales", "Six months ended September 30 > 2024") ; million
    Sales for the year to March 2027 => none
    Guided payout ratio on basic EPS => cell("Dividends", "Full year ending March 31 > 2026 forecast") / cell("Basic earnings", "Full year ending March 31 > 2026 forecast") ; percent
    Interim DPS this year => cell("Dividends", "Six months ended September 30 > 2025")
    + so the planned year-end dividend is? => cell("Dividends", "Full year ending March 31 > 2026 forecast") - answer(1)
    Book value per share this year => none
    First-half OPM in 2025 => cell("Operating profit", "Six months ended September 30 > 2025") / cell("Net sales", "Six months ended September 30 > 2025") ; percent
    Special losses in last year's first half => cell("Extraordinary losses", "Six months ended September 30 > 2024") ; million
    Special gains in last year's first half => none
    Forward PER at 5,200 yen on diluted guidance => q("5,200") / cell("Diluted earnings", "Full year ending March 31 > 2026 forecast")
    If they beat the OP plan by 8%, what's full-year ordinary profit? => cell("Ordinary profit", "Full year ending March 31 > 2026 forecast") + cell("Operating profit", "Full year ending March 31 > 2026 forecast") * q("8%") ; million
    Capex budget for the current year => cell("Capital investment", "Full year ending March 31 > 2026 forecast") ; million
    R&D budget for the current year => none
    Guided revenue growth => growth(cell("Net sales", "Full year ending March 31 > 2025 actual"), cell("Net sales", "Full year ending March 31 > 2026 forecast")) ; percent
    Trailing twelve-month net profit to September 2025 => cell("Profit attributable to owners", "Full year ending March 31 > 2025 actual") - cell("Profit attributable to owners", "Six months ended September 30 > 2024") + cell("Profit attributable to owners", "Six months ended September 30 > 2025") ; million
    Are they more than halfway to the sales forecast? => cell("Net sales", "Six months ended September 30 > 2025") > cell("Net sales", "Full year ending March 31 > 2026 forecast") / 2
    Undiluted EPS for the year ended March 2025 => cell("Basic earnings", "Full year ending March 31 > 2025 actual")
    + how much lower is diluted? => answer(1) - cell("Diluted earnings", "Full year ending March 31 > 2025 actual")
    Implied basic share count in the latest half => cell("Profit attributable to owners", "Six months ended September 30 > 2025") / cell("Basic earnings", "Six months ended September 30 > 2025") ; million
    Full-year OP on forecast sales at a 13% margin => cell("Net sales", "Full year ending March 31 > 2026 forecast") * q("13%") ; million
    Net non-operating balance in the 2025 half => cell("Non-operating income", "Six months ended September 30 > 2025") - cell("Non-operating expenses", "Six months ended September 30 > 2025") ; million
    A stronger yen costs 3,000 million of OP. Guided operating margin on unchanged sales? => (cell("Operating profit", "Full year ending March 31 > 2026 forecast") - q("3,000 million")) / cell("Net sales", "Full year ending March 31 > 2026 forecast") ; percent
    Interim net income growth => growth(cell("Profit attributable to owners", "Six months ended September 30 > 2024"), cell("Profit attributable to owners", "Six months ended September 30 > 2025")) ; percent
    Forecast DPS if they moved to a 40% payout of basic EPS => cell("Basic earnings", "Full year ending March 31 > 2026 forecast") * q("40%")
- owner: Brigham Street Properties, funds from operations
  implied: ["Net operating income", "FFO", "AFFO"]
  table: |
    Three months ended, $000|12/31/2024|3/31/2025|6/30/2025|9/30/2025
    Rental revenue|148,000|150,500|153,200|156,800
    Property operating expenses|31,000|33,200|31,900|33,500
    Real estate taxes|18,500|19,000|19,100|19,300
    Net operating income|98,500|98,300|102,200|104,000
    Net income|29,400|41,800|30,600|33,100
    Real estate depreciation|42,000|42,600|43,300|44,100
    Gain on property sales|(1,400)|(14,900)|(900)|(2,200)
    FFO|70,000|69,500|73,000|75,000
    Straight-line rent|(3,200)|(3,400)|(3,100)|(3,500)
    Recurring capex|(11,800)|(7,100)|(9,400)|(10,500)
    AFFO|55,000|59,000|60,500|61,000
    Dividends declared|48,000|50,400|50,600|50,800
    Weighted shares, basic (000)|120,000|120,100|120,500|121,000
    Weighted shares, diluted (000)|124,000|124,200|124,600|125,000
  labels: |
    Rental revenue => Rents|Rental income|Lease revenue ; Management fees|Parking income
    Property operating expenses => Building running costs|Property opex|Site costs ; G&A|Interest
    Real estate taxes => Property taxes|Local property levies|Realty taxes ; Income taxes|Transfer taxes
    Net operating income => NOI|Property-level profit|Net rents ; Same-store NOI|EBITDA
    Real estate depreciation => Building depreciation|Property D&A|Depreciation add-back ; Impairment|Loan amortization
    Gain on property sales => Disposal gains|Profit on asset sales|Gains on dispositions ; Sale proceeds|Insurance gains
    Straight-line rent => Non-cash rent|Rent smoothing|Straight-lining adjustment ; Bad debts|Termination fees
    Recurring capex => Maintenance capital|Upkeep spending|Sustaining capex ; Development spend|Acquisitions
    AFFO => Adjusted FFO|Funds available for distribution|FAD ; Free cash|NAV
    Dividends declared => Distributions|Common dividends|Payout ; Preferred dividends|Buybacks
  questions: |
    Diluted FFO per share for Q3 2025 => cell("FFO", "9/30/2025") / cell("Weighted shares, diluted (000)", "9/30/2025")
    + on basic shares => cell("FFO", "9/30/2025") / cell("Weighted shares, basic (000)", "9/30/2025")
    NAV per share for Q3 2025 => none
    NOI margin in the June quarter => cell("Net operating income", "6/30/2025") / cell("Rental revenue", "6/30/2025") ; percent
    Occupancy in the June quarter => none
    What did tenants pay in Q1 2025? => cell("Rental revenue", "3/31/2025") ; thousand
    Property taxes over the four quarters => sum(row("Real estate taxes")) ; thousand
    Interest expense over the four quarters => none
    AFFO payout ratio, latest quarter => cell("Dividends declared", "9/30/2025") / cell("AFFO", "9/30/2025") ; percent
    + trailing year => sum(row("Dividends declared")) / sum(row("AFFO")) ; percent
    Portfolio value at a 6% cap rate on annualized Q3 2025 NOI => cell("Net operating income", "9/30/2025") * 4 / q("6%") ; thousand
    Profit booked on selling buildings in the March quarter => abs(cell("Gain on property sales", "3/31/2025")) ; thousand
    Proceeds from selling buildings in the March quarter => none
    Year-to-date 2025 FFO => sum(where(row("FFO"), q("2025"))) ; thousand
    Reassessment lifts property taxes 10%. Q3 2025 NOI? => cell("Net operating income", "9/30/2025") - cell("Real estate taxes", "9/30/2025") * q("10%") ; thousand
    Upkeep spending in Q4 2024 => abs(cell("Recurring capex", "12/31/2024")) ; thousand
    Development spending in Q4 2024 => none
    Cash NOI for September, taking out straight-line rent => cell("Net operating income", "9/30/2025") - abs(cell("Straight-line rent", "9/30/2025")) ; thousand
    Did FAD cover the distribution in December? => cell("AFFO", "12/31/2024") >= cell("Dividends declared", "12/31/2024")
    + by how much? => cell("AFFO", "12/31/2024") - cell("Dividends declared", "12/31/2024") ; thousand
    Best quarter for GAAP earnings => argmax(row("Net income"))
    Q3 2025 AFFO with recurring capex at 14,000 => cell("AFFO", "9/30/2025") + abs(cell("Recurring capex", "9/30/2025")) - q("14,000") ; thousand
    Dilutive securities in the June quarter, in shares => cell("Weighted shares, diluted (000)", "6/30/2025") - cell("Weighted shares, basic (000)", "6/30/2025") ; thousand
    Sequential rent growth in Q3 2025 => growth(cell("Rental revenue", "6/30/2025"), cell("Rental revenue", "9/30/2025")) ; percent
    Year-over-year rent growth in Q3 2025 => none
    NOI over the last two quarters => sum(last(row("Net operating income"), q("two"))) ; thousand
    Rents 3% lower in each quarter: full-period NOI? => sum(row("Net operating income")) - sum(row("Rental revenue")) * q("3%") ; thousand
    March quarter net income without the disposal gain => cell("Net income", "3/31/2025") - abs(cell("Gain on property sales", "3/31/2025")) ; thousand
    Cost of running the buildings in Q2 2025, before property tax => cell("Property operating expenses", "6/30/2025") ; thousand
    Dividend per basic share in the latest quarter => cell("Dividends declared", "9/30/2025") / cell("Weighted shares, basic (000)", "9/30/2025")
- owner: Coldharbour Research, broker estimates for Larkspur Retail
  table: |
    Broker|Firm type|Stance|Updated|Sales (£m)|EBIT (£m)|EPS (p)|Target (p)
    Abney & Co|Boutique|Buy|14/11/2024|2,480|198|31.2|520
    Bellwether|Global bank|Hold|05/12/2024|2,410|181|28.4|430
    Carrick Stone|Regional|Buy|09/01/2025|2,505|205|32.5|560
    Dunstable Markets|Global bank|Sell|16/01/2025|2,350|162|25.1|340
    Eversley|Boutique|Hold|23/01/2025|2,430|186|29.0|445
    Farrowgate|Global bank|Buy|06/02/2025|2,470|200|31.6|535
    Gresley Brothers|Regional|Hold|13/02/2025|2,395|177|27.7|415
    Holt Lane|Boutique|Sell|27/02/2025|2,370|168|26.0|360
    Ingram Quay|Global bank|Buy|06/03/2025|2,520|210|33.1|575
    Jesmond|Regional|Buy|20/03/2025|2,455|193|30.4|500
  labels: |
    Broker => House|Contributor|Research firm
    Firm type => Broker class|Kind of house|Tier ; Location|Analyst rank
    Stance => Rating|Recommendation|View ; Risk rating|Credit view
    Updated => Last revised|Estimate date|As of ; Initiated|Next review
    Sales (£m) => Revenue forecast|Turnover|Top line ; Like-for-like growth|Net debt
    EBIT (£m) => Operating profit|Trading profit|Operating income ; EBITDA|Capex
    EPS (p) => Earnings per share|Per-share earnings|EPS estimate ; DPS|NAV per share
    Target (p) => Price target|PT|Fair value ; Share price|Bear case
    Global bank => Bulge bracket|Large investment bank|International bank ; Rating agency|Online broker
    Boutique => Independent|Specialist house|Small research shop ; Sponsored research|Quant shop
    Buy => Bullish|Outperform|Overweight ; Not rated|Suspended
    Sell => Bearish|Underperform|Underweight ; Under review|Restricted
  questions: |
    Consensus EPS => mean(column("EPS (p)"))
    + using only estimates updated since February 2025 => mean(where(column("EPS (p)"), since(q("February 2025"))))
    Consensus DPS => none
    Who's the Street high on operating profit? => argmax(column("EBIT (£m)"))
    + and the low? => argmin(column("EBIT (£m)"))
    Who's the Street high on capex? => none
    Range of price targets, top to bottom => max(column("Target (p)")) - min(column("Target (p)"))
    How many bulls are there? => count(where(rows(), "Buy"))
    Consensus operating margin => mean(column("EBIT (£m)")) / mean(column("Sales (£m)")) ; percent
    Consensus gross margin => none
    Average PT at the bulge brackets => mean(where(column("Target (p)"), "Global bank"))
    Average PT at the quant shops => none
    What P/E does Farrowgate's target imply? => cell("Farrowgate", "Target (p)") / cell("Farrowgate", "EPS (p)")
    We're at 33.5p. How far above the mean is that, in percent? => q("33.5p") / mean(column("EPS (p)")) - 1 ; percent
    What's Eversley's recommendation? => cell("Eversley", "Stance")
    What was Eversley's previous target? => none
    How many houses hold a target above 500? => count(column("Target (p)") > q("500"))
    Stale numbers: how many were last touched in 2024? => count(where(rows(), q("2024")))
    If everyone cuts EBIT by 7%, where's consensus? => mean(column("EBIT (£m)")) * (1 - q("7%")) ; million
    Which kind of house is most optimistic on earnings per share on average? => argmax(mean_by(column("EPS (p)"), "Firm type"))
    Top line Holt Lane is modelling => cell("Holt Lane", "Sales (£m)") ; million
    Net debt Holt Lane is modelling => none
    Upside to the median target from 410p => median(column("Target (p)")) / q("410p") - 1 ; percent
    Who assumes the thinnest margin? => argmin(column("EBIT (£m)") / column("Sales (£m)"))
    Is any regional broker bearish? => any(where(rows(), "Regional", "Sell"))
    Mean target with Dunstable Markets thrown out => (sum(column("Target (p)")) - cell("Dunstable Markets", "Target (p)")) / (count(rows()) - 1)
    When did Carrick Stone last revise? => cell("Carrick Stone", "Updated")
    Revisions between December 2024 and January 2025 => count(where(rows(), between(q("December 2024"), q("January 2025"))))
    Jesmond's margin if EBIT came in 15 million lower => (cell("Jesmond", "EBIT (£m)") - q("15 million")) / cell("Jesmond", "Sales (£m)") ; percent
    EPS gap between the average Buy and the average Sell => mean(where(column("EPS (p)"), "Buy")) - mean(where(column("EPS (p)"), "Sell"))
- owner: Wendover Crop Nutrients, provisions note
  implied: ["Total", "At 31 December 2025"]
  table: |
    C$ million|Mine closure|Environmental|Restructuring|Legal claims|Total
    At 1 January 2025|640|210|85|65|1,000
    Charged to income|28|44|70|38|180
    Released unused|(6)|(12)|(15)|(22)|(55)
    Utilised|(32)|(41)|(78)|(19)|(170)
    Unwinding of discount|27|8|1|0|36
    Exchange differences|13|4|(3)|(5)|9
    At 31 December 2025|670|213|60|57|1,000
    Analysed as
    Current|45|48|52|30|175
    Non-current|625|165|8|27|825
  text: |
    The legal release follows the settlement of a freight contract dispute.
    Most mine closure spending is expected after 2050.
  labels: |
    Mine closure => Decommissioning|Asset retirement|ARO ; Warranties|Pensions
    Environmental => Clean-up|Remediation|Pollution ; Carbon credits|Onerous contracts
    Restructuring => Reorganisation|Redundancy programme|Severance and exits ; Bonuses|Self-insurance
    Legal claims => Litigation|Lawsuits|Disputes ; Tax exposures|Guarantees
    Charged to income => New provisions|Additions|Amounts provided ; Acquired with subsidiaries|Insurance recoveries
    Released unused => Reversals|Write-backs|Unused amounts reversed ; Reclassified|Disposals
    Utilised => Cash spent|Amounts used|Paid out ; Capitalised|Budgeted
    Unwinding of discount => Accretion|Discount unwind|Notional interest ; Discount rate|Inflation
    Exchange differences => FX|Currency movements|Translation ; Hedging|Remeasurement
    Current => Within one year|Short-term|Due in 12 months ; Contingent|Funded
    Non-current => After one year|Long-term|Due later ; Undiscounted|Insured
  questions: |
    ARO at year end => cell("At 31 December 2025", "Mine closure") ; million
    + at the start => cell("At 1 January 2025", "Mine closure") ; million
    + percent change => growth(answer(1), answer(2)) ; percent
    Warranty provision at year end => none
    How much did write-backs flatter profit? => abs(cell("Released unused", "Total")) ; million
    Net P&L charge after releases, before the discount unwind => cell("Charged to income", "Total") - abs(cell("Released unused", "Total")) ; million
    Net P&L charge as a percent of EBIT => none
    Cash spent on the reorganisation => abs(cell("Utilised", "Restructuring")) ; million
    Jobs lost in the reorganisation => none
    Long-term clean-up provision => cell("Non-current", "Environmental") ; million
    + short-term => cell("Current", "Environmental") ; million
    Undiscounted clean-up provision => none
    Accretion on decommissioning => cell("Unwinding of discount", "Mine closure") ; million
    + implied rate on the opening balance => answer(1) / cell("At 1 January 2025", "Mine closure") ; percent
    Why was the legal provision released? => text("the settlement of a freight contract dispute")
    What share of provisions falls due within twelve months? => cell("Current", "Total") / cell("At 31 December 2025", "Total") ; percent
    Closing total if mine closure is 20% understated, adding that on => cell("At 31 December 2025", "Total") + cell("At 31 December 2025", "Mine closure") * q("20%") ; million
    New money set aside for lawsuits => cell("Charged to income", "Legal claims") ; million
    Insurance recovered for lawsuits => none
    Did they use more restructuring provision than they added? => abs(cell("Utilised", "Restructuring")) > cell("Charged to income", "Restructuring")
    Year-end total with no releases => cell("At 31 December 2025", "Total") + abs(cell("Released unused", "Total")) ; million
    Debt-like provisions at year end, counting only mine closure and environmental => cell("At 31 December 2025", "Mine closure") + cell("At 31 December 2025", "Environmental") ; million
    + net of tax at 27% => answer(1) * (1 - q("27%")) ; million
    Total provisions at 1 January 2024 => none
    Years of spending the environmental provision covers at this year's pace => cell("At 31 December 2025", "Environmental") / abs(cell("Utilised", "Environmental"))
    FX movement overall => cell("Exchange differences", "Total") ; million
    Closing total if legal claims are reset to 150 => cell("At 31 December 2025", "Total") - cell("At 31 December 2025", "Legal claims") + q("150") ; million
    How much did the restructuring balance shrink in the year? => cell("At 1 January 2025", "Restructuring") - cell("At 31 December 2025", "Restructuring") ; million
    Litigation's share of the reversals => cell("Released unused", "Legal claims") / cell("Released unused", "Total") ; percent
    Current provisions if another 25 million of severance falls due next year => cell("Current", "Total") + q("25 million") ; million
