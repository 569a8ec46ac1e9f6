- owner: Quillfeather Press Ltd
  implied: ["Gross profit", "Total expenses", "Net profit"]
  table: |
    Quillfeather Press Ltd - profit and loss
    £000

    |2021|2022|2023|2024
    Sales|1,840|2,110|2,460|2,720
    Cost of sales|810|950|1,080|1,170
    Gross profit|1,030|1,160|1,380|1,550
    Wages|480|535|610|690
    Rent|96|96|110|114
    Marketing|120|155|190|172
    Travel|18|42|55|61
    Software|26|32|45|58
    Total expenses|740|860|1,010|1,095
    Net profit|290|300|370|455
  labels: |
    Sales => Revenue|Turnover|Income ; Grants|Advances paid|Stock
    Gross profit => Gross margin|GP|Sales less direct costs
    Wages => Staff costs|Salaries|Payroll ; Freelance editors|Royalties|Insurance
    Rent => Office lease|Premises|Accommodation ; Storage|Rates|Cleaning
    Marketing => Publicity|Advertising|Promotion ; Legal|Postage|Training
    Travel => Trips|Fares and hotels|T&S ; Entertaining|Telephone|Stationery
    Software => IT subscriptions|Apps and licences|SaaS ; Hardware|Accountancy|Bank charges
    Total expenses => Total overheads|All running costs|Total opex
    Net profit => Bottom line|Net earnings|Surplus
  questions: |
    What if 2024 sales were 10% higher? => cell("Sales", "2024") * (1 + q("10%")) ; thousand
    + 10% lower? => cell("Sales", "2024") * (1 - q("10%")) ; thousand
    How much did we pay our people in 2022? => cell("Wages", "2022") ; thousand
    If wages rise 5%, what are total expenses? => cell("Total expenses", "2024") + cell("Wages", "2024") * q("5%") ; thousand
    What did insurance cost in 2023? => none
    Halve marketing in 2023. New net profit? => cell("Net profit", "2023") + cell("Marketing", "2023") / 2 ; thousand
    turnover growth 2022 to 2023 => (cell("Sales", "2023") - cell("Sales", "2022")) / cell("Sales", "2022") ; percent
    How much would a 20% cut in travel save? => cell("Travel", "2024") * q("20%") ; thousand
    By how much did sales grow in 2021? => none
    Our best year for the bottom line? => argmax(row("Net profit"))
    + and the worst => argmin(row("Net profit"))
    Rent goes up by 15. What does that make it? => cell("Rent", "2024") + q("15") ; thousand
    net margin 2024 => cell("Net profit", "2024") / cell("Sales", "2024") ; percent
    + what would it be with wages 10% higher? => (cell("Net profit", "2024") - cell("Wages", "2024") * q("10%")) / cell("Sales", "2024") ; percent
    What were ebook sales last year? => none
    At 7% growth, what will 2025 revenue be? => cell("Sales", "2024") * (1 + q("7%")) ; thousand
    Total promotion spend over all the years => sum(row("Marketing")) ; thousand
    2022 expenses without travel => cell("Total expenses", "2022") - cell("Travel", "2022") ; thousand
    Rent and utilities together in 2024? => none
    Had cost of sales been 1,000 in 2023, what would gross profit have been? => cell("Sales", "2023") - q("1,000") ; thousand
    What's the compound annual growth in sales from 2021 to 2024? => cagr(cell("Sales", "2021"), cell("Sales", "2024")) ; percent
    Did we advertise less in 2024 than in 2023? => cell("Marketing", "2024") < cell("Marketing", "2023")
    What would software have cost over the whole period if it was 12% dearer? => sum(row("Software")) * (1 + q("12%")) ; thousand
    If royalties go up 5% what is net profit? => none
    On average, what have we paid the landlord a year? => mean(row("Rent")) ; thousand
    payroll as a share of revenue in 2021 => cell("Wages", "2021") / cell("Sales", "2021") ; percent
    Double the 2024 software bill => cell("Software", "2024") * 2 ; thousand
    What was the 2024 marketing budget? => none
    In which years did we clear more than 350 net? => labels(row("Net profit") > q("350"))
    How much more went on trips in 2024 than in 2021? => cell("Travel", "2024") - cell("Travel", "2021") ; thousand
    show me gross profit year by year => items(row("Gross profit")) ; thousand
