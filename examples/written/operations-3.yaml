- owner: Wrenfield Community Hospital Supplies
  table: |
    Consumables purchase orders, January to April 2025

    PO|Ordered|Supplier|Item|Ward|Boxes|Price per box (£)|Lead time (days)
    P501|07/01/2025|Medivale|Gloves|Surgical|120|6.40|3
    P502|14/01/2025|Corrant|Syringes|Maternity|45|11.20|8
    P503|22/01/2025|Halden|Dressings|Surgical|60|18.75|12
    P504|29/01/2025|Medivale|Masks|Elderly care|200|3.10|4
    P505|04/02/2025|Corrant|Gloves|Elderly care|150|6.15|9
    P506|13/02/2025|Halden|Syringes|Surgical|80|10.60|14
    P507|19/02/2025|Medivale|Dressings|Maternity|25|19.90|5
    P508|26/02/2025|Medivale|Gloves|Maternity|90|6.55|2
    P509|05/03/2025|Corrant|Masks|Surgical|140|2.95|7
    P510|17/03/2025|Halden|Dressings|Elderly care|110|17.80|16
    P511|25/03/2025|Medivale|Syringes|Surgical|55|11.85|6
    P512|02/04/2025|Corrant|Gloves|Surgical|180|6.05|10
    P513|15/04/2025|Halden|Masks|Maternity|70|3.35|11
    P514|24/04/2025|Corrant|Dressings|Elderly care|40|18.20|13
  labels: |
    PO => Order no.|Purchase order|Order ref
    Supplier => Vendor|Ordered from|Provider
    Ward => Unit|Department|Clinical area ; Approver|Funding source
    Boxes => Cartons|Qty (boxes)|Packs ordered ; Items per box|Boxes returned|Stock on shelf
    Price per box (£) => Unit cost (£)|Carton price (£)|Each (£) ; Delivery charge (£)|VAT per box (£)|Rebate (£)
    Lead time (days) => Days to deliver|Delivery wait (days)|Turnaround (days) ; Shelf life (days)|Credit (days)|Stock cover (days)
    Gloves => Exam gloves|Nitriles|Hand protection ; Aprons|Gowns
    Syringes => Hypodermics|Injection syringes|Luer barrels ; Catheters|Specimen pots
    Dressings => Wound care|Bandages and gauze|Wound pads ; Sutures|Bed pads
    Masks => Face coverings|Surgical masks|Respirators ; Goggles|Hand gel
    Surgical => Surgery|Post-op|General surgery ; Children's|Outpatients
    Maternity => Obstetrics|Labour ward|Birthing unit ; Oncology|Renal
    Elderly care => Geriatrics|Older people|Frailty unit ; Intensive care|Mental health
  questions: |
    What did we spend with Medivale? => sum(where(column("Boxes") * column("Price per box (£)"), "Medivale"))
    + on gloves only => sum(where(column("Boxes") * column("Price per box (£)"), "Medivale", "Gloves"))
    + same for Corrant => sum(where(column("Boxes") * column("Price per box (£)"), "Corrant", "Gloves"))
    How long did we wait for P510? => cell("P510", "Lead time (days)")
    value of P503 => cell("P503", "Boxes") * cell("P503", "Price per box (£)")
    How much VAT is on P503? => none
    Which vendor keeps us waiting longest on average? => argmax(mean_by(column("Lead time (days)"), "Supplier"))
    + and who is quickest => argmin(mean_by(column("Lead time (days)"), "Supplier"))
    boxes bought for Surgical in March => sum(where(column("Boxes"), "Surgical", q("March")))
    + drop the month => sum(where(column("Boxes"), "Surgical"))
    How many boxes of aprons did Maternity get? => none
    Halden want 7% more from next year. On these orders, what would that have added? => sum(where(column("Boxes") * column("Price per box (£)"), "Halden")) * q("7%")
    Cheapest we ever got a box of dressings for => min(where(column("Price per box (£)"), "Dressings"))
    Count the orders raised in February. => count(where(rows(), q("February")))
    median wait for a delivery => median(column("Lead time (days)"))
    What would P512 have cost at £5.80 a box? => cell("P512", "Boxes") * q("£5.80")
    how many boxes arrived damaged from Corrant => none
    Elderly care's share of all the boxes => sum(where(column("Boxes"), "Elderly care")) / sum(column("Boxes")) ; percent
    Which POs took over 10 days to turn up? => cells("PO", column("Lead time (days)") > q("10"))
    Who did we buy P507 from? => cell("P507", "Supplier")
    Cancel P514. What's the total order value then? => sum(column("Boxes") * column("Price per box (£)")) - cell("P514", "Boxes") * cell("P514", "Price per box (£)")
    spend by ward please => items(sum_by(column("Boxes") * column("Price per box (£)"), "Ward"))
    What did we order from Halden in June, in boxes? => none
    Did Maternity order any masks? => any(where(rows(), "Maternity", "Masks"))
    How many different firms supply us with syringes? => distinct(where(rows(), "Syringes"), "Supplier")
    If every order had taken 2 days less, what would the mean lead time be? => mean(column("Lead time (days)")) - q("2")
    gloves: what do we pay per box, weighted by quantity => sum(where(column("Boxes") * column("Price per box (£)"), "Gloves")) / sum(where(column("Boxes"), "Gloves"))
    second largest order by number of boxes, which one is it? => arglarge(column("Boxes"), q("second"))
    + how many was that => large(column("Boxes"), q("second"))
    How many boxes of masks are left in the store? => none
    Quantity of gloves Medivale sent to Maternity in Q1 => sum(where(column("Boxes"), "Gloves", "Medivale", "Maternity", q("Q1")))
