- owner: Wickham Wine Importers
  table: |
    Ref|Ordered|Stockist|Wine|Origin|Cases|Case Price|Terms
    WW1|17/01/2025|The Cellar Door|Rioja|Spain|10|84|Credit
    WW2|24/01/2025|Vine & Rind|Chablis|France|4|168|Prepaid
    WW3|31/01/2025|Hotel Marlowe|Prosecco|Italy|25|66|Credit
    WW4|13/02/2025|Corks|Malbec|Argentina|8|78|Prepaid
    WW5|20/02/2025|Hotel Marlowe|Chablis|France|12|156|Credit
    WW6|27/02/2025|The Cellar Door|Chianti|Italy|6|90|Credit
    WW7|14/03/2025|Vine & Rind|Rioja|Spain|5|88|Prepaid
    WW8|21/03/2025|Corks|Prosecco|Italy|15|69|Credit
    WW9|28/03/2025|Hotel Marlowe|Malbec|Argentina|20|72|Credit
    WW10|15/04/2025|The Cellar Door|Chablis|France|3|174|Prepaid
    WW11|22/04/2025|Corks|Rioja|Spain|9|85|Credit
    WW12|29/04/2025|Hotel Marlowe|Prosecco|Italy|30|63|Credit
    WW13|14/05/2025|Vine & Rind|Chianti|Italy|7|92|Prepaid
    WW14|21/05/2025|The Cellar Door|Malbec|Argentina|10|76|Credit
    WW15|28/05/2025|Hotel Marlowe|Rioja|Spain|14|81|Credit
    WW16|18/06/2025|Corks|Chianti|Italy|2|96|Prepaid
    WW17|25/06/2025|Vine & Rind|Prosecco|Italy|11|70|Credit
    WW18|30/06/2025|Hotel Marlowe|Chablis|France|16|152|Credit
  labels: |
    Ref => Order No|ID|Reference
    Ordered => Date|Placed On|Order Date
    Stockist => Customer|Trade Account|Retailer
    Wine => Product|Label|Line ; Vintage|Rep
    Origin => Country|Produced In|From ; Warehouse|Shipper
    Cases => Boxes|Qty|Cartons ; Samples|Cases Broken
    Case Price => Per Box|Unit Rate|Price per Case ; Case Weight|Duty|Delivery
    Rioja => ; Port|Merlot
    Chablis => ; Riesling|Sancerre
    Prosecco => ; Champagne|Sherry
    Malbec => ; Shiraz|Pinotage
    Credit => On Account|Invoiced 30 Days|Pay Later ; Consignment|Free Sample
    Prepaid => Paid Upfront|Cash with Order|Pro Forma ; On Delivery|Sale or Return
  questions: |
    What does order WW9 come to? => cell("WW9", "Cases") * cell("WW9", "Case Price")
    Tell me who ordered WW13. => cell("WW13", "Stockist")
    + which wine? => cell("WW13", "Wine")
    + which vintage? => none
    Cases of Prosecco sold to date? => sum(where(column("Cases"), "Prosecco"))
    Cases of Champagne sold to date? => none
    Work out the revenue from Italian wines. => sum(where(column("Cases") * column("Case Price"), "Italy"))
    Work out the revenue from Chilean wines. => none
    Which customer takes the most cases? => argmax(sum_by(column("Cases"), "Stockist"))
    Chablis averages what per case? => mean(where(column("Case Price"), "Chablis"))
    With 6 bottles a case, how many bottles is WW12? => cell("WW12", "Cases") * q("6")
    Count the orders paid up front. => count(where(rows(), "Prepaid"))
    I need the value of March's orders. => sum(where(column("Cases") * column("Case Price"), q("March")))
    + and April's => sum(where(column("Cases") * column("Case Price"), q("April")))
    I need the value of July's orders. => none
    Split the cases by country. => items(sum_by(column("Cases"), "Origin"))
    Say Rioja volume drops 10%, how many cases then? => sum(where(column("Cases"), "Rioja")) * (1 - q("10%"))
    Which wine makes us the most money? => argmax(sum_by(column("Cases") * column("Case Price"), "Wine"))
    What duty is due on WW5? => none
    Has Corks ever ordered Chablis? => any(where(rows(), "Corks", "Chablis"))
    Median cases per order, please. => median(column("Cases"))
    Hotel Marlowe takes what percent of our cases? => sum(where(column("Cases"), "Hotel Marlowe")) / sum(column("Cases")) ; percent
    Pull up the orders of 20 cases or more. => cells("Ref", column("Cases") >= q("20"))
    How many cases did The Grape Escape take? => none
    Reprice WW18 at 145 a case, what's the total? => cell("WW18", "Cases") * q("145")
    Was Q2 ahead of Q1 in cases? => sum(where(column("Cases"), q("Q2"))) > sum(where(column("Cases"), q("Q1")))
    How much Malbec went to Hotel Marlowe, in cases? => sum(where(column("Cases"), "Malbec", "Hotel Marlowe"))
    Find the lowest case price we've given. => min(column("Case Price"))
    + who got it? => cells("Stockist", bottom(column("Case Price"), 1))
    How many cases are left in the warehouse? => none
    Sales on credit add up to how much? => sum(where(column("Cases") * column("Case Price"), "Credit"))
    Suppose Vine & Rind doubled their cases, how many then? => sum(where(column("Cases"), "Vine & Rind")) * 2
    Which wine is second by cases sold? => arglarge(sum_by(column("Cases"), "Wine"), q("second"))
    Spain outsold France by how many cases? => sum(where(column("Cases"), "Spain")) - sum(where(column("Cases"), "France"))
    Which orders were for ten cases? => cells("Ref", column("Cases") == q("ten"))
    What's an order worth on average? => mean(column("Cases") * column("Case Price"))
    How many different wines has Corks bought? => distinct(where(rows(), "Corks"), "Wine")
    Give me the date of WW7. => cell("WW7", "Ordered")
    Which month was slowest by cases? => argmin(sum_by(column("Cases"), monthly("Ordered")))
    Name the three most valuable orders. => labels(top(column("Cases") * column("Case Price"), q("three")))
