- owner: Ennerby Sawmill
  implied: ["Total sales", "Total cost", "Mill profit"]
  table: |
    $000|2020|2021|2022|2023|2024
    Lumber|6,400|9,800|8,900|7,100|7,600
    Wood chips|720|760|810|840|880
    Bark mulch|110|130|150|170|190
    Total sales|7,230|10,690|9,860|8,110|8,670
    Logs|3,900|4,900|5,200|4,700|4,800
    Mill wages|1,350|1,520|1,610|1,640|1,720
    Kiln fuel|280|330|470|410|390
    Saw blades|90|105|115|110|120
    Total cost|5,620|6,855|7,395|6,860|7,030
    Mill profit|1,610|3,835|2,465|1,250|1,640
  labels: |
    Lumber => Sawn timber|Boards|Sawn goods ; Plywood|Fence posts
    Wood chips => Pulp chips|Chip sales|Chipped residue ; Pellets|Firewood
    Bark mulch => Garden bark|Bark sales|Landscaping mulch ; Animal bedding|Carbon credits
    Total sales => Revenue|Turnover|Top line
    Logs => Roundwood|Sawlogs|Log purchases ; Replanting|Road building
    Mill wages => Payroll|Crew pay|Sawmill labor ; Workers' comp|Pensions
    Kiln fuel => Drying energy|Kiln gas|Dryer fuel ; Loader diesel|Preservative
    Saw blades => Bandsaws|Cutting tools|Saw steel ; Conveyor belts|Strapping
    Total cost => All expenses|Operating cost|Total outlay
    Mill profit => Bottom line|Mill earnings|Operating result
  questions: |
    roundwood bill 2022 => cell("Logs", "2022") ; thousand
    replanting bill 2022 => none
    byproduct share of sales 2024, chips and bark => (cell("Wood chips", "2024") + cell("Bark mulch", "2024")) / cell("Total sales", "2024") ; percent
    + 2021 => (cell("Wood chips", "2021") + cell("Bark mulch", "2021")) / cell("Total sales", "2021") ; percent
    what did drying cost in 2023 => cell("Kiln fuel", "2023") ; thousand
    loader diesel in 2023 => none
    lumber drops 12%, 2024 profit? => cell("Mill profit", "2024") - cell("Lumber", "2024") * q("12%") ; thousand
    best yr for the bottom line => argmax(row("Mill profit"))
    + margin that year => cell("Mill profit", "2021") / cell("Total sales", "2021") ; percent
    spread of sawn goods over log cost 2023 => cell("Lumber", "2023") - cell("Logs", "2023") ; thousand
    board feet cut 2023 => none
    bark sales 2020 to 2024, what even annual pace is that => cagr(cell("Bark mulch", "2020"), cell("Bark mulch", "2024")) ; percent
    bandsaw spend last 3 yrs => sum(last(row("Saw blades"), q("3"))) ; thousand
    pulp chip income 2021 => cell("Wood chips", "2021") ; thousand
    pellet income 2021 => none
    logs as % of all cost 2024 => cell("Logs", "2024") / cell("Total cost", "2024") ; percent
    did chips cover the kiln and blades in 2022 => cell("Wood chips", "2022") >= cell("Kiln fuel", "2022") + cell("Saw blades", "2022")
    if the pulp mill stops taking chips whats 2024 revenue => cell("Total sales", "2024") - cell("Wood chips", "2024") ; thousand
    sales per dollar of wages 2024 => cell("Total sales", "2024") / cell("Mill wages", "2024")
    sales per employee 2024 => none
    what did the crew get paid in 2020 => cell("Mill wages", "2020") ; thousand
    profit since 2022 => sum(where(row("Mill profit"), since(q("2022")))) ; thousand
    profit 2018 => none
    how far did lumber fall 2021 to 2023 => cell("Lumber", "2021") - cell("Lumber", "2023") ; thousand
    net log cost 2024 after crediting chips and bark => cell("Logs", "2024") - cell("Wood chips", "2024") - cell("Bark mulch", "2024") ; thousand
    logs 5% cheaper every yr, five yr profit => sum(row("Mill profit")) + sum(row("Logs")) * q("5%") ; thousand
    top line 2023 => cell("Total sales", "2023") ; thousand
    + % change on the yr before => growth(cell("Total sales", "2022"), cell("Total sales", "2023")) ; percent
    conversion cost 2022, all but the logs => cell("Total cost", "2022") - cell("Logs", "2022") ; thousand
    yr w the steepest drop in profit => argmin(steps(row("Mill profit")))
