- owner: Thistledown Garden Centre
  implied: ["Net sales", "Gross profit"]
  table: |
    Trading account
    |Year 1|Year 2|Year 3
    Gross sales|£742,000|£818,500|£866,200
    Returns inwards|£9,400|£11,300|£8,700
    Net sales|£732,600|£807,200|£857,500
    Purchases|£398,000|£447,600|£461,900
    Carriage inwards|£14,200|£17,900|£19,350
    Shrinkage|£21,500|£18,400|£26,100
    Gross profit|£298,900|£323,300|£350,150
    Rent receivable|£12,000|£12,600|£15,000
    Discounts received|£4,100|£5,750|£6,300
    Light and heat|£23,800|£36,400|£31,900
  labels: |
    Gross sales => Sales before returns|Gross turnover|Gross takings|Invoiced revenue
    Returns inwards => Sales returns|Customer refunds|Goods brought back|Returns from customers ; Returns outwards|Discounts allowed|Loyalty vouchers
    Net sales => Net turnover|Revenue after returns|Net takings
    Purchases => Goods bought|Stock bought in|Buying for resale|Merchandise cost ; Wages|Opening stock|Hire purchase interest
    Carriage inwards => Freight in|Inbound delivery costs|Supplier shipping charges|Transport on purchases ; Carriage outwards|Import duty|Packaging
    Shrinkage => Stock losses|Theft and wastage|Inventory loss|Shrink ; Bad debts|Depreciation|Staff discount
    Gross profit => Gross margin|Trading profit|GP
    Rent receivable => Rental income|Lettings|Income from tenants|Sublet income ; Rent payable|Interest receivable|Commission earned
    Discounts received => Supplier discounts|Purchase discounts|Early payment savings|Settlement discount earned ; Discounts allowed|Grants received|Insurance proceeds
    Light and heat => Energy|Gas and electricity|Power and heating|Energy bills ; Water rates|Advertising|Repairs and renewals
  questions: |
    freight-in for year 2 => cell("Carriage inwards", "Year 2")
    carriage outwards for year 2 => none
    What did customers bring back in year 1, by value? => cell("Returns inwards", "Year 1")
    What did we send back to suppliers in year 1, by value? => none
    How much did our tenant pay us in year 3? => cell("Rent receivable", "Year 3")
    How much rent did we pay our landlord in year 3? => none
    Supplier discounts in year 2? => cell("Discounts received", "Year 2")
    Discounts allowed to customers in year 2? => none
    energy bills, year 3 => cell("Light and heat", "Year 3")
    water bills, year 3 => none
    What did we spend buying stock in year 1? => cell("Purchases", "Year 1")
    What was closing stock in year 1? => none
    Stock losses for year 3 => cell("Shrinkage", "Year 3")
    Bad debts for year 3 => none
    Revenue after returns, year 2 => cell("Net sales", "Year 2")
    Profit after tax, year 2 => none
    Turnover before any returns in year 3 => cell("Gross sales", "Year 3")
    GP year 1 => cell("Gross profit", "Year 1")
    sublet income in year 1 => cell("Rent receivable", "Year 1")
    What did gas and electric cost in year 2? => cell("Light and heat", "Year 2")
    What did it cost to get goods delivered to us in year 3? => cell("Carriage inwards", "Year 3")
    Goods bought plus inbound shipping in year 2 => cell("Purchases", "Year 2") + cell("Carriage inwards", "Year 2")
    Goods bought plus wages in year 2 => none
    Lost and stolen stock as a percent of net revenue in year 3 => cell("Shrinkage", "Year 3") / cell("Net sales", "Year 3") ; percent
    Advertising as a percent of net revenue in year 3 => none
    How much did energy jump from year 1 to year 2? => cell("Light and heat", "Year 2") - cell("Light and heat", "Year 1")
    How much did café takings jump from year 1 to year 2? => none
    Average letting income => mean(row("Rent receivable"))
    Average commission receivable => none
    Which year had the most customer refunds? => argmax(row("Returns inwards"))
    Which year had the best net profit? => none
    Halve year 3's stock losses and what's the GP? => cell("Gross profit", "Year 3") + cell("Shrinkage", "Year 3") / 2
    Halve year 3's insurance and what's the saving? => none
    gross margin percentage in year 2 => cell("Gross profit", "Year 2") / cell("Net sales", "Year 2") ; percent
    What have vendors knocked off our bills in all three years? => sum(row("Discounts received"))
    Did energy cost more than inbound freight in year 1? => cell("Light and heat", "Year 1") > cell("Carriage inwards", "Year 1")
    Net turnover growth, year 2 to year 3 => (cell("Net sales", "Year 3") - cell("Net sales", "Year 2")) / cell("Net sales", "Year 2") ; percent
    If stock buying costs 6% more than in year 3, what's the bill? => cell("Purchases", "Year 3") * (1 + q("6%"))
    monthly income from the tenant in year 3 => cell("Rent receivable", "Year 3") / 12
    lowest yearly power and heating cost => min(row("Light and heat"))
    + when? => argmin(row("Light and heat"))
    year 1 refund rate on turnover before returns => cell("Returns inwards", "Year 1") / cell("Gross sales", "Year 1") ; percent
