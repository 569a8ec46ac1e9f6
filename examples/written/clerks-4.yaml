- owner: Sunder Electronics Retail
  table: |
    Date|Store|Product|Category|Units|Unit Price|Sales
    2023-10-12|Mall|Earbuds|Audio|15|40|600
    2023-10-26|Airport|Charger|Accessories|30|18|540
    2023-11-09|Downtown|Tablet|Computing|4|320|1280
    2023-11-24|Mall|Speaker|Audio|9|75|675
    2023-12-07|Downtown|Earbuds|Audio|22|38|836
    2023-12-19|Mall|Laptop|Computing|3|850|2550
    2024-01-11|Airport|Earbuds|Audio|12|45|540
    2024-01-25|Downtown|Charger|Accessories|25|16|400
    2024-02-08|Mall|Tablet|Computing|5|310|1550
    2024-02-22|Airport|Phone case|Accessories|18|14|252
    2024-03-07|Downtown|Laptop|Computing|2|890|1780
    2024-03-21|Airport|Speaker|Audio|6|82|492
    2024-04-04|Mall|Phone case|Accessories|27|12|324
    2024-04-18|Downtown|Speaker|Audio|7|78|546
    2024-04-30|Airport|Tablet|Computing|1|345|345
    2024-05-16|Mall|Charger|Accessories|20|17|340
  labels: |
    Date => Sold On|Day|Trading Date
    Store => Branch|Outlet|Location ; Cashier|Brand
    Product => Item|Article|Merchandise
    Category => Department|Product Group|Range ; Promotion|Tender
    Units => Qty|Number Sold|Pieces ; Returns|Stock Left
    Unit Price => Price Each|Ticket|Selling Price ; Unit Cost|Warranty Fee
    Sales => Revenue|Takings|Turnover
    Mall => Shopping Centre|Shopping Plaza|Galleria ; Campus|Online
    Airport => Air Terminal|Airside|Departures ; Rail Station|Harbour
    Downtown => City Centre|CBD|Town Centre ; Suburb|Motorway Services
    Earbuds => In-ear headphones|Earphones|Wireless buds ; Smartwatch|Microphone
    Charger => Power adapter|Charging plug|Mains adaptor ; Memory card|Mouse
    Tablet => Slate|Touchscreen pad|Tablet PC ; Camera|Television
    Speaker => Loudspeaker|Bluetooth sound box|Portable speaker ; Turntable|Router
    Laptop => Notebook|Portable computer|Laptop PC ; Printer|Games console
    Phone case => Mobile cover|Handset shell|Smartphone sleeve ; Phone stand|Screen protector
    Audio => Sound|Hi-Fi|Listening ; Photography|Appliances
    Computing => Computers|IT|PCs & Tablets ; Gaming|Smart Home
  questions: |
    What was total revenue in 2022? => none
    How many tablets were sold? => sum(where(column("Units"), "Tablet"))
    How many cameras were sold? => none
    Which shop sells the most in money terms? => argmax(sum_by(column("Sales"), "Store"))
    How much did Audio make at the Airport? => sum(where(column("Sales"), "Audio", "Airport"))
    + what about the Mall? => sum(where(column("Sales"), "Audio", "Mall"))
    What were the Outlet store's sales? => none
    What's the mean price of earbuds? => mean(where(column("Unit Price"), "Earbuds"))
    How much did we make in December 2023? => sum(where(column("Sales"), q("December 2023")))
    How much did we make in December 2024? => none
    Forecast Downtown's sales with 8% growth. => sum(where(column("Sales"), "Downtown")) * (1 + q("8%"))
    Which product moves the most units? => argmax(sum_by(column("Units"), "Product"))
    + how many? => max(sum_by(column("Units"), "Product"))
    Computing accounts for what percentage of sales? => sum(where(column("Sales"), "Computing")) / sum(column("Sales")) ; percent
    I need sales by quarter. => items(sum_by(column("Sales"), quarterly("Date")))
    How many transactions exceeded 1000? => count(column("Sales") > q("1000"))
    What is the cost of goods sold? => none
    What would laptops have made at 900 each? => sum(where(column("Units"), "Laptop")) * q("900")
    Does the Airport sell laptops? => any(where(rows(), "Airport", "Laptop"))
    Find the median sale amount. => median(column("Sales"))
    What's the difference between Mall and Airport revenue? => sum(where(column("Sales"), "Mall")) - sum(where(column("Sales"), "Airport"))
    Which category has the lowest takings? => argmin(sum_by(column("Sales"), "Category"))
    How many speakers were returned? => none
    What product was in the largest sale? => cells("Product", top(column("Sales"), 1))
    + at which store? => cells("Store", top(column("Sales"), 1))
    If the Airport closed, what would total sales be? => sum(column("Sales")) - sum(where(column("Sales"), "Airport"))
    Units sold in Q1 2024? => sum(where(column("Units"), q("Q1 2024")))
    Were March sales above February's? => sum(where(column("Sales"), q("March"))) > sum(where(column("Sales"), q("February")))
    What are our top 3 products by revenue? => labels(top(sum_by(column("Sales"), "Product"), q("3")))
    How many sales came to exactly 540? => count(column("Sales") == q("540"))
    Total sales of chargers and cables? => none
    Total sales of chargers and phone cases? => sum(where(column("Sales"), "Charger" or "Phone case"))
    How many units go in an average transaction? => mean(column("Units"))
    What would 7% sales tax on everything come to? => sum(column("Sales")) * q("7%")
    Average sale for each store? => items(mean_by(column("Sales"), "Store"))
    How many sales did Downtown record in 2024? => count(where(rows(), "Downtown", q("2024")))
    What's the lowest price a speaker went for? => min(where(column("Unit Price"), "Speaker"))
    Which month came second for revenue? => arglarge(sum_by(column("Sales"), monthly("Date")), q("second"))
