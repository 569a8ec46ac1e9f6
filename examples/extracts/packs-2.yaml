- owner: Corvane Institute of Technology
  table: |
    Sponsor|Awards (£m)|Cost recovery (%)
    Research councils|42.7|71
    Medical charities|18.3|56
    Industry|11.9|88
    Overseas bodies|7.4|63
  text: |
    Sustainability of research
    Research again cost more than it earned, leaving a deficit of £31.5 million (2022/23: £28.0 million) that was covered by surpluses on overseas teaching and conference lettings. Full economic cost takes in direct project spending, investigators' time, laboratory space and a margin for reinvestment. Recovery is weakest on charity awards because those funders decline to pay for indirect costs.
    Grants with performance conditions are taken to income as the qualifying expenditure is incurred, whereas equipment grants are taken to income when the asset is brought into use. Academic time is apportioned using a diary survey completed in three sample weeks of each year, to which 76% of staff responded.
    We submitted 1,318 applications and won 356. The largest award, £9.2 million over seven years, establishes the Centre for Tidal Materials; the next, £4.4 million over four years, supports vaccine storage trials in Malawi and Nepal. From 1 August 2025 any bid recovering under 60% will need the consent of the faculty dean. A sponsor audit disallowed £212,000 on the ground that timesheets had been signed after the projects closed.
  questions: |
    How big is the research deficit? => text("£31.5 million")
    How do we cover the loss on research? => text("surpluses on overseas … conference lettings")
    What does full economic cost include? => text("direct project spending, … for reinvestment")
    Why is recovery so poor on charity grants? => text("those funders decline … indirect costs")
    When are equipment grants recognised? => text("when the asset … into use")
    How is academic time apportioned? => text("using a diary … each year")
    What was our success rate on applications? => text("356") / text("1,318") ; percent
    How long does the largest award last? => text("seven years")
    Where are the vaccine storage trials? => join(text("Malawi"), text("Nepal"))
    Who has to sign off low-recovery bids? => text("the faculty dean")
    Why did the sponsor's auditors disallow costs? => text("timesheets had been … projects closed")
    What is the cost recovery on industry work? => cell("Industry", "Cost recovery (%)") ; percent
    How much was disallowed? => text("£212,000")
    When do grants with performance conditions go to income? => text("as the qualifying … is incurred")
    How many doctoral students does the tidal centre fund? => none

- owner: Redgate Haulage Ltd
  table: |
    Pence per mile|Budget|Actual
    Diesel|52.0|56.4
    Drivers|71.5|73.1
    Tyres and repairs|14.8|18.9
    Insurance|8.2|7.6
  text: |
    Fleet running costs, period 10
    The adverse fuel variance of £184,000 splits into a price element of £121,000 and a usage element of £63,000. The price element is the difference between pump and budget prices multiplied by litres actually bought. Usage suffered from diversions round the closed Ferrow viaduct and heavier loads on the brick contract.
    Most customers pay a surcharge, which is reset each Monday from the published national bulk diesel index. It applies once diesel passes 118 pence a litre and recovered £97,000 in the period. Two accounts, Halden Foods and Stroud Aggregates, are on fixed rates until April.
    Repairs are running high because 22 tractor units have been kept beyond their warranty while replacements are delayed at the factory. Average fleet age is now 5.3 years, against a policy of 4.0 years. Insurance is the one bright spot, the premium having been cut following the fitting of cab cameras and a year without a serious injury claim.
    Empty running (miles driven without a paying load) improved to 17% from 21% after we joined a regional back-load exchange.
  questions: |
    How large is the adverse fuel variance? => text("£184,000")
    How's the price element calculated? => text("the difference between … actually bought")
    Why did we use more fuel? => text("diversions round the … brick contract")
    What is the surcharge based on? => text("the published national bulk diesel index")
    When does the surcharge kick in? => text("once diesel passes … a litre")
    Which customers are on fixed rates? => join(text("Halden Foods"), text("Stroud Aggregates"))
    What is the fuel variance net of surcharge recovered? => text("£184,000") - text("£97,000")
    Why are repair bills so high? => text("22 tractor units … at the factory")
    How old is the fleet on average? => text("5.3 years")
    What brought the insurance premium down? => text("the fitting of … injury claim")
    What does empty running mean? => text("miles driven without a paying load")
    What was the actual driver cost per mile? => cell("Drivers", "Actual")
    How much of the variance is usage? => text("£63,000")
    What was empty running before the improvement? => text("21%")
    How did we get empty miles down? => text("we joined a regional back-load exchange")

