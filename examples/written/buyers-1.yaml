- owner: Brackwell Pumps, purchasing
  table: |
    PO|Raised|Vendor|Commodity|Qty ordered|Qty received|Unit price £|Status
    P4101|06/01/2025|Ferrodale|Castings|200|200|42.50|Closed
    P4102|14/01/2025|Sealorn|Gaskets|1,500|1,440|0.85|Closed
    P4103|27/01/2025|Rotwick|Bearings|600|600|7.20|Closed
    P4104|04/02/2025|Ferrodale|Castings|150|120|44.00|Open
    P4105|12/02/2025|Ampney|Motors|40|40|186.00|Closed
    P4106|20/02/2025|Sealorn|Bearings|300|0|6.90|Cancelled
    P4107|03/03/2025|Rotwick|Bearings|450|470|7.45|Closed
    P4108|11/03/2025|Ampney|Motors|55|25|192.00|Open
    P4109|24/03/2025|Sealorn|Gaskets|2,000|1,100|0.80|Open
    P4110|02/04/2025|Ferrodale|Castings|180|0|45.25|Held
    P4111|15/04/2025|Rotwick|Motors|20|8|205.00|Open
  labels: |
    PO => Order no|Purchase order|Order ref
    Raised => Order date|Placed on|PO date ; Promised date|Paid on
    Vendor => Supplier|Bought from|Source ; Buyer|Carrier
    Commodity => Part family|Material group|Category ; Cost centre|Plant
    Qty ordered => Order qty|Pcs on PO|Units bought ; Minimum order qty|Qty forecast
    Qty received => Booked in|GRN qty|Units delivered ; Qty rejected|Qty invoiced
    Unit price £ => Price each|Piece price|Cost per unit ; Carriage £|Tooling charge £
    Status => PO state|Order standing|Stage ; Priority|Payment terms
    Castings => Cast parts|Foundry items|Cast housings ; Forgings|Pressings
    Gaskets => Joint seals|Flange seals|Sealing joints ; Hoses|Fasteners
    Motors => Electric motors|Drive motors|E-motors ; Gearboxes|Inverters
    Open => Live|Outstanding|In progress ; Draft|Disputed
    Cancelled => Voided|Withdrawn|Scrubbed ; Returned|Expedited
  questions: |
    how many pcs have we booked in from rotwick => sum(where(column("Qty received"), "Rotwick"))
    + and ferrodale => sum(where(column("Qty received"), "Ferrodale"))
    how many pcs have we rejected from rotwick => none
    who did we place P4108 with => cell("P4108", "Vendor")
    total order value excl cancelled => sum(where(column("Qty ordered") * column("Unit price £"), not "Cancelled"))
    fill rate on closed pos, pcs in over pcs ordered => sum(where(column("Qty received"), "Closed")) / sum(where(column("Qty ordered"), "Closed")) ; percent
    what are we paying a piece on P4105 => cell("P4105", "Unit price £")
    carriage on P4105 => none
    ferrodale want 6% more, whats that add to the value of their orders => sum(where(column("Qty ordered") * column("Unit price £"), "Ferrodale")) * q("6%")
    how many lines have had less in than we asked for => count(column("Qty received") < column("Qty ordered"))
    value of orders placed in feb => sum(where(column("Qty ordered") * column("Unit price £"), q("feb")))
    value of orders placed in june => none
    how many foundry parts did we order => sum(where(column("Qty ordered"), "Castings"))
    how many forgings did we order => none
    weighted avg price for motors by qty ordered => sum(where(column("Qty ordered") * column("Unit price £"), "Motors")) / sum(where(column("Qty ordered"), "Motors"))
    anyone overship? => any(column("Qty received") > column("Qty ordered"))
    + which po => cells("PO", column("Qty received") > column("Qty ordered"))
    if P4108 is cut to 30 off whats the line worth => q("30") * cell("P4108", "Unit price £")
    no of live orders => count(where(rows(), "Open"))
    pcs still due on open orders => sum(where(column("Qty ordered"), "Open")) - sum(where(column("Qty received"), "Open"))
    dearest supplier on avg unit price => argmax(mean_by(column("Unit price £"), "Vendor"))
    pos raised since march => count(where(rows(), since(q("march"))))
    when did P4109 go out to the supplier => cell("P4109", "Raised")
    promised date on P4109 => none
    ampneys share of total ordered value => sum(where(column("Qty ordered") * column("Unit price £"), "Ampney")) / sum(column("Qty ordered") * column("Unit price £")) ; percent
    knock 4 quid off each on P4110, new line value? => (cell("P4110", "Unit price £") - q("4")) * cell("P4110", "Qty ordered")
    value of goods actually landed at the dock => sum(column("Qty received") * column("Unit price £"))
    + just q1 => sum(where(column("Qty received") * column("Unit price £"), q("q1")))
    ppv against standard on bearings => none
    total ordered value if we bin P4111 => sum(column("Qty ordered") * column("Unit price £")) - cell("P4111", "Qty ordered") * cell("P4111", "Unit price £")
    avg po value => sum(column("Qty ordered") * column("Unit price £")) / count(rows())
    how many orders got scrubbed => count(where(rows(), "Cancelled"))
