- owner: Thistle & Twine Online
  table: |
    Order #|Placed|Buyer|State|Channel|Items|Order Value|Shipping
    #7301|10/02/2024|Kayla Dunn|Ohio|Web|3|$84.50|$6.00
    #7302|10/14/2024|Omar Reyes|Texas|App|1|$29.00|$4.50
    #7303|10/21/2024|Beth Lang|Oregon|Web|5|$162.25|$0.00
    #7304|10/30/2024|Vince Cho|Texas|Marketplace|2|$47.80|$7.25
    #7305|11/06/2024|Kayla Dunn|Ohio|App|4|$118.00|$0.00
    #7306|11/15/2024|Rita Moss|Maine|Web|2|$55.40|$6.00
    #7307|11/22/2024|Omar Reyes|Texas|Web|6|$203.90|$0.00
    #7308|11/29/2024|Sam Ibarra|Oregon|Marketplace|1|$18.75|$5.50
    #7309|11/30/2024|Beth Lang|Oregon|App|3|$91.20|$6.50
    #7310|12/05/2024|Vince Cho|Texas|Web|8|$276.00|$0.00
    #7311|12/11/2024|Rita Moss|Maine|App|2|$63.10|$8.00
    #7312|12/16/2024|Kayla Dunn|Ohio|Web|1|$34.95|$4.50
    #7313|12/19/2024|Sam Ibarra|Oregon|Marketplace|4|$99.60|$9.00
  labels: |
    Order # => Reference|Order ID|Sale No
    Placed => Order Date|Purchased On|Date
    Buyer => Customer|Shopper|Ordered By
    State => Ship-To State|Region|Location ; Carrier|Coupon
    Channel => Sold Via|Platform|Order Source ; Payment Type|Gift Wrap
    Items => Units|Qty|Pieces ; Days to Ship|Items Returned
    Order Value => Basket Amount|Sale Amount|Merchandise Value ; Sales Tax|Refund Value|Discount
    Shipping => Postage|Delivery Fee|S&H|P&P ; Card Fee|Tip|Store Credit
    Web => Website|Browser|Online Store ; Phone|Craft Fair
    App => Mobile|Smartphone|iOS/Android ; Catalog|Wholesale
    Marketplace => Third-Party Platform|Etsy/Amazon|Mktplace ; Market Stall|Email
  questions: |
    How much was order #7307? => cell("#7307", "Order Value")
    + who ordered it? => cell("#7307", "Buyer")
    How much was order #7340? => none
    What did Texas customers spend? => sum(where(column("Order Value"), "Texas"))
    What did Florida customers spend? => none
    How many orders shipped for free? => count(column("Shipping") == 0)
    How much postage did we charge in total? => sum(column("Shipping"))
    Who orders from us most often? => argmax(count_by(rows(), "Buyer"))
    What is the average basket on the app? => mean(where(column("Order Value"), "App"))
    + and on the web? => mean(where(column("Order Value"), "Web"))
    How many things did we sell in December? => sum(where(column("Items"), q("December")))
    What's #7311 including shipping? => cell("#7311", "Order Value") + cell("#7311", "Shipping")
    How many orders were refunded? => none
    With a 20% coupon, what would #7310 be? => cell("#7310", "Order Value") * (1 - q("20%"))
    Sales by channel, please. => items(sum_by(column("Order Value"), "Channel"))
    Which state buys the least by value? => argmin(sum_by(column("Order Value"), "State"))
    How much did sales grow from October to November? => sum(where(column("Order Value"), q("November"))) - sum(where(column("Order Value"), q("October")))
    + in percent? => (sum(where(column("Order Value"), q("November"))) - sum(where(column("Order Value"), q("October")))) / sum(where(column("Order Value"), q("October"))) ; percent
    What were September's sales? => none
    How many orders topped $100? => count(column("Order Value") > q("$100"))
    Where does #7306 ship to? => cell("#7306", "State")
    If shipping were a flat $5, what would we collect? => count(rows()) * q("$5")
    How much sales tax did Rita Moss pay? => none
    Did Beth Lang spend more than Omar Reyes? => sum(where(column("Order Value"), "Beth Lang")) > sum(where(column("Order Value"), "Omar Reyes"))
    What's the median order worth? => median(column("Order Value"))
    What part of sales came through the marketplace? => sum(where(column("Order Value"), "Marketplace")) / sum(column("Order Value")) ; percent
    Which order had the most items? => cells("Order #", top(column("Items"), 1))
    What would a 12% fee on marketplace sales be? => sum(where(column("Order Value"), "Marketplace")) * q("12%")
    What did we sell in the retail store? => none
    Rank the top three buyers by spend. => items(top(sum_by(column("Order Value"), "Buyer"), q("three")))
    How many web orders came from Ohio? => count(where(rows(), "Web", "Ohio"))
    + worth how much? => sum(where(column("Order Value"), "Web", "Ohio"))
    What's the most anyone paid for delivery? => max(column("Shipping"))
    What's the average price of one item? => sum(column("Order Value")) / sum(column("Items"))
    What is Vince Cho's email address? => none
    If December sales doubled, what would they be? => sum(where(column("Order Value"), q("December"))) * 2
    Has anyone in Maine used the marketplace? => any(where(rows(), "Maine", "Marketplace"))
    How many states have we sold to? => distinct(rows(), "State")
    What day was #7304 ordered? => cell("#7304", "Placed")
    How many items has Sam Ibarra bought? => sum(where(column("Items"), "Sam Ibarra"))
