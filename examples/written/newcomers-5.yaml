- owner: Bluestem Dental Group
  implied: ["Total expenses", "Net profit"]
  table: |
    Income and expenses by office, 2024
    |Downtown|Westside|Lakeview
    Patient revenue|$1,420,000|$980,000|$765,000
    Dentist compensation|$426,000|$301,000|$244,000
    Hygienist wages|$188,000|$142,000|$97,000
    Lab fees|$113,000|$71,500|$63,200
    Dental supplies|$92,400|$66,800|$51,900
    Occupancy|$132,000|$78,000|$69,600
    Marketing|$28,500|$34,200|$41,000
    Employee benefits|$74,100|$52,500|$39,300
    Total expenses|$1,054,000|$746,000|$606,000
    Net profit|$366,000|$234,000|$159,000
  labels: |
    Downtown => City Center|Central office|Town center ; Airport|Northgate
    Patient revenue => Fee income|Treatment income|Practice collections|Net patient billings ; Sublease revenue|Interest income
    Dentist compensation => Doctor pay|Dentists' salaries|DDS comp|Dentist remuneration ; Front desk compensation|Dentist recruitment|Management fees
    Hygienist wages => Hygiene payroll|RDH pay|Hygienists' salaries|Hygiene team pay ; Assistant wages|Receptionist pay|Janitorial
    Lab fees => Laboratory charges|Outside lab work|Dental technician bills|Crown and denture work ; Legal fees|Card processing|Malpractice insurance
    Dental supplies => Clinical consumables|Chairside materials|Treatment materials|Clinical supplies ; Office supplies|Equipment leases|Software
    Occupancy => Rent and facilities|Premises costs|Building costs|Facility expense ; Depreciation|Continuing education|Bad debts
    Marketing => Advertising|Promotion|Ads and outreach|Practice marketing ; IT support|Accounting|Licenses and permits
    Employee benefits => Fringe benefits|Staff health and 401(k)|Fringes|Staff perks and insurance ; Employee training|Travel|Uniforms
    Total expenses => Total costs|All operating costs|Total spending
    Net profit => Net income|Bottom line|Earnings|Profit for the year
  questions: |
    What did Westside bill? => cell("Patient revenue", "Westside")
    How many patients did Westside see? => none
    rent and building costs downtown => cell("Occupancy", "Downtown")
    equipment leases downtown => none
    How much does Lakeview spend on advertising? => cell("Marketing", "Lakeview")
    How much does Lakeview spend on software? => none
    What do the dentists earn at Downtown? => cell("Dentist compensation", "Downtown")
    What do the receptionists earn at Downtown? => none
    bottom line for Lakeview => cell("Net profit", "Lakeview")
    bottom line for Eastside => none
    laboratory bills, Westside => cell("Lab fees", "Westside")
    license fees, Westside => none
    Consumables cost at Lakeview? => cell("Dental supplies", "Lakeview")
    Pull up staff perks and health plan costs for Westside. => cell("Employee benefits", "Westside")
    Pull up staff training costs for Westside. => none
    hygiene team pay at Lakeview => cell("Hygienist wages", "Lakeview")
    What does it cost to run the Downtown practice? => cell("Total expenses", "Downtown")
    What do insurers owe the Downtown practice? => none
    turnover at the city centre office => cell("Patient revenue", "Downtown")
    Westside net earnings => cell("Net profit", "Westside")
    promo spend Westside => cell("Marketing", "Westside")
    Which practice makes the most money after costs? => argmax(row("Net profit"))
    Which practice has the most missed appointments? => none
    Sales for the three clinics together => sum(row("Patient revenue"))
    Bad debts for the three clinics together => none
    Dentists' and hygienists' pay combined at Westside => cell("Dentist compensation", "Westside") + cell("Hygienist wages", "Westside")
    Dentists' and assistants' pay combined at Westside => none
    Premises cost as a percent of billings, Lakeview => cell("Occupancy", "Lakeview") / cell("Patient revenue", "Lakeview") ; percent
    Interest as a percent of billings, Lakeview => none
    How much more does Lakeview put into ads than Downtown? => cell("Marketing", "Lakeview") - cell("Marketing", "Downtown")
    average laboratory bill per clinic => mean(row("Lab fees"))
    average malpractice premium per clinic => none
    If consumables rose 8% at Downtown, what would it clear? => cell("Net profit", "Downtown") - cell("Dental supplies", "Downtown") * q("8%")
    If payroll taxes rose 8% at Downtown, what would it clear? => none
    margin at Westside, earnings over billings => cell("Net profit", "Westside") / cell("Patient revenue", "Westside") ; percent
    Is Westside's rent higher than Lakeview's? => cell("Occupancy", "Westside") > cell("Occupancy", "Lakeview")
    Where do we advertise least? => argmin(row("Marketing"))
    Downtown's share of group earnings => cell("Net profit", "Downtown") / sum(row("Net profit")) ; percent
    Lakeview monthly overall costs => cell("Total expenses", "Lakeview") / 12
    Which clinics bill above $900,000? => labels(row("Patient revenue") > q("$900,000"))
    fringe costs for all offices => sum(row("Employee benefits"))
    Double Westside's ad budget. What is it then? => cell("Marketing", "Westside") * 2
