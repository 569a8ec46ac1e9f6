- owner: Happy Hen Free Range
  implied: ["Money in", "Money out", "Profit"]
  table: |
    2025|Jul|Aug|Sep|Oct|Nov|Dec
    Doorstep eggs £|1,900|2,000|1,850|1,700|1,600|1,950
    Shop eggs £|3,100|3,000|2,950|2,700|2,400|2,450
    Manure £|100|50|200|200|0|0
    Money in|5,100|5,050|5,000|4,600|4,000|4,400
    Layers pellets £|1,800|1,820|1,850|1,900|1,950|1,980
    Egg boxes £|330|325|310|285|260|275
    Shed lighting £|40|45|70|110|150|170
    Money out|2,170|2,190|2,230|2,295|2,360|2,425
    Profit|2,930|2,860|2,770|2,305|1,640|1,975
    Dozens laid|2,000|1,960|1,880|1,720|1,560|1,620
    Dozens cracked|60|55|62|70|48|50
    Hens|900|895|885|880|860|855
  labels: |
    Doorstep eggs £ => Home delivery round|House-to-house sales|Doorstep round ; Duck eggs £|Market stall £
    Shop eggs £ => Sales to stores|Trade eggs|Retailer sales ; Bakery eggs £|Table birds £
    Manure £ => Muck sales|Chicken litter sold|Droppings ; Feathers £|Old hens £
    Money in => Takings|Income|Total sales ; Grant|Owed to us
    Layers pellets £ => Hen feed|Chicken food|Layer ration ; Grit £|Wormer £
    Egg boxes £ => Cartons|Packaging|Egg packs ; Shavings £|Nest boxes £
    Shed lighting £ => Henhouse lights|Coop lamps|Lighting bill ; Fox fence £|Water £
    Money out => Costs|Outgoings|Total spent ; Loan|Tax
    Profit => Left over|Surplus|Earnings ; Savings|Wages
    Dozens laid => Production|Dozens collected|Lay in dozens ; Dozens ordered|Chicks hatched
    Dozens cracked => Breakages|Broken dozens|Smashed ; Double yolkers|Dozens donated
    Hens => Birds|Flock size|Layers ; Cockerels|Ducks
  questions: |
    How many eggs did each bird give in July? Single eggs, not dozens => cell("Dozens laid", "Jul") * 12 / cell("Hens", "Jul")
    + and November => cell("Dozens laid", "Nov") * 12 / cell("Hens", "Nov")
    what did the girls eat in October, in money => cell("Layers pellets £", "Oct")
    what did the girls eat in October, in kilos => none
    What did the muck bring in altogether? => sum(row("Manure £"))
    What did the old hens bring in altogether? => none
    What percent got broken in October? => cell("Dozens cracked", "Oct") / cell("Dozens laid", "Oct") ; percent
    If feed was 12% more in December what would I have made? => cell("Profit", "Dec") - cell("Layers pellets £", "Dec") * q("12%")
    How many birds have I lost from July to December? => cell("Hens", "Jul") - cell("Hens", "Dec")
    How many ducks did I have in December? => none
    cartons for the last four months => sum(last(row("Egg boxes £"), q("four")))
    What does a dozen cost me to produce in September? => cell("Money out", "Sep") / cell("Dozens laid", "Sep")
    What did going house to house bring in August? => cell("Doorstep eggs £", "Aug")
    + is that less than the stores paid? => cell("Doorstep eggs £", "Aug") < cell("Shop eggs £", "Aug")
    If the shops had dropped me in November, would I still have been in the black? => cell("Money in", "Nov") - cell("Shop eggs £", "Nov") > cell("Money out", "Nov")
    What did I make September to November? => sum(where(row("Profit"), between(q("September"), q("November"))))
    What did I make in April? => none
    What do I get per good dozen in July, egg money only and not counting the cracked? => (cell("Doorstep eggs £", "Jul") + cell("Shop eggs £", "Jul")) / (cell("Dozens laid", "Jul") - cell("Dozens cracked", "Jul"))
    When did laying drop off the most from the month before? => argmin(steps(row("Dozens laid")))
    what have the henhouse lamps cost in total => sum(row("Shed lighting £"))
    what has the fox fence cost in total => none
    If boxes were 50 cheaper each month, what would my total spend be? => sum(row("Money out")) - q("50") * count(row("Egg boxes £"))
    How much of December's spending was food for them? => cell("Layers pellets £", "Dec") / cell("Money out", "Dec") ; percent
    The lights keep climbing July to December. What's the steady percent a month? => cagr(cell("Shed lighting £", "Jul"), cell("Shed lighting £", "Dec")) ; percent
    How much does each hen earn me in August after costs? => cell("Profit", "Aug") / cell("Hens", "Aug")
    How many double yolkers in August? => none
    With the doorstep price up 10%, what would the half year's takings be? => sum(row("Money in")) + sum(row("Doorstep eggs £")) * q("10%")
    How many dozen did I collect in September? => cell("Dozens laid", "Sep")
    Which month was worst for what I kept? => argmin(row("Profit"))
    + how far below July was it => cell("Profit", "Jul") - min(row("Profit"))
