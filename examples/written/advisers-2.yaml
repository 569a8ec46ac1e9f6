- owner: Copperkettle Diner LLC
  implied: ["Total sales", "Net inc"]
  table: |
    Copperkettle Diner - quarterly income statement 2024 (USD)

    |Q1|Q2|Q3|Q4|FY
    Food|96,000|112,000|121,000|107,000|436,000
    Bev|24,000|31,000|36,000|29,000|120,000
    Catering|8,000|15,000|11,000|22,000|56,000
    Total sales|128,000|158,000|168,000|158,000|612,000
    COGS|41,000|50,000|54,000|52,000|197,000
    Labor|46,000|52,000|56,000|54,000|208,000
    Occupancy|15,000|15,000|15,000|16,500|61,500
    Adv|2,500|4,000|3,000|5,500|15,000
    Card fees|3,200|3,900|4,200|4,000|15,300
    Net inc|20,300|33,100|35,800|26,000|115,200
  labels: |
    Food => Kitchen sales|Meals|Food revenue|Dishes sold ; Merchandise|Gift cards|Jukebox
    Bev => Drinks|Beverage sales|Coffee, soda & bar ; Room rental|Delivery charges|Retail
    Catering => Off-site events|Outside functions|Catered orders ; Vending|Franchise income|Parking
    Total sales => Total revenue|Total takings|All income
    COGS => Cost of sales|Ingredient costs|Food & drink purchases ; Repairs|Cost of laundry|Insurance
    Labor => Payroll|Wages|Staff costs|Crew pay ; Licenses|Depreciation|Uniforms
    Occupancy => Rent & property costs|Premises|Building costs|Rent & CAM ; Accounting|Smallwares|Interest
    Adv => Advertising|Marketing|Promotion|Ads ; Pest control|Training|Legal
    Card fees => Merchant charges|Payment processing|Swipe fees|Credit card commission ; Franchise fees|Delivery app commission|Music license
    Net inc => Net profit|Bottom line|Earnings|Net income
  questions: |
    What's the annual revenue? => cell("Total sales", "FY")
    How much did drinks bring in during Q3? => cell("Bev", "Q3")
    How much did gift cards bring in during Q3? => none
    What's the bottom line for the year? => cell("Net inc", "FY")
    + just the fourth quarter => cell("Net inc", "Q4")
    What's the bottom line for 2023? => none
    Wages in the second quarter? => cell("Labor", "Q2")
    Tips in the second quarter? => none
    What do the premises cost for the year? => cell("Occupancy", "FY")
    What does the equipment lease cost for the year? => none
    Advertising as a percent of annual revenue => cell("Adv", "FY") / cell("Total sales", "FY") ; percent
    Depreciation as a percent of annual revenue => none
    Net margin in Q3? => cell("Net inc", "Q3") / cell("Total sales", "Q3") ; percent
    Which quarter was most profitable? => argmax(row("Net inc"))
    Which month was most profitable? => none
    Cost of goods plus payroll for the full year => cell("COGS", "FY") + cell("Labor", "FY")
    Cost of goods plus laundry for the full year => none
    Average quarterly credit card charges => mean(row("Card fees"))
    How much did earnings slip from Q3 to Q4? => cell("Net inc", "Q3") - cell("Net inc", "Q4")
    Beverage sales in the second half => sum(where(row("Bev"), q("second half")))
    How many covers did they serve in the second half? => none
    Did catering double between Q3 and Q4? => cell("Catering", "Q4") >= cell("Catering", "Q3") * 2
    What part of yearly takings is food, as a percentage? => cell("Food", "FY") / cell("Total sales", "FY") ; percent
    What part of yearly takings is delivery, as a percentage? => none
    Percent rise in staff costs, Q1 to Q3 => (cell("Labor", "Q3") - cell("Labor", "Q1")) / cell("Labor", "Q1") ; percent
    How many quarters earned more than $30,000 net? => count(row("Net inc") > q("$30,000"))
    When did they spend least on ads? => argmin(row("Adv"))
    When did they spend least on repairs? => none
    I'd pay 3 times the year's profit. What's the price? => cell("Net inc", "FY") * q("3")
    Yearly profit if cost of sales rises 6% => cell("Net inc", "FY") - cell("COGS", "FY") * q("6%")
    Yearly profit if the franchise fee rises 6% => none
    Drop catering and what are the year's sales? => cell("Total sales", "FY") - cell("Catering", "FY")
    Gross profit for Q1, sales less cost of goods => cell("Total sales", "Q1") - cell("COGS", "Q1")
    What does the owner draw in a year? => none
    Weekly takings on average over the year? => cell("Total sales", "FY") / 52
    If I hire a manager at $45,000, what's left of annual earnings? => cell("Net inc", "FY") - q("$45,000")
    How much more is food than drink in Q2? => cell("Food", "Q2") - cell("Bev", "Q2")
    Q4 marketing spend if it were halved => cell("Adv", "Q4") / 2
    highest quarterly wage bill => max(row("Labor"))
    Was turnover in Q4 above Q1? => cell("Total sales", "Q4") > cell("Total sales", "Q1")
