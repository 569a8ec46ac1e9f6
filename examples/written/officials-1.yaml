- owner: Harnmouth Statistics Office
  table: |
    Components of population change

    Year|Population|Live births|Deaths|Immigrants|Emigrants|Marriages
    2015|412,300|4,920|3,710|8,150|6,420|1,880
    2016|415,318|4,998|3,760|8,390|6,610|1,905
    2017|418,098|4,850|3,840|8,720|6,950|1,842
    2018|420,818|4,730|3,910|9,010|7,110|1,796
    2019|423,688|4,640|3,870|9,340|7,240|1,751
    2020|424,248|4,410|4,620|5,880|5,110|934
    2021|426,178|4,560|4,380|7,730|5,980|1,468
    2022|430,748|4,330|4,150|11,860|7,470|2,114
    2023|435,098|4,210|4,090|12,240|8,010|1,823
    2024|437,968|4,160|4,020|10,970|8,240|1,709
  labels: |
    Population => Residents|Inhabitants|People living here ; Households|Electorate
    Live births => Babies born|Newborns|Births registered ; Stillbirths|Adoptions
    Deaths => Deaths registered|Persons deceased|Mortality count ; Hospital admissions|Cremations
    Immigrants => Arrivals|Inward migration|In-movers ; Tourists|Naturalisations
    Emigrants => Departures|Outward migration|Out-movers ; Deportations|Commuters
    Marriages => Weddings|Couples married|Nuptials ; Divorces|Engagements
  questions: |
    How many couples tied the knot in 2022? => cell("2022", "Marriages")
    + and two years before, in 2020? => cell("2020", "Marriages")
    How many couples divorced in 2022? => none
    crude birth rate per thousand residents, 2024 => cell("2024", "Live births") / cell("2024", "Population") * 1000
    What was net migration in 2023? => cell("2023", "Immigrants") - cell("2023", "Emigrants")
    Which year did we lose the most people to other places? => argmax(column("Emigrants"))
    + How many left then? => max(column("Emigrants"))
    infant mortality rate for 2024 => none
    Babies born over the latest three years => sum(last(column("Live births"), q("three")))
    Had 10% fewer people moved in during 2024, what would net migration have been? => cell("2024", "Immigrants") * (1 - q("10%")) - cell("2024", "Emigrants")
    Was there any year when more people died than were born? => any(column("Deaths") > column("Live births"))
    How many people lived here in 2011? => none
    How many people lived here in 2018? => cell("2018", "Population")
    Natural increase, meaning births less deaths, for 2016 => cell("2016", "Live births") - cell("2016", "Deaths")
    At what steady yearly pace did the number of inhabitants grow from 2015 to 2024? => cagr(cell("2015", "Population"), cell("2024", "Population")) ; percent
    How many households were there in 2018? => none
    If the population grows another 1.5% on 2024, where does it stand? => cell("2024", "Population") * (1 + q("1.5%"))
    how many died between 2020 and 2022 => sum(where(column("Deaths"), between(q("2020"), q("2022"))))
    + per year on average? => mean(where(column("Deaths"), between(q("2020"), q("2022"))))
    By how many did 2024's newborns fall short of 2016's? => cell("2016", "Live births") - cell("2024", "Live births")
    When did weddings drop most sharply on the year before? => argmin(steps(column("Marriages")))
    How many died of cancer between 2020 and 2022? => none
    People leaving for every 100 arriving in 2019 => cell("2019", "Emigrants") / cell("2019", "Immigrants") * 100
    Suppose deaths in 2020 had been 3,900. What would births minus deaths be? => cell("2020", "Live births") - q("3,900")
    With 200 more births in every year, what would the total for the whole series be? => sum(column("Live births")) + q("200") * count(column("Live births"))
    What was the second busiest year for incomers? => arglarge(column("Immigrants"), q("second"))
    death rate per 1,000 in 2021 => cell("2021", "Deaths") / cell("2021", "Population") * 1000
    tourist arrivals in 2019 => none
    Percentage change in marriages, 2019 to 2020 => growth(cell("2019", "Marriages"), cell("2020", "Marriages")) ; percent
    How many settled here from elsewhere in 2017? => cell("2017", "Immigrants")
