- owner: Pennock Office Supplies
  table: |
    Order ID|Order Date|Customer|Region|Product|Quantity|Unit Price|Total
    SO-501|2024-01-08|Alder Dental|North|Desk|2|240|480
    SO-502|2024-01-17|Birchall Law|South|Chair|6|85|510
    SO-503|2024-01-29|Corvid Media|West|Lamp|10|22|220
    SO-504|2024-02-06|Alder Dental|North|Chair|4|90|360
    SO-505|2024-02-14|Dunmore Vets|South|Cabinet|3|130|390
    SO-506|2024-02-26|Corvid Media|West|Desk|5|230|1150
    SO-507|2024-03-05|Eastley School|North|Chair|20|78|1560
    SO-508|2024-03-19|Birchall Law|South|Lamp|4|24|96
    SO-509|2024-04-03|Dunmore Vets|South|Desk|1|255|255
    SO-510|2024-04-16|Eastley School|North|Cabinet|7|120|840
    SO-511|2024-05-02|Corvid Media|West|Chair|8|84|672
    SO-512|2024-05-21|Alder Dental|North|Lamp|6|23|138
    SO-513|2024-06-10|Birchall Law|South|Desk|3|245|735
    SO-514|2024-06-25|Corvid Media|West|Cabinet|2|135|270
  labels: |
    Order ID => SO Number|Reference|Order #
    Order Date => Placed On|Ordered|Booked
    Customer => Client|Buyer|Account ; Sales Rep|Carrier
    Region => Territory|Area|Zone ; Channel|Payment Terms
    Product => Item|Article|Goods ; Colour|Supplier
    Quantity => Units|Qty|No. Ordered|Pieces ; Lead Days|Quantity Returned
    Unit Price => Price Each|Rate|Per Item ; Unit Weight|Delivery Charge|Unit Cost
    Total => Order Total|Total Value|Line Total
    Desk => Workstation|Writing Table|Office Desk ; Whiteboard|Shredder
    Chair => Seat|Task Seating|Swivel Chair ; Bookcase|Chair Mat
    Lamp => Light|Task Lighting|Reading Light ; Fan|Clock
  questions: |
    Who placed order SO-507? => cell("SO-507", "Customer")
    + and what did they buy? => cell("SO-507", "Product")
    What are our total sales so far? => sum(column("Total"))
    How many chairs did we sell? => sum(where(column("Quantity"), "Chair"))
    + and how many lamps? => sum(where(column("Quantity"), "Lamp"))
    How many bookcases did we sell? => none
    How much did Corvid Media spend with us? => sum(where(column("Total"), "Corvid Media"))
    What was the revenue in February? => sum(where(column("Total"), q("February")))
    What was the revenue in August? => none
    How many orders came from the South? => count(where(rows(), "South"))
    Which customer has spent the most? => argmax(sum_by(column("Total"), "Customer"))
    + who comes second? => arglarge(sum_by(column("Total"), "Customer"), q("second"))
    What is the average order value? => mean(column("Total"))
    Show me sales for each region. => items(sum_by(column("Total"), "Region"))
    What did the East region bring in? => none
    What share of revenue comes from desks? => sum(where(column("Total"), "Desk")) / sum(column("Total")) ; percent
    If prices rose 5%, what would total sales be? => sum(column("Total")) * (1 + q("5%"))
    How many orders were worth over 500? => count(column("Total") > q("500"))
    Which orders were for exactly 6 units? => cells("Order ID", column("Quantity") == q("6"))
    How much more did North sell than West? => sum(where(column("Total"), "North")) - sum(where(column("Total"), "West"))
    What profit did we make on cabinets? => none
    Did Dunmore Vets ever buy a lamp? => any(where(rows(), "Dunmore Vets", "Lamp"))
    total chair sales in the North => sum(where(column("Total"), "Chair", "North"))
    How much did we take in Q2? => sum(where(column("Total"), q("Q2")))
    + was that more than Q1? => sum(where(column("Total"), q("Q2"))) > sum(where(column("Total"), q("Q1")))
    What would SO-506 cost with 8 desks instead? => cell("SO-506", "Unit Price") * q("8")
    What is the median order size in units? => median(column("Quantity"))
    Which product earned us the least? => argmin(sum_by(column("Total"), "Product"))
    When was SO-510 delivered to the customer? => none
    List the three biggest orders by value. => items(top(column("Total"), q("three")))
    What do we charge for a desk on average? => mean(where(column("Unit Price"), "Desk"))
    How much has Fenwick Garage ordered? => none
    What would revenue be without Eastley School? => sum(column("Total")) - sum(where(column("Total"), "Eastley School"))
    Which month had the highest sales? => argmax(sum_by(column("Total"), monthly("Order Date")))
    How many different customers do we have? => distinct(rows(), "Customer")
    Which sales rep handled the most orders? => none
    Take 10% off SO-513, what is left to pay? => cell("SO-513", "Total") * (1 - q("10%"))
    When did the largest order come in? => cells("Order Date", top(column("Total"), 1))
    How many orders did we get in 2023? => none
    What was the price each on SO-511? => cell("SO-511", "Unit Price")
