- owner: Sundral Energy Statistics Agency
  implied: ["Total generation"]
  table: |
    Electricity generation, GWh

    Year|Coal|Gas|Hydro|Wind|Solar|Total generation|Imports
    2016|9,800|7,400|4,100|2,300|400|24,000|1,150
    2017|9,100|7,900|3,800|2,900|600|24,300|1,320
    2018|7,900|8,300|4,400|3,400|900|24,900|980
    2019|6,200|9,000|4,000|4,300|1,300|24,800|1,410
    2020|4,300|8,400|4,600|5,100|1,700|24,100|760
    2021|5,000|8,800|3,700|4,900|2,200|24,600|1,890
    2022|5,400|7,600|3,200|6,000|2,900|25,100|1,540
    2023|3,100|6,900|4,300|7,100|3,700|25,100|1,210
    2024|1,800|6,500|4,500|8,000|4,600|25,400|1,330
  labels: |
    Coal => Coal-fired|Solid fossil fuel|Coal plants ; Oil|Nuclear
    Gas => Gas-fired|CCGT|Natural gas plants ; Hydrogen|Waste to energy
    Hydro => Dams|Water power|Hydroelectric ; Tidal|Geothermal
    Wind => Wind farms|Turbines on land and sea|Wind power ; Wave|Biomass
    Solar => PV|Photovoltaics|Sun power ; Battery storage|Heat pumps
    Total generation => Gross output|Domestic production|All power produced ; Installed capacity|Peak demand
    Imports => Bought from abroad|Interconnector inflow|Foreign supply ; Exports|Grid losses
  questions: |
    renewables share in 2024 => (cell("2024", "Hydro") + cell("2024", "Wind") + cell("2024", "Solar")) / cell("2024", "Total generation") ; percent
    + without the dams? => (cell("2024", "Wind") + cell("2024", "Solar")) / cell("2024", "Total generation") ; percent
    nuclear share in 2024 => none
    PV output 2021 => cell("2021", "Solar")
    PV installed capacity 2021 => none
    How much did we buy from abroad since 2022? => sum(where(column("Imports"), since(q("2022"))))
    How much did we sell abroad since 2022? => none
    What year-after-year growth rate takes solar from 2016 to 2024? => cagr(cell("2016", "Solar"), cell("2024", "Solar")) ; percent
    Fossil generation in 2019 => cell("2019", "Coal") + cell("2019", "Gas")
    + and 2024 => cell("2024", "Coal") + cell("2024", "Gas")
    + How much has it dropped? => answer(2) - answer(1)
    If coal had been shut entirely in 2023, what would output have been? => cell("2023", "Total generation") - cell("2023", "Coal")
    Driest year for the dams? => argmin(column("Hydro"))
    Import dependence in 2021, as a share of generation plus imports => cell("2021", "Imports") / (cell("2021", "Total generation") + cell("2021", "Imports")) ; percent
    In how many years did wind beat coal? => count(column("Wind") > column("Coal"))
    CO2 from coal plants in 2020 => none
    At 0.9 thousand tonnes of CO2 per GWh, what did coal emit in 2020? => cell("2020", "Coal") * q("0.9") ; thousand
    A calm year cuts 2024 wind by 12%. What is total generation? => cell("2024", "Total generation") - cell("2024", "Wind") * q("12%")
    CCGT output averaged over the first four years => mean(first(column("Gas"), q("four")))
    Did sun outproduce water in 2024? => cell("2024", "Solar") > cell("2024", "Hydro")
    tidal output in 2023 => none
    When did wind farms add the most on the previous year? => argmax(steps(column("Wind")))
    If gas had to replace all imports in 2022, how much would it generate? => cell("2022", "Gas") + cell("2022", "Imports")
    total production in 2018 in TWh => cell("2018", "Total generation") / 1000
    Which year leaned most on gas, as a share? => argmax(column("Gas") / column("Total generation"))
    wind output in 2009 => none
    With solar at 7,000 in 2024 and the rest unchanged, what is its share? => q("7,000") / (cell("2024", "Total generation") - cell("2024", "Solar") + q("7,000")) ; percent
    How many times bigger was wind than solar in 2020? => cell("2020", "Wind") / cell("2020", "Solar")
    By what percentage is coal down from 2016 to 2024? => (cell("2016", "Coal") - cell("2024", "Coal")) / cell("2016", "Coal") ; percent
    average daily supply in 2023, imports included => (cell("2023", "Total generation") + cell("2023", "Imports")) / 365