- owner: Varden Logistics
  table: |
    Staff list as at 1 Jan 2025
    Name|Pos|Loc|FTE|Sal|Bonus|Start|Yrs svc
    Irena Bosko|Manager|Derby|1.0|52000|6000|03/02/2014|10
    Tom Achebe|Driver|Derby|1.0|33500|1200|15/06/2019|5
    Sunil Rao|Driver|Stoke|1.0|32800|900|01/09/2021|3
    Meg Tolland|Planner|Derby|0.8|28400|1500|12/11/2017|7
    Owen Pike|Mechanic|Stoke|1.0|36200|0|20/03/2023|1
    Lucia Ferri|Clerk|Corby|0.5|12600|0|08/01/2024|0
    Dean Hurst|Driver|Corby|1.0|31900|800|17/04/2023|1
    Asha Noor|Manager|Stoke|1.0|48500|4500|05/10/2016|8
    Karl Jessop|Driver|Derby|0.6|19800|400|22/07/2020|4
    Wen Li|Planner|Corby|1.0|34700|1700|09/05/2022|2
  labels: |
    Pos => Job title|Role|Position|Post ; Shift|Contract type
    Loc => Depot|Site|Based at|Location ; Union|Pay band
    FTE => Full-time equivalent|Work fraction|Share of full time ; Appraisal score|Licence points
    Sal => Annual pay|Salary|Base pay|Yearly wage ; Pension pot|Expenses claimed|Training spend
    Bonus => Incentive pay|Performance award|Variable pay ; Car allowance|Overtime|Employer NI
    Start => Hire date|Joined|Employed since
    Yrs svc => Tenure|Length of service|Years employed|Time with firm ; Age|Sick days|Yrs to retirement
    Manager => Mgr|Depot head|Person in charge ; Loader|Cleaner|Apprentice
    Driver => Trucker|HGV operator|Lorry driver ; Picker|Security guard|Accountant
  questions: |
    What's the annual salary bill? => sum(column("Sal"))
    How much does Owen earn in basic pay? => cell("Owen Pike", "Sal")
    How much does Owen earn in overtime? => none
    How many drivers do they employ? => count(where(rows(), "Driver"))
    + at Derby? => count(where(rows(), "Driver", "Derby"))
    How many packers do they employ? => none
    Who has been there longest? => argmax(column("Yrs svc"))
    Who is the oldest employee? => none
    What's Wen Li's job title? => cell("Wen Li", "Pos")
    Where is Asha based? => cell("Asha Noor", "Loc")
    Where is Priya based? => none
    Total full-time equivalents => sum(column("FTE"))
    Average pay for a manager, basic only => mean(where(column("Sal"), "Manager"))
    Average pay for an accountant, basic only => none
    Which depot has the biggest salary cost? => argmax(sum_by(column("Sal"), "Loc"))
    Which depot has the most absence? => none
    Who works part time? => labels(column("FTE") < 1)
    How many joined in 2023? => count(where(rows(), q("2023")))
    How many resigned in 2023? => none
    Irena's salary and bonus together => cell("Irena Bosko", "Sal") + cell("Irena Bosko", "Bonus")
    Irena's salary and car allowance together => none
    What share of the bonus pot goes to managers? => sum(where(column("Bonus"), "Manager")) / sum(column("Bonus")) ; percent
    Stoke wages less Corby wages, basic => sum(where(column("Sal"), "Stoke")) - sum(where(column("Sal"), "Corby"))
    Stoke wages less Luton wages, basic => none
    Average length of service => mean(column("Yrs svc"))
    When was Tom hired? => cell("Tom Achebe", "Start")
    What notice period is Tom on? => none
    Cost of a 4% pay award on all salaries? => sum(column("Sal")) * q("4%")
    If I shut Corby, what's the salary bill? => sum(where(column("Sal"), not "Corby"))
    If I shut Telford, what's the salary bill? => none
    How many are on more than 35,000? => count(column("Sal") > q("35,000"))
    Lowest paid person => argmin(column("Sal"))
    Monthly salary for Dean => cell("Dean Hurst", "Sal") / 12
    Raise Sunil by 1,500 and he's on what? => cell("Sunil Rao", "Sal") + q("1,500")
    Employer pension cost in total => none
    Headcount per site => items(count_by(rows(), "Loc"))
    Is Meg's bonus bigger than Tom's? => cell("Meg Tolland", "Bonus") > cell("Tom Achebe", "Bonus")
    Bonuses if we halved them all => sum(column("Bonus")) / 2
    What would Wen's salary be after a 10% raise? => cell("Wen Li", "Sal") * (1 + q("10%"))
    Who got no bonus? => labels(column("Bonus") == 0)
- owner: Fennimore Garden Centre
  table: |
    Trading summary 2024

    Month|Takings|Purch|Wages|Footfall|Trans
    Jan|31,200|17,400|11,800|3,900|1,420
    Feb|36,500|24,100|11,800|4,400|1,610
    Mar|72,800|45,600|14,200|8,100|2,950
    Apr|104,300|52,900|17,500|11,300|4,020
    May|128,600|58,200|18,900|13,200|4,780
    Jun|96,400|39,700|18,100|10,600|3,810
    Jul|74,900|30,300|16,400|8,800|3,140
    Aug|61,700|26,800|15,700|7,500|2,690
    Sep|52,100|29,500|13,600|6,200|2,230
  labels: |
    Takings => Sales|Revenue|Till receipts|Turnover ; Refunds|Stock held|VAT paid
    Purch => Purchases|Stock bought|Goods in|Supplier spend ; Rent|Heating|Advertising
    Wages => Staff pay|Payroll|Labour|Salaries ; Rates|Wastage|Delivery costs
    Footfall => Visitors|Door count|Store traffic|People through door ; Loyalty members|Plants potted|Leaflets sent
    Trans => Transactions|No. of sales|Baskets|Till rings ; Complaints|Deliveries|Staff hours
  questions: |
    What were sales in May? => cell("May", "Takings")
    What were sales in November? => none
    How many visitors came in April? => cell("Apr", "Footfall")
    + and in August? => cell("Aug", "Footfall")
    How many refunds were given in April? => none
    Revenue for the nine months => sum(column("Takings"))
    How much stock did they buy in March? => cell("Mar", "Purch")
    How much stock did they write off in March? => none
    Busiest month by number of transactions => argmax(column("Trans"))
    Average monthly payroll => mean(column("Wages"))
    Average monthly heating bill => none
    Turnover in Q2 => sum(where(column("Takings"), q("Q2")))
    Turnover in Q4 => none
    Average basket in June, sales over transactions => cell("Jun", "Takings") / cell("Jun", "Trans")
    Sales per square foot in June => none
    Staff costs as a share of revenue in January => cell("Jan", "Wages") / cell("Jan", "Takings") ; percent
    How far did income drop from June to July? => cell("Jun", "Takings") - cell("Jul", "Takings")
    How far did income drop from September to October? => none
    Purchases and wages added up for February => cell("Feb", "Purch") + cell("Feb", "Wages")
    Purchases and rates added up for February => none
    Which months took over 90,000? => labels(column("Takings") > q("90,000"))
    The three quietest months for visitors? => labels(bottom(column("Footfall"), q("three")))
    What percentage of visitors bought something in May? => cell("May", "Trans") / cell("May", "Footfall") ; percent
    What percentage of May's sales came from the cafe? => none
    Sales growth February to March, % => (cell("Mar", "Takings") - cell("Feb", "Takings")) / cell("Feb", "Takings") ; percent
    Sales growth on March 2023, % => none
    Total spent with suppliers => sum(column("Purch"))
    Total owed to suppliers => none
    Were salaries higher in July than March? => cell("Jul", "Wages") > cell("Mar", "Wages")
    A wet spring takes 20% off April's sales. What's left? => cell("Apr", "Takings") * (1 - q("20%"))
    Total staff cost with a 7% increase => sum(column("Wages")) * (1 + q("7%"))
    How many months had fewer than 5,000 people through the door? => count(column("Footfall") < q("5,000"))
    Which month had the most complaints? => none
    September sales less purchases => cell("Sep", "Takings") - cell("Sep", "Purch")
    Peak monthly buying? => max(column("Purch"))
    With 500 more visitors, what would January's count be? => cell("Jan", "Footfall") + q("500")
    What would the sales total be without May? => sum(column("Takings")) - cell("May", "Takings")
    Till transactions since July => sum(where(column("Trans"), since(q("July"))))
    Median monthly revenue => median(column("Takings"))
    If August's wage bill doubled, what would it be? => cell("Aug", "Wages") * 2
