- owner: Kingdom of Averne Treasury
  table: |
    Public finances, € billion

    Year|GDP|Tax receipts|Other receipts|Programme spending|Debt interest|Gross debt
    2016|284.0|96.2|11.4|109.8|5.6|178.0
    2017|295.5|101.3|11.9|112.4|5.3|182.5
    2018|307.2|106.8|12.1|115.0|5.0|183.6
    2019|318.9|111.5|12.8|118.6|4.7|182.6
    2020|301.4|101.9|11.2|139.7|4.4|213.6
    2021|329.8|115.4|12.6|141.2|4.2|231.0
    2022|361.3|128.7|14.9|144.5|5.8|237.7
    2023|382.6|135.1|15.3|151.9|7.9|247.1
    2024|397.0|141.6|15.8|156.3|9.1|255.1
  labels: |
    GDP => National output|Size of the economy|Gross domestic product ; Exports|Household income
    Tax receipts => Tax take|Taxation revenue|Taxes collected ; Tax reliefs|Tax arrears
    Other receipts => Non-tax revenue|Miscellaneous income|Fees and dividends ; Foreign reserves|Bond issuance
    Programme spending => Primary expenditure|Non-interest spending|Spending on services and benefits ; Defence spending|Capital investment
    Debt interest => Interest bill|Cost of borrowing|Coupon payments ; Redemptions|Foreign aid
    Gross debt => National debt|Debt stock|Government borrowings outstanding ; Household debt|Guarantees
  questions: |
    debt to GDP 2024 => cell("2024", "Gross debt") / cell("2024", "GDP") ; percent
    + and before the pandemic, in 2019? => cell("2019", "Gross debt") / cell("2019", "GDP") ; percent
    GDP per head 2024 => none
    How big was the economy in 2021? => cell("2021", "GDP") ; billion
    What was the deficit in 2020? => cell("2020", "Programme spending") + cell("2020", "Debt interest") - cell("2020", "Tax receipts") - cell("2020", "Other receipts") ; billion
    + as a share of output? => answer(1) / cell("2020", "GDP") ; percent
    What was the trade deficit in 2020? => none
    Primary balance for 2023, i.e. all receipts less spending before interest => cell("2023", "Tax receipts") + cell("2023", "Other receipts") - cell("2023", "Programme spending") ; billion
    How much did the state owe in 2018? => cell("2018", "Gross debt") ; billion
    How much did households owe in 2018? => none
    Paid to bondholders in coupons over the past three years => sum(last(column("Debt interest"), q("three"))) ; billion
    If the interest bill were 25% higher in 2024, what would total spending be? => cell("2024", "Programme spending") + cell("2024", "Debt interest") * (1 + q("25%")) ; billion
    In which year was the tax burden heaviest relative to GDP? => argmax(column("Tax receipts") / column("GDP"))
    non-tax revenue, 2022 => cell("2022", "Other receipts") ; billion
    VAT revenue, 2022 => none
    Trend growth of nominal output per year, 2016 to 2024 => cagr(cell("2016", "GDP"), cell("2024", "GDP")) ; percent
    Implied interest rate on the debt in 2023 => cell("2023", "Debt interest") / cell("2023", "Gross debt") ; percent
    Did the debt ever fall from one year to the next? => any(steps(column("Gross debt")) < 0)
    If GDP had been 3% smaller in 2024, what would the debt ratio be? => cell("2024", "Gross debt") / (cell("2024", "GDP") * (1 - q("3%"))) ; percent
    defence spending as a share of GDP in 2023 => none
    How much debt was added between 2019 and 2021? => cell("2021", "Gross debt") - cell("2019", "Gross debt") ; billion
    By how much would the 2024 debt have to shrink to be 60% of GDP? => cell("2024", "Gross debt") - cell("2024", "GDP") * q("60%") ; billion
    What did the taxman collect from 2020 to 2022? => sum(where(column("Tax receipts"), between(q("2020"), q("2022")))) ; billion
    When was servicing the debt cheapest? => argmin(column("Debt interest"))
    + How much dearer was 2024? => cell("2024", "Debt interest") - min(column("Debt interest")) ; billion
    Out of every 100 euros of tax in 2024, how many go on interest? => cell("2024", "Debt interest") / cell("2024", "Tax receipts") * 100
    tax take in 2027 => none
    A tax cut of 4 billion in 2024 would leave total receipts at what? => cell("2024", "Tax receipts") + cell("2024", "Other receipts") - q("4") ; billion
    Did taxes alone cover primary expenditure in 2019? => cell("2019", "Tax receipts") >= cell("2019", "Programme spending")
    Trim programmes by 2% in every year. Total saving? => sum(column("Programme spending")) * q("2%") ; billion
