- owner: Brindlemere Energy contact centre
  implied: ["Calls offered", "Total paid hours"]
  table: |
    Billing line KPIs|Jan 2025|Feb 2025|Mar 2025|Apr 2025|May 2025|Jun 2025
    Calls answered|9,420|8,870|9,910|8,150|7,640|7,380
    Calls abandoned|880|610|1,040|450|360|290
    Calls offered|10,300|9,480|10,950|8,600|8,000|7,670
    Answered within 20s|6,780|6,830|6,640|6,690|6,490|6,420
    Transferred|754|665|842|571|497|443
    Complaints|96|71|118|64|52|47
    Phone hours|1,190|1,105|1,270|1,010|940|905
    Training hours|60|85|40|120|140|110
    Sick hours|152|128|171|88|74|66
    Total paid hours|1,402|1,318|1,481|1,218|1,154|1,081
  labels: |
    Calls answered => Calls handled|Calls taken|Connected calls ; Emails answered|Outbound calls
    Calls abandoned => Hang-ups|Lost calls|Dropped in queue ; Calls blocked|Voicemails
    Calls offered => Inbound calls|Calls received|Calls presented ; Calls forecast|Chats offered
    Answered within 20s => Picked up in 20 seconds|Answered in threshold|Calls within SL ; Resolved first time|Answered within 60s
    Transferred => Handed off|Passed on|Transfers ; Put on hold|Called back
    Complaints => Customer grievances|Complaints logged|Expressions of dissatisfaction ; Compliments|Refund requests
    Phone hours => Time on calls|Hours on the lines|Call handling hours ; Email hours|Idle hours
    Training hours => Learning time|Classroom hours|Course hours ; Meeting hours|Break hours
    Sick hours => Illness hours|Sickness absence|Hours off ill ; Holiday hours|Overtime hours
    Total paid hours => Payroll hours|All hours paid|Hours on payroll ; Total pay|Budgeted hours
  questions: |
    hey how many people hung up on us in March? => cell("Calls abandoned", "Mar 2025")
    + and the month after? => cell("Calls abandoned", "Apr 2025")
    hey how many people left a voicemail in March? => none
    abandon rate for Jan pls => cell("Calls abandoned", "Jan 2025") / cell("Calls offered", "Jan 2025") ; percent
    how much time did we lose to illness in Feb => cell("Sick hours", "Feb 2025")
    how much time did we lose to annual leave in Feb => none
    what was service level in May? I mean picked up inside 20s out of everything offered => cell("Answered within 20s", "May 2025") / cell("Calls offered", "May 2025") ; percent
    if we'd halved March sickness what would paid hours have come to => cell("Total paid hours", "Mar 2025") - cell("Sick hours", "Mar 2025") / 2
    Q1 inbound volume? => sum(where(row("Calls offered"), q("Q1")))
    Q3 inbound volume? => none
    which month did customers moan the most => argmax(row("Complaints"))
    + how many was that? => max(row("Complaints"))
    calls handled per phone hour in June => cell("Calls answered", "Jun 2025") / cell("Phone hours", "Jun 2025")
    cost per call handled in June => none
    say June picks up 12% more inbound, what would we be offered => cell("Calls offered", "Jun 2025") * (1 + q("12%"))
    how many did we pass to another dept in April => cell("Transferred", "Apr 2025")
    hang-ups over the last three months? => sum(last(row("Calls abandoned"), q("three")))
    did we spend longer in the classroom than off ill in April? => cell("Training hours", "Apr 2025") > cell("Sick hours", "Apr 2025")
    need Jan shrinkage, so training plus sick over all paid time => (cell("Training hours", "Jan 2025") + cell("Sick hours", "Jan 2025")) / cell("Total paid hours", "Jan 2025") ; percent
    how many outbound calls did we make in April => none
    how many fewer complaints in June than in Jan => cell("Complaints", "Jan 2025") - cell("Complaints", "Jun 2025")
    add 25 training hours to every month, what's paid hours for the whole sheet then => sum(row("Total paid hours")) + q("25") * count(row("Training hours"))
    how many did the team pick up in Feb => cell("Calls answered", "Feb 2025")
    + what share of those got handed off? => cell("Transferred", "Feb 2025") / answer(1) ; percent
    complaints per 1000 answered calls, whole period => sum(row("Complaints")) / sum(row("Calls answered")) * 1000
    time spent on courses from March to May => sum(where(row("Training hours"), between(q("March"), q("May"))))
    first contact resolution for May? => none
    if only 500 had abandoned in March and answered stayed put, what's offered? => cell("Calls answered", "Mar 2025") + q("500")
    quietest month for incoming calls? => argmin(row("Calls offered"))
    how long were agents on the lines in May => cell("Phone hours", "May 2025")
    what % of the half's sick time fell in March => cell("Sick hours", "Mar 2025") / sum(row("Sick hours")) ; percent
