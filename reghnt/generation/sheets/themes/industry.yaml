arable farm:
  firm: Farm|Farms|Growers
  income: [Grain sales|Crop sales, Straw, Farm subsidy, Contracting, Cottage rents, Environmental scheme]
  costs: [Seed, uk=Fertiliser|us=Fertilizer, Sprays|Crop protection, Tractor fuel, Machinery repairs, Land rent, Grain drying, Agronomist]
  fields:
    crop: [category, Crop, [Wheat, Barley, Oats, Maize, Soybeans, Oilseed rape, Potatoes, Sugar beet, Peas], of|for]
    field: [category, Field|Paddock|Plot, [Top Field, Long Acre, River Meadow, Church Piece, North 40, Home Close, Far Bank, Pond Field], in|from]
    acres: [level, Hectares|Acres|Area (ha), 6, 220, plant]
    tonnes: [volume, Tonnes|Harvest (t)|Production, 30, 1600, harvest|grow]
    yield: [score, Yield (t/ha)|Yield, 3, 12]
    moisture: [percent, Moisture|Moisture content, 11, 21]
    load: [volume, Tonnes|Net weight (t), 8, 30, sell]
    pertonne: [price, Price per tonne|Price/t*, 140, 290]
    rain: [count, Rainfall (mm)|Rain, 10, 160]
  tables: [crop revenue acres tonnes yield pertonne outlay, field acres tonnes yield moisture rain crop]
  lists:
    - [load|sale, sell|deliver, receiptno date crop customer load pertonne amount moisture field paid]

dairy farm:
  firm: Dairy|Ranch|Livestock
  income: [Milk sales, Calf sales, Cull cows, Lamb sales, Wool, Farm shop]
  costs: [Feed|Concentrates, Silage, Vet and medicines, Bedding straw, Breeding costs, Parlour chemicals, Relief milker, Fencing]
  fields:
    breed: [category, Breed, [Holstein, Jersey, Ayrshire, Angus, Hereford, Guernsey, Shorthorn], of breed]
    herd: [category, Herd|Group, [High yielders, Low yielders, Heifers, Autumn calvers, Spring calvers, Organic herd], in]
    head: [level, Head|Cows|Herd size, 20, 320]
    milk: [count, Milk (litres)|Milk yield|Litres, 4000, 90000, produce]
    fat: [percent, Butterfat|Fat %, 3.4, 5.4]
    feed: [volume, Feed (t)|Feed used, 3, 80, use]
    tag: [id, Tag|Ear tag|Animal ID, UK|T]
    born: [start, Date of birth|Born|DOB]
    live: [reading, Liveweight (kg)|Weight, 280, 760]
    incalf: [flag, In calf|Pregnant, pregnant|in-calf, empty]
  tables: [herd takings milk head fat feed]
  lists:
    - [cow|animal, register, tag breed herd live born fat amount incalf]