- owner: Carrick Builders' Merchants
  table: |
    Aged debtors at 31 January
    Customer|Not yet due|Overdue|Credit limit|Payment terms (days)
    Hallam Roofing Contractors|8,420|1,150|15,000|30
    P J Devaney & Sons|3,760|0|7,500|30
    Westmoor Borough Council|21,300|9,840|50,000|60
    Ridgeway Homes Ltd|34,900|12,600|45,000|45
    St Brannock's Primary School|640|210|2,000|30
    Apex Plumbing & Heating|5,280|4,470|8,000|14
    Greenleaf Landscapes|2,150|0|5,000|30
    Northern General Hospital|7,930|3,020|25,000|60
  labels: |
    Not yet due => Current|Within terms|Undue balance|Still in credit period ; Not yet invoiced|Written off|Retentions held
    Overdue => Past due|In arrears|Late|Beyond terms ; Paid this month|Credit notes|Orders on hand
    Credit limit => Credit line|Account ceiling|Maximum balance allowed|Approved facility ; Credit notes issued|Annual spend|Rebate earned
    Payment terms (days) => Credit period (days)|Time allowed to pay (days)|Net terms (days)|Agreed credit (days) ; Delivery lead time (days)|Since last order (days)|Quote validity (days)
  questions: |
    How much is past due from the council? => cell("Westmoor Borough Council", "Overdue")
    How much is in dispute with the council? => none
    What's the most the roofers are allowed to owe? => cell("Hallam Roofing Contractors", "Credit limit")
    What's the most the electricians are allowed to owe? => none
    How long does the hospital get to pay? => cell("Northern General Hospital", "Payment terms (days)")
    How long has the hospital been a customer? => none
    arrears for the plumbers => cell("Apex Plumbing & Heating", "Overdue")
    credit notes for the plumbers => none
    Ridgeway's current, in-terms balance? => cell("Ridgeway Homes Ltd", "Not yet due")
    Ridgeway's last payment? => none
    How far behind is the school? => cell("St Brannock's Primary School", "Overdue")
    How far behind is the university? => none
    credit line for Devaney => cell("P J Devaney & Sons", "Credit limit")
    credit score for Devaney => none
    Days of credit we give the landscapers => cell("Greenleaf Landscapes", "Payment terms (days)")
    Trade discount we give the landscapers => none
    What's late on the housebuilder's account? => cell("Ridgeway Homes Ltd", "Overdue")
    account ceiling, local authority => cell("Westmoor Borough Council", "Credit limit")
    What does Apex owe that isn't late yet? => cell("Apex Plumbing & Heating", "Not yet due")
    Hallam's delinquent amount => cell("Hallam Roofing Contractors", "Overdue")
    + and how many days do they get? => cell("Hallam Roofing Contractors", "Payment terms (days)")
    What does the council owe us in all? => cell("Westmoor Borough Council", "Not yet due") + cell("Westmoor Borough Council", "Overdue")
    What did the council buy from us last year in all? => none
    Total arrears? => sum(column("Overdue"))
    Total written off? => none
    Who's our worst late payer by amount? => argmax(column("Overdue"))
    Who's had the most reminders? => none
    Which clients have nothing past due? => labels(column("Overdue") == 0)
    Late balances of the school and the hospital, added => cell("St Brannock's Primary School", "Overdue") + cell("Northern General Hospital", "Overdue")
    Late balances of the school and the church, added => none
    What percent of all arrears is Ridgeway? => cell("Ridgeway Homes Ltd", "Overdue") / sum(column("Overdue")) ; percent
    average days allowed to pay => mean(column("Payment terms (days)"))
    average order size => none
    How much headroom do the roofers have left on their credit line? => cell("Hallam Roofing Contractors", "Credit limit") - cell("Hallam Roofing Contractors", "Not yet due") - cell("Hallam Roofing Contractors", "Overdue")
    Charge 8% on the plumbers' arrears. How much is that? => cell("Apex Plumbing & Heating", "Overdue") * q("8%")
    Charge 8% on the scaffolders' arrears. How much is that? => none
    Is the hospital further behind than Apex, in money? => cell("Northern General Hospital", "Overdue") > cell("Apex Plumbing & Heating", "Overdue")
    Who has the shortest time to pay? => argmin(column("Payment terms (days)"))
    How many accounts are in arrears? => count(column("Overdue") > 0)
    Lift the gardeners' credit line by 2,500. => cell("Greenleaf Landscapes", "Credit limit") + q("2,500")
    all receivables, late or not => sum(column("Not yet due")) + sum(column("Overdue"))
    the three largest credit lines => items(top(column("Credit limit"), q("three")))
- owner: Yarrow & Finch Online Store
  table: |
    Web shop dashboard
    |Mar|Apr|May|Jun
    Sessions|84,200|91,500|103,800|97,400
    Orders|1,852|2,105|2,284|2,338
    Conversion rate|2.2%|2.3%|2.2%|2.4%
    AOV (£)|54.20|51.80|57.40|59.10
    Abandoned baskets|4,310|4,780|5,620|4,950
    Returns|148|189|171|210
    Newsletter sign-ups|620|745|1,130|810
    Postage income (£)|5,480|6,190|6,720|6,940
    Chargebacks|6|11|4|9
  labels: |
    Sessions => Visits|Site traffic|Web visits|Browsing sessions ; Ad impressions|Product reviews|Social followers
    Orders => Purchases|Transactions|Completed checkouts|Orders placed ; Wishlist adds|Support tickets|Stock-outs
    Conversion rate => CVR|Visit-to-order rate|Share of visits that buy
    AOV (£) => Average order value (£)|Avg basket (£)|Spend per order (£)|Average sale (£) ; Cost per click (£)|CAC (£)|Avg refund (£)
    Abandoned baskets => Abandoned carts|Cart drop-offs|Unfinished checkouts|Baskets left unpaid ; Site searches|Discount codes used|Abandoned calls
    Returns => Items sent back|RMAs|Returned orders|Send-backs ; Late deliveries|Back orders|Lost parcels
    Newsletter sign-ups => New email subscribers|Mailing list joins|Email opt-ins|Newsletter subscriptions ; Newsletter unsubscribes|App downloads|Live chats
    Postage income (£) => Shipping revenue (£)|Delivery charges collected (£)|P&P charged (£)|Carriage income (£) ; Postage cost (£)|Gift wrap income (£)|Affiliate commission (£)
    Chargebacks => Card disputes|Disputed payments|Bank reversals|Payment disputes ; Gift cards sold|Complaints|Password resets
  questions: |
    site visits in May => cell("Sessions", "May")
    app downloads in May => none
    What was the average order value in April? => cell("AOV (£)", "Apr")
    What was the average delivery time in April? => none
    How many carts were left without paying in June? => cell("Abandoned baskets", "Jun")
    How many wish lists were made in June? => none
    How many purchases were made in March? => cell("Orders", "Mar")
    How many reviews were posted in March? => none
    CVR for June => cell("Conversion rate", "Jun") ; percent
    CTR for June => none
    How many people joined the mailing list in May? => cell("Newsletter sign-ups", "May")
    How many people left the mailing list in May? => none
    What did customers pay us for shipping in April? => cell("Postage income (£)", "Apr")
    What did we pay the courier for shipping in April? => none
    card disputes, April => cell("Chargebacks", "Apr")
    Parcels sent back in June? => cell("Returns", "Jun")
    Parcels lost in June? => none
    Typical basket size in pounds for March => cell("AOV (£)", "Mar")
    web traffic March => cell("Sessions", "Mar")
    What percent of visits ended in a sale in April? => cell("Conversion rate", "Apr") ; percent
    new email subscribers in June => cell("Newsletter sign-ups", "Jun")
    What share of May's purchases were sent back? => cell("Returns", "May") / cell("Orders", "May") ; percent
    What share of May's purchases were from repeat buyers? => none
    Traffic growth, April to May => (cell("Sessions", "May") - cell("Sessions", "Apr")) / cell("Sessions", "Apr") ; percent
    Growth in ad spend, April to May => none
    Number of transactions over all four months => sum(row("Orders"))
    Number of voucher codes used over all four months => none
    Best month for average spend per purchase? => argmax(row("AOV (£)"))
    Best month for time on site? => none
    Send-backs and card disputes together in April => cell("Returns", "Apr") + cell("Chargebacks", "Apr")
    Send-backs and complaints together in April => none
    mean monthly dropped carts => mean(row("Abandoned baskets"))
    If we recovered 10% of June's ditched carts, how many sales is that? => cell("Abandoned baskets", "Jun") * q("10%")
    If we recovered 10% of June's failed payments, how many sales is that? => none
    Shipping charged per purchase in June => cell("Postage income (£)", "Jun") / cell("Orders", "Jun")
    Packaging cost per purchase in June => none
    June sales value, purchases times average basket => cell("Orders", "Jun") * cell("AOV (£)", "Jun")
    Was traffic lower in June than May? => cell("Sessions", "Jun") < cell("Sessions", "May")
    How many more subscribers joined in May than in April? => cell("Newsletter sign-ups", "May") - cell("Newsletter sign-ups", "Apr")
    Which month had the fewest disputed payments? => argmin(row("Chargebacks"))
    Q2 visits => sum(where(row("Sessions"), q("Q2")))
    months with more than 180 items sent back => labels(row("Returns") > q("180"))
