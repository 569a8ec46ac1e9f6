- owner: Harmattan Cocoa Buying Cooperative
  table: |
    Main crop purchases

    Receipt|Date|Shed|Clerk|Grade|Bags|Price per bag|Moisture %|Advance paid
    C-501|14/10/2024|Asankra|Yaw|Premium|42|3,100|7.0%|40,000
    C-502|22/10/2024|Bogoso|Adjoa|Standard|65|2,950|7.8%|75,000
    C-503|31/10/2024|Enchi|Kojo|Premium|28|3,120|6.6%|0
    C-504|07/11/2024|Asankra|Yaw|Standard|81|2,940|8.4%|100,000
    C-505|15/11/2024|Enchi|Adjoa|Substandard|19|2,400|9.6%|10,000
    C-506|26/11/2024|Bogoso|Adjoa|Premium|54|3,150|6.9%|60,000
    C-507|04/12/2024|Asankra|Kojo|Premium|73|3,180|7.2%|90,000
    C-508|12/12/2024|Enchi|Kojo|Standard|47|2,980|7.9%|35,000
    C-509|19/12/2024|Bogoso|Yaw|Substandard|22|2,350|10.1%|0
    C-510|09/01/2025|Asankra|Yaw|Premium|36|3,200|6.8%|50,000
    C-511|17/01/2025|Bogoso|Adjoa|Standard|58|3,000|7.5%|65,000
    C-512|28/01/2025|Enchi|Kojo|Standard|31|2,990|8.1%|20,000
  labels: |
    Date => Bought on|Purchase day|Weighed on
    Shed => Depot|Buying station|Collection point ; Farmer|Port
    Clerk => Buyer|Purchasing officer|Recorded by ; Driver|Quality inspector
    Bags => Sacks|No. of bags|Quantity (sacks) ; Farmers|Bags rejected|Bean count
    Price per bag => Rate per sack|Producer price|Unit price ; Transport per bag|Levy per bag|Certification bonus
    Moisture % => Water content %|Humidity %|MC % ; Mould %|Fat %|Slaty %
    Advance paid => Prepayment|Cash up front|Paid on account ; Commission paid|Porterage|Membership dues
    Premium => Top grade|Grade I|Best quality ; Organic|Ungraded
    Substandard => Below grade|Low quality|Off-grade ; Fairtrade|Awaiting grading
  questions: |
    How much cocoa did we take in at Bogoso? => sum(where(column("Bags"), "Bogoso"))
    + top grade only => sum(where(column("Bags"), "Bogoso", "Premium"))
    + and from all sheds => sum(where(column("Bags"), "Premium"))
    What is C-507 worth? => cell("C-507", "Bags") * cell("C-507", "Price per bag")
    + balance owing after the advance => cell("C-507", "Bags") * cell("C-507", "Price per bag") - cell("C-507", "Advance paid")
    How many farmers delivered to Enchi? => none
    How wet were the beans on C-509? => cell("C-509", "Moisture %") ; percent
    value of December purchases => sum(where(column("Bags") * column("Price per bag"), q("December")))
    + February => none
    A bag is 64 kg. Total tonnes bought? => sum(column("Bags")) * q("64") / 1000
    Which buyer has handed out the most money up front? => argmax(sum_by(column("Advance paid"), "Clerk"))
    Anything over 8% moisture must be dried again. How many bags? => sum(where(column("Bags"), column("Moisture %") > q("8%")))
    transport cost from Asankra => none
    median price we paid => median(column("Price per bag"))
    If we pay a bonus of 120 per Premium bag, what is needed? => sum(where(column("Bags"), "Premium")) * q("120")
    Percent of bags that were substandard => sum(where(column("Bags"), "Substandard")) / sum(column("Bags")) ; percent
    Which shed has the driest cocoa on average? => argmin(mean_by(column("Moisture %"), "Shed"))
    bags bought at Dunkwa => none
    Kojo's commission at 2% of what he bought => sum(where(column("Bags") * column("Price per bag"), "Kojo")) * q("2%")
    Please give bags for each month => items(sum_by(column("Bags"), monthly("Date")))
    Had C-505 fetched the C-504 price, what would it be worth? => cell("C-505", "Bags") * cell("C-504", "Price per bag")
    receipts with nothing prepaid => labels(column("Advance paid") <= 0)
    What price did we sell the Premium for? => none
    Yaw's Premium bags at Asankra in 2024 => sum(where(column("Bags"), "Yaw", "Premium", "Asankra", q("2024")))
    Did Adjoa buy more bags than Yaw? => sum(where(column("Bags"), "Adjoa")) > sum(where(column("Bags"), "Yaw"))
    largest single intake => max(column("Bags"))
    + at which shed => cells("Shed", top(column("Bags"), 1))
    If 3% of the bags spoil in storage, how many are good? => sum(column("Bags")) * (1 - q("3%"))
    What do we still owe overall after advances? => sum(column("Bags") * column("Price per bag")) - sum(column("Advance paid"))
    how many purchases were made in 2025 => count(where(rows(), q("2025")))