- owner: Sallowby District Council
  table: |
    Tonnes|2023/24|2022/23
    Residual waste|28,410|29,960
    Dry recycling|13,275|13,840
    Garden waste|9,120|11,505
    Food waste|3,860|1,240
  text: |
    Waste and recycling outturn
    The service finished £412,000 over budget. The principal pressure was the collapse in resale prices for cardboard together with the hire of relief vehicles, mitigated by lower landfill charges. Garden tonnage dropped after the introduction of a £48 annual subscription, which 21,300 households have taken up, compared with the 18,000 assumed.
    The sorting plant charges a gate fee of £64 a tonne. A load is turned away if more than 12% of its weight is unsuitable material, and must then be burned at £131 a tonne. The commonest contaminants are nappies and textiles.
    The recycling rate (1) rose to 48.0%, helped by the extension of weekly food collections to flats and rural rounds. The collection contract with Verity Environmental expires on 31 October 2026, and is indexed each April to a basket of local wages, diesel and consumer prices. Officers favour bringing the work in house, as this would allow rounds to be redesigned without paying for contract variations.
    (1) Household tonnage sent for reuse, recycling or composting as a proportion of all household tonnage collected.
  questions: |
    Why did waste overspend? => text("the collapse in … landfill charges")
    How much is the garden waste subscription? => text("£48")
    How many more households subscribed than we assumed? => text("21,300") - text("18,000")
    When does a load get rejected? => text("if more than … unsuitable material")
    What is the gate fee at the sorting plant? => text("£64 a tonne")
    What are the main contaminants? => join(text("nappies"), text("textiles"))
    How is the recycling rate defined? => text("Household tonnage sent … tonnage collected")
    What pushed the recycling rate up? => text("the extension of … rural rounds")
    When does the collection contract end? => text("31 October 2026")
    What is the contract price indexed to? => text("a basket of … consumer prices")
    Why do officers want to insource? => text("this would allow … contract variations")
    How much food waste was collected in 2023/24? => cell("Food waste", "2023/24")
    Who collects our bins? => text("Verity Environmental")
    What caused the drop in garden tonnage? => text("the introduction of … annual subscription")
    How many bins were missed during the year? => none

