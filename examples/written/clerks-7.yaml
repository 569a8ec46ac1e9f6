- owner: Calloway Furniture Trade
  table: |
    Sales Order|Date|Rep|Buyer|Item|Units|Discount ($)|Net Amount
    S301|1/16/2024|Hank|Inn at Perry|Sofa|3|150|2,550
    S302|2/20/2024|Irma|Juno Interiors|Dining table|2|0|1,300
    S303|3/14/2024|Hank|Kent Staging|Armchair|8|160|2,400
    S304|3/27/2024|Jude|Inn at Perry|Bed frame|12|420|4,500
    S305|4/18/2024|Irma|Loft Living|Sofa|5|300|4,100
    S306|5/23/2024|Jude|Juno Interiors|Armchair|4|0|1,340
    S307|6/13/2024|Hank|Loft Living|Dining table|1|40|650
    S308|7/25/2024|Irma|Kent Staging|Bed frame|6|100|2,450
    S309|8/15/2024|Jude|Inn at Perry|Armchair|15|500|4,150
    S310|9/19/2024|Hank|Juno Interiors|Sofa|2|0|1,880
    S311|10/24/2024|Irma|Loft Living|Dining table|4|140|2,500
    S312|11/21/2024|Hank|Kent Staging|Sofa|7|570|5,800
  labels: |
    Sales Order => SO #|Reference|Order No
    Date => Ordered On|Booked|Day
    Rep => Salesperson|Account Manager|Sold By ; Driver|Warehouse
    Buyer => Customer|Client|Sold To
    Item => Product|Piece|Description ; Fabric|Terms
    Units => Qty|Count|No. Sold ; Lead Weeks|Units Backordered
    Discount ($) => Price Reduction ($)|Markdown ($)|Amount Off ($) ; Freight ($)|Sales Tax ($)|Commission ($)
    Net Amount => Value After Discount|Invoiced|Net Sales ; Net Weight|Deposit|Cost of Goods
    Sofa => Couch|Settee|Three-seater ; Sideboard|Wardrobe
    Armchair => Easy chair|Lounge seat|Club chair ; Bar stool|Coffee table
    Bed frame => Bedstead|Bed base|Platform bed ; Mattress|Mirror frame
  questions: |
    How much did we knock off S309? => cell("S309", "Discount ($)")
    + and what did they pay? => cell("S309", "Net Amount")
    What was the freight on S309? => none
    How many couches did we sell? => sum(where(column("Units"), "Sofa"))
    How many wardrobes did we sell? => none
    Which rep gives away the most in discounts? => argmax(sum_by(column("Discount ($)"), "Rep"))
    What are Irma's net sales? => sum(where(column("Net Amount"), "Irma"))
    + to Loft Living? => sum(where(column("Net Amount"), "Irma", "Loft Living"))
    What are Kirsten's net sales? => none
    Which orders were at full price? => cells("Sales Order", column("Discount ($)") == 0)
    What were sales before discounts? => sum(column("Net Amount")) + sum(column("Discount ($)"))
    If we halved discounts, what would net sales be? => sum(column("Net Amount")) + sum(column("Discount ($)")) / 2
    Who is our biggest account? => argmax(sum_by(column("Net Amount"), "Buyer"))
    What did the third quarter bring in? => sum(where(column("Net Amount"), q("third quarter")))
    What did December bring in? => none
    Units sold per item, please. => items(sum_by(column("Units"), "Item"))
    What's the average armchair order worth? => mean(where(column("Net Amount"), "Armchair"))
    With 10 more sofas on S310, how many units is that? => cell("S310", "Units") + q("10")
    How many orders netted over 4,000? => count(column("Net Amount") > q("4,000"))
    + which ones? => cells("Sales Order", column("Net Amount") > q("4,000"))
    What commission did Hank earn? => none
    Has Jude sold anything to Kent Staging? => any(where(rows(), "Jude", "Kent Staging"))
    What's the median net order? => median(column("Net Amount"))
    Bed frames are what percent of net sales? => sum(where(column("Net Amount"), "Bed frame")) / sum(column("Net Amount")) ; percent
    Who took order S306? => cell("S306", "Rep")
    If Hank sells 20% more next year, what's his total? => sum(where(column("Net Amount"), "Hank")) * (1 + q("20%"))
    Was the second half better than the first half? => sum(where(column("Net Amount"), q("second half"))) > sum(where(column("Net Amount"), q("first half")))
    How much did Manor Hotels buy? => none
    Which order had the second most units? => arglarge(column("Units"), q("second"))
    What's the average discount per order? => mean(column("Discount ($)"))
    How much more did sofas earn than armchairs? => sum(where(column("Net Amount"), "Sofa")) - sum(where(column("Net Amount"), "Armchair"))
    Take a further 200 off S312, what's the net? => cell("S312", "Net Amount") - q("200")
    What fabric were the sofas on S305? => none
    How many times did Juno Interiors order? => count(where(rows(), "Juno Interiors"))
    + for how many pieces? => sum(where(column("Units"), "Juno Interiors"))
    When was our smallest sale made? => cells("Date", bottom(column("Net Amount"), 1))
    Rank the top two reps by net sales. => items(top(sum_by(column("Net Amount"), "Rep"), q("two")))
    Which item brings in the least? => argmin(sum_by(column("Net Amount"), "Item"))
    How many orders were for 4 units? => count(column("Units") == q("4"))
    What did each unit on S304 cost after discount? => cell("S304", "Net Amount") / cell("S304", "Units")
