- owner: Pomona Catering Company
  table: |
    Event|Event Date|Client Type|Menu|Guests|Price per Head|Deposit Paid
    Aldous wedding|May 17, 2025|Private|Banquet|120|$68|$2,000
    Brightline launch|May 29, 2025|Corporate|Canapes|85|$32|$800
    Carver retirement|Jun 6, 2025|Private|Buffet|40|$27|$250
    Delta summit|Jun 18, 2025|Corporate|Buffet|210|$24|$1,500
    Elmwood gala|Jun 28, 2025|Charity|Banquet|160|$55|$0
    Foster christening|Jul 13, 2025|Private|Canapes|30|$29|$200
    Gridline picnic|Jul 19, 2025|Corporate|Barbecue|140|$35|$1,200
    Hospice fun run|Jul 26, 2025|Charity|Barbecue|250|$14|$500
    Irving anniversary|Aug 9, 2025|Private|Banquet|60|$72|$1,000
    Jasper board lunch|Aug 14, 2025|Corporate|Buffet|16|$38|$0
    Keating reunion|Aug 23, 2025|Private|Barbecue|75|$31|$500
    Library auction|Sep 13, 2025|Charity|Canapes|95|$22|$400
  labels: |
    Event Date => Held On|Day|When
    Menu => Food Style|Catering Package|Meal Format ; Venue|Lead Chef
    Guests => Covers|Headcount|Pax|Attendees ; Servers|Tables
    Price per Head => Per Person|Rate pp|Cover Price ; Food Cost per Head|Corkage
    Deposit Paid => Advance|Down Payment|Retainer Received ; Gratuity Paid|Equipment Rental
    Private => Individual|Personal|Family ; Government|School
    Corporate => Business|Company|B2B ; Embassy|Military
    Charity => Nonprofit|Not-for-Profit|Good Cause ; Political|University
    Banquet => Sit-Down Dinner|Plated Meal|Formal Feast ; Afternoon Tea|Boxed Lunch
    Buffet => Self-Serve|Smorgasbord|Help-Yourself Spread ; Food Truck|Dessert Only
    Barbecue => BBQ|Grill|Cookout ; Sushi|Brunch
  questions: |
    How many are coming to the Delta summit? => cell("Delta summit", "Guests")
    + what will it cost them? => cell("Delta summit", "Guests") * cell("Delta summit", "Price per Head")
    Where is the Delta summit being held? => none
    What food is the Keating reunion having? => cell("Keating reunion", "Menu")
    How many people are we feeding in July? => sum(where(column("Guests"), q("July")))
    + and in August? => sum(where(column("Guests"), q("August")))
    How many people are we feeding in November? => none
    What are all these events worth? => sum(column("Guests") * column("Price per Head"))
    Who hasn't paid a deposit? => labels(column("Deposit Paid") == 0)
    What would the Aldous wedding cost for 135 guests? => cell("Aldous wedding", "Price per Head") * q("135")
    What's the average banquet price per person? => mean(where(column("Price per Head"), "Banquet"))
    What's the average brunch price per person? => none
    Which is our largest event by headcount? => argmax(column("Guests"))
    + and by value? => argmax(column("Guests") * column("Price per Head"))
    How many business events are booked? => count(where(rows(), "Corporate"))
    How many government events are booked? => none
    What's left to pay on the Gridline picnic? => cell("Gridline picnic", "Guests") * cell("Gridline picnic", "Price per Head") - cell("Gridline picnic", "Deposit Paid")
    Guests by menu, please. => items(sum_by(column("Guests"), "Menu"))
    If 10% skip the gala, how many will come? => cell("Elmwood gala", "Guests") * (1 - q("10%"))
    How much have we received in advance? => sum(column("Deposit Paid"))
    When is the Lawson engagement party? => none
    When is the Foster christening? => cell("Foster christening", "Event Date")
    Which events have over 150 guests? => labels(column("Guests") > q("150"))
    What's the median guest count? => median(column("Guests"))
    Is any charity having a buffet? => any(where(rows(), "Charity", "Buffet"))
    What percent of guests are at private events? => sum(where(column("Guests"), "Private")) / sum(column("Guests")) ; percent
    How many waiters does the gala need? => none
    Add $4 a head to the Library auction, what's the price? => cell("Library auction", "Price per Head") + q("$4")
    Which menu brings in the most? => argmax(sum_by(column("Guests") * column("Price per Head"), "Menu"))
    Who is paying the least per person? => argmin(column("Price per Head"))
    Deposits from private barbecues come to what? => sum(where(column("Deposit Paid"), "Private", "Barbecue"))
    What will the wine cost for the wedding? => none
    Is the picnic bigger than the wedding? => cell("Gridline picnic", "Guests") > cell("Aldous wedding", "Guests")
    + by how many guests? => cell("Gridline picnic", "Guests") - cell("Aldous wedding", "Guests")
    If the Irving anniversary is refunded, what deposits remain? => sum(column("Deposit Paid")) - cell("Irving anniversary", "Deposit Paid")
    How many deposits were exactly $500? => count(column("Deposit Paid") == q("$500"))
    What will charity events bring in? => sum(where(column("Guests") * column("Price per Head"), "Charity"))
    Which three events are the smallest? => labels(bottom(column("Guests"), q("three")))
    How many events do we have each month? => items(count_by(rows(), monthly("Event Date")))
    What's the second biggest deposit? => large(column("Deposit Paid"), q("second"))
