- owner: Tidewater Event Rentals
  table: |
    Booking|Event date|Occasion|Item|Crew lead|Qty|Day rate ($)|Days|Breakages ($)
    B-140|05/03/2025|Wedding|Chairs|Hollis|220|3.50|2|84
    B-141|05/10/2025|Corporate|Tables|Renata|40|12.00|1|0
    B-142|05/24/2025|Festival|Tents|Dwight|6|340.00|3|450
    B-143|05/31/2025|Wedding|Heaters|Renata|8|65.00|1|0
    B-144|06/07/2025|Wedding|Tents|Hollis|2|420.00|2|0
    B-145|06/14/2025|Corporate|Chairs|Dwight|350|2.75|1|126
    B-146|06/21/2025|Festival|Tables|Dwight|90|9.50|4|310
    B-147|06/28/2025|Wedding|Chairs|Renata|160|3.75|2|42
    B-148|07/12/2025|Festival|Chairs|Hollis|500|2.25|3|588
    B-149|07/19/2025|Corporate|Tents|Renata|3|380.00|2|95
    B-150|07/26/2025|Wedding|Tables|Hollis|24|13.00|2|0
    B-151|08/09/2025|Corporate|Heaters|Dwight|12|60.00|1|140
  labels: |
    Occasion => Event type|Function|Kind of event ; Venue|Payment method
    Item => Equipment|Product|What was rented
    Crew lead => Foreman|Team captain|Setup supervisor ; Sales rep|Client contact
    Qty => Units|Pieces|Number rented ; Guests|Crew size|Miles
    Day rate ($) => Daily price ($)|Per-day charge ($)|Rental/day ($) ; Delivery ($)|Deposit ($)|Labor rate ($)
    Days => Rental length|Days out|Duration (days) ; Days' notice|Setup hours
    Breakages ($) => Damage ($)|Broken items ($)|Damage charges ($) ; Tips ($)|Cleaning ($)|Discount ($)
    Wedding => Marriage|Nuptials|Wedding reception ; Funeral|Graduation
    Corporate => Business|Company event|Office function ; Birthday|Church
    Festival => Fair|Fest|Carnival ; Film shoot|Sports meet
    Chairs => Seating|Seats|Folding chairs ; Linens|Glassware
    Tables => Trestles|Banquet tables|Rounds and trestles ; Stages|Speakers
    Tents => Marquees|Canopies|Pavilions ; Dance floors|Generators
  questions: |
    How many seats went out to weddings? => sum(where(column("Qty"), "Chairs", "Wedding"))
    + to any kind of event => sum(where(column("Qty"), "Chairs"))
    full hire charge for B-146, quantity by rate by days => cell("B-146", "Qty") * cell("B-146", "Day rate ($)") * cell("B-146", "Days")
    deposit taken on B-146 => none
    What did damage cost us at festivals? => sum(where(column("Breakages ($)"), "Festival"))
    + on Dwight's jobs => sum(where(column("Breakages ($)"), "Festival", "Dwight"))
    + Hollis's => sum(where(column("Breakages ($)"), "Festival", "Hollis"))
    How long was B-148 out? => cell("B-148", "Days")
    How many guests were at B-147? => none
    The customer on B-142 wants 2 extra days. What's the added charge? => cell("B-142", "Qty") * cell("B-142", "Day rate ($)") * q("2")
    Whose crew breaks the least, in dollars? => argmin(sum_by(column("Breakages ($)"), "Crew lead"))
    jobs in June => count(where(rows(), q("June")))
    + list them => labels(where(rows(), q("June")))
    what do we get for a marquee per day on average => mean(where(column("Day rate ($)"), "Tents"))
    How many generators did we rent out? => none
    If insurance repays 75% of breakages, what are we out of pocket? => sum(column("Breakages ($)")) * (1 - q("75%"))
    Median rental length => median(column("Days"))
    One day's revenue on all the table bookings, qty x rate => sum(where(column("Qty") * column("Day rate ($)"), "Tables"))
    What percent of bookings came back with something damaged? => count(column("Breakages ($)") > 0) / count(rows()) ; percent
    Setup hours for Renata's crew => none
    Which sort of event books us most often? => argmax(count_by(rows(), "Occasion"))
    Put the chairs on B-145 at $3.10 each. What is a day worth? => cell("B-145", "Qty") * q("$3.10")
    pieces sent out, by item => items(sum_by(column("Qty"), "Item"))
    Any corporate job longer than 2 days? => any(where(column("Days"), "Corporate") > q("2"))
    breakages in September => none
    Who ran the job with the worst damage? => cells("Crew lead", top(column("Breakages ($)"), 1))
    We own 600 chairs. How many stay in the warehouse during B-148? => q("600") - cell("B-148", "Qty")
    Losses from broken gear up to the end of June => sum(where(column("Breakages ($)"), until(q("June"))))
    what did B-151 rent => cell("B-151", "Item")
    Number of weddings Hollis did in July => count(where(rows(), "Wedding", "Hollis", q("July")))