- owner: Tolvane Logistics talent team
  table: |
    Req|Role|Dept|Opened|Source|Status|Applicants|Days to fill
    R-301|Forklift driver|Warehouse|06/01/2025|Job board|Filled|84|19
    R-302|Payroll clerk|Finance|13/01/2025|Agency|Filled|12|34
    R-303|Route planner|Transport|27/01/2025|Referral|Filled|9|22
    R-304|Night picker|Warehouse|04/02/2025|Job board|Filled|116|14
    R-305|Credit controller|Finance|17/02/2025|Agency|Withdrawn|7|
    R-306|HGV driver|Transport|25/02/2025|Agency|Filled|21|47
    R-307|Shift lead|Warehouse|10/03/2025|Referral|Filled|15|28
    R-308|Fleet mechanic|Transport|18/03/2025|Job board|Open|18|
    R-309|Stock auditor|Warehouse|02/04/2025|Job board|Filled|43|31
    R-310|Cost analyst|Finance|14/04/2025|Referral|Open|6|
    R-311|Van courier|Transport|28/04/2025|Job board|Filled|97|16
  labels: |
    Req => Requisition|Vacancy no|Job ref ; Employee no|Cost centre
    Role => Position|Job title|Post ; Grade|Contract type
    Dept => Department|Function|Business area ; Site|Hiring manager
    Opened => Date posted|Advertised on|Went live ; Start date|Offer date
    Source => Channel|Hiring route|Sourced via ; Recruiter|Interview format
    Applicants => Applications|CVs received|Candidates ; Interviews|Offers made
    Days to fill => Time to hire|Days to recruit|Hiring lead time ; Notice days|Probation days
    Job board => Jobs site|Online advert|Vacancy website ; Careers fair|Social media
    Agency => Recruitment firm|Headhunter|Staffing company ; Internal move|Walk-in
    Referral => Staff recommendation|Refer a friend|Word of mouth ; Rehire|Graduate scheme
    Filled => Hired|Recruited|Appointed ; Offer out|Shortlisting
    Withdrawn => Cancelled|Pulled|Scrapped ; On hold|Awaiting approval
    Finance => Accounts|Accounting|Finance office ; Legal|Procurement
  questions: |
    how many CVs came in for the night picker job => cell("Night picker", "Applicants")
    how many interviews did we hold for the night picker job => none
    which route gets people hired quickest on average? => argmin(mean_by(column("Days to fill"), "Source"))
    + and slowest? => argmax(mean_by(column("Days to fill"), "Source"))
    what's our fill rate, filled over all reqs => count(where(rows(), "Filled")) / count(rows()) ; percent
    + same but leave out the withdrawn one => count(where(rows(), "Filled")) / count(where(rows(), not "Withdrawn")) ; percent
    how many vacancies did we open in Feb => count(where(rows(), q("Feb")))
    how many vacancies did we open in July => none
    remind me what R-306 was for => cell("R-306", "Role")
    remind me what R-306 pays => none
    avg time to hire when we use headhunters => mean(where(column("Days to fill"), "Agency"))
    avg fee when we use headhunters => none
    if job board ads pulled 20% more people, how many applicants is that from them => sum(where(column("Applicants"), "Job board")) * (1 + q("20%"))
    applicants per hire across the lot, counting all applicants => sum(column("Applicants")) / count(where(rows(), "Filled"))
    how many people filled in an application for Transport roles => sum(where(column("Applicants"), "Transport"))
    applications on reqs posted in Q1 => sum(where(column("Applicants"), q("Q1")))
    knock 5 days off every Warehouse hire, what's their average then => mean(where(column("Days to fill"), "Warehouse")) - q("5")
    any Finance jobs still open? => any(where(rows(), "Finance", "Open"))
    any Legal jobs still open? => none
    how many hires came from staff recommending a mate => count(where(rows(), "Referral", "Filled"))
    agency reliance - what share of reqs went through them => count(where(rows(), "Agency")) / count(rows()) ; percent
    how many reqs took over 30 days => count(column("Days to fill") > q("30"))
    + which ones? job titles pls => cells("Role", column("Days to fill") > q("30"))
    total applicants if we drop the van courier req => sum(column("Applicants")) - cell("Van courier", "Applicants")
    when did the mechanic ad go live => cell("Fleet mechanic", "Opened")
    reqs raised since March? => count(where(rows(), since(q("March"))))
    offer acceptance rate for Warehouse => none
    suppose the cost analyst post gets to 25 applicants, where's Finance in total => sum(where(column("Applicants"), "Finance")) - cell("Cost analyst", "Applicants") + q("25")
    what slice of all candidates wanted Warehouse work => sum(where(column("Applicants"), "Warehouse")) / sum(column("Applicants")) ; percent
    how long did it take to find the lorry driver => cell("HGV driver", "Days to fill")
- owner: Oskerby College IT services
  implied: ["Total running costs", "Total project costs", "Total IT spend"]
  table: |
    £000|2022|2023|2024|2025
    Helpdesk salaries|210|224|241|255
    Software licences|96|112|131|158
    Cloud hosting|38|57|84|109
    Broadband and WAN|42|42|45|44
    Printer leases|26|24|21|17
    Total running costs|412|459|522|583
    Laptop refresh|88|64|120|72
    Wi-Fi upgrade|15|70|22|10
    Cyber hardening|12|25|48|66
    Total project costs|115|159|190|148
    Total IT spend|527|618|712|731
  labels: |
    Helpdesk salaries => Support desk pay|Service desk wages|First-line payroll ; Contractor fees|Helpdesk training
    Software licences => App subscriptions|Licensing|Software seats ; Software development|Hardware warranties
    Cloud hosting => IaaS|Hosted servers|Cloud compute ; Server room power|Domain names
    Broadband and WAN => Connectivity|Internet links|Network circuits ; Mobile phones|Landline calls
    Printer leases => Copier rental|MFD hire|Print fleet lease ; Toner|Paper
    Total running costs => Opex|BAU spend|Run costs ; Recharges|Running cost budget
    Laptop refresh => Notebook replacement|New laptops|Portable PC renewal ; Projector refresh|Tablet loans
    Wi-Fi upgrade => Wireless rollout|New access points|WLAN improvement ; CCTV upgrade|Phone system upgrade
    Cyber hardening => Security programme|Infosec work|Cyber defences ; Cyber insurance|Door access
    Total project costs => Change spend|Projects subtotal|Investment total ; Project grants|Depreciation
    Total IT spend => All IT costs|Overall technology cost|IT grand total ; College income|IT budget
  questions: |
    what did we pay the support desk folks in 2024 => cell("Helpdesk salaries", "2024") ; thousand
    what did we pay contractors in 2024 => none
    run vs change - what % of 2025 was just keeping the lights on => cell("Total running costs", "2025") / cell("Total IT spend", "2025") ; percent
    + and back in 2022? => cell("Total running costs", "2022") / cell("Total IT spend", "2022") ; percent
    vendor wants 9% more on licences. what does that make 2025 running costs => cell("Total running costs", "2025") + cell("Software licences", "2025") * q("9%") ; thousand
    copier rental 2023? => cell("Printer leases", "2023") ; thousand
    toner 2023? => none
    if cloud had gone up by the same % every year from 2022 to 2025 what would that % be => cagr(cell("Cloud hosting", "2022"), cell("Cloud hosting", "2025")) ; percent
    how much has gone on infosec altogether => sum(row("Cyber hardening")) ; thousand
    + just the last two years => sum(last(row("Cyber hardening"), q("two"))) ; thousand
    IT cost per student in 2025 => none
    we've got 4,300 students, so what's 2025 IT spend per head in pounds => cell("Total IT spend", "2025") * 1000 / q("4,300")
    bin the printers completely - 2025 total? => cell("Total IT spend", "2025") - cell("Printer leases", "2025") ; thousand
    which year was heaviest for projects => argmax(row("Total project costs"))
    what did the internet links set us back in 2022 => cell("Broadband and WAN", "2022") ; thousand
    what did the mobiles set us back in 2022 => none
    is cloud bigger than licences yet in 2025? => cell("Cloud hosting", "2025") > cell("Software licences", "2025")
    people cost as a share of opex, 2023 => cell("Helpdesk salaries", "2023") / cell("Total running costs", "2023") ; percent
    new access points in 2023, how much => cell("Wi-Fi upgrade", "2023") ; thousand
    cap 2024 laptops at 90 thousand, what do projects come to => cell("Total project costs", "2024") - cell("Laptop refresh", "2024") + q("90") ; thousand
    overall spend the year before 2024 => cell("Total IT spend", "2023") ; thousand
    overall spend in 2021 => none
    how far did projects drop from 2024 to 2025 => cell("Total project costs", "2024") - cell("Total project costs", "2025") ; thousand
    + as a %? => answer(1) / cell("Total project costs", "2024") ; percent
    security share of 2025 spend, ignoring salaries => cell("Cyber hardening", "2025") / (cell("Total IT spend", "2025") - cell("Helpdesk salaries", "2025")) ; percent
    had hosting been 15% cheaper every year, what would we have saved in all => sum(row("Cloud hosting")) * q("15%") ; thousand
    how far over budget were we in 2024 => none
    BAU bill for 2024? => cell("Total running costs", "2024") ; thousand
    which year did the total jump the most => argmax(steps(row("Total IT spend")))
    for every £1 of projects in 2025 how much went on running things => cell("Total running costs", "2025") / cell("Total project costs", "2025")
