# What all themes share. The themes themselves are in themes/.
#
# A field is something that a sheet has a row or a column for: [kind, wording, ...].
#
# Its wording is "Label|Label; synonym|synonym": what a sheet may print, then what else a person
# may call it. A label marked us= or uk= is printed in that country only, and one that ends in * is
# never said. What follows the wording depends on the kind:
#
#   money, cost, count, volume   least, greatest, verbs   add up over time and over members
#   balance, level               least, greatest, verbs   add up over members only
#   price, percent, score,       least, greatest, verbs   never add up; a score has one decimal,
#     ratio, reading                                      a ratio two and a reading none
#   category, status, name,      values, prepositions     values are a list of "Printed|said", or
#     person, key, text                                   pools, of which a sheet uses one. A status
#                                                         is an adjective. A key never repeats.
#   step                         values, prepositions     a category whose values come in order
#   flag                         adjectives for yes, adjectives for no
#   id                           prefixes
#   date, later, start           verbs                    the record's day, one soon after it, and
#                                                         one in the last few years
#
# A theme has
#
#   firm            how the name of such an organisation ends
#   sector          business (if not given), nonprofit or household
#   held_out        present if it is kept out of training
#   income, costs   the wordings of its own lines of accounts
#   fields          its own fields, which win over the shared ones
#   tables          each the field that names its members, then what is known of them
#   lists           each [what a record is called, what is done to one, its fields]. The first four
#                   fields are always there. An amount after a quantity and a price is their product.