- owner: Zielony Brzeg Furniture Returns
  table: |
    Returns desk, Q3 2025

    RMA|Received|Product|Channel|Reason|Units|Unit price (zł)|Collection cost (zł)|Days to refund
    R-21|2025-07-02|Sofa|Web|Damaged|1|3,200|260|9
    R-22|2025-07-09|Dining chair|Showroom|Changed mind|4|380|0|2
    R-23|2025-07-18|Wardrobe|Marketplace|Missing parts|1|1,850|210|15
    R-24|2025-07-28|Desk|Web|Wrong colour|2|790|120|7
    R-25|2025-08-05|Dining chair|Web|Damaged|6|360|140|11
    R-26|2025-08-11|Sofa|Showroom|Wrong colour|1|3,650|280|5
    R-27|2025-08-19|Desk|Marketplace|Damaged|3|740|165|18
    R-28|2025-08-27|Wardrobe|Web|Damaged|2|1,920|330|12
    R-29|2025-09-03|Dining chair|Marketplace|Changed mind|2|345|90|14
    R-30|2025-09-10|Sofa|Web|Changed mind|1|2,980|250|8
    R-31|2025-09-17|Desk|Showroom|Missing parts|1|820|0|3
    R-32|2025-09-24|Wardrobe|Web|Missing parts|1|2,100|220|10
    R-33|2025-09-29|Dining chair|Web|Damaged|8|355|170|6
  labels: |
    Received => Date back|Returned on|Booked in
    Product => Item|Article|Furniture type
    Reason => Why returned|Cause|Return code ; Resolution|Carrier
    Units => Qty|Pieces|No. returned ; Parcels|Contacts|Units resold
    Unit price (zł) => Price each (zł)|Item value (zł)|Sold at (zł) ; Unit repair cost (zł)|Restocking fee (zł)
    Collection cost (zł) => Pickup charge (zł)|Return freight (zł)|Reverse logistics (zł) ; Disposal cost (zł)|Goodwill voucher (zł)
    Days to refund => Repayment time (days)|Money back in (days)|Refund lag (days) ; Days since purchase|Warranty days left
    Sofa => Couch|Settee|Three-seater ; Bed|Bookcase
    Dining chair => Kitchen chair|Table chair|Dining seat ; Dining table|Armchair
    Wardrobe => Armoire|Closet|Clothes cupboard ; Sideboard|Mirror
    Desk => Writing table|Workstation|Office desk ; Coffee table|Cot
    Web => Own website|Online shop|E-store ; Phone order|Catalogue
    Showroom => In store|Retail shop|Shop floor ; Trade fair|Wholesale
    Marketplace => Allegro|Third-party platform|Amazon/Allegro ; Interior designer|Telesales
    Damaged => Broken|Arrived scratched|Transit damage ; Late delivery|Too big
    Changed mind => No longer wanted|Buyer's remorse|Unwanted ; Duplicate order|Safety recall
    Missing parts => Incomplete|Pieces absent|Fittings short ; Wrong item|Bad smell
  questions: |
    Value of everything that came back => sum(column("Units") * column("Unit price (zł)"))
    + only what arrived broken => sum(where(column("Units") * column("Unit price (zł)"), "Damaged"))
    + and sold online through our own site => sum(where(column("Units") * column("Unit price (zł)"), "Damaged", "Web"))
    How many desks did we sell in August? => none
    How many desks were sent back in August? => sum(where(column("Units"), "Desk", q("August")))
    How long do Marketplace customers wait for their money on average? => mean(where(column("Days to refund"), "Marketplace"))
    + Showroom customers => mean(where(column("Days to refund"), "Showroom"))
    what did we pay to pick up couches => sum(where(column("Collection cost (zł)"), "Sofa"))
    + beds => none
    Most frequent reason, by number of cases => argmax(count_by(rows(), "Reason"))
    If we kept a 10% restocking fee when people change their mind, what would we earn? => sum(where(column("Units") * column("Unit price (zł)"), "Changed mind")) * q("10%")
    Which refunds missed the 14 day limit? => labels(column("Days to refund") > q("14"))
    repair cost for R-28 => none
    R-28 refund plus transport => cell("R-28", "Units") * cell("R-28", "Unit price (zł)") + cell("R-28", "Collection cost (zł)")
    median pickup charge => median(column("Collection cost (zł)"))
    A courier offers 150 zł flat per return. What would the Web returns cost to collect? => count(where(rows(), "Web")) * q("150")
    Why was R-26 returned? => cell("R-26", "Reason")
    pieces returned each month => items(sum_by(column("Units"), monthly("Received")))
    Chairs' share of returned units => sum(where(column("Units"), "Dining chair")) / sum(column("Units")) ; percent
    What is our return rate as a percentage of sales? => none
    Which product costs us most in refunds? => argmax(sum_by(column("Units") * column("Unit price (zł)"), "Product"))
    + how much => max(sum_by(column("Units") * column("Unit price (zł)"), "Product"))
    Resell the R-33 chairs at 200 each. What do we recover? => cell("R-33", "Units") * q("200")
    Fastest we ever repaid a Web customer => min(where(column("Days to refund"), "Web"))
    returns logged in June => none
    Was September's collection spend lower than August's? => sum(where(column("Collection cost (zł)"), q("September"))) < sum(where(column("Collection cost (zł)"), q("August")))
    Had there been no missing parts, how many cases would we have had? => count(where(rows(), not "Missing parts"))
    cases with more than 2 units and a damaged reason => count(where(rows(), column("Units") > q("2"), "Damaged"))
    date we got R-30 back => cell("R-30", "Received")
    Average ticket price of the returned wardrobes => mean(where(column("Unit price (zł)"), "Wardrobe"))
