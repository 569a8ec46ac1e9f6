- owner: Withern Brewery, canning line
  implied: ["Total stoppages"]
  table: |
    Hours|Jul 2024|Aug 2024|Sep 2024|Oct 2024|Nov 2024|Dec 2024|Jan 2025|Feb 2025
    Scheduled time|352|336|320|368|336|304|288|272
    Breakdowns|28|35|22|31|44|26|18|15
    Changeovers|24|26|21|27|30|32|17|16
    Cleaning|30|29|28|32|30|27|25|24
    Waiting for beer|9|14|6|8|12|17|4|3
    Meal breaks|22|21|20|23|21|19|18|17
    Total stoppages|113|125|97|121|137|121|82|75
    Cans filled (no.)|2,620,000|2,290,000|2,480,000|2,740,000|2,130,000|2,010,000|2,310,000|2,240,000
    Low fills (no.)|18,300|20,600|14,900|19,200|23,400|16,100|11,500|10,100
  labels: |
    Scheduled time => Manned hours|Planned hours|Crewed time ; Overtime|Calendar time
    Breakdowns => Machine faults|Equipment failures|Unplanned repairs ; Planned servicing|Power cuts
    Changeovers => Product swaps|Size changes|Setups ; Trials|Shift handovers
    Cleaning => CIP|Washdown|Sanitising ; Training|Audits
    Waiting for beer => No product|Starved by cellar|Beer not ready ; Waiting for cans|Waiting for forklift
    Meal breaks => Lunch stops|Crew breaks|Rest breaks ; Team meetings|Fire drills
    Total stoppages => Downtime|All lost time|Line stopped
    Cans filled (no.) => Can output|Units canned|Filler count ; Kegs filled|Hectolitres packed
    Low fills (no.) => Underfills|Short fills|Light cans ; Seam faults|Dented cans
  questions: |
    cip hrs oct => cell("Cleaning", "Oct 2024")
    training hrs oct => none
    availability in nov, running time over scheduled => (cell("Scheduled time", "Nov 2024") - cell("Total stoppages", "Nov 2024")) / cell("Scheduled time", "Nov 2024") ; percent
    + feb? => (cell("Scheduled time", "Feb 2025") - cell("Total stoppages", "Feb 2025")) / cell("Scheduled time", "Feb 2025") ; percent
    how long were we starved by the cellar in dec => cell("Waiting for beer", "Dec 2024")
    how long were we waiting on empty cans in dec => none
    smed takes 25% off changeovers every month, hrs saved in all => sum(row("Changeovers")) * q("25%")
    breakdown hrs nov 2024 to jan 2025 => sum(where(row("Breakdowns"), between(q("nov 2024"), q("jan 2025"))))
    underfills in aug => cell("Low fills (no.)", "Aug 2024")
    + as a % of output => cell("Low fills (no.)", "Aug 2024") / cell("Cans filled (no.)", "Aug 2024") ; percent
    seam rejects in aug => none
    cans per running hr in sep => cell("Cans filled (no.)", "Sep 2024") / (cell("Scheduled time", "Sep 2024") - cell("Total stoppages", "Sep 2024"))
    worst month for downtime => argmax(row("Total stoppages"))
    nov downtime if faults had been 20 hrs => cell("Total stoppages", "Nov 2024") - cell("Breakdowns", "Nov 2024") + q("20")
    how many hrs was the line crewed in jan => cell("Scheduled time", "Jan 2025")
    output last three months => sum(last(row("Cans filled (no.)"), q("three")))
    output may 2024 => none
    lost time % in jul not counting lunch stops => (cell("Total stoppages", "Jul 2024") - cell("Meal breaks", "Jul 2024")) / cell("Scheduled time", "Jul 2024") ; percent
    did swaps cost more time than faults in dec => cell("Changeovers", "Dec 2024") > cell("Breakdowns", "Dec 2024")
    run thru breaks and whats oct downtime => cell("Total stoppages", "Oct 2024") - cell("Meal breaks", "Oct 2024")
    number of changeovers in sep => none
    time lost swapping products in sep => cell("Changeovers", "Sep 2024")
    breakdown share of all stoppages over the period => sum(row("Breakdowns")) / sum(row("Total stoppages")) ; percent
    how many fewer hrs down in jan than dec => cell("Total stoppages", "Dec 2024") - cell("Total stoppages", "Jan 2025")
    cans so far in 2025 => sum(where(row("Cans filled (no.)"), q("2025")))
    + how many slabs of 24 is that => answer(1) / q("24")
    kegs so far in 2025 => none
    feb stoppages with 6 more hrs washdown => cell("Total stoppages", "Feb 2025") + q("6")
    good cans jul, net of the light ones => cell("Cans filled (no.)", "Jul 2024") - cell("Low fills (no.)", "Jul 2024")
    avg monthly equipment failure time => mean(row("Breakdowns"))
    months with more than 120 hrs stopped, how many => count(row("Total stoppages") > q("120"))
