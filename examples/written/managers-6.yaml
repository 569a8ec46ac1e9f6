- owner: Trattoria Bellavista
  implied: ["Total sales", "Total expenses", "Profit"]
  table: |
    Annual results in euros

    |2022|2023|2024
    Sales
    Food sales|486,000|531,400|559,800
    Wine sales|142,300|160,700|151,200
    Takeaway|58,900|44,600|39,500
    Private parties|21,000|36,800|52,400
    Total sales|708,200|773,500|802,900
    Expenses
    Food cost|171,500|196,200|201,900
    Wine cost|49,800|57,300|55,600
    Kitchen wages|148,000|159,500|172,300
    Waiting wages|112,400|121,000|126,700
    Rent|66,000|69,000|72,000
    Energy|31,700|42,900|35,400
    Linen|7,300|8,100|8,900
    Total expenses|586,700|654,000|672,800
    Profit|121,500|119,500|130,100
  labels: |
    Food sales => Meals revenue|Dining room food takings|Dishes sold ; Cookbook sales|Cookery classes
    Wine sales => Wine takings|Cellar revenue|Income from wine ; Beer sales|Coffee bar
    Takeaway => Takeout|To-go orders|Carry-out ; Gift vouchers|Deli counter
    Private parties => Functions|Events and banquets|Group hire ; Private parking|Merchandise
    Total sales => Total revenue|Total takings|Total turnover
    Food cost => Ingredients|Kitchen purchases|Provisions ; Food safety inspections|Crockery
    Wine cost => Cellar purchases|Wine bought|Wine COGS ; Spirits cost|Music licence
    Kitchen wages => Chefs' pay|Back-of-house labour|BOH payroll ; Kitchen repairs|Manager's salary
    Waiting wages => Servers' pay|Front-of-house labour|FOH payroll ; Cleaners' wages|Card fees
    Rent => Lease|Premises rental|Landlord ; Property tax|Insurance
    Energy => Gas and electricity|Power and heat|Fuel and light ; Water|Advertising
    Linen => Tablecloths and napkins|Table laundry|Napery ; Flowers|Glassware
    Total expenses => Total costs|Total outgoings|All spending
    Profit => Net income|Bottom line|Earnings
  questions: |
    What did ingredients cost us in 2023? => cell("Food cost", "2023")
    + And what did we sell the food for? => cell("Food sales", "2023")
    How much did to-go orders make in 2022? => cell("Takeaway", "2022")
    What were beer sales in 2024? => none
    What did we pay the cooks in 2024? => cell("Kitchen wages", "2024")
    + And the front of house? => cell("Waiting wages", "2024")
    What's our food cost percentage of food sales, 2024? => cell("Food cost", "2024") / cell("Food sales", "2024") ; percent
    How many covers did we serve in 2023? => none
    What did we make on wine after its cost in 2024? => cell("Wine sales", "2024") - cell("Wine cost", "2024")
    How much have private events grown since 2022? => cell("Private parties", "2024") - cell("Private parties", "2022")
    If rent had been 80,000, what's 2024 profit? => cell("Profit", "2024") + cell("Rent", "2024") - q("80,000")
    What was the manager's salary in 2022? => none
    Which year were gas and electricity highest? => argmax(row("Energy"))
    Total labour bill for 2023? => cell("Kitchen wages", "2023") + cell("Waiting wages", "2023")
    + What percent of sales was that? => answer(1) / cell("Total sales", "2023") ; percent
    Is takeaway shrinking compared with 2023? => cell("Takeaway", "2024") < cell("Takeaway", "2023")
    What were sales in summer 2024? => none
    What do we earn in profit in an average year? => mean(row("Profit"))
    Menu prices up 4%: what would 2024 food sales be? => cell("Food sales", "2024") * (1 + q("4%"))
    Which sales lines fell in 2024? => labels(column("2024", "Takeaway") < column("2023", "Takeaway"))
    Linen and cleaning costs for 2024? => none
    What's the second biggest expense in 2022? => arglarge(column("2022", "Rent"), q("second"))
    Three-year total for rent? => sum(row("Rent"))
    Stop takeaway and what are 2024 sales? => cell("Total sales", "2024") - cell("Takeaway", "2024")
    What's the average profit for 2020 to 2022? => none
    Did turnover break 800,000 in 2024? => cell("Total sales", "2024") > q("800,000")
    Percent increase in expenses from 2022 to 2023? => (cell("Total expenses", "2023") - cell("Total expenses", "2022")) / cell("Total expenses", "2022") ; percent
    What did tablecloths and napkins cost in 2023? => cell("Linen", "2023")
    What would a 15% cut in 2024 energy save? => cell("Energy", "2024") * q("15%")
    How much did we pay delivery apps in 2023? => none
    How many 2024 expenses were more than 100,000? => count(column("2024", "Rent") > q("100,000"))
    + Name them for me. => labels(column("2024", "Rent") > q("100,000"))
    What was our poorest year for profit? => argmin(row("Profit"))
    Wine's share of 2022 sales? => cell("Wine sales", "2022") / cell("Total sales", "2022") ; percent
    Top three earners among the 2024 sales lines? => labels(top(column("2024", "Takeaway"), q("three")))
    What's the monthly rent in 2024? => cell("Rent", "2024") / 12
    Did parties outsell takeaway in 2023? => cell("Private parties", "2023") > cell("Takeaway", "2023")
