- owner: Harrowmere Teaching Hospitals Trust
  table: |
    £000|Plan|Actual|Prior year
    Agency nursing|3,120|4,385|3,910
    Medical locums|2,400|2,976|2,655
    Bank shifts|5,850|5,512|5,104
    Total temporary staffing|11,370|12,873|11,669
  text: |
    Month 7 finance report: temporary staffing
    The table sets out cumulative spending on non-substantive staff against the plan approved in April. Agency nursing is overspent because of the continued opening of 46 escalation beds and one-to-one supervision of confused patients, partly offset by the arrival of overseas recruits. Locum costs are also above plan. This reflects three unfilled consultant posts in dermatology and cover for two periods of industrial action.
    An “off-framework shift” is any booking placed with a supplier that has not agreed the regional price cap, whereas a “break-glass shift” is a booking with an approved supplier at a rate above that cap. Off-framework shifts cost £410,000 and £325,000 in September and October, respectively, and may now be booked only where the chief nurse certifies an immediate risk to patient safety.
    The vacancy rate, which is calculated as unfilled posts divided by the funded establishment, stood at 9.4% (March: 11.2%). Weekly rostering reviews have begun at Eastgate Infirmary and Lorne Cottage Hospital, and the escalation beds are due to close by 28 February 2025.
  questions: |
    Why are we over on agency nurses? => text("the continued opening … overseas recruits")
    What is the vacancy rate now? => text("9.4%")
    What's behind the locum overspend? => text("three unfilled consultant … industrial action")
    What is a break-glass shift? => text("a booking with … above that cap")
    How many escalation beds are open? => text("46")
    What does the table set out? => text("cumulative spending on … approved in April")
    Which sites have started reviewing rosters weekly? => join(text("Eastgate Infirmary"), text("Lorne Cottage Hospital"))
    How much did off-framework shifts cost in October? => text("£325,000")
    When is a ward still allowed to book off-framework? => text("only where the chief … patient safety")
    How much have bank shifts actually cost? => cell("Bank shifts", "Actual") ; thousand
    How is the vacancy rate calculated? => text("unfilled posts divided … funded establishment")
    When will the extra beds shut? => text("by 28 February 2025")
    By what percentage did off-framework costs change from September to October? => (text("£325,000") - text("£410,000")) / text("£410,000") ; percent
    Remind me what off-framework shift means? => text("any booking placed … regional price cap")
    What is the sickness absence rate among nurses? => none

- owner: Lanternfield Children's Fund
  table: |
    £000|2024|2023
    Unrestricted funds|6,842|7,315
    Less fixed assets|(2,110)|(2,198)
    Less designated funds|(1,450)|(1,200)
    Free reserves|3,282|3,917
  text: |
    Reserves policy
    The trustees hold free reserves in order to keep family support services running through a sudden loss of income and to meet the costs of an orderly closure. The target range, last reviewed in November 2023, is based on a risk-weighted assessment of each income stream and the notice periods in our leases and employment contracts, and currently runs from £3.5 million to £4.6 million.
    Free reserves exclude restricted gifts, the net book value of buildings and sums earmarked by the trustees. At the year end they represented 3.8 months of running costs, compared with 4.9 months a year earlier. The fall followed a planned deficit on the helpline and the late cancellation of the spring gala.
    Two designations are in place. The Renewal Fund pays for replacement of the casework database and the roof of the Selby centre, and should be spent within three years; the Opportunity Fund pays for small trials of new services proposed by young people. Transfers of £180,000 and £70,000, respectively, were made to them. A recovery plan must be brought to the board if reserves remain below the range for two consecutive quarters.
  questions: |
    How many months of running costs do our reserves cover? => text("3.8 months")
    Why do we hold reserves at all? => text("to keep family … orderly closure")
    What is the target range based on? => text("a risk-weighted assessment … employment contracts")
    What were free reserves in 2023? => cell("Free reserves", "2023") ; thousand
    What is left out of free reserves? => text("restricted gifts, the … by the trustees")
    When was the target last reviewed? => text("November 2023")
    Why has reserves cover dropped? => text("a planned deficit … spring gala")
    What is the Opportunity Fund used for? => text("small trials of … young people")
    How much went into the Renewal Fund? => text("£180,000")
    Name the two designated funds. => join(text("Renewal Fund"), text("Opportunity Fund"))
    What triggers a recovery plan? => text("if reserves remain … consecutive quarters")
    How wide is the target range in pounds? => text("£4.6 million") - text("£3.5 million") ; million
    Top of the reserves target? => text("£4.6 million")
    What does the Renewal Fund pay for? => text("replacement of the … Selby centre")
    How soon should the Renewal Fund be spent? => text("within three years")