- owner: Driftwood Candle Works
  implied: ["Revenue"]
  table: |
    Product|Range|Price|Unit cost|Units sold|Revenue
    Fig jar|Classic|$24|$9|1,500|$36,000
    Cedar jar|Classic|$24|$10|1,100|$26,400
    Amber tin|Travel|$12|$5|2,400|$28,800
    Linen tin|Travel|$11|$4|1,800|$19,800
    Oud pillar|Luxury|$48|$19|450|$21,600
    Neroli bowl|Luxury|$65|$28|300|$19,500
    Beeswax taper|Classic|$8|$3|3,200|$25,600
    Reed diffuser|Home|$32|$12|900|$28,800
    Room mist|Home|$18|$6|700|$12,600
  labels: |
    Range => Collection|Line|Category ; Wax type|Supplier
    Price => Retail|Sells for|RRP ; Burn hours|Shipping|Sales tax
    Unit cost => Cost each|COGS per item|To make ; Unit weight|Postage each|Marketplace fee
    Units sold => Qty|Volume|Pieces purchased ; Units in stock|Returns|Reviews
    Revenue => Sales|Takings|Turnover
    Fig jar => Fig candle in glass|Jar candle, fig|Fig tumbler ; Rose jar|Fig soap
    Cedar jar => Cedarwood in glass|Jar candle, cedar|Cedar tumbler ; Vanilla jar|Wick trimmer
    Amber tin => Tinned amber candle|Travel tin, amber|Amber in metal pot ; Citrus tin|Wax melts
    Linen tin => Fresh linen can|Travel tin, linen|Tinned linen candle ; Mint tin|Matches
    Oud pillar => Agarwood column|Pillar candle, oud|Oud block candle ; Sage pillar|Lantern
    Neroli bowl => Orange blossom dish|Bowl candle, neroli|Neroli vessel ; Jasmine bowl|Snuffer
    Beeswax taper => Beeswax dinner candle|Taper, beeswax|Honey wax stick candle ; Beeswax polish|Tea lights
    Reed diffuser => Scent sticks|Fragrance reeds|Stick diffuser ; Incense cones|Oil burner
    Room mist => Home spray|Air freshener|Fragrance spritz ; Body mist|Drawer sachet
    Classic => Signature|Core|Original ; Holiday|Kids
    Travel => On the go|Portable|Travel size ; Garden|Wedding
    Luxury => Premium|Deluxe|High-end ; Clearance|Refills
    Home => Home fragrance|Household|Interiors ; Bath|Car
  questions: |
    What do we charge for the Oud pillar? => cell("Oud pillar", "Price")
    + and if I add 15%? => cell("Oud pillar", "Price") * (1 + q("15%"))
    If all prices go up 5%, what's total revenue? => sum(column("Revenue")) * (1 + q("5%"))
    How many Fig jars are in stock? => none
    Sell the Amber tin at $14, same volume. What does it bring in? => q("$14") * cell("Amber tin", "Units sold")
    best seller by volume => argmax(column("Units sold"))
    + by money? => argmax(column("Revenue"))
    Revenue if we discontinue the Room mist => sum(column("Revenue")) - cell("Room mist", "Revenue")
    How much do we make on each Neroli bowl after its cost? => cell("Neroli bowl", "Price") - cell("Neroli bowl", "Unit cost")
    What's the price of the Vanilla jar? => none
    What would 200 more Reed diffusers add to sales? => q("200") * cell("Reed diffuser", "Price")
    Takings from the Classic range => sum(where(column("Revenue"), "Classic"))
    + with 8% growth => sum(where(column("Revenue"), "Classic")) * (1 + q("8%"))
    Cedar jar costs $2 more to make. Extra cost across the units sold? => q("$2") * cell("Cedar jar", "Units sold")
    how many Linen tins were returned => none
    What's the percentage margin on a Beeswax taper? => (cell("Beeswax taper", "Price") - cell("Beeswax taper", "Unit cost")) / cell("Beeswax taper", "Price") ; percent
    If Luxury sales doubled, what would that range make in revenue? => sum(where(column("Revenue"), "Luxury")) * 2
    How many items did we shift altogether? => sum(column("Units sold"))
    Knock $3 off the Fig jar, what is the new price? => cell("Fig jar", "Price") - q("$3")
    Wholesale price of the Reed diffuser? => none
    Which products sell for under $15? => labels(column("Price") < q("$15"))
    What margin would the Oud pillar have at a price of $55? => (q("$55") - cell("Oud pillar", "Unit cost")) / q("$55") ; percent
    revenue per range please => items(sum_by(column("Revenue"), "Range"))
    What did the Christmas range bring in? => none
    Linen tin volume drops 25%. How many do we sell? => cell("Linen tin", "Units sold") * (1 - q("25%"))
    What did it cost to make everything we sold? => sum(column("Unit cost") * column("Units sold"))
    Is the Cedar jar dearer to produce than the Fig jar? => cell("Cedar jar", "Unit cost") > cell("Fig jar", "Unit cost")
    Travel's share of sales => sum(where(column("Revenue"), "Travel")) / sum(column("Revenue")) ; percent
    How much did Room mist revenue grow on last year? => none
    How many products do we have? => count(rows())
    How much revenue do we lose with 10% off the Home range? => sum(where(column("Revenue"), "Home")) * q("10%")
- owner: Nimbleroot Labs
  table: |
    Team list, January 2025

    Name|Role|Team|Office|Start date|Salary|Bonus
    Ana Petrov|CTO|Engineering|Lisbon|2020-03-02|118,000|14,000
    Ben Achebe|Backend developer|Engineering|Berlin|2021-06-14|82,000|4,000
    Chloe Marsh|Frontend developer|Engineering|Lisbon|2023-01-09|64,000|3,000
    Dev Raman|Data engineer|Engineering|Berlin|2024-04-15|78,000|0
    Eva Lund|Head of sales|Sales|Berlin|2021-09-01|96,000|28,000
    Farid Nouri|Account executive|Sales|Madrid|2023-05-22|55,000|19,000
    Gia Conti|Account executive|Sales|Madrid|2024-02-05|52,000|11,000
    Hugo Brandt|Controller|Finance|Berlin|2022-10-03|74,000|5,000
    Ines Duarte|Bookkeeper|Finance|Lisbon|2024-08-19|36,000|0
    Jon Weller|Support lead|Support|Lisbon|2022-02-07|47,000|2,500
    Kaya Demir|Support agent|Support|Madrid|2024-11-04|31,000|0
  labels: |
    Name => Employee|Person|Team member
    Team => Department|Function|Group ; Manager|Level
    Office => Location|City|Based in ; Nationality|Contract
    Start date => Joined|Hired on|First day
    Salary => Base pay|Annual gross|Fixed comp ; Stock options|Pension|Learning budget
    Bonus => Variable pay|Incentive|Performance award ; Expenses|Relocation|Overtime
    Bookkeeper => Accounts clerk|Ledger assistant|Accounting technician ; Office manager|Recruiter
    Engineering => Development|Tech|R&D ; Design|Legal
    Sales => Commercial|Business development|Revenue team ; Marketing|People
    Support => Customer care|Helpdesk|Customer service ; Operations|Product
  questions: |
    What does a 4% raise for everyone cost? => sum(column("Salary")) * q("4%")
    + just for Engineering => sum(where(column("Salary"), "Engineering")) * q("4%")
    What does Hugo earn, before bonus? => cell("Hugo Brandt", "Salary")
    Give Chloe 6,000 more. New salary? => cell("Chloe Marsh", "Salary") + q("6,000")
    How many people work in Marketing? => none
    Who's our bookkeeper? => cell("Bookkeeper", "Name")
    Base payroll if Eva leaves => sum(column("Salary")) - cell("Eva Lund", "Salary")
    How many did we hire in 2024? => count(where(rows(), q("2024")))
    + who were they? => cells("Name", where(rows(), q("2024")))
    What would we save by halving bonuses? => sum(column("Bonus")) / 2
    How many share options does Ana hold? => none
    Which office has the biggest wage bill? => argmax(sum_by(column("Salary"), "Office"))
    If Madrid salaries rose 10%, what would they add up to? => sum(where(column("Salary"), "Madrid")) * (1 + q("10%"))
    Farid's full package, pay plus bonus => cell("Farid Nouri", "Salary") + cell("Farid Nouri", "Bonus")
    What was Ben's salary in 2022? => none
    We hire two more developers at 70,000 each. Total salaries? => sum(column("Salary")) + q("two") * q("70,000")
    average base pay in Lisbon => mean(where(column("Salary"), "Lisbon"))
    + Berlin? => mean(where(column("Salary"), "Berlin"))
    If Jon's salary were 53,000, what would the Support team's salaries total? => sum(where(column("Salary"), "Support")) - cell("Jon Weller", "Salary") + q("53,000")
    Who got no bonus? => cells("Name", column("Bonus") <= 0)
    total salaries in the Paris office => none
    Dev Raman's pay after a 7% rise => cell("Dev Raman", "Salary") * (1 + q("7%"))
    When did Gia join us? => cell("Gia Conti", "Start date")
    What do we pay the CFO? => none
    Add 22% employer charges on top of salaries, what's the full cost? => sum(column("Salary")) * (1 + q("22%"))
    How many are on more than 75,000? => count(column("Salary") > q("75,000"))
    What share of the bonus pot goes to Sales? => sum(where(column("Bonus"), "Sales")) / sum(column("Bonus")) ; percent
    If pension contributions rise 2%, what's the extra cost? => none
    monthly salary bill => sum(column("Salary")) / 12
    Suppose we doubled Ben's bonus, what would he get as bonus? => cell("Ben Achebe", "Bonus") * 2
    headcount by team => items(count_by(rows(), "Team"))
