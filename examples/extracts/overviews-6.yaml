- owner: Maplecroft Grocers, Inc.
  table: |
    Sales mix (%)|2023|2022|2021
    Fresh|38|37|36
    Packaged grocery|41|42|45
    Pharmacy|12|10|11
    Fuel|9|11|8
  text: |
    Our Brands and Loyalty Program
    We offer some 7,400 own-label items in three tiers: Maple Select, a premium range made with regional ingredients; Everyday, which matches national brands at a lower price; and Penny Wise, a no-frills line of pantry staples. Own-label sales were $3.8 billion in 2023 and $3.3 billion in 2022, as shoppers traded down in the face of food inflation. About 30% of these items are made in our own dairies and bakeries.
    Our loyalty card is used by 6.2 million households and in 91% of transactions. Members earn points that can be redeemed for fuel discounts or donated to food banks, and that lapse after 60 days. We use the resulting data to personalize coupons and decide which products each store carries.
    A paid tier introduced in May 2022 costs $79 a year and provides free delivery on orders above $35. Pharmacy’s share of sales was lifted by demand for weight-loss drugs, although these earn a much lower margin than the rest of the store.
  questions: |
    What is Maple Select? => text("a premium range … regional ingredients")
    What is Penny Wise? => text("a no-frills line of pantry staples")
    Why did own-label sales grow? => text("shoppers traded down … food inflation")
    How many households use the loyalty card? => text("6.2 million")
    What can I do with my points? => text("redeemed for fuel … food banks")
    What share of sales was fuel in 2022? => cell("Fuel", "2022") ; percent
    What is the loyalty data used for? => text("to personalize coupons … store carries")
    When do points expire? => text("after 60 days")
    How much did own-label sales increase? => text("$3.8 billion") - text("$3.3 billion") ; billion
    How many people have joined the paid tier? => none
    What does the paid tier provide? => text("free delivery on orders above $35")
    What are the three own-label tiers called? => join(text("Maple Select"), text("Everyday"), text("Penny Wise"))
    What lifted pharmacy's share? => text("demand for weight-loss drugs")
    What does the paid tier cost? => text("$79 a year")
    How many own-label items are there? => text("7,400")

- owner: Denholm Survey Technologies plc
  table: |
    Buy-out award|Shares|Value at grant (£000)
    First tranche|48,200|301
    Second tranche|36,900|231
    Third tranche|22,400|140
  text: |
    Change of finance director
    The new finance director joined on 4 September 2023 on a salary of £395,000, compared with £430,000 for her predecessor. It was pitched lower to reflect that this is her first listed company board role, and may rise faster than the workforce average as she gains experience. She was granted the awards in the table as compensation for incentives forfeited on leaving her previous employer. They mirror the original vesting dates, the last being in March 2026.
    The outgoing finance director retired on 31 October 2023 after nine years’ service. He received £107,500 in lieu of the unexpired part of his notice, paid monthly and subject to reduction if he takes up other paid work. The Company also contributed £8,000 towards his legal fees.
    The Committee treated him as a good leaver in recognition of his long service and an orderly handover. His unvested awards will be pro-rated for time and tested on the normal dates. He must keep shares worth 200% of salary for two years after departure, a requirement enforced through a nominee account.
  questions: |
    When did the new finance director start? => text("4 September 2023")
    Why is her salary lower than her predecessor's? => text("this is her … board role")
    What were the buy-out awards for? => text("compensation for incentives … previous employer")
    How many shares are in the second tranche? => cell("Second tranche", "Shares")
    How much less is the new director paid in salary? => text("£430,000") - text("£395,000")
    What did the old finance director get in lieu of notice? => text("£107,500")
    When would the notice payments be reduced? => text("if he takes … paid work")
    Why was he treated as a good leaver? => text("his long service … orderly handover")
    What happens to his unvested awards? => text("pro-rated for time … normal dates")
    How is the post-employment shareholding enforced? => text("through a nominee account")
    What are the salaries of the new and outgoing finance directors? => join(text("£395,000"), text("£430,000"))
    How much was paid toward legal fees? => text("£8,000")
    When does the last buy-out award vest? => text("March 2026")
    How long must he hold shares after leaving? => text("two years")
    When did the outgoing director retire? => text("31 October 2023")