- owner: Calder & Wythe Holdings
  implied: ["Total equity and liabilities"]
  table: |
    Equity and liabilities
    US$ million|2023|2024
    Common stock|12|13
    Additional paid-in capital|284|341
    Retained earnings|617|702
    Noncontrolling interests|46|39
    Senior notes|500|650
    Revolving credit facility|120|45
    Deferred tax liabilities|73|81
    Warranty reserve|28|34
    Accrued payroll|57|62
    Dividends payable|19|22
    Total equity and liabilities|1,756|1,989
  labels: |
    Common stock => Ordinary shares|Share capital|Issued capital|Common shares at par ; Preferred stock|Treasury stock|Translation reserve
    Additional paid-in capital => Share premium|APIC|Capital surplus|Capital in excess of par ; Revaluation reserve|Accumulated OCI|Capital lease obligations
    Retained earnings => Accumulated profits|Profit and loss reserve|Undistributed income|Reinvested earnings ; Hedging reserve|Unearned revenue|Merger reserve
    Noncontrolling interests => Minority interests|NCI|Outside shareholders' stake|Minorities ; Accrued interest|Warrants outstanding|Pension deficit
    Senior notes => Bonds payable|Senior bonds|Senior debt securities|Debentures ; Subordinated notes|Term loan|Lease liabilities
    Revolving credit facility => Revolver|RCF|Bank line of credit|Credit line drawn ; Commercial paper|Mortgage payable|Letters of credit
    Deferred tax liabilities => DTL|Deferred income taxes|Provision for deferred taxation|Future tax obligations ; Deferred revenue|Sales tax payable|Asset retirement obligations
    Warranty reserve => Product guarantee provision|Accrued warranties|Provision for guarantee claims ; Litigation reserve|Restructuring provision|Customer deposits
    Accrued payroll => Wages payable|Salaries owed|Accrued compensation|Unpaid staff pay ; Accrued rent|Trade creditors|Rebates owed
    Dividends payable => Declared dividends unpaid|Distributions owed|Due to shareholders|Accrued dividends ; Royalties payable|Income tax due|Derivative liabilities
    Total equity and liabilities => Total liabilities and stockholders' equity|Balance sheet total|Total capital and liabilities
  questions: |
    share premium 2024 => cell("Additional paid-in capital", "2024") ; million
    treasury stock 2024 => none
    What was minority interest in 2023? => cell("Noncontrolling interests", "2023") ; million
    What was interest expense in 2023? => none
    Ordinary share capital for 2024? => cell("Common stock", "2024") ; million
    Preferred stock for 2024? => none
    How much did we owe bondholders in 2024? => cell("Senior notes", "2024") ; million
    How much did we owe suppliers in 2024? => none
    drawn on the RCF in 2023 => cell("Revolving credit facility", "2023") ; million
    undrawn on the RCF in 2023 => none
    Wages owed to staff at the 2024 close => cell("Accrued payroll", "2024") ; million
    Pensions owed to staff at the 2024 close => none
    Find the provision for product guarantees, 2023. => cell("Warranty reserve", "2023") ; million
    Find the provision for lawsuits, 2023. => none
    DTL 2024 => cell("Deferred tax liabilities", "2024") ; million
    deferred tax assets 2024 => none
    accumulated profits in 2023 => cell("Retained earnings", "2023") ; million
    What had been declared to shareholders but not yet paid in 2024? => cell("Dividends payable", "2024") ; million
    What's the balance sheet total for 2023? => cell("Total equity and liabilities", "2023") ; million
    APIC 2023 => cell("Additional paid-in capital", "2023") ; million
    NCI at the latest date => cell("Noncontrolling interests", "2024") ; million
    Bonds and revolver together in 2024 => cell("Senior notes", "2024") + cell("Revolving credit facility", "2024") ; million
    Bonds and lease liabilities together in 2024 => none
    How much of the credit line was paid down between the years? => cell("Revolving credit facility", "2023") - cell("Revolving credit facility", "2024") ; million
    How much did receivables come down between the years? => none
    Growth in the P&L reserve, in percent => (cell("Retained earnings", "2024") - cell("Retained earnings", "2023")) / cell("Retained earnings", "2023") ; percent
    Growth in deferred revenue, in percent => none
    Bonds make up what share of the 2024 total? => cell("Senior notes", "2024") / cell("Total equity and liabilities", "2024") ; percent
    Goodwill makes up what share of the 2024 total? => none
    mean guarantee provision over both years => mean(row("Warranty reserve")), average(cell("Warranty reserve", "2023"), cell("Warranty reserve", "2024")) ; million
    At a 6% coupon, what's a year's interest on the 2024 bonds? => cell("Senior notes", "2024") * q("6%") ; million
    At 6%, what's a year's interest on the 2024 mortgage? => none
    share capital plus premium, 2023 => cell("Common stock", "2023") + cell("Additional paid-in capital", "2023") ; million
    Was the revolver bigger than unpaid wages in 2024? => cell("Revolving credit facility", "2024") > cell("Accrued payroll", "2024")
    Was the revolver bigger than our cash in 2024? => none
    In which year were minorities larger? => argmax(row("Noncontrolling interests"))
    Redeem 200 of the 2024 bonds. What stays outstanding? => cell("Senior notes", "2024") - q("200") ; million
    change in share premium => cell("Additional paid-in capital", "2024") - cell("Additional paid-in capital", "2023") ; million
    ratio of bond debt to accumulated earnings in 2023 => cell("Senior notes", "2023") / cell("Retained earnings", "2023")
    What is the biggest source of funding in 2024? => argmax(column("2024"))
    salaries owed and unpaid dividends in 2023, summed => cell("Accrued payroll", "2023") + cell("Dividends payable", "2023") ; million
    How much new bond debt was added in 2024, net? => cell("Senior notes", "2024") - cell("Senior notes", "2023") ; million
- owner: Little Acorns Preschool
  implied: ["Total"]
  table: |
    Termly costs 2024/25
    Heading|Autumn|Spring|Summer
    Teaching salaries|38,400|38,900|40,250
    Employer's National Insurance|3,460|3,510|4,420
    Supply cover|1,280|2,940|860
    Lunches and snacks|4,150|3,880|4,020
    Art materials|640|415|530
    Outings|310|480|1,260
    Business rates|2,200|2,200|2,310
    Caretaking|1,750|1,790|1,820
    Photocopying|186|204|171
    Total|52,376|54,319|55,641
  labels: |
    Autumn => Fall|Term 1|Michaelmas
    Teaching salaries => Teachers' pay|Educator wages|Classroom staff pay|Practitioner payroll ; Office salaries|Teacher training|Recruitment
    Employer's National Insurance => Er's NIC|Employer NI|Payroll taxes|Social security contributions ; Employer's pension|Employer's liability insurance|Maternity pay
    Supply cover => Substitute teachers|Relief staff|Agency teachers|Stand-in staff ; Insurance cover|DBS checks|Speech therapist
    Lunches and snacks => Food|Children's meals|Catering|Meals and fruit ; Nappies and wipes|First aid|Uniforms
    Art materials => Craft supplies|Paints and glue|Creative resources|Arts and crafts ; Cleaning materials|Story books|Playground equipment
    Outings => Trips|Excursions|Field trips|Days out ; Music lessons|Christmas party|Advertising
    Business rates => Property tax|Non-domestic rates|Council rates|NNDR ; Water rates|Rent|Ofsted fee
    Caretaking => Janitor|Custodial services|Site keeper|Caretaker ; Heating|Alarm monitoring|Bookkeeping
    Photocopying => Copier costs|Reprographics|Printing and copying|Xeroxing ; Postage|Telephone|Photographer
    Total => Total costs|All headings|Term total
  questions: |
    What did substitute teachers cost in spring? => cell("Supply cover", "Spring")
    What did cleaning supplies cost in spring? => none
    employer NI summer => cell("Employer's National Insurance", "Summer")
    buildings insurance summer => none
    How much went on feeding the children in the fall? => cell("Lunches and snacks", "Autumn")
    How much went on nappies in the fall? => none
    field trips in the summer term => cell("Outings", "Summer")
    music lessons in the summer term => none
    Paint, glue and craft stuff for spring? => cell("Art materials", "Spring")
    Story books for spring? => none
    What did the janitor cost in summer? => cell("Caretaking", "Summer")
    What did the cook cost in summer? => none
    local property tax, fall => cell("Business rates", "Autumn")
    rent, fall => none
    What were the teachers paid in spring? => cell("Teaching salaries", "Spring")
    What did the parents pay in spring? => none
    xerox costs for summer => cell("Photocopying", "Summer")
    Whole spend for the fall term => cell("Total", "Autumn"), sum(column("Autumn"))
    payroll tax in spring => cell("Employer's National Insurance", "Spring")
    food bill, summer => cell("Lunches and snacks", "Summer")
    + and the stand-in staff? => cell("Supply cover", "Summer")
    Teachers' pay plus NICs for summer => cell("Teaching salaries", "Summer") + cell("Employer's National Insurance", "Summer")
    Teachers' pay plus pensions for summer => none
    trips over the school year => sum(row("Outings"))
    toys over the school year => none
    Which term needed the most spending on substitutes? => argmax(row("Supply cover"))
    Which term needed the most spending on heating? => none
    What percent of fall spending was teacher pay? => cell("Teaching salaries", "Autumn") / cell("Total", "Autumn") ; percent
    What percent of fall spending was covered by grants? => none
    Average meals cost a term => mean(row("Lunches and snacks"))
    Average repairs cost a term => none
    How much did NI go up from spring to summer? => cell("Employer's National Insurance", "Summer") - cell("Employer's National Insurance", "Spring")
    If teachers got 3.5% more in summer, what would that term total? => cell("Total", "Summer") + cell("Teaching salaries", "Summer") * q("3.5%")
    If the phone cost 3.5% more in summer, what would that term total? => none
    We had 44 children. Food per child in spring? => cell("Lunches and snacks", "Spring") / q("44")
    Were excursions dearer than crafts in the fall? => cell("Outings", "Autumn") > cell("Art materials", "Autumn")
    most expensive term => argmax(row("Total"))
    copying and craft supplies in the fall => cell("Photocopying", "Autumn") + cell("Art materials", "Autumn")
    By what percent did relief teaching drop from spring to summer? => (cell("Supply cover", "Spring") - cell("Supply cover", "Summer")) / cell("Supply cover", "Spring") ; percent
    custodian for the full year => sum(row("Caretaking"))
    What's the smallest cost in the fall? => argmin(column("Autumn"))
    summer spend leaving out the trips => cell("Total", "Summer") - cell("Outings", "Summer")
