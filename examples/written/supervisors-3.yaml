- owner: Halvery Engineering reward team
  implied: ["Gross pay", "Total on-costs", "Total employment cost"]
  table: |
    People cost, £000|2021/22|2022/23|2023/24|2024/25
    Basic salaries|6,200|6,650|7,240|7,700
    Overtime|410|520|610|480
    Bonuses|300|380|190|450
    Shift premium|150|160|175|190
    Gross pay|7,060|7,710|8,215|8,820
    Employer NI|720|810|850|930
    Pension contributions|372|399|434|539
    Medical insurance|88|96|116|131
    Total on-costs|1,180|1,305|1,400|1,600
    Total employment cost|8,240|9,015|9,615|10,420
  text: |
    The average headcount in 2024/25 was 190.
    Overtime fell in 2024/25 because a weekend crew was hired.
  labels: |
    Basic salaries => Base pay|Contractual salary|Fixed pay ; Directors' fees|Agency labour
    Overtime => Extra hours pay|OT|Additional hours ; Holiday pay|Sick pay
    Bonuses => Performance awards|Incentive payouts|Annual bonus ; Share options|Relocation grants
    Shift premium => Unsocial hours uplift|Shift allowance|Shift differential ; Car allowance|London weighting
    Gross pay => Total earnings|Pay bill|Wage bill ; Net pay|Gross profit
    Employer NI => National insurance|Social security|Employer NICs ; Employee income tax|Apprenticeship levy
    Pension contributions => Retirement scheme|Superannuation|Employer pension ; Redundancy pay|Childcare vouchers
    Medical insurance => Private health cover|PMI|Health plan ; Life assurance|Gym membership
    Total on-costs => Burden|Employer add-ons|Fringe costs ; Overheads|Deductions
    Total employment cost => Fully loaded cost|All people costs|Total labour cost ; Revenue|Recruitment cost
  questions: |
    OT bill for 2023/24? => cell("Overtime", "2023/24") ; thousand
    + as a % of base => answer(1) / cell("Basic salaries", "2023/24") ; percent
    sick pay bill for 2023/24? => none
    what's our burden rate for 2024/25, on-costs over gross => cell("Total on-costs", "2024/25") / cell("Gross pay", "2024/25") ; percent
    3.5% on basic in 2024/25, nothing else moving - gross pay? => cell("Gross pay", "2024/25") + cell("Basic salaries", "2024/25") * q("3.5%") ; thousand
    private health cover in 2022/23 => cell("Medical insurance", "2022/23") ; thousand
    life cover in 2022/23 => none
    why did OT come down => text("a weekend crew was hired")
    fully loaded cost per head 2024/25 => cell("Total employment cost", "2024/25") / text("190") ; thousand
    revenue per head 2024/25 => none
    what even yearly rise gets base pay from 2021/22 to 2024/25 => cagr(cell("Basic salaries", "2021/22"), cell("Basic salaries", "2024/25")) ; percent
    leanest year for bonuses => argmin(row("Bonuses"))
    + how much was paid? => min(row("Bonuses")) ; thousand
    no bonus in 2024/25, all else equal - total cost? => cell("Total employment cost", "2024/25") - cell("Bonuses", "2024/25") ; thousand
    what did we put into ppl's retirement pots in 2024/25 => cell("Pension contributions", "2024/25") ; thousand
    variable pay share in 2022/23 (overtime + bonus over gross) => (cell("Overtime", "2022/23") + cell("Bonuses", "2022/23")) / cell("Gross pay", "2022/23") ; percent
    unsocial hours uplift for the last three years => sum(last(row("Shift premium"), q("three"))) ; thousand
    car allowance for the last three years => none
    was overtime more than pensions in 2024/25 => cell("Overtime", "2024/25") > cell("Pension contributions", "2024/25")
    if pension were 8% of basic in 2024/25 what would on-costs be => cell("Total on-costs", "2024/25") - cell("Pension contributions", "2024/25") + cell("Basic salaries", "2024/25") * q("8%") ; thousand
    effective NI rate on gross, 2023/24 => cell("Employer NI", "2023/24") / cell("Gross pay", "2023/24") ; percent
    wage bill the year before 2023/24 => cell("Gross pay", "2022/23") ; thousand
    wage bill in 2019/20 => none
    how much more did staff cost all in for 2024/25 vs 2023/24 => cell("Total employment cost", "2024/25") - cell("Total employment cost", "2023/24") ; thousand
    + % wise? => growth(cell("Total employment cost", "2023/24"), cell("Total employment cost", "2024/25")) ; percent
    trim overtime 25% in every year, total saved? => sum(row("Overtime")) * q("25%") ; thousand
    social security for 2021/22 => cell("Employer NI", "2021/22") ; thousand
    take-home pay total for 2021/22 => none
    on-costs excluding NI as a share of basic, 2024/25 => (cell("Total on-costs", "2024/25") - cell("Employer NI", "2024/25")) / cell("Basic salaries", "2024/25") ; percent
    how much of the 2021/22 total is base pay, in % => cell("Basic salaries", "2021/22") / cell("Total employment cost", "2021/22") ; percent
