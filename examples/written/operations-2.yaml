- owner: Zeewind Home Imports BV
  table: |
    Container|Sailed|Arrived|Load port|Line|Size|Cargo kg|Transit d|Freight USD
    ZW-2401|04-Sep-24|09-Oct-24|Ningbo|Bluefin|40HC|14,820|35|5,900
    ZW-2402|07-Sep-24|07-Oct-24|Chennai|Oceanis|20GP|17,300|30|3,150
    ZW-2403|12-Sep-24|24-Oct-24|Ningbo|Karsten|40HC|11,460|42|5,420
    ZW-2404|18-Sep-24|20-Oct-24|Cat Lai|Bluefin|40HC|9,780|32|5,260
    ZW-2405|25-Sep-24|05-Oct-24|Izmir|Karsten|20GP|21,050|10|1,180
    ZW-2406|29-Sep-24|06-Nov-24|Cat Lai|Oceanis|20GP|12,640|38|2,990
    ZW-2407|03-Oct-24|05-Nov-24|Ningbo|Bluefin|20GP|15,910|33|2,760
    ZW-2408|08-Oct-24|04-Nov-24|Chennai|Karsten|40HC|19,200|27|4,080
    ZW-2409|14-Oct-24|26-Oct-24|Izmir|Oceanis|40HC|23,400|12|1,690
    ZW-2410|19-Oct-24|05-Dec-24|Ningbo|Oceanis|40HC|13,050|47|3,870
    ZW-2411|23-Oct-24|26-Nov-24|Cat Lai|Bluefin|40HC|10,330|34|4,210
    ZW-2412|30-Oct-24|30-Nov-24|Chennai|Oceanis|20GP|18,760|31|2,340
    ZW-2413|02-Nov-24|08-Dec-24|Ningbo|Karsten|40HC|12,190|36|4,450
    ZW-2414|09-Nov-24|18-Nov-24|Izmir|Karsten|20GP|20,480|9|1,090
    ZW-2415|13-Nov-24|23-Dec-24|Cat Lai|Oceanis|40HC|8,920|40|4,320
    ZW-2416|20-Nov-24|23-Dec-24|Ningbo|Bluefin|40HC|15,370|33|4,980
    ZW-2417|26-Nov-24|24-Dec-24|Chennai|Bluefin|20GP|16,540|28|2,610
    ZW-2418|01-Dec-24|12-Dec-24|Izmir|Oceanis|40HC|22,710|11|1,750
    ZW-2419|05-Dec-24|13-Jan-25|Ningbo|Karsten|20GP|14,080|39|3,020
    ZW-2420|11-Dec-24|11-Jan-25|Cat Lai|Bluefin|40HC|11,870|31|5,110
    ZW-2421|16-Dec-24|14-Jan-25|Chennai|Karsten|40HC|20,150|29|3,940
    ZW-2422|21-Dec-24|03-Feb-25|Ningbo|Oceanis|40HC|13,660|44|4,730
  labels: |
    Container => Box no.|Shipment|Cntr ref
    Arrived => ATA|Landed|Arrival date
    Load port => POL|Origin|Shipped from|Port of departure ; Discharge port|Transhipment hub
    Line => Carrier|Shipping company|Ocean operator ; Forwarder|Customs broker|Insurer
    Cargo kg => Goods weight kg|Payload kg|Net load kg ; Tare kg|Cargo m3|CO2 kg
    Transit d => Days at sea|Voyage days|Sailing time (d)|TT days ; Demurrage d|Customs hold d|Free days
    Freight USD => Shipping cost USD|Ocean rate USD|Carriage USD ; Duty USD|Goods value USD|Insurance USD
  questions: |
    how long was ZW-2410 on the water => cell("ZW-2410", "Transit d")
    Where did ZW-2412 ship from? => cell("ZW-2412", "Load port")
    what did we pay for box 2416 => cell("ZW-2416", "Freight USD")
    + which carrier => cell("ZW-2416", "Line")
    ZW-2419 landed when => cell("ZW-2419", "Arrived")
    How much heavier is ZW-2409 than ZW-2405? => cell("ZW-2409", "Cargo kg") - cell("ZW-2405", "Cargo kg")
    freight on October sailings compared with September, percent change => (sum(where(column("Freight USD"), q("October"))) - sum(where(column("Freight USD"), q("September")))) / sum(where(column("Freight USD"), q("September"))) ; percent
    dollars per kilo on ZW-2404 => cell("ZW-2404", "Freight USD") / cell("ZW-2404", "Cargo kg")
    how much of our weight goes with Oceanis, % wise => sum(where(column("Cargo kg"), "Oceanis")) / sum(column("Cargo kg")) ; percent
    longest crossing in days => max(column("Transit d"))
    Total ocean spend => sum(column("Freight USD"))
    average rate for a high cube ex Ningbo => mean(where(column("Freight USD"), "40HC", "Ningbo"))
    + ex Cat Lai => mean(where(column("Freight USD"), "40HC", "Cat Lai"))
    + and how long do those take on average => mean(where(column("Transit d"), "40HC", "Cat Lai"))
    How many 20-footers sailed in November? => count(where(rows(), "20GP", q("November")))
    boxes over 35 days that weren't Karsten, how many => count(where(rows(), column("Transit d") > q("35"), not "Karsten"))
    kilos from Chennai and Izmir together => sum(where(column("Cargo kg"), "Chennai" or "Izmir"))
    which line is quickest out of Ningbo on average => argmin(mean_by(where(column("Transit d"), "Ningbo"), "Line"))
    Give the number of containers for each load port. => items(count_by(rows(), "Load port"))
    lightest box => cells("Container", bottom(column("Cargo kg"), 1))
    Bluefin announced a GRI of 14%. what do their boxes come to after it => sum(where(column("Freight USD"), "Bluefin")) * (1 + q("14%"))
    peak surcharge of $400 on every 40HC, total extra => count(where(rows(), "40HC")) * q("$400")
    ZW-2413 freight in euro at 0.93 => cell("ZW-2413", "Freight USD") * q("0.93")
    If we had sourced nothing from Izmir, what would the freight bill be? => sum(where(column("Freight USD"), not "Izmir"))
    anything heavier than 23,000 kg? => any(column("Cargo kg") > q("23,000"))
    Is Karsten cheaper than Bluefin per container on average? => mean(where(column("Freight USD"), "Karsten")) < mean(where(column("Freight USD"), "Bluefin"))
    demurrage on ZW-2410 => none
    how many days behind ETA was ZW-2422 => none
    cubic metres in ZW-2411 => none
    What is the average transit from Busan? => none
    duty paid on the Chennai containers => none