- owner: Skerry Point Seafoods
  table: |
    Landings and sales, February
    Species|Landed (kg)|Sold (kg)|Price/kg (£)|Frozen stock (kg)
    Prawns|2,140|1,960|11.80|620
    Squid|860|790|7.40|210
    Cod|5,320|5,110|5.90|1,480
    Haddock|6,780|6,240|3.70|2,050
    Scallops|1,230|1,205|14.50|95
    Brown crab|1,910|1,640|4.20|530
    Monkfish|740|715|9.60|0
    Mackerel|9,450|8,300|1.60|3,900
  labels: |
    Landed (kg) => Catch (kg)|Brought ashore (kg)|Landings (kg)|Weight caught (kg) ; Quota (kg)|Discarded (kg)|Ice used (kg)
    Sold (kg) => Sales volume (kg)|Weight sold (kg)|Shipped to buyers (kg)|Offtake (kg) ; Spoiled (kg)|Bought in (kg)|Quota left (kg)
    Price/kg (£) => Rate per kilo (£)|Selling price (£/kg)|Kilo price (£)|Fetched per kg (£) ; Levy/kg (£)|Freight/kg (£)|Processing cost/kg (£)
    Frozen stock (kg) => In freezer (kg)|Cold store holding (kg)|Frozen inventory (kg)|Deep-freeze (kg) ; Smoked stock (kg)|Bait used (kg)|On order (kg)
    Prawns => Shrimp|Nephrops|Langoustines ; Lobster|Mussels
    Squid => Calamari|Loligo|Calamar ; Octopus|Whelks
    Cod => Atlantic cod|Codfish|Gadus morhua ; Hake|Pollack
    Haddock => Haddies|North Sea haddock|Whole haddock ; Whiting|Plaice
    Scallops => King scallops|Coquilles St Jacques|Pecten ; Oysters|Razor clams
    Brown crab => Edible crab|Partan|Cancer pagurus ; Brown shrimp|Crayfish|Cockles
    Monkfish => Anglerfish|Monk|Goosefish ; Turbot|Skate
    Mackerel => Atlantic mackerel|Scomber|Line-caught mackerel ; Herring|Sardines
  questions: |
    How much shrimp did the boats bring in? => cell("Prawns", "Landed (kg)")
    How much lobster did the boats bring in? => none
    What does a kilo of calamari go for? => cell("Squid", "Price/kg (£)")
    What does a kilo of octopus go for? => none
    cod in the freezer => cell("Cod", "Frozen stock (kg)")
    cod quota remaining => none
    What weight of haddock did buyers take? => cell("Haddock", "Sold (kg)")
    What weight of haddock was smoked? => none
    mackerel catch => cell("Mackerel", "Landed (kg)")
    herring catch => none
    Going rate for scallops? => cell("Scallops", "Price/kg (£)")
    Going rate for mussels? => none
    How much crab is in cold storage? => cell("Brown crab", "Frozen stock (kg)")
    How much crab was thrown back? => none
    monk, sales volume => cell("Monkfish", "Sold (kg)")
    monk, export volume => none
    What are we asking for shrimp? => cell("Prawns", "Price/kg (£)")
    How much cod did we catch? => cell("Cod", "Landed (kg)")
    + and shift? => cell("Cod", "Sold (kg)")
    deep-freeze inventory of calamari => cell("Squid", "Frozen stock (kg)")
    size of the crab haul => cell("Brown crab", "Landed (kg)")
    Shrimp revenue => cell("Prawns", "Sold (kg)") * cell("Prawns", "Price/kg (£)")
    Shrimp profit => none
    What did we catch most of? => argmax(column("Landed (kg)"))
    Which boat caught the most? => none
    cod and haddock catch together => cell("Cod", "Landed (kg)") + cell("Haddock", "Landed (kg)")
    cod and hake catch together => none
    What percent of the mackerel haul found a buyer? => cell("Mackerel", "Sold (kg)") / cell("Mackerel", "Landed (kg)") ; percent
    What percent of the mackerel haul went to restaurants? => none
    Everything in the freezers, in kilos => sum(column("Frozen stock (kg)"))
    Which fish fetches the most per kilo? => argmax(column("Price/kg (£)"))
    If shrimp gets 15% cheaper, what's a kilo? => cell("Prawns", "Price/kg (£)") * (1 - q("15%"))
    If salmon gets 15% cheaper, what's a kilo? => none
    average haul per species => mean(column("Landed (kg)"))
    average fuel cost per species => none
    Is calamari dearer than cod? => cell("Squid", "Price/kg (£)") > cell("Cod", "Price/kg (£)")
    How much of the crab catch went unsold? => cell("Brown crab", "Landed (kg)") - cell("Brown crab", "Sold (kg)")
    What have we none of in the cold store? => labels(column("Frozen stock (kg)") == 0)
    Value the haddock in the freezer at the current rate. => cell("Haddock", "Frozen stock (kg)") * cell("Haddock", "Price/kg (£)")
    turnover for the month across all fish => sum(column("Sold (kg)") * column("Price/kg (£)"))
    Shrimp's share of the whole catch => cell("Prawns", "Landed (kg)") / sum(column("Landed (kg)")) ; percent
    what would 20 kg of calamari set a buyer back => cell("Squid", "Price/kg (£)") * q("20")
