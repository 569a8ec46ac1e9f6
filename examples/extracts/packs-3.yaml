- owner: Calder Sound Health Board
  table: |
    Patients waiting|March|September
    Under 18 weeks|24,610|25,940
    18 to 52 weeks|15,280|14,105
    Over 52 weeks|3,470|2,215
  text: |
    Planned care recovery
    Long waits have come down as a result of Saturday operating lists and the opening of a cataract suite, although progress was slowed by a ventilation failure in two theatres. The waiting clock starts on the day a referral is received, and stops when treatment begins or the patient declines it. Validation, a process of contacting everyone on the list to ask whether they still need care, removed 1,860 names.
    Theatre utilisation was 77% against a goal of 85%. Of 612 operations cancelled on the day, 153 were lost for want of a bed; most of the others were cancelled because the patient was unfit or had not fasted. Each idle session costs roughly £3,900.
    Activity above the 2019 baseline earns extra income, priced at the national tariff for the procedure plus a rural supplement. We have earned £4.7 million so far and expect £8.9 million by year end. Patients are offered a private hospital if they have waited longer than 65 weeks and are at low anaesthetic risk. The specialties furthest behind are urology and spinal surgery, and the board has undertaken to end year-long waits by December 2026.
  questions: |
    How did we get long waits down? => text("Saturday operating lists … two theatres")
    When does the waiting clock stop? => text("when treatment begins … declines it")
    What is validation? => text("a process of contacting … need care")
    How many names came off the list through validation? => text("1,860")
    What is theatre utilisation? => text("77%")
    What share of on-the-day cancellations was for lack of a bed? => text("153") / text("612") ; percent
    Apart from beds, why were operations cancelled? => text("the patient was … not fasted")
    How is the extra activity priced? => text("at the national … rural supplement")
    How much extra income do we expect by year end? => text("£8.9 million")
    When do patients get offered a private hospital? => text("if they have … anaesthetic risk")
    Which specialties are furthest behind? => join(text("urology"), text("spinal surgery"))
    How many patients were waiting over 52 weeks in September? => cell("Over 52 weeks", "September")
    Cost of an idle theatre session? => text("roughly £3,900")
    By when have we promised to end year-long waits? => text("December 2026")
    How much did the cataract suite cost to build? => none

- owner: Ashlock Family Holdings Ltd
  table: |
    £000|2024|2023
    Profit after tax|5,480|6,120
    Ordinary dividend|1,920|1,850
    Special dividend|0|2,400
    Retained for the year|3,560|1,870
  text: |
    Letter to family shareholders
    Our dividend policy is to distribute about a third of the average profit of the last three years. The directors recommend a final payment of 26 pence a share, following the interim of 14 pence, payable on 18 July to those on the register at 20 June. Last year's special dividend returned the proceeds of selling the Harwich warehouse and will not recur.
    Profit was lower, reflecting start-up losses at the garden centre and a bad debt in the builders' merchant. We are keeping more in the business to pay for the buy-out of the pension scheme.
    Shares may change hands once a year, in a dealing window lasting 21 days. The price, £11.60 this year and £12.25 last, is determined by an independent accountant on a multiple of maintainable earnings, less a 30% minority discount. Shares must first be offered to the seller's own branch of the family, and the company will itself buy only if no relative comes forward and borrowings are under £8 million. The Family Council, which exists to represent the views of shareholders who do not work in the firm, meets next in York.
  questions: |
    What is the dividend policy? => text("to distribute about … three years")
    What final dividend is recommended? => text("26 pence a share")
    When do I get paid? => text("18 July")
    What is the total dividend per share in pence? => text("26") + text("14")
    What did last year's special dividend come from? => text("the proceeds of … Harwich warehouse")
    Why was profit down? => text("start-up losses at … builders' merchant")
    Why is more profit being retained? => text("to pay for … pension scheme")
    How long is the dealing window? => text("21 days")
    How is the share price determined? => text("by an independent … minority discount")
    Share price this year and last? => join(text("£11.60"), text("£12.25"))
    When will the company buy back shares? => text("only if no … £8 million")
    What is the Family Council for? => text("to represent the … in the firm")
    What was profit after tax in 2023? => cell("Profit after tax", "2023") ; thousand
    Who gets first refusal on shares? => text("the seller's own … the family")
    What's the minority discount? => text("30%")

