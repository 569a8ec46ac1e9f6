- owner: Verrin Valley Hospitals Group
  table: |
    £m|Target|Delivered|Of which recurrent
    Workforce|12.0|7.4|4.1
    Procurement|6.5|6.9|6.2
    Medicines|3.8|4.6|4.6
    Estates|2.7|1.3|0.5
  text: |
    Cost improvement programme
    Savings of £20.2 million were delivered against a requirement of £25.0 million. A recurrent saving is one that permanently lowers a budget; a non-recurrent saving is a one-off gain such as a rebate or a post left temporarily empty. Workforce schemes fell behind because consultation on merging the two switchboards was paused and a planned ward closure proved unsafe in winter. Medicines outperformed through a rapid switch to cheaper versions of two arthritis drugs.
    No scheme goes ahead until the medical director and chief nurse have signed a quality impact assessment. Nine of 143 were rejected at that stage. Schemes are weighted in the forecast at 100%, 60% and 20% for those rated green, amber and red, respectively.
    The underlying deficit, arrived at by removing one-off items and adding the full-year effect of savings already made, is £33.7 million. It matters because the regulator will withhold £9.0 million of support funding unless the figure falls each quarter. Next year's largest opportunities lie in shared pathology and outpatient follow-ups. A turnaround adviser has been engaged for six months.
  questions: |
    How much did we save in total? => text("£20.2 million")
    What is a non-recurrent saving? => text("a one-off gain … temporarily empty")
    Why did the workforce schemes slip? => text("consultation on merging … in winter")
    How did medicines beat target? => text("a rapid switch … arthritis drugs")
    What has to happen before a scheme can go ahead? => text("the medical director … impact assessment")
    What weighting do amber schemes get? => text("60%")
    What proportion of the savings requirement was delivered? => text("£20.2 million") / text("£25.0 million") ; percent
    How is the underlying deficit arrived at? => text("by removing one-off … already made")
    What's the underlying deficit? => text("£33.7 million")
    How much support funding is at risk? => text("£9.0 million")
    Where are next year's biggest opportunities? => join(text("shared pathology"), text("outpatient follow-ups"))
    What was the savings target for estates? => cell("Estates", "Target") ; million
    How long is the turnaround adviser with us? => text("six months")
    What makes a saving recurrent? => text("permanently lowers a budget")
    What is the turnaround adviser's day rate? => none

- owner: Copperfield Veterinary Partners
  table: |
    Practice|Price paid (£000)|Goodwill (£000)|Vets
    Moorside|2,850|2,310|7
    Abbey Lane|1,400|1,165|4
    Tern Equine|960|640|3
  text: |
    Post-investment review of practices bought in 2023
    The board asked for a look back at each purchase after 18 months. Together the three earned £690,000 before interest and tax, whereas the investment papers promised £920,000. Abbey Lane accounts for most of the gap: its founder retired early and took many long-standing clients to a relative's surgery. Moorside is ahead, thanks to group buying terms on drugs and strong take-up of the monthly pet health plan.
    Goodwill represents the local reputation of the practices and the skills of their assembled teams, and is written off over ten years. An impairment of £380,000 is proposed for Abbey Lane, measured by discounting five years of forecast cash flows at 12%.
    The sellers of Tern Equine will receive another £240,000 if fee income tops £1.1 million in the year to June 2025. Legal and diligence costs came to £167,000. The main lesson drawn is that sellers should be tied in for longer and paid more of the price in arrears. Future non-compete clauses will extend for 15 miles rather than five. Talks with practices in Hexham and Alnwick are on hold.
  questions: |
    What did the three practices earn between them? => text("£690,000")
    How far short of the promised earnings are they? => text("£920,000") - text("£690,000")
    What went wrong at Abbey Lane? => text("its founder retired … relative's surgery")
    Why is Moorside ahead? => text("group buying terms … health plan")
    What does goodwill represent? => text("the local reputation … assembled teams")
    Over how long is goodwill written off? => text("ten years")
    How was the impairment measured? => text("by discounting five … at 12%")
    How big an impairment is proposed? => text("£380,000")
    What triggers the extra payment for Tern Equine? => text("if fee income … June 2025")
    What have we learned? => text("sellers should be … in arrears")
    What radius will future non-competes cover? => text("15 miles")
    What did we pay for Moorside? => cell("Moorside", "Price paid (£000)") ; thousand
    Where are talks on hold? => join(text("Hexham"), text("Alnwick"))
    What were the deal costs? => text("£167,000")
    What did the board ask for? => text("a look back … 18 months")

