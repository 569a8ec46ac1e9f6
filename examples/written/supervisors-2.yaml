- owner: Quillary Software demand generation
  implied: ["Total programme spend"]
  table: |
    Funnel report|Sep 2024|Oct 2024|Nov 2024|Dec 2024|Jan 2025|Feb 2025
    Site visits|41,200|44,800|47,100|33,900|49,600|52,300
    Leads|1,030|1,165|1,270|745|1,390|1,410
    MQLs|412|455|521|283|570|606
    Demos held|96|108|119|61|131|146
    Deals won|18|21|26|19|22|30
    New ARR $|162,000|199,500|228,800|190,000|187,000|276,000
    Paid media $|38,000|41,000|45,500|29,000|47,000|49,500
    Webinars $|6,500|9,000|8,200|2,000|7,400|10,100
    Content $|11,000|11,000|12,500|12,500|13,000|13,000
    Total programme spend|55,500|61,000|66,200|43,500|67,400|72,600
  labels: |
    Site visits => Web sessions|Website traffic|Visits ; App installs|Followers
    Leads => Enquiries|Form fills|Hand-raisers ; Subscribers|Job applicants
    MQLs => Marketing qualified leads|Qualified by marketing|Scored-up leads ; SQLs|Partner referrals
    Demos held => Product walkthroughs|Demonstrations given|Demo calls done ; Free trials|Proposals sent
    Deals won => New customers|Closed-won|New logos ; Deals lost|Renewals
    New ARR $ => New recurring revenue|Annual contract value signed|Subscription bookings ; Churned ARR $|Services revenue $
    Paid media $ => Advertising|Ad spend|Bought media ; PR $|Sponsorship $
    Webinars $ => Online seminars|Virtual events|Webcasts ; Trade shows $|Client dinners $
    Content $ => Blogs and ebooks|Editorial|Copywriting ; Merchandise $|CRM tools $
    Total programme spend => Marketing outlay|All marketing costs|Demand gen total ; Sales salaries|Marketing budget
  questions: |
    CAC for Feb? programme spend only => cell("Total programme spend", "Feb 2025") / cell("Deals won", "Feb 2025")
    + and Dec => cell("Total programme spend", "Dec 2024") / cell("Deals won", "Dec 2024")
    new logos in November? => cell("Deals won", "Nov 2024")
    renewals in November? => none
    what went on ads in Jan => cell("Paid media $", "Jan 2025")
    what went on trade shows in Jan => none
    visit to lead conversion in Oct => cell("Leads", "Oct 2024") / cell("Site visits", "Oct 2024") ; percent
    if finance chops ads by 30%, what's Feb total spend => cell("Total programme spend", "Feb 2025") - cell("Paid media $", "Feb 2025") * q("30%")
    form fills November 2024 through January 2025 => sum(where(row("Leads"), between(q("November 2024"), q("January 2025"))))
    which month was dead for traffic => argmin(row("Site visits"))
    avg deal size in Jan => cell("New ARR $", "Jan 2025") / cell("Deals won", "Jan 2025")
    avg sales cycle in Jan => none
    how many walkthroughs did sales give in Sep => cell("Demos held", "Sep 2024")
    + what % closed? => cell("Deals won", "Sep 2024") / answer(1) ; percent
    how many free trials started in Sep => none
    no webinars at all, what would we have spent over the period => sum(row("Total programme spend")) - sum(row("Webinars $"))
    recurring revenue signed in Q4 2024 => sum(where(row("New ARR $"), q("Q4 2024")))
    recurring revenue churned in Q4 2024 => none
    did we get more MQLs in Jan than Nov => cell("MQLs", "Jan 2025") > cell("MQLs", "Nov 2024")
    CPL in Nov counting just paid media => cell("Paid media $", "Nov 2024") / cell("Leads", "Nov 2024")
    say we'd won 35 in Feb at the same deal size, ARR? => cell("New ARR $", "Feb 2025") / cell("Deals won", "Feb 2025") * q("35")
    blogs and ebooks bill for Dec => cell("Content $", "Dec 2024")
    avg MQLs in the most recent three months => mean(last(row("MQLs"), q("three")))
    how far did leads fall from Nov to Dec => cell("Leads", "Nov 2024") - cell("Leads", "Dec 2024")
    ARR back per marketing dollar, all months => sum(row("New ARR $")) / sum(row("Total programme spend"))
    an extra 1,500 on content each month adds how much over the sheet => q("1,500") * count(row("Content $"))
    what share of Oct spend was virtual events => cell("Webinars $", "Oct 2024") / cell("Total programme spend", "Oct 2024") ; percent
    web sessions in Feb? => cell("Site visits", "Feb 2025")
    + up how much on Jan, in %? => growth(cell("Site visits", "Jan 2025"), cell("Site visits", "Feb 2025")) ; percent
    web sessions in April 2025? => none