- owner: Silverbeck Semiconductor Equipment, Inc.
  table: |
    $ in millions, unaudited|First|Second|Third|Fourth
    Net sales|284.1|312.7|251.9|338.4
    Gross profit|128.6|143.2|96.5|157.0
    Net earnings|39.8|61.4|12.3|54.9
  text: |
    Quarterly Results
    Our results swing from quarter to quarter because a single system can sell for more than $6 million and customers often reschedule installation. The sum of quarterly earnings per share may differ from the annual amount due to rounding and changes in the share count.
    (1) Second quarter earnings contain a gain of $19.4 million on the sale of our former campus in Fremont, and a tax benefit of $5.2 million from the expiry of a statute of limitations.
    (2) Third quarter sales were held back by export license requirements that took effect on October 7 and a fire at a supplier of quartz parts. Gross profit for that quarter bore a $14.8 million charge for components that can no longer be shipped.
    (3) The fourth quarter had 14 weeks, the extra week adding an estimated $21 million to sales. In that quarter we also corrected an error in accruing warranty costs, which had overstated earlier earnings by $2.6 million and which management judged immaterial.
  questions: |
    Why are the quarters so lumpy? => text("a single system … reschedule installation")
    Why don't the quarterly EPS figures add up to the year? => text("rounding and changes … share count")
    What produced the second quarter gain? => text("the sale of … in Fremont")
    What was gross profit in the third quarter? => cell("Gross profit", "Third") ; million
    What held back third quarter sales? => text("export license requirements … quartz parts")
    How much did the extra week add to sales? => text("$21 million")
    What was the $14.8 million charge for? => text("components that can … be shipped")
    What were the second quarter gain and tax benefit together? => text("$19.4 million") + text("$5.2 million") ; million
    How many systems were shipped in the year? => none
    Where did the tax benefit come from? => text("the expiry of … of limitations")
    What mistake was corrected? => text("an error in accruing warranty costs")
    How long was the fourth quarter? => text("14 weeks")
    By how much had earnings been overstated? => text("$2.6 million")
    How large were the gain and the tax benefit, respectively? => join(text("$19.4 million"), text("$5.2 million"))
    When did the export rules take effect? => text("October 7")

- owner: Thornbury Digital Bank plc
  table: |
    Customer measure|2024|2023
    Net promoter score|61|54
    Complaints per 1,000 accounts|2.8|3.9
    App rating out of five|4.7|4.6
  text: |
    Serving customers well
    Net promoter score is found by subtracting the percentage of detractors from the percentage of promoters. Promoters are those who rate us nine or ten, and detractors those who rate us six or below. We survey 4,000 customers each month.
    We had 5.6 million customers at the year end, of whom 1.9 million are primary customers, meaning that they pay in at least £1,000 a month and hold two direct debits. Two thirds of new customers arrive by word of mouth, which keeps our acquisition cost at £14 per account.
    Complaints fell after we began explaining why accounts are frozen and extended telephone support to weekends. The leading remaining grievance is the time taken to resolve card disputes. The ombudsman upheld 24% of the cases referred to it, against a sector average of 35%. We refunded £11.3 million to victims of scams (2023: £8.7 million). For vulnerable customers we offer a gambling block, a trusted-person alert and sign language video calls.
  questions: |
    How is net promoter score calculated? => text("by subtracting the … of promoters")
    Who are detractors? => text("those who rate us six or below")
    What makes someone a primary customer? => text("they pay in … direct debits")
    How many customers are not primary customers? => text("5.6 million") - text("1.9 million") ; million
    Why did complaints fall? => text("we began explaining … to weekends")
    What was the net promoter score in 2023? => cell("Net promoter score", "2023")
    What do people complain about most? => text("the time taken … card disputes")
    What does it cost to get a new customer? => text("£14 per account")
    What help is there for vulnerable customers? => text("a gambling block … video calls")
    What share of cases did the ombudsman uphold? => text("24%")
    How much was refunded to scam victims in 2024 and 2023? => join(text("£11.3 million"), text("£8.7 million"))
    How many customers are surveyed monthly? => text("4,000")
    How do most new customers find the bank? => text("by word of mouth")
    What's the sector average uphold rate? => text("35%")
    How many customers does the bank have? => text("5.6 million")

