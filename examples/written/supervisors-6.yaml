- owner: Ludwell Fulfilment peak staffing
  table: |
    Booking|Week starting|Agency|Role|Temps asked|Temps arrived|Hours billed|Charge per hour £
    TB-01|04/11/2024|Redstart|Picker|20|18|690|16.40
    TB-02|11/11/2024|Bluecap|Packer|15|15|585|15.90
    TB-03|18/11/2024|Greylag|Loader|8|6|240|17.80
    TB-04|25/11/2024|Redstart|Packer|30|27|1,120|16.10
    TB-05|02/12/2024|Bluecap|Picker|35|29|1,190|16.70
    TB-06|09/12/2024|Greylag|Picker|25|25|1,020|17.20
    TB-07|16/12/2024|Redstart|Loader|12|11|465|18.30
    TB-08|23/12/2024|Bluecap|Packer|18|12|310|19.50
    TB-09|06/01/2025|Greylag|Returns clerk|14|14|530|16.00
    TB-10|13/01/2025|Redstart|Returns clerk|10|9|340|15.70
  labels: |
    Booking => Order ref|Request no|Call-off ; Invoice no|Timesheet no
    Agency => Supplier|Labour provider|Staffing firm ; Site|Shift
    Role => Job|Position|Duty ; Grade|Supervisor
    Temps asked => Requested heads|Ordered|Workers wanted ; Temps interviewed|Permanent staff
    Temps arrived => Turned up|Supplied|Heads on site ; Temps kept on|Temps sent home
    Hours billed => Invoiced hours|Time charged|Chargeable hours ; Induction hours|Overtime hours
    Charge per hour £ => Agency rate|Hourly cost|Bill rate ; Worker pay £|Transfer fee £
    Picker => Order picker|Picking|Pick operative ; Forklift driver|Cleaner
    Packer => Packing bench|Boxer|Pack operative ; Stock counter|Security guard
    Loader => Dock hand|Loading bay|Trailer loader ; Shunter|Van driver
    Returns clerk => Reverse logistics|Returns handler|Returns desk ; Payroll clerk|Gift wrapper
  questions: |
    fulfilment rate for Bluecap, arrived over asked => sum(where(column("Temps arrived"), "Bluecap")) / sum(where(column("Temps asked"), "Bluecap")) ; percent
    + Greylag? => sum(where(column("Temps arrived"), "Greylag")) / sum(where(column("Temps asked"), "Greylag")) ; percent
    how many bodies did we order for the loading bay => sum(where(column("Temps asked"), "Loader"))
    how many bodies did we order for gift wrapping => none
    total temp bill for peak? => sum(column("Hours billed") * column("Charge per hour £"))
    + Redstart's bit => sum(where(column("Hours billed") * column("Charge per hour £"), "Redstart"))
    how many bookings came up short => count(column("Temps arrived") < column("Temps asked"))
    how many showed on TB-05 => cell("TB-05", "Temps arrived")
    how many did we keep on from TB-05 => none
    rates up 6.7%, what's the bill => sum(column("Hours billed") * column("Charge per hour £")) * (1 + q("6.7%"))
    invoiced hours December 2024 to January 2025 => sum(where(column("Hours billed"), between(q("December 2024"), q("January 2025"))))
    invoiced hours in September => none
    cheapest supplier by average rate => argmin(mean_by(column("Charge per hour £"), "Agency"))
    hours per temp who turned up, pickers only => sum(where(column("Hours billed"), "Picker")) / sum(where(column("Temps arrived"), "Picker"))
    picks per hour for the temps => none
    what were we paying hourly on TB-08 => cell("TB-08", "Charge per hour £")
    what was the agency's margin on TB-08 => none
    if TB-08 had been at 16.50 what would we have saved => (cell("TB-08", "Charge per hour £") - q("16.50")) * cell("TB-08", "Hours billed")
    what did November cost => sum(where(column("Hours billed") * column("Charge per hour £"), q("November")))
    who supplied TB-09 => cell("TB-09", "Agency")
    weighted avg rate, excluding loaders => sum(where(column("Hours billed") * column("Charge per hour £"), not "Loader")) / sum(where(column("Hours billed"), not "Loader"))
    without Greylag how many hours would we have had => sum(where(column("Hours billed"), not "Greylag"))
    worst booking for no-shows => argmax(column("Temps asked") - column("Temps arrived"))
    time charged for the packing bench => sum(where(column("Hours billed"), "Packer"))
    + share of all hours? => answer(1) / sum(column("Hours billed")) ; percent
    induction time for the packing bench => none
    which month had most heads on site, added up => argmax(sum_by(column("Temps arrived"), monthly("Week starting")))
    ask for 3 spare on every booking, total requested? => sum(column("Temps asked")) + q("3") * count(rows())
    overall no-show % => 1 - sum(column("Temps arrived")) / sum(column("Temps asked")) ; percent
    did we ever go above 19 an hour => any(column("Charge per hour £") > q("19"))