- owner: The Ambrey Foundation
  table: |
    Asset class|Target (%)|Held (%)|Return (%)
    Global equities|55|59|13.2
    Private markets|20|17|3.1
    Property|10|9|(2.4)
    Bonds and cash|15|15|4.6
  text: |
    Investment committee report
    The endowment ended the year at £186.4 million, having begun it at £175.0 million. Our long-run objective is to earn inflation plus 4% a year after fees over rolling ten-year periods. The portfolio returned 8.7% while its benchmark returned 11.3%, a lag that comes from holding few of the largest technology shares and from write-downs on regional offices.
    The amount released for grants is fixed at 3.75% of the average fund value over the preceding twelve quarters. Averaging is used so that grant holders are shielded from short-term market swings. The committee rebalances whenever an asset class drifts more than five points from its target.
    Under the ethical policy we do not invest in tobacco, thermal coal, cluster munitions or high-cost consumer lending. Private holdings are carried at the managers' latest quarterly valuations, adjusted for later calls and distributions; undrawn commitments to them total £14.8 million. Larchmont Asset Partners was dismissed in February following the departure of its entire research team, and the mandate passed to Ninefold Capital, whose fee is 0.35% rather than 0.62%.
  questions: |
    What is the endowment worth now? => text("£186.4 million")
    What's our investment objective? => text("to earn inflation … ten-year periods")
    Why did we trail the benchmark? => text("holding few of … regional offices")
    What did the portfolio and the benchmark return? => join(text("8.7%"), text("11.3%"))
    How is the annual grant budget determined? => text("3.75% of the … twelve quarters")
    When does the committee rebalance? => text("whenever an asset … its target")
    What won't we invest in? => text("tobacco, thermal coal, … consumer lending")
    How are private holdings valued? => text("at the managers' … and distributions")
    How much are undrawn commitments? => text("£14.8 million")
    Why did we sack Larchmont? => text("the departure of … research team")
    Who took over the mandate? => text("Ninefold Capital")
    How much did the endowment grow in the year? => text("£186.4 million") - text("£175.0 million") ; million
    What did global equities return? => cell("Global equities", "Return (%)") ; percent
    What does the new manager charge? => text("0.35%")
    Why do we average the fund value? => text("so that grant … market swings")

- owner: Northmoor Ambulance Service
  table: |
    Measure|October|November|December
    Calls answered|88,400|91,250|104,700
    Incidents attended|61,300|62,080|66,910
    Hours lost at handover|7,950|9,420|14,860
  text: |
    Winter performance summary
    The mean response to emergency calls lengthened to 47 minutes in December, from 34 minutes in November; the standard is 18 minutes. Crews were held up by an early influenza wave and queues outside full emergency departments, above all at Carrick General and Westhaven Royal. Handover time runs from the vehicle's arrival at hospital to the acceptance of the patient by clinical staff.
    Lost hours cost the service about £2.1 million in the quarter, an estimate that rests on the hourly pay of a two-person crew at overtime rates. Since 6 January crews have been permitted to leave a patient with hospital staff if the wait exceeds 45 minutes and the patient is stable.
    “Hear and treat” denotes calls resolved by a clinician over the telephone without sending a vehicle, and “see and treat” denotes patients discharged at the scene. They accounted for 15% and 29% of cases, respectively. Commissioners have given £3.6 million of winter money, of which £2.7 million has been spent on private ambulances and additional control room nurses. The funding stops on 31 March.
  questions: |
    Why were ambulances slower in December? => text("an early influenza … emergency departments")
    What was the mean response time in December? => text("47 minutes")
    Which hospitals have the worst queues? => join(text("Carrick General"), text("Westhaven Royal"))
    How is handover time measured? => text("from the vehicle's … clinical staff")
    What did the lost hours cost us? => text("about £2.1 million")
    What is the lost-hours cost estimate based on? => text("the hourly pay … overtime rates")
    When can a crew leave a patient at the hospital? => text("if the wait … is stable")
    What is hear and treat? => text("calls resolved by … a vehicle")
    What share of cases were see and treat? => text("29%")
    How much winter money is unspent? => text("£3.6 million") - text("£2.7 million") ; million
    What has the winter money gone on? => text("private ambulances and … room nurses")
    How many more hours were lost at handover in December than in November? => cell("Hours lost at handover", "December") - cell("Hours lost at handover", "November")
    When does the winter funding end? => text("31 March")
    What's the response standard? => text("18 minutes")
    How many complaints were received about delays? => none