- owner: Polymold Śląsk
  table: |
    Injection hall - run report

    Run|Date|Press|Resin|Shift|Good pcs|Rejects|Run h|C/O min
    R101|2025-04-01|Atlas|PP|Day|12400|186|7.5|35
    R102|2025-04-03|Borek|ABS|Night|6850|274|7.0|55
    R103|2025-04-07|Cyklon|Nylon|Day|3920|61|6.5|80
    R104|2025-04-09|Atlas|PP|Night|13100|240|7.8|20
    R105|2025-04-14|Borek|PP|Day|9760|98|7.2|40
    R106|2025-04-16|Cyklon|ABS|Night|5240|315|6.0|95
    R107|2025-04-22|Atlas|ABS|Day|8130|122|6.8|60
    R108|2025-04-28|Borek|Nylon|Night|4480|203|7.4|70
    R109|2025-05-05|Cyklon|Nylon|Day|4110|47|7.0|45
    R110|2025-05-07|Atlas|PP|Day|13850|139|8.0|15
    R111|2025-05-12|Borek|ABS|Day|7320|110|7.6|30
    R112|2025-05-14|Cyklon|PP|Night|7940|358|5.5|110
    R113|2025-05-19|Atlas|Nylon|Night|5060|177|7.1|65
    R114|2025-05-21|Borek|PP|Night|10280|195|7.7|25
    R115|2025-05-26|Cyklon|ABS|Day|5890|88|6.9|50
    R116|2025-05-29|Atlas|PP|Night|11970|302|7.3|30
    R117|2025-06-02|Borek|Nylon|Day|4730|52|7.5|75
    R118|2025-06-05|Cyklon|PP|Day|8620|129|6.4|40
    R119|2025-06-10|Atlas|ABS|Night|7790|411|6.6|85
    R120|2025-06-13|Borek|ABS|Night|6540|229|6.7|45
    R121|2025-06-17|Cyklon|Nylon|Night|3380|164|5.8|120
    R122|2025-06-23|Atlas|PP|Day|14220|114|8.0|18
    R123|2025-06-26|Borek|PP|Day|10050|91|7.4|28
  labels: |
    Run => Batch|Job no.|Production order
    Date => Run date|Day made|Produced on
    Press => Machine|Moulding machine|IMM ; Operator|Mould
    Resin => Material|Polymer|Plastic ; Colour|Customer
    Good pcs => OK parts|Accepted units|Conforming pieces|Good output ; Planned pcs|Cavities|Pcs per box
    Rejects => Scrap pcs|Defective parts|NOK parts|Bad pieces ; Samples taken|Alarms|Stops
    Run h => Machine hours|Production time (h)|Running hours|Uptime h ; Drying h|Breakdown h|Labour h
    C/O min => Changeover (min)|Setup minutes|Tool change min|Mould swap (min) ; Break min|Cycle s|Inspection min
    PP => Polypropylene|Polyprop|PP homopolymer ; PVC|HDPE
    ABS => Acrylonitrile butadiene styrene|ABS resin|ABS plastic ; Polycarbonate|PET
    Nylon => Polyamide|PA6|PA ; Acetal|TPU
    Day => Days|Daytime|Day shift ; Weekend|Twilight
    Night => Nights|Overnight|Graveyard ; Weekend|Afternoon
  questions: |
    how long was the mould change before R112 => cell("R112", "C/O min")
    bad parts R119 => cell("R119", "Rejects")
    What material did R113 use? => cell("R113", "Resin")
    R106 ran on which machine => cell("R106", "Press")
    R122 made how many more good ones than R116 => cell("R122", "Good pcs") - cell("R116", "Good pcs")
    rejects nights minus days => sum(where(column("Rejects"), "Night")) - sum(where(column("Rejects"), "Day"))
    good pieces per hour on R110 => cell("R110", "Good pcs") / cell("R110", "Run h")
    + R121? => cell("R121", "Good pcs") / cell("R121", "Run h")
    + how many times faster is the first => answer(2) / answer(1)
    yield on R106, good out of everything moulded => cell("R106", "Good pcs") / (cell("R106", "Good pcs") + cell("R106", "Rejects")) ; percent
    all changeover time added up => sum(column("C/O min"))
    What is the median run length? => median(column("Run h"))
    OK parts in polypropylene during June => sum(where(column("Good pcs"), "PP", q("June")))
    Cyklon average setup on nights => mean(where(column("C/O min"), "Cyklon", "Night"))
    how many setups took more than 60 minutes => count(where(rows(), column("C/O min") > q("60")))
    + before June => count(where(rows(), column("C/O min") > q("60"), before(q("June"))))
    machine hours on ABS or nylon for Borek => sum(where(column("Run h"), "ABS" or "Nylon", "Borek"))
    which resin gives most scrap pieces in total => argmax(sum_by(column("Rejects"), "Resin"))
    Which month had the highest good output? => argmax(sum_by(column("Good pcs"), monthly("Date")))
    worst 3 runs for rejects => items(top(sum_by(column("Rejects"), "Run"), q("3")))
    SMED project should cut Cyklon changeovers by 35%. minutes we win back? => sum(where(column("C/O min"), "Cyklon")) * q("35%")
    each nylon reject costs 4.20 zł, what did we lose => sum(where(column("Rejects"), "Nylon")) * q("4.20")
    R105 at the same pace for 12 hours makes how many good => cell("R105", "Good pcs") / cell("R105", "Run h") * q("12")
    If Atlas produced 8% more, what would the hall's good total be? => sum(column("Good pcs")) + sum(where(column("Good pcs"), "Atlas")) * q("8%")
    did R114 reach 10000 good => cell("R114", "Good pcs") >= q("10000")
    do nights change over slower than days on average => mean(where(column("C/O min"), "Night")) > mean(where(column("C/O min"), "Day"))
    kg of resin used on R104 => none
    who was the operator on R119 => none
    How many rejects were short shots? => none
    good pcs in polycarbonate => none
    Borek output for July => none
- owner: Saguaro Linen Service
  implied: [Total running costs, Total fixed costs, Total fleet cost, FY24]
  table: |
    Delivery fleet cost summary
    $ thousands
    |Q1 FY24|Q2 FY24|Q3 FY24|Q4 FY24|FY24
    Diesel|118|126|141|122|507
    Tires|14|9|21|12|56
    Shop labor|47|49|56|51|203
    Parts|33|41|62|38|174
    Tolls & parking|6|7|7|8|28
    Total running costs|218|232|287|231|968
    Truck leases|96|96|104|104|400
    Insurance|42|42|42|53|179
    Registration|18|2|3|2|25
    Telematics|5|5|6|6|22
    Total fixed costs|161|145|155|165|626
    Total fleet cost|379|377|442|396|1594
  labels: |
    Diesel => Fuel|Truck fuel|Fuel purchases|Pump costs ; Driver wages|Truck washes|Towing
    Tires => Tyres|Rubber|Tires and retreads ; Oil and fluids|Traffic fines|Decals
    Shop labor => Mechanics' wages|Garage payroll|Workshop labour|Technician time ; Loading labor|Shop rent|Dispatchers
    Parts => Spares|Replacement components|Repair materials ; Uniforms|Accident claims|Driver meals
    Tolls & parking => Road and parking charges|Turnpike and meter fees|Parking/tolls ; Tickets & fines|Meals & lodging|Roadside assistance
    Total running costs => Total variable costs|Total operating costs|All on-the-road costs
    Truck leases => Vehicle rental|Contract hire|Fleet leasing|Lease payments ; Yard leases|Depreciation|Loan interest
    Insurance => Vehicle cover|Auto premiums|Fleet policy ; Driver training|Drug testing|Garage utilities
    Registration => Plates and tags|DMV fees|Vehicle licensing|Road tax ; Emissions testing|Association dues|Driver medicals
    Telematics => GPS tracking|Vehicle trackers|ELD and GPS service ; Cell phones|Fleet manager|Yard security
    Total fixed costs => Total standing charges|Total ownership costs|All fixed overhead
    Total fleet cost => Grand total|All vehicle costs|Total transport spend
  questions: |
    fuel in the third quarter => cell("Diesel", "Q3 FY24") ; thousand
    + the one before => cell("Diesel", "Q2 FY24") ; thousand
    What did the mechanics cost us for the year? => cell("Shop labor", "FY24"), sum(row("Shop labor")) ; thousand
    tags and plates Q1 => cell("Registration", "Q1 FY24") ; thousand
    GPS tracking, last quarter of the year => cell("Telematics", "Q4 FY24") ; thousand
    How much did the insurance premium jump in Q4? => cell("Insurance", "Q4 FY24") - cell("Insurance", "Q3 FY24") ; thousand
    parts Q2 to Q3 pct => (cell("Parts", "Q3 FY24") - cell("Parts", "Q2 FY24")) / cell("Parts", "Q2 FY24") ; percent
    running minus fixed for FY24 => cell("Total running costs", "FY24") - cell("Total fixed costs", "FY24") ; thousand
    fuel's share of everything the fleet cost this year => cell("Diesel", "FY24") / cell("Total fleet cost", "FY24") ; percent
    parts-to-labor ratio in Q3 => cell("Parts", "Q3 FY24") / cell("Shop labor", "Q3 FY24")
    rubber, avg per quarter => mean(row("Tires")) ; thousand
    lease payments Q2 through Q4 => sum(where(row("Truck leases"), between(q("Q2"), q("Q4")))) ; thousand
    What was the lowest quarterly diesel bill? => min(row("Diesel")) ; thousand
    Q3 shop labor + parts + tires => cell("Shop labor", "Q3 FY24") + cell("Parts", "Q3 FY24") + cell("Tires", "Q3 FY24") ; thousand
    + same three in Q4 => cell("Shop labor", "Q4 FY24") + cell("Parts", "Q4 FY24") + cell("Tires", "Q4 FY24") ; thousand
    + how much did that come down => answer(2) - answer(1)
    average of first and last quarter tolls => average(cell("Tolls & parking", "Q1 FY24"), cell("Tolls & parking", "Q4 FY24")) ; thousand
    priciest quarter overall => argmax(row("Total fleet cost"))
    when did we spend least on tires => argmin(row("Tires"))
    Which quarters had parts above $40k? => labels(row("Parts") > q("$40k"))
    compound quarterly growth in shop labor Q1 to Q4 => cagr(cell("Shop labor", "Q1 FY24"), cell("Shop labor", "Q4 FY24")) ; percent
    diesel up 18% - new annual fleet total? => cell("Total fleet cost", "FY24") + cell("Diesel", "FY24") * q("18%") ; thousand
    Broker quoted a flat $45k a quarter for insurance. What would the year's fixed costs be? => cell("Total fixed costs", "FY24") - cell("Insurance", "FY24") + q("$45k") * 4 ; thousand
    retreads would save 30% on tires, how much is that a year => cell("Tires", "FY24") * q("30%") ; thousand
    annualize Q4 leases => cell("Truck leases", "Q4 FY24") * 4 ; thousand
    Did fuel cost more than the leases over the year? => cell("Diesel", "FY24") > cell("Truck leases", "FY24")
    any quarter with total cost over 450 => any(row("Total fleet cost") > q("450"))
    cost per mile in Q2 => none
    gallons of diesel for the year => none
    driver wages Q3 => none
    What did we spend on parts in Q4 FY23? => none