- owner: Northmere County Council
  table: |
    Staff directory extract
    Surname|Service|Grade|Contract|Years of Service|Weekly Hours|Annual Pay (£)
    Appleby|Libraries|G3|Part-time|12|18|14,200
    Banerjee|Planning|G6|Full-time|7|37|44,800
    Cassidy|Highways|G4|Full-time|21|37|32,100
    Dlamini|Housing|G5|Full-time|3|37|37,600
    Everett|Libraries|G4|Full-time|9|35|30,400
    Fontaine|Planning|G5|Fixed-term|1|30|30,900
    Gillespie|Highways|G6|Full-time|26|40|48,300
    Hussain|Housing|G3|Part-time|5|22|16,900
    Ingram|Highways|G3|Fixed-term|2|37|26,700
    Jakobsen|Housing|G7|Full-time|15|37|56,500
    Kinsella|Libraries|G3|Part-time|4|15|11,600
    Lorimer|Planning|G4|Part-time|10|25|21,800
    Mahmood|Housing|G4|Full-time|6|37|31,500
    Nesbitt|Highways|G5|Full-time|18|37|39,200
  labels: |
    Service => Department|Directorate|Division ; Office Base|Union
    Grade => Pay Band|Scale|Level ; Appraisal Rating|Cost Code
    Contract => Employment Type|Basis|Terms ; Work Location|Pension Scheme
    Years of Service => Tenure|Time with Council|Length of Employment ; Age|Leave Days|Years to Retirement
    Weekly Hours => Hrs/wk|Contracted Time|Working Week ; Training Hours|Sick Days
    Annual Pay (£) => Salary (£)|Yearly Earnings (£)|Gross p.a. (£) ; Annual Expenses (£)|Pension Pot (£)
    Libraries => Library Service|Book Lending|Reading & Information ; Museums|Waste
    Planning => Development Control|Land Use|Town Planning ; Licensing|Social Care
    Highways => Roads|Streets & Pavements|Road Maintenance ; Parks|Elections
    Housing => Council Homes|Tenancy Services|Homes ; Education|Trading Standards
    Part-time => PT|Reduced Hours|Fractional ; Agency|Secondment
    Full-time => FT|Whole-time|Standard Hours ; Casual|Volunteer
    Fixed-term => Temporary|FTC|Time-limited ; Zero-hours|Job Share
  questions: |
    How long has Cassidy worked here? => cell("Cassidy", "Years of Service")
    How old is Cassidy now? => none
    Who has been here the longest? => argmax(column("Years of Service"))
    + and the shortest time? => argmin(column("Years of Service"))
    What's Banerjee's salary? => cell("Banerjee", "Annual Pay (£)")
    + per week? => cell("Banerjee", "Annual Pay (£)") / 52
    What's Ogilvie's salary? => none
    How many part-timers are there? => count(where(rows(), "Part-time"))
    How many apprentices are there? => none
    What does the Housing team cost a year? => sum(where(column("Annual Pay (£)"), "Housing"))
    What does the Parks team cost a year? => none
    What would a 2.5% pay award cost in total? => sum(column("Annual Pay (£)")) * q("2.5%")
    Average pay at grade G4? => mean(where(column("Annual Pay (£)"), "G4"))
    + full-timers only => mean(where(column("Annual Pay (£)"), "G4", "Full-time"))
    Who works fewer than 25 hours? => labels(column("Weekly Hours") < q("25"))
    Staff numbers by department, please. => items(count_by(rows(), "Service"))
    What's the median length of service? => median(column("Years of Service"))
    Who is the highest earner? => argmax(column("Annual Pay (£)"))
    What's the gender pay gap here? => none
    If Hussain adds 8 hours, how many is that weekly? => cell("Hussain", "Weekly Hours") + q("8")
    How many people do a 37 hour week? => count(column("Weekly Hours") == q("37"))
    What percent of the pay bill is Highways? => sum(where(column("Annual Pay (£)"), "Highways")) / sum(column("Annual Pay (£)")) ; percent
    Is anyone in Libraries on a fixed-term contract? => any(where(rows(), "Libraries", "Fixed-term"))
    Which band is Dlamini on? => cell("Dlamini", "Grade")
    How many staff are at grade G9? => none
    If Gillespie retires, what's the Highways pay bill? => sum(where(column("Annual Pay (£)"), "Highways")) - cell("Gillespie", "Annual Pay (£)")
    Does Everett earn less than Mahmood? => cell("Everett", "Annual Pay (£)") < cell("Mahmood", "Annual Pay (£)")
    How many have served at least 10 years? => count(column("Years of Service") >= q("10"))
    + what's their average pay? => mean(where(column("Annual Pay (£)"), column("Years of Service") >= q("10")))
    Which department has the most experienced staff on average? => argmax(mean_by(column("Years of Service"), "Service"))
    How much overtime did Ingram claim? => none
    Put Appleby's pay up £1,925, what does it become? => cell("Appleby", "Annual Pay (£)") + q("£1,925")
    List the three lowest salaries. => items(bottom(column("Annual Pay (£)"), q("three")))
    How many hours a week does Planning work? => sum(where(column("Weekly Hours"), "Planning"))
    What's the gap between the top and bottom salary? => max(column("Annual Pay (£)")) - min(column("Annual Pay (£)"))
    Who is on a fixed-term contract? => labels(where(rows(), "Fixed-term"))
    Who is the best paid part-timer? => argmax(where(column("Annual Pay (£)"), "Part-time"))
    Mean salary for each contract type? => items(mean_by(column("Annual Pay (£)"), "Contract"))
    Which department does Lorimer belong to? => cell("Lorimer", "Service")
    How many people earn above £40,000? => count(column("Annual Pay (£)") > q("£40,000"))
- owner: Osprey Field Sales
  table: |
    Mileage claims
    Trip Date|Claimant|Visited|Purpose|Miles|Parking|Reimbursed
    2025-06-03|Paula|Norwich|Demo|112|6.50|56.90
    2025-06-11|Quentin|Ipswich|Training|64|0.00|28.80
    2025-06-19|Rhys|Cambridge|Demo|88|14.00|53.60
    2025-06-26|Paula|Luton|Support call|140|4.00|67.00
    2025-07-02|Sasha|Norwich|Trade show|120|18.00|72.00
    2025-07-10|Quentin|Cambridge|Demo|76|12.00|46.20
    2025-07-17|Rhys|Luton|Support call|152|0.00|68.40
    2025-07-29|Paula|Ipswich|Demo|58|3.50|29.60
    2025-08-05|Sasha|Cambridge|Training|92|16.00|57.40
    2025-08-13|Quentin|Norwich|Support call|108|5.00|53.60
    2025-08-21|Paula|Cambridge|Trade show|84|22.00|59.80
    2025-08-28|Rhys|Ipswich|Demo|40|0.00|18.00
  labels: |
    Trip Date => Travelled On|Day|Journey Date
    Claimant => Employee|Driver|Rep ; Approver|Vehicle
    Visited => Destination|Went To|Town ; Started From|Client Contact
    Purpose => Reason|Trip Type|Why ; Fuel Type|Claim Status
    Miles => Distance|Mileage|Driven ; Passengers|Hours Away
    Parking => Car Park Fees|Meter Charges|Pay & Display ; Tolls|Meals|Parking Fines
    Reimbursed => Paid Back|Claim Value|Refunded ; Advance|Fuel Card Spend
    Demo => Product showing|Demonstration|Walk-through ; Contract signing|Delivery
    Training => Course|Coaching session|Tuition ; Interview|Stock check
    Support call => Service visit|Troubleshooting|Customer help ; Cold call|Team meeting
    Trade show => Exhibition|Expo|Industry fair ; Client lunch|Site survey
  questions: |
    How far did Paula drive altogether? => sum(where(column("Miles"), "Paula"))
    + how much was she paid back? => sum(where(column("Reimbursed"), "Paula"))
    How far did Tobias drive altogether? => none
    What did parking cost in Cambridge? => sum(where(column("Parking"), "Cambridge"))
    What did parking cost in Bedford? => none
    How many trips were for demos? => count(where(rows(), "Demo"))
    How many trips were for interviews? => none
    Who has clocked up the fewest miles? => argmin(sum_by(column("Miles"), "Claimant"))
    At 0.50 a mile, what would all the mileage cost? => sum(column("Miles")) * q("0.50")
    What did we pay out in July? => sum(where(column("Reimbursed"), q("July")))
    + and in June? => sum(where(column("Reimbursed"), q("June")))
    + what's the difference? => answer(2) - answer(1)
    What did we pay out in October? => none
    How long is the average journey? => mean(column("Miles"))
    Where was the longest trip to? => cells("Visited", top(column("Miles"), 1))
    On how many trips was parking free? => count(column("Parking") == 0)
    Reimbursements per person, please. => items(sum_by(column("Reimbursed"), "Claimant"))
    What did Sasha spend on lunch? => none
    If we stopped paying parking, what would claims total? => sum(column("Reimbursed")) - sum(column("Parking"))
    Which town do we visit most? => argmax(count_by(rows(), "Visited"))
    Has Sasha been to Luton? => any(where(rows(), "Sasha", "Luton"))
    What's the median claim? => median(column("Reimbursed"))
    What share of miles was for support calls? => sum(where(column("Miles"), "Support call")) / sum(column("Miles")) ; percent
    How many journeys exceeded 100 miles? => count(column("Miles") > q("100"))
    What car does Rhys drive? => none
    How many miles did Rhys do for demos? => sum(where(column("Miles"), "Rhys", "Demo"))
    If Quentin drives 15% less, how many miles is that? => sum(where(column("Miles"), "Quentin")) * (1 - q("15%"))
    Did Rhys claim more than Quentin? => sum(where(column("Reimbursed"), "Rhys")) > sum(where(column("Reimbursed"), "Quentin"))
    Who paid the most for a single parking? => cells("Claimant", top(column("Parking"), 1))
    + when was that? => cells("Trip Date", top(column("Parking"), 1))
    How long did the Luton drives take in hours? => none
    Which month had the highest mileage? => argmax(sum_by(column("Miles"), monthly("Trip Date")))
    Add a forgotten 70 mile trip to Sasha's total. => sum(where(column("Miles"), "Sasha")) + q("70")
    How many more miles to Norwich than Ipswich? => sum(where(column("Miles"), "Norwich")) - sum(where(column("Miles"), "Ipswich"))
    Who has been to trade shows? => cells("Claimant", where(rows(), "Trade show"))
    What's the third highest reimbursement? => large(column("Reimbursed"), q("third"))
    How many towns has Paula visited? => distinct(where(rows(), "Paula"), "Visited")
    Miles by reason for the trip? => items(sum_by(column("Miles"), "Purpose"))
    Was any claim under 20? => any(column("Reimbursed") < q("20"))
    What's the average payout for a training trip? => mean(where(column("Reimbursed"), "Training"))
