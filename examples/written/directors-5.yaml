- owner: Ottershaw Removals
  implied: ["Total costs", "Profit"]
  table: |
    Year ended March|2023|2024|2025
    Turnover|684,000|752,000|809,000
    Crew wages|301,000|338,000|371,000
    Diesel|88,000|79,000|83,500
    Van leases|54,000|61,000|72,000
    Insurance|23,000|27,500|34,000
    Packing materials|19,000|21,500|22,500
    Yard rent|36,000|36,000|39,000
    Total costs|521,000|563,000|622,000
    Profit|163,000|189,000|187,000
  labels: |
    Turnover => Sales|Revenue|Income from moves ; Debtors|Deposits held
    Crew wages => Porters' and drivers' pay|Removal labour|Movers' payroll ; Crew uniforms|Advertising|Damage claims
    Diesel => Fuel|Derv|Vehicle fuel ; Tolls and parking|Tyres|Electricity
    Van leases => Vehicle hire|Truck rental|Fleet contract hire ; Van repairs|Road tax|Forklift lease
    Insurance => Premiums|Cover|Insurance policies ; Accountancy|Bank charges|Telephone
    Packing materials => Boxes and tape|Cartons and wrap|Packaging ; Cleaning materials|Ferry crossings|Stationery
    Yard rent => Depot lease|Premises rental|Site rent ; Yard security|Water rates|Training
    Total costs => Total expenses|All outgoings|Total spend
    Profit => Net earnings|Surplus for the year|Bottom line
  questions: |
    what if diesel goes up 20%, whats the profit => cell("Profit", "2025") - cell("Diesel", "2025") * q("20%")
    + and if it goes down 20% => cell("Profit", "2025") + cell("Diesel", "2025") * q("20%")
    What did we spend on fuel in 2023? => cell("Diesel", "2023")
    Increase 2024 turnover by 15%. => cell("Turnover", "2024") * (1 + q("15%"))
    What did van repairs come to in 2024? => none
    how much have premiums gone up since 2023 => cell("Insurance", "2025") - cell("Insurance", "2023")
    + as a % => (cell("Insurance", "2025") - cell("Insurance", "2023")) / cell("Insurance", "2023") ; percent
    One more van at 9,600 a year. What do the leases come to? => cell("Van leases", "2025") + q("9,600")
    How many moves did we do in 2025? => none
    If I buy the yard and stop paying rent, what are my total costs? => cell("Total costs", "2025") - cell("Yard rent", "2025")
    boxes and tape, all three years => sum(row("Packing materials"))
    What would it cost me to give the lads 5%? => cell("Crew wages", "2025") * q("5%")
    Which year was the margin best? => argmax(row("Profit") / row("Turnover"))
    profit for 2022 => none
    Profit if turnover were 900,000 and costs stayed put => q("900,000") - cell("Total costs", "2025")
    + margin? => (q("900,000") - cell("Total costs", "2025")) / q("900,000") ; percent
    Did we earn less in 2025 than the year before? => cell("Profit", "2025") < cell("Profit", "2024")
    Costs rise 4% next year. What will they be? => cell("Total costs", "2025") * (1 + q("4%"))
    storage income in 2024 => none
    labour as a share of all costs in 2024 => cell("Crew wages", "2024") / cell("Total costs", "2024") ; percent
    2023 profit with insurance doubled => cell("Profit", "2023") - cell("Insurance", "2023")
    What have sales averaged? => mean(row("Turnover"))
    Diesel and tolls for 2025 => none
    If we'd used 10% less diesel all along, what would it have cost in total? => sum(row("Diesel")) * (1 - q("10%"))
    What do the vehicles cost to lease and fuel in 2025? => cell("Van leases", "2025") + cell("Diesel", "2025")
    When was fuel cheapest for us overall? => argmin(row("Diesel"))
    Reduce packing materials by 3,000 => cell("Packing materials", "2025") - q("3,000")
    What if office salaries rise 3%? => none
    monthly rent in 2025 => cell("Yard rent", "2025") / 12
    Was 2024 revenue above 750,000? => cell("Turnover", "2024") > q("750,000")