fields:
  id: [id, ID|Ref|Reference|No.*|Ref no.; reference number, R|REF|N|A]
  orderno: [id, "Order ID|Order no.|Order #|Order|Order ref; order number", ORD|SO|O]
  invoiceno: [id, "Invoice no.|Invoice #|Invoice|Invoice ID|Inv no*; invoice number", INV|IN|SI]
  jobno: [id, "Job no.|Job #|Job ID|Job ref|Work order; job number", J|JOB|WO]
  bookingno: [id, "Booking ref|Booking ID|Booking #|Confirmation no.", BK|B|RES]
  receiptno: [id, "Receipt no.|Transaction ID|Txn #*|Sale ID", T|TX|RC]
  caseno: [id, "Case no.|Case ID|Case ref|File #", C|CS|F]
  staffno: [id, "Employee ID|Staff no.|Emp #*|Payroll no.", E|EMP|S]
  sku: [id, SKU|Item code|Part no.|Stock code, SKU|P|IT]
  date: [date, Date; day]
  ordered: [date, Order date|Date|Ordered|Date placed, order|place]
  issued: [date, Invoice date|Date|Issue date|Issued|Date raised, issue|raise]
  sold: [date, Date|Sale date|Date sold|Transaction date, sell]
  booked: [date, Booking date|Date|Booked on|Date booked, book]
  opened: [date, Date opened|Opened|Created|Date logged|Date, open|log]
  received: [date, Date received|Received|Date|Date in, receive]
  due: [later, Due date|Due|Payment due|Deadline]
  shipped: [later, Ship date|Shipped|uk=Dispatch date|Date sent, ship|send]
  closed: [later, Date closed|Closed|Completed on|Completion date, close|complete]
  hired: [start, Start date|Hire date|Date joined|Joined|Started, hire|start]
  joined: [start, Join date|Joined|Member since|Sign-up date, join|sign up]

  region: [category, Region|Area|Territory|Sales region, compass|compass|uk regions|us regions|world regions, in|from|for]
  town: [category, City|Location|Town; place, uk towns|us cities|world cities, in|from]
  branch: [category, Branch|Location|Site|Office, uk towns|us cities|districts|world cities, at|in|from]
  store: [category, Store|Shop|Branch|Outlet; location, uk towns|us cities|districts|districts, at|in|from]
  site: [category, Site|Location|Facility, uk towns|us cities|districts, at|in]
  depot: [category, Depot|Warehouse|Hub; site, uk towns|us cities, at|from|in]
  district: [category, District|Area|uk=Ward|us=Neighborhood|uk=Neighbourhood, districts, in|from]
  country: [category, Country|Market, countries, in|from|for]
  state: [category, State, states, in|from]
  department: [category, Department|Dept|Team|Function|uk=Cost centre|us=Cost center, departments, in|from|for]
  division: [category, Division|Segment|Business unit, divisions, in|from]
  project: [category, Project|Initiative|Workstream, projects, for|on]
  channel: [category, Channel|Sales channel|Route to market, [Online|web, Retail, Wholesale, Direct, Marketplace, Phone, Partners, Trade shows, Export], through|via|from]
  source: [category, Source|Lead source|Came from*, [Website, Referral, Google, Facebook, Walk-in, Email, Instagram, Flyer, Word of mouth], from|via|through]
  segment: [category, Customer type|Segment|Account type, [Consumer, Corporate, Small business, Government, Education, Trade, Non-profit], for|from]
  method: [category, Payment method|Payment|Paid by*|Method|Payment type, [Card, Cash, Bank transfer, PayPal, Direct debit, Voucher, Cheque, Apple Pay], paid by|paid with|by]
  shift: [category, Shift, [Morning, Afternoon, Night, Weekend, Evening], on|in]
  priority: [category, Priority|Urgency|Severity, [Low, Medium, High, Critical], with priority|marked|rated]
  carrier: [category, Carrier|Courier|Shipper, [DHL, UPS, FedEx, DPD, Own van, Post], sent by|with|via]
  contract: [status, Contract|Employment type|Contract type, [Full-time, Part-time, Temporary|temp, Casual, Seasonal, Freelance]]
  level: [category, Grade|Level|Job level, [Junior, Senior, Lead, Manager, Trainee, Director, Associate], at|at grade]
  spend: [category, Category|Expense type|Account|Cost type; type of expense, costs, for|on|under]
  stream: [category, Income type|Revenue stream|Category|Source, income, from|for]

  customer: [name, Customer|Client|Account|Customer name|Company, companies, from|for|by]
  client: [name, Client|Customer|Client name, companies, for|from|with]
  supplier: [name, Supplier|Vendor|Supplier name|Payee, companies, from|with|supplied by]
  buyer: [person, Customer|Customer name|Client|Name, people, for|by|from]
  rep: [person, Sales rep|Rep|Salesperson|Account manager|Sold by*; seller, people, by|sold by|handled by]
  worker: [person, Employee|Staff member|Name|Team member; person, people, by|for|from]
  manager: [person, Manager|Supervisor|Lead; boss, people, under|managed by|run by]
  handler: [person, Owner|Assigned to*|Handler|Assignee; person, people, assigned to|handled by|with]
  tech: [person, Technician|Engineer|Tech|Assigned to*, people, done by|by|assigned to]
  driver: [person, Driver|Driver name, people, by|driven by]
  teacher: [person, Teacher|Instructor|Tutor, people, with|taught by|led by]
  volunteer: [person, Volunteer|Helper|Volunteer name, people, by|with]
  employee: [key, Name|Employee|Employee name|Full name|Staff member, people]
  member: [key, Member|Name|Member name, people]

  paid: [flag, Paid|Settled|Payment received, paid|settled, unpaid|outstanding]
  approved: [flag, Approved|Signed off, approved, unapproved]
  returned: [flag, Returned|Sent back, returned, unreturned]
  refunded: [flag, Refunded|Refund given, refunded, unrefunded]
  ontime: [flag, On time|Met deadline, on-time|punctual, late|delayed]
  late: [flag, Late|Delayed, late|delayed, on-time]
  repeat: [flag, Repeat customer|Returning|Repeat, repeat|returning, first-time|new]
  cancelled: [flag, uk=Cancelled|us=Canceled, cancelled, uncancelled]
  urgent: [flag, Urgent|Rush|Emergency, urgent|rush, non-urgent|routine]
  insured: [flag, Insured|Covered, insured|covered, uninsured]
  active: [flag, Active|Current, active|current, inactive|lapsed]
  billable: [flag, Billable|Chargeable, billable|chargeable, non-billable]
  recurring: [flag, Recurring|Regular, recurring|regular, one-off]
  remote: [flag, Remote|Works from home*, remote, office-based|on-site]
  passed: [flag, Passed|Pass, passed|successful, failed|unsuccessful]
  warranty: [flag, Under warranty|Warranty, warranty|in-warranty, out-of-warranty]
  paystatus: [status, Status|Payment status, [Paid|settled, Unpaid, Overdue|past-due, Part paid, Disputed, Written off]]
  orderstatus: [status, Status|Order status, [Delivered, Shipped|dispatched, Pending, Cancelled, Returned, On hold, Backordered]]
  jobstatus: [status, Status|Job status|Progress, [Completed|finished, In progress|ongoing, Scheduled, Cancelled, On hold|paused, Quoted, Invoiced]]
  casestatus: [status, Status|State, [Open, Closed, Pending, Resolved, Escalated, Reopened]]
  bookstatus: [status, Status|Booking status, [Confirmed, Cancelled, Completed, No-show, Provisional, Rescheduled]]
  decision: [status, Decision|Outcome|Status, [Approved|accepted, Rejected|declined, Pending|undecided, Withdrawn, Deferred]]
  notes: [text, Notes|Comments|Remarks|Memo, [Check with office, See email, Follow up, Called twice, To be confirmed, Second reminder, Agreed by phone, Ref 2 of 3, Moved from last week, OK]]

  revenue: [money, Revenue|Sales|Net sales|uk=Turnover|Income, 20000, 400000, make|bring in|generate]
  takings: [money, Sales|Revenue|uk=Takings|Gross sales, 1500, 45000, take|make|bring in]
  fees: [money, Fees|Fee income|Billings|Revenue, 8000, 180000, bill|earn|bring in]
  profit: [money, Profit|Contribution|Net profit; earnings, 1500, 19000, make|earn]
  costs: [cost, Costs|Expenses|Running costs|Spend; spending, 8000, 160000, spend]
  outlay: [cost, Cost|Spend|Expenses; spending, 400, 14000, spend]
  wages: [cost, Wages|Payroll|Staff costs|us=Labor cost|uk=Labour cost; wage bill, 6000, 90000, spend|pay]
  funding: [money, Funding|Grant funding|Allocation, 10000, 300000, receive]
  owed: [balance, Balance due|Outstanding|Amount owed|Balance, 200, 30000, owe]
  stockvalue: [balance, Stock value|Inventory value|Value on hand, 300, 40000, hold]
  amount: [money, Amount|Total|Value|Net amount, 20, 2500]
  total: [money, Total|Amount|Line total|Sale value; sales|revenue, 10, 900, make|sell|take]
  bigamount: [money, Amount|Value|Total, 1000, 60000]
  charge: [money, Charge|Amount|Price|Amount billed|Total; revenue, 40, 1200, charge|bill|earn]
  fee: [money, Fee|Amount|Charge|Fee charged, 20, 400, charge|earn|collect]
  cost: [cost, Cost|Amount|Total cost; spend|spending, 15, 1800, spend|pay]
  deposit: [money, Deposit|Deposit paid|Down payment, 10, 200, pay|collect]
  postage: [cost, Shipping|Shipping cost|Delivery charge|uk=Postage|Freight, 3, 40, spend|pay]
  tip: [money, Tip|Gratuity; tips, 0, 25, tip|receive]
  salary: [money, Salary|Annual salary|Base pay|Gross pay; pay, 22000, 120000, earn|pay]
  bonus: [money, Bonus|Annual bonus, 0, 9000, receive|pay]
  commission: [money, Commission|Commission earned, 300, 9000, earn|pay]
  price: [price, Unit price|Price|Price each|Selling price, 3, 90]
  retail: [price, Selling price|Price|Sale price|Retail price|Unit price|List price; sell price, 24, 140]
  buyin: [price, Unit cost|Cost price|Cost per unit|Buy price|Cost each; cost, 7, 23]
  ware: [key, Product|Item|Product name|Description, [Desk lamp, Backpack, Water bottle, Yoga mat, Wall clock, Headphones, Umbrella, Cushion, Teapot, Picture frame, Doormat, Bread bin, Wool blanket, Bike pump, Phone stand, Chopping board, Plant pot, Bath towel, Laptop sleeve, Scented candle, Storage box, Wireless mouse, Frying pan, Bird feeder, Travel mug, Shoe rack, Lunch box, Door mirror]]
  range: [category, Category|Range|Product type, [Home, Kitchen, Outdoor, Office, Gifts, Electronics], in|from]
  unitcost: [price, Unit cost|Cost price|Cost each|Cost per unit, 1, 60]
  rate: [price, Hourly rate|Rate|Rate per hour, 18, 120]
  basket: [price, Average spend|Avg sale|Average order value|AOV, 12, 95]
  qty: [count, Quantity|Qty|Units|No. of items*, 1, 24, sell|order]
  bulk: [count, Quantity|Qty|Units, 10, 600, order|buy]
  units: [count, Units sold|Units|Volume|Qty sold; quantity, 80, 9000, sell]
  orders: [count, Orders|No. of orders*|Order count; number of orders, 40, 3000, receive|take]
  jobs: [count, Jobs|Jobs completed|No. of jobs*; number of jobs, 10, 400, complete|do]
  bookings: [count, Bookings|Reservations|No. of bookings*, 20, 900, take]
  customers: [count, Customers|Customers served|Transactions, 200, 12000, serve]
  visitors: [count, Visitors|Visits|uk=Footfall|Attendance, 500, 40000, attract|welcome]
  complaints: [count, Complaints|Complaints received, 0, 45, receive]
  returns: [count, Returns|Items returned, 2, 120, return]
  incidents: [count, Incidents|Accidents|Safety incidents, 0, 18, report|record]
  sessions: [count, Sessions|Sessions held|No. of sessions*, 6, 140, run|hold]
  hours: [volume, Hours|Hrs|Time (hrs)|Hours worked, 0.5, 9, work|log|spend]
  labour: [count, Hours|Hours worked|Total hours|Staff hours, 80, 2400, work|log]
  overtime: [volume, Overtime hours|Overtime|OT hours, 0, 60, work]
  sick: [count, Sick days|Days absent|Absence (days), 0, 22, take|lose]
  minutes: [count, Duration (min)|Minutes|Length (mins); time, 10, 120, spend|take]
  days: [count, Days|No. of days*|Duration (days), 1, 21, take]
  miles: [count, Miles|Mileage|Distance (miles)|Distance (km), 4, 420, drive|travel|cover]
  weight: [volume, Weight (kg)|Weight|us=Weight (lb)|Kg*, 1, 250]
  guests: [count, Guests|Party size|People|Pax*, 1, 10]
  staff: [level, Staff|Headcount|Employees|FTE; people, 3, 90, employ]
  members: [level, Members|Membership|Active members, 40, 2500]
  volunteers: [level, Volunteers|Active volunteers, 4, 120]
  stock: [level, In stock*|Stock|On hand*|Qty on hand*|Stock level; units in stock|inventory, 0, 480, hold]
  reorder: [reading, Reorder level|Reorder point|Min stock; minimum stock, 10, 120]
  leadtime: [reading, Lead time (days)|Lead time|Delivery days, 2, 45]
  area: [level, Floor area (sq ft)|Size (sq m)|Floor space|Sq ft*, 400, 12000]
  age: [reading, Age, 19, 68]
  stars: [reading, Rating|Stars|Score|Feedback score, 1, 5]
  rating: [score, Rating|Avg rating|Review score|Customer rating, 3, 5]
  satisfaction: [percent, Satisfaction|Customer satisfaction|CSAT|Satisfaction %, 62, 99]
  nps: [reading, NPS|Net promoter score, -10, 75]
  margin: [percent, Margin|Margin %|Gross margin|GP %, 12, 68]
  discount: [percent, Discount|Discount %|Disc %*, 0, 25]
  growth: [percent, Growth|Growth %|YoY growth, -12, 30]
  usage: [percent, us=Utilization|uk=Utilisation|Capacity used, 45, 98]
  occupancy: [percent, Occupancy|Occupancy rate|Occupancy %, 48, 99]
  punctual: [percent, On-time rate|On time %*|On-time performance|Punctuality, 70, 100]
  attendance: [percent, Attendance|Attendance rate|Attendance %, 68, 99]
  retention: [percent, Retention|Retention rate|Renewal rate, 55, 97]
  passrate: [percent, Pass rate|Pass %*|Success rate, 48, 99]
  conversion: [percent, Conversion rate|Conversion|Conv %*, 1, 14]
  waste: [percent, Waste|Wastage|Waste %, 1, 12]
  complete: [percent, "% complete*|Progress|Completion", 5, 100]