- owner: Rookwood Industrial Holdings, Inc.
  table: |
    Executive|Contributions ($)|Earnings ($)|Year-end balance ($)
    Chief executive|410,000|286,300|3,942,700
    Finance chief|125,000|71,850|988,400
    Division president|60,000|19,420|274,150
  text: |
    Nonqualified Deferred Compensation
    The plan lets senior managers postpone tax on up to 50% of salary and 90% of bonus. Elections must be made by December 15 of the preceding year and cannot be revoked. We add a restoration credit, which replaces the savings plan match lost because of tax code limits, and which vests after three years of service.
    Balances rise or fall with the returns of mutual funds chosen by the participant. In 2023 those returns ranged from 4.8% for the money market fund to 26.1% for the equity index fund. None of the earnings appears in the summary compensation table, as they are not above-market.
    Payment is made in a lump sum or in up to ten annual installments, beginning six months after separation. Earlier withdrawal is allowed only for severe hardship caused by illness or casualty loss. Although we have placed $14.2 million in a trust, participants rank as general unsecured creditors if we become insolvent. Our older supplemental pension was frozen in 2012.
  questions: |
    How much of salary and bonus can be deferred? => join(text("50%"), text("90%"))
    What is the restoration credit for? => text("replaces the savings … code limits")
    What are the account returns based on? => text("the returns of … the participant")
    What is the finance chief's year-end balance? => cell("Finance chief", "Year-end balance ($)")
    When is the election deadline? => text("December 15 of the preceding year")
    Why aren't the earnings in the summary table? => text("they are not above-market")
    How is the money paid out? => text("in a lump … annual installments")
    When can someone withdraw early? => text("only for severe … casualty loss")
    How many managers participate in the plan? => none
    What was the gap between the best and worst fund returns? => text("26.1%") - text("4.8%") ; percent
    What happens to participants if the company goes bust? => text("rank as general unsecured creditors")
    How much is in the trust? => text("$14.2 million")
    When was the supplemental pension frozen? => text("2012")
    What did the equity index fund return? => text("26.1%")
    When do payments begin? => text("six months after separation")

- owner: Penrose Outdoor Media Ltd
  table: |
    Advertising faces|Digital|Printed
    Roadside|2,340|18,900
    Rail and metro|4,115|11,260
    Airports|1,680|940
    Shopping centres|3,020|1,475
  text: |
    Our network and concessions
    Most of our sites are held under concessions won by public tender from cities and transport authorities. We pay the landlord the higher of a fixed annual guarantee and a share of advertising revenue. In the case of street furniture we also clean and repair the bus shelters at our own expense. Concessions have a weighted remaining term of 7.4 years, and we have retained 88% of those retendered since 2018.
    Digital screens make up a minority of faces but earn 64% of revenue, because each can show six advertisers a minute and be sold at short notice. Converting a roadside panel costs around A$180,000, down from A$240,000 five years ago. The pace of conversion is limited by planning consents and the availability of power connections.
    During the year we won the Brisbane ferry contract and lost that for Adelaide Airport, where we declined to match a rival’s guarantee. Audiences are estimated from anonymised mobile location data and traffic counts. We do not accept advertisements for alcohol or gambling within 150 metres of a school.
  questions: |
    How is the rent to landlords determined? => text("the higher of … advertising revenue")
    How long do the concessions have left? => text("7.4 years")
    Why do digital screens earn so much? => text("each can show … short notice")
    How many digital faces are there in airports? => cell("Airports", "Digital")
    What slows down the switch to digital? => text("planning consents and … power connections")
    Which contract was won? => text("the Brisbane ferry contract")
    Why did they lose Adelaide Airport? => text("we declined to … rival’s guarantee")
    How much cheaper has a conversion become? => text("A$240,000") - text("A$180,000")
    How are audiences estimated? => text("from anonymised mobile … traffic counts")
    Which ads are banned near schools? => join(text("alcohol"), text("gambling"))
    What share of revenue is digital? => text("64%")
    How does the company get its sites? => text("concessions won by … transport authorities")
    What proportion of retendered concessions were kept? => text("88%")
    How far from a school does the ad ban extend? => text("150 metres")
    What does converting a roadside panel cost today? => text("A$180,000")