- owner: Tarnside Haulage
  implied: ["Running costs", "Standing costs", "Fleet profit"]
  table: |
    £000|Q3 2024|Q4 2024|Q1 2025|Q2 2025
    Haulage revenue|820|905|790|868
    Diesel|228|251|224|236
    Tyres|21|24|26|22
    Repairs|48|55|67|51
    Tolls|14|17|13|16
    Running costs|311|347|330|325
    Driver wages|262|288|266|281
    Vehicle leases|96|96|104|104
    Insurance|38|38|42|42
    Standing costs|396|422|412|427
    Fleet profit|113|136|48|116
  labels: |
    Haulage revenue => Freight income|Turnover|Carriage sales ; Storage revenue|Fuel rebate
    Diesel => Derv|Fuel|Road fuel ; AdBlue|Engine oil
    Tyres => Rubber|Tyre replacement|Tyres and retreads ; Windscreens|Livery
    Repairs => R&M|Workshop bills|Maintenance ; Truck wash|Recovery
    Tolls => Road charges|Crossing fees|Bridge and motorway charges ; Parking fines|Road tax
    Running costs => Variable costs|Mileage-related costs|Total running
    Driver wages => Driver pay|Cab payroll|HGV crew pay ; Office wages|Night-out allowance
    Vehicle leases => Contract hire|Truck rentals|Lorry leasing ; Yard rent|Depreciation
    Insurance => Motor cover|Premiums|Fleet policy ; Licences|Accident claims
    Standing costs => Fixed costs|Time-based costs|Total standing
    Fleet profit => Fleet result|Operating surplus|Net earnings
  questions: |
    derv bill q1 2025 => cell("Diesel", "Q1 2025") ; thousand
    + qtr before? => cell("Diesel", "Q4 2024") ; thousand
    adblue bill q1 2025 => none
    fuel as % of t/o in q2 2025 => cell("Diesel", "Q2 2025") / cell("Haulage revenue", "Q2 2025") ; percent
    what did rubber cost us over all four qtrs => sum(row("Tyres")) ; thousand
    if pump prices were 8% higher whats q2 2025 profit => cell("Fleet profit", "Q2 2025") - cell("Diesel", "Q2 2025") * q("8%") ; thousand
    litres burnt in q4 2024 => none
    r&m last two qtrs => sum(last(row("Repairs"), q("two"))) ; thousand
    operating ratio q1 2025 (all costs over revenue) => (cell("Running costs", "Q1 2025") + cell("Standing costs", "Q1 2025")) / cell("Haulage revenue", "Q1 2025") ; percent
    worst qtr for profit => argmin(row("Fleet profit"))
    + how much was it => min(row("Fleet profit")) ; thousand
    cost per mile q2 2025 => none
    contract hire on the wagons q3 2024 => cell("Vehicle leases", "Q3 2024") ; thousand
    yard rent q3 2024 => none
    drivers get 4% in every qtr, extra cost overall? => sum(row("Driver wages")) * q("4%") ; thousand
    how far did revenue drop from q4 2024 to q1 2025 => cell("Haulage revenue", "Q4 2024") - cell("Haulage revenue", "Q1 2025") ; thousand
    did we spend more on drivers than fuel in q4 2024 => cell("Driver wages", "Q4 2024") > cell("Diesel", "Q4 2024")
    contribution after running costs only, q3 2024 => cell("Haulage revenue", "Q3 2024") - cell("Running costs", "Q3 2024") ; thousand
    bridges and crossings q4 2024 => cell("Tolls", "Q4 2024") ; thousand
    parking fines q4 2024 => none
    revenue first half of 2025 => cell("Haulage revenue", "Q1 2025") + cell("Haulage revenue", "Q2 2025") ; thousand
    net margin across the four qtrs => sum(row("Fleet profit")) / sum(row("Haulage revenue")) ; percent
    + q1 2025 on its own => cell("Fleet profit", "Q1 2025") / cell("Haulage revenue", "Q1 2025") ; percent
    what did we bill customers in q4 2024 => cell("Haulage revenue", "Q4 2024") ; thousand
    revenue q1 2024 => none
    running costs q2 2025 if we dodge the tolls completely => cell("Running costs", "Q2 2025") - cell("Tolls", "Q2 2025") ; thousand
    diesel from q4 2024 through q1 2025 => sum(where(row("Diesel"), between(q("q4 2024"), q("q1 2025")))) ; thousand
    repairs share of running costs q1 2025 => cell("Repairs", "Q1 2025") / cell("Running costs", "Q1 2025") ; percent
    margin before lease payments q2 2025 => (cell("Fleet profit", "Q2 2025") + cell("Vehicle leases", "Q2 2025")) / cell("Haulage revenue", "Q2 2025") ; percent
    premiums q1 2025 => cell("Insurance", "Q1 2025") ; thousand
