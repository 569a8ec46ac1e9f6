- owner: Tamarack Ridge Distribution
  table: |
    Receiving log - Columbus DC

    ASN|Arrived|Vendor|Door|Plts|Gross wt (lb)|Unload (min)|Dmg cases|Appt kept
    A-7701|03/03/2025|Hollis Paper|North|22|18,400|48|0|Y
    A-7702|03/05/2025|Brandywine Foods|South|26|41,250|75|6|N
    A-7703|03/07/2025|Keystone Plastics|North|12|5,900|31|0|Y
    A-7704|03/11/2025|Dunmore Beverage|East|24|43,800|66|14|Y
    A-7705|03/13/2025|Hollis Paper|South|18|15,120|42|2|Y
    A-7706|03/18/2025|Brandywine Foods|South|20|33,600|92|9|N
    A-7707|03/24/2025|Dunmore Beverage|East|21|39,050|58|0|Y
    A-7708|03/28/2025|Keystone Plastics|North|9|4,310|24|1|N
    A-7709|04/02/2025|Hollis Paper|North|25|20,760|55|0|Y
    A-7710|04/04/2025|Dunmore Beverage|East|23|42,100|104|21|N
    A-7711|04/09/2025|Brandywine Foods|North|16|26,480|51|3|Y
    A-7712|04/14/2025|Keystone Plastics|South|14|6,720|37|0|Y
    A-7713|04/17/2025|Brandywine Foods|South|28|44,300|83|5|Y
    A-7714|04/22/2025|Hollis Paper|East|10|8,350|29|0|N
    A-7715|04/25/2025|Dunmore Beverage|East|19|35,700|61|8|Y
    A-7716|04/29/2025|Hollis Paper|South|20|16,900|46|4|Y
    A-7717|05/02/2025|Keystone Plastics|North|15|7,140|40|0|Y
    A-7718|05/07/2025|Dunmore Beverage|South|22|40,480|88|11|N
    A-7719|05/13/2025|Brandywine Foods|North|17|27,950|57|0|Y
    A-7720|05/16/2025|Hollis Paper|North|24|19,880|63|1|N
    A-7721|05/21/2025|Dunmore Beverage|East|18|32,760|54|7|Y
    A-7722|05/28/2025|Brandywine Foods|South|13|21,300|44|2|Y
  labels: |
    ASN => Advance ship notice|Shipment ref|Shipping notice no.
    Arrived => Date received|Delivery date|Check-in date
    Vendor => Supplier|Shipper|Received from
    Door => Dock|Bay|Unloading gate|Dock side ; Putaway zone|Origin region
    Plts => Pallets|Skids|Pallet count ; SKUs|Crew size|PO lines
    Gross wt (lb) => Load weight (lb)|Total pounds|GW (lb)|Shipment weight (lb) ; Tare wt (lb)|Cube (cu ft)|Freight ($)
    Unload (min) => Offload time (min)|Minutes to empty|Tipping time (min)|Strip time (min) ; Yard wait (min)|Putaway (min)|Drive time (min)
    Dmg cases => Damaged cartons|Broken boxes|Cases damaged|Crushed ctns ; Short cases|Overages|Cases sampled
    North => North dock|N side|Northern bay ; West|Annex
    South => South dock|S side|Southern bay ; Rail spur|Central
    East => East dock|E side|Eastern bay ; West|Cross-dock
  questions: |
    how heavy was A-7713 => cell("A-7713", "Gross wt (lb)")
    + and how long to get it off the truck? => cell("A-7713", "Unload (min)")
    Who sent A-7708? => cell("A-7708", "Vendor")
    skids on A-7720 => cell("A-7720", "Plts")
    When did A-7715 show up => cell("A-7715", "Arrived")
    How much longer did A-7710 take to unload than A-7707? => cell("A-7710", "Unload (min)") - cell("A-7707", "Unload (min)")
    pallets in, April minus March => sum(where(column("Plts"), q("April"))) - sum(where(column("Plts"), q("March")))
    pounds per pallet on A-7704 => cell("A-7704", "Gross wt (lb)") / cell("A-7704", "Plts")
    What share of the damaged cases came from Dunmore Beverage? => sum(where(column("Dmg cases"), "Dunmore Beverage")) / sum(column("Dmg cases")) ; percent
    median unload => median(column("Unload (min)"))
    What is the total weight received? => sum(column("Gross wt (lb)"))
    how many trucks blew their appointment => count(where(rows(), value("Appt kept", "N")))
    + just Dunmore => count(where(rows(), value("Appt kept", "N"), "Dunmore Beverage"))
    + which ones were they => cells("ASN", where(rows(), value("Appt kept", "N"), "Dunmore Beverage"))
    Brandywine pallets through the South door => sum(where(column("Plts"), "Brandywine Foods", "South"))
    avg time on the dock for loads over 30,000 lb => mean(where(column("Unload (min)"), column("Gross wt (lb)") > q("30,000")))
    Count loads since April with more than 5 cases damaged => count(where(rows(), since(q("April")), column("Dmg cases") > q("5")))
    slowest truck to unload? => cells("ASN", top(column("Unload (min)"), 1))
    Break down the pallets received by door. => items(sum_by(column("Plts"), "Door"))
    whose loads are lightest on average => argmin(mean_by(column("Gross wt (lb)"), "Vendor"))
    Lumpers want $7.50 a pallet. Bill for April at that rate? => sum(where(column("Plts"), q("April"))) * q("$7.50")
    if the new leveler cuts East door unload time 15%, minutes saved? => sum(where(column("Unload (min)"), "East")) * q("15%")
    Hollis says pallet volume will go up 20%. How many Hollis pallets would that make? => sum(where(column("Plts"), "Hollis Paper")) * (1 + q("20%"))
    A-7706 was reweighed at 34,150 lb, redo the total weight => sum(column("Gross wt (lb)")) - cell("A-7706", "Gross wt (lb)") + q("34,150")
    Did any Keystone load take more than 45 minutes? => any(where(column("Unload (min)"), "Keystone Plastics") > q("45"))
    is North quicker than South on average => mean(where(column("Unload (min)"), "North")) < mean(where(column("Unload (min)"), "South"))
    what was the freight bill on A-7713 => none
    How long did A-7710 wait in the yard before it got a door? => none
    which carrier hauled A-7702 => none
    Brandywine pallets through the West door => none
    dollar value of the Dunmore damage => none
