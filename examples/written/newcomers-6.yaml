- owner: Pickering's Corner Shop
  table: |
    Till summary by department (£)
    Department|Mon|Tue|Wed|Thu|Fri
    Confectionery|142|128|151|163|214
    Crisps|74|69|81|77|118
    Soft drinks|131|119|144|156|202
    Tobacco|486|452|470|503|611
    Beers, wines and spirits|268|241|295|342|689
    Newspapers|96|91|94|102|108
    Dairy|118|104|112|109|137
    Biscuits|47|52|44|58|63
    Lottery|155|182|310|149|376
  labels: |
    Confectionery => Sweets and chocolate|Candy|Sweets|Lollies ; Bread|Toiletries|Pet food
    Crisps => Potato chips|Bagged snacks|Crisps and snacks|Chips ; Sandwiches|Tinned goods|Fruit and veg
    Soft drinks => Pop|Sodas|Fizzy drinks|Minerals ; Hot drinks|Frozen food|Household
    Tobacco => Cigarettes|Cigs and rolling tobacco|Smokes ; Medicines|Phone top-ups|Batteries
    Beers, wines and spirits => Alcohol|Off-licence|BWS|Liquor ; Tea and coffee|Flowers|Herbs and spices
    Newspapers => Papers|Daily press|News|Dailies ; Greetings cards|Stamps|Stationery
    Dairy => Milk, cheese and butter|Milk products|Dairy goods|Milk and cheese ; Cooked meats|Cereals|Baby care
    Biscuits => Cookies|Bikkies|Packet biscuits ; Pies|Pasta and rice|Jams
    Lottery => Lotto|Draw tickets and scratchcards|National Lottery ; Bus passes|Parcel service|Bill payments
  questions: |
    candy on Friday => cell("Confectionery", "Fri")
    ice cream on Friday => none
    What did cigarettes take on Tuesday? => cell("Tobacco", "Tue")
    What did greeting cards take on Tuesday? => none
    How much booze did we sell Thursday? => cell("Beers, wines and spirits", "Thu")
    How much hot coffee did we sell Thursday? => none
    soda sales Monday => cell("Soft drinks", "Mon")
    bread sales Monday => none
    Potato chips on Wednesday? => cell("Crisps", "Wed")
    Sandwiches on Wednesday? => none
    What did milk and cheese ring up on Friday? => cell("Dairy", "Fri")
    What did fruit and veg ring up on Friday? => none
    cookies, Thursday => cell("Biscuits", "Thu")
    Tell me Wednesday's lotto takings. => cell("Lottery", "Wed")
    Tell me Wednesday's lotto payouts. => none
    the papers on Monday => cell("Newspapers", "Mon")
    the papers on Sunday => none
    sweets and chocolate, Tuesday => cell("Confectionery", "Tue")
    How did alcohol do on Friday? => cell("Beers, wines and spirits", "Fri")
    + and fizzy pop? => cell("Soft drinks", "Fri")
    smokes thurs => cell("Tobacco", "Thu")
    Liquor sales for the five days => sum(row("Beers, wines and spirits"))
    Pet food sales for the five days => none
    Sweets, chips and cookies on Monday, added up => cell("Confectionery", "Mon") + cell("Crisps", "Mon") + cell("Biscuits", "Mon")
    Sweets and toiletries on Monday, added up => none
    Which day is best for lotto? => argmax(row("Lottery"))
    Which day has the most customers? => none
    What percent of Friday's takings were cigs? => cell("Tobacco", "Fri") / sum(column("Fri")) ; percent
    What percent of Friday's takings were by card? => none
    daily average for pop => mean(row("Soft drinks"))
    daily average for frozen food => none
    How much more alcohol did we sell on Friday than Thursday? => cell("Beers, wines and spirits", "Fri") - cell("Beers, wines and spirits", "Thu")
    We keep 5% of lotto sales. What's that for Wednesday? => cell("Lottery", "Wed") * q("5%")
    We keep 5% of phone top-ups. What's that for Wednesday? => none
    Did candy outsell soda on Thursday? => cell("Confectionery", "Thu") > cell("Soft drinks", "Thu")
    Did candy outsell flowers on Thursday? => none
    Tuesday's takings without cigarettes => sum(column("Tue")) - cell("Tobacco", "Tue")
    slowest day for the papers => argmin(row("Newspapers"))
    On which days did milk products top £110? => labels(row("Dairy") > q("£110"))
    Percentage jump in sweets from Thursday to Friday => (cell("Confectionery", "Fri") - cell("Confectionery", "Thu")) / cell("Confectionery", "Thu") ; percent
    Which section rang up the least on Wednesday? => argmin(column("Wed"))
    ratio of smokes to booze on Monday => cell("Tobacco", "Mon") / cell("Beers, wines and spirits", "Mon")
