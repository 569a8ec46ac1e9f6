- owner: Birchanger Pharmacy Online live chat
  implied: ["Week"]
  table: |
    Day|Forecast chats|Actual chats|Bot contained|Missed|Agents rostered|Staffed hours|Wages £
    Monday|620|684|212|41|9|68|952
    Tuesday|560|571|188|18|8|60|840
    Wednesday|540|522|177|9|8|61|854
    Thursday|530|549|170|16|7|54|756
    Friday|580|633|196|38|8|58|812
    Saturday|340|318|127|12|4|30|495
    Sunday|260|291|122|27|3|21|399
    Week|3,430|3,568|1,192|161|47|352|5,108
  labels: |
    Forecast chats => Predicted volume|Expected contacts|Planned demand ; Forecast calls|Target wait
    Actual chats => Chats received|Real volume|Conversations in ; Emails received|Orders placed
    Bot contained => Deflected|Self-served|Handled by the assistant ; Bot errors|Escalated to pharmacist
    Missed => Unanswered|Timed out|Dropped chats ; Transferred|Abusive
    Agents rostered => Heads on shift|People scheduled|Staff on the rota ; Agents off sick|Team leaders
    Staffed hours => Logged-in time|Agent hours|Cover hours ; Break hours|Opening hours
    Wages £ => Pay cost|Labour cost|Staff bill ; Bot licence £|Bonus £
    Week => Weekly total|All seven days|Whole week ; Last week|Month
  questions: |
    how many did the bot deal with on its own Tuesday => cell("Tuesday", "Bot contained")
    + so deflection rate? => answer(1) / cell("Tuesday", "Actual chats") ; percent
    how many went to a pharmacist Tuesday => none
    how far off was the forecast on Monday, in % => (cell("Monday", "Actual chats") - cell("Monday", "Forecast chats")) / cell("Monday", "Forecast chats") ; percent
    how many heads did we have on Saturday => cell("Saturday", "Agents rostered")
    how many were off sick on Saturday => none
    weekend pay up 20%, what's the week's wages => cell("Week", "Wages £") + (cell("Saturday", "Wages £") + cell("Sunday", "Wages £")) * q("20%")
    volume over the weekend? => cell("Saturday", "Actual chats") + cell("Sunday", "Actual chats")
    + and Mon to Fri => cell("Week", "Actual chats") - answer(1)
    volume last month? => none
    how many days came in hotter than predicted => count(column("Actual chats") > column("Forecast chats"))
    labour cost per chat for the week, not counting bot or missed ones => cell("Week", "Wages £") / (cell("Week", "Actual chats") - cell("Week", "Bot contained") - cell("Week", "Missed"))
    how many went unanswered Friday => cell("Friday", "Missed")
    avg wait on Friday => none
    close on Sundays and wages are what => cell("Week", "Wages £") - cell("Sunday", "Wages £")
    which day has the dearest hour of cover => argmax(column("Wages £") / column("Staffed hours"))
    avg shift length Thursday => cell("Thursday", "Staffed hours") / cell("Thursday", "Agents rostered")
    what were we expecting on Wednesday => cell("Wednesday", "Forecast chats")
    phone calls on Wednesday? => none
    if the bot took 40% of the week's chats, how many more is that than now => cell("Week", "Actual chats") * q("40%") - cell("Week", "Bot contained")
    staff bill for a year of weeks like this => cell("Week", "Wages £") * 52
    was Friday busier than Tuesday => cell("Friday", "Actual chats") > cell("Tuesday", "Actual chats")
    chats in per staffed hour on Sunday => cell("Sunday", "Actual chats") / cell("Sunday", "Staffed hours")
    logged-in time on Monday => cell("Monday", "Staffed hours")
    + if I add 7.5 more? => answer(1) + q("7.5")
    break time on Monday => none
    Monday's share of all the dropped chats => cell("Monday", "Missed") / cell("Week", "Missed") ; percent
    miss rate for the week on chats the bot didn't take => cell("Week", "Missed") / (cell("Week", "Actual chats") - cell("Week", "Bot contained")) ; percent
    what did we pay the team the day before Friday => cell("Thursday", "Wages £")
    slowest day for incoming? => argmin(column("Actual chats"))
