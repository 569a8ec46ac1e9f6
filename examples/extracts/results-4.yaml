- owner: Ferrovane Rail Systems SpA
  table: |
    Orders (€m)|H1 2024|H1 2023
    Rolling stock|2,760|4,115
    Signalling|1,180|845
    Spares and overhaul|1,342|1,096
  text: |
    Directors' interim report
    Rolling stock orders were lower by design, as we declined tenders that offered no protection against inflation. Signalling gained from the roll-out of a common train control standard in Poland and Romania. Book-to-bill, the ratio of orders received to sales recognised, was 1.2.
    Free cash flow was negative by €680 million. The outflow is traceable to a build-up of inventory for faster production and late acceptance of commuter trains by a British customer; 43 finished trains are parked awaiting software certification. Customers ordinarily pay 15% on signature and the remainder on acceptance.
    To defend our investment-grade rating, the Board has adopted a €1.5 billion deleveraging plan made up of a rights issue, a hybrid bond and the sale of the freight wagon unit. The rights issue, of €700 million, is underwritten and will launch in October. We expect the cash outflow to reverse in the second half provided that certification is obtained by November.
  questions: |
    Why were train orders lower? => text("we declined tenders … against inflation")
    What did signalling gain from? => text("the roll-out of … and Romania")
    What is book-to-bill? => text("the ratio of … sales recognised")
    Why did the company burn cash? => text("a build-up of … British customer")
    How many trains are sitting idle? => text("43")
    What are the normal payment terms? => text("15% on signature … on acceptance")
    What's in the deleveraging plan? => text("a rights issue, … wagon unit")
    What's the plan meant to achieve? => text("defend our investment-grade rating")
    How big is the rights issue and when does it launch? => join(text("€700 million"), text("October"))
    How much did signalling orders rise? => cell("Signalling", "H1 2024") - cell("Signalling", "H1 2023") ; million
    What was the free cash outflow? => text("€680 million")
    At what discount will the new shares be offered? => none
    What must happen for the outflow to reverse? => text("certification is obtained by November")
    How many times larger is the rights issue than the cash outflow? => text("€700 million") / text("€680 million")
    Total size of the debt-cutting plan? => text("€1.5 billion")

- owner: Okavira Diamonds Limited
  table: |
    Tender|Carats sold|Price per carat (US$)
    February|412,000|128
    April|388,000|117
    June|295,000|96
  text: |
    Sales and market update
    Rough prices weakened through the half under pressure from laboratory-grown stones and lacklustre bridal demand in China. We withheld 140,000 carats of smaller goods from the June tender rather than accept the bids received, and Indian polishers have since declared a two-month pause in imports.
    Exceptional stones, which we define as single diamonds that sell for US$5 million or more, are excluded from the prices above. Two were recovered: a 212-carat white that realised US$11.4 million and a 19-carat blue that realised US$16.2 million. Under our partnership with Maesen & Zoon of Antwerp, we also keep half of any uplift achieved after polishing.
    Recoveries of large stones have improved since the installation of X-ray sorters ahead of the crusher. The underground project is running 16 months late because of water-bearing rock in the ventilation shaft, and the plant will be fed from low-grade stockpiles in the interim. Lenders have agreed to waive the December covenant test.
  questions: |
    What is depressing rough diamond prices? => text("laboratory-grown stones and … in China")
    How many carats were held back? => text("140,000")
    What counts as an exceptional stone? => text("single diamonds that … or more")
    What did the blue diamond sell for? => text("US$16.2 million")
    What did the two exceptional stones realise together? => text("US$11.4 million") + text("US$16.2 million") ; million
    What does the miner get out of the Antwerp partnership? => text("half of any … after polishing")
    Why are more large stones being recovered? => text("the installation of … the crusher")
    Why is the underground project late? => text("water-bearing rock in … ventilation shaft")
    How late is the underground mine? => text("16 months")
    What have lenders agreed to? => text("to waive the … covenant test")
    What price per carat did the April tender achieve? => cell("April", "Price per carat (US$)")
    How big were the white and the blue stones? => join(text("212-carat"), text("19-carat"))
    Who is the polishing partner? => text("Maesen & Zoon")
    What will feed the plant in the meantime? => text("low-grade stockpiles")
    How long is the Indian import pause? => text("two-month")