- owner: Pennick College of Further Education
  table: |
    Course outcomes 2024/25

    Course|Faculty|Mode|Target starts|Enrolled|Completed|Passed|Fee £
    Bricklaying|Construction|Full-time|40|46|39|35|2,400
    Plumbing|Construction|Apprenticeship|36|41|37|34|3,100
    Childcare|Care|Full-time|55|48|42|40|2,150
    Access to Nursing|Care|Evening|30|38|27|25|1,800
    Bookkeeping|Business|Evening|25|17|15|14|950
    Marketing|Business|Full-time|32|26|21|16|2,050
    Coding|Digital|Full-time|45|52|43|33|2,600
    Networking|Digital|Apprenticeship|20|14|13|12|3,400
    Professional Cookery|Hospitality|Full-time|28|30|22|20|2,750
    Barista Skills|Hospitality|Evening|18|21|20|20|320
  labels: |
    Course => Programme|Qualification|Class ; Tutor|Awarding body
    Faculty => Department|Curriculum area|School ; Campus|Level
    Mode => Study pattern|Attendance type|Delivery ; Duration|Term
    Target starts => Recruitment goal|Planned intake|Places planned ; Applications|Room capacity
    Enrolled => Signed up|Starters|Intake ; Interviewed|Waitlisted
    Completed => Stayed to the end|Finishers|Retained ; Found jobs|Progressed to university
    Passed => Achieved|Qualified|Gained the award ; Distinctions|Resits
    Fee £ => Tuition|Course price|Charge per learner ; Bursary £|Materials cost £
    Construction => Building trades|Built environment|Site trades ; Engineering|Agriculture
    Digital => Computing|IT|Tech ; Performing arts|Languages
    Hospitality => Catering|Food and drink|Kitchen and service ; Hairdressing|Sport
    Evening => Night classes|After hours|Twilight ; Online|Weekend
  questions: |
    How many signed up for night classes? => sum(where(column("Enrolled"), "Evening"))
    How many signed up for online classes? => none
    college retention rate => sum(column("Completed")) / sum(column("Enrolled")) ; percent
    + and achievement rate, passes over starters? => sum(column("Passed")) / sum(column("Enrolled")) ; percent
    Which courses under-recruited? => cells("Course", column("Enrolled") < column("Target starts"))
    tuition income from the building trades => sum(where(column("Enrolled") * column("Fee £"), "Construction"))
    teaching cost of the building trades => none
    How many dropped out of Coding? => cell("Coding", "Enrolled") - cell("Coding", "Completed")
    + How many finished but failed? => cell("Coding", "Completed") - cell("Coding", "Passed")
    How many got a distinction in Coding? => none
    Put fees up 4%. What would total fee income be? => sum(column("Enrolled") * column("Fee £")) * (1 + q("4%"))
    Which department is priciest on average? => argmax(mean_by(column("Fee £"), "Faculty"))
    Which course has the worst pass rate among finishers? => argmin(column("Passed") / column("Completed"))
    How is Plumbing taught? => cell("Plumbing", "Mode")
    Who teaches Plumbing? => none
    If Bookkeeping closed, how many learners would Business have? => sum(where(column("Enrolled"), "Business")) - cell("Bookkeeping", "Enrolled")
    How many qualified in catering subjects? => sum(where(column("Passed"), "Hospitality"))
    How many found jobs in catering subjects? => none
    Recruitment against target, apprenticeships excluded => sum(where(column("Enrolled"), not "Apprenticeship")) / sum(where(column("Target starts"), not "Apprenticeship")) ; percent
    Had Marketing hit its goal, how much more fee income would it bring? => (cell("Marketing", "Target starts") - cell("Marketing", "Enrolled")) * cell("Marketing", "Fee £")
    How many courses passed their recruitment goal? => count(column("Enrolled") > column("Target starts"))
    Did everyone who finished pass on any course? => any(column("Passed") == column("Completed"))
    What does it cost to study Childcare? => cell("Childcare", "Fee £")
    applications per place for Childcare => none
    Attrition across IT courses => 1 - sum(where(column("Completed"), "Digital")) / sum(where(column("Enrolled"), "Digital")) ; percent
    With 3 more passes on every course, what would the overall number be? => sum(column("Passed")) + q("3") * count(rows())
    Biggest earner? => argmax(column("Enrolled") * column("Fee £"))
    + How much does it bring in? => max(column("Enrolled") * column("Fee £"))
    Full-time courses with fewer than 35 starters => count(where(rows(), "Full-time", column("Enrolled") < q("35")))
    finishers by faculty => items(sum_by(column("Completed"), "Faculty"))
- owner: Redwater Valley Medical Center
  implied: ["Net patient revenue", "Total expenses", "Operating result"]
  table: |
    $000|Q3 2024|Q4 2024|Q1 2025|Q2 2025
    Inpatient charges|41,200|44,800|46,100|43,500
    Outpatient charges|33,600|34,900|33,800|37,200
    Insurer discounts|-38,400|-41,300|-41,900|-41,600
    Charity care|-1,900|-2,100|-2,300|-2,000
    Net patient revenue|34,500|36,300|35,700|37,100
    Salaries and benefits|18,100|18,700|19,200|19,300
    Contract labor|2,300|2,900|3,100|1,900
    Drugs and supplies|7,400|8,100|8,300|7,900
    Facilities|3,500|3,700|3,900|3,600
    Depreciation|2,000|2,000|2,100|2,100
    Total expenses|33,300|35,400|36,600|34,800
    Operating result|1,200|900|-900|2,300
  labels: |
    Inpatient charges => Admitted patient billings|Hospital stay charges|Bed-based billing ; Physician fees|Cafeteria sales
    Outpatient charges => Ambulatory billings|Clinic charges|Same-day care billing ; Research grants|Parking income
    Insurer discounts => Contractual allowances|Payer adjustments|Negotiated write-downs ; Bad debt|Denied claims
    Charity care => Free care|Financial assistance|Care for the uninsured poor ; Donations received|Community education
    Net patient revenue => NPR|Net patient service revenue|Revenue after deductions ; Investment returns|Cash collected
    Salaries and benefits => Payroll|Employee compensation|Staff pay ; Recruiting costs|Malpractice insurance
    Contract labor => Travel nurses|Agency staff|Temps ; Legal fees|IT licenses
    Drugs and supplies => Pharmacy and consumables|Medical supplies|Medications and materials ; Equipment purchases|Patient meals
    Facilities => Building costs|Plant operations|Premises ; Interest|Marketing
    Operating result => Operating profit|Income from operations|Operating gain or loss ; Cash balance|Tax paid
  questions: |
    What did travel nurses cost in Q1 2025? => cell("Contract labor", "Q1 2025") ; thousand
    + and the quarter after? => cell("Contract labor", "Q2 2025") ; thousand
    What did malpractice cover cost in Q1 2025? => none
    operating margin Q2 2025 => cell("Operating result", "Q2 2025") / cell("Net patient revenue", "Q2 2025") ; percent
    How much free care did we give over the four quarters? => abs(sum(row("Charity care"))) ; thousand
    How much bad debt did we write off over the four quarters? => none
    Gross charges in Q4 2024 => cell("Inpatient charges", "Q4 2024") + cell("Outpatient charges", "Q4 2024") ; thousand
    + What share of that do we keep as net revenue? => cell("Net patient revenue", "Q4 2024") / answer(1) ; percent
    Labor ratio including temps, Q1 2025 => (cell("Salaries and benefits", "Q1 2025") + cell("Contract labor", "Q1 2025")) / cell("Net patient revenue", "Q1 2025") ; percent
    If payroll had been 3% higher in Q2 2025, what would the result be? => cell("Operating result", "Q2 2025") - cell("Salaries and benefits", "Q2 2025") * q("3%") ; thousand
    contractual allowances in Q3 2024 => abs(cell("Insurer discounts", "Q3 2024")), cell("Insurer discounts", "Q3 2024") ; thousand
    days cash on hand at Q2 2025 => none
    EBITDA margin for Q4 2024 => (cell("Operating result", "Q4 2024") + cell("Depreciation", "Q4 2024")) / cell("Net patient revenue", "Q4 2024") ; percent
    expenses from Q4 2024 through Q1 2025 => sum(where(row("Total expenses"), between(q("Q4 2024"), q("Q1 2025")))) ; thousand
    Which quarter did we lose money? => argmin(row("Operating result"))
    With no agency staff in Q1 2025, would we have broken even? => cell("Operating result", "Q1 2025") + cell("Contract labor", "Q1 2025") >= 0
    ambulatory billings in the first half of 2025 => cell("Outpatient charges", "Q1 2025") + cell("Outpatient charges", "Q2 2025") ; thousand
    ambulatory visits in the first half of 2025 => none
    Trim 400 thousand off medications and materials every quarter. What's the four-quarter result? => sum(row("Operating result")) + q("400") * 4 ; thousand
    Outpatient mix of gross charges in Q2 2025 => cell("Outpatient charges", "Q2 2025") / (cell("Inpatient charges", "Q2 2025") + cell("Outpatient charges", "Q2 2025")) ; percent
    revenue per discharge Q4 2024 => none
    How much did the result improve from Q1 2025 to Q2 2025? => cell("Operating result", "Q2 2025") - cell("Operating result", "Q1 2025") ; thousand
    If insurers take 2% more in discounts in Q2 2025, what's NPR? => cell("Net patient revenue", "Q2 2025") - abs(cell("Insurer discounts", "Q2 2025")) * q("2%") ; thousand
    When were building costs highest? => argmax(row("Facilities"))
    NPR for Q1 2024 => none
    NPR for the last two quarters => sum(last(row("Net patient revenue"), q("two"))) ; thousand
    + versus the first two, how much higher? => answer(1) - sum(first(row("Net patient revenue"), q("two"))) ; thousand
    Did clinic billings ever top admitted patient billings? => any(row("Outpatient charges") > row("Inpatient charges"))
    Community benefit: free care as a percent of expenses, Q1 2025 => abs(cell("Charity care", "Q1 2025")) / cell("Total expenses", "Q1 2025") ; percent
    Supplies' share of Q3 2024 spending => cell("Drugs and supplies", "Q3 2024") / cell("Total expenses", "Q3 2024") ; percent
