- owner: Pemberly Fitness Clubs plc
  table: |
    Site cohort|Gyms|Members per gym|Site margin %
    Mature|168|3,920|46
    Second year|27|3,310|34
    First year|22|2,140|9
  text: |
    Business model
    We run low-cost gyms that are open around the clock and require no contract. Costs are kept down by doing without pools, saunas and staffed reception desks. A gym is regarded as mature when it has been open for two full calendar years, by which point membership has usually levelled off.
    The standard plan costs £22.99 a month and the premium plan £31.99. Premium members enjoy access to every site, priority class booking and a free guest pass, and now form 32% of the base (2022: 27%). Prices at each location are set with regard to nearby competitors and how crowded the gym is at peak hours.
    Personal trainers are self-employed and pay us a monthly rent for use of the floor. Site margins narrowed by three points under the weight of electricity costs and the higher minimum wage. New locations must have at least 60,000 adults within a ten-minute journey. We plan to open 15 gyms next year, mainly in Greater London, and see room for 400 in the long run.
  questions: |
    How do they keep costs so low? => text("by doing without … reception desks")
    When is a gym considered mature? => text("when it has … calendar years")
    What do premium members get? => text("access to every … guest pass")
    How much more a month is premium than standard? => text("£31.99") - text("£22.99")
    How are prices set? => text("with regard to … peak hours")
    How many members does a second year gym have? => cell("Second year", "Members per gym")
    Why did site margins narrow? => text("electricity costs and … minimum wage")
    What share of members were premium in 2022? => text("27%")
    What does a new location need? => text("at least 60,000 … ten-minute journey")
    How many members cancel each month? => none
    How many gyms will open next year? => text("15")
    What are the monthly prices of the two plans? => join(text("£22.99"), text("£31.99"))
    Where will most new gyms be? => text("Greater London")
    What do personal trainers pay the company? => text("a monthly rent … the floor")
    How many gyms could there be eventually? => text("400")

- owner: Larkspur Instruments Corporation
  table: |
    Fees ($000)|2023|2022
    Audit|3,140|2,685
    Audit-related|420|115
    Tax|368|402
    All other|12|9
  text: |
    Ratification of the Independent Auditor
    Whitcombe Hale LLP has served as our auditor since 2011. The lead partner must rotate every five years, and a new one was chosen for the 2024 audit. In deciding to reappoint the firm, the Audit Committee weighed its knowledge of our industry, its coverage in Asia and the results of recent regulatory inspections.
    (1) Audit fees were for the annual audit, quarterly reviews and statutory audits of foreign subsidiaries. They were higher in 2023 owing to the testing of controls over our new billing system.
    (2) Audit-related fees were for due diligence on acquisitions and the audit of our retirement plan.
    (3) Tax fees included $251,000 for preparing returns and $117,000 for transfer pricing advice. All other fees paid for a subscription to an accounting research library.
    All services must be approved in advance. The committee’s chair may approve engagements of up to $100,000 between meetings. Should stockholders fail to ratify the appointment, the committee will reconsider its choice but need not change it.
  questions: |
    Who is the auditor? => text("Whitcombe Hale LLP")
    What were audit-related fees for? => text("due diligence on … retirement plan")
    Why did audit fees go up? => text("the testing of … billing system")
    Since when has the firm been the auditor? => text("2011")
    What were tax fees in 2022? => cell("Tax", "2022") ; thousand
    What did the committee consider in reappointing the firm? => text("its knowledge of … regulatory inspections")
    What do the audit fees cover? => text("the annual audit … foreign subsidiaries")
    How much can the chair approve alone? => text("up to $100,000")
    What if shareholders vote no? => text("the committee will … change it")
    How much more was spent on tax returns than on transfer pricing advice? => text("$251,000") - text("$117,000")
    What was bought with the other fees? => text("a subscription to … research library")
    How often does the lead partner change? => text("every five years")
    Which services made up the tax fees? => join(text("preparing returns"), text("transfer pricing advice"))
    How much was paid for transfer pricing advice? => text("$117,000")
    When must services be approved? => text("in advance")

