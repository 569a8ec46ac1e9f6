- owner: Harbrook & Vane Stores plc
  table: |
    Revenue (£m)|2023/24|2022/23
    Food|3,412|3,158
    Clothing|1,206|1,249
    Home|488|531
    Group|5,106|4,938
  text: |
    Trading review
    The table above analyses revenue by division for the 52 weeks ended 30 March 2024. Like-for-like sales are sales from shops that have traded for at least 14 months, excluding fuel and VAT, and grew by 6.2% in Food while falling 2.9% in Clothing.
    Food had its best year for a decade. The improvement was driven by the relaunch of our value range and better availability of fresh produce, partly offset by lower tobacco volumes. Clothing was held back by an unseasonably warm autumn and late deliveries of knitwear, and its gross margin narrowed to 51.3% from 53.0%.
    Adjusting items of £84 million (2022/23: £56 million) comprise lease exit payments, redundancy costs and the write-off of warehouse software. We opened 17 shops and closed 29, and our depots at Swindon and Doncaster will shut by February 2025. The Board expects adjusted profit of about £310 million next year, provided that wage inflation does not exceed 7%.
  questions: |
    What was behind the strong year in Food? => text("the relaunch of … tobacco volumes")
    How many shops were shut? => text("29")
    How does the retailer define like-for-like sales? => text("sales from shops … fuel and VAT")
    What's in the adjusting items? => text("lease exit payments, … warehouse software")
    Which depots are going to close? => join(text("Swindon"), text("Doncaster"))
    What was Clothing's gross margin a year earlier? => text("53.0%")
    What held Clothing back? => text("an unseasonably warm … of knitwear")
    By how much did adjusting items rise? => text("£84 million") - text("£56 million") ; million
    What does the profit guidance depend on? => text("wage inflation does … exceed 7%")
    How much revenue did Home bring in for 2023/24? => cell("Home", "2023/24") ; million
    What does the table analyse? => text("revenue by division … March 2024")
    Profit forecast for next year? => text("about £310 million")
    How fast did like-for-like Food sales grow? => text("6.2%")
    By when will the depots shut? => text("February 2025")
    What share of sales was made online? => none

- owner: Norvatel ASA
  table: |
    NOK million|Q3 2022|Q3 2021
    Mobile subscriptions|4,870|4,615
    Fixed broadband|1,932|1,804
    Legacy telephony|214|377
    Handsets|1,105|1,260
  text: |
    Third quarter in brief
    Average revenue per user (“ARPU”) is calculated by dividing monthly subscription and traffic revenue by the average number of active SIM cards, whereas churn is the share of the opening customer base that disconnects during the period. ARPU was NOK 342, NOK 335 and NOK 326 in the third, second and first quarters, respectively, lifted by the migration of customers to unlimited plans and the return of holiday roaming.
    Operating expenses rose by NOK 190 million, as a result of record electricity prices in southern Norway and higher commissions to dealers. Around 65% of next year's power consumption is now hedged, against 40% for the year after.
    On 12 September 2022 we agreed to sell a 30% interest in our tower company to Fjellgard Pension Partners for NOK 5.4 billion. The proceeds will be used to repay bonds maturing in 2023 and accelerate the rural fibre build. Completion requires clearance under the national security legislation. The copper network, which still serves 48,000 homes, is to be switched off within 15 months.
  questions: |
    Who is buying into the tower company? => text("Fjellgard Pension Partners")
    How is ARPU calculated? => text("by dividing monthly … SIM cards")
    What does the operator mean by churn? => text("the share of … the period")
    Why did costs go up in the quarter? => text("record electricity prices … to dealers")
    What was ARPU in the second quarter? => text("NOK 335")
    What will it do with the tower money? => text("to repay bonds … fibre build")
    How much did legacy telephony revenue change from a year earlier? => cell("Legacy telephony", "Q3 2022") - cell("Legacy telephony", "Q3 2021") ; million
    What lifted ARPU? => text("the migration of … holiday roaming")
    How much of next year's power is hedged? => text("65%")
    What has to happen before the tower deal can close? => text("clearance under the … security legislation")
    What size stake is being sold, and at what price? => join(text("30%"), text("NOK 5.4 billion"))
    How many homes are still on copper? => text("48,000")
    How much did ARPU gain between the first and third quarters? => text("NOK 342") - text("NOK 326")
    When was the tower sale agreed? => text("12 September 2022")
    Which customers' lines are to be switched off within 15 months? => text("The copper network")