- owner: Ferris Bay Water customer accounts
  table: |
    Accounts in arrears

    Account|Last payment|Tariff|Town|Usage m3|Billed £|Paid £|Stage
    WA-5510|12/11/2024|Metered|Ferris|142|610|380|Reminder
    WA-5511|03/12/2024|Social|Saltcote|118|295|240|Payment plan
    WA-5512|19/09/2024|Commercial|Ferris|1,860|6,420|2,100|Legal action
    WA-5513|08/01/2025|Metered|Ling|96|435|400|Reminder
    WA-5514|27/10/2024|Agricultural|Ling|3,240|7,150|4,800|Payment plan
    WA-5515|15/08/2024|Metered|Saltcote|205|840|120|Written off
    WA-5516|22/01/2025|Commercial|Saltcote|940|3,380|2,950|Reminder
    WA-5517|06/02/2025|Social|Ferris|134|320|210|Payment plan
    WA-5518|30/09/2024|Metered|Ferris|171|715|90|Legal action
    WA-5519|18/02/2025|Agricultural|Ling|2,110|4,760|4,300|Reminder
    WA-5520|11/12/2024|Commercial|Ling|620|2,290|760|Payment plan
  labels: |
    Account => Customer ref|Account number|Bill payer ; Meter serial|Postcode
    Last payment => Most recent receipt|Last paid on|Latest instalment date ; Meter read date|Court date
    Tariff => Charging scheme|Customer class|Rate type ; Payment method|Pipe size
    Usage m3 => Consumption|Water used|Cubic metres ; Sewage m3|Occupants
    Billed £ => Invoiced|Charges raised|Amount charged ; Late fee £|Deposit £
    Paid £ => Received|Collected|Cash in ; Refunded £|Hardship grant £
    Stage => Recovery status|Collection step|Debt status ; Credit score|Complaint
    Social => Low-income tariff|Assisted|Discounted for hardship ; Unmetered|Student
    Commercial => Business|Trade customers|Firms ; Schools|Government
    Agricultural => Farms|Farming|Growers ; Marinas|Fire hydrants
    Legal action => In court|Being sued|Litigation ; Disconnected|Bankrupt
    Payment plan => Instalments|Arrangement to pay|Paying by stages ; Payment holiday|Disputed
  questions: |
    How much are we owed in total? => sum(column("Billed £")) - sum(column("Paid £"))
    + leaving out what's written off? => sum(where(column("Billed £"), not "Written off")) - sum(where(column("Paid £"), not "Written off"))
    How much water did the farms draw? => sum(where(column("Usage m3"), "Agricultural"))
    How much sewage did the farms discharge? => none
    collection rate for businesses => sum(where(column("Paid £"), "Commercial")) / sum(where(column("Billed £"), "Commercial")) ; percent
    Who's our biggest debtor? => argmax(column("Billed £") - column("Paid £"))
    + How much do they owe? => max(column("Billed £") - column("Paid £"))
    How many customers are we suing? => count(where(rows(), "Legal action"))
    How many customers have we disconnected? => none
    If prices had been 9% higher, what would Ling have been invoiced? => sum(where(column("Billed £"), "Ling")) * (1 + q("9%"))
    effective price per cubic metre on the low-income tariff => sum(where(column("Billed £"), "Social")) / sum(where(column("Usage m3"), "Social"))
    Accounts whose last payment was from November 2024 to January 2025 => count(where(rows(), between(q("November 2024"), q("January 2025"))))
    Where are we with WA-5514? => cell("WA-5514", "Stage")
    When was WA-5514's meter last read? => none
    Which town has the thirstiest accounts on average? => argmax(mean_by(column("Usage m3"), "Town"))
    late fees charged in Ferris => none
    cash collected in Ferris => sum(where(column("Paid £"), "Ferris"))
    If the courts get us 70% of what those accounts owe, how much comes in? => (sum(where(column("Billed £"), "Legal action")) - sum(where(column("Paid £"), "Legal action"))) * q("70%")
    Bad debt ratio: the unpaid part of written-off accounts over all billing => (sum(where(column("Billed £"), "Written off")) - sum(where(column("Paid £"), "Written off"))) / sum(column("Billed £")) ; percent
    Is anyone on the assisted tariff in court? => any(where(rows(), "Social", "Legal action"))
    Remind me which tariff WA-5516 is on => cell("WA-5516", "Tariff")
    If everyone on instalments pays another 50, what will they have paid in all? => sum(where(column("Paid £"), "Payment plan")) + q("50") * count(where(rows(), "Payment plan"))
    usage per occupant at WA-5510 => none
    daily litres at WA-5510, if that usage covers a year => cell("WA-5510", "Usage m3") * 1000 / 365
    How many haven't paid anything since before October 2024? => count(where(rows(), before(q("October 2024"))))
    amount invoiced to unmetered homes => none
    Should WA-5512 bring its payments up to 5,000, what's the overall collection rate? => (sum(column("Paid £")) - cell("WA-5512", "Paid £") + q("5,000")) / sum(column("Billed £")) ; percent
    balances outstanding on accounts that last paid in 2025 => sum(where(column("Billed £"), q("2025"))) - sum(where(column("Paid £"), q("2025")))
    invoiced by tariff => items(sum_by(column("Billed £"), "Tariff"))