- owner: Hartwell Coaches, fuel card export
  table: |
    Txn|Date|Vehicle|Site|Litres|Amount £|Miles since fill|Receipt
    F901|04/11/2024|Coach 12|Motorway|210|331.80|420|Yes
    F902|15/11/2024|Minibus 3|Supermarket|62|86.20|335|Yes
    F903|27/11/2024|Decker 7|Truckstop|265|381.60|390|No
    F904|09/12/2024|Coach 12|Truckstop|240|348.00|505|Yes
    F905|18/12/2024|Minibus 3|Motorway|55|88.00|290|No
    F906|07/01/2025|Decker 7|Motorway|190|307.80|275|Yes
    F907|20/01/2025|Coach 12|Supermarket|225|319.50|470|Yes
    F908|31/01/2025|Minibus 3|Supermarket|66|93.10|362|Yes
    F909|11/02/2025|Decker 7|Truckstop|280|411.60|425|No
    F910|24/02/2025|Coach 12|Truckstop|232|338.70|488|Yes
  labels: |
    Txn => Transaction|Fill ref|Voucher no
    Date => Filled on|Day|Purchase date ; Statement date|Service due
    Vehicle => Fleet no|Bus|Unit ; Driver|Card no
    Site => Forecourt type|Station|Outlet ; Town|Fuel brand
    Litres => Fuel drawn|Volume|Ltrs ; Oil litres|Tank size
    Amount £ => Cost|Spend|Charged ; Card fee £|VAT £
    Miles since fill => Distance run|Trip miles|Mileage between fills ; Idle hours|Passengers
    Receipt => Slip handed in|Proof of purchase|Till slip ; Authorised|Disputed
    Motorway => Services|Motorway services|MSA ; Depot tank|Village garage
    Truckstop => Lorry park|HGV stop|Truck plaza ; Ferry port|Airport
    Decker 7 => Double decker|The decker|Double-deck bus ; Coach 15|Service van
  questions: |
    ltrs drawn by the double decker => sum(where(column("Litres"), "Decker 7"))
    oil drawn by the double decker => none
    mpg for coach 12, 4.546 litres to the gallon => sum(where(column("Miles since fill"), "Coach 12")) / (sum(where(column("Litres"), "Coach 12")) / q("4.546"))
    spend at the services => sum(where(column("Amount £"), "Motorway"))
    + per litre? => sum(where(column("Amount £"), "Motorway")) / sum(where(column("Litres"), "Motorway"))
    card fees at the services => none
    fills with no slip handed in => count(where(rows(), value("Receipt", "No")))
    + value of them => sum(where(column("Amount £"), value("Receipt", "No")))
    which fill was dearest per litre => argmax(column("Amount £") / column("Litres"))
    motorway fills at 1.45 a litre wouldve cost what => sum(where(column("Litres"), "Motorway")) * q("1.45")
    spend dec 2024 thru jan 2025 => sum(where(column("Amount £"), between(q("dec 2024"), q("jan 2025"))))
    spend oct 2024 => none
    fuel cost per mile on the minibus => sum(where(column("Amount £"), "Minibus 3")) / sum(where(column("Miles since fill"), "Minibus 3"))
    fuel cost per passenger on the minibus => none
    where was F907 filled => cell("F907", "Site")
    who was driving on F907 => none
    diesel up 6%, total bill => sum(column("Amount £")) * (1 + q("6%"))
    which bus goes furthest between fills on avg => argmax(mean_by(column("Miles since fill"), "Vehicle"))
    how much went in the tank on F904 => cell("F904", "Litres")
    + and what did it set us back => cell("F904", "Amount £")
    litres in 2025 => sum(where(column("Litres"), q("2025")))
    ppl overall in pence => sum(column("Amount £")) / sum(column("Litres")) * 100
    fleet fuel spend if we sell the decker => sum(where(column("Amount £"), not "Decker 7"))
    any fill over 400 quid without a receipt => any(where(rows(), value("Receipt", "No"), column("Amount £") > q("400")))
    litres taken from the depot tank => none
    lorry park fills, how many => count(where(rows(), "Truckstop"))
    litres per 100 miles across the fleet => sum(column("Litres")) / sum(column("Miles since fill")) * 100
    heaviest month for spend => argmax(sum_by(column("Amount £"), monthly("Date")))
    truckstop spend after 0.03 a litre rebate => sum(where(column("Amount £"), "Truckstop")) - sum(where(column("Litres"), "Truckstop")) * q("0.03")
    supermarket share of volume => sum(where(column("Litres"), "Supermarket")) / sum(column("Litres")) ; percent
    distance covered by coach 12 => sum(where(column("Miles since fill"), "Coach 12"))
- owner: Birchall Ready Meals, kitchen 2
  implied: ["Ingredients", "Total cost"]
  table: |
    Month|Meat £|Vegetables £|Sauces £|Ingredients|Trays £|Line labour £|Total cost|Meals packed
    January|64,000|21,000|12,000|97,000|14,500|42,000|153,500|118,000
    February|61,500|20,400|11,600|93,500|13,900|40,500|147,900|113,000
    March|69,800|22,900|13,100|105,800|15,600|44,800|166,200|126,000
    April|66,200|20,100|12,400|98,700|14,800|46,100|159,600|119,500
    May|63,900|18,300|11,900|94,100|14,100|44,900|153,100|112,500
    June|58,400|16,200|10,800|85,400|12,900|42,300|140,600|102,000
    July|57,100|15,500|10,500|83,100|12,600|41,700|137,400|98,500
    August|60,700|16,800|11,200|88,700|13,400|43,200|145,300|104,000
    September|72,500|21,600|13,500|107,600|16,200|48,400|172,200|125,000
  labels: |
    Meat £ => Beef and chicken|Butchery|Meat protein ; Fish £|Cheese £
    Vegetables £ => Veg|Produce|Greens and roots ; Pasta £|Rice £
    Sauces £ => Gravies|Cooking sauces|Wet mixes ; Flour £|Cooking oil £
    Ingredients => Food cost|Raw materials|Recipe cost
    Trays £ => Meal containers|Dishes|CPET packs ; Sleeves £|Outer cases £
    Line labour £ => Operatives' pay|Crew wages|Direct labour ; Hygiene crew £|Engineering £
    Total cost => All-in cost|Kitchen spend|Production cost
    Meals packed => Output|Portions made|Units produced ; Meals wasted|Meals ordered
  questions: |
    veg in april => cell("April", "Vegetables £")
    pasta in april => none
    food cost per meal march => cell("March", "Ingredients") / cell("March", "Meals packed")
    + sept => cell("September", "Ingredients") / cell("September", "Meals packed")
    portions made in q2 => sum(where(column("Meals packed"), q("q2")))
    portions binned in q2 => none
    butcher puts 8% on, sept total cost => cell("September", "Total cost") + cell("September", "Meat £") * q("8%")
    cpet spend feb => cell("February", "Trays £")
    sleeve spend feb => none
    which month had the lowest all in cost per meal => argmin(column("Total cost") / column("Meals packed"))
    labour % of cost in july => cell("July", "Line labour £") / cell("July", "Total cost") ; percent
    crew wages last four months => sum(last(column("Line labour £"), q("four")))
    hygiene crew last four months => none
    was aug output up on july => cell("August", "Meals packed") > cell("July", "Meals packed")
    + by how many => cell("August", "Meals packed") - cell("July", "Meals packed")
    may total if trays were 12,000 => cell("May", "Total cost") - cell("May", "Trays £") + q("12,000")
    gravies jan to march => sum(where(column("Sauces £"), between(q("jan"), q("march"))))
    unit cost in june excluding labour => (cell("June", "Total cost") - cell("June", "Line labour £")) / cell("June", "Meals packed")
    beef and chicken ytd => sum(column("Meat £"))
    + share of raw materials => sum(column("Meat £")) / sum(column("Ingredients")) ; percent
    meat in november => none
    at 1.85 a meal whats the margin % in jan => 1 - cell("January", "Total cost") / (cell("January", "Meals packed") * q("1.85")) ; percent
    quietest month for output => argmin(column("Meals packed"))
    go meat free in june, ingredients left => cell("June", "Ingredients") - cell("June", "Meat £")
    kg of meat used in june => none
    pence per tray in aug => cell("August", "Trays £") / cell("August", "Meals packed") * 100
    how much less did we spend on produce in july than march => cell("March", "Vegetables £") - cell("July", "Vegetables £")
    wages 6% higher in all months, ytd total cost => sum(column("Total cost")) + sum(column("Line labour £")) * q("6%")
    recipe cost may => cell("May", "Ingredients")
    meals per £ of labour ytd => sum(column("Meals packed")) / sum(column("Line labour £"))
    biggest month on month jump in total cost => argmax(steps(column("Total cost")))