- owner: Merrow Town planning service
  table: |
    Applications determined

    Application|Validated|Kind|Ward|Homes|Affordable homes|Weeks to decide|Decision
    24/0112|09/04/2024|New build|Abbey|48|14|19|Approved
    24/0157|30/04/2024|Conversion|Riverside|6|0|8|Approved
    24/0203|21/05/2024|New build|Heath|120|30|34|Refused
    24/0266|18/06/2024|Change of use|Abbey|12|0|11|Approved
    24/0318|16/07/2024|New build|Riverside|75|26|27|Approved
    24/0374|13/08/2024|Conversion|Heath|3|0|7|Withdrawn
    24/0429|10/09/2024|Redevelopment|Station|160|56|41|Approved
    24/0481|08/10/2024|Change of use|Station|22|4|13|Refused
    24/0535|05/11/2024|New build|Heath|9|0|10|Approved
    24/0590|03/12/2024|Redevelopment|Abbey|64|16|22|Approved
    25/0021|14/01/2025|Conversion|Riverside|8|2|9|Refused
  labels: |
    Application => Planning ref|Case number|File ; Appeal ref|Title number
    Validated => Registered|Accepted on|Start date ; Site visit|Completion date
    Kind => Development type|Proposal|Scheme type ; Developer|Tenure
    Ward => Electoral area|Neighbourhood|Division ; Case officer|Flood zone
    Homes => Dwellings|Units|Houses and flats ; Parking spaces|Bedrooms
    Affordable homes => Below-market units|Low-cost dwellings|Social and shared-ownership homes ; Accessible homes|Holiday lets
    Weeks to decide => Determination time|Processing weeks|Time to decision ; Weeks to build|Objections
    Decision => Outcome|Verdict|Result ; Recommendation|Appeal result
    Approved => Granted|Permitted|Consented ; Deferred|Called in
    Refused => Rejected|Turned down|Denied ; Appealed|Lapsed
    Withdrawn => Pulled|Retracted|Taken back ; Invalid|Pending
    New build => Newly constructed|Fresh construction|Built from scratch ; Extension|Advertisement consent
  questions: |
    How many dwellings got the green light? => sum(where(column("Homes"), "Approved"))
    + How many of those are below market price? => sum(where(column("Affordable homes"), "Approved"))
    + What proportion is that? => answer(1) / answer(2) ; percent
    How many parking spaces got the green light? => none
    Grant rate, ignoring withdrawn applications => count(where(rows(), "Approved")) / count(where(rows(), not "Withdrawn")) ; percent
    Which ward gets the quickest decisions on average? => argmin(mean_by(column("Weeks to decide"), "Ward"))
    What was the verdict on 24/0203? => cell("24/0203", "Decision")
    How many objections were there to 24/0203? => none
    If 24/0203 wins on appeal, how many homes will have permission? => sum(where(column("Homes"), "Approved")) + cell("24/0203", "Homes")
    Market homes in 24/0429 => cell("24/0429", "Homes") - cell("24/0429", "Affordable homes")
    Share determined within 13 weeks => count(column("Weeks to decide") <= q("13")) / count(rows()) ; percent
    units proposed in Riverside => sum(where(column("Homes"), "Riverside"))
    units completed in Riverside => none
    Which scheme offers the highest affordable percentage? => argmax(column("Affordable homes") / column("Homes"))
    Had every approved scheme given 35% affordable, how many extra would we have? => sum(where(column("Homes"), "Approved")) * q("35%") - sum(where(column("Affordable homes"), "Approved"))
    How many did we throw out? => count(where(rows(), "Refused"))
    Applications registered from October 2024 to January 2025 => count(where(rows(), between(q("October 2024"), q("January 2025"))))
    fee income from conversions => none
    average processing time for conversions => mean(where(column("Weeks to decide"), "Conversion"))
    Which application did the developer pull? => cells("Application", where(rows(), "Withdrawn"))
    Were any schemes of over 100 homes rejected? => any(where(rows(), "Refused", column("Homes") > q("100")))
    If 20% of consented homes never get built, how many will be? => sum(where(column("Homes"), "Approved")) * (1 - q("20%"))
    density per hectare on 24/0318 => none
    Majors, meaning 10 or more homes: mean weeks to decide => mean(where(column("Weeks to decide"), column("Homes") >= q("10")))
    Homes applied for since September 2024 => sum(where(column("Homes"), since(q("September 2024"))))
    Homes applied for in 2023 => none
    Scale 24/0429 back to 130 units and what's Station's total? => sum(where(column("Homes"), "Station")) - cell("24/0429", "Homes") + q("130")
    How many have no low-cost housing at all? => count(column("Affordable homes") == 0)
    Which case sat with us longest? => cells("Application", top(column("Weeks to decide"), 1))
    + What kind of scheme was it? => cells("Kind", top(column("Weeks to decide"), 1))
- owner: Eskdale Libraries
  implied: ["Total loans"]
  table: |
    Service statistics|Apr|May|Jun|Jul|Aug|Sep
    Adult book loans|18,400|17,900|17,250|18,800|19,350|18,100
    Children's loans|9,200|8,700|8,950|13,600|14,900|9,800
    E-book loans|5,100|5,250|5,400|5,900|6,150|5,700
    Audiobook loans|3,300|3,450|3,600|3,900|4,000|4,100
    Total loans|36,000|35,300|35,200|42,200|44,400|37,700
    Visits|28,500|27,200|26,900|33,400|35,100|29,600
    New members|410|365|380|720|655|540
    Computer sessions|4,150|4,020|3,880|3,760|3,690|4,310
    Hours open|1,120|1,150|1,100|1,190|1,140|1,130
    Overdue fines £|1,240|1,180|1,095|1,160|1,420|1,510
  labels: |
    Adult book loans => Grown-up lending|Adult issues|Adult print borrowing ; DVD loans|Inter-library requests
    Children's loans => Junior issues|Kids' borrowing|Young readers' loans ; Toy loans|Storytime attendance
    E-book loans => Digital book issues|Electronic books|E-reader downloads ; E-magazines|Website hits
    Audiobook loans => Talking books|Spoken word issues|Listening loans ; Music CDs|Sheet music
    Visits => Footfall|Door count|People through the door ; Phone enquiries|Home deliveries
    New members => Sign-ups|Cards issued|Joiners ; Active borrowers|Lapsed members
    Computer sessions => PC bookings|Public terminal use|Desktop logins ; Wi-Fi connections|Pages printed
    Hours open => Opening hours|Time open to the public|Service hours ; Staff hours|Volunteer hours
    Overdue fines £ => Late charges|Late return penalties|Overdue fees ; Room hire £|Reservation fees £
  questions: |
    footfall in July => cell("Visits", "Jul")
    + per hour open? => cell("Visits", "Jul") / cell("Hours open", "Jul")
    website hits in July => none
    How many people signed up for a card between June and August? => sum(where(row("New members"), between(q("June"), q("August"))))
    How many people let their card lapse between June and August? => none
    Digital share of lending in September, counting e-books and audiobooks => (cell("E-book loans", "Sep") + cell("Audiobook loans", "Sep")) / cell("Total loans", "Sep") ; percent
    When do kids borrow most? => argmax(row("Children's loans"))
    + How many more than in May? => max(row("Children's loans")) - cell("Children's loans", "May")
    If we scrapped late charges, how much would we have lost over the six months? => sum(row("Overdue fines £"))
    What did room hire bring in over the six months? => none
    talking books, latest two months => sum(last(row("Audiobook loans"), q("two")))
    Issues per visit in April, print only => (cell("Adult book loans", "Apr") + cell("Children's loans", "Apr")) / cell("Visits", "Apr")
    What even monthly growth rate gets audiobooks from April's figure to September's? => cagr(cell("Audiobook loans", "Apr"), cell("Audiobook loans", "Sep")) ; percent
    With e-books up 20% in August, what would total loans be? => cell("Total loans", "Aug") + cell("E-book loans", "Aug") * q("20%")
    DVD loans in May => none
    Which month were the PCs quietest? => argmin(row("Computer sessions"))
    Did children out-borrow adults in any month? => any(row("Children's loans") > row("Adult book loans"))
    Cut 90 hours from every month. How long are we open over the period? => sum(row("Hours open")) - q("90") * count(row("Hours open"))
    stock turn for June => none
    Fines per thousand loans in September => cell("Overdue fines £", "Sep") / cell("Total loans", "Sep") * 1000
    How much did lending drop from August to September? => cell("Total loans", "Aug") - cell("Total loans", "Sep")
    + in percent? => (cell("Total loans", "Aug") - cell("Total loans", "Sep")) / cell("Total loans", "Aug") ; percent
    visits in December => none
    Join rate over the half year: new members as a percentage of visits => sum(row("New members")) / sum(row("Visits")) ; percent
    If July's junior issues had been just 9,000, what would July's total be? => cell("Total loans", "Jul") - cell("Children's loans", "Jul") + q("9,000")
    Grown-ups' share of all borrowing across the period, print books => sum(row("Adult book loans")) / sum(row("Total loans")) ; percent
    second busiest month at the door => arglarge(row("Visits"), q("second"))
    Annualise the loans by doubling these six months => sum(row("Total loans")) * 2
    How long were our doors unlocked in June? => cell("Hours open", "Jun")
    Average PC bookings a month => mean(row("Computer sessions"))
