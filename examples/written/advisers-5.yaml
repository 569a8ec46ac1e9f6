- owner: Greyling Haulage Ltd
  implied: ["Total costs", "EBIT"]
  table: |
    Five-year record (£000)

    Year|Rev|Fuel|Drivers' pay|Tolls|Maint|Ins|Total costs|EBIT|Capex|Divs
    2020|3,100|720|1,150|95|280|160|2,405|695|410|100
    2021|3,420|850|1,290|104|305|171|2,720|700|260|150
    2022|3,980|1,240|1,480|118|342|190|3,370|610|590|0
    2023|4,150|1,110|1,590|131|398|226|3,455|695|330|120
    2024|4,460|1,085|1,720|142|371|262|3,580|880|720|200
  labels: |
    Rev => Turnover|Sales|Haulage income|Revenue ; Fleet value|Borrowings|Debtors
    Fuel => Diesel|Derv|Fuel & oil ; Tyres|Depot rent|Road tax
    Drivers' pay => Driver wages|Trucker payroll|Crew salaries ; Directors' pay|Subcontractors|Drivers' training
    Tolls => Road charges|Turnpike & bridge fees|Motorway fees ; Fines|Parking|Ferries
    Maint => Repairs|Servicing|Workshop costs|R&M ; Leasing|Telematics|Advertising
    Ins => Insurance|Fleet cover|Premiums ; Licences|Legal|Rates
    Total costs => Total expenses|All outgoings|Total opex
    EBIT => Operating profit|Trading result|Profit before interest and tax
    Capex => Capital spend|Asset purchases|Fleet investment ; Disposals|Depreciation|Tax paid
    Divs => Dividends|Paid to shareholders|Distributions ; Interest|New loans|Donations
  questions: |
    Sales in 2023? => cell("2023", "Rev") ; thousand
    Sales in 2018? => none
    What did diesel cost them in 2022? => cell("2022", "Fuel") ; thousand
    What did parking fines cost them in 2022? => none
    Latest operating profit => cell("2024", "EBIT") ; thousand
    Latest bank debt => none
    How much has been paid to shareholders in total? => sum(column("Divs")) ; thousand
    How much has been paid in tax in total? => none
    Average yearly capital expenditure => mean(column("Capex")) ; thousand
    Average yearly depreciation => none
    Which year had the biggest repair bill? => argmax(column("Maint"))
    Which year had the biggest fleet? => none
    Percentage rise in insurance from 2020 to 2024 => (cell("2024", "Ins") - cell("2020", "Ins")) / cell("2020", "Ins") ; percent
    Percentage rise in insurance from 2019 to 2024 => none
    Operating margin in 2022 => cell("2022", "EBIT") / cell("2022", "Rev") ; percent
    Wages as a share of turnover in 2024 => cell("2024", "Drivers' pay") / cell("2024", "Rev") ; percent
    Warehouse rent as a share of turnover in 2024 => none
    Fuel and road charges together in 2021 => cell("2021", "Fuel") + cell("2021", "Tolls") ; thousand
    Fuel and ferry charges together in 2021 => none
    In which year was no dividend paid? => labels(column("Divs") == 0)
    How many years did they invest more than 400? => count(column("Capex") > q("400"))
    Yearly compound growth in turnover from 2020 to 2024 => cagr(cell("2020", "Rev"), cell("2024", "Rev")) ; percent
    Revenue per mile in 2024 => none
    Did earnings cover investment in 2022? => cell("2022", "EBIT") >= cell("2022", "Capex")
    Did earnings cover interest in 2022? => none
    2024 operating profit with diesel 20% dearer => cell("2024", "EBIT") - cell("2024", "Fuel") * q("20%") ; thousand
    What's 5 times the 2024 earnings before interest and tax? => cell("2024", "EBIT") * q("5") ; thousand
    What's the 2025 forecast for turnover? => none
    How much did total expenses go up from 2021 to 2022? => cell("2022", "Total costs") - cell("2021", "Total costs") ; thousand
    Least profitable year => argmin(column("EBIT"))
    Lose a contract worth 600 and 2024 revenue is? => cell("2024", "Rev") - q("600") ; thousand
    Maintenance spend from 2022 to 2024 inclusive => sum(where(column("Maint"), between(q("2022"), q("2024")))) ; thousand
    Drivers want 6%. What would 2024's wage bill become? => cell("2024", "Drivers' pay") * (1 + q("6%")) ; thousand
    Payout ratio in 2021, dividends over operating profit => cell("2021", "Divs") / cell("2021", "EBIT") ; percent
    Halve 2024's capital spending. What's left? => cell("2024", "Capex") / 2 ; thousand
    Highest annual fuel bill => max(column("Fuel")) ; thousand
    Operating profit less capex in 2023 => cell("2023", "EBIT") - cell("2023", "Capex") ; thousand
    What did it cost to insure the business in 2021? => cell("2021", "Ins") ; thousand
    Mean profit over the last three years => mean(last(column("EBIT"), q("three"))) ; thousand
