- owner: Little Harbury Parish Council
  implied: ["Total receipts", "Total payments", "Surplus for the year", "Variance"]
  table: |
    Little Harbury Parish Council
    Receipts and payments against budget, year ended 31 March 2025 (£)

    |Last year|Budget|Actual|Variance
    Receipts
    Precept|46,500|49,000|49,000|0
    Burial fees|3,150|3,000|4,420|1,420
    Allotment rents|1,080|1,150|1,095|-55
    Pavilion hire|2,640|3,200|2,310|-890
    Bank interest|415|300|688|388
    Total receipts|53,785|56,650|57,513|863
    Payments
    Clerk's salary|17,280|18,100|18,460|360
    Grass cutting|8,940|9,500|10,725|1,225
    Street lighting|4,310|5,200|4,630|-570
    Insurance|1,865|1,950|2,140|190
    Play area repairs|2,270|4,000|6,385|2,385
    Grants to local groups|3,500|3,500|2,750|-750
    Audit fees|620|650|610|-40
    Christmas lights|1,430|1,500|1,275|-225
    Total payments|40,215|44,400|46,975|2,575
    Surplus for the year|13,570|12,250|10,538|-1,712
  labels: |
    Last year => Prior year|Previous year ; Next year|Three-year average
    Budget => Estimate|Planned|Approved figure
    Actual => Outturn|Final figure
    Variance => Difference|Over/under|Var.
    Precept => Council tax levy|Parish rate|Local tax share ; VAT reclaim|Lottery grant|Developer contributions
    Burial fees => Cemetery income|Interments|Graveyard charges ; Market fees|Car park|Wayleaves
    Allotment rents => Plot fees|Garden plot lettings|Allotment income ; Mooring rents|Newsletter adverts|Donations
    Pavilion hire => Clubhouse lettings|Pavilion bookings|Sports hut rental ; Marquee hire|Fete takings|Fishing permits
    Bank interest => Interest received|Savings income|Return on deposits ; Insurance claim|Recycling credits|Asset sales
    Total receipts => Total income|All money in|Total revenue
    Clerk's salary => Clerk's pay|Staff wages|Parish officer's remuneration ; Chairman's allowance|Election costs|Website
    Grass cutting => Mowing|Verge and green maintenance|Grounds mowing ; Tree surgery|Dog bins|Gritting
    Street lighting => Footway lamps|Streetlights|Public lamps ; Street cleaning|Bus shelter|CCTV
    Insurance => Premiums|Policy cover|Liability and asset cover ; Subscriptions|Training|Legal advice
    Play area repairs => Playground maintenance|Swings and slides upkeep|Fixing play equipment ; Church clock repairs|Defibrillator|Noticeboards
    Grants to local groups => Community donations|S137 payments|Awards to village clubs ; Loan repayments|Stationery|Speed signs
    Audit fees => Auditor|Accounts examination|Internal and external audit ; Planning fees|Bank charges|Postage
    Christmas lights => Festive illuminations|Xmas lighting|Seasonal decorations ; Christmas lunch|Fireworks|Hanging baskets
    Total payments => Total expenditure|All money out|Total spend
    Surplus for the year => Net receipts|Excess of income over spending|Annual result
  questions: |
    How much did we end up paying to have the verges and the green mown? => cell("Grass cutting", "Actual")
    + And what had we allowed for it? => cell("Grass cutting", "Budget")
    + So how far over did we go? => answer(2) - answer(1), cell("Grass cutting", "Variance")
    A resident has asked what the cemetery brought in last year. What should I tell her? => cell("Burial fees", "Last year")
    What had we planned to set aside for fixing the swings and the rest of the playground? => cell("Play area repairs", "Budget")
    auditor, actual cost => cell("Audit fees", "Actual")
    By what percentage has the insurance gone up on last year? => (cell("Insurance", "Actual") - cell("Insurance", "Last year")) / cell("Insurance", "Last year") ; percent
    How far short of the budget did the pavilion bookings fall? => cell("Pavilion hire", "Budget") - cell("Pavilion hire", "Actual")
    Could you tell me how much more we spent altogether than we did last year? => cell("Total payments", "Actual") - cell("Total payments", "Last year")
    What proportion of everything we actually paid out went on the clerk? => cell("Clerk's salary", "Actual") / cell("Total payments", "Actual") ; percent
    How much of the grants budget did we use, as a percentage? => cell("Grants to local groups", "Actual") / cell("Grants to local groups", "Budget") ; percent
    There are 640 households in the parish. What does this year's precept come to for each of them? => cell("Precept", "Actual") / q("640")
    What did we actually receive apart from the precept? => cell("Total receipts", "Actual") - cell("Precept", "Actual")
    street lights and Christmas lights together, actual => cell("Street lighting", "Actual") + cell("Christmas lights", "Actual")
    + budgeted? => cell("Street lighting", "Budget") + cell("Christmas lights", "Budget")
    What were we expecting from the allotments, the pavilion and burials between them? => cell("Allotment rents", "Budget") + cell("Pavilion hire", "Budget") + cell("Burial fees", "Budget")
    Which of our payments overshot its budget by the most? => argmax(column("Variance", "Grass cutting"))
    + By how much? => max(column("Variance", "Grass cutting"))
    I need the three biggest things we actually spent money on, for the annual meeting. => items(top(column("Actual", "Grass cutting"), q("three")))
    Which payments came in under budget? => labels(column("Actual", "Grass cutting") < column("Budget", "Grass cutting"))
    smallest source of income last year => argmin(column("Last year", "Precept"))
    If we put the precept up by 4.5% from what we received this year, what will it be? => cell("Precept", "Actual") * (1 + q("4.5%"))
    The clerk is due a backdated 3% pay award. What would that leave of this year's surplus? => cell("Surplus for the year", "Actual") - cell("Clerk's salary", "Actual") * q("3%")
    Had we not bothered with the Christmas lights, what would our actual payments have totalled? => cell("Total payments", "Actual") - cell("Christmas lights", "Actual")
    Another contractor would have done the mowing for £8,800. What would the surplus have been with them? => cell("Surplus for the year", "Actual") + cell("Grass cutting", "Actual") - q("£8,800")
    Did we keep our overall spending within the budget? => cell("Total payments", "Actual") <= cell("Total payments", "Budget")
    Was the bank interest higher than last year's? => cell("Bank interest", "Actual") > cell("Bank interest", "Last year")
    How many burials were there this year? => none
    What did we spend on emptying the dog bins? => none
    How much have we got in reserves at the year end? => none
    clerk's pension contributions against budget => none