- owner: Pellworth District Council
  implied: ["Total service spending", "Total funding", "Surplus"]
  table: |
    General fund outturn 2024/25

    £000|Budget|Actual|Prior year
    Refuse collection|4,200|4,465|4,080
    Homelessness|1,850|2,610|1,930
    Parks and open spaces|1,120|1,075|1,090
    Planning|940|880|905
    Leisure centres|760|815|790
    Democratic services|530|512|498
    Total service spending|9,400|10,357|9,293
    Council tax|6,100|6,180|5,870
    Business rates|2,300|2,640|2,210
    Government grant|650|720|810
    Parking charges|900|965|842
    Total funding|9,950|10,505|9,732
    Surplus|550|148|439
  labels: |
    Budget => Approved estimate|Plan|Original allocation ; Next year bid|Committed
    Actual => Outturn|Final figure|Year-end result ; Committed|Half-year forecast
    Prior year => Last year|Previous year|Comparative ; Next year|Five-year average
    Refuse collection => Bin rounds|Household waste service|Rubbish pick-up ; Street lighting|Pest control
    Homelessness => Temporary accommodation|Housing the homeless|Rough sleeper support ; Housing benefit|Council house repairs
    Parks and open spaces => Green spaces|Public gardens|Grounds and parks ; Cemeteries|Public toilets
    Planning => Development management|Town planning|Development control ; Licensing|Land charges
    Leisure centres => Sports centres|Pools and gyms|Recreation facilities ; Libraries|Museums
    Democratic services => Member support|Committee services|Councillor support ; Legal services|Internal audit
    Council tax => Household local tax|Precept income|Domestic property tax ; Tourist levy|Housing rents
    Business rates => NNDR|Non-domestic rates|Commercial property tax ; Licence fees|Market rents
    Government grant => Central support|Whitehall funding|State grant ; Lottery award|Developer contributions
    Parking charges => Car park income|Pay and display|Parking fees ; Parking fines|Bus lane penalties
  questions: |
    What did emptying the bins end up costing? => cell("Refuse collection", "Actual") ; thousand
    + How far over budget is that? => cell("Refuse collection", "Actual") - cell("Refuse collection", "Budget") ; thousand
    What did street lighting end up costing? => none
    NNDR outturn => cell("Business rates", "Actual") ; thousand
    What share of our actual funding comes from Whitehall? => cell("Government grant", "Actual") / cell("Total funding", "Actual") ; percent
    If homelessness had come in on budget, what would the surplus be? => cell("Surplus", "Actual") + cell("Homelessness", "Actual") - cell("Homelessness", "Budget") ; thousand
    How much did motorists pay to park last year? => cell("Parking charges", "Prior year") ; thousand
    How much did motorists pay in fines last year? => none
    Budget execution rate for services overall => cell("Total service spending", "Actual") / cell("Total service spending", "Budget") ; percent
    Did the pools and gyms stay within their allocation? => cell("Leisure centres", "Actual") <= cell("Leisure centres", "Budget")
    actual service spending per resident => none
    We have 98,000 residents. What was actual service spending per head in pounds? => cell("Total service spending", "Actual") * 1000 / q("98,000")
    What would total funding have been with council tax receipts 3% higher? => cell("Total funding", "Actual") + cell("Council tax", "Actual") * q("3%") ; thousand
    + And the surplus? => cell("Surplus", "Actual") + cell("Council tax", "Actual") * q("3%") ; thousand
    By what percentage did homelessness costs rise on the year before? => growth(cell("Homelessness", "Prior year"), cell("Homelessness", "Actual")) ; percent
    What was set aside for green spaces? => cell("Parks and open spaces", "Budget") ; thousand
    What was set aside for libraries? => none
    How much under budget was development control? => cell("Planning", "Budget") - cell("Planning", "Actual") ; thousand
    Self-sufficiency, i.e. actual funding excluding the grant as a share of service spending => (cell("Total funding", "Actual") - cell("Government grant", "Actual")) / cell("Total service spending", "Actual") ; percent
    Make parking free. What is the budgeted surplus then? => cell("Surplus", "Budget") - cell("Parking charges", "Budget") ; thousand
    What is the refuse budget for 2026/27? => none
    What did supporting the councillors cost this year? => cell("Democratic services", "Actual") ; thousand
    + and the year before? => cell("Democratic services", "Prior year") ; thousand
    The two local taxes together, actual => cell("Council tax", "Actual") + cell("Business rates", "Actual") ; thousand
    How much smaller is the surplus than last year's? => cell("Surplus", "Prior year") - cell("Surplus", "Actual") ; thousand
    council tax collection rate => none
    Actual surplus as a percentage of funding => cell("Surplus", "Actual") / cell("Total funding", "Actual") ; percent
    If the refuse budget were set at 4,600 thousand, what would budgeted service spending total? => cell("Total service spending", "Budget") - cell("Refuse collection", "Budget") + q("4,600") ; thousand
    Average service spending over this year and last => average(cell("Total service spending", "Actual"), cell("Total service spending", "Prior year")) ; thousand
    Did we spend more on parks than on planning? => cell("Parks and open spaces", "Actual") > cell("Planning", "Actual")
- owner: Corran Vale Hospital theatres
  table: |
    Elective theatre log

    Case|Date|Specialty|Theatre|Booked mins|Actual mins|Consumables £|Status
    TH-401|03/03/2025|Orthopaedics|Main A|120|145|1,860|Completed
    TH-402|05/03/2025|Ophthalmology|Day unit|30|26|310|Completed
    TH-403|11/03/2025|Urology|Main B|75|92|640|Converted
    TH-404|18/03/2025|ENT|Day unit|45|41|220|Completed
    TH-405|26/03/2025|Orthopaedics|Main A|150|138|2,420|Completed
    TH-406|02/04/2025|Urology|Main B|60|18|150|Abandoned
    TH-407|09/04/2025|Ophthalmology|Day unit|35|44|385|Completed
    TH-408|15/04/2025|ENT|Main B|90|112|570|Completed
    TH-409|24/04/2025|Orthopaedics|Main A|110|171|2,050|Converted
    TH-410|06/05/2025|Urology|Main A|80|77|710|Completed
    TH-411|14/05/2025|Ophthalmology|Day unit|30|12|95|Abandoned
    TH-412|21/05/2025|ENT|Main B|55|63|295|Completed
  labels: |
    Case => Operation ref|Procedure no|Log number ; Bed number|Referral number
    Specialty => Surgical service|Discipline|Clinical team ; Anaesthetic type|Ward
    Theatre => Operating room|Suite|OR ; Recovery bay|Ward
    Booked mins => Scheduled time|Planned duration|Slot length ; Days waited|Fasting hours
    Actual mins => Time taken|Real duration|Minutes on table ; Recovery mins|Turnaround mins
    Consumables £ => Disposables cost|Supplies used|Single-use kit ; Tariff £|Staff cost £
    Status => Outcome|Result|How it ended ; Urgency|Funding
    Orthopaedics => Bones and joints|Ortho|Orthopedic surgery ; Neurosurgery|Plastics
    Ophthalmology => Eyes|Eye surgery|Ophthalmic ; Dermatology|Dental
    Urology => Urinary tract surgery|Uro|Bladder and prostate ; Gynaecology|Cardiac
    ENT => Ear, nose and throat|Otolaryngology|ORL ; Maxillofacial|Vascular
    Abandoned => Stopped midway|Aborted|Halted ; Postponed|Did not attend
  questions: |
    How many eye operations are on the log? => count(where(rows(), "Ophthalmology"))
    How many heart operations are on the log? => none
    Which cases overran their slot? => cells("Case", column("Actual mins") > column("Booked mins"))
    + How many is that? => count(column("Actual mins") > column("Booked mins"))
    What did bone and joint surgery use up in disposables? => sum(where(column("Consumables £"), "Orthopaedics"))
    What did bone and joint surgery earn in tariff? => none
    Time used as a share of time scheduled, leaving out abandoned cases => sum(where(column("Actual mins"), not "Abandoned")) / sum(where(column("Booked mins"), not "Abandoned")) ; percent
    Which specialty is slowest on average? => argmax(mean_by(column("Actual mins"), "Specialty"))
    Where was TH-408 done? => cell("TH-408", "Theatre")
    + And how long did it take? => cell("TH-408", "Actual mins")
    How long was TH-408 in recovery? => none
    If supplies go up 6%, what would the whole log have cost? => sum(column("Consumables £")) * (1 + q("6%"))
    minutes operated in April => sum(where(column("Actual mins"), q("April")))
    minutes operated in August => none
    What proportion of operations were stopped midway? => count(where(rows(), "Abandoned")) / count(rows()) ; percent
    Add 15 minutes to every day unit booking. What is its scheduled time then? => sum(where(column("Booked mins"), "Day unit")) + q("15") * count(where(rows(), "Day unit"))
    consumables cost per operating minute => sum(column("Consumables £")) / sum(column("Actual mins"))
    Which case was completed in the fewest minutes? => cells("Case", bottom(where(column("Actual mins"), "Completed"), 1))
    Booked time for ear, nose and throat => sum(where(column("Booked mins"), "ENT"))
    Average days waited for ear, nose and throat => none
    Cases since April that ran longer than 60 minutes => count(where(rows(), since(q("April")), column("Actual mins") > q("60")))
    Had TH-409 taken 120 minutes, what would Main A's total be? => sum(where(column("Actual mins"), "Main A")) - cell("TH-409", "Actual mins") + q("120")
    Did any urology case have to be aborted? => any(where(rows(), "Urology", "Abandoned"))
    Theatre time costs 18 a minute. What did TH-405 cost including its kit? => cell("TH-405", "Actual mins") * q("18") + cell("TH-405", "Consumables £")
    Supplies spend month by month => items(sum_by(column("Consumables £"), monthly("Date")))
    Who anaesthetised TH-403? => none
    If urology moved to another site, what would be left of the consumables bill? => sum(where(column("Consumables £"), not "Urology"))
    How long was the slot for TH-401? => cell("TH-401", "Booked mins")
    + By what percentage did it overrun? => cell("TH-401", "Actual mins") / cell("TH-401", "Booked mins") - 1 ; percent
    conversion rate, counting converted cases out of all logged => count(where(rows(), "Converted")) / count(rows()) ; percent