- owner: Dunlin Borough Works Depot
  table: |
    Fuel card export
    Date|Driver|Vehicle|Station|Litres|Price/Litre|Cost
    2025-01-07|Moira|Tipper|Eastgate|80|1.50|120.00
    2025-01-15|Declan|Sweeper|Ring Road|55|1.48|81.40
    2025-01-24|Sanjay|Gritter|Eastgate|110|1.52|167.20
    2025-01-30|Moira|Tipper|Millbank|75|1.56|117.00
    2025-02-05|Petra|Crew van|Ring Road|42|1.45|60.90
    2025-02-13|Sanjay|Gritter|Millbank|125|1.58|197.50
    2025-02-20|Declan|Sweeper|Eastgate|60|1.51|90.60
    2025-02-27|Petra|Tipper|Ring Road|70|1.47|102.90
    2025-03-06|Moira|Crew van|Eastgate|38|1.55|58.90
    2025-03-14|Declan|Sweeper|Millbank|50|1.60|80.00
    2025-03-21|Sanjay|Tipper|Ring Road|85|1.46|124.10
    2025-03-28|Petra|Crew van|Eastgate|45|1.54|69.30
    2025-03-31|Moira|Tipper|Ring Road|60|1.49|89.40
  labels: |
    Date => Filled On|Day|Txn Date
    Driver => Operator|Cardholder|Filled By ; Supervisor|Cashier
    Vehicle => Fleet Unit|Truck Type|Plant ; Fuel Grade|Route
    Station => Forecourt|Garage|Fuel Site ; Department|Card Issuer
    Litres => Volume|Fuel Drawn|Liters|Qty (L) ; Odometer|Engine Hours
    Price/Litre => Pump Rate|Unit Price|Per L ; Duty/Litre|Card Fee
    Cost => Amount|Spend|Fill Value
    Tipper => Dump truck|Tipping lorry|Dumper ; Cherry picker|Minibus
    Sweeper => Street cleaner|Road brush|Sweeping truck ; Bin lorry|Mower
    Gritter => Salt spreader|Salting truck|Gritting lorry ; Gully tanker|Roller
  questions: |
    What did we spend on fuel altogether? => sum(column("Cost"))
    How much fuel did the gritter use? => sum(where(column("Litres"), "Gritter"))
    + and the sweeper? => sum(where(column("Litres"), "Sweeper"))
    How much fuel did the digger use? => none
    How many times did Moira fill up? => count(where(rows(), "Moira"))
    Which garage is cheapest per litre on average? => argmin(mean_by(column("Price/Litre"), "Station"))
    What was the February fuel bill? => sum(where(column("Cost"), q("February")))
    + for Sanjay only => sum(where(column("Cost"), q("February"), "Sanjay"))
    What was the June fuel bill? => none
    Who bought the most litres overall? => argmax(sum_by(column("Litres"), "Driver"))
    At 1.70 a litre, what would all this fuel cost? => sum(column("Litres")) * q("1.70")
    How far did the tipper travel? => none
    What's the highest pump price we paid? => max(column("Price/Litre"))
    + where was that? => cells("Station", top(column("Price/Litre"), 1))
    Cost per vehicle as a list, please. => items(sum_by(column("Cost"), "Vehicle"))
    How big is an average fill? => mean(column("Litres"))
    How many fills were more than 100 litres? => count(column("Litres") > q("100"))
    How much did Trevor spend on fuel? => none
    If the tipper used 10% less, how many litres? => sum(where(column("Litres"), "Tipper")) * (1 - q("10%"))
    What percent of spend was at Eastgate? => sum(where(column("Cost"), "Eastgate")) / sum(column("Cost")) ; percent
    Has Petra ever filled up at Millbank? => any(where(rows(), "Petra", "Millbank"))
    What's the median cost of a fill? => median(column("Cost"))
    How many litres did we buy at Northfield? => none
    How much more did Sanjay spend than Declan? => sum(where(column("Cost"), "Sanjay")) - sum(where(column("Cost"), "Declan"))
    When was the most expensive fill? => cells("Date", top(column("Cost"), 1))
    Which month used the least fuel? => argmin(sum_by(column("Litres"), monthly("Date")))
    What would a 3% rebate from Ring Road be worth? => sum(where(column("Cost"), "Ring Road")) * q("3%")
    Who filled exactly 60 litres? => cells("Driver", column("Litres") == q("60"))
    What did servicing the crew van cost? => none
    Did we pay more in March than January? => sum(where(column("Cost"), q("March"))) > sum(where(column("Cost"), q("January")))
    How many drivers have used the tipper? => distinct(where(rows(), "Tipper"), "Driver")
    Litres Moira put in the tipper? => sum(where(column("Litres"), "Moira", "Tipper"))
    + and what did that cost? => sum(where(column("Cost"), "Moira", "Tipper"))
    Which vehicle is second most expensive to fuel? => arglarge(sum_by(column("Cost"), "Vehicle"), q("second"))
    Add a missing receipt for 95 to the total cost. => sum(column("Cost")) + q("95")
    What's the odometer reading on the sweeper? => none
    What do the three biggest fills total in litres? => sum(top(column("Litres"), q("three")))
    Who drove for the latest fill? => cells("Driver", last(rows(), 1))
    How many visits to each station? => items(count_by(rows(), "Station"))
    What did everything except the gritter cost? => sum(where(column("Cost"), not "Gritter"))
