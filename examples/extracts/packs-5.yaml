- owner: Marchbank Packaging Group Ltd
  table: |
    Test|Limit|June|September
    Leverage (times)|3.50|2.94|3.31
    Interest cover (times)|3.00|4.12|3.46
    Capital spending (£m)|6.00|2.70|4.85
  text: |
    Covenant compliance
    All tests were met, but headroom is thin. For the lenders' purposes, net debt comprises bank loans, hire purchase and deferred consideration, less cash held in the United Kingdom. It rose to £43.0 million from £39.7 million as we stocked up on board ahead of a mill shutdown and paid the final instalment on the die cutter. Earnings may be adjusted for restructuring costs of up to £750,000 a year.
    The leverage limit tightens to 3.25 times on 31 March. A fall in earnings of just 4% from forecast would then cause a breach, the consequence of which is that the banks could cancel the facility and demand immediate repayment. The shareholders may cure a breach by subscribing new equity within 20 business days, though not more than twice.
    The margin over base rate is set by reference to the previous quarter's leverage, and has stepped up to 3.75%. We have asked Aldgate Mercantile and Norland Bank to postpone the tightening by a year. They are willing, provided that dividends stop and monthly accounts are supplied, and would charge a fee of £110,000.
  questions: |
    What is in net debt as the lenders see it? => text("bank loans, hire … United Kingdom")
    Why did net debt go up? => text("we stocked up … die cutter")
    By how much did net debt rise? => text("£43.0 million") - text("£39.7 million") ; million
    How much restructuring can we add back? => text("up to £750,000 a year")
    When does the leverage limit tighten? => text("31 March")
    What happens if we breach? => text("the banks could … immediate repayment")
    How can a breach be cured? => text("by subscribing new … business days")
    What determines our interest margin? => text("the previous quarter's leverage")
    What margin are we paying now? => text("3.75%")
    Who are our banks? => join(text("Aldgate Mercantile"), text("Norland Bank"))
    What do the banks want in return for postponing? => text("dividends stop and … are supplied")
    What was interest cover in September? => cell("Interest cover (times)", "September")
    What fee would the banks charge? => text("£110,000")
    How big an earnings miss would put us in breach? => text("4%")
    When does the facility mature? => none

- owner: Hexley Metropolitan Council
  table: |
    £m|2024/25|2023/24
    High needs grant|61.2|58.0
    Spending|(78.9)|(70.4)
    Deficit brought forward|(29.5)|(17.1)
    Deficit carried forward|(47.2)|(29.5)
  text: |
    Special educational needs funding
    The council maintains 5,760 individual support plans, compared with 4,800 two years ago. Growth is greatest among children with autism or speech and language needs. Spending has outrun the grant because local special schools are full and more pupils are being placed in independent ones, where a place costs £67,000 a year rather than £24,000.
    The accumulated deficit is held in a separate account under the statutory override, a temporary rule that keeps it from counting against general reserves. The override lapses in March 2028. Even now the deficit has a real cost, namely £1.9 million a year of interest forgone on the cash used to fund it.
    Our recovery plan rests on opening 240 specialist places in mainstream schools and reviewing every high-cost package at age 14. The department will contribute £22 million in instalments if quarterly milestones are met. Home-to-school transport is not chargeable to the grant and overspent separately by £3.4 million, through longer journeys and more single-occupancy taxis. Only 41% of plans were issued within the legal limit of 20 weeks, owing to a scarcity of educational psychologists. New units open at Brook Vale and Tanfield next autumn.
  questions: |
    How many support plans do we maintain? => text("5,760")
    What's the percentage growth in plans over two years? => (text("5,760") - text("4,800")) / text("4,800") ; percent
    Why is spending outrunning the grant? => text("local special schools … independent ones")
    What does an independent school place cost? => text("£67,000 a year")
    What is the statutory override? => text("a temporary rule … general reserves")
    When does the override end? => text("March 2028")
    What does the recovery plan rely on? => text("opening 240 specialist … age 14")
    What is the condition for the department's money? => text("if quarterly milestones are met")
    Why did school transport overspend? => text("longer journeys and more single-occupancy taxis")
    Why are plans being issued late? => text("a scarcity of educational psychologists")
    What is the legal time limit for a plan? => text("20 weeks")
    Where are the new units? => join(text("Brook Vale"), text("Tanfield"))
    How much was the high needs grant in 2023/24? => cell("High needs grant", "2023/24") ; million
    Among which children is demand growing most? => text("children with autism … language needs")
    How much will the department put in? => text("£22 million")