- owner: Harrowgate Signs Ltd
  table: |
    Invoice No|Client|Issued|Due|Amount (£)|Status
    INV-301|Mallow Cafe|06/01/2025|05/02/2025|640.00|Paid
    INV-302|Oakhurst Motors|15/01/2025|14/02/2025|2,850.00|Paid
    INV-303|Pike & Daughter|28/01/2025|27/02/2025|415.50|Overdue
    INV-304|Quarry Gym|04/02/2025|06/03/2025|1,320.00|Paid
    INV-305|Oakhurst Motors|18/02/2025|20/03/2025|1,975.00|Overdue
    INV-306|Redwing Hotel|25/02/2025|27/03/2025|4,400.00|Paid
    INV-307|Mallow Cafe|07/03/2025|06/04/2025|285.00|Paid
    INV-308|Quarry Gym|13/03/2025|12/04/2025|760.00|Overdue
    INV-309|Redwing Hotel|26/03/2025|25/04/2025|1,130.00|Overdue
    INV-310|Pike & Daughter|08/04/2025|08/05/2025|890.00|Paid
    INV-311|Oakhurst Motors|17/04/2025|17/05/2025|3,260.00|Sent
    INV-312|Mallow Cafe|29/04/2025|29/05/2025|172.50|Sent
    INV-313|Redwing Hotel|06/05/2025|05/06/2025|2,090.00|Sent
  labels: |
    Invoice No => Bill Ref|Inv #|Document Number
    Client => Customer|Billed To|Account ; Installer|Designer
    Issued => Invoice Date|Raised|Billed On
    Due => Pay By|Payment Deadline|Due Date
    Amount (£) => Value (£)|Invoiced (£)|Sum Billed (£) ; VAT Amount (£)|Deposit (£)|Material Cost (£)
    Status => State|Payment Position|Standing ; Sign Type|Payment Method
    Paid => Settled|Cleared|Money In ; Void|Draft
    Overdue => Late|Past Due|In Arrears ; Credited|Disputed
  questions: |
    When does INV-309 have to be paid? => cell("INV-309", "Due")
    How much have we billed Oakhurst Motors? => sum(where(column("Amount (£)"), "Oakhurst Motors"))
    + how much of that is overdue? => sum(where(column("Amount (£)"), "Oakhurst Motors", "Overdue"))
    How many invoices have been settled? => count(where(rows(), "Paid"))
    How many invoices are in dispute? => none
    What is the total of the late invoices? => sum(where(column("Amount (£)"), "Overdue"))
    + which ones are they? => cells("Invoice No", where(rows(), "Overdue"))
    Who got our single biggest invoice? => cells("Client", top(column("Amount (£)"), 1))
    What's the status of INV-304? => cell("INV-304", "Status")
    What's the amount on INV-319? => none
    How much did we invoice in March? => sum(where(column("Amount (£)"), q("March")))
    How much is still not paid? => sum(where(column("Amount (£)"), not "Paid"))
    Add 20% VAT to INV-306, what does it come to? => cell("INV-306", "Amount (£)") * (1 + q("20%"))
    average invoice for Redwing Hotel => mean(where(column("Amount (£)"), "Redwing Hotel"))
    + same for Mallow Cafe => mean(where(column("Amount (£)"), "Mallow Cafe"))
    What does Stanner Bakery owe us? => none
    Which client has the most money overdue? => argmax(sum_by(where(column("Amount (£)"), "Overdue"), "Client"))
    What percentage of the billed amount has been collected? => sum(where(column("Amount (£)"), "Paid")) / sum(column("Amount (£)")) ; percent
    Are any invoices above £4,000? => any(column("Amount (£)") > q("£4,000"))
    Count the invoices under each status. => items(count_by(rows(), "Status"))
    On what date did Quarry Gym pay INV-304? => none
    What is the smallest amount we have billed? => min(column("Amount (£)"))
    + who was that for? => cells("Client", bottom(column("Amount (£)"), 1))
    If we charged 4% on overdue invoices, what would we get? => sum(where(column("Amount (£)"), "Overdue")) * q("4%")
    Which invoices are below £500? => cells("Invoice No", column("Amount (£)") < q("£500"))
    How many invoices went out in the first quarter? => count(where(rows(), q("first quarter")))
    Total invoiced in November please => none
    Have we billed Quarry Gym more than Mallow Cafe? => sum(where(column("Amount (£)"), "Quarry Gym")) > sum(where(column("Amount (£)"), "Mallow Cafe"))
    What is the median invoice amount? => median(column("Amount (£)"))
    Which is our second largest invoice? => arglarge(column("Amount (£)"), q("second"))
    If they pay £700 towards INV-305, what remains? => cell("INV-305", "Amount (£)") - q("£700")
    What discount did Redwing Hotel get? => none
    Give me billings per client. => items(sum_by(column("Amount (£)"), "Client"))
    What do INV-311 and INV-313 add up to? => cell("INV-311", "Amount (£)") + cell("INV-313", "Amount (£)")
    When was INV-302 raised? => cell("INV-302", "Issued")
    Suppose we write off INV-303, how much stays overdue? => sum(where(column("Amount (£)"), "Overdue")) - cell("INV-303", "Amount (£)")
    How many hours did we bill Pike & Daughter? => none
    How many times have we invoiced Mallow Cafe? => count(where(rows(), "Mallow Cafe"))
    What's the gap between the biggest and smallest invoice? => max(column("Amount (£)")) - min(column("Amount (£)"))
    What is the value of all invoices together? => sum(column("Amount (£)"))
- owner: Lumen Ridge Consulting
  table: |
    Date|Employee|Category|Merchant|Amount|Approved
    3 Jul 2024|Priya|Travel|Skyhop Air|$412.00|Yes
    9 Jul 2024|Marcus|Meals|Olive Yard|$58.40|Yes
    16 Jul 2024|Priya|Lodging|Harbor Inn|$329.00|Yes
    24 Jul 2024|Tessa|Supplies|Paper Barn|$44.15|No
    2 Aug 2024|Owen|Travel|Metro Cabs|$36.50|Yes
    8 Aug 2024|Marcus|Travel|Railink|$148.00|Yes
    15 Aug 2024|Tessa|Meals|Noodle Stop|$27.80|Yes
    21 Aug 2024|Owen|Lodging|Cedar Suites|$486.00|No
    29 Aug 2024|Priya|Meals|Grill Room|$112.60|Yes
    5 Sep 2024|Marcus|Supplies|Inkwell|$73.25|Yes
    12 Sep 2024|Tessa|Travel|Bluejet|$365.00|No
    18 Sep 2024|Owen|Meals|Taco Port|$19.90|Yes
    23 Sep 2024|Marcus|Lodging|Elm Lodge|$214.00|Yes
    27 Sep 2024|Priya|Travel|Cityride|$52.30|No
  labels: |
    Date => Incurred On|Day|Expense Date
    Employee => Claimant|Staff Member|Submitted By ; Approver|Client
    Category => Expense Type|Heading|Kind ; Project|Payment Method
    Merchant => Vendor|Payee|Bought From ; City|Cost Center
    Amount => Cost|Claimed|Spend ; Tax Amount|Policy Limit|Tip
    Approved => Signed Off|Authorized|OK'd ; Reimbursed|Receipt Attached
    Travel => Transport|Fares|Getting Around ; Training|Software
    Meals => Food|Dining|Subsistence ; Gifts|Phone
    Lodging => Hotels|Accommodation|Overnight Stays ; Conference Fees|Printing
  questions: |
    How much did Priya claim altogether? => sum(where(column("Amount"), "Priya"))
    + only her travel => sum(where(column("Amount"), "Priya", "Travel"))
    What did we spend on hotels? => sum(where(column("Amount"), "Lodging"))
    What did we spend on training? => none
    Who stayed at Cedar Suites? => cell("Cedar Suites", "Employee")
    How much went on food in August? => sum(where(column("Amount"), "Meals", q("August")))
    + and in September? => sum(where(column("Amount"), "Meals", q("September")))
    How many claims haven't been signed off? => count(where(rows(), "No"))
    + what are they worth? => sum(where(column("Amount"), "No"))
    Who has the lowest expenses overall? => argmin(sum_by(column("Amount"), "Employee"))
    How much did Gregory claim for meals? => none
    Break the spending down by type. => items(sum_by(column("Amount"), "Category"))
    What does a typical meal cost, on average? => mean(where(column("Amount"), "Meals"))
    If travel were cut by 25%, how much would we save? => sum(where(column("Amount"), "Travel")) * q("25%")
    Where was the most expensive purchase made? => cells("Merchant", top(column("Amount"), 1))
    Did Owen spend more than Marcus? => sum(where(column("Amount"), "Owen")) > sum(where(column("Amount"), "Marcus"))
    + by how much? => sum(where(column("Amount"), "Owen")) - sum(where(column("Amount"), "Marcus"))
    How many miles did Marcus drive? => none
    How many expenses are under $50? => count(column("Amount") < q("$50"))
    What portion of spending is travel? => sum(where(column("Amount"), "Travel")) / sum(column("Amount")) ; percent
    Was the Bluejet ticket approved? => cell("Bluejet", "Approved")
    What were the expenses for June? => none
    Show total expenses month by month. => items(sum_by(column("Amount"), monthly("Date")))
    With a 15% tip, what would Grill Room have cost? => cell("Grill Room", "Amount") * (1 + q("15%"))
    What was Tessa's largest single claim? => max(where(column("Amount"), "Tessa"))
    Which category costs us second most? => arglarge(sum_by(column("Amount"), "Category"), q("second"))
    What is the budget for supplies? => none
    meals and lodging combined, how much => sum(where(column("Amount"), "Meals" or "Lodging"))
    When did we buy from Inkwell? => cell("Inkwell", "Date")
    If Owen claims another $90, what's his total? => sum(where(column("Amount"), "Owen")) + q("$90")
    Who approved the Harbor Inn bill? => none
    How many receipts did Marcus submit? => count(where(rows(), "Marcus"))
    Has Tessa claimed for any accommodation? => any(where(rows(), "Tessa", "Lodging"))
    What's the median expense on this list? => median(column("Amount"))
    How did spending change from July to August? => sum(where(column("Amount"), q("August"))) - sum(where(column("Amount"), q("July")))
    What's the total for travel and parking? => none
    What would the total be if meal costs doubled? => sum(column("Amount")) + sum(where(column("Amount"), "Meals"))
    Who are the top two spenders? => labels(top(sum_by(column("Amount"), "Employee"), q("two")))
    How much did we spend apart from travel? => sum(where(column("Amount"), not "Travel"))
    What is the sum of the approved claims? => sum(where(column("Amount"), "Yes"))
