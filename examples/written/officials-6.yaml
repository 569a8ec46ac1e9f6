- owner: Ardwell County road safety unit
  implied: ["All casualties"]
  table: |
    Reported road casualties

    Year|Collisions|Killed|Seriously injured|Slightly injured|All casualties|Traffic million km
    2015|1,840|34|296|2,120|2,450|7,210
    2016|1,795|29|311|2,040|2,380|7,340
    2017|1,710|38|302|1,930|2,270|7,460
    2018|1,665|31|319|1,830|2,180|7,520
    2019|1,590|27|333|1,700|2,060|7,680
    2020|1,140|24|246|1,170|1,440|5,910
    2021|1,310|30|280|1,370|1,680|6,690
    2022|1,425|36|324|1,470|1,830|7,300
    2023|1,380|28|312|1,420|1,760|7,510
    2024|1,352|25|305|1,380|1,710|7,640
  labels: |
    Collisions => Crashes|Accidents|RTCs ; Breakdowns|Speeding tickets
    Killed => Fatalities|Road deaths|Lives lost ; Arrested|Disqualified
    Seriously injured => Badly hurt|Serious casualties|Severe injuries ; Pedestrians hurt|Children hurt
    Slightly injured => Minor injuries|Walking wounded|Light casualties ; Damage only|Near misses
    All casualties => Total hurt or killed|Victims|Casualty total ; Insurance claims|Vehicles involved
    Traffic million km => Distance driven|Vehicle kilometres|Traffic volume ; Road length km|Cars registered
  questions: |
    KSIs in 2022 => cell("2022", "Killed") + cell("2022", "Seriously injured")
    + and in 2024? => cell("2024", "Killed") + cell("2024", "Seriously injured")
    How many lost their lives in 2017? => cell("2017", "Killed")
    How many lost their licences in 2017? => none
    Fatality rate per billion km in 2023 => cell("2023", "Killed") / cell("2023", "Traffic million km") * 1000
    crashes from 2019 to 2021 => sum(where(column("Collisions"), between(q("2019"), q("2021"))))
    breakdowns from 2019 to 2021 => none
    Severity ratio for 2024: killed or seriously hurt as a share of all casualties => (cell("2024", "Killed") + cell("2024", "Seriously injured")) / cell("2024", "All casualties") ; percent
    If minor injuries are under-reported and really 40% higher, what's 2024's total? => cell("2024", "All casualties") + cell("2024", "Slightly injured") * q("40%")
    Deadliest year? => argmax(column("Killed"))
    + How many crashes that year? => cell("2017", "Collisions")
    When were the roads emptiest? => argmin(column("Traffic million km"))
    How many cyclists were badly hurt in 2019? => none
    How many people were badly hurt in 2019? => cell("2019", "Seriously injured")
    Deaths, averaged over the latest five years => mean(last(column("Killed"), q("five")))
    victims per crash in 2015 => cell("2015", "All casualties") / cell("2015", "Collisions")
    vehicles per crash in 2015 => none
    What steady yearly change have collisions shown from 2015 to 2024? => cagr(cell("2015", "Collisions"), cell("2024", "Collisions")) ; percent
    If each death costs society 2.4 million, what did 2022's cost? => cell("2022", "Killed") * q("2.4") ; million
    Are serious injuries lower in 2024 than they were in 2015? => cell("2024", "Seriously injured") < cell("2015", "Seriously injured")
    How far did people drive in 2021? => cell("2021", "Traffic million km") ; million
    How many cars were registered in 2021? => none
    Had there been 5 fewer deaths each year, what would the decade's toll be? => sum(column("Killed")) - q("5") * count(column("Killed"))
    How many people were hurt but survived in 2018? => cell("2018", "All casualties") - cell("2018", "Killed"), cell("2018", "Seriously injured") + cell("2018", "Slightly injured")
    Safest year by crashes per distance driven => argmin(column("Collisions") / column("Traffic million km"))
    With serious injuries cut to 200 in 2024, what would all casualties be? => cell("2024", "All casualties") - cell("2024", "Seriously injured") + q("200")
    road deaths in 2005 => none
    How many fewer walking wounded in 2020 than the year before? => cell("2019", "Slightly injured") - cell("2020", "Slightly injured")
    + in percent => (cell("2019", "Slightly injured") - cell("2020", "Slightly injured")) / cell("2019", "Slightly injured") ; percent
    In how many years did 30 or more die? => count(column("Killed") >= q("30"))