- owner: Cerro Almadra Copper Ltd
  table: |
    Mine|Output (kt)|Grade (%)|Cash cost ($/lb)
    Quebrada Honda Sur|212|0.71|1.64
    Los Tilos|138|0.54|2.08
    Pampa Roja|61|0.39|2.77
  text: |
    Operating review for 2021
    Group copper production fell 9% to 411,000 tonnes owing to water restrictions at Los Tilos and a 23-day strike at Pampa Roja, partially mitigated by higher mill recoveries. Cash cost includes mining, processing, site administration and freight, net of molybdenum credits; it excludes royalties and the amortisation of stripping assets.
    The realised price averaged $4.31 per pound (2020: $2.86 per pound). Concentrate sales are provisionally priced on shipment, and final settlement is based on the average exchange quotation for the third month after arrival. Provisional pricing added $147 million to revenue.
    The desalination plant was 78% complete at the year end and should deliver first water in August 2022. Its budget has been raised to $920 million from $800 million because of rerouting of the pipeline around an archaeological site and dearer steel. Once running, the plant will allow the concentrator to operate at full capacity without drawing on local aquifers.
  questions: |
    Why did the miner produce less copper? => text("water restrictions at … mill recoveries")
    What is left out of cash cost? => text("royalties and the … stripping assets")
    What does cash cost include? => text("mining, processing, site … molybdenum credits")
    Where was the strike? => text("Pampa Roja")
    What was the ore grade at Los Tilos? => cell("Los Tilos", "Grade (%)") ; percent
    What is final settlement based on? => text("the average exchange … after arrival")
    How far along is the desalination plant? => text("78%")
    Why the budget overrun? => text("rerouting of the … dearer steel")
    What prices were realised in 2021 and 2020? => join(text("$4.31 per pound"), text("$2.86 per pound"))
    By what percentage has the plant's budget grown? => (text("$920 million") - text("$800 million")) / text("$800 million") ; percent
    When is first water due? => text("August 2022")
    What's the benefit of the desalination plant? => text("allow the concentrator … local aquifers")
    How much did provisional pricing add to revenue? => text("$147 million")
    What pay rise ended the strike? => none
    What was total copper production? => text("411,000 tonnes")