- owner: Verdant Garden Centre
  table: |
    Plant|Family|Nursery|Received|Qty In|Qty Sold|Price
    Lavender|Shrubs|Ashlea|4 Mar 2025|120|96|6.99
    Basil|Herbs|Brookside|11 Mar 2025|200|185|2.49
    Olive tree|Trees|Calder|18 Mar 2025|12|5|59.00
    Rosemary|Herbs|Brookside|25 Mar 2025|90|90|3.25
    Hydrangea|Shrubs|Ashlea|8 Apr 2025|60|41|14.99
    Petunia|Bedding|Brookside|15 Apr 2025|400|352|1.20
    Acer|Trees|Calder|22 Apr 2025|20|14|42.50
    Marigold|Bedding|Ashlea|29 Apr 2025|300|210|0.99
    Mint|Herbs|Brookside|6 May 2025|150|88|2.49
    Box hedge|Shrubs|Calder|13 May 2025|80|23|11.50
    Geranium|Bedding|Ashlea|20 May 2025|240|240|2.75
    Cherry tree|Trees|Calder|27 May 2025|15|3|48.00
    Fuchsia|Shrubs|Brookside|3 Jun 2025|70|32|8.25
  labels: |
    Plant => Variety|Item|Name
    Family => Group|Category|Plant Type ; Pot Size|Flower Colour
    Nursery => Grower|Supplier|Sourced From ; Display Area|Buyer
    Received => Delivered|Date In|Arrived
    Qty In => Units Delivered|Intake|Number Received ; Qty on Order|Height (cm)
    Qty Sold => Units Bought by Customers|Sales Volume|Number Sold ; Qty Died|Reserved
    Price => Retail|Ticket|Sells At ; Trade Cost|Carriage
    Lavender => Lavandula|English lavender|Lavender bush ; Heather|Camellia
    Basil => Ocimum|Sweet basil|Genovese basil ; Parsley|Thyme
    Hydrangea => Hortensia|Mophead|Hydrangea macrophylla ; Rhododendron|Lilac
    Petunia => Surfinia|Trailing petunia|Petunias ; Pansy|Lobelia
    Acer => Maple|Japanese maple|Acer palmatum ; Birch|Rowan
    Mint => Mentha|Spearmint|Garden mint ; Sage|Chives
    Box hedge => Buxus|Boxwood|Box hedging ; Yew hedge|Holly
    Geranium => Pelargonium|Zonal geranium|Geraniums ; Begonia|Dahlia
    Cherry tree => Prunus|Flowering cherry|Cherry sapling ; Apple tree|Willow
    Fuchsia => Lady's eardrops|Hardy fuchsia|Fuchsias ; Azalea|Clematis
    Shrubs => Bushes|Woody Plants|Shrubbery ; Bulbs|Aquatics
    Herbs => Culinary Plants|Kitchen Aromatics|Potted Herbs ; Ferns|Cacti
    Trees => Saplings|Standards|Specimen Trees ; Climbers|Grasses
    Bedding => Annuals|Seasonal Colour|Border Packs ; Houseplants|Alpines
  questions: |
    How many petunias have gone through the till? => cell("Petunia", "Qty Sold")
    + how many are left? => cell("Petunia", "Qty In") - cell("Petunia", "Qty Sold")
    How many tulips have gone through the till? => none
    Which plants have sold out? => labels(column("Qty Sold") == column("Qty In"))
    What have we taken on plants overall? => sum(column("Qty Sold") * column("Price"))
    + on trees? => sum(where(column("Qty Sold") * column("Price"), "Trees"))
    + on bulbs? => none
    Who grew our hydrangeas? => cell("Hydrangea", "Nursery")
    How tall is the olive tree? => none
    How many plants did Brookside deliver? => sum(where(column("Qty In"), "Brookside"))
    How many plants did Dovecote deliver? => none
    What percent of the lavender has sold? => cell("Lavender", "Qty Sold") / cell("Lavender", "Qty In") ; percent
    What would the cherry tree be at half price? => cell("Cherry tree", "Price") / 2
    Which plant has the most left unsold? => argmax(column("Qty In") - column("Qty Sold"))
    What does a shrub cost on average? => mean(where(column("Price"), "Shrubs"))
    Units sold by family, please. => items(sum_by(column("Qty Sold"), "Family"))
    How much stock arrived in April? => sum(where(column("Qty In"), q("April")))
    How much stock arrived in February? => none
    If we sell 30 more mint, how many is that sold? => cell("Mint", "Qty Sold") + q("30")
    Which plants cost more than 40? => labels(column("Price") > q("40"))
    What's the median price? => median(column("Price"))
    Does Calder supply any herbs? => any(where(rows(), "Calder", "Herbs"))
    How many marigolds died? => none
    Which plant has made the most money? => argmax(column("Qty Sold") * column("Price"))
    Are basil and mint the same price? => cell("Basil", "Price") == cell("Mint", "Price")
    What would 25 box hedge plants cost a customer? => cell("Box hedge", "Price") * q("25")
    How many Ashlea bedding plants did we sell? => sum(where(column("Qty Sold"), "Ashlea", "Bedding"))
    When did the acers come in? => cell("Acer", "Received")
    + how many came? => cell("Acer", "Qty In")
    What did we pay Calder per acer? => none
    What are the top five sellers by quantity? => labels(top(column("Qty Sold"), q("five")))
    How many plants are left in total? => sum(column("Qty In")) - sum(column("Qty Sold"))
    If we order 40% more geraniums next year, how many? => cell("Geranium", "Qty In") * (1 + q("40%"))
    Which grower's plants sold the fewest units? => argmin(sum_by(column("Qty Sold"), "Nursery"))
    How many more herbs sold than shrubs? => sum(where(column("Qty Sold"), "Herbs")) - sum(where(column("Qty Sold"), "Shrubs"))
    How many lines sold under 25 units? => count(column("Qty Sold") < q("25"))
    What's the second cheapest plant? => argsmall(column("Price"), q("second"))
    What did fuchsia sales come to? => cell("Fuchsia", "Qty Sold") * cell("Fuchsia", "Price")
    Bedding is what share of units sold? => sum(where(column("Qty Sold"), "Bedding")) / sum(column("Qty Sold")) ; percent
    What was the latest plant to arrive? => cells("Plant", last(rows(), 1))
