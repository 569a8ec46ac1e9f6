- owner: Thistlewood Garden Centers, Inc.
  table: |
    Share of annual total (%)|Net sales|Operating profit
    Winter quarter|14|3
    Spring quarter|43|62
    Summer quarter|24|21
    Autumn quarter|19|14
  text: |
    Seasonality
    Our business is highly seasonal, and the table illustrates how sales and profit were spread across the quarters of fiscal 2023. Demand peaks between mid-April and early June, when customers plant vegetable beds and replace shrubs lost over the winter. A smaller peak in December is attributable to cut trees, wreaths and outdoor lighting.
    To prepare for spring we begin building inventory in January and hire about 5,200 temporary associates, in addition to our 3,100 permanent staff. We finance this build through extended payment terms from growers and drawings on our revolving credit line. Seasonal borrowings reached a high of $148 million in fiscal 2023 and $121 million in fiscal 2022, and in both years were repaid by July.
    Weather can shift or eliminate demand. Sales lost to a wet weekend early in the season are usually recovered, but those lost after Memorial Day seldom are. In fiscal 2023, watering restrictions in Colorado and Utah lowered sales of turf and bedding plants by an estimated $19 million. We seek to soften these swings by expanding our houseplant and pet supply ranges.
  questions: |
    When is the busiest time of year? => text("between mid-April and early June")
    How do they pay for the inventory build? => text("through extended payment … credit line")
    How many temporary workers are taken on? => text("5,200")
    What causes the December peak? => text("cut trees, wreaths … outdoor lighting")
    What share of operating profit is earned in the spring quarter? => cell("Spring quarter", "Operating profit") ; percent
    What was the effect of the watering restrictions? => text("lowered sales of … $19 million")
    Which states had watering restrictions? => join(text("Colorado"), text("Utah"))
    What was peak seasonal borrowing in fiscal 2022? => text("$121 million")
    How is the company trying to become less seasonal? => text("by expanding our … supply ranges")
    What does the table illustrate? => text("how sales and … fiscal 2023")
    What interest rate is paid on the credit line? => none
    In which month does the stock build start? => text("January")
    How many people work there in spring, temporary and permanent together? => text("5,200") + text("3,100")
    By when were the borrowings paid back? => text("July")
    Why is demand so strong in spring? => text("customers plant vegetable … the winter")

- owner: Lumbrook Optical Technologies, Inc.
  table: |
    Jurisdiction|Issued patents|Pending applications
    United States|426|118
    Europe|203|97
    Japan|88|41
    China|134|152
  text: |
    Intellectual Property
    We protect our technology through a combination of patents, trade secrets, trademarks and confidentiality agreements. Our issued patents, which expire between 2025 and 2042, relate chiefly to waveguide coatings and methods of aligning micro-lenses. We deliberately do not patent our glass polishing process, since publication would reveal it to competitors and infringement would be hard to detect.
    Certain laser designs are licensed to us by the Harwick Institute of Photonics under an exclusive agreement signed in 2014. We pay a royalty of 2.5% of net sales of the licensed products, subject to an annual minimum of $400,000. The licensor may convert the license to a non-exclusive one if we fail to ship 10,000 units in any calendar year. Royalties paid were $3.6 million, $3.1 million and $2.2 million in 2023, 2022 and 2021, respectively.
    Employees and consultants must assign to us all inventions conceived in the course of their work. Applications in China rose sharply this year in response to the appearance of copied modules at trade fairs.
  questions: |
    How does the company protect its technology? => text("through a combination … confidentiality agreements")
    When do the patents expire? => text("between 2025 and 2042")
    Why isn't the polishing process patented? => text("publication would reveal … to detect")
    Who licenses the laser designs to them? => text("the Harwick Institute of Photonics")
    What royalties were paid in 2022? => text("$3.1 million")
    Under what condition could exclusivity be lost? => text("if we fail … calendar year")
    How many applications are pending in Japan? => cell("Japan", "Pending applications")
    What are the patents mostly about? => text("waveguide coatings and … aligning micro-lenses")
    What is the minimum yearly royalty? => text("$400,000")
    Why so many new filings in China? => text("the appearance of … trade fairs")
    What must employees assign to the company? => text("all inventions conceived … their work")
    How much did royalties grow from 2021 to 2023? => text("$3.6 million") - text("$2.2 million") ; million
    What were the royalties in 2023 and 2021? => join(text("$3.6 million"), text("$2.2 million"))
    What is the royalty rate? => text("2.5%")
    In what year was the license signed? => text("2014")