- owner: Torque Talk Garage
  table: |
    RO|Date|Vehicle|Job|Bay|Book hours|Clock hours|Invoice $
    7101|2025-08-04|Sedan|Brakes|A|2.0|2.5|480
    7102|2025-08-12|Pickup|Oil change|B|0.5|0.5|85
    7103|2025-08-21|Minivan|Timing belt|A|5.0|6.5|1,150
    7104|2025-08-28|SUV|Clutch|C|7.0|6.0|1,680
    7105|2025-09-05|Sedan|Oil change|B|0.5|0.8|70
    7106|2025-09-16|Pickup|Brakes|C|2.5|2.0|610
    7107|2025-09-25|SUV|Timing belt|A|4.5|4.5|1,040
    7108|2025-10-02|Minivan|Brakes|B|2.0|3.0|520
    7109|2025-10-14|Pickup|Clutch|C|8.0|9.5|1,920
    7110|2025-10-23|SUV|Oil change|B|0.6|0.5|95
  labels: |
    RO => Repair order|Ticket|Work order ; Plate|VIN
    Vehicle => Car type|Body style|Kind of car ; Model year|Color
    Job => Repair|Work done|Service ; Warranty|Parts store
    Bay => Lift|Stall|Workstation ; Advisor|Shift
    Book hours => Flat rate time|Manual time|Hours allowed ; Odometer|Days waiting
    Clock hours => Real time|Hours worked|Wrench time ; Overtime|Test drive miles
    Invoice $ => Bill|Charged|Ticket total ; Parts cost $|Tow fee $
    Pickup => Truck|Pickup truck|Half-ton ; Motorcycle|RV
    Minivan => People carrier|Family van|MPV ; Coupe|Convertible
    Brakes => Pads and rotors|Brake job|Brake repair ; Alignment|Shocks
    Oil change => Lube|Oil and filter|Oil service ; Tire rotation|Smog check
    Timing belt => Cambelt|Cam belt|Timing job ; Alternator|Muffler
  questions: |
    What did pads and rotors bring in? => sum(where(column("Invoice $"), "Brakes"))
    What did alignments bring in? => none
    On how many jobs did we beat the book? => count(column("Clock hours") < column("Book hours"))
    + and how many took longer => count(column("Clock hours") > column("Book hours"))
    What do we bill per hour of real wrench time? => sum(column("Invoice $")) / sum(column("Clock hours"))
    What's the average ticket, leaving out the lube jobs? => mean(where(column("Invoice $"), not "Oil change"))
    how long does the manual say for 7103 => cell("7103", "Book hours")
    how many miles were on 7103 => none
    If I raised clutch jobs 12% what would the total be for everything? => sum(column("Invoice $")) + sum(where(column("Invoice $"), "Clutch")) * q("12%")
    Which lift has the biggest bills on average? => argmax(mean_by(column("Invoice $"), "Bay"))
    what did we bill August through September => sum(where(column("Invoice $"), between(q("August"), q("September"))))
    How much did truck owners pay us? => sum(where(column("Invoice $"), "Pickup"))
    How much did motorcycle owners pay us? => none
    Efficiency for bay C, meaning book time over actual time? => sum(where(column("Book hours"), "C")) / sum(where(column("Clock hours"), "C")) ; percent
    + for bay B => sum(where(column("Book hours"), "B")) / sum(where(column("Clock hours"), "B")) ; percent
    What was 7107 in for? => cell("7107", "Job")
    At 135 an hour on book time, what would October's labor be? => sum(where(column("Book hours"), q("October"))) * q("135")
    What did the parts cost me in October? => none
    How many hours did the guys really spend on cambelts? => sum(where(column("Clock hours"), "Timing belt"))
    Have we done a clutch on a sedan? => any(where(rows(), "Clutch", "Sedan"))
    If I comp 7108, what's the brake total? => sum(where(column("Invoice $"), "Brakes")) - cell("7108", "Invoice $")
    Which month was the fattest? => argmax(sum_by(column("Invoice $"), monthly("Date")))
    What was the tow charge on 7104? => none
    My tech costs 38 an hour. What did 7109 leave after his actual time? => cell("7109", "Invoice $") - cell("7109", "Clock hours") * q("38")
    How many cars have we had in since September? => count(where(rows(), since(q("September"))))
    What percent of the money is from oil and filter jobs? => sum(where(column("Invoice $"), "Oil change")) / sum(column("Invoice $")) ; percent
    With a 15 coupon on every oil change, what would those have brought? => sum(where(column("Invoice $"), "Oil change")) - q("15") * count(where(rows(), "Oil change"))
    How many hours did we eat overall, real time beyond the book? => sum(column("Clock hours")) - sum(column("Book hours"))
    How many days did the minivans sit waiting for parts? => none
    What did the family vans come to? => sum(where(column("Invoice $"), "Minivan"))