- owner: Ombry Payments platform operations
  table: |
    Change|Date|System|Risk|Result|Window mins|Actual mins|Downtime mins
    CHG-210|07/01/2025|Gateway|High|Successful|120|105|12
    CHG-211|16/01/2025|Ledger|Medium|Successful|60|72|0
    CHG-212|28/01/2025|Portal|Low|Successful|30|18|0
    CHG-213|06/02/2025|Gateway|High|Rolled back|90|160|47
    CHG-214|13/02/2025|Portal|Low|Successful|30|35|4
    CHG-215|25/02/2025|Ledger|High|Partial|180|175|25
    CHG-216|05/03/2025|Gateway|Medium|Successful|60|48|0
    CHG-217|18/03/2025|Portal|Medium|Rolled back|45|80|19
    CHG-218|27/03/2025|Ledger|Low|Successful|30|26|0
    CHG-219|08/04/2025|Gateway|Low|Successful|20|20|0
    CHG-220|17/04/2025|Ledger|Medium|Successful|75|66|8
    CHG-221|29/04/2025|Portal|High|Partial|120|140|31
  labels: |
    Change => RFC|Change ref|Deployment ID ; Incident|Version
    System => Application|Service|Component ; Data centre|Implementer
    Risk => Risk rating|Danger level|Risk class ; Urgency|Approval route
    Result => Outcome|Closure code|How it went ; Test status|Reviewer
    Window mins => Planned duration|Slot length|Time booked ; Notice hours|Testing mins
    Actual mins => Time taken|Real duration|Elapsed minutes ; Prep mins|Overtime mins
    Downtime mins => Outage|Minutes offline|Unavailability ; Latency ms|Failed payments
    Gateway => Payment gateway|Card switch|Transaction gateway ; Fraud engine|Data warehouse
    Ledger => Accounting core|Books system|General ledger ; CRM|Payroll
    Portal => Merchant website|Customer dashboard|Web front end ; Mobile app|Phone system
    Rolled back => Reverted|Backed out|Undone ; Postponed|Cancelled
    Partial => Half done|Partly implemented|Incomplete ; Unauthorised|Scheduled
  questions: |
    how long were we offline on the gateway in total => sum(where(column("Downtime mins"), "Gateway"))
    + and the ledger => sum(where(column("Downtime mins"), "Ledger"))
    how long were we offline on the fraud engine in total => none
    change failure rate? count anything not successful => count(where(rows(), not "Successful")) / count(rows()) ; percent
    + only for high risk => count(where(rows(), "High", not "Successful")) / count(where(rows(), "High")) ; percent
    how many blew their slot => count(column("Actual mins") > column("Window mins"))
    which ones did we postpone => none
    outage minutes in Feb => sum(where(column("Downtime mins"), q("Feb")))
    outage minutes in June => none
    if CHG-213 had caused no outage what's total downtime => sum(column("Downtime mins")) - cell("CHG-213", "Downtime mins")
    what was CHG-217 touching => cell("CHG-217", "System")
    who approved CHG-217 => none
    window utilisation overall => sum(column("Actual mins")) / sum(column("Window mins")) ; percent
    which system's changes drag on longest on average => argmax(mean_by(column("Actual mins"), "System"))
    how much time had we booked for CHG-215 => cell("CHG-215", "Window mins")
    stretch all high risk windows by 25%, what's total booked time for everything => sum(column("Window mins")) + sum(where(column("Window mins"), "High")) * q("25%")
    deployments in Q1? => count(where(rows(), q("Q1")))
    avg outage per change, only the ones that had one => mean(where(column("Downtime mins"), column("Downtime mins") > 0))
    payments lost during CHG-221 => none
    at 850 a minute what's downtime cost us => sum(column("Downtime mins")) * q("850")
    biggest overrun, which change => argmax(column("Actual mins") - column("Window mins"))
    + by how many mins => max(column("Actual mins") - column("Window mins"))
    how many did we roll out on the merchant website, whatever the result => count(where(rows(), "Portal"))
    worst month for being down => argmax(sum_by(column("Downtime mins"), monthly("Date")))
    did any low risk change take us offline => any(where(rows(), "Low", column("Downtime mins") > 0))
    say CHG-221 took 110 mins, portal's total run time? => sum(where(column("Actual mins"), "Portal")) - cell("CHG-221", "Actual mins") + q("110")
    testing time on high risk changes => none
    share of downtime that came from reverts => sum(where(column("Downtime mins"), "Rolled back")) / sum(column("Downtime mins")) ; percent
    how many only got half done => count(where(rows(), "Partial"))
    shave 10 mins off each ledger change, ledger total time? => sum(where(column("Actual mins"), "Ledger")) - q("10") * count(where(rows(), "Ledger"))