- owner: Drumlea Foods learning and development
  table: |
    Course|Held|Topic|Format|Booked|Attended|Passed|Cost £
    Allergen control|14/01/2025|Compliance|Classroom|24|22|20|1,320
    Forklift refresher|29/01/2025|Safety|On the job|10|10|9|1,850
    Coaching skills|12/02/2025|Leadership|Classroom|14|11|11|2,640
    Data privacy|25/02/2025|Compliance|Online|80|71|66|710
    First aid|11/03/2025|Safety|Classroom|12|12|12|1,440
    Difficult conversations|26/03/2025|Leadership|Online|20|13|12|975
    Manual handling|08/04/2025|Safety|On the job|36|33|31|990
    Food hygiene|23/04/2025|Compliance|Online|60|57|49|1,140
    Budget basics|13/05/2025|Leadership|Classroom|16|15|12|2,100
    Fire warden|04/06/2025|Safety|Classroom|18|14|14|1,260
  labels: |
    Course => Session|Training title|Module ; Trainer|Venue
    Held => Delivered on|Course date|Ran on ; Expiry date|Booking deadline
    Topic => Subject area|Theme|Curriculum ; Department|Level
    Format => Delivery method|Mode|How taught ; Language|Provider
    Booked => Enrolled|Signed up|Registrations ; Waitlisted|Room capacity
    Attended => Turned up|Present|Delegates on the day ; Invited|Gave feedback
    Passed => Certified|Successful|Met the standard ; Distinctions|Resits booked
    Cost £ => Course spend|Outlay|Amount paid ; Travel £|Grant £
    Compliance => Regulatory|Statutory|Legal requirement ; Sales|Wellbeing
    Safety => H&S|Health and safety|Accident prevention ; IT skills|Induction
    Leadership => Management development|Manager training|People management ; Languages|Apprenticeship
    Online => E-learning|Virtual|Web-based ; Residential|Conference
    Classroom => Instructor-led room session|Taught class|Training room ; Self-study book|Mentoring
  questions: |
    how many showed for coaching skills => cell("Coaching skills", "Attended")
    + so how many no-shows => cell("Coaching skills", "Booked") - answer(1)
    how many were waitlisted for coaching skills => none
    pass rate on food hygiene, out of those who came => cell("Food hygiene", "Passed") / cell("Food hygiene", "Attended") ; percent
    H&S spend so far? => sum(where(column("Cost £"), "Safety"))
    induction spend so far? => none
    which courses had everyone turn up => cells("Course", column("Attended") == column("Booked"))
    classroom prices up 8%, total cost then? => sum(column("Cost £")) + sum(where(column("Cost £"), "Classroom")) * q("8%")
    sign-ups in Q1 => sum(where(column("Booked"), q("Q1")))
    + Q2? => sum(where(column("Booked"), q("Q2")))
    sign-ups in September => none
    cost per delegate who attended, for e-learning => sum(where(column("Cost £"), "Online")) / sum(where(column("Attended"), "Online"))
    when did we run first aid => cell("First aid", "Held")
    who ran first aid => none
    which format's dearest per course on average => argmax(mean_by(column("Cost £"), "Format"))
    overall no-show rate => (sum(column("Booked")) - sum(column("Attended"))) / sum(column("Booked")) ; percent
    how many got their cert on the GDPR one => cell("Data privacy", "Passed")
    what was the feedback score on the GDPR one => none
    if we scrap the leadership stuff what's spend => sum(where(column("Cost £"), not "Leadership"))
    how many courses have we put on since March => count(where(rows(), since(q("March"))))
    how many failed in total, came but didn't pass => sum(column("Attended")) - sum(column("Passed"))
    if 18 had come to difficult conversations, cost per head? => cell("Difficult conversations", "Cost £") / q("18")
    what did we shell out on the lifting and carrying course => cell("Manual handling", "Cost £")
    total training hours delivered? => none
    cost per pass, leaving out online => sum(where(column("Cost £"), not "Online")) / sum(where(column("Passed"), not "Online"))
    how many classroom courses were over 1,400 => count(where(rows(), "Classroom", column("Cost £") > q("1,400")))
    + and over 2,000? => count(where(rows(), "Classroom", column("Cost £") > q("2,000")))
    priciest month for training => argmax(sum_by(column("Cost £"), monthly("Held")))
    6 more bookings on each compliance course gives us how many compliance bookings => sum(where(column("Booked"), "Compliance")) + q("6") * count(where(rows(), "Compliance"))
    what part of the money went on manager training => sum(where(column("Cost £"), "Leadership")) / sum(column("Cost £")) ; percent
    how was budget basics delivered => cell("Budget basics", "Format")