- owner: Borough of Kestlewick
  table: |
    £m|2025/26|2026/27|2027/28
    Spending requirement|214.6|226.9|238.1
    Available funding|205.3|211.0|216.4
    Cumulative gap|9.3|15.9|21.7
  text: |
    Medium-term financial strategy
    3.1 The gap has widened since the July report to Cabinet, chiefly as a result of a higher national pay offer and the withdrawal of the services grant, softened in part by a larger tax base. Members should note that the projections assume pay awards of 3.5%, 2.75% and 2.0% in 2025/26, 2026/27 and 2027/28, respectively, and a council tax rise of 4.99% in each year.
    3.2 The spending requirement comprises service budgets rolled forward, contract inflation, demographic growth and the cost of servicing debt. No allowance has been made for the proposed boundary review. Each additional percentage point on pay costs £1.3 million, while each point on council tax raises £1.05 million.
    3.3 Savings of £6.2 million have so far been identified for the first year, of which £2.4 million need public consultation, which will run for eight weeks and close on 12 January 2025. The smoothing reserve may be drawn upon provided that the sum taken is restored within the life of the strategy. The chief finance officer regards the estimates as robust because they have been tested against three years of outturn and challenged by an outside reviewer.
  questions: |
    Why has the budget gap got worse since July? => text("a higher national … larger tax base")
    What pay award is assumed for 2026/27? => text("2.75%")
    What makes up the spending requirement? => text("service budgets rolled … servicing debt")
    What has not been allowed for in the projections? => text("the proposed boundary review")
    How much does 1% on council tax bring in? => text("£1.05 million")
    What share of the identified savings needs consultation? => text("£2.4 million") / text("£6.2 million") ; percent
    On what condition can we dip into the smoothing reserve? => text("provided that the … of the strategy")
    How long does the consultation run? => text("eight weeks")
    Why are the estimates regarded as robust? => text("they have been tested … outside reviewer")
    What is the cumulative gap by 2027/28? => cell("Cumulative gap", "2027/28") ; million
    Consultation closing date? => text("12 January 2025")
    What are the pay assumptions for the three years? => join(text("3.5%"), text("2.75%"), text("2.0%"))
    What is the balance on the smoothing reserve? => none
    How much is council tax assumed to go up each year? => text("4.99%")
    Who has vouched for the estimates? => text("The chief finance officer")