- owner: Thornbury Park University
  table: |
    Emissions (tCO2e)|2024|2019
    Gas and fleet|11,420|13,950
    Purchased electricity|6,180|10,240
    Business travel|4,730|7,110
    Supply chain|58,600|49,300
  text: |
    Progress towards net zero
    The target adopted by Council is to eliminate net emissions from our own buildings and vehicles by 2035. Electricity emissions have fallen furthest, reflecting a cleaner national grid and the replacement of 26,000 light fittings. Gas is proving stubborn, as the district heating network is tied to an engine with nine years of life remaining.
    Supply chain emissions are estimated by multiplying spending in each category by a published industry factor. Their apparent rise should be read with caution, since the method treats higher prices as higher emissions. Student flights home are not reported.
    An internal levy of £40 a tonne is charged on air travel, and the £152,000 raised has gone into freezer replacement and fume cupboard controls. Flights within the mainland are allowed only when the rail journey would exceed six hours. The whole programme is costed at £84 million, of which £21 million is funded. Offsets will be bought solely for emissions that cannot be removed by any practical means. Solar arrays at the Sports Village and the Veterinary School supply 5% of our power, and the figures were verified by Clearwater Assurance.
  questions: |
    What exactly is our net zero target? => text("to eliminate net … by 2035")
    Why have electricity emissions fallen? => text("a cleaner national … light fittings")
    Why isn't gas coming down faster? => text("the district heating … life remaining")
    How are supply chain emissions estimated? => text("by multiplying spending … industry factor")
    Why should I be wary of the supply chain rise? => text("the method treats … higher emissions")
    How much is the air travel levy? => text("£40 a tonne")
    What was the levy money spent on? => text("freezer replacement and fume cupboard controls")
    When may staff take a domestic flight? => text("only when the … six hours")
    How much of the programme is unfunded? => text("£84 million") - text("£21 million") ; million
    Where are the solar arrays? => join(text("Sports Village"), text("Veterinary School"))
    Who verified the figures? => text("Clearwater Assurance")
    What were business travel emissions in 2019? => cell("Business travel", "2019")
    Total cost of the programme? => text("£84 million")
    What share of our power is solar? => text("5%")
    How much water did the campus use? => none