- owner: Vantry Systems
  table: |
    Recruitment and retention
    |2022|2023|2024
    Applications received|3,840|5,120|4,465
    Interviews held|412|506|388
    Offers made|96|118|81
    Hires|78|101|69
    Resignations|52|44|37
    Redundancies|0|6|28
    Retirements|5|8|11
    Promotions|34|47|29
    Time to hire (days)|46|41|35
    Agency fees ($)|312,000|388,500|174,000
  labels: |
    Applications received => Applicants|CVs in|Candidates applying|Résumés submitted ; Vacancies posted|Grievances received|Careers page views
    Interviews held => Candidates seen|Interviews|Candidate meetings ; Appraisals held|Reference checks|Job fairs
    Offers made => Job offers|Offer letters sent|Offers extended|Candidates offered a post ; Visas sponsored|Open roles|Referrals made
    Hires => New starters|Joiners|Recruits|People taken on ; Internal transfers|Contractors|Probations failed
    Resignations => Quits|Voluntary leavers|Notices handed in|Staff who resigned ; Dismissals|Secondments|Parental leaves
    Redundancies => Layoffs|Job cuts|Retrenchments|RIF exits ; Misconduct dismissals|Relocations|Suspensions
    Retirements => Retirees|Staff retiring|Left on pension ; Sabbaticals|Deaths in service|Rehires
    Promotions => Staff moved up|Grade advancements|Step-ups|People promoted ; Demotions|Long service awards|Lateral moves
    Time to hire (days) => Recruitment cycle (days)|Days to recruit|Hiring lead time (days)|Time to fill (days) ; Notice period (days)|Time to productivity (days)|Sick leave (days)
    Agency fees ($) => Recruiter commissions ($)|Headhunter costs ($)|Placement charges ($)|Search firm spend ($) ; Visa fees ($)|Signing bonuses ($)|Severance ($)
  questions: |
    How many people quit in 2023? => cell("Resignations", "2023")
    How many people were fired for misconduct in 2023? => none
    layoffs 2024 => cell("Redundancies", "2024")
    internal transfers 2024 => none
    How many CVs came in during 2022? => cell("Applications received", "2022")
    How many job ads went out during 2022? => none
    What did we pay recruiters in 2023? => cell("Agency fees ($)", "2023")
    What did we pay in signing bonuses in 2023? => none
    How many did we take on in 2024? => cell("Hires", "2024")
    How many did we employ in total in 2024? => none
    How long did it take to fill a role in 2022? => cell("Time to hire (days)", "2022")
    How long did the average employee stay in 2022? => none
    Staff who moved up a grade in 2023 => cell("Promotions", "2023")
    Staff who took parental leave in 2023 => none
    How many people went off to draw their pension in 2024? => cell("Retirements", "2024")
    job offers extended, 2022 => cell("Offers made", "2022")
    counter-offers received, 2022 => none
    How many candidate meetings did we run in 2024? => cell("Interviews held", "2024")
    new starters 2022 => cell("Hires", "2022")
    applicants, 2024 => cell("Applications received", "2024")
    headhunter costs in the last year shown => cell("Agency fees ($)", "2024")
    Quits and layoffs together in 2024 => cell("Resignations", "2024") + cell("Redundancies", "2024")
    Quits and failed probations together in 2024 => none
    Recruiter spend per new joiner in 2023 => cell("Agency fees ($)", "2023") / cell("Hires", "2023")
    Training spend per new joiner in 2023 => none
    What percent of 2024 applicants got an interview? => cell("Interviews held", "2024") / cell("Applications received", "2024") ; percent
    What percent of 2024 applicants were referrals? => none
    Which year did most people hand in their notice? => argmax(row("Resignations"))
    Which year had the most grievances? => none
    How many have we recruited over the three years? => sum(row("Hires"))
    How many interns have we had over the three years? => none
    How many days faster did we fill jobs in 2024 than in 2022? => cell("Time to hire (days)", "2022") - cell("Time to hire (days)", "2024")
    average number of resumes a year => mean(row("Applications received"))
    average starting salary => none
    If recruiters had charged 30% less in 2023, what would we have paid? => cell("Agency fees ($)", "2023") * (1 - q("30%"))
    Did joiners outnumber voluntary leavers in 2024? => cell("Hires", "2024") > cell("Resignations", "2024")
    offer acceptance rate in 2022, joiners over offers => cell("Hires", "2022") / cell("Offers made", "2022") ; percent
    In which year were there no job cuts? => labels(row("Redundancies") == 0)
    % fall in headhunter spend from 2023 to 2024 => (cell("Agency fees ($)", "2023") - cell("Agency fees ($)", "2024")) / cell("Agency fees ($)", "2023") ; percent
    candidates per job filled in 2023 => cell("Applications received", "2023") / cell("Hires", "2023")
    retirees since 2023 => sum(where(row("Retirements"), since(q("2023"))))
    Best year for getting promoted? => argmax(row("Promotions"))