- owner: Kowhai Ridge Packhouse
  table: |
    Fortnightly pay run, ending 16 March 2025 (NZD)

    Employee|Team|Contract|Started|Ordinary hrs|OT hrs|Hourly rate|Gross pay|PAYE
    Aroha Tipene|Grading|Permanent|2019-02-11|80|6|28.00|2492|461
    Ben Calloway|Coolstore|Permanent|2021-08-02|80|10|30.00|2850|569
    Sione Fifita|Packing|Seasonal|2025-01-20|76|12|25.00|2350|418
    Mei Lau|Packing|Seasonal|2025-02-03|64|0|24.00|1536|232
    Harjit Gill|Grading|Seasonal|2024-11-18|80|4|26.00|2236|384
    Tess Ormond|Dispatch|Permanent|2017-05-15|80|2|34.00|2822|560
    Rawiri Kemp|Coolstore|Casual|2024-03-25|42|0|27.00|1134|162
    Lupe Taufa|Packing|Permanent|2022-09-05|80|14|26.00|2626|502
    Jonas Weil|Dispatch|Seasonal|2025-01-13|72|8|25.00|2100|343
    Priya Nand|Grading|Casual|2024-06-10|36|0|24.50|882|118
    Colm Deasy|Coolstore|Seasonal|2025-02-17|78|16|27.00|2754|540
    Nina Sorrel|Packing|Casual|2023-10-30|28|0|24.00|672|81
    Wiremu Hoani|Dispatch|Permanent|2020-01-27|80|5|32.00|2800|554
  labels: |
    Team => Department|Crew|Work area ; Supervisor|Pay method
    Contract => Employment type|Engagement|Terms ; Visa status|Tax code
    Started => Hire date|Joined|Commenced
    Ordinary hrs => Regular hours|Standard time|Base hrs|Normal hours ; Leave hrs|Sick hrs|Training hrs
    OT hrs => Overtime|Extra hours|Time-and-a-half hrs ; Lieu hrs|Stat holiday hrs|Unpaid hrs
    Hourly rate => Pay per hour|Wage rate|$/hr|Base rate ; Piece rate|Meal allowance
    Gross pay => Earnings before tax|Total wages|Gross earnings|Pre-tax pay
    PAYE => Income tax|Tax withheld|Tax deducted|IRD tax ; KiwiSaver|Student loan|Union fees
    Coolstore => Cold store|Chiller|Refrigerated storage ; Orchard|Office
    Packing => Packers|Pack line|Boxing ; Picking|Maintenance
    Dispatch => Shipping|Loadout|Outbound ; Receiving|Quality control
    Permanent => Ongoing|Open-ended|Perm ; Apprentice|Contractor
    Seasonal => Harvest-only|Fixed-term (season)|Season contract ; Intern|Secondee
    Casual => As needed|On call|Zero hours ; Trainee|Volunteer
  questions: |
    How much did Lupe earn before tax? => cell("Lupe Taufa", "Gross pay")
    + and after? => cell("Lupe Taufa", "Gross pay") - cell("Lupe Taufa", "PAYE")
    wage bill for the Coolstore crew => sum(where(column("Gross pay"), "Coolstore"))
    + leave out the casuals => sum(where(column("Gross pay"), "Coolstore", not "Casual"))
    What's Ben's KiwiSaver deduction? => none
    Who put in the most overtime? => argmax(column("OT hrs"))
    + what team is he in => cells("Team", top(column("OT hrs"), 1))
    How much tax did we withhold altogether? => sum(column("PAYE"))
    Give all seasonal staff a $150 bonus: what does that cost? => count(where(rows(), "Seasonal")) * q("$150")
    How many people joined us in 2025? => count(where(rows(), q("2025")))
    + of those, in Packing => count(where(rows(), q("2025"), "Packing"))
    What do permanent staff get per hour, on average? => mean(where(column("Hourly rate"), "Permanent"))
    sick hours for Grading => none
    All hours Colm worked, overtime included => cell("Colm Deasy", "Ordinary hrs") + cell("Colm Deasy", "OT hrs")
    The union is asking for 4.5%. Total gross after that rise? => sum(column("Gross pay")) * (1 + q("4.5%"))
    median pay packet before deductions => median(column("Gross pay"))
    Anyone on less than $24 an hour? => any(column("Hourly rate") < q("$24"))
    What did the Maintenance team gross? => none
    What proportion of overtime falls on seasonal workers => sum(where(column("OT hrs"), "Seasonal")) / sum(column("OT hrs")) ; percent
    Mei goes to $26.50 an hour. What would her ordinary hours pay? => cell("Mei Lau", "Ordinary hrs") * q("$26.50")
    list the three best paid this fortnight => labels(top(column("Gross pay"), q("three")))
    When did we take on Harjit? => cell("Harjit Gill", "Started")
    Base pay for Dispatch, ordinary hours times rate => sum(where(column("Ordinary hrs") * column("Hourly rate"), "Dispatch"))
    How many days' holiday has Tess got left? => none
    headcount per contract type => items(count_by(rows(), "Contract"))
    + and the gross for each => items(sum_by(column("Gross pay"), "Contract"))
    Jonas's tax as a percentage of what he earned => cell("Jonas Weil", "PAYE") / cell("Jonas Weil", "Gross pay") ; percent
    What does the pay run come to without Ben and Nina? => sum(column("Gross pay")) - cell("Ben Calloway", "Gross pay") - cell("Nina Sorrel", "Gross pay")
    Which team costs us least in wages? => argmin(sum_by(column("Gross pay"), "Team"))
    What was Aroha paid in the previous fortnight? => none
    Seasonal packers with any overtime, how many => count(where(rows(), "Seasonal", "Packing", column("OT hrs") > 0))
