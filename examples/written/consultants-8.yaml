- owner: Estrela Ferries
  implied: ["Total"]
  table: |
    Estrela Ferries: route economics, 2024

    Route|Sailings|Cancelled|Passengers|Cars|Fares (€000)|Fuel (€000)|Crew (€000)
    Ilha Grande|2,000|40|480,000|62,000|5,760|1,500|1,300
    Cabo Norte|700|63|91,000|20,000|2,730|1,100|640
    Porto Velho|3,600|18|540,000|0|1,620|430|900
    Santa Rita|1,000|50|150,000|33,000|2,400|820|700
    Farol|300|36|21,000|2,500|420|260|280
    Baleia|1,400|28|238,000|41,000|3,570|990|860
    Total|9,000|235|1,520,000|158,500|16,500|5,100|4,680
  labels: |
    Sailings => Crossings|Departures|Trips|Voyages ; Vessels|Nautical miles|Complaints
    Cancelled => Called off|Not sailed|Cancellations|Scrubbed ; Delayed|Sold out|Chartered
    Passengers => Pax|Travellers|People carried ; Seats offered|Freight tonnes|Meals served
    Cars => Autos|Private vehicles|Cars carried ; Lorries|Bicycles|Coaches
    Fares (€000) => Ticket revenue (€000)|Passage income (€000)|Farebox (€000) ; Subsidy (€000)|Onboard sales (€000)|Mail contract (€000)
    Fuel (€000) => Bunkers (€000)|Marine diesel (€000)|Gas oil (€000) ; Port dues (€000)|Dry dock (€000)|Insurance (€000)
    Crew (€000) => Seafarer wages (€000)|Manning (€000)|Onboard staff (€000) ; Charter hire (€000)|Pilotage (€000)|Marketing (€000)
    Total => All routes|Network total|Fleet total
  questions: |
    Which crossing carries the most people? => argmax(column("Passengers"))
    + and per sailing? => argmax(column("Passengers") / column("Sailings"))
    Ticket income leaving out Ilha Grande => cell("Total", "Fares (€000)") - cell("Ilha Grande", "Fares (€000)") ; thousand
    How many routes had at least 1,000 sailings? => count(column("Sailings") >= q("1,000"))
    How many lorries did Baleia carry? => none
    Which route had the most trips called off? => argmax(column("Cancelled"))
    Farol's fares net of fuel and crew => cell("Farol", "Fares (€000)") - cell("Farol", "Fuel (€000)") - cell("Farol", "Crew (€000)") ; thousand
    + and net of fuel only? => cell("Farol", "Fares (€000)") - cell("Farol", "Fuel (€000)") ; thousand
    What's the median route's diesel bill? => median(column("Fuel (€000)")) ; thousand
    Fuel rises 22%: how much more do we pay? => cell("Total", "Fuel (€000)") * q("22%") ; thousand
    Cabo Norte's share of the company's fuel => cell("Cabo Norte", "Fuel (€000)") / cell("Total", "Fuel (€000)") ; percent
    Santa Rita passengers in high season only => none
    Which route had the worst cancellation rate per sailing? => argmax(column("Cancelled") / column("Sailings"))
    How many routes had over 1,000 sailings? => count(column("Sailings") > q("1,000"))
    Which crossing is third for ticket income? => arglarge(column("Fares (€000)"), q("third"))
    + and for vehicles? => arglarge(column("Cars"), q("third"))
    Fuel's share of Cabo Norte's fares => cell("Cabo Norte", "Fuel (€000)") / cell("Cabo Norte", "Fares (€000)") ; percent
    How many Farol sailings were cancelled for weather? => none
    Fuel rises 22%: what does the bill become? => cell("Total", "Fuel (€000)") * (1 + q("22%")) ; thousand
    What's the average route's diesel bill? => mean(column("Fuel (€000)")) ; thousand
    Where does crew cost more than fuel? => labels(column("Crew (€000)") > column("Fuel (€000)"))
    Passengers per day on Porto Velho => cell("Porto Velho", "Passengers") / 365
    What fares did the Ponta Azul route earn? => none
    How much less does Santa Rita earn than Cabo Norte? => cell("Cabo Norte", "Fares (€000)") - cell("Santa Rita", "Fares (€000)") ; thousand
    Passengers per sailing on Porto Velho => cell("Porto Velho", "Passengers") / cell("Porto Velho", "Sailings")
    Axe Farol and total crew cost falls to what? => cell("Total", "Crew (€000)") - cell("Farol", "Crew (€000)") ; thousand
    On how many routes does crew cost less than fuel? => count(column("Crew (€000)") < column("Fuel (€000)"))
    How many more people use Santa Rita than Cabo Norte? => cell("Santa Rita", "Passengers") - cell("Cabo Norte", "Passengers")
    + in percent? => (cell("Santa Rita", "Passengers") - cell("Cabo Norte", "Passengers")) / cell("Cabo Norte", "Passengers") ; percent
    Baleia's fares from residents' discount tickets => none
    Average cars per route, ignoring routes with none => mean(column("Cars") > 0)
    With 150 extra sailings, how many would Baleia run? => cell("Baleia", "Sailings") + q("150")
    Which route takes no vehicles at all? => labels(column("Cars") == 0)
    Combined fares of the two lowest-earning routes => sum(bottom(column("Fares (€000)"), q("two"))) ; thousand
    Was Ilha Grande's fuel under budget? => none
    Passengers on only the routes that carry cars => sum(where(column("Passengers"), column("Cars") > 0))
    Which route is second cheapest to staff? => argsmall(column("Crew (€000)"), q("second"))
    What does Baleia's crew cost per month? => cell("Baleia", "Crew (€000)") / 12 ; thousand
    Which routes had 40 cancellations or more? => labels(column("Cancelled") >= q("40"))
    Does Porto Velho earn less than Baleia? => cell("Porto Velho", "Fares (€000)") < cell("Baleia", "Fares (€000)")
