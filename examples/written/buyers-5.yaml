- owner: Prairie Lane Brokerage, load board
  table: |
    Load|Pickup|Shipper|Trailer|Loaded miles|Empty miles|Billed $|Carrier pay $
    88101|12/09/2024|Granary Foods|Reefer|640|55|2,150|1,790
    88102|12/17/2024|Steelhaven|Flatbed|410|120|1,580|1,340
    88103|12/27/2024|Homestead Paper|Dry van|880|40|2,290|1,980
    88104|01/06/2025|Granary Foods|Reefer|1,120|95|3,640|3,720
    88105|01/15/2025|Steelhaven|Flatbed|295|70|1,240|960
    88106|01/28/2025|Homestead Paper|Dry van|530|25|1,420|1,150
    88107|02/05/2025|Granary Foods|Dry van|760|110|1,950|1,700
    88108|02/19/2025|Steelhaven|Flatbed|675|145|2,380|2,010
    88109|03/04/2025|Homestead Paper|Dry van|940|60|2,410|2,460
    88110|03/13/2025|Granary Foods|Reefer|385|30|1,490|1,120
  labels: |
    Load => Pro number|Load id|Shipment
    Pickup => PU date|Ship date|Collected ; Delivery date|Invoice date
    Shipper => Customer|Account|Consignor ; Consignee|Dispatcher
    Trailer => Equipment|Trailer type|Rig ; Lane|Commodity
    Loaded miles => Paid miles|Revenue miles|Linehaul distance ; Weight lbs|Drive hours
    Empty miles => Deadhead|Unladen miles|Repositioning ; Detention hours|Stops
    Billed $ => Customer rate|Revenue|Sell rate ; Fuel surcharge $|Lumper fee $
    Carrier pay $ => Buy rate|Truck cost|Paid to trucker ; Tolls $|Factoring fee $
    Reefer => Refrigerated|Temp controlled|Cold trailer ; Tanker|Hopper
    Flatbed => Open deck|Flat|Platform trailer ; Car hauler|Livestock trailer
    Dry van => Box trailer|Enclosed van|Standard van ; Intermodal|Sprinter
  questions: |
    deadhead on open deck loads => sum(where(column("Empty miles"), "Flatbed"))
    + as % of all their miles => sum(where(column("Empty miles"), "Flatbed")) / (sum(where(column("Empty miles"), "Flatbed")) + sum(where(column("Loaded miles"), "Flatbed"))) ; percent
    detention on open deck loads => none
    rpm on 88103, loaded => cell("88103", "Billed $") / cell("88103", "Loaded miles")
    + all in with the deadhead => cell("88103", "Billed $") / (cell("88103", "Loaded miles") + cell("88103", "Empty miles"))
    how many loads were we upside down on => count(column("Carrier pay $") > column("Billed $"))
    what did the truck get on 88108 => cell("88108", "Carrier pay $")
    what did the lumper get on 88108 => none
    spread on granary => sum(where(column("Billed $"), "Granary Foods")) - sum(where(column("Carrier pay $"), "Granary Foods"))
    buy rates up 5%, total spread => sum(column("Billed $")) - sum(column("Carrier pay $")) * (1 + q("5%"))
    temp controlled revenue => sum(where(column("Billed $"), "Reefer"))
    tanker revenue => none
    billings dec 2024 thru jan 2025 => sum(where(column("Billed $"), between(q("dec 2024"), q("jan 2025"))))
    whose freight was 88105 => cell("88105", "Shipper")
    how heavy was 88105 => none
    take rate overall => (sum(column("Billed $")) - sum(column("Carrier pay $"))) / sum(column("Billed $")) ; percent
    which equipment has the longest avg haul => argmax(mean_by(column("Loaded miles"), "Trailer"))
    88104 covered at 3,200 instead, what do we make on it => cell("88104", "Billed $") - q("3,200")
    loads in q1 2025 => count(where(rows(), q("q1 2025")))
    loads in nov 2024 => none
    best paying load per loaded mile => argmax(column("Billed $") / column("Loaded miles"))
    + for who => cells("Shipper", top(column("Billed $") / column("Loaded miles"), 1))
    revenue without steelhaven => sum(where(column("Billed $"), not "Steelhaven"))
    paid miles for homestead => sum(where(column("Loaded miles"), "Homestead Paper"))
    fsc for homestead => none
    any reefer run empty more than 100 => any(where(rows(), "Reefer", column("Empty miles") > q("100")))
    tack 75 on each van load, van billings => sum(where(column("Billed $"), "Dry van")) + q("75") * count(where(rows(), "Dry van"))
    gp per load => (sum(column("Billed $")) - sum(column("Carrier pay $"))) / count(rows())
    truck cost by month => items(sum_by(column("Carrier pay $"), monthly("Pickup")))
    pu date on 88107 => cell("88107", "Pickup")
    avg length of haul excl flats => mean(where(column("Loaded miles"), not "Flatbed"))