- owner: Corrigan Plumbing & Heating
  table: |
    Job No|Job Date|Customer|Engineer|Job Type|Labour|Parts|Invoice Total
    J551|13/02/2025|Mrs Archer|Lee|Boiler service|80|15|95
    J552|18/02/2025|Mr Bhatt|Shona|Leak|120|42|162
    J553|26/02/2025|Ms Coyle|Lee|Installation|640|1,450|2,090
    J554|05/03/2025|Mr Dray|Wojtek|Blocked drain|95|0|95
    J555|14/03/2025|Mrs Emery|Shona|Boiler service|85|28|113
    J556|21/03/2025|Mr Flint|Wojtek|Leak|160|67|227
    J557|31/03/2025|Ms Gould|Shona|Installation|720|1,880|2,600
    J558|08/04/2025|Mr Hume|Lee|Leak|70|12|82
    J559|16/04/2025|Mrs Innes|Wojtek|Blocked drain|140|0|140
    J560|25/04/2025|Mr Judd|Lee|Boiler service|80|54|134
    J561|07/05/2025|Ms Keane|Wojtek|Installation|480|930|1,410
    J562|19/05/2025|Mr Lyle|Lee|Blocked drain|110|18|128
  labels: |
    Job No => Work Order|Ticket|Job Ref
    Job Date => Attended|Visit Day|Done On
    Customer => Client|Householder|Billed To
    Engineer => Technician|Plumber|Attended By ; Booked By|Area
    Job Type => Work Done|Service|Category ; Property Type|Urgency
    Labour => Time Charge|Workmanship|Labor ; Parking|VAT|Deposit
    Parts => Materials|Spares|Components ; Travel|Disposal Fee|Discount
    Invoice Total => Total Billed|Total Charge|Job Total
    Boiler service => Annual heating check|Furnace tune-up|Boiler maintenance ; Boiler removal|Power flush
    Leak => Escape of water|Dripping pipe|Leak repair ; Low pressure|Survey
    Installation => New fit|Install|Fitting ; Quotation|Safety certificate
    Blocked drain => Clogged pipe|Unblocking|Drain clearance ; Frozen pipe|Thermostat fault
  questions: |
    What did we charge Mr Flint? => cell("Mr Flint", "Invoice Total")
    + how much of it was parts? => cell("Mr Flint", "Parts")
    Who went out to Mrs Innes? => cell("Mrs Innes", "Engineer")
    What did we charge Mr Osborne? => none
    How many jobs has Lee done? => count(where(rows(), "Lee"))
    How many jobs has Callum done? => none
    Which plumber billed the most? => argmax(sum_by(column("Invoice Total"), "Engineer"))
    How much did we bill for materials in total? => sum(column("Parts"))
    What does fixing a leak cost on average? => mean(where(column("Invoice Total"), "Leak"))
    + and a boiler service? => mean(where(column("Invoice Total"), "Boiler service"))
    Which jobs needed no parts? => cells("Job No", column("Parts") == 0)
    How many hours did J553 take? => none
    If labour goes up 10%, what's J557's total? => cell("J557", "Invoice Total") + cell("J557", "Labour") * q("10%")
    What was billed in March? => sum(where(column("Invoice Total"), q("March")))
    Labour makes up what share of our billing? => sum(column("Labour")) / sum(column("Invoice Total")) ; percent
    What did radiator repairs bring in? => none
    On how many jobs did parts exceed labour? => count(column("Parts") > column("Labour"))
    Show labour charges by job type. => items(sum_by(column("Labour"), "Job Type"))
    Who had the smallest bill? => cells("Customer", bottom(column("Invoice Total"), 1))
    With a 45 call-out fee, what would Mr Hume pay? => cell("Mr Hume", "Invoice Total") + q("45")
    Has Shona cleared any blocked drains? => any(where(rows(), "Shona", "Blocked drain"))
    What's the median invoice? => median(column("Invoice Total"))
    Has Ms Coyle paid yet? => none
    How much labour did Wojtek bill in April? => sum(where(column("Labour"), "Wojtek", q("April")))
    Which customers paid more than 1,000? => cells("Customer", column("Invoice Total") > q("1,000"))
    + what's their combined total? => sum(column("Invoice Total") > q("1,000"))
    What was the job at Mr Judd's? => cell("Mr Judd", "Job Type")
    How many jobs did we do in January? => none
    If parts were 20% cheaper, what would they total? => sum(column("Parts")) * (1 - q("20%"))
    How much more did Shona invoice than Wojtek? => sum(where(column("Invoice Total"), "Shona")) - sum(where(column("Invoice Total"), "Wojtek"))
    Which job had the third highest labour charge? => arglarge(column("Labour"), q("third"))
    When did we visit Mrs Emery? => cell("Mrs Emery", "Job Date")
    How much did we bill excluding installations? => sum(where(column("Invoice Total"), not "Installation"))
    What postcode is Mr Bhatt at? => none
    Was Mr Dray's bill the same as Mrs Archer's? => cell("Mr Dray", "Invoice Total") == cell("Mrs Archer", "Invoice Total")
    What would a 30% deposit on J561 be? => cell("J561", "Invoice Total") * q("30%")
    Which month had the most jobs? => argmax(count_by(rows(), monthly("Job Date")))
    + and the fewest? => argmin(count_by(rows(), monthly("Job Date")))
    Count the jobs for each engineer. => items(count_by(rows(), "Engineer"))
    What's the most we charged for labour? => max(column("Labour"))
