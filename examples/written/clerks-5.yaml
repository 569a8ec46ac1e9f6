- owner: Moorland Feed Merchants
  table: |
    inv_no|inv_date|customer_name|product|qty|unit_price|amount|status
    A-910|2024-07-04|High Tor Farm|Layer pellets|40|12.50|500.00|paid
    A-911|2024-07-15|Combe Stables|Hay bales|120|6.00|720.00|paid
    A-912|2024-07-26|Leat Dairy|Cattle cake|80|14.25|1140.00|paid
    A-913|2024-08-06|High Tor Farm|Sheep nuts|50|11.00|550.00|paid
    A-914|2024-08-19|Warren Smallholding|Layer pellets|10|13.00|130.00|unpaid
    A-915|2024-08-29|Leat Dairy|Hay bales|200|5.50|1100.00|paid
    A-916|2024-09-10|Combe Stables|Hay bales|90|6.20|558.00|unpaid
    A-917|2024-09-23|Leat Dairy|Cattle cake|100|14.00|1400.00|unpaid
    A-918|2024-10-03|Warren Smallholding|Sheep nuts|12|11.75|141.00|paid
    A-919|2024-10-17|High Tor Farm|Cattle cake|30|14.80|444.00|unpaid
    A-920|2024-10-28|Combe Stables|Layer pellets|8|13.50|108.00|paid
    A-921|2024-11-12|High Tor Farm|Sheep nuts|70|10.90|763.00|unpaid
    A-922|2024-11-25|Leat Dairy|Hay bales|150|5.80|870.00|unpaid
  labels: |
    inv_no => bill_ref|invoice_id|doc_number
    inv_date => billed_on|issued|invoice_date
    customer_name => client|buyer|account_name
    product => item|goods|feed_line ; haulier|depot
    qty => units|quantity|number_sold ; miles|qty_returned
    unit_price => price_each|rate|per_item ; unit_weight|carriage
    amount => line_total|value|sum_billed
    status => state|payment_position|settlement ; channel|sales_rep
    Hay bales => Baled hay|Dried grass forage|Small-bale hay ; Straw bales|Wood shavings
    Cattle cake => Cow concentrate|Dairy nuts|Cattle compound feed ; Cattle drench|Pig meal
    Sheep nuts => Ewe pellets|Ewe rolls|Sheep feed ; Pony nuts|Salt licks
    unpaid => outstanding|owing|open ; void|refunded
  questions: |
    what is the total amount invoiced => sum(column("amount"))
    how much does leat dairy owe => sum(where(column("amount"), "Leat Dairy", "unpaid"))
    + and high tor farm => sum(where(column("amount"), "High Tor Farm", "unpaid"))
    how much does brook cottage owe => none
    how many bales of hay did we sell => sum(where(column("qty"), "Hay bales"))
    how many bales of straw did we sell => none
    who is invoice A-916 for => cell("A-916", "customer_name")
    + has it been paid => cell("A-916", "status")
    when is invoice A-916 due => none
    which product brings in most money => argmax(sum_by(column("amount"), "product"))
    average price of sheep nuts => mean(where(column("unit_price"), "Sheep nuts"))
    number of unpaid invoices in october => count(where(rows(), "unpaid", q("october")))
    what if cattle cake sales went up 15% => sum(where(column("amount"), "Cattle cake")) * (1 + q("15%"))
    sales by customer, all of them => items(sum_by(column("amount"), "customer_name"))
    how many invoices were voided => none
    which invoice has the highest quantity => argmax(column("qty"))
    what percent of the total is unpaid => sum(where(column("amount"), "unpaid")) / sum(column("amount")) ; percent
    any invoices for less than 100 => any(column("amount") < q("100"))
    what would A-913 be at 12 each => cell("A-913", "qty") * q("12")
    how much did we bill in q3 => sum(where(column("amount"), q("q3")))
    + and q4 => sum(where(column("amount"), q("q4")))
    how much did we bill in q1 => none
    median quantity on an invoice => median(column("qty"))
    who buys the least from us by value => argmin(sum_by(column("amount"), "customer_name"))
    did combe stables buy cattle cake => any(where(rows(), "Combe Stables", "Cattle cake"))
    vat on the layer pellets => none
    total if we knock 50 off A-917 => sum(column("amount")) - q("50")
    list invoices of 1000 or more => cells("inv_no", column("amount") >= q("1000"))
    difference between august and july sales => sum(where(column("amount"), q("august"))) - sum(where(column("amount"), q("july")))
    what was the date of A-920 => cell("A-920", "inv_date")
    biggest invoice that is still unpaid => argmax(where(column("amount"), "unpaid"))
    + how much is it for => max(where(column("amount"), "unpaid"))
    how many sheep nuts are in stock => none
    a 2% late fee on unpaid invoices would be what => sum(where(column("amount"), "unpaid")) * q("2%")
    which month had the lowest billing => argmin(sum_by(column("amount"), monthly("inv_date")))
    how many different products does high tor farm buy => distinct(where(rows(), "High Tor Farm"), "product")
    top 3 invoices by amount => items(top(column("amount"), q("3")))
    price per unit on A-919 => cell("A-919", "unit_price")
    average invoice for combe stables => mean(where(column("amount"), "Combe Stables"))
    quantity sold of each product => items(sum_by(column("qty"), "product"))