- owner: Southmere Power & Light Company
  table: |
    Customer class|Accounts|Sales (GWh)
    Residential|1,142,300|13,480
    Commercial|138,650|10,215
    Industrial|2,410|7,930
  text: |
    Service Territory and Rates
    We deliver electricity across 19,000 square miles of eastern Tennessee and northern Georgia. Base rates are designed to recover our operating costs and provide a fair return on invested capital. In its order of December 14, 2023 the state commission granted an annual increase of $118 million, against the $174 million we requested, and allowed a return on equity of 9.6% (previously 9.9%).
    Fuel is dealt with separately. A rider passes its actual cost on to customers without markup and is reset twice a year. Our request had been prompted by the burial of storm-prone lines and the installation of smart meters.
    Residential use fell 3.1%, reflecting a mild winter and more efficient heat pumps, partly offset by new households. We track weather by heating degree days, which count how far each day’s mean temperature is below 65 degrees. Industrial demand was boosted by a battery plant that opened near Dalton. We have agreed not to seek another base rate increase before January 2026 unless storm costs exceed $75 million.
  questions: |
    What are base rates designed to do? => text("recover our operating … invested capital")
    What return on equity is now allowed? => text("9.6%")
    Why did the company ask for higher rates? => text("the burial of … smart meters")
    How much less was granted than requested? => text("$174 million") - text("$118 million") ; million
    Which areas does it serve? => join(text("eastern Tennessee"), text("northern Georgia"))
    Why did households use less power? => text("a mild winter … new households")
    How many commercial accounts are there? => cell("Commercial", "Accounts")
    What do heating degree days count? => text("how far each … 65 degrees")
    How often is the fuel rider reset? => text("twice a year")
    What is the typical monthly residential bill? => none
    What boosted industrial demand? => text("a battery plant … near Dalton")
    When was the rate order issued? => text("December 14, 2023")
    In what case could they seek a rate rise early? => text("storm costs exceed $75 million")
    How large is the service territory? => text("19,000 square miles")
    What does the fuel rider do? => text("passes its actual … without markup")

- owner: Ferncliffe Publishing Group plc
  table: |
    Community contribution (£000)|2023|2022
    Cash donations|1,260|1,085
    Books given|2,340|1,910
    Employee time|415|290
    Management costs|130|125
  text: |
    Our communities
    Our giving is focused on children’s literacy in deprived coastal towns. We commit 1% of the previous year’s pre-tax profit in cash, and in 2023 also gave away 610,000 books (2022: 475,000). Donated books are valued at production cost rather than cover price, and employee time at the average daily salary including social security.
    Every colleague may take three paid volunteering days a year. Take-up rose to 44% from 29%, encouraged by team reading sessions in schools and an easier booking system. We match personal fundraising up to £750 per person.
    Our flagship programme, Turn the Page, was launched in 2018 and refurbishes primary school libraries and trains volunteers to run them. An independent evaluation found that pupils’ reading age advanced four months more than that of a control group. It will be extended to Blackpool and Hastings in 2024. Grants are approved by a panel of employees, which does not consider requests from individuals, religious bodies or political campaigns.
  questions: |
    What is the company's giving focused on? => text("children’s literacy in … coastal towns")
    How are donated books valued? => text("at production cost … cover price")
    How is employee time valued? => text("at the average … social security")
    How many books were given away in 2022? => text("475,000")
    Why did more people volunteer? => text("team reading sessions … booking system")
    What were cash donations in 2023? => cell("Cash donations", "2023") ; thousand
    What is the flagship programme called? => text("Turn the Page")
    What did the evaluation find? => text("pupils’ reading age … control group")
    To which towns is the programme being extended? => join(text("Blackpool"), text("Hastings"))
    Who can't get a grant? => text("individuals, religious bodies … political campaigns")
    How many more books were donated in 2023 than 2022? => text("610,000") - text("475,000")
    What is the limit on matched fundraising? => text("£750 per person")
    What does Turn the Page do? => text("refurbishes primary school … run them")
    When was it that the flagship programme began? => text("2018")
    Who approves grants? => text("a panel of employees")