- owner: Whinfield Pharmacy Chain
  table: |
    Stocktake differences, head office review

    Product|Shop|Section|Book quantity|Counted quantity|Unit cost (£)|Shortage value (£)
    Razor blades|Kendal|Toiletries|200|160|9|360
    Perfume|Kendal|Beauty|40|33|48|336
    Vitamin D|Penrith|Health|500|490|3|30
    Face serum|Penrith|Beauty|80|60|22|440
    Baby milk|Ulverston|Baby|150|150|11|0
    Nicotine gum|Kendal|Health|120|95|8|200
    Sun cream|Ulverston|Toiletries|300|288|6|72
    Breast pump|Penrith|Baby|10|7|85|255
    Toothbrush heads|Kendal|Toiletries|100|82|10|180
    Lipstick|Ulverston|Beauty|250|205|7|315
    Plasters|Kendal|Health|400|400|2|0
  labels: |
    Shop => Branch|Store|Outlet ; Supplier|Counted by
    Section => Department|Category|Aisle ; Brand|Cause
    Book quantity => System stock|Expected qty|Per records|Ledger units ; Reorder quantity|Sold last month|On order
    Counted quantity => Physical stock|Found on shelf|Actual count ; Expired quantity|Minimum level|Case size
    Unit cost (£) => Cost each (£)|Buy price (£)|Trade price per item (£) ; Shelf price (£)|Unit weight (g)|VAT each (£)
    Shortage value (£) => Shrinkage (£)|Stock loss (£)|Missing at cost (£)
    Razor blades => Shaving cartridges|Razor refills|Blades ; Shaving foam|Deodorant
    Face serum => Facial serum|Skin concentrate|Serum (face) ; Face wipes|Hair dye
    Breast pump => Milk expresser|Nursing pump|Expressing kit ; Baby monitor|Steriliser
    Lipstick => Lip colour|Lippy|Lipsticks ; Mascara|Nail polish
    Toiletries => Personal care|Wash and grooming|Hygiene ; Photo|Snacks
    Beauty => Cosmetics|Make-up and fragrance|Beauty counter ; Opticians|Mobility aids
  questions: |
    Which product is missing the most units? => argmax(column("Book quantity") - column("Counted quantity"))
    + and the most by value? => argmax(column("Shortage value (£)"))
    How many razor blades should there have been? => cell("Razor blades", "Book quantity")
    Total shrinkage in pounds, not counting Beauty => sum(where(column("Shortage value (£)"), not "Beauty"))
    What's the shortage value at Keswick? => none
    How many lines came up short? => count(column("Counted quantity") < column("Book quantity"))
    Kendal's losses on toiletries only => sum(where(column("Shortage value (£)"), "Kendal", "Toiletries"))
    Which product is missing the highest percentage of its stock? => argmin(column("Counted quantity") / column("Book quantity")), argmax((column("Book quantity") - column("Counted quantity")) / column("Book quantity"))
    How many razor blades did we actually find? => cell("Razor blades", "Counted quantity")
    Security tags would stop 70% of Beauty losses: saving? => sum(where(column("Shortage value (£)"), "Beauty")) * q("70%")
    How many lines lost at least £200? => count(column("Shortage value (£)") >= q("£200"))
    + only at Kendal => count(where(rows(), "Kendal", column("Shortage value (£)") >= q("£200")))
    What is the perfume shortage at retail price? => none
    What share of Penrith's loss is Beauty? => sum(where(column("Shortage value (£)"), "Penrith", "Beauty")) / sum(where(column("Shortage value (£)"), "Penrith")) ; percent
    How many units came up short in all? => sum(column("Book quantity")) - sum(column("Counted quantity")), sum(column("Book quantity") - column("Counted quantity"))
    Which item is second most expensive per unit? => arglarge(column("Unit cost (£)"), q("second"))
    How many different sections were counted in Kendal? => distinct(where(rows(), "Kendal"), "Section")
    Shortage value in the Optical section => none
    Security tags would stop 70% of Beauty losses: what remains? => sum(where(column("Shortage value (£)"), "Beauty")) * (1 - q("70%"))
    How many lines lost more than £200? => count(column("Shortage value (£)") > q("£200"))
    What share of Beauty's loss is at Penrith? => sum(where(column("Shortage value (£)"), "Penrith", "Beauty")) / sum(where(column("Shortage value (£)"), "Beauty")) ; percent
    Median loss per product line => median(column("Shortage value (£)"))
    + and the average? => mean(column("Shortage value (£)"))
    How much of Kendal's shortage was staff theft? => none
    What's the counted face serum worth at cost? => cell("Face serum", "Counted quantity") * cell("Face serum", "Unit cost (£)")
    Which item is second worst for money lost? => arglarge(column("Shortage value (£)"), q("second"))
    If 15 lipsticks turn up, what's the new count? => cell("Lipstick", "Counted quantity") + q("15")
    What does one face serum cost us? => cell("Face serum", "Unit cost (£)")
    Which branch lost the least money? => argmin(sum_by(column("Shortage value (£)"), "Shop"))
    + how much? => min(sum_by(column("Shortage value (£)"), "Shop"))
    What was sun cream's shortage at the previous stocktake? => none
    Which products matched the books exactly? => labels(column("Counted quantity") == column("Book quantity")), labels(column("Shortage value (£)") == 0)
    How much more did Kendal lose than Penrith? => sum(where(column("Shortage value (£)"), "Kendal")) - sum(where(column("Shortage value (£)"), "Penrith"))
    Find the missing pumps and total shortage drops to what? => sum(column("Shortage value (£)")) - cell("Breast pump", "Shortage value (£)")
    Losses on items costing under £10 each => sum(where(column("Shortage value (£)"), column("Unit cost (£)") < q("£10")))
    Counted quantity of plasters and bandages together => none
    Units on the shelf at Ulverston, as counted => sum(where(column("Counted quantity"), "Ulverston"))
    Losses on items costing £10 or more each => sum(where(column("Shortage value (£)"), column("Unit cost (£)") >= q("£10")))
    Units at Ulverston according to the system => sum(where(column("Book quantity"), "Ulverston"))
    Which branch has the highest average loss per line? => argmax(mean_by(column("Shortage value (£)"), "Shop"))