- owner: Kirrow Animation pay review
  table: |
    Staff ID|Job|Studio|Hired|Rating|Current £|Proposed £|Band midpoint £
    P-11|Rigger|Canal|14/05/2019|Exceeds|46,000|49,200|47,000
    P-12|Storyboard artist|Loft|02/09/2021|Meets|38,500|39,700|41,000
    P-13|Compositor|Canal|21/02/2022|Meets|42,000|43,300|42,000
    P-14|Producer|Loft|10/07/2018|Exceeds|61,000|65,000|60,000
    P-15|Runner|Annex|08/01/2024|Meets|24,500|25,700|25,000
    P-16|Lighting artist|Canal|16/10/2023|Below|40,000|40,000|43,000
    P-17|Sound editor|Annex|03/04/2020|Meets|44,000|45,300|42,000
    P-18|Pipeline developer|Loft|27/06/2022|Exceeds|55,000|59,400|58,000
    P-19|Concept artist|Annex|11/03/2024|Below|35,000|35,400|39,000
    P-20|Coordinator|Canal|19/08/2023|Meets|31,000|32,200|32,000
  labels: |
    Staff ID => Employee no|Payroll ref|Person code ; Desk|Manager ID
    Job => Role|Position|Title ; Project|Contract
    Studio => Site|Office|Base ; Union|Country
    Hired => Start date|Joined|Came on board ; Last promoted|Leaving date
    Rating => Appraisal grade|Performance result|Review outcome ; Flight risk|Potential
    Current £ => Present salary|Pay today|Existing pay ; Starting salary £|Bonus £
    Proposed £ => New salary|Pay after review|Recommended pay ; Requested £|Pension £
    Band midpoint £ => Range middle|Pay band centre|Grade reference point ; Band ceiling £|Band floor £
    Exceeds => Top performer|Above expectations|High achiever ; On probation|Promoted
    Below => Underperforming|Needs improvement|Falling short ; Not rated|On leave
    Meets => On track|Solid|As expected ; Resigned|Seconded
  questions: |
    what's the rigger on right now => cell("Rigger", "Current £")
    + and after the review => cell("Rigger", "Proposed £")
    what bonus is the rigger on right now => none
    compa-ratio for P-12 on today's pay => cell("P-12", "Current £") / cell("P-12", "Band midpoint £")
    how much does the whole review add to payroll => sum(column("Proposed £")) - sum(column("Current £"))
    + as a %? => answer(1) / sum(column("Current £")) ; percent
    how many are paid below midpoint at the mo => count(column("Current £") < column("Band midpoint £"))
    how many are paid above the band ceiling at the mo => none
    flat 3% for everyone instead, what's the new payroll => sum(column("Current £")) * (1 + q("3%"))
    how many joined in 2022 => count(where(rows(), q("2022")))
    how many left in 2022 => none
    how many star performers have we got => count(where(rows(), "Exceeds"))
    merit increase % for the top performers as a group => (sum(where(column("Proposed £"), "Exceeds")) - sum(where(column("Current £"), "Exceeds"))) / sum(where(column("Current £"), "Exceeds")) ; percent
    best paid site on average, current pay => argmax(mean_by(column("Current £"), "Studio"))
    when did the producer come on board => cell("Producer", "Hired")
    when was the producer last promoted => none
    give the runner 27,000 instead, Annex proposed total? => sum(where(column("Proposed £"), "Annex")) - cell("Runner", "Proposed £") + q("27,000")
    who's getting the biggest bump in pounds => argmax(column("Proposed £") - column("Current £"))
    current payroll for ppl hired before 2021 => sum(where(column("Current £"), before(q("2021"))))
    how did P-17's appraisal go => cell("P-17", "Rating")
    top to bottom pay multiple after the review => max(column("Proposed £")) / min(column("Proposed £"))
    gender pay gap after the review => none
    freeze the underperformers, proposed total then? => sum(where(column("Proposed £"), not "Below")) + sum(where(column("Current £"), "Below"))
    anyone getting nothing? => any(column("Proposed £") == column("Current £"))
    + which job => cells("Job", column("Proposed £") == column("Current £"))
    middle of the range for a compositor => cell("Compositor", "Band midpoint £")
    middle of the range for a colourist => none
    avg new salary for hires since 2023 => mean(where(column("Proposed £"), since(q("2023"))))
    extra 500 each for Canal on top of the proposal, their total? => sum(where(column("Proposed £"), "Canal")) + q("500") * count(where(rows(), "Canal"))
    team compa on new pay, leaving out Loft => sum(where(column("Proposed £"), not "Loft")) / sum(where(column("Band midpoint £"), not "Loft"))
    how many new salaries exceed 45,000 => count(column("Proposed £") > q("45,000"))
- owner: Tamsworth Building Society security operations
  implied: ["Total alerts"]
  table: |
    SOC dashboard|Apr 2025|May 2025|Jun 2025|Jul 2025|Aug 2025|Sep 2025
    Phishing alerts|340|410|385|520|460|495
    Malware alerts|62|55|71|48|66|58
    Suspicious logins|128|145|190|172|210|187
    Total alerts|530|610|646|740|736|740
    False positives|445|500|549|592|611|577
    Confirmed incidents|9|14|11|19|13|16
    Analyst hours|610|640|655|720|690|705
    Devices in scope|1,480|1,495|1,510|1,530|1,540|1,565
    Devices patched|1,302|1,346|1,404|1,362|1,463|1,518
  labels: |
    Phishing alerts => Scam email flags|Suspect mail reports|Phish ; Spam blocked|Phone scams
    Malware alerts => Virus detections|AV hits|Malicious software flags ; Firewall drops|Data leak alerts
    Suspicious logins => Odd sign-ins|Anomalous access|Risky authentications ; Password resets|Badge swipes
    Total alerts => All alarms|Alert volume|Detections overall ; Total tickets|Vulnerabilities
    False positives => False alarms|Noise|Benign alerts ; False negatives|Duplicates
    Confirmed incidents => Real incidents|Verified cases|Declared incidents ; Regulator reports|Audit findings
    Analyst hours => SOC effort|Triage time|Team hours ; On-call hours|Training hours
    Devices in scope => Estate size|Managed endpoints|Fleet ; User accounts|Devices lost
    Devices patched => Up-to-date machines|Updated endpoints|Patch-compliant ; Devices encrypted|Devices backed up
  questions: |
    patch compliance in July? => cell("Devices patched", "Jul 2025") / cell("Devices in scope", "Jul 2025") ; percent
    + Sept? => cell("Devices patched", "Sep 2025") / cell("Devices in scope", "Sep 2025") ; percent
    encryption compliance in July? => none
    how many virus hits in June => cell("Malware alerts", "Jun 2025")
    how many data leak alerts in June => none
    if filtering cuts phish by 35%, Sept total alerts? => cell("Total alerts", "Sep 2025") - cell("Phishing alerts", "Sep 2025") * q("35%")
    real incidents in Q3 => sum(where(row("Confirmed incidents"), q("Q3")))
    + Q2 => sum(where(row("Confirmed incidents"), q("Q2")))
    real incidents in Q1 => none
    how much of August was noise, in % => cell("False positives", "Aug 2025") / cell("Total alerts", "Aug 2025") ; percent
    odd sign-ins in May => cell("Suspicious logins", "May 2025")
    password resets in May => none
    alerts per analyst hour in April => cell("Total alerts", "Apr 2025") / cell("Analyst hours", "Apr 2025")
    which month had the most scam emails flagged => argmax(row("Phishing alerts"))
    patch 30 more in Sept and compliance is? => (cell("Devices patched", "Sep 2025") + q("30")) / cell("Devices in scope", "Sep 2025") ; percent
    how big was the estate in Aug => cell("Devices in scope", "Aug 2025")
    + how many of them were out of date => answer(1) - cell("Devices patched", "Aug 2025")
    triage time over the last four months => sum(last(row("Analyst hours"), q("four")))
    mean time to detect over the last four months => none
    did patched machines go backwards from June to July => cell("Devices patched", "Jul 2025") < cell("Devices patched", "Jun 2025")
    incidents per 1000 endpoints in July => cell("Confirmed incidents", "Jul 2025") / cell("Devices in scope", "Jul 2025") * 1000
    move login alerts to the identity team, what's left for June => cell("Total alerts", "Jun 2025") - cell("Suspicious logins", "Jun 2025")
    false alarms the month before August => cell("False positives", "Jul 2025")
    how many more alerts in Sept than April => cell("Total alerts", "Sep 2025") - cell("Total alerts", "Apr 2025")
    what % of May's alerts became incidents once you strip out false positives => cell("Confirmed incidents", "May 2025") / (cell("Total alerts", "May 2025") - cell("False positives", "May 2025")) ; percent
    40 fewer analyst hours every month, total? => sum(row("Analyst hours")) - q("40") * count(row("Analyst hours"))
    what did incidents cost us in May => none
    phishing's share of everything across the six months => sum(row("Phishing alerts")) / sum(row("Total alerts")) ; percent
    how many machines were up to date in April => cell("Devices patched", "Apr 2025")
    how many hours did the team put in during June => cell("Analyst hours", "Jun 2025")