- owner: Evercrest Home Health, Inc.
  table: |
    Revenue by payor (%)|2023|2022
    Traditional Medicare|52|58
    Managed care plans|33|27
    Medicaid|11|11
    Private pay|4|4
  text: |
    How We Are Paid
    Traditional Medicare pays a fixed amount for each 30-day period of care, adjusted for the patient’s diagnosis, functional impairment and local wage levels. Managed care plans, by contrast, mostly pay per visit, at rates about 25% lower. The mix has shifted toward such plans as more retirees enroll in them for their dental and vision benefits.
    An admission is the start of care for a patient not served in the previous 60 days. Admissions totaled 214,000 in 2023 and 198,500 in 2022. We nevertheless turned away one referral in five for lack of nurses in rural counties. Referrals come primarily from hospital discharge planners and family physicians.
    The final rule for 2024 raises base rates by 0.8%, the net result of an inflation update and a cut for assumed changes in coding behavior. Beginning in January 2025, payments will move up or down by as much as 5% depending on rehospitalization rates and patient survey scores. Days sales outstanding lengthened to 47 because managed care plans demand more documentation.
  questions: |
    How does traditional Medicare pay? => text("a fixed amount … wage levels")
    How much lower are managed care rates? => text("about 25%")
    Why is the mix moving to managed care? => text("more retirees enroll … vision benefits")
    What is an admission? => text("the start of … 60 days")
    What share of revenue came from managed care plans in 2022? => cell("Managed care plans", "2022") ; percent
    Why were referrals turned away? => text("lack of nurses in rural counties")
    Who sends the company patients? => join(text("hospital discharge planners"), text("family physicians"))
    What was the percentage growth in admissions? => (text("214,000") - text("198,500")) / text("198,500") ; percent
    What is the average cost of a visit? => none
    What will the payment adjustment depend on? => text("rehospitalization rates and … survey scores")
    How much do base rates rise in 2024? => text("0.8%")
    Why is it taking longer to get paid? => text("managed care plans demand more documentation")
    When does the quality adjustment begin? => text("January 2025")
    How many admissions were there in 2022? => text("198,500")
    What lies behind the 2024 rate change? => text("an inflation update … coding behavior")

- owner: Ashlar Packaging Group plc
  table: |
    Size of holding|Number of holders|Share of capital %
    Up to 1,000|14,260|1.2
    1,001 to 50,000|5,835|6.9
    50,001 to 1,000,000|312|19.4
    Over 1,000,000|58|72.5
  text: |
    Shareholder information
    The analysis above groups the register by size of holding as at 31 March 2024. Questions about lost certificates or changes of address should go to our registrar, Pennine Share Services. The annual meeting will be held in Leeds on 18 July 2024, and proxy forms must arrive 48 hours beforehand.
    On the demerger of our glass business in June 2021, holders received one share in the new company for every three held, and our shares were then consolidated. The consolidation was meant to keep the share price broadly comparable before and after. For capital gains purposes, the original cost should be split 71.6% to Ashlar and 28.4% to the demerged company, in line with their market values on the first day of dealing. Fractions were sold and the proceeds given to charity.
    A postal dealing service is available at a charge of 1.25%, with a minimum of £35, while online trades cost 0.90%. We stopped issuing dividend cheques in 2023 to reduce fraud and paper waste. Be wary of unsolicited callers who offer to buy your shares at an inflated price.
  questions: |
    Who do I contact about a lost certificate? => text("Pennine Share Services")
    Where and when is the annual meeting? => join(text("Leeds"), text("18 July 2024"))
    What did holders get in the demerger? => text("one share in … three held")
    Why were the shares consolidated? => text("to keep the … and after")
    How many holders have over 1,000,000 shares? => cell("Over 1,000,000", "Number of holders")
    What is the split of original cost based on? => text("their market values … of dealing")
    What happened to fractional shares? => text("sold and the … to charity")
    How much of my original cost goes to the demerged company? => text("28.4%")
    Why no more dividend cheques? => text("to reduce fraud and paper waste")
    How many points cheaper is online dealing than postal? => text("1.25%") - text("0.90%") ; percent
    What is the minimum postal dealing charge? => text("£35")
    When was the glass business demerged? => text("June 2021")
    What should shareholders be wary of? => text("unsolicited callers who … inflated price")
    How early must proxy forms arrive? => text("48 hours beforehand")
    What does the analysis show? => text("the register by … March 2024")