- owner: Amberley Advertising Group
  table: |
    Amberley Advertising Group
    Office results (US$ 000)

    |Gross billings||Net revenue||Staff|
    Office|2023|2024|2023|2024|2023|2024
    Chicago|42,000|45,000|8,400|8,600|60|58
    Toronto|18,000|23,400|4,100|5,200|32|40
    Austin|6,000|9,000|1,900|2,700|14|18
    Miami|25,000|22,000|3,800|3,500|30|25
    Seattle|15,000|16,500|4,500|5,400|28|30
    Denver|9,500|9,100|2,000|2,100|16|16
  questions: |
    Which office had the second highest gross billings in 2024? => arglarge(column("Gross billings > 2024"), q("second"))
    + and net revenue? => arglarge(column("Net revenue > 2024"), q("second"))
    Group net revenue for 2024 without Chicago => sum(column("Net revenue > 2024")) - cell("Chicago", "Net revenue > 2024") ; thousand
    How many offices employed at least 30 people in 2024? => count(column("Staff > 2024") >= q("30"))
    What were Boston's gross billings in 2024? => none
    Whose billings grew the most in dollars? => argmax(column("Gross billings > 2024") - column("Gross billings > 2023"))
    What did Miami bill clients gross in 2023? => cell("Miami", "Gross billings > 2023") ; thousand
    + and keep, net? => cell("Miami", "Net revenue > 2023") ; thousand
    Toronto's share of the group's 2024 net revenue => cell("Toronto", "Net revenue > 2024") / sum(column("Net revenue > 2024")) ; percent
    Lose 15% of Chicago's 2024 net revenue: how much goes? => cell("Chicago", "Net revenue > 2024") * q("15%") ; thousand
    Seattle's 2024 net revenue from digital only => none
    Whose billings grew the most in percent? => argmax(growth(column("Gross billings > 2023"), column("Gross billings > 2024")))
    How many offices employed over 30 people in 2024? => count(column("Staff > 2024") > q("30"))
    Net revenue as a share of Toronto's 2024 billings => cell("Toronto", "Net revenue > 2024") / cell("Toronto", "Gross billings > 2024") ; percent
    Median office headcount in 2023 => median(column("Staff > 2023"))
    By how much did Austin's staff grow during 2022? => none
    Which office had the most net revenue per head in 2024? => argmax(column("Net revenue > 2024") / column("Staff > 2024"))
    + and gross billings per head? => argmax(column("Gross billings > 2024") / column("Staff > 2024"))
    Lose 15% of Chicago's 2024 net revenue: what's left? => cell("Chicago", "Net revenue > 2024") * (1 - q("15%")) ; thousand
    Which offices billed less gross in 2024 than 2023? => labels(column("Gross billings > 2024") < column("Gross billings > 2023"))
    Group gross billings for 2024 without Chicago => sum(column("Gross billings > 2024")) - cell("Chicago", "Gross billings > 2024") ; thousand
    How many freelancers did Denver use in 2024? => none
    Average office headcount in 2023 => mean(column("Staff > 2023"))
    How many fewer people does Miami have than in 2023? => cell("Miami", "Staff > 2023") - cell("Miami", "Staff > 2024")
    Which offices netted less in 2024 than 2023? => labels(column("Net revenue > 2024") < column("Net revenue > 2023"))
    Hire 5 more in Austin on top of 2024: headcount? => cell("Austin", "Staff > 2024") + q("5")
    By what percent did Seattle's net revenue rise? => (cell("Seattle", "Net revenue > 2024") - cell("Seattle", "Net revenue > 2023")) / cell("Seattle", "Net revenue > 2023") ; percent
    + and in dollars? => cell("Seattle", "Net revenue > 2024") - cell("Seattle", "Net revenue > 2023") ; thousand
    What was Toronto's net profit in 2024? => none
    Austin and Denver only: gross billings in 2024 => cell("Austin", "Gross billings > 2024") + cell("Denver", "Gross billings > 2024") ; thousand
    How many offices added staff between the two years? => count(column("Staff > 2024") > column("Staff > 2023"))
    Which office keeps the smallest share of its 2024 billings? => argmin(column("Net revenue > 2024") / column("Gross billings > 2024"))
    Shut Denver and how many 2024 staff remain? => sum(column("Staff > 2024")) - cell("Denver", "Staff > 2024")
    How much more did Toronto gross than Seattle in 2024? => cell("Toronto", "Gross billings > 2024") - cell("Seattle", "Gross billings > 2024") ; thousand
    Chicago's gross billings in Q4 2024 => none
    Which office had the smallest net revenue in 2024? => argmin(column("Net revenue > 2024"))
    How much less did Toronto net than Seattle in 2024? => cell("Seattle", "Net revenue > 2024") - cell("Toronto", "Net revenue > 2024") ; thousand
    What did the top three offices gross together in 2023? => sum(top(column("Gross billings > 2023"), q("three"))) ; thousand
    Denver's net revenue over both years => cell("Denver", "Net revenue > 2023") + cell("Denver", "Net revenue > 2024") ; thousand
    Did Austin net more than Denver in 2023? => cell("Austin", "Net revenue > 2023") > cell("Denver", "Net revenue > 2023")
- owner: Cobbold Plant Hire
  table: |
    Hire contracts closed, pricing leakage study

    Contract|Returned|Hirer|Machine|Yard|Days|Day rate (£)|Hire charge (£)|Damage (£)
    H-401|17/03/2025|Aske Civils|Digger|Ipswich|14|180|2,520|0
    H-402|28/03/2025|Bure Homes|Dumper|Norwich|7|95|665|120
    H-403|15/04/2025|Aske Civils|Crane|Ipswich|2|900|1,800|0
    H-404|25/04/2025|Colne Paving|Roller|Thetford|21|70|1,470|340
    H-405|14/05/2025|Bure Homes|Digger|Norwich|30|150|4,500|800
    H-406|23/05/2025|Deben Farms|Digger|Ipswich|3|210|630|0
    H-407|30/05/2025|Aske Civils|Dumper|Thetford|10|90|900|0
    H-408|16/06/2025|Colne Paving|Digger|Ipswich|7|190|1,330|260
    H-409|27/06/2025|Bure Homes|Crane|Norwich|4|850|3,400|0
    H-410|18/07/2025|Aske Civils|Roller|Ipswich|5|80|400|55
    H-411|29/07/2025|Eyke Roofing|Crane|Norwich|1|1,000|1,000|0
  labels: |
    Hirer => Customer|Client|Rented to ; Driver|Manufacturer
    Machine => Equipment|Plant item|Kit hired ; Job site|Payment terms
    Days => Hire length|Time on hire (d)|Duration ; Engine hours|Delivery miles|Days to pay
    Day rate (£) => Daily price (£)|Per diem (£)|Tariff per day (£) ; Delivery (£)|Deposit (£)|Fuel (£)
    Hire charge (£) => Rental billed (£)|Hire revenue (£)|Rent due (£)
    Damage (£) => Breakages (£)|Repair recharge (£)|Damage billed (£) ; Cleaning (£)|Discount (£)|Operator wages (£)
    Digger => Excavator|Backhoe ; Telehandler|Generator
    Crane => Mobile crane|Lifting rig|Crawler crane ; Scissor lift|Mixer
    Roller => Compactor|Road roller|Tandem roller ; Compressor|Forklift
  questions: |
    How many times were excavators hired out? => count(where(rows(), "Digger"))
    + for how many days in all? => sum(where(column("Days"), "Digger"))
    Which contract had the highest daily price? => argmax(column("Day rate (£)"))
    Rental income with the cranes excluded => sum(where(column("Hire charge (£)"), not "Crane"))
    What did generator hire bring in? => none
    How many hires lasted at least 7 days? => count(column("Days") >= q("7"))
    Which contract had the highest hire charge? => argmax(column("Hire charge (£)"))
    + and the second highest? => arglarge(column("Hire charge (£)"), q("second"))
    How many different customers used the Ipswich yard? => distinct(where(rows(), "Ipswich"), "Hirer")
    Digger rates up 9%: how much more income? => sum(where(column("Hire charge (£)"), "Digger")) * q("9%")
    Bure Homes' bill including damage => sum(where(column("Hire charge (£)"), "Bure Homes")) + sum(where(column("Damage (£)"), "Bure Homes"))
    Hire charges at the Lowestoft yard => none
    What share of crane income came from Norwich? => sum(where(column("Hire charge (£)"), "Crane", "Norwich")) / sum(where(column("Hire charge (£)"), "Crane")) ; percent
    How many hires lasted more than 7 days? => count(column("Days") > q("7"))
    What's the median length of a hire? => median(column("Days"))
    Bure Homes' bill excluding damage => sum(where(column("Hire charge (£)"), "Bure Homes"))
    How many of Aske's hires included an operator? => none
    Digger rates up 9%: what would digger income be? => sum(where(column("Hire charge (£)"), "Digger")) * (1 + q("9%"))
    How many machines came back damaged? => count(column("Damage (£)") > 0)
    + how much damage in all? => sum(column("Damage (£)"))
    What share of Norwich income came from cranes? => sum(where(column("Hire charge (£)"), "Crane", "Norwich")) / sum(where(column("Hire charge (£)"), "Norwich")) ; percent
    Hire charges on kit returned before May => sum(where(column("Hire charge (£)"), before(q("May"))))
    Average day rate for diggers from Ipswich => mean(where(column("Day rate (£)"), "Digger", "Ipswich"))
    Damage recovered from insurers on rollers => none
    Which customer hires most often? => argmax(count_by(rows(), "Hirer"))
    + and which pays the most in hire? => argmax(sum_by(column("Hire charge (£)"), "Hirer"))
    Hire charges on kit returned since May => sum(where(column("Hire charge (£)"), since(q("May"))))
    Had H-405 been at £175 a day, what's the charge? => cell("H-405", "Days") * q("£175")
    Average hire charge for diggers from Ipswich => mean(where(column("Hire charge (£)"), "Digger", "Ipswich"))
    How many dumpers came back in August? => none
    Which contract's damage was worst relative to its hire charge? => argmax(column("Damage (£)") / column("Hire charge (£)"))
    How much less hire did Ipswich earn than Norwich? => sum(where(column("Hire charge (£)"), "Norwich")) - sum(where(column("Hire charge (£)"), "Ipswich"))
    Keep H-403 out 3 days longer: what's the extra? => cell("H-403", "Day rate (£)") * q("3")
    Which contract's damage was worst in pounds? => argmax(column("Damage (£)"))
    Colne Paving's hire charges net of transport costs => none
    Hire earned per day across all roller contracts => sum(where(column("Hire charge (£)"), "Roller")) / sum(where(column("Days"), "Roller"))
    Which type of kit is second by days on hire? => arglarge(sum_by(column("Days"), "Machine"), q("second"))
    Hire charges on the last two returns => sum(last(column("Hire charge (£)"), q("two")))
    Which of Aske's contracts were charged under £1,000? => labels(where(rows(), "Aske Civils", column("Hire charge (£)") < q("£1,000")))
    How many distinct machine types has Aske Civils rented? => distinct(where(rows(), "Aske Civils"), "Machine")