- owner: Quarrystone Analytics, Inc.
  table: |
    Use of proceeds ($ millions)|Planned|Spent to date
    Debt repayment|85.0|85.0
    Product development|70.0|38.4
    Acquisitions|60.0|22.5
    Working capital|41.6|17.9
  text: |
    Use of Proceeds from Our Initial Public Offering
    Our registration statement was declared effective on September 21, 2021, and the offering closed three days later. We sold 11,500,000 Class A shares at $24.00 each, including 1,500,000 issued on exercise of the underwriters’ option. Net proceeds were $256.6 million after underwriting discounts of $16.6 million and other expenses of $2.8 million, the latter being mostly legal, accounting and printing fees. We received nothing from the shares sold by existing stockholders.
    Spending on acquisitions is behind plan because sellers’ price expectations have remained too high. Pending use, the balance is invested in Treasury bills and money market funds.
    Class A shares carry one vote and Class B shares carry ten votes, leaving our founders with 71% of the voting power. A Class B share converts automatically upon any transfer outside the holder’s family, and all will convert in September 2028. The structure is intended to shield long-term product decisions from short-term market pressure. Lock-up agreements restricted sales by insiders for 180 days.
  questions: |
    What was the IPO price? => text("$24.00")
    Where is the unspent money kept? => text("Treasury bills and money market funds")
    Why is acquisition spending behind plan? => text("sellers’ price expectations … too high")
    How much has been spent on product development so far? => cell("Product development", "Spent to date") ; million
    What were the other offering expenses made up of? => text("legal, accounting and printing fees")
    How much voting power do the founders have? => text("71%")
    When does a Class B share convert automatically? => text("upon any transfer … holder’s family")
    What did the offering cost in discounts and expenses altogether? => text("$16.6 million") + text("$2.8 million") ; million
    Why are there two share classes? => text("to shield long-term … market pressure")
    Which bank led the offering? => none
    How many votes do Class A and Class B shares carry? => join(text("one vote"), text("ten votes"))
    How long was the lock-up? => text("180 days")
    What were the net proceeds? => text("$256.6 million")
    When did the registration statement become effective? => text("September 21, 2021")
    How many shares came from the underwriters' option? => text("1,500,000", "each, including")

- owner: Tamsworth Leisure Parks plc
  table: |
    Downside scenario|Revenue impact %|Lowest headroom (£m)
    Consumer recession|12|148
    Major ride accident|18|96
    Booking system outage|4|205
    Combined case|27|41
  text: |
    Viability statement
    The directors assessed the Group’s prospects over the three years to October 2027. That period was chosen because it matches the time needed to design and build a major attraction. The base case is drawn from the Board-approved plan and assumes that attendance grows 2% a year and ticket prices 3.5%.
    Headroom in the table refers to cash plus undrawn committed facilities at the seasonal low point in February. The accident scenario envisages the closure of our largest park for ten weeks in high summer. Even in the combined case no covenant is breached, provided that management takes mitigating action. The steps available include deferring new rides, shortening opening hours and suspending the dividend, which together would preserve £85 million.
    A reverse stress test showed that revenue would have to fall by 38% before liquidity ran out, an outcome the directors consider remote. The £250 million revolving facility matures in March 2026 and the £400 million bond in July 2029; the former is assumed to be renewed on similar terms.
  questions: |
    Why was a three-year period chosen? => text("it matches the … major attraction")
    What does the base case assume? => text("attendance grows 2% … prices 3.5%")
    What is meant by headroom? => text("cash plus undrawn … in February")
    What is the lowest headroom in a consumer recession? => cell("Consumer recession", "Lowest headroom (£m)") ; million
    What could management do in a crisis? => text("deferring new rides … the dividend")
    How far would revenue have to fall for cash to run out? => text("38%")
    When does the bond mature? => text("July 2029")
    What happens in the accident scenario? => text("the closure of … high summer")
    How much would the mitigating steps save? => text("£85 million")
    What do the revolving facility and bond add up to? => text("£250 million") + text("£400 million") ; million
    What are the maturity dates of the facility and the bond? => join(text("March 2026"), text("July 2029"))
    What is the base case drawn from? => text("the Board-approved plan")
    What condition is needed to avoid a covenant breach in the combined case? => text("management takes mitigating action")
    When does the assessment period end? => text("October 2027")
    How likely do the directors think running out of liquidity is? => text("remote")