- owner: Copperline Transit Authority
  implied: ["Total revenues", "Total expenses"]
  table: |
    Operating results ($ millions)
    |2023 Actual|2024 Actual|2025 Budget
    Passenger fares|84.2|91.6|97.0
    Advertising revenue|4.1|4.8|5.2
    Federal grants|38.5|31.0|26.5
    Park-and-ride|2.7|3.3|3.6
    Total revenues|129.5|130.7|132.3
    Operator wages|66.3|70.9|74.4
    Traction power|12.8|14.6|15.1
    Rolling stock maintenance|21.4|23.2|25.0
    Security|6.2|8.1|9.4
    Claims and settlements|3.9|2.6|3.0
    Total expenses|110.6|119.4|126.9
  labels: |
    Passenger fares => Farebox|Ticket sales|Fare revenue|Rider payments ; Freight charges|Interest income|Sales tax levy
    Advertising revenue => Ad sales|Billboards and wraps|Media space income|Advertising ; Charter revenue|Retail leases|Fines
    Federal grants => FTA funding|US government aid|Federal assistance|National subsidies ; State grants|County contribution|Bond proceeds
    Park-and-ride => Station parking|Commuter lots|P&R|Parking income ; Bike share|Concessions|Land sales
    Total revenues => Total income|All receipts|Total funding and sales
    Operator wages => Driver pay|Train crew payroll|Operators' salaries|Motormen's pay ; Administrative wages|Pensions|Operator training
    Traction power => Propulsion electricity|Energy to run trains|Third-rail supply|Traction current ; Station lighting|Telecoms|Water and sewer
    Rolling stock maintenance => Railcar repairs|Fleet upkeep|Train servicing|Vehicle maintenance ; Track maintenance|Signals|Station cleaning
    Security => Transit police|Guards and patrols|Policing|Public safety ; Marketing|Paratransit|Debt service
    Claims and settlements => Liability payouts|Injuries and damages|Legal awards paid|Compensation claims ; Audit and consulting|Depreciation|Fare collection costs
    Total expenses => Total costs|Total spending|All outlays
  questions: |
    ticket sales in 2024 => cell("Passenger fares", "2024 Actual") ; million
    ridership in 2024 => none
    What did we earn from ads in 2023? => cell("Advertising revenue", "2023 Actual") ; million
    What did we spend on our own ads in 2023? => none
    How much money from Washington is planned for 2025? => cell("Federal grants", "2025 Budget") ; million
    How much money from the county is planned for 2025? => none
    drivers' pay 2024 => cell("Operator wages", "2024 Actual") ; million
    managers' pay 2024 => none
    What did electricity for the trains cost in 2023? => cell("Traction power", "2023 Actual") ; million
    What did diesel for the buses cost in 2023? => none
    Train repairs in the 2025 plan? => cell("Rolling stock maintenance", "2025 Budget") ; million
    Track maintenance in the 2025 plan? => none
    guards and policing, 2024 => cell("Security", "2024 Actual") ; million
    station cleaning, 2024 => none
    What did lawsuits cost us in payouts in 2023? => cell("Claims and settlements", "2023 Actual") ; million
    parking income for 2024 => cell("Park-and-ride", "2024 Actual") ; million
    fare evasion fines for 2024 => none
    What's all income expected to be in 2025? => cell("Total revenues", "2025 Budget") ; million
    farebox 2023 => cell("Passenger fares", "2023 Actual") ; million
    overall costs 2023 => cell("Total expenses", "2023 Actual") ; million
    government subsidy received in 2024 => cell("Federal grants", "2024 Actual") ; million
    What percent of 2024 costs did tickets cover? => cell("Passenger fares", "2024 Actual") / cell("Total expenses", "2024 Actual") ; percent
    What percent of 2024 costs did station shop rents cover? => none
    How much did the subsidy fall from 2023 to 2024? => cell("Federal grants", "2023 Actual") - cell("Federal grants", "2024 Actual") ; million
    How much did debt fall from 2023 to 2024? => none
    ads and parking income together in 2025 => cell("Advertising revenue", "2025 Budget") + cell("Park-and-ride", "2025 Budget") ; million
    ads and charter income together in 2025 => none
    What surplus is planned for 2025? => cell("Total revenues", "2025 Budget") - cell("Total expenses", "2025 Budget") ; million
    Lift ticket prices 5% in 2025 with the same riders. Total income? => cell("Total revenues", "2025 Budget") + cell("Passenger fares", "2025 Budget") * q("5%") ; million
    Lift pension costs 5% in 2025. Total spending? => none
    Growth in policing costs, 2023 to 2024 => (cell("Security", "2024 Actual") - cell("Security", "2023 Actual")) / cell("Security", "2023 Actual") ; percent
    Average of the 2023 and 2024 legal payouts => average(cell("Claims and settlements", "2023 Actual"), cell("Claims and settlements", "2024 Actual")) ; million
    Average of the 2023 and 2024 depreciation => none
    Do tickets cover driver pay in 2025? => cell("Passenger fares", "2025 Budget") >= cell("Operator wages", "2025 Budget")
    When is fleet upkeep highest? => argmax(row("Rolling stock maintenance"))
    When is overtime highest? => none
    2025 income with no government money => cell("Total revenues", "2025 Budget") - cell("Federal grants", "2025 Budget") ; million
    driver pay over electricity cost in 2024 => cell("Operator wages", "2024 Actual") / cell("Traction power", "2024 Actual")
    ticket money per day in 2023 => cell("Passenger fares", "2023 Actual") / 365 ; million
    power and railcar repairs, 2023 => cell("Traction power", "2023 Actual") + cell("Rolling stock maintenance", "2023 Actual") ; million
    How much more will drivers cost in 2025 than in 2024? => cell("Operator wages", "2025 Budget") - cell("Operator wages", "2024 Actual") ; million
    Was ad income above 4.5 in 2024? => cell("Advertising revenue", "2024 Actual") > q("4.5")
- owner: Hemline & Co Outfitters
  table: |
    Autumn range performance
    Garment|Bought in|Sold at full price|Sold at markdown|Net sales ($)
    Sweaters|1,400|910|320|68,300
    Pants|1,850|1,260|410|81,900
    Sneakers|960|705|140|63,750
    Raincoats|520|248|196|41,200
    Pajamas|780|560|95|22,480
    Purses|340|262|31|35,900
    Undershirts|2,200|1,730|180|20,150
    Bathrobes|300|118|127|11,640
    Neckties|450|140|165|7,020
  labels: |
    Bought in => Units purchased|Intake|Buy qty|Received from suppliers ; Returned|Stolen|Reserved online
    Sold at full price => Regular-price units|Undiscounted sales|FP units|Sold at RRP ; Sent to charity|Exchanged|Samples
    Sold at markdown => Discounted units|Clearance sales|Sold in the sale|Reduced-price units ; Returned to vendor|Damaged|On back order
    Net sales ($) => Revenue ($)|Takings ($)|Net turnover ($)|Sales value ($) ; Net margin ($)|Freight ($)|Purchase cost ($)
    Sweaters => Jumpers|Pullovers|Knitwear|Jerseys ; Blouses|Skirts
    Pants => Trousers|Slacks|Long pants ; Dresses|Blazers
    Sneakers => Trainers|Athletic shoes|Runners|Tennis shoes ; Boots|Slippers|Sandals
    Raincoats => Macs|Waterproofs|Rain jackets|Slickers ; Waistcoats|Umbrellas|Swimsuits
    Pajamas => Pyjamas|PJs|Sleepwear|Nightwear ; Socks|Tracksuits
    Purses => Handbags|Pocketbooks|Ladies' bags ; Belts|Suitcases|Sunglasses
    Bathrobes => Dressing gowns|Robes|Housecoats ; Bath towels|Aprons|Leggings
    Neckties => Ties|Men's ties|Neckwear ; Necklaces|Cufflinks|Gloves
  questions: |
    How many jumpers did we purchase? => cell("Sweaters", "Bought in")
    How many skirts did we purchase? => none
    trousers revenue => cell("Pants", "Net sales ($)")
    trousers gross margin => none
    How many trainers went in the sale? => cell("Sneakers", "Sold at markdown")
    How many sandals went in the sale? => none
    handbags sold without a discount => cell("Purses", "Sold at full price")
    belts sold without a discount => none
    What did dressing gowns bring in? => cell("Bathrobes", "Net sales ($)")
    What did slippers bring in? => none
    PJs on clearance, units => cell("Pajamas", "Sold at markdown")
    PJs exchanged, units => none
    Quantity of ties we stocked up with => cell("Neckties", "Bought in")
    Cost of the ties we stocked up with => none
    Takings on macs? => cell("Raincoats", "Net sales ($)")
    Takings on umbrellas? => none
    How many pullovers sold at the regular ticket? => cell("Sweaters", "Sold at full price")
    How many pullovers sold online? => none
    pyjama turnover => cell("Pajamas", "Net sales ($)")
    intake of trainers => cell("Sneakers", "Bought in")
    discounted trousers sold => cell("Pants", "Sold at markdown")
    How many jumpers sold altogether, reduced or not? => cell("Sweaters", "Sold at full price") + cell("Sweaters", "Sold at markdown")
    How many scarves sold altogether, reduced or not? => none
    Trousers and trainers revenue combined => cell("Pants", "Net sales ($)") + cell("Sneakers", "Net sales ($)")
    Trousers and socks revenue combined => none
    Which item earned least? => argmin(column("Net sales ($)"))
    Which colour earned least? => none
    What share of turnover is handbags? => cell("Purses", "Net sales ($)") / sum(column("Net sales ($)")) ; percent
    What share of turnover is hats? => none
    How many dressing gowns are unsold? => cell("Bathrobes", "Bought in") - cell("Bathrobes", "Sold at full price") - cell("Bathrobes", "Sold at markdown")
    Full-price sell-through on trainers => cell("Sneakers", "Sold at full price") / cell("Sneakers", "Bought in") ; percent
    Where did reduced units outnumber regular ones? => labels(column("Sold at markdown") > column("Sold at full price"))
    Buy 20% fewer macs next time. How many? => cell("Raincoats", "Bought in") * (1 - q("20%"))
    Buy 20% fewer gloves next time. How many? => none
    mean takings per line => mean(column("Net sales ($)"))
    mean supplier cost per line => none
    Did knitted jumpers earn more than trainers? => cell("Sweaters", "Net sales ($)") > cell("Sneakers", "Net sales ($)")
    all units sold at a discount => sum(column("Sold at markdown"))
    How much more did handbags make than PJs? => cell("Purses", "Net sales ($)") - cell("Pajamas", "Net sales ($)")
    The three lines we ordered deepest => labels(top(column("Bought in"), q("three")))
    How many lines turned over more than $40,000? => count(column("Net sales ($)") > q("$40,000"))
    turnover without the ties => sum(column("Net sales ($)")) - cell("Neckties", "Net sales ($)")