- owner: University of Aldermoor
  table: |
    Fee income (£m)|Budget|Forecast
    Home undergraduate|118.4|120.1
    Home postgraduate|16.7|15.2
    Overseas undergraduate|38.9|37.4
    Overseas postgraduate|64.0|49.6
  text: |
    Autumn enrolment and tuition fees
    Overseas postgraduate enrolments at the census date of 1 December were 2,480, against a target of 3,200. The shortfall is attributed to tighter visa rules for dependants and a sharp currency devaluation in our second-largest market. Home undergraduate numbers, by contrast, beat target thanks to a strong clearing campaign and the new paramedic science degree.
    Fees are recognised evenly over the teaching weeks to which they relate, and are shown after deducting early-payment discounts and fee waivers. Bursaries, which are cash awards made to students from low-income households, are treated as expenditure. Recruitment agents earn commission averaging 14% of the first-year fee (last year: 12.5%), payable once the student has attended for 60 days.
    The conversion rate (the proportion of offer holders who go on to register) fell most steeply in the Business School and the School of Computing. In response, the executive has frozen non-essential vacancies and added a January intake to eleven courses. These steps are expected to recover £5.1 million this year and £7.8 million next year.
  questions: |
    What are bursaries? => text("cash awards made … low-income households")
    Why did we miss on overseas postgrads? => text("tighter visa rules … second-largest market")
    How many overseas postgraduates enrolled? => text("2,480")
    How are tuition fees recognised? => text("evenly over the … they relate")
    What do we pay agents? => text("14% of the first-year fee")
    What helped home undergraduate recruitment? => text("a strong clearing … science degree")
    How many students short of the overseas postgraduate target are we? => text("3,200") - text("2,480")
    What is meant by conversion rate? => text("the proportion of … to register")
    Where did conversion fall most? => join(text("Business School"), text("School of Computing"))
    What is management doing about the shortfall? => text("frozen non-essential vacancies … eleven courses")
    What is the forecast fee income from home postgraduates? => cell("Home postgraduate", "Forecast") ; million
    When is the census date? => text("1 December")
    How much should the measures claw back next year? => text("£7.8 million")
    When does agent commission become payable? => text("once the student … 60 days")
    What is netted off fee income? => text("early-payment discounts and fee waivers")

- owner: Brackwater Joinery Ltd
  table: |
    Gross margin %|April|May|June
    Staircases|34.1|32.6|29.8
    Fire doors|27.5|28.2|30.4
    Windows|22.0|21.7|21.9
  text: |
    June trading commentary
    Sales for the month were £1.84 million, against £1.60 million in May. Staircase margin slipped again, the main causes being a surge in the price of white oak and the remaking of nine flights supplied to the wrong drawings. Fire doors moved the other way, benefiting from longer production runs and the list price increase of 1 May.
    For pack purposes, gross margin is struck after timber, ironmongery, shop-floor wages and delivery; factory rent and design salaries are reported as overheads. Yield is measured by comparing the volume of finished components with the volume of sawn board issued from the store, and was 61% in the month against a standard of 66%.
    The remakes cost £38,000, of which £15,000 has been claimed from the architect. Credit for the claim will be taken only when liability is admitted in writing. To stop it happening again, every drawing will be countersigned by the site surveyor before cutting begins. Oak is now bought forward for five months from mills in Croatia and Ohio, and softwood for ten weeks.
  questions: |
    What were June sales? => text("£1.84 million")
    Why is the staircase margin down? => text("a surge in … wrong drawings")
    What lifted fire doors? => text("longer production runs … 1 May")
    Which costs are charged in arriving at gross margin? => text("timber, ironmongery, shop-floor wages and delivery")
    How do we measure yield? => text("by comparing the … from the store")
    What's the standard yield? => text("66%")
    What was the sales growth on May? => (text("£1.84 million") - text("£1.60 million")) / text("£1.60 million") ; percent
    How much have we claimed from the architect? => text("£15,000")
    When can we book the claim? => text("only when liability … in writing")
    How will drawing errors be prevented? => text("every drawing will … cutting begins")
    Where does our oak come from? => join(text("Croatia"), text("Ohio"))
    What was the margin on windows in May? => cell("Windows", "May") ; percent
    How far ahead is oak bought? => text("five months")
    What goes in overheads rather than margin? => text("factory rent and design salaries")
    How much did the list price of fire doors go up by? => none