- owner: Harnwick Boiler Care
  table: |
    Job|Date|Van|Job type|Outcome|Quoted hrs|Actual hrs|Invoice £
    J-5101|03/03/2025|Van A|Service|Fixed|1.0|1.0|95
    J-5102|05/03/2025|Van B|Breakdown|Fixed|2.0|3.5|310
    J-5103|11/03/2025|Van C|Install|Fixed|8.0|9.0|2,450
    J-5104|19/03/2025|Van A|Breakdown|Revisit|2.0|2.5|180
    J-5105|27/03/2025|Van B|Service|No access|1.0|0.5|30
    J-5106|02/04/2025|Van C|Breakdown|Fixed|3.0|2.0|265
    J-5107|09/04/2025|Van A|Install|Fixed|10.0|9.5|2,980
    J-5108|16/04/2025|Van B|Breakdown|Revisit|1.5|3.0|220
    J-5109|24/04/2025|Van C|Service|Fixed|1.0|1.5|110
    J-5110|06/05/2025|Van B|Install|Fixed|8.0|11.0|2,620
    J-5111|13/05/2025|Van A|Service|Fixed|1.5|1.0|105
    J-5112|21/05/2025|Van C|Breakdown|Fixed|2.5|2.5|290
  labels: |
    Job => Work order|Call no|Job ref ; Invoice no|Postcode
    Van => Crew|Vehicle|Engineer unit ; Depot|Customer
    Job type => Work category|Call type|Kind of visit ; Boiler make|Priority
    Outcome => Result|Visit status|Close code ; Payment status|Rating
    Quoted hrs => Estimated time|Planned hours|Time allowed ; Travel hrs|Quoted price
    Actual hrs => Time on site|Hours worked|Wrench time ; Overtime hrs|Waiting hrs
    Invoice £ => Billed|Amount charged|Job revenue ; Parts cost £|VAT £
    Service => Annual check|Routine maintenance|Planned visit ; Power flush|Survey
    Breakdown => Emergency repair|Fault call|Reactive call-out ; Warranty recall|Meter swap
    Install => New boiler|Fitting|Installation ; Removal|Chimney sweep
    Revisit => Return needed|Second trip|Go-back ; Cancelled|Condemned
    No access => Nobody home|Locked out|Couldn't get in ; Refused quote|Rescheduled
  questions: |
    what did we bill for fitting new boilers => sum(where(column("Invoice £"), "Install"))
    + per hour worked? => answer(1) / sum(where(column("Actual hrs"), "Install"))
    what did we bill for power flushes => none
    how many jobs ran over the estimate => count(column("Actual hrs") > column("Quoted hrs"))
    + just Van B's => count(where(rows(), "Van B", column("Actual hrs") > column("Quoted hrs")))
    first time fix on breakdowns? fixed out of all of them => count(where(rows(), "Breakdown", "Fixed")) / count(where(rows(), "Breakdown")) ; percent
    how long was Van A on site in total => sum(where(column("Actual hrs"), "Van A"))
    how long was Van A on the road in total => none
    put servicing prices up 10%, what's total billing => sum(column("Invoice £")) + sum(where(column("Invoice £"), "Service")) * q("10%")
    April takings? => sum(where(column("Invoice £"), q("April")))
    June takings? => none
    which crew is slowest per job on average => argmax(mean_by(column("Actual hrs"), "Van"))
    overall overrun as a % of quoted time => (sum(column("Actual hrs")) - sum(column("Quoted hrs"))) / sum(column("Quoted hrs")) ; percent
    how many go-backs have we got => count(where(rows(), "Revisit"))
    who went to J-5108 => cell("J-5108", "Van")
    what did the parts cost on J-5108 => none
    if J-5110 had taken 8 hours what would Van B's hours be => sum(where(column("Actual hrs"), "Van B")) - cell("J-5110", "Actual hrs") + q("8")
    avg ticket excluding installs => mean(where(column("Invoice £"), not "Install"))
    hours worked from April to May => sum(where(column("Actual hrs"), between(q("April"), q("May"))))
    how much time did we allow for J-5107 => cell("J-5107", "Quoted hrs")
    margin on installs? => none
    labour's 38 an hour, so what's left of all invoices after labour => sum(column("Invoice £")) - sum(column("Actual hrs")) * q("38")
    say we write off the revisit invoices, what's left => sum(where(column("Invoice £"), not "Revisit"))
    emergency call-outs in March, how many => count(where(rows(), "Breakdown", q("March")))
    best month for billing? => argmax(sum_by(column("Invoice £"), monthly("Date")))
    how many jobs did Van C service, any type => count(where(rows(), "Van C"))
    + what did they bring in? => sum(where(column("Invoice £"), "Van C"))
    how many jobs did Van D do => none
    add 25 to each breakdown invoice, what do breakdowns total => sum(where(column("Invoice £"), "Breakdown")) + q("25") * count(where(rows(), "Breakdown"))
    wasted trip rate, i.e. no access over all visits => count(where(rows(), "No access")) / count(rows()) ; percent