- owner: Stratton Engineering Credit Control
  table: |
    Open invoices at 30 June 2025

    Debtor|Invoice|Invoice Date|Sector|Collector|Days Overdue|Outstanding
    Axle Dynamics|SE-4410|17/01/2025|Automotive|Bev|134|8,420
    Borealis Wind|SE-4437|14/02/2025|Energy|Chris|106|15,900
    Coastal Rail|SE-4462|28/02/2025|Transport|Bev|92|3,150
    Axle Dynamics|SE-4488|19/03/2025|Automotive|Bev|73|2,760
    Dynamo Grid|SE-4503|31/03/2025|Energy|Dilys|61|22,300
    Eagle Buses|SE-4521|15/04/2025|Transport|Chris|46|980
    Borealis Wind|SE-4546|28/04/2025|Energy|Chris|33|6,480
    Forge Motors|SE-4570|13/05/2025|Automotive|Dilys|18|11,050
    Coastal Rail|SE-4584|22/05/2025|Transport|Bev|9|4,700
    Dynamo Grid|SE-4602|16/06/2025|Energy|Dilys|0|9,240
    Eagle Buses|SE-4615|20/06/2025|Transport|Chris|0|1,620
    Axle Dynamics|SE-4629|26/06/2025|Automotive|Bev|0|5,310
  labels: |
    Debtor => Customer|Account|Owed By
    Invoice => Document|Bill No|Inv Ref
    Invoice Date => Raised|Billed On|Issued
    Sector => Industry|Market|Line of Business ; Region|Risk Rating
    Collector => Chaser|Credit Controller|Followed Up By ; Sales Engineer|Customer Contact
    Days Overdue => Days Late|Past Due (days)|Age Beyond Terms ; Credit Days|Calls Made
    Outstanding => Balance|Unpaid|Amount Owed ; Credit Limit|Provision|Interest Accrued
    Energy => Power|Electricity & Renewables|Utilities ; Aerospace|Mining
    Transport => Rail & Bus|Transit|Transportation ; Defence|Food
  questions: |
    How much are we owed in total? => sum(column("Outstanding"))
    + how much of it is actually late? => sum(where(column("Outstanding"), column("Days Overdue") > 0))
    How late is invoice SE-4462? => cell("SE-4462", "Days Overdue")
    How late is invoice SE-4999? => none
    Who owes us the most? => argmax(sum_by(column("Outstanding"), "Debtor"))
    + how much? => max(sum_by(column("Outstanding"), "Debtor"))
    What's the balance for Axle Dynamics? => sum(where(column("Outstanding"), "Axle Dynamics"))
    What's the credit limit for Axle Dynamics? => none
    How much is more than 90 days late? => sum(where(column("Outstanding"), column("Days Overdue") > q("90")))
    + and more than 60? => sum(where(column("Outstanding"), column("Days Overdue") > q("60")))
    Who is chasing Forge Motors? => cell("Forge Motors", "Collector")
    How much does Galleon Shipping owe? => none
    If Dynamo Grid pays 10,000, what will they owe? => sum(where(column("Outstanding"), "Dynamo Grid")) - q("10,000")
    Debt by industry, please. => items(sum_by(column("Outstanding"), "Sector"))
    How much does the aerospace sector owe? => none
    How many invoices is Bev chasing? => count(where(rows(), "Bev"))
    Which invoice is the most overdue? => cells("Invoice", top(column("Days Overdue"), 1))
    On average, how many days late is Energy? => mean(where(column("Days Overdue"), "Energy"))
    What would a 5% bad debt provision be? => sum(column("Outstanding")) * q("5%")
    How many invoices aren't overdue yet? => count(column("Days Overdue") == 0)
    How many reminders has Coastal Rail had? => none
    What percent of the debt is Borealis Wind? => sum(where(column("Outstanding"), "Borealis Wind")) / sum(column("Outstanding")) ; percent
    What's still open from March? => sum(where(column("Outstanding"), q("March")))
    What's still open from 2024? => none
    What's the median amount outstanding? => median(column("Outstanding"))
    Is anything over 120 days overdue? => any(column("Days Overdue") > q("120"))
    In 14 more days, how late will SE-4521 be? => cell("SE-4521", "Days Overdue") + q("14")
    Does Chris have more to collect than Bev? => sum(where(column("Outstanding"), "Chris")) > sum(where(column("Outstanding"), "Bev"))
    Which invoices are above 10,000? => cells("Invoice", column("Outstanding") > q("10,000"))
    How much did Dilys collect last week? => none
    How much Transport debt does Bev handle? => sum(where(column("Outstanding"), "Transport", "Bev"))
    If SE-4410 is written off, what's the ledger total? => sum(column("Outstanding")) - cell("SE-4410", "Outstanding")
    Who are our three largest debtors? => labels(top(sum_by(column("Outstanding"), "Debtor"), q("three")))
    When did we raise SE-4570? => cell("SE-4570", "Invoice Date")
    + how much is due on it? => cell("SE-4570", "Outstanding")
    How many customers owe us money? => distinct(rows(), "Debtor")
    How much more does Coastal Rail owe than Eagle Buses? => sum(where(column("Outstanding"), "Coastal Rail")) - sum(where(column("Outstanding"), "Eagle Buses"))
    Who has the most open invoices? => argmax(count_by(rows(), "Debtor"))
    What's the smallest open invoice worth? => min(column("Outstanding"))
    How much dates from before April? => sum(where(column("Outstanding"), before(q("April"))))
