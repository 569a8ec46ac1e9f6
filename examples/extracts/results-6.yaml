- owner: Ashcombe & Lyle Department Stores Inc.
  table: |
    $ millions|Q2 2024|Q2 2023
    Merchandise sales|2,184|2,297
    Credit card income|61|88
    Retail media|19|14
    Gains on real estate|36|4
  text: |
    Second Quarter Update on Our Turnaround
    We intend to close 70 underproductive stores by 2026; together they occupy a quarter of our floor space but generate only 9% of sales. At the 30 pilot locations, where we added staff in shoes and fitting rooms, comparable sales rose 1.1%, while the remainder of the chain declined 3.8%. Fragrance and tailoring were the best categories.
    Credit card income is our share of the profit on accounts owned by a partner bank. It dropped as delinquencies rose among lower-income cardholders. Real estate gains stem principally from the sale of a parking garage in Boston.
    In July the board ended talks with Harrowgate Capital, which had raised its bid to $24.00 a share from $20.00 a share, citing the lack of committed financing. We also found that one employee had concealed $48 million of parcel delivery expenses over three years by making false accrual entries. No cash was taken, and prior periods have been revised.
  questions: |
    How many stores are to close? => text("70")
    What was changed at the pilot locations? => text("we added staff … fitting rooms")
    Which categories did best? => join(text("Fragrance"), text("tailoring"))
    What is credit card income? => text("our share of … partner bank")
    Why did card income drop? => text("delinquencies rose among lower-income cardholders")
    Where did the property gains come from? => text("the sale of … in Boston")
    Who was the bidder? => text("Harrowgate Capital")
    Why did the board end the talks? => text("the lack of committed financing")
    By what percentage had the bid been raised? => (text("$24.00") - text("$20.00")) / text("$20.00") ; percent
    How did the employee hide the expenses? => text("by making false accrual entries")
    How much was concealed? => text("$48 million")
    What did retail media earn in Q2 2024? => cell("Retail media", "Q2 2024") ; million
    What will the store closures cost? => none
    How much did sales decline outside the pilots? => text("3.8%")
    Over how long were the expenses hidden? => text("three years")

- owner: Hellenis Tilepikoinonies S.A.
  table: |
    € million|2023|2022
    Retail fixed|884|902
    Pay television|176|158
    Wholesale transit|512|590
    System integration|347|261
  text: |
    Review of the year
    System integration had a record year as ministries used recovery funds to digitise land registries and hospital records. These projects carry margins of about 12%, well below those of connectivity. Wholesale transit, the carriage of international calls between other operators, keeps shrinking as callers move to messaging apps.
    Pay television reached 690,000 subscribers. A cross-supply deal with Astraia TV lets each side show the other's sports channels for a €3 supplement, and is intended to win back viewers from pirate services.
    A voluntary exit scheme was accepted by 520 employees at a cost of €62 million, with annual savings of €25 million. Wildfires in Evros and floods in Thessaly destroyed 900 kilometres of cable. The tax charge benefited by €84 million from the deductibility of losses on our former Albanian subsidiary. Shareholder remuneration is set at 70% to 100% of free cash flow, and will be reviewed if spectrum renewal costs more than planned.
  questions: |
    Why did system integration have a record year? => text("ministries used recovery … hospital records")
    What margin do the IT projects carry? => text("about 12%")
    What is wholesale transit? => text("the carriage of … other operators")
    Why does transit keep shrinking? => text("callers move to messaging apps")
    What does the deal with Astraia TV allow? => text("each side show … €3 supplement")
    What's the aim of the sports deal? => text("to win back … pirate services")
    How many staff took voluntary exit? => text("520")
    How many years will the exit scheme take to pay back? => text("€62 million") / text("€25 million")
    Which regions suffered natural disasters? => join(text("Evros"), text("Thessaly"))
    Where did the tax benefit come from? => text("the deductibility of … Albanian subsidiary")
    What might prompt a review of payouts? => text("if spectrum renewal … than planned")
    How much did retail fixed revenue change? => cell("Retail fixed", "2023") - cell("Retail fixed", "2022") ; million
    How much cable was destroyed? => text("900 kilometres")
    Pay TV subscriber count? => text("690,000")
    How much of free cash flow goes to shareholders? => text("70% to 100%")