- owner: Northgale University Travel Desk
  table: |
    PNR|Departure|Traveller|Faculty|Cabin|Region|Fare (CAD)|Booked days ahead|CO2 (kg)|Change fees (CAD)
    JX41|2025-01-14|Prof Anand|Science|Economy|Europe|1,180|42|1,050|0
    JX42|2025-01-29|Dr Lemieux|Arts|Economy|Domestic|460|9|280|75
    JX43|2025-02-11|Prof Strand|Medicine|Business|Asia|6,850|15|5,900|300
    JX44|2025-02-24|Dr Okafor|Science|Economy|Domestic|390|31|240|0
    JX45|2025-03-10|Prof Anand|Science|Premium|Asia|3,240|27|3,100|0
    JX46|2025-03-25|Dr Whitefeather|Arts|Economy|Europe|1,320|55|1,120|150
    JX47|2025-04-08|Prof Strand|Medicine|Business|Europe|4,900|6|3,300|450
    JX48|2025-04-22|Dr Okafor|Science|Economy|Europe|1,540|12|1,080|0
    JX49|2025-05-06|Dr Baptiste|Medicine|Economy|Domestic|720|3|310|100
    JX50|2025-05-20|Dr Lemieux|Arts|Premium|Europe|2,150|38|1,650|0
    JX51|2025-06-03|Dr Baptiste|Medicine|Economy|Asia|1,890|64|2,020|0
    JX52|2025-06-17|Prof Anand|Science|Economy|Domestic|510|20|265|75
  labels: |
    Departure => Travel date|Outbound|Flies on
    Traveller => Passenger|Pax name|Who flew
    Faculty => School|Division|Academic unit ; Airline|Funding source
    Cabin => Class|Class of travel|Seat type ; Trip purpose|Booking channel
    Fare (CAD) => Ticket price (CAD)|Flight cost (CAD)|Airfare (CAD) ; Hotel (CAD)|Per diem (CAD)|Baggage (CAD)
    Booked days ahead => Advance purchase (days)|Lead time (days)|Days before travel ; Days away|Stopovers
    CO2 (kg) => Emissions (kg)|Carbon footprint (kg)|GHG (kg) ; Luggage (kg)|Distance (km)
    Change fees (CAD) => Rebooking charges (CAD)|Amendment costs (CAD)|Alteration penalties (CAD) ; Visa fees (CAD)|Seat selection (CAD)|Insurance (CAD)
    Science => Natural sciences|Sci|Physical and life sciences ; Law|Education
    Arts => Humanities|Liberal arts|Arts and letters ; Engineering|Management
    Medicine => Medical school|Health sciences|Med ; Agriculture|Architecture
    Economy => Coach|Main cabin|Y class ; First|Charter
    Business => Club|J class|Executive ; First|Standby
    Europe => EU and UK|European|Europe-bound ; Africa|South America
    Domestic => Within Canada|In-country|National ; USA|Caribbean
    Asia => Far East|Asian|Asia-bound ; Oceania|Mexico
  questions: |
    What did Medicine spend on tickets? => sum(where(column("Fare (CAD)"), "Medicine"))
    + with rebooking charges on top => sum(where(column("Fare (CAD)"), "Medicine")) + sum(where(column("Change fees (CAD)"), "Medicine"))
    Who pollutes the most? => argmax(sum_by(column("CO2 (kg)"), "Traveller"))
    how far in advance do we book on average => mean(column("Booked days ahead"))
    + for flights within the country => mean(where(column("Booked days ahead"), "Domestic"))
    Prof Anand's hotel costs => none
    Trips to Europe in economy: average price => mean(where(column("Fare (CAD)"), "Europe", "Economy"))
    + Science only => mean(where(column("Fare (CAD)"), "Europe", "Economy", "Science"))
    + and Engineering => none
    Offsets are $35 a tonne. What would it cost to offset everything? => sum(column("CO2 (kg)")) / 1000 * q("$35")
    Policy says book at least 14 days out. Which bookings broke it? => labels(column("Booked days ahead") < q("14"))
    How many kilometres did Dr Okafor fly? => none
    How often did Dr Okafor fly? => count(where(rows(), "Dr Okafor"))
    Business class share of emissions => sum(where(column("CO2 (kg)"), "Business")) / sum(column("CO2 (kg)")) ; percent
    + of airfare => sum(where(column("Fare (CAD)"), "Business")) / sum(column("Fare (CAD)")) ; percent
    median airfare => median(column("Fare (CAD)"))
    If JX43 had been a $1,900 economy seat, how much would we have saved? => cell("JX43", "Fare (CAD)") - q("$1,900")
    Which airline was JX47 on? => none
    carbon by faculty => items(sum_by(column("CO2 (kg)"), "Faculty"))
    Were fares higher in total in Q2 than Q1? => sum(where(column("Fare (CAD)"), q("Q2"))) > sum(where(column("Fare (CAD)"), q("Q1")))
    Ban domestic flights and our footprint falls to what? => sum(where(column("CO2 (kg)"), not "Domestic"))
    What class did JX50 travel in? => cell("JX50", "Cabin")
    spend on trips to Africa => none
    Number of tickets that were changed for a fee => count(column("Change fees (CAD)") > 0)
    Budget next year's Arts fares at 6% more. => sum(where(column("Fare (CAD)"), "Arts")) * (1 + q("6%"))
    Who booked at the shortest notice? => cells("Traveller", bottom(column("Booked days ahead"), 1))
    cheapest ticket to Asia => min(where(column("Fare (CAD)"), "Asia"))
    How many different academics went to Europe? => distinct(where(rows(), "Europe"), "Traveller")
    Fares from March through May, leaving out Business => sum(where(column("Fare (CAD)"), between(q("March"), q("May")), not "Business"))
    when does JX51 fly => cell("JX51", "Departure")