- owner: Lindqvist & Moreau Engineering Consultants
  table: |
    Claim no|Travel date|Claimant|Purpose|Destination|Nights|Km driven|Claimed €|Status
    EC-71|3 Sep 2024|Dubois|Site visit|Lyon|1|420|318.50|Paid
    EC-72|10 Sep 2024|Haraldsen|Conference|Vienna|3|0|1,140.00|Paid
    EC-73|18 Sep 2024|Okonjo|Client meeting|Basel|0|186|96.20|Paid
    EC-74|26 Sep 2024|Dubois|Client meeting|Turin|2|610|574.80|Rejected
    EC-75|2 Oct 2024|Petrakis|Site visit|Lyon|4|455|802.00|Paid
    EC-76|9 Oct 2024|Okonjo|Training|Vienna|2|0|688.40|Paid
    EC-77|17 Oct 2024|Haraldsen|Site visit|Basel|1|204|265.10|Pending
    EC-78|29 Oct 2024|Dubois|Site visit|Turin|3|640|731.00|Paid
    EC-79|5 Nov 2024|Petrakis|Conference|Turin|2|0|905.60|Pending
    EC-80|14 Nov 2024|Okonjo|Site visit|Lyon|0|398|172.30|Paid
    EC-81|21 Nov 2024|Haraldsen|Client meeting|Basel|0|190|88.00|Rejected
    EC-82|27 Nov 2024|Dubois|Training|Lyon|5|430|1,012.75|Pending
    EC-83|4 Dec 2024|Petrakis|Client meeting|Basel|1|212|247.90|Pending
    EC-84|12 Dec 2024|Okonjo|Site visit|Turin|2|625|566.00|Pending
  labels: |
    Travel date => Trip date|Departed|Date of journey
    Claimant => Employee|Traveller|Submitted by
    Purpose => Reason|Trip type|Why travelled ; Transport mode|Cost centre
    Destination => City visited|Travelled to|Place ; Home office|Departure city
    Nights => Overnights|Hotel stays|Nights away ; Receipts|Meals|Travellers
    Km driven => Mileage (km)|Distance by car (km)|Own-car km ; Km flown|Hours billed
    Claimed € => Amount €|Expenses €|Reimbursement sought € ; Advance €|VAT €|Trip budget €
    Site visit => Field inspection|On-site survey|Works visit ; Recruitment fair|Board meeting
    Conference => Congress|Symposium|Convention ; Court hearing|Team retreat
    Training => Course|CPD|Professional development ; Audit|Relocation
    Paid => Reimbursed|Settled|Refunded ; Withdrawn|Draft
    Rejected => Declined|Refused|Not approved ; Cancelled|Part-paid
    Pending => Awaiting approval|In review|Undecided ; Withdrawn|Duplicate
  questions: |
    How much is still waiting to be reimbursed? => sum(where(column("Claimed €"), "Pending"))
    + how many claims is that => count(where(rows(), "Pending"))
    How far did Dubois drive in all? => sum(where(column("Km driven"), "Dubois"))
    + for site visits => sum(where(column("Km driven"), "Dubois", "Site visit"))
    + Okonjo instead => sum(where(column("Km driven"), "Okonjo", "Site visit"))
    hotel cost on EC-75 => none
    Who slept away from home the most? => argmax(sum_by(column("Nights"), "Claimant"))
    expenses for October trips => sum(where(column("Claimed €"), q("October")))
    + and August's => none
    At €0.42 a km, what would Petrakis get for mileage? => sum(where(column("Km driven"), "Petrakis")) * q("€0.42")
    Where did EC-79 go? => cell("EC-79", "Destination")
    What fraction of claims did we turn down, in percent? => count(where(rows(), "Rejected")) / count(rows()) ; percent
    typical (median) size of a claim => median(column("Claimed €"))
    What have the Munich trips cost? => none
    If I approve EC-82 today, what's left pending? => sum(where(column("Claimed €"), "Pending")) - cell("EC-82", "Claimed €")
    Whose is the priciest claim? => cells("Claimant", top(column("Claimed €"), 1))
    Show monthly totals claimed. => items(sum_by(column("Claimed €"), monthly("Travel date")))
    cost per night on EC-72 => cell("EC-72", "Claimed €") / cell("EC-72", "Nights")
    How many days did it take to pay EC-76? => none
    day trips with no overnight stay - count => count(where(rows(), column("Nights") < 1))
    Suppose we halve conference spending. What would all claims total? => sum(column("Claimed €")) - sum(where(column("Claimed €"), "Conference")) / 2
    Has Haraldsen asked for more money than Okonjo? => sum(where(column("Claimed €"), "Haraldsen")) > sum(where(column("Claimed €"), "Okonjo"))
    paid out for Lyon site visits since October => sum(where(column("Claimed €"), "Paid", "Lyon", "Site visit", since(q("October"))))
    How many different cities has Petrakis been to? => distinct(where(rows(), "Petrakis"), "Destination")
    Claims over €800 need a partner's signature. Which are they? => labels(column("Claimed €") > q("€800"))
    Had EC-74 been cut to €400, how much less would that be? => cell("EC-74", "Claimed €") - q("€400")
    What did Okonjo spend on meals? => none
    average asked for per Basel trip => mean(where(column("Claimed €"), "Basel"))
    + the highest? => max(where(column("Claimed €"), "Basel"))
    Training and conferences combined, total nights => sum(where(column("Nights"), "Training" or "Conference"))
    Which reason for travel costs the most overall? => argmax(sum_by(column("Claimed €"), "Purpose"))