- owner: Fennick Home Goods customer care
  table: |
    Case|Received|Channel|Reason|Status|Order value $|Refunded $|Days open
    CC-881|2024-11-18|Phone|Damaged|Resolved|240|240|3
    CC-882|2024-11-27|Chat|Late delivery|Resolved|85|15|1
    CC-883|2024-12-04|Email|Wrong item|Resolved|132|132|6
    CC-884|2024-12-12|Chat|Late delivery|Rejected|59|0|2
    CC-885|2024-12-19|Phone|Late delivery|Resolved|410|60|4
    CC-886|2024-12-29|Email|Damaged|Pending|675|200|21
    CC-887|2025-01-06|Chat|Wrong item|Resolved|48|48|2
    CC-888|2025-01-09|Email|Damaged|Rejected|190|0|9
    CC-889|2025-01-15|Phone|Wrong item|Pending|305|100|12
    CC-890|2025-01-23|Chat|Damaged|Resolved|118|70|3
    CC-891|2025-02-03|Email|Late delivery|Resolved|96|20|5
    CC-892|2025-02-11|Phone|Damaged|Pending|520|0|7
  labels: |
    Case => Complaint ref|Case number|Ticket ; Order number|SKU
    Received => Date in|Logged on|Opened ; Dispatch date|Order date
    Channel => Contact method|Came in via|Medium ; Courier|Store
    Reason => Complaint type|Cause|Issue ; Product|Remedy
    Order value $ => Basket amount|Purchase price|Sale amount ; Shipping fee $|Sales tax $
    Refunded $ => Money back|Repaid|Reimbursed ; Voucher $|Return postage $
    Days open => Case age|Turnaround|Days in queue ; Days in transit|Contacts made
    Damaged => Broken|Smashed in transit|Arrived faulty ; Missing parcel|Changed mind
    Late delivery => Delayed|Arrived late|Slow shipping ; Rude staff|Billing error
    Wrong item => Mis-pick|Incorrect product|Sent in error ; Out of stock|Warranty claim
    Rejected => Declined|Turned down|Not upheld ; Withdrawn|Appealed
    Pending => Outstanding|In progress|Unsettled ; With legal|Chargeback
    Chat => Live chat|Web messenger|Instant message ; Letter|In store
  questions: |
    how much have we given back for broken stuff => sum(where(column("Refunded $"), "Damaged"))
    + as a % of those orders' value => answer(1) / sum(where(column("Order value $"), "Damaged")) ; percent
    how much have we given back for billing errors => none
    how many got a full refund => count(column("Refunded $") == column("Order value $"))
    how many did we turn down => count(where(rows(), "Rejected"))
    how many did the customer appeal => none
    slowest channel on avg? => argmax(mean_by(column("Days open"), "Channel"))
    refunds on cases from December 2024 to January 2025 => sum(where(column("Refunded $"), between(q("December 2024"), q("January 2025"))))
    if we refund all the pending ones in full, how much more goes out => sum(where(column("Order value $"), "Pending")) - sum(where(column("Refunded $"), "Pending"))
    what was CC-889 about => cell("CC-889", "Reason")
    which courier was CC-889 => none
    uphold rate - resolved out of everything that's not pending => count(where(rows(), "Resolved")) / count(where(rows(), not "Pending")) ; percent
    what did the customer originally pay on CC-886 => cell("CC-886", "Order value $")
    what was the shipping fee on CC-886 => none
    how many complaints came in during 2024 => count(where(rows(), q("2024")))
    + and 2025 => count(where(rows(), q("2025")))
    cut late delivery refunds by 50%, new refund total? => sum(column("Refunded $")) - sum(where(column("Refunded $"), "Late delivery")) * q("50%")
    how many ppl rang us => count(where(rows(), "Phone"))
    avg payout per case, ignoring rejected => mean(where(column("Refunded $"), not "Rejected"))
    avg voucher per case, ignoring rejected => none
    anything pending for more than 14 days? => any(where(rows(), "Pending", column("Days open") > q("14")))
    how much of the order value did we hang on to after refunds => sum(column("Order value $")) - sum(column("Refunded $"))
    if CC-892 gets 260 back, what's the phone refund total => sum(where(column("Refunded $"), "Phone")) - cell("CC-892", "Refunded $") + q("260")
    mis-picks, how many => count(where(rows(), "Wrong item"))
    + typical turnaround on those, mean is fine => mean(where(column("Days open"), "Wrong item"))
    which month had the most complaints => argmax(count_by(rows(), monthly("Received")))
    complaints as a % of all orders shipped => none
    how long has CC-886 been sitting there => cell("CC-886", "Days open")
    chuck in an extra 10 on each chat case, what would chat refunds be => sum(where(column("Refunded $"), "Chat")) + q("10") * count(where(rows(), "Chat"))
    share of cases sitting at 3 days or less => count(column("Days open") <= q("3")) / count(rows()) ; percent
    how many email complaints did we deal with, whatever the outcome => count(where(rows(), "Email"))
- owner: Ashkeld Water meter operations
  implied: ["Total visits", "Year"]
  table: |
    Month|Installed|Repaired|Aborted|Total visits|Miles driven|Fuel £
    January|620|210|94|924|11,400|2,166
    February|655|188|81|924|10,900|2,071
    March|740|176|77|993|12,300|2,337
    April|710|160|66|936|11,800|2,301
    May|795|151|70|1,016|12,700|2,477
    June|830|143|62|1,035|13,100|2,555
    July|780|158|88|1,026|12,900|2,580
    August|640|149|103|892|11,200|2,240
    September|815|167|71|1,053|13,000|2,535
    October|850|194|68|1,112|13,600|2,652
    November|790|225|85|1,100|13,300|2,660
    December|505|240|99|844|10,100|2,020
    Year|8,730|2,161|964|11,855|146,300|28,594
  labels: |
    Installed => Meters fitted|New fits|Installations ; Removed|Meters read
    Repaired => Fixes|Faults mended|Remedial jobs ; Surveyed|Calibrated
    Aborted => Failed visits|Abandoned jobs|Wasted trips ; Rebooked|Complaints
    Total visits => All appointments|Jobs attended|Calls made ; Visits target|Total customers
    Miles driven => Mileage|Distance covered|Road miles ; Driving hours|Litres used
    Fuel £ => Diesel bill|Pump spend|Fuel cost ; Tolls £|Van repairs £
    Year => Full year|Annual total|Twelve months ; Prior year|Plan
  questions: |
    how many meters did we put in during May => cell("May", "Installed")
    + and June => cell("June", "Installed")
    how many meters did we read during May => none
    abort rate for August => cell("August", "Aborted") / cell("August", "Total visits") ; percent
    diesel bill for Oct => cell("October", "Fuel £")
    tolls for Oct => none
    if fuel goes up 7% what's the year => cell("Year", "Fuel £") * (1 + q("7%"))
    fits in Q3 => sum(where(column("Installed"), q("Q3")))
    pence... no, pounds per mile in July => cell("July", "Fuel £") / cell("July", "Miles driven")
    mpg in July => none
    worst month for wasted trips => argmax(column("Aborted"))
    + how many? => max(column("Aborted"))
    how far did the vans go in March => cell("March", "Miles driven")
    how many hours were the vans driving in March => none
    miles per productive visit for the year, so not counting aborts => cell("Year", "Miles driven") / (cell("Year", "Total visits") - cell("Year", "Aborted"))
    if 40 of December's aborts had been installs instead, Dec installs? => cell("December", "Installed") + q("40")
    fixes in the last three months of the year => cell("October", "Repaired") + cell("November", "Repaired") + cell("December", "Repaired")
    were we busier overall in Nov than Oct => cell("November", "Total visits") > cell("October", "Total visits")
    installs per repair for the year => cell("Year", "Installed") / cell("Year", "Repaired")
    installs per engineer for the year => none
    15 more repairs every month, annual visits become? => cell("Year", "Total visits") + q("15") * 12
    how many faulty meters got mended in Feb => cell("February", "Repaired")
    mileage June to August => sum(where(column("Miles driven"), between(q("June"), q("August"))))
    + and what did we spend at the pump for it => cell("June", "Fuel £") + cell("July", "Fuel £") + cell("August", "Fuel £")
    how much did fits drop between Nov and Dec => cell("November", "Installed") - cell("December", "Installed")
    job completion rate in Jan, installs plus repairs over visits => (cell("January", "Installed") + cell("January", "Repaired")) / cell("January", "Total visits") ; percent
    strip out aborts, how many visits in Sept => cell("September", "Total visits") - cell("September", "Aborted")
    how many doors did we knock on in April => cell("April", "Total visits")
    how far off target were we in April => none
    what % of the year's installs came in October => cell("October", "Installed") / cell("Year", "Installed") ; percent