- owner: Stannard Marine Coatings plc
  implied: ["Total non-current assets", "Total current assets", "Total assets", "Total liabilities", "Total equity"]
  table: |
    Consolidated balance sheet
    (in £ millions)
    |2024|2023
    Non-current assets
    Property, plant and equipment|212.4|198.0
    Goodwill|64.0|70.5
    Total non-current assets|276.4|268.5
    Current assets
    Inventories|58.2|51.6
    Trade receivables|73.9|66.3
    Cash|31.5|44.6
    Total current assets|163.6|162.5
    Total assets|440.0|431.0
    Liabilities
    Trade payables|49.7|45.2
    Bank loans|120.0|135.0
    Tax payable|8.3|6.8
    Total liabilities|178.0|187.0
    Equity
    Share capital|50.0|50.0
    Retained earnings|212.0|194.0
    Total equity|262.0|244.0
  labels: |
    Goodwill => Acquisition premium|Purchased goodwill|Excess over net assets acquired ; Patents|Associates|Deferred tax asset
    Inventories => Stocks|Paint and raw materials|Goods held ; Prepayments|Derivatives|Assets for sale
    Trade receivables => Debtors|Accounts receivable|Due from customers ; Tax receivable|Contract assets|Loans to ventures
    Cash => Bank and deposits|Liquid funds|Cash and equivalents ; Listed investments|Insurance recoveries|Pension surplus
    Total current assets => All short-term assets|Current assets total|Total assets realisable in a year
    Total assets => All assets|Balance sheet total|Gross assets
    Trade payables => Creditors|Accounts payable|Due to suppliers ; Provisions|Deferred income|Dividends payable
    Bank loans => Borrowings|Debt|Loans from lenders ; Lease liabilities|Pension deficit|Bank guarantees
    Tax payable => Corporation tax due|Owed to HMRC|Current tax liability ; Interest payable|Accrued wages|Warranties
    Total liabilities => All obligations|Total owed|Liabilities total
    Total equity => Total shareholders' funds|Net assets|Total capital and reserves
  questions: |
    How much do customers owe us? => cell("Trade receivables", "2024") ; million
    + and a year earlier? => cell("Trade receivables", "2023") ; million
    If we write off goodwill entirely, what are total assets? => cell("Total assets", "2024") - cell("Goodwill", "2024") ; million
    What were lease liabilities in 2024? => none
    Repay 20 of the bank loans. What's still outstanding? => cell("Bank loans", "2024") - q("20") ; million
    debt to equity 2023, bank loans only => cell("Bank loans", "2023") / cell("Total equity", "2023")
    What would a 15% stock write-down cost us? => cell("Inventories", "2024") * q("15%") ; million
    + what would current assets be then? => cell("Total current assets", "2024") - cell("Inventories", "2024") * q("15%") ; million
    How far did the money in the bank fall? => cell("Cash", "2023") - cell("Cash", "2024") ; million
    Cash at the end of 2022? => none
    Say 5% of receivables go bad: what's left to collect? => cell("Trade receivables", "2024") * (1 - q("5%")) ; million
    What is our net debt? => cell("Bank loans", "2024") - cell("Cash", "2024") ; million
    Yearly interest on the loans at 6.5% => cell("Bank loans", "2024") * q("6.5%") ; million
    What interest did we pay in 2023? => none
    What did we owe suppliers in 2023? => cell("Trade payables", "2023") ; million
    If we borrow another 40, total liabilities come to what? => cell("Total liabilities", "2024") + q("40") ; million
    biggest current asset in 2024 => argmax(column("2024", "Inventories"))
    Could our cash cover the trade payables? => cell("Cash", "2024") >= cell("Trade payables", "2024")
    What's the return on equity? => none
    equity next year if it grows 8% => cell("Total equity", "2024") * (1 + q("8%")) ; million
    By what percent did stock go up? => (cell("Inventories", "2024") - cell("Inventories", "2023")) / cell("Inventories", "2023") ; percent
    + in pounds? => cell("Inventories", "2024") - cell("Inventories", "2023") ; million
    Had 2023 cash been 60, what would total current assets have been? => cell("Total current assets", "2023") - cell("Cash", "2023") + q("60") ; million
    Inventories plus prepayments, 2024 => none
    What proportion of assets is funded by equity? => cell("Total equity", "2024") / cell("Total assets", "2024") ; percent
    Cash after paying a dividend of 12.5 => cell("Cash", "2024") - q("12.5") ; million
    List what we owe at the end of 2024, line by line. => items(column("2024", "Bank loans")) ; million
    How much of the bank loans is due within a year? => none
    Average total assets over the two years => average(cell("Total assets", "2024"), cell("Total assets", "2023")), mean(row("Total assets")) ; million
    total liabilities if payables were halved => cell("Total liabilities", "2024") - cell("Trade payables", "2024") / 2 ; million
    What's due to the taxman? => cell("Tax payable", "2024") ; million