- owner: Kiln and Kettle Pottery
  implied: ["Things I own", "Things I owe", "What it's worth"]
  table: |
    At year end, £|2023|2024|2025
    Bank account|3,200|5,100|7,400
    Unpaid by galleries|1,400|2,300|1,900
    Finished pots|4,000|4,600|5,800
    Clay and glaze|700|900|1,100
    Kiln and wheels|9,000|8,100|11,300
    Things I own|18,300|21,000|27,500
    Credit card|1,900|1,200|600
    Supplier bills|600|800|1,000
    Tax put off|1,500|2,100|2,900
    Kiln loan|6,000|4,400|5,500
    Things I owe|10,000|8,500|10,000
    What it's worth|8,300|12,500|17,500
  labels: |
    Bank account => Cash|Money in the bank|Current account ; Pension pot|Premium bonds
    Unpaid by galleries => Debtors|Owed to me|Receivables ; Class deposits|Gallery commission
    Finished pots => Ready stock|Wares for sale|Finished goods ; Pots sold|Seconds smashed
    Clay and glaze => Raw materials|Supplies on hand|Materials ; Packing boxes|Firewood
    Kiln and wheels => Equipment|Studio kit|Machinery ; Van|Studio building
    Things I own => Total assets|Assets|Everything I have ; Sales|Insured sum
    Credit card => Card debt|Plastic|Card balance ; Overdraft|Card fees
    Supplier bills => Creditors|Payables|Owed to suppliers ; Rent arrears|Wages owed
    Tax put off => Tax owed|Due to the taxman|Tax payable ; Tax refund|Rates
    Kiln loan => Equipment finance|Kiln borrowing|Loan on the kiln ; Mortgage|Family loan
    Things I owe => Total liabilities|Debts|All I owe ; Expenses|Interest
    What it's worth => Net worth|Equity|Net assets ; Profit|Asking price
  questions: |
    If I sold up and paid everyone at the end of 2025, what would I walk away with? => cell("What it's worth", "2025")
    + how much better is that than 2023 => cell("What it's worth", "2025") - cell("What it's worth", "2023")
    what was on the plastic in 2024 => cell("Credit card", "2024")
    what was the overdraft in 2024 => none
    How much was I waiting on from other people in 2024? => cell("Unpaid by galleries", "2024")
    Could the bank account cover the card, suppliers and tax in 2025? => cell("Bank account", "2025") >= cell("Credit card", "2025") + cell("Supplier bills", "2025") + cell("Tax put off", "2025")
    + how many times over => cell("Bank account", "2025") / (cell("Credit card", "2025") + cell("Supplier bills", "2025") + cell("Tax put off", "2025"))
    What's my equipment down as for 2025? => cell("Kiln and wheels", "2025")
    What's my van down as for 2025? => none
    What percent of everything I have is really owed to somebody, 2023? => cell("Things I owe", "2023") / cell("Things I own", "2023") ; percent
    If the shelf collapsed and I lost 40% of the finished pots in 2025, what's the business worth? => cell("What it's worth", "2025") - cell("Finished pots", "2025") * q("40%")
    How much did I sell in 2025? => none
    What was due to the taxman the year before 2025? => cell("Tax put off", "2024")
    The bank lady asked for debt to equity. What is it for 2025? => cell("Things I owe", "2025") / cell("What it's worth", "2025")
    She also wants working capital for 2025, so everything but the kit, less every debt but the loan => cell("Things I own", "2025") - cell("Kiln and wheels", "2025") - (cell("Things I owe", "2025") - cell("Kiln loan", "2025"))
    what interest did I pay on the kiln loan in 2024 => none
    If I cleared the card out of the bank in 2025, what's left in the bank? => cell("Bank account", "2025") - cell("Credit card", "2025")
    How fast has my worth grown each year from 2023 to 2025, as one even percent? => cagr(cell("What it's worth", "2023"), cell("What it's worth", "2025")) ; percent
    All my stock, made and unmade, in 2024? => cell("Finished pots", "2024") + cell("Clay and glaze", "2024")
    + what share of all I own is that => answer(1) / cell("Things I own", "2024") ; percent
    How many finished pots did I have in 2024? => none
    Which year were my debts lowest? => argmin(row("Things I owe"))
    Suppose the galleries never pay the 2025 money. What do I own then? => cell("Things I own", "2025") - cell("Unpaid by galleries", "2025")
    average cash over the last two year ends => mean(last(row("Bank account"), q("two")))
    cash at the end of 2021 => none
    If I borrowed another 3,000 on top of 2025, what would I owe altogether? => cell("Things I owe", "2025") + q("3,000")
    What were my raw materials worth in 2023? => cell("Clay and glaze", "2023")
    How much of the kit is truly mine in 2025, once the loan's taken off? => cell("Kiln and wheels", "2025") - cell("Kiln loan", "2025")
    How much has the card come down between 2023 and 2025? => cell("Credit card", "2023") - cell("Credit card", "2025")
    what did I owe the people I buy from in 2025 => cell("Supplier bills", "2025")
- owner: Little Pho Kitchen
  table: |
    Dish|Course|Diet|Menu price|Plate cost|Sold in March|Sold in April|Prep minutes
    Beef pho|Main|Meat|14.50|4.90|410|445|6
    Tofu pho|Main|Vegan|12.50|2.80|150|190|6
    Lemongrass chicken|Main|Meat|13.50|4.10|260|240|12
    Claypot catfish|Main|Seafood|16.00|6.40|70|55|18
    Spring rolls|Starter|Meat|6.50|1.50|380|400|7
    Prawn toast|Starter|Seafood|7.50|2.70|120|105|8
    Papaya salad|Starter|Vegan|7.00|1.90|140|185|9
    Banana fritter|Dessert|Vegan|5.50|0.90|95|110|5
    Coconut jelly|Dessert|Vegan|4.50|0.80|60|48|1
    Iced coffee|Drink|Dairy|4.00|0.70|300|390|3
  labels: |
    Dish => Menu item|Plate|Food ; Table|Cook
    Course => Menu section|Part of meal|Type ; Spice level|Station
    Diet => Suits|Dietary|Diet type ; Allergens|Region
    Menu price => Selling price|We charge|Price ; Delivery price|Service charge
    Plate cost => Ingredients cost|Cost to make|Food cost ; Box cost|Calories
    Sold in March => March orders|March qty|March portions ; Sold in February|March complaints
    Sold in April => April orders|April qty|April portions ; Sold in May|April waste
    Prep minutes => Time to make|Cooking time|Kitchen time ; Shelf life|Portion grams
    Main => Entree|Big plate|Main course ; Side|Kids meal
    Starter => Appetiser|Small plate|First course ; Set menu|Breakfast
    Dessert => Pudding|Sweet|Afters ; Cocktail|Sauce
    Vegan => Plant based|No animal products|Plant only ; Gluten free|Halal
    Seafood => Fish and shellfish|From the sea|Fish ; Nut free|Keto
  questions: |
    how much we earn from one bowl beef pho after ingredients => cell("Beef pho", "Menu price") - cell("Beef pho", "Plate cost")
    + and tofu one => cell("Tofu pho", "Menu price") - cell("Tofu pho", "Plate cost")
    how much we earn from one banh mi after ingredients => none
    What money came from puddings in April? => sum(where(column("Sold in April") * column("Menu price"), "Dessert"))
    What money came from puddings in May? => none
    Which dishes went down from March to April? => cells("Dish", column("Sold in April") < column("Sold in March"))
    What percent of the catfish price goes on ingredients? => cell("Claypot catfish", "Plate cost") / cell("Claypot catfish", "Menu price") ; percent
    How long does the kitchen need for the chicken? => cell("Lemongrass chicken", "Prep minutes")
    How many calories in the chicken? => none
    If I make beef pho 15.50, how much more money on April's bowls? => (q("15.50") - cell("Beef pho", "Menu price")) * cell("Beef pho", "Sold in April")
    plant based plates sold in March => sum(where(column("Sold in March"), "Vegan"))
    + and April => sum(where(column("Sold in April"), "Vegan"))
    gluten free plates sold in March => none
    Which part of the menu is slowest to cook on average? => argmax(mean_by(column("Prep minutes"), "Course"))
    Whole menu for April, what percent of the money went to buying food? => sum(column("Sold in April") * column("Plate cost")) / sum(column("Sold in April") * column("Menu price")) ; percent
    If fish and prawns cost 20% more, how much extra do I pay for April? => sum(where(column("Sold in April") * column("Plate cost"), "Seafood")) * q("20%")
    How many spring rolls in the two months together? => cell("Spring rolls", "Sold in March") + cell("Spring rolls", "Sold in April")
    What does the customer pay for papaya salad? => cell("Papaya salad", "Menu price")
    What does the takeaway box cost for papaya salad? => none
    Which dish grew the fastest between the months? => argmax(growth(column("Sold in March"), column("Sold in April")))
    If we stop the catfish, what would April's sales be? => sum(column("Sold in April") * column("Menu price")) - cell("Claypot catfish", "Sold in April") * cell("Claypot catfish", "Menu price")
    How many appetisers go out for each main in April? => sum(where(column("Sold in April"), "Starter")) / sum(where(column("Sold in April"), "Main"))
    Is any main under 13? => any(where(column("Menu price"), "Main") < q("13"))
    what do I spend to make one iced coffee => cell("Iced coffee", "Plate cost")
    + how many times that do I sell it for => cell("Iced coffee", "Menu price") / cell("Iced coffee", "Plate cost")
    How much more money in April than the month before? => sum(column("Sold in April") * column("Menu price")) - sum(column("Sold in March") * column("Menu price"))
    How many fritters did we throw away in April? => none
    All prices up 5%, what would March have been? => sum(column("Sold in March") * column("Menu price")) * (1 + q("5%"))
    Which dish brings the most money per minute of cooking? => argmax(column("Menu price") / column("Prep minutes"))
    Who can eat the coconut jelly, what diet is it? => cell("Coconut jelly", "Diet")
