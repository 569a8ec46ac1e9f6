- owner: Lowther Dyehouse
  table: |
    Batch|Dyed|Fabric|Shade|Metres|Dye £|Water litres|Verdict
    Y701|26/08/2025|Twill|Navy|2,400|610|38,000|Passed
    Y702|27/08/2025|Jersey|Scarlet|1,500|540|29,500|Redyed
    Y703|28/08/2025|Poplin|Ivory|3,200|190|31,000|Passed
    Y704|29/08/2025|Twill|Black|2,800|820|47,000|Passed
    Y705|01/09/2025|Jersey|Navy|1,900|505|33,500|Passed
    Y706|03/09/2025|Poplin|Scarlet|2,100|690|36,000|Seconds
    Y707|08/09/2025|Twill|Ivory|2,600|160|26,500|Passed
    Y708|12/09/2025|Jersey|Black|1,700|575|41,000|Redyed
    Y709|18/09/2025|Poplin|Navy|3,000|720|42,500|Passed
    Y710|24/09/2025|Twill|Scarlet|1,200|430|21,000|Passed
  labels: |
    Batch => Dye lot|Lot no|Load
    Dyed => Run date|Processed on|Day ; Despatched|Greige received
    Fabric => Cloth|Quality|Base ; Customer|Jet no
    Shade => Colour|Colourway|Hue ; Finish|Width
    Metres => Length|Meterage|Mtrs ; Kilos|Rolls
    Dye £ => Dyestuff cost|Colourant spend|Recipe cost ; Softener £|Steam £
    Water litres => Water used|Liquor volume|Water draw ; Salt kg|Cycle mins
    Verdict => Shade check|QC outcome|Result ; Fastness grade|Priority
    Navy => Dark blue|Midnight blue|Marine blue ; Olive|Purple
    Scarlet => Red|Bright red|Pillar-box red ; Yellow|Teal
    Ivory => Cream|Off-white|Ecru ; Charcoal|Brown
    Jersey => Knit|T-shirt fabric|Single knit ; Denim|Velvet
    Redyed => Reprocessed|Run again|Re-dipped ; Scrapped|Awaiting check
    Seconds => B grade|Substandard|Downgraded ; Samples|Remnants
  questions: |
    mtrs dyed dark blue => sum(where(column("Metres"), "Navy"))
    + red => sum(where(column("Metres"), "Scarlet"))
    mtrs dyed olive => none
    right first time % by batches => count(where(rows(), "Passed")) / count(rows()) ; percent
    dyestuff cost on the knits => sum(where(column("Dye £"), "Jersey"))
    softener cost on the knits => none
    litres a metre on black => sum(where(column("Water litres"), "Black")) / sum(where(column("Metres"), "Black"))
    litres a kilo on black => none
    which lot was thirstiest per metre => argmax(column("Water litres") / column("Metres"))
    red dye up 30%, total dye bill => sum(column("Dye £")) + sum(where(column("Dye £"), "Scarlet")) * q("30%")
    how much cloth had to be run again => sum(where(column("Metres"), "Redyed"))
    water draw in sept => sum(where(column("Water litres"), q("sept")))
    + in cubes => answer(1) / 1000
    water draw in july => none
    cheapest colour per batch on avg => argmin(mean_by(column("Dye £"), "Shade"))
    what colour was Y706 => cell("Y706", "Shade")
    what jet was Y706 on => none
    cut water 15% on twill, litres saved => sum(where(column("Water litres"), "Twill")) * q("15%")
    how many lots passed the 40,000 litre mark => count(column("Water litres") > q("40,000"))
    recipe cost per metre excluding cream => sum(where(column("Dye £"), not "Ivory")) / sum(where(column("Metres"), not "Ivory"))
    meterage in aug => sum(where(column("Metres"), q("aug")))
    how long was Y709, in metres => cell("Y709", "Metres")
    how long was the cycle on Y709 => none
    poplin metres if Y703 had been 3,600 => sum(where(column("Metres"), "Poplin")) - cell("Y703", "Metres") + q("3,600")
    any twill go b grade => any(where(rows(), "Twill", "Seconds"))
    seconds rate by length => sum(where(column("Metres"), "Seconds")) / sum(column("Metres")) ; percent
    water bill at 2.80 per thousand litres => sum(column("Water litres")) / 1000 * q("2.80")
    dye spend without the redyed lots => sum(where(column("Dye £"), not "Redyed"))
    colourant spend each month => items(sum_by(column("Dye £"), monthly("Dyed")))
    how many different shades did we run on twill => distinct(where(rows(), "Twill"), "Shade")
    qc outcome on Y702 => cell("Y702", "Verdict")