- owner: Granthorpe Building Society Holdings plc
  table: |
    Annual fee (£)|From April 2024|Previous
    Board chair|295,000|280,000
    Basic non-executive|68,000|65,500
    Senior independent supplement|17,500|15,000
    Committee chair supplement|22,000|20,000
  text: |
    Non-executive directors
    The chair’s fee is decided by the Remuneration Committee, while those of the other non-executives are decided by the chair and the executive directors. Fees are intended to reflect the time commitment and regulatory responsibility of each role. Following a review in February 2024, the first since 2021, they were increased to recognise the additional meetings required by the core banking migration.
    Non-executives serve under letters of appointment for an initial period of three years, terminable on one month’s notice (six months in the case of the chair). They are expected to devote at least 36 days a year to the Group, and the chair 110 days. They are not eligible for bonuses, share awards or pension contributions, but are reimbursed for travel and overnight accommodation when attending meetings in Harrogate.
    The articles of association cap aggregate fees at £1.5 million a year; the amount actually paid was £0.9 million. Each non-executive is encouraged to acquire shares worth half of the basic fee within four years of joining.
  questions: |
    Who sets the chair's fee? => text("the Remuneration Committee")
    Why were the fees put up? => text("to recognise the … banking migration")
    What are non-executives not eligible for? => text("bonuses, share awards … pension contributions")
    What notice period applies to the chair? => text("six months")
    What are the fees meant to reflect? => text("the time commitment … each role")
    By how much did the basic non-executive fee rise? => cell("Basic non-executive", "From April 2024") - cell("Basic non-executive", "Previous")
    What is the cap on total fees? => text("£1.5 million")
    Which expenses get paid back? => text("travel and overnight … in Harrogate")
    How many days a year are expected of a non-executive and of the chair? => join(text("36 days"), text("110 days"))
    How many board meetings were held in the year? => none
    How much headroom is left under the fee cap? => text("£1.5 million") - text("£0.9 million") ; million
    What shareholding are non-executives encouraged to build? => text("shares worth half … basic fee")
    When was the latest fee review? => text("February 2024")
    How long is the first term of appointment? => text("three years")
    Who decides what the other non-executives are paid? => text("the chair and … executive directors")

- owner: Pellucid Cloudworks, Inc.
  table: |
    As of January 31|2024|2023|2022
    Total customers|12,840|11,205|9,316
    Customers above $100,000|914|768|540
    Customers above $1 million|47|35|19
  text: |
    Annual Recurring Revenue and Retention
    Annual recurring revenue (“ARR”) is the annualized value of all subscription contracts in force on the measurement date. It leaves out professional services, overage fees and contracts shorter than twelve months. ARR was $612 million at January 31, 2024, up from $498 million a year before.
    To arrive at net retention, we divide current ARR from customers who were with us a year earlier by the ARR of those same customers at that time. The rate was 112%, 121% and 128% for fiscal 2024, 2023 and 2022, respectively. We attribute the decline to slower hiring at our technology customers and tighter scrutiny of software budgets, and expect it to level off near 110%. Gross retention, which gives no credit for upsells, held at 94%.
    For the purposes of the table, we treat as one customer all entities that share an ultimate parent company. Users of our free edition are not counted. ARR should not be viewed as a forecast of revenue, as contracts may not be renewed and foreign exchange rates may move.
  questions: |
    What exactly is ARR? => text("the annualized value … measurement date")
    What was net retention in fiscal 2023? => text("121%")
    Why is net retention falling? => text("slower hiring at … software budgets")
    What doesn't count toward ARR? => text("professional services, overage … twelve months")
    How do they calculate net retention? => text("divide current ARR … that time")
    How many customers were above $1 million in 2023? => cell("Customers above $1 million", "2023")
    What was gross retention? => text("94%")
    How fast did ARR grow, in percent? => (text("$612 million") - text("$498 million")) / text("$498 million") ; percent
    What is treated as a single customer? => text("all entities that … parent company")
    Why is ARR not a revenue forecast? => text("contracts may not … may move")
    Where is net retention expected to settle? => text("near 110%")
    What was net retention in fiscal 2024 and 2022 respectively? => join(text("112%"), text("128%"))
    ARR at January 31, 2024? => text("$612 million")
    Who is not counted as a customer? => text("Users of our free edition")
    What makes gross retention different? => text("gives no credit for upsells")