- owner: Holloway Paints, supply chain finance
  implied: ["Inventory", "Working capital"]
  table: |
    £m|2021|2022|2023|2024
    Raw materials|8.4|12.1|10.3|9.2
    Work in progress|1.6|2.0|1.9|1.7
    Finished goods|14.5|18.9|17.2|15.6
    Inventory|24.5|33.0|29.4|26.5
    Trade debtors|21.0|24.6|25.8|26.9
    Trade creditors|16.2|20.4|18.1|21.3
    Working capital|29.3|37.2|37.1|32.1
    Sales|142.0|158.0|166.0|174.0
    Cost of sales|88.0|104.0|105.0|106.0
  labels: |
    Raw materials => RM|Pigments and resins|Ingredient stock ; Engineering spares|Goods in transit
    Work in progress => WIP|Part-made batches|Semi-finished ; Capital projects|Returns stock
    Finished goods => FG|Paint ready to sell|Saleable stock ; Display stands|Consignment stock
    Inventory => Total stock|Stockholding|Stocks
    Trade debtors => Receivables|AR|Owed by customers ; Prepayments|Cash
    Trade creditors => Payables|AP|Owed to suppliers ; Overdraft|Tax owed
    Working capital => TWC|Trade working capital|Cash tied up in trading
    Sales => Revenue|Turnover|Net sales ; Order book|Export sales
    Cost of sales => COGS|Cost of goods|Product cost ; Overheads|Distribution costs
  questions: |
    dio 2024 => cell("Inventory", "2024") / cell("Cost of sales", "2024") * 365
    + 2022 => cell("Inventory", "2022") / cell("Cost of sales", "2022") * 365
    wip at end of 2023 => cell("Work in progress", "2023") ; million
    goods in transit at end of 2023 => none
    what did we owe suppliers in 2022 => cell("Trade creditors", "2022") ; million
    what did we owe the bank in 2022 => none
    how many days do we take to pay, 2024, on cogs => cell("Trade creditors", "2024") / cell("Cost of sales", "2024") * 365
    cut fg by 15%, 2024 twc => cell("Working capital", "2024") - cell("Finished goods", "2024") * q("15%") ; million
    cash to cash cycle 2023 => (cell("Inventory", "2023") - cell("Trade creditors", "2023")) / cell("Cost of sales", "2023") * 365 + cell("Trade debtors", "2023") / cell("Sales", "2023") * 365
    pigments and resins on hand 2021 => cell("Raw materials", "2021") ; million
    engineering spares on hand 2021 => none
    turns in 2024 on avg of opening and closing stock => cell("Cost of sales", "2024") / average(cell("Inventory", "2023"), cell("Inventory", "2024"))
    when was stockholding highest => argmax(row("Inventory"))
    + how much have we released since, to 2024 => max(row("Inventory")) - cell("Inventory", "2024") ; million
    ar latest yr => cell("Trade debtors", "2024") ; million
    overdue ar latest yr => none
    turnover growth per yr, evened out, 2021-2024 => cagr(cell("Sales", "2021"), cell("Sales", "2024")) ; percent
    fg share of stock 2024 => cell("Finished goods", "2024") / cell("Inventory", "2024") ; percent
    do customers owe us more than we hold in stock in 2024 => cell("Trade debtors", "2024") > cell("Inventory", "2024")
    twc to sales 2022 => cell("Working capital", "2022") / cell("Sales", "2022") ; percent
    current ratio 2022 => none
    zero wip, whats 2023 inventory => cell("Inventory", "2023") - cell("Work in progress", "2023") ; million
    avg rm over the last three yrs => mean(last(row("Raw materials"), q("three"))) ; million
    inventory 2020 => none
    gmroi 2024, gross profit over stock => (cell("Sales", "2024") - cell("Cost of sales", "2024")) / cell("Inventory", "2024")
    cogs 3% lower in 2024, gross margin? => (cell("Sales", "2024") - cell("Cost of sales", "2024") * (1 - q("3%"))) / cell("Sales", "2024") ; percent
    paint ready to sell 2022 => cell("Finished goods", "2022") ; million
    + up how much on the yr before => cell("Finished goods", "2022") - cell("Finished goods", "2021") ; million
    how much lower were payables in 2023 than 2022 => cell("Trade creditors", "2022") - cell("Trade creditors", "2023") ; million
    cogs 2021 => cell("Cost of sales", "2021") ; million
- owner: Castlemere Readymix, batching plant
  table: |
    Docket|Poured|Contractor|Mix|Ordered m3|Delivered m3|Wait mins|Price per m3
    D3301|22/04/2025|Harlow Groundworks|Foundation|24|24|10|108
    D3302|25/04/2025|Penrose Civils|Structural|48|52|45|132
    D3303|30/04/2025|Ketter Floors|Screed|12|11.5|5|146
    D3304|06/05/2025|Penrose Civils|Structural|60|60|70|130
    D3305|13/05/2025|Harlow Groundworks|Kerb|8|6|0|98
    D3306|21/05/2025|Ketter Floors|Screed|18|19|20|144
    D3307|29/05/2025|Harlow Groundworks|Foundation|32|35|35|106
    D3308|04/06/2025|Penrose Civils|Kerb|14|14|15|96
    D3309|11/06/2025|Ketter Floors|Structural|40|37|55|135
    D3310|18/06/2025|Harlow Groundworks|Foundation|20|20|25|110
  labels: |
    Docket => Delivery note|Ticket|Pour ref
    Poured => Pour date|Supplied on|Day ; Tested|Invoiced
    Contractor => Customer|Builder|Account ; Mixer driver|Pump firm
    Mix => Concrete type|Recipe|Product ; Slump|Admixture
    Ordered m3 => Cubes booked|Volume requested|Call-off ; Cement kg|Truck capacity m3
    Delivered m3 => Cubes supplied|Volume placed|Actual volume ; Washout litres|Sand tonnes
    Wait mins => Standing time|Site delay|Held on site ; Travel mins|Mixing mins
    Price per m3 => Rate a cube|Unit price|Selling rate ; Cost per m3|Pump charge
    Foundation => Footings|Trench fill|Footing mix ; Piling|Shotcrete
    Screed => Floor topping|Levelling mix|Floor screed ; Mortar|Grout
  questions: |
    cubes supplied for footings => sum(where(column("Delivered m3"), "Foundation"))
    cubes supplied for piling => none
    standing time at penrose => sum(where(column("Wait mins"), "Penrose Civils"))
    + at 1.50 a min whats the charge => answer(1) * q("1.50")
    travel time to penrose => none
    pours that took more than they booked => count(column("Delivered m3") > column("Ordered m3"))
    asp per cube, volume weighted => sum(column("Delivered m3") * column("Price per m3")) / sum(column("Delivered m3"))
    margin per cube => none
    invoice value of D3307 => cell("D3307", "Delivered m3") * cell("D3307", "Price per m3")
    put 6 a cube on structural, extra revenue => sum(where(column("Delivered m3"), "Structural")) * q("6")
    volume placed in may => sum(where(column("Delivered m3"), q("may")))
    + june => sum(where(column("Delivered m3"), q("june")))
    volume placed in march => none
    who keeps our trucks hanging about longest on avg => argmax(mean_by(column("Wait mins"), "Contractor"))
    what recipe was D3305 => cell("D3305", "Mix")
    what slump was D3305 => none
    ketters share of sales => sum(where(column("Delivered m3") * column("Price per m3"), "Ketter Floors")) / sum(column("Delivered m3") * column("Price per m3")) ; percent
    harlow volume down 25%, their sales => sum(where(column("Delivered m3") * column("Price per m3"), "Harlow Groundworks")) * (1 - q("25%"))
    how much did they ask for on D3309 => cell("D3309", "Ordered m3")
    how much cement went in D3309 => none
    order accuracy, % of pours bang on => count(column("Delivered m3") == column("Ordered m3")) / count(rows()) ; percent
    sales since may => sum(where(column("Delivered m3") * column("Price per m3"), since(q("may"))))
    D3304 at 125 would be worth => cell("D3304", "Delivered m3") * q("125")
    any floor topping pour held over 15 mins => any(where(rows(), "Screed", column("Wait mins") > q("15")))
    delay mins per cube delivered => sum(column("Wait mins")) / sum(column("Delivered m3"))
    total volume if we stop doing kerb => sum(where(column("Delivered m3"), not "Kerb"))
    rate a cube on D3303 => cell("D3303", "Price per m3")
    busiest month by cubes delivered => argmax(sum_by(column("Delivered m3"), monthly("Poured")))
    avg pour size => mean(column("Delivered m3"))
    + how many 8 cube trucks is that => answer(1) / q("8")
    cheapest mix on avg => argmin(mean_by(column("Price per m3"), "Mix"))