- owner: Eastmoor Community Foundation
  table: |
    Grants awarded
    Grantee|Awarded|Programme|District|Requested|Granted|Report In
    Acorn Playgroup|19 Jan 2024|Youth|Holme|4,000|3,500|Yes
    Bridge Choir|23 Feb 2024|Arts|Tarn|2,500|2,500|Yes
    Cycle Works|15 Mar 2024|Environment|Holme|9,000|6,000|No
    Daybreak Carers|26 Apr 2024|Health|Fell|12,000|10,000|Yes
    Eastside Boxing|17 May 2024|Youth|Tarn|7,500|5,000|Yes
    Friends of the Marsh|21 Jun 2024|Environment|Fell|3,200|3,200|No
    Gallery Nine|19 Jul 2024|Arts|Holme|6,000|2,000|Yes
    Hearth Kitchen|30 Aug 2024|Health|Tarn|15,000|13,500|No
    Inkpot Writers|20 Sep 2024|Arts|Fell|1,800|1,500|No
    Junior Rovers|18 Oct 2024|Youth|Holme|5,500|5,000|No
    Kindred Minds|22 Nov 2024|Health|Holme|11,000|8,250|No
    Lark Allotments|13 Dec 2024|Environment|Tarn|2,400|2,100|Yes
    Makers Club|20 Dec 2024|Youth|Fell|8,000|4,400|No
  labels: |
    Awarded => Decision Date|Approved On|Award Date
    Programme => Theme|Funding Stream|Strand ; Assessor|Legal Form
    District => Area|Locality|Ward ; Donor|Grant Length
    Requested => Applied For|Ask|Amount Sought ; Match Funding|Annual Turnover
    Granted => Amount Given|Funded|Award Value ; Returned Unspent|Reserves Held
    Report In => Write-up Received|Monitoring Returned|Report Submitted ; Visited|First-Time Applicant
    Youth => Young People|Children & Teens|Under-25s ; Older People|Housing
    Arts => Culture|Creative|Arts & Culture ; Employment|Transport
    Environment => Green|Nature & Climate|Conservation ; Digital Skills|Crime Prevention
    Health => Wellbeing|Health & Care|Medical ; Heritage|Debt Advice
  questions: |
    How much did we give Hearth Kitchen? => cell("Hearth Kitchen", "Granted")
    + and what had they asked for? => cell("Hearth Kitchen", "Requested")
    How much did we give Riverside Scouts? => none
    What's the total we've awarded? => sum(column("Granted"))
    Who got everything they applied for? => labels(column("Granted") == column("Requested"))
    How much funding went to Arts? => sum(where(column("Granted"), "Arts"))
    How much funding went to Housing? => none
    Which area received the most money? => argmax(sum_by(column("Granted"), "District"))
    How many grantees haven't sent a report? => count(where(rows(), "No"))
    + who are they? => labels(where(rows(), "No"))
    What percent of its request did Gallery Nine get? => cell("Gallery Nine", "Granted") / cell("Gallery Nine", "Requested") ; percent
    If Youth grants rise 20% next year, what's the cost? => sum(where(column("Granted"), "Youth")) * (1 + q("20%"))
    What's the average award for Health? => mean(where(column("Granted"), "Health"))
    How many people did Daybreak Carers help? => none
    How much was awarded in the fourth quarter? => sum(where(column("Granted"), q("fourth quarter")))
    Who applied for the least? => argmin(column("Requested"))
    List the amounts granted per programme. => items(sum_by(column("Granted"), "Programme"))
    How much was awarded in 2023? => none
    From a pot of 80,000, how much would be left? => q("80,000") - sum(column("Granted"))
    Which groups received exactly 5,000? => labels(column("Granted") == q("5,000"))
    Whose request was cut the most? => argmax(column("Requested") - column("Granted"))
    What's the median grant size? => median(column("Granted"))
    How much has Cycle Works spent so far? => none
    Did Tarn get more than Fell? => sum(where(column("Granted"), "Tarn")) > sum(where(column("Granted"), "Fell"))
    When was the Makers Club grant made? => cell("Makers Club", "Awarded")
    Top up Inkpot Writers by 250, what's their grant? => cell("Inkpot Writers", "Granted") + q("250")
    Youth funding in Holme comes to what? => sum(where(column("Granted"), "Youth", "Holme"))
    + and in Tarn? => sum(where(column("Granted"), "Youth", "Tarn"))
    How many grants went to Westby? => none
    Name the three largest grants and their amounts. => items(top(column("Granted"), q("three")))
    How many applications asked for over 7,000? => count(column("Requested") > q("7,000"))
    What share of the money went to Environment? => sum(where(column("Granted"), "Environment")) / sum(column("Granted")) ; percent
    Has Bridge Choir sent its report? => cell("Bridge Choir", "Report In")
    How much more was requested than granted? => sum(column("Requested")) - sum(column("Granted"))
    Who is the contact at Junior Rovers? => none
    If Kindred Minds returned half, how much comes back? => cell("Kindred Minds", "Granted") / 2
    Which programme made the most grants? => argmax(count_by(rows(), "Programme"))
    Who got the most in Fell? => argmax(where(column("Granted"), "Fell"))
    + and the least? => argmin(where(column("Granted"), "Fell"))
    Was any grant smaller than 1,000? => any(column("Granted") < q("1,000"))
- owner: Tallis Telecom Billing
  table: |
    User|Department|Tariff|Minutes|Data (GB)|Line Rental|Extras
    Adele Roy|Sales|Unlimited|940|22.5|35.00|4.20
    Barney Fox|Support|Standard|410|6.1|18.00|0.00
    Chidi Obi|Sales|Unlimited|1,260|31.0|35.00|27.50
    Dora Weiss|Finance|Lite|85|1.2|9.00|0.00
    Emre Kaya|Field|Standard|620|14.8|18.00|12.60
    Fran Tully|Field|Unlimited|775|40.3|32.00|8.00
    Gil Sousa|Support|Lite|190|2.7|9.00|3.40
    Heidi Blom|Finance|Standard|150|4.4|20.00|0.00
    Isaac Ward|Field|Standard|530|9.9|18.00|15.75
    Jia Chen|Sales|Standard|880|12.2|20.00|41.00
    Kurt Adler|Support|Lite|60|0.5|10.00|0.00
    Leila Amin|Field|Unlimited|705|26.4|32.00|6.30
  labels: |
    Department => Team|Business Unit|Dept ; Handset|Network
    Tariff => Plan|Bundle|Package ; Manager|Contract Status
    Minutes => Talk Time|Call Mins|Voice Usage ; Texts|Voicemails
    Data (GB) => Internet Use (GB)|Mobile Data (GB)|Traffic (GB) ; Cloud Storage (GB)|Handset Memory (GB)
    Line Rental => Monthly Access Fee|Standing Charge|Base Subscription ; Handset Rental|VAT|Discount
    Extras => Out-of-Bundle|Additional Charges|Overage ; Credits|Deposit
    Sales => Commercial|Account Team|Biz Dev ; Legal|HR
    Support => Helpdesk|Customer Care|Service Desk ; Marketing|Purchasing
    Finance => Accounts|Accounting|Fin ; Design|Warehouse
    Field => On-Site Crews|Mobile Engineers|Field Ops ; Board|Research
    Unlimited => No Cap|All You Can Use|Unltd ; Pay As You Go|Data Only
    Standard => Regular|Normal|Std ; International|Shared
    Lite => Light|Low User|Mini ; Roaming|Satellite
  questions: |
    How much data did Fran use? => cell("Fran Tully", "Data (GB)")
    How many texts did Fran send? => none
    Who spends longest on the phone? => argmax(column("Minutes"))
    + for how many minutes? => max(column("Minutes"))
    What's Jia Chen's bill including extras? => cell("Jia Chen", "Line Rental") + cell("Jia Chen", "Extras")
    What is the whole phone bill, rental plus extras? => sum(column("Line Rental")) + sum(column("Extras"))
    How many people are on Lite? => count(where(rows(), "Lite"))
    + and on Unlimited? => count(where(rows(), "Unlimited"))
    How many people are on pay as you go? => none
    Which team uses the most gigabytes? => argmax(sum_by(column("Data (GB)"), "Department"))
    Who had no extra charges? => labels(column("Extras") == 0)
    Average call time in Sales? => mean(where(column("Minutes"), "Sales"))
    Average call time in Legal? => none
    If line rental rises 6%, what's the total? => sum(column("Line Rental")) * (1 + q("6%"))
    What plan is Heidi Blom on? => cell("Heidi Blom", "Tariff")
    Who went over 20 GB? => labels(column("Data (GB)") > q("20"))
    What is Emre's mobile number? => none
    Extras by department, please. => items(sum_by(column("Extras"), "Department"))
    At 0.05 a minute, what would Barney's calls cost? => cell("Barney Fox", "Minutes") * q("0.05")
    What percentage of data does Field use? => sum(where(column("Data (GB)"), "Field")) / sum(column("Data (GB)")) ; percent
    Did Adele talk more than Leila? => cell("Adele Roy", "Minutes") > cell("Leila Amin", "Minutes")
    + how much more? => cell("Adele Roy", "Minutes") - cell("Leila Amin", "Minutes")
    What's the median data usage? => median(column("Data (GB)"))
    How many minutes did Monica Hale use? => none
    Whose extras were higher than their rental? => labels(column("Extras") > column("Line Rental"))
    What do Field's Standard lines cost in rental? => sum(where(column("Line Rental"), "Field", "Standard"))
    Cancel Kurt's line and what's the total rental? => sum(column("Line Rental")) - cell("Kurt Adler", "Line Rental")
    Who are the three lightest data users? => labels(bottom(column("Data (GB)"), q("three")))
    When does Gil's contract end? => none
    How many lines cost 18 a month? => count(column("Line Rental") == q("18"))
    Is anyone in Finance on Unlimited? => any(where(rows(), "Finance", "Unlimited"))
    Who ran up the second highest extras? => arglarge(column("Extras"), q("second"))
    What would Isaac's usage be with 5 GB more? => cell("Isaac Ward", "Data (GB)") + q("5")
    What handset does Dora have? => none
    What's Chidi's line rental for a year? => cell("Chidi Obi", "Line Rental") * 12
    Which tariff is the most common? => argmax(count_by(rows(), "Tariff"))
    How many minutes did Support use? => sum(where(column("Minutes"), "Support"))
    + and Finance? => sum(where(column("Minutes"), "Finance"))
    How many users made under 200 minutes of calls? => count(column("Minutes") < q("200"))
    Average data on each tariff? => items(mean_by(column("Data (GB)"), "Tariff"))