- owner: Ludlow Vale Cider Co
  table: |
    Sales by account, YTD to August

    Acct|Chan|Rgn|Cases|Rev|GP|Disc
    Hopkin Inns|Pubs|West|1,400|39,200|13,700|1,900
    Marlby Stores|Retail|North|2,600|62,400|15,600|5,200
    The Otter|Pubs|West|320|9,600|3,800|0
    Greenacre Farm Shop|Retail|West|540|15,100|5,400|300
    Vintry Direct|Wholesale|South|3,100|68,200|14,300|7,400
    Crown & Anchor|Pubs|South|410|12,300|4,900|150
    Pennine Drinks|Wholesale|North|1,900|43,700|9,600|3,800
    Baskett Deli|Retail|South|180|5,500|2,200|0
  labels: |
    Acct => Customer|Account|Stockist|Client
    Chan => Channel|Route to market|Trade sector|Outlet type ; Rep|Credit terms
    Rgn => Region|Territory|Area|Zone ; Delivery day|Price list
    Cases => Volume|Boxes sold|Cartons|Qty shipped ; Cases returned|Visits made|Kegs on loan
    Rev => Sales|Turnover|Invoiced|Revenue ; Duty|Balance owed|Credit limit
    GP => Gross profit|Margin|Profit on sales ; Delivery cost|Overdue debt|Deposits held
    Disc => Discounts|Price reductions|Allowances|Money off ; Breakages|Freight|Commission
    Pubs => On-trade|Bars & inns|Public houses|Taverns ; Export|Festivals|Online
    Retail => Shops|Off-trade|Stores ; Airlines|Caterers|Stadiums
    Wholesale => Distributors|Trade resellers|Cash & carry ; Mail order|Restaurants|Tap room
    West => Western|W|West area ; East|Midlands
    North => Northern|N|Up north ; Central|Overseas
    South => Southern|S|South area ; Eastern|Scotland
  questions: |
    What's total revenue so far this year? => sum(column("Rev"))
    What's total revenue for last year? => none
    Gross profit on Marlby Stores? => cell("Marlby Stores", "GP")
    Gross profit on Tanner Foods? => none
    Which customer buys the most volume? => argmax(column("Cases"))
    Which customer pays the slowest? => none
    Sales to pubs => sum(where(column("Rev"), "Pubs"))
    + and to wholesalers? => sum(where(column("Rev"), "Wholesale"))
    Sales to restaurants => none
    What's the turnover in the North? => sum(where(column("Rev"), "North"))
    What's the turnover in the East? => none
    How much was given away in discounts? => sum(column("Disc"))
    How much was spent on freight? => none
    Overall gross margin => sum(column("GP")) / sum(column("Rev")) ; percent
    Overall net margin => none
    How dependent are they on Vintry Direct, as a share of sales? => cell("Vintry Direct", "Rev") / sum(column("Rev")) ; percent
    Which sales channel earns the most gross profit? => argmax(sum_by(column("GP"), "Chan"))
    Which flavour earns the most gross profit? => none
    What region is The Otter in? => cell("The Otter", "Rgn")
    Who is the rep for The Otter? => none
    Price per case to Hopkin Inns => cell("Hopkin Inns", "Rev") / cell("Hopkin Inns", "Cases")
    How many clients get no discount? => count(column("Disc") == 0)
    Top three customers by sales => items(top(column("Rev"), q("three")))
    Cases shipped to the West and South together => sum(where(column("Cases"), "West" or "South"))
    Cases shipped to the West and Scotland together => none
    Average income per retail account => mean(where(column("Rev"), "Retail"))
    How much more does Marlby spend than Pennine Drinks? => cell("Marlby Stores", "Rev") - cell("Pennine Drinks", "Rev")
    Lose Vintry Direct and what gross profit remains? => sum(column("GP")) - cell("Vintry Direct", "GP")
    Cost of sales for Baskett Deli, revenue minus gross profit => cell("Baskett Deli", "Rev") - cell("Baskett Deli", "GP")
    Returns from Baskett Deli => none
    Which account has the thinnest margin? => argmin(column("GP") / column("Rev"))
    How many customers are there? => count(rows())
    Pub sales up 15%: what would they be? => sum(where(column("Rev"), "Pubs")) * (1 + q("15%"))
    How much did Hopkin Inns buy in July? => none
    Revenue split by territory => items(sum_by(column("Rev"), "Rgn"))
    Is any customer worth more than 65,000 in sales? => any(column("Rev") > q("65,000"))
    If Greenacre took 200 more cases, how many would that be? => cell("Greenacre Farm Shop", "Cases") + q("200")
    Halving the discounts would save how much? => sum(column("Disc")) / 2
    A 2% rebate on Marlby's sales would cost? => cell("Marlby Stores", "Rev") * q("2%")
    smallest client by turnover => argmin(column("Rev"))