- owner: Stanhope Ridge Quarry, weighbridge
  table: |
    Ticket|Date|Customer|Product|Gross t|Tare t|Price per t|Haulage
    W7710|27/03/2025|Keld Civils|Sub-base|31.8|12.4|14.50|Delivered
    W7711|27/03/2025|Norcott Homes|Sharp sand|25.6|10.9|21.00|Collected
    W7712|28/03/2025|County Roads|Chippings|43.7|15.2|32.00|Delivered
    W7713|31/03/2025|Keld Civils|Sub-base|32.3|12.6|14.50|Delivered
    W7714|31/03/2025|Norcott Homes|Gabion stone|17.9|8.1|38.00|Collected
    W7715|01/04/2025|County Roads|Sub-base|44.2|15.0|13.75|Delivered
    W7716|02/04/2025|Keld Civils|Sharp sand|30.9|12.4|20.25|Collected
    W7717|02/04/2025|County Roads|Chippings|42.5|15.3|32.00|Delivered
    W7718|03/04/2025|Norcott Homes|Sub-base|26.0|11.0|15.50|Delivered
    W7719|04/04/2025|Keld Civils|Gabion stone|31.2|12.5|36.50|Collected
  labels: |
    Ticket => Docket|Weigh note|Ticket no
    Date => Weighed on|Day|Ticket date ; Invoice date|Order date
    Customer => Account|Client|Sold to ; Driver|Site address
    Product => Material|Aggregate|Grade ; Quarry face|Vehicle reg
    Gross t => Laden weight|Weight out|Loaded tonnes ; Axle load|Plated weight
    Tare t => Empty weight|Unladen weight|Weight in ; Moisture|Ordered tonnes
    Price per t => Tonne rate|Selling rate|Rate per tonne ; Levy per t|Haulage per t
    Haulage => Transport terms|Supply basis|Delivery method ; Payment method|Zone
    Sub-base => Type 1|Road base|Hardcore ; Topsoil|Rail ballast
    Sharp sand => Grit sand|Concreting sand|Coarse sand ; Rock salt|Lime dust
    Gabion stone => Basket stone|Gabion fill|Cage rock ; Armour stone|Walling stone
    Collected => Ex works|Customer pickup|Own transport ; Returned|By rail
  questions: |
    net wt on W7712 => cell("W7712", "Gross t") - cell("W7712", "Tare t")
    + whats that worth => answer(1) * cell("W7712", "Price per t")
    what did W7716 weigh empty => cell("W7716", "Tare t")
    front axle wt on W7716 => none
    net tonnes of type 1 out => sum(where(column("Gross t"), "Sub-base")) - sum(where(column("Tare t"), "Sub-base"))
    net tonnes of topsoil out => none
    how many ex works loads => count(where(rows(), "Collected"))
    avg rate keld are on => mean(where(column("Price per t"), "Keld Civils"))
    avg levy keld are on => none
    payload as % of gross, all tickets => (sum(column("Gross t")) - sum(column("Tare t"))) / sum(column("Gross t")) ; percent
    W7714 value if the rate goes up 5% => (cell("W7714", "Gross t") - cell("W7714", "Tare t")) * cell("W7714", "Price per t") * (1 + q("5%"))
    loads in april => count(where(rows(), q("april")))
    loads in feb => none
    who runs the heaviest wagons empty on avg => argmax(mean_by(column("Tare t"), "Customer"))
    who collected the load on W7719 => cell("W7719", "Customer")
    reg of the wagon on W7719 => none
    total sales on net weight => sum(column("Gross t") * column("Price per t")) - sum(column("Tare t") * column("Price per t"))
    net tonnage in march => sum(where(column("Gross t"), q("march"))) - sum(where(column("Tare t"), q("march")))
    what do we get a tonne for basket stone at best => max(where(column("Price per t"), "Gabion stone"))
    avg payload per load => (sum(column("Gross t")) - sum(column("Tare t"))) / count(rows())
    net tonnes if we lost county roads => sum(where(column("Gross t"), not "County Roads")) - sum(where(column("Tare t"), not "County Roads"))
    haulage charge on W7713 => none
    how many delivered loads over 35 gross => count(where(rows(), "Delivered", column("Gross t") > q("35")))
    W7718 at 14 a tonne comes to what => (cell("W7718", "Gross t") - cell("W7718", "Tare t")) * q("14")
    customer pickups as a share of tickets => count(where(rows(), "Collected")) / count(rows()) ; percent
    laden tonnes over the bridge by month => items(sum_by(column("Gross t"), monthly("Date")))
    what was on the back of W7711 => cell("W7711", "Product")
    loads of grit sand => count(where(rows(), "Sharp sand"))