- owner: Tidewater Florists
  table: |
    Date|Description|Category|Money In|Money Out|Balance
    02/04/2025|Shop lease April|Rent||1,200|6,800
    07/04/2025|Hartley wedding|Sales|2,450||9,250
    14/04/2025|Bloomline roses|Stock||860|8,390
    22/04/2025|Voltaway power|Utilities||215|8,175
    28/04/2025|Staff pay April|Wages||2,100|6,075
    02/05/2025|Shop lease May|Rent||1,200|4,875
    09/05/2025|Market stall|Sales|1,380||6,255
    15/05/2025|Dutch tulips|Stock||640|5,615
    19/05/2025|Hotel lobby contract|Sales|3,150||8,765
    28/05/2025|Staff pay May|Wages||2,260|6,505
    02/06/2025|Shop lease June|Rent||1,250|5,255
    11/06/2025|Online orders|Sales|1,920||7,175
    17/06/2025|Ribbon and vases|Stock||305|6,870
    23/06/2025|Clearbrook water|Utilities||95|6,775
    27/06/2025|Staff pay June|Wages||2,180|4,595
  labels: |
    Date => Posted|Day|Entry Date
    Description => Details|Narrative|Particulars
    Category => Type|Heading|Analysis ; Method|Entered By
    Money In => Credits|Receipts|Paid In ; VAT Collected|Tips
    Money Out => Debits|Payments|Withdrawn ; Overdraft Limit|Discount
    Balance => Running Total|Funds Held|Account Position
    Dutch tulips => Tulips from Holland|Netherlands tulip order|Imported tulip stems ; Dutch lilies|Kenyan carnations
    Hotel lobby contract => Hotel foyer displays|Hotel reception flowers|Standing order for hotel entrance ; Funeral home contract|Wreath workshop
    Staff pay June => June wages|Payroll for June|June salaries ; Staff party June|June VAT
    Rent => Lease|Premises Hire|Landlord ; Insurance|Rates
    Stock => Inventory|Flowers & Sundries|Goods for Resale ; Van Costs|Marketing
    Utilities => Power & Water|Energy and Water|Mains Services ; Repairs|Bank Fees
    Wages => Payroll|Salaries|Staff Costs ; Drawings|Tax
  questions: |
    How much money came in altogether? => sum(column("Money In"))
    + and how much went out? => sum(column("Money Out"))
    What is the latest balance? => cell("Staff pay June", "Balance")
    What did we pay the landlord in total? => sum(where(column("Money Out"), "Rent"))
    What did we pay for insurance in total? => none
    How much did we receive in May? => sum(where(column("Money In"), q("May")))
    + what about June? => sum(where(column("Money In"), q("June")))
    What was our biggest deposit? => max(column("Money In"))
    + what was it for? => cells("Description", top(column("Money In"), 1))
    When did the Hartley wedding money arrive? => cell("Hartley wedding", "Date")
    How much was withdrawn in March? => none
    Which category do we spend most on? => argmax(sum_by(column("Money Out"), "Category"))
    What's the lowest the account has been? => min(column("Balance"))
    How many transactions were there in April? => count(where(rows(), q("April")))
    If wages went up 6%, what would they total? => sum(where(column("Money Out"), "Wages")) * (1 + q("6%"))
    Did we spend more than we received? => sum(column("Money Out")) > sum(column("Money In"))
    How much interest did the bank pay us? => none
    What's the net cash flow for May? => sum(where(column("Money In"), q("May"))) - sum(where(column("Money Out"), q("May")))
    How many payments out were over 1,000? => count(column("Money Out") > q("1,000"))
    What did the Dutch tulips cost? => cell("Dutch tulips", "Money Out")
    What did the orchids cost? => none
    average amount spent on stock => mean(where(column("Money Out"), "Stock"))
    What percent of outgoings is wages? => sum(where(column("Money Out"), "Wages")) / sum(column("Money Out")) ; percent
    If another 750 comes in, what will the balance be? => cell("Staff pay June", "Balance") + q("750")
    List our outgoings for each month. => items(sum_by(column("Money Out"), monthly("Date")))
    Did the balance ever drop below 5,000? => any(column("Balance") < q("5,000"))
    What were the bank fees in June? => none
    How much more went on wages than rent? => sum(where(column("Money Out"), "Wages")) - sum(where(column("Money Out"), "Rent"))
    Which payments were exactly 1,200? => cells("Description", column("Money Out") == q("1,200"))
    What would income be without the hotel lobby contract? => sum(column("Money In")) - cell("Hotel lobby contract", "Money In")
    How much came in during 2024? => none
    What was left after the Bloomline roses payment? => cell("Bloomline roses", "Balance")
    How is Voltaway power categorised? => cell("Voltaway power", "Category")
    In which month did we earn the most? => argmax(sum_by(column("Money In"), monthly("Date")))
    Show the three smallest payments we made. => items(bottom(column("Money Out"), q("three")))
    + what do they add up to? => sum(bottom(column("Money Out"), q("three")))
    Halve the stock spending and what would it be? => sum(where(column("Money Out"), "Stock")) / 2
    What is our overdraft limit? => none
    How much did utilities cost in June? => sum(where(column("Money Out"), "Utilities", q("June")))
    What is the median outgoing payment? => median(column("Money Out"))