- owner: Delacourt Household Accounts
  table: |
    Date|Payee|Category|Paid With|Amount
    2025-01-02|Oakline Lettings|Rent|Bank transfer|1100.00
    2025-01-06|Greenbasket|Groceries|Debit card|86.40
    2025-01-13|Fuelpoint|Transport|Credit card|54.10
    2025-01-19|Starlight Cinema|Entertainment|Cash|28.00
    2025-01-27|Brightspark|Utilities|Bank transfer|142.75
    2025-02-02|Oakline Lettings|Rent|Bank transfer|1100.00
    2025-02-08|Greenbasket|Groceries|Debit card|112.30
    2025-02-14|Luigi's|Eating out|Credit card|74.50
    2025-02-20|Corner Market|Groceries|Cash|19.85
    2025-02-26|Brightspark|Utilities|Bank transfer|131.20
    2025-03-02|Oakline Lettings|Rent|Bank transfer|1150.00
    2025-03-07|Fuelpoint|Transport|Credit card|61.90
    2025-03-12|Greenbasket|Groceries|Credit card|97.60
    2025-03-18|Wok House|Eating out|Debit card|36.20
    2025-03-22|Tunebox|Entertainment|Credit card|10.99
    2025-03-27|Brightspark|Utilities|Bank transfer|118.45
    2025-03-30|Citybus|Transport|Debit card|22.00
    2025-04-02|Oakline Lettings|Rent|Bank transfer|1150.00
    2025-04-09|Greenbasket|Groceries|Debit card|104.15
    2025-04-16|Luigi's|Eating out|Cash|48.00
  labels: |
    Date => Day|When|Spent On
    Payee => Merchant|Paid To|Shop
    Category => Type|Budget Line|Heading ; Family Member|Frequency
    Paid With => Method|Payment Type|Tender ; Paid By Whom|Receipt Kept
    Amount => Cost|Spent|Outlay ; Cashback|Budgeted Amount
    Rent => Landlord|Housing Lease|Flat Rental ; Council Tax|Insurance
    Groceries => Food Shopping|Supermarket|Weekly Shop ; Clothing|Pets
    Transport => Travel|Fuel & Fares|Getting Around ; Childcare|Medical
    Entertainment => Leisure|Fun|Films & Music ; Education|Charity
    Utilities => Energy & Water|Gas & Electric|Household Bills ; Furniture|Savings
    Eating out => Restaurants|Dining|Meals away ; Haircuts|Gifts
    Credit card => Mastercard credit|CC|Charge card ; Gift card|Cheque
    Cash => Notes & coins|Banknotes|Ready money ; PayPal|Voucher
  questions: |
    How much did I spend on food shopping? => sum(where(column("Amount"), "Groceries"))
    + in February? => sum(where(column("Amount"), "Groceries", q("February")))
    How much did I spend on clothes? => none
    What did March cost me in total? => sum(where(column("Amount"), q("March")))
    What did May cost me in total? => none
    Where does most of my money go? => argmax(sum_by(column("Amount"), "Category"))
    + and after that? => arglarge(sum_by(column("Amount"), "Category"), 2)
    How often did I shop at Greenbasket? => count(where(rows(), "Greenbasket"))
    How often did I shop at Megamart? => none
    What's my average utility bill? => mean(where(column("Amount"), "Utilities"))
    How much have I put on the credit card? => sum(where(column("Amount"), "Credit card"))
    If I stopped eating out, what would I have spent? => sum(column("Amount")) - sum(where(column("Amount"), "Eating out"))
    Rent eats what percentage of my spending? => sum(where(column("Amount"), "Rent")) / sum(column("Amount")) ; percent
    How much did I earn in January? => none
    When did I go to the cinema? => cell("Starlight Cinema", "Date")
    + what did it cost? => cell("Starlight Cinema", "Amount")
    Give me my spending by month. => items(sum_by(column("Amount"), monthly("Date")))
    What's my biggest expense apart from rent? => max(where(column("Amount"), not "Rent"))
    Trim groceries by 12% and what do I save? => sum(where(column("Amount"), "Groceries")) * q("12%")
    Did I ever pay cash for transport? => any(where(rows(), "Cash", "Transport"))
    How many purchases were less than 30? => count(column("Amount") < q("30"))
    What's left in my savings account? => none
    What's my median payment? => median(column("Amount"))
    Did I spend more in February than January? => sum(where(column("Amount"), q("February"))) > sum(where(column("Amount"), q("January")))
    + how much more? => sum(where(column("Amount"), q("February"))) - sum(where(column("Amount"), q("January")))
    How did I pay at Wok House? => cell("Wok House", "Paid With")
    What would Tunebox cost over 24 months? => cell("Tunebox", "Amount") * q("24")
    How many litres did I buy at Fuelpoint? => none
    Who got my smallest payment? => cells("Payee", bottom(column("Amount"), 1))
    Total for each way of paying? => items(sum_by(column("Amount"), "Paid With"))
    Entertainment plus eating out comes to what? => sum(where(column("Amount"), "Entertainment" or "Eating out"))
    Entertainment plus holidays comes to what? => none
    How many times did I pay 1150? => count(column("Amount") == q("1150"))
    With a limit of 400 for groceries, what's left? => q("400") - sum(where(column("Amount"), "Groceries"))
    How much went to Brightspark in Q1? => sum(where(column("Amount"), "Brightspark", q("Q1")))
    Which three payees got the most from me? => labels(top(sum_by(column("Amount"), "Payee"), q("three")))
    What was my last purchase worth? => cells("Amount", last(rows(), 1))
    What do I spend per month on average? => mean(sum_by(column("Amount"), monthly("Date")))
    Which category costs me the least? => argmin(sum_by(column("Amount"), "Category"))
    How many transactions are in here? => count(rows())