- owner: Castellan Security Group
  table: |
    Monthly payroll, May 2025

    Staff No|Name|Grade|Location|Basic Pay|Overtime|Deductions|Net Pay
    E11|Arjun Nair|Supervisor|Docks|3,100|240|780|2,560
    E12|Bridget Coe|Guard|Arena|2,150|410|520|2,040
    E13|Conor Healy|Guard|Docks|2,150|0|430|1,720
    E14|Delphine Aka|Manager|Campus|4,200|0|1,150|3,050
    E15|Emil Novy|Guard|Campus|2,080|325|480|1,925
    E16|Farah Yusuf|Supervisor|Arena|3,050|180|750|2,480
    E17|Gareth Pugh|Guard|Docks|2,220|590|610|2,200
    E18|Hilda Stroud|Trainee|Campus|1,780|0|290|1,490
    E19|Ikenna Udo|Guard|Arena|2,100|270|470|1,900
    E20|Jolanta Wik|Supervisor|Campus|2,980|120|700|2,400
    E21|Kofi Darko|Trainee|Docks|1,750|150|320|1,580
    E22|Lewis Bain|Guard|Docks|2,190|360|530|2,020
  labels: |
    Name => Employee|Staff Member|Full Name
    Grade => Rank|Role|Level ; Shift|Licence Type
    Location => Site|Posting|Assignment ; Home Town|Bank
    Basic Pay => Base Salary|Standard Wage|Regular Earnings ; Holiday Pay|Travel Expenses
    Overtime => OT Pay|Extra Hours|O/T ; Bonus|Uniform Allowance
    Deductions => Withheld|Stoppages|Taken Off ; Employer NI|Reimbursements
    Net Pay => Take-Home|Paid to Bank|In Hand
    Supervisor => Team Leader|Shift Lead|Chargehand ; Dog Handler|Driver
    Guard => Security Officer|Watchman|Patrol Officer ; Receptionist|Locksmith
    Manager => Mgr|Site Head|Management ; Alarm Engineer|Clerk
    Trainee => Apprentice|Learner|Recruit in Training ; Trainer|Consultant
    Docks => Port|Harbour|Wharf ; Airport|Hospital
    Arena => Stadium|Events Venue|Concert Bowl ; Mall|Courthouse
  questions: |
    What does Farah take home? => cell("Farah Yusuf", "Net Pay")
    + and before deductions? => cell("Farah Yusuf", "Basic Pay") + cell("Farah Yusuf", "Overtime")
    What was Farah's take-home in April? => none
    How much overtime did we pay out? => sum(column("Overtime"))
    + at the Docks? => sum(where(column("Overtime"), "Docks"))
    How much commission did we pay out? => none
    Who earned the most overtime? => cells("Name", top(column("Overtime"), 1))
    What's a guard's average base salary? => mean(where(column("Basic Pay"), "Guard"))
    What's a cleaner's average base salary? => none
    How many staff got no overtime? => count(column("Overtime") == 0)
    How much would a 4% rise add to total basic pay? => sum(column("Basic Pay")) * q("4%")
    Where does Emil Novy work? => cell("Emil Novy", "Location")
    Net pay for each site, please. => items(sum_by(column("Net Pay"), "Location"))
    How much was withheld from Gareth? => cell("Gareth Pugh", "Deductions")
    How many staff work at the Airport? => none
    Who takes home less than 1,800? => cells("Name", column("Net Pay") < q("1,800"))
    Overtime is what percent of basic pay? => sum(column("Overtime")) / sum(column("Basic Pay")) ; percent
    If Hilda gets 200 extra, what's her net? => cell("Hilda Stroud", "Net Pay") + q("200")
    Which employee is number E19? => cell("E19", "Name")
    What's the median take-home pay? => median(column("Net Pay"))
    Does Bridget net more than Lewis? => cell("Bridget Coe", "Net Pay") > cell("Lewis Bain", "Net Pay")
    What is Martin Kemp's net pay? => none
    How many guards are at the Arena? => count(where(rows(), "Guard", "Arena"))
    + what are their total deductions? => sum(where(column("Deductions"), "Guard", "Arena"))
    Which grade costs the most in basic pay? => argmax(sum_by(column("Basic Pay"), "Grade"))
    What's Delphine's yearly basic salary? => cell("Delphine Aka", "Basic Pay") * 12
    If overtime were halved, what would it cost? => sum(column("Overtime")) / 2
    Who has a basic of exactly 2,150? => cells("Name", column("Basic Pay") == q("2,150"))
    What is Conor's tax code? => none
    How much more do supervisors average than guards, net? => mean(where(column("Net Pay"), "Supervisor")) - mean(where(column("Net Pay"), "Guard"))
    Who are the three lowest paid, net? => cells("Name", bottom(column("Net Pay"), q("three")))
    Did any trainee do overtime? => any(where(column("Overtime"), "Trainee") > 0)
    How much goes out to staff in net pay? => sum(column("Net Pay"))
    + without the manager? => sum(where(column("Net Pay"), not "Manager"))
    What would 3 more trainees on Kofi's basic cost? => cell("Kofi Darko", "Basic Pay") * q("3")
    How many shifts did Ikenna work? => none
    Headcount at each grade? => items(count_by(rows(), "Grade"))
    What's the second highest deduction? => large(column("Deductions"), q("second"))
    What position does Jolanta hold? => cell("Jolanta Wik", "Grade")
    Which location has the least overtime? => argmin(sum_by(column("Overtime"), "Location"))