- owner: Pomelo Yoga Studios
  implied: ["Total income", "Total costs", "Profit"]
  table: |
    2025|Jan|Feb|Mar|Apr|May|Jun
    Memberships|21,000|22,400|23,100|22,800|21,900|20,500
    Drop-in classes|4,200|3,600|3,900|3,300|3,100|2,800
    Workshops|1,500|2,800|900|3,400|2,000|1,200
    Total income|26,700|28,800|27,900|29,500|27,000|24,500

    Teachers|11,200|11,600|11,900|12,300|11,700|11,000
    Studio rent|6,500|6,500|6,500|6,800|6,800|6,800
    Heating|1,400|1,300|1,000|700|400|300
    Cleaning|800|800|850|850|850|900
    Online ads|1,600|900|750|950|1,250|1,500
    Total costs|21,500|21,100|21,000|21,600|21,000|20,500
    Profit|5,200|7,700|6,900|7,900|6,000|4,000
  labels: |
    Memberships => Monthly passes|Subscriptions|Member dues ; Retail|Room hire|Gift vouchers
    Drop-in classes => Pay-as-you-go|Single sessions|Casual visits ; Corporate classes|Mat rental|Juice bar
    Workshops => Masterclasses|Special sessions|Intensives ; Retreats|Massage|Video sales
    Total income => Total revenue|All takings|Total sales
    Teachers => Instructors|Teaching pay|Yoga tutors' fees ; Front desk|Insurance|Music licence
    Studio rent => Premises lease|Space hire|Landlord ; Studio props|Booking software|Rates
    Heating => Gas bill|Warmth and fuel|Heat ; Water|Internet|Repairs
    Cleaning => Janitorial|Cleaners|Housekeeping ; Towels|Candles|Accountant
    Online ads => Digital marketing|Google and Instagram|Paid social ; Flyers|Online payments|Photography
    Total costs => Total expenses|All outgoings|Total spend
    Profit => Surplus|Net earnings|Income less costs
  questions: |
    june memberships up 10% => cell("Memberships", "Jun") * (1 + q("10%"))
    What did the instructors cost in March? => cell("Teachers", "Mar")
    + April? => cell("Teachers", "Apr")
    If teachers had been paid 6% more, how much extra over the six months? => sum(row("Teachers")) * q("6%")
    How many members did we have in May? => none
    What's April's profit without the workshops? => cell("Profit", "Apr") - cell("Workshops", "Apr")
    How much have we made in profit so far this year? => sum(row("Profit"))
    + and if it had been 15% better? => sum(row("Profit")) * (1 + q("15%"))
    With rent at 7,500, what would June's profit be? => cell("Profit", "Jun") + cell("Studio rent", "Jun") - q("7,500")
    Water bill for February => none
    Which month did walk-ins bring in the most? => argmax(row("Drop-in classes"))
    January heating doubles. Total costs for that month? => cell("Total costs", "Jan") + cell("Heating", "Jan")
    What did we spend keeping the place warm in Q1? => sum(where(row("Heating"), q("Q1")))
    Forecast July income at 3% below June. => cell("Total income", "Jun") * (1 - q("3%"))
    What was July's income? => none
    profit margin in February => cell("Profit", "Feb") / cell("Total income", "Feb") ; percent
    + if costs had been 1,000 higher => (cell("Profit", "Feb") - q("1,000")) / cell("Total income", "Feb") ; percent
    Take 300 off May's online ads, what's the ad spend? => cell("Online ads", "May") - q("300")
    Typical monthly outgoings, on average? => mean(row("Total costs"))
    What did retreats earn in April? => none
    How many months had profit above 6,500? => count(row("Profit") > q("6,500"))
    If membership income falls 8% in March, where does profit land? => cell("Profit", "Mar") - cell("Memberships", "Mar") * q("8%")
    Change in takings from May to June => cell("Total income", "Jun") - cell("Total income", "May")
    How does January profit compare with December? => none
    We do the cleaning ourselves: total costs for the whole period? => sum(row("Total costs")) - sum(row("Cleaning"))
    second largest cost in June? => arglarge(column("Jun", "Teachers"), q("second"))
    Did we ever spend more than 1,500 on advertising in a month? => any(row("Online ads") > q("1,500"))
    cleaning and laundry for March => none
    What part of January's income came from members? => cell("Memberships", "Jan") / cell("Total income", "Jan") ; percent
    Workshop income from February to April => sum(where(row("Workshops"), between(q("February"), q("April"))))
    annualise June's rent => cell("Studio rent", "Jun") * 12