- owner: Ottersby Harbour Commissioners
  table: |
    £000|Approved|Spent to date|Forecast final
    Piling|4,200|4,615|4,760
    Deck and fenders|2,900|1,140|2,950
    Dredging|1,350|210|1,180
    Fees|640|498|705
  text: |
    North Quay reconstruction: progress report no. 9
    Overall status has moved from green to amber. The change was prompted by the discovery of a buried timber wharf along the pile line and the loss of 17 working days to easterly gales. Completion, originally promised for 30 June 2025, is now expected on 19 September 2025.
    The works are let to Corrance Marine under a target cost contract, under which any overrun is split equally between the parties up to a ceiling of 115% of target. Delay damages accrue at £4,500 a day, but are waived where the hold-up is caused by ground conditions that an experienced contractor could not have foreseen.
    Of the original contingency of £900,000, £615,000 has been committed. The remainder is being held for disposal of contaminated silt and repairs to the adjoining sea wall. Dredging should come in under budget, since the vessel will be shared with a neighbouring port. The marine licence prohibits percussive piling in April and May so as to protect migrating salmon smolts. Commissioners are asked to approve the temporary transfer of the ferry to the Fish Dock.
  questions: |
    Why has the quay project gone amber? => text("the discovery of … easterly gales")
    When will it be finished now? => text("19 September 2025")
    Who is the contractor? => text("Corrance Marine")
    How are cost overruns shared? => text("split equally between … 115% of target")
    How much contingency is left? => text("£900,000") - text("£615,000")
    What is the rest of the contingency being kept for? => text("disposal of contaminated … sea wall")
    What is the daily rate of delay damages? => text("£4,500")
    When are delay damages waived? => text("where the hold-up … have foreseen")
    Why will dredging be cheaper? => text("the vessel will … neighbouring port")
    How much has been spent on piling so far? => cell("Piling", "Spent to date") ; thousand
    What are we being asked to approve? => text("the temporary transfer … Fish Dock")
    How many working days were lost to weather? => text("17")
    What is the point of the piling ban? => text("to protect migrating salmon smolts")
    Give me the original and revised completion dates. => join(text("30 June 2025"), text("19 September 2025"))
    What was the original contingency? => text("£900,000")

- owner: St Orwen's Hospice
  table: |
    £000|2024|2023|2022
    Pecuniary legacies|312|268|401
    Residuary legacies|2,954|1,877|2,130
    Gifts in memory|486|452|419
  text: |
    Gifts in wills
    A pecuniary legacy is a gift of a fixed sum named in the will; a residuary legacy is a share of whatever remains once debts and other gifts have been paid. Income of either kind is brought into the accounts when probate has been granted and the executors have confirmed that the estate has sufficient assets. Unsold houses are valued at the agent's estimate less a 10% allowance for selling costs and price movements.
    This was an exceptional year, owing to a single farmland bequest of £820,000 and the clearing of a backlog at the probate registry. We were notified of 94, 81 and 88 new estates in 2024, 2023 and 2022, respectively, and the average wait from notification to cash shortened to 14 months from 19 months.
    A further £1.6 million (2023: £1.25 million) has been notified but not accrued. That pipeline consists of estates subject to a life interest and two wills that are being contested by relatives. Because receipts are so uneven, the budget is set on a five-year rolling average that omits any gift above £500,000, and any excess is put towards the rebuilding of the inpatient unit.
  questions: |
    What's a residuary legacy? => text("a share of … have been paid")
    At what point do we count a legacy as income? => text("when probate has … sufficient assets")
    Why was legacy income so high this year? => text("a single farmland … probate registry")
    How many new estates were notified in 2023? => text("81")
    How are unsold houses valued? => text("at the agent's … price movements")
    How big was the farmland bequest? => text("£820,000")
    What is in the legacy pipeline? => text("estates subject to … by relatives")
    By how much did the unaccrued pipeline grow? => text("£1.6 million") - text("£1.25 million") ; million
    How long does the cash take to arrive these days? => text("14 months")
    What is the legacy budget based on? => text("a five-year rolling … above £500,000")
    What were gifts in memory in 2022? => cell("Gifts in memory", "2022") ; thousand
    Where does legacy income above budget go? => text("the rebuilding of the inpatient unit")
    How much was notified but not accrued in 2024 and 2023? => join(text("£1.6 million"), text("£1.25 million"))
    Define pecuniary legacy. => text("a gift of … in the will")
    What have the contested wills cost us in legal fees? => none