- owner: Ironwood Tool Rental
  implied: ["Year total", "All branches"]
  table: |
    Rental revenue by branch, 2024

    Branch|Jan-Mar|Apr-Jun|Jul-Sep|Oct-Dec|Year total
    Springfield|$84,200|$131,600|$142,900|$97,300|$456,000
    Spring Valley|$41,500|$66,800|$71,200|$45,900|$225,400
    Fairview|$63,700|$92,400|$88,100|$70,600|$314,800
    Oak Ridge|$29,800|$48,300|$57,600|$52,100|$187,800
    Milton|$55,100|$79,900|$83,400|$49,700|$268,100
    All branches|$274,300|$419,000|$443,200|$315,600|$1,452,100
  labels: |
    Year total => Annual total
    All branches => Total|Company total|All locations
  questions: |
    What did Fairview bring in for the year? => cell("Fairview", "Year total"), sum(row("Fairview"))
    + And Milton for the year? => cell("Milton", "Year total"), sum(row("Milton"))
    What did Spring Valley make in the first quarter? => cell("Spring Valley", "Jan-Mar")
    What did Oak Park make in the first quarter? => none
    How much did the whole company take in Q3? => cell("All branches", "Jul-Sep")
    Which location earns the least? => argmin(column("Year total"))
    + What did it make? => min(column("Year total"))
    What was Springfield's revenue in May? => none
    When was Fairview at its strongest? => argmax(row("Fairview"))
    Milton's second half total? => cell("Milton", "Jul-Sep") + cell("Milton", "Oct-Dec")
    If Oak Ridge grows 20% next year, what will it make? => cell("Oak Ridge", "Year total") * (1 + q("20%"))
    What were Milton's expenses for the year? => none
    Springfield is what percent of the business? => cell("Springfield", "Year total") / cell("All branches", "Year total") ; percent
    How much did revenue fall from Q3 to Q4? => cell("All branches", "Jul-Sep") - cell("All branches", "Oct-Dec")
    + Just at Milton, how much? => cell("Milton", "Jul-Sep") - cell("Milton", "Oct-Dec")
    What does a branch make per year on average? => mean(column("Year total"))
    How many rentals did Fairview do in Q2? => none
    Did Oak Ridge beat Milton in the fourth quarter? => cell("Oak Ridge", "Oct-Dec") > cell("Milton", "Oct-Dec")
    Sell Spring Valley and what's our annual revenue? => cell("All branches", "Year total") - cell("Spring Valley", "Year total")
    Which stores cleared $250,000 for the year? => labels(column("Year total") > q("$250,000"))
    Is Springfield up on 2023? => none
    Which branch was second in Apr-Jun? => arglarge(column("Apr-Jun"), q("second"))
    What's Oak Ridge's quarterly average? => mean(row("Oak Ridge"))
    How much would a 6% franchise fee cost Fairview yearly? => cell("Fairview", "Year total") * q("6%")
    Milton and Clayton combined for the year? => none
    Milton and Fairview combined for Jan-Mar? => cell("Milton", "Jan-Mar") + cell("Fairview", "Jan-Mar")
    How many branches were under $50,000 in Q4? => count(column("Oct-Dec") < q("$50,000"))
    + Which branches were they? => labels(column("Oct-Dec") < q("$50,000"))
    By what percent did Springfield rise from Q1 to Q2? => (cell("Springfield", "Apr-Jun") - cell("Springfield", "Jan-Mar")) / cell("Springfield", "Jan-Mar") ; percent
    With $12,000 more in Q4, what's Milton's Q4? => cell("Milton", "Oct-Dec") + q("$12,000")
    How much came from excavator rentals? => none
    Did we get to 1.5 million for the year? => cell("All branches", "Year total") >= q("1.5 million")
    Rank the top three branches for the year. => items(top(column("Year total"), q("three")))
    Where did revenue go down between Q2 and Q3? => labels(column("Jul-Sep") < column("Apr-Jun"))
    What's our slowest quarter company-wide? => argmin(row("All branches"))
    What's Springfield's revenue per month? => cell("Springfield", "Year total") / 12
    How far is Fairview behind Springfield for the year? => cell("Springfield", "Year total") - cell("Fairview", "Year total")
- owner: Penhallow Parish Council
  implied: ["Total income", "Total expenditure"]
  table: |
    Budget setting (£)

    |Actual 2023|Budget 2024|Actual 2024|Budget 2025
    Income
    Precept|48,000|51,000|51,000|54,500
    Allotment rents|1,850|1,900|2,040|2,100
    Hall rents|6,300|7,000|6,150|6,500
    Bank interest|420|400|910|750
    Total income|56,570|60,300|60,100|63,850
    Expenditure
    Clerk's salary|17,200|18,000|18,450|19,300
    Grass cutting|8,900|9,500|10,700|11,000
    Hedge cutting|1,600|1,800|1,250|1,500
    Street lighting|5,400|6,500|7,300|7,600
    Playground|3,100|8,000|4,600|9,000
    Grants given|4,000|4,000|3,500|4,200
    Audit|650|700|720|780
    Total expenditure|40,850|48,500|46,520|53,380
  labels: |
    Precept => Council tax share|Parish levy|Local tax income ; Burial fees|VAT refund
    Allotment rents => Plot fees|Community garden income|Allotment lettings ; Market rents|Car park income
    Hall rents => Village hall hire|Room lettings|Venue bookings ; Pitch rents|Newsletter adverts
    Bank interest => Interest earned|Return on savings|Deposit income ; Donations|Wayleaves
    Total income => Total receipts|All money in|Total revenue
    Clerk's salary => Parish officer's pay|Clerk wages|Secretary's remuneration ; Chair's allowance|Clerk's training
    Grass cutting => Mowing|Verge and green mowing|Lawn upkeep ; Tree surgery|Litter picking
    Hedge cutting => Hedgerow trimming|Hedge maintenance|Flailing ; Ditch clearing|Bus shelters
    Street lighting => Streetlamps|Public lights|Footway lamps ; Street sweeping|Insurance
    Playground => Play area|Swings and slides|Children's play equipment ; Cemetery|War memorial
    Grants given => Donations made|Community awards|Section 137 payments ; Election costs|Loan repayments
    Total expenditure => Total payments|Total spending|All money out
  questions: |
    What did mowing really cost in 2024? => cell("Grass cutting", "Actual 2024")
    + What have we allowed for 2025? => cell("Grass cutting", "Budget 2025")
    How much did we pay the clerk in 2023? => cell("Clerk's salary", "Actual 2023")
    What's the 2025 budget for tree cutting? => none
    What do we expect from the hall in 2025? => cell("Hall rents", "Budget 2025")
    How much did we underspend overall in 2024? => cell("Total expenditure", "Budget 2024") - cell("Total expenditure", "Actual 2024")
    + And on the play area alone? => cell("Playground", "Budget 2024") - cell("Playground", "Actual 2024")
    What was the playground budget in 2023? => none
    What was the actual surplus in 2024? => cell("Total income", "Actual 2024") - cell("Total expenditure", "Actual 2024")
    By what percent is the precept budget rising in 2025? => (cell("Precept", "Budget 2025") - cell("Precept", "Budget 2024")) / cell("Precept", "Budget 2024") ; percent
    Lift the 2025 precept another 2%. What is it? => cell("Precept", "Budget 2025") * (1 + q("2%"))
    What did we actually spend on lighting in 2025? => none
    Which items were overspent in 2024? => labels(column("Actual 2024", "Audit") > column("Budget 2024", "Audit"))
    + How many items is that? => count(column("Actual 2024", "Audit") > column("Budget 2024", "Audit"))
    Both kinds of rent received in 2023? => cell("Allotment rents", "Actual 2023") + cell("Hall rents", "Actual 2023")
    How much did we receive in grants in 2024? => none
    What's the second largest spending line planned for 2025? => arglarge(column("Budget 2025", "Audit"), q("second"))
    Postpone the playground and what's 2025 expenditure? => cell("Total expenditure", "Budget 2025") - cell("Playground", "Budget 2025")
    Did hall income meet its 2024 budget? => cell("Hall rents", "Actual 2024") >= cell("Hall rents", "Budget 2024")
    What share of 2023 spending was the clerk? => cell("Clerk's salary", "Actual 2023") / cell("Total expenditure", "Actual 2023") ; percent
    How much is in our reserves? => none
    How much more did street lights cost in 2024 than 2023? => cell("Street lighting", "Actual 2024") - cell("Street lighting", "Actual 2023")
    What did our savings earn in 2024? => cell("Bank interest", "Actual 2024")
    If we give £800 more in 2025 grants, what's that line? => cell("Grants given", "Budget 2025") + q("£800")
    Audit and insurance in the 2025 budget? => none
    What cost us least in 2023? => argmin(column("Actual 2023", "Audit"))
    Does planned 2025 income cover planned spending? => cell("Total income", "Budget 2025") >= cell("Total expenditure", "Budget 2025")
    + How much is left over? => cell("Total income", "Budget 2025") - cell("Total expenditure", "Budget 2025")
    Average actual hedge cutting across 2023 and 2024? => average(cell("Hedge cutting", "Actual 2023"), cell("Hedge cutting", "Actual 2024"))
    What would halving the 2025 lighting budget save? => cell("Street lighting", "Budget 2025") / 2
    How many allotments were let in 2024? => none
    List the three biggest actual costs of 2024. => items(top(column("Actual 2024", "Audit"), q("three")))
    Which 2025 spending lines are over £8,000? => labels(column("Budget 2025", "Audit") > q("£8,000"))
    How much did we donate to local groups in 2023? => cell("Grants given", "Actual 2023")
    What percent of actual 2024 income is the precept? => cell("Precept", "Actual 2024") / cell("Total income", "Actual 2024") ; percent
    Grass and hedges together in the 2025 budget? => cell("Grass cutting", "Budget 2025") + cell("Hedge cutting", "Budget 2025")
    Show the 2025 income plan line by line. => items(column("Budget 2025", "Precept"))