- owner: Bexmoor Council IT Service Desk
  table: |
    Closed tickets - spring sample
    Ticket|Opened|Category|Priority|Agent|First response (min)|Resolution (h)|Reopens|CSAT (1-5)
    T8801|2025-03-03|Password|Low|Imran|12|0.5|0|5
    T8802|2025-03-06|Network|High|Carys|4|6.0|1|3
    T8803|2025-03-12|Printer|Low|Dele|55|22.0|0|4
    T8804|2025-03-19|Laptop|Medium|Imran|28|30.5|2|2
    T8805|2025-03-27|Email|High|Dele|7|2.5|0|5
    T8806|2025-04-01|Network|Medium|Carys|19|11.0|0|4
    T8807|2025-04-08|Laptop|High|Dele|9|16.0|1|3
    T8808|2025-04-14|Password|Low|Carys|35|1.0|0|5
    T8809|2025-04-22|Printer|Medium|Imran|41|48.0|3|1
    T8810|2025-04-29|Email|Low|Imran|62|8.5|0|4
    T8811|2025-05-02|Network|High|Dele|3|4.0|0|5
    T8812|2025-05-09|Laptop|Low|Carys|74|52.0|1|3
    T8813|2025-05-15|Password|Medium|Dele|15|0.8|0|4
    T8814|2025-05-21|Network|High|Imran|6|9.5|1|4
    T8815|2025-05-28|Email|Medium|Carys|23|5.0|0|5
  labels: |
    Opened => Raised|Logged on|Date reported
    Category => Fault type|Subject|Classification ; Directorate|Contact method
    Agent => Resolver|Support officer|Owner|Dealt with by ; Requester|Line manager
    First response (min) => Initial reply (min)|Time to acknowledge (min)|Picked up in (min) ; Talk time (min)|Remote session (min)
    Resolution (h) => Fix time (h)|Hours to solve|Time to close (h) ; SLA target (h)|Awaiting user (h)
    Reopens => Times reopened|Bounce-backs|Reactivations ; Escalations|Attachments|Handoffs
    CSAT (1-5) => Satisfaction (1-5)|Survey score (1-5)|User stars (1-5) ; Complexity (1-5)|Impact (1-5)
    Password => Login reset|Credentials|Account lockout ; Phishing|New starter
    Network => Wi-Fi and LAN|Connection|Internet ; Database|Desk phone
    Printer => Printing|MFD|Copier/print ; Projector|Door pass
    Laptop => Notebook|Portable PC|Notebook computer ; Mobile phone|Software install
    High => Urgent|P1|Top priority ; Planned|Unrated
  questions: |
    How long did T8809 take to fix? => cell("T8809", "Resolution (h)")
    + and to answer in the first place? => cell("T8809", "First response (min)")
    + who had it => cell("T8809", "Agent")
    How quickly do we pick up high priority tickets on average? => mean(where(column("First response (min)"), "High"))
    how many tickets did Carys handle => count(where(rows(), "Carys"))
    + in May => count(where(rows(), "Carys", q("May")))
    How many were escalated to second line? => none
    Which technician leaves users happiest on average? => argmax(mean_by(column("CSAT (1-5)"), "Agent"))
    median time to close => median(column("Resolution (h)"))
    + laptops only => median(where(column("Resolution (h)"), "Laptop"))
    Average resolution for VPN tickets => none
    What percentage were solved within 8 hours? => count(column("Resolution (h)") <= q("8")) / count(rows()) ; percent
    If self-service took away all the password tickets, how many would remain? => count(where(rows(), not "Password"))
    tickets that bounced back at least once => labels(column("Reopens") >= 1)
    What is the commonest kind of problem? => argmax(count_by(rows(), "Category"))
    What did T8812 cost in parts? => none
    Price the network resolution hours at £38 each. => sum(where(column("Resolution (h)"), "Network")) * q("£38")
    Imran's worst rating => min(where(column("CSAT (1-5)"), "Imran"))
    Did any high priority caller wait more than 10 minutes for a reply? => any(where(rows(), "High", column("First response (min)") > q("10")))
    How many came in during February? => none
    Dele's average fix time, were he 20% quicker in hours taken => mean(where(column("Resolution (h)"), "Dele")) * (1 - q("20%"))
    ticket volumes month by month => items(count_by(rows(), monthly("Opened")))
    The 3 slowest to resolve, with their hours => items(top(column("Resolution (h)"), q("3")))
    Was satisfaction better in May than April, on average? => mean(where(column("CSAT (1-5)"), q("May"))) > mean(where(column("CSAT (1-5)"), q("April")))
    Number of high priority network faults Dele dealt with => count(where(rows(), "High", "Network", "Dele"))
    + any agent => count(where(rows(), "High", "Network"))
    Which department raised T8804? => none
    T8812 was logged wrong, it should be 25 hours. Corrected total of resolution hours? => sum(column("Resolution (h)")) - cell("T8812", "Resolution (h)") + q("25")
    how much longer did T8804 stay open than T8807 => cell("T8804", "Resolution (h)") - cell("T8807", "Resolution (h)")
    Total times printer or laptop jobs were reopened => sum(where(column("Reopens"), "Printer" or "Laptop"))
    T8806 in minutes to resolve, at 60 to the hour => cell("T8806", "Resolution (h)") * q("60")
- owner: Okavango Borehole Spares
  table: |
    Stores count, Maun depot
    Costs in pula

    Part|Family|Bay|Last counted|On hand|Reorder level|Unit cost|Weight kg each|Monthly usage
    Impeller|Pumps|North|14/05/2025|34|20|410|1.8|11
    Foot valve|Pumps|North|14/05/2025|12|15|265|2.4|8
    Shaft seal|Pumps|South|20/06/2025|88|40|72|0.1|26
    Riser pipe|Pipework|Yard|18/04/2025|140|100|330|14.0|55
    Casing|Pipework|Yard|18/04/2025|46|60|890|32.0|24
    Coupling|Pipework|South|20/06/2025|210|120|48|0.6|70
    Elbow|Pipework|South|23/06/2025|95|50|36|0.4|18
    Control box|Electrical|North|16/05/2025|7|5|2150|5.5|3
    Float switch|Electrical|North|16/05/2025|9|12|185|0.7|6
    Solar panel|Electrical|Yard|25/06/2025|28|16|1740|21.0|10
    Drill bit|Drilling|South|22/04/2025|5|8|4600|17.5|4
    Bentonite bag|Drilling|Yard|25/06/2025|160|80|155|25.0|64
  labels: |
    Family => Group|Category|Product class ; Brand|Condition
    Bay => Location|Storage area|Where kept ; Supplier region|Counted by
    Last counted => Stocktake date|Last checked|Count date
    On hand => Stock|Qty held|In store|Physical count ; In transit|Allocated|Damaged
    Reorder level => Min stock|Trigger qty|Order point ; Reorder quantity|Max level|Pack size
    Unit cost => Cost each|Buy price|Price per item ; Selling price|Unit freight|Duty each
    Weight kg each => Unit mass kg|Kg per item|Piece weight kg ; Length m each|Diameter mm
    Monthly usage => Issues per month|Consumption/month|Monthly demand|Used a month ; Monthly receipts|Lead days|Warranty months
    Impeller => Pump rotor|Vane wheel|Pump impeller ; Diffuser|Motor
    Foot valve => Suction check valve|Bottom non-return valve|Inlet NRV ; Gate valve|Pressure tank
    Shaft seal => Mechanical seal|Gland seal|Rotary seal ; Shaft bearing|Leather cup
    Riser pipe => Rising main|Drop pipe|Column pipe ; Garden hose|Pipe clamp
    Casing => Well liner|Borehole lining|Casing pipe ; Well cap|Gravel pack
    Coupling => Pipe joiner|Socket|Connector ; Tee|End plug
    Control box => Starter panel|Pump controller|Switch cabinet ; Tool box|Submersible cable
    Float switch => Level sensor|Tank level cut-out|Ball float switch ; Pressure switch|Flow meter
    Solar panel => PV module|Photovoltaic panel|Solar module ; Solar battery|Inverter
    Drill bit => Boring head|Rock bit|Cutting head ; Drill rod|Foam drum
    Pumps => Pump parts|Pumping gear|Pump spares ; Tanks|Safety gear
    Pipework => Pipes and fittings|Plumbing|Piping ; Fasteners|Lubricants
    Electrical => Electrics|Power and controls|Elec ; Hand tools|Vehicle parts
    North => North bay|N shed|Northern side ; East|Loft
    South => South bay|S shed|Southern side ; West|Cage
    Yard => Outside|Open storage|Compound ; Workshop|Mezzanine
  questions: |
    What's the whole store worth? => sum(column("On hand") * column("Unit cost"))
    + only what is out in the Yard => sum(where(column("On hand") * column("Unit cost"), "Yard"))
    + and just the pipework there => sum(where(column("On hand") * column("Unit cost"), "Yard", "Pipework"))
    How many foot valves have we got? => cell("Foot valve", "On hand")
    + how many are on order => none
    What do I need to reorder? => labels(column("On hand") < column("Reorder level"))
    How many months will the couplings last? => cell("Coupling", "On hand") / cell("Coupling", "Monthly usage")
    What do we sell a solar panel for? => none
    how heavy is one casing => cell("Casing", "Weight kg each")
    + all of them together => cell("Casing", "Weight kg each") * cell("Casing", "On hand")
    A crew takes 45 riser pipes tomorrow. How many are left? => cell("Riser pipe", "On hand") - q("45")
    Which part do we get through fastest, in pieces a month? => argmax(column("Monthly usage"))
    where do we keep the float switches => cell("Float switch", "Bay")
    cost to buy 6 more drill bits => cell("Drill bit", "Unit cost") * q("6")
    How many gate valves in stock? => none
    Which family ties up the most money? => argmax(sum_by(column("On hand") * column("Unit cost"), "Family"))
    lines counted in June, how many => count(where(rows(), q("June")))
    + which ones => labels(where(rows(), q("June")))
    Write electrical stock down by 15%. What is the loss? => sum(where(column("On hand") * column("Unit cost"), "Electrical")) * q("15%")
    median price of a part => median(column("Unit cost"))
    How many impellers do we use in a year? => cell("Impeller", "Monthly usage") * 12
    How far below its minimum is casing? => cell("Casing", "Reorder level") - cell("Casing", "On hand")
    Who supplies the bentonite? => none
    dearest thing in the North bay => argmax(where(column("Unit cost"), "North"))
    If demand for shaft seals doubled, how many months of cover would we have? => cell("Shaft seal", "On hand") / (cell("Shaft seal", "Monthly usage") * 2)
    Share of all pieces on the shelf that sit in South => sum(where(column("On hand"), "South")) / sum(column("On hand")) ; percent
    What does a month's consumption of pump parts cost? => sum(where(column("Monthly usage") * column("Unit cost"), "Pumps"))
    When did we last check the control boxes? => cell("Control box", "Last counted")
    lead time on drill bits => none
    Count the Yard items heavier than 20 kg apiece => count(where(rows(), "Yard", column("Weight kg each") > q("20")))
    Panels drop to 1,500 pula each - value of our panels then? => cell("Solar panel", "On hand") * q("1,500")