- owner: Fairhaven Animal Rescue
  table: |
    Species|Admitted|Rehomed|Average stay (days)
    Dogs|1,284|1,046|47
    Cats|2,610|2,395|29
    Rabbits|342|251|88
  text: |
    Animals in our care
    More dogs were given up than in any year since 2009. Owners told us that they could no longer afford vets' bills or had moved to rented homes that forbid pets. Stays are lengthening too, because many dogs bought as puppies in lockdown need months of behavioural training. A kennel costs £31 a day to run and a cat pen £12.
    The adoption fee, £250 for a dog and £110 for a cat, includes neutering, microchipping, first vaccinations and a month's insurance. It is refunded if the animal is returned within 28 days. Outside veterinary charges rose to £918,000 from £765,000, and the trustees have accordingly resolved to build our own clinic at the Thornfield site.
    Strays are kennelled for two councils, Amblecote and Dunsford, which pay for the first seven days only. The live release rate, defined as animals rehomed or reclaimed as a percentage of all those leaving our care, was 94%. We put an animal to sleep only where it is suffering incurably or is a danger to people. Our 190 foster homes looked after kittens, nursing mothers and pets of people fleeing abuse.
  questions: |
    Why are people giving up their dogs? => text("they could no … forbid pets")
    Why are dogs staying longer? => text("many dogs bought … behavioural training")
    Daily cost of a kennel? => text("£31")
    What does the adoption fee include? => text("neutering, microchipping, first … month's insurance")
    How much is it to adopt a cat? => text("£110")
    When is the adoption fee refunded? => text("if the animal … 28 days")
    By what percentage did outside vet charges rise? => (text("£918,000") - text("£765,000")) / text("£765,000") ; percent
    What have trustees decided to do about vet costs? => text("to build our … Thornfield site")
    Which councils do we take strays for? => join(text("Amblecote"), text("Dunsford"))
    How is the live release rate defined? => text("animals rehomed or … leaving our care")
    What was the live release rate? => text("94%")
    In what circumstances do we put animals down? => text("only where it … to people")
    How many cats were rehomed? => cell("Cats", "Rehomed")
    How many foster homes have we? => text("190")
    How many days of a stray's stay do councils pay for? => text("the first seven days")

- owner: St Brannock's General Hospital
  table: |
    Scheme|Allocation (£000)|Spent (£000)
    Second MRI scanner|2,900|640
    Endoscopy unit|5,400|4,120
    Electronic records|3,750|3,905
    Fire compartments|1,200|480
  text: |
    Capital programme at month 9
    Spending trails the plan by £2.6 million, and anything unspent on 31 March is lost, as the allocation cannot be carried into another year. The scanner is the main worry. Its delivery has been put back by the need to strengthen the floor and upgrade the electricity substation. To use the money we propose bringing forward next year's purchase of ventilators and infusion pumps.
    An item is capitalised if it costs at least £5,000 and will be used for more than a year. Equipment paid for but still at the factory can be counted, on production of a vesting certificate, which is the supplier's written confirmation that ownership has passed to the hospital.
    The records system is overspent through extra floor-walking support during the launch. Fire works are slow because wards can be emptied only one bay at a time. The endoscopy unit, built by Kellaway Modular, opens on 12 May and will raise capacity from 9,000 to 13,500 procedures a year. The League of Friends has pledged £350,000 towards the scanner and £60,000 towards a garden.
  questions: |
    How far behind plan is capital spending? => text("£2.6 million")
    Why do we lose what's unspent? => text("the allocation cannot … another year")
    What has delayed the scanner? => text("the need to … electricity substation")
    What will we buy early to use up the money? => join(text("ventilators"), text("infusion pumps"))
    When is an item capitalised? => text("if it costs … than a year")
    What's a vesting certificate? => text("the supplier's written … the hospital")
    Why is the records system over budget? => text("extra floor-walking support during the launch")
    Why are the fire works so slow? => text("wards can be … a time")
    When does the endoscopy unit open? => text("12 May")
    How many more procedures a year will endoscopy handle? => text("13,500") - text("9,000")
    Who is building the endoscopy unit? => text("Kellaway Modular")
    How much have the Friends pledged for the scanner? => text("£350,000")
    How much has been spent on fire compartments? => cell("Fire compartments", "Spent (£000)") ; thousand
    What's the capitalisation threshold? => text("£5,000")
    Who is the manufacturer of the scanner? => none