- owner: Sandalwood Textiles Pvt Ltd
  implied: ["Gross", "Net salary"]
  table: |
    Salary register for March (₹)

    Emp ID|Name|Section|Basic|House allowance|Travel allowance|Gross|Deductions|Net salary
    E01|Anita Rao|Accounts|32,000|12,800|2,000|46,800|4,600|42,200
    E02|Vikram Joshi|Weaving|21,000|8,400|1,200|30,600|2,900|27,700
    E03|Farah Khan|Dyeing|23,500|9,400|1,200|34,100|3,250|30,850
    E04|Suresh Pillai|Weaving|19,000|7,600|1,000|27,600|2,500|25,100
    E05|Meena Das|Dispatch|17,500|7,000|1,500|26,000|2,300|23,700
    E06|Arjun Mehta|Accounts|41,000|16,400|3,000|60,400|7,800|52,600
    E07|Kavya Nair|Dyeing|20,000|8,000|1,000|29,000|2,700|26,300
    E08|Ravi Gill|Weaving|26,000|10,400|1,800|38,200|3,700|34,500
  labels: |
    Emp ID => Staff no.|Employee code|Payroll number
    Name => Employee|Worker|Staff member
    Section => Department|Unit|Dept ; Shift|Grade
    Basic => Base pay|Basic salary|Core wage ; Bonus|Arrears
    House allowance => HRA|Rent allowance|Accommodation benefit ; Medical allowance|Overtime
    Travel allowance => Conveyance|TA|Commuting benefit ; Dearness allowance|Production incentive
    Gross => Total earnings|Gross salary|Pay before deductions
    Deductions => Withheld|Recoveries|Stoppages ; Employer PF|Leave encashment
    Net salary => Take-home|In-hand pay|Amount payable
    Accounts => Finance|Bookkeeping|Accounting ; Security|Stores
    Weaving => Loom shed|Looms|Fabric weaving ; Spinning|Stitching
    Dyeing => Dye house|Colouring|Dye works ; Embroidery|Packing
  questions: |
    What does Farah get in hand? => cell("Farah Khan", "Net salary")
    + And before any deductions? => cell("Farah Khan", "Gross")
    How much does Ravi get towards his rent? => cell("Ravi Gill", "House allowance")
    What is Meena's medical allowance? => none
    What's Suresh's employee number? => cell("Suresh Pillai", "Emp ID")
    How much do we transfer to staff in total, net? => sum(column("Net salary"))
    + Only for the weavers? => sum(where(column("Net salary"), "Weaving"))
    What's the total gross for Spinning? => none
    Who has the highest gross salary? => cells("Name", top(column("Gross"), 1)), argmax(column("Gross"))
    How much was withheld from Arjun? => cell("Arjun Mehta", "Deductions")
    With a 9% increment, what's Kavya's basic? => cell("Kavya Nair", "Basic") * (1 + q("9%"))
    How many days was Vikram present? => none
    Average basic in Dyeing? => mean(where(column("Basic"), "Dyeing"))
    Anita's two allowances added up? => cell("Anita Rao", "House allowance") + cell("Anita Rao", "Travel allowance")
    How many employees net less than 30,000? => count(column("Net salary") < q("30,000"))
    + Who are they, by name? => cells("Name", column("Net salary") < q("30,000"))
    What was Ravi's net salary in February? => none
    What's Anita's gross for a full year? => cell("Anita Rao", "Gross") * 12
    Recover a 5,000 advance from Suresh. What's his net? => cell("Suresh Pillai", "Net salary") - q("5,000")
    Which section has the most staff? => argmax(count_by(rows(), "Section"))
    What does Deepak Verma earn? => none
    Deductions are what percent of Arjun's gross? => cell("Arjun Mehta", "Deductions") / cell("Arjun Mehta", "Gross") ; percent
    Is Vikram's basic more than Kavya's? => cell("Vikram Joshi", "Basic") > cell("Kavya Nair", "Basic")
    If conveyance is doubled for everyone, what's the total? => sum(column("Travel allowance")) * 2
    How much of Farah's deductions is provident fund? => none
    What's the second highest net salary? => large(column("Net salary"), q("second"))
    Where does Meena work? => cell("Meena Das", "Section")
    Gross pay section by section? => items(sum_by(column("Gross"), "Section"))
    What would a bonus of 20% of basic cost overall? => sum(column("Basic")) * q("20%")
    What's the lowest basic we pay? => min(column("Basic"))
    + And the highest one? => max(column("Basic"))
    What overtime did Weaving get? => none
    Accounts' share of total gross? => sum(where(column("Gross"), "Accounts")) / sum(column("Gross")) ; percent
    Who is employee E07? => cell("E07", "Name")
    Is total gross over 300,000? => sum(column("Gross")) > q("300,000")
    How much more does Arjun take home than Anita? => cell("Arjun Mehta", "Net salary") - cell("Anita Rao", "Net salary")
    How many names are on the register? => count(rows())