- owner: Redfern Axle & Gear Company
  table: |
    Element|Chief executive ($)|Median employee ($)
    Base pay|1,050,000|46,820
    Cash incentive|1,386,000|1,940
    Equity and other|4,712,000|3,410
    Annual total|7,148,000|52,170
  text: |
    Pay Ratio Disclosure
    For 2022 the annual total compensation of our chief executive officer was 137 times that of our median employee, compared with 112 times for 2021. The ratio widened mainly because of a one-time retention grant and the addition of lower-paid workers at our Saltillo foundry.
    We identified the median employee by ranking taxable wages for everyone on our payroll on October 31, 2022. On that date we had 9,640 employees, of whom 5,870 worked in the United States. As the de minimis exemption permits, we omitted 212 employees in Thailand and 96 in Poland. Pay in other currencies was converted at the average exchange rate for the year, and we annualized the wages of permanent employees hired after January 1. No cost-of-living adjustment was made.
    The person so identified is a full-time machinist in Indiana, whose other compensation consists of matching retirement contributions and a tool allowance. Our ratio may not be comparable with those of other companies, because the rules allow a wide range of methods and estimates.
  questions: |
    How was the median employee picked? => text("by ranking taxable … 31, 2022")
    What was the pay ratio in 2021? => text("112 times")
    Why did the gap get wider? => text("a one-time retention … Saltillo foundry")
    Who is the median employee? => text("a full-time machinist in Indiana")
    Employees in which countries were left out? => join(text("Thailand"), text("Poland"))
    How many employees work outside the United States? => text("9,640") - text("5,870")
    How was foreign pay converted? => text("at the average … the year")
    What was the median employee's base pay? => cell("Base pay", "Median employee ($)")
    What is in the median employee's other compensation? => text("matching retirement contributions … tool allowance")
    Why can't I compare the ratio with other firms? => text("the rules allow … and estimates")
    Which exemption was relied on? => text("the de minimis exemption")
    How large was the retention grant? => none
    How many employees were omitted in Poland? => text("96")
    Whose wages were annualized? => text("permanent employees hired … January 1")
    How many people did the company employ in total? => text("9,640")

- owner: Solvane Beverages S.A.
  table: |
    Million cubic metres|2023|2022
    Municipal supply|7.9|8.4
    Own boreholes|5.2|5.1
    Harvested rain|0.6|0.3
    Total withdrawal|13.7|13.8
  text: |
    Water stewardship
    Our water use ratio expresses the litres withdrawn for every litre of finished drink. It was 1.62 in 2023 and 1.74 in 2022, and our goal is 1.45 by 2028. Progress came from rinsing bottles with ionised air and recovering filter backwash, although more frequent flavour changeovers held it back.
    Nine of our 31 plants lie in areas of high water stress, defined as basins where annual demand exceeds 40% of renewable supply. Those at Murcia and Agadir are the most exposed. At each of the nine we fund replenishment projects, including wetland restoration, drip irrigation for citrus growers and leak repairs in town networks. The volumes returned to nature are verified by an independent hydrology institute every two years.
    All effluent is treated before discharge to a standard that supports fish life. We nevertheless received one fine, of €85,000, after a failed valve released syrup into a canal in March 2023. Water projects absorbed €14.5 million of capital in the year, and €22.0 million is budgeted for 2024.
  questions: |
    What does the water use ratio express? => text("the litres withdrawn … finished drink")
    What is the goal for the ratio? => text("1.45 by 2028")
    How is high water stress defined? => text("basins where annual … renewable supply")
    Why was the company fined? => text("a failed valve … a canal")
    Which plants are most at risk? => join(text("Murcia"), text("Agadir"))
    How much water came from own boreholes in 2022? => cell("Own boreholes", "2022") ; million
    What do the replenishment projects include? => text("wetland restoration, drip … town networks")
    Who checks the volumes returned to nature? => text("an independent hydrology institute")
    How big was the fine? => text("€85,000")
    What held back progress on water use? => text("more frequent flavour changeovers")
    How much more is budgeted for water projects in 2024 than was spent in 2023? => text("€22.0 million") - text("€14.5 million") ; million
    How did they manage to use less water per litre? => text("rinsing bottles with … filter backwash")
    How many plants are in water-stressed areas? => text("Nine", "")
    How often is the verification done? => text("every two years")
    How clean must the effluent be? => text("a standard that supports fish life")