- owner: Ketterley Hospital patient relations
  table: |
    Complaints register

    Ref|Logged|Service|Subject|Agreed days|Actual days|Redress £|Finding
    PC-210|04/10/2024|Emergency|Waiting time|25|31|0|Partly upheld
    PC-211|17/10/2024|Maternity|Clinical care|60|84|2,500|Upheld
    PC-212|06/11/2024|Outpatients|Communication|25|18|0|Not upheld
    PC-213|25/11/2024|Elderly care|Lost property|25|22|640|Upheld
    PC-214|10/12/2024|Emergency|Staff attitude|25|40|0|Not upheld
    PC-215|08/01/2025|Imaging|Waiting time|25|12|50|Upheld
    PC-216|21/01/2025|Elderly care|Clinical care|60|57|1,200|Partly upheld
    PC-217|11/02/2025|Outpatients|Waiting time|25|27|35|Upheld
    PC-218|26/02/2025|Emergency|Lost property|25|15|280|Upheld
    PC-219|12/03/2025|Maternity|Communication|40|46|0|Partly upheld
    PC-220|27/03/2025|Imaging|Staff attitude|25|20|0|Not upheld
  labels: |
    Logged => Received|Date raised|Came in ; Acknowledged|Date of treatment
    Service => Department|Clinical area|Unit ; Investigator|Complainant
    Subject => Theme|Grievance type|Topic ; Severity|Channel
    Agreed days => Timescale promised|Deadline|Target time ; Length of stay|Days to acknowledge
    Actual days => Time to respond|Days taken|Turnaround ; Meetings held|Investigator hours
    Redress £ => Compensation|Goodwill payment|Payout ; Legal fees £|Amount demanded £
    Finding => Outcome|Verdict|Conclusion ; Ombudsman ruling|Lesson learned
    Emergency => A&E|ED|Casualty ; Pharmacy|Intensive care
    Imaging => Radiology|X-ray and scans|Diagnostic imaging ; Pathology|Physiotherapy
    Elderly care => Geriatrics|Older people's wards|Care of the aged ; Paediatrics|Oncology
    Waiting time => Delays|Long waits|Kept waiting ; Parking|Food
    Staff attitude => Rudeness|Manner of staff|Discourtesy ; Cleanliness|Noise
    Lost property => Missing belongings|Mislaid possessions|Lost items ; Data breach|Billing
  questions: |
    How many complaints were about A&E? => count(where(rows(), "Emergency"))
    How many compliments were about A&E? => none
    uphold rate, in whole or in part => count(where(rows(), "Upheld" or "Partly upheld")) / count(rows()) ; percent
    + fully upheld only => count(where(rows(), "Upheld")) / count(rows()) ; percent
    What did we pay for missing belongings? => sum(where(column("Redress £"), "Lost property"))
    What did we pay for data breaches? => none
    How many replies were held up past the promised date? => count(column("Actual days") > column("Agreed days"))
    + Which was the most overdue? => argmax(column("Actual days") - column("Agreed days"))
    Which department answers fastest on average? => argmin(mean_by(column("Actual days"), "Service"))
    If payouts had been 25% more generous, what would maternity have paid? => sum(where(column("Redress £"), "Maternity")) * (1 + q("25%"))
    complaints in from November 2024 to January 2025 => count(where(rows(), between(q("November 2024"), q("January 2025"))))
    Did we ever agree someone had been rude, in full? => any(where(rows(), "Staff attitude", "Upheld"))
    What was the verdict on PC-216? => cell("PC-216", "Finding")
    What did the ombudsman say on PC-216? => none
    On-time response rate => count(column("Actual days") <= column("Agreed days")) / count(rows()) ; percent
    mean turnaround in radiology => mean(where(column("Actual days"), "Imaging"))
    mean turnaround in pathology => none
    Average payout, counting only cases where we paid something => mean(where(column("Redress £"), column("Redress £") > 0))
    complaints per 1,000 admissions => none
    We had 14,500 admissions. Complaints per thousand? => count(rows()) / q("14,500") * 1000
    compensation on cases logged in 2025 => sum(where(column("Redress £"), q("2025")))
    + and 2024 => sum(where(column("Redress £"), q("2024")))
    If PC-211 is raised to 4,000, what's total redress? => sum(column("Redress £")) - cell("PC-211", "Redress £") + q("4,000")
    What do people moan about most? => argmax(count_by(rows(), "Subject"))
    legal fees on geriatrics cases => none
    goodwill payments on geriatrics cases => sum(where(column("Redress £"), "Elderly care"))
    If clinical care cases went to the insurer, what redress would we bear? => sum(where(column("Redress £"), not "Clinical care"))
    How long did we promise for PC-219? => cell("PC-219", "Agreed days")
    complaints by quarter => items(count_by(rows(), quarterly("Logged")))
- owner: City of Elmsford finance department
  implied: ["Total"]
  table: |
    Departmental spending, fiscal 2025, $000

    Department|Adopted|Amended|Actual|FY2024 actual|Positions
    Police|24,600|25,400|26,150|23,900|212
    Fire|16,200|16,500|16,380|15,700|138
    Public works|11,800|12,900|12,240|11,100|94
    Parks|4,300|4,300|4,020|4,150|41
    Library|2,700|2,650|2,610|2,580|29
    Sanitation|6,100|6,300|6,470|5,820|52
    City attorney|1,400|1,950|2,080|1,310|9
    Information technology|2,900|3,000|2,750|2,640|17
    Total|70,000|73,000|72,700|67,200|592
  labels: |
    Adopted => Original budget|As first passed|Initial appropriation ; Department request|Mayor's proposal
    Amended => Revised budget|Final appropriation|Mid-year budget ; Encumbered|Carryover
    Actual => Spent|Expenditures|Year-end spending ; Revenue|Overtime
    FY2024 actual => Prior year spending|Last year's actual|Previous year ; FY2026 forecast|FY2024 budget
    Positions => Headcount|FTEs|Staff ; Vacancies|Vehicles
    Police => Law enforcement|PD|Cops ; Municipal court|Jail
    Fire => Firefighters|FD|Fire service ; Animal control|Building inspection
    Public works => Streets and infrastructure|DPW|Road crews ; Airport|Transit
    Sanitation => Trash pickup|Garbage collection|Solid waste ; Public health|Drinking water
    City attorney => Legal|Law department|City lawyers ; City clerk|Assessor
    Information technology => IT|Computer services|Tech support ; Human resources|Purchasing
  questions: |
    What did we spend on trash pickup? => cell("Sanitation", "Actual") ; thousand
    + Was that over the revised budget? => cell("Sanitation", "Actual") > cell("Sanitation", "Amended")
    What did we spend on animal control? => none
    Which departments overspent their final appropriation? => labels(where(column("Actual"), column("Actual") > column("Amended")))
    Public safety, meaning police and fire, as a share of actual spending => (cell("Police", "Actual") + cell("Fire", "Actual")) / cell("Total", "Actual") ; percent
    How much did council add to the lawyers' budget mid-year? => cell("City attorney", "Amended") - cell("City attorney", "Adopted") ; thousand
    What did the lawyers originally request? => none
    If law enforcement's actual were 5% lower, what would the total be? => cell("Total", "Actual") - cell("Police", "Actual") * q("5%") ; thousand
    spending per employee in DPW => cell("Public works", "Actual") / cell("Public works", "Positions") ; thousand
    overtime per employee in DPW => none
    Whose spending grew fastest on last year? => argmax(growth(column("FY2024 actual"), column("Actual")))
    + By what percent? => max(growth(column("FY2024 actual"), column("Actual"))) ; percent
    How many work in tech support? => cell("Information technology", "Positions")
    How many vacancies are there in tech support? => none
    Budget creep: amended over adopted, citywide, in percent => growth(cell("Total", "Adopted"), cell("Total", "Amended")) ; percent
    Close the library and what's the adopted total? => cell("Total", "Adopted") - cell("Library", "Adopted") ; thousand
    Per capita spending in dollars with 64,000 residents => cell("Total", "Actual") * 1000 / q("64,000")
    Who left the most money on the table versus the amended budget? => argmax(column("Amended") - column("Actual"))
    firefighters' spending the previous year => cell("Fire", "FY2024 actual") ; thousand
    firefighters' spending in FY2022 => none
    A 3% across-the-board cut to the amended budget saves how much? => cell("Total", "Amended") * q("3%") ; thousand
    Spending growth on last year, excluding police => growth(cell("Total", "FY2024 actual") - cell("Police", "FY2024 actual"), cell("Total", "Actual") - cell("Police", "Actual")) ; percent
    third largest department by headcount => arglarge(column("Positions"), q("third"))
    How much less did parks spend than last year? => cell("Parks", "FY2024 actual") - cell("Parks", "Actual") ; thousand
    How much revenue did parks bring in? => none
    Had legal spent only 1,500 thousand, how far under the amended total would the city be? => cell("Total", "Amended") - (cell("Total", "Actual") - cell("City attorney", "Actual") + q("1,500")) ; thousand
    two-year combined spending on the library => cell("Library", "Actual") + cell("Library", "FY2024 actual") ; thousand
    What was first passed for the cops? => cell("Police", "Adopted") ; thousand
    + How many times the parks figure is that? => cell("Police", "Adopted") / cell("Parks", "Adopted")
    What fraction of its revised budget did IT use? => cell("Information technology", "Actual") / cell("Information technology", "Amended") ; percent