- owner: Lakeshore Pharmacy Wholesale
  table: |
    Product|Group|Bin|Last Counted|Qty on Hand|Cost Price|Sell Price
    Bandages|First aid|A1|01/14/2025|340|0.80|1.50
    Antiseptic|First aid|A2|01/14/2025|125|2.10|3.60
    Cough syrup|Medicines|B1|01/28/2025|88|3.40|5.95
    Aspirin|Medicines|B2|02/18/2025|610|0.55|1.20
    Allergy tablets|Medicines|B3|02/18/2025|0|1.90|4.25
    Vitamin C|Supplements|C1|02/25/2025|270|2.60|5.50
    Fish oil|Supplements|C2|03/13/2025|64|5.20|9.80
    Iron tablets|Supplements|C3|03/13/2025|150|1.75|3.90
    Thermometer|Devices|D1|03/20/2025|45|6.50|12.00
    Pressure monitor|Devices|D2|03/20/2025|12|24.00|42.00
    Sunscreen|Skincare|E1|03/27/2025|196|4.30|8.50
    Hand cream|Skincare|E2|03/27/2025|150|1.60|3.20
    Eye drops|Medicines|B4|03/31/2025|73|2.25|4.75
  labels: |
    Product => Item|Line|Description
    Group => Category|Class|Range ; Supplier|Pack Type
    Bin => Shelf|Slot|Storage Location ; Batch|Tax Code
    Last Counted => Stocktake Date|Checked On|Latest Count
    Qty on Hand => In Stock|Units Held|SOH ; Qty on Order|Reorder Point|Expired Units
    Cost Price => Buy-In|Unit Cost|We Pay ; Freight per Unit|Rebate
    Sell Price => Charged to Customers|List|Selling Rate ; Competitor Price|Duty
    Bandages => Wound wraps|Crepe dressings|Gauze rolls ; Tweezers|Ice packs
    Antiseptic => Wound disinfectant|Germ-killing solution|Antiseptic liquid ; Antacid|Burn gel
    Aspirin => Acetylsalicylic acid|ASA tablets|Aspirin 300mg ; Ibuprofen|Laxative
    Vitamin C => Ascorbic acid|Vit C|C tablets ; Vitamin D|Zinc
    Fish oil => Omega-3|EPA/DHA capsules|Marine oil softgels ; Castor oil|Probiotics
    Iron tablets => Ferrous sulfate|Iron pills|Fe supplement ; Calcium tablets|Folic acid
    Thermometer => Temperature probe|Fever reader|Digital thermometer ; Nebulizer|Glucose meter
    Pressure monitor => BP machine|Sphygmomanometer|Blood pressure cuff ; Baby monitor|Pulse oximeter
    Sunscreen => Sunblock|SPF lotion|Sun cream ; Insect repellent|Lip balm
    Hand cream => Hand lotion|Moisturizer for hands|Hand balm ; Hand sanitizer|Face wash
    First aid => Wound care|Emergency supplies|Dressings & antiseptics ; Baby|Dental
    Medicines => Drugs|Pharmaceuticals|OTC remedies ; Cosmetics|Confectionery
    Supplements => Vitamins & minerals|Nutritionals|VMS ; Haircare|Fragrance
    Devices => Instruments|Medical equipment|Diagnostics ; Hosiery|Pet health
    Skincare => Creams & lotions|Dermatology|Skin products ; Footwear|Oral hygiene
  questions: |
    Where do we keep the fish oil? => cell("Fish oil", "Bin")
    What do we sell sunscreen for? => cell("Sunscreen", "Sell Price")
    + and what do we buy it for? => cell("Sunscreen", "Cost Price")
    + so what's the profit on each? => answer(2) - answer(1)
    What do we sell shampoo for? => none
    What's the stock worth at cost? => sum(column("Qty on Hand") * column("Cost Price"))
    + and at retail? => sum(column("Qty on Hand") * column("Sell Price"))
    When does the cough syrup expire? => none
    Is anything out of stock? => any(column("Qty on Hand") == 0)
    How many units of medicines are there? => sum(where(column("Qty on Hand"), "Medicines"))
    How many units of baby care are there? => none
    Which product makes the most profit per unit? => argmax(column("Sell Price") - column("Cost Price"))
    What would 200 aspirin cost us? => cell("Aspirin", "Cost Price") * q("200")
    Which lines have fewer than 70 left? => labels(column("Qty on Hand") < q("70"))
    Average selling price of supplements? => mean(where(column("Sell Price"), "Supplements"))
    Who supplies the thermometers? => none
    Stock value at cost by group, please. => items(sum_by(column("Qty on Hand") * column("Cost Price"), "Group"))
    What's the margin on hand cream, in percent? => (cell("Hand cream", "Sell Price") - cell("Hand cream", "Cost Price")) / cell("Hand cream", "Sell Price") ; percent
    Mark the pressure monitor down 20%, what's the price? => cell("Pressure monitor", "Sell Price") * (1 - q("20%"))
    When were the bandages last checked? => cell("Bandages", "Last Counted")
    How many products were counted in March? => count(where(rows(), q("March")))
    How many products were counted in May? => none
    What's the cheapest item to buy in? => argmin(column("Cost Price"))
    What is the median quantity held? => median(column("Qty on Hand"))
    Do we have as many iron tablets as hand creams? => cell("Iron tablets", "Qty on Hand") >= cell("Hand cream", "Qty on Hand")
    After shipping 90 Vitamin C, how many are left? => cell("Vitamin C", "Qty on Hand") - q("90")
    How many eye drops are on order? => none
    What's in bin D1? => cell("D1", "Product")
    Which group has the most product lines? => argmax(count_by(rows(), "Group"))
    What share of units is first aid? => sum(where(column("Qty on Hand"), "First aid")) / sum(column("Qty on Hand")) ; percent
    How many products sell for more than 5? => count(column("Sell Price") > q("5"))
    + name them => labels(column("Sell Price") > q("5"))
    If antiseptic cost 0.30 more, what would we pay each? => cell("Antiseptic", "Cost Price") + q("0.30")
    What's the reorder point for aspirin? => none
    Which item do we hold the second most of? => arglarge(column("Qty on Hand"), q("second"))
    How many more skincare units than devices? => sum(where(column("Qty on Hand"), "Skincare")) - sum(where(column("Qty on Hand"), "Devices"))
    What would all our thermometers sell for? => cell("Thermometer", "Qty on Hand") * cell("Thermometer", "Sell Price")
    What's the dearest medicine we sell? => argmax(where(column("Sell Price"), "Medicines"))
    Which products have exactly 150 in stock? => labels(column("Qty on Hand") == q("150"))
    How many products are on this list? => count(rows())
- owner: St Brannock Parish Office
  table: |
    Hall bookings
    Date|Hirer|Room|Event|Hours|Charge (£)|Invoiced
    14 Sep 2024|Little Steps|Main Hall|Class|2|44|Yes
    21 Sep 2024|Mr Odell|Main Hall|Party|5|150|Yes
    25 Sep 2024|Garden Society|Annexe|Meeting|2|24|Yes
    5 Oct 2024|Little Steps|Main Hall|Class|3|66|Yes
    16 Oct 2024|Yoga with Pam|Studio|Class|1.5|27|Yes
    26 Oct 2024|Mrs Quigley|Main Hall|Wedding|10|420|Yes
    30 Oct 2024|Garden Society|Annexe|Meeting|2.5|30|No
    9 Nov 2024|Little Steps|Studio|Class|2|36|Yes
    20 Nov 2024|Yoga with Pam|Studio|Class|3|54|No
    23 Nov 2024|Ms Rahman|Annexe|Party|4|72|Yes
    7 Dec 2024|Garden Society|Main Hall|Party|6|180|No
    14 Dec 2024|Little Steps|Main Hall|Party|4|120|No
    18 Dec 2024|Yoga with Pam|Studio|Class|1|18|No
  labels: |
    Date => Booked For|Day|When
    Hirer => Booked By|Customer|Renter
    Room => Space|Venue|Area Hired ; Keyholder|Time Slot
    Event => Occasion|Purpose|Use ; Layout|Payment Method
    Hours => Duration|Length|Time Booked ; Guests|Tables
    Charge (£) => Fee (£)|Price (£)|Hire Cost (£) ; Deposit (£)|Cleaning Charge (£)
    Main Hall => Large Hall|Big Room|Great Hall ; Kitchen|Vestry
    Annexe => Extension|Annex|Side Building ; Crypt|Garden
    Studio => Practice Room|Dance Space|Studio Room ; Library|Chapel
    Class => Lesson|Course|Taught Session ; Concert|Jumble Sale
    Party => Celebration|Birthday Do|Social Bash ; Wake|Polling Station
    Wedding => Marriage Reception|Nuptials|Bridal Event ; Christening|Exhibition
  questions: |
    How much has the Main Hall earned? => sum(where(column("Charge (£)"), "Main Hall"))
    + and the Studio? => sum(where(column("Charge (£)"), "Studio"))
    How much has the Kitchen earned? => none
    When is Mrs Quigley's wedding? => cell("Mrs Quigley", "Date")
    How many guests came to the wedding? => none
    How many parties have we hosted? => count(where(rows(), "Party"))
    How many concerts have we hosted? => none
    Who books with us most often? => argmax(count_by(rows(), "Hirer"))
    How much haven't we billed yet? => sum(where(column("Charge (£)"), "No"))
    + how many bookings is that? => count(where(rows(), "No"))
    For how long was the Annexe in use? => sum(where(column("Hours"), "Annexe"))
    What did Mr Odell pay per hour? => cell("Mr Odell", "Charge (£)") / cell("Mr Odell", "Hours")
    If charges go up 8%, what would the total be? => sum(column("Charge (£)")) * (1 + q("8%"))
    What was November's hire income? => sum(where(column("Charge (£)"), q("November")))
    What was January's hire income? => none
    Income by type of event, please. => items(sum_by(column("Charge (£)"), "Event"))
    Which space did Ms Rahman use? => cell("Ms Rahman", "Room")
    How long does a class last on average? => mean(where(column("Hours"), "Class"))
    At £20 an hour, what would Yoga with Pam pay? => sum(where(column("Hours"), "Yoga with Pam")) * q("£20")
    How many bookings were over £100? => count(column("Charge (£)") > q("£100"))
    What has the Chess Club been charged? => none
    Has the Garden Society ever used the Studio? => any(where(rows(), "Garden Society", "Studio"))
    What's the median charge? => median(column("Charge (£)"))
    Weddings make up what percent of income? => sum(where(column("Charge (£)"), "Wedding")) / sum(column("Charge (£)")) ; percent
    Which month had the most hours booked? => argmax(sum_by(column("Hours"), monthly("Date")))
    + and the least? => argmin(sum_by(column("Hours"), monthly("Date")))
    Without the wedding, what would we have earned? => sum(column("Charge (£)")) - sum(where(column("Charge (£)"), "Wedding"))
    What did Little Steps pay for classes? => sum(where(column("Charge (£)"), "Little Steps", "Class"))
    What did heating cost in December? => none
    Who booked for exactly 4 hours? => cells("Hirer", column("Hours") == q("4"))
    Did December beat September for income? => sum(where(column("Charge (£)"), q("December"))) > sum(where(column("Charge (£)"), q("September")))
    Who are our top three hirers by income? => labels(top(sum_by(column("Charge (£)"), "Hirer"), q("three")))
    Add £35 cleaning to Mr Odell's bill, what's the total? => cell("Mr Odell", "Charge (£)") + q("£35")
    What time did Ms Rahman's party start? => none
    How much more did parties earn than classes? => sum(where(column("Charge (£)"), "Party")) - sum(where(column("Charge (£)"), "Class"))
    What's the lowest charge on the list? => min(column("Charge (£)"))
    + whose was it? => cells("Hirer", bottom(column("Charge (£)"), 1))
    How many different hirers have we had? => distinct(rows(), "Hirer")
    How many hours were booked from October to November? => sum(where(column("Hours"), between(q("October"), q("November"))))
    Count the bookings in each room. => items(count_by(rows(), "Room"))