- owner: Wrenfield Community Foundation
  table: |
    Grants awarded 2024

    Grant ref|Decision date|Applicant|Theme|District|Requested (£)|Awarded (£)|Beneficiaries|Report in?
    WF-101|16/01/2024|Tiny Acorns Playgroup|Young people|Eastmoor|3,000|2,500|45|Yes
    WF-102|16/01/2024|Silver Linings Lunch Club|Older people|Riverside|1,800|1,800|60|Yes
    WF-103|20/02/2024|Brook Street Pantry|Poverty|Eastmoor|9,500|7,000|420|Yes
    WF-104|20/02/2024|Friends of Hob Wood|Environment|Uplands|4,200|3,000|150|No
    WF-105|19/03/2024|Northgate Boxing Gym|Young people|Riverside|6,000|6,000|85|Yes
    WF-106|19/03/2024|Men in Sheds Colby|Older people|Uplands|2,400|1,900|28|Yes
    WF-107|16/04/2024|Warm Homes Link|Poverty|Riverside|12,000|9,500|310|No
    WF-108|16/04/2024|Canal Clean Crew|Environment|Riverside|1,500|1,500|70|Yes
    WF-109|21/05/2024|Spark Youth Theatre|Young people|Eastmoor|7,500|5,200|64|Yes
    WF-110|21/05/2024|Dial-a-Friend|Older people|Eastmoor|5,000|4,400|130|No
    WF-111|18/06/2024|Uniform Swap|Poverty|Uplands|2,200|2,200|260|Yes
    WF-112|18/06/2024|Bee Kind Gardens|Environment|Eastmoor|3,600|2,100|90|Yes
    WF-113|16/07/2024|Holiday Hub|Young people|Uplands|8,000|8,000|175|No
    WF-114|16/07/2024|Memory Lane Cafe|Older people|Riverside|4,800|3,700|52|Yes
    WF-115|17/09/2024|Debt Advice Drop-in|Poverty|Eastmoor|15,000|11,000|240|No
    WF-116|17/09/2024|Repair Corner|Environment|Uplands|2,700|2,700|115|Yes
    WF-117|15/10/2024|Code Cubs|Young people|Riverside|3,300|2,400|36|No
    WF-118|15/10/2024|Village Wheels|Older people|Uplands|10,000|6,500|95|No
    WF-119|19/11/2024|Night Shelter Project|Poverty|Riverside|14,000|12,500|48|No
    WF-120|19/11/2024|Orchard Revival|Environment|Eastmoor|1,900|1,200|55|No
    WF-121|10/12/2024|Young Carers Time Out|Young people|Eastmoor|5,500|4,900|32|No
    WF-122|10/12/2024|Baby Bank Colby|Poverty|Uplands|4,000|4,000|190|No
  labels: |
    Decision date => Decided on|Panel meeting|Date approved
    Applicant => Organisation|Grantee|Group
    Theme => Cause|Priority area|Funding strand ; Assessor|Legal form
    District => Locality|Area|Neighbourhood ; Donor fund|Grant length
    Requested (£) => Asked for (£)|Bid (£)|Amount sought (£) ; Match funding (£)|Reserves (£)|Annual turnover (£)
    Awarded (£) => Granted (£)|Approved sum (£)|Funding given (£) ; Returned unspent (£)|Raised elsewhere (£)
    Beneficiaries => People helped|Reach|Service users ; Volunteers|Trustees|Panel score
    Young people => Youth|Children and teens|Under-25s ; Heritage|Refugees
    Older people => Seniors|The elderly|Later life ; Disabled people|Arts
    Poverty => Hardship|Low income|Deprivation ; Sport|Animal welfare
    Environment => Green projects|Nature and climate|Conservation ; Crime prevention|Faith
  questions: |
    How much did the boxing gym get from us? => cell("Northgate Boxing Gym", "Awarded (£)")
    What had Village Wheels originally asked for? => cell("Village Wheels", "Requested (£)")
    + And how many people does it help? => cell("Village Wheels", "Beneficiaries")
    who is WF-114 => cell("WF-114", "Applicant")
    When did the panel decide on Holiday Hub? => cell("Holiday Hub", "Decision date")
    How much less than they wanted did the Debt Advice Drop-in receive? => cell("Debt Advice Drop-in", "Requested (£)") - cell("Debt Advice Drop-in", "Awarded (£)")
    A trustee thinks the Uplands are being neglected. How much more did we give in Eastmoor than there? => sum(where(column("Awarded (£)"), "Eastmoor")) - sum(where(column("Awarded (£)"), "Uplands"))
    Of all the money people applied for, what percentage did we grant? => sum(column("Awarded (£)")) / sum(column("Requested (£)")) ; percent
    What does the Night Shelter Project's award work out at for each person helped? => cell("Night Shelter Project", "Awarded (£)") / cell("Night Shelter Project", "Beneficiaries")
    median award => median(column("Awarded (£)"))
    How many people will all of these grants reach in total? => sum(column("Beneficiaries"))
    What did we give away in the first half of the year? => sum(where(column("Awarded (£)"), q("first half")))
    How much went to projects for young people in Eastmoor? => sum(where(column("Awarded (£)"), "Young people", "Eastmoor"))
    + What about Riverside? => sum(where(column("Awarded (£)"), "Young people", "Riverside"))
    + and across every district => sum(where(column("Awarded (£)"), "Young people"))
    I'm chasing paperwork. How many groups awarded more than £5,000 have still not sent their report? => count(where(rows(), column("Awarded (£)") > q("£5,000"), value("Report in?", "No")))
    How many applicants got less than they asked for? => count(where(rows(), column("Awarded (£)") < column("Requested (£)")))
    What is the average award if you leave out the poverty projects? => mean(where(column("Awarded (£)"), not "Poverty"))
    Which theme has had the least money from us? => argmin(sum_by(column("Awarded (£)"), "Theme"))
    + How much did it get? => min(sum_by(column("Awarded (£)"), "Theme"))
    Please list our five largest awards and who they went to. => items(top(sum_by(column("Awarded (£)"), "Applicant"), q("five")))
    number of grants by district => items(count_by(rows(), "District"))
    A donor has offered to top up every environment award by 25%. How much would that cost him? => sum(where(column("Awarded (£)"), "Environment")) * q("25%")
    If Warm Homes Link hands its grant back, what will the year's awards come to? => sum(column("Awarded (£)")) - cell("Warm Homes Link", "Awarded (£)")
    What would we have given to older people's projects with another £3,000 on top? => sum(where(column("Awarded (£)"), "Older people")) + q("£3,000")
    Next year's pot will be 10% smaller than what we awarded this year. How big will it be? => sum(column("Awarded (£)")) * (1 - q("10%"))
    Did our awards pass the £100,000 mark? => sum(column("Awarded (£)")) > q("£100,000")
    Is the average Riverside award bigger than the average in the Uplands? => mean(where(column("Awarded (£)"), "Riverside")) > mean(where(column("Awarded (£)"), "Uplands"))
    How much of its grant has Spark Youth Theatre spent so far? => none
    How many applications did the panel turn down in May? => none
    volunteers at Brook Street Pantry => none
    What did we award in Westmoor? => none