- owner: Aerolume Airways S.A.
  table: |
    Traffic|H1 2023|H1 2022
    Passengers (millions)|14.6|11.2
    Load factor (%)|87.4|79.8
    Aircraft in service|118|109
    Routes|264|231
  text: |
    Half-year performance
    Yield, which represents passenger revenue per kilometre flown by a paying customer, advanced 13% on the back of pent-up leisure demand and reduced competitor capacity on Atlantic island routes. Ancillary revenue, consisting of bag fees, seat selection, priority boarding and onboard sales, reached €24.10 per passenger.
    The fuel bill was €512 million, compared with €400 million a year earlier. Disruption costs doubled to €46 million. Most of this stemmed from air traffic control walkouts in France and a shortage of ground handlers at Lisbon, which together forced us to cancel 1,340 flights.
    Mandatory engine inspections will ground an average of nine aircraft through the winter, each for approximately 250 days. To protect the schedule, we have extended the leases on six older jets and deferred the opening of the Naples base. Compensation agreed with the engine maker will be recognised as a reduction of maintenance expense over the period of the groundings. Full-year capacity growth is now expected to be 8%, rather than the 12% indicated in March.
  questions: |
    What does yield represent? => text("passenger revenue per … paying customer")
    How many flights were cancelled? => text("1,340")
    What pushed yields higher? => text("pent-up leisure demand … island routes")
    What counts as ancillary revenue? => text("bag fees, seat … onboard sales")
    Why did disruption costs double? => text("air traffic control … at Lisbon")
    How long will each plane be out of action? => text("approximately 250 days")
    What is the airline doing to protect its schedule? => text("extended the leases … Naples base")
    How will the engine compensation be booked? => text("as a reduction … the groundings")
    What are the new and the old capacity growth forecasts? => join(text("8%"), text("12%"))
    How much bigger was the fuel bill? => text("€512 million") - text("€400 million") ; million
    What was the load factor in the first half of 2023? => cell("Load factor (%)", "H1 2023") ; percent
    Extras per passenger came to how much? => text("€24.10")
    How many aircraft will be grounded on average? => text("nine")
    What did disruption cost in the half? => text("€46 million")
    How much did yield advance? => text("13%")

- owner: Banco Meridante S.A.
  table: |
    R$ million|2024|2023|2022
    Net interest income|18,420|16,905|15,110
    Fee income|6,233|6,410|6,052
    Loan loss charges|(5,870)|(6,944)|(4,381)
    Net profit|5,316|3,987|4,602
  text: |
    Management's comments on the year
    Net interest income benefited from growth in payroll-deducted loans and a cheaper deposit mix, tempered by the regulatory cap on revolving card rates. Fees declined, chiefly because customers switched from paid transfers to free instant payments.
    The cost of risk was 3.1%, 3.9% and 2.7% in 2024, 2023 and 2022, respectively. The 2023 figure was inflated by the bankruptcy of a large appliance retailer, against which we provided R$1,150 million. A loan is classed as non-performing when it is more than 90 days overdue or the borrower has filed for court protection.
    Our efficiency ratio (1) improved to 44.6% following the merger of 212 branches. The directors propose to distribute 45% of profit, payable on 28 March 2025, and will consider a buyback if core capital remains above 13% for two consecutive quarters.
    (1) Measured as personnel and administrative expenses divided by total operating income.
  questions: |
    Why are fees down? => text("customers switched from … instant payments")
    What was the cost of risk in 2022? => text("2.7%")
    When does the bank treat a loan as non-performing? => text("when it is … court protection")
    How is the efficiency ratio measured? => text("personnel and administrative … operating income")
    What drove net interest income? => text("growth in payroll-deducted … card rates")
    How many branches were merged? => text("212")
    What made 2023's cost of risk so high? => text("the bankruptcy of … appliance retailer")
    Under what condition might there be a buyback? => text("if core capital … consecutive quarters")
    What was the percentage change in net profit in 2024? => (cell("Net profit", "2024") - cell("Net profit", "2023")) / cell("Net profit", "2023") ; percent
    When do shareholders get paid? => text("28 March 2025")
    How much was set aside for the failed retailer? => text("R$1,150 million")
    Give the cost of risk for 2024 and 2023. => join(text("3.1%"), text("3.9%"))
    What was the average cost of risk over 2024 and 2023? => average(text("3.1%"), text("3.9%")) ; percent
    How many staff lost their jobs in the branch mergers? => none
    What is the proposed payout ratio? => text("45%")