- owner: Kirin Vale Diagnostics
  implied: ["Total"]
  table: |
    Revenue by region
    US$ m

    Region|Q1 2025|Q2 2025|Q3 2025|Q4 2025|Total
    North America|42.0|44.5|47.1|51.4|185.0
    Europe|28.3|27.6|25.9|30.2|112.0
    Japan|12.1|13.4|13.0|14.5|53.0
    China|9.6|8.2|7.7|6.5|32.0
    Latin America|3.0|3.8|5.3|5.9|18.0
    Total|95.0|97.5|99.0|108.5|400.0
  labels: |
    Total => Overall total|Grand total|Total revenue
  questions: |
    If we pull out of China, what's annual revenue? => cell("Total", "Total") - cell("China", "Total") ; million
    + Q4 only => cell("Total", "Q4 2025") - cell("China", "Q4 2025") ; million
    European sales in the second quarter => cell("Europe", "Q2 2025") ; million
    A weaker yen takes 8% off Japan. How much do we lose for the year? => cell("Japan", "Total") * q("8%") ; million
    What did India contribute in Q3? => none
    Which market grew fastest from Q1 to Q4? => argmax(growth(column("Q1 2025"), column("Q4 2025")))
    Project LatAm for Q1 2026 at 12% above Q4. => cell("Latin America", "Q4 2025") * (1 + q("12%")) ; million
    What's Europe's operating profit? => none
    North America's share of the year => cell("North America", "Total") / cell("Total", "Total") ; percent
    + Japan's? => cell("Japan", "Total") / cell("Total", "Total") ; percent
    Group total with North America 5% stronger => cell("Total", "Total") + cell("North America", "Total") * q("5%") ; million
    Japan and China together in Q1 => cell("Japan", "Q1 2025") + cell("China", "Q1 2025") ; million
    Japan and Korea together in Q2 => none
    A 2.5 order slips out of Q4. What's the quarter's total? => cell("Total", "Q4 2025") - q("2.5") ; million
    Europe's weakest quarter? => argmin(row("Europe"))
    Had Europe done 29 in Q3, what would the Q3 total be? => cell("Total", "Q3 2025") - cell("Europe", "Q3 2025") + q("29") ; million
    year-on-year growth in Q4 => none
    H2 sales in North America => sum(where(row("North America"), q("H2"))), cell("North America", "Q3 2025") + cell("North America", "Q4 2025") ; million
    + 10% more than that => sum(where(row("North America"), q("H2"))) * (1 + q("10%")), answer(1) * (1 + q("10%")) ; million
    Double Latin America for the year. => cell("Latin America", "Total") * 2 ; million
    How much did Chinese sales shrink from Q1 to Q4? => cell("China", "Q1 2025") - cell("China", "Q4 2025") ; million
    How much of Europe is Germany? => none
    What would a full year at the Q4 level be? => cell("Total", "Q4 2025") * 4 ; million
    Which regions brought in over 50 for the year? => labels(column("Total") > q("50"))
    Next year's total assuming 11% growth => cell("Total", "Total") * (1 + q("11%")) ; million
    Did Japan beat its Q2 target? => none
    average quarter for Japan => mean(row("Japan")) ; million
    Was any quarter above 100 overall? => any(row("Total") > q("100"))
    our third largest market => arglarge(column("Total"), q("third"))
    Q3 by region please => items(column("Q3 2025")) ; million
- owner: Saffron Lane Kitchens
  table: |
    Menu costing, weekly

    Dish|Course|Menu price|Food cost|Sold per week
    Onion bhaji|Starter|£5.50|£1.10|210
    Chilli paneer|Starter|£7.25|£2.30|140
    Lamb rogan josh|Main|£15.50|£5.60|180
    Butter chicken|Main|£14.00|£4.20|320
    Tarka dal|Main|£9.50|£1.70|150
    King prawn balti|Main|£18.00|£7.90|75
    Garlic naan|Side|£3.75|£0.55|460
    Pilau rice|Side|£3.50|£0.45|510
    Kulfi|Dessert|£5.00|£1.25|90
  labels: |
    Menu price => Selling price|Charged to guest|List price ; Competitor price|Delivery surcharge
    Food cost => Ingredients|Plate cost|Cost per portion ; Labour cost|Packaging|VAT
    Sold per week => Weekly portions|Orders a week|Qty sold ; Wasted per week|Calories|Prep minutes
    Onion bhaji => Onion pakora|Bhajis|Onion fritters ; Vegetable samosa|Seekh kebab|Onion soup
    Chilli paneer => Chili paneer|Spicy Indian cheese|Paneer chilli fry ; Chilli squid|Aloo tikki
    Lamb rogan josh => Rogan josh|Kashmiri lamb curry|Roghan ghosht ; Lamb chops|Goan fish curry
    Butter chicken => Murgh makhani|Chicken makhani|Makhanwala ; Chicken vindaloo|Beef madras
    Tarka dal => Dal tadka|Tempered lentils|Yellow lentil curry ; Aloo gobi|Baingan bharta
    King prawn balti => Jumbo shrimp balti|Jhinga balti|Prawn balti ; Mushroom balti|Tandoori salmon
    Garlic naan => Lahsuni naan|Garlic flatbread|Naan with garlic ; Peshwari naan|Poppadoms|Chapati
    Pilau rice => Pulao|Pilaf|Spiced basmati ; Raita|Bombay potatoes|Rice pudding
    Kulfi => Indian ice cream|Malai kulfi|Ice cream ; Gulab jamun|Jalebi
    Starter => Appetiser|First course|Small plate ; Drink|Kids' meal
    Main => Main course|Entree|Large plate ; Breakfast|Beverage
    Side => Accompaniment|Extra|Side dish ; Cocktail|Set lunch
  questions: |
    Butter chicken up £1. Extra per week? => cell("Butter chicken", "Sold per week") * q("£1")
    + and £1.50? => cell("Butter chicken", "Sold per week") * q("£1.50")
    What's the most popular main? => argmax(where(column("Sold per week"), "Main"))
    If the lamb dish costs 18% more to make, what's its food cost? => cell("Lamb rogan josh", "Food cost") * (1 + q("18%"))
    How much is the biryani? => none
    What do we take in a week across the menu? => sum(column("Menu price") * column("Sold per week"))
    + with prices 5% higher? => sum(column("Menu price") * column("Sold per week")) * (1 + q("5%"))
    What would the dal cost a diner at 10% off? => cell("Tarka dal", "Menu price") * (1 - q("10%"))
    How many naans do we sell on Saturdays? => none
    profit per portion on the bhaji => cell("Onion bhaji", "Menu price") - cell("Onion bhaji", "Food cost")
    Take the prawn balti off. How much weekly revenue goes? => cell("King prawn balti", "Menu price") * cell("King prawn balti", "Sold per week")
    ingredients as a % of price for the paneer => cell("Chilli paneer", "Food cost") / cell("Chilli paneer", "Menu price") ; percent
    + if we charged £7.95? => cell("Chilli paneer", "Food cost") / q("£7.95") ; percent
    labour cost per dish for the kulfi => none
    Kulfi orders double, how many a week? => cell("Kulfi", "Sold per week") * 2
    How many starters go out weekly? => sum(where(column("Sold per week"), "Starter"))
    If we sell 15% more sides, how many is that in total? => sum(where(column("Sold per week"), "Side")) * (1 + q("15%"))
    What do drinks bring in? => none
    dearest thing on the menu => argmax(column("Menu price"))
    Rice at £3.95: weekly takings from it? => q("£3.95") * cell("Pilau rice", "Sold per week")
    Average price of a main => mean(where(column("Menu price"), "Main"))
    calories in the butter chicken => none
    How much more would we spend a week if all food costs rose 7%? => sum(column("Food cost") * column("Sold per week")) * q("7%")
    Which dishes sell fewer than 100 a week? => labels(column("Sold per week") < q("100"))
    naan price plus £0.25 => cell("Garlic naan", "Menu price") + q("£0.25")
    What's the takeaway price for the rogan josh? => none
    What does a customer pay for butter chicken with rice? => cell("Butter chicken", "Menu price") + cell("Pilau rice", "Menu price")
    Which dish leaves the most cash per plate? => argmax(column("Menu price") - column("Food cost"))
    Do we shift more dal than paneer? => cell("Tarka dal", "Sold per week") > cell("Chilli paneer", "Sold per week")
    How many mains are on the menu? => count(where(rows(), "Main"))