- owner: Solent Marine Insurance Brokers
  table: |
    Claim|Reported|Policyholder|Cause|Handler|Claimed|Paid Out|Outcome
    CL-81|11 Jan 2024|R. Ashby|Storm|Gwen|8,200|7,700|Settled
    CL-82|2 Feb 2024|T. Bowen|Theft|Hamid|3,400|3,150|Settled
    CL-83|26 Feb 2024|M. Crane|Collision|Gwen|15,600|0|Rejected
    CL-84|19 Mar 2024|S. Dhillon|Storm|Isla|5,900|5,400|Settled
    CL-85|23 Apr 2024|K. Ellery|Fire|Hamid|27,000|24,500|Settled
    CL-86|14 May 2024|P. Foley|Theft|Isla|1,250|0|Rejected
    CL-87|30 Jun 2024|L. Garner|Collision|Gwen|9,750|9,750|Settled
    CL-88|17 Jul 2024|J. Hewitt|Collision|Hamid|4,600|4,100|Settled
    CL-89|28 Aug 2024|N. Imrie|Theft|Gwen|2,800|1,000|Open
    CL-90|20 Sep 2024|D. Joyce|Storm|Isla|12,300|6,000|Open
    CL-91|15 Oct 2024|A. Kemp|Storm|Hamid|6,450|0|Open
    CL-92|22 Nov 2024|E. Lowry|Fire|Gwen|18,900|5,000|Open
  labels: |
    Claim => Case No|File Ref|Claim ID
    Reported => Notified|Date Lodged|FNOL
    Policyholder => Insured|Client|Claimant
    Cause => Peril|Loss Type|Incident ; Vessel Type|Insurer
    Handler => Adjuster|Case Owner|Dealt With By ; Repairer|Marina
    Claimed => Amount Sought|Loss Submitted|Requested ; Premium|Excess
    Paid Out => Settlement|Indemnity|Amount Awarded ; Salvage Recovered|Survey Fee|Premium Paid
    Storm => Heavy Weather|Gale|Wind Damage ; Grounding|Engine Failure
    Theft => Stolen|Burglary|Robbery ; Vandalism|Injury
    Collision => Crash|Impact|Vessel Strike ; Frost|Pollution
    Fire => Blaze|Burn Damage|Onboard Fire ; Sinking|Rot
    Settled => Paid|Agreed and Closed|Resolved with Payment ; Withdrawn|In Court
    Rejected => Declined|Denied|Repudiated ; Lapsed|Transferred
    Open => Pending|Ongoing|In Progress ; Duplicate|Abandoned
  questions: |
    How much did Ellery ask for? => cell("K. Ellery", "Claimed")
    + and how much did they receive? => cell("K. Ellery", "Paid Out")
    Who is dealing with CL-90? => cell("CL-90", "Handler")
    What premium does Ashby pay? => none
    How many claims were turned down? => count(where(rows(), "Rejected"))
    How many claims are under appeal? => none
    What have we paid for storm damage? => sum(where(column("Paid Out"), "Storm"))
    What have we paid for flood damage? => none
    Which cause has the highest total claimed? => argmax(sum_by(column("Claimed"), "Cause"))
    What percent of the claimed amount was paid? => sum(column("Paid Out")) / sum(column("Claimed")) ; percent
    Who has the heaviest caseload? => argmax(count_by(rows(), "Handler"))
    + how many claims is that? => max(count_by(rows(), "Handler"))
    If we pay 80% of CL-91, how much is that? => cell("CL-91", "Claimed") * q("80%")
    Which claims were paid in full? => cells("Claim", column("Paid Out") == column("Claimed"))
    What's the average theft claim? => mean(where(column("Claimed"), "Theft"))
    How many claims came in during Q3? => count(where(rows(), q("Q3")))
    How many claims came in during 2025? => none
    How much is unpaid on the open claims? => sum(where(column("Claimed"), "Open")) - sum(where(column("Paid Out"), "Open"))
    Payouts by handler, please. => items(sum_by(column("Paid Out"), "Handler"))
    What happened to Crane's boat? => cell("M. Crane", "Cause")
    Pay Lowry another 7,500 and what's their total payout? => cell("E. Lowry", "Paid Out") + q("7,500")
    Who claimed more than 10,000? => cells("Policyholder", column("Claimed") > q("10,000"))
    + how many is that? => count(column("Claimed") > q("10,000"))
    How many claims does Martin handle? => none
    What's the median amount claimed? => median(column("Claimed"))
    Does Isla have any open claims? => any(where(rows(), "Isla", "Open"))
    Which claim had the second biggest payout? => arglarge(column("Paid Out"), q("second"))
    What is the excess on CL-84? => none
    Did fires cost us more than collisions? => sum(where(column("Paid Out"), "Fire")) > sum(where(column("Paid Out"), "Collision"))
    What would payouts total without the Ellery claim? => sum(column("Paid Out")) - cell("K. Ellery", "Paid Out")
    When did Hewitt notify us? => cell("J. Hewitt", "Reported")
    How much has Hamid paid on settled claims? => sum(where(column("Paid Out"), "Hamid", "Settled"))
    + and Gwen? => sum(where(column("Paid Out"), "Gwen", "Settled"))
    How many claims have had nothing paid? => count(column("Paid Out") == 0)
    What did Mr Norwood claim for? => none
    Show the amount claimed per quarter. => items(sum_by(column("Claimed"), quarterly("Reported")))
    If storm claims rise 30%, what would be claimed? => sum(where(column("Claimed"), "Storm")) * (1 + q("30%"))
    What was the smallest amount claimed? => min(column("Claimed"))
    How far short of his claim was Bowen paid? => cell("T. Bowen", "Claimed") - cell("T. Bowen", "Paid Out")
    What share of claims are still open? => count(where(rows(), "Open")) / count(rows()) ; percent
- owner: Quillon Legal Services
  table: |
    IT asset register

    Asset Tag|Type|Brand|Assigned To|Site|Purchased|Cost
    IT-031|Laptop|Novabook|Erin Walsh|Bristol|14/03/2022|1,150
    IT-032|Monitor|Vistar|Erin Walsh|Bristol|14/03/2022|220
    IT-033|Laptop|Kestra|Faisal Noor|Cardiff|27/07/2022|980
    IT-034|Printer|Inkara|Reception|Bristol|19/10/2022|640
    IT-035|Phone|Kestra|Gemma Lowe|Exeter|23/01/2023|520
    IT-036|Laptop|Novabook|Gemma Lowe|Exeter|16/05/2023|1,290
    IT-037|Monitor|Vistar|Faisal Noor|Cardiff|30/08/2023|260
    IT-038|Laptop|Kestra|Harvey Dean|Bristol|21/11/2023|1,040
    IT-039|Phone|Kestra|Erin Walsh|Bristol|15/02/2024|590
    IT-040|Printer|Inkara|Reception|Cardiff|18/04/2024|410
    IT-041|Laptop|Novabook|Ines Prado|Cardiff|25/06/2024|1,480
    IT-042|Monitor|Vistar|Harvey Dean|Bristol|17/09/2024|220
    IT-043|Phone|Novabook|Ines Prado|Cardiff|28/10/2024|675
  labels: |
    Asset Tag => Inventory No|Device ID|Label Ref
    Type => Device|Category|Kind of Kit ; Condition|Operating System
    Brand => Make|Manufacturer|OEM ; Reseller|Colour
    Assigned To => User|Holder|Issued To ; Approved By|Installed By
    Site => Office|Location|Branch ; Practice Area|Warranty Status
    Purchased => Bought On|Acquired|Purchase Date
    Cost => Price Paid|Outlay|Purchase Value ; Support Cost|Resale Value
    Laptop => Notebook|Portable PC|Laptop Computer ; Server|Projector
    Monitor => Screen|Display|VDU ; Keyboard|Dock
    Printer => Laser/Inkjet|Print Device|MFP ; Shredder|Router
    Phone => Handset|Mobile|Telephone ; Tablet|Webcam
  questions: |
    Who has asset IT-038? => cell("IT-038", "Assigned To")
    + what make is it? => cell("IT-038", "Brand")
    How many laptops do we own? => count(where(rows(), "Laptop"))
    How many tablets do we own? => none
    What did all the equipment cost? => sum(column("Cost"))
    How much did we spend on kit in 2023? => sum(where(column("Cost"), q("2023")))
    + and in 2024? => sum(where(column("Cost"), q("2024")))
    How much did we spend on kit in 2020? => none
    What's the value of Erin Walsh's equipment? => sum(where(column("Cost"), "Erin Walsh"))
    When does the warranty on IT-036 expire? => none
    Which office has the most devices? => argmax(count_by(rows(), "Site"))
    What does a phone cost us on average? => mean(where(column("Cost"), "Phone"))
    If IT-041 loses 25%, what is it worth? => cell("IT-041", "Cost") * (1 - q("25%"))
    Which assets are in Exeter? => cells("Asset Tag", where(rows(), "Exeter"))
    Which assets are in Swansea? => none
    Spend per manufacturer, please. => items(sum_by(column("Cost"), "Brand"))
    What's the dearest single asset? => argmax(column("Cost"))
    + who uses it? => cells("Assigned To", top(column("Cost"), 1))
    Does Harvey Dean have a phone? => any(where(rows(), "Harvey Dean", "Phone"))
    What would replacing every laptop at 1,200 cost? => count(where(rows(), "Laptop")) * q("1,200")
    How many items cost over 1,000? => count(column("Cost") > q("1,000"))
    What is the serial number of IT-034? => none
    What percentage of the spend is laptops? => sum(where(column("Cost"), "Laptop")) / sum(column("Cost")) ; percent
    When did we buy IT-037? => cell("IT-037", "Purchased")
    What's the median purchase price? => median(column("Cost"))
    How many Kestra laptops are there? => count(where(rows(), "Kestra", "Laptop"))
    Is Bristol's equipment worth more than Cardiff's? => sum(where(column("Cost"), "Bristol")) > sum(where(column("Cost"), "Cardiff"))
    + what's the gap? => abs(sum(where(column("Cost"), "Bristol")) - sum(where(column("Cost"), "Cardiff")))
    What does Julian Marsh have assigned? => none
    Spread IT-036 over 3 years, how much a year? => cell("IT-036", "Cost") / q("3")
    Which assets cost exactly 220? => cells("Asset Tag", column("Cost") == q("220"))
    In which year did we spend most? => argmax(sum_by(column("Cost"), yearly("Purchased")))
    How many of each type do we have? => items(count_by(rows(), "Type"))
    If we scrap the printers, what's the register's total? => sum(column("Cost")) - sum(where(column("Cost"), "Printer"))
    How much memory does IT-033 have? => none
    What was the cheapest laptop's price? => min(where(column("Cost"), "Laptop"))
    How many brands do we buy? => distinct(rows(), "Brand")
    What did monitors and printers cost together? => sum(where(column("Cost"), "Monitor" or "Printer"))
    Whose equipment cost the most in total? => argmax(sum_by(column("Cost"), "Assigned To"))
    Did IT-032 and IT-042 cost the same? => cell("IT-032", "Cost") == cell("IT-042", "Cost")