- owner: Korrawee Copper Mines
  table: |
    Site summary FY25
    Site|Ore mined (kt)|Copper produced (t)|Workforce|Lost time injuries|Royalties ($m)|Capex ($m)
    Red Bluff|4,820|38,600|612|3|14.2|48.5
    Mount Garrick|7,150|50,100|845|7|18.6|92.0
    Dingo Creek|1,930|21,200|318|1|7.8|15.4
    Salt Pan|2,640|15,800|274|0|5.9|33.7
    Wirra North|3,380|30,400|466|4|11.3|21.9
    Wirra South|1,210|9,700|189|2|3.6|8.2
    Tallow Hill|5,560|33,400|590|5|12.4|64.1
    Blackwater Gap|860|7,300|131|0|2.7|27.6
  labels: |
    Ore mined (kt) => Ore extracted (kt)|ROM tonnage (kt)|Run-of-mine output (kt)|Ore dug (kt) ; Waste stripped (kt)|Ore reserves (kt)|Tailings stored (kt)
    Copper produced (t) => Cu output (t)|Metal production (t)|Copper output (t)|Cu recovered (t) ; Zinc produced (t)|Explosives used (t)|Acid consumed (t)
    Workforce => Headcount|Employees|People on site|Personnel ; Haul trucks|Vacancies|Drill holes
    Lost time injuries => LTIs|Accidents with time off|Days-away cases|Lost workday cases ; Near misses|Environmental incidents|Lost production days
    Royalties ($m) => Mineral royalty ($m)|State mining levy ($m)|Crown royalties paid ($m)|Resource rent ($m) ; Income tax ($m)|Rehabilitation provision ($m)|Freight ($m)
    Capex ($m) => Capital expenditure ($m)|Capital spend ($m)|Investment in plant ($m)|Fixed asset additions ($m) ; Opex ($m)|Depreciation ($m)|Working capital ($m)
  questions: |
    How many people work at Red Bluff? => cell("Red Bluff", "Workforce")
    How many trucks work at Red Bluff? => none
    LTIs at Mt Garrick => cell("Mount Garrick", "Lost time injuries")
    near misses at Mt Garrick => none
    Capital expenditure at Salt Pan? => cell("Salt Pan", "Capex ($m)") ; million
    Operating expenditure at Salt Pan? => none
    How much rock did Dingo Creek dig out? => cell("Dingo Creek", "Ore mined (kt)")
    How much ore does Dingo Creek have in reserve? => none
    metal output of Wirra North => cell("Wirra North", "Copper produced (t)")
    gold output of Wirra North => none
    What did Tallow Hill pay the state for mining rights? => cell("Tallow Hill", "Royalties ($m)") ; million
    What did Tallow Hill pay in wages? => none
    headcount Blackwater => cell("Blackwater Gap", "Workforce")
    How many accidents kept someone off work at Wirra South? => cell("Wirra South", "Lost time injuries")
    How many accidents kept someone off work at Wirra East? => none
    How much was invested at Garrick? => cell("Mount Garrick", "Capex ($m)") ; million
    How much was earned at Garrick? => none
    Cu tonnes from Red Bluff => cell("Red Bluff", "Copper produced (t)")
    tonnage extracted at Tallow Hill => cell("Tallow Hill", "Ore mined (kt)")
    Staff numbers, Salt Pan => cell("Salt Pan", "Workforce")
    capital spending at Dingo => cell("Dingo Creek", "Capex ($m)") ; million
    Which mine has the worst accident count? => argmax(column("Lost time injuries"))
    Which mine uses the most water? => none
    Metal output per employee at Dingo Creek => cell("Dingo Creek", "Copper produced (t)") / cell("Dingo Creek", "Workforce")
    Diesel use per employee at Dingo Creek => none
    Both Wirra pits' staff combined => cell("Wirra North", "Workforce") + cell("Wirra South", "Workforce")
    Group capital investment => sum(column("Capex ($m)")) ; million
    Group exploration spend => none
    Garrick's share of metal production => cell("Mount Garrick", "Copper produced (t)") / sum(column("Copper produced (t)")) ; percent
    Garrick's share of emissions => none
    Which mines were accident-free? => labels(column("Lost time injuries") == 0)
    If the royalty bill at Red Bluff rose 25%, what would it be? => cell("Red Bluff", "Royalties ($m)") * (1 + q("25%")) ; million
    If the power bill at Red Bluff rose 25%, what would it be? => none
    Average headcount per mine => mean(column("Workforce"))
    Investment and royalty payments together at Salt Pan => cell("Salt Pan", "Capex ($m)") + cell("Salt Pan", "Royalties ($m)") ; million
    Investment and rehabilitation costs together at Salt Pan => none
    How much more metal did Red Bluff turn out than Tallow Hill? => cell("Red Bluff", "Copper produced (t)") - cell("Tallow Hill", "Copper produced (t)")
    Does Tallow Hill employ more people than Red Bluff? => cell("Tallow Hill", "Workforce") > cell("Red Bluff", "Workforce")
    The second largest employer among the sites => arglarge(column("Workforce"), q("second"))
    LTIs company-wide => sum(column("Lost time injuries"))
    Where did we invest more than 40? => labels(column("Capex ($m)") > q("40"))
    Lay off 50 at Garrick and how many miners remain there? => cell("Mount Garrick", "Workforce") - q("50")