- owner: Pennant Boilers, S&OP sheet
  implied: ["Total demand", "Closing stock"]
  table: |
    Units|Oct 2025|Nov 2025|Dec 2025|Jan 2026|Feb 2026|Mar 2026
    Merchant orders|5,200|6,100|4,800|5,900|5,000|4,300
    Housebuilder orders|1,400|1,350|900|1,200|1,500|1,700
    Export orders|600|750|500|450|550|650
    Total demand|7,200|8,200|6,200|7,550|7,050|6,650
    Opening stock|4,100|3,900|2,900|2,300|1,950|1,900
    Build plan|7,000|7,200|5,600|7,200|7,000|7,400
    Closing stock|3,900|2,900|2,300|1,950|1,900|2,650
    Safety stock|2,500|2,500|2,200|2,200|2,000|2,000
    Line capacity|7,700|7,350|5,950|7,350|7,000|7,700
  labels: |
    Merchant orders => Trade counter demand|Wholesaler orders|Plumbers' merchants ; Web orders|Warranty swaps
    Housebuilder orders => New build|Developer demand|Site orders ; Council orders|Spare parts
    Export orders => Overseas|Foreign demand|International orders ; Imports|Showroom units
    Total demand => All orders|Total requirement|Demand plan
    Opening stock => Start inventory|Stock b/f|On hand at start
    Build plan => MPS|Production schedule|Planned output ; Actual build|Bought-in units
    Closing stock => Month-end inventory|Projected on hand|Stock c/f
    Safety stock => Buffer|Minimum stock|Stock floor ; Maximum stock|Quarantine stock
    Line capacity => Max output|Available capacity|Most we can make ; Warehouse spaces|Labour hours
  questions: |
    mps for dec => cell("Build plan", "Dec 2025")
    labour hrs for dec => none
    loading % in nov, build over capacity => cell("Build plan", "Nov 2025") / cell("Line capacity", "Nov 2025") ; percent
    + across the horizon => sum(row("Build plan")) / sum(row("Line capacity")) ; percent
    developer demand q1 2026 => sum(where(row("Housebuilder orders"), q("q1 2026")))
    council demand q1 2026 => none
    how many months do we end below the buffer => count(row("Closing stock") < row("Safety stock"))
    cold snap, merchants 20% up in jan, closing stock? => cell("Closing stock", "Jan 2026") - cell("Merchant orders", "Jan 2026") * q("20%")
    overseas nov 2025 to feb 2026 => sum(where(row("Export orders"), between(q("nov 2025"), q("feb 2026"))))
    months cover at end of oct against nov demand => cell("Closing stock", "Oct 2025") / cell("Total demand", "Nov 2025")
    most we can make in feb => cell("Line capacity", "Feb 2026")
    most we can store in feb => none
    headroom on the line in march => cell("Line capacity", "Mar 2026") - cell("Build plan", "Mar 2026")
    run flat out in oct, closing stock then => cell("Closing stock", "Oct 2025") + cell("Line capacity", "Oct 2025") - cell("Build plan", "Oct 2025")
    peak demand month => argmax(row("Total demand"))
    + how far over capacity is it => cell("Total demand", "Nov 2025") - cell("Line capacity", "Nov 2025")
    demand for may 2026 => none
    wholesalers share of orders in dec => cell("Merchant orders", "Dec 2025") / cell("Total demand", "Dec 2025") ; percent
    min stock for jan => cell("Safety stock", "Jan 2026")
    max stock for jan => none
    drop export, six month demand => sum(row("Total demand")) - sum(row("Export orders"))
    are we building more than we sell in march => cell("Build plan", "Mar 2026") > cell("Total demand", "Mar 2026")
    takt in mins for oct build on 19,800 mins available => q("19,800") / cell("Build plan", "Oct 2025")
    forecast accuracy for oct => none
    planned output in the final two months => sum(last(row("Build plan"), q("two")))
    feb close if we lose 400 from that months build => cell("Closing stock", "Feb 2026") - q("400")
    atp for nov, opening plus build less orders and buffer => cell("Opening stock", "Nov 2025") + cell("Build plan", "Nov 2025") - cell("Total demand", "Nov 2025") - cell("Safety stock", "Nov 2025")
    what do we go into dec with => cell("Opening stock", "Dec 2025")
    + value at 410 each => cell("Opening stock", "Dec 2025") * q("410")
    home demand in feb, ie not export => cell("Total demand", "Feb 2026") - cell("Export orders", "Feb 2026")
    month with the lowest projected on hand => argmin(row("Closing stock"))
- owner: Zephra Air Cargo, export warehouse
  table: |
    AWB|Flown|Destination|Goods|Actual kg|Volume kg|Rate per kg|Service
    A5510|02/06/2025|Dubai|Machinery|840|610|2.35|Standard
    A5511|09/06/2025|Chicago|Garments|320|545|3.10|Standard
    A5512|17/06/2025|Singapore|Medicines|180|210|5.80|Express
    A5513|30/06/2025|Dubai|Perishables|1,250|1,180|1.95|Express
    A5514|08/07/2025|Chicago|Machinery|960|720|2.90|Economy
    A5515|21/07/2025|Singapore|Garments|410|690|2.75|Economy
    A5516|29/07/2025|Dubai|Medicines|240|225|5.20|Express
    A5517|06/08/2025|Chicago|Perishables|1,100|1,320|2.60|Express
    A5518|14/08/2025|Singapore|Machinery|1,480|990|2.45|Standard
    A5519|26/08/2025|Dubai|Garments|275|460|2.55|Economy
  labels: |
    AWB => Waybill|Air waybill|Shipment no
    Flown => Flight date|Uplifted|Departure ; Delivered|Booked
    Destination => Dest|Arrival airport|Going to ; Airline|Shipper
    Goods => Commodity|Cargo type|Nature of goods ; ULD type|Packaging
    Actual kg => Scale weight|Gross weight|Dead weight ; Pieces|Dry ice kg
    Volume kg => Dim weight|Volumetric|Cubed weight ; Declared value|Allotment kg
    Rate per kg => Kilo rate|Tariff|Freight rate ; Screening fee|Fuel surcharge
    Service => Service level|Speed|Product ; Payment terms|Security status
    Medicines => Pharma|Drugs|Pharmaceuticals ; Live animals|Valuables
    Garments => Clothing|Apparel|Fashion ; Mail|Electronics
    Perishables => Fresh produce|Fresh cargo|PER ; Dangerous goods|Artwork
    Economy => Deferred|Saver|Slow service ; Charter|Hand carry
    Dubai => DXB|UAE|Dubai airport ; Doha|Nairobi
    Chicago => ORD|O'Hare|Chicago airport ; Toronto|Miami
  questions: |
    scale wt to dxb => sum(where(column("Actual kg"), "Dubai"))
    + ord => sum(where(column("Actual kg"), "Chicago"))
    piece count to dxb => none
    how many awbs cube out, dim over actual => count(column("Volume kg") > column("Actual kg"))
    volumetric on A5515 => cell("A5515", "Volume kg")
    + freight if charged on that => cell("A5515", "Volume kg") * cell("A5515", "Rate per kg")
    declared value on A5515 => none
    yield per kg on pharma, weighted on actual => sum(where(column("Actual kg") * column("Rate per kg"), "Medicines")) / sum(where(column("Actual kg"), "Medicines"))
    avg kilo rate on apparel => mean(where(column("Rate per kg"), "Garments"))
    avg screening fee on apparel => none
    express rates up 10%, extra on actual weight => sum(where(column("Actual kg") * column("Rate per kg"), "Express")) * q("10%")
    kilos uplifted in july => sum(where(column("Actual kg"), q("july")))
    kilos uplifted in sept => none
    dearest dest on avg rate => argmax(mean_by(column("Rate per kg"), "Destination"))
    where was A5517 going => cell("A5517", "Destination")
    which airline took A5517 => none
    dim factor on clothing, volume kg over actual => sum(where(column("Volume kg"), "Garments")) / sum(where(column("Actual kg"), "Garments"))
    repack A5511 to 430 volume kg, saving => (cell("A5511", "Volume kg") - q("430")) * cell("A5511", "Rate per kg")
    fresh cargo dead weight => sum(where(column("Actual kg"), "Perishables"))
    dangerous goods dead weight => none
    densest shipment => argmax(column("Actual kg") / column("Volume kg"))
    shipments since july => count(where(rows(), since(q("july"))))
    express mix by gross weight => sum(where(column("Actual kg"), "Express")) / sum(column("Actual kg")) ; percent
    total actual kg if A5518 goes by sea => sum(column("Actual kg")) - cell("A5518", "Actual kg")
    any saver shipments to singapore => any(where(rows(), "Economy", "Singapore"))
    + which waybill => cells("AWB", where(rows(), "Economy", "Singapore"))
    air we shipped on A5519, dim less scale => cell("A5519", "Volume kg") - cell("A5519", "Actual kg")
    A5514 freight on actual wt with 0.25 off the rate => cell("A5514", "Actual kg") * (cell("A5514", "Rate per kg") - q("0.25"))
    heaviest month on the scales => argmax(sum_by(column("Actual kg"), monthly("Flown")))
    machinery in tonnes => sum(where(column("Actual kg"), "Machinery")) / 1000
    avg gross per awb not counting express => mean(where(column("Actual kg"), not "Express"))