times:
  - [date, Date|Report date; day]
  - [date, Week ending|Week starting|Week of*; date]
  - [step, Month, [January, February, March, April, May, June, July, August, September, October, November, December], in|for]
  - [step, Month|Period, [Jan, Feb, Mar, Apr, May, Jun, Jul, Aug, Sep, Oct, Nov, Dec], in|for]
  - [step, Quarter|Qtr*, [Q1, Q2, Q3, Q4], in|for]
  - [step, Year, [2018, 2019, 2020, 2021, 2022, 2023, 2024, 2025, 2026], in|for]
  - [step, Day|Weekday, [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday], "on"]

office:
  firm: Group
  income: [Product sales, Services]
  costs:
    - Salaries|Wages|Payroll|Salaries and wages|Staff costs; pay|wage bill
    - Rent|Office rent|uk=Rent and rates|Premises
    - Utilities|uk=Light and heat|Gas and electricity|Energy
    - Marketing|Advertising|Advertising & promotion|Marketing and PR
    - Insurance|Insurance premiums
    - Travel|uk=Travel and subsistence|us=Travel & entertainment|Travel expenses
    - IT|Software|IT and software|Computer costs|Software subscriptions
    - Professional fees|Legal and professional|Legal & accounting|uk=Accountancy
    - Repairs and maintenance|Maintenance|Repairs
    - Telephone|Phone and internet|Telecoms|Communications
    - Office supplies|Stationery|uk=Printing and stationery|Postage and printing
    - Training|Staff training|Learning and development
    - Bank charges|Bank fees|Card fees
    - Cleaning|us=Janitorial
    - Recruitment|Hiring costs
    - uk=Pension contributions|us=Employee benefits|us=Payroll taxes|uk=Employer's NI
    - Vehicle costs|uk=Motor expenses|us=Auto expenses
    - Miscellaneous|Other|uk=Sundries|Other expenses
  fields:
    claimtype: [category, Category|Expense type|Type, [Travel, Meals, Hotel|accommodation, Mileage, Taxi, Parking, Software, Training, Supplies, Flights], for|on]
    claimed: [cost, Amount|Amount claimed|Claim|Cost; expenses, 8, 900, claim|spend]
    receipt: [flag, Receipt|Receipt attached, receipted, unreceipted]
    invoiced: [money, Amount|Invoice amount|Total|Net|Invoice value, 150, 18000, invoice|bill]
    terms: [category, Terms|Payment terms, [Net 30, Net 60, Net 14, On receipt, Prepaid], "on"]
    pono: [id, "PO number|PO #|PO|Order ref", PO|P]
    purchase: [cost, Amount|PO value|Total cost|Value; spend, 100, 15000, spend|order]
    stage: [status, Stage|Deal stage|Status, [Won, Lost, Qualified, Proposed, In negotiation, Stalled]]
    deal: [money, Deal value|Value|Deal size|Amount, 2000, 150000, win|sell]
    odds: [percent, Probability|Win probability|Likelihood, 5, 95]
    deals: [count, Deals closed|Deals|Wins, 3, 70, close|win]
    calls: [count, Calls|Calls made|Meetings, 30, 600, make]
    leave: [category, Leave type|Reason|Type, [Holiday|vacation, Sickness|sick leave, Training, Parental, Unpaid, Compassionate], for]
    asset: [category, Asset type|Type|Equipment, [Laptop, Monitor, Phone, Printer, Desk, Server, Van, Projector], for]
    bought: [start, Purchase date|Acquired|Date bought, buy|purchase]
    hires: [count, New hires|Joiners|Starters, 1, 25, hire]
    leavers: [count, Leavers|Departures|Exits, 0, 18, lose]
    vacancies: [level, Vacancies|Open roles, 0, 12]
    attrition: [percent, Staff turnover|Attrition|Attrition rate, 2, 28]
    review: [score, Performance rating|Review score|Appraisal score, 2, 5]
    tenure: [score, Years of service|Tenure (years)|Service (yrs), 0.5, 24]
  tables:
    - ware retail buyin units range
    - ware buyin retail stock reorder supplier
    - ware stock retail range
    - region revenue profit orders customers staff margin growth manager
    - country revenue profit units staff growth
    - division revenue costs profit staff margin
    - branch revenue costs staff area satisfaction complaints region manager
    - department costs wages staff hires leavers vacancies attrition overtime
    - rep revenue deals calls commission conversion region
    - customer revenue orders owed discount margin segment rep
    - supplier costs orders owed leadtime punctual country
    - channel revenue orders returns basket conversion margin
    - project costs labour complete staff manager jobstatus
    - state revenue customers units growth
  lists:
    - [product|item, stock, ware buyin retail stock range supplier reorder active]
    - [product|item|stock line, stock, sku ware stock reorder buyin range supplier]
    - [product|item, sell, ware range units retail supplier rating]
    - [order|sale, place|make, orderno ware qty price ordered buyer channel paid]
    - [invoice|bill, raise|issue|send, invoiceno issued customer invoiced paystatus due region rep terms notes]
    - [invoice|sales invoice, raise|issue, invoiceno issued client invoiced paid due project method discount]
    - [expense claim|claim|expense, submit|make, id date worker claimtype claimed department approved receipt project method notes]
    - [purchase order|order|purchase, place|raise, pono ordered supplier spend purchase department approved orderstatus due handler]
    - [payment|expense|transaction, make|record, date supplier spend cost method department recurring approved notes]
    - [employee|person|staff member, hire|employ, employee department salary hired branch level contract bonus age remote review manager]
    - [employee|worker|person, hire|employ, staffno employee department salary town tenure sick contract active overtime]
    - [deal|opportunity, open|log, id opened customer deal rep stage region source odds closed]
    - [time entry|entry|timesheet line, log|record, date worker project hours rate charge billable approved client]
    - [absence|leave request, record|take, date worker leave days department approved manager]
    - [asset|item, buy|purchase, id asset bought cost department branch supplier warranty]
    - [receipt|payment|transaction, receive|record, receiptno received stream amount customer method branch recurring]