- owner: Westgate Motors Fleet Office
  table: |
    Service Date|Reg|Vehicle Type|Garage|Work Done|Days Off Road|Cost
    19/02/2024|FL-A1|Van|Autocare|Tyres|1|420
    27/03/2024|FL-B2|Car|Brakes R Us|Brakes|1|310
    16/04/2024|FL-C3|Truck|Dieselworks|Gearbox|9|3,850
    23/05/2024|FL-A1|Van|Autocare|Service|1|265
    14/06/2024|FL-D4|Car|Autocare|Service|0|190
    25/07/2024|FL-E5|Van|Brakes R Us|Brakes|2|485
    13/08/2024|FL-C3|Truck|Dieselworks|Tyres|2|1,640
    30/08/2024|FL-B2|Car|Autocare|Bodywork|6|1,120
    18/09/2024|FL-E5|Van|Dieselworks|Gearbox|5|1,975
    22/10/2024|FL-D4|Car|Autocare|Tyres|0|360
    15/11/2024|FL-C3|Truck|Dieselworks|Service|2|740
    28/11/2024|FL-A1|Van|Brakes R Us|Brakes|1|395
    17/12/2024|FL-E5|Van|Autocare|Service|1|280
  labels: |
    Service Date => In Workshop On|Day|Job Date
    Reg => Plate|Registration|Licence No
    Vehicle Type => Class|Body|Category ; Fuel Type|Driver
    Garage => Workshop|Repairer|Service Provider ; Home Depot|Insurer
    Work Done => Job|Repair|Description ; Reported By|Warranty Status
    Days Off Road => Downtime|VOR Days|Time Out of Use ; Days to MOT|Labour Hours
    Cost => Bill|Spend|Invoice Value ; Hire Car Cost|Excess|VAT
    Van => Panel Van|LCV|Light Commercial ; Motorbike|Minibus
    Car => Saloon|Passenger Auto|Automobile ; Trailer|Forklift
    Truck => Lorry|HGV|Heavy Goods ; Tractor|Coach
    Tyres => Tires|New Rubber|Tyre Change ; Exhaust|Battery
    Brakes => Pads & Discs|Braking System|Brake Job ; Suspension|Air Con
    Gearbox => Transmission|Gears|Trans Repair ; Radiator|Steering
    Service => Routine Maintenance|Oil & Filters|Scheduled Check ; Recovery|Recall
    Bodywork => Panel Beating|Dents & Paint|Body Repair ; Windscreen|Electrics
  questions: |
    What has maintenance cost us this year? => sum(column("Cost"))
    How much have we spent on FL-C3? => sum(where(column("Cost"), "FL-C3"))
    + how long was it out of action? => sum(where(column("Days Off Road"), "FL-C3"))
    How much have we spent on FL-G7? => none
    What did new tyres cost in total? => sum(where(column("Cost"), "Tyres"))
    What did windscreens cost in total? => none
    Which workshop do we use most? => argmax(count_by(rows(), "Garage"))
    + and which gets the most money? => argmax(sum_by(column("Cost"), "Garage"))
    What's the average price of a service? => mean(where(column("Cost"), "Service"))
    Who drives FL-B2 day to day? => none
    At 180 a day, what did the downtime cost? => sum(column("Days Off Road")) * q("180")
    Which vehicle has been cheapest to maintain? => argmin(sum_by(column("Cost"), "Reg"))
    How many repairs cost more than 1,000? => count(column("Cost") > q("1,000"))
    Costs by quarter, please. => items(sum_by(column("Cost"), quarterly("Service Date")))
    What did van brakes cost us? => sum(where(column("Cost"), "Van", "Brakes"))
    What did motorbike repairs cost us? => none
    Who did the bodywork job? => cell("Bodywork", "Garage")
    + when? => cell("Bodywork", "Service Date")
    If Autocare gave 12% off, what would we have paid them? => sum(where(column("Cost"), "Autocare")) * (1 - q("12%"))
    What share of the cost was gearboxes? => sum(where(column("Cost"), "Gearbox")) / sum(column("Cost")) ; percent
    How many jobs caused no downtime? => count(column("Days Off Road") == 0)
    What's the mileage on FL-A1? => none
    Has FL-D4 had its brakes done? => any(where(rows(), "FL-D4", "Brakes"))
    What's the median repair bill? => median(column("Cost"))
    How much did we spend in August? => sum(where(column("Cost"), q("August")))
    How much did we spend in January? => none
    Do vans cost more than cars overall? => sum(where(column("Cost"), "Van")) > sum(where(column("Cost"), "Car"))
    + by how much? => sum(where(column("Cost"), "Van")) - sum(where(column("Cost"), "Car"))
    Without the truck, what would the total be? => sum(column("Cost")) - sum(where(column("Cost"), "Truck"))
    What was the most expensive job for? => cells("Work Done", top(column("Cost"), 1))
    How many times did FL-E5 go to the garage? => count(where(rows(), "FL-E5"))
    How much of the cost did warranty cover? => none
    Days lost per type of vehicle? => items(sum_by(column("Days Off Road"), "Vehicle Type"))
    Budget next year at 5% above this year's cost. => sum(column("Cost")) * (1 + q("5%"))
    What's the longest any job took? => max(column("Days Off Road"))
    How many vehicles appear in this list? => distinct(rows(), "Reg")
    What did Dieselworks bill in the second half? => sum(where(column("Cost"), "Dieselworks", q("second half")))
    What do the two dearest jobs add up to? => sum(top(column("Cost"), q("two")))
    Which garage keeps vehicles longest on average? => argmax(mean_by(column("Days Off Road"), "Garage"))
    Which vehicle was in most recently? => cells("Reg", last(rows(), 1))
