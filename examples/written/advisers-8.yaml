- owner: Crossway Service Station
  implied: ["Total"]
  table: |
    Weekly takings sheet (£)

    |Mon|Tue|Wed|Thu|Fri|Sat|Total
    Unleaded|4,200|3,900|4,050|4,400|5,600|5,100|27,250
    Diesel|5,100|4,800|4,950|5,000|5,400|2,900|28,150
    Groceries|820|760|790|880|1,150|1,300|5,700
    Tobacco|610|540|560|600|830|790|3,930
    Hot drinks|240|225|230|250|270|185|1,400
    Car wash|90|60|75|110|190|420|945
    Total|11,060|10,285|10,655|11,240|13,440|10,695|67,375
  labels: |
    Total => All takings|Grand total|Overall
    Unleaded => Petrol|Gasoline|ULP|E10 ; LPG|EV charging|AdBlue
    Diesel => Derv|Road diesel|B7 ; Paraffin|Engine oil|Bottled gas
    Groceries => Food shop|Convenience goods|Provisions ; Lottery|Newspapers|Flowers
    Tobacco => Cigarettes|Smokes|Cigs & rolling ; Alcohol|Phone top-ups|Firewood
    Hot drinks => Coffee & tea|Coffee machine|Barista bar ; Hot food|Cold drinks|Ice cream
    Car wash => Auto wash|Jet wash|Vehicle cleaning ; Car parts|Air & vac|Parcel lockers
  questions: |
    What's the week's turnover? => cell("Total", "Total")
    What's the week's wage bill? => none
    Petrol sales on Friday => cell("Unleaded", "Fri")
    + and Saturday? => cell("Unleaded", "Sat")
    Petrol sales on Sunday => none
    How much do cigarettes bring in over the week? => cell("Tobacco", "Total")
    How much does the lottery bring in over the week? => none
    Busiest day => argmax(row("Total"))
    Busiest pump => none
    Average daily coffee and tea sales => mean(row("Hot drinks"))
    Average daily newspaper sales => none
    Both fuels together on Monday => cell("Unleaded", "Mon") + cell("Diesel", "Mon")
    Diesel and LPG together on Monday => none
    What share of the week's revenue is diesel? => cell("Diesel", "Total") / cell("Total", "Total") ; percent
    What share of the week's revenue is alcohol? => none
    Which line takes the least over the week? => argmin(column("Total"))
    Which line has the best margin over the week? => none
    How far does diesel drop from Friday to Saturday? => cell("Diesel", "Fri") - cell("Diesel", "Sat")
    How far does diesel drop from Saturday to Sunday? => none
    Food shopping on Wednesday => cell("Groceries", "Wed")
    Litres of diesel on Wednesday => none
    On how many days do they take over £11,000? => count(row("Total") > q("£11,000"))
    Does petrol outsell diesel on Thursday? => cell("Unleaded", "Thu") > cell("Diesel", "Thu")
    Does petrol outsell EV charging on Thursday? => none
    A year of weeks like this comes to? => cell("Total", "Total") * 52
    Weekly sales if I stop selling tobacco => cell("Total", "Total") - cell("Tobacco", "Total")
    Weekly sales if I stop selling flowers => none
    At a 28% margin, what do groceries make in the week? => cell("Groceries", "Total") * q("28%")
    A new machine doubles the car wash. Weekly income from it? => cell("Car wash", "Total") * 2
    Percent jump in overall takings from Thursday to Friday => (cell("Total", "Fri") - cell("Total", "Thu")) / cell("Total", "Thu") ; percent
    When do most people wash their cars, by takings? => argmax(row("Car wash"))
    Break Tuesday down by product. => items(column("Tue"))
    Unleaded for the week with prices 5% lower => cell("Unleaded", "Total") * (1 - q("5%"))
    Lowest day's revenue => min(row("Total"))
    Top three sellers on Saturday => labels(top(column("Sat"), q("three")))
    With £75 more, what would Monday's hot drinks be? => cell("Hot drinks", "Mon") + q("£75")
    Non-fuel income for the week => cell("Total", "Total") - cell("Unleaded", "Total") - cell("Diesel", "Total")
    How much more do groceries take than tobacco in the week? => cell("Groceries", "Total") - cell("Tobacco", "Total")
    Saturday's share of the week's car wash money => cell("Car wash", "Sat") / cell("Car wash", "Total") ; percent
    Which days did shop groceries pass 850? => labels(row("Groceries") > q("850"))