- owner: Pellowby Footwear growth marketing
  table: |
    Campaign|Launch|Channel|Spend $|Impressions|Clicks|Orders|Revenue $
    Winter Boots|2024-10-14|Search|8,400|210,000|9,450|378|41,580
    Black Friday|2024-11-22|Social|15,200|1,340,000|21,440|815|69,275
    Gift Guide|2024-12-03|Email|900|88,000|4,840|266|21,280
    New Year Run|2025-01-02|Social|6,300|590,000|7,670|192|18,240
    Clearance|2025-01-17|Email|750|91,000|5,460|382|17,190
    Trail Launch|2025-02-10|Video|11,800|960,000|5,760|104|13,520
    Kids Range|2025-02-24|Search|4,100|124,000|4,960|223|11,150
    Spring Loafers|2025-03-12|Social|5,600|470,000|6,110|147|14,700
    Marathon Week|2025-04-07|Video|7,200|640,000|4,480|58|6,960
    Sandal Preview|2025-04-22|Search|3,900|102,000|4,280|158|10,270
  labels: |
    Campaign => Promotion|Activity|Push ; Audience|Creative
    Launch => Go-live|Start date|Kick-off ; End date|Sign-off date
    Channel => Medium|Platform|Media type ; Country|Device
    Spend $ => Media cost|Ad outlay|Money spent ; Budget $|Agency fee $
    Impressions => Ad views|Times shown|Imps ; Unique reach|Likes
    Clicks => Click-throughs|Visits from ads|Taps ; Shares|Bounces
    Orders => Purchases|Conversions|Checkouts ; Returns|Sign-ups
    Revenue $ => Sales value|Attributed sales|Takings ; Profit $|Discounts $
    Search => PPC|Paid search|Keyword ads ; Affiliates|Radio
    Social => Paid social|Feed ads|Social networks ; Billboards|Podcasts
    Email => Newsletter|Mailshots|E-blasts ; SMS|Catalogue
    Video => Pre-roll|Online film|Streaming ads ; Print|Cinema
  questions: |
    ROAS on Black Friday? => cell("Black Friday", "Revenue $") / cell("Black Friday", "Spend $")
    + and Trail Launch => cell("Trail Launch", "Revenue $") / cell("Trail Launch", "Spend $")
    how much did we burn on PPC => sum(where(column("Spend $"), "Search"))
    how much did we burn on podcasts => none
    CTR for social overall => sum(where(column("Clicks"), "Social")) / sum(where(column("Impressions"), "Social")) ; percent
    how many times was the Kids Range ad shown => cell("Kids Range", "Impressions")
    how many times was the Kids Range ad shared => none
    did anything cost more than it brought in? => any(column("Spend $") > column("Revenue $"))
    + which? => cells("Campaign", column("Spend $") > column("Revenue $"))
    cut video by 40%, what's total spend => sum(column("Spend $")) - sum(where(column("Spend $"), "Video")) * q("40%")
    sales from stuff launched November 2024 to January 2025 => sum(where(column("Revenue $"), between(q("November 2024"), q("January 2025"))))
    what did we pay for each purchase on Spring Loafers => cell("Spring Loafers", "Spend $") / cell("Spring Loafers", "Orders")
    conversions from the newsletters => sum(where(column("Orders"), "Email"))
    unsubscribes from the newsletters => none
    CPM on Marathon Week => cell("Marathon Week", "Spend $") / cell("Marathon Week", "Impressions") * 1000
    cheapest channel per campaign on average => argmin(mean_by(column("Spend $"), "Channel"))
    when did Clearance kick off => cell("Clearance", "Launch")
    when did Clearance end => none
    if Gift Guide had got 300 orders at the same basket size, what revenue is that => cell("Gift Guide", "Revenue $") / cell("Gift Guide", "Orders") * q("300")
    ad cost for Q1 2025 launches => sum(where(column("Spend $"), q("Q1 2025")))
    AOV without Clearance => (sum(column("Revenue $")) - cell("Clearance", "Revenue $")) / (sum(column("Orders")) - cell("Clearance", "Orders"))
    where did Winter Boots run => cell("Winter Boots", "Channel")
    return rate on Winter Boots orders => none
    pretend Black Friday never happened, total revenue? => sum(column("Revenue $")) - cell("Black Friday", "Revenue $")
    which campaign had the priciest clicks => argmax(column("Spend $") / column("Clicks"))
    how many campaigns went live before February 2025 => count(where(rows(), before(q("February 2025"))))
    traffic we got out of the pre-roll ads => sum(where(column("Clicks"), "Video"))
    + what % of that bought? => sum(where(column("Orders"), "Video")) / answer(1) ; percent
    another 2,000 on Sandal Preview takes search spend to what => sum(where(column("Spend $"), "Search")) + q("2,000")
    what was the budget for Sandal Preview => none
    how many social campaigns topped 150 orders => count(where(rows(), "Social", column("Orders") > q("150")))