- owner: Pilgrim Cycle Rentals
  table: |
    Rental ID|Day|Station|Bike|Rider Type|Hours|Fee
    R501|May 3, 2025|Pier|City|Tourist|3|$18
    R502|May 10, 2025|Park Gate|Electric|Member|2|$16
    R503|May 17, 2025|Old Square|Tandem|Tourist|4|$48
    R504|May 24, 2025|Pier|Electric|Tourist|5|$55
    R505|May 31, 2025|Park Gate|City|Student|1|$4
    R506|Jun 7, 2025|Pier|Mountain|Member|6|$39
    R507|Jun 14, 2025|Old Square|City|Tourist|2|$12
    R508|Jun 21, 2025|Park Gate|Electric|Student|3|$27
    R509|Jun 28, 2025|Pier|Tandem|Tourist|2|$24
    R510|Jul 4, 2025|Pier|Electric|Tourist|8|$80
    R511|Jul 12, 2025|Old Square|Mountain|Student|4|$26
    R512|Jul 19, 2025|Park Gate|City|Member|1|$5
    R513|Jul 26, 2025|Pier|City|Tourist|7|$36
    R514|Aug 2, 2025|Old Square|Electric|Member|4|$32
    R515|Aug 9, 2025|Park Gate|Mountain|Tourist|5|$45
    R516|Aug 16, 2025|Pier|City|Student|2|$8
  labels: |
    Rental ID => Hire No|Trip Ref|Booking
    Day => Date|Hired On|When
    Station => Dock|Pickup Point|Location ; Attendant|Weather
    Bike => Cycle Type|Model|Machine ; Frame Size|Payment
    Hours => Duration|Time Out|Ride Length ; Miles|Helmets
    Fee => Charge|Price|Paid ; Deposit|Late Fee|Tip
    City => Urban|Commuter|Town Bike ; Cargo|BMX
    Electric => E-bike|Battery Assist|Pedelec ; Folding|Kids
    Tandem => Two-Seater|Bike for Two|Double ; Tricycle|Recumbent
    Mountain => MTB|Off-Road|Trail ; Racing|Unicycle
    Tourist => Visitor|Holidaymaker|Sightseer ; Courier|Staff
    Member => Subscriber|Pass Holder|Club Rider ; Corporate|Senior
    Student => Undergrad|College|University Rider ; Child|Military
  questions: |
    Takings from e-bikes so far? => sum(where(column("Fee"), "Electric"))
    + at the Pier? => sum(where(column("Fee"), "Electric", "Pier"))
    Takings from scooters so far? => none
    For how long was R513 out? => cell("R513", "Hours")
    How far did R513 ride? => none
    Which pickup point is busiest? => argmax(count_by(rows(), "Station"))
    Tourists ride for how long on average? => mean(where(column("Hours"), "Tourist"))
    + what about members? => mean(where(column("Hours"), "Member"))
    + and seniors? => none
    Add up the fees for June. => sum(where(column("Fee"), q("June")))
    Add up the fees for September. => none
    Were we to charge $9 an hour, what would we take? => sum(column("Hours")) * q("$9")
    Number of rentals per bike type? => items(count_by(rows(), "Bike"))
    Which rental paid us the most? => argmax(column("Fee"))
    Do students ever hire tandems? => any(where(rows(), "Student", "Tandem"))
    The median fee is what? => median(column("Fee"))
    How much did the Airport station take? => none
    Tourists pay what share of all fees? => sum(where(column("Fee"), "Tourist")) / sum(column("Fee")) ; percent
    Count the rentals of exactly 2 hours. => count(column("Hours") == q("2"))
    Had R504 been 25% cheaper, what would it cost? => cell("R504", "Fee") * (1 - q("25%"))
    Which rentals cost less than $10? => cells("Rental ID", column("Fee") < q("$10"))
    How many helmets were borrowed? => none
    What do we make per hour ridden? => sum(column("Fee")) / sum(column("Hours"))
    Our best month for fees was which? => argmax(sum_by(column("Fee"), monthly("Day")))
    + how much did we take? => max(sum_by(column("Fee"), monthly("Day")))
    If students rode free, what would fees total? => sum(column("Fee")) - sum(where(column("Fee"), "Student"))
    Does Old Square earn more than Park Gate? => sum(where(column("Fee"), "Old Square")) > sum(where(column("Fee"), "Park Gate"))
    Where did R508 start? => cell("R508", "Station")
    What was the rider's name on R508? => none
    Hours ridden from each station? => items(sum_by(column("Hours"), "Station"))
    Tack a $15 late fee onto R510, what's due? => cell("R510", "Fee") + q("$15")
    How many rides went beyond 4 hours? => count(column("Hours") > q("4"))
    Which kind of bike earns the least? => argmin(sum_by(column("Fee"), "Bike"))
    City bikes did how many more hours than mountain bikes? => sum(where(column("Hours"), "City")) - sum(where(column("Hours"), "Mountain"))
    List the three longest rides. => items(top(column("Hours"), q("three")))
    How many tourist rentals were there in July? => count(where(rows(), "Tourist", q("July")))
    What sort of bike was R506? => cell("R506", "Bike")
    What's the most a member has paid? => max(where(column("Fee"), "Member"))
    Fees after June come to how much? => sum(where(column("Fee"), after(q("June"))))
    On what day was the first rental? => cells("Day", first(rows(), 1))
- owner: Tern Hosting Services
  table: |
    Customer|Package|Region|Billing Cycle|Signed Up|MRR|Storage (GB)|Status
    Albion Prints|Starter|EMEA|Monthly|2023-02-15|19|12|Active
    Banyan Yoga|Business|APAC|Annual|2023-04-21|79|85|Active
    Cirrus Drones|Dedicated|Americas|Annual|2023-06-19|349|920|Active
    Dapper Dogs|Starter|Americas|Monthly|2023-09-28|19|6|Churned
    Elba Tours|Business|EMEA|Monthly|2023-11-14|89|140|Active
    Fika Roasters|Starter|EMEA|Annual|2024-01-23|15|9|Active
    Gecko Games|Dedicated|APAC|Monthly|2024-03-18|429|1,600|Past due
    Hearth Homes|Business|Americas|Monthly|2024-05-27|89|64|Churned
    Ionic Labs|Dedicated|EMEA|Annual|2024-07-16|299|710|Active
    Jumbo Toys|Business|APAC|Monthly|2024-09-24|99|210|Active
    Kelp Kitchen|Starter|Americas|Monthly|2024-11-19|24|15|Past due
    Lyric Radio|Business|EMEA|Annual|2025-01-28|75|330|Active
    Mango Legal|Starter|APAC|Monthly|2025-03-13|24|4|Active
    Nova Dental|Business|Americas|Annual|2025-04-22|82|48|Active
    Onyx Finance|Dedicated|Americas|Monthly|2025-05-20|389|540|Active
  labels: |
    Package => Plan|Tier|Product ; Industry|Operating System
    Region => Geography|Territory|Market ; Account Manager|Referral Source
    Billing Cycle => Payment Frequency|Invoiced|Term ; Billing Currency|Support Level
    Signed Up => Joined|Customer Since|Start Date
    MRR => Monthly Recurring Revenue|Fee per Month|Subscription Income ; Setup Fee|Balance Owed|Cost to Serve
    Storage (GB) => Disk (GB)|Space Used (GB)|Data Held (GB) ; Bandwidth (GB)|RAM (GB)
    Starter => Entry|Basic|Beginner ; Reseller|Email Only
    Business => Professional|Company|Biz ; Nonprofit|Domain Parking
    Dedicated => Own Server|Bare Metal|Single-Tenant ; Student|CDN
    EMEA => Europe, Middle East & Africa|Europe/ME/Africa|EMEA Region
    APAC => Asia-Pacific|Asia & Oceania|AsiaPac
    Americas => North & South America|AMER|Western Hemisphere
    Annual => Yearly|Every 12 Months|Per Annum ; Quarterly|Hourly
    Active => Live|In Service|Current ; Trial|Provisioning
    Churned => Cancelled|Left|Lost ; Migrating|Prospect
    Past due => Overdue|In arrears|Delinquent ; Paused|Under review
  questions: |
    What does Ionic Labs pay us a month? => cell("Ionic Labs", "MRR")
    + and annually? => cell("Ionic Labs", "MRR") * 12
    What does Pixel Farm pay us a month? => none
    Recurring revenue from active customers? => sum(where(column("MRR"), "Active"))
    + in EMEA? => sum(where(column("MRR"), "Active", "EMEA"))
    Who uses the most disk space? => argmax(column("Storage (GB)"))
    Who uses the most bandwidth? => none
    How many customers have left us? => count(where(rows(), "Churned"))
    How many customers are suspended? => none
    Who is late paying? => labels(where(rows(), "Past due"))
    Average monthly fee on the Business package? => mean(where(column("MRR"), "Business"))
    Average monthly fee on the Reseller package? => none
    Lift Starter prices 20% and what's their MRR? => sum(where(column("MRR"), "Starter")) * (1 + q("20%"))
    Break MRR out by region. => items(sum_by(column("MRR"), "Region"))
    How many did we sign in 2024? => count(where(rows(), q("2024")))
    How many did we sign in 2021? => none
    Dedicated makes up how much of MRR, in percent? => sum(where(column("MRR"), "Dedicated")) / sum(column("MRR")) ; percent
    Losing Gecko Games would leave what total MRR? => sum(column("MRR")) - cell("Gecko Games", "MRR")
    Which accounts store more than 500 GB? => labels(column("Storage (GB)") > q("500"))
    What's the median MRR per customer? => median(column("MRR"))
    Has any annual customer churned? => any(where(rows(), "Annual", "Churned"))
    Why did Dapper Dogs leave? => none
    Which plan has the most customers? => argmax(count_by(rows(), "Package"))
    At 0.03 per GB, what does all the storage cost? => sum(column("Storage (GB)")) * q("0.03")
    Who is paying exactly 89? => labels(column("MRR") == q("89"))
    How often is Lyric Radio billed? => cell("Lyric Radio", "Billing Cycle")
    + since when have they been with us? => cell("Lyric Radio", "Signed Up")
    Is APAC bigger than EMEA on MRR? => sum(where(column("MRR"), "APAC")) > sum(where(column("MRR"), "EMEA"))
    How many websites does Elba Tours host? => none
    Who is our third largest payer? => arglarge(column("MRR"), q("third"))
    If Jumbo Toys adds 150 GB, what's their storage? => cell("Jumbo Toys", "Storage (GB)") + q("150")
    Storage used in the Americas? => sum(where(column("Storage (GB)"), "Americas"))
    How many pay under 50 a month? => count(column("MRR") < q("50"))
    + how much do they pay together? => sum(column("MRR") < q("50"))
    Onyx Finance pays how much more than Cirrus Drones? => cell("Onyx Finance", "MRR") - cell("Cirrus Drones", "MRR")
    Which active customer pays the least? => argmin(where(column("MRR"), "Active"))
    Sign-ups for each year? => items(count_by(rows(), yearly("Signed Up")))
    What percent of customers pay yearly? => count(where(rows(), "Annual")) / count(rows()) ; percent
    Show the top five accounts by MRR. => items(top(column("MRR"), q("five")))
    Which package did Nova Dental choose? => cell("Nova Dental", "Package")