- owner: Ovenden Plastics, moulding shop
  table: |
    Run|Date|Press|Resin|Planned pcs|Good pcs|Scrap pcs|Run hrs
    R201|24/02/2025|Press A|Polypropylene|12,000|11,640|310|16
    R202|25/02/2025|Press B|ABS|5,000|5,080|95|11
    R203|27/02/2025|Press C|Nylon|3,200|2,850|260|14
    R204|03/03/2025|Press A|Polypropylene|15,000|15,210|280|20
    R205|05/03/2025|Press B|Nylon|2,800|2,610|175|12
    R206|10/03/2025|Press C|ABS|6,400|6,020|340|15
    R207|18/03/2025|Press A|ABS|7,000|7,000|120|13
    R208|26/03/2025|Press B|Polypropylene|9,500|9,130|405|14.5
    R209|01/04/2025|Press C|Nylon|4,000|3,720|230|17
    R210|07/04/2025|Press A|Polypropylene|11,000|11,150|190|15
  labels: |
    Run => Job no|Works order|Batch
    Date => Run date|Moulded on|Day ; Due date|Ship date
    Press => Machine|Moulder|IMM ; Tool|Setter
    Resin => Polymer|Material|Plastic ; Colour|Customer
    Planned pcs => Scheduled qty|Plan|Target output ; Shipped pcs|Cavities
    Good pcs => OK parts|Passed qty|Saleable output ; Reworked pcs|Packed cartons
    Scrap pcs => Rejects|NOK parts|Binned parts ; Purge kg|Customer returns
    Run hrs => Machine time|Hours running|Press hours ; Setup hrs|Downtime hrs
    Polypropylene => PP|Polyprop|Polypropene ; Polyethylene|Polystyrene
    Nylon => PA|Polyamide|PA66 ; Acetal|Polycarbonate
  questions: |
    nok parts off press c => sum(where(column("Scrap pcs"), "Press C"))
    reworked parts off press c => none
    scrap rate overall, scrap over everything moulded => sum(column("Scrap pcs")) / (sum(column("Good pcs")) + sum(column("Scrap pcs"))) ; percent
    + nylon only => sum(where(column("Scrap pcs"), "Nylon")) / (sum(where(column("Good pcs"), "Nylon")) + sum(where(column("Scrap pcs"), "Nylon"))) ; percent
    which machine did R206 go on => cell("R206", "Press")
    how long was R204 running => cell("R204", "Run hrs")
    how long was the tool change on R204 => none
    how many runs missed plan => count(column("Good pcs") < column("Planned pcs"))
    ok parts in pp => sum(where(column("Good pcs"), "Polypropylene"))
    ok parts in acetal => none
    cut press c scrap by 30%, how many parts saved => sum(where(column("Scrap pcs"), "Press C")) * q("30%")
    good pcs per hr on press a => sum(where(column("Good pcs"), "Press A")) / sum(where(column("Run hrs"), "Press A"))
    + press b => sum(where(column("Good pcs"), "Press B")) / sum(where(column("Run hrs"), "Press B"))
    good output march => sum(where(column("Good pcs"), q("march")))
    good output january => none
    worst material for avg rejects a run => argmax(mean_by(column("Scrap pcs"), "Resin"))
    plan attainment in march => sum(where(column("Good pcs"), q("march"))) / sum(where(column("Planned pcs"), q("march"))) ; percent
    total hrs if R209 had taken 13 => sum(column("Run hrs")) - cell("R209", "Run hrs") + q("13")
    what were we meant to make on R203 => cell("R203", "Planned pcs")
    kg of resin used on R203 => none
    machine hrs before april => sum(where(column("Run hrs"), before(q("april"))))
    did R207 hit its number => cell("R207", "Good pcs") >= cell("R207", "Planned pcs")
    bump every abs plan by 10%, new abs planned total => sum(where(column("Planned pcs"), "ABS")) * (1 + q("10%"))
    which job filled the bin most => argmax(column("Scrap pcs"))
    + what polymer was it => cells("Resin", top(column("Scrap pcs"), 1))
    first pass yield on R208 => cell("R208", "Good pcs") / (cell("R208", "Good pcs") + cell("R208", "Scrap pcs")) ; percent
    scrap cost in £ for press b => none
    rejects month by month => items(sum_by(column("Scrap pcs"), monthly("Date")))
    if R205 gave 150 more good what would press b good total be => sum(where(column("Good pcs"), "Press B")) + q("150")
    at 38 an hr machine rate what did the polyamide jobs cost => sum(where(column("Run hrs"), "Nylon")) * q("38")
    runs over 14 hrs with more than 250 scrap => count(where(rows(), column("Run hrs") > q("14"), column("Scrap pcs") > q("250")))
- owner: Marlpit Distribution Centre
  implied: ["Total labour", "Total site cost"]
  table: |
    DC cost report, May 2025
    $|Budget|Actual|Last year
    Pickers|84,000|88,600|79,200
    Forklift drivers|36,000|35,100|34,400
    Agency temps|15,000|23,800|12,900
    Overtime|8,000|11,500|9,100
    Total labour|143,000|159,000|135,600
    Building lease|52,000|52,000|49,500
    Electricity|11,000|12,400|10,300
    MHE hire|9,500|9,100|8,800
    Stretch wrap|4,500|5,200|4,100
    Total site cost|220,000|237,700|208,300
    Cases shipped (no.)|410,000|432,000|396,000
  labels: |
    Pickers => Order selectors|Picking crew|Pick labour ; Packers|Loaders
    Forklift drivers => FLT operators|Reach truck crew|Lift truck labour ; Shunter drivers|Supervisors
    Agency temps => Temporary labour|Contract workers|Casuals ; Recruitment fees|Apprentices
    Overtime => OT|Extra hours pay|Premium hours ; Sick pay|Bonus
    Total labour => People cost|All staff cost|Labour subtotal
    Building lease => Rent|Shed rental|Premises lease ; Property tax|Building repairs
    Electricity => Power|Electric bill|Mains supply ; Gas|Water
    MHE hire => Forklift rental|Handling equipment lease|Truck hire ; Racking repairs|Scanner hire
    Stretch wrap => Pallet film|Pallet wrap|Stretch film ; Cartons|Labels
    Total site cost => DC total|All costs|Warehouse spend
    Cases shipped (no.) => Cases out|Case throughput|Cases despatched ; Pallets received|Orders shipped
    Budget => Plan|Allowed|Budgeted ; Forecast|Next year
    Last year => LY|Prior year|Year ago ; Last month|Year to date
  questions: |
    ot actual => cell("Overtime", "Actual")
    + vs budget, how much over => cell("Overtime", "Actual") - cell("Overtime", "Budget")
    ot hours actual => none
    cpc this month, total cost per case => cell("Total site cost", "Actual") / cell("Cases shipped (no.)", "Actual")
    + ly? => cell("Total site cost", "Last year") / cell("Cases shipped (no.)", "Last year")
    cost per pallet this month => none
    what did we allow for pallet film => cell("Stretch wrap", "Budget")
    what did we allow for cartons => none
    halve the temps, whats actual labour => cell("Total labour", "Actual") - cell("Agency temps", "Actual") / 2
    did the flt lads come in under => cell("Forklift drivers", "Actual") < cell("Forklift drivers", "Budget")
    labour share of actual site cost => cell("Total labour", "Actual") / cell("Total site cost", "Actual") ; percent
    power bill same month a year ago => cell("Electricity", "Last year")
    gas bill same month a year ago => none
    actual labour per case not counting agency => (cell("Total labour", "Actual") - cell("Agency temps", "Actual")) / cell("Cases shipped (no.)", "Actual")
    landlord puts it up 7%, new actual site total => cell("Total site cost", "Actual") + cell("Building lease", "Actual") * q("7%")
    how many boxes actually went out the door => cell("Cases shipped (no.)", "Actual")
    yoy growth in throughput => growth(cell("Cases shipped (no.)", "Last year"), cell("Cases shipped (no.)", "Actual")) ; percent
    forecast for pickers => none
    flex the labour budget to actual volume, what should we have spent => cell("Total labour", "Budget") / cell("Cases shipped (no.)", "Budget") * cell("Cases shipped (no.)", "Actual")
    rental on the forklifts, actual => cell("MHE hire", "Actual")
    actual site cost if overtime had been capped at 6,000 => cell("Total site cost", "Actual") - cell("Overtime", "Actual") + q("6,000")
    by what % did agency blow its budget => (cell("Agency temps", "Actual") - cell("Agency temps", "Budget")) / cell("Agency temps", "Budget") ; percent
    how much less did picking cost last yr than now => cell("Pickers", "Actual") - cell("Pickers", "Last year")
    non labour spend actual => cell("Total site cost", "Actual") - cell("Total labour", "Actual")
    + and in the plan => cell("Total site cost", "Budget") - cell("Total labour", "Budget")
    annualise the actual rent => cell("Building lease", "Actual") * 12
    supervisors actual => none
    cost per case with 20,000 more cases on the same actual spend => cell("Total site cost", "Actual") / (cell("Cases shipped (no.)", "Actual") + q("20,000"))
    temps plus ot as a % of actual labour => (cell("Agency temps", "Actual") + cell("Overtime", "Actual")) / cell("Total labour", "Actual") ; percent
    casuals ly => cell("Agency temps", "Last year")