- owner: Foxglove Pharmacy
  implied: ["Difference"]
  table: |
    Stocktake, 30 April

    Product|Aisle|System count|Shelf count|Difference|Cost price|Retail price
    Cough syrup|Medicines|48|46|-2|2.60|5.49
    Cough drops|Medicines|120|111|-9|0.70|1.79
    Eye drops|Medicines|35|35|0|2.10|4.99
    Vitamin C|Supplements|64|67|3|1.90|4.25
    Vitamin D|Supplements|82|78|-4|2.40|5.95
    Sun cream|Skincare|57|45|-12|4.80|9.99
    Hand cream|Skincare|40|39|-1|1.55|3.75
    Plasters|First aid|96|98|2|0.85|2.29
    Thermometers|First aid|14|11|-3|5.20|12.50
  labels: |
    Aisle => Section|Department|Shop area ; Supplier|Counted by
    System count => Book stock|Qty per computer|Expected units ; On order|Reorder point
    Shelf count => Physical stock|Counted|Units found ; Shelf life (months)|Sold this month
    Difference => Variance|Discrepancy|Over/short
    Cost price => Buy price|Unit cost|Trade price ; VAT per item|Competitor price
    Retail price => Selling price|RRP|Shelf ticket ; Staff price|Supplier rebate
    Cough syrup => Linctus|Cough mixture|Liquid cough medicine ; Nasal spray|Antacid
    Cough drops => Throat lozenges|Cough sweets|Pastilles ; Ear drops|Paracetamol
    Eye drops => Ophthalmic solution|Artificial tears|Drops for eyes ; Eye patches|Lip balm
    Vitamin C => Ascorbic acid|Vit C|C tablets ; Vitamin B12|Zinc
    Vitamin D => Cholecalciferol|Vit D3|D tablets ; Vitamin E|Fish oil
    Sun cream => Sunscreen|SPF lotion|Sunblock ; Shaving cream|Insect repellent
    Hand cream => Hand lotion|Moisturiser for hands|Hand balm ; Hand sanitiser|Shampoo
    Plasters => Band-Aids|Adhesive bandages|Sticking strips ; Slings|Antiseptic wipes
    Thermometers => Temperature readers|Fever gauges|Digital thermometers ; Blood pressure monitors|Tweezers
    Supplements => Vitamins|Nutritionals|Dietary aids ; Baby|Dental
  questions: |
    How many sun creams did we physically count? => cell("Sun cream", "Shelf count")
    + What did the computer say? => cell("Sun cream", "System count")
    What do customers pay for eye drops? => cell("Eye drops", "Retail price")
    How many ear drops are on the shelf? => none
    What do we pay for a thermometer? => cell("Thermometers", "Cost price")
    Which products came up short? => labels(column("Difference") < 0), labels(column("Shelf count") < column("System count"))
    + How many products is that? => count(column("Difference") < 0), count(column("Shelf count") < column("System count"))
    When does the cough syrup expire? => none
    What's our profit on each Vitamin D? => cell("Vitamin D", "Retail price") - cell("Vitamin D", "Cost price")
    Where do we keep the plasters? => cell("Plasters", "Aisle")
    What's sun cream at 25% off? => cell("Sun cream", "Retail price") * (1 - q("25%"))
    What's the retail price of Vitamin B? => none
    What's the shelf stock worth at cost? => sum(column("Shelf count") * column("Cost price"))
    + And at selling price? => sum(column("Shelf count") * column("Retail price"))
    Which item has the worst shortage? => argmin(column("Difference"))
    How many cough drops are missing? => cell("Cough drops", "System count") - cell("Cough drops", "Shelf count"), abs(cell("Cough drops", "Difference"))
    How many hand creams sold in April? => none
    How many units did we count in Supplements? => sum(where(column("Shelf count"), "Supplements"))
    If 24 thermometers arrive, how many are on the shelf? => cell("Thermometers", "Shelf count") + q("24")
    What's the average selling price? => mean(column("Retail price"))
    Who counted the Skincare aisle? => none
    Which item sells for the second most? => arglarge(column("Retail price"), q("second"))
    Did we find extra of anything? => any(column("Difference") > 0)
    + Of which things exactly? => labels(column("Difference") > 0)
    Supplier adds 6% to plasters. What's our new cost? => cell("Plasters", "Cost price") * (1 + q("6%"))
    How many products are in the Baby aisle? => none
    What's the net difference over all products? => sum(column("Difference"))
    What sells for less than 4? => labels(column("Retail price") < q("4"))
    What percent of hand cream's price is cost? => cell("Hand cream", "Cost price") / cell("Hand cream", "Retail price") ; percent
    What would a customer pay for 3 cough syrups? => cell("Cough syrup", "Retail price") * q("3")
    What was the difference at the January stocktake? => none
    Is Vitamin C cheaper to buy in than Vitamin D? => cell("Vitamin C", "Cost price") < cell("Vitamin D", "Cost price")
    Top three products by shelf count? => labels(top(column("Shelf count"), q("three")))
    Which aisle holds the most units on the shelf? => argmax(sum_by(column("Shelf count"), "Aisle"))
    Both creams together, how many on the shelf? => cell("Sun cream", "Shelf count") + cell("Hand cream", "Shelf count")
    How many units should we have according to the system? => sum(column("System count"))
    What's the lowest cost price? => min(column("Cost price"))
