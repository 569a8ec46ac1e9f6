- owner: Thornbury Kennels & Cattery
  implied: ["Total sales", "Total running costs", "Profit"]
  table: |
    Accounts supplied by the vendor

    |2021|2022|2023|2024
    Sales
    Dog boarding|96,000|138,000|157,000|166,000
    Cat boarding|28,000|41,000|44,500|43,000
    Day care|12,000|19,500|31,000|42,500
    Grooming|9,000|11,500|10,500|13,500
    Total sales|145,000|210,000|243,000|265,000
    Running costs
    Staff|58,000|76,000|89,000|101,000
    Pet food|9,500|14,200|17,800|18,600
    Heating|7,200|13,900|15,100|12,300
    Rates|8,400|8,400|9,100|9,600
    Repairs|4,900|11,500|6,000|14,200
    Acctcy|2,000|2,000|2,500|2,800
    Total running costs|90,000|126,000|139,500|158,500
    Profit|55,000|84,000|103,500|106,500
  labels: |
    Dog boarding => Kennel fees|Canine stays|Kennelling ; Dog training|Pet taxi|Shop sales
    Cat boarding => Cattery fees|Feline stays|Cattery ; Rabbit boarding|Microchipping|Field hire
    Day care => Creche|Daytime minding|Doggy daycare ; Hydrotherapy|Puppy sales|Home visits
    Grooming => Wash & clip|Pet salon|Bathing & trimming ; Agility classes|Breeding|Photography
    Total sales => Total turnover|All income|Total takings
    Staff => Wages|Payroll|Kennel hands' pay ; Vet bills|Advertising|Insurance
    Pet food => Feed|Kibble & tins|Animal meals ; Pet bedding|Disinfectant|Waste removal
    Heating => Oil & gas|Boiler fuel|Heat ; Water|Phone|Van
    Rates => Property tax|Council charges|Business rates ; Licence fee|Bank interest|Rent
    Repairs => Maintenance|Upkeep|R&M ; Depreciation|Laundry|Card charges
    Acctcy => Accountant's fees|Bookkeeping|Accountancy ; Legal|Stationery|Website
    Total running costs => Total expenses|All overheads|Total outgoings
    Profit => Net earnings|Surplus|Bottom line
  questions: |
    What's the latest turnover? => cell("Total sales", "2024")
    How much did the cattery take in 2023? => cell("Cat boarding", "2023")
    + and the year before? => cell("Cat boarding", "2022")
    How much did puppy training take in 2023? => none
    What did the accountant charge in 2024? => cell("Acctcy", "2024")
    What did the vet charge in 2024? => none
    Wages in 2022 => cell("Staff", "2022")
    Wages in 2020 => none
    Average annual earnings => mean(row("Profit"))
    Average annual drawings => none
    What's been spent on maintenance over the four years? => sum(row("Repairs"))
    What's been spent on advertising over the four years? => none
    Which service earned the least in 2024? => argmin(column("2024", "Grooming"))
    Which season earned the least in 2024? => none
    Kennel stays for dogs as a share of 2024 revenue => cell("Dog boarding", "2024") / cell("Total sales", "2024") ; percent
    Dog walking as a share of 2024 revenue => none
    How fast did day care grow from 2023 to 2024, in percent? => (cell("Day care", "2024") - cell("Day care", "2023")) / cell("Day care", "2023") ; percent
    Heating and property tax together in 2023 => cell("Heating", "2023") + cell("Rates", "2023")
    Heating and water together in 2023 => none
    When was it dearest to keep the place warm? => argmax(row("Heating"))
    Net margin for 2022 => cell("Profit", "2022") / cell("Total sales", "2022") ; percent
    Occupancy for 2022 => none
    How much more did it cost to run in 2024 than 2023? => cell("Total running costs", "2024") - cell("Total running costs", "2023")
    How much more will it cost to run in 2025 than 2024? => none
    In how many years did they clear 100,000? => count(row("Profit") > q("100,000"))
    They're asking 480,000. How many times 2024 profit is that? => q("480,000") / cell("Profit", "2024")
    My mortgage would be 38,000 a year. What's left of the latest profit? => cell("Profit", "2024") - q("38,000")
    What's their mortgage a year? => none
    2024 profit with payroll up 10% => cell("Profit", "2024") - cell("Staff", "2024") * q("10%")
    If I stop grooming, what are 2024 sales? => cell("Total sales", "2024") - cell("Grooming", "2024")
    If I stop the pet taxi, what are 2024 sales? => none
    Biggest expense in 2021 => argmax(column("2021", "Heating"))
    Cost of feeding the animals in 2022 => cell("Pet food", "2022")
    Did cat income fall in 2024 from 2023? => cell("Cat boarding", "2024") < cell("Cat boarding", "2023")
    Average weekly takings in 2024 => cell("Total sales", "2024") / 52
    Day care at double its 2024 level => cell("Day care", "2024") * 2
    Compound growth of earnings, 2021 to 2024 => cagr(cell("Profit", "2021"), cell("Profit", "2024")) ; percent
    Show the 2023 income by service. => items(column("2023", "Grooming"))
    Boarding, dogs and cats together, in 2021 => cell("Dog boarding", "2021") + cell("Cat boarding", "2021")
    Dog boarding in 2024 with prices 5% up => cell("Dog boarding", "2024") * (1 + q("5%"))