- owner: Bellamy Event Catering
  table: |
    Bookings 2025
    Bkg|Event dt|Type|Venue|Pax|Quote|Dep|Food cost|Staff hrs
    K11|10/05/2025|Wedding|Oak Barn|120|9,600|2,400|2,750|96
    K12|22/05/2025|Corporate|Guildhall|60|2,700|0|820|28
    K13|07/06/2025|Wedding|Lake House|150|12,750|3,200|3,600|130
    K14|19/06/2025|Birthday|Oak Barn|40|1,800|450|560|18
    K15|28/06/2025|Wedding|Oak Barn|95|7,900|2,000|2,280|82
    K16|09/07/2025|Corporate|Guildhall|200|8,400|1,000|2,500|74
    K17|26/07/2025|Charity|Lake House|110|4,400|0|1,650|52
    K18|15/08/2025|Corporate|Lake House|75|3,750|900|1,040|33
    K19|30/08/2025|Wedding|Guildhall|135|11,200|2,800|3,150|118
  labels: |
    Event dt => Function date|Held on|Day of event
    Type => Occasion|Event kind|Function ; Menu|Booked via
    Venue => Location|Held at|Site ; Head chef|Service style
    Pax => Guests|Covers|Attendees|Heads ; Tables|Courses|Miles
    Quote => Price|Agreed fee|Contract value|Estimate to client ; Corkage|Tips|Venue hire
    Dep => Deposit|Down payment|Paid upfront|Advance ; Discount|Breakages|VAT
    Food cost => Ingredients|Provisions|Kitchen spend ; Drink cost|Linen hire|Transport
    Staff hrs => Labour hours|Crew time|Man-hours ; Van hrs|Dishes|Days' notice
    Wedding => Marriage reception|Nuptials|Bridal ; Funeral|Graduation|Christening
    Corporate => Business|Company function|B2B ; Anniversary|School prom|Festival
    Birthday => Bday party|Birthday bash|Milestone birthday ; Retirement|Engagement|Baby shower
    Charity => Fundraiser|Non-profit|Benefit gala ; Sports dinner|Reunion|Wake
  questions: |
    What's the order book worth? => sum(column("Quote"))
    How much have they taken in deposits? => sum(column("Dep"))
    How much have they taken in tips? => none
    How many guests at K13? => cell("K13", "Pax")
    How many vegetarians at K13? => none
    Revenue from weddings => sum(where(column("Quote"), "Wedding"))
    + and from business events? => sum(where(column("Quote"), "Corporate"))
    Revenue from funerals => none
    Price per head on K16 => cell("K16", "Quote") / cell("K16", "Pax")
    How many functions are at Oak Barn? => count(where(rows(), "Oak Barn"))
    How many functions are at Mill Court? => none
    Ingredients as a percentage of the quoted value => sum(column("Food cost")) / sum(column("Quote")) ; percent
    Drinks cost as a percentage of the quoted value => none
    Which job needs the most labour? => argmax(column("Staff hrs"))
    Which chef has the most jobs? => none
    Average party size => mean(column("Pax"))
    Value of June's events => sum(where(column("Quote"), q("June")))
    Value of September's events => none
    What's left to pay on K15 after the down payment? => cell("K15", "Quote") - cell("K15", "Dep")
    What's left to pay on K25 after the down payment? => none
    Which bookings have paid nothing up front? => labels(column("Dep") == 0)
    Which bookings came through the website? => none
    Best location by value => argmax(sum_by(column("Quote"), "Venue"))
    Covers at birthdays and charity dos together => sum(where(column("Pax"), "Birthday" or "Charity"))
    Covers at birthdays and christenings together => none
    Where is K18 being held? => cell("K18", "Venue")
    Who is the client for K18? => none
    How much bigger is August than July in value? => sum(where(column("Quote"), q("August"))) - sum(where(column("Quote"), q("July")))
    At £14 an hour, what do all the staff hours cost? => sum(column("Staff hrs")) * q("£14")
    Ingredient costs with 9% inflation => sum(column("Food cost")) * (1 + q("9%"))
    Equipment hire with 9% inflation => none
    If K19 cancels, what's the book worth? => sum(column("Quote")) - cell("K19", "Quote")
    How many events are for over 100 people? => count(column("Pax") > q("100"))
    K11's price less its food => cell("K11", "Quote") - cell("K11", "Food cost")
    When is K17? => cell("K17", "Event dt")
    Add 25 guests to K12 and how many are coming? => cell("K12", "Pax") + q("25")
    Cheapest booking => argmin(column("Quote"))
    What would a 25% deposit on K16 have been? => cell("K16", "Quote") * q("25%")
    Number of jobs by kind of event => items(count_by(rows(), "Type"))
    Are weddings more than half the quoted value? => sum(where(column("Quote"), "Wedding")) > sum(column("Quote")) / 2
- owner: Lumen Kids Apparel
  table: |
    E-commerce dashboard, 2025

    Metric|Mar|Apr|May|Jun|Jul|Aug|Sep
    Sessions|41,000|44,500|48,200|46,100|52,700|68,400|57,300
    Orders|820|935|1,060|968|1,107|1,642|1,261
    Gross sales ($)|49,200|54,230|64,660|57,112|63,099|105,088|78,182
    Returns ($)|3,900|4,700|5,100|5,600|4,800|8,200|9,400
    Ad spend ($)|9,000|9,500|11,000|10,200|12,500|19,000|13,400
    New custs|510|560|640|545|655|1,010|690
    Email subs|12,400|12,950|13,600|14,050|14,700|15,900|16,450
  labels: |
    Sessions => Site visits|Traffic|Web visits ; Ad impressions|Reviews|Chat queries
    Orders => Purchases|Checkouts|Transactions ; Abandoned carts|Wishlist adds|Late orders
    Gross sales ($) => Revenue before returns ($)|GMV ($)|Takings ($) ; Shipping cost ($)|Stock value ($)|Gross margin ($)
    Returns ($) => Refunds ($)|Goods sent back ($)|Credits for returned items ($) ; Discounts ($)|Sales tax ($)|Gift cards ($)
    Ad spend ($) => Paid media ($)|Marketing cost ($)|Advertising ($) ; Packaging spend ($)|Platform fees ($)|Payroll ($)
    New custs => First-time buyers|Customers acquired|New shoppers ; Repeat custs|New styles|Complaints
    Email subs => Mailing list|Newsletter sign-ups|Email audience ; Instagram followers|Email bounces|App installs
  questions: |
    How much traffic did the site get in July? => cell("Sessions", "Jul")
    How much traffic did the site get in February? => none
    Revenue in August? => cell("Gross sales ($)", "Aug")
    + net of returns? => cell("Gross sales ($)", "Aug") - cell("Returns ($)", "Aug")
    Shipping costs in August? => none
    Total marketing outlay => sum(row("Ad spend ($)"))
    Total cost of goods => none
    Average order value in May => cell("Gross sales ($)", "May") / cell("Orders", "May")
    Average delivery time in May => none
    Conversion rate for June => cell("Orders", "Jun") / cell("Sessions", "Jun") ; percent
    Bounce rate for June => none
    What does it cost in advertising to win one customer in September? => cell("Ad spend ($)", "Sep") / cell("New custs", "Sep")
    How big is the mailing list now? => cell("Email subs", "Sep")
    How big is the Instagram following now? => none
    Worst month for refunds => argmax(row("Returns ($)"))
    Worst month for stock-outs => none
    Sales in the second quarter => sum(where(row("Gross sales ($)"), q("second quarter")))
    Sales in the fourth quarter => none
    Average first-time buyers per month => mean(row("New custs"))
    Average app downloads per month => none
    How much did purchases drop in number from August to September? => cell("Orders", "Aug") - cell("Orders", "Sep")
    What percent of April's revenue was sent back? => cell("Returns ($)", "Apr") / cell("Gross sales ($)", "Apr") ; percent
    What percent of April's revenue came from Canada? => none
    Newsletter growth from March to September, percent => (cell("Email subs", "Sep") - cell("Email subs", "Mar")) / cell("Email subs", "Mar") ; percent
    Newsletter growth from January to September, percent => none
    Advertising plus returns in July => cell("Ad spend ($)", "Jul") + cell("Returns ($)", "Jul")
    Advertising plus payment fees in July => none
    How many months topped 1,000 orders? => count(row("Orders") > q("1,000"))
    Sales per ad dollar in March => cell("Gross sales ($)", "Mar") / cell("Ad spend ($)", "Mar")
    Cut September's marketing by 25%. What's the new spend? => cell("Ad spend ($)", "Sep") * (1 - q("25%"))
    If returns were halved across the period, what would they total? => sum(row("Returns ($)")) / 2
    Were there more visits in June than May? => cell("Sessions", "Jun") > cell("Sessions", "May")
    The three best months for turnover => labels(top(row("Gross sales ($)"), q("three")))
    With 200 extra orders, what would June have had? => cell("Orders", "Jun") + q("200")
    Customers acquired since July => sum(where(row("New custs"), since(q("July"))))
    September sales at an annual rate => cell("Gross sales ($)", "Sep") * 12
    Lowest monthly number of visits => min(row("Sessions"))
    What if July's takings had been 15% better? => cell("Gross sales ($)", "Jul") * (1 + q("15%"))
    Which months had advertising under $10,000? => labels(row("Ad spend ($)") < q("$10,000"))
    Total revenue without August => sum(row("Gross sales ($)")) - cell("Gross sales ($)", "Aug")