- owner: Saltmarsh Wildlife Trust fundraising
  table: |
    Appeals and events

    Campaign|Launched|Method|Audience|Approached|Gifts|Raised £|Cost £
    Otter appeal|12/02/2024|Direct mail|Members|12,000|1,080|41,500|8,400
    Spring gala|20/04/2024|Event|Major donors|400|130|58,000|21,500
    Hedgerow push|03/06/2024|Social media|Public|85,000|610|9,800|4,200
    Doorstep summer|15/07/2024|Face to face|Public|22,000|340|27,200|31,000
    Come back|09/09/2024|Telephone|Lapsed|3,500|290|11,600|6,300
    Winter birds|18/11/2024|Direct mail|Members|12,400|1,490|63,900|9,100
    Match week|02/12/2024|Email|Members|18,000|920|36,800|900
    Peat rescue|10/02/2025|Direct mail|Lapsed|6,200|185|5,500|5,900
    Marsh walk|17/05/2025|Event|Public|5,000|460|19,300|3,800
    Land purchase|23/06/2025|Face to face|Major donors|60|14|145,000|7,500
  labels: |
    Campaign => Appeal|Drive|Fundraiser ; Reserve|Agency
    Method => Channel|Medium|Approach type ; Region|Fund
    Audience => Segment|Target group|Who was asked ; Age band|Owner
    Approached => Contacts|People asked|Reach ; Opt-outs|Clicks
    Gifts => Donations received|Responses|Number of givers ; Pledges|Complaints
    Raised £ => Gross income|Takings|Amount brought in ; Target £|Gift Aid £
    Cost £ => Spend|Outlay|Expenses ; Budget £|Refunds £
    Direct mail => Postal appeal|Letters|Mailshot ; Television|Radio
    Face to face => In person|F2F|Personal asks ; Text message|Raffle
    Lapsed => Former supporters|Dormant donors|Ex-members ; Companies|Schools
    Major donors => Wealthy supporters|High-value givers|Philanthropists ; Trusts|Legacy pledgers
  questions: |
    What did the mailshots bring in? => sum(where(column("Raised £"), "Direct mail"))
    + after costs? => sum(where(column("Raised £"), "Direct mail")) - sum(where(column("Cost £"), "Direct mail"))
    What did the radio ads bring in? => none
    response rate on Winter birds => cell("Winter birds", "Gifts") / cell("Winter birds", "Approached") ; percent
    opt-out rate on Winter birds => none
    Which campaigns lost money? => cells("Campaign", column("Cost £") > column("Raised £"))
    Average gift, excluding the wealthy supporters => sum(where(column("Raised £"), not "Major donors")) / sum(where(column("Gifts"), not "Major donors"))
    Best bang for the buck? => argmax(column("Raised £") / column("Cost £"))
    + How many pounds back per pound? => max(column("Raised £") / column("Cost £"))
    If postage adds 15% to direct mail costs, what's our total spend? => sum(column("Cost £")) + sum(where(column("Cost £"), "Direct mail")) * q("15%")
    How many former supporters did we ask? => sum(where(column("Approached"), "Lapsed"))
    How many companies did we ask? => none
    takings from campaigns launched November 2024 to February 2025 => sum(where(column("Raised £"), between(q("November 2024"), q("February 2025"))))
    Did the Otter appeal hit its target? => none
    Did the Otter appeal beat Match week on income? => cell("Otter appeal", "Raised £") > cell("Match week", "Raised £")
    cost per acquisition on Doorstep summer => cell("Doorstep summer", "Cost £") / cell("Doorstep summer", "Gifts")
    Which channel is dearest per campaign on average? => argmax(mean_by(column("Cost £"), "Method"))
    Who was Peat rescue aimed at? => cell("Peat rescue", "Audience")
    Without the Land purchase appeal, what's our net income? => sum(column("Raised £")) - sum(column("Cost £")) - (cell("Land purchase", "Raised £") - cell("Land purchase", "Cost £"))
    Gift Aid claimed on members' giving => none
    If we could claim 25% on top of members' giving, how much extra is that? => sum(where(column("Raised £"), "Members")) * q("25%")
    How many people gave at our events? => sum(where(column("Gifts"), "Event"))
    Cost to raise a pound, overall => sum(column("Cost £")) / sum(column("Raised £"))
    outlay in 2025 => sum(where(column("Cost £"), q("2025")))
    outlay in 2023 => none
    Had the gala cost 15,000, what would events have netted? => sum(where(column("Raised £"), "Event")) - (sum(where(column("Cost £"), "Event")) - cell("Spring gala", "Cost £") + q("15,000"))
    Public campaigns that raised over 15,000 => count(where(rows(), "Public", column("Raised £") > q("15,000")))
    income by segment => items(sum_by(column("Raised £"), "Audience"))
    What did asking in person cost us? => sum(where(column("Cost £"), "Face to face"))
    + What share of all spend is that? => sum(where(column("Cost £"), "Face to face")) / sum(column("Cost £")) ; percent