- owner: Little Acorns Day Nursery
  table: |
    Child|Room|Age|Enrolled|Days per Week|Day Rate|Funding|Owing
    Archie|Toddlers|2|16 Sep 2024|3|58|Private|0
    Bonnie|Babies|1|13 Jan 2025|5|66|Private|330
    Caspar|Preschool|4|18 Sep 2023|4|52|Council|0
    Delia|Preschool|3|22 Apr 2024|2|54|Council|54
    Ezra|Toddlers|2|14 Oct 2024|5|56|Employer|0
    Flora|Babies|1|24 Feb 2025|2|70|Private|0
    Gideon|Preschool|4|23 Jan 2023|5|50|Private|500
    Hattie|Toddlers|3|20 May 2024|3|57|Council|0
    Ishaan|Babies|1|17 Mar 2025|4|68|Employer|136
    Juno|Preschool|3|19 Aug 2024|1|55|Private|0
    Kai|Toddlers|2|25 Nov 2024|4|59|Private|118
    Lottie|Preschool|4|13 Nov 2023|3|53|Employer|0
    Musa|Preschool|3|15 Jul 2024|5|51|Council|0
  labels: |
    Room => Group|Class|Unit ; Key Worker|Diet
    Age => Years Old|Age (yrs)|Child's Age ; Siblings|Absences
    Enrolled => Started|Joined|Admission Date
    Days per Week => Weekly Attendance|Days Booked|Days/wk ; Meals per Week|Late Pickups
    Day Rate => Daily Fee|Price per Day|Per Diem Charge ; Registration Fee|Late Rate|Lunch Charge
    Funding => Paid By|Fee Source|Payer ; Session|Home Language
    Owing => Arrears|Balance Due|Unpaid ; Deposit Held|Sibling Discount
    Toddlers => Tots|Twos|Early Walkers ; After School|Holiday Club
    Babies => Infants|Under-Ones and Ones|Baby Room ; Breakfast Club|Forest School
    Preschool => Pre-K|Kindergarten|Threes and Fours ; Juniors|Night Care
    Private => Parent-Paid|Self-Funded|Family Pays ; Charity|College Bursary
    Council => Local Authority|Municipal|LA Funded ; Church|Staff Place
  questions: |
    Which room is Hattie in? => cell("Hattie", "Room")
    Which room is Noah in? => none
    How often does Kai come each week? => cell("Kai", "Days per Week")
    + what's that cost weekly? => cell("Kai", "Days per Week") * cell("Kai", "Day Rate")
    Does Kai have any allergies? => none
    What's our weekly fee income? => sum(column("Days per Week") * column("Day Rate"))
    + from the babies? => sum(where(column("Days per Week") * column("Day Rate"), "Babies"))
    How many children are in Preschool? => count(where(rows(), "Preschool"))
    How many children are in the After School room? => none
    Who attends all 5 days? => labels(column("Days per Week") == q("5"))
    How much is unpaid altogether? => sum(column("Owing"))
    + whose family owes most? => argmax(column("Owing"))
    What would Flora cost for 4 days a week? => cell("Flora", "Day Rate") * q("4")
    What's the average daily fee for toddlers? => mean(where(column("Day Rate"), "Toddlers"))
    How many kids does the council pay for? => count(where(rows(), "Council"))
    How many kids does a charity pay for? => none
    When did Gideon start with us? => cell("Gideon", "Enrolled")
    Who is Gideon's key worker? => none
    Children per room, please. => items(count_by(rows(), "Room"))
    If fees rise 6%, what's Bonnie's day rate? => cell("Bonnie", "Day Rate") * (1 + q("6%"))
    Which children are under 3? => labels(column("Age") < q("3"))
    What's the median day rate? => median(column("Day Rate"))
    How many joined in 2025? => count(where(rows(), q("2025")))
    How many joined in 2022? => none
    What percentage of children are privately funded? => count(where(rows(), "Private")) / count(rows()) ; percent
    Are any babies council funded? => any(where(rows(), "Babies", "Council"))
    If Bonnie's parents pay 200, what's still owing? => cell("Bonnie", "Owing") - q("200")
    Who has the lowest day rate? => argmin(column("Day Rate"))
    Is Ezra younger than Delia? => cell("Ezra", "Age") < cell("Delia", "Age")
    What do meals cost per day? => none
    How many days a week do council preschoolers attend in total? => sum(where(column("Days per Week"), "Council", "Preschool"))
    Which room has the most money owing? => argmax(sum_by(column("Owing"), "Room"))
    When Caspar leaves, how many weekly days stay booked? => sum(column("Days per Week")) - cell("Caspar", "Days per Week")
    What's the children's average age? => mean(column("Age"))
    + in Preschool? => mean(where(column("Age"), "Preschool"))
    How much more per day is Ishaan than Musa? => cell("Ishaan", "Day Rate") - cell("Musa", "Day Rate")
    How many accounts are clear, owing nothing? => count(column("Owing") == 0)
    Whose weekly fee is the highest? => argmax(column("Days per Week") * column("Day Rate"))
    Show the top three amounts owing. => items(top(column("Owing"), q("three")))
    Who pays for Lottie's place? => cell("Lottie", "Funding")