- owner: Ravenhill Veterinary Clinic
  table: |
    Pet|Species|Owner|Seen On|Vet|Weight (kg)|Billed|Collected
    Biscuit|Dog|Mr Amin|14/07/2025|Ruth|18.5|145|145
    Cleo|Cat|Ms Boyle|17/07/2025|Samir|4.2|62|62
    Duke|Dog|Mrs Chan|23/07/2025|Tilda|34.0|780|300
    Fudge|Rabbit|Mr Doig|29/07/2025|Ruth|2.1|48|48
    Gizmo|Cat|Ms Evans|13/08/2025|Ruth|5.6|310|0
    Hazel|Dog|Mr Foy|18/08/2025|Samir|9.3|95|95
    Inky|Cat|Mrs Gill|22/08/2025|Tilda|3.8|220|120
    Jasper|Dog|Ms Holm|28/08/2025|Ruth|27.4|1,150|1,150
    Kiwi|Parrot|Mr Ives|15/09/2025|Samir|0.4|70|70
    Luna|Dog|Mrs Joshi|19/09/2025|Tilda|12.0|62|0
    Mochi|Rabbit|Ms Kerr|24/09/2025|Samir|1.7|185|185
    Nala|Cat|Mr Leung|30/09/2025|Ruth|4.9|405|200
  labels: |
    Species => Animal|Kind of Pet|Type ; Sex|Reason for Visit
    Owner => Client|Keeper|Pet Parent ; Insurer|Nurse
    Seen On => Visit Date|Appointment|Consulted
    Vet => Clinician|Treated By|Doctor ; Receptionist|Room
    Weight (kg) => Body Mass (kg)|Wt (kg)|On the Scales (kg) ; Temperature (C)|Age (yrs)
    Billed => Invoiced|Charges|Fee ; Drug Cost|Estimate Given
    Collected => Paid|Received|Settled ; Discount|Written Off
    Dog => Canine|Dogs|Pooch ; Ferret|Horse
    Cat => Feline|Cats|Kitty ; Hamster|Tortoise
    Rabbit => Bunny|Lagomorph|Rabbits ; Guinea Pig|Snake
  questions: |
    Who does Gizmo belong to? => cell("Gizmo", "Owner")
    How heavy is Duke? => cell("Duke", "Weight (kg)")
    + what's left to pay on his bill? => cell("Duke", "Billed") - cell("Duke", "Collected")
    What breed is Duke? => none
    How many cats have we treated? => count(where(rows(), "Cat"))
    How many hamsters have we treated? => none
    What did we charge for dogs altogether? => sum(where(column("Billed"), "Dog"))
    + and how much of it came in? => sum(where(column("Collected"), "Dog"))
    How much is still unpaid overall? => sum(column("Billed")) - sum(column("Collected"))
    Which vet has billed the most? => argmax(sum_by(column("Billed"), "Vet"))
    Which owners have paid nothing? => cells("Owner", column("Collected") == 0)
    What was Oreo's bill? => none
    If insurance covers 70% of Jasper's bill, how much is that? => cell("Jasper", "Billed") * q("70%")
    What does the average cat weigh? => mean(where(column("Weight (kg)"), "Cat"))
    What did we invoice in August? => sum(where(column("Billed"), q("August")))
    What did we invoice in June? => none
    Billing per type of animal? => items(sum_by(column("Billed"), "Species"))
    Which pet is the lightest? => argmin(column("Weight (kg)"))
    At 5 mg per kg, what's Hazel's dose? => cell("Hazel", "Weight (kg)") * q("5")
    What percentage of billing have we collected? => sum(column("Collected")) / sum(column("Billed")) ; percent
    Has Tilda seen any rabbits? => any(where(rows(), "Tilda", "Rabbit"))
    How many animals did Vernon see? => none
    How many animals did Samir see? => count(where(rows(), "Samir"))
    + in September? => count(where(rows(), "Samir", q("September")))
    What's the median bill? => median(column("Billed"))
    If Mr Leung pays 150 more, what's collected from him? => cell("Mr Leung", "Collected") + q("150")
    Which pets' bills were above 300? => labels(column("Billed") > q("300"))
    How old is Mochi? => none
    Is Biscuit heavier than Luna? => cell("Biscuit", "Weight (kg)") > cell("Luna", "Weight (kg)")
    How many bills are settled in full? => count(column("Collected") == column("Billed"))
    When did Kiwi come in? => cell("Kiwi", "Seen On")
    + who saw her? => cell("Kiwi", "Vet")
    Should Jasper lose 10% of his weight, what would he weigh? => cell("Jasper", "Weight (kg)") * (1 - q("10%"))
    What medication is Inky on? => none
    Which pet had the second largest bill? => arglarge(column("Billed"), q("second"))
    How much more was billed for cats than rabbits? => sum(where(column("Billed"), "Cat")) - sum(where(column("Billed"), "Rabbit"))
    What did Ruth bill for cats? => sum(where(column("Billed"), "Ruth", "Cat"))
    Name the three heaviest animals. => labels(top(column("Weight (kg)"), q("three")))
    In which month did we collect least? => argmin(sum_by(column("Collected"), monthly("Seen On")))
    How many species have we seen? => distinct(rows(), "Species")