- owner: Ashcombe Dental Partnership
  implied: ["Total current assets", "Total current liabs", "Net assets"]
  table: |
    Ashcombe Dental Partnership
    Statement of financial position (£)

    |FY22|FY23|FY24
    Goodwill|150,000|135,000|120,000
    F&F|88,000|102,000|94,000
    Stock|9,500|11,000|12,400
    Debtors|27,000|34,500|41,600
    Bank|63,500|48,500|77,000
    Total current assets|100,000|94,000|131,000
    Creditors|22,000|29,000|31,500
    PAYE/NI|8,000|9,500|10,500
    Total current liabs|30,000|38,500|42,000
    HP|41,000|56,500|38,000
    Net assets|267,000|236,000|265,000
  labels: |
    Goodwill => Purchased goodwill|Practice goodwill|Acquisition premium ; Freehold property|Software|Motor vehicles
    Stock => Inventory|Dental supplies on hand|Consumables held ; Prepayments|Short-term investments|Tax recoverable
    Debtors => Receivables|Owed by patients|A/R|Fees outstanding ; Rent deposit|Prepaid insurance|Partner loans
    Bank => Cash|Funds in account|Cash at bank ; Investments|VAT refund due|Prepaid rates
    Total current assets => Total short-term assets|All current assets|Total circulating assets
    Creditors => Payables|Owed to suppliers|A/P|Trade accounts due ; Overdraft|Patient deposits|Deferred income
    PAYE/NI => Payroll taxes|Tax & social security|Employment taxes due ; VAT|Pension due|Corporation tax
    Total current liabs => Total due within one year|Total short-term liabilities|All current liabilities
    HP => Hire purchase|Asset finance|Equipment instalment debt ; Mortgage|Deferred tax|Dilapidations provision
    Net assets => Net worth|Partners' equity|Assets less liabilities
  questions: |
    How much cash is there in FY24? => cell("Bank", "FY24")
    How much cash is there in FY25? => none
    Accounts receivable in FY23 => cell("Debtors", "FY23")
    + and accounts payable? => cell("Creditors", "FY23")
    Prepayments in FY23 => none
    What's outstanding on hire purchase? => cell("HP", "FY24")
    What's outstanding on the mortgage? => none
    Book value of fixtures and fittings in FY22 => cell("F&F", "FY22")
    Book value of vehicles in FY22 => none
    Current ratio for FY24 => cell("Total current assets", "FY24") / cell("Total current liabs", "FY24")
    Return on net assets for FY24 => none
    Working capital in FY23? => cell("Total current assets", "FY23") - cell("Total current liabs", "FY23")
    What payroll taxes were owed at the end of FY24? => cell("PAYE/NI", "FY24")
    What corporation tax was owed at the end of FY24? => none
    By how much has inventory grown since FY22? => cell("Stock", "FY24") - cell("Stock", "FY22")
    By how much has inventory grown since FY20? => none
    In which year was net worth lowest? => argmin(row("Net assets"))
    In which year was fee income lowest? => none
    Average cash balance across the years => mean(row("Bank"))
    What do patients owe the practice now? => cell("Debtors", "FY24")
    How many patients does the practice have now? => none
    Suppliers and hire purchase together in FY24 => cell("Creditors", "FY24") + cell("HP", "FY24")
    Suppliers and deferred income together in FY24 => none
    Net assets without the goodwill, FY24 => cell("Net assets", "FY24") - cell("Goodwill", "FY24")
    Percentage increase in receivables from FY23 to FY24 => (cell("Debtors", "FY24") - cell("Debtors", "FY23")) / cell("Debtors", "FY23") ; percent
    What share of FY24 current assets is cash? => cell("Bank", "FY24") / cell("Total current assets", "FY24") ; percent
    Was cash greater than the hire purchase debt in FY23? => cell("Bank", "FY23") > cell("HP", "FY23")
    Was cash greater than partners' drawings in FY23? => none
    How much goodwill was written off between FY22 and FY24? => cell("Goodwill", "FY22") - cell("Goodwill", "FY24")
    Highest that payables have been => max(row("Creditors"))
    Years with more than 60,000 in the bank? => labels(row("Bank") > q("60,000"))
    If they clear the HP from cash in FY24, what's left? => cell("Bank", "FY24") - cell("HP", "FY24")
    What's 25% of the latest net assets? That's the stake on offer. => cell("Net assets", "FY24") * q("25%")
    What's the freehold worth? => none
    Receivables in FY24 after a 5% provision => cell("Debtors", "FY24") * (1 - q("5%"))
    Buy a £30,000 scanner and fixtures stand at what? => cell("F&F", "FY24") + q("£30,000")
    Short-term liabilities in FY22 => cell("Total current liabs", "FY22")
    How many years was inventory above 10,000? => count(row("Stock") > q("10,000"))
    Movement in equity from FY23 to FY24 => cell("Net assets", "FY24") - cell("Net assets", "FY23")
    Were the latest payables to double, what would they be? => cell("Creditors", "FY24") * 2