- owner: Lunareth Skincare creator partnerships
  table: |
    Creator|Posted|Niche|Format|Followers|Views|Engagements|Fee £
    CR-01|09/01/2025|Beauty|Reel|120,000|84,000|5,900|2,200
    CR-02|23/01/2025|Fitness|Story|45,000|11,000|620|450
    CR-03|07/02/2025|Parenting|Reel|28,000|61,000|4,300|600
    CR-04|20/02/2025|Beauty|Livestream|310,000|38,000|7,100|5,000
    CR-05|06/03/2025|Fitness|Reel|88,000|102,000|6,400|1,700
    CR-06|21/03/2025|Parenting|Story|64,000|15,500|710|550
    CR-07|03/04/2025|Beauty|Story|195,000|42,000|1,500|1,400
    CR-08|24/04/2025|Fitness|Livestream|52,000|9,000|1,900|1,100
    CR-09|08/05/2025|Beauty|Reel|17,000|73,000|8,200|350
    CR-10|22/05/2025|Parenting|Reel|140,000|96,000|5,100|2,600
  labels: |
    Creator => Influencer|Talent code|Partner ; Agent|Product
    Posted => Published|Went up|Post date ; Contract date|Paid on
    Niche => Vertical|Content area|Interest ; Age group|Country
    Format => Post type|Content style|Deliverable ; Platform|Usage rights
    Followers => Audience size|Fan base|Following ; Followers gained|Newsletter readers
    Views => Plays|Times watched|Eyeballs ; Watch minutes|Link clicks
    Engagements => Interactions|Likes and comments|Reactions ; Code redemptions|Complaints
    Fee £ => Talent cost|Amount paid|Creator pay ; Gifted product £|Commission £
    Fitness => Gym|Workout|Exercise ; Travel|Food
    Parenting => Mums and dads|Family|Child-rearing ; Fashion|Gaming
    Reel => Short video|Clip|Short-form ; Blog post|Podcast
    Livestream => Live session|Live broadcast|Going live ; Carousel|Giveaway
  questions: |
    what did we pay the gym crowd => sum(where(column("Fee £"), "Fitness"))
    + and the mums and dads => sum(where(column("Fee £"), "Parenting"))
    what did we pay the foodies => none
    engagement rate for CR-09, on views => cell("CR-09", "Engagements") / cell("CR-09", "Views") ; percent
    who got more plays than they have followers => cells("Creator", column("Views") > column("Followers"))
    how big is CR-04's audience => cell("CR-04", "Followers")
    how many followers did we gain from CR-04 => none
    CPM on short videos => sum(where(column("Fee £"), "Reel")) / sum(where(column("Views"), "Reel")) * 1000
    beauty ppl want 15% more, total fees? => sum(column("Fee £")) + sum(where(column("Fee £"), "Beauty")) * q("15%")
    eyeballs in Q1 => sum(where(column("Views"), q("Q1")))
    eyeballs in August => none
    which format gets most interactions on average => argmax(mean_by(column("Engagements"), "Format"))
    CPE overall, excluding the lives => sum(where(column("Fee £"), not "Livestream")) / sum(where(column("Engagements"), not "Livestream"))
    when did CR-06's post go up => cell("CR-06", "Posted")
    link clicks on CR-06's post => none
    ditch stories, what do we spend => sum(where(column("Fee £"), not "Story"))
    cheapest creator per view => argmin(column("Fee £") / column("Views"))
    + what's their niche => cells("Niche", bottom(column("Fee £") / column("Views"), 1))
    talent cost March to May => sum(where(column("Fee £"), between(q("March"), q("May"))))
    likes and comments on CR-05 => cell("CR-05", "Engagements")
    ROAS on CR-05 => none
    haggle CR-04 down to 3,500, beauty total? => sum(where(column("Fee £"), "Beauty")) - cell("CR-04", "Fee £") + q("3,500")
    how many micros, under 50,000 followers => count(column("Followers") < q("50,000"))
    + and under 100,000? => count(column("Followers") < q("100,000"))
    view-through on stories, views over followers => sum(where(column("Views"), "Story")) / sum(where(column("Followers"), "Story")) ; percent
    which month did we publish the best-watched stuff, total views => argmax(sum_by(column("Views"), monthly("Posted")))
    if every reel got 10,000 more views, reel total? => sum(where(column("Views"), "Reel")) + q("10,000") * count(where(rows(), "Reel"))
    value of the freebies we sent the beauty lot => none
    what share of the money went on live sessions => sum(where(column("Fee £"), "Livestream")) / sum(column("Fee £")) ; percent
    how many times was CR-10 watched => cell("CR-10", "Views")