- owner: Osterby Shipyard, tender desk
  table: |
    Quote|Received|Bidder|Package|Estimate €|Bid €|Lead weeks|Decision
    T11|10/01/2025|Nordvik Marine|Piping|240,000|228,500|14|Awarded
    T12|16/01/2025|Halden Works|Piping|240,000|251,000|11|Declined
    T13|05/02/2025|Skarre Systems|Ventilation|135,000|149,800|18|Declined
    T14|12/02/2025|Halden Works|Ventilation|135,000|131,200|20|Awarded
    T15|07/03/2025|Nordvik Marine|Coatings|310,000|334,000|8|Declined
    T16|18/03/2025|Skarre Systems|Coatings|310,000|296,400|9|Awarded
    T17|09/04/2025|Halden Works|Cabins|520,000|548,000|26|Shortlisted
    T18|17/04/2025|Nordvik Marine|Cabins|520,000|505,500|30|Shortlisted
    T19|06/05/2025|Skarre Systems|Winches|185,000|179,000|22|Awarded
    T20|14/05/2025|Nordvik Marine|Winches|185,000|196,300|16|Withdrawn
  labels: |
    Quote => Tender no|Offer ref|Bid ref
    Received => Submitted|Came in|Bid date ; Valid until|Contract date
    Bidder => Tenderer|Subcontractor|Supplier ; Evaluator|Country
    Package => Scope|Work lot|Trade package ; Hull no|Contract type
    Estimate € => Should-cost|Our budget|Internal estimate ; Contingency €|Bond €
    Bid € => Quoted price|Offer|Tender sum ; Deposit €|Retention €
    Lead weeks => Delivery time|Lead time|Weeks to supply ; Warranty months|Payment days
    Decision => Outcome|Result|Award status ; Risk rating|Technical score
    Ventilation => HVAC|Air handling|Ducting and fans ; Insulation|Navigation
    Coatings => Paint|Hull painting|Paintwork ; Scaffolding|Cabling
    Cabins => Accommodation|Crew quarters|Living spaces ; Galley|Lifeboats
    Awarded => Won|Accepted|Let ; Disqualified|Expired
    Withdrawn => Pulled out|Retracted|Bidder dropped out ; Late|Resubmitted
  questions: |
    lowest offer for hvac => min(where(column("Bid €"), "Ventilation"))
    lowest offer for insulation => none
    savings v estimate on what weve let => sum(where(column("Estimate €"), "Awarded")) - sum(where(column("Bid €"), "Awarded"))
    + as a pct => answer(1) / sum(where(column("Estimate €"), "Awarded")) ; percent
    how many bids came in over our number => count(column("Bid €") > column("Estimate €"))
    should cost on T17 => cell("T17", "Estimate €")
    retention on T17 => none
    how long would we wait on T18 => cell("T18", "Lead weeks")
    how long is the warranty on T18 => none
    nordviks hit rate => count(where(rows(), "Nordvik Marine", "Awarded")) / count(where(rows(), "Nordvik Marine")) ; percent
    + skarre => count(where(rows(), "Skarre Systems", "Awarded")) / count(where(rows(), "Skarre Systems")) ; percent
    if T17 comes down 6% is it under T18 => cell("T17", "Bid €") * (1 - q("6%")) < cell("T18", "Bid €")
    fastest subbie on avg => argmin(mean_by(column("Lead weeks"), "Bidder"))
    quotes in during q1 => count(where(rows(), q("q1")))
    quotes in during q4 => none
    who got the paint job => cells("Bidder", where(rows(), "Coatings", "Awarded"))
    who got the lifeboat job => none
    awarded total if we add T18 => sum(where(column("Bid €"), "Awarded")) + cell("T18", "Bid €")
    spread high to low on crew quarters => max(where(column("Bid €"), "Cabins")) - min(where(column("Bid €"), "Cabins"))
    did anyone pull out => any(where(rows(), "Withdrawn"))
    + who => cells("Bidder", where(rows(), "Withdrawn"))
    value won since march => sum(where(column("Bid €"), "Awarded", since(q("march"))))
    which quote is furthest above estimate in % terms => argmax(column("Bid €") / column("Estimate €"))
    T16 grows by 25,000 of extras, skarres awarded total => sum(where(column("Bid €"), "Skarre Systems", "Awarded")) + q("25,000")
    tech score for T14 => none
    what scope is T14 => cell("T14", "Package")
    avg no of bids per package => count(rows()) / distinct(rows(), "Package")
    awarded total with T11 renegotiated to 220,000 => sum(where(column("Bid €"), "Awarded")) - cell("T11", "Bid €") + q("220,000")
    tenders received before march => count(where(rows(), before(q("march"))))
    haldens share of awarded value => sum(where(column("Bid €"), "Halden Works", "Awarded")) / sum(where(column("Bid €"), "Awarded")) ; percent
    what did they want for T13 => cell("T13", "Bid €")