- owner: Brightmoor Solar Homes Corp.
  table: |
    Per new subscriber ($)|2023|2022
    Contracted value|44,100|39,800
    Renewal value|3,650|3,900
    Creation cost|35,200|31,450
  text: |
    Subscriber Economics
    Subscribers are homeowners who lease a rooftop system from us or buy its output under a 25-year agreement. We added 96,400 in 2023, bringing the total to 731,000. Contracted value is the present value of payments and tax credits expected during the initial term, discounted at 6% (5% in 2022). Renewal value supposes that customers extend for five years at 90% of their final rate.
    Creation cost captures equipment, installation labor, sales commissions and an allocation of overhead. It went up because 45% of new systems now include a battery, versus 17% a year earlier, an effect softened by cheaper panels.
    Installations in California slowed after the state reduced the credit paid for power exported to the grid. Our fastest-growing markets were Illinois and Puerto Rico. When a subscriber sells the house, the agreement is transferred to the buyer or prepaid by the seller. We guarantee 95% of estimated production and compensate any shortfall with a bill credit every second year.
  questions: |
    Who counts as a subscriber? => text("homeowners who lease … 25-year agreement")
    What is contracted value? => text("the present value … initial term")
    What discount rate was used in 2022? => text("5%", "discounted at 6% (")
    What does renewal value assume? => text("customers extend for … final rate")
    What was the creation cost in 2022? => cell("Creation cost", "2022")
    What goes into creation cost? => text("equipment, installation labor … of overhead")
    Why did creation cost increase? => text("45% of new … cheaper panels")
    Which markets grew fastest? => join(text("Illinois"), text("Puerto Rico"))
    How many subscribers were there before the 2023 additions? => text("731,000") - text("96,400")
    What is the customer default rate? => none
    Why did California slow down? => text("the state reduced … the grid")
    What happens if a customer sells their home? => text("the agreement is … the seller")
    How much of estimated production is guaranteed? => text("95%")
    How many subscribers were added in 2023? => text("96,400")
    What share of new systems had a battery a year earlier? => text("17%")

- owner: Castellane Engineering Consultants SA
  table: |
    Reports received|2023|2022
    Workplace conduct|118|94
    Conflicts of interest|27|31
    Suspected bribery|9|5
    Data privacy|16|12
  text: |
    Business ethics
    Our speak-up line is open to employees, subcontractors and members of the public, and is available in 19 languages. We read the higher volume of reports as a sign of growing trust in the process rather than of worse behaviour. Of the cases closed, 41% were substantiated, leading to 23 dismissals and 37 written warnings. The median time to close a case was 34 days, down from 52 days.
    Our greatest corruption risk lies in the use of sales agents to bid for public works. Agents are screened for links to officials and past sanctions, and their commission is capped at 3% of contract value. Facilitation payments, which are small sums paid to speed up routine official acts, are forbidden except where an employee’s safety is under immediate threat.
    Gifts worth more than €100 must be entered in a register. In 2023 we withdrew from a dam tender because a consortium partner refused to disclose its owners. The programme is overseen by the Ethics Committee and was last reviewed externally in October 2022.
  questions: |
    Who can use the speak-up line? => text("employees, subcontractors and … the public")
    How does the company interpret the rise in reports? => text("a sign of … worse behaviour")
    What proportion of cases were substantiated? => text("41%")
    How many reports of suspected bribery came in during 2023? => cell("Suspected bribery", "2023")
    What is the biggest corruption risk? => text("the use of … public works")
    What are facilitation payments? => text("small sums paid … official acts")
    Is there any situation in which a facilitation payment is allowed? => text("where an employee’s … immediate threat")
    By how many days did the time to close a case fall? => text("52") - text("34")
    Why did they pull out of the dam tender? => text("a consortium partner … its owners")
    What is the cap on agents' commission? => text("3% of contract value")
    What did the substantiated cases lead to? => join(text("23 dismissals"), text("37 written warnings"))
    Above what value must gifts be registered? => text("€100")
    What are agents screened for? => text("links to officials and past sanctions")
    Who oversees the programme? => text("the Ethics Committee")
    When was the last outside review? => text("October 2022")

