- owner: Ludworth Corrugated, converting hall
  table: |
    Job|Run date|Customer|Process|Sheets in|Boxes good|Quoted £|Cost £
    J510|19/06/2025|Orchard Pack|Die cut|8,400|8,010|4,850|3,920
    J511|23/06/2025|Voltline|Slotted|15,000|14,620|6,300|5,110
    J512|26/06/2025|Petwell|Printed|5,500|4,980|3,700|3,860
    J513|30/06/2025|Orchard Pack|Slotted|22,000|21,450|8,900|7,040
    J514|02/07/2025|Voltline|Die cut|3,200|2,910|2,150|2,230
    J515|08/07/2025|Petwell|Slotted|12,500|12,180|5,250|4,300
    J516|15/07/2025|Orchard Pack|Printed|9,800|9,240|7,100|5,780
    J517|24/07/2025|Voltline|Printed|6,600|6,190|4,600|4,050
    J518|05/08/2025|Petwell|Die cut|7,300|6,950|4,200|3,490
    J519|12/08/2025|Voltline|Slotted|18,000|17,530|7,450|6,120
  labels: |
    Job => Works ticket|Order no|Job bag
    Run date => Made on|Production date|Converted ; Due date|Proof date
    Customer => Client|Account|Sold to ; Sales rep|Board supplier
    Process => Operation|Box style|Route ; Flute|Operator
    Sheets in => Blanks fed|Board issued|Input sheets ; Ink kg|Square metres
    Boxes good => Saleable cartons|Good count|Finished boxes ; Boxes returned|Pallets built
    Quoted £ => Selling price|Job value|Price to customer ; Deposit £|Credit note £
    Cost £ => Job cost|Cost to make|Actual cost ; Forme charge £|Delivery £
    Slotted => RSC|Regular slotted case|Standard case ; Laminated|Stitched
    Printed => Flexo|Print work|Colour printed ; Waxed|Embossed
  questions: |
    blanks fed on J513 => cell("J513", "Sheets in")
    ink used on J513 => none
    spoilage % on flexo work, one box a sheet => 1 - sum(where(column("Boxes good"), "Printed")) / sum(where(column("Sheets in"), "Printed")) ; percent
    + rscs => 1 - sum(where(column("Boxes good"), "Slotted")) / sum(where(column("Sheets in"), "Slotted")) ; percent
    how many jobs lost money => count(column("Cost £") > column("Quoted £"))
    + whose were they => cells("Customer", column("Cost £") > column("Quoted £"))
    what did we charge petwell all in => sum(where(column("Quoted £"), "Petwell"))
    what did we credit petwell all in => none
    price per thousand good on J511 => cell("J511", "Quoted £") / cell("J511", "Boxes good") * 1000
    costs up 7%, profit on voltline? => sum(where(column("Quoted £"), "Voltline")) - sum(where(column("Cost £"), "Voltline")) * (1 + q("7%"))
    saleable cartons in july => sum(where(column("Boxes good"), q("july")))
    pallets built in july => none
    margin on die cut => (sum(where(column("Quoted £"), "Die cut")) - sum(where(column("Cost £"), "Die cut"))) / sum(where(column("Quoted £"), "Die cut")) ; percent
    margin on laminated => none
    who was J516 for => cell("J516", "Customer")
    what flute was J516 => none
    requote J512 at 4,400, profit on it => q("4,400") - cell("J512", "Cost £")
    best account by avg job value => argmax(mean_by(column("Quoted £"), "Customer"))
    job costs in q3 => sum(where(column("Cost £"), q("q3")))
    job costs in may => none
    which job had the worst yield => argmin(column("Boxes good") / column("Sheets in"))
    sales if orchard walk => sum(where(column("Quoted £"), not "Orchard Pack"))
    what did J518 take to make, in money => cell("J518", "Cost £")
    + each => cell("J518", "Cost £") / cell("J518", "Boxes good")
    did we cut any job from under 4,000 sheets => any(column("Sheets in") < q("4,000"))
    overall markup => (sum(column("Quoted £")) - sum(column("Cost £"))) / sum(column("Cost £")) ; percent
    add 120 set up to each printed job, printed sales then => sum(where(column("Quoted £"), "Printed")) + q("120") * count(where(rows(), "Printed"))
    sales by month => items(sum_by(column("Quoted £"), monthly("Run date")))
    sheets wasted on J514 => cell("J514", "Sheets in") - cell("J514", "Boxes good")
    standard case jobs over 14,000 good, count => count(where(rows(), "Slotted", column("Boxes good") > q("14,000")))
    avg run length in sheets excl printed => mean(where(column("Sheets in"), not "Printed"))