- owner: Calder Solvents, plant accounts
  implied: ["Variable cost", "Fixed cost", "Works cost"]
  table: |
    Distillation unit, Q2 2025
    £|Standard|Actual|Forecast Q3
    Feedstock|612,000|648,500|660,000
    Catalyst|38,000|35,200|41,000
    Steam|94,000|103,700|98,000
    Drums|46,000|44,900|47,500
    Effluent treatment|21,000|27,300|24,000
    Variable cost|811,000|859,600|870,500
    Shift operators|128,000|131,400|132,000
    Laboratory|32,000|30,800|32,500
    Depreciation|75,000|75,000|78,000
    Fixed cost|235,000|237,200|242,500
    Works cost|1,046,000|1,096,800|1,113,000
    Output (tonnes)|1,400|1,365|1,450
  labels: |
    Feedstock => Crude solvent|Raw feed|Input chemicals ; Additives|Nitrogen
    Catalyst => Catalyst charge|Reaction promoter|Cat top-up ; Filter media|Lubricants
    Steam => Process heat|Boiler steam|Reboiler heating ; Electricity|Compressed air
    Drums => Barrels|Steel drums|205-litre containers ; Tanker hire|Pallets
    Effluent treatment => Wastewater|Trade effluent|ETP costs ; Emissions permit|Landfill
    Variable cost => Marginal cost|Volume-related cost|Total variable
    Shift operators => Process crew|Plant operators|Shift wages ; Fitters|Security guards
    Laboratory => QC lab|Sample testing|Analysis ; Research|Safety training
    Depreciation => Depn|Plant write-down|Wear and tear ; Interest|Insurance
    Fixed cost => Period cost|Fixed overhead|Total fixed
    Works cost => Total production cost|Full cost|Manufacturing cost
    Output (tonnes) => Make|Tonnage produced|Production volume ; Capacity (tonnes)|Off-spec (tonnes)
    Standard => Std|Standard cost|Costed allowance ; Last year|Forecast Q4
  questions: |
    wastewater actual => cell("Effluent treatment", "Actual")
    + how far over std => cell("Effluent treatment", "Actual") - cell("Effluent treatment", "Standard")
    emissions permit actual => none
    actual full cost per tonne => cell("Works cost", "Actual") / cell("Output (tonnes)", "Actual")
    + at std => cell("Works cost", "Standard") / cell("Output (tonnes)", "Standard")
    how much did we actually make => cell("Output (tonnes)", "Actual")
    how much was off spec => none
    feed 5% above forecast, q3 works cost => cell("Works cost", "Forecast Q3") + cell("Feedstock", "Forecast Q3") * q("5%")
    cash cost per tonne actual, so without depn => (cell("Works cost", "Actual") - cell("Depreciation", "Actual")) / cell("Output (tonnes)", "Actual")
    barrels next qtr => cell("Drums", "Forecast Q3")
    tanker hire next qtr => none
    was the qc lab under standard => cell("Laboratory", "Actual") < cell("Laboratory", "Standard")
    breakeven tonnes at 890 a tonne on actual costs => cell("Fixed cost", "Actual") / (q("890") - cell("Variable cost", "Actual") / cell("Output (tonnes)", "Actual"))
    process heat std => cell("Steam", "Standard")
    electricity std => none
    go bulk and drop drums, forecast variable cost => cell("Variable cost", "Forecast Q3") - cell("Drums", "Forecast Q3")
    feedstock share of actual works cost => cell("Feedstock", "Actual") / cell("Works cost", "Actual") ; percent
    fixed overhead under recovered from the lost tonnes, at std rate => cell("Fixed cost", "Standard") / cell("Output (tonnes)", "Standard") * (cell("Output (tonnes)", "Standard") - cell("Output (tonnes)", "Actual"))
    plant utilisation against nameplate => none
    what did the process crew cost us => cell("Shift operators", "Actual")
    actual variable cost if steam had been 96,000 => cell("Variable cost", "Actual") - cell("Steam", "Actual") + q("96,000")
    growth in make from q2 actual to q3 forecast => growth(cell("Output (tonnes)", "Actual"), cell("Output (tonnes)", "Forecast Q3")) ; percent
    q2 actual and q3 forecast feedstock together => cell("Feedstock", "Actual") + cell("Feedstock", "Forecast Q3")
    feedstock forecast q4 => none
    saving on catalyst v standard => cell("Catalyst", "Standard") - cell("Catalyst", "Actual")
    + in % => (cell("Catalyst", "Standard") - cell("Catalyst", "Actual")) / cell("Catalyst", "Standard") ; percent
    marginal cost a tonne in the forecast => cell("Variable cost", "Forecast Q3") / cell("Output (tonnes)", "Forecast Q3")
    one more operator at 11,500 a qtr, forecast fixed? => cell("Fixed cost", "Forecast Q3") + q("11,500")
    yearly run rate of actual works cost => cell("Works cost", "Actual") * 4
    depn in the forecast => cell("Depreciation", "Forecast Q3")
    how many tonnes short of standard were we => cell("Output (tonnes)", "Standard") - cell("Output (tonnes)", "Actual")