- owner: Fennick Vale Housing Association
  table: |
    Arrears as % of rent due|Q1|Q2|Q3
    General needs|4.6|5.1|5.7
    Sheltered|1.8|1.7|1.9
    Shared ownership|2.3|2.9|2.6
  text: |
    Income collection and empty homes
    Current tenant arrears closed the quarter at £2.31 million, up from £2.04 million. Officers put the rise down to the migration of 640 households to monthly benefit payments and a fortnight's outage of the telephone payment line. About a fifth of the balance is “technical arrears”, meaning rent that is covered by a benefit award but has not yet reached our bank account.
    Debts of former tenants are provided for in full, while those of current tenants are provided for on a sliding scale according to the number of weeks owed. Possession is sought only after three offers of money advice have been refused. There were seven evictions in the quarter and four in the one before.
    Void loss, which is the rent forgone while a home stands empty between tenancies, came to £296,000. Re-letting took 41 days on average against a target of 25 days, with the longest delays on the Marlpit and Cobden Fields estates; the obstacle there has been a shortage of electricians to carry out safety checks. The £150,000 hardship fund provides fuel vouchers, carpets and basic kitchen appliances.
  questions: |
    Why are rent arrears up? => text("the migration of … payment line")
    What do current tenants owe us? => text("£2.31 million")
    What are technical arrears? => text("rent that is covered … bank account")
    How do we provide for current tenants' debts? => text("on a sliding … weeks owed")
    How many evictions this quarter? => text("seven")
    What is void loss? => text("the rent forgone … between tenancies")
    What was the sheltered arrears rate in Q2? => cell("Sheltered", "Q2") ; percent
    Which estates are slowest to re-let? => join(text("Marlpit"), text("Cobden Fields"))
    What's holding up the re-lets? => text("a shortage of … safety checks")
    What is the re-letting target? => text("25 days")
    When do we go for possession? => text("only after three … been refused")
    What was the percentage increase in current tenant arrears? => (text("£2.31 million") - text("£2.04 million")) / text("£2.04 million") ; percent
    What does the hardship fund pay for? => text("fuel vouchers, carpets … kitchen appliances")
    How much rent was lost on empty homes? => text("£296,000")
    Size of the hardship fund? => text("£150,000")

- owner: Quillon Data Services LLC
  table: |
    $000|Opening|Closing
    Operating account|1,904|1,122
    Money market fund|7,500|6,250
    Restricted deposit|380|380
    Total cash|9,784|7,752
  text: |
    Liquidity update for the third quarter board meeting
    Net burn averaged $677,000 a month, compared with a budget of $540,000. We define net burn as cash paid to staff and suppliers less cash collected from customers, ignoring financing. The overshoot came from prepaying a year of cloud hosting and slower collections from two state agencies, offset somewhat by delayed engineering hires.
    Runway is 10.9 months and is derived by dividing unrestricted cash by the trailing three-month average burn. The restricted deposit is not counted, as it backs a letter of credit issued to our Denver landlord.
    A $4.0 million venture loan from Pinecrest Commercial Bank remains undrawn. The first tranche of $2.5 million is available until March 31, 2026; the second opens up if recurring revenue exceeds $12 million for two successive months. Drawings would bear interest at 11.25% and the unused portion attracts a fee of 0.5%. Management recommends drawing in January to avoid negotiating the next equity round with less than six months of cash. Should that round slip, the fallback plan involves closing the Lisbon office and halving paid marketing.
  questions: |
    How much runway have we got? => text("10.9 months")
    How is net burn defined? => text("cash paid to … ignoring financing")
    Why did we burn more than budget? => text("prepaying a year … engineering hires")
    How far above budget was monthly burn? => text("$677,000") - text("$540,000")
    How is runway worked out? => text("by dividing unrestricted … average burn")
    Why isn't the restricted deposit counted? => text("it backs a … Denver landlord")
    Who is the lender? => text("Pinecrest Commercial Bank")
    What unlocks the second tranche? => text("if recurring revenue … successive months")
    Until when is the first tranche available? => text("March 31, 2026")
    What are the interest rate and the unused fee on the loan? => join(text("11.25%"), text("0.5%"))
    Why does management want to draw in January? => text("to avoid negotiating … months of cash")
    What was the closing balance in the money market fund? => cell("Money market fund", "Closing") ; thousand
    What's plan B if the raise is late? => text("closing the Lisbon … paid marketing")
    How big is the venture loan? => text("$4.0 million")
    What valuation is expected for the next equity round? => none