- owner: Gleam Team Window Cleaning
  implied: ["Earned", "Spent", "Mine"]
  table: |
    Tax year 2025|Jan-Mar|Apr-Jun|Jul-Sep|Oct-Dec|Year
    Houses|6,200|8,400|8,900|7,000|30,500
    Shopfronts|2,100|2,200|2,200|2,500|9,000
    Gutters|700|400|900|3,500|5,500
    Earned|9,000|11,000|12,000|13,000|45,000
    Van fuel|620|740|780|760|2,900
    Water filters|150|210|240|200|800
    Poles and brushes|480|90|0|330|900
    Liability cover|135|135|135|135|540
    Mobile|75|75|75|75|300
    Spent|1,460|1,250|1,230|1,500|5,440
    Mine|7,540|9,750|10,770|11,500|39,560
    Days worked|48|60|63|55|226
  labels: |
    Houses => Domestic round|Homes|Residential ; Conservatory roofs|Schools
    Shopfronts => High street work|Store windows|Retail glass ; Office blocks|Car showrooms
    Gutters => Gutter clearing|Downpipes and gutters|Gutter jobs ; Patio washing|Solar panels
    Earned => Takings|Total income|Turnover ; Still owed|Tips
    Van fuel => Diesel|Petrol|Filling up ; Van tax|Parking
    Water filters => Purifier resin|Filter cartridges|Pure water kit ; Water meter|Soap
    Poles and brushes => Tools|Equipment|Gear ; Workwear|Leaflets
    Liability cover => Insurance|Public liability|Policy ; Sick pay plan|Trade membership
    Mobile => Phone|Cell bill|Phone contract ; Website|Card reader
    Spent => Expenses|Total costs|Outgoings ; Tax paid|Loan
    Mine => Profit|Take-home|Left for me ; Pension|Savings
    Days worked => Days out|Working days|Days on the glass ; Days rained off|Customers
  questions: |
    What's my day rate work out at over the year, before costs? => cell("Earned", "Year") / cell("Days worked", "Year")
    + and after => cell("Mine", "Year") / cell("Days worked", "Year")
    what did the high street bring in for Apr-Jun => cell("Shopfronts", "Apr-Jun")
    what did patio washing bring in for Apr-Jun => none
    What's the insurance for the year? => cell("Liability cover", "Year")
    What's the van tax for the year? => none
    If I put the domestic round up 10%, what would I keep for the year? => cell("Mine", "Year") + cell("Houses", "Year") * q("10%")
    How much did I take in the first half of the year? => cell("Earned", "Jan-Mar") + cell("Earned", "Apr-Jun")
    + and the second => cell("Earned", "Jul-Sep") + cell("Earned", "Oct-Dec")
    How many days was I rained off in Jan-Mar? => none
    How many days was I out on the glass in Jan-Mar? => cell("Days worked", "Jan-Mar")
    I put by 22% of what's left for tax. How much is that for the year? => cell("Mine", "Year") * q("22%")
    What percent of the year's gutter money came in Oct-Dec? => cell("Gutters", "Oct-Dec") / cell("Gutters", "Year") ; percent
    diesel per working day in Jul-Sep => cell("Van fuel", "Jul-Sep") / cell("Days worked", "Jul-Sep")
    diesel per mile in Jul-Sep => none
    If I packed in gutters what would the year's takings be? => cell("Earned", "Year") - cell("Gutters", "Year")
    What did I spend on new tools in the last quarter of the year? => cell("Poles and brushes", "Oct-Dec")
    What did I spend on workwear in the last quarter of the year? => none
    What percent of what I take do I get to keep, whole year? => cell("Mine", "Year") / cell("Earned", "Year") ; percent
    What's that phone costing me a month? => cell("Mobile", "Year") / 12
    Did gutters beat the shops in Oct-Dec? => cell("Gutters", "Oct-Dec") > cell("Shopfronts", "Oct-Dec")
    + by how much => cell("Gutters", "Oct-Dec") - cell("Shopfronts", "Oct-Dec")
    What's my take-home a week, over the year? => cell("Mine", "Year") / 52
    With fuel 30% dearer what would the year's costs be? => cell("Spent", "Year") + cell("Van fuel", "Year") * q("30%")
    What do I get per house on average? => none
    How much did people's homes drop from summer, Jul-Sep, to the quarter after? => cell("Houses", "Jul-Sep") - cell("Houses", "Oct-Dec")
    What chunk of the year's costs is filling the van? => cell("Van fuel", "Year") / cell("Spent", "Year") ; percent
    If the policy had been 900 for the year, what would be mine? => cell("Mine", "Year") + cell("Liability cover", "Year") - q("900")
    resin and cartridges for the year? => cell("Water filters", "Year")
    What percent did my takings rise from Jan-Mar to Oct-Dec? => growth(cell("Earned", "Jan-Mar"), cell("Earned", "Oct-Dec")) ; percent