- owner: Brightwater Pools Inc
  table: |
    Vendor bills, Oct-Dec 2024

    Bill #|Dt|Vendor|Acct|Amt|Pd|Bal
    B7701|2024-10-02|Clorex Supply|Chemicals|3,420|3,420|0
    B7702|2024-10-10|Metro Power|Electric|610|610|0
    B7703|2024-10-24|Gannon Fuel|Gasoline|1,180|1,180|0
    B7704|2024-11-01|Harbor Realty|Rent|2,900|2,900|0
    B7705|2024-11-08|Clorex Supply|Chemicals|2,760|1,500|1,260
    B7706|2024-11-19|Pumpco|Parts|4,350|2,000|2,350
    B7707|2024-11-27|Dale & Finch|Legal|1,500|0|1,500
    B7708|2024-12-02|Harbor Realty|Rent|2,900|2,900|0
    B7709|2024-12-09|Gannon Fuel|Gasoline|940|0|940
    B7710|2024-12-16|Pumpco|Parts|1,870|0|1,870
    B7711|2024-12-20|Metro Power|Electric|725|0|725
  labels: |
    Dt => Date|Bill date|Invoiced on
    Vendor => Supplier|Payee|Billed by ; Approver|Job site
    Acct => Expense category|GL account|Cost type|Coded to ; Terms|Branch
    Amt => Bill total|Invoiced|Charge|Amount ; Tax amt|Freight|Discount
    Pd => Paid|Settled|Payments made|Remitted ; Late fee|Sales tax|PO limit
    Bal => Outstanding|Still owed|Open balance|Unpaid
    Chemicals => Chlorine & treatments|Water treatment|Pool chems ; Uniforms|Advertising|Insurance
    Electric => Power|Electricity|Hydro|Light & power ; Water|Phone|Trash pickup
    Gasoline => Fuel|Petrol|Gas for trucks ; Tolls|Tires|Truck lease
    Rent => Lease|Premises|Shop rental ; Property tax|Janitorial|Equipment rental
    Parts => Spares|Components|Replacement parts ; Software|Subcontractors|Postage
    Legal => Attorney fees|Lawyers|Counsel ; Accounting|Permits|Bank charges
  questions: |
    How much do they still owe suppliers? => sum(column("Bal"))
    What's outstanding with Pumpco? => sum(where(column("Bal"), "Pumpco"))
    + and with Clorex? => sum(where(column("Bal"), "Clorex Supply"))
    What's outstanding with Tilemart? => none
    How much has been paid out so far? => sum(column("Pd"))
    What did the lawyers charge? => sum(where(column("Amt"), "Legal")), cell("B7707", "Amt")
    What did the insurers charge? => none
    Total billed for fuel => sum(where(column("Amt"), "Gasoline"))
    Total billed for phones => none
    Largest supplier by amount billed => argmax(sum_by(column("Amt"), "Vendor"))
    Which supplier gives the longest terms? => none
    What were November's purchases? => sum(where(column("Amt"), q("November")))
    What were September's purchases? => none
    How many invoices are fully settled? => count(column("Bal") == 0)
    How many invoices are in dispute? => none
    Average power bill => mean(where(column("Amt"), "Electric"))
    Average water bill => none
    Who sent B7706? => cell("B7706", "Vendor")
    Who approved B7706? => none
    What percent of the total billed is still unpaid? => sum(column("Bal")) / sum(column("Amt")) ; percent
    Spares and chemicals combined, as billed => sum(where(column("Amt"), "Parts" or "Chemicals"))
    Spares and uniforms combined, as billed => none
    Which invoice has the biggest balance? => argmax(column("Bal"))
    How much lower was December's billing than November's? => sum(where(column("Amt"), q("November"))) - sum(where(column("Amt"), q("December")))
    Spending by expense account => items(sum_by(column("Amt"), "Acct"))
    What's the date on B7709? => cell("B7709", "Dt")
    What's the sales tax on B7709? => none
    Pay off $5,000 and what's still owing? => sum(column("Bal")) - q("$5,000")
    Chemicals at 12% more would have cost? => sum(where(column("Amt"), "Chemicals")) * (1 + q("12%"))
    How much has the landlord been paid? => sum(where(column("Pd"), "Rent")), sum(where(column("Pd"), "Harbor Realty"))
    How many different suppliers appear? => distinct(rows(), "Vendor")
    How many gallons did they buy from Gannon Fuel? => none
    List the bills over $2,800. => labels(column("Amt") > q("$2,800"))
    Is more owed to Pumpco than to Dale & Finch? => sum(where(column("Bal"), "Pumpco")) > sum(where(column("Bal"), "Dale & Finch"))
    Is more owed to Pumpco than to Aquatek? => none
    A 2% early payment discount on the open balances saves what? => sum(column("Bal")) * q("2%")
    Total billed, leaving rent aside => sum(where(column("Amt"), not "Rent"))
    If B7710 is cancelled, what's the total owed? => sum(column("Bal")) - cell("B7710", "Bal")
    Number of bills in October => count(where(rows(), q("October")))
    Twice the electricity would be how much? => sum(where(column("Amt"), "Electric")) * 2