- owner: Wren & Tolliver Outfitters Ltd
  table: |
    Sales growth (%)|November|December|January
    High street|(3.2)|1.4|(5.0)
    Outlet centres|4.8|6.1|2.2
    Online|9.5|12.7|3.9
  text: |
    Peak season trading
    Like-for-like sales, which count only shops that have traded for a full 52 weeks without a refit, rose 1.1% over the three months. November was hurt by mild weather that left coats unsold and by rail strikes on two Saturdays. We went into the sale with £3.4 million of winter stock, against £2.5 million last year, and markdowns took 2.8 points off the margin.
    Online growth is flattered by returns, now running at 34% of orders. The returns provision is estimated from the previous eight weeks' experience for each product category. A £2.95 charge for postal returns, introduced on 8 January, has steered customers into shops and cut multiple-size orders.
    Shrinkage reached 1.6% of sales. It consists of theft, delivery shortages and till errors, and was worst in Croydon and Leeds. Gift cards are taken to sales when redeemed or after 24 months of inactivity. Eleven leases expire this year, and we shall renew only where the landlord accepts a rent linked to turnover. Spring ranges will land three weeks late, because ships are being routed around southern Africa.
  questions: |
    Which shops count in like-for-like sales? => text("only shops that … a refit")
    How much did like-for-likes rise? => text("1.1%")
    Why was November weak? => text("mild weather that … two Saturdays")
    How much more winter stock went into the sale than last year? => text("£3.4 million") - text("£2.5 million") ; million
    What's the online return rate? => text("34%")
    How is the returns provision estimated? => text("from the previous … product category")
    What has the returns charge done? => text("steered customers into … multiple-size orders")
    When did we start charging for returns? => text("8 January")
    What does shrinkage consist of? => text("theft, delivery shortages and till errors")
    Where was shrinkage worst? => join(text("Croydon"), text("Leeds"))
    When are gift cards recognised as sales? => text("when redeemed or … of inactivity")
    On what terms will we renew leases? => text("only where the … to turnover")
    What was online growth in December? => cell("Online", "December") ; percent
    Why is spring stock late? => text("ships are being … southern Africa")
    How many leases expire this year? => text("Eleven")

- owner: Alderwick Community Foundation
  table: |
    Programme|Applications|Grants made|Awarded (£000)
    Small grants|612|274|1,096
    Youth futures|148|39|1,755
    Rural isolation|73|26|624
  text: |
    Grant-making in the year
    Requests totalled £11.6 million and we were able to award £3.48 million. Bids most often failed because the applicant held large reserves or worked outside the county. Decisions are made by panels of local residents, and took nine weeks on average, down from thirteen, after the form was cut to two pages.
    A grant becomes a liability when the recipient has been told of the award and any conditions are outside our control. Later years of multi-year awards are not accrued where payment depends on a satisfactory annual review; these amount to £1.27 million. We wrote back £46,000 relating to projects that never started.
    Donors may set up an endowed fund, in which the capital is invested permanently and only the return is given away, or a flow-through fund, in which the whole gift is distributed within two years. We charge 1.25% a year on the former and 10% of the gift on the latter. The charge meets the cost of assessing bids, visiting projects and reporting to donors. We do not support political campaigns, the promotion of religion or costs already incurred. Few bids came from Eastmarsh or Coldridge, where we will hold surgeries.
  questions: |
    How much was requested in total? => text("£11.6 million")
    What share of the money requested did we award? => text("£3.48 million") / text("£11.6 million") ; percent
    Why do bids usually get turned down? => text("the applicant held … the county")
    Who decides on grants? => text("panels of local residents")
    How long do decisions take? => text("nine weeks")
    When does a grant become a liability? => text("when the recipient … our control")
    How much of multi-year awards isn't accrued? => text("£1.27 million")
    How does a flow-through fund work? => text("the whole gift … two years")
    What do we charge on endowed funds? => text("1.25% a year")
    What does our charge pay for? => text("the cost of assessing … to donors")
    What won't we fund? => text("political campaigns, the … already incurred")
    Which areas send few bids? => join(text("Eastmarsh"), text("Coldridge"))
    How many youth futures grants were made? => cell("Youth futures", "Grants made")
    What did the write-back relate to? => text("projects that never started")
    What was the largest single grant? => none