- owner: Fix My Phone Kiosk
  table: |
    Ticket|Day|Device|Fault|Paid with|Part cost|Charged|Came back
    F1|03/11/2025|Phone|Screen|Card|38|95|No
    F2|06/11/2025|Tablet|Battery|Cash|24|70|No
    F3|14/11/2025|Phone|Charging port|Card|7|45|Yes
    F4|22/11/2025|Laptop|Screen|Transfer|82|170|No
    F5|29/11/2025|Phone|Water damage|Cash|12|60|Yes
    F6|04/12/2025|Phone|Battery|Card|14|50|No
    F7|13/12/2025|Tablet|Screen|Card|55|125|No
    F8|20/12/2025|Console|Charging port|Cash|9|55|No
    F9|05/01/2026|Phone|Screen|Card|64|140|Yes
    F10|12/01/2026|Laptop|Battery|Transfer|41|105|No
    F11|24/01/2026|Laptop|Water damage|Card|30|150|No
  labels: |
    Ticket => Job|Repair no.|Slip ; Serial|Passcode
    Day => Date|Repaired on|When ; Warranty ends|Bought on
    Device => Gadget|Item|Machine ; Brand|Network
    Fault => Problem|Issue|What was wrong ; Technician|Grade
    Paid with => Payment|Method|Tender ; Referred by|Voucher
    Part cost => Spares|Cost of parts|Component cost ; Inspection fee|Postage
    Charged => Price|Customer paid|Bill ; Trade-in value|Minutes taken
    Came back => Comeback|Redo|Returned faulty ; Left review|Bought case
    Phone => Mobile|Handset|Smartphone ; Smartwatch|Drone
    Laptop => Notebook|Portable computer|Notebook PC ; Desktop|Printer
    Screen => Cracked glass|Display|Smashed screen ; Camera|Speaker
    Water damage => Liquid damage|Got wet|Spill ; Virus|Data recovery
    Battery => Won't hold charge|Cell swap|Power cell ; Keyboard|Unlocking
  questions: |
    What did I make on cracked glass after parts? => sum(where(column("Charged"), "Screen")) - sum(where(column("Part cost"), "Screen"))
    + as a percent of what I charged => answer(1) / sum(where(column("Charged"), "Screen")) ; percent
    What did I make on cameras after parts? => none
    What percent of my repairs had to be done again? => count(where(rows(), value("Came back", "Yes"))) / count(rows()) ; percent
    how much did I get in notes and coins => sum(where(column("Charged"), "Cash"))
    how much did I get in vouchers => none
    The card machine takes 2%. What's that cost me? => sum(where(column("Charged"), "Card")) * q("2%")
    takings from December 2025 to January 2026 => sum(where(column("Charged"), between(q("December 2025"), q("January 2026"))))
    Which kind of problem pays most on average? => argmax(mean_by(column("Charged"), "Fault"))
    Which kind of problem takes longest on average? => none
    How many had been dropped in the sink or had a drink spilled on them? => count(where(rows(), "Water damage"))
    If parts went up 25%, what would I have made overall? => sum(column("Charged")) - sum(column("Part cost")) * (1 + q("25%"))
    what was up with F8 => cell("F8", "Fault")
    + how did they pay => cell("F8", "Paid with")
    what brand was F8 => none
    What did mobiles bring in in November? => sum(where(column("Charged"), "Phone", q("November")))
    What did smartwatches bring in in November? => none
    Which job left me the most after the part? => argmax(column("Charged") - column("Part cost"))
    If I'd refunded all the ones that came back, what would my takings be? => sum(column("Charged")) - sum(where(column("Charged"), value("Came back", "Yes")))
    How many times the part price do I charge on batteries? => sum(where(column("Charged"), "Battery")) / sum(where(column("Part cost"), "Battery"))
    Has a tablet ever bounced back on me? => any(where(rows(), "Tablet", value("Came back", "Yes")))
    what did I lay out on spares in 2026 => sum(where(column("Part cost"), q("2026")))
    With a fixed 65 for batteries what would they have made in takings? => count(where(rows(), "Battery")) * q("65")
    What's my average profit a repair, just taking off parts? => (sum(column("Charged")) - sum(column("Part cost"))) / count(rows())
    How many customers left a review? => none
    How many card jobs were over 100? => count(where(rows(), "Card", column("Charged") > q("100")))
    Which month did I take most? => argmax(sum_by(column("Charged"), monthly("Day")))
    What do notebook computer owners pay on average? => mean(where(column("Charged"), "Laptop"))
    If I gave 10 off every phone job, what would phones total? => sum(where(column("Charged"), "Phone")) - q("10") * count(where(rows(), "Phone"))
    What share of my money is handsets? => sum(where(column("Charged"), "Phone")) / sum(column("Charged")) ; percent