- owner: Mirren Agricultural Statistics Service
  table: |
    Farm survey, main results

    Harvest|Holdings|Wheat area ha|Wheat output t|Barley area ha|Barley output t|Cattle|Sheep
    2017|8,420|96,000|758,400|71,000|433,100|312,000|905,000
    2018|8,310|93,500|673,200|73,400|396,400|308,500|882,000
    2019|8,190|98,200|854,300|72,100|483,100|303,000|891,000
    2020|8,080|76,400|527,200|88,600|522,700|297,400|868,000
    2021|7,950|95,100|741,800|70,300|428,800|295,800|874,000
    2022|7,860|97,700|840,200|67,900|448,100|291,200|880,000
    2023|7,720|92,300|738,400|69,500|424,000|286,700|842,000
    2024|7,610|83,900|604,100|74,200|437,800|280,100|815,000
  labels: |
    Holdings => Farms|Agricultural businesses|Farm units ; Farm workers|Tractors
    Wheat area ha => Land under wheat|Wheat sown|Wheat hectares ; Oat area ha|Woodland ha
    Wheat output t => Wheat harvested|Wheat crop|Wheat production ; Wheat exports t|Wheat price
    Barley area ha => Land under barley|Barley sown|Barley hectares ; Maize area ha|Fallow ha
    Barley output t => Barley harvested|Barley crop|Barley production ; Potato output t|Barley stocks t
    Cattle => Cows and calves|Bovines|National herd ; Pigs|Milk litres
    Sheep => Ewes and lambs|National flock|Ovines ; Goats|Poultry
  questions: |
    wheat yield in 2022 => cell("2022", "Wheat output t") / cell("2022", "Wheat area ha")
    + and barley? => cell("2022", "Barley output t") / cell("2022", "Barley area ha")
    oat yield in 2022 => none
    How many farms were there in 2020? => cell("2020", "Holdings")
    How many farm workers were there in 2020? => none
    How big was the national flock in 2023? => cell("2023", "Sheep")
    + How much smaller than the year before? => cell("2022", "Sheep") - cell("2023", "Sheep")
    Which year had the poorest wheat crop per hectare? => argmin(column("Wheat output t") / column("Wheat area ha"))
    If drought cut the 2024 wheat crop by 18%, what would the two cereals total? => cell("2024", "Wheat output t") * (1 - q("18%")) + cell("2024", "Barley output t")
    barley brought in over the last three harvests => sum(last(column("Barley output t"), q("three")))
    barley exported over the last three harvests => none
    At what constant annual rate have farms been disappearing, 2017 to 2024? => cagr(cell("2017", "Holdings"), cell("2024", "Holdings")) ; percent
    average herd size per holding in 2024 => cell("2024", "Cattle") / cell("2024", "Holdings")
    Was more land ever sown to barley than wheat? => any(column("Barley area ha") > column("Wheat area ha"))
    What was the 2021 wheat crop worth? => none
    At 210 a tonne, what was the 2021 wheat crop worth? => cell("2021", "Wheat output t") * q("210")
    Livestock units in 2019, counting a cow as one and a sheep as 0.1 => cell("2019", "Cattle") + cell("2019", "Sheep") * q("0.1")
    bovines in 2018 => cell("2018", "Cattle")
    pigs in 2018 => none
    If 2024's wheat area had been 95,000 at the same yield, what would output be? => cell("2024", "Wheat output t") / cell("2024", "Wheat area ha") * q("95,000")
    Wheat's share of the two cereals' land in 2020 => cell("2020", "Wheat area ha") / (cell("2020", "Wheat area ha") + cell("2020", "Barley area ha")) ; percent
    Bumper year for wheat? => argmax(column("Wheat output t"))
    + How far above the series average? => max(column("Wheat output t")) - mean(column("Wheat output t"))
    With 4% of barley lost in store every year, how much was usable in total? => sum(column("Barley output t")) * (1 - q("4%"))
    mean land under wheat from 2019 to 2022 => mean(where(column("Wheat area ha"), between(q("2019"), q("2022"))))
    sheep in 2012 => none
    Sheep per cow in 2017 => cell("2017", "Sheep") / cell("2017", "Cattle")
    When did the herd shrink by most head? => argmin(steps(column("Cattle")))
    Cull 20,000 cattle from 2024. How many cattle and sheep are left? => cell("2024", "Cattle") - q("20,000") + cell("2024", "Sheep")
    How many more tonnes of wheat than barley in 2020? => cell("2020", "Wheat output t") - cell("2020", "Barley output t")