- owner: Aldersey Builders Supplies
  table: |
    Unit|Type|Depot|Driver|Odometer|Payload kg|MPG|Repairs YTD £|MOT due
    V01|Panel van|Crewe|D. Hartley|84,210|1,250|33.4|1,140|14/08/2025
    V02|Tipper|Wigan|S. Nawaz|131,900|3,400|17.2|3,865|02/07/2025
    V03|Flatbed|Crewe|P. Doyle|62,480|5,200|14.8|920|21/10/2025
    V04|Crane lorry|Stoke|K. Mensah|176,350|12,500|9.1|7,410|09/09/2025
    V05|Panel van|Wigan|A. Lomax|28,760|1,180|36.9|215|30/11/2025
    V06|Tipper|Stoke|J. Birtles|98,040|3,550|18.5|2,230|17/07/2025
    V07|Flatbed|Wigan|R. Kowal|143,220|4,900|13.6|4,075|05/08/2025
    V08|Crane lorry|Crewe|T. Ashworth|54,690|13,800|10.4|1,660|12/12/2025
    V09|Panel van|Stoke|M. Begum|112,530|1,320|30.7|1,985|26/09/2025
    V10|Tipper|Crewe|G. Platt|45,110|3,300|19.3|640|08/10/2025
    V11|Flatbed|Stoke|L. Frith|88,970|5,450|15.1|1,505|23/07/2025
    V12|Crane lorry|Wigan|C. Oduya|201,480|11,900|8.6|9,120|19/08/2025
    V14|Panel van|Crewe|N. Rigby|9,340|1,400|38.2|0|03/12/2025
    V15|Tipper|Wigan|B. Sutcliffe|73,850|3,480|18.0|1,290|15/11/2025
    V16|Flatbed|Crewe|H. Yates|120,660|5,050|14.2|2,770|01/09/2025
    V17|Panel van|Wigan|E. Tran|66,020|1,210|34.5|780|28/10/2025
    V18|Crane lorry|Stoke|W. Garside|91,300|14,200|9.8|3,340|11/11/2025
    V19|Tipper|Stoke|F. Cullen|154,780|3,150|16.4|5,210|22/08/2025
    V20|Panel van|Stoke|I. Marsh|39,450|1,290|35.8|430|06/07/2025
    V21|Flatbed|Wigan|O. Petrov|33,900|5,600|15.9|385|18/12/2025
    V22|Panel van|Crewe|Z. Holt|147,120|1,100|29.3|2,915|13/09/2025
  labels: |
    Unit => Fleet no.|Vehicle|Vehicle ID
    Depot => Branch|Base|Yard|Home site ; Leasing firm|Servicing garage
    Driver => Assigned to|Operator|Driven by ; Mechanic|Transport manager
    Odometer => Mileage|Miles on clock|Odo reading|Total miles ; Next service at|Engine hours|Warranty miles
    Payload kg => Carrying capacity kg|Max load kg|Load limit kg ; Kerb weight kg|Towing limit kg|CO2 kg
    MPG => Fuel economy|Miles per gallon|Fuel efficiency ; Average mph|Tank gallons|Age in years
    Repairs YTD £ => Workshop spend YTD £ ; Fuel YTD £|Fines YTD £
    MOT due => Next roadworthiness test|Annual test date|MOT expiry
    Panel van => Cargo van|Transit|Delivery van ; Pickup|Minibus
    Tipper => Dump truck|Tip truck|Tipping lorry ; Tanker|Concrete mixer
    Flatbed => Flat deck|Platform lorry|Tray truck ; Curtainsider|Luton
    Crane lorry => Hiab|Boom truck|Crane truck|Lorry loader ; Skip lorry|Artic|Forklift
  questions: |
    what can V08 carry => cell("V08", "Payload kg")
    miles on the clock for Nawaz's wagon => cell("S. Nawaz", "Odometer")
    Who drives V16? => cell("V16", "Driver")
    when's V11 due its test => cell("V11", "MOT due")
    how much more has V12 cost to fix than V04 => cell("V12", "Repairs YTD £") - cell("V04", "Repairs YTD £")
    By what percentage is V14's fuel economy better than V22's? => (cell("V14", "MPG") - cell("V22", "MPG")) / cell("V22", "MPG") ; percent
    crane lorries as a % of the repair bill => sum(where(column("Repairs YTD £"), "Crane lorry")) / sum(column("Repairs YTD £")) ; percent
    What is the average mileage across the fleet? => mean(column("Odometer"))
    + tippers only => mean(where(column("Odometer"), "Tipper"))
    + and flatbeds => mean(where(column("Odometer"), "Flatbed"))
    + gap between those => answer(2) - answer(1)
    Total carrying capacity based at Stoke => sum(where(column("Payload kg"), "Stoke"))
    MOTs to book for August, how many => count(where(rows(), q("August")))
    garage spend on anything past 100,000 miles => sum(where(column("Repairs YTD £"), column("Odometer") > q("100,000")))
    Wigan vehicles that aren't panel vans - count => count(where(rows(), "Wigan", not "Panel van"))
    thirstiest vehicle we've got => cells("Unit", bottom(column("MPG"), 1))
    + what does it do to the gallon? => min(column("MPG"))
    three biggest money pits on repairs => items(top(sum_by(column("Repairs YTD £"), "Unit"), q("three")))
    Which depot has spent the least on repairs? => argmin(sum_by(column("Repairs YTD £"), "Depot"))
    which units can take over 5,000 kg => cells("Unit", column("Payload kg") > q("5,000"))
    Take V12 out and what's the repair total => sum(column("Repairs YTD £")) - cell("V12", "Repairs YTD £")
    add 20% VAT to Crewe's repairs => sum(where(column("Repairs YTD £"), "Crewe")) * (1 + q("20%"))
    V03 does another 18,000 miles, what will it read? => cell("V03", "Odometer") + q("18,000")
    How far would V06 get on 40 gallons? => cell("V06", "MPG") * q("40")
    Can V07 take a 5,100 kg load? => cell("V07", "Payload kg") >= q("5,100")
    any panel van doing under 30 to the gallon? => any(where(column("MPG"), "Panel van") < q("30"))
    how old is V19 => none
    insurance on the crane lorries => none
    What does V08 weigh empty? => none
    repairs at the Bolton depot => none
    days off the road for V12 this year => none
- owner: Sakuragi Precision Castings
  implied: [All plants]
  table: |
    Plant KPIs
    |2023||||2024|||
    Plant|Output (t)|Scrap (t)|Downtime (h)|Headcount|Output (t)|Scrap (t)|Downtime (h)|Headcount
    Toyama|8,420|312|640|186|8,960|287|571|190
    Rayong|6,150|344|915|242|7,380|391|842|268
    Cikarang|4,730|298|1,120|205|4,510|326|1,304|198
    Hai Phong|2,880|141|486|131|3,940|165|522|164
    Suzhou|9,610|365|702|274|9,120|301|655|251
    Pune|3,350|227|858|158|3,720|208|731|160
    All plants|35,140|1,687|4,721|1,196|37,630|1,678|4,625|1,231
  labels: |
    Output (t) => Production (t)|Tonnes cast|Volume made (t)|Good castings (t) ; Capacity (t)|Sand used (t)|Inventory (t)
    Scrap (t) => Rejects (t)|Spoilage (t)|Defective castings (t)|Scrapped (t) ; CO2 (t)|Alloy bought (t)|Backlog (t)
    Downtime (h) => Stoppages (h)|Lost machine time (h)|Outage hours|Idle time (h) ; Overtime (h)|Training (h)|Lead time (h)
    Headcount => Employees|Workforce|Staff|People ; Furnaces|Accidents|Customer claims
    All plants => Group total|All sites|Total
  questions: |
    how much did Rayong cast in 2024 => cell("Rayong", "2024 > Output (t)")
    + year before => cell("Rayong", "2023 > Output (t)")
    + growth? => (answer(2) - answer(1)) / answer(1) ; percent
    How long was Cikarang stopped for in 2024? => cell("Cikarang", "2024 > Downtime (h)")
    people at Pune, 2023 => cell("Pune", "2023 > Headcount")
    tonnes binned at Suzhou in 2023 => cell("Suzhou", "2023 > Scrap (t)")
    By how many hours did Toyama's downtime fall between 2023 and 2024? => cell("Toyama", "2023 > Downtime (h)") - cell("Toyama", "2024 > Downtime (h)")
    Hai Phong staffing, % change yoy => (cell("Hai Phong", "2024 > Headcount") - cell("Hai Phong", "2023 > Headcount")) / cell("Hai Phong", "2023 > Headcount") ; percent
    Suzhou's lead over Toyama on 2024 tonnage produced => cell("Suzhou", "2024 > Output (t)") - cell("Toyama", "2024 > Output (t)")
    output per head Toyama 2024 => cell("Toyama", "2024 > Output (t)") / cell("Toyama", "2024 > Headcount")
    Cikarang scrap as a percentage of its output, 2024 => cell("Cikarang", "2024 > Scrap (t)") / cell("Cikarang", "2024 > Output (t)") ; percent
    + how does 2023 look => cell("Cikarang", "2023 > Scrap (t)") / cell("Cikarang", "2023 > Output (t)") ; percent
    group lost hours 2024 => cell("All plants", "2024 > Downtime (h)"), sum(column("2024 > Downtime (h)"))
    What was the average plant's output in 2023? => mean(column("2023 > Output (t)"))
    Rayong + Hai Phong + Cikarang workforce in 2024 => cell("Rayong", "2024 > Headcount") + cell("Hai Phong", "2024 > Headcount") + cell("Cikarang", "2024 > Headcount")
    Pune scrap both years together => cell("Pune", "2023 > Scrap (t)") + cell("Pune", "2024 > Scrap (t)")
    which plant grew output fastest => argmax(growth(column("2023 > Output (t)"), column("2024 > Output (t)")))
    Which plant scrapped the most in 2024? => argmax(column("2024 > Scrap (t)"))
    second largest site by staff 2023 => arglarge(column("2023 > Headcount"), 2)
    where did downtime get worse => labels(column("2024 > Downtime (h)") > column("2023 > Downtime (h)"))
    If Hai Phong adds 12% on its 2024 output, what will it make in 2025? => cell("Hai Phong", "2024 > Output (t)") * (1 + q("12%"))
    remelt is $340 a tonne. cost of Rayong's 2024 scrap => cell("Rayong", "2024 > Scrap (t)") * q("$340")
    2024 group output had we closed Cikarang => cell("All plants", "2024 > Output (t)") - cell("Cikarang", "2024 > Output (t)")
    Hold Cikarang to 900 hours down in 2024 and the group figure becomes? => cell("All plants", "2024 > Downtime (h)") - cell("Cikarang", "2024 > Downtime (h)") + q("900")
    Did Suzhou produce more in 2024 than in 2023? => cell("Suzhou", "2024 > Output (t)") > cell("Suzhou", "2023 > Output (t)")
    is Toyama over 25% of group output in 2024 => cell("Toyama", "2024 > Output (t)") / cell("All plants", "2024 > Output (t)") > q("25%")
    power used at Toyama 2024 => none
    Rayong output 2022 => none
    How much of Pune's 2024 downtime was planned? => none
    overtime hours Suzhou 2023 => none
    Penang headcount 2024 => none