- owner: Garrowby Fasteners
  table: |
    Order|Date|Customer|Region|Qty|Value (€)|Status
    SO-301|2025-01-08|Axton Rail|North|4,000|12,400|Paid
    SO-302|2025-01-17|Belmar Yachts|South|900|5,850|Paid
    SO-303|2025-01-29|Corvid Steel|North|7,500|18,750|Paid
    SO-304|2025-02-04|Dunlin Homes|West|2,200|4,620|Overdue
    SO-305|2025-02-13|Axton Rail|North|5,000|15,500|Paid
    SO-306|2025-02-25|Elbury Cranes|South|1,300|9,100|Overdue
    SO-307|2025-03-03|Belmar Yachts|South|1,100|7,150|Paid
    SO-308|2025-03-12|Corvid Steel|North|6,000|15,000|Open
    SO-309|2025-03-21|Dunlin Homes|West|3,000|6,300|Open
    SO-310|2025-04-02|Fairlie Wind|West|2,600|23,400|Open
    SO-311|2025-04-10|Axton Rail|North|3,500|10,850|Open
    SO-312|2025-04-23|Elbury Cranes|South|800|5,600|Open
  labels: |
    Date => Ordered on|Order date|Placed
    Customer => Client|Buyer|Account ; Carrier|Sales rep
    Qty => Units|Pieces|Quantity ; Weight (kg)|Lead days|Pallets
    Value (€) => Amount (€)|Order worth (€)|Sales (€) ; Freight (€)|VAT (€)|Margin (€)
    North => Northern|North region|N ; East|Central
    South => Southern|South region|S ; Export|Midlands
    West => Western|West region|W ; Islands|Capital
    Paid => Settled|Cleared|Payment received ; Cancelled|Returned
    Overdue => Past due|Late|In arrears ; Disputed|Refunded
    Open => Outstanding, not yet due|Pending|Live ; Void|Written off
  questions: |
    If we lose Axton Rail, what's left of the order book? => sum(where(column("Value (€)"), not "Axton Rail")), sum(column("Value (€)")) - sum(where(column("Value (€)"), "Axton Rail"))
    Who's our biggest client by value? => argmax(sum_by(column("Value (€)"), "Customer"))
    + how much have they ordered in euros? => max(sum_by(column("Value (€)"), "Customer"))
    SO-310 with a 5% discount => cell("SO-310", "Value (€)") * (1 - q("5%"))
    What profit did we make on SO-305? => none
    How much money is late? => sum(where(column("Value (€)"), "Overdue"))
    + what if only half of it comes in? => sum(where(column("Value (€)"), "Overdue")) / 2
    North sales up 12% would be what? => sum(where(column("Value (€)"), "North")) * (1 + q("12%"))
    Sales in the East? => none
    How many pieces did Corvid Steel buy? => sum(where(column("Qty"), "Corvid Steel"))
    What would a 3% rebate to Belmar Yachts cost? => sum(where(column("Value (€)"), "Belmar Yachts")) * q("3%")
    number of orders in March => count(where(rows(), q("March")))
    + their value => sum(where(column("Value (€)"), q("March")))
    Total value if SO-308 is cancelled => sum(column("Value (€)")) - cell("SO-308", "Value (€)")
    When was SO-307 delivered? => none
    Add €450 freight to SO-312. What's the order worth? => cell("SO-312", "Value (€)") + q("€450")
    Average order size in euros => mean(column("Value (€)"))
    If May is 10% up on April, what will we sell? => sum(where(column("Value (€)"), q("April"))) * (1 + q("10%"))
    How much has Granby Motors ordered? => none
    Who placed SO-306? => cell("SO-306", "Customer")
    price per piece on SO-303 => cell("SO-303", "Value (€)") / cell("SO-303", "Qty")
    Dunlin Homes doubles its orders. Value of their business then? => sum(where(column("Value (€)"), "Dunlin Homes")) * 2
    Which rep sold the most? => none
    Which orders are worth over €15,000? => labels(column("Value (€)") > q("€15,000"))
    Were SO-310 renegotiated to €20,000, what would the open orders total? => sum(where(column("Value (€)"), "Open")) - cell("SO-310", "Value (€)") + q("€20,000")
    sales month by month => items(sum_by(column("Value (€)"), monthly("Date")))
    What percent of the value has been settled? => sum(where(column("Value (€)"), "Paid")) / sum(column("Value (€)")) ; percent
    If shipping costs rise 10%, what do we pay? => none
    How much extra would a 4% price rise across all orders have brought? => sum(column("Value (€)")) * q("4%")
    How many different customers are there? => distinct(rows(), "Customer")
    Has the South bought more in value than the West? => sum(where(column("Value (€)"), "South")) > sum(where(column("Value (€)"), "West"))