- owner: Velsarin Pharma AG
  table: |
    Net sales, CHF m|2022|2021
    Orlivex|2,140|1,655
    Tamzerel|918|1,372
    Quenadol|604|571
    Other medicines|1,233|1,290
  text: |
    Product performance
    Orlivex, our once-monthly injection for severe eczema, continued to grow strongly, reflecting its approval for adolescents and wider reimbursement in Japan. Tamzerel lost exclusivity in the United States in April 2022, and seven generic versions have since been launched. Net sales are stated after deducting government rebates, wholesaler chargebacks and expected returns.
    Research spending rose to CHF 1,020 million from CHF 850 million, as three oncology candidates entered late-stage trials. Separately, we recorded an impairment of CHF 265 million on VS-418, a treatment for liver fibrosis. The programme was halted after an independent committee concluded that it was unlikely to outperform placebo.
    In November we licensed an oral migraine compound from Kitanomori Bio for an upfront CHF 90 million and milestones of up to CHF 640 million. The agreement gives us exclusive rights to develop and sell the compound outside Asia. Our 2023 outlook of mid-single-digit sales growth assumes constant exchange rates and no generic competition for Quenadol.
  questions: |
    What is Orlivex? => text("our once-monthly injection … severe eczema")
    Why is Orlivex selling so well? => text("its approval for … in Japan")
    When did Tamzerel go off patent in the US? => text("April 2022")
    What is deducted to arrive at net sales? => text("government rebates, wholesaler … expected returns")
    What explains the higher research bill? => text("three oncology candidates … late-stage trials")
    How large was the write-down on VS-418? => text("CHF 265 million")
    Why was the liver drug dropped? => text("an independent committee … outperform placebo")
    Who licensed the migraine compound to the company? => text("Kitanomori Bio")
    What are the upfront and maximum milestone payments? => join(text("CHF 90 million"), text("CHF 640 million"))
    What does the company get under the licence? => text("exclusive rights to … outside Asia")
    What does the outlook assume? => text("constant exchange rates … for Quenadol")
    How many copies of Tamzerel are on the market? => text("seven")
    How fast did research spending grow, in percent? => (text("CHF 1,020 million") - text("CHF 850 million")) / text("CHF 850 million") ; percent
    What were Quenadol's sales in 2021? => cell("Quenadol", "2021") ; million
    What sales growth is expected for 2023? => text("mid-single-digit")

- owner: Pinglu Harbor Networks Inc.
  table: |
    RMB in millions|Q4 2023|Q3 2023|Q4 2022
    Advertising|2,874|2,610|2,305
    Live streaming|1,420|1,566|1,798
    Memberships|933|901|742
  text: |
    Fourth Quarter Financial Results
    Daily active users, defined as unique accounts that open our app at least once in a given day, averaged 96.4 million, versus 88.0 million in the same quarter of 2022. Advertising growth was primarily attributable to improved targeting algorithms and heavier spending by e-commerce merchants during the November shopping festival. Live streaming contracted following our decision to limit virtual gifts from younger viewers.
    Cost of revenues mainly consists of revenue shared with creators, bandwidth charges and payment channel fees. Selling expenses were cut by 22%, and general expenses by 6%, as we stopped paying handset makers to pre-install the app.
    Membership fees are collected in advance and recognized ratably over the subscription term. Our board has authorized the repurchase of up to US$300 million of shares over 24 months, to be funded from existing offshore cash balances. For the first quarter of 2024 we expect revenues of between RMB4.7 billion and RMB4.9 billion.
  questions: |
    Who counts as a daily active user? => text("unique accounts that … given day")
    What was advertising growth attributable to? => text("improved targeting algorithms … shopping festival")
    Why did live streaming shrink? => text("our decision to … younger viewers")
    How big is the buyback? => text("up to US$300 million")
    What makes up cost of revenues? => text("revenue shared with … channel fees")
    By how much were selling and general expenses cut, respectively? => join(text("22%"), text("6%"))
    How are membership fees recognized? => text("ratably over the subscription term")
    How will the repurchase be paid for? => text("from existing offshore cash balances")
    How long does the buyback run? => text("24 months")
    What's the revenue guidance for Q1? => text("between RMB4.7 billion and RMB4.9 billion")
    How many daily users were added year on year? => text("96.4 million") - text("88.0 million") ; million
    What did memberships bring in during Q3 2023? => cell("Memberships", "Q3 2023") ; million
    How many paying members does the app have? => none
    How did the company manage to reduce expenses? => text("we stopped paying … the app")
    How many daily users were there in the fourth quarter of 2022? => text("88.0 million")