- owner: Ambler Machine Parts Stores
  table: |
    Stock movements
    Moved|Part|Direction|Store|Clerk|Qty|Unit Value
    03 Feb 2025|Bearing|Receipt|Main|Omid|200|4.50
    07 Feb 2025|Gasket|Issue|Main|Pearl|45|1.20
    12 Feb 2025|Drive belt|Receipt|Annex|Omid|60|11.00
    19 Feb 2025|Bearing|Issue|Main|Rafa|70|4.50
    26 Feb 2025|Valve|Receipt|Annex|Pearl|25|32.00
    05 Mar 2025|Drive belt|Issue|Annex|Rafa|18|11.00
    11 Mar 2025|Gasket|Receipt|Main|Omid|300|1.15
    17 Mar 2025|Valve|Write-off|Annex|Pearl|2|32.00
    25 Mar 2025|Bearing|Issue|Main|Pearl|55|4.50
    02 Apr 2025|Filter|Receipt|Main|Rafa|120|6.80
    09 Apr 2025|Valve|Issue|Annex|Omid|9|32.00
    16 Apr 2025|Filter|Issue|Main|Pearl|40|6.80
    22 Apr 2025|Gasket|Write-off|Main|Rafa|15|1.15
    29 Apr 2025|Bearing|Receipt|Annex|Pearl|100|4.75
  labels: |
    Moved => Date|Posted On|Txn Date
    Part => Item|Component|Spare
    Clerk => Storekeeper|Booked By|Handled By ; Supplier|Machine
    Qty => Units|Count|Pieces ; Bin No|Min Qty
    Unit Value => Cost Each|Price per Item|Standard Cost ; Unit Weight|Handling Charge
    Bearing => Ball race|Roller bearing|Brg ; Sprocket|Spring
    Valve => Stopcock|Flow control|Vlv ; Pump|Hose
    Filter => Strainer|Filtration cartridge|Filter element ; Fuse|Coupling
    Receipt => Goods In|Delivery|GRN ; Transfer|Recount
    Issue => Goods Out|Withdrawal|Drawn ; Return|Reservation
    Write-off => Scrapped|Disposal|W/O ; Write-up|Loan
    Main => Central|Primary|Principal Store ; Van|Quarantine
    Annex => Extension|Annexe|Side Building ; Yard|Line-side
  questions: |
    How many bearings did we receive? => sum(where(column("Qty"), "Bearing", "Receipt"))
    + and how many were issued? => sum(where(column("Qty"), "Bearing", "Issue"))
    + so what's the net? => answer(2) - answer(1)
    How many springs did we receive? => none
    What's the value of everything written off? => sum(where(column("Qty") * column("Unit Value"), "Write-off"))
    How many transfers were made? => none
    Who booked the most movements? => argmax(count_by(rows(), "Clerk"))
    How many entries did Omid make? => count(where(rows(), "Omid"))
    How many entries did Stella make? => none
    Units issued in March? => sum(where(column("Qty"), "Issue", q("March")))
    + and in April? => sum(where(column("Qty"), "Issue", q("April")))
    Units issued in May? => none
    Which part is worth the most apiece? => cells("Part", top(column("Unit Value"), 1))
    What were the goods received worth? => sum(where(column("Qty") * column("Unit Value"), "Receipt"))
    + if they'd cost 5% more? => sum(where(column("Qty") * column("Unit Value"), "Receipt")) * (1 + q("5%"))
    Quantity issued for each part? => items(sum_by(where(column("Qty"), "Issue"), "Part"))
    Who supplies our drive belts? => none
    Have any filters been written off? => any(where(rows(), "Filter", "Write-off"))
    What's the average quantity per receipt? => mean(where(column("Qty"), "Receipt"))
    How many movements were 100 units or more? => count(column("Qty") >= q("100"))
    If 30 more filters are issued, how many in all? => sum(where(column("Qty"), "Filter", "Issue")) + q("30")
    What's the median movement size? => median(column("Qty"))
    What share of movements happen in the Annex? => count(where(rows(), "Annex")) / count(rows()) ; percent
    How many units moved through the Yard store? => none
    When was the largest quantity moved? => cells("Moved", top(column("Qty"), 1))
    Did we receive more units than we issued? => sum(where(column("Qty"), "Receipt")) > sum(where(column("Qty"), "Issue"))
    At 35 each, what would the valves received cost? => sum(where(column("Qty"), "Valve", "Receipt")) * q("35")
    Which machine were the gaskets used on? => none
    How many different parts are listed? => distinct(rows(), "Part")
    What's a bearing valued at on average? => mean(where(column("Unit Value"), "Bearing"))
    Which part do we issue most of? => argmax(sum_by(where(column("Qty"), "Issue"), "Part"))
    Movements per month, please. => items(count_by(rows(), monthly("Moved")))
    If write-offs doubled, how many units would that be? => sum(where(column("Qty"), "Write-off")) * 2
    Who booked the last entry? => cells("Clerk", last(rows(), 1))
    How many more units did Main move than Annex? => sum(where(column("Qty"), "Main")) - sum(where(column("Qty"), "Annex"))
    Which part was moved in a lot of exactly 60? => cells("Part", column("Qty") == q("60"))
    What's the smallest issue we made, in units? => min(where(column("Qty"), "Issue"))
    How many units has Rafa handed out? => sum(where(column("Qty"), "Rafa", "Issue"))
    What's the second largest quantity? => large(column("Qty"), q("second"))
    Is any part valued under 1? => any(column("Unit Value") < q("1"))
