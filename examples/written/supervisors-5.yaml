- owner: Calloden Castings health and safety
  implied: ["Recordable cases"]
  table: |
    Safety KPIs|2020|2021|2022|2023|2024|2025
    Lost-time injuries|9|11|8|6|7|4
    Restricted duty cases|5|4|6|5|3|3
    Medical treatment cases|12|14|10|11|8|6
    Recordable cases|26|29|24|22|18|13
    First aid only|58|63|55|49|52|41
    Near misses|110|142|205|288|340|415
    Days lost|214|305|176|132|189|68
    Hours worked|780,000|845,000|862,000|880,000|905,000|890,000
    PPE spend £|41,000|47,500|52,000|58,400|63,000|66,800
  labels: |
    Lost-time injuries => LTIs|Accidents with time off|Days-away cases ; Fatalities|Road accidents
    Restricted duty cases => Light duties|Modified work|Job restriction cases ; Ill-health retirements|Disciplinary cases
    Medical treatment cases => MTCs|Doctor-treated injuries|Needed a clinician ; Health checks|Hearing tests
    Recordable cases => Total recordables|Recordable injuries|All logged-grade injuries ; Insurance claims|Prosecutions
    First aid only => Minor cuts and bumps|Plaster jobs|Minor injuries ; First aiders trained|Property damage
    Near misses => Close calls|Close shaves|Near hits ; Safety walks|Fire drills
    Days lost => Time off injured|Absence days from injury|Days away ; Strike days|Shutdown days
    Hours worked => Exposure hours|Labour hours|Man-hours ; Training hours|Machine hours
    PPE spend £ => Protective kit|Safety gear cost|Gloves, boots and helmets ; Compensation £|Guarding spend £
  questions: |
    how many close calls got reported in 2024 => cell("Near misses", "2024")
    + per recordable? => answer(1) / cell("Recordable cases", "2024")
    how many fire drills got done in 2024 => none
    TRIR for 2025, per 200,000 hours => cell("Recordable cases", "2025") / cell("Hours worked", "2025") * q("200,000")
    LTIFR 2023, per million hours => cell("Lost-time injuries", "2023") / cell("Hours worked", "2023") * 1000 * 1000
    how many ended up on light duties in 2022 => cell("Restricted duty cases", "2022")
    how many put in an insurance claim in 2022 => none
    2 more LTIs in 2025 would make recordables what => cell("Recordable cases", "2025") + q("2")
    days away over the past three years => sum(last(row("Days lost"), q("three")))
    what did gloves and boots etc cost in 2021 => cell("PPE spend £", "2021")
    what did compensation cost in 2021 => none
    avg days off per LTI in 2021 => cell("Days lost", "2021") / cell("Lost-time injuries", "2021")
    + 2025? => cell("Days lost", "2025") / cell("Lost-time injuries", "2025")
    which was our safest year by recordables => argmin(row("Recordable cases"))
    safety gear 9% dearer every year than shown, total? => sum(row("PPE spend £")) * (1 + q("9%"))
    near miss reporting 2020 to 2025, what's the average yearly growth compounded => cagr(cell("Near misses", "2020"), cell("Near misses", "2025")) ; percent
    minor cuts and bumps in 2023 => cell("First aid only", "2023")
    minor cuts and bumps in 2018 => none
    did LTIs go up between 2023 and 2024 => cell("Lost-time injuries", "2024") > cell("Lost-time injuries", "2023")
    PPE per 1000 hours in 2024 => cell("PPE spend £", "2024") / cell("Hours worked", "2024") * 1000
    PPE per employee in 2024 => none
    if the doctor-treated ones didn't count, 2022 recordables? => cell("Recordable cases", "2022") - cell("Medical treatment cases", "2022")
    accidents with time off before 2023 => sum(where(row("Lost-time injuries"), before(q("2023"))))
    how many fewer recordables in 2025 than 2021 => cell("Recordable cases", "2021") - cell("Recordable cases", "2025")
    + what % drop's that => answer(1) / cell("Recordable cases", "2021") ; percent
    man-hours in 2022 => cell("Hours worked", "2022")
    safety training hours in 2022 => none
    had we worked 950,000 hours in 2025, recordables per million hours? => cell("Recordable cases", "2025") / q("950,000") * 1000 * 1000
    what share of 2020 recordables meant time off => cell("Lost-time injuries", "2020") / cell("Recordable cases", "2020") ; percent
    how many needed a clinician but nothing more in 2024 => cell("Medical treatment cases", "2024")