- owner: Granite Peak Bancorp
  table: |
    Selected ratios and data
    |2022|2023|2024
    Return on equity|11.2%|9.4%|12.1%
    Net interest margin|3.35%|3.08%|3.42%
    Cost to income ratio|58.0%|63.5%|56.8%
    Non-performing loans ($m)|42|67|55
    Assets under management ($m)|2,140|2,390|2,815
    Mortgage originations ($m)|910|575|730
    Risk-weighted assets ($m)|6,420|6,780|7,050
    Dividend per share ($)|1.20|1.24|1.36
    Book value per share ($)|28.40|29.75|32.10
    Full-time equivalent staff|1,184|1,142|1,167
  labels: |
    Return on equity => ROE|Return on shareholders' funds ; Return on assets|Tier 1 ratio|Equity to assets
    Net interest margin => NIM|Lending margin|Net yield on earning assets ; Net charge-off rate|Cost of deposits|Effective tax rate
    Cost to income ratio => Efficiency ratio|C/I ratio|CIR ; Loan to deposit ratio|Payout ratio|Liquidity coverage
    Non-performing loans ($m) => NPLs ($m)|Bad loans ($m)|Nonaccrual balances ($m)|Impaired credits ($m) ; Commercial loans ($m)|Goodwill ($m)|Subordinated debt ($m)
    Assets under management ($m) => AUM ($m)|Client funds managed ($m)|Managed portfolios ($m)|FUM ($m) ; Customer deposits ($m)|Assets held for sale ($m)
    Mortgage originations ($m) => New home loans ($m)|Home lending written ($m)|Mortgages funded ($m)|Housing loan production ($m) ; Auto loan originations ($m)|Card spending ($m)|Foreclosures ($m)
    Risk-weighted assets ($m) => RWA ($m)|Risk exposure amount ($m)|Risk-adjusted assets ($m) ; Liquid assets ($m)|Tier 1 capital ($m)|Wholesale funding ($m)
    Dividend per share ($) => DPS ($)|Payout per share ($)|Cash distribution per common share ($) ; Earnings per share ($)|Closing stock price ($)
    Book value per share ($) => BVPS ($)|NAV per share ($)|Equity per share ($)|Net assets per share ($) ; Market price per share ($)|Diluted EPS ($)
    Full-time equivalent staff => FTEs|Employees|Headcount|Workforce (FTE) ; Branches|ATMs|Shareholders of record
  questions: |
    ROE 2023 => cell("Return on equity", "2023") ; percent
    ROA 2023 => none
    What was NIM in 2024? => cell("Net interest margin", "2024") ; percent
    What was net interest income in 2024? => none
    Efficiency ratio for 2022? => cell("Cost to income ratio", "2022") ; percent
    Liquidity ratio for 2022? => none
    How big were NPLs in 2023? => cell("Non-performing loans ($m)", "2023") ; million
    How big were customer deposits in 2023? => none
    AUM, 2024 => cell("Assets under management ($m)", "2024") ; million
    How much did we lend in new home loans in 2022? => cell("Mortgage originations ($m)", "2022") ; million
    How much did we lend in new car loans in 2022? => none
    RWA at the end of 2023 => cell("Risk-weighted assets ($m)", "2023") ; million
    Tier 1 capital at the end of 2023 => none
    DPS in 2024 => cell("Dividend per share ($)", "2024")
    Share price in 2024 => none
    Tell me BVPS for 2022. => cell("Book value per share ($)", "2022")
    FTEs 2024 => cell("Full-time equivalent staff", "2024")
    branches 2024 => none
    bad loans in 2024 => cell("Non-performing loans ($m)", "2024") ; million
    How much client money did we manage in 2022? => cell("Assets under management ($m)", "2022") ; million
    What did each share pay out in 2022? => cell("Dividend per share ($)", "2022")
    By how much did soured loans fall from 2023 to 2024? => cell("Non-performing loans ($m)", "2023") - cell("Non-performing loans ($m)", "2024") ; million
    By how much did credit card balances fall from 2023 to 2024? => none
    AUM growth, 2022 to 2024 => (cell("Assets under management ($m)", "2024") - cell("Assets under management ($m)", "2022")) / cell("Assets under management ($m)", "2022") ; percent
    Fee income growth, 2022 to 2024 => none
    Which year had the best ROE? => argmax(row("Return on equity"))
    Which year had the best customer satisfaction? => none
    NPLs as a percent of RWA in 2024 => cell("Non-performing loans ($m)", "2024") / cell("Risk-weighted assets ($m)", "2024") ; percent
    NPLs as a percent of total loans in 2024 => none
    New home lending over the three years => sum(row("Mortgage originations ($m)")) ; million
    New business lending over the three years => none
    average headcount => mean(row("Full-time equivalent staff"))
    average salary => none
    I own 500 shares. What was my payout in 2024? => cell("Dividend per share ($)", "2024") * q("500")
    If managed funds drop 12% from 2024, what's left? => cell("Assets under management ($m)", "2024") * (1 - q("12%")) ; million
    Was NIM better in 2024 than 2022? => cell("Net interest margin", "2024") > cell("Net interest margin", "2022")
    When was the efficiency ratio highest? => argmax(row("Cost to income ratio"))
    How many jobs went between 2022 and 2023? => cell("Full-time equivalent staff", "2022") - cell("Full-time equivalent staff", "2023")
    Rise in net assets per share from 2023 to 2024 => cell("Book value per share ($)", "2024") - cell("Book value per share ($)", "2023")
    DPS over BVPS in 2023 as a percentage => cell("Dividend per share ($)", "2023") / cell("Book value per share ($)", "2023") ; percent
    years when ROE topped 10% => labels(row("Return on equity") > q("10%"))
    monthly home loan volume in 2024 => cell("Mortgage originations ($m)", "2024") / 12 ; million
- owner: Oakhanger Engineering Ltd
  implied: ["Net book value", "Total"]
  table: |
    Fixed asset register summary (£)
    Category|Original cost|Accumulated depreciation|Net book value|Useful life (years)
    Freehold property|850,000|136,000|714,000|50
    CNC machines|620,000|310,000|310,000|10
    Fork lift trucks|84,000|52,500|31,500|8
    Lorries|196,000|98,000|98,000|6
    Company cars|112,000|67,200|44,800|5
    Computer hardware|58,000|43,500|14,500|4
    Fixtures and fittings|73,000|29,200|43,800|10
    Tooling|47,000|31,300|15,700|3
    Total|2,040,000|767,700|1,272,300|
  labels: |
    Original cost => Purchase price|Gross book value|Historical cost|Acquisition value ; Insured value|Replacement cost
    Accumulated depreciation => Depn to date|Cumulative write-down|Acc. depn|Written off so far ; Accumulated repairs|Capital allowances claimed
    Net book value => NBV|Carrying amount|Written-down value|Depreciated cost
    Useful life (years) => Depreciation period (years)|Expected lifespan (years)|Write-off term (years)|UEL (years) ; Average age (years)|Warranty (years)
    Freehold property => Land and buildings|Owned premises|Real estate|Freeholds ; Intellectual property|Goodwill|Solar array
    CNC machines => Machining centres|Computer-controlled lathes and mills|CNC plant ; Welding machines|Paint booths|Compressors
    Fork lift trucks => Forklifts|FLTs|Lift trucks ; Overhead cranes|Pallet racking|Generators
    Lorries => HGVs|Heavy goods vehicles|Delivery trucks|Wagons ; Minibuses|Shipping containers|Furnaces
    Company cars => Staff cars|Passenger vehicles|Automobiles|Car fleet ; Company aircraft|Portable cabins|Weighbridge
    Computer hardware => IT equipment|PCs and servers|Computers|IT kit ; Computer software|Test instruments|Patents
    Fixtures and fittings => F&F|Furniture and fixtures|FF&E|Furnishings ; Development costs|Effluent plant|Trademarks
    Tooling => Jigs and dies|Moulds and tools|Production tools ; Conveyors|Robots|Storage tanks
    Total => All assets|Total fixed assets|Grand total
  questions: |
    NBV of the building => cell("Freehold property", "Net book value")
    market value of the building => none
    What did we pay for the forklifts? => cell("Fork lift trucks", "Original cost")
    What did we pay for the cranes? => none
    How much has been written off the HGVs so far? => cell("Lorries", "Accumulated depreciation")
    How many miles have the HGVs done so far? => none
    Over how many years do we depreciate PCs? => cell("Computer hardware", "Useful life (years)")
    Over how many years do we depreciate software? => none
    carrying amount of the staff cars => cell("Company cars", "Net book value")
    insured amount of the staff cars => none
    F&F purchase price => cell("Fixtures and fittings", "Original cost")
    What's the written-down value of the tools? => cell("Tooling", "Net book value")
    What's the scrap value of the tools? => none
    expected lifespan of the CNCs => cell("CNC machines", "Useful life (years)")
    maintenance cost of the CNCs => none
    Historical cost of everything we own here => cell("Total", "Original cost"), sum(column("Original cost"))
    Depreciation to date on IT kit? => cell("Computer hardware", "Accumulated depreciation")
    Depreciation to date on solar panels? => none
    What's the furniture carried at? => cell("Fixtures and fittings", "Net book value")
    acquisition cost, real estate => cell("Freehold property", "Original cost")
    How long are the HGVs meant to last? => cell("Lorries", "Useful life (years)")
    HGVs and cars together at NBV => cell("Lorries", "Net book value") + cell("Company cars", "Net book value")
    HGVs and trailers together at NBV => none
    Straight-line yearly charge on the CNCs => cell("CNC machines", "Original cost") / cell("CNC machines", "Useful life (years)")
    Straight-line yearly charge on the patents => none
    What percent of the PCs' purchase price is already written off? => cell("Computer hardware", "Accumulated depreciation") / cell("Computer hardware", "Original cost") ; percent
    The building is what share of total carrying value? => cell("Freehold property", "Net book value") / cell("Total", "Net book value") ; percent
    Leasehold improvements are what share of total carrying value? => none
    Which asset wears out soonest? => argmin(column("Useful life (years)"))
    Which asset was bought most recently? => none
    If we sold the forklifts for £40,000, what's the gain over carrying value? => q("£40,000") - cell("Fork lift trucks", "Net book value")
    If we sold the generator for £40,000, what's the gain over carrying value? => none
    mean lifespan => mean(column("Useful life (years)"))
    Did the HGVs cost more to buy than the cars? => cell("Lorries", "Original cost") > cell("Company cars", "Original cost")
    How much more are the CNCs carried at than the tools? => cell("CNC machines", "Net book value") - cell("Tooling", "Net book value")
    How much more is owed on the CNCs than on the HGVs? => none
    What has been written down the most, in pounds? => argmax(column("Accumulated depreciation"))
    Replacing the PCs would cost 15% more than we paid. How much? => cell("Computer hardware", "Original cost") * (1 + q("15%"))
    classes with NBV under £40,000 => labels(column("Net book value") < q("£40,000"))
    Total carrying value without the premises => cell("Total", "Net book value") - cell("Freehold property", "Net book value")
    two most expensive purchases => labels(top(column("Original cost"), q("two")))
    write-downs so far on furniture and IT combined => cell("Fixtures and fittings", "Accumulated depreciation") + cell("Computer hardware", "Accumulated depreciation")