- owner: London Borough of Ferrisham
  table: |
    Households housed|2025|2024|2023
    Nightly paid flats|1,480|1,105|860
    Leased homes|920|1,040|1,170
    Hotels|215|96|22
    Council hostels|310|305|298
  text: |
    Temporary accommodation pressures
    Homelessness applications reached 4,860, the commonest triggers being landlords selling up and families no longer willing to accommodate adult children. At the same time leased homes are being handed back because owners can get far higher rents on the open market. The council has therefore had to use hotels, at £142 a night, compared with £78 for a nightly paid flat.
    The subsidy gap is the part of the housing benefit we pay out that central government does not refund. It has grown to £17.6 million from £11.0 million, since reimbursement remains pegged to 2011 rent levels. Families with children may lawfully stay in a hotel with shared facilities for no more than six weeks.
    Cabinet is recommended to borrow £60 million to buy 170 former council flats. A flat will be purchased only if its loan charges and upkeep are lower than the nightly cost avoided. Prevention payments, which clear rent arrears or provide a deposit for a new tenancy, average £2,300 and kept 540 households in housing. Out-of-borough placements are mainly in Luton and Medway.
  questions: |
    What are the main causes of homelessness applications? => text("landlords selling up … adult children")
    Why are we losing leased homes? => text("owners can get … open market")
    What does a hotel cost per night? => text("£142")
    What is the subsidy gap? => text("the part of … not refund")
    Why does the subsidy gap keep growing? => text("reimbursement remains pegged … rent levels")
    By what percentage has the subsidy gap grown? => (text("£17.6 million") - text("£11.0 million")) / text("£11.0 million") ; percent
    How long can a family legally stay in a hotel? => text("no more than six weeks")
    What is the proposed borrowing for? => text("to buy 170 former council flats")
    What test must a flat pass before we buy it? => text("its loan charges … cost avoided")
    What are prevention payments used for? => text("clear rent arrears … new tenancy")
    Where do we place people outside the borough? => join(text("Luton"), text("Medway"))
    How many households were in hotels in 2024? => cell("Hotels", "2024")
    How many applications did we get? => text("4,860")
    Average prevention payment? => text("£2,300")
    What interest rate will we pay on the new borrowing? => none