- owner: Nightjar Cosmetics
  table: |
    Customer ID|Name|City|Age|Tier|Last Purchase|Points|Lifetime Spend
    C101|Amira Said|Leeds|34|Gold|2025-05-18|1,240|2,180.50
    C102|Beth Carr|York|52|Silver|2025-03-02|460|890.00
    C103|Cal Moreno|Hull|27|Bronze|2024-11-23|80|145.75
    C104|Dee Ashton|Leeds|45|Silver|2025-04-27|615|1,030.20
    C105|Eli Brandt|York|31|Bronze|2025-01-14|0|62.00
    C106|Faye Osman|Bath|63|Gold|2025-05-30|2,050|3,410.00
    C107|Gwen Pardo|Hull|38|Silver|2024-12-19|390|760.40
    C108|Hugh Neill|Leeds|22|Bronze|2025-02-21|120|198.90
    C109|Isa Romano|Bath|41|Gold|2025-04-13|980|1,925.00
    C110|Joy Tanaka|York|29|Silver|2025-05-16|540|845.60
    C111|Kit Walden|Leeds|57|Bronze|2024-09-28|45|110.00
    C112|Liv Ekberg|Hull|34|Gold|2025-03-25|1,475|2,640.30
    C113|Max Duval|Bath|48|Bronze|2025-01-31|0|87.50
  labels: |
    Name => Customer|Shopper|Full Name
    City => Town|Location|Lives In ; Skin Type|Favourite Range
    Age => Years Old|Customer Age|Age (yrs) ; Orders|Reviews Written
    Tier => Loyalty Level|Status|Band ; Channel|Contact Preference
    Last Purchase => Most Recent Order|Latest Buy|Last Shopped
    Points => Reward Balance|Loyalty Credits|Pts ; Visits|Samples Sent
    Lifetime Spend => Total Purchases|LTV|All-Time Sales ; Lifetime Refunds|Gift Card Balance
    Gold => Gold Level|Top Tier|Gold Member ; Staff|Trade
    Silver => Silver Level|Middle Tier|Silver Member ; Student|Lapsed
    Bronze => Bronze Level|Entry Tier|Bronze Member ; Influencer|Wholesale
  questions: |
    How many points does Joy Tanaka have? => cell("Joy Tanaka", "Points")
    + when did she last shop? => cell("Joy Tanaka", "Last Purchase")
    How many points does Nia Roberts have? => none
    Who is customer C107? => cell("C107", "Name")
    Who has spent the most with us? => cells("Name", top(column("Lifetime Spend"), 1))
    How old are Gold customers on average? => mean(where(column("Age"), "Gold"))
    How old are Diamond customers on average? => none
    How many customers live in Leeds? => count(where(rows(), "Leeds"))
    + how many of them are Bronze? => count(where(rows(), "Leeds", "Bronze"))
    How many customers live in Oxford? => none
    At 0.02 a point, what are all the points worth? => sum(column("Points")) * q("0.02")
    Which town spends the most? => argmax(sum_by(column("Lifetime Spend"), "City"))
    Who has no points at all? => cells("Name", column("Points") == 0)
    What's the median lifetime spend? => median(column("Lifetime Spend"))
    How many orders has Faye Osman placed? => none
    How many customers are over 50? => count(column("Age") > q("50"))
    + what have they spent? => sum(where(column("Lifetime Spend"), column("Age") > q("50")))
    Who last bought in 2024? => cells("Name", where(rows(), q("2024")))
    If Liv redeems 600 points, how many remain? => cell("Liv Ekberg", "Points") - q("600")
    Customers per loyalty level, please. => items(count_by(rows(), "Tier"))
    What percent of spend comes from Gold? => sum(where(column("Lifetime Spend"), "Gold")) / sum(column("Lifetime Spend")) ; percent
    What's Cal Moreno's favourite product? => none
    Is Dee older than Isa? => cell("Dee Ashton", "Age") > cell("Isa Romano", "Age")
    Who is our oldest customer? => cells("Name", top(column("Age"), 1))
    Double Hugh's points and what does he have? => cell("Hugh Neill", "Points") * 2
    Is anyone in York a Gold member? => any(where(rows(), "York", "Gold"))
    What do male customers spend on average? => none
    What do Silver customers spend on average? => mean(where(column("Lifetime Spend"), "Silver"))
    Which customers have more than 1,000 points? => cells("Name", column("Points") > q("1,000"))
    How much more has Amira spent than Beth? => cell("Amira Said", "Lifetime Spend") - cell("Beth Carr", "Lifetime Spend")
    What would a 10 voucher for each Bronze customer cost? => count(where(rows(), "Bronze")) * q("10")
    What tier is Gwen Pardo in? => cell("Gwen Pardo", "Tier")
    What is Kit Walden's postcode? => none
    Who are the top three by points? => cells("Name", top(column("Points"), q("three")))
    How many people last shopped in May? => count(where(rows(), q("May")))
    Total points held in Hull? => sum(where(column("Points"), "Hull"))
    + and in Bath? => sum(where(column("Points"), "Bath"))
    Which customers are aged 34? => cells("Name", column("Age") == q("34"))
    Average age by city? => items(mean_by(column("Age"), "City"))
    What's the lowest lifetime spend among Gold members? => min(where(column("Lifetime Spend"), "Gold"))
- owner: Kingfisher Rowing Club
  table: |
    Txn Date|Narrative|Type|Account|Debit|Credit
    06-Jan-25|Annual subs batch|Membership|Current||3,200.00
    14-Jan-25|Boathouse lease|Premises|Current|950.00|
    27-Jan-25|New oars|Equipment|Current|1,380.00|
    10-Feb-25|Quiz night|Fundraising|Current||465.00
    18-Feb-25|Roof patch|Premises|Reserve|720.00|
    25-Feb-25|Junior subs|Membership|Current||880.00
    11-Mar-25|Head race entry|Racing|Current|240.00|
    19-Mar-25|Sponsored row|Fundraising|Reserve||1,540.00
    28-Mar-25|Life jackets|Equipment|Current|415.00|
    08-Apr-25|Trailer fuel|Racing|Current|96.50|
    15-Apr-25|Late subs|Membership|Current||360.00
    24-Apr-25|Used double scull|Equipment|Reserve|2,900.00|
    13-May-25|Regatta entry|Racing|Current|330.00|
    21-May-25|Cake stall|Fundraising|Current||182.00
  labels: |
    Txn Date => Posted|Day|Entry Date
    Narrative => Description|Details|Memo
    Type => Category|Heading|Analysis ; Method|Signed Off By
    Account => Bank A/c|Held In|Pot ; Squad|Payee
    Debit => Money Out|Payments|Withdrawn ; VAT|Budget
    Credit => Money In|Receipts|Deposited ; Credit Limit|Pledged
    New oars => Blades purchased|Replacement oars|Set of sculling blades ; New ergometer|Cox box
    Quiz night => Trivia evening|Pub quiz|Quiz fundraiser ; Race night|Summer ball
    Roof patch => Roofing repair|Leak fix overhead|Mending boathouse roof ; Pontoon repair|Door locks
    Life jackets => Buoyancy aids|PFDs|Flotation vests ; Club jackets|First aid kit
    Used double scull => Second-hand 2x|Pre-owned two-seat boat|Double scull (s/h) ; Used coaching launch|New eight
    Membership => Subs|Dues|Subscriptions ; Grants|Bar
    Premises => Boathouse Costs|Property|Buildings ; Insurance|Coaching
    Equipment => Boats & Kit|Gear|Hardware ; Admin|Bank Interest
    Fundraising => Money-Raising Events|Appeals|Charity Drives ; Affiliation|Rack Hire
    Racing => Competitions|Regattas & Heads|Race Costs ; Training Camp|Merchandise
    Current => Checking|Everyday|Main A/c ; Petty Cash|PayPal
    Reserve => Savings|Deposit A/c|Rainy Day ; Credit Card|Loan
  questions: |
    What are total receipts for the period? => sum(column("Credit"))
    What are total payments for the period? => sum(column("Debit"))
    + so what is the net, receipts less payments? => sum(column("Credit")) - sum(column("Debit"))
    How much did the quiz night raise? => cell("Quiz night", "Credit")
    How much did the raffle raise? => none
    What have we spent on gear? => sum(where(column("Debit"), "Equipment"))
    + from the current account only => sum(where(column("Debit"), "Equipment", "Current"))
    What have we spent on coaching? => none
    How much came in from members? => sum(where(column("Credit"), "Membership"))
    What was our largest outgoing for? => cells("Narrative", top(column("Debit"), 1))
    When did we pay for the life jackets? => cell("Life jackets", "Txn Date")
    How many life jackets did we get? => none
    If membership income rises 10%, what will it be? => sum(where(column("Credit"), "Membership")) * (1 + q("10%"))
    How much left the bank in April? => sum(where(column("Debit"), q("April")))
    + and how much came in? => sum(where(column("Credit"), q("April")))
    How much left the bank in July? => none
    Which account paid for the roof patch? => cell("Roof patch", "Account")
    How many entries are on the reserve account? => count(where(rows(), "Reserve"))
    How many entries are on the deposit account? => none
    Show money spent per month. => items(sum_by(column("Debit"), monthly("Txn Date")))
    What percent of income is fundraising? => sum(where(column("Credit"), "Fundraising")) / sum(column("Credit")) ; percent
    Had we skipped the double scull, what would we have spent? => sum(column("Debit")) - cell("Used double scull", "Debit")
    What's the average racing expense? => mean(where(column("Debit"), "Racing"))
    Were there any debits above 2,500? => any(column("Debit") > q("2,500"))
    What's the median credit? => median(column("Credit"))
    What was the opening balance? => none
    Did February's income cover its spending? => sum(where(column("Credit"), q("February"))) >= sum(where(column("Debit"), q("February")))
    Which payments were below 300? => cells("Narrative", column("Debit") < q("300"))
    With a 1,000 grant, what would income be? => sum(column("Credit")) + q("1,000")
    Which type of cost is highest? => argmax(sum_by(column("Debit"), "Type"))
    How much more did premises cost than racing? => sum(where(column("Debit"), "Premises")) - sum(where(column("Debit"), "Racing"))
    Who did we buy the oars from? => none
    What did the oars cost? => cell("New oars", "Debit")
    + with 15% off? => cell("New oars", "Debit") * (1 - q("15%"))
    What was our second largest receipt, in money? => large(column("Credit"), q("second"))
    How many transactions fell in Q1? => count(where(rows(), q("Q1")))
    Which month had the least coming in? => argmin(sum_by(column("Credit"), monthly("Txn Date")))
    If racing costs tripled, what would they be? => sum(where(column("Debit"), "Racing")) * 3
    What is the latest transaction? => cells("Narrative", last(rows(), 1))
    Spending from each account, please. => items(sum_by(column("Debit"), "Account"))