- owner: Stanmore Lab Equipment
  table: |
    Purchase orders

    PO|Raised|Vendor|Department|Requested by|Value|Stage
    PO-701|2025-04-03|Glassworks Co|Production|Imran|4,280|Delivered
    PO-702|2025-04-11|Boxwell|Warehouse|Sally|760|Delivered
    PO-703|2025-04-24|Circuit Direct|Research|Noel|2,915|Delivered
    PO-704|2025-05-06|Glassworks Co|Research|Noel|1,340|Cancelled
    PO-705|2025-05-14|Steelform|Production|Imran|9,600|Delivered
    PO-706|2025-05-20|Boxwell|Warehouse|Sally|1,125|Open
    PO-707|2025-05-29|Circuit Direct|Production|Jade|5,470|Open
    PO-708|2025-06-05|Steelform|Warehouse|Sally|2,200|Open
    PO-709|2025-06-13|Glassworks Co|Production|Jade|3,850|Delivered
    PO-710|2025-06-18|Circuit Direct|Research|Noel|680|Cancelled
    PO-711|2025-06-26|Steelform|Production|Imran|7,150|Open
  labels: |
    Raised => Order date|Issued|Placed on
    Vendor => Supplier|Ordered from|Seller
    Department => Cost centre|Team|Section ; Carrier|Payment terms
    Requested by => Requisitioner|Originator|Asked for by ; Approved by|Receiver
    Value => Amount|Order total|Cost ; Freight|Import duty
    Stage => Status|Progress|State ; Priority|Currency
    Production => Manufacturing|Factory|Assembly ; Sales|Accounts
    Research => R&D|Development lab|Innovation ; Marketing|Facilities
    Delivered => Received|Arrived|Goods in ; Disputed|Returned
    Cancelled => Voided|Withdrawn|Called off ; On hold|Lost in transit
    Open => Outstanding|Pending|Awaiting delivery ; Draft|Rejected on inspection
  questions: |
    How much is PO-707 for? => cell("PO-707", "Value")
    + Who asked for it? => cell("PO-707", "Requested by")
    Which supplier got PO-702? => cell("PO-702", "Vendor")
    When is PO-711 due to arrive? => none
    What's the value of orders still outstanding? => sum(where(column("Value"), "Open"))
    + How many of those are there? => count(where(rows(), "Open"))
    How much has R&D ordered in total? => sum(where(column("Value"), "Research"))
    How much has Marketing ordered? => none
    Which orders were called off? => labels(where(rows(), "Cancelled"))
    Who raises the most orders by value? => argmax(sum_by(column("Value"), "Requested by"))
    If Steelform gave 5% off everything, what would we save? => sum(where(column("Value"), "Steelform")) * q("5%")
    How many units are on PO-705? => none
    What did we order in May, in money? => sum(where(column("Value"), q("May")))
    + Was that more than April? => sum(where(column("Value"), q("May"))) > sum(where(column("Value"), q("April")))
    What's Sally's average order? => mean(where(column("Value"), "Sally"))
    What's the total with Plastiform? => none
    How many POs are above 5,000? => count(column("Value") > q("5,000"))
    What's the total excluding cancelled orders? => sum(where(column("Value"), not "Cancelled"))
    Add 350 freight to PO-709. What's the total? => cell("PO-709", "Value") + q("350")
    Who signed off PO-708? => none
    Where does PO-706 stand? => cell("PO-706", "Stage")
    What share of order value is Production's? => sum(where(column("Value"), "Production")) / sum(column("Value")) ; percent
    Which PO is second in value? => arglarge(column("Value"), q("second"))
    If we cancel PO-711, how much stays open? => sum(where(column("Value"), "Open")) - cell("PO-711", "Value")
    How many orders were raised in July? => none
    How much has arrived from Glassworks Co? => sum(where(column("Value"), "Glassworks Co", "Delivered"))
    Which vendor gets the least of our money? => argmin(sum_by(column("Value"), "Vendor"))
    + How much is that in total? => min(sum_by(column("Value"), "Vendor"))
    What's PO-703 with 21% tax added? => cell("PO-703", "Value") * (1 + q("21%"))
    Have we paid for PO-701? => none
    What day was PO-705 placed? => cell("PO-705", "Raised")
    Count the orders per department. => items(count_by(rows(), "Department"))
    Does Noel have any order over 2,500? => any(where(column("Value"), "Noel") > q("2,500"))
    What are the three smallest orders? => items(bottom(column("Value"), q("three")))
    How many vendors are we buying from? => distinct(rows(), "Vendor")
    PO-701 plus PO-709 comes to what? => cell("PO-701", "Value") + cell("PO-709", "Value")
    What's Jade's biggest order worth? => max(where(column("Value"), "Jade"))