- owner: Harlow Gate Fulfilment
  table: |
    MHE register
    Truck ID|Class|Power|Area|Cap. (kg)|Lift ht (m)|Clock hrs|Svc due at|Hire £/wk
    FLT-01|Counterbalance|LPG|Yard|3000|4.5|8,412|8,500|118
    FLT-02|Counterbalance|Diesel|Yard|5000|4.0|11,260|11,000|164
    FLT-03|Counterbalance|Electric|Goods in|1800|4.8|3,975|4,000|102
    FLT-04|Counterbalance|Electric|Despatch|2000|5.2|6,130|6,000|109
    FLT-05|Counterbalance|LPG|Goods in|2500|4.7|9,688|10,000|112
    FLT-06|Counterbalance|Diesel|Yard|4000|3.7|2,240|2,500|151
    RT-11|Reach|Electric|High bay|1600|10.5|7,054|7,000|136
    RT-12|Reach|Electric|High bay|1600|11.2|4,810|5,000|142
    RT-13|Reach|Electric|High bay|2000|12.0|1,395|1,500|158
    RT-14|Reach|Electric|Goods in|1400|8.5|10,720|11,000|121
    RT-15|Reach|Electric|Despatch|1400|7.9|5,566|5,500|124
    VN-21|VNA|Electric|High bay|1250|14.5|6,902|7,000|295
    VN-22|VNA|Electric|High bay|1500|15.8|3,118|3,000|318
    VN-23|VNA|Electric|High bay|1250|14.0|12,475|12,500|270
    PP-31|Pallet truck|Electric|Despatch|2000|0.2|2,860|3,000|38
    PP-32|Pallet truck|Electric|Despatch|2200|0.2|4,533|4,500|41
    PP-33|Pallet truck|Electric|Goods in|2000|0.2|940|1,000|44
    PP-34|Pallet truck|Electric|Goods in|1800|0.2|5,207|5,500|35
    ST-41|Stacker|Electric|Despatch|1200|3.6|1,784|2,000|57
    ST-42|Stacker|Electric|Goods in|1000|2.9|3,349|3,500|49
    ST-43|Stacker|Electric|High bay|1400|5.4|615|1,000|66
  labels: |
    Truck ID => Fleet no.|Asset tag|Unit
    Power => Fuel|Energy source|Drive type ; Make|Tyre type
    Area => Zone|Location|Where used ; Owner|Shift
    Cap. (kg) => Rated load (kg)|SWL (kg)|Max lift (kg)|Capacity (kg) ; Truck weight (kg)|Battery (kg)
    Lift ht (m) => Max fork height (m)|Mast reach (m) ; Fork length (m)|Aisle width (m)
    Clock hrs => Hour meter|Hours run|Operating hours|Meter reading ; Downtime hrs|Battery cycles|Contract hrs
    Svc due at => Next service (hrs)|Maintenance due hrs|PM due at ; Last svc at|Warranty ends at
    Hire £/wk => Weekly rental £|Lease £/wk|Rent per week £ ; Fuel £/wk|Insurance £/wk|Damage £
    Counterbalance => CB truck|Standard forklift|Counterweight ; Sideloader|Tow tractor
    Reach => Reach truck|Moving mast|RT ; Order picker|Scissor lift
    VNA => Very narrow aisle|Turret truck|Man-up turret ; AGV|Telehandler
    LPG => Propane|Bottled gas|LP gas ; Hydrogen|Manual
    Diesel => Derv|Diesel engine|Gas oil ; Petrol|Hybrid
    Electric => Battery|Battery-powered|Elec ; Fuel cell|Hand-pumped
    Goods in => Receiving|Inbound|Intake dock ; Returns|Mezzanine
    High bay => Tall racking|High-rise store|HB warehouse ; Cold store|Charging bay
  questions: |
    how high does RT-13 go => cell("RT-13", "Lift ht (m)") ; million
    What is FLT-06 rated to lift? => cell("FLT-06", "Cap. (kg)")
    what does FLT-05 run on => cell("FLT-05", "Power")
    VN-22 weekly rental => cell("VN-22", "Hire £/wk")
    + over 52 weeks => cell("VN-22", "Hire £/wk") * q("52")
    hours left on RT-14 before its service => cell("RT-14", "Svc due at") - cell("RT-14", "Clock hrs")
    How far past its service is FLT-02? => cell("FLT-02", "Clock hrs") - cell("FLT-02", "Svc due at")
    VN-21 reaches how much higher than RT-12 => cell("VN-21", "Lift ht (m)") - cell("RT-12", "Lift ht (m)") ; million
    What percentage of the trucks are electric? => count(where(rows(), "Electric")) / count(rows()) ; percent
    VNAs' portion of the hire bill => sum(where(column("Hire £/wk"), "VNA")) / sum(column("Hire £/wk")) ; percent
    what's the lot costing a week => sum(column("Hire £/wk"))
    + high bay only => sum(where(column("Hire £/wk"), "High bay"))
    + without the VNAs => sum(where(column("Hire £/wk"), "High bay", not "VNA"))
    avg hours on the reach trucks => mean(where(column("Clock hrs"), "Reach"))
    which trucks are overdue a service => cells("Truck ID", column("Clock hrs") > column("Svc due at"))
    how many in goods in can handle 2000 kg or more => count(where(rows(), "Goods in", column("Cap. (kg)") >= q("2000")))
    gas or diesel trucks, count => count(where(rows(), "LPG" or "Diesel"))
    most worked machine => cells("Truck ID", top(column("Clock hrs"), 1))
    cheapest counterbalance to rent => cells("Truck ID", bottom(where(column("Hire £/wk"), "Counterbalance"), 1))
    weekly hire split by area => items(sum_by(column("Hire £/wk"), "Area"))
    second highest lift height in the fleet => large(column("Lift ht (m)"), 2) ; million
    Off-hire PP-34 and ST-42. Weekly bill after? => sum(column("Hire £/wk")) - cell("PP-34", "Hire £/wk") - cell("ST-42", "Hire £/wk")
    dealer wants 4.5% more on reach trucks, what's that extra per week => sum(where(column("Hire £/wk"), "Reach")) * q("4.5%")
    a clamp derates FLT-01 by 22%, what can it lift then => cell("FLT-01", "Cap. (kg)") * (1 - q("22%"))
    Swap FLT-02 for an electric at £189 a week and what do we pay in all? => sum(column("Hire £/wk")) - cell("FLT-02", "Hire £/wk") + q("£189")
    will RT-15 make a 9 m beam => cell("RT-15", "Lift ht (m)") >= q("9")
    Has FLT-03 gone past its service hours? => cell("FLT-03", "Clock hrs") > cell("FLT-03", "Svc due at")
    how long does RT-11 take to charge => none
    top speed of PP-32 => none
    When does the hire contract on VN-23 end? => none
    how many sideloaders in the freezer => none
    damage recharges on the yard trucks => none