- owner: Vantry Footwear Returns Desk
  table: |
    RMA|Received|Style|Reason|Warehouse|Pairs|Refund (€)|Resolution
    RM-11|15.01.2025|Trainer|Wrong size|Lyon|2|138.00|Restocked
    RM-12|22.01.2025|Boot|Faulty|Ghent|1|124.00|Scrapped
    RM-13|30.01.2025|Sandal|Changed mind|Lyon|3|117.00|Restocked
    RM-14|06.02.2025|Loafer|Wrong size|Porto|1|85.00|Restocked
    RM-15|14.02.2025|Boot|Damaged|Ghent|4|496.00|Repaired
    RM-16|25.02.2025|Trainer|Faulty|Porto|2|150.00|Scrapped
    RM-17|04.03.2025|Trainer|Wrong size|Ghent|1|69.00|Restocked
    RM-18|13.03.2025|Boot|Wrong size|Lyon|2|260.00|Restocked
    RM-19|20.03.2025|Loafer|Faulty|Lyon|1|92.00|Repaired
    RM-20|27.03.2025|Sandal|Damaged|Porto|6|228.00|Scrapped
    RM-21|09.04.2025|Trainer|Changed mind|Lyon|3|213.00|Restocked
    RM-22|23.04.2025|Loafer|Wrong size|Ghent|2|170.00|Restocked
    RM-23|29.04.2025|Trainer|Damaged|Porto|1|75.00|Repaired
  labels: |
    RMA => Return No|Authorisation Ref|Case ID
    Received => Date Back|Arrived|Booked In
    Style => Shoe Type|Product|Model ; Colour|Sales Channel
    Reason => Cause|Why Returned|Return Grounds ; Carrier|Customer Type
    Warehouse => DC|Depot|Returns Hub ; Factory|Inspector
    Pairs => Qty|Units|No. Returned ; Size|Days Since Sale
    Refund (€) => Money Back (€)|Credited (€)|Repaid (€) ; Return Postage (€)|Restocking Fee (€)
    Resolution => Outcome|Disposition|Action Taken ; Priority|Payment Method
    Trainer => Sneaker|Running Shoe|Sports Shoe ; Slipper|Court Heel
    Boot => Boots|Ankle Boot|High-Cut Footwear ; Clog|Ballet Flat
    Sandal => Open-Toe|Sandals|Strappy Summer Shoe ; Brogue|Oxford
    Loafer => Slip-On|Moccasin|Penny Loafer ; Stiletto|Cleat
    Wrong size => Poor fit|Too big or small|Sizing issue ; Wrong colour|Arrived late
    Faulty => Defective|Manufacturing flaw|Quality fault ; Duplicate order|Not as pictured
    Damaged => Broken in transit|Crushed|Arrived harmed ; Found cheaper|Never ordered
    Restocked => Back on Shelf|Returned to Inventory|Put Back for Sale ; Donated|Sent to Supplier
    Scrapped => Destroyed|Binned|Disposed Of ; Quarantined|Sold to Outlet
    Repaired => Mended|Fixed|Refurbished ; Exchanged|Awaiting Check
  questions: |
    Why was RM-16 sent back? => cell("RM-16", "Reason")
    + and what did we do with it? => cell("RM-16", "Resolution")
    Which customer sent back RM-16? => none
    How much have we refunded in total? => sum(column("Refund (€)"))
    What's the most common reason for returns? => argmax(count_by(rows(), "Reason"))
    How many pairs of boots came back? => sum(where(column("Pairs"), "Boot"))
    How many pairs of slippers came back? => none
    What did faulty goods cost in refunds? => sum(where(column("Refund (€)"), "Faulty"))
    + and damaged ones? => sum(where(column("Refund (€)"), "Damaged"))
    How many returns were for late delivery? => none
    Which site handles the most returns? => argmax(count_by(rows(), "Warehouse"))
    How much did we pay back in February? => sum(where(column("Refund (€)"), q("February")))
    If wrong size refunds fell 40%, what would we save? => sum(where(column("Refund (€)"), "Wrong size")) * q("40%")
    What percent of pairs were thrown away? => sum(where(column("Pairs"), "Scrapped")) / sum(column("Pairs")) ; percent
    Refunds by shoe style, please. => items(sum_by(column("Refund (€)"), "Style"))
    What's the average refund per return? => mean(column("Refund (€)"))
    + per pair? => sum(column("Refund (€)")) / sum(column("Pairs"))
    How many returns reached Madrid? => none
    Which return had the most pairs? => argmax(column("Pairs"))
    Charge €4 a pair for handling, what would we collect? => sum(column("Pairs")) * q("€4")
    Were any sandals repaired? => any(where(rows(), "Sandal", "Repaired"))
    Which refunds were above €200? => cells("RMA", column("Refund (€)") > q("€200"))
    How many trainers did we sell? => none
    How many pairs did Lyon put back in stock? => sum(where(column("Pairs"), "Lyon", "Restocked"))
    What's the median refund? => median(column("Refund (€)"))
    Did Ghent refund more than Lyon? => sum(where(column("Refund (€)"), "Ghent")) > sum(where(column("Refund (€)"), "Lyon"))
    If we refuse RM-15, what do refunds total? => sum(column("Refund (€)")) - cell("RM-15", "Refund (€)")
    When did RM-20 arrive? => cell("RM-20", "Received")
    What were refunds in June? => none
    How many returns were a single pair? => count(column("Pairs") == 1)
    Which month was worst for refunds? => argmax(sum_by(column("Refund (€)"), monthly("Received")))
    + how much was refunded then? => max(sum_by(column("Refund (€)"), monthly("Received")))
    How many more trainer pairs came back than loafers? => sum(where(column("Pairs"), "Trainer")) - sum(where(column("Pairs"), "Loafer"))
    What size was the pair in RM-14? => none
    Refund only 75% of RM-21, how much is that? => cell("RM-21", "Refund (€)") * q("75%")
    What are the two smallest refunds? => items(bottom(column("Refund (€)"), q("two")))
    How many returns did we log in Q1? => count(where(rows(), q("Q1")))
    How many pairs ended in each resolution? => items(sum_by(column("Pairs"), "Resolution"))
    How much did we give back on RM-18? => cell("RM-18", "Refund (€)")
    How many returns weren't restocked? => count(where(rows(), not "Restocked"))