- owner: Glenarrow Day Surgery Unit
  table: |
    Theatre lists
    List|Date|Surgeon|Specialty|Theatre|Cases done|Cancelled|Scheduled min|Used min|Consumables (€)
    TL1|03/02/2025|Ms Keane|Eyes|East|9|0|240|228|3,150
    TL2|06/02/2025|Mr Rao|Orthopaedics|West|4|1|300|265|5,480
    TL3|13/02/2025|Ms Brandt|ENT|East|6|2|240|171|1,320
    TL4|24/02/2025|Mr Rao|Orthopaedics|West|5|0|300|334|6,900
    TL5|04/03/2025|Ms Keane|Eyes|West|11|1|270|262|3,740
    TL6|11/03/2025|Mr Tuohy|Urology|East|7|0|240|251|2,060
    TL7|19/03/2025|Ms Brandt|ENT|East|5|3|240|148|1,110
    TL8|27/03/2025|Mr Rao|Orthopaedics|East|3|1|240|205|4,270
    TL9|02/04/2025|Mr Tuohy|Urology|West|8|1|300|289|2,390
    TL10|10/04/2025|Ms Keane|Eyes|East|10|0|240|246|3,520
    TL11|16/04/2025|Ms Brandt|ENT|West|7|1|270|233|1,580
    TL12|29/04/2025|Mr Tuohy|Urology|East|6|2|240|197|1,810
  labels: |
    Date => List date|Session day|Operated on
    Surgeon => Consultant|Operator|Operating doctor ; Anaesthetist|Scrub nurse
    Specialty => Discipline|Service|Surgical field ; Anaesthetic type|Funding
    Cases done => Operations performed|Procedures completed|Patients treated ; Cases waiting|Overnight stays|Complications
    Cancelled => Called off|Cancellations|Stood down ; Added on|Readmitted|Late starts
    Scheduled min => Planned minutes|Allocated time (min)|Session length min ; Recovery min|Cleaning min
    Used min => Actual minutes|Operating time (min)|Utilised min ; Patient wait min|Pre-op min
    Consumables (€) => Disposables (€)|Surgical supplies (€)|Materials used (€) ; Staffing (€)|Income (€)|Equipment hire (€)
    Eyes => Ophthalmology|Ophthalmic|Eye surgery ; Dental|Gynaecology
    Orthopaedics => Bones and joints|Ortho|T&O ; Plastics|Vascular
    ENT => Ear, nose and throat|Otolaryngology|ORL ; Endoscopy|Dermatology
    Urology => Bladder and kidney|Genitourinary|Uro ; Neurology|Breast
    East => East theatre|OR East|East wing ; North|Minor ops room
    West => West theatre|OR West|West wing ; South|Mobile unit
  questions: |
    How many patients did Ms Keane operate on? => sum(where(column("Cases done"), "Ms Keane"))
    + in East => sum(where(column("Cases done"), "Ms Keane", "East"))
    + in April as well => sum(where(column("Cases done"), "Ms Keane", "East", q("April")))
    How many are on Mr Rao's waiting list? => none
    utilisation of West => sum(where(column("Used min"), "West")) / sum(where(column("Scheduled min"), "West")) ; percent
    + East => sum(where(column("Used min"), "East")) / sum(where(column("Scheduled min"), "East")) ; percent
    Which lists ran over? => labels(column("Used min") > column("Scheduled min"))
    operations called off in March => sum(where(column("Cancelled"), q("March")))
    + how many of those were the patient's choice => none
    Supplies per orthopaedic case => sum(where(column("Consumables (€)"), "Orthopaedics")) / sum(where(column("Cases done"), "Orthopaedics"))
    Every cancellation loses about €900. Total loss? => sum(column("Cancelled")) * q("€900")
    Who cancels the most? => argmax(sum_by(column("Cancelled"), "Surgeon"))
    gynaecology cases in February => none
    How much time went spare on TL7? => cell("TL7", "Scheduled min") - cell("TL7", "Used min")
    median throughput per list => median(column("Cases done"))
    If none of the ENT patients had been cancelled, how many would ENT have treated? => sum(where(column("Cases done"), "ENT")) + sum(where(column("Cancelled"), "ENT"))
    Who was the anaesthetist on TL4? => none
    Who operated on TL4? => cell("TL4", "Surgeon")
    disposables spend by specialty => items(sum_by(column("Consumables (€)"), "Specialty"))
    Average minutes per ophthalmology patient => sum(where(column("Used min"), "Eyes")) / sum(where(column("Cases done"), "Eyes"))
    A new contract makes Orthopaedics consumables 15% cheaper. What's the unit's total then? => sum(column("Consumables (€)")) - sum(where(column("Consumables (€)"), "Orthopaedics")) * q("15%")
    Which month saw the most procedures? => argmax(sum_by(column("Cases done"), monthly("Date")))
    How many sessions did Mr Tuohy have? => count(where(rows(), "Mr Tuohy"))
    overnight stays after TL2 => none
    Did Ms Brandt ever use more than 240 minutes? => any(where(column("Used min"), "Ms Brandt") > q("240"))
    Extend TL10 by 30 minutes; how long is the slot? => cell("TL10", "Scheduled min") + q("30")
    What percentage of completed cases were urology? => sum(where(column("Cases done"), "Urology")) / sum(column("Cases done")) ; percent
    three lists with the lowest consumables => items(bottom(column("Consumables (€)"), q("three")))
    theatre time allotted in Q1 => sum(where(column("Scheduled min"), q("Q1")))
    How many surgeons worked in West? => distinct(where(rows(), "West"), "Surgeon")
- owner: Altamira Insurance Compensation Review
  table: |
    Salary review 2025

    Name|Hired|Office|Grade|Function|Salary|Bonus|Rating|Leave left (days)
    Beatriz Luna|2016-04-18|Madrid|Senior|Claims|54,000|5,400|4|6
    Iker Solano|2022-09-05|Bilbao|Junior|Claims|27,500|800|3|14
    Carmen Vidal|2012-01-09|Madrid|Manager|Underwriting|78,000|11,700|5|19
    Hugo Ferrer|2020-06-15|Valencia|Senior|Actuarial|66,000|4,600|3|3
    Noa Prieto|2024-02-12|Madrid|Junior|Underwriting|30,000|1,500|4|9
    Samir Haddou|2018-10-01|Bilbao|Senior|Underwriting|57,500|2,900|2|11
    Elena Roig|2015-03-23|Valencia|Manager|Claims|71,000|8,500|4|22
    Pau Esteve|2024-07-01|Valencia|Junior|Actuarial|34,000|0|3|5
    Lucia Baena|2021-11-08|Madrid|Senior|Actuarial|69,500|8,300|5|0
    Jon Arrieta|2014-05-26|Bilbao|Manager|Claims|68,000|4,800|3|16
    Marta Quiroga|2023-01-16|Madrid|Junior|Claims|28,500|1,100|4|8
    Diego Salcedo|2019-08-19|Madrid|Senior|Claims|51,000|0|2|12
  labels: |
    Office => Location|Branch|Based in ; Birthplace|Line manager
    Function => Department|Area|Business unit ; Contract|Qualification
    Salary => Base pay|Annual wage|Fixed pay ; Pension|Car allowance|Training budget
    Bonus => Variable pay|Incentive|Performance award ; Overtime|Meal vouchers|Expenses
    Rating => Appraisal score|Performance mark|Review result ; Direct reports|Flight risk score
    Leave left (days) => Holiday balance (days)|Unused vacation (days)|PTO remaining (days) ; Sick leave (days)|Notice (days)|Remote (days)
    Senior => Sr|Experienced|Senior level ; Director|Contractor
    Junior => Jr|Entry level|Junior level ; Intern|Executive
    Manager => Mgr|Team head|Management ; Partner|Apprentice
    Claims => Loss adjusting|Claims handling|Settlements ; Sales|Compliance
    Actuarial => Actuaries|Pricing and reserving|Risk modelling ; Investments|Customer service
  questions: |
    what does Hugo make => cell("Hugo Ferrer", "Salary")
    + including bonus => cell("Hugo Ferrer", "Salary") + cell("Hugo Ferrer", "Bonus")
    + and his pension contribution => none
    Average base pay of seniors => mean(where(column("Salary"), "Senior"))
    + in Madrid => mean(where(column("Salary"), "Senior", "Madrid"))
    + in Claims there => mean(where(column("Salary"), "Senior", "Madrid", "Claims"))
    How much holiday has the Bilbao team still to take? => sum(where(column("Leave left (days)"), "Bilbao"))
    Give 5% to everyone rated 4 or better. What's the cost? => sum(where(column("Salary"), column("Rating") >= q("4"))) * q("5%")
    what's the gender pay gap => none
    Who got no bonus? => labels(column("Bonus") <= 0)
    median salary => median(column("Salary"))
    + juniors only => median(where(column("Salary"), "Junior"))
    Which office scores best in appraisals on average? => argmax(mean_by(column("Rating"), "Office"))
    Payroll of the Seville office => none
    People who've been with us since before 2018, how many? => count(where(rows(), before(q("2018"))))
    Promote Noa to 38,000. By what percent does her pay rise? => (q("38,000") - cell("Noa Prieto", "Salary")) / cell("Noa Prieto", "Salary") ; percent
    Managers' share of the bonus pot => sum(where(column("Bonus"), "Manager")) / sum(column("Bonus")) ; percent
    What did Elena earn in 2023? => none
    second highest earner on base => arglarge(column("Salary"), q("second"))
    If Carmen retires and isn't replaced, what is the Madrid salary bill? => sum(where(column("Salary"), "Madrid")) - cell("Carmen Vidal", "Salary")
    Only 10 days can be carried over. Who has more? => labels(column("Leave left (days)") > q("10"))
    staff numbers by function => items(count_by(rows(), "Function"))
    How old is Jon? => none
    Where is Samir based? => cell("Samir Haddou", "Office")
    Is Lucia on more than Jon? => cell("Lucia Baena", "Salary") > cell("Jon Arrieta", "Salary")
    Buying out unused leave at 180 a day would cost how much? => sum(column("Leave left (days)")) * q("180")
    top salary divided by bottom salary => max(column("Salary")) / min(column("Salary"))
    Whose bonus is largest relative to salary? => argmax(column("Bonus") / column("Salary"))
    total cash, salary and bonus, for the actuaries => sum(where(column("Salary"), "Actuarial")) + sum(where(column("Bonus"), "Actuarial"))
    Marta's pay per month => cell("Marta Quiroga", "Salary") / 12