- owner: Drummond Quay Regeneration Company
  table: |
    Plot|Homes planned|Land receipt (£m)
    Gasworks|340|6.8
    Ropewalk|185|5.1
    Customs Yard|120|4.4
    Timber Pond|260|7.9
  text: |
    Quarterly development report
    Clean-up of the Gasworks plot will now cost £9.3 million, against the £6.2 million first estimated, after tar was found to have seeped beneath the river wall. The extra will be met from the brownfield grant and a loan from the city council. Land is held at the lower of cost and residual value, the latter being expected sales proceeds less building costs and a developer's profit of 18%.
    Ropewalk was sold to Stanmore Homes on 4 September. We are entitled to overage, a share of any sales income above an agreed threshold, at a rate of 30%. We may buy the plot back at the original price if construction has not begun within 18 months.
    The planning consent requires 35% of homes to be affordable, and bars occupation of more than 400 until the footbridge is open. The footbridge has slipped to spring 2027 because the navigation authority has asked for greater clearance. Two owners, a scrap dealer and a boatyard, still refuse to sell, and a compulsory purchase inquiry opens on 10 February. Meanwhile Customs Yard is being used for a weekend market and artists' studios.
  questions: |
    What will the Gasworks clean-up cost now? => text("£9.3 million")
    Why has the clean-up got dearer? => text("tar was found … river wall")
    By what percentage has the clean-up estimate risen? => (text("£9.3 million") - text("£6.2 million")) / text("£6.2 million") ; percent
    How will the extra cost be funded? => text("the brownfield grant … city council")
    What is residual value? => text("expected sales proceeds … of 18%")
    Who bought Ropewalk? => text("Stanmore Homes")
    What is overage? => text("a share of … agreed threshold")
    When can we buy the plot back? => text("if construction has … 18 months")
    What proportion of homes must be affordable? => text("35%")
    Why is the footbridge late? => text("the navigation authority … greater clearance")
    Who is refusing to sell? => join(text("a scrap dealer"), text("a boatyard"))
    How many homes are planned at Timber Pond? => cell("Timber Pond", "Homes planned")
    When does the inquiry start? => text("10 February")
    What's Customs Yard used for in the meantime? => text("a weekend market and artists' studios")
    What's our overage rate? => text("30%")

- owner: Eskdale Further Education College
  table: |
    Funding stream|Allocation (£000)|Expected earnings (£000)
    Study programmes|17,400|17,400
    Adult skills|4,250|3,780
    Apprenticeships|3,600|3,915
    Higher education|1,480|1,290
  text: |
    Report to the corporation on funded income
    Income for 16 to 18 year olds is lagged, which means that this year's grant is fixed by last year's enrolments. We are teaching 3,310 such students while being paid for 3,080, and the unfunded teaching costs about £1.1 million. The bulge is largest in plumbing and electrical installation.
    Adult funding is clawed back if delivery falls below 97% of the allocation. We expect to miss that mark, having been unable to recruit tutors for evening classes in welding and English, and have set aside £470,000. Repayment would be taken in December.
    Apprenticeship income is earned monthly over the length of training, with 20% held back until the final assessment has been taken. The achievement rate improved to 62% from 55%, a gain put down to closer reviews with employers and earlier mathematics support. Our financial health grade, derived from scores for liquidity, operating surplus and borrowing, remains “good”. It would be lowered should cash fall under 25 days of spending. Subcontracting to Fellside Training will end in July, as governors were dissatisfied with its attendance records.
  questions: |
    What does lagged funding mean? => text("this year's grant … last year's enrolments")
    How many students are we teaching without being paid? => text("3,310") - text("3,080")
    What does the unfunded teaching cost? => text("about £1.1 million")
    Which subjects have grown most? => join(text("plumbing"), text("electrical installation"))
    When is adult funding clawed back? => text("if delivery falls … the allocation")
    Why will we miss the adult target? => text("unable to recruit … and English")
    How much is set aside for clawback? => text("£470,000")
    How is apprenticeship income earned? => text("monthly over the … been taken")
    What's the achievement rate now? => text("62%")
    Why did achievement improve? => text("closer reviews with … mathematics support")
    What is the financial health grade based on? => text("scores for liquidity, … and borrowing")
    Why are we dropping the subcontractor? => text("governors were dissatisfied … attendance records")
    What is the allocation for higher education? => cell("Higher education", "Allocation (£000)") ; thousand
    Name of the subcontractor? => text("Fellside Training")
    How many days of cash do we hold at present? => none