- owner: Tolland Engineering Co
  implied: ["Total"]
  table: |
    Employment cost by section, 2025 (£)

    Dept|HC|Vacs|Salaries|Er NI|Pension|Agency|Trng
    Machining|24|2|792,000|87,000|39,600|46,000|8,500
    Assembly|31|4|868,000|91,000|43,400|112,000|6,200
    QA|6|0|222,000|25,000|11,100|0|4,800
    Stores|5|1|130,000|13,000|6,500|18,000|900
    Sales|7|1|336,000|41,000|16,800|0|5,400
    Finance|4|0|184,000|22,000|9,200|7,000|3,100
    Total|77|8|2,532,000|279,000|126,600|183,000|28,900
  labels: |
    HC => Headcount|Employees|Staff in post|People ; Leavers|Apprenticeships ended|Grievances
    Vacs => Vacancies|Open roles|Unfilled posts ; Promotions|Sick days|Retirements
    Salaries => Base pay|Wages|Gross payroll ; Redundancy|Travel|Workwear
    Er NI => Employer's National Insurance|Payroll tax|Social security ; Apprenticeship levy|Health cover|Bonuses
    Pension => Retirement contributions|Superannuation|Er pension ; Life cover|Overtime|Car allowance
    Agency => Temps|Contract labour|Hired-in staff ; Recruitment ads|Canteen|Relocation
    Trng => Training|Courses|L&D|Skills development ; PPE|Sick pay|Social events
    Machining => Machine shop|CNC|Turning & milling ; Paint shop|Welding|Foundry
    Assembly => Build line|Fitting shop|Assy ; Maintenance|Design|Plating
    QA => Quality|Inspection|Quality assurance ; HR|IT|Toolroom
    Stores => Warehouse|Stockroom|Materials handling ; Purchasing|Security|R&D
    Sales => Commercial|Business development|Selling ; Field service|Legal|Planning
    Finance => Accounts|Accounting|Controller's office ; Health & safety|Transport|Facilities
    Total => All sections|Whole company|Grand total
  questions: |
    How many people does the firm employ? => cell("Total", "HC"), sum(column("HC"))
    How many apprentices does the firm employ? => none
    What's the wage bill in quality assurance? => cell("QA", "Salaries")
    + and in accounts? => cell("Finance", "Salaries")
    What's the wage bill in marketing? => none
    How many open positions are there in Assembly? => cell("Assembly", "Vacs")
    How many leavers were there in Assembly? => none
    Total national insurance => cell("Total", "Er NI"), sum(column("Er NI"))
    Total health insurance => none
    Which team relies most on temps, by cost? => argmax(column("Agency"))
    Which team does the most overtime? => none
    Average salary per head in Machining => cell("Machining", "Salaries") / cell("Machining", "HC")
    Average salary per head in Welding => none
    What's spent on training the warehouse staff? => cell("Stores", "Trng")
    Pay plus retirement contributions for Sales => cell("Sales", "Salaries") + cell("Sales", "Pension")
    Pay plus commission for Sales => none
    Assembly's share of the workforce => cell("Assembly", "HC") / cell("Total", "HC") ; percent
    Women's share of the workforce => none
    Which departments are fully staffed? => labels(column("Vacs") == 0)
    How many sections have more than 6 employees? => count(column("HC") > q("6"))
    Machining and Assembly headcount combined => cell("Machining", "HC") + cell("Assembly", "HC")
    Machining and Paint shop headcount combined => none
    How much more does Assembly spend on temporary labour than Machining? => cell("Assembly", "Agency") - cell("Machining", "Agency")
    How much more does Assembly spend on temporary labour than in 2024? => none
    Salaries after a 3.5% settlement => cell("Total", "Salaries") * (1 + q("3.5%"))
    Headcount with every vacancy filled => cell("Total", "HC") + cell("Total", "Vacs")
    Average training spend per department => mean(column("Trng"))
    Average recruitment fees per department => none
    Smallest team => argmin(column("HC"))
    Outsource Finance and what's the salary total? => cell("Total", "Salaries") - cell("Finance", "Salaries")
    Outsource IT and what's the salary total? => none
    Pension cost as a percentage of pay => cell("Total", "Pension") / cell("Total", "Salaries") ; percent
    Which department has the highest pay per person? => argmax(column("Salaries") / column("HC"))
    Cut agency by 40%: saving? => cell("Total", "Agency") * q("40%")
    Does Sales cost more in wages than QA? => cell("Sales", "Salaries") > cell("QA", "Salaries")
    Monthly payroll, salaries only => cell("Total", "Salaries") / 12
    Hire 3 more into QA and the team is how big? => cell("QA", "HC") + q("3")
    List staff numbers by section. => items(column("HC"))
    If the training budget doubled, what would it be? => cell("Total", "Trng") * 2
    Employer's NI for Stores => cell("Stores", "Er NI")