- owner: Anselm Bioworks
  implied: ["Total"]
  table: |
    Cap table after Series A

    Holder|Type|Shares|Invested ($)|Ownership
    Mira Anselm|Founder|3,200,000|20,000|32.0%
    Tobias Ekwueme|Founder|2,300,000|15,000|23.0%
    Larch Ventures|Fund|2,000,000|5,000,000|20.0%
    Seedling Capital|Fund|900,000|750,000|9.0%
    Ruth Calloway|Angel|350,000|200,000|3.5%
    Omar Haddad|Angel|250,000|150,000|2.5%
    Option pool|Employees|1,000,000|0|10.0%
    Total||10,000,000|6,135,000|100.0%
  labels: |
    Type => Holder category|Kind of shareholder|Investor group ; Residence|Vesting status
    Shares => Stock held|No. of shares|Holding (units) ; Warrants|Board votes
    Invested ($) => Capital paid in ($)|Cash contributed ($)|Amount put in ($) ; Dividends received ($)|Loans outstanding ($)
    Ownership => Stake
    Option pool => ESOP|Employee equity reserve|Stock option plan ; University endowment|Venture lender
    Total => All holders|Fully diluted total|Total issued
    Founder => Co-founder|Founding team|Promoter ; Adviser|Bank
    Fund => VC|Institutional|Venture firm ; University|Crowdfunding
    Angel => Private investor|Individual backer|Business angel ; Corporate partner|Government agency
  questions: |
    If we sell for $40 million, what's Mira's cut? => cell("Mira Anselm", "Ownership") * q("$40 million")
    + and Tobias's? => cell("Tobias Ekwueme", "Ownership") * q("$40 million")
    How much did Larch put in? => cell("Larch Ventures", "Invested ($)")
    Enlarge the option pool by 400,000 shares. How big is it? => cell("Option pool", "Shares") + q("400,000")
    + total shares then? => cell("Total", "Shares") + q("400,000")
    How many of Tobias's shares have vested? => none
    What stake do the founders hold together? => sum(where(column("Ownership"), "Founder")) ; percent
    At $3.20 a share, what is Ruth's holding worth? => cell("Ruth Calloway", "Shares") * q("$3.20")
    What price per share did Seedling pay? => cell("Seedling Capital", "Invested ($)") / cell("Seedling Capital", "Shares")
    + Larch? => cell("Larch Ventures", "Invested ($)") / cell("Larch Ventures", "Shares")
    How much does Birch Partners own? => none
    If Omar sells half, how many shares has he left? => cell("Omar Haddad", "Shares") / 2
    largest fund by shares => argmax(where(column("Shares"), "Fund"))
    We issue 2,500,000 new shares. What percent does Mira own afterwards? => cell("Mira Anselm", "Shares") / (cell("Total", "Shares") + q("2,500,000")) ; percent
    When did Ruth invest? => none
    How much have we raised in all? => cell("Total", "Invested ($)"), sum(column("Invested ($)"))
    The funds put in 20% more. How much new money is that? => sum(where(column("Invested ($)"), "Fund")) * q("20%")
    Who are the angels? => labels(where(rows(), "Angel"))
    What's the strike price on the options? => none
    share count if we buy back and cancel Seedling's => cell("Total", "Shares") - cell("Seedling Capital", "Shares")
    Does Mira hold more shares than both funds combined? => cell("Mira Anselm", "Shares") > sum(where(column("Shares"), "Fund"))
    If the angels tripled their money, what would they get back? => sum(where(column("Invested ($)"), "Angel")) * 3
    How many board seats does Larch have? => none
    Had Larch invested 6,500,000, what would the total raised be? => cell("Total", "Invested ($)") - cell("Larch Ventures", "Invested ($)") + q("6,500,000")
    How many holders own less than 5%? => count(column("Ownership") < q("5%"))
    Tobias gives up 10% of his shares, leaving how many? => cell("Tobias Ekwueme", "Shares") * (1 - q("10%"))
    What's Mira's salary? => none
    What percentage is set aside for staff? => cell("Option pool", "Ownership") ; percent
    shares by type of holder => items(sum_by(column("Shares"), "Type"))
    How much bigger was Ruth's cheque than Omar's? => cell("Ruth Calloway", "Invested ($)") - cell("Omar Haddad", "Invested ($)")