- owner: St Columba's Parish Church
  implied: ["Total receipts", "Total payments"]
  table: |
    Receipts and payments (£)
    |2023|2024
    Sunday collections|18,640|17,920
    Planned giving|42,300|44,850
    Gift Aid recovered|11,900|12,480
    Hall lettings|9,750|12,100
    Summer fete|3,210|2,640
    Total receipts|85,800|89,990
    Clergy stipend|31,200|32,700
    Organist|4,800|5,100
    Heating oil|7,940|6,380
    Churchyard upkeep|2,650|3,420
    Overseas missions|6,000|7,500
    Total payments|52,590|55,100
  labels: |
    Sunday collections => Offertory|Plate|Loose offerings|Collections at services ; Sunday school fees|Legacies|Wedding and funeral fees
    Planned giving => Standing orders|Pledges|Regular donors|Stewardship ; Grants|Bank interest|Candle box
    Gift Aid recovered => Tax reclaimed on donations|HMRC refund on gifts|Gift Aid claim|Tax back on giving ; VAT recovered|Insurance claim|Gift shop
    Hall lettings => Room hire|Hall rental income|Use of parish rooms|Hire of hall ; Magazine sales|Car park|Investment dividends
    Summer fete => Garden party|Summer fair|Church fête ; Christmas bazaar|Summer concert|Quiz night
    Total receipts => Total income|All money in|Total incoming resources
    Clergy stipend => Vicar's pay|Minister's salary|Priest's remuneration|Rector's stipend ; Clergy housing|Verger|Parish administrator
    Organist => Organ player's fee|Church musician|Director of music ; Organ tuning|Bell ringers|Cleaner
    Heating oil => Boiler fuel|Kerosene|Fuel oil|Oil deliveries ; Electricity|Heating repairs|Water
    Churchyard upkeep => Graveyard maintenance|Grounds care|Burial ground mowing|Cemetery care ; Roof upkeep|Altar flowers|Insurance
    Overseas missions => Missionary support|Foreign mission giving|World mission|Outreach abroad ; Local food bank|Diocesan share|Youth work
    Total payments => Total expenditure|All money out|Total outgoings
  questions: |
    How much went in the plate in 2024? => cell("Sunday collections", "2024")
    How much came from funeral fees in 2024? => none
    vicar's pay 2023 => cell("Clergy stipend", "2023")
    vicar's housing 2023 => none
    What did renting out the hall make in 2024? => cell("Hall lettings", "2024")
    What did repairing the hall cost in 2024? => none
    Tax reclaimed on donations for 2023? => cell("Gift Aid recovered", "2023")
    Legacies for 2023? => none
    What did we pay the person who plays the organ in 2024? => cell("Organist", "2024")
    What did we pay for tuning the organ in 2024? => none
    graveyard maintenance, 2023 => cell("Churchyard upkeep", "2023")
    roof maintenance, 2023 => none
    How much did we send abroad in 2024? => cell("Overseas missions", "2024")
    How much did we send the diocese in 2024? => none
    What did the summer fair raise in 2023? => cell("Summer fete", "2023")
    What did the Christmas fair raise in 2023? => none
    pledges and standing orders, 2024 => cell("Planned giving", "2024")
    Cost of keeping the church warm in 2023 => cell("Heating oil", "2023")
    all income 2024 => cell("Total receipts", "2024")
    How much did the parish spend in 2023? => cell("Total payments", "2023")
    weekly offerings for the whole of 2023 => cell("Sunday collections", "2023")
    Plate and pledges together, 2024 => cell("Sunday collections", "2024") + cell("Planned giving", "2024")
    Plate and bank interest together, 2024 => none
    How much did room hire income rise? => cell("Hall lettings", "2024") - cell("Hall lettings", "2023")
    How much did the congregation grow? => none
    The minister's salary is what percent of 2024 outgoings? => cell("Clergy stipend", "2024") / cell("Total payments", "2024") ; percent
    Insurance is what percent of 2024 outgoings? => none
    average fuel bill => mean(row("Heating oil")), average(cell("Heating oil", "2023"), cell("Heating oil", "2024"))
    average candle bill => none
    Surplus for 2024? => cell("Total receipts", "2024") - cell("Total payments", "2024")
    If regular donors gave 10% more in 2024, what would income be? => cell("Total receipts", "2024") + cell("Planned giving", "2024") * q("10%")
    If the youth worker cost 10% more in 2024, what would outgoings be? => none
    Which year did the fair do better? => argmax(row("Summer fete"))
    What's the 2024 offertory per week? => cell("Sunday collections", "2024") / 52
    Did hall hire pay for the heat in 2023? => cell("Hall lettings", "2023") >= cell("Heating oil", "2023")
    Did hall hire pay for the cleaner in 2023? => none
    % increase in giving to foreign mission work => (cell("Overseas missions", "2024") - cell("Overseas missions", "2023")) / cell("Overseas missions", "2023") ; percent
    priest and musician, 2023, combined => cell("Clergy stipend", "2023") + cell("Organist", "2023")
    Tax refunds across both years => sum(row("Gift Aid recovered"))
    How much less did the plate bring in 2024 than 2023? => cell("Sunday collections", "2023") - cell("Sunday collections", "2024")
    pastor's monthly pay in 2024 => cell("Clergy stipend", "2024") / 12
    Was the cemetery over £3,000 in 2024? => cell("Churchyard upkeep", "2024") > q("£3,000")