- owner: Linnet Children's Charity
  implied: ["Total"]
  table: |
    Fundraising return on investment, 2024 (£)

    Activity|Target|Gross income|Direct costs|Net income|Supporters
    Gala dinner|120,000|140,000|77,000|63,000|350
    Marathon team|60,000|72,000|12,000|60,000|48
    Winter appeal|150,000|131,000|26,000|105,000|4,100
    Weekly lottery|90,000|90,000|41,000|49,000|1,750
    Street collections|20,000|14,000|2,000|12,000|900
    Charity shops|200,000|215,000|185,000|30,000|6,000
    School fun runs|10,000|16,000|1,500|14,500|1,200
    Total|650,000|678,000|344,500|333,500|14,348
  labels: |
    Target => Goal|Budgeted income|Aim ; Gift Aid|Last year|Pledges unpaid
    Gross income => Amount raised|Receipts before costs|Gross proceeds ; Gifts in kind|Reserves|Grants paid out
    Direct costs => Expenses|Spend|Cost of running ; Direct debits|Match funding|Tax reclaimed
    Net income => Surplus|Raised after costs|Net proceeds
    Supporters => Donors|Givers|Backers|Contributors ; Paid staff|Children helped|Complaints
    Gala dinner => Charity ball|Fundraising banquet|Black-tie evening ; Golf day|Art auction
    Marathon team => Marathon runners|26-mile run|Race places ; Cycle challenge|Skydive
    Winter appeal => Christmas campaign|Festive ask|Winter campaign ; Summer appeal|Legacies
    Weekly lottery => Weekly draw|Lotto|Prize draw ; Payroll giving|Quiz nights
    Charity shops => Thrift stores|Op shops|Retail ; Corporate partners|Trust grants
    School fun runs => Pupil sponsored runs|Schools jogathon|Kids' charity races ; School concerts|Bake sales
    Total => All activities|Total fundraising|Overall total
  questions: |
    Which activity raises the most before costs? => argmax(column("Gross income"))
    + and after costs? => argmax(column("Net income"))
    Net money raised apart from the shops => cell("Total", "Net income") - cell("Charity shops", "Net income")
    How many activities grossed at least their target? => count(column("Gross income") >= column("Target"))
    What net income came from legacies? => none
    What did the ball clear after expenses? => cell("Gala dinner", "Net income")
    Gross raised per supporter by the marathon runners => cell("Marathon team", "Gross income") / cell("Marathon team", "Supporters")
    + and net? => cell("Marathon team", "Net income") / cell("Marathon team", "Supporters")
    Which activity's gross beat target by the most pounds? => argmax(column("Gross income") - column("Target"))
    If gala costs fell 15%, what would it net? => cell("Gala dinner", "Net income") + cell("Gala dinner", "Direct costs") * q("15%")
    The lottery's share of all direct costs => cell("Weekly lottery", "Direct costs") / cell("Total", "Direct costs") ; percent
    Winter appeal income from online gifts only => none
    How many activities grossed more than their target? => count(column("Gross income") > column("Target"))
    Gross money raised apart from the shops => cell("Total", "Gross income") - cell("Charity shops", "Gross income")
    Which activity's gross beat target by the highest percentage? => argmax(growth(column("Target"), column("Gross income"))), argmax(column("Gross income") / column("Target"))
    What's the median net income of an activity? => median(column("Net income"))
    How many lottery supporters are new this year? => none
    Direct costs' share of the lottery's gross income => cell("Weekly lottery", "Direct costs") / cell("Weekly lottery", "Gross income") ; percent
    If gala costs fell 15%, how much would we save? => cell("Gala dinner", "Direct costs") * q("15%")
    Which is the second most expensive to run? => arglarge(column("Direct costs"), q("second"))
    + and the second cheapest? => argsmall(column("Direct costs"), q("second"))
    What did the ball take before expenses? => cell("Gala dinner", "Gross income")
    What did street collections net in 2023? => none
    How much less than its goal did the appeal gross? => cell("Winter appeal", "Target") - cell("Winter appeal", "Gross income")
    + as a percent of the goal? => (cell("Winter appeal", "Target") - cell("Winter appeal", "Gross income")) / cell("Winter appeal", "Target") ; percent
    What's the mean net income of an activity? => mean(column("Net income"))
    Close the shops and direct costs become what? => cell("Total", "Direct costs") - cell("Charity shops", "Direct costs")
    Which activity grosses the most per pound spent? => argmax(column("Gross income") / column("Direct costs"))
    What was the cost budget for the marathon? => none
    Net from only the activities with over 1,000 supporters => sum(where(column("Net income"), column("Supporters") > q("1,000")))
    How many people took part in the fun runs? => cell("School fun runs", "Supporters")
    Lift the lottery target by £12,000: what's the new one? => cell("Weekly lottery", "Target") + q("£12,000")
    Where do costs exceed what we net? => labels(column("Direct costs") > column("Net income"))
    How much did the fun runs clear? => cell("School fun runs", "Net income")
    Net income of the Bath shop alone => none
    What does the lottery gross per week? => cell("Weekly lottery", "Gross income") / 52
    Which activity ranks third on net income? => arglarge(column("Net income"), q("third"))
    How many activities netted under £30,000? => count(column("Net income") < q("£30,000"))
    Which activity ranks third on gross income? => arglarge(column("Gross income"), q("third"))
    Did the marathon net more than the lottery? => cell("Marathon team", "Net income") > cell("Weekly lottery", "Net income")