- owner: Juniper & Ash Hair Studio
  implied: ["Total assets", "Total liabs", "Owner's equity"]
  table: |
    What we own and owe (AUD)

    |FY2024|FY2025
    Assets
    Chq acct|18,400|26,900
    Savings|30,000|22,000
    Retail stock|7,600|9,100
    Fit-out|64,000|57,500
    Vehicle|21,000|16,800
    Rental bond|9,000|9,700
    Total assets|150,000|142,000
    Liabilities
    Credit card|4,300|7,800
    GST payable|6,100|6,900
    Gift vouchers|3,600|5,300
    Car loan|17,000|12,000
    Director loan|45,000|25,000
    Total liabs|76,000|57,000
    Owner's equity|74,000|85,000
  labels: |
    Chq acct => Everyday account|Checking|Current account|Transaction account ; Till float|Client debts|Prepaid insurance
    Savings => Deposit account|Rainy-day fund|High-interest saver ; Shares|Goodwill|Tax refund due
    Retail stock => Products for sale|Inventory|Shelf goods ; Website|Towels & gowns|Debtors
    Fit-out => Leasehold improvements|Salon fixtures|Shopfitting ; Trademark|Computers|Land
    Vehicle => Car|Motor|Company auto ; Dryers & tools|Coffee machine|Artwork
    Rental bond => Lease deposit|Security held by landlord|Tenancy deposit ; Government bond|Franchise licence|Staff advances
    Total assets => Total owned|All assets|Everything we own
    Credit card => Visa balance|Card debt|Amex owing ; Overdraft|Supplier credit|Wages owing
    GST payable => Sales tax owed|BAS GST due|VAT liability ; Super payable|Income tax due|Leave accrued
    Gift vouchers => Unredeemed gift cards|Gift certificates|Prepaid cards outstanding ; Rent arrears|Trade creditors|PAYG withheld
    Car loan => Vehicle finance|Auto note|Motor HP ; Equipment loan|Mortgage|Tax plan
    Director loan => Owed to owner|Shareholder advance|Proprietor's lending ; Bank loan|Make-good provision|Accruals
    Total liabs => Total owed|All debts|Total liabilities
    Owner's equity => Net worth|Net assets|Proprietor's capital
  questions: |
    What's in the cheque account now? => cell("Chq acct", "FY2025")
    What's in the till float now? => none
    How much does the business owe its director? => cell("Director loan", "FY2025")
    + and in FY2024? => cell("Director loan", "FY2024")
    How much does the business owe its suppliers? => none
    Cash in both accounts together, FY2025 => cell("Chq acct", "FY2025") + cell("Savings", "FY2025")
    Savings and shares together, FY2025 => none
    What's the car worth on the books? => cell("Vehicle", "FY2025")
    What's the brand worth on the books? => none
    Net worth in FY2024 => cell("Owner's equity", "FY2024")
    Net worth in FY2023 => none
    How big is the deposit with the landlord? => cell("Rental bond", "FY2025")
    How big is the monthly rent? => none
    By how much have total debts come down? => cell("Total liabs", "FY2024") - cell("Total liabs", "FY2025")
    By how much have takings gone up? => none
    Sales tax owing at FY2025 => cell("GST payable", "FY2025")
    Superannuation owing at FY2025 => none
    Largest thing they own in FY2025 => argmax(column("FY2025", "Savings"))
    Biggest debt in FY2024 => argmax(column("FY2024", "Car loan"))
    Liabilities as a percentage of assets, FY2025 => cell("Total liabs", "FY2025") / cell("Total assets", "FY2025") ; percent
    Profit as a percentage of assets, FY2025 => none
    Percent increase in the card balance => (cell("Credit card", "FY2025") - cell("Credit card", "FY2024")) / cell("Credit card", "FY2024") ; percent
    Percent increase in the overdraft => none
    Is the car worth more than its finance in FY2025? => cell("Vehicle", "FY2025") > cell("Car loan", "FY2025")
    Average inventory over both years => mean(row("Retail stock"))
    Average debtors over both years => none
    How many liabilities exceed 7,000 in FY2025? => count(column("FY2025", "Car loan") > q("7,000"))
    If the director waives her loan, what's equity? => cell("Owner's equity", "FY2025") + cell("Director loan", "FY2025")
    Suppose 30% of the vouchers are never redeemed. How much is that? => cell("Gift vouchers", "FY2025") * q("30%")
    Take 10,000 out of savings and what remains? => cell("Savings", "FY2025") - q("10,000")
    Take 10,000 off the equipment lease and what remains? => none
    How much was paid off the vehicle finance in the year? => cell("Car loan", "FY2024") - cell("Car loan", "FY2025")
    Value of the salon refurbishment in FY2024 => cell("Fit-out", "FY2024")
    List the FY2025 debts. => items(column("FY2025", "Car loan"))
    I'd value the fit-out at half its FY2025 figure. That is? => cell("Fit-out", "FY2025") / 2
    Total assets leaving out the car, FY2025 => cell("Total assets", "FY2025") - cell("Vehicle", "FY2025")
    Products held for resale in FY2025 => cell("Retail stock", "FY2025")
    Growth in net assets, in dollars => cell("Owner's equity", "FY2025") - cell("Owner's equity", "FY2024")
    Which debts rose over the year? => labels(column("FY2025", "Car loan") > column("FY2024", "Car loan"))
    Latest stock with 20% knocked off => cell("Retail stock", "FY2025") * (1 - q("20%"))