- owner: Trident Auto Sales
  table: |
    Stock No|Make|Body|Sold On|Salesman|Mileage|Bought For|Sold For
    V31|Aurel|Hatchback|16/01/2025|Rick|42,000|6,200|7,650
    V32|Borgan|SUV|29/01/2025|Sabine|28,500|15,400|18,200
    V33|Cresta|Saloon|13/02/2025|Tunde|61,000|7,900|8,750
    V34|Aurel|SUV|24/02/2025|Rick|19,800|17,100|19,900
    V35|Dovra|Hatchback|10/03/2025|Sabine|75,300|3,100|4,250
    V36|Borgan|Estate|21/03/2025|Tunde|54,700|9,600|9,300
    V37|Cresta|Hatchback|31/03/2025|Rick|33,200|8,400|10,100
    V38|Aurel|Saloon|15/04/2025|Sabine|47,900|9,000|11,400
    V39|Dovra|SUV|26/04/2025|Tunde|88,000|6,700|8,150
    V40|Borgan|Hatchback|14/05/2025|Rick|12,400|13,300|15,600
    V41|Aurel|Estate|23/05/2025|Sabine|66,500|5,800|5,500
    V42|Cresta|SUV|18/06/2025|Rick|24,100|19,500|23,750
  labels: |
    Stock No => Unit Ref|Vehicle ID|Inventory #
    Make => Manufacturer|Brand|Marque ; Colour|Fuel
    Body => Style|Shape|Vehicle Type ; Gearbox|Source
    Sold On => Sale Date|Deal Closed|Date Sold
    Salesman => Rep|Sales Exec|Seller ; Buyer|Mechanic
    Mileage => Odometer|Miles on Clock|Distance Run ; Engine cc|Days in Stock
    Bought For => Purchase Price|Cost|We Paid ; Prep Spend|Book Valuation
    Sold For => Sale Price|Proceeds|Deal Value ; Deposit Taken|Trade-In Allowance|Finance Commission
    Hatchback => Hatch|5-Door|Liftback ; Convertible|Van
    SUV => 4x4|Sport Utility|Crossover ; Coupe|Pickup
  questions: |
    How much did V38 go for? => cell("V38", "Sold For")
    + what did we make on it? => cell("V38", "Sold For") - cell("V38", "Bought For")
    What colour was V38? => none
    How many cars has Rick sold? => count(where(rows(), "Rick"))
    How many cars has Ursula sold? => none
    What's our total profit on these cars? => sum(column("Sold For")) - sum(column("Bought For"))
    Which cars were sold at a loss? => cells("Stock No", column("Sold For") < column("Bought For"))
    What does an SUV fetch on average? => mean(where(column("Sold For"), "SUV"))
    + and a hatchback? => mean(where(column("Sold For"), "Hatchback"))
    What does a convertible fetch on average? => none
    Which car had done the most miles? => argmax(column("Mileage"))
    Which brand do we sell most of? => argmax(count_by(rows(), "Make"))
    What would 2% commission on Sabine's sales be? => sum(where(column("Sold For"), "Sabine")) * q("2%")
    What was turnover in the second quarter? => sum(where(column("Sold For"), q("second quarter")))
    What was turnover in the third quarter? => none
    Show profit by salesman. => items(sum_by(column("Sold For") - column("Bought For"), "Salesman"))
    What did we pay for V34? => cell("V34", "Bought For")
    When did we buy V34? => none
    How many cars had under 30,000 miles? => count(column("Mileage") < q("30,000"))
    Had V36 sold for 10,500, what's the profit? => q("10,500") - cell("V36", "Bought For")
    What's the median selling price? => median(column("Sold For"))
    Has Tunde sold an Aurel? => any(where(rows(), "Tunde", "Aurel"))
    What percent of revenue came from Borgan cars? => sum(where(column("Sold For"), "Borgan")) / sum(column("Sold For")) ; percent
    Which sale was the most profitable? => argmax(column("Sold For") - column("Bought For"))
    + who sold it? => cells("Salesman", top(column("Sold For") - column("Bought For"), 1))
    What did repairs on V39 cost? => none
    If we'd paid 5% less for stock, what would we save? => sum(column("Bought For")) * q("5%")
    How much did Rick's hatchbacks sell for? => sum(where(column("Sold For"), "Rick", "Hatchback"))
    Did V32 sell for more than V34? => cell("V32", "Sold For") > cell("V34", "Sold For")
    How many vehicles went in March? => count(where(rows(), q("March")))
    + for how much in total? => sum(where(column("Sold For"), q("March")))
    List the three cheapest cars we sold. => items(bottom(column("Sold For"), q("three")))
    Who bought the Dovra SUV? => none
    Average mileage on the Cresta cars? => mean(where(column("Mileage"), "Cresta"))
    With a 400 discount, what would V42 have sold for? => cell("V42", "Sold For") - q("400")
    How much more did Sabine sell than Tunde? => sum(where(column("Sold For"), "Sabine")) - sum(where(column("Sold For"), "Tunde"))
    Which body style has the lowest revenue? => argmin(sum_by(column("Sold For"), "Body"))
    What make is V35? => cell("V35", "Make")
    Did any car sell above 20,000? => any(column("Sold For") > q("20,000"))
    Cars sold per month, please. => items(count_by(rows(), monthly("Sold On")))