- owner: Ravelin Trade Tools events marketing
  table: |
    Event|Date|Kind|Region|Budget €|Spent €|Badge scans|Pipeline €
    Build Expo|19/02/2025|Trade show|North|24,000|27,300|640|310,000
    Roofers Breakfast|06/03/2025|Own event|South|3,500|3,100|48|52,000
    Timber Fair|27/03/2025|Trade show|East|15,000|14,200|390|148,000
    Site Safety Forum|10/04/2025|Sponsorship|North|8,000|8,000|115|36,000
    Dealer Day|15/05/2025|Own event|East|12,000|13,900|160|275,000
    Fixings Summit|04/06/2025|Sponsorship|South|6,500|7,200|90|21,000
    Plant Live|25/06/2025|Trade show|South|19,000|18,100|520|196,000
    Van Roadshow|11/09/2025|Own event|North|9,500|8,400|230|118,000
    Skills Awards|09/10/2025|Sponsorship|East|5,000|5,600|35|9,000
    Renovate Show|13/11/2025|Trade show|North|21,000|22,500|575|240,000
  labels: |
    Event => Show|Occasion|Activity ; Venue|Organiser
    Kind => Event type|Format|Category ; Audience|Stand size
    Region => Territory|Area|Patch ; Country|Hall
    Budget € => Planned cost|Allocation|Approved amount ; Deposit €|Partner funding €
    Spent € => Actual cost|Final bill|Outlay ; Hotel €|Freight €
    Badge scans => Leads captured|Contacts collected|Visitors scanned ; Meetings booked|Total footfall
    Pipeline € => Opportunity value|Potential sales|Deals sourced ; Closed revenue €|Ticket income €
    Trade show => Exhibition|Expo stand|Industry fair ; Webinar|Press tour
    Own event => Hosted event|Self-run|In-house gathering ; Hackathon|Store opening
    Sponsorship => Sponsored slot|Paid backing|Logo deal ; Charity gift|Direct mail
  questions: |
    how many leads did we grab at Timber Fair => cell("Timber Fair", "Badge scans")
    + cost per lead? => cell("Timber Fair", "Spent €") / answer(1)
    how many meetings did we book at Timber Fair => none
    how many events went over => count(column("Spent €") > column("Budget €"))
    + worst offender in euros? => argmax(column("Spent €") - column("Budget €"))
    final bill for all the exhibitions => sum(where(column("Spent €"), "Trade show"))
    final bill for all the webinars => none
    pipeline to spend multiple on the ones we host ourselves => sum(where(column("Pipeline €"), "Own event")) / sum(where(column("Spent €"), "Own event"))
    drop the sponsorships, what's spend => sum(where(column("Spent €"), not "Sponsorship"))
    opps value from Q2 events => sum(where(column("Pipeline €"), q("Q2")))
    closed revenue from Q2 events => none
    if 22% of pipeline closes, what's that in euros => sum(column("Pipeline €")) * q("22%")
    which patch was Plant Live in => cell("Plant Live", "Region")
    which venue was Plant Live in => none
    best kind of event for leads on average => argmax(mean_by(column("Badge scans"), "Kind"))
    overspend % on Dealer Day => (cell("Dealer Day", "Spent €") - cell("Dealer Day", "Budget €")) / cell("Dealer Day", "Budget €") ; percent
    what had we earmarked for the North => sum(where(column("Budget €"), "North"))
    what had we earmarked for the West => none
    trade shows 12% dearer, what's the total spend => sum(column("Spent €")) + sum(where(column("Spent €"), "Trade show")) * q("12%")
    what did we lay out from September to November => sum(where(column("Spent €"), between(q("September"), q("November"))))
    CPL overall but without Skills Awards => (sum(column("Spent €")) - cell("Skills Awards", "Spent €")) / (sum(column("Badge scans")) - cell("Skills Awards", "Badge scans"))
    potential sales out of Build Expo => cell("Build Expo", "Pipeline €")
    + what share of all pipeline's that => answer(1) / sum(column("Pipeline €")) ; percent
    hold Build Expo to 24,000, what's North's spend => sum(where(column("Spent €"), "North")) - cell("Build Expo", "Spent €") + q("24,000")
    contacts by quarter pls => items(sum_by(column("Badge scans"), quarterly("Date")))
    did the South stay inside its allocation overall => sum(where(column("Spent €"), "South")) <= sum(where(column("Budget €"), "South"))
    hotel costs for Renovate Show => none
    pipeline per scan in the East => sum(where(column("Pipeline €"), "East")) / sum(where(column("Badge scans"), "East"))
    when's the roofers thing => cell("Roofers Breakfast", "Date")
    add 1,000 to each own event's budget, overall budget? => sum(column("Budget €")) + q("1,000") * count(where(rows(), "Own event"))
- owner: Gullane Pest Control technician KPIs
  implied: ["All routes"]
  table: |
    Route|Stops planned|Stops done|Callbacks|Paid hours|On-site hours|Billings $|Chemicals $
    Harbour|210|198|9|168|121|19,800|1,580
    Old Town|185|181|4|160|128|17,650|1,240
    Airport|120|117|2|152|112|23,400|2,110
    Hillside|195|170|14|172|109|15,300|1,490
    Riverside|225|219|7|176|139|20,800|1,660
    Farm belt|96|90|6|164|94|16,200|2,430
    University|150|149|3|144|115|14,150|990
    Retail park|170|162|5|156|118|18,300|1,300
    All routes|1,351|1,286|50|1,292|936|145,600|12,800
  labels: |
    Route => Round|Territory|Beat ; Technician|Pest type
    Stops planned => Scheduled visits|Appointments booked|Calls on the plan ; Quotes planned|Contracts held
    Stops done => Completed visits|Treatments carried out|Calls made ; New accounts|Traps laid
    Callbacks => Re-treats|Return visits|Redos ; Cancellations|Reviews
    Paid hours => Clocked time|Payroll hours|Hours on the clock ; Overtime hours|Training hours
    On-site hours => Time at customers|Productive hours|Treatment time ; Standby hours|Sick hours
    Billings $ => Revenue|Invoiced|Sales ; Tips $|Bad debts $
    Chemicals $ => Pesticide cost|Product used|Bait and spray ; Fuel $|Wages $
    Harbour => Docks|Port round|Waterfront ; Beach|Industrial estate
    Farm belt => Rural round|Agricultural route|Countryside ; Suburbs|Forest
    University => Campus|College round|Uni ; Hospital|Barracks
    All routes => Branch total|Whole branch|Overall ; Other branch|Target
  questions: |
    how many redos on Hillside => cell("Hillside", "Callbacks")
    + as a % of completed stops => answer(1) / cell("Hillside", "Stops done") ; percent
    how many cancellations on Hillside => none
    utilisation for the docks round, on-site over paid => cell("Harbour", "On-site hours") / cell("Harbour", "Paid hours") ; percent
    what did the campus route invoice => cell("University", "Billings $")
    what did the hospital route invoice => none
    if bait and spray goes up 18%, branch chem bill? => cell("All routes", "Chemicals $") * (1 + q("18%"))
    who's got the best completion rate => argmax(column("Stops done") / column("Stops planned"))
    + worst? => argmin(column("Stops done") / column("Stops planned"))
    revenue per stop at the Airport => cell("Airport", "Billings $") / cell("Airport", "Stops done")
    miles per stop at the Airport => none
    how many visits did Riverside miss => cell("Riverside", "Stops planned") - cell("Riverside", "Stops done")
    pesticide spend on the rural round => cell("Farm belt", "Chemicals $")
    fuel spend on the rural round => none
    lose the Airport contract and billings are what => cell("All routes", "Billings $") - cell("Airport", "Billings $") 
    at this rate for 12 months, what's branch revenue (sheet's one month) => cell("All routes", "Billings $") * q("12")
    how long was Old Town on the clock => cell("Old Town", "Paid hours")
    how much overtime did Old Town clock => none
    billings per paid hour net of chemicals, whole branch => (cell("All routes", "Billings $") - cell("All routes", "Chemicals $")) / cell("All routes", "Paid hours")
    if Hillside did 190 stops at its usual value per stop, billings? => cell("Hillside", "Billings $") / cell("Hillside", "Stops done") * q("190")
    does Riverside bring in more than Harbour => cell("Riverside", "Billings $") > cell("Harbour", "Billings $")
    + by? => cell("Riverside", "Billings $") - cell("Harbour", "Billings $")
    hours paid but not at a customer, Farm belt => cell("Farm belt", "Paid hours") - cell("Farm belt", "On-site hours")
    Retail park's slice of total sales => cell("Retail park", "Billings $") / cell("All routes", "Billings $") ; percent
    take 6 callbacks off Hillside, branch total? => cell("All routes", "Callbacks") - q("6")
    how many appointments were in the diary for Retail park => cell("Retail park", "Stops planned")
    product cost as % of revenue, leaving out Farm belt => (cell("All routes", "Chemicals $") - cell("Farm belt", "Chemicals $")) / (cell("All routes", "Billings $") - cell("Farm belt", "Billings $")) ; percent
    wages as % of revenue for the branch => none
    second highest earning route => arglarge(column("Billings $"), q("second"))
    if every quarter is 3 months like this one, treatments per quarter? => cell("All routes", "Stops done") * q("3")