- owner: Ivelet Hotels Ltd
  table: |
    Hotel|Occupancy (%)|Average rate (£)
    The Granary|84|162
    Ivelet Sands|71|198
    Castle Mews|66|141
    The Old Customs House|79|175
  text: |
    August flash report
    Revenue per available room, which we work out by multiplying occupancy by the average rate achieved, was £126 for the group, against £120 last August. The Granary led the way on the back of the food festival and a film crew's six-week block booking. Castle Mews lagged, as 18 bedrooms were out of service for rewiring; they return on 7 October.
    Average rate is stated net of breakfast, sales tax and loyalty discounts. Online travel agents supplied 43% of room nights at a commission of 17%, whereas a direct booking costs about 4% to obtain. To shift the balance we are offering free parking and late checkout to guests who book on our own site.
    Wedding deposits held amount to £318,000. They are refundable only if the couple cancels at least nine months ahead. Kitchen margins were squeezed by dearer beef and dairy and by waste from the buffet, though smaller menus gave some relief. The service charge is passed in full to staff and is shared out in proportion to hours worked. Chef vacancies persist in Whitby and Ludlow.
  questions: |
    How is revenue per available room worked out? => text("by multiplying occupancy … rate achieved")
    Why did The Granary do so well? => text("the food festival … block booking")
    What held Castle Mews back? => text("18 bedrooms were … for rewiring")
    When are the closed bedrooms back? => text("7 October")
    What is stripped out of the average rate? => text("breakfast, sales tax and loyalty discounts")
    What commission do the online agents take? => text("17%")
    By what percentage is revenue per available room up on last August? => (text("£126") - text("£120")) / text("£120") ; percent
    How are we encouraging direct bookings? => text("offering free parking … own site")
    How much do we hold in wedding deposits? => text("£318,000")
    Can couples get their deposit back, and when? => text("only if the couple … months ahead")
    What hurt kitchen margins? => text("dearer beef and … some relief")
    What was occupancy at Ivelet Sands? => cell("Ivelet Sands", "Occupancy (%)") ; percent
    Where are we short of chefs? => join(text("Whitby"), text("Ludlow"))
    How is the service charge divided? => text("in proportion to hours worked")
    What share of room nights came via online agents? => text("43%")

- owner: Wellspring Relief International
  table: |
    $ million|Budget|Spent
    Water and sanitation|21.5|19.8
    Cash assistance|16.0|18.7
    Nutrition|9.4|6.1
    Shelter|5.2|5.0
  text: |
    Programme delivery
    We reached 1.9 million people, counting each individual once however many services they received. Nutrition was underspent as a consequence of a four-month border closure that stranded therapeutic food in port. With donors' permission, $2.5 million was redirected to cash assistance, which families receive through mobile money accounts or prepaid cards.
    Local partners delivered 58% of our work (2023: 49%). Before any money is advanced, each undergoes a review of its governance, banking controls and safeguarding record. Advances are expensed when the partner's spending report has been verified by the country office. Payments to one partner were suspended in June after the discovery of duplicate names on distribution lists; the loss was $84,000, and $51,000 has been repaid.
    Support costs are spread across programmes according to the number of staff employed in each. Institutional donors allow an overhead of 7%, well below our true rate of 12.4%, and the difference is met from unrestricted public donations. During the year we opened offices in Chad and Honduras and left Laos, where our wells have been handed to village committees.
  questions: |
    How many people did we reach? => text("1.9 million")
    Why was nutrition underspent? => text("a four-month border … in port")
    How do families get the cash? => text("through mobile money … prepaid cards")
    What checks do we do on partners? => text("a review of … safeguarding record")
    When are partner advances expensed? => text("when the partner's … country office")
    Why did we stop paying a partner? => text("the discovery of … distribution lists")
    How much of the partner loss is still outstanding? => text("$84,000") - text("$51,000")
    On what basis are support costs allocated? => text("according to the … in each")
    What is our true overhead rate? => text("12.4%")
    Where did we open offices? => join(text("Chad"), text("Honduras"))
    How much was spent on shelter? => cell("Shelter", "Spent") ; million
    What share did local partners deliver in 2023? => text("49%")
    Who pays for the overhead donors won't cover? => text("unrestricted public donations")
    How much was moved into cash assistance? => text("$2.5 million")
    How many local partners do we work with? => none