- owner: Askham Building Contractors
  table: |
    WIP schedule, 30 June 2025 (£k)

    Proj|PM|Sector|Contract|Billed|CTD|Retn|Wks late
    Abbey School|Gwen|Public|1,850|1,320|1,190|66|0
    Bridge Flats|Harvey|Housing|3,400|2,050|1,960|102|6
    Canal Depot|Gwen|Industrial|920|880|745|44|0
    Dene Clinic|Imran|Public|1,260|410|385|20|2
    Elmfield Close|Harvey|Housing|2,150|1,700|1,755|85|11
    Forge Units|Imran|Industrial|680|150|120|7|0
    Glebe Library|Gwen|Public|540|520|430|26|3
  labels: |
    Proj => Project|Job|Site|Scheme
    PM => Project manager|Run by|Job lead ; Architect|QS
    Sector => Market|Work type|Segment ; County|Procurement route
    Contract => Order value|Agreed price|Job value|Contract sum ; Bond|Claims|Contingency
    Billed => Invoiced|Applications to date|Certified ; Cash received|Variations|Penalties
    CTD => Cost to date|Spent so far|Costs incurred ; Cost to complete|Provisions|Advance
    Retn => Retention|Holdback|Retainage ; Damages|VAT|Design fees
    Wks late => Delay (weeks)|Slippage|Weeks behind ; Wks on site|Defects|Workers
    Public => Government|State sector|Civic ; Retail|Leisure|Offices
    Housing => Residential|Homes|Dwellings ; Hotels|Marine|Energy
  questions: |
    Total value of the contracts? => sum(column("Contract")) ; thousand
    Total value of the tenders pending? => none
    How much has been invoiced on Bridge Flats? => cell("Bridge Flats", "Billed") ; thousand
    + and what's the cost to date? => cell("Bridge Flats", "CTD") ; thousand
    How much has been invoiced on Harbour Flats? => none
    How much are clients holding back in retentions? => sum(column("Retn")) ; thousand
    How much are clients claiming in penalties? => none
    Who manages Dene Clinic? => cell("Dene Clinic", "PM")
    Who is the architect on Dene Clinic? => none
    Which job is furthest behind schedule? => argmax(column("Wks late"))
    Which job has the most subcontractors? => none
    Where have costs outrun billing? => labels(column("CTD") > column("Billed"))
    What's left to invoice across all projects? => sum(column("Contract")) - sum(column("Billed")) ; thousand
    Contract value of residential work => sum(where(column("Contract"), "Housing")) ; thousand
    Contract value of retail work => none
    How many sites does Gwen run? => count(where(rows(), "Gwen"))
    How many sites does Martin run? => none
    What percent of Abbey School has been billed? => cell("Abbey School", "Billed") / cell("Abbey School", "Contract") ; percent
    What percent of Abbey School's cost is labour? => none
    Average delay => mean(column("Wks late"))
    Average crew size => none
    Spend so far on Canal Depot and Forge Units together => cell("Canal Depot", "CTD") + cell("Forge Units", "CTD") ; thousand
    Spend so far on Canal Depot and Kiln Works together => none
    Which project manager has the largest book by contract value? => argmax(sum_by(column("Contract"), "PM"))
    How many jobs are on time? => count(column("Wks late") == 0)
    When did Glebe Library start? => none
    Profit to date on Glebe Library, billed less cost => cell("Glebe Library", "Billed") - cell("Glebe Library", "CTD") ; thousand
    Public sector share of the order book by contract value => sum(where(column("Contract"), "Public")) / sum(column("Contract")) ; percent
    If 20% of retentions are never released, what's the loss? => sum(column("Retn")) * q("20%") ; thousand
    A variation adds 140 to the Elmfield contract. New value? => cell("Elmfield Close", "Contract") + q("140") ; thousand
    How much did they invoice in May? => none
    Smallest contract => argmin(column("Contract"))
    Total costs incurred if they were 5% higher => sum(column("CTD")) * (1 + q("5%")) ; thousand
    Contract total with Bridge Flats taken out => sum(column("Contract")) - cell("Bridge Flats", "Contract") ; thousand
    Invoicing by sector => items(sum_by(column("Billed"), "Sector")) ; thousand
    Is Elmfield running later than Bridge Flats? => cell("Elmfield Close", "Wks late") > cell("Bridge Flats", "Wks late")
    Another 4 weeks lost at Dene Clinic makes how many? => cell("Dene Clinic", "Wks late") + q("4")
    Which projects are worth over 2,000? => labels(column("Contract") > q("2,000"))
    Money withheld on Harvey's jobs => sum(where(column("Retn"), "Harvey")) ; thousand
    How much bigger is the Abbey School contract than Dene Clinic's? => cell("Abbey School", "Contract") - cell("Dene Clinic", "Contract") ; thousand
- owner: Quill Lane Stationers
  implied: ["Total"]
  table: |
    Monthly net sales, three years ($)

    Month|2023|2024|2025
    January|18,200|19,400|21,100
    February|16,900|17,300|18,800
    March|19,500|21,000|20,400
    April|17,800|18,600|22,300
    May|20,100|22,700|23,900
    June|15,400|16,200|17,500
    Total|107,900|115,200|124,000
  labels: |
    Total => All months|Annual total
  questions: |
    Takings in March 2024? => cell("March", "2024")
    + and a year later? => cell("March", "2025")
    Takings in August 2024? => none
    What did the shop turn over in the first half of 2025? => cell("Total", "2025")
    What did the shop turn over in the second half of 2024? => none
    Best month of 2023 => argmax(column("2023"))
    Best month of 2022 => none
    Average monthly revenue in 2025 => mean(column("2025"))
    Average monthly profit in 2025 => none
    By what percent is 2025 up on 2024? => (cell("Total", "2025") - cell("Total", "2024")) / cell("Total", "2024") ; percent
    By what percent is 2023 up on 2022? => none
    Which month was lower in 2025 than in 2024? => labels(column("2025") < column("2024"))
    Which month was below target in 2025? => none
    April and May together for 2024 => cell("April", "2024") + cell("May", "2024")
    June and July together for 2024 => none
    Income in the first quarter of 2023 => cell("January", "2023") + cell("February", "2023") + cell("March", "2023")
    Expenses in the first quarter of 2023 => none
    How much did business drop from May to June in 2025? => cell("May", "2025") - cell("June", "2025")
    How much did business drop from December to January? => none
    What share of the 2024 total came in May? => cell("May", "2024") / cell("Total", "2024") ; percent
    What share of the 2024 total came from pens? => none
    How many months of 2025 beat $20,000? => count(column("2025") > q("$20,000"))
    How many customers came in April 2025? => none
    What does a February bring in on average? => mean(row("February"))
    What does a September bring in on average? => none
    Which year had the strongest March? => argmax(row("March"))
    Project January 2026 at 5% above January 2025. => cell("January", "2025") * (1 + q("5%"))
    At a 42% margin, what's the gross profit on the 2025 total? => cell("Total", "2025") * q("42%")
    Quietest month in 2024 => argmin(column("2024"))
    Dollar gain in April from 2023 to 2025 => cell("April", "2025") - cell("April", "2023")
    Was June 2025 better than February 2023? => cell("June", "2025") > cell("February", "2023")
    If they'd closed for June, what would 2025 total? => cell("Total", "2025") - cell("June", "2025")
    Twice the 2024 half-year is? => cell("Total", "2024") * 2
    Which month grew fastest from 2024 to 2025? => argmax(growth(column("2024"), column("2025")))
    Strip a one-off $3,000 order out of May 2025. What's left? => cell("May", "2025") - q("$3,000")
    Lowest monthly turnover in 2023, the amount => min(column("2023"))
    The top three months of 2025 with figures => items(top(column("2025"), q("three")))
    All the Januaries added up => sum(row("January"))
    Median month's takings for 2024 => median(column("2024"))
    Annual growth rate of the half-year total, 2023 to 2025 => cagr(cell("Total", "2023"), cell("Total", "2025")) ; percent