- owner: Wayfinch Travel Holdings Inc.
  table: |
    Gross bookings ($ millions)|2023|2022
    Hotels|14,820|12,140
    Vacation rentals|4,365|3,910
    Flights|3,052|2,218
    Experiences|611|402
  text: |
    Discussion of annual performance
    Room nights increased 17%, led by the reopening of outbound travel from Asia. Under the merchant model we collect payment from the traveler at booking and remit it to the hotel after the stay, whereas under the agency model the traveler pays the hotel and we invoice a commission. In both cases revenue is recognized at check-in.
    Marketing, our largest expense, is mostly paid to search engines and comparison sites. It equaled 41% of revenue, down from 45%, because more customers came directly through our app. Cash is seasonally highest in the second quarter, when summer trips have been paid for but not yet taken.
    General expenses include an accrual of $164 million for a proposed fine in Spain over clauses that stopped hotels from offering lower prices elsewhere. We also paid a $45 million termination fee after regulators blocked our purchase of Skyhopper. Conflict in the Middle East trimmed fourth-quarter growth by roughly two percentage points.
  questions: |
    What led the growth in room nights? => text("the reopening of … from Asia")
    How does the merchant model work? => text("we collect payment … the stay")
    How does the agency model work? => text("the traveler pays … a commission")
    When is revenue recognized? => text("at check-in")
    Why did marketing fall as a share of revenue? => text("more customers came … our app")
    Why does cash peak in Q2? => text("summer trips have … yet taken")
    What is the Spanish fine about? => text("clauses that stopped … prices elsewhere")
    Which takeover was blocked? => text("Skyhopper")
    What do the fine accrual and the termination fee add up to? => text("$164 million") + text("$45 million") ; million
    What were flight bookings in 2022? => cell("Flights", "2022") ; million
    Who gets most of the marketing money? => join(text("search engines"), text("comparison sites"))
    What commission rate do hotels pay? => none
    How much did the Middle East conflict take off growth? => text("roughly two percentage points")
    How much was the break-up fee? => text("$45 million")
    Room night growth? => text("17%")

- owner: Lumenor Fibra, S.A.
  table: |
    Thousands|2023|2022|2021
    Homes passed|5,840|4,960|3,710
    Retail customers|1,226|1,015|748
    Wholesale lines|604|390|172
  text: |
    Management report
    A home is counted as passed when fibre runs close enough for it to be connected within ten working days. Take-up in neighbourhoods built more than three years ago is 44%, compared with 18% in those built last year. The cost of passing a home rose to €310 from €250 as construction moved into villages with longer distances between houses.
    Wholesale lines grew quickly after Telvia began migrating its customers on to our network under a 20-year agreement. Retail pricing, however, was undermined by the arrival of a low-cost entrant offering gigabit service for €15.
    We were awarded €128 million of European recovery grants, which are deducted from the cost of the related assets. They must be repaid if the subsidised municipalities are not covered by December 2025. With the build nearly finished, capital expenditure will shift to customer connections and routers, and we foresee positive free cash flow in 2026.
  questions: |
    When is a home counted as passed? => text("when fibre runs … working days")
    What's take-up in the older neighbourhoods? => text("44%")
    Why has it become dearer to pass a home? => text("construction moved into … between houses")
    By what percentage did the cost of passing a home rise? => (text("€310") - text("€250")) / text("€250") ; percent
    Why did wholesale lines grow so quickly? => text("Telvia began migrating … 20-year agreement")
    What undermined retail prices? => text("the arrival of … for €15")
    How are the grants accounted for? => text("deducted from the … related assets")
    In what case must the grants be paid back? => text("if the subsidised … December 2025")
    How much grant money was awarded? => text("€128 million")
    When should free cash flow turn positive? => text("2026")
    How many retail customers were there in 2021? => cell("Retail customers", "2021") ; thousand
    What will capex shift to? => join(text("customer connections"), text("routers"))
    Who is the big wholesale client? => text("Telvia")
    What does the new rival charge? => text("€15")
    Take-up in areas built last year? => text("18%")