- owner: Mistral Pharmacy Dispensary
  table: |
    Short-dated stock check

    Batch|Expiry|Medicine|Storage|Wholesaler|Packs|Cost per pack (€)|Tablets or doses per pack
    BN701|11/01/2026|Amoxicillin|Shelf|Pharmalys|64|2.80|21
    BN702|12/02/2026|Insulin|Fridge|Cerdis|18|34.50|5
    BN703|13/03/2026|Atorvastatin|Shelf|Cerdis|120|3.10|28
    BN704|14/01/2026|Flu vaccine|Fridge|Pharmalys|25|72.00|10
    BN705|15/04/2026|Morphine|Safe|Ocral|12|9.40|56
    BN706|16/02/2026|Metformin|Shelf|Ocral|210|1.65|84
    BN707|17/05/2026|Insulin|Fridge|Cerdis|30|35.20|5
    BN708|18/03/2026|Amoxicillin|Shelf|Ocral|90|2.55|21
    BN709|19/06/2026|Oxycodone|Safe|Pharmalys|8|18.90|28
    BN710|10/04/2026|Atorvastatin|Shelf|Pharmalys|75|3.35|28
    BN711|11/06/2026|Metformin|Shelf|Cerdis|140|1.80|56
    BN712|12/02/2026|Flu vaccine|Fridge|Ocral|9|69.50|10
  labels: |
    Expiry => Use by|Exp. date|Expires
    Medicine => Drug|Product|Medication
    Storage => Kept in|Location|Stored at ; Form|Action
    Wholesaler => Supplier|Distributor|Bought from ; Manufacturer|Prescriber
    Packs => Boxes|Qty in stock|Units held ; Packs on order|Scripts a month|Strength (mg)
    Cost per pack (€) => Box price (€)|Unit cost (€)|Trade price (€) ; Retail per pack (€)|Dispensing fee (€)|Patient co-pay (€)
    Tablets or doses per pack => Pack size|Count per box|Units in each ; Doses per day|Packs per case
    Amoxicillin => Amoxil|Amoxycillin|Amox ; Doxycycline|Ibuprofen
    Insulin => Insulin pens|Human insulin|Insulin injection ; Adrenaline|Heparin
    Flu vaccine => Influenza jab|Flu shot|Seasonal influenza ; Shingles vaccine|Eye drops
    Metformin => Glucophage|Metformin HCl|Metformin tablets ; Omeprazole|Ramipril
    Shelf => Room temperature|Ambient|Open shelving ; Freezer|Quarantine bin
    Fridge => Refrigerator|Cold chain|2-8 °C ; Freezer|Delivery van
    Safe => CD cabinet|Locked cupboard|Vault ; Robot|Returns box
  questions: |
    If the fridge fails tonight, what value do we lose? => sum(where(column("Packs") * column("Cost per pack (€)"), "Fridge"))
    + just the insulin => sum(where(column("Packs") * column("Cost per pack (€)"), "Fridge", "Insulin"))
    How many boxes go out of date in February? => sum(where(column("Packs"), q("February")))
    + worth how much => sum(where(column("Packs") * column("Cost per pack (€)"), q("February")))
    + which batches => labels(where(rows(), q("February")))
    How many packs of amoxicillin did we dispense? => none
    How many packs of amoxicillin are we holding? => sum(where(column("Packs"), "Amoxicillin"))
    + ibuprofen => none
    total metformin tablets => sum(where(column("Packs") * column("Tablets or doses per pack"), "Metformin"))
    When does BN705 run out of date? => cell("BN705", "Expiry")
    When was BN705 delivered? => none
    Cerdis will take back its stock at 70% of cost. Refund? => sum(where(column("Packs") * column("Cost per pack (€)"), "Cerdis")) * q("70%")
    cost of one dose from BN704 => cell("BN704", "Cost per pack (€)") / cell("BN704", "Tablets or doses per pack")
    Which drug has the most money tied up in it? => argmax(sum_by(column("Packs") * column("Cost per pack (€)"), "Medicine"))
    median batch size in packs => median(column("Packs"))
    retail price of atorvastatin => none
    What's locked in the safe? => cells("Medicine", where(rows(), "Safe"))
    We use 15 packs a week from BN706. How many weeks will it last? => cell("BN706", "Packs") / q("15")
    Ocral's share of the packs => sum(where(column("Packs"), "Ocral")) / sum(column("Packs")) ; percent
    Number of batches by where they're kept => items(count_by(rows(), "Storage"))
    Is BN708 cheaper per pack than BN701? => cell("BN708", "Cost per pack (€)") < cell("BN701", "Cost per pack (€)")
    What strength is the oxycodone? => none
    Send 40 packs of BN703 to the other branch. What is the remainder worth? => (cell("BN703", "Packs") - q("40")) * cell("BN703", "Cost per pack (€)")
    Shelf stock from Pharmalys expiring before April, packs => sum(where(column("Packs"), "Shelf", "Pharmalys", before(q("April"))))
    + without the date limit => sum(where(column("Packs"), "Shelf", "Pharmalys"))
    who sold us BN711 => cell("BN711", "Wholesaler")
    lots with fewer than 15 packs => labels(column("Packs") < q("15"))
    Highest price we paid for a pack of anything => max(column("Cost per pack (€)"))
    What would the flu vaccine bring in at €14 a dose? => sum(where(column("Packs") * column("Tablets or doses per pack"), "Flu vaccine")) * q("€14")
    In which month does the most value expire? => argmax(sum_by(column("Packs") * column("Cost per pack (€)"), monthly("Expiry")))