- owner: Tolverne Unitary Authority
  table: |
    Maturity|Borrowing (£m)|Average rate (%)
    Within one year|62.0|5.15
    One to ten years|88.5|3.90
    Ten to thirty years|141.2|4.25
    Beyond thirty years|75.0|2.60
  text: |
    Treasury management mid-year review
    The capital financing requirement, which measures past capital spending that has not yet been charged to revenue, is £448 million. Actual debt is lower because the authority has used its own cash balances in place of new loans. This approach saved about £1.8 million of interest in the half year.
    The operational boundary of £420 million is the level of debt expected in the ordinary course of events; the authorised limit of £475 million is the legal maximum that cannot be exceeded without a vote of full council. Neither was breached. Provision for repayment is made on an annuity basis over the life of the asset financed.
    Investments averaged £54 million and earned 4.85%, against a budget of 4.10%. The surplus arose from interest rates staying high for longer and slippage in the school building programme. Deposits are restricted to banks rated A or better, for no more than 364 days. One exception occurred on 9 August, when a late grant receipt was left overnight in the current account. Our adviser, Stannard Treasury Consulting, suggests fixing long-term loans once rates fall below 4.3%.
  questions: |
    What does the capital financing requirement measure? => text("past capital spending … to revenue")
    Why is our debt below the financing requirement? => text("the authority has … new loans")
    How much interest did internal borrowing save? => text("about £1.8 million")
    What is meant by the authorised limit? => text("the legal maximum … full council")
    What is the gap between the authorised limit and the operational boundary? => text("£475 million") - text("£420 million") ; million
    How do we provide for repaying debt? => text("on an annuity … asset financed")
    What rate did our investments earn? => text("4.85%")
    Why did investment income beat budget? => text("interest rates staying … building programme")
    What's the longest we can place a deposit? => text("364 days")
    What caused the exception in August? => text("a late grant … current account")
    Who advises us on treasury? => text("Stannard Treasury Consulting")
    How much borrowing matures within one year? => cell("Within one year", "Borrowing (£m)") ; million
    What are the operational boundary and authorised limit, in pounds? => join(text("£420 million"), text("£475 million"))
    When should we fix long-term loans? => text("once rates fall below 4.3%")
    How much have we lent to other councils? => none

- owner: Second Helpings Food Network
  table: |
    Source|Tonnes 2024|Tonnes 2023
    Supermarkets|1,840|2,160
    Manufacturers|1,215|1,090
    Farms|560|310
    Bought in|385|140
  text: |
    Food received and distributed
    Supermarket donations shrank as retailers improved their stock forecasting and began selling short-dated goods through discount apps. We made up the difference by gleaning, the harvesting by volunteers of crops that would otherwise be ploughed in, and by spending £462,000 (2023: £175,000) on staples.
    Donated food is valued at £1.90 a kilogram, a figure based on the wholesale price of a typical mixed pallet. It is recorded as both income and expenditure at the moment it leaves the depot. Stock on hand is not put on the balance sheet, since its short life makes valuation impractical. Nor do the accounts reflect the 58,000 hours given by volunteers.
    We supplied 274 community groups, including school breakfast clubs, refuges and lunch clubs for older people. Each pays £35 a week towards transport, a fee that is waived where the group's annual income is under £10,000. Another 61 groups are on the waiting list. The constraint is a lack of chilled storage at the Wakefield depot; a second cold room will be ready in October, paid for by the Tindall Bequest and a public appeal.
  questions: |
    Why are supermarkets giving us less? => text("retailers improved their … discount apps")
    What is gleaning? => text("the harvesting by … ploughed in")
    How much did we spend buying food? => text("£462,000")
    What value do we put on donated food? => text("£1.90 a kilogram")
    What is the donated food valuation based on? => text("the wholesale price … mixed pallet")
    When is donated food recorded? => text("at the moment … the depot")
    Why isn't stock on the balance sheet? => text("its short life makes valuation impractical")
    How many volunteer hours were given? => text("58,000")
    When is the weekly fee waived? => text("where the group's … under £10,000")
    Why can't we take on the groups that are waiting? => text("a lack of … Wakefield depot")
    Who is paying for the new cold room? => join(text("the Tindall Bequest"), text("a public appeal"))
    How much more did we spend on staples than in 2023? => text("£462,000") - text("£175,000")
    How many tonnes came from farms in 2024? => cell("Farms", "Tonnes 2024")
    What sort of groups do we supply? => text("school breakfast clubs, … older people")
    How many groups are on the waiting list? => text("61")