- owner: Colbourne Sewerage Board compliance team
  table: |
    Treatment works return

    Works|Catchment|Process|Population served|Ammonia limit|Ammonia measured|Spills|Spill hours
    Ashby|River Cole|Activated sludge|64,000|3.0|1.8|22|141
    Brinkley|River Cole|Filter beds|8,500|5.0|5.6|61|790
    Cotes|Harbour|Activated sludge|112,000|2.0|1.4|17|96
    Denholm|Mere Brook|Reed beds|900|10.0|6.2|0|0
    Eastry|Harbour|Filter beds|15,200|5.0|4.1|48|512
    Foxley|Mere Brook|Filter beds|4,300|5.0|7.3|94|1,420
    Garth|River Cole|Reed beds|1,400|10.0|8.8|9|37
    Holme|Harbour|Membrane|38,000|1.0|0.4|3|11
    Ickwell|Mere Brook|Activated sludge|27,500|3.0|3.4|39|305
    Jevons|River Cole|Membrane|19,800|1.0|0.7|6|28
  labels: |
    Works => Plant|Site|Treatment facility ; Pumping station|Manager
    Catchment => Receiving water|Basin|Discharges to ; County|Depot
    Process => Technology|Treatment method|Plant type ; Year built|Power source
    Population served => People connected|PE|Customers covered ; Staff on site|Daily flow
    Ammonia limit => Ammonia consent|Permitted ammonia|NH3 cap ; Phosphorus limit|Flow limit
    Ammonia measured => Ammonia reading|Sampled NH3|Ammonia result ; Nitrate measured|Bacteria count
    Spills => Overflow events|Storm discharges|Number of overflows ; Odour complaints|Fish kills
    Spill hours => Overflow duration|Time discharging|Hours of overflow ; Spill volume|Pump downtime
    Reed beds => Constructed wetland|Nature-based|Wetland treatment ; Lagoon|Septic tank
    Filter beds => Trickling filters|Percolating filters|Biofilters ; UV disinfection|Sludge digester
  questions: |
    Which plants are breaching their ammonia consent? => cells("Works", column("Ammonia measured") > column("Ammonia limit"))
    + How many people do they serve? => sum(where(column("Population served"), column("Ammonia measured") > column("Ammonia limit")))
    Which plants are breaching their phosphorus consent? => none
    For how long was sewage pouring into Mere Brook? => sum(where(column("Spill hours"), "Mere Brook"))
    How many litres of sewage poured into Mere Brook? => none
    compliance rate by number of works => count(column("Ammonia measured") <= column("Ammonia limit")) / count(rows()) ; percent
    mean duration of an overflow at Foxley => cell("Foxley", "Spill hours") / cell("Foxley", "Spills")
    Which technology overflows most often on average? => argmax(mean_by(column("Spills"), "Process"))
    If storm tanks cut trickling filter spill time by 60%, what would total hours be? => sum(column("Spill hours")) - sum(where(column("Spill hours"), "Filter beds")) * q("60%")
    Where does Eastry discharge? => cell("Eastry", "Catchment")
    When was Eastry built? => none
    headroom under the permit at Ashby => cell("Ashby", "Ammonia limit") - cell("Ashby", "Ammonia measured")
    + as a percentage of the limit => (cell("Ashby", "Ammonia limit") - cell("Ashby", "Ammonia measured")) / cell("Ashby", "Ammonia limit") ; percent
    PE of the wetland sites => sum(where(column("Population served"), "Reed beds"))
    PE of the lagoon sites => none
    What share of the year did Brinkley spend spilling, out of 8,760 hours? => cell("Brinkley", "Spill hours") / q("8,760") ; percent
    storm discharges into the Harbour => sum(where(column("Spills"), "Harbour"))
    odour complaints around the Harbour => none
    Is there a site that never overflowed? => any(column("Spills") == 0)
    Population-weighted average ammonia reading => sum(column("Ammonia measured") * column("Population served")) / sum(column("Population served"))
    Get Foxley down to 10 spills and what's the company total? => sum(column("Spills")) - cell("Foxley", "Spills") + q("10")
    NH3 result at Holme => cell("Holme", "Ammonia measured")
    nitrate result at Holme => none
    River Cole works with more than 20 overflows => count(where(rows(), "River Cole", column("Spills") > q("20")))
    Worst offender relative to its limit? => argmax(column("Ammonia measured") / column("Ammonia limit"))
    + What process does it use? => cell("Foxley", "Process")
    If the Harbour's population grows 12%, how many do we serve overall? => sum(column("Population served")) + sum(where(column("Population served"), "Harbour")) * q("12%")
    The worst two sites' share of overflow time => sum(top(column("Spill hours"), q("two"))) / sum(column("Spill hours")) ; percent
    spills per thousand people, membrane plants excluded => sum(where(column("Spills"), not "Membrane")) / sum(where(column("Population served"), not "Membrane")) * 1000