- owner: Kestwick Imports, shipping desk
  table: |
    Container|Arrived|Origin|Line|Freight $|Goods value $|Transit days|Customs
    CX501|12/11/2024|Ningbo|Bluecrest|3,850|48,200|36|Cleared
    CX502|26/11/2024|Mundra|Orlane|2,900|31,500|29|Cleared
    CX503|09/12/2024|Haiphong|Bluecrest|4,100|52,700|41|Cleared
    CX504|20/12/2024|Ningbo|Tidemark|4,450|61,300|38|Inspected
    CX505|08/01/2025|Mundra|Tidemark|3,050|27,900|33|Cleared
    CX506|21/01/2025|Ningbo|Orlane|4,700|55,000|44|Cleared
    CX507|05/02/2025|Haiphong|Orlane|3,950|39,400|39|Inspected
    CX508|18/02/2025|Ningbo|Bluecrest|3,400|66,800|35|Held
    CX509|04/03/2025|Mundra|Bluecrest|2,650|34,100|27|Cleared
    CX510|17/03/2025|Haiphong|Tidemark|3,600|44,600|42|Held
  labels: |
    Container => Box no|Unit ref|Cntr
    Arrived => ATA|Landed on|Arrival date ; Booked on|Invoice date
    Origin => Port of loading|POL|Shipped from ; Destination|Transhipment port
    Line => Carrier|Shipping line|Ocean carrier ; Broker|Vessel
    Freight $ => Ocean rate|Sea carriage|Shipping cost ; Duty $|Demurrage $
    Goods value $ => Cargo value|FOB value|Commercial invoice ; Insurance $|Retail value $
    Transit days => Days at sea|Sailing time|Port to port days ; Free days|Days on quay
    Customs => Clearance status|Border status|Entry status ; Payment status|Incoterm
    Cleared => Released|Passed|Through customs ; Seized|Re-exported
    Held => Detained|Stopped|On hold ; Rolled|Abandoned
    Inspected => Examined|Checked|Searched ; Fumigated|Damaged
  questions: |
    ocean cost on the ningbo boxes => sum(where(column("Freight $"), "Ningbo"))
    + mundra => sum(where(column("Freight $"), "Mundra"))
    duty on the ningbo boxes => none
    how long was CX506 on the water => cell("CX506", "Transit days")
    how long was CX506 sat on the quay => none
    slowest carrier on avg => argmax(mean_by(column("Transit days"), "Line"))
    + and cheapest per box => argmin(mean_by(column("Freight $"), "Line"))
    landed cost of CX504 before duty, ie goods plus freight => cell("CX504", "Goods value $") + cell("CX504", "Freight $")
    freight as pct of cargo value overall => sum(column("Freight $")) / sum(column("Goods value $")) ; percent
    how much stock is stuck at the border on hold => sum(where(column("Goods value $"), "Held"))
    gri of 12% from bluecrest, what would their boxes have cost => sum(where(column("Freight $"), "Bluecrest")) * (1 + q("12%"))
    freight dec 2024 to feb 2025 => sum(where(column("Freight $"), between(q("dec 2024"), q("feb 2025"))))
    pol for CX507 => cell("CX507", "Origin")
    vessel for CX507 => none
    which box held the most value => argmax(column("Goods value $"))
    add a 250 surcharge to every box, total freight? => sum(column("Freight $")) + q("250") * count(rows())
    boxes landed in 2024 => count(where(rows(), q("2024")))
    boxes landed in 2023 => none
    how many did customs open up and examine => count(where(rows(), "Inspected"))
    which container has the worst freight to value ratio => argmax(column("Freight $") / column("Goods value $"))
    any tidemark sailing over 40 days => any(where(rows(), "Tidemark", column("Transit days") > q("40")))
    fob value out of haiphong => sum(where(column("Goods value $"), "Haiphong"))
    cbm out of haiphong => none
    total freight if CX506 had gone at 3,900 => sum(column("Freight $")) - cell("CX506", "Freight $") + q("3,900")
    % of boxes already released => count(where(rows(), "Cleared")) / count(rows()) ; percent
    avg rate per box leaving out orlane => mean(where(column("Freight $"), not "Orlane"))
    cargo value in since jan 2025 => sum(where(column("Goods value $"), since(q("jan 2025"))))
    + at 4.5% duty whats that come to => answer(1) * q("4.5%")
    freight on the shanghai boxes => none
    take CX508 out, whats bluecrest cargo worth => sum(where(column("Goods value $"), "Bluecrest")) - cell("CX508", "Goods value $")
    ata on CX503 => cell("CX503", "Arrived")