- owner: Rookery Park Facilities
  table: |
    Waste collections

    Ticket|Collected|Building|Stream|Hauler|Bins|Weight kg|Charge £|Contamination %
    WT31|7 Jan 2025|Atrium|General|Binwell|8|640|152|0%
    WT32|16 Jan 2025|Labs|Hazardous|Chemsafe|2|85|410|0%
    WT33|28 Jan 2025|Canteen|Food|Greenloop|6|520|66|4%
    WT34|6 Feb 2025|Atrium|Cardboard|Greenloop|10|310|45|7%
    WT35|14 Feb 2025|Labs|General|Binwell|5|380|95|0%
    WT36|25 Feb 2025|Canteen|Food|Greenloop|7|615|77|12%
    WT37|5 Mar 2025|Canteen|General|Binwell|9|770|171|0%
    WT38|13 Mar 2025|Labs|Cardboard|Binwell|4|140|28|15%
    WT39|24 Mar 2025|Labs|Hazardous|Chemsafe|3|120|585|0%
    WT40|3 Apr 2025|Atrium|General|Binwell|7|555|140|0%
    WT41|15 Apr 2025|Canteen|Food|Greenloop|5|470|58|3%
    WT42|28 Apr 2025|Canteen|Cardboard|Greenloop|6|195|30|9%
  labels: |
    Collected => Pickup date|Lifted on|Uplifted
    Building => Block|Site|Collected from
    Stream => Waste type|Material|Fraction ; Disposal route|Frequency
    Hauler => Carrier|Contractor|Collector ; Signed by|Tenant
    Bins => Containers|Lifts|No. emptied ; Missed pickups|Bin size L
    Weight kg => Kilos|Net mass kg|Amount collected kg ; CO2 kg|Volume L|Weight limit kg
    Charge £ => Cost £|Fee £|Invoiced £ ; Rebate £|Fine £
    Contamination % => Wrong items %|Impurity %|Mis-sorted % ; Fill level %|Moisture %|Recovery %
    Atrium => Main lobby|Central hall|Atrium block ; Library|Gym
    Labs => Laboratories|Research block|Science building ; Workshops|Car park
    Canteen => Cafeteria|Staff restaurant|Dining hall ; Nursery|Gatehouse
    General => Residual|Mixed refuse|Trash|Black bag ; Glass|Metals
    Hazardous => Hazmat|Special waste|Dangerous ; Confidential|Textiles
    Food => Kitchen scraps|Organics|Food waste ; Wood|Plastics
    Cardboard => OCC|Boxes|Corrugated ; Cans|Rubble
  questions: |
    How much did the canteen throw away? => sum(where(column("Weight kg"), "Canteen"))
    + just food => sum(where(column("Weight kg"), "Canteen", "Food"))
    + in tonnes => sum(where(column("Weight kg"), "Canteen", "Food")) / 1000
    glass collected from the Atrium => none
    What has Binwell billed us? => sum(where(column("Charge £"), "Binwell"))
    + in March => sum(where(column("Charge £"), "Binwell", q("March")))
    Food and cardboard get recycled. What percent of the weight is that? => sum(where(column("Weight kg"), "Food" or "Cardboard")) / sum(column("Weight kg")) ; percent
    carbon emissions from general waste => none
    cost per kilo to dispose of hazardous => sum(where(column("Charge £"), "Hazardous")) / sum(where(column("Weight kg"), "Hazardous"))
    Loads above 10% contamination get fined £60 each. What would we pay? => count(column("Contamination %") > q("10%")) * q("£60")
    Which block is most expensive to clear? => argmax(sum_by(column("Charge £"), "Building"))
    How dirty was WT34? => cell("WT34", "Contamination %") ; percent
    containers emptied in February => sum(where(column("Bins"), q("February")))
    + and in December => none
    Median weight of a pickup => median(column("Weight kg"))
    If general waste were charged at £22 a bin, what would it total? => sum(where(column("Bins"), "General")) * q("£22")
    How many collections did Greenloop miss? => none
    How many times did Greenloop come? => count(where(rows(), "Greenloop"))
    kilos per bin on WT37 => cell("WT37", "Weight kg") / cell("WT37", "Bins")
    weight for each type of waste => items(sum_by(column("Weight kg"), "Stream"))
    Reduce food waste by 35%: how many kilos are left of it? => sum(where(column("Weight kg"), "Food")) * (1 - q("35%"))
    Who took away WT39? => cell("WT39", "Hauler")
    average contamination in the cardboard => mean(where(column("Contamination %"), "Cardboard")) ; percent
    rebate received for cardboard => none
    Our heaviest month? => argmax(sum_by(column("Weight kg"), monthly("Collected")))
    What would the bill be if the Labs paid their own? => sum(where(column("Charge £"), not "Labs"))
    Is Chemsafe more than half of what we spend? => sum(where(column("Charge £"), "Chemsafe")) > sum(column("Charge £")) / 2
    Atrium general waste lifted by Binwell in Q1, kg => sum(where(column("Weight kg"), "Atrium", "General", "Binwell", q("Q1")))
    tickets costing under £50 => labels(column("Charge £") < q("£50"))
    Which stream had the most contaminated load? => cells("Stream", top(column("Contamination %"), 1))