- owner: Arkwell Data partner marketing pipeline
  table: |
    Opp|Close date|Segment|Origin|Stage|Value $|Win chance|Touches
    OP-401|17/07/2025|Enterprise|Webinar|Won|96,000|100%|22
    OP-402|31/07/2025|Small business|Paid ads|Lost|8,500|0%|6
    OP-403|21/08/2025|Mid-market|Reseller|Won|34,000|100%|11
    OP-404|12/09/2025|Mid-market|Webinar|Lost|28,000|0%|15
    OP-405|26/09/2025|Small business|Paid ads|Won|6,200|100%|4
    OP-406|15/10/2025|Enterprise|Reseller|Negotiation|145,000|70%|27
    OP-407|30/10/2025|Mid-market|Paid ads|Proposal|41,000|40%|9
    OP-408|19/11/2025|Small business|Webinar|Negotiation|11,500|80%|7
    OP-409|11/12/2025|Enterprise|Webinar|Proposal|120,000|30%|13
    OP-410|22/01/2026|Mid-market|Reseller|Proposal|52,000|35%|5
    OP-411|13/02/2026|Enterprise|Paid ads|Proposal|88,000|20%|8
  labels: |
    Opp => Deal|Opportunity|CRM ref ; Account|Quote no
    Close date => Decision date|Expected close|Signing date ; Created date|Renewal date
    Segment => Customer size|Tier|Market ; Industry|Territory
    Origin => Lead source|Came from|Attribution ; Rep|Competitor
    Value $ => Deal size|Amount|Contract worth ; Discount $|Commission $
    Win chance => Probability|Confidence|Odds ; Margin|Lead score
    Touches => Interactions|Contacts made|Touchpoints ; Days in stage|Stakeholders
    Enterprise => Large accounts|Big corporates|Majors ; Public sector|Education
    Small business => SMB|Small firms|Little accounts ; Consumer|Charity
    Reseller => Channel partner|VAR|Distributor ; Cold call|Trade show
    Won => Signed|Landed|Closed-won ; Renewed|Invoiced
    Lost => Fell through|Closed-lost|Went elsewhere ; Stalled|Discovery
    Negotiation => Haggling|Agreeing terms|Contract talks ; Pilot|Legal hold
  questions: |
    how much have we landed => sum(where(column("Value $"), "Won"))
    + and how much fell through => sum(where(column("Value $"), "Lost"))
    how much commission on what we've landed => none
    weighted pipeline, open deals only => sum(where(column("Value $") * column("Win chance"), "Proposal" or "Negotiation"))
    win rate by count on the decided ones => count(where(rows(), "Won")) / count(where(rows(), "Won" or "Lost")) ; percent
    what's come through channel partners, by value => sum(where(column("Value $"), "Reseller"))
    what's come through cold calls, by value => none
    if we knock 10% off everything in negotiation what's that stage worth => sum(where(column("Value $"), "Negotiation")) * (1 - q("10%"))
    value due to close November 2025 through January 2026 => sum(where(column("Value $"), between(q("November 2025"), q("January 2026"))))
    which source gives the biggest deals on average => argmax(mean_by(column("Value $"), "Origin"))
    odds on OP-409? => cell("OP-409", "Win chance") ; percent
    who's the rep on OP-409 => none
    avg touchpoints it took to get a signature => mean(where(column("Touches"), "Won"))
    avg days it took to get a signature => none
    if we lost OP-406 how much enterprise value is left in the list => sum(where(column("Value $"), "Enterprise")) - cell("OP-406", "Value $")
    how many SMB deals => count(where(rows(), "Small business"))
    + worth? => sum(where(column("Value $"), "Small business"))
    how many public sector deals => none
    target's 150,000, what's our coverage from open deals unweighted => sum(where(column("Value $"), "Proposal" or "Negotiation")) / q("150,000")
    how many closing in 2026 => count(where(rows(), q("2026")))
    where did OP-407 come from => cell("OP-407", "Origin")
    move OP-411 to 50%, what's it worth weighted => cell("OP-411", "Value $") * q("50%")
    any big corporates we're haggling with? => any(where(rows(), "Enterprise", "Negotiation"))
    value by quarter pls => items(sum_by(column("Value $"), quarterly("Close date")))
    webinar-sourced share of value, ignoring lost => sum(where(column("Value $"), "Webinar", not "Lost")) / sum(where(column("Value $"), not "Lost")) ; percent
    ROI on the webinars => none
    how many proposals are over 50,000 => count(where(rows(), "Proposal", column("Value $") > q("50,000")))
    upsell 5,000 on each mid-market deal, segment total? => sum(where(column("Value $"), "Mid-market")) + q("5,000") * count(where(rows(), "Mid-market"))
    how many times have we been in contact on OP-406 => cell("OP-406", "Touches")
    + dollars of deal per contact? => cell("OP-406", "Value $") / answer(1)