- owner: Juniper Translation Bureau
  table: |
    Freelancer payments
    Job Code|Delivered|Translator|Language|Subject|Words|Rate per Word|Payment
    T-41|2024-09-05|Annika|German|Legal|4,000|0.14|560
    T-42|2024-09-17|Benoit|French|Marketing|1,500|0.12|180
    T-43|2024-09-26|Chiyo|Japanese|Technical|6,200|0.20|1,240
    T-44|2024-10-08|Diego|Spanish|Medical|3,000|0.13|390
    T-45|2024-10-16|Annika|German|Technical|8,500|0.12|1,020
    T-46|2024-10-29|Benoit|French|Legal|2,400|0.15|360
    T-47|2024-11-07|Diego|Spanish|Marketing|900|0.10|90
    T-48|2024-11-14|Chiyo|Japanese|Marketing|1,200|0.22|264
    T-49|2024-11-27|Elke|German|Medical|5,000|0.16|800
    T-50|2024-12-04|Benoit|Spanish|Technical|7,000|0.11|770
    T-51|2024-12-12|Annika|German|Legal|3,000|0.15|450
    T-52|2024-12-19|Diego|Spanish|Legal|10,000|0.13|1,300
  labels: |
    Job Code => Project No|Assignment ID|Ref
    Delivered => Handed In|Completed On|Submitted
    Translator => Linguist|Freelancer|Done By ; Proofreader|End Client
    Language => Target Tongue|Lang|Translated Into ; File Format|Urgency
    Subject => Field|Domain|Specialism ; CAT Tool|Payment Method
    Words => Wordcount|Volume|Text Length ; Hours|Errors Found
    Rate per Word => Unit Price|Word Rate|Per-Word Fee ; Rush Surcharge|Rate per Hour
    Payment => Fee|Amount Due|Payout
    German => Deutsch|DE|German (Germany) ; Dutch|Polish
    Spanish => Español|ES|Castilian ; Portuguese|Italian
    Legal => Law|Contracts & Court|Juridical ; Literary|Tourism
    Marketing => Advertising|Promotional|Mktg ; Financial|Academic
    Technical => Engineering|Manuals & Specs|Tech ; Subtitles|Religious
    Medical => Healthcare|Clinical|Life Sciences ; Gaming|Sport
  questions: |
    Who translated job T-49? => cell("T-49", "Translator")
    + how long was the text? => cell("T-49", "Words")
    Who proofread job T-49? => none
    What have we paid Annika in total? => sum(where(column("Payment"), "Annika"))
    What have we paid Fabrizio in total? => none
    Word count for all the German jobs? => sum(where(column("Words"), "German"))
    + legal ones only => sum(where(column("Words"), "German", "Legal"))
    Word count for all the Polish jobs? => none
    Which language is dearest per word on average? => argmax(mean_by(column("Rate per Word"), "Language"))
    Which freelancer earned the least? => argmin(sum_by(column("Payment"), "Translator"))
    What would T-45 pay at 0.14 a word? => cell("T-45", "Words") * q("0.14")
    What did October's jobs cost us? => sum(where(column("Payment"), q("October")))
    What did August's jobs cost us? => none
    How many marketing jobs were there? => count(where(rows(), "Marketing"))
    How many financial jobs were there? => none
    Payments by field, please. => items(sum_by(column("Payment"), "Subject"))
    With a 35% markup, what do we bill for T-43? => cell("T-43", "Payment") * (1 + q("35%"))
    Which job was the wordiest? => argmax(column("Words"))
    + and the shortest? => argmin(column("Words"))
    What's the median job length in words? => median(column("Words"))
    Has Benoit done any medical work? => any(where(rows(), "Benoit", "Medical"))
    What percent of payments went on Spanish? => sum(where(column("Payment"), "Spanish")) / sum(column("Payment")) ; percent
    Which jobs paid more than 1,000? => cells("Job Code", column("Payment") > q("1,000"))
    Which client ordered T-46? => none
    At 2,500 words a day, how many days is T-52? => cell("T-52", "Words") / q("2,500")
    Did Diego translate more words than Annika? => sum(where(column("Words"), "Diego")) > sum(where(column("Words"), "Annika"))
    How many jobs were exactly 3,000 words? => count(column("Words") == q("3,000"))
    What's Chiyo's average rate? => mean(where(column("Rate per Word"), "Chiyo"))
    When was T-47 handed in? => cell("T-47", "Delivered")
    How many errors were found in T-44? => none
    Give Elke a 75 bonus, what's her total? => sum(where(column("Payment"), "Elke")) + q("75")
    How many languages does Benoit cover? => distinct(where(rows(), "Benoit"), "Language")
    How much did payments grow from November to December? => sum(where(column("Payment"), q("December"))) - sum(where(column("Payment"), q("November")))
    + in percentage terms? => (sum(where(column("Payment"), q("December"))) - sum(where(column("Payment"), q("November")))) / sum(where(column("Payment"), q("November"))) ; percent
    Our overall cost per word is what? => sum(column("Payment")) / sum(column("Words"))
    Who are the two busiest translators by words? => labels(top(sum_by(column("Words"), "Translator"), q("two")))
    Technical work cost how much more than medical? => sum(where(column("Payment"), "Technical")) - sum(where(column("Payment"), "Medical"))
    How many jobs paid under 0.13 a word? => count(column("Rate per Word") < q("0.13"))
    Words delivered each month? => items(sum_by(column("Words"), monthly("Delivered")))
    What's the average payment per job? => mean(column("Payment"))