- owner: Cressing Ferries passenger relations
  implied: ["Total contacts", "Total payouts"]
  table: |
    Complaints and redress|2022|2023|2024|2025
    Delayed sailings|2,140|2,860|3,310|2,520
    Cabin condition|610|540|580|430
    Catering|380|420|350|310
    Crew attitude|190|170|210|140
    Total contacts|3,320|3,990|4,450|3,400
    Cash refunds £|86,000|121,000|152,000|104,000
    Travel vouchers £|41,000|58,000|73,000|69,000
    Hotel stays £|12,500|26,000|39,500|17,000
    Total payouts|139,500|205,000|264,500|190,000
    Passengers carried|1,240,000|1,390,000|1,460,000|1,520,000
  labels: |
    Delayed sailings => Late departures|Lateness complaints|Running behind ; Lost luggage|Vehicle damage
    Cabin condition => Dirty rooms|Berth quality|Accommodation gripes ; Wi-Fi|Pet facilities
    Catering => Food and drink|Restaurant|Meals on board ; Duty free|Entertainment
    Crew attitude => Rude staff|Staff manner|Discourtesy ; Crew praise|Accessibility
    Total contacts => All complaints|Cases received|Complaint volume ; Bookings|Ombudsman cases
    Cash refunds £ => Money back|Fares repaid|Reimbursements ; Legal costs £|Chargebacks £
    Travel vouchers £ => Credit notes|Future trip credit|Goodwill coupons ; Taxi fares £|Loyalty miles
    Hotel stays £ => Overnight accommodation|Putting people up|Stranded passenger rooms ; Coach hire £|Crew lodging £
    Total payouts => Redress|Compensation bill|All settlements ; Ticket revenue|Team salaries
    Passengers carried => Pax|Travellers|Ridership ; Cars carried|Sailings run
  questions: |
    how many moaned about the food in 2023 => cell("Catering", "2023")
    how many moaned about the wifi in 2023 => none
    complaints per 1000 pax in 2024 => cell("Total contacts", "2024") / cell("Passengers carried", "2024") * 1000
    + and not counting delays? => (cell("Total contacts", "2024") - cell("Delayed sailings", "2024")) / cell("Passengers carried", "2024") * 1000
    what did it cost to put ppl up overnight in 2024 => cell("Hotel stays £", "2024")
    what did it cost to put ppl in taxis in 2024 => none
    if delay complaints fall 25% from 2025, total contacts? => cell("Total contacts", "2025") - cell("Delayed sailings", "2025") * q("25%")
    redress since 2023 => sum(where(row("Total payouts"), since(q("2023"))))
    redress in 2021 => none
    avg payout per complaint 2025 => cell("Total payouts", "2025") / cell("Total contacts", "2025")
    worst year for rude staff => argmax(row("Crew attitude"))
    + how many => max(row("Crew attitude"))
    only 60% of vouchers ever get used, so what's 2025's real total => cell("Cash refunds £", "2025") + cell("Hotel stays £", "2025") + cell("Travel vouchers £", "2025") * q("60%")
    ridership 2022 to 2025, what's it compounding at => cagr(cell("Passengers carried", "2022"), cell("Passengers carried", "2025")) ; percent
    how many travelled with us in 2023 => cell("Passengers carried", "2023")
    how many cars travelled with us in 2023 => none
    cash vs credit notes in 2022, what's the ratio => cell("Cash refunds £", "2022") / cell("Travel vouchers £", "2022")
    were there fewer cases in 2025 than 2023 => cell("Total contacts", "2025") < cell("Total contacts", "2023")
    if insurers had covered hotels, total payouts over all years? => sum(row("Total payouts")) - sum(row("Hotel stays £"))
    dirty room gripes in the latest two years => sum(last(row("Cabin condition"), q("two")))
    payouts as a % of ticket revenue 2025 => none
    lateness as a share of all 2024 complaints => cell("Delayed sailings", "2024") / cell("Total contacts", "2024") ; percent
    fares repaid in 2025 => cell("Cash refunds £", "2025")
    + how much less than the year before => cell("Cash refunds £", "2024") - answer(1)
    compensation per traveller in 2024 => cell("Total payouts", "2024") / cell("Passengers carried", "2024")
    keep 2024 refunds to 120,000 and the total's what => cell("Total payouts", "2024") - cell("Cash refunds £", "2024") + q("120,000")
    how many went to the ombudsman in 2024 => none
    goodwill coupons in 2023 => cell("Travel vouchers £", "2023")
    non-cash share of 2025 redress => (cell("Total payouts", "2025") - cell("Cash refunds £", "2025")) / cell("Total payouts", "2025") ; percent
    second worst year for total complaints => arglarge(row("Total contacts"), q("second"))