- owner: Cobalt Line Retail HR
  table: |
    Leavers, 2025 to date

    Employee|Last day|Store|Position|Why|Service (years)|Notice (weeks)|Holiday owed (days)|Daily pay ($)|Severance ($)
    Tamsin Roe|2025-01-17|Uptown|Cashier|Resigned|0.8|2|3|128|0
    Andre Mbeki|2025-02-07|Outlet|Supervisor|Redundancy|6.5|4|9|196|7,840
    Gloria Paz|2025-02-28|Lakeside|Stocker|Retired|17.0|8|14|144|0
    Kyle Denning|2025-03-14|Uptown|Stocker|Dismissed|1.2|0|2|136|0
    Hana Sato|2025-04-04|Outlet|Cashier|Redundancy|3.0|4|6|132|2,640
    Omar Farouk|2025-04-25|Lakeside|Supervisor|Resigned|4.4|4|11|204|0
    Bree Collins|2025-05-16|Uptown|Cashier|Resigned|0.3|1|1|124|0
    Victor Ilie|2025-06-06|Outlet|Stocker|Redundancy|8.1|6|7|148|5,920
    Nell Harker|2025-06-27|Uptown|Supervisor|Resigned|2.6|4|5|192|0
    Deshawn Pike|2025-07-18|Lakeside|Cashier|Dismissed|0.5|0|0|126|1,260
    Ivy Tran|2025-08-08|Uptown|Cashier|Resigned|1.9|2|4|130|0
    Walt Brenner|2025-08-29|Outlet|Supervisor|Retired|22.5|12|18|210|0
  labels: |
    Last day => Leaving date|Exit date|Terminated on
    Store => Branch|Shop|Location ; Manager|Next employer
    Why => Reason for leaving|Exit type|Cause ; Rehire status|Contract
    Service (years) => Tenure (years)|Years employed|Time with us (years) ; Age (years)|Warnings
    Notice (weeks) => Notice period (weeks)|Weeks' warning|Lead time to exit (weeks) ; Probation (weeks)|Non-compete (weeks)
    Holiday owed (days) => Unused vacation (days)|Accrued PTO (days)|Leave balance (days) ; Sick taken (days)|Training (days)
    Daily pay ($) => Day rate ($)|Wage per day ($)|Per-day earnings ($) ; Daily sales ($)|Bonus ($)|Uniform deduction ($)
    Severance ($) => Termination payout ($)|Exit package ($)|Separation pay ($) ; Pension pot ($)|Commission owed ($)|Replacement cost ($)
    Cashier => Checkout operator|Till assistant|Register clerk ; Security guard|Cleaner
    Supervisor => Team leader|Shift lead|Floor lead ; Buyer|Driver
    Stocker => Shelf filler|Replenishment assistant|Stock clerk ; Baker|Greeter
    Resigned => Quit|Gave notice|Left voluntarily ; Contract ended|Deceased
    Redundancy => Laid off|Role eliminated|Retrenched ; Ill health|Transferred
    Dismissed => Fired|Sacked|Terminated for cause ; Visa expired|End of season
  questions: |
    How many people quit? => count(where(rows(), "Resigned"))
    + from Uptown => count(where(rows(), "Resigned", "Uptown"))
    + cashiers among them => count(where(rows(), "Resigned", "Uptown", "Cashier"))
    How many did we hire at Uptown? => none
    how long was Gloria with us => cell("Gloria Paz", "Service (years)")
    What did the layoffs cost in payoffs? => sum(where(column("Severance ($)"), "Redundancy"))
    Cash value of all untaken vacation => sum(column("Holiday owed (days)") * column("Daily pay ($)"))
    + for Outlet => sum(where(column("Holiday owed (days)") * column("Daily pay ($)"), "Outlet"))
    Andre's final check: severance plus holiday pay => cell("Andre Mbeki", "Severance ($)") + cell("Andre Mbeki", "Holiday owed (days)") * cell("Andre Mbeki", "Daily pay ($)")
    Omar's exit interview score => none
    median tenure => median(column("Service (years)"))
    Who was fired? => labels(where(rows(), "Dismissed"))
    It costs $3,500 to replace someone. What do the resignations cost us? => count(where(rows(), "Resigned")) * q("$3,500")
    What percent left with under 1 year of service? => count(column("Service (years)") < q("1")) / count(rows()) ; percent
    leavers from the Airport store => none
    Which shop lost the most people? => argmax(count_by(rows(), "Store"))
    + the most years of experience => argmax(sum_by(column("Service (years)"), "Store"))
    If Hana's package were raised to $4,000, what would total severance be? => sum(column("Severance ($)")) - cell("Hana Sato", "Severance ($)") + q("$4,000")
    Why did Victor go? => cell("Victor Ilie", "Why")
    average warning we got from those who resigned => mean(where(column("Notice (weeks)"), "Resigned"))
    How many left in 2024? => none
    departures per quarter => items(count_by(rows(), quarterly("Last day")))
    Pay Nell in lieu of notice, 5 days a week. How much? => cell("Nell Harker", "Notice (weeks)") * q("5") * cell("Nell Harker", "Daily pay ($)")
    What did supervisors earn a day on average? => mean(where(column("Daily pay ($)"), "Supervisor"))
    + stockers => mean(where(column("Daily pay ($)"), "Stocker"))
    How many sick days did Kyle have? => none
    the three longest-serving leavers => items(top(column("Service (years)"), q("three")))
    Did anyone who was dismissed get a payoff? => any(where(column("Severance ($)"), "Dismissed") > 0)
    Had Walt stayed 2 more years, what would his service be? => cell("Walt Brenner", "Service (years)") + q("2")
    When did Ivy finish? => cell("Ivy Tran", "Last day")