- owner: Wexcombe County Council
  table: |
    Placement type|Children|Average weekly cost (£)
    In-house fostering|318|540
    Agency fostering|204|1,015
    Residential homes|87|6,240
    Supported lodgings|52|1,380
  text: |
    Children in care: period 6 monitoring
    The service forecasts an overspend of £8.4 million, having reported £6.0 million at period 3. Nearly all of the deterioration stems from eleven additional teenagers needing solo residential care and fee uplifts demanded by private providers. Shown above are the number of children looked after at 30 September and the typical price of each kind of placement.
    The forecast is built by costing each child's present placement to the expected end date and adding an allowance for new entrants. It leaves out unaccompanied asylum-seeking children, whose costs are met by government grant. Health partners contribute where a joint panel agrees that the child has a continuing clinical need; they paid £1.9 million last year and have offered £1.4 million for this.
    The council lost a net 23 fostering households over twelve months, with exit interviews pointing to retirement and the lack of out-of-hours support. Allowances will rise by 8% from January. Two council-run homes, at Thorley and Upper Sedge, will open in August 2026 and are intended to bring children placed far away back to their own schools and families.
  questions: |
    What overspend is now forecast for children in care? => text("£8.4 million")
    What has driven the deterioration since period 3? => text("eleven additional teenagers … private providers")
    What does the table show? => text("the number of children … kind of placement")
    How is the forecast put together? => text("by costing each … new entrants")
    Who is not included in the forecast? => text("unaccompanied asylum-seeking children")
    When do health partners chip in? => text("where a joint … clinical need")
    How much has health offered this year? => text("£1.4 million")
    Why are foster carers leaving? => text("retirement and the … out-of-hours support")
    By how much will allowances rise? => text("8%")
    Where will the new homes be? => join(text("Thorley"), text("Upper Sedge"))
    How much has the forecast worsened since period 3? => text("£8.4 million") - text("£6.0 million") ; million
    What does a residential home cost per week on average? => cell("Residential homes", "Average weekly cost (£)")
    What are the council-run homes meant to achieve? => text("to bring children … schools and families")
    When do the new homes open? => text("August 2026")
    What overspend was reported at period 3? => text("£6.0 million")