- owner: Ferngrove Housing repairs hotline
  table: |
    Repair|Reported|Estate|Trade|Priority|Target days|Days taken|Cost £
    RP-601|04/11/2024|Larch Court|Plumbing|Emergency|1|1|185
    RP-602|19/11/2024|Mill Rise|Joinery|Routine|20|26|240
    RP-603|03/12/2024|Quarry View|Electrical|Urgent|5|4|160
    RP-604|16/12/2024|Larch Court|Roofing|Urgent|5|12|920
    RP-605|30/12/2024|Mill Rise|Plumbing|Emergency|1|2|310
    RP-606|13/01/2025|Quarry View|Joinery|Routine|20|14|130
    RP-607|27/01/2025|Mill Rise|Electrical|Emergency|1|1|205
    RP-608|10/02/2025|Larch Court|Plumbing|Routine|20|18|95
    RP-609|24/02/2025|Quarry View|Roofing|Routine|20|33|1,480
    RP-610|10/03/2025|Mill Rise|Plumbing|Urgent|5|5|220
    RP-611|24/03/2025|Larch Court|Electrical|Routine|20|9|115
  labels: |
    Repair => Job no|Works order|Request ref ; Tenancy no|Flat no
    Reported => Rung in|Logged|Date raised ; Inspected|Invoiced
    Estate => Scheme|Block|Neighbourhood ; Contractor|Ward
    Trade => Work type|Discipline|Craft ; Room|Operative
    Priority => Urgency|Response class|Category ; Satisfaction|Status
    Target days => Days allowed|Deadline in days|Service standard ; Appointments|Void days
    Days taken => Time to complete|End-to-end days|Turnaround ; Labour hours|Chase calls
    Cost £ => Spend|Job value|Bill ; Tenant recharge £|Compensation £
    Plumbing => Pipes and taps|Plumber work|Leaks and toilets ; Glazing|Plastering
    Joinery => Carpentry|Woodwork|Chippy jobs ; Painting|Fencing
    Electrical => Sparky work|Wiring|Electrics ; Gas|Lifts
    Roofing => Roof work|Tiles and slates|Roofer jobs ; Damp treatment|Paving
    Routine => Non-urgent|Standard|Everyday ; Planned upgrade|Cyclical
  questions: |
    what have the sparkies cost us => sum(where(column("Cost £"), "Electrical"))
    + and the chippies => sum(where(column("Cost £"), "Joinery"))
    what have the glaziers cost us => none
    how many went past deadline => count(column("Days taken") > column("Target days"))
    % of emergencies done in time => count(where(rows(), "Emergency", column("Days taken") <= column("Target days"))) / count(where(rows(), "Emergency")) ; percent
    how long did the tenant wait on RP-609 => cell("RP-609", "Days taken")
    + how late's that => answer(1) - cell("RP-609", "Target days")
    how many times did the tenant chase on RP-609 => none
    roofer's putting rates up 14%, total spend would be? => sum(column("Cost £")) + sum(where(column("Cost £"), "Roofing")) * q("14%")
    how many got rung in during December => count(where(rows(), q("December")))
    how many got rung in during June => none
    which estate waits longest on average => argmax(mean_by(column("Days taken"), "Estate"))
    avg cost per repair leaving out roofs => mean(where(column("Cost £"), not "Roofing"))
    how urgent was RP-604 => cell("RP-604", "Priority")
    which contractor did RP-604 => none
    if the routine target was 15 days, how many routines would've missed => count(where(rows(), "Routine", column("Days taken") > q("15")))
    spend on jobs from December 2024 to February 2025 => sum(where(column("Cost £"), between(q("December 2024"), q("February 2025"))))
    emergency ratio by number of jobs => count(where(rows(), "Emergency")) / count(rows()) ; percent
    pipes and taps at Mill Rise, how much => sum(where(column("Cost £"), "Plumbing", "Mill Rise"))
    compensation paid at Mill Rise, how much => none
    insurance picks up RP-609, what's Quarry View's bill => sum(where(column("Cost £"), "Quarry View")) - cell("RP-609", "Cost £")
    Larch Court has 48 homes, spend per home? => sum(where(column("Cost £"), "Larch Court")) / q("48")
    tenant satisfaction at Larch Court? => none
    what's the service standard on RP-603 => cell("RP-603", "Target days")
    which job was the most overdue => argmax(column("Days taken") - column("Target days"))
    dearest month? => argmax(sum_by(column("Cost £"), monthly("Reported")))
    + how much => max(sum_by(column("Cost £"), monthly("Reported")))
    add a 40 surcharge to each emergency, emergencies total? => sum(where(column("Cost £"), "Emergency")) + q("40") * count(where(rows(), "Emergency"))
    end-to-end time for non-urgent stuff, the routine ones, on average => mean(where(column("Days taken"), "Routine"))
    roofs as a share of spend => sum(where(column("Cost £"), "Roofing")) / sum(column("Cost £")) ; percent
- owner: Plumtree Games user acquisition
  implied: ["Total installs", "Total revenue"]
  table: |
    App KPIs|May 2025|Jun 2025|Jul 2025|Aug 2025|Sep 2025|Oct 2025
    Paid installs|42,000|48,500|61,000|57,200|44,800|39,500
    Organic installs|18,000|19,400|27,500|25,100|21,300|20,200
    Total installs|60,000|67,900|88,500|82,300|66,100|59,700
    Monthly active users|210,000|228,000|265,000|281,000|270,000|258,000
    Daily active users|44,100|47,400|58,300|59,000|54,500|50,300
    Paying users|5,250|5,900|7,150|7,300|6,750|6,200
    In-app purchases $|94,500|109,200|135,900|142,400|128,300|120,900
    Ad income $|31,000|33,800|42,600|44,100|39,700|36,400
    Total revenue|125,500|143,000|178,500|186,500|168,000|157,300
    UA spend $|88,200|104,300|140,300|125,800|94,100|79,000
  labels: |
    Paid installs => Bought downloads|Campaign installs|Ad-driven installs ; Pre-registrations|Reinstalls
    Organic installs => Unpaid downloads|Natural installs|Word-of-mouth installs ; Uninstalls|Store page views
    Total installs => All downloads|New users|Downloads overall ; Ratings|Sessions
    Monthly active users => MAU|Monthly players|Monthly actives ; Weekly active users|Registered accounts
    Daily active users => DAU|Daily players|Daily actives ; Peak concurrent users|Lapsed users
    Paying users => Spenders|Payers|Buyers ; Subscribers|Banned users
    In-app purchases $ => IAP|Microtransactions|Item sales ; Store commission $|Refunds $
    Ad income $ => Advertising revenue|Rewarded video earnings|Ad monetisation ; Merchandise $|Licensing $
    UA spend $ => Acquisition cost|Media buying|Marketing outlay ; Server cost $|Art cost $
  questions: |
    CPI in July, paid only => cell("UA spend $", "Jul 2025") / cell("Paid installs", "Jul 2025")
    + blended? => cell("UA spend $", "Jul 2025") / cell("Total installs", "Jul 2025")
    MAU in Sept => cell("Monthly active users", "Sep 2025")
    WAU in Sept => none
    stickiness for Aug => cell("Daily active users", "Aug 2025") / cell("Monthly active users", "Aug 2025") ; percent
    how many spenders in June => cell("Paying users", "Jun 2025")
    how many uninstalls in June => none
    store takes 30% of IAP, what's Oct revenue after that => cell("Total revenue", "Oct 2025") - cell("In-app purchases $", "Oct 2025") * q("30%")
    downloads in Q3 => sum(where(row("Total installs"), q("Q3")))
    downloads in Q1 => none
    ARPPU May, purchases only => cell("In-app purchases $", "May 2025") / cell("Paying users", "May 2025")
    day 7 retention for May => none
    which month did we blow the most on media => argmax(row("UA spend $"))
    + how much => max(row("UA spend $"))
    turn off in-game ads, Sept revenue? => cell("Total revenue", "Sep 2025") - cell("Ad income $", "Sep 2025")
    microtransactions in the last two months => sum(last(row("In-app purchases $"), q("two")))
    refunds in the last two months => none
    did purchases alone cover acquisition in July => cell("In-app purchases $", "Jul 2025") >= cell("UA spend $", "Jul 2025")
    how many found us on their own in Aug => cell("Organic installs", "Aug 2025")
    + what % of all installs => answer(1) / cell("Total installs", "Aug 2025") ; percent
    at 100,000 spend in Oct and the same CPI, how many paid installs => q("100,000") / cell("UA spend $", "Oct 2025") * cell("Paid installs", "Oct 2025")
    revenue May to Oct as an even month-on-month growth rate => cagr(cell("Total revenue", "May 2025"), cell("Total revenue", "Oct 2025")) ; percent
    payer conversion in Oct on MAU => cell("Paying users", "Oct 2025") / cell("Monthly active users", "Oct 2025") ; percent
    what did advertisers pay us in June => cell("Ad income $", "Jun 2025")
    what did servers cost us in June => none
    how many daily players did we shed from Aug to Oct => cell("Daily active users", "Aug 2025") - cell("Daily active users", "Oct 2025")
    UA 20% lower every month, revenue less UA for the whole sheet? => sum(row("Total revenue")) - sum(row("UA spend $")) * (1 - q("20%"))
    revenue net of marketing in Sept => cell("Total revenue", "Sep 2025") - cell("UA spend $", "Sep 2025")
    steepest fall in downloads, which month => argmin(steps(row("Total installs")))
    DAU in July? => cell("Daily active users", "Jul 2025")