- owner: Tessle Water
  implied: ["Year"]
  table: |
    Supply balance 2024, megalitres

    Month|Abstracted|Put into supply|Household use|Business use|Leakage|Mains bursts
    Jan|3,240|3,110|1,720|640|750|94
    Feb|3,050|2,925|1,610|615|700|81
    Mar|3,160|3,030|1,730|660|640|57
    Apr|3,120|2,995|1,750|665|580|42
    May|3,380|3,240|1,960|710|570|38
    Jun|3,590|3,450|2,150|745|555|44
    Jul|3,860|3,700|2,340|770|590|63
    Aug|3,790|3,640|2,290|740|610|66
    Sep|3,310|3,175|1,900|705|570|47
    Oct|3,190|3,060|1,780|690|590|45
    Nov|3,100|2,980|1,700|655|625|59
    Dec|3,230|3,095|1,770|605|720|88
    Year|40,020|38,400|22,700|8,200|7,500|724
  labels: |
    Abstracted => Raw water drawn|Taken from sources|Abstraction ; Rainfall|Licence limit
    Put into supply => Distribution input|Treated output|Works output ; Reservoir stock|Sewage treated
    Household use => Domestic consumption|Residential demand|Used by homes ; Household bills|Homes connected
    Business use => Non-household demand|Commercial consumption|Trade use ; Trade effluent|Firefighting use
    Leakage => Network losses|Water lost|Pipe losses ; Leakage target|Sewer spills
    Mains bursts => Pipe breaks|Ruptured mains|Burst count ; Sewer blockages|Meters fitted
  questions: |
    How much seeped out of the pipes in February? => cell("Feb", "Leakage")
    + As a share of what went into supply? => cell("Feb", "Leakage") / cell("Feb", "Put into supply") ; percent
    What was the leakage target for February? => none
    How much did homes get through from June to August? => sum(where(column("Household use"), between(q("June"), q("August"))))
    How much were homes billed in pounds from June to August? => none
    Treatment losses for the year, that is raw water drawn less distribution input => cell("Year", "Abstracted") - cell("Year", "Put into supply")
    Worst month for broken pipes? => argmax(column("Mains bursts"))
    + How many were there? => max(column("Mains bursts"))
    Worst month for sewer blockages? => none
    If we cut leakage 16% in every month, how many megalitres do we save in the year? => cell("Year", "Leakage") * q("16%"), sum(column("Leakage")) * q("16%")
    non-household demand in October => cell("Oct", "Business use")
    What did we take from rivers and boreholes over the last three months? => sum(last(column("Abstracted"), q("three")))
    average daily distribution input over the year, taking 366 days => cell("Year", "Put into supply") / q("366")
    A hosepipe ban trims July's domestic use by 8%. What would go into supply that month? => cell("Jul", "Put into supply") - cell("Jul", "Household use") * q("8%")
    Did we lose more in January than businesses used? => cell("Jan", "Leakage") > cell("Jan", "Business use")
    leakage per km of main for the year => none
    How much lower was May's leakage than January's? => cell("Jan", "Leakage") - cell("May", "Leakage")
    Network efficiency for the year, as the share of supplied water that reached customers => (cell("Year", "Household use") + cell("Year", "Business use")) / cell("Year", "Put into supply") ; percent
    In how many months were there over 60 bursts? => count(column("Mains bursts") > q("60"))
    If a new factory adds 45 a month, what is annual business use? => cell("Year", "Business use") + q("45") * 12
    How full were the reservoirs in August? => none
    What did the works send out in August? => cell("Aug", "Put into supply")
    + And in the month before? => cell("Jul", "Put into supply")
    Megalitres lost per burst in December => cell("Dec", "Leakage") / cell("Dec", "Mains bursts")
    Which month had the highest leakage rate relative to supply? => argmax(column("Leakage") / column("Put into supply"))
    Bursts in the first four months => sum(first(column("Mains bursts"), q("four")))
    With December's leakage held to 600, what would the annual figure be? => cell("Year", "Leakage") - cell("Dec", "Leakage") + q("600")
    total abstraction in 2022 => none
    Households' share of the year's customer consumption, ignoring leaks => cell("Year", "Household use") / (cell("Year", "Household use") + cell("Year", "Business use")) ; percent
    When did residential demand jump most from one month to the next? => argmax(steps(column("Household use")))