- owner: Calder Vale Water Authority
  table: |
    Calder Vale Water Authority: ten-year statistical summary

    Year|Properties connected|Water supplied (Ml/day)|Leakage (Ml/day)|Mains bursts|Average household bill (£)|Written complaints|Employees (FTE)
    2015|184,200|132.4|31.6|912|318|1,460|402
    2016|185,900|131.8|30.9|874|324|1,385|398
    2017|187,450|133.5|30.2|951|331|1,512|405
    2018|189,300|139.7|32.8|1,236|342|2,047|411
    2019|191,150|134.1|29.4|868|349|1,630|420
    2020|192,400|138.2|28.1|795|345|1,274|416
    2021|194,050|137.3|27.5|902|352|1,198|409
    2022|196,300|141.6|28.9|1,148|371|1,856|423
    2023|198,100|135.9|26.3|821|404|1,741|437
    2024|199,750|134.6|24.8|763|432|1,923|445
  labels: |
    Properties connected => Premises served|Connections|Supply points ; Properties flooded|Meters replaced|Samples tested
    Water supplied (Ml/day) => Distribution input (Ml/day)|Volume delivered (Ml/day)|Output to network (Ml/day) ; Sewage treated (Ml/day)|Rainfall (mm)
    Leakage (Ml/day) => Losses (Ml/day)|Water lost from pipes (Ml/day)|Leaks (Ml/day) ; Bulk exports (Ml/day)|Storm overflow (Ml/day)
    Mains bursts => Pipe breaks|Ruptures|Water main failures ; Sewer blockages|Mains renewed (km)|Pollution incidents
    Average household bill (£) => Typical domestic charge (£)|Mean cost per home (£)|Avg residential bill (£) ; Average business bill (£)|Connection fee (£)|Debt per customer (£)
    Written complaints => Letters of complaint|Grievances in writing|Complaint letters and emails ; Written compliments|Phone enquiries|Compensation claims
    Employees (FTE) => Staff (FTE)|Workforce (FTE)|Full-time equivalents ; Vehicles|Pumping stations|Vacancies (FTE)
  questions: |
    How many pipes burst in 2018? => cell("2018", "Mains bursts")
    What was a typical family paying for its water back in 2016? => cell("2016", "Average household bill (£)")
    + And in the latest year? => cell("2024", "Average household bill (£)")
    + What's that as a percentage rise? => (answer(1) - answer(2)) / answer(2) ; percent
    staff numbers 2021 => cell("2021", "Employees (FTE)")
    How many people wrote in to complain during 2022? => cell("2022", "Written complaints")
    The authority claims to have cut leaks sharply. By what percentage did they fall between 2018 and 2024? => (cell("2018", "Leakage (Ml/day)") - cell("2024", "Leakage (Ml/day)")) / cell("2018", "Leakage (Ml/day)") ; percent
    How many more homes and businesses were hooked up in 2023 than the year before? => cell("2023", "Properties connected") - cell("2022", "Properties connected")
    What share of the water put into supply in 2024 was lost to leaks? => cell("2024", "Leakage (Ml/day)") / cell("2024", "Water supplied (Ml/day)") ; percent
    + same for 2015 => cell("2015", "Leakage (Ml/day)") / cell("2015", "Water supplied (Ml/day)") ; percent
    complaints per thousand properties, 2023 => cell("2023", "Written complaints") / cell("2023", "Properties connected") * 1000
    How many bursts have there been over the last five years? => sum(last(column("Mains bursts"), q("five")))
    What was the average daily supply from 2017 to 2020? => mean(where(column("Water supplied (Ml/day)"), between(q("2017"), q("2020"))))
    What is the lowest the workforce has ever been in these figures? => min(column("Employees (FTE)"))
    Take the two drought years, 2018 and 2022. How many complaints did they produce between them? => cell("2018", "Written complaints") + cell("2022", "Written complaints")
    In how many years did bursts go above 900? => count(column("Mains bursts") > q("900"))
    Which was the worst year for leaks? => argmax(column("Leakage (Ml/day)"))
    In which year did bills jump the most, in pounds? => argmax(steps(column("Average household bill (£)")))
    + How big was the jump? => max(steps(column("Average household bill (£)")))
    second highest year for complaints => arglarge(column("Written complaints"), 2)
    At what compound rate per year have bills grown from 2015 to 2024? => cagr(cell("2015", "Average household bill (£)"), cell("2024", "Average household bill (£)")) ; percent
    The regulator has approved a 9% increase. What will that make the average bill? => cell("2024", "Average household bill (£)") * (1 + q("9%"))
    + How many pounds extra is that? => cell("2024", "Average household bill (£)") * q("9%")
    If each burst costs about £2,400 to mend, what did the 2022 repairs cost? => cell("2022", "Mains bursts") * q("£2,400")
    Where would leakage stand if they took a further 3.5 Ml/day off the 2024 level? => cell("2024", "Leakage (Ml/day)") - q("3.5")
    Did bills actually go down in 2020? => cell("2020", "Average household bill (£)") < cell("2019", "Average household bill (£)")
    Have complaints ever exceeded 2,000 in a year? => any(column("Written complaints") > q("2,000"))
    How many properties had a water meter in 2023? => none
    What was the average bill in 2012? => none
    sewage spills 2024 => none
    How much did the authority pay its employees in 2022? => none
- owner: Ashcombe Bowls and Croquet Club
  table: |
    Membership roll, 2025 season

    Member|Section|Category|Age|Renewed on|Sub due|Paid|Locker
    Alan Petrie|Bowls|Full|71|3 Feb 2025|140|140|Yes
    Brenda Oakes|Bowls|Full|68|5 Feb 2025|140|140|Yes
    Chitra Nair|Croquet|Full|54|11 Feb 2025|165|165|No
    Dennis Hulme|Bowls|Social|83|14 Feb 2025|35|35|No
    Elsie Tran|Croquet|Junior|15|22 Feb 2025|25|25|No
    Frank Doyle|Bowls|Full|76|27 Feb 2025|140|70|Yes
    Gwen Pritchard|Croquet|Full|62|2 Mar 2025|165|165|Yes
    Hamish Reid|Bowls|Junior|17|6 Mar 2025|20|0|No
    Irene Walcott|Bowls|Full|73|9 Mar 2025|140|140|Yes
    Jack Sandhu|Croquet|Social|47|13 Mar 2025|35|35|No
    Kath Morrow|Bowls|Full|66|18 Mar 2025|140|100|No
    Leon Baptiste|Croquet|Full|58|21 Mar 2025|165|80|Yes
    Maureen Finch|Bowls|Social|79|25 Mar 2025|35|35|No
    Nigel Stroud|Bowls|Full|69|30 Mar 2025|140|140|Yes
    Olive Kemp|Croquet|Full|81|2 Apr 2025|165|165|Yes
    Pavel Novak|Bowls|Full|44|7 Apr 2025|140|0|No
    Queenie Lam|Croquet|Junior|13|12 Apr 2025|25|25|No
    Ron Tasker|Bowls|Full|85|16 Apr 2025|140|140|Yes
    Sheila Birch|Croquet|Social|74|24 Apr 2025|35|0|No
    Tom Adeyemi|Bowls|Junior|16|3 May 2025|20|20|No
    Una Gallagher|Croquet|Full|60|10 May 2025|165|120|No
    Vic Lansdown|Bowls|Full|64|19 May 2025|140|140|Yes
    Wendy Cole|Bowls|Social|70|28 May 2025|35|20|No
  labels: |
    Member => Name|Player|Person
    Section => Sport|Game played|Discipline ; Proposer|Village
    Category => Membership type|Class|Grade of member ; Payment method|Club night
    Age => Years old|Age (yrs)|How old ; Handicap|Years a member|Games played
    Renewed on => Renewal date|Rejoined|Date re-signed
    Sub due => Annual fee|Dues payable|Subscription charged ; Bar tab|Key deposit|Match fees due
    Paid => Received|Amount settled|Collected ; Donation|Prize money|Refunded
    Bowls => Lawn bowling|Bowlers|Flat green ; Tennis|Bridge
    Croquet => Croquet players|Mallet sports|Association croquet ; Petanque|Archery
    Full => Playing adult|Ordinary|Full playing ; Honorary|Temporary
    Social => Non-playing|Clubhouse only|Associate ; Life|Corporate
    Junior => Under-18|Youth|Juvenile ; Veteran|Country
  questions: |
    How old is Olive Kemp? => cell("Olive Kemp", "Age")
    Which game does Leon play? => cell("Leon Baptiste", "Section")
    What has Kath Morrow handed over so far? => cell("Kath Morrow", "Paid")
    + So what does she still owe? => cell("Kath Morrow", "Sub due") - cell("Kath Morrow", "Paid")
    Nigel Stroud renewal date => cell("Nigel Stroud", "Renewed on")
    The committee meets on Thursday and will ask. How much subscription money is still outstanding? => sum(column("Sub due")) - sum(column("Paid"))
    How much more have the bowlers paid in than the croquet players? => sum(where(column("Paid"), "Bowls")) - sum(where(column("Paid"), "Croquet"))
    What percentage of our members are juniors? => count(where(rows(), "Junior")) / count(rows()) ; percent
    What share of the subs due have we collected? => sum(column("Paid")) / sum(column("Sub due")) ; percent
    What's the average age of the membership? => mean(column("Age"))
    + just the full members => mean(where(column("Age"), "Full"))
    + and only those who play croquet? => mean(where(column("Age"), "Full", "Croquet"))
    How many people are on the roll? => count(rows())
    How much has been paid by those who renewed before April? => sum(where(column("Paid"), before(q("April"))))
    How many bowlers over 70 have a locker? => count(where(rows(), "Bowls", column("Age") > q("70"), value("Locker", "Yes")))
    Who hasn't paid in full yet? => cells("Member", column("Paid") < column("Sub due"))
    subs due from social and junior members => sum(where(column("Sub due"), "Social" or "Junior"))
    We'd like to present something to our oldest member. Who is that? => cells("Member", top(column("Age"), 1))
    In which month did the most people renew? => argmax(count_by(rows(), monthly("Renewed on")))
    Can you split the money received by type of membership? => items(sum_by(column("Paid"), "Category"))
    If we charged £12 for each locker in use, what would that raise? => count(where(rows(), value("Locker", "Yes"))) * q("£12")
    Suppose the full members' subs went up 5% and the others stayed put. What would the total due be? => sum(column("Sub due")) + sum(where(column("Sub due"), "Full")) * q("5%")
    What would be due altogether if juniors played for free? => sum(column("Sub due")) - sum(where(column("Sub due"), "Junior"))
    Ron Tasker's sub with a 20% long service discount => cell("Ron Tasker", "Sub due") * (1 - q("20%"))
    Is Frank Doyle fully paid up? => cell("Frank Doyle", "Paid") >= cell("Frank Doyle", "Sub due")
    Do we have more bowlers than croquet players? => count(where(rows(), "Bowls")) > count(where(rows(), "Croquet"))
    How many years has Irene Walcott been a member? => none
    How much came in by standing order? => none
    What have the tennis members paid? => none
    Gwen Pritchard's handicap => none