- owner: Mercer Valley Medical Center
  table: |
    Department statistics, Q3
    Department|Admissions|Discharges|Beds|Avg length of stay (days)|Physicians
    Emergency|2,840|2,815|36|0.6|22
    Intensive Care|312|298|24|5.8|11
    Pediatrics|540|536|30|2.9|9
    Obstetrics|615|611|28|2.4|12
    Cardiology|488|479|32|4.6|10
    Oncology|274|266|26|7.1|8
    Orthopedics|402|405|25|3.8|7
    Psychiatry|163|151|20|10.4|5
    Geriatrics|295|287|34|9.2|4
  labels: |
    Admissions => Patients admitted|Admits|Inpatient intake|Hospitalizations ; Outpatient visits|Surgeries|Lab tests
    Discharges => Patients released|Sent home|Separations|Patients discharged ; Falls|Referrals|Infections
    Beds => Bed count|Inpatient capacity|Staffed beds|Bed complement ; Ventilators|Exam rooms|Bed sores
    Avg length of stay (days) => ALOS (days)|Mean time in hospital (days)|Average stay (days)|Days per admission ; Avg wait for appointment (days)|Billing lag (days)
    Physicians => Doctors|MDs|Medical staff|Attendings ; Nurses|Therapists|Volunteers
    Emergency => ER|A&E|Casualty|ED ; Radiology|Dermatology
    Intensive Care => ICU|Critical Care|ITU ; Palliative Care|Rehabilitation|Day Surgery
    Pediatrics => Children's Ward|Peds|Child Health|Paediatrics ; Podiatry|Urology
    Obstetrics => Maternity|Labor and Delivery|OB|Birthing Center ; Ophthalmology|Endocrinology
    Cardiology => Heart Center|Cardiac Unit|Cardiovascular Medicine ; Neurology|Pulmonology
    Oncology => Cancer Care|Cancer Center|Tumor Services ; Nephrology|Infectious Diseases
    Orthopedics => Ortho|Bone and Joint|Musculoskeletal|Orthopaedic Surgery ; Plastic Surgery|ENT
    Psychiatry => Mental Health|Behavioral Health|Psych ; Gastroenterology|Burn Unit
    Geriatrics => Elderly Care|Senior Health|Older Adults|Aged Care ; Transplant|Allergy and Immunology
  questions: |
    How many patients came into the ER? => cell("Emergency", "Admissions")
    How long did patients wait in the ER? => none
    ICU capacity => cell("Intensive Care", "Beds")
    ICU ventilators => none
    How many doctors cover the children's ward? => cell("Pediatrics", "Physicians")
    How many nurses cover the children's ward? => none
    How many were sent home from maternity? => cell("Obstetrics", "Discharges")
    How many were readmitted to maternity? => none
    How long do heart patients stay? => cell("Cardiology", "Avg length of stay (days)")
    How long do kidney patients stay? => none
    cancer ward intake => cell("Oncology", "Admissions")
    burns ward intake => none
    ALOS for mental health => cell("Psychiatry", "Avg length of stay (days)")
    Number of docs in ortho? => cell("Orthopedics", "Physicians")
    Number of operations in ortho? => none
    beds for elderly care => cell("Geriatrics", "Beds")
    beds for neurology => none
    Patients released by A&E => cell("Emergency", "Discharges")
    How many kids were admitted? => cell("Pediatrics", "Admissions")
    MDs in critical care => cell("Intensive Care", "Physicians")
    + and in the cardiac unit? => cell("Cardiology", "Physicians")
    Beds per doctor in elderly care => cell("Geriatrics", "Beds") / cell("Geriatrics", "Physicians")
    Cost per patient in elderly care => none
    Which unit keeps people in longest? => argmax(column("Avg length of stay (days)"))
    Which unit has the most infections? => none
    ER and ICU doctors combined => cell("Emergency", "Physicians") + cell("Intensive Care", "Physicians")
    ER and radiology doctors combined => none
    What share of all intakes came through the ER? => cell("Emergency", "Admissions") / sum(column("Admissions")) ; percent
    What share of all intakes were uninsured? => none
    How many doctors does the hospital have? => sum(column("Physicians"))
    How many outpatient visits did the hospital have? => none
    How many more came into psych than left it? => cell("Psychiatry", "Admissions") - cell("Psychiatry", "Discharges")
    If flu lifts children's intake by 20%, how many is that? => cell("Pediatrics", "Admissions") * (1 + q("20%"))
    If flu lifts respiratory ward intake by 20%, how many is that? => none
    Is the cancer ward bigger than the ICU, in beds? => cell("Oncology", "Beds") > cell("Intensive Care", "Beds")
    Where did more people leave than arrive? => labels(column("Discharges") > column("Admissions"))
    average doctors per ward => mean(column("Physicians"))
    bed days used by heart patients, intake times stay => cell("Cardiology", "Admissions") * cell("Cardiology", "Avg length of stay (days)")
    Add 6 beds to critical care. New capacity? => cell("Intensive Care", "Beds") + q("6")
    wards with LOS over 5 days => labels(column("Avg length of stay (days)") > q("5"))
    Which ward has the fewest medics? => argmin(column("Physicians"))
    How many days longer do cancer patients stay than new mothers? => cell("Oncology", "Avg length of stay (days)") - cell("Obstetrics", "Avg length of stay (days)")