- owner: Penhallow Travel quality coaching
  table: |
    Review|Call date|Adviser|Pod|Call type|Verdict|Score|Handle secs
    QA-51|02/09/2025|ADV-3|Amber|New booking|Pass|92|540
    QA-52|04/09/2025|ADV-7|Teal|Amendment|Pass|85|410
    QA-53|11/09/2025|ADV-9|Teal|Complaint|Coach|71|880
    QA-54|18/09/2025|ADV-3|Amber|Amendment|Pass|88|365
    QA-55|25/09/2025|ADV-12|Indigo|New booking|Fail|54|720
    QA-56|03/10/2025|ADV-7|Teal|New booking|Pass|95|605
    QA-57|09/10/2025|ADV-5|Amber|Complaint|Coach|76|940
    QA-58|16/10/2025|ADV-12|Indigo|Amendment|Coach|69|455
    QA-59|28/10/2025|ADV-14|Indigo|Complaint|Pass|83|790
    QA-60|05/11/2025|ADV-9|Teal|Amendment|Fail|58|300
    QA-61|12/11/2025|ADV-5|Amber|New booking|Pass|90|580
    QA-62|20/11/2025|ADV-12|Indigo|New booking|Pass|81|640
  labels: |
    Review => Evaluation|QA ref|Scorecard no ; Booking ref|Recording ID
    Adviser => Agent|Rep|Call handler ; Assessor|Caller
    Pod => Team|Squad|Crew ; Office|Shift
    Call type => Contact reason|Call category|Purpose ; Destination|Language
    Verdict => Result|Grade|Outcome ; Appeal|Sale made
    Score => Quality mark|Points|QA rating ; Customer rating|Target score
    Handle secs => Call length|Handling time|Duration ; Queue secs|Hold secs
    New booking => Sales call|Fresh reservation|Holiday purchase ; Brochure request|Payment chase
    Amendment => Booking change|Alteration|Modification ; Cancellation|Visa query
    Complaint => Unhappy customer|Grievance|Gripe ; Compliment|Lost luggage
    Coach => Needs coaching|Development needed|Borderline ; Not scored|Under appeal
  questions: |
    AHT on complaints? => mean(where(column("Handle secs"), "Complaint"))
    + in minutes, 60 secs each => answer(1) / q("60")
    AHT on cancellations? => none
    which team marks best on average => argmax(mean_by(column("Score"), "Pod"))
    pass rate for Indigo => count(where(rows(), "Indigo", "Pass")) / count(where(rows(), "Indigo")) ; percent
    what did QA-57 get out of 100 => cell("QA-57", "Score")
    what did the customer rate QA-57 => none
    how many flunked => count(where(rows(), "Fail"))
    if QA-55 is re-marked to 70 what's Indigo's average => (sum(where(column("Score"), "Indigo")) - cell("QA-55", "Score") + q("70")) / count(where(rows(), "Indigo"))
    avg mark in October => mean(where(column("Score"), q("October")))
    avg mark in July => none
    how long was the call on QA-53 => cell("QA-53", "Handle secs")
    how long was the caller on hold on QA-53 => none
    AHT excluding complaints => mean(where(column("Handle secs"), not "Complaint"))
    how many calls over 600 secs still passed => count(where(rows(), "Pass", column("Handle secs") > q("600")))
    booking changes 10% shorter, total secs on them? => sum(where(column("Handle secs"), "Amendment")) * (1 - q("10%"))
    how many evals since October => count(where(rows(), since(q("October"))))
    who took the call on QA-59 => cell("QA-59", "Adviser")
    who assessed the call on QA-59 => none
    spread between top and bottom mark => max(column("Score")) - min(column("Score"))
    give everyone in Teal 3 extra points, their average? => mean(where(column("Score"), "Teal")) + q("3")
    how many need some coaching => count(where(rows(), "Coach"))
    sales calls, avg quality? => mean(where(column("Score"), "New booking"))
    conversion rate on sales calls? => none
    has ADV-12 passed any => any(where(rows(), "ADV-12", "Pass"))
    which month scored lowest on average => argmin(mean_by(column("Score"), monthly("Call date")))
    overall avg if we throw out the fails => mean(where(column("Score"), not "Fail"))
    + how much higher is that than with them in => answer(1) - mean(column("Score"))
    what % of reviews hit 85 or better => count(column("Score") >= q("85")) / count(rows()) ; percent
    how many of ADV-7's calls got passed to us for review => count(where(rows(), "ADV-7"))