- owner: Tavistone Museums Service
  implied: ["Total income", "Total costs", "Net cost to council"]
  table: |
    £|Q1|Q2|Q3|Q4|Full year
    Admissions|48,000|71,000|39,000|34,000|192,000
    Gift shop|14,500|22,300|19,800|10,400|67,000
    Venue hire|9,000|12,500|16,000|5,500|43,000
    School workshops|7,200|2,100|8,400|9,300|27,000
    Total income|78,700|107,900|83,200|59,200|329,000
    Curators and attendants|92,000|98,000|93,000|92,000|375,000
    Exhibitions|31,000|18,000|26,000|9,000|84,000
    Conservation|6,000|6,500|11,000|7,500|31,000
    Shop stock|7,400|11,200|10,100|5,300|34,000
    Security|12,000|12,000|12,500|12,500|49,000
    Total costs|148,400|145,700|152,600|126,300|573,000
    Net cost to council|69,700|37,800|69,400|67,100|244,000
    Visitors|16,000|25,400|14,200|12,400|68,000
  labels: |
    Admissions => Ticket sales|Entry fees|Door takings ; Memberships|Donation boxes
    Gift shop => Retail sales|Souvenir income|Shop takings ; Tea room|Image licensing
    Venue hire => Private functions|Room lettings|Event bookings ; Sponsorship|Car park
    School workshops => Education sessions|Class visits|Learning income ; Adult lectures|Guided walks
    Curators and attendants => Staff costs|Wages|Payroll ; Volunteer expenses|Trustee costs
    Exhibitions => Temporary shows|Displays|Gallery programme ; Acquisitions|Advertising
    Conservation => Collection care|Object restoration|Preservation ; Roof repairs|Storage rent
    Shop stock => Goods for resale|Retail cost of sales|Merchandise bought ; Card fees|Uniforms
    Security => Guarding|Alarms and patrols|Site protection ; Cleaning|Insurance
    Net cost to council => Subsidy|Deficit funded|Call on the taxpayer ; Arts grant|Reserves
    Visitors => Footfall|Attendance|People admitted ; Web users|Objects on loan
  questions: |
    subsidy per visit for the year => cell("Net cost to council", "Full year") / cell("Visitors", "Full year")
    + in Q4? => cell("Net cost to council", "Q4") / cell("Visitors", "Q4")
    What did we take on the door in Q2? => cell("Admissions", "Q2")
    What did we take in the tea room in Q2? => none
    shop gross margin for the year => (cell("Gift shop", "Full year") - cell("Shop stock", "Full year")) / cell("Gift shop", "Full year") ; percent
    If entry were free, what would the year's net cost be? => cell("Net cost to council", "Full year") + cell("Admissions", "Full year")
    Looking after the collection cost what in Q3? => cell("Conservation", "Q3")
    Adding to the collection cost what in Q3? => none
    private functions in the second half => cell("Venue hire", "Q3") + cell("Venue hire", "Q4")
    + against the first half, what's the difference? => cell("Venue hire", "Q3") + cell("Venue hire", "Q4") - cell("Venue hire", "Q1") - cell("Venue hire", "Q2")
    How much of our costs do we earn back ourselves over the year? => cell("Total income", "Full year") / cell("Total costs", "Full year") ; percent
    sponsorship for the year => none
    Wages up 4.5% makes annual costs what? => cell("Total costs", "Full year") + cell("Curators and attendants", "Full year") * q("4.5%")
    Which quarter was busiest? => argmax(row("Visitors"))
    Retail spend per head in Q3 => cell("Gift shop", "Q3") / cell("Visitors", "Q3")
    How many pupils came to workshops in Q1? => none
    What did class visits earn in Q1? => cell("School workshops", "Q1")
    Did ticket sales pay for the temporary shows in Q1? => cell("Admissions", "Q1") >= cell("Exhibitions", "Q1")
    Save 2,000 a quarter on guarding. What's the annual subsidy? => cell("Net cost to council", "Full year") - q("2,000") * 4
    By what percentage did footfall sink from Q2 to Q3? => (cell("Visitors", "Q2") - cell("Visitors", "Q3")) / cell("Visitors", "Q2") ; percent
    cleaning bill in Q4 => none
    Secondary income for the year, meaning everything except tickets => cell("Total income", "Full year") - cell("Admissions", "Full year")
    + share of total? => answer(1) / cell("Total income", "Full year") ; percent
    With the year's displays capped at 60,000, what are total costs? => cell("Total costs", "Full year") - cell("Exhibitions", "Full year") + q("60,000")
    income for the first nine months => cell("Total income", "Q1") + cell("Total income", "Q2") + cell("Total income", "Q3")
    How does income compare with last year's? => none
    Summer's Q2 as a share of the year's entry fees => cell("Admissions", "Q2") / cell("Admissions", "Full year") ; percent
    How far did payroll outstrip all our income over the year? => cell("Curators and attendants", "Full year") - cell("Total income", "Full year")
    ticket yield per visitor, Q1 => cell("Admissions", "Q1") / cell("Visitors", "Q1")
    average monthly call on the taxpayer => cell("Net cost to council", "Full year") / 12
- owner: Greater Hallam Authority members' services
  table: |
    Councillors' allowances and attendance

    Seat|Group|Role|Meetings due|Meetings attended|Basic £|Special £|Travel £
    Ward 01|Unity|Leader|48|46|12,400|31,000|1,860
    Ward 02|Reform Alliance|Backbencher|22|14|12,400|0|120
    Ward 03|Unity|Cabinet|40|37|12,400|17,500|940
    Ward 04|Residents|Committee chair|34|34|12,400|8,200|410
    Ward 05|Unity|Backbencher|20|9|12,400|0|0
    Ward 06|Reform Alliance|Committee chair|32|27|12,400|8,200|1,275
    Ward 07|Residents|Backbencher|24|22|12,400|0|655
    Ward 08|Unity|Cabinet|42|33|12,400|17,500|2,310
    Ward 09|Reform Alliance|Backbencher|11|10|6,200|0|85
    Ward 10|Unity|Committee chair|30|28|12,400|6,900|0
    Ward 11|Residents|Backbencher|22|18|12,400|0|330
  labels: |
    Seat => Member|Councillor|Division ; Committee|Term
    Group => Party|Political group|Affiliation ; Gender|Years served
    Role => Position|Office held|Post ; Occupation|Declared interest
    Meetings due => Expected attendances|Summonses|Meetings scheduled ; Surgeries held|Training sessions
    Meetings attended => Times present|Turned up|Attendances ; Votes cast|Questions asked
    Basic £ => Flat allowance|Standard payment|Base stipend ; Pension £|Ward fund £
    Special £ => Responsibility allowance|SRA|Extra duty pay ; Carer's allowance £|Gifts declared £
    Travel £ => Mileage and fares|Transport claims|Journey expenses ; Hotel £|Phone £
    Cabinet => Executive members|Portfolio holders|Front bench ; Mayor|Co-optee
    Backbencher => Ordinary member|Rank and file|No special post ; Whip|Alderman
  questions: |
    What did councillors cost in total? => sum(column("Basic £")) + sum(column("Special £")) + sum(column("Travel £"))
    + per member? => answer(1) / count(rows())
    Who has the worst attendance rate? => argmin(column("Meetings attended") / column("Meetings due"))
    + What is it? => min(column("Meetings attended") / column("Meetings due")) ; percent
    Who asked the fewest questions? => none
    SRAs paid to Unity => sum(where(column("Special £"), "Unity"))
    pension contributions paid for Unity => none
    How many meetings did Ward 08 skip? => cell("Ward 08", "Meetings due") - cell("Ward 08", "Meetings attended")
    If the flat allowance rises 3.5%, how much more does it cost? => sum(column("Basic £")) * q("3.5%")
    mileage and fares claimed by portfolio holders => sum(where(column("Travel £"), "Cabinet"))
    hotel stays claimed by portfolio holders => none
    Did anyone turn up to everything? => any(column("Meetings attended") == column("Meetings due"))
    + Who? => cells("Seat", column("Meetings attended") == column("Meetings due"))
    Which party claims most for getting about, on average? => argmax(mean_by(column("Travel £"), "Group"))
    Allowances per meeting attended for Ward 05, travel aside => (cell("Ward 05", "Basic £") + cell("Ward 05", "Special £")) / cell("Ward 05", "Meetings attended")
    What party is Ward 06? => cell("Ward 06", "Group")
    How long has Ward 06 served? => none
    Scrap extra pay for chairs and what is the SRA bill? => sum(where(column("Special £"), not "Committee chair"))
    attendance rate among the rank and file => sum(where(column("Meetings attended"), "Backbencher")) / sum(where(column("Meetings due"), "Backbencher")) ; percent
    How many get a responsibility allowance? => count(column("Special £") > 0)
    How many get a carer's allowance? => none
    The leader's whole package => cell("Ward 01", "Basic £") + cell("Ward 01", "Special £") + cell("Ward 01", "Travel £")
    Cut the leader's SRA to 25,000. What do SRAs total? => sum(column("Special £")) - cell("Ward 01", "Special £") + q("25,000")
    Who leads on transport claims? => cells("Seat", top(column("Travel £"), 1))
    Unity's share of the seats => count(where(rows(), "Unity")) / count(rows()) ; percent
    How many miles did Ward 03 drive? => none
    If we docked 100 for each missed meeting, how much would we claw back? => (sum(column("Meetings due")) - sum(column("Meetings attended"))) * q("100")
    Residents members claiming over 400 in travel => count(where(rows(), "Residents", column("Travel £") > q("400")))
    monthly base stipend for Ward 02 => cell("Ward 02", "Basic £") / 12
    Extra duty pay as a share of allowances, not counting expenses => sum(column("Special £")) / (sum(column("Basic £")) + sum(column("Special £"))) ; percent