- owner: Fernhollow Plant Nursery
  implied: ["Total sales", "Total outgoings", "Result"]
  table: |
    £|Winter|Spring|Summer|Autumn
    Bedding plants|1,000|24,000|13,000|4,000
    Trees and shrubs|6,000|11,000|5,000|12,000
    Tea room|3,000|7,000|10,000|6,000
    Total sales|10,000|42,000|28,000|22,000
    Plugs and seed|5,500|4,000|1,200|2,300
    Potting compost|1,800|3,200|900|1,100
    Glasshouse heating|4,600|1,700|0|1,200
    Watering|100|700|2,100|400
    Wages|7,000|12,500|11,000|8,500
    Total outgoings|19,000|22,100|15,200|13,500
    Result|-9,000|19,900|12,800|8,500
  labels: |
    Bedding plants => Annuals|Pansies and petunias|Border flowers ; Herbs|Bulbs
    Trees and shrubs => Woody stock|Saplings and bushes|Hardy stock ; Turf|Garden furniture
    Tea room => Cafe|Coffee shop|Refreshments ; Gift shop|Garden design
    Total sales => Takings|Turnover|Income ; Vouchers outstanding|Grants
    Plugs and seed => Young plants bought|Seedlings|Starter stock ; Plastic pots|Labels
    Potting compost => Growing medium|Potting mix|Soil ; Slug pellets|Plant food
    Glasshouse heating => Greenhouse fuel|Boiler|Frost protection heat ; Glass repairs|Forklift gas
    Watering => Irrigation|Water bill|Sprinklers ; Drainage|Skip hire
    Wages => Staff|Pay|Labour ; Training|Advertising
    Total outgoings => Costs|Expenses|All spending ; Borrowing|Tax
    Result => Profit or loss|Bottom line|Surplus ; Bank balance|Target
  questions: |
    How far in the hole do we go over winter? => abs(cell("Result", "Winter"))
    + does spring make up for it? => cell("Result", "Spring") > abs(cell("Result", "Winter"))
    What did pansies, petunias and such take in spring? => cell("Bedding plants", "Spring")
    What did the herbs take in spring? => none
    What percent of the year's takings do we end up with? => sum(row("Result")) / sum(row("Total sales")) ; percent
    keeping the greenhouses warm all year => sum(row("Glasshouse heating"))
    mending the greenhouses all year => none
    If a wet spring knocked 30% off the bedding, what would spring's result be? => cell("Result", "Spring") - cell("Bedding plants", "Spring") * q("30%")
    What does the cafe take in summer? => cell("Tea room", "Summer")
    + what share of summer's till is that => cell("Tea room", "Summer") / cell("Total sales", "Summer") ; percent
    What does the gift shop take in summer? => none
    How much did we sell over the last two seasons on the sheet? => sum(last(row("Total sales"), q("two")))
    Plants only, no tea room, what do we take for each pound of plugs and seed over the year? => (sum(row("Bedding plants")) + sum(row("Trees and shrubs"))) / sum(row("Plugs and seed"))
    If wages were 8% up all year, what would the year make? => sum(row("Result")) - sum(row("Wages")) * q("8%")
    When's the irrigation dearest? => argmax(row("Watering"))
    How many litres of water did we use in summer? => none
    What went on potting mix in the season before summer? => cell("Potting compost", "Spring")
    What went on plastic pots in the season before summer? => none
    How much of autumn's takings goes on staff? => cell("Wages", "Autumn") / cell("Total sales", "Autumn") ; percent
    If we turned the heating off in winter, what would that season's result be? => cell("Result", "Winter") + cell("Glasshouse heating", "Winter")
    In how many seasons do the bushes and saplings outsell the bedding? => count(row("Trees and shrubs") > row("Bedding plants"))
    By what percent would winter sales have to rise to cover winter's bills? => cell("Total outgoings", "Winter") / cell("Total sales", "Winter") - 1 ; percent
    what did seedlings and packets cost us in autumn => cell("Plugs and seed", "Autumn")
    spring and summer together, what did we clear => cell("Result", "Spring") + cell("Result", "Summer")
    How many shrubs did we sell in autumn? => none
    If the tea room took 1,500 more each season, what's the year's takings? => sum(row("Total sales")) + q("1,500") * count(row("Tea room"))
    What do we spend in an average month? => sum(row("Total outgoings")) / 12
    Which season's second best for takings? => arglarge(row("Total sales"), q("second"))
    How much lower is the wage bill in winter than spring? => cell("Wages", "Spring") - cell("Wages", "Winter")
    What part of the whole year's trade happens in spring? => cell("Total sales", "Spring") / sum(row("Total sales")) ; percent