- owner: Dravon Steel Stockholders, overheads
  implied: ["Yard costs", "Delivery costs", "Total overhead"]
  table: |
    £|Month actual|Month budget|YTD actual|YTD budget
    Crane maintenance|6,400|4,500|38,900|36,000
    Cutting gases|3,100|3,300|27,200|26,400
    Timber dunnage|1,850|1,500|13,100|12,000
    Safety kit|920|1,000|7,300|8,000
    Yard costs|12,270|10,300|86,500|82,400
    Own lorries|21,700|22,500|176,400|180,000
    Outside hauliers|14,300|9,000|91,800|72,000
    Straps and chains|640|700|4,900|5,600
    Delivery costs|36,640|32,200|273,100|257,600
    Total overhead|48,910|42,500|359,600|340,000
    Tonnes despatched|1,910|1,750|14,600|14,000
  labels: |
    Crane maintenance => Gantry servicing|Overhead crane repairs|Hoist upkeep ; Saw maintenance|Crane hire
    Cutting gases => Oxy and propane|Burning gas|Profiling gas ; Welding wire|Heating oil
    Timber dunnage => Bearers|Wood packing|Chocks ; Steel banding|Rust inhibitor
    Safety kit => PPE|Gloves and boots|Protective gear ; Medicals|Canteen
    Yard costs => Warehouse overhead|Stockyard spend|Yard subtotal
    Own lorries => In-house fleet|Our wagons|Own transport ; Company cars|Rail freight
    Outside hauliers => Subbies|Third-party transport|Hired haulage ; Couriers|Agency drivers
    Straps and chains => Load restraints|Lashing gear|Tie-downs ; Tarpaulins|Trackers
    Delivery costs => Transport total|Distribution|Carriage out
    Total overhead => All overheads|Overall spend|Overhead total
    Tonnes despatched => Tonnage out|Steel shipped|Volume delivered ; Tonnes received|Drops made
  questions: |
    subbies ytd => cell("Outside hauliers", "YTD actual")
    + % over budget => (cell("Outside hauliers", "YTD actual") - cell("Outside hauliers", "YTD budget")) / cell("Outside hauliers", "YTD budget") ; percent
    agency drivers ytd => none
    carriage per tonne this month => cell("Delivery costs", "Month actual") / cell("Tonnes despatched", "Month actual")
    + what did we budget a tonne => cell("Delivery costs", "Month budget") / cell("Tonnes despatched", "Month budget")
    carriage per drop this month => none
    ppe this month => cell("Safety kit", "Month actual")
    medicals this month => none
    hauliers want 6% more, months total overhead => cell("Total overhead", "Month actual") + cell("Outside hauliers", "Month actual") * q("6%")
    oxy and propane budget to date => cell("Cutting gases", "YTD budget")
    ytd is 8 months, full yr run rate on total overhead => cell("Total overhead", "YTD actual") / q("8") * 12
    are our wagons within budget ytd => cell("Own lorries", "YTD actual") <= cell("Own lorries", "YTD budget")
    bearers and chocks ytd => cell("Timber dunnage", "YTD actual")
    banding ytd => none
    outsourced share of transport ytd => cell("Outside hauliers", "YTD actual") / cell("Delivery costs", "YTD actual") ; percent
    month yard costs if the crane had come in on budget => cell("Yard costs", "Month actual") - cell("Crane maintenance", "Month actual") + cell("Crane maintenance", "Month budget")
    overhead spent before this month => cell("Total overhead", "YTD actual") - cell("Total overhead", "Month actual")
    total overhead same month last yr => none
    how much steel went out this month => cell("Tonnes despatched", "Month actual")
    how much steel came in this month => none
    ytd overhead variance after flexing budget for tonnage => cell("Total overhead", "YTD actual") - cell("Total overhead", "YTD budget") * cell("Tonnes despatched", "YTD actual") / cell("Tonnes despatched", "YTD budget")
    underspend on lashing gear ytd => cell("Straps and chains", "YTD budget") - cell("Straps and chains", "YTD actual")
    mill supplies dunnage free, ytd yard costs => cell("Yard costs", "YTD actual") - cell("Timber dunnage", "YTD actual")
    this months share of ytd hoist upkeep => cell("Crane maintenance", "Month actual") / cell("Crane maintenance", "YTD actual") ; percent
    overhead per tonne ytd excl hired haulage => (cell("Total overhead", "YTD actual") - cell("Outside hauliers", "YTD actual")) / cell("Tonnes despatched", "YTD actual")
    gantry servicing allowed for the month => cell("Crane maintenance", "Month budget")
    + and what we spent => cell("Crane maintenance", "Month actual")
    knock 2,500 off own fleet, months delivery cost => cell("Delivery costs", "Month actual") - q("2,500")
    tonnage v plan ytd as % achieved => cell("Tonnes despatched", "YTD actual") / cell("Tonnes despatched", "YTD budget") ; percent
    avg monthly gas over the 8 months => cell("Cutting gases", "YTD actual") / q("8")
    how much more is own fleet than subbies this month => cell("Own lorries", "Month actual") - cell("Outside hauliers", "Month actual")