- owner: Brannock Ready-Mix Dispatch
  table: |
    Pour|Date|Contractor|Mix|Plant|Ordered m3|Delivered m3|Price per m3|Trucks|Waiting min
    PR-1|03/03/2025|Keel Build|C30|Quarryside|48|48|118|6|20
    PR-2|11/03/2025|Ostler Homes|C25|Canal|22|20|109|3|0
    PR-3|20/03/2025|Vantage Civils|C40|Quarryside|96|102|134|13|85
    PR-4|28/03/2025|Ostler Homes|Screed|Canal|9|9|152|2|35
    PR-5|07/04/2025|Keel Build|C40|Canal|60|57|137|8|10
    PR-6|15/04/2025|Vantage Civils|C30|Quarryside|130|130|112|17|140
    PR-7|24/04/2025|Ostler Homes|C25|Quarryside|26|28|111|4|15
    PR-8|06/05/2025|Keel Build|C30|Canal|40|40|120|5|0
    PR-9|14/05/2025|Vantage Civils|C40|Quarryside|84|78|135|10|60
    PR-10|22/05/2025|Keel Build|Screed|Canal|14|15|149|2|45
    PR-11|30/05/2025|Ostler Homes|C30|Canal|32|32|122|4|25
    PR-12|10/06/2025|Vantage Civils|C25|Quarryside|70|72|104|9|30
  labels: |
    Date => Pour date|Delivered on|Day
    Contractor => Customer|Builder|Client
    Mix => Concrete grade|Recipe|Spec ; Placing method|Weather
    Plant => Batching site|Depot|Supplied from ; Job site|Driver
    Ordered m3 => Requested m3|Booked volume m3|Called-off m3 ; Truck capacity m3|Washout m3
    Delivered m3 => Supplied m3|Poured volume m3|Actual m3 ; Aggregate stock m3|Water litres
    Price per m3 => Rate/m3|Charge per cube|Unit price ; Haulage per m3|Pump hire|Cement cost per m3
    Trucks => Loads|Mixers sent|Wagons ; Test cubes|Labourers|Slump mm
    Waiting min => Standing time (min)|Held on site min|Idle minutes ; Travel min|Batching min
    Screed => Floor screed|Levelling mix|Sand-cement topping ; Mortar|Shotcrete
  questions: |
    How much concrete did we supply to Keel Build? => sum(where(column("Delivered m3"), "Keel Build"))
    + how much had they asked for => sum(where(column("Ordered m3"), "Keel Build"))
    + and what do we invoice, on delivered volume => sum(where(column("Delivered m3") * column("Price per m3"), "Keel Build"))
    cement used at Canal => none
    Which pours came up short? => labels(column("Delivered m3") < column("Ordered m3"))
    Who keeps our drivers standing around the longest in total? => argmax(sum_by(column("Waiting min"), "Contractor"))
    If we charged £1.20 for each minute of waiting, what would Vantage Civils owe? => sum(where(column("Waiting min"), "Vantage Civils")) * q("£1.20")
    lorries sent out in April => sum(where(column("Trucks"), q("April")))
    + from Quarryside => sum(where(column("Trucks"), q("April"), "Quarryside"))
    average load per truck => sum(column("Delivered m3")) / sum(column("Trucks"))
    Cubic metres of C50 delivered => none
    what's a cube of screed go for on average => mean(where(column("Price per m3"), "Screed"))
    Slump test result for PR-6 => none
    median pour size as delivered => median(column("Delivered m3"))
    Put £6 on every cubic metre delivered. Extra income? => sum(column("Delivered m3")) * q("£6")
    Canal's percentage of the volume delivered => sum(where(column("Delivered m3"), "Canal")) / sum(column("Delivered m3")) ; percent
    Sales by mix on delivered quantities => items(sum_by(column("Delivered m3") * column("Price per m3"), "Mix"))
    How much extra did PR-3 take over the order? => cell("PR-3", "Delivered m3") - cell("PR-3", "Ordered m3")
    How far is the PR-9 site from the plant? => none
    Bill PR-6 with a 5% discount. => cell("PR-6", "Delivered m3") * cell("PR-6", "Price per m3") * (1 - q("5%"))
    C40 delivered to Vantage Civils in May => sum(where(column("Delivered m3"), "C40", "Vantage Civils", q("May")))
    + in March => sum(where(column("Delivered m3"), "C40", "Vantage Civils", q("March")))
    + in July => none
    jobs needing at least 10 wagons, how many => count(column("Trucks") >= q("10"))
    Which plant batched PR-7? => cell("PR-7", "Plant")
    Had PR-3 been called off, how much would Quarryside have delivered? => sum(where(column("Delivered m3"), "Quarryside")) - cell("PR-3", "Delivered m3")
    Does Ostler Homes pay more per m3 than Vantage Civils on a simple average? => mean(where(column("Price per m3"), "Ostler Homes")) > mean(where(column("Price per m3"), "Vantage Civils"))
    strongest month for orders by volume => argmax(sum_by(column("Ordered m3"), monthly("Date")))
    second longest hold-up, in minutes => large(column("Waiting min"), q("second"))
    How many different mixes has Keel Build taken? => distinct(where(rows(), "Keel Build"), "Mix")
- owner: Lumen Bay Language Services
  table: |
    Freelancer jobs

    Job|Delivered|Translator|Language|Field|Words|Rate per word (€)|Turnaround days|Errors
    J801|2025-08-04|Annika|German|Legal|6,200|0.14|5|3
    J802|2025-08-12|Rui|Portuguese|Marketing|1,850|0.10|2|1
    J803|2025-08-21|Keiko|Japanese|Technical|9,400|0.18|9|7
    J804|2025-08-28|Annika|German|Technical|4,100|0.12|3|0
    J805|2025-09-05|Matthias|German|Marketing|2,300|0.11|2|5
    J806|2025-09-15|Rui|Portuguese|Legal|7,750|0.13|7|4
    J807|2025-09-23|Keiko|Japanese|Marketing|1,200|0.20|1|0
    J808|2025-09-30|Ximena|Spanish|Technical|12,600|0.09|8|11
    J809|2025-10-07|Ximena|Spanish|Legal|3,900|0.11|4|2
    J810|2025-10-16|Matthias|German|Technical|8,300|0.12|6|9
    J811|2025-10-22|Rui|Spanish|Marketing|2,750|0.09|3|2
    J812|2025-10-30|Annika|German|Legal|5,450|0.15|4|1
  labels: |
    Translator => Linguist|Freelancer|Translated by ; Proofreader|Project manager
    Language => Target language|Lang.|Into ; File format|CAT tool
    Words => Word count|Volume (words)|Length in words ; Files|Queries|Glossary terms
    Rate per word (€) => Unit price (€/word)|Word fee (€)|Pay per word (€) ; Rush fee (€)|Rate per hour (€)
    Turnaround days => Days to deliver|TAT (days)|Time taken (days) ; Days to pay|Revision rounds
    Errors => Mistakes|QA faults|Slips found ; Comments|Repetitions|Client rating
    German => Deutsch|DE|German (Germany) ; Dutch|Polish
    Portuguese => Português|PT|Portuguese (Portugal) ; Italian|Romanian
    Spanish => Español|ES|Castilian ; French|Greek
    Legal => Law|Contracts|Juridical ; Medical|Literary
    Marketing => Advertising|Promotional|Brand copy ; Financial|Academic
    Technical => Engineering|Manuals|Tech docs ; Subtitles|Tourism
  questions: |
    how much did we have translated into German => sum(where(column("Words"), "German"))
    + by Annika => sum(where(column("Words"), "German", "Annika"))
    + legal texts only => sum(where(column("Words"), "German", "Annika", "Legal"))
    What is Keiko due? => sum(where(column("Words") * column("Rate per word (€)"), "Keiko"))
    What did the client pay for J803? => none
    mistakes per 1000 words for Matthias => sum(where(column("Errors"), "Matthias")) / sum(where(column("Words"), "Matthias")) * 1000
    + Annika => sum(where(column("Errors"), "Annika")) / sum(where(column("Words"), "Annika")) * 1000
    How long did J806 take? => cell("J806", "Turnaround days")
    + how many days late was it => none
    Freelance costs for September => sum(where(column("Words") * column("Rate per word (€)"), q("September")))
    If machine translation cut the cost of technical jobs by 40%, what would we save? => sum(where(column("Words") * column("Rate per word (€)"), "Technical")) * q("40%")
    Which language is the most expensive per word on average? => argmax(mean_by(column("Rate per word (€)"), "Language"))
    word count for French => none
    Median job length in words => median(column("Words"))
    Ximena wants €0.12 a word. What would her jobs have cost? => sum(where(column("Words"), "Ximena")) * q("€0.12")
    flawless jobs => labels(column("Errors") < 1)
    On which job were the most words done per day? => argmax(column("Words") / column("Turnaround days"))
    proofreading hours on J808 => none
    Legal work as a share of volume => sum(where(column("Words"), "Legal")) / sum(column("Words")) ; percent
    J807 with a 50% rush surcharge => cell("J807", "Words") * cell("J807", "Rate per word (€)") * (1 + q("50%"))
    How many languages does Rui cover? => distinct(where(rows(), "Rui"), "Language")
    earnings of each linguist => items(sum_by(column("Words") * column("Rate per word (€)"), "Translator"))
    How many medical jobs did we place in October? => none
    How many assignments over 5,000 words came back in 6 days or fewer? => count(where(rows(), column("Words") > q("5,000"), column("Turnaround days") <= q("6")))
    Who did the biggest job? => cells("Translator", top(column("Words"), 1))
    Change in volume from August to October, percent => (sum(where(column("Words"), q("October"))) - sum(where(column("Words"), q("August")))) / sum(where(column("Words"), q("August"))) ; percent
    If the client adds 900 words to J809, what do we pay for it? => (cell("J809", "Words") + q("900")) * cell("J809", "Rate per word (€)")
    Is marketing turned round faster than legal on average? => mean(where(column("Turnaround days"), "Marketing")) < mean(where(column("Turnaround days"), "Legal"))
    slips found in Spanish or Portuguese work => sum(where(column("Errors"), "Spanish" or "Portuguese"))
    Rui's lowest rate => min(where(column("Rate per word (€)"), "Rui"))