- owner: Ravel Cycles, import costing
  implied: ["CIF value", "Landed cost"]
  table: |
    Landed cost by consignment, $|Frames|Wheelsets|Batteries|Saddles
    Supplier invoice|128,000|64,500|212,000|18,400
    Ocean freight|7,200|5,400|9,800|1,600
    Marine insurance|640|320|1,700|90
    CIF value|135,840|70,220|223,500|20,090
    Import duty|6,380|3,300|6,030|240
    Brokerage|280|280|450|180
    Drayage|950|950|1,400|420
    Demurrage|0|1,250|2,100|0
    Landed cost|143,450|76,000|233,480|20,930
    Units (no.)|800|1,500|1,000|2,300
  labels: |
    Supplier invoice => FOB cost|Goods price|Vendor bill ; Tooling|Agent commission
    Ocean freight => Sea freight|Shipping line charge|Container rate ; Air freight|Bunker surcharge
    Marine insurance => Cargo cover|Transit insurance|Cargo premium ; Product liability|Bank fees
    CIF value => Customs value|Cost, insurance and freight|Dutiable value
    Import duty => Tariff|Customs duty|Border duty ; Sales tax|Recycling fee
    Brokerage => Clearance fee|Customs agent|Entry filing ; Lab testing|Fumigation
    Drayage => Port haulage|Trucking from port|Container cartage ; Devanning|Warehousing
    Demurrage => Port overstay charges|Late pickup fees|Quay rent ; Exam fees|Damage claims
    Landed cost => Delivered cost|All-in cost|Door cost
    Units (no.) => Pieces|Qty|Piece count ; Cartons (no.)|Weight (kg)
    Batteries => Battery packs|E-bike packs|Lithium packs ; Chargers|Motors
    Saddles => Seats|Bike seats|Saddle order ; Pedals|Handlebars
    Wheelsets => Wheels|Wheel pairs|Built wheels ; Tyres|Forks
  questions: |
    landed per pc on frames => cell("Landed cost", "Frames") / cell("Units (no.)", "Frames")
    + seats => cell("Landed cost", "Saddles") / cell("Units (no.)", "Saddles")
    landed per kg on frames => none
    tariff paid on the lithium packs => cell("Import duty", "Batteries")
    recycling fee paid on the lithium packs => none
    effective duty rate on wheels against cif => cell("Import duty", "Wheelsets") / cell("CIF value", "Wheelsets") ; percent
    trucking from the port, all four => sum(row("Drayage"))
    devanning, all four => none
    duty goes to 25% of cif on frames, new landed => cell("Landed cost", "Frames") - cell("Import duty", "Frames") + cell("CIF value", "Frames") * q("25%")
    what did we get stung for leaving boxes at the port too long => sum(row("Demurrage"))
    + which consignment was worst => argmax(row("Demurrage"))
    landing factor on batteries, landed over invoice => cell("Landed cost", "Batteries") / cell("Supplier invoice", "Batteries")
    clearance agent on saddles => cell("Brokerage", "Saddles")
    clearance agent on pedals => none
    wheelsets landed with no demurrage => cell("Landed cost", "Wheelsets") - cell("Demurrage", "Wheelsets")
    fob each for wheels => cell("Supplier invoice", "Wheelsets") / cell("Units (no.)", "Wheelsets")
    batteries share of total landed => cell("Landed cost", "Batteries") / sum(row("Landed cost")) ; percent
    sea rates double, extra across the lot => sum(row("Ocean freight"))
    air freight on frames => none
    cargo cover on frames => cell("Marine insurance", "Frames")
    was duty more than freight on frames => cell("Import duty", "Frames") > cell("Ocean freight", "Frames")
    which has the highest freight as a % of invoice => argmax(row("Ocean freight") / row("Supplier invoice"))
    vendor gives 4% off batteries, saving on the invoice => cell("Supplier invoice", "Batteries") * q("4%")
    how many pcs came in altogether => sum(row("Units (no.)"))
    how many cartons came in altogether => none
    on costs for frames excluding duty => cell("Landed cost", "Frames") - cell("Supplier invoice", "Frames") - cell("Import duty", "Frames")
    margin % on a saddle sold at 16 => (q("16") - cell("Landed cost", "Saddles") / cell("Units (no.)", "Saddles")) / q("16") ; percent
    how much more was drayage on batteries than saddles => cell("Drayage", "Batteries") - cell("Drayage", "Saddles")
    landed per battery if 30 are duds => cell("Landed cost", "Batteries") / (cell("Units (no.)", "Batteries") - q("30"))
    dutiable value of the wheels => cell("CIF value", "Wheelsets")
    + and the frames => cell("CIF value", "Frames")
- owner: Ambleton Pharma, batch release
  table: |
    Lot|Made|Form|Suite|Theoretical kg|Actual kg|Days to release|Disposition
    L2401|06/11/2024|Tablets|North|500|487|14|Released
    L2402|21/11/2024|Capsules|South|320|305|19|Released
    L2403|10/12/2024|Ointment|South|750|702|31|Rejected
    L2501|08/01/2025|Tablets|North|500|492|12|Released
    L2502|23/01/2025|Powder|East|900|871|16|Released
    L2503|11/02/2025|Capsules|North|320|298|27|Reworked
    L2504|26/02/2025|Ointment|East|750|731|18|Released
    L2505|12/03/2025|Tablets|South|650|618|24|Quarantined
    L2506|28/03/2025|Powder|East|900|884|11|Released
    L2507|15/04/2025|Capsules|South|400|389|15|Released
  labels: |
    Lot => Batch no|Lot code|Batch ref
    Made => Mfg date|DOM|Produced on ; Expiry|Shipped
    Form => Dosage form|Product type|Presentation ; Strength|Market
    Suite => Cleanroom|Production area|Room ; Analyst|Warehouse
    Theoretical kg => Expected weight|Nominal batch size|Planned kg ; API kg|Sample kg
    Actual kg => Weight obtained|Yielded kg|Output weight ; Packs filled|Solvent litres
    Days to release => QA lead time|Review days|Sign-off time ; Shelf life days|Mixing hours
    Disposition => QA decision|Batch status|Verdict ; Deviation class|Audit result
    Tablets => Tabs|Pills|Compressed tablets ; Syrup|Injectables
    Ointment => Salve|Topical|Balm ; Eye drops|Inhalers
    Quarantined => On QA hold|Blocked|Segregated ; Recalled|Expired
    Rejected => Failed|Condemned|Refused ; Donated|Relabelled
  questions: |
    yield on L2503 => cell("L2503", "Actual kg") / cell("L2503", "Theoretical kg") ; percent
    + caps overall => sum(where(column("Actual kg"), "Capsules")) / sum(where(column("Theoretical kg"), "Capsules")) ; percent
    assay on L2503 => none
    kg sat on qa hold => sum(where(column("Actual kg"), "Quarantined"))
    kg recalled => none
    how long did sign off take on L2403 => cell("L2403", "Days to release")
    how long is shelf life on L2403 => none
    rft, straight released lots over all lots => count(where(rows(), "Released")) / count(rows()) ; percent
    slowest room to release on avg => argmax(mean_by(column("Days to release"), "Suite"))
    tabs made, kg => sum(where(column("Actual kg"), "Tablets"))
    syrup made, kg => none
    lift powder output 2%, extra kg => sum(where(column("Actual kg"), "Powder")) * q("2%")
    batches dec 2024 to feb 2025 => count(where(rows(), between(q("dec 2024"), q("feb 2025"))))
    process loss in kg for south => sum(where(column("Theoretical kg"), "South")) - sum(where(column("Actual kg"), "South"))
    + at 140 a kilo => answer(1) * q("140")
    dom of L2504 => cell("L2504", "Made")
    expiry of L2504 => none
    lots below 95% yield, how many => count(column("Actual kg") / column("Theoretical kg") < q("95%"))
    released kg if L2505 gets thru => sum(where(column("Actual kg"), "Released")) + cell("L2505", "Actual kg")
    output q1 2025 => sum(where(column("Actual kg"), q("q1 2025")))
    output q3 2024 => none
    what should L2506 have weighed => cell("L2506", "Theoretical kg")
    take 3 days off every review, new avg => mean(column("Days to release")) - q("3")
    has east had a batch fail => any(where(rows(), "East", "Rejected"))
    yield not counting the failed lot => sum(where(column("Actual kg"), not "Rejected")) / sum(where(column("Theoretical kg"), not "Rejected")) ; percent
    which cleanroom made L2502 => cell("L2502", "Suite")
    % of lots reviewed within 20 days => count(column("Days to release") <= q("20")) / count(rows()) ; percent
    L2507 yield if it had come out at 396 => q("396") / cell("L2507", "Theoretical kg") ; percent
    avg qa lead time on 2024 batches => mean(where(column("Days to release"), q("2024")))
    + 2025 => mean(where(column("Days to release"), q("2025")))
    topical batches, count => count(where(rows(), "Ointment"))