- owner: Winslade Payment Solutions, Inc.
  table: |
    Plan category|Shares to be issued|Shares available
    2018 Incentive Plan|4,206,500|6,118,000
    2009 Option Plan|871,200|0
    Inducement Plan|355,000|145,000
  text: |
    Equity Compensation Plan Information
    The 2018 Incentive Plan, which stockholders approved on May 22, 2018, provides for options, restricted stock units, performance units and stock appreciation rights. Its reserve rises automatically each January by the lesser of 3% of outstanding shares and 2,500,000 shares. No new grants may be made under the 2009 Option Plan.
    The Inducement Plan was not submitted to stockholders. It is used solely to attract new hires and employees of acquired businesses. Options under every plan have a maximum term of ten years and normally vest over four years, and they may not be repriced without a stockholder vote.
    (1) Performance units are counted in the table at the maximum possible payout.
    (2) The weighted-average exercise price was $27.40 for the approved plans and $33.15 for the Inducement Plan. These prices ignore restricted stock units because such units are settled without any payment by the holder.
    (3) Our burn rate, or shares granted in the year divided by weighted shares outstanding, was 2.1% in 2023 and 2.8% in 2022.
  questions: |
    What kinds of awards can be made under the 2018 plan? => text("options, restricted stock … appreciation rights")
    What is the Inducement Plan for? => text("to attract new … acquired businesses")
    What is the burn rate a measure of? => text("shares granted in … shares outstanding")
    How long can an option last? => text("ten years")
    How many shares are available under the Inducement Plan? => cell("Inducement Plan", "Shares available")
    By how much does the reserve go up each year? => text("the lesser of … 2,500,000 shares")
    When did stockholders approve the 2018 plan? => text("May 22, 2018")
    Why do the exercise prices ignore restricted stock units? => text("such units are … the holder")
    What was the burn rate in 2023 and 2022? => join(text("2.1%"), text("2.8%"))
    How many employees take part in the plans? => none
    How are performance units counted? => text("at the maximum possible payout")
    What is the average exercise price for the approved plans? => text("$27.40")
    How much higher is the Inducement Plan's exercise price than that of the approved plans? => text("$33.15") - text("$27.40")
    Normal vesting period for options? => text("four years")
    What is needed before options can be repriced? => text("a stockholder vote")

- owner: Marlpit Footwear Group plc
  table: |
    Number of stores|Opening|Added|Closed|Closing
    High street|214|6|19|201
    Retail park|88|15|2|101
    Outlet|37|4|1|40
  text: |
    Our store estate
    We continue to move from town centres to retail parks, where rents are lower and free parking encourages family visits. A new retail park store costs about £420,000 to fit out and pays back in 26 months, whereas an outlet costs £260,000 and pays back in 19 months. We close a shop when its contribution fails to cover rent and rates for two successive years.
    Like-for-like sales compare the takings of stores that have traded for at least 60 weeks without a change in floor area. They rose 3.8% (2022: 9.1%), helped by strong back-to-school demand and a wider range of walking boots. Online orders collected in person are credited to the store that hands them over.
    We renewed 44 leases during the year at an average rent reduction of 17%, and the average time to the next break clause is now 2.3 years. Our first two stores in the Republic of Ireland will open in Cork and Galway next spring, supplied from the existing warehouse at Kettering.
  questions: |
    Why is the company moving to retail parks? => text("rents are lower … family visits")
    How quickly does an outlet pay back? => text("19 months")
    When do they shut a shop? => text("when its contribution … successive years")
    What do like-for-like sales compare? => text("the takings of … floor area")
    How many high street stores were closed? => cell("High street", "Closed")
    What lifted like-for-like sales? => text("strong back-to-school demand … walking boots")
    Where will the Irish stores be? => join(text("Cork"), text("Galway"))
    What was like-for-like growth in 2022? => text("9.1%")
    How are click and collect orders treated? => text("credited to the … them over")
    How much more does a retail park store cost to fit out than an outlet? => text("£420,000") - text("£260,000")
    How much did rents fall on renewal? => text("17%")
    How many leases were renewed? => text("44")
    Where will the Irish shops be supplied from? => text("the existing warehouse at Kettering")
    What is the average time to a lease break? => text("2.3 years")
    What does a retail park store cost to fit out? => text("£420,000")