- owner: Quartz Digital Studio
  table: |
    Task|Project|Assignee|Priority|Deadline|Estimate (h)|Actual (h)|State
    Wireframes|Shopfront|Lina|High|2025-03-14|16|19|Done
    Logo refresh|Rebrand|Moe|Medium|2025-03-21|12|12|Done
    Checkout flow|Shopfront|Noor|High|2025-03-28|40|52|Done
    Style guide|Rebrand|Moe|Low|2025-04-11|20|14|Done
    Login screen|Mobile app|Noor|High|2025-04-18|10|9|Done
    Product photos|Shopfront|Lina|Medium|2025-04-25|8|11|In review
    Push alerts|Mobile app|Otis|Medium|2025-05-16|24|17|Doing
    Signage|Rebrand|Lina|Low|2025-05-23|6|2|Doing
    Search filter|Shopfront|Otis|Medium|2025-05-30|30|33|In review
    Offline mode|Mobile app|Noor|High|2025-06-13|60|21|Doing
    Launch video|Rebrand|Moe|High|2025-06-20|28|0|To do
    Store listing|Mobile app|Otis|Low|2025-06-27|4|0|To do
  labels: |
    Project => Workstream|Job|Initiative ; Sprint|Skill
    Assignee => Owner|Responsible|Allocated To ; Reviewer|Reporter
    Priority => Urgency|Importance|Prio ; Complexity|Task Type
    Deadline => Due|Target Date|Needed By
    Estimate (h) => Planned (h)|Budgeted Time (h)|Expected Effort (h) ; Billed (h)|Waiting (h)
    Actual (h) => Logged (h)|Time Spent (h)|Worked (h) ; Invoiced (h)|Blocked (h)
    State => Status|Progress|Stage ; Platform|Label
    Checkout flow => Payment journey|Basket-to-order steps|Checkout process ; Returns flow|Wishlist
    Style guide => Brand manual|Visual identity rules|Design guidelines ; User guide|Press release
    Push alerts => Notifications|Push messages|Phone pop-up notices ; Email digest|Dark theme
    Search filter => Results refinement|Faceted search|Filtering options ; Search ads|Reviews widget
    Offline mode => No-connection support|Working without internet|Offline use ; Guest mode|Analytics
    Launch video => Promo film|Release trailer|Launch clip ; Launch party|Podcast
    Rebrand => Identity refresh|New brand|Brand overhaul ; Intranet|Annual report
    Mobile app => Phone application|iOS & Android|Smartphone build ; Desktop app|Data migration
    Shopfront => Online store|E-commerce site|Storefront ; Blog|CRM
    High => Urgent|Top|P1 ; Unrated|Not set
    Low => Minor|P3|Least urgent ; Untriaged|Blocker
    Done => Complete|Finished|Closed ; Blocked|Dropped
    To do => Not started|Backlog|Queued ; Reopened|Cancelled
  questions: |
    Who is working on push alerts? => cell("Push alerts", "Assignee")
    + when is it due? => cell("Push alerts", "Deadline")
    Who is working on dark mode? => none
    How long did the checkout flow really take? => cell("Checkout flow", "Actual (h)")
    + how far over the estimate was that? => cell("Checkout flow", "Actual (h)") - cell("Checkout flow", "Estimate (h)")
    How many tasks are completed? => count(where(rows(), "Done"))
    How many tasks are blocked? => none
    Which tasks ran over their estimate? => labels(column("Actual (h)") > column("Estimate (h)"))
    How many hours were planned for Rebrand? => sum(where(column("Estimate (h)"), "Rebrand"))
    How many hours were planned for Intranet? => none
    Who has logged the most time? => argmax(sum_by(column("Actual (h)"), "Assignee"))
    At 85 an hour, what has Shopfront cost so far? => sum(where(column("Actual (h)"), "Shopfront")) * q("85")
    How many high priority tasks does Noor have? => count(where(rows(), "High", "Noor"))
    How many high priority tasks does Pia have? => none
    What's due in May? => labels(where(rows(), q("May")))
    What's due in August? => none
    Hours spent per project, please. => items(sum_by(column("Actual (h)"), "Project"))
    What's the biggest task by estimate? => argmax(column("Estimate (h)"))
    If the launch video takes 25% longer than planned, how many hours? => cell("Launch video", "Estimate (h)") * (1 + q("25%"))
    What percent of tasks are done? => count(where(rows(), "Done")) / count(rows()) ; percent
    What's the average estimate for a low priority task? => mean(where(column("Estimate (h)"), "Low"))
    When did work on signage begin? => none
    Which task took exactly as long as estimated? => labels(column("Actual (h)") == column("Estimate (h)"))
    Does Otis have any Rebrand tasks? => any(where(rows(), "Otis", "Rebrand"))
    What's the median estimate? => median(column("Estimate (h)"))
    Drop offline mode and how many hours are planned? => sum(column("Estimate (h)")) - cell("Offline mode", "Estimate (h)")
    Which tasks haven't been started? => labels(where(rows(), "To do")), labels(column("Actual (h)") == 0)
    Has Lina put in more hours than Moe? => sum(where(column("Actual (h)"), "Lina")) > sum(where(column("Actual (h)"), "Moe"))
    + how many more? => sum(where(column("Actual (h)"), "Lina")) - sum(where(column("Actual (h)"), "Moe"))
    How many bugs were found in the login screen? => none
    How many tasks are estimated above 20 hours? => count(column("Estimate (h)") > q("20"))
    Another 7 hours on the search filter makes how many? => cell("Search filter", "Actual (h)") + q("7")
    How urgent is the style guide? => cell("Style guide", "Priority")
    Number of tasks in each state? => items(count_by(rows(), "State"))
    Which three tasks used the most hours? => labels(top(column("Actual (h)"), q("three")))
    How many estimated hours fall due in June? => sum(where(column("Estimate (h)"), q("June")))
    + just the mobile app => sum(where(column("Estimate (h)"), q("June"), "Mobile app"))
    What share of estimated hours have we used? => sum(column("Actual (h)")) / sum(column("Estimate (h)")) ; percent
    Which project has the smallest total estimate? => argmin(sum_by(column("Estimate (h)"), "Project"))
    How many tasks are still not done? => count(where(rows(), not "Done"))
- owner: Bhandari Textiles Pvt Ltd
  table: |
    Bill No|Bill Date|Party|City|Fabric|Metres|Rate (₹)|Value (₹)
    BT/61|15-04-2024|Arora Garments|Delhi|Cotton|500|120|60,000
    BT/62|26-04-2024|Bose Boutique|Kolkata|Silk|80|850|68,000
    BT/63|14-05-2024|Chawla Tailors|Jaipur|Linen|150|340|51,000
    BT/64|29-05-2024|Arora Garments|Delhi|Denim|300|210|63,000
    BT/65|18-06-2024|Desai Exports|Surat|Cotton|750|110|82,500
    BT/66|27-06-2024|Bose Boutique|Kolkata|Linen|60|360|21,600
    BT/67|16-07-2024|Desai Exports|Surat|Silk|110|820|90,200
    BT/68|30-07-2024|Chawla Tailors|Jaipur|Cotton|200|125|25,000
    BT/69|20-08-2024|Arora Garments|Delhi|Linen|120|350|42,000
    BT/70|28-08-2024|Desai Exports|Surat|Denim|400|195|78,000
    BT/71|17-09-2024|Bose Boutique|Kolkata|Silk|45|900|40,500
    BT/72|25-09-2024|Arora Garments|Delhi|Cotton|600|118|70,800
  labels: |
    Bill No => Invoice #|Voucher|Inv Ref
    Bill Date => Invoiced On|Dated|Day
    Party => Customer|Buyer|Client
    City => Town|Station|Place ; Broker|Transporter
    Fabric => Cloth|Material|Textile ; Shade|Mill
    Metres => Length|Mtrs ; Bales|Width|GSM
    Rate (₹) => Price per Metre (₹)|Unit Price (₹)|Per Mtr (₹) ; Freight (₹)|Dyeing Rate (₹)
    Value (₹) => Amount (₹)|Bill Total (₹)|Sales (₹)
    Cotton => Pure Cotton|Sooti|100% Cotton ; Wool|Polyester
    Silk => Resham|Pure Silk|Mulberry Silk ; Rayon|Velvet
    Linen => Flax|Pure Linen|Flax Weave ; Jute|Nylon
    Denim => Jeans Cloth|Indigo Twill|Jean Fabric ; Chiffon|Fleece
  questions: |
    What is the total sale value? => sum(column("Value (₹)"))
    How much cotton did we supply, in metres? => sum(where(column("Metres"), "Cotton"))
    + to Arora Garments? => sum(where(column("Metres"), "Cotton", "Arora Garments"))
    How much wool did we supply, in metres? => none
    Kindly tell the rate on bill BT/67. => cell("BT/67", "Rate (₹)")
    Kindly tell the GST on bill BT/67. => none
    Which party has given maximum business? => argmax(sum_by(column("Value (₹)"), "Party"))
    + and minimum? => argmin(sum_by(column("Value (₹)"), "Party"))
    What is the sale for the month of July? => sum(where(column("Value (₹)"), q("July")))
    What is the sale for the month of November? => none
    City wise sales please. => items(sum_by(column("Value (₹)"), "City"))
    How much sale was made in Mumbai? => none
    Average rate of silk per metre? => mean(where(column("Rate (₹)"), "Silk"))
    With 5% tax added, what is BT/70? => cell("BT/70", "Value (₹)") * (1 + q("5%"))
    How many bills were raised on Bose Boutique? => count(where(rows(), "Bose Boutique"))
    How much payment is pending from Bose Boutique? => none
    Which cloth has the highest sale value? => argmax(sum_by(column("Value (₹)"), "Fabric"))
    How many bills are above 70,000? => count(column("Value (₹)") > q("70,000"))
    + give the bill numbers => cells("Bill No", column("Value (₹)") > q("70,000"))
    If BT/63 was for 220 metres, what's the value? => cell("BT/63", "Rate (₹)") * q("220")
    Denim is how much percent of total sale? => sum(where(column("Value (₹)"), "Denim")) / sum(column("Value (₹)")) ; percent
    Has Chawla Tailors purchased any silk? => any(where(rows(), "Chawla Tailors", "Silk"))
    What is the median bill value? => median(column("Value (₹)"))
    To whom was BT/65 issued? => cell("BT/65", "Party")
    + on which date? => cell("BT/65", "Bill Date")
    What did Gupta Stores purchase? => none
    If linen rate goes up 20 per metre, how much extra? => sum(where(column("Metres"), "Linen")) * q("20")
    Was August sale more than June sale? => sum(where(column("Value (₹)"), q("August"))) > sum(where(column("Value (₹)"), q("June")))
    Which bill has the least quantity? => argmin(column("Metres"))
    Month wise metres sold? => items(sum_by(column("Metres"), monthly("Bill Date")))
    What is the difference between Surat and Delhi sales? => sum(where(column("Value (₹)"), "Surat")) - sum(where(column("Value (₹)"), "Delhi"))
    Which transporter carried BT/69? => none
    Give Desai Exports 3% cash discount, how much is it? => sum(where(column("Value (₹)"), "Desai Exports")) * q("3%")
    Top 3 bills by value? => items(top(column("Value (₹)"), q("3")))
    What is our overall realisation per metre? => sum(column("Value (₹)")) / sum(column("Metres"))
    Which bill was for exactly 300 metres? => cells("Bill No", column("Metres") == q("300"))
    How many varieties of fabric did we sell? => distinct(rows(), "Fabric")
    Total sale between May and July? => sum(where(column("Value (₹)"), between(q("May"), q("July"))))
    Lowest rate given for cotton? => min(where(column("Rate (₹)"), "Cotton"))
    Which city stands second in sales? => arglarge(sum_by(column("Value (₹)"), "City"), q("second"))