- owner: Dunmarrow Iron Foundry
  implied: ["Charge materials", "Total melt cost"]
  table: |
    Melt shop, €|Jan|Feb|Mar|Apr|May|Jun
    Steel scrap|96,000|91,000|108,000|102,000|111,000|99,000
    Pig iron|44,000|42,000|51,000|47,000|53,000|46,000
    Ferroalloys|18,000|17,000|21,000|20,000|23,000|19,000
    Charge materials|158,000|150,000|180,000|169,000|187,000|164,000
    Furnace power|52,000|50,000|55,000|49,000|51,000|45,000
    Refractories|7,000|6,000|15,000|7,000|8,000|7,000
    Melt crew|31,000|30,000|33,000|32,000|34,000|32,000
    Total melt cost|248,000|236,000|283,000|257,000|280,000|248,000
    Tonnes poured|400|382|452|425|466|410
    Good tonnes|268|252|307|293|312|287
  labels: |
    Steel scrap => Bought-in scrap|Scrap steel|Baled steel ; Copper scrap|Moulding sand
    Pig iron => Pig|Iron ingots|Blast furnace iron ; Coke|Limestone
    Ferroalloys => Alloy additions|FeSi and FeMn|Alloying agents ; Binders|Filters
    Charge materials => Metallics|Furnace feed|Raw material total
    Furnace power => Melting electricity|Induction energy|Electric for melt ; Ladle gas|Cooling water
    Refractories => Furnace linings|Relining|Lining materials ; Patterns|Slag disposal
    Melt crew => Furnacemen|Melt labour|Melters' wages ; Fettling crew|Lab staff
    Total melt cost => Melt shop spend|All melting costs|Cost of melting
    Tonnes poured => Liquid metal|Metal cast|Tonnage tapped ; Heats|Moulds made
    Good tonnes => Saleable castings|Net good weight|Sound tonnage ; Tonnes shipped|Tonnes ordered
  questions: |
    what did linings cost in mar => cell("Refractories", "Mar")
    what did patterns cost in mar => none
    metal yield apr, good over poured => cell("Good tonnes", "Apr") / cell("Tonnes poured", "Apr") ; percent
    + whole six months => sum(row("Good tonnes")) / sum(row("Tonnes poured")) ; percent
    cost per liquid tonne in may => cell("Total melt cost", "May") / cell("Tonnes poured", "May")
    leccy q1 => sum(where(row("Furnace power"), q("q1")))
    kwh per tonne in q1 => none
    scrap goes up 9%, jun total melt cost? => cell("Total melt cost", "Jun") + cell("Steel scrap", "Jun") * q("9%")
    how much metal did we tap in feb => cell("Tonnes poured", "Feb")
    how many heats did we tap in feb => none
    priciest month => argmax(row("Total melt cost"))
    pig last 3 months => sum(last(row("Pig iron"), q("3")))
    + first 3 => sum(first(row("Pig iron"), q("3")))
    coke last 3 months => none
    furnacemen pay jan => cell("Melt crew", "Jan")
    fettlers pay jan => none
    conversion cost per tonne poured in jun, everything bar the charge => (cell("Total melt cost", "Jun") - cell("Charge materials", "Jun")) / cell("Tonnes poured", "Jun")
    mar total with refractories at a normal 7,000 => cell("Total melt cost", "Mar") - cell("Refractories", "Mar") + q("7,000")
    alloy additions share of the charge in may => cell("Ferroalloys", "May") / cell("Charge materials", "May") ; percent
    was power lower in jun than jan => cell("Furnace power", "Jun") < cell("Furnace power", "Jan")
    saleable weight in may => cell("Good tonnes", "May")
    + how much up on the month before => cell("Good tonnes", "May") - cell("Good tonnes", "Apr")
    good tonnes aug => none
    steady monthly rate that takes scrap spend from jan to may => cagr(cell("Steel scrap", "Jan"), cell("Steel scrap", "May")) ; percent
    power 15% cheaper every month, half year melt cost => sum(row("Total melt cost")) - sum(row("Furnace power")) * q("15%")
    month with the best yield => argmax(row("Good tonnes") / row("Tonnes poured"))
    energy cost per good tonne feb => cell("Furnace power", "Feb") / cell("Good tonnes", "Feb")
    take 10,000 of pig out of apr, whats the charge then => cell("Charge materials", "Apr") - q("10,000")
    how much more on scrap than pig in jan => cell("Steel scrap", "Jan") - cell("Pig iron", "Jan")
    metallics spend feb => cell("Charge materials", "Feb")
    tonnes poured that never became good castings, mar => cell("Tonnes poured", "Mar") - cell("Good tonnes", "Mar")