- owner: Marlowe Reach Theatre Trust
  table: |
    Production|Tickets sold|Box office (£000)
    Winter pantomime|41,260|1,114
    Spring musical|18,905|602
    New writing season|5,340|85
    Visiting companies|27,780|639
  text: |
    Review of the artistic year
    Paid attendance reached 72% of capacity in the main house and 58% in the studio. The pantomime broke its record on the strength of an extra week of performances and the introduction of demand-led pricing. The musical fell short, however: a flood in the orchestra pit forced the cancellation of 13 shows. Insurers have paid £96,000 of a £140,000 claim.
    Visiting companies are engaged either on a guarantee, where the trust pays a fixed fee and keeps all the takings, or on a split, where takings are divided after card charges and royalties. The usual split gives 70% to the producer.
    Money received for future performances is carried as deferred income until the night of the show. A levy of £1.50 is added to every ticket and is reserved for the upkeep of the listed auditorium and its flying system. Secondary spend, which covers bar sales, ice creams and programmes, was £4.85 a head (prior year: £4.20). Our core grant from the Westmarch Arts Board is secure until March 2027, on condition that at least 6,000 free seats go to local schools each year.
  questions: |
    Why did the panto do so well? => text("an extra week … demand-led pricing")
    How full was the studio? => text("58%")
    What went wrong with the musical? => text("a flood in … 13 shows")
    How much of the insurance claim is still unpaid? => text("£140,000") - text("£96,000")
    How does a guarantee deal work? => text("the trust pays … all the takings")
    How is advance ticket money treated? => text("carried as deferred … of the show")
    How much is the ticket levy? => text("£1.50")
    What is the levy used for? => text("the upkeep of … flying system")
    What counts as secondary spend? => text("bar sales, ice creams and programmes")
    Who gives us our core grant? => text("Westmarch Arts Board")
    What strings are attached to the grant? => text("at least 6,000 … each year")
    How many tickets did the spring musical sell? => cell("Spring musical", "Tickets sold")
    Secondary spend per head this year and last? => join(text("£4.85"), text("£4.20"))
    What is the producer's usual share? => text("70%")
    How much is the core grant worth? => none

- owner: Dunmarrow Dairy Co-operative
  table: |
    Cent per litre|2024|2023
    Base price|44.8|39.6
    Solids bonus|4.1|3.7
    Sustainability payment|0.8|0.5
    Year-end top-up|1.2|0.4
  text: |
    Report to members on milk price
    The base price is set monthly by reference to the returns earned on butter and skimmed powder, less processing costs. It strengthened in the second half as European butter stocks ran low and Asian buyers returned to the market. Deliveries from our 1,126 suppliers slipped to 612 million litres from 640 million litres, the wet spring having kept cows indoors and delayed grass growth.
    The solids bonus rewards protein and butterfat above the reference levels. The sustainability payment is different in kind, and is earned by completing a carbon audit and adopting at least four measures from the approved list; 83% of members qualified.
    The board may declare a top-up so long as net debt is below twice operating earnings. This year's, costing €7.3 million, will be paid on 14 March 2025. A further €3.0 million was placed in the stability reserve, whose purpose is to cushion farm incomes when markets fall abruptly. Retiring members have their shares redeemed at par in five equal annual instalments. Drying at Kilvarna and Ballyroe will pause in December for maintenance.
  questions: |
    How is the base price set? => text("monthly by reference … processing costs")
    Why did the price firm up later in the year? => text("European butter stocks … to the market")
    How many suppliers do we have? => text("1,126")
    Why was less milk delivered? => text("the wet spring … grass growth")
    What was the percentage change in deliveries? => (text("612 million") - text("640 million")) / text("640 million") ; percent
    How does a farmer earn the sustainability payment? => text("by completing a … approved list")
    What proportion of members qualified for it, the sustainability payment? => text("83%")
    Under what condition can a top-up be declared? => text("so long as … operating earnings")
    When is the top-up paid? => text("14 March 2025")
    What is the stability reserve for? => text("to cushion farm … fall abruptly")
    What was the solids bonus per litre in 2023? => cell("Solids bonus", "2023")
    How are retiring members paid out? => text("at par in … annual instalments")
    Which plants stop drying in December? => join(text("Kilvarna"), text("Ballyroe"))
    What will the top-up cost? => text("€7.3 million")
    What does the solids bonus reward? => text("protein and butterfat … reference levels")

