hotel:
  firm: Hotel|Hotels|Inn|Resort
  income: [Rooms|Room revenue, Food and beverage|F&B, Conferences|Meetings and events, Spa, Parking, Minibar]
  costs: [Housekeeping, Front desk wages, Booking commissions|OTA fees, Linen, Guest amenities, Breakfast costs, Franchise fees, Pool upkeep]
  fields:
    room: [category, Room type|Room|Category, [Single, Double, Twin, Family, Suite, Deluxe, Sea view, Accessible], in|for]
    hotel: [category, Hotel|Property, uk towns|world cities|districts, at|in]
    nights: [count, Nights|Length of stay, 1, 12, stay|book]
    nightly: [price, Nightly rate|Room rate|Rate, 65, 290]
    roomnights: [count, Room nights|Rooms sold, 150, 5200, sell]
    adr: [price, ADR|Average daily rate, 70, 260]
    revpar: [price, RevPAR, 40, 190]
    rooms: [level, Rooms|Keys, 18, 260]
    via: [category, Booked via*|Channel|Source, [Direct, Online agent, Corporate, Tour operator, Walk-in, Phone], via|through]
    arrival: [date, Check-in|Arrival|Arrival date, check in]
    guest: [person, Guest|Guest name, people, for|by]
    breakfast: [flag, Breakfast|Breakfast included, bed-and-breakfast, room-only]
  tables: [hotel revenue roomnights occupancy adr revpar rooms rating, room revenue roomnights occupancy adr]
  lists:
    - [booking|stay|reservation, make|take, bookingno arrival room via nights nightly total guest guests bookstatus breakfast country]

landlord:
  firm: Properties|Lettings|Property Management|Estates
  income: [Rent received|Rental income, Service charges, Management fees, Parking rent, Late fees, Laundry income]
  costs: [Repairs, Mortgage interest, Letting agent fees, Ground rent, Property taxes, Void costs|Vacancy costs, Gardening, Safety checks]
  fields:
    building: [category, Property|Building|Address, [Maple Court, 12 King Street, Harbour View, The Old Mill, 48 Park Avenue, Cedar House, Station Yard, 7 Church Lane, Willow Mews, Canal Wharf], at|in]
    unit: [category, Unit type|Type, [Studio, 1 bed, 2 bed, 3 bed, Shop, Office, Garage], of type]
    tenant: [key, Tenant|Tenant name|Resident, people]
    rent: [money, Monthly rent|Rent, 550, 2900, pay|charge]
    rents: [money, Rent collected|Rental income, 6000, 140000, collect]
    arrears: [balance, Arrears|Rent owed, 0, 3200, owe]
    worth: [balance, Valuation|Market value, 150000, 3200000]
    yield: [percent, Yield|Gross yield|Cap rate, 3, 10]
    flats: [level, Units|Lettable units, 2, 60]
    lease: [start, Lease start|Move-in date|Tenancy start, start]
    pets: [flag, Pets, pet-owning, pet-free]
    fault: [category, Issue|Repair type, [Plumbing, Heating, Damp, Locks, Appliance, Roof, Pests, Electrics], for]
  tables: [building rents outlay arrears worth yield flats occupancy]
  lists:
    - [tenant|tenancy|lease, sign, tenant building unit rent lease arrears deposit pets]
    - [repair|request|work order, report|log, jobno opened building fault cost supplier priority jobstatus days]

estate agent:
  firm: Realty|Estate Agents|Homes
  income: [Sales commission, Letting fees, Valuation fees, Mortgage referrals, Auction fees]
  costs: [Portal listings, Agent splits, Signboards, Photography and floor plans, Home staging, Branch cars]
  fields:
    home: [category, Property type|Type, [Detached, Semi-detached, Terraced, Apartment, Bungalow, Townhouse, Land], of type]
    agent: [person, Agent|Negotiator|Realtor, people, sold by|listed by]
    soldfor: [money, Sale price|Sold price|Price, 120000, 950000, sell]
    beds: [reading, Bedrooms|Beds, 1, 6]
    market: [reading, Days on market|Days listed, 4, 180]
    listings: [count, New listings|Instructions, 4, 70, list]
    viewings: [count, Viewings|Showings, 20, 420, arrange]
    sales: [count, Homes sold|Completions|Closings, 2, 45, sell|close]
    median: [price, Average price|Median price, 180000, 720000]
    garden: [flag, Garden|Has garden*, garden, gardenless]
  tables: [agent fees listings viewings sales market, district sales listings median market]
  lists:
    - [sale|property|home, sell|close, id sold district soldfor home agent beds market commission area]

gym:
  firm: Fitness|Gym|Leisure|Health Club
  income: [Membership fees|Dues, Personal training, Class passes, Joining fees, Day passes, Vending]
  costs: [Instructors, Equipment lease, Pool chemicals, Heating, Music licence, Lockers, Member app]
  fields:
    class: [category, Class|Activity, [Yoga, Spin, Pilates, Boxing, HIIT, Zumba, Aqua fit, Circuits, Barre], of|for|in]
    tier: [category, Membership|Plan|Membership type, [Standard, Off-peak, Student, Family, Premium, Senior, Corporate], "on"]
    attendees: [count, Attendees|Participants|Headcount, 3, 32, attract]
    checkins: [count, Check-ins|Visits, 300, 14000]
    joins: [count, New members|Joiners, 8, 190, sign up]
    quits: [count, Cancellations|Leavers, 4, 120, lose]
    monthly: [money, Monthly fee|Dues, 19, 95, pay]
    visits: [count, Visits|Visits this month, 0, 26, make]
  tables: [branch revenue members joins quits checkins retention, class sessions takings occupancy rating, tier takings members joins retention]
  lists:
    - [member, sign up, member tier joined monthly visits age branch active]
    - [class|session, run|hold, date class teacher attendees fee minutes branch cancelled]