- owner: Ines Varga Translation
  implied: ["Total deductions", "Taxable profit"]
  table: |
    Self-employed tax summary
    |2022|2023|2024
    Gross receipts|61,400|68,950|74,200
    Use of home as office|1,560|1,680|1,820
    Mileage|840|1,215|690
    Professional subscriptions|410|435|520
    Accountancy|750|800|925
    Bank charges|132|168|204
    Computer equipment|2,150|380|1,740
    Subsistence|288|462|311
    Total deductions|6,130|5,140|6,210
    Taxable profit|55,270|63,810|67,990
  labels: |
    Gross receipts => Turnover|Fees earned|Business income|Sales ; Tax paid on account|Drawings
    Use of home as office => Home office|Working from home allowance|WFH costs|Household share for business ; Office stationery|Co-working desk|Advertising
    Mileage => Car expenses|Business miles claim|Motoring costs|Vehicle allowance ; Rail fares|Telephone|Hotels
    Professional subscriptions => Membership dues|Institute fees|Association memberships|Prof. subs ; Professional indemnity|Training courses|Dictionaries
    Accountancy => Accountant's fees|Bookkeeping and tax return|Tax preparer|Accounting ; Legal advice|Proofreaders|Website
    Bank charges => Bank fees|Account fees|Banking costs|Account service charges ; Bank loan interest|Bad debts|Postage
    Computer equipment => IT hardware|Laptop and peripherals|IT kit|Computers ; Office furniture|Translation software|Broadband
    Subsistence => Meals while travelling|Food on business trips|Per diems|Meals away ; Client gifts|Pension contributions|Parking
    Total deductions => Total allowable expenses|Total costs claimed|All expenses
    Taxable profit => Net profit for tax|Assessable income|Chargeable earnings|Taxable income
  questions: |
    What did I invoice in 2023 before expenses? => cell("Gross receipts", "2023")
    How many words did I translate in 2023? => none
    WFH claim 2024 => cell("Use of home as office", "2024")
    phone claim 2024 => none
    What did my bookkeeper cost in 2022? => cell("Accountancy", "2022")
    What did my solicitor cost in 2022? => none
    How much did I claim for driving in 2023? => cell("Mileage", "2023")
    How much did I claim for flights in 2023? => none
    membership dues for 2024 => cell("Professional subscriptions", "2024")
    professional indemnity insurance for 2024 => none
    meals on work trips, 2023 => cell("Subsistence", "2023")
    What did I spend on laptops and IT kit in 2022? => cell("Computer equipment", "2022")
    What did I spend on desks and chairs in 2022? => none
    account fees in 2024 => cell("Bank charges", "2024")
    bank interest received in 2024 => none
    What amount do I get taxed on for 2024? => cell("Taxable profit", "2024")
    How much tax did I pay for 2024? => none
    All my write-offs in 2022 => cell("Total deductions", "2022")
    my turnover in 2022 => cell("Gross receipts", "2022")
    net earnings 2023 => cell("Taxable profit", "2023")
    CPA fees 2024 => cell("Accountancy", "2024")
    How much did my sales go up from 2022 to 2024? => cell("Gross receipts", "2024") - cell("Gross receipts", "2022")
    How much did my pension payments go up from 2022 to 2024? => none
    Driving and meals together in 2023 => cell("Mileage", "2023") + cell("Subsistence", "2023")
    Driving and parking together in 2023 => none
    Expenses as a percent of turnover for 2024 => cell("Total deductions", "2024") / cell("Gross receipts", "2024") ; percent
    Agency commission as a percent of turnover for 2024 => none
    What do I spend on hardware in a typical year, on average? => mean(row("Computer equipment"))
    What do I spend on courses in a typical year, on average? => none
    Which year did I drive the most, by claim? => argmax(row("Mileage"))
    Which year did I have the most clients? => none
    Set aside 28% of my 2024 net earnings. How much? => cell("Taxable profit", "2024") * q("28%")
    If I hadn't bought the IT gear in 2024, what would I be taxed on? => cell("Taxable profit", "2024") + cell("Computer equipment", "2024")
    If I hadn't paid for the website in 2024, what would I be taxed on? => none
    What has the accountant had from me over the three years? => sum(row("Accountancy"))
    Did dues cost more than driving in 2024? => cell("Professional subscriptions", "2024") > cell("Mileage", "2024")
    % increase in banking fees, 2023 to 2024 => (cell("Bank charges", "2024") - cell("Bank charges", "2023")) / cell("Bank charges", "2023") ; percent
    my weekly billings in 2024 => cell("Gross receipts", "2024") / 52
    working-from-home claim as a share of all 2023 expenses => cell("Use of home as office", "2023") / cell("Total deductions", "2023") ; percent
    Was turnover over 70,000 in 2023? => cell("Gross receipts", "2023") > q("70,000")
    leanest year for expenses => argmin(row("Total deductions"))
    Yearly compound growth in my earnings after expenses from 2022 to 2024 => cagr(cell("Taxable profit", "2022"), cell("Taxable profit", "2024")) ; percent
- owner: Dunmarrow Furniture Warehouse
  implied: ["Closing stock"]
  table: |
    Stock movements, November (units)
    Item|Opening stock|Received|Dispatched|Damaged|Closing stock
    Sofas|64|40|52|2|50
    Wardrobes|38|25|19|1|43
    Chests of drawers|71|30|44|3|54
    Bedside tables|120|80|96|4|100
    Mattresses|95|110|128|0|77
    Duvets|210|150|187|6|167
    Curtains|143|60|71|2|130
    Rugs|58|45|33|5|65
    Bookcases|47|0|29|1|17
  labels: |
    Opening stock => Beginning inventory|B/f|Start qty
    Received => Goods in|Inbound|Deliveries in|Receipts ; On order|Reserved|Reorder level
    Dispatched => Shipped|Goods out|Sent out|Outbound ; Back-ordered|On display|Forecast demand
    Damaged => Breakages|Broken|Damage write-offs|Spoilt ; Stolen|Returned by customers|Recalled
    Closing stock => Ending inventory|C/f|End qty
    Sofas => Couches|Settees|Lounges|Sofas and settees ; Dining tables|Footstools|Desks
    Wardrobes => Armoires|Closets|Clothes cupboards|Robes ; Sideboards|Shoe racks|TV units
    Chests of drawers => Dressers|Drawer units|Tallboys|Bedroom chests ; Blanket chests|Mirrors|Headboards
    Bedside tables => Nightstands|Bedside cabinets|Night tables|Bedside lockers ; Coffee tables|Bedside lamps|Bar stools
    Mattresses => Bed mattresses|Sprung and foam mattresses|Matts ; Bed frames|Pillows|Cots
    Duvets => Comforters|Quilts|Doonas|Continental quilts ; Towels|Sheets|Cushions
    Curtains => Drapes|Window drapery|Ready-made curtains ; Curtain poles|Lampshades|Tablecloths
    Rugs => Area carpets|Floor mats|Area rugs|Loose carpets ; Wall art|Clocks|Bean bags
    Bookcases => Bookshelves|Shelving units|Book shelving ; Office chairs|Wine racks|Garden benches
  questions: |
    How many couches did we ship? => cell("Sofas", "Dispatched")
    How many armchairs did we ship? => none
    nightstands at the start of the month => cell("Bedside tables", "Opening stock")
    coffee tables at the start of the month => none
    How many comforters came in? => cell("Duvets", "Received")
    How many pillows came in? => none
    drapes, ending inventory => cell("Curtains", "Closing stock")
    blinds, ending inventory => none
    How many dressers got broken? => cell("Chests of drawers", "Damaged")
    How many dressers got returned by customers? => none
    Bookshelves left now? => cell("Bookcases", "Closing stock")
    Bookshelves on back order now? => none
    Goods in for armoires => cell("Wardrobes", "Received")
    How many mattresses went out? => cell("Mattresses", "Dispatched")
    How many bed frames went out? => none
    beginning inventory of settees => cell("Sofas", "Opening stock")
    unit cost of settees => none
    How many rugs were spoiled? => cell("Rugs", "Damaged")
    quilts sent to customers => cell("Duvets", "Dispatched")
    + and how many remain? => cell("Duvets", "Closing stock")
    What did suppliers deliver to us in nightstands? => cell("Bedside tables", "Received")
    Which line did we ship the most of? => argmax(column("Dispatched"))
    Which line is worth the most? => none
    Total breakages => sum(column("Damaged"))
    Total thefts => none
    By how many did couch inventory fall over the month? => cell("Sofas", "Opening stock") - cell("Sofas", "Closing stock")
    By how many did desk inventory fall over the month? => none
    dressers and nightstands shipped, together => cell("Chests of drawers", "Dispatched") + cell("Bedside tables", "Dispatched")
    dressers and mirrors shipped, together => none
    What had no deliveries in? => labels(column("Received") == 0)
    Comforters are what percent of ending inventory? => cell("Duvets", "Closing stock") / sum(column("Closing stock")) ; percent
    Cushions are what percent of ending inventory? => none
    Average inventory of drapes, start and end => average(cell("Curtains", "Opening stock"), cell("Curtains", "Closing stock"))
    If outbound mattresses rise 15% next month, how many go? => cell("Mattresses", "Dispatched") * (1 + q("15%"))
    If the mattress price rises 15% next month, what is it? => none
    Did more closets come in than go out? => cell("Wardrobes", "Received") > cell("Wardrobes", "Dispatched")
    Months of cover on bookshelves: what's left over what shipped => cell("Bookcases", "Closing stock") / cell("Bookcases", "Dispatched")
    What are we lowest on now? => argmin(column("Closing stock"))
    Which items ended higher than they began? => labels(column("Closing stock") > column("Opening stock"))
    A hotel wants 30 nightstands. What would we have left? => cell("Bedside tables", "Closing stock") - q("30")
    all inbound units => sum(column("Received"))
    broken couches as a percent of starting inventory => cell("Sofas", "Damaged") / cell("Sofas", "Opening stock") ; percent