- owner: Westmarch Timber Frames
  implied: ["Total assets", "Total liabilities", "Net assets"]
  table: |
    Balance sheet|31 Mar 2025|30 Jun 2025|30 Sep 2025

    ASSETS
    Machinery|340,000|328,000|391,000
    Vehicles|86,000|80,000|74,000
    Timber stock|122,000|158,000|141,000
    Debtors|197,000|231,000|264,000
    Bank|95,000|63,000|40,000
    Total assets|840,000|860,000|910,000
    LIABILITIES
    Creditors|138,000|149,000|162,000
    Customer deposits|72,000|66,000|58,000
    Hire purchase|110,000|101,000|147,000
    Director's loan|60,000|60,000|45,000
    Total liabilities|380,000|376,000|412,000
    Net assets|460,000|484,000|498,000
  labels: |
    Machinery => Plant and equipment|Workshop machines|Plant ; Freehold land|Goodwill|Investments
    Vehicles => Lorries and vans|Motor fleet|Trucks ; Buildings|Patents|Office furniture
    Timber stock => Lumber inventory|Wood on hand|Raw materials ; Prepayments|Timber yard freehold|VAT recoverable
    Debtors => Accounts receivable|Owed by customers|A/R ; Rent deposit|Deferred tax asset
    Bank => Cash|Current account|Funds on hand ; Trademarks|Shares in associate
    Total assets => All assets|Total owned|Gross assets total
    Creditors => Accounts payable|Owed to suppliers|A/P ; Warranty provision|Deferred grant|Pension deficit
    Customer deposits => Advances from clients|Payments on account|Upfront money received ; Customer claims provision|Corporation tax|Accrued wages
    Hire purchase => HP|Asset finance|Instalment agreements ; Overdraft|VAT due|Mortgage
    Director's loan => DLA|Owed to the owner|Due to director ; Bank loan|PAYE owing|Dilapidations
    Total liabilities => Total owed|All liabilities|Total obligations
    Net assets => Shareholders' funds|Equity|Net worth
  questions: |
    If we collect a third of the debtors, how much comes in? => cell("Debtors", "30 Sep 2025") / 3
    How much cash did we have in June? => cell("Bank", "30 Jun 2025")
    + March? => cell("Bank", "31 Mar 2025")
    A customer owing 38,000 goes bust. Net assets? => cell("Net assets", "30 Sep 2025") - q("38,000")
    What's the overdraft limit? => none
    What does the company still owe me as director? => cell("Director's loan", "30 Sep 2025")
    + if I waive it, what are total liabilities? => cell("Total liabilities", "30 Sep 2025") - cell("Director's loan", "30 Sep 2025")
    timber stock revalued up 12% => cell("Timber stock", "30 Sep 2025") * (1 + q("12%"))
    VAT owed at the end of June => none
    How much has our net worth grown since March? => cell("Net assets", "30 Sep 2025") - cell("Net assets", "31 Mar 2025")
    Write machinery down by 10%: total assets? => cell("Total assets", "30 Sep 2025") - cell("Machinery", "30 Sep 2025") * q("10%")
    largest liability in September => argmax(column("30 Sep 2025", "Creditors"))
    What's in the bank after paying out 17,500? => cell("Bank", "30 Sep 2025") - q("17,500")
    Debtors at December 2024? => none
    Liabilities as a percentage of assets at June => cell("Total liabilities", "30 Jun 2025") / cell("Total assets", "30 Jun 2025") ; percent
    + September => cell("Total liabilities", "30 Sep 2025") / cell("Total assets", "30 Sep 2025") ; percent
    What would a 2% early payment discount from creditors be worth? => cell("Creditors", "30 Sep 2025") * q("2%")
    Are we owed more by customers than we owe suppliers? => cell("Debtors", "30 Sep 2025") > cell("Creditors", "30 Sep 2025")
    How much of debtors is over 90 days? => none
    If the vehicles are only worth 50,000, what are net assets? => cell("Net assets", "30 Sep 2025") - cell("Vehicles", "30 Sep 2025") + q("50,000")
    When was inventory highest? => argmax(row("Timber stock"))
    customer deposits twice as high => cell("Customer deposits", "30 Sep 2025") * 2
    Land and machinery together in March => none
    Debtors keep growing, say 9% next quarter. What's the figure? => cell("Debtors", "30 Sep 2025") * (1 + q("9%"))
    HP balance in March => cell("Hire purchase", "31 Mar 2025")
    average cash balance across the three dates => mean(row("Bank"))
    What were sales in the September quarter? => none
    Stock, debtors and bank added up for June => cell("Timber stock", "30 Jun 2025") + cell("Debtors", "30 Jun 2025") + cell("Bank", "30 Jun 2025")
    By what percent has cash dropped from March to September? => (cell("Bank", "31 Mar 2025") - cell("Bank", "30 Sep 2025")) / cell("Bank", "31 Mar 2025") ; percent
    Show everything we own at September. => items(column("30 Sep 2025", "Machinery"))