- owner: Harlequin Magazine Circulation
  table: |
    Subscriber|City|Edition|Subscribed|Months|Paid|Renewed
    Ada Finlay|Perth|Print|12 Feb 2023|12|$96|Yes
    Basil Wong|Sydney|Digital|30 Apr 2023|6|$30|No
    Cora Nash|Hobart|Bundle|18 Jul 2023|24|$210|Yes
    Dean Varley|Sydney|Print|22 Oct 2023|12|$96|No
    Edie Kwan|Darwin|Digital|15 Jan 2024|12|$54|Yes
    Felix Orr|Perth|Digital|27 Mar 2024|3|$18|No
    Gita Menon|Sydney|Bundle|19 May 2024|12|$120|Yes
    Hal Brody|Hobart|Print|23 Jun 2024|6|$52|Yes
    Ivy Tran|Sydney|Digital|14 Aug 2024|24|$98|Yes
    Jack Amato|Perth|Bundle|29 Sep 2024|6|$66|No
    Kira Doyle|Darwin|Print|17 Nov 2024|36|$255|Yes
    Leo Stamos|Sydney|Digital|20 Jan 2025|12|$58|No
    Mia Corby|Perth|Digital|25 Feb 2025|3|$20|Yes
  labels: |
    City => Town|Location|Lives In ; Source|Payment Method
    Edition => Format|Version|Product ; Promo Code|Age Band
    Subscribed => Start Date|Joined|Signed Up
    Months => Term|Length|Duration ; Missed Issues|Referrals
    Paid => Amount|Fee|Price ; Refunded|Postage Cost
    Renewed => Extended|Re-signed|Continued ; Gift|Newsletter
    Print => Paper|Hard Copy|Physical ; Audio|Braille
    Digital => Online|E-edition|Electronic ; Large Type|Back Issues
    Bundle => Print + Digital|Combo|Both Formats ; Podcast|Collector's Annual
  questions: |
    Which edition does Gita Menon get? => cell("Gita Menon", "Edition")
    Where does Hal Brody live? => cell("Hal Brody", "City")
    + did he renew? => cell("Hal Brody", "Renewed")
    Where does Nell Porter live? => none
    How many readers take the digital edition? => count(where(rows(), "Digital"))
    How many readers take the audio edition? => none
    What's our total subscription income? => sum(column("Paid"))
    + from Sydney? => sum(where(column("Paid"), "Sydney"))
    + and Brisbane? => none
    What is the renewal rate? => count(where(rows(), "Yes")) / count(rows()) ; percent
    Who signed up for the longest term? => argmax(column("Months"))
    How many took a 12 month subscription? => count(column("Months") == q("12"))
    What does Cora Nash pay per month? => cell("Cora Nash", "Paid") / cell("Cora Nash", "Months")
    If print prices rose 10%, what would print bring in? => sum(where(column("Paid"), "Print")) * (1 + q("10%"))
    What does postage to Darwin cost? => none
    Subscribers per city, please. => items(count_by(rows(), "City"))
    What's the average payment for a bundle? => mean(where(column("Paid"), "Bundle"))
    Who didn't renew their subscription? => labels(where(rows(), "No"))
    How much came from 2024 sign-ups? => sum(where(column("Paid"), q("2024")))
    How much came from 2022 sign-ups? => none
    Give Felix 2 free months, how long is his term? => cell("Felix Orr", "Months") + q("2")
    Which edition earns the least? => argmin(sum_by(column("Paid"), "Edition"))
    What's the median subscription length? => median(column("Months"))
    Is there a bundle subscriber in Darwin? => any(where(rows(), "Bundle", "Darwin"))
    How did Ivy Tran hear about us? => none
    Who paid more than $100? => labels(column("Paid") > q("$100"))
    What would a $5 voucher for each subscriber cost? => count(rows()) * q("$5")
    Did Ada and Dean pay the same? => cell("Ada Finlay", "Paid") == cell("Dean Varley", "Paid")
    How many digital readers in Sydney are there? => count(where(rows(), "Digital", "Sydney"))
    Which year had the most new subscribers? => argmax(count_by(rows(), yearly("Subscribed")))
    How many copies were printed? => none
    Who paid the second most? => arglarge(column("Paid"), q("second"))
    + how much was that? => large(column("Paid"), q("second"))
    How much more does Hobart pay than Perth? => sum(where(column("Paid"), "Hobart")) - sum(where(column("Paid"), "Perth"))
    If we refund Kira half, how much is that? => cell("Kira Doyle", "Paid") / 2
    When did Jack Amato join? => cell("Jack Amato", "Subscribed")
    What percent of income is digital? => sum(where(column("Paid"), "Digital")) / sum(column("Paid")) ; percent
    How many subscribed for less than 12 months? => count(column("Months") < q("12"))
    Average term for each edition? => items(mean_by(column("Months"), "Edition"))
    What is Edie Kwan's date of birth? => none