- owner: Tamarind Restaurant Group
  table: |
    Tips and hours, week 23
    Server|Restaurant|Position|Shifts|Hours Worked|Wage/hr|Tips
    Alba|Harbour|Waiter|5|38|$12.00|$410
    Bodhi|Garden|Bartender|4|30|$14.50|$365
    Cesar|Harbour|Host|3|18|$13.00|$60
    Dana|Terrace|Waiter|6|44|$12.50|$520
    Enzo|Garden|Waiter|4|27|$12.00|$245
    Fleur|Terrace|Bartender|5|36|$15.00|$480
    Goran|Harbour|Runner|2|11|$11.50|$35
    Hiro|Garden|Host|5|32|$13.25|$90
    Imogen|Harbour|Bartender|6|42|$14.75|$555
    Javi|Terrace|Runner|3|20|$11.50|$70
    Kenza|Harbour|Waiter|4|29|$12.25|$330
    Lior|Terrace|Waiter|1|7|$12.00|$85
  labels: |
    Restaurant => Venue|Outlet|Location ; Manager|Contract
    Position => Role|Job|Title ; Section|Pay Method
    Shifts => Sessions Worked|Services|No. of Shifts ; Tables Served|Late Arrivals
    Hours Worked => Time Clocked|Hrs|Paid Time ; Hours of Leave|Covers
    Wage/hr => Hourly Rate|Base Pay Rate|Pay per Hour ; Sales/hr|Meal Credit
    Tips => Gratuities|Tronc|Tip Share ; Bonus|Tax Withheld|Voids
    Waiter => Table Server|Waitstaff|Waitperson ; Chef|Dishwasher
    Bartender => Barkeep|Mixologist|Bar Staff ; Barista|Valet
    Host => Greeter|Maitre d'|Seater ; Cashier|Cleaner
    Runner => Food Carrier|Tray Hand|Food Runner ; Sommelier|Prep Cook
  questions: |
    How much did Fleur get in tips? => cell("Fleur", "Tips")
    + and in wages? => cell("Fleur", "Hours Worked") * cell("Fleur", "Wage/hr")
    How much did Marco get in tips? => none
    Who was tipped the most? => argmax(column("Tips"))
    + per hour? => argmax(column("Tips") / column("Hours Worked"))
    What's this week's wage cost? => sum(column("Hours Worked") * column("Wage/hr"))
    How many tables did Alba serve? => none
    How many bartenders do we employ? => count(where(rows(), "Bartender"))
    How many chefs do we employ? => none
    Total hours at the Harbour? => sum(where(column("Hours Worked"), "Harbour"))
    + waiters only => sum(where(column("Hours Worked"), "Harbour", "Waiter"))
    Total hours at the Rooftop? => none
    If tips were shared equally, what would each get? => mean(column("Tips")), sum(column("Tips")) / count(rows())
    What's Hiro paid an hour? => cell("Hiro", "Wage/hr")
    Who did exactly 5 shifts? => labels(column("Shifts") == q("5"))
    Gratuities per restaurant, please. => items(sum_by(column("Tips"), "Restaurant"))
    What would Goran earn for 25 hours? => cell("Goran", "Wage/hr") * q("25")
    Did anyone work over 40 hours? => any(column("Hours Worked") > q("40"))
    + who? => labels(column("Hours Worked") > q("40"))
    What were Dana's tips in week 22? => none
    Which job gets the lowest tips on average? => argmin(mean_by(column("Tips"), "Position"))
    What's the median hourly wage? => median(column("Wage/hr"))
    If the kitchen takes 15% of tips, how much is that? => sum(column("Tips")) * q("15%")
    What share of tips goes to waiters? => sum(where(column("Tips"), "Waiter")) / sum(column("Tips")) ; percent
    Where does Javi work? => cell("Javi", "Restaurant")
    How many times was Enzo late? => none
    How long is Imogen's average shift? => cell("Imogen", "Hours Worked") / cell("Imogen", "Shifts")
    Did Bodhi get more tips than Kenza? => cell("Bodhi", "Tips") > cell("Kenza", "Tips")
    A $1.50 raise puts Cesar on what rate? => cell("Cesar", "Wage/hr") + q("$1.50")
    How many staff made under $100 in tips? => count(column("Tips") < q("$100"))
    Who worked the third most hours? => arglarge(column("Hours Worked"), q("third"))
    How much tax was taken from Lior? => none
    How many more shifts did Terrace work than Garden? => sum(where(column("Shifts"), "Terrace")) - sum(where(column("Shifts"), "Garden"))
    What are wages at the Garden? => sum(where(column("Hours Worked") * column("Wage/hr"), "Garden"))
    Which waiter has the best hourly rate? => argmax(where(column("Wage/hr"), "Waiter"))
    If Dana cut 8 hours, how many would she work? => cell("Dana", "Hours Worked") - q("8")
    Does the Garden have a runner? => any(where(rows(), "Garden", "Runner"))
    Show the bottom three for hours. => items(bottom(column("Hours Worked"), q("three")))
    Who are the hosts on this list? => labels(where(rows(), "Host"))
    How many shifts were worked in all? => sum(column("Shifts"))