- owner: Hummingbird Meal Kits
  table: |
    Month|Orders|Sales|Food|Delivery|Marketing|Refunds
    Jan 2025|4,100|184,500|73,000|28,700|42,000|3,900
    Feb 2025|4,350|195,800|76,900|30,400|35,000|4,400
    Mar 2025|4,600|209,300|81,200|32,200|33,500|3,700
    Apr 2025|4,280|196,900|77,800|31,100|28,000|5,200
    May 2025|4,050|188,300|75,100|29,600|26,500|4,100
    Jun 2025|3,700|172,100|69,400|27,400|22,000|3,300
    Jul 2025|3,350|157,500|64,000|25,100|18,500|6,800
    Aug 2025|3,200|150,400|61,300|24,300|24,500|4,600
    Sep 2025|4,700|223,300|88,500|35,700|48,000|4,000
    Oct 2025|4,950|237,600|93,100|37,600|39,000|4,500
  labels: |
    Orders => Boxes ordered|Order count|Purchases placed ; Complaints|Site visits|Cancellations
    Sales => Revenue|Turnover|Takings ; Sales tax|Gift card balance
    Food => Ingredients|Groceries and produce|Food cost ; Packaging|Kitchen rent|Wages
    Delivery => Shipping|Couriers|Last-mile freight ; Card processing|Utilities|Software
    Marketing => Advertising|Ad spend|Promotion ; Insurance|Warehousing|Customer support
    Refunds => Money back|Customer credits|Reimbursements ; Spoilage|Supplier rebates|Tips
  questions: |
    November sales if they grow 5% on October => cell("Oct 2025", "Sales") * (1 + q("5%"))
    + orders at the same rate => cell("Oct 2025", "Orders") * (1 + q("5%"))
    What did couriers cost in May? => cell("May 2025", "Delivery")
    How much would we have saved with delivery 10% cheaper all year? => sum(column("Delivery")) * q("10%")
    packaging costs in March => none
    Which month did we give the most money back? => argmax(column("Refunds"))
    + how much? => max(column("Refunds"))
    Cut September's marketing by 15,000 => cell("Sep 2025", "Marketing") - q("15,000")
    How many new customers in April? => none
    average basket in October => cell("Oct 2025", "Sales") / cell("Oct 2025", "Orders")
    What would a 2.50 delivery charge per order have raised in total? => sum(column("Orders")) * q("2.50")
    Revenue for Q2 => sum(where(column("Sales"), q("Q2")))
    + had it been 8% higher? => sum(where(column("Sales"), q("Q2"))) * (1 + q("8%"))
    Sales in December 2024 => none
    Total refunds if July had been a normal 4,000 => sum(column("Refunds")) - cell("Jul 2025", "Refunds") + q("4,000")
    ingredients as a share of revenue in June => cell("Jun 2025", "Food") / cell("Jun 2025", "Sales") ; percent
    If food had cost 6% more in October, what share of sales would it be? => cell("Oct 2025", "Food") * (1 + q("6%")) / cell("Oct 2025", "Sales") ; percent
    How many boxes have we sent this year? => sum(column("Orders"))
    What's the marketing budget for August? => none
    Halve the ad spend for the whole period, what's it come to? => sum(column("Marketing")) / 2
    In which months did orders fall below 4,000? => labels(column("Orders") < q("4,000"))
    August orders with 300 more => cell("Aug 2025", "Orders") + q("300")
    If wages go up 4%, what's the extra? => none
    How big was the jump in sales from August to September, in percent? => (cell("Sep 2025", "Sales") - cell("Aug 2025", "Sales")) / cell("Aug 2025", "Sales") ; percent
    sales so far leaving out January => sum(column("Sales")) - cell("Jan 2025", "Sales")
    February sales net of refunds => cell("Feb 2025", "Sales") - cell("Feb 2025", "Refunds")
    How many orders were refunded in July? => none
    average monthly food bill over the last three months => mean(last(column("Food"), q("three")))
    Did we spend more on promotion than on shipping in April? => cell("Apr 2025", "Marketing") > cell("Apr 2025", "Delivery")
    shipping cost per order, whole period => sum(column("Delivery")) / sum(column("Orders"))