- owner: Brauerei Eichenfels
  table: |
    Instandhaltung / maintenance work orders H1 2025
    WO|Raised|Asset|Kind|Tech|Est. h|Act. h|Parts EUR|Status
    WO-410|08.01.2025|Filler|Breakdown|Jansen|4|6.5|1240|Closed
    WO-411|15.01.2025|Boiler|Preventive|Yilmaz|8|7|385|Closed
    WO-412|27.01.2025|Labeller|Breakdown|Kruse|2|3|96|Closed
    WO-413|04.02.2025|Bottle washer|Preventive|Jansen|12|14|2110|Closed
    WO-414|11.02.2025|Filler|Inspection|Novak|1.5|1.5|0|Closed
    WO-415|20.02.2025|Palletiser|Breakdown|Yilmaz|5|11|3480|Closed
    WO-416|26.02.2025|Labeller|Preventive|Kruse|3|2.5|142|Closed
    WO-417|05.03.2025|Boiler|Inspection|Novak|4|4.5|60|Closed
    WO-418|13.03.2025|Filler|Breakdown|Jansen|6|9|2675|Closed
    WO-419|19.03.2025|Bottle washer|Breakdown|Kruse|3.5|3|518|Closed
    WO-420|28.03.2025|Palletiser|Preventive|Yilmaz|6|5.5|430|Closed
    WO-421|03.04.2025|Filler|Preventive|Novak|16|18.5|4920|Closed
    WO-422|14.04.2025|Labeller|Breakdown|Jansen|2.5|4|275|On hold
    WO-423|24.04.2025|Boiler|Breakdown|Yilmaz|10|15|5360|Closed
    WO-424|06.05.2025|Bottle washer|Inspection|Novak|2|1|0|Closed
    WO-425|12.05.2025|Palletiser|Breakdown|Kruse|4|8|1815|On hold
    WO-426|21.05.2025|Filler|Breakdown|Yilmaz|3|2|340|Closed
    WO-427|30.05.2025|Labeller|Inspection|Kruse|1|1|25|Closed
    WO-428|04.06.2025|Bottle washer|Preventive|Jansen|9|6|1290|Open
    WO-429|12.06.2025|Boiler|Preventive|Novak|7|3.5|710|Open
    WO-430|18.06.2025|Filler|Breakdown|Kruse|5|7.5|1560|Open
    WO-431|25.06.2025|Palletiser|Inspection|Jansen|2|2.5|48|Closed
    WO-432|27.06.2025|Labeller|Breakdown|Yilmaz|1.5|2|188|Open
  labels: |
    WO => Work order|Job no.|Auftrag
    Asset => Equipment|Machine|Plant item
    Tech => Technician|Fitter|Done by|Engineer ; Requested by|Approver
    Est. h => Planned hours|Estimated time (h)|Budget h|Allowed hours ; Downtime h|Waiting h
    Act. h => Hours worked|Actual hours|Time taken (h)|Booked h ; Line stop h|Response h|Meter h
    Parts EUR => Spares EUR|Materials EUR|Components cost EUR ; Labour EUR|Contractor EUR|Lost output EUR
    Filler => Filling machine|Bottle filler|Füller ; Pasteuriser|Mash tun
    Boiler => Steam generator|Steam plant|Dampfkessel ; Chiller|Air compressor
    Labeller => Labelling machine|Label applicator|Labeler ; Keg washer|Date coder|Centrifuge
    Palletiser => Pallet stacker|Palletizing robot|Case stacker ; Malt mill|Shrink wrapper|Forklift
    Breakdown => Corrective|Emergency repair|Reactive|Failure ; Modification|Installation
    Preventive => Planned|PM|Scheduled service|Routine ; Upgrade|Decommissioning
    Closed => Completed|Done|Finished ; Cancelled|Rejected
    On hold => Paused|Suspended|Parked ; Cancelled|Duplicate
  questions: |
    How long did WO-423 really take? => cell("WO-423", "Act. h")
    + what had we allowed for it => cell("WO-423", "Est. h")
    which machine was WO-419 on => cell("WO-419", "Asset")
    spares bill WO-421 => cell("WO-421", "Parts EUR")
    WO-415 overran by how many hours => cell("WO-415", "Act. h") - cell("WO-415", "Est. h")
    By what percentage did total actual hours exceed the estimates? => (sum(column("Act. h")) - sum(column("Est. h"))) / sum(column("Est. h")) ; percent
    parts spend Q2 less Q1 => sum(where(column("Parts EUR"), q("Q2"))) - sum(where(column("Parts EUR"), q("Q1")))
    how much of our wrench time goes on breakdowns, in % => sum(where(column("Act. h"), "Breakdown")) / sum(column("Act. h")) ; percent
    most we've spent on parts for one job => max(column("Parts EUR"))
    hours worked from March through May => sum(where(column("Act. h"), between(q("March"), q("May"))))
    How many times did the filler break down? => count(where(rows(), "Filler", "Breakdown"))
    + parts on those => sum(where(column("Parts EUR"), "Filler", "Breakdown"))
    + same for the labeller => sum(where(column("Parts EUR"), "Labeller", "Breakdown"))
    jobs not closed yet, how many => count(where(rows(), not "Closed"))
    number of Jansen jobs that ran over estimate => count(where(rows(), "Jansen", column("Act. h") > column("Est. h")))
    mean time to repair on breakdowns => mean(where(column("Act. h"), "Breakdown"))
    Who has booked the most hours? => argmax(sum_by(column("Act. h"), "Tech"))
    parts by machine => items(sum_by(column("Parts EUR"), "Asset"))
    who did the longest job => cells("Tech", top(column("Act. h"), 1))
    list the WOs on hold => cells("WO", where(rows(), "On hold"))
    Yilmaz's hours at €68 each => sum(where(column("Act. h"), "Yilmaz")) * q("€68")
    Boiler parts go up 9%. New total for all parts? => sum(column("Parts EUR")) + sum(where(column("Parts EUR"), "Boiler")) * q("9%")
    what would a 6% rebate on preventive parts give back => sum(where(column("Parts EUR"), "Preventive")) * q("6%")
    Full cost of WO-418, parts plus labour at 72 an hour => cell("WO-418", "Parts EUR") + cell("WO-418", "Act. h") * q("72")
    Did WO-420 come in under its estimate? => cell("WO-420", "Act. h") < cell("WO-420", "Est. h")
    palletiser parts above 5000 in total? => sum(where(column("Parts EUR"), "Palletiser")) > q("5000")
    bottles lost during WO-418 => none
    What did labour cost on the boiler jobs? => none
    hours on the pasteuriser => none
    when was WO-415 signed off => none
    how many of Kruse's jobs were on night shift => none