- owner: Drehmark Anlagenbau SE
  table: |
    € million|Order intake|Revenue|EBIT
    Compressors|1,840|1,612|177
    Process Plants|960|1,275|(38)
    Service|1,118|1,064|202
  text: |
    Course of business in fiscal 2023
    Order intake is recorded only once a contract is legally binding and the down payment has been received. Compressors won orders well above plan thanks to demand from hydrogen pipelines and liquefied gas terminals. The backlog stood at €4.6 billion on 30 September, of which 58% is scheduled for delivery within a year.
    Process Plants slipped into loss. The reasons were the insolvency of a piping subcontractor and penalties for late handover of a fertiliser complex in Egypt, which led to charges of €41 million and €27 million, respectively. The division will in future bid only for engineering and procurement work without construction risk.
    The “Fokus” programme involves closing the Kassel foundry, pooling purchasing and removing one layer of management. It will affect 740 positions and is intended to save €85 million annually from fiscal 2026, at a one-time cost of €110 million. Our medium-term margin target of 10% is unchanged.
  questions: |
    When is an order recorded? => text("once a contract … been received")
    Why did Process Plants lose money? => text("the insolvency of … in Egypt")
    How much did the late handover cost? => text("€27 million")
    What does Fokus involve? => text("closing the Kassel … of management")
    How many jobs are affected? => text("740")
    What fuelled compressor orders? => text("demand from hydrogen … gas terminals")
    How large is the order book? => text("€4.6 billion")
    What kind of work will Process Plants bid for from now on? => text("engineering and procurement … construction risk")
    What were the two Process Plants charges in total? => text("€41 million") + text("€27 million") ; million
    What EBIT did Service earn? => cell("Service", "EBIT") ; million
    What are the programme's annual savings and its one-time cost? => join(text("€85 million"), text("€110 million"))
    Where is the delayed fertiliser complex? => text("Egypt")
    What margin is management aiming for? => text("10%")
    What part of the backlog ships within a year? => text("58%")
    From when will the savings come through? => text("fiscal 2026")

- owner: Southern Lyrebird Media Limited
  table: |
    A$m|FY24|FY23
    Free-to-air television|842.5|951.0
    Streaming|296.3|241.7
    Radio|118.9|124.4
    Publishing|402.1|418.6
  text: |
    Operating and Financial Review
    Set out above is external revenue for each of the Group's four reporting divisions. The metropolitan television advertising market declined 12.4%, with weakness concentrated in government, wagering and household goods, although our share rose to 39.7% helped by exclusive coverage of the netball world championship.
    Streaming ended June with 2.3 million subscribers after two price increases. Publishing earnings were hurt by the expiry of a content deal with a social media platform and a jump in newsprint prices.
    Significant items of A$214 million after tax included a A$165 million impairment of broadcast licences and a A$32 million onerous contract provision. The provision relates to American drama series that we are obliged to buy but no longer intend to screen. The licences were valued using discounted cash flows over five years with a terminal decline of 2%. In view of the uncertain outlook, the Board has paused the on-market buyback and lowered the final dividend to 3.5 cents from 5.0 cents.
  questions: |
    What does the table set out? => text("external revenue for … reporting divisions")
    Which advertising categories were weak? => join(text("government"), text("wagering"), text("household goods"))
    What helped the broadcaster win share? => text("exclusive coverage of … world championship")
    How many people subscribe to the streaming service? => text("2.3 million")
    What hurt publishing earnings? => text("the expiry of … newsprint prices")
    What is the onerous contract provision for? => text("American drama series … to screen")
    How were the licences valued? => text("using discounted cash … of 2%")
    How much was written off the licences? => text("A$165 million")
    How has the board responded to the uncertain outlook? => text("paused the on-market … 5.0 cents")
    By how many cents was the final dividend cut? => text("5.0 cents") - text("3.5 cents")
    How much did streaming revenue go up in FY24? => cell("Streaming", "FY24") - cell("Streaming", "FY23") ; million
    How far did the TV ad market fall? => text("12.4%")
    What did the netball rights cost? => none
    What were significant items after tax? => text("A$214 million")
    What is the group's share of metro TV advertising? => text("39.7%")