- owner: Kingsmoor School Foundation
  table: |
    Termly fee (£)|2025/26|2024/25
    Junior day|5,480|5,220
    Senior day|7,950|7,570
    Weekly boarding|12,300|11,600
    Full boarding|14,150|13,350
  text: |
    Bursar's paper on fees and assistance
    The proposed increases are needed to meet higher employer contributions for teachers' pensions and the loss of charitable relief on property taxes. The budget assumes a roll of 815, down from 850, with the fall concentrated in the reception and sixth-form entry years. Break-even is 790 pupils.
    Bursaries are awarded after a home visit and a review of parents' income and assets, while scholarships recognise talent in music, sport or academic work and are capped at 10% of fees. Assistance of both kinds cost £2.14 million, and 37 children paid nothing. Emergency help is available for up to three terms when a fee-paying parent dies or is made redundant.
    Under the advance payment scheme, parents deposit a lump sum in exchange for a discount of 2.5% a year. The £3.8 million so held is invested in short-dated government bonds matched to the terms it will pay for. A pupil may be excluded if fees are more than one term overdue and no plan has been agreed. Overseas boarders come chiefly from Hong Kong and Nigeria. Letters to parents will go out on 21 March.
  questions: |
    Why do fees have to go up? => text("to meet higher … property taxes")
    How many pupils does the budget assume? => text("815")
    How many pupils above break-even is the budgeted roll? => text("815") - text("790")
    How are bursaries awarded? => text("after a home … and assets")
    What are scholarships given for? => text("talent in music, … academic work")
    What did fee assistance cost? => text("£2.14 million")
    When can a family get emergency help? => text("when a fee-paying … made redundant")
    How does the advance payment scheme work? => text("parents deposit a … 2.5% a year")
    How is the prepaid fee money invested? => text("in short-dated government … pay for")
    When can we exclude a pupil for non-payment? => text("if fees are … been agreed")
    Where are our overseas boarders from? => join(text("Hong Kong"), text("Nigeria"))
    What is the senior day fee for 2025/26? => cell("Senior day", "2025/26")
    When will parents be told? => text("21 March")
    How many children have completely free places? => text("37")
    What's the break-even roll? => text("790 pupils")

- owner: Tidewrack Brewing Company
  table: |
    Channel|Hectolitres|Revenue (£000)
    Own taprooms|2,140|1,926
    Free trade pubs|9,800|2,450
    Grocers|12,350|2,223
    Export|1,610|338
  text: |
    Half-year sales bridge
    Revenue finished £410,000 ahead of budget, but gross profit was £95,000 behind it. Volume added £260,000 to profit and price £85,000, while mix took away £440,000. By mix we mean the effect of selling a different blend of products and channels from the one planned. It was adverse because growth came in low-margin canned multipacks while cask sales to pubs shrank.
    Revenue is shown inclusive of beer duty and net of listing fees and volume rebates. Rebates are accrued monthly on the volume that each customer is expected to reach by December. Duty relief for small producers tapers away as annual output rises, and will be lost altogether in 2027 on present trends.
    Some 1,900 kegs, worth £70 each, could not be traced at the June count; we believe they have been collected by other brewers' wholesalers or stolen for scrap. Tracking tags will be fitted from September. Exports to Sweden and Italy have resumed, following the appointment of a new bonded importer. Our alcohol-free pale ale, Slack Water, now makes up 9% of volume, as against 4% a year ago.
  questions: |
    How far behind budget is gross profit? => text("£95,000")
    What do you mean by mix? => text("the effect of … one planned")
    Why was mix adverse? => text("growth came in … pubs shrank")
    How much did volume and price add together? => text("£260,000") + text("£85,000")
    What is deducted from revenue? => text("listing fees and volume rebates")
    How are rebates accrued? => text("monthly on the … by December")
    When will we lose duty relief? => text("2027")
    What happened to the missing kegs? => text("collected by other … for scrap")
    How many kegs are missing? => text("1,900")
    Which countries are we exporting to again? => join(text("Sweden"), text("Italy"))
    What got exports restarted? => text("the appointment of … bonded importer")
    What was revenue from grocers? => cell("Grocers", "Revenue (£000)") ; thousand
    What's the alcohol-free beer called? => text("Slack Water")
    How much profit did mix cost us? => text("£440,000")
    What will the tracking tags cost? => none