- owner: Merlion Quay Shared Services
  table: |
    Ticket|Opened|Category|Pri|Agent|1st resp (min)|Resolve (h)|SLA (h)|CSAT
    INC2041|2025-01-06|Network|P1|Wei Ling|6|3.2|4|5
    INC2042|2025-01-09|Access|P3|Arjun|48|5.5|24|4
    INC2043|2025-01-14|Hardware|P2|Farah|22|13.0|8|2
    INC2044|2025-01-17|Email|P3|Marcus|65|19.5|24|4
    INC2045|2025-01-23|ERP|P1|Arjun|9|6.8|4|3
    INC2046|2025-01-28|Access|P3|Farah|31|1.4|24|5
    INC2047|2025-02-03|Hardware|P3|Marcus|112|41.0|24|1
    INC2048|2025-02-06|Network|P2|Wei Ling|14|7.1|8|4
    INC2049|2025-02-11|ERP|P2|Arjun|27|9.6|8|3
    INC2050|2025-02-13|Email|P2|Farah|18|2.7|8|5
    INC2051|2025-02-18|Access|P2|Marcus|35|4.3|8|4
    INC2052|2025-02-20|Network|P1|Farah|4|2.1|4|5
    INC2053|2025-02-25|Hardware|P3|Wei Ling|57|22.4|24|4
    INC2054|2025-02-27|ERP|P3|Marcus|84|30.5|24|2
    INC2055|2025-03-04|Access|P3|Arjun|26|0.8|24|5
    INC2056|2025-03-07|ERP|P1|Wei Ling|7|3.9|4|4
    INC2057|2025-03-11|Hardware|P2|Marcus|41|15.2|8|2
    INC2058|2025-03-14|Email|P3|Arjun|53|11.0|24|4
    INC2059|2025-03-18|Network|P2|Farah|16|8.9|8|3
    INC2060|2025-03-21|Access|P3|Wei Ling|20|2.0|24|5
    INC2061|2025-03-25|Hardware|P3|Arjun|73|26.3|24|3
    INC2062|2025-03-27|Network|P1|Marcus|12|5.4|4|3
    INC2063|2025-03-28|Email|P3|Farah|39|6.6|24|5
    INC2064|2025-03-31|ERP|P2|Wei Ling|19|6.2|8|4
  labels: |
    Ticket => Case no.|Incident|Ref
    Opened => Logged|Date raised|Created
    Category => Issue type|Topic|Problem area ; Channel|Business unit
    Agent => Handled by|Analyst|Assignee|Technician ; Caller|Approver
    1st resp (min) => Time to first reply (min)|FRT (min)|Initial response (min)|Acknowledged in (min) ; Call length (min)|On hold (min)
    Resolve (h) => Time to fix (h)|TTR (h)|Hours to close|Resolution time (h) ; Outage (h)|Billed (h)
    SLA (h) => Target time (h)|Service level (h)|Allowed hours|Deadline (h) ; Vendor wait (h)|Effort (h)
    CSAT => Satisfaction|User rating|Feedback score|Customer score ; Reassignments|Impact score|Users affected
    Network => Connectivity|LAN/Wi-Fi|Networking ; Printing|Telephony
    Access => Logins|Accounts and permissions|Sign-in|IAM ; Malware|Backup
    Hardware => Devices|Equipment|PCs and laptops ; Office apps|Training
    ERP => SAP|Finance system|Enterprise system ; CRM|Intranet
  questions: |
    how long before anyone picked up INC2047 => cell("INC2047", "1st resp (min)")
    How did the user rate INC2057? => cell("INC2057", "CSAT")
    INC2052 whose was it => cell("INC2052", "Agent")
    time to fix 2049 => cell("INC2049", "Resolve (h)")
    How far past its SLA did INC2054 go? => cell("INC2054", "Resolve (h)") - cell("INC2054", "SLA (h)")
    how many minutes slower is Marcus than Wei Ling to first reply, on average => mean(where(column("1st resp (min)"), "Marcus")) - mean(where(column("1st resp (min)"), "Wei Ling"))
    How many tickets breached SLA? => count(where(rows(), column("Resolve (h)") > column("SLA (h)")))
    + of those, hardware => count(where(rows(), column("Resolve (h)") > column("SLA (h)"), "Hardware"))
    SLA compliance rate => count(where(rows(), column("Resolve (h)") <= column("SLA (h)"))) / count(rows()) ; percent
    what fraction of its allowed time did INC2053 use, as a percent => cell("INC2053", "Resolve (h)") / cell("INC2053", "SLA (h)") ; percent
    overall satisfaction average => mean(column("CSAT"))
    quickest fix on record, hours => min(column("Resolve (h)"))
    MTTR for P1s => mean(where(column("Resolve (h)"), "P1"))
    + P2? => mean(where(column("Resolve (h)"), "P2"))
    + only February's => mean(where(column("Resolve (h)"), "P2", q("February")))
    network or ERP tickets opened in March => count(where(rows(), "Network" or "ERP", q("March")))
    Which tickets scored below 3? => cells("Ticket", column("CSAT") < q("3"))
    who keeps users happiest => argmax(mean_by(column("CSAT"), "Agent"))
    ticket volume month by month => items(count_by(rows(), monthly("Opened")))
    Which category takes longest to resolve on average? => argmax(mean_by(column("Resolve (h)"), "Category"))
    We owe S$150 for each breached ticket. What's the penalty? => count(where(rows(), column("Resolve (h)") > column("SLA (h)"))) * q("150")
    chatbot takes 40% off average first response for Access, new average? => mean(where(column("1st resp (min)"), "Access")) * (1 - q("40%"))
    average CSAT if we leave Marcus out => mean(where(column("CSAT"), not "Marcus"))
    bill ERP resolution hours at 95 per hour => sum(where(column("Resolve (h)"), "ERP")) * q("95")
    INC2056 inside SLA? => cell("INC2056", "Resolve (h)") <= cell("INC2056", "SLA (h)")
    Was any P1 left unanswered for over 15 minutes? => any(where(column("1st resp (min)"), "P1") > q("15"))
    how many users were hit by INC2045 => none
    Number of Farah's tickets that were reopened => none
    MTTR for printer tickets in December => none
    who logged INC2050 with us => none
    how many came in by phone => none