- owner: Marlbeck Community Foundation
  table: |
    Grants register

    Ref|Decided|Applicant|Theme|Requested|Awarded|Beneficiaries|Stage
    G-101|14/10/2024|Quarry Lane Youth Club|Young people|12,000|9,000|140|Paid
    G-102|28/10/2024|Silver Lunches|Older people|6,500|6,500|85|Closed
    G-103|18/11/2024|Beck Wardens|Environment|15,000|10,500|300|Paid
    G-104|09/12/2024|Open Stage|Arts|8,000|0|120|Declined
    G-105|13/01/2025|Homework Hub|Young people|9,400|9,400|65|Paid
    G-106|27/01/2025|Dial a Chat|Older people|4,200|3,500|210|Approved
    G-107|10/02/2025|Orchard Collective|Environment|7,800|5,000|90|Closed
    G-108|24/02/2025|Mural Makers|Arts|11,000|8,200|450|Approved
    G-109|10/03/2025|Pedal Start|Young people|18,000|0|75|Declined
    G-110|24/03/2025|Warm Rooms|Older people|14,500|12,000|260|Paid
    G-111|07/04/2025|Brass Roots|Arts|3,600|3,600|48|Approved
  labels: |
    Decided => Panel date|Decision date|Date determined ; Report due|Project start
    Applicant => Organisation|Group|Bidder ; Assessor|Referee
    Theme => Programme|Cause|Funding strand ; Parish|Donor fund
    Requested => Amount sought|Bid|Asked for ; Project cost|Match funding
    Awarded => Granted|Amount given|Offer ; Clawed back|Underspend
    Beneficiaries => People helped|Reach|Participants ; Volunteers|Paid staff
    Stage => Status|Progress|Position ; Risk rating|Score
    Young people => Youth|Children and teens|Under-25s ; Refugees|Veterans
    Older people => Elderly|Seniors|Later life ; Carers|Homeless people
    Environment => Nature|Green projects|Conservation ; Heritage|Sport
    Arts => Culture|Creative projects|Music and drama ; Faith|Health
    Declined => Rejected|Turned down|Unsuccessful ; Withdrawn|Deferred
  questions: |
    How much have we given to projects for pensioners? => sum(where(column("Awarded"), "Older people"))
    + And how much did they ask for? => sum(where(column("Requested"), "Older people"))
    How much have we given to projects for refugees? => none
    How many bids did we turn down? => count(where(rows(), "Declined"))
    success rate by number of applications => count(where(rows(), not "Declined")) / count(rows()) ; percent
    Which groups got everything they asked for? => cells("Applicant", column("Awarded") == column("Requested"))
    How many people will G-108 reach? => cell("G-108", "Beneficiaries")
    How many volunteers will G-108 have? => none
    Pence in the pound funded: awards over requests, as a percentage => sum(column("Awarded")) / sum(column("Requested")) ; percent
    If each youth award were 20% bigger, what would that strand total? => sum(where(column("Awarded"), "Young people")) * (1 + q("20%"))
    Awards from November 2024 to February 2025 => sum(where(column("Awarded"), between(q("November 2024"), q("February 2025"))))
    Who is behind G-106? => cell("G-106", "Applicant")
    + What stage is it at? => cell("G-106", "Stage")
    Which cause makes the biggest bids on average? => argmax(mean_by(column("Requested"), "Theme"))
    total match funding for green projects => none
    total sought for green projects => sum(where(column("Requested"), "Environment"))
    Grant per person helped, excluding rejected bids => sum(where(column("Awarded"), not "Declined")) / sum(where(column("Beneficiaries"), not "Declined"))
    If G-109 gets 10,000 on appeal, what will we have awarded in all? => sum(column("Awarded")) - cell("G-109", "Awarded") + q("10,000")
    What did we award in 2023? => none
    What did we award in 2024? => sum(where(column("Awarded"), q("2024")))
    Which applicant came closest to the top, with the second largest award? => cells("Applicant", column("Awarded") == large(column("Awarded"), q("second")))
    How much is approved but not yet out of the door? => sum(where(column("Awarded"), "Approved"))
    Our award as a share of G-103's whole project cost => none
    Unmet demand, meaning asked for less given => sum(column("Requested")) - sum(column("Awarded"))
    Scrap the culture programme and what is our total giving? => sum(where(column("Awarded"), not "Arts"))
    Has any nature bid been refused? => any(where(rows(), "Environment", "Declined"))
    Applications since January 2025 asking over 9,000 => count(where(rows(), since(q("January 2025")), column("Requested") > q("9,000")))
    When is the monitoring report for G-105 due? => none
    Top up every approved grant by 500: what do they come to? => sum(where(column("Awarded"), "Approved")) + q("500") * count(where(rows(), "Approved"))
    awards by theme => items(sum_by(column("Awarded"), "Theme"))
    + Which is the biggest? => argmax(sum_by(column("Awarded"), "Theme"))