- owner: Copperfield Bakeries, plant waste log
  table: |
    Entry|Date|Line|Product|Reason|Made kg|Waste kg|Cost per kg
    N01|24/03/2025|Bread plant|Tin loaves|Burnt|18,500|420|0.62
    N02|26/03/2025|Roll plant|Baps|Misshapen|7,200|310|0.74
    N03|28/03/2025|Pastry|Croissants|Underweight|3,100|185|2.10
    N04|31/03/2025|Bread plant|Bloomers|Misshapen|9,400|260|0.81
    N05|02/04/2025|Roll plant|Baps|Dropped|7,600|140|0.74
    N06|04/04/2025|Pastry|Danish|Burnt|2,400|205|2.45
    N07|07/04/2025|Bread plant|Tin loaves|Underweight|19,200|530|0.62
    N08|09/04/2025|Pastry|Croissants|Misshapen|3,300|150|2.10
    N09|11/04/2025|Roll plant|Finger rolls|Burnt|5,800|225|0.79
    N10|14/04/2025|Bread plant|Bloomers|Dropped|9,100|95|0.81
  labels: |
    Entry => Log no|Record|Waste ticket
    Date => Baked on|Day|Production date ; Use by|Collected on
    Line => Plant|Production line|Area ; Shift|Supervisor
    Product => Item|SKU|Bake ; Flour type|Customer
    Reason => Cause|Fault|Defect ; Disposal route|Corrective action
    Made kg => Output|Produced weight|Baked weight ; Flour kg|Ordered kg
    Waste kg => Binned|Scrap weight|Losses ; Giveaway kg|Shop returns kg
    Cost per kg => Kilo cost|Standard cost|Unit cost ; Selling price per kg|Disposal fee per kg
    Burnt => Overbaked|Scorched|Too dark ; Mouldy|Stale
    Misshapen => Wonky|Cripples|Out of shape ; Wrong label|Metal detected
    Underweight => Lights|Below weight|Short weight ; Overweight|Underproved
    Dropped => On the floor|Floor waste|Fell off belt ; Torn bag|Badly sliced
    Baps => Soft rolls|Barm cakes|Round rolls ; Bagels|Crumpets
  questions: |
    kg overbaked => sum(where(column("Waste kg"), "Burnt"))
    + in money => sum(where(column("Waste kg") * column("Cost per kg"), "Burnt"))
    kg mouldy => none
    waste % on pastry => sum(where(column("Waste kg"), "Pastry")) / sum(where(column("Made kg"), "Pastry")) ; percent
    + bread => sum(where(column("Waste kg"), "Bread plant")) / sum(where(column("Made kg"), "Bread plant")) ; percent
    giveaway % on pastry => none
    how much ended up on the floor => sum(where(column("Waste kg"), "Dropped"))
    which entry cost us most => argmax(column("Waste kg") * column("Cost per kg"))
    fix the divider and lights go down 70%, kg saved => sum(where(column("Waste kg"), "Underweight")) * q("70%")
    binned in april => sum(where(column("Waste kg"), q("april")))
    binned in may => none
    what went wrong on N06 => cell("N06", "Reason")
    who was supervising N06 => none
    output of soft rolls => sum(where(column("Made kg"), "Baps"))
    flour used on soft rolls => none
    good yield overall => 1 - sum(column("Waste kg")) / sum(column("Made kg")) ; percent
    which fault loses most per incident on avg => argmax(mean_by(column("Waste kg"), "Reason"))
    butter pushes pastry costs up 15%, pastry waste value => sum(where(column("Waste kg") * column("Cost per kg"), "Pastry")) * (1 + q("15%"))
    has waste dropped on croissants, N08 vs N03 => cell("N08", "Waste kg") < cell("N03", "Waste kg")
    waste value in march => sum(where(column("Waste kg") * column("Cost per kg"), q("march")))
    kilo cost on N09 => cell("N09", "Cost per kg")
    selling price a kilo on N09 => none
    entries over 4% waste => count(column("Waste kg") / column("Made kg") > q("4%"))
    total waste if N07 was only 300 => sum(column("Waste kg")) - cell("N07", "Waste kg") + q("300")
    wonky stuff as a share of all waste => sum(where(column("Waste kg"), "Misshapen")) / sum(column("Waste kg")) ; percent
    waste cost per tonne made => sum(column("Waste kg") * column("Cost per kg")) / sum(column("Made kg")) * 1000
    baked weight by month => items(sum_by(column("Made kg"), monthly("Date")))
    with no floor waste at all, whats the waste value => sum(where(column("Waste kg") * column("Cost per kg"), not "Dropped"))
    saleable kg on N01 => cell("N01", "Made kg") - cell("N01", "Waste kg")
    + how many 0.8 kg loaves is that => answer(1) / q("0.8")
    losses per line => items(sum_by(column("Waste kg"), "Line"))