- owner: Meridian Print Works
  table: |
    Job|Due Date|Client|Product|Press|Copies|Price|Stage
    PJ-71|2025-08-14|Anchor Realty|Flyers|Digital|5,000|340|Shipped
    PJ-72|2025-08-21|Bay Museum|Posters|Wide format|150|525|Shipped
    PJ-73|2025-08-28|Crest College|Brochures|Litho|12,000|2,880|Shipped
    PJ-74|2025-09-04|Anchor Realty|Business cards|Digital|1,000|95|Shipped
    PJ-75|2025-09-12|Dash Pizza|Flyers|Litho|40,000|1,200|Printing
    PJ-76|2025-09-18|Bay Museum|Brochures|Digital|2,500|950|Printing
    PJ-77|2025-09-25|Crest College|Posters|Wide format|60|240|Proofing
    PJ-78|2025-10-02|Dash Pizza|Posters|Wide format|25|115|Proofing
    PJ-79|2025-10-10|Anchor Realty|Brochures|Litho|8,000|2,160|Printing
    PJ-80|2025-10-17|Ember Spa|Business cards|Digital|500|60|Proofing
    PJ-81|2025-10-24|Ember Spa|Flyers|Digital|2,500|205|Proofing
    PJ-82|2025-11-07|Crest College|Flyers|Litho|15,000|620|Proofing
  labels: |
    Job => Docket|Order No|Ticket
    Due Date => Deadline|Required By|Promised For
    Client => Customer|Account|Ordered By ; Operator|Designer
    Product => Item|Printed Piece|Job Type ; Paper Stock|Finish
    Press => Machine|Print Process|Run On ; Courier|Colour Mode
    Copies => Quantity|Run Length|Print Run ; Pages|Spoils
    Price => Charge|Quoted|Job Value ; Paper Cost|Delivery Fee|Deposit
    Stage => Status|Progress|Step ; Priority|Payment Terms
    Flyers => Leaflets|Handbills|Fliers ; Labels|Calendars
    Posters => Wall prints|Placards|A1 display sheets ; Postcards|Menus
    Brochures => Booklets|Pamphlets|Sales literature ; Letterheads|Envelopes
    Digital => Toner|Digi|Laser press ; Screen|Letterpress
    Litho => Offset|Lithographic|Sheetfed offset ; Flexo|Gravure
    Shipped => Dispatched|Sent Out|Gone to Client ; Cancelled|Binding
    Proofing => Awaiting Sign-off|Out for Approval|At Proof ; Quoting|Laminating
  questions: |
    When is PJ-79 needed by? => cell("PJ-79", "Due Date")
    How big is the run for PJ-75? => cell("PJ-75", "Copies")
    + what are we charging? => cell("PJ-75", "Price")
    What paper is PJ-75 printed on? => none
    How many flyers are we printing in total? => sum(where(column("Copies"), "Flyers"))
    How many calendars are we printing in total? => none
    How many jobs are at the proof stage? => count(where(rows(), "Proofing"))
    + what are they worth? => sum(where(column("Price"), "Proofing"))
    How many jobs are at the binding stage? => none
    Which customer is worth the most to us? => argmax(sum_by(column("Price"), "Client"))
    What's the price per copy on PJ-72? => cell("PJ-72", "Price") / cell("PJ-72", "Copies")
    With a 25% rush fee, what would PJ-76 cost? => cell("PJ-76", "Price") * (1 + q("25%"))
    Which jobs are due in September? => cells("Job", where(rows(), q("September")))
    Which jobs are due in December? => none
    Revenue by machine, please. => items(sum_by(column("Price"), "Press"))
    What's the average brochure job worth? => mean(where(column("Price"), "Brochures"))
    Which job has the shortest print run? => argmin(column("Copies"))
    What has Fable Books ordered, in value? => none
    What has Bay Museum ordered, in value? => sum(where(column("Price"), "Bay Museum"))
    If we print 500 spares on PJ-73, how many copies? => cell("PJ-73", "Copies") + q("500")
    What percent of copies run on litho? => sum(where(column("Copies"), "Litho")) / sum(column("Copies")) ; percent
    Has anything shipped for Dash Pizza? => any(where(rows(), "Dash Pizza", "Shipped"))
    What's the median job price? => median(column("Price"))
    How much ink did PJ-77 use? => none
    How many runs are 10,000 copies or more? => count(column("Copies") >= q("10,000"))
    What's the value of work not yet shipped? => sum(where(column("Price"), not "Shipped"))
    If Ember Spa cancels, what's the order book worth? => sum(column("Price")) - sum(where(column("Price"), "Ember Spa"))
    Is October worth more than September? => sum(where(column("Price"), q("October"))) > sum(where(column("Price"), q("September")))
    + what's the difference? => sum(where(column("Price"), q("October"))) - sum(where(column("Price"), q("September")))
    Where is PJ-80 up to? => cell("PJ-80", "Stage")
    Who is operating the digital press? => none
    How many digital jobs does Anchor Realty have? => count(where(rows(), "Digital", "Anchor Realty"))
    Which jobs are for 2,500 copies? => cells("Job", column("Copies") == q("2,500"))
    What's a 50% deposit on PJ-82? => cell("PJ-82", "Price") * q("50%")
    Which product is ordered most often? => argmax(count_by(rows(), "Product"))
    + and least often? => argmin(count_by(rows(), "Product"))
    What are the three most valuable jobs? => items(top(column("Price"), q("three")))
    How much more do brochures earn than posters? => sum(where(column("Price"), "Brochures")) - sum(where(column("Price"), "Posters"))
    Who ordered the longest run? => cells("Client", top(column("Copies"), 1))
    How many clients have work with us? => distinct(rows(), "Client")