- owner: Stonecrop Legal leave tracker
  table: |
    Staff code|Team|Pattern|Started|Entitlement|Carried over|Taken|Day rate £
    L-02|Conveyancing|Full time|06/03/2017|28|3|22|190
    L-05|Litigation|Full time|12/09/2019|27|5|14|260
    L-08|Probate|Part time|20/01/2020|17|0|18|170
    L-11|Litigation|Full time|04/05/2021|26|2|25|225
    L-13|Conveyancing|Part time|15/11/2021|15|1|9|140
    L-16|Probate|Full time|28/02/2022|25|4|12|205
    L-19|Conveyancing|Compressed|10/10/2022|22|0|20|215
    L-21|Litigation|Compressed|17/04/2023|22|2|23|280
    L-24|Probate|Full time|08/01/2024|25|0|16|150
    L-27|Conveyancing|Full time|02/09/2024|25|0|11|135
  labels: |
    Staff code => Employee|Person ref|Initials code ; Matter no|Line manager
    Team => Department|Practice group|Unit ; Office|Grade
    Pattern => Working arrangement|Hours type|Schedule ; Contract length|Location
    Started => Joined|Hire date|Service from ; Next holiday|Probation end
    Entitlement => Annual allowance|Holiday quota|Days granted ; Study leave|Days bought
    Carried over => Brought forward|Rolled from last year|Leftover days b/f ; Days sold|Time in lieu
    Taken => Used|Days off so far|Holiday had ; Sick days|Requested
    Day rate £ => Daily pay|Cost per day|Pay for a day ; Charge-out £|Bonus £
    Conveyancing => Property team|House sales|Land transfers ; Family law|Employment
    Litigation => Disputes|Court team|Contentious ; Corporate|Immigration
    Probate => Wills and estates|Estate administration|Inheritance ; Tax|Criminal
    Compressed => Condensed hours|Four-day week|Longer, fewer days ; Term time|Zero hours
  questions: |
    how many days has L-05 got left, incl carry over => cell("L-05", "Entitlement") + cell("L-05", "Carried over") - cell("L-05", "Taken")
    + what's that worth if we pay it out => answer(1) * cell("L-05", "Day rate £")
    how many sick days has L-05 had => none
    how much holiday has the disputes team used => sum(where(column("Taken"), "Litigation"))
    how much holiday has the family team used => none
    who's gone past their basic allowance => cells("Staff code", column("Taken") > column("Entitlement"))
    holiday accrual for the firm - unused days incl carry over at day rate => sum(column("Entitlement") * column("Day rate £")) + sum(column("Carried over") * column("Day rate £")) - sum(column("Taken") * column("Day rate £"))
    give every full timer 2 more days, total entitlement for the firm? => sum(column("Entitlement")) + q("2") * count(where(rows(), "Full time"))
    how many did we take on in 2021 => count(where(rows(), q("2021")))
    what did L-16 roll from last year => cell("L-16", "Carried over")
    what did L-16 get in lieu => none
    leave utilisation, taken over entitlement, ignoring carry over => sum(column("Taken")) / sum(column("Entitlement")) ; percent
    + just the wills and estates lot => sum(where(column("Taken"), "Probate")) / sum(where(column("Entitlement"), "Probate")) ; percent
    which team has had least time off per person => argmin(mean_by(column("Taken"), "Team"))
    scrap carry over, how many days are outstanding in total => sum(column("Entitlement")) - sum(column("Taken"))
    how many are on condensed hours => count(where(rows(), "Compressed"))
    how many are on term time => none
    avg allowance for ppl who joined before 2022 => mean(where(column("Entitlement"), before(q("2022"))))
    what's L-21's daily pay => cell("L-21", "Day rate £")
    what's L-21's charge-out => none
    pay up 4%, what would the leave taken so far have cost => sum(column("Taken") * column("Day rate £")) * (1 + q("4%"))
    which team's L-19 in => cell("L-19", "Team")
    carry over as a % of entitlement, excluding part timers => sum(where(column("Carried over"), not "Part time")) / sum(where(column("Entitlement"), not "Part time")) ; percent
    days used by anyone who joined since 2023 => sum(where(column("Taken"), since(q("2023"))))
    if L-27 takes 8 more what's the property team's total used => sum(where(column("Taken"), "Conveyancing")) + q("8")
    how many days are requested but not approved yet => none
    what's L-13's annual quota => cell("L-13", "Entitlement")
    part time share of headcount => count(where(rows(), "Part time")) / count(rows()) ; percent