- owner: Kelmar Islands Tourism Statistics Unit
  table: |
    Month|Air arrivals|Cruise passengers|Room nights available|Room nights sold|Room revenue $|Visitor spend $
    Sep 2024|18,200|6,400|126,000|68,000|9,520,000|24,100,000
    Oct 2024|20,900|14,800|130,200|75,500|10,950,000|28,300,000
    Nov 2024|26,400|38,200|127,500|89,300|15,180,000|37,900,000
    Dec 2024|35,700|52,600|133,300|114,600|26,360,000|58,400,000
    Jan 2025|33,100|57,900|133,300|117,300|25,810,000|56,200,000
    Feb 2025|32,800|49,300|120,400|109,600|24,660,000|54,700,000
    Mar 2025|36,500|51,100|133,300|115,900|24,340,000|57,300,000
    Apr 2025|29,600|27,500|129,000|98,000|17,640,000|43,000,000
    May 2025|22,300|9,100|131,800|79,100|11,870,000|30,600,000
    Jun 2025|23,800|4,700|127,500|77,800|11,280,000|31,200,000
  labels: |
    Air arrivals => Visitors by plane|Flown-in tourists|Airport arrivals ; Flights landed|Yacht arrivals
    Cruise passengers => Liner visitors|Ship day-trippers|Cruise visitors ; Ship calls|Crew members
    Room nights available => Hotel capacity|Room supply|Rooms on offer ; Campsite pitches|Hotel employees
    Room nights sold => Occupied rooms|Room demand|Nights booked ; Cancellations|Restaurant covers
    Room revenue $ => Accommodation takings|Hotel room income|Lodging receipts ; Bed tax $|Port dues $
    Visitor spend $ => Tourism receipts|Tourist expenditure|Money spent by visitors ; Marketing spend $|Residents' spend abroad $
  questions: |
    occupancy in February 2025 => cell("Feb 2025", "Room nights sold") / cell("Feb 2025", "Room nights available") ; percent
    + ADR that month? => cell("Feb 2025", "Room revenue $") / cell("Feb 2025", "Room nights sold")
    + and RevPAR => cell("Feb 2025", "Room revenue $") / cell("Feb 2025", "Room nights available")
    How many flew in from November 2024 to February 2025? => sum(where(column("Air arrivals"), between(q("November 2024"), q("February 2025"))))
    How many flights landed from November 2024 to February 2025? => none
    When did the liners bring the most people? => argmax(column("Cruise passengers"))
    How many ships called in January 2025? => none
    tourism receipts in the last three months => sum(last(column("Visitor spend $"), q("three")))
    Spend per visitor in December 2024, air and cruise together => cell("Dec 2024", "Visitor spend $") / (cell("Dec 2024", "Air arrivals") + cell("Dec 2024", "Cruise passengers"))
    If cruise numbers fell 25% in March 2025, how many visitors in total? => cell("Mar 2025", "Air arrivals") + cell("Mar 2025", "Cruise passengers") * (1 - q("25%"))
    How much bed tax was collected in April 2025? => none
    How much did hotels take for rooms in April 2025? => cell("Apr 2025", "Room revenue $")
    A levy of 6 per occupied room night would have raised what over the whole period? => sum(column("Room nights sold")) * q("6")
    In how many months did more come by sea than by air? => count(column("Cruise passengers") > column("Air arrivals"))
    empty room nights in September 2024 => cell("Sep 2024", "Room nights available") - cell("Sep 2024", "Room nights sold")
    Which month were hotels fullest? => argmax(column("Room nights sold") / column("Room nights available"))
    visitor spend in August 2024 => none
    visitor spend in 2025 so far => sum(where(column("Visitor spend $"), q("2025")))
    What did tourists spend on things other than rooms in May 2025? => cell("May 2025", "Visitor spend $") - cell("May 2025", "Room revenue $")
    + as a share of their total? => answer(1) / cell("May 2025", "Visitor spend $") ; percent
    A new resort adds 9,000 room nights to June 2025. What's occupancy with the same bookings? => cell("Jun 2025", "Room nights sold") / (cell("Jun 2025", "Room nights available") + q("9,000")) ; percent
    Steady monthly growth in plane arrivals between Sep 2024 and Dec 2024 => cagr(cell("Sep 2024", "Air arrivals"), cell("Dec 2024", "Air arrivals")) ; percent
    hotel staff per room in March 2025 => none
    Seasonality: the best month's spend as a multiple of the worst => max(column("Visitor spend $")) / min(column("Visitor spend $"))
    When did bookings fall off most from the month before? => argmin(steps(column("Room nights sold")))
    With room income 5% higher in every month, what would it total? => sum(column("Room revenue $")) * (1 + q("5%"))
    yacht arrivals in October 2024 => none
    hotel capacity in October 2024 => cell("Oct 2024", "Room nights available")
    Was June 2025 busier at the airport than May 2025? => cell("Jun 2025", "Air arrivals") > cell("May 2025", "Air arrivals")
    How many fewer ship visitors came in April 2025 than March 2025? => cell("Mar 2025", "Cruise passengers") - cell("Apr 2025", "Cruise passengers")