- owner: Pinecrest Credit Union
  table: |
    Loan ID|Borrower|Purpose|Officer|Opened|Principal|Outstanding|Term (months)
    L-401|Amos Trent|Car|Yvonne|Feb 14, 2022|18,000|6,900|48
    L-402|Bella Cruz|Home repair|Zeke|Jul 19, 2022|25,000|14,200|60
    L-403|Caleb Finch|Education|Yvonne|Sep 26, 2022|9,500|0|24
    L-404|Diana Roth|Car|Wanda|Jan 23, 2023|22,500|13,800|60
    L-405|Ethan Boyd|Medical|Zeke|Apr 17, 2023|4,000|0|12
    L-406|Fatima Aziz|Business|Wanda|Aug 28, 2023|40,000|31,500|72
    L-407|Glen Marsh|Car|Zeke|Nov 13, 2023|14,000|9,100|36
    L-408|Hope Nakai|Education|Yvonne|Feb 20, 2024|12,000|9,750|48
    L-409|Ian Sorrel|Home repair|Wanda|May 15, 2024|7,500|4,600|24
    L-410|June Park|Business|Yvonne|Aug 22, 2024|32,000|29,300|60
    L-411|Kyle Munro|Medical|Zeke|Oct 29, 2024|2,800|2,100|12
    L-412|Lara Devi|Car|Yvonne|Dec 16, 2024|27,000|26,400|72
  labels: |
    Borrower => Member|Customer|Debtor
    Purpose => Loan Use|Reason|Borrowed For ; Collateral|Risk Grade
    Officer => Lender Contact|Handled By|Loan Advisor ; Guarantor|Branch
    Opened => Originated|Start Date|Funded On
    Principal => Amount Borrowed|Original Loan|Sum Advanced ; Collateral Value|Annual Income|Origination Fee
    Outstanding => Balance|Still Owed|Remaining Debt ; Interest Paid|Monthly Payment|Savings Held
    Term (months) => Duration (months)|Tenor (months)|Loan Length (months) ; Arrears (months)|Membership (months)
    Car => Auto|Vehicle|Motor ; Wedding|Vacation
    Education => Tuition|Student|College Costs ; Debt Consolidation|Funeral
    Business => Commercial|Small Enterprise|Trade Capital ; Boat|Moving
  questions: |
    How much did Diana Roth borrow? => cell("Diana Roth", "Principal")
    + how much does she still owe? => cell("Diana Roth", "Outstanding")
    + so how much has she repaid? => answer(2) - answer(1)
    What interest rate is Diana Roth paying? => none
    How much have we lent in total? => sum(column("Principal"))
    Who has paid off their loan? => cells("Borrower", column("Outstanding") == 0)
    What's the average car loan amount? => mean(where(column("Principal"), "Car"))
    What's the average wedding loan amount? => none
    Which officer has lent the most? => argmax(sum_by(column("Principal"), "Officer"))
    How many loans were issued in 2023? => count(where(rows(), q("2023")))
    How many loans were issued in 2021? => none
    If Glen pays 1,500, what's his balance? => cell("Glen Marsh", "Outstanding") - q("1,500")
    What did June Park take the loan for? => cell("June Park", "Purpose")
    Show balances owed by loan purpose. => items(sum_by(column("Outstanding"), "Purpose"))
    Who has the largest debt remaining? => cells("Borrower", top(column("Outstanding"), 1))
    How many loans run for 60 months? => count(column("Term (months)") == q("60"))
    What is Bella's credit score? => none
    What percent of the money lent is still owed? => sum(column("Outstanding")) / sum(column("Principal")) ; percent
    What would 9% interest on L-406's balance be? => cell("L-406", "Outstanding") * q("9%")
    What's the median amount borrowed? => median(column("Principal"))
    How much did Yvonne lend in 2024? => sum(where(column("Principal"), "Yvonne", q("2024")))
    + and Zeke? => sum(where(column("Principal"), "Zeke", q("2024")))
    How much does Marco Silva owe? => none
    Does anyone owe more than 30,000? => any(column("Outstanding") > q("30,000"))
    How long is Hope Nakai's loan for? => cell("Hope Nakai", "Term (months)")
    If business borrowers defaulted, what would remain outstanding? => sum(column("Outstanding")) - sum(where(column("Outstanding"), "Business"))
    Which loan was the second smallest? => argsmall(column("Principal"), q("second"))
    Did we lend more in 2024 than 2023? => sum(where(column("Principal"), q("2024"))) > sum(where(column("Principal"), q("2023")))
    How many payments has Kyle missed? => none
    Amount lent per year, please. => items(sum_by(column("Principal"), yearly("Opened")))
    Who borrowed under 10,000? => cells("Borrower", column("Principal") < q("10,000"))
    + how many is that? => count(column("Principal") < q("10,000"))
    Who arranged Ian Sorrel's loan? => cell("Ian Sorrel", "Officer")
    Extend L-407 by 6 months, what's the term? => cell("L-407", "Term (months)") + q("6")
    How many loans does Victor look after? => none
    How much more is owed on cars than education? => sum(where(column("Outstanding"), "Car")) - sum(where(column("Outstanding"), "Education"))
    What's the average repayment period? => mean(column("Term (months)"))
    What do the top three balances add up to? => sum(top(column("Outstanding"), q("three")))
    When did Amos take out his loan? => cell("Amos Trent", "Opened")
    What do people borrow for most often? => argmax(count_by(rows(), "Purpose"))