- owner: Whitlock General pharmacy
  table: |
    Dispensary stock

    Item|Class|Form|Packs held|Reorder level|Packs used monthly|Pack cost £|Expiry
    Amoxicillin|Antibiotic|Capsule|340|200|260|1.90|30/06/2026
    Meropenem|Antibiotic|Injection|42|60|55|86.00|31/01/2026
    Paracetamol|Analgesic|Tablet|1,250|600|900|0.65|31/10/2027
    Morphine|Analgesic|Injection|88|80|70|11.40|30/04/2026
    Ibuprofen|Analgesic|Liquid|95|120|110|2.30|28/02/2026
    Enoxaparin|Anticoagulant|Injection|210|150|180|30.25|31/08/2026
    Apixaban|Anticoagulant|Tablet|64|90|75|14.80|31/03/2027
    Insulin glargine|Antidiabetic|Injection|73|50|40|34.75|31/12/2025
    Metformin|Antidiabetic|Tablet|410|150|160|1.10|30/09/2027
    Ondansetron|Antiemetic|Injection|130|100|120|5.60|31/05/2026
    Cyclizine|Antiemetic|Tablet|28|40|35|3.95|30/11/2026
  labels: |
    Item => Drug|Medicine|Product ; Manufacturer|Batch
    Class => Drug group|Therapeutic category|Medicine type ; Storage|Schedule
    Form => Presentation|Dosage form|Formulation ; Strength|Pack size
    Packs held => On hand|In stock|Shelf quantity ; Packs on order|Packs returned
    Reorder level => Minimum stock|Trigger point|Par level ; Maximum stock|Lead time
    Packs used monthly => Monthly usage|Consumption|Issues per month ; Packs wasted|Prescriptions
    Pack cost £ => Unit cost|Purchase price|Cost each ; Rebate £|Patient charge £
    Expiry => Use by|Goes out of date|Shelf-life end ; Last counted|Delivered
    Analgesic => Painkiller|Pain relief|Pain medicine ; Sedative|Steroid
    Anticoagulant => Blood thinner|Clot preventer|Antithrombotic ; Statin|Diuretic
    Antiemetic => Anti-sickness|Nausea medicine|Anti-nausea ; Antihistamine|Laxative
    Antibiotic => Antibacterial|Bacterial infection drug|Abx ; Antiviral|Vaccine
  questions: |
    How many packs of painkillers are on the shelf? => sum(where(column("Packs held"), "Analgesic"))
    How many packs of steroids are on the shelf? => none
    What needs reordering? => cells("Item", column("Packs held") < column("Reorder level"))
    + How many lines is that? => count(column("Packs held") < column("Reorder level"))
    total stock value => sum(column("Packs held") * column("Pack cost £"))
    + just the blood thinners => sum(where(column("Packs held") * column("Pack cost £"), "Anticoagulant"))
    months of cover for meropenem => cell("Meropenem", "Packs held") / cell("Meropenem", "Packs used monthly")
    lead time for meropenem => none
    If enoxaparin goes up 8%, how much more do we spend on it a month? => cell("Enoxaparin", "Packs used monthly") * cell("Enoxaparin", "Pack cost £") * q("8%")
    When does the insulin go out of date? => cell("Insulin glargine", "Expiry")
    Who makes the insulin? => none
    Which drug group has the dearest packs on average? => argmax(mean_by(column("Pack cost £"), "Class"))
    Annual drug bill at current usage => sum(column("Packs used monthly") * column("Pack cost £")) * 12
    How many anti-sickness packs do we get through a month? => sum(where(column("Packs used monthly"), "Antiemetic"))
    How many anti-sickness packs are on order? => none
    Which drug will run out soonest? => argmin(column("Packs held") / column("Packs used monthly"))
    packs expiring in 2026 => sum(where(column("Packs held"), q("2026")))
    Winter pushes antibiotic use up 35%. What's total monthly usage then? => sum(column("Packs used monthly")) + sum(where(column("Packs used monthly"), "Antibiotic")) * q("35%")
    Stock turns per year on paracetamol => cell("Paracetamol", "Packs used monthly") * 12 / cell("Paracetamol", "Packs held")
    What do we pay for a box of apixaban? => cell("Apixaban", "Pack cost £")
    What rebate do we get on a box of apixaban? => none
    If a generic brought apixaban down to 4.50, what would we save monthly? => (cell("Apixaban", "Pack cost £") - q("4.50")) * cell("Apixaban", "Packs used monthly")
    Is morphine above its par level? => cell("Morphine", "Packs held") > cell("Morphine", "Reorder level")
    + By how much? => cell("Morphine", "Packs held") - cell("Morphine", "Reorder level")
    Injectables as a share of stock value => sum(where(column("Packs held") * column("Pack cost £"), "Injection")) / sum(column("Packs held") * column("Pack cost £")) ; percent
    How many lines expire after 2026? => count(where(rows(), after(q("2026"))))
    cost per dose of ondansetron => none
    If 200 more packs of metformin arrive, how many diabetes packs will we hold? => sum(where(column("Packs held"), "Antidiabetic")) + q("200")
    How does cyclizine come? => cell("Cyclizine", "Form")
    What would it cost to bring ibuprofen back up to its minimum? => (cell("Ibuprofen", "Reorder level") - cell("Ibuprofen", "Packs held")) * cell("Ibuprofen", "Pack cost £")