- owner: St Osyth's Hospice Shops
  implied: ["Total", "All shops"]
  table: |
    St Osyth's Hospice Shops - monthly takings (£)

    Month|High Street|Furniture Barn|Book Nook|Online|All shops|Target
    Jan 2024|8,420|11,350|2,180|1,640|23,590|24,000
    Feb 2024|7,960|10,870|2,045|1,725|22,600|24,000
    Mar 2024|9,310|13,240|2,390|1,980|26,920|26,000
    Apr 2024|9,875|14,610|2,270|2,115|28,870|27,000
    May 2024|10,240|13,905|2,510|2,060|28,715|28,000
    Jun 2024|9,630|12,480|2,735|2,340|27,185|28,000
    Jul 2024|10,515|12,120|3,160|2,285|28,080|28,000
    Aug 2024|9,980|11,640|3,425|2,470|27,515|28,000
    Sep 2024|10,760|14,930|2,640|2,815|31,145|29,000
    Oct 2024|11,385|14,275|2,580|3,190|31,430|30,000
    Nov 2024|12,940|12,760|3,015|4,360|33,075|32,000
    Dec 2024|13,570|8,950|3,880|3,745|30,145|32,000
    Total|124,585|151,130|32,830|30,725|339,270|336,000
  labels: |
    High Street => Main Street shop|Town centre shop|High St ; Retail Park|Cafe
    Furniture Barn => Furniture warehouse|Furnishings outlet|Used furniture store ; Bridal Boutique|Plant Stall
    Book Nook => Bookshop|Second-hand books|Bookstore ; Toy Corner|Record Shop
    Online => Web shop|eBay and internet|E-commerce ; Market stall|Rag sales|Lottery
    All shops => Total takings|Retail total|Combined total
    Target => Budget|Goal|Plan ; Last year|Running costs
    Total => All months|Year total|Grand total
  questions: |
    What did the bookshop take in August? => cell("Aug 2024", "Book Nook")
    How much did we make from selling over the internet in November? => cell("Nov 2024", "Online")
    + and the month before that => cell("Oct 2024", "Online")
    What figure were the shops aiming for in September? => cell("Sep 2024", "Target")
    furniture, whole year => cell("Total", "Furniture Barn"), sum(column("Furniture Barn"))
    Nobody buys sofas at Christmas. How much did the Barn drop from November to December? => cell("Nov 2024", "Furniture Barn") - cell("Dec 2024", "Furniture Barn")
    How far ahead of target were we in April? => cell("Apr 2024", "All shops") - cell("Apr 2024", "Target")
    In percentage terms, how much did online sales grow between January and December? => (cell("Dec 2024", "Online") - cell("Jan 2024", "Online")) / cell("Jan 2024", "Online") ; percent
    What part of the year's takings came through the High Street shop? => cell("Total", "High Street") / cell("Total", "All shops") ; percent
    + And through the Book Nook? => cell("Total", "Book Nook") / cell("Total", "All shops") ; percent
    Feb takings as % of target => cell("Feb 2024", "All shops") / cell("Feb 2024", "Target") ; percent
    What does the Furniture Barn take in an average month? => mean(column("Furniture Barn"))
    How much had all the shops taken by the end of May? => sum(where(column("All shops"), until(q("May"))))
    Could I have the High Street total for the third quarter? => sum(where(column("High Street"), q("third quarter")))
    + How about the fourth quarter? => sum(where(column("High Street"), q("fourth quarter")))
    + How much better was that? => answer(1) - answer(2)
    What did books and online bring in together in July? => cell("Jul 2024", "Book Nook") + cell("Jul 2024", "Online")
    In which months did we miss the target? => labels(column("All shops") < column("Target"))
    When did the Furniture Barn have its best month? => argmax(column("Furniture Barn"))
    three quietest months overall => items(bottom(column("All shops"), q("three")))
    The lease on the Book Nook is up. What would the year's takings have been without it? => cell("Total", "All shops") - cell("Total", "Book Nook")
    The website keeps 12% of whatever we sell online. How much is that over the year? => cell("Total", "Online") * q("12%")
    If the High Street had done 10% better in June, what would all the shops have taken that month? => cell("Jun 2024", "All shops") + cell("Jun 2024", "High Street") * q("10%")
    What would the year's target have been at a flat £27,500 every month? => q("£27,500") * 12
    Did we reach our target for the year as a whole? => cell("Total", "All shops") >= cell("Total", "Target")
    Did online outsell the bookshop in October? => cell("Oct 2024", "Online") > cell("Oct 2024", "Book Nook")
    How many customers did the High Street shop serve in March? => none
    What profit did the Furniture Barn make after rent? => none
    What was the target for the Book Nook on its own in May? => none
    takings for December 2023 => none