- owner: Hexham Grove Specialty Insurance Ltd.
  table: |
    Ratio (%)|2023|2022|2021
    Loss ratio|58.7|66.2|61.4
    Expense ratio|31.5|30.8|32.9
    Combined ratio|90.2|97.0|94.3
  text: |
    Underwriting Performance at a Glance
    The loss ratio relates claims and claim handling costs to premiums earned, and the expense ratio relates commissions and overheads to the same base. A combined ratio below 100% indicates that we made a profit before counting investment income.
    Catastrophe losses were $64 million, $171 million and $112 million in 2023, 2022 and 2021, respectively. We label an event a catastrophe when industry-wide insured damage exceeds $250 million. The heavy toll in 2022 came from a Gulf Coast hurricane and hailstorms in France. The expense ratio edged up in 2023 on higher profit commissions to agents and the hiring of a marine team in Singapore.
    We write business through wholesale brokers, the largest of which produced 23% of premiums. Policy retention was 84%, and renewal prices rose by 9.5% on average. We are withdrawing from commercial trucking, where jury awards have outpaced pricing for several years. Our preferred yardstick of value creation is growth in book value per share plus dividends, which has compounded at 11.2% since 2010.
  questions: |
    What does a combined ratio under 100% tell me? => text("we made a … investment income")
    What were catastrophe losses in 2021? => text("$112 million")
    When is an event called a catastrophe? => text("when industry-wide insured … $250 million")
    Why were losses so heavy in 2022? => text("a Gulf Coast … in France")
    What was the change in the loss ratio from 2022 to 2023? => cell("Loss ratio", "2023") - cell("Loss ratio", "2022") ; percent
    Why did the expense ratio rise? => text("higher profit commissions … in Singapore")
    Which line of business is being exited? => text("commercial trucking")
    How does the company measure value creation? => text("growth in book … plus dividends")
    How much reinsurance does the company buy? => none
    What were average catastrophe losses for 2023 and 2022? => average(text("$64 million"), text("$171 million")) ; million
    By how much did renewal prices rise? => text("9.5%")
    Why are they leaving trucking? => text("jury awards have … several years")
    What were catastrophe losses in 2023 and 2022 respectively? => join(text("$64 million"), text("$171 million"))
    How much of premiums came from the largest broker? => text("23%")
    What was policy retention? => text("84%")

- owner: Birchall Circuit Assemblies, Inc.
  table: |
    Peer statistics ($ millions)|Revenue|Market value
    25th percentile|1,240|1,610
    Median|2,180|2,950
    75th percentile|3,760|5,420
    Birchall|2,045|2,310
  text: |
    How We Set Executive Pay
    Our program rests on the principle that most pay should be at risk and tied to multi-year results. Variable elements made up 86% of target compensation for the chief executive and 72% for the other named officers. The committee positions total pay near the market median, then adjusts for experience, individual performance and succession considerations.
    The compensation peer group consists of 17 electronics manufacturers with revenue between half and twice our own. In August the committee, assisted by Northgate Pay Advisors, dropped Veltron, which had grown too large after a merger, and Amsel Devices, which had entered bankruptcy. Where peer data are sparse, as for the head of supply chain, it turns to a published technology industry survey.
    The chief executive recommends pay for her direct reports but leaves the room when her own is discussed. Equity awards are granted on the third trading day after annual results are released, so as to avoid any appearance of opportunistic timing. Last year’s advisory vote on pay drew 94% support.
  questions: |
    What principle is the pay program based on? => text("most pay should … multi-year results")
    How much of the CEO's target pay is variable? => text("86%")
    What does the peer group consist of? => text("17 electronics manufacturers … our own")
    Which companies were dropped from the peers? => join(text("Veltron"), text("Amsel Devices"))
    Why was Veltron removed? => text("had grown too … a merger")
    What is the median peer revenue? => cell("Median", "Revenue") ; million
    When are equity awards granted? => text("on the third … are released")
    Who is the pay consultant? => text("Northgate Pay Advisors")
    What does the committee adjust pay for? => text("experience, individual performance … succession considerations")
    How many points higher is the CEO's variable share than the other officers'? => text("86%") - text("72%") ; percent
    What is used when there's not enough peer data? => text("a published technology industry survey")
    How much support did say on pay get? => text("94%")
    Why is the grant date fixed that way? => text("to avoid any … opportunistic timing")
    Where is total pay positioned? => text("near the market median")
    In which month was the peer group revised? => text("August")