- owner: Norrow Labs IT asset desk
  table: |
    Tag|Device|Team|Bought|State|Purchase €|Book value €|Repairs €
    A-1001|Laptop|Research|12/03/2022|In use|1,450|360|120
    A-1002|Monitor|Sales|30/06/2022|Spare|280|70|0
    A-1003|Server|Research|15/11/2022|In use|7,900|3,160|640
    A-1004|Laptop|Sales|08/02/2023|Retired|1,190|0|410
    A-1005|Phone|Sales|19/05/2023|In use|760|250|95
    A-1006|Laptop|Admin|03/10/2023|In use|980|490|0
    A-1007|Monitor|Research|22/01/2024|In use|520|340|0
    A-1008|Phone|Admin|17/04/2024|Lost|640|0|0
    A-1009|Server|Admin|09/09/2024|In use|5,400|4,320|180
    A-1010|Laptop|Research|14/01/2025|Spare|1,680|1,400|0
    A-1011|Phone|Research|25/03/2025|In use|820|710|60
  labels: |
    Tag => Asset no|Inventory ID|Sticker ; Serial no|IP address
    Device => Hardware type|Kit|Equipment ; Brand|Operating system
    Team => Department|Owner group|Assigned to ; Floor|Supplier
    Bought => Acquired|Purchase date|Procured on ; Warranty ends|Last audit
    Purchase € => Original cost|Price paid|Acquisition cost ; Insured value €|Lease €
    Book value € => NBV|Carrying amount|Written-down value ; Resale quote €|Replacement cost €
    Repairs € => Fix costs|Maintenance spend|Mending bills ; Software €|Accessories €
    Laptop => Notebook|Portable computer|Portable PC ; Tablet|Desktop
    Monitor => Screen|Display|VDU ; Projector|Printer
    Phone => Mobile|Handset|Smartphone ; Headset|Router
    Spare => In the cupboard|Unassigned|In stock ; On order|On loan
    Retired => Decommissioned|End of life|Scrapped ; In repair|Quarantined
    Lost => Missing|Mislaid|Can't be found ; Donated|Sold
  questions: |
    what did we pay for all the mobiles => sum(where(column("Purchase €"), "Phone"))
    + and what are they on the books at now => sum(where(column("Book value €"), "Phone"))
    what did we pay for all the tablets => none
    accumulated depreciation on servers, cost less book value => sum(where(column("Purchase €"), "Server")) - sum(where(column("Book value €"), "Server"))
    NBV of A-1009? => cell("A-1009", "Book value €")
    insured value of A-1009? => none
    how many bits of kit are sitting in the cupboard => count(where(rows(), "Spare"))
    which item lost the most value in euros => argmax(column("Purchase €") - column("Book value €"))
    hardware spend in 2023 => sum(where(column("Purchase €"), q("2023")))
    + 2024? => sum(where(column("Purchase €"), q("2024")))
    hardware spend in 2020 => none
    TCO for Sales kit, purchase plus repairs => sum(where(column("Purchase €"), "Sales")) + sum(where(column("Repairs €"), "Sales"))
    if laptops cost 12% more now, what would rebuying all of them be => sum(where(column("Purchase €"), "Laptop")) * (1 + q("12%"))
    who has A-1006 => cell("A-1006", "Team")
    what make is A-1006 => none
    utilisation - share of assets in use, leaving out retired => count(where(rows(), "In use")) / count(where(rows(), not "Retired")) ; percent
    anything gone missing in Admin? => any(where(rows(), "Admin", "Lost"))
    write A-1003 off, what's total book value => sum(column("Book value €")) - cell("A-1003", "Book value €")
    how much have we spent fixing Research's gear => sum(where(column("Repairs €"), "Research"))
    + as a % of what it cost them => answer(1) / sum(where(column("Purchase €"), "Research")) ; percent
    how much have we spent on software for Research's gear => none
    how many things did we get before 2024 => count(where(rows(), before(q("2024"))))
    which team buys the dearest kit on average => argmax(mean_by(column("Purchase €"), "Team"))
    another 300 repair on A-1009, server repairs total? => sum(where(column("Repairs €"), "Server")) + q("300")
    how many screens have we got => count(where(rows(), "Monitor"))
    how many items have repairs above their book value => count(column("Repairs €") > column("Book value €"))
    what % of original cost is still on the books overall => sum(column("Book value €")) / sum(column("Purchase €")) ; percent
    when's the warranty up on A-1010 => none
    revalue A-1010 at 1,100, what's the laptop book total => sum(where(column("Book value €"), "Laptop")) - cell("A-1010", "Book value €") + q("1,100")
    which year did we splash out most => argmax(sum_by(column("Purchase €"), yearly("Bought")))