- owner: Lac-Perdrix Cold Storage
  implied: [Total labour, Total facility, Total equipment, Total operating cost, Variance]
  table: |
    Lac-Perdrix Cold Storage
    Warehouse operating cost, six months to June 30, 2025 (CAD)

    Account|Budget|Actual|Variance|Prior year
    Labour
    Pickers and loaders|612,000|634,500|22,500|588,200
    Supervisors|148,000|145,300|-2,700|141,900
    Agency staff|54,000|91,800|37,800|62,400
    Overtime|38,000|52,600|14,600|44,100
    Total labour|852,000|924,200|72,200|836,600
    Facility
    Rent|330,000|330,000|0|318,000
    Electricity|214,000|241,700|27,700|205,600
    Refrigerant|19,000|12,400|-6,600|21,300
    Repairs|46,000|39,900|-6,100|51,200
    Total facility|609,000|624,000|15,000|596,100
    Equipment
    Forklift leases|87,000|88,200|1,200|79,500
    Batteries and chargers|14,500|17,100|2,600|12,800
    Repairs|22,000|28,700|6,700|19,400
    Total equipment|123,500|134,000|10,500|111,700
    Total operating cost|1,584,500|1,682,200|97,700|1,544,400
  labels: |
    Budget => Plan|Budgeted|Target ; Next year|Industry norm
    Actual => Spent|Incurred|Actuals|Outturn ; Committed|Reforecast
    Variance => Over/(under)|Difference|Gap to plan
    Prior year => Last year|PY|Year ago ; Sister site
    Pickers and loaders => Warehouse operatives|Floor crew|Order selectors and dock hands|Material handlers ; Truck drivers|Office clerks|Security guards
    Supervisors => Team leads|Foremen|Shift managers|Lead hands ; Mechanics|Quality inspectors
    Agency staff => Temps|Temporary labour|Contract workers|Casual hire ; Staff training|Benefits|Recruitment
    Overtime => OT|Extra hours|Time and a half|Overtime premium ; Vacation pay|Bonuses|Workers' comp
    Total labour => Total staff cost|Total payroll|All people costs
    Rent => Building lease|Premises lease|Base rent|Warehouse rental ; Property tax|Building insurance|Snow clearing
    Electricity => Hydro|Power|Electric bill ; Water|Natural gas|Waste removal
    Refrigerant => Coolant gas|Ammonia|Freon top-ups|Refrigeration gas ; Pest control|Sanitation|Dry ice
    Repairs => Maintenance|Building upkeep|R&M ; Alarm monitoring|Permits|Landscaping
    Total facility => Total premises|Total building costs|All occupancy
    Forklift leases => Lift truck rental|MHE hire|Leased forklifts ; Scanner leases|Racking|Forklift training
    Batteries and chargers => Motive power|Battery packs and charging|Charging equipment ; Tires and wheels|Pallets|Radios
    Total operating cost => Total opex|Total running costs|All warehouse expenses
  questions: |
    what did temps run us => cell("Agency staff", "Actual")
    + vs plan? => cell("Agency staff", "Variance"), cell("Agency staff", "Actual") - cell("Agency staff", "Budget")
    hydro bill last year => cell("Electricity", "Prior year")
    How much was set aside for equipment repairs? => cell("Equipment > Repairs", "Budget")
    building repairs actual => cell("Facility > Repairs", "Actual")
    OT is what percent over budget => (cell("Overtime", "Actual") - cell("Overtime", "Budget")) / cell("Overtime", "Budget") ; percent
    How much has the cost of leasing forklifts risen since last year? => cell("Forklift leases", "Actual") - cell("Forklift leases", "Prior year")
    underspend on refrigerant => cell("Refrigerant", "Budget") - cell("Refrigerant", "Actual")
    labour share of what we actually spent => cell("Total labour", "Actual") / cell("Total operating cost", "Actual") ; percent
    + and a year ago => cell("Total labour", "Prior year") / cell("Total operating cost", "Prior year") ; percent
    + move in points => answer(2) - answer(1) ; percent
    how much of the facility budget have we burned, % => cell("Total facility", "Actual") / cell("Total facility", "Budget") ; percent
    What did it cost to run the warehouse in total? => cell("Total operating cost", "Actual")
    both repair lines together, actuals => cell("Facility > Repairs", "Actual") + cell("Equipment > Repairs", "Actual")
    budget for agency plus overtime => cell("Agency staff", "Budget") + cell("Overtime", "Budget")
    rent and power combined last yr => cell("Rent", "Prior year") + cell("Electricity", "Prior year")
    which single line is furthest over budget in dollars => argmax(column("Variance"))
    Did the facility as a whole stay under $620,000? => cell("Total facility", "Actual") < q("$620,000")
    our three biggest cost lines, actuals => items(top(column("Actual"), q("three")))
    Power rates rise 8%, what's total operating cost then? => cell("Total operating cost", "Actual") + cell("Electricity", "Actual") * q("8%")
    union wants 3.5% for pickers and loaders - extra cost on actuals => cell("Pickers and loaders", "Actual") * q("3.5%")
    labour total with no agency at all => cell("Total labour", "Actual") - cell("Agency staff", "Actual")
    If rent had been $355,000, what would the facility total have been? => cell("Total facility", "Actual") - cell("Rent", "Actual") + q("$355,000")
    we moved 96,000 pallets. actual cost per pallet? => cell("Total operating cost", "Actual") / q("96,000")
    supervisors within budget? => cell("Supervisors", "Actual") <= cell("Supervisors", "Budget")
    Are we spending more on batteries than last year? => cell("Batteries and chargers", "Actual") > cell("Batteries and chargers", "Prior year")
    how many overtime hours did we work => none
    electricity for March alone => none
    What was the budget for snow clearing? => none
    kWh consumed last year => none
    how many forklifts are on lease => none