- owner: Ambleford Credit Union web content
  table: |
    Article|Published|Topic|Author team|Words|Page views|Enquiries|Production $
    First home checklist|2024-09-10|Mortgages|In-house|1,800|14,200|213|420
    Fixed or variable|2024-10-08|Mortgages|Freelance|2,200|9,600|182|880
    Rainy day fund|2024-11-12|Savings|In-house|1,100|6,300|57|260
    Holiday debt tips|2024-12-03|Loans|Agency|1,400|18,900|151|1,300
    Budget in an hour|2025-01-07|Savings|Freelance|1,600|22,400|134|640
    Car finance myths|2025-02-11|Loans|In-house|1,300|7,700|146|310
    Remortgage guide|2025-03-04|Mortgages|Agency|3,000|5,200|125|2,100
    Kids and money|2025-04-15|Savings|Freelance|900|3,100|19|360
    Credit score basics|2025-05-06|Loans|In-house|1,500|12,800|166|350
    Term deposit ladder|2025-06-10|Savings|Agency|2,000|2,400|41|1,500
  labels: |
    Article => Post|Piece|Blog title ; Keyword|URL
    Published => Went live|Posted on|Release date ; Last updated|Commissioned
    Topic => Theme|Subject|Product area ; Audience|Format
    Author team => Written by|Producer|Source of copy ; Editor|Approver
    Words => Length|Word count|Copy size ; Images|Reading minutes
    Page views => Reads|Hits|Traffic ; Backlinks|Social shares
    Enquiries => Leads|Contact forms|Prospects generated ; Accounts opened|Comments
    Production $ => Cost to make|Writing cost|Content spend ; Promotion $|Translation $
    Mortgages => Home loans|House finance|Property lending ; Insurance|Pensions
    Savings => Deposits|Putting money by|Saver content ; Credit cards|Business banking
    In-house => Our own writers|Internal|Staff-written ; Guest author|Syndicated
    Freelance => Independent writer|Self-employed writer|Freelancers ; Member-written|Intern
  questions: |
    how many reads did the car finance piece get => cell("Car finance myths", "Page views")
    + conversion to enquiry? => cell("Car finance myths", "Enquiries") / answer(1) ; percent
    how many backlinks did the car finance piece get => none
    cost per lead on agency stuff => sum(where(column("Production $"), "Agency")) / sum(where(column("Enquiries"), "Agency"))
    + vs our own writers, what's theirs => sum(where(column("Production $"), "In-house")) / sum(where(column("Enquiries"), "In-house"))
    leads from home loan content => sum(where(column("Enquiries"), "Mortgages"))
    leads from pension content => none
    freelancers want 20% more, total content spend? => sum(column("Production $")) + sum(where(column("Production $"), "Freelance")) * q("20%")
    traffic on posts from November 2024 to February 2025 => sum(where(column("Page views"), between(q("November 2024"), q("February 2025"))))
    which theme pulls the most hits per post => argmax(mean_by(column("Page views"), "Topic"))
    how long is the remortgage guide => cell("Remortgage guide", "Words")
    how long do ppl stay on the remortgage guide => none
    what do we pay per word for freelance => sum(where(column("Production $"), "Freelance")) / sum(where(column("Words"), "Freelance"))
    sack the agency, how many enquiries are left => sum(where(column("Enquiries"), not "Agency"))
    how many did we put out in 2024 => count(where(rows(), q("2024")))
    how many did we put out in 2023 => none
    best converting article => argmax(column("Enquiries") / column("Page views"))
    + worst => argmin(column("Enquiries") / column("Page views"))
    who wrote Rainy day fund => cell("Rainy day fund", "Author team")
    if Kids and money got to 8,000 views at the same conversion, enquiries? => cell("Kids and money", "Enquiries") / cell("Kids and money", "Page views") * q("8,000")
    what did Holiday debt tips cost to make => cell("Holiday debt tips", "Production $")
    what did Holiday debt tips cost to promote => none
    leads per 1000 views, leaving savings out => sum(where(column("Enquiries"), not "Savings")) / sum(where(column("Page views"), not "Savings")) * 1000
    writing spend in Q2 2025 => sum(where(column("Production $"), q("Q2 2025")))
    how many in-house posts cleared 10,000 views => count(where(rows(), "In-house", column("Page views") > q("10,000")))
    tack 75 on each article for proofreading, total? => sum(column("Production $")) + q("75") * count(rows())
    accounts opened off the savings posts => none
    what share of traffic is our top three posts => sum(top(column("Page views"), q("three"))) / sum(column("Page views")) ; percent
    when did the credit score one go live => cell("Credit score basics", "Published")
    total word count we did internally => sum(where(column("Words"), "In-house"))
- owner: Kestrel Ridge wind farm maintenance
  implied: ["Total downtime"]
  table: |
    Turbine hours, whole site|Jul 2025|Aug 2025|Sep 2025|Oct 2025|Nov 2025|Dec 2025
    Possible hours|8,928|8,928|8,640|8,928|8,640|8,928
    Scheduled servicing|210|260|120|48|24|12
    Gearbox faults|0|96|30|185|62|140
    Blade repairs|72|110|44|0|0|18
    Grid outages|14|8|36|22|90|54
    Icing|0|0|0|0|46|168
    Total downtime|296|474|230|255|222|392
    Technician hours|640|780|520|560|430|510
    Output MWh|5,100|4,700|6,800|8,900|10,200|10,900
  labels: |
    Possible hours => Calendar hours|Maximum run time|Period hours ; Daylight hours|Contracted hours
    Scheduled servicing => Planned maintenance|PM stops|Routine overhaul ; Statutory inspections|Software updates
    Gearbox faults => Drivetrain failures|Transmission trouble|Gear breakdowns ; Generator faults|Yaw faults
    Blade repairs => Rotor work|Leading edge fixes|Blade patching ; Tower painting|Foundation repairs
    Grid outages => Network down|Export line trips|Grid loss ; Noise curtailment|Bird shutdowns
    Icing => Frozen blades|Ice stops|Freeze-ups ; Lightning|High wind cut-out
    Total downtime => Hours stopped|Lost hours|Time offline ; Lost revenue|Travel time
    Technician hours => Crew labour|Tech time|Labour input ; Crane hours|Vessel hours
    Output MWh => Generation|Energy produced|Yield ; Wind speed|Power price
  questions: |
    availability for Aug? => 1 - cell("Total downtime", "Aug 2025") / cell("Possible hours", "Aug 2025") ; percent
    + and if we don't count grid outages against us => 1 - (cell("Total downtime", "Aug 2025") - cell("Grid outages", "Aug 2025")) / cell("Possible hours", "Aug 2025") ; percent
    how long were we frozen up in Dec => cell("Icing", "Dec 2025")
    how long were we down for lightning in Dec => none
    drivetrain hours lost in Q4 => sum(where(row("Gearbox faults"), q("Q4")))
    + Q3? => sum(where(row("Gearbox faults"), q("Q3")))
    generator hours lost in Q4 => none
    blade heating kills 75% of icing, Dec downtime? => cell("Total downtime", "Dec 2025") - cell("Icing", "Dec 2025") * q("75%")
    what did we generate in Oct => cell("Output MWh", "Oct 2025")
    what did we earn in Oct => none
    planned share of July downtime => cell("Scheduled servicing", "Jul 2025") / cell("Total downtime", "Jul 2025") ; percent
    which month were we stopped longest => argmax(row("Total downtime"))
    crew labour in the last three months => sum(last(row("Technician hours"), q("three")))
    crane time in the last three months => none
    MWh per running hour in Nov, net of downtime => cell("Output MWh", "Nov 2025") / (cell("Possible hours", "Nov 2025") - cell("Total downtime", "Nov 2025"))
    no gearbox trouble in Oct, downtime would be? => cell("Total downtime", "Oct 2025") - cell("Gearbox faults", "Oct 2025")
    rotor work in Aug => cell("Blade repairs", "Aug 2025")
    rotor work in April => none
    did the grid cost us more hours than gearboxes in Nov => cell("Grid outages", "Nov 2025") > cell("Gearbox faults", "Nov 2025")
    unplanned downtime for the whole half => sum(row("Total downtime")) - sum(row("Scheduled servicing"))
    + as % of possible hours => answer(1) / sum(row("Possible hours")) ; percent
    squeeze Aug servicing into 180 hours, total stopped? => cell("Total downtime", "Aug 2025") - cell("Scheduled servicing", "Aug 2025") + q("180")
    yield from September to November => sum(where(row("Output MWh"), between(q("September"), q("November"))))
    avg wind speed September to November => none
    how much more did we produce in Dec than July => cell("Output MWh", "Dec 2025") - cell("Output MWh", "Jul 2025")
    tech hours per 1000 MWh in Sept => cell("Technician hours", "Sep 2025") / cell("Output MWh", "Sep 2025") * 1000
    output 3% better every month, how much extra => sum(row("Output MWh")) * q("3%")
    PM stops in Sept => cell("Scheduled servicing", "Sep 2025")
    gearboxes as a share of all lost hours => sum(row("Gearbox faults")) / sum(row("Total downtime")) ; percent
    lightest month for the crew => argmin(row("Technician hours"))