- owner: Norcastle Battery Materials Corp.
  table: |
    Share of material cost (%)|2023|2022
    Lithium carbonate|38|51
    Nickel sulfate|29|22
    Graphite|14|11
    Other inputs|19|16
  text: |
    Raw Materials and Suppliers
    We buy lithium from three producers in Chile and Argentina under contracts whose prices are reset quarterly on the basis of a published Asian spot index less a fixed discount. Lithium’s share of our costs dropped in 2023 following the start-up of new mines and destocking by cell makers.
    Coated graphite comes from a single source, Tessaly Carbon. Qualifying a replacement would take 12 to 15 months, because each automotive customer must repeat its own cycle-life testing. To limit this risk we hold 20 weeks of safety stock at a bonded warehouse, as against six weeks for other inputs.
    Our nickel agreement, which ends in June 2028, obliges us to take or pay for 18,000 tonnes a year. We paid shortfall charges of $7.2 million in 2023 and $1.5 million in 2022. Roughly 80% of our sales contracts pass metal price changes on to the customer with a lag of one quarter. All suppliers must sign a code of conduct that bans child labor, unlicensed mining and the dumping of tailings at sea.
  questions: |
    What are lithium prices based on? => text("a published Asian … fixed discount")
    Who is the sole graphite supplier? => text("Tessaly Carbon")
    Why would it take so long to switch graphite supplier? => text("each automotive customer … cycle-life testing")
    Where does the lithium come from? => join(text("Chile"), text("Argentina"))
    What does the nickel agreement require? => text("take or pay … a year")
    What share of material cost was graphite in 2022? => cell("Graphite", "2022") ; percent
    What does the supplier code ban? => text("child labor, unlicensed … at sea")
    When does the nickel deal end? => text("June 2028")
    Why did lithium become a smaller part of costs? => text("the start-up of … cell makers")
    How much cobalt does the company buy? => none
    What were total shortfall charges over the two years? => text("$7.2 million") + text("$1.5 million") ; million
    How much graphite safety stock is kept? => text("20 weeks")
    What proportion of sales contracts pass on metal prices? => text("80%")
    How long would qualifying a replacement take? => text("12 to 15 months")
    How is the single-source risk limited? => text("we hold 20 … bonded warehouse")

- owner: Ellery & Stroud Insurance Group plc
  table: |
    Women in each pay quartile (%)|2023|2022
    Upper|31|28
    Upper middle|44|43
    Lower middle|57|59
    Lower|66|67
  text: |
    Gender pay and inclusion
    The gender pay gap is the difference between the average hourly earnings of all men and all women, whatever their role. It should not be confused with equal pay, which concerns paying people the same for work of the same value. At the snapshot date of 5 April 2023 our median gap was 21.4% (2022: 23.9%) and our median bonus gap was 38.0% (2022: 41.5%).
    The pay gap persists because men hold most senior underwriting posts while women fill most call centre roles. The bonus gap is wider still, as the statutory calculation makes no allowance for part-time hours.
    Actions taken in the year included balanced shortlists for every management vacancy, 26 weeks of paid leave for all new parents and a returners’ scheme for actuaries. We aim for women to hold 40% of senior leadership positions by December 2026, against 33% today. Senior leadership refers to the executive committee and its direct reports. Accountability for the target lies with the chief people officer.
  questions: |
    What is the gender pay gap? => text("the difference between … their role")
    Why is there still a pay gap? => text("men hold most … centre roles")
    What was the median bonus gap in 2022? => text("41.5%")
    What has the company done about it? => text("balanced shortlists for … for actuaries")
    Who counts as senior leadership? => text("the executive committee … direct reports")
    What proportion of the upper quartile were women in 2023? => cell("Upper", "2023") ; percent
    Who is accountable for the target? => text("the chief people officer")
    Why is the bonus gap bigger than the pay gap? => text("the statutory calculation … part-time hours")
    What was the snapshot date? => text("5 April 2023")
    By how many points did the median pay gap narrow? => text("23.9%") - text("21.4%") ; percent
    What is equal pay about? => text("paying people the … same value")
    What were the median pay gap and bonus gap in 2023? => join(text("21.4%"), text("38.0%"))
    How much paid leave do new parents get? => text("26 weeks")
    Deadline for the leadership target? => text("December 2026")
    What share of senior leadership is female now? => text("33%")