- owner: Caldmoor Care Homes people team
  implied: ["Total joiners", "Total leavers", "Closing headcount"]
  table: |
    Workforce movement|Q3 2024|Q4 2024|Q1 2025|Q2 2025|Q3 2025
    Opening headcount|412|420|415|429|441
    External hires|38|27|44|39|33
    Rehires|4|3|6|5|2
    Total joiners|42|30|50|44|35
    Resignations|25|24|27|21|29
    Dismissals|4|6|3|5|4
    Retirements|5|5|6|6|3
    Total leavers|34|35|36|32|36
    Closing headcount|420|415|429|441|440
    Recruitment spend £|45,600|35,100|57,200|48,400|42,000
  labels: |
    Opening headcount => Staff at start|Starting workforce|Heads b/f ; Opening vacancies|Budgeted posts
    External hires => Outside recruits|New to company|Market hires ; Internal promotions|Agency temps
    Rehires => Boomerangs|Returning ex-staff|Re-employed ; Secondees|Apprentices
    Total joiners => Starters|All new staff|Inflow ; Applicants|Offers made
    Resignations => Quits|Voluntary exits|Handed in notice ; Redundancies|Transfers out
    Dismissals => Sackings|Terminations for cause|Fired ; Suspensions|Warnings
    Retirements => Retirees|Pensioned off|Age exits ; Maternity leave|Career breaks
    Total leavers => Exits|Departures|Outflow ; Absentees|Exit interviews
    Closing headcount => Staff at end|Period-end workforce|Heads c/f ; Closing FTE|Residents
    Recruitment spend £ => Hiring costs|Talent acquisition cost|Resourcing outlay ; Training spend £|Severance £
  questions: |
    how many quit in Q1 2025 => cell("Resignations", "Q1 2025")
    + and how many got the sack? => cell("Dismissals", "Q1 2025")
    how many were made redundant in Q1 2025 => none
    attrition for Q3 2025 on opening heads => cell("Total leavers", "Q3 2025") / cell("Opening headcount", "Q3 2025") ; percent
    cost per hire Q2 2025, all joiners => cell("Recruitment spend £", "Q2 2025") / cell("Total joiners", "Q2 2025")
    + leaving out the rehires? => cell("Recruitment spend £", "Q2 2025") / cell("External hires", "Q2 2025")
    training cost per head Q2 2025 => none
    boomerangs in Q4 2024? => cell("Rehires", "Q4 2024")
    promotions in Q4 2024? => none
    if we'd talked 10 of the Q3 2025 resigners into staying where would we have closed => cell("Closing headcount", "Q3 2025") + q("10")
    exits from Q4 2024 to Q2 2025 => sum(where(row("Total leavers"), between(q("Q4 2024"), q("Q2 2025"))))
    how many on the books at the end of Q2 2025 => cell("Closing headcount", "Q2 2025")
    how many FTE at the end of Q2 2025 => none
    did more go than come in Q4 2024 => cell("Total leavers", "Q4 2024") > cell("Total joiners", "Q4 2024")
    voluntary turnover Q1 2025 - resignations over the average of opening and closing => cell("Resignations", "Q1 2025") / average(cell("Opening headcount", "Q1 2025"), cell("Closing headcount", "Q1 2025")) ; percent
    hiring costs 15% lower in every quarter would total what => sum(row("Recruitment spend £")) * (1 - q("15%"))
    starters in the latest two quarters => sum(last(row("Total joiners"), q("two")))
    starters in Q1 2024 => none
    best quarter for bringing in outsiders? => argmax(row("External hires"))
    how many left to draw their pension in Q3 2024 => cell("Retirements", "Q3 2024")
    replacement ratio Q3 2025, joiners per leaver => cell("Total joiners", "Q3 2025") / cell("Total leavers", "Q3 2025")
    no dismissals at all in Q4 2024 - leavers would be? => cell("Total leavers", "Q4 2024") - cell("Dismissals", "Q4 2024")
    what share of all departures were people handing in notice => sum(row("Resignations")) / sum(row("Total leavers")) ; percent
    what have we paid out finding people in 2025 so far => sum(where(row("Recruitment spend £"), q("2025")))
    + per quarter on average? => mean(where(row("Recruitment spend £"), q("2025")))
    what have we paid out in severance in 2025 so far => none
    how much bigger were we at the close of Q3 2025 than the close of Q3 2024 => cell("Closing headcount", "Q3 2025") - cell("Closing headcount", "Q3 2024")
    make external hires 50 in Q3 2025, total joiners? => q("50") + cell("Rehires", "Q3 2025")
    what size were we going into Q1 2025 => cell("Opening headcount", "Q1 2025")
    net adds in Q2 2025 => cell("Total joiners", "Q2 2025") - cell("Total leavers", "Q2 2025")