- owner: Marlpit Lane Primary School
  table: |
    Marlpit Lane Primary School
    Attendance by year group

    |2022/23|||2023/24||
    Year group|On roll|Attendance %|Persistent absentees|On roll|Attendance %|Persistent absentees
    Nursery|38|90.4%|11|42|91.2%|10
    Reception|58|92.1%|13|55|93.5%|9
    Year 1|60|93.6%|10|59|93.1%|12
    Year 2|57|94.8%|7|60|95.0%|6
    Year 3|61|95.3%|5|56|95.9%|4
    Year 4|54|94.2%|8|62|96.1%|3
    Year 5|59|93.9%|9|53|94.4%|7
    Year 6|63|92.7%|14|61|94.0%|8
  labels: |
    On roll => Pupils|Enrolled|NOR|Children registered ; Places|Free school meals|Waiting list
    Attendance % => Present %|Sessions attended %|Att. rate % ; Lateness %|Reading standard %|Homework done %
    Persistent absentees => Chronically absent|PA pupils|Missing 10% or more ; Exclusions|Persistent latecomers|New arrivals
    Nursery => Pre-school|Pre-K|FS1 ; Sixth form|Year 8
    Reception => Year R|FS2|Rec. class ; Year 7|After-school club
  questions: |
    How many children did we have in Reception in 2023/24? => cell("Reception", "2023/24 > On roll")
    + And the year before? => cell("Reception", "2022/23 > On roll")
    What was the attendance like in Year 4 in 2022/23? => cell("Year 4", "2022/23 > Attendance %") ; percent
    How many Year 6 pupils were regularly missing school in 2022/23? => cell("Year 6", "2022/23 > Persistent absentees")
    nursery headcount 2023/24 => cell("Nursery", "2023/24 > On roll")
    By how many points did Year 6 attendance improve between the two years? => cell("Year 6", "2023/24 > Attendance %") - cell("Year 6", "2022/23 > Attendance %") ; percent
    How many fewer persistent absentees did the whole school have in 2023/24 than in 2022/23? => sum(column("2022/23 > Persistent absentees")) - sum(column("2023/24 > Persistent absentees"))
    What was the percentage growth in Year 4 numbers? => (cell("Year 4", "2023/24 > On roll") - cell("Year 4", "2022/23 > On roll")) / cell("Year 4", "2022/23 > On roll") ; percent
    The governors are worried about Year 1. What proportion of those children were persistently absent in 2023/24? => cell("Year 1", "2023/24 > Persistent absentees") / cell("Year 1", "2023/24 > On roll") ; percent
    + How about in Year 3? => cell("Year 3", "2023/24 > Persistent absentees") / cell("Year 3", "2023/24 > On roll") ; percent
    What share of all our pupils were in the Nursery in 2022/23? => cell("Nursery", "2022/23 > On roll") / sum(column("2022/23 > On roll")) ; percent
    How big was the school in 2023/24? => sum(column("2023/24 > On roll"))
    average year group size, 2022/23 => mean(column("2022/23 > On roll"))
    What was the best attendance figure any year group managed in 2023/24? => max(column("2023/24 > Attendance %")) ; percent
    + Which one was that? => argmax(column("2023/24 > Attendance %"))
    + and the poorest? => argmin(column("2023/24 > Attendance %"))
    How many pupils were there in Year 5 and Year 6 put together in 2023/24? => cell("Year 5", "2023/24 > On roll") + cell("Year 6", "2023/24 > On roll")
    Which year groups were below 94% attendance in 2023/24? => labels(column("2023/24 > Attendance %") < q("94%"))
    How many year groups had at least 10 persistent absentees in 2022/23? => count(column("2022/23 > Persistent absentees") >= q("10"))
    Whose attendance went up the most from one year to the next? => argmax(column("2023/24 > Attendance %") - column("2022/23 > Attendance %"))
    two largest year groups in 2023/24 => items(top(column("2023/24 > On roll"), q("two")))
    The museum trip is £14.50 a child. What would it cost to take all of the 2023/24 Year 3? => cell("Year 3", "2023/24 > On roll") * q("£14.50")
    If the roll falls by 5% from 2023/24, how many pupils will we be left with? => sum(column("2023/24 > On roll")) * (1 - q("5%"))
    What would the 2023/24 roll be if we no longer had the Nursery? => sum(column("2023/24 > On roll")) - cell("Nursery", "2023/24 > On roll")
    Say 6 more children had joined Year 5 in 2023/24. How many would that make? => cell("Year 5", "2023/24 > On roll") + q("6")
    Did Year 2 reach our 95% goal in 2022/23? => cell("Year 2", "2022/23 > Attendance %") >= q("95%")
    Has the school got smaller between the two years? => sum(column("2023/24 > On roll")) < sum(column("2022/23 > On roll"))
    How many girls were in Year 2 in 2023/24? => none
    What was Reception's attendance in 2021/22? => none
    late arrivals, Year 5, 2023/24 => none
    How many of the Year 6 absences were unauthorised in 2022/23? => none