- owner: Kopano Reef Gold Limited
  table: |
    Six months to|Dec 2022|Jun 2022|Dec 2021
    Gold produced (koz)|486|512|540
    Tonnes milled (kt)|3,920|4,075|4,188
    Capital spent (Rm)|2,310|2,045|1,870
  text: |
    Message to shareholders
    We regret that two colleagues died during the period in a fall of ground at the Thabeng shaft. Mining there was suspended for 19 days, and we have since installed permanent steel netting in all working areas and moved drilling crews to day shift.
    All-in sustaining cost, being operating cost plus royalties, corporate overheads and the capital needed to maintain output, climbed to R985,000 per kilogram. Rolling power cuts were the main culprit, as they compelled us to halt hoisting at peak hours and run diesel generators; we estimate that they cost 21,000 ounces, while cable theft cost a further 6,000 ounces. A 60MW solar farm near Welkom, intended to supply a fifth of our daytime electricity, will be commissioned in March 2024.
    The new wage agreement runs for three years and grants increases of 7.5%, 6.8% and 6.0% in the first, second and third years, respectively. Our policy is to pay out 25% of free cash flow before growth projects.
  questions: |
    What safety measures followed the accident? => text("installed permanent steel … day shift")
    How long was mining stopped at Thabeng? => text("19 days")
    What is all-in sustaining cost? => text("operating cost plus … maintain output")
    How did the power cuts affect operations? => text("compelled us to … diesel generators")
    How much gold was lost to cable theft? => text("6,000 ounces")
    What's the solar farm for? => text("to supply a … daytime electricity")
    What raise do workers get in year two? => text("6.8%")
    What is the dividend policy? => text("to pay out … growth projects")
    How many ounces were lost to power cuts and theft together? => text("21,000 ounces") + text("6,000 ounces")
    How much capital was spent in the six months to June 2022? => cell("Capital spent (Rm)", "Jun 2022") ; million
    Where is the solar farm and when does it start up? => join(text("Welkom"), text("March 2024"))
    What caused the deaths? => text("a fall of … Thabeng shaft")
    Length of the wage deal? => text("three years")
    What did all-in sustaining cost climb to? => text("R985,000 per kilogram")
    What was mainly to blame for higher costs? => text("Rolling power cuts")