- owner: Nimbus Loop IT Services
  implied: ["Total"]
  table: |
    Technology run costs (£/month)
    Cost item|April|May|June
    Cloud hosting|18,420|19,760|22,310
    Software licences|7,350|7,410|8,120
    Cyber security|3,900|3,900|4,650
    Mobile telephony|1,280|1,340|1,295
    Data backup|960|1,020|1,180
    Contractors|14,400|9,600|16,800
    Domain renewals|85|410|60
    Printer leases|540|540|575
    Helpdesk outsourcing|5,200|5,450|5,330
    Total|52,135|49,430|60,320
  labels: |
    Cloud hosting => AWS and Azure|IaaS|Hosted servers|Cloud compute ; Office broadband|Laptops|Cloud training
    Software licences => App subscriptions|Software seats|SaaS fees|Licensing ; Hardware warranties|Electricity|Certifications
    Cyber security => Infosec|Threat protection|IT security|Antivirus and firewalls ; Building security|Analytics|Asset disposal
    Mobile telephony => Cell phones|Mobiles|Wireless plans|Phone SIM contracts ; Fixed telephony|Video conferencing|Leased lines
    Data backup => Backups|Offsite copies|Backup and restore|Recovery storage ; Data cleansing|Monitoring|Cabling
    Contractors => Freelancers|Contract staff|Day-rate developers|Contingent labour ; Permanent salaries|Recruitment|Travel
    Domain renewals => Web addresses|Domain names|URL registration|Registrar fees ; Insurance renewals|Web design|Email marketing
    Printer leases => Copier rental|MFD hire|Leased print devices|Printer rental ; Laptop leases|Printer paper|Rack space
    Helpdesk outsourcing => Managed service desk|Third-party user support|External IT support|Outsourced first line ; Payroll outsourcing|Audit|Spare parts
    Total => Total run cost|All items|Monthly total
  questions: |
    What did our rented servers cost in June? => cell("Cloud hosting", "June")
    What did new laptops cost in June? => none
    freelancers in May => cell("Contractors", "May")
    permanent staff in May => none
    cell phone bill for April => cell("Mobile telephony", "April")
    office broadband bill for April => none
    How much was infosec in June? => cell("Cyber security", "June")
    How much was cyber insurance in June? => none
    App subscriptions, May => cell("Software licences", "May")
    App sales, May => none
    What do we pay the external support desk as of June? => cell("Helpdesk outsourcing", "June")
    How many helpdesk tickets were there in June? => none
    web address fees in May => cell("Domain renewals", "May")
    web design fees in May => none
    Copier rental in April? => cell("Printer leases", "April")
    Printer toner in April? => none
    backups for June => cell("Data backup", "June")
    whole IT bill, May => cell("Total", "May"), sum(column("May"))
    How much did outside developers invoice in April? => cell("Contractors", "April")
    + June? => cell("Contractors", "June")
    SaaS seats cost in April => cell("Software licences", "April")
    Servers and backups together in May => cell("Cloud hosting", "May") + cell("Data backup", "May")
    Servers and electricity together in May => none
    How fast did the cloud bill grow from May to June? => (cell("Cloud hosting", "June") - cell("Cloud hosting", "May")) / cell("Cloud hosting", "May") ; percent
    How fast did the user count grow from May to June? => none
    What share of June's spend was freelance? => cell("Contractors", "June") / cell("Total", "June") ; percent
    What share of June's spend was training? => none
    quarter's total for cell phones => sum(row("Mobile telephony"))
    quarter's total for recruitment => none
    Which month were freelancers cheapest? => argmin(row("Contractors"))
    Which month was downtime lowest? => none
    Shave 20% off June's server costs and the month comes to? => cell("Total", "June") - cell("Cloud hosting", "June") * q("20%")
    Shave 20% off June's travel and the month comes to? => none
    mean monthly cost of outsourced support => mean(row("Helpdesk outsourcing"))
    A year of copier rental at June's rate => cell("Printer leases", "June") * 12
    Did apps cost more than freelancers in May? => cell("Software licences", "May") > cell("Contractors", "May")
    How much extra did threat protection cost in June versus May? => cell("Cyber security", "June") - cell("Cyber security", "May")
    priciest item in April => argmax(column("April"))
    With 85 employees, what's the June cell bill each? => cell("Mobile telephony", "June") / q("85")
    May's bill excluding the freelancers => cell("Total", "May") - cell("Contractors", "May")
    ratio of servers to apps, April => cell("Cloud hosting", "April") / cell("Software licences", "April")
    In which months did backups exceed £1,000? => labels(row("Data backup") > q("£1,000"))
- owner: Rookery Lane Stores plc
  table: |
    Store estate review, FY24
    Store|Sales (£k)|Footfall (k)|Selling space (sq ft)|Colleagues|Rent (£k)
    Birmingham|6,840|912|18,500|74|610
    Manchester|7,420|1,030|21,000|81|685
    Edinburgh|4,960|604|12,400|49|470
    Cardiff|3,180|455|10,800|36|265
    Newcastle|2,950|438|11,600|33|210
    Belfast|2,410|322|8,200|27|175
    London Oxford Street|12,600|1,870|24,300|138|2,150
    Heathrow Airport|5,330|740|3,900|42|1,240
  labels: |
    Sales (£k) => Turnover (£k)|Revenue (£k)|Takings (£k)|Store sales (£k) ; Stock (£k)|Operating profit (£k)|Sales tax (£k)
    Footfall (k) => Visitors (k)|Store traffic (k)|Door count (k)|Shopper visits (k) ; Transactions (k)|Loyalty members (k)|Units sold (k)
    Selling space (sq ft) => Sales floor (sq ft)|Trading area (sq ft)|Retail footage (sq ft)|Shop floor size (sq ft) ; Stockroom space (sq ft)|Car park (sq ft)
    Colleagues => Staff|Headcount|Employees|Associates ; Tills|Parking bays|Fitting rooms
    Rent (£k) => Lease cost (£k)|Paid to landlord (£k)|Annual rental (£k)|Property lease (£k) ; Business rates (£k)|Wages (£k)|Refit spend (£k)
  questions: |
    Birmingham turnover => cell("Birmingham", "Sales (£k)") ; thousand
    Bristol turnover => none
    How many shoppers came through the door in Cardiff? => cell("Cardiff", "Footfall (k)") ; thousand
    How many transactions were there in Cardiff? => none
    How big is the Edinburgh shop floor? => cell("Edinburgh", "Selling space (sq ft)")
    How big is the Edinburgh stockroom? => none
    employees in Belfast => cell("Belfast", "Colleagues")
    employees in Dublin => none
    What's the lease costing at the airport? => cell("Heathrow Airport", "Rent (£k)") ; thousand
    When does the lease expire at the airport? => none
    Oxford St takings => cell("London Oxford Street", "Sales (£k)") ; thousand
    Oxford St profit => none
    visitor traffic for Manchester => cell("Manchester", "Footfall (k)") ; thousand
    online orders for Manchester => none
    What does the Newcastle landlord get? => cell("Newcastle", "Rent (£k)") ; thousand
    What do the Newcastle staff get paid? => none
    square footage at Heathrow => cell("Heathrow Airport", "Selling space (sq ft)")
    How many people work at our Welsh branch? => cell("Cardiff", "Colleagues")
    Revenue at the Scottish shop => cell("Edinburgh", "Sales (£k)") ; thousand
    headcount, Brum => cell("Birmingham", "Colleagues")
    Belfast customer visits => cell("Belfast", "Footfall (k)") ; thousand
    Lease cost as a percent of revenue at Heathrow => cell("Heathrow Airport", "Rent (£k)") / cell("Heathrow Airport", "Sales (£k)") ; percent
    Shoplifting as a percent of revenue at Heathrow => none
    Which branch is busiest? => argmax(column("Footfall (k)"))
    Which branch is newest? => none
    Chain-wide turnover => sum(column("Sales (£k)")) ; thousand
    Chain-wide business rates => none
    Manchester and Newcastle staff together => cell("Manchester", "Colleagues") + cell("Newcastle", "Colleagues")
    Manchester and Liverpool staff together => none
    revenue per employee in Edinburgh => cell("Edinburgh", "Sales (£k)") / cell("Edinburgh", "Colleagues") ; thousand
    revenue per till in Edinburgh => none
    What does each visitor spend in Cardiff? => cell("Cardiff", "Sales (£k)") / cell("Cardiff", "Footfall (k)")
    The Oxford Street landlord wants 12% more. New annual figure? => cell("London Oxford Street", "Rent (£k)") * (1 + q("12%")) ; thousand
    The Oxford Street service charge goes up 12%. New annual figure? => none
    average shop size => mean(column("Selling space (sq ft)"))
    How much more does Manchester take than Birmingham? => cell("Manchester", "Sales (£k)") - cell("Birmingham", "Sales (£k)") ; thousand
    Is Newcastle's floor area larger than Cardiff's? => cell("Newcastle", "Selling space (sq ft)") > cell("Cardiff", "Selling space (sq ft)")
    two cheapest leases => labels(bottom(column("Rent (£k)"), q("two")))
    What share of group revenue does the airport shop make? => cell("Heathrow Airport", "Sales (£k)") / sum(column("Sales (£k)")) ; percent
    Close Belfast and how many employees remain? => sum(column("Colleagues")) - cell("Belfast", "Colleagues")
    Which shops have more than 50 staff? => labels(column("Colleagues") > q("50"))
    Which outlet has the best revenue per square foot? => argmax(column("Sales (£k)") / column("Selling space (sq ft)"))