- owner: Wrayford Community Health elective care
  table: |
    Waiting list movements

    Month|Referrals|Treated|Removed untreated|Waiting at month end|Over 18 weeks|Clinic slots|Missed appointments
    Oct 2024|1,420|1,260|110|6,850|2,190|3,900|296
    Nov 2024|1,380|1,290|95|6,845|2,230|3,850|281
    Dec 2024|1,090|940|70|6,925|2,410|3,050|305
    Jan 2025|1,510|1,210|120|7,105|2,520|3,950|332
    Feb 2025|1,360|1,240|105|7,120|2,480|3,700|266
    Mar 2025|1,470|1,490|160|6,940|2,290|4,300|289
    Apr 2025|1,310|1,280|130|6,840|2,210|3,800|251
    May 2025|1,400|1,410|145|6,685|2,060|4,050|243
    Jun 2025|1,445|1,500|150|6,480|1,880|4,200|235
  labels: |
    Referrals => New patients added|Clock starts|Additions ; Rejected referrals|Emergency admissions
    Treated => Completed pathways|Patients dealt with|Treatments ; Diagnostic scans|Follow-ups
    Removed untreated => Taken off without care|Other removals|Struck off the list ; Sent to private sector|Readmitted
    Waiting at month end => List size|Backlog|Queue ; Inpatients|Staff in post
    Over 18 weeks => Long waiters|Past the 18-week standard|18-week breaches ; Over 52 weeks|Cancer waits
    Clinic slots => Appointments offered|Clinic capacity|Bookable slots ; Theatre sessions|Beds
    Missed appointments => No-shows|DNAs|Did not attend ; Hospital cancellations|Complaints
  questions: |
    How long was the queue at the end of January 2025? => cell("Jan 2025", "Waiting at month end")
    + and most recently? => cell("Jun 2025", "Waiting at month end")
    DNA rate in December 2024 => cell("Dec 2024", "Missed appointments") / cell("Dec 2024", "Clinic slots") ; percent
    hospital cancellation rate in December 2024 => none
    What percentage were waiting within 18 weeks in June 2025? => 1 - cell("Jun 2025", "Over 18 weeks") / cell("Jun 2025", "Waiting at month end") ; percent
    What percentage were waiting over a year in June 2025? => none
    patients added from December 2024 to February 2025 => sum(where(column("Referrals"), between(q("December 2024"), q("February 2025"))))
    In how many months did we treat more than came in? => count(column("Treated") > column("Referrals"))
    Clearance time in months at June 2025's treatment rate => cell("Jun 2025", "Waiting at month end") / cell("Jun 2025", "Treated")
    Had we treated 10% more in June 2025, how big would the list be? => cell("Jun 2025", "Waiting at month end") - cell("Jun 2025", "Treated") * q("10%")
    How many didn't show up in the last three months? => sum(last(column("Missed appointments"), q("three")))
    + At 160 each, what did that waste? => answer(1) * q("160")
    How many scans did we do in the last three months? => none
    When did long waiters peak? => argmax(column("Over 18 weeks"))
    + How many fewer are there now? => max(column("Over 18 weeks")) - cell("Jun 2025", "Over 18 weeks")
    How many were struck off without being seen to in March 2025? => cell("Mar 2025", "Removed untreated")
    How many were sent to private hospitals in March 2025? => none
    With 100 extra treatments every month, where would the June 2025 backlog be? => cell("Jun 2025", "Waiting at month end") - q("100") * count(column("Treated"))
    median wait in weeks, May 2025 => none
    Share of May 2025's exits from the list that were untreated => cell("May 2025", "Removed untreated") / (cell("May 2025", "Removed untreated") + cell("May 2025", "Treated")) ; percent
    Which month did the backlog grow most? => argmax(steps(column("Waiting at month end")))
    clinic capacity in 2024 => sum(where(column("Clinic slots"), q("2024")))
    Average monthly compound change in the list from Feb 2025 to Jun 2025 => cagr(cell("Feb 2025", "Waiting at month end"), cell("Jun 2025", "Waiting at month end")) ; percent
    If text reminders cut no-shows by 30%, how many slots would we have saved in all? => sum(column("Missed appointments")) * q("30%")
    clock starts in August 2024 => none
    clock starts in April 2025 => cell("Apr 2025", "Referrals")
    Is the list shorter in June 2025 than in October 2024? => cell("Jun 2025", "Waiting at month end") < cell("Oct 2024", "Waiting at month end")
    If breaches fell to 1,000 in June 2025 on the same list, what share would they be? => q("1,000") / cell("Jun 2025", "Waiting at month end") ; percent
    appointments actually kept in November 2024, if every slot was booked => cell("Nov 2024", "Clinic slots") - cell("Nov 2024", "Missed appointments")
    By how many did demand exceed treatments in January 2025? => cell("Jan 2025", "Referrals") - cell("Jan 2025", "Treated")