- owner: Brackwater Transit employee relations
  table: |
    Case|Lodged|Depot|Matter|Finding|Target weeks|Weeks run|Legal fees £
    ER-21|09/01/2025|Northgate|Grievance|Upheld|6|8|1,200
    ER-22|27/01/2025|Quayside|Misconduct|Dismissed|4|3|0
    ER-23|18/02/2025|Eastfield|Capability|Upheld|12|15|2,400
    ER-24|10/03/2025|Northgate|Misconduct|Upheld|4|7|5,800
    ER-25|31/03/2025|Quayside|Grievance|Settled|6|14|9,500
    ER-26|22/04/2025|Eastfield|Grievance|Dismissed|6|5|350
    ER-27|13/05/2025|Northgate|Capability|Settled|12|11|3,100
    ER-28|02/06/2025|Quayside|Misconduct|Upheld|4|4|900
    ER-29|24/06/2025|Eastfield|Misconduct|Ongoing|4|10|1,750
    ER-30|15/07/2025|Northgate|Grievance|Ongoing|6|7|600
  labels: |
    Case => File no|ER ref|Matter number ; Staff no|Tribunal no
    Lodged => Opened|Filed|Raised ; Hearing date|Appeal date
    Depot => Garage|Location|Base ; Route|Union branch
    Matter => Case type|Nature|Category ; Sanction|Investigator
    Target weeks => Policy timescale|Weeks allowed|Expected duration ; Notice weeks|Suspension weeks
    Weeks run => Time elapsed|Actual duration|Case length ; Meetings held|Weeks off sick
    Legal fees £ => Solicitor costs|Lawyers' bills|Advice spend ; Settlement sum £|Mediation fees £
    Grievance => Staff complaint|Formal complaint|Employee concern ; Whistleblowing|Flexible working request
    Misconduct => Disciplinary|Bad behaviour|Conduct case ; Redundancy|Pay dispute
    Capability => Poor performance|Competence|Underperformance ; Probation|Retirement
    Upheld => Substantiated|Found proven|Well-founded ; Appealed|Withdrawn
    Dismissed => Thrown out|Unfounded|No case to answer ; Referred to police|Adjourned
    Ongoing => Still live|In progress|Unfinished ; Paused|At tribunal
  questions: |
    what have the lawyers had off us for disciplinaries => sum(where(column("Legal fees £"), "Misconduct"))
    + and for grievances => sum(where(column("Legal fees £"), "Grievance"))
    what have the lawyers had off us for whistleblowing => none
    how many have run past policy timescales => count(column("Weeks run") > column("Target weeks"))
    uphold rate, not counting the ongoing ones => count(where(rows(), "Upheld")) / count(where(rows(), not "Ongoing")) ; percent
    how many got thrown out => count(where(rows(), "Dismissed"))
    how many got appealed => none
    solicitors' rates up 10%, total fees? => sum(column("Legal fees £")) * (1 + q("10%"))
    cases filed in Q2 => count(where(rows(), q("Q2")))
    + what did those cost => sum(where(column("Legal fees £"), q("Q2")))
    cases filed in Q4 => none
    which garage is slowest on average => argmax(mean_by(column("Weeks run"), "Depot"))
    how long did ER-25 drag on => cell("ER-25", "Weeks run")
    how much was the settlement on ER-25 => none
    legal spend per case excluding settled ones => mean(where(column("Legal fees £"), not "Settled"))
    what came of ER-27 => cell("ER-27", "Finding")
    who investigated ER-27 => none
    if ER-25's fees were capped at 5,000, Quayside total? => sum(where(column("Legal fees £"), "Quayside")) - cell("ER-25", "Legal fees £") + q("5,000")
    advice spend on cases before April => sum(where(column("Legal fees £"), before(q("April"))))
    we've 640 staff, how many cases per 100 => count(rows()) / q("640") * 100
    poor performance cases, avg length => mean(where(column("Weeks run"), "Capability"))
    take out Northgate, fees? => sum(where(column("Legal fees £"), not "Northgate"))
    overall time overrun vs target in % => (sum(column("Weeks run")) - sum(column("Target weeks"))) / sum(column("Target weeks")) ; percent
    how long does policy allow for ER-23 => cell("ER-23", "Target weeks")
    how long was the person suspended on ER-23 => none
    costliest month by lodging date => argmax(sum_by(column("Legal fees £"), monthly("Lodged")))
    if the open ones each run 3 more weeks, total weeks across all cases? => sum(column("Weeks run")) + q("3") * count(where(rows(), "Ongoing"))
    fees per week of case time => sum(column("Legal fees £")) / sum(column("Weeks run"))
    which case held us up furthest past its target => argmax(column("Weeks run") - column("Target weeks"))