- owner: Pinnock Logistics Employee Trust
  table: |
    £000|2025|2024
    Owed to founders at start|9,600|11,200
    Interest added|384|448
    Paid in the year|(2,184)|(2,048)
    Owed to founders at end|7,800|9,600
  text: |
    Trustees' report to employee owners
    The trust bought 80% of the company in October 2021 for £14.4 million, a price fixed by an independent valuation of five times adjusted profit. As it has no money of its own, it pays the founders out of gifts made by the company from its trading profits. The debt carries interest at 4% and should be cleared in 2030. An instalment may be deferred if paying it would leave the company with less than £1.5 million in the bank.
    Until then the founders keep a veto over acquisitions, new borrowing and the appointment of the managing director. The trustees' own role is to hold the board to account on behalf of all employees.
    This year's bonus pool is £726,000, compared with £605,000, lifted by the new pharmacy warehousing contract and fewer damaged loads. Half is shared equally and half by length of service. To qualify you must have been employed for twelve months and not be under notice on the payment date. The typical payment will be £1,850. Two staff trustees, from the Doncaster and Swindon depots, were elected on a turnout of 69%.
  questions: |
    What did the trust pay for its stake? => text("£14.4 million")
    How was the purchase price fixed? => text("an independent valuation … adjusted profit")
    Where does the money to pay the founders come from? => text("gifts made by … trading profits")
    What interest do the founders get? => text("4%")
    When can an instalment be put off? => text("if paying it … the bank")
    What can the founders veto? => text("acquisitions, new borrowing … managing director")
    What is the trustees' role? => text("to hold the … all employees")
    Why is the bonus pool bigger? => text("the new pharmacy … damaged loads")
    How much bigger is the bonus pool? => text("£726,000") - text("£605,000")
    Who qualifies for the bonus? => text("must have been … payment date")
    What's the typical bonus? => text("£1,850")
    Which depots are the staff trustees from? => join(text("Doncaster"), text("Swindon"))
    How much interest was added in 2024? => cell("Interest added", "2024") ; thousand
    When will the debt be paid off? => text("2030")
    When did the trust buy the company? => text("October 2021")

- owner: Cobbold Regional Library District
  table: |
    Format|Checkouts (000)|Cost per checkout ($)
    Print books|1,420|0.62
    E-books|585|1.94
    Audiobooks|410|2.71
    Streaming video|96|2.15
  text: |
    Materials budget proposal
    Staff request $3.45 million for materials, up from $3.00 million. Digital titles cost more per use because publishers license them for two years or 26 loans and then require a repurchase. A bestseller that costs $17 in print costs $65 as an e-book. The average wait for a digital hold has reached 54 days, and another copy is ordered whenever there are more than six holds for each one owned.
    Print is capitalized as a single pool and depreciated over seven years; digital licenses are expensed when bought. Weeding, the routine removal of worn, outdated or unread books, took 61,000 volumes off the shelves. They were passed to the Friends, whose sales pay for summer reading prizes and author visits.
    Overdue fines were abolished in January 2023. The change cost $140,000 a year but brought back 8,200 lapsed cardholders with no rise in late returns. Borrowing is blocked when an item is 30 days overdue. Property tax provides 93% of our revenue, and the levy is up for renewal in November. If it fails, the Millbrook and Fox Run branches would close.
  questions: |
    How much is requested for materials? => text("$3.45 million")
    What percentage increase is being asked for? => (text("$3.45 million") - text("$3.00 million")) / text("$3.00 million") ; percent
    Why do digital titles cost more per use? => text("publishers license them … a repurchase")
    What does a bestseller cost as an e-book? => text("$65")
    When do we order another digital copy? => text("whenever there are … one owned")
    How are print books accounted for? => text("capitalized as a … seven years")
    What's weeding? => text("the routine removal … unread books")
    What do the Friends' sales pay for? => text("summer reading prizes and author visits")
    When were fines abolished? => text("January 2023")
    What was the effect of dropping fines? => text("cost $140,000 a … late returns")
    Which branches close if the levy fails? => join(text("Millbrook"), text("Fox Run"))
    What is the cost per checkout for audiobooks? => cell("Audiobooks", "Cost per checkout ($)")
    How long is the wait for a digital hold? => text("54 days")
    How much of our revenue is property tax? => text("93%")
    How many people visited the branches last year? => none