- owner: Sablewood Semiconductors
  table: |
    Pay equity analysis: design group

    Employee|Gender|Level|Office|Hired|Base salary ($)|Bonus ($)|Rating
    Ada Quist|Female|Senior|Portland|2018-04-16|165,000|24,000|5
    Ben Rao|Male|Senior|Phoenix|2019-09-23|172,000|15,000|3
    Cleo Stein|Female|Junior|Portland|2023-06-19|98,000|6,000|4
    Dan Trujillo|Male|Principal|Portland|2016-02-15|215,000|38,000|4
    Eve Ueda|Female|Principal|Phoenix|2017-11-13|204,000|45,000|5
    Finn Vogel|Male|Junior|Phoenix|2024-01-22|100,000|0|2
    Gia Walker|Female|Junior|Raleigh|2022-08-29|94,000|8,500|4
    Hal Xiong|Male|Senior|Raleigh|2020-03-30|150,000|20,000|4
    Ira Young|Male|Junior|Portland|2023-10-16|104,000|5,000|3
    Jo Zamora|Female|Senior|Portland|2021-05-17|158,000|12,000|3
    Kai Abbott|Male|Senior|Portland|2022-07-25|169,000|17,500|4
  labels: |
    Level => Grade|Seniority|Band|Rank ; Team|Degree
    Office => Site|Location|Work base ; Manager|Contract type
    Base salary ($) => Annual pay ($)|Fixed comp ($)|Basic ($) ; Stock grant ($)|401(k) match ($)|Relocation ($)
    Bonus ($) => Incentive pay ($)|Variable comp ($)|Cash award ($) ; Overtime ($)|Health benefits ($)|Tuition aid ($)
    Rating => Performance score|Review grade|Appraisal ; Patents|Direct reports|Sick days
    Female => Women|F|Woman ; Undisclosed|Non-binary
    Male => Men|M|Man ; Not recorded|Prefer not to say
    Senior => Sr.|Senior engineer|Experienced ; Intern|Contractor
    Junior => Jr.|Entry level|Early career ; Director|Mid-level
    Principal => Principal engineer|Prin.|Top technical grade ; Manager|Apprentice
  questions: |
    What is the median base pay for women? => median(where(column("Base salary ($)"), "Female"))
    + and for men? => median(where(column("Base salary ($)"), "Male"))
    How many senior women are there? => count(where(rows(), "Female", "Senior"))
    Bonus pool excluding the principals => sum(where(column("Bonus ($)"), not "Principal"))
    What's the average base salary in Boise? => none
    What does Eve make including her bonus? => cell("Eve Ueda", "Base salary ($)") + cell("Eve Ueda", "Bonus ($)")
    How many people scored at least 4? => count(column("Rating") >= q("4"))
    Who has the second highest base? => arglarge(column("Base salary ($)"), q("second"))
    + and the second highest bonus? => arglarge(column("Bonus ($)"), q("second"))
    A 4% raise for women only costs how much? => sum(where(column("Base salary ($)"), "Female")) * q("4%")
    What is the mean base pay for women? => mean(where(column("Base salary ($)"), "Female"))
    What's the average bonus for interns? => none
    What percent of Portland staff are men? => count(where(rows(), "Male", "Portland")) / count(where(rows(), "Portland")) ; percent
    How many people joined before 2022? => count(where(rows(), before(q("2022"))))
    + and since 2022? => count(where(rows(), since(q("2022"))))
    What does Eve make excluding her bonus? => cell("Eve Ueda", "Base salary ($)")
    How many people scored above 4? => count(column("Rating") > q("4"))
    What's Dan's pay including stock awards? => none
    After a 4% raise, what would women's base total? => sum(where(column("Base salary ($)"), "Female")) * (1 + q("4%"))
    What percent of the men are in Portland? => count(where(rows(), "Male", "Portland")) / count(where(rows(), "Male")) ; percent
    Whose bonus is largest as a percent of base? => argmax(column("Bonus ($)") / column("Base salary ($)"))
    How many different levels are there in Raleigh? => distinct(where(rows(), "Raleigh"), "Level")
    How much less base does Jo get than Kai? => cell("Kai Abbott", "Base salary ($)") - cell("Jo Zamora", "Base salary ($)")
    + in percent of Kai's? => (cell("Kai Abbott", "Base salary ($)") - cell("Jo Zamora", "Base salary ($)")) / cell("Kai Abbott", "Base salary ($)") ; percent
    How many seniors work part-time? => none
    Which location has the highest base pay per head? => argmax(mean_by(column("Base salary ($)"), "Office"))
    Move Gia to $101,000: what's the junior base total? => sum(where(column("Base salary ($)"), "Junior")) - cell("Gia Walker", "Base salary ($)") + q("$101,000")
    Average bonus among only those who got one => mean(column("Bonus ($)") > 0)
    Which location has the highest base pay in total? => argmax(sum_by(column("Base salary ($)"), "Office"))
    What was Hal's bonus the year before? => none
    Which juniors earn $100,000 or more in base? => labels(where(rows(), "Junior", column("Base salary ($)") >= q("$100,000")))
    Total bonuses paid to senior men => sum(where(column("Bonus ($)"), "Senior", "Male"))
    Double Cleo's bonus and it becomes what? => cell("Cleo Stein", "Bonus ($)") * 2
    Who is the lowest-paid senior on base? => argmin(where(column("Base salary ($)"), "Senior"))
    How many women have left since 2020? => none
    How much more bonus did Ada get than Ben? => cell("Ada Quist", "Bonus ($)") - cell("Ben Rao", "Bonus ($)")
    Average performance score outside Portland => mean(where(column("Rating"), not "Portland"))
    What is Ira's base per month? => cell("Ira Young", "Base salary ($)") / 12
    What's the lowest base paid to a senior? => min(where(column("Base salary ($)"), "Senior"))
    Share of all bonuses going to the top two => sum(top(column("Bonus ($)"), q("two"))) / sum(column("Bonus ($)")) ; percent