- owner: Norrland Timber Logistics
  table: |
    Load|Dispatched|Origin|Destination|Driver|Distance (km)|Pallets|Revenue
    LD-51|2025-04-02|Umea|Oslo|Sven|790|22|2,370
    LD-52|2025-04-09|Lulea|Turku|Tove|860|18|2,410
    LD-53|2025-04-17|Umea|Malmo|Ulrik|1,240|26|3,600
    LD-54|2025-04-28|Gavle|Oslo|Sven|470|12|1,320
    LD-55|2025-05-06|Gavle|Malmo|Vilma|770|24|2,250
    LD-56|2025-05-14|Lulea|Oslo|Tove|1,060|26|3,290
    LD-57|2025-05-22|Umea|Turku|Sven|450|9|1,180
    LD-58|2025-05-30|Gavle|Aarhus|Ulrik|940|20|2,880
    LD-59|2025-06-04|Umea|Oslo|Vilma|795|16|2,140
    LD-60|2025-06-12|Lulea|Malmo|Ulrik|1,500|25|4,350
    LD-61|2025-06-19|Gavle|Turku|Sven|420|14|1,260
    LD-62|2025-06-26|Umea|Aarhus|Tove|1,380|21|3,940
  labels: |
    Load => Consignment|Trip No|Job ID
    Dispatched => Departed|Ship Date|Sent
    Origin => From|Loading Point|Pickup ; Customer|Border Post
    Destination => To|Drop-off|Delivery Point ; Trailer Type|Wood Species
    Driver => Trucker|Driven By|Operator ; Planner|Forwarder
    Distance (km) => Trip Length (km)|Haul (km)|Driven (km) ; Fuel (l)|Weight (t)
    Pallets => Skids|Plts|Pallet Count ; Stops|Driving Hours
    Revenue => Freight Billed|Income|Charge ; Fuel Cost|Tolls|Cargo Value
  questions: |
    Who drove load LD-56? => cell("LD-56", "Driver")
    + how far was it? => cell("LD-56", "Distance (km)")
    How much did LD-56 weigh? => none
    How far has Sven driven in total? => sum(where(column("Distance (km)"), "Sven"))
    How far has Anders driven in total? => none
    How many pallets went to Oslo? => sum(where(column("Pallets"), "Oslo"))
    + only from Umea => sum(where(column("Pallets"), "Oslo", "Umea"))
    How many pallets went to Hamburg? => none
    Which trip earned the most? => argmax(column("Revenue"))
    What do we earn per kilometre overall? => sum(column("Revenue")) / sum(column("Distance (km)"))
    At 0.45 per km, what would fuel for LD-60 cost? => cell("LD-60", "Distance (km)") * q("0.45")
    How many loads left in May? => count(where(rows(), q("May")))
    How many loads left in July? => none
    Income per driver, please. => items(sum_by(column("Revenue"), "Driver"))
    Where did LD-58 start from? => cell("LD-58", "Origin")
    Which runs were longer than 1,000 km? => cells("Load", column("Distance (km)") > q("1,000"))
    What's the average load in pallets? => mean(column("Pallets"))
    What tolls did we pay to Malmo? => none
    If June's revenue grows 6%, what will it be? => sum(where(column("Revenue"), q("June"))) * (1 + q("6%"))
    What percent of revenue starts in Lulea? => sum(where(column("Revenue"), "Lulea")) / sum(column("Revenue")) ; percent
    Has Vilma been to Turku? => any(where(rows(), "Vilma", "Turku"))
    What's the median trip length? => median(column("Distance (km)"))
    Which city do we deliver to most often? => argmax(count_by(rows(), "Destination"))
    + and least often? => argmin(count_by(rows(), "Destination"))
    What time did LD-52 arrive? => none
    How many loads carried 26 pallets? => count(column("Pallets") == q("26"))
    Did Tove cover more distance than Ulrik? => sum(where(column("Distance (km)"), "Tove")) > sum(where(column("Distance (km)"), "Ulrik"))
    Add 6 pallets to LD-57, how many is that? => cell("LD-57", "Pallets") + q("6")
    Which was the second shortest journey? => argsmall(column("Distance (km)"), q("second"))
    How much did Sven's April trips earn? => sum(where(column("Revenue"), "Sven", q("April")))
    What is Ulrik paid per trip? => none
    By how much did revenue rise from May to June? => sum(where(column("Revenue"), q("June"))) - sum(where(column("Revenue"), q("May")))
    + as a percentage? => (sum(where(column("Revenue"), q("June"))) - sum(where(column("Revenue"), q("May")))) / sum(where(column("Revenue"), q("May"))) ; percent
    If we lost the Aarhus work, what's our revenue? => sum(column("Revenue")) - sum(where(column("Revenue"), "Aarhus"))
    What did LD-53 earn per pallet? => cell("LD-53", "Revenue") / cell("LD-53", "Pallets")
    Pallets sent from each origin? => items(sum_by(column("Pallets"), "Origin"))
    When did LD-61 set off? => cell("LD-61", "Dispatched")
    What do the three longest trips total in km? => sum(top(column("Distance (km)"), q("three")))
    How many drivers are on this sheet? => distinct(rows(), "Driver")
    What's the least we earned on a Turku run? => min(where(column("Revenue"), "Turku"))
- owner: Ferris & Moon Recruitment
  table: |
    Candidate|Role|Employer|Consultant|Start Date|Salary|Fee|Contract
    Anil Bose|Accountant|Keel Marine|Tamsin|6 Jan 2025|44,000|6,600|Permanent
    Becky Strand|Receptionist|Lumo Hotels|Vik|20 Jan 2025|24,000|2,400|Temporary
    Carlos Vega|Engineer|Keel Marine|Warren|17 Feb 2025|58,000|10,440|Permanent
    Daisy Hurst|Chef|Lumo Hotels|Vik|3 Mar 2025|33,000|4,950|Permanent
    Ewa Zielin|Engineer|Mint Energy|Warren|24 Mar 2025|62,000|12,400|Permanent
    Frank Osei|Accountant|Nook Retail|Tamsin|14 Apr 2025|40,000|4,000|Temporary
    Grace Lim|Buyer|Nook Retail|Tamsin|28 Apr 2025|37,000|5,550|Permanent
    Harry Teal|Chef|Lumo Hotels|Vik|19 May 2025|29,000|2,900|Temporary
    Inga Ruud|Engineer|Mint Energy|Tamsin|9 Jun 2025|54,000|8,100|Permanent
    Jamal Idris|Buyer|Keel Marine|Warren|23 Jun 2025|41,000|4,920|Temporary
    Katie Sloan|Accountant|Mint Energy|Tamsin|14 Jul 2025|49,000|7,350|Permanent
    Louis Faure|Receptionist|Lumo Hotels|Vik|28 Jul 2025|25,500|3,060|Permanent
  labels: |
    Role => Position|Job Title|Post ; Qualification|Location
    Employer => Client|Hiring Company|Placed With ; Previous Employer|Job Board
    Consultant => Recruiter|Placed By|Agent ; Referee|Interviewer
    Start Date => First Day|Begins|Commences
    Salary => Annual Pay|Remuneration|Base ; Signing Bonus|Relocation
    Fee => Commission|Placement Charge|Billed ; Advertising Cost|Rebate|Referral Fee Paid
    Contract => Employment Type|Basis|Terms ; Sector|Work Location
    Accountant => Finance Professional|CPA|Chartered Accountant ; Solicitor|Nurse
    Engineer => Engineering Specialist|Eng.|Chartered Engineer ; Copywriter|Driver
    Permanent => Perm|Open-Ended|Ongoing ; Internship|Apprenticeship
    Temporary => Temp|Short-Term|Interim ; Graduate Scheme|Volunteer
  questions: |
    Where did we place Grace Lim? => cell("Grace Lim", "Employer")
    + as what? => cell("Grace Lim", "Role")
    Where did we place Molly Shaw? => none
    How much has Tamsin billed? => sum(where(column("Fee"), "Tamsin"))
    How many engineers have we placed? => count(where(rows(), "Engineer"))
    How many nurses have we placed? => none
    Which client has paid us the most? => argmax(sum_by(column("Fee"), "Employer"))
    What will Carlos Vega be earning? => cell("Carlos Vega", "Salary")
    How many interviews did Carlos Vega have? => none
    What's the average pay for accountants? => mean(where(column("Salary"), "Accountant"))
    Our fee for Ewa is what percent of salary? => cell("Ewa Zielin", "Fee") / cell("Ewa Zielin", "Salary") ; percent
    What would a 20% fee on Katie's salary be? => cell("Katie Sloan", "Salary") * q("20%")
    What fees did we earn in Q1? => sum(where(column("Fee"), q("Q1")))
    + permanent placements only => sum(where(column("Fee"), q("Q1"), "Permanent"))
    What fees did we earn in Q4? => none
    Placements per recruiter, please. => items(count_by(rows(), "Consultant"))
    Who landed the best paid job? => argmax(column("Salary"))
    How many temps did Vik place? => count(where(rows(), "Temporary", "Vik"))
    How many temps did Yasmin place? => none
    If Daisy leaves and we refund her fee, what's our total? => sum(column("Fee")) - cell("Daisy Hurst", "Fee")
    Who is on less than 30,000? => labels(column("Salary") < q("30,000"))
    What's our median fee? => median(column("Fee"))
    Has Warren placed anyone at Nook Retail? => any(where(rows(), "Warren", "Nook Retail"))
    When does Jamal begin work? => cell("Jamal Idris", "Start Date")
    When does Jamal's contract finish? => none
    What share of fees is from temporary work? => sum(where(column("Fee"), "Temporary")) / sum(column("Fee")) ; percent
    Warren gets 12% of his fees, how much is that? => sum(where(column("Fee"), "Warren")) * q("12%")
    Which job pays least on average? => argmin(mean_by(column("Salary"), "Role"))
    How many fees were above 5,000? => count(column("Fee") > q("5,000"))
    + and their total? => sum(column("Fee") > q("5,000"))
    Did Keel Marine pay more than Lumo Hotels? => sum(where(column("Fee"), "Keel Marine")) > sum(where(column("Fee"), "Lumo Hotels"))
    What has Orbit Media paid us? => none
    Show the top three fees. => items(top(column("Fee"), q("three")))
    If Harry negotiates 2,500 more, what's his salary? => cell("Harry Teal", "Salary") + q("2,500")
    Who starts work in April? => labels(where(rows(), q("April")))
    + and in June? => labels(where(rows(), q("June")))
    How much more does Inga earn than Anil? => cell("Inga Ruud", "Salary") - cell("Anil Bose", "Salary")
    Which consultant is second on fees? => arglarge(sum_by(column("Fee"), "Consultant"), q("second"))
    How many employers have we worked with? => distinct(rows(), "Employer")
    Is Frank Osei permanent or temporary? => cell("Frank Osei", "Contract")