- owner: Dalby Metropolitan Council property services
  table: |
    Asset register

    Asset|Use|Tenure|Floor area m2|Book value £000|Market value £000|Repair backlog £000|Condition
    Civic Hall|Office|Freehold|6,400|8,900|7,200|1,450|Fair
    Tanner Street Depot|Depot|Freehold|3,100|1,250|2,050|380|Poor
    West Library|Library|Leasehold|850|620|540|45|Good
    Lido|Leisure|Freehold|2,200|3,400|1,900|920|Poor
    Annexe B|Office|Leasehold|1,750|1,480|1,610|110|Good
    Corn Exchange|Retail|Freehold|2,900|4,100|4,850|260|Fair
    Central Library|Library|Freehold|3,600|5,300|4,400|510|Fair
    Sports Dome|Leisure|Leasehold|4,800|6,750|6,100|95|Good
    Salt Barn|Depot|Freehold|900|210|340|20|Good
    Market Arcade|Retail|Freehold|1,500|2,300|1,750|640|Poor
  labels: |
    Asset => Building|Property|Site ; Tenant|Architect
    Use => Function|Building type|Purpose ; Ward|Listing grade
    Tenure => Ownership|Title|Held as ; Lease expiry|Occupier
    Floor area m2 => Size|Square metres|GIA ; Land hectares|Desks
    Book value £000 => Carrying amount|Balance sheet value|NBV ; Insured value £000|Purchase price £000
    Market value £000 => Sale value|Open market valuation|What it would fetch ; Annual rent £000|Rateable value £000
    Repair backlog £000 => Deferred maintenance|Outstanding works|Repairs needed ; Energy bill £000|Cleaning cost £000
    Condition => State of repair|Survey grade|Physical state ; Energy rating|Accessibility
    Retail => Shops|Shopping|Trading premises ; Housing|Car park
    Leisure => Sport and recreation|Sports facilities|Recreation ; School|Crematorium
    Freehold => Owned outright|Fully owned|Fee simple ; Held in trust|Shared ownership
    Poor => Run-down|Dilapidated|In bad shape ; Demolished|Vacant
  questions: |
    What would the shops fetch if we sold them? => sum(where(column("Market value £000"), "Retail")) ; thousand
    + Gain or loss against the books? => sum(where(column("Market value £000"), "Retail")) - sum(where(column("Book value £000"), "Retail")) ; thousand
    What rent do the shops bring in? => none
    Which buildings are worth less than we carry them at? => cells("Asset", column("Market value £000") < column("Book value £000"))
    deferred maintenance on the run-down ones => sum(where(column("Repair backlog £000"), "Poor")) ; thousand
    energy bills on the run-down ones => none
    Facility condition index for the Lido, backlog over market value => cell("Lido", "Repair backlog £000") / cell("Lido", "Market value £000") ; percent
    How big is Civic Hall? => cell("Civic Hall", "Floor area m2")
    + What state is it in? => cell("Civic Hall", "Condition")
    How many desks are in Civic Hall? => none
    If office values slide 15%, what's the estate worth on the market? => sum(column("Market value £000")) - sum(where(column("Market value £000"), "Office")) * q("15%") ; thousand
    How many do we own outright? => count(where(rows(), "Freehold"))
    market value per square metre in pounds for the Corn Exchange => cell("Corn Exchange", "Market value £000") * 1000 / cell("Corn Exchange", "Floor area m2")
    rental yield on the Corn Exchange => none
    Which type of building has the heaviest average backlog? => argmax(mean_by(column("Repair backlog £000"), "Use"))
    Sell the Lido and what backlog remains? => sum(column("Repair backlog £000")) - cell("Lido", "Repair backlog £000") ; thousand
    NBV of sports facilities => sum(where(column("Book value £000"), "Leisure")) ; thousand
    NBV of car parks => none
    Share of floor space in good condition => sum(where(column("Floor area m2"), "Good")) / sum(column("Floor area m2")) ; percent
    Is any leased building dilapidated? => any(where(rows(), "Leasehold", "Poor"))
    Market value net of repairs needed, freeholds only => sum(where(column("Market value £000"), "Freehold")) - sum(where(column("Repair backlog £000"), "Freehold")) ; thousand
    With building costs up 11%, what's the libraries' backlog? => sum(where(column("Repair backlog £000"), "Library")) * (1 + q("11%")) ; thousand
    Which would make a good sale, with the biggest surplus over book? => argmax(column("Market value £000") - column("Book value £000"))
    + How big? => max(column("Market value £000") - column("Book value £000")) ; thousand
    When does the lease on Annexe B end? => none
    Spending 600 thousand a year, how many years to clear the backlog? => sum(column("Repair backlog £000")) / q("600")
    Write the Sports Dome down to 6,000 thousand. What's the total carrying amount? => sum(column("Book value £000")) - cell("Sports Dome", "Book value £000") + q("6,000") ; thousand
    How many buildings over 2,000 square metres are only fair? => count(where(rows(), "Fair", column("Floor area m2") > q("2,000")))
    our three most valuable on the open market => labels(top(column("Market value £000"), q("three")))
    price-to-book for the whole estate => sum(column("Market value £000")) / sum(column("Book value £000"))