- owner: Ashgrove Academy
  implied: ["Total income", "Total expenditure", "In-year balance"]
  table: |
    £000|2021/22|2022/23|2023/24|2024/25
    Core grant|5,420|5,690|6,010|6,280
    Pupil premium|310|335|352|371
    Lettings|48|66|79|92
    Total income|5,778|6,091|6,441|6,743
    Teachers|3,350|3,540|3,790|4,020
    Teaching assistants|620|665|710|748
    Supply cover|140|195|232|186
    Energy|118|264|241|198
    Learning resources|290|275|268|281
    Premises upkeep|1,105|1,120|1,236|1,250
    Total expenditure|5,623|6,059|6,477|6,683
    In-year balance|155|32|-36|60
  labels: |
    Core grant => General annual grant|GAG|Main school funding ; Capital grant|Sports premium
    Pupil premium => Disadvantage funding|PP grant|Deprivation top-up ; SEN top-up|Bursary fund
    Lettings => Hall hire|Facility rentals|Room hire income ; Trip contributions|Uniform sales
    Teachers => Teaching staff pay|Teacher salaries|Faculty pay ; Office staff|Caterers
    Teaching assistants => TAs|Classroom aides|Learning support staff ; Lunchtime supervisors|Technicians
    Supply cover => Substitute teachers|Agency teachers|Relief staff ; Staff training|Recruitment adverts
    Energy => Gas and electricity|Heat and light|Power and heating ; Water rates|Broadband
    Learning resources => Books and materials|Curriculum supplies|Classroom materials ; Exam fees|School meals
    Premises upkeep => Building maintenance|Site repairs|Estate care ; Insurance|Transport
    In-year balance => Surplus or deficit|Net result|Annual surplus ; Reserves|Cash at bank
  questions: |
    What did stand-in teachers cost us in 2023/24? => cell("Supply cover", "2023/24") ; thousand
    + and the year after? => cell("Supply cover", "2024/25") ; thousand
    What did office staff cost us in 2023/24? => none
    GAG for 2022/23 => cell("Core grant", "2022/23") ; thousand
    Staffing ratio for 2024/25: teachers, TAs and supply as a share of income => (cell("Teachers", "2024/25") + cell("Teaching assistants", "2024/25") + cell("Supply cover", "2024/25")) / cell("Total income", "2024/25") ; percent
    If teachers had got another 2.5% in 2024/25, where would the balance land? => cell("In-year balance", "2024/25") - cell("Teachers", "2024/25") * q("2.5%") ; thousand
    Which year were we deepest in the red? => argmin(row("In-year balance"))
    pupil teacher ratio 2024/25 => none
    How much has hiring out the hall brought in over the last three years? => sum(last(row("Lettings"), q("three"))) ; thousand
    How much have trip contributions brought in over the last three years? => none
    What constant annual rise takes teacher pay from its 2021/22 level to 2024/25? => cagr(cell("Teachers", "2021/22"), cell("Teachers", "2024/25")) ; percent
    When was keeping the lights and heating on dearest? => argmax(row("Energy"))
    + What did it cost then? => max(row("Energy")) ; thousand
    Operating margin in 2021/22 => cell("In-year balance", "2021/22") / cell("Total income", "2021/22") ; percent
    With no lettings at all, would 2024/25 still have been in surplus? => cell("In-year balance", "2024/25") - cell("Lettings", "2024/25") > 0
    With 940 on roll, what is 2024/25 spending per pupil in pounds? => cell("Total expenditure", "2024/25") * 1000 / q("940")
    water bill in 2022/23 => none
    How much less went on books and materials in 2023/24 than in 2021/22? => cell("Learning resources", "2021/22") - cell("Learning resources", "2023/24") ; thousand
    Cap supply at 150 thousand in 2023/24. What's total expenditure? => cell("Total expenditure", "2023/24") - cell("Supply cover", "2023/24") + q("150") ; thousand
    Extra money for disadvantaged children in the latest year => cell("Pupil premium", "2024/25") ; thousand
    + What part of income is that? => cell("Pupil premium", "2024/25") / cell("Total income", "2024/25") ; percent
    What were our reserves at the end of 2023/24? => none
    Agency spend for each pound of permanent teacher pay, 2023/24 => cell("Supply cover", "2023/24") / cell("Teachers", "2023/24")
    Did classroom aides cost more than the building did in 2024/25? => cell("Teaching assistants", "2024/25") > cell("Premises upkeep", "2024/25")
    If energy had been 12% cheaper every year, what would we have saved altogether? => sum(row("Energy")) * q("12%") ; thousand
    Total income in 2019/20 => none
    cumulative surplus since 2022/23 => sum(where(row("In-year balance"), since(q("2022/23")))) ; thousand
    Margin for 2022/23 before energy costs => (cell("In-year balance", "2022/23") + cell("Energy", "2022/23")) / cell("Total income", "2022/23") ; percent
    In which year did spending climb the most? => argmax(steps(row("Total expenditure")))
    site repairs, yearly average => mean(row("Premises upkeep")) ; thousand