- owner: Greyfriars Mutual Water Company
  table: |
    Workstream|Budget ($000)|Percent complete
    Meter purchase|6,400|92
    Installation|4,150|61
    Radio network|1,280|100
    Billing interface|970|35
  text: |
    Smart meter rollout: steering group paper
    Crews have fitted 29,280 of the 48,000 meters in scope. The pace has dropped to 410 a week from 650, the reason being corroded service pipes in the older streets that must be replaced before a meter can be attached. Fire lines, irrigation-only accounts and the county fairground are outside the scope.
    The business case depends on cutting non-revenue water, that is, treated water which is produced but never billed, from 19% to 12%. Payback is put at 8.5 years. Meters will be depreciated over 20 years and radio equipment over ten years.
    The billing interface is the critical item. Testing was halted in May when trial invoices applied summer prices to winter readings, and the vendor, Tollgate Systems, has been given until August 15 to fix the fault. We are withholding $190,000, to be released after two consecutive billing cycles run without error. Customers may opt out for a monthly charge of $14, which covers the cost of sending a reader to the property. Early alerts have already revealed 730 household leaks, concentrated in Alder Heights and Old Town.
  questions: |
    How many meters are in so far? => text("29,280")
    Why has installation slowed? => text("corroded service pipes … be attached")
    What's out of scope? => text("Fire lines, irrigation-only … county fairground")
    What is non-revenue water? => text("treated water which … never billed")
    What's the payback? => text("8.5 years")
    How many meters remain to be fitted? => text("48,000") - text("29,280")
    Over what period is the radio equipment depreciated? => text("ten years")
    Why was billing testing stopped? => text("trial invoices applied … winter readings")
    When will the vendor get the withheld money? => text("after two consecutive … without error")
    What is the vendor's deadline? => text("August 15")
    What does the opt-out charge cover? => text("the cost of sending … the property")
    What is the budget for the radio network? => cell("Radio network", "Budget ($000)") ; thousand
    Where have most leaks been found? => join(text("Alder Heights"), text("Old Town"))
    How much are we withholding? => text("$190,000")
    What does the business case hinge on? => text("cutting non-revenue water, … to 12%")

- owner: Thackray Lunn LLP
  table: |
    Days|FY25|FY24
    Unbilled time|68|59
    Unpaid bills|74|71
    Total lock-up|142|130
  text: |
    Managing partner's note on working capital
    Lock-up is the number of days between doing the work and being paid for it. Every ten days ties up £1.7 million of partners' money. This year's lengthening is largely down to two stalled arbitrations that cannot be billed until an award is made and a slow property market.
    Unbilled time is valued at standard charge-out rates reduced by each department's historical write-off percentage. No value is placed on no-win, no-fee matters until the outcome is known. Realisation was 91%, 86% and 78% in the corporate, litigation and private client departments, respectively; the last of these suffers from fixed quotes given before the complexity of an estate is understood.
    The overdraft peaked at £5.4 million in January, when partners' tax fell due, against a limit of £6.0 million. The board therefore proposes to raise each equity partner's capital from £160,000 to £200,000 with effect from 1 November. In addition, quarterly profit distributions will be held back where a partner has bills more than 120 days old. The extra capital will finance the fit-out of the Bristol office and a new document management system.
  questions: |
    What is lock-up? => text("the number of days … paid for it")
    Why has lock-up lengthened? => text("two stalled arbitrations … property market")
    How much cash does ten days of lock-up tie up? => text("£1.7 million")
    How is unbilled time valued? => text("at standard charge-out … write-off percentage")
    What was realisation in litigation? => text("86%")
    Why is private client realisation weak? => text("fixed quotes given … is understood")
    How much overdraft headroom was left at the peak? => text("£6.0 million") - text("£5.4 million") ; million
    What will each equity partner's capital be? => text("£200,000")
    From when does the capital increase apply? => text("1 November")
    In what case will my distribution be held back? => text("where a partner … days old")
    What is the extra capital for? => text("the fit-out of … management system")
    What was total lock-up in FY24? => cell("Total lock-up", "FY24")
    Realisation for corporate and private client? => join(text("91%"), text("78%"))
    In which month did the overdraft peak? => text("January")
    How many equity partners are there? => none