- owner: Lantern House Refuge
  table: |
    Gifts received, January to June 2025

    Receipt|Date|Donor|Donor type|Appeal|Method|Amount|Gift Aid
    R2501|2025-01-06|Mrs H. Ellery|Individual|Winter|Cheque|£250.00|Yes
    R2502|2025-01-10|Tolland Joinery|Business|Winter|Bank transfer|£1,200.00|No
    R2503|2025-01-21|D. Mbeki|Individual|General|Card|£40.00|Yes
    R2504|2025-01-30|Amory Trust|Trust|New Roof|Bank transfer|£7,500.00|No
    R2505|2025-02-04|J. Whitlock|Individual|Winter|Card|£75.00|No
    R2506|2025-02-13|Mrs H. Ellery|Individual|New Roof|Cheque|£500.00|Yes
    R2507|2025-02-19|Pike & Dunn|Business|General|Bank transfer|£650.00|No
    R2508|2025-02-26|S. Rahman|Individual|Winter|Card|£120.00|Yes
    R2509|2025-03-05|D. Mbeki|Individual|General|Card|£40.00|Yes
    R2510|2025-03-12|Greaves Bequest Fund|Trust|General|Cheque|£3,000.00|No
    R2511|2025-03-18|Tolland Joinery|Business|New Roof|Bank transfer|£2,250.00|No
    R2512|2025-03-27|P. Costa|Individual|New Roof|Bank transfer|£1,000.00|Yes
    R2513|2025-04-02|J. Whitlock|Individual|General|Card|£30.00|No
    R2514|2025-04-11|S. Rahman|Individual|New Roof|Card|£185.00|Yes
    R2515|2025-04-23|Pike & Dunn|Business|New Roof|Cheque|£900.00|No
    R2516|2025-05-01|D. Mbeki|Individual|General|Card|£55.00|Yes
    R2517|2025-05-09|Amory Trust|Trust|General|Bank transfer|£2,000.00|No
    R2518|2025-05-20|Mrs H. Ellery|Individual|General|Cheque|£150.00|Yes
    R2519|2025-05-28|P. Costa|Individual|New Roof|Bank transfer|£350.00|Yes
    R2520|2025-06-06|Greaves Bequest Fund|Trust|New Roof|Cheque|£4,500.00|No
    R2521|2025-06-17|J. Whitlock|Individual|New Roof|Card|£60.00|No
    R2522|2025-06-25|Tolland Joinery|Business|General|Bank transfer|£475.00|No
  labels: |
    Date => Received on|Gift date|When
    Donor => Giver|Supporter|From
    Method => Paid by|Payment type|Tender ; Thanked by|Region
    Amount => Gift value|Sum given|Donation ; Processing fee|Tax reclaimed|Amount still pledged
    Individual => Private person|Personal|Member of public ; School|Church
    Business => Company|Corporate|Firm ; Council|Club
    Trust => Foundation|Grant-maker|Charitable fund ; University|Trade union
    Winter => Cold weather appeal|Winter campaign|Wintertime ; Summer|Minibus
    New Roof => Re-roofing|Roof fund|Roof replacement ; New Kitchen|Playroom
    Cheque => Check|Chq|By cheque ; Cash|Shares
    Card => Credit/debit card|Visa or Mastercard|Card payment ; Payroll giving|Text
  questions: |
    Who should I thank for receipt R2512? => cell("R2512", "Donor")
    How was R2515 paid? => cell("R2515", "Method")
    size of gift R2508 => cell("R2508", "Amount")
    How much has Mrs Ellery given us altogether? => sum(where(column("Amount"), "Mrs H. Ellery"))
    + Over how many gifts? => count(where(rows(), "Mrs H. Ellery"))
    How much have we raised towards the roof so far? => sum(where(column("Amount"), "New Roof"))
    + How much of that came from trusts? => sum(where(column("Amount"), "New Roof", "Trust"))
    The roofer has quoted £24,000. How much do we still need to find after the roof appeal gifts? => q("£24,000") - sum(where(column("Amount"), "New Roof"))
    By how much did giving fall from March to April? => sum(where(column("Amount"), q("March"))) - sum(where(column("Amount"), q("April")))
    What percentage of the money has come from local firms? => sum(where(column("Amount"), "Business")) / sum(column("Amount")) ; percent
    What is the average gift from a private individual? => mean(where(column("Amount"), "Individual"))
    + and the median => median(where(column("Amount"), "Individual"))
    smallest cheque => min(where(column("Amount"), "Cheque"))
    How much has come in over the last three months? => sum(last(sum_by(column("Amount"), monthly("Date")), q("three")))
    How many card payments were for less than £100? => count(where(rows(), "Card", column("Amount") < q("£100")))
    What did individuals give without Gift Aid? => sum(where(column("Amount"), "Individual", value("Gift Aid", "No")))
    How many separate donors have supported us? => distinct(rows(), "Donor")
    Who has been our most generous supporter overall? => argmax(sum_by(column("Amount"), "Donor"))
    + And who comes second? => arglarge(sum_by(column("Amount"), "Donor"), 2)
    I'd like to see the donations month by month. => items(sum_by(column("Amount"), monthly("Date")))
    Which way of paying do people use most often? => argmax(count_by(rows(), "Method"))
    We can claim back 25% on the gifts marked for Gift Aid. How much is the claim? => sum(where(column("Amount"), value("Gift Aid", "Yes"))) * q("25%")
    The card company takes 1.9%. What do we keep from the card gifts? => sum(where(column("Amount"), "Card")) * (1 - q("1.9%"))
    If someone doubled the Winter appeal, what would it stand at? => sum(where(column("Amount"), "Winter")) * 2
    Where would our total be without the Amory Trust? => sum(where(column("Amount"), not "Amory Trust"))
    Do trusts account for more than 60% of what we've been given? => sum(where(column("Amount"), "Trust")) / sum(column("Amount")) > q("60%")
    Did any individual make a single gift of over £750? => any(where(column("Amount"), "Individual") > q("£750"))
    What did the Winter appeal cost us to run? => none
    How much has Tolland Joinery pledged for next year? => none
    total for the minibus appeal => none
    How many of our donors live outside the county? => none
- owner: Tri-County Transit District
  implied: ["Total operating revenue", "Total operating expenses", "Operating loss", "Net result"]
  table: |
    Tri-County Transit District
    Statement of revenues and expenses ($ thousands)

    |FY2021|FY2022|FY2023|FY2024
    Operating revenue
    Passenger fares|4,120|5,860|7,245|7,910
    Advertising|310|385|460|442
    Park-and-ride fees|96|178|264|305
    Total operating revenue|4,526|6,423|7,969|8,657
    Operating expenses
    Operator wages|(12,480)|(13,150)|(14,620)|(15,870)
    Fuel and power|(1,940)|(3,310)|(3,085)|(2,860)
    Vehicle maintenance|(3,260)|(3,415)|(3,890)|(4,375)
    Paratransit contract|(2,105)|(2,480)|(2,930)|(3,340)
    Administration|(2,720)|(2,790)|(2,965)|(3,110)
    Total operating expenses|(22,505)|(25,145)|(27,490)|(29,555)
    Operating loss|(17,979)|(18,722)|(19,521)|(20,898)
    Subsidies
    Local sales tax|10,350|11,920|12,640|13,080
    State assistance|3,100|3,150|3,600|3,750
    Federal grants|6,840|5,210|3,470|2,690
    Net result|2,311|1,558|189|(1,378)
  labels: |
    Passenger fares => Farebox|Ticket revenue|Rider payments ; Charter service|Property rentals|Investment income
    Advertising => Ad sales|Bus wraps and posters|Ad space revenue ; Concession leases|Fines|Scrap sales
    Park-and-ride fees => Parking revenue|Commuter lot charges|P&R income ; Bike locker fees|Fuel resale|Insurance recoveries
    Total operating revenue => Total earned income|All operating receipts|Total revenue from operations
    Operator wages => Driver pay|Drivers' payroll|Bus operator labor ; Security|Insurance|Depreciation
    Fuel and power => Diesel and electricity|Energy|Propulsion costs ; Claims|Station cleaning|Uniforms
    Vehicle maintenance => Fleet repairs|Bus upkeep|Rolling stock servicing ; Building maintenance|Marketing|Fare collection
    Paratransit contract => Dial-a-ride|ADA service provider|Demand-response service ; Ferry contract|Transit police|Interest
    Administration => G&A|Head office|Management overhead ; Snow removal|Track leases|Retiree benefits
    Total operating expenses => Total opex|All running costs|Total cost of operations
    Local sales tax => County sales levy|Transit sales tax|Local option tax ; Local property tax|Bridge tolls
    State assistance => State aid|Funding from the state|State DOT subsidy ; University contribution|Developer fees
    Federal grants => FTA funding|US government aid|Federal assistance ; Foundation grants|Bond proceeds
    Net result => Surplus (deficit)|Change in net position|Bottom line
  questions: |
    How much did riders pay at the farebox in FY2023? => cell("Passenger fares", "FY2023") ; thousand
    What did the district get from Washington in FY2021? => cell("Federal grants", "FY2021") ; thousand
    + And in FY2024? => cell("Federal grants", "FY2024") ; thousand
    + So how much has it lost? => answer(2) - answer(1) ; thousand
    bottom line FY2024 => cell("Net result", "FY2024") ; thousand
    What were the drivers paid in FY2022? => abs(cell("Operator wages", "FY2022")) ; thousand
    By what percent did the cost of keeping the buses repaired rise from FY2023 to FY2024? => (abs(cell("Vehicle maintenance", "FY2024")) - abs(cell("Vehicle maintenance", "FY2023"))) / abs(cell("Vehicle maintenance", "FY2023")) ; percent
    How much more did parking bring in during FY2024 than two years earlier? => cell("Park-and-ride fees", "FY2024") - cell("Park-and-ride fees", "FY2022") ; thousand
    I'm writing about how much of the service riders really pay for. What percentage of operating expenses did fares cover in FY2024? => cell("Passenger fares", "FY2024") / abs(cell("Total operating expenses", "FY2024")) ; percent
    + What was it in FY2021? => cell("Passenger fares", "FY2021") / abs(cell("Total operating expenses", "FY2021")) ; percent
    ads as a share of operating revenue, FY2023 => cell("Advertising", "FY2023") / cell("Total operating revenue", "FY2023") ; percent
    How much sales tax has gone to the district over all four years? => sum(row("Local sales tax")) ; thousand
    What has the state given in an average year? => mean(row("State assistance")) ; thousand
    How much did sales tax and state money come to in FY2023? => cell("Local sales tax", "FY2023") + cell("State assistance", "FY2023") ; thousand
    How much did fuel and maintenance cost together in FY2022? => abs(cell("Fuel and power", "FY2022")) + abs(cell("Vehicle maintenance", "FY2022")) ; thousand
    state plus federal money, FY2024 => cell("State assistance", "FY2024") + cell("Federal grants", "FY2024") ; thousand
    Which year had the best net result? => argmax(row("Net result"))
    What was the largest source of subsidy in FY2022? => argmax(column("FY2022", "State assistance"))
    Which kind of operating revenue grew fastest in percentage terms from FY2021 to FY2024? => argmax(growth(column("FY2021", "Advertising"), column("FY2024", "Advertising")))
    What has the compound annual growth in fares been since FY2021? => cagr(cell("Passenger fares", "FY2021"), cell("Passenger fares", "FY2024")) ; percent
    The union is asking for 6%. What would that have done to the FY2024 net result, had operator wages been that much higher? => cell("Net result", "FY2024") - abs(cell("Operator wages", "FY2024")) * q("6%") ; thousand
    If the buses had been fare-free in FY2023, what would the net result have been? => cell("Net result", "FY2023") - cell("Passenger fares", "FY2023") ; thousand
    How much would a 15% cut in administration save, going by FY2024? => abs(cell("Administration", "FY2024")) * q("15%") ; thousand
    Project next year's sales tax if it grows 3.5%. => cell("Local sales tax", "FY2024") * (1 + q("3.5%")) ; thousand
    Did paratransit cost more than fuel in FY2024? => abs(cell("Paratransit contract", "FY2024")) > abs(cell("Fuel and power", "FY2024"))
    Was the district in the black after subsidies in FY2023? => cell("Net result", "FY2023") > 0
    How many trips did passengers take in FY2024? => none
    What was the subsidy per rider in FY2023? => none
    overtime paid to operators in FY2022 => none
    What did the district take in fares in FY2019? => none