- owner: Nimbus Contact Centre
  table: |
    Emp no|Name|Team|Shift|Contract|Hrs/wk|Hrly|Hol left|Gross YTD
    N01|Zara Iqbal|Support|Day|Perm|37.5|13.20|12|19,305
    N02|Leo Barnes|Support|Night|Perm|40|15.10|7|23,556
    N03|Mina Cho|Retention|Day|Temp|25|12.60|4|8,190
    N04|Olly Trent|Billing|Day|Perm|37.5|13.80|15|20,183
    N05|Pia Novak|Retention|Evening|Perm|30|14.40|9|16,848
    N06|Quentin Ames|Billing|Evening|Temp|20|12.60|2|4,536
    N07|Ruth Okafor|Support|Day|Perm|40|18.50|18|28,860
    N08|Sam Whitby|Retention|Night|Temp|35|14.00|0|10,780
    N09|Tess Gallo|Support|Evening|Perm|22.5|13.20|6|11,583
  labels: |
    Emp no => Staff ID|Payroll number|Badge
    Name => Employee|Agent|Staff member
    Team => Department|Unit|Queue ; Site|Language
    Shift => Rota|Work pattern|Time slot ; Grade|Floor
    Contract => Employment type|Terms|Engagement ; Pay method|Union
    Hrs/wk => Weekly hours|Working week|Contracted time ; Calls/wk|Age|Months served
    Hrly => Pay rate|Per hour|Hourly wage ; Night premium|Quality score|Bonus per sale
    Hol left => Leave remaining|PTO balance|Vacation days unused ; Sick days|Lates|Training days
    Gross YTD => ; Tax YTD|Pension YTD
    Support => Helpdesk|Customer care|Service desk ; Outbound sales|Fraud|Quality
    Retention => Saves|Loyalty|Churn prevention ; Onboarding|Surveys|Dispatch
    Billing => Invoicing|Accounts queries|Payments ; Complaints|Bookings|Training
    Night => Overnight|Graveyard|Nights ; Weekend|Split
    Perm => Permanent|Open-ended|Regular staff ; Apprentice|Volunteer
    Temp => Temporary|Fixed-term|Short-term ; Director|Retired
  questions: |
    What's been paid in wages so far this year? => sum(column("Gross YTD"))
    What's been paid in bonuses so far this year? => none
    How many permanent staff are there? => count(where(rows(), "Perm"))
    + and temporary? => count(where(rows(), "Temp"))
    How many interns are there? => none
    What does Ruth get an hour? => cell("Ruth Okafor", "Hrly")
    What does Victor get an hour? => none
    Weekly hours on the night shift => sum(where(column("Hrs/wk"), "Night"))
    Weekly hours on the weekend shift => none
    Who has the most annual leave remaining? => cells("Name", top(column("Hol left"), 1))
    Who has the most sick leave? => none
    Average pay rate in Support => mean(where(column("Hrly"), "Support"))
    Average pay rate in Complaints => none
    What does Leo earn in a week? => cell("Leo Barnes", "Hrs/wk") * cell("Leo Barnes", "Hrly")
    How many calls does Leo take in a week? => none
    Which department has cost the most to date? => argmax(sum_by(column("Gross YTD"), "Team"))
    Temps' share of year-to-date pay => sum(where(column("Gross YTD"), "Temp")) / sum(column("Gross YTD")) ; percent
    Managers' share of year-to-date pay => none
    What's Pia's staff number? => cell("Pia Novak", "Emp no")
    What's Pia's start date? => none
    Earnings to date of Billing and Retention combined => sum(where(column("Gross YTD"), "Billing" or "Retention"))
    Earnings to date of Billing and Outbound combined => none
    How many people work under 30 hours? => count(column("Hrs/wk") < q("30"))
    How many people work from home? => none
    Total weekly wage cost => sum(column("Hrs/wk") * column("Hrly"))
    How much more has Olly earned this year than Zara? => cell("Olly Trent", "Gross YTD") - cell("Zara Iqbal", "Gross YTD")
    Olly's take-home pay this year => none
    Who's on less than 13.00 an hour? => cells("Name", column("Hrly") < q("13.00"))
    Mina's rate after a 5% uplift => cell("Mina Cho", "Hrly") * (1 + q("5%"))
    Weekly hours if all the temps go => sum(where(column("Hrs/wk"), not "Temp"))
    Untaken vacation days in total => sum(column("Hol left"))
    If Tess takes 4 days off, how much holiday has she left? => cell("Tess Gallo", "Hol left") - q("4")
    Employer costs at 14% on pay to date would be? => sum(column("Gross YTD")) * q("14%")
    Staff numbers by shift => items(count_by(rows(), "Shift"))
    Full-time equivalents at 37.5 hours each => sum(column("Hrs/wk")) / q("37.5")
    Is Sam's hourly wage above Olly's? => cell("Sam Whitby", "Hrly") > cell("Olly Trent", "Hrly")
    Double Quentin's hours and he works how many? => cell("Quentin Ames", "Hrs/wk") * 2
    What kind of employment is Sam on, permanent or temporary? => cell("Sam Whitby", "Contract")
    Lowest earner so far this year => cells("Name", bottom(column("Gross YTD"), 1))
    Top hourly rate => max(column("Hrly"))