- owner: Umberside Vending route service
  implied: ["Total fleet cost"]
  table: |
    Van running costs, £|H1 2023|H2 2023|H1 2024|H2 2024|H1 2025
    Lease payments|54,000|54,000|58,500|58,500|63,000
    Diesel|38,200|41,600|37,400|33,900|28,100
    Charging|0|0|1,900|4,300|7,200
    Insurance|14,400|14,400|16,800|16,800|18,200
    Servicing|7,300|9,100|8,200|10,400|7,900
    Tyres|2,600|3,900|2,800|4,100|3,000
    Parking tickets|1,300|1,750|2,100|1,450|900
    Total fleet cost|117,800|124,750|127,700|129,450|128,300
    Vans on the road|24|24|26|26|28
    Kilometres|312,000|331,000|338,000|344,000|359,000
  labels: |
    Lease payments => Van rental|Contract hire|Vehicle finance ; Depreciation|Road tax
    Diesel => Derv|Pump fuel|Fuel card diesel ; Petrol|AdBlue
    Charging => EV electricity|Plug-in cost|Electric top-ups ; Congestion charge|Charger installation
    Insurance => Motor cover|Premiums|Fleet policy ; Breakdown membership|Accident excess
    Servicing => Garage bills|Maintenance|Workshop ; Valeting|Signwriting
    Tyres => Rubber|Tyre replacement|New treads ; Windscreens|Racking
    Parking tickets => PCNs|Parking fines|Penalty notices ; Speeding fines|Parking permits
    Total fleet cost => All van costs|Fleet bill|Vehicle spend ; Driver wages|Fleet budget
    Vans on the road => Fleet size|Vehicles in use|Van count ; Drivers|Machines served
    Kilometres => Distance driven|Km covered|Odometer total ; Stops|Driving hours
  questions: |
    what did PCNs cost us in H1 2024 => cell("Parking tickets", "H1 2024")
    what did speeding fines cost us in H1 2024 => none
    all-in cost per km H1 2025 => cell("Total fleet cost", "H1 2025") / cell("Kilometres", "H1 2025")
    + and without the lease => (cell("Total fleet cost", "H1 2025") - cell("Lease payments", "H1 2025")) / cell("Kilometres", "H1 2025")
    premiums jump 22%, H1 2025 total? => cell("Total fleet cost", "H1 2025") + cell("Insurance", "H1 2025") * q("22%")
    garage bills for all 2024 => cell("Servicing", "H1 2024") + cell("Servicing", "H2 2024")
    + and 2023 => cell("Servicing", "H1 2023") + cell("Servicing", "H2 2023")
    garage bills for all 2022 => none
    how much to plug in the EVs in H2 2024 => cell("Charging", "H2 2024")
    how many kWh did the EVs take in H2 2024 => none
    cost per van in H2 2023 => cell("Total fleet cost", "H2 2023") / cell("Vans on the road", "H2 2023")
    cost per stop in H2 2023 => none
    when was the pump bill worst => argmax(row("Diesel"))
    if drivers paid their own tickets what's the total across all periods => sum(row("Total fleet cost")) - sum(row("Parking tickets"))
    distance over the last two halves => sum(last(row("Kilometres"), q("two")))
    is energy, diesel plus charging, lower in H1 2025 than H1 2023 => cell("Diesel", "H1 2025") + cell("Charging", "H1 2025") < cell("Diesel", "H1 2023") + cell("Charging", "H1 2023")
    fleet size H1 2024? => cell("Vans on the road", "H1 2024")
    how many drivers H1 2024? => none
    SMR per van in H2 2024, that's servicing plus tyres => (cell("Servicing", "H2 2024") + cell("Tyres", "H2 2024")) / cell("Vans on the road", "H2 2024")
    with 32 vans at the same lease per van as H1 2025, lease bill? => cell("Lease payments", "H1 2025") / cell("Vans on the road", "H1 2025") * q("32")
    contract hire in the half before H1 2025 => cell("Lease payments", "H2 2024")
    how much has diesel come down from H2 2023 to H1 2025 => cell("Diesel", "H2 2023") - cell("Diesel", "H1 2025")
    + as a % => answer(1) / cell("Diesel", "H2 2023") ; percent
    km per van H1 2023 => cell("Kilometres", "H1 2023") / cell("Vans on the road", "H1 2023")
    500 less on tyres each half, total tyre spend? => sum(row("Tyres")) - q("500") * count(row("Tyres"))
    motor cover in H2 2023 => cell("Insurance", "H2 2023")
    road tax in H2 2023 => none
    fixed cost share in H1 2025, lease and insurance => (cell("Lease payments", "H1 2025") + cell("Insurance", "H1 2025")) / cell("Total fleet cost", "H1 2025") ; percent
    cheapest half overall? => argmin(row("Total fleet cost"))
    what went on rubber in H2 2024 => cell("Tyres", "H2 2024")