- owner: Ironway Rail Freight, terminal budget
  implied: ["Train costs", "Terminal costs", "Total"]
  table: |
    £000|2024 budget|2024 actual|2025 budget
    Track access|1,450|1,492|1,560
    Traction fuel|2,100|1,965|2,050
    Train crew|1,780|1,854|1,930
    Wagon leasing|960|960|1,080
    Train costs|6,290|6,271|6,620
    Reach stackers|420|468|455
    Shunting|310|297|320
    Yard lighting|60|72|48
    Terminal costs|790|837|823
    Total|7,080|7,108|7,443
  text: |
    We ran 1,240 trains in 2024 and carried 44,600 containers.
    The lighting budget is lower for 2025 because the towers have been converted to LED.
  labels: |
    Track access => Path charges|Network usage fees|Infrastructure charge ; Delay penalties|Station access
    Traction fuel => Loco diesel|Gas oil|Locomotive fuel ; Sand|Loco overhaul
    Train crew => Drivers' pay|Footplate staff|Crew wages ; Crew taxis|Signallers
    Wagon leasing => Flat hire|Rolling stock rental|Wagon hire ; Wagon repairs|Loco leasing
    Train costs => Linehaul|Running the trains|Rail haul cost
    Reach stackers => Box lifters|Container handlers|Lifting plant ; Gantry cranes|Road tractors
    Shunting => Marshalling|Yard moves|Switching ; Weighing|Wagon cleaning
    Yard lighting => Floodlights|Light towers|Site lighting ; CCTV|Drainage
    Terminal costs => Yard costs|Depot costs|Terminal subtotal
  questions: |
    path charges 2024 actual => cell("Track access", "2024 actual") ; thousand
    delay penalties 2024 actual => none
    total cost per train in 2024 in £ => cell("Total", "2024 actual") * 1000 / text("1,240")
    + per box => cell("Total", "2024 actual") * 1000 / text("44,600")
    cost per tonne mile in 2024 => none
    gas oil budget for 2025 => cell("Traction fuel", "2025 budget") ; thousand
    gas oil budget for 2026 => none
    fuel 15% over plan in 2025, total? => cell("Total", "2025 budget") + cell("Traction fuel", "2025 budget") * q("15%") ; thousand
    did marshalling stay in budget in 2024 => cell("Shunting", "2024 actual") <= cell("Shunting", "2024 budget")
    + by how much => cell("Shunting", "2024 budget") - cell("Shunting", "2024 actual") ; thousand
    why is lighting down => text("the towers … LED")
    flat hire, rise from 2024 actual to 2025 budget in % => growth(cell("Wagon leasing", "2024 actual"), cell("Wagon leasing", "2025 budget")) ; percent
    loco hire, rise from 2024 actual to 2025 budget in % => none
    avg boxes a train => text("44,600") / text("1,240")
    what did we really pay the drivers in 2024 => cell("Train crew", "2024 actual") ; thousand
    what did crew taxis come to in 2024 => none
    2025 terminal budget with shunting taken out => cell("Terminal costs", "2025 budget") - cell("Shunting", "2025 budget") ; thousand
    linehaul share of 2024 actual => cell("Train costs", "2024 actual") / cell("Total", "2024 actual") ; percent
    box lifters overspend 2024 => cell("Reach stackers", "2024 actual") - cell("Reach stackers", "2024 budget") ; thousand
    floodlights planned for 2024 => cell("Yard lighting", "2024 budget") ; thousand
    cctv planned for 2024 => none
    2024 budget variance % on the total => (cell("Total", "2024 actual") - cell("Total", "2024 budget")) / cell("Total", "2024 budget") ; percent
    2025 budget per month => cell("Total", "2025 budget") / 12 ; thousand
    2024 actual train costs ex fuel => cell("Train costs", "2024 actual") - cell("Traction fuel", "2024 actual") ; thousand
    track access budgets for both yrs added up => cell("Track access", "2024 budget") + cell("Track access", "2025 budget") ; thousand
    yard cost per container 2024, pounds => cell("Terminal costs", "2024 actual") * 1000 / text("44,600")
    how much less is crew than fuel in the 2025 plan => cell("Traction fuel", "2025 budget") - cell("Train crew", "2025 budget") ; thousand
    depot costs 2024 outturn => cell("Terminal costs", "2024 actual") ; thousand
    + and the next yrs budget => cell("Terminal costs", "2025 budget") ; thousand