- owner: Ironbark Climbing Centre
  implied: ["Variance", "Total"]
  table: |
    New site fit-out, cost report no. 4
    AUD

    Work package|Contractor|Budget|Forecast|Variance|Paid to date
    Demolition|Rudd Bros|38,000|41,500|3,500|41,500
    Steel frame|Maxfield|145,000|158,000|13,000|120,000
    Climbing walls|Vertika|310,000|302,000|-8,000|150,000
    Safety matting|Vertika|72,000|72,000|0|18,000
    Electrical|Sparkwell|54,000|61,000|7,000|30,000
    Plumbing|Rudd Bros|29,000|26,500|-2,500|12,000
    Cafe|Joinery One|46,000|52,000|6,000|0
    Design fees|Studio Oake|36,000|37,000|1,000|33,500
    Total||730,000|750,000|20,000|405,000
  labels: |
    Contractor => Subbie|Trade partner|Awarded to|Contracting firm ; Certifier|Client approver
    Budget => Approved sum|Cost plan allowance|Budgeted cost|Allocation ; Retention held|Insured value
    Forecast => Anticipated final cost|Estimate at completion|Projected outturn|EAC ; Lowest tender|Bank guarantee
    Variance => Over/(under)|Difference|Overrun/(saving)|Var.
    Paid to date => Payments made|Settled so far|Cash out to date|Disbursed ; Retention to date|Disputed claims|GST credits
    Demolition => Strip-out|Knock-down and clearing|Demo works|Tear-out ; Scaffolding|Car park|Landscaping
    Steel frame => Structural steel|Steelwork|Metal superstructure ; Roofing|Concrete slab|Window frames
    Climbing walls => Climbing surfaces|Bouldering and rope walls|Climb panels ; Partition walls|Change rooms|Weights gym
    Safety matting => Crash pads|Impact flooring|Fall mats|Landing mats ; Safety signage|Fire sprinklers|Lockers
    Electrical => Power and lighting|Wiring|Electrics|Sparky's works ; Air conditioning|Glazing|Painting
    Cafe => Coffee bar|Coffee shop|Cafeteria fit-out ; Pro shop|Sauna|Yoga studio
    Design fees => Architect|Architectural services|Design consultants|Drawings and plans ; Council fees|Legal fees|Works insurance
    Total => Project total|All packages|Total fit-out
  questions: |
    Drop the cafe and what's the forecast total? => cell("Total", "Forecast") - cell("Cafe", "Forecast")
    How much over budget are we heading? => cell("Total", "Variance"), cell("Total", "Forecast") - cell("Total", "Budget")
    + as a percentage => cell("Total", "Variance") / cell("Total", "Budget") ; percent
    Steel comes in 8% above forecast. What does it cost? => cell("Steel frame", "Forecast") * (1 + q("8%"))
    + and the whole project? => cell("Total", "Forecast") + cell("Steel frame", "Forecast") * q("8%")
    What's the budget for air conditioning? => none
    Who is doing the wiring? => cell("Electrical", "Contractor")
    How big would a 10% contingency on the budget be? => cell("Total", "Budget") * q("10%")
    What's still to pay on the walls, against forecast? => cell("Climbing walls", "Forecast") - cell("Climbing walls", "Paid to date")
    When will the plumbing be finished? => none
    If Vertika gives us 5% off their forecast, how much do we save? => sum(where(column("Forecast"), "Vertika")) * q("5%")
    worst overrun => argmax(column("Variance"))
    Raise the electrical budget by 9,000 => cell("Electrical", "Budget") + q("9,000")
    How much have Rudd Bros had from us? => sum(where(column("Paid to date"), "Rudd Bros"))
    + and Vertika => sum(where(column("Paid to date"), "Vertika"))
    How much did we pay Maxfield in March? => none
    A rival quotes 64,000 for the matting. Total forecast if we take it? => cell("Total", "Forecast") - cell("Safety matting", "Forecast") + q("64,000")
    Which packages are coming in under budget? => labels(column("Variance") < 0), labels(column("Forecast") < column("Budget"))
    What did we allow for the architect's fees? => cell("Design fees", "Budget")
    Everything overruns the budget by 15%: final bill? => cell("Total", "Budget") * (1 + q("15%"))
    plumbing and roofing forecast combined => none
    What percent of the forecast have we paid? => cell("Total", "Paid to date") / cell("Total", "Forecast") ; percent
    After another 45,000 to Maxfield, how much will we have paid in all? => cell("Total", "Paid to date") + q("45,000")
    Three most expensive packages on the forecast => items(top(column("Forecast"), q("Three"))), labels(top(column("Forecast"), q("Three")))
    cost per square metre of the walls => none
    cafe budget cut in half => cell("Cafe", "Budget") / 2
    Are we expecting to stay below 760,000? => cell("Total", "Forecast") < q("760,000")
    Why is the steel over budget? => none
    If we split the forecast between 4 investors, how much each? => cell("Total", "Forecast") / q("4")
    How many packages are over budget? => count(column("Variance") > 0), count(column("Forecast") > column("Budget"))
    What did we plan to spend on knocking things down? => cell("Demolition", "Budget")