- owner: Cardinal Parcel Goods
  table: |
    Picker scorecard, week 19
    Associate|Zone|Shift|Temp?|Hours|Lines picked|Mispicks|Miles walked|Rate $/hr
    Alicia Romero|Apparel|1st|No|40|4,720|6|41.5|21.50
    Ben Tolliver|Bulky|1st|No|44|2,310|3|33.0|23.00
    Chantal Moss|Smalls|2nd|Yes|32|4,190|19|37.2|18.75
    Dev Patel|Smalls|1st|No|40|6,080|5|46.8|22.25
    Eli Zimmer|Apparel|2nd|Yes|24|2,140|14|22.6|18.75
    Fatima Noor|Smalls|3rd|No|38|5,510|2|44.1|23.50
    Gus Lindqvist|Bulky|2nd|No|46|2,560|8|35.9|24.00
    Hana Cho|Apparel|1st|No|40|5,030|4|43.3|21.00
    Isaiah Ford|Bulky|3rd|Yes|30|1,280|11|21.4|20.25
    Jo Whitaker|Smalls|2nd|No|42|5,890|9|48.7|22.00
    Kofi Asante|Apparel|3rd|No|36|4,060|7|36.5|22.75
    Lena Brandt|Smalls|1st|Yes|28|3,370|23|30.8|18.50
    Marco Silva|Bulky|1st|No|40|2,190|1|29.7|23.25
    Nia Jefferson|Apparel|2nd|No|45|5,240|10|47.0|21.75
    Omar Haddad|Smalls|3rd|Yes|35|4,480|16|39.6|19.50
    Priya Rao|Apparel|1st|Yes|20|1,860|5|18.9|18.50
    Quinn Dorsey|Bulky|2nd|Yes|33|1,470|12|24.3|19.75
    Rosa Delgado|Smalls|1st|No|43|6,640|3|51.2|24.50
    Sam Okoye|Apparel|3rd|No|40|4,390|13|40.4|22.50
    Tess Navarro|Bulky|3rd|No|39|2,080|4|28.1|23.75
    Uri Feld|Smalls|2nd|No|37|5,120|8|42.9|21.25
    Vera Kuznets|Apparel|2nd|Yes|26|2,490|17|25.5|19.00
  labels: |
    Associate => Picker|Employee|Team member
    Zone => Area|Section|Pick department ; Supervisor|Equipment
    Shift => Work period|Rota|Turn ; Grade|Language
    Hours => Time worked|Hrs on clock|Paid hrs ; Break minutes|PTO hours|Tenure (months)
    Lines picked => Picks|Order lines|Lines pulled|Pick count ; Cartons packed|Lines counted|Putaways
    Mispicks => Errors|Wrong items|Pick mistakes ; Tardies|Damages|Safety flags
    Miles walked => Distance on foot (mi)|Walking miles|Floor mileage ; Commute miles|Pounds lifted
    Rate $/hr => Hourly wage $|Pay per hour $|Base pay $/hr ; Bonus $|Agency markup $/hr
    Apparel => Clothing|Garments|Softlines ; Grocery|Hazmat
    Bulky => Oversize|Large items|Big and heavy ; Chilled|High value
    Smalls => Small parts|Little items|Small goods ; Returns|Fragile
    2nd => Swing|Second|Afternoon ; Weekend|Split
    3rd => Night|Third|Graveyard ; On call|Flex
  questions: |
    how far did Rosa walk => cell("Rosa Delgado", "Miles walked")
    What do we pay Gus? => cell("Gus Lindqvist", "Rate $/hr")
    Lena's errors => cell("Lena Brandt", "Mispicks")
    where does Kofi pick => cell("Kofi Asante", "Zone")
    Dev outpicked Uri by how many lines => cell("Dev Patel", "Lines picked") - cell("Uri Feld", "Lines picked")
    hourly pay gap, regulars' average over temps' => mean(where(column("Rate $/hr"), value("Temp?", "No"))) - mean(where(column("Rate $/hr"), value("Temp?", "Yes")))
    Hana's LPH => cell("Hana Cho", "Lines picked") / cell("Hana Cho", "Hours")
    + Eli's => cell("Eli Zimmer", "Lines picked") / cell("Eli Zimmer", "Hours")
    + and for all of Apparel => sum(where(column("Lines picked"), "Apparel")) / sum(where(column("Hours"), "Apparel"))
    building-wide error rate => sum(column("Mispicks")) / sum(column("Lines picked")) ; percent
    How many hours were worked in total? => sum(column("Hours"))
    gross pay for Nia at straight time => cell("Nia Jefferson", "Hours") * cell("Nia Jefferson", "Rate $/hr")
    who went over 40 hours => cells("Associate", column("Hours") > q("40"))
    temps on 2nd shift, headcount => count(where(rows(), value("Temp?", "Yes"), "2nd"))
    + their mispicks => sum(where(column("Mispicks"), value("Temp?", "Yes"), "2nd"))
    lines out of Smalls, not counting 3rd shift => sum(where(column("Lines picked"), "Smalls", not "3rd"))
    how many people did 5,000+ lines with fewer than 6 mistakes => count(where(rows(), column("Lines picked") >= q("5,000"), column("Mispicks") < q("6")))
    top five pickers by volume => items(top(sum_by(column("Lines picked"), "Associate"), q("five")))
    Which shift makes the most mistakes? => argmax(sum_by(column("Mispicks"), "Shift"))
    best paid in Bulky => cells("Associate", top(where(column("Rate $/hr"), "Bulky"), 1))
    Give Marco a 4% raise. New rate? => cell("Marco Silva", "Rate $/hr") * (1 + q("4%"))
    a mispick costs us about $22, so what did Smalls cost us => sum(where(column("Mispicks"), "Smalls")) * q("$22")
    $1.25 night premium on 3rd shift hours comes to => sum(where(column("Hours"), "3rd")) * q("$1.25")
    reslotting cuts walking 12%. total miles afterward => sum(column("Miles walked")) * (1 - q("12%"))
    is Omar doing at least 120 lines an hour => cell("Omar Haddad", "Lines picked") / cell("Omar Haddad", "Hours") >= q("120")
    Do temps account for more than 50% of the mispicks? => sum(where(column("Mispicks"), value("Temp?", "Yes"))) / sum(column("Mispicks")) > q("50%")
    how long has Tess been with us => none
    Dev's lines in week 18 => none
    How many days was Quinn absent? => none
    pounds lifted by the Bulky crew => none
    hours in Returns => none