- owner: Redfern Motor Retail plc
  table: |
    Gross profit (£m)|2023|2022
    New cars|118.4|109.7
    Used cars|96.2|131.5
    Aftersales|187.9|170.3
  text: |
    Operating review
    Used car values fell by about 10% in the final quarter, a correction triggered by fleets returning large numbers of vehicles and manufacturers discounting new electric models. Profit per used unit dropped to £1,420 from £1,905. We reacted by cutting stock to 34 days of sales and repricing every vehicle daily.
    Two of our brands have moved to agency distribution, an arrangement in which the manufacturer owns the car and sets the price while we earn a handling fee. This lowers reported revenue but has little effect on profit. Aftersales prospered from an ageing national car fleet and the recruitment of 210 technicians.
    Interest on vehicle stocking loans more than doubled to £24.6 million. Non-underlying income of £8.1 million arose on the sale of a vacant showroom in Guildford. In October we purchased Penhale Garages, adding 14 outlets in Devon and Cornwall, for £52 million. Supply in 2024 may be distorted by government quotas for zero-emission sales.
  questions: |
    What triggered the fall in used car values? => text("fleets returning large … electric models")
    How much less did the dealer make per used car? => text("£1,905") - text("£1,420")
    How did management react to falling values? => text("by cutting stock … vehicle daily")
    What is agency distribution? => text("an arrangement in … handling fee")
    What does agency do to the numbers? => text("lowers reported revenue … on profit")
    Why did aftersales do well? => text("an ageing national … 210 technicians")
    What was the interest bill on stocking loans? => text("£24.6 million")
    Where did non-underlying income come from? => text("the sale of … in Guildford")
    In which counties are the acquired outlets? => join(text("Devon"), text("Cornwall"))
    What was paid for Penhale Garages? => text("£52 million")
    What gross profit did new cars make in 2023? => cell("New cars", "2023") ; million
    Which two brands moved to agency? => none
    What could distort supply in 2024? => text("government quotas for zero-emission sales")
    How many outlets came with the deal? => text("14")
    How far did used values drop in Q4? => text("about 10%")

- owner: Anatolia Kanat Havayollari A.S.
  table: |
    Unit cost (euro cents)|2023|2022
    Fuel|1.52|1.84
    Staff|0.61|0.44
    Airport and navigation|0.58|0.55
    Ownership|0.66|0.69
  text: |
    Cost and fleet commentary
    Unit cost is expressed per available seat kilometre, that is, seats offered multiplied by the distance flown. Staff cost rose steeply since two inflation-linked pay awards outstripped the depreciation of the lira. Ownership cost was diluted by higher utilisation, which reached 12.8 hours a day against 11.3 hours.
    After the February earthquakes we carried 152,000 evacuees free of charge and donated €9 million. Inbound bookings recovered by May, with Germany and Britain the strongest markets.
    Net income of €612 million includes a non-cash deferred tax credit of €270 million, created by the revaluation of assets for inflation in the statutory books. Of 16 aircraft delivered, ten were financed through export credit guarantees and six by sale and leaseback. The new jets have 239 seats and burn 17% less fuel than those they replace. We have ordered 36 more, for delivery by 2029, so as to secure production slots before the manufacturer sells out.
  questions: |
    What is an available seat kilometre? => text("seats offered multiplied … distance flown")
    Why did staff cost rise so steeply? => text("two inflation-linked pay … the lira")
    How many hours a day do the planes fly now? => text("12.8 hours")
    What did the airline do after the earthquakes? => text("carried 152,000 evacuees … €9 million")
    Which inbound markets were strongest? => join(text("Germany"), text("Britain"))
    What created the deferred tax credit? => text("the revaluation of … statutory books")
    What would net income be without the tax credit? => text("€612 million") - text("€270 million") ; million
    How were the delivered aircraft financed? => text("ten were financed … and leaseback")
    Why order more jets now? => text("to secure production … sells out")
    How much less fuel do the new jets burn? => text("17%")
    What was the fuel unit cost in 2022? => cell("Fuel", "2022")
    How many seats on the new planes? => text("239")
    What diluted ownership cost? => text("higher utilisation")
    By when will the new order be delivered? => text("2029")
    How many more aircraft are on order? => text("36")