- owner: Dovrin Medical Imaging field engineering
  implied: ["Stock available", "Closing stock"]
  table: |
    Van and depot spares, €000|Q1 2025|Q2 2025|Q3 2025|Q4 2025
    Opening stock|840|872|851|905
    Purchases|310|265|372|290
    Refurbished returns|46|52|41|58
    Stock available|1,196|1,189|1,264|1,253
    Used on contract jobs|205|214|228|241
    Used on chargeable jobs|78|69|84|92
    Used under warranty|32|37|35|29
    Scrapped|9|18|12|31
    Closing stock|872|851|905|860
  labels: |
    Opening stock => Inventory b/f|Starting inventory|Stock at start ; Safety stock|Stock on order
    Purchases => Parts bought|Replenishment|Goods in ; Freight|Import duty
    Refurbished returns => Reconditioned parts|Repaired units back|Rebuilt spares ; Supplier credits|Loan units
    Stock available => Available to issue|Total on hand before use|Goods available ; Back orders|Consignment stock
    Used on contract jobs => Service plan usage|Contract consumption|Covered repairs ; Used in training|Used on installs
    Used on chargeable jobs => Billable parts|T&M usage|Paid repairs ; Parts revenue|Sold to dealers
    Used under warranty => Guarantee work|Warranty consumption|In-warranty parts ; Recall parts|Goodwill parts
    Scrapped => Binned|Written off|Disposed of ; Stolen|Quarantined
    Closing stock => Inventory c/f|Ending inventory|Stock at end ; Stock target|Tool value
  questions: |
    how much did we bin in Q4 => cell("Scrapped", "Q4 2025") ; thousand
    + and the whole year => sum(row("Scrapped")) ; thousand
    how much got nicked in Q4 => none
    stock turns for the year - parts used on all three job types over average closing stock => (sum(row("Used on contract jobs")) + sum(row("Used on chargeable jobs")) + sum(row("Used under warranty"))) / mean(row("Closing stock"))
    what did we buy in during Q3 => cell("Purchases", "Q3 2025") ; thousand
    what did we pay in freight during Q3 => none
    buy 20% less in Q4, where does stock end => cell("Closing stock", "Q4 2025") - cell("Purchases", "Q4 2025") * q("20%") ; thousand
    guarantee work in the first half => cell("Used under warranty", "Q1 2025") + cell("Used under warranty", "Q2 2025") ; thousand
    recall work in the first half => none
    scrap rate Q2 on opening stock => cell("Scrapped", "Q2 2025") / cell("Opening stock", "Q2 2025") ; percent
    when was inventory highest at quarter end => argmax(row("Closing stock"))
    reconditioned parts back in Q1 => cell("Refurbished returns", "Q1 2025") ; thousand
    + what share of everything that came in is that => answer(1) / (cell("Purchases", "Q1 2025") + cell("Refurbished returns", "Q1 2025")) ; percent
    no scrap in Q4, closing? => cell("Closing stock", "Q4 2025") + cell("Scrapped", "Q4 2025") ; thousand
    T&M parts in the last two quarters => sum(last(row("Used on chargeable jobs"), q("two"))) ; thousand
    margin on T&M parts in the last two quarters => none
    did stock shrink over Q2 => cell("Closing stock", "Q2 2025") < cell("Opening stock", "Q2 2025")
    billable share of Q3 usage, ignoring scrap => cell("Used on chargeable jobs", "Q3 2025") / (cell("Used on contract jobs", "Q3 2025") + cell("Used on chargeable jobs", "Q3 2025") + cell("Used under warranty", "Q3 2025")) ; percent
    what were we holding going into Q3 => cell("Opening stock", "Q3 2025") ; thousand
    what were we holding going into Q3 2024 => none
    if contract jobs had eaten 260 thousand in Q4, closing stock? => cell("Closing stock", "Q4 2025") + cell("Used on contract jobs", "Q4 2025") - q("260") ; thousand
    carrying cost at 18% a year on Q4 closing => cell("Closing stock", "Q4 2025") * q("18%") ; thousand
    service plan usage the quarter before Q4 => cell("Used on contract jobs", "Q3 2025") ; thousand
    how much more did we purchase in Q3 than Q2 => cell("Purchases", "Q3 2025") - cell("Purchases", "Q2 2025") ; thousand
    + in %? => growth(cell("Purchases", "Q2 2025"), cell("Purchases", "Q3 2025")) ; percent
    10 thousand more rebuilt spares each quarter, year's total? => sum(row("Refurbished returns")) + q("10") * 4 ; thousand
    fill rate on parts orders in Q1 => none
    quarters of cover at year end, on Q4 contract usage alone => cell("Closing stock", "Q4 2025") / cell("Used on contract jobs", "Q4 2025")
    lightest quarter for warranty parts => argmin(row("Used under warranty"))
    what's left on the shelves at the end of the year => cell("Closing stock", "Q4 2025") ; thousand