- owner: Heartland Beacon Broadcasting, Inc.
  table: |
    In millions|2024|2023|2022
    Core advertising|$702|$741|$756
    Political advertising|$318|$31|$264
    Retransmission|$889|$902|$871
  text: |
    Revenue Discussion
    Political advertising peaks in even-numbered years, and in 2024 was concentrated in our Arizona and Wisconsin stations, which had close Senate races. It displaced an estimated $38 million of ordinary commercials in October. Core advertising was also weakened by automobile dealers spending less amid high interest rates.
    Retransmission fees are paid by cable and satellite distributors at a monthly rate per subscriber. Rate increases of 6% were outweighed by an 8% loss of subscribers, and a contract dispute kept our stations off one satellite service for 74 days at a cost of $27 million. We pass roughly half of these fees to the national networks in exchange for prime-time and sports programming.
    We have acquired local rights to two basketball teams following the bankruptcy of their regional sports channel. Election-year cash was applied to retire $410 million of notes at a discount. Further station purchases depend on a relaxation of federal ownership limits.
  questions: |
    When does political advertising peak? => text("in even-numbered years")
    Which states' stations drew the most political ads? => join(text("Arizona"), text("Wisconsin"))
    How much regular advertising was crowded out? => text("$38 million")
    What else weakened core advertising? => text("automobile dealers spending … interest rates")
    How are retransmission fees charged? => text("at a monthly … per subscriber")
    How long did the blackout last? => text("74 days")
    What did displacement and the blackout cost combined? => text("$38 million") + text("$27 million") ; million
    What do the stations get from the networks? => text("prime-time and sports programming")
    What opened the way to the basketball rights? => text("the bankruptcy of … sports channel")
    What was the election cash used for? => text("to retire $410 … a discount")
    What do more acquisitions depend on? => text("a relaxation of … ownership limits")
    What was political advertising in 2022? => cell("Political advertising", "2022") ; million
    What was paid for the basketball rights? => none
    What percentage of subscribers was lost? => text("8%")
    Who pays retransmission fees? => text("cable and satellite distributors")

- owner: Aubrac Aérostructures SA
  table: |
    Shipsets delivered|2023|2022
    Single-aisle|584|512
    Wide-body|96|71
    Business jets|138|144
    Helicopters|62|58
  text: |
    Activity and results
    A shipset is the complete set of parts that we supply for one aircraft. Deliveries rose less than customers wished, restrained by shortages of titanium forgings and the inexperience of newly hired fitters. We have advanced €26 million to fragile suppliers and placed our own engineers in 15 of them.
    Because we sell in dollars and pay wages in euros, we hedge up to four years ahead; the rate achieved was 1.16 in 2023 and will be 1.13 in 2024. Price renegotiations with our main customer yielded €44 million, including €18 million of retroactive compensation for energy inflation.
    Incorrectly drilled holes were found on some fuselage panels made in Tunisia. They pose no risk to flight safety, but inspection and repair required a provision of €31 million. State development advances are repayable only if the programme reaches agreed delivery volumes. Assembly of simpler parts is being transferred to Querétaro to create a natural dollar hedge and free space in Toulouse.
  questions: |
    What is a shipset? => text("the complete set … one aircraft")
    What restrained deliveries? => text("shortages of titanium … hired fitters")
    How is the company helping weak suppliers? => text("advanced €26 million … of them")
    Why does it hedge? => text("we sell in … in euros")
    What are the hedge rates for 2023 and 2024? => join(text("1.16"), text("1.13"))
    How much of the price gain was not retroactive? => text("€44 million") - text("€18 million") ; million
    What was the quality defect? => text("Incorrectly drilled holes")
    Where were the faulty panels made? => text("Tunisia")
    How much was provided for repairs? => text("€31 million")
    When do state advances have to be repaid? => text("only if the … delivery volumes")
    Why move work to Querétaro? => text("to create a … in Toulouse")
    How many wide-body shipsets were delivered in 2023? => cell("Wide-body", "2023")
    How far ahead does it hedge? => text("up to four years")
    What was the retroactive compensation for? => text("energy inflation")
    How much has been advanced to suppliers? => text("€26 million")