- owner: Altamira Telecom
  table: |
    Half-year highlights
    |H1 2023|H2 2023|H1 2024|H2 2024
    Mobile subscribers (000)|3,410|3,485|3,560|3,672
    Broadband subscribers (000)|812|846|891|930
    ARPU (€)|18.40|18.10|18.90|19.30
    Churn|1.6%|1.9%|1.5%|1.3%
    Service revenue (€m)|466|470|505|533
    Handset revenue (€m)|88|121|92|134
    Network opex (€m)|141|146|149|155
    Spectrum fees (€m)|22|22|27|29
    Base stations|5,120|5,340|5,610|5,905
  labels: |
    Mobile subscribers (000) => Wireless customers (000)|Cellular lines (000)|Mobile base (000)|Active SIMs (000) ; TV subscribers (000)|Landline customers (000)
    Broadband subscribers (000) => Fixed internet customers (000)|Home internet lines (000)|Broadband base (000)|BB subs (000) ; Homes passed (000)|Pay-TV subscribers (000)
    ARPU (€) => Average revenue per user (€)|Monthly spend per customer (€)|Revenue per subscriber (€) ; Acquisition cost per user (€)|Handset subsidy per sale (€)
    Churn => Customer attrition|Disconnect rate|Subscriber loss rate|Churn rate ; 5G coverage|Market share|Dropped call rate
    Service revenue (€m) => Airtime and subscription income (€m)|Service turnover (€m)|Recurring billings (€m) ; Service centre costs (€m)|Tower sale proceeds (€m)|Interest income (€m)
    Handset revenue (€m) => Device sales (€m)|Phone sales (€m)|Equipment revenue (€m)|Terminal sales (€m) ; Handset subsidies (€m)|Advertising income (€m)
    Network opex (€m) => Network running costs (€m)|Infrastructure operating expenses (€m)|Cost of operating the network (€m) ; Network capex (€m)|Marketing spend (€m)|Dealer commissions (€m)
    Spectrum fees (€m) => Frequency licence charges (€m)|Airwave licences (€m)|Radio spectrum costs (€m) ; Interconnect fees (€m)|Regulatory fines (€m)|Content rights (€m)
    Base stations => Cell sites|Masts|Cell towers|Radio sites ; Retail stores|Data centres|Wi-Fi hotspots
  questions: |
    average revenue per user in H1 2024 => cell("ARPU (€)", "H1 2024")
    average data use per user in H1 2024 => none
    How many cell phone customers did we have in H2 2023? => cell("Mobile subscribers (000)", "H2 2023") ; thousand
    How many pay TV customers did we have in H2 2023? => none
    What did selling phones bring in during H2 2024? => cell("Handset revenue (€m)", "H2 2024") ; million
    What did roaming bring in during H2 2024? => none
    Number of towers in H1 2023 => cell("Base stations", "H1 2023")
    Number of shops in H1 2023 => none
    What was the customer attrition rate in H2 2023? => cell("Churn", "H2 2023") ; percent
    What was the dropped call rate in H2 2023? => none
    home internet customers, H2 2024 => cell("Broadband subscribers (000)", "H2 2024") ; thousand
    landline customers, H2 2024 => none
    What did it cost to run the network in H1 2024? => cell("Network opex (€m)", "H1 2024") ; million
    What was network capex in H1 2024? => none
    frequency licence costs H2 2024 => cell("Spectrum fees (€m)", "H2 2024") ; million
    Income from plans and subscriptions in H1 2023? => cell("Service revenue (€m)", "H1 2023") ; million
    Net income in H1 2023? => none
    device sales H1 2023 => cell("Handset revenue (€m)", "H1 2023") ; million
    How many masts do we have now? => cell("Base stations", "H2 2024")
    wireless subs H1 2024 => cell("Mobile subscribers (000)", "H1 2024") ; thousand
    What did the typical user pay us in H2 2024? => cell("ARPU (€)", "H2 2024")
    How many cell sites were added from H1 2023 to H2 2024? => cell("Base stations", "H2 2024") - cell("Base stations", "H1 2023")
    How many km of fibre were added from H1 2023 to H2 2024? => none
    Wireless and internet customers together, H2 2024 => cell("Mobile subscribers (000)", "H2 2024") + cell("Broadband subscribers (000)", "H2 2024") ; thousand
    Service and advertising revenue together, H2 2024 => none
    device sales for all of 2024 => cell("Handset revenue (€m)", "H1 2024") + cell("Handset revenue (€m)", "H2 2024"), sum(where(row("Handset revenue (€m)"), q("2024"))) ; million
    device subsidies for all of 2024 => none
    When did we lose customers fastest? => argmax(row("Churn"))
    When was coverage best? => none
    Network running costs as a percent of service income in H2 2024 => cell("Network opex (€m)", "H2 2024") / cell("Service revenue (€m)", "H2 2024") ; percent
    Marketing costs as a percent of service income in H2 2024 => none
    Growth of the internet base from H2 2023 to H2 2024 => (cell("Broadband subscribers (000)", "H2 2024") - cell("Broadband subscribers (000)", "H2 2023")) / cell("Broadband subscribers (000)", "H2 2023") ; percent
    Mean revenue per user over the four halves => mean(row("ARPU (€)"))
    If airwave licences cost 30% more than in H2 2024, what would we pay? => cell("Spectrum fees (€m)", "H2 2024") * (1 + q("30%")) ; million
    If call centres cost 30% more than in H2 2024, what would we pay? => none
    Did phone sales beat 100 in H1 2024? => cell("Handset revenue (€m)", "H1 2024") > q("100")
    Which half had the weakest revenue per user? => argmin(row("ARPU (€)"))
    services plus devices in H2 2023 => cell("Service revenue (€m)", "H2 2023") + cell("Handset revenue (€m)", "H2 2023") ; million
    cell customers per internet customer in H1 2023 => cell("Mobile subscribers (000)", "H1 2023") / cell("Broadband subscribers (000)", "H1 2023")
    net wireless adds between H1 2024 and H2 2024 => cell("Mobile subscribers (000)", "H2 2024") - cell("Mobile subscribers (000)", "H1 2024") ; thousand
    Build 400 more towers on top of H2 2024 and we'd have? => cell("Base stations", "H2 2024") + q("400")
    What have frequency licences cost over the whole table? => sum(row("Spectrum fees (€m)")) ; million