- owner: Tollgate Schools Transport
  table: |
    Route summary, spring term

    Route|Operator|Area|Pupils|Seats|Miles per day|Daily cost (£)|Late arrivals
    Amber|Pryor Coaches|Hills|44|53|62|285|3
    Blue|Pryor Coaches|Town|68|70|24|240|9
    Coral|Dale Minibus|Hills|11|16|78|172|1
    Green|Swiftway|Coast|49|57|55|298|14
    Indigo|Dale Minibus|Coast|14|16|46|150|0
    Lilac|Swiftway|Town|72|78|19|232|11
    Olive|Pryor Coaches|Coast|31|53|67|310|5
    Red|Swiftway|Hills|27|33|84|264|7
    Silver|Dale Minibus|Town|6|16|28|138|2
  labels: |
    Operator => Bus company|Contractor|Run by ; Escort|School
    Area => District|Zone|Locality ; Vehicle type|Contract type
    Pupils => Children carried|Students|Riders ; Stops|Escorts|Pupils on waiting list
    Seats => Capacity|Places|Vehicle size ; Wheelchair spaces|Vehicles|Bus age
    Miles per day => Daily mileage|Distance a day (mi)|Round-trip miles ; Minutes per day|Trips per day
    Daily cost (£) => Day rate (£)|Contract price per day (£)|Charge/day (£) ; Daily fares (£)|Penalties (£)
    Late arrivals => Times late|Delays|Runs behind time ; Breakdowns|Complaints|Early arrivals
    Hills => Uplands|Hill villages|High ground ; Valley|Islands
    Town => Urban|Town centre|Built-up ; Forest|Fens
    Coast => Seaside|Shore|Coastal ; Lakes|Border
  questions: |
    How many children ride the Green bus? => cell("Green", "Pupils")
    + how many places are free => cell("Green", "Seats") - cell("Green", "Pupils")
    + over all routes => sum(column("Seats")) - sum(column("Pupils"))
    How many stops does Amber make? => none
    What do we pay Swiftway a day? => sum(where(column("Daily cost (£)"), "Swiftway"))
    + over a 190 day school year => sum(where(column("Daily cost (£)"), "Swiftway")) * q("190")
    Which route costs the most per child? => argmax(column("Daily cost (£)") / column("Pupils"))
    + how much is that => max(column("Daily cost (£)") / column("Pupils"))
    pupils on the Yellow route => none
    least punctual firm => argmax(sum_by(column("Late arrivals"), "Operator"))
    Pryor's are asking for 7% more. New daily total for all routes? => sum(column("Daily cost (£)")) + sum(where(column("Daily cost (£)"), "Pryor Coaches")) * q("7%")
    How full are the Hills buses, in percent? => sum(where(column("Pupils"), "Hills")) / sum(where(column("Seats"), "Hills")) ; percent
    + the Town ones => sum(where(column("Pupils"), "Town")) / sum(where(column("Seats"), "Town")) ; percent
    journey time on Red => none
    How far does Red go each day? => cell("Red", "Miles per day")
    Could Lilac's empty seats take everyone from Silver? => cell("Lilac", "Seats") - cell("Lilac", "Pupils") >= cell("Silver", "Pupils")
    Scrap Silver and use a £55 taxi instead. Daily saving? => cell("Silver", "Daily cost (£)") - q("£55")
    median daily mileage => median(column("Miles per day"))
    How many breakdowns did Dale Minibus have? => none
    routes late more than 8 times => labels(column("Late arrivals") > q("8"))
    children carried per area => items(sum_by(column("Pupils"), "Area"))
    A new estate adds 12 pupils to Olive. How full is it then? => (cell("Olive", "Pupils") + q("12")) / cell("Olive", "Seats") ; percent
    Who runs Indigo? => cell("Indigo", "Operator")
    fares collected on Blue => none
    pence per mile on Coral => cell("Coral", "Daily cost (£)") / cell("Coral", "Miles per day") * 100
    Fine Swiftway £25 per late arrival and we get back what? => sum(where(column("Late arrivals"), "Swiftway")) * q("£25")
    Capacity Pryor Coaches provides on the Coast => sum(where(column("Seats"), "Pryor Coaches", "Coast"))
    Dale Minibus's cut of daily spending => sum(where(column("Daily cost (£)"), "Dale Minibus")) / sum(column("Daily cost (£)")) ; percent
    two emptiest routes by occupancy => labels(bottom(column("Pupils") / column("Seats"), q("two")))
    how many routes are outside Town => count(where(rows(), not "Town"))