- owner: Brackwater Packing Co
  table: |
    Name|Department|Shift|Hours|Hourly Rate|Gross Pay|Tax
    Ana Reyes|Packing|Day|40|17.00|680.00|102.00
    Ben Okafor|Loading|Night|44|19.50|858.00|137.00
    Carla Moss|Packing|Night|36|18.00|648.00|94.00
    Dev Anand|Office|Day|38|24.00|912.00|155.00
    Elin Berg|Quality|Day|40|22.00|880.00|146.00
    Femi Cole|Loading|Day|32|18.50|592.00|81.00
    Gus Patton|Packing|Day|24|16.50|396.00|42.00
    Hana Sato|Quality|Night|42|23.00|966.00|168.00
    Ivan Petrov|Loading|Night|48|20.00|960.00|165.00
    Jo Whitley|Office|Day|20|21.00|420.00|47.00
    Kemi Lawal|Packing|Night|40|17.50|700.00|106.00
    Luis Ortega|Packing|Day|45|16.00|720.00|110.00
    Mina Farrow|Loading|Day|30|19.00|570.00|76.00
  labels: |
    Department => Section|Team|Work Area ; Supervisor|Contract
    Shift => Rota|Work Pattern|Turn ; Grade|Site
    Hours => Time Worked|Hrs|Clocked Hours ; Holiday Hours|Cases Packed
    Hourly Rate => Pay per Hour|Wage|Rate/hr ; Piece Rate|Meal Allowance
    Gross Pay => Earnings|Pay Before Tax|Total Wages
    Tax => PAYE|Withholding|Income Tax ; Pension|Union Dues|Bonus
    Packing => Boxing|Pack Line|Packers ; Maintenance|Cleaning
    Loading => Dock|Dispatch Bay|Loaders ; Security|Canteen
    Office => Admin|Clerical|Back Office ; Drivers|Cold Store
    Day => Days|Daytime|Day Turn ; Weekend|Split
    Night => Graveyard|Overnight|Nights ; On Call|Afternoon
  questions: |
    How much did Hana Sato earn? => cell("Hana Sato", "Gross Pay")
    + and after tax? => cell("Hana Sato", "Gross Pay") - cell("Hana Sato", "Tax")
    How long did Ivan work? => cell("Ivan Petrov", "Hours")
    How much did Nora Quinn earn? => none
    What is the total wage bill? => sum(column("Gross Pay"))
    Who makes the most per hour? => argmax(column("Hourly Rate"))
    + and the least? => argmin(column("Hourly Rate"))
    How many people work nights? => count(where(rows(), "Night"))
    How many people work the weekend shift? => none
    Who worked more than 40 hours? => labels(column("Hours") > q("40"))
    + how many did exactly 40? => count(column("Hours") == q("40"))
    What's the average rate in Loading? => mean(where(column("Hourly Rate"), "Loading"))
    What would Gus get for 35 hours? => cell("Gus Patton", "Hourly Rate") * q("35")
    How much tax did we withhold overall? => sum(column("Tax"))
    What was Elin's pension contribution? => none
    Total hours for day staff in Packing? => sum(where(column("Hours"), "Day", "Packing"))
    Which team costs the most in pay? => argmax(sum_by(column("Gross Pay"), "Department"))
    Does Dev earn more an hour than Elin? => cell("Dev Anand", "Hourly Rate") > cell("Elin Berg", "Hourly Rate")
    With a 3% raise for all, what's the payroll? => sum(column("Gross Pay")) * (1 + q("3%"))
    What is the payroll for Maintenance? => none
    Which department is Femi Cole in? => cell("Femi Cole", "Department")
    Give me hours worked per department. => items(sum_by(column("Hours"), "Department"))
    What's the median gross pay? => median(column("Gross Pay"))
    What percent of Ben's pay goes in tax? => cell("Ben Okafor", "Tax") / cell("Ben Okafor", "Gross Pay") ; percent
    What bonus did Kemi Lawal get? => none
    Who are the three best paid this week? => labels(top(column("Gross Pay"), q("three")))
    How much more does Loading cost than Office? => sum(where(column("Gross Pay"), "Loading")) - sum(where(column("Gross Pay"), "Office"))
    If Luis made 18 an hour, what would he gross? => cell("Luis Ortega", "Hours") * q("18")
    Who put in the fewest hours? => argmin(column("Hours"))
    Is anyone paid less than 16 an hour? => any(column("Hourly Rate") < q("16"))
    When did Carla Moss join the company? => none
    What share of hours does the night shift work? => sum(where(column("Hours"), "Night")) / sum(column("Hours")) ; percent
    Who is the top earner in Packing? => argmax(where(column("Gross Pay"), "Packing"))
    + what did he make? => max(where(column("Gross Pay"), "Packing"))
    How many employees are on this payroll? => count(rows())
    If Jo leaves, what does the weekly payroll become? => sum(column("Gross Pay")) - cell("Jo Whitley", "Gross Pay")
    How many sick days did Mina take? => none
    Who pays the second highest tax? => arglarge(column("Tax"), q("second"))
    What does Ana's pay come to over 52 weeks? => cell("Ana Reyes", "Gross Pay") * q("52")
    Which shift does Mina Farrow work? => cell("Mina Farrow", "Shift")