- owner: Eastwick Rovers Football Club
  implied: ["Total income", "Total expenditure"]
  table: |
    Treasurer's report
    |Budget £|Actual £
    Income
    Gate receipts|48,000|52,640
    Season tickets|31,000|29,450
    Sponsorship|40,000|46,500
    Refreshments|14,500|16,210
    Replica kit|6,000|4,880
    Total income|139,500|149,680
    Expenditure
    Players' wages|78,000|84,300
    Match officials|5,200|5,460
    Pitch maintenance|12,000|15,750
    Away travel|9,500|8,920
    Floodlights|4,800|6,130
    Total expenditure|109,500|120,560
  labels: |
    Budget £ => Plan £|Budgeted £|Estimate £|Expected £ ; Last season £|League average £
    Actual £ => Outturn £|Actuals £|Achieved £|Final figure £ ; Next season's forecast £|Five-year average £
    Gate receipts => Turnstile takings|Matchday admissions|Pay-on-the-day income|Gate money ; Car park receipts|Prize money|Transfer fees received
    Season tickets => Season passes|Annual passes|Season cards|Full-season admission ; Raffle tickets|League grant|Clubhouse hire
    Sponsorship => Sponsors|Commercial partners|Corporate backing|Sponsor deals ; Legacies|TV money|Lottery grant
    Refreshments => Food and drink|Tea bar|Concessions|Snack kiosk ; Programmes|Half-time draw|Soccer camps
    Replica kit => Shirt sales|Replica strips|Fan jerseys|Club shirts sold ; Academy fees|Pitch lettings|Presentation night
    Total income => Total receipts|Total revenue|All money in
    Players' wages => Squad pay|Playing staff salaries|Team payroll|Player payments ; Manager's wages|Players' insurance|Physio
    Match officials => Referees|Referee and linesmen fees|Refs and assistants|Officials' fees ; Match balls|Stewards|League fines
    Pitch maintenance => Groundskeeping|Turf care|Field upkeep|Playing surface ; Stand maintenance|Ground rent|Kit laundry
    Away travel => Coach to away games|Team bus|Transport to fixtures|Road trips ; Away kit|Affiliation fees|Medical supplies
    Floodlights => Pitch lighting|Stadium lights|Floodlighting|Ground lights ; Water rates|PA system|Scoreboard
    Total expenditure => Total costs|Total outgoings|All spending
  questions: |
    How much did we really take at the turnstiles? => cell("Gate receipts", "Actual £")
    How much did we really take in prize money? => none
    What did the referees cost in the end? => cell("Match officials", "Actual £")
    What did the stewards cost in the end? => none
    planned spend on groundskeeping => cell("Pitch maintenance", "Budget £")
    planned spend on clubhouse repairs => none
    What did shirt sales actually make? => cell("Replica kit", "Actual £")
    What did the raffle actually make? => none
    How much did we expect from sponsors? => cell("Sponsorship", "Budget £")
    How much did we expect from TV rights? => none
    snack bar takings => cell("Refreshments", "Actual £")
    car park takings => none
    What was the squad paid? => cell("Players' wages", "Actual £")
    What was the manager paid? => none
    Forecast for getting to away games => cell("Away travel", "Budget £")
    What did lighting the ground come to? => cell("Floodlights", "Actual £")
    What did insuring the ground come to? => none
    annual passes, money received => cell("Season tickets", "Actual £")
    annual passes, number sold => none
    How much did the club spend overall? => cell("Total expenditure", "Actual £")
    expected revenue overall => cell("Total income", "Budget £")
    How far over plan did the squad's pay go? => cell("Players' wages", "Actual £") - cell("Players' wages", "Budget £")
    How far over plan did transfer fees go? => none
    Turnstiles and annual passes, actual, added together => cell("Gate receipts", "Actual £") + cell("Season tickets", "Actual £")
    Turnstiles and hospitality boxes, actual, added together => none
    What percent of real revenue came from our backers' sponsor deals? => cell("Sponsorship", "Actual £") / cell("Total income", "Actual £") ; percent
    What percent of real revenue came from hiring out the pitch? => none
    What surplus did we end up with? => cell("Total income", "Actual £") - cell("Total expenditure", "Actual £")
    By what percentage did turf care exceed the plan? => (cell("Pitch maintenance", "Actual £") - cell("Pitch maintenance", "Budget £")) / cell("Pitch maintenance", "Budget £") ; percent
    Did jersey sales meet the plan? => cell("Replica kit", "Actual £") >= cell("Replica kit", "Budget £")
    Did programme sales meet the plan? => none
    Biggest earner in reality? => argmax(column("Actual £", "Gate receipts"))
    Over 21 home games, what did refs cost per game? => cell("Match officials", "Actual £") / q("21")
    Over 21 home games, what did the physio cost per game? => none
    Pay the team 10% less than we did and total spending is? => cell("Total expenditure", "Actual £") - cell("Players' wages", "Actual £") * q("10%")
    How much did we save against plan on trips to other grounds? => cell("Away travel", "Budget £") - cell("Away travel", "Actual £")
    wages to turnover, actual, in percent => cell("Players' wages", "Actual £") / cell("Total income", "Actual £") ; percent
    food and drink plus shirts, as planned => cell("Refreshments", "Budget £") + cell("Replica kit", "Budget £")
    Smallest planned outgoing => argmin(column("Budget £", "Players' wages"))
    If admissions grow 5% on what we took, what do they reach? => cell("Gate receipts", "Actual £") * (1 + q("5%"))
    Were the lights dearer than the refs, in actuals? => cell("Floodlights", "Actual £") > cell("Match officials", "Actual £")
    Revenue above forecast, in pounds => cell("Total income", "Actual £") - cell("Total income", "Budget £")