- owner: Arbor Medical Devices
  table: |
    Vendor spend, YTD Sept ($)

    Vendor|Ctry|Commodity|YTD|PYTD|Open PO|Terms (d)|Rejects
    Apex Polymers|USA|Resin|412,000|365,000|58,000|45|3
    Bauer Feinwerk|Germany|Machining|286,000|301,000|94,000|30|1
    Chenwei Circuits|Taiwan|Electronics|538,000|420,000|131,000|60|9
    Durapak|USA|Packaging|97,000|92,000|6,000|30|0
    Estrella Cables|Mexico|Electronics|164,000|118,000|22,000|45|6
    Fjord Sterile|Denmark|Sterilization|121,000|126,000|0|15|0
    Gantry Molds|USA|Machining|203,000|244,000|37,000|30|4
  labels: |
    Vendor => Supplier|Company|Source
    Ctry => Country|Based in|Origin ; Buyer|Risk tier
    Commodity => Category|What we buy|Spend type ; Incoterm|Plant
    PYTD => Same period last year ; Rebates|Savings
    Open PO => Outstanding orders|Committed|On order ; Open claims|Prepaid|Overdue invoices
    Terms (d) => Credit days|Payment period (d)|Net days ; Lead time (d)|Transit (d)|Years supplying
    Rejects => Failed lots|Nonconformances|Defective deliveries ; Audits|Late shipments|SKUs
    Resin => Polymers|Plastic pellets|Raw plastics ; Steel|Adhesives|Glass
    Electronics => PCBs & components|Circuitry|Electronic parts ; Freight|Textiles|Chemicals
    Packaging => Cartons & pouches|Packing materials|Boxes ; Calibration|Software|Cleanroom wear
  questions: |
    Total purchases so far this year? => sum(column("YTD"))
    + and at the same point last year? => sum(column("PYTD"))
    Total sales so far this year? => none
    Who's the biggest supplier? => argmax(column("YTD"))
    Who's the biggest customer? => none
    How much have they bought from Durapak this year? => cell("Durapak", "YTD")
    How much have they bought from Hexatool this year? => none
    What's on order with Bauer? => cell("Bauer Feinwerk", "Open PO")
    What's overdue to Bauer? => none
    How long do they get to pay Chenwei? => cell("Chenwei Circuits", "Terms (d)")
    How long does Chenwei take to deliver? => none
    Year-to-date spend with American firms => sum(where(column("YTD"), "USA"))
    Year-to-date spend with Japanese firms => none
    Which supplier has the most quality failures? => argmax(column("Rejects"))
    Electronics as a share of this year's buying => sum(where(column("YTD"), "Electronics")) / sum(column("YTD")) ; percent
    Adhesives as a share of this year's buying => none
    Percent increase with Estrella on the prior year => (cell("Estrella Cables", "YTD") - cell("Estrella Cables", "PYTD")) / cell("Estrella Cables", "PYTD") ; percent
    Percent over budget with Estrella => none
    Average credit period => mean(column("Terms (d)"))
    Average rebate => none
    Who are they buying less from than last year? => labels(column("YTD") < column("PYTD"))
    Plastic resin and packaging together, year to date => sum(where(column("YTD"), "Resin" or "Packaging"))
    Resin and labels together, year to date => none
    Where is Fjord Sterile based? => cell("Fjord Sterile", "Ctry")
    How many suppliers are foreign, outside the USA? => count(where(rows(), not "USA"))
    How many suppliers are ISO certified? => none
    What would a 25% tariff on this year's Taiwan spend cost? => sum(where(column("YTD"), "Taiwan")) * q("25%")
    What would a 25% tariff on this year's China spend cost? => none
    Outstanding purchase commitments in total => sum(column("Open PO"))
    Cancel the Gantry orders and what stays open? => sum(column("Open PO")) - cell("Gantry Molds", "Open PO")
    What does Apex supply? => cell("Apex Polymers", "Commodity")
    Get 15 more days from Bauer and the terms are? => cell("Bauer Feinwerk", "Terms (d)") + q("15")
    Current-year spend by country => items(sum_by(column("YTD"), "Ctry"))
    This year's total after a 3% saving => sum(column("YTD")) * (1 - q("3%"))
    How many vendors had no rejects? => count(column("Rejects") == 0)
    Is Gantry bigger than Estrella this year? => cell("Gantry Molds", "YTD") > cell("Estrella Cables", "YTD")
    Dollar rise with Apex against last year => cell("Apex Polymers", "YTD") - cell("Apex Polymers", "PYTD")
    Chenwei's open orders if halved => cell("Chenwei Circuits", "Open PO") / 2
    Who wants paying quickest? => argmin(column("Terms (d)"))
    Average monthly purchases over the 9 months => sum(column("YTD")) / q("9")