- owner: Zephrin Analytics cloud platform team
  implied: ["Gross cloud cost", "Net bill"]
  table: |
    USD|Oct 2024|Nov 2024|Dec 2024|Jan 2025|Feb 2025|Mar 2025
    Compute|18,400|19,100|17,200|20,600|21,300|23,000
    Object storage|4,100|4,300|4,500|4,750|4,900|5,200
    Managed databases|7,800|7,800|7,900|8,600|8,600|9,100
    Data egress|2,200|2,900|1,800|3,100|2,700|3,400
    Logging|1,500|1,700|1,600|2,450|2,900|2,100
    Gross cloud cost|34,000|35,800|33,000|39,500|40,400|42,800
    Commitment discount|-3,100|-3,100|-3,100|-4,200|-4,200|-4,200
    Net bill|30,900|32,700|29,900|35,300|36,200|38,600
    Active tenants|206|212|214|226|235|247
  labels: |
    Compute => Virtual machines|Instances|VM cost ; GPU training|Serverless functions
    Object storage => Buckets|Blob store|File storage ; Tape archive|Office drives
    Managed databases => Hosted SQL|DB service|DBaaS ; Message queues|Search cluster
    Data egress => Outbound transfer|Bandwidth out|Traffic charges ; DNS|VPN
    Logging => Log ingestion|Log pipeline|Log collection ; Paging tool|Support plan
    Gross cloud cost => List-price usage|Cost before discount|On-demand total ; Cloud budget|Gross revenue
    Commitment discount => Reserved saving|Savings plan credit|Committed-use rebate ; Outage credit|Sales tax
    Net bill => Invoice total|Amount payable|Cost after discount ; Net income|Forecast
    Active tenants => Live customers|Accounts served|Client count ; Engineers|API calls
  questions: |
    what did VMs run us in Jan => cell("Compute", "Jan 2025")
    what did GPUs run us in Jan => none
    cost to serve per customer in March, after discount => cell("Net bill", "Mar 2025") / cell("Active tenants", "Mar 2025")
    + and before discount => cell("Gross cloud cost", "Mar 2025") / cell("Active tenants", "Mar 2025")
    rightsizing takes 15% off compute - March net bill? => cell("Net bill", "Mar 2025") - cell("Compute", "Mar 2025") * q("15%")
    invoices from November 2024 to February 2025 added up => sum(where(row("Net bill"), between(q("November 2024"), q("February 2025"))))
    buckets in Dec, how much => cell("Object storage", "Dec 2024")
    buckets in Dec, how many terabytes => none
    effective discount rate in Feb => abs(cell("Commitment discount", "Feb 2025")) / cell("Gross cloud cost", "Feb 2025") ; percent
    when did logs spike the most vs the month before => argmax(steps(row("Logging")))
    bandwidth out for Q4 2024 => sum(where(row("Data egress"), q("Q4 2024")))
    + and Q1 2025? => sum(where(row("Data egress"), q("Q1 2025")))
    bandwidth out for Q2 2024 => none
    if the savings plan had lapsed, how much more would we have paid overall => abs(sum(row("Commitment discount")))
    annual run rate off the March invoice => cell("Net bill", "Mar 2025") * 12
    was logging above egress in Feb => cell("Logging", "Feb 2025") > cell("Data egress", "Feb 2025")
    hosted SQL in Nov => cell("Managed databases", "Nov 2024")
    support plan in Nov => none
    get Feb logging down to 1,500, gross cost? => cell("Gross cloud cost", "Feb 2025") - cell("Logging", "Feb 2025") + q("1,500")
    storage creeps up every month, what's the compounding monthly rate Oct to Mar => cagr(cell("Object storage", "Oct 2024"), cell("Object storage", "Mar 2025")) ; percent
    compute's share of gross in Oct => cell("Compute", "Oct 2024") / cell("Gross cloud cost", "Oct 2024") ; percent
    cloud as a share of revenue in Oct => none
    how many live customers in Feb => cell("Active tenants", "Feb 2025")
    + how many more than in Oct => answer(1) - cell("Active tenants", "Oct 2024")
    databases 600 cheaper each month, net for the whole period? => sum(row("Net bill")) - q("600") * count(row("Managed databases"))
    cheapest invoice was which month => argmin(row("Net bill"))
    gross cost per tenant in Jan excluding compute => (cell("Gross cloud cost", "Jan 2025") - cell("Compute", "Jan 2025")) / cell("Active tenants", "Jan 2025")
    sales tax on the Jan invoice => none
    how much did the reserved deal knock off in Dec => abs(cell("Commitment discount", "Dec 2024"))
    DBs plus storage as % of March gross => (cell("Managed databases", "Mar 2025") + cell("Object storage", "Mar 2025")) / cell("Gross cloud cost", "Mar 2025") ; percent