- owner: Vanterpool Pump Works
  implied: [Line value]
  table: |
    PO #|Ordered|Received|Supplier|Commodity|Qty|Unit $|Line value|Days late
    45010|Jan 7, 2025|Jan 29, 2025|Erie Foundry|Castings|120|84.50|10,140.00|0
    45011|Jan 10, 2025|Feb 12, 2025|Nakoma Seal|Seals|800|6.20|4,960.00|9
    45012|Jan 16, 2025|Feb 3, 2025|Tri-Lakes Electric|Motors|30|412.00|12,360.00|0
    45013|Jan 24, 2025|Feb 7, 2025|Corbin Industrial|Bearings|450|14.75|6,637.50|2
    45014|Jan 30, 2025|Mar 14, 2025|Erie Foundry|Castings|200|79.00|15,800.00|15
    45015|Feb 4, 2025|Feb 18, 2025|Corbin Industrial|Seals|600|6.85|4,110.00|0
    45016|Feb 11, 2025|Mar 20, 2025|Tri-Lakes Electric|Motors|45|398.00|17,910.00|7
    45017|Feb 19, 2025|Mar 6, 2025|Nakoma Seal|Seals|1000|5.90|5,900.00|0
    45018|Feb 25, 2025|Mar 27, 2025|Paxton Metals|Castings|90|91.25|8,212.50|3
    45019|Mar 3, 2025|Mar 17, 2025|Corbin Industrial|Bearings|300|15.40|4,620.00|0
    45020|Mar 12, 2025|May 2, 2025|Erie Foundry|Castings|160|82.00|13,120.00|23
    45021|Mar 18, 2025|Apr 10, 2025|Tri-Lakes Electric|Motors|20|436.00|8,720.00|0
    45022|Mar 26, 2025|Apr 21, 2025|Nakoma Seal|Seals|500|6.45|3,225.00|5
    45023|Apr 1, 2025|Apr 28, 2025|Paxton Metals|Castings|140|88.00|12,320.00|0
    45024|Apr 8, 2025|Apr 23, 2025|Corbin Industrial|Bearings|520|13.90|7,228.00|1
    45025|Apr 15, 2025|May 27, 2025|Tri-Lakes Electric|Motors|60|385.00|23,100.00|12
    45026|Apr 22, 2025|May 9, 2025|Paxton Metals|Bearings|250|16.10|4,025.00|0
    45027|Apr 29, 2025|Jun 4, 2025|Erie Foundry|Castings|110|86.75|9,542.50|8
    45028|May 6, 2025|May 22, 2025|Nakoma Seal|Seals|900|6.05|5,445.00|0
    45029|May 14, 2025|Jun 2, 2025|Corbin Industrial|Motors|15|455.00|6,825.00|4
    45030|May 23, 2025|Jun 18, 2025|Paxton Metals|Castings|75|93.50|7,012.50|0
  labels: |
    PO # => Order no.|Purchase order|Order ref
    Received => Delivered|Arrival date|Date in
    Supplier => Vendor|Bought from|Source
    Commodity => Part family|Category|Material group ; Ship mode|Buyer
    Qty => Pieces|Units ordered|Quantity|No. of units ; Rejects|Back-ordered|Weight (lb)
    Unit $ => Price each $|Piece price $|Cost per unit $|$ ea. ; Freight $|Duty $|Unit lb
    Line value => Extended price|Order amount|PO value|Ext. cost
    Days late => Delay (days)|Days overdue|Slip (days)|Days behind promise ; Days to pay|Days in inspection
    Castings => Cast parts|Foundry items|Cast housings ; Fasteners|Forgings
    Seals => Gaskets and O-rings|Sealing parts|Mechanical seals ; Valves|Paint
    Motors => Electric motors|Drive units|Pump drives ; Cables|Gauges
    Bearings => Ball and roller bearings|Brgs|Rolling elements ; Shafts|Couplings|Springs
  questions: |
    how late was PO 45020 => cell("45020", "Days late")
    what did we pay apiece on 45016 => cell("45016", "Unit $")
    When did order 45025 come in? => cell("45025", "Received")
    vendor on 45026 => cell("45026", "Supplier")
    how much cheaper per motor was 45025 than 45021 => cell("45021", "Unit $") - cell("45025", "Unit $")
    % change in what we ordered by value, March to April => (sum(where(column("Line value"), q("April"))) - sum(where(column("Line value"), q("March")))) / sum(where(column("Line value"), q("March"))) ; percent
    Erie's slice of total spend => sum(where(column("Line value"), "Erie Foundry")) / sum(column("Line value")) ; percent
    weighted average price per seal => sum(where(column("Line value"), "Seals")) / sum(where(column("Qty"), "Seals"))
    What is the average value of a purchase order? => mean(column("Line value"))
    cheapest we've ever bought a casting => min(where(column("Unit $"), "Castings"))
    + from who => cells("Supplier", bottom(where(column("Unit $"), "Castings"), 1))
    How many motors did we buy? => sum(where(column("Qty"), "Motors"))
    + ordered in Q1 only => sum(where(column("Qty"), "Motors", q("Q1")))
    POs more than 7 days late, count => count(where(rows(), column("Days late") > q("7")))
    + what are they worth => sum(where(column("Line value"), column("Days late") > q("7")))
    Corbin spend other than bearings => sum(where(column("Line value"), "Corbin Industrial", not "Bearings"))
    how many suppliers do we use for castings => distinct(where(rows(), "Castings"), "Supplier")
    who's the tardiest supplier on average => argmax(mean_by(column("Days late"), "Supplier"))
    top 2 commodities by dollars => items(top(sum_by(column("Line value"), "Commodity"), q("2")))
    Which PO was the largest by value? => cells("PO #", top(column("Line value"), 1))
    A 25% tariff lands on motors. How much extra is that on what we bought? => sum(where(column("Line value"), "Motors")) * q("25%")
    reorder 350 at the 45013 price, cost? => cell("45013", "Unit $") * q("350")
    Paxton spend net of a 2% early-pay discount => sum(where(column("Line value"), "Paxton Metals")) * (1 - q("2%"))
    charge Erie $120 per day late - total => sum(where(column("Days late"), "Erie Foundry")) * q("$120")
    Has Paxton ever been late? => any(where(column("Days late"), "Paxton Metals") > 0)
    do we spend more with Tri-Lakes than Erie => sum(where(column("Line value"), "Tri-Lakes Electric")) > sum(where(column("Line value"), "Erie Foundry"))
    how many castings were rejected on 45014 => none
    shipping weight of 45025 => none
    Which buyer placed 45018? => none
    spend on impellers => none
    how much do we still owe Nakoma => none