- owner: Solano Ridge Winery
  implied: ["Total revenue", "Gross margin"]
  table: |
    Revenue and cost of sales
    $ thousands
    |FY23|FY24|FY25
    Tasting room|612|688|741
    Wine club|894|1,020|1,135
    Distributors|1,470|1,385|1,290
    Weddings and events|205|264|318
    Total revenue|3,181|3,357|3,484
    Grapes purchased|640|702|668
    Bottles and corks|288|321|344
    Barrels|156|132|189
    Excise duty|94|97|101
    Gross margin|2,003|2,105|2,182
  labels: |
    Tasting room => Cellar door|Tasting bar sales|Winery walk-in sales ; Online store|Guest cottage|Restaurant
    Wine club => Member shipments|Subscriptions|Club sales|Membership program ; Bulk wine|Custom crush|Olive oil
    Distributors => Wholesale|Trade channel|Three-tier sales|Wholesalers ; Mail order|Vineyard tours|Farmers' markets
    Weddings and events => Functions|Private hire|Venue bookings|Receptions and parties ; Merchandise|Land lease|Consulting
    Total revenue => Total sales|Total turnover|All income
    Grapes purchased => Bought-in fruit|Grower payments|Grape buying|Fruit from growers ; Yeast purchased|Cellar labor|Irrigation
    Bottles and corks => Glass and closures|Bottling materials|Dry goods|Glass and stoppers ; Freight|Lab analysis|Warehousing
    Barrels => Cooperage|Oak|Casks|Barriques ; Steel tanks|Filtration|Refrigeration
    Excise duty => Alcohol tax|Wine tax|Federal excise|Liquor duty ; Property tax|Import duty|Crop insurance
    Gross margin => Gross profit|GP|Sales less cost of sales|Trading profit
  questions: |
    cellar door sales in FY24 => cell("Tasting room", "FY24") ; thousand
    restaurant sales in FY24 => none
    What did members' subscriptions bring in for FY25? => cell("Wine club", "FY25") ; thousand
    How many members were there in FY25? => none
    wholesale revenue FY23 => cell("Distributors", "FY23") ; thousand
    export revenue FY23 => none
    How much did we pay growers for fruit in FY24? => cell("Grapes purchased", "FY24") ; thousand
    How much did we pay pickers in FY24? => none
    Alcohol tax in FY25? => cell("Excise duty", "FY25") ; thousand
    Property tax in FY25? => none
    What did oak casks cost in FY23? => cell("Barrels", "FY23") ; thousand
    What did steel tanks cost in FY23? => none
    glass and closures, FY25 => cell("Bottles and corks", "FY25") ; thousand
    Gross profit for FY24, please. => cell("Gross margin", "FY24") ; thousand
    Operating profit for FY24, please. => none
    What did hosting functions earn in FY25? => cell("Weddings and events", "FY25") ; thousand
    What did hosting functions cost in FY25? => none
    turnover FY23 => cell("Total revenue", "FY23") ; thousand
    How much did walk-in visitors spend at tastings in FY23? => cell("Tasting room", "FY23") ; thousand
    GP in the newest year => cell("Gross margin", "FY25") ; thousand
    venue hire income FY23 => cell("Weddings and events", "FY23") ; thousand
    Cellar door and memberships together for FY25 => cell("Tasting room", "FY25") + cell("Wine club", "FY25") ; thousand
    Cellar door and guest cottages together for FY25 => none
    How much has wholesale dropped from FY23 to FY25? => cell("Distributors", "FY23") - cell("Distributors", "FY25") ; thousand
    How much have cases sold dropped from FY23 to FY25? => none
    memberships as a percent of FY24 turnover => cell("Wine club", "FY24") / cell("Total revenue", "FY24") ; percent
    net income as a percent of FY24 turnover => none
    What do casks cost in an average year? => mean(row("Barrels")) ; thousand
    What does shipping cost in an average year? => none
    Which year was fruit dearest overall? => argmax(row("Grapes purchased"))
    Which year was the harvest heaviest? => none
    If fruit cost 15% more in FY25, what's gross profit? => cell("Gross margin", "FY25") - cell("Grapes purchased", "FY25") * q("15%") ; thousand
    If irrigation cost 15% more in FY25, what's gross profit? => none
    COGS in FY24 => cell("Total revenue", "FY24") - cell("Gross margin", "FY24") ; thousand
    Growth rate of functions income, FY24 to FY25 => (cell("Weddings and events", "FY25") - cell("Weddings and events", "FY24")) / cell("Weddings and events", "FY24") ; percent
    Is wholesale still bigger than subscriptions in FY25? => cell("Distributors", "FY25") > cell("Wine club", "FY25")
    GP% for FY23 => cell("Gross margin", "FY23") / cell("Total revenue", "FY23") ; percent
    liquor tax paid over all three years => sum(row("Excise duty")) ; thousand
    FY25 turnover if we stopped doing functions => cell("Total revenue", "FY25") - cell("Weddings and events", "FY25") ; thousand
    fruit, glass and oak in FY23 => cell("Grapes purchased", "FY23") + cell("Bottles and corks", "FY23") + cell("Barrels", "FY23") ; thousand
    CAGR of subscription sales FY23 to FY25 => cagr(cell("Wine club", "FY23"), cell("Wine club", "FY25")) ; percent
    Best year at the cellar door? => argmax(row("Tasting room"))
- owner: Westerleigh Motor Group
  table: |
    Sales team, October
    Salesperson|New cars|Used cars|Test drives|Quota (cars)|Commission (£)
    Robert Ainsley|9|14|61|20|3,480
    Elizabeth Cho|13|8|54|20|3,910
    Michael Farrow|6|11|49|18|2,370
    Katherine Obi|15|12|72|24|4,860
    William Strand|4|7|38|15|1,540
    Samantha Reilly|10|16|66|22|3,820
    Thomas Mbeki|8|5|35|15|2,190
    Jennifer Lisle|11|10|58|20|3,450
  labels: |
    New cars => New units|New vehicles sold|Brand-new sales|New registrations ; New leads|Vans|Motorbikes
    Used cars => Pre-owned|Second-hand sales|Approved used|Used units ; Courtesy cars|Warranties sold|Finance deals
    Test drives => Demos|Demo drives|Trial runs|Customer road tests ; Phone enquiries|Part-exchange valuations|Quotes sent
    Quota (cars) => Target (cars)|Sales goal (cars)|Monthly objective (cars) ; Cancelled (cars)|Awaiting delivery (cars)
    Commission (£) => Comm. (£)|Sales incentive pay (£)|Variable pay (£)|Earnings on deals (£) ; Basic salary (£)|Discounts given (£)|Expenses (£)
  questions: |
    How many second-hand cars did Bob sell? => cell("Robert Ainsley", "Used cars")
    How many vans did Bob sell? => none
    What's Liz's target? => cell("Elizabeth Cho", "Quota (cars)")
    What's Liz's base salary? => none
    demo drives given by Mike => cell("Michael Farrow", "Test drives")
    phone calls made by Mike => none
    What did Kate earn on her deals? => cell("Katherine Obi", "Commission (£)")
    What did Dave earn on his deals? => none
    Brand-new vehicles sold by Will? => cell("William Strand", "New cars")
    Finance plans sold by Will? => none
    pre-owned units, Sam => cell("Samantha Reilly", "Used cars")
    trade-ins taken, Sam => none
    How many does Tom need to sell to hit goal, in all? => cell("Thomas Mbeki", "Quota (cars)")
    Jen's comm for the month => cell("Jennifer Lisle", "Commission (£)")
    Jen's revenue for the month => none
    How many customers did Obi take out for a spin? => cell("Katherine Obi", "Test drives")
    factory-fresh cars Cho moved => cell("Elizabeth Cho", "New cars")
    extended warranties Cho moved => none
    Strand's incentive pay => cell("William Strand", "Commission (£)")
    Reilly's sales goal => cell("Samantha Reilly", "Quota (cars)")
    + and Farrow's? => cell("Michael Farrow", "Quota (cars)")
    How many vehicles did Kate sell, new and pre-owned? => cell("Katherine Obi", "New cars") + cell("Katherine Obi", "Used cars")
    How many vehicles did Kate sell and lease, together? => none
    Which rep sold the most second-hand? => argmax(column("Used cars"))
    Which rep gave the biggest discounts? => none
    Total incentive payout => sum(column("Commission (£)"))
    Total showroom visitors => none
    How far short of target is Will? => cell("William Strand", "Quota (cars)") - cell("William Strand", "New cars") - cell("William Strand", "Used cars")
    How far short of target is Richard? => none
    average demos per rep => mean(column("Test drives"))
    average hours per rep => none
    Bob's share of the pre-owned sales => cell("Robert Ainsley", "Used cars") / sum(column("Used cars")) ; percent
    Bob's share of the electric car sales => none
    Raise Tom's target 20%. What is it? => cell("Thomas Mbeki", "Quota (cars)") * (1 + q("20%"))
    Did Liz earn more than Sam? => cell("Elizabeth Cho", "Commission (£)") > cell("Samantha Reilly", "Commission (£)")
    Who sells more new than second-hand? => labels(column("New cars") > column("Used cars"))
    What percent of Jen's demos turned into a sale? => (cell("Jennifer Lisle", "New cars") + cell("Jennifer Lisle", "Used cars")) / cell("Jennifer Lisle", "Test drives") ; percent
    our three top earners => labels(top(column("Commission (£)"), q("three")))
    team target => sum(column("Quota (cars)"))
    How many more demos did Kate do than Tom? => cell("Katherine Obi", "Test drives") - cell("Thomas Mbeki", "Test drives")
    Mike's payout with a £250 spiff on top => cell("Michael Farrow", "Commission (£)") + q("£250")
    How many reps made over £3,000? => count(column("Commission (£)") > q("£3,000"))