- owner: Kingfisher Rowing Club
  implied: ["Total assets", "Total liabilities", "Club funds"]
  table: |
    What we own and owe at 31 August 2025

    Item|Amount (£)
    Assets
    Boathouse|185,000
    Racing boats|74,500
    Training boats|22,800
    Trailer|3,400
    Bar stock|1,150
    Current account|8,620
    Savings account|31,000
    Subscriptions due|2,330
    Total assets|328,800
    Liabilities
    Bank loan|42,000
    Members' loans|15,000
    Unpaid bills|3,760
    Regatta deposits held|1,440
    Total liabilities|62,200
    Club funds|266,600
  labels: |
    Boathouse => Boat shed|Clubhouse building|Boat store ; Pontoon|Minibus
    Racing boats => Competition shells|Fine boats|Regatta fleet ; Racing kit|Coaching launch
    Training boats => Practice shells|Tubs|Novice fleet ; Rowing machines|Oars
    Bar stock => Drinks inventory|Beer and spirits on hand|Cellar stock ; Kit stock|Trophies
    Current account => Checking account|Everyday bank balance|Cheque account ; Petty cash|Prepaid insurance
    Savings account => Deposit account|Reserve at bank|Interest-bearing account ; Shares held|Gift Aid claim
    Subscriptions due => Unpaid member dues|Membership fees receivable|Subs in arrears ; Grants due|Sponsorship owed
    Total assets => Total owned|All assets|Total of what we own
    Bank loan => Bank borrowing|Term debt|Owed to the bank ; Council loan|Hire purchase
    Members' loans => Borrowed from members|Member debentures|Lent by rowers ; Members' prepaid subs|Repair provision
    Unpaid bills => Creditors|Accounts payable|Invoices owing ; Unspent grants|Key deposits
    Total liabilities => Total owed|All debts|Total of what we owe
    Club funds => Net assets|Net worth|Accumulated reserves
    Amount (£) => Value (£)|Balance (£)|Sum (£)
  questions: |
    How much is in savings? => cell("Savings account", "Amount (£)")
    + And in the everyday account? => cell("Current account", "Amount (£)")
    + So how much in both? => answer(1) + answer(2), cell("Savings account", "Amount (£)") + cell("Current account", "Amount (£)")
    What's the minibus worth? => none
    What's our building valued at? => cell("Boathouse", "Amount (£)")
    How much do members owe in fees? => cell("Subscriptions due", "Amount (£)")
    How much have members lent us? => cell("Members' loans", "Amount (£)")
    What was the bank loan last August? => none
    What are all the boats worth? => cell("Racing boats", "Amount (£)") + cell("Training boats", "Amount (£)")
    + What share of our assets is that? => answer(1) / cell("Total assets", "Amount (£)") ; percent
    If we pay £10,000 off the bank loan, what's left? => cell("Bank loan", "Amount (£)") - q("£10,000")
    How many racing boats do we have? => none
    What do we owe altogether? => cell("Total liabilities", "Amount (£)")
    What's the club's net worth? => cell("Club funds", "Amount (£)"), cell("Total assets", "Amount (£)") - cell("Total liabilities", "Amount (£)")
    Which is our biggest debt? => argmax(column("Amount (£)", "Bank loan"))
    + And our smallest one? => argmin(column("Amount (£)", "Bank loan"))
    What did the bar take this year? => none
    Could savings clear the bank loan? => cell("Savings account", "Amount (£)") >= cell("Bank loan", "Amount (£)")
    What would savings earn in a year at 3.5%? => cell("Savings account", "Amount (£)") * q("3.5%")
    What's our second most valuable asset? => arglarge(column("Amount (£)", "Trailer"), q("second"))
    Trailer and oars together? => none
    Liabilities as a percentage of assets? => cell("Total liabilities", "Amount (£)") / cell("Total assets", "Amount (£)") ; percent
    Which assets are worth under £5,000? => labels(column("Amount (£)", "Trailer") < q("£5,000"))
    What are the racing boats worth after losing 12%? => cell("Racing boats", "Amount (£)") * (1 - q("12%"))
    How much petty cash is there? => none
    What are total assets apart from the boathouse? => cell("Total assets", "Amount (£)") - cell("Boathouse", "Amount (£)")
    How much have we borrowed in loans, both kinds? => cell("Bank loan", "Amount (£)") + cell("Members' loans", "Amount (£)")
    Settle the unpaid bills: what's in the current account? => cell("Current account", "Amount (£)") - cell("Unpaid bills", "Amount (£)")
    List everything we owe. => items(column("Amount (£)", "Bank loan"))
    By how much have club funds grown? => none
    How many assets exceed £20,000? => count(column("Amount (£)", "Trailer") > q("£20,000"))
    How much more are racing boats worth than training boats? => cell("Racing boats", "Amount (£)") - cell("Training boats", "Amount (£)")
    Are our assets over £300,000? => cell("Total assets", "Amount (£)") > q("£300,000")
    Show our top three assets. => items(top(column("Amount (£)", "Trailer"), q("three")))
    What's the drink behind the bar worth? => cell("Bar stock", "Amount (£)")
    What percent of our debts is the bank loan? => cell("Bank loan", "Amount (£)") / cell("Total liabilities", "Amount (£)") ; percent
    How much do we owe on outstanding invoices? => cell("Unpaid bills", "Amount (£)")