- owner: Wexcombe Audio Ltd
  implied: ["Cash generated from operations"]
  table: |
    Reconciliation of profit to operating cash
    £'000|2024|2023
    Operating profit|1,846|1,512
    Depreciation of tangible assets|412|388
    Amortisation of intangibles|175|190
    Impairment of goodwill|260|45
    Share-based payments|96|71
    Loss on disposal|18|33
    Decrease in inventories|134|62
    Increase in payables|209|118
    Cash generated from operations|3,150|2,419
  labels: |
    Operating profit => EBIT|Income from operations|Trading profit|Operating result
    Depreciation of tangible assets => Depn|PP&E depreciation|Wear and tear on fixed assets|Depreciation charge ; Revaluation of tangible assets|Pension charge|Exchange losses
    Amortisation of intangibles => Amortization|Intangible asset write-down (annual)|Amort. of software and patents ; Purchase of intangibles|Grant release|Movement in provisions
    Impairment of goodwill => Goodwill write-off|Goodwill write-down|Acquisition premium impaired ; Impairment of receivables|Restructuring charge|Fair value loss on derivatives
    Share-based payments => Stock compensation|Option expense|Equity-settled awards|IFRS 2 charge ; Share of associates' losses|Lease payments|R&D tax credit
    Loss on disposal => Loss on sale of assets|Deficit on assets sold|Disposal losses|Shortfall on equipment sales ; Loss on foreign exchange|Bad debts written off|Warranty charge
    Decrease in inventories => Stock reduction|Fall in stocks|Inventory run-down|Movement in stock ; Decrease in receivables|Change in prepayments
    Increase in payables => Rise in creditors|Change in A/P|Movement in creditors|Growth in supplier balances ; Increase in provisions|Rise in debtors|Deferred income movement
    Cash generated from operations => Operating cash flow|Cash from trading|OCF|Net inflow from operating activities
  questions: |
    EBIT 2024 => cell("Operating profit", "2024") ; thousand
    PAT 2024 => none
    What was the goodwill write-down in 2024? => cell("Impairment of goodwill", "2024") ; thousand
    What is goodwill carried at in 2024? => none
    stock comp in 2023 => cell("Share-based payments", "2023") ; thousand
    dividend payments in 2023 => none
    How much did we lose selling assets in 2023? => cell("Loss on disposal", "2023") ; thousand
    How much did we lose on exchange rates in 2023? => none
    By how much did stock go down in 2024? => cell("Decrease in inventories", "2024") ; thousand
    How much stock did we hold at the end of 2024? => none
    How much did creditors grow in 2023? => cell("Increase in payables", "2023") ; thousand
    How much did debtors grow in 2023? => none
    operating cash flow for 2024 => cell("Cash generated from operations", "2024") ; thousand
    investing cash flow for 2024 => none
    Wear and tear on PP&E, 2023 => cell("Depreciation of tangible assets", "2023") ; thousand
    Purchases of PP&E, 2023 => none
    amortization 2024 => cell("Amortisation of intangibles", "2024") ; thousand
    Operating income for the prior year, 2023? => cell("Operating profit", "2023") ; thousand
    option expense 2024 => cell("Share-based payments", "2024") ; thousand
    What cash did destocking release in 2023? => cell("Decrease in inventories", "2023") ; thousand
    rise in AP during 2024 => cell("Increase in payables", "2024") ; thousand
    D&A for 2024 => cell("Depreciation of tangible assets", "2024") + cell("Amortisation of intangibles", "2024") ; thousand
    interest and tax for 2024 => none
    EBIT plus D&A in 2023 => cell("Operating profit", "2023") + cell("Depreciation of tangible assets", "2023") + cell("Amortisation of intangibles", "2023") ; thousand
    OCF minus capex in 2023 => none
    Cash conversion in 2024: OCF as a percent of EBIT => cell("Cash generated from operations", "2024") / cell("Operating profit", "2024") ; percent
    OCF as a percent of turnover in 2024 => none
    How much did operating income grow, in percent? => (cell("Operating profit", "2024") - cell("Operating profit", "2023")) / cell("Operating profit", "2023") ; percent
    How much did gross profit grow, in percent? => none
    2024 EBIT before the write-down => cell("Operating profit", "2024") + cell("Impairment of goodwill", "2024") ; thousand
    2024 EBIT before restructuring costs => none
    average OCF => mean(row("Cash generated from operations")), average(cell("Cash generated from operations", "2024"), cell("Cash generated from operations", "2023")) ; thousand
    Which year had the larger loss on asset sales? => argmax(row("Loss on disposal"))
    Which year had the larger bad debt charge? => none
    If creditors hadn't risen in 2024, what would operating cash be? => cell("Cash generated from operations", "2024") - cell("Increase in payables", "2024") ; thousand
    Did equity awards cost more in 2024 than 2023? => cell("Share-based payments", "2024") > cell("Share-based payments", "2023")
    improvement in cash from trading => cell("Cash generated from operations", "2024") - cell("Cash generated from operations", "2023") ; thousand
    goodwill written off over both years => sum(row("Impairment of goodwill")) ; thousand
    Tax 2024 EBIT at 25%. How much? => cell("Operating profit", "2024") * q("25%") ; thousand
    Cash freed by lower stock and higher creditors in 2024 => cell("Decrease in inventories", "2024") + cell("Increase in payables", "2024") ; thousand
    SBC as a share of EBIT, 2023 => cell("Share-based payments", "2023") / cell("Operating profit", "2023") ; percent
    Was OCF over 3,000 in 2024? => cell("Cash generated from operations", "2024") > q("3,000")