- owner: Altamira Salmon Farms ASA
  table: |
    Region|Harvest (tonnes)|Survival %|Cost per kg (NOK)
    Northern Norway|61,200|93.4|54.10
    Scotland|24,800|86.9|71.60
    Iceland|9,500|89.2|66.30
  text: |
    Fish health and farming efficiency
    Harvest volumes are given as gutted weight. Survival in Scotland was poor, as unusually warm seas brought jellyfish blooms and gill disease, and we harvested two sites early at an average of 3.6 kg instead of the planned 5.0 kg. Our group-wide aim is 95% by 2027.
    The feed conversion ratio tells how many kilograms of feed are needed for one kilogram of growth; it was 1.14, against 1.19 the year before. Our feed is composed of soy protein, rapeseed oil, fish trimmings and algae. Sea lice are controlled mainly with cleaner fish and freshwater baths, and antibiotics are given only when a veterinarian judges that welfare is at stake.
    We are growing young fish to a larger size on land in order to shorten their time in the sea. A new hatchery at Senja, costing NOK 900 million, will be ready in April 2025. One escape took place during the year, when a service boat’s propeller tore a net and about 8,400 fish were lost.
  questions: |
    Why was survival poor in Scotland? => text("unusually warm seas … gill disease")
    What does the feed conversion ratio tell you? => text("how many kilograms … of growth")
    What's in the feed? => text("soy protein, rapeseed … and algae")
    What was the harvest in Iceland? => cell("Iceland", "Harvest (tonnes)")
    When are antibiotics used? => text("only when a … at stake")
    How much will the hatchery cost? => text("NOK 900 million")
    How did the fish escape? => text("a service boat’s … a net")
    What price per kilo did the salmon fetch? => none
    How many kg under plan were the early-harvested fish? => text("5.0") - text("3.6")
    How are sea lice controlled? => text("with cleaner fish and freshwater baths")
    Why grow young fish larger on land? => text("to shorten their … the sea")
    What was the feed conversion ratio this year and the year before? => join(text("1.14"), text("1.19"))
    When will the hatchery be ready? => text("April 2025")
    How many fish escaped? => text("8,400")
    On what basis are harvest volumes given? => text("gutted weight")

- owner: Westbury Talent Partners plc
  table: |
    Net fees (£m)|Permanent|Contract
    United Kingdom|84.2|61.7
    Germany|39.5|118.3
    Asia Pacific|52.8|27.4
    Americas|21.6|33.9
  text: |
    Understanding our numbers
    Net fees are what remains of revenue after paying the wages of the contractors we place. For a permanent hire we charge a percentage of the candidate’s first-year salary, on average 21.5%, and refund it on a sliding scale if the candidate leaves within twelve weeks. Contract work proved the more resilient, since employers prefer flexible labour when the outlook is unclear.
    The conversion rate, operating profit as a share of net fees, dropped to 14.8% from 19.6%. The main causes were longer hiring decisions and our choice to keep experienced consultants through the downturn. We ended the year with 3,260 consultants, having started it with 3,710.
    Growth rates are quoted in constant currency, which we derive by translating this year’s results at last year’s exchange rates. The euro and the Australian dollar matter most to us. Engineering is our largest specialism, at 29% of net fees, followed by life sciences at 18%. A new consultant typically needs 15 months to become fully productive.
  questions: |
    What are net fees? => text("what remains of … we place")
    What is the fee for a permanent hire based on? => text("a percentage of … first-year salary")
    When is a fee refunded? => text("if the candidate … twelve weeks")
    Why did contract work hold up better? => text("employers prefer flexible … is unclear")
    What were contract net fees in Germany? => cell("Germany", "Contract") ; million
    What is the conversion rate a measure of? => text("operating profit as … net fees")
    Why did the conversion rate drop? => text("longer hiring decisions … the downturn")
    By how many did consultant numbers fall? => text("3,710") - text("3,260")
    How is constant currency worked out? => text("by translating this … exchange rates")
    Which currencies matter most? => join(text("The euro"), text("the Australian dollar"))
    What is the biggest specialism? => text("Engineering")
    How long before a new consultant is up to speed? => text("15 months")
    What share of net fees is life sciences? => text("18%")
    What is the average permanent fee rate? => text("21.5%")
    How many consultants were there at the end of the year? => text("3,260")