- owner: City of Marrow Falls
  table: |
    $000|Adopted|Revised
    Overtime|1,150|1,790
    Road salt|860|1,245
    Contract plowing|540|915
    Equipment repair|320|365
  text: |
    Supplemental appropriation request: snow and ice control
    Public Works requests an additional $1,445,000. The season brought 27 plowable events, against the 16 on which the adopted budget was built, and several fell on holidays, when operators earn double time. A plowable event is a storm that leaves two inches or more on arterial streets. The annual budget is drawn from the median of the previous seven winters, restated at current prices.
    Salt cost $78 a ton under the state contract and $104 a ton on the spot market, to which we turned in February because river ice stopped barge deliveries. Pre-treating with brine reduced salt use per lane mile by nearly a quarter.
    Private contractors are called out when accumulation is forecast to exceed six inches, and are assigned to cul-de-sacs, alleys and municipal parking lots. Staff propose to take $1,000,000 from the Weather Emergency Reserve and the balance from deferring the resurfacing of Juniper Avenue. Federal reimbursement for the January 12 blizzard, if granted, would cover 75% of eligible costs but is unlikely to arrive for 18 months. Approval requires five affirmative votes.
  questions: |
    How much extra is Public Works asking for? => text("$1,445,000")
    What counts as a plowable event? => text("a storm that … arterial streets")
    How many plowable events did we get? => text("27")
    What is the snow budget based on? => text("the median of … current prices")
    Why did we buy salt on the spot market? => text("river ice stopped barge deliveries")
    How much dearer per ton was spot salt? => text("$104") - text("$78")
    What was the effect of using brine? => text("reduced salt use … a quarter")
    When are private contractors called out? => text("when accumulation is … six inches")
    What do the contractors plow? => text("cul-de-sacs, alleys and … parking lots")
    Where is the money coming from? => join(text("the Weather Emergency Reserve"), text("deferring the resurfacing of Juniper Avenue"))
    What is the revised figure for overtime? => cell("Overtime", "Revised") ; thousand
    What share of costs would federal aid cover? => text("75%")
    How long before any federal money shows up? => text("18 months")
    What does it take to approve this? => text("five affirmative votes")
    State contract price for salt? => text("$78 a ton")

- owner: Holloway Downs Wildlife Trust
  table: |
    Category|2024|2023
    Individual|14,820|15,310
    Joint|9,465|9,280
    Family|6,710|5,895
    Life|1,102|1,087
  text: |
    Our members
    Subscriptions yielded £1.92 million (2023: £1.78 million), with tax reclaims adding £365,000. Family membership grew fastest, spurred by the opening of the beaver enclosure and free holiday activities for children. Individual numbers declined; those who left most often cited pressure on household budgets.
    Annual subscriptions are treated as donations and credited on receipt. Life subscriptions are instead released to income in equal parts over 15 years. Retention, expressed as the percentage of members at the start of the year who are still paying at its end, was 88% for those on direct debit and 64% for the rest.
    Doorstep recruitment is carried out by Greenlark Fundraising, a company that we own jointly with four neighbouring trusts. It costs £92 to sign up a member, an outlay recovered in 21 months. Recruiters are paid a flat hourly wage with no commission, and must end a conversation if the householder appears confused or vulnerable. We received 12 complaints, two fewer than last year. Rates will go up in April to meet the higher cost of printing and posting the magazine. Members enter Tansy Fen and Coldharbour Wood free.
  questions: |
    What did subscriptions bring in? => text("£1.92 million")
    What's driving family membership? => text("the opening of … for children")
    Why are individuals leaving? => text("pressure on household budgets")
    How are life subscriptions accounted for? => text("released to income … 15 years")
    How is retention measured? => text("the percentage of … at its end")
    What is retention among direct debit payers? => text("88%")
    Who does our doorstep recruitment? => text("Greenlark Fundraising")
    What does it cost to recruit one member? => text("£92")
    How are recruiters paid? => text("a flat hourly … no commission")
    Why are membership rates rising? => text("to meet the … the magazine")
    By how much did subscription income rise? => text("£1.92 million") - text("£1.78 million") ; million
    How many joint members were there in 2023? => cell("Joint", "2023")
    Which reserves are free to members? => join(text("Tansy Fen"), text("Coldharbour Wood"))
    When must a recruiter walk away? => text("if the householder … or vulnerable")
    What is the average age of our members? => none