- owner: Dunmere Borough information rights team
  table: |
    Freedom of information log

    Request|Received|Requester type|Directorate|Days allowed|Days taken|Pages released|Outcome
    FOI-2201|06/01/2025|Media|Housing|20|27|64|Part disclosed
    FOI-2202|15/01/2025|Resident|Highways|20|11|8|Disclosed
    FOI-2203|29/01/2025|Business|Finance|20|19|0|Refused
    FOI-2204|07/02/2025|Media|Social care|40|46|132|Part disclosed
    FOI-2205|18/02/2025|Campaigner|Highways|20|20|41|Disclosed
    FOI-2206|04/03/2025|Resident|Housing|20|34|17|Disclosed
    FOI-2207|13/03/2025|Media|Finance|20|14|25|Disclosed
    FOI-2208|27/03/2025|Business|Highways|20|6|0|Not held
    FOI-2209|08/04/2025|Campaigner|Social care|40|38|0|Refused
    FOI-2210|22/04/2025|Resident|Finance|20|9|3|Disclosed
    FOI-2211|09/05/2025|Media|Housing|20|31|88|Part disclosed
    FOI-2212|20/05/2025|Resident|Highways|20|16|12|Disclosed
  labels: |
    Received => Date in|Logged on|Arrival date ; Appeal date|Review date
    Requester type => Applicant category|Asked by|Source ; Case officer|Channel
    Directorate => Department|Service area|Division ; Ward|Exemption
    Days allowed => Statutory limit|Deadline in days|Time permitted ; Hours allowed|Cost limit
    Days taken => Response time|Turnaround|Days to reply ; Staff hours|Days on appeal
    Pages released => Pages sent|Sheets disclosed|Pages provided ; Pages redacted|Fee charged
    Media => Press|Journalists|Reporters ; Academics|MPs
    Resident => Member of the public|Local person|Citizen ; Employee|Councillor
    Business => Company|Firm|Commercial ; Trade union|Charity
    Campaigner => Activist|Pressure group|Lobby group ; Student|Solicitor
    Highways => Roads|Streets|Road network ; Libraries|Parks
    Finance => Treasury|Accounts|Financial services ; Legal|Personnel
    Refused => Denied|Rejected|Withheld ; Withdrawn|Transferred
  questions: |
    How many requests came from journalists? => count(where(rows(), "Media"))
    + How long did they wait on average? => mean(where(column("Days taken"), "Media"))
    How many requests came from MPs? => none
    How many did we answer late? => count(column("Days taken") > column("Days allowed"))
    What's our compliance rate, the share answered within the limit? => count(column("Days taken") <= column("Days allowed")) / count(rows()) ; percent
    Which department drags its feet most, on average? => argmax(mean_by(column("Days taken"), "Directorate"))
    + And the quickest? => argmin(mean_by(column("Days taken"), "Directorate"))
    pages sent out about roads => sum(where(column("Pages released"), "Highways"))
    pages blacked out about roads => none
    What happened with FOI-2209? => cell("FOI-2209", "Outcome")
    Which exemption did we cite on FOI-2209? => none
    If every reply had gone 5 days sooner, what would the mean turnaround be? => mean(column("Days taken")) - q("5")
    Refusal rate, leaving aside those where we didn't hold the information => count(where(rows(), "Refused")) / count(where(rows(), not "Not held")) ; percent
    requests logged from February to April => count(where(rows(), between(q("February"), q("April"))))
    How many days past the deadline was FOI-2206? => cell("FOI-2206", "Days taken") - cell("FOI-2206", "Days allowed")
    Did we ever say no to a firm? => any(where(rows(), "Business", "Refused"))
    staff hours spent on Housing requests => none
    If the limit were 25 days for everyone, how many would be late? => count(column("Days taken") > q("25"))
    Which request held us up the longest? => cells("Request", top(column("Days taken"), 1))
    + Who sent it? => cells("Requester type", top(column("Days taken"), 1))
    Typical response time, using the median => median(column("Days taken"))
    At 0.10 a page, what would copying for members of the public have cost? => sum(where(column("Pages released"), "Resident")) * q("0.10")
    What fees did we charge members of the public? => none
    Pages released in the first quarter => sum(where(column("Pages released"), q("first quarter")))
    Had FOI-2203 released 30 pages, what would Finance's page count be? => sum(where(column("Pages released"), "Finance")) - cell("FOI-2203", "Pages released") + q("30")
    How many requests arrived in September? => none
    Full disclosure rate => count(where(rows(), "Disclosed")) / count(rows()) ; percent
    Statutory limit on FOI-2204? => cell("FOI-2204", "Days allowed")
    Without the press requests, how many pages would we have sent? => sum(where(column("Pages released"), not "Media"))
    number of requests each month => items(count_by(rows(), monthly("Received")))
    What share of the log came from activists? => count(where(rows(), "Campaigner")) / count(rows()) ; percent
- owner: Northfell Infirmary emergency department
  table: |
    Quarter|Attendances|Ambulance arrivals|Seen within 4 hours|Admitted|Left unseen|Trolley waits
    Q1 2023|21,400|5,820|15,190|5,990|1,070|410
    Q2 2023|22,650|5,640|17,210|5,890|905|236
    Q3 2023|22,980|5,710|17,690|5,970|870|198
    Q4 2023|23,720|6,340|16,130|6,760|1,420|612
    Q1 2024|23,310|6,210|16,320|6,530|1,280|574
    Q2 2024|23,890|5,930|18,160|6,210|955|301
    Q3 2024|24,050|5,980|18,760|6,250|840|227
    Q4 2024|25,180|6,720|17,370|7,180|1,510|705
    Q1 2025|24,760|6,490|17,830|6,930|1,190|538
    Q2 2025|25,020|6,150|19,520|6,480|880|264
  labels: |
    Attendances => Visits|Patients presenting|Footfall ; Outpatient appointments|Helpline calls
    Ambulance arrivals => Conveyed patients|Brought by ambulance|Blue-light arrivals ; Helicopter arrivals|GP referrals
    Seen within 4 hours => Met the four-hour standard|Dealt with in time|Within standard ; Triaged in 15 minutes|Seen by a consultant
    Admitted => Emergency admissions|Taken onto a ward|Kept in ; Readmitted|Transferred out
    Left unseen => Walk-outs|Did not wait|LWBS ; Died in department|Redirected to pharmacy
    Trolley waits => Corridor waits|Waits for a bed|Boarding cases ; Handover delays|Beds open
  questions: |
    How many people came through the doors in Q4 2024? => cell("Q4 2024", "Attendances")
    + How many of them were kept in? => cell("Q4 2024", "Admitted")
    + So what's the conversion rate? => answer(1) / answer(2) ; percent
    How many were readmitted in Q4 2024? => none
    Four-hour performance in Q2 2025 => cell("Q2 2025", "Seen within 4 hours") / cell("Q2 2025", "Attendances") ; percent
    breaches in Q1 2024, i.e. those not seen within four hours => cell("Q1 2024", "Attendances") - cell("Q1 2024", "Seen within 4 hours")
    How many gave up and went home in Q3 2023? => cell("Q3 2023", "Left unseen")
    How many came by helicopter in Q3 2023? => none
    Admissions over the winter, Q4 2023 to Q1 2024 => sum(where(column("Admitted"), between(q("Q4 2023"), q("Q1 2024"))))
    If visits in Q2 2025 had been 5% higher with the same number seen in time, what's performance? => cell("Q2 2025", "Seen within 4 hours") / (cell("Q2 2025", "Attendances") * (1 + q("5%"))) ; percent
    When were the most patients stuck waiting for a bed? => argmax(column("Trolley waits"))
    bed occupancy Q1 2025 => none
    Patients brought in by paramedics in the latest four quarters => sum(last(column("Ambulance arrivals"), q("four")))
    Which quarter had the poorest share seen on time? => argmin(column("Seen within 4 hours") / column("Attendances"))
    Were walk-outs lower in Q2 2025 than a year earlier? => cell("Q2 2025", "Left unseen") < cell("Q2 2024", "Left unseen")
    average wait in minutes in Q2 2025 => none
    LWBS rate for Q4 2023 => cell("Q4 2023", "Left unseen") / cell("Q4 2023", "Attendances") ; percent
    How many more would we have had to see in time in Q1 2025 to reach 78%? => cell("Q1 2025", "Attendances") * q("78%") - cell("Q1 2025", "Seen within 4 hours")
    Attendances in all of 2024 => sum(where(column("Attendances"), q("2024")))
    + and 2023? => sum(where(column("Attendances"), q("2023")))
    Attendances in all of 2021 => none
    A frailty unit would avoid 250 admissions every quarter. What would 2024's total have been? => sum(where(column("Admitted"), q("2024"))) - q("250") * 4
    How many made their own way, not by ambulance, in Q2 2024? => cell("Q2 2024", "Attendances") - cell("Q2 2024", "Ambulance arrivals")
    Average quarter-on-quarter compounding of footfall from Q1 2023 to Q2 2025 => cagr(cell("Q1 2023", "Attendances"), cell("Q2 2025", "Attendances")) ; percent
    Admission rate in Q3 2024 excluding those who left unseen => cell("Q3 2024", "Admitted") / (cell("Q3 2024", "Attendances") - cell("Q3 2024", "Left unseen")) ; percent
    ambulance handover delays in Q4 2024 => none
    By how many did corridor waits drop from Q4 2024 to Q2 2025? => cell("Q4 2024", "Trolley waits") - cell("Q2 2025", "Trolley waits")
    Cut trolley waits by 30% throughout and what's the total? => sum(column("Trolley waits")) * (1 - q("30%"))
    How many quarters topped 24,000 visits? => count(column("Attendances") > q("24,000"))
    third highest quarter for admissions => arglarge(column("Admitted"), q("third"))