- owner: Ridgeway Primary School Office
  table: |
    Petty cash book
    Voucher|Date|Paid To|Details|Account|Amount (£)
    PC1|09/09/2024|Mrs Lacey|Stamps|Postage|13.60
    PC2|17/09/2024|Mr Dunne|Glue sticks|Stationery|8.45
    PC3|26/09/2024|Miss Anwar|Tea and milk|Refreshments|11.20
    PC4|03/10/2024|Mr Dunne|Bus fares|Travel|24.00
    PC5|14/10/2024|Mrs Lacey|Parcel|Postage|6.95
    PC6|22/10/2024|Mr Kofi|Mop heads|Cleaning|15.50
    PC7|06/11/2024|Miss Anwar|Biscuits|Refreshments|7.80
    PC8|15/11/2024|Mrs Lacey|Envelopes|Stationery|9.99
    PC9|21/11/2024|Mr Kofi|Bin bags|Cleaning|12.00
    PC10|28/11/2024|Mr Dunne|Taxi|Travel|31.50
    PC11|04/12/2024|Miss Anwar|Mince pies|Refreshments|18.75
    PC12|11/12/2024|Mrs Lacey|Printer paper|Stationery|22.40
    PC13|17/12/2024|Mrs Lacey|Recorded letter|Postage|4.35
    PC14|19/12/2024|Mr Kofi|Hand soap|Cleaning|12.00
  labels: |
    Voucher => Slip No|Ref|Chit
    Date => Day|Paid On|When
    Paid To => Claimant|Recipient|Reimbursed ; Authorised By|Class
    Details => Description|What For|Particulars
    Account => Category|Heading|Budget Line ; Shop|Receipt Held
    Amount (£) => Spent (£)|Cost (£)|Sum (£) ; VAT (£)|Float Top-up (£)
    Stamps => Postage stamps|First class book|Royal Mail stamps ; Stickers|Ink pads
    Bus fares => Bus tickets|Public transport|Coach and bus travel ; Train fares|Parking
    Parcel => Package postage|Packet sent|Parcel post ; Key cutting|Batteries
    Envelopes => Mailers|DL wallets|Letter sleeves ; Staples|Marker pens
    Bin bags => Refuse sacks|Trash liners|Rubbish sacks ; Party bags|Bleach
    Taxi => Cab|Minicab fare|Private hire ; Petrol|Museum entry
    Printer paper => A4 reams|Copier paper|Copy stock ; Printer ink|Paper towels
    Postage => Mail|Post & Parcels|Mailing ; First Aid|Prizes
    Stationery => Office Supplies|Paper & Pens|Desk Materials ; Library Books|Repairs
    Refreshments => Food & Drink|Tea & Snacks|Hospitality ; Gardening|Sports Kit
    Travel => Transport|Fares|Journeys ; Telephone|Costumes
    Cleaning => Janitorial|Housekeeping|Hygiene Supplies ; Music|Gifts
  questions: |
    How much petty cash have we spent? => sum(column("Amount (£)"))
    What did the taxi cost? => cell("Taxi", "Amount (£)")
    + who claimed it? => cell("Taxi", "Paid To")
    What did the batteries cost? => none
    How much went on postage? => sum(where(column("Amount (£)"), "Postage"))
    How much went on first aid? => none
    How much have we reimbursed Miss Anwar? => sum(where(column("Amount (£)"), "Miss Anwar"))
    + and Mr Kofi? => sum(where(column("Amount (£)"), "Mr Kofi"))
    How much have we reimbursed Mrs Webb? => none
    What was voucher PC6 for? => cell("PC6", "Details")
    Who claims most often? => argmax(count_by(rows(), "Paid To"))
    If we started with £250, what's left in the tin? => q("£250") - sum(column("Amount (£)"))
    What was spent in November? => sum(where(column("Amount (£)"), q("November")))
    What was spent in August? => none
    Total for each account, please. => items(sum_by(column("Amount (£)"), "Account"))
    What was the cheapest thing bought? => cells("Details", bottom(column("Amount (£)"), 1))
    How many payments were under £10? => count(column("Amount (£)") < q("£10"))
    What's the average voucher worth? => mean(column("Amount (£)"))
    + and the median? => median(column("Amount (£)"))
    Which shop did the biscuits come from? => none
    Cut refreshments by 30% and what would they cost? => sum(where(column("Amount (£)"), "Refreshments")) * (1 - q("30%"))
    What percentage went on travel? => sum(where(column("Amount (£)"), "Travel")) / sum(column("Amount (£)")) ; percent
    Did cleaning cost more than stationery? => sum(where(column("Amount (£)"), "Cleaning")) > sum(where(column("Amount (£)"), "Stationery"))
    When did we buy envelopes? => cell("Envelopes", "Date")
    How many envelopes did we buy? => none
    How much stationery did Mrs Lacey buy? => sum(where(column("Amount (£)"), "Stationery", "Mrs Lacey"))
    Which vouchers are for exactly £12? => cells("Voucher", column("Amount (£)") == q("£12"))
    What would 4 lots of printer paper cost? => cell("Printer paper", "Amount (£)") * q("4")
    Which month was the most expensive? => argmax(sum_by(column("Amount (£)"), monthly("Date")))
    + and the cheapest? => argmin(sum_by(column("Amount (£)"), monthly("Date")))
    Is any payment over £30? => any(column("Amount (£)") > q("£30"))
    What's on voucher PC20? => none
    What did stamps and the parcel cost together? => cell("Stamps", "Amount (£)") + cell("Parcel", "Amount (£)")
    If bus fares had been £18, what's the total? => sum(column("Amount (£)")) - cell("Bus fares", "Amount (£)") + q("£18")
    Which account is the third largest? => arglarge(sum_by(column("Amount (£)"), "Account"), q("third"))
    How many vouchers were written in December? => count(where(rows(), q("December")))
    How much more did Mr Dunne get than Mr Kofi? => sum(where(column("Amount (£)"), "Mr Dunne")) - sum(where(column("Amount (£)"), "Mr Kofi"))
    What was the last thing we paid for? => cells("Details", last(rows(), 1))
    How much had we spent by the end of October? => sum(where(column("Amount (£)"), until(q("October"))))
    What heading do bin bags come under? => cell("Bin bags", "Account")