- owner: Bluebell Dental Practice
  table: |
    Visit Date|Patient|Dentist|Treatment|Minutes|Fee|Payer
    Mar 3 2025|O. Abara|Dr Rowe|Check-up|20|45|Private
    Mar 11 2025|P. Birk|Dr Sethi|Filling|40|130|Insurer
    Mar 18 2025|Q. Costa|Dr Rowe|Crown|75|620|Insurer
    Mar 26 2025|R. Dale|Dr Toomey|Cleaning|30|70|Private
    Apr 2 2025|S. Egan|Dr Sethi|Extraction|45|180|Private
    Apr 9 2025|T. Frey|Dr Rowe|Filling|35|115|Care plan
    Apr 17 2025|U. Gray|Dr Toomey|Check-up|15|40|Care plan
    Apr 24 2025|V. Haas|Dr Sethi|Crown|90|680|Private
    Apr 29 2025|W. Ito|Dr Toomey|Cleaning|30|75|Insurer
    May 7 2025|X. Jung|Dr Rowe|Check-up|20|45|Care plan
    May 14 2025|Y. Kirby|Dr Sethi|Filling|50|155|Insurer
    May 21 2025|Z. Lamb|Dr Rowe|Extraction|60|210|Insurer
    May 28 2025|A. Mehta|Dr Toomey|Check-up|25|50|Private
  labels: |
    Visit Date => Appointment|Seen On|Day
    Patient => Name|Client|Person Seen
    Dentist => Clinician|Provider|Treated By ; Nurse|Surgery Room
    Treatment => Procedure|Work Done|Service ; Tooth|Referral Source
    Minutes => Chair Time|Duration|Mins ; Minutes Waited|X-rays Taken
    Fee => Charge|Price|Billed ; Lab Fee|Deposit|Discount
    Check-up => Examination|Routine exam|Recall visit ; Whitening|Root canal
    Filling => Restoration|Cavity repair|Composite ; Denture|Braces
    Extraction => Tooth removal|Tooth out|Exo ; Implant|Veneer
    Private => Self-pay|Out of pocket|Own funds ; NHS|Charity
    Insurer => Insurance|Third-party cover|Policy claim ; Government|Employer
    Care plan => Membership scheme|Monthly subscription|Practice plan ; Finance loan|Legal aid
  questions: |
    What did Haas have done? => cell("V. Haas", "Treatment")
    + how long did it take? => cell("V. Haas", "Minutes")
    Who treated patient Kirby? => cell("Y. Kirby", "Dentist")
    Who treated patient Nolan? => none
    How much did Dr Sethi bring in? => sum(where(column("Fee"), "Dr Sethi"))
    How much did Dr Upton bring in? => none
    How many check-ups did we do? => count(where(rows(), "Check-up"))
    How many root canals did we do? => none
    What do we charge for a filling on average? => mean(where(column("Fee"), "Filling"))
    Which dentist saw the most patients? => argmax(count_by(rows(), "Dentist"))
    What was April's income? => sum(where(column("Fee"), q("April")))
    + from private patients only => sum(where(column("Fee"), q("April"), "Private"))
    If fees rise 5%, what would Costa's crown cost? => cell("Q. Costa", "Fee") * (1 + q("5%"))
    What share of fees does insurance cover? => sum(where(column("Fee"), "Insurer")) / sum(column("Fee")) ; percent
    How old is patient Egan? => none
    Income per procedure, please. => items(sum_by(column("Fee"), "Treatment"))
    Whose appointment was the shortest? => cells("Patient", bottom(column("Minutes"), 1))
    How many appointments lasted over 45 minutes? => count(column("Minutes") > q("45"))
    + exactly 30 minutes? => count(column("Minutes") == q("30"))
    If the insurer pays only 85%, what do we get from them? => sum(where(column("Fee"), "Insurer")) * q("85%")
    Has Dr Toomey done any extractions? => any(where(rows(), "Dr Toomey", "Extraction"))
    What's the median fee per visit? => median(column("Fee"))
    How many patients came in February? => none
    How much chair time did Dr Rowe have? => sum(where(column("Minutes"), "Dr Rowe"))
    When did Frey come in? => cell("T. Frey", "Visit Date")
    Was May's income lower than March's? => sum(where(column("Fee"), q("May"))) < sum(where(column("Fee"), q("March")))
    What would 8 cleanings at Dale's fee make? => cell("R. Dale", "Fee") * q("8")
    Which treatment takes longest on average? => argmax(mean_by(column("Minutes"), "Treatment"))
    What were the lab costs for crowns? => none
    Who paid the two highest fees? => cells("Patient", top(column("Fee"), q("two")))
    How much more did Dr Rowe earn than Dr Toomey? => sum(where(column("Fee"), "Dr Rowe")) - sum(where(column("Fee"), "Dr Toomey"))
    Which patients are on the care plan? => cells("Patient", where(rows(), "Care plan"))
    + what did their visits total? => sum(where(column("Fee"), "Care plan"))
    Waive Lamb's fee and what's our total? => sum(column("Fee")) - cell("Z. Lamb", "Fee")
    When is Birk's next appointment? => none
    What do we earn per minute overall? => sum(column("Fee")) / sum(column("Minutes"))
    How many visits were there each month? => items(count_by(rows(), monthly("Visit Date")))
    How many kinds of treatment are listed? => distinct(rows(), "Treatment")
    Did any visit cost under 40? => any(column("Fee") < q("40"))
    How much was Mehta billed? => cell("A. Mehta", "Fee")