- owner: Meridian Courier Network
  table: |
    KPI review, Q3 2025

    KPI|Owner|Target|Actual|Last quarter
    Parcels delivered|Nadia|180,000|187,400|171,900
    Parcels lost|Nadia|90|112|104
    Parcels damaged|Curtis|250|218|265
    New accounts|Belinda|60|47|55
    Closed accounts|Belinda|15|19|12
    Drivers employed|Curtis|85|81|78
    Vans on the road|Curtis|70|72|66
    Complaints|Nadia|400|356|431
    Revenue ($)|Belinda|1,260,000|1,311,800|1,186,100
  labels: |
    Owner => Responsible|Lead|Accountable person ; Data source|Depot
    Target => Goal|Plan|Objective ; Industry benchmark|Record high
    Actual => Result|Achieved|This quarter ; Next quarter forecast|Competitor average
    Last quarter => Previous period|Prior qtr ; Same quarter last year|Five-year average
    Parcels delivered => Packages dropped off|Completed deliveries|Consignments handed over ; Parcels returned|Miles driven
    Parcels lost => Missing packages|Untraced items|Consignments gone astray ; Parcels late|Failed collections
    Parcels damaged => Breakages|Packages harmed in transit|Damaged consignments ; Parcels refused|Road accidents
    New accounts => Customers won|Clients signed|Accounts opened ; New depots|Quotes sent
    Closed accounts => Customers lost|Churned clients|Accounts terminated ; Overdue accounts|Closed tickets
    Drivers employed => Couriers on payroll|Driver headcount|Delivery staff ; Sorters employed|Agency shifts
    Vans on the road => Active fleet|Vehicles in service|Operating vans ; Vans on order|Parcel lockers
    Complaints => Customer grievances|Complaints logged|Service gripes ; Compliments|Parking tickets
    Revenue ($) => Sales ($)|Turnover ($)|Income ($) ; Fuel spend ($)|Claims paid ($)
  questions: |
    How many packages did we drop off this quarter? => cell("Parcels delivered", "Actual")
    + What was the goal? => cell("Parcels delivered", "Target")
    How many parcels went missing last quarter? => cell("Parcels lost", "Last quarter")
    How many parcels were late? => none
    Who is responsible for complaints? => cell("Complaints", "Owner")
    Did sales hit the target? => cell("Revenue ($)", "Actual") >= cell("Revenue ($)", "Target")
    + How much were they above it? => cell("Revenue ($)", "Actual") - cell("Revenue ($)", "Target")
    What's the target for fuel use? => none
    How many drivers short of plan are we? => cell("Drivers employed", "Target") - cell("Drivers employed", "Actual")
    Revenue growth on last quarter, in percent? => (cell("Revenue ($)", "Actual") - cell("Revenue ($)", "Last quarter")) / cell("Revenue ($)", "Last quarter") ; percent
    Set the next delivery target 5% above actual. => cell("Parcels delivered", "Actual") * (1 + q("5%"))
    How many customers did we gain, net of closures? => cell("New accounts", "Actual") - cell("Closed accounts", "Actual")
    + And in the last quarter? => cell("New accounts", "Last quarter") - cell("Closed accounts", "Last quarter")
    What do we earn per parcel delivered? => cell("Revenue ($)", "Actual") / cell("Parcels delivered", "Actual")
    How many vans are off the road? => none
    Lost and damaged parcels together this quarter? => cell("Parcels lost", "Actual") + cell("Parcels damaged", "Actual")
    If we add 6 vans, how many will we run? => cell("Vans on the road", "Actual") + q("6")
    How many fewer complaints than last quarter? => cell("Complaints", "Last quarter") - cell("Complaints", "Actual")
    What was profit this quarter? => none
    Which KPIs does Curtis look after? => labels(where(rows(), "Curtis"))
    What percent of the new accounts target did we reach? => cell("New accounts", "Actual") / cell("New accounts", "Target") ; percent
    At $40 each, what did lost parcels cost this quarter? => cell("Parcels lost", "Actual") * q("$40")
    How many drivers resigned this quarter? => none
    Which measures are lower than last quarter? => labels(column("Actual") < column("Last quarter"))
    Were breakages within target? => cell("Parcels damaged", "Actual") <= cell("Parcels damaged", "Target")
    How many KPIs does Belinda own? => count(where(rows(), "Belinda"))
    + And which are they? => labels(where(rows(), "Belinda"))
    What would complaints be if we halved them? => cell("Complaints", "Actual") / 2
    What was last quarter's target for complaints? => none
    Deliveries per driver this quarter? => cell("Parcels delivered", "Actual") / cell("Drivers employed", "Actual")
    Revenue for this quarter and last combined? => cell("Revenue ($)", "Actual") + cell("Revenue ($)", "Last quarter")
    Do we have more drivers than vans? => cell("Drivers employed", "Actual") > cell("Vans on the road", "Actual")
    How many clients left us this quarter? => cell("Closed accounts", "Actual")
    Average deliveries across the two quarters? => average(cell("Parcels delivered", "Actual"), cell("Parcels delivered", "Last quarter"))
    How many actuals are higher than their target? => count(column("Actual") > column("Target"))
    How big was the fleet last quarter? => cell("Vans on the road", "Last quarter")
- owner: Amberley Candle Works
  implied: ["Total"]
  table: |
    Product sales 2024

    Product|Range|Units sold|Price|Revenue|Cost of goods|Profit
    Small jar|Classic|8,400|9|75,600|29,400|46,200
    Large jar|Classic|5,100|18|91,800|38,250|53,550
    Tea lights|Classic|12,600|4|50,400|27,720|22,680
    Pillar candle|Luxury|2,300|22|50,600|18,400|32,200
    Reed diffuser|Luxury|3,050|26|79,300|30,500|48,800
    Gift box|Seasonal|1,700|35|59,500|32,300|27,200
    Advent candle|Seasonal|950|12|11,400|4,750|6,650
    Total||34,100||418,600|181,320|237,280
  labels: |
    Range => Collection|Product line|Series ; Scent|Sales channel
    Units sold => Volume|Qty|Pieces shifted ; Units in stock|Returns
    Price => Sells for|Unit price|RRP ; Weight (g)|Postage each
    Revenue => Sales value|Turnover|Takings
    Cost of goods => COGS|Production cost|Making costs ; Cost of advertising|Stock value
    Profit => Gross margin|Contribution|Earnings
    Small jar => Mini jar candle|Petite glass|Jar, small ; Small tin|Wax melts
    Large jar => Big jar candle|Grand glass|Jar, large ; Large lantern|Room spray
    Tea lights => Tealights|Night lights|T-lites ; Fairy lights|Tapers
    Pillar candle => Church candle|Column candle|Pillar ; Floating candle|Snuffer
    Reed diffuser => Scent sticks|Fragrance reeds|Room diffuser ; Incense cones|Soap
    Gift box => Present set|Boxed set|Gift pack ; Gift card|Matches
    Advent candle => Christmas countdown candle|Advent taper ; Birthday candle|Easter wreath
    Total => All products|Grand total|Overall total
    Classic => Traditional|Core|Standard ; Outdoor|Children's
    Luxury => Premium|Deluxe|High-end ; Budget|Clearance
    Seasonal => Festive|Holiday|Time-of-year specials ; Wedding|Trade
  questions: |
    How many large jars did we shift? => cell("Large jar", "Units sold")
    + What did they bring in? => cell("Large jar", "Revenue")
    What does a diffuser go for? => cell("Reed diffuser", "Price")
    How many medium jars did we sell? => none
    What did it cost to make the gift boxes? => cell("Gift box", "Cost of goods")
    Which product makes us the most profit? => argmax(column("Profit"))
    + Which sells the most pieces? => argmax(column("Units sold"))
    How many tea lights are in stock? => none
    What's the margin on pillar candles? => cell("Pillar candle", "Profit") / cell("Pillar candle", "Revenue") ; percent
    + And the margin overall? => cell("Total", "Profit") / cell("Total", "Revenue") ; percent
    At a price of 10, what would small jar revenue be? => cell("Small jar", "Units sold") * q("10")
    What's the turnover of the Luxury range? => sum(where(column("Revenue"), "Luxury"))
    What's the turnover of the Garden range? => none
    What does one tea light unit cost to make? => cell("Tea lights", "Cost of goods") / cell("Tea lights", "Units sold")
    If we drop the advent candle, what's total profit? => cell("Total", "Profit") - cell("Advent candle", "Profit")
    Which products sold fewer than 2,000? => labels(column("Units sold") < q("2,000"))
    What was gift box revenue in December? => none
    What's our average list price? => mean(column("Price"))
    Which range earns the least profit? => argmin(sum_by(column("Profit"), "Range"))
    Costs rise 11%. What's the total cost of goods? => cell("Total", "Cost of goods") * (1 + q("11%"))
    What did wax cost us this year? => none
    Both jar sizes together, how much revenue? => cell("Small jar", "Revenue") + cell("Large jar", "Revenue")
    + What part of total sales is that? => answer(1) / cell("Total", "Revenue") ; percent
    Did diffusers earn more profit than small jars? => cell("Reed diffuser", "Profit") > cell("Small jar", "Profit")
    Which product is third by revenue? => arglarge(column("Revenue"), q("third"))
    Are pillar candle sales up on 2023? => none
    How many products made over 30,000 profit? => count(column("Profit") > q("30,000"))
    Sell 500 more gift boxes and how many is that? => cell("Gift box", "Units sold") + q("500")
    Which product has the best profit margin? => argmax(column("Profit") / column("Revenue"))
    Profit on diffusers and room sprays? => none
    What were our total sales? => cell("Total", "Revenue"), sum(column("Revenue"))
    What's in the Seasonal range? => labels(where(rows(), "Seasonal"))
    Our two weakest products by revenue? => labels(bottom(column("Revenue"), q("two")))
    How much more does a large jar sell for than a small? => cell("Large jar", "Price") - cell("Small jar", "Price")
    Is anything priced above 30? => any(column("Price") > q("30"))
    How many Classic units went out? => sum(where(column("Units sold"), "Classic"))
    Which collection is the pillar candle in? => cell("Pillar candle", "Range")
