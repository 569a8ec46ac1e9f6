plumber:
  firm: Plumbing|Plumbing & Heating|Heating Services
  income: [Call-outs, Boiler installs, Bathroom fitting, Service plans, Landlord certificates]
  costs: [Pipe and fittings, Boilers, Van lease, Apprentice wages, Tool replacement, Trade registration, Parking]
  fields:
    work: [category, Job type|Work|Service, [Leak repair, Boiler service, Blocked drain, New radiator, Tap replacement, Water heater, Shower install, Gas check], for]
    plumber: [person, Plumber|Engineer|Fitter, people, by|done by]
    materials: [cost, Materials|Parts|Materials cost, 5, 480, spend]
    firstfix: [percent, First-time fix|First fix rate, 60, 98]
    callbacks: [count, Callbacks|Recalls, 0, 14]
  tables: [work takings jobs labour margin, plumber takings jobs callbacks firstfix overtime]
  lists:
    - [job|call-out|visit, do|complete, jobno date work plumber hours rate charge materials buyer urgent paid district]

builder:
  firm: Construction|Builders|Contracting
  income: [New builds, Extensions, Refurbishments|Remodels, Variations|Change orders, Maintenance contracts, Retention released]
  costs: [Subcontractors|Subs, Building materials, Plant hire|Equipment rental, Scaffolding, Skips|Dumpsters, Site labour, Permits|Planning fees, Site security]
  fields:
    build: [category, Project|Site|Job, [Mill Road flats, School annex, Quay warehouse, Elm Street, Clinic fit-out, Barn conversion, Station car park, Chapel roof, Marina offices, Oak Lodge], "on|at|for"]
    trade: [category, Trade|Package|Cost code, [Groundworks, Brickwork, Roofing, Carpentry, Electrical, Plastering, Glazing, Steelwork, Decorating, Drainage], for|on]
    value: [balance, Contract value|Contract sum, 80000, 2400000]
    certified: [money, Billed to date*|Amount certified|Billings, 20000, 600000, bill]
    held: [balance, Retention|Retainage, 500, 30000, hold]
    sub: [name, Subcontractor|Contractor|Firm, companies, from|by|to]
    applied: [cost, Amount|Valuation|Amount claimed, 1000, 48000, pay|claim]
    snags: [count, Snags|Defects|Punch list items, 0, 70]
  tables: [build value certified costs held complete snags manager, trade costs labour snags]
  lists:
    - [payment|valuation|application, make|approve, id date sub applied build trade approved due]

landscaper:
  firm: Landscapes|Garden Services|Lawn Care
  income: [Garden maintenance, Landscaping projects, Tree work, Snow clearing, Irrigation installs, Fencing]
  costs: [Plants and turf, Paving and aggregates, Mower fuel, Green waste|Tip fees, Crew wages, Trailer, Fertiliser]
  fields:
    service: [category, Service|Job type|Task, [Mowing, Hedge trimming, Patio, Planting, Leaf clearance, Turfing, Tree pruning, Weeding, Decking], for]
    crew: [category, Crew|Team, [Crew A, Crew B, Crew C, Crew D, Crew E], by|done by]
    quote: [money, Quote|Quoted price|Estimate, 80, 4200, quote]
    accepted: [flag, Accepted|Won, accepted|won, declined|lost]
    visits: [count, Visits|Site visits, 10, 260, make]
  tables: [service takings jobs labour margin, crew takings visits labour complaints]
  lists:
    - [quote|estimate, send|give, id date service quote buyer accepted source district]
    - [visit|job, do, date buyer service crew hours rate charge paid recurring]

garage:
  firm: Garage|Auto Repair|Tyre & Service
  income: [Labour sales, Parts sales, uk=MOT tests|us=Inspections, Tyres, Bodywork, Recovery|Towing]
  costs: [Parts purchases, Oil and fluids, Technician wages, Diagnostic software, Ramp servicing, Courtesy cars, Tyre disposal]
  fields:
    work: [category, Work type|Repair|Service, [Oil change, Brakes, Clutch, Exhaust, Timing belt, Battery, Suspension, Diagnostics, Air con, Wheel alignment], for]
    make: [category, Make|Vehicle, [Ford, Toyota, Volkswagen, Honda, Renault, Jeep, Subaru, Peugeot], "on|for"]
    parts: [money, Parts|Parts charged, 10, 700, charge]
    efficiency: [percent, Efficiency|Productivity, 65, 100]
    comebacks: [count, Comebacks|Reworks, 0, 9]
  tables: [work takings jobs labour margin, tech takings jobs efficiency comebacks]
  lists:
    - [repair|job|work order, do|complete, jobno date work make hours rate charge parts tech warranty jobstatus]