- owner: Institute of Land Surveying Technicians
  table: |
    £000|2024|2021
    Scheme assets|18,640|24,910
    Technical provisions|(20,390)|(29,160)
    Funding shortfall|(1,750)|(4,250)
  text: |
    Staff pension scheme: outcome of the triennial valuation
    The scheme closed to new joiners in 2006 and to further accrual in 2017. Technical provisions are the actuary's prudent estimate of the money needed today to pay all promised benefits. The shortfall has narrowed because higher bond yields reduced the value of the liabilities by more than they reduced the assets. A man retiring at 65 is assumed to live for 21.8 years, and a woman for 24.1 years.
    The Institute has been paying £520,000 a year. Under the new recovery plan it will pay £390,000, and the shortfall should be cleared by June 2029. Payments may be suspended if the scheme is fully funded at two successive quarter ends. In return, the scheme's trustees will be granted a first charge over the headquarters building.
    Transferring everything to an insurer would cost an additional £4.6 million, a higher figure as insurers assume lower investment returns and add a profit margin. Council regards this as unaffordable for now. The main remaining risks are inflation and longevity, the first of which is 80% hedged. The valuation was prepared by Hartop Actuarial.
  questions: |
    When did the scheme close to accrual? => text("2017")
    What are technical provisions? => text("the actuary's prudent … promised benefits")
    Why has the pension shortfall narrowed? => text("higher bond yields … reduced the assets")
    What life expectancy is assumed for a woman at 65? => text("24.1 years")
    How much less will we pay each year? => text("£520,000") - text("£390,000")
    When should the shortfall be gone? => text("June 2029")
    Under what condition can we stop paying? => text("if the scheme … quarter ends")
    What security do the pension trustees get? => text("a first charge … headquarters building")
    Why does an insurance buy-out cost more? => text("insurers assume lower … profit margin")
    What are the main risks left? => join(text("inflation"), text("longevity"))
    What were scheme assets in 2021? => cell("Scheme assets", "2021") ; thousand
    Who did the valuation? => text("Hartop Actuarial")
    What's our annual contribution under the new plan? => text("£390,000")
    What is Council's view of transferring to an insurer? => text("unaffordable for now")
    How much extra would it take to pass the scheme to an insurer? => text("£4.6 million")

- owner: Shire of Wandoona
  table: |
    Asset class|Replacement cost ($m)|Useful life (years)
    Sealed roads|312|45
    Gravel roads|148|15
    Bridges|67|80
    Footpaths|19|40
  text: |
    Road asset management
    Roads are carried at depreciated replacement cost, which is the price of building a modern equivalent less an allowance for wear already suffered. Earthworks are not depreciated, as they last indefinitely if drainage is kept up. A revaluation at 30 June added $41 million, mostly from dearer bitumen and longer haulage distances for gravel.
    Renewal means work that restores an existing road to its original standard. Upgrade means work that widens or strengthens it to carry more traffic. Council spent $7.2 million on renewal, although $9.6 million was called for in the plan; crews were diverted to flood repairs for most of the autumn.
    The March floods damaged 410 kilometres of road and destroyed the crossings at Emu Creek and Barlow's Gap. The state will reimburse restoration beyond Council's first $185,000, provided that dated photographs show the condition of each road before the event. Claims must be finalised within 24 months. Grain trucks cause much of the routine wear, and Council proposes a levy of 40 cents a tonne to pay for sealing the route to the rail terminal. Load limits remain on five timber bridges.
  questions: |
    What is depreciated replacement cost? => text("the price of … already suffered")
    Why don't we depreciate earthworks? => text("they last indefinitely … kept up")
    How much did the revaluation add? => text("$41 million")
    What drove the revaluation increase? => text("dearer bitumen and … for gravel")
    What counts as an upgrade? => text("work that widens … more traffic")
    How far below plan was renewal spending? => text("$9.6 million") - text("$7.2 million") ; million
    Why did we underspend on renewal? => text("crews were diverted … the autumn")
    How much road did the floods damage? => text("410 kilometres")
    Which crossings were destroyed? => join(text("Emu Creek"), text("Barlow's Gap"))
    What condition is attached to state reimbursement? => text("dated photographs show … the event")
    How long do we have to finalise claims? => text("24 months")
    What would the grain levy pay for? => text("sealing the route … rail terminal")
    What is the useful life of bridges? => cell("Bridges", "Useful life (years)")
    How much is the proposed levy? => text("40 cents a tonne")
    What is the total repair bill for the floods? => none