- owner: Lenmoor Fasteners, stores ledger
  implied: ["Closing stock", "Net stock"]
  table: |
    Inventory roll-forward 2024
    £000|Q1|Q2|Q3|Q4
    Opening stock|1,240|1,315|1,402|1,338
    Purchases|860|910|745|820
    Customer returns|22|18|25|31
    Cost of goods issued|(790)|(826)|(812)|(905)
    Write-offs|(11)|(9)|(17)|(26)
    Returns to vendor|(6)|(6)|(5)|(8)
    Closing stock|1,315|1,402|1,338|1,250
    Obsolescence provision|(85)|(92)|(104)|(98)
    Net stock|1,230|1,310|1,234|1,152
  labels: |
    Opening stock => Stock b/f|Starting inventory|Opening balance
    Purchases => Goods bought in|Supplier receipts|Buying ; Open orders|Inbound freight
    Customer returns => RMAs in|Goods back from customers|Sales returns ; Branch transfers|Consignment stock
    Cost of goods issued => COGS|Issues at cost|Cost of sales ; Sales revenue|Samples
    Write-offs => Scrapped stock|Stock written off|Disposals ; Revaluation|Insurance claims
    Returns to vendor => RTV|Sent back to suppliers|Purchase returns ; Vendor rebates|Early payment discount
    Closing stock => Stock c/f|Ending inventory|Gross stock at close
    Obsolescence provision => SLOB reserve|Dead stock allowance|E&O reserve ; Bad debt provision|Safety stock
    Net stock => Stock after provision|Carrying value|Net inventory
  questions: |
    cogs q3 => abs(cell("Cost of goods issued", "Q3")) ; thousand
    sales revenue q3 => none
    stock turns for the yr on q4 closing stock => abs(sum(row("Cost of goods issued"))) / cell("Closing stock", "Q4")
    + in days => cell("Closing stock", "Q4") / abs(sum(row("Cost of goods issued"))) * 365
    rtv in q4 => abs(cell("Returns to vendor", "Q4")) ; thousand
    vendor rebates in q4 => none
    how much did we buy in h1 => cell("Purchases", "Q1") + cell("Purchases", "Q2") ; thousand
    + h2 => cell("Purchases", "Q3") + cell("Purchases", "Q4") ; thousand
    slob reserve at end of q2 => abs(cell("Obsolescence provision", "Q2")) ; thousand
    safety stock at end of q2 => none
    q4 closing if we had bought 15% less that qtr => cell("Closing stock", "Q4") - cell("Purchases", "Q4") * q("15%") ; thousand
    provision cover as % of gross stock q3 => abs(cell("Obsolescence provision", "Q3")) / cell("Closing stock", "Q3") ; percent
    what went in the skip all year => abs(sum(row("Write-offs"))) ; thousand
    which qtr ended with most stock => argmax(row("Closing stock"))
    did we buy more than we issued in q2 => cell("Purchases", "Q2") > abs(cell("Cost of goods issued", "Q2"))
    what did customers send back in q1 => cell("Customer returns", "Q1") ; thousand
    branch transfers in q1 => none
    how much did stock come down during q4 => cell("Opening stock", "Q4") - cell("Closing stock", "Q4") ; thousand
    weeks cover at year end, net stock against the years issues => cell("Net stock", "Q4") / abs(sum(row("Cost of goods issued"))) * 52
    gmroi for the year => none
    q3 closing had there been no write offs that qtr => cell("Closing stock", "Q3") + abs(cell("Write-offs", "Q3")) ; thousand
    stock b/f at the start of the yr => cell("Opening stock", "Q1") ; thousand
    purchases net of what went back to suppliers, q2 => cell("Purchases", "Q2") - abs(cell("Returns to vendor", "Q2")) ; thousand
    avg closing stock last two qtrs => mean(last(row("Closing stock"), q("two"))) ; thousand
    q4 share of the years write offs => cell("Write-offs", "Q4") / sum(row("Write-offs")) ; percent
    suppliers 4% dearer every qtr, annual purchases? => sum(row("Purchases")) * (1 + q("4%")) ; thousand
    purchases in 2023 => none
    write offs as % of issues for the year => sum(row("Write-offs")) / sum(row("Cost of goods issued")) ; percent
    carrying value after the reserve q1 => cell("Net stock", "Q1") ; thousand
    + change to the next qtr => cell("Net stock", "Q2") - cell("Net stock", "Q1") ; thousand
- owner: Greywater Paper Mill, maintenance planning
  table: |
    WO|Logged|Asset|Trade|Est hrs|Actual hrs|Parts $|Status
    7301|01/09/2025|Pulper|Mechanical|8|11|1,420|Complete
    7302|01/22/2025|Winder|Electrical|4|3.5|260|Complete
    7303|02/05/2025|Dryer|Pipefitting|12|16|2,980|Complete
    7304|02/18/2025|Boiler|Pipefitting|20|19|4,150|Complete
    7305|03/03/2025|Winder|Mechanical|6|2|730|Deferred
    7306|03/19/2025|Pulper|Electrical|5|7|1,090|Complete
    7307|04/08/2025|Dryer|Mechanical|24|30|6,800|Complete
    7308|04/23/2025|Boiler|Electrical|3|1|180|Waiting
    7309|05/13/2025|Winder|Mechanical|10|10|1,560|Complete
    7310|05/27/2025|Dryer|Electrical|9|4|2,240|Waiting
  labels: |
    WO => Work order|Job card|Job no
    Logged => Raised on|Reported|Request date ; Closed on|Next due
    Asset => Equipment|Machine|Plant item ; Building|Fault code
    Trade => Craft|Discipline|Skill ; Contractor|Priority
    Est hrs => Planned hours|Estimate|Allowed time ; Permit hrs|Travel hrs
    Actual hrs => Wrench time|Hours booked|Time taken ; Downtime hrs|Overtime hrs
    Parts $ => Spares cost|Materials|Stores issues ; Contractor $|Crane hire $
    Status => Job state|Progress|Stage ; Criticality|Shift
    Winder => Rewinder|Reel winder|Slitter winder ; Calender|Headbox
    Boiler => Steam plant|Steam generator|Boiler house ; Turbine|Air compressor
    Electrical => Electricians|Sparkies|Elec ; Welding|Scaffolding
    Deferred => Postponed|Put back|Pushed out ; Cancelled|Reopened
    Complete => Done|Finished|Closed out ; Approved|Rejected
  questions: |
    wrench time on the dryer => sum(where(column("Actual hrs"), "Dryer"))
    production downtime on the dryer => none
    how many jobs ran over estimate => count(column("Actual hrs") > column("Est hrs"))
    + which ones => cells("WO", column("Actual hrs") > column("Est hrs"))
    spares used by the sparkies => sum(where(column("Parts $"), "Electrical"))
    spares used by the scaffolders => none
    full cost of 7307 w labor at 68/hr => cell("7307", "Actual hrs") * q("68") + cell("7307", "Parts $")
    avg repair time on finished jobs => mean(where(column("Actual hrs"), "Complete"))
    what machine is 7306 on => cell("7306", "Asset")
    fault code on 7306 => none
    parts q1 => sum(where(column("Parts $"), q("q1")))
    parts q3 => none
    if parts go up 7% whats the winder total => sum(where(column("Parts $"), "Winder")) * (1 + q("7%"))
    completion rate => count(where(rows(), "Complete")) / count(rows()) ; percent
    which craft takes longest per job on avg => argmax(mean_by(column("Actual hrs"), "Trade"))
    how many got pushed out => count(where(rows(), "Deferred"))
    how long did we allow to complete 7305 => cell("7305", "Est hrs")
    backlog hrs, estimate less booked on anything not complete => sum(where(column("Est hrs"), not "Complete")) - sum(where(column("Actual hrs"), not "Complete"))
    + in 8 hr shifts => answer(1) / q("8")
    steam plant materials => sum(where(column("Parts $"), "Boiler"))
    steam plant contractor bills => none
    total parts if 7307 goes on warranty => sum(column("Parts $")) - cell("7307", "Parts $")
    hrs booked since april => sum(where(column("Actual hrs"), since(q("april"))))
    actual to estimate ratio on completed work => sum(where(column("Actual hrs"), "Complete")) / sum(where(column("Est hrs"), "Complete"))
    7310 ends up at 13 hrs, total elec hours? => sum(where(column("Actual hrs"), "Electrical")) - cell("7310", "Actual hrs") + q("13")
    was 7304 inside its estimate => cell("7304", "Actual hrs") <= cell("7304", "Est hrs")
    month we pulled most $ from stores => argmax(sum_by(column("Parts $"), monthly("Logged")))
    jobs on the calender stack => none
    pad each pipefitting estimate by 2 hrs, their total then => sum(where(column("Est hrs"), "Pipefitting")) + q("2") * count(where(rows(), "Pipefitting"))
    spares $ per hr worked on the pulper => sum(where(column("Parts $"), "Pulper")) / sum(where(column("Actual hrs"), "Pulper"))
    when was 7303 reported => cell("7303", "Logged")