- owner: Caldera Hot Springs Resort
  table: |
    Capital requests for the March board
    $000

    Proposal|Sponsor|Priority|Outlay|Annual saving|Life (years)
    Heat exchanger|Engineering|High|420|135|15
    LED lighting|Engineering|Medium|85|34|8
    Laundry plant|Housekeeping|High|260|72|10
    Self check-in kiosks|Front desk|Low|64|21|5
    Solar roof|Engineering|Medium|610|88|25
    Kitchen refit|Catering|Low|330|40|12
    Booking system|Front desk|High|110|55|6
  labels: |
    Sponsor => Requested by|Proposing department|Champion ; Supplier|Funding source
    Outlay => Upfront cost|Investment|Capex|Purchase price ; Scrap value|Grant available
    Annual saving => Yearly benefit|Cost reduction p.a.|Saved per year ; Annual insurance|Trade-in value
    Life (years) => Useful life (years)|Expected to last (years)|Lifespan (years) ; Warranty (years)|Loan term (years)|Build time (months)
    Heat exchanger => Heat recovery unit|Thermal transfer plant|Plate exchanger ; Water filtration|Backup generator|Heated towel rails
    LED lighting => Low-energy lamps|Relamping|LED retrofit ; Double glazing|Fire alarms
    Laundry plant => Washers and dryers|Linen washing equipment|In-house laundry ; Sewage plant|Guest lifts
    Self check-in kiosks => Self-service arrival terminals|Automated reception|Check-in machines ; Room safes|Snack kiosks|CCTV upgrade
    Solar roof => PV panels|Rooftop photovoltaics|Solar array ; Roof terrace|Wind turbine|EV chargers
    Kitchen refit => Kitchen renovation|Cookline upgrade|New kitchens ; Spa refit|Pool retiling
    Booking system => Reservations software|Booking engine|Reservation platform ; Irrigation system|Payroll software
    Engineering => Maintenance|Technical services|Plant and facilities ; Spa|Security|Marketing
    High => Urgent|Top|Must do ; Withdrawn|Unrated
    Medium => Moderate|Mid|Should do ; Rejected|Not assessed
    Low => Nice to have|Minor|Lowest ; Already funded|Declined
  questions: |
    If everything costs 10% more, what's the total outlay? => sum(column("Outlay")) * (1 + q("10%")) ; thousand
    payback on the laundry plant => cell("Laundry plant", "Outlay") / cell("Laundry plant", "Annual saving")
    + if the saving is only 50? => cell("Laundry plant", "Outlay") / q("50")
    Skip the solar roof. How much do we need? => sum(column("Outlay")) - cell("Solar roof", "Outlay") ; thousand
    What's the outlay for the new pool? => none
    Who's asking for the kiosks? => cell("Self check-in kiosks", "Sponsor")
    A 30% grant on the heat exchanger leaves us paying what? => cell("Heat exchanger", "Outlay") * (1 - q("30%")) ; thousand
    + how much is the grant? => cell("Heat exchanger", "Outlay") * q("30%") ; thousand
    How long will the panels last? => cell("Solar roof", "Life (years)")
    How long does the kitchen refit take to install? => none
    price tag for the high priority items => sum(where(column("Outlay"), "High")) ; thousand
    + what do they save each year? => sum(where(column("Annual saving"), "High")) ; thousand
    What if the savings are only half what's promised, in total? => sum(column("Annual saving")) / 2 ; thousand
    Which pays back quickest? => argmin(column("Outlay") / column("Annual saving"))
    maintenance cost of the solar roof => none
    Add 25 for training to the booking system's cost. => cell("Booking system", "Outlay") + q("25") ; thousand
    Lifetime saving from the LEDs => cell("LED lighting", "Annual saving") * cell("LED lighting", "Life (years)") ; thousand
    Engineering's savings would be what if energy prices push them up 20%? => sum(where(column("Annual saving"), "Engineering")) * (1 + q("20%")) ; thousand
    How much is the Spa department requesting? => none
    With the kitchen scaled back to 200, what do all proposals cost? => sum(column("Outlay")) - cell("Kitchen refit", "Outlay") + q("200") ; thousand
    How many proposals cost under 150? => count(column("Outlay") < q("150"))
    Borrow the lot at 7%: interest per year? => sum(column("Outlay")) * q("7%") ; thousand
    Who's the supplier for the heat exchanger? => none
    Which department is asking for the most money? => argmax(sum_by(column("Outlay"), "Sponsor"))
    Annual savings if we reject the Low ones => sum(where(column("Annual saving"), not "Low")) ; thousand
    yearly return on the booking system, as a percent of its cost => cell("Booking system", "Annual saving") / cell("Booking system", "Outlay") ; percent
    How much have we already spent on the laundry plant? => none
    Can we do it all for under 2,000? => sum(column("Outlay")) < q("2,000")
    straight-line depreciation per year on the kitchen => cell("Kitchen refit", "Outlay") / cell("Kitchen refit", "Life (years)") ; thousand
    name the medium priority requests => labels(where(rows(), "Medium"))