- owner: Eskdale Council, refuse fleet workshop
  implied: ["Total"]
  table: |
    2024/25|Vehicles|Parts £|Fitter time £|Outside repairs £|Days off road|Miles
    Bin lorries|28|164,000|138,000|52,000|610|336,000
    Sweepers|9|58,500|44,200|12,800|245|72,000
    Gritters|7|21,300|19,600|8,400|60|38,500
    Tippers|12|26,700|23,100|5,900|132|144,000
    Gully tankers|3|18,900|12,400|14,300|88|27,000
    Vans|34|22,400|25,800|6,100|119|374,000
    Minibuses|6|9,200|10,900|2,500|41|84,000
    Total|99|321,000|274,000|102,000|1,295|1,075,500
  labels: |
    Vehicles => Fleet size|Units|Number on fleet ; Drivers|Average age
    Parts £ => Spares|Components|Stores issues ; Fuel £|Road tax £
    Fitter time £ => Workshop labour|Mechanics' cost|In-house labour ; Driver pay £|Cleaning £
    Outside repairs £ => Dealer work|Subbed-out jobs|External garages ; Spot hire £|Insurance £
    Days off road => VOR days|Downtime|Days unavailable ; Breakdown callouts|MOT failures
    Miles => Mileage|Distance|Miles run ; Engine hours|Tonnes collected
    Bin lorries => RCVs|Dustcarts|Refuse trucks ; Skip loaders|Hooklifts
    Gritters => Salt spreaders|Winter fleet|Gritting lorries ; Mowers|Tractors
    Sweepers => Road brushes|Street cleaners|Sweeping machines ; Cherry pickers|Pool cars
    Gully tankers => Drain suckers|Gully emptiers|Drain cleaning trucks ; Fuel bowsers|Library buses
  questions: |
    vor days on the rcvs => cell("Bin lorries", "Days off road")
    + per wagon => cell("Bin lorries", "Days off road") / cell("Bin lorries", "Vehicles")
    mot fails on the rcvs => none
    maintenance per mile on sweepers, parts labour and outside => (cell("Sweepers", "Parts £") + cell("Sweepers", "Fitter time £") + cell("Sweepers", "Outside repairs £")) / cell("Sweepers", "Miles")
    dealer work on the drain suckers => cell("Gully tankers", "Outside repairs £")
    spot hire on the drain suckers => none
    fleet availability over a 365 day yr => 1 - cell("Total", "Days off road") / (cell("Total", "Vehicles") * 365) ; percent
    spares up 9%, parts total => cell("Total", "Parts £") * (1 + q("9%"))
    how many salt spreaders do we run => cell("Gritters", "Vehicles")
    how many mowers do we run => none
    which type costs most in parts per vehicle => argmax(column("Parts £") / column("Vehicles"))
    mechanics cost on tippers => cell("Tippers", "Fitter time £")
    + how many hrs is that at 42 an hr => cell("Tippers", "Fitter time £") / q("42")
    fuel cost on tippers => none
    dustcarts share of all spares => cell("Bin lorries", "Parts £") / cell("Total", "Parts £") ; percent
    hand the minibuses to schools, fleet size then => cell("Total", "Vehicles") - cell("Minibuses", "Vehicles")
    % of total maintenance thats subbed out => cell("Total", "Outside repairs £") / (cell("Total", "Parts £") + cell("Total", "Fitter time £") + cell("Total", "Outside repairs £")) ; percent
    do vans go further than bin lorries in total => cell("Vans", "Miles") > cell("Bin lorries", "Miles")
    parts total for 2023/24 => none
    get sweeper downtime to 150, fleet total? => cell("Total", "Days off road") - cell("Sweepers", "Days off road") + q("150")
    monthly avg workshop labour => cell("Total", "Fitter time £") / 12
    distance per van => cell("Vans", "Miles") / cell("Vans", "Vehicles")
    avg age per van => none
    parts to labour ratio without the bin lorries => (cell("Total", "Parts £") - cell("Bin lorries", "Parts £")) / (cell("Total", "Fitter time £") - cell("Bin lorries", "Fitter time £"))
    second worst for days off road => arglarge(column("Days off road"), q("second"))
    bring 30% of outside work in, whats left outside => cell("Total", "Outside repairs £") * (1 - q("30%"))
    stores issues to the road brushes => cell("Sweepers", "Parts £")
    + how much more than the winter fleet => cell("Sweepers", "Parts £") - cell("Gritters", "Parts £")
    fleet miles a week => cell("Total", "Miles") / 52
    days lost per thousand miles on gully tankers => cell("Gully tankers", "Days off road") / cell("Gully tankers", "Miles") * 1000
    how long were the vans laid up => cell("Vans", "Days off road")