- owner: Dovetail Joinery Shop
  table: |
    Job|Started|Making|Timber|Stage|Wood allowed|Wood spent|Agreed price
    J20|13/01/2025|Staircase|Oak|Fitted|1,800|2,150|6,400
    J21|03/02/2025|Windows|Sapele|Fitted|950|910|3,300
    J22|24/02/2025|Shelving|Pine|Fitted|160|185|720
    J23|17/03/2025|Doors|Oak|Fitted|640|640|2,100
    J24|07/04/2025|Kitchen|Ash|Snagging|2,600|3,050|11,500
    J25|28/04/2025|Windows|Pine|Fitted|520|470|2,050
    J26|19/05/2025|Staircase|Ash|Snagging|1,400|1,380|5,200
    J27|09/06/2025|Doors|Sapele|On the bench|780|860|2,600
    J28|30/06/2025|Shelving|Oak|On the bench|420|390|1,450
    J29|21/07/2025|Kitchen|Pine|On the bench|1,500|1,720|7,800
  labels: |
    Job => Job no.|Commission|Order ; Drawing|Site
    Started => Begun|Start date|Kicked off ; Deadline|Invoiced
    Making => Product|Item|What it is ; Finish|Customer
    Timber => Species|Wood type|Material ; Sawmill|Joiner
    Stage => Progress|Status|Where we are ; Priority|Payment
    Wood allowed => Timber budget|Wood estimate|Priced for timber ; Hours allowed|Glass allowed
    Wood spent => Timber bill|Actual wood cost|Paid for timber ; Ironmongery|Cubic feet used
    Agreed price => Contract price|Job value|Customer pays ; Deposit|Retention
    Staircase => Stairs|Flight of stairs|Stairway ; Decking|Gates
    Shelving => Bookshelves|Shelves|Bookcases ; Wardrobes|Skirting
    Pine => Softwood|Deal|Redwood pine ; Walnut|Plywood
    Fitted => Installed|Finished and in|Complete ; Cancelled|In storage
    On the bench => In the workshop|Being made|In progress ; Quoted only|At the sprayer
    Snagging => Final fixes|Punch list|Touch-ups ; In dispute|Awaiting drawings
  questions: |
    Which jobs did I spend more on wood than I'd priced for? => cells("Job", column("Wood spent") > column("Wood allowed"))
    + and overall how much over am I => sum(column("Wood spent")) - sum(column("Wood allowed"))
    What are the stairs worth to me? => sum(where(column("Agreed price"), "Staircase"))
    What are the wardrobes worth to me? => none
    What percent of the price goes on timber for kitchens? => sum(where(column("Wood spent"), "Kitchen")) / sum(where(column("Agreed price"), "Kitchen")) ; percent
    How much work have I got still being made in the workshop? => sum(where(column("Agreed price"), "On the bench"))
    If oak had been 20% dearer, what would my whole timber bill be? => sum(column("Wood spent")) + sum(where(column("Wood spent"), "Oak")) * q("20%")
    what did I reckon the wood would be on J24 => cell("J24", "Wood allowed")
    + what percent was I out => cell("J24", "Wood spent") / cell("J24", "Wood allowed") - 1 ; percent
    what did I reckon the hours would be on J24 => none
    What did the sawmill get off me for softwood? => sum(where(column("Wood spent"), "Pine"))
    What did the sawmill get off me for walnut? => none
    value of jobs begun from March to May => sum(where(column("Agreed price"), between(q("March"), q("May"))))
    Which wood goes with the biggest jobs on average? => argmax(mean_by(column("Agreed price"), "Timber"))
    What's J27 made from? => cell("J27", "Timber")
    What did hinges and handles cost on J27? => none
    What's left for my time after wood on the ones that are installed? => sum(where(column("Agreed price"), "Fitted")) - sum(where(column("Wood spent"), "Fitted"))
    If the J29 people knock me down by 600, what's the total of all jobs? => sum(column("Agreed price")) - q("600")
    work taken on per quarter => items(sum_by(column("Agreed price"), quarterly("Started")))
    How many jobs fitted inside the timber budget? => count(column("Wood spent") <= column("Wood allowed"))
    How much deposit am I holding on the kitchens? => none
    If I'd asked 10% more on doors and windows, how much extra? => sum(where(column("Agreed price"), "Doors" or "Windows")) * q("10%")
    How many are down to the last few touch-ups? => count(where(rows(), "Snagging"))
    What's my average job, not counting kitchens? => mean(where(column("Agreed price"), not "Kitchen"))
    timber bills on jobs started since May => sum(where(column("Wood spent"), since(q("May"))))
    cubic feet used on jobs started since May => none
    If I stopped doing bookshelves what would the book be worth? => sum(where(column("Agreed price"), not "Shelving"))
    Which job gives the most pounds back per pound of wood? => argmax(column("Agreed price") / column("Wood spent"))
    Have I made any windows in oak? => any(where(rows(), "Windows", "Oak"))
- owner: Bean Post Coffee Club
  implied: ["Members at end", "Profit"]
  table: |
    Month|Jan|Feb|Mar|Apr|May|Jun
    Members at start|400|430|452|490|505|548
    Joined|55|48|66|47|78|60
    Quit|25|26|28|32|35|38
    Members at end|430|452|490|505|548|570
    Subscription money|7,740|8,136|8,820|9,090|9,864|10,260
    Green beans|2,400|2,550|2,900|3,100|3,450|3,700
    Bags and boxes|430|450|490|510|550|570
    Courier|1,500|1,580|1,720|1,770|1,920|2,000
    Adverts|900|800|1,200|700|1,500|1,000
    Profit|2,510|2,756|2,510|3,010|2,444|2,990
  labels: |
    Members at start => Opening subscribers|Starting members|On the list at first ; Waiting list|Newsletter readers
    Joined => Sign-ups|New members|Newcomers ; Free trials|Upgrades
    Quit => Cancelled|Leavers|Unsubscribed ; Paused|Complaints
    Members at end => Closing subscribers|Ending members|Active at month end ; Gift recipients|Followers
    Subscription money => Revenue|Club fees|Takings ; Grinder sales|Refunds
    Green beans => Raw coffee|Unroasted coffee|Bean purchases ; Roaster gas|Tea leaves
    Bags and boxes => Packaging|Pouches and cartons|Packing ; Tasting cards|Free mugs
    Courier => Delivery|Shipping|Postage ; Warehouse|Card fees
    Adverts => Marketing|Ads|Promotion ; Referral rewards|Software
    Profit => Left over|Earnings|Net ; Tax|Cash in bank
  questions: |
    How many people gave up on us in April? => cell("Quit", "Apr")
    + what percent of who we started the month with => cell("Quit", "Apr") / cell("Members at start", "Apr") ; percent
    How many people paused in April? => none
    What does it cost me in ads to get one newcomer, May? => cell("Adverts", "May") / cell("Joined", "May")
    + which month was that cheapest => argmin(row("Adverts") / row("Joined"))
    what did the raw coffee cost in March => cell("Green beans", "Mar")
    what did the gas for the roaster cost in March => none
    If beans jump 20% what's June's profit? => cell("Profit", "Jun") - cell("Green beans", "Jun") * q("20%")
    Someone said I should know my churn. What is it for June? => cell("Quit", "Jun") / cell("Members at start", "Jun") ; percent
    sign-ups over the last three months => sum(last(row("Joined"), q("three")))
    free trials over the last three months => none
    What does each member pay, going by February's closing count? => cell("Subscription money", "Feb") / cell("Members at end", "Feb")
    How much did we grow by in May, people in minus people out? => cell("Joined", "May") - cell("Quit", "May")
    What was it to get the parcels to people's doors in January? => cell("Courier", "Jan")
    How many parcels went missing in January? => none
    If I charged 2 more to everyone on the books at the end of June, what would that month's profit be? => cell("Profit", "Jun") + q("2") * cell("Members at end", "Jun")
    Takings January to June, what's the smooth monthly growth? => cagr(cell("Subscription money", "Jan"), cell("Subscription money", "Jun")) ; percent
    pouches and cartons from February to May => sum(where(row("Bags and boxes"), between(q("February"), q("May"))))
    What percent of March's money is left before advertising? => (cell("Profit", "Mar") + cell("Adverts", "Mar")) / cell("Subscription money", "Mar") ; percent
    Was there any month more left than came? => any(row("Quit") > row("Joined"))
    What did I pay per kilo for beans in June? => none
    If I'd spent no more than 500 on ads in May, what would I have made? => cell("Profit", "May") + cell("Adverts", "May") - q("500")
    Which month had the most newcomers? => argmax(row("Joined"))
    What slice of June's takings does the delivery firm get? => cell("Courier", "Jun") / cell("Subscription money", "Jun") ; percent
    How many subscribers did we finish March with? => cell("Members at end", "Mar")
    How many subscribers did we finish August with? => none
    With shipping 10% cheaper in every month, what's the half year's profit? => sum(row("Profit")) + sum(row("Courier")) * q("10%")
    How much less did I make in May than April? => cell("Profit", "Apr") - cell("Profit", "May")
    If June repeated for a whole year, what would I take? => cell("Subscription money", "Jun") * 12
    What did the club fees add up to so far? => sum(row("Subscription money"))