- owner: Pellucid Data Migration Partners
  table: |
    Entry|Week ending|Consultant|Client|Activity|Hours|Rate $/h|Travel miles|Invoiced
    TS01|01/10/2025|Ramirez|Ashgrove Bank|Analysis|32|145|60|Yes
    TS02|01/17/2025|Chen|Tolland Foods|Build|38|130|0|Yes
    TS03|01/24/2025|Adebayo|Ashgrove Bank|Build|40|125|44|Yes
    TS04|01/31/2025|Ramirez|Kite Air|Analysis|18|160|210|Yes
    TS05|02/07/2025|Novak|Tolland Foods|Testing|35|95|0|Yes
    TS06|02/14/2025|Chen|Kite Air|Build|42|140|180|No
    TS07|02/21/2025|Adebayo|Tolland Foods|Support|12|110|26|Yes
    TS08|02/28/2025|Novak|Ashgrove Bank|Testing|37|100|58|No
    TS09|03/07/2025|Ramirez|Ashgrove Bank|Support|9|145|30|Yes
    TS10|03/14/2025|Chen|Ashgrove Bank|Build|44|135|72|No
    TS11|03/21/2025|Novak|Kite Air|Testing|29|105|195|No
    TS12|03/28/2025|Adebayo|Kite Air|Build|36|128|0|No
    TS13|04/04/2025|Ramirez|Tolland Foods|Analysis|24|150|88|No
  labels: |
    Week ending => W/e|Week to|Period end
    Consultant => Staff member|Resource|Worked by
    Client => Customer|Account|Engagement for
    Hours => Time booked|Hrs logged|Effort (h) ; Leave hours|Tickets closed|Tables migrated
    Rate $/h => Hourly fee $|Charge-out $/h|Billing rate $/h ; Pay $/h|Per diem $|Expenses $
    Travel miles => Mileage|Miles driven|Distance (mi) ; Travel hours|Hotel nights
    Invoiced => Billed|Invoice sent|Charged to client ; Approved|Remote
    Build => Development|Coding|Implementation ; Training|Presales
    Testing => QA|Validation|Test runs ; Documentation|Project management
    Support => Helpdesk|Aftercare|Hypercare ; Workshops|Admin
  questions: |
    How much time has Chen booked? => sum(where(column("Hours"), "Chen"))
    + what's that worth in fees => sum(where(column("Hours") * column("Rate $/h"), "Chen"))
    Value of the work we haven't billed yet => sum(where(column("Hours") * column("Rate $/h"), "No"))
    + for Kite Air => sum(where(column("Hours") * column("Rate $/h"), "No", "Kite Air"))
    What margin do we make on Ashgrove Bank? => none
    who's been on the road the most => argmax(sum_by(column("Travel miles"), "Consultant"))
    effort on testing in February => sum(where(column("Hours"), "Testing", q("February")))
    + March => sum(where(column("Hours"), "Testing", q("March")))
    + and May => none
    What did we charge per hour on TS04? => cell("TS04", "Rate $/h")
    Tolland Foods negotiates 10% off. What do their fees come to? => sum(where(column("Hours") * column("Rate $/h"), "Tolland Foods")) * (1 - q("10%"))
    Biggest customer by fees? => argmax(sum_by(column("Hours") * column("Rate $/h"), "Client"))
    How many hours did Whitaker log? => none
    blended hourly rate across all the work => sum(column("Hours") * column("Rate $/h")) / sum(column("Hours"))
    Timesheets above 40 hours: how many => count(column("Hours") > q("40"))
    What percent of our time went into build work? => sum(where(column("Hours"), "Build")) / sum(column("Hours")) ; percent
    Put Novak up by $15 an hour. Extra revenue on those hours? => sum(where(column("Hours"), "Novak")) * q("$15")
    Split Ramirez's time by client => items(sum_by(where(column("Hours"), "Ramirez"), "Client"))
    How many different people have worked on Tolland Foods? => distinct(where(rows(), "Tolland Foods"), "Consultant")
    hours budgeted for Kite Air => none
    Has TS08 been billed? => cell("TS08", "Invoiced")
    what is the median entry in hours => median(column("Hours"))
    If TS09 had been 20 hours, what would we bill for it? => q("20") * cell("TS09", "Rate $/h")
    Adebayo, build, Ashgrove Bank: time spent => sum(where(column("Hours"), "Adebayo", "Build", "Ashgrove Bank"))
    + all clients => sum(where(column("Hours"), "Adebayo", "Build"))
    busiest month by hours worked => argmax(sum_by(column("Hours"), monthly("Week ending")))
    How many more hours went to Ashgrove Bank than Kite Air? => sum(where(column("Hours"), "Ashgrove Bank")) - sum(where(column("Hours"), "Kite Air"))
    Reimburse all the driving at $0.70 a mile, how much is it => sum(column("Travel miles")) * q("$0.70")
    How many hours did Chen spend traveling? => none
    lowest rate we gave Kite Air => min(where(column("Rate $/h"), "Kite Air"))
    Q1 fees, excluding support => sum(where(column("Hours") * column("Rate $/h"), q("Q1"), not "Support"))