- owner: Norvik Precision Castings AB
  table: |
    SEK million|Approved|Latest estimate
    Licences|14.0|14.6
    Implementation partner|31.5|42.8
    Data migration|5.2|9.7
    Training|3.3|3.1
  text: |
    Project Anvil: replacement of the planning and finance system
    The programme is 7 months late, and the steering committee seeks a further SEK 16.2 million on top of the SEK 54.0 million approved. An independent review blamed excessive tailoring of the standard software and the poor quality of legacy part numbers. Of 214 requested modifications, 89 have now been dropped.
    Configuration and testing costs are capitalised and will be amortised over eight years, while training, data cleansing and the running of old and new systems in parallel are expensed. The partner, Lindqvist Digital, was until now paid for time and materials. From April it will be paid a fixed sum on acceptance of each milestone.
    The Karlstad foundry goes live on 6 October and the Tampere machine shop on 2 February. Cutover will be authorised only if stock records are 98% accurate and no critical defect remains open. As a precaution, three weeks of finished castings will be built up so that deliveries to turbine customers can continue through any stoppage. Annual benefits of SEK 12.5 million are expected from lower scrap, fewer rush shipments and the retirement of eleven older applications.
  questions: |
    How late is the system project? => text("7 months")
    What did the review say went wrong? => text("excessive tailoring of … part numbers")
    What would the total budget be with the extra request? => text("SEK 54.0 million") + text("SEK 16.2 million") ; million
    Which project costs are expensed? => text("training, data cleansing … in parallel")
    What is the amortisation period? => text("eight years")
    How will the partner be paid from April? => text("a fixed sum … each milestone")
    What are the two go-live dates? => join(text("6 October"), text("2 February"))
    What are the conditions for cutover? => text("stock records are … remains open")
    Why are we building extra stock? => text("so that deliveries … any stoppage")
    Where do the benefits come from? => text("lower scrap, fewer … older applications")
    How much are the annual benefits? => text("SEK 12.5 million")
    How far over approval is data migration? => cell("Data migration", "Latest estimate") - cell("Data migration", "Approved") ; million
    How many modifications were dropped? => text("89")
    Who is the implementation partner? => text("Lindqvist Digital")
    Who carried out the independent review? => none

- owner: Whitlow College
  table: |
    $ million|FY2025|FY2024|FY2023
    Gross tuition|96.2|93.8|90.5
    Funded scholarships|7.9|7.4|7.1
    Unfunded aid|44.6|41.3|37.7
    Net tuition|43.7|45.1|45.7
  text: |
    Financial aid and the discount rate
    Trustees will see that net tuition has declined even though the sticker price rose 3.9%. The explanation lies in matching offers from rival colleges and a larger share of students with high financial need. The discount rate, computed as total institutional aid over gross tuition, was 58.2% for first-year students and 54.6% for the student body as a whole.
    Funded scholarships are awards paid from endowment income or donors' gifts. Unfunded aid is simply revenue the college agrees not to collect. Need is assessed from family income, assets other than the home and the number of siblings in college. Merit awards are renewed provided the student keeps a 3.0 grade average and a full course load.
    The entering class numbered 438, versus 465 a year ago, with the losses concentrated in Illinois and Michigan. A late federal aid form delayed our award letters by nine weeks. The administration is studying a tuition reset, under which the published price would be cut by 40% and aid reduced in step, and will report at the February retreat. Each point of discount costs about $960,000.
  questions: |
    Why is net tuition falling when prices went up? => text("matching offers from … financial need")
    How is the discount rate computed? => text("total institutional aid over gross tuition")
    What is the first-year discount rate? => text("58.2%")
    What is unfunded aid? => text("revenue the college … to collect")
    How do we assess need? => text("from family income, … in college")
    What must a student do to keep a merit award? => text("keeps a 3.0 … course load")
    How many fewer students entered than a year ago? => text("465") - text("438")
    In which states did we lose students? => join(text("Illinois"), text("Michigan"))
    How late were award letters? => text("nine weeks")
    What would a tuition reset involve? => text("the published price … in step")
    What does one point of discount cost? => text("about $960,000")
    What was net tuition in FY2024? => cell("Net tuition", "FY2024") ; million
    What are funded scholarships? => text("awards paid from … donors' gifts")
    How much did the sticker price rise? => text("3.9%")
    When will we hear back on the reset? => text("at the February retreat")