- owner: Hollin Valley Water Company
  table: |
    Account|Household|Zone|Tariff|Read Date|Usage (m3)|Bill|Arrears
    W-310|Adair|Upper|Metered|14 Apr 2025|38|96.40|0
    W-311|Bello|Lower|Metered|15 Apr 2025|52|128.60|45.00
    W-312|Cheng|Upper|Social|16 Apr 2025|29|48.20|0
    W-313|Dunbar|Central|Flat|28 Apr 2025|71|110.00|220.00
    W-314|Esposito|Lower|Metered|13 May 2025|24|64.20|0
    W-315|Farley|Central|Social|14 May 2025|44|69.80|18.50
    W-316|Goddard|Upper|Flat|20 May 2025|33|110.00|0
    W-317|Haddad|Central|Metered|27 May 2025|86|206.80|0
    W-318|Ivers|Lower|Social|16 Jun 2025|19|33.90|67.80
    W-319|Jessop|Upper|Metered|17 Jun 2025|61|149.30|0
    W-320|Khalil|Central|Metered|23 Jun 2025|47|117.10|117.10
    W-321|Lomas|Lower|Flat|24 Jun 2025|58|110.00|0
    W-322|Moyo|Central|Metered|30 Jun 2025|15|43.50|0
  labels: |
    Household => Customer|Occupier|Bill Payer
    Zone => Area|District|Supply Region ; Property Type|Reader
    Tariff => Rate Plan|Charging Basis|Price Scheme ; Payment Method|Meter Make
    Read Date => Meter Checked|Reading Taken|Read On
    Usage (m3) => Consumption (m3)|Volume (m3)|Water Drawn (m3) ; Leak Allowance (m3)|Tank Size (m3)
    Bill => Charge|Amount Invoiced|Billed ; Rebate|Deposit
    Arrears => Overdue|Unpaid Balance|Debt ; Last Payment|Connection Fee
    Metered => Measured|Pay by Volume|On a Meter ; Commercial|Agricultural
    Social => Low-Income|Hardship Rate|Assisted ; Seasonal|Second Home
  questions: |
    How much water did the Haddads use? => cell("Haddad", "Usage (m3)")
    + what were they charged? => cell("Haddad", "Bill")
    How many people live in the Haddad household? => none
    Whose account is W-318? => cell("W-318", "Household")
    Whose account is W-355? => none
    What's total consumption in the Upper zone? => sum(where(column("Usage (m3)"), "Upper"))
    What's total consumption in the Eastern zone? => none
    How many households are behind with payments? => count(column("Arrears") > 0)
    + by how much in total? => sum(column("Arrears"))
    Who uses the least water? => cells("Household", bottom(column("Usage (m3)"), 1))
    What's the average metered bill? => mean(where(column("Bill"), "Metered"))
    What's the average business bill? => none
    If bills rise 9%, what will Jessop pay? => cell("Jessop", "Bill") * (1 + q("9%"))
    What does Dunbar owe, bill plus arrears? => cell("Dunbar", "Bill") + cell("Dunbar", "Arrears")
    Amount billed by zone, please. => items(sum_by(column("Bill"), "Zone"))
    How many meters were read in June? => count(where(rows(), q("June")))
    + and in April? => count(where(rows(), q("April")))
    How many meters were read in March? => none
    Which households used more than 60 cubic metres? => cells("Household", column("Usage (m3)") > q("60"))
    If Bello cut usage by 20%, what would it be? => cell("Bello", "Usage (m3)") * (1 - q("20%"))
    What's the median usage? => median(column("Usage (m3)"))
    What percent of arrears is in Central? => sum(where(column("Arrears"), "Central")) / sum(column("Arrears")) ; percent
    What's the sewerage charge for Cheng? => none
    Does anyone in Upper have arrears? => any(where(column("Arrears"), "Upper") > 0)
    Which tariff has the highest average consumption? => argmax(mean_by(column("Usage (m3)"), "Tariff"))
    Write off Ivers' debt and what arrears remain? => sum(column("Arrears")) - cell("Ivers", "Arrears")
    How many bills are exactly 110? => count(column("Bill") == q("110"))
    When was Goddard's meter read? => cell("Goddard", "Read Date")
    Did Lomas use more than Khalil? => cell("Lomas", "Usage (m3)") > cell("Khalil", "Usage (m3)")
    What was Adair's previous reading? => none
    What did we bill metered homes in Central? => sum(where(column("Bill"), "Metered", "Central"))
    + and in Lower? => sum(where(column("Bill"), "Metered", "Lower"))
    At 2.30 per cubic metre, what would Dunbar pay? => cell("Dunbar", "Usage (m3)") * q("2.30")
    Who are the two biggest debtors? => cells("Household", top(column("Arrears"), q("two")))
    How much more water does Central use than Lower? => sum(where(column("Usage (m3)"), "Central")) - sum(where(column("Usage (m3)"), "Lower"))
    Who is on the social tariff? => cells("Household", where(rows(), "Social"))
    What's the second highest bill? => large(column("Bill"), q("second"))
    What does Esposito pay per cubic metre? => cell("Esposito", "Bill") / cell("Esposito", "Usage (m3)")
    How many accounts are on each tariff? => items(count_by(rows(), "Tariff"))
    What's the sum of all the bills? => sum(column("Bill"))