- owner: Pikestaff Managed IT support desk
  implied: ["Total tickets in", "Total resolved", "Backlog at end"]
  table: |
    Queue flow|Week 31|Week 32|Week 33|Week 34|Week 35|Week 36
    Backlog at start|180|196|188|214|205|179
    Portal tickets|240|228|265|231|219|290
    Phoned in|130|118|152|121|110|164
    Monitoring alerts|46|39|71|44|35|52
    Total tickets in|416|385|488|396|364|506
    Fixed by first line|284|279|318|290|281|330
    Fixed by second line|98|101|120|99|94|112
    Fixed on site|18|13|24|16|15|21
    Total resolved|400|393|462|405|390|463
    Backlog at end|196|188|214|205|179|222
  labels: |
    Backlog at start => Opening queue|Carried in|Open tickets b/f ; Aged tickets|Open projects
    Portal tickets => Self-service requests|Web form|Logged online ; Emailed in|Chat tickets
    Phoned in => Calls logged|Telephone tickets|Rung through ; Walk-ups|Calls abandoned
    Monitoring alerts => Auto-generated|System-raised|RMM tickets ; Change requests|Sales enquiries
    Total tickets in => Inflow|New tickets|Demand ; Total users|Tickets forecast
    Fixed by first line => L1 resolutions|Tier 1 fixes|Frontline closes ; Fixed by bot|Fixed by user
    Fixed by second line => L2 resolutions|Tier 2 fixes|Specialist closes ; Fixed by vendor|Fixed by third line
    Fixed on site => Field visits|Engineer attendance|Desk-side fixes ; Workshop repairs|Cancelled
    Total resolved => Closures|Throughput|Tickets cleared ; Reopened|SLA breaches
    Backlog at end => Closing queue|Still open|Open tickets c/f ; On hold|Unassigned
  questions: |
    how many did L1 close in week 33 => cell("Fixed by first line", "Week 33")
    + what % of closures => answer(1) / cell("Total resolved", "Week 33") ; percent
    how many did L3 close in week 33 => none
    how many got rung through week 36 => cell("Phoned in", "Week 36")
    how many got emailed in week 36 => none
    clearance rate week 35, out over in => cell("Total resolved", "Week 35") / cell("Total tickets in", "Week 35") ; percent
    if tier 1 had done 10% more in week 36 where does the queue end => cell("Backlog at end", "Week 36") - cell("Fixed by first line", "Week 36") * q("10%")
    inflow over the last four weeks => sum(last(row("Total tickets in"), q("four")))
    + and closures => sum(last(row("Total resolved"), 4))
    inflow in week 40 => none
    how many weeks did we clear more than came in => count(row("Total resolved") > row("Total tickets in"))
    weeks of work in the queue at the end of 36, at that week's pace => cell("Backlog at end", "Week 36") / cell("Total resolved", "Week 36")
    auto-generated ones in week 33 => cell("Monitoring alerts", "Week 33")
    mute monitoring, week 33 inflow? => cell("Total tickets in", "Week 33") - cell("Monitoring alerts", "Week 33")
    how many needed an engineer to go out in week 34 => cell("Fixed on site", "Week 34")
    how many got reopened in week 34 => none
    self-service share in week 31, not counting monitoring => cell("Portal tickets", "Week 31") / (cell("Total tickets in", "Week 31") - cell("Monitoring alerts", "Week 31")) ; percent
    when was the pile smallest at close => argmin(row("Backlog at end"))
    tier 2 fixes in the first three weeks => sum(first(row("Fixed by second line"), q("three")))
    avg time to fix for tier 2 => none
    say only 120 had phoned in week 36, closing backlog? => cell("Backlog at end", "Week 36") - cell("Phoned in", "Week 36") + q("120")
    remote fix rate week 32 => (cell("Total resolved", "Week 32") - cell("Fixed on site", "Week 32")) / cell("Total resolved", "Week 32") ; percent
    how much did the queue grow during week 36 => cell("Backlog at end", "Week 36") - cell("Backlog at start", "Week 36")
    what was still open the week before 35 ended up at => cell("Backlog at end", "Week 34")
    tickets per tech in week 35 => none
    clear 5 more every week, final backlog? => cell("Backlog at end", "Week 36") - q("5") * count(row("Total resolved"))
    web form tickets week 32 => cell("Portal tickets", "Week 32")
    + more than the phone that week? => answer(1) > cell("Phoned in", "Week 32")
    L1 fixes for every L2 fix, overall => sum(row("Fixed by first line")) / sum(row("Fixed by second line"))
    biggest week-on-week jump in demand, which week => argmax(steps(row("Total tickets in")))