- owner: Minster of St Aldith
  table: |
    Phase|Cost (£000)|Raised (£000)
    Tower masonry|1,480|1,480
    Nave roof|2,250|1,610
    East window|720|195
  text: |
    Report of the fabric committee
    The five-yearly inspection found that the nave roof is near the end of its life, the lead having cracked through thermal movement and the boards beneath having been attacked by beetle. Damage to the tower had another origin: rusting iron cramps inserted during a Victorian restoration. Tower work finished in May 2024, £65,000 under estimate.
    No value is placed on the Minster in the balance sheet, because reliable cost information does not exist and the building can never be sold. Repairs are written off as they are carried out. The building is insured for £48 million, a sum that reflects the cost of repairing the worst foreseeable fire rather than complete rebuilding.
    The Old Churches Endowment has offered £900,000 towards the roof, conditional upon our training two apprentice masons and opening the scaffold to public tours. Chapter will not let a contract until 85% of its cost is in hand. Work must avoid the summer months, when a colony of bats occupies the roof space, and will take 22 months. Stone will come from Ancaster and Clipsham. Visitors gave £3.40 each on average, up from £2.50, after contactless giving points were installed.
  questions: |
    What damaged the tower? => text("rusting iron cramps … Victorian restoration")
    What's wrong with the nave roof? => text("the lead having … by beetle")
    When did the tower work finish? => text("May 2024")
    Why isn't the Minster on the balance sheet? => text("reliable cost information … be sold")
    How much is the building insured for? => text("£48 million")
    What does the insured sum reflect? => text("the cost of repairing … complete rebuilding")
    What are the conditions of the roof grant? => text("training two apprentice … public tours")
    Who has offered money for the roof? => text("The Old Churches Endowment")
    Why can't we work in summer? => text("a colony of … roof space")
    How long will the roof take? => text("22 months")
    Where is the stone from? => join(text("Ancaster"), text("Clipsham"))
    By what percentage did the average visitor gift go up? => (text("£3.40") - text("£2.50")) / text("£2.50") ; percent
    How much is still to be raised for the east window? => cell("East window", "Cost (£000)") - cell("East window", "Raised (£000)") ; thousand
    How are repairs accounted for? => text("written off as … carried out")
    What is the annual insurance premium? => none

- owner: Larkhill Care Homes Ltd
  table: |
    Funder|Residents|Weekly fee (£)
    Local authority|286|842
    Health service|64|1,190
    Private|231|1,465
  text: |
    Operations report for February
    Occupancy across the eleven homes was 88.4%, below the budgeted 91.0%. We lost ground through a norovirus outbreak that closed Beech Court to admissions and a slower than planned fill at the new Amberley wing. Mature occupancy, which disregards any home opened or extended in the past two years, was 90.7%.
    Councils have offered a fee uplift of 4.2% from April, whereas our costs will rise by 7.6%, driven by the statutory minimum wage and higher employer payroll taxes. Private fees will go up 8.5% after six weeks' notice. We will accept new council placements only where a relative or the council pays a top-up to £950.
    Care hours are rostered using a dependency score that is reassessed monthly for each resident. Staff turnover eased to 24% from 32%, which managers credit to paid breaks and guaranteed-hours contracts. The inspectorate rated Fernlea as requiring improvement, citing gaps in medicine records and slow answers to call bells at night; a return visit is expected in June. Rosemount and Kingsmead were rated outstanding.
  questions: |
    Why is occupancy below budget? => text("a norovirus outbreak … Amberley wing")
    What occupancy did we budget? => text("91.0%")
    What does mature occupancy leave out? => text("any home opened … two years")
    What uplift have councils offered? => text("4.2%")
    What is pushing our costs up? => text("the statutory minimum … payroll taxes")
    By how many points does cost growth exceed the council uplift? => text("7.6%") - text("4.2%") ; percent
    On what terms will we take new council residents? => text("only where a … to £950")
    How are care hours rostered? => text("using a dependency … each resident")
    Why has staff turnover improved? => text("paid breaks and guaranteed-hours contracts")
    Which home requires improvement? => text("Fernlea")
    What did the inspectors criticise? => text("gaps in medicine … at night")
    Which homes are outstanding? => join(text("Rosemount"), text("Kingsmead"))
    What is the weekly fee for private residents? => cell("Private", "Weekly fee (£)")
    How much are private fees going up? => text("8.5%")
    When are the inspectors coming back? => text("June")