- owner: Caddon Borough treasury management
  table: |
    Loan book at 31 March 2025

    Loan|Maturity|Lender|Rate type|Purpose|Borrowed £|Outstanding £|Rate %
    L-01|30/09/2026|State loans board|Fixed|Housing|12,000,000|3,600,000|4.6
    L-02|31/03/2027|Other council|Fixed|Cash flow|5,000,000|5,000,000|5.1
    L-03|30/06/2030|Bank|Variable|Regeneration|18,000,000|14,400,000|5.8
    L-04|31/12/2035|State loans board|Fixed|Schools|9,500,000|7,125,000|2.4
    L-05|31/03/2042|State loans board|Fixed|Housing|30,000,000|30,000,000|3.5
    L-06|30/09/2028|Green fund|Fixed|Street lighting|2,400,000|960,000|0.5
    L-07|31/03/2055|Bank|Variable|Regeneration|15,000,000|15,000,000|4.9
    L-08|30/06/2026|Other council|Fixed|Cash flow|4,000,000|4,000,000|4.8
    L-09|31/12/2048|Bond market|Index-linked|Housing|20,000,000|19,000,000|1.9
    L-10|30/09/2033|State loans board|Fixed|Leisure|7,200,000|5,400,000|2.1
  labels: |
    Loan => Facility|Debt ref|Deal number ; Broker|Account
    Maturity => Repayment date|Falls due|End date ; Drawdown date|Rate review date
    Lender => Creditor|Counterparty|Borrowed from ; Guarantor|Adviser
    Purpose => Use of funds|What it paid for|Scheme ; Security|Currency
    Borrowed £ => Original principal|Amount drawn|Initial sum ; Arrangement fee £|Borrowing limit £
    Outstanding £ => Balance owed|Still to repay|Remaining principal ; Fair value £|Early exit penalty £
    Rate % => Interest rate|Coupon|Cost of funds ; Commission %|Inflation %
    Variable => Floating|Adjustable|Tracker ; Interest-free|Convertible
    Index-linked => Inflation-linked|Linker|Price-indexed ; Zero coupon|Foreign currency
    Housing => Council homes|Homebuilding|Dwellings ; Highways|Flood defence
    Regeneration => Town centre renewal|Redevelopment|Urban renewal ; Crematorium|Fleet
    Other council => Local-to-local|Fellow authority|Inter-authority ; Pension fund|Building society
  questions: |
    How much do we still owe altogether? => sum(column("Outstanding £"))
    + How much have we paid off? => sum(column("Borrowed £")) - sum(column("Outstanding £"))
    annual interest bill => sum(column("Outstanding £") * column("Rate %")) / 100
    + So what's the weighted average rate? => answer(1) / sum(column("Outstanding £")) ; percent
    annual broker commission => none
    floating rate exposure as a share of debt => sum(where(column("Outstanding £"), "Variable")) / sum(column("Outstanding £")) ; percent
    What did we originally draw for council homes? => sum(where(column("Borrowed £"), "Housing"))
    What did we originally draw for flood defences? => none
    How much falls due before 2029? => sum(where(column("Outstanding £"), before(q("2029"))))
    If floating rates go up by 1.5% of the balance, how much more interest is that a year? => sum(where(column("Outstanding £"), "Variable")) * q("1.5%")
    Which loans have had nothing repaid? => cells("Loan", column("Outstanding £") == column("Borrowed £"))
    Which creditor is cheapest on average? => argmin(mean_by(column("Rate %"), "Lender"))
    When must L-07 be paid back? => cell("L-07", "Maturity")
    When was L-07 taken out? => none
    What do we owe fellow authorities? => sum(where(column("Outstanding £"), "Other council"))
    What do fellow authorities owe us? => none
    Clear L-03 early and what bank debt is left? => sum(where(column("Outstanding £"), "Bank")) - cell("L-03", "Outstanding £")
    What's the penalty for clearing L-03 early? => none
    Debt per resident with 142,000 people, excluding housing loans => sum(where(column("Outstanding £"), not "Housing")) / q("142,000")
    coupon on L-09 => cell("L-09", "Rate %")
    + Who lent it? => cell("L-09", "Lender")
    balances maturing between 2030 and 2035 => sum(where(column("Outstanding £"), between(q("2030"), q("2035"))))
    If inflation adds 4% to the linker's principal, what's total debt? => sum(column("Outstanding £")) + sum(where(column("Outstanding £"), "Index-linked")) * q("4%")
    How many fixed loans charge more than 4? => count(where(rows(), "Fixed", column("Rate %") > q("4")))
    How much headroom is there under our borrowing limit? => none
    Refinancing risk: share of the balance maturing in 2026 => sum(where(column("Outstanding £"), q("2026"))) / sum(column("Outstanding £")) ; percent
    Which loan costs the most in interest each year? => argmax(column("Outstanding £") * column("Rate %"))
    Borrow another 6,000,000 for town centre renewal. What would we owe on that purpose? => sum(where(column("Outstanding £"), "Regeneration")) + q("6,000,000")
    Did we use any bank money to fix up schools? => any(where(rows(), "Bank", "Schools"))
    balance owed by counterparty => items(sum_by(column("Outstanding £"), "Lender"))