- owner: Nyberg Akustik AB
  implied: ["Total", "Total cost"]
  table: |
    Leadership pay 2025, SEK

    Executive|Position|Base salary|Bonus|Pension|Car allowance|Total cost
    Karin Nyberg|Chief executive|1,800,000|540,000|450,000|96,000|2,886,000
    Lars Odell|Finance director|1,320,000|264,000|330,000|84,000|1,998,000
    Sana Mirza|Sales director|1,150,000|460,000|230,000|90,000|1,930,000
    Petter Holm|Operations director|1,080,000|162,000|216,000|72,000|1,530,000
    Elin Voss|Head of design|950,000|95,000|190,000|0|1,235,000
    Total||6,300,000|1,521,000|1,416,000|342,000|9,579,000
  labels: |
    Executive => Name|Officer|Team member
    Base salary => Fixed pay|Basic remuneration|Annual salary ; Severance|Share awards
    Bonus => Variable pay|Short-term incentive|Performance award|STI ; Relocation|Board fees|Health insurance
    Pension => Retirement contributions|Occupational pension|Superannuation ; Payroll tax|Holiday pay
    Car allowance => Vehicle benefit|Company car|Motoring supplement ; Housing allowance|Meal vouchers|Phone allowance
    Total cost => Total remuneration|Total package|Total compensation
    Total => All executives|Leadership total|Grand total
    Finance director => CFO|Chief financial officer|Head of finance ; HR director|General counsel
  questions: |
    No bonuses this year: what's the total cost? => cell("Total", "Total cost") - cell("Total", "Bonus")
    What's the CEO's fixed pay? => cell("Karin Nyberg", "Base salary")
    + with 3.5% on top => cell("Karin Nyberg", "Base salary") * (1 + q("3.5%"))
    Extra cost of lifting all base salaries 2%? => cell("Total", "Base salary") * q("2%")
    What does the HR director earn? => none
    Who got the biggest bonus relative to base? => argmax(column("Bonus") / column("Base salary"))
    If Sana's bonus doubled, what would her total cost be? => cell("Sana Mirza", "Total cost") + cell("Sana Mirza", "Bonus")
    What do we put towards Petter's retirement? => cell("Petter Holm", "Pension")
    + and Elin's? => cell("Elin Voss", "Pension")
    Lars's bonus in 2024 => none
    Give Elin a 60,000 car allowance. What do car allowances total? => cell("Total", "Car allowance") + q("60,000")
    How many times Elin's package is Karin's? => cell("Karin Nyberg", "Total cost") / cell("Elin Voss", "Total cost")
    team cost if Petter isn't replaced => cell("Total", "Total cost") - cell("Petter Holm", "Total cost")
    health insurance for Karin? => none
    Who is our CFO? => cell("Finance director", "Executive")
    Set Lars's base at 1,450,000. How much more is that? => q("1,450,000") - cell("Lars Odell", "Base salary")
    + in percent? => (q("1,450,000") - cell("Lars Odell", "Base salary")) / cell("Lars Odell", "Base salary") ; percent
    variable pay as a share of the total => cell("Total", "Bonus") / cell("Total", "Total cost") ; percent
    pensions down 10% => cell("Total", "Pension") * (1 - q("10%"))
    How long has Sana been with us? => none
    What's the average base? => mean(column("Base salary"))
    What would Petter's bonus be at 25% of base? => cell("Petter Holm", "Base salary") * q("25%")
    Who costs us more than 1,900,000? => labels(column("Total cost") > q("1,900,000"))
    Bonus plus share awards for Karin => none
    Cut the chief executive's bonus by 100,000, what's left of it? => cell("Karin Nyberg", "Bonus") - q("100,000")
    Sana's monthly salary => cell("Sana Mirza", "Base salary") / 12
    Is the sales director dearer overall than the finance director? => cell("Sana Mirza", "Total cost") > cell("Lars Odell", "Total cost")
    If the chairman's fee rises 5%, what is it? => none
    Budget the whole team for 2026 at 4% more. => cell("Total", "Total cost") * (1 + q("4%"))
    lowest base salary, who? => argmin(column("Base salary"))
- owner: Akoma Cocoa Exports
  table: |
    Receivables ageing at 31 May (USD)

    Buyer|Market|Current|30 days|60 days|90+ days|Balance|Credit limit
    Van Aalst Cacao|Netherlands|180,000|42,000|0|0|222,000|300,000
    Chocolats Perrin|France|64,000|0|0|0|64,000|100,000
    Brightwater Confections|USA|95,000|71,000|38,000|0|204,000|180,000
    Maas Grinders|Netherlands|120,000|0|26,000|14,000|160,000|200,000
    Dolce Nero|Italy|0|18,000|22,000|47,000|87,000|75,000
    Hudson Bean Co|USA|53,000|12,000|0|0|65,000|120,000
    Atelier Brun|France|21,000|9,000|0|8,000|38,000|50,000
  labels: |
    Market => Country|Destination|Export territory ; Bean grade|Shipping line
    Current => Not yet due|Within terms|Not overdue ; Disputed|Written off
    Balance => Total outstanding|Amount owed|Total due
    Credit limit => Maximum exposure|Approved ceiling|Credit line ; Credit notes|Deposit held|Sales this year
  questions: |
    If Dolce Nero never pays, what's left to collect? => sum(column("Balance")) - cell("Dolce Nero", "Balance")
    How much does Maas owe us? => cell("Maas Grinders", "Balance")
    + and after paying 55,000? => cell("Maas Grinders", "Balance") - q("55,000")
    Provide for 50% of the 90+ days debt. How much? => sum(column("90+ days")) * q("50%")
    + make it 75% => sum(column("90+ days")) * q("75%")
    What's outstanding from Belgium? => none
    Who is over their limit? => labels(column("Balance") > column("Credit limit"))
    Raise Brightwater's limit by 25% => cell("Brightwater Confections", "Credit limit") * (1 + q("25%"))
    How many tonnes did Van Aalst buy? => none
    exposure to Dutch buyers => sum(where(column("Balance"), "Netherlands"))
    + as a share of the book => sum(where(column("Balance"), "Netherlands")) / sum(column("Balance")) ; percent
    A factor would advance 85% of all balances. What would we get? => sum(column("Balance")) * q("85%")
    When did Hudson last pay? => none
    How much headroom has Perrin got? => cell("Chocolats Perrin", "Credit limit") - cell("Chocolats Perrin", "Balance")
    If the USA balances grow 10%, what do they total? => sum(where(column("Balance"), "USA")) * (1 + q("10%"))
    biggest debtor => argmax(column("Balance"))
    Ship another 90,000 to Van Aalst and their balance is? => cell("Van Aalst Cacao", "Balance") + q("90,000")
    What do we owe the farmers? => none
    How many buyers have anything at 90+ days? => count(column("90+ days") > 0)
    Total limits if we halve Dolce Nero's => sum(column("Credit limit")) - cell("Dolce Nero", "Credit limit") / 2
    Where is Atelier Brun based? => cell("Atelier Brun", "Market")
    Kessler Schokolade's credit limit => none
    What would a 1.5% discount on the current invoices cost? => sum(column("Current")) * q("1.5%")
    receivables by country => items(sum_by(column("Balance"), "Market"))
    Settle with Brightwater at 190,000. How much do we write off? => cell("Brightwater Confections", "Balance") - q("190,000")
    How did the total balance change since April? => none
    What's the average amount owed per buyer? => mean(column("Balance"))
    How much of its limit has Hudson used, in percent? => cell("Hudson Bean Co", "Balance") / cell("Hudson Bean Co", "Credit limit") ; percent
    Are we owed over 800,000 altogether? => sum(column("Balance")) > q("800,000")
    total in the 60 days bucket => sum(column("60 days"))