- owner: Selwick Waste Partnership
  implied: ["Total collected"]
  table: |
    Household waste, tonnes

    Year|Dry recycling|Composted|Incinerated|Landfilled|Total collected|Households|Disposal cost £
    2017/18|21,400|14,200|18,600|29,800|84,000|78,200|5,460,000
    2018/19|21,900|13,800|24,100|23,700|83,500|79,000|5,390,000
    2019/20|22,300|15,100|30,500|15,900|83,800|79,900|5,310,000
    2020/21|25,200|16,400|36,800|11,200|89,600|80,500|5,720,000
    2021/22|24,100|15,900|38,900|8,300|87,200|81,400|5,650,000
    2022/23|22,600|13,700|39,400|5,100|80,800|82,300|5,580,000
    2023/24|22,900|15,600|40,200|3,200|81,900|83,100|5,940,000
    2024/25|23,500|17,300|38,700|1,900|81,400|84,000|6,020,000
  labels: |
    Dry recycling => Paper, cans and glass|Kerbside recyclables|Dry mixed recyclate ; Textiles reused|Rejected loads
    Composted => Organics|Garden and food waste|Green waste ; Rubble|Hazardous waste
    Incinerated => Energy from waste|Burned|EfW ; Exported|Fly-tipped
    Landfilled => Buried|Sent to the tip|Landfill disposal ; Litter swept|Trade waste
    Total collected => Arisings|All waste|Overall tonnage ; Missed collections|Bins issued
    Households => Homes served|Properties|Dwellings on rounds ; Residents|Vehicles
    Disposal cost £ => Treatment bill|Cost of getting rid|Disposal spend ; Collection wages £|Recyclate income £
  questions: |
    How much did we burn in 2022/23? => cell("2022/23", "Incinerated")
    + and bury? => cell("2022/23", "Landfilled")
    How much was fly-tipped in 2022/23? => none
    Recycling rate including composting for 2024/25 => (cell("2024/25", "Dry recycling") + cell("2024/25", "Composted")) / cell("2024/25", "Total collected") ; percent
    + What about 2017/18? => (cell("2017/18", "Dry recycling") + cell("2017/18", "Composted")) / cell("2017/18", "Total collected") ; percent
    contamination rate for 2024/25 => none
    Residual waste per home in kilos, 2023/24 (burned plus landfilled) => (cell("2023/24", "Incinerated") + cell("2023/24", "Landfilled")) * 1000 / cell("2023/24", "Households")
    landfill diversion rate 2019/20 => 1 - cell("2019/20", "Landfilled") / cell("2019/20", "Total collected") ; percent
    organics over the last four years => sum(last(column("Composted"), q("four")))
    When did arisings peak? => argmax(column("Total collected"))
    If a carbon charge of 35 a tonne applied to incineration, what would 2024/25 disposal cost? => cell("2024/25", "Disposal cost £") + cell("2024/25", "Incinerated") * q("35")
    What did we earn selling recyclables in 2021/22? => none
    What did it cost to get rid of it all in 2021/22? => cell("2021/22", "Disposal cost £")
    + per tonne => cell("2021/22", "Disposal cost £") / cell("2021/22", "Total collected")
    At what constant yearly rate has landfill shrunk from 2017/18 to 2024/25? => cagr(cell("2017/18", "Landfilled"), cell("2024/25", "Landfilled")) ; percent
    How many properties were on the rounds in 2020/21? => cell("2020/21", "Households")
    How many lorries were on the rounds in 2020/21? => none
    Move 10% of 2024/25's incinerated waste into composting. How much is composted? => cell("2024/25", "Composted") + cell("2024/25", "Incinerated") * q("10%")
    In how many years did we bury more than we burned? => count(column("Landfilled") > column("Incinerated"))
    Tonnes short of a 55% recycling and composting target in 2024/25 => cell("2024/25", "Total collected") * q("55%") - cell("2024/25", "Dry recycling") - cell("2024/25", "Composted")
    landfill in 2012/13 => none
    How much less went to the tip in 2024/25 than in 2020/21? => cell("2020/21", "Landfilled") - cell("2024/25", "Landfilled")
    Which year cost most per household? => argmax(column("Disposal cost £") / column("Households"))
    With no landfill at all in 2018/19, what would the total have been? => cell("2018/19", "Total collected") - cell("2018/19", "Landfilled")
    paper, cans and glass since 2022/23 => sum(where(column("Dry recycling"), since(q("2022/23"))))
    electricity generated from our waste since 2022/23 => none
    EfW share in 2023/24 => cell("2023/24", "Incinerated") / cell("2023/24", "Total collected") ; percent
    Was 2024/25's tonnage below the year before's? => cell("2024/25", "Total collected") < cell("2023/24", "Total collected")
    If homes rise to 90,000 at 2024/25's waste per home, what would we collect? => cell("2024/25", "Total collected") / cell("2024/25", "Households") * q("90,000")
    When did landfill fall by the most tonnes in a year? => argmin(steps(column("Landfilled")))