- owner: Thistledown Consulting delivery team
  table: |
    Entry|Week of|Client|Grade|Billing|Hours|Cost rate $|Bill rate $
    T-01|2025-03-03|Orchard Mutual|Principal|Invoiced|12|140|290
    T-02|2025-03-10|Orchard Mutual|Analyst|Invoiced|38|48|115
    T-03|2025-03-17|Kestwick Ports|Manager|Invoiced|26|92|195
    T-04|2025-03-24|Lumley Dairies|Analyst|Written off|14|48|105
    T-05|2025-04-07|Kestwick Ports|Analyst|Invoiced|40|50|120
    T-06|2025-04-14|Lumley Dairies|Manager|Invoiced|22|92|175
    T-07|2025-04-21|Orchard Mutual|Manager|Unbilled|30|95|200
    T-08|2025-04-28|Kestwick Ports|Principal|Written off|6|140|300
    T-09|2025-05-05|Lumley Dairies|Principal|Unbilled|9|145|260
    T-10|2025-05-12|Orchard Mutual|Analyst|Unbilled|36|50|115
    T-11|2025-05-19|Kestwick Ports|Manager|Unbilled|28|95|195
  labels: |
    Entry => Timesheet line|Time record|Line ID ; Invoice no|Project code
    Client => Customer|Account|Engagement ; Office|Partner
    Grade => Level|Seniority|Role band ; Practice|Skill
    Billing => Invoice status|Charge state|Billing stage ; Payment terms|Approval
    Hours => Time booked|Effort|Hours logged ; Budget hours|Travel hours
    Cost rate $ => Internal hourly cost|Loaded rate|Staff cost per hour ; Expenses $|Per diem $
    Bill rate $ => Charge-out rate|Hourly fee|Sell rate ; Fixed fee $|Discount $
    Principal => Top consultant|Senior-most grade|Principal consultant ; Intern|Contractor
    Analyst => Junior|Junior consultant|Entry grade ; Designer|Assistant
    Unbilled => WIP|Not yet invoiced|Accrued ; Overdue|Prepaid
    Written off => Waived|Not recoverable|Absorbed ; Disputed|Paid
  questions: |
    what's sitting in WIP at charge-out rates => sum(where(column("Hours") * column("Bill rate $"), "Unbilled"))
    + just Orchard Mutual => sum(where(column("Hours") * column("Bill rate $"), "Unbilled", "Orchard Mutual"))
    what's overdue at charge-out rates => none
    how much time did the juniors book => sum(where(column("Hours"), "Analyst"))
    how much time did the interns book => none
    realisation - fee value not written off over all fee value => sum(where(column("Hours") * column("Bill rate $"), not "Written off")) / sum(column("Hours") * column("Bill rate $")) ; percent
    lift all sell rates 5%, how much more is the unbilled work worth => sum(where(column("Hours") * column("Bill rate $"), "Unbilled")) * q("5%")
    effort logged in April => sum(where(column("Hours"), q("April")))
    effort logged in January => none
    which line has the widest gap between fee and cost per hour => argmax(column("Bill rate $") - column("Cost rate $"))
    what do we charge per hour on T-06 => cell("T-06", "Bill rate $")
    what expenses went on T-06 => none
    blended rate for Kestwick Ports, hours weighted => sum(where(column("Hours") * column("Bill rate $"), "Kestwick Ports")) / sum(where(column("Hours"), "Kestwick Ports"))
    how many hours did we end up waiving => sum(where(column("Hours"), "Written off"))
    + what did those cost us internally => sum(where(column("Hours") * column("Cost rate $"), "Written off"))
    which client pays the lowest rate, simple average => argmin(mean_by(column("Bill rate $"), "Client"))
    if T-10 is really 30 hours, Orchard Mutual's total time? => sum(where(column("Hours"), "Orchard Mutual")) - cell("T-10", "Hours") + q("30")
    profit on invoiced work => sum(where(column("Hours") * column("Bill rate $"), "Invoiced")) - sum(where(column("Hours") * column("Cost rate $"), "Invoiced"))
    who's T-09 for => cell("T-09", "Client")
    fee value by month => items(sum_by(column("Hours") * column("Bill rate $"), monthly("Week of")))
    leverage: analyst hours per principal hour => sum(where(column("Hours"), "Analyst")) / sum(where(column("Hours"), "Principal"))
    hours left in the Lumley Dairies budget => none
    if the dairy walks, how many hours are left on here => sum(where(column("Hours"), not "Lumley Dairies"))
    how many lines has a manager written up with over 25 hours => count(where(rows(), "Manager", column("Hours") > q("25")))
    hours from March to April => sum(where(column("Hours"), between(q("March"), q("April"))))
    + share of the total? => answer(1) / sum(column("Hours")) ; percent
    margin % on T-03 => (cell("T-03", "Bill rate $") - cell("T-03", "Cost rate $")) / cell("T-03", "Bill rate $") ; percent
    managers cost 8 more an hour, how much extra in all => sum(where(column("Hours"), "Manager")) * q("8")
    what discount did we give on T-03 => none
    anything for the ports people not yet invoiced? => any(where(rows(), "Kestwick Ports", "Unbilled"))
    what does an hour on T-01 cost us => cell("T-01", "Cost rate $")