- owner: Longacre Equipment Rentals, Inc.
  table: |
    Fleet category|Original cost ($ millions)|Average age (months)
    Aerial platforms|1,920|52
    Earthmoving|1,145|41
    Power and climate|630|37
    Trench safety|285|64
  text: |
    Our Rental Fleet
    Time utilization is the amount of time equipment is on rent divided by the time it is owned. Dollar utilization is annual rental revenue divided by the fleet’s average original cost. They were 68.4% and 43.1%, respectively, in 2023. Demand was strongest from semiconductor plants and highway projects, and weakest from office construction.
    Contractors increasingly rent instead of buying, as doing so frees up capital and spares them storage and maintenance. We estimate that rented machines make up 56% of the national fleet. Our 412 branches are grouped into districts that share equipment to meet local peaks.
    We generally sell a machine after seven years, or sooner if repair costs exceed a fifth of its rental income. Disposals brought in $388 million in 2023 and $301 million in 2022, with retail sales fetching markedly better prices than auctions. Purchases will be cut back next year now that manufacturers’ lead times have returned to normal. Our largest supplier provided 21% of new equipment.
  questions: |
    What is time utilization? => text("the amount of … is owned")
    What was dollar utilization in 2023? => text("43.1%")
    How is dollar utilization calculated? => text("annual rental revenue … original cost")
    Where was demand strongest? => join(text("semiconductor plants"), text("highway projects"))
    Why do contractors rent rather than buy? => text("doing so frees … and maintenance")
    How old is the earthmoving fleet on average, in months? => cell("Earthmoving", "Average age (months)")
    When would a machine be sold early? => text("if repair costs … rental income")
    How many branches are there? => text("412")
    How much did rental rates rise in 2023? => none
    How much more did disposals raise in 2023 than in 2022? => text("$388 million") - text("$301 million") ; million
    Why will purchases be cut next year? => text("manufacturers’ lead times … to normal")
    How long is a machine usually kept? => text("seven years")
    Which market was weakest? => text("office construction")
    How much new equipment came from the top supplier? => text("21%")
    Why do districts share equipment? => text("to meet local peaks")

- owner: Isleworth Cocoa & Confectionery plc
  table: |
    Origin|Farmers enrolled|Farms mapped %
    Ghana|48,200|94
    Ivory Coast|71,600|81
    Ecuador|6,900|100
  text: |
    Forests and farmer livelihoods
    We regard cocoa as deforestation-free when it comes from a mapped plot on which no forest has been cleared since December 2020. Plots are checked against satellite images every month. By the year end 78% of our volume met this test, up from 59%; the gap is mostly cocoa bought through middlemen who mix beans from many villages.
    Enrolled farmers receive a premium of $120 per tonne, together with pruning services, shade tree seedlings and access to savings groups. Premiums totalled $16.8 million (2022: $13.1 million). A living income is the amount a household needs for food, housing, schooling and a small reserve, and we estimate that only 22% of our farmers earn one. Yields dropped this season because of heavy rains and the spread of black pod disease.
    A cooperative is suspended if it fails to remove an encroaching farm within 30 days of an alert. Three were suspended in 2023 and one has since been readmitted. We plan to extend the programme to Cameroon in 2025.
  questions: |
    When is cocoa considered deforestation-free? => text("when it comes … December 2020")
    How are plots checked? => text("against satellite images every month")
    What share of volume is deforestation-free now? => text("78%")
    What makes up the cocoa that fails the test? => text("cocoa bought through … many villages")
    How many farmers are enrolled in Ghana? => cell("Ghana", "Farmers enrolled")
    What do farmers get besides the premium? => text("pruning services, shade … savings groups")
    What is a living income? => text("the amount a … small reserve")
    Why were yields down? => text("heavy rains and … pod disease")
    By how much did total premiums rise? => text("$16.8 million") - text("$13.1 million") ; million
    When is a cooperative suspended? => text("if it fails … an alert")
    What is the premium per tonne? => text("$120")
    Which country will be added next? => text("Cameroon")
    What were total premiums this year and in 2022? => join(text("$16.8 million"), text("$13.1 million"))
    How many of the farmers earn a living income? => text("22%")
    What is the cut-off date for forest clearance? => text("December 2020")