- owner: Ferncliff Timber Yard
  table: |
    Inv no|Inv date|Cust|Terr|Prod grp|M3|Net amt|Frt|COGS
    FT-61|2024-11-05|Noble Frames|Coast|Softwood|14|5,320|210|3,780
    FT-62|2024-11-21|Oakline Kitchens|City|Hardwood|3|4,050|90|2,610
    FT-63|2024-12-04|Parr Fencing|Valley|Treated|22|7,480|340|5,720
    FT-64|2024-12-17|Noble Frames|Coast|Plywood|8|3,920|160|2,960
    FT-65|2025-01-09|Quayside Boats|Coast|Hardwood|5|7,250|180|4,400
    FT-66|2025-01-23|Parr Fencing|Valley|Softwood|18|6,660|300|4,860
    FT-67|2025-02-06|Oakline Kitchens|City|Plywood|6|3,060|0|2,220
    FT-68|2025-02-19|Noble Frames|Coast|Softwood|25|9,250|390|6,750
    FT-69|2025-03-07|Rook Roofing|Valley|Treated|11|3,850|170|2,860
    FT-70|2025-03-24|Oakline Kitchens|City|Hardwood|4|5,600|0|3,520
  labels: |
    Cust => Buyer|Client|Invoiced to ; Haulier|Sawmill
    Terr => Territory|Region|Sales area ; Rep|Terms
    Prod grp => Timber type|Category|Product family ; Finish|Certification
    Net amt => Sales value|Revenue|Invoiced ex tax ; Tax amt|Rebate|Deposit
    Frt => Freight|Delivery|Haulage|Carriage ; Cutting charge|Pallet fee|Commission
    COGS => Cost of sales|Timber cost|Buy-in value ; Storage cost|Discount|Credit notes
    Coast => Coastal|Seaboard|Shoreline ; Highlands|Islands
    City => Urban|Metro|Town ; Moors|Export
    Valley => Vale|Dale|Valley district ; Border|Lakes
    Softwood => Pine & spruce|Conifer|S/wood ; MDF|Veneer|Firewood
    Hardwood => Oak & ash|Broadleaf|H/wood ; Hardboard|Chipboard|Bamboo
    Treated => Tanalised|Pressure-preserved|Preserved timber ; Reclaimed|Laminate|Mouldings
    Plywood => Ply|Ply sheets|Multi-ply board ; OSB|Composite decking|Ironmongery
  questions: |
    What were sales in 2025? => sum(where(column("Net amt"), q("2025")))
    + and in 2024? => sum(where(column("Net amt"), q("2024")))
    What were sales in 2023? => none
    Total cost of goods sold => sum(column("COGS"))
    Total wages => none
    Gross profit overall, sales less cost of goods => sum(column("Net amt")) - sum(column("COGS"))
    How many cubic metres of softwood went out? => sum(where(column("M3"), "Softwood"))
    How many cubic metres of chipboard went out? => none
    What was charged for haulage in all? => sum(column("Frt"))
    What was charged for cutting in all? => none
    Which territory has the highest turnover? => argmax(sum_by(column("Net amt"), "Terr"))
    Which salesman has the highest turnover? => none
    How much business has Parr Fencing given them? => sum(where(column("Net amt"), "Parr Fencing"))
    How much business has Stroud Sheds given them? => none
    Average invoice value in the City => mean(where(column("Net amt"), "City"))
    Average invoice value in the Highlands => none
    Noble Frames as a percentage of revenue => sum(where(column("Net amt"), "Noble Frames")) / sum(column("Net amt")) ; percent
    What did the timber on FT-65 cost them? => cell("FT-65", "COGS")
    Has FT-65 been paid? => none
    Hardwood and plywood revenue combined => sum(where(column("Net amt"), "Hardwood" or "Plywood"))
    Hardwood and decking revenue combined => none
    Change in billing from January to February => sum(where(column("Net amt"), q("February"))) - sum(where(column("Net amt"), q("January")))
    Change in billing from March to April => none
    How many invoices had free carriage? => count(column("Frt") == 0)
    How many invoices had a discount? => none
    Price per cubic metre on FT-62 => cell("FT-62", "Net amt") / cell("FT-62", "M3")
    Largest load by volume => argmax(column("M3"))
    Who was billed on FT-69? => cell("FT-69", "Cust")
    Which lorry delivered FT-69? => none
    Cost of sales if timber prices go up 7% => sum(column("COGS")) * (1 + q("7%"))
    Revenue without Oakline Kitchens => sum(where(column("Net amt"), not "Oakline Kitchens"))
    Sales by product group => items(sum_by(column("Net amt"), "Prod grp"))
    FT-68 with 250 credited back => cell("FT-68", "Net amt") - q("250")
    How many buyers do they have? => distinct(rows(), "Cust")
    If freight charges doubled, what would they total? => sum(column("Frt")) * 2
    Did the Valley buy more volume than the Coast? => sum(where(column("M3"), "Valley")) > sum(where(column("M3"), "Coast"))
    Which invoices exceed 7,000? => labels(column("Net amt") > q("7,000"))
    Gross margin percentage on FT-63 => (cell("FT-63", "Net amt") - cell("FT-63", "COGS")) / cell("FT-63", "Net amt") ; percent
    Treated sales after a 4% price rise => sum(where(column("Net amt"), "Treated")) * (1 + q("4%"))
    Top two clients by revenue => items(top(sum_by(column("Net amt"), "Cust"), q("two")))