- owner: Stourhaven Combined Transport Authority
  table: |
    £m|Budget|Outturn
    Concessionary travel|38.4|35.1
    Supported bus routes|17.2|21.6
    Young person's pass|6.5|7.3
    Bus stations|4.9|4.8
  text: |
    Bus services revenue outturn
    Operators are reimbursed for free journeys on the principle that they should be no better and no worse off than without the scheme. The payment per trip equals the average adult fare discounted for journeys that would not otherwise have been made. Older passengers made 24.6 million trips, against 30.0 million before the pandemic, and the resulting underspend has been moved to supported routes.
    A supported route is a socially necessary service that no operator will run commercially. Their cost climbed after the failure of Bluebird Coaches, whose 19 contracts had to be re-let at short notice, and a thin field of bidders. Tender prices rose 23% on renewal, with an average of 1.6 bids apiece.
    A route is put up for review when its subsidy exceeds £5.50 a passenger for two quarters. Seven now fall into that class, and those serving Nethercote and Saltby will be replaced by bookable minibuses on 1 September. Deductions of £284,000 were levied on operators for early running and cancelled last journeys. Government improvement funding of £11.0 million ends in March 2026.
  questions: |
    What principle governs reimbursement of operators? => text("they should be … without the scheme")
    How is the payment per trip worked out? => text("the average adult … been made")
    How many trips did older passengers make? => text("24.6 million")
    What is a supported route? => text("a socially necessary … run commercially")
    Why did supported routes cost more? => text("the failure of … of bidders")
    How much did tender prices rise? => text("23%")
    By what percentage have older people's trips changed since before the pandemic? => (text("24.6 million") - text("30.0 million")) / text("30.0 million") ; percent
    When does a route get reviewed? => text("when its subsidy … two quarters")
    Which places are getting minibuses instead? => join(text("Nethercote"), text("Saltby"))
    What were operators penalised for? => text("early running and cancelled last journeys")
    Which operator went bust? => text("Bluebird Coaches")
    What was the outturn on the young person's pass? => cell("Young person's pass", "Outturn") ; million
    When does government funding run out? => text("March 2026")
    Total deductions from operators? => text("£284,000")
    How many buses in the fleet are electric? => none

- owner: Harbourlight Credit Union
  table: |
    Loans in arrears (€000)|2024|2023
    Up to 9 weeks|1,142|968
    10 to 26 weeks|614|540
    27 to 52 weeks|287|331
    53 weeks and over|96|158
  text: |
    Report of the credit committee
    We issued 7,412 loans worth €46.8 million and refused 9% of applications, usually because repayments would have left too little for essential living costs. Demand was strongest for home insulation and second-hand cars. The loan book now equals 36% of assets, against a goal of 45%.
    Early arrears edged up following the closure of the town's packaging plant, where 140 members worked. Older arrears fell, owing to earlier telephone contact and a number of negotiated settlements. The provision of €2.9 million is calculated by applying past loss rates to each arrears band, after deducting the borrower's pledged savings. A loan is written off when nothing has been paid for 53 weeks and no realistic arrangement exists. Write-offs were €420,000 and recoveries €265,000.
    A rescheduled loan is one whose term has been lengthened because the member is in difficulty; it is regarded as performing again after twelve punctual payments. The board proposes an interest rebate of 5%, to be credited in January. Loans above €60,000, and all loans to officers, need the approval of the full board.
  questions: |
    How many loans did we issue? => text("7,412")
    Why do we usually turn people down? => text("repayments would have … living costs")
    What are members mostly borrowing for? => join(text("home insulation"), text("second-hand cars"))
    Why did early arrears rise? => text("the closure of … packaging plant")
    What brought older arrears down? => text("earlier telephone contact … negotiated settlements")
    How is the provision calculated? => text("by applying past … pledged savings")
    How much is the provision? => text("€2.9 million")
    When do we write a loan off? => text("when nothing has … arrangement exists")
    What were write-offs net of recoveries? => text("€420,000") - text("€265,000")
    What is a rescheduled loan? => text("one whose term … in difficulty")
    What interest rebate is proposed? => text("5%")
    How much was 10 to 26 weeks in arrears in 2024? => cell("10 to 26 weeks", "2024") ; thousand
    Which loans have to come to the full board? => text("Loans above €60,000, … to officers")
    What's the goal for loans as a share of assets? => text("45%")
    When does a rescheduled loan count as performing again? => text("after twelve punctual payments")