- owner: Mekong Bright Electronics Sourcing
  table: |
    Quotations received - RFQ 25/07

    Quote|Dated|Vendor|Component|Country|MOQ|Unit price (USD)|Tooling (USD)|Lead weeks|Warranty months
    QA1|2025-07-02|Hanwell|Enclosure|Vietnam|5,000|1.84|7,500|6|12
    QA2|2025-07-04|Sunpeak|Enclosure|China|10,000|1.52|9,800|8|12
    QA3|2025-07-09|Orbitek|Enclosure|Taiwan|3,000|2.10|5,200|5|24
    QA4|2025-07-11|Sunpeak|Battery|China|8,000|3.35|0|10|18
    QA5|2025-07-18|Daeryun|Battery|Korea|4,000|4.05|0|7|36
    QA6|2025-07-25|Orbitek|Display|Taiwan|2,000|7.90|3,000|12|24
    QA7|2025-08-01|Daeryun|Display|Korea|2,500|8.45|1,800|9|36
    QA8|2025-08-06|Sunpeak|Display|China|6,000|6.70|4,400|14|12
    QA9|2025-08-12|Hanwell|Cable|Vietnam|20,000|0.38|600|3|6
    QA10|2025-08-20|Sunpeak|Cable|China|30,000|0.29|900|5|6
    QA11|2025-08-27|Hanwell|Battery|Vietnam|5,000|3.70|1,200|4|12
  labels: |
    Vendor => Supplier|Bidder|Quoted by
    Country => Made in|Origin|COO ; Currency|Ship-to
    MOQ => Minimum quantity|Smallest order|Min. buy ; Annual capacity|Carton qty|Sample qty
    Unit price (USD) => Piece cost (USD)|Each (USD)|Per-part quote (USD) ; Unit freight (USD)|Tariff (USD)|Sample charge (USD)
    Tooling (USD) => Mould cost (USD)|NRE (USD)|Dies and fixtures (USD) ; Certification (USD)|Deposit (USD)|Shipping (USD)
    Lead weeks => Delivery time (wks)|Weeks to ship|LT (weeks) ; Validity weeks|Credit weeks
    Warranty months => Guarantee (months)|Cover period (mo)|Months guaranteed ; Price hold months|Shelf life months
    Enclosure => Housing|Case|Shell ; PCB|Antenna
    Battery => Cell pack|Li-ion pack|Power cell ; Charger|Speaker
    Display => Screen|LCD|Display panel ; Keypad|Camera
  questions: |
    Who is cheapest for screens? => cells("Vendor", bottom(where(column("Unit price (USD)"), "Display"), 1))
    + at what price => min(where(column("Unit price (USD)"), "Display"))
    + and excluding China => min(where(column("Unit price (USD)"), "Display", not "China"))
    smallest quantity we can order on QA5 => cell("QA5", "MOQ")
    + what would that order cost => cell("QA5", "MOQ") * cell("QA5", "Unit price (USD)")
    shipping cost on QA5 => none
    What do 12,000 pieces on QA2 cost with the tooling? => cell("QA2", "Unit price (USD)") * q("12,000") + cell("QA2", "Tooling (USD)")
    How soon can anyone deliver batteries? => min(where(column("Lead weeks"), "Battery"))
    average price quoted for speakers => none
    How long is Daeryun's guarantee on QA7? => cell("QA7", "Warranty months")
    Number of bids from Sunpeak in August => count(where(rows(), "Sunpeak", q("August")))
    + either month => count(where(rows(), "Sunpeak"))
    With a 25% tariff, what's the piece price on QA8? => cell("QA8", "Unit price (USD)") * (1 + q("25%"))
    What payment terms does Orbitek offer? => none
    median delivery time => median(column("Lead weeks"))
    Offers with no tooling charge => labels(column("Tooling (USD)") <= 0)
    Which quote needs the most cash for a minimum order, tooling aside? => argmax(column("MOQ") * column("Unit price (USD)"))
    How much dearer is QA3 than QA1, in percent per unit? => (cell("QA3", "Unit price (USD)") - cell("QA1", "Unit price (USD)")) / cell("QA1", "Unit price (USD)") ; percent
    lead time from Malaysia => none
    If Hanwell waives half its tooling, how much do we still pay them for it? => sum(where(column("Tooling (USD)"), "Hanwell")) / 2
    Mean lead time per country => items(mean_by(column("Lead weeks"), "Country"))
    How many suppliers bid for the housing? => distinct(where(rows(), "Enclosure"), "Vendor")
    Is there a display we can get in under 10 weeks? => any(where(column("Lead weeks"), "Display") < q("10"))
    defect rate of Sunpeak's batteries => none
    Tet adds 3 weeks to QA9. Lead time then? => cell("QA9", "Lead weeks") + q("3")
    tooling per piece on QA1 spread over its minimum order => cell("QA1", "Tooling (USD)") / cell("QA1", "MOQ")
    quotes with at least 24 months cover and under 8 weeks lead => labels(where(rows(), column("Warranty months") >= q("24"), column("Lead weeks") < q("8")))
    What share of the quotes are Vietnamese? => count(where(rows(), "Vietnam")) / count(rows()) ; percent
    Price spread on batteries, highest less lowest => max(where(column("Unit price (USD)"), "Battery")) - min(where(column("Unit price (USD)"), "Battery"))
    where is QA6 made => cell("QA6", "Country")