cinema:
  firm: Cinemas|Picturehouse|Screens
  income: [Box office|Ticket sales, Concessions|Snacks and drinks, Screen advertising, Private hire, Memberships]
  costs: [Film hire|Film rental, Ushers' wages, Projector lamps, Popcorn and syrup, Booking fees, Seat repairs]
  fields:
    genre: [category, Genre|Film type, [Action, Comedy, Horror, Animation, Drama, Documentary, Thriller, Musical], of|in]
    screen: [category, Screen|Auditorium, [Screen 1, Screen 2, Screen 3, Screen 4, Screen 5, Studio], in|on]
    slot: [category, Showtime|Slot, [Morning, Matinee, Evening, Late], in]
    tickets: [count, Tickets sold|Admissions|Tickets, 8, 260, sell]
    admits: [count, Admissions|Attendance, 900, 38000]
    ticket: [price, Ticket price|Average ticket, 6, 16]
    perhead: [price, Spend per head|SPH, 2, 8]
    soldout: [flag, Sold out, sold-out, unfilled]
  tables: [genre revenue admits ticket occupancy, branch revenue admits perhead staff]
  lists:
    - [screening|showing, show|run, date screen genre slot tickets ticket total soldout]

campsite:
  held_out: yes
  firm: Holiday Park|Campground|Camping
  income: [Touring pitches, Glamping, Seasonal pitches, Camp shop, Electric hook-ups, Firewood]
  costs: [Wardens' wages, Shower block, Septic emptying, Grass cutting, Bottled gas, Playground checks]
  fields:
    pitch: [category, Pitch type|Accommodation, [Tent, Caravan, Motorhome, Yurt, Cabin, Pod, Shepherd's hut], for|in]
    nights: [count, Nights, 1, 14, stay|book]
    nightly: [price, Price per night|Tariff, 14, 130]
    pitchnights: [count, Nights sold|Pitch nights, 60, 2400, sell]
    dog: [flag, Dog|Bringing dog*, dog-owning, dog-free]
    arrival: [date, Arrival|Arriving, arrive]
  tables: [pitch takings pitchnights occupancy nightly rating]
  lists:
    - [booking|stay, take, bookingno arrival pitch buyer nights nightly total guests dog source]

travel agent:
  firm: Travel|Tours|Holidays|Adventures
  income: [Package holidays, Cruise commission, Flight sales, Guided tours, Travel insurance, Visa services]
  costs: [Tour guides, Coach hire, Hotel allocations, Brochures, Bonding, Reservation system, Compensation]
  fields:
    place: [category, Destination|Country, countries, to|for]
    trip: [category, Trip type|Tour|Product, [City break, Beach, Safari, Ski, Cruise, Trekking, Rail tour, Honeymoon], for]
    pax: [count, Passengers|Travellers|Pax, 40, 2200, carry]
    perhead: [price, Price per person|Fare, 320, 3400]
    party: [count, Travellers|Party size, 1, 8]
    depart: [later, Departure|Travel date, depart]
  tables: [place revenue pax bookings perhead margin, trip revenue pax rating complaints]
  lists:
    - [booking|trip|holiday, book|sell, bookingno booked place trip party perhead total rep depart insured cancelled]

coworking:
  firm: Workspace|Works|Studios|Storage
  income: [Private offices, Hot desks, Meeting rooms, Virtual office, Storage units, Event space]
  costs: [Head lease, Community managers, Fibre broadband, Coffee and fruit, Fit-out, Access control]
  fields:
    space: [category, Room|Space, [Boardroom, The Loft, Studio A, Studio B, Podcast booth, Atrium, Library, Roof terrace], in|for]
    desks: [level, Desks|Workstations, 20, 380]
    perdesk: [price, Desk rate|Price per desk, 150, 290]
    tours: [count, Tours|Viewings, 4, 70, give]
    catering: [flag, Catering, catered, uncatered]
  tables: [site revenue desks members occupancy perdesk tours, space takings bookings usage]
  lists:
    - [booking|room booking, make, date space client hours rate charge guests catering paid]

golf club:
  firm: Golf Club|Country Club|Links
  income: [Subscriptions|Member dues, Green fees, Pro shop, Clubhouse bar, Buggy hire|Cart rental, Driving range]
  costs: [Greenkeepers, Sand and seed, Irrigation, Mowers, Club professional, Prizes, Affiliation fees]
  fields:
    type: [category, Category|Membership, [Full, Five day, Junior, Social, Country, Life, Under 30], in]
    handicap: [score, Handicap|Index, 1, 36]
    rounds: [count, Rounds|Rounds played, 2, 120, play]
    subs: [money, Subscription|Annual dues, 150, 2200, pay]
    tab: [money, Bar spend|Clubhouse spend, 0, 900, spend]
    locker: [flag, Locker, locker-holding, lockerless]
  tables: [type takings members rounds age retention]
  lists:
    - [member|golfer|player, admit, member type subs handicap rounds tab joined paid]