- owner: Norrland Pump Systems AB
  implied: ["Total"]
  table: |
    Opex by department, September 2025
    SEK '000

    |Month||YTD|
    Dept|Act|Bud|Act|Bud
    Prod|1,840|1,760|16,200|15,840
    R&D|620|700|5,710|6,300
    Sales & Mktg|910|850|7,980|7,650
    IT|275|240|2,390|2,160
    HR|130|140|1,210|1,260
    G&A|345|350|3,110|3,150
    Total|4,120|4,040|36,600|36,360
  labels: |
    Act => Actual|Spent|Outturn|Incurred ; Last year|Committed
    Bud => Budget|Plan|Allocation|Target ; Prior year|Peer benchmark
    Prod => Production|Manufacturing|Factory|Works ; Logistics|Legal|Purchasing
    Sales & Mktg => Commercial|Selling & promotion|S&M|Go-to-market ; Finance|After-sales repairs|Facilities
    IT => Information systems|Technology|Computing|ICT ; Quality|Treasury|Warehouse
    HR => Personnel|People|Human resources ; Internal audit|Field service|Security
    Total => All departments|Company total|Total opex
  questions: |
    What has production spent year to date? => cell("Prod", "YTD > Act") ; thousand
    + against a budget of? => cell("Prod", "YTD > Bud") ; thousand
    What has logistics spent year to date? => none
    Research and development spend this month => cell("R&D", "Month > Act") ; thousand
    Research and development spend in August => none
    What was the month's plan for human resources? => cell("HR", "Month > Bud") ; thousand
    What was the month's plan for legal? => none
    Total operating expenses so far this year => cell("Total", "YTD > Act") ; thousand
    Total revenue so far this year => none
    How far over budget is information technology for the year to date? => cell("IT", "YTD > Act") - cell("IT", "YTD > Bud") ; thousand
    How far over budget is procurement for the year to date? => none
    Which function cost most this month? => argmax(column("Month > Act"))
    Which function employs the most people? => none
    General and administrative as a share of year-to-date spend => cell("G&A", "YTD > Act") / cell("Total", "YTD > Act") ; percent
    Which departments overspent in the month? => labels(column("Month > Act") > column("Month > Bud"))
    How many are under plan year to date? => count(column("YTD > Act") < column("YTD > Bud"))
    Personnel department plus IT, actual for the month => cell("HR", "Month > Act") + cell("IT", "Month > Act") ; thousand
    Customer service plus IT, actual for the month => none
    By what percent did the company exceed its monthly budget? => (cell("Total", "Month > Act") - cell("Total", "Month > Bud")) / cell("Total", "Month > Bud") ; percent
    By what percent is spending up on last year? => none
    Average cumulative spend per department => mean(column("YTD > Act")) ; thousand
    How much has research underspent so far this year? => cell("R&D", "YTD > Bud") - cell("R&D", "YTD > Act") ; thousand
    Did admin stay within budget this month? => cell("G&A", "Month > Act") <= cell("G&A", "Month > Bud")
    Did quality control stay within budget this month? => none
    Cut the month's actual sales and marketing cost by 10%. What's the new figure? => cell("Sales & Mktg", "Month > Act") * (1 - q("10%")) ; thousand
    Smallest year-to-date budget belongs to whom? => argmin(column("YTD > Bud"))
    What's the 2026 budget for manufacturing? => none
    Manufacturing's actual cost for the month? => cell("Prod", "Month > Act") ; thousand
    Annualise this month's total actual spend. => cell("Total", "Month > Act") * 12 ; thousand
    YTD actual total excluding research => cell("Total", "YTD > Act") - cell("R&D", "YTD > Act") ; thousand
    Capital expenditure year to date => none
    Biggest overspend year to date, which department? => argmax(column("YTD > Act") - column("YTD > Bud"))
    Give IT another 60 in its monthly budget. What is it then? => cell("IT", "Month > Bud") + q("60") ; thousand
    Show the month's actuals by cost centre. => items(column("Month > Act")) ; thousand
    How much of production's month is energy? => none
    Which department is the second largest spender to date? => arglarge(column("YTD > Act"), q("second"))
    What would a 5% saving on total YTD actuals be worth? => cell("Total", "YTD > Act") * q("5%") ; thousand
    What percentage of its YTD budget has HR used? => cell("HR", "YTD > Act") / cell("HR", "YTD > Bud") ; percent
    If the research budget for the month doubled, how big would it be? => cell("R&D", "Month > Bud") * 2 ; thousand
    Gap between production and commercial spend (sales and marketing) this month => cell("Prod", "Month > Act") - cell("Sales & Mktg", "Month > Act") ; thousand
- owner: Mirabel Footwear
  table: |
    Style|Desc|Whse|Units|Cost|RRP|Sold YTD|On ord
    MF-A1|Chelsea boot|Porto|340|38|110|1,260|200
    MF-A2|Hiking boot|Lyon|125|46|135|480|0
    MF-B1|Loafer|Porto|410|27|85|930|150
    MF-B2|Brogue|Ghent|96|41|125|215|0
    MF-C1|Trainer|Lyon|780|22|70|3,140|600
    MF-C2|Sandal|Porto|1,050|12|40|1,720|0
    MF-D1|Slipper|Ghent|260|8|28|640|300
    MF-D2|Wellington|Ghent|58|15|48|395|250
  labels: |
    Desc => Description|Product|Shoe type|Item name
    Whse => Warehouse|Depot|Stored at|DC ; Supplier|Season
    Units => Pairs in stock|On hand|Qty held|Inventory ; Units returned|Reorder level|Carton size
    Cost => Buy price|Unit cost|Purchase price|Ex-factory price ; Duty|Freight cost|Markdown
    RRP => Retail price|MSRP|List price|Ticket price ; Royalty|Shipping charge|Repair price
    Sold YTD => Year-to-date sales qty ; Returned YTD
    On ord => On order|Incoming|Due in|Open PO qty ; On loan|Written off|Safety stock
    Chelsea boot => Elastic-sided boot|Dealer boot|Pull-on ankle boot ; Cowboy boot|Clog|Court shoe
    Hiking boot => Walking boot|Trekking boot|Tramping boot ; Ski boot|Ballet flat|Espadrille
    Loafer => Slip-on|Penny loafer|Moccasin slip-on ; Stiletto|Football boot|Wedge
    Brogue => Wingtip|Punched Oxford|Brogued lace-up ; Deck shoe|Mule|Riding boot
    Trainer => Sneaker|Sports shoe|Runner ; Pump heel|Safety boot|Mary Jane
    Sandal => Open-toe summer shoe|Strappy sandal|Sandals ; Snow boot|Golf shoe|Monk strap
    Slipper => House shoe|Indoor shoe|Bedroom slipper ; Tap shoe|Platform|Cleat
    Wellington => Rain boot|Gumboot|Welly|Rubber boot ; Desert boot|Kitten heel|Cycling shoe
  questions: |
    How many pairs are in stock altogether? => sum(column("Units"))
    What's the retail price of a loafer? => cell("Loafer", "RRP")
    What's the retail price of a clog? => none
    Best seller this year? => cells("Desc", top(column("Sold YTD"), 1)), argmax(column("Sold YTD"))
    Best seller last year? => none
    How many sandals have they sold year to date? => cell("Sandal", "Sold YTD")
    + and how many are left in stock? => cell("Sandal", "Units")
    How many sandals have been returned? => none
    Which warehouse holds the brogues? => cell("Brogue", "Whse")
    Which factory makes the brogues? => none
    Inventory value at cost => sum(column("Units") * column("Cost"))
    Quantity held in Ghent => sum(where(column("Units"), "Ghent"))
    Quantity held in Milan => none
    How many pairs are on order from suppliers? => sum(column("On ord"))
    How many pairs are damaged? => none
    Profit per pair on trainers at full price => cell("Trainer", "RRP") - cell("Trainer", "Cost")
    Import duty per pair on trainers => none
    Average selling price across the range => mean(column("RRP"))
    Average weight across the range => none
    Wellies and slippers together, pairs sold => cell("Wellington", "Sold YTD") + cell("Slipper", "Sold YTD")
    Wellies and ballet flats together, pairs sold => none
    What share of stock on hand sits in Porto? => sum(where(column("Units"), "Porto")) / sum(column("Units")) ; percent
    Which depot has the fewest pairs? => argmin(sum_by(column("Units"), "Whse"))
    How many styles have nothing on order? => count(column("On ord") == 0)
    Which products retail above 100? => cells("Desc", column("RRP") > q("100"))
    Mark the sandals down 30%. New price? => cell("Sandal", "RRP") * (1 - q("30%"))
    Mark the espadrilles down 30%. New price? => none
    What does a hiking boot cost them to buy? => cell("Hiking boot", "Cost")
    What is MF-B2? => cell("MF-B2", "Desc")
    What colour is MF-B2? => none
    Have sneakers outsold sandals? => cell("Trainer", "Sold YTD") > cell("Sandal", "Sold YTD")
    Chelsea boot stock once the open order arrives => cell("Chelsea boot", "Units") + cell("Chelsea boot", "On ord")
    If the buying price of loafers rises by 3, what is it? => cell("Loafer", "Cost") + q("3")
    Total pairs sold this year => sum(column("Sold YTD"))
    Total pairs sold in March => none
    Highest purchase price per pair => max(column("Cost"))
    Sell 25% more slippers and the year's count would be? => cell("Slipper", "Sold YTD") * (1 + q("25%"))
    Stock on hand if Lyon were emptied => sum(where(column("Units"), not "Lyon"))
    How much dearer is a brogue than a loafer in the shops? => cell("Brogue", "RRP") - cell("Loafer", "RRP")
    Double the wellington order and how many are coming? => cell("Wellington", "On ord") * 2