- owner: Frostholme Cold Store
  implied: ["Total income", "Total costs", "Site contribution"]
  table: |
    £000|2021/22|2022/23|2023/24|2024/25
    Pallet storage|1,820|1,990|2,240|2,410
    Handling|640|700|760|845
    Blast freezing|310|365|420|395
    Total income|2,770|3,055|3,420|3,650
    Refrigeration power|520|910|840|730
    Warehouse wages|780|835|920|1,010
    Plant servicing|140|150|185|170
    Business rates|210|210|245|260
    Total costs|1,650|2,105|2,190|2,170
    Site contribution|1,120|950|1,230|1,480
  text: |
    The store has 12,000 pallet spaces, of which 10,400 were filled on average in 2024/25.
    Power fell in 2024/25 because rapid doors were fitted to both chambers.
  labels: |
    Pallet storage => Storage rent|Racking income|Space charges ; Office sublet|Transport income
    Handling => RH&D|In and out charges|Receipt and despatch fees ; Relabelling|Customs fees
    Blast freezing => Rapid freezing|Blast cells|Quick-freeze service ; Tempering|Ripening
    Total income => Turnover|Revenue|All billings
    Refrigeration power => Electricity|Fridge plant energy|Cooling power ; Refrigerant gas|Generator diesel
    Warehouse wages => Chamber staff pay|Operatives' pay|Store payroll ; Thermal clothing|Management fees
    Plant servicing => Compressor upkeep|Maintenance|Engineering contract ; Pest control|Security
    Business rates => Property tax|Council rates|Non-domestic rates ; Ground rent|Corporation tax
    Total costs => Opex|All outgoings|Site expenses
    Site contribution => Site profit|Surplus|Depot result
  questions: |
    rh&d 2023/24 => cell("Handling", "2023/24") ; thousand
    relabelling income 2023/24 => none
    energy as % of turnover 2022/23 => cell("Refrigeration power", "2022/23") / cell("Total income", "2022/23") ; percent
    + latest yr => cell("Refrigeration power", "2024/25") / cell("Total income", "2024/25") ; percent
    how full were we in 2024/25, % => text("10,400") / text("12,000") ; percent
    why did the electric drop => text("rapid doors … chambers")
    power up 20%, 2024/25 contribution? => cell("Site contribution", "2024/25") - cell("Refrigeration power", "2024/25") * q("20%") ; thousand
    what did the quick freeze cells earn in 2022/23 => cell("Blast freezing", "2022/23") ; thousand
    what did tempering earn in 2022/23 => none
    storage income, constant yearly % from 2021/22 to 2024/25 => cagr(cell("Pallet storage", "2021/22"), cell("Pallet storage", "2024/25")) ; percent
    leanest yr for site profit => argmin(row("Site contribution"))
    property tax 2024/25 => cell("Business rates", "2024/25") ; thousand
    corporation tax 2024/25 => none
    site margin 2023/24 before rates => (cell("Site contribution", "2023/24") + cell("Business rates", "2023/24")) / cell("Total income", "2023/24") ; percent
    shut the blast cells and whats 2024/25 income => cell("Total income", "2024/25") - cell("Blast freezing", "2024/25") ; thousand
    maintenance last three yrs => sum(last(row("Plant servicing"), q("three"))) ; thousand
    were wages above power in 2022/23 => cell("Warehouse wages", "2022/23") > cell("Refrigeration power", "2022/23")
    + and in 2024/25 => cell("Warehouse wages", "2024/25") > cell("Refrigeration power", "2024/25")
    kwh used 2024/25 => none
    what did the chamber staff cost in 2021/22 => cell("Warehouse wages", "2021/22") ; thousand
    storage rent per filled space 2024/25 in pounds => cell("Pallet storage", "2024/25") * 1000 / text("10,400")
    handlings slice of income 2024/25 => cell("Handling", "2024/25") / cell("Total income", "2024/25") ; percent
    turnover 2019/20 => none
    turnover the yr before 2023/24 => cell("Total income", "2022/23") ; thousand
    + how much higher was 2023/24 => cell("Total income", "2023/24") - cell("Total income", "2022/23") ; thousand
    cost to income ratio 2021/22 => cell("Total costs", "2021/22") / cell("Total income", "2021/22") ; percent
    refrigerant gas 2023/24 => none
    opex 2022/23 => cell("Total costs", "2022/23") ; thousand
    by how much did power overshoot 2021/22 in 2022/23 => cell("Refrigeration power", "2022/23") - cell("Refrigeration power", "2021/22") ; thousand