- owner: Maple Court Property Management
  table: |
    Apartment|Tenant|Building|Bedrooms|Move-in|Rent|Balance Due
    1A|Lucia Ferro|Maple|1|Aug 1, 2021|$1,150|$0
    1B|Ned Harmon|Maple|2|Mar 15, 2022|$1,480|$740
    2A|Opal Greene|Maple|2|Jun 1, 2023|$1,520|$0
    2B|Pavel Novak|Maple|3|Sep 1, 2024|$1,950|$0
    3C|Quinn Avery|Birch|1|Jan 10, 2022|$1,050|$2,100
    3D|Rosa Delgado|Birch|2|Nov 1, 2023|$1,390|$0
    4C|Seth Wilder|Birch|1|Apr 1, 2024|$1,100|$125
    4D|Tina Zhao|Birch|3|Jul 15, 2021|$1,780|$0
    5E|Umar Saleh|Spruce|2|Feb 1, 2023|$1,640|$0
    5F|Vera Kline|Spruce|3|May 1, 2024|$2,150|$430
    6E|Walt Jensen|Spruce|1|Oct 1, 2022|$1,260|$0
    6F|Xena Papas|Spruce|2|Dec 1, 2024|$1,700|$1,700
    7E|Yuri Belov|Spruce|2|Jun 15, 2024|$1,675|$0
  labels: |
    Apartment => Unit|Flat|Apt #
    Tenant => Resident|Renter|Occupant
    Building => Block|Property|House ; Leasing Agent|Lease Type
    Bedrooms => Beds|BR|Sleeping Rooms ; Bathrooms|Parking Spaces|Occupants
    Move-in => Tenancy Start|Resident Since|Occupied From
    Rent => Monthly Charge|Lease Payment|Rental ; Security Deposit|Pet Fee|Utilities
    Balance Due => Arrears|Owing|Outstanding ; Deposit Balance|Repair Costs|Concession
  questions: |
    Who rents apartment 4D? => cell("4D", "Tenant")
    How much does Ned Harmon owe? => cell("Ned Harmon", "Balance Due")
    + and what's his rent? => cell("Ned Harmon", "Rent")
    How much does Zach Miller owe? => none
    What's the monthly rent roll? => sum(column("Rent"))
    + per year? => sum(column("Rent")) * 12
    Which tenants are behind on payments? => cells("Tenant", column("Balance Due") > 0)
    How many two bedroom units are there? => count(column("Bedrooms") == q("two"))
    What's the square footage of 5F? => none
    What is the average rent in Birch? => mean(where(column("Rent"), "Birch"))
    What is the average rent in Cedar? => none
    Who owes us the most? => cells("Tenant", top(column("Balance Due"), 1))
    If rents go up 4%, what's the new monthly total? => sum(column("Rent")) * (1 + q("4%"))
    Which building brings in the most rent? => argmax(sum_by(column("Rent"), "Building"))
    How many tenants moved in during 2024? => count(where(rows(), q("2024")))
    + in Spruce only? => count(where(rows(), q("2024"), "Spruce"))
    When does Rosa Delgado's lease expire? => none
    Show arrears by building. => items(sum_by(column("Balance Due"), "Building"))
    What would Tina Zhao pay after a $75 increase? => cell("Tina Zhao", "Rent") + q("$75")
    What's the median rent we charge? => median(column("Rent"))
    Which apartment is cheapest to rent? => cells("Apartment", bottom(column("Rent"), 1))
    How many units rent for over $1,500? => count(column("Rent") > q("$1,500"))
    How big is Umar's security deposit? => none
    Is Vera's rent higher than Pavel's? => cell("Vera Kline", "Rent") > cell("Pavel Novak", "Rent")
    What share of the rent comes from Maple? => sum(where(column("Rent"), "Maple")) / sum(column("Rent")) ; percent
    If Quinn pays $900, what's left owing? => cell("Quinn Avery", "Balance Due") - q("$900")
    Average rent for a 3 bedroom? => mean(where(column("Rent"), column("Bedrooms") == q("3")))
    + and a 1 bedroom? => mean(where(column("Rent"), column("Bedrooms") == q("1")))
    How many people moved in during 2019? => none
    Since when has Walt Jensen lived here? => cell("Walt Jensen", "Move-in")
    How many tenants are fully paid up? => count(column("Balance Due") == 0)
    Does anyone owe more than a month's rent? => any(column("Balance Due") > column("Rent"))
    What are parking fees for Spruce? => none
    Who pays the three highest rents? => cells("Tenant", top(column("Rent"), q("three")))
    If 6F sits empty for 2 months, what do we lose? => cell("6F", "Rent") * q("2")
    How many bedrooms does Birch have in total? => sum(where(column("Bedrooms"), "Birch"))
    How much more does Spruce earn than Birch? => sum(where(column("Rent"), "Spruce")) - sum(where(column("Rent"), "Birch"))
    What is owed to us altogether? => sum(column("Balance Due"))
    Which building is Opal Greene in? => cell("Opal Greene", "Building")
    How many apartments are in each building? => items(count_by(rows(), "Building"))