- owner: Hanbit Battery Materials
  table: |
    Line performance log
    Quarter|Line|Planned h|Running h|Output (t)|Energy (MWh)
    Q1 2024|Cathode|2,016|1,790|1,240|3,410
    Q1 2024|Anode|1,920|1,655|980|2,150
    Q1 2024|Separator|1,680|1,512|310|760
    Q2 2024|Cathode|2,040|1,868|1,325|3,560
    Q2 2024|Anode|1,944|1,590|935|2,110
    Q2 2024|Separator|1,704|1,566|334|795
    Q3 2024|Cathode|1,872|1,604|1,118|3,190
    Q3 2024|Anode|1,800|1,647|1,012|2,205
    Q3 2024|Separator|1,560|1,295|268|690
    Q4 2024|Cathode|2,064|1,935|1,402|3,680
    Q4 2024|Anode|1,968|1,801|1,105|2,340
    Q4 2024|Separator|1,728|1,610|351|812
    Q1 2025|Cathode|2,016|1,882|1,388|3,595
    Q1 2025|Anode|1,920|1,734|1,079|2,260
    Q1 2025|Separator|1,680|1,423|302|735
    Q2 2025|Cathode|2,088|1,990|1,476|3,750
    Q2 2025|Anode|1,992|1,846|1,163|2,395
    Q2 2025|Separator|1,752|1,668|372|840
  labels: |
    Quarter => Period|Qtr
    Line => Process|Production unit|Product line
    Planned h => Scheduled hours|Rostered time (h)|Loading time h ; Labour h|Training h
    Running h => Uptime h|Operating hours|Actual run time (h) ; Overtime h|Lab testing h
    Output (t) => Production (t)|Tonnes made|Volume produced (t) ; Scrap (t)|Feedstock (t)|Shipments (t)
    Energy (MWh) => Power used (MWh)|Electricity (MWh)|Consumption (MWh) ; Water (m3)|Energy exported (MWh)|Nitrogen (m3)
    Cathode => Positive electrode|CAM|Cathode material ; Electrolyte|Copper foil
    Anode => Negative electrode|Graphite|Anode material ; Binder|Recycling
    Separator => Membrane|Separator film|Insulating film ; Cell casing|Precursor
  questions: |
    How long did the anode line run in Q3 2024? => cell("Q3 2024 > Anode", "Running h")
    cathode tonnes Q2 2025 => cell("Q2 2025 > Cathode", "Output (t)")
    + one year earlier => cell("Q2 2024 > Cathode", "Output (t)")
    + so up by what percent => (answer(2) - answer(1)) / answer(1) ; percent
    electricity for separator in Q4 2024 => cell("Q4 2024 > Separator", "Energy (MWh)")
    hours scheduled on cathode, Q3 2024 => cell("Q3 2024 > Cathode", "Planned h")
    lost hours vs plan for anode Q2 2024 => cell("Q2 2024 > Anode", "Planned h") - cell("Q2 2024 > Anode", "Running h")
    how much did separator output drop from Q4 2024 to Q1 2025 => cell("Q4 2024 > Separator", "Output (t)") - cell("Q1 2025 > Separator", "Output (t)")
    separator availability Q3 2024 => cell("Q3 2024 > Separator", "Running h") / cell("Q3 2024 > Separator", "Planned h") ; percent
    MWh per tonne for cathode over the whole log => sum(where(column("Energy (MWh)"), "Cathode")) / sum(where(column("Output (t)"), "Cathode"))
    + anode => sum(where(column("Energy (MWh)"), "Anode")) / sum(where(column("Output (t)"), "Anode"))
    anode production in 2024 => sum(where(column("Output (t)"), "Anode", q("2024")))
    all lines power use Q1 2025 => sum(where(column("Energy (MWh)"), q("Q1 2025")))
    What is the separator line's average quarterly output? => mean(where(column("Output (t)"), "Separator"))
    cathode and anode run time so far in 2025 => sum(where(column("Running h"), "Cathode" or "Anode", q("2025")))
    how many quarters did anode pass 1,000 t => count(where(rows(), "Anode", column("Output (t)") > q("1,000")))
    most hours cathode ever ran in a quarter => max(where(column("Running h"), "Cathode"))
    Which line uses the most energy? => argmax(sum_by(column("Energy (MWh)"), "Line"))
    weakest quarter for total tonnage => argmin(sum_by(column("Output (t)"), "Quarter"))
    2024 running hours per line => items(sum_by(where(column("Running h"), q("2024")), "Line"))
    At $105 per MWh, what did cathode's power cost in Q2 2025? => cell("Q2 2025 > Cathode", "Energy (MWh)") * q("$105")
    next quarter anode +7% on Q2 2025, tonnes? => cell("Q2 2025 > Anode", "Output (t)") * (1 + q("7%"))
    heat recovery would have saved 9% of 2024 energy. how many MWh => sum(where(column("Energy (MWh)"), q("2024"))) * q("9%")
    give separator 150 more running hours in Q1 2025, availability becomes? => (cell("Q1 2025 > Separator", "Running h") + q("150")) / cell("Q1 2025 > Separator", "Planned h") ; percent
    was cathode uptime above 90% of plan in Q4 2024 => cell("Q4 2024 > Cathode", "Running h") / cell("Q4 2024 > Cathode", "Planned h") > q("90%")
    Has the separator line ever made less than 300 tonnes in a quarter? => any(where(column("Output (t)"), "Separator") < q("300"))
    cathode scrap Q1 2025 => none
    electrolyte output in 2024 => none
    water consumption of anode line Q2 2024 => none
    How many stoppages did separator have in Q3 2024? => none
    cathode tonnes Q3 2025 => none
