fundraising charity:
  sector: nonprofit
  firm: Foundation|Trust|Appeal|Fund
  income: [Individual donations|Donations|Individual giving, Legacies|Bequests, Trusts and foundations|Grants, Corporate partners, Fundraising events, uk=Gift Aid|us=Matching gifts, Charity shops]
  costs: [Charitable activities|Program services, Fundraising costs, Grants made, Governance, Donor database, Mailings, Volunteer expenses]
  fields:
    appeal: [category, Campaign|Appeal|Fund, [Winter Appeal, Fun Run, Gala Dinner, Spring Raffle, Emergency Fund, Payroll Giving, Coffee Morning, Telethon, General Fund], to|for]
    donor: [person, Donor|Supporter|Donor name, people, from|by]
    gift: [money, Amount|Donation|Gift amount, 5, 1500, give|donate|raise]
    raised: [money, Amount raised|Income|Donations, 2000, 140000, raise]
    donors: [count, Donors|Gifts received, 20, 2600]
    average: [price, Average gift|Avg donation, 12, 160]
    giftaid: [flag, uk=Gift Aid|us=Tax receipt, tax-effective, ineligible]
    restricted: [flag, Restricted, restricted, unrestricted]
  tables: [appeal raised outlay donors average, region raised donors volunteers]
  lists:
    - [donation|gift, receive|make, receiptno received donor gift appeal method giftaid recurring restricted town]