- owner: Openhand Advice Centres
  table: |
    Contract|Annual value (£000)|Staff employed
    Debt advice|640|14
    Welfare benefits|415|9
    Housing court desk|128|3
    Energy helpline|290|7
  text: |
    Going concern
    The trustees have considered forecasts to 30 September 2026. The chief uncertainty is whether the debt advice contract will be renewed when it is retendered in the spring. We have held it since 2014, but the funder now intends to award larger regional lots, and we are therefore bidding in a consortium with Northgate Law Centre and Money Matters East.
    The base case assumes renewal at the current price and a 3% pay award. The downside case assumes loss of the contract and a one-fifth fall in donations. Cash, now £610,000, would in those circumstances reach a low of £145,000 in August. Redundancy costs of £96,000 are included, though they would not arise if the staff transferred to the winning bidder.
    Actions open to the trustees include subletting the first floor, closing two outreach offices and deferring the website rebuild. The energy helpline is paid quarterly in arrears according to the number of cases closed, which strains cash in winter. On balance the trustees consider the going concern basis appropriate, because the charity could meet its debts in either case without borrowing.
  questions: |
    How far ahead have the trustees looked? => text("30 September 2026")
    What's the biggest uncertainty? => text("whether the debt … the spring")
    Why are we bidding as a consortium? => text("the funder now … regional lots")
    Who are our bid partners? => join(text("Northgate Law Centre"), text("Money Matters East"))
    What does the downside case assume? => text("loss of the … in donations")
    How low does cash get in the downside? => text("£145,000")
    By how much would cash fall from now to the low point? => text("£610,000") - text("£145,000")
    In what case would we avoid redundancy costs? => text("if the staff … winning bidder")
    What could we do to save money? => text("subletting the first … website rebuild")
    How is the energy helpline paid? => text("quarterly in arrears … cases closed")
    Why are we still a going concern? => text("the charity could … without borrowing")
    What is the welfare benefits contract worth a year? => cell("Welfare benefits", "Annual value (£000)") ; thousand
    Since when have we had the debt contract? => text("2014")
    What pay award is in the base case? => text("3%")
    How much is allowed for redundancies? => text("£96,000")

- owner: Lumen Reach Software Inc.
  table: |
    $000|Q1|Q2|Q3
    New customers|610|745|520
    Expansion|380|415|462
    Downgrades|(92)|(118)|(205)
    Cancellations|(240)|(226)|(498)
  text: |
    Recurring revenue review
    The schedule above tracks the movements in annual recurring revenue for each quarter of the fiscal year. That measure is the yearly value of subscriptions in force on the last day of the period, and it omits setup fees, pilots and usage overages. It ended the quarter at $18.9 million, versus $15.0 million a year before.
    Cancellations doubled when our third-largest account was acquired by a company using a rival product. Downgrades came from customers trimming seats after layoffs. Net retention was 103%, 106% and 98% in the first, second and third quarters, respectively.
    Sales commissions are deferred and spread over four years, the expected life of a customer. They are clawed back if the customer fails to pay within 120 days. Payback on acquisition spending has stretched to 26 months; deals are taking longer as buyers add security reviews and finance sign-off. An account is flagged as at risk when fewer than half of its licensed users have logged in during the month. Flagged accounts total $1.4 million, largely in retail and logistics, and each has been assigned an executive sponsor.
  questions: |
    What does the schedule track? => text("the movements in … fiscal year")
    How do we define annual recurring revenue? => text("the yearly value … the period")
    What's not counted in recurring revenue? => text("setup fees, pilots and usage overages")
    What is recurring revenue at quarter end? => text("$18.9 million")
    What's the year-on-year growth in recurring revenue? => (text("$18.9 million") - text("$15.0 million")) / text("$15.0 million") ; percent
    Why did cancellations double? => text("our third-largest account … rival product")
    Net retention in the second quarter? => text("106%")
    Over what period are commissions spread? => text("four years")
    When is commission clawed back? => text("if the customer … 120 days")
    Why are deals taking longer? => text("buyers add security … finance sign-off")
    When is an account flagged as at risk? => text("when fewer than … the month")
    Which sectors are the flagged accounts in? => join(text("retail"), text("logistics"))
    How much came from expansion in Q3? => cell("Expansion", "Q3") ; thousand
    What is payback on acquisition spending? => text("26 months")
    How many salespeople hit quota? => none