- owner: Marrable Hotels, central buying
  table: |
    Agreement|Expires|Supplier|Category|Annual spend £|Commitment £|Terms days|Renewal
    A01|31/03/2026|Snowfold|Laundry|284,000|250,000|30|Tender
    A02|30/06/2026|Brightcrate|Produce|196,000|220,000|14|Extend
    A03|31/12/2025|Oakhill Cellars|Drinks|412,000|400,000|45|Tender
    A04|30/09/2026|Purelle|Toiletries|88,000|75,000|60|Auto
    A05|31/01/2026|Harbourfresh|Produce|143,000|120,000|21|Auto
    A06|30/11/2025|Beanhouse|Drinks|67,000|80,000|30|Exit
    A07|31/05/2026|Crispline|Laundry|119,000|130,000|45|Extend
    A08|31/03/2027|Sparkwell|Chemicals|54,000|50,000|60|Auto
    A09|31/08/2026|Hopgate|Drinks|238,000|260,000|28|Extend
    A10|28/02/2027|Lathermore|Toiletries|41,000|40,000|30|Tender
  labels: |
    Agreement => Contract no|Deal ref|Contract id
    Expires => End date|Runs out|Term end ; Signed|Last review
    Supplier => Vendor|Provider|Counterparty ; Contract owner|Hotel
    Category => Spend area|Commodity|Goods type ; Region|Risk tier
    Annual spend £ => Yearly purchases|Run-rate spend|Bought per year ; Rebate £|Arrears £
    Commitment £ => Minimum take|Contracted minimum|Promised spend ; Credit limit £|Exit fee £
    Terms days => Credit period|Days to pay|Payment terms ; Notice days|Delivery days
    Renewal => Next step|Plan at expiry|Renewal route ; Performance grade|Insurance check
    Laundry => Linen service|Linen wash|Sheets and towels ; Uniforms|Waste collection
    Drinks => Beverages|Wet stock|Bar and coffee supplies ; Bakery|Meat
    Toiletries => Guest amenities|Soaps and shampoos|Bathroom miniatures ; Stationery|Flowers
    Auto => Rolls over|Evergreen|Self-renewing ; Suspended|Undecided
    Tender => Go to market|Rebid|RFP ; Insource|Novate
  questions: |
    linen spend a yr => sum(where(column("Annual spend £"), "Laundry"))
    uniform spend a yr => none
    who are we under the minimum take with => cells("Supplier", column("Annual spend £") < column("Commitment £"))
    + how many is that => count(column("Annual spend £") < column("Commitment £"))
    how long do we get to pay purelle => cell("A04", "Terms days")
    how much notice do we have to give purelle => none
    spend weighted payment days => sum(column("Annual spend £") * column("Terms days")) / sum(column("Annual spend £"))
    spend running out in 2026 => sum(where(column("Annual spend £"), q("2026")))
    + 2025 => sum(where(column("Annual spend £"), q("2025")))
    save 8% on everything going to market, how much => sum(where(column("Annual spend £"), "Tender")) * q("8%")
    evergreen deals, count => count(where(rows(), "Auto"))
    whos A07 with => cell("A07", "Supplier")
    who owns A07 our end => none
    top 3 concentration => sum(top(column("Annual spend £"), q("3"))) / sum(column("Annual spend £")) ; percent
    promised spend on beverages => sum(where(column("Commitment £"), "Drinks"))
    rebate on beverages => none
    cash freed by moving A03 to 60 days => cell("A03", "Annual spend £") * (q("60") - cell("A03", "Terms days")) / 365
    which category gives us the longest credit on avg => argmax(mean_by(column("Terms days"), "Category"))
    total spend once the exits are gone => sum(where(column("Annual spend £"), not "Exit"))
    contracts ending before april 2026 => count(where(rows(), before(q("april 2026"))))
    when does A09 run out => cell("A09", "Expires")
    when was A09 signed => none
    take up on produce, spend over commitment => sum(where(column("Annual spend £"), "Produce")) / sum(where(column("Commitment £"), "Produce")) ; percent
    if A02 spend rises 15% do we hit the commitment => cell("A02", "Annual spend £") * (1 + q("15%")) >= cell("A02", "Commitment £")
    which suppliers extend us 60 days => cells("Supplier", column("Terms days") == q("60"))
    guest amenities per month => sum(where(column("Annual spend £"), "Toiletries")) / 12
    exit fee on A06 => none
    shortfall on A06 => cell("A06", "Commitment £") - cell("A06", "Annual spend £")
    put 30,000 more thru hopgate, drinks total => sum(where(column("Annual spend £"), "Drinks")) + q("30,000")
    implied creditor balance, spend x days over the year => sum(column("Annual spend £") * column("Terms days")) / 365
    commitments expiring after june 2026 => sum(where(column("Commitment £"), after(q("june 2026"))))