- owner: Bexhall Recycling, outbound bales
  table: |
    Sale|Shipped|Buyer|Grade|Tonnes|Price £/t|Contamination %|Result
    S61|07/10/2024|Fibrecourt|Cardboard|24.2|118|1.2|Accepted
    S62|24/10/2024|Polyloop|PET bottles|17.5|310|4.8|Downgraded
    S63|12/11/2024|Alumet|Aluminium cans|11.0|1,140|0.9|Accepted
    S64|03/12/2024|Fibrecourt|Mixed paper|25.6|64|6.5|Bounced
    S65|19/12/2024|Polyloop|Film|19.8|145|3.1|Accepted
    S66|14/01/2025|Fibrecourt|Cardboard|23.7|104|1.8|Accepted
    S67|30/01/2025|Alumet|Aluminium cans|12.4|1,210|1.4|Accepted
    S68|17/02/2025|Polyloop|PET bottles|18.1|335|2.2|Accepted
    S69|06/03/2025|Fibrecourt|Mixed paper|24.9|71|4.1|Downgraded
    S70|25/03/2025|Fibrecourt|Cardboard|25.1|126|1.0|Accepted
  labels: |
    Sale => Load ref|Consignment|Sale no
    Shipped => Despatched|Left site|Load date ; Baled|Paid
    Buyer => Reprocessor|Offtaker|Customer ; Haulier|Source council
    Grade => Material|Stream|Commodity ; Bay|Baler
    Tonnes => Net weight|Tonnage|Load weight ; Bales|Cubic metres
    Price £/t => Rate|Value per tonne|Selling price ; Gate fee £/t|Haulage £/t
    Contamination % => Impurities|Out-throws|Non-target material ; Moisture %|Recovery %
    Result => Buyer's verdict|Outcome|Inspection result ; Export licence|Payment state
    Cardboard => OCC|Corrugated|Card ; Glass|Textiles
    Aluminium cans => UBCs|Ali cans|Drink cans ; Steel cans|Copper wire
    Film => LDPE wrap|Soft plastic|Polythene ; Rigid tubs|Polystyrene
    Bounced => Rejected|Sent back|Refused ; Impounded|Lost
  questions: |
    occ tonnage => sum(where(column("Tonnes"), "Cardboard"))
    + worth? => sum(where(column("Tonnes") * column("Price £/t"), "Cardboard"))
    occ bale count => none
    ubc revenue => sum(where(column("Tonnes") * column("Price £/t"), "Aluminium cans"))
    steel can revenue => none
    basket price per tonne excluding the bounced load => sum(where(column("Tonnes") * column("Price £/t"), not "Bounced")) / sum(where(column("Tonnes"), not "Bounced"))
    dirtiest stream on avg => argmax(mean_by(column("Contamination %"), "Grade"))
    wettest stream on avg => none
    pet price falls 20%, revenue hit => sum(where(column("Tonnes") * column("Price £/t"), "PET bottles")) * q("20%")
    who took S65 => cell("S65", "Buyer")
    who hauled S65 => none
    tonnes out nov 2024 to jan 2025 => sum(where(column("Tonnes"), between(q("nov 2024"), q("jan 2025"))))
    acceptance rate at fibrecourt => count(where(rows(), "Fibrecourt", "Accepted")) / count(where(rows(), "Fibrecourt")) ; percent
    + polyloop => count(where(rows(), "Polyloop", "Accepted")) / count(where(rows(), "Polyloop")) ; percent
    what did we get a tonne on S67 => cell("S67", "Price £/t")
    gate fee a tonne on S67 => none
    loads sent back => count(where(rows(), "Bounced"))
    S69 at 55 a tonne, value => cell("S69", "Tonnes") * q("55")
    revenue q1 2025 => sum(where(column("Tonnes") * column("Price £/t"), q("q1 2025")))
    revenue q2 2025 => none
    most valuable load => argmax(column("Tonnes") * column("Price £/t"))
    + what was it => cells("Grade", top(column("Tonnes") * column("Price £/t"), 1))
    soft plastic weight => sum(where(column("Tonnes"), "Film"))
    revenue if we stop doing mixed paper => sum(where(column("Tonnes") * column("Price £/t"), not "Mixed paper"))
    fibre share of tonnage, card and paper => sum(where(column("Tonnes"), "Cardboard" or "Mixed paper")) / sum(column("Tonnes")) ; percent
    did the card price bounce back on S70 vs S66 => cell("S70", "Price £/t") > cell("S66", "Price £/t")
    out throws on S62 => cell("S62", "Contamination %")
    netback on S63 after 18 a tonne haulage => cell("S63", "Tonnes") * (cell("S63", "Price £/t") - q("18"))
    another 10 a tonne on card brings in how much extra => sum(where(column("Tonnes"), "Cardboard")) * q("10")
    tonnage per qtr => items(sum_by(column("Tonnes"), quarterly("Shipped")))