- owner: Pellbrook Electrical Wholesale, stock control
  table: |
    SKU|Counted on|Zone|Group|System qty|Counted qty|Unit cost|Outcome
    E110|07/04/2025|Mezzanine|Lighting|340|332|12.40|Adjusted
    E125|07/04/2025|Bulk|Cable|86|86|58.00|Matched
    E138|15/04/2025|Cage|Switchgear|42|39|96.50|Recount
    E142|28/04/2025|Mezzanine|Sockets|910|924|2.15|Adjusted
    E157|06/05/2025|Bulk|Cable|120|114|71.00|Recount
    E163|13/05/2025|Cage|Switchgear|25|25|148.00|Matched
    E171|21/05/2025|Mezzanine|Lighting|515|515|8.90|Matched
    E186|02/06/2025|Bulk|Lighting|160|151|24.60|Adjusted
    E190|10/06/2025|Cage|Sockets|275|270|9.75|Adjusted
    E204|18/06/2025|Bulk|Cable|64|67|83.00|Recount
  labels: |
    SKU => Item code|Part no|Stock code
    Counted on => Count date|Checked on|PI date ; Last sold|Received on
    Zone => Area|Location|Storage area ; Counter|Supplier
    Group => Product family|Range|Category ; Brand|ABC class
    System qty => Book stock|WMS balance|Expected qty ; Reorder level|On order qty
    Counted qty => Physical stock|Found qty|Shelf count ; Damaged qty|Allocated qty
    Unit cost => Cost each|Buy price|Cost price ; Trade price|Unit weight
    Outcome => Result|Count status|Action ; Reason code|Approver
    Lighting => Lamps and fittings|Luminaires|Lights ; Heating|Ventilation
    Cable => Wire|Cable drums|Wiring ; Conduit|Trunking
    Cage => Secure store|Lock-up|High value store ; Yard|Trade counter
    Matched => Agreed|Spot on|No variance ; Skipped|Quarantined
  questions: |
    book stock on E138 => cell("E138", "System qty")
    + and what did we find => cell("E138", "Counted qty")
    + so how many missing => answer(2) - answer(1)
    reorder level on E138 => none
    ira - share of skus where count equals system => count(column("Counted qty") == column("System qty")) / count(rows()) ; percent
    physical stock value at cost => sum(column("Counted qty") * column("Unit cost"))
    physical stock value at trade price => none
    how many skus came up short => count(column("Counted qty") < column("System qty"))
    where do we keep E186 => cell("E186", "Zone")
    who counted E186 => none
    net shrink in money, book less physical => sum(column("System qty") * column("Unit cost")) - sum(column("Counted qty") * column("Unit cost"))
    copper up 11%, whats the counted cable worth then => sum(where(column("Counted qty") * column("Unit cost"), "Cable")) * (1 + q("11%"))
    lines checked in may => count(where(rows(), q("may")))
    lines checked in july => none
    units found in the lock up => sum(where(column("Counted qty"), "Cage"))
    units damaged in the lock up => none
    which family is dearest per unit on avg => argmax(mean_by(column("Unit cost"), "Group"))
    how many need counting again => count(where(rows(), "Recount"))
    + list them => cells("SKU", where(rows(), "Recount"))
    if E157 recounts at 119 whats the bulk counted total => sum(where(column("Counted qty"), "Bulk")) - cell("E157", "Counted qty") + q("119")
    wms qty for luminaires => sum(where(column("System qty"), "Lighting"))
    wms qty for trunking => none
    any overs on the mezz => any(where(rows(), "Mezzanine", column("Counted qty") > column("System qty")))
    unit variance % on E110, count vs system => (cell("E110", "Counted qty") - cell("E110", "System qty")) / cell("E110", "System qty") ; percent
    book value of what we checked from april to may => sum(where(column("System qty") * column("Unit cost"), between(q("april"), q("may"))))
    counted value if we write E163 off altogether => sum(column("Counted qty") * column("Unit cost")) - cell("E163", "Counted qty") * cell("E163", "Unit cost")
    what do we pay for one E204 => cell("E204", "Unit cost")
    carrying cost a yr at 22% of book value => sum(column("System qty") * column("Unit cost")) * q("22%")
    units counted after april => sum(where(column("Counted qty"), after(q("april"))))
    find another 6 of E186 and whats its counted value => (cell("E186", "Counted qty") + q("6")) * cell("E186", "Unit cost")
    switchgear share of book value => sum(where(column("System qty") * column("Unit cost"), "Switchgear")) / sum(column("System qty") * column("Unit cost")) ; percent