- owner: Selwick Auto Seating, line headcount
  implied: ["Direct heads", "Total heads"]
  table: |
    2025|Jan|Feb|Mar|Apr|May|Jun|Jul
    Sewing|64|66|70|71|68|65|58
    Foam moulding|22|22|24|24|23|23|20
    Frame welding|31|30|33|35|34|32|29
    Final assembly|85|88|94|96|93|90|81
    Direct heads|202|206|221|226|218|210|188
    Material handlers|18|18|20|21|20|19|18
    Inspectors|9|9|10|10|10|9|9
    Total heads|229|233|251|257|248|238|215
    Leavers|6|4|5|9|12|13|24
    Seats built|18,400|18,900|21,600|20,800|20,500|19,700|16,100
  labels: |
    Sewing => Machinists|Cover stitching|Trim sewers ; Leather cutting|Embroidery
    Foam moulding => Cushion pouring|Foam shop|PU moulding ; Paint shop|Press shop
    Frame welding => Welders|Weld cell|Frame shop ; Toolroom|Maintenance
    Final assembly => Seat build line|Assemblers|Build crew ; Despatch|Prototype shop
    Direct heads => Directs|Touch labour|Production operators
    Material handlers => Line feeders|Tugger drivers|Line-side logistics ; Cleaners|Planners
    Inspectors => QC staff|Quality checkers|Quality inspectors ; Team leaders|Trainers
    Total heads => Headcount|Workforce|All staff
    Leavers => Departures|Exits|People who left ; Absentees|Accidents
    Seats built => Output|Units made|Production ; Seats scrapped|Seats scheduled
  questions: |
    machinists in march => cell("Sewing", "Mar")
    leather cutters in march => none
    seats per direct head apr => cell("Seats built", "Apr") / cell("Direct heads", "Apr")
    + jul => cell("Seats built", "Jul") / cell("Direct heads", "Jul")
    seats per labour hr apr => none
    how many walked out the door for good in q2 => sum(where(row("Leavers"), q("q2")))
    how many were off sick in q2 => none
    attrition jun, on total heads => cell("Leavers", "Jun") / cell("Total heads", "Jun") ; percent
    robots take 40% of the welders, may directs? => cell("Direct heads", "May") - cell("Frame welding", "May") * q("40%")
    line feeders feb => cell("Material handlers", "Feb")
    planners feb => none
    indirect to direct ratio jan => (cell("Material handlers", "Jan") + cell("Inspectors", "Jan")) / cell("Direct heads", "Jan")
    when was the workforce biggest => argmax(row("Total heads"))
    + how many have we shed from then to jul => max(row("Total heads")) - cell("Total heads", "Jul")
    units made last 3 months => sum(last(row("Seats built"), q("3")))
    units scrapped last 3 months => none
    jul headcount with 12 more on assembly => cell("Total heads", "Jul") + q("12")
    qc staff in may => cell("Inspectors", "May")
    assemblers as % of directs jun => cell("Final assembly", "Jun") / cell("Direct heads", "Jun") ; percent
    more in the weld cell than the foam shop in jul? => cell("Frame welding", "Jul") > cell("Foam moulding", "Jul")
    outsource sewing, total heads jun => cell("Total heads", "Jun") - cell("Sewing", "Jun")
    avg headcount first four months => mean(first(row("Total heads"), q("four")))
    headcount oct => none
    directs needed for 23,000 seats at march productivity => q("23,000") / (cell("Seats built", "Mar") / cell("Direct heads", "Mar"))
    cushion pouring crew apr => cell("Foam moulding", "Apr")
    + month before => cell("Foam moulding", "Mar")
    best month for output per head, all staff => argmax(row("Seats built") / row("Total heads"))
    output 5% up each month, ytd seats => sum(row("Seats built")) * (1 + q("5%"))
    operators per inspector in jan => cell("Direct heads", "Jan") / cell("Inspectors", "Jan")
    % drop in build from jun to jul => (cell("Seats built", "Jun") - cell("Seats built", "Jul")) / cell("Seats built", "Jun") ; percent
    may payroll at 2,650 a head => cell("Total heads", "May") * q("2,650")