- owner: Vantrell Insurance service desk
  table: |
    Ticket|Logged|Category|Resolver group|Status|SLA hours|Hours taken|Users affected
    INC-701|04/08/2025|Password|Desk|Closed|4|1|1
    INC-702|07/08/2025|Network|Infra|Closed|8|13|140
    INC-703|15/08/2025|Printing|Desk|Closed|24|20|18
    INC-704|26/08/2025|Email|Apps|Escalated|8|17|65
    INC-705|02/09/2025|Network|Infra|Closed|4|3|220
    INC-706|09/09/2025|Password|Desk|Closed|4|2|3
    INC-707|17/09/2025|Printing|Infra|Reopened|24|41|25
    INC-708|29/09/2025|Email|Apps|Closed|8|6|12
    INC-709|06/10/2025|Network|Infra|Escalated|8|22|90
    INC-710|14/10/2025|Password|Apps|Reopened|4|7|9
    INC-711|22/10/2025|Email|Desk|Closed|12|5|4
  labels: |
    Ticket => Incident|Case ref|Call number ; Asset tag|Change ref
    Logged => Raised on|Reported|Created ; Closed on|Last updated
    Category => Issue type|Fault area|Classification ; Severity|Office
    Resolver group => Assigned team|Handled by|Queue ; Requester|Vendor
    SLA hours => Target time|Hours allowed|Agreed fix time ; SLA penalty|Billable hours
    Hours taken => Time to resolve|Elapsed hours|Fix time ; Hours on hold|First response time
    Users affected => People hit|Staff impacted|Blast radius ; Devices affected|Calls received
    Password => Login reset|Account lockout|Credentials ; Phishing|New starter
    Network => Connectivity|LAN|Internet outage ; Telephony|Database
    Printing => Printers|Print faults|Copiers ; Monitors|Laptops
    Email => Mailbox|Mail service|Inbox ; Video calls|Intranet
    Escalated => Sent up a tier|Referred upward|Passed to next level ; Cancelled|Awaiting user
    Reopened => Bounced back|Came back|Reactivated ; Duplicate|Merged
  questions: |
    how many did we breach? => count(column("Hours taken") > column("SLA hours"))
    + which tickets => cells("Ticket", column("Hours taken") > column("SLA hours"))
    MTTR for network stuff => mean(where(column("Hours taken"), "Network"))
    MTTR for telephony stuff => none
    how many ppl got hit by INC-705 => cell("INC-705", "Users affected")
    how many servers got hit by INC-705 => none
    SLA attainment overall, on or under target => count(column("Hours taken") <= column("SLA hours")) / count(rows()) ; percent
    who's got INC-707 => cell("INC-707", "Resolver group")
    who raised INC-707 => none
    if Infra were 25% faster, i.e. hours down by that much, what would their total be => sum(where(column("Hours taken"), "Infra")) * (1 - q("25%"))
    tickets opened in September? => count(where(rows(), q("September")))
    + and how many users did those touch => sum(where(column("Users affected"), q("September")))
    tickets opened in December? => none
    how many lockouts have we had => count(where(rows(), "Password"))
    quickest team on average? => argmin(mean_by(column("Hours taken"), "Resolver group"))
    reopen rate pls => count(where(rows(), "Reopened")) / count(rows()) ; percent
    how long were we allowed on INC-703 => cell("INC-703", "SLA hours")
    how long till first response on INC-703 => none
    lost user-hours on network incidents, users times hours => sum(where(column("Users affected") * column("Hours taken"), "Network"))
    take INC-707 out, what's our average fix time => (sum(column("Hours taken")) - cell("INC-707", "Hours taken")) / (count(rows()) - 1)
    which month chewed up the most hours => argmax(sum_by(column("Hours taken"), monthly("Logged")))
    if INC-709 had been done in 8 hours, total hours across the log? => sum(column("Hours taken")) - cell("INC-709", "Hours taken") + q("8")
    time spent on mailbox problems => sum(where(column("Hours taken"), "Email"))
    + as a share of everything? => answer(1) / sum(column("Hours taken")) ; percent
    did Desk ever miss a target => any(where(rows(), "Desk", column("Hours taken") > column("SLA hours")))
    what penalties do we owe on the breaches => none
    escalation rate not counting password tickets => count(where(rows(), "Escalated", not "Password")) / count(where(rows(), not "Password")) ; percent
    staff impacted in Q3 => sum(where(column("Users affected"), q("Q3")))
    give every Apps ticket 2 more hours of SLA, what's their allowed total => sum(where(column("SLA hours"), "Apps")) + q("2") * count(where(rows(), "Apps"))
    when did INC-704 come in => cell("INC-704", "Logged")
- owner: Lindqvar Retail ERP programme office
  implied: ["Total"]
  table: |
    Status at month 9, €000

    Workstream|Budget at completion|Planned value|Earned value|Actual cost
    Discovery|120|120|120|132
    Solution design|260|260|247|251
    Data migration|340|220|170|238
    Integrations|410|250|225|244
    Testing|230|80|56|61
    User training|150|30|33|27
    Cutover|90|10|9|12
    Total|1,600|970|860|965
  labels: |
    Workstream => Work package|Phase|Project strand ; Supplier|Sponsor
    Budget at completion => BAC|Full budget|Approved total ; Contingency|Funding received
    Planned value => PV|Work scheduled|BCWS ; Planned hours|Expected benefits
    Earned value => EV|Work performed|BCWP ; Invoiced to client|Resale value
    Actual cost => AC|Spent so far|ACWP ; Open commitments|Actual hours
    Discovery => Requirements gathering|Scoping|Initial analysis ; Procurement|Business case
    Solution design => Blueprint|Architecture|System design ; Licences|Hardware
    Data migration => Data conversion|Moving records|ETL ; Data protection|Reporting
    Integrations => Interfaces|API work|System connections ; Hosting|Security review
    Testing => QA|Test cycles|Verification ; Audit|Documentation
    User training => Staff courses|End-user education|Teaching users ; Communications|Travel
    Cutover => Go-live|Switchover|Launch weekend ; Hypercare|Decommissioning
  questions: |
    CPI for the whole programme? => cell("Total", "Earned value") / cell("Total", "Actual cost")
    + and SPI => cell("Total", "Earned value") / cell("Total", "Planned value")
    what have we burnt on interfaces so far => cell("Integrations", "Actual cost") ; thousand
    what have we burnt on hosting so far => none
    BAC for QA => cell("Testing", "Budget at completion") ; thousand
    contingency for QA => none
    cost variance on data migration, EV minus AC => cell("Data migration", "Earned value") - cell("Data migration", "Actual cost") ; thousand
    if integrations needs 20% more budget what's the new overall budget => cell("Total", "Budget at completion") + cell("Integrations", "Budget at completion") * q("20%") ; thousand
    how many streams are behind, earned less than planned => count(column("Earned value") < column("Planned value"))
    how much is set aside for go-live => cell("Cutover", "Budget at completion") ; thousand
    + how much of that is unspent? => answer(1) - cell("Cutover", "Actual cost") ; thousand
    how much is set aside for hypercare => none
    percent complete on solution design? earned over full budget => cell("Solution design", "Earned value") / cell("Solution design", "Budget at completion") ; percent
    we're 9 months in, what's the average monthly burn => cell("Total", "Actual cost") / q("9") ; thousand
    what did we spend in month 8 alone => none
    descope user training, what's the budget then => cell("Total", "Budget at completion") - cell("User training", "Budget at completion") ; thousand
    which stream has eaten the most money => argmax(column("Actual cost"))
    + and second? => arglarge(column("Actual cost"), q("second"))
    EAC if we carry on at this cost efficiency => cell("Total", "Budget at completion") * cell("Total", "Actual cost") / cell("Total", "Earned value") ; thousand
    how much work should've been done by now on moving the records => cell("Data migration", "Planned value") ; thousand
    has scoping blown its budget => cell("Discovery", "Actual cost") > cell("Discovery", "Budget at completion")
    hours booked to testing? => none
    a late invoice of 35 thousand lands on data migration, total actuals? => cell("Total", "Actual cost") + q("35") ; thousand
    EV on the blueprint work => cell("Solution design", "Earned value") ; thousand
    what chunk of the budget is integrations => cell("Integrations", "Budget at completion") / cell("Total", "Budget at completion") ; percent
    spread the unspent budget over 6 more months, how much a month => (cell("Total", "Budget at completion") - cell("Total", "Actual cost")) / q("6") ; thousand
    programme CPI excluding data migration => (cell("Total", "Earned value") - cell("Data migration", "Earned value")) / (cell("Total", "Actual cost") - cell("Data migration", "Actual cost"))
    if testing had earned 80 thousand, total EV? => cell("Total", "Earned value") - cell("Testing", "Earned value") + q("80") ; thousand
    what's the programme ROI => none
    cost to date of teaching the users => cell("User training", "Actual cost") ; thousand
    how much smaller is the cutover budget than testing's => cell("Testing", "Budget at completion") - cell("Cutover", "Budget at completion") ; thousand