- owner: Saltmere Hospital, supplies office
  table: |
    Req no|Date|Ward|Item|Boxes|Contract price|Paid price|Route
    RQ81|03/02/2025|Theatres|Gloves|120|6.40|6.40|Catalogue
    RQ82|11/02/2025|Maternity|Syringes|45|9.80|10.60|Emergency
    RQ83|25/02/2025|Intensive care|Dressings|30|28.00|27.20|Catalogue
    RQ84|06/03/2025|Theatres|Sutures|18|74.00|81.50|Emergency
    RQ85|14/03/2025|Intensive care|Gloves|90|6.40|6.40|Standing
    RQ86|27/03/2025|Maternity|Dressings|22|28.00|28.00|Catalogue
    RQ87|09/04/2025|Theatres|Syringes|60|9.80|9.50|Standing
    RQ88|22/04/2025|Intensive care|Syringes|75|9.80|11.20|Emergency
    RQ89|07/05/2025|Maternity|Gloves|80|6.40|6.70|Catalogue
    RQ90|20/05/2025|Theatres|Sutures|24|74.00|74.00|Standing
  labels: |
    Req no => Requisition|Request ref|Indent
    Date => Ordered on|Req date|Raised ; Delivered on|Expiry
    Ward => Department|Unit|Requesting area ; Supplier|Approver
    Item => Product|Consumable|Article ; Brand|Lot no
    Boxes => Packs|Qty|Cartons ordered ; Boxes on hand|Boxes expired
    Contract price => Agreed price|Framework rate|Negotiated price ; List price|Last year's price
    Paid price => Invoice price|Actual price|Charged per box ; Delivery fee|VAT
    Route => Order type|Channel|Buying method ; Budget code|Storage type
    Theatres => Operating rooms|Surgery|OR suite ; Radiology|Outpatients
    Intensive care => ICU|ITU|Critical care ; Oncology|Renal unit
    Maternity => Labour ward|Obstetrics|Birth unit ; Paediatrics|Orthopaedics
    Sutures => Stitches|Surgical thread|Stitching packs ; Scalpels|Catheters
    Emergency => Rush|Urgent|Expedited ; Loan|Trial
    Standing => Recurring|Call-off|Repeat order ; Tender|Petty cash
  questions: |
    icu spend => sum(where(column("Boxes") * column("Paid price"), "Intensive care"))
    + labour ward => sum(where(column("Boxes") * column("Paid price"), "Maternity"))
    renal spend => none
    how many reqs were charged above the agreed rate => count(column("Paid price") > column("Contract price"))
    total ppv, paid less contract => sum(column("Boxes") * column("Paid price")) - sum(column("Boxes") * column("Contract price"))
    framework rate on RQ84 => cell("RQ84", "Contract price")
    list price on RQ84 => none
    rush orders as % of reqs => count(where(rows(), "Emergency")) / count(rows()) ; percent
    packs of stitches ordered => sum(where(column("Boxes"), "Sutures"))
    packs of stitches on the shelf => none
    what would the urgent ones have cost at contract => sum(where(column("Boxes") * column("Contract price"), "Emergency"))
    spend in march => sum(where(column("Boxes") * column("Paid price"), q("march")))
    vat in march => none
    who asked for RQ87 => cell("RQ87", "Ward")
    who supplied RQ87 => none
    glove prices up 18%, glove spend then => sum(where(column("Boxes") * column("Paid price"), "Gloves")) * (1 + q("18%"))
    which ward orders most boxes per req on avg => argmax(mean_by(column("Boxes"), "Ward"))
    price compliance, % of lines at or under contract => count(column("Paid price") <= column("Contract price")) / count(rows()) ; percent
    boxes feb to april => sum(where(column("Boxes"), between(q("feb"), q("april"))))
    how many call offs => count(where(rows(), "Standing"))
    + and their value => sum(where(column("Boxes") * column("Paid price"), "Standing"))
    total spend if RQ88 is rebilled at 9.80 => sum(column("Boxes") * column("Paid price")) - cell("RQ88", "Boxes") * (cell("RQ88", "Paid price") - q("9.80"))
    did we ever beat the contract price => any(column("Paid price") < column("Contract price"))
    weighted avg paid per box of syringes => sum(where(column("Boxes") * column("Paid price"), "Syringes")) / sum(where(column("Boxes"), "Syringes"))
    boxes of catheters for theatres => none
    boxes of gloves for surgery => sum(where(column("Boxes"), "Gloves", "Theatres"))
    drop RQ90, theatres spend? => sum(where(column("Boxes") * column("Paid price"), "Theatres")) - cell("RQ90", "Boxes") * cell("RQ90", "Paid price")
    % premium over contract on RQ82 => (cell("RQ82", "Paid price") - cell("RQ82", "Contract price")) / cell("RQ82", "Contract price") ; percent
    spend by qtr => items(sum_by(column("Boxes") * column("Paid price"), quarterly("Date")))
    what were we invoiced a box on RQ89 => cell("RQ89", "Paid price")
    biggest req by value => argmax(column("Boxes") * column("Paid price"))