- owner: Eastmere University College
  table: |
    Condition grade|Floor area (m2)|Backlog (£m)
    As new|38,200|0.4
    Sound|96,500|11.8
    Major repair needed|54,900|37.6
    Inoperable|6,300|14.2
  text: |
    Estates committee: maintenance backlog
    The backlog represents the cost of returning every building to a sound and legally compliant state, and now stands at £64.0 million, compared with £50.0 million at the 2019 survey. It is priced before professional fees, tax and the cost of moving occupants. The growth is a product of construction inflation and the identification of weak aerated concrete in three roofs, less the effect of demolishing the old refectory.
    Jobs are ranked by multiplying the likelihood of failure by its consequence for teaching and safety. On that basis the Chemistry Tower and the Lakeside Library come first. The survey, by Orrin Gale Surveyors, did not extend to leased premises or underground services.
    We spend £4.3 million a year on planned maintenance, but £7.5 million would be needed merely to stand still. Teaching rooms are in use for only 38% of the timetabled week, so the director of estates recommends closing the Hill Campus and selling it for housing. A sale could not proceed unless the county releases a covenant restricting the land to educational use. A decision is sought by May 2026.
  questions: |
    What does the backlog figure represent? => text("the cost of returning … compliant state")
    How big is the backlog today? => text("£64.0 million")
    Why has it grown, the maintenance backlog? => text("construction inflation and … old refectory")
    Which costs are not in the backlog price? => text("professional fees, tax … moving occupants")
    How are repair jobs prioritised? => text("by multiplying the … and safety")
    Which buildings are top priority? => join(text("Chemistry Tower"), text("Lakeside Library"))
    Who did the survey? => text("Orrin Gale Surveyors")
    What did the survey not cover? => text("leased premises or underground services")
    What annual spend would stop things getting worse? => text("£7.5 million")
    By what percentage has the backlog risen since 2019? => (text("£64.0 million") - text("£50.0 million")) / text("£50.0 million") ; percent
    What does the director of estates recommend? => text("closing the Hill … for housing")
    What has to happen before we can sell? => text("the county releases … educational use")
    What is the backlog on inoperable space? => cell("Inoperable", "Backlog (£m)") ; million
    How much of the week are teaching rooms used? => text("38%")
    By when do we need to decide? => text("May 2026")