- owner: Sentinel Moor Security Rostering
  table: |
    Extra shifts worked

    Ref|Date|Guard|Site|Shift|Hours|Rate (£/h)|Patrols|Incidents
    X1|04/10/2025|Kamara|Docks|Night|12|15.50|10|2
    X2|08/10/2025|Pawlak|Mall|Day|8|13.20|5|4
    X3|14/10/2025|Reid|Hospital|Night|10|16.00|8|3
    X4|21/10/2025|Kamara|Mall|Day|6|13.20|4|1
    X5|30/10/2025|Hussain|Docks|Night|12|15.50|11|0
    X6|05/11/2025|Pawlak|Hospital|Day|9|14.10|6|2
    X7|12/11/2025|Reid|Docks|Night|11|15.80|9|1
    X8|19/11/2025|Hussain|Mall|Day|7.5|13.40|5|5
    X9|28/11/2025|Kamara|Mall|Night|10|14.90|7|6
    X10|06/12/2025|Reid|Hospital|Night|12|16.40|10|4
    X11|13/12/2025|Pawlak|Mall|Day|8.5|13.60|6|7
    X12|20/12/2025|Hussain|Hospital|Day|8|14.30|5|0
    X13|26/12/2025|Kamara|Docks|Night|12|23.25|12|1
  labels: |
    Date => Shift date|Worked on|Day worked
    Guard => Officer|Security operative|Worked by ; Controller|Authorised by
    Site => Location|Post|Assignment ; Reason|Uniform
    Hours => Shift length|Time worked|Hrs on duty ; Break mins|Travel miles
    Rate (£/h) => Hourly pay (£)|Wage (£/h)|Pay per hour (£) ; Meal allowance (£)|Travel (£)
    Patrols => Rounds|Tours|Walk-rounds ; Visitors signed in|Bag searches|Radio checks
    Incidents => Occurrences|Events reported|Security issues ; Keys issued|Deliveries|Fire drills
    Docks => Port|Harbour|Wharf ; Airport|Stadium
    Mall => Shopping centre|Retail precinct|Shopping arcade ; Museum|University
    Hospital => Infirmary|Medical centre|General hospital ; Courthouse|Factory
    Night => Nights|Overnight|Graveyard ; Split|Standby
    Day => Days|Daytime|Day turn ; Twilight|On call
  questions: |
    What has Kamara earned from extra shifts? => sum(where(column("Hours") * column("Rate (£/h)"), "Kamara"))
    + at the Docks => sum(where(column("Hours") * column("Rate (£/h)"), "Kamara", "Docks"))
    + before December => sum(where(column("Hours") * column("Rate (£/h)"), "Kamara", "Docks", before(q("December"))))
    How many rounds were walked at the Hospital? => sum(where(column("Patrols"), "Hospital"))
    How many arrests at the Mall? => none
    Where is there most trouble? => argmax(sum_by(column("Incidents"), "Site"))
    + on nights only => argmax(sum_by(where(column("Incidents"), "Night"), "Site"))
    time on duty in November => sum(where(column("Hours"), q("November")))
    + for Reid and Pawlak => sum(where(column("Hours"), q("November"), "Reid" or "Pawlak"))
    A night premium of £1.50 an hour would add what? => sum(where(column("Hours"), "Night")) * q("£1.50")
    Hours covered at the Airport => none
    median hourly pay => median(column("Rate (£/h)"))
    quiet shifts where nothing happened, which ones => labels(column("Incidents") < 1)
    How long were Hussain's breaks? => none
    If we bill the Hospital £24 an hour, what's the invoice? => sum(where(column("Hours"), "Hospital")) * q("£24")
    patrols per hour on X5 => cell("X5", "Patrols") / cell("X5", "Hours")
    Who is on the best average rate? => argmax(mean_by(column("Rate (£/h)"), "Guard"))
    What proportion of the hours were nights? => sum(where(column("Hours"), "Night")) / sum(column("Hours")) ; percent
    incidents in September => none
    X2 at double time comes to? => cell("X2", "Hours") * cell("X2", "Rate (£/h)") * 2
    wage cost per month => items(sum_by(column("Hours") * column("Rate (£/h)"), monthly("Date")))
    Did Pawlak do any nights? => any(where(rows(), "Pawlak", "Night"))
    How many shifts lasted 12 hours or longer? => count(column("Hours") >= q("12"))
    Who covered X9? => cell("X9", "Guard")
    Reid's travel expenses => none
    We lose the Mall contract: how many hours remain? => sum(column("Hours")) - sum(where(column("Hours"), "Mall"))
    Rise in incidents from October to December => sum(where(column("Incidents"), q("December"))) - sum(where(column("Incidents"), q("October")))
    best paid single shift => argmax(column("Hours") * column("Rate (£/h)"))
    average length of a daytime shift at the Mall => mean(where(column("Hours"), "Day", "Mall"))
    At how many sites has Hussain worked? => distinct(where(rows(), "Hussain"), "Site")