- owner: Solvang Parcel Lockers
  implied: ["Total"]
  table: |
    Overtime hours by depot

    Depot|Jul 2025|Aug 2025|Sep 2025|Oct 2025|Nov 2025|Dec 2025|Total
    Aarhus|120|95|140|165|310|480|1,310
    Odense|64|70|58|92|185|266|735
    Aalborg|88|102|76|81|150|243|740
    Esbjerg|20|14|32|45|78|131|320
    Roskilde|156|171|148|190|365|540|1,570
    Kolding|42|38|66|57|112|190|505
    Total|490|490|520|630|1,200|1,850|5,180
  labels: |
    Total => Overall total|Grand total|Total hours
  questions: |
    How much extra did Odense work in November? => cell("Odense", "Nov 2025")
    + the month after => cell("Odense", "Dec 2025")
    + and January => none
    Aarhus, whole half year => cell("Aarhus", "Total"), sum(row("Aarhus"))
    What did December's overtime cost at 310 kroner an hour? => cell("Total", "Dec 2025") * q("310")
    sick hours at Kolding in October => none
    Which depot leans on overtime the most? => argmax(column("Total"))
    + and in September => argmax(column("Sep 2025"))
    Q4 hours at Roskilde => sum(where(row("Roskilde"), q("Q4")))
    + Q3 => sum(where(row("Roskilde"), q("Q3")))
    + how many times bigger was Q4 => answer(2) / answer(1)
    Overtime at Randers in August => none
    What share of the six months fell in December? => cell("Total", "Dec 2025") / cell("Total", "Total") ; percent
    If Roskilde were capped at 400 hours in December, what would the month's total be? => cell("Total", "Dec 2025") - cell("Roskilde", "Dec 2025") + q("400")
    Esbjerg's calmest month => argmin(row("Esbjerg"))
    sites over 150 hours in October => labels(column("Oct 2025") > q("150"))
    How many employees did overtime in Aarhus in July? => none
    median month at Aalborg, hours => median(row("Aalborg"))
    A temp covers 160 hours a month. How many would absorb November? => cell("Total", "Nov 2025") / q("160")
    Where did hours fall from August to September? => labels(column("Sep 2025") < column("Aug 2025"))
    percent jump at Kolding, October to November => (cell("Kolding", "Nov 2025") - cell("Kolding", "Oct 2025")) / cell("Kolding", "Oct 2025") ; percent
    Did Aalborg do more than Odense overall? => cell("Aalborg", "Total") > cell("Odense", "Total")
    How does December compare with December 2024? => none
    We want 25% less next time. Target for the half year? => cell("Total", "Total") * (1 - q("25%"))
    Esbjerg plus Kolding in July => cell("Esbjerg", "Jul 2025") + cell("Kolding", "Jul 2025")
    rank the top three depots for November => items(top(column("Nov 2025"), q("three")))
    Typical depot in August, mean => mean(column("Aug 2025"))
    Merge Esbjerg into Odense: combined hours for the period? => cell("Esbjerg", "Total") + cell("Odense", "Total")
    everything worked before November => sum(where(row("Total"), before(q("November"))))
    In how many months was Aarhus above 130? => count(row("Aarhus") > q("130"))
- owner: Willowmere Fertility and Imaging Centre
  implied: ["Total scans"]
  table: |
    Imaging department, quarterly review

    |Q3 2024|Q4 2024|Q1 2025|Q2 2025|Q3 2025
    Scans performed
    MRI|1,140|1,205|1,290|1,360|1,315
    CT|1,620|1,710|1,780|1,745|1,830
    Ultrasound|2,950|2,870|3,120|3,260|3,340
    Mammography|680|910|720|745|760
    Total scans|6,390|6,695|6,910|7,110|7,245
    Service
    Waiting list at quarter end|840|905|790|655|710
    Days to report|4.8|5.6|4.1|3.2|3.5
    Repeat rate|2.4%|2.9%|2.2%|1.8%|2.0%
    Radiographers|14|14|16|17|16
    Maintenance ($)|58,000|61,500|94,000|60,200|63,800
  labels: |
    MRI => Magnetic resonance|MR scans|MR imaging ; PET|Fluoroscopy
    CT => CAT scans|Computed tomography|CT exams ; Bone density|Nuclear medicine
    Ultrasound => Sonography|Sonograms|US scans ; Plain X-ray|Angiography
    Mammography => Breast screening|Mammograms|Breast X-rays ; Dental panoramic|DEXA
    Total scans => All examinations|Total studies|Total imaging
    Waiting list at quarter end => Patients queued|Backlog at close|Still awaiting a scan ; Referrals in quarter|No-shows|Complaints
    Days to report => Results turnaround (days)|Reporting time (days)|Scan-to-result days ; Days to appointment|Scanner days down
    Repeat rate => Redo rate ; Cancellation rate|Utilisation|Satisfaction
    Radiographers => Imaging technologists|Rad techs|Scanning staff ; Radiologists|Nurses|Scanners
    Maintenance ($) => Servicing ($)|Equipment upkeep ($)|Repairs and service contracts ($) ; Contrast agents ($)|Leasing ($)|Electricity ($)
  questions: |
    How many breast screenings did we do in Q4 2024? => cell("Mammography", "Q4 2024")
    + and sonograms => cell("Ultrasound", "Q4 2024")
    + PET scans => none
    How many people were still in the queue at the end of Q2 2025? => cell("Waiting list at quarter end", "Q2 2025")
    + change since Q4 2024 => cell("Waiting list at quarter end", "Q2 2025") - cell("Waiting list at quarter end", "Q4 2024")
    how long do results take now => cell("Days to report", "Q3 2025")
    MRI revenue for Q1 2025 => none
    MRIs so far in 2025 => sum(where(row("MRI"), q("2025")))
    + at $420 each => sum(where(row("MRI"), q("2025"))) * q("$420")
    Year on year growth in CT for Q3 2025 => (cell("CT", "Q3 2025") - cell("CT", "Q3 2024")) / cell("CT", "Q3 2024") ; percent
    + and for Q2 2025 => none
    When did we have to redo the highest share of scans? => argmax(row("Repeat rate"))
    scans per radiographer, Q1 2025 => cell("Total scans", "Q1 2025") / cell("Radiographers", "Q1 2025")
    How many radiologists did we have in Q1 2025? => none
    What did servicing the machines cost across all five quarters? => sum(row("Maintenance ($)"))
    If we clear 45 people a week and nobody joins, how many weeks to empty the latest waiting list? => cell("Waiting list at quarter end", "Q3 2025") / q("45")
    Most used modality in Q2 2025 => argmax(column("Q2 2025", "MRI"))
    MRI as a share of the workload in Q3 2025 => cell("MRI", "Q3 2025") / cell("Total scans", "Q3 2025") ; percent
    A second scanner lifts MRI by 60%. What would Q3 2025's total have been? => cell("Total scans", "Q3 2025") + cell("MRI", "Q3 2025") * q("60%")
    Quarters when reporting took longer than 4 days => labels(row("Days to report") > q("4"))
    waiting list for CT in Q3 2025 => none
    median quarterly upkeep => median(row("Maintenance ($)"))
    Roughly how many scans were repeated in Q4 2024? => cell("Total scans", "Q4 2024") * cell("Repeat rate", "Q4 2024")
    Without the $32,000 tube replacement, what was Q1 2025 maintenance? => cell("Maintenance ($)", "Q1 2025") - q("$32,000")
    Are we reporting faster in Q3 2025 than in Q3 2024? => cell("Days to report", "Q3 2025") < cell("Days to report", "Q3 2024")
    give me Q1 2025 scans by type => items(column("Q1 2025", "MRI"))
    Lose 2 radiographers and what would Q3 2025 scans per head be? => cell("Total scans", "Q3 2025") / (cell("Radiographers", "Q3 2025") - q("2"))
    shortest the backlog has been => min(row("Waiting list at quarter end"))
    Maintenance per scan in Q2 2025 => cell("Maintenance ($)", "Q2 2025") / cell("Total scans", "Q2 2025")
    average number of ultrasounds a quarter => mean(row("Ultrasound"))