- owner: Wexcombe County highways
  table: |
    Capital schemes 2025

    Scheme|Start|Type|Area|Length km|Estimate £000|Final cost £000|Status
    HW-11|03/02/2025|Resurfacing|North|3.2|480|525|Finished
    HW-12|17/02/2025|Drainage|Coast|0.8|160|148|Finished
    HW-13|10/03/2025|Cycleway|Central|2.4|720|865|Snagging
    HW-14|24/03/2025|Footway|North|1.1|95|102|Finished
    HW-15|14/04/2025|Resurfacing|Coast|5.6|810|774|Finished
    HW-16|06/05/2025|Drainage|Central|1.3|240|318|Disputed
    HW-17|27/05/2025|Footway|Coast|0.9|88|81|Finished
    HW-18|16/06/2025|Cycleway|North|4.0|1,050|1,010|Snagging
    HW-19|07/07/2025|Resurfacing|Central|2.1|365|412|Disputed
    HW-20|28/07/2025|Drainage|North|0.6|130|127|Finished
    HW-21|18/08/2025|Resurfacing|North|4.4|640|655|Snagging
  labels: |
    Scheme => Project code|Job number|Works ref ; Road number|Permit number
    Start => On site from|Commenced|Works began ; Handover|Tender date
    Type => Kind of work|Treatment|Category ; Contractor|Funding source
    Area => District|Patch|Locality ; Depot|Road class
    Length km => Distance|Kilometres treated|Extent ; Width m|Tonnes laid
    Estimate £000 => Budget|Forecast cost|Approved sum ; Grant £000|Contingency £000
    Final cost £000 => Outturn|Actual spend|Final account ; Retention £000|Design fee £000
    Resurfacing => New tarmac|Carriageway renewal|Repaving ; Gritting|Line painting
    Drainage => Gullies and culverts|Surface water works|Drains ; Bridges|Street lighting
    Cycleway => Bike lane|Cycle track|Cycle route ; Bus lane|Bridleway
    Footway => Pavement|Sidewalk|Pedestrian path ; Traffic signals|Crash barrier
    Disputed => Contested|In dispute|Under challenge ; Cancelled|Deferred
  questions: |
    What did the bike lanes come to in the end? => sum(where(column("Final cost £000"), "Cycleway")) ; thousand
    + per kilometre? => sum(where(column("Final cost £000"), "Cycleway")) / sum(where(column("Length km"), "Cycleway")) ; thousand
    What did the bus lanes come to in the end? => none
    How many schemes blew their budget? => count(column("Final cost £000") > column("Estimate £000"))
    How far did we lay new tarmac? => sum(where(column("Length km"), "Resurfacing"))
    How many tonnes of tarmac did we lay? => none
    Overall cost overrun as a percentage of estimates => sum(column("Final cost £000")) / sum(column("Estimate £000")) - 1 ; percent
    Which area has the cheapest schemes on average? => argmin(mean_by(column("Final cost £000"), "Area"))
    If the contested jobs settle 10% lower, what's the programme's total cost? => sum(column("Final cost £000")) - sum(where(column("Final cost £000"), "Disputed")) * q("10%") ; thousand
    What sort of work is HW-16? => cell("HW-16", "Type")
    + When did it get going? => cell("HW-16", "Start")
    Which contractor did HW-16? => none
    budget for schemes starting April to June => sum(where(column("Estimate £000"), between(q("April"), q("June")))) ; thousand
    Which job finished up furthest above its estimate? => argmax(column("Final cost £000") - column("Estimate £000"))
    pavement spend => sum(where(column("Final cost £000"), "Footway")) ; thousand
    Unit rate per km for resurfacing, not counting the disputed one => sum(where(column("Final cost £000"), "Resurfacing", not "Disputed")) / sum(where(column("Length km"), "Resurfacing", not "Disputed")) ; thousand
    How much grant did the North schemes attract? => none
    How much were the North schemes expected to cost? => sum(where(column("Estimate £000"), "North")) ; thousand
    + And with 7% inflation on top? => answer(1) * (1 + q("7%")) ; thousand
    Drop HW-18 and what does the North cost? => sum(where(column("Final cost £000"), "North")) - cell("HW-18", "Final cost £000") ; thousand
    Is anything on the coast in dispute? => any(where(rows(), "Coast", "Disputed"))
    cost per square metre on HW-15 => none
    Share of schemes delivered on or under budget => count(column("Final cost £000") <= column("Estimate £000")) / count(rows()) ; percent
    final cost by quarter of start => items(sum_by(column("Final cost £000"), quarterly("Start"))) ; thousand
    If HW-13 had cost 750 thousand, what would Central's total be? => sum(where(column("Final cost £000"), "Central")) - cell("HW-13", "Final cost £000") + q("750") ; thousand
    Kilometres begun since June => sum(where(column("Length km"), since(q("June"))))
    Kilometres begun in November => none
    Which scheme was dearest per km? => argmax(column("Final cost £000") / column("Length km"))
    What portion of the outturn went on gullies and culverts? => sum(where(column("Final cost £000"), "Drainage")) / sum(column("Final cost £000")) ; percent
    Finished schemes longer than 1 km => count(where(rows(), "Finished", column("Length km") > q("1")))