- owner: Marrowgate Hotels reservations desk
  table: |
    Shift ID|Date|Agent|Shift|Location|Rostered hrs|Worked hrs|Rate £
    S-01|27/06/2025|AG-11|Early|Office|8|8|13.50
    S-02|27/06/2025|AG-14|Late|Home|8|9.5|14.20
    S-03|28/06/2025|AG-17|Night|Home|10|10|16.80
    S-04|28/06/2025|AG-11|Early|Office|8|6|13.50
    S-05|29/06/2025|AG-14|Late|Office|6|7|14.20
    S-06|30/06/2025|AG-22|Early|Home|8|8|12.90
    S-07|01/07/2025|AG-17|Night|Home|10|11|16.80
    S-08|01/07/2025|AG-22|Late|Office|8|4|13.60
    S-09|02/07/2025|AG-11|Late|Office|8|8.5|14.20
    S-10|03/07/2025|AG-14|Early|Home|6|6|13.50
    S-11|03/07/2025|AG-17|Night|Office|10|9|16.80
    S-12|04/07/2025|AG-22|Early|Office|8|8|12.90
  labels: |
    Shift ID => Slot ref|Rota line|Duty no ; Payroll no|Desk no
    Agent => Adviser|Team member|Staff code ; Supervisor|Guest
    Shift => Duty|Time band|Turn ; Skill|Language
    Location => Work base|Worked from|Place ; Hotel|Region
    Rostered hrs => Scheduled hours|Planned hours|On the rota ; Contract hrs|Break hrs
    Worked hrs => Clocked hours|Actual hours|Time put in ; Holiday hrs|Talk time
    Rate £ => Hourly pay|Wage per hour|Pay rate ; Bonus £|Meal allowance £
    Early => Morning|AM shift|Opening shift ; Split|Standby
    Late => Evening|PM shift|Back shift ; Midday|On call
    Night => Overnight|Graveyard|Small hours ; Training day|Weekend cover
    Home => Remote|WFH|Home-based ; Abroad|Hotel lobby
    Office => On site|In the building|HQ ; Outsourcer|Roadshow
  questions: |
    how many hours did AG-14 actually put in => sum(where(column("Worked hrs"), "AG-14"))
    + vs what they were down for? just the gap => answer(1) - sum(where(column("Rostered hrs"), "AG-14"))
    how many bookings did AG-14 actually put in => none
    wage bill for the whole rota, on hours worked => sum(column("Worked hrs") * column("Rate £"))
    + only the graveyard shifts => sum(where(column("Worked hrs") * column("Rate £"), "Night"))
    how many shifts were WFH => count(where(rows(), "Home"))
    how many shifts were standby => none
    how often did someone stay late, past their rostered hours => count(column("Worked hrs") > column("Rostered hrs"))
    adherence for AG-22, worked over scheduled => sum(where(column("Worked hrs"), "AG-22")) / sum(where(column("Rostered hrs"), "AG-22")) ; percent
    4% pay rise for all, what's the extra on these worked hours => sum(column("Worked hrs") * column("Rate £")) * q("4%")
    hours clocked in July => sum(where(column("Worked hrs"), q("July")))
    hours clocked in August => none
    who covered S-08 => cell("S-08", "Agent")
    who supervised S-08 => none
    what's the hourly pay on S-03 => cell("S-03", "Rate £")
    what's the meal allowance on S-03 => none
    blended hourly rate, weighted by hours worked => sum(column("Worked hrs") * column("Rate £")) / sum(column("Worked hrs"))
    if nights paid 18 an hour what would they cost on worked hours => sum(where(column("Worked hrs"), "Night")) * q("18")
    cheapest shift type by average rate => argmin(mean_by(column("Rate £"), "Shift"))
    planned hours on mornings => sum(where(column("Rostered hrs"), "Early"))
    + and evenings => sum(where(column("Rostered hrs"), "Late"))
    how many shifts did we schedule in June => count(where(rows(), q("June")))
    remote share of worked hours, excluding nights => sum(where(column("Worked hrs"), "Home", not "Night")) / sum(where(column("Worked hrs"), not "Night")) ; percent
    AG-17 is off - rostered hours left without them? => sum(where(column("Rostered hrs"), not "AG-17"))
    which shifts did people knock off early on => cells("Shift ID", column("Worked hrs") < column("Rostered hrs"))
    has AG-17 done any in the building? => any(where(rows(), "AG-17", "Office"))
    break time taken on office shifts => none
    trim 1 hour off each late, rostered total? => sum(column("Rostered hrs")) - q("1") * count(where(rows(), "Late"))
    worked hours month by month => items(sum_by(column("Worked hrs"), monthly("Date")))
    what did AG-11 earn => sum(where(column("Worked hrs") * column("Rate £"), "AG-11"))