- owner: Jacaranda Physiotherapy Rooms
  table: |
    Session register

    Session|Date|Physio|Location|Booked|Seen|Minutes overrun|Avg wait (min)|Takings (R)
    S1|2025-07-01|Naidoo|Rosebank|14|12|15|9|7,440
    S2|2025-07-08|Botha|Midrand|10|10|0|4|6,100
    S3|2025-07-15|Khumalo|Rosebank|16|13|25|14|8,320
    S4|2025-07-22|Naidoo|Soweto|18|15|40|22|6,750
    S5|2025-07-29|Botha|Rosebank|12|11|5|6|6,930
    S6|2025-08-05|Khumalo|Soweto|20|14|35|19|6,160
    S7|2025-08-12|Naidoo|Midrand|11|9|0|5|5,580
    S8|2025-08-19|Botha|Soweto|17|16|50|27|7,200
    S9|2025-08-26|Khumalo|Midrand|13|12|10|8|7,560
    S10|2025-09-02|Naidoo|Rosebank|15|15|20|12|9,450
    S11|2025-09-16|Botha|Midrand|9|7|0|3|4,340
    S12|2025-09-23|Khumalo|Rosebank|14|11|12|10|7,040
  labels: |
    Physio => Therapist|Practitioner|Clinician ; Receptionist|Referring doctor
    Location => Branch|Clinic|Site|Rooms ; Medical aid|Session type
    Booked => Appointments made|Scheduled|Slots filled ; Waiting list|Referrals|Walk-ins
    Seen => Attended|Patients treated|Turned up ; Discharged|Rebooked|Complaints
    Minutes overrun => Ran late (min)|Time over (min)|Late finish (min) ; Minutes on notes|Break (min)
    Avg wait (min) => Mean waiting time (min)|Time in reception (min)|Typical delay to be seen (min) ; Avg treatment (min)|Travel (min)
    Takings (R) => Revenue (R)|Fees collected (R)|Income (R) ; Room rent (R)|Supplies (R)|Physio pay (R)
  questions: |
    How many patients did Naidoo treat? => sum(where(column("Seen"), "Naidoo"))
    + at Rosebank => sum(where(column("Seen"), "Naidoo", "Rosebank"))
    + and what did she bring in there => sum(where(column("Takings (R)"), "Naidoo", "Rosebank"))
    no-shows at S6 => cell("S6", "Booked") - cell("S6", "Seen")
    How many of Botha's patients were new? => none
    What did we earn in August? => sum(where(column("Takings (R)"), q("August")))
    + how much up or down is that on July => sum(where(column("Takings (R)"), q("August"))) - sum(where(column("Takings (R)"), q("July")))
    attendance rate in Soweto => sum(where(column("Seen"), "Soweto")) / sum(where(column("Booked"), "Soweto")) ; percent
    + Midrand? => sum(where(column("Seen"), "Midrand")) / sum(where(column("Booked"), "Midrand")) ; percent
    + Sandton? => none
    Which therapist runs late the most, in total minutes? => argmax(sum_by(column("Minutes overrun"), "Physio"))
    Charge 250 rand for each missed appointment and we'd have collected what? => (sum(column("Booked")) - sum(column("Seen"))) * q("250")
    income per patient seen, overall => sum(column("Takings (R)")) / sum(column("Seen"))
    At which session did people sit longest in the waiting room? => argmax(column("Avg wait (min)"))
    room hire for Midrand => none
    How many sessions finished on time? => count(column("Minutes overrun") <= 0)
    If we shut Midrand, what would revenue have been? => sum(where(column("Takings (R)"), not "Midrand"))
    appointments made per branch => items(sum_by(column("Booked"), "Location"))
    Who ran S9? => cell("S9", "Physio")
    What were the takings in June? => none
    Which sessions had everybody turn up? => labels(column("Seen") >= column("Booked"))
    Khumalo is on 45% commission. What's due? => sum(where(column("Takings (R)"), "Khumalo")) * q("45%")
    middle value of takings per session => median(column("Takings (R)"))
    Did Botha ever see more than 15 people in one session? => any(where(column("Seen"), "Botha") > q("15"))
    third best session for money => arglarge(column("Takings (R)"), q("third"))
    Had 3 more patients come to S11 at the same average fee, what would it have taken? => cell("S11", "Takings (R)") / cell("S11", "Seen") * (cell("S11", "Seen") + q("3"))
    How much of September's money came from medical aid? => none
    Rosebank as a percentage of income => sum(where(column("Takings (R)"), "Rosebank")) / sum(column("Takings (R)")) ; percent
    Khumalo's Rosebank bookings for September => sum(where(column("Booked"), "Khumalo", "Rosebank", q("September")))
    how late did S8 finish => cell("S8", "Minutes overrun")
    number of clinics held before September => count(where(rows(), before(q("September"))))