- owner: Ilverton Museums marketing
  implied: ["Total digital", "Total offline", "Total marketing"]
  table: |
    £|2024 Budget|2024 Actual|2025 Budget|2025 Actual
    Paid social|24,000|26,400|30,000|31,900
    Search ads|15,000|13,800|16,000|15,100
    Email platform|4,200|4,200|4,600|4,750
    Total digital|43,200|44,400|50,600|51,750
    Station posters|32,000|35,500|30,000|27,200
    Leaflets|9,000|8,100|7,500|7,900
    Local radio|12,000|11,400|10,000|6,300
    Press launches|6,000|7,700|8,000|9,450
    Total offline|59,000|62,700|55,500|50,850
    Total marketing|102,200|107,100|106,100|102,600
  labels: |
    Paid social => Social ads|Boosted posts|Sponsored feed ads ; Influencers|Photography
    Search ads => PPC|Keyword advertising|Paid search ; SEO consultant|Website rebuild
    Email platform => Newsletter tool|Mailing software|ESP ; Ticketing platform|SMS alerts
    Total digital => Online marketing|Digital subtotal|Web channels ; Online ticket sales|IT costs
    Station posters => Rail billboards|Platform ads|Out of home ; Bus wraps|Gallery signage
    Leaflets => Flyers|Printed handouts|Brochures ; Guidebooks|Postage
    Local radio => Airtime|On-air spots|Radio commercials ; Local TV|Cinema ads
    Press launches => Media previews|PR events|Journalist nights ; Donor dinners|School visits
    Total offline => Traditional media|Non-digital|Offline subtotal ; Shop costs|Staff costs
    Total marketing => All promotion|Overall marketing|Grand total ; Admissions income|Exhibition costs
  questions: |
    what did flyers actually cost in 2025 => cell("Leaflets", "2025 Actual")
    + and what had we allowed => cell("Leaflets", "2025 Budget")
    what did guidebooks actually cost in 2025 => none
    how far over did we go in 2024 overall => cell("Total marketing", "2024 Actual") - cell("Total marketing", "2024 Budget")
    + in %? => answer(1) / cell("Total marketing", "2024 Budget") ; percent
    digital mix in 2025 actuals => cell("Total digital", "2025 Actual") / cell("Total marketing", "2025 Actual") ; percent
    PPC plan for 2024 => cell("Search ads", "2024 Budget")
    PPC plan for 2026 => none
    kill radio, what would 2025 actual total have been => cell("Total marketing", "2025 Actual") - cell("Local radio", "2025 Actual")
    actual spend on boosted posts across both years => cell("Paid social", "2024 Actual") + cell("Paid social", "2025 Actual")
    actual spend on influencers across both years => none
    budget utilisation for offline in 2025 => cell("Total offline", "2025 Actual") / cell("Total offline", "2025 Budget") ; percent
    did the media previews bust their 2025 budget => cell("Press launches", "2025 Actual") > cell("Press launches", "2025 Budget")
    posters up 10% on 2025 actual - offline total? => cell("Total offline", "2025 Actual") + cell("Station posters", "2025 Actual") * q("10%")
    we had 380,000 visitors in 2025, what's marketing per visitor => cell("Total marketing", "2025 Actual") / q("380,000")
    marketing as a % of admissions income 2025 => none
    what did we really spend on airtime the year before 2025 => cell("Local radio", "2024 Actual")
    what did we really spend on TV the year before 2025 => none
    how much did we underspend on rail billboards in 2025 => cell("Station posters", "2025 Budget") - cell("Station posters", "2025 Actual")
    newsletter tool, 2025 actual? => cell("Email platform", "2025 Actual")
    set the 2025 social budget to 35,000, what's the digital budget => cell("Total digital", "2025 Budget") - cell("Paid social", "2025 Budget") + q("35,000")
    yoy change in actual digital spend, % => growth(cell("Total digital", "2024 Actual"), cell("Total digital", "2025 Actual")) ; percent
    offline pounds per digital pound in 2024, actuals => cell("Total offline", "2024 Actual") / cell("Total digital", "2024 Actual")
    was online bigger than traditional in the 2025 actuals => cell("Total digital", "2025 Actual") > cell("Total offline", "2025 Actual")
    + by how much => cell("Total digital", "2025 Actual") - cell("Total offline", "2025 Actual")
    2,000 off leaflets in each year, what's the two-year actual total for everything => cell("Total marketing", "2024 Actual") + cell("Total marketing", "2025 Actual") - 2 * q("2,000")
    cost per click on search in 2025 => none
    posters' share of 2024 actual offline, not counting press launches => cell("Station posters", "2024 Actual") / (cell("Total offline", "2024 Actual") - cell("Press launches", "2024 Actual")) ; percent
    avg monthly spend in 2025 => cell("Total marketing", "2025 Actual") / 12
    how big was the whole pot for 2025 => cell("Total marketing", "2025 Budget")