- owner: Lindqvist Paper Mills
  table: |
    Sustainability data
    Indicator|2021|2022|2023|2024
    Greenhouse gas emissions (tCO2e)|184,000|176,500|161,200|149,800
    Electricity consumed (MWh)|412,000|405,300|398,700|391,400
    Renewable share|54%|59%|66%|73%
    Water withdrawn (000 m3)|9,840|9,610|9,150|8,870
    Waste to landfill (t)|6,420|5,780|4,310|3,650
    Recycled fibre used (t)|118,000|126,400|139,900|147,200
    Trees planted|240,000|265,000|310,000|298,000
    Female managers|31|36|42|47
    Training hours|28,400|31,900|35,200|33,600
  labels: |
    Greenhouse gas emissions (tCO2e) => Carbon footprint (tCO2e)|GHG (tCO2e)|Carbon output (tCO2e)|CO2 emitted (tCO2e) ; Offsets bought (tCO2e)|Sulphur emissions (t)|Forest carbon stored (tCO2e)
    Electricity consumed (MWh) => Power used (MWh)|Electrical demand (MWh)|Electricity use (MWh) ; Gas consumed (MWh)|Electricity exported (MWh)|District heat sold (MWh)
    Renewable share => Clean power proportion|Renewables mix|Share from renewables ; Certified wood share|Recycling rate
    Water withdrawn (000 m3) => Water abstraction (000 m3)|Freshwater intake (000 m3)|Water taken (000 m3) ; Water discharged (000 m3)|Timber harvested (000 m3)
    Waste to landfill (t) => Landfilled (t)|Refuse sent to tip (t)|Waste dumped (t)|Landfill disposal (t) ; Waste incinerated (t)|Ash reused (t)|Chemicals used (t)
    Recycled fibre used (t) => Recovered paper input (t)|Secondary fibre (t)|Wastepaper consumed (t)|RCF input (t) ; Virgin fibre used (t)|Paper produced (t)|Starch used (t)
    Trees planted => Seedlings set out|Saplings put in|New trees|Replanting (trees) ; Trees felled|Hectares protected|Supplier audits
    Female managers => Women in management|Women leaders|Managers who are women ; Female apprentices|Staff turnover|Union membership
    Training hours => Learning time (hours)|L&D hours|Hours of instruction|Staff development hours ; Volunteering hours|Overtime hours|Sick days
  questions: |
    What was our carbon footprint in 2023? => cell("Greenhouse gas emissions (tCO2e)", "2023")
    How many carbon credits did we buy in 2023? => none
    power usage 2022 => cell("Electricity consumed (MWh)", "2022")
    power generated 2022 => none
    What percentage of our energy was green in 2024? => cell("Renewable share", "2024") ; percent
    What percentage of our wood was certified in 2024? => none
    How much rubbish went to the dump in 2021? => cell("Waste to landfill (t)", "2021")
    How much waste was incinerated in 2021? => none
    women in leadership, 2024 => cell("Female managers", "2024")
    male managers, 2024 => none
    Saplings put in the ground in 2023? => cell("Trees planted", "2023")
    Trees felled in 2023? => none
    GHG 2021 => cell("Greenhouse gas emissions (tCO2e)", "2021")
    How much time did staff spend on courses in 2022? => cell("Training hours", "2022")
    How much time did staff spend volunteering in 2022? => none
    Recovered paper input for 2024 => cell("Recycled fibre used (t)", "2024")
    Virgin pulp input for 2024 => none
    How much water did we take from the river and mains in 2023? => cell("Water withdrawn (000 m3)", "2023") ; thousand
    L&D hours 2024 => cell("Training hours", "2024")
    megawatt hours used in 2024 => cell("Electricity consumed (MWh)", "2024")
    clean energy mix in 2021 => cell("Renewable share", "2021") ; percent
    By what percent have we cut carbon from 2021 to 2024? => (cell("Greenhouse gas emissions (tCO2e)", "2021") - cell("Greenhouse gas emissions (tCO2e)", "2024")) / cell("Greenhouse gas emissions (tCO2e)", "2021") ; percent
    By what percent have we cut plastic packaging from 2021 to 2024? => none
    Seedlings over the four years => sum(row("Trees planted"))
    Chemical spills over the four years => none
    How many more women bosses were there in 2024 than 2021? => cell("Female managers", "2024") - cell("Female managers", "2021")
    How many more apprentices were there in 2024 than 2021? => none
    Which year did we dump the least trash? => argmin(row("Waste to landfill (t)"))
    Which year did we have the fewest injuries? => none
    average annual power use => mean(row("Electricity consumed (MWh)"))
    average annual gas use => none
    Carbon per MWh in 2024 => cell("Greenhouse gas emissions (tCO2e)", "2024") / cell("Electricity consumed (MWh)", "2024")
    Carbon per tonne of paper made in 2024 => none
    The goal is 30% less CO2 than in 2021. What level is that? => cell("Greenhouse gas emissions (tCO2e)", "2021") * (1 - q("30%"))
    Did we do more tree planting in 2024 than 2023? => cell("Trees planted", "2024") > cell("Trees planted", "2023")
    When did learning time peak? => argmax(row("Training hours"))
    Drop in water use between 2022 and 2024 => cell("Water withdrawn (000 m3)", "2022") - cell("Water withdrawn (000 m3)", "2024") ; thousand
    years when green power was above 60% => labels(row("Renewable share") > q("60%"))
    Halve the 2024 landfill tonnage. => cell("Waste to landfill (t)", "2024") / 2
    growth in reclaimed fiber from 2023 to 2024, percent => (cell("Recycled fibre used (t)", "2024") - cell("Recycled fibre used (t)", "2023")) / cell("Recycled fibre used (t)", "2023") ; percent
    At €80 a tonne, what would our 2024 CO2 cost? => cell("Greenhouse gas emissions (tCO2e)", "2024") * q("€80")
    garbage buried in 2022 and 2023 together => cell("Waste to landfill (t)", "2022") + cell("Waste to landfill (t)", "2023")