- owner: Elmstow Garden Products, pallet pool account
  implied: ["Pallets at close", "Total charge"]
  table: |
    2025|Feb|Mar|Apr|May|Jun|Jul
    Pallets at start|3,200|3,850|4,600|4,350|3,700|3,150
    Issued to us|4,100|6,300|6,900|5,200|3,800|2,900
    Sent to retailers|3,150|5,200|6,700|5,400|3,950|2,950
    Dehired|260|280|340|360|330|300
    Lost|40|70|110|90|70|50
    Pallets at close|3,850|4,600|4,350|3,700|3,150|2,750
    Daily hire £|3,450|4,580|4,700|4,370|3,600|3,200
    Issue fees £|5,330|8,190|8,970|6,760|4,940|3,770
    Loss charges £|880|1,540|2,420|1,980|1,540|1,100
    Total charge|9,660|14,310|16,090|13,110|10,080|8,070
  labels: |
    Pallets at start => Opening holding|Balance b/f|Start count
    Issued to us => Pallets drawn|Received from pool|New issues ; Bought outright|Borrowed from hauliers
    Sent to retailers => Transfers out|Shipped to stores|Customer transfers ; Sent for export|Moved between sites
    Dehired => Handed back|Off-hired|Returned to pool ; Repaired|Heat treated
    Lost => Missing|Unaccounted for|Written off ; Broken|Found
    Pallets at close => Closing holding|Balance c/f|Month-end count
    Daily hire £ => Rental|Day charges|Holding rent ; Collection fees £|Fuel levy £
    Issue fees £ => Draw charges|Per-issue cost|Supply fees ; Repair fees £|Audit fees £
    Loss charges £ => Missing pallet bill|Compensation|Replacement charges ; Late declaration fines £|Deposits £
    Total charge => Pool invoice|Monthly bill|All charges
  questions: |
    how many went missing in apr => cell("Lost", "Apr")
    + what did that cost => cell("Loss charges £", "Apr")
    + so each? => answer(1) / answer(2)
    how many got broken in apr => none
    cost per trip in may, bill over pallets shipped to stores => cell("Total charge", "May") / cell("Sent to retailers", "May")
    handed back in q2 => sum(where(row("Dehired"), q("q2")))
    repaired in q2 => none
    loss rate on issues for the whole period => sum(row("Lost")) / sum(row("Issued to us")) ; percent
    rental up 9% every month, total bill for the period => sum(row("Total charge")) + sum(row("Daily hire £")) * q("9%")
    day charges march => cell("Daily hire £", "Mar")
    collection fees march => none
    when were we sat on most at month end => argmax(row("Pallets at close"))
    pallets drawn last 3 months => sum(last(row("Issued to us"), q("3")))
    june bill with no loss charges => cell("Total charge", "Jun") - cell("Loss charges £", "Jun")
    pool invoice for jan => none
    pool invoice for feb => cell("Total charge", "Feb")
    fee per issue in jul => cell("Issue fees £", "Jul") / cell("Issued to us", "Jul")
    did we send out more than we drew in may => cell("Sent to retailers", "May") > cell("Issued to us", "May")
    apr issue fees at 1.15 a pallet => cell("Issued to us", "Apr") * q("1.15")
    avg holding in march, open and close => average(cell("Pallets at start", "Mar"), cell("Pallets at close", "Mar"))
    customer transfers march to may => sum(where(row("Sent to retailers"), between(q("march"), q("may"))))
    inter site transfers march to may => none
    rentals share of the july bill => cell("Daily hire £", "Jul") / cell("Total charge", "Jul") ; percent
    off hire 500 more in july, closing holding => cell("Pallets at close", "Jul") - q("500")
    how many fewer did we hold end jul than end mar => cell("Pallets at close", "Mar") - cell("Pallets at close", "Jul")
    pallet turns in apr, transfers out over closing holding => cell("Sent to retailers", "Apr") / cell("Pallets at close", "Apr")
    balance b/f june => cell("Pallets at start", "Jun")
    audit fees june => none
    compensation paid so far => sum(row("Loss charges £"))
    + as % of all charges => sum(row("Loss charges £")) / sum(row("Total charge")) ; percent
    month the bill fell hardest => argmin(steps(row("Total charge")))