- owner: Fallow & Finch Cosmetics, 3PL invoice summary
  implied: ["Warehouse charges", "Invoice total"]
  table: |
    €|Oct 2024|Nov 2024|Dec 2024|Jan 2025|Feb 2025|Mar 2025
    Receiving|2,400|3,100|1,500|1,200|1,700|1,900
    Storage|6,800|7,900|6,100|5,200|5,400|5,700
    Pick and pack|14,200|26,500|29,800|11,300|12,600|13,400
    Gift wrapping|600|2,900|5,400|300|1,800|700
    Returns processing|1,100|1,400|2,200|4,600|1,500|1,200
    Warehouse charges|25,100|41,800|45,000|22,600|23,000|22,900
    Postage|33,500|61,900|71,200|27,400|30,300|32,600
    Account fee|1,500|1,500|1,500|1,650|1,650|1,650
    Invoice total|60,100|105,200|117,700|51,650|54,950|57,150
    Orders sent (no.)|7,900|14,700|16,500|6,100|6,800|7,200
  labels: |
    Receiving => Inbound|Goods-in fees|Intake ; Stocktakes|Customs entries
    Storage => Space charge|Pallet and bin rent|Warehousing rent ; Stock insurance|Disposal
    Pick and pack => Fulfilment fee|P&P labour|Order assembly ; Kitting|Relabelling
    Gift wrapping => Present wrap|Gift service|Ribbon and wrap ; Leaflet inserts|Engraving
    Returns processing => Reverse logistics|Handling send-backs|RMA fees ; Refunds|Chargebacks
    Warehouse charges => In-warehouse fees|Handling subtotal|Shed charges
    Postage => Carriage|Courier charges|Outbound shipping ; Import freight|Duties
    Account fee => Retainer|Management charge|Monthly admin fee ; IT setup|Late payment interest
    Invoice total => Whole bill|Amount due|3PL total
    Orders sent (no.) => Despatches|Shipments|Order count ; Units sent (no.)|Orders cancelled (no.)
  questions: |
    cpo in dec, whole bill over orders => cell("Invoice total", "Dec 2024") / cell("Orders sent (no.)", "Dec 2024")
    + jan => cell("Invoice total", "Jan 2025") / cell("Orders sent (no.)", "Jan 2025")
    cost per unit sent in dec => none
    reverse logistics jan => cell("Returns processing", "Jan 2025")
    refunds jan => none
    courier charges q4 2024 => sum(where(row("Postage"), q("q4 2024")))
    courier charges q3 2024 => none
    postage up 7.5%, march bill => cell("Invoice total", "Mar 2025") + cell("Postage", "Mar 2025") * q("7.5%")
    goods in fees nov => cell("Receiving", "Nov 2024")
    stocktake fees nov => none
    cost per order feb without carriage => (cell("Invoice total", "Feb 2025") - cell("Postage", "Feb 2025")) / cell("Orders sent (no.)", "Feb 2025")
    % rise in the retainer dec to jan => growth(cell("Account fee", "Dec 2024"), cell("Account fee", "Jan 2025")) ; percent
    dec warehouse charges if we scrap gift wrap => cell("Warehouse charges", "Dec 2024") - cell("Gift wrapping", "Dec 2024")
    despatches nov 2024 to jan 2025 => sum(where(row("Orders sent (no.)"), between(q("nov 2024"), q("jan 2025"))))
    peak to average ratio on orders => max(row("Orders sent (no.)")) / mean(row("Orders sent (no.)"))
    space charge last 2 months => sum(last(row("Storage"), q("2")))
    stock insurance last 2 months => none
    shipping share of the six month bill => sum(row("Postage")) / sum(row("Invoice total")) ; percent
    smallest invoice was which month => argmin(row("Invoice total"))
    + amount => min(row("Invoice total"))
    march pick and pack at 1.65 an order would be => cell("Orders sent (no.)", "Mar 2025") * q("1.65")
    fulfilment fee oct => cell("Pick and pack", "Oct 2024")
    kitting fee oct => none
    did send backs cost more than inbound in jan => cell("Returns processing", "Jan 2025") > cell("Receiving", "Jan 2025")
    storage 12% less every month, total saved => sum(row("Storage")) * q("12%")
    logistics as % of sales in nov if we sold 690,000 => cell("Invoice total", "Nov 2024") / q("690,000") ; percent
    how much did the bill fall dec to jan => cell("Invoice total", "Dec 2024") - cell("Invoice total", "Jan 2025")
    avg postage per parcel order in oct => cell("Postage", "Oct 2024") / cell("Orders sent (no.)", "Oct 2024")
    ribbon and wrap for valentines month, feb => cell("Gift wrapping", "Feb 2025")
    + month before => cell("Gift wrapping", "Jan 2025")
    feb invoice with the account fee held at 1,500 => cell("Invoice total", "Feb 2025") - cell("Account fee", "Feb 2025") + q("1,500")