- owner: Nimbley Online, fulfilment centre
  table: |
    Badge|Started|Shift|Contract|Hours|Lines picked|Mispicks|Hourly rate
    U14|12/03/2022|Days|Permanent|38|4,180|6|13.20
    U22|05/09/2022|Nights|Permanent|40|4,720|11|15.10
    U31|17/01/2023|Twilight|Permanent|30|3,090|4|13.80
    U37|26/06/2023|Days|Agency|42|3,860|19|14.60
    U45|09/10/2023|Nights|Agency|36|3,420|15|16.40
    U52|19/02/2024|Days|Permanent|37|4,290|3|12.90
    U58|08/07/2024|Twilight|Student|16|1,380|7|12.30
    U63|21/10/2024|Nights|Permanent|40|4,050|9|14.80
    U70|13/01/2025|Twilight|Agency|28|2,210|17|14.90
    U74|24/03/2025|Days|Student|20|1,560|12|12.30
  labels: |
    Badge => Picker id|Operative|User code
    Started => Start date|Joined|Hire date ; Last appraisal|Leaving date
    Shift => Rota|Work pattern|Crew ; Aisle|Team leader
    Contract => Employment type|Worker type|Terms ; Grade|Licence
    Hours => Time worked|Clocked hours|Hrs on shift ; Sick hours|Holiday hours
    Lines picked => Picks|Order lines|Pick count ; Parcels packed|Metres walked
    Mispicks => Pick errors|Wrong items|Mistakes ; Breakages|Near misses
    Hourly rate => Pay per hour|Wage|Pay rate ; Bonus|Meal allowance
    Twilight => Evenings|Lates|Back shift ; Weekends|Split shift
    Permanent => Perms|Core staff|Own employees ; Apprentice|Secondee
    Agency => Temps|Contract labour|Hired-in staff ; Volunteer|Intern
  questions: |
    lph for U52 => cell("U52", "Lines picked") / cell("U52", "Hours")
    + whos top on that => argmax(column("Lines picked") / column("Hours"))
    errors by the temps => sum(where(column("Mispicks"), "Agency"))
    breakages by the temps => none
    pick accuracy on nights => 1 - sum(where(column("Mispicks"), "Nights")) / sum(where(column("Lines picked"), "Nights")) ; percent
    + days => 1 - sum(where(column("Mispicks"), "Days")) / sum(where(column("Lines picked"), "Days")) ; percent
    wage bill for evenings => sum(where(column("Hours") * column("Hourly rate"), "Twilight"))
    wage bill for weekends => none
    whats U45 on an hr => cell("U45", "Hourly rate")
    whats U45s bonus => none
    perms get 4.5%, their wage bill then => sum(where(column("Hours") * column("Hourly rate"), "Permanent")) * (1 + q("4.5%"))
    how many joined in 2024 => count(where(rows(), q("2024")))
    how many left in 2024 => none
    which contract type makes fewest mistakes a head => argmin(mean_by(column("Mispicks"), "Contract"))
    labour cost per line => sum(column("Hours") * column("Hourly rate")) / sum(column("Lines picked"))
    what rota is U63 on => cell("U63", "Shift")
    what aisle is U63 on => none
    total picks without agency => sum(where(column("Lines picked"), not "Agency"))
    picks by people who started before 2024 => sum(where(column("Lines picked"), before(q("2024"))))
    U58 goes up to 24 hrs, whats their pay => q("24") * cell("U58", "Hourly rate")
    anyone clocked over 40 => any(column("Hours") > q("40"))
    + who => cells("Badge", column("Hours") > q("40"))
    errors per thousand lines overall => sum(column("Mispicks")) / sum(column("Lines picked")) * 1000
    time worked by students => sum(where(column("Hours"), "Student"))
    time off sick by students => none
    put 0.75 an hr on nights, extra cost => sum(where(column("Hours"), "Nights")) * q("0.75")
    fte at 37.5 hrs => sum(column("Hours")) / q("37.5")
    pickers over 4,000 lines with under 10 errors => count(where(rows(), column("Lines picked") > q("4,000"), column("Mispicks") < q("10")))
    avg wage of anyone hired since 2024 => mean(where(column("Hourly rate"), since(q("2024"))))
    total mispicks if U37 got down to 8 => sum(column("Mispicks")) - cell("U37", "Mispicks") + q("8")
    how many core staff => count(where(rows(), "Permanent"))