- owner: Falcon Ridge Realty
  table: |
    Address|Neighborhood|Type|Agent|Closing Date|Days on Market|Asking|Sale Price
    14 Aspen Way|Hillcrest|House|Carmen|Jan 24, 2025|32|$425,000|$418,000
    220 Bay St|Midtown|Condo|Drew|Feb 7, 2025|11|$289,000|$295,000
    8 Clover Ct|Lakeview|Townhome|Elaine|Feb 27, 2025|58|$340,000|$322,000
    91 Dune Rd|Lakeview|House|Carmen|Mar 14, 2025|7|$510,000|$535,000
    305 Elm Ave|Midtown|Condo|Elaine|Mar 28, 2025|74|$245,000|$230,000
    47 Fern Ln|Hillcrest|House|Drew|Apr 11, 2025|21|$468,000|$468,000
    63 Grove Pl|Midtown|Townhome|Carmen|Apr 25, 2025|16|$365,000|$371,000
    19 Heron Dr|Lakeview|House|Drew|May 16, 2025|93|$640,000|$598,000
    770 Iris Blvd|Midtown|Condo|Carmen|May 30, 2025|28|$310,000|$305,000
    26 Juniper St|Hillcrest|Townhome|Elaine|Jun 13, 2025|40|$352,000|$349,000
    58 Knoll Rd|Hillcrest|House|Carmen|Jun 20, 2025|9|$489,000|$502,000
    132 Lark Ave|Lakeview|Condo|Drew|Jun 27, 2025|45|$275,000|$268,000
  labels: |
    Neighborhood => Area|District|Suburb ; Lender|School Rating
    Type => Property Kind|Dwelling|Home Style ; Financing|Condition
    Agent => Realtor|Broker|Sold By ; Buyer|Inspector
    Closing Date => Completed On|Settlement|Date Sold
    Days on Market => DOM|Time to Sell|Days Listed ; Showings|Offers|Days in Escrow
    Asking => List Price|Advertised At|Listed For ; Appraisal|Property Tax
    Sale Price => Sold For|Final Amount|Closed At ; Commission|Mortgage Amount|Price per Sq Ft
    House => Single-Family|Detached|SFH ; Vacant Lot|Duplex
    Condo => Apartment|Flat|Condominium ; Farm|Mobile Home
  questions: |
    What did 91 Dune Rd sell for? => cell("91 Dune Rd", "Sale Price")
    + what was it listed at? => cell("91 Dune Rd", "Asking")
    How many bedrooms does 91 Dune Rd have? => none
    How many homes did Carmen close? => count(where(rows(), "Carmen"))
    How many homes did Felipe close? => none
    What's the average condo sale price? => mean(where(column("Sale Price"), "Condo"))
    + in Midtown? => mean(where(column("Sale Price"), "Condo", "Midtown"))
    What's the average duplex sale price? => none
    Which property sold fastest? => argmin(column("Days on Market"))
    Which homes went for more than asking? => labels(column("Sale Price") > column("Asking"))
    At 3%, what's the commission on 47 Fern Ln? => cell("47 Fern Ln", "Sale Price") * q("3%")
    What's the median sale price? => median(column("Sale Price"))
    Sales volume by agent, please. => items(sum_by(column("Sale Price"), "Agent"))
    How much did we close in Q2? => sum(where(column("Sale Price"), q("Q2")))
    How much did we close in Q3? => none
    How long do houses take to sell on average? => mean(where(column("Days on Market"), "House"))
    Which area is the most expensive on average? => argmax(mean_by(column("Sale Price"), "Neighborhood"))
    How many sales were in Old Town? => none
    How far below asking did Heron Dr sell? => cell("19 Heron Dr", "Asking") - cell("19 Heron Dr", "Sale Price")
    + in percent? => (cell("19 Heron Dr", "Asking") - cell("19 Heron Dr", "Sale Price")) / cell("19 Heron Dr", "Asking") ; percent
    If Clover Ct gains 4%, what will it be worth? => cell("8 Clover Ct", "Sale Price") * (1 + q("4%"))
    How many sold for under $300,000? => count(column("Sale Price") < q("$300,000"))
    Has Elaine sold a house? => any(where(rows(), "Elaine", "House"))
    Who bought 63 Grove Pl? => none
    Who handled 63 Grove Pl? => cell("63 Grove Pl", "Agent")
    What share of our volume is Lakeview? => sum(where(column("Sale Price"), "Lakeview")) / sum(column("Sale Price")) ; percent
    Which home sold at exactly its list price? => labels(column("Sale Price") == column("Asking"))
    If Knoll Rd had fallen through, what's total volume? => sum(column("Sale Price")) - cell("58 Knoll Rd", "Sale Price")
    Which month had the most closings? => argmax(count_by(rows(), monthly("Closing Date")))
    Which listings sat longer than 60 days? => labels(column("Days on Market") > q("60"))
    What's the property tax on Aspen Way? => none
    What was our second biggest sale? => arglarge(column("Sale Price"), q("second"))
    + for how much? => large(column("Sale Price"), q("second"))
    Did Drew sell more than Elaine in dollars? => sum(where(column("Sale Price"), "Drew")) > sum(where(column("Sale Price"), "Elaine"))
    With a $6,000 credit, what does Bay St net? => cell("220 Bay St", "Sale Price") - q("$6,000")
    When did Juniper St close? => cell("26 Juniper St", "Closing Date")
    Count the sales by property type. => items(count_by(rows(), "Type"))
    Which agent sells quickest on average? => argmin(mean_by(column("Days on Market"), "Agent"))
    How much more volume did Hillcrest do than Midtown? => sum(where(column("Sale Price"), "Hillcrest")) - sum(where(column("Sale Price"), "Midtown"))
    What were the three lowest asking prices? => items(bottom(column("Asking"), q("three")))