- owner: Meridian Lab Instruments Inc
  table: |
    Lender summary ($000)

    |2022A|2023A|2024A|2025F
    Net rev|8,400|9,150|10,300|11,600
    GP|3,610|4,020|4,640|5,280
    Opex|2,750|3,010|3,320|3,650
    EBITDA|860|1,010|1,320|1,630
    Int exp|140|205|230|210
    NI|390|440|650|880
    Capex|310|720|380|450
    Total debt|2,300|2,900|2,600|2,200
    NWC|1,450|1,620|1,890|2,050
    Backlog|2,100|1,850|2,750|3,000
  labels: |
    Net rev => Sales|Turnover|Net revenue|Top line ; Net assets|Grants|Deferred rev
    GP => Gross profit|Gross margin|Sales less COGS
    Opex => Operating expenses|Overheads|Running costs ; Tax|Dividends|Inventory
    EBITDA => Earnings before int, tax, D&A|Operating cash earnings|Op profit pre-depreciation
    Int exp => Finance costs|Interest|Debt charges ; Int income|Lease exp|FX loss
    NI => Net income|Profit after tax|Bottom line
    Capex => Capital expenditures|Fixed asset additions|PP&E purchases ; Acquisitions|R&D|Buybacks
    Total debt => Total borrowings|All loans|Gross indebtedness
    NWC => Working capital|Net current assets|Net working cap ; Goodwill|Cash|Equity
    Backlog => Order book|Unfilled orders|Contracted not shipped ; Warranty reserve|Sales pipeline|Returns
  questions: |
    What were sales in 2023? => cell("Net rev", "2023A") ; thousand
    + and what's forecast for 2025? => cell("Net rev", "2025F") ; thousand
    What's the sales forecast for 2026? => none
    Net income for 2024 => cell("NI", "2024A") ; thousand
    Income tax for 2024 => none
    How much working capital did they carry in 2022? => cell("NWC", "2022A") ; thousand
    How much inventory did they carry in 2022? => none
    Leverage in 2024, debt over EBITDA => cell("Total debt", "2024A") / cell("EBITDA", "2024A")
    Leverage in 2024, debt over equity => none
    How many times did EBITDA cover interest in 2023? => cell("EBITDA", "2023A") / cell("Int exp", "2023A")
    How many times did EBITDA cover rent in 2023? => none
    Size of the order book in 2024 => cell("Backlog", "2024A") ; thousand
    Size of the workforce in 2024 => none
    Operating expenses as a percent of revenue in 2022 => cell("Opex", "2022A") / cell("Net rev", "2022A") ; percent
    R&D as a percent of revenue in 2022 => none
    When do borrowings peak? => argmax(row("Total debt"))
    When does cash peak? => none
    Average capital spending over the four years => mean(row("Capex")) ; thousand
    Average distributions to owners over the four years => none
    Projected growth in gross profit from 2024 to 2025, percent => (cell("GP", "2025F") - cell("GP", "2024A")) / cell("GP", "2024A") ; percent
    Growth in gross profit from 2021 to 2022, percent => none
    Cost of goods in 2024, revenue minus gross profit => cell("Net rev", "2024A") - cell("GP", "2024A") ; thousand
    Interest plus capex in 2023 => cell("Int exp", "2023A") + cell("Capex", "2023A") ; thousand
    Interest plus management fees in 2023 => none
    How much debt do they plan to repay between 2024 and 2025? => cell("Total debt", "2024A") - cell("Total debt", "2025F") ; thousand
    Was 2023 debt under 3 times EBITDA? => cell("Total debt", "2023A") < cell("EBITDA", "2023A") * q("3")
    Haircut the forecast EBITDA by 20%. What's left? => cell("EBITDA", "2025F") * (1 - q("20%")) ; thousand
    Add our 750 loan to 2024 borrowings. => cell("Total debt", "2024A") + q("750") ; thousand
    Service revenue in 2024 => none
    In how many years is the bottom line above 500? => count(row("NI") > q("500"))
    Gross margin in 2023 => cell("GP", "2023A") / cell("Net rev", "2023A") ; percent
    If 2024 finance costs doubled, how big would they be? => cell("Int exp", "2024A") * 2 ; thousand
    2024 EBITDA with overheads 5% lower => cell("EBITDA", "2024A") + cell("Opex", "2024A") * q("5%") ; thousand
    Year with the thinnest order book => argmin(row("Backlog"))
    Enterprise value at 6x 2024 EBITDA => cell("EBITDA", "2024A") * q("6x") ; thousand
    Cumulative after-tax profit, forecast included => sum(row("NI")) ; thousand
    Increase in net working capital from 2023 to 2024 => cell("NWC", "2024A") - cell("NWC", "2023A") ; thousand
    Did they invest more in 2023 than they earned net? => cell("Capex", "2023A") > cell("NI", "2023A")
    Highest annual interest charge => max(row("Int exp")) ; thousand
    Net profit margin expected in 2025 => cell("NI", "2025F") / cell("Net rev", "2025F") ; percent
