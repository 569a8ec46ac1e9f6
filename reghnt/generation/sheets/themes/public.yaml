library:
  sector: nonprofit
  firm: Libraries|Library Service|Public Library
  income: [uk=Council funding|us=City appropriation, Fines|Late fees, Room hire|Room rental, Printing charges, Book sales, Friends' donations]
  costs: [Books|Book stock, E-resources|Digital licences, Librarians' salaries, Periodicals, Children's events, Mobile library, Catalogue system]
  fields:
    genre: [category, Genre|Collection|Section, [Crime, Romance, Biography, Picture books, Science fiction, History, Cookery, Audiobooks, Young adult, Travel, Large print], in|from]
    library: [category, Library|Branch, districts, at|from]
    loans: [count, Loans|uk=Issues|us=Checkouts|Items borrowed, 400, 30000, lend|issue]
    holds: [count, Reservations|Holds, 20, 1500, place]
    titles: [level, Titles held|Holdings|Items in stock, 800, 40000, hold]
    borrower: [person, Borrower|Patron|Reader, people, by|to]
    fine: [money, Fine|Late fee|Charge, 0, 12, charge|collect]
    overdue: [flag, Overdue|Late, overdue|late, on-time]
    renewals: [count, Renewals|Times renewed, 0, 4]
  tables: [library loans visitors members holds titles staff costs, genre loans holds titles outlay]
  lists:
    - [loan|checkout, issue|make, id date library genre days borrower fine overdue renewals]

town council:
  sector: nonprofit
  firm: Town Council|Borough Council|Township|County
  income: [uk=Council tax|us=Property taxes, uk=Business rates|us=Sales tax, Government grants|State aid, Parking income, Permits and licences, Fines, Cemetery fees]
  costs: [Highways|Roads and bridges, Parks and recreation, Refuse collection|Sanitation, Street lighting, Social care, Planning, Elections, Housing, Public safety, Debt service]
  fields:
    service: [category, Service|Directorate|Department, [Highways, Parks, Housing, Waste, Planning, Libraries, Leisure, Adult care, Licensing, Environmental health], for|in]
    problem: [category, Request type|Issue|Problem, [Pothole, Graffiti, Missed bin, Street light, Noise, Fly-tipping, Fallen tree, Abandoned car], about|for]
    population: [level, Population|Residents, 2500, 48000]
    households: [level, Households|Dwellings, 900, 19000]
    requests: [count, Service requests|Reports, 30, 1400, receive]
    permit: [category, Application type|Permit type, [Extension, New dwelling, Change of use, Signage, Demolition, Tree works], for]
    tofix: [reading, Days to resolve|Days open, 1, 60]
  tables: [service costs funding staff complaints satisfaction, district population households requests outlay]
  lists:
    - [request|report|case, report|log, caseno opened problem district tofix casestatus cost priority handler]
    - [application|permit, submit|receive, id received permit fee district decision days handler]

school:
  sector: nonprofit
  firm: School|Academy|School District|High School
  income: [Per-pupil funding|State funding, Special needs grant, School meals income, Lettings|Facility rentals, PTA donations, Trip contributions]
  costs: [Teachers' salaries, Teaching assistants, uk=Supply teachers|us=Substitutes, Textbooks, Catering, Exam fees, School buses, Caretaking, Sports equipment]
  fields:
    subject: [category, Subject|Course, [Maths, English, Biology, Chemistry, Physics, History, Geography, French, Art, Music, Computing, Drama], in|for]
    class: [category, Class|Form|Homeroom, [7A, 7B, 8A, 8B, 9A, 9B, 10A, 10B], in]
    school: [category, School|Campus, districts, at]
    pupil: [key, Student|Pupil|Name, people]
    pupils: [level, Students|Pupils|Enrolment, 18, 900, teach]
    mark: [reading, Exam mark|Test score|Final mark, 28, 99, score]
    coursework: [reading, Coursework|Project mark, 35, 100, score]
    mean: [score, Average mark|Mean score, 48, 84]
    absences: [count, Absences|Days missed, 0, 19, miss]
    perpupil: [price, Spend per pupil|Cost per student, 4200, 14000]
    meals: [flag, Free meals|Free lunch, free-meal, paying]
  tables: [school pupils staff costs perpupil attendance passrate, subject pupils mean passrate outlay teacher, buyer mark coursework absences attendance class]
  lists:
    - [student|pupil, enrol, pupil class mark coursework absences attendance teacher meals passed]
    - [result|exam entry, record, id buyer subject mark class teacher passed]

university:
  sector: nonprofit
  firm: University|College|Institute
  income: [Tuition fees|Tuition, Research grants, Halls of residence|Student housing, Endowment income, Alumni giving, Conferences]
  costs: [Academic staff|Faculty salaries, Scholarships|Financial aid, Laboratories, Estates, Journals, Student services, Admissions]
  fields:
    faculty: [category, Faculty|School|Department, [Engineering, Law, Medicine, Business, Humanities, Education, Nursing, Architecture, Economics, Psychology], in|from]
    students: [level, Students|Enrolment|Student numbers, 180, 5200]
    applicants: [count, Applications|Applicants, 400, 9000, receive]
    graduates: [count, Graduates|Degrees awarded, 40, 1300]
    papers: [count, Publications|Papers, 8, 420, publish]
    ratio: [score, Student-staff ratio|Students per teacher, 8, 26]
    funder: [category, Funder|Sponsor|Funding body, [Research council, Industry, Charity, EU, Internal, Health ministry], from|funded by]
    lead: [person, Principal investigator|PI|Lead researcher, people, led by]
    award: [money, Award|Amount awarded|Grant value, 5000, 750000, win|award]
    months: [reading, Duration (months)|Months, 6, 60]
  tables: [faculty funding students applicants graduates papers ratio, country students applicants fees]
  lists:
    - [grant|award|project, award|win, id date faculty award funder lead months active]

fire service:
  sector: nonprofit
  firm: Fire and Rescue|Fire District|Fire Department
  income: [Fire levy, Central grant, Inspection fees, Training courses, Special service charges]
  costs: [Firefighters' pay, On-call retainers, Fire engines|Apparatus, Breathing apparatus, Station upkeep, Hydrants, Prevention work]
  fields:
    station: [category, Station|Fire station, districts|uk towns, at|from]
    call: [category, Incident type|Call type, [House fire, False alarm, Road collision, Flooding, Grass fire, Medical, Lift rescue, Chimney fire], for|involving]
    calls: [count, Call-outs|Calls|Incidents attended, 40, 1900, attend]
    response: [score, Response time (min)|Minutes to arrive, 4, 16]
    checks: [count, Safety checks|Home visits, 30, 900, carry out]
    engines: [count, Engines sent|Units dispatched, 1, 6, send]
    injury: [flag, Casualties|Injuries, injury, injury-free]
  tables: [station calls response checks staff costs, call calls response labour]
  lists:
    - [incident|call|call-out, attend|log, caseno date station call response engines minutes injury shift]

police:
  sector: nonprofit
  firm: Police|Constabulary|Parking Authority
  income: [Police grant, Local precept, Event policing, Seized assets, Penalty notices]
  costs: [Officers' pay, Overtime, Forensics, Custody, Fleet, Body cameras, Victim support]
  fields:
    offence: [category, uk=Offence|us=Offense|Crime type, [Burglary, Shoplifting, Vehicle theft, Fraud, Assault, Criminal damage, Robbery, Public order], for|of]
    crimes: [count, Recorded crimes|Reports|Cases, 30, 2600, record]
    arrests: [count, Arrests, 4, 380, make]
    cleared: [percent, Clearance rate|Detection rate, 6, 58]
    violation: [category, Violation|Contravention, [Expired meter, No permit, Double yellow, Bus lane, Loading bay, Speeding, Blocked driveway], for]
    officer: [person, Officer|Warden, people, issued by]
    fine: [money, Fine|Penalty, 25, 180, charge|collect]
    appealed: [flag, Appealed|Contested, appealed|contested, uncontested]
  tables: [offence crimes arrests cleared, district crimes arrests cleared staff]
  lists:
    - [ticket|citation|penalty, issue, id date violation fine district officer paid appealed]

water utility:
  firm: Water|Water Company|Utilities
  income: [Metered water, Unmetered charges, Sewerage, New connections, Trade effluent]
  costs: [Pumping power, Treatment chemicals, Mains repairs, Meter reading, Sludge disposal, Abstraction licences, Sampling]
  fields:
    works: [category, Works|Plant|Reservoir, districts, at|from]
    supplied: [volume, Water supplied (Ml)|Output (Ml)|Volume treated, 40, 2400, supply|treat]
    leakage: [percent, Leakage|Water loss, 8, 29]
    bursts: [count, Bursts|Main breaks, 1, 70, repair]
    connections: [level, Connections|Properties served, 2000, 90000]
    used: [count, Usage (m3)|Consumption, 4, 190, use]
    tariff: [price, Unit rate|Tariff, 1.2, 3.4]
    estimated: [flag, Estimated|Estimated read, estimated, actual]
  tables: [works supplied leakage bursts connections costs]
  lists:
    - [bill|meter reading, issue, invoiceno date buyer district used tariff amount estimated paystatus]

recycling:
  held_out: yes
  sector: nonprofit
  firm: Waste Partnership|Recycling|Waste Authority
  income: [Gate fees|Tipping fees, Material sales, Garden waste permits, Bulky collections, Council levy]
  costs: [Collection crews, Landfill tax, Bins and boxes, Sorting line, Baler wire, Contamination charges]
  fields:
    material: [category, Material|Waste stream, [Glass, Cardboard, Paper, Plastics, Food waste, Metals, Textiles, Wood, Electricals, Rubble], of]
    tonnes: [volume, Tonnes|Tons collected|Tonnage, 20, 1400, collect]
    load: [volume, Net weight (t)|Load weight, 1, 26, collect]
    gate: [price, Rate per tonne|Gate fee, 20, 140]
    recycled: [percent, Recycling rate|Diversion rate, 24, 68]
    dirty: [flag, Contaminated, contaminated, clean]
  tables: [material tonnes takings gate, district tonnes recycled complaints costs]
  lists:
    - [load|weighbridge ticket, weigh|receive, receiptno date material site load gate amount driver dirty]

national park:
  sector: nonprofit
  firm: Park Authority|Parks Department|Forest Park
  income: [Entrance fees, Car parks, Camping permits, Concessions, Conservation grant, Timber sales]
  costs: [Rangers, Trail repairs, Visitor centre, Signage, Toilets, Wildfire control, Litter picking]
  fields:
    trail: [category, Trail|Route|Path, [Ridge Loop, Falls Walk, Lakeshore, Summit Path, Old Railway, Fern Gully, Coast Path, Pine Circuit], "on|along"]
    length: [level, Length (km)|Length (miles), 2, 34]
    walkers: [count, Walkers|Hikers|Counter total, 300, 26000]
    rescues: [count, Rescues, 0, 12]
    task: [category, Task|Work type, [Drainage, Fencing, Tree clearance, Resurfacing, Footbridge, Waymarking], for]
    ranger: [person, Ranger|Warden, people, by|led by]
  tables: [trail walkers length rescues outlay rating, site visitors takings volunteers]
  lists:
    - [work party|task, complete|log, date trail task hours ranger cost jobstatus]

statistics office:
  sector: nonprofit
  firm: Statistics|Development Agency|Chamber of Commerce
  income: [Core grant, Commissioned surveys, Data licences, Member subscriptions, Trade missions]
  costs: [Field interviewers, Analysts, Survey incentives, Publications, Data processing, Business grants]
  fields:
    industry: [category, Industry|Sector, [Agriculture, Mining, Manufacturing, Construction, Retail, Hospitality, Finance, Education, Health care, Transport, Information], in]
    population: [level, Population|Inhabitants, 400000, 60000000]
    employed: [level, Employment|Jobs|Workforce, 8000, 900000, employ]
    exports: [money, Exports|Export value, 60000, 900000, export]
    imports: [money, Imports|Import value, 60000, 900000, import]
    jobless: [percent, Unemployment rate|Unemployment, 2, 13]
    inflation: [percent, Inflation|CPI inflation, 0.2, 9]
    wage: [price, Median wage|Average earnings, 21000, 68000]
    startups: [count, New businesses|Start-ups, 60, 7000]
    award: [money, Grant|Amount awarded, 1000, 50000, award]
    created: [count, Jobs created|New jobs, 0, 30, create]
  tables: [country population exports imports jobless inflation, industry employed wage startups exports growth, state population employed jobless wage]
  lists:
    - [grant|award, award|make, id date customer award industry region created paid]

social housing:
  sector: nonprofit
  firm: Housing Association|Housing Trust|Housing Authority
  income: [Social rents, Service charges, Shared ownership sales, Capital grant, Garage rents]
  costs: [Responsive repairs, Planned maintenance, Housing officers, Fire safety works, Insulation programme, Bad debts]
  fields:
    estate: [category, Estate|Scheme|Development, districts, at|on]
    homes: [level, Homes|Units|Dwellings, 30, 900, manage]
    voids: [level, Voids|Empty homes, 0, 26]
    arrears: [balance, Rent arrears|Arrears, 2000, 70000]
    relet: [reading, Re-let days|Turnaround (days), 9, 65]
    band: [category, Band|Priority band, [Band A, Band B, Band C, Band D], in]
    waiting: [reading, Weeks waiting|Wait (weeks), 2, 190]
    size: [count, Household size|Occupants, 1, 7]
    housed: [flag, Housed|Offer made, housed, waiting]
  tables: [estate revenue homes voids arrears relet satisfaction]
  lists:
    - [applicant|household, register, member band estate waiting size joined housed]