- owner: Kilbrae Precision, tool crib
  table: |
    Issue|Date|Cell|Tool|Qty|Cost each|Rated life|Parts cut
    TC01|03/03/2025|Turning|Inserts|40|9.60|6,000|6,420
    TC02|11/03/2025|Milling|End mills|12|48.00|2,400|1,980
    TC03|24/03/2025|Drilling|Taps|20|17.50|5,000|3,650
    TC04|02/04/2025|Grinding|Wheels|3|165.00|9,000|9,300
    TC05|14/04/2025|Milling|Inserts|60|11.20|7,200|7,050
    TC06|29/04/2025|Turning|Inserts|50|9.60|7,500|7,900
    TC07|08/05/2025|Drilling|Reamers|6|72.00|3,600|3,600
    TC08|20/05/2025|Milling|End mills|15|51.00|3,000|2,270
    TC09|05/06/2025|Drilling|Taps|25|18.20|6,250|6,480
    TC10|17/06/2025|Grinding|Wheels|4|158.00|12,000|10,850
  labels: |
    Issue => Issue slip|Draw no|Crib ticket
    Date => Issued on|Drawn|Day ; Returned on|Reground on
    Cell => Section|Work centre|Department ; Machinist|Shift
    Tool => Tool type|Cutter|Tooling ; Coating|Brand
    Qty => Number drawn|Pieces issued|Tools taken ; Qty broken|Qty in crib
    Cost each => Unit price|Price per tool|Each ; Regrind cost|Scrap value
    Rated life => Expected parts|Catalogue life|Target part count ; Spindle speed|Feed rate
    Parts cut => Components machined|Actual life|Parts achieved ; Parts scrapped|Cutting hours
    Turning => Lathes|Lathe section|CNC turning ; Wire EDM|Sawing
    Inserts => Carbide tips|Indexable tips|Tips ; Collets|Broaches
    Wheels => Abrasives|Grinding discs|Stones ; Coolant|Gauges
    Taps => Threading tools|Thread cutters|Machine taps ; Countersinks|Saw blades
  questions: |
    spend on carbide tips => sum(where(column("Qty") * column("Cost each"), "Inserts"))
    + just the lathes => sum(where(column("Qty") * column("Cost each"), "Inserts", "Turning"))
    spend on collets => none
    tooling cpp in milling, cost per part => sum(where(column("Qty") * column("Cost each"), "Milling")) / sum(where(column("Parts cut"), "Milling"))
    tooling cost per cutting hr in milling => none
    how many issues died before their rated life => count(column("Parts cut") < column("Rated life"))
    + worst one in % terms => argmin(column("Parts cut") / column("Rated life"))
    how many parts should TC08 have done => cell("TC08", "Rated life")
    how many parts did TC08 scrap => none
    end mills 12% cheaper, saving => sum(where(column("Qty") * column("Cost each"), "End mills")) * q("12%")
    crib spend april => sum(where(column("Qty") * column("Cost each"), q("april")))
    crib spend feb => none
    which section drew TC07 => cell("TC07", "Cell")
    which machinist drew TC07 => none
    life achieved vs rated on threading tools, % => sum(where(column("Parts cut"), "Taps")) / sum(where(column("Rated life"), "Taps")) ; percent
    abrasives taken, count of tools => sum(where(column("Qty"), "Wheels"))
    priciest tool type each on avg => argmax(mean_by(column("Cost each"), "Tool"))
    TC05 cost if they had drawn 45 => q("45") * cell("TC05", "Cost each")
    components machined in q2 => sum(where(column("Parts cut"), q("q2")))
    parts per tool on TC01 => cell("TC01", "Parts cut") / cell("TC01", "Qty")
    + TC06 => cell("TC06", "Parts cut") / cell("TC06", "Qty")
    price per tool on TC10 => cell("TC10", "Cost each")
    regrind per tool on TC10 => none
    total spend if grinding goes outside => sum(where(column("Qty") * column("Cost each"), not "Grinding"))
    did TC04 outlast the catalogue figure => cell("TC04", "Parts cut") > cell("TC04", "Rated life")
    drillings share of crib spend => sum(where(column("Qty") * column("Cost each"), "Drilling")) / sum(column("Qty") * column("Cost each")) ; percent
    1.50 more on each tap, tap spend => sum(where(column("Qty") * column("Cost each"), "Taps")) + sum(where(column("Qty"), "Taps")) * q("1.50")
    draws from march to may => count(where(rows(), between(q("march"), q("may"))))
    spend per work centre => items(sum_by(column("Qty") * column("Cost each"), "Cell"))
    avg value of a slip => sum(column("Qty") * column("Cost each")) / count(rows())
    slips over 20 off at under 15 each => count(where(rows(), column("Qty") > q("20"), column("Cost each") < q("15")))