- owner: Brightmarch Communications Group plc
  table: |
    Net revenue growth (%)|Q1|Q2|Q3
    Media buying|6.1|4.8|2.2
    Creative agencies|0.4|(1.9)|(4.6)
    Public relations|2.7|1.5|(0.8)
  text: |
    Third quarter trading statement
    Net revenue is revenue after pass-through costs, which are amounts paid to outside suppliers on behalf of clients and recharged at no margin. The quarter fell short of our expectations, with technology clients cutting budgets and several projects in China being postponed. India, up 9%, and Brazil, up 7%, were the bright spots.
    Net new billings were $1.1 billion, against $1.6 billion a year ago; we won a global confectionery account but lost a pharmaceutical one that we had held for 17 years. The loss will be felt from January.
    We are merging our two largest creative networks to simplify the offer to clients and remove duplicated back offices. Savings should reach £90 million by 2025. Vacating surplus floors in New York will bring a property impairment of around £140 million. Full-year growth is now put at 0.5% to 1.0%, having previously been 2% to 3%, and the margin will be protected by lower bonus accruals and a freeze on freelancers.
  questions: |
    What are pass-through costs? => text("amounts paid to … no margin")
    Why did the quarter disappoint? => text("technology clients cutting … being postponed")
    Which countries were the bright spots? => join(text("India"), text("Brazil"))
    How much lower were net new billings? => text("$1.6 billion") - text("$1.1 billion") ; billion
    What account did the group win? => text("a global confectionery account")
    How long had it held the lost account? => text("17 years")
    Why merge the creative networks? => text("to simplify the … back offices")
    What is causing the property impairment? => text("Vacating surplus floors … New York")
    What is the new growth guidance? => text("0.5% to 1.0%")
    What was the earlier guidance? => text("2% to 3%")
    How will the margin be protected? => text("lower bonus accruals … on freelancers")
    How fast did media buying grow in Q2? => cell("Media buying", "Q2") ; percent
    How many jobs will go in the merger? => none
    Expected savings from the merger? => text("£90 million")
    What is net revenue? => text("revenue after pass-through costs")

- owner: Siam Rattana Bank PCL
  table: |
    Baht million|2023|2022
    Corporate loans|612,400|598,100
    Small business loans|284,900|311,600
    Hire purchase|196,300|204,800
    Housing loans|355,700|338,200
  text: |
    Management discussion and analysis
    The Thai economy recovered unevenly, as tourist arrivals improved while exports and public spending lagged. Small business lending shrank in line with stricter underwriting and the repayment of state soft loans. In hire purchase, losses on repossessed vehicles widened to Baht 2,900 million from Baht 1,700 million, caused by a glut of pickup trucks at auction.
    Borrowers in the comprehensive restructuring scheme receive longer tenors and instalments that step up as income recovers. They account for 11% of loans and return to normal status after making 12 consecutive payments.
    During the year the Bank transferred Baht 18,000 million of bad debts to Arun Asset Management, a joint venture established to speed up recoveries and free branch staff for new lending. Bancassurance fees fell 8% under tighter market conduct rules. Together with a mobile operator and a convenience store chain, we will apply for a virtual bank licence, which requires paid-up capital of Baht 5,000 million.
  questions: |
    Why did small business lending shrink? => text("stricter underwriting and … soft loans")
    Why are losses on repossessed cars growing? => text("a glut of … at auction")
    How much did repossession losses widen? => text("Baht 2,900 million") - text("Baht 1,700 million") ; million
    What do borrowers get under the restructuring scheme? => text("longer tenors and … income recovers")
    When do restructured borrowers go back to normal status? => text("after making 12 consecutive payments")
    Who took over the bad debts? => text("Arun Asset Management")
    Why was the joint venture set up? => text("to speed up … new lending")
    Who are the partners in the virtual bank bid? => join(text("a mobile operator"), text("a convenience store chain"))
    How much capital does a virtual bank need? => text("Baht 5,000 million")
    What were housing loans in 2023? => cell("Housing loans", "2023") ; million
    What share of loans is restructured? => text("11%")
    In what way was the recovery uneven? => text("tourist arrivals improved … spending lagged")
    What hit bancassurance fees? => text("tighter market conduct rules")
    How much bad debt was transferred? => text("Baht 18,000 million")
    How far did bancassurance fees fall? => text("8%")