- owner: Strathorn Distillers, bonded warehouse
  table: |
    Parcel|Filled|Warehouse|Wood|Casks|Litres filled|Litres now|Ownership
    B1801|14/03/2018|Dunnage|Bourbon|60|12,000|10,380|House
    B1902|22/05/2019|Racked|Sherry|24|12,000|10,740|House
    B1903|09/10/2019|Dunnage|Port|18|4,500|4,010|Private
    B2004|17/02/2020|Palletised|Bourbon|120|24,000|21,500|Blender
    B2105|06/04/2021|Racked|Sherry|30|15,000|13,920|House
    B2106|28/09/2021|Palletised|Virgin oak|40|8,000|7,280|Private
    B2207|11/01/2022|Racked|Bourbon|150|30,000|28,050|Blender
    B2308|19/06/2023|Dunnage|Sherry|16|8,000|7,690|Private
    B2309|02/11/2023|Palletised|Bourbon|200|40,000|38,500|House
    B2410|25/04/2024|Racked|Port|22|5,500|5,370|House
  labels: |
    Parcel => Lot|Rotation no|Stock parcel
    Filled => Fill date|Laid down|Casked on ; Bottled|Last sampled
    Warehouse => Shed type|Store|Storage style ; Bay|Cooperage
    Wood => Cask type|Oak|Previous fill ; Peat level|Barley variety
    Casks => Barrels|Cask count|No of casks ; Bottles|Leakers
    Litres filled => Original bulk|Starting volume|Litres in ; Litres of alcohol|Fill strength
    Litres now => Regauge|Current bulk|Remaining volume ; Current strength|Duty due
    Ownership => Owner type|Held for|Title ; Insurance class|Brand
    Bourbon => Ex-bourbon|American whiskey barrels|Kentucky barrels ; Rum|Madeira
    Virgin oak => New wood|Fresh oak|Unused oak ; Red wine|Beer
    House => Own stock|Ours|Company-owned ; Bank pledged|Charity
    Private => Individual owners|Cask club|Personal owners ; Staff|Auction house
  questions: |
    angels share on B1801, % => (cell("B1801", "Litres filled") - cell("B1801", "Litres now")) / cell("B1801", "Litres filled") ; percent
    + whole stock => (sum(column("Litres filled")) - sum(column("Litres now"))) / sum(column("Litres filled")) ; percent
    regauge on B2105 => cell("B2105", "Litres now")
    abv on B2105 => none
    how many barrels are ours => sum(where(column("Casks"), "House"))
    how many barrels are leaking => none
    litres left in new wood => sum(where(column("Litres now"), "Virgin oak"))
    litres left in rum wood => none
    casks laid down before 2021 => sum(where(column("Casks"), before(q("2021"))))
    lose another 2% everywhere, litres remaining => sum(column("Litres now")) * (1 - q("2%"))
    which parcel has kept the least of its fill, proportionally => argmin(column("Litres now") / column("Litres filled"))
    avg fill per cask for sherry => sum(where(column("Litres filled"), "Sherry")) / sum(where(column("Casks"), "Sherry"))
    where do we house B2207 => cell("B2207", "Warehouse")
    which cooperage did B2207 come from => none
    rent from cask club at 0.45 a cask a wk, for a yr => sum(where(column("Casks"), "Private")) * q("0.45") * 52
    starting volume for 2023 fills => sum(where(column("Litres filled"), q("2023")))
    + 2019 => sum(where(column("Litres filled"), q("2019")))
    starting volume for 2016 fills => none
    blenders take theirs away, casks left => sum(where(column("Casks"), not "Blender"))
    shed with the biggest parcels on avg by casks => argmax(mean_by(column("Casks"), "Warehouse"))
    evaporation in litres in the racked shed => sum(where(column("Litres filled"), "Racked")) - sum(where(column("Litres now"), "Racked"))
    duty owed on the racked shed => none
    third party share of current bulk, anything not house => sum(where(column("Litres now"), not "House")) / sum(column("Litres now")) ; percent
    draw 3,000 litres off B1902, sherry litres left => sum(where(column("Litres now"), "Sherry")) - q("3,000")
    when was B2004 laid down => cell("B2004", "Filled")
    any port in the palletised store => any(where(rows(), "Port", "Palletised"))
    current bulk filled from 2020 to 2022 => sum(where(column("Litres now"), between(q("2020"), q("2022"))))
    how many 0.7 litre bottles from B1903 as it stands => cell("B1903", "Litres now") / q("0.7")
    total casks if B2309 had been 240 => sum(column("Casks")) - cell("B2309", "Casks") + q("240")
    ex bourbon parcels over 100 casks => count(where(rows(), "Bourbon", column("Casks") > q("100")))
    + litres in them now => sum(where(column("Litres now"), "Bourbon", column("Casks") > q("100")))
- owner: Altmark Coasters, voyage results
  implied: ["Voyage costs", "Voyage result"]
  table: |
    $|Baltic run|Biscay run|Irish Sea run|Norway run
    Freight earned|148,000|196,000|84,000|122,000
    Demurrage earned|6,500|0|11,200|3,400
    Bunkers|41,000|63,500|19,800|35,600
    Port dues|18,400|22,100|14,900|12,700
    Pilotage|5,200|4,100|3,300|7,800
    Canal tolls|6,900|0|0|0
    Broker commission|3,700|4,900|2,100|3,050
    Voyage costs|75,200|94,600|40,100|59,150
    Voyage result|79,300|101,400|55,100|66,250
    Days (no.)|12|17|8|11
    Cargo (tonnes)|5,200|5,600|4,100|4,800
  labels: |
    Freight earned => Gross freight|Cargo revenue|Freight income ; Charter hire|Salvage award
    Demurrage earned => Laytime overrun income|Waiting compensation|Delay earnings ; Despatch paid|Deadfreight
    Bunkers => Ship's fuel|MGO|Marine gas oil ; Lube oil|Fresh water
    Port dues => Harbour charges|Berth fees|Port costs ; Stevedoring|Hold cleaning
    Pilotage => Pilot fees|Pilots|Pilot boarding charges ; Towage|Icebreaker fees
    Canal tolls => Canal transit|Waterway fees|Canal dues ; War risk premium|Emission allowances
    Broker commission => Brokerage|Chartering fee|Shipbroker's cut ; Crew wages|Victualling
    Voyage costs => Trip expenses|Voyage outlay|Total expenses
    Voyage result => Net voyage revenue|Trip surplus|Voyage profit
    Days (no.) => Duration|Voyage length|Trip days ; Sea miles|Crew (no.)
    Cargo (tonnes) => Tonnage lifted|Intake|Cargo weight ; Deadweight|Ballast (tonnes)
  questions: |
    tce on the baltic => cell("Voyage result", "Baltic run") / cell("Days (no.)", "Baltic run")
    + which run is best on that => argmax(row("Voyage result") / row("Days (no.)"))
    mgo bill biscay => cell("Bunkers", "Biscay run")
    lube oil bill biscay => none
    harbour charges over the four trips => sum(row("Port dues"))
    towage over the four trips => none
    fuel up 18%, norway result => cell("Voyage result", "Norway run") - cell("Bunkers", "Norway run") * q("18%")
    freight rate per tonne irish sea => cell("Freight earned", "Irish Sea run") / cell("Cargo (tonnes)", "Irish Sea run")
    freight per sea mile irish sea => none
    what did we get for being kept waiting on the irish sea => cell("Demurrage earned", "Irish Sea run")
    + daily earnings there without it => (cell("Voyage result", "Irish Sea run") - cell("Demurrage earned", "Irish Sea run")) / cell("Days (no.)", "Irish Sea run")
    shipbrokers cut as % of freight on biscay => cell("Broker commission", "Biscay run") / cell("Freight earned", "Biscay run") ; percent
    how long did norway take => cell("Days (no.)", "Norway run")
    how long did the med run take => none
    baltic costs if we skip the canal and burn 9,000 more fuel => cell("Voyage costs", "Baltic run") - cell("Canal tolls", "Baltic run") + q("9,000")
    fuel share of all voyage costs => sum(row("Bunkers")) / sum(row("Voyage costs")) ; percent
    where did pilots cost most => argmax(row("Pilotage"))
    tonnage lifted in total => sum(row("Cargo (tonnes)"))
    crew wages on the baltic => none
    brokerage on the baltic => cell("Broker commission", "Baltic run")
    biscay result per day if it took 19 days at the same cost => cell("Voyage result", "Biscay run") / q("19")
    did norway clear more than the baltic => cell("Voyage result", "Norway run") > cell("Voyage result", "Baltic run")
    breakeven freight per tonne on biscay => cell("Voyage costs", "Biscay run") / cell("Cargo (tonnes)", "Biscay run")
    total surplus after running costs of 4,200 a day => sum(row("Voyage result")) - sum(row("Days (no.)")) * q("4,200")
    bunker spend a day on norway => cell("Bunkers", "Norway run") / cell("Days (no.)", "Norway run")
    tonnes of bunkers a day on norway => none
    port dues 5% higher everywhere, total voyage costs => sum(row("Voyage costs")) + sum(row("Port dues")) * q("5%")
    how much less freight did irish sea earn than biscay => cell("Freight earned", "Biscay run") - cell("Freight earned", "Irish Sea run")
    trip expenses norway => cell("Voyage costs", "Norway run")
    + and per tonne carried => cell("Voyage costs", "Norway run") / cell("Cargo (tonnes)", "Norway run")
    annualise the result over 350 trading days at this daily rate => sum(row("Voyage result")) / sum(row("Days (no.)")) * q("350")