cleaner:
  firm: Cleaning|Facility Services|Maids
  income: [Office contracts, Domestic cleans, End of tenancy|Move-out cleans, Carpet cleaning, Window cleaning]
  costs: [Cleaners' wages, Chemicals, Uniforms, Vacuum repairs, Travel time, Background checks, Key holding]
  fields:
    clean: [category, Clean type|Service, [Regular, Deep clean, Oven, Carpet, Windows, After builders, Move-out], for]
    cleaner: [person, Cleaner|Operative, people, by|done by]
    rooms: [count, Rooms|No. of rooms*, 1, 14, clean]
    audit: [percent, Audit score|Inspection score, 70, 100]
    missed: [count, Missed visits|Missed cleans, 0, 8, miss]
  tables: [client takings labour audit missed complaints, cleaner labour jobs rate rating]
  lists:
    - [clean|visit|shift, do, date client cleaner clean hours rate charge rooms stars paid]

solar installer:
  firm: Solar|Renewables|Energy Systems
  income: [Home installs, Commercial installs, Battery storage, EV chargers, Monitoring plans]
  costs: [Panels, Inverters, Mounting kit, Installer wages, Grid applications, Lead generation, Roof surveys]
  fields:
    system: [category, System|Product|Package, [Solar only, Solar and battery, Battery retrofit, Heat pump, EV charger, Ground mount], of|for]
    kw: [volume, System size (kW)|kWp|Capacity (kW), 2, 48, install]
    panels: [count, Panels|Modules, 6, 110, install|fit]
    installs: [count, Installs|Installations, 4, 90, complete]
    value: [money, Contract price|Price|Job value, 4000, 42000, charge]
    payback: [score, Payback (years)|Payback period, 5, 14]
    grant: [flag, Grant funded|Subsidy, subsidised, unsubsidised]
  tables: [system revenue installs kw payback margin, region revenue installs panels conversion]
  lists:
    - [installation|install|job, complete|do, jobno date system value kw panels town tech grant jobstatus]

printer:
  held_out: yes
  firm: Print|Press|Signs & Print
  income: [Litho printing, Digital printing, Large format, Finishing, Artwork, Mailing]
  costs: [Paper, Ink and toner, Plates, Click charges, Press lease, Outwork, Spoilage]
  fields:
    item: [category, Product|Job type, [Business cards, Flyers, Brochures, Posters, Banners, Labels, Calendars, Menus, Booklets], for|of]
    press: [category, Press|Machine, [Two-colour, Five-colour, Digital 1, Digital 2, Wide format], "on"]
    run: [count, Print run|Copies|Quantity, 100, 20000, print]
    sheets: [count, Impressions|Sheets printed, 9000, 600000, print]
    reprint: [flag, Reprint, reprinted, first-run]
  tables: [item takings jobs sheets margin, press sheets labour usage waste]
  lists:
    - [job|print job, print|book, jobno date client item run charge press reprint ontime due]

removals:
  firm: Removals|Movers|Moving & Storage
  income: [House moves, Office moves, Storage rent, Packing service, Box sales]
  costs: [Porters' wages, Diesel, Truck maintenance, Boxes and wrap, Damage claims, Tolls, Goods-in-transit cover]
  fields:
    move: [category, Move type|Property, [Studio, Two bed, Three bed, Four bed, Office, Piano, Overseas], for]
    cube: [count, Volume (cu ft)|Cubic feet|Load size, 150, 2200, move]
    crew: [reading, Crew size|Movers, 2, 6]
    moves: [count, Moves|Moves completed, 8, 160, complete]
    packing: [flag, Packing|Packed by us*, packed, self-packed]
    claims: [cost, Damage claims|Claims paid, 0, 2500, pay]
  tables: [move takings moves miles basket, depot revenue moves claims staff rating]
  lists:
    - [move|job|removal, do|book, jobno date move charge town cube miles crew packing deposit]

machine shop:
  firm: Engineering|Precision|Manufacturing|Fabrication
  income: [Machined parts, Fabrication, Tooling, Prototypes, Scrap sales, Assembly]
  costs: [Steel and aluminium|Raw materials, Cutting tools, Direct labour, Coolant, Heat treatment, Calibration, Factory power, Rework]
  fields:
    part: [category, Part|Component|Product, [Bracket, Flange, Shaft, Gear housing, Bushing, Valve body, Spindle, Manifold, Coupling, End cap, Piston], of|for]
    machine: [category, Machine|Work centre|Cell, [Lathe 1, Lathe 2, CNC mill, Laser cutter, Press brake, Grinder, Welding bay], "on|at"]
    made: [count, Parts made|Output|Good parts, 60, 5200, make|produce]
    scrap: [count, Scrap|Scrapped parts|Defects, 0, 90, scrap]
    cycle: [score, Cycle time (s)|Cycle time, 12, 240]
    down: [volume, Downtime (h)|Hours down, 0.5, 22, lose]
    cause: [category, Cause|Fault|Reason, [Tool wear, Power cut, No material, Operator error, Bearing failure, Changeover, Software fault], due to|caused by]
    operator: [person, Operator|Machinist, people, by|run by]
    planned: [flag, Planned, planned, unplanned]
  tables: [part revenue made scrap cycle unitcost, machine made scrap down usage]
  lists:
    - [work order|batch|run, run|complete, jobno date part made machine operator scrap shift passed]
    - [stoppage|breakdown, log|record, date machine cause down cost shift planned tech]

security firm:
  firm: Security|Guarding|Alarms
  income: [Manned guarding, Mobile patrols, Alarm monitoring, CCTV installs, Event security]
  costs: [Guards' wages, Licences and vetting, Radios, Patrol cars, Control room, Dog handling]
  fields:
    event: [category, Incident type|Event, [False alarm, Break-in, Vandalism, Trespass, Door left open, Fire alarm, Shoplifting], for|involving]
    guard: [person, Guard|Officer, people, attended by|reported by]
    response: [reading, Response time (min)|Minutes to attend, 3, 45]
    patrols: [count, Patrols|Patrols completed, 30, 700, complete]
    police: [flag, Police called, police-attended, unreported]
    loss: [cost, Loss|Estimated loss|Damage, 0, 3500, lose]
  tables: [site fees labour patrols incidents response, guard labour overtime patrols sick]
  lists:
    - [incident|call-out|alarm, report|log, caseno date site event response guard loss police shift]