- owner: Faunaris Animal Health Inc.
  table: |
    Revenue by species ($M)|2024|2023
    Dogs and cats|1,964|1,742
    Cattle|708|731
    Poultry|392|366
    Swine|247|289
  text: |
    Full-Year Business Review
    Companion animal sales were powered by our monthly arthritis antibody and a chewable that combines flea, tick and heartworm protection. Price contributed 5 points of growth and volume 3 points. Veterinary clinic visits nonetheless declined, constrained by a shortage of veterinarians.
    Cattle products suffered as drought led ranchers to reduce their herds, and swine products from depressed pork prices in China. First-quarter sales were inflated by approximately $70 million when distributors bought ahead of our software cutover; this reversed in the second quarter.
    On July 9 we sold our fish health business to Nordhav Aqua for $860 million, recording a gain of $395 million. The divested assets include two vaccine plants, a sea lice treatment and about 280 employees. Net proceeds went to prepay our term loan, which will lower annual interest by $55 million. The 2025 outlook does not take account of possible tariffs or products that have yet to be approved.
  questions: |
    What powered pet sales? => text("our monthly arthritis … heartworm protection")
    How much growth came from price and from volume? => join(text("5 points"), text("3 points"))
    Why are clinic visits down? => text("a shortage of veterinarians")
    Why did cattle products suffer? => text("drought led ranchers … their herds")
    What hurt swine? => text("depressed pork prices in China")
    Why were Q1 sales inflated? => text("distributors bought ahead … software cutover")
    Who bought the fish business? => text("Nordhav Aqua")
    What was included in the sale? => text("two vaccine plants, … 280 employees")
    What book value do the sale price and gain imply? => text("$860 million") - text("$395 million") ; million
    How were the proceeds used? => text("to prepay our term loan")
    What does the outlook leave out? => text("possible tariffs or … be approved")
    What was poultry revenue in 2024? => cell("Poultry", "2024") ; million
    What were the fish business's annual sales? => none
    How much interest will be saved each year? => text("$55 million")
    On what date did the disposal happen? => text("July 9")

- owner: Talentgrid Japan K.K.
  table: |
    Millions of yen|Revenue|Segment profit
    Job boards|48,300|15,940
    Executive search|21,750|6,120
    Temporary staffing|66,400|3,580
  text: |
    Overview of consolidated results
    Job boards completed the switch from fixed listing fees to a pay-per-application model, whereby employers are billed only when a qualified candidate applies. Revenue dipped 3% during the transition, as some small employers paused advertising to learn the new system. Registered job seekers numbered 12.4 million, up from 10.9 million.
    In Executive search, our fee is 35% of the successful candidate's first-year salary, and is partly refunded should the recruit resign within six months. Demand was especially brisk for digital engineers and outside directors. Temporary staffing margins were squeezed by higher social insurance premiums and greater use of paid leave.
    We recognised a goodwill impairment of ¥4,200 million on our Australian subsidiary, Workharbour, after its largest mining client took recruitment in-house. Television advertising will be raised to ¥9,000 million next year for the purpose of building awareness of our part-time shift app. We therefore forecast a temporary 6% decline in operating profit.
  questions: |
    How does pay-per-application work? => text("employers are billed … candidate applies")
    Why did job board revenue dip? => text("some small employers … new system")
    How many more job seekers registered? => text("12.4 million") - text("10.9 million") ; million
    What is the executive search fee? => text("35% of the … first-year salary")
    When is the fee partly refunded? => text("should the recruit … six months")
    Which roles were most in demand? => join(text("digital engineers"), text("outside directors"))
    What squeezed staffing margins? => text("higher social insurance … paid leave")
    What prompted the goodwill write-down? => text("its largest mining … recruitment in-house")
    What's the Australian unit called? => text("Workharbour")
    Why spend more on TV ads? => text("building awareness of … shift app")
    What profit did Temporary staffing make? => cell("Temporary staffing", "Segment profit") ; million
    How much was the impairment? => text("¥4,200 million")
    By how much is operating profit forecast to decline? => text("6%")
    Next year's TV budget? => text("¥9,000 million")
    How did job boards charge before? => text("fixed listing fees")