- owner: Skerritt Mobile app delivery squad
  implied: ["Total points done"]
  table: |
    Sprint log|Sprint 21|Sprint 22|Sprint 23|Sprint 24|Sprint 25|Sprint 26
    Points committed|48|50|52|45|50|55
    Feature points|30|33|26|31|38|36
    Bug fix points|8|9|14|7|6|9
    Tech debt points|5|6|4|8|7|5
    Total points done|43|48|44|46|51|50
    Developer days|58|60|54|52|60|62
    Blocked days|6|3|11|2|1|5
    Releases|2|3|1|3|4|3
    Escaped defects|3|2|6|1|2|4
  labels: |
    Points committed => Sprint commitment|Planned points|Points promised ; Backlog size|Points added mid-sprint
    Feature points => New functionality|Story work|Product enhancements ; Spike points|Design points
    Bug fix points => Defect work|Fixing effort|Bug squashing ; Support tickets|Test automation points
    Tech debt points => Refactoring|Code clean-up|Engineering health ; Documentation points|Security points
    Total points done => Velocity|Points delivered|Completed points ; Stories done|Points descoped
    Developer days => Capacity|Person-days|Engineering days ; Tester days|Holiday days
    Blocked days => Time stuck|Impediment days|Waiting time ; Sick days|Meeting days
    Releases => Deployments|Ships|Pushes to production ; Rollbacks|Pull requests
    Escaped defects => Production bugs|Bugs found live|Leaked defects ; Bugs caught in QA|Outages
  questions: |
    velocity in sprint 24? => cell("Total points done", "Sprint 24")
    + and what had we promised => cell("Points committed", "Sprint 24")
    say/do ratio for sprint 23 => cell("Total points done", "Sprint 23") / cell("Points committed", "Sprint 23") ; percent
    velocity in sprint 19? => none
    how many times did we ship in sprint 25 => cell("Releases", "Sprint 25")
    how many times did we roll back in sprint 25 => none
    avg velocity over the last three sprints => mean(last(row("Total points done"), q("three")))
    + with 300 points left, how many sprints is that => q("300") / answer(1)
    if we'd skipped refactoring in sprint 24 what's done => cell("Total points done", "Sprint 24") - cell("Tech debt points", "Sprint 24")
    which sprint were we stuck the longest => argmax(row("Blocked days"))
    points per dev day in 26 => cell("Total points done", "Sprint 26") / cell("Developer days", "Sprint 26")
    points per tester day in 26 => none
    bugs that made it to prod, all sprints => sum(row("Escaped defects"))
    + per release? => answer(1) / sum(row("Releases"))
    bugs caught in QA, all sprints => none
    how many sprints did we beat the commitment => count(row("Total points done") > row("Points committed"))
    20% more feature work in sprint 26 would make the total what => cell("Total points done", "Sprint 26") + cell("Feature points", "Sprint 26") * q("20%")
    capacity in sprint 22? => cell("Developer days", "Sprint 22")
    what share of sprint 23 went on squashing bugs => cell("Bug fix points", "Sprint 23") / cell("Total points done", "Sprint 23") ; percent
    what share of sprint 23 went on spikes => none
    deploys in the first two sprints => sum(first(row("Releases"), q("two")))
    sprint 23 points per dev day net of blocked days => cell("Total points done", "Sprint 23") / (cell("Developer days", "Sprint 23") - cell("Blocked days", "Sprint 23"))
    commit 4 fewer every sprint, total commitment? => sum(row("Points committed")) - q("4") * count(row("Points committed"))
    how short did we fall in sprint 21 => cell("Points committed", "Sprint 21") - cell("Total points done", "Sprint 21")
    new functionality delivered the sprint before 26 => cell("Feature points", "Sprint 25")
    how big's the backlog after sprint 26 => none
    if bug work had been 5 points in sprint 23, total done? => cell("Total points done", "Sprint 23") - cell("Bug fix points", "Sprint 23") + q("5")
    code clean-up over the whole log => sum(row("Tech debt points"))
    how much of our capacity was lost to blockers overall, as a % => sum(row("Blocked days")) / sum(row("Developer days")) ; percent
    did we lose more days waiting in 26 than in 21 => cell("Blocked days", "Sprint 26") > cell("Blocked days", "Sprint 21")
- owner: Wexcombe Print Works HR
  table: |
    Absence ref|Staff no|Section|First day|Type|Days lost|Sick pay £|Cover cost £
    AB-41|E104|Press hall|07/10/2024|Cold or flu|3|330|420
    AB-42|E219|Finishing|21/10/2024|Back pain|12|1,140|1,560
    AB-43|E087|Dispatch|11/11/2024|Cold or flu|2|180|0
    AB-44|E104|Press hall|02/12/2024|Stomach bug|2|220|280
    AB-45|E311|Dispatch|16/12/2024|Stress|20|1,800|2,300
    AB-46|E156|Press hall|06/01/2025|Back pain|8|960|880
    AB-47|E219|Finishing|20/01/2025|Cold or flu|4|380|390
    AB-48|E402|Finishing|10/02/2025|Stomach bug|1|90|0
    AB-49|E104|Press hall|24/02/2025|Cold or flu|3|330|450
    AB-50|E087|Dispatch|10/03/2025|Back pain|6|540|500
    AB-51|E275|Finishing|24/03/2025|Stress|15|1,500|1,950
  labels: |
    Absence ref => Spell no|Record|Episode ID ; Fit note no|Claim no
    Staff no => Employee|Payroll ID|Worker code ; Line manager|Grade
    Section => Department|Work area|Unit ; Shift|Site
    First day => Off from|Absence start|Went sick ; Return date|Review date
    Type => Reason|Ailment|Cause ; Treatment|Warning stage
    Days lost => Days off|Duration|Working days missed ; Holiday days|Phased return days
    Sick pay £ => Pay while ill|Sickness payments|Absence pay ; Pension £|Physio cost £
    Cover cost £ => Backfill|Temp cover|Replacement labour ; Lost output £|Insurance payout £
    Cold or flu => Respiratory|Coughs and sniffles|Influenza ; Migraine|Dental
    Back pain => Bad back|Lumbar trouble|Musculoskeletal ; Eye strain|Burn
    Stomach bug => Gastric|Tummy upset|D&V ; Surgery|Bereavement
    Stress => Mental health|Burnout|Anxiety ; Jury service|Childcare
  questions: |
    how many days have bad backs cost us => sum(where(column("Days lost"), "Back pain"))
    + and in backfill money? => sum(where(column("Cover cost £"), "Back pain"))
    how many days have migraines cost us => none
    Bradford factor for E104 - spells squared times days => count(where(rows(), "E104")) * count(where(rows(), "E104")) * sum(where(column("Days lost"), "E104"))
    how many times was cover dearer than the sick pay => count(column("Cover cost £") > column("Sick pay £"))
    what did we pay ppl while they were off in Finishing => sum(where(column("Sick pay £"), "Finishing"))
    what did we pay for physio in Finishing => none
    if temps go up 15%, total cover? => sum(column("Cover cost £")) * (1 + q("15%"))
    days lost on spells starting December 2024 to February 2025 => sum(where(column("Days lost"), between(q("December 2024"), q("February 2025"))))
    why was AB-48 off => cell("AB-48", "Type")
    who did the return to work chat for AB-48 => none
    all-in cost per day lost, sick pay and cover => (sum(column("Sick pay £")) + sum(column("Cover cost £"))) / sum(column("Days lost"))
    which section has the longest absences on average => argmax(mean_by(column("Days lost"), "Section"))
    + shortest? => argmin(mean_by(column("Days lost"), "Section"))
    how many mental health spells => count(where(rows(), "Stress"))
    how many bereavement spells => none
    if AB-45 had only been 10 days, Dispatch days lost? => sum(where(column("Days lost"), "Dispatch")) - cell("AB-45", "Days lost") + q("10")
    spells in Q1 2025? => count(where(rows(), q("Q1 2025")))
    spells in Q2 2024? => none
    avg spell length without the stress cases => mean(where(column("Days lost"), not "Stress"))
    how long was AB-51 => cell("AB-51", "Days lost")
    how many different people have been off => distinct(rows(), "Staff no")
    absence rate against scheduled days for Press hall => none
    say flu jabs wiped out the colds, what's sick pay then => sum(where(column("Sick pay £"), not "Cold or flu"))
    tummy upsets in the press hall, any? => any(where(rows(), "Stomach bug", "Press hall"))
    what share of days is long-term, meaning spells over 10 days => sum(where(column("Days lost"), column("Days lost") > q("10"))) / sum(column("Days lost")) ; percent
    temp cover on 2024 spells => sum(where(column("Cover cost £"), q("2024")))
    + 2025? => sum(where(column("Cover cost £"), q("2025")))
    get each back pain case in 2 days sooner, total days lost? => sum(column("Days lost")) - q("2") * count(where(rows(), "Back pain"))
    daily sick pay rate on AB-46 => cell("AB-46", "Sick pay £") / cell("AB-46", "Days lost")