- owner: Bellweather Hospitality Trust
  table: |
    Portfolio|Rooms|Occupancy %|Daily rate $
    Urban|6,420|71.5|238
    Resort|3,180|68.2|412
    Airport|2,050|80.4|156
  text: |
    How We Evaluate Our Hotels
    Revenue per available room (“RevPAR”) is the product of occupancy and the average daily rate, and it does not capture food, parking or spa income. Comparable RevPAR was $187.20 in 2023, $171.60 in 2022 and $118.90 in 2021. Gains that come from rate are more profitable than gains from occupancy, because fuller hotels incur extra housekeeping, laundry and utility costs.
    Comparable hotels are those we owned throughout both years and that suffered no major disruption. We removed two properties from the set in 2023: the Sanibel resort, which was closed by a hurricane, and the Denver tower, which was undergoing a lobby and guestroom renovation.
    As a real estate investment trust we may not operate hotels ourselves. Independent managers run them in return for a base fee of 3% of gross revenue and an incentive fee, which is payable only after we have earned a 9% return on our investment. We also set aside 4% of revenue to replace furniture, fixtures and equipment. The management agreements have an average remaining life of 13 years.
  questions: |
    What is RevPAR? => text("the product of … daily rate")
    What was comparable RevPAR in 2022? => text("$171.60")
    Why are rate gains better than occupancy gains? => text("fuller hotels incur … utility costs")
    Which hotels count as comparable? => text("those we owned … major disruption")
    Which properties were taken out of the comparable set? => join(text("the Sanibel resort"), text("the Denver tower"))
    When is the incentive fee payable? => text("only after we … our investment")
    How many resort rooms are there? => cell("Resort", "Rooms")
    What does RevPAR miss? => text("food, parking or spa income")
    What base fee do the managers get? => text("3% of gross revenue")
    What is the 4% of revenue set aside for? => text("to replace furniture … and equipment")
    How much did the hurricane damage cost? => none
    How much did RevPAR rise between 2022 and 2023? => text("$187.20") - text("$171.60")
    How long do the management agreements have left? => text("13 years")
    Who runs the hotels? => text("Independent managers")
    What was going on at the Denver tower? => text("a lobby and guestroom renovation")

- owner: Ironvale Freight Lines, Inc.
  table: |
    Value of $100 invested|2021|2022|2023
    Our common stock|132.40|104.75|148.10
    Broad market index|126.90|103.80|129.55
    New peer group|139.20|115.60|141.35
    Old peer group|135.05|109.90|127.70
  text: |
    Stock Performance
    The table compares the cumulative total return on our shares with that of a market index and two peer groups. It assumes that $100 was invested on December 31, 2020 and that all dividends were reinvested. Peer returns are weighted according to each company’s market capitalization at the start of the year.
    We changed our peer group in 2023 because two former members were taken private and a third left the trucking business. The new group is made up of eight less-than-truckload carriers with revenue between $1 billion and $6 billion; the old group contained eleven companies. We added Crossfell Express and Tamarind Cartage.
    Returns have been adjusted for the three-for-two stock split of August 16, 2022. Dividends per share were $0.64 in 2023 and $0.52 in 2022. We believe that the fall in our share price during 2022 reflected record diesel prices and fears of a freight recession. This information is furnished rather than filed, and past returns are no indication of future performance.
  questions: |
    What does the table compare? => text("the cumulative total … peer groups")
    Why was the peer group changed? => text("two former members … trucking business")
    Which companies joined the peer group? => join(text("Crossfell Express"), text("Tamarind Cartage"))
    When was the stock split? => text("August 16, 2022")
    How are the peers' returns weighted? => text("according to each … the year")
    What was the value for the old peer group in 2022? => cell("Old peer group", "2022")
    Why did the shares fall in 2022? => text("record diesel prices … freight recession")
    What does the comparison assume? => text("that $100 was … were reinvested")
    How many companies were in the old group? => text("eleven")
    What is the new peer group made up of? => text("eight less-than-truckload carriers … $6 billion")
    What was the percentage increase in dividends per share? => (text("$0.64") - text("$0.52")) / text("$0.52") ; percent
    What was the split ratio? => text("three-for-two")
    What dividend per share was paid in 2022? => text("$0.52")
    What is the starting date of the comparison? => text("December 31, 2020")
    What have the returns been adjusted for? => text("the three-for-two stock … 16, 2022")