- owner: Garrowby Rail depot upgrade
  table: |
    Risk ID|Risk|Logged|Area|Response|Likelihood|Impact £|Mitigation £
    RK-1|Late steel delivery|15/10/2024|Supply|Reduce|40%|180,000|22,000
    RK-2|Asbestos in roof|15/10/2024|Site|Reduce|25%|320,000|45,000
    RK-3|Permit refused|05/11/2024|Consents|Avoid|10%|500,000|60,000
    RK-4|Crane breakdown|26/11/2024|Supply|Transfer|15%|90,000|8,000
    RK-5|Flooded pit|17/12/2024|Site|Transfer|20%|140,000|12,000
    RK-6|Noise objections|14/01/2025|Consents|Accept|50%|30,000|0
    RK-7|Cable strike|04/02/2025|Site|Reduce|30%|110,000|36,000
    RK-8|Contractor insolvency|25/02/2025|Supply|Transfer|5%|750,000|41,000
    RK-9|Bat roost found|18/03/2025|Consents|Accept|35%|60,000|0
    RK-10|Copper price rise|08/04/2025|Supply|Reduce|60%|75,000|15,000
  labels: |
    Risk ID => Ref|Register no|Risk number ; Issue ID|Action no
    Logged => Identified|Added on|Raised ; Review due|Closed on
    Area => Category|Risk family|Theme ; Owner|Phase
    Response => Strategy|Treatment|Approach ; Status|Trend
    Likelihood => Probability|Chance|Odds ; Residual likelihood|Confidence
    Impact £ => Cost if it happens|Consequence|Potential loss ; Delay weeks|Cost to date £
    Mitigation £ => Prevention spend|Cost of controls|Treatment cost ; Contingency held £|Insurance excess £
    Supply => Procurement|Supply chain|Vendors ; Design|Funding
    Consents => Permissions|Approvals|Planning ; Staffing|IT
    Transfer => Pass on|Insure|Shift to others ; Exploit|Escalate
    Accept => Tolerate|Live with|Take on the chin ; Defer|Retire
  questions: |
    EMV for the whole register? => sum(column("Likelihood") * column("Impact £"))
    + just site risks => sum(where(column("Likelihood") * column("Impact £"), "Site"))
    what are the odds on the bats => cell("Bat roost found", "Likelihood") ; percent
    what are the odds on a rail strike => none
    what's the damage if the contractor goes bust => cell("Contractor insolvency", "Impact £")
    how many weeks do we lose if the contractor goes bust => none
    which risk has the biggest weighted exposure => argmax(column("Likelihood") * column("Impact £"))
    if impacts are all understated by 10% of the figure shown, worst case total? => sum(column("Impact £")) * (1 + q("10%"))
    how many did we add in 2025 => count(where(rows(), q("2025")))
    how many did we close in 2025 => none
    prevention spend as a % of gross impact => sum(column("Mitigation £")) / sum(column("Impact £")) ; percent
    how many have mitigation costing more than the expected loss => count(column("Mitigation £") > column("Likelihood") * column("Impact £"))
    what's our approach on RK-5 => cell("RK-5", "Response")
    who owns RK-5 => none
    permit comes through so take RK-3 off, total impact? => sum(column("Impact £")) - cell("RK-3", "Impact £")
    control costs on risks raised November 2024 to February 2025 => sum(where(column("Mitigation £"), between(q("November 2024"), q("February 2025"))))
    which area's risks are likeliest on average => argmax(mean_by(column("Likelihood"), "Area"))
    expected loss excluding what we've transferred => sum(where(column("Likelihood") * column("Impact £"), not "Transfer"))
    what are we spending to head off supply chain problems => sum(where(column("Mitigation £"), "Supply"))
    what are we spending to head off design problems => none
    if late steel goes to 70% likely what's its expected cost => cell("Late steel delivery", "Impact £") * q("70%")
    how many were on here before 2025 => count(where(rows(), before(q("2025"))))
    expected loss per pound of mitigation on asbestos => cell("Asbestos in roof", "Likelihood") * cell("Asbestos in roof", "Impact £") / cell("Asbestos in roof", "Mitigation £")
    how many are we passing on to someone else => count(where(rows(), "Transfer"))
    + at what cost => sum(where(column("Mitigation £"), "Transfer"))
    reduce the cable strike mitigation by 6,000, site mitigation total? => sum(where(column("Mitigation £"), "Site")) - q("6,000")
    does our contingency cover the expected loss => none
    what share of the worst case is consents => sum(where(column("Impact £"), "Consents")) / sum(column("Impact £")) ; percent
    when did we spot the flooding one => cell("Flooded pit", "Logged")