- owner: Ironbridge Training Institute
  table: |
    Course|Start|Trainer|Format|Seats|Enrolled|Fee
    First Aid|2025-01-20|Lorna|Classroom|16|16|95
    Excel Basics|2025-02-03|Mateo|Online|30|24|60
    Fire Safety|2025-02-17|Lorna|Classroom|20|13|75
    Negotiation|2025-03-10|Niamh|Classroom|12|9|240
    Data Privacy|2025-03-24|Mateo|Online|50|41|45
    Forklift|2025-04-14|Oskar|Workshop|8|8|320
    Public Speaking|2025-04-28|Niamh|Classroom|14|6|180
    Welding|2025-05-12|Oskar|Workshop|10|7|410
    Bookkeeping|2025-05-26|Mateo|Online|25|22|130
    Leadership|2025-06-09|Niamh|Online|18|15|275
    Food Hygiene|2025-06-16|Lorna|Online|40|28|35
    Manual Handling|2025-06-23|Lorna|Workshop|15|11|70
  labels: |
    Start => Begins|First Day|Commencing
    Trainer => Instructor|Tutor|Led By ; Sponsor|Venue
    Format => Delivery Mode|Taught As|Method ; Level|Language
    Seats => Capacity|Places|Max Attendees ; Sessions|Credits
    Enrolled => Booked|Sign-ups|Registered ; Passed|Waitlisted
    Fee => Price|Tuition|Charge per Delegate ; Trainer Fee|Room Cost|Subsidy
    Excel Basics => Intro to Spreadsheets|Excel for Beginners|Spreadsheets 101 ; Word Basics|Web Design
    Fire Safety => Fire Awareness|Blaze Prevention & Evacuation|Fire Warden ; Ladder Safety|Asbestos Awareness
    Negotiation => Bargaining Skills|Deal Making|Negotiating ; Time Management|Report Writing
    Data Privacy => GDPR|Personal Information Protection|Data Protection ; Data Analysis|Anti-Bribery
    Public Speaking => Presentation Skills|Addressing an Audience|Speechmaking ; Public Relations|Minute Taking
    Welding => MIG & TIG|Metal Joining|Arc Welding ; Plumbing|Carpentry
    Leadership => Leading Teams|People Management|Leader Development ; Customer Care|Marketing
    Classroom => In Person|Face to Face|Taught in Class ; Correspondence|Field Trip
    Online => Virtual|E-learning|Remote ; Residential|On the Job
    Workshop => Hands-on|Practical|Practical Session ; Self-Study|Exam Only
  questions: |
    Who teaches the Welding course? => cell("Welding", "Trainer")
    How many people signed up for Leadership? => cell("Leadership", "Enrolled")
    + how many places are left? => cell("Leadership", "Seats") - cell("Leadership", "Enrolled")
    How many people signed up for Photography? => none
    Which courses are full? => labels(column("Enrolled") == column("Seats"))
    What's our total income from course fees? => sum(column("Enrolled") * column("Fee"))
    + from online courses? => sum(where(column("Enrolled") * column("Fee"), "Online"))
    How much does Negotiation cost to attend? => cell("Negotiation", "Fee")
    What's the pass rate for Forklift? => none
    How many students does Lorna have in all? => sum(where(column("Enrolled"), "Lorna"))
    How many students does Philippa have in all? => none
    Which course has the most empty seats? => argmax(column("Seats") - column("Enrolled"))
    What would Public Speaking earn with 12 attendees? => cell("Public Speaking", "Fee") * q("12")
    What percent of all seats are taken? => sum(column("Enrolled")) / sum(column("Seats")) ; percent
    What's the average workshop price? => mean(where(column("Fee"), "Workshop"))
    How many courses start in June? => count(where(rows(), q("June")))
    + which ones? => labels(where(rows(), q("June")))
    How many courses start in September? => none
    Which course makes the most money? => argmax(column("Enrolled") * column("Fee"))
    Show enrolments per instructor. => items(sum_by(column("Enrolled"), "Trainer"))
    If 5 drop out of Data Privacy, how many remain? => cell("Data Privacy", "Enrolled") - q("5")
    Which courses are priced under 70? => labels(column("Fee") < q("70"))
    How many hours long is Bookkeeping? => none
    Does Oskar teach anything online? => any(where(rows(), "Oskar", "Online"))
    What's the median class size? => median(column("Enrolled"))
    Which is the second most expensive course? => arglarge(column("Fee"), q("second"))
    With 10% off, what would Welding cost? => cell("Welding", "Fee") * (1 - q("10%"))
    What is the capacity for Fire Safety? => cell("Fire Safety", "Seats")
    How many hybrid courses do we run? => none
    Did Q2 get more enrolments than Q1? => sum(where(column("Enrolled"), q("Q2"))) > sum(where(column("Enrolled"), q("Q1")))
    How many are in Niamh's classroom courses? => sum(where(column("Enrolled"), "Niamh", "Classroom"))
    Which course is least popular? => argmin(column("Enrolled"))
    + when does it begin? => cells("Start", bottom(column("Enrolled"), 1))
    What would fees total if every seat were filled? => sum(column("Seats") * column("Fee"))
    What room is First Aid held in? => none
    How many more learners has Mateo than Oskar? => sum(where(column("Enrolled"), "Mateo")) - sum(where(column("Enrolled"), "Oskar"))
    How many courses have at least 20 seats? => count(column("Seats") >= q("20"))
    How many courses per format? => items(count_by(rows(), "Format"))
    What did Excel Basics bring in? => cell("Excel Basics", "Enrolled") * cell("Excel Basics", "Fee")
    Top three courses by number enrolled? => items(top(column("Enrolled"), q("three")))