- owner: Galloway Timberlands Corporation
  table: |
    Tax character per share ($)|2023|2022
    Capital gain|1.12|1.38
    Ordinary income|0.21|0.09
    Return of capital|0.35|0.13
  text: |
    Distributions to Shareholders
    To keep our tax status we must distribute at least 90% of our taxable income each year. The table shows how distributions were classified for federal income tax purposes. Most are capital gains because our income arises from selling standing timber held for over a year. A return of capital is not taxed when received but reduces the shareholder’s cost basis.
    Our framework pairs a steady quarterly payment, now $0.42 per share, with a supplemental payment in strong years. The supplemental amount is sized so that total returns reach 75% of cash available for distribution. That measure is operating cash flow less replanting and road maintenance spending, and it came to $214 million in 2023 and $297 million in 2022. The drop followed weaker sawlog prices and fewer rural land sales.
    No supplemental payment will be made for 2023. Holders of our Series A preferred stock are entitled to 6.25% a year before anything is paid on common shares. Tax statements are mailed by January 31 by our transfer agent, Commonwealth Registry.
  questions: |
    How much of taxable income has to be paid out? => text("at least 90%")
    What does the table show? => text("how distributions were … tax purposes")
    Why are most distributions capital gains? => text("our income arises … a year")
    What is the effect of a return of capital? => text("reduces the shareholder’s cost basis")
    What is the quarterly payment now? => text("$0.42 per share")
    How much per share was ordinary income in 2022? => cell("Ordinary income", "2022")
    What is cash available for distribution? => text("operating cash flow … maintenance spending")
    Why was there less cash to distribute? => text("weaker sawlog prices … land sales")
    How many acres does the company own? => none
    What was the percentage change in cash available for distribution? => (text("$214 million") - text("$297 million")) / text("$297 million") ; percent
    How is the supplemental payment sized? => text("so that total … for distribution")
    Who is the transfer agent? => text("Commonwealth Registry")
    What rate does the preferred stock pay? => text("6.25%")
    How much cash was available for distribution in 2023 and 2022? => join(text("$214 million"), text("$297 million"))
    By when will my tax statement be mailed? => text("January 31")

- owner: Norbury Appliance Group AG
  table: |
    Savings programme (CHF million)|Achieved|Target
    Procurement|58|90
    Factory footprint|22|75
    Overheads|41|55
  text: |
    Progress on Fit for Growth
    We announced the programme in November 2022 with the aim of restoring an operating margin of 10% by 2026. Savings are measured against the 2022 cost base before inflation and are counted only after the controlling department has confirmed them in the accounts.
    Procurement gains have come from using common motors across brands and retendering sea freight. The footprint work is behind schedule, because consultation with the works council in Ulm took longer than planned. It involves moving dishwasher production to Poland and closing two small component plants, and will affect 1,150 jobs, of which 400 should go through early retirement.
    One-off costs are now put at CHF 190 million, compared with an original estimate of CHF 160 million; the overrun relates to soil clean-up at a vacated site. About a third of the savings will be reinvested in connected ovens and brand advertising. We have also cut the number of models by 28%, which has shortened delivery times from 19 days to 11 days.
  questions: |
    What is the aim of the programme? => text("restoring an operating … by 2026")
    When was Fit for Growth announced? => text("November 2022")
    How are savings measured? => text("against the 2022 … before inflation")
    Where have procurement savings come from? => text("using common motors … sea freight")
    How much of the overheads target is still to be achieved? => cell("Overheads", "Target") - cell("Overheads", "Achieved") ; million
    Why is the factory work late? => text("consultation with the … than planned")
    How many jobs are affected? => text("1,150")
    What does the footprint work involve? => text("moving dishwasher production … component plants")
    How big is the cost overrun? => text("CHF 190 million") - text("CHF 160 million") ; million
    What caused the overrun? => text("soil clean-up at a vacated site")
    What will the savings be reinvested in? => join(text("connected ovens"), text("brand advertising"))
    By how much was the number of models cut? => text("28%")
    What was the effect of having fewer models? => text("shortened delivery times … 11 days")
    What was the original estimate of one-off costs? => text("CHF 160 million")
    When does a saving get counted? => text("only after the … the accounts")