- owner: Oriel House Office Move Programme
  implied: ["Total"]
  table: |
    Weekly effort on the relocation, person-days

    Week|Planned|Actual|Desks moved|Crates hired|Snags raised|Snags fixed
    Week 1|20|18|0|150|2|0
    Week 2|35|39|40|320|9|4
    Week 3|50|58|115|480|21|12
    Week 4|60|74|160|610|34|22
    Week 5|60|66|145|540|27|31
    Week 6|45|41|90|300|15|24
    Week 7|25|30|35|120|8|13
    Week 8|10|14|5|40|3|7
    Total|305|340|590|2,560|119|113
  labels: |
    Planned => Scheduled effort|Budgeted|Forecast days ; Last move|Leave days
    Actual => Worked|Effort spent|Days used ; Days invoiced|Sick days
    Desks moved => Workstations relocated|Positions shifted|Desk moves ; Desks scrapped|Cabinets moved|Passes issued
    Crates hired => Boxes rented|Rental totes|Moving crates ; Vans hired|Crates lost|Skips filled
    Snags raised => Defects logged|Punch items opened|Issues reported ; Change requests raised|Risks|Staff briefings
    Snags fixed => Defects cleared|Punch items closed|Issues resolved ; Snags disputed|Rooms painted|Phones installed
    Total => All weeks|Programme total|Grand total
  questions: |
    How many person-days did we burn in week 4? => cell("Week 4", "Actual")
    + how many more than intended => cell("Week 4", "Actual") - cell("Week 4", "Planned")
    + and for the project as a whole => cell("Total", "Actual") - cell("Total", "Planned")
    workstations shifted in the first four weeks => sum(first(column("Desks moved"), q("four")))
    + as a share of all of them => sum(first(column("Desks moved"), q("four"))) / cell("Total", "Desks moved") ; percent
    printers moved in week 3 => none
    How many defects are still outstanding? => cell("Total", "Snags raised") - cell("Total", "Snags fixed")
    Crates are £1.40 each per week. What's the hire bill? => cell("Total", "Crates hired") * q("£1.40")
    How many crates went missing? => none
    In which weeks did we close more snags than we opened? => labels(column("Snags fixed") > column("Snags raised"))
    peak week for problems reported => argmax(column("Snags raised"))
    + how many desks moved then => cells("Desks moved", top(column("Snags raised"), 1))
    effort overrun in percent => (cell("Total", "Actual") - cell("Total", "Planned")) / cell("Total", "Planned") ; percent
    Desks moved in week 10 => none
    At £280 a day, what did the unplanned effort cost? => (cell("Total", "Actual") - cell("Total", "Planned")) * q("£280")
    How many weeks came in under plan? => count(column("Actual") < column("Planned"))
    + which => labels(column("Actual") < column("Planned"))
    median crates on hire per week => median(column("Crates hired"))
    How many desks were planned for week 5? => none
    desks per person-day in week 5 => cell("Week 5", "Desks moved") / cell("Week 5", "Actual")
    If week 4 had gone to plan, what would total effort be? => cell("Total", "Actual") - cell("Week 4", "Actual") + cell("Week 4", "Planned")
    What percentage of snags have been put right? => cell("Total", "Snags fixed") / cell("Total", "Snags raised") ; percent
    Van trips in week 2 => none
    The next building has 850 desks. At the same effort per desk, how many person-days? => cell("Total", "Actual") / cell("Total", "Desks moved") * q("850")
    Did we ever move more than 150 desks in a week? => any(column("Desks moved") > q("150"))
    repairs completed in weeks 6 and 7 => cell("Week 6", "Snags fixed") + cell("Week 7", "Snags fixed")
    With 15% fewer crates, how many would week 3 have needed? => cell("Week 3", "Crates hired") * (1 - q("15%"))
    the two heaviest weeks by days worked => items(top(column("Actual"), q("two")))
    average scheduled effort per week => mean(column("Planned"))
    By how many did crate hire drop from week 5 to week 6? => cell("Week 5", "Crates hired") - cell("Week 6", "Crates hired")