- owner: Bellwether Bakeries Pty Ltd
  table: |
    A$000|Week 1|Week 2|Week 3|Week 4
    Receipts|842|790|1,265|811
    Supplier payments|(515)|(688)|(540)|(502)
    Wages|(296)|(301)|(298)|(344)
    Closing cash|431|232|659|624
  text: |
    Short-term cash forecast
    The first four weeks of the thirteen-week forecast appear above. Cash is tightest in week 2, when the quarterly flour account and the oven lease fall due together. The directors' minimum balance is A$250,000, an amount chosen to cover one ordinary production payroll before on-costs.
    Receipts are projected from each customer's actual paying pattern over the past six months rather than from contractual terms. Our largest supermarket customer moved from 30 days to 45 days in July, which permanently absorbed A$380,000 of working capital. Week 4 wages are higher on account of public holiday penalty rates and casual packers for Easter.
    The invoice finance line with Southern Ledger Finance advances 80% of approved debts. Approved debts do not include café accounts, disputed invoices or anything over 60 days old. The line has a limit of A$1.5 million, and A$1.1 million is drawn. If receipts disappoint, we would first postpone the purchase of two delivery vans. Last month's forecast proved too hopeful by A$67,000, because promotional rebates were deducted earlier than expected in Geelong and Ballarat stores.
  questions: |
    Why is cash so tight in week 2? => text("the quarterly flour … due together")
    What's our minimum cash balance? => text("A$250,000")
    How are receipts projected? => text("from each customer's … contractual terms")
    What terms is the big supermarket on now? => text("45 days")
    What was the effect of the supermarket's change of terms? => text("permanently absorbed A$380,000 of working capital")
    Why are wages up in week 4? => text("public holiday penalty … for Easter")
    Who provides the invoice finance? => text("Southern Ledger Finance")
    What is excluded from approved debts? => text("café accounts, disputed … days old")
    How much of the invoice line is undrawn? => text("A$1.5 million") - text("A$1.1 million") ; million
    What would we do first if receipts fall short? => text("postpone the purchase … delivery vans")
    What is closing cash in week 3? => cell("Closing cash", "Week 3") ; thousand
    How far out was last month's forecast? => text("A$67,000")
    In which towns were rebates taken early? => join(text("Geelong"), text("Ballarat"))
    What is the advance rate? => text("80%")
    What interest rate do we pay on the invoice finance? => none

- owner: Ravensholt Community Leisure
  table: |
    Centre|Visits (000)|Subsidy per visit (£)
    Ravensholt Baths|412|1.35
    Parkside Arena|538|0.20
    Denby Lido|74|3.10
  text: |
    Utilities and the pools
    Gas and electricity cost £1.38 million, or 19% of turnover, where three years ago they cost £0.60 million. The jump followed the expiry of a five-year fixed tariff in the middle of the price spike. Consumption has actually fallen by 14%, through night-time pool covers, variable-speed pumps and a one-degree cut in water temperature.
    Under the management agreement the council carries tariff risk, meaning any change in the unit price of energy, and the trust carries volume risk, meaning any change in the number of units used. The council's payment is computed on benchmark consumption at the difference between current and bid prices, and came to £540,000. The agreement runs to 2032.
    A grant of £2.2 million from the Clean Heat Fund will replace the boilers at the Baths with air-source heat pumps. The money is repayable if the building ceases to be a public pool within ten years. The Baths will shut for 16 weeks from 2 June, and lessons will move to Denby Lido and Highfield School. Members affected may freeze their subscriptions without charge.
  questions: |
    What is our energy bill? => text("£1.38 million")
    Why did energy costs jump? => text("the expiry of … price spike")
    How have we cut consumption? => text("night-time pool covers, … water temperature")
    What is volume risk? => text("any change in the number … units used")
    How is the council's payment computed? => text("on benchmark consumption … bid prices")
    How much did the council pay? => text("£540,000")
    How much more are we paying for energy than three years ago? => text("£1.38 million") - text("£0.60 million") ; million
    What will the grant be used for? => text("replace the boilers … heat pumps")
    Could we have to pay the grant back? => text("if the building … ten years")
    How long will the Baths be closed? => text("16 weeks")
    Where will swimming lessons go? => join(text("Denby Lido"), text("Highfield School"))
    What is the subsidy per visit at Parkside Arena? => cell("Parkside Arena", "Subsidy per visit (£)")
    When does the management agreement end? => text("2032")
    What does tariff risk mean? => text("any change in the unit … of energy")
    Who is funding the heat pumps? => text("the Clean Heat Fund")