- owner: Nordkapp Ferry Engineering
  table: |
    Engine stores - stock position
    Part no.|Description|Group|Store|On hand|Min|Lead (wks)|Kg each|NOK each
    FP-110|Fuel injector|Engine|Bodø|14|8|6|4.2|9,800
    FP-114|Piston ring set|Engine|Bodø|5|6|10|2.8|6,450
    FP-121|Cylinder liner|Engine|Harstad|2|2|18|186|74,000
    FP-127|Exhaust valve|Engine|Harstad|9|12|8|7.5|11,200
    FP-133|Turbo cartridge|Engine|Bodø|1|2|22|94|168,000
    FL-202|Lube oil filter|Filters|Bodø|88|40|2|1.6|540
    FL-205|Air intake mat|Filters|Narvik|26|30|3|0.9|310
    FL-209|Water separator|Filters|Harstad|35|20|2|1.1|690
    FL-214|Hydraulic strainer|Filters|Narvik|17|10|4|0.7|820
    PU-301|Bilge pump|Pumps|Narvik|3|2|7|38|21,500
    PU-304|Seawater impeller|Pumps|Bodø|7|10|5|3.4|3,950
    PU-308|Mechanical seal|Pumps|Harstad|12|8|4|0.5|2,780
    PU-312|Ballast actuator|Pumps|Narvik|0|1|14|27|33,600
    EL-401|Starter motor|Electrical|Bodø|4|2|9|31|18,900
    EL-406|Navigation lamp|Electrical|Narvik|42|24|1|0.3|460
    EL-410|Pressure sensor|Electrical|Harstad|11|15|5|0.2|1,870
    EL-417|Shore power plug|Electrical|Bodø|6|4|6|5.8|7,300
    DK-502|Mooring line|Deck|Harstad|8|6|3|62|12,400
    DK-507|Ramp hinge pin|Deck|Narvik|3|4|12|44|15,700
    DK-511|Fender pad|Deck|Bodø|20|12|4|23|2,950
    DK-516|Zinc anode|Deck|Narvik|64|50|2|9.5|1,120
    DK-520|Winch brake band|Deck|Harstad|2|3|11|13|8,600
  labels: |
    Description => Item|Part name|Article
    Store => Location|Warehouse|Depot|Held at ; Vessel|Maker's town
    On hand => In stock|Qty o/h|Balance|Units held ; On order|Reserved
    Min => Reorder point|Minimum stock|Safety level|ROP ; Max|Pack size|Annual usage
    Lead (wks) => Delivery time (wks)|Weeks to supply|Resupply (wks) ; Shelf life (wks)|Service interval (wks)
    Kg each => Unit weight (kg)|Mass per piece (kg)|Item kg ; Litres each|Length (mm)
    NOK each => Unit cost (NOK)|Price per piece (NOK)|Item price NOK ; Freight NOK|Core deposit NOK
    Fuel injector => Injection nozzle|Diesel injector|Injector assy ; Fuel pump|Camshaft
    Exhaust valve => Outlet valve|Exh. valve|Exhaust valve spindle ; Inlet valve|Exhaust bellows|Connecting rod
    Turbo cartridge => Turbocharger core|CHRA|T/C cartridge ; Intercooler|Governor
    Lube oil filter => LO filter|Engine oil element|Lubricating oil cartridge ; Fuel filter|Lube oil cooler
    Bilge pump => Dewatering pump|Bilge water pump|Hull drainage pump ; Fire pump|Bilge alarm
    Seawater impeller => Raw water impeller|SW pump rotor|Salt water impeller ; Seawater valve|Propeller blade
    Mechanical seal => Shaft seal|Face seal|Mech seal ; Thrust bearing|Flexible coupling
    Ballast actuator => Ballast valve drive|Trim tank valve operator|Ballast valve actuator ; Rudder actuator|Ballast gauge
    Mooring line => Hawser|Dock rope|Berthing rope ; Anchor chain|Mooring cleat|Lifebuoy
    Ramp hinge pin => Car ramp pivot|Ramp axle bolt|Loading door hinge pin ; Ramp cylinder|Shackle
    Fender pad => Berthing bumper|Rubbing pad|Fender panel ; Deck mat|Hatch gasket
    Zinc anode => Sacrificial anode|Hull zinc|Cathodic protection block ; Zinc primer|Earthing strap
    Engine => Main engine|Propulsion|Diesel parts ; Galley|Lifesaving
    Filters => Filtration|Strainers and elements|Filter elements ; Hoses|Tools
    Electrical => Electrics|Elec.|Electro ; HVAC|Plumbing
    Deck => Deck gear|Topside|Deck equipment ; Cabin|Steering
  questions: |
    How long does a turbo cartridge take to arrive? => cell("Turbo cartridge", "Lead (wks)")
    + price? => cell("Turbo cartridge", "NOK each")
    how heavy is FP-121 => cell("FP-121", "Kg each")
    what is DK-507 => cell("DK-507", "Description")
    where do we keep the bilge pumps => cell("Bilge pump", "Store")
    anodes left => cell("Zinc anode", "On hand")
    how many exhaust valves short of minimum are we => cell("Exhaust valve", "Min") - cell("Exhaust valve", "On hand")
    How much dearer is the ballast actuator than the bilge pump? => cell("Ballast actuator", "NOK each") - cell("Bilge pump", "NOK each")
    money tied up in injectors => cell("Fuel injector", "On hand") * cell("Fuel injector", "NOK each")
    kroner per kilo for mooring line => cell("Mooring line", "NOK each") / cell("Mooring line", "Kg each")
    What is the whole inventory worth? => sum(column("On hand") * column("NOK each"))
    typical wait for parts, median => median(column("Lead (wks)"))
    which parts are below min => cells("Description", column("On hand") < column("Min"))
    + how many of them sit in Narvik => count(where(rows(), column("On hand") < column("Min"), "Narvik"))
    filters on the shelf, all kinds => sum(where(column("On hand"), "Filters"))
    average lead time on engine parts => mean(where(column("Lead (wks)"), "Engine"))
    + deck? => mean(where(column("Lead (wks)"), "Deck"))
    + how many weeks apart is that => answer(2) - answer(1)
    Number of Harstad lines heavier than 10 kg => count(where(rows(), "Harstad", column("Kg each") > q("10")))
    cheapest electrical part => cells("Description", bottom(where(column("NOK each"), "Electrical"), 1))
    Which store holds the most pieces? => argmax(sum_by(column("On hand"), "Store"))
    4 longest lead items => items(top(sum_by(column("Lead (wks)"), "Description"), q("4")))
    what would 16 fender pads weigh => cell("Fender pad", "Kg each") * q("16")
    EL-401 with 25% MVA on top => cell("EL-401", "NOK each") * (1 + q("25%"))
    The dry dock takes 30 lube oil filters. How many remain? => cell("Lube oil filter", "On hand") - q("30")
    six impellers at 10% off => cell("Seawater impeller", "NOK each") * q("six") * (1 - q("10%"))
    are we under minimum on mechanical seals => cell("Mechanical seal", "On hand") < cell("Mechanical seal", "Min")
    could a new hinge pin be here within 8 weeks => cell("Ramp hinge pin", "Lead (wks)") <= q("8")
    how many injectors did we use last year => none
    Who supplies the starter motor? => none
    how many metres long is the mooring line => none
    propeller blades in stock => none
    piston ring sets on order => none
- owner: Azulejos Monteclaro
  implied: [Total, Total 2024]
  table: |
    Kiln output, m² of first-grade tile
    Month|Kiln 1|Kiln 2|Kiln 3|Total|Target
    Jan-24|41200|36800|22400|100400|105000
    Feb-24|43900|38100|24700|106700|105000
    Mar-24|46500|40300|26100|112900|110000
    Apr-24|44800|29400|27300|101500|110000
    May-24|47700|41600|28000|117300|115000
    Jun-24|48300|42200|25600|116100|115000
    Jul-24|45100|39700|28900|113700|115000
    Aug-24|21600|18500|12300|52400|55000
    Sep-24|46900|43400|29500|119800|115000
    Oct-24|49400|44100|30800|124300|120000
    Nov-24|38200|42800|31600|112600|120000
    Dec-24|35700|33900|23200|92800|90000
    Total 2024|509300|450800|310400|1270500|1275000
  labels: |
    Kiln 1 => Furnace 1|Horno 1|K1|No. 1 kiln ; Kiln 4|Dryer 1
    Kiln 2 => Furnace 2|Horno 2|K2|No. 2 kiln ; Kiln 5|Press 2
    Kiln 3 => Furnace 3|Horno 3|K3|No. 3 kiln ; Kiln 6|Glazing line
    Total => All kilns|Plant total|Total fired
    Target => Plan|Goal|Budgeted output|Quota ; Seconds|Shipped|Last year
  questions: |
    what came out of kiln 2 in April => cell("Apr-24", "Kiln 2")
    What were we aiming for in October? => cell("Oct-24", "Target")
    whole plant, shutdown month August => cell("Aug-24", "Total")
    kiln 3 for the year => cell("Total 2024", "Kiln 3"), sum(column("Kiln 3"))
    how far short of plan was November => cell("Nov-24", "Target") - cell("Nov-24", "Total")
    Kiln 1 fell by what percent from Oct to Nov => (cell("Oct-24", "Kiln 1") - cell("Nov-24", "Kiln 1")) / cell("Oct-24", "Kiln 1") ; percent
    K3 in May against the month before, in m² => cell("May-24", "Kiln 3") - cell("Apr-24", "Kiln 3")
    September attainment => cell("Sep-24", "Total") / cell("Sep-24", "Target") ; percent
    + full year? => cell("Total 2024", "Total") / cell("Total 2024", "Target") ; percent
    What proportion of the year's output came from Kiln 1? => cell("Total 2024", "Kiln 1") / cell("Total 2024", "Total") ; percent
    kiln 2 first half => sum(where(column("Kiln 2"), q("first half")))
    + second half => sum(where(column("Kiln 2"), q("second half")))
    + add them => answer(1) + answer(2)
    plant output YTD at end of May => sum(where(column("Total"), until(q("May"))))
    kiln 1 monthly average over the last 4 months => mean(last(column("Kiln 1"), q("4")))
    kilns 2 and 3 together in July => cell("Jul-24", "Kiln 2") + cell("Jul-24", "Kiln 3")
    In how many months did we beat the target? => count(column("Total") > column("Target"))
    months we missed => labels(column("Total") < column("Target"))
    kiln 3's best month => argmax(column("Kiln 3"))
    + how much was that => max(column("Kiln 3"))
    weakest month for the plant overall => argmin(column("Total"))
    compound monthly growth for kiln 3, Jan to May => cagr(cell("Jan-24", "Kiln 3"), cell("May-24", "Kiln 3")) ; percent
    Value June's total at €8.40 a square metre. => cell("Jun-24", "Total") * q("€8.40")
    had kiln 2 done 41000 in April what would the plant have made that month => cell("Apr-24", "Total") - cell("Apr-24", "Kiln 2") + q("41000")
    next year's target is this year's plus 6%: => cell("Total 2024", "Target") * (1 + q("6%"))
    new burners give kiln 1 4% more. additional m² over a year? => cell("Total 2024", "Kiln 1") * q("4%")
    did July make target => cell("Jul-24", "Total") >= cell("Jul-24", "Target")
    Did Kiln 2 ever exceed 45000 in a month? => any(column("Kiln 2") > q("45000"))
    gas burned by kiln 1 in March => none
    second-grade tile in October => none
    kiln 4 in June => none
    What was the plant total in December 2023? => none