- owner: Halcyon Telemetry Inc.
  implied: ["Total revenue", "Gross profit", "Operating income", "Net income"]
  table: |
    Statement of operations ($ thousands)
    |FY2022|FY2023|FY2024
    Subscriptions|6,200|8,900|12,100
    Hardware|3,100|3,400|2,900
    Total revenue|9,300|12,300|15,000
    Cost of revenue|(3,900)|(4,700)|(5,200)
    Gross profit|5,400|7,600|9,800
    Research and development|(2,600)|(3,100)|(3,700)
    Sales and marketing|(2,200)|(2,800)|(3,300)
    General and administrative|(1,000)|(1,150)|(1,300)
    Operating income|(400)|550|1,500
    Interest expense|(120)|(150)|(180)
    Income tax|0|(80)|(270)
    Net income|(520)|320|1,050
  labels: |
    Subscriptions => SaaS revenue|Recurring software fees|Subscription revenue|Cloud plans ; Professional services|Training|Patent royalties
    Hardware => Devices|Equipment sales|Physical products|Hardware revenue ; Consulting|Installation services|Government grants
    Total revenue => Total net sales|Total turnover|Revenues, total
    Cost of revenue => COGS|Cost of sales|Direct costs ; Deferred revenue|Legal settlements
    Gross profit => Gross margin|GP|Profit after direct costs
    Research and development => R&D|Product engineering|Technology and development ; Restructuring|Goodwill impairment|Acquisition costs
    General and administrative => G&A|Corporate overhead|Admin expenses|Back-office costs ; Litigation charge|Amortization of intangibles
    Operating income => EBIT|Profit from operations|Trading profit
    Interest expense => Finance costs|Borrowing costs|Interest on debt ; Interest income|Foreign exchange loss
    Income tax => Tax provision|Corporation tax|Taxation ; Payroll tax|Minority interests|Discontinued operations
    Net income => Profit after tax|Net earnings|Bottom line
  questions: |
    What's operating income if R&D goes up 10%? => cell("Operating income", "FY2024") - abs(cell("Research and development", "FY2024")) * q("10%") ; thousand
    + and with 30%? => cell("Operating income", "FY2024") - abs(cell("Research and development", "FY2024")) * q("30%") ; thousand
    top line in FY2023 => cell("Total revenue", "FY2023") ; thousand
    Subscriptions grow 35% next year. What do they reach? => cell("Subscriptions", "FY2024") * (1 + q("35%")) ; thousand
    What was depreciation in FY2024? => none
    gross margin FY2022 => cell("Gross profit", "FY2022") / cell("Total revenue", "FY2022") ; percent
    + FY2024 => cell("Gross profit", "FY2024") / cell("Total revenue", "FY2024") ; percent
    Savings from trimming G&A by 12%? => abs(cell("General and administrative", "FY2024")) * q("12%") ; thousand
    Did we make a net loss in FY2022? => cell("Net income", "FY2022") < 0
    How much did consulting bring in during FY2023? => none
    If device sales had been half what they were in FY2024, total revenue would be? => cell("Total revenue", "FY2024") - cell("Hardware", "FY2024") / 2 ; thousand
    R&D as a percentage of sales, latest year => abs(cell("Research and development", "FY2024")) / cell("Total revenue", "FY2024") ; percent
    FY2023 net income with no interest to pay, same tax => cell("Net income", "FY2023") + abs(cell("Interest expense", "FY2023")) ; thousand
    earnings per share FY2024 => none
    How fast did recurring revenue grow in FY2024? => (cell("Subscriptions", "FY2024") - cell("Subscriptions", "FY2023")) / cell("Subscriptions", "FY2023") ; percent
    What would the gross margin be with cost of revenue 5% lower? => (cell("Gross profit", "FY2024") + abs(cell("Cost of revenue", "FY2024")) * q("5%")) / cell("Total revenue", "FY2024") ; percent
    Cumulative earnings after tax for the three years => sum(row("Net income")) ; thousand
    Spend 500 more on sales and marketing. Operating income? => cell("Operating income", "FY2024") - q("500") ; thousand
    Average revenue for FY2021 to FY2023 => none
    When did hardware peak? => argmax(row("Hardware"))
    + at what level? => max(row("Hardware")) ; thousand
    If FY2023 revenue had been 13,250 with the same costs, what is gross profit? => q("13,250") - abs(cell("Cost of revenue", "FY2023")) ; thousand
    What is the margin on hardware? => none
    By how much did EBIT improve between FY2022 and FY2024? => cell("Operating income", "FY2024") - cell("Operating income", "FY2022") ; thousand
    hardware down 20% => cell("Hardware", "FY2024") * (1 - q("20%")) ; thousand
    revenue CAGR since FY2022 => cagr(cell("Total revenue", "FY2022"), cell("Total revenue", "FY2024")) ; percent
    We pay out 40% of net income. How big is the dividend? => cell("Net income", "FY2024") * q("40%") ; thousand
    If churn doubles, what are subscriptions? => none
    What's on the tax line for FY2024? => cell("Income tax", "FY2024") ; thousand
    How many times does FY2024 operating income cover the interest? => cell("Operating income", "FY2024") / abs(cell("Interest expense", "FY2024"))
    How much of FY2022 revenue was hardware, in percent? => cell("Hardware", "FY2022") / cell("Total revenue", "FY2022") ; percent
- owner: Tessaly Foods Group
  implied: ["Total"]
  table: |
    Departmental spend, EUR thousands
    |2024||2025|
    Department|Budget|Actual|Budget|Actual
    Production|4,200|4,350|4,500|4,420
    Logistics|1,300|1,410|1,450|1,560
    Marketing|900|820|950|990
    IT|520|560|600|640
    HR|280|270|300|285
    Legal|150|210|200|175
    Total|7,350|7,620|8,000|8,070
  labels: |
    Budget => Plan|Allocated|Approved spend|Bud.
    Actual => Spent|Outturn|Incurred|Act.
    Production => Manufacturing|Factory|Plant operations ; Product development|Procurement|Sales
    Logistics => Distribution|Transport and warehousing|Freight and storage ; Quality assurance|Facilities|Treasury
    Marketing => Advertising and promotion|Brand and comms|Mktg ; Internal audit|Customer service|Food safety
    IT => Information systems|Technology|ICT|Computing ; Finance|R&D|Site security
    HR => Human resources|People and culture|Personnel ; Purchasing|Investor relations|Sustainability
    Legal => General counsel|Law department|Legal affairs|In-house lawyers ; Public affairs|Accounting|Engineering
    Total => All departments|Total spend|Group total
  questions: |
    Set the 2026 IT budget at 5% above 2025 actual. How much? => cell("IT", "2025 > Actual") * (1 + q("5%")) ; thousand
    What did the lawyers actually cost in 2024? => cell("Legal", "2024 > Actual") ; thousand
    + what had we planned? => cell("Legal", "2024 > Budget") ; thousand
    Cut the whole 2025 budget by 6%, what remains? => cell("Total", "2025 > Budget") * (1 - q("6%")) ; thousand
    What did Finance spend in 2025? => none
    By how much did Logistics overspend in 2025? => cell("Logistics", "2025 > Actual") - cell("Logistics", "2025 > Budget") ; thousand
    If Logistics had stuck to budget in 2025, what would total spend have been? => cell("Total", "2025 > Actual") - cell("Logistics", "2025 > Actual") + cell("Logistics", "2025 > Budget") ; thousand
    Who blew their budget in 2024? => labels(column("2024 > Actual") > column("2024 > Budget"))
    + and in 2025? => labels(column("2025 > Actual") > column("2025 > Budget"))
    2025 marketing budget plus 120 => cell("Marketing", "2025 > Budget") + q("120") ; thousand
    Production budget for 2023 => none
    How much would 2% off Production's 2025 spend save? => cell("Production", "2025 > Actual") * q("2%") ; thousand
    + 3.5% => cell("Production", "2025 > Actual") * q("3.5%") ; thousand
    Growth in total actual spend, 2024 to 2025 => (cell("Total", "2025 > Actual") - cell("Total", "2024 > Actual")) / cell("Total", "2024 > Actual") ; percent
    What's the 2025 budget excluding Legal? => cell("Total", "2025 > Budget") - cell("Legal", "2025 > Budget") ; thousand
    How many staff are in HR? => none
    Did personnel stay within plan in 2025? => cell("HR", "2025 > Actual") <= cell("HR", "2025 > Budget")
    Total 2024 actual had IT spent twice as much => cell("Total", "2024 > Actual") + cell("IT", "2024 > Actual") ; thousand
    Which department spent least in 2025? => argmin(column("2025 > Actual"))
    Marketing spend in Q2 2025 => none
    Make the 2025 Marketing budget 700. What's the total budget now? => cell("Total", "2025 > Budget") - cell("Marketing", "2025 > Budget") + q("700") ; thousand
    what we spent on transport and distribution over both years => cell("Logistics", "2024 > Actual") + cell("Logistics", "2025 > Actual") ; thousand
    The factory's share of 2025 spending? => cell("Production", "2025 > Actual") / cell("Total", "2025 > Actual") ; percent
    If the R&D budget goes up 10%, what is it? => none
    IT and HR 2025 budgets together, both 4% higher => (cell("IT", "2025 > Budget") + cell("HR", "2025 > Budget")) * (1 + q("4%")) ; thousand
    What percent of its 2024 budget did Marketing use? => cell("Marketing", "2024 > Actual") / cell("Marketing", "2024 > Budget") ; percent
    How much was the overall budget raised for 2025? => cell("Total", "2025 > Budget") - cell("Total", "2024 > Budget") ; thousand
    2025 spend as a share of revenue => none
    What does 3% inflation add to the 2025 actual total? => cell("Total", "2025 > Actual") * q("3%") ; thousand
    average departmental budget in 2025 => mean(column("2025 > Budget")) ; thousand
    How many departments spent above 1,000 in 2024? => count(column("2024 > Actual") > q("1,000"))