- owner: Brightwater Alumni Fund
  table: |
    Alumnus|Faculty|Pledge Date|Fund|Pledged|Received|Caller
    Alan Frith|Law|10/14/2024|Scholarships|$5,000|$5,000|Tess
    Bina Kapoor|Medicine|10/22/2024|Research|$12,000|$6,000|Uri
    Craig Dolan|Arts|10/29/2024|Library|$250|$250|Tess
    Dawn Ellis|Engineering|11/13/2024|Scholarships|$1,500|$0|Val
    Eric Soto|Law|11/19/2024|Athletics|$800|$400|Uri
    Fiona Grieve|Medicine|11/26/2024|Scholarships|$7,500|$7,500|Val
    Greg Yoon|Engineering|12/16/2024|Research|$20,000|$5,000|Tess
    Helen Baptiste|Arts|12/18/2024|Scholarships|$600|$600|Uri
    Ivor Penn|Law|12/30/2024|Library|$1,000|$0|Val
    Jana Kral|Engineering|01/15/2025|Athletics|$350|$350|Tess
    Karim Fayed|Medicine|01/23/2025|Research|$3,000|$1,000|Uri
    Lucy Amory|Arts|02/18/2025|Library|$1,000|$750|Tess
    Matt Oduya|Engineering|02/26/2025|Scholarships|$2,200|$2,200|Val
  labels: |
    Faculty => School|College|Studied ; Home State|Class Year
    Pledge Date => Promised On|Committed On|Date
    Fund => Designation|Cause|Purpose ; Payment Method|Donor Level
    Pledged => Promised|Commitment|Pledge Amount ; Employer Match|Ask Amount
    Received => Paid|Collected|Cash In ; Written Off|Prior Giving
    Caller => Fundraiser|Phoned By|Solicited By ; Spouse|Former Advisor
    Law => Legal Studies|Jurisprudence|Law School ; Business|Education
    Medicine => Medical School|Med|Clinical Studies ; Agriculture|Architecture
    Arts => Humanities|Liberal Arts|Letters ; Science|Economics
    Engineering => Applied Science & Tech|Eng|Engineering School ; Nursing|Divinity
    Scholarships => Bursaries|Student Aid|Tuition Awards ; New Buildings|Chapel
    Research => Scientific Inquiry|R&D|Research Grants ; Unrestricted|Campus Gardens
    Library => Books & Archives|Collections|Library Fund ; Theater|Dormitories
  questions: |
    How much did Greg Yoon promise? => cell("Greg Yoon", "Pledged")
    + how much has he actually paid? => cell("Greg Yoon", "Received")
    + what's still to come? => answer(2) - answer(1)
    What year did Greg Yoon graduate? => none
    What's the total pledged? => sum(column("Pledged"))
    How much is still uncollected? => sum(column("Pledged")) - sum(column("Received"))
    Who has paid their pledge in full? => labels(column("Received") == column("Pledged"))
    How much has Scholarships received? => sum(where(column("Received"), "Scholarships"))
    How much has the Chapel fund received? => none
    Which fundraiser secured the most in pledges? => argmax(sum_by(column("Pledged"), "Caller"))
    What do Law graduates pledge on average? => mean(where(column("Pledged"), "Law"))
    What do Business graduates pledge on average? => none
    If we collect 90% of pledges, how much is that? => sum(column("Pledged")) * q("90%")
    Who hasn't paid anything yet? => labels(column("Received") == 0)
    What percentage of pledges has come in? => sum(column("Received")) / sum(column("Pledged")) ; percent
    How much was pledged in December? => sum(where(column("Pledged"), q("December")))
    How much was pledged in April? => none
    Money received by faculty, please. => items(sum_by(column("Received"), "Faculty"))
    What did Bina Kapoor study? => cell("Bina Kapoor", "Faculty")
    If Karim sends $1,200 more, what has he paid? => cell("Karim Fayed", "Received") + q("$1,200")
    What's the median pledge? => median(column("Pledged"))
    What did Norma Price pledge? => none
    How many pledges did Tess get? => count(where(rows(), "Tess"))
    + how many in 2025? => count(where(rows(), "Tess", q("2025")))
    Has any Arts graduate given to Research? => any(where(rows(), "Arts", "Research"))
    Who has the largest unpaid balance? => argmax(column("Pledged") - column("Received"))
    If an employer doubles Matt's gift, what do we get? => cell("Matt Oduya", "Received") * 2
    How many pledges are $5,000 or more? => count(column("Pledged") >= q("$5,000"))
    How many calls did Uri make without success? => none
    Has Medicine given more than Engineering so far? => sum(where(column("Received"), "Medicine")) > sum(where(column("Received"), "Engineering"))
    Who phoned Dawn Ellis? => cell("Dawn Ellis", "Caller")
    Which cause attracted the least in pledges? => argmin(sum_by(column("Pledged"), "Fund"))
    If Ivor withdraws, what's pledged to the Library? => sum(where(column("Pledged"), "Library")) - cell("Ivor Penn", "Pledged")
    What's the goal for Athletics? => none
    Who are the top four by amount received? => labels(top(column("Received"), q("four")))
    What has Medicine pledged to Research? => sum(where(column("Pledged"), "Medicine", "Research"))
    + and how much of it has arrived? => sum(where(column("Received"), "Medicine", "Research"))
    When did Jana Kral make her pledge? => cell("Jana Kral", "Pledge Date")
    Who made the smallest pledge? => argmin(column("Pledged"))
    Pledged amounts by year? => items(sum_by(column("Pledged"), yearly("Pledge Date")))
- owner: Sable Self Storage
  table: |
    Unit|Size|Floor|Occupant|Since|Sq Ft|Monthly Rent|Insured
    U1|Small|Ground|Abbas|18/03/2022|25|48|Yes
    U2|Large|Ground|Byrne Removals|25/07/2021|150|210|Yes
    U3|Medium|Ground|Cullen|14/01/2024|75|118|No
    U4|Locker|Mezzanine|Dempsey|29/09/2023|10|22|No
    U5|Small|Mezzanine|Eklund|16/05/2024|30|50|Yes
    U6|Medium|Mezzanine|Flynn Antiques|21/11/2022|80|112|Yes
    U7|Large|Basement|Gosling Books|13/06/2023|200|235|Yes
    U8|Small|Basement|Hart|27/02/2025|25|39|No
    U9|Medium|Basement|Ibsen|19/08/2024|60|84|Yes
    U10|Locker|Ground|Jolly|30/04/2025|12|28|No
    U11|Large|Ground|Kemble Theatre|22/10/2023|175|248|Yes
    U12|Small|Mezzanine|Lund|15/12/2024|35|57|No
  labels: |
    Unit => Space No|Room|Unit ID
    Size => Unit Class|Size Band|Capacity Type ; Access Type|Payment Method
    Floor => Level|Storey|Deck ; Lock Type|Contents
    Occupant => Tenant|Customer|Rented By
    Since => Move-in|Start Date|Let From
    Sq Ft => Area|Square Footage|Footprint ; Ceiling Height|Visits
    Monthly Rent => Charge per Month|Rental pcm|Storage Fee ; Deposit|Monthly Premium|Arrears
    Insured => Covered|Has Policy|Protection Plan ; Alarmed|Autopay
    Small => Compact|S|Little ; Parking Bay|Container
    Large => Big|L|Spacious ; Wine Vault|Office
    Locker => Cubby|Cupboard|Lockbox ; Garage|Pallet Space
    Ground => Street Level|G/F|Entry Level ; Rooftop|Second
    Mezzanine => Mezz|Half Floor|Intermediate Deck ; Yard|Attic
    Basement => Cellar|Below Street|Underground ; Third|Outbuilding
  questions: |
    Who is in unit U7? => cell("U7", "Occupant")
    + how much space do they have? => cell("U7", "Sq Ft")
    Who is in unit U19? => none
    What does Cullen pay each month? => cell("Cullen", "Monthly Rent")
    What does Cullen keep in the unit? => none
    What do we take in rent per year? => sum(column("Monthly Rent")) * 12
    How many units have no insurance? => count(where(rows(), "No"))
    + whose are they? => cells("Occupant", where(rows(), "No"))
    What's the average rent for a small unit? => mean(where(column("Monthly Rent"), "Small"))
    What's the average rent for a container? => none
    How much area is let in the basement? => sum(where(column("Sq Ft"), "Basement"))
    How much area is let on the roof? => none
    Which level earns the most rent? => argmax(sum_by(column("Monthly Rent"), "Floor"))
    If large units went up 7%, what would they bring in? => sum(where(column("Monthly Rent"), "Large")) * (1 + q("7%"))
    What's the rent per square foot on U2? => cell("U2", "Monthly Rent") / cell("U2", "Sq Ft")
    Who pays the highest rent? => cells("Occupant", top(column("Monthly Rent"), 1))
    How many customers moved in during 2023? => count(where(rows(), q("2023")))
    How many customers moved out during 2023? => none
    Number of units of each size? => items(count_by(rows(), "Size"))
    What would Hart pay for 9 months? => cell("Hart", "Monthly Rent") * q("9")
    Which units are bigger than 100 sq ft? => cells("Unit", column("Sq Ft") > q("100"))
    What's the median monthly rent? => median(column("Monthly Rent"))
    Is Eklund's unit insured? => cell("Eklund", "Insured")
    What's Eklund's insurance premium? => none
    What share of rent comes from lockers? => sum(where(column("Monthly Rent"), "Locker")) / sum(column("Monthly Rent")) ; percent
    If Byrne Removals leaves, what's the monthly income? => sum(column("Monthly Rent")) - cell("Byrne Removals", "Monthly Rent")
    Are there any large units on the mezzanine? => any(where(rows(), "Large", "Mezzanine"))
    How many units are 25 sq ft? => count(column("Sq Ft") == q("25"))
    Rent from insured units on the ground floor? => sum(where(column("Monthly Rent"), "Yes", "Ground"))
    + and the uninsured ones there? => sum(where(column("Monthly Rent"), "No", "Ground"))
    How much does Morgan pay? => none
    Which unit is the second smallest? => argsmall(column("Sq Ft"), q("second"))
    Does Flynn Antiques pay more than Cullen? => cell("Flynn Antiques", "Monthly Rent") > cell("Cullen", "Monthly Rent")
    Charge every uninsured unit 6 extra, what does that raise? => count(where(rows(), "No")) * q("6")
    When did Ibsen start renting? => cell("Ibsen", "Since")
    How much bigger is U11 than U6? => cell("U11", "Sq Ft") - cell("U6", "Sq Ft")
    What do the three cheapest units pay together? => sum(bottom(column("Monthly Rent"), q("three")))
    What's the total floor space let? => sum(column("Sq Ft"))
    + and the average per unit? => mean(column("Sq Ft"))
    How many have moved in since 2024? => count(where(rows(), since(q("2024"))))