- owner: Westerlea Rugby Football Club Ltd
  table: |
    £000|2024/25|2023/24
    Match tickets|2,140|1,985
    Sponsorship|1,760|2,030
    League distributions|2,900|3,350
    Conferences and concerts|1,415|870
  text: |
    Chair's financial review
    The club lost £1.9 million, after losing £1.4 million the season before. League distributions were cut when the broadcasting deal was renewed on poorer terms, and sponsorship fell because our shirt sponsor went into administration owing two instalments. Non-rugby income was the success story, with two summer concerts and the letting of the car park to the hospital.
    Squad costs were £4.6 million, within the salary cap of £5.0 million. The cap counts wages, image rights, agents' fees and accommodation; academy graduates under 24 are exempt. Fees paid to sign a player are written off over the length of his contract. Season ticket money is released to income match by match.
    We remain dependent on the majority shareholder, whose loans of £12.3 million are interest-free and who has undertaken not to call them in before June 2027. Relegation would reduce income by about 40%, although player contracts contain a clause that cuts pay by a third in that event. An artificial pitch will be laid in the close season so that the ground can be hired out every evening. The best crowds were against Harbour Town and Old Cravenians.
  questions: |
    What did the club lose this season? => text("£1.9 million")
    Why did sponsorship drop? => text("our shirt sponsor … two instalments")
    Why were league distributions cut? => text("the broadcasting deal … poorer terms")
    What drove non-rugby income? => text("two summer concerts … the hospital")
    How much room is there under the salary cap? => text("£5.0 million") - text("£4.6 million") ; million
    What counts towards the cap? => text("wages, image rights, … and accommodation")
    Who is exempt from the cap? => text("academy graduates under 24")
    How are signing fees treated? => text("written off over … his contract")
    How much do we owe the majority shareholder? => text("£12.3 million")
    Until when are the shareholder loans safe? => text("June 2027")
    Why are we laying an artificial pitch? => text("so that the ground … every evening")
    Which opponents drew the best crowds? => join(text("Harbour Town"), text("Old Cravenians"))
    By how much did match ticket income change? => cell("Match tickets", "2024/25") - cell("Match tickets", "2023/24") ; thousand
    How much income would we lose if relegated? => text("about 40%")
    What were squad costs? => text("£4.6 million")