- owner: Moreland Bus Company
  table: |
    Moreland Bus Company: monthly board pack extract

    Indicator|Oct 2024|Nov 2024|Dec 2024|Jan 2025|Feb 2025|Mar 2025|Apr 2025
    Scheduled trips|12,400|12,000|11,200|12,300|11,400|12,600|12,100
    Trips operated|12,150|11,640|10,750|11,600|11,250|12,480|12,000
    Late trips|1,100|1,500|1,450|1,280|900|750|820
    Paying passengers|210,000|204,000|188,000|176,000|182,000|215,000|200,000
    Free pass holders|74,000|69,000|71,000|58,000|62,000|78,000|81,000
    Fare revenue (£)|420,000|412,000|385,000|440,000|451,000|537,000|504,000
    Accidents|3|6|5|9|2|0|4
  labels: |
    Scheduled trips => Timetabled journeys|Planned services|Departures due ; Scheduled inspections|Driver shifts|Private hires
    Trips operated => Journeys run|Services delivered|Completed runs ; Miles operated|Buses in fleet|Routes
    Late trips => Delayed journeys|Behind schedule|Services not on time ; Early trips|Breakdowns|Diversions
    Paying passengers => Ticketed riders|Fare-paying boardings|Commercial patronage ; App downloads|Seats offered|Fare evaders
    Free pass holders => Concessionary riders|Zero-fare travellers|Concessions ; Season ticket holders|Bikes carried|Wheelchair boardings
    Fare revenue (£) => Ticket income (£)|Farebox (£)|Passenger takings (£) ; Advertising revenue (£)|Council subsidy (£)|Fuel bill (£)
    Accidents => Collisions|Crashes|RTCs|Road incidents ; Complaints|Vandalism reports|Lost property
  questions: |
    How many journeys were timetabled in January? => cell("Scheduled trips", "Jan 2025")
    + and how many ran? => cell("Trips operated", "Jan 2025")
    March ridership including those who travel free => cell("Paying passengers", "Mar 2025") + cell("Free pass holders", "Mar 2025")
    Which month had the most delayed buses? => argmax(row("Late trips"))
    How many night buses ran in December? => none
    Ticket income over the first three months shown => sum(first(row("Fare revenue (£)"), q("three")))
    How many months had 5 or more collisions? => count(row("Accidents") >= q("5"))
    Fare revenue per paying passenger in April => cell("Fare revenue (£)", "Apr 2025") / cell("Paying passengers", "Apr 2025")
    March ridership excluding those who travel free => cell("Paying passengers", "Mar 2025")
    A 6% fare rise on April's revenue yields what extra? => cell("Fare revenue (£)", "Apr 2025") * q("6%")
    Which month had the highest percentage of operated trips late? => argmax(row("Late trips") / row("Trips operated"))
    What was fare revenue in September 2024? => none
    Ticket income over the last three months shown => sum(last(row("Fare revenue (£)"), q("three")))
    + and the monthly average for those? => mean(last(row("Fare revenue (£)"), q("three")))
    How many months had more than 5 collisions? => count(row("Accidents") > q("5"))
    Fare revenue per trip operated in April => cell("Fare revenue (£)", "Apr 2025") / cell("Trips operated", "Apr 2025")
    Late trips in February on school routes only => none
    How many accidents have there been since January 2025? => sum(where(row("Accidents"), since(q("January 2025"))))
    A 6% fare rise takes April's revenue to what? => cell("Fare revenue (£)", "Apr 2025") * (1 + q("6%"))
    Which month was second best for paying riders? => arglarge(row("Paying passengers"), q("second"))
    + and for takings? => arglarge(row("Fare revenue (£)"), q("second"))
    How many accidents were there before January 2025? => sum(where(row("Accidents"), before(q("January 2025"))))
    How many of November's accidents caused injury? => none
    Median monthly count of late trips => median(row("Late trips"))
    What percent of November's scheduled trips didn't run? => (cell("Scheduled trips", "Nov 2024") - cell("Trips operated", "Nov 2024")) / cell("Scheduled trips", "Nov 2024") ; percent
    + how many trips is that? => cell("Scheduled trips", "Nov 2024") - cell("Trips operated", "Nov 2024")
    With 400 fewer late trips, what would December show? => cell("Late trips", "Dec 2024") - q("400")
    Concessionary riders in 2025 only => sum(where(row("Free pass holders"), q("2025")))
    October's fare revenue paid in cash => none
    How many fewer paid to ride in January than December? => cell("Paying passengers", "Dec 2024") - cell("Paying passengers", "Jan 2025")
    What percent of all late trips fell in November? => cell("Late trips", "Nov 2024") / sum(row("Late trips")) ; percent
    In which month were the most trips lost against schedule? => argmax(row("Scheduled trips") - row("Trips operated"))
    Without January's accidents, what would the overall total be? => sum(row("Accidents")) - cell("Accidents", "Jan 2025")
    How much more did fares raise in January than December? => cell("Fare revenue (£)", "Jan 2025") - cell("Fare revenue (£)", "Dec 2024")
    Were March's late trips within the contract limit? => none
    Which months had under 200,000 paying passengers? => labels(row("Paying passengers") < q("200,000"))
    Trips run in February net of the late ones => cell("Trips operated", "Feb 2025") - cell("Late trips", "Feb 2025")
    What was the third lowest month's fare income? => small(row("Fare revenue (£)"), q("third"))
    Mean monthly count of late trips => mean(row("Late trips"))
    Was there any month with no accidents? => any(row("Accidents") == 0)