- owner: Tolland Parcel Network
  implied: ["Total"]
  table: |
    Depot summary, June 2025
    Depot|Parcels|Late parcels|Stops|Miles|Van cost £|Courier pay £
    Northgate|84,200|2,530|61,400|58,900|27,100|98,500
    Riverside|112,600|5,070|78,300|52,400|29,800|121,400
    Airport|67,900|1,360|44,100|47,700|21,500|72,300
    Hillfoot|38,400|2,690|32,600|71,200|30,400|60,800
    Old Town|95,100|3,800|70,900|31,600|19,200|109,700
    Harbour|52,700|1,580|39,800|40,300|18,600|62,100
    Eastfield|73,300|2,200|55,200|63,500|28,300|87,900
    Total|524,200|19,230|382,300|365,600|174,900|612,700
  labels: |
    Parcels => Packages|Items delivered|Volume ; Pallets|Kilos
    Late parcels => Missed SLA|Delayed items|Overdue deliveries ; Lost parcels|Damaged parcels
    Stops => Drops|Doors|Delivery calls ; Routes|Vans
    Miles => Mileage|Distance|Road miles ; Driving hours|Litres
    Van cost £ => Vehicle spend|Fleet cost|Van running ; Depot rent £|Claims £
    Courier pay £ => Driver pay|Delivery wages|Courier earnings ; Sorter pay £|Revenue £
    Airport => Airfield depot|Air hub|Airport site ; Rail hub|University
    Harbour => Docks|Port depot|Quayside ; Westfield|Southgate
    Old Town => Historic centre|Old quarter|Old city ; New Town|Retail park
  questions: |
    drops at riverside => cell("Riverside", "Stops")
    routes at riverside => none
    on time % for hillfoot => 1 - cell("Hillfoot", "Late parcels") / cell("Hillfoot", "Parcels") ; percent
    + network => 1 - cell("Total", "Late parcels") / cell("Total", "Parcels") ; percent
    cost per parcel at northgate, vans plus drivers => (cell("Northgate", "Van cost £") + cell("Northgate", "Courier pay £")) / cell("Northgate", "Parcels")
    revenue per parcel at northgate => none
    how many missed sla at the docks => cell("Harbour", "Late parcels")
    how many got lost at the docks => none
    couriers get 3.5% more, total pay bill => cell("Total", "Courier pay £") * (1 + q("3.5%"))
    which depot has the worst late rate => argmax(column("Late parcels") / column("Parcels"))
    how far did eastfield drive => cell("Eastfield", "Miles")
    + pence per mile on the vans there => cell("Eastfield", "Van cost £") / cell("Eastfield", "Miles") * 100
    drop density old town, stops a mile => cell("Old Town", "Stops") / cell("Old Town", "Miles")
    network miles if hillfoot closes => cell("Total", "Miles") - cell("Hillfoot", "Miles")
    riversides share of volume => cell("Riverside", "Parcels") / cell("Total", "Parcels") ; percent
    driver wages at the air hub => cell("Airport", "Courier pay £")
    sorter wages at the air hub => none
    does hillfoot spend more on vehicles than riverside => cell("Hillfoot", "Van cost £") > cell("Riverside", "Van cost £")
    if riverside lates came down to 3,000 whats the network late % => (cell("Total", "Late parcels") - cell("Riverside", "Late parcels") + q("3,000")) / cell("Total", "Parcels") ; percent
    packages per door overall => cell("Total", "Parcels") / cell("Total", "Stops")
    two busiest depots by parcels => labels(top(column("Parcels"), q("two")))
    total parcels in may => none
    fleet spend all depots => cell("Total", "Van cost £")
    + over a full yr at that rate => cell("Total", "Van cost £") * 12
    how many fewer stops does harbour do than airport => cell("Airport", "Stops") - cell("Harbour", "Stops")
    old town picks up 8,000 more parcels, total vol? => cell("Total", "Parcels") + q("8,000")
    mpg at eastfield => none
    courier pay per stop leaving out hillfoot => (cell("Total", "Courier pay £") - cell("Hillfoot", "Courier pay £")) / (cell("Total", "Stops") - cell("Hillfoot", "Stops"))
    items handled by the old quarter => cell("Old Town", "Parcels")
    cheapest depot for courier pay per parcel => argmin(column("Courier pay £") / column("Parcels"))
    northgate parcels a day over 25 working days => cell("Northgate", "Parcels") / q("25")