- owner: Wrenfield Motor Factors, supplier invoice match
  table: |
    Invoice|Due|Supplier|Range|PO value|Invoiced|Discount offered|Match
    I7781|15/08/2025|Brakeline|Brakes|8,420|8,420|168|Matched
    I7782|22/08/2025|Filtrona Nord|Filters|2,960|3,105|0|Queried
    I7783|29/08/2025|Voltcell|Batteries|12,700|12,700|318|Paid
    I7784|05/09/2025|Brakeline|Clutches|5,340|5,180|104|Matched
    I7785|12/09/2025|Lubrex|Oils|6,880|7,390|74|Queried
    I7786|26/09/2025|Voltcell|Batteries|9,150|9,150|229|Matched
    I7787|03/10/2025|Filtrona Nord|Filters|3,410|3,410|0|Paid
    I7788|10/10/2025|Lubrex|Oils|4,620|4,760|48|Parked
    I7789|24/10/2025|Brakeline|Brakes|10,250|10,890|218|Queried
    I7790|31/10/2025|Voltcell|Bulbs|1,480|1,440|36|Matched
  labels: |
    Invoice => Bill no|Inv ref|Document
    Due => Pay by|Due date|Payable on ; Received|Posted
    Supplier => Vendor|Creditor|Billed by ; Branch|Approver
    Range => Product group|Category|Parts family ; Vehicle make|Nominal code
    PO value => Ordered amount|Order total|Expected cost ; GRN value|Budget
    Invoiced => Billed|Charged|Invoice amount ; VAT|Core surcharge
    Discount offered => Prompt payment discount|Settlement discount|Early pay saving ; Annual rebate|Late interest
    Match => Match status|AP status|State ; Payment method|Currency
    Brakes => Pads and discs|Braking|Brake parts ; Exhausts|Suspension
    Oils => Lubes|Lubricants|Engine oil ; Antifreeze|Screenwash
    Bulbs => Lamps|Lighting|Headlamp bulbs ; Wipers|Spark plugs
    Queried => In dispute|Under query|Challenged ; Duplicate|Cancelled
    Parked => On hold|Set aside|Not posted ; Credited|Written off
  questions: |
    how much is in dispute => sum(where(column("Invoiced"), "Queried"))
    + how far over the pos is that => sum(where(column("Invoiced"), "Queried")) - sum(where(column("PO value"), "Queried"))
    how much is duplicates => none
    billed for lubes => sum(where(column("Invoiced"), "Oils"))
    billed for wipers => none
    how many invoices match their po to the penny => count(column("Invoiced") == column("PO value"))
    settlement discount from voltcell => sum(where(column("Discount offered"), "Voltcell"))
    annual rebate from voltcell => none
    exception rate, queried or parked over all invoices => count(where(rows(), "Queried" or "Parked")) / count(rows()) ; percent
    falling due in sept => sum(where(column("Invoiced"), q("sept")))
    + oct => sum(where(column("Invoiced"), q("oct")))
    falling due in dec => none
    I7789 gets a 640 credit, brakeline total billed => sum(where(column("Invoiced"), "Brakeline")) - q("640")
    who billed I7785 => cell("I7785", "Supplier")
    who approved I7785 => none
    net payable on I7786 if we pay early => cell("I7786", "Invoiced") - cell("I7786", "Discount offered")
    which invoice is most over its order in % => argmax(column("Invoiced") / column("PO value"))
    what were we expecting to pay on I7782 => cell("I7782", "PO value")
    grn value on I7782 => none
    pads and discs up 4%, billed total for them => sum(where(column("Invoiced"), "Brakes")) * (1 + q("4%"))
    effective discount rate with brakeline => sum(where(column("Discount offered"), "Brakeline")) / sum(where(column("Invoiced"), "Brakeline")) ; percent
    still to pay => sum(where(column("Invoiced"), not "Paid"))
    + of that, due before october => sum(where(column("Invoiced"), not "Paid", before(q("october"))))
    vendor with the smallest avg bill => argmin(mean_by(column("Invoiced"), "Supplier"))
    total invoiced if I7785 is corrected to the po => sum(column("Invoiced")) - cell("I7785", "Invoiced") + cell("I7785", "PO value")
    has anyone undercharged us => any(column("Invoiced") < column("PO value"))
    overbilling % at lubrex => (sum(where(column("Invoiced"), "Lubrex")) - sum(where(column("PO value"), "Lubrex"))) / sum(where(column("PO value"), "Lubrex")) ; percent
    when does I7790 have to be paid by => cell("I7790", "Due")
    if we only capture 60% of the discounts whats that => sum(column("Discount offered")) * q("60%")
    bills due per month, value => items(sum_by(column("Invoiced"), monthly("Due")))
    invoices outside a 3% tolerance above po => count(column("Invoiced") / column("PO value") > 1 + q("3%"))