- owner: Port Ansel environmental health
  table: |
    Food hygiene inspections

    Premises|Inspected|Business type|Area|Previous score|New score|Breaches|Action
    FH-081|07/01/2025|Takeaway|Docks|3|1|9|Improvement notice
    FH-082|16/01/2025|Restaurant|Old Town|5|5|0|None needed
    FH-083|30/01/2025|Pub|Seafront|4|3|4|Warning letter
    FH-084|11/02/2025|Care home|Old Town|4|5|1|None needed
    FH-085|25/02/2025|Takeaway|Seafront|2|0|14|Closed
    FH-086|06/03/2025|Grocer|Docks|2|4|2|None needed
    FH-087|19/03/2025|Restaurant|Seafront|4|2|7|Improvement notice
    FH-088|02/04/2025|Pub|Old Town|5|5|0|None needed
    FH-089|15/04/2025|Takeaway|Old Town|1|3|5|Warning letter
    FH-090|01/05/2025|Grocer|Seafront|3|3|3|Warning letter
    FH-091|20/05/2025|Restaurant|Docks|3|4|2|None needed
  labels: |
    Premises => Establishment|Outlet code|Site ref ; Proprietor|Licence
    Inspected => Visit date|Checked on|Date of audit ; Next due|Opened
    Business type => Outlet kind|Premises category|Trade ; Cuisine|Ownership
    Previous score => Old rating|Last time's stars|Earlier grade ; Customer review score|Risk points
    New score => Current rating|Latest stars|Grade awarded ; Fire safety score|Allergen score
    Breaches => Violations|Contraventions|Faults found ; Complaints|Samples taken
    Action => Enforcement|Follow-up|Step taken ; Fine|Appeal
    Takeaway => Fast food|Carry-out|Takeout ; Food truck|School kitchen
    Pub => Bar|Inn|Tavern ; Hotel|Nightclub
    Grocer => Food shop|Convenience store|Corner shop ; Butcher|Bakery
    Care home => Nursing home|Residential home|Elderly care kitchen ; Nursery|Hospital
    Closed => Shut down|Prohibited from trading|Closure order ; Prosecuted|Fined
  questions: |
    How many places got worse? => count(column("New score") < column("Previous score"))
    + Which improved? => cells("Premises", column("New score") > column("Previous score"))
    Average current rating for fast food outlets => mean(where(column("New score"), "Takeaway"))
    Average current rating for food trucks => none
    Broadly compliant rate, i.e. the share now scoring 3 or better => count(column("New score") >= q("3")) / count(rows()) ; percent
    + And at the previous visit? => count(column("Previous score") >= q("3")) / count(rows()) ; percent
    Which part of town is dirtiest, by mean new score? => argmin(mean_by(column("New score"), "Area"))
    violations found in bars => sum(where(column("Breaches"), "Pub"))
    customer complaints about bars => none
    Who did we shut down? => cells("Premises", where(rows(), "Closed"))
    What did we do about FH-087? => cell("FH-087", "Action")
    How much did we fine FH-087? => none
    visits from February to April => count(where(rows(), between(q("February"), q("April"))))
    If each contravention carried a 150 penalty, what would the Seafront owe? => sum(where(column("Breaches"), "Seafront")) * q("150")
    Enforcement rate: share of inspections where some action was needed => count(where(rows(), not "None needed")) / count(rows()) ; percent
    Which outlet's rating climbed the most, closing the gap on the rest? => argmax(column("New score") - column("Previous score"))
    How many stars did FH-083 have last time? => cell("FH-083", "Previous score")
    When is FH-083 next due a visit? => none
    If FH-085 is rescored at 3, what's the overall average rating? => (sum(column("New score")) - cell("FH-085", "New score") + q("3")) / count(rows())
    Faults per inspection, takeaways aside => mean(where(column("Breaches"), not "Takeaway"))
    Has any nursing home had a warning? => any(where(rows(), "Care home", "Warning letter"))
    How many corner shops did we look at? => count(where(rows(), "Grocer"))
    How many butchers did we look at? => none
    If restaurants fixed half their breaches, how many would remain across all premises? => sum(column("Breaches")) - sum(where(column("Breaches"), "Restaurant")) / 2
    Which month turned up the most faults? => argmax(sum_by(column("Breaches"), monthly("Inspected")))
    breaches found in October => none
    breaches found since March => sum(where(column("Breaches"), since(q("March"))))
    Hand the Docks to the port authority and how many breaches are on our books? => sum(where(column("Breaches"), not "Docks"))
    Net change in the average score => mean(column("New score")) - mean(column("Previous score"))
    + Is that a decline? => answer(1) < 0