- owner: Oxbow Creative Agency
  table: |
    Software|Category|Owner|Billing|Renewal Date|Licences|Annual Cost
    Sketchly|Design|Maeve|Yearly|2025-01-31|8|2,880
    Chatterbox|Messaging|Nikhil|Monthly|2025-02-15|25|2,100
    Ledgerly|Finance|Orla|Yearly|2025-03-20|3|1,260
    Vaultbox|Storage|Nikhil|Yearly|2025-04-14|25|3,750
    Motionkit|Design|Maeve|Monthly|2025-05-22|4|2,640
    Meetwell|Messaging|Nikhil|Yearly|2025-06-30|12|1,800
    Paystream|Finance|Orla|Monthly|2025-07-17|2|840
    Fontshelf|Design|Maeve|Yearly|2025-08-25|10|950
    Leadloop|Marketing|Pedro|Monthly|2025-09-18|5|4,500
    Mailwing|Marketing|Pedro|Yearly|2025-10-27|1|720
    Backupper|Storage|Nikhil|Yearly|2025-10-31|1|1,140
    Stockshot|Design|Pedro|Monthly|2025-12-15|6|2,160
  labels: |
    Category => Type|Function|Used For ; Vendor Country|Risk Level
    Owner => Responsible|Admin|Internal Contact ; Reseller|Client
    Billing => Payment Cycle|Charged|Invoice Frequency ; Hosting|Plan Tier
    Renewal Date => Renews On|Next Due|Expiry
    Licences => Seats|Users|Licenses ; Support Tickets|Integrations
    Annual Cost => Yearly Spend|Price p.a.|12-Month Fee ; Setup Cost|Annual Saving|Exit Penalty
    Design => Creative Tools|Graphics|Artwork ; HR|Security
    Messaging => Chat|Comms|Team Communication ; Analytics|Legal
    Storage => File Hosting|Cloud Drive|Backup & Files ; Time Tracking|Recruitment
    Marketing => Promotion|Campaigns|Mktg ; Helpdesk|Development
    Yearly => Annual|Per Annum|Every 12 Months ; Quarterly|One-off
    Monthly => Per Month|Every 30 Days|Mthly ; Weekly|Per Use
  questions: |
    When does Vaultbox come up for renewal? => cell("Vaultbox", "Renewal Date")
    What do we pay for Leadloop a year? => cell("Leadloop", "Annual Cost")
    + and per month? => cell("Leadloop", "Annual Cost") / 12
    What do we pay for Taskpilot a year? => none
    What's our yearly software spend? => sum(column("Annual Cost"))
    How many seats do we have on Meetwell? => cell("Meetwell", "Licences")
    How many Meetwell seats are unused? => none
    Which subscription costs the most? => argmax(column("Annual Cost"))
    + and per licence? => argmax(column("Annual Cost") / column("Licences"))
    How much goes on design tools? => sum(where(column("Annual Cost"), "Design"))
    How much goes on security tools? => none
    What renews in October? => labels(where(rows(), q("October")))
    If we cancel Motionkit, what's the annual total? => sum(column("Annual Cost")) - cell("Motionkit", "Annual Cost")
    Who is responsible for Fontshelf? => cell("Fontshelf", "Owner")
    How many tools are billed monthly? => count(where(rows(), "Monthly"))
    How many tools are billed quarterly? => none
    What's one Sketchly licence cost per year? => cell("Sketchly", "Annual Cost") / cell("Sketchly", "Licences")
    Show the cost for each owner. => items(sum_by(column("Annual Cost"), "Owner"))
    Chatterbox is going up 18%, what's the new price? => cell("Chatterbox", "Annual Cost") * (1 + q("18%"))
    Which tools have just one licence? => labels(column("Licences") == 1)
    What percentage of spend is storage? => sum(where(column("Annual Cost"), "Storage")) / sum(column("Annual Cost")) ; percent
    How much does Rachel's software cost? => none
    What is the median annual cost? => median(column("Annual Cost"))
    How much is up for renewal in Q3? => sum(where(column("Annual Cost"), q("Q3")))
    + and Q2? => sum(where(column("Annual Cost"), q("Q2")))
    Is Ledgerly cheaper than Backupper? => cell("Ledgerly", "Annual Cost") < cell("Backupper", "Annual Cost")
    What would 15% off the monthly-billed tools save? => sum(where(column("Annual Cost"), "Monthly")) * q("15%")
    What renews in 2027? => none
    Which category is the cheapest overall? => argmin(sum_by(column("Annual Cost"), "Category"))
    How many subscriptions cost more than 2,000? => count(column("Annual Cost") > q("2,000"))
    What do Maeve's yearly plans cost? => sum(where(column("Annual Cost"), "Maeve", "Yearly"))
    Add 3 seats to Stockshot, how many is that? => cell("Stockshot", "Licences") + q("3")
    What's the notice period on Paystream? => none
    How much more is Marketing than Messaging? => sum(where(column("Annual Cost"), "Marketing")) - sum(where(column("Annual Cost"), "Messaging"))
    What are our four priciest tools? => labels(top(column("Annual Cost"), q("four")))
    + what do they cost together? => sum(top(column("Annual Cost"), q("four")))
    How many licences does Nikhil manage? => sum(where(column("Licences"), "Nikhil"))
    Does Orla own any design software? => any(where(rows(), "Orla", "Design"))
    What does the average subscription cost us? => mean(column("Annual Cost"))
    How often are we billed for Mailwing? => cell("Mailwing", "Billing")
- owner: Garrick Tool Hire
  table: |
    Contract|Out|Customer|Equipment|Weeks|Weekly Rate|Deposit|Returned
    H-701|17 Mar 2025|Baxter Build|Mini digger|3|420|500|Yes
    H-702|25 Mar 2025|Cole Roofing|Scaffold tower|6|65|150|Yes
    H-703|8 Apr 2025|Dane Gardens|Chipper|1|280|300|Yes
    H-704|16 Apr 2025|Baxter Build|Mixer|8|35|50|Yes
    H-705|29 Apr 2025|Elgin Paving|Mini digger|2|440|500|Yes
    H-706|9 May 2025|Cole Roofing|Generator|4|110|200|Yes
    H-707|21 May 2025|Elgin Paving|Mixer|5|38|50|No
    H-708|30 May 2025|Dane Gardens|Mini digger|1|460|600|Yes
    H-709|6 Jun 2025|Baxter Build|Scaffold tower|12|58|150|No
    H-710|13 Jun 2025|Frost Events|Generator|2|125|250|Yes
    H-711|20 Jun 2025|Baxter Build|Generator|7|105|200|No
    H-712|27 Jun 2025|Dane Gardens|Chipper|3|265|300|No
  labels: |
    Contract => Agreement|Hire No|Ticket
    Out => Hire Start|Collected|Date Issued
    Customer => Hirer|Client|Account
    Equipment => Item|Plant|Kit ; Depot|Served By
    Weeks => Hire Length|Duration (wks)|Period ; Units|Weeks Overdue
    Weekly Rate => Price per Week|7-Day Charge|Hire/wk ; Delivery Charge|Weekly Insurance
    Deposit => Bond|Security|Held Upfront ; Fuel Charge|Damage Bill|Cleaning Fee
    Returned => Back In|Off-Hired|Brought Back ; Invoiced|Damaged
    Mini digger => Compact excavator|Micro excavator|Small digger ; Mini dumper|Plate compactor
    Scaffold tower => Access platform|Mobile scaffolding|Alloy tower ; Lighting tower|Floor sander
    Mixer => Cement mixer|Concrete drum|Mortar machine ; Breaker|Pressure washer
    Generator => Genset|Portable power unit|Genny ; Compressor|Dehumidifier
  questions: |
    What went out on contract H-706? => cell("H-706", "Equipment")
    + to whom? => cell("H-706", "Customer")
    What's the hire charge on H-709? => cell("H-709", "Weeks") * cell("H-709", "Weekly Rate")
    What's the damage charge on H-709? => none
    How many hires haven't come back yet? => count(where(rows(), "No"))
    + how much deposit are we holding on them? => sum(where(column("Deposit"), "No"))
    How much have the mini diggers earned? => sum(where(column("Weeks") * column("Weekly Rate"), "Mini digger"))
    How much have the dumpers earned? => none
    Who hires from us most often? => argmax(count_by(rows(), "Customer"))
    What's a generator per week, on average? => mean(where(column("Weekly Rate"), "Generator"))
    If H-707 runs 3 weeks longer, what's the extra charge? => cell("H-707", "Weekly Rate") * q("3")
    Which contract is the longest? => argmax(column("Weeks"))
    How many contracts started in June? => count(where(rows(), q("June")))
    How many contracts started in August? => none
    Show hire revenue per customer. => items(sum_by(column("Weeks") * column("Weekly Rate"), "Customer"))
    Is H-711 back yet? => cell("H-711", "Returned")
    What deposits has Gault Drainage paid? => none
    What deposits has Dane Gardens paid? => sum(where(column("Deposit"), "Dane Gardens"))
    What would H-701's weekly rate be with 15% off? => cell("H-701", "Weekly Rate") * (1 - q("15%"))
    Which hires cost over 400 a week? => cells("Contract", column("Weekly Rate") > q("400"))
    What's the median hire period? => median(column("Weeks"))
    Has Cole Roofing ever hired a mixer? => any(where(rows(), "Cole Roofing", "Mixer"))
    Which machine has been out the most weeks? => argmax(sum_by(column("Weeks"), "Equipment"))
    + and the fewest? => argmin(sum_by(column("Weeks"), "Equipment"))
    Which yard did H-703 go from? => none
    What percent of contracts have been returned? => count(where(rows(), "Yes")) / count(rows()) ; percent
    If we doubled deposits, what would they total? => sum(column("Deposit")) * 2
    How many contracts had a deposit of 500? => count(column("Deposit") == q("500"))
    How many weeks has Baxter Build got on unreturned hires? => sum(where(column("Weeks"), "Baxter Build", "No"))
    What did we earn from hires in 2024? => none
    When did Frost Events take the generator? => cell("Frost Events", "Out")
    Did May's contracts earn more than April's? => sum(where(column("Weeks") * column("Weekly Rate"), q("May"))) > sum(where(column("Weeks") * column("Weekly Rate"), q("April")))
    Which contract is worth the most? => argmax(column("Weeks") * column("Weekly Rate"))
    + how much? => max(column("Weeks") * column("Weekly Rate"))
    Keep 80 of H-705's deposit, what do we hand back? => cell("H-705", "Deposit") - q("80")
    How much did we charge for delivery? => none
    What's the second lowest weekly rate? => small(column("Weekly Rate"), q("second"))
    How many more weeks were towers hired than mixers? => sum(where(column("Weeks"), "Scaffold tower")) - sum(where(column("Weeks"), "Mixer"))
    How many firms have hired from us? => distinct(rows(), "Customer")
    What are all the contracts worth together? => sum(column("Weeks") * column("Weekly Rate"))