- owner: Glenarrow University
  table: |
    Hall|Beds|Weekly rent (£)|Let (%)
    Strathie Court|620|168|99
    Burnside|410|129|100
    The Maltings|385|214|82
  text: |
    Student residences
    We guarantee a room to every first-year student who applies by 31 July and lives more than 25 miles away. The Maltings has been hard to fill, given its distance from the campus and the opening of two private blocks beside the station. It is owned by Campus Living Partners under a nomination agreement, which obliges the university to pay for any empty rooms below 95% occupancy. That obligation cost £462,000 (prior year: £118,000), and the agreement has 17 years left to run.
    Rents cover heating, internet access, contents insurance and weekly cleaning of shared kitchens. They are raised each year in line with the previous November's retail price inflation, subject to a cap of 6%. At least a quarter of beds must be “affordable”, that is, priced at no more than half the maximum maintenance loan.
    Summer lettings to language schools and festival visitors brought in £1.3 million. Burnside will be unavailable next summer while its windows and combustible wall panels are replaced, a £5.8 million job to be financed from the sale of the former principal's residence. Students may leave their contracts early only on withdrawal from their course.
  questions: |
    Who is guaranteed a room? => text("every first-year student … miles away")
    Why can't we fill The Maltings? => text("its distance from … the station")
    Who owns The Maltings? => text("Campus Living Partners")
    What does the nomination agreement commit us to? => text("to pay for … 95% occupancy")
    By how much did the cost of the empty-room obligation go up? => text("£462,000") - text("£118,000")
    How long is left on the agreement? => text("17 years")
    What's included in the rent? => text("heating, internet access, … shared kitchens")
    How are rent rises set? => text("in line with … of 6%")
    What does affordable mean here? => text("priced at no … maintenance loan")
    How much did summer lettings make? => text("£1.3 million")
    Who rents the rooms in summer? => join(text("language schools"), text("festival visitors"))
    How will the Burnside works be paid for? => text("the sale of … principal's residence")
    What is the weekly rent at Strathie Court? => cell("Strathie Court", "Weekly rent (£)")
    What will the Burnside job cost? => text("£5.8 million")
    What's the application deadline for the room guarantee? => text("31 July")

- owner: Ember Ridge Mental Health Trust
  table: |
    Bed days|Q1|Q2|Q3|Q4
    Adult acute|1,210|1,685|2,040|1,390
    Intensive care|340|365|512|298
    Older adults|95|120|188|74
  text: |
    Out-of-area placements
    A placement is classed as inappropriate when a patient is sent to a distant hospital solely because no local bed is free. We spent £6.9 million on such beds, against an allocation of £3.0 million, at an average of £830 a night. The quoted price excludes secure transport and enhanced observation, which added a further £740,000.
    The autumn peak coincided with the closure of Linnet Ward for the removal of ligature points. A more persistent cause is delayed discharge. On a typical day 31 patients are fit to leave but cannot, for lack of supported housing or an agreed care package. Mean length of stay is 52 days, compared with a national figure of 39 days.
    Numbers dropped in the final quarter once a crisis house had opened and consultants had begun weekend ward rounds. The crisis house, run by Haven Pathways, offers up to a week's stay for people who would otherwise be admitted. Commissioners will bear half of the overspend so long as the trust keeps to its agreed reduction path. Relatives' travel is reimbursed for journeys over 50 miles, most often to Darlington and Woking.
  questions: |
    When is a placement classed as inappropriate? => text("when a patient … is free")
    What did we spend on out-of-area beds? => text("£6.9 million")
    How far over the allocation were we? => text("£6.9 million") - text("£3.0 million") ; million
    What isn't in the nightly price? => text("secure transport and enhanced observation")
    Why was Linnet Ward closed? => text("the removal of ligature points")
    Why can't patients who are fit to leave go? => text("lack of supported … care package")
    What's our mean length of stay? => text("52 days")
    What brought the numbers down in the last quarter? => text("a crisis house … ward rounds")
    Who runs the crisis house? => text("Haven Pathways")
    What does the crisis house offer? => text("up to a … be admitted")
    On what condition will commissioners share the overspend? => text("so long as … reduction path")
    How many intensive care bed days were there in Q3? => cell("Intensive care", "Q3")
    Where do relatives most often have to travel? => join(text("Darlington"), text("Woking"))
    Average cost per night? => text("£830")
    How many beds does Linnet Ward have? => none