- owner: Verrin Knitwear, sourcing
  table: |
    Style|Ex-factory|Factory|Yarn|Units|FOB $|Wholesale $|Mode
    K201|15/10/2024|Anadol Knit|Merino|2,400|18.60|44.00|Sea
    K202|30/10/2024|Padma Mills|Cotton|6,000|7.90|21.00|Sea
    K203|18/11/2024|Douro Malhas|Cashmere|600|52.00|128.00|Road
    K204|06/12/2024|Padma Mills|Acrylic|8,500|5.40|15.00|Sea
    K205|19/12/2024|Anadol Knit|Merino|1,200|19.80|46.00|Air
    K206|14/01/2025|Douro Malhas|Cotton|1,800|13.50|32.00|Road
    K207|29/01/2025|Padma Mills|Cotton|4,200|8.30|22.00|Air
    K208|12/02/2025|Anadol Knit|Acrylic|3,500|7.10|17.50|Sea
    K209|04/03/2025|Douro Malhas|Merino|900|24.20|55.00|Road
    K210|21/03/2025|Anadol Knit|Cashmere|450|47.50|120.00|Air
  labels: |
    Style => Style no|Design code|Article
    Ex-factory => Ship date|XF date|Leaves factory ; In-store date|Sample date
    Factory => Vendor|Maker|Manufacturer ; Agent|Spinner
    Yarn => Fibre|Composition|Material ; Gauge|Colourway
    Units => Pieces|Buy qty|Garments ; MOQ|Units sold
    FOB $ => First cost|Factory price|Buy price ; Duty $|Freight $
    Wholesale $ => Trade price|Sell-in price|Price to stores ; Retail $|Markdown $
    Mode => Shipping method|Transport|Ship via ; Incoterm|Port
    Merino => Fine wool|Merino wool|Merino blend ; Alpaca|Mohair
    Acrylic => Synthetic|Man-made fibre|Acrylic yarn ; Linen|Silk
    Air => Flown|Airfreight|By plane ; Rail|Hand carry
    Sea => Ocean|By boat|Vessel ; Barge|Post
  questions: |
    first cost on K203 => cell("K203", "FOB $")
    duty on K203 => none
    how many pcs are we flying => sum(where(column("Units"), "Air"))
    + and on the boat => sum(where(column("Units"), "Sea"))
    how many pcs by rail => none
    intake margin on K207 at wholesale => (cell("K207", "Wholesale $") - cell("K207", "FOB $")) / cell("K207", "Wholesale $") ; percent
    total buy at cost with padma => sum(where(column("Units") * column("FOB $"), "Padma Mills"))
    + if they give us 3% off => answer(1) * (1 - q("3%"))
    whos making K208 => cell("K208", "Factory")
    whats the moq on K208 => none
    best multiple, wholesale over fob, which style => argmax(column("Wholesale $") / column("FOB $"))
    units leaving dec 2024 to feb 2025 => sum(where(column("Units"), between(q("dec 2024"), q("feb 2025"))))
    units leaving may 2025 => none
    cheapest maker on avg fob => argmin(mean_by(column("FOB $"), "Factory"))
    blended margin on the whole buy => 1 - sum(column("Units") * column("FOB $")) / sum(column("Units") * column("Wholesale $")) ; percent
    cashmere fob up 15%, extra cost? => sum(where(column("Units") * column("FOB $"), "Cashmere")) * q("15%")
    garments in man made fibre => sum(where(column("Units"), "Acrylic"))
    garments in alpaca => none
    what do stores pay us for K209 => cell("K209", "Wholesale $")
    what do shoppers pay for K209 => none
    cut K204 to 6,500, total units => sum(column("Units")) - cell("K204", "Units") + q("6,500")
    styles under 10 fob with over 4,000 pcs, how many => count(where(rows(), column("FOB $") < q("10"), column("Units") > q("4,000")))
    cost of the 2024 shipments => sum(where(column("Units") * column("FOB $"), q("2024")))
    + 2025 => sum(where(column("Units") * column("FOB $"), q("2025")))
    auc across the range, weighted => sum(column("Units") * column("FOB $")) / sum(column("Units"))
    is douro flying anything => any(where(rows(), "Douro Malhas", "Air"))
    K205 margin % with 2.40 air surcharge on the cost => (cell("K205", "Wholesale $") - cell("K205", "FOB $") - q("2.40")) / cell("K205", "Wholesale $") ; percent
    cash margin on the merino => sum(where(column("Units") * column("Wholesale $"), "Merino")) - sum(where(column("Units") * column("FOB $"), "Merino"))
    xf date K206 => cell("K206", "Ex-factory")
    styles shipping after jan 2025 => count(where(rows(), after(q("jan 2025"))))
    air share of units => sum(where(column("Units"), "Air")) / sum(column("Units")) ; percent
- owner: Corvane Electronics, quality costs
  implied: ["Cost of control", "Cost of failure", "Total quality cost"]
  table: |
    €000|H1 2023|H2 2023|H1 2024|H2 2024
    Operator training|24|28|41|46
    Supplier audits|12|15|22|25
    Incoming inspection|58|60|57|52
    Final test|96|101|104|108
    Cost of control|190|204|224|231
    Scrap|142|131|109|88
    Rework|118|124|97|79
    Warranty claims|205|188|171|134
    Cost of failure|465|443|377|301
    Total quality cost|655|647|601|532
    Net sales|11,200|11,900|12,400|13,300
  labels: |
    Operator training => Line staff courses|Skills training|Solder school ; Recruitment|Design reviews
    Supplier audits => Vendor assessments|Supplier visits|Source audits ; Certification fees|Customer audits
    Incoming inspection => IQC|Goods-in checks|Receiving inspection ; Calibration|In-process patrol
    Final test => End-of-line test|EOL testing|Outgoing test ; Prototype testing|Test rig purchases
    Cost of control => Cost of good quality|Conformance cost|Prevention and appraisal
    Scrap => Binned boards|Spoilage|Scrapped product ; Excess stock|Theft
    Rework => Touch-up|Re-soldering|Fixing defects ; Overtime|Engineering changes
    Warranty claims => Field failures|Guarantee costs|In-warranty repairs ; Late delivery penalties|Legal fees
    Cost of failure => COPQ|Cost of poor quality|Non-conformance cost
    Total quality cost => COQ|All quality spend|Overall cost of quality
    Net sales => Revenue|Turnover|Billings ; Order intake|Gross profit
  questions: |
    copq h2 2024 => cell("Cost of failure", "H2 2024") ; thousand
    + as % of revenue => cell("Cost of failure", "H2 2024") / cell("Net sales", "H2 2024") ; percent
    iqc spend h1 2023 => cell("Incoming inspection", "H1 2023") ; thousand
    calibration spend h1 2023 => none
    scrap for the whole of 2024 => cell("Scrap", "H1 2024") + cell("Scrap", "H2 2024") ; thousand
    + 2023 => cell("Scrap", "H1 2023") + cell("Scrap", "H2 2023") ; thousand
    scrap for the whole of 2022 => none
    internal failure h1 2024, so not warranty => cell("Scrap", "H1 2024") + cell("Rework", "H1 2024") ; thousand
    rework down 35%, h2 2024 total coq? => cell("Total quality cost", "H2 2024") - cell("Rework", "H2 2024") * q("35%") ; thousand
    what did field failures cost h2 2023 => cell("Warranty claims", "H2 2023") ; thousand
    how many units failed in the field h2 2023 => none
    failure cost per euro of control h1 2023 => cell("Cost of failure", "H1 2023") / cell("Cost of control", "H1 2023")
    how much has warranty come down h1 2023 to h2 2024 => cell("Warranty claims", "H1 2023") - cell("Warranty claims", "H2 2024") ; thousand
    eol testing latest half => cell("Final test", "H2 2024") ; thousand
    scrap goods in checks altogether, whats control cost in h2 2024 => cell("Cost of control", "H2 2024") - cell("Incoming inspection", "H2 2024") ; thousand
    vendor assessments h1 2024 => cell("Supplier audits", "H1 2024") ; thousand
    certification fees h1 2024 => none
    prevention (training + audits) as % of coq h2 2024 => (cell("Operator training", "H2 2024") + cell("Supplier audits", "H2 2024")) / cell("Total quality cost", "H2 2024") ; percent
    which half was worst for touch up => argmax(row("Rework"))
    is failure still bigger than control in h2 2024 => cell("Cost of failure", "H2 2024") > cell("Cost of control", "H2 2024")
    warranty rate on sales h1 2024 => cell("Warranty claims", "H1 2024") / cell("Net sales", "H1 2024") ; percent
    coq as % of gross profit h1 2024 => none
    training over the last three halves => sum(last(row("Operator training"), q("three"))) ; thousand
    turnover h2 2023 => cell("Net sales", "H2 2023") ; thousand
    + growth to the same half next yr => growth(cell("Net sales", "H2 2023"), cell("Net sales", "H2 2024")) ; percent
    late delivery penalties h2 2024 => none
    scraps share of failure h2 2023 => cell("Scrap", "H2 2023") / cell("Cost of failure", "H2 2023") ; percent
    coq to sales over all periods => sum(row("Total quality cost")) / sum(row("Net sales")) ; percent
    fixing defects h2 2023 plus h1 2024 => cell("Rework", "H2 2023") + cell("Rework", "H1 2024") ; thousand