- owner: Ellery Food Bank
  table: |
    Date In|Source|Source Type|Goods|Boxes|Weight kg|Est. Value
    2024-10-03|Freshway|Supermarket|Tins|30|360|720
    2024-10-10|St Anne's|Church|Pasta|8|64|115
    2024-10-17|Hill Primary|School|Tins|14|150|290
    2024-10-25|Freshway|Supermarket|Vegetables|22|275|330
    2024-11-01|Valumart|Supermarket|Cereal|18|72|260
    2024-11-08|St Anne's|Church|Toiletries|5|35|210
    2024-11-15|Oak Farm|Grower|Vegetables|40|600|540
    2024-11-22|Freshway|Supermarket|Pasta|16|128|230
    2024-11-29|Hill Primary|School|Cereal|6|24|85
    2024-12-06|Valumart|Supermarket|Tins|35|420|850
    2024-12-12|St Anne's|Church|Tins|12|138|275
    2024-12-17|Freshway|Supermarket|Toiletries|10|68|410
    2024-12-20|Oak Farm|Grower|Vegetables|28|410|385
    2025-01-09|Valumart|Supermarket|Pasta|20|160|295
    2025-01-23|Hill Primary|School|Toiletries|3|18|120
  labels: |
    Date In => Received|Arrived|Donated On
    Source => Donor|Given By|From
    Goods => Items|Product|Contents ; Storage Area|Checked By
    Boxes => Cartons|Cases|Crates ; Volunteers|Shelf Life Days
    Weight kg => Kilos|Mass kg|Load kg ; Spoiled kg|Distance km
    Est. Value => Approx. Worth|Valuation|Retail Equivalent ; Collection Cost|Cash Given
    Supermarket => Grocery Chain|Food Retailer|Superstore ; Restaurant|Individual
    Church => Parish|Congregation|Place of Worship ; Office|Sports Club
    School => Primary|Pupils' Collection|Academy ; Hospital|Factory
    Tins => Canned Food|Cans|Tinned Goods ; Bread|Nappies
    Pasta => Spaghetti & Penne|Dried Pasta|Macaroni etc. ; Rice|Cooking Oil
    Vegetables => Veg|Fresh Greens & Roots|Veggies ; Fruit|Dairy
    Cereal => Breakfast Flakes|Cornflakes & Oats|Breakfast Cereals ; Biscuits|Tea
    Toiletries => Hygiene Products|Personal Care|Soap & Shampoo ; Pet Food|Toys
  questions: |
    How many kilos have been donated in all? => sum(column("Weight kg"))
    How many boxes did Freshway give? => sum(where(column("Boxes"), "Freshway"))
    + what were they worth? => sum(where(column("Est. Value"), "Freshway"))
    How many boxes did Costsaver give? => none
    How much canned food came in, by weight? => sum(where(column("Weight kg"), "Tins"))
    How much rice came in, by weight? => none
    Who has donated the most by value? => argmax(sum_by(column("Est. Value"), "Source"))
    + and by weight? => argmax(sum_by(column("Weight kg"), "Source"))
    How many drop-offs came from schools? => count(where(rows(), "School"))
    How many drop-offs came from restaurants? => none
    What was December's intake worth? => sum(where(column("Est. Value"), q("December")))
    What was February's intake worth? => none
    At 10 kg a parcel, how many parcels can we make? => sum(column("Weight kg")) / q("10")
    Boxes by type of goods, please. => items(sum_by(column("Boxes"), "Goods"))
    What percent of the weight comes from supermarkets? => sum(where(column("Weight kg"), "Supermarket")) / sum(column("Weight kg")) ; percent
    How many families did we feed? => none
    What does an average box weigh? => sum(column("Weight kg")) / sum(column("Boxes"))
    If 15% of the vegetables spoil, how many kilos remain? => sum(where(column("Weight kg"), "Vegetables")) * (1 - q("15%"))
    Has Valumart given any toiletries? => any(where(rows(), "Valumart", "Toiletries"))
    When did the heaviest donation arrive? => cells("Date In", top(column("Weight kg"), 1))
    + who brought it? => cells("Source", top(column("Weight kg"), 1))
    What's the median number of boxes? => median(column("Boxes"))
    How many donations were worth over 400? => count(column("Est. Value") > q("400"))
    How much cash did St Anne's donate? => none
    If Oak Farm stops, what's our total weight? => sum(column("Weight kg")) - sum(where(column("Weight kg"), "Oak Farm"))
    Did November bring more boxes than October? => sum(where(column("Boxes"), q("November"))) > sum(where(column("Boxes"), q("October")))
    How many kilos of pasta came from supermarkets? => sum(where(column("Weight kg"), "Pasta", "Supermarket"))
    Which goods do we get least of, by weight? => argmin(sum_by(column("Weight kg"), "Goods"))
    When does the cereal expire? => none
    What's the average value of a church donation? => mean(where(column("Est. Value"), "Church"))
    + and a school one? => mean(where(column("Est. Value"), "School"))
    With 25 more boxes of cereal, how many would we have? => sum(where(column("Boxes"), "Cereal")) + q("25")
    How many organisations have donated? => distinct(rows(), "Source")
    Show the weight received each month. => items(sum_by(column("Weight kg"), monthly("Date In")))
    How much more value did Freshway give than Valumart? => sum(where(column("Est. Value"), "Freshway")) - sum(where(column("Est. Value"), "Valumart"))
    Who gave exactly 12 boxes? => cells("Source", column("Boxes") == q("12"))
    What were the latest goods to come in? => cells("Goods", last(rows(), 1))
    How many boxes arrived in 2025? => sum(where(column("Boxes"), q("2025")))
    Who are the top three donors by boxes? => labels(top(sum_by(column("Boxes"), "Source"), q("three")))
    What was the smallest donation worth? => min(column("Est. Value"))