- owner: Kowhai Travel Agency
  table: |
    Lead Traveller|Destination|Departs|Holiday Type|Booked By|Travellers|Trip Cost|Paid So Far
    Aroha Ngata|Fiji|14 Jun 2025|Beach|Sophie|4|7,200|7,200
    Blair Munro|Japan|28 Jun 2025|Tour|Tane|2|11,400|5,700
    Celia Park|Italy|12 Jul 2025|Tour|Sophie|2|14,800|14,800
    Dougal Reid|Fiji|19 Jul 2025|Cruise|Una|6|13,500|3,000
    Esther Vai|Canada|26 Jul 2025|Tour|Tane|1|6,900|6,900
    Fraser Lowe|Bali|9 Aug 2025|Beach|Una|3|5,100|1,000
    Gemma Toi|Japan|23 Aug 2025|City break|Sophie|2|6,400|0
    Hemi Walker|Bali|13 Sep 2025|Beach|Tane|5|8,750|2,500
    Ilse Bauer|Italy|20 Sep 2025|Cruise|Sophie|2|17,600|4,400
    Josh Kereama|Canada|18 Oct 2025|City break|Una|1|4,300|4,300
    Kiri Adams|Fiji|25 Oct 2025|Beach|Sophie|2|3,900|0
    Logan Shaw|Japan|15 Nov 2025|Tour|Tane|4|21,200|2,000
  labels: |
    Destination => Going To|Country|Where ; Airline|Home Town
    Departs => Leaves On|Travel Date|Outbound
    Holiday Type => Trip Style|Vacation Kind|Category ; Cabin Class|Payment Type
    Booked By => Agent|Consultant|Sold By ; Tour Operator|Insurer
    Travellers => Pax|Party Size|People ; Nights|Bags
    Trip Cost => Package Price|Booking Value|Holiday Price ; Commission|Insurance Cost
    Paid So Far => Received|Payments to Date|Collected ; Refunded|Discount Given
    Beach => Seaside|Sun & Sand|Coastal Resort ; Ski|Safari
    Cruise => Ship Voyage|Ocean Liner|At Sea ; Rail Journey|Campervan
  questions: |
    Where is Hemi Walker off to? => cell("Hemi Walker", "Destination")
    + when do they fly? => cell("Hemi Walker", "Departs")
    + when do they get back? => none
    How much does Dougal Reid have left to pay? => cell("Dougal Reid", "Trip Cost") - cell("Dougal Reid", "Paid So Far")
    How many people are going to Japan? => sum(where(column("Travellers"), "Japan"))
    How many people are going to Thailand? => none
    What's the value of Sophie's bookings? => sum(where(column("Trip Cost"), "Sophie"))
    What's the value of Wiremu's bookings? => none
    Who is fully paid up? => labels(column("Paid So Far") == column("Trip Cost"))
    Which country earns us the most? => argmax(sum_by(column("Trip Cost"), "Destination"))
    What does a cruise cost on average? => mean(where(column("Trip Cost"), "Cruise"))
    What does a ski trip cost on average? => none
    On 11% commission, what do we make overall? => sum(column("Trip Cost")) * q("11%")
    How many bookings leave in July? => count(where(rows(), q("July")))
    + with how many passengers? => sum(where(column("Travellers"), q("July")))
    How many bookings leave in December? => none
    Who is travelling alone? => labels(column("Travellers") == 1)
    What's Logan Shaw's trip per person? => cell("Logan Shaw", "Trip Cost") / cell("Logan Shaw", "Travellers")
    Which airline is Logan Shaw flying? => none
    Bookings value by kind of holiday? => items(sum_by(column("Trip Cost"), "Holiday Type"))
    If Fraser pays 1,500 now, how much has he paid? => cell("Fraser Lowe", "Paid So Far") + q("1,500")
    What percent of the total has been paid? => sum(column("Paid So Far")) / sum(column("Trip Cost")) ; percent
    Who has the cheapest holiday? => argmin(column("Trip Cost"))
    What's the median trip cost? => median(column("Trip Cost"))
    Has Una booked anyone to Italy? => any(where(rows(), "Una", "Italy"))
    Which trips cost more than 12,000? => labels(column("Trip Cost") > q("12,000"))
    If Ilse Bauer cancels, what are bookings worth? => sum(column("Trip Cost")) - cell("Ilse Bauer", "Trip Cost")
    How much is Celia's travel insurance? => none
    How many are going to Fiji for the beach? => sum(where(column("Travellers"), "Fiji", "Beach"))
    Who still owes the most? => argmax(column("Trip Cost") - column("Paid So Far"))
    + how much? => max(column("Trip Cost") - column("Paid So Far"))
    Has Tane sold more than Una? => sum(where(column("Trip Cost"), "Tane")) > sum(where(column("Trip Cost"), "Una"))
    A 45 fee per traveller would raise how much? => sum(column("Travellers")) * q("45")
    How many customers haven't paid a cent? => count(column("Paid So Far") == 0)
    Which consultant made the most bookings? => argmax(count_by(rows(), "Booked By"))
    Whose party is the second largest? => arglarge(column("Travellers"), q("second"))
    Italy is worth how much more than Canada? => sum(where(column("Trip Cost"), "Italy")) - sum(where(column("Trip Cost"), "Canada"))
    What's the value of Q4 departures? => sum(where(column("Trip Cost"), q("Q4")))
    How many destinations are we selling? => distinct(rows(), "Destination")
    What's the average group size? => mean(column("Travellers"))
- owner: Holloway Cleaning Contractors
  table: |
    Site|Sector|Supervisor|Contract Start|Visits per Month|Charge per Visit|Cleaners
    Abbey Surgery|Health|Marta|15/03/2022|20|55|2
    Beacon Tower|Office|Ned|20/06/2022|22|180|6
    Crown Arcade|Retail|Oksana|17/10/2022|30|95|3
    Dale Infants|Education|Marta|16/01/2023|20|120|4
    Exchange House|Office|Ned|24/04/2023|12|140|4
    Ferry Clinic|Health|Oksana|18/09/2023|26|70|2
    Gable Studios|Office|Marta|27/11/2023|4|85|1
    Highfield College|Education|Ned|19/02/2024|21|260|8
    Iron Market|Retail|Oksana|13/05/2024|8|150|5
    Jubilee Hospice|Health|Marta|22/07/2024|30|110|3
    Kiln Works|Office|Oksana|28/10/2024|8|65|1
    Lime Boutique|Retail|Marta|20/01/2025|4|40|1
  labels: |
    Site => Premises|Building|Client Location
    Sector => Industry|Client Type|Market ; Shift|Borough
    Supervisor => Team Leader|Overseen By|Area Lead ; Client Contact|Salesperson
    Contract Start => Began|Client Since|Commenced
    Visits per Month => Monthly Cleans|Frequency|Attendances/mth ; Complaints per Month|Floors
    Charge per Visit => Price per Clean|Rate Each Time|Call Fee ; Hours per Visit|Supplies Cost
    Cleaners => Operatives|Crew Size|Staff ; Keys Held|Washrooms
    Health => Medical|Healthcare|Clinical ; Leisure|Transport
    Office => Corporate|Workplace|Business Premises ; Residential|Hotel
    Retail => Shops|Stores|Shopping ; Industrial|Government
    Education => Schools|Schools & Colleges|Academic ; Construction|Religious
  questions: |
    How often do we clean Ferry Clinic? => cell("Ferry Clinic", "Visits per Month")
    + what's their monthly bill? => cell("Ferry Clinic", "Visits per Month") * cell("Ferry Clinic", "Charge per Visit")
    How often do we clean Manor Library? => none
    Who looks after Iron Market? => cell("Iron Market", "Supervisor")
    When does the Iron Market contract end? => none
    What do we bill per month across all sites? => sum(column("Visits per Month") * column("Charge per Visit"))
    + offices alone? => sum(where(column("Visits per Month") * column("Charge per Visit"), "Office"))
    + hotels alone? => none
    How many staff does Ned oversee? => sum(where(column("Cleaners"), "Ned"))
    How many staff does Priti oversee? => none
    Which contract is worth the most each month? => argmax(column("Visits per Month") * column("Charge per Visit"))
    Which sites have only one cleaner? => labels(column("Cleaners") == 1)
    What would Gable Studios pay for 10 visits? => cell("Gable Studios", "Charge per Visit") * q("10")
    Typical price per clean in Health, on average? => mean(where(column("Charge per Visit"), "Health"))
    How many contracts began in 2023? => count(where(rows(), q("2023")))
    How many contracts began in 2020? => none
    Cleaners per sector, please. => items(sum_by(column("Cleaners"), "Sector"))
    After a 4.5% increase, what's Beacon Tower's visit charge? => cell("Beacon Tower", "Charge per Visit") * (1 + q("4.5%"))
    Which supervisor has the most sites? => argmax(count_by(rows(), "Supervisor"))
    What's the median charge per visit? => median(column("Charge per Visit"))
    Does Ned have any retail sites? => any(where(rows(), "Ned", "Retail"))
    How many complaints came from Crown Arcade? => none
    Which places get more than 25 visits? => labels(column("Visits per Month") > q("25"))
    What percent of our cleaners work in Education? => sum(where(column("Cleaners"), "Education")) / sum(column("Cleaners")) ; percent
    Without Highfield College, how many cleaners would we need? => sum(column("Cleaners")) - cell("Highfield College", "Cleaners")
    Is Dale Infants charged more per visit than Jubilee Hospice? => cell("Dale Infants", "Charge per Visit") > cell("Jubilee Hospice", "Charge per Visit")
    + by how much? => cell("Dale Infants", "Charge per Visit") - cell("Jubilee Hospice", "Charge per Visit")
    What do we pay cleaners per hour? => none
    How many monthly visits do Marta's health sites get? => sum(where(column("Visits per Month"), "Marta", "Health"))
    Which site pays the least per clean? => argmin(column("Charge per Visit"))
    If Kiln Works adds 4 visits, how many a month? => cell("Kiln Works", "Visits per Month") + q("4")
    Since when have we had Exchange House? => cell("Exchange House", "Contract Start")
    How many visits do we make in a year? => sum(column("Visits per Month")) * 12
    Which sector is second by monthly billing? => arglarge(sum_by(column("Visits per Month") * column("Charge per Visit"), "Sector"), q("second"))
    How many sites pay at least 100 a visit? => count(column("Charge per Visit") >= q("100"))
    List the shops we clean. => labels(where(rows(), "Retail"))
    Which three sites need the most people? => labels(top(column("Cleaners"), q("three")))
    Oksana has how many more visits than Ned? => sum(where(column("Visits per Month"), "Oksana")) - sum(where(column("Visits per Month"), "Ned"))
    What's our newest contract? => cells("Site", last(rows(), 1))
    How big is the average cleaning crew? => mean(column("Cleaners"))