- owner: Zephyr Conference Organisers
  table: |
    Attendee|Company|Registered|Ticket Type|Tickets|Amount Paid|Country
    Aiko Sano|Helix Bio|2025-01-14|Early bird|2|380|Japan
    Bram Visser|Polder Tech|2025-01-27|Early bird|4|760|Netherlands
    Cleo Martin|Rive Labs|2025-02-13|Student|1|60|France
    Dario Conti|Helix Bio|2025-02-21|Early bird|1|190|Italy
    Eva Smit|Polder Tech|2025-03-10|Regular|3|810|Netherlands
    Fabien Roux|Rive Labs|2025-03-19|VIP|1|520|France
    Gina Russo|Stella Pharma|2025-03-28|Regular|5|1,350|Italy
    Haru Endo|Helix Bio|2025-04-08|VIP|2|1,040|Japan
    Iris Bakker|Stella Pharma|2025-04-16|Student|2|120|Netherlands
    Jules Petit|Rive Labs|2025-04-23|Regular|1|270|France
    Kenji Ueda|Polder Tech|2025-04-30|Regular|6|1,620|Japan
    Luca Greco|Stella Pharma|2025-05-13|Student|3|180|Italy
    Manon Blanc|Helix Bio|2025-05-22|Regular|2|540|France
  labels: |
    Attendee => Delegate|Participant|Name
    Company => Organisation|Employer|Firm ; Job Title|Hotel
    Registered => Booked On|Sign-up Date|Enrolled
    Ticket Type => Pass|Rate Category|Admission Class ; Diet|Track
    Tickets => Places|Passes Bought|Qty ; Hotel Nights|Workshops
    Amount Paid => Payment|Fees Received|Spend ; Amount Refunded|Travel Grant|VAT
    Country => Nation|From|Home Country ; Language|Industry
    Early bird => Advance rate|Early booking|Pre-sale ; Exhibitor|Press
    Student => Undergrad/postgrad|Scholar rate|In education ; Speaker|Sponsor
    Regular => Standard|Full price|General admission ; Online only|Volunteer
    VIP => Premium|Top-tier pass|Platinum ; Day pass|Crew
  questions: |
    How many tickets have we sold? => sum(column("Tickets"))
    + how many were VIP? => sum(where(column("Tickets"), "VIP"))
    How many day passes have we sold? => none
    Who does Gina Russo work for? => cell("Gina Russo", "Company")
    How much did Eva Smit pay? => cell("Eva Smit", "Amount Paid")
    + per ticket? => cell("Eva Smit", "Amount Paid") / cell("Eva Smit", "Tickets")
    Which hotel is Eva Smit staying at? => none
    What's the revenue from early birds? => sum(where(column("Amount Paid"), "Early bird"))
    Which firm bought the most tickets? => argmax(sum_by(column("Tickets"), "Company"))
    How many bookings are from France? => count(where(rows(), "France"))
    How many bookings are from Belgium? => none
    If the platform keeps 3%, what do we receive? => sum(column("Amount Paid")) * (1 - q("3%"))
    How much did we take in March? => sum(where(column("Amount Paid"), q("March")))
    Who made the largest payment? => argmax(column("Amount Paid"))
    Tickets by type, please. => items(sum_by(column("Tickets"), "Ticket Type"))
    When did Noah Keller sign up? => none
    When did Haru Endo sign up? => cell("Haru Endo", "Registered")
    What's the average spend per booking? => mean(column("Amount Paid"))
    Lunch is 28 a ticket, what will that cost? => sum(column("Tickets")) * q("28")
    Who booked more than 3 places? => labels(column("Tickets") > q("3"))
    What percent of revenue comes from Japan? => sum(where(column("Amount Paid"), "Japan")) / sum(column("Amount Paid")) ; percent
    Did Stella Pharma buy any VIP tickets? => any(where(rows(), "Stella Pharma", "VIP"))
    How much sponsorship did Helix Bio give? => none
    What's the median payment? => median(column("Amount Paid"))
    How many regular tickets did Polder Tech take? => sum(where(column("Tickets"), "Regular", "Polder Tech"))
    + for how much? => sum(where(column("Amount Paid"), "Regular", "Polder Tech"))
    If Kenji cancels, how many tickets are sold? => sum(column("Tickets")) - cell("Kenji Ueda", "Tickets")
    Which month had the most registrations? => argmax(count_by(rows(), monthly("Registered")))
    How many registered in July? => none
    Did Italy pay more than the Netherlands? => sum(where(column("Amount Paid"), "Italy")) > sum(where(column("Amount Paid"), "Netherlands"))
    How many people bought just one ticket? => count(column("Tickets") == 1)
    Which country is second by tickets? => arglarge(sum_by(column("Tickets"), "Country"), q("second"))
    With 150 seats in the hall, how many would be free? => q("150") - sum(column("Tickets"))
    How many attendees are vegetarian? => none
    Who was the first to register? => cells("Attendee", first(rows(), 1))
    How much more did Regular raise than VIP? => sum(where(column("Amount Paid"), "Regular")) - sum(where(column("Amount Paid"), "VIP"))
    Which attendees hold student tickets? => labels(where(rows(), "Student"))
    + what did they pay in all? => sum(where(column("Amount Paid"), "Student"))
    How many tickets sold before March? => sum(where(column("Tickets"), before(q("March"))))
    Show what each company paid. => items(sum_by(column("Amount Paid"), "Company"))