- owner: Sable Coffee Roasters
  table: |
    Wholesale deliveries

    Dkt|Del date|Cafe|Blend|Kg|Price/kg|Line tot|Drv
    D401|02/04/2025|Perk Up|House|12|18.00|216.00|Joel
    D402|09/04/2025|The Grind|Espresso|20|19.50|390.00|Kim
    D403|23/04/2025|Bean There|Decaf|5|22.00|110.00|Joel
    D404|06/05/2025|Perk Up|Espresso|15|20.00|300.00|Kim
    D405|14/05/2025|Mugs|House|8|18.50|148.00|Joel
    D406|28/05/2025|The Grind|Espresso|24|19.50|468.00|Kim
    D407|03/06/2025|Bean There|House|10|18.00|180.00|Lars
    D408|17/06/2025|Mugs|Filter|6|24.00|144.00|Lars
    D409|25/06/2025|The Grind|Decaf|4|22.00|88.00|Kim
    D410|08/07/2025|Perk Up|House|18|17.50|315.00|Joel
    D411|22/07/2025|The Grind|Filter|9|23.00|207.00|Lars
  labels: |
    Del date => Delivered on|Drop date|Date
    Cafe => Customer|Outlet|Account ; Roaster|Route
    Blend => Coffee|Product|Roast ; Grind size|Bag type
    Kg => Weight|Kilos|Qty (kg) ; Km|Stops|Kg returned
    Price/kg => Rate per kilo|Unit price|Per kg ; Cost/kg|Delivery fee|Discount
    Line tot => Amount|Value|Invoice total
    Drv => Driver|Delivered by|Courier ; Packer|Sales rep
    House => Signature|House blend|Own blend ; Single origin|Cold brew
    Espresso => Espresso roast|Short black blend|Barista espresso ; Turkish|Instant|Chai
    Decaf => Caffeine-free|Decaffeinated|No-caff ; Organic|Hazelnut|Christmas
    Filter => Drip|Pour-over|Batch brew ; Pods|Cocoa|Green beans
  questions: |
    How many kilos did they ship in all? => sum(column("Kg"))
    How many kilos did they roast and throw away? => none
    What's the wholesale turnover? => sum(column("Line tot"))
    What's the retail shop turnover? => none
    Which customer spends the most? => argmax(sum_by(column("Line tot"), "Cafe"))
    Which town spends the most? => none
    Weight of decaffeinated sold => sum(where(column("Kg"), "Decaf"))
    + and its value? => sum(where(column("Line tot"), "Decaf"))
    Weight of cold brew sold => none
    Sales to Mugs => sum(where(column("Line tot"), "Mugs"))
    Sales to Daily Drip => none
    How many drops did Kim make? => count(where(rows(), "Kim"))
    How many drops did Nora make? => none
    Who drove D407? => cell("D407", "Drv")
    Who signed for D407? => none
    Average selling price per kilo of Espresso => mean(where(column("Price/kg"), "Espresso"))
    Average green bean cost per kilo of Espresso => none
    Revenue for May => sum(where(column("Line tot"), q("May")))
    Revenue for March => none
    House blend's share of volume => sum(where(column("Kg"), "House")) / sum(column("Kg")) ; percent
    House blend's share of profit => none
    Perk Up and Bean There together, by value => sum(where(column("Line tot"), "Perk Up" or "Bean There"))
    Perk Up and Crema together, by value => none
    How much more was sold in July than June, in money? => sum(where(column("Line tot"), q("July"))) - sum(where(column("Line tot"), q("June")))
    How much more was sold in August than July, in money? => none
    Heaviest delivery => argmax(column("Kg"))
    How many deliveries were worth less than 150? => count(column("Line tot") < q("150"))
    Most popular coffee by weight => argmax(sum_by(column("Kg"), "Blend"))
    Add 1.20 a kilo to everything. How much extra comes in? => sum(column("Kg")) * q("1.20")
    Sales if The Grind switches roaster => sum(where(column("Line tot"), not "The Grind"))
    D406 with a 10% loyalty discount => cell("D406", "Line tot") * (1 - q("10%"))
    Average order size in kilos => mean(column("Kg"))
    When did D410 go out? => cell("D410", "Del date")
    Volume in Q2 => sum(where(column("Kg"), q("Q2")))
    Filter revenue if it doubled => sum(where(column("Line tot"), "Filter")) * 2
    Kilos per client => items(sum_by(column("Kg"), "Cafe"))
    What was the amount on D404? => cell("D404", "Line tot")
    How many drivers do they use? => distinct(rows(), "Drv")
    All revenue plus 8% comes to? => sum(column("Line tot")) * (1 + q("8%"))
    Did Joel carry more weight than Lars? => sum(where(column("Kg"), "Joel")) > sum(where(column("Kg"), "Lars"))