- owner: Brindle Municipal Animal Shelter
  table: |
    Intake register

    Tag|Intake date|Species|Source|Days in care|Vet cost $|Adoption fee $|Outcome
    A-310|2024-11-04|Dog|Stray|24|340|150|Adopted
    A-311|2024-11-19|Cat|Surrender|41|185|90|Adopted
    A-312|2024-12-02|Dog|Seized|68|1,120|0|Transferred
    A-313|2024-12-16|Rabbit|Surrender|33|95|40|Adopted
    A-314|2024-12-28|Dog|Stray|3|45|0|Reclaimed
    A-315|2025-01-09|Cat|Stray|19|210|95|Adopted
    A-316|2025-01-23|Cat|Seized|55|640|0|Fostered
    A-317|2025-02-05|Dog|Surrender|12|130|175|Adopted
    A-318|2025-02-20|Rabbit|Stray|47|160|0|Fostered
    A-319|2025-03-06|Cat|Stray|5|30|0|Reclaimed
    A-320|2025-03-18|Dog|Surrender|29|415|160|Adopted
  labels: |
    Tag => Animal ID|Kennel card|Record number ; Microchip|License number
    Intake date => Admitted on|Arrival|Date in ; Date of birth|Vaccination date
    Species => Animal type|Kind|Pet type ; Breed|Sex
    Source => Intake route|How it came|Origin ; Neighborhood|Officer
    Days in care => Length of stay|LOS|Nights housed ; Age in months|Weight lb
    Vet cost $ => Medical bill|Treatment cost|Clinical spend ; Food cost $|Transport cost $
    Adoption fee $ => Rehoming charge|Paid by adopter|Placement fee ; Impound fine $|Donation $
    Dog => Canine|Pup|Hound ; Ferret|Horse
    Cat => Feline|Kitty|House cat ; Parrot|Hamster
    Rabbit => Bunny|Lagomorph|Pet rabbit ; Guinea pig|Tortoise
    Surrender => Given up|Relinquished|Handed in by owner ; Born in shelter|Transfer in
    Seized => Confiscated|Taken by officers|Cruelty removal ; Quarantined|Boarded
    Adopted => Rehomed|Found a new family|Placed permanently ; Euthanized|Escaped
    Reclaimed => Returned to owner|RTO|Collected by owner ; Died in care|Released to wild
  questions: |
    How many animals found a forever home? => count(where(rows(), "Adopted"))
    + What fraction of intakes is that? => count(where(rows(), "Adopted")) / count(rows()) ; percent
    average LOS for canines => mean(where(column("Days in care"), "Dog"))
    average weight for canines => none
    What did we spend treating the bunnies? => sum(where(column("Vet cost $"), "Rabbit"))
    What did we spend feeding the bunnies? => none
    Return-to-owner rate, counting strays only => count(where(rows(), "Stray", "Reclaimed")) / count(where(rows(), "Stray")) ; percent
    For which animals did the fee cover the medical bill? => cells("Tag", column("Adoption fee $") >= column("Vet cost $"))
    If we raised each adoption's fee by 25, what would fees total? => sum(column("Adoption fee $")) + q("25") * count(where(rows(), "Adopted"))
    Intakes from December 2024 through February 2025 => count(where(rows(), between(q("December 2024"), q("February 2025"))))
    Which kind of animal moves out fastest on average? => argmin(mean_by(column("Days in care"), "Species"))
    How did A-316 come to us? => cell("A-316", "Source")
    + and where did it end up? => cell("A-316", "Outcome")
    What breed is A-316? => none
    Cost recovery: fees as a percentage of vet spend => sum(column("Adoption fee $")) / sum(column("Vet cost $")) ; percent
    How many were given up by their owners? => count(where(rows(), "Surrender"))
    How many ferrets were given up by their owners? => none
    Vet prices go up 9%. What would the cats have cost? => sum(where(column("Vet cost $"), "Cat")) * (1 + q("9%"))
    Medical spend per day of care => sum(column("Vet cost $")) / sum(column("Days in care"))
    vet bills for 2025 arrivals => sum(where(column("Vet cost $"), q("2025")))
    + vs 2024 arrivals, how much higher or lower? => sum(where(column("Vet cost $"), q("2025"))) - sum(where(column("Vet cost $"), q("2024")))
    vet bills for June 2025 arrivals => none
    If the county paid for confiscated animals, what vet bill would be left to us? => sum(where(column("Vet cost $"), not "Seized"))
    Did any dog stay beyond 60 days? => any(where(rows(), "Dog", column("Days in care") > q("60")))
    impound fines collected on reclaimed animals => none
    Net medical cost after fees, adopted animals only => sum(where(column("Vet cost $"), "Adopted")) - sum(where(column("Adoption fee $"), "Adopted"))
    Which animal's care swallowed the most vet money? => cells("Tag", top(column("Vet cost $"), 1))
    Had A-312 left after 30 days, how many dog days would we have provided? => sum(where(column("Days in care"), "Dog")) - cell("A-312", "Days in care") + q("30")
    Which month's arrivals ran up the biggest vet bill? => argmax(sum_by(column("Vet cost $"), monthly("Intake date")))
    What did the new family pay for A-317? => cell("A-317", "Adoption fee $")