- owner: Vantry Wine Merchants
  table: |
    Trade sales lines, mix analysis

    Line|Date|Account|Colour|Origin|Cases|Price per case (£)|Line value (£)
    W-51|14/07/2025|The Plough|Red|France|10|120|1,200
    W-52|18/07/2025|Osteria Nina|Red|Italy|25|96|2,400
    W-53|29/07/2025|Grand Hotel|Sparkling|France|8|390|3,120
    W-54|13/08/2025|Osteria Nina|White|Italy|20|84|1,680
    W-55|21/08/2025|The Plough|White|Chile|30|60|1,800
    W-56|28/08/2025|Grand Hotel|Red|France|4|520|2,080
    W-57|16/09/2025|Bar Sur|Red|Chile|40|66|2,640
    W-58|24/09/2025|Osteria Nina|Sparkling|Italy|15|110|1,650
    W-59|15/10/2025|Grand Hotel|White|France|20|175|3,500
    W-60|22/10/2025|Bar Sur|White|Chile|12|62|744
    W-61|30/10/2025|The Plough|Red|Italy|6|100|600
    W-62|18/11/2025|Grand Hotel|Sparkling|Italy|18|115|2,070
  labels: |
    Date => Sold on|Invoice date|Order day
    Account => Customer|Client|Sold to|Buyer ; Producer|Sales rep
    Origin => Country|Produced in|Provenance ; Grape|Closure
    Cases => Qty|Boxes|Volume (cs)|Dozens ; Vintage|Critic score|Credit days
    Price per case (£) => Unit rate (£)|Case price (£)|Each box (£) ; Duty per case (£)|Delivery (£)|Corkage (£)
    Line value (£) => Amount (£)|Extended price (£)|Sales (£)
    Red => Rouge|Red wine|Tinto ; Rosé|Fortified
    Sparkling => Fizz|Bubbly|Champagne & Prosecco ; Dessert|Orange
    White => Blanc|Still white|Bianco ; Port|Blush
  questions: |
    How many cases of French red went out? => sum(where(column("Cases"), "France", "Red"))
    + worth how much? => sum(where(column("Line value (£)"), "France", "Red"))
    Which line has the steepest case price? => argmax(column("Price per case (£)"))
    Sales of still wine only, no fizz => sum(where(column("Line value (£)"), not "Sparkling")), sum(where(column("Line value (£)"), "Red" or "White"))
    How many cases of rosé did Bar Sur take? => none
    Which line is worth the most? => argmax(column("Line value (£)"))
    How many lines were for 20 cases or more? => count(column("Cases") >= q("20"))
    How many different customers buy Italian wine? => distinct(where(rows(), "Italy"), "Account")
    Which country sells the most by volume? => argmax(sum_by(column("Cases"), "Origin"))
    + and by value? => argmax(sum_by(column("Line value (£)"), "Origin"))
    Duty adds £4 a case: how much in total? => sum(column("Cases")) * q("£4")
    What did Spanish reds bring in? => none
    What share of Grand Hotel's spend is on fizz? => sum(where(column("Line value (£)"), "Grand Hotel", "Sparkling")) / sum(where(column("Line value (£)"), "Grand Hotel")) ; percent
    How many lines were for more than 20 cases? => count(column("Cases") > q("20"))
    Revenue booked up to and including August => sum(where(column("Line value (£)"), until(q("August"))))
    What is the median price of a case? => median(column("Price per case (£)"))
    The Plough's purchases net of credit notes => none
    What share of fizz sales goes to Grand Hotel? => sum(where(column("Line value (£)"), "Grand Hotel", "Sparkling")) / sum(where(column("Line value (£)"), "Sparkling")) ; percent
    Duty adds £4 a case: what would W-57 be worth? => cell("W-57", "Line value (£)") + cell("W-57", "Cases") * q("£4")
    Revenue booked before August => sum(where(column("Line value (£)"), before(q("August"))))
    Who is our second best customer by spend? => arglarge(sum_by(column("Line value (£)"), "Account"), q("second"))
    + and by cases? => arglarge(sum_by(column("Cases"), "Account"), q("second"))
    What is the median value of a line? => median(column("Line value (£)"))
    Cases sold to Osteria Nina in December => none
    Chilean revenue per case, over all its lines => sum(where(column("Line value (£)"), "Chile")) / sum(where(column("Cases"), "Chile"))
    Give Osteria Nina 7% off: what would they have paid? => sum(where(column("Line value (£)"), "Osteria Nina")) * (1 - q("7%"))
    How many times did The Plough order? => count(where(rows(), "The Plough"))
    How much more did reds make than whites? => sum(where(column("Line value (£)"), "Red")) - sum(where(column("Line value (£)"), "White"))
    Line value of organic whites only => none
    How many cases did The Plough order? => sum(where(column("Cases"), "The Plough"))
    + excluding Chile => sum(where(column("Cases"), "The Plough", not "Chile"))
    Chilean revenue per line, on average => mean(where(column("Line value (£)"), "Chile"))
    Lose Grand Hotel and sales drop by how much? => sum(where(column("Line value (£)"), "Grand Hotel"))
    Cases shipped on the last five lines => sum(last(column("Cases"), q("five")))
    What did The Red Lion spend on whites? => none
    Which reds cost under £100 a case? => labels(where(rows(), "Red", column("Price per case (£)") < q("£100")))
    Cases shipped on the first five lines => sum(first(column("Cases"), q("five")))
    Which was the second slowest month for revenue? => argsmall(sum_by(column("Line value (£)"), monthly("Date")), q("second"))
    What's the cheapest French case we sold? => min(where(column("Price per case (£)"), "France"))
    Did Bar Sur buy anything that wasn't from Chile? => any(where(rows(), "Bar Sur", not "Chile"))
- owner: Ellerby Dental Laboratories
  implied: ["Total overheads"]
  table: |
    Ellerby Dental Laboratories
    Overhead trend for the cost review, £'000

    Overhead|2021|2022|2023|2024|2025 budget
    Salaries|610|650|720|760|790
    Rent and rates|84|84|96|96|100
    Couriers|38|45|57|71|60
    Software|12|18|26|39|48
    Utilities|22|41|55|44|40
    Advertising|30|24|15|20|35
    Bad debts|4|8|31|10|7
    Total overheads|800|870|1,000|1,040|1,080
  labels: |
    Salaries => Staff pay|Payroll|Wages ; Training|Audit fee|Equipment leases
    Rent and rates => Premises|Occupancy costs|Lease and property tax ; Repairs|Insurance|Cleaning
    Couriers => Deliveries|Carriage|Dispatch riders ; Stationery|Staff travel|Packaging
    Software => IT licences|Computer programs|SaaS subscriptions ; Telephones|Hardware|Professional bodies
    Utilities => Gas, water and electricity|Heat, light and power|Energy and water ; Clinical waste|Security|Laundry
    Advertising => Marketing|Promotion|Publicity ; Recruitment|Legal fees|Entertaining
    Bad debts => Write-offs|Uncollectable accounts|Credit losses ; Bank charges|Debt interest|Remakes
    Total overheads => Total opex|All indirect costs|Total running expenses
  questions: |
    What did deliveries actually cost in 2024? => cell("Couriers", "2024") ; thousand
    + and what's planned for 2025? => cell("Couriers", "2025 budget") ; thousand
    Overheads in 2024 other than payroll => cell("Total overheads", "2024") - cell("Salaries", "2024") ; thousand
    Which overhead was third largest in 2023? => arglarge(column("2023"), q("third"))
    What did insurance cost in 2023? => none
    Which cost rose most from 2023 to 2024, by amount? => argmax(column("2024") - column("2023"))
    How many overheads were at least 24 in 2022? => count(column("2022") >= q("24"))
    Payroll's share of overheads in the 2025 budget => cell("Salaries", "2025 budget") / cell("Total overheads", "2025 budget") ; percent
    + and back in 2021? => cell("Salaries", "2021") / cell("Total overheads", "2021") ; percent
    If 2025 salaries overshoot budget by 5%, what's the overspend? => cell("Salaries", "2025 budget") * q("5%") ; thousand
    What was the 2024 budget for software? => none
    Which cost rose most from 2023 to 2024, by percent? => argmax(growth(column("2023"), column("2024")))
    Energy and water bills before 2023, added up => sum(where(row("Utilities"), before(q("2023")))) ; thousand
    How many overheads were above 24 in 2022? => count(column("2022") > q("24"))
    + which ones? => labels(column("2022") > q("24"))
    Median overhead line in 2024 => median(column("2024")) ; thousand
    Salaries in 2024 for technicians only => none
    If 2025 salaries overshoot budget by 5%, what do overheads total? => cell("Total overheads", "2025 budget") + cell("Salaries", "2025 budget") * q("5%") ; thousand
    How much less is budgeted for couriers than 2024's spend? => cell("Couriers", "2024") - cell("Couriers", "2025 budget") ; thousand
    Overheads in 2023 without the write-offs => cell("Total overheads", "2023") - cell("Bad debts", "2023") ; thousand
    Which overhead was third smallest in 2023? => argsmall(column("2023"), q("third"))
    How much did advertising fall between 2020 and 2023? => none
    Average overhead line in 2024 => mean(column("2024")) ; thousand
    How much more is budgeted for marketing than 2024's spend? => cell("Advertising", "2025 budget") - cell("Advertising", "2024") ; thousand
    + in percent? => (cell("Advertising", "2025 budget") - cell("Advertising", "2024")) / cell("Advertising", "2024") ; percent
    Which lines are budgeted lower in 2025 than 2024? => labels(column("2025 budget") < column("2024"))
    Knock 9 off the 2025 software budget: what's left? => cell("Software", "2025 budget") - q("9") ; thousand
    Premises cost per month in 2024 => cell("Rent and rates", "2024") / 12 ; thousand
    Rates alone for 2022, without the rent => none
    Software's compound annual growth from 2021 to 2024 => cagr(cell("Software", "2021"), cell("Software", "2024")) ; percent
    How many lines are budgeted higher in 2025 than 2024? => count(column("2025 budget") > column("2024"))
    Couriers and software only, in 2022 => cell("Couriers", "2022") + cell("Software", "2022") ; thousand
    Had 2023 bad debts been 6, what would overheads total? => cell("Total overheads", "2023") - cell("Bad debts", "2023") + q("6") ; thousand
    Software's overall percentage growth from 2021 to 2024 => (cell("Software", "2024") - cell("Software", "2021")) / cell("Software", "2021") ; percent
    Courier cost per parcel in 2024 => none
    When were unpaid customer write-offs at their worst? => argmax(row("Bad debts"))
    Average marketing spend in the first three years => mean(first(row("Advertising"), q("three"))) ; thousand
    How big were bad debts at their worst? => max(row("Bad debts")) ; thousand
    Were 2023 overheads more than £1 million? => cell("Total overheads", "2023") > q("£1 million")
    What did the two biggest overheads total in 2024? => sum(top(column("2024"), q("two"))) ; thousand