- owner: Tessaly Exhibitions build projects
  table: |
    Task|Due|Phase|Crew|Status|Estimate hrs|Logged hrs|Materials €
    Concept sketches|12/09/2025|Design|Studio|Done|40|46|120
    Technical drawings|26/09/2025|Design|Studio|Done|60|55|200
    Timber frames|17/10/2025|Fabrication|Workshop|Done|120|148|6,400
    Display plinths|31/10/2025|Fabrication|Workshop|Done|70|66|2,900
    Graphics printing|14/11/2025|Fabrication|Studio|In progress|35|22|3,800
    Paint finish|28/11/2025|Fabrication|Workshop|In progress|50|54|1,150
    Lighting rig|12/12/2025|Install|Riggers|Blocked|45|8|5,200
    Floor laying|09/01/2026|Install|Riggers|Not started|30|0|2,300
    Screen mounting|16/01/2026|Install|Riggers|Not started|25|0|4,100
    Snagging|30/01/2026|Install|Workshop|Not started|20|0|250
  labels: |
    Task => Activity|Work item|Job ; Milestone payment|Client
    Due => Deadline|Finish by|Target date ; Start|Completed on
    Phase => Stage|Work block|Project step ; Hall|Priority
    Crew => Team|Assigned to|Resource ; Supplier|Approver
    Estimate hrs => Planned effort|Budgeted hours|Sized at ; Quoted price €|Float days
    Logged hrs => Time spent|Actual effort|Booked hours ; Overtime hrs|Travel hrs
    Materials € => Supplies cost|Bought-in goods|Stuff to buy ; Plant hire €|Transport €
    Fabrication => Making|Manufacture|Production ; Dismantling|Storage
    Install => On-site build|Fit-up|Set-up ; Tender|Rehearsal
    Done => Complete|Finished|Wrapped up ; Cancelled|In review
    Blocked => Stuck|Held up|Impeded ; Deferred|Outsourced
    Workshop => Carpenters|Shop floor|Makers ; Electricians|Drivers
  questions: |
    how long have we spent on the frames => cell("Timber frames", "Logged hrs")
    + how far over is that in % => (answer(1) - cell("Timber frames", "Estimate hrs")) / cell("Timber frames", "Estimate hrs") ; percent
    how long have we spent on the carpets cleaning => none
    what's been outsourced => none
    which tasks have blown their estimate => cells("Task", column("Logged hrs") > column("Estimate hrs"))
    % complete by estimated hours, only counting finished tasks => sum(where(column("Estimate hrs"), "Done")) / sum(column("Estimate hrs")) ; percent
    supplies for the on-site build => sum(where(column("Materials €"), "Install"))
    plant hire for the on-site build => none
    materials up 8% on whatever's not started, new total? => sum(column("Materials €")) + sum(where(column("Materials €"), "Not started")) * q("8%")
    planned effort due December 2025 to January 2026 => sum(where(column("Estimate hrs"), between(q("December 2025"), q("January 2026"))))
    planned effort due in March 2026 => none
    at 42 an hour, what's labour to date => sum(column("Logged hrs")) * q("42")
    + plus all the materials? => answer(1) + sum(column("Materials €"))
    deadline for the lights? => cell("Lighting rig", "Due")
    when did the lights start? => none
    which team has the chunkiest tasks on average, by estimate => argmax(mean_by(column("Estimate hrs"), "Crew"))
    client drops the screens, materials then? => sum(column("Materials €")) - cell("Screen mounting", "Materials €")
    how many things fall due in October => count(where(rows(), q("October")))
    actual to estimate ratio on completed work => sum(where(column("Logged hrs"), "Done")) / sum(where(column("Estimate hrs"), "Done"))
    who's on the plinths => cell("Display plinths", "Crew")
    re-estimate painting at 70, fabrication estimate total? => sum(where(column("Estimate hrs"), "Fabrication")) - cell("Paint finish", "Estimate hrs") + q("70")
    how many hours have the carpenters done so far, any status => sum(where(column("Logged hrs"), "Workshop"))
    + and the studio => sum(where(column("Logged hrs"), "Studio"))
    how much overtime have the carpenters done so far => none
    materials per estimated hour outside design => sum(where(column("Materials €"), not "Design")) / sum(where(column("Estimate hrs"), not "Design"))
    materials on tasks due in 2026 => sum(where(column("Materials €"), q("2026")))
    pad each install task by 4 hours, install estimate? => sum(where(column("Estimate hrs"), "Install")) + q("4") * count(where(rows(), "Install"))
    what did we size snagging at => cell("Snagging", "Estimate hrs")
    how much of the hours budget have we burnt, % => sum(column("Logged hrs")) / sum(column("Estimate hrs")) ; percent
    have the riggers finished anything => any(where(rows(), "Riggers", "Done"))