- owner: Marula Platinum Holdings Limited
  table: |
    Average price (US$/oz)|FY2024|FY2023
    Platinum|934|970
    Palladium|1,085|1,760
    Rhodium|4,390|10,850
  text: |
    Summary of the year
    The basket price, a weighted average of the metals in the proportions that we produce them, fell 34%. Palladium and rhodium bore the brunt, as carmakers ran down stocks and Chinese glass manufacturers resold surplus metal. Chrome, once a minor by-product, contributed R3.1 billion and kept two shafts profitable.
    We concluded a restructuring that affected 2,600 employees and 1,100 contractors, achieved largely through voluntary packages and natural attrition. The Lesedi shaft, which has the deepest and costliest workings, was mothballed in April.
    Refined output lagged mine output during the 120-day rebuild of the Number 2 furnace, leaving 85,000 ounces of excess inventory that will be processed by June 2025. Earnings also carry a non-cash charge of R1.4 billion for the issue of discounted shares to community and employee trusts. To strengthen liquidity, we received R2.5 billion upfront from a customer against future deliveries. No dividend was declared, because policy permits one only when the group is in a net cash position.
  questions: |
    What is the basket price? => text("a weighted average … produce them")
    Why did palladium and rhodium fall hardest? => text("carmakers ran down … surplus metal")
    How much did chrome contribute? => text("R3.1 billion")
    How many people in all were affected by the restructuring? => text("2,600") + text("1,100")
    How were the job cuts achieved? => text("through voluntary packages … natural attrition")
    Which shaft was mothballed, and when? => join(text("Lesedi"), text("April"))
    Why did refined output lag? => text("the 120-day rebuild … 2 furnace")
    What is the non-cash charge for? => text("the issue of … employee trusts")
    How did the group shore up liquidity? => text("we received R2.5 … future deliveries")
    When does policy allow a dividend? => text("only when the … cash position")
    What was the average rhodium price in FY2023? => cell("Rhodium", "FY2023")
    What did the furnace rebuild cost? => none
    How much excess inventory is there? => text("85,000 ounces")
    How far did the basket price drop? => text("34%")
    By when will the backlog of metal be processed? => text("June 2025")

- owner: Aerovías del Cóndor S.A.
  table: |
    US$ million|At emergence|At filing
    Secured debt|1,850|2,420
    Lease liabilities|1,310|2,760
    Unsecured bonds|0|1,100
    Cash|920|285
  text: |
    Completion of our reorganisation
    The table compares our financial position on entering and leaving court protection. We filed in May 2020, when border closures grounded almost the entire fleet, and emerged 19 months later. Unsecured bondholders received 62% of the new shares, providers of rescue financing 37%, and former shareholders 1%.
    We returned 41 aircraft and moved the others temporarily to power-by-the-hour terms, under which rent is owed only for the time actually flown. The fleet was simplified from six types to two in order to cut training and spare parts costs. Cabins have been refitted with 180 seats instead of 150 seats.
    Net income includes a gain of US$1,640 million on the discharge of liabilities, less US$210 million of advisers' fees. The exit loan bears interest at 11.5% and is secured on our frequent flyer programme, brand and London airport slots. We will seek a New York listing once we have reported four profitable quarters.
  questions: |
    What does the table compare? => text("our financial position … court protection")
    Why did the airline file for protection? => text("border closures grounded … entire fleet")
    How long was it in bankruptcy? => text("19 months")
    What stakes went to bondholders and to former shareholders? => join(text("62%"), text("1%"))
    What does power-by-the-hour mean? => text("rent is owed … actually flown")
    Why simplify the fleet? => text("to cut training … parts costs")
    What was the discharge gain after advisers' fees? => text("US$1,640 million") - text("US$210 million") ; million
    What secures the exit loan? => text("our frequent flyer … airport slots")
    Interest rate on the exit loan? => text("11.5%")
    When will it seek a listing? => text("once we have … profitable quarters")
    How much cash did it have at emergence? => cell("Cash", "At emergence") ; million
    How many planes were handed back? => text("41")
    When did the company file? => text("May 2020")
    Where does it plan to list? => text("New York")
    What did the gain in net income arise on? => text("the discharge of liabilities")