- owner: Halcott Family Investment Trust
  table: |
    Portfolio at 30 June
    Asset class|Book cost|Market value|Income received|Fees
    UK equities|240,000|286,400|10,880|1,430
    US equities|180,000|291,700|3,790|1,460
    Emerging markets|75,000|69,200|1,870|620
    Gilts|150,000|138,500|5,250|210
    Corporate bonds|110,000|106,900|5,610|380
    Commercial property|130,000|121,300|6,940|1,090
    Gold|40,000|58,600|0|150
    Cash deposits|65,000|65,000|2,730|0
  labels: |
    Book cost => Cost basis|Purchase price|Amount invested|Original outlay ; Target holding|Sale proceeds
    Market value => Current valuation|Worth today|Fair value|MV ; Target value|Withdrawals
    Income received => Dividends and interest|Distributions|Investment income|Yield paid out ; Tax withheld|Realised gains|Contributions received
    Fees => Charges|Management costs|Manager's fees|Running costs ; Capital gains tax|Currency gain|New money added
    UK equities => British shares|UK stocks|London-listed shares|FTSE holdings ; Japanese equities|Private equity|Hedge funds
    US equities => American shares|US stocks|Wall Street holdings|USA shares ; European equities|US Treasuries|Infrastructure
    Emerging markets => EM|Developing economies|Developing world funds|EM equities ; Venture capital|Swiss shares|Forestry
    Gilts => UK government bonds|Treasury stock|HM Government debt|Gilt-edged securities ; Preference shares|Structured products|German Bunds
    Corporate bonds => Company debt|Credit|Corporate fixed income|Debentures ; Municipal bonds|Annuities|Premium Bonds
    Commercial property => Commercial real estate|Offices and shops|CRE|Business premises ; Residential property|Farmland|Fine art
    Gold => Bullion|Physical gold|Gold bars and coins ; Silver|Crypto|Oil futures
    Cash deposits => Money in the bank|Bank balances|Cash|Savings accounts ; Fine wine|Family loans|Life policies
  questions: |
    What are our American stocks worth now? => cell("US equities", "Market value")
    What are our Japanese stocks worth now? => none
    What did we pay for the government bonds? => cell("Gilts", "Book cost")
    When do the government bonds mature? => none
    dividends from British shares => cell("UK equities", "Income received")
    dividends from European shares => none
    Charges on the real estate holding? => cell("Commercial property", "Fees")
    Tax on the real estate holding? => none
    EM current value => cell("Emerging markets", "Market value")
    private equity current value => none
    What's the cost basis of the bullion? => cell("Gold", "Book cost")
    What's the cost basis of the silver? => none
    How much interest did the savings accounts pay? => cell("Cash deposits", "Income received")
    coupons from company debt => cell("Corporate bonds", "Income received")
    credit rating of the company debt => none
    How much did we originally put into US shares? => cell("US equities", "Book cost")
    What rent did the real estate pay us? => cell("Commercial property", "Income received")
    management charge on developing-country funds => cell("Emerging markets", "Fees")
    management charge on hedge funds => none
    today's valuation of the gilts => cell("Gilts", "Market value")
    What would the bullion sell for? => cell("Gold", "Market value")
    Unrealised gain on American shares => cell("US equities", "Market value") - cell("US equities", "Book cost")
    Realised gains on American shares sold this year => none
    What's the whole pot worth? => sum(column("Market value"))
    What was the whole pot worth a year ago? => none
    British and American stocks combined, at today's prices => cell("UK equities", "Market value") + cell("US equities", "Market value")
    Bullion and crypto combined, at today's prices => none
    What weight does real estate have, by current worth? => cell("Commercial property", "Market value") / sum(column("Market value")) ; percent
    What weight does infrastructure have, by current worth? => none
    yield on company bonds at current value => cell("Corporate bonds", "Income received") / cell("Corporate bonds", "Market value") ; percent
    Which holdings are worth less than we paid? => labels(column("Market value") < column("Book cost"))
    Which holding pays us the most? => argmax(column("Income received"))
    Which holding is the most volatile? => none
    If American stocks crash 20%, what's the portfolio worth? => sum(column("Market value")) - cell("US equities", "Market value") * q("20%")
    If the art collection loses 20%, what's the portfolio worth? => none
    total charges => sum(column("Fees"))
    Average amount invested per class => mean(column("Book cost"))
    Percent gain on bullion => (cell("Gold", "Market value") - cell("Gold", "Book cost")) / cell("Gold", "Book cost") ; percent
    Do government bonds pay us more than company bonds? => cell("Gilts", "Income received") > cell("Corporate bonds", "Income received")
    British shares' dividends net of charges => cell("UK equities", "Income received") - cell("UK equities", "Fees")
    How much are we down on EM? => cell("Emerging markets", "Book cost") - cell("Emerging markets", "Market value")
    largest three positions by worth => labels(top(column("Market value"), q("three")))
- owner: Brightwater Laundry Services
  implied: ["Total"]
  table: |
    Utilities and consumables, by season (€)
    |Winter|Spring|Summer|Autumn|Total
    Natural gas|14,200|11,600|9,800|12,400|48,000
    Water|6,300|6,850|8,400|6,950|28,500
    Effluent charges|3,100|3,350|4,150|3,400|14,000
    Detergent|4,480|4,720|5,960|4,840|20,000
    Hangers|620|680|810|690|2,800
    Polythene covers|940|1,010|1,290|1,060|4,300
    Protective clothing|410|260|330|500|1,500
    Boiler servicing|1,800|450|300|1,250|3,800
    Van diesel|2,350|2,480|3,020|2,550|10,400
  labels: |
    Total => All seasons|Annual total
    Autumn => Fall|Autumn quarter
    Natural gas => Mains gas|Gas supply|Gas bill|Piped gas ; Electricity|Telephone|Refuse collection
    Water => Mains water|Water supply|Metered water|Water bill ; Power|Water softener salt|Broadband
    Effluent charges => Wastewater|Sewerage|Trade discharge fees|Drainage bill ; Bank charges|Carbon levy|Skip hire
    Detergent => Washing powder|Laundry soap|Wash chemicals|Suds ; Starch|Sewing thread|Garment tags
    Hangers => Coat hangers|Wire hangers|Clothes hangers ; Laundry trolleys|Safety pins|Press pads
    Polythene covers => Plastic garment bags|Poly wrap|Garment film|Poly bags ; Ironing board covers|Cardboard boxes|Till rolls
    Protective clothing => PPE|Safety wear|Gloves and aprons|Protective gear ; First aid supplies|Replacement linen|Lost clothing claims
    Boiler servicing => Boiler maintenance|Steam plant upkeep|Steam generator service ; Dryer servicing|Pest control|Boiler insurance
    Van diesel => Vehicle fuel|Delivery fuel|Derv|Fuel for vans ; Van tyres|Road tolls|Parking
  questions: |
    soap in the summer => cell("Detergent", "Summer")
    starch in the summer => none
    What was the gas bill in the fall? => cell("Natural gas", "Autumn")
    What was the electricity bill in the fall? => none
    sewage fees for the year => cell("Effluent charges", "Total"), sum(row("Effluent charges"))
    rubbish fees for the year => none
    How much did PPE cost in spring? => cell("Protective clothing", "Spring")
    How much did first aid supplies cost in spring? => none
    Plastic garment bags, winter => cell("Polythene covers", "Winter")
    Paper tickets, winter => none
    What did delivery fuel cost over the year? => cell("Van diesel", "Total"), sum(row("Van diesel"))
    What did van servicing cost over the year? => none
    boiler maintenance in fall => cell("Boiler servicing", "Autumn")
    dryer maintenance in fall => none
    Annual washing powder spend? => cell("Detergent", "Total"), sum(row("Detergent"))
    What did wastewater cost in summer? => cell("Effluent charges", "Summer")
    How many cubic metres of water did we use in summer? => none
    coat hangers, full year => cell("Hangers", "Total"), sum(row("Hangers"))
    safety gear in the fall => cell("Protective clothing", "Autumn")
    How much did we put in the vans' tanks in spring, in euros? => cell("Van diesel", "Spring")
    mains supply of water in the fall => cell("Water", "Autumn")
    Water and sewerage together for the year => cell("Water", "Total") + cell("Effluent charges", "Total")
    Water and rent together for the year => none
    Which season do we spend most on soap? => argmax(row("Detergent"))
    Which season do we spend most on temps? => none
    How much lower is gas in summer than in winter? => cell("Natural gas", "Winter") - cell("Natural gas", "Summer")
    How much lower is the phone bill in summer than in winter? => none
    What share of the year's PPE was bought in the fall? => cell("Protective clothing", "Autumn") / cell("Protective clothing", "Total") ; percent
    average vehicle fuel per season => mean(row("Van diesel")), cell("Van diesel", "Total") / 4
    average dry cleaning solvent per season => none
    A cheaper soap saves 15%. How much a year? => cell("Detergent", "Total") * q("15%")
    A cheaper softener saves 15%. How much a year? => none
    Sewage as a percentage of the water bill in spring => cell("Effluent charges", "Spring") / cell("Water", "Spring") ; percent
    Gas as a percentage of sales in spring => none
    Were plastic bags dearer than hangers in the fall? => cell("Polythene covers", "Autumn") > cell("Hangers", "Autumn")
    What's our biggest bill in the fall? => argmax(column("Autumn"))
    Everything on the sheet for the fall => sum(column("Autumn"))
    % rise in wastewater from spring to summer => (cell("Effluent charges", "Summer") - cell("Effluent charges", "Spring")) / cell("Effluent charges", "Spring") ; percent
    monthly gas, from the annual figure => cell("Natural gas", "Total") / 12
    soap, bags and hangers in summer => cell("Detergent", "Summer") + cell("Polythene covers", "Summer") + cell("Hangers", "Summer")
    When is boiler upkeep cheapest? => argmin(row("Boiler servicing"))
    Yearly vehicle fuel after a 9% rise => cell("Van diesel", "Total") * (1 + q("9%"))