- owner: Tarnbrook Telecom retention team
  implied: ["Total cancellations", "Closing subscribers"]
  table: |
    Subscriber base|2021|2022|2023|2024|2025
    Opening subscribers|52,000|55,400|58,900|60,100|62,700
    New connections|10,800|11,500|10,200|11,100|12,000
    Left over price|3,600|4,100|5,000|4,400|4,700
    Left over faults|1,900|1,800|2,100|1,900|1,500
    Moved house|1,900|2,100|1,900|2,200|2,300
    Total cancellations|7,400|8,000|9,000|8,500|8,500
    Closing subscribers|55,400|58,900|60,100|62,700|66,200
    Save attempts|9,100|9,900|12,400|12,000|12,600
    Customers saved|3,200|3,700|4,300|5,000|5,500
    Loyalty credits £|128,000|155,400|202,100|225,000|236,500
  labels: |
    Opening subscribers => Starting base|Customers at 1 January|Base b/f ; Homes passed|Prospects
    New connections => Gross adds|Sign-ups|Activations ; Upgrades|Quotes given
    Left over price => Cost-driven churn|Too expensive|Price leavers ; Cut off for debt|Downgrades
    Left over faults => Service-quality churn|Reliability leavers|Quit over outages ; Faults reported|Left over rudeness
    Moved house => Home movers|Relocations|Changed address ; Deceased|Suspended
    Total cancellations => Disconnections|Churned customers|Leavers ; Complaints|Cancelled visits
    Closing subscribers => Year-end base|Customers at 31 December|Base c/f ; TV viewers|Staff
    Save attempts => Retention calls|Rescue tries|Stay offers pitched ; Welcome calls|Sales calls
    Customers saved => Saves|Talked into staying|Retained after a call ; Won back later|Referred
    Loyalty credits £ => Retention discounts|Stay incentives|Sweeteners ; Agent commission £|Exit fees £
  questions: |
    churn for 2023, on opening base => cell("Total cancellations", "2023") / cell("Opening subscribers", "2023") ; percent
    + and 2025 => cell("Total cancellations", "2025") / cell("Opening subscribers", "2025") ; percent
    how many did we talk out of leaving in 2024 => cell("Customers saved", "2024")
    how many did we upgrade in 2024 => none
    save rate 2025 => cell("Customers saved", "2025") / cell("Save attempts", "2025") ; percent
    gross adds in 2022? => cell("New connections", "2022")
    gross adds in 2019? => none
    if 10% fewer had left over price in 2025 where would the base have ended => cell("Closing subscribers", "2025") + cell("Left over price", "2025") * q("10%")
    what's the year-end base been growing at per year, compounded, 2021 to 2025 => cagr(cell("Closing subscribers", "2021"), cell("Closing subscribers", "2025")) ; percent
    what did sweeteners cost us in 2023 => cell("Loyalty credits £", "2023")
    + per save? => answer(1) / cell("Customers saved", "2023")
    what did commission cost us in 2023 => none
    2024 churn on opening base excluding home movers => (cell("Total cancellations", "2024") - cell("Moved house", "2024")) / cell("Opening subscribers", "2024") ; percent
    which year did we lose the most => argmax(row("Total cancellations"))
    how many said we're too expensive in 2022 and went => cell("Left over price", "2022")
    how many got cut off for debt in 2022 => none
    zero fault leavers in 2023, cancellations would be? => cell("Total cancellations", "2023") - cell("Left over faults", "2023")
    disconnections since 2023 => sum(where(row("Total cancellations"), since(q("2023"))))
    did movers outnumber fault leavers in 2025 => cell("Moved house", "2025") > cell("Left over faults", "2025")
    ARPU for 2025 => none
    net adds 2024 => cell("New connections", "2024") - cell("Total cancellations", "2024")
    cap 2025 credits at 200,000, what's that per save => q("200,000") / cell("Customers saved", "2025")
    retention calls in the past two years => sum(last(row("Save attempts"), q("two")))
    + how many of those didn't work => answer(1) - sum(last(row("Customers saved"), 2))
    what portion of 2021 leavers was relocations => cell("Moved house", "2021") / cell("Total cancellations", "2021") ; percent
    500 more sign-ups every year would've given how many in total => sum(row("New connections")) + q("500") * count(row("New connections"))
    how many customers did we finish 2022 with => cell("Closing subscribers", "2022")
    exit fees collected in 2022 => none
    how many more saves in 2025 than 2021 => cell("Customers saved", "2025") - cell("Customers saved", "2021")
    quits over outages in 2024 => cell("Left over faults", "2024")