food bank:
  sector: nonprofit
  firm: Food Bank|Community Pantry|Larder
  income: [Public donations, Supermarket grants, Council grant, Harvest collections, Donated food value]
  costs: [Food purchases, Warehouse rent, Van running costs, Fuel vouchers, Crates and bags, Coordinator's salary, Freezers]
  fields:
    centre: [category, uk=Centre|us=Center|Pantry|Site, districts, at|from]
    parcels: [count, Parcels|Food parcels|Boxes given, 40, 1500, hand out|give]
    fed: [count, People fed|People helped, 90, 3800, help]
    kilos: [volume, Weight (kg)|Food received (kg)|Pounds donated, 5, 900, donate|receive]
    food: [category, Food type|Category, [Tinned goods, Pasta and rice, Fresh produce, Cereal, Baby food, Toiletries, UHT milk], of]
    reason: [category, Reason|Crisis type, [Low income, Benefit delay, Debt, Illness, Homelessness, Job loss], for|due to]
    adults: [count, Adults, 1, 4, help]
    children: [count, Children, 0, 5, help]
    first: [flag, First visit, first-time, repeat]
  tables: [centre parcels fed kilos volunteers outlay]
  lists:
    - [referral|voucher|visit, issue|record, id date centre adults reason children first]
    - [donation|delivery, receive, received supplier food kilos amount centre volunteer]

animal shelter:
  sector: nonprofit
  firm: Animal Rescue|Humane Society|Animal Shelter
  income: [Adoption fees, Sponsorships, Donations, Thrift store, Open day, Stray contract]
  costs: [Vet bills, Animal feed, Kennel staff, Bedding, Microchips, Foster support, Neutering]
  fields:
    species: [category, Species|Animal type, [Dog, Cat, Rabbit, Guinea pig, Ferret, Bird, Pony], for|of]
    intake: [count, Intake|Animals admitted, 5, 240, take in]
    adopted: [count, Adoptions|Animals rehomed, 3, 190, rehome]
    stay: [reading, Days in care|Length of stay, 2, 190]
    origin: [category, Intake type|Origin, [Stray, Surrendered, Transfer, Seized, Born in care], from]
    outcome: [status, Outcome|Status, [Adopted|rehomed, Fostered, Reclaimed, Available, Transferred]]
    neutered: [flag, Neutered|Fixed, neutered, unneutered]
  tables: [species intake adopted stay outlay, site intake adopted volunteers costs]
  lists:
    - [animal|intake, take in|admit, id received species stay origin outcome cost neutered]

church:
  sector: nonprofit
  firm: Parish|Church|Congregation|Fellowship
  income: [Planned giving|Pledges|Tithes, Collections|Plate offerings, Hall hire, Weddings and funerals, Summer fair, Building fund]
  costs: [Clergy stipend|Pastor's salary, Diocesan share, Organ and choir, Mission giving, Youth work, Heating oil, Roof repairs, Candles and flowers]
  fields:
    service: [category, Service|Gathering, [Early service, Main service, Evensong, Family service, Midweek, Carol service], at|for]
    present: [count, Attendance|Worshippers, 12, 260]
    offering: [money, Offering|Collection|Giving, 40, 2400, collect|give]
    fund: [category, Fund|Designation, [General, Building, Missions, Youth, Benevolence], to|for]
    leader: [person, Preacher|Leader, people, led by]
    kids: [count, Children|Under 16s, 0, 45]
  tables: [service offering present kids sessions]
  lists:
    - [service|collection, hold|record, date service present offering fund leader kids]

sports club:
  sector: nonprofit
  firm: Football Club|Athletic|Rugby Club|Youth Soccer
  income: [Subs|Player registrations, Gate receipts, Sponsorship, Clubhouse bar, Kit sales, Tournament fees, Raffle]
  costs: [Pitch hire|Field rental, Referees, Kit|Uniforms, League fees, Coaching, Away travel, Floodlights, Trophies]
  fields:
    team: [category, Team|Squad, [First XI, Reserves, Women's, Veterans, Under 18, Under 14, Under 12, Under 10], for|in]
    player: [key, Player|Name, people]
    position: [category, Position, [Goalkeeper, Defender, Midfielder, Winger, Striker], playing]
    played: [count, Appearances|Games played|Matches, 2, 38, play]
    goals: [count, Goals|Goals scored, 0, 24, score]
    assists: [count, Assists, 0, 15, make]
    cards: [count, Yellow cards|Bookings, 0, 9, receive]
    wins: [count, Wins|Games won, 2, 22]
    points: [count, Points|Pts*, 9, 72, earn]
    opponent: [name, Opponent|Opposition, uk towns|us cities, against]
    venue: [status, Venue|Home/Away*, [Home, Away, Neutral]]
    crowd: [count, Attendance|Crowd, 60, 2400]
    won: [flag, Won, won, lost]
  tables: [team wins goals points members outlay, player played goals assists cards age position]
  lists:
    - [player, sign|register, player team position played goals assists cards fee paid]
    - [match|game|fixture, play, date opponent venue crowd amount team won]

museum:
  sector: nonprofit
  firm: Museum|Gallery|Heritage Trust
  income: [Admissions, Gift shop, Café, Arts grant, Patrons, Venue hire, Touring exhibitions]
  costs: [Curators, Conservation, Exhibition build, Gallery attendants, Climate control, Acquisitions fund, Art transport, Learning programme]
  fields:
    show: [category, Exhibition|Show, [Roman Lives, Deep Sea, Modern Prints, Dinosaurs, Textile Stories, Space Race, Local Heroes, Silk Road, Toys Remembered], for|at]
    collection: [category, Collection|Category, [Ceramics, Paintings, Coins, Costume, Fossils, Maps, Photographs], in|from]
    schools: [count, School visits|School groups, 2, 90, host]
    value: [balance, Insured value|Valuation, 300, 240000]
    acquired: [start, Acquired|Accession date, acquire]
    route: [category, Acquired by*|Method, [Gift, Purchase, Bequest, Loan], by]
    display: [flag, On display, displayed, stored]
  tables: [show visitors takings costs schools rating]
  lists:
    - [object|item, acquire, id collection acquired value route display site]

theatre:
  sector: nonprofit
  firm: Theatre|Playhouse|Orchestra|Festival
  income: [Box office, Interval bar, Programmes, Friends scheme, Public funding, Youth theatre, Touring fees]
  costs: [Performers' fees, Sets and costumes, Royalties, Stage crew, Lighting hire, Rehearsal rooms, Posters]
  fields:
    show: [category, Production|Show|Title, [Hamlet, The Seagull, Pantomime, Jazz Night, Carmen, Comedy Club, The Crucible, Swan Lake, New Writing], for|of]
    seat: [category, Seating|Price band, [Stalls, Circle, Balcony, Box, Standing], in]
    tickets: [count, Tickets sold|Seats sold, 300, 9000, sell]
    few: [count, Tickets|Seats, 1, 8, book|sell]
    ticket: [price, Ticket price|Face value, 12, 65]
    house: [percent, Capacity sold|House %*, 38, 100]
    shows: [count, Performances, 2, 42, give]
    concession: [flag, Concession, concession, full-price]
  tables: [show revenue costs tickets shows house ticket]
  lists:
    - [booking|sale, make, bookingno booked show seat few ticket total buyer concession refunded]

overseas aid:
  sector: nonprofit
  firm: Relief|International|Aid|Action
  income: [Institutional donors, Emergency appeals, Child sponsorship, Gifts in kind, Major donors]
  costs: [Field staff, Partner grants, Relief supplies, Air freight, Monitoring and evaluation, Security, Head office, Advocacy]
  fields:
    programme: [category, uk=Programme|us=Program|Sector, [Clean water, Nutrition, Education, Shelter, Maternal health, Livelihoods, Cash transfers, Sanitation], for|in]
    where: [category, Country|Country office, [Kenya, Nepal, Malawi, Haiti, Bangladesh, Uganda, Peru, Jordan, Cambodia, Ghana], in|to]
    reached: [count, People reached|Beneficiaries, 500, 90000, reach|help]
    perhead: [price, Cost per person|Unit cost, 4, 85]
    burn: [percent, Budget spent %*|Burn rate, 35, 100]
    partner: [name, Partner|Grantee, companies, to|with]
    sent: [cost, Amount disbursed|Disbursement, 2000, 120000, disburse|send]
    reported: [flag, Report received, reported, unreported]
  tables: [where costs reached perhead staff burn, programme funding costs reached burn]
  lists:
    - [disbursement|grant|transfer, make, id date where sent programme partner reached reported]

wildlife trust:
  held_out: yes
  sector: nonprofit
  firm: Wildlife Trust|Conservancy|Bird Society
  income: [Membership subscriptions, Stewardship payments, Lottery grant, Guided walks, Ecology consultancy]
  costs: [Reserve wardens, Grazing livestock, Tree planting, Hides and boardwalks, Members' magazine, Land purchase]
  fields:
    reserve: [category, Reserve|Site, [Long Marsh, Otter Creek, High Heath, Bluebell Wood, Salt Flats, Gull Island, Mill Meadow], at]
    species: [category, Species|Bird, [Curlew, Lapwing, Barn owl, Kingfisher, Skylark, Heron, Teal, Swift], of]
    seen: [count, Count|Number seen|Individuals, 1, 80, see|count]
    hectares: [level, Hectares|Area (ha)|Acres, 8, 640]
    trees: [count, Trees planted|Saplings, 50, 6000, plant]
    pairs: [count, Breeding pairs|Nests, 2, 140]
    weather: [status, Weather|Conditions, [Sunny, Overcast, Rainy, Windy, Foggy]]
  tables: [reserve hectares trees pairs visitors volunteers outlay]
  lists:
    - [sighting|record|survey, record, date reserve species seen volunteer weather minutes]

association:
  sector: nonprofit
  firm: Association|Society|Union|Guild
  income: [Membership dues, Annual conference, Exhibitors, Journal advertising, Accreditation fees, Webinars]
  costs: [Secretariat, Venue costs, Speakers, Journal printing, Lobbying, Committee travel, Legal aid for members]
  fields:
    chapter: [category, Chapter|Branch, compass|states|uk regions, in|from]
    grade: [category, Member type|Grade, [Fellow, Full, Associate, Student, Retired, Honorary], at grade]
    pass: [category, Ticket type|Pass, [Early bird, Standard, One day, Virtual, Speaker, Exhibitor], with]
    dues: [money, Dues|Subscription, 30, 420, pay]
    joiners: [count, New members|Joiners, 4, 240, recruit]
    lapsed: [count, Lapsed members|Resignations, 2, 160, lose]
    delegate: [key, Delegate|Attendee|Name, people]
    dinner: [flag, Dinner|Gala dinner, dining, non-dining]
  tables: [chapter takings members joiners lapsed retention, grade takings members retention]
  lists:
    - [member, admit, member grade chapter dues joined paid active]
    - [registration|delegate|attendee, register, delegate booked pass fee customer country dinner paid]

homeowners:
  sector: nonprofit
  firm: Homeowners Association|Residents' Association|Condominium
  income: [Owner assessments|Service charge, Special assessment, Clubhouse rental, Transfer fees, Reserve interest]
  costs: [Landscaping, Lift maintenance|Elevator service, Pool service, Managing agent, Reserve contribution, Snow removal, Common electricity, Pest control]
  fields:
    block: [category, Block|Building, [Block A, Block B, Block C, Block D, Townhouses, Tower], in]
    owner: [key, Owner|Homeowner, people]
    dues: [money, Quarterly dues|Assessment, 250, 1400, pay]
    flats: [level, Units|Flats, 8, 90]
    let: [flag, Rented out|Let, rented, owner-occupied]
    behind: [balance, Arrears|Past due, 0, 2200, owe]
  tables: [block takings outlay behind flats complaints]
  lists:
    - [owner|unit|account, bill, owner block dues behind area let joined]

youth charity:
  sector: nonprofit
  firm: Youth Project|Community Centre|Advice Service|Scouts
  income: [Lottery funding, Council contract, Room bookings, Session fees, Tuck shop, Sponsored walk]
  costs: [Youth workers, Minibus, Residential trips, Safeguarding checks, Activity materials, Hall rent, Helpline]
  fields:
    activity: [category, Activity|Project|Group, [Homework club, Mentoring, Football, Drop-in, Cooking, Debt advice, Job club, Art therapy, Summer camp], for|at]
    people: [count, Participants|Young people|Attendees, 4, 140, reach|support]
    given: [count, Volunteer hours|Hours given, 20, 700, give]
    vetted: [flag, Background check|Vetted, vetted, unvetted]
    helper: [key, Volunteer|Name, people]
  tables: [activity people sessions given outlay satisfaction]
  lists:
    - [session|event, run|hold, date activity people volunteer hours cost district cancelled]
    - [volunteer|helper, recruit, helper activity given joined age vetted active]