- owner: Prairie Basin Potash Ltd.
  table: |
    Sales volumes (000 tonnes)|2023|2022
    North America|2,310|1,840
    Brazil|1,675|1,920
    Southeast Asia|880|1,105
    India|420|610
  text: |
    Market conditions and results
    North American farmers returned to the market after a year of skipped applications, encouraged by better affordability and an early harvest. Offshore volumes were curtailed by a 13-day dockworkers' strike in Vancouver and the failure of a conveyor at our Portland terminal. Netback, the selling price less freight and distribution costs, averaged $298 per tonne compared with $615 per tonne, as sanctioned producers found new export routes.
    Provincial mining taxes are calculated on profit per tonne after capital allowances, and accordingly dropped to $186 million. Brine inflow at the Esterly mine, managed by pumping and grouting, cost $34 million.
    We have indefinitely paused the ramp-up to 8 million tonnes of capacity, which removes $400 million from planned spending. Automation continues: 29% of ore was cut by remotely operated machines, keeping workers away from the active face. A $25 per tonne change in price moves annual earnings by about $105 million.
  questions: |
    What encouraged farmers to buy again? => text("better affordability and … early harvest")
    What curtailed offshore volumes? => text("a 13-day dockworkers' … Portland terminal")
    What is netback? => text("the selling price … distribution costs")
    Why did netbacks fall? => text("sanctioned producers found … export routes")
    By how much per tonne did the netback drop? => text("$615 per tonne") - text("$298 per tonne")
    How are provincial mining taxes calculated? => text("on profit per … capital allowances")
    How is the brine inflow managed? => text("by pumping and grouting")
    What does pausing the ramp-up do to spending? => text("removes $400 million … planned spending")
    How much ore was cut remotely? => text("29%")
    Which ports had problems? => join(text("Vancouver"), text("Portland"))
    How much was sold to Brazil in 2023? => cell("Brazil", "2023") ; thousand
    What price was agreed in the India contract? => none
    How much do earnings move on a $25 price change? => text("about $105 million")
    What did mining taxes come to? => text("$186 million")
    Which mine has a brine problem? => text("Esterly")

- owner: Portavia Duty Free AG
  table: |
    Turnover (CHF million)|HY 2024|HY 2023
    Perfume and cosmetics|1,012|905
    Wine and spirits|538|521
    Confectionery|447|380
    Tobacco|362|349
  text: |
    Half-year business report
    Passenger numbers at our airports grew 9%, yet spend per passenger fell 2%, a reflection of the higher share of low-cost travellers and the slow return of Chinese tour groups. Confectionery outperformed on the strength of airport-exclusive gift packs.
    Concession fees are the greater of a percentage of sales and a minimum annual guarantee. They rose to 27.1% of turnover from 25.6% with the ending of rent relief granted during the pandemic. We renewed Athens for 12 years and Lima for eight, but chose not to bid again in Melbourne, where the terms demanded would have produced losses. The portfolio's remaining life averages 7.4 years.
    Hybrid stores, which combine a shop and a café in a single unit, lift sales per square metre by about a fifth; 35 are open and 60 more are planned. Argentina was a drag, since the peso devaluation erased our price advantage over downtown shops. Equity free cash flow was CHF 164 million.
  questions: |
    Why is each passenger spending less? => text("the higher share … tour groups")
    Why did confectionery outperform? => text("airport-exclusive gift packs")
    How are concession fees determined? => text("the greater of … annual guarantee")
    What pushed concession fees up? => text("the ending of … the pandemic")
    Which concessions were renewed? => join(text("Athens"), text("Lima"))
    Why walk away from Melbourne? => text("the terms demanded … produced losses")
    What's the average remaining life of the concessions? => text("7.4 years")
    What do hybrid stores combine? => text("a shop and … single unit")
    How many hybrid stores will there be once the planned ones open? => text("35") + text("60")
    Why was Argentina a drag? => text("the peso devaluation … downtown shops")
    What was tobacco turnover in HY 2023? => cell("Tobacco", "HY 2023") ; million
    Equity free cash flow? => text("CHF 164 million")
    How long is the Athens renewal? => text("12 years")
    How fast did passenger numbers grow? => text("9%")
    What share of turnover goes on concession fees now? => text("27.1%")