- owner: Corvane Interiors fit-out projects
  table: |
    Change order|Raised|Site|Cause|Decision|Our cost $|Client price $|Delay days
    CO-01|05/02/2025|Bank branch|Client request|Approved|4,200|5,600|3
    CO-02|18/02/2025|Dental clinic|Design error|Approved|2,900|1,500|5
    CO-03|04/03/2025|Law office|Hidden condition|Approved|8,700|10,400|9
    CO-04|20/03/2025|Bank branch|Hidden condition|Disputed|6,100|7,300|7
    CO-05|02/04/2025|Law office|Client request|Declined|3,400|4,900|0
    CO-06|15/04/2025|Dental clinic|Client request|Approved|1,800|2,500|1
    CO-07|29/04/2025|Law office|Design error|Disputed|5,200|3,000|6
    CO-08|12/05/2025|Bank branch|Client request|Approved|7,500|9,900|4
    CO-09|27/05/2025|Dental clinic|Hidden condition|Submitted|3,900|4,600|8
    CO-10|10/06/2025|Law office|Client request|Submitted|2,300|3,200|2
  labels: |
    Change order => Variation|VO number|Change ref ; Purchase order|Drawing no
    Raised => Issued|Date requested|Logged ; Signed off|Paid on
    Site => Project|Job|Premises ; Subcontractor|Architect
    Cause => Reason|Driver|Origin ; Trade|Urgency
    Decision => Status|Verdict|Approval state ; Approver|Invoice state
    Our cost $ => Internal cost|Cost to deliver|Build cost ; Permit fee $|Retention $
    Client price $ => Sell price|Amount quoted|Charge to customer ; Deposit $|Original contract $
    Delay days => Schedule impact|Slippage|Time added ; Labour days|Payment days
    Client request => Customer ask|Scope addition|Owner change ; Weather|Code change
    Design error => Drawing mistake|Spec fault|Designer slip ; Supplier failure|Vandalism
    Hidden condition => Unforeseen|Site surprise|Concealed defect ; Price escalation|Strike
    Disputed => Contested|In argument|Challenged ; Withdrawn|Invoiced
    Declined => Refused|Turned down|Rejected ; Draft|Expired
  questions: |
    what are the signed-off variations worth to us at sell price => sum(where(column("Client price $"), "Approved"))
    + margin on those? => (answer(1) - sum(where(column("Our cost $"), "Approved"))) / answer(1) ; percent
    which ones are we losing money on => cells("Change order", column("Our cost $") > column("Client price $"))
    how much slippage on the dentist job => sum(where(column("Delay days"), "Dental clinic"))
    how much slippage on the hotel job => none
    markup on CO-08 => (cell("CO-08", "Client price $") - cell("CO-08", "Our cost $")) / cell("CO-08", "Our cost $") ; percent
    retention held on CO-08 => none
    if we settle the disputed ones at 60% of price, what do we get => sum(where(column("Client price $"), "Disputed")) * q("60%")
    how many did we submit in April, any status => count(where(rows(), q("April")))
    how many did we raise in August => none
    what have drawing mistakes cost us => sum(where(column("Our cost $"), "Design error"))
    + how much of that are we not charging on => answer(1) - sum(where(column("Client price $"), "Design error"))
    what has weather cost us => none
    which cause holds us up longest on average => argmax(mean_by(column("Delay days"), "Cause"))
    hit rate: approved out of all, leaving out the ones still at submitted => count(where(rows(), "Approved")) / count(where(rows(), not "Submitted")) ; percent
    where's CO-07 at => cell("CO-07", "Decision")
    which subbie is on CO-07 => none
    costs up 6% across the board, what's the total profit on all the changes => sum(column("Client price $")) - sum(column("Our cost $")) * (1 + q("6%"))
    quoted value raised in Q2 => sum(where(column("Client price $"), q("Q2")))
    is the bank contesting anything => any(where(rows(), "Bank branch", "Disputed"))
    variations as a % of the bank's original contract => none
    reprice CO-02 at 3,500, dental total price? => sum(where(column("Client price $"), "Dental clinic")) - cell("CO-02", "Client price $") + q("3,500")
    how many site surprises have we had => count(where(rows(), "Hidden condition"))
    + avg charge for one? => mean(where(column("Client price $"), "Hidden condition"))
    our cost per day of delay, overall => sum(column("Our cost $")) / sum(column("Delay days"))
    delay days on changes raised March to May => sum(where(column("Delay days"), between(q("March"), q("May"))))
    drop CO-03, how late is the law office => sum(where(column("Delay days"), "Law office")) - cell("CO-03", "Delay days")
    labour days on CO-04? => none
    profit on customer asks, not counting declined => sum(where(column("Client price $"), "Client request", not "Declined")) - sum(where(column("Our cost $"), "Client request", not "Declined"))
    which change makes us the most dollars => argmax(column("Client price $") - column("Our cost $"))