- owner: Eastmoor Housing Association
  table: |
    Performance indicators for the board, 2024/25

    Indicator|Target|Q1|Q2|Q3|Q4
    Homes managed|2,450|2,380|2,395|2,420|2,462
    Voids|30|41|36|28|33
    Arrears (£)|180,000|204,000|197,500|221,000|188,400
    Repairs done|1,500|1,420|1,385|1,690|1,575
    Avg relet days|21|27|24|19|22
    Complaints|40|52|38|61|44
    Evictions|2|1|3|0|2
    Tenant sat|85%|79%|82%|78%|84%
  labels: |
    Target => Goal|Aim|Plan ; Last year|Sector median
    Homes managed => Housing stock|Units|Properties in management|Dwellings ; Homes built|Garages|Waiting list
    Voids => Empty homes|Vacant units|Unlet properties ; New lettings|Right-to-buy sales|Transfers
    Arrears (£) => Unpaid rent (£)|Overdue from tenants (£)|Rent debt (£) ; Rent collected (£)|Repair spend (£)|Grants (£)
    Repairs done => Jobs completed|Maintenance orders closed|Fixes made ; Repairs overdue|Gas checks|Calls answered
    Avg relet days => Void turnaround|Days to re-let|Time to fill vacancy ; Avg repair days|Staff sick days|Call wait
    Complaints => Grievances|Formal dissatisfaction cases|Complaints logged ; Compliments|ASB cases|Inspections
    Evictions => Repossessions|Tenants removed|Possession orders enforced ; Mutual exchanges|Fires|Adaptations
    Tenant sat => Resident satisfaction|Customer happiness|CSAT ; Staff sat|Decent homes rate|Collection rate
  questions: |
    How many empty properties were there in Q2? => cell("Voids", "Q2")
    + and what's the goal? => cell("Voids", "Target")
    How many new builds were there in Q2? => none
    How much unpaid rent was there at Q3? => cell("Arrears (£)", "Q3")
    How much rent was collected in Q3? => none
    Tenant satisfaction in the last quarter => cell("Tenant sat", "Q4") ; percent
    Staff satisfaction in the last quarter => none
    How many maintenance jobs were completed over the year? => sum(row("Repairs done"))
    How many gas inspections were completed over the year? => none
    Which quarter had the most grievances from residents? => argmax(row("Complaints"))
    Which quarter had the most antisocial behaviour cases? => none
    How long did it take to re-let a home in Q1? => cell("Avg relet days", "Q1")
    How long did it take to answer the phone in Q1? => none
    How many households were evicted in the year? => sum(row("Evictions"))
    How many households are on the waiting list? => none
    How far above target is rent owed at Q4? => cell("Arrears (£)", "Q4") - cell("Arrears (£)", "Target")
    How far above target is spending at Q4? => none
    Vacant homes as a percentage of stock in Q4 => cell("Voids", "Q4") / cell("Homes managed", "Q4") ; percent
    Damp homes as a percentage of stock in Q4 => none
    By how many did the housing stock grow from Q1 to Q4? => cell("Homes managed", "Q4") - cell("Homes managed", "Q1")
    Average complaints per quarter => mean(row("Complaints"))
    Average cost per repair => none
    Did we meet the repairs goal in Q3? => cell("Repairs done", "Q3") >= cell("Repairs done", "Target")
    Complaints in Q1 and Q2 together => cell("Complaints", "Q1") + cell("Complaints", "Q2")
    Complaints and compliments together in Q2 => none
    Rent debt per home in Q2 => cell("Arrears (£)", "Q2") / cell("Homes managed", "Q2")
    Percent fall in arrears from Q3 to Q4 => (cell("Arrears (£)", "Q3") - cell("Arrears (£)", "Q4")) / cell("Arrears (£)", "Q3") ; percent
    Arrears in 2022/23 => none
    When were residents least happy? => argmin(row("Tenant sat"))
    If we recover 25% of Q4 arrears, how much comes in? => cell("Arrears (£)", "Q4") * q("25%")
    Take on 120 more properties after Q4 and we manage how many? => cell("Homes managed", "Q4") + q("120")
    Halve Q3's complaints. How many? => cell("Complaints", "Q3") / 2
    Were there fewer vacancies in Q3 than Q4? => cell("Voids", "Q3") < cell("Voids", "Q4")
    Raise the repairs target 10% and it's? => cell("Repairs done", "Target") * (1 + q("10%"))
    Peak arrears in any quarter => max(row("Arrears (£)"))
    Knock 3 days off Q4's turnaround of empty homes. What's it then? => cell("Avg relet days", "Q4") - q("3")
    What satisfaction level are we aiming for? => cell("Tenant sat", "Target") ; percent
    Repairs per property in Q3 => cell("Repairs done", "Q3") / cell("Homes managed", "Q3")
    How many quarters had more than 50 complaints? => count(row("Complaints") > q("50"))
    How many dwellings did we look after in Q2? => cell("Homes managed", "Q2")
- owner: Pickering Flooring
  table: |
    Standing costs

    Item|Supplier|Cat|Freq|Per pmt|Annual|Notice (m)|Method
    Showroom lease|Castlegate|Property|Quarterly|6,500|26,000|6|SO
    Business rates|Council|Property|Monthly|780|9,360|0|DD
    Electricity|Voltix|Utilities|Monthly|410|4,920|1|DD
    Broadband|Linkup|Utilities|Monthly|65|780|1|DD
    Van hire|Fleetwise|Transport|Monthly|890|10,680|3|DD
    Liability cover|Safeguard|Insurance|Yearly|3,400|3,400|0|BACS
    Bookkeeping|Tally & Co|Services|Monthly|350|4,200|2|SO
    Waste collection|Binwise|Services|Quarterly|420|1,680|3|BACS
    Alarm monitoring|Safeguard|Services|Yearly|540|540|12|DD
  labels: |
    Supplier => Provider|Payee|Vendor ; Owner|Site
    Cat => Category|Cost group|Heading ; VAT status|Priority
    Freq => How often|Billing cycle|Interval ; Renewal month|Contract type
    Per pmt => Instalment|Each bill|Amount each time ; Deposit|Exit fee|Arrears
    Annual => Yearly cost|Per annum|12-month total
    Notice (m) => Cancellation period (m)|Termination lead (m) ; Term (m)|Price fix (m)
    Showroom lease => Shop rent|Premises rental|Store tenancy ; Showroom cleaning|Service charge|Forklift lease
    Business rates => Property tax|NNDR|Council rates ; Water rates|Trade body dues|Parking permits
    Electricity => Power|Light & power|Elec ; Gas|Water|Window cleaning
    Broadband => Internet|Fibre line|Wi-Fi ; Mobiles|Card terminal|Website
    Van hire => Vehicle rental|Van lease|Truck rental ; Tool hire|Fuel card|Van insurance
    Liability cover => Public liability insurance|PL policy|Third-party insurance ; Breakdown cover|Pension scheme|Legal retainer
    Bookkeeping => Accounts service|Accountancy|Ledger work ; HR advice|IT support|Advertising
    Waste collection => Refuse|Bins|Trash pickup ; Debt collection|Pest control|Fire checks
    Property => Premises|Occupancy|Buildings ; Marketing|Staff|Finance
    Services => Outsourced support|Contracted services|Bought-in help ; Stock|Equipment|Taxes
    Monthly => Every month|Per month|PCM ; Weekly|Half-yearly
    SO => Standing order|Recurring transfer|S/O ; Cheque|Cash
    DD => Direct debit|Auto-debit|D/D ; Card|PayPal
  questions: |
    What are the fixed costs for a year? => sum(column("Annual"))
    + per week? => sum(column("Annual")) / 52
    What are the sales for a year? => none
    How much is the rent each time it's paid? => cell("Showroom lease", "Per pmt")
    How much is the gas each time it's paid? => none
    Yearly cost of the internet => cell("Broadband", "Annual")
    Yearly cost of the website => none
    Who takes the rubbish away? => cell("Waste collection", "Supplier")
    Who does the window cleaning? => none
    How often is the power bill paid? => cell("Electricity", "Freq")
    How many are paid by direct debit? => count(where(rows(), "DD"))
    How many are paid by cheque? => none
    What do they pay Safeguard per year? => sum(where(column("Annual"), "Safeguard"))
    What do they pay Brightline per year? => none
    Which commitment takes longest to get out of? => argmax(column("Notice (m)"))
    Which commitment was signed most recently? => none
    Premises as a share of the yearly total => sum(where(column("Annual"), "Property")) / sum(column("Annual")) ; percent
    Marketing as a share of the yearly total => none
    Vans and bookkeeping together, per annum => cell("Van hire", "Annual") + cell("Bookkeeping", "Annual")
    Vans and fuel together, per annum => none
    Average annual cost of the services => mean(where(column("Annual"), "Services"))
    What leaves the account every month on the monthly items? => sum(where(column("Per pmt"), "Monthly"))
    What leaves the account on the weekly items? => none
    Cheapest item over a year => argmin(column("Annual"))
    How much more a year is the van than the electricity? => cell("Van hire", "Annual") - cell("Electricity", "Annual")
    How much more is the van than it was last year? => none
    The rent review adds 12%. New annual rent? => cell("Showroom lease", "Annual") * (1 + q("12%"))
    I'd do the books myself. What's the yearly total then? => sum(column("Annual")) - cell("Bookkeeping", "Annual")
    I'd cancel the card machine. What's the yearly total then? => none
    Annual spend by category => items(sum_by(column("Annual"), "Cat"))
    Which costs are over 5,000 a year? => labels(column("Annual") > q("5,000"))
    Yearly total by standing order => sum(where(column("Annual"), "SO"))
    Everything up 4%: extra per year? => sum(column("Annual")) * q("4%")
    What's the insurance premium? => cell("Liability cover", "Annual"), cell("Liability cover", "Per pmt")
    A second van would double the hire. Annual cost? => cell("Van hire", "Annual") * 2
    How many months' warning does the landlord need? => cell("Showroom lease", "Notice (m)")
    If electricity rises by 90 a payment, what's each payment? => cell("Electricity", "Per pmt") + q("90")
    Do the rates cost more per year than the van? => cell("Business rates", "Annual") > cell("Van hire", "Annual")
    How many items need no notice? => count(column("Notice (m)") == 0)
    What's the third largest yearly cost? => arglarge(column("Annual"), q("third"))