- owner: Penhallow Museum of the Sea
  table: |
    £000|Purchased|Donated
    Ship models|46|120
    Paintings|385|910
    Charts and archives|28|64
    Instruments|73|15
  text: |
    Additions to the collection
    The table analyses the year's acquisitions by type of object and by how they came to us. Purchases are capitalised at cost, and gifts at the curator's estimate of auction value on the date of receipt; an outside opinion is sought for anything thought to be worth over £50,000. Objects acquired before April 2001 are not capitalised, as the expense of valuing 92,000 items would outweigh any benefit to readers. Nothing is depreciated.
    The outstanding purchase was a panorama of the pilchard fleet, bought for £340,000 with £255,000 from the Mariners' Art Fund. Donations were unusually high because a shipping family's pictures were accepted in settlement of inheritance tax.
    The trustees dispose of an object only when it duplicates a better example or has decayed beyond repair, and any proceeds must go to the care of the remaining collection. About 6% of our holdings are on show, while 71% can be viewed online. Loans went to museums in Bergen and Halifax. The boat store was closed for eleven weeks to treat an outbreak of woodworm, at a cost of £37,000.
  questions: |
    What does the table analyse? => text("the year's acquisitions … came to us")
    How are gifts of objects valued? => text("at the curator's … of receipt")
    Above what value do we get an outside opinion? => text("£50,000")
    Why aren't older objects capitalised? => text("the expense of … to readers")
    What was the star purchase? => text("a panorama of the pilchard fleet")
    What proportion of the panorama's price did the art fund give? => text("£255,000") / text("£340,000") ; percent
    Why were donations so high? => text("a shipping family's … inheritance tax")
    When are we allowed to get rid of an object? => text("only when it … beyond repair")
    What must sale proceeds be spent on? => text("the care of the remaining collection")
    How much of the collection is on display? => text("About 6%")
    Where did we lend to? => join(text("Bergen"), text("Halifax"))
    What was the value of donated ship models? => cell("Ship models", "Donated") ; thousand
    Why was the boat store shut? => text("to treat an outbreak of woodworm")
    How long was the boat store closed? => text("eleven weeks")
    What is the whole collection insured for? => none

- owner: Oakhanger Fire and Rescue Authority
  table: |
    Duty system|Establishment|In post
    Wholetime|512|498
    On-call|430|341
    Control room|36|33
    Support|188|179
  text: |
    Workforce and availability
    On-call firefighters are people with other jobs who respond from home or work when paged, and they must live within five minutes of the station. Their engines were available for 68% of hours, but for only 47% on weekday daytimes. The long decline has its roots in the loss of village employers and the growth of commuting. Availability is poorest at Cray Bridge and Ellerton.
    Gaps are filled by wholetime staff on overtime, which cost £1.46 million against a budget of £0.95 million. That pressure was more than matched by savings on vacant posts and a business rates refund, so that a net underspend of £210,000 is forecast.
    A new contract starts on 1 April 2026. It replaces payment per call-out with a salary banded by the hours of cover promised, and will add £780,000 a year. A trial at six stations raised daytime cover by eleven points and halved resignations. An engine counts as available when at least four riders, including a driver and an officer, are on call. Training a recruit takes 14 months and costs £19,500.
  questions: |
    Who are on-call firefighters? => text("people with other … when paged")
    What is weekday daytime availability? => text("47%")
    Why has on-call cover declined? => text("the loss of … of commuting")
    Which stations are worst? => join(text("Cray Bridge"), text("Ellerton"))
    How far over budget is overtime? => text("£1.46 million") - text("£0.95 million") ; million
    What offset the overtime pressure? => text("savings on vacant … rates refund")
    What's the forecast underspend? => text("£210,000")
    When does the new contract start? => text("1 April 2026")
    How will on-call staff be paid under the new contract? => text("a salary banded … cover promised")
    What effect did the trial have? => text("raised daytime cover … halved resignations")
    When does an engine count as available? => text("when at least … on call")
    How many on-call posts are vacant? => cell("On-call", "Establishment") - cell("On-call", "In post")
    How long does it take to train a recruit? => text("14 months")
    What will the new contract add to annual costs? => text("£780,000")
    How are gaps in cover filled? => text("by wholetime staff on overtime")