- owner: Moyle Valley Children's Hospital
  table: |
    Claims|Open|Provision ($000)
    Surgical|14|5,820
    Diagnostic|9|7,460
    Medication|6|1,135
    Premises|11|390
  text: |
    Professional liability
    The hospital insures itself through Moyle Indemnity, a wholly owned company formed in Vermont, for the first $3 million of each claim. Commercial policies respond above that level up to $50 million. The premium for them rose 22%, to $2.7 million, on account of very large jury awards elsewhere in the state and the exit of two carriers from the market.
    The provision covers reported claims, defense costs and incidents that have occurred but are not yet known to us. It is set by an actuary at the 75% confidence level and discounted at 3.5%. Children's claims are unusually slow to emerge, since the time limit for suing does not begin until the patient turns 18. We released $1.2 million this year, following the dismissal of a case concerning a delayed transfer.
    Settlements were $4.1 million and $6.3 million in 2024 and 2023, respectively. The board's consent is needed whenever a settlement exceeds $1 million or involves an admission of fault. Under the early resolution program, families receive a prompt explanation, an apology and an offer of compensation; it has shortened the typical case to 15 months.
  questions: |
    What's our own insurance company called? => text("Moyle Indemnity")
    How much of each claim do we carry ourselves? => text("the first $3 million")
    Why did the commercial premium go up? => text("very large jury … the market")
    What does the provision cover? => text("reported claims, defense … known to us")
    What discount rate is used? => text("3.5%")
    Why are children's claims so slow to surface? => text("the time limit … turns 18")
    What led to the release from the provision? => text("the dismissal of … delayed transfer")
    What were settlements in 2024 and 2023? => join(text("$4.1 million"), text("$6.3 million"))
    What were average settlements over the two years? => average(text("$4.1 million"), text("$6.3 million")) ; million
    When does a settlement need board consent? => text("whenever a settlement … of fault")
    What do families get under early resolution? => text("a prompt explanation, … of compensation")
    How much is provided for diagnostic claims? => cell("Diagnostic", "Provision ($000)") ; thousand
    Where was the insurance subsidiary formed? => text("Vermont")
    How long does a typical case take now? => text("15 months")
    How many cases went to trial? => none

- owner: Lowther Fell National Park Authority
  table: |
    Site|Hectares restored|Cost (£000)
    Black Moss|410|738
    Raven Edge|265|583
    Cold Keld|120|312
  text: |
    Peatland programme: end of year two
    Restoration involves blocking old drainage ditches, reshaping bare peat and replanting bog mosses. We completed 795 hectares of the 1,060 planned, the season having been cut short by early snow and the grounding of the contractor's helicopter. Machines are kept off the moor between April and July to avoid disturbing nesting curlew.
    The national peat fund reimburses 75% of eligible spending, quarterly in arrears, and the Northern Rivers Water Company gives 15% because healthier bogs lower the cost of treating discoloured water. Slow reimbursement left us £640,000 out of pocket in February. Cost per hectare was highest at Cold Keld, where stone had to be flown in for lack of a track.
    We intend to sell carbon units, each representing a tonne of emissions avoided, at not less than £35. A fifth will be kept in a buffer against wildfire or failure of the works. Buyers will be accepted only if they have a published plan to cut their own emissions. Landowners sign up for 30 years, and graziers are compensated according to the number of sheep removed. Work moves next to Hare Stones and Whin Rigg.
  questions: |
    What does restoration actually involve? => text("blocking old drainage … bog mosses")
    What proportion of the planned area was completed? => text("795") / text("1,060") ; percent
    Why did we fall short of the plan? => text("early snow and … contractor's helicopter")
    Why are machines kept off in spring? => text("to avoid disturbing nesting curlew")
    How much does the national fund reimburse? => text("75%")
    Why does the water company contribute? => text("healthier bogs lower … discoloured water")
    How far out of pocket were we in February? => text("£640,000")
    Why was Cold Keld so expensive? => text("stone had to … a track")
    What does a carbon unit represent? => text("a tonne of emissions avoided")
    Minimum price for a carbon unit? => text("£35")
    Which buyers will we accept? => text("only if they … own emissions")
    How are graziers compensated? => text("according to the … sheep removed")
    How many hectares were restored at Raven Edge? => cell("Raven Edge", "Hectares restored")
    Which sites are next? => join(text("Hare Stones"), text("Whin Rigg"))
    How long do landowners commit for? => text("30 years")