- owner: Halvard Architects
  table: |
    Company card statement
    Posted|Payee|Category|Cardholder|Type|Amount
    Jan 6 2025|Drawsoft|Software|Ingrid|Charge|249.00
    Jan 13 2025|Printhaus|Printing|Joel|Charge|86.50
    Jan 22 2025|Coastair|Flights|Ingrid|Charge|512.00
    Jan 29 2025|Bistro Ocho|Dining|Kamal|Charge|134.20
    Feb 6 2025|Drawsoft|Software|Ingrid|Charge|249.00
    Feb 11 2025|Coastair|Flights|Ingrid|Refund|180.00
    Feb 18 2025|Printhaus|Printing|Kamal|Charge|212.75
    Feb 25 2025|Renderly|Software|Joel|Charge|79.00
    Mar 6 2025|Drawsoft|Software|Ingrid|Charge|265.00
    Mar 12 2025|Coastair|Flights|Kamal|Charge|688.40
    Mar 17 2025|Printhaus|Printing|Joel|Refund|40.00
    Mar 21 2025|Bistro Ocho|Dining|Joel|Charge|97.60
    Mar 27 2025|Sushi Pier|Dining|Ingrid|Charge|58.30
    Mar 31 2025|Printhaus|Printing|Kamal|Charge|143.00
  labels: |
    Posted => Date|Cleared On|Txn Date
    Payee => Merchant|Vendor|Paid To ; Project|Client
    Category => Expense Type|Spend Class|Account ; Currency|Receipt Status
    Cardholder => Employee|Spent By|Card User ; Approver|Card Network
    Amount => Value|Sum|Billed ; FX Fee|Cashback|Tax Amount
    Software => Apps & Licenses|SaaS|Programs ; Hardware|Memberships
    Printing => Reprographics|Plots & Copies|Print Shop ; Postage|Model Making
    Dining => Meals|Restaurants|Eating Out ; Hotels|Parking
    Charge => Purchase|Debit|Spend ; Cash Advance|Balance Transfer
    Refund => Credit|Money Back|Return ; Interest|Hold
  questions: |
    What do all the charges add up to? => sum(where(column("Amount"), "Charge"))
    + and the refunds? => sum(where(column("Amount"), "Refund"))
    + so what's the net? => answer(2) - answer(1)
    How much have we paid Drawsoft? => sum(where(column("Amount"), "Drawsoft"))
    How much have we paid Cloudvault? => none
    What went on restaurants in March? => sum(where(column("Amount"), "Dining", q("March")))
    What went on taxis in March? => none
    Who paid at Sushi Pier? => cell("Sushi Pier", "Cardholder")
    How many refunds did we get? => count(where(rows(), "Refund"))
    What is the biggest transaction on the statement? => max(column("Amount"))
    + whose card was it? => cells("Cardholder", top(column("Amount"), 1))
    How much did Kamal put on the card? => sum(where(column("Amount"), "Kamal"))
    What is Kamal's credit limit? => none
    If software prices rise 15%, what would we pay? => sum(where(column("Amount"), "Software")) * (1 + q("15%"))
    Break the charges down by category. => items(sum_by(where(column("Amount"), "Charge"), "Category"))
    Which merchant appears most often? => argmax(count_by(rows(), "Payee"))
    What's the average dining bill? => mean(where(column("Amount"), "Dining"))
    How much was charged in April? => none
    How many transactions were below 100? => count(column("Amount") < q("100"))
    What would 2% cashback on charges give us? => sum(where(column("Amount"), "Charge")) * q("2%")
    Did Joel get any money back? => any(where(rows(), "Joel", "Refund"))
    When did the Renderly payment go through? => cell("Renderly", "Posted")
    What's the median transaction size? => median(column("Amount"))
    How much did Leonie charge in February? => none
    How much did Ingrid get refunded? => sum(where(column("Amount"), "Ingrid", "Refund"))
    What percent of charges is software? => sum(where(column("Amount"), "Software")) / sum(where(column("Amount"), "Charge")) ; percent
    Which month had the most transactions? => argmax(count_by(rows(), monthly("Posted")))
    What would 12 months of Renderly cost? => cell("Renderly", "Amount") * q("12")
    How many cash advances were there? => none
    On which dates were we charged 249? => cells("Posted", column("Amount") == q("249"))
    Did we spend more on software than dining? => sum(where(column("Amount"), "Software")) > sum(where(column("Amount"), "Dining"))
    Total printing charges, leaving out refunds? => sum(where(column("Amount"), "Printing", "Charge"))
    Who has the lowest total charges? => argmin(sum_by(where(column("Amount"), "Charge"), "Cardholder"))
    Split the Sushi Pier bill 4 ways, how much each? => cell("Sushi Pier", "Amount") / q("4")
    What's the minimum payment due? => none
    How many different payees are listed? => distinct(rows(), "Payee")
    What were January's charges in total? => sum(where(column("Amount"), q("January"), "Charge"))
    + and February's? => sum(where(column("Amount"), q("February"), "Charge"))
    What's the second largest amount here? => large(column("Amount"), q("second"))
    Who was the last payment made to? => cells("Payee", last(rows(), 1))
- owner: Wrenfield Produce Wholesale
  table: |
    Delivery Note|Delivered|Grower|Crop|Grade|Kilos|Price per kg
    DN-201|05/08/2024|Hale Farm|Apples|Premium|620|0.95
    DN-202|13/08/2024|Ivy Acres|Plums|Standard|240|1.40
    DN-203|20/08/2024|Juno Orchards|Pears|Premium|410|1.10
    DN-204|28/08/2024|Hale Farm|Plums|Premium|180|1.75
    DN-205|04/09/2024|Kirk Brothers|Apples|Standard|950|0.62
    DN-206|12/09/2024|Ivy Acres|Pears|Standard|530|0.80
    DN-207|19/09/2024|Juno Orchards|Apples|Premium|700|0.98
    DN-208|26/09/2024|Kirk Brothers|Quince|Standard|90|2.10
    DN-209|03/10/2024|Hale Farm|Apples|Standard|1,100|0.58
    DN-210|15/10/2024|Juno Orchards|Pears|Premium|360|1.15
    DN-211|22/10/2024|Ivy Acres|Quince|Premium|120|2.60
    DN-212|30/10/2024|Kirk Brothers|Apples|Standard|840|0.60
    DN-213|14/11/2024|Hale Farm|Pears|Standard|300|0.85
  labels: |
    Delivery Note => Docket|DN No|Goods-In Ref
    Delivered => Received On|Arrival Date|Date In
    Grower => Farm|Producer|Supplier ; Haulier|Inspector
    Crop => Fruit|Produce|Commodity ; Pack Type|Cold Room
    Grade => Quality|Class|Quality Band ; Origin|Ripeness
    Kilos => Weight (kg)|Kg|Net Mass ; Crates|Temperature|Kilos Rejected
    Price per kg => Rate/kg|Kilo Price|Unit Cost ; Haulage per kg|Crate Deposit
    Apples => ; Cherries|Apricots
    Plums => ; Peaches|Figs
    Pears => ; Grapes|Gooseberries
    Premium => Top Quality|Extra Class|Finest ; Juicing|Reject
    Standard => Regular|Ordinary|Everyday ; Organic|Animal Feed
  questions: |
    How many kilos of apples came in? => sum(where(column("Kilos"), "Apples"))
    + premium grade only => sum(where(column("Kilos"), "Apples", "Premium"))
    How many kilos of cherries came in? => none
    What is delivery DN-207 worth? => cell("DN-207", "Kilos") * cell("DN-207", "Price per kg")
    Who brought in DN-208? => cell("DN-208", "Grower")
    + what fruit was it? => cell("DN-208", "Crop")
    What's the total value of Hale Farm's fruit? => sum(where(column("Kilos") * column("Price per kg"), "Hale Farm"))
    What's the total value of Larkhill's fruit? => none
    Which farm supplied the most weight? => argmax(sum_by(column("Kilos"), "Grower"))
    What do pears cost per kilo on average? => mean(where(column("Price per kg"), "Pears"))
    How many deliveries arrived in September? => count(where(rows(), q("September")))
    How many deliveries arrived in March? => none
    If 6% of the plums spoil, how many kilos is that? => sum(where(column("Kilos"), "Plums")) * q("6%")
    Show the weight for each fruit. => items(sum_by(column("Kilos"), "Crop"))
    Which deliveries were heavier than 800 kg? => cells("Delivery Note", column("Kilos") > q("800"))
    What percent of the weight was premium? => sum(where(column("Kilos"), "Premium")) / sum(column("Kilos")) ; percent
    How many crates were in DN-205? => none
    Which fruit is dearest on average? => argmax(mean_by(column("Price per kg"), "Crop"))
    What would DN-209 be worth at 0.65 a kilo? => cell("DN-209", "Kilos") * q("0.65")
    Did Ivy Acres send any apples? => any(where(rows(), "Ivy Acres", "Apples"))
    What did October's deliveries cost us? => sum(where(column("Kilos") * column("Price per kg"), q("October")))
    + and August's? => sum(where(column("Kilos") * column("Price per kg"), q("August")))
    What's the median delivery weight? => median(column("Kilos"))
    How much organic grade fruit did we take? => none
    How many more kilos of pears than plums? => sum(where(column("Kilos"), "Pears")) - sum(where(column("Kilos"), "Plums"))
    Which was the smallest delivery? => argmin(column("Kilos"))
    If Kirk Brothers bring 500 kg more, what's their total? => sum(where(column("Kilos"), "Kirk Brothers")) + q("500")
    What did we sell the quince for? => none
    When did DN-203 come in? => cell("DN-203", "Delivered")
    How many loads were priced below 1.00? => count(column("Price per kg") < q("1.00"))
    Is premium fruit pricier than standard on average? => mean(where(column("Price per kg"), "Premium")) > mean(where(column("Price per kg"), "Standard"))
    What did all the fruit cost? => sum(column("Kilos") * column("Price per kg"))
    + with prices 10% higher? => sum(column("Kilos") * column("Price per kg")) * (1 + q("10%"))
    Which driver delivered DN-211? => none
    Which grower ranks second by value? => arglarge(sum_by(column("Kilos") * column("Price per kg"), "Grower"), q("second"))
    How many kinds of fruit does Hale Farm send? => distinct(where(rows(), "Hale Farm"), "Crop")
    Give me kilos received month by month. => items(sum_by(column("Kilos"), monthly("Delivered")))
    What's the most we paid for a kilo of apples? => max(where(column("Price per kg"), "Apples"))
    What grade was given to DN-210? => cell("DN-210", "Grade")
    What if Juno Orchards had delivered half the weight? => sum(where(column("Kilos"), "Juno Orchards")) / 2