- owner: Aldermoor Construction
  table: |
    Quote|Sent|Prospect|Work|Estimator|Value|Est. Days|Result
    QT-140|2024-01-18|Ames Bakery|Fit-out|Rhona|28,500|20|Won
    QT-141|2024-02-22|Brill School|Roofing|Stefan|64,000|35|Lost
    QT-142|2024-03-14|Cove Surgery|Extension|Rhona|112,000|80|Won
    QT-143|2024-04-25|Dyer Estates|Roofing|Theo|19,800|12|Won
    QT-144|2024-05-16|Esk Brewery|Groundworks|Stefan|47,300|28|Lost
    QT-145|2024-06-20|Fable Cinema|Fit-out|Theo|86,000|55|Lost
    QT-146|2024-07-23|Glade Nursery|Extension|Stefan|73,500|60|Won
    QT-147|2024-08-15|Holm Garage|Groundworks|Rhona|15,200|10|Won
    QT-148|2024-09-26|Iver Library|Roofing|Rhona|38,900|20|Waiting
    QT-149|2024-10-17|Jetty Cafe|Fit-out|Theo|22,400|15|Won
    QT-150|2024-11-21|Knoll Care Home|Extension|Stefan|158,000|110|Waiting
    QT-151|2024-12-13|Lode Chapel|Roofing|Rhona|31,700|18|Waiting
  labels: |
    Quote => Tender No|Bid Ref|Estimate ID
    Sent => Submitted|Issued|Quote Date
    Prospect => Potential Client|Customer|Enquirer
    Work => Job Type|Scope|Trade ; Region|Lead Source
    Estimator => Priced By|QS|Prepared By ; Architect|Site Foreman
    Value => Price|Bid Amount|Tender Sum ; Expected Margin|Bond Value
    Est. Days => Duration|Expected Length|Programme Days ; Crew Size|Days Valid
    Result => Outcome|Status|Decision ; Priority|Contract Form
    Fit-out => Interiors|Internal Build-out|Shopfitting ; Demolition|Cladding
    Roofing => Re-roof|Slating & Tiling|Roof Works ; Glazing|Rewiring
    Extension => Addition|Building Enlargement|Add-on ; Damp Proofing|Painting
    Groundworks => Excavation & Foundations|Earthworks|Civils ; Steelworks|Scaffolding
    Won => Accepted|Awarded|Successful ; Withdrawn|Draft
    Lost => Unsuccessful|Rejected|Went Elsewhere ; Superseded|Not Bid
    Waiting => Pending|No Answer Yet|Undecided ; Expired|Cancelled
  questions: |
    What did we quote Esk Brewery? => cell("Esk Brewery", "Value")
    + did we get the job? => cell("Esk Brewery", "Result")
    Who beat us to the Esk Brewery job? => none
    How much work have we won? => sum(where(column("Value"), "Won"))
    + and lost? => sum(where(column("Value"), "Lost"))
    What's our win rate across all quotes? => count(where(rows(), "Won")) / count(rows()) ; percent
    How many quotes have expired? => none
    Who hasn't answered us yet? => cells("Prospect", where(rows(), "Waiting"))
    Which estimator has won the most by value? => argmax(sum_by(where(column("Value"), "Won"), "Estimator"))
    How long would the Cove Surgery job take? => cell("Cove Surgery", "Est. Days")
    What's the average roofing quote? => mean(where(column("Value"), "Roofing"))
    What's the average demolition quote? => none
    If we land Knoll Care Home, what's our won total? => sum(where(column("Value"), "Won")) + cell("Knoll Care Home", "Value")
    How many quotes went out in Q2? => count(where(rows(), q("Q2")))
    Quoted value by type of work? => items(sum_by(column("Value"), "Work"))
    Who priced the Jetty Cafe job? => cell("Jetty Cafe", "Estimator")
    What did we quote Mill Theatre? => none
    Who got our smallest quote? => cells("Prospect", bottom(column("Value"), 1))
    Drop QT-148 by 7%, what's the new price? => cell("QT-148", "Value") * (1 - q("7%"))
    How many jobs would take over 50 days? => count(column("Est. Days") > q("50"))
    What's the median quote value? => median(column("Value"))
    What are the material costs on QT-146? => none
    Has Theo won any fit-outs? => any(where(rows(), "Theo", "Won", "Fit-out"))
    How many days of work have we won? => sum(where(column("Est. Days"), "Won"))
    + just Rhona's => sum(where(column("Est. Days"), "Won", "Rhona"))
    If we win 40% of what's waiting, how much is that? => sum(where(column("Value"), "Waiting")) * q("40%")
    What does QT-143 work out at per day? => cell("QT-143", "Value") / cell("QT-143", "Est. Days")
    How much did we quote in 2023? => none
    Did Stefan quote more in total than Rhona? => sum(where(column("Value"), "Stefan")) > sum(where(column("Value"), "Rhona"))
    Which quotes are estimated at 20 days? => cells("Quote", column("Est. Days") == q("20"))
    What was the biggest quote we lost? => max(where(column("Value"), "Lost"))
    + whose was it? => cells("Prospect", top(where(column("Value"), "Lost"), 1))
    How many quotes has Una prepared? => none
    If Glade Nursery overruns by 15 days, how long is it? => cell("Glade Nursery", "Est. Days") + q("15")
    Extensions are what share of quoted value? => sum(where(column("Value"), "Extension")) / sum(column("Value")) ; percent
    When did we send Holm Garage their price? => cell("Holm Garage", "Sent")
    Which quarter had the highest quoted value? => argmax(sum_by(column("Value"), quarterly("Sent")))
    List our five largest quotes. => items(top(column("Value"), q("five")))
    How much bigger is roofing than groundworks in value? => sum(where(column("Value"), "Roofing")) - sum(where(column("Value"), "Groundworks"))
    How many quotes ended in each result? => items(count_by(rows(), "Result"))