- owner: Wexcombe Learning Software, Inc.
  table: |
    Price hurdle|Target price ($)|Units eligible
    Tier one|45|200,000
    Tier two|60|300,000
    Tier three|80|400,000
    Tier four|105|600,000
  text: |
    Special Award to the Chief Executive Officer
    On March 8, 2022, when our stock stood at $31.20, the independent directors approved a one-time grant of performance units. They acted because the chief executive’s founder shares had fully vested and larger rivals had approached him. The award is in place of all other equity grants through 2027.
    A hurdle is met when the average closing price stays at or above the target for 60 consecutive trading days. Any units not earned within seven years are canceled. The grant date value of $27.6 million was estimated with a Monte Carlo simulation, assuming volatility of 48% and a risk-free rate of 1.9%; this explains why his reported pay was $28.4 million in 2022 but only $0.9 million in 2023.
    The first hurdle was achieved in November 2023. Shares delivered may not be sold for 18 months, other than to pay taxes. On a sale of the company, performance is judged by the price per share paid by the acquirer. Target prices will be adjusted for stock splits, spin-offs and extraordinary dividends.
  questions: |
    Why did the CEO get a special award? => text("the chief executive’s … approached him")
    When was the grant approved? => text("March 8, 2022")
    How is a hurdle met? => text("when the average … trading days")
    What is the target price for tier three? => cell("Tier three", "Target price ($)")
    What method was used to value the award? => text("a Monte Carlo simulation")
    What does the award replace? => text("all other equity grants through 2027")
    What volatility and risk-free rate were assumed? => join(text("48%"), text("1.9%"))
    How much did his reported pay fall in 2023? => text("$28.4 million") - text("$0.9 million") ; million
    How many founder shares does the chief executive hold? => none
    How is performance judged if the company is sold? => text("by the price … the acquirer")
    How long does he have to earn the units? => text("seven years")
    What will target prices be adjusted for? => text("stock splits, spin-offs … extraordinary dividends")
    When was the first hurdle reached? => text("November 2023")
    What was the award worth at grant? => text("$27.6 million")
    How long must delivered shares be held? => text("18 months")

- owner: Harbinger Quay Ports Limited
  table: |
    Throughput|2024|2023
    Containers (000 TEU)|1,284|1,176
    Logs (000 tonnes)|5,920|6,740
    Vehicles (000)|188|231
    Cruise calls|104|79
  text: |
    Chair’s review and the year ahead
    Container volumes benefited from a record kiwifruit crop and a new direct service to South America, whereas log exports suffered from the slump in Chinese housebuilding. Transhipment, the transfer of boxes from one vessel to another without leaving the port, made up 27% of the container total.
    Our crane rate, measured as containers moved per crane per hour, recovered to 31.4 from 27.9 once ships returned to fixed berthing windows. The main constraint on growth is now a lack of deep-water berth space. We received consent in August 2024 for a 285-metre wharf extension, which will cost NZ$140 million and take two years to build. Dredging cannot start until a plan to protect shellfish beds is agreed with local tribes.
    For 2025 we expect underlying profit of NZ$112 million to NZ$122 million, against NZ$103 million this year. An access charge of NZ$45 per container will be introduced in February to help fund the rail sidings. The regional council, which owns 54% of our shares, is consulting on a partial sale.
  questions: |
    Why were container volumes up? => text("a record kiwifruit … South America")
    What hurt log exports? => text("the slump in Chinese housebuilding")
    What is transhipment? => text("the transfer of … the port")
    How is the crane rate measured? => text("containers moved per crane per hour")
    How many more cruise calls were there in 2024 than 2023? => cell("Cruise calls", "2024") - cell("Cruise calls", "2023")
    What is limiting growth? => text("a lack of deep-water berth space")
    What will the wharf extension cost? => text("NZ$140 million")
    What has to happen before dredging starts? => text("a plan to … local tribes")
    What profit is expected for 2025? => text("NZ$112 million to NZ$122 million")
    What is the midpoint of the 2025 profit guidance? => average(text("NZ$112 million"), text("NZ$122 million")) ; million
    What is the access charge for? => text("to help fund the rail sidings")
    What was the crane rate this year and last? => join(text("31.4"), text("27.9"))
    How much of the company does the council own? => text("54%")
    When was consent for the wharf received? => text("August 2024")
    How long will the extension take to build? => text("two years")