- owner: Maison Odile Hair & Beauty
  table: |
    Treatment menu and bookings, May
    Treatment|Price (€)|Duration (min)|Bookings|Product cost (€)
    Ladies' cut|52|45|186|2.10
    Gents' cut|28|25|142|1.20
    Full head colour|89|110|74|14.50
    Blow dry|32|30|121|1.80
    Fringe trim|9|10|48|0.20
    Manicure|35|40|93|4.60
    Facial|65|60|39|11.30
    Leg wax|38|35|57|3.90
    Eyebrow shaping|16|15|108|0.70
  labels: |
    Price (€) => Charge (€)|Tariff (€)|Client pays (€)|Menu rate (€) ; Stylist commission (€)|Deposit (€)|Average tip (€)
    Duration (min) => Time (min)|Appointment length (min)|Chair time (min)|Slot (min) ; Clean-up (min)|Average wait (min)
    Bookings => Appointments|Times booked|Reservations|Appts ; No-shows|Reviews|Waiting list
    Product cost (€) => Materials (€)|Consumables (€)|Stock used (€)|Backbar cost (€) ; Labour cost (€)|Product sales (€)|Member discount (€)
    Ladies' cut => Women's haircut|Cut and style, women|Female cut ; Children's cut|Perm|Bridal updo
    Gents' cut => Men's haircut|Barber cut|Male cut ; Gents' shave|Beard trim|Scalp massage
    Full head colour => All-over tint|Whole head dye|Global colour|Single-process color ; Full body massage|Extensions|Keratin smoothing
    Blow dry => Blowout|Wash and blow|Blow wave|Dry and style ; Braiding|Deep conditioning|Spray tan
    Fringe trim => Bang trim|Bangs|Fringe tidy ; Beard trim|Toner|Ear piercing
    Manicure => Mani|Hand and nail care|Fingernail treatment ; Pedicure|Reflexology|Make-up
    Facial => Face treatment|Skin care session|Cleanse and mask ; Back massage|Body wrap|Sunbed
    Leg wax => Leg hair removal|Waxing, legs|Leg depilation ; Bikini wax|Underarm wax|Body scrub
    Eyebrow shaping => Brow tidy|Brow sculpt|Brows|Eyebrow shape ; Eyelash tint|Lash lift|Lip wax
  questions: |
    What do we charge for a men's haircut? => cell("Gents' cut", "Price (€)")
    What do we charge for a child's haircut? => none
    How long does a dye job take? => cell("Full head colour", "Duration (min)")
    How long does a perm take? => none
    appointments for bangs => cell("Fringe trim", "Bookings")
    appointments for beard trims => none
    How much is a blowout? => cell("Blow dry", "Price (€)")
    How much is a massage? => none
    Materials used per mani, in euros? => cell("Manicure", "Product cost (€)")
    Materials used per pedi, in euros? => none
    How many clients had their brows done? => cell("Eyebrow shaping", "Bookings")
    How many clients had their lashes done? => none
    time slot for a women's haircut => cell("Ladies' cut", "Duration (min)")
    stylist's pay for a women's haircut => none
    What's the fee for leg hair removal? => cell("Leg wax", "Price (€)")
    What do supplies run to for one skin treatment on the face? => cell("Facial", "Product cost (€)")
    How many women's haircuts did we do? => cell("Ladies' cut", "Bookings")
    How many women's haircuts were cancelled? => none
    getting your fingernails done costs what => cell("Manicure", "Price (€)")
    minutes for a barber cut => cell("Gents' cut", "Duration (min)")
    cost of the dye per tint => cell("Full head colour", "Product cost (€)")
    What did coloring bring in for the month? => cell("Full head colour", "Price (€)") * cell("Full head colour", "Bookings")
    What did retail shampoo bring in for the month? => none
    Men's and women's haircuts: total appointments => cell("Gents' cut", "Bookings") + cell("Ladies' cut", "Bookings")
    Blowouts and extensions: total appointments => none
    Which service is most in demand? => argmax(column("Bookings"))
    Which service gets the best tips? => none
    What's left from a mani after materials? => cell("Manicure", "Price (€)") - cell("Manicure", "Product cost (€)")
    What's left from a spray tan after materials? => none
    How much more do women pay than men for a haircut? => cell("Ladies' cut", "Price (€)") - cell("Gents' cut", "Price (€)")
    Put blowouts up by €3. => cell("Blow dry", "Price (€)") + q("€3")
    Put updos up by €3. => none
    average length of an appointment type => mean(column("Duration (min)"))
    Brows are what share of all appointments? => cell("Eyebrow shaping", "Bookings") / sum(column("Bookings")) ; percent
    Walk-ins are what share of all appointments? => none
    Does waxing take longer than nails? => cell("Leg wax", "Duration (min)") > cell("Manicure", "Duration (min)")
    the dearest service => argmax(column("Price (€)"))
    What can be done in under 30 minutes? => labels(column("Duration (min)") < q("30"))
    charge per minute for bangs => cell("Fringe trim", "Price (€)") / cell("Fringe trim", "Duration (min)")
    month's takings over all services => sum(column("Price (€)") * column("Bookings"))
    A client wants hair dye and a blowout. How many minutes? => cell("Full head colour", "Duration (min)") + cell("Blow dry", "Duration (min)")
    men's cut with a 10% student discount => cell("Gents' cut", "Price (€)") * (1 - q("10%"))