- owner: Skylark Podcast Network
  implied: ["Total revenue", "Total spend", "EBITDA"]
  table: |
    2026 scenarios ($k)
    |Downside|Base|Upside
    Advertising|1,400|1,900|2,500
    Listener subscriptions|520|640|820
    Live shows|110|210|330
    Total revenue|2,030|2,750|3,650
    Host fees|610|760|980
    Production|540|590|670
    Salaries|820|880|1,010
    Studio|140|140|190
    Total spend|2,110|2,370|2,850
    EBITDA|-80|380|800
  labels: |
    Downside => Worst case|Pessimistic|Bear|Low case ; Last year actual|Industry median
    Base => Central case|Expected|Most likely ; Prior year|Peer average
    Upside => Best case|Optimistic|Bull|High case ; Competitor
    Advertising => Ad sales|Sponsor reads|Commercial spots ; Merchandise|Format licensing|Grants
    Listener subscriptions => Paid memberships|Premium feeds|Subscriber income ; Book deals|Listener merch|Consulting
    Live shows => Events|Touring|Stage performances ; TV rights|Courses|Affiliate links
    Total revenue => Total income|Total sales|All revenue
    Host fees => Presenter pay|Talent costs|On-air talent ; Legal fees|Guest travel|Music rights
    Production => Editing and sound|Making the shows|Episode production ; Insurance|Promotion|Bank charges
    Salaries => Payroll|Staff wages|Employee pay ; Software|Travel|Accountancy
    Studio => Recording space|Studio rent|Booth hire ; Bandwidth|Audience research|Awards entries
    Total spend => Total costs|Total opex|All expenses
    EBITDA => Operating profit before D&A|Earnings before interest, tax and depreciation|Operating earnings
  questions: |
    Base case with ad revenue down 10%: EBITDA? => cell("EBITDA", "Base") - cell("Advertising", "Base") * q("10%") ; thousand
    + same thing in the upside => cell("EBITDA", "Upside") - cell("Advertising", "Upside") * q("10%") ; thousand
    What do we bring in if things go badly? => cell("Total revenue", "Downside") ; thousand
    Add 95 to base salaries. => cell("Salaries", "Base") + q("95") ; thousand
    merchandise revenue in the base case => none
    Best-case EBITDA margin => cell("EBITDA", "Upside") / cell("Total revenue", "Upside") ; percent
    + base? => cell("EBITDA", "Base") / cell("Total revenue", "Base") ; percent
    Give up the studio in the downside. What's EBITDA? => cell("EBITDA", "Downside") + cell("Studio", "Downside") ; thousand
    How likely is the downside? => none
    What do the presenters get in the base plan? => cell("Host fees", "Base") ; thousand
    + what would 15% more cost us extra? => cell("Host fees", "Base") * q("15%") ; thousand
    Upside revenue with no live shows => cell("Total revenue", "Upside") - cell("Live shows", "Upside") ; thousand
    How many subscribers does the upside assume? => none
    Revenue gap between best and worst case => cell("Total revenue", "Upside") - cell("Total revenue", "Downside") ; thousand
    If base subscriptions were 750, what would revenue be? => cell("Total revenue", "Base") - cell("Listener subscriptions", "Base") + q("750") ; thousand
    In which scenario do we lose money? => labels(row("EBITDA") < 0)
    downside spend cut by 8% => cell("Total spend", "Downside") * (1 - q("8%")) ; thousand
    What was actual revenue in 2025? => none
    Average EBITDA over the three cases => mean(row("EBITDA")) ; thousand
    Base margin if production costs 60 more => (cell("EBITDA", "Base") - q("60")) / cell("Total revenue", "Base") ; percent
    Sponsors' share of base revenue => cell("Advertising", "Base") / cell("Total revenue", "Base") ; percent
    Net profit in the upside? => none
    2027 revenue, growing base by 18% => cell("Total revenue", "Base") * (1 + q("18%")) ; thousand
    Do ads alone cover payroll in the worst case? => cell("Advertising", "Downside") >= cell("Salaries", "Downside")
    Double base ticket income from live shows and total revenue is? => cell("Total revenue", "Base") + cell("Live shows", "Base") ; thousand
    Studio and travel costs, base => none
    monthly outgoings in the central case => cell("Total spend", "Base") / 12 ; thousand
    How much more do we spend making the shows, production only, in the upside than in base? => cell("Production", "Upside") - cell("Production", "Base") ; thousand
    staff plus hosts, downside => cell("Salaries", "Downside") + cell("Host fees", "Downside") ; thousand
    Is upside revenue more than $3.5 million? => cell("Total revenue", "Upside") > q("$3.5 million")