- owner: Halvern Appliances, group procurement
  implied: ["Direct spend", "Indirect spend", "Total spend"]
  table: |
    $m|2021|2022|2023|2024
    Sheet steel|18.2|23.5|21.4|20.6
    Compressors|14.0|15.8|17.1|18.9
    Circuit boards|7.5|10.2|11.6|12.3
    Packaging|3.3|4.1|4.0|4.4
    Direct spend|43.0|53.6|54.1|56.2
    Logistics|6.4|9.3|7.2|7.0
    MRO|2.1|2.3|2.6|2.9
    IT services|1.5|1.8|2.1|2.4
    Indirect spend|10.0|13.4|11.9|12.3
    Total spend|53.0|67.0|66.0|68.5
    Savings delivered|1.1|0.6|2.4|2.0
    Spend under contract|37.1|44.9|50.2|56.8
  labels: |
    Sheet steel => Steel coil|Flat steel|Sheet metal ; Aluminium|Copper tube
    Compressors => Fridge compressors|Compressor units|Refrigerant pumps ; Fans|Thermostats
    Circuit boards => PCBs|Control boards|PCBAs ; Wiring looms|Displays
    Packaging => Boxes and foam|Packing materials|Cartons ; Manuals|Paint
    Direct spend => Directs|Production materials|BOM spend
    Logistics => Freight|Transport and storage|Shipping ; Travel|Customs duty
    MRO => Maintenance supplies|Spares and consumables|Plant upkeep items ; Capex|Utilities
    IT services => Tech support|Computing services|Systems spend ; Legal services|Marketing
    Indirect spend => Indirects|Non-production spend|GNFR
    Total spend => All purchases|Third-party spend|Overall buy
    Savings delivered => Realised savings|Cost-downs|Savings banked ; Savings target|Rebates due
    Spend under contract => Contracted spend|On-contract buying|Covered spend ; Card spend|Local spend
  questions: |
    pcb spend 2023 => cell("Circuit boards", "2023") ; million
    wiring loom spend 2023 => none
    contract coverage 2024 => cell("Spend under contract", "2024") / cell("Total spend", "2024") ; percent
    + 2021 => cell("Spend under contract", "2021") / cell("Total spend", "2021") ; percent
    maverick spend 2024, anything not on contract => cell("Total spend", "2024") - cell("Spend under contract", "2024") ; million
    cost downs banked in 2023 => cell("Savings delivered", "2023") ; million
    savings target in 2023 => none
    if coil had been 10% dearer in 2024 what would directs be => cell("Direct spend", "2024") + cell("Sheet steel", "2024") * q("10%") ; million
    how fast has compressor spend grown per yr compounded 2021 to 2024 => cagr(cell("Compressors", "2021"), cell("Compressors", "2024")) ; percent
    when did freight peak => argmax(row("Logistics"))
    + at what => max(row("Logistics")) ; million
    tonnes of steel bought 2022 => none
    spares and consumables latest yr => cell("MRO", "2024") ; million
    savings as % of spend 2023 => cell("Savings delivered", "2023") / cell("Total spend", "2023") ; percent
    boxes and foam since 2022 => sum(where(row("Packaging"), since(q("2022")))) ; million
    packaging 2019 => none
    did overall buy go down in 2023 vs the yr before => cell("Total spend", "2023") < cell("Total spend", "2022")
    steel as a share of directs 2022 => cell("Sheet steel", "2022") / cell("Direct spend", "2022") ; percent
    non production spend 2022 => cell("Indirect spend", "2022") ; million
    + without the freight => cell("Indirect spend", "2022") - cell("Logistics", "2022") ; million
    spend per supplier 2024 => none
    3% off compressors in every yr would have saved what => sum(row("Compressors")) * q("3%") ; million
    avg savings over the last two yrs => mean(last(row("Savings delivered"), q("two"))) ; million
    how far behind steel are compressors in 2024 => cell("Sheet steel", "2024") - cell("Compressors", "2024") ; million
    direct to indirect ratio 2024 => cell("Direct spend", "2024") / cell("Indirect spend", "2024")
    legal services 2024 => none
    IT moves off our books, 2024 indirects then? => cell("Indirect spend", "2024") - cell("IT services", "2024") ; million
    2024 savings rate on addressable spend, thats total less steel => cell("Savings delivered", "2024") / (cell("Total spend", "2024") - cell("Sheet steel", "2024")) ; percent
    tech support 2021 => cell("IT services", "2021") ; million
    which yr had the biggest jump in total => argmax(steps(row("Total spend")))
- owner: Corrie Vale Dairies, milk collection
  table: |
    Trip|Date|Tanker|Round|Litres collected|Tank capacity|Km|Test
    M31|28/05/2025|Artic|Moorland|24,600|28,000|186|Passed
    M32|28/05/2025|Rigid|Valley|14,900|16,000|92|Passed
    M33|29/05/2025|Drawbar|Coast|19,300|22,000|141|Passed
    M34|30/05/2025|Artic|Valley|27,100|28,000|118|Rejected
    M35|31/05/2025|Rigid|Moorland|12,200|16,000|164|Passed
    M36|01/06/2025|Drawbar|Coast|20,800|22,000|137|Retest
    M37|02/06/2025|Artic|Coast|25,400|28,000|155|Passed
    M38|03/06/2025|Rigid|Valley|15,700|16,000|88|Passed
    M39|04/06/2025|Drawbar|Moorland|17,600|22,000|179|Rejected
    M40|05/06/2025|Artic|Valley|26,300|28,000|121|Passed
  labels: |
    Trip => Load no|Collection ref|Run
    Date => Collected on|Day|Pickup date ; Paid on|Wash date
    Tanker => Vehicle type|Wagon|Truck ; Driver|Silo
    Round => Route|Collection area|Circuit ; Creamery|Shift
    Litres collected => Milk lifted|Volume picked up|Intake litres ; Litres spilt|Diesel litres
    Tank capacity => Barrel size|Max litres|Full load ; Axle weight|Farm quota
    Km => Distance|Kilometres run|Trip length ; Hours|Farm stops
    Test => Lab result|Intake check|QC result ; Butterfat|Temperature
    Rejected => Failed|Dumped|Turned away ; Diverted|Downgraded
    Passed => Accepted|OK|Approved ; Untested|Organic
    Artic => Semi|Articulated|Tractor and trailer ; Van|Six-wheeler
    Moorland => Moors|Upland|Moor road ; Forest|Island
  questions: |
    milk lifted on the coast run => sum(where(column("Litres collected"), "Coast"))
    diesel used on the coast run => none
    load factor across all trips => sum(column("Litres collected")) / sum(column("Tank capacity")) ; percent
    + rigids only => sum(where(column("Litres collected"), "Rigid")) / sum(where(column("Tank capacity"), "Rigid")) ; percent
    how far did M35 go => cell("M35", "Km")
    how many farms did M35 call at => none
    how much got dumped for failing the lab => sum(where(column("Litres collected"), "Rejected"))
    + at 0.41 a litre thats what => answer(1) * q("0.41")
    which trip ran emptiest for its size => argmin(column("Litres collected") / column("Tank capacity"))
    litres per km on valley => sum(where(column("Litres collected"), "Valley")) / sum(where(column("Km"), "Valley"))
    litres per hour on valley => none
    moorland yields drop 12%, what would that round bring in => sum(where(column("Litres collected"), "Moorland")) * (1 - q("12%"))
    intake in june => sum(where(column("Litres collected"), q("june")))
    intake in april => none
    longest route on avg => argmax(mean_by(column("Km"), "Round"))
    what wagon did M36 => cell("M36", "Tanker")
    butterfat on M36 => none
    diversion adds 15 km to each coast trip, coast km then? => sum(where(column("Km"), "Coast")) + q("15") * count(where(rows(), "Coast"))
    how many trips passed 150 km => count(column("Km") > q("150"))
    barrel size on M33 => cell("M33", "Tank capacity")
    ullage on M39, ie space left in the tank => cell("M39", "Tank capacity") - cell("M39", "Litres collected")
    distance run in may => sum(where(column("Km"), q("may")))
    + june => sum(where(column("Km"), q("june")))
    lab fail rate by loads => count(where(rows(), "Rejected")) / count(rows()) ; percent
    total litres if M35 had come back full => sum(column("Litres collected")) - cell("M35", "Litres collected") + cell("M35", "Tank capacity")
    any semi loads turned away => any(where(rows(), "Artic", "Rejected"))
    km on the island round => none
    loads per month => items(count_by(rows(), monthly("Date")))
    fleet km without M31 => sum(column("Km")) - cell("M31", "Km")
    avg load size not counting the rejects => mean(where(column("Litres collected"), not "Rejected"))
    what did the lab say on M40 => cell("M40", "Test")