- owner: Norvale Crisps trade marketing
  implied: ["Total trade spend", "Net sales", "Brand contribution"]
  table: |
    Brand P&L, £m|2021|2022|2023|2024|2025
    Gross sales|48.0|52.5|59.0|63.2|66.8
    Price promotions|6.2|7.1|8.8|10.1|10.4
    Listing fees|0.9|1.0|1.4|1.2|1.1
    In-store displays|1.1|1.3|1.5|1.9|2.2
    Total trade spend|8.2|9.4|11.7|13.2|13.7
    Net sales|39.8|43.1|47.3|50.0|53.1
    Cost of goods|22.3|25.4|28.6|29.0|30.2
    TV advertising|3.4|3.0|2.6|2.9|3.3
    Sampling|0.3|0.5|0.6|0.8|0.7
    Brand contribution|13.8|14.2|15.5|17.3|18.9
  labels: |
    Gross sales => List-price sales|Invoice value before deals|Gross turnover ; Packs sold|Market size
    Price promotions => Multibuys and price cuts|Deal funding|Temporary reductions ; Coupons|Prompt payment discount
    Listing fees => Slotting|Shelf access charges|Pay to stay ; Retailer fines|Data fees
    In-store displays => Gondola ends|POS units|Feature space ; Vending machines|Packaging design
    Total trade spend => Retailer investment|Trade terms|Gross-to-net deductions ; Trade debtors|Sales force cost
    Net sales => NSV|Net revenue|Sales after trade ; Export sales|Retail sales value
    Cost of goods => COGS|Product cost|Making cost ; Distribution|Warehousing
    TV advertising => Telly ads|Television spots|Broadcast media ; Radio advertising|Social media
    Sampling => Free tasters|Giveaway packs|Trial packs ; Market research|Sports sponsorship
    Brand contribution => Brand profit|Contribution after marketing|Brand earnings ; Net profit after tax|Brand valuation
  questions: |
    trade rate for 2024, trade spend over gross => cell("Total trade spend", "2024") / cell("Gross sales", "2024") ; percent
    + and 2021 => cell("Total trade spend", "2021") / cell("Gross sales", "2021") ; percent
    slotting in 2023? => cell("Listing fees", "2023") ; million
    retailer fines in 2023? => none
    pull back price promos by 15% with no volume loss, 2025 contribution? => cell("Brand contribution", "2025") + cell("Price promotions", "2025") * q("15%") ; million
    what went on telly in 2022 => cell("TV advertising", "2022") ; million
    what went on radio in 2022 => none
    gross margin 2025 on net sales => (cell("Net sales", "2025") - cell("Cost of goods", "2025")) / cell("Net sales", "2025") ; percent
    NSV 2021 to 2025, what yearly rate does that work out at with compounding => cagr(cell("Net sales", "2021"), cell("Net sales", "2025")) ; percent
    free tasters over the last three years => sum(last(row("Sampling"), q("three"))) ; million
    market research over the last three years => none
    A&P as % of net sales in 2024, TV plus sampling => (cell("TV advertising", "2024") + cell("Sampling", "2024")) / cell("Net sales", "2024") ; percent
    market share in 2024 => none
    go dark on TV in 2025 and nothing else changes, brand profit? => cell("Brand contribution", "2025") + cell("TV advertising", "2025") ; million
    which year did we pay most for shelf access => argmax(row("Listing fees"))
    gondola ends and POS in 2025 => cell("In-store displays", "2025") ; million
    + up how much on the year before, % => growth(cell("In-store displays", "2024"), cell("In-store displays", "2025")) ; percent
    potatoes push COGS up 7%, 2025 contribution margin? => (cell("Brand contribution", "2025") - cell("Cost of goods", "2025") * q("7%")) / cell("Net sales", "2025") ; percent
    deal funding from 2022 to 2024 => sum(where(row("Price promotions"), between(q("2022"), q("2024")))) ; million
    deal funding in 2026 => none
    were displays more than half of TV in 2023 => cell("In-store displays", "2023") > cell("TV advertising", "2023") / 2
    contribution before TV in 2023, as % of net sales => (cell("Brand contribution", "2023") + cell("TV advertising", "2023")) / cell("Net sales", "2023") ; percent
    how many packs did we shift in 2025 => none
    what did it cost to make the stuff in 2024 => cell("Cost of goods", "2024") ; million
    hold listing fees at 0.8 million in 2025, net sales? => cell("Net sales", "2025") + cell("Listing fees", "2025") - q("0.8") ; million
    how much more do we give retailers in 2025 than 2021 => cell("Total trade spend", "2025") - cell("Total trade spend", "2021") ; million
    trade pounds per TV pound in 2025 => cell("Total trade spend", "2025") / cell("TV advertising", "2025")
    brand profit for 2022 => cell("Brand contribution", "2022") ; million
    + and the year after => cell("Brand contribution", "2023") ; million
    multibuys and price cuts as a slice of 2023 trade spend => cell("Price promotions", "2023") / cell("Total trade spend", "2023") ; percent
- owner: Dunmarrow Fire Protection inspections
  table: |
    Visit|Date|Customer type|Equipment|Result|Units checked|Units faulty|Fee $
    V-120|2025-01-21|School|Extinguishers|Pass|46|0|520
    V-121|2025-02-06|Hotel|Alarms|Remedial|180|9|1,450
    V-122|2025-02-25|Factory|Sprinklers|Fail|320|41|2,900
    V-123|2025-03-13|Hotel|Extinguishers|Remedial|72|5|790
    V-124|2025-04-03|School|Alarms|Pass|95|1|840
    V-125|2025-04-29|Factory|Extinguishers|Remedial|130|12|1,300
    V-126|2025-05-20|Hotel|Sprinklers|Pass|410|2|3,400
    V-127|2025-06-11|School|Sprinklers|Remedial|150|7|1,500
    V-128|2025-07-02|Factory|Alarms|Fail|140|23|1,260
    V-129|2025-07-24|Hotel|Alarms|Pass|165|0|1,380
    V-130|2025-08-19|School|Extinguishers|Pass|38|1|450
  labels: |
    Visit => Inspection no|Job ref|Report ID ; Certificate no|Contract no
    Customer type => Sector|Premises kind|Client category ; Town|Inspector
    Equipment => System|Asset class|Kit ; Manufacturer|Floor
    Result => Outcome|Verdict|Grade ; Payment|Next due
    Units checked => Items tested|Devices inspected|Count examined ; Units installed|Hours on site
    Units faulty => Defects|Duds|Items failing ; Units replaced|Units missing
    Fee $ => Charge|Invoice amount|Inspection price ; Parts sold $|Mileage $
    School => Education|Academy|Campus ; Hospital|Care home
    Factory => Industrial|Plant|Manufacturing site ; Shop|Office block
    Alarms => Detectors|Smoke detection|Fire alarm system ; Emergency lights|Fire doors
    Sprinklers => Sprinkler heads|Water suppression|Wet system ; Hydrants|Gas suppression
    Remedial => Needs work|Fixes required|Conditional ; No access|Deferred
  questions: |
    how many duds did we find in hotels => sum(where(column("Units faulty"), "Hotel"))
    + out of how many tested => sum(where(column("Units checked"), "Hotel"))
    how many duds did we find in care homes => none
    defect rate on sprinklers => sum(where(column("Units faulty"), "Sprinklers")) / sum(where(column("Units checked"), "Sprinklers")) ; percent
    what did we charge for V-125 => cell("V-125", "Fee $")
    how long were we on site for V-125 => none
    give schools 15% off, total fees? => sum(column("Fee $")) - sum(where(column("Fee $"), "School")) * q("15%")
    invoiced in Q2 => sum(where(column("Fee $"), q("Q2")))
    invoiced in November => none
    which visit had the highest share of bad units => argmax(column("Units faulty") / column("Units checked"))
    + what kit was that => cells("Equipment", top(column("Units faulty") / column("Units checked"), 1))
    fee per device for smoke detection => sum(where(column("Fee $"), "Alarms")) / sum(where(column("Units checked"), "Alarms"))
    fee per device for emergency lights => none
    which sector pays best per visit => argmax(mean_by(column("Fee $"), "Customer type"))
    how many came back needing work, the remedial ones => count(where(rows(), "Remedial"))
    if we sell a 65 replacement for every faulty extinguisher what's that => sum(where(column("Units faulty"), "Extinguishers")) * q("65")
    items tested from February to April => sum(where(column("Units checked"), between(q("February"), q("April"))))
    first time pass rate excluding factories => count(where(rows(), "Pass", not "Factory")) / count(where(rows(), not "Factory")) ; percent
    how did V-128 go => cell("V-128", "Result")
    when's V-128's retest => none
    lose the industrial customers, what's left in fees => sum(where(column("Fee $"), not "Factory"))
    on how many visits did we fail to find any fault => count(column("Units faulty") == 0)
    how many inspections after May => count(where(rows(), after(q("May"))))
    + worth? => sum(where(column("Fee $"), after(q("May"))))
    rebill V-122 at 3,300, sprinkler revenue? => sum(where(column("Fee $"), "Sprinklers")) - cell("V-122", "Fee $") + q("3,300")
    how many heads did we look at on V-126 => cell("V-126", "Units checked")
    how many heads did we swap on V-126 => none
    defects per visit overall => mean(column("Units faulty"))
    has any school failed outright => any(where(rows(), "School", "Fail"))
    hotels' cut of total fees => sum(where(column("Fee $"), "Hotel")) / sum(column("Fee $")) ; percent