- owner: Deccan Agro Implements
  table: |
    RFQ 25/118 - bids received
    Bid|Vendor|Item|Origin|Rate (₹/pc)|MOQ|Delivery days|Credit days|Tech score
    B-01|Shreyas Forge|Tiller blade|Domestic|186|2000|21|45|82
    B-02|Kaveri Metal|Tiller blade|Domestic|174|5000|30|30|76
    B-03|Jinhe Machinery|Tiller blade|Import|149|10000|62|0|71
    B-04|Malwa Auto Parts|Tiller blade|Domestic|192|1000|14|60|88
    B-05|Lotus Viet|Tiller blade|Import|158|8000|48|15|79
    B-06|Shreyas Forge|Gear shaft|Domestic|940|300|28|45|85
    B-07|Kaveri Metal|Gear shaft|Domestic|885|500|35|30|73
    B-08|Jinhe Machinery|Gear shaft|Import|762|1500|70|0|80
    B-09|Malwa Auto Parts|Gear shaft|Domestic|1015|200|18|60|91
    B-10|Shreyas Forge|Disc hub|Domestic|610|400|25|45|78
    B-11|Kaveri Metal|Disc hub|Domestic|575|600|32|30|81
    B-12|Lotus Viet|Disc hub|Import|498|2000|55|15|68
    B-13|Jinhe Machinery|Disc hub|Import|472|2500|66|0|74
    B-14|Malwa Auto Parts|Hitch pin|Domestic|64|3000|10|60|86
    B-15|Kaveri Metal|Hitch pin|Domestic|58|5000|20|30|77
    B-16|Lotus Viet|Hitch pin|Import|47|15000|45|15|83
    B-17|Shreyas Forge|Hitch pin|Domestic|61|4000|16|45|80
    B-18|Shreyas Forge|Spring tine|Domestic|328|800|24|45|84
    B-19|Jinhe Machinery|Spring tine|Import|255|4000|58|0|65
    B-20|Malwa Auto Parts|Spring tine|Domestic|342|500|15|60|89
    B-21|Lotus Viet|Spring tine|Import|279|3000|50|15|75
  labels: |
    Bid => Offer no.|Tender ref|Quotation
    Vendor => Supplier|Bidder|Tenderer|Party
    Item => Part|Component|Product
    Rate (₹/pc) => Unit price (₹/pc)|Quoted price (₹/pc)|Cost each (₹) ; Freight (₹/pc)|GST (₹/pc)|Packing (₹/pc)
    MOQ => Minimum order|Min lot size|Smallest batch|Min qty ; Monthly capacity|Free samples|Pcs per crate
    Delivery days => Lead time (days)|Days to supply|Turnaround days ; Validity days|Warranty days
    Credit days => Payment terms (days)|Days to pay|Net days|Credit period ; Tooling days|Offer valid (days)
    Tech score => Technical rating|Engineering marks|Technical evaluation ; Commercial score|ESG rating|Years in business
    Tiller blade => Rotavator blade|Rotary hoe knife|Tiller knife ; Plough share|Tiller cover
    Gear shaft => Transmission shaft|Pinion spindle|Gearbox shaft ; Gear lever|Sprocket
    Disc hub => Harrow hub|Disc bearing housing|Hub for disc ; Disc scraper|Wheel rim
    Hitch pin => Drawbar pin|Linkage pin|Tow pin ; Hitch frame|U-bolt
    Spring tine => Cultivator tine|S-tine|Flexible prong ; Leaf spring|Seed tube
    Domestic => Local|Indigenous|Made in India
    Import => Overseas|Foreign|Imported
  questions: |
    how soon can B-08 deliver => cell("B-08", "Delivery days")
    smallest order Kaveri will take on gear shafts => sum(where(column("MOQ"), "Kaveri Metal", "Gear shaft"))
    How long do we get to pay under bid B-14? => cell("B-14", "Credit days")
    what did engineering mark B-12 => cell("B-12", "Tech score")
    B-03 undercuts B-01 by what % => (cell("B-01", "Rate (₹/pc)") - cell("B-03", "Rate (₹/pc)")) / cell("B-01", "Rate (₹/pc)") ; percent
    spread between dearest and cheapest disc hub quote => max(where(column("Rate (₹/pc)"), "Disc hub")) - min(where(column("Rate (₹/pc)"), "Disc hub"))
    On average, how many more days do imports take than domestic bids? => mean(where(column("Delivery days"), "Import")) - mean(where(column("Delivery days"), "Domestic"))
    minimum order value on B-11 => cell("B-11", "Rate (₹/pc)") * cell("B-11", "MOQ")
    what percent of bids are imports => count(where(rows(), "Import")) / count(rows()) ; percent
    How many vendors took part? => distinct(rows(), "Vendor")
    mean quote for tiller blades => mean(where(column("Rate (₹/pc)"), "Tiller blade"))
    + domestic only => mean(where(column("Rate (₹/pc)"), "Tiller blade", "Domestic"))
    no. of bids scoring at least 80 with delivery under 25 days => count(where(rows(), column("Tech score") >= q("80"), column("Delivery days") < q("25")))
    bids that fail the 70 mark technical cutoff => cells("Bid", column("Tech score") < q("70"))
    who is cheapest on spring tine => cells("Vendor", bottom(where(column("Rate (₹/pc)"), "Spring tine"), 1))
    + at what rate => min(where(column("Rate (₹/pc)"), "Spring tine"))
    + and for hitch pins => min(where(column("Rate (₹/pc)"), "Hitch pin"))
    fastest vendor for gear shaft => cells("Vendor", bottom(where(column("Delivery days"), "Gear shaft"), 1))
    Show the average technical score for each vendor. => items(mean_by(column("Tech score"), "Vendor"))
    which item drew the most bids => argmax(count_by(rows(), "Item"))
    B-06 rate incl 18% GST => cell("B-06", "Rate (₹/pc)") * (1 + q("18%"))
    Kindly cost 12,000 pcs against B-05. => cell("B-05", "Rate (₹/pc)") * q("12,000")
    saving on 6000 pcs going with B-02 instead of B-04 => (cell("B-04", "Rate (₹/pc)") - cell("B-02", "Rate (₹/pc)")) * q("6000")
    port congestion adds 12 days to B-13, so delivery in? => cell("B-13", "Delivery days") + q("12")
    Is B-17 cheaper than B-14? => cell("B-17", "Rate (₹/pc)") < cell("B-14", "Rate (₹/pc)")
    any import landing inside 40 days? => any(where(column("Delivery days"), "Import") < q("40"))
    warranty months offered on B-09 => none
    how heavy is the disc hub in B-10 => none
    What did we pay for tiller blades last year? => none
    lowest quote for PTO yoke => none
    tooling charge from Jinhe => none