- owner: Corvid Games Studio
  implied: ["Var", "Var %", "Total opex"]
  table: |
    Overheads: plan vs actual, Q3 2025 ($)

    Acct|Plan|Actual|Var|Var %
    Payroll|410,000|422,300|12,300|3.0%
    Contractors|80,000|104,000|24,000|30.0%
    Hosting|36,000|32,400|-3,600|-10.0%
    SW licences|22,000|23,100|1,100|5.0%
    T&E|15,000|9,000|-6,000|-40.0%
    Prof fees|12,000|18,600|6,600|55.0%
    Recruiting|20,000|15,000|-5,000|-25.0%
    Office lease|45,000|45,000|0|0.0%
    Total opex|640,000|669,400|29,400|4.6%
  labels: |
    Plan => Budget|Target|Planned ; Last quarter
    Actual => Spent|Incurred|Outturn ; Committed|Next-quarter forecast
    Var => Difference|Over/(under)|Gap to plan
    Var % => Difference %|Over/(under) %|Deviation %
    Payroll => Salaries|Staff wages|Employee pay ; Travel|Marketing|Insurance
    Contractors => Freelancers|Outsourced labor|External talent ; Dev kits|Conventions|Royalties
    Hosting => Cloud|Servers|AWS & infrastructure ; Phones|Event catering|Localization
    SW licences => Software|Tools & subscriptions|SaaS seats ; Music licences|Hardware|Training
    Prof fees => Legal & accounting|Advisers|Professional services ; Bank fees|Platform fees|Snacks
    Recruiting => Hiring costs|Talent acquisition|Headhunters ; Severance|Team events|Depreciation
    Office lease => Rent|Studio space|Premises ; Office supplies|Utilities|Cleaning
    Total opex => Total overheads|All running costs|Total operating expenses
  questions: |
    What did freelancers cost? => cell("Contractors", "Actual")
    + what had been budgeted? => cell("Contractors", "Plan")
    What did advertising cost? => none
    Travel and entertainment budget? => cell("T&E", "Plan")
    Hardware budget? => none
    How much rent was paid? => cell("Office lease", "Actual")
    How much interest was paid? => none
    Total operating expenses for the quarter => cell("Total opex", "Actual")
    Total operating expenses for Q2 => none
    How far over were lawyers and accountants? => cell("Prof fees", "Var")
    How far over were utilities? => none
    Which line overran most in dollars? => argmax(column("Var"))
    + and in percentage terms? => argmax(column("Var %"))
    Which game overran most in dollars? => none
    Salaries as a share of actual overheads => cell("Payroll", "Actual") / cell("Total opex", "Actual") ; percent
    Salaries as a share of revenue => none
    Servers and software together, actual => cell("Hosting", "Actual") + cell("SW licences", "Actual")
    Servers and phones together, actual => none
    How many items came in under budget? => count(column("Var") < 0)
    How much did we save on hiring costs against plan? => cell("Recruiting", "Plan") - cell("Recruiting", "Actual")
    How much did we save on insurance against plan? => none
    By what percent did wages exceed plan? => cell("Payroll", "Var %") ; percent
    Which cost was exactly on budget? => labels(column("Var") == 0)
    Average actual spend per line => mean(column("Actual"))
    What's the forecast for Q4 payroll? => none
    Did we spend more on travel than on recruitment? => cell("T&E", "Actual") > cell("Recruiting", "Actual")
    Did we spend more on travel than on training? => none
    Actual overheads with contractors halved => cell("Total opex", "Actual") - cell("Contractors", "Actual") / 2
    Rent goes up 8%. What's the new quarterly figure? => cell("Office lease", "Actual") * (1 + q("8%"))
    Full-year run rate of actual spending => cell("Total opex", "Actual") * 4
    How many developers are on the payroll? => none
    What's the second largest actual cost? => arglarge(column("Actual"), q("second"))
    Monthly cloud bill, actual => cell("Hosting", "Actual") / 3
    Add $30,000 to the salary budget and it's? => cell("Payroll", "Plan") + q("$30,000")
    A 5% cut across all actual spend saves? => cell("Total opex", "Actual") * q("5%")
    List the overspent accounts. => labels(column("Var") > 0)
    Non-payroll spending, actual => cell("Total opex", "Actual") - cell("Payroll", "Actual")
    Overall overspend => cell("Total opex", "Var")
    Smallest budget line => argmin(column("Plan"))
    With no travel at all, what would actual opex be? => cell("Total opex", "Actual") - cell("T&E", "Actual")