- owner: Arden Row Consulting
  implied: ["Total"]
  table: |
    Expense claims by team, Q1 (USD)
    Team|Airfare|Lodging|Meals|Ground transport|Total
    Strategy|18,400|12,650|4,120|2,380|37,550
    Mergers & Acquisitions|24,900|16,300|5,870|3,140|50,210
    Business Development|11,250|7,480|6,930|1,960|27,620
    Public Relations|3,600|2,150|2,740|880|9,370
    Operations|7,820|9,940|2,610|2,750|23,120
    Tax Advisory|4,150|3,020|1,180|640|8,990
    Learning & Development|2,480|4,760|1,550|520|9,310
    Executive Office|15,700|8,200|3,400|2,930|30,230
  labels: |
    Airfare => Flights|Air travel|Plane tickets|Airline spend ; Conference fees|Visas|Phone roaming
    Lodging => Hotels|Accommodation|Overnight stays|Room charges ; Client gifts|Laundry|Travel insurance
    Meals => Food and drink|Subsistence|Dining|Restaurants ; Office supplies|Subscriptions|Wi-Fi
    Ground transport => Taxis and trains|Cabs, rail and car hire|Surface travel|Land travel ; Couriers|Baggage fees|Printing
    Total => Total claimed|All expenses|Team total
    Strategy => Strategic Advisory|Corporate Strategy|Strategic Planning ; Audit|Cybersecurity
    Mergers & Acquisitions => M&A|Deals|Transaction Advisory|Takeovers ; Risk & Compliance|Forensics
    Business Development => BD|Biz Dev|New Business|Sales ; Software Development|Legal
    Public Relations => PR|Communications|Press Office|Media Relations ; Public Sector|Procurement
    Operations => Ops|Business Operations|Operations Team ; Actuarial|Data Science
    Tax Advisory => Taxation|Tax Consulting|Tax Services ; Pensions Advisory|Valuations
    Learning & Development => L&D|Training|Staff Education|Talent Development ; Research & Development|Recruiting|Facilities
    Executive Office => C-suite|Senior Leadership|Office of the CEO|Top Management ; Project Office|IT|Payroll
  questions: |
    M&A flights => cell("Mergers & Acquisitions", "Airfare")
    M&A visa fees => none
    What did PR spend on hotels? => cell("Public Relations", "Lodging")
    What did HR spend on hotels? => none
    How much did biz dev claim for food? => cell("Business Development", "Meals")
    How much did biz dev claim for gifts? => none
    Taxis and trains for Ops? => cell("Operations", "Ground transport")
    Conference tickets for Ops? => none
    L&D accommodation => cell("Learning & Development", "Lodging")
    R&D accommodation => none
    What did the C-suite spend on plane tickets? => cell("Executive Office", "Airfare")
    How many flights did the C-suite take? => none
    The tax team's dining bill => cell("Tax Advisory", "Meals")
    The audit team's dining bill => none
    Everything Ops claimed => cell("Operations", "Total")
    What Ops had budgeted => none
    Strategy's overnight stays cost how much? => cell("Strategy", "Lodging")
    cabs for the execs => cell("Executive Office", "Ground transport")
    BD air travel => cell("Business Development", "Airfare")
    + and their full claim? => cell("Business Development", "Total")
    restaurants, training team => cell("Learning & Development", "Meals")
    Firm-wide hotel spend => sum(column("Lodging"))
    Firm-wide phone roaming spend => none
    Flights and hotels for M&A together => cell("Mergers & Acquisitions", "Airfare") + cell("Mergers & Acquisitions", "Lodging")
    Flights and travel insurance for M&A together => none
    Who spends most on eating? => argmax(column("Meals"))
    Who has the most rejected claims? => none
    What share of PR's claims was food? => cell("Public Relations", "Meals") / cell("Public Relations", "Total") ; percent
    What share of PR's claims was rebilled to clients? => none
    average flight spend per team => mean(column("Airfare"))
    average flight spend per employee => none
    If we fly 25% less, what does the firm save? => sum(column("Airfare")) * q("25%")
    How much more did the execs spend on flying than BD? => cell("Executive Office", "Airfare") - cell("Business Development", "Airfare")
    How much more did the execs spend on flying than IT? => none
    Which teams spent more on hotels than flights? => labels(column("Lodging") > column("Airfare"))
    Did L&D claim more than PR overall? => cell("Learning & Development", "Total") > cell("Public Relations", "Total")
    PR and BD taxis combined => cell("Public Relations", "Ground transport") + cell("Business Development", "Ground transport")
    M&A's percentage of all hotel costs => cell("Mergers & Acquisitions", "Lodging") / sum(column("Lodging")) ; percent
    Ops total with hotel rates 10% higher => cell("Operations", "Total") + cell("Operations", "Lodging") * q("10%")
    the two groups with the lowest flight bills => labels(bottom(column("Airfare"), q("two")))
    Strategy's largest kind of expense => argmax(row("Strategy"))
    How many teams had accommodation above 8,000? => count(column("Lodging") > q("8,000"))
- owner: Tomas and Ruth Ekwueme
  implied: ["Total assets", "Total debts", "Net worth"]
  table: |
    What we have and what we owe
    |Jan 2024|Jan 2025
    Current account|£2,840|£3,615
    Savings account|£14,200|£18,900
    Workplace pensions|£96,500|£112,300
    Shares|£21,750|£24,180
    House|£335,000|£348,000
    Car|£13,400|£10,900
    Total assets|£483,690|£517,895
    Mortgage|£204,600|£195,200
    Student loans|£17,300|£14,850
    Credit cards|£3,120|£1,460
    Total debts|£225,020|£211,510
    Net worth|£258,670|£306,385
  labels: |
    Current account => Checking account|Everyday account|Day-to-day banking|Cheque account ; Premium Bonds|Crypto|Money lent to family
    Savings account => Rainy day fund|Deposit account|Cash savings|Easy-access saver ; Jewellery|Life policy|Gold coins
    Workplace pensions => Company retirement plans|Employer pension pots|Occupational schemes|Work pensions ; Endowment policy|Children's trust fund|Inheritance due
    Shares => Stocks|Equities|Stock market holdings|Share portfolio ; Gilts|Antiques|Timeshare
    House => Home|Our property|Main residence|Home value ; Woodland plot|Furniture|Narrowboat
    Car => Vehicle|Motor|Family car|Automobile ; Caravan|Bicycles|Piano
    Total assets => Total owned|All we have|Total of what we own
    Mortgage => Home loan|Owed on the house|Housing loan|Mortgage balance ; Car finance|Tax owed|Overdraft
    Student loans => University debt|Tuition borrowing|College loans|SLC balance ; Personal loans|Owed to parents|Sofa finance
    Credit cards => Card balances|Visa and Mastercard|Plastic|Card debt ; Credit union loan|Energy arrears|Dental payment plan
    Total debts => Total liabilities|Total owed|All we owe
    Net worth => Net assets|Wealth after debts|What we're worth|Own less owe
  questions: |
    What was in checking in Jan 2025? => cell("Current account", "Jan 2025")
    What was in premium bonds in Jan 2025? => none
    retirement pots, 2024 => cell("Workplace pensions", "Jan 2024")
    state pension forecast, 2024 => none
    What's our home valued at now? => cell("House", "Jan 2025")
    What's our holiday cottage valued at now? => none
    How much is left on the home loan in 2025? => cell("Mortgage", "Jan 2025")
    How much is left on the car loan in 2025? => none
    college debt 2024 => cell("Student loans", "Jan 2024")
    medical debt 2024 => none
    What were our stocks worth in 2024? => cell("Shares", "Jan 2024")
    What dividends did our stocks pay in 2024? => none
    Balance on the plastic in 2025 => cell("Credit cards", "Jan 2025")
    Limit on the plastic in 2025 => none
    vehicle value 2025 => cell("Car", "Jan 2025")
    How much had we put by in the deposit account in 2024? => cell("Savings account", "Jan 2024")
    How much did we earn in 2024? => none
    All our liabilities in 2025 => cell("Total debts", "Jan 2025")
    What's our overall wealth after debts, latest? => cell("Net worth", "Jan 2025")
    everything we owned in 2024 => cell("Total assets", "Jan 2024")
    uni loans now => cell("Student loans", "Jan 2025")
    How much equity do we have in the property in 2025? => cell("House", "Jan 2025") - cell("Mortgage", "Jan 2025")
    LTV in 2025 => cell("Mortgage", "Jan 2025") / cell("House", "Jan 2025") ; percent
    Debt to income in 2025 => none
    How much of the home loan did we pay down over the year? => cell("Mortgage", "Jan 2024") - cell("Mortgage", "Jan 2025")
    How much mortgage interest did we pay over the year? => none
    Checking plus savings, 2025 => cell("Current account", "Jan 2025") + cell("Savings account", "Jan 2025")
    Stocks plus jewellery, 2025 => none
    By what percent did the retirement funds grow? => (cell("Workplace pensions", "Jan 2025") - cell("Workplace pensions", "Jan 2024")) / cell("Workplace pensions", "Jan 2024") ; percent
    By what percent did the children's fund grow? => none
    If property prices fall 10% from 2025, what's our wealth after debts? => cell("Net worth", "Jan 2025") - cell("House", "Jan 2025") * q("10%")
    If the boat loses 10% from 2025, what's our wealth after debts? => none
    How much did the vehicle depreciate? => cell("Car", "Jan 2024") - cell("Car", "Jan 2025")
    What share of all we own in 2025 is the home? => cell("House", "Jan 2025") / cell("Total assets", "Jan 2025") ; percent
    Could our 2025 savings clear the college debt? => cell("Savings account", "Jan 2025") >= cell("Student loans", "Jan 2025")
    Could our 2025 savings clear the loan from Dad? => none
    average card balance across both dates => mean(row("Credit cards")), average(cell("Credit cards", "Jan 2024"), cell("Credit cards", "Jan 2025"))
    How much richer are we than a year earlier? => cell("Net worth", "Jan 2025") - cell("Net worth", "Jan 2024")
    Overpay £5,000 on the 2025 home loan. What's left? => cell("Mortgage", "Jan 2025") - q("£5,000")
    2024 liabilities apart from the home loan => cell("Total debts", "Jan 2024") - cell("Mortgage", "Jan 2024"), cell("Student loans", "Jan 2024") + cell("Credit cards", "Jan 2024")
    When were our equities worth more? => argmax(row("Shares"))
    stocks and retirement money together in 2025 => cell("Shares", "Jan 2025") + cell("Workplace pensions", "Jan 2025")
