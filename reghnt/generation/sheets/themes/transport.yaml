haulier:
  firm: Haulage|Trucking|Freight|Transport
  income: [Full loads, Pallet network, Fuel surcharge, Warehousing, Backhauls, Waiting time]
  costs: [Diesel|Fuel, Drivers' wages, Tyres, Truck leases, Tolls, Road tax, Workshop, Agency drivers]
  fields:
    truck: [category, Vehicle|Truck|Unit, [Truck 01, Truck 02, Truck 03, Truck 04, Truck 05, Truck 06, Truck 07, Van 1, Van 2], by|on|for]
    to: [category, Destination|Delivery city, uk towns|us cities|world cities, to]
    cargo: [category, Cargo|Load type|Goods, [Chilled, Dry goods, Steel, Timber, Machinery, Hazardous, Furniture], of|carrying]
    pallets: [count, Pallets, 1, 26, carry|deliver]
    loads: [count, Loads|Trips, 12, 380, carry]
    distance: [count, Miles driven|Distance (km)|Mileage, 2500, 42000, drive|cover]
    mpg: [score, MPG|Fuel economy, 6, 12]
    empty: [percent, Empty running|Deadhead %, 6, 32]
    litres: [volume, uk=Litres|us=Gallons|Fuel volume, 30, 420, buy]
    pump: [price, Pump price|Fuel price, 1.2, 1.9]
  tables: [truck takings distance loads outlay mpg empty, driver distance loads overtime incidents punctual, depot revenue loads staff punctual]
  lists:
    - [load|shipment|trip, deliver|carry, id date to charge customer driver pallets miles cargo late weight]
    - [fill-up|fuel purchase, record, date truck driver litres pump cost town]

courier:
  firm: Couriers|Express|Parcels
  income: [Next day, Same day, International parcels, Returns service, Locker fees]
  costs: [Owner drivers, Sortation, Van charging, Scanners, Lost parcels, Linehaul]
  fields:
    service: [category, Service|Service level, [Standard, Express, Overnight, Economy, Saturday, Signed for], by|sent]
    tracking: [id, Tracking no.|Consignment|Waybill, TRK|CN|WB]
    parcels: [count, Parcels|Deliveries|Packages, 900, 60000, deliver|handle]
    failed: [count, Failed deliveries|Missed drops, 10, 700]
    perdrop: [price, Cost per parcel|Cost per drop, 1.4, 5]
    transit: [reading, Transit days|Days in transit, 1, 9]
    damaged: [flag, Damaged, damaged|broken, intact|undamaged]
  tables: [depot parcels failed perdrop punctual staff, service revenue parcels punctual]
  lists:
    - [parcel|shipment|delivery, send|deliver, tracking date town service weight postage carrier transit damaged late]

taxi:
  firm: Cabs|Cars|Taxis
  income: [Metered fares, Airport runs, Account work, School contracts, Driver rent]
  costs: [Fuel and charging, Plates and licences, Dispatch system, Car washes, Controllers' wages, Accident repairs]
  fields:
    pickup: [category, Pickup|Pickup zone|From*, districts, from]
    car: [category, Vehicle type|Car class, [Saloon, Estate, Minibus, Executive, Wheelchair], in|by]
    fare: [money, Fare|Total fare, 5, 95, earn|charge]
    trip: [volume, Distance|Miles|Trip length (km), 1, 38, drive]
    rides: [count, Rides|Trips|Journeys, 60, 1100, complete]
    prebooked: [flag, Pre-booked|Booked ahead, pre-booked, hailed]
  tables: [driver takings rides labour rating complaints, pickup takings rides punctual]
  lists:
    - [ride|trip|journey, take|complete, date driver pickup fare trip tip minutes method car prebooked]

airline:
  firm: Air|Airways|Aviation
  income: [Passenger revenue, Cargo, Baggage fees, Charter flights, Onboard sales, Seat selection]
  costs: [Jet fuel, Crew costs, Landing fees, Aircraft leases, Ground handling, Engine overhaul, Navigation charges, Delay compensation]
  fields:
    to: [category, Destination|Route|Airport, world cities|us cities, to]
    plane: [category, Aircraft|Fleet type, [A320, A321, B737, B787, E190, ATR 72], "on|flown by"]
    flight: [id, Flight|Flight no., FL|ZX|QP]
    onboard: [count, Passengers|Pax, 38, 280, carry|fly]
    pax: [count, Passengers|Passengers carried, 3000, 90000, carry|fly]
    flights: [count, Flights|Departures|Sectors, 30, 700, operate]
    load: [percent, Load factor|Seat factor, 58, 96]
    delay: [count, Delay (min)|Minutes late, 0, 140]
    fare: [price, Average fare|Avg fare, 55, 280]
  tables: [to revenue pax flights load fare punctual, plane flights labour costs load]
  lists:
    - [flight|departure, operate|fly, flight date to onboard plane delay bigamount cancelled]

bus company:
  sector: nonprofit
  firm: Transit|Transport Authority|Buses
  income: [Fares|Farebox revenue, Season tickets|Passes, Operating subsidy, Concessionary reimbursement, Bus advertising]
  costs: [Operators' wages, Fuel, Bus maintenance, Depot costs, Shelters, Ticket machines, Paratransit]
  fields:
    route: [category, Route|Line|Service, [Route 1, Route 4, Route 7, Route 12, Route 23, Route 38, Airport Express, Night Bus, Park and Ride, Circular], "on"]
    riders: [count, Ridership|Boardings|Passenger journeys, 4000, 190000, carry]
    trips: [count, Trips run|Departures, 200, 4200, run]
    recovery: [percent, Farebox recovery|Cost recovery, 18, 85]
    cause: [category, Cause|Reason, [Traffic, Breakdown, Roadworks, Weather, Driver shortage, Diversion], due to|caused by]
    lost: [count, Minutes lost|Delay (min), 3, 90, lose]
  tables: [route riders trips revenue costs recovery punctual complaints]
  lists:
    - [delay|disruption, record|log, date route cause lost driver depot shift]

port:
  held_out: yes
  firm: Port|Harbour|Terminals|Marina
  income: [Berthing fees, Container handling, Pilotage, Quay storage, Cruise calls, Towage]
  costs: [Dredging, Crane maintenance, Stevedores, Tug fuel, Navigation aids, Customs facilities]
  fields:
    berth: [category, Berth|Quay|Terminal, [North Quay, South Quay, Berth 3, Berth 4, Oil Jetty, Ferry Dock, Outer Basin], at]
    vessel: [category, Vessel type|Ship type, [Container, Tanker, Bulk carrier, Ferry, Trawler, Cruise, Ro-ro], by|of type]
    tonnage: [count, Tonnage|Cargo (tonnes), 400, 52000, handle]
    teu: [count, TEU|Containers, 300, 28000, handle]
    calls: [count, Vessel calls|Arrivals, 6, 140]
    turn: [score, Turnaround (h)|Hours alongside, 4, 70]
    dues: [money, Dues|Port charges, 1000, 38000, charge|collect]
    flagstate: [category, Flag|Flag state, countries, from|registered in]
  tables: [berth revenue tonnage teu calls turn usage, vessel revenue tonnage calls]
  lists:
    - [call|arrival|ship, record, id date vessel berth tonnage dues turn flagstate late]

warehouse:
  firm: Fulfilment|Logistics|Warehousing
  income: [Storage fees, Pick and pack, Goods-in fees, Kitting, Returns processing]
  costs: [Pickers' wages, Forklifts, Stretch wrap, Warehouse system, Peak temps, Sprinklers, Mis-pick credits]
  fields:
    zone: [category, Zone|Area|Location, [Zone A, Zone B, Zone C, Mezzanine, Cold store, Bulk floor, Cage], in|from]
    movement: [category, Movement|Transaction type, [Receipt, Issue, Transfer, Adjustment, Return, Write-off], of type]
    goods: [category, Item|Product|Material, [Cartons, Copper wire, Ball bearings, LED panels, Paint tins, Floor tiles, Pump seals, Filters, Hoses], of|for]
    picker: [person, Picker|Operative, people, by|picked by]
    lines: [count, Lines picked|Picks, 600, 18000, pick]
    errors: [count, Pick errors|Mis-picks, 0, 60, make]
    accuracy: [percent, Accuracy|Stock accuracy, 91, 100]
    pallets: [level, Pallets stored|Pallet count, 60, 3800, store]
  tables: [picker lines errors labour accuracy shift, zone pallets stockvalue lines usage, goods stock reorder unitcost stockvalue leadtime supplier]
  lists:
    - [movement|transaction, record|book, id date goods movement bulk unitcost amount zone picker]

equipment hire:
  firm: Hire|Rentals|Plant Hire
  income: [Hire charges|Rental revenue, Damage waiver, Delivery charges, Ex-fleet sales, Fuel recharges]
  costs: [Fleet depreciation, Fitters' wages, Spare parts, Low loader, Trackers, Cross-hire, Theft losses]
  fields:
    kit: [category, Equipment|Machine|Asset, [Mini digger, Scissor lift, Generator, Dumper, Cement mixer, Compressor, Floor sander, Telehandler, Marquee], of|for]
    daily: [price, Daily rate|Day rate, 18, 260]
    fleet: [level, Fleet size|Units owned, 3, 90, own]
    hires: [count, Hires|Rentals, 8, 260]
    damaged: [flag, Damaged|Damage found, damaged, undamaged]
    back: [later, Return date|Off hire|Date returned, return]
  tables: [kit takings hires fleet daily usage outlay, depot revenue hires fleet usage]
  lists:
    - [hire|rental|contract, book, bookingno date kit customer days daily charge depot damaged deposit]