- owner: Lantern Night Shelter
  table: |
    Winter season|Oct 2024|Nov 2024|Dec 2024|Jan 2025|Feb 2025|Mar 2025
    Bed nights offered|930|900|1,240|1,240|1,120|930
    Bed nights used|744|828|1,190|1,228|1,064|790
    Individual guests|58|66|91|97|84|63
    Turned away|4|19|27|46|22|6
    Moved into housing|7|9|6|12|14|16
    Meals served|1,610|1,790|2,720|2,650|2,280|1,700
    Volunteer hours|620|680|1,040|890|810|640
    Paid staff £|14,200|14,200|18,900|18,900|17,600|14,500
    Food £|2,250|2,480|3,390|3,710|3,240|2,460
    Heating £|1,100|1,650|2,400|2,780|2,350|1,520
    Donations £|12,800|17,400|46,300|15,900|13,200|14,700
  labels: |
    Bed nights offered => Capacity|Beds available|Places provided ; Day centre places|Sleeping bags issued
    Bed nights used => Nights slept|Occupied beds|Stays ; Showers taken|Outreach contacts
    Individual guests => People sheltered|Unique clients|Different people ; Dogs housed|Street count
    Turned away => Refused for lack of space|Unmet requests|Sent away ; Barred|Taken to hospital
    Moved into housing => Rehoused|Move-ons|Found a home ; Found work|Entered rehab
    Meals served => Plates dished up|Dinners and breakfasts|Covers ; Food parcels|Clothing packs
    Volunteer hours => Unpaid time|Hours given|Helper time ; Number of volunteers|Training sessions
    Paid staff £ => Wages|Salaries|Payroll ; Rent £|Security £
    Food £ => Groceries|Catering costs|Kitchen spend ; Laundry £|Travel passes £
    Heating £ => Gas bill|Keeping warm|Boiler fuel ; Water £|Insurance £
    Donations £ => Gifts|Public giving|Money raised ; Council grant £|Housing benefit £
  questions: |
    How full were we in January 2025? => cell("Bed nights used", "Jan 2025") / cell("Bed nights offered", "Jan 2025") ; percent
    + and over the season? => sum(row("Bed nights used")) / sum(row("Bed nights offered")) ; percent
    How many did we rehouse from December 2024 to February 2025? => sum(where(row("Moved into housing"), between(q("December 2024"), q("February 2025"))))
    How many found work from December 2024 to February 2025? => none
    When did we have to say no most often? => argmax(row("Turned away"))
    cost per plate in November 2024, food only => cell("Food £", "Nov 2024") / cell("Meals served", "Nov 2024")
    laundry cost per guest in November 2024 => none
    Staff, food and heating together in February 2025 => cell("Paid staff £", "Feb 2025") + cell("Food £", "Feb 2025") + cell("Heating £", "Feb 2025")
    + per occupied bed? => answer(1) / cell("Bed nights used", "Feb 2025")
    Valuing unpaid time at 12.60 an hour, what was it worth this season? => sum(row("Volunteer hours")) * q("12.60")
    How many volunteers did we have in December 2024? => none
    How much time did helpers give in December 2024? => cell("Volunteer hours", "Dec 2024")
    If gas had cost 30% more every month, what would the season's heating bill be? => sum(row("Heating £")) * (1 + q("30%"))
    average length of stay in March 2025 => cell("Bed nights used", "Mar 2025") / cell("Individual guests", "Mar 2025")
    Did gifts cover wages in October 2024? => cell("Donations £", "Oct 2024") >= cell("Paid staff £", "Oct 2024")
    + In how many months did they? => count(row("Donations £") >= row("Paid staff £"))
    council grant received in January 2025 => none
    Had December 2024's giving been only 20,000, what would the season have raised? => sum(row("Donations £")) - cell("Donations £", "Dec 2024") + q("20,000")
    move-on rate for February 2025 => cell("Moved into housing", "Feb 2025") / cell("Individual guests", "Feb 2025") ; percent
    plates dished up in the first three months => sum(first(row("Meals served"), q("three")))
    food parcels in the first three months => none
    Christmas month's share of all the money raised => cell("Donations £", "Dec 2024") / sum(row("Donations £")) ; percent
    With 150 more bed nights on offer in January 2025, how many would have stood empty? => cell("Bed nights offered", "Jan 2025") + q("150") - cell("Bed nights used", "Jan 2025")
    How many different people stayed in November 2024? => cell("Individual guests", "Nov 2024")
    How many different people stayed in July 2025? => none
    If all food were donated, what would staff and heating leave of the season's gifts? => sum(row("Donations £")) - sum(row("Paid staff £")) - sum(row("Heating £"))
    payroll in 2025 => sum(where(row("Paid staff £"), q("2025")))
    How much less did we spend keeping warm in March 2025 than January 2025? => cell("Heating £", "Jan 2025") - cell("Heating £", "Mar 2025")
    Meals per night slept across the season => sum(row("Meals served")) / sum(row("Bed nights used"))
    second best month for move-ons => arglarge(row("Moved into housing"), q("second"))