- owner: Dollar Prairie Corporation
  table: |
    Percent of net sales|Fiscal 2023|Fiscal 2022
    Consumables|79.4|76.8
    Seasonal|10.6|11.9
    Housewares|6.3|7.0
    Apparel|3.7|4.3
  text: |
    Fiscal 2023 Highlights
    Gross profit as a percentage of net sales decreased to 29.8% from 31.4%, due primarily to higher shrink and a shift toward lower-margin consumables, partially offset by reduced ocean freight. Shrink refers to merchandise lost through theft, damage or administrative error, and is accrued between physical counts on the basis of each store's most recent loss rate. In response we are removing self-checkout from 1,100 stores and adding staff at the front of the shop.
    Customer traffic grew 1.9%, but the average ticket fell 2.3% because shoppers bought fewer items after emergency food benefits ended. Fiscal 2022 contained a 53rd week that contributed $212 million of sales and $0.11 of earnings per share.
    A tornado destroyed our distribution center in Ardmore in May 2023, resulting in losses of $58 million, of which $44 million has been recovered from insurers. For fiscal 2024 the Company plans 420 openings, 900 remodels and 60 relocations.
  questions: |
    What is shrink? => text("merchandise lost through … administrative error")
    Why did gross margin decrease? => text("higher shrink and … ocean freight")
    How is shrink estimated between counts? => text("on the basis … loss rate")
    What is the chain doing about theft? => text("removing self-checkout from … the shop")
    Why are baskets smaller? => text("shoppers bought fewer … benefits ended")
    How much sales did the extra week add? => text("$212 million")
    Where did the tornado hit? => text("Ardmore")
    How much of the tornado loss hasn't been recovered? => text("$58 million") - text("$44 million") ; million
    How many remodels are planned? => text("900")
    What share of sales was apparel in fiscal 2023? => cell("Apparel", "Fiscal 2023") ; percent
    What was gross margin this year and last? => join(text("29.8%"), text("31.4%"))
    How much did traffic grow? => text("1.9%")
    When will the distribution center reopen? => none
    What destroyed the distribution center? => text("A tornado")
    What did the 53rd week contribute? => text("$212 million of … per share")

- owner: Sahelcom Africa plc
  table: |
    $m|Revenue|EBITDA|Capex
    Nigeria|1,284|668|241
    East Africa|1,530|741|265
    Francophone markets|1,012|428|173
  text: |
    Results for the year to 31 March 2024
    Reported revenue declined by 5.8% but rose 19.6% in constant currency, which we derive by translating both years at the exchange rates of the prior year end. The gap between the two is explained by the devaluations of the naira and the Malawian kwacha. Those movements also gave rise to an exceptional finance loss of $476 million, arising on the revaluation of dollar-denominated tower leases and supplier balances.
    Mobile money customers increased to 31.5 million from 25.2 million, supported by a larger network of kiosks and the launch of small overdrafts. The business earns its income from commissions on cash withdrawals, merchant payments and cross-border remittances. We intend to list it in Nairobi during 2025, subject to market conditions.
    In Nigeria, 4.2 million lines were barred in February because their owners had not submitted a national identity number; about 1.7 million have since been reconnected. To lessen our currency exposure we are replacing offshore borrowings with local debt.
  questions: |
    How is constant currency growth worked out? => text("by translating both … year end")
    Why is reported growth so far below constant currency growth? => text("the devaluations of … Malawian kwacha")
    What did the exceptional finance loss arise on? => text("the revaluation of … supplier balances")
    How does mobile money make money? => text("commissions on cash … cross-border remittances")
    Where will the mobile money arm be floated? => text("Nairobi")
    Why were Nigerian lines barred? => text("their owners had … identity number")
    How many barred lines are back on? => text("1.7 million")
    What was the growth rate in mobile money customers? => (text("31.5 million") - text("25.2 million")) / text("25.2 million") ; percent
    What was EBITDA in East Africa? => cell("East Africa", "EBITDA") ; million
    How is the group reducing currency risk? => text("replacing offshore borrowings … local debt")
    What supported the growth in mobile money customers? => text("a larger network … small overdrafts")
    Which currencies were devalued? => join(text("naira"), text("Malawian kwacha"))
    Size of the exceptional finance loss? => text("$476 million")
    How much did revenue rise in constant currency? => text("19.6%")
    When is the listing planned? => text("2025")