- owner: Fernhill Community Health Centre
  table: |
    Clinic sessions log - spring 2025

    Session|Date|Clinic|Site|Clinician|Slots|Booked|Attended|Avg wait (min)
    S01|03-Mar-25|Diabetes|Main building|Dr Imrie|18|18|15|14
    S02|05-Mar-25|Baby checks|Annexe|Nurse Bello|14|12|11|9
    S03|10-Mar-25|Asthma|Main building|Nurse Kaur|16|13|10|11
    S04|12-Mar-25|Foot care|Mobile van|Dr Imrie|10|10|9|22
    S05|17-Mar-25|Diabetes|Annexe|Nurse Kaur|18|17|13|18
    S06|20-Mar-25|Baby checks|Main building|Nurse Bello|14|14|14|12
    S07|26-Mar-25|Asthma|Mobile van|Dr Salt|12|8|5|6
    S08|01-Apr-25|Diabetes|Main building|Dr Imrie|20|20|19|27
    S09|03-Apr-25|Foot care|Annexe|Dr Salt|12|11|8|15
    S10|08-Apr-25|Baby checks|Annexe|Nurse Bello|14|13|12|10
    S11|10-Apr-25|Asthma|Main building|Nurse Kaur|16|16|12|17
    S12|15-Apr-25|Diabetes|Mobile van|Dr Salt|12|10|9|13
    S13|22-Apr-25|Baby checks|Mobile van|Nurse Bello|10|7|7|5
    S14|24-Apr-25|Foot care|Main building|Dr Imrie|12|12|10|24
    S15|29-Apr-25|Asthma|Annexe|Nurse Kaur|16|11|8|8
    S16|06-May-25|Diabetes|Main building|Dr Imrie|20|19|17|31
    S17|08-May-25|Baby checks|Main building|Nurse Bello|16|16|15|16
    S18|13-May-25|Foot care|Mobile van|Dr Salt|10|9|6|19
    S19|15-May-25|Asthma|Main building|Dr Salt|16|15|14|20
    S20|20-May-25|Diabetes|Annexe|Nurse Kaur|18|14|11|12
    S21|22-May-25|Baby checks|Annexe|Nurse Bello|14|14|13|7
    S22|28-May-25|Foot care|Annexe|Dr Imrie|12|12|11|21
  labels: |
    Session => Ref|Session no.|Log ID
    Clinic => Service|Specialty|Session type ; Funder|Time of day
    Site => Location|Venue|Held at ; Booking method|Language
    Clinician => Practitioner|Seen by|Led by ; Receptionist|Interpreter
    Slots => Capacity|Appointments available|Places offered ; Staff on duty|Rooms|Prescriptions
    Booked => Appointments made|Reserved|Scheduled patients ; Referred on|Waiting list|Reminders sent
    Attended => Seen|Turned up|Patients present ; Cancelled|Blood tests|Follow-ups needed
    Avg wait (min) => Mean delay (min)|Time in waiting room (min)|Typical queue time (min) ; Avg consultation (min)|Travel time (min)
    Diabetes => Diabetic review|Blood sugar clinic|DM clinic ; Hypertension|Dermatology
    Baby checks => Infant reviews|Well-baby|Newborn exams ; Flu jabs|Contraception
    Asthma => Inhaler review|Respiratory|Asthma review ; Hearing|Physiotherapy
    Foot care => Podiatry|Chiropody|Foot clinic ; Wound care|Eye screening
    Annexe => Annex|Extension|Side building ; School|Home visit
    Mobile van => Outreach vehicle|Clinic on wheels|Mobile unit ; Video call|Church hall
  questions: |
    Who ran session S09? => cell("S09", "Clinician")
    How long were people kept sitting in the waiting room at S16? => cell("S16", "Avg wait (min)")
    Where was S13 held? => cell("S13", "Site")
    no-shows at S05 => cell("S05", "Booked") - cell("S05", "Attended")
    How many patients turned up across all the sessions? => sum(column("Attended"))
    + And how many had been booked in? => sum(column("Booked"))
    + So how many failed to come? => answer(1) - answer(2)
    How many more people did we see in April than in March? => sum(where(column("Attended"), q("April"))) - sum(where(column("Attended"), q("March")))
    What percentage of the asthma patients who booked actually came? => sum(where(column("Attended"), "Asthma")) / sum(where(column("Booked"), "Asthma")) ; percent
    The trustees doubt the van is being used enough. What proportion of its slots got booked? => sum(where(column("Booked"), "Mobile van")) / sum(where(column("Slots"), "Mobile van")) ; percent
    What is the most patients we have seen in a single session? => max(column("Attended"))
    How many appointments did we have on offer in May? => sum(where(column("Slots"), q("May")))
    How many babies did Nurse Bello see in the annexe? => sum(where(column("Attended"), "Nurse Bello", "Annexe")), sum(where(column("Attended"), "Baby checks", "Nurse Bello", "Annexe"))
    How many sessions had a wait of more than 20 minutes? => count(where(rows(), column("Avg wait (min)") > q("20")))
    + Which ones were they? => cells("Session", column("Avg wait (min)") > q("20"))
    average attendance at diabetes sessions since April => mean(where(column("Attended"), "Diabetes", since(q("April"))))
    How many sessions were left with some slots unbooked? => count(where(rows(), column("Booked") < column("Slots")))
    Whose patients wait longest on average? => argmax(mean_by(column("Avg wait (min)"), "Clinician"))
    Which clinic has seen the fewest patients? => argmin(sum_by(column("Attended"), "Clinic"))
    patients seen per site => items(sum_by(column("Attended"), "Site"))
    + foot care only => items(sum_by(where(column("Attended"), "Foot care"), "Site"))
    The health board pays us £38 for each diabetes patient seen. What can we invoice? => sum(where(column("Attended"), "Diabetes")) * q("£38")
    If text reminders lifted attendance by 8%, how many extra patients would that have meant? => sum(column("Attended")) * q("8%")
    How many slots would we have had without the van? => sum(where(column("Slots"), not "Mobile van"))
    Suppose every session had had 20 slots. How many would that be in all? => count(rows()) * q("20")
    Has Dr Imrie seen more patients than Nurse Kaur? => sum(where(column("Attended"), "Dr Imrie")) > sum(where(column("Attended"), "Nurse Kaur"))
    Was the wait at S11 under our 15 minute standard? => cell("S11", "Avg wait (min)") < q("15")
    How long does a foot care appointment last on average? => none
    How many people came to the flu clinic in April? => none
    cost of running the van sessions => none
    How many of the diabetes patients were over 65? => none