- owner: Quenby Tableware, carrier claims
  table: |
    Claim|Lodged|Carrier|Cause|Cartons|Claimed £|Recovered £|State
    C21|09/01/2025|Swiftpal|Crushed|14|1,260|980|Settled
    C22|28/01/2025|Redline|Lost|6|840|840|Settled
    C23|13/02/2025|Moorgate Express|Wet|22|1,870|0|Refused
    C24|04/03/2025|Swiftpal|Crushed|9|720|500|Settled
    C25|20/03/2025|Redline|Pilfered|3|510|255|Settled
    C26|10/04/2025|Moorgate Express|Crushed|17|1,530|600|Appealed
    C27|29/04/2025|Swiftpal|Lost|11|1,375|0|Pending
    C28|15/05/2025|Redline|Wet|8|640|640|Settled
    C29|03/06/2025|Swiftpal|Pilfered|5|925|0|Refused
    C30|19/06/2025|Moorgate Express|Lost|12|1,440|0|Pending
  labels: |
    Claim => Case no|Claim ref|File
    Lodged => Filed|Submitted|Claim date ; Paid on|Despatched
    Carrier => Haulier|Courier|Transport co ; Customer|Insurer
    Cause => Reason|Damage type|Incident ; Product|Depot
    Cartons => Boxes affected|Ctns|Cases ; Kilos|Pallets
    Claimed £ => Amount sought|Claim value|Asked for ; Excess £|Freight charge £
    Recovered £ => Paid back|Compensation received|Got back ; Salvage £|Legal cost £
    State => Status|Progress|Outcome ; Priority|Handler
    Wet => Water damage|Soaked|Rain damage ; Fire|Contaminated
    Pilfered => Stolen|Theft|Nicked ; Misdelivered|Delayed
    Crushed => Squashed|Flattened|Compression damage ; Mislabelled|Frozen
    Refused => Denied|Knocked back|Turned down ; Withdrawn|Time-barred
    Pending => Awaiting reply|Undecided|Open ; Draft|In court
  questions: |
    what have we got back off swiftpal => sum(where(column("Recovered £"), "Swiftpal"))
    + out of how much asked => sum(where(column("Claimed £"), "Swiftpal"))
    + so whats the recovery rate => answer(2) / answer(1) ; percent
    what have we paid swiftpal in freight => none
    ctns with water damage => sum(where(column("Cartons"), "Wet"))
    ctns with fire damage => none
    how many claims have we lost, ie knocked back => count(where(rows(), "Refused"))
    claims paid in full => count(column("Recovered £") == column("Claimed £"))
    theft claims value => sum(where(column("Claimed £"), "Pilfered"))
    theft claims salvage value => none
    get 60% on the undecided ones and total recovered is what => sum(column("Recovered £")) + sum(where(column("Claimed £"), "Pending")) * q("60%")
    filed in q2, value => sum(where(column("Claimed £"), q("q2")))
    filed in q3, value => none
    worst haulier by avg claim => argmax(mean_by(column("Claimed £"), "Carrier"))
    what happened to the goods on C26 => cell("C26", "Cause")
    which customer was C26 for => none
    claim value per carton on squashed stock => sum(where(column("Claimed £"), "Crushed")) / sum(where(column("Cartons"), "Crushed"))
    out of pocket on the settled ones => sum(where(column("Claimed £"), "Settled")) - sum(where(column("Recovered £"), "Settled"))
    C26 ends up paying 1,200, moorgate recovered total => sum(where(column("Recovered £"), "Moorgate Express")) - cell("C26", "Recovered £") + q("1,200")
    has redline ever turned one down => any(where(rows(), "Redline", "Refused"))
    claims from feb to april => count(where(rows(), between(q("feb"), q("april"))))
    recovery % leaving out whats pending => sum(where(column("Recovered £"), not "Pending")) / sum(where(column("Claimed £"), not "Pending")) ; percent
    claims as % of freight spend => none
    better packing halves crush claims, total claimed then => sum(column("Claimed £")) - sum(where(column("Claimed £"), "Crushed")) / 2
    when did we put C23 in => cell("C23", "Lodged")
    + where does it stand => cell("C23", "State")
    denial rate => count(where(rows(), "Refused")) / count(rows()) ; percent
    boxes that went missing altogether in transit, lost ones only => sum(where(column("Cartons"), "Lost"))
    drop C29, whats claimed v swiftpal => sum(where(column("Claimed £"), "Swiftpal")) - cell("C29", "Claimed £")
    month with the most claimed => argmax(sum_by(column("Claimed £"), monthly("Lodged")))
    claims over 1,000 with 0 back => count(where(rows(), column("Claimed £") > q("1,000"), column("Recovered £") == 0))
- owner: Gorsley Copper, open pit
  implied: ["Mining cost", "Site cost"]
  table: |
    |FY2022|FY2023|FY2024|FY2025
    Drilling $|4,200,000|4,650,000|5,100,000|5,300,000
    Explosives $|3,100,000|4,050,000|3,900,000|4,150,000
    Load and haul $|14,800,000|17,300,000|18,900,000|20,400,000
    Dewatering $|900,000|1,000,000|1,600,000|1,250,000
    Mining cost|23,000,000|27,000,000|29,500,000|31,100,000
    Milling $|19,500,000|21,800,000|22,300,000|23,600,000
    Camp $|3,500,000|3,800,000|4,200,000|4,300,000
    Site cost|46,000,000|52,600,000|56,000,000|59,000,000
    Ore mined (t)|2,400,000|2,550,000|2,500,000|2,700,000
    Waste moved (t)|6,200,000|7,100,000|8,000,000|7,800,000
    Copper produced (t)|14,900|15,300|14,200|16,100
  labels: |
    Drilling $ => Blasthole rigs|Drill costs|Production drilling ; Exploration $|Surveying $
    Explosives $ => ANFO|Blasting agents|Powder ; Reagents $|Ground support $
    Load and haul $ => Truck and shovel|L&H|Pit haulage ; Rail freight $|Port charges $
    Dewatering $ => Pit pumping|Water removal|Sump pumps ; Dust control $|Rehabilitation $
    Mining cost => Pit cost|Total mining|Extraction cost
    Milling $ => Processing|Concentrator|Plant cost ; Smelting $|Royalties $
    Camp $ => Accommodation|Village|Board and lodging ; Flights $|Medical $
    Site cost => Total opex|Minesite cost|All site spend
    Ore mined (t) => ROM tonnes|Ore tonnage|Ore dug ; Ore reserves (t)|Stockpile (t)
    Waste moved (t) => Overburden|Waste rock|Spoil ; Tailings (t)|Water pumped (t)
    Copper produced (t) => Cu output|Metal made|Contained copper ; Gold produced (oz)|Copper sold (t)
  questions: |
    strip ratio fy2024 => cell("Waste moved (t)", "FY2024") / cell("Ore mined (t)", "FY2024")
    + fy2025 => cell("Waste moved (t)", "FY2025") / cell("Ore mined (t)", "FY2025")
    anfo spend fy2023 => cell("Explosives $", "FY2023")
    reagent spend fy2023 => none
    mining cost per tonne moved fy2025, ore plus waste => cell("Mining cost", "FY2025") / (cell("Ore mined (t)", "FY2025") + cell("Waste moved (t)", "FY2025"))
    overburden shifted fy2022 => cell("Waste moved (t)", "FY2022")
    tailings placed fy2022 => none
    truck and shovel 10% higher, fy2025 site cost => cell("Site cost", "FY2025") + cell("Load and haul $", "FY2025") * q("10%")
    cost per tonne of cu fy2024 => cell("Site cost", "FY2024") / cell("Copper produced (t)", "FY2024")
    revenue per tonne of cu fy2024 => none
    what did it cost to keep the pit dry in fy2024 => cell("Dewatering $", "FY2024")
    + was that the worst yr? which was => argmax(row("Dewatering $"))
    l&h growth smoothed per year fy2022 to fy2025 => cagr(cell("Load and haul $", "FY2022"), cell("Load and haul $", "FY2025")) ; percent
    rom tonnes last two yrs => sum(last(row("Ore mined (t)"), q("two")))
    rom tonnes fy2020 => none
    fy2025 site cost with no camp => cell("Site cost", "FY2025") - cell("Camp $", "FY2025")
    concentrator cost per ore tonne fy2023 => cell("Milling $", "FY2023") / cell("Ore mined (t)", "FY2023")
    drill and blast share of pit cost fy2025 => (cell("Drilling $", "FY2025") + cell("Explosives $", "FY2025")) / cell("Mining cost", "FY2025") ; percent
    board and lodging fy2022 => cell("Camp $", "FY2022")
    flights fy2022 => none
    did we make less metal in fy2024 than the yr before => cell("Copper produced (t)", "FY2024") < cell("Copper produced (t)", "FY2023")
    recovered grade fy2025, copper over ore => cell("Copper produced (t)", "FY2025") / cell("Ore mined (t)", "FY2025") ; percent
    gap between pit and plant cost fy2025, pit minus plant => cell("Mining cost", "FY2025") - cell("Milling $", "FY2025")
    royalties fy2025 => none
    trim 500,000 off drilling, fy2024 mining cost => cell("Mining cost", "FY2024") - q("500,000")
    cu output since fy2023 => sum(where(row("Copper produced (t)"), since(q("fy2023"))))
    + worth what at 9,200 a tonne => answer(1) * q("9,200")
    cheapest yr per tonne of copper => argmin(row("Site cost") / row("Copper produced (t)"))
    total opex fy2023 => cell("Site cost", "FY2023")
    blasthole rigs fy2025 => cell("Drilling $", "FY2025")