- owner: Ashgrove Flatpack, costing office
  implied: ["Materials", "Factory cost", "Margin"]
  table: |
    Standard cost per unit, £|Wardrobe|Desk|Bookcase|Bedside
    Chipboard|38.00|17.50|14.20|6.80
    Edge banding|3.40|1.90|1.60|0.70
    Fittings|9.60|5.10|1.70|3.20
    Carton|5.00|3.00|2.50|1.30
    Materials|56.00|27.50|20.00|12.00
    Direct labour|12.50|7.00|4.50|4.00
    Overhead|15.50|8.50|5.50|5.00
    Factory cost|84.00|43.00|30.00|21.00
    Trade price|119.00|62.00|39.00|32.00
    Margin|35.00|19.00|9.00|11.00
  labels: |
    Chipboard => Particle board|MFC panels|Board ; Mirror glass|Solid oak
    Edge banding => Edging tape|Lipping|Edge strip ; Lacquer|Glue
    Fittings => Hardware|Ironmongery|Screws and hinges ; Instruction leaflet|Lighting kit
    Carton => Box|Outer pack|Packaging ; Pallet|Delivery
    Materials => BOM cost|Total parts|Material total
    Direct labour => Operator time|Shop-floor wages|Touch labour ; Design time|Sales commission
    Overhead => Burden|Absorbed costs|Factory on-cost ; Warranty|Royalty
    Factory cost => Works cost|Cost to make|Full standard cost
    Trade price => Wholesale price|Sell price|Price to stockists ; RRP|Clearance price
    Margin => Unit profit|Profit each|Gross profit
    Wardrobe => Robe|Clothes cupboard|Armoire ; Sideboard|Bed frame
    Bookcase => Shelving unit|Bookshelf|Book shelves ; TV stand|Shoe rack
    Bedside => Nightstand|Bedside cabinet|Night table ; Coffee table|Dresser
  questions: |
    ironmongery on a robe => cell("Fittings", "Wardrobe")
    + on the desk => cell("Fittings", "Desk")
    mirror on a robe => none
    gm% on the bookcase => cell("Margin", "Bookcase") / cell("Trade price", "Bookcase") ; percent
    markup on cost for the desk => cell("Margin", "Desk") / cell("Factory cost", "Desk") ; percent
    board up 14%, wardrobe margin in £? => cell("Margin", "Wardrobe") - cell("Chipboard", "Wardrobe") * q("14%")
    what does a nightstand cost to make => cell("Factory cost", "Bedside")
    what does a sideboard cost to make => none
    prime cost of a desk => cell("Materials", "Desk") + cell("Direct labour", "Desk")
    which product makes the least per unit => argmin(row("Margin"))
    + and which is best in % of price => argmax(row("Margin") / row("Trade price"))
    what do stockists pay for the shelving unit => cell("Trade price", "Bookcase")
    rrp for the shelving unit => none
    bookcase margin in pounds if we sell at 44 => q("44") - cell("Factory cost", "Bookcase")
    bom cost for a batch of 250 desks => cell("Materials", "Desk") * q("250")
    burden on the bedside => cell("Overhead", "Bedside")
    labour minutes on the bedside => none
    board share of wardrobe materials => cell("Chipboard", "Wardrobe") / cell("Materials", "Wardrobe") ; percent
    does the bedside have more hardware cost than the bookcase => cell("Fittings", "Bedside") > cell("Fittings", "Bookcase")
    desk factory cost if we ship with no box => cell("Factory cost", "Desk") - cell("Carton", "Desk")
    contribution per wardrobe before overhead => cell("Margin", "Wardrobe") + cell("Overhead", "Wardrobe")
    lipping on a desk => cell("Edge banding", "Desk")
    lacquer on a desk => none
    how much cheaper is a bookcase to make than a desk => cell("Factory cost", "Desk") - cell("Factory cost", "Bookcase")
    overhead recovery rate on the desk as % of labour => cell("Overhead", "Desk") / cell("Direct labour", "Desk") ; percent
    get 0.60 off the bedside fittings, new materials => cell("Materials", "Bedside") - q("0.60")
    total profit on desks sold last month => none
    operator cost in a wardrobe => cell("Direct labour", "Wardrobe")
    + with a 5% pay rise => cell("Direct labour", "Wardrobe") * (1 + q("5%"))
    price needed on the bookcase for a 30% margin => cell("Factory cost", "Bookcase") / (1 - q("30%"))
    second dearest to build => arglarge(row("Factory cost"), q("second"))