- owner: Stanmore Keene Group Inc.
  table: |
    Net revenues ($ in millions)|3Q24|3Q23
    Advisory|412|298
    Equity underwriting|136|91
    Debt underwriting|224|147
    Fixed income trading|688|752
  text: |
    Investment Bank Results
    Advisory fees, which are earned mostly when a transaction closes, rebounded as private equity firms resumed selling companies. Debt underwriting was lifted by borrowers refinancing early to take advantage of tight credit spreads. Fixed income trading declined against a strong prior year, with lower client activity in commodities and interest rate products.
    Average value-at-risk was $34 million; the measure estimates the one-day trading loss that should be exceeded only five times in a hundred. We sold the last of the buyout loans stuck on our books since 2022, at 93 cents on the dollar.
    Compensation was accrued at 52% of net revenues, compared with 57%. Deferred awards vest over four years and are forfeited if the banker joins a competitor. Other expenses include a $60 million penalty for employees' use of unapproved messaging apps and $15 million for leaving our Hong Kong offices. Our backlog is at a three-year high, led by technology and energy.
  questions: |
    When are advisory fees mostly earned? => text("when a transaction closes")
    Why did advisory rebound? => text("private equity firms … selling companies")
    What lifted debt underwriting? => text("borrowers refinancing early … credit spreads")
    Why was fixed income down? => text("lower client activity … rate products")
    What does value-at-risk estimate? => text("the one-day trading … a hundred")
    At what price were the hung buyout loans sold? => text("93 cents on the dollar")
    How many points did the pay ratio fall? => text("57%") - text("52%") ; percent
    When do bankers forfeit deferred awards? => text("if the banker … a competitor")
    What was the penalty for? => text("employees' use of … messaging apps")
    Which sectors lead the backlog? => join(text("technology"), text("energy"))
    How much did equity underwriting increase? => cell("Equity underwriting", "3Q24") - cell("Equity underwriting", "3Q23") ; million
    How many managing directors were hired? => none
    What did leaving Hong Kong cost? => text("$15 million")
    Vesting period for deferred awards? => text("four years")
    What was average value-at-risk? => text("$34 million")

- owner: Plasmera Biologicals Limited
  table: |
    US$m|FY23|FY22
    Immunoglobulins|2,318|1,942
    Albumin|564|521
    Clotting factors|407|466
  text: |
    Operational review
    Plasma collections rose 24% and now exceed their pre-pandemic level, assisted by higher donor fees and the reopening of the southern border to donors. We run 186 centres, 14 of them new. Since manufacturing takes nine to twelve months, this year's gross margin still reflects the expensive plasma gathered last year.
    Cost per litre, which consists mainly of donor compensation and centre labour, has come down to US$182 from a peak of US$215. A new collection machine shortens each donation by 15 minutes and tailors the volume drawn to the donor's height and weight.
    Immunoglobulins are used to treat immune deficiencies and certain nerve disorders, and demand still outruns supply. Albumin sales were strongest in China and Turkey. Clotting factors ceded share to a competitor's under-the-skin antibody that needs less frequent dosing. Our haemophilia gene therapy, priced at US$2.9 million, has been taken up slowly, as insurers want refunds if its effect wears off. We expect margins to recover fully within three years.
  questions: |
    What helped plasma collections rise? => text("higher donor fees … to donors")
    How many collection centres are there? => text("186")
    How long does manufacturing take? => text("nine to twelve months")
    What does cost per litre mainly consist of? => text("donor compensation and centre labour")
    How far is cost per litre below its peak? => text("US$215") - text("US$182")
    What does the new machine do? => text("shortens each donation … and weight")
    What are immunoglobulins used for? => text("to treat immune … nerve disorders")
    Where did albumin sell best? => join(text("China"), text("Turkey"))
    What are clotting factors losing share to? => text("a competitor's under-the-skin … frequent dosing")
    Why is the gene therapy off to a slow start? => text("insurers want refunds … wears off")
    Price of the gene therapy? => text("US$2.9 million")
    What were albumin sales in FY22? => cell("Albumin", "FY22") ; million
    When should margins be back to normal? => text("within three years")
    By how much did collections grow? => text("24%")
    What does this year's gross margin still reflect? => text("the expensive plasma … last year")