- owner: Stubblefield Grain Farm
  table: |
    Field|Crop|Ground|Tenure|Acres|Tonnes hoped|Tonnes cut|Price per tonne
    Church Piece|Wheat|Clay|Owned|42|147|155|190
    Long Meadow|Barley|Loam|Rented|30|90|84|165
    Top Bank|Oats|Chalk|Owned|18|45|41|150
    Mill Close|Wheat|Loam|Owned|55|200|214|195
    Far Forty|Rapeseed|Clay|Rented|40|60|44|410
    Pond Ground|Beans|Clay|Owned|22|35|37|230
    Windy Ridge|Barley|Chalk|Rented|36|100|92|180
    Home Paddock|Oats|Loam|Owned|12|32|34|155
    Brook Side|Wheat|Clay|Rented|48|165|139|185
    Gallop|Rapeseed|Chalk|Owned|26|36|38|425
  labels: |
    Field => Parcel|Block|Plot ; Barn|Parish
    Crop => Grown|Sown with|Planted ; Variety|Last year's crop
    Ground => Soil|Land type|Soil type ; Slope|Drainage
    Tenure => Ownership|Held as|Own or rent ; Buyer|Contractor
    Acres => Area|Size|Acreage ; Miles from yard|Hedge length
    Tonnes hoped => Expected harvest|Target tonnes|Forecast crop ; Seed tonnes|Lime tonnes
    Tonnes cut => Harvested|Actual tonnes|Off the combine ; Straw bales|Moisture
    Price per tonne => Sale price|£ a tonne|Grain price ; Drying charge|Rent per acre
    Wheat => Winter wheat|Milling wheat|Wheat crop ; Maize|Rye
    Rapeseed => Canola|OSR|Oilseed rape ; Linseed|Sugar beet
    Beans => Field beans|Fava|Faba beans ; Potatoes|Peas
    Clay => Heavy land|Heavy clay|Clay soil ; Sand|Peat
    Rented => Tenanted|Leased|Let to us ; Share farmed|Fallow
    Owned => Freehold|Our own|In hand ; For sale|Common land
  questions: |
    What did the wheat do to the acre? => sum(where(column("Tonnes cut"), "Wheat")) / sum(where(column("Acres"), "Wheat"))
    + and barley => sum(where(column("Tonnes cut"), "Barley")) / sum(where(column("Acres"), "Barley"))
    What did the maize do to the acre? => none
    how much came off the combine in Mill Close => cell("Mill Close", "Tonnes cut")
    how many bales came off Mill Close => none
    What's the whole harvest worth? => sum(column("Tonnes cut") * column("Price per tonne"))
    + and if prices slip 10%? => answer(1) * (1 - q("10%"))
    Which fields let me down against what I expected? => cells("Field", column("Tonnes cut") < column("Tonnes hoped"))
    How much land are we tenants on? => sum(where(column("Acres"), "Rented"))
    What rent are we paying on that tenanted land? => none
    What did the OSR make in money? => sum(where(column("Tonnes cut") * column("Price per tonne"), "Rapeseed"))
    What's Far Forty bring in an acre? => cell("Far Forty", "Tonnes cut") * cell("Far Forty", "Price per tonne") / cell("Far Forty", "Acres")
    If I'd sold all the wheat at 210, what would it have made? => sum(where(column("Tonnes cut"), "Wheat")) * q("210")
    How many acres of heavy land have we? => sum(where(column("Acres"), "Clay"))
    How many acres of peat have we? => none
    Which field was the best cropper for its size? => argmax(column("Tonnes cut") / column("Acres"))
    What's in Pond Ground? => cell("Pond Ground", "Crop")
    + is it ours or rented => cell("Pond Ground", "Tenure")
    What percent of what I hoped for did we get overall? => sum(column("Tonnes cut")) / sum(column("Tonnes hoped")) ; percent
    If the landlord took back the rented fields, what would the harvest be worth? => sum(where(column("Tonnes cut") * column("Price per tonne"), not "Rented"))
    Which crop fetches least a tonne on average? => argmin(mean_by(column("Price per tonne"), "Crop"))
    What did drying cost a tonne on the oats? => none
    How much money did Brook Side's shortfall cost me? => (cell("Brook Side", "Tonnes hoped") - cell("Brook Side", "Tonnes cut")) * cell("Brook Side", "Price per tonne")
    What was I banking on from the barley, weight wise? => sum(where(column("Tonnes hoped"), "Barley"))
    How many of the fields we own are over 25 acres? => count(where(rows(), "Owned", column("Acres") > q("25")))
    What did the average tonne sell for across the farm, weighted? => sum(column("Tonnes cut") * column("Price per tonne")) / sum(column("Tonnes cut"))
    What did Gallop leave after seed and fertiliser? => none
    With 15% more off the chalk, how many tonnes in all? => sum(column("Tonnes cut")) + sum(where(column("Tonnes cut"), "Chalk")) * q("15%")
    What share of the farm's down to wheat? => sum(where(column("Acres"), "Wheat")) / sum(column("Acres")) ; percent
    How big is Windy Ridge? => cell("Windy Ridge", "Acres")