- owner: Brightwater Care Homes Group
  implied: ["All homes", "Closing headcount"]
  table: |
    Workforce return 2024

    Home|Opening headcount|Starters|Leavers|Closing headcount|Vacancies|Sick days|Agency spend (£)
    Alder House|48|14|11|51|4|412|38,200
    Birch Lodge|36|9|13|32|7|505|71,500
    Cedar Court|62|18|12|68|2|388|22,900
    Damson View|29|6|5|30|1|174|9,400
    Elm Grange|55|21|24|52|9|690|104,300
    Fern Bank|41|10|7|44|3|296|18,700
    All homes|271|78|72|277|26|2,465|265,000
  labels: |
    Opening headcount => Employees b/f|Start-of-year staff
    Starters => New hires|Joiners|Recruited ; Applicants|Promotions|New residents
    Leavers => Departures|Exits|Staff who left|Terminations ; Grievances|On maternity leave|Volunteers
    Closing headcount => Employees c/f
    Vacancies => Open posts|Unfilled roles|Jobs to fill ; Empty beds|Apprentices|Sponsored visas
    Sick days => Days lost to illness|Sickness absence|Days off ill ; Training days|Holiday days|Night shifts
    Agency spend (£) => Temp staff cost (£)|Bought-in cover (£)|Agency bill (£) ; Training spend (£)|Overtime (£)|Job adverts (£)
    All homes => Group total|Total|All sites
  questions: |
    How many people did Cedar Court hire? => cell("Cedar Court", "Starters")
    + and lose? => cell("Cedar Court", "Leavers")
    + Elm Grange => cell("Elm Grange", "Leavers")
    What did temps cost the group? => cell("All homes", "Agency spend (£)"), sum(column("Agency spend (£)"))
    How many residents live at Birch Lodge? => none
    staff turnover at Birch Lodge, leavers over opening staff => cell("Birch Lodge", "Leavers") / cell("Birch Lodge", "Opening headcount") ; percent
    Where are the most unfilled posts? => argmax(column("Vacancies"))
    + the fewest => argmin(column("Vacancies"))
    Which homes ended the year with fewer staff than they began? => labels(column("Closing headcount") < column("Opening headcount"))
    If Elm Grange filled all its vacancies how many would work there? => cell("Elm Grange", "Closing headcount") + cell("Elm Grange", "Vacancies")
    How many of the Alder House leavers were dismissed? => none
    days lost to illness per head at Fern Bank, on year-end staff => cell("Fern Bank", "Sick days") / cell("Fern Bank", "Closing headcount")
    Each recruit costs us about £2,300. What did the year's hiring cost? => cell("All homes", "Starters") * q("£2,300")
    Elm Grange's slice of the agency bill => cell("Elm Grange", "Agency spend (£)") / cell("All homes", "Agency spend (£)") ; percent
    + with Birch Lodge added => (cell("Elm Grange", "Agency spend (£)") + cell("Birch Lodge", "Agency spend (£)")) / cell("All homes", "Agency spend (£)") ; percent
    sick days in 2023 => none
    How many did we employ at the end of the year? => cell("All homes", "Closing headcount"), sum(column("Closing headcount"))
    Median absence days per home => median(column("Sick days"))
    Cap Elm Grange's agency at £60,000. Group total? => cell("All homes", "Agency spend (£)") - cell("Elm Grange", "Agency spend (£)") + q("£60,000")
    net growth in staff at Cedar Court => cell("Cedar Court", "Closing headcount") - cell("Cedar Court", "Opening headcount"), cell("Cedar Court", "Starters") - cell("Cedar Court", "Leavers")
    Vacancies at Hazel Mews and Fern Bank together => none
    Rank the top two homes for sickness. => items(top(column("Sick days"), q("two")))
    Did more people join than quit at Damson View? => cell("Damson View", "Starters") > cell("Damson View", "Leavers")
    how many homes spent under £25,000 on agency => count(column("Agency spend (£)") < q("£25,000"))
    + name them => labels(column("Agency spend (£)") < q("£25,000"))
    A 12% drop in sickness across the group gives back how many days? => cell("All homes", "Sick days") * q("12%")
    What was Alder House's overtime spend? => none
    Which home has the worst ratio of leavers to opening headcount? => argmax(column("Leavers") / column("Opening headcount"))
    Alder House agency cost per month => cell("Alder House", "Agency spend (£)") / 12
    average size of a home at the start of the year, in staff => mean(column("Opening headcount"))
- owner: Quillon Utilities Contact Centre
  table: |
    Weekly service report

    |Week 1|Week 2|Week 3|Week 4|Week 5|Week 6
    Calls offered|8,420|9,150|11,380|10,240|8,870|8,310
    Calls answered|8,010|8,560|9,790|9,420|8,500|8,090
    Calls abandoned|410|590|1,590|820|370|220
    Emails received|1,260|1,340|1,910|1,720|1,410|1,180
    Average handle time (s)|342|351|398|376|349|331
    Agents on duty|46|47|45|52|50|48
    Overtime hours|35|58|164|120|42|18
    Complaints|21|26|73|55|30|17
  labels: |
    Calls offered => Inbound calls|Call volume|Incoming calls|Calls presented ; Outbound calls|Web chats
    Calls answered => Calls handled|Picked up|Calls taken|Connected to an agent ; Calls transferred|Callbacks booked
    Calls abandoned => Hang-ups|Dropped in queue|Lost calls|Callers who gave up ; Calls escalated|Calls monitored
    Emails received => Inbound mail messages|Email volume|Inbox arrivals ; Letters received|Emails sent|Social media posts
    Average handle time (s) => AHT (s)|Mean call length (s)|Seconds per contact ; Average speed of answer (s)|Longest queue (s)
    Agents on duty => Advisers working|Staffed seats|Reps rostered|Operators in ; Agents off sick|Trainees|Phone lines
    Overtime hours => OT|Extra hours worked|Hours beyond contract ; Coaching hours|System outage hours
    Complaints => Grievances logged|Customer gripes|Formal complaints|Expressions of dissatisfaction ; Compliments|Meter readings taken|Payment plans set up
  questions: |
    How many callers hung up in week 3? => cell("Calls abandoned", "Week 3")
    + as a share of those who rang => cell("Calls abandoned", "Week 3") / cell("Calls offered", "Week 3") ; percent
    + week 6 for comparison => cell("Calls abandoned", "Week 6") / cell("Calls offered", "Week 6") ; percent
    calls we picked up over all the weeks => sum(row("Calls answered"))
    web chats in week 2 => none
    When were we best staffed? => argmax(row("Agents on duty"))
    How long did a call take in Week 4? => cell("Average handle time (s)", "Week 4")
    + how long did people queue that week => none
    What would the overtime have cost at £21 an hour? => sum(row("Overtime hours")) * q("£21")
    calls answered per agent, week 5 => cell("Calls answered", "Week 5") / cell("Agents on duty", "Week 5")
    By what percent did complaints jump between week 2 and week 3? => (cell("Complaints", "Week 3") - cell("Complaints", "Week 2")) / cell("Complaints", "Week 2") ; percent
    Emails in the last three weeks => sum(last(row("Emails received"), q("three")))
    + the first three => sum(first(row("Emails received"), q("three")))
    How many complaints in week 8? => none
    Plan for 18% more incoming calls than week 6. How many is that? => cell("Calls offered", "Week 6") * (1 + q("18%"))
    Which weeks needed over 100 hours of overtime? => labels(row("Overtime hours") > q("100"))
    median weekly inbound mail => median(row("Emails received"))
    With 5 extra agents in week 3, how many offered calls would each have faced? => cell("Calls offered", "Week 3") / (cell("Agents on duty", "Week 3") + q("5"))
    overall answer rate => sum(row("Calls answered")) / sum(row("Calls offered")) ; percent
    How many agents were off sick in week 3? => none
    quietest week on the phones => argmin(row("Calls offered"))
    + how many rang then => min(row("Calls offered"))
    Total contacts in week 1, calls offered plus emails => cell("Calls offered", "Week 1") + cell("Emails received", "Week 1")
    Were calls shorter in week 6 than in week 1? => cell("Average handle time (s)", "Week 6") < cell("Average handle time (s)", "Week 1")
    Leaving out the storm in week 3, how many complaints did we get? => sum(row("Complaints")) - cell("Complaints", "Week 3")
    week on week change in abandoned calls => items(steps(row("Calls abandoned")))
    How many complaints were upheld? => none
    Seconds spent handling calls in week 2, in total => cell("Calls answered", "Week 2") * cell("Average handle time (s)", "Week 2")
    If half of week 4's lost calls had been rescued, how many would we have answered? => cell("Calls answered", "Week 4") + cell("Calls abandoned", "Week 4") / 2
    avg number of staff working per week => mean(row("Agents on duty"))