- owner: Kindlematch Group, Inc.
  table: |
    Payers (thousands)|Q1 2024|Q1 2023
    Spark|6,120|6,740
    Evermore|1,385|1,010
    Legacy brands|1,904|2,260
  text: |
    To Our Shareholders
    Payers are unique users who bought a subscription or a one-time feature during the month. Spark lost payers as a consequence of steep price increases and our removal of 2 million suspected fake accounts, although revenue per payer improved to $16.50 from $14.20. Weekly subscriptions, introduced last spring, appeal to younger users who are reluctant to commit for a month.
    Evermore grew by 44% in revenue, propelled by its launches in France and Sweden. We are moving the legacy brands onto one technology platform, which should save $45 million annually.
    App store fees, generally 30% of purchases made in the app, were $128 million. A settlement with one store operator lets us offer our own payment system alongside theirs; $40 million that we had placed in escrow was returned to us. After discussions with an activist investor, we added two directors and committed to spend at least 75% of free cash flow on repurchases. We expect payer growth to resume in the fourth quarter.
  questions: |
    How are payers defined? => text("unique users who … the month")
    Why did Spark lose payers? => text("steep price increases … fake accounts")
    How much did revenue per payer improve? => text("$16.50") - text("$14.20")
    Who do weekly subscriptions appeal to? => text("younger users who … a month")
    In which countries did Evermore launch? => join(text("France"), text("Sweden"))
    What will the single platform save? => text("$45 million")
    What does the app store settlement permit? => text("offer our own … alongside theirs")
    What did the company concede to the activist? => text("added two directors … on repurchases")
    How much went on app store fees? => text("$128 million")
    How many payers did Evermore have in Q1 2024? => cell("Evermore", "Q1 2024") ; thousand
    How large is the activist's stake? => none
    When should payers start growing again? => text("the fourth quarter")
    How much came back from escrow? => text("$40 million")
    What cut do app stores generally take? => text("30%")
    How many suspected fakes were removed? => text("2 million")

- owner: Meridew Consulting Engineers Ltd
  table: |
    Net fees (C$ million)|2024|2023
    Water|918|772
    Transportation|1,046|981
    Buildings|634|655
    Environment|571|540
  text: |
    Performance by business line
    Water delivered the fastest growth, on the strength of new limits on persistent chemicals in drinking water and the start of a five-year regulatory investment cycle in England. Buildings contracted where developers shelved office and laboratory schemes, though hospital and data centre work partly filled the gap.
    Utilization, calculated as hours charged to clients over total hours available, was 76.5%. Voluntary turnover eased to 10% from 14%. Our design centres in Manila and Bogotá perform drafting and modelling for higher-cost offices, and now deliver 12% of all hours.
    About 60% of fees are billed on time and materials, with the rest at fixed prices. Days sales outstanding lengthened to 81 because a Gulf client changed its invoice approval system. We acquired Brandt Hydro, a 750-person dam safety specialist, for C$265 million, of which C$55 million is deferred and conditional on key staff remaining for three years. A claim over a tunnel design was settled within our insurance limits.
  questions: |
    Why did Water grow fastest? => text("new limits on … in England")
    Why did Buildings contract? => text("developers shelved office … laboratory schemes")
    How is utilization calculated? => text("hours charged to … hours available")
    Where are the design centres? => join(text("Manila"), text("Bogotá"))
    What do the design centres do? => text("drafting and modelling … higher-cost offices")
    Why is it taking longer to get paid? => text("a Gulf client … approval system")
    What is Brandt Hydro? => text("a 750-person dam safety specialist")
    How much of the purchase price was not deferred? => text("C$265 million") - text("C$55 million") ; million
    What is the deferred payment conditional on? => text("key staff remaining … three years")
    What were Transportation net fees in 2024? => cell("Transportation", "2024") ; million
    What's staff turnover now? => text("10%")
    What proportion of fees is billed on time and materials? => text("60%")
    Utilization rate? => text("76.5%")
    What partly filled the gap in Buildings? => text("hospital and data centre work")
    How many days of sales are outstanding? => text("81")