- owner: Crestline Veterinary Partners, Inc.
  table: |
    Related party payments ($000)|2023|2022
    Clinic rent|1,840|1,710
    Sponsor advisory fee|750|1,500
    Laboratory services|3,265|2,480
  text: |
    Certain Relationships and Related Transactions
    Our written policy applies to any transaction above $120,000 in which a director, officer or major stockholder has a material interest. The Audit Committee approves such a transaction only if its terms are no less favorable than an unrelated party would offer.
    We lease eleven clinics from a partnership controlled by our founder. Rents were fixed by independent appraisal in 2019 and rise 2% annually until the leases end in 2034. Our former sponsor, Highmoor Equity, was paid for advice on financing and clinic acquisitions; that arrangement ceased on June 30, 2023, when its ownership fell below 20%.
    We buy blood testing from Corvid Labs, on whose board one of our directors sits. Purchases increased with the introduction of annual wellness screening for older pets. The director took no part in the negotiations. A sibling of our chief operating officer is employed as a regional medical director and earned $238,000 in 2023 and $221,000 in 2022, in line with others in that role.
  questions: |
    Which transactions does the policy apply to? => text("any transaction above … material interest")
    On what condition does the committee approve a deal? => text("only if its … would offer")
    Who is the landlord of the leased clinics? => text("a partnership controlled by our founder")
    How were the rents set? => text("by independent appraisal in 2019")
    What was paid for laboratory services in 2022? => cell("Laboratory services", "2022") ; thousand
    What was the sponsor paid for? => text("advice on financing and clinic acquisitions")
    When did the sponsor arrangement stop? => text("June 30, 2023")
    Why did lab purchases go up? => text("the introduction of … older pets")
    How many shares does the founder own? => none
    How much did the sibling's pay rise? => text("$238,000") - text("$221,000")
    Who was the former sponsor? => text("Highmoor Equity")
    How many clinics are leased from the founder's partnership? => text("eleven")
    What did the sibling earn in 2023 and 2022? => join(text("$238,000"), text("$221,000"))
    When do the clinic leases end? => text("2034")
    What job does the chief operating officer's sibling have? => text("regional medical director")

- owner: Ulverston Ceramics plc
  table: |
    Energy use (MWh)|2023|2022
    Natural gas|412,600|468,900
    Grid electricity|58,300|63,100
    On-site solar|4,750|1,920
    Diesel|9,840|10,460
  text: |
    Energy and climate-related risk
    Firing kilns account for 83% of the energy we use. Consumption is compiled from supplier invoices and meter readings, with estimates for leased showrooms derived from their floor area. Our chosen intensity measure is kilowatt hours per tonne of saleable tile, which worsened by 4% because kilns must be kept hot even when they are only partly loaded.
    We examined two scenarios. In an orderly transition, with warming held to 1.5°C, the chief exposure is the withdrawal of free carbon allowances, which could cost £7 million a year by 2030. In a high-warming world of 4°C, the chief exposure is flooding of the clay quarry and river-side warehouse, with potential losses of £12 million. For these purposes, long term means more than ten years.
    A trial at Stoke showed that a 20% hydrogen blend has no effect on glaze quality. Full conversion will go ahead only if a pipeline reaches the site and the fuel is priced on a par with gas. Meanwhile, recovered kiln heat is being used to dry unfired tiles.
  questions: |
    How much of the energy goes on kilns? => text("83%")
    What is the intensity measure? => text("kilowatt hours per … saleable tile")
    Why did energy intensity get worse? => text("kilns must be … partly loaded")
    What are the showroom estimates based on? => text("their floor area")
    How much on-site solar was used in 2023? => cell("On-site solar", "2023")
    What is the main risk in an orderly transition? => text("the withdrawal of free carbon allowances")
    What is the main risk if warming is high? => text("flooding of the … river-side warehouse")
    What would have to happen for a full switch to hydrogen? => text("a pipeline reaches … with gas")
    What temperatures do the two scenarios assume? => join(text("1.5°C"), text("4°C"))
    How much bigger is the potential flood loss than one year's allowance cost? => text("£12 million") - text("£7 million") ; million
    What is recovered heat used for? => text("to dry unfired tiles")
    Where was the hydrogen trial? => text("Stoke")
    What does long term mean here? => text("more than ten years")
    Where do the consumption figures come from? => text("supplier invoices and meter readings")
    How much could flooding cost? => text("£12 million")