- owner: Port Isolde Footbridge Project
  implied: ["Total"]
  table: |
    Cost report no. 9
    $ thousands

    |Labour||Materials|
    Work package|Budget|Actual|Budget|Actual
    Design|310|342|15|12
    Piling|420|505|680|731
    Abutments|265|248|390|402
    Steel deck|540|516|1,450|1,618
    Lighting|85|61|170|144
    Landscaping|70|22|95|30
    Total|1,690|1,694|2,800|2,937
  labels: |
    Budget => Planned|Allowance|Estimate|Baseline ; Retention|Claims
    Actual => Spent|Cost to date|Incurred ; Forecast to complete|Contingency
    Design => Engineering drawings|Design services|Architect and engineer ; Permits|Land purchase
    Piling => Deep foundations|Pile driving|Piles ; Demolition|Dredging
    Abutments => End supports|Bank seats|Abutment walls ; Central pier|Approach ramps
    Steel deck => Superstructure|Bridge span steelwork|Walkway deck ; Steel handrails|Drainage|Painting
    Lighting => Lamps and luminaires|Illumination|Bridge lights ; CCTV|Signage
    Landscaping => Planting and turf|Soft works|Grounds and greenery ; Traffic management|Utility diversions
    Total => Project total|All packages|Grand total
  questions: |
    What have we paid for labour on piling? => cell("Piling", "Labour > Actual") ; thousand
    + what did we allow? => cell("Piling", "Labour > Budget") ; thousand
    + so the overrun in percent => (answer(2) - answer(1)) / answer(1) ; percent
    all-in spend on the steel deck => cell("Steel deck", "Labour > Actual") + cell("Steel deck", "Materials > Actual") ; thousand
    plant hire actual for piling => none
    Which packages have overspent on materials? => labels(column("Materials > Actual") > column("Materials > Budget"))
    + and on labour => labels(column("Labour > Actual") > column("Labour > Budget"))
    How much of the landscaping materials allowance is unspent? => cell("Landscaping", "Materials > Budget") - cell("Landscaping", "Materials > Actual") ; thousand
    The entire approved budget, both halves => cell("Total", "Labour > Budget") + cell("Total", "Materials > Budget") ; thousand
    What percent complete is lighting? => none
    Steel deck materials go up a further 6%. New materials total? => cell("Total", "Materials > Actual") + cell("Steel deck", "Materials > Actual") * q("6%") ; thousand
    where has the most manpower cost gone => argmax(column("Labour > Actual"))
    Are the abutments within their labour budget? => cell("Abutments", "Labour > Actual") <= cell("Abutments", "Labour > Budget")
    materials budget for handrails => none
    Add 10% contingency to the planned labour total. => cell("Total", "Labour > Budget") * (1 + q("10%")) ; thousand
    + same on materials => cell("Total", "Materials > Budget") * (1 + q("10%")) ; thousand
    How far over are we on materials overall? => cell("Total", "Materials > Actual") - cell("Total", "Materials > Budget") ; thousand
    design's part of labour spent, % => cell("Design", "Labour > Actual") / cell("Total", "Labour > Actual") ; percent
    If piling labour had come in on plan, what would total labour cost be? => cell("Total", "Labour > Actual") - cell("Piling", "Labour > Actual") + cell("Piling", "Labour > Budget") ; thousand
    How many labour hours went into design? => none
    smallest planned materials figure belongs to which package => argmin(column("Materials > Budget"))
    Lighting and landscaping, materials bought so far => cell("Lighting", "Materials > Actual") + cell("Landscaping", "Materials > Actual") ; thousand
    + their labour => cell("Lighting", "Labour > Actual") + cell("Landscaping", "Labour > Actual") ; thousand
    Have we spent more than $3 million on materials? => cell("Total", "Materials > Actual") > q("$3 million")
    Drop landscaping from scope: what's the labour budget then? => cell("Total", "Labour > Budget") - cell("Landscaping", "Labour > Budget") ; thousand
    forecast final cost of the steel deck => none
    Median labour spend per package? => median(column("Labour > Actual")) ; thousand
    Which package has the biggest labour overrun in dollars => argmax(column("Labour > Actual") - column("Labour > Budget"))
    How much of the lighting labour budget is used up, in percent? => cell("Lighting", "Labour > Actual") / cell("Lighting", "Labour > Budget") ; percent
    list materials spend for each package => items(column("Materials > Actual")) ; thousand