- owner: Okanagan Orchard Co-op
  implied: ["Total"]
  table: |
    Crop results

    |2023||2024|
    Crop|Tonnes|Sales $|Tonnes|Sales $
    Apples|1,840|1,472,000|2,010|1,507,500
    Cherries|310|1,240,000|145|754,000
    Pears|420|378,000|465|441,750
    Peaches|260|494,000|90|216,000
    Plums|70|112,000|85|140,250
    Total|2,900|3,696,000|2,795|3,059,500
  labels: |
    Tonnes => Harvest (t)|Volume|Weight picked|Tonnage ; Hectares|Growers|Tonnes culled
    Sales $ => Revenue $|Proceeds $|Income $ ; Picking cost $|Insurance $|Subsidy $
    Apples => Apple crop|Eating apples|Apples, all varieties ; Grapes|Apricots
    Cherries => Sweet cherries|Cherry crop|Bing & Lapins cherries ; Blueberries|Raspberries
    Pears => Pear crop|Bartlett & Anjou|Dessert pears ; Quince|Walnuts
    Peaches => Peach crop|Freestone peaches|Fresh peaches ; Melons|Hazelnuts
    Plums => Prune plums|Plum crop|Plums & gages ; Strawberries|Figs
    Total => All fruit|All crops|Co-op total
  questions: |
    What was total revenue in 2022? => none
    How big was the apple harvest in 2023? => cell("Apples", "2023 > Tonnes")
    + and in 2024? => cell("Apples", "2024 > Tonnes")
    How big was the grape harvest in 2023? => none
    What did cherries earn in 2024? => cell("Cherries", "2024 > Sales $")
    What did cherries cost to pick in 2024? => none
    Which fruit brought in the most money in 2023? => argmax(column("2023 > Sales $"))
    Which grower brought in the most money in 2023? => none
    Price per tonne of pears in 2024 => cell("Pears", "2024 > Sales $") / cell("Pears", "2024 > Tonnes")
    Yield per acre of pears in 2024 => none
    How much did peach income fall? => cell("Peaches", "2023 > Sales $") - cell("Peaches", "2024 > Sales $")
    How much did apricot income fall? => none
    Percentage change in total turnover => (cell("Total", "2024 > Sales $") - cell("Total", "2023 > Sales $")) / cell("Total", "2023 > Sales $") ; percent
    Percentage change in total profit => none
    Apples' share of the 2024 weight => cell("Apples", "2024 > Tonnes") / cell("Total", "2024 > Tonnes") ; percent
    Exports' share of the 2024 weight => none
    Peaches and plums together, 2023 volume => cell("Peaches", "2023 > Tonnes") + cell("Plums", "2023 > Tonnes")
    Peaches and nectarines together, 2023 volume => none
    Which crops were lighter in 2024 than 2023? => labels(column("2024 > Tonnes") < column("2023 > Tonnes"))
    Average income per crop in 2024 => mean(column("2024 > Sales $"))
    Average insurance payout per crop in 2024 => none
    How many fruits sold for over $400,000 in 2024? => count(column("2024 > Sales $") > q("$400,000"))
    How many tonnes of plums are expected in 2025? => none
    Smallest crop by weight in 2024 => argmin(column("2024 > Tonnes"))
    A frost takes 30% of the 2024 apple revenue. How much is lost? => cell("Apples", "2024 > Sales $") * q("30%")
    2023 turnover without cherries => cell("Total", "2023 > Sales $") - cell("Cherries", "2023 > Sales $")
    Why did cherries fall? => none
    Did pears out-earn peaches in 2023? => cell("Pears", "2023 > Sales $") > cell("Peaches", "2023 > Sales $")
    Pear tonnage over both years => cell("Pears", "2023 > Tonnes") + cell("Pears", "2024 > Tonnes")
    With 50 more tonnes, what would the 2024 peach crop be? => cell("Peaches", "2024 > Tonnes") + q("50")
    List 2024 takings by fruit. => items(column("2024 > Sales $"))
    Plum revenue at double 2024's => cell("Plums", "2024 > Sales $") * 2
    Which fruit fetched the most per tonne in 2024? => argmax(column("2024 > Sales $") / column("2024 > Tonnes"))
    The co-op keeps 6% of sales. What was that in 2024? => cell("Total", "2024 > Sales $") * q("6%")
    Total quantity picked in 2023 => cell("Total", "2023 > Tonnes")
    What was the second biggest earner of 2024? => arglarge(column("2024 > Sales $"), q("second"))
    How many more tonnes of apples than pears in 2023? => cell("Apples", "2023 > Tonnes") - cell("Pears", "2023 > Tonnes")
    Cherries as a percent of 2023 income => cell("Cherries", "2023 > Sales $") / cell("Total", "2023 > Sales $") ; percent
    Extra plum tonnage in 2024 over the previous year => cell("Plums", "2024 > Tonnes") - cell("Plums", "2023 > Tonnes")