- owner: Helmsby Galvanizers, works report
  implied: ["Consumables", "Works cost", "Works profit"]
  table: |
    £000|Q2 2024|Q3 2024|Q4 2024|Q1 2025|Q2 2025
    Dipping sales|1,420|1,510|1,360|1,390|1,560
    Dross sales|38|41|36|39|44
    Zinc|455|498|470|452|489
    Acid|34|36|33|35|39
    Jig wire|18|19|17|18|21
    Consumables|507|553|520|505|549
    Kettle gas|112|108|131|142|117
    Shop wages|346|358|349|361|384
    Works cost|965|1,019|1,000|1,008|1,050
    Works profit|493|532|396|421|554
  text: |
    In Q2 2025 we dipped 3,900 tonnes of steel and used 205 tonnes of zinc.
    Q4 2024 was weak because the kettle was drained for a wall inspection.
  labels: |
    Dipping sales => Galvanizing revenue|Coating income|Hot-dip turnover ; Powder coating sales|Transport recharges
    Dross sales => Residue income|Skimmings sold|Zinc waste sales ; Scrap steel sales|Rent received
    Zinc => Spelter|Zn|Bath metal ; Nickel|Flux
    Acid => Pickle liquor|HCl|Pickling chemicals ; Degreaser|Passivate
    Jig wire => Hanging wire|Tie wire|Jigging wire ; Chains|Touch-up paint
    Consumables => Process materials|Materials subtotal|Bath supplies
    Kettle gas => Bath heating|Furnace fuel|Burner gas ; Crane electricity|Forklift gas
    Shop wages => Dippers' pay|Floor labour|Works payroll ; Office salaries|Blood testing
    Works cost => Total cost|Plant spend|Cost of operations
    Works profit => Plant result|Operating profit|Works surplus
  questions: |
    spelter q3 2024 => cell("Zinc", "Q3 2024") ; thousand
    flux q3 2024 => none
    zinc pickup % in q2 2025, zinc used over steel dipped => text("205") / text("3,900") ; percent
    avg dipping price per tonne q2 2025 in pounds => cell("Dipping sales", "Q2 2025") * 1000 / text("3,900")
    pickle liquor last four qtrs => sum(last(row("Acid"), q("four"))) ; thousand
    degreaser last four qtrs => none
    lme goes up 15%, zinc with it, q2 2025 profit => cell("Works profit", "Q2 2025") - cell("Zinc", "Q2 2025") * q("15%") ; thousand
    why was q4 poor => text("the kettle … inspection")
    net zinc cost q1 2025 after dross credit => cell("Zinc", "Q1 2025") - cell("Dross sales", "Q1 2025") ; thousand
    + as % of dipping sales => answer(1) / cell("Dipping sales", "Q1 2025") ; percent
    keeping the bath hot cost what in q1 2025 => cell("Kettle gas", "Q1 2025") ; thousand
    forklift gas cost what in q1 2025 => none
    yoy on galv revenue for q2 => growth(cell("Dipping sales", "Q2 2024"), cell("Dipping sales", "Q2 2025")) ; percent
    skimmings sold in q4 2024 => cell("Dross sales", "Q4 2024") ; thousand
    powder coating sold in q4 2024 => none
    best qtr for the plant result => argmax(row("Works profit"))
    + lead over the runner up => max(row("Works profit")) - large(row("Works profit"), 2) ; thousand
    profit q4 2024 thru q1 2025 => sum(where(row("Works profit"), between(q("q4 2024"), q("q1 2025")))) ; thousand
    profit q3 2025 => none
    zinc share of consumables q2 2024 => cell("Zinc", "Q2 2024") / cell("Consumables", "Q2 2024") ; percent
    no buyer for dross, q3 2024 profit => cell("Works profit", "Q3 2024") - cell("Dross sales", "Q3 2024") ; thousand
    hanging wire q2 2025 => cell("Jig wire", "Q2 2025") ; thousand
    value added per £ of wages q2 2025, dipping sales less consumables => (cell("Dipping sales", "Q2 2025") - cell("Consumables", "Q2 2025")) / cell("Shop wages", "Q2 2025")
    tonnes dipped per man hr q2 2025 => none
    was gas higher in q4 2024 than the qtr before => cell("Kettle gas", "Q4 2024") > cell("Kettle gas", "Q3 2024")
    kettle lid saves 10% of gas each qtr, total over the five => sum(row("Kettle gas")) * q("10%") ; thousand
    what were we paying for a tonne of zn in q2 2025, pounds => cell("Zinc", "Q2 2025") * 1000 / text("205")
    dippers pay so far in 2025 => sum(where(row("Shop wages"), q("2025"))) ; thousand
    margin on total sales q4 2024 => cell("Works profit", "Q4 2024") / (cell("Dipping sales", "Q4 2024") + cell("Dross sales", "Q4 2024")) ; percent
    + q2 2025 => cell("Works profit", "Q2 2025") / (cell("Dipping sales", "Q2 2025") + cell("Dross sales", "Q2 2025")) ; percent