- owner: Valdora Bottling Plant
  implied: ["Total output"]
  table: |
    Weekly production summary

    |Wk 31|Wk 32|Wk 33|Wk 34|Wk 35
    Output (cases)
    Still water|18,200|19,450|21,100|17,800|16,900
    Sparkling water|9,600|10,150|11,400|9,900|8,750
    Lemonade|6,300|7,020|7,850|5,400|5,980
    Iced tea|3,900|4,380|4,650|4,100|3,370
    Total output|38,000|41,000|45,000|37,200|35,000
    Resources
    Crew hours|1,120|1,180|1,310|1,150|1,060
    Stoppages (min)|210|145|180|520|165
    Electricity (kWh)|26,400|28,100|30,900|27,300|24,800
    Cases scrapped|310|280|405|760|245
  labels: |
    Still water => Non-carbonated water|Flat water|Natural still|Water, no gas ; Tonic water|Orange juice
    Sparkling water => Carbonated water|Fizzy water|Seltzer ; Coconut water|Cola
    Lemonade => Lemon soda|Limonata|Lemon drink ; Ginger beer|Energy drink
    Iced tea => Ice tea|Cold tea drink|RTD tea ; Iced coffee|Sports drink
    Total output => Total production|All products|Total cases bottled
    Crew hours => Labour hours|Man-hours|Staff time (h) ; Machine hours|Crew absences
    Stoppages (min) => Downtime (min)|Line halts (min)|Lost time (min) ; Run time (min)|Lab testing (min)
    Electricity (kWh) => Power used (kWh)|Electrical consumption (kWh)|Grid supply (kWh) ; Gas (kWh)|Rinse water (m3)|CO2 (kg)
    Cases scrapped => Rejected cases|Spoilage (cases)|Write-offs (cases)|Waste cases ; Cases shipped|Cases in stock|Pallets used
  questions: |
    How much fizzy water did we fill in week 33? => cell("Sparkling water", "Wk 33")
    + and flat => cell("Still water", "Wk 33")
    + the following week => cell("Still water", "Wk 34")
    cola output wk 32 => none
    How long was the line down in week 34? => cell("Stoppages (min)", "Wk 34")
    cases per man-hour in week 35 => cell("Total output", "Wk 35") / cell("Crew hours", "Wk 35")
    + which week was best on that => argmax(row("Total output") / row("Crew hours"))
    Everything we bottled over the five weeks => sum(row("Total output"))
    What was the output target for week 33? => none
    At €0.19 per kWh what did power cost in week 31? => cell("Electricity (kWh)", "Wk 31") * q("€0.19")
    Which drink did we make least of in week 34? => argmin(column("Wk 34", "Lemonade"))
    waste as a % of production, wk 34 => cell("Cases scrapped", "Wk 34") / cell("Total output", "Wk 34") ; percent
    + wk 32 => cell("Cases scrapped", "Wk 32") / cell("Total output", "Wk 32") ; percent
    How many lemonade cases were scrapped in week 34? => none
    If iced tea had doubled in week 35, total output would be? => cell("Total output", "Wk 35") + cell("Iced tea", "Wk 35")
    median weekly downtime => median(row("Stoppages (min)"))
    Weeks in which we made over 40,000 cases => labels(row("Total output") > q("40,000"))
    There are 24 bottles to a case. Bottles of lemonade in week 32? => cell("Lemonade", "Wk 32") * q("24")
    Still water in week 36 => none
    How far did production drop from week 33 to week 34, in percent? => (cell("Total output", "Wk 33") - cell("Total output", "Wk 34")) / cell("Total output", "Wk 33") ; percent
    Lemonade's share of the whole period => sum(row("Lemonade")) / sum(row("Total output")) ; percent
    Had week 34's stoppages been 200 minutes, what would the total for all weeks be? => sum(row("Stoppages (min)")) - cell("Stoppages (min)", "Wk 34") + q("200")
    product mix for week 31 in cases => items(column("Wk 31", "Lemonade"))
    sugar used in week 33 => none
    When did we bin the fewest cases? => argmin(row("Cases scrapped"))
    labour hours in the last two weeks => sum(last(row("Crew hours"), q("two")))
    Next week should be 8% below week 35 for still water. How many cases? => cell("Still water", "Wk 35") * (1 - q("8%"))
    Both waters added up, week 32 => cell("Still water", "Wk 32") + cell("Sparkling water", "Wk 32")
    Did week 34 use more power than week 31? => cell("Electricity (kWh)", "Wk 34") > cell("Electricity (kWh)", "Wk 31")
    iced tea in an average week => mean(row("Iced tea"))
- owner: Ashcombe Medical Partnership
  implied: ["Total"]
  table: |
    Appointments by clinician type, 2025

    Month|GP face to face|GP phone|Nurse|Pharmacist|Home visits|Total|Did not attend
    Jan 2025|2,310|1,180|1,420|360|95|5,365|268
    Feb 2025|2,140|1,090|1,350|345|88|5,013|231
    Mar 2025|2,260|1,120|1,480|390|80|5,330|249
    Apr 2025|2,020|1,010|1,390|410|64|4,894|205
    May 2025|2,080|980|1,440|435|59|4,994|214
    Jun 2025|2,110|950|1,460|470|52|5,042|198
    Jul 2025|2,190|990|1,510|495|55|5,240|242
    Aug 2025|1,870|920|1,280|450|49|4,569|226
    Sep 2025|2,240|1,040|1,930|520|67|5,797|287
  labels: |
    GP face to face => Doctor in person|GP in surgery|F2F doctor|In-clinic physician ; GP video|Physiotherapist|Midwife
    GP phone => Doctor by telephone|Telephone consults|GP calls ; GP online forms|Counsellor|Dietitian
    Nurse => Practice nursing|RN appointments|Nurse clinics ; Paramedic|Social prescriber
    Pharmacist => Clinical pharmacy|Chemist|Medicines reviews ; Phlebotomist|Podiatrist
    Home visits => House calls|Domiciliary|Seen at home ; Hospital referrals|Group sessions|Home test kits
    Total => All appointments|Monthly total|Total seen
    Did not attend => DNA|No-shows|Missed ; Cancelled by practice|Walk-ins|Complaints
  questions: |
    How many people did the doctors see in person in March? => cell("Mar 2025", "GP face to face")
    + and ring => cell("Mar 2025", "GP phone")
    + both together => cell("Mar 2025", "GP face to face") + cell("Mar 2025", "GP phone")
    video consultations in June => none
    house calls so far this year => sum(column("Home visits"))
    + in Q1 => sum(where(column("Home visits"), q("Q1")))
    DNA rate for September against total appointments => cell("Sep 2025", "Did not attend") / cell("Sep 2025", "Total") ; percent
    How many nurse appointments were missed in May? => none
    At £30 a wasted slot, what have no-shows cost us? => sum(column("Did not attend")) * q("£30")
    When were the nurses busiest? => argmax(column("Nurse"))
    + and quietest => argmin(column("Nurse"))
    Growth in pharmacist appointments from January to September => (cell("Sep 2025", "Pharmacist") - cell("Jan 2025", "Pharmacist")) / cell("Jan 2025", "Pharmacist") ; percent
    total for October => none
    If 20% of July's face to face GP slots moved to the phone, how many phone appointments would there be? => cell("Jul 2025", "GP phone") + cell("Jul 2025", "GP face to face") * q("20%")
    Months under 5,000 appointments => labels(column("Total") < q("5,000"))
    median monthly no-shows => median(column("Did not attend"))
    What fraction of August's activity was nursing, in %? => cell("Aug 2025", "Nurse") / cell("Aug 2025", "Total") ; percent
    Average wait for a GP appointment in April => none
    Each home visit takes 40 minutes. Minutes spent in January? => cell("Jan 2025", "Home visits") * q("40")
    all appointments over the last three months => sum(last(column("Total"), q("three")))
    + the average of those => mean(last(column("Total"), q("three")))
    Did we do more telephone consults in February than in September? => cell("Feb 2025", "GP phone") > cell("Sep 2025", "GP phone")
    physio and pharmacist appointments in July => none
    Without the pharmacist, what would June's total have been? => cell("Jun 2025", "Total") - cell("Jun 2025", "Pharmacist")
    second worst month for people not showing up => arglarge(column("Did not attend"), q("second"))
    Month to month movement in the total => items(steps(column("Total")))
    At this monthly average, how many appointments would a full year have? => mean(column("Total")) * 12
    How many fewer home visits in August than January? => cell("Jan 2025", "Home visits") - cell("Aug 2025", "Home visits")
    nurse contacts between April and June => sum(where(column("Nurse"), between(q("April"), q("June"))))
    How often did no-shows pass 240 in a month? => count(column("Did not attend") > q("240"))