- owner: Nethergill Outsourcing support contract
  implied: ["Gross fees", "Net fees", "Delivery costs", "Account margin"]
  table: |
    Client account, $000|FY2022|FY2023|FY2024|FY2025
    Voice fees|1,850|1,920|1,780|1,640
    Messaging fees|320|510|760|1,020
    Quality bonus|40|65|30|85
    Gross fees|2,210|2,495|2,570|2,745
    SLA penalties|55|28|96|35
    Net fees|2,155|2,467|2,474|2,710
    Agent payroll|1,380|1,540|1,610|1,665
    Team leader payroll|210|232|245|250
    Telephony|125|128|118|106
    Floor space|160|165|140|122
    Delivery costs|1,875|2,065|2,113|2,143
    Account margin|280|402|361|567
  labels: |
    Voice fees => Call revenue|Phone billing|Income from calls ; Back-office fees|Set-up fees
    Messaging fees => Chat revenue|Digital channel income|Text support billing ; Social moderation fees|Survey fees
    Quality bonus => Performance incentive|QA reward|Gainshare ; Staff bonus|Sales commission
    Gross fees => Billings before deductions|Headline revenue|Total billed ; Contract ceiling|Cash received
    SLA penalties => Service credits|Missed-target fines|Clawbacks ; Volume discounts|Bad debts
    Net fees => Net revenue|Fees after penalties|Net billings ; Net assets|Deferred income
    Agent payroll => Frontline pay|Adviser wages|Rep salaries ; Trainer payroll|Recruitment
    Team leader payroll => Supervisor pay|TL salaries|First-line managers ; Director pay|QA analysts
    Telephony => Phone lines|Carrier charges|Call minutes cost ; CRM licences|Headsets
    Floor space => Rent|Premises|Seat rental ; Electricity|Canteen
    Delivery costs => Cost to serve|Operating costs|Total expenses ; Bid costs|Group overhead
    Account margin => Contract profit|Contribution|Account earnings ; Tax|Target margin
  questions: |
    how much did they claw back in FY2024 for missed targets => cell("SLA penalties", "FY2024") ; thousand
    + as % of gross => answer(1) / cell("Gross fees", "FY2024") ; percent
    how much did we give in volume discounts in FY2024 => none
    margin % FY2025 on net fees => cell("Account margin", "FY2025") / cell("Net fees", "FY2025") ; percent
    frontline pay goes up 6%, FY2025 contract profit? => cell("Account margin", "FY2025") - cell("Agent payroll", "FY2025") * q("6%") ; thousand
    chat revenue FY2023 => cell("Messaging fees", "FY2023") ; thousand
    back-office revenue FY2023 => none
    messaging's yearly growth smoothed out over FY2022 to FY2025 => cagr(cell("Messaging fees", "FY2022"), cell("Messaging fees", "FY2025")) ; percent
    what do us supervisors cost in FY2025 => cell("Team leader payroll", "FY2025") ; thousand
    what do the trainers cost in FY2025 => none
    labour as a share of net fees in FY2024, agents plus TLs => (cell("Agent payroll", "FY2024") + cell("Team leader payroll", "FY2024")) / cell("Net fees", "FY2024") ; percent
    everyone goes remote and rent vanishes, FY2025 delivery costs? => cell("Delivery costs", "FY2025") - cell("Floor space", "FY2025") ; thousand
    best year for the account's profit => argmax(row("Account margin"))
    contribution over the last two years => sum(last(row("Account margin"), q("two"))) ; thousand
    contribution in FY2020 => none
    did the QA reward outweigh the fines in FY2023 => cell("Quality bonus", "FY2023") > cell("SLA penalties", "FY2023")
    + and FY2024? => cell("Quality bonus", "FY2024") > cell("SLA penalties", "FY2024")
    FY2024 margin before penalties, as a % of gross fees => (cell("Account margin", "FY2024") + cell("SLA penalties", "FY2024")) / cell("Gross fees", "FY2024") ; percent
    carrier charges FY2022 => cell("Telephony", "FY2022") ; thousand
    if voice had held at 1,920 thousand in FY2025, gross fees? => cell("Gross fees", "FY2025") - cell("Voice fees", "FY2025") + q("1,920") ; thousand
    revenue per seat FY2025 => none
    how far has call revenue slid from FY2023 to FY2025 => cell("Voice fees", "FY2023") - cell("Voice fees", "FY2025") ; thousand
    cost to serve the year before FY2025 => cell("Delivery costs", "FY2024") ; thousand
    digital mix FY2025, messaging over voice plus messaging => cell("Messaging fees", "FY2025") / (cell("Voice fees", "FY2025") + cell("Messaging fees", "FY2025")) ; percent
    halve the penalties every year, total margin over the contract? => sum(row("Account margin")) + sum(row("SLA penalties")) / 2 ; thousand
    rent in FY2023 => cell("Floor space", "FY2023") ; thousand
    + what share of delivery costs => answer(1) / cell("Delivery costs", "FY2023") ; percent
    electricity in FY2023 => none
    agent dollars per TL dollar in FY2022 => cell("Agent payroll", "FY2022") / cell("Team leader payroll", "FY2022")
    gainshare earned across all years => sum(row("Quality bonus")) ; thousand