- owner: Harbourside Wine Merchants
  table: |
    Cellar list
    Wine|Origin|Colour|Btls|Landed|List|Duty pd|Mths held
    Rioja Crianza|Spain|Red|480|6.20|13.50|Yes|4
    Albarino|Spain|White|216|7.10|15.00|Yes|2
    Chablis|France|White|144|11.80|24.00|No|7
    Margaux|France|Red|72|34.00|69.00|No|26
    Provence|France|Rose|300|6.90|14.50|Yes|3
    Barolo|Italy|Red|96|22.50|46.00|No|19
    Soave|Italy|White|360|4.40|9.95|Yes|5
    Malbec|Argentina|Red|540|5.30|11.50|Yes|1
    Riesling|Germany|White|60|8.60|17.50|Yes|14
  labels: |
    Origin => Country|Produced in|Provenance ; Importer|Grape
    Colour => Style|Wine type|Red/white/rose ; Closure|Bin
    Btls => Bottles|Stock|Qty held|On hand ; Btls sold|ABV|Critic score
    Landed => Cost in|Unit cost delivered|Buy price incl. freight ; Duty each|Corkage|Storage charge
    List => Selling price|Retail|Shelf price ; Auction estimate|Deposit|VAT
    Mths held => Months in cellar|Stock age|Time in store ; Mths in oak|Lead weeks|Case size
    Red => Rouge|Tinto|Red wine ; Sparkling|Fortified
    White => Blanc|Bianco|White wine ; Orange|Port
  questions: |
    How many bottles are in the cellar? => sum(column("Btls"))
    How many bottles were sold this year? => none
    What's the stock worth at cost? => sum(column("Btls") * column("Landed"))
    + and at selling prices? => sum(column("Btls") * column("List"))
    How much French wine do they hold? => sum(where(column("Btls"), "France"))
    How much Chilean wine do they hold? => none
    What do they charge for the Barolo? => cell("Barolo", "List")
    What do they charge for the Chianti? => none
    Which wine has been sitting there longest? => argmax(column("Mths held"))
    Which wine has the highest alcohol? => none
    Average cost per bottle of the reds => mean(where(column("Landed"), "Red"))
    Average cost per bottle of the sparkling => none
    Where's the Malbec from? => cell("Malbec", "Origin")
    What vintage is the Malbec? => none
    How many lines are still in bond, duty unpaid? => count(where(rows(), "No"))
    How many lines are organic? => none
    Whites as a share of the bottles => sum(where(column("Btls"), "White")) / sum(column("Btls")) ; percent
    Profit on a bottle of Chablis => cell("Chablis", "List") - cell("Chablis", "Landed")
    Storage cost on a bottle of Chablis => none
    Spanish and Italian quantity together => sum(where(column("Btls"), "Spain" or "Italy"))
    Spanish and Portuguese quantity together => none
    Which country do they have the most bottles from? => argmax(sum_by(column("Btls"), "Origin"))
    Which importer do they have the most bottles from? => none
    Anything older than 12 months? Name them. => labels(column("Mths held") > q("12"))
    Cheapest wine for a customer => argmin(column("List"))
    How much more Rioja is there than Albarino? => cell("Rioja Crianza", "Btls") - cell("Albarino", "Btls")
    How much more Rioja is there than Cava? => none
    Clear the Riesling at 35% off. What's the price? => cell("Riesling", "List") * (1 - q("35%"))
    The euro moves and Margaux costs 6% more to buy. New cost? => cell("Margaux", "Landed") * (1 + q("6%"))
    Soave stock in cases of 12 => cell("Soave", "Btls") / q("12")
    How much Soave is on order? => none
    Sell 120 of the Provence and how many remain? => cell("Provence", "Btls") - q("120")
    Average age of the stock lines in months => mean(column("Mths held"))
    Bottles by colour => items(sum_by(column("Btls"), "Colour"))
    Put 1.50 on the Malbec's price. What is it then? => cell("Malbec", "List") + q("1.50")
    Is Chablis dearer on the shelf than Riesling? => cell("Chablis", "List") > cell("Riesling", "List")
    Quantity left if the reds were all sold => sum(where(column("Btls"), not "Red"))
    Best markup ratio, price over cost: which wine? => argmax(column("List") / column("Landed"))
    How many wines sell for less than 15? => count(column("List") < q("15"))
    What did a bottle of Albarino cost to bring in? => cell("Albarino", "Landed")
- owner: Ostler Cleaning Contractors
  implied: ["GM", "NP"]
  table: |
    Month|Billings|Direct lab|Matls|GM|Admin|Bad debts|NP
    Jul 2024|86,000|55,000|6,000|25,000|16,500|0|8,500
    Aug 2024|82,500|54,200|5,300|23,000|16,200|1,400|5,400
    Sep 2024|91,000|57,800|6,700|26,500|17,000|0|9,500
    Oct 2024|94,500|59,500|7,000|28,000|17,300|0|10,700
    Nov 2024|93,000|60,100|6,400|26,500|17,100|3,800|5,600
    Dec 2024|79,000|58,300|5,200|15,500|18,400|0|-2,900
    Jan 2025|96,500|61,000|7,500|28,000|17,600|600|9,800
    Feb 2025|98,000|61,900|6,900|29,200|17,800|0|11,400
  labels: |
    Billings => Revenue|Invoiced|Sales|Turnover ; Cash collected|Tenders out|Debtors
    Direct lab => Cleaners' wages|Site payroll|Operative pay ; Direct mail|Van costs|Equipment hire
    Matls => Supplies|Consumables|Materials|Cleaning products ; Fuel|Uniforms|Insurance
    GM => Gross margin|Gross profit|Contract profit
    Admin => Overheads|Office costs|G&A ; Interest|Tax|Dividends
    Bad debts => Write-offs|Uncollectable accounts|Credit losses ; Damage claims|Depreciation|Bank debts
    NP => Net profit|Bottom line|Net earnings
  questions: |
    What was revenue in October? => cell("Oct 2024", "Billings")
    What was revenue in May? => none
    Net profit over the eight months => sum(column("NP"))
    Cash collected over the eight months => none
    Which month made a loss? => labels(column("NP") < 0)
    What did the cleaners' wages come to in January? => cell("Jan 2025", "Direct lab")
    + and supplies? => cell("Jan 2025", "Matls")
    What did the vans cost in January? => none
    How much has been written off as uncollectable? => sum(column("Bad debts"))
    How much has been paid in dividends? => none
    Gross margin percentage in February => cell("Feb 2025", "GM") / cell("Feb 2025", "Billings") ; percent
    Gross margin percentage in March => none
    Average monthly administration cost => mean(column("Admin"))
    Average monthly advertising cost => none
    Turnover for Q4 2024 => sum(where(column("Billings"), q("Q4 2024")))
    Turnover for Q1 2024 => none
    Labour and materials together in September => cell("Sep 2024", "Direct lab") + cell("Sep 2024", "Matls")
    Labour and subcontractors together in September => none
    How far did sales dip from November to December? => cell("Nov 2024", "Billings") - cell("Dec 2024", "Billings")
    How far did sales dip from June 2024 to July 2024? => none
    Best month for gross profit => argmax(column("GM"))
    Best month for new contracts => none
    Wages as a percent of all invoicing => sum(column("Direct lab")) / sum(column("Billings")) ; percent
    Office cleaning as a percent of all invoicing => none
    How many months cleared 9,000 net? => count(column("NP") > q("9,000"))
    February's bottom line if wages rose 7% => cell("Feb 2025", "NP") - cell("Feb 2025", "Direct lab") * q("7%")
    November's profit had there been no bad debt => cell("Nov 2024", "NP") + cell("Nov 2024", "Bad debts")
    Can February's profit cover a 4,000 loan instalment? => cell("Feb 2025", "NP") >= q("4,000")
    Billing per cleaner in February => none
    Sales growth from July 2024 to February 2025, percent => (cell("Feb 2025", "Billings") - cell("Jul 2024", "Billings")) / cell("Jul 2024", "Billings") ; percent
    Earnings in 2025 so far => sum(where(column("NP"), q("2025")))
    A 10% saving on all materials is worth? => sum(column("Matls")) * q("10%")
    Win a 5,500 a month contract and February's revenue becomes? => cell("Feb 2025", "Billings") + q("5,500")
    Highest monthly office overhead => max(column("Admin"))
    The two weakest months for turnover => labels(bottom(column("Billings"), q("two")))
    Total profit leaving December out => sum(column("NP")) - cell("Dec 2024", "NP")
    Net margin in August => cell("Aug 2024", "NP") / cell("Aug 2024", "Billings") ; percent
    Was gross profit higher in October than September? => cell("Oct 2024", "GM") > cell("Sep 2024", "GM")
    Typical (median) monthly sales => median(column("Billings"))
    How much did they invoice in the last three months? => sum(last(column("Billings"), q("three")))