- owner: Redfern Grocers RDC, goods in
  table: |
    Booking|Date|Haulier|Chamber|Pallets|Slot mins|Unload mins|Arrival
    B601|28/07/2025|Arden Freight|Ambient|26|45|52|Punctual
    B602|29/07/2025|Polar Link|Frozen|22|40|38|Late
    B603|29/07/2025|Meadway|Chilled|18|35|31|Early
    B604|30/07/2025|Arden Freight|Ambient|44|70|86|Late
    B605|31/07/2025|Polar Link|Chilled|24|40|40|Punctual
    B606|01/08/2025|Meadway|Ambient|12|25|34|Punctual
    B607|04/08/2025|Polar Link|Frozen|26|45|57|Late
    B608|05/08/2025|Arden Freight|Chilled|20|35|29|Punctual
    B609|06/08/2025|Meadway|Frozen|15|30|28|Early
    B610|07/08/2025|Arden Freight|Ambient|40|65|63|Punctual
  labels: |
    Booking => Booking ref|Appointment|Delivery no
    Date => Delivery day|Booked for|Received on ; Order date|Best before
    Haulier => Carrier|Transport firm|Trucker ; Supplier|Dock door
    Chamber => Temperature zone|Regime|Store area ; Trailer type|Shift
    Pallets => Plts|Skids|Pallet count ; Cases|Roll cages
    Slot mins => Time allowed|Booked duration|Window length ; Queue mins|Break mins
    Unload mins => Tip time|Offload time|Minutes to empty ; Putaway mins|Gate wait mins
    Arrival => Timekeeping|Arrival status|Punctuality ; Seal check|Paperwork
    Ambient => Dry goods|Room temperature|Shelf-stable ; Bonded|Hazardous
    Frozen => Freezer|Deep freeze|Sub-zero ; Bakery|Flowers
    Late => Behind time|Overdue|Tardy ; No-show|Refused
    Punctual => On time|On schedule|On the dot ; Unbooked|Rebooked
  questions: |
    tip time on B607 => cell("B607", "Unload mins")
    gate wait on B607 => none
    plts into the freezer => sum(where(column("Pallets"), "Frozen"))
    + dry goods => sum(where(column("Pallets"), "Ambient"))
    cases into the freezer => none
    how many did we finish late, ie took longer than the slot => count(column("Unload mins") > column("Slot mins"))
    how many turned up late => count(where(rows(), "Late"))
    how many no shows => none
    pallets per hr overall, 60 min hr => sum(column("Pallets")) / sum(column("Unload mins")) * q("60")
    quickest carrier to offload on avg => argmin(mean_by(column("Unload mins"), "Haulier"))
    + slowest => argmax(mean_by(column("Unload mins"), "Haulier"))
    tip 10% faster on ambient, mins saved => sum(where(column("Unload mins"), "Ambient")) * q("10%")
    who brought B603 => cell("B603", "Haulier")
    what door did B603 go on => none
    pallets in aug => sum(where(column("Pallets"), q("aug")))
    pallets in sept => none
    arrival compliance counting early as ok => count(where(rows(), not "Late")) / count(rows()) ; percent
    how long did we allow for B604 => cell("B604", "Slot mins")
    + overran by => cell("B604", "Unload mins") - cell("B604", "Slot mins")
    mins per pallet in chilled => sum(where(column("Unload mins"), "Chilled")) / sum(where(column("Pallets"), "Chilled"))
    putaway mins per pallet in chilled => none
    total slot time with 5 mins added to every booking => sum(column("Slot mins")) + q("5") * count(rows())
    has meadway ever been behind time => any(where(rows(), "Meadway", "Late"))
    unloading time in july => sum(where(column("Unload mins"), q("july")))
    arden pallets if B610 had only 26 on => sum(where(column("Pallets"), "Arden Freight")) - cell("B610", "Pallets") + q("26")
    slot utilisation, time used over time booked => sum(column("Unload mins")) / sum(column("Slot mins")) ; percent
    which month had more skids => argmax(sum_by(column("Pallets"), monthly("Date")))
    avg tip without B604 => (sum(column("Unload mins")) - cell("B604", "Unload mins")) / (count(rows()) - 1)
    avg drop size from polar link => mean(where(column("Pallets"), "Polar Link"))
    bang on time loads with over 20 pallets => count(where(rows(), "Punctual", column("Pallets") > q("20")))
    temp regime for B608 => cell("B608", "Chamber")