- owner: Ravensmoor University
  implied: ["Total assets", "Total liabilities", "Net assets"]
  table: |
    Balance sheet at 31 July, £m

    Item|2023|2024|2025
    Land and buildings|412.0|438.5|451.2
    Equipment|36.4|39.1|37.8
    Endowment investments|88.6|95.3|101.0
    Fees receivable|21.5|26.8|31.4
    Cash|74.5|58.3|42.6
    Total assets|633.0|658.0|664.0
    Supplier creditors|33.2|36.9|39.5
    Fees received in advance|47.8|44.1|38.5
    Long-term loans|150.0|172.0|168.0
    Pension provision|96.0|41.0|38.0
    Total liabilities|327.0|294.0|284.0
    Net assets|306.0|364.0|380.0
  labels: |
    Land and buildings => Estate|Campus property|Freehold premises ; Heritage assets|Software licences
    Equipment => Plant and apparatus|Lab and IT kit|Fixtures and machinery ; Inventories|Patents
    Endowment investments => Endowed funds|Endowment portfolio|Invested gifts ; Spin-out shares|Pledged gifts
    Fees receivable => Student debtors|Unpaid tuition|Fees owed to us ; Research grants due|Tuition income
    Cash => Bank balances|Liquid funds|Money at bank ; Overdraft|Credit facility
    Supplier creditors => Trade payables|Unpaid invoices|Owed to suppliers ; Tax payable|Accrued holiday pay
    Fees received in advance => Deferred income|Prepaid tuition|Fees paid early ; Hall deposits|Bursaries
    Long-term loans => Borrowings|Bank debt|External debt ; Lease liabilities|Interest paid
    Pension provision => Retirement obligations|Pension deficit|Superannuation liability ; Redundancy provision|Pension contributions
    Net assets => Total reserves|Net worth|Funds ; Annual surplus|Turnover
  questions: |
    How much did students owe us in 2025? => cell("Fees receivable", "2025") ; million
    + How much more than two years earlier? => cell("Fees receivable", "2025") - cell("Fees receivable", "2023") ; million
    How much tuition income did we earn in 2025? => none
    Gearing in 2024, borrowings over net assets => cell("Long-term loans", "2024") / cell("Net assets", "2024") ; percent
    net debt 2025 => cell("Long-term loans", "2025") - cell("Cash", "2025") ; million
    + and 2023 => cell("Long-term loans", "2023") - cell("Cash", "2023") ; million
    interest cover 2025 => none
    Current ratio for 2025: cash and fees owed against suppliers and prepaid fees => (cell("Cash", "2025") + cell("Fees receivable", "2025")) / (cell("Supplier creditors", "2025") + cell("Fees received in advance", "2025"))
    What's the campus valued at in the latest accounts? => cell("Land and buildings", "2025") ; million
    What's the art collection valued at in the latest accounts? => none
    If markets knock 15% off the endowment in 2025, what are net assets? => cell("Net assets", "2025") - cell("Endowment investments", "2025") * q("15%") ; million
    Net worth before pensions, 2023 => cell("Net assets", "2023") + cell("Pension provision", "2023") ; million
    deferred income 2024 => cell("Fees received in advance", "2024") ; million
    lease liabilities 2024 => none
    At what average compound rate did cash run down each year from 2023 to 2025? => cagr(cell("Cash", "2023"), cell("Cash", "2025")) ; percent
    Borrow another 40 million in 2025 and what are total liabilities? => cell("Total liabilities", "2025") + q("40") ; million
    Could we pay all our unpaid invoices out of the bank in 2025? => cell("Cash", "2025") >= cell("Supplier creditors", "2025")
    Bricks and mortar as a share of all we own, 2024 => cell("Land and buildings", "2024") / cell("Total assets", "2024") ; percent
    By how much did the retirement obligation shrink in 2024? => cell("Pension provision", "2023") - cell("Pension provision", "2024") ; million
    liquidity days in 2025 => none
    If annual spending is 310 million, how many days' cash did we hold in 2025? => cell("Cash", "2025") / q("310") * 365
    Write off 20% of unpaid tuition in 2025. Total assets? => cell("Total assets", "2025") - cell("Fees receivable", "2025") * q("20%") ; million
    When was our bank debt highest? => argmax(row("Long-term loans"))
    + What was it? => max(row("Long-term loans")) ; million
    cash in 2021 => none
    Average endowment over the last two year-ends => mean(last(row("Endowment investments"), q("two"))) ; million
    Were the pension provision back at 96 million in 2025, what would net assets be? => cell("Net assets", "2025") + cell("Pension provision", "2025") - q("96") ; million
    debt ratio, liabilities to assets, 2023 => cell("Total liabilities", "2023") / cell("Total assets", "2023") ; percent
    lab and IT kit in 2024 => cell("Equipment", "2024") ; million
    In 2023, did we owe the banks more than the pension scheme? => cell("Long-term loans", "2023") > cell("Pension provision", "2023")