- owner: Ravensworth Holdings
  table: |
    Schedule of borrowings ($)

    Facility|Lender|Sec|Limit|Drawn|Int pa|Mthly pmt|Mths left
    Term loan A|Northbank|Property|900,000|740,000|48,100|11,200|84
    Term loan B|Civic Trust|Property|400,000|310,000|22,300|6,400|60
    Revolver|Northbank|Debtors|350,000|185,000|15,700|1,300|18
    Equipment note|Axle Finance|Machinery|160,000|92,000|8,300|3,900|27
    Truck lease|Axle Finance|Vehicles|120,000|54,000|4,600|2,700|22
    Overdraft|Northbank|Unsecured|75,000|0|0|0|9
    Shareholder note|Family Trust|Unsecured|200,000|200,000|10,000|830|48
  labels: |
    Lender => Bank|Creditor|Provider|Funder ; Borrowing entity|Broker
    Sec => Security|Collateral|Secured on|Backed by ; Purpose|Rate basis
    Limit => Facility size|Commitment|Max available ; Balloon|Collateral value|Setup fee
    Drawn => Outstanding|Balance owed|Utilized|Borrowed ; Arrears|Guarantee|Prepayment penalty
    Int pa => Annual interest|Yearly finance cost|Interest per year ; Fees pa|Insurance pa|Legal costs
    Mthly pmt => Installment|Monthly repayment|Due each month ; Final pmt|Deposit|Late charge
    Mths left => Remaining term|Months to maturity|Time to run ; Mths in arrears|Covenants|Payments missed
    Revolver => RCF|Revolving credit|Line of credit ; Bridge loan|Bond|Mezzanine
    Equipment note => Machinery loan|Asset finance|Plant financing ; Convertible note|Factoring|Export credit
    Truck lease => Lorry finance|Vehicle lease|Fleet leasing ; Copier lease|Credit card|Mortgage
    Overdraft => O/D|Overdrawn account|Bank OD ; Letter of credit|SBA loan|Vendor finance
    Shareholder note => Owner loan|Stockholder advance|Due to owners ; Government loan|Senior note|Tax deferral
    Property => Real estate|Land & buildings|Premises ; Inventory|Shares|Cash deposit
    Unsecured => None|No collateral|Clean ; Patents|Stock|Bonds
  questions: |
    How much do they owe in total? => sum(column("Drawn"))
    How much cash do they have in total? => none
    What's the balance on the revolver? => cell("Revolver", "Drawn")
    + and its ceiling? => cell("Revolver", "Limit")
    What's the balance on the credit card? => none
    Exposure to Northbank, drawn => sum(where(column("Drawn"), "Northbank"))
    Exposure to Southgate Bank, drawn => none
    Annual interest bill => sum(column("Int pa"))
    Annual arrangement fees => none
    Monthly repayments altogether => sum(column("Mthly pmt"))
    Undrawn headroom overall => sum(column("Limit")) - sum(column("Drawn"))
    Which loan runs out first? => argmin(column("Mths left"))
    Which loan was taken out first? => none
    Who provides the equipment note? => cell("Equipment note", "Lender")
    Who guarantees the equipment note? => none
    What's the collateral for Term loan B? => cell("Term loan B", "Sec")
    What's the covenant on Term loan B? => none
    What share of the debt is unsecured? => sum(where(column("Drawn"), "Unsecured")) / sum(column("Drawn")) ; percent
    What share of the debt is at a fixed rate? => none
    Effective interest rate on Term loan A => cell("Term loan A", "Int pa") / cell("Term loan A", "Drawn") ; percent
    Effective interest rate on Term loan C => none
    Truck lease and equipment note instalments together => cell("Truck lease", "Mthly pmt") + cell("Equipment note", "Mthly pmt")
    Truck lease and bridging loan instalments together => none
    Biggest creditor => argmax(sum_by(column("Drawn"), "Lender"))
    How many facilities are backed by real estate? => count(where(rows(), "Property"))
    How many facilities are backed by inventory? => none
    Average remaining term => mean(column("Mths left"))
    Debt to earnings ratio => none
    Rates go up 2%. Extra yearly interest on everything drawn? => sum(column("Drawn")) * q("2%")
    Debt outstanding if the shareholder note is converted to equity => sum(column("Drawn")) - cell("Shareholder note", "Drawn")
    They draw another $50,000 on the revolver. Balance? => cell("Revolver", "Drawn") + q("$50,000")
    Which facilities mature within 24 months? => labels(column("Mths left") <= q("24"))
    Yearly debt service => sum(column("Mthly pmt")) * 12
    How much more is owed on Term loan A than Term loan B? => cell("Term loan A", "Drawn") - cell("Term loan B", "Drawn")
    Is anything unused completely? => any(column("Drawn") == 0)
    Double the overdraft limit and it's? => cell("Overdraft", "Limit") * 2
    Interest cost by bank => items(sum_by(column("Int pa"), "Lender"))
    Refinancing cuts total interest by 15%. What's it then? => sum(column("Int pa")) * (1 - q("15%"))
    How much of the revolver is utilised, in percent? => cell("Revolver", "Drawn") / cell("Revolver", "Limit") ; percent
    How long is left on the truck lease? => cell("Truck lease", "Mths left")