- owner: Foxglove Publishing
  implied: ["Total rev", "Total costs", "Result"]
  table: |
    Divisional results 2024 (£000)

    |Fiction|Academic|Children's|Total
    Print|1,420|860|740|3,020
    Ebooks|510|390|60|960
    Audio|230|0|90|320
    Rights|140|50|110|300
    Total rev|2,300|1,300|1,000|4,600
    Royalties|460|130|150|740
    Printing|520|240|330|1,090
    Editorial|310|350|160|820
    Promo|280|60|120|460
    Whsing|130|70|80|280
    Total costs|1,700|850|840|3,390
    Result|600|450|160|1,210
  labels: |
    Fiction => Novels|Stories & novels|Adult fiction ; Cookery|Travel|Biography
    Academic => Scholarly|University press|Higher ed ; Comics|Religion|Lifestyle
    Children's => Kids|Juvenile|Young readers ; Poetry|Maps|Business
    Total => All divisions|Group|Whole company
    Print => Physical books|Hardback & paperback|Paper editions ; Events|Merchandise|Advertising income
    Audio => Audiobooks|Spoken word|Talking books ; Magazines|Courses|Apps
    Rights => Licensing|Subsidiary rights|Translation & film deals ; Grants|Distribution fees earned|Sponsorship
    Total rev => Total sales|Total turnover|All income
    Royalties => Author payments|Writers' share|Paid to authors ; Returns|Rent|Bad debts
    Printing => Manufacturing|Paper, print & bind|PPB ; IT|Legal|Translation
    Editorial => Editing|Copy-editing & proofing|Editors ; Cover design|Sales commission|Insurance
    Promo => Marketing|Publicity|Advertising ; Depreciation|Travel|Permissions
    Whsing => Warehousing|Storage|Stockholding & fulfilment ; Pulping|Finance|Recruitment
    Total costs => Total expenses|All spend|Total outgoings
    Result => Profit|Net earnings|Surplus
  questions: |
    What's the company's turnover? => cell("Total rev", "Total") ; thousand
    What's the company's turnover for 2023? => none
    How much profit does Academic make? => cell("Result", "Academic") ; thousand
    + and the kids' list? => cell("Result", "Children's") ; thousand
    How much profit does Cookery make? => none
    What do authors get paid in Fiction? => cell("Royalties", "Fiction") ; thousand
    What do translators get paid in Fiction? => none
    Audiobook sales in all => cell("Audio", "Total") ; thousand
    Magazine sales in all => none
    Warehousing cost for Academic => cell("Whsing", "Academic") ; thousand
    Legal cost for Academic => none
    Which division spends the most on marketing? => argmax(row("Promo"))
    Which division publishes the most titles? => none
    Ebooks as a percent of total income => cell("Ebooks", "Total") / cell("Total rev", "Total") ; percent
    Subscriptions as a percent of total income => none
    Profit margin on novels => cell("Result", "Fiction") / cell("Total rev", "Fiction") ; percent
    Profit margin on poetry => none
    Ebooks plus audio for Fiction => cell("Ebooks", "Fiction") + cell("Audio", "Fiction") ; thousand
    Ebooks plus merchandise for Fiction => none
    Average editing cost per division => mean(row("Editorial")) ; thousand
    Average returns per division => none
    How much more does Fiction sell than Academic? => cell("Total rev", "Fiction") - cell("Total rev", "Academic") ; thousand
    How much more does Fiction sell than budget? => none
    Least profitable imprint => argmin(row("Result"))
    Licensing income from children's books => cell("Rights", "Children's") ; thousand
    Overall profit if the printers charge 12% more => cell("Result", "Total") - cell("Printing", "Total") * q("12%") ; thousand
    Overall profit if the landlord charges 12% more => none
    Sell Academic and what revenue is left? => cell("Total rev", "Total") - cell("Total rev", "Academic") ; thousand
    How many divisions earn over 400? => count(row("Result") > q("400"))
    Does Academic spend more on editing than on printing? => cell("Editorial", "Academic") > cell("Printing", "Academic")
    Total expenses for Children's => cell("Total costs", "Children's") ; thousand
    If audio doubles company-wide, what does it bring in? => cell("Audio", "Total") * 2 ; thousand
    Physical book sales in Academic => cell("Print", "Academic") ; thousand
    Fiction's share of the profit => cell("Result", "Fiction") / cell("Result", "Total") ; percent
    Add 40 to Academic's publicity. New spend? => cell("Promo", "Academic") + q("40") ; thousand
    Turnover by division => items(row("Total rev")) ; thousand
    Which division has no audio income? => labels(row("Audio") == 0)
    Total print sales after a 7% decline => cell("Print", "Total") * (1 - q("7%")) ; thousand
    Author payments as a share of sales, whole company => cell("Royalties", "Total") / cell("Total rev", "Total") ; percent
    Highest storage cost of any division => max(row("Whsing")) ; thousand
- owner: Brisa Beach Bar
  table: |
    Season staff, August pay (€)
    Staff|Role|Shifts|Hrs|Wage|Tips|Adv|Soc sec|Net pay
    Ines|Waiter|22|176|1,760|640|200|112|2,088
    Tiago|Chef|24|204|2,856|310|0|181|2,985
    Marisa|Bartender|20|150|1,650|720|0|105|2,265
    Rui|Waiter|18|135|1,350|505|150|86|1,619
    Celia|Cleaner|26|104|936|90|0|59|967
    Nuno|Bartender|16|120|1,320|560|100|84|1,696
    Paula|Chef|21|168|2,184|280|0|139|2,325
    Vasco|Waiter|9|63|630|215|0|40|805
  labels: |
    Staff => Employee|Name|Worker
    Role => Job|Position|Post ; Nationality|Contract
    Shifts => Days worked|Sessions|Turns ; Days off|Lates|Tables
    Hrs => Hours|Time worked|Clocked ; Break hrs|Covers|Age
    Wage => Gross pay|Basic earnings|Salary ; Bonus|Lodging|Holiday pay
    Tips => Gratuities|Tronc|Service share ; Meal allowance|Travel|Commission
    Adv => Advance|Paid early|Sub|Draw ; Uniform|Breakages|Fines
    Soc sec => Social insurance|NI|State contributions ; Income tax|Union fee|Health plan
    Net pay => Take-home|Paid out|In hand
    Waiter => Server|Table staff|Waitstaff ; Lifeguard|DJ|Cashier
    Chef => Cook|Kitchen lead|Cuisinier ; Dishwasher|Doorman|Manager
    Bartender => Barman|Mixologist|Bar staff ; Host|Sunbed attendant|Driver
  questions: |
    Total wages before tips? => sum(column("Wage"))
    Total wages in July? => none
    How much did they get in gratuities altogether? => sum(column("Tips"))
    How much did they get in holiday pay altogether? => none
    What did Marisa take home? => cell("Marisa", "Net pay")
    + and Nuno? => cell("Nuno", "Net pay")
    What did Joana take home? => none
    How many hours did the cooks work? => sum(where(column("Hrs"), "Chef"))
    How many hours did the lifeguards work? => none
    Who had an advance on their pay? => labels(column("Adv") > 0)
    Who had a written warning? => none
    Social security in total => sum(column("Soc sec"))
    Income tax in total => none
    How many servers are there? => count(where(rows(), "Waiter"))
    How many managers are there? => none
    Tiago's hourly rate => cell("Tiago", "Wage") / cell("Tiago", "Hrs")
    Tiago's overtime rate => none
    Who worked the most shifts? => argmax(column("Shifts"))
    Who sold the most drinks? => none
    Average tips for bar staff => mean(where(column("Tips"), "Bartender"))
    Ines's wage and tips together => cell("Ines", "Wage") + cell("Ines", "Tips")
    Ines's wage and meal allowance together => none
    The kitchen's share of wages => sum(where(column("Wage"), "Chef")) / sum(column("Wage")) ; percent
    Wages as a share of takings => none
    How much more did Paula take home than Rui? => cell("Paula", "Net pay") - cell("Rui", "Net pay")
    How much more did Paula take home than Duarte? => none
    What's Celia's job? => cell("Celia", "Role")
    Wage bill with an 8% rise => sum(column("Wage")) * (1 + q("8%"))
    Pay everyone €1 more an hour. Extra cost? => sum(column("Hrs")) * q("€1")
    Wages without Vasco => sum(column("Wage")) - cell("Vasco", "Wage")
    How many took home more than 2,000? => count(column("Net pay") > q("2,000"))
    Which job gets the most in tips overall? => argmax(sum_by(column("Tips"), "Role"))
    Length of Celia's average shift => cell("Celia", "Hrs") / cell("Celia", "Shifts")
    If tips were pooled equally, what would each get? => mean(column("Tips"))
    Give Vasco 6 more shifts and he has? => cell("Vasco", "Shifts") + q("6")
    A 4-month season at this wage bill costs? => sum(column("Wage")) * 4
    Did Rui put in more time than Nuno? => cell("Rui", "Hrs") > cell("Nuno", "Hrs")
    Lowest take-home => min(column("Net pay"))
    Halve Marisa's tips and they're? => cell("Marisa", "Tips") / 2
    Time worked by position => items(sum_by(column("Hrs"), "Role"))