- owner: Mossgiel Garden Club email marketing
  implied: ["Delivered"]
  table: |
    Newsletter stats|Q1 2024|Q2 2024|Q3 2024|Q4 2024|Q1 2025
    Emails sent|240,000|310,000|265,000|295,000|330,000
    Bounced|4,800|5,900|4,200|5,000|4,600
    Delivered|235,200|304,100|260,800|290,000|325,400
    Opened|82,300|115,600|86,100|98,600|126,900
    Clicked|9,400|15,200|8,900|12,100|16,300
    Unsubscribed|710|820|910|1,160|780
    Orders placed|1,130|2,040|960|1,690|2,120
    Sales £|47,460|93,840|37,440|81,120|95,400
    Sending cost £|1,920|2,480|2,120|2,360|2,970
  labels: |
    Emails sent => Send volume|Messages mailed|Sends ; Texts sent|List size
    Bounced => Undeliverable|Returned mail|Failed sends ; Marked as spam|Suppressed
    Delivered => Reached the mailbox|Accepted|Got through ; Parcels delivered|Scheduled
    Opened => Opens|Read|Viewed ; Forwarded|Replied
    Clicked => Link taps|Click-throughs|Clicks ; Shared|Printed
    Unsubscribed => Opt-outs|Left the list|Unsubs ; New subscribers|Lapsed members
    Orders placed => Purchases|Transactions|Conversions ; Baskets abandoned|Items returned
    Sales £ => Email revenue|Takings|Order value ; Profit £|Vouchers £
    Sending cost £ => Platform charges|Mailing fees|ESP bill ; Design cost £|Postage £
  questions: |
    open rate Q2 2024, on delivered => cell("Opened", "Q2 2024") / cell("Delivered", "Q2 2024") ; percent
    + and CTOR? => cell("Clicked", "Q2 2024") / cell("Opened", "Q2 2024") ; percent
    how many opted out in Q4 2024 => cell("Unsubscribed", "Q4 2024")
    how many signed up in Q4 2024 => none
    if bounces had been 2,000 in Q1 2025, delivered? => cell("Emails sent", "Q1 2025") - q("2,000")
    takings for 2024 as a whole => sum(where(row("Sales £"), q("2024")))
    takings for 2023 as a whole => none
    how many were undeliverable in Q3 2024 => cell("Bounced", "Q3 2024")
    how many were flagged as spam in Q3 2024 => none
    revenue per 1000 sends, Q1 2025 => cell("Sales £", "Q1 2025") / cell("Emails sent", "Q1 2025") * 1000
    which quarter got ppl buying most often, by order count => argmax(row("Orders placed"))
    platform puts prices up 20%, Q1 2025 sales net of sending cost? => cell("Sales £", "Q1 2025") - cell("Sending cost £", "Q1 2025") * (1 + q("20%"))
    link taps in the latest three quarters => sum(last(row("Clicked"), q("three")))
    forwards in the latest three quarters => none
    avg basket in Q4 2024 => cell("Sales £", "Q4 2024") / cell("Orders placed", "Q4 2024")
    + vs Q3 2024, how much higher => answer(1) - cell("Sales £", "Q3 2024") / cell("Orders placed", "Q3 2024")
    what did the ESP bill us in Q2 2024 => cell("Sending cost £", "Q2 2024")
    what did the designer bill us in Q2 2024 => none
    did Q1 2025 outsell Q2 2024 => cell("Sales £", "Q1 2025") > cell("Sales £", "Q2 2024")
    sales 6% higher every quarter, grand total? => sum(row("Sales £")) * (1 + q("6%"))
    how many did we blast out in Q1 2024 => cell("Emails sent", "Q1 2024")
    deliverability for Q4 2024 => cell("Delivered", "Q4 2024") / cell("Emails sent", "Q4 2024") ; percent
    reads from Q4 2024 to Q1 2025, together => sum(where(row("Opened"), between(q("Q4 2024"), q("Q1 2025"))))
    how much did sales sag from Q2 2024 to Q3 2024 => cell("Sales £", "Q2 2024") - cell("Sales £", "Q3 2024")
    200 more orders in Q3 2024 at the same basket, sales? => cell("Sales £", "Q3 2024") / cell("Orders placed", "Q3 2024") * (cell("Orders placed", "Q3 2024") + q("200"))
    click to purchase rate across all quarters => sum(row("Orders placed")) / sum(row("Clicked")) ; percent
    cart abandonment rate across all quarters => none
    when did we lose most subscribers => argmax(row("Unsubscribed"))
    + what share of all unsubs was that => max(row("Unsubscribed")) / sum(row("Unsubscribed")) ; percent
    how many actually got through in Q1 2025 => cell("Delivered", "Q1 2025")
- owner: Eskvale Fibre installation crews
  table: |
    Order|Appointment|Crew|Premises|Status|Surveyed m|Cable used m|Payout £
    F-9001|03/06/2025|Kite|House|Live|45|52|140
    F-9002|05/06/2025|Heron|Flat|Live|20|18|110
    F-9003|12/06/2025|Kite|Business|Blocked duct|130|60|75
    F-9004|24/06/2025|Osprey|House|Live|70|70|155
    F-9005|02/07/2025|Heron|Business|Live|160|185|390
    F-9006|10/07/2025|Osprey|Flat|Missed|25|0|0
    F-9007|17/07/2025|Kite|House|Live|38|41|135
    F-9008|29/07/2025|Heron|House|Blocked duct|85|30|60
    F-9009|06/08/2025|Osprey|Business|Live|110|104|340
    F-9010|14/08/2025|Kite|Flat|Live|30|36|120
    F-9011|21/08/2025|Heron|House|Live|55|50|145
    F-9012|28/08/2025|Osprey|House|Live|62|75|160
  labels: |
    Order => Job no|Install ref|Work ticket ; Account no|Cabinet
    Appointment => Visit date|Booked for|Install day ; Order date|Activation deadline
    Crew => Gang|Team|Install pair ; Planner|Town
    Premises => Property type|Building|Site type ; Package|Landlord
    Surveyed m => Estimated length|Planned run|Survey metres ; Trench m|Distance driven
    Cable used m => Fibre laid|Actual run|Metres pulled ; Cable in stock|Splices
    Payout £ => Piece rate earned|Job pay|Crew earnings ; Customer fee £|Penalty £
    Flat => Apartment|MDU|Block unit ; Caravan|Houseboat
    Business => Commercial|Office customer|B2B ; School|Mast
    Live => Connected|In service|Activated ; Awaiting permit|Ceased
    Blocked duct => Obstructed conduit|Duct jam|Pipe blockage ; Unsafe pole|Rained off
    Missed => No-show|Appointment not kept|Didn't attend ; Cancelled|Rebooked
  questions: |
    how much fibre did Kite pull => sum(where(column("Cable used m"), "Kite"))
    + and what did they earn => sum(where(column("Payout £"), "Kite"))
    how much trench did Kite dig => none
    how many jobs took more cable than the survey said => count(column("Cable used m") > column("Surveyed m"))
    right first time rate, live over all orders => count(where(rows(), "Live")) / count(rows()) ; percent
    + for Heron only => count(where(rows(), "Live", "Heron")) / count(where(rows(), "Heron")) ; percent
    how many apartments did we connect => count(where(rows(), "Flat", "Live"))
    how many schools did we connect => none
    bump commercial payouts by 10%, total pay? => sum(column("Payout £")) + sum(where(column("Payout £"), "Business")) * q("10%")
    crew earnings in July => sum(where(column("Payout £"), q("July")))
    crew earnings in October => none
    pay per metre laid, live jobs only => sum(where(column("Payout £"), "Live")) / sum(where(column("Cable used m"), "Live"))
    which gang earns most per job on average => argmax(mean_by(column("Payout £"), "Crew"))
    what run had we estimated for F-9005 => cell("F-9005", "Surveyed m")
    what did the customer pay for F-9005 => none
    if F-9003 had gone live and paid 350, Kite's total? => sum(where(column("Payout £"), "Kite")) - cell("F-9003", "Payout £") + q("350")
    which jobs got rained off => none
    how many live jobs missed the survey length on the low side => count(where(rows(), "Live", column("Cable used m") < column("Surveyed m")))
    cable variance vs survey on live jobs, in % => (sum(where(column("Cable used m"), "Live")) - sum(where(column("Surveyed m"), "Live"))) / sum(where(column("Surveyed m"), "Live")) ; percent
    activations from July to August => count(where(rows(), "Live", between(q("July"), q("August"))))
    if we paid nothing for blocked ducts what's the total => sum(where(column("Payout £"), not "Blocked duct"))
    cable's 0.85 a metre, what did we get through in pounds => sum(column("Cable used m")) * q("0.85")
    which month did we lay the most => argmax(sum_by(column("Cable used m"), monthly("Appointment")))
    add 5 metres slack to every house survey, house total? => sum(where(column("Surveyed m"), "House")) + q("5") * count(where(rows(), "House"))
    avg install time for houses => none
    what sort of property was F-9009 => cell("F-9009", "Premises")
    total payout divided by successful connections => sum(column("Payout £")) / count(where(rows(), "Live"))