- owner: Sunmere Citrus Packhouse
  implied: ["Fruit tipped", "Packing cost"]
  table: |
    Season|2021|2022|2023|2024|2025
    Export class (t)|9,800|10,900|8,700|11,600|12,400
    Local market (t)|2,600|2,800|3,100|2,900|3,000
    Juice fruit (t)|2,100|2,000|3,400|2,200|2,300
    Dumped (t)|300|280|620|310|290
    Fruit tipped|14,800|15,980|15,820|17,010|17,990
    Cartons $|1,020,000|1,210,000|1,090,000|1,390,000|1,530,000
    Wax and fungicide $|148,000|171,000|182,000|196,000|214,000
    Seasonal labour $|860,000|955,000|1,010,000|1,120,000|1,240,000
    Precooling $|205,000|262,000|248,000|301,000|333,000
    Packing cost|2,233,000|2,598,000|2,530,000|3,007,000|3,317,000
  labels: |
    Export class (t) => Class 1|Overseas grade|Export fruit ; Organic (t)|Export orders (t)
    Local market (t) => Domestic sales|Home trade|Class 2 local ; Farm stall (t)|Donated (t)
    Juice fruit (t) => Factory grade|Processing fruit|Sent for juicing ; Peel oil (t)|Dried fruit (t)
    Dumped (t) => Culls|Waste fruit|Thrown out ; Left on tree (t)|Leaves and twigs (t)
    Fruit tipped => Intake|Total throughput|Tonnes over the line
    Cartons $ => Boxes|Packaging|Cardboard ; Pallets $|Stickers $
    Wax and fungicide $ => Post-harvest chemicals|Fruit treatment|Coatings ; Orchard sprays $|Fertiliser $
    Seasonal labour $ => Casuals|Sorters and packers|Temp wages ; Pickers' transport $|Managers $
    Precooling $ => Forced-air cooling|Chilling|Cold tunnels ; Degreening $|Sea freight $
    Packing cost => Packhouse spend|Total cost|Cost to pack
  questions: |
    export packout 2025 => cell("Export class (t)", "2025") / cell("Fruit tipped", "2025") ; percent
    + worst season for it => argmin(row("Export class (t)") / row("Fruit tipped"))
    culls in 2023 => cell("Dumped (t)", "2023")
    fruit left on tree in 2023 => none
    cost per tonne packed 2024, export and local only => cell("Packing cost", "2024") / (cell("Export class (t)", "2024") + cell("Local market (t)", "2024"))
    post harvest chems 2022 => cell("Wax and fungicide $", "2022")
    orchard sprays 2022 => none
    min wage adds 8% to casuals, 2025 packing cost => cell("Packing cost", "2025") + cell("Seasonal labour $", "2025") * q("8%")
    how much went to the juicing factory in 2024 => cell("Juice fruit (t)", "2024")
    what did the juicing factory pay in 2024 => none
    intake growth 2021 to 2025 as a flat yearly % => cagr(cell("Fruit tipped", "2021"), cell("Fruit tipped", "2025")) ; percent
    chilling last three seasons => sum(last(row("Precooling $"), q("three")))
    degreening last three seasons => none
    2023 export tonnes at a 68% packout => cell("Fruit tipped", "2023") * q("68%")
    boxes share of cost 2025 => cell("Cartons $", "2025") / cell("Packing cost", "2025") ; percent
    was juice bigger than home trade in 2023 => cell("Juice fruit (t)", "2023") > cell("Local market (t)", "2023")
    labour per tonne tipped 2022 => cell("Seasonal labour $", "2022") / cell("Fruit tipped", "2022")
    + 2025 => cell("Seasonal labour $", "2025") / cell("Fruit tipped", "2025")
    class 1 tonnes 2021 => cell("Export class (t)", "2021")
    class 1 tonnes 2019 => none
    cartons tendered at 1,400,000, 2025 total => cell("Packing cost", "2025") - cell("Cartons $", "2025") + q("1,400,000")
    waste rate over all five seasons => sum(row("Dumped (t)")) / sum(row("Fruit tipped")) ; percent
    how many tonnes down was export in 2023 on the season before => cell("Export class (t)", "2022") - cell("Export class (t)", "2023")
    pallets spend 2024 => none
    cardboard spend 2024 => cell("Cartons $", "2024")
    2024 cost if the port did the precooling for free => cell("Packing cost", "2024") - cell("Precooling $", "2024")
    2025 export in 15 kg cartons => cell("Export class (t)", "2025") * 1000 / q("15")
    domestic tonnes before 2024 => sum(where(row("Local market (t)"), before(q("2024"))))
    which season did cost go up most => argmax(steps(row("Packing cost")))
    sorters and packers 2023 => cell("Seasonal labour $", "2023")
    + as % of that seasons cost => cell("Seasonal labour $", "2023") / cell("Packing cost", "2023") ; percent
- owner: Norrland Offshore, supplier scorecard
  table: |
    Vendor no|Last audit|Vendor|Supplies|Deliveries|On time|NCRs|Standing
    V100|14/02/2024|Valvera|Valves|64|58|3|Preferred
    V101|09/05/2024|Ropewalk Lifting|Rigging|38|36|1|Preferred
    V102|22/08/2024|Tubeco North|Pipe|52|39|7|Probation
    V103|03/10/2024|Safehand|PPE|120|114|2|Approved
    V104|27/11/2024|Flowgate|Valves|29|21|5|Probation
    V105|16/01/2025|Mudline Fluids|Chemicals|75|70|4|Approved
    V106|05/03/2025|Chainholm|Rigging|22|22|0|Approved
    V107|24/04/2025|Borewell Steel|Pipe|41|27|9|Blocked
    V108|12/06/2025|Hardhat Direct|PPE|86|77|3|Approved
    V109|30/07/2025|Inhibix|Chemicals|47|45|1|Preferred
  labels: |
    Vendor no => Supplier code|Account no|Vendor id
    Last audit => Audited|Last assessed|Site visit date ; Contract end|First order
    Vendor => Supplier name|Company|Firm ; Buyer|Country
    Supplies => Category|Product area|Commodity ; Base|Incoterm
    Deliveries => Shipments|Drops|Consignments received ; Quotes|Invoices
    On time => Punctual drops|Arrived to date|OT deliveries ; In full|With certificates
    NCRs => Non-conformances|Quality rejects|Defect reports ; Safety incidents|Price queries
    Standing => AVL status|Rating|Approval level ; Credit score|Size band
    Rigging => Slings and shackles|Lifting gear|Lifting tackle ; Hoses|Electrical
    PPE => Safety gear|Protective clothing|Workwear ; Catering|Medical stores
    Pipe => Tubulars|Line pipe|Tubing ; Plate|Bolting
    Blocked => Barred|Blacklisted|Banned ; Dormant|Applicant
    Probation => On watch|Under review|Conditional ; Sole source|Strategic
  questions: |
    otd for tubeco => cell("V102", "On time") / cell("V102", "Deliveries") ; percent
    + tubulars as a whole => sum(where(column("On time"), "Pipe")) / sum(where(column("Deliveries"), "Pipe")) ; percent
    in full % for tubeco => none
    defect reports on valves => sum(where(column("NCRs"), "Valves"))
    safety incidents on valves => none
    how many drops were late overall => sum(column("Deliveries")) - sum(column("On time"))
    whos blacklisted => cells("Vendor", where(rows(), "Blocked"))
    + what do they sell us => cells("Supplies", where(rows(), "Blocked"))
    ncrs per 100 deliveries for safety gear => sum(where(column("NCRs"), "PPE")) / sum(where(column("Deliveries"), "PPE")) * 100
    overall otd if we drop the blocked one => sum(where(column("On time"), not "Blocked")) / sum(where(column("Deliveries"), not "Blocked")) ; percent
    audited in 2024, how many => count(where(rows(), q("2024")))
    audited in 2022, how many => none
    shipments of lifting gear => sum(where(column("Deliveries"), "Rigging"))
    spend on lifting gear => none
    worst category for avg ncrs => argmax(mean_by(column("NCRs"), "Supplies"))
    V104 otd if 4 more had been on time => (cell("V104", "On time") + q("4")) / cell("V104", "Deliveries") ; percent
    anyone with a perfect on time record => any(column("On time") == column("Deliveries"))
    + who => cells("Vendor", column("On time") == column("Deliveries"))
    avl status of V105 => cell("V105", "Standing")
    credit score of V105 => none
    vendors under 85% on time, count => count(column("On time") / column("Deliveries") < q("85%"))
    share of deliveries from preferred => sum(where(column("Deliveries"), "Preferred")) / sum(column("Deliveries")) ; percent
    those on watch cut ncrs by 50%, total ncrs then => sum(column("NCRs")) - sum(where(column("NCRs"), "Probation")) * q("50%")
    who hasnt been seen since before oct 2024 => cells("Vendor", where(rows(), before(q("oct 2024"))))
    cost of ncrs at 850 a pop => sum(column("NCRs")) * q("850")
    when did we last assess V108 => cell("V108", "Last audit")
    deliveries of bolting => none
    chemicals deliveries up 20% would be => sum(where(column("Deliveries"), "Chemicals")) * (1 + q("20%"))
    audits nov 2024 to march 2025 => count(where(rows(), between(q("nov 2024"), q("march 2025"))))
    name behind V106 => cell("V106", "Vendor")
    punctual drops from V103 => cell("V103", "On time")