- owner: Sableworth Construction Ltd
  table: |
    Contract|Value (£m)|Tender margin (%)|Current margin (%)
    Riverside flats|24.8|6.5|(3.2)
    Dene Academy|13.1|5.0|5.8
    Cold store|9.6|7.2|7.0
  text: |
    Contract review, November
    Revenue on each job is measured by the surveyor's valuation of work done as a proportion of the contract sum. No profit is taken until a job is 25% complete, and a foreseen loss is booked at once.
    Riverside has turned loss-making. The damage was done by the insolvency of the cladding subcontractor and a redesign of the fire stairs, only partly recovered under a performance bond. We have lodged variations of £1.9 million, of which £0.7 million is in the forecast; a variation is counted when the client's agent has instructed it in writing and agreed the rates. An adjudicator's decision is due on 24 January. Dene Academy has gained from cheaper steel and a dry autumn.
    Retentions, the sums that clients hold back as security against defects, total £2.6 million. Half is paid at handover and the rest twelve months later. The oldest are owed by Meridew Estates and Colne Developments. The order book of £58 million counts signed contracts only and covers 74% of next year's budget. We have stopped bidding for residential towers because insurers will no longer cover cladding design.
  questions: |
    How is contract revenue measured? => text("by the surveyor's … contract sum")
    How complete must a job be before we take profit? => text("25%")
    Why is Riverside losing money? => text("the insolvency of … performance bond")
    How much of the lodged variations is not in the forecast? => text("£1.9 million") - text("£0.7 million") ; million
    When do we count a variation? => text("when the client's … the rates")
    When is the adjudication result due? => text("24 January")
    What helped Dene Academy? => text("cheaper steel and a dry autumn")
    What are retentions? => text("the sums that … against defects")
    How much is tied up in retentions? => text("£2.6 million")
    Who owes the oldest retentions? => join(text("Meridew Estates"), text("Colne Developments"))
    What was the tender margin on the cold store? => cell("Cold store", "Tender margin (%)") ; percent
    Why aren't we bidding for towers any more? => text("insurers will no … cladding design")
    How big's the order book? => text("£58 million")
    What does the order book include? => text("signed contracts only")
    When will Riverside be handed over? => none

- owner: Brightwater University Students' Union
  table: |
    Outlet|Sales (£000)|Contribution (£000)
    The Cellar bar|684|41
    Campus shop|1,210|133
    Coffee house|396|72
    Nursery|452|(58)
  text: |
    Commercial services and the block grant
    Trading exists to generate money for advice, sport and societies. Contribution is defined as sales less stock, wages and direct running costs, before any share of central overhead. Bar takings have now fallen for six years running, a trend we ascribe to more students living at home and fewer of them drinking alcohol. The coffee house prospered after it began staying open until midnight during examinations.
    The nursery's loss is tolerated on the ground that student parents could not otherwise continue their courses. It has 44 places and charges students £52 a day and staff £68 a day.
    The university's block grant was £1.65 million (last year: £1.50 million). It is negotiated every three years and is linked to full-time student numbers and the pay settlement. We also occupy our building rent-free, a benefit valued at £420,000 by comparison with office rents in the town centre. Societies' own funds of £287,000 are held on their behalf, and revert to the union if a society has been dormant for two academic years. The trustees have agreed to close the bar on Mondays and Tuesdays from January.
  questions: |
    How is contribution defined? => text("sales less stock, … central overhead")
    Why do bar takings keep falling? => text("more students living … drinking alcohol")
    Why do we put up with the nursery's loss? => text("student parents could … their courses")
    How many places has the nursery? => text("44")
    What do staff pay for the nursery? => text("£68 a day")
    What is the percentage increase in the block grant? => (text("£1.65 million") - text("£1.50 million")) / text("£1.50 million") ; percent
    What is the block grant linked to? => text("full-time student numbers … pay settlement")
    How often is the grant negotiated? => text("every three years")
    How was the rent-free benefit valued? => text("by comparison with … town centre")
    When does a society's money revert to the union? => text("if a society … academic years")
    Which days will the bar close? => join(text("Mondays"), text("Tuesdays"))
    What did the campus shop contribute? => cell("Campus shop", "Contribution (£000)") ; thousand
    What's the purpose of our trading? => text("to generate money … and societies")
    How much do we hold for societies? => text("£287,000")
    What is the free building worth to us? => text("£420,000")