- owner: Wyndcroft Architects software renewals
  table: |
    Tool|Renewal|Used by|Term|Plan|Seats bought|Seats active|Price per seat $
    CAD suite|2026-01-15|Design|Annual|Keep|42|40|1,900
    Render farm|2026-02-01|Design|Annual|Review|20|9|720
    Video meetings|2026-02-20|Everyone|Monthly|Keep|85|81|160
    E-signature|2026-03-10|Operations|Annual|Review|15|6|300
    Timesheets|2026-04-01|Everyone|Annual|Keep|80|83|96
    Whiteboard|2026-05-12|Design|Monthly|Cancel|50|12|120
    Password vault|2026-06-30|Everyone|Multi-year|Keep|90|78|60
    Bookkeeping|2026-07-01|Operations|Annual|Keep|5|5|840
    Bid tracker|2026-09-18|Operations|Monthly|Cancel|12|3|540
    Clash checker|2026-11-05|Design|Multi-year|Review|10|11|1,250
  text: |
    All seat prices are per year.
  labels: |
    Tool => Application|Product|Subscription ; Vendor|Version
    Renewal => Expiry|Due date|Renews on ; First bought|Notice deadline
    Used by => Department|User group|Audience ; Admin|Approver
    Term => Contract length|Billing cycle|Commitment ; Currency|Hosting
    Plan => Decision|Intention|Recommendation ; Security rating|Tier
    Seats bought => Licences owned|Entitlements|Paid seats ; Seats requested|Guest accounts
    Seats active => Licences in use|Real users|People logging in ; Logins per day|Support tickets
    Price per seat $ => Unit cost|Per-user charge|Licence price ; Set-up fee $|Exit fee $
    Cancel => Drop|Terminate|Let lapse ; Upgrade|Trial
    Review => Undecided|Reconsider|Under evaluation ; Replace|Already renewed
    Operations => Back office|Ops|Admin team ; Marketing|Site staff
  questions: |
    total yearly licence bill? => sum(column("Seats bought") * column("Price per seat $"))
    + how much of that is Design => sum(where(column("Seats bought") * column("Price per seat $"), "Design"))
    how many ppl actually use the whiteboard => cell("Whiteboard", "Seats active")
    how many ppl asked for the whiteboard => none
    shelfware on the render farm in dollars, unused seats times price => (cell("Render farm", "Seats bought") - cell("Render farm", "Seats active")) * cell("Render farm", "Price per seat $")
    where are we under-licensed, more users than seats => cells("Tool", column("Seats active") > column("Seats bought"))
    when's CAD up => cell("CAD suite", "Renewal")
    when's the antivirus up => none
    CAD price rises 11%, new overall bill? => sum(column("Seats bought") * column("Price per seat $")) + cell("CAD suite", "Seats bought") * cell("CAD suite", "Price per seat $") * q("11%")
    what's falling due in Q1, in dollars => sum(where(column("Seats bought") * column("Price per seat $"), q("Q1")))
    + Q2? => sum(where(column("Seats bought") * column("Price per seat $"), q("Q2")))
    licence utilisation across the board => sum(column("Seats active")) / sum(column("Seats bought")) ; percent
    per-user charge on the bid tracker => cell("Bid tracker", "Price per seat $")
    exit fee on the bid tracker => none
    once the ones we're dropping are gone, what's the bill => sum(where(column("Seats bought") * column("Price per seat $"), not "Cancel"))
    which tool has the worst take-up => argmin(column("Seats active") / column("Seats bought"))
    how many renew after June => count(where(rows(), after(q("June"))))
    effective cost per active user for e-signature => cell("E-signature", "Seats bought") * cell("E-signature", "Price per seat $") / cell("E-signature", "Seats active")
    how many are still undecided => count(where(rows(), "Review"))
    who's the vendor for timesheets => none
    cut e-signature to 8 seats, what do we save => (cell("E-signature", "Seats bought") - q("8")) * cell("E-signature", "Price per seat $")
    which group has the dearest seats on average => argmax(mean_by(column("Price per seat $"), "Used by"))
    how many licences do we own for the back office => sum(where(column("Seats bought"), "Operations"))
    + and in use? => sum(where(column("Seats active"), "Operations"))
    how many licences do we own for marketing => none
    utilisation not counting the company-wide tools => sum(where(column("Seats active"), not "Everyone")) / sum(where(column("Seats bought"), not "Everyone")) ; percent
    can you review what term the password vault's on => cell("Password vault", "Term")
    renewals between April and July, how many => count(where(rows(), between(q("April"), q("July"))))
    if we only paid for active seats what would it cost => sum(column("Seats active") * column("Price per seat $"))
    how much did the bill go up on last year => none
    what's the bill per month => sum(column("Seats bought") * column("Price per seat $")) / 12
- owner: Hexley Supermarkets engagement survey
  implied: ["Company"]
  table: |
    Division|Invited|Responded|Promoters|Passives|Detractors|Comments left
    Checkouts|1,200|780|250|296|234|310
    Bakery|180|144|66|52|26|71
    Night fill|540|270|62|89|119|148
    Home delivery|420|315|120|113|82|126
    Distribution centre|650|455|132|173|150|205
    Petrol stations|160|104|41|39|24|33
    Cafes|210|168|79|57|32|64
    Head office|340|306|141|110|55|172
    Company|3,700|2,542|891|929|722|1,129
  labels: |
    Division => Business unit|Department|Area ; Store|Age band
    Invited => Surveyed|Sent the link|Eligible staff ; Reminded|Opted out
    Responded => Completed|Replies|Took part ; Started but quit|Attended focus group
    Promoters => Advocates|Fans|Would recommend ; Promoted staff|Mentors
    Passives => Neutrals|Fence-sitters|Lukewarm ; Part-timers|Don't knows
    Detractors => Critics|Unhappy staff|Would not recommend ; Leavers|Grievances
    Comments left => Free-text answers|Verbatims|Written feedback ; Actions agreed|Ideas adopted
    Checkouts => Tills|Cashiers|Front end ; Security|Pharmacy
    Night fill => Overnight replenishment|Night shelf-stackers|Night crew ; Cleaners|Butchery
    Home delivery => Van drivers|Online drops|Grocery delivery ; Click and collect|Call centre
    Distribution centre => Warehouse|DC|Depot ; Factory|Garden centre
    Petrol stations => Forecourts|Fuel sites|Filling stations ; Car wash|Opticians
    Head office => HQ|Support centre|Corporate ; Regional office|Franchisees
  questions: |
    eNPS for the bakery, as a % => (cell("Bakery", "Promoters") - cell("Bakery", "Detractors")) / cell("Bakery", "Responded") ; percent
    + and night fill => (cell("Night fill", "Promoters") - cell("Night fill", "Detractors")) / cell("Night fill", "Responded") ; percent
    eNPS for the pharmacy, as a % => none
    how many on the tills filled it in => cell("Checkouts", "Responded")
    + out of how many => cell("Checkouts", "Invited")
    how many on the tills got a reminder => none
    company response rate => cell("Company", "Responded") / cell("Company", "Invited") ; percent
    fence-sitters at HQ? => cell("Head office", "Passives")
    part-timers at HQ? => none
    if 50 of the warehouse critics turned into fans, how many fans there => cell("Distribution centre", "Promoters") + q("50")
    which area had the worst turnout rate => argmin(column("Responded") / column("Invited"))
    + best? => argmax(column("Responded") / column("Invited"))
    how many verbatims from the forecourts => cell("Petrol stations", "Comments left")
    how many actions agreed for the forecourts => none
    how many areas have more critics than advocates => count(column("Detractors") > column("Promoters"))
    company eNPS without head office, % => (cell("Company", "Promoters") - cell("Head office", "Promoters") - cell("Company", "Detractors") + cell("Head office", "Detractors")) / (cell("Company", "Responded") - cell("Head office", "Responded")) ; percent
    night fill at 70% turnout would be how many replies => cell("Night fill", "Invited") * q("70%")
    how many van drivers would recommend us => cell("Home delivery", "Promoters")
    how many van drivers would recommend us in last year's survey => none
    how many in cafes never replied => cell("Cafes", "Invited") - cell("Cafes", "Responded")
    comments per respondent at the DC => cell("Distribution centre", "Comments left") / cell("Distribution centre", "Responded")
    sell the petrol stations and how many are left to invite => cell("Company", "Invited") - cell("Petrol stations", "Invited")
    what share of all the unhappy ppl are on checkouts => cell("Checkouts", "Detractors") / cell("Company", "Detractors") ; percent
    did HQ write more than night fill => cell("Head office", "Comments left") > cell("Night fill", "Comments left")
    detractors down 10% everywhere, how many is that => cell("Company", "Detractors") * (1 - q("10%"))
    fans per critic in cafes => cell("Cafes", "Promoters") / cell("Cafes", "Detractors")
    staff turnover in cafes => none
    how many got sent the link at the depot => cell("Distribution centre", "Invited")
    if we read 120 comments a day how many days to get through them all => cell("Company", "Comments left") / q("120")
    second biggest division by staff invited => arglarge(column("Invited"), q("second"))