- owner: Hotel Sant Elm
  table: |
    Operating statistics

    |2021|2022|2023|2024|2025
    Rooms|48|48|54|54|60
    Occ %|52%|68%|74%|77%|73%
    ADR (€)|96|108|121|129|138
    Room rev (€)|874,000|1,287,000|1,765,000|1,958,000|2,206,000
    F&B rev (€)|212,000|356,000|470,000|515,000|562,000
    GOP (€)|185,000|443,000|692,000|791,000|803,000
    Headcount|22|27|31|32|36
    Review score|8.1|8.4|8.3|8.8|8.6
  labels: |
    Rooms => Keys|Bedrooms|Room count|Guest rooms ; Parking spaces|Restaurant seats|Meeting rooms
    Occ % => Occupancy %|Rooms filled %|Fill rate % ; Cancellation %|Repeat guests %|Direct bookings %
    ADR (€) => Average daily rate (€)|Avg room price (€)|ARR (€)|Mean nightly rate (€) ; Average dinner bill (€)|Tourist tax (€)|Cleaning cost per room (€)
    Room rev (€) => Accommodation income (€)|Lodging sales (€)|Bedroom takings (€) ; Spa rev (€)|Payroll (€)|Room refurbishment (€)
    F&B rev (€) => Food and drink sales (€)|Restaurant & bar (€)|Catering income (€) ; Parking rev (€)|Energy cost (€)|Agent commission (€)
    GOP (€) => Gross operating profit (€)|Operating earnings (€)|House profit (€) ; Capex (€)|Debt (€)|Marketing spend (€)
    Headcount => Staff|Employees|Team size ; Guests|Complaints|Weddings held
    Review score => Guest rating|Online rating|Satisfaction mark ; Hygiene score|Length of stay|Energy rating
  questions: |
    How full was the hotel in 2024? => cell("Occ %", "2024") ; percent
    How full was the hotel in 2019? => none
    Average daily rate in 2023 => cell("ADR (€)", "2023")
    Average length of stay in 2023 => none
    What did food and beverage bring in for 2025? => cell("F&B rev (€)", "2025")
    + and accommodation? => cell("Room rev (€)", "2025")
    What did the spa bring in for 2025? => none
    Gross operating profit in 2022? => cell("GOP (€)", "2022")
    Net profit after tax in 2022? => none
    How many people worked there in 2021? => cell("Headcount", "2021")
    How many guests stayed there in 2021? => none
    Which year had the best guest rating? => argmax(row("Review score"))
    Which year had the most cancellations? => none
    Rooms plus restaurant and bar income, 2024 => cell("Room rev (€)", "2024") + cell("F&B rev (€)", "2024")
    Rooms plus parking income, 2024 => none
    By what percent has the nightly price risen from 2021 to 2025? => (cell("ADR (€)", "2025") - cell("ADR (€)", "2021")) / cell("ADR (€)", "2021") ; percent
    By what percent has the nightly price risen from 2020 to 2025? => none
    Mean occupancy over the five years => mean(row("Occ %")) ; percent
    How many bedrooms were added between 2022 and 2025? => cell("Rooms", "2025") - cell("Rooms", "2022")
    Operating profit per key in 2025 => cell("GOP (€)", "2025") / cell("Rooms", "2025")
    Wage cost per key in 2025 => none
    Total operating profit since 2023 => sum(where(row("GOP (€)"), since(q("2023"))))
    Total refurbishment spend since 2023 => none
    In how many years was occupancy over 70%? => count(row("Occ %") > q("70%"))
    Annual compound growth of accommodation sales, 2022 to 2025 => cagr(cell("Room rev (€)", "2022"), cell("Room rev (€)", "2025")) ; percent
    Did occupancy fall in 2025 compared with 2024? => cell("Occ %", "2025") < cell("Occ %", "2024")
    Staff per room in 2024 => cell("Headcount", "2024") / cell("Rooms", "2024")
    At 11 times 2025 operating profit, what's the hotel worth? => cell("GOP (€)", "2025") * q("11")
    Put €10 on the 2025 room rate and it's what? => cell("ADR (€)", "2025") + q("€10")
    What was the room rate in August 2025? => none
    Catering income in 2025 if it were 8% lower => cell("F&B rev (€)", "2025") * (1 - q("8%"))
    Worst year for profit => argmin(row("GOP (€)"))
    What share of 2025 room sales came through booking sites? => none
    How much did lodging income grow from 2023 to 2024? => cell("Room rev (€)", "2024") - cell("Room rev (€)", "2023")
    After €240,000 of loan repayments, what's left of the 2025 GOP? => cell("GOP (€)", "2025") - q("€240,000")
    Lowest rating they've had? => min(row("Review score"))
    Years with over 30 employees => labels(row("Headcount") > q("30"))
    Build 15 more rooms and how many are there? => cell("Rooms", "2025") + q("15")
    Food and drink as a percentage of room revenue in 2023 => cell("F&B rev (€)", "2023") / cell("Room rev (€)", "2023") ; percent
    Average yearly dining revenue => mean(row("F&B rev (€)"))