- owner: Stavrin Lifts service branch
  implied: ["Total revenue", "Total direct costs", "Gross profit", "Branch profit"]
  table: |
    $000|Q1 2024|Q2 2024|Q3 2024|Q4 2024|Q1 2025|Q2 2025
    Maintenance contracts|310|318|325|331|344|352
    Call-out charges|74|61|66|92|88|70
    Modernisation|120|185|140|95|160|210
    Total revenue|504|564|531|518|592|632
    Technician wages|198|206|204|215|224|231
    Spare parts|82|109|90|78|101|124
    Van fleet|31|32|34|35|36|35
    Total direct costs|311|347|328|328|361|390
    Gross profit|193|217|203|190|231|242
    Dispatch office|58|58|60|61|63|64
    Branch profit|135|159|143|129|168|178
  labels: |
    Maintenance contracts => Service agreements|Recurring cover|PPM income ; New lift sales|Inspection fees
    Call-out charges => Breakdown billing|Emergency visit fees|Reactive income ; Late payment charges|Training income
    Modernisation => Refurbishments|Lift upgrades|Retrofit work ; Escalator work|Scrap sales
    Total revenue => Turnover|Top line|All sales ; Order backlog|Cash collected
    Technician wages => Engineer pay|Field labour|Mechanics' payroll ; Subcontractors|Sales commission
    Spare parts => Components|Spares|Materials used ; Tools|Uniforms
    Van fleet => Vehicles|Motor costs|Service vans ; Hotels|Parking fines
    Total direct costs => Cost of sales|COGS|Job costs ; Capital spend|Creditors
    Gross profit => GP|Gross contribution|Trading profit ; Gross pay|Sales target
    Dispatch office => Scheduling desk|Control room|Job planners ; Head office levy|Warehouse rent
    Branch profit => Bottom line|Branch result|Operating profit ; Tax|Bonus pool
  questions: |
    GM% for Q2 2025? => cell("Gross profit", "Q2 2025") / cell("Total revenue", "Q2 2025") ; percent
    + same quarter a year earlier? => cell("Gross profit", "Q2 2024") / cell("Total revenue", "Q2 2024") ; percent
    what did refurbs bring in Q3 2024 => cell("Modernisation", "Q3 2024") ; thousand
    what did new lift sales bring in Q3 2024 => none
    engineers get 5% more - Q2 2025 branch profit? => cell("Branch profit", "Q2 2025") - cell("Technician wages", "Q2 2025") * q("5%") ; thousand
    top line for all of 2024 => sum(where(row("Total revenue"), q("2024"))) ; thousand
    top line for all of 2023 => none
    how much of Q1 2025 revenue is recurring => cell("Maintenance contracts", "Q1 2025") / cell("Total revenue", "Q1 2025") ; percent
    vehicles cost us what in Q4 2024 => cell("Van fleet", "Q4 2024") ; thousand
    subbies cost us what in Q4 2024 => none
    worst quarter for the bottom line => argmin(row("Branch profit"))
    + what did we make then => min(row("Branch profit")) ; thousand
    revenue per dollar of field labour Q2 2025 => cell("Total revenue", "Q2 2025") / cell("Technician wages", "Q2 2025")
    revenue per technician Q2 2025 => none
    if we stopped charging for call-outs, Q4 2024 gross profit? => cell("Gross profit", "Q4 2024") - cell("Call-out charges", "Q4 2024") ; thousand
    contracts from Q1 2024 to Q2 2025, what's that as a steady rate per quarter => cagr(cell("Maintenance contracts", "Q1 2024"), cell("Maintenance contracts", "Q2 2025")) ; percent
    what did the scheduling desk cost in Q1 2025 => cell("Dispatch office", "Q1 2025") ; thousand
    did breakdown billing cover the dispatch office in Q2 2024 => cell("Call-out charges", "Q2 2024") >= cell("Dispatch office", "Q2 2024")
    components over the last four quarters => sum(last(row("Spare parts"), q("four"))) ; thousand
    + as a % of sales for the same stretch => answer(1) / sum(last(row("Total revenue"), 4)) ; percent
    tools over the last four quarters => none
    hold parts at 100 thousand in Q2 2025, what's the gross margin => (cell("Gross profit", "Q2 2025") + cell("Spare parts", "Q2 2025") - q("100")) / cell("Total revenue", "Q2 2025") ; percent
    COGS Q3 2024 => cell("Total direct costs", "Q3 2024") ; thousand
    by how much did wages outweigh parts in Q1 2025 => cell("Technician wages", "Q1 2025") - cell("Spare parts", "Q1 2025") ; thousand
    operating margin before van costs, Q1 2025 => (cell("Branch profit", "Q1 2025") + cell("Van fleet", "Q1 2025")) / cell("Total revenue", "Q1 2025") ; percent
    profit after tax Q1 2025 => none
    save 6 thousand on vans each quarter, what's branch profit over the whole sheet => sum(row("Branch profit")) + q("6") * count(row("Van fleet")) ; thousand
    service agreement income Q4 2024 => cell("Maintenance contracts", "Q4 2024") ; thousand
    when did turnover climb most on the quarter before => argmax(steps(row("Total revenue")))
    yoy sales growth for Q1 2025 => growth(cell("Total revenue", "Q1 2024"), cell("Total revenue", "Q1 2025")) ; percent