- owner: Transports Frigo Valmont
  table: |
    Trip|Date|Customer|Goods|Km|Load (t)|Peak °C|Limit °C|Late (min)
    T-5501|03/06/2025|Marché Belair|Dairy|212|11.4|3.6|4|0
    T-5502|05/06/2025|Cantines du Rhône|Meat|88|6.2|2.4|2|25
    T-5503|10/06/2025|Hyper Solis|Produce|465|17.8|7.1|8|10
    T-5504|12/06/2025|Pharmadis|Vaccines|340|1.3|5.2|8|0
    T-5505|17/06/2025|Hyper Solis|Dairy|398|19.5|4.8|4|70
    T-5506|20/06/2025|Marché Belair|Produce|176|9.9|6.4|8|0
    T-5507|24/06/2025|Cantines du Rhône|Dairy|95|4.7|3.1|4|15
    T-5508|27/06/2025|Hyper Solis|Meat|510|16.1|1.7|2|0
    T-5509|01/07/2025|Pharmadis|Vaccines|622|2.0|6.6|8|35
    T-5510|04/07/2025|Marché Belair|Meat|230|8.6|3.3|2|55
    T-5511|08/07/2025|Hyper Solis|Produce|447|20.3|9.4|8|120
    T-5512|11/07/2025|Cantines du Rhône|Produce|102|5.5|7.7|8|0
    T-5513|16/07/2025|Marché Belair|Dairy|198|12.2|3.9|4|5
    T-5514|21/07/2025|Hyper Solis|Dairy|415|18.4|5.5|4|45
    T-5515|25/07/2025|Pharmadis|Vaccines|285|0.9|4.9|8|0
    T-5516|30/07/2025|Cantines du Rhône|Meat|76|5.8|1.9|2|0
    T-5517|04/08/2025|Hyper Solis|Meat|534|15.6|2.8|2|90
    T-5518|07/08/2025|Marché Belair|Produce|184|10.7|8.6|8|20
    T-5519|12/08/2025|Pharmadis|Vaccines|590|1.6|7.3|8|0
    T-5520|19/08/2025|Cantines du Rhône|Dairy|110|4.1|3.4|4|30
    T-5521|22/08/2025|Hyper Solis|Produce|472|21.0|6.9|8|0
    T-5522|28/08/2025|Marché Belair|Dairy|205|13.0|2.9|4|0
  labels: |
    Trip => Run no.|Journey|Delivery ref
    Date => Trip date|Delivered on|Day
    Customer => Client|Consignee|Account
    Goods => Cargo|Product|Commodity ; Trailer|Route type
    Km => Distance (km)|Kilometres driven|Trip length km ; Litres of diesel|Drops|Tolls €
    Load (t) => Weight carried (t)|Tonnage|Payload (t) ; Truck capacity (t)|Load (pallets)|CO2 (t)
    Peak °C => Max temp °C|Highest reading °C|Warmest °C ; Lowest °C|Outside °C
    Limit °C => Allowed °C|Threshold °C|Permitted ceiling °C ; Loading °C|Ambient °C
    Late (min) => Delay (min)|Minutes behind|Overdue (min) ; Unloading (min)|Door open (min)|Rest break (min)
    Dairy => Milk and cheese|Milk products|Crèmerie ; Fish|Flowers
    Meat => Butchery|Beef and pork|Fresh meat ; Seafood|Pastries
    Vaccines => Immunisation doses|Jabs|Vaccine stock ; Blood plasma|Ice cream
  questions: |
    how warm did it get on T-5511 => cell("T-5511", "Peak °C")
    + how much above the allowed is that => cell("T-5511", "Peak °C") - cell("T-5511", "Limit °C")
    How far was trip T-5509? => cell("T-5509", "Km")
    what was in the back of T-5517 => cell("T-5517", "Goods")
    delay T-5505 => cell("T-5505", "Late (min)")
    tonnage August versus July, the difference => sum(where(column("Load (t)"), q("August"))) - sum(where(column("Load (t)"), q("July")))
    T-5519 is how many km longer than T-5515 => cell("T-5519", "Km") - cell("T-5515", "Km")
    on-time percentage => count(where(rows(), column("Late (min)") <= 0)) / count(rows()) ; percent
    tonne-km for T-5503 => cell("T-5503", "Km") * cell("T-5503", "Load (t)")
    Hyper Solis makes up what part of our kilometres? => sum(where(column("Km"), "Hyper Solis")) / sum(column("Km")) ; percent
    average payload => mean(column("Load (t)"))
    number of temperature excursions => count(where(rows(), column("Peak °C") > column("Limit °C")))
    + in July => count(where(rows(), column("Peak °C") > column("Limit °C"), q("July")))
    + how many tonnes on them => sum(where(column("Load (t)"), column("Peak °C") > column("Limit °C"), q("July")))
    dairy tonnes for Marché Belair => sum(where(column("Load (t)"), "Dairy", "Marché Belair"))
    when we are late, by how much on average => mean(column("Late (min)") > 0)
    List the trips that were more than 45 minutes late. => cells("Trip", column("Late (min)") > q("45"))
    hottest reading on a vaccine load => max(where(column("Peak °C"), "Vaccines"))
    which client suffered the most delay minutes => argmax(sum_by(column("Late (min)"), "Customer"))
    km per month => items(sum_by(column("Km"), monthly("Date")))
    Who received the heaviest load? => cells("Customer", top(column("Load (t)"), 1))
    invoice Pharmadis at €2.35/km, total => sum(where(column("Km"), "Pharmadis")) * q("€2.35")
    Solis fines 3 euros a minute of lateness. what do we owe => sum(where(column("Late (min)"), "Hyper Solis")) * q("3")
    meat volume falls 15%: tonnes left? => sum(where(column("Load (t)"), "Meat")) * (1 - q("15%"))
    with a 60 km detour T-5508 would be => cell("T-5508", "Km") + q("60")
    Did T-5513 stay within its temperature limit? => cell("T-5513", "Peak °C") <= cell("T-5513", "Limit °C")
    were we ever late for Pharmadis => any(where(column("Late (min)"), "Pharmadis") > 0)
    how long was T-5511 above the limit => none
    litres of fuel on T-5517 => none
    Who drove T-5510? => none
    tonnes of seafood in July => none
    coldest it got on T-5504 => none