- owner: Norvale Software
  table: |
    Employee|Job Title|Department|Office|Hire Date|Age|Salary
    Alice Tran|Developer|Engineering|Denver|2019-03-11|34|98,000
    Bruno Keller|Account Manager|Sales|Austin|2021-06-01|41|72,000
    Chloe Adams|Recruiter|HR|Denver|2022-09-19|29|58,000
    Darius Webb|Architect|Engineering|Boston|2018-01-22|47|135,000
    Esme Laurent|Analyst|Finance|Boston|2023-02-06|26|64,000
    Farid Haddad|Developer|Engineering|Austin|2022-04-25|31|94,000
    Greta Olsen|Director|Sales|Boston|2018-10-08|52|128,000
    Hugo Marin|Tester|Engineering|Denver|2023-07-17|24|67,000
    Imani Brooks|Controller|Finance|Denver|2020-05-04|44|109,000
    Jonas Reed|Account Manager|Sales|Denver|2023-11-13|29|69,000
    Keiko Mori|Developer|Engineering|Boston|2021-08-30|36|103,000
    Liam Doyle|Advisor|HR|Austin|2020-12-07|38|71,000
    Maya Singh|Account Manager|Sales|Austin|2022-01-10|33|75,000
    Nico Ferraro|Analyst|Finance|Austin|2021-03-15|30|66,500
  labels: |
    Job Title => Role|Position|Designation ; Manager|Degree
    Department => Team|Function|Division ; Contract Type|Pay Band
    Office => Location|Site|Based In ; Hometown|Work Pattern
    Hire Date => Joined|Start Date|Employed Since
    Age => Years Old|Age (yrs)|Employee Age ; Vacation Days|Direct Reports
    Salary => Annual Pay|Base Comp|Yearly Wage ; Bonus|Stock Grant|Training Budget
    Developer => Programmer|Software Engineer|Coder ; Designer|Paralegal
    Engineering => Development|R&D|Eng ; Legal|Facilities
    Sales => Commercial|Business Development|Selling Team ; Support|Procurement
    HR => People|Personnel|Human Resources ; PR|Security
    Finance => Accounts|Accounting|Fin ; Marketing|Compliance
  questions: |
    Where is Keiko Mori based? => cell("Keiko Mori", "Office")
    How old is Darius Webb? => cell("Darius Webb", "Age")
    + when did he start? => cell("Darius Webb", "Hire Date")
    What does Imani do here? => cell("Imani Brooks", "Job Title")
    Who is Hugo Marin's manager? => none
    How many people did we hire in 2023? => count(where(rows(), q("2023")))
    + who were they? => labels(where(rows(), q("2023")))
    What do developers make on average? => mean(where(column("Salary"), "Developer"))
    What do designers make on average? => none
    Who is our youngest employee? => argmin(column("Age"))
    What is the headcount in each office? => items(count_by(rows(), "Office"))
    How many staff are in Seattle? => none
    What's the total pay for Engineering? => sum(where(column("Salary"), "Engineering"))
    + just those in Boston => sum(where(column("Salary"), "Engineering", "Boston"))
    If Chloe gets a 7% raise, what will she earn? => cell("Chloe Adams", "Salary") * (1 + q("7%"))
    Who earns over 100,000 a year? => labels(column("Salary") > q("100,000"))
    What is the median salary here? => median(column("Salary"))
    Which department pays best on average? => argmax(mean_by(column("Salary"), "Department"))
    What's the average salary in Marketing? => none
    How much more does Alice make than Farid? => cell("Alice Tran", "Salary") - cell("Farid Haddad", "Salary")
    Is Greta older than Imani? => cell("Greta Olsen", "Age") > cell("Imani Brooks", "Age")
    What fraction of staff work in Sales, in percent? => count(where(rows(), "Sales")) / count(rows()) ; percent
    Who has the second highest salary? => arglarge(column("Salary"), q("second"))
    + and the third? => arglarge(column("Salary"), q("third"))
    What would a 2,000 bonus for everyone cost? => count(rows()) * q("2,000")
    How many vacation days does Liam have? => none
    Which employees are 29 years old? => labels(column("Age") == q("29"))
    What is Bruno's pay per month? => cell("Bruno Keller", "Salary") / 12
    average age of the Denver staff => mean(where(column("Age"), "Denver"))
    What is Oscar Lind's salary? => none
    Do we have any HR people in Boston? => any(where(rows(), "HR", "Boston"))
    If we add someone on 80,000, what's total payroll? => sum(column("Salary")) + q("80,000")
    How many joined before 2021? => count(where(rows(), before(q("2021"))))
    Who is paid least in Austin? => argmin(where(column("Salary"), "Austin"))
    Which department has the most people? => argmax(count_by(rows(), "Department"))
    How many women work in Finance? => none
    How much extra would 4% for Finance cost? => sum(where(column("Salary"), "Finance")) * q("4%")
    How many of us are under 35? => count(column("Age") < q("35"))
    Who works in the Finance department? => labels(where(rows(), "Finance"))
    What do the top three earners cost together? => sum(top(column("Salary"), q("three")))