- owner: Arkley Brickworks, kiln project
  implied: ["Equipment", "Installation", "Project total"]
  table: |
    New tunnel kiln, £000|Sanctioned|Ordered|Paid|Forecast
    Kiln shell|2,400|2,380|1,900|2,420
    Burners|680|715|360|730
    Kiln cars|540|498|250|505
    Setting robots|920|960|290|985
    Equipment|4,540|4,553|2,800|4,640
    Groundworks|610|688|688|700
    Wiring|330|210|95|345
    Commissioning|180|40|0|190
    Installation|1,120|938|783|1,235
    Contingency|400|0|0|150
    Project total|6,060|5,491|3,583|6,025
  labels: |
    Kiln shell => Kiln body|Tunnel structure|Casing and lining ; Dryer|Chimney
    Burners => Firing system|Gas jets|Combustion kit ; Scrubber|Fans
    Kiln cars => Brick trolleys|Kiln wagons|Firing carts ; Forklifts|Conveyors
    Setting robots => Stacking automation|Robot setters|Brick loading arms ; Shrink wrapper|Extruder
    Equipment => Plant supply|Hardware|Machinery subtotal
    Groundworks => Civils|Foundations|Site preparation ; Demolition|Landscaping
    Wiring => Electricals|Cabling|Electrical install ; Gas main|Software
    Commissioning => Start-up|Hot trials|Testing and handover ; Training|Planning fees
    Installation => Site works|Install subtotal|Erection
    Contingency => Risk pot|Reserve|Buffer ; Grant|Interest
    Sanctioned => Approved budget|Authorised|Board approval ; First estimate|Insured value
    Ordered => Committed|POs placed|On order ; Accrued|Disputed
    Paid => Cash out|Settled|Spent to date ; Retained|Refunded
    Forecast => EAC|Expected outturn|Estimate at completion ; Last month's forecast|Worst case
  questions: |
    eac on civils => cell("Groundworks", "Forecast") ; thousand
    + over approval by => cell("Groundworks", "Forecast") - cell("Groundworks", "Sanctioned") ; thousand
    eac on demolition => none
    pos placed for the firing system => cell("Burners", "Ordered") ; thousand
    retention held on the firing system => none
    open commitment on the project, ordered not yet paid => cell("Project total", "Ordered") - cell("Project total", "Paid") ; thousand
    cash to go, forecast less paid, equipment => cell("Equipment", "Forecast") - cell("Equipment", "Paid") ; thousand
    robots come in 10% over forecast, project outturn => cell("Project total", "Forecast") + cell("Setting robots", "Forecast") * q("10%") ; thousand
    + is that past the sanction => answer(1) > cell("Project total", "Sanctioned")
    what did the board ok for trolleys => cell("Kiln cars", "Sanctioned") ; thousand
    what did the board ok for conveyors => none
    % of budget committed => cell("Project total", "Ordered") / cell("Project total", "Sanctioned") ; percent
    % of budget committed leaving the risk pot out of the budget => cell("Project total", "Ordered") / (cell("Project total", "Sanctioned") - cell("Contingency", "Sanctioned")) ; percent
    cash out on cabling => cell("Wiring", "Paid") ; thousand
    cash out on software => none
    forecast total if we dont touch contingency => cell("Project total", "Forecast") - cell("Contingency", "Forecast") ; thousand
    are the civils fully paid against orders => cell("Groundworks", "Paid") >= cell("Groundworks", "Ordered")
    shell share of equipment forecast => cell("Kiln shell", "Forecast") / cell("Equipment", "Forecast") ; percent
    irr on the project => none
    hot trials budget => cell("Commissioning", "Sanctioned") ; thousand
    overrun % on site works => (cell("Installation", "Forecast") - cell("Installation", "Sanctioned")) / cell("Installation", "Sanctioned") ; percent
    + on the hardware => (cell("Equipment", "Forecast") - cell("Equipment", "Sanctioned")) / cell("Equipment", "Sanctioned") ; percent
    how much under sanction did we order the cars => cell("Kiln cars", "Sanctioned") - cell("Kiln cars", "Ordered") ; thousand
    paid in june => none
    how much of the buffer has been eaten, sanctioned less forecast => cell("Contingency", "Sanctioned") - cell("Contingency", "Forecast") ; thousand
    install cost per pound of kit, forecast => cell("Installation", "Forecast") / cell("Equipment", "Forecast")
    stacking automation spent to date => cell("Setting robots", "Paid") ; thousand
    still to order on commissioning v forecast => cell("Commissioning", "Forecast") - cell("Commissioning", "Ordered") ; thousand