- owner: Aerlund Components, MRP shortage list
  table: |
    Part|Need date|Programme|Source|On hand|Required|Lead days|Unit cost $
    BR-104|08/18/2025|Wing|Bought|140|220|45|38.50
    SP-221|08/25/2025|Tail|Made|65|60|20|212.00
    RV-009|09/02/2025|Wing|Bought|9,500|14,000|30|0.42
    HG-317|09/10/2025|Door|Subcontract|12|36|70|465.00
    CL-450|09/22/2025|Tail|Bought|800|640|25|3.10
    RB-128|10/01/2025|Wing|Made|18|48|35|690.00
    LT-072|10/14/2025|Door|Bought|30|30|90|154.00
    SH-610|10/27/2025|Tail|Subcontract|210|400|55|12.80
    PN-233|11/05/2025|Door|Made|95|72|15|27.00
    FT-845|11/19/2025|Wing|Subcontract|6|24|84|1,120.00
  labels: |
    Part => Part number|Item|P/N
    Need date => Required by|Due on line|Demand date ; Last receipt|Drawing date
    Programme => Assembly|Project|Work package ; Planner|Bin
    Source => Make or buy|Supply type|Procurement type ; Vendor|Alloy
    On hand => In stock|SOH|Stores balance ; In transit|Safety stock
    Required => Demand|Gross requirement|Qty needed ; Lot size|Scrap allowance
    Lead days => Lead time|Days to get|Replenishment time ; Shelf life|Inspection days
    Unit cost $ => Cost each|Standard cost|Piece cost ; Expedite fee $|Sell price $
    Bought => Purchased|Buy parts|Bought-out ; Free issue|Consigned
    Made => In-house|Own manufacture|Make parts ; Repaired|Borrowed
    Subcontract => Subcon|Farmed out|Outside processing ; Intercompany|Salvaged
    Tail => Empennage|Tailplane|Rear assembly ; Nacelle|Landing gear
  questions: |
    soh for HG-317 => cell("HG-317", "On hand")
    + how many short => cell("HG-317", "Required") - cell("HG-317", "On hand")
    + cost to cover that => answer(1) * cell("HG-317", "Unit cost $")
    in transit for HG-317 => none
    how many parts are short => count(column("On hand") < column("Required"))
    how long to get FT-845 => cell("FT-845", "Lead days")
    expedite fee for FT-845 => none
    stock value on the empennage => sum(where(column("On hand") * column("Unit cost $"), "Tail"))
    stock value on landing gear => none
    coverage % on RV-009 => cell("RV-009", "On hand") / cell("RV-009", "Required") ; percent
    wing demand up 20%, value of wing requirement => sum(where(column("Required") * column("Unit cost $"), "Wing")) * (1 + q("20%"))
    lines due in sept => count(where(rows(), q("sept")))
    lines due in dec => none
    slowest supply type on avg => argmax(mean_by(column("Lead days"), "Source"))
    is SH-610 make or buy => cell("SH-610", "Source")
    whos the vendor on SH-610 => none
    demand value for farmed out parts => sum(where(column("Required") * column("Unit cost $"), "Subcontract"))
    clear to build rate, % of lines fully covered => count(column("On hand") >= column("Required")) / count(rows()) ; percent
    if 50 more BR-104 turn up are we covered => cell("BR-104", "On hand") + q("50") >= cell("BR-104", "Required")
    value needed in q4 => sum(where(column("Required") * column("Unit cost $"), q("q4")))
    which part has the thinnest cover => argmin(column("On hand") / column("Required"))
    qty needed of CL-450 => cell("CL-450", "Required")
    lot size of CL-450 => none
    excess value on PN-233 => (cell("PN-233", "On hand") - cell("PN-233", "Required")) * cell("PN-233", "Unit cost $")
    subcon slips 10 days across the board, their avg lead => mean(where(column("Lead days"), "Subcontract")) + q("10")
    in house parts needed before november, how many lines => count(where(rows(), "Made", before(q("november"))))
    reorder point for LT-072 at 0.5 a day usage => cell("LT-072", "Lead days") * q("0.5")
    total requirement value with the door job pulled => sum(where(column("Required") * column("Unit cost $"), not "Door"))
    purchased lines over 40 days lead => count(where(rows(), "Bought", column("Lead days") > q("40")))
    when does the line want RB-128 => cell("RB-128", "Need date")
    wings share of inventory value => sum(where(column("On hand") * column("Unit cost $"), "Wing")) / sum(column("On hand") * column("Unit cost $")) ; percent