- owner: Kestrel Hardware Depot
  table: |
    SKU|Item|Category|Supplier|In Stock|Reorder Level|Unit Cost
    HW-11|Claw hammer|Tools|Ironside|42|15|8.50
    HW-12|Hand saw|Tools|Ironside|9|12|11.20
    HW-13|Cordless drill|Tools|Voltra|14|6|54.00
    HW-14|Masking tape|Paint|Coloro|160|50|1.10
    HW-15|Roller set|Paint|Coloro|0|20|6.40
    HW-16|White primer|Paint|Coloro|35|25|13.75
    HW-17|Extension lead|Electrical|Voltra|27|10|9.30
    HW-18|LED bulb|Electrical|Voltra|210|80|1.85
    HW-19|Wall switch|Electrical|Brightco|18|30|2.60
    HW-20|Hose reel|Garden|Greenway|7|5|22.00
    HW-21|Spade|Garden|Ironside|23|10|14.50
    HW-22|Watering can|Garden|Greenway|0|8|4.90
    HW-23|Spirit level|Tools|Ironside|16|10|7.25
    HW-24|Smoke alarm|Electrical|Brightco|31|15|12.40
  labels: |
    SKU => Stock Code|Part No|Item #
    Item => Product|Description|Article
    Category => Department|Group|Range ; Aisle|Condition
    Supplier => Vendor|Bought From|Source ; Buyer|Warehouse
    In Stock => On Hand|Qty o/h|Units Held ; On Order|Sold Last Month|In Transit
    Reorder Level => Min Qty|Restock Point|ROP ; Max Level|Pack Size|Lead Days
    Unit Cost => Buy Price|Cost Each|Purchase Price ; Retail Price|Unit Weight
    Claw hammer => Carpenter's hammer|Nail hammer|Hammer, claw ; Crowbar|Chisel
    Cordless drill => Battery driver|Rechargeable drill|Drill/driver 18V ; Cordless sander|Jigsaw
    Roller set => Paint roller kit|Roller and tray|Decorating roller pack ; Brush set|Dust sheet
    White primer => Undercoat, white|White base coat|Priming paint ; White spirit|Wood stain
    Wall switch => Light switch|Rocker plate|Switch, 1-gang ; Wall socket|Fuse box
    Hose reel => Hosepipe winder|Garden hose drum|Wind-up hose ; Cable reel|Wheelbarrow
    Spade => Digging shovel|Garden spade|Shovel ; Rake|Shears
    Smoke alarm => Fire detector|Smoke detector|Smoke sensor ; Burglar alarm|Doorbell
    Tools => Hand & Power Tools|Implements|Toolware ; Plumbing|Timber
    Paint => Decorating|Coatings|Paints & Sundries ; Fixings|Flooring
    Electrical => Electrics|Wiring & Lighting|Elec ; Workwear|Automotive
    Garden => Outdoor|Lawn & Yard|Gardening ; Kitchenware|Bathroom
  questions: |
    How many spades do we have left? => cell("Spade", "In Stock")
    + what are they worth? => cell("Spade", "In Stock") * cell("Spade", "Unit Cost")
    How many wheelbarrows do we have left? => none
    Who do we buy smoke alarms from? => cell("Smoke alarm", "Supplier")
    What is the whole inventory worth? => sum(column("In Stock") * column("Unit Cost"))
    + and only the tools? => sum(where(column("In Stock") * column("Unit Cost"), "Tools"))
    Which items have run out? => cells("Item", column("In Stock") == 0)
    Which products need to be reordered? => cells("Item", column("In Stock") < column("Reorder Level"))
    What is our most expensive item? => cells("Item", top(column("Unit Cost"), 1))
    + how much does it cost? => max(column("Unit Cost"))
    What's the selling price of the hand saw? => none
    How many units are on hand in Electrical? => sum(where(column("In Stock"), "Electrical"))
    How many products does Ironside supply? => count(where(rows(), "Ironside"))
    + and Voltra? => count(where(rows(), "Voltra"))
    What would 30 roller sets cost to order? => cell("Roller set", "Unit Cost") * q("30")
    How much plumbing stock do we hold? => none
    What's the average cost of a garden item? => mean(where(column("Unit Cost"), "Garden"))
    Show units in stock by vendor. => items(sum_by(column("In Stock"), "Supplier"))
    Which category holds the most stock value? => argmax(sum_by(column("In Stock") * column("Unit Cost"), "Category"))
    What is the code for the hose reel? => cell("Hose reel", "SKU")
    How many LED bulbs did we sell? => none
    If we sell 12 claw hammers, how many remain? => cell("Claw hammer", "In Stock") - q("12")
    How many items cost less than 5 each? => count(column("Unit Cost") < q("5"))
    Is the wall switch below its reorder level? => cell("Wall switch", "In Stock") < cell("Wall switch", "Reorder Level")
    What is the median unit cost? => median(column("Unit Cost"))
    Which aisle is the masking tape in? => none
    What share of our units are paint products? => sum(where(column("In Stock"), "Paint")) / sum(column("In Stock")) ; percent
    If costs rise 8%, what would a cordless drill be? => cell("Cordless drill", "Unit Cost") * (1 + q("8%"))
    How many suppliers do we use? => distinct(rows(), "Supplier")
    What product is HW-17? => cell("HW-17", "Item")
    How many items come from Timberly? => none
    Which three items do we have most of? => cells("Item", top(column("In Stock"), q("three")))
    How much dearer is the spade than the hammer? => cell("Spade", "Unit Cost") - cell("Claw hammer", "Unit Cost")
    How many tools from Ironside are on the shelf, in units? => sum(where(column("In Stock"), "Tools", "Ironside"))
    At what quantity do we reorder white primer? => cell("White primer", "Reorder Level")
    What's the lead time for Greenway? => none
    Another 40 wall switches arrive, how many is that? => cell("Wall switch", "In Stock") + q("40")
    Does Brightco supply any garden products? => any(where(rows(), "Brightco", "Garden"))
    What is the cheapest thing Coloro sells us? => cells("Item", bottom(where(column("Unit Cost"), "Coloro"), 1))
    total number of units in the warehouse => sum(column("In Stock"))
- owner: Fernbrook Tea Merchants
  table: |
    Customer|Country|Segment|Signup Date|Orders|Total Spent
    Amber Leaf Cafe|Ireland|Cafe|14 Feb 2022|18|€4,320
    Bistro Nord|France|Restaurant|3 May 2022|11|€2,970
    Cuppa Corner|Ireland|Cafe|27 Sep 2022|25|€5,150
    Deli Sonne|Germany|Shop|9 Nov 2022|7|€1,610
    Elm Pantry|Ireland|Shop|18 Jan 2023|14|€3,780
    Fleur Salon|France|Cafe|6 Apr 2023|9|€1,440
    Gasthof Linde|Germany|Restaurant|22 Jun 2023|16|€6,240
    Haus Kanne|Germany|Cafe|11 Oct 2023|5|€875
    Isla Verde|Spain|Restaurant|30 Jan 2024|4|€1,120
    Jardin Epicerie|France|Shop|15 Mar 2024|12|€2,460
    Kettle Black|Ireland|Restaurant|8 Jul 2024|1|€310
    La Tetera|Spain|Cafe|19 Aug 2024|6|€990
    Mercado Sol|Spain|Shop|2 Dec 2024|1|€185
  labels: |
    Country => Nation|Market|Based In ; Account Manager|Favourite Blend
    Segment => Customer Type|Business Kind|Trade ; Payment Terms|Loyalty Tier
    Signup Date => Joined|Customer Since|Registered
    Orders => Purchases Made|Order Count|No. of Buys ; Returns|Samples Sent|Complaints
    Total Spent => Lifetime Value|Total Purchases|All-Time Revenue
    Cafe => Coffee House|Tearoom|Coffee Bar ; Hotel|Office
    Restaurant => Eatery|Dining|Bistro ; Airline|Spa
    Shop => Retailer|Store|Retail Outlet ; Hospital|School
  questions: |
    Who is our best customer by spend? => argmax(column("Total Spent"))
    + where are they from? => cells("Country", top(column("Total Spent"), 1))
    When did Elm Pantry become a customer? => cell("Elm Pantry", "Signup Date")
    How many customers do we have in Germany? => count(where(rows(), "Germany"))
    How many customers do we have in Italy? => none
    How much revenue came from cafes? => sum(where(column("Total Spent"), "Cafe"))
    + just the Irish ones => sum(where(column("Total Spent"), "Cafe", "Ireland"))
    How many times has Bistro Nord ordered? => cell("Bistro Nord", "Orders")
    What is Bistro Nord's phone number? => none
    Which customers only ordered once? => labels(column("Orders") == 1)
    What does Cuppa Corner spend per order? => cell("Cuppa Corner", "Total Spent") / cell("Cuppa Corner", "Orders")
    How many accounts were opened in 2024? => count(where(rows(), q("2024")))
    + and the year before, 2023? => count(where(rows(), q("2023")))
    How much did customers who joined in 2020 spend? => none
    If Gasthof Linde left, what would total revenue be? => sum(column("Total Spent")) - cell("Gasthof Linde", "Total Spent")
    Which country brings in the least money? => argmin(sum_by(column("Total Spent"), "Country"))
    What is the average spend per customer? => mean(column("Total Spent"))
    What do hotels spend with us on average? => none
    Split the orders by customer type. => items(sum_by(column("Orders"), "Segment"))
    Who has bought more than €4,000 worth? => labels(column("Total Spent") > q("€4,000"))
    What percentage of revenue is from France? => sum(where(column("Total Spent"), "France")) / sum(column("Total Spent")) ; percent
    Do shops spend more than restaurants in total? => sum(where(column("Total Spent"), "Shop")) > sum(where(column("Total Spent"), "Restaurant"))
    What would a 2% rebate for Elm Pantry be? => cell("Elm Pantry", "Total Spent") * q("2%")
    When did Deli Sonne last order? => none
    Name our top five customers by orders. => labels(top(column("Orders"), q("five")))
    What's the median number of orders? => median(column("Orders"))
    What kind of business is Isla Verde? => cell("Isla Verde", "Segment")
    How much has Orchard Rooms spent? => none
    How far ahead of Spain is Ireland in revenue? => sum(where(column("Total Spent"), "Ireland")) - sum(where(column("Total Spent"), "Spain"))
    If Spain grew by 30%, what would it bring in? => sum(where(column("Total Spent"), "Spain")) * (1 + q("30%"))
    How many clients have at least 10 orders? => count(column("Orders") >= q("10"))
    + how much did they spend together? => sum(where(column("Total Spent"), column("Orders") >= q("10")))
    Who is the second smallest spender? => argsmall(column("Total Spent"), q("second"))
    How many countries do we sell to? => distinct(rows(), "Country")
    What is Haus Kanne's credit limit? => none
    List the customers in France. => labels(where(rows(), "France"))
    If La Tetera buys €250 more, where does that put their total? => cell("La Tetera", "Total Spent") + q("€250")
    Has anyone placed over 20 orders? => any(column("Orders") > q("20"))
    How many orders came from German restaurants? => sum(where(column("Orders"), "Germany", "Restaurant"))