- owner: Hoshimura Robotics Co., Ltd.
  table: |
    Billions of yen|FY2022|FY2023|FY2024 forecast
    Net sales|412.6|378.1|395.0
    Operating profit|61.9|42.4|48.0
    Dividend paid|14.0|14.0|15.5
  text: |
    Qualitative Information on Financial Results
    During the fiscal year under review, sales of welding robots remained firm against a backdrop of investment in electric vehicle lines in North America. Sales of servo motors, on the other hand, fell sharply owing to prolonged inventory adjustments by Chinese distributors and sluggish smartphone production.
    The weaker yen raised operating profit by ¥7.8 billion, whereas lower factory utilization reduced it by ¥16.3 billion. Extraordinary income of ¥5.2 billion was posted on the sale of cross-held shares, and an extraordinary loss of ¥1.9 billion for repairs to the Toyama plant after the January earthquake.
    The forecast is premised on a recovery in semiconductor equipment demand from the second half, and on exchange rates of ¥142 to the dollar and ¥155 to the euro. Our basic policy on shareholder returns is to maintain stable dividends with a payout ratio of at least 35%. A three-for-one stock split will take effect on October 1, 2024, with the aim of making the shares more affordable for individual investors.
  questions: |
    Why did servo motor sales slump? => text("prolonged inventory adjustments … smartphone production")
    What kept welding robots firm? => text("investment in electric … North America")
    How much did the weak yen add to profit? => text("¥7.8 billion")
    Where did the extraordinary income come from? => text("the sale of cross-held shares")
    What was the extraordinary loss for? => text("repairs to the … January earthquake")
    What dollar and euro rates are assumed? => join(text("¥142"), text("¥155"))
    What's the policy on shareholder returns? => text("to maintain stable … least 35%")
    Why split the stock? => text("making the shares … individual investors")
    When does the split take effect? => text("October 1, 2024")
    What was extraordinary income net of the extraordinary loss? => text("¥5.2 billion") - text("¥1.9 billion") ; billion
    What operating profit is forecast for FY2024? => cell("Operating profit", "FY2024 forecast") ; billion
    What is the split ratio? => text("three-for-one")
    How many robots were shipped? => none
    What demand trend is the forecast premised on? => text("a recovery in … second half")
    How big was the hit from lower utilization? => text("¥16.3 billion")

- owner: Forkfleet N.V.
  table: |
    Orders (millions)|2022|2021
    Benelux|88.4|91.0
    Iberia|52.7|49.3
    Poland|41.2|36.8
    Total|182.3|177.1
  text: |
    Chief executive's review
    Gross transaction value (“GTV”) is the total paid by consumers for food, delivery and tips, including taxes. Take rate, by contrast, is our revenue expressed as a percentage of GTV; it widened to 21.4% from 19.9% after we introduced a service fee and began selling sponsored listings to restaurants.
    Adjusted EBITDA turned positive in the third quarter, six months ahead of plan. We owe this chiefly to the pooling of several orders on one trip and fewer discount vouchers. Courier cost per order fell to €4.60 from €5.25.
    We withdrew from Romania and Greece in June, having seen no realistic path to a leading position in either country. Exit costs amounted to €18 million. In Spain, the labour inspectorate claims €63 million of social security contributions on the ground that our self-employed riders should have been treated as employees. We have appealed, and have made no provision because counsel considers a favourable ruling more likely than not.
  questions: |
    What is GTV? => text("the total paid … including taxes")
    What does take rate mean? => text("our revenue expressed … of GTV")
    Why did the take rate widen? => text("we introduced a … to restaurants")
    When did adjusted EBITDA turn positive? => text("the third quarter")
    What got the company into the black? => text("the pooling of … discount vouchers")
    Which countries did it quit? => join(text("Romania"), text("Greece"))
    Why did it pull out of those two markets in June? => text("no realistic path … either country")
    How much is Spain demanding? => text("€63 million")
    What's the basis of the Spanish claim? => text("our self-employed riders … as employees")
    Why has nothing been provided for the claim? => text("counsel considers a … than not")
    How much did courier cost per order drop? => text("€5.25") - text("€4.60")
    How many orders were placed in Poland in 2022? => cell("Poland", "2022") ; million
    What were the exit costs? => text("€18 million")
    What was the take rate the year before? => text("19.9%")
    How far ahead of plan was breakeven? => text("six months")