- owner: Port Averne Container Terminal
  implied: ["Total moves"]
  table: |
    2024|Q1|Q2|Q3|Q4
    Import boxes|41,200|44,800|49,500|46,100
    Export boxes|28,600|30,100|29,400|32,700
    Empties|13,900|15,300|19,800|14,600
    Transhipments|8,300|9,800|11,300|10,600
    Total moves|92,000|100,000|110,000|104,000
    Vessel calls|104|112|118|109
    Crane hours|3,540|3,700|4,230|3,850
    Stevedoring cost €|5,150,000|5,400,000|6,270,000|5,820,000
    Handling revenue €|9,660,000|10,600,000|11,550,000|11,130,000
  labels: |
    Import boxes => Inbound fulls|Laden discharges|Imports ; Reefer plug-ins|Ro-ro units
    Export boxes => Outbound fulls|Laden loadings|Exports ; Bulk tonnes|Rail wagons
    Empties => MTs|Empty containers|Repositioned empties ; Damaged boxes|Restows
    Transhipments => T/S|Relay boxes|Ship-to-ship transfers ; Gate moves|Customs scans
    Total moves => Throughput|All lifts|Quay volume
    Vessel calls => Ships berthed|Ship visits|Port calls ; Truck visits|Tug jobs
    Crane hours => Gantry time|STS hours|Crane working time ; Berth hours|Weather delays
    Stevedoring cost € => Dock labour|Dockers' pay|Gang cost ; Dredging cost €|Pilotage cost €
    Handling revenue € => THC income|Lift charges|Box handling sales ; Storage revenue €|Harbour dues €
  questions: |
    mts in q3 => cell("Empties", "Q3")
    restows in q3 => none
    gross crane rate q2, moves an hr => cell("Total moves", "Q2") / cell("Crane hours", "Q2")
    + which qtr was best => argmax(row("Total moves") / row("Crane hours"))
    how many ships did we berth in h2 => cell("Vessel calls", "Q3") + cell("Vessel calls", "Q4")
    how many trucks did we see in h2 => none
    avg call size q4 => cell("Total moves", "Q4") / cell("Vessel calls", "Q4")
    dockers pay q1 => cell("Stevedoring cost €", "Q1")
    pilotage q1 => none
    lose the relay business and whats annual throughput => sum(row("Total moves")) - sum(row("Transhipments"))
    trade imbalance q3, imports less exports => cell("Import boxes", "Q3") - cell("Export boxes", "Q3")
    thc income for the yr => sum(row("Handling revenue €"))
    + per lift => sum(row("Handling revenue €")) / sum(row("Total moves"))
    storage income for the yr => none
    gang cost up 5%, q4 revenue left after labour => cell("Handling revenue €", "Q4") - cell("Stevedoring cost €", "Q4") * (1 + q("5%"))
    empty incidence q3 => cell("Empties", "Q3") / cell("Total moves", "Q3") ; percent
    outbound fulls first three qtrs => sum(first(row("Export boxes"), q("three")))
    exports q4 2023 => none
    were imports down in q4 on the qtr before => cell("Import boxes", "Q4") < cell("Import boxes", "Q3")
    gantry time q3 => cell("Crane hours", "Q3")
    time lost to wind q3 => none
    q2 moves with exports 10% higher => cell("Total moves", "Q2") + cell("Export boxes", "Q2") * q("10%")
    margin % after stevedoring in q1 => (cell("Handling revenue €", "Q1") - cell("Stevedoring cost €", "Q1")) / cell("Handling revenue €", "Q1") ; percent
    t/s boxes per qtr on avg => mean(row("Transhipments"))
    compound quarterly rise in moves q1 to q4 => cagr(cell("Total moves", "Q1"), cell("Total moves", "Q4")) ; percent
    q3 total if empties were only 15,000 => cell("Total moves", "Q3") - cell("Empties", "Q3") + q("15,000")
    second busiest qtr => arglarge(row("Total moves"), q("second"))
    labour cost per move q3 not counting empties in the moves => cell("Stevedoring cost €", "Q3") / (cell("Total moves", "Q3") - cell("Empties", "Q3"))
    laden discharges q1 => cell("Import boxes", "Q1")
    + their share of that qtr => cell("Import boxes", "Q1") / cell("Total moves", "Q1") ; percent
    how many more calls in q3 than q1 => cell("Vessel calls", "Q3") - cell("Vessel calls", "Q1")
- owner: Thornley Build, site plant desk
  table: |
    Hire no|On hire|Site|Equipment|Days planned|Days kept|Day rate £|Status
    H301|13/01/2025|School|Excavator|20|26|145|Returned
    H302|27/01/2025|Bypass|Roller|15|15|88|Returned
    H303|10/02/2025|Flats|Telehandler|40|52|120|Returned
    H304|24/02/2025|Bypass|Excavator|30|28|160|Returned
    H305|10/03/2025|School|Generator|45|61|42|Active
    H306|25/03/2025|Flats|Dumper|12|9|65|Damaged
    H307|07/04/2025|Bypass|Dumper|25|33|70|Active
    H308|22/04/2025|School|Telehandler|18|18|125|Returned
    H309|06/05/2025|Flats|Generator|30|14|45|Active
    H310|12/05/2025|Bypass|Roller|10|11|92|Active
  labels: |
    Hire no => Contract ref|Rental no|Hire ticket
    On hire => Start date|Delivered|Hired from date ; Invoice date|Inspection due
    Site => Job|Project|Location ; Hire firm|Foreman
    Equipment => Plant|Kit|Machine type ; Make|Serial no
    Days planned => Booked days|Expected duration|Days allowed ; Minimum hire|Days rained off
    Days kept => Actual days|Days charged|Time on site ; Engine hours|Days idle
    Day rate £ => Daily charge|Hire rate|Price per day ; Damage waiver £|Transport £
    Status => Hire state|Position|Standing ; Condition grade|Approval
    Excavator => Digger|360|Tracked digger ; Crane|Bulldozer
    Generator => Genny|Genset|Power unit ; Compressor|Water pump
    Telehandler => Telescopic forklift|Tele|Reach forklift ; Cherry picker|Scissor lift
    Returned => Off-hired|Sent back|Handed back ; Stolen|Reserved
    Active => Still out|Live|Running ; Suspended|Exchanged
  questions: |
    digger hire cost so far => sum(where(column("Days kept") * column("Day rate £"), "Excavator"))
    + gennys => sum(where(column("Days kept") * column("Day rate £"), "Generator"))
    cherry picker hire cost so far => none
    how many did we hang on to longer than booked => count(column("Days kept") > column("Days planned"))
    daily burn on whats still out => sum(where(column("Day rate £"), "Active"))
    + for a 5 day wk => answer(1) * q("5")
    what job is H307 on => cell("H307", "Site")
    which hire firm is H307 from => none
    cost overrun v plan across all hires => sum(column("Days kept") * column("Day rate £")) - sum(column("Days planned") * column("Day rate £"))
    daily charge on H303 => cell("H303", "Day rate £")
    damage waiver on H303 => none
    10% off all rates, bypass cost to date => sum(where(column("Days kept") * column("Day rate £"), "Bypass")) * (1 - q("10%"))
    hires started in q2 => count(where(rows(), q("q2")))
    hires started in dec => none
    which site keeps kit longest on avg => argmax(mean_by(column("Days kept"), "Site"))
    how many off hired => count(where(rows(), "Returned"))
    how many nicked => none
    H305 runs another 14 days, its total cost => (cell("H305", "Days kept") + q("14")) * cell("H305", "Day rate £")
    blended day rate weighted by days kept => sum(column("Days kept") * column("Day rate £")) / sum(column("Days kept"))
    how long did we book the teles for altogether => sum(where(column("Days planned"), "Telehandler"))
    engine hrs on the teles altogether => none
    cost of hires that began feb to march => sum(where(column("Days kept") * column("Day rate £"), between(q("feb"), q("march"))))
    was H304 returned sooner than planned => cell("H304", "Days kept") < cell("H304", "Days planned")
    overstay % on H303 => (cell("H303", "Days kept") - cell("H303", "Days planned")) / cell("H303", "Days planned") ; percent
    H301 at 130 a day would have saved what => (cell("H301", "Day rate £") - q("130")) * cell("H301", "Days kept")
    what kit got smashed up => cells("Equipment", where(rows(), "Damaged"))
    + when did it arrive => cells("On hire", where(rows(), "Damaged"))
    schools share of hire spend => sum(where(column("Days kept") * column("Day rate £"), "School")) / sum(column("Days kept") * column("Day rate £")) ; percent
    total spend if we had our own rollers => sum(where(column("Days kept") * column("Day rate £"), not "Roller"))
    days charged on hires from april on => sum(where(column("Days kept"), since(q("april"))))
    which ticket has cost us most => argmax(column("Days kept") * column("Day rate £"))