- owner: Hatherley Estate Farms
  table: |
    Crop|Hectares|Yield (t/ha)|Margin (£/ha)
    Winter wheat|420|8.1|905
    Spring barley|265|6.4|780
    Oilseed rape|110|2.3|215
    Field beans|85|3.9|460
  text: |
    Harvest report to the trustees
    Wheat yielded well below its five-year average of 9.4 tonnes a hectare, having suffered from waterlogged seedbeds and a dull June. Rape was worse still, and will be dropped from the rotation because flea beetle can no longer be controlled. Barley met the malting specification and earned a premium of £32 a tonne.
    Our selling policy is to commit a third of the expected crop before harvest and market the rest through a pool. Grain in store at the year end is valued at 75% of its market price, as an approximation to cost. Growing crops are valued at the seed, fertiliser, sprays and contractors' charges spent to date.
    The area-based subsidy fell to £88,000 from £132,000 and disappears after 2027. In its place we have entered a stewardship agreement worth £104,000 a year, which pays for winter bird food plots, flower margins and hedge laying. An option has been granted to Solace Renewables over 60 hectares at Long Furlong; rent becomes payable once planning consent and a grid connection have both been obtained. The tenancies of Glebe Farm and Hollow Barn end at Michaelmas.
  questions: |
    Why was the wheat yield poor? => text("waterlogged seedbeds and a dull June")
    Why are we giving up oilseed rape? => text("flea beetle can … be controlled")
    What malting premium did we get? => text("£32 a tonne")
    What is our grain selling policy? => text("to commit a … a pool")
    How is grain in store valued? => text("at 75% of its market price")
    How are growing crops valued? => text("at the seed, … to date")
    What was the percentage change in the area-based subsidy? => (text("£88,000") - text("£132,000")) / text("£132,000") ; percent
    What does the stewardship agreement pay for? => text("winter bird food … hedge laying")
    How much is stewardship worth? => text("£104,000 a year")
    Who holds the option over Long Furlong? => text("Solace Renewables")
    When does the rent on the option land start? => text("once planning consent … been obtained")
    Which tenancies are ending? => join(text("Glebe Farm"), text("Hollow Barn"))
    What margin per hectare did field beans make? => cell("Field beans", "Margin (£/ha)")
    What's the five-year average wheat yield? => text("9.4 tonnes a hectare")
    How much land is under option? => text("60 hectares")