- owner: Marlpit University research computing
  table: |
    Backup job|Last run|Faculty|Target|Outcome|Quota GB|Used GB|Run mins
    genome-raw|01/10/2025|Science|Tape|Success|9,000|8,420|410
    telescope-img|01/10/2025|Science|Cloud|Warning|6,000|6,350|385
    survey-panel|02/10/2025|Social studies|Disk|Success|500|212|14
    oral-history|28/09/2025|Arts|Cloud|Success|1,200|940|66
    wind-tunnel|02/10/2025|Engineering|Disk|Failed|3,000|2,880|12
    cad-vault|30/09/2025|Engineering|Disk|Success|2,000|1,150|58
    manuscripts|17/08/2025|Arts|Tape|Failed|800|815|5
    census-link|29/09/2025|Social studies|Cloud|Success|1,500|690|49
    climate-runs|03/10/2025|Science|Tape|Success|12,000|10,100|520
    robot-logs|26/08/2025|Engineering|Cloud|Warning|1,000|1,090|81
  labels: |
    Backup job => Dataset|Share|Job name ; Server|Grant code
    Last run => Latest backup|Last attempt|Ran on ; Next run|Last restore test
    Faculty => School|Academic unit|Owner ; Campus|Funder
    Target => Destination|Media|Stored on ; Schedule|Encryption
    Outcome => Result|Status|Exit state ; Retention|Sensitivity
    Quota GB => Space allowed|Allocation|Storage limit ; Compressed GB|RAM GB
    Used GB => Space taken|Data size|Consumed ; File count|Daily change GB
    Run mins => Duration|Elapsed time|Job length ; Restore mins|Queue mins
    Tape => LTO|Cartridge|Tape library ; Optical|USB stick
    Cloud => Hosted storage|Online vault|Object store ; Partner site|Laptop
    Failed => Errored|Fell over|Crashed ; Skipped|Paused
    Arts => Humanities|Arts faculty|Liberal arts ; Medicine|Law
  questions: |
    who's over their limit => cells("Backup job", column("Used GB") > column("Quota GB"))
    how much space is Science eating => sum(where(column("Used GB"), "Science"))
    + what % of everything => answer(1) / sum(column("Used GB")) ; percent
    how much space is Medicine eating => none
    backup success rate => count(where(rows(), "Success")) / count(rows()) ; percent
    + if warnings count as ok? => count(where(rows(), not "Failed")) / count(rows()) ; percent
    which ones got skipped => none
    data grows 25%, how much is on tape then => sum(where(column("Used GB"), "Tape")) * (1 + q("25%"))
    how many last ran before October => count(where(rows(), before(q("October"))))
    throughput on climate-runs, GB a minute => cell("climate-runs", "Used GB") / cell("climate-runs", "Run mins")
    how long does genome-raw take => cell("genome-raw", "Run mins")
    how long does genome-raw take to restore => none
    which destination has the longest jobs on average => argmax(mean_by(column("Run mins"), "Target"))
    headroom left for Engineering => sum(where(column("Quota GB"), "Engineering")) - sum(where(column("Used GB"), "Engineering"))
    bump telescope-img to 8,000, total allocation? => sum(column("Quota GB")) - cell("telescope-img", "Quota GB") + q("8,000")
    where does oral-history get written to => cell("oral-history", "Target")
    how many files in oral-history => none
    data in jobs last run in August => sum(where(column("Used GB"), q("August")))
    + September? => sum(where(column("Used GB"), q("September")))
    cloud's 0.02 per GB a month, what's that a year => sum(where(column("Used GB"), "Cloud")) * q("0.02") * 12
    what do we pay for tape a year => none
    how much are the humanities allowed => sum(where(column("Quota GB"), "Arts"))
    archive off climate-runs, total used? => sum(column("Used GB")) - cell("climate-runs", "Used GB")
    fill rate of quotas overall, not counting Science => sum(where(column("Used GB"), not "Science")) / sum(where(column("Quota GB"), not "Science")) ; percent
    how many jobs failed to finish inside 60 mins => count(column("Run mins") > q("60"))
    when did manuscripts last have a go => cell("manuscripts", "Last run")
    when is manuscripts next due => none
    500 extra quota on each disk job, disk quota total? => sum(where(column("Quota GB"), "Disk")) + q("500") * count(where(rows(), "Disk"))
    emptiest share relative to its quota => argmin(column("Used GB") / column("Quota GB"))
- owner: Vellacott Pharma site relocation project
  implied: ["Total demand", "Total supply", "Surplus days"]
  table: |
    Resource plan, person-days|Nov 2025|Dec 2025|Jan 2026|Feb 2026|Mar 2026|Apr 2026
    Lab packing|20|35|80|110|60|10
    Equipment validation|10|10|30|70|120|95
    Network cabling|45|40|55|25|10|5
    Project management|22|18|24|24|26|20
    Total demand|97|103|189|229|216|130
    Permanent staff|105|80|115|110|120|105
    Contractors|10|10|60|90|100|40
    Total supply|115|90|175|200|220|145
    Surplus days|18|-13|-14|-29|4|15
  text: |
    Contractors are charged at £480 a day.
    December supply is low because the site shuts for two weeks.
  labels: |
    Lab packing => Boxing up labs|Crating|Laboratory pack-down ; Office packing|Waste disposal
    Equipment validation => Instrument qualification|IQ/OQ|Kit requalification ; Equipment purchase|Staff induction
    Network cabling => Data wiring|LAN install|Structured cabling ; Plumbing|Decorating
    Project management => PM time|Coordination|PMO effort ; Legal work|Communications
    Total demand => Effort needed|Workload|Days required ; Budget|Days actually worked
    Permanent staff => Employees|In-house people|Perms ; Interns|Secondees
    Contractors => Freelancers|External resource|Day-raters ; Removal vans|Volunteers
    Total supply => Capacity|Days available|Resource on hand ; Headcount|Holiday days
    Surplus days => Slack|Spare capacity|Headroom ; Float weeks|Overtime
  questions: |
    how much effort for boxing up the labs in Feb => cell("Lab packing", "Feb 2026")
    how much effort for boxing up the offices in Feb => none
    loading in Feb, demand over supply => cell("Total demand", "Feb 2026") / cell("Total supply", "Feb 2026") ; percent
    + and April => cell("Total demand", "Apr 2026") / cell("Total supply", "Apr 2026") ; percent
    how many months are we short => count(row("Surplus days") < 0)
    + which one's worst => argmin(row("Surplus days"))
    if validation takes 20% longer in March what's the slack => cell("Surplus days", "Mar 2026") - cell("Equipment validation", "Mar 2026") * q("20%")
    freelancer days December 2025 to February 2026 => sum(where(row("Contractors"), between(q("December 2025"), q("February 2026"))))
    + what's that cost => answer(1) * text("£480")
    intern days December 2025 to February 2026 => none
    why's Dec so thin => text("the site shuts for two weeks")
    PM overhead as a % of the other work, whole plan => sum(row("Project management")) / (sum(row("Total demand")) - sum(row("Project management"))) ; percent
    IQ/OQ days in Jan => cell("Equipment validation", "Jan 2026")
    decorating days in Jan => none
    no contractors in Jan, where's the surplus => cell("Surplus days", "Jan 2026") - cell("Contractors", "Jan 2026")
    workload in Q1 2026 => sum(where(row("Total demand"), q("Q1 2026")))
    workload in Q3 2026 => none
    external share of capacity in March => cell("Contractors", "Mar 2026") / cell("Total supply", "Mar 2026") ; percent
    what can the perms give us in Dec => cell("Permanent staff", "Dec 2025")
    what do the perms cost us in Dec => none
    get 125 contractor days in Feb, surplus? => cell("Surplus days", "Feb 2026") - cell("Contractors", "Feb 2026") + q("125")
    data wiring in the first two months => sum(first(row("Network cabling"), q("two")))
    is there more packing than validation overall => sum(row("Lab packing")) > sum(row("Equipment validation"))
    Feb demand in FTE at 20 days each => cell("Total demand", "Feb 2026") / q("20")
    5 more PM days every month, total demand for the plan? => sum(row("Total demand")) + q("5") * count(row("Project management"))
    capacity in April? => cell("Total supply", "Apr 2026")
    how many days did we actually book in November vs plan => none
    how much heavier is Jan than Dec => cell("Total demand", "Jan 2026") - cell("Total demand", "Dec 2025")
    how much of total demand could in-house ppl cover alone, % => sum(row("Permanent staff")) / sum(row("Total demand")) ; percent
    when does coordination peak => argmax(row("Project management"))