- owner: Copperkettle Coffee Carts
  implied: ["Profit", "Year"]
  table: |
    Quarter|Revenue|Ingredients|Staff|Pitch fees|Profit|Cups sold
    Q1 2024|64,000|17,500|24,000|7,200|15,300|16,800
    Q2 2024|81,000|22,000|28,500|8,400|22,100|21,000
    Q3 2024|93,000|26,000|32,000|9,600|25,400|23,900
    Q4 2024|72,000|20,500|27,500|7,800|16,200|18,300
    Year|310,000|86,000|112,000|33,000|79,000|80,000
  labels: |
    Revenue => Takings|Sales|Turnover|Till income ; Tips|Loan drawn
    Ingredients => Beans, milk and syrups|Food and drink costs|Raw materials ; Cart repairs|Generator fuel|Insurance
    Staff => Wages|Barista pay|Labour|Payroll ; Advertising|Van hire|Depreciation
    Pitch fees => Site rent|Stall charges|Pitch rental|Trading spot hire ; Card fees|Accountancy fees|Waste collection
    Profit => Net earnings|Surplus|Left after costs
    Cups sold => Drinks served|Coffees poured|No. of cups|Volume (cups) ; Pastries sold|Cups wasted|Loyalty sign-ups
  questions: |
    Ingredients up 12%. Profit for the year? => cell("Year", "Profit") - cell("Year", "Ingredients") * q("12%")
    + and the margin? => (cell("Year", "Profit") - cell("Year", "Ingredients") * q("12%")) / cell("Year", "Revenue") ; percent
    How many coffees did we serve in Q2? => cell("Q2 2024", "Cups sold")
    What's Q3 revenue if it's 5,000 less? => cell("Q3 2024", "Revenue") - q("5,000")
    What did we spend on fuel in Q1? => none
    busiest quarter by cups => argmax(column("Cups sold"))
    What would charging 0.25 more a cup add over the year? => cell("Year", "Cups sold") * q("0.25")
    Average takings per cup for the year => cell("Year", "Revenue") / cell("Year", "Cups sold")
    If pitch fees were waived, what would Q4 profit be? => cell("Q4 2024", "Profit") + cell("Q4 2024", "Pitch fees")
    How many pastries did we sell in Q3? => none
    wages in the second half => sum(where(column("Staff"), q("second half"))), cell("Q3 2024", "Staff") + cell("Q4 2024", "Staff")
    + first half => sum(where(column("Staff"), q("first half"))), cell("Q1 2024", "Staff") + cell("Q2 2024", "Staff")
    what does a 9% pay rise cost for a year => cell("Year", "Staff") * q("9%")
    Q1 2025 revenue, assuming 6% more than Q1 2024 => cell("Q1 2024", "Revenue") * (1 + q("6%"))
    Revenue in August? => none
    How much did earnings drop from Q3 to Q4? => cell("Q3 2024", "Profit") - cell("Q4 2024", "Profit")
    + in percent => (cell("Q3 2024", "Profit") - cell("Q4 2024", "Profit")) / cell("Q3 2024", "Profit") ; percent
    If Q2 staff had cost 25,000, what would that quarter's profit be? => cell("Q2 2024", "Profit") + cell("Q2 2024", "Staff") - q("25,000")
    Which quarter had the best margin? => argmax(column("Profit") / column("Revenue"))
    Q1 growth over the previous quarter => none
    Sales fall 10% and costs don't move. Annual profit? => cell("Year", "Profit") - cell("Year", "Revenue") * q("10%")
    All costs for Q3 added up => cell("Q3 2024", "Ingredients") + cell("Q3 2024", "Staff") + cell("Q3 2024", "Pitch fees"), cell("Q3 2024", "Revenue") - cell("Q3 2024", "Profit")
    How many staff did we have in Q2? => none
    Triple the annual cup count. => cell("Year", "Cups sold") * 3
    Did we turn over more than 300,000? => cell("Year", "Revenue") > q("300,000")
    What did we pay for our spots in Q4? => cell("Q4 2024", "Pitch fees")
    the year's pitch fees with a 20% increase => cell("Year", "Pitch fees") * (1 + q("20%"))
    If the van lease goes up 200, what's the profit? => none
    mean quarterly profit => mean(column("Profit"))
    Ingredients as a percent of sales in Q1 => cell("Q1 2024", "Ingredients") / cell("Q1 2024", "Revenue") ; percent
    Which quarters took less than 75,000? => labels(column("Revenue") < q("75,000"))