- owner: Atacadista Boa Safra S.A.
  table: |
    R$ million|4Q23|4Q22
    Gross sales|15,840|13,920
    Gross profit|2,410|2,165
    Financial expenses|612|388
    Net income|231|342
  text: |
    Earnings release
    Our cash-and-carry stores serve both families and small businesses such as restaurants and corner shops. Food deflation, most marked in soybean oil and beef, led those businesses to keep minimal stocks in the expectation of still lower prices. Same-store sales were accordingly flat, and all growth came from the 27 stores opened in the year.
    We have converted 52 of the 58 hypermarkets bought from Grupo Ventura. Converted stores sell nearly three times as much as before, thanks to central locations and the addition of butchers and bakeries. Each conversion costs about R$45 million and takes five months.
    Net income fell because of higher interest on acquisition debt and the end of interest capitalisation on finished stores. Financial expenses also include the cost of discounting card receivables. A new federal law will tax state investment subsidies from January, reducing annual profit by an estimated R$190 million. Openings will slow to 12 in 2024 so that leverage can be brought below 3.2 times.
  questions: |
    Who shops at the stores? => text("both families and … corner shops")
    Which products saw the sharpest deflation? => join(text("soybean oil"), text("beef"))
    How did deflation affect business customers? => text("keep minimal stocks … lower prices")
    How many hypermarkets remain to be converted? => text("58") - text("52")
    Who sold the hypermarkets? => text("Grupo Ventura")
    Why do converted stores sell so much more? => text("central locations and … and bakeries")
    What does a conversion cost? => text("about R$45 million")
    Why did net income fall? => text("higher interest on … finished stores")
    What will the new federal law do? => text("tax state investment … R$190 million")
    Why slow down openings? => text("so that leverage … 3.2 times")
    What was gross profit in 4Q22? => cell("Gross profit", "4Q22") ; million
    What was the total price of the hypermarkets? => none
    How long does a conversion take? => text("five months")
    How many stores opened in the year? => text("27")
    What else do financial expenses include? => text("the cost of … card receivables")

- owner: Nimbrel Hosting SE
  table: |
    Revenue, € m|FY2024|FY2023
    Domains|214|203
    Website tools|168|149
    Dedicated servers|305|291
    Public cloud|142|108
  text: |
    Group management report
    Domains are our entry product, typically sold at €1 for the first year and renewed at €15. Net revenue retention, which compares what last year's customers spend now with what they spent then, was 107%. Public cloud won business from government bodies wanting their data to stay under European jurisdiction, including a framework contract worth up to €180 million.
    We extended the useful life of servers from four years to five after finding that failure rates stayed low with water cooling. The change lowered depreciation by €23 million. Capital expenditure went mainly on graphics processors and a new data centre in Milan.
    A fire in a battery room at our Lille site in March took 12,000 servers offline. Affected customers were given three months of free service, costing €8 million, and rebuilding cost €19 million. We have since moved all batteries into separate outdoor containers. Domain parking revenue will fall in FY2025 because a search partner has changed its advertising policy.
  questions: |
    What does a domain cost in the first year and on renewal? => join(text("€1", "typically sold at"), text("€15"))
    What does net revenue retention compare? => text("what last year's … spent then")
    Who is public cloud winning business from? => text("government bodies wanting … European jurisdiction")
    How much is the framework contract worth? => text("up to €180 million")
    Why was server life extended? => text("failure rates stayed … water cooling")
    What was the effect of the longer server life? => text("lowered depreciation by €23 million")
    What did capex mainly go on? => text("graphics processors and … in Milan")
    Where was the fire? => text("Lille")
    How were customers compensated? => text("three months of free service")
    What did the fire cost in total? => text("€8 million") + text("€19 million") ; million
    Why will parking revenue fall? => text("a search partner … advertising policy")
    What was the percentage growth in public cloud? => (cell("Public cloud", "FY2024") - cell("Public cloud", "FY2023")) / cell("Public cloud", "FY2023") ; percent
    How many servers went offline? => text("12,000")
    What precaution has been taken since the fire? => text("moved all batteries … outdoor containers")
    Net revenue retention rate? => text("107%")