- owner: Ostrava Components s.r.o.
  table: |
    Annual supplier scorecard, sourcing project

    Supplier|Commodity|Country|Certified|Deliveries|Late deliveries|Lead time (days)|Spend (€)
    Aurum Metall|Steel|Germany|Yes|120|6|14|840,000
    Brno Polymer|Plastics|Czechia|Yes|200|24|5|310,000
    Changhe Cast|Steel|China|No|24|9|70|620,000
    Dunaj Kabel|Wiring|Slovakia|Yes|96|4|10|275,000
    Elbe Kunststoff|Plastics|Germany|No|60|15|21|150,000
    Fushan Wire|Wiring|China|Yes|18|3|56|198,000
    Gemer Ocel|Steel|Slovakia|No|80|12|14|500,000
    Hana Obaly|Packaging|Czechia|No|150|0|3|64,000
    Isar Draht|Wiring|Germany|Yes|45|2|30|405,000
    Jihlava Forge|Steel|Czechia|Yes|110|18|8|455,000
  labels: |
    Commodity => Material group|Category|Goods supplied ; Incoterm|Buyer
    Country => Based in|Origin|Nation ; Currency|Transport mode
    Deliveries => Shipments|Consignments received|Drops ; Audits|Part numbers|Quotes
    Late deliveries => Delayed shipments|Missed due dates|Overdue drops ; Damaged deliveries|Invoice errors|Quality claims
    Lead time (days) => Order to receipt (days)|Turnaround (days)|Delivery wait (days) ; Payment terms (days)|Stock cover (days)|Audit time (days)
    Spend (€) => Purchases (€)|Amount bought (€)|Invoiced (€) ; Rebates (€)|Savings (€)|Penalties (€)
    Steel => Ferrous metal|Steel parts|Iron & steel ; Rubber|Glass|Aluminium
    Wiring => Cables|Harnesses|Wire & cable ; Bearings|Coatings|Sensors
  questions: |
    Which vendor was late most often? => argmax(column("Late deliveries"))
    + and as a share of its deliveries? => argmax(column("Late deliveries") / column("Deliveries"))
    How many steel vendors lack certification? => count(where(rows(), "Steel", "No"))
    Purchasing spend everywhere except China => sum(where(column("Spend (€)"), not "China"))
    What do we spend with Polish suppliers? => none
    How many suppliers need at least 14 days? => count(column("Lead time (days)") >= q("14"))
    How much goes to uncertified steel vendors? => sum(where(column("Spend (€)"), "Steel", "No"))
    Who gets the third most of our money? => arglarge(column("Spend (€)"), q("third"))
    From how many different countries do we source cable? => distinct(where(rows(), "Wiring"), "Country")
    A 12% tariff on Chinese purchases costs how much? => sum(where(column("Spend (€)"), "China")) * q("12%")
    What's the median wait for an order? => median(column("Lead time (days)"))
    + and the average? => mean(column("Lead time (days)"))
    Average lead time for rubber suppliers => none
    What share of German spend is steel? => sum(where(column("Spend (€)"), "Germany", "Steel")) / sum(where(column("Spend (€)"), "Germany")) ; percent
    How many suppliers need more than 14 days? => count(column("Lead time (days)") > q("14"))
    Brno Polymer's deliveries excluding the late ones => cell("Brno Polymer", "Deliveries") - cell("Brno Polymer", "Late deliveries")
    Spend per delivery with Changhe Cast => cell("Changhe Cast", "Spend (€)") / cell("Changhe Cast", "Deliveries")
    How many of Gemer Ocel's deliveries were defective? => none
    With a 12% tariff on China, what's our total spend? => sum(column("Spend (€)")) + sum(where(column("Spend (€)"), "China")) * q("12%")
    What share of steel spend is German? => sum(where(column("Spend (€)"), "Germany", "Steel")) / sum(where(column("Spend (€)"), "Steel")) ; percent
    Who is the second fastest to deliver? => argsmall(column("Lead time (days)"), q("second"))
    + and the second slowest? => arglarge(column("Lead time (days)"), q("second"))
    How many Czech suppliers do we use? => count(where(rows(), "Czechia"))
    Late deliveries from Aurum in Q3 only => none
    Spend per month with Changhe Cast over the year => cell("Changhe Cast", "Spend (€)") / 12
    How many deliveries came from Czech suppliers? => sum(where(column("Deliveries"), "Czechia"))
    Cut Isar's lead time by 9 days: what is it? => cell("Isar Draht", "Lead time (days)") - q("9")
    Which material has the highest average lead time? => argmax(mean_by(column("Lead time (days)"), "Commodity"))
    How far over the contracted amount is Dunaj Kabel's spend? => none
    How much less do we spend in Slovakia than Czechia? => sum(where(column("Spend (€)"), "Czechia")) - sum(where(column("Spend (€)"), "Slovakia"))
    What percent of suppliers are certified? => count(where(rows(), "Yes")) / count(rows()) ; percent
    + and what percent of spend? => sum(where(column("Spend (€)"), "Yes")) / sum(column("Spend (€)")) ; percent
    Drop Elbe and how many late deliveries remain? => sum(column("Late deliveries")) - cell("Elbe Kunststoff", "Late deliveries")
    Which certified suppliers get under €300,000? => labels(where(rows(), "Yes", column("Spend (€)") < q("€300,000")))
    Steel spend excluding freight and duty => none
    Who is our largest supplier outside steel, by spend? => argmax(where(column("Spend (€)"), not "Steel"))
    How many more deliveries did Aurum make than Jihlava? => cell("Aurum Metall", "Deliveries") - cell("Jihlava Forge", "Deliveries")
    Who has never been late? => labels(column("Late deliveries") == 0)
    Combined spend with the bottom three suppliers => sum(bottom(column("Spend (€)"), q("three")))
    How many fewer late deliveries had Aurum than Jihlava? => cell("Jihlava Forge", "Late deliveries") - cell("Aurum Metall", "Late deliveries")