- owner: Tidewell Seafoods, filleting floor
  implied: ["Total input cost", "Floor profit"]
  table: |
    Week 32|Cod|Haddock|Salmon|Mackerel
    Whole fish (kg)|18,000|12,500|22,000|9,000
    Fillets (kg)|8,100|5,250|13,860|4,500
    Fish purchases £|68,400|33,750|143,000|13,500
    Filleters £|7,300|5,600|8,900|3,100
    Ice £|720|500|880|360
    Poly boxes £|1,620|1,050|2,770|900
    Total input cost|78,040|40,900|155,550|17,860
    Fillet sales £|89,100|44,600|173,250|19,350
    Offal sales £|1,190|870|1,630|540
    Floor profit|12,250|4,570|19,330|2,030
  labels: |
    Whole fish (kg) => Landed weight|Round weight|Raw intake ; Frozen stock (kg)|Quota (kg)
    Fillets (kg) => Finished weight|Cut weight|Fillet output ; Smoked (kg)|Mince (kg)
    Fish purchases £ => Auction bill|Raw fish cost|Paid to boats ; Landing dues £|Auction commission £
    Filleters £ => Knife hands|Cutting labour|Filleting wages ; Packers £|Van drivers £
    Ice £ => Flake ice|Icing|Chilling ice ; Salt £|Water £
    Poly boxes £ => EPS cases|Fish boxes|Packaging ; Labels £|Carriage £
    Total input cost => All costs|Cost of production|Inputs
    Fillet sales £ => Main product revenue|Fillet income|Fillet takings ; Roe sales £|Shop sales £
    Offal sales £ => Heads and frames|By-product income|Fishmeal credit ; Grants £|Box deposits £
    Floor profit => Contribution|Surplus|Margin earned
    Salmon => Atlantic salmon|Farmed salmon|Salmon line ; Trout|Sea bass
    Haddock => Haddies|Haddock line|Hadd ; Hake|Whiting
  questions: |
    cutting yield on cod => cell("Fillets (kg)", "Cod") / cell("Whole fish (kg)", "Cod") ; percent
    + which species is best => argmax(row("Fillets (kg)") / row("Whole fish (kg)"))
    cutting yield on hake => none
    what did we pay the boats for mackerel => cell("Fish purchases £", "Mackerel")
    + per kilo => cell("Fish purchases £", "Mackerel") / cell("Whole fish (kg)", "Mackerel")
    landing dues for mackerel => none
    knife hands on salmon => cell("Filleters £", "Salmon")
    packers on salmon => none
    auction price up 10% on haddock, profit? => cell("Floor profit", "Haddock") - cell("Fish purchases £", "Haddock") * q("10%")
    heads and frames income all species => sum(row("Offal sales £"))
    roe income all species => none
    breakeven price a kg of cod fillet net of the offal credit => (cell("Total input cost", "Cod") - cell("Offal sales £", "Cod")) / cell("Fillets (kg)", "Cod")
    round weight thru the floor in total => sum(row("Whole fish (kg)"))
    + in tonnes => sum(row("Whole fish (kg)")) / 1000
    cod fillet kg at a 47% yield => cell("Whole fish (kg)", "Cod") * q("47%")
    salmon share of the weeks profit => cell("Floor profit", "Salmon") / sum(row("Floor profit")) ; percent
    eps on haddies => cell("Poly boxes £", "Haddock")
    labels on haddies => none
    margin on salmon, on all its sales => cell("Floor profit", "Salmon") / (cell("Fillet sales £", "Salmon") + cell("Offal sales £", "Salmon")) ; percent
    mackerel profit if nobody takes the offal => cell("Floor profit", "Mackerel") - cell("Offal sales £", "Mackerel")
    does the offal pay for the ice on cod => cell("Offal sales £", "Cod") >= cell("Ice £", "Cod")
    avg selling price per kg haddock fillet => cell("Fillet sales £", "Haddock") / cell("Fillets (kg)", "Haddock")
    weakest earner => argmin(row("Floor profit"))
    profit last week => none
    years profit if every week was like this => sum(row("Floor profit")) * 52
    filleters get 6% on every line, total profit => sum(row("Floor profit")) - sum(row("Filleters £")) * q("6%")
    how much more did cod make than haddock => cell("Floor profit", "Cod") - cell("Floor profit", "Haddock")
    finished weight of salmon => cell("Fillets (kg)", "Salmon")
    labour per finished kg over everything => sum(row("Filleters £")) / sum(row("Fillets (kg)"))
    cod profit with fillet sales at 92,000 => cell("Floor profit", "Cod") - cell("Fillet sales £", "Cod") + q("92,000")
    kg lost to the knife on haddock => cell("Whole fish (kg)", "Haddock") - cell("Fillets (kg)", "Haddock")