- owner: Zephyrine Biotech NV
  implied: ["Total operating expenses", "Operating loss"]
  table: |
    Quarterly results (unaudited), € thousands
    |Q1 2025|Q2 2025|Q3 2025
    Grant income|1,240|860|1,510
    Licensing revenue|500|2,750|620
    R&D|6,830|7,410|8,260
    G&A|1,920|2,050|2,180
    Share-based compensation|640|710|930
    Total operating expenses|9,390|10,170|11,370
    Operating loss|7,650|6,560|9,240
    Foreign exchange gain|85|210|40
    Cash and equivalents|64,300|58,900|50,700
  labels: |
    Grant income => Subsidies received|Research grants|Public funding|Government awards ; Interest income|Product sales|Rental income
    Licensing revenue => Out-licensing income|Licence fees earned|IP income|Royalties and milestones ; Contract manufacturing revenue|Licensing costs|Gain on disposal
    Share-based compensation => Stock comp|SBC|Equity awards expense|Option charge ; Severance compensation|Clinical trial costs|Share issue costs
    Total operating expenses => Total opex|Total running costs|All operating costs
    Operating loss => Loss from operations|EBIT loss|Operating result|Trading deficit
    Foreign exchange gain => FX gain|Currency gains|Exchange differences|Forex result ; Fair value gain on warrants|Tax credit|Foreign withholding tax
    Cash and equivalents => Cash position|Liquid funds|Bank and short-term deposits|Cash at bank ; Trade receivables|Borrowings|Intangible assets
  questions: |
    research and development in Q2 => cell("R&D", "Q2 2025") ; thousand
    sales and marketing in Q2 => none
    What were general and administrative costs in Q3? => cell("G&A", "Q3 2025") ; thousand
    What were manufacturing costs in Q3? => none
    Stock option expense for Q1? => cell("Share-based compensation", "Q1 2025") ; thousand
    Severance expense for Q1? => none
    FX gain Q2 => cell("Foreign exchange gain", "Q2 2025") ; thousand
    gain on asset sales Q2 => none
    How much public funding did we get in Q3? => cell("Grant income", "Q3 2025") ; thousand
    How much venture funding did we get in Q3? => none
    What did partners pay for rights to our IP in Q2? => cell("Licensing revenue", "Q2 2025") ; thousand
    What was product revenue in Q2? => none
    opex in the first quarter => cell("Total operating expenses", "Q1 2025") ; thousand
    capex in the first quarter => none
    How much did we lose from operations in Q3? => cell("Operating loss", "Q3 2025") ; thousand
    What was the loss per share in Q3? => none
    money in the bank at Q2 => cell("Cash and equivalents", "Q2 2025") ; thousand
    SBC latest quarter => cell("Share-based compensation", "Q3 2025") ; thousand
    What did we spend on science in Q1? => cell("R&D", "Q1 2025") ; thousand
    admin overhead Q1 => cell("G&A", "Q1 2025") ; thousand
    What did currency moves earn us in Q3? => cell("Foreign exchange gain", "Q3 2025") ; thousand
    How much cash did we burn between Q2 and Q3? => cell("Cash and equivalents", "Q2 2025") - cell("Cash and equivalents", "Q3 2025") ; thousand
    How much debt did we add between Q2 and Q3? => none
    Research as a share of Q3 opex => cell("R&D", "Q3 2025") / cell("Total operating expenses", "Q3 2025") ; percent
    Patent fees as a share of Q3 opex => none
    subsidies and licence fees together in Q1 => cell("Grant income", "Q1 2025") + cell("Licensing revenue", "Q1 2025") ; thousand
    subsidies and interest income together in Q1 => none
    Research spend year to date => sum(row("R&D")) ; thousand
    Lab rent year to date => none
    Which quarter had the highest admin costs? => argmax(row("G&A"))
    Which quarter had the highest headcount? => none
    Average quarterly opex? => mean(row("Total operating expenses")) ; thousand
    Cut research by 20% in Q3 and the loss from operations is what? => cell("Operating loss", "Q3 2025") - cell("R&D", "Q3 2025") * q("20%") ; thousand
    Cut consultants by 20% in Q3 and the loss from operations is what? => none
    Q2 opex excluding equity awards => cell("Total operating expenses", "Q2 2025") - cell("Share-based compensation", "Q2 2025") ; thousand
    How fast did stock comp grow from Q2 to Q3? => (cell("Share-based compensation", "Q3 2025") - cell("Share-based compensation", "Q2 2025")) / cell("Share-based compensation", "Q2 2025") ; percent
    Did licence fees exceed subsidies in Q2? => cell("Licensing revenue", "Q2 2025") > cell("Grant income", "Q2 2025")
    research to admin ratio in Q1 => cell("R&D", "Q1 2025") / cell("G&A", "Q1 2025")
    How many quarters of Q3's operating deficit would the Q3 bank balance pay for? => cell("Cash and equivalents", "Q3 2025") / cell("Operating loss", "Q3 2025")
    When did we lose least? => argmin(row("Operating loss"))
    forex gains in the first half => sum(where(row("Foreign exchange gain"), q("first half"))), cell("Foreign exchange gain", "Q1 2025") + cell("Foreign exchange gain", "Q2 2025") ; thousand
    Annualise Q3 admin. => cell("G&A", "Q3 2025") * 4 ; thousand