- owner: The Westerly Ledger investigations team
  table: |
    Environmental penalties issued

    Notice|Issued|Sector|Offence|Region|Fine proposed £|Fine imposed £|Appeal
    EN-41|22/02/2023|Water company|Sewage spill|Estuary|900,000|640,000|Reduced
    EN-42|17/05/2023|Farming|Slurry runoff|Uplands|18,000|18,000|Not lodged
    EN-43|09/08/2023|Waste|Illegal dumping|Estuary|120,000|145,000|Failed
    EN-44|28/11/2023|Chemicals|Air emissions|Lowlands|410,000|410,000|Failed
    EN-45|13/02/2024|Water company|Sewage spill|Lowlands|1,500,000|1,100,000|Reduced
    EN-46|30/04/2024|Quarrying|Permit breach|Uplands|65,000|0|Quashed
    EN-47|16/07/2024|Farming|Slurry runoff|Lowlands|24,000|21,000|Not lodged
    EN-48|08/10/2024|Waste|Permit breach|Lowlands|56,000|56,000|Not lodged
    EN-49|21/01/2025|Water company|Permit breach|Estuary|330,000|360,000|Failed
    EN-50|25/03/2025|Chemicals|Air emissions|Estuary|275,000|190,000|Reduced
    EN-51|10/06/2025|Waste|Illegal dumping|Uplands|88,000|88,000|Not lodged
  labels: |
    Notice => Penalty ref|Case|Enforcement number ; Permit number|Inspector
    Issued => Served|Penalty date|Handed down ; Paid on|Incident date
    Sector => Industry|Polluter type|Line of business ; Owner|Company size
    Offence => Violation|Wrongdoing|Breach type ; Pollutant|River
    Fine proposed £ => Penalty sought|Initial figure|Regulator's ask ; Clean-up cost £|Legal maximum £
    Fine imposed £ => Final penalty|Amount levied|Actual fine ; Legal costs £|Company profit £
    Farming => Agriculture|Farmers|Livestock holdings ; Fishing|Forestry
    Quarrying => Stone extraction|Aggregates|Quarries ; Shipping|Aviation
    Sewage spill => Wastewater discharge|Sewer overflow|Raw effluent release ; Oil spill|Over-abstraction
    Illegal dumping => Fly-tipping|Unlawful disposal|Waste crime ; Noise nuisance|Tree felling
    Quashed => Overturned|Set aside|Annulled ; Pending|Withdrawn
  questions: |
    How much were polluters fined for sewer overflows? => sum(where(column("Fine imposed £"), "Sewage spill"))
    + What had the regulator wanted? => sum(where(column("Fine proposed £"), "Sewage spill"))
    + So how much was knocked off? => answer(1) - answer(2)
    How much were polluters fined for oil spills? => none
    Appeal success rate, reduced or quashed out of those lodged => count(where(rows(), "Reduced" or "Quashed")) / count(where(rows(), not "Not lodged")) ; percent
    Which fines ended up higher than first proposed? => cells("Notice", column("Fine imposed £") > column("Fine proposed £"))
    Which industry gets the lightest fines on average? => argmin(mean_by(column("Fine imposed £"), "Sector"))
    penalties levied in 2024 => sum(where(column("Fine imposed £"), q("2024")))
    penalties levied in 2021 => none
    If water firms' fines were doubled, what would the grand total be? => sum(column("Fine imposed £")) + sum(where(column("Fine imposed £"), "Water company"))
    What was EN-44 for? => cell("EN-44", "Offence")
    Has EN-44 been paid? => none
    How many fly-tipping cases are there? => count(where(rows(), "Illegal dumping"))
    Overall discount between sought and levied, in percent => 1 - sum(column("Fine imposed £")) / sum(column("Fine proposed £")) ; percent
    clean-up costs in the Estuary => none
    final penalties in the Estuary => sum(where(column("Fine imposed £"), "Estuary"))
    + as a share of the lot => sum(where(column("Fine imposed £"), "Estuary")) / sum(column("Fine imposed £")) ; percent
    Had EN-46 stood at its proposed level, what would the Uplands total be? => sum(where(column("Fine imposed £"), "Uplands")) - cell("EN-46", "Fine imposed £") + cell("EN-46", "Fine proposed £")
    Has a farmer ever had a fine overturned? => any(where(rows(), "Farming", "Quashed"))
    notices served between November 2023 and April 2024 => count(where(rows(), between(q("November 2023"), q("April 2024"))))
    Typical fine, the median, ignoring the quashed one => median(where(column("Fine imposed £"), not "Quashed"))
    water company fines as a share of their profits => none
    If 40% of fines went to a river fund, how much would it have had since 2024? => sum(where(column("Fine imposed £"), since(q("2024")))) * q("40%")
    Which case failed to stick by the largest amount? => argmax(column("Fine proposed £") - column("Fine imposed £"))
    How many tonnes were dumped in EN-43? => none
    six-figure or larger fines in the Lowlands, so at least 100,000 => count(where(rows(), "Lowlands", column("Fine imposed £") >= q("100,000")))
    Add a 2,000 surcharge to each waste sector penalty. Their total? => sum(where(column("Fine imposed £"), "Waste")) + q("2,000") * count(where(rows(), "Waste"))
    Who got the record fine, by industry? => cells("Sector", top(column("Fine imposed £"), 1))
    How much of the total comes from the top two cases? => sum(top(column("Fine imposed £"), q("two"))) / sum(column("Fine imposed £")) ; percent
    initial figures for agriculture => sum(where(column("Fine proposed £"), "Farming"))
- owner: Bellhaven Housing Observatory
  table: |
    Year|Starts|Completions|Demolitions|Dwelling stock|Median price|Median income|Waiting list
    2016|1,420|1,180|95|96,400|182,000|31,200|5,840
    2017|1,560|1,310|110|97,600|191,500|31,900|6,010
    2018|1,490|1,470|70|99,000|199,000|32,800|6,230
    2019|1,380|1,520|120|100,400|204,500|33,900|6,180
    2020|960|1,090|40|101,450|216,000|33,600|6,720
    2021|1,640|1,240|90|102,600|238,000|34,800|7,150
    2022|1,710|1,530|130|104,000|259,500|36,700|7,690
    2023|1,050|1,610|60|105,550|254,000|38,900|8,240
    2024|890|1,230|80|106,700|261,000|40,600|8,910
  labels: |
    Starts => Homes begun|Groundbreakings|New sites under way ; Permits granted|Sales
    Completions => Homes finished|New homes delivered|Units built ; Renovations|Conversions
    Demolitions => Homes knocked down|Cleared dwellings|Units torn down ; Repossessions|Empty homes
    Dwelling stock => Total homes|Housing stock|Number of dwellings ; Second homes|Households
    Median price => Typical house price|Mid-market value|Middle sale price ; Median rent|Land price
    Median income => Typical earnings|Middle household income|Typical pay ; Mortgage rate|Median deposit
    Waiting list => Housing register|Queue for social homes|Applicants waiting ; Rough sleepers|Lettings made
  questions: |
    affordability ratio 2024 => cell("2024", "Median price") / cell("2024", "Median income")
    + When was it worst? => argmax(column("Median price") / column("Median income"))
    rent to income ratio 2024 => none
    How many homes did builders finish in 2022? => cell("2022", "Completions")
    + net of those knocked down? => cell("2022", "Completions") - cell("2022", "Demolitions")
    How many homes were sold in 2022? => none
    Where ground was broken, how many homes in the past five years? => sum(last(column("Starts"), q("five")))
    How long was the queue for social housing in 2020? => cell("2020", "Waiting list")
    How many rough sleepers were there in 2020? => none
    What annual appreciation, compounded, did a typical house see from 2016 to 2024? => cagr(cell("2016", "Median price"), cell("2024", "Median price")) ; percent
    If prices fell 10% from 2024, how many years of income would a home cost? => cell("2024", "Median price") * (1 - q("10%")) / cell("2024", "Median income")
    Build rate per thousand existing dwellings, 2023 => cell("2023", "Completions") / cell("2023", "Dwelling stock") * 1000
    Against a target of 1,500 a year, how far short were 2024 completions? => q("1,500") - cell("2024", "Completions")
    Did we meet our housebuilding target in 2019? => none
    In how many years did we finish more than we began? => count(column("Completions") > column("Starts"))
    When did values dip? => argmin(steps(column("Median price")))
    + By how much? => abs(min(steps(column("Median price"))))
    With 200 extra completions each year, how many would the whole period have delivered? => sum(column("Completions")) + q("200") * count(column("Completions"))
    homes torn down from 2017 to 2020 => sum(where(column("Demolitions"), between(q("2017"), q("2020"))))
    homes repossessed from 2017 to 2020 => none
    A 15% deposit on the 2024 typical home is how many months of typical income? => cell("2024", "Median price") * q("15%") / cell("2024", "Median income") * 12
    Have prices outpaced pay between 2019 and 2024? => growth(cell("2019", "Median price"), cell("2024", "Median price")) > growth(cell("2019", "Median income"), cell("2024", "Median income"))
    Had typical earnings been 45,000 in 2024, what would price to income be? => cell("2024", "Median price") / q("45,000")
    How many homes were there altogether in 2018? => cell("2018", "Dwelling stock")
    house prices in 2008 => none
    Years to clear the 2024 register if every new home went to it => cell("2024", "Waiting list") / cell("2024", "Completions")
    percentage slump in starts from 2022 to 2024 => (cell("2022", "Starts") - cell("2024", "Starts")) / cell("2022", "Starts") ; percent
    If nothing had been demolished in 2024, how big would the stock be? => cell("2024", "Dwelling stock") + cell("2024", "Demolitions")
    How many more applicants were waiting in 2024 than the year before? => cell("2024", "Waiting list") - cell("2023", "Waiting list")
    average delivery per year before 2020 => mean(where(column("Completions"), before(q("2020"))))