- owner: Northlight Solar Installers
  implied: ["Var"]
  table: |
    Sales against budget 2025

    Mth|Bud rev|Act rev|Var|Installs|Enqs|Canx
    Jan|120,000|98,000|-22,000|11|64|2
    Feb|130,000|127,500|-2,500|14|81|1
    Mar|170,000|184,000|14,000|20|118|3
    Apr|200,000|221,000|21,000|24|140|2
    May|220,000|209,000|-11,000|22|126|6
    Jun|220,000|246,500|26,500|27|151|1
    Jul|210,000|192,000|-18,000|21|109|4
    Aug|180,000|188,500|8,500|19|97|0
    Sep|190,000|203,000|13,000|23|122|3
    Oct|160,000|141,000|-19,000|15|78|5
  labels: |
    Bud rev => Sales target|Planned income|Budgeted turnover ; Bud costs|LY rev|Order book
    Act rev => Sales achieved|Turnover|Invoiced ; Act costs|Deposits|Grants
    Var => Difference|Over/under|Gap to budget
    Installs => Systems fitted|Jobs completed|Installations ; Surveys|Service calls|Crews
    Enqs => Enquiries|Leads|Inquiries|Prospects in ; Quotes|Reviews|Complaints
    Canx => Cancellations|Orders withdrawn|Dropouts ; Warranty claims|Referrals|Rain days
  questions: |
    What's turnover year to date? => sum(column("Act rev"))
    + against a plan of? => sum(column("Bud rev"))
    What's gross profit year to date? => none
    How many systems did they fit in June? => cell("Jun", "Installs")
    How many systems did they fit in November? => none
    How many enquiries came in during March? => cell("Mar", "Enqs")
    How many surveys were done during March? => none
    Total cancellations => sum(column("Canx"))
    Total warranty claims => none
    What was the sales target for May? => cell("May", "Bud rev")
    What was the sales target for December? => none
    Which month missed plan by the most? => argmin(column("Var"))
    Which region missed plan by the most? => none
    How many months beat budget? => count(column("Var") > 0)
    Average price per job in April => cell("Apr", "Act rev") / cell("Apr", "Installs")
    Average panel cost per job in April => none
    What percent of September's leads turned into installations? => cell("Sep", "Installs") / cell("Sep", "Enqs") ; percent
    What percent of September's sales were batteries? => none
    Actual sales in Q3 => sum(where(column("Act rev"), q("Q3")))
    Actual sales in Q3 2024 => none
    Average leads per month => mean(column("Enqs"))
    Average advertising per month => none
    How much did income fall from September to October? => cell("Sep", "Act rev") - cell("Oct", "Act rev")
    Jobs completed in July and August together => cell("Jul", "Installs") + cell("Aug", "Installs")
    Jobs completed in October and November together => none
    When did the most customers pull out? => argmax(column("Canx"))
    Why did customers pull out in May? => none
    By what percent did June exceed its target? => cell("Jun", "Var") / cell("Jun", "Bud rev") ; percent
    Are they ahead of budget overall? => sum(column("Act rev")) > sum(column("Bud rev"))
    If the grant ends and sales fall 30%, what would the ten months have been? => sum(column("Act rev")) * (1 - q("30%"))
    With 5 more installations, how many would January have had? => cell("Jan", "Installs") + q("5")
    Shortfall in January => cell("Jan", "Bud rev") - cell("Jan", "Act rev")
    The top three months by actual revenue => labels(top(column("Act rev"), q("three")))
    Raise October's budget 10% and it's? => cell("Oct", "Bud rev") * (1 + q("10%"))
    Installations in the first half => sum(where(column("Installs"), q("first half")))
    Months with fewer than 90 enquiries => labels(column("Enqs") < q("90"))
    At £45 a lead, what did all the enquiries cost? => sum(column("Enqs")) * q("£45")
    Actual revenue excluding June => sum(column("Act rev")) - cell("Jun", "Act rev")
    Most jobs fitted in one month => max(column("Installs"))
    Difference from budget in August => cell("Aug", "Var")