- owner: Solvenna Solar aftercare on-call log
  table: |
    Call-out|Night of|Engineer|Fault|Cover|Travel mins|Repair mins|Paid €
    OC-31|08/11/2024|ENG-A|Inverter|Warranty|35|80|145
    OC-32|23/11/2024|ENG-B|Battery|Care plan|55|120|210
    OC-33|07/12/2024|ENG-C|Wiring|Chargeable|25|45|110
    OC-34|24/12/2024|ENG-A|Battery|Warranty|70|50|260
    OC-35|31/12/2024|ENG-B|Inverter|Care plan|40|95|280
    OC-36|11/01/2025|ENG-C|Inverter|Warranty|90|30|150
    OC-37|25/01/2025|ENG-A|Wiring|Chargeable|30|140|205
    OC-38|08/02/2025|ENG-B|Wiring|Care plan|45|60|130
    OC-39|22/02/2025|ENG-C|Battery|Chargeable|60|110|200
    OC-40|15/03/2025|ENG-A|Inverter|Care plan|20|65|115
    OC-41|29/03/2025|ENG-B|Battery|Warranty|85|75|190
  labels: |
    Call-out => Job ref|Attendance no|Shout ; Serial no|Customer no
    Engineer => Tech|Who went|Responder ; Dispatcher|Installer
    Fault => Problem|Failed part|Issue ; Roof type|Severity
    Cover => Who pays|Entitlement|Funding basis ; Insurer|Region
    Travel mins => Drive time|Time on the road|Journey minutes ; Travel km|Phone mins
    Repair mins => Time on the tools|Fix time|Hands-on minutes ; Paperwork mins|Outage hours
    Paid € => Call-out pay|Engineer's money|Out-of-hours payment ; Standby retainer €|Parts €
    Battery => Storage unit|Home battery|Cell pack ; Panel|EV charger
    Wiring => Cabling|Electrics|Loose connection ; Meter|Roof leak
    Warranty => Under guarantee|Manufacturer-covered|Guarantee job ; Goodwill|Insurance claim
    Care plan => Subscription cover|Service plan|Maintenance contract ; Lease|Recall
    Chargeable => Billable|Customer pays|Paid job ; Free survey|Staff job
  questions: |
    how much has ENG-A pocketed from call-outs => sum(where(column("Paid €"), "ENG-A"))
    + ENG-B? => sum(where(column("Paid €"), "ENG-B"))
    how much has ENG-A had in standby retainer => none
    how many times was the drive longer than the fix => count(column("Travel mins") > column("Repair mins"))
    wrench time % overall, repair over repair plus travel => sum(column("Repair mins")) / (sum(column("Repair mins")) + sum(column("Travel mins"))) ; percent
    how long on the road for OC-36 => cell("OC-36", "Travel mins")
    how many km for OC-36 => none
    raise call-out pay 12%, what would the winter have cost, all rows => sum(column("Paid €")) * (1 + q("12%"))
    shouts from December 2024 to February 2025 => count(where(rows(), between(q("December 2024"), q("February 2025"))))
    shouts in May 2025 => none
    which fault takes longest to sort on average => argmax(mean_by(column("Repair mins"), "Fault"))
    + how long's that => max(mean_by(column("Repair mins"), "Fault"))
    how many were under guarantee => count(where(rows(), "Warranty"))
    how many were goodwill => none
    pay per minute door to door for ENG-C => sum(where(column("Paid €"), "ENG-C")) / (sum(where(column("Travel mins"), "ENG-C")) + sum(where(column("Repair mins"), "ENG-C")))
    who covered OC-35 => cell("OC-35", "Engineer")
    if we'd refused billable jobs at night, total paid? => sum(where(column("Paid €"), not "Chargeable"))
    out of hours pay in 2024 => sum(where(column("Paid €"), q("2024")))
    time on the tools for cabling faults => sum(where(column("Repair mins"), "Wiring"))
    time on the tools for panel faults => none
    MTTR excluding batteries => mean(where(column("Repair mins"), not "Battery"))
    flat 180 a call-out instead, how much more or less in total => q("180") * count(rows()) - sum(column("Paid €"))
    has ENG-C been to a service plan customer => any(where(rows(), "ENG-C", "Care plan"))
    priciest month for on-call => argmax(sum_by(column("Paid €"), monthly("Night of")))
    what had gone wrong at OC-39 => cell("OC-39", "Fault")
    what did we invoice the customer for OC-39 => none
    what % of the pay went on jobs we can bill => sum(where(column("Paid €"), "Chargeable")) / sum(column("Paid €")) ; percent
    cut 10 mins off each of ENG-B's drives, their travel total? => sum(where(column("Travel mins"), "ENG-B")) - q("10") * count(where(rows(), "ENG-B"))
    avg cost per inverter call-out => mean(where(column("Paid €"), "Inverter"))
    + and storage units? => mean(where(column("Paid €"), "Battery"))