- owner: Carrowby Town Council
  table: |
    £|Budget 2026/27|Budget 2025/26
    Parks and play areas|184,500|171,000
    Cemetery|42,300|45,800
    Town hall|96,700|88,200
    Events|38,000|31,500
    Public toilets|54,000|0
  text: |
    Setting the precept
    The precept is the sum that the town council asks the district to collect on its behalf from local taxpayers. The finance committee recommends £486,000, up from £405,000, equal to £97.20 for a Band D home. Most of the increase is accounted for by taking over the public toilets from the district and replacing unsafe swings, less a rise in burial fees.
    The Band D charge is found by dividing the precept by the tax base of 5,000 equivalent dwellings. The district will make a one-off payment of £25,000 if the toilets transfer before 1 April.
    Developer contributions of £143,000 are in hand. They may be spent only on infrastructure that supports new housing, and have to be returned if unused after five years. Councillors have provisionally chosen a skate park and a footbridge. Allotment rents stay at £45 a plot, since tenants must be given twelve months' notice of any change. The events budget now provides for the summer fair, the Christmas lights and road closures on Remembrance Sunday. The demand must reach the district by 23 January.
  questions: |
    What is the precept? => text("the sum that … local taxpayers")
    What precept is recommended? => text("£486,000")
    What percentage rise is that in the precept? => (text("£486,000") - text("£405,000")) / text("£405,000") ; percent
    What will a Band D home pay? => text("£97.20")
    Why is the precept going up so much? => text("taking over the … burial fees")
    How is the Band D charge found? => text("by dividing the … equivalent dwellings")
    What do we have to do to get the district's one-off payment? => text("the toilets transfer before 1 April")
    What can developer contributions be spent on? => text("infrastructure that supports new housing")
    Which projects have councillors picked? => join(text("a skate park"), text("a footbridge"))
    Why aren't allotment rents going up? => text("tenants must be … any change")
    What does the events budget cover? => text("the summer fair, … Remembrance Sunday")
    What is the cemetery budget for 2026/27? => cell("Cemetery", "Budget 2026/27")
    Deadline for sending the demand to the district? => text("23 January")
    How much developer money do we hold? => text("£143,000")
    How many people are on the allotment waiting list? => none

- owner: Skyward Air Rescue Charity
  table: |
    Activity|Income (£000)|Cost (£000)
    Weekly lottery|6,420|2,310
    Charity shops|3,180|2,740
    Community events|1,050|395
    Regular giving|1,730|260
  text: |
    How we raised our money
    The lottery remains our mainstay, with 118,000 players paying £1 a week. Its costs are made up of prizes, canvassers' fees and payment processing. Player numbers dipped for the first time, after we suspended a canvassing agency over misleading doorstep claims. By law at least 20% of ticket proceeds must go to the cause; we achieved 64%.
    Shop profits were eroded by a halving of the price paid for unsaleable textiles and by higher wages. Donated goods are recognised only when they are sold. A shop is considered for closure if it makes a loss for two years and its lease has a break clause, and those in Redruth and Bodmin shut in March.
    We judge each activity by its return, meaning net income for every pound spent over a five-year horizon. The crew flew 1,140 missions (previous year: 1,025) at an average cost of £4,300. Night flights grew most, made possible by the lighting of three hospital helipads. The appeal for a second helicopter has reached £2.1 million of its £3.5 million goal, and the order must be placed by 30 November to hold the price.
  questions: |
    How many people play the lottery? => text("118,000")
    What makes up the lottery's costs? => text("prizes, canvassers' fees and payment processing")
    Why did player numbers dip? => text("we suspended a … doorstep claims")
    What is the legal minimum share for the cause? => text("20%")
    What hit shop profits? => text("a halving of … higher wages")
    When are donated goods recognised? => text("only when they are sold")
    When do we think about closing a shop? => text("if it makes … break clause")
    Which shops closed? => join(text("Redruth"), text("Bodmin"))
    What is meant by an activity's return? => text("net income for … five-year horizon")
    What does a mission cost on average? => text("£4,300")
    What allowed more night flying? => text("the lighting of three hospital helipads")
    How much more does the helicopter appeal need? => text("£3.5 million") - text("£2.1 million") ; million
    What did community events cost to run? => cell("Community events", "Cost (£000)") ; thousand
    By when must we order the helicopter? => text("30 November")
    How many missions were flown the previous year? => text("1,025")