- owner: Cloudnook Apps
  table: |
    Account|Plan|Start Date|Seats|Price per Seat|Status
    Arden Labs|Pro|01/15/2024|12|$25|Active
    Bellwick Realty|Basic|01/30/2024|4|$10|Cancelled
    Cobalt Freight|Enterprise|02/13/2024|60|$38|Active
    Dovetail Studio|Basic|02/27/2024|3|$10|Active
    Evergreen Clinic|Pro|03/18/2024|18|$24|Active
    Foxglove Press|Pro|04/09/2024|7|$25|Paused
    Granite Legal|Enterprise|04/22/2024|35|$40|Active
    Halo Fitness|Basic|05/14/2024|5|$12|Active
    Indigo Travel|Pro|05/28/2024|10|$26|Cancelled
    Juniper Foods|Enterprise|07/16/2024|48|$36|Active
    Kiln Ceramics|Basic|07/29/2024|2|$12|Paused
    Larch Energy|Pro|08/20/2024|22|$23|Active
    Mosaic Events|Basic|09/17/2024|5|$11|Cancelled
    Nimbus Tutors|Pro|09/25/2024|9|$27|Active
  labels: |
    Plan => Tier|Package|Subscription Level ; Industry|Region
    Start Date => Subscribed On|Live Since|Began
    Seats => Licenses|Users|Seat Count ; Tickets|Projects|Integrations
    Price per Seat => Per-User Fee|License Rate|Unit Price ; Setup Fee|Price per GB
    Status => State|Standing|Account Status ; Billing Cycle|Lead Source
    Pro => Professional|Pro Tier|Pro Plan ; Education|Nonprofit
    Basic => Starter|Entry|Essentials ; Reseller|Legacy
    Enterprise => Corporate|Large Org|Ent. ; Student|Family
    Active => Live|Current|Running ; Prospect|Awaiting Setup
    Cancelled => Churned|Terminated|Ended ; Trial|Past Due
    Paused => On Hold|Suspended|Frozen ; Migrating|Pending
  questions: |
    Which plan is Granite Legal on? => cell("Granite Legal", "Plan")
    + how many licences do they have? => cell("Granite Legal", "Seats")
    What does Cobalt Freight pay in total? => cell("Cobalt Freight", "Seats") * cell("Cobalt Freight", "Price per Seat")
    How many subscriptions are still active? => count(where(rows(), "Active"))
    + how many of those are Pro? => count(where(rows(), "Active", "Pro"))
    How many accounts are on a free trial? => none
    What revenue do the active accounts generate? => sum(where(column("Seats") * column("Price per Seat"), "Active"))
    Who has cancelled their subscription? => labels(where(rows(), "Cancelled"))
    When did Indigo Travel cancel? => none
    When did Halo Fitness sign up? => cell("Halo Fitness", "Start Date")
    How many users are on Enterprise altogether? => sum(where(column("Seats"), "Enterprise"))
    How many users are on Premium altogether? => none
    Which account has the most seats? => argmax(column("Seats"))
    + and the next biggest? => arglarge(column("Seats"), 2)
    What would Arden Labs pay with 20 seats? => cell("Arden Labs", "Price per Seat") * q("20")
    What's the average seat price on Pro? => mean(where(column("Price per Seat"), "Pro"))
    How many customers started in Q3? => count(where(rows(), q("Q3")))
    How many seats were sold in December? => none
    What percent of accounts have churned? => count(where(rows(), "Cancelled")) / count(rows()) ; percent
    Number of accounts on each plan, please. => items(count_by(rows(), "Plan"))
    Which tier earns us the most? => argmax(sum_by(column("Seats") * column("Price per Seat"), "Plan"))
    If Juniper Foods drops 15 seats, how many are left? => cell("Juniper Foods", "Seats") - q("15")
    Who pays exactly $25 per seat? => labels(column("Price per Seat") == q("$25"))
    Are any Enterprise accounts paused? => any(where(rows(), "Enterprise", "Paused"))
    What plan does Opal Dental have? => none
    How many accounts have fewer than 10 seats? => count(column("Seats") < q("10"))
    + list them => labels(column("Seats") < q("10"))
    What's the median seat count? => median(column("Seats"))
    How many more seats has Pro than Basic? => sum(where(column("Seats"), "Pro")) - sum(where(column("Seats"), "Basic"))
    Raise Larch Energy's seat price by $3, what is it? => cell("Larch Energy", "Price per Seat") + q("$3")
    How many support tickets has Arden Labs raised? => none
    What is the status of Kiln Ceramics? => cell("Kiln Ceramics", "Status")
    Who pays the highest rate per user? => argmax(column("Price per Seat"))
    How many seats did we add in April? => sum(where(column("Seats"), q("April")))
    If everyone added 10% more seats, how many in total? => sum(column("Seats")) * (1 + q("10%"))
    Which country has the most subscribers? => none
    Is Evergreen Clinic bigger than Larch Energy in seats? => cell("Evergreen Clinic", "Seats") > cell("Larch Energy", "Seats")
    How many seats did cancellations cost us? => sum(where(column("Seats"), "Cancelled"))
    Show the three smallest accounts by seats. => items(bottom(column("Seats"), q("three")))
    seats per status as a breakdown => items(sum_by(column("Seats"), "Status"))