- owner: Aldersyke Council digital permits project
  implied: ["Total benefits", "Total costs", "Net benefit"]
  table: |
    Business case, £000|2025|2026|2027|2028|2029
    Staff time saved|0|140|260|290|300
    Postage avoided|0|35|60|62|64
    Extra permit income|0|20|55|80|96
    Total benefits|0|195|375|432|460
    Software build|380|120|0|0|0
    Project team|150|90|20|0|0
    Annual support|0|45|60|63|66
    Resident publicity|10|30|10|5|0
    Total costs|540|285|90|68|66
    Net benefit|-540|-90|285|364|394
  labels: |
    Staff time saved => Labour savings|Efficiency gain|Officer hours released ; Office space saved|Redundancy cost
    Postage avoided => Mailing savings|Stamps saved|Fewer letters ; Energy saved|Fraud avoided
    Extra permit income => Additional permit fees|New permit revenue|Permit uplift ; Parking fines|Government grant
    Total benefits => Gross gains|All upside|Benefits sum ; Reserves|Benefit payments
    Software build => Development|System construction|Coding cost ; Hardware|Data cleansing
    Project team => Delivery staff|PMO people|Project personnel ; Legal advice|External audit
    Annual support => Maintenance|Upkeep|Support contract ; Hosting|Card fees
    Resident publicity => Comms|Awareness campaign|Public advertising ; Staff training|Translation
    Total costs => All spend|Outgoings|Cost sum ; Contingency|Borrowing
    Net benefit => Net gain|Benefits less costs|Net position ; Interest|Optimism bias
  questions: |
    BCR over the whole case? => sum(row("Total benefits")) / sum(row("Total costs"))
    + and ROI => sum(row("Net benefit")) / sum(row("Total costs")) ; percent
    what's dev costing in 2025 => cell("Software build", "2025") ; thousand
    what's hardware costing in 2025 => none
    if the build overruns 30% in both its years, total net benefit? => sum(row("Net benefit")) - sum(row("Software build")) * q("30%") ; thousand
    where are we cumulatively after the first three years => sum(first(row("Net benefit"), q("three"))) ; thousand
    + and first four? => sum(first(row("Net benefit"), q("four"))) ; thousand
    what do we save on stamps in 2027 => cell("Postage avoided", "2027") ; thousand
    what do we save on office space in 2027 => none
    are we in the black in 2026 => cell("Net benefit", "2026") > 0
    comms across all years => sum(row("Resident publicity")) ; thousand
    staff training across all years => none
    benefits to costs for all years but only cashable stuff, so no staff time => (sum(row("Total benefits")) - sum(row("Staff time saved"))) / sum(row("Total costs"))
    no extra permit money at all, 2028 net? => cell("Net benefit", "2028") - cell("Extra permit income", "2028") ; thousand
    upkeep after 2026 => sum(where(row("Annual support"), after(q("2026")))) ; thousand
    upkeep in 2031 => none
    which year's the most expensive => argmax(row("Total costs"))
    labour savings in 2029 => cell("Staff time saved", "2029") ; thousand
    + what % of that year's gains => answer(1) / cell("Total benefits", "2029") ; percent
    how many posts go in 2029 => none
    support at 80 thousand in 2027, net benefit? => cell("Net benefit", "2027") + cell("Annual support", "2027") - q("80") ; thousand
    permit uplift 2026 to 2029, what constant yearly growth is that => cagr(cell("Extra permit income", "2026"), cell("Extra permit income", "2029")) ; percent
    how many times over do 2028 gains cover the support contract => cell("Total benefits", "2028") / cell("Annual support", "2028")
    how much less do we spend in 2027 than 2026 => cell("Total costs", "2026") - cell("Total costs", "2027") ; thousand
    haircut every year's benefits by 20%, overall net? => sum(row("Total benefits")) * (1 - q("20%")) - sum(row("Total costs")) ; thousand
    what are the delivery staff costing in 2026 => cell("Project team", "2026") ; thousand
    how much contingency is there in 2026 => none
    PM overhead - project team as % of build, all years => sum(row("Project team")) / sum(row("Software build")) ; percent
    how many years show a loss => count(row("Net benefit") < 0)
    gross gains in 2027? => cell("Total benefits", "2027") ; thousand