- owner: Sunhaven Air & Holidays plc
  table: |
    Season|Seats on sale (m)|Sold to date (%)
    Summer 2024|12.4|91
    Winter 2024/25|4.1|48
    Summer 2025|13.3|17
  text: |
    Pre-close trading update
    Customers are booking much closer to departure than they used to, which has required more promotional pricing for flight-only seats. Package holidays, which bundle flights, hotel, transfers and luggage, were chosen by 68% of passengers and earn a higher margin. Their average price rose to £865 from £820, passing on hotel wage and food inflation.
    Wildfires on Rhodes obliged us to repatriate 7,500 holidaymakers, and a failure of the national flight planning system stranded many more over a bank holiday. These events cost £13 million and £9 million, respectively.
    Our own cash, which excludes advance payments from customers, was £1.1 billion. Carbon costs will increase by £30 million next year as free emission allowances are phased out. We are opening bases at Bournemouth and Luton to reach households in southern England, where we are little known; both should break even in their third year. The Board expects profit of £480 million to £500 million, assuming no further material disruption.
  questions: |
    What has late booking forced the airline to do? => text("more promotional pricing … flight-only seats")
    What's in a package holiday? => text("flights, hotel, transfers and luggage")
    How much dearer is the average package? => text("£865") - text("£820")
    Why did package prices go up? => text("hotel wage and food inflation")
    How many people were flown home from Rhodes? => text("7,500")
    What did the flight planning failure cost? => text("£9 million")
    What does own cash exclude? => text("advance payments from customers")
    Why will carbon costs increase? => text("free emission allowances … phased out")
    Where are the new bases? => join(text("Bournemouth"), text("Luton"))
    Why open the new bases? => text("to reach households … little known")
    What's the profit guidance? => text("£480 million to £500 million")
    How much of winter 2024/25 is sold? => cell("Winter 2024/25", "Sold to date (%)") ; percent
    How much of next summer's fuel is hedged? => none
    When should the new bases break even? => text("in their third year")
    What share of passengers bought a package? => text("68%")

- owner: Savanna Crest Bank Group Plc
  table: |
    KSh billion|Assets|Profit before tax
    Kenya|884|27.6
    Congo|412|13.9
    Uganda|118|2.1
    Rwanda|96|4.8
  text: |
    Investor briefing on full-year results
    Subsidiaries outside Kenya now provide 43% of profit, with Congo thriving on trade finance for copper and cobalt exporters. Uganda was set back by a fraud involving unsecured stock loans to mobile money agents. Only 2% of transactions take place in branches; the rest go through phones and our 46,000 agents, shopkeepers who accept deposits and pay out cash for a commission.
    Bad loans climbed to 12.6% of the book from 8.4%, chiefly because the government delayed paying road contractors and manufacturers struggled to obtain dollars. Under risk-based pricing, approved in February, each borrower pays a reference rate plus a premium for their credit score.
    Rising yields produced unrealised losses of KSh 31 billion on government bonds, which are carried in reserves and will reverse as the bonds mature. We completed the purchase of Banque des Collines in Rwanda for KSh 6.7 billion, equal to 1.2 times book value. Entry into Ethiopia awaits a law permitting foreign ownership of banks.
  questions: |
    How much of profit comes from outside Kenya? => text("43%")
    What is the Congo unit thriving on? => text("trade finance for … cobalt exporters")
    What went wrong in Uganda? => text("a fraud involving … money agents")
    Who are the bank's agents? => text("shopkeepers who accept … a commission")
    Why did bad loans climb? => text("the government delayed … obtain dollars")
    By how many points did the bad loan ratio rise? => text("12.6%") - text("8.4%") ; percent
    What do borrowers pay under risk-based pricing? => text("a reference rate … credit score")
    How large are the paper losses on bonds? => text("KSh 31 billion")
    Which bank was bought, and at what price? => join(text("Banque des Collines"), text("KSh 6.7 billion"))
    What is entry into Ethiopia waiting for? => text("a law permitting … of banks")
    What pre-tax profit did Rwanda make? => cell("Rwanda", "Profit before tax") ; billion
    What multiple of book was paid? => text("1.2 times")
    How many agents are there? => text("46,000")
    When will the bond losses reverse? => text("as the bonds mature")
    When was risk-based pricing approved? => text("February")