orchard:
  firm: Orchards|Fruit Farm|Nurseries|Market Garden
  income: [Supermarket contracts, Pick your own, Juice and cider, Veg boxes, Farmers' markets]
  costs: [Seasonal pickers, Punnets, Pollination, Polytunnels, Compost, Cold store, Pruning]
  fields:
    fruit: [category, Crop|Fruit|Variety, [Gala apples, Pears, Cherries, Plums, Strawberries, Raspberries, Blueberries, Apricots], of]
    picker: [person, Picker|Worker, people, by|picked by]
    trays: [count, Trays|Bins|Crates, 4, 70, pick]
    piece: [price, Piece rate|Rate per tray, 1.5, 5]
    pay: [cost, Pay|Earnings, 20, 220, pay|earn]
    kilos: [count, Kg picked*|Harvest (kg), 400, 38000, pick|harvest]
    packout: [percent, Pack-out|Class 1 %*, 58, 95]
    grade: [category, Grade|Class, [Class 1, Class 2, Juicing], graded]
  tables: [fruit takings kilos packout waste, picker trays labour piece]
  lists:
    - [tally|picking record, record, date picker fruit trays piece pay grade]

fishery:
  held_out: yes
  firm: Seafoods|Fisheries|Shellfish
  income: [Auction sales, Restaurant sales, Smokehouse, Quota leased out, Angling trips]
  costs: [Crew share, Marine diesel, Nets and pots, Ice and boxes, Harbour dues, Bait, Hull repairs]
  fields:
    fish: [category, Species|Catch, [Cod, Haddock, Mackerel, Crab, Lobster, Scallops, Hake, Sole, Monkfish], of]
    boat: [category, Vessel|Boat, [Morning Star, Girl Rona, Provider, Sea Spray, Valiant, Boy Andrew, Northern Dawn], by|from]
    kilos: [count, Weight (kg)|Landed weight|Catch (kg), 30, 2400, land|catch]
    perkilo: [price, Price per kg|Auction price, 1.5, 18]
    sea: [count, Days at sea, 4, 26]
    quota: [percent, Quota used, 20, 100]
  tables: [fish takings kilos perkilo quota, boat takings kilos sea outlay]
  lists:
    - [landing|catch, land|record, date boat fish kilos perkilo amount customer]

power generator:
  firm: Energy|Power|Wind|Hydro
  income: [Electricity sales, Capacity payments, Green certificates, Grid services, Heat sales]
  costs: [Gas purchases, Turbine maintenance, Grid charges, Land leases, Carbon allowances, Imbalance costs, Decommissioning]
  fields:
    source: [category, Source|Technology|Fuel, [Onshore wind, Offshore wind, Solar, Hydro, Gas, Biomass, Nuclear, Battery], from]
    plant: [category, Plant|Site|Asset, [Black Hill, Windy Ridge, Sandbank, Loch Dam, Eastmoor, Sun Valley, Kettle Point, Redcliff], at]
    mwh: [count, Generation (MWh)|Output (MWh)|MWh*, 900, 140000, generate|produce]
    mw: [level, Capacity (MW)|Installed capacity, 5, 480]
    available: [percent, Availability|Uptime, 82, 100]
    permwh: [price, Price per MWh|Capture price, 38, 140]
    co2: [count, Emissions (tCO2)|CO2 emissions, 20, 42000, emit]
    cause: [category, Cause|Fault, [Gearbox, Grid fault, Lightning, Icing, Inspection, Inverter, Blade repair], due to]
    out: [volume, Hours offline|Duration (h), 1, 160, lose]
    planned: [flag, Planned|Scheduled, planned, forced|unplanned]
  tables: [source revenue mwh mw permwh co2, plant revenue mwh mw available costs]
  lists:
    - [outage|stoppage, log, id date plant out cause cost planned tech]

quarry:
  firm: Aggregates|Mining|Minerals|Resources
  income: [Crushed stone, Sand and gravel, Ready-mix concrete, Asphalt, Ore sales, Inert tipping]
  costs: [Drilling and blasting, Crusher wear parts, Mineral royalties, Haul trucks, Restoration, Dust control, Exploration]
  fields:
    product: [category, Product|Material, [Limestone, Granite, Sharp sand, Gravel, Sub-base, Ballast, Topsoil, Armour stone], of]
    pit: [category, Quarry|Mine|Pit, [Greystone, North Pit, Eagle Rock, Whitecliff, Copper Flat, Deep Level, Red Hill], at|from]
    tonnes: [count, Tonnes|Production (t)|Tons mined, 3000, 240000, produce|mine]
    load: [volume, Tonnes|Net weight, 4, 29, sell]
    pertonne: [price, Price per tonne|Rate, 9, 48]
    cash: [price, Cost per tonne|Cash cost, 4, 26]
    reserves: [level, Reserves (kt)|Reserves, 800, 60000]
    collected: [flag, Collected, collected, delivered]
  tables: [pit revenue tonnes cash reserves incidents staff, product revenue tonnes pertonne]
  lists:
    - [load|ticket, dispatch|sell, receiptno date customer product load pertonne amount pit collected]

telecom:
  firm: Telecom|Mobile|Broadband|Communications
  income: [Mobile service, Fixed broadband, Handset sales, Roaming, Wholesale access, TV packages]
  costs: [Network operations, Spectrum fees, Interconnect, Handset subsidies, Mast rents, Dealer commissions, Field engineers]
  fields:
    plan: [category, Plan|Tariff|Package, [Prepaid, SIM only, Unlimited, Family, Fibre 100, Fibre 500, Business, Data only], "on"]
    subs: [level, Subscribers|Connections|Lines, 4000, 600000]
    adds: [count, Gross adds|New connections, 200, 24000, add]
    arpu: [price, ARPU, 9, 62]
    churn: [percent, Monthly churn|Churn, 0.6, 4]
    data: [volume, Data (GB)|Data used, 0.5, 90, use]
    talk: [count, Call minutes|Minutes, 0, 1400, use]
    bill: [money, Monthly bill|Charges, 8, 140, pay|bill]
    roaming: [flag, Roaming, roaming, domestic]
  tables: [plan revenue subs adds arpu churn, region revenue subs complaints nps]
  lists:
    - [subscriber|line|user, connect, member plan bill data talk joined region roaming]

publisher:
  firm: Publishing|Press|News|Magazines
  income: [Print subscriptions, Digital subscriptions, Display advertising, Newsstand sales, Rights and syndication, Sponsored content]
  costs: [Editorial salaries, Contributors, Paper and printing, Distribution, Author royalties, Picture rights, Paywall platform]
  fields:
    section: [category, Section|Desk|Topic, [News, Sport, Business, Culture, Opinion, Food, Travel, Science, Property], in|about]
    title: [category, Title|Publication, [The Courier, Garden Monthly, Weekend Review, Tech Brief, Coast Life, Trade Weekly, Young Reader], for|in]
    author: [person, Author|Writer|Byline, people, by|written by]
    published: [date, Published|Publish date|Date, publish]
    views: [count, Page views|Views|Reads, 300, 190000, get]
    words: [count, Word count|Words, 300, 4200, write]
    shares: [count, Comments|Reactions, 0, 640, get]
    circulation: [level, Circulation|Subscribers, 3000, 140000]
    paywall: [flag, Paywalled|Premium, paywalled|premium, free]
  tables: [title revenue circulation price retention, section views shares outlay staff]
  lists:
    - [article|story|post, publish|write, published author section views words shares fee paywall]

record label:
  firm: Records|Music|Games|Entertainment
  income: [Streaming, Vinyl and CDs, Sync licensing, Touring, Merchandise, Downloads]
  costs: [Artist advances, Studio time, Mastering, Music videos, Radio promotion, Pressing, Tour support]
  fields:
    artist: [category, Artist|Act, [Paper Kites Club, Nova Lane, The Halfpennies, DJ Marlow, Ivy & Stone, Low Tide, Kid Cobalt, Red Harbour], by|for]
    platform: [category, Platform|Service, [Spotify, Apple Music, YouTube, Bandcamp, Deezer, Tidal], "on|from"]
    streams: [count, Streams|Plays, 5000, 2400000, get]
    listeners: [level, Monthly listeners|Followers, 900, 420000]
    royalty: [money, Royalty|Earnings|Payout, 4, 4200, earn]
    advance: [balance, Unrecouped advance|Advance, 1000, 60000]
    crowd: [count, Tickets sold|Crowd, 60, 2200, sell]
    ticket: [price, Ticket price, 10, 45]
  tables: [artist takings streams listeners advance, platform takings streams growth]
  lists:
    - [royalty payment|statement line, receive, date artist platform royalty streams country]
    - [gig|show|concert, play, date artist town crowd ticket amount cancelled]

pharma:
  firm: Pharma|Therapeutics|Medical Devices|Biosciences
  income: [Product sales, Royalties, Milestone payments, Collaboration revenue, Contract manufacturing]
  costs: [Clinical trials, Preclinical research, Regulatory affairs, Patents, Medical sales force, Drug safety, Active ingredients]
  fields:
    area: [category, Therapy area|Franchise, [Oncology, Vaccines, Diabetes, Immunology, Rare diseases, Cardiology, Dermatology, Eye care], in|for]
    arm: [category, Arm|Treatment group, [Placebo, Low dose, High dose, Standard care], in|on]
    screened: [count, Screened*|Patients screened, 20, 380, screen]
    enrolled: [count, Enrolled*|Patients enrolled, 5, 140, enrol]
    dropout: [percent, Dropout rate, 2, 24]
    research: [cost, R&D spend|Research costs, 40000, 700000, spend]
    share: [percent, Market share, 2, 38]
    bp: [reading, Systolic BP|Blood pressure, 104, 178]
    bmi: [score, BMI, 18, 38]
    finished: [flag, Completed, completed, withdrawn]
  tables: [area revenue research share growth, site screened enrolled dropout outlay]
  lists:
    - [participant|subject|patient, enrol, id date site arm age bp bmi finished]

electronics maker:
  firm: Electronics|Devices|Instruments|Semiconductors
  income: [Hardware, Spares and consumables, Service contracts, OEM sales, IP licensing]
  costs: [Components, Contract assembly, Warranty costs, Test equipment, Firmware team, Tariffs, Certification]
  fields:
    model: [category, Model|Product, [X100, X200, Pro 5, Mini, Sensor Hub, Gateway, Smart Plug, Thermostat, Doorbell, Router], of|for]
    fault: [category, Fault|Failure mode|Defect, [No power, Cracked screen, Battery, Firmware, Water damage, Loose connector, Overheating], for|with]
    shipped: [count, Units shipped|Shipments, 500, 60000, ship]
    asp: [price, ASP|Average selling price, 25, 290]
    yield: [percent, First pass yield|Yield, 86, 100]
    backlog: [balance, Order backlog|Backlog, 20000, 600000]
    rma: [id, RMA|RMA no.|Return ID, RMA|R]
    fix: [category, Resolution|Action, [Repaired, Replaced, Refunded, No fault found], marked]
  tables: [model revenue shipped asp yield returns margin, region revenue shipped backlog]
  lists:
    - [return|warranty claim, receive|log, rma received model fault cost fix country warranty days]

investment fund:
  firm: Capital|Asset Management|Ventures|Wealth
  income: [Management fees, Performance fees, Advisory fees, Dividends received, Realised gains]
  costs: [Fund administration, Market data, Custody fees, Analysts' pay, Due diligence, Regulatory fees]
  fields:
    fund: [category, Fund|Strategy|Portfolio, [Global Equity, Income, Emerging Markets, Small Cap, Corporate Bond, Balanced, Property, Infrastructure], in]
    aum: [balance, AUM|Assets under management, 400000, 9000000, manage]
    inflows: [money, Inflows|Subscriptions, 20000, 800000, attract]
    outflows: [money, Outflows|Redemptions, 10000, 600000]
    return: [percent, Return|Total return|Performance, -14, 26]
    charge: [percent, Expense ratio|Ongoing charge, 0.1, 2]
    company: [key, Company|Investment|Holding, companies]
    round: [category, Stage|Round, [Seed, Series A, Series B, Growth, Buyout], at]
    invested: [money, Invested*|Amount invested|Cost, 50000, 4000000, invest]
    fair: [balance, Fair value|Current value, 20000, 9000000]
    stake: [percent, Stake|Ownership, 2, 45]
    exited: [flag, Exited, exited, unrealised]
  tables: [fund aum inflows outflows return charge manager]
  lists:
    - [investment|holding|portfolio company, make, company round invested fair stake country exited]