- owner: Merrow Jewellers
  table: |
    Till export, December
    Rcpt|Store|Item|Metal|Qty|Price|Disc amt|Net|Tender
    R501|Arcade|Ring|Gold|1|1,450|150|1,300|Card
    R502|High St|Earrings|Silver|2|85|0|170|Cash
    R503|Arcade|Watch|Steel|1|2,200|200|2,000|Finance
    R504|High St|Necklace|Gold|1|780|0|780|Card
    R505|Outlet|Bracelet|Silver|3|120|60|300|Card
    R506|Arcade|Ring|Platinum|1|3,900|300|3,600|Finance
    R507|Outlet|Earrings|Gold|2|240|80|400|Cash
    R508|High St|Watch|Steel|1|650|0|650|Card
    R509|Outlet|Necklace|Silver|4|95|40|340|Card
    R510|High St|Ring|Gold|2|920|140|1,700|Card
  labels: |
    Rcpt => Receipt no.|Ticket|Transaction
    Store => Shop|Branch|Location ; Assistant|Brand
    Item => Product|Piece|Article ; Gemstone|Occasion
    Metal => Material|Made of|Alloy ; Stone|Collection
    Qty => Units|Pieces|No. sold ; Carats|Grams|Warranty yrs
    Price => Ticket value|Each|Unit retail ; Cost|Engraving|Scrap price
    Disc amt => Markdown|Money off|Reduction ; VAT amt|Deposit|Commission
    Net => Sale value|Amount paid|Line total
    Tender => Payment method|Paid by|MOP ; Till|Customer type
    Outlet => Factory shop|Clearance store|Discount outlet ; Airport|Online
    Ring => Band|Finger ring|Rings ; Brooch|Key ring|Cufflinks
    Watch => Timepiece|Wristwatch|Watches ; Watch strap|Tiara|Locket
    Bracelet => Bangle|Wristlet|Wrist chain ; Anklet|Tie pin|Charm
    Gold => 18ct|Au|Yellow gold ; Titanium|Palladium
    Silver => Sterling|Ag ; Copper|Tungsten
    Card => Debit/credit|Chip & PIN|Visa/Mastercard ; Gift card|Cheque
    Cash => Notes|Notes & coins|Cash sale ; Voucher|Bank transfer
    Finance => Instalments|Credit plan|Pay monthly ; Part exchange|Insurance claim
  questions: |
    What were takings in total? => sum(column("Net"))
    What were takings in November? => none
    How much was knocked off prices? => sum(column("Disc amt"))
    How much was refunded? => none
    Which shop sold the most by value? => argmax(sum_by(column("Net"), "Store"))
    Which assistant sold the most by value? => none
    Revenue from rings => sum(where(column("Net"), "Ring"))
    + gold ones only => sum(where(column("Net"), "Ring", "Gold"))
    Revenue from brooches => none
    How many silver pieces were sold? => sum(where(column("Qty"), "Silver"))
    How many titanium pieces were sold? => none
    What share of sales was bought on credit finance? => sum(where(column("Net"), "Finance")) / sum(column("Net")) ; percent
    What share of sales was bought with gift vouchers? => none
    Average sale on the High Street => mean(where(column("Net"), "High St"))
    Average sale at the Airport => none
    How was R507 paid for? => cell("R507", "Tender")
    What time was R507 rung up? => none
    Ticket price of the item on R503 => cell("R503", "Price")
    Cost price of the item on R503 => none
    Watches and bracelets together, by value => sum(where(column("Net"), "Watch" or "Bracelet"))
    Watches and repairs together, by value => none
    How many transactions were at full price? => count(column("Disc amt") == 0)
    How many transactions were by repeat customers? => none
    Which receipt was the biggest sale? => cells("Rcpt", top(column("Net"), 1))
    How much more did the Arcade take than the Outlet? => sum(where(column("Net"), "Arcade")) - sum(where(column("Net"), "Outlet"))
    How much more did the Arcade take than the website? => none
    Card fees at 1.5% would be? => sum(where(column("Net"), "Card")) * q("1.5%")
    Takings with no discounts given => sum(column("Net")) + sum(column("Disc amt"))
    If R506 is returned, what are total sales? => sum(column("Net")) - cell("R506", "Net")
    Units by product => items(sum_by(column("Qty"), "Item"))
    What is R504 made of? => cell("R504", "Metal")
    Gold sales with prices up 12% => sum(where(column("Net"), "Gold")) * (1 + q("12%"))
    Receipts above 1,500 net => cells("Rcpt", column("Net") > q("1,500"))
    Total number of items sold => sum(column("Qty"))
    Another 100 off R501 makes it? => cell("R501", "Net") - q("100")
    Did cash takings pass 500? => sum(where(column("Net"), "Cash")) > q("500")
    Which branch gives away the most in markdowns? => argmax(sum_by(column("Disc amt"), "Store"))
    Median transaction value => median(column("Net"))
    Discount on R510 => cell("R510", "Disc amt")
    How many kinds of payment were used? => distinct(rows(), "Tender")