- owner: Stannard County Court administration
  table: |
    Civil case list

    Docket|Filed|Claim type|Courtroom|Claimed $|Judgment $|Hearings|Disposition
    CV-1040|2024-08-06|Debt|A|8,400|8,400|1|Default
    CV-1041|2024-08-27|Eviction|B|5,250|3,900|2|Tried
    CV-1042|2024-09-17|Personal injury|C|62,000|27,500|5|Settled
    CV-1043|2024-10-08|Contract|A|31,000|0|3|Dismissed
    CV-1044|2024-10-29|Debt|B|2,700|2,700|1|Default
    CV-1045|2024-11-19|Property damage|C|14,800|9,200|3|Tried
    CV-1046|2024-12-10|Eviction|B|7,100|7,100|1|Default
    CV-1047|2025-01-14|Personal injury|A|95,000|58,000|7|Tried
    CV-1048|2025-02-04|Contract|C|22,500|15,000|2|Settled
    CV-1049|2025-02-25|Debt|A|11,300|0|2|Dismissed
    CV-1050|2025-03-18|Eviction|C|4,600|2,000|2|Settled
  labels: |
    Docket => Case number|File ref|Matter ; Judge|Attorney
    Filed => Lodged|Commenced|Filing date ; Closed on|Served on
    Claim type => Cause of action|Case category|Nature of suit ; Plaintiff type|Track
    Claimed $ => Amount sought|Demand|Sum sued for ; Filing fee $|Counterclaim $
    Judgment $ => Amount awarded|Sum ordered|Award ; Attorney fees $|Interest $
    Hearings => Court dates|Sittings|Appearances ; Witnesses|Exhibits
    Disposition => Outcome|How resolved|Result ; Appeal status|Language
    Debt => Money owed|Collections|Unpaid accounts ; Divorce|Probate
    Eviction => Possession|Landlord removal|Unlawful detainer ; Foreclosure|Zoning
    Personal injury => Bodily harm|PI|Accident injury ; Defamation|Discrimination
    Dismissed => Thrown out|Struck out|Tossed ; Stayed|Transferred
    Settled => Agreed out of court|Compromised|Resolved by deal ; Appealed|Arbitrated
  questions: |
    How much were landlords seeking in possession cases? => sum(where(column("Claimed $"), "Eviction"))
    + What did they get? => sum(where(column("Judgment $"), "Eviction"))
    How much were banks seeking in foreclosure cases? => none
    How many suits got tossed? => count(where(rows(), "Dismissed"))
    Recovery rate, awards over demands, excluding defaults => sum(where(column("Judgment $"), not "Default")) / sum(where(column("Claimed $"), not "Default")) ; percent
    In which cases did the plaintiff get every cent? => cells("Docket", column("Judgment $") == column("Claimed $"))
    Which type of claim needs the most court dates on average? => argmax(mean_by(column("Hearings"), "Claim type"))
    Which type of claim needs the most witnesses on average? => none
    With awards capped so CV-1047 got 40,000, what would PI judgments total? => sum(where(column("Judgment $"), "Personal injury")) - cell("CV-1047", "Judgment $") + q("40,000")
    filings from November 2024 through February 2025 => count(where(rows(), between(q("November 2024"), q("February 2025"))))
    How did CV-1045 end? => cell("CV-1045", "Disposition")
    + Which room heard it? => cell("CV-1045", "Courtroom")
    Which judge heard CV-1045? => none
    trial rate => count(where(rows(), "Tried")) / count(rows()) ; percent
    How much did plaintiffs try to get in contract cases? => sum(where(column("Claimed $"), "Contract"))
    attorney fees in contract cases => none
    Add 6% interest to the collections judgments. What do they come to? => sum(where(column("Judgment $"), "Debt")) * (1 + q("6%"))
    median demand => median(column("Claimed $"))
    Which case had the widest gap between the ask and the award? => argmax(column("Claimed $") - column("Judgment $"))
    Sittings per case in courtroom C => mean(where(column("Hearings"), "C"))
    If claims under 10,000 went to small claims court, how many cases would we keep? => count(column("Claimed $") >= q("10,000"))
    + And how many hearings? => sum(where(column("Hearings"), column("Claimed $") >= q("10,000")))
    filing fees collected in 2025 => none
    sums ordered on cases lodged in 2025 => sum(where(column("Judgment $"), q("2025")))
    Did any injury case end in a deal? => any(where(rows(), "Personal injury", "Settled"))
    Average haircut in settlements, as a share of the total claimed in them => 1 - sum(where(column("Judgment $"), "Settled")) / sum(where(column("Claimed $"), "Settled")) ; percent
    cases lodged in May 2024 => none
    One more hearing in every tried case would make how many hearings in all? => sum(column("Hearings")) + count(where(rows(), "Tried"))
    amount sued for by quarter => items(sum_by(column("Claimed $"), quarterly("Filed")))
    Cases over 20,000 that took more than 2 hearings => count(where(rows(), column("Claimed $") > q("20,000"), column("Hearings") > q("2")))
- owner: Ombry Regional Health Observatory
  table: |
    Childhood immunisation and measles

    Year|Eligible children|First dose|Second dose|Confirmed cases|Hospitalised|Programme cost €
    2015|24,800|23,610|22,320|12|2|1,140,000
    2016|24,650|23,390|22,060|9|1|1,155,000
    2017|24,300|22,840|21,510|41|8|1,170,000
    2018|24,100|22,460|21,040|118|23|1,260,000
    2019|23,750|22,190|20,810|86|15|1,295,000
    2020|23,400|21,290|19,420|7|1|1,180,000
    2021|23,150|20,950|19,100|3|0|1,205,000
    2022|22,900|20,840|19,240|28|6|1,310,000
    2023|22,400|20,510|19,080|204|47|1,520,000
    2024|22,050|20,620|19,360|153|31|1,610,000
  labels: |
    Eligible children => Target cohort|Children due|Birth cohort ; Eligible adults|Medical exemptions
    First dose => Initial jab|MMR1|Dose one ; Flu vaccine|Doses discarded
    Second dose => Completed course|MMR2|Fully vaccinated ; Third dose|Reminders sent
    Confirmed cases => Infections|Lab-proven measles|People who caught it ; Suspected cases|Mumps cases
    Hospitalised => Admitted|Inpatients|Needed hospital care ; Deaths|Quarantined
    Programme cost € => Campaign spend|Immunisation outlay|Vaccination expenditure ; Treatment cost €|Research grant €
  questions: |
    MMR1 coverage in 2024 => cell("2024", "First dose") / cell("2024", "Eligible children") ; percent
    + Is that at least 95%? => answer(1) >= q("95%")
    flu jab coverage in 2024 => none
    How many caught measles in 2018? => cell("2018", "Confirmed cases")
    + How many ended up on a ward? => cell("2018", "Hospitalised")
    How many caught mumps in 2018? => none
    Dropout rate between the two doses in 2020 => (cell("2020", "First dose") - cell("2020", "Second dose")) / cell("2020", "First dose") ; percent
    zero-dose children in 2021 => cell("2021", "Eligible children") - cell("2021", "First dose")
    case fatality rate 2023 => none
    What share of 2023's cases needed hospital? => cell("2023", "Hospitalised") / cell("2023", "Confirmed cases") ; percent
    Worst outbreak year? => argmax(column("Confirmed cases"))
    infections over the latest three years => sum(last(column("Confirmed cases"), q("three")))
    If 900 more children had completed the course in 2024, what would full coverage be? => (cell("2024", "Second dose") + q("900")) / cell("2024", "Eligible children") ; percent
    Spend per jab given in 2022, counting both doses => cell("2022", "Programme cost €") / (cell("2022", "First dose") + cell("2022", "Second dose"))
    What did treating patients cost in 2023? => none
    What did vaccinating cost in 2023? => cell("2023", "Programme cost €")
    Smoothed annual growth in campaign spend, 2015 to 2024 => cagr(cell("2015", "Programme cost €"), cell("2024", "Programme cost €")) ; percent
    How many kids were fully vaccinated in 2019? => cell("2019", "Second dose")
    Which year had the weakest second-dose uptake rate? => argmin(column("Second dose") / column("Eligible children"))
    If true infections are 40% above the confirmed count every year, how many were there in all? => sum(column("Confirmed cases")) * (1 + q("40%"))
    How much smaller is the 2024 cohort than 2015's? => cell("2015", "Eligible children") - cell("2024", "Eligible children")
    doses discarded in 2020 => none
    Was there a year with no admissions? => any(column("Hospitalised") == 0)
    + Which? => argmin(column("Hospitalised"))
    With a 10% budget cut on 2024, what's the spend per eligible child? => cell("2024", "Programme cost €") * (1 - q("10%")) / cell("2024", "Eligible children")
    cases from 2017 to 2019 => sum(where(column("Confirmed cases"), between(q("2017"), q("2019"))))
    cases in 2010 => none
    Take out the 2023 outbreak and how many admissions remain? => sum(column("Hospitalised")) - cell("2023", "Hospitalised")
    How many times higher were cases in 2023 than 2022? => cell("2023", "Confirmed cases") / cell("2022", "Confirmed cases")
    How many years saw over 50 cases? => count(column("Confirmed cases") > q("50"))