- owner: Merriden Glassworks, utilities
  implied: ["Energy", "Total utilities"]
  table: |
    €000|Sep 2024|Oct 2024|Nov 2024|Dec 2024|Jan 2025|Feb 2025|Mar 2025
    Natural gas|410|438|472|505|528|476|449
    Electricity|182|190|196|188|204|185|193
    Oxygen|54|56|55|53|57|52|56
    Energy|646|684|723|746|789|713|698
    Water|12|12|11|10|11|10|12
    Carbon allowances|68|71|74|77|83|79|75
    Total utilities|726|767|808|833|883|802|785
    Budget|740|760|790|820|830|800|790
    Glass melted (tonnes)|8,900|9,250|9,000|8,700|9,300|8,400|9,200
  labels: |
    Natural gas => Furnace gas|Mains gas|Methane ; Fuel oil|Hydrogen
    Electricity => Power|Grid supply|Electric ; Solar export|Standby diesel
    Oxygen => O2|LOX|Oxy supply ; Nitrogen|Argon
    Energy => Energy subtotal|Fuel and power|All energy
    Water => Mains water|Water supply|Town water ; Sewerage|Waste disposal
    Carbon allowances => ETS|CO2 permits|Emission credits ; Packaging levy|Grid connection fee
    Total utilities => Utility bill|All utilities|Site services total
    Budget => Plan|Utilities budget|Planned spend ; Prior year|Hedged amount
    Glass melted (tonnes) => Furnace pull|Melt tonnage|Tonnes drawn ; Cullet used (tonnes)|Bottles packed
  questions: |
    ets cost jan => cell("Carbon allowances", "Jan 2025") ; thousand
    tonnes of co2 jan => none
    furnace pull in nov => cell("Glass melted (tonnes)", "Nov 2024")
    cullet used in nov => none
    energy cost per tonne in euros, dec => cell("Energy", "Dec 2024") * 1000 / cell("Glass melted (tonnes)", "Dec 2024")
    + march => cell("Energy", "Mar 2025") * 1000 / cell("Glass melted (tonnes)", "Mar 2025")
    gas nov 2024 to feb 2025 => sum(where(row("Natural gas"), between(q("nov 2024"), q("feb 2025")))) ; thousand
    fuel oil nov 2024 to feb 2025 => none
    how many months did we bust the plan => count(row("Total utilities") > row("Budget"))
    gas up 25%, jan total => cell("Total utilities", "Jan 2025") + cell("Natural gas", "Jan 2025") * q("25%") ; thousand
    lox in oct => cell("Oxygen", "Oct 2024") ; thousand
    argon in oct => none
    gas share of energy feb => cell("Natural gas", "Feb 2025") / cell("Energy", "Feb 2025") ; percent
    overspend % in jan => (cell("Total utilities", "Jan 2025") - cell("Budget", "Jan 2025")) / cell("Budget", "Jan 2025") ; percent
    grid bill last 3 months => sum(last(row("Electricity"), q("3"))) ; thousand
    + avg a month => mean(last(row("Electricity"), 3)) ; thousand
    if permits were free whats the dec total => cell("Total utilities", "Dec 2024") - cell("Carbon allowances", "Dec 2024") ; thousand
    peak month for the whole bill => argmax(row("Total utilities"))
    what did we plan to spend in sept => cell("Budget", "Sep 2024") ; thousand
    + how much under were we => cell("Budget", "Sep 2024") - cell("Total utilities", "Sep 2024") ; thousand
    utilities for july 2024 => none
    carbon cost per tonne melted over the whole run, in euros => sum(row("Carbon allowances")) * 1000 / sum(row("Glass melted (tonnes)"))
    monthly compounding rate on gas from sep 2024 to jan 2025 => cagr(cell("Natural gas", "Sep 2024"), cell("Natural gas", "Jan 2025")) ; percent
    town water all months => sum(row("Water")) ; thousand
    sewerage all months => none
    is carbon dearer than o2 in march => cell("Carbon allowances", "Mar 2025") > cell("Oxygen", "Mar 2025")
    heat recovery saves 7% of gas each month, total saving => sum(row("Natural gas")) * q("7%") ; thousand
    budget used to date, % => sum(row("Total utilities")) / sum(row("Budget")) ; percent
    gas to power ratio oct => cell("Natural gas", "Oct 2024") / cell("Electricity", "Oct 2024")
    what did firing the furnace with mains gas cost in the latest month => cell("Natural gas", "Mar 2025") ; thousand