- owner: Orrin Valley Heritage Trust
  implied: ["Total fixed assets", "Total current assets", "Total current liabilities", "Net current assets", "Net assets", "Unrestricted funds", "Total funds"]
  table: |
    Orrin Valley Heritage Trust
    Balance sheet at 31 December

    |2024|2023|2022
    Fixed assets
    Mill building|£410,000|£418,000|£426,000
    Machinery and exhibits|£63,400|£58,900|£61,200
    Investments|£152,750|£139,300|£131,850
    Total fixed assets|£626,150|£616,200|£619,050
    Current assets
    Shop stock|£8,260|£9,410|£7,180
    Debtors|£14,900|£22,350|£11,640
    Deposit account|£75,000|£60,000|£85,000
    Current account|£19,835|£12,470|£26,915
    Total current assets|£117,995|£104,230|£130,735
    Current liabilities
    Trade creditors|£11,320|£17,860|£9,450
    Grants received in advance|£24,000|£8,500|£30,000
    Tax and social security|£4,175|£3,920|£3,610
    Total current liabilities|£39,495|£30,280|£43,060
    Net current assets|£78,500|£73,950|£87,675
    Long-term loan|£48,000|£56,000|£64,000
    Net assets|£656,650|£634,150|£642,725
    Funds
    Restricted funds|£96,200|£81,700|£104,300
    Unrestricted funds|£560,450|£552,450|£538,425
    Total funds|£656,650|£634,150|£642,725
  labels: |
    Mill building => Freehold property|Land and buildings|The mill premises ; Vehicles|Computers
    Investments => Securities|Share portfolio|Invested funds ; Archive collection|Goodwill
    Total fixed assets => Total non-current assets|All long-term assets|Fixed assets total
    Shop stock => Inventory|Goods for resale|Gift shop merchandise ; Prepayments|Petty cash|Shop float
    Debtors => Receivables|Owed to us|A/R ; Coal store|Assets held for sale
    Deposit account => Savings account|Cash on deposit|Interest-bearing balance ; Rent deposit paid|Prepaid insurance
    Current account => Checking account|Everyday bank balance|Cheque account ; Cash in tills|VAT reclaim
    Total current assets => Total short-term assets|All current assets|Current assets total
    Trade creditors => Accounts payable|Owed to suppliers|A/P ; Overdraft|Holiday pay accrual|Hirers' deposits
    Total current liabilities => Total due within one year|Total short-term creditors|All current liabilities
    Net current assets => Working capital|Net short-term position|Current assets less current liabilities
    Long-term loan => Borrowings over one year|Term debt|Non-current loan ; Pension deficit|Repairs provision|Long-term deferred income
    Net assets => Net worth|Assets less liabilities|Total net assets
    Restricted funds => Donor-restricted reserves|Tied money|Special-purpose funds ; Revaluation reserve|Share capital
    Unrestricted funds => General reserves|Free funds|Untied money
    Total funds => Total reserves|All charity funds|Total equity
  questions: |
    How much did other people owe us at the end of 2023? => cell("Debtors", "2023")
    What do we still have to repay on our borrowing, as of 2024? => cell("Long-term loan", "2024")
    I'm a new trustee. How much of our money in 2024 is tied to particular purposes by the people who gave it? => cell("Restricted funds", "2024")
    + And how much is free of such strings? => cell("Unrestricted funds", "2024")
    owed to suppliers, 2022 => cell("Trade creditors", "2022")
    How much did our investments gain in value during 2024? => cell("Investments", "2024") - cell("Investments", "2023")
    + What is that in per cent? => (cell("Investments", "2024") - cell("Investments", "2023")) / cell("Investments", "2023") ; percent
    How much of the loan have we paid off since 2022? => cell("Long-term loan", "2022") - cell("Long-term loan", "2024")
    How much did we have in our two bank accounts at the end of 2024? => cell("Deposit account", "2024") + cell("Current account", "2024")
    + and a year earlier => cell("Deposit account", "2023") + cell("Current account", "2023")
    + How much has it gone up, then? => answer(2) - answer(1)
    What percentage of the fixed assets is the mill itself in 2024? => cell("Mill building", "2024") / cell("Total fixed assets", "2024") ; percent
    restricted share of total funds 2023 => cell("Restricted funds", "2023") / cell("Total funds", "2023") ; percent
    The funder's form asks for our current ratio for 2024. What do I put? => cell("Total current assets", "2024") / cell("Total current liabilities", "2024")
    What is everything we own worth in 2024, fixed and current together? => cell("Total fixed assets", "2024") + cell("Total current assets", "2024")
    What have we typically held in shop stock, averaging the three years? => mean(row("Shop stock"))
    What did we owe in all at the end of 2023, counting the loan as well as the short-term items? => cell("Total current liabilities", "2023") + cell("Long-term loan", "2023")
    lowest current account balance => min(row("Current account"))
    In which year was the trust worth the most? => argmax(row("Net assets")), argmax(row("Total funds"))
    What was the biggest of our short-term debts in 2023? => argmax(column("2023", "Trade creditors"))
    Please break down the current assets for 2024. => items(column("2024", "Debtors"))
    If the stock market knocked 20% off our investments, what would the 2024 net assets be? => cell("Net assets", "2024") - cell("Investments", "2024") * q("20%")
    What interest would the 2024 deposit account earn in a year at 4.1%? => cell("Deposit account", "2024") * q("4.1%")
    A surveyor values the mill at £525,000. What would the 2024 fixed assets total using his figure? => cell("Total fixed assets", "2024") - cell("Mill building", "2024") + q("£525,000")
    If we pay off another £8,000 next year, what will be left of the loan? => cell("Long-term loan", "2024") - q("£8,000")
    Is there enough on deposit in 2024 to clear the loan? => cell("Deposit account", "2024") >= cell("Long-term loan", "2024")
    Were net current assets above £75,000 in 2023? => cell("Net current assets", "2023") > q("£75,000")
    What did the shop sell in 2024? => none
    What rate of interest are we paying on the loan? => none
    net assets at the end of 2021 => none
    How much of the 2024 debtors figure is more than 90 days overdue? => none