- owner: Lindqvist Solar Installers
  table: |
    Payment No|Received|Payer|Invoice|Method|Market|Gross|Bank Fee
    PM-1|2025-01-14|Aho Farms|F-610|Wire|Nordic|12,400|25
    PM-2|2025-01-27|Berg Bakery|F-614|Card|Domestic|3,200|64
    PM-3|2025-02-13|Casa Lumen|F-619|Wire|Southern|8,750|40
    PM-4|2025-02-24|Aho Farms|F-623|Direct debit|Nordic|2,100|0
    PM-5|2025-03-17|Dahl Marina|F-628|Wire|Domestic|19,600|15
    PM-6|2025-03-26|Berg Bakery|F-631|Card|Domestic|1,450|29
    PM-7|2025-04-15|Eide School|F-637|Wire|Nordic|27,300|25
    PM-8|2025-04-23|Casa Lumen|F-640|Card|Southern|4,800|120
    PM-9|2025-04-30|Aho Farms|F-642|Direct debit|Nordic|2,100|0
    PM-10|2025-05-19|Dahl Marina|F-649|Direct debit|Domestic|5,900|0
    PM-11|2025-05-28|Eide School|F-653|Wire|Nordic|9,150|25
    PM-12|2025-06-16|Berg Bakery|F-658|Card|Domestic|950|19
    PM-13|2025-06-25|Casa Lumen|F-662|Wire|Southern|14,200|40
  labels: |
    Payment No => Receipt Ref|Remittance ID|Txn #
    Received => Date|Paid On|Value Date
    Payer => Customer|From|Remitter
    Invoice => Bill Ref|Against Document|Inv No
    Method => Paid Via|Payment Type|Channel ; Currency|Installer
    Gross => Amount Paid|Before Fees|Full Sum ; VAT|Subsidy
    Bank Fee => Transaction Charge|Processing Cost|Bank Charges ; Late Fee|Discount|FX Gain
    Wire => Bank transfer|SWIFT|Telegraphic transfer ; Cheque|Cash
    Card => Visa/Mastercard|Credit or debit card|Plastic ; Swish|Financing
    Nordic => Scandinavia|Nordics|Northern neighbours ; Baltic|Overseas
  questions: |
    When was invoice F-628 paid? => cell("F-628", "Received")
    + by whom? => cell("F-628", "Payer")
    When was invoice F-699 paid? => none
    How much cash have customers sent us? => sum(column("Gross"))
    + after bank charges? => sum(column("Gross")) - sum(column("Bank Fee"))
    What has Casa Lumen paid to date? => sum(where(column("Gross"), "Casa Lumen"))
    What does Casa Lumen still owe? => none
    What did card payments cost us in fees? => sum(where(column("Bank Fee"), "Card"))
    What did cheque payments cost us in fees? => none
    Which payments had no charge? => cells("Payment No", column("Bank Fee") == 0)
    Receipts in April came to what? => sum(where(column("Gross"), q("April")))
    + wires only => sum(where(column("Gross"), q("April"), "Wire"))
    Receipts in October came to what? => none
    Who has paid us the most overall? => argmax(sum_by(column("Gross"), "Payer"))
    At a flat 20 per payment, what would fees be? => count(rows()) * q("20")
    The fee on PM-8 is what percent of it? => cell("PM-8", "Bank Fee") / cell("PM-8", "Gross") ; percent
    Receipts by payment method, please. => items(sum_by(column("Gross"), "Method"))
    How big is the average wire? => mean(where(column("Gross"), "Wire"))
    How many times has Frost Dairy paid? => none
    How many times has Berg Bakery paid? => count(where(rows(), "Berg Bakery"))
    Should PM-10 be reversed, what do receipts total? => sum(column("Gross")) - cell("PM-10", "Gross")
    Find the median payment amount. => median(column("Gross"))
    Has Eide School ever paid by card? => any(where(rows(), "Eide School", "Card"))
    How many receipts exceeded 10,000? => count(column("Gross") > q("10,000"))
    How many panels did Aho Farms buy? => none
    Nordic accounts for what share of receipts? => sum(where(column("Gross"), "Nordic")) / sum(column("Gross")) ; percent
    If the bank cut fees by 30%, what would we pay? => sum(column("Bank Fee")) * (1 - q("30%"))
    Did more come in during Q2 than Q1? => sum(where(column("Gross"), q("Q2"))) > sum(where(column("Gross"), q("Q1")))
    + how much more? => sum(where(column("Gross"), q("Q2"))) - sum(where(column("Gross"), q("Q1")))
    Which payment carried the highest fee? => cells("Payment No", top(column("Bank Fee"), 1))
    What exchange rate applied to PM-3? => none
    What did we net on PM-13? => cell("PM-13", "Gross") - cell("PM-13", "Bank Fee")
    Project Q3 receipts at 8% above Q2. => sum(where(column("Gross"), q("Q2"))) * (1 + q("8%"))
    Which invoices were paid with exactly 2,100? => cells("Invoice", column("Gross") == q("2,100"))
    Which month brought in the least? => argmin(sum_by(column("Gross"), monthly("Received")))
    What do our three largest receipts total? => sum(top(column("Gross"), q("three")))
    How was PM-4 paid? => cell("PM-4", "Method")
    How much did Dahl Marina send by wire? => sum(where(column("Gross"), "Dahl Marina", "Wire"))
    How many customers have paid us? => distinct(rows(), "Payer")
    Bank charges per quarter? => items(sum_by(column("Bank Fee"), quarterly("Received")))