- owner: Portwell Freight Terminal
  table: |
    Warehouse performance by shift, week 12
    Measure|Morning|Afternoon|Night
    Orders picked|4,820|5,360|3,140
    Picking errors|29|48|37
    Pallets received|610|385|220
    Trailers loaded|42|67|31
    Permanent staff|58|61|33
    Agency staff|9|17|21
    Hours worked|2,510|2,930|2,020
    Absences|6|11|8
    Near misses|3|7|5
    Wage cost (£)|35,140|41,900|34,340
  labels: |
    Morning => AM shift|Earlies|First shift ; Weekend|Bank holiday
    Afternoon => PM shift|Lates|Second shift ; Saturday|On call
    Night => Overnight|Graveyard|Third shift|Nights ; Sunday|Relief crew
    Orders picked => Picks completed|Orders pulled|Orders assembled|Order picks ; Orders cancelled|Cycle counts|Returns processed
    Picking errors => Mispicks|Wrong picks|Selection mistakes|Pick faults ; Labelling errors|Damaged cartons|Stock-outs
    Pallets received => Inbound pallets|Skids in|Goods-in (pallets)|Pallets booked in ; Pallets shipped|Pallets repaired|Bins replenished
    Trailers loaded => Outbound loads|Trucks filled|Lorries loaded|Load-outs ; Trailers washed|Containers unstuffed|Late departures
    Permanent staff => Own employees|Perms|Core headcount|Direct hires ; Visitors|Vacancies|Forklifts in use
    Agency staff => Temps|Temporary workers|Labour hire|Agency heads ; Security staff|Apprentices|First aiders
    Hours worked => Labour hours|Man-hours|Time on the clock|Clocked hours ; Downtime hours|Forklift hours|Holiday hours
    Absences => No-shows|Staff off|Absentees|Call-outs ; Late starts|Leavers|Disciplinaries
    Near misses => Close calls|Near hits|Narrowly avoided accidents ; Injuries|Safety audits|Fire drills
    Wage cost (£) => Payroll (£)|Labour spend (£)|Pay bill (£)|Staff cost (£) ; Energy cost (£)|Damage claims (£)|Packaging (£)
  questions: |
    How many temps are on nights? => cell("Agency staff", "Night")
    How many supervisors are on nights? => none
    mispicks on the early shift => cell("Picking errors", "Morning")
    packing errors on the early shift => none
    How many lorries did the afternoon crew fill? => cell("Trailers loaded", "Afternoon")
    How many lorries did the weekend crew fill? => none
    inbound pallets overnight => cell("Pallets received", "Night")
    damaged pallets overnight => none
    Our own employees on the AM shift? => cell("Permanent staff", "Morning")
    What's payroll for the graveyard shift? => cell("Wage cost (£)", "Night")
    What's the power cost for the graveyard shift? => none
    close calls in the afternoon => cell("Near misses", "Afternoon")
    actual injuries in the afternoon => none
    How many no-shows did mornings have? => cell("Absences", "Morning")
    How many late arrivals did mornings have? => none
    man-hours, PM shift => cell("Hours worked", "Afternoon")
    overtime hours, PM shift => none
    How many orders did the early crew pull? => cell("Orders picked", "Morning")
    labour bill for mornings => cell("Wage cost (£)", "Morning")
    Picking mistakes at night => cell("Picking errors", "Night")
    contract workers in the afternoon => cell("Agency staff", "Afternoon")
    Perms and temps together on nights => cell("Permanent staff", "Night") + cell("Agency staff", "Night")
    Perms and trainees together on nights => none
    picks per labour hour in the morning => cell("Orders picked", "Morning") / cell("Hours worked", "Morning")
    picks per forklift in the morning => none
    Mistake rate for the afternoon => cell("Picking errors", "Afternoon") / cell("Orders picked", "Afternoon") ; percent
    On-time dispatch rate for the afternoon => none
    Which shift leans on the most temps? => argmax(row("Agency staff"))
    Which shift handles the most returns? => none
    Payroll for all three shifts => sum(row("Wage cost (£)"))
    Bonuses for all three shifts => none
    Average hourly pay overnight => cell("Wage cost (£)", "Night") / cell("Hours worked", "Night")
    How many more trucks get loaded in the afternoon than at night? => cell("Trailers loaded", "Afternoon") - cell("Trailers loaded", "Night")
    How many more containers get unloaded in the afternoon than at night? => none
    With a 7% raise, what's the night payroll? => cell("Wage cost (£)", "Night") * (1 + q("7%"))
    Are there more close calls at night than in the morning? => cell("Near misses", "Night") > cell("Near misses", "Morning")
    What share of goods-in pallets arrives on the early shift? => cell("Pallets received", "Morning") / sum(row("Pallets received")) ; percent
    mean people off per shift => mean(row("Absences"))
    mean conveyor breakdowns per shift => none
    Who makes the fewest mistakes? => argmin(row("Picking errors"))
    labour cost per order, afternoons => cell("Wage cost (£)", "Afternoon") / cell("Orders picked", "Afternoon")
    Make 10 night temps permanent. How many perms then? => cell("Permanent staff", "Night") + q("10")