- owner: Lodestar Telecom Fibre Rollout
  implied: ["Programme"]
  table: |
    Build status by town at 30 June 2025

    Town|Manager|Homes planned|Homes passed|Homes connected|Trench dug (km)|Crews|Spend to date (€)
    Ballinree|Orla|4,200|3,950|1,140|61.5|3|2,686,000
    Carrigmoy|Fintan|2,800|1,320|210|24.0|4|1,108,800
    Dunlavery|Orla|6,500|5,100|1,785|72.8|5|3,162,000
    Killeshane|Maeve|1,900|1,900|836|38.2|1|1,482,000
    Lisnagore|Fintan|3,400|680|45|15.6|4|693,600
    Rathcullen|Maeve|5,100|2,750|520|44.9|6|1,952,500
    Tullybrack|Fintan|1,500|1,200|384|29.0|2|1,092,000
    Programme||25,400|16,900|4,920|286.0|25|12,176,900
  labels: |
    Manager => Build lead|PM|In charge ; Contractor|Council contact
    Homes planned => Target premises|Premises in scope|Design homes ; Businesses planned|Poles|Wayleaves
    Homes passed => Premises ready for service|RFS homes|Serviceable addresses|Coverage built ; Homes surveyed|Pre-orders|Cabinets
    Homes connected => Live customers|Activations|Premises hooked up|Installs ; Homes canvassed|Faults|Cancellations
    Trench dug (km) => Excavation (km)|Civils length (km)|Digging done (km) ; Aerial cable (km)|Duct rented (km)
    Crews => Gangs|Work teams|Build squads ; Permits|Diggers|Road closures
    Spend to date (€) => Cost so far (€)|Cumulative outlay (€)|Capex incurred (€) ; Budget (€)|Revenue to date (€)|Grant (€)
    Programme => All towns|Total|Rollout total
  questions: |
    How many households have signed up and gone live in Dunlavery? => cell("Dunlavery", "Homes connected")
    + take-up as a share of those passed => cell("Dunlavery", "Homes connected") / cell("Dunlavery", "Homes passed") ; percent
    + for the whole programme => cell("Programme", "Homes connected") / cell("Programme", "Homes passed") ; percent
    What's the budget for Carrigmoy? => none
    premises still to pass in Rathcullen => cell("Rathcullen", "Homes planned") - cell("Rathcullen", "Homes passed")
    Which town is furthest behind, passed over planned? => argmin(column("Homes passed") / column("Homes planned"))
    How much have Fintan's towns cost so far? => sum(where(column("Spend to date (€)"), "Fintan"))
    + Maeve's => sum(where(column("Spend to date (€)"), "Maeve"))
    + and how many teams has she got => sum(where(column("Crews"), "Maeve"))
    poles erected in Ballinree => none
    cost per home passed in Tullybrack => cell("Tullybrack", "Spend to date (€)") / cell("Tullybrack", "Homes passed")
    If the remaining homes cost €750 each, what's needed to finish? => (cell("Programme", "Homes planned") - cell("Programme", "Homes passed")) * q("€750")
    How far have we excavated in all? => cell("Programme", "Trench dug (km)"), sum(column("Trench dug (km)"))
    Is anywhere finished? => any(column("Homes passed") >= column("Homes planned"))
    + where => labels(column("Homes passed") >= column("Homes planned"))
    When will Lisnagore be complete? => none
    At 40% take-up of homes passed, how many customers would Ballinree have? => cell("Ballinree", "Homes passed") * q("40%")
    who's in charge of Killeshane => cell("Killeshane", "Manager")
    Towns that have swallowed more than €2 million => labels(column("Spend to date (€)") > q("€2 million"))
    homes passed in Glenmorris => none
    Median town size in planned homes => median(column("Homes planned"))
    Move 2 crews from Rathcullen. How many stay? => cell("Rathcullen", "Crews") - q("2")
    connections per manager => items(sum_by(column("Homes connected"), "Manager"))
    Dunlavery's share of the money spent => cell("Dunlavery", "Spend to date (€)") / cell("Programme", "Spend to date (€)") ; percent
    How many businesses are connected in Dunlavery? => none
    Each connected home pays €45 a month. Yearly revenue? => cell("Programme", "Homes connected") * q("€45") * 12
    Where is a kilometre of trench dearest? => argmax(column("Spend to date (€)") / column("Trench dug (km)"))
    Descope Lisnagore and the plan is how many homes? => cell("Programme", "Homes planned") - cell("Lisnagore", "Homes planned")
    top two towns by live customers => items(top(column("Homes connected"), q("two")))
    How much more digging has been done in Ballinree than Carrigmoy? => cell("Ballinree", "Trench dug (km)") - cell("Carrigmoy", "Trench dug (km)")