- owner: Vantor Security Systems
  table: |
    Open quotes
    Opp|Owner|Stage|Src|Val ($)|Est GP|Age (d)|Sites
    Alder Mall|Renee|Proposal|Referral|84,000|29,400|35|1
    Baytown Schools|Curtis|Negotiation|Tender|212,000|53,000|92|9
    Crest Hotels|Renee|Qualified|Web|58,000|22,000|14|3
    Delta Storage|Maya|Proposal|Cold call|36,000|14,400|48|4
    Echo Pharmacies|Curtis|Proposal|Referral|97,000|33,000|27|12
    Fairview Clinic|Maya|Negotiation|Web|41,000|16,800|63|1
    Granite Bank|Renee|Negotiation|Tender|165,000|46,200|118|7
    Hilltop Church|Maya|Qualified|Referral|12,000|5,000|6|1
  labels: |
    Opp => Opportunity|Prospect|Deal
    Owner => Salesperson|Rep|Account exec ; Installer|Competitor
    Stage => Status|Pipeline step|Phase ; Product|Region
    Src => Lead source|Origin|Came from|Channel ; Industry|Priority
    Val ($) => Deal size ($)|Quoted price ($)|Amount ($) ; Bid cost ($)|Deposit ($)|Discount ($)
    Est GP => Expected margin|Forecast profit|Projected gross ; Est tax|Commission|Bond required
    Age (d) => Days open|Time in pipeline (d)|Days since quoted ; Install time (d)|Terms (d)|Meetings
    Sites => Locations|Premises|Buildings ; Cameras|Bidders|Site visits
    Negotiation => Agreeing terms|Bargaining|In talks ; Lost|On hold|Survey
    Referral => Word of mouth|Recommendation|Introduced ; Trade show|Radio ad
    Tender => RFP|Formal bid|Public procurement ; Walk-in|Mailshot
    Web => Online|Website|Internet inquiry ; Billboard|Print ad
  questions: |
    How big is the pipeline? => sum(column("Val ($)"))
    How big is the overdraft? => none
    What's the Granite Bank deal worth? => cell("Granite Bank", "Val ($)")
    + and the expected gross profit on it? => cell("Granite Bank", "Est GP")
    What's the Ironside Bank deal worth? => none
    Value of everything being negotiated => sum(where(column("Val ($)"), "Negotiation"))
    Value of everything lost => none
    Which salesperson has the most in play by value? => argmax(sum_by(column("Val ($)"), "Owner"))
    Which competitor comes up most? => none
    How many leads came by word of mouth? => count(where(rows(), "Referral"))
    How many leads came from trade shows? => none
    Oldest opportunity => argmax(column("Age (d)"))
    Average deal size => mean(column("Val ($)"))
    Average win probability => none
    Expected margin on Baytown Schools, in percent => cell("Baytown Schools", "Est GP") / cell("Baytown Schools", "Val ($)") ; percent
    Expected close date on Baytown Schools => none
    How many locations does Echo Pharmacies cover? => cell("Echo Pharmacies", "Sites")
    How many cameras does Echo Pharmacies need? => none
    Maya's share of the pipeline => sum(where(column("Val ($)"), "Maya")) / sum(column("Val ($)")) ; percent
    Derek's share of the pipeline => none
    Where did Delta Storage come from? => cell("Delta Storage", "Src")
    Who's the contact at Delta Storage? => none
    Alder Mall and Crest Hotels together are worth? => cell("Alder Mall", "Val ($)") + cell("Crest Hotels", "Val ($)")
    Alder Mall and Juno Casino together are worth? => none
    Which quotes have been open over 60 days? => labels(column("Age (d)") > q("60"))
    If they win 35% of it, how much revenue is that? => sum(column("Val ($)")) * q("35%")
    Pipeline without the tenders => sum(where(column("Val ($)"), not "Tender"))
    How much was quoted in January? => none
    Total estimated profit => sum(column("Est GP"))
    Take 5% off the Baytown price. What is it? => cell("Baytown Schools", "Val ($)") * (1 - q("5%"))
    Number of deals at each stage => items(count_by(rows(), "Stage"))
    Is Curtis's pipeline larger than Renee's? => sum(where(column("Val ($)"), "Curtis")) > sum(where(column("Val ($)"), "Renee"))
    Least profitable prospect in dollars => argmin(column("Est GP"))
    Add $8,000 of extras to Fairview Clinic and it's worth? => cell("Fairview Clinic", "Val ($)") + q("$8,000")
    How far along is Crest Hotels? => cell("Crest Hotels", "Stage")
    Half of the expected profit would be? => sum(column("Est GP")) / 2
    Value of the online enquiries => sum(where(column("Val ($)"), "Web"))
    The three largest prospects => labels(top(column("Val ($)"), q("three")))
    Price per site for Granite Bank => cell("Granite Bank", "Val ($)") / cell("Granite Bank", "Sites")
    How much more is Echo worth than Alder Mall? => cell("Echo Pharmacies", "Val ($)") - cell("Alder Mall", "Val ($)")