pools:
  compass: [North, South, East, West, Central, North East, North West, South East, South West]
  uk regions: [London, Midlands, Scotland, Wales, Yorkshire, East Anglia, Northern Ireland, South Coast, Home Counties, West Country]
  us regions: [Northeast, Southeast, Midwest, Southwest, West Coast, Mountain, Mid-Atlantic, New England, Pacific Northwest, Gulf Coast]
  world regions: [North America, EMEA, APAC, Latin America, Nordics, DACH, Benelux, Middle East, Africa, ANZ, Rest of world]
  divisions: [Consumer, Industrial, Commercial, Residential, International, Domestic, Digital, Enterprise, Specialty, Public Sector, Aftermarket]
  groups: [Core, Established, New, Priority, Seasonal, Specialist, Legacy]
  departments: [Sales, Marketing, Finance, HR, IT, Operations, Engineering, Legal, Customer Service, Logistics, R&D, Procurement, Facilities, Admin, Design, Quality, Compliance]
  projects: [Apollo, Website Redesign, Office Move, CRM Rollout, Phoenix, Data Migration, Rebrand, Atlas, Mobile App, ERP Upgrade, Horizon, Security Audit, Juniper, Cost Review, Orion, New Intranet]
  districts: [High Street, Riverside, Old Town, Downtown, Airport, Harbourside, Westgate, Northfield, Market Square, Parkside, Eastwood, Station Road, Hillcrest, Lakeside, Uptown, Mill Lane, Southbank, Kingsway, Oakwood, University, Retail Park, Bayview, Castle Hill, Greenfield]
  uk towns: [Leeds, Bristol, Manchester, Glasgow, Cardiff, York, Norwich, Belfast, Birmingham, Edinburgh, Liverpool, Sheffield, Nottingham, Exeter, Brighton, Oxford, Cambridge, Newcastle, Derby, Swansea, Aberdeen, Plymouth, Milton Keynes, Leicester, Dundee, Reading, Bath, Hull, Chester, Ipswich, St Albans, Stoke-on-Trent]
  us cities: [Austin, Denver, Chicago, Boston, Seattle, Portland, Atlanta, Dallas, Phoenix, Miami, San Diego, New York, Nashville, Detroit, Tampa, Omaha, Tulsa, Boise, Raleigh, Columbus, Salt Lake City, St. Louis, Houston, Madison, Tucson, Baltimore, Sacramento, Kansas City, Reno, Albany]
  world cities: [Dublin, Toronto, Sydney, Auckland, Berlin, Madrid, Lisbon, Amsterdam, Singapore, Mumbai, Nairobi, Cape Town, Oslo, Lyon, Milan, Warsaw, Dubai, Melbourne, Vancouver, Zürich, São Paulo, Osaka, Lagos, Cork, Prague, Manila]
  countries: [UK, USA, Germany, France, Spain, Italy, Canada, Australia, Japan, India, Brazil, Mexico, Netherlands, Sweden, Poland, Ireland, China, South Africa, Norway, Kenya, New Zealand, Portugal, Vietnam, South Korea, Turkey, Chile]
  states: [California, Texas, Florida, New York, Ohio, Georgia, Oregon, Colorado, Michigan, Arizona, Virginia, Illinois, Nevada, Utah, Maine, Iowa, North Carolina, New Jersey, Tennessee, Minnesota]
  brands: [Alder, Apex, Ashby, Aurora, Beacon, Birchwood, Bluebell, Bramble, Bridgeway, Brightside, Cedar, Clearwater, Cobalt, Copperfield, Crescent, Delta, Dunmore, Eastgate, Elmhurst, Ember, Evergreen, Fairview, Falcon, Fernhill, Foxglove, Glenmore, Granite, Halcyon, Harbor, Hartley, Hawthorn, Heron, Highland, Ironbridge, Ivy, Juniper, Kestrel, Keystone, Kingfisher, Lakeland, Larkspur, Linden, Lumen, Maple, Marlow, Meridian, Millbrook, Northstar, Nova, Oakridge, Orchard, Pemberton, Pinnacle, Quarry, Quill, Redwood, Ridgeway, Rowan, Saffron, Silverline, Sterling, Stonegate, Summit, Thistle, Tidewater, Trident, Upland, Vale, Vantage, Westbrook, Willow, Wren, Yarrow, Zenith, Blue Sky, Three Rivers]
  trades: [Logistics, Foods, Trading, Systems, Partners, Supplies, Holdings, Media, Engineering, Retail, Labs, Group, Industries, Services, Design, Motors, Health, Energy, Packaging, Builders, Consulting, Textiles, Electrical, Wholesale, Hotels, Farms, Print, Marine, Tools, Plastics, Interiors, Freight, "& Sons", "& Co", Brothers, Associates]
  given names: [Aisha, Alan, Alice, Amara, Ana, Andre, Anika, Ben, Beth, Bilal, Carlos, Carmen, Chen, Chloe, Claire, Colin, Dan, Deepa, Diego, Dmitri, Elena, Eli, Emma, Eoin, Farah, Fatima, Felix, Fiona, Gareth, Grace, Hana, Hassan, Helen, Hugo, Ian, Imani, Ingrid, Isaac, Jack, Jamal, Jasmine, Jin, Jorge, Julia, Kai, Karen, Kofi, Lars, Laura, Leo, Lucy, Luis, Maria, Marcus, Maya, Mei, Mohammed, Nadia, Neil, Nina, Noah, Olga, Oliver, Omar, Paula, Pete, Priya, Rachel, Raj, Rosa, Ruth, Sam, Sara, Sean, Simone, Sofia, Tariq, Tess, Tom, Uma, Victor, Wendy, Yusuf, Yuki, Zara, Zoë]
  family names: [Abbott, Adeyemi, Ahmed, Alvarez, Anderson, Bailey, Banerjee, Becker, Bennett, Brooks, Campbell, Carter, Castillo, Chowdhury, Clarke, Cohen, Costa, Davies, Diaz, Dubois, Edwards, Evans, Fischer, Fletcher, Foster, Garcia, Gill, Gomez, Gupta, Haddad, Hansen, Harris, Hughes, Ibrahim, Ito, Jensen, Johnson, Jones, Kaur, Kelly, Khan, Kim, Kowalski, Larsen, Lee, Lopez, MacLeod, Mensah, Miller, Moreau, Morgan, Murphy, Nair, Nakamura, Nguyen, Novak, O'Brien, Okafor, Olsen, Ortiz, Patel, Petrov, Quinn, Reyes, Roberts, Rossi, Santos, Schmidt, Shah, Silva, Singh, Smith, Tanaka, Taylor, Thompson, Torres, Turner, Walsh, Wang, Watson, Williams, Wong, Yilmaz, Zhang]