- owner: Stellmar Subsea Engineering ASA
  table: |
    Backlog by year of execution|USD million
    2025|2,840
    2026|1,960
    2027|1,115
    Later|470
  text: |
    Fourth quarter and outlook
    The schedule above shows when we expect to perform the work already awarded. It omits letters of intent and options that clients have not exercised. Vessel utilisation was 79%, down from 88% in the third quarter, in keeping with the usual winter slowdown in the North Sea and the dry-docking of two pipelay ships.
    Margins benefited from the release of contingencies on a gas project off Senegal that finished without incident. Variation orders are included in revenue only when client approval is highly probable; USD 85 million remains under negotiation. In renewables, a crane accident aboard the Stellmar Titan delayed foundation work in Taiwan and cost USD 32 million.
    Our alliance with Oberon Wellheads lets clients buy seabed equipment and installation under one contract, and has produced 40% of awards. The Board will return at least USD 250 million in 2025, split between dividends of USD 170 million and buybacks. Tendering is most active in Brazil and Guyana.
  questions: |
    What does the schedule show? => text("when we expect … already awarded")
    What isn't counted in backlog? => text("letters of intent … not exercised")
    Why did vessel utilisation drop? => text("the usual winter … pipelay ships")
    What helped margins? => text("the release of … without incident")
    When do variation orders count as revenue? => text("only when client … highly probable")
    Which ship had the crane accident? => text("Stellmar Titan")
    What did the accident cost? => text("USD 32 million")
    What does the alliance let clients do? => text("buy seabed equipment … one contract")
    How much of the 2025 payout is left for buybacks? => text("USD 250 million") - text("USD 170 million") ; million
    Where is tendering busiest? => join(text("Brazil"), text("Guyana"))
    How much work is due to be executed in 2026? => cell("2026", "USD million") ; million
    How many people were hurt in the crane accident? => none
    What was utilisation in Q3? => text("88%")
    How much is still being negotiated with clients? => text("USD 85 million")
    Who is the alliance partner? => text("Oberon Wellheads")

- owner: Tunewell Audio S.A.
  table: |
    Users (millions)|Q4 2024|Q4 2023
    Individual plans|41.2|38.5
    Family plans|27.8|23.1
    Student plans|6.4|6.0
    Free tier|118.0|104.6
  text: |
    Shareholder update
    We recorded our first annual operating profit, of €214 million, after a loss of €96 million in 2023. The turnaround rests on price increases in 50 markets, a smaller workforce and the end of several exclusive podcast deals. Cancellations after the price rises were lower than we had modelled.
    Royalties to record labels are based on each label's share of total streams in the month. Tracks played fewer than 1,000 times a year no longer earn anything, a rule meant to deter fraudulent uploads. Audiobooks, launched in Canada and Ireland, give subscribers 15 hours of listening a month.
    Operating expenses were €58 million above forecast because of social charges, which are payroll taxes that move with the value of employee share awards. Advertising grew only 4%, held down by soft brand spending and our move to automated auctions. We expect to add 2 million subscribers in the first quarter, which is seasonally our slowest.
  questions: |
    What explains the turnaround? => text("price increases in … podcast deals")
    How big was the swing in operating result? => text("€214 million") + text("€96 million") ; million
    What are label royalties based on? => text("each label's share … the month")
    Why stop paying for rarely played tracks? => text("to deter fraudulent uploads")
    Where were audiobooks launched? => join(text("Canada"), text("Ireland"))
    How much audiobook time do subscribers get? => text("15 hours")
    What are social charges? => text("payroll taxes that … share awards")
    What held advertising down? => text("soft brand spending … automated auctions")
    How many subscribers should be added in Q1? => text("2 million")
    How many more people use the free tier than a year ago? => cell("Free tier", "Q4 2024") - cell("Free tier", "Q4 2023") ; million
    What was the 2023 loss? => text("€96 million")
    By how much did expenses overshoot? => text("€58 million")
    Which tracks no longer earn royalties? => text("Tracks played fewer … a year")
    In how many markets did prices go up? => text("50")
    Ad growth? => text("4%")