- owner: Juniper Row Appliances warranty desk
  table: |
    RMA|Opened|Product|Remedy|State|Retail €|Claim cost €|Recovered €
    W-7701|13/01/2025|Washer|Repair|Closed|549|140|140
    W-7702|30/01/2025|Fridge|Replace|Closed|799|610|450
    W-7703|14/02/2025|Oven|Repair|Closed|429|95|0
    W-7704|04/03/2025|Dishwasher|Refund|Closed|479|479|300
    W-7705|25/03/2025|Washer|Replace|Closed|649|470|470
    W-7706|09/04/2025|Fridge|Repair|Awaiting part|1,099|260|0
    W-7707|28/04/2025|Oven|Refund|Closed|689|689|410
    W-7708|16/05/2025|Washer|Repair|With supplier|399|185|60
    W-7709|05/06/2025|Dishwasher|Repair|Closed|529|120|120
    W-7710|24/06/2025|Fridge|Replace|With supplier|899|700|0
    W-7711|10/07/2025|Oven|Repair|Awaiting part|559|150|0
  labels: |
    RMA => Claim no|Return ref|Authorisation ; Model no|Receipt no
    Product => Appliance|Item|Goods ; Brand|Shop
    Remedy => Resolution|Fix chosen|Settlement ; Fault|Engineer
    State => Status|Progress|Stage ; County|Rating
    Retail € => Shelf price|Selling price|Ticket price ; Wholesale €|Delivery fee €
    Claim cost € => Our outlay|Warranty expense|Cost to put right ; Excess €|Provision €
    Recovered € => Back from manufacturer|Supplier reimbursement|Clawed back ; Scrap value €|Extended cover sold €
    Washer => Washing machine|Laundry machine|Front loader ; Tumble dryer|Vacuum
    Fridge => Refrigerator|Larder fridge|Chiller ; Microwave|Kettle
    Oven => Cooker|Stove|Range ; Extractor hood|Toaster
    Replace => Swap|Exchange|New for old ; Store credit|Upgrade
    Refund => Money back|Cash return|Reimburse customer ; Loan unit|No fault found
  questions: |
    what have washing machines cost us in claims => sum(where(column("Claim cost €"), "Washer"))
    + net of what came back => answer(1) - sum(where(column("Recovered €"), "Washer"))
    what have tumble dryers cost us in claims => none
    supplier recovery rate overall => sum(column("Recovered €")) / sum(column("Claim cost €")) ; percent
    + closed ones only => sum(where(column("Recovered €"), "Closed")) / sum(where(column("Claim cost €"), "Closed")) ; percent
    on how many did we get every cent back => count(column("Recovered €") == column("Claim cost €"))
    how many did we swap => count(where(rows(), "Replace"))
    how many got store credit => none
    repairs get 18% dearer, total claim cost? => sum(column("Claim cost €")) + sum(where(column("Claim cost €"), "Repair")) * q("18%")
    our outlay on Q2 claims => sum(where(column("Claim cost €"), q("Q2")))
    our outlay on Q4 claims => none
    shelf price of the one on W-7706 => cell("W-7706", "Retail €")
    wholesale price of the one on W-7706 => none
    cheapest remedy on average => argmin(mean_by(column("Claim cost €"), "Remedy"))
    repair cost as % of retail, repairs only => sum(where(column("Claim cost €"), "Repair")) / sum(where(column("Retail €"), "Repair")) ; percent
    if the maker pays 560 on W-7710, total recovered? => sum(column("Recovered €")) - cell("W-7710", "Recovered €") + q("560")
    where are we with W-7708 => cell("W-7708", "State")
    what brand was W-7708 => none
    claims opened since May => count(where(rows(), since(q("May"))))
    what did we claw back on cookers => sum(where(column("Recovered €"), "Oven"))
    which claim left us most out of pocket => argmax(column("Claim cost €") - column("Recovered €"))
    + by how much => max(column("Claim cost €") - column("Recovered €"))
    leave out the money-back ones, total cost? => sum(where(column("Claim cost €"), not "Refund"))
    avg net cost per claim => (sum(column("Claim cost €")) - sum(column("Recovered €"))) / count(rows())
    claim rate per unit sold for fridges => none
    which month hurt most on cost => argmax(sum_by(column("Claim cost €"), monthly("Opened")))
    any refrigerators stuck waiting on spares => any(where(rows(), "Fridge", "Awaiting part"))
    add 35 handling to every claim, total? => sum(column("Claim cost €")) + q("35") * count(rows())
    what % of claims aren't wrapped up yet => count(where(rows(), not "Closed")) / count(rows()) ; percent
    how did we settle W-7704 => cell("W-7704", "Remedy")