- owner: Wexcombe Feed Mill, grain intake
  table: |
    Contract|Fixed on|Merchant|Commodity|Tonnes booked|Tonnes called off|Contract £/t|Market £/t
    G41|08/08/2024|Aldous Grain|Wheat|1,200|1,200|188|176
    G42|23/09/2024|Fenmark|Barley|600|540|162|158
    G43|14/10/2024|Seaboard Agri|Soya meal|450|380|365|342
    G44|19/11/2024|Aldous Grain|Maize|500|500|196|204
    G45|10/12/2024|Fenmark|Wheat|900|610|181|176
    G46|15/01/2025|Seaboard Agri|Rape meal|350|200|238|251
    G47|06/02/2025|Aldous Grain|Barley|400|150|155|158
    G48|27/02/2025|Seaboard Agri|Soya meal|300|60|331|342
    G49|18/03/2025|Fenmark|Wheat|1,000|120|172|176
    G50|09/04/2025|Seaboard Agri|Maize|650|0|209|204
  labels: |
    Contract => Deal no|Purchase ref|Contract id
    Fixed on => Trade date|Priced on|Bought on ; Expires|Paid on
    Merchant => Seller|Trader|Counterparty ; Farm|Haulier
    Commodity => Raw material|Ingredient|Straight ; Origin|Bin no
    Tonnes booked => Contracted tonnage|Volume bought|Cover taken ; Tonnes in silo|Tonnes forecast
    Tonnes called off => Drawn down|Tonnes taken|Delivered tonnage ; Tonnes rejected|Tonnes milled
    Contract £/t => Fixed price|Deal price|Agreed rate ; Haulage £/t|Drying charge £/t
    Market £/t => Spot price|Today's price|Current value ; Storage £/t|Levy £/t
    Maize => Corn|Feed corn|Yellow maize ; Oats|Sorghum
    Soya meal => Hipro|Soybean meal|SBM ; Fishmeal|Sunflower meal
    Rape meal => Canola meal|Rapeseed extract|OSR meal ; Molasses|Beet pulp
  questions: |
    corn bought in total, tonnes => sum(where(column("Tonnes booked"), "Maize"))
    oats bought in total, tonnes => none
    wheat still to draw => sum(where(column("Tonnes booked"), "Wheat")) - sum(where(column("Tonnes called off"), "Wheat"))
    + barley => sum(where(column("Tonnes booked"), "Barley")) - sum(where(column("Tonnes called off"), "Barley"))
    wheat sat in the silo => none
    spot on G46 => cell("G46", "Market £/t")
    drying charge on G46 => none
    how many deals are in the money, fixed below market => count(column("Contract £/t") < column("Market £/t"))
    mtm gain on the undrawn part of G48 => (cell("G48", "Market £/t") - cell("G48", "Contract £/t")) * (cell("G48", "Tonnes booked") - cell("G48", "Tonnes called off"))
    weighted avg wheat price we fixed at => sum(where(column("Tonnes booked") * column("Contract £/t"), "Wheat")) / sum(where(column("Tonnes booked"), "Wheat"))
    market falls 8%, whats the booked hipro worth => sum(where(column("Tonnes booked") * column("Market £/t"), "Soya meal")) * (1 - q("8%"))
    who sold us G45 => cell("G45", "Merchant")
    which farm grew G45 => none
    tonnes fixed nov 2024 to feb 2025 => sum(where(column("Tonnes booked"), between(q("nov 2024"), q("feb 2025"))))
    tonnes fixed june 2024 => none
    drawdown % with seaboard => sum(where(column("Tonnes called off"), "Seaboard Agri")) / sum(where(column("Tonnes booked"), "Seaboard Agri")) ; percent
    + fenmark => sum(where(column("Tonnes called off"), "Fenmark")) / sum(where(column("Tonnes booked"), "Fenmark")) ; percent
    which trader does the biggest deals on avg by tonnage => argmax(mean_by(column("Tonnes booked"), "Merchant"))
    wash out G50, total commitment in £ => sum(column("Tonnes booked") * column("Contract £/t")) - cell("G50", "Tonnes booked") * cell("G50", "Contract £/t")
    how much canola have we taken => sum(where(column("Tonnes called off"), "Rape meal"))
    how much canola have we rejected => none
    which contracts are fully drawn => cells("Contract", column("Tonnes called off") == column("Tonnes booked"))
    value of deals done in 2025 => sum(where(column("Tonnes booked") * column("Contract £/t"), q("2025")))
    what did we lock G43 in at => cell("G43", "Contract £/t")
    + how much over spot is that => cell("G43", "Contract £/t") - cell("G43", "Market £/t")
    wks of cover in undrawn tonnes at 420 a wk => (sum(column("Tonnes booked")) - sum(column("Tonnes called off"))) / q("420")
    G41 value had we fixed at 178 => cell("G41", "Tonnes booked") * q("178")
    contracts priced before 2025 => count(where(rows(), before(q("2025"))))
    is G44 cheaper than buying today => cell("G44", "Contract £/t") < cell("G44", "Market £/t")
    aldous exposure as % of book value at contract price => sum(where(column("Tonnes booked") * column("Contract £/t"), "Aldous Grain")) / sum(column("Tonnes booked") * column("Contract £/t")) ; percent