- owner: Moorgate Road Primary School office
  table: |
    Trips and visits account

    Trip|Date|Key stage|Kind|Pupils|Price each £|Collected £|Cost £
    Castle day|24/09/2024|Juniors|History|58|14|742|860
    Farm morning|15/10/2024|Infants|Nature|54|9|468|455
    Pantomime|11/12/2024|Whole school|Theatre|310|12|3,480|3,950
    Planetarium|22/01/2025|Juniors|Science|61|16|928|905
    Aquarium|12/02/2025|Infants|Nature|57|15|765|940
    Roman fort|18/03/2025|Juniors|History|60|11|660|710
    Puppet show|02/04/2025|Nursery|Theatre|26|5|125|180
    Lakes camp|13/05/2025|Juniors|Residential|44|185|7,400|8,360
    Discovery centre|10/06/2025|Infants|Science|55|13|689|640
    Beach clean|08/07/2025|Whole school|Nature|295|4|1,060|1,420
  labels: |
    Trip => Outing|Visit|Excursion ; Lead teacher|Coach firm
    Key stage => Age group|Phase|Year band ; House|Club
    Kind => Subject|Theme|Trip type ; Risk level|Transport
    Pupils => Children going|Headcount|Attendees ; Adult helpers|Consent forms
    Price each £ => Suggested contribution|Charge per child|Ticket price ; Pocket money £|Deposit £
    Collected £ => Received from parents|Money in|Contributions paid ; PTA grant £|Refunds £
    Cost £ => Total bill|Spend|Outlay ; Insurance £|Supply cover £
    Theatre => Shows|Stage performances|Drama ; Sport|Religion
    Residential => Overnight stay|Sleepaway|Stay away ; Foreign exchange|Swimming
    Science => STEM|Scientific visits|Science outings ; Art|Languages
  questions: |
    How much did school have to subsidise over the year? => sum(column("Cost £")) - sum(column("Collected £"))
    Which outings paid for themselves? => cells("Trip", column("Collected £") >= column("Cost £"))
    What did parents hand over for shows? => sum(where(column("Collected £"), "Theatre"))
    What did the PTA give for shows? => none
    Contribution rate: money received against what full payment would bring => sum(column("Collected £")) / sum(column("Pupils") * column("Price each £")) ; percent
    How many children went to the aquarium? => cell("Aquarium", "Pupils")
    + What did it cost per head? => cell("Aquarium", "Cost £") / cell("Aquarium", "Pupils")
    How many adults went to the aquarium? => none
    If costs rise 8% next year with the same collections, what's the shortfall? => sum(column("Cost £")) * (1 + q("8%")) - sum(column("Collected £"))
    spend from December 2024 to March 2025 => sum(where(column("Cost £"), between(q("December 2024"), q("March 2025"))))
    How much is still unpaid for the Lakes camp? => cell("Lakes camp", "Pupils") * cell("Lakes camp", "Price each £") - cell("Lakes camp", "Collected £")
    + How many children's worth is that? => answer(1) / cell("Lakes camp", "Price each £")
    What was the deposit for the Lakes camp? => none
    average ask per child, leaving out the overnight stay => mean(where(column("Price each £"), not "Residential"))
    Which subject is cheapest on average by total bill? => argmin(mean_by(column("Cost £"), "Kind"))
    When was the panto? => cell("Pantomime", "Date")
    Had we charged 14 for the pantomime and everyone paid, would it have covered its cost? => cell("Pantomime", "Pupils") * q("14") >= cell("Pantomime", "Cost £")
    outlay on STEM visits => sum(where(column("Cost £"), "Science"))
    outlay on sports fixtures => none
    Drop the residential and what do Juniors' trips cost? => sum(where(column("Cost £"), "Juniors", not "Residential"))
    cost recovery for the Infants => sum(where(column("Collected £"), "Infants")) / sum(where(column("Cost £"), "Infants")) ; percent
    Which trip lost the most money? => argmax(column("Cost £") - column("Collected £"))
    Who went on the Roman fort trip, which age group? => cell("Roman fort", "Key stage")
    Which coach firm did the Roman fort trip? => none
    With 2 more on every price and everyone paying, how much extra is that? => sum(column("Pupils")) * q("2")
    outings in 2025 with over 56 children => count(where(rows(), q("2025"), column("Pupils") > q("56")))
    What did the zoo visit cost? => none
    break-even price for the beach clean => cell("Beach clean", "Cost £") / cell("Beach clean", "Pupils")
    money in since April 2025 => sum(where(column("Collected £"), since(q("April 2025"))))
    + and money out? => sum(where(column("Cost £"), since(q("April 2025"))))