- owner: Caldermere Diagnostics, Inc.
  table: |
    $ thousands|Without cause|Change in control
    Cash severance|1,230|2,870
    Accelerated equity|0|5,414
    Health coverage|38|51
    Outplacement|25|30
  text: |
    Potential Payments on Termination
    The amounts above are estimates of what our chief executive officer would have received had employment ended on December 29, 2023, when our stock closed at $44.18. On dismissal without cause, salary continues for 18 months; for other officers the period is 12 months. Cause means fraud, conviction of a felony or willful refusal to perform assigned duties.
    Enhanced benefits are due only if the officer is dismissed or resigns for good reason within 24 months after a change in control. Good reason means a pay cut of more than 10%, a material loss of authority or a relocation beyond 50 miles. Accelerated options are valued at the excess of the closing price over the exercise price, which for the outstanding grant is $31.50.
    We do not provide tax gross-ups. Instead, payments are trimmed to the level at which no excise tax arises under Section 280G. To receive any benefit, an officer must sign a release of claims and observe a one-year non-solicitation covenant. The Compensation Committee believes these arrangements keep executives impartial when weighing takeover offers.
  questions: |
    What does cause mean? => text("fraud, conviction of … assigned duties")
    How long does the CEO's salary continue after dismissal without cause? => text("18 months")
    What counts as good reason? => text("a pay cut … 50 miles")
    When are enhanced benefits due? => text("only if the … in control")
    What is the cash severance on a change in control? => cell("Cash severance", "Change in control") ; thousand
    How are accelerated options valued? => text("at the excess … exercise price")
    What must an officer do to get paid? => text("sign a release … non-solicitation covenant")
    What share price was used? => text("$44.18")
    Why does the committee think these deals are useful? => text("keep executives impartial … takeover offers")
    What would be paid on the chief executive's death? => none
    By how much does the closing price exceed the exercise price? => text("$44.18") - text("$31.50")
    What are the salary continuation periods for the CEO and other officers? => join(text("18 months"), text("12 months"))
    Which tax provision is mentioned? => text("Section 280G")
    What termination date is assumed? => text("December 29, 2023")
    What happens instead of a gross-up? => text("payments are trimmed … Section 280G")

- owner: Orrinshaw Telecom Berhad
  table: |
    RM million|Consumer|Enterprise|Wholesale
    Revenue|4,312|1,876|954
    EBITDA|1,811|563|420
    Capital spending|690|215|308
  text: |
    What we do
    Founded in 1994 as a paging operator, the Group today reports three divisions. Consumer offers prepaid and postpaid mobile plans, home fibre and handset financing. Enterprise supplies private networks, cloud hosting and cyber security monitoring to some 28,000 businesses, and Wholesale rents towers and submarine cable capacity to other carriers.
    Our 4G network reaches 96% of the population and our 5G network 58%. We operate 11,400 sites, up from 10,650 last year, with most of the additions in Sabah and Sarawak. Our principal spectrum licence runs to July 2032 and is conditional on covering every town of more than 5,000 residents.
    With effect from 1 January, small business accounts were transferred from Enterprise to Consumer, as they buy through the same shops and call centres as households. Comparatives have been restated. The chief executive assesses each division on EBITDA before head office costs and spectrum fees. Our strategy is to sell fixed and mobile services as a single bundle, since bundled homes leave us at half the usual rate.
  questions: |
    What does the Enterprise division supply? => text("private networks, cloud … security monitoring")
    When was the company founded? => text("1994")
    How does Wholesale make its money? => text("rents towers and … other carriers")
    What is the 5G population coverage? => text("58%")
    Why were small business accounts moved? => text("they buy through … as households")
    What was Enterprise EBITDA? => cell("EBITDA", "Enterprise") ; million
    What condition is attached to the spectrum licence? => text("covering every town … 5,000 residents")
    How many sites were added in the year? => text("11,400") - text("10,650")
    Where were most new sites built? => join(text("Sabah"), text("Sarawak"))
    What is the strategy? => text("to sell fixed … single bundle")
    On what measure are divisions judged? => text("EBITDA before head … spectrum fees")
    What does Consumer offer? => text("prepaid and postpaid … handset financing")
    When does the main licence expire? => text("July 2032")
    What did the company start out as? => text("a paging operator")
    How many business customers are there? => text("28,000")