- owner: Sundial Care Homes
  table: |
    Home by home, March 2025

    |Beechcroft|Larkfield|The Limes|Rosewood
    Beds|48|62|36|54
    Residents|45|53|35|41
    Avg wkly fee (£)|1,180|1,050|1,320|990
    Care FTE|38|44|31|36
    Agency hrs|120|610|45|890
    Falls|3|7|2|9
    Staff t/o|14%|27%|9%|34%
    EBITDAR (£)|61,000|48,500|57,200|19,800
  labels: |
    Beds => Capacity|Registered places|Bed spaces ; Bathrooms|Waiting list|Hoists
    Residents => Occupants|People in care|Service users ; Visitors|Volunteers|Admissions
    Avg wkly fee (£) => Mean charge per week (£)|Weekly rate (£)|AWF (£) ; Avg wkly food cost (£)|Deposit (£)|Hourly pay (£)
    Care FTE => Carers|Care staff|Nursing & care headcount ; Kitchen FTE|Vacancies|GP visits
    Agency hrs => Temp hours|Bought-in cover|Relief staff time ; Training hrs|Activity hrs|Sick hrs
    Falls => Slips & trips|Fall incidents|Tumbles ; Pressure sores|Medication errors|Complaints
    Staff t/o => Attrition|Employee turnover|Leaver rate ; Staff sickness|Training compliance|Private-pay share
    EBITDAR (£) => Profit before rent (£)|Pre-rent earnings (£)|Home operating profit pre-rent (£) ; Capex (£)|Fee arrears (£)|Energy (£)
  questions: |
    How many people live at Larkfield? => cell("Residents", "Larkfield")
    + and what's its capacity? => cell("Beds", "Larkfield")
    How many people live at Oakdene? => none
    What does The Limes charge per week? => cell("Avg wkly fee (£)", "The Limes")
    What does The Limes spend on food per week? => none
    Which home has the worst staff turnover? => argmax(row("Staff t/o"))
    Which home has the worst inspection rating? => none
    Total places across the group => sum(row("Beds"))
    Total debt across the group => none
    Occupancy at Rosewood => cell("Residents", "Rosewood") / cell("Beds", "Rosewood") ; percent
    Share of private payers at Rosewood => none
    How many empty beds are there overall? => sum(row("Beds")) - sum(row("Residents"))
    How many nurses are there overall? => none
    Hours of temporary cover at Beechcroft => cell("Agency hrs", "Beechcroft")
    Hours of training at Beechcroft => none
    Most profitable home => argmax(row("EBITDAR (£)"))
    Oldest home => none
    Average number of falls per home => mean(row("Falls"))
    Average number of medication errors per home => none
    Carers per resident at The Limes => cell("Care FTE", "The Limes") / cell("Residents", "The Limes")
    Earnings of Beechcroft and Larkfield together => cell("EBITDAR (£)", "Beechcroft") + cell("EBITDAR (£)", "Larkfield")
    Earnings of Beechcroft and Hillview together => none
    Weekly fee income at Beechcroft => cell("Residents", "Beechcroft") * cell("Avg wkly fee (£)", "Beechcroft")
    How much dearer is The Limes than Rosewood per week? => cell("Avg wkly fee (£)", "The Limes") - cell("Avg wkly fee (£)", "Rosewood")
    How much dearer is The Limes than in February? => none
    Which homes use over 500 agency hours? => labels(row("Agency hrs") > q("500"))
    Rosewood's share of group earnings => cell("EBITDAR (£)", "Rosewood") / sum(row("EBITDAR (£)")) ; percent
    Rosewood's share of group rent => none
    Larkfield's weekly rate after a 7% uplift => cell("Avg wkly fee (£)", "Larkfield") * (1 + q("7%"))
    Sell Rosewood and how many beds remain? => sum(row("Beds")) - cell("Beds", "Rosewood")
    Admit 6 more to Rosewood and it has how many? => cell("Residents", "Rosewood") + q("6")
    Employee attrition at Beechcroft => cell("Staff t/o", "Beechcroft") ; percent
    Agency hours at £26 each, all homes => sum(row("Agency hrs")) * q("£26")
    Full-time equivalent carers in total => sum(row("Care FTE"))
    Is Beechcroft bigger than Rosewood by beds? => cell("Beds", "Beechcroft") > cell("Beds", "Rosewood")
    How many homes charge more than £1,100? => count(row("Avg wkly fee (£)") > q("£1,100"))
    Annualise the group's EBITDAR. => sum(row("EBITDAR (£)")) * 12
    Halve Larkfield's agency use. How many hours? => cell("Agency hrs", "Larkfield") / 2
    Profit per bed at The Limes => cell("EBITDAR (£)", "The Limes") / cell("Beds", "The Limes")
    Where did the fewest residents fall? => argmin(row("Falls"))