- owner: Fairhaven School District transportation office
  table: |
    Bus routes, fall term

    Route|Serves|Fuel|Operator|Seats|Riders|Daily miles|Daily cost $
    RT-1|Elementary|Diesel|District|72|61|48|310
    RT-2|High school|Diesel|Contractor|54|57|66|425
    RT-3|Middle school|Electric|District|66|49|39|215
    RT-4|Special education|Propane|Contractor|16|9|82|480
    RT-5|Elementary|Electric|District|72|70|34|205
    RT-6|High school|Propane|District|54|38|71|365
    RT-7|Middle school|Diesel|Contractor|66|68|58|410
    RT-8|Elementary|Diesel|Contractor|72|33|93|505
    RT-9|Special education|Diesel|District|14|11|64|390
    RT-10|High school|Electric|District|54|46|42|230
  labels: |
    Route => Run|Bus line|Service number ; Driver|Garage
    Serves => School level|Student group|Destination type ; Neighborhood|Shift
    Fuel => Powertrain|Energy source|Engine type ; Make|Model year
    Operator => Run by|Provider|Operated by ; Insurer|Mechanic
    Seats => Capacity|Places|Seating ; Stops|Wheelchair bays
    Riders => Students carried|Passengers|Ridership ; Walkers|Bus monitors
    Daily miles => Distance per day|Mileage|Route length ; Daily gallons|Ride minutes
    Daily cost $ => Cost per day|Running cost|Daily spend ; State aid $|Fare income $
    Electric => Battery|EV|Zero-emission ; Hybrid|Hydrogen
    Propane => LPG|Autogas|Liquefied petroleum gas ; Gasoline|Biodiesel
    Contractor => Outsourced|Private firm|Third party ; Parent carpool|City transit
    Special education => SPED|Students with disabilities|Special needs ; Preschool|Athletics
  questions: |
    How many kids ride the battery buses? => sum(where(column("Riders"), "Electric"))
    How many kids ride the hybrid buses? => none
    Which runs have more students than seats? => cells("Route", column("Riders") > column("Seats"))
    fleet load factor => sum(column("Riders")) / sum(column("Seats")) ; percent
    + without SPED? => sum(where(column("Riders"), not "Special education")) / sum(where(column("Seats"), not "Special education")) ; percent
    What do the outsourced routes cost us a day? => sum(where(column("Daily cost $"), "Contractor"))
    + Over a 180 day year? => answer(1) * q("180")
    What state aid do the outsourced routes get a day? => none
    cost per mile for diesel => sum(where(column("Daily cost $"), "Diesel")) / sum(where(column("Daily miles"), "Diesel"))
    miles per gallon for diesel => none
    Which powertrain is cheapest to run on average per day? => argmin(mean_by(column("Daily cost $"), "Fuel"))
    If the contractor raises prices 7%, what's our daily total? => sum(column("Daily cost $")) + sum(where(column("Daily cost $"), "Contractor")) * q("7%")
    Who runs RT-6? => cell("RT-6", "Operator")
    + What does it run on? => cell("RT-6", "Fuel")
    How old is the bus on RT-6? => none
    Which route is priciest per student? => argmax(column("Daily cost $") / column("Riders"))
    How far do the LPG buses go each day? => sum(where(column("Daily miles"), "Propane"))
    Cut RT-8 and what does elementary busing cost daily? => sum(where(column("Daily cost $"), "Elementary")) - cell("RT-8", "Daily cost $")
    empty seats on RT-8 => cell("RT-8", "Seats") - cell("RT-8", "Riders")
    stops on RT-8 => none
    Zero-emission share of our mileage => sum(where(column("Daily miles"), "Electric")) / sum(column("Daily miles")) ; percent
    If high school ridership grows 10%, will their total seats be enough? => sum(where(column("Riders"), "High school")) * (1 + q("10%")) <= sum(where(column("Seats"), "High school"))
    How many district routes go over 45 miles? => count(where(rows(), "District", column("Daily miles") > q("45")))
    Daily spend per special needs rider => sum(where(column("Daily cost $"), "Special education")) / sum(where(column("Riders"), "Special education"))
    Daily spend per preschool rider => none
    Does the contractor operate any EVs? => any(where(rows(), "Contractor", "Electric"))
    A detour adds 4 miles to every route. Total daily distance? => sum(column("Daily miles")) + q("4") * count(rows())
    weekly mileage for RT-2, five days a week => cell("RT-2", "Daily miles") * q("five")
    the three longest routes => labels(top(column("Daily miles"), q("three")))
    passengers by school level => items(sum_by(column("Riders"), "Serves"))