- owner: Holloway Funeral Directors
  implied: ["Total"]
  table: |
    Overheads by month, July to December 2024

    Overhead|Jul|Aug|Sep|Oct|Nov|Dec|Total
    Salaries|14,200|14,200|14,650|14,650|14,650|16,900|89,250
    Vehicle fuel|880|810|925|990|1,070|1,140|5,815
    Vehicle repairs|0|1,460|240|0|615|180|2,495
    Business rates|1,150|1,150|1,150|1,150|1,150|1,150|6,900
    Heat and light|420|405|530|760|980|1,210|4,305
    Telephone|190|205|185|210|195|230|1,215
    Accountancy|300|300|300|2,100|300|300|3,600
    Total|17,140|18,530|17,980|19,860|18,960|21,110|113,580
  labels: |
    Total => Grand total|Overall total|Total spend
    Salaries => Wages|Payroll|Staff pay ; Rent|Advertising
    Vehicle fuel => Petrol and diesel|Hearse and limousine fuel|Motor fuel ; Vehicle insurance|Parking
    Vehicle repairs => Garage bills|Fleet maintenance|Motor servicing ; Vehicle leasing|Chapel repairs
    Business rates => Property tax|Council rates|Non-domestic rates ; Business insurance|Water
    Heat and light => Gas and electricity|Energy|Power and heating ; Cleaning|Uniforms
    Telephone => Phones|Telecoms|Calls and line rental ; Postage|Stationery
    Accountancy => Bookkeeping and audit|Accountant's fees|Accounting ; Legal fees|Bank charges
  questions: |
    What did we pay staff in December? => cell("Salaries", "Dec")
    What did petrol cost in September? => cell("Vehicle fuel", "Sep")
    + And over all six months? => cell("Vehicle fuel", "Total"), sum(row("Vehicle fuel"))
    What was vehicle insurance in August? => none
    How much did the accountant charge in October? => cell("Accountancy", "Oct")
    What did the cars cost in November, fuel and repairs? => cell("Vehicle fuel", "Nov") + cell("Vehicle repairs", "Nov")
    What were overheads in June? => none
    Which month was the most costly? => argmax(row("Total"))
    + Which was the second most? => arglarge(row("Total"), q("second"))
    What's the average phone bill? => mean(row("Telephone"))
    If salaries rise 3% from November's level, what's the monthly figure? => cell("Salaries", "Nov") * (1 + q("3%"))
    How many funerals did we do in October? => none
    What did energy cost in Q4? => sum(where(row("Heat and light"), q("Q4")))
    + Compared with Q3, how much more? => sum(where(row("Heat and light"), q("Q4"))) - sum(where(row("Heat and light"), q("Q3")))
    In how many months did we pay for repairs? => count(row("Vehicle repairs") > 0)
    What did flowers cost in December? => none
    Wages are what percent of all overheads? => cell("Salaries", "Total") / cell("Total", "Total") ; percent
    Without the repair bill, what was August's total? => cell("Total", "Aug") - cell("Vehicle repairs", "Aug")
    Did costs go down in November? => cell("Total", "Nov") < cell("Total", "Oct")
    Telephone and postage for September? => none
    What's our smallest overhead across the period? => argmin(column("Total"))
    By what percent did fuel rise from July to December? => (cell("Vehicle fuel", "Dec") - cell("Vehicle fuel", "Jul")) / cell("Vehicle fuel", "Jul") ; percent
    What would 40% relief on total rates be worth? => cell("Business rates", "Total") * q("40%")
    Which months came in below 18,000? => labels(row("Total") < q("18,000"))
    What was the budget for heat and light? => none
    What were October's top three overheads? => items(top(column("Oct"), q("three")))
    What was the biggest garage bill in a month? => max(row("Vehicle repairs"))
    + When did we get it? => argmax(row("Vehicle repairs"))
    Add a 1,900 part-timer to December. What's the month's total? => cell("Total", "Dec") + q("1,900")
    Were total overheads more than 110,000? => cell("Total", "Total") > q("110,000")
    What income did we have in July? => none
    Salaries from August to October? => sum(where(row("Salaries"), between(q("August"), q("October"))))
    Which costs rose from November to December? => labels(column("Dec") > column("Nov"))
    What do overheads average each month? => mean(row("Total"))
    How much more went on fuel than repairs overall? => cell("Vehicle fuel", "Total") - cell("Vehicle repairs", "Total")
    What's the property tax for July? => cell("Business rates", "Jul")
    When was the phone bill lowest? => argmin(row("Telephone"))