- owner: Ostrava Rolling Stock
  table: |
    Supplier review 2024
    Vendor no|Name|Category|Country|Spend (€k)|OTD %|PPM|Audit /100|Terms (d)
    V1002|Moravia Steel Plate|Metals|Czechia|4,820|91.5|340|86|60
    V1007|Rheinguss|Metals|Germany|3,150|96.2|120|93|45
    V1011|Huta Wisła|Metals|Poland|2,470|84.0|910|71|60
    V1015|Alpina Profile|Metals|Austria|1,060|97.8|85|90|30
    V1020|Bremswerk Kassel|Brakes|Germany|5,640|94.1|45|96|45
    V1024|Frenotec|Brakes|Italy|1,890|79.6|620|74|90
    V1029|Hamulce Poznań|Brakes|Poland|730|88.3|410|80|60
    V1033|Elektra Brno|Electrical|Czechia|2,980|92.7|260|84|45
    V1038|Kabelwerk Linz|Electrical|Austria|1,420|98.5|30|95|30
    V1041|Voltura|Electrical|Italy|2,210|81.2|780|68|90
    V1046|Signalbau Nord|Electrical|Germany|3,760|89.9|150|89|30
    V1050|Sedex Interiors|Interior|Czechia|1,640|93.4|530|77|60
    V1054|Poltrona Rail|Interior|Italy|2,050|86.8|290|82|75
    V1059|Szkło Tarnów|Interior|Poland|890|90.6|1,250|66|45
    V1063|Bodenwerk|Interior|Germany|510|99.1|60|91|30
    V1068|Šroubárna Kolín|Fasteners|Czechia|380|95.0|190|83|30
    V1072|Viteria Brescia|Fasteners|Italy|260|87.5|470|72|60
    V1077|Schraub & Co|Fasteners|Germany|445|97.0|75|92|14
    V1081|Lakýrna Zlín|Coatings|Czechia|670|82.9|840|69|45
    V1085|Farbex|Coatings|Poland|315|91.0|360|78|60
    V1090|Tirol Lack|Coatings|Austria|925|95.7|110|88|30
  labels: |
    Name => Supplier|Vendor name|Company
    Category => Commodity|Supply group|Segment ; Risk tier|Buyer
    Country => Based in|Nation|Origin ; Currency|Incoterm
    Spend (€k) => Purchases (€k)|Annual buy (€k)|Invoiced value (€k) ; Savings (€k)|Claims (€k)|Rebate (€k)
    OTD % => On-time delivery %|Punctuality %|Delivered to schedule % ; Price change %|Invoice accuracy %|Discount %
    PPM => Defects per million|Reject rate (ppm)|Faulty parts per million ; Orders placed|Part numbers|Lead time (d)
    Terms (d) => Credit days|Payment period (d)|Days to pay ; Lead time (d)|Notice (d)
    Metals => Steel and alloys|Metal stock|Ferrous and non-ferrous ; Plastics|Rubber
    Brakes => Braking systems|Brake gear|Friction parts ; Doors|Wheelsets
    Electrical => Electrics|Wiring and electronics|E&E ; Hydraulics|HVAC
    Coatings => Paints|Paint and varnish|Surface finishes ; Lubricants|Adhesives
  questions: |
    how punctual is Voltura => cell("Voltura", "OTD %") ; percent
    how much business did we give V1046 => cell("V1046", "Spend (€k)") ; thousand
    Huta Wisła defect level => cell("Huta Wisła", "PPM")
    Who is V1063? => cell("V1063", "Name")
    how long do we have to pay Frenotec => cell("Frenotec", "Terms (d)")
    audit points between Rheinguss and Moravia Steel => cell("Rheinguss", "Audit /100") - cell("Moravia Steel Plate", "Audit /100")
    How much more do we buy from Germany than from Italy? => sum(where(column("Spend (€k)"), "Germany")) - sum(where(column("Spend (€k)"), "Italy")) ; thousand
    Bremswerk's share of brake spend => cell("Bremswerk Kassel", "Spend (€k)") / sum(where(column("Spend (€k)"), "Brakes")) ; percent
    what % of spend sits with our 3 biggest vendors => sum(top(column("Spend (€k)"), q("3"))) / sum(column("Spend (€k)")) ; percent
    median defects per million => median(column("PPM"))
    What are our average payment terms? => mean(column("Terms (d)"))
    + Italians only => mean(where(column("Terms (d)"), "Italy"))
    how many vendors audited under 75 => count(where(rows(), column("Audit /100") < q("75")))
    + name them => cells("Name", column("Audit /100") < q("75"))
    + what do we spend with them => sum(where(column("Spend (€k)"), column("Audit /100") < q("75"))) ; thousand
    electrical spend outside Czechia => sum(where(column("Spend (€k)"), "Electrical", not "Czechia")) ; thousand
    Polish or Czech suppliers over 500 ppm, how many => count(where(rows(), "Poland" or "Czechia", column("PPM") > q("500")))
    least reliable on delivery => cells("Name", bottom(column("OTD %"), 1))
    Which country's suppliers audit best on average? => argmax(mean_by(column("Audit /100"), "Country"))
    spend cube by category pls => items(sum_by(column("Spend (€k)"), "Category")) ; thousand
    negotiate 3% off metals, saving? => sum(where(column("Spend (€k)"), "Metals")) * q("3%") ; thousand
    Move all of Voltura's business to Elektra Brno. How big does Elektra get? => cell("Elektra Brno", "Spend (€k)") + cell("Voltura", "Spend (€k)") ; thousand
    total spend if coatings inflate 11% => sum(column("Spend (€k)")) + sum(where(column("Spend (€k)"), "Coatings")) * q("11%") ; thousand
    Szkło Tarnów promised to cut defects by 40%, to what ppm => cell("Szkło Tarnów", "PPM") * (1 - q("40%"))
    does Signalbau meet our 90% on-time bar => cell("Signalbau Nord", "OTD %") >= q("90%")
    Is Farbex's audit above the average for all suppliers? => cell("Farbex", "Audit /100") > mean(column("Audit /100"))
    lead time for Rheinguss => none
    how many orders did we place with Sedex => none
    What did we spend with Frenotec in 2023? => none
    spend with Slovak vendors => none
    Kabelwerk's ESG rating => none
- owner: Selat Contract Logistics
  implied: [Total revenue, Total direct costs, Gross profit, Operating profit, H1]
  table: |
    Selat Contract Logistics Sdn Bhd
    Port Klang site P&L, RM'000

    |Jan 2025|Feb 2025|Mar 2025|Apr 2025|May 2025|Jun 2025|H1
    Revenue
    Pallet storage|412|405|428|446|451|470|2612
    Handling in/out|236|188|259|247|268|281|1479
    Kitting & labelling|74|52|81|96|88|103|494
    Haulage|158|131|172|165|179|174|979
    Total revenue|880|776|940|954|986|1028|5564
    Direct costs
    Warehouse wages|268|259|274|281|290|297|1669
    Subcontract trucks|121|104|136|129|142|139|771
    Stretch wrap & pallets|34|26|39|41|38|45|223
    Lease of shed|190|190|190|205|205|205|1185
    Total direct costs|613|579|639|656|675|686|3848
    Gross profit|267|197|301|298|311|342|1716
    Site management|82|82|84|84|91|86|509
    WMS licence|23|23|23|23|27|27|146
    Security|31|33|31|32|32|35|194
    Operating profit|131|59|163|159|161|194|867
  labels: |
    Pallet storage => Warehousing fees|Storage income|Racking rental|Space charges ; Customs brokerage|Pallet sales|Container repair
    Handling in/out => Receiving and dispatch|RH&D|Throughput fees|Loading and unloading ; Documentation fees|Fumigation|Stocktake services
    Kitting & labelling => Value-added services|VAS|Co-packing|Assembly and tagging ; Returns processing|Freight forwarding|Office sublet
    Haulage => Transport income|Trucking revenue|Delivery charges|Cartage ; Air freight|Demurrage recharged|Insurance commission
    Total revenue => Total sales|Total billings|All income
    Warehouse wages => Floor labour|Operatives' pay|Store hands' payroll ; Warehouse utilities|Forklift rental|Foreign worker levy
    Subcontract trucks => Hired transport|Third-party hauliers|Outsourced lorries|Bought-in carriage ; Subcontract cleaning|Port charges|Diesel
    Stretch wrap & pallets => Packaging materials|Consumables|Film and skids|Packing supplies ; Racking repairs|Stock loss claims|Uniforms & PPE
    Lease of shed => Warehouse rent|Building rental|Godown rent|Facility lease ; Lease of forklifts|Quit rent & assessment|Electricity
    Gross profit => Gross margin|Contribution|GP
    Site management => Managers' salaries|Supervisory staff|Depot leadership ; Site insurance|Head office charge|Travel
    WMS licence => Warehouse software|Inventory system fees|WMS subscription ; Bonded licence|Telephone|Audit fee
    Security => Guards|Guarding and CCTV|Watchmen ; Pest control|Canteen|Depreciation
    Operating profit => EBIT|Site result|Trading profit|Operating income
  questions: |
    how much did we bill for storing pallets in April => cell("Pallet storage", "Apr 2025") ; thousand
    guards Feb => cell("Security", "Feb 2025") ; thousand
    what did the site make at operating level in June => cell("Operating profit", "Jun 2025") ; thousand
    outside lorries, whole half => cell("Subcontract trucks", "H1"), sum(row("Subcontract trucks")) ; thousand
    Handling dipped over Chinese New Year. By what % from Jan to Feb? => (cell("Handling in/out", "Jan 2025") - cell("Handling in/out", "Feb 2025")) / cell("Handling in/out", "Jan 2025") ; percent
    rent went up how much in April => cell("Lease of shed", "Apr 2025") - cell("Lease of shed", "Mar 2025") ; thousand
    haulage income less the subcontractors, March => cell("Haulage", "Mar 2025") - cell("Subcontract trucks", "Mar 2025") ; thousand
    wages as % of turnover for the half => cell("Warehouse wages", "H1") / cell("Total revenue", "H1") ; percent
    GP margin June => cell("Gross profit", "Jun 2025") / cell("Total revenue", "Jun 2025") ; percent
    + Feb => cell("Gross profit", "Feb 2025") / cell("Total revenue", "Feb 2025") ; percent
    + how many points better is June => answer(2) - answer(1) ; percent
    kitting sales in Q2 => sum(where(row("Kitting & labelling"), q("Q2"))) ; thousand
    + Q1 lah => sum(where(row("Kitting & labelling"), q("Q1"))) ; thousand
    What is the average monthly spend on wrap and pallets? => mean(row("Stretch wrap & pallets")) ; thousand
    operating profit for the latest two months => sum(last(row("Operating profit"), q("two"))) ; thousand
    management, WMS and security for January added => cell("Site management", "Jan 2025") + cell("WMS licence", "Jan 2025") + cell("Security", "Jan 2025") ; thousand
    storage plus handling H1 => cell("Pallet storage", "H1") + cell("Handling in/out", "H1") ; thousand
    Which service earned least in March? => argmin(column("Mar 2025", "Haulage"))
    month with the biggest jump in revenue => argmax(steps(row("Total revenue")))
    which direct cost grew fastest Jan to Jun => argmax(growth(column("Jan 2025", "Warehouse wages"), column("Jun 2025", "Warehouse wages")))
    Minimum wage pushes warehouse pay up 13%. H1 operating profit after that? => cell("Operating profit", "H1") - cell("Warehouse wages", "H1") * q("13%") ; thousand
    raise storage tariff 5%, June gross profit would be => cell("Gross profit", "Jun 2025") + cell("Pallet storage", "Jun 2025") * q("5%") ; thousand
    8% SST on June's handling is how much => cell("Handling in/out", "Jun 2025") * q("8%") ; thousand
    April revenue without haulage => cell("Total revenue", "Apr 2025") - cell("Haulage", "Apr 2025") ; thousand
    any loss-making month? => any(row("Operating profit") < 0)
    Was April's revenue higher than March's? => cell("Total revenue", "Apr 2025") > cell("Total revenue", "Mar 2025")
    how many pallets were in store in June => none
    forklift rental March => none
    What was the profit after tax for H1? => none
    storage revenue from our largest client => none
    July wages => none