- owner: Yarrowby Bank early careers programme
  implied: ["Total programme cost", "Net cost"]
  table: |
    Graduate scheme by intake year|2021|2022|2023|2024|2025
    Applications|2,400|2,950|3,600|4,800|5,700
    Assessment centre invites|180|210|240|220|200
    Offers made|48|60|66|55|50
    Offers accepted|40|47|54|48|46
    Campus fairs £|18,000|34,000|41,000|36,000|29,000
    Online tests £|14,400|17,700|21,600|28,800|31,400
    Signing bonuses £|80,000|94,000|135,000|120,000|138,000
    Exam fees £|52,000|63,500|75,600|69,600|69,000
    Total programme cost|164,400|209,200|273,200|254,400|267,400
    Training grant £|20,000|23,500|27,000|24,000|18,400
    Net cost|144,400|185,700|246,200|230,400|249,000
  labels: |
    Applications => Applicants|Candidates applying|Forms received ; Website visits|Internship places
    Assessment centre invites => Shortlisted|Called to selection day|AC invitations ; Phone screens|Reference checks
    Offers made => Offers extended|Jobs offered|Offer letters ; Offers withdrawn|Reserve list
    Offers accepted => Said yes|Acceptances|Signed up to join ; Completed the scheme|Deferred entry
    Campus fairs £ => University events|Milk round|Careers stands ; Job adverts £|Brochures £
    Online tests £ => Psychometrics|Aptitude screening|Web assessments ; Background checks £|Candidate travel £
    Signing bonuses £ => Golden hellos|Joining payments|Sign-on money ; Graduate salaries £|Relocation £
    Exam fees £ => Professional qualifications|Study costs|Institute exams ; Laptops £|Mentor time £
    Total programme cost => Gross scheme cost|All spend|Cost before grant ; Programme budget|HR department cost
    Training grant £ => Subsidy|Government funding|Skills support ; Tax relief £|Clawbacks £
    Net cost => Cost after grant|Cost to us|Net outlay ; Net pay|Net savings
  questions: |
    offer acceptance rate 2022 => cell("Offers accepted", "2022") / cell("Offers made", "2022") ; percent
    + 2025? => cell("Offers accepted", "2025") / cell("Offers made", "2025") ; percent
    golden hellos in 2023, how much => cell("Signing bonuses £", "2023")
    relocation in 2023, how much => none
    how many said yes in 2024 => cell("Offers accepted", "2024")
    how many of 2024's lot finished the scheme => none
    cost per grad hired in 2025, net of the grant => cell("Net cost", "2025") / cell("Offers accepted", "2025")
    + and before it => cell("Total programme cost", "2025") / cell("Offers accepted", "2025")
    if the subsidy's cut 40%, 2025 net cost? => cell("Net cost", "2025") + cell("Training grant £", "2025") * q("40%")
    applicants 2021 to 2025, same % rise each year would be what => cagr(cell("Applications", "2021"), cell("Applications", "2025")) ; percent
    milk round spend in 2022 => cell("Campus fairs £", "2022")
    milk round spend in 2019 => none
    how many apply for each place taken, 2025 => cell("Applications", "2025") / cell("Offers accepted", "2025")
    skip the fairs in 2025, gross cost? => cell("Total programme cost", "2025") - cell("Campus fairs £", "2025")
    psychometrics over the last two intakes => sum(last(row("Online tests £"), q("two")))
    background checks over the last two intakes => none
    how many turned us down in 2023 => cell("Offers made", "2023") - cell("Offers accepted", "2023")
    which year did we shortlist the most => argmax(row("Assessment centre invites"))
    set sign-on at 2,000 a head for 2025, total programme cost? => cell("Total programme cost", "2025") - cell("Signing bonuses £", "2025") + cell("Offers accepted", "2025") * q("2,000")
    AC to offer conversion 2024 => cell("Offers made", "2024") / cell("Assessment centre invites", "2024") ; percent
    what % of 2024 applicants were women => none
    government funding since 2023 => sum(where(row("Training grant £"), since(q("2023"))))
    did tests cost more than fairs in 2025 => cell("Online tests £", "2025") > cell("Campus fairs £", "2025")
    + by how much => cell("Online tests £", "2025") - cell("Campus fairs £", "2025")
    exam fees 5% higher in every year, what does that add => sum(row("Exam fees £")) * q("5%")
    professional quals bill for 2021 => cell("Exam fees £", "2021")
    grad salary bill for 2021 => none
    how much of the 2021 spend did the grant cover, % => cell("Training grant £", "2021") / cell("Total programme cost", "2021") ; percent
    how many jobs did we put on the table in 2022 => cell("Offers made", "2022")
    dearest intake after grant? => argmax(row("Net cost"))