- owner: Tarn Outdoor Clothing
  table: |
    Marketing expenses 2025
    Campaign|Chan|Qtr|Bud|Spend|Clicks|Leads|Attr rev
    Winter Sale|Search|Q1|8,000|8,600|21,400|640|41,000
    Spring Trails|Social|Q1|5,000|4,300|15,800|390|14,500
    Easter Kit|Email|Q2|1,200|950|6,100|520|18,200
    Festival Season|Social|Q2|7,500|9,100|30,200|710|22,800
    Summit Film|Video|Q2|12,000|12,000|9,700|150|9,400
    Back to Uni|Search|Q3|4,000|3,700|10,900|330|15,600
    Autumn Layers|Email|Q3|1,500|1,350|7,400|610|24,900
    Storm Ready|Search|Q3|6,000|7,200|17,300|480|29,700
  labels: |
    Chan => Medium|Channel|Platform ; Agency|Audience
    Bud => Budget|Allocation|Planned ; Last year|Co-op funding
    Spend => Cost|Actual outlay|Paid out ; Discounts given|Rebate|Returns
    Clicks => Click-throughs|Link taps|Visits driven ; Impressions|Likes|Unsubscribes
    Leads => Prospects|Enquiries|Sign-ups ; Orders|Shares|Complaints
    Attr rev => Sales generated|Attributed income|Resulting turnover ; Stock value|Agency fee|Refunds
    Search => PPC|Google Ads|SEM ; Radio|Print|Affiliates
    Social => Facebook & Instagram|Social media|Paid social ; Billboards|Events
    Email => Newsletter|EDM|E-shots ; Direct mail|SMS
    Video => YouTube|Film ads|Pre-roll ; Podcast|Catalogue|Sponsorship
  questions: |
    How much has marketing cost so far? => sum(column("Spend"))
    How much has sponsorship cost so far? => none
    What was allowed for Summit Film? => cell("Summit Film", "Bud")
    + and what sales did it produce? => cell("Summit Film", "Attr rev")
    What was allowed for Black Friday? => none
    Outlay on social media => sum(where(column("Spend"), "Social"))
    Outlay on radio => none
    Which campaigns overspent? => labels(column("Spend") > column("Bud"))
    Which campaigns used an agency? => none
    How many enquiries did email generate? => sum(where(column("Leads"), "Email"))
    How many unsubscribes did email generate? => none
    Cost per lead on Winter Sale => cell("Winter Sale", "Spend") / cell("Winter Sale", "Leads")
    Cost per impression on Winter Sale => none
    Best return, revenue per pound spent: which campaign? => argmax(column("Attr rev") / column("Spend"))
    Which channel drove the most sales? => argmax(sum_by(column("Attr rev"), "Chan"))
    Which product drove the most sales? => none
    Expenditure in Q2 => sum(where(column("Spend"), q("Q2")))
    Expenditure in Q4 => none
    Average click-throughs per campaign => mean(column("Clicks"))
    Average duration per campaign => none
    Search's share of the money spent => sum(where(column("Spend"), "Search")) / sum(column("Spend")) ; percent
    Print's share of the money spent => none
    Income from Easter Kit and Autumn Layers combined => cell("Easter Kit", "Attr rev") + cell("Autumn Layers", "Attr rev")
    Income from Easter Kit and Summer Peaks combined => none
    How far over plan is marketing overall? => sum(column("Spend")) - sum(column("Bud"))
    How far over 2024 is marketing overall? => none
    How many campaigns brought in above 20,000? => count(column("Attr rev") > q("20,000"))
    Total cost without the video => sum(where(column("Spend"), not "Video"))
    Trim the whole budget by 15%. What's left? => sum(column("Bud")) * (1 - q("15%"))
    At a 45% margin, what profit did Storm Ready's sales make? => cell("Storm Ready", "Attr rev") * q("45%")
    What medium was Back to Uni on? => cell("Back to Uni", "Chan")
    Double the email spend and it's? => sum(where(column("Spend"), "Email")) * 2
    What percent of Festival Season's clicks became leads? => cell("Festival Season", "Leads") / cell("Festival Season", "Clicks") ; percent
    Cheapest campaign => argmin(column("Spend"))
    Give Spring Trails 2,000 more budget. New figure? => cell("Spring Trails", "Bud") + q("2,000")
    Did Summit Film earn back its cost? => cell("Summit Film", "Attr rev") >= cell("Summit Film", "Spend")
    Prospects gained by channel => items(sum_by(column("Leads"), "Chan"))
    Total attributed revenue => sum(column("Attr rev"))
    How many promotions ran on search? => count(where(rows(), "Search"))
    Underspend on Spring Trails => cell("Spring Trails", "Bud") - cell("Spring Trails", "Spend")
- owner: Lowther Agricultural Machinery
  table: |
    Key ratios for the credit review

    Ratio|FY21|FY22|FY23|FY24|Covenant
    GM %|24.5%|23.1%|25.8%|26.4%|
    ROCE|11.2%|8.7%|13.5%|14.9%|
    Current ratio|1.42|1.18|1.35|1.51|1.20
    Gearing|58%|71%|62%|49%|75%
    Int cover|5.1|3.2|4.4|6.0|3.0
    DSO|47|58|52|44|
    DPO|39|51|46|41|
    Stock days|112|139|121|104|
  labels: |
    Covenant => Bank limit|Required level|Loan threshold ; Sector average|Budget
    GM % => Gross margin %|Gross profit %|Trading margin % ; Net margin %|Sales growth %|Tax rate %
    ROCE => Return on capital|Capital return|Profit on capital employed ; Dividend yield|EBITDA margin|Return on sales
    Current ratio => Working capital ratio|Liquidity ratio|CA/CL ; Asset turnover|Book-to-bill|Dividend cover
    Gearing => Leverage|Debt to equity|D/E ; Payout|Overhead ratio|Market share
    Int cover => Times interest earned|EBIT/interest|Interest coverage ; Div cover|Price/earnings|Capex/depn
    DSO => Debtor days|Collection period|Receivable days ; Order lead time|Warranty days|Cash runway
    DPO => Creditor days|Supplier payment period|Payable days ; Backlog days|Absence days|Delivery days
    Stock days => DIO|Inventory holding period|Days on hand ; Stock-outs|Workshop days|Fleet age
  questions: |
    What's the gross margin in FY24? => cell("GM %", "FY24") ; percent
    What's the net margin in FY24? => none
    Return on capital employed in FY22 => cell("ROCE", "FY22") ; percent
    + and the next year? => cell("ROCE", "FY23") ; percent
    Return on equity in FY22 => none
    How long did customers take to pay in FY23? => cell("DSO", "FY23")
    How long did customers take to pay in FY20? => none
    Creditor days in FY21 => cell("DPO", "FY21")
    Creditor balance in FY21 => none
    When was leverage highest? => argmax(row("Gearing"))
    When was turnover highest? => none
    What's the minimum interest cover the bank requires? => cell("Int cover", "Covenant")
    What's the minimum net worth the bank requires? => none
    Did the current ratio breach its covenant in FY22 by falling below it? => cell("Current ratio", "FY22") < cell("Current ratio", "Covenant")
    Did the quick ratio breach its covenant in FY22? => none
    Average inventory days => mean(row("Stock days"))
    Average asset turnover => none
    Cash cycle in FY24: debtor days plus stock days less creditor days => cell("DSO", "FY24") + cell("Stock days", "FY24") - cell("DPO", "FY24")
    Debtor days plus delivery lead time in FY24 => none
    By how many days did collection improve from FY22 to FY24? => cell("DSO", "FY22") - cell("DSO", "FY24")
    By how many days did collection improve from FY24 to FY25? => none
    Headroom on interest cover in FY24 => cell("Int cover", "FY24") - cell("Int cover", "Covenant")
    Headroom on the overdraft in FY24 => none
    In how many years was the return on capital above 10%? => count(row("ROCE") > q("10%"))
    In how many years was sales growth above 10%? => none
    Worst year for gross margin => argmin(row("GM %"))
    How many times were finance costs covered in FY23? => cell("Int cover", "FY23")
    If customers pay 10 days later than in FY24, what are debtor days? => cell("DSO", "FY24") + q("10")
    FY24 interest cover if it halved => cell("Int cover", "FY24") / 2
    Cut FY24 stock holding by 20%. How many days? => cell("Stock days", "FY24") * (1 - q("20%"))
    Do they pay suppliers faster than they get paid, in FY24? => cell("DPO", "FY24") < cell("DSO", "FY24")
    Longest they've taken to pay suppliers => max(row("DPO"))
    Percent fall in inventory days from FY22 to FY23 => (cell("Stock days", "FY22") - cell("Stock days", "FY23")) / cell("Stock days", "FY22") ; percent
    Liquidity ratio, current assets to current liabilities, for FY21 => cell("Current ratio", "FY21")
    What's the gearing limit? => cell("Gearing", "Covenant") ; percent
    Which years had receivable days over 50? => labels(row("DSO") > q("50"))
    On sales of £9,000,000, what gross profit does the FY24 margin give? => q("£9,000,000") * cell("GM %", "FY24")
    Stretch FY24 payables by 7 days. New figure? => cell("DPO", "FY24") + q("7")
    Mean gross margin over the four years => mean(row("GM %")) ; percent
    Was debt gearing lower in FY24 than FY21? => cell("Gearing", "FY24") < cell("Gearing", "FY21")