- owner: Caldera Foods HR
  table: |
    Leave requests 2025
    Request|Employee|Team|Leave Type|From|Days|Decision
    LV-01|Abena Owusu|Bakery|Annual|13 Jan 2025|5|Approved
    LV-02|Boris Lenk|Dispatch|Sick|28 Jan 2025|2|Approved
    LV-03|Carys Bevan|Accounts|Annual|17 Feb 2025|4|Declined
    LV-04|Dinesh Rao|Bakery|Sick|3 Mar 2025|3|Approved
    LV-05|Boris Lenk|Dispatch|Annual|24 Mar 2025|10|Approved
    LV-06|Elsa Marr|Dispatch|Unpaid|7 Apr 2025|6|Approved
    LV-07|Abena Owusu|Bakery|Sick|22 Apr 2025|1|Approved
    LV-08|Carys Bevan|Accounts|Annual|12 May 2025|8|Approved
    LV-09|Finn Doherty|Accounts|Study|27 May 2025|2|Approved
    LV-10|Dinesh Rao|Bakery|Annual|16 Jun 2025|7|Pending
    LV-11|Elsa Marr|Dispatch|Annual|14 Jul 2025|12|Pending
    LV-12|Abena Owusu|Bakery|Annual|28 Jul 2025|9|Pending
    LV-13|Finn Doherty|Accounts|Unpaid|11 Aug 2025|5|Declined
    LV-14|Boris Lenk|Dispatch|Study|25 Aug 2025|1|Pending
  labels: |
    Request => Application No|Ref|Leave ID
    Employee => Staff Member|Name|Requested By
    Team => Department|Section|Unit ; Line Manager|Shift
    Leave Type => Absence Reason|Kind of Time Off|Category ; Contract Type|Cover
    From => Start Date|First Day Off|Beginning
    Days => Duration|Length|Days Off ; Days Remaining|Notice Given
    Decision => Outcome|Status|Verdict ; Approver|Submitted Via
    Bakery => Bakehouse|Bakers|Bread Production ; Butchery|Maintenance
    Dispatch => Shipping|Goods Out|Despatch ; Purchasing|Hygiene
    Accounts => Finance|Bookkeeping|Accounting ; Sales|IT
    Annual => Holiday|Vacation|PTO ; Parental|Jury Service
    Sick => Illness|Medical|Unwell ; Bereavement|Time in Lieu
    Unpaid => Without Pay|LWOP|No-Pay ; Maternity|Volunteering
    Study => Exam|Education|Revision ; Marriage|Military
    Approved => Granted|Accepted|Signed Off ; Withdrawn|Expired
    Declined => Refused|Rejected|Turned Down ; Cancelled|Rescheduled
    Pending => Awaiting Answer|Undecided|Under Review ; Revoked|Lapsed
  questions: |
    How many days has Abena Owusu asked for? => sum(where(column("Days"), "Abena Owusu"))
    + how many were approved? => sum(where(column("Days"), "Abena Owusu", "Approved"))
    How many days has Gloria Penn asked for? => none
    How many days were lost to illness? => sum(where(column("Days"), "Sick"))
    How many days of maternity leave were taken? => none
    How many requests are awaiting a decision? => count(where(rows(), "Pending"))
    + whose are they? => cells("Employee", where(rows(), "Pending"))
    Was request LV-08 approved? => cell("LV-08", "Decision")
    Who asked for the longest single break? => cells("Employee", top(column("Days"), 1))
    Which team requested the most days off? => argmax(sum_by(column("Days"), "Team"))
    What is Carys Bevan's holiday allowance? => none
    What's the average length of a holiday request? => mean(where(column("Days"), "Annual"))
    At 140 a day, what did sick leave cost? => sum(where(column("Days"), "Sick")) * q("140")
    Days by kind of leave, please. => items(sum_by(column("Days"), "Leave Type"))
    What percentage of requests were refused? => count(where(rows(), "Declined")) / count(rows()) ; percent
    When does LV-10 start? => cell("LV-10", "From")
    + and for how long? => cell("LV-10", "Days")
    How many requests came from Security? => none
    How many days are requested for July? => sum(where(column("Days"), q("July")))
    How many days are requested for December? => none
    If LV-11 is shortened by 4 days, how long is it? => cell("LV-11", "Days") - q("4")
    Which requests are for a single day? => cells("Request", column("Days") == 1)
    Has anyone in Accounts been off sick? => any(where(rows(), "Accounts", "Sick"))
    What's the median request length? => median(column("Days"))
    Has Boris asked for more days than Elsa? => sum(where(column("Days"), "Boris Lenk")) > sum(where(column("Days"), "Elsa Marr"))
    Why was LV-03 declined? => none
    How many requests are longer than 5 days? => count(column("Days") > q("5"))
    If all pending leave is granted, how many days are approved? => sum(where(column("Days"), "Approved")) + sum(where(column("Days"), "Pending"))
    Who has asked for the fewest days? => argmin(sum_by(column("Days"), "Employee"))
    How many requests start in Q2? => count(where(rows(), q("Q2")))
    How many holiday days does Dispatch want? => sum(where(column("Days"), "Dispatch", "Annual"))
    + and the Bakery? => sum(where(column("Days"), "Bakery", "Annual"))
    How many requests were withdrawn? => none
    If Finn takes 3 more days, what's his total requested? => sum(where(column("Days"), "Finn Doherty")) + q("3")
    How many employees have put in a request? => distinct(rows(), "Employee")
    Who was turned down for leave? => cells("Employee", where(rows(), "Declined"))
    How many more unpaid days than study days? => sum(where(column("Days"), "Unpaid")) - sum(where(column("Days"), "Study"))
    Number of requests per decision? => items(count_by(rows(), "Decision"))
    What sort of leave is LV-06? => cell("LV-06", "Leave Type")
    Which three people want the most time off? => labels(top(sum_by(column("Days"), "Employee"), q("three")))