- owner: Northlight Elevator Service
  table: |
    Call|Date|Building|Fault|Mechanic|Trapped?|On site in (min)|Out of svc (h)|Billed $
    C880|1/6/25|Mercy Tower|Door|Ruiz|No|52|2.5|385
    C881|1/13/25|Garland Lofts|Controller|Abbott|Yes|24|9.0|2,140
    C882|1/21/25|Union Garage|Door|Teague|No|95|4.0|460
    C883|1/27/25|Hotel Sorrel|Leveling|Ruiz|No|61|3.0|520
    C884|2/3/25|Mercy Tower|Brake|Abbott|Yes|18|26.0|4,780
    C885|2/10/25|Union Garage|Controller|Pham|No|130|48.0|3,350
    C886|2/14/25|Garland Lofts|Door|Teague|Yes|37|1.5|295
    C887|2/24/25|Hotel Sorrel|Door|Pham|No|44|2.0|0
    C888|3/4/25|Mercy Tower|Leveling|Ruiz|No|33|5.5|710
    C889|3/11/25|Union Garage|Door|Teague|Yes|41|3.5|540
    C890|3/17/25|Hotel Sorrel|Controller|Abbott|No|58|14.0|1,890
    C891|3/20/25|Garland Lofts|Leveling|Pham|No|77|2.5|0
    C892|3/28/25|Mercy Tower|Door|Ruiz|Yes|21|1.0|260
    C893|4/2/25|Union Garage|Brake|Abbott|No|108|72.0|6,215
    C894|4/9/25|Hotel Sorrel|Door|Teague|No|49|1.5|310
    C895|4/15/25|Mercy Tower|Controller|Pham|Yes|27|11.5|2,465
    C896|4/23/25|Garland Lofts|Door|Ruiz|No|86|3.0|405
    C897|4/29/25|Union Garage|Leveling|Teague|No|142|6.0|675
    C898|5/5/25|Hotel Sorrel|Brake|Abbott|Yes|29|19.0|3,920
    C899|5/14/25|Mercy Tower|Door|Pham|No|39|2.0|0
    C900|5/19/25|Garland Lofts|Controller|Ruiz|No|68|8.5|1,570
    C901|5/27/25|Union Garage|Door|Teague|Yes|34|4.5|615
  labels: |
    Call => Callback no.|Job ref|Ticket
    Building => Site|Property|Location
    Fault => Problem|Failure type|Defect ; Contract type|Elevator make
    Mechanic => Technician|Engineer|Attended by ; Dispatcher|Caller
    Trapped? => Entrapment?|Passenger stuck?|Shut-in? ; Warranty?|After hours?
    On site in (min) => Response time (min)|Minutes to arrive|Arrival (min) ; On site for (min)|Paperwork (min)
    Out of svc (h) => Downtime (h)|Hours shut down|Outage (h) ; Overtime (h)|Since last svc (days)
    Billed $ => Invoiced $|Charge $|Customer price $ ; Parts cost $|Penalty $|Mechanic pay $
    Door => Door operator|Car doors|Entrance gear ; Ropes|Lighting
    Controller => Control panel|Logic board|Control system ; Motor|Emergency phone
    Brake => Braking|Machine brake|Brake assembly ; Hydraulic leak|Buttons
  questions: |
    how long was the car down on C893 => cell("C893", "Out of svc (h)")
    How quickly did we get to C884? => cell("C884", "On site in (min)")
    who ran C890 => cell("C890", "Mechanic")
    was anybody stuck inside on C895 => cell("C895", "Trapped?")
    C898 invoice minus C884's => cell("C898", "Billed $") - cell("C884", "Billed $")
    Did billing grow from March to April? => sum(where(column("Billed $"), q("April"))) > sum(where(column("Billed $"), q("March")))
    + by how much => sum(where(column("Billed $"), q("April"))) - sum(where(column("Billed $"), q("March")))
    doors are what percent of calls => count(where(rows(), "Door")) / count(rows()) ; percent
    revenue per callout => mean(column("Billed $"))
    worst arrival time we posted => max(column("On site in (min)"))
    downtime year to date through March => sum(where(column("Out of svc (h)"), until(q("March"))))
    avg response on entrapments => mean(where(column("On site in (min)"), value("Trapped?", "Yes")))
    + everything else => mean(where(column("On site in (min)"), value("Trapped?", "No")))
    + so how much faster are we when someone's stuck => answer(1) - answer(2)
    entrapments where we took longer than 30 min => cells("Call", where(rows(), value("Trapped?", "Yes"), column("On site in (min)") > q("30")))
    how many calls went unbilled => count(where(rows(), column("Billed $") <= 0))
    What did we bill the hospital, Mercy Tower, for brake and controller work? => sum(where(column("Billed $"), "Mercy Tower", "Brake" or "Controller"))
    Teague's door calls at the garage, count => count(where(rows(), "Teague", "Door", "Union Garage"))
    which property lost the most elevator hours => argmax(sum_by(column("Out of svc (h)"), "Building"))
    Rank the top two mechanics by billing. => items(top(sum_by(column("Billed $"), "Mechanic"), q("two")))
    typical outage length per fault type, mean => items(mean_by(column("Out of svc (h)"), "Fault"))
    Union Garage gets a $25 credit per hour out. How big is the credit? => sum(where(column("Out of svc (h)"), "Union Garage")) * q("$25")
    knock 15% off C893 as goodwill => cell("C893", "Billed $") * (1 - q("15%"))
    Abbott earns 2.5% on what he bills, so? => sum(where(column("Billed $"), "Abbott")) * q("2.5%")
    if we write off C885 what's left of total billings => sum(column("Billed $")) - cell("C885", "Billed $")
    ever had a car out more than 24 hours at the hotel? => any(where(column("Out of svc (h)"), "Hotel Sorrel") > q("24"))
    how many people were trapped on C881 => none
    parts cost on C893 => none
    What was our margin on Garland Lofts? => none
    rope faults in June => none
    miles Pham drove => none
