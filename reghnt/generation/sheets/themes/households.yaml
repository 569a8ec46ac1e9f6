family budget:
  sector: household
  firm: Household|Family|House
  income: [Salary|Take-home pay|us=Paycheck, Partner's salary|Second income, uk=Child benefit|us=Child tax credit, Side job|Freelance work, Savings interest, Gifts received]
  costs: [Mortgage|Rent; housing, Groceries|Food shopping|Supermarket; food, uk=Council tax|us=Property tax, Electricity|Power, Water, Childcare|uk=Nursery|us=Daycare, uk=Petrol|us=Gasoline|Fuel, Car insurance, Eating out|Restaurants, uk=Holidays|us=Vacation, Clothes|Clothing, Broadband|Internet, Streaming|Subscriptions, Pets, Presents|Gifts, Gym]
  fields:
    category: [category, Category|Type|Spending category, costs, on|for]
    payee: [name, Payee|Merchant|Shop|Description*, companies, at|to|with]
    account: [category, Account|Card|Paid from*, [Joint account, Credit card, Savings, Cash, Debit card], from|on]
    who: [person, Who*|Paid by*|Person, people, by|paid by]
    spent: [cost, Amount|Spent*|Cost|Debit|Money out*; spending, 3, 260, spend|pay]
    monthly: [cost, Spending|Spend|Amount spent, 40, 900, spend]
    purchases: [count, Transactions|Purchases, 1, 40, make]
    biggest: [price, Typical purchase|Average purchase, 5, 80]
    essential: [flag, Essential|Need, essential|necessary, non-essential|optional]
  tables: [category monthly purchases biggest, payee monthly purchases biggest]
  lists:
    - [transaction|purchase|payment, make, date payee category spent account who essential recurring notes]

retired couple:
  sector: household
  firm: Household|Retirement|Cottage
  income: [uk=State pension|us=Social Security, Workplace pension, Annuity, Dividends, Lodger's rent, Bond interest]
  costs: [Food, Heating, Health insurance, Prescriptions, Gardener, Grandchildren, Cruises and trips, Newspapers, Charitable giving, Home repairs, Car running costs]
  fields:
    holding: [key, Holding|Investment|Fund, [Global tracker, Gilts, Tech fund, Utilities fund, Gold, Property trust, Cash savings, Corporate bonds, Asia fund, Dividend fund, Small caps, Health fund, Green energy, Money market]]
    wrapper: [category, Account|Wrapper, [Pension, ISA, Brokerage, Joint], in]
    value: [balance, Market value|Current value|Value, 1500, 90000, hold]
    paid: [balance, Cost basis|Book cost, 1500, 70000, invest]
    income: [money, Dividends|Income received, 20, 2400, receive]
    yield: [percent, Yield|Dividend yield, 0.2, 7]
    side: [status, Action|Trade type, [Buy, Sell, Reinvest]]
    asset: [category, Investment|Security, [Global tracker, Gilts, Tech fund, Gold, Property trust, Asia fund], of|in]
    shares: [count, Units|Quantity, 5, 400, trade]
  tables: [holding value paid income yield wrapper]
  lists:
    - [holding|investment, buy, holding wrapper value paid income yield]
    - [trade|transaction, make, date asset side shares price amount wrapper]

student:
  sector: household
  firm: Flat|House Share|Student Budget
  income: [Student loan, Part-time job, Money from parents, Bursary|Scholarship, Summer work]
  costs: [Rent, Food shop, Nights out, Bus pass, Textbooks, Phone, Takeaways, Laundry, Society fees, Train home, Coffee]
  fields:
    category: [category, Category|What for*, costs, on|for]
    payer: [person, Paid by*|Flatmate|Who paid*, people, paid by|by]
    spent: [cost, Amount|Cost; spending, 2, 120, spend|pay]
    monthly: [cost, Spent*|Spending, 15, 600, spend]
    times: [count, Purchases|Times bought, 1, 25]
    split: [flag, Shared|Split, shared, personal]
    job: [category, Job|Workplace, [Café, Library desk, Tutoring, Bar, Babysitting, Deliveries], at|for]
    wage: [price, Hourly pay|Rate, 9, 22]
    pay: [money, Pay|Earned*|Earnings, 20, 160, earn]
  tables: [category monthly times, job pay labour wage]
  lists:
    - [expense|purchase, make|log, date payer category spent split method notes]
    - [shift, work, date job hours wage pay tip paid]

wedding:
  sector: household
  firm: Wedding|Celebration|Anniversary
  income: [Our savings, Bride's parents, Groom's parents, Cash gifts, Loan]
  costs: [Venue, Catering, Dress, Suits, Photographer, Flowers, Band|DJ, Rings, Invitations, Cake, Honeymoon, Hair and make-up]
  fields:
    category: [category, Item|Category, costs, on|for]
    guest: [key, Guest|Name|Invitee, people]
    side: [category, Group|Side, [Family, Friends, Work, Neighbours, University], from]
    meal: [category, Meal|Menu choice, [Beef, Chicken, Fish, Vegetarian, Vegan], having]
    seats: [count, Seats|Party size, 1, 5]
    rsvp: [status, RSVP|Reply, [Attending, Declined, Undecided]]
    gift: [money, Gift|Gift value, 20, 400, give]
    thanked: [flag, Thank-you sent|Thanked, thanked, unthanked]
    down: [money, Deposit paid|Deposit, 50, 390, pay]
  tables: [category outlay down]
  lists:
    - [guest|invitation, invite, guest side rsvp seats meal gift town thanked]
    - [payment|bill, make, date supplier category cost paid due method]

renovation:
  held_out: yes
  sector: household
  firm: Renovation|Self Build|House Project
  income: [Savings, Remortgage, Energy grant, Sale of old fittings, Family loan]
  costs: [Kitchen units, Plastering, Rewiring, Windows, Flooring, Architect, Skip hire, Tiles, Paint, Insulation, Contingency]
  fields:
    room: [category, Room|Area, [Kitchen, Bathroom, Loft, Living room, Hallway, Main bedroom, Garage, Garden], in|for]
    category: [category, Work|Category, costs, on|for]
    size: [level, Size (m2)|Floor area, 4, 42]
    diy: [flag, DIY, DIY, contracted]
  tables: [room outlay days size complete]
  lists:
    - [purchase|receipt|bill, pay|make, date supplier room cost category diy method returned]

home energy:
  sector: household
  firm: Home|Smallholding|Household
  income: [Wages, Solar export, Egg sales, Holiday let, Tax refund]
  costs: [Electricity, Gas, Water rates, Firewood, Boiler cover, Home insurance, Chicken feed, Car charging, Mortgage]
  fields:
    appliance: [category, Appliance|Device|Circuit, [Heat pump, Oven, Fridge, Tumble dryer, Dishwasher, Lighting, Car charger, Hot water, TV], for|by]
    kwh: [volume, kWh*|Usage (kWh)|Energy used; consumption, 8, 420, use]
    daily: [volume, Usage (kWh)|Electricity used, 4, 40, use]
    solar: [volume, Solar (kWh)|Generation, 0, 24, generate]
    unit: [price, Unit rate|Price per kWh, 0.12, 0.38]
    bill: [cost, Cost|Running cost, 3, 130, spend]
    temp: [score, Temperature|Outside temp, -4, 27]
    weather: [status, Weather, [Sunny, Cloudy, Rainy, Snowy]]
    away: [flag, Away, away, at-home]
  tables: [appliance kwh bill labour]
  lists:
    - [reading|day, take|record, date weather daily unit bill solar temp away]

runner:
  sector: household
  firm: Training Log|Triathlon Year|Household
  income: [Pay, Coaching income, Prize money, Kit sold]
  costs: [Race entries, Running shoes, Club membership, Physio, Gels and drinks, Bike servicing, Pool pass, Race travel]
  fields:
    sport: [category, Activity|Workout|Type, [Easy run, Long run, Intervals, Cycling, Swimming, Hike, Rowing, Weights], of|for]
    km: [volume, Distance (km)|Distance|Miles, 2, 42, cover|run]
    far: [count, Distance (km)|Total distance, 15, 420, cover]
    calories: [count, Calories|kcal*, 150, 1900, burn]
    pulse: [reading, Avg heart rate|Heart rate|Avg HR, 108, 176]
    climb: [count, Elevation (m)|Ascent, 0, 900, climb]
    felt: [status, Effort|Felt*, [Easy, Moderate, Hard, Brutal]]
    indoors: [flag, Indoors, indoor, outdoor]
  tables: [sport far sessions calories pulse climb]
  lists:
    - [workout|session|activity, do|log, date sport km minutes calories pulse climb felt indoors]

traveller:
  sector: household
  firm: Trip|Gap Year|Road Trip
  income: [Travel fund, Remote work, Flat sublet, Birthday money]
  costs: [Flights, Hostels|Accommodation, Meals, Trains and buses, Car hire, Sightseeing, Visas, Souvenirs, SIM cards, Travel insurance]
  fields:
    category: [category, Category|Type, costs, on|for]
    city: [category, City|Place|Stop, world cities, in]
    spent: [cost, Amount|Cost|Price; spending, 2, 340, spend]
    total: [cost, Spending|Total spent, 200, 3200, spend]
    nights: [count, Nights, 2, 21, stay]
    perday: [price, Daily spend|Cost per day, 25, 190]
    prepaid: [flag, Prepaid|Booked ahead, prepaid, walk-up]
  tables: [country total nights perday rating, city total nights miles]
  lists:
    - [expense|purchase, log|make, date city category spent method prepaid notes]

collector:
  sector: household
  firm: Collection|Workshop|Hobby Fund
  income: [Pocket money|Allowance, Auction sales, Craft fair takings, Commissions, Swaps]
  costs: [New pieces, Postage, Display cases, Grading fees, Fair tickets, Materials, Magazines]
  fields:
    kind: [category, Type|Category, [Stamps, Coins, Vinyl records, Comics, Watches, Trading cards, Model trains, First editions], of|in]
    condition: [status, Condition|Grade, [Mint, Excellent, Good, Fair, Poor]]
    bought: [start, Date bought|Acquired, buy]
    paidfor: [cost, Price paid|Purchase price, 3, 600, spend|pay]
    worth: [balance, Estimated value|Worth*|Valuation, 5, 1400]
    pieces: [level, Pieces|Items owned, 4, 420, own]
    from: [category, Bought from*|Source, [Auction, Flea market, Dealer, Online, Gift], from]
    boxed: [flag, Boxed, boxed, loose]
  tables: [kind paidfor worth pieces]
  lists:
    - [item|piece, buy, id kind bought paidfor worth condition from boxed]

freelancer:
  sector: household
  firm: Freelance|Design|Self-employed Accounts
  income: [Client work, Retainers, Royalties, Teaching, Template sales]
  costs: [Tax set aside, Laptop and kit, Co-working desk, Software, Accountant, Pension, Portfolio site, Home office, Train fares]
  fields:
    work: [category, Work|Project type|Task, [Logo, Website, Copywriting, Illustration, Editing, Consulting, Amends], for|on]
    lag: [reading, Days to pay|Payment delay, 1, 75]
    card: [key, Debt|Lender|Account, [Visa card, Store card, Car loan, Student loan, Overdraft, Family loan, Laptop finance, Tax bill]]
    apr: [percent, APR|Interest rate, 0, 29]
    repaid: [money, Repayments|Amount repaid, 25, 600, pay]
  tables: [client takings labour rate lag, card owed apr repaid]
  lists:
    - [invoice|job, send|raise, invoiceno issued client work hours rate charge paystatus lag due]