- owner: Lantern Street Bookshop
  table: |
    Title|Author|Genre|Format|Price|Copies Sold|On Hand
    The Salt Road|H. Merrow|Fiction|Hardback|18.99|64|12
    Small Engines|P. Okoro|Science|Paperback|10.99|37|20
    Winter Larder|J. Sayle|Cookery|Hardback|25.00|52|4
    Night Ferry|H. Merrow|Fiction|Paperback|8.99|118|31
    Moss and Stone|A. Quill|Nature|Hardback|20.00|29|0
    The Ninth Key|D. Varga|Crime|Paperback|8.99|143|26
    Bread Daily|J. Sayle|Cookery|Paperback|14.50|45|9
    Cold Harbour|D. Varga|Crime|Hardback|19.99|71|15
    Tidal Lives|A. Quill|Nature|Paperback|11.99|33|7
    Counting Stars|P. Okoro|Science|Hardback|22.00|18|11
    Paper Orchard|L. Bexley|Fiction|Paperback|9.50|86|0
    Last Witness|D. Varga|Crime|Paperback|7.99|97|42
    A Glass Summer|L. Bexley|Fiction|Hardback|16.99|24|18
  labels: |
    Author => Writer|Written By|By ; Publisher|Illustrator
    Genre => Category|Subject|Section ; Language|Age Range
    Price => RRP|Cover Price|Sells For ; Trade Cost|Discount
    Copies Sold => Units Shifted|Sales Qty|Volume Sold ; Copies Returned|Pages|Pre-orders
    On Hand => In Stock|Inventory|Copies Left ; On Order|Damaged
    Fiction => Novels|General Fiction|Stories ; Poetry|Biography
    Cookery => Food & Drink|Cookbooks|Recipes ; Travel|Crafts
    Nature => Wildlife|Natural World|Natural History ; Politics|Art
    Crime => Mystery|Detective|Whodunnits ; History|Sport
    Hardback => Hardcover|HB|Cased ; Audiobook|E-book
    Paperback => Softcover|PB|Softback ; Spiral Bound|Download
  questions: |
    Who wrote Cold Harbour? => cell("Cold Harbour", "Author")
    Who published Cold Harbour? => none
    What's our bestselling book? => argmax(column("Copies Sold"))
    + and the runner-up? => arglarge(column("Copies Sold"), 2)
    How much is Winter Larder? => cell("Winter Larder", "Price")
    + how many are on the shelf? => cell("Winter Larder", "On Hand")
    How many crime books have we sold? => sum(where(column("Copies Sold"), "Crime"))
    How many poetry books have we sold? => none
    What revenue did Night Ferry make? => cell("Night Ferry", "Price") * cell("Night Ferry", "Copies Sold")
    Which titles are out of stock? => labels(column("On Hand") == 0)
    What's the average hardback price? => mean(where(column("Price"), "Hardback"))
    What's the average audiobook price? => none
    Which writer has sold the fewest copies? => argmin(sum_by(column("Copies Sold"), "Author"))
    What would Bread Daily cost at 30% off? => cell("Bread Daily", "Price") * (1 - q("30%"))
    What is our stock worth at cover price? => sum(column("On Hand") * column("Price"))
    Show sales revenue by genre. => items(sum_by(column("Copies Sold") * column("Price"), "Genre"))
    How many titles cost under 10? => count(column("Price") < q("10"))
    + which ones are they? => labels(column("Price") < q("10"))
    How many pages is The Salt Road? => none
    What share of copies sold were paperbacks? => sum(where(column("Copies Sold"), "Paperback")) / sum(column("Copies Sold")) ; percent
    If we order 25 more Tidal Lives, what's the stock? => cell("Tidal Lives", "On Hand") + q("25")
    Did Paper Orchard outsell Last Witness? => cell("Paper Orchard", "Copies Sold") > cell("Last Witness", "Copies Sold")
    What's the median book price? => median(column("Price"))
    How many copies of River Song have sold? => none
    Which books are priced at 8.99? => labels(column("Price") == q("8.99"))
    How many fiction hardbacks are in stock? => sum(where(column("On Hand"), "Fiction", "Hardback"))
    What would 60 copies of Small Engines bring in? => cell("Small Engines", "Price") * q("60")
    How many titles do we carry by Varga? => count(where(rows(), "D. Varga"))
    + how much have they earned? => sum(where(column("Copies Sold") * column("Price"), "D. Varga"))
    How many copies did we sell in December? => none
    List the three slowest sellers. => labels(bottom(column("Copies Sold"), q("three")))
    How many more cookery books sold than nature? => sum(where(column("Copies Sold"), "Cookery")) - sum(where(column("Copies Sold"), "Nature"))
    Do we have any book over 24 in price? => any(column("Price") > q("24"))
    If sales rise 15%, how many copies is that overall? => sum(column("Copies Sold")) * (1 + q("15%"))
    What's our margin on The Ninth Key? => none
    Which title has earned the most money? => argmax(column("Copies Sold") * column("Price"))
    What section does Counting Stars belong in? => cell("Counting Stars", "Genre")
    Which book do we have most of? => argmax(column("On Hand"))
    What is the cheapest hardback? => argmin(where(column("Price"), "Hardback"))
    How many authors do we stock? => distinct(rows(), "Author")