- owner: Calder Rowe Consulting
  table: |
    Timesheet summary, w/e 14 March 2025

    Job|Cons|Client|Svc|Hrs|Rate/hr|Fee|Exp
    J-41|Naomi|Altair Bank|Audit|18|150|2700|120
    J-42|Pavel|Brume Foods|Tax|12|130|1560|0
    J-43|Naomi|Cirrus Air|Strategy|9|210|1890|340
    J-44|Rhys|Altair Bank|Tax|22|120|2640|45
    J-45|Sade|Dovedale Care|Audit|30|140|4200|260
    J-46|Pavel|Cirrus Air|Audit|16|135|2160|0
    J-47|Rhys|Brume Foods|Training|7|110|770|85
    J-48|Sade|Altair Bank|Strategy|6|220|1320|30
    J-49|Pavel|Dovedale Care|Tax|11|130|1430|0
  labels: |
    Cons => Consultant|Fee earner|Worked by|Adviser ; Reviewer|Office
    Client => Customer|Account|Engaged by ; Billing basis|Work location
    Svc => Service line|Type of work|Practice|Discipline ; Grade|Stage
    Hrs => Time booked|Hours|Chargeable time ; Travel miles|Leave hrs|Meetings
    Rate/hr => Hourly charge|Charge-out rate|Price per hour ; Pay cost/hr|Per diem|Mileage rate
    Fee => Billings|Time value|Amount charged|Revenue
    Exp => Expenses|Disbursements|Out-of-pocket|Recharges ; VAT|Write-off|Retainer
    Audit => Assurance|Statutory audit|Accounts examination ; Payroll|Valuation|Insolvency
    Tax => Taxation|Fiscal advice|Tax advisory ; Bookkeeping|Cyber|Recruitment
    Strategy => Strategic advice|Business planning|Corporate direction ; Forensics|IT support|Compliance
  questions: |
    How many hours were billed this week? => sum(column("Hrs"))
    How many hours were written off this week? => none
    What's the week's revenue? => sum(column("Fee"))
    How much time did Pavel log? => sum(where(column("Hrs"), "Pavel"))
    + and Sade? => sum(where(column("Hrs"), "Sade"))
    How much time did Gareth log? => none
    Which consultant earned the firm the most? => argmax(sum_by(column("Fee"), "Cons"))
    Which office earned the firm the most? => none
    Income from tax work => sum(where(column("Fee"), "Tax"))
    Income from payroll work => none
    What's Altair Bank being charged in fees? => sum(where(column("Fee"), "Altair Bank"))
    What's Elmstead Bank being charged in fees? => none
    Total out-of-pocket expenses => sum(column("Exp"))
    Highest hourly charge? => max(column("Rate/hr"))
    Highest salary? => none
    Which service line takes the most time? => argmax(sum_by(column("Hrs"), "Svc"))
    Blended rate: total fees over total hours => sum(column("Fee")) / sum(column("Hrs"))
    Audit's share of billings => sum(where(column("Fee"), "Audit")) / sum(column("Fee")) ; percent
    Insolvency's share of billings => none
    Who worked on J-47? => cell("J-47", "Cons")
    When is J-47 due? => none
    Fee plus disbursements on J-45 => cell("J-45", "Fee") + cell("J-45", "Exp")
    Fee plus VAT on J-45 => none
    How many engagements ran over 15 hours? => count(column("Hrs") > q("15"))
    How many engagements ran over budget? => none
    Average charge-out rate for strategy => mean(where(column("Rate/hr"), "Strategy"))
    How many more hours did Rhys do than Naomi? => sum(where(column("Hrs"), "Rhys")) - sum(where(column("Hrs"), "Naomi"))
    How many more hours did Rhys do than Imogen? => none
    Fees with rates 10% higher? => sum(column("Fee")) * (1 + q("10%"))
    Billings per customer => items(sum_by(column("Fee"), "Client"))
    If Sade left with her work, what would the week's fees be? => sum(where(column("Fee"), not "Sade"))
    How many customers did they serve? => distinct(rows(), "Client")
    Which jobs had no expenses? => labels(column("Exp") == 0)
    What has Brume Foods paid so far? => none
    Run this week's fees for 46 weeks. What's that? => sum(column("Fee")) * q("46")
    Another 5 hours on J-43 makes how many? => cell("J-43", "Hrs") + q("5")
    Did Cirrus Air bring in more than Brume Foods? => sum(where(column("Fee"), "Cirrus Air")) > sum(where(column("Fee"), "Brume Foods"))
    Shortest assignment => argmin(column("Hrs"))
    J-44's fee with 20% off => cell("J-44", "Fee") * (1 - q("20%"))
    What kind of work is J-46? => cell("J-46", "Svc")