- owner: Willowmere Animal Rescue
  table: |
    Receipt|Date|Donor|Campaign|Method|Gift (£)
    R-101|12 Jan 2025|Mrs Ainsley|Winter Appeal|Card|50
    R-102|20 Jan 2025|Tom Baird|Winter Appeal|Cash|20
    R-103|31 Jan 2025|Corbel Trust|New Kennels|Transfer|2,500
    R-104|9 Feb 2025|Dina Shah|Winter Appeal|Card|75
    R-105|17 Feb 2025|Mrs Ainsley|Vet Fund|Card|100
    R-106|4 Mar 2025|Ewan Pryor|New Kennels|Cheque|300
    R-107|15 Mar 2025|Tom Baird|Vet Fund|Cash|35
    R-108|28 Mar 2025|Fay Lomax|New Kennels|Card|150
    R-109|7 Apr 2025|Corbel Trust|Vet Fund|Transfer|1,200
    R-110|19 Apr 2025|Dina Shah|New Kennels|Card|100
    R-111|2 May 2025|Ewan Pryor|Vet Fund|Cheque|220
    R-112|13 May 2025|Mrs Ainsley|New Kennels|Transfer|400
    R-113|26 May 2025|Fay Lomax|Vet Fund|Card|60
    R-114|8 Jun 2025|Tom Baird|New Kennels|Cash|45
    R-115|21 Jun 2025|Dina Shah|Vet Fund|Transfer|180
  labels: |
    Date => Received|Given On|Day
    Donor => Supporter|Giver|Contributor
    Campaign => Appeal|Cause|Fundraiser ; Region|Thanked By
    Method => Paid By|Payment Type|Tender ; Frequency|Donor Type
    Gift (£) => Donation (£)|Amount (£)|Sum Given (£) ; Gift Aid (£)|Processing Fee (£)
    Winter Appeal => Cold Weather Campaign|Winter Fundraiser|Wintertime Drive ; Summer Appeal|Sponsored Walk
    New Kennels => Dog Housing Build|Kennel Project|Dog Block Fund ; New Van|Cattery Roof
    Vet Fund => Animal Medical Care|Veterinary Bills|Treatment Pot ; Food Fund|Education
    Card => Credit/Debit|Visa|Plastic ; Text Giving|Payroll Giving
    Cash => Notes & Coins|Banknotes|Cash in Hand ; PayPal|Shares
  questions: |
    How much have we raised in all? => sum(column("Gift (£)"))
    How much has Mrs Ainsley given? => sum(where(column("Gift (£)"), "Mrs Ainsley"))
    + over how many donations? => count(where(rows(), "Mrs Ainsley"))
    How much has Mr Gallagher given? => none
    Which appeal raised the most money? => argmax(sum_by(column("Gift (£)"), "Campaign"))
    What is the target for New Kennels? => none
    Who made the donation on receipt R-108? => cell("R-108", "Donor")
    + how did she pay? => cell("R-108", "Method")
    What's the average card donation? => mean(where(column("Gift (£)"), "Card"))
    What's the average PayPal donation? => none
    How much was donated in the second quarter? => sum(where(column("Gift (£)"), q("second quarter")))
    + to the Vet Fund only => sum(where(column("Gift (£)"), q("second quarter"), "Vet Fund"))
    If a sponsor doubles the Winter Appeal, what's it worth? => sum(where(column("Gift (£)"), "Winter Appeal")) * 2
    Who are our three most generous supporters? => labels(top(sum_by(column("Gift (£)"), "Donor"), q("three")))
    How many gifts were exactly £100? => count(column("Gift (£)") == q("£100"))
    What is the median donation? => median(column("Gift (£)"))
    What did the Summer Fair raise? => none
    How much of the total is Corbel Trust, in percent? => sum(where(column("Gift (£)"), "Corbel Trust")) / sum(column("Gift (£)")) ; percent
    Show donations by payment type. => items(sum_by(column("Gift (£)"), "Method"))
    Did Tom Baird give to New Kennels? => any(where(rows(), "Tom Baird", "New Kennels"))
    What would 25% on top of all gifts add? => sum(column("Gift (£)")) * q("25%")
    Which month was weakest for donations? => argmin(sum_by(column("Gift (£)"), monthly("Date")))
    + how much came in then? => min(sum_by(column("Gift (£)"), monthly("Date")))
    What did we receive in September? => none
    How many separate donors are there? => distinct(rows(), "Donor")
    What's the largest cash gift? => max(where(column("Gift (£)"), "Cash"))
    How much more did New Kennels get than Vet Fund? => sum(where(column("Gift (£)"), "New Kennels")) - sum(where(column("Gift (£)"), "Vet Fund"))
    If R-106 bounces, what is our total? => sum(column("Gift (£)")) - cell("R-106", "Gift (£)")
    Where does Ewan Pryor live? => none
    Have we passed £5,000 yet? => sum(column("Gift (£)")) > q("£5,000")
    What do the gifts under £100 add up to? => sum(column("Gift (£)") < q("£100"))
    When did the biggest gift arrive? => cells("Date", top(column("Gift (£)"), 1))
    Which way of paying is most common? => argmax(count_by(rows(), "Method"))
    How much did we raise in 2024? => none
    With another £600, where would the Vet Fund stand? => sum(where(column("Gift (£)"), "Vet Fund")) + q("£600")
    How much came in from February to April? => sum(where(column("Gift (£)"), between(q("February"), q("April"))))
    What was the second largest gift amount? => large(column("Gift (£)"), q("second"))
    How much did Dina Shah give by card? => sum(where(column("Gift (£)"), "Dina Shah", "Card"))
    Who gave the most recent donation? => cells("Donor", last(rows(), 1))
    How many donations came in March? => count(where(rows(), q("March")))