- owner: Cedar Hollow Medical Center
  table: |
    Payer|Share of revenue (%)|Days outstanding
    Federal programs|44|31
    State programs|17|58
    Commercial insurers|33|49
    Self-pay|6|112
  text: |
    Revenue cycle report to the finance committee
    The initial denial rate climbed to 11.8% in August from 9.1% in May. Most of the movement traces to new prior-authorization rules for imaging and a backlog of uncoded surgical charts. A “soft denial” is a refusal that can be reversed by supplying further records, while a “hard denial” is one that must be formally appealed or written off. Appeals have to be lodged within 90 days, and 63% succeed.
    Patient revenue is reported at the amount the center expects to collect after contractual discounts. Expected collections from the uninsured are estimated from 24 months of payment history for similar accounts.
    Care is given free when household income is below 200% of the poverty guideline. The cost of such care, $5.6 million this year and $4.9 million last year, is arrived at by applying the overall cost-to-charge ratio to the charges forgone. To clear the chart backlog we have retained Ashgrove Coding Partners through December 31 at a fee of $265,000. The work should release $3.2 million of cash, mostly in orthopedics and cardiology.
  questions: |
    Why are more claims being denied? => text("new prior-authorization rules … surgical charts")
    What was the denial rate in August? => text("11.8%")
    What is a soft denial? => text("a refusal that … further records")
    How long do we have to appeal? => text("90 days")
    At what amount is patient revenue reported? => text("the amount the … contractual discounts")
    What are uninsured collections estimated from? => text("24 months of … similar accounts")
    Who qualifies for free care? => text("when household income … poverty guideline")
    How is the cost of charity care calculated? => text("by applying the … charges forgone")
    What was the average yearly cost of free care over the two years? => average(text("$5.6 million"), text("$4.9 million")) ; million
    Which firm is clearing the backlog? => text("Ashgrove Coding Partners")
    How many days are self-pay bills outstanding? => cell("Self-pay", "Days outstanding")
    What are the outside coders charging? => text("$265,000")
    Which specialties will the released cash come from? => join(text("orthopedics"), text("cardiology"))
    And a hard denial is what? => text("one that must … written off")
    How many charts are waiting to be coded? => none

- owner: Pellam Learning Trust
  table: |
    School|Pupils|In-year result (£000)
    Pellam High|1,240|186
    Ashby Road Primary|402|34
    Mill Lane Juniors|188|(97)
    The Orchard School|96|(41)
  text: |
    Central services and school budgets
    Each academy pays a central charge of 5.5% of its general grant (previously 4.8%), in return for which it receives payroll, legal advice, estates management and school improvement visits. The rate was raised in order to fund a shared attendance team. The charge brought in £742,000 against central costs of £790,000.
    Mill Lane Juniors is in deficit for a second year, which is explained by a falling local birth rate and the expense of running seven half-empty classes. The Orchard School has a different problem, namely top-up funding that has been frozen since 2019 while support staff pay has risen. Mill Lane will move to mixed-age teaching in September 2025.
    Trustees monitor the contact ratio, being the share of the timetable that teachers spend in front of a class, and aim for 0.78. Surpluses are pooled; a head may bid against the pool if the school's three-year budget is in balance. Successful bids this year were for a science laboratory and playground drainage. A head who disputes the charge may appeal to the audit committee within 20 school days.
  questions: |
    What do schools get for the central charge? => text("payroll, legal advice, … improvement visits")
    What is the top slice now? => text("5.5%")
    Why was the charge put up? => text("to fund a shared attendance team")
    By how much did central costs exceed the charge? => text("£790,000") - text("£742,000")
    Why is Mill Lane losing money? => text("a falling local … half-empty classes")
    What is the trouble at The Orchard School? => text("top-up funding that … has risen")
    When does mixed-age teaching start? => text("September 2025")
    What is the contact ratio? => text("the share of … of a class")
    What contact ratio are we aiming for? => text("0.78")
    When may a head bid for pooled money? => text("if the school's … in balance")
    Which bids succeeded? => join(text("a science laboratory"), text("playground drainage"))
    How many pupils are at Ashby Road Primary? => cell("Ashby Road Primary", "Pupils")
    Who hears appeals against the charge? => text("the audit committee")
    How much did the central charge raise? => text("£742,000")
    How long does a head have to appeal? => text("20 school days")