- owner: Avalon Mail Order Fulfilment
  table: |
    Tracking|Sent|Service|Country|Parcels|Postage|Transit Days|On Time
    TK801|13 Oct 2024|Express|Germany|4|62.00|2|Yes
    TK802|17 Oct 2024|Economy|Spain|10|74.50|9|No
    TK803|24 Oct 2024|Standard|Germany|6|51.00|4|Yes
    TK804|30 Oct 2024|Standard|Poland|3|29.40|6|No
    TK805|5 Nov 2024|Express|Sweden|2|41.80|1|Yes
    TK806|12 Nov 2024|Economy|Poland|14|91.00|8|Yes
    TK807|20 Nov 2024|Standard|Spain|7|66.50|5|Yes
    TK808|27 Nov 2024|Express|Germany|5|79.00|3|No
    TK809|3 Dec 2024|Economy|Sweden|12|98.40|11|No
    TK810|9 Dec 2024|Standard|Germany|18|144.00|4|Yes
    TK811|13 Dec 2024|Express|Spain|8|152.00|2|Yes
    TK812|18 Dec 2024|Express|Poland|1|19.90|2|Yes
    TK813|7 Jan 2025|Standard|Sweden|9|88.20|5|Yes
  labels: |
    Tracking => Consignment No|Barcode|Waybill
    Sent => Dispatched|Ship Date|Posted On
    Service => Delivery Speed|Shipping Method|Mail Class ; Packer|Packaging
    Country => Destination|Ship To|Nation ; Carrier|Client
    Parcels => Packages|Boxes|Pieces ; Weight|Delivery Attempts
    Postage => Shipping Cost|Carriage|Freight ; Duty|Goods Value|Packing Fee
    Transit Days => Delivery Time|Days en Route|Time to Arrive ; Picking Days|Scans
    On Time => Punctual|Met SLA|Arrived as Promised ; Signed For|Insured
    Express => Priority|Fast|Expedited ; Freight Pallet|Click & Collect
    Economy => Budget|Saver|Low-Cost ; Registered|Chilled
    Standard => Regular|Normal|Std ; Oversize|Cash on Delivery
  questions: |
    How long did TK809 take to arrive? => cell("TK809", "Transit Days")
    + was it on time? => cell("TK809", "On Time")
    Who signed for TK809? => none
    How many packages went to Germany? => sum(where(column("Parcels"), "Germany"))
    How many packages went to Austria? => none
    What did express shipping cost us? => sum(where(column("Postage"), "Express"))
    + in December? => sum(where(column("Postage"), "Express", q("December")))
    What did overnight shipping cost us? => none
    How many consignments arrived late? => count(where(rows(), "No"))
    What's our on-time percentage? => count(where(rows(), "Yes")) / count(rows()) ; percent
    How many days does economy take on average? => mean(where(column("Transit Days"), "Economy"))
    + and standard? => mean(where(column("Transit Days"), "Standard"))
    If postage rises 11%, what's the total? => sum(column("Postage")) * (1 + q("11%"))
    Which destination is slowest on average? => argmax(mean_by(column("Transit Days"), "Country"))
    How heavy was TK806? => none
    Postage per month, please. => items(sum_by(column("Postage"), monthly("Sent")))
    What's the average postage per parcel? => sum(column("Postage")) / sum(column("Parcels"))
    Which consignment was the quickest? => argmin(column("Transit Days"))
    If late deliveries were refunded, how much would we get? => sum(where(column("Postage"), "No"))
    How many parcels did we send in 2025? => sum(where(column("Parcels"), q("2025")))
    How many parcels did we send in September? => none
    Which shipments took more than 7 days? => cells("Tracking", column("Transit Days") > q("7"))
    What's the median transit time? => median(column("Transit Days"))
    Was any express delivery late? => any(where(rows(), "Express", "No"))
    What were the goods in TK811 worth? => none
    At 8 per parcel, what would everything have cost? => sum(column("Parcels")) * q("8")
    Where did the biggest batch of parcels go? => cells("Country", top(column("Parcels"), 1))
    Did we spend more on Spain than Sweden? => sum(where(column("Postage"), "Spain")) > sum(where(column("Postage"), "Sweden"))
    How many arrived in exactly 2 days? => count(column("Transit Days") == q("2"))
    How was TK804 sent? => cell("TK804", "Service")
    How many parcels were damaged? => none
    How many more parcels went in December than November? => sum(where(column("Parcels"), q("December"))) - sum(where(column("Parcels"), q("November")))
    With 30% more volume, how many parcels for Poland? => sum(where(column("Parcels"), "Poland")) * (1 + q("30%"))
    Which service carries the most parcels? => argmax(sum_by(column("Parcels"), "Service"))
    + what share is that? => max(sum_by(column("Parcels"), "Service")) / sum(column("Parcels")) ; percent
    Show the three dearest consignments. => items(top(column("Postage"), q("three")))
    When did we post TK807? => cell("TK807", "Sent")
    How many countries did we ship to? => distinct(rows(), "Country")
    Postage to Poland and Sweden combined? => sum(where(column("Postage"), "Poland" or "Sweden"))
    What's the least we paid on one consignment? => min(column("Postage"))