- owner: Amberley Language School
  table: |
    Fee invoices, autumn intake

    Student|Nat|Course|Wks|Tuition|Accom|Recd|O/s|Agent
    Yuki Mori|Japan|General|12|3,000|2,160|5,160|0|Eduway
    Carlos Vidal|Spain|Business|4|1,400|760|1,000|1,160|Direct
    Li Na|China|Exam prep|24|6,480|4,320|8,000|2,800|Eduway
    Omar Said|Egypt|General|16|3,840|0|3,840|0|Globestudy
    Giulia Ferro|Italy|Exam prep|8|2,320|1,440|1,500|2,260|Direct
    Ken Abe|Japan|Business|6|2,100|1,140|3,240|0|Globestudy
    Ana Souza|Brazil|General|20|4,600|3,400|4,000|4,000|Globestudy
    Marta Gil|Spain|General|3|810|0|0|810|Direct
  labels: |
    Nat => Nationality|Country|From ; Level|Visa type
    Course => Programme|Class|Study option ; Campus|Teacher
    Wks => Weeks|Duration|Length of study ; Age|Absences|Test score
    Tuition => Course fee|Teaching charge|Lesson fees ; Exam fee|Books|Insurance
    Accom => Lodging|Housing|Homestay|Room & board ; Airport transfer|Excursions|Registration
    Recd => Paid|Received|Collected ; Refunded|Commission|Scholarship
    Agent => Booked through|Recruiter|Introducer ; Host family|Tutor
    Business => Commercial English|Professional|English for work ; Juniors|Teacher training|Medical
  questions: |
    What's total course fee income? => sum(column("Tuition"))
    What's total textbook income? => none
    How much is still outstanding? => sum(column("O/s"))
    + and how much has been received? => sum(column("Recd"))
    How much has been refunded? => none
    Who owes the most? => argmax(column("O/s"))
    Who has the best attendance? => none
    What's Li Na charged for lodging? => cell("Li Na", "Accom")
    What's Li Na charged for airport transfer? => none
    How many Japanese pupils are there? => count(where(rows(), "Japan"))
    How many Korean pupils are there? => none
    How long is Ana staying? => cell("Ana Souza", "Wks")
    How long is Pedro staying? => none
    Teaching fees from business English => sum(where(column("Tuition"), "Business"))
    Teaching fees from the junior course => none
    Where's Omar from? => cell("Omar Said", "Nat")
    How old is Omar? => none
    Average length of enrolment => mean(column("Wks"))
    Average class size => none
    What share of tuition comes through Eduway? => sum(where(column("Tuition"), "Eduway")) / sum(column("Tuition")) ; percent
    What share of tuition comes through Lingolink? => none
    Giulia's whole bill, tuition and housing => cell("Giulia Ferro", "Tuition") + cell("Giulia Ferro", "Accom")
    Giulia's tuition and visa fee together => none
    Unpaid amounts from Spain and Italy => sum(where(column("O/s"), "Spain" or "Italy"))
    Unpaid amounts from Spain and Turkey => none
    How many have paid in full? => count(column("O/s") == 0)
    Which nationality brings in the most tuition? => argmax(sum_by(column("Tuition"), "Nat"))
    Ken's weekly course fee => cell("Ken Abe", "Tuition") / cell("Ken Abe", "Wks")
    Globestudy takes 20% of its students' tuition. How much is that? => sum(where(column("Tuition"), "Globestudy")) * q("20%")
    Tuition with a 6% price rise => sum(column("Tuition")) * (1 + q("6%"))
    Ana pays 1,500 tomorrow. What does she owe then? => cell("Ana Souza", "O/s") - q("1,500")
    Who arranges their own housing, with nothing charged? => labels(column("Accom") == 0)
    Fee income from tuition if China dried up => sum(where(column("Tuition"), not "China"))
    Learners per programme => items(count_by(rows(), "Course"))
    How much more has Yuki paid than Ken? => cell("Yuki Mori", "Recd") - cell("Ken Abe", "Recd")
    Carlos extends by 2 weeks. How many is that? => cell("Carlos Vidal", "Wks") + q("2")
    Is Giulia's debt bigger than Carlos's? => cell("Giulia Ferro", "O/s") > cell("Carlos Vidal", "O/s")
    Total accommodation billed => sum(column("Accom"))
    Shortest stay, who? => argmin(column("Wks"))
    Who recruited Yuki? => cell("Yuki Mori", "Agent")