- owner: Orrin Coffee loyalty programme
  implied: ["Total earned", "Closing balance"]
  table: |
    Points ledger, thousands|Q2 2024|Q3 2024|Q4 2024|Q1 2025|Q2 2025
    Opening balance|8,200|8,650|9,020|9,910|9,780
    Earned on purchases|3,100|3,250|3,900|3,300|3,550
    Welcome gifts|240|210|380|290|260
    Double-point promos|400|150|820|180|520
    Total earned|3,740|3,610|5,100|3,770|4,330
    Redeemed for drinks|2,300|2,350|2,900|2,600|2,750
    Redeemed for food|610|570|860|640|700
    Expired|380|320|450|660|410
    Closing balance|8,650|9,020|9,910|9,780|10,250
  labels: |
    Opening balance => Points b/f|Starting points|Outstanding at start ; Opening members|Gift card float
    Earned on purchases => Base points|Spend points|Till accruals ; Earned on referrals|Earned on surveys
    Welcome gifts => Sign-up bonus|Joining points|New member points ; Birthday gifts|Apology points
    Double-point promos => Bonus events|2x days|Multiplier offers ; Partner transfers|Staff points
    Total earned => Points issued|All accruals|Awarded ; Sales|Points target
    Redeemed for drinks => Free coffees|Beverage rewards|Spent on drinks ; Redeemed for mugs|Donated to charity
    Redeemed for food => Free snacks|Pastry rewards|Spent on food ; Redeemed for beans|Redeemed for delivery
    Expired => Lapsed|Breakage|Timed out ; Fraud reversals|Frozen
    Closing balance => Points c/f|Points outstanding|Unspent at end ; Active members|Cash balance
  questions: |
    how many points lapsed in Q1 2025 => cell("Expired", "Q1 2025") ; thousand
    + as a % of what we issued that quarter => answer(1) / cell("Total earned", "Q1 2025") ; percent
    how many points got reversed for fraud in Q1 2025 => none
    burn to earn in Q4 2024, drinks and food over issued => (cell("Redeemed for drinks", "Q4 2024") + cell("Redeemed for food", "Q4 2024")) / cell("Total earned", "Q4 2024") ; percent
    sign-up bonuses in Q3 2024 => cell("Welcome gifts", "Q3 2024") ; thousand
    birthday bonuses in Q3 2024 => none
    no 2x days in Q2 2025, closing balance? => cell("Closing balance", "Q2 2025") - cell("Double-point promos", "Q2 2025") ; thousand
    points issued over the trailing four quarters => sum(last(row("Total earned"), q("four"))) ; thousand
    + and lapsed in the same time => sum(last(row("Expired"), 4)) ; thousand
    what went on free coffees in Q2 2025, in points => cell("Redeemed for drinks", "Q2 2025") ; thousand
    what went on free mugs in Q2 2025, in points => none
    a point's worth 0.01, what's the liability at end of Q2 2025 => cell("Closing balance", "Q2 2025") * q("0.01") ; thousand
    when did the balance go down most => argmin(steps(row("Closing balance")))
    food redemptions up 30% in Q2 2025, where do we close => cell("Closing balance", "Q2 2025") - cell("Redeemed for food", "Q2 2025") * q("30%") ; thousand
    base points in 2025 so far => sum(where(row("Earned on purchases"), q("2025"))) ; thousand
    base points in 2023 => none
    giveaway share of Q4 2024 issuance, everything but purchases => (cell("Total earned", "Q4 2024") - cell("Earned on purchases", "Q4 2024")) / cell("Total earned", "Q4 2024") ; percent
    did more expire than went on food in Q1 2025 => cell("Expired", "Q1 2025") > cell("Redeemed for food", "Q1 2025")
    how many were unspent at the end of Q3 2024 => cell("Closing balance", "Q3 2024") ; thousand
    points per member at the end of Q3 2024 => none
    cap Q4 2024 promos at 500 thousand, total earned? => cell("Total earned", "Q4 2024") - cell("Double-point promos", "Q4 2024") + q("500") ; thousand
    snack rewards from Q4 2024 to Q1 2025 => sum(where(row("Redeemed for food"), between(q("Q4 2024"), q("Q1 2025")))) ; thousand
    drinks to food redemption ratio overall => sum(row("Redeemed for drinks")) / sum(row("Redeemed for food"))
    how much bigger was issuance in Q4 2024 than Q3 2024 => cell("Total earned", "Q4 2024") - cell("Total earned", "Q3 2024") ; thousand
    if nothing had ever expired on this sheet, latest balance? => cell("Closing balance", "Q2 2025") + sum(row("Expired")) ; thousand
    biggest quarter for multiplier offers => argmax(row("Double-point promos"))
    + how many points => max(row("Double-point promos")) ; thousand
    how many new members joined in Q4 2024 => none
    breakage rate on opening balance Q2 2024 => cell("Expired", "Q2 2024") / cell("Opening balance", "Q2 2024") ; percent
    what did we bring into Q1 2025 => cell("Opening balance", "Q1 2025") ; thousand
