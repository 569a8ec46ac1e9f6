- owner: Haldenvik Freight AS
  implied: ["Budget variance", "Variance %", "Total income", "Total operating costs", "EBITDA"]
  table: |
    Haldenvik Freight AS
    Nine months to September 2025, NOK thousands

    |Actual|Budget|Budget variance|Variance %|Last year
    Income
    Domestic haulage|48,200|46,500|1,700|3.7%|44,100
    Cross-border haulage|21,700|25,000|-3,300|-13.2%|23,400
    Warehousing|9,850|8,400|1,450|17.3%|7,600
    Total income|79,750|79,900|-150|-0.2%|75,100
    Operating costs
    Driver wages|29,400|28,600|800|2.8%|26,900
    Diesel|16,900|15,200|1,700|11.2%|15,850
    Tolls and ferries|5,340|5,800|-460|-7.9%|5,120
    Truck leasing|9,600|9,600|0|0.0%|8,800
    Tyres and servicing|4,270|3,700|570|15.4%|3,940
    Insurance|1,980|1,900|80|4.2%|1,720
    Office staff|6,150|6,400|-250|-3.9%|5,980
    Total operating costs|73,640|71,200|2,440|3.4%|68,310
    EBITDA|6,110|8,700|-2,590|-29.8%|6,790
  labels: |
    Actual => Outturn|Booked ; Forecast|Contracted
    Budget => Plan|Target|Budgeted ; Next year|Peer group
    Budget variance => Difference from plan|Over/under|Deviation
    Variance % => Deviation %|Vs plan %|Diff %
    Last year => Prior year|PY ; Three-year average
    Domestic haulage => National trucking|Transport within Norway|Inland freight ; Domestic removals|Courier|Sea freight
    Cross-border haulage => International trucking|Export and import loads|Foreign transport ; Customs brokerage|Air cargo|Snow clearing
    Warehousing => Storage|3PL depot income|Pallet keeping ; Truck sales|Crane hire|Workshop income
    Total income => Total revenue|All sales|Total turnover
    Driver wages => Truckers' pay|Driving payroll|Road crew salaries ; Driver training|Subcontractors|Terminal rent
    Diesel => Fuel|Truck fuel|Gas oil ; Road tax|Telematics|Washing
    Tolls and ferries => Road charges and crossings|AutoPASS and boat fares|Route fees ; Fines|Customs duty|Overnight allowances
    Tyres and servicing => Vehicle maintenance|Repairs and tires|Fleet upkeep ; Depreciation|Pallets|Cargo claims
    Insurance => Premiums|Fleet and cargo cover|Policies ; Audit|Marketing|Electricity
    Office staff => Admin salaries|Back-office payroll|Clerical wages ; Office rent|IT|Consultants
    Total operating costs => Total opex|All running expenses|Total expenditure
    EBITDA => Result before depreciation|Operating profit before D&A|Income less opex
  questions: |
    What have we actually earned from storage so far? => cell("Warehousing", "Actual") ; thousand
    How much was planned for fuel? => cell("Diesel", "Budget") ; thousand
    If diesel had come in on budget, what would actual EBITDA be? => cell("EBITDA", "Actual") + cell("Diesel", "Actual") - cell("Diesel", "Budget") ; thousand
    How many litres of diesel did we use? => none
    How far short of budget is cross-border haulage? => cell("Cross-border haulage", "Budget") - cell("Cross-border haulage", "Actual") ; thousand
    + and compared with last year, how far down? => cell("Cross-border haulage", "Last year") - cell("Cross-border haulage", "Actual") ; thousand
    What is the actual EBITDA margin? => cell("EBITDA", "Actual") / cell("Total income", "Actual") ; percent
    + what did the budget assume => cell("EBITDA", "Budget") / cell("Total income", "Budget") ; percent
    A wage settlement of 5.2% backdated to January would add how much to the drivers' actual cost? => cell("Driver wages", "Actual") * q("5.2%") ; thousand
    What was income in August? => none
    Which cost is the most over budget in percentage terms? => argmax(column("Variance %", "Driver wages"))
    Take the nine months of actual income and run it out to 12 months at the same pace. => cell("Total income", "Actual") / q("nine") * q("12") ; thousand
    Which costs are below budget? => labels(column("Actual", "Driver wages") < column("Budget", "Driver wages")), labels(column("Budget variance", "Driver wages") < 0)
    How much of the cross-border income is from Sweden? => none
    What would actual EBITDA look like if we lost 25% of domestic haulage, with costs unchanged? => cell("EBITDA", "Actual") - cell("Domestic haulage", "Actual") * q("25%") ; thousand
    What is the year-on-year growth in total income? => (cell("Total income", "Actual") - cell("Total income", "Last year")) / cell("Total income", "Last year") ; percent
    drivers + office, actual => cell("Driver wages", "Actual") + cell("Office staff", "Actual") ; thousand
    Are we ahead of last year on EBITDA? => cell("EBITDA", "Actual") > cell("EBITDA", "Last year")
    Next year's insurance budget will be this year's actual plus 14%. What is it? => cell("Insurance", "Actual") * (1 + q("14%")) ; thousand
    What is the depreciation this year? => none
    What percentage of its budget has warehousing reached? => cell("Warehousing", "Actual") / cell("Warehousing", "Budget") ; percent
    Trim actual operating costs by NOK 2 million and they stand at what? => cell("Total operating costs", "Actual") - q("2 million") ; thousand
    What were the two heaviest costs last year? => items(top(column("Last year", "Driver wages"), q("two"))) ; thousand
    How many trucks are we leasing? => none
    If a fuel surcharge of 3% had been put on both haulage lines, how much more would we actually have billed? => (cell("Domestic haulage", "Actual") + cell("Cross-border haulage", "Actual")) * q("3%") ; thousand
    Is diesel more than 20% of actual income? => cell("Diesel", "Actual") / cell("Total income", "Actual") > q("20%")
    what did we spend keeping the trucks maintained last year => cell("Tyres and servicing", "Last year") ; thousand
    + this year? => cell("Tyres and servicing", "Actual") ; thousand
    + increase in percent => (answer(1) - answer(2)) / answer(2) ; percent
    By how much are total costs over budget? => cell("Total operating costs", "Budget variance"), cell("Total operating costs", "Actual") - cell("Total operating costs", "Budget") ; thousand
    Which income stream has grown most since last year, in kroner? => argmax(column("Actual", "Domestic haulage") - column("Last year", "Domestic haulage"))
    What share of the actual costs do tolls and ferries make up? => cell("Tolls and ferries", "Actual") / cell("Total operating costs", "Actual") ; percent
- owner: Bayanihan Contact Solutions
  table: |
    Recruitment tracker 2025 (PHP)

    Req #|Position|Team|Source|Opened|Applicants|Days to fill|Monthly salary|Agency fee
    R-01|Team Leader|Operations|Agency|01/06/2025|34|41|48,000|72,000
    R-02|Voice Agent|Operations|Job board|01/08/2025|212|14|24,000|0
    R-03|Payroll Officer|Finance|Referral|01/15/2025|19|22|35,000|0
    R-04|Network Engineer|IT|Agency|01/27/2025|11|58|65,000|117,000
    R-05|Chat Agent|Operations|Job board|02/03/2025|168|12|22,000|0
    R-06|QA Analyst|Quality|Referral|02/10/2025|27|19|32,000|0
    R-07|Trainer|Quality|Job board|02/18/2025|46|33|38,000|0
    R-08|Helpdesk Technician|IT|Job board|02/24/2025|73|26|28,000|0
    R-09|Operations Manager|Operations|Agency|03/04/2025|15|67|110,000|198,000
    R-10|Voice Agent|Operations|Referral|03/10/2025|58|9|24,500|0
    R-11|Accountant|Finance|Agency|03/17/2025|22|38|52,000|78,000
    R-12|Chat Agent|Operations|Job board|03/25/2025|190|16|22,500|0
    R-13|Security Analyst|IT|Agency|04/02/2025|8|74|85,000|153,000
    R-14|QA Analyst|Quality|Job board|04/08/2025|61|24|31,000|0
    R-15|Workforce Planner|Operations|Referral|04/21/2025|14|29|45,000|0
    R-16|Billing Clerk|Finance|Job board|04/28/2025|95|18|23,000|0
    R-17|Voice Agent|Operations|Job board|05/05/2025|240|11|25,000|0
    R-18|Quality Manager|Quality|Agency|05/13/2025|17|52|78,000|117,000
    R-19|Developer|IT|Referral|05/19/2025|21|35|70,000|0
    R-20|Team Leader|Operations|Referral|06/02/2025|26|20|47,000|0
    R-21|Voice Agent|Operations|Job board|06/09/2025|205|13|25,000|0
    R-22|Helpdesk Technician|IT|Job board|06/16/2025|66|21|29,000|0
  labels: |
    Req # => Requisition|Vacancy ID|Job ref
    Position => Role|Job title|Post
    Team => Department|Function|Unit ; Site|Shift
    Source => Hiring channel|Found through|Origin ; Interviewer|Contract type
    Opened => Date posted|Raised on|Vacancy start
    Applicants => Candidates|CVs received|Applications ; Interviews|Offers declined|Ad views
    Days to fill => Time to hire|Days open|Hiring lead time ; Days of training|Probation length|Notice period
    Monthly salary => Pay per month|Basic monthly|Wage/mo ; Monthly allowance|Signing bonus|Equipment cost
    Agency fee => Recruiter charge|Placement cost|Headhunter commission ; Medical exam fee|Referral bonus|Relocation
    Voice Agent => Phone Rep|Call Handler|Inbound CSR ; Email Agent|Receptionist
    Payroll Officer => Wages Clerk|Salary Administrator|Payroll Specialist ; Compliance Officer|Buyer
    Network Engineer => LAN/WAN Specialist|Network Administrator|Connectivity Engineer ; Data Engineer|Electrician
    Trainer => Learning Facilitator|Instructor|Training Specialist ; Recruiter|Company Nurse
    Operations Manager => Ops Head|Service Delivery Lead|Ops Mgr ; Facilities Manager|Sales Director
    Security Analyst => Cyber Specialist|InfoSec Officer|SOC Analyst ; Security Guard|Business Analyst
    Quality Manager => QA Head|Quality Assurance Lead|QA Mgr ; Account Manager|Legal Counsel
    Developer => Programmer|Software Engineer|Coder ; Graphic Designer|Translator
    Operations => Ops|Service Delivery|Contact Floor ; HR|Sales
    Finance => Accounting|Accounts|F&A ; Legal|Marketing
    IT => Technology|Tech|Information Systems ; Facilities|Procurement
    Agency => Headhunter|Search firm|External recruiter ; Walk-in|Job fair
    Referral => Staff recommendation|Word of mouth|Refer-a-friend ; Campus|Rehire
  questions: |
    How long did it take to find the Security Analyst? => cell("Security Analyst", "Days to fill")
    What role was R-15? => cell("R-15", "Position")
    How much have we paid recruiters in total? => sum(column("Agency fee"))
    + what if I had negotiated 20% off, what would the total be => sum(column("Agency fee")) * (1 - q("20%"))
    How many candidates were interviewed for the Accountant job? => none
    What is the average time to hire through referrals? => mean(where(column("Days to fill"), "Referral"))
    + through agencies? => mean(where(column("Days to fill"), "Agency"))
    + how many days slower is that => answer(1) - answer(2)
    If we paid a PHP 10,000 bonus for each referral hire, what would it have cost? => count(where(rows(), "Referral")) * q("10,000")
    How much did the job board ads cost? => none
    Which team's hires add the most to monthly payroll? => argmax(sum_by(column("Monthly salary"), "Team"))
    With 13th month pay, so 13 months, what would the Developer cost for a year? => cell("Developer", "Monthly salary") * q("13 months")
    How many Operations roles were opened in Q1? => count(where(rows(), "Operations", q("Q1")))
    Suppose IT salaries had to be 12% higher to compete. What would they total per month? => sum(where(column("Monthly salary"), "IT")) * (1 + q("12%"))
    Who was hired as Trainer? => none
    Which position drew the fewest applicants? => cells("Position", bottom(column("Applicants"), 1))
    What percentage of the hires came via an agency? => count(where(rows(), "Agency")) / count(rows()) ; percent
    pls compute the new monthly salary total if every voice agent gets 1,500 more, voice agents only => sum(where(column("Monthly salary"), "Voice Agent")) + count(where(rows(), "Voice Agent")) * q("1,500")
    Did any vacancy take more than 70 days? => any(column("Days to fill") > q("70"))
    How many of the new hires passed probation? => none
    Had we not hired the Operations Manager, what would the agency fees add up to? => sum(column("Agency fee")) - cell("Operations Manager", "Agency fee")
    What is the median monthly salary of these hires? => median(column("Monthly salary"))
    How many applications did we get for roles opened from April onwards? => sum(where(column("Applicants"), since(q("April"))))
    Employer contributions might run to 11% of salary. How much per month is that for the Finance hires? => sum(where(column("Monthly salary"), "Finance")) * q("11%")
    average days to fill for Legal => none
    How much more does the Quality Manager make than the Trainer? => cell("Quality Manager", "Monthly salary") - cell("Trainer", "Monthly salary")
    hires per source => items(count_by(rows(), "Source"))
    The Network Engineer's agency fee equals how many months of salary? => cell("Network Engineer", "Agency fee") / cell("Network Engineer", "Monthly salary")
    Which reqs paying under 40,000 took more than 20 days to fill? => cells("Req #", where(rows(), column("Monthly salary") < q("40,000"), column("Days to fill") > q("20")))
    Is IT slower to hire for than Finance, on average? => mean(where(column("Days to fill"), "IT")) > mean(where(column("Days to fill"), "Finance"))
    In which month did we open the most requisitions for Operations? => argmax(count_by(where(rows(), "Operations"), monthly("Opened")))
    When did we start looking for a Payroll Officer? => cell("Payroll Officer", "Opened")
- owner: Casa Miramonte Holiday Let
  implied: ["Net to owner", "Total"]
  table: |
    Owner statement 2024 - Casa Miramonte (amounts in euros)

    Month|Nights booked|Rental income|Platform commission|Cleaning|Utilities|Net to owner
    January|4|380|57|90|145|88
    February|7|665|100|135|160|270
    March|11|1,155|173|180|138|664
    April|19|2,375|356|270|122|1,627
    May|22|2,970|446|315|118|2,091
    June|26|4,290|644|360|176|3,110
    July|31|6,510|977|405|264|4,864
    August|30|6,900|1,035|450|291|5,124
    September|24|3,840|576|315|187|2,762
    October|16|1,920|288|225|126|1,281
    November|5|475|71|90|131|183
    December|10|1,300|195|135|169|801
    Total|205|32,780|4,918|2,970|2,027|22,865
  labels: |
    Nights booked => Occupied nights|Nights let|Days rented ; Nights blocked by owner|Guests|Enquiries
    Rental income => Booking revenue|Guest payments|Gross takings ; Damage deposits|Tourist tax|Insurance payout
    Platform commission => Airbnb fees|Listing site charge|OTA cut ; Manager's commission|Repairs|Community fees
    Cleaning => Housekeeping|Changeovers|Maid service ; Gardening|Welcome packs|Pool upkeep
    Utilities => Water and electricity|Power, gas and water|Household bills ; Property tax|Mortgage|Furnishings
    Net to owner => Owner payout|Amount remitted|Your proceeds
    Total => Year total|All months
  questions: |
    How much did I clear in July? => cell("July", "Net to owner")
    What did guests pay over the whole year? => cell("Total", "Rental income"), sum(column("Rental income"))
    What was the average price per night in August? => cell("August", "Rental income") / cell("August", "Nights booked")
    + in February => cell("February", "Rental income") / cell("February", "Nights booked")
    If the platform took 18% of rental income, what would the year's commission be? => cell("Total", "Rental income") * q("18%")
    How many guests stayed in June? => none
    We want the house for ourselves in August. What would the year's net be without it? => cell("Total", "Net to owner") - cell("August", "Net to owner")
    How many nights were booked from June to September? => sum(where(column("Nights booked"), between(q("June"), q("September"))))
    + and the rental income for those months? => sum(where(column("Rental income"), between(q("June"), q("September"))))
    What did the pool maintenance cost? => none
    What would May have brought in at €150 per night? => cell("May", "Nights booked") * q("€150")
    Which was the worst month for net income? => argmin(column("Net to owner"))
    The cleaner is putting her prices up 10%. What does that do to my annual net, what's the new figure? => cell("Total", "Net to owner") - cell("Total", "Cleaning") * q("10%")
    What proportion of the year's rent do I actually keep? => cell("Total", "Net to owner") / cell("Total", "Rental income") ; percent
    rental income for July 2023 => none
    In how many months were fewer than 10 nights booked? => count(column("Nights booked") < q("10"))
    How much tax would I owe on the annual net at 19%? => cell("Total", "Net to owner") * q("19%")
    By what percentage did rental income drop from September to October? => (cell("September", "Rental income") - cell("October", "Rental income")) / cell("September", "Rental income") ; percent
    Would the year's net cover my €21,600 mortgage? => cell("Total", "Net to owner") >= q("€21,600")
    How many cancellations were there in April? => none
    If I took bookings direct and paid no commission, what would I have netted in June? => cell("June", "Net to owner") + cell("June", "Platform commission")
    What is the average monthly utility bill? => mean(column("Utilities"))
    my best three months by rent => items(top(column("Rental income"), q("three")))
    utilities on a flat €140 a month plan - how much would I save over the year? => cell("Total", "Utilities") - q("€140") * 12
    How much of the utilities in January was water? => none
    How much did the booking site keep in March? => cell("March", "Platform commission")
    Which month had the biggest jump in nights over the month before? => argmax(steps(column("Nights booked")))
    What was the net for Q4? => sum(where(column("Net to owner"), q("Q4")))
    Add up all three costs for December. => cell("December", "Platform commission") + cell("December", "Cleaning") + cell("December", "Utilities"), cell("December", "Rental income") - cell("December", "Net to owner")
    Was April busier than October? => cell("April", "Nights booked") > cell("October", "Nights booked")
    + by how many nights => cell("April", "Nights booked") - cell("October", "Nights booked")
    Which months netted more than €2,500? => labels(column("Net to owner") > q("€2,500"))
- owner: Ridgeback Analytics
  table: |
    Sales pipeline export

    Account|Owner|Segment|Stage|Close date|Seats|ARR ($)|Win prob.
    Altamira Foods|Priya|Mid-market|Won|2025-01-17|120|43,200|100%
    Borealis Air|Marcus|Enterprise|Lost|2025-01-30|600|168,000|0%
    Cobalt Legal|Jen|SMB|Won|2025-02-06|25|10,500|100%
    Dunmore Steel|Marcus|Enterprise|Won|2025-02-21|450|135,000|100%
    Eastgate Clinics|Priya|Mid-market|Lost|2025-03-04|140|50,400|0%
    Fable Toys|Jen|SMB|Won|2025-03-12|18|7,560|100%
    Granite Mutual|Tomas|Enterprise|Won|2025-03-28|800|216,000|100%
    Harlow Print|Jen|SMB|Lost|2025-04-08|30|12,600|0%
    Ibex Outdoor|Tomas|Mid-market|Won|2025-04-15|95|34,200|100%
    Juniper Hotels|Priya|Enterprise|Negotiation|2025-05-09|520|150,800|75%
    Kestrel Energy|Marcus|Enterprise|Proposal|2025-05-23|700|196,000|40%
    Larkin Dairy|Jen|SMB|Negotiation|2025-05-27|40|16,000|80%
    Monarch Freight|Tomas|Mid-market|Proposal|2025-06-05|160|56,000|50%
    Nettle & Co|Jen|SMB|Discovery|2025-06-12|12|5,040|15%
    Orchard Schools|Priya|Mid-market|Negotiation|2025-06-20|210|63,000|70%
    Pylon Telecom|Marcus|Enterprise|Discovery|2025-06-30|1,100|286,000|10%
    Quill Media|Tomas|SMB|Proposal|2025-07-11|35|14,700|45%
    Redfern Labs|Priya|Mid-market|Discovery|2025-07-18|110|39,600|20%
    Sable Motors|Marcus|Mid-market|Proposal|2025-07-31|180|61,200|35%
    Tidewell Bank|Tomas|Enterprise|Negotiation|2025-08-14|650|188,500|60%
    Umber Paints|Jen|SMB|Discovery|2025-08-22|22|9,240|15%
    Vesper Retail|Priya|Enterprise|Proposal|2025-09-10|480|139,200|30%
  labels: |
    Account => Customer|Company|Prospect
    Owner => Rep|Salesperson|AE ; Competitor|Champion
    Stage => Status|Pipeline step|Deal phase ; Region|Lead source
    Close date => Decision date|Expected signing|Closing on
    Seats => Users|Licenses|User count ; Meetings|Contract months|Employees
    ARR ($) => Annual value ($)|ACV ($)|Yearly subscription ($) ; Onboarding fee ($)|Discount ($)|Commission ($)
    Win prob. => Likelihood|Chance of closing ; Uplift cap
    Enterprise => Large corporate|Major accounts|ENT ; Government|Education
    SMB => Small business|SME|Smaller firms ; Nonprofit|Reseller
    Won => Signed|Closed-won|Booked ; Stalled|Renewal
    Lost => Closed-lost|Unsuccessful|Dead ; Postponed|Pilot
    Negotiation => Agreeing terms|Contract talks|Negotiating ; Demo|Nurture
    Proposal => Quoted|Offer sent|Bid out ; Trial|Onboarding
    Discovery => Needs analysis|Scoping|Fact-finding ; Security review|On hold
  questions: |
    How much ARR have we closed? => sum(where(column("ARR ($)"), "Won"))
    + how much of that is Tomas => sum(where(column("ARR ($)"), "Won", "Tomas"))
    + as a share? => answer(1) / answer(2) ; percent
    Who's running the Tidewell deal? => cell("Tidewell Bank", "Owner")
    If everything in negotiation lands, what will won ARR be? => sum(where(column("ARR ($)"), "Won" or "Negotiation"))
    Why did we lose Borealis Air? => none
    What is the probability-weighted value of Kestrel Energy? => cell("Kestrel Energy", "ARR ($)") * cell("Kestrel Energy", "Win prob.")
    Juniper Hotels wants 15% off. What would the deal be worth? => cell("Juniper Hotels", "ARR ($)") * (1 - q("15%"))
    What is Marcus's quota? => none
    What is the average deal size in Enterprise? => mean(where(column("ARR ($)"), "Enterprise"))
    At 8% commission, what would Priya earn on her won deals? => sum(where(column("ARR ($)"), "Priya", "Won")) * q("8%")
    How many deals are still open, meaning neither won nor lost? => count(where(rows(), not "Won", not "Lost"))
    What's the price per seat on Granite Mutual? => cell("Granite Mutual", "ARR ($)") / cell("Granite Mutual", "Seats")
    Reprice Pylon Telecom at $220 a seat. ARR? => cell("Pylon Telecom", "Seats") * q("$220")
    How long is the Dunmore Steel contract? => none
    Which rep has the most ARR at proposal stage? => argmax(sum_by(where(column("ARR ($)"), "Proposal"), "Owner"))
    If Granite Mutual churned, how much won ARR would we be left with? => sum(where(column("ARR ($)"), "Won")) - cell("Granite Mutual", "ARR ($)")
    How much ARR is due to close in Q3? => sum(where(column("ARR ($)"), q("Q3")))
    + excluding SMB => sum(where(column("ARR ($)"), q("Q3"), not "SMB"))
    ARR from European accounts => none
    Have we won more ARR than we've lost? => sum(where(column("ARR ($)"), "Won")) > sum(where(column("ARR ($)"), "Lost"))
    Let's say just 20% of the discovery pipeline converts. How much ARR is that? => sum(where(column("ARR ($)"), "Discovery")) * q("20%")
    What are the five largest deals? => items(top(sum_by(column("ARR ($)"), "Account"), q("five")))
    How many demos did Jen give in March? => none
    What would Orchard Schools pay if they took 50 more seats at the same price per seat? => cell("Orchard Schools", "ARR ($)") / cell("Orchard Schools", "Seats") * (cell("Orchard Schools", "Seats") + q("50"))
    How many licences is Sable Motors after? => cell("Sable Motors", "Seats")
    pipeline by stage, in dollars => items(sum_by(column("ARR ($)"), "Stage"))
    How much bigger is Kestrel than Vesper in ARR? => cell("Kestrel Energy", "ARR ($)") - cell("Vesper Retail", "ARR ($)")
    Which accounts in negotiation have a win probability of at least 70%? => cells("Account", where(rows(), "Negotiation", column("Win prob.") >= q("70%")))
    Is won ARR past $500k yet? => sum(where(column("ARR ($)"), "Won")) > q("$500k")
    How many seats have we sold? => sum(where(column("Seats"), "Won"))
    When is Monarch Freight expected to sign? => cell("Monarch Freight", "Close date")
- owner: Protea Care Homes
  implied: ["Group"]
  table: |
    Protea Care Homes - HR dashboard, FY2025

    Home|Province|Headcount|Approved posts|Starters|Leavers|Sick days|Payroll (R'000)
    Acacia House|Gauteng|64|70|14|17|412|14,720
    Baobab Lodge|Limpopo|38|40|6|5|198|7,410
    Camdeboo Manor|Eastern Cape|45|52|9|13|351|9,225
    Disa Gardens|Western Cape|72|72|11|8|305|17,640
    Erica Court|Western Cape|51|55|12|10|264|12,240
    Fynbos Place|Western Cape|33|32|7|3|129|8,085
    Jacaranda Rest|Gauteng|86|95|21|26|688|20,210
    Marula View|Limpopo|29|34|4|7|217|5,510
    Yellowwood|Eastern Cape|41|44|8|6|186|8,610
    Group||459|494|92|95|2,750|103,650
  labels: |
    Province => Region|Area|Prov. ; Manager|Care type
    Headcount => Employees|Staff in post|People employed ; Residents|Volunteers|Beds
    Approved posts => Establishment|Budgeted positions|Authorised roles ; Approved beds|Applicants|Agency shifts
    Starters => New hires|Joiners|Appointments ; Promotions|Learners|Admissions
    Leavers => Exits|Departures|Terminations ; Grievances|Transfers|Injuries
    Sick days => Illness absence|Days off ill|Medical leave ; Training days|Annual leave|Overtime shifts
    Payroll (R'000) => Wage bill (R'000)|Salaries (R'000)|Staff cost (R'000) ; Fee income (R'000)|Catering (R'000)|Recruitment (R'000)
    Group => Total|All homes|Group total
  questions: |
    How many people work at Erica Court? => cell("Erica Court", "Headcount")
    How many staff quit or otherwise left Jacaranda Rest? => cell("Jacaranda Rest", "Leavers")
    + as a percentage of its headcount => cell("Jacaranda Rest", "Leavers") / cell("Jacaranda Rest", "Headcount") ; percent
    What would the group payroll be after a 6.5% increase? => cell("Group", "Payroll (R'000)") * (1 + q("6.5%")) ; thousand
    How many residents does Disa Gardens have? => none
    How many vacancies does Camdeboo Manor have against its approved posts? => cell("Camdeboo Manor", "Approved posts") - cell("Camdeboo Manor", "Headcount")
    If agency cover costs R950 for each sick day, what is the bill for Acacia House? => cell("Acacia House", "Sick days") * q("R950")
    What is the Western Cape payroll? => sum(where(column("Payroll (R'000)"), "Western Cape")) ; thousand
    + Gauteng's? => sum(where(column("Payroll (R'000)"), "Gauteng")) ; thousand
    + both together => answer(1) + answer(2) ; thousand
    How many overtime hours were worked at Yellowwood? => none
    Which home has the most sick days per employee? => argmax(column("Sick days") / column("Headcount"))
    We might sell Marula View. How many employees would the group have afterwards? => cell("Group", "Headcount") - cell("Marula View", "Headcount")
    Where did more people leave than join? => labels(column("Leavers") > column("Starters"))
    headcount in KwaZulu-Natal => none
    Were sickness cut by 15% across the group, how many days would we get back? => cell("Group", "Sick days") * q("15%")
    What is the average pay per head at Disa Gardens? => cell("Disa Gardens", "Payroll (R'000)") / cell("Disa Gardens", "Headcount") ; thousand
    Is any home staffed above its approved posts? => any(column("Headcount") > column("Approved posts"))
    Each new starter needs R4,200 of training, say. What's that for the whole group? => cell("Group", "Starters") * q("R4,200")
    How many of the leavers were nurses? => none
    Show headcount by province. => items(sum_by(column("Headcount"), "Province"))
    What percentage of approved posts are filled across the group? => cell("Group", "Headcount") / cell("Group", "Approved posts") ; percent
    If only the Limpopo homes got an 8% raise, what would the group payroll come to? => cell("Group", "Payroll (R'000)") + sum(where(column("Payroll (R'000)"), "Limpopo")) * q("8%") ; thousand
    Which province is Baobab Lodge in? => cell("Baobab Lodge", "Province")
    What was the group headcount in FY2022? => none
    Which is the second biggest home by staff? => arglarge(column("Headcount"), q("second"))
    Fill every approved post at Acacia House at its current average pay and its payroll becomes what? => cell("Acacia House", "Payroll (R'000)") / cell("Acacia House", "Headcount") * cell("Acacia House", "Approved posts") ; thousand
    sick days outside Gauteng => sum(where(column("Sick days"), not "Gauteng"))
    How many homes have over 50 staff? => count(column("Headcount") > q("50"))
    Did the group take on more people than it lost? => cell("Group", "Starters") > cell("Group", "Leavers")
    What is the median number of sick days per home? => median(column("Sick days"))
    How many more sick days did Camdeboo Manor have than Yellowwood? => cell("Camdeboo Manor", "Sick days") - cell("Yellowwood", "Sick days")
- owner: Hollis and Wren kitchen extension
  implied: ["Line total"]
  table: |
    Builder's estimate, rev B - prices exclude VAT

    Item|Trade|Room|Qty|Unit|Rate|Line total|Optional?
    Strip out old kitchen|Labour|Kitchen|3|day|240.00|720.00|No
    Skip hire|Labour|Outside|4|each|310.00|1,240.00|No
    Foundations|Groundworks|Outside|14|m|185.00|2,590.00|No
    Drain diversion|Groundworks|Outside|6|m|140.00|840.00|No
    Blockwork|Masonry|Kitchen|38|m2|96.00|3,648.00|No
    Steel beam|Masonry|Kitchen|2|each|875.00|1,750.00|No
    Flat roof|Roofing|Kitchen|24|m2|135.00|3,240.00|No
    Roof lantern|Roofing|Kitchen|1|each|2,650.00|2,650.00|Yes
    Bifold doors|Joinery|Kitchen|1|each|4,900.00|4,900.00|Yes
    Base cabinets|Joinery|Kitchen|11|each|265.00|2,915.00|No
    Quartz worktop|Joinery|Kitchen|7|m|420.00|2,940.00|Yes
    Tall cupboards|Joinery|Utility|3|each|340.00|1,020.00|Yes
    Sockets|Electrical|Kitchen|12|each|68.00|816.00|No
    Downlights|Electrical|Kitchen|16|each|45.00|720.00|No
    Extractor fan|Electrical|Utility|1|each|230.00|230.00|No
    Garden lights|Electrical|Outside|6|each|82.00|492.00|Yes
    Underfloor heating|Plumbing|Kitchen|26|m2|78.00|2,028.00|Yes
    Sink and taps|Plumbing|Utility|1|each|385.00|385.00|No
    Boiler move|Plumbing|Utility|1|each|1,150.00|1,150.00|No
    Plastering|Finishes|Kitchen|85|m2|22.00|1,870.00|No
    Floor tiles|Finishes|Kitchen|26|m2|64.00|1,664.00|No
    Vinyl floor|Finishes|Utility|6|m2|38.00|228.00|No
    Patio|Groundworks|Outside|18|m2|110.00|1,980.00|Yes
  labels: |
    Item => Description|Work|Element
    Trade => Discipline|Work section|Craft ; Supplier|Phase
    Room => Area|Location|Where ; Drawing ref|Fitted by
    Qty => Quantity|No.|Amount needed ; Lead time (weeks)|Warranty years
    Rate => Unit price|Cost each|Price per unit ; VAT rate|Delivery|Deposit
    Line total => Extended cost|Item total|Total price
    Skip hire => Dumpster rental|Waste container|Rubbish skips ; Scaffold hire|Site toilet
    Bifold doors => Folding doors|Concertina glazing|Bi-folds ; Fire doors|Sash window
    Base cabinets => Floor units|Lower cupboards|Under-counter carcasses ; Wall cabinets|Breakfast stools
    Quartz worktop => Engineered stone counter|Quartz countertop|Composite stone benchtop ; Glass splashback|Range cooker
    Sockets => Power points|Outlets|Plug points ; Fuse board|Smoke alarms
    Downlights => Recessed spots|Ceiling spotlights|Can lights ; Pendants|Doorbell
    Boiler move => Relocate boiler|Resite heating unit|Combi repositioning ; Boiler service|Water softener
    Floor tiles => Tiled flooring|Porcelain paving indoors|Ceramic floor ; Wall tiles|Skirting
    Vinyl floor => LVT|Lino|PVC flooring ; Oak floor|Carpet
    Groundworks => Excavation and footings|Substructure|Civils ; Scaffolding|Decorating
    Masonry => Bricklaying|Brick and block|Stonework ; Glazing|Insulation
    Roofing => Roofer|Roof works|Roof covering ; Landscaping|Rendering
    Joinery => Carpentry|Woodwork|Chippy ; Metalwork|Appliances
    Electrical => Electrics|Sparky|Wiring ; Gas|Damp-proofing
    Kitchen => Kitchen area|Kitchen-diner|Cooking space ; Hall|Bathroom
    Outside => External|Outdoors|Exterior ; Loft|Cellar
  questions: |
    What does the whole job come to? => sum(column("Line total"))
    + with VAT at 20%? => sum(column("Line total")) * (1 + q("20%"))
    How much is he charging for each skip? => cell("Skip hire", "Rate")
    If we dropped all the optional items, what would the estimate be? => sum(where(column("Line total"), "No")), sum(column("Line total")) - sum(where(column("Line total"), "Yes"))
    How much is the fridge? => none
    How many downlights are we getting? => cell("Downlights", "Qty")
    What would the floor tiles cost if we chose ones at £45 a square metre? => cell("Floor tiles", "Qty") * q("£45")
    + and what does that save => cell("Floor tiles", "Line total") - cell("Floor tiles", "Qty") * q("£45")
    What is the total for the electrics? => sum(where(column("Line total"), "Electrical"))
    What is the builder's markup on the cabinets? => none
    Which trade accounts for the most money? => argmax(sum_by(column("Line total"), "Trade"))
    He wants a 25% deposit on the full estimate. How much would we need up front? => sum(column("Line total")) * q("25%")
    What share of the estimate is for work outside? => sum(where(column("Line total"), "Outside")) / sum(column("Line total")) ; percent
    How many days will the plastering take? => none
    I've found bifolds for £3,400 fitted. What's the overall total if we swap to those? => sum(column("Line total")) - cell("Bifold doors", "Line total") + q("£3,400")
    Which is the most expensive optional item? => cells("Item", top(where(column("Line total"), "Yes"), 1))
    Is the total under £40,000? => sum(column("Line total")) < q("£40,000")
    4 more sockets would add how much => cell("Sockets", "Rate") * q("4")
    What is the cost of the bathroom work? => none
    How much are the optional extras in the kitchen? => sum(where(column("Line total"), "Yes", "Kitchen"))
    + how many of them are there? => count(where(rows(), "Yes", "Kitchen"))
    Worried about the clay soil. If groundworks overran by 40%, how much extra would we pay? => sum(where(column("Line total"), "Groundworks")) * q("40%")
    How much dearer per square metre is the tiling than the vinyl? => cell("Floor tiles", "Rate") - cell("Vinyl floor", "Rate")
    List the items costing more than £2,500 in total. => cells("Item", column("Line total") > q("£2,500")), labels(column("Line total") > q("£2,500"))
    What was the price of the roof lantern in rev A? => none
    Give me the cost room by room. => items(sum_by(column("Line total"), "Room"))
    If we spread the full estimate over 18 equal payments, how much would each be? => sum(column("Line total")) / q("18")
    roofing and masonry combined => sum(where(column("Line total"), "Roofing" or "Masonry"))
    Does the worktop cost more than the base cabinets altogether? => cell("Quartz worktop", "Line total") > cell("Base cabinets", "Line total")
    What does relocating the boiler cost? => cell("Boiler move", "Line total"), cell("Boiler move", "Rate")
    What is the average line total for joinery? => mean(where(column("Line total"), "Joinery"))
- owner: Tan Heng Precision Pte Ltd
  implied: ["Gross profit", "Operating profit", "Profit before tax", "Net profit"]
  table: |
    Tan Heng Precision Pte Ltd
    Five-year summary of results
    S$'000

    |FY2020|FY2021|FY2022|FY2023|FY2024
    Revenue|8,420|9,760|12,310|11,480|13,950
    Materials|(3,540)|(4,190)|(5,620)|(5,050)|(5,930)
    Direct labour|(1,760)|(1,920)|(2,310)|(2,380)|(2,640)
    Gross profit|3,120|3,650|4,380|4,050|5,380
    Distribution|(410)|(520)|(740)|(590)|(665)
    Administration|(1,280)|(1,340)|(1,490)|(1,610)|(1,720)
    Depreciation|(620)|(640)|(810)|(880)|(905)
    Operating profit|810|1,150|1,340|970|2,090
    Finance costs|(95)|(88)|(164)|(238)|(212)
    Profit before tax|715|1,062|1,176|732|1,878
    Income tax|(118)|(176)|(195)|(121)|(314)
    Net profit|597|886|981|611|1,564
  labels: |
    Revenue => Sales|Turnover|Income from customers ; Government grants|Order book|Rental income
    Materials => Raw stock|Metal and parts used|Direct materials ; Subcontract plating|Utilities|Factory rent
    Direct labour => Production wages|Machinists' pay|Shop-floor payroll ; Foreign worker levy|Tooling|Directors' fees
    Gross profit => Gross margin|GP|Manufacturing margin
    Distribution => Delivery costs|Freight and logistics|Outward carriage ; Research|Warranty|Exchange loss
    Administration => G&A|Office overheads|Admin expenses ; Marketing|Impairment|Royalties
    Depreciation => Depn|Wear and tear|Machinery write-off ; Repairs|Doubtful debts|Insurance
    Operating profit => EBIT|Trading result|Results from operations
    Finance costs => Interest|Borrowing charges|Bank and HP interest ; Finance income|Share of associate|Donations
    Profit before tax => PBT|Pre-tax earnings|EBT
    Income tax => Taxation|Corporate tax|Tax expense ; GST|Dividends|Minority interest
    Net profit => PAT|Earnings after tax|Bottom line
  questions: |
    What was the bottom line in FY2023? => cell("Net profit", "FY2023") ; thousand
    How much interest did we pay in FY2022? => cell("Finance costs", "FY2022") ; thousand
    What is the compound annual growth in revenue from FY2020 to FY2024? => cagr(cell("Revenue", "FY2020"), cell("Revenue", "FY2024")) ; percent
    + same for net profit => cagr(cell("Net profit", "FY2020"), cell("Net profit", "FY2024")) ; percent
    If materials had been 8% more expensive in FY2024, what would gross profit have been? => cell("Gross profit", "FY2024") - abs(cell("Materials", "FY2024")) * q("8%") ; thousand
    What dividend was paid in FY2024? => none
    What was the net margin in FY2024? => cell("Net profit", "FY2024") / cell("Revenue", "FY2024") ; percent
    + FY2022 leh? => cell("Net profit", "FY2022") / cell("Revenue", "FY2022") ; percent
    + how many points better is the later year => answer(2) - answer(1) ; percent
    Interest doubles from the FY2024 level, then profit before tax is how much? => cell("Profit before tax", "FY2024") - abs(cell("Finance costs", "FY2024")) ; thousand
    How much of FY2023 revenue was exported? => none
    Which year had the best operating profit? => argmax(row("Operating profit"))
    If revenue grows 10% a year for two years from FY2024, where does it end up? => cell("Revenue", "FY2024") * (1 + q("10%")) * (1 + q("10%")) ; thousand
    EBITDA for FY2024 => cell("Operating profit", "FY2024") + abs(cell("Depreciation", "FY2024")) ; thousand
    What was the revenue in FY2019? => none
    Supposing we distribute 40% of the latest net profit, how much goes to shareholders? => cell("Net profit", "FY2024") * q("40%") ; thousand
    By how much did sales fall in FY2023? => cell("Revenue", "FY2022") - cell("Revenue", "FY2023") ; thousand
    What is the cumulative net profit over the five years? => sum(row("Net profit")) ; thousand
    Automation could remove 30% of direct labour. What would FY2024 operating profit have been? => cell("Operating profit", "FY2024") + abs(cell("Direct labour", "FY2024")) * q("30%") ; thousand
    How much bank debt did we have in FY2023? => none
    What was the effective tax rate in FY2021? => abs(cell("Income tax", "FY2021")) / cell("Profit before tax", "FY2021") ; percent
    Was gross profit higher in FY2023 than in FY2022? => cell("Gross profit", "FY2023") > cell("Gross profit", "FY2022")
    What would the FY2024 tax charge be at a rate of 21%? => cell("Profit before tax", "FY2024") * q("21%") ; thousand
    average revenue for last 3 years => mean(last(row("Revenue"), q("3"))) ; thousand
    What did we spend on new machines in FY2022? => none
    If admin had been capped at 1,500 in FY2023, what operating profit would we have shown? => cell("Operating profit", "FY2023") + abs(cell("Administration", "FY2023")) - q("1,500") ; thousand
    In which years did net profit exceed S$900,000? => labels(row("Net profit") > q("900,000"))
    How many times did operating profit cover finance costs in FY2023? => cell("Operating profit", "FY2023") / abs(cell("Finance costs", "FY2023"))
    Which year saw the largest rise in revenue? => argmax(steps(row("Revenue")))
    distribution plus admin FY2021 => abs(cell("Distribution", "FY2021")) + abs(cell("Administration", "FY2021")) ; thousand
    Has revenue ever been under 9,000? => any(row("Revenue") < q("9,000"))
    top line in the first year => cell("Revenue", "FY2020") ; thousand
- owner: Fundacja Zielony Most
  table: |
    Software and service contracts - prepared by our IT provider

    Service|Used by|Billing|Renewal|Licences|Active users|Annual cost (PLN)|Auto-renew
    Mail Harbor|All staff|Yearly|15.01.2026|60|57|21600|yes
    Docu Nest|All staff|Yearly|01.02.2026|60|48|16200|yes
    Donor Trail|Fundraising|Yearly|10.03.2026|12|11|28800|no
    Pay Krok|Finance|Monthly|01.01.2026|4|4|7200|yes
    Ledger Lipa|Finance|Yearly|30.06.2026|5|3|11500|no
    Pixel Press|Communications|Monthly|01.01.2026|8|3|9600|yes
    Postwave|Communications|Monthly|01.01.2026|4|4|5280|yes
    Meet Loop|All staff|Yearly|20.04.2026|40|22|14400|yes
    Task Tatra|Programmes|Yearly|05.05.2026|30|26|12600|no
    Survey Sowa|Programmes|Monthly|01.01.2026|6|2|4320|yes
    Map Mint|Programmes|Yearly|18.09.2026|5|5|17500|no
    Grant Gate|Fundraising|Yearly|12.02.2026|6|4|13200|yes
    Sign Swift|Finance|Monthly|01.01.2026|10|6|6000|yes
    Vault Key|All staff|Yearly|28.03.2026|60|51|8640|yes
    Backup Bay|All staff|Yearly|09.07.2026|60|60|10800|yes
    Clip Cutter|Communications|Yearly|22.10.2026|3|1|3900|no
    Event Elk|Fundraising|Monthly|01.01.2026|5|2|7800|yes
    Lingua Link|Programmes|Yearly|14.08.2026|10|9|5400|no
    Form Fern|Programmes|Monthly|01.01.2026|8|7|2880|yes
    Stat Stork|Communications|Yearly|03.11.2026|2|2|4560|no
    Expense Eel|Finance|Yearly|25.05.2026|35|19|9450|yes
  labels: |
    Service => Application|Tool|Product
    Used by => Team|Department|User group ; Vendor|Data location
    Renewal => Next due|Contract end|Expires
    Licences => Seats|Subscriptions held|Paid accounts ; Storage (GB)|Tickets raised|Notice days
    Active users => People using it|Seats in use|Live logins ; Admins|Integrations|Active projects
    Annual cost (PLN) => Yearly spend (PLN)|Price p.a. (PLN)|Fee per year (PLN) ; Set-up cost (PLN)|Charity discount (PLN)|Exit penalty (PLN)
    All staff => Everyone|Whole organisation|All employees ; Board|Volunteers
    Fundraising => Development|Donor relations|Income generation ; Advocacy|HR
    Finance => Accounts|Bookkeeping|Accounting ; Legal|Reception
    Programmes => Projects|Programs|Service delivery ; Research|IT
    Yearly => Annual|Per annum|Every 12 months ; Quarterly|One-off
    Monthly => Per month|Every month|Month to month ; Pay per use|Every two years
  questions: |
    What do we pay for software per year in total? => sum(column("Annual cost (PLN)"))
    + per month that is? => answer(1) / 12
    When must we renew Donor Trail? => cell("Donor Trail", "Renewal")
    If we reduce Meet Loop to 25 licences at the same unit price, what will it cost per year? => cell("Meet Loop", "Annual cost (PLN)") / cell("Meet Loop", "Licences") * q("25")
    What is the notice period for Grant Gate? => none
    How many Expense Eel licences are not used? => cell("Expense Eel", "Licences") - cell("Expense Eel", "Active users")
    Vendors usually give 17% discount for yearly payment. How much we would save on the contracts now billed monthly? => sum(where(column("Annual cost (PLN)"), "Monthly")) * q("17%")
    Which team has the highest software cost, not counting all staff tools? => argmax(sum_by(where(column("Annual cost (PLN)"), not "All staff"), "Used by"))
    How much did we pay for Mail Harbor last year? => none
    What is the total annual cost if we cancel Pixel Press and Clip Cutter? => sum(column("Annual cost (PLN)")) - cell("Pixel Press", "Annual cost (PLN)") - cell("Clip Cutter", "Annual cost (PLN)")
    How many contracts renew automatically? => count(where(rows(), "yes"))
    + from these, how many are in Finance? => count(where(rows(), "yes", "Finance"))
    What percentage of all licences are actively used? => sum(column("Active users")) / sum(column("Licences")) ; percent
    Let us assume inflation of 5% on everything. How much more must I put in the budget? => sum(column("Annual cost (PLN)")) * q("5%")
    software cost of the HR team => none
    Which service is the most expensive per licence? => argmax(column("Annual cost (PLN)") / column("Licences")), cells("Service", top(column("Annual cost (PLN)") / column("Licences"), 1))
    What is the value of the contracts that renew in February or March? => sum(where(column("Annual cost (PLN)"), q("February") or q("March"))), sum(where(column("Annual cost (PLN)"), between(q("February"), q("March"))))
    A donor offers to cover 30,000 PLN of the Programmes tools. What remains for us to pay of those? => sum(where(column("Annual cost (PLN)"), "Programmes")) - q("30,000")
    How much storage do we have in Backup Bay? => none
    Does Fundraising spend more than Finance? => sum(where(column("Annual cost (PLN)"), "Fundraising")) > sum(where(column("Annual cost (PLN)"), "Finance"))
    + by how much? => sum(where(column("Annual cost (PLN)"), "Fundraising")) - sum(where(column("Annual cost (PLN)"), "Finance"))
    What would Map Mint cost with 23% VAT on top? => cell("Map Mint", "Annual cost (PLN)") * (1 + q("23%"))
    Which services have fewer than 3 active users? => cells("Service", column("Active users") < q("3")), labels(column("Active users") < q("3"))
    cost per active user of Docu Nest => cell("Docu Nest", "Annual cost (PLN)") / cell("Docu Nest", "Active users")
    How many support tickets were opened for Ledger Lipa? => none
    we hire 6 people and each needs Task Tatra. how many active users then => cell("Task Tatra", "Active users") + q("6")
    Who uses Survey Sowa? => cell("Survey Sowa", "Used by")
    What are our 4 most costly services? => items(top(sum_by(column("Annual cost (PLN)"), "Service"), q("4")))
    What is the mean annual cost of a yearly billed contract? => mean(where(column("Annual cost (PLN)"), "Yearly"))
    Are all-staff tools more than 30% of the total cost? => sum(where(column("Annual cost (PLN)"), "All staff")) / sum(column("Annual cost (PLN)")) > q("30%")
    How many people really log in to Vault Key? => cell("Vault Key", "Active users")
- owner: Saltbush Brewing Co
  implied: ["Margin per case"]
  table: |
    Wholesale price list and costings (AUD)

    SKU|Product|Range|Cost per case|Price per case|Margin per case|Cases sold YTD
    SB-01|Harbour Lager|Core|31.20|52.00|20.80|8,450
    SB-02|Paddock Pale|Core|34.80|58.00|23.20|11,200
    SB-03|Mid Strength|Core|26.40|45.00|18.60|6,780
    SB-04|Red Dirt IPA|Core|42.50|72.00|29.50|4,310
    SB-11|Mango Sour|Seasonal|47.90|78.00|30.10|1,640
    SB-12|Winter Stout|Seasonal|45.10|76.00|30.90|980
    SB-13|Harvest Saison|Seasonal|44.30|69.00|24.70|720
    SB-21|Zero Ale|No-alc|19.60|42.00|22.40|2,950
    SB-22|Ginger Fizz|No-alc|17.80|36.00|18.20|1,870
    SB-31|Barrel Reserve|Limited|88.00|156.00|68.00|210
  labels: |
    Product => Beer|Item|Brew
    Range => Line|Category|Family ; Pack format|Brew site
    Cost per case => Carton COGS|Unit cost|Make cost a slab ; Excise per case|Freight each|Container deposit
    Price per case => Wholesale rate|Sells for (ctn)|Carton price ; Rebate per case|Keg price|Weight (kg)
    Margin per case => Profit a carton|Unit GP|Contribution each
    Cases sold YTD => YTD units
    Core => Year-round|Permanent|Flagship ; Collaboration|Export
    Seasonal => Rotating by season|Summer/winter release|Time-of-year specials ; Cider|Gluten-free
    No-alc => Alcohol-free|Non-alcoholic ; Low-carb|Spirits
    Limited => Small batch|One-off|Special release ; Contract brew|Discontinued
  questions: |
    What do we charge for a case of the stout? => cell("Winter Stout", "Price per case")
    What does SB-04 cost us to make? => cell("SB-04", "Cost per case")
    What revenue has Paddock Pale generated so far this year? => cell("Paddock Pale", "Price per case") * cell("Paddock Pale", "Cases sold YTD")
    + and if it had been priced at $62? => cell("Paddock Pale", "Cases sold YTD") * q("$62")
    + how much extra is that => answer(1) - answer(2)
    How many cases of Harbour Lager are in stock? => none
    If its cost went up 12%, what margin would be left on a case of Red Dirt IPA? => cell("Red Dirt IPA", "Margin per case") - cell("Red Dirt IPA", "Cost per case") * q("12%")
    What is the markup on Zero Ale? => cell("Zero Ale", "Margin per case") / cell("Zero Ale", "Cost per case") ; percent
    A bottle shop wants 150 cases of Mango Sour. What would we invoice? => cell("Mango Sour", "Price per case") * q("150")
    + with 10% off for volume => cell("Mango Sour", "Price per case") * q("150") * (1 - q("10%"))
    How much excise is there on a case of Mid Strength? => none
    Which beer is our best seller? => cells("Product", top(column("Cases sold YTD"), 1))
    If we axe the seasonals, how many cases of this year's volume go with them? => sum(where(column("Cases sold YTD"), "Seasonal"))
    What percentage of cases sold are no-alc? => sum(where(column("Cases sold YTD"), "No-alc")) / sum(column("Cases sold YTD")) ; percent
    What's the price of the cider? => none
    Chuck $2.50 on a case of Harbour Lager, same volume, how much more would we have made? => cell("Harbour Lager", "Cases sold YTD") * q("$2.50")
    What is the average case price in the core range? => mean(where(column("Price per case"), "Core"))
    Which product earns the least per case? => cells("Product", bottom(column("Margin per case"), 1))
    How many cases of Ginger Fizz did we sell in March? => none
    What would Barrel Reserve sell for at a 90% markup on cost? => cell("Barrel Reserve", "Cost per case") * (1 + q("90%"))
    What is total revenue year to date across all products? => sum(column("Price per case") * column("Cases sold YTD"))
    Do we make more on a case of Zero Ale than on Harbour Lager? => cell("Zero Ale", "Margin per case") > cell("Harbour Lager", "Margin per case")
    Core volume slips 7%, reckon on that. How many cases would the range have done? => sum(where(column("Cases sold YTD"), "Core")) * (1 - q("7%"))
    What is the alcohol content of Harvest Saison? => none
    How many products sell for more than $70 a case? => count(column("Price per case") > q("$70"))
    What is the gross margin percentage on SB-13? => cell("SB-13", "Margin per case") / cell("SB-13", "Price per case") ; percent
    volume by range => items(sum_by(column("Cases sold YTD"), "Range"))
    How many more cases of Harbour Lager than Mid Strength have gone out? => cell("Harbour Lager", "Cases sold YTD") - cell("Mid Strength", "Cases sold YTD")
    Which product is SB-22? => cell("SB-22", "Product")
    Have we passed 40,000 cases in all? => sum(column("Cases sold YTD")) > q("40,000")
    What is the highest cost per case outside the limited range? => max(where(column("Cost per case"), not "Limited"))
    price per can of Paddock Pale if there's 24 in a case => cell("Paddock Pale", "Price per case") / q("24")
- owner: Okonkwo & Daughters Pharmacies
  table: |
    Quarterly returns by branch (NGN '000)

    Quarter|Branch|Sales|Cost of goods|Wages|Generator diesel
    Q1 2024|Ikeja|48,600|33,500|4,200|1,850
    Q1 2024|Lekki|62,300|41,100|5,400|2,300
    Q1 2024|Yaba|31,900|22,700|3,100|1,240
    Q2 2024|Ikeja|51,200|35,800|4,200|2,120
    Q2 2024|Lekki|66,800|44,700|5,650|2,680
    Q2 2024|Yaba|30,400|22,100|3,100|1,410
    Q3 2024|Ikeja|55,700|39,300|4,700|2,460
    Q3 2024|Lekki|71,500|48,200|6,100|2,950
    Q3 2024|Yaba|34,800|25,600|3,450|1,630
    Q4 2024|Ikeja|60,100|42,400|4,900|2,390
    Q4 2024|Lekki|83,200|55,900|6,400|3,110
    Q4 2024|Yaba|36,500|27,000|3,500|1,580
    Q1 2025|Ikeja|58,400|41,700|5,300|2,540
    Q1 2025|Lekki|79,600|54,300|6,900|3,270
    Q1 2025|Yaba|33,700|25,400|3,800|1,720
  labels: |
    Quarter => Period|Qtr
    Branch => Shop|Outlet|Store ; Pharmacist|Wholesaler
    Sales => Takings|Revenue|Turnover ; Stock held|HMO claims due|Refunds
    Cost of goods => COGS|Drug purchases sold|Cost of sales ; Expired goods|Rent|Levies
    Wages => Salaries|Staff pay|Payroll ; Security|Advertising|Bank charges
    Generator diesel => Genset fuel|Backup power fuel|AGO for gen ; Generator repairs|Grid electricity|Delivery petrol
  questions: |
    What did Lekki sell in Q4 2024? => cell("Q4 2024 > Lekki", "Sales") ; thousand
    + and the quarter that followed? => cell("Q1 2025 > Lekki", "Sales") ; thousand
    How much did we spend running the generators in 2024? => sum(where(column("Generator diesel"), q("2024"))) ; thousand
    + what if diesel had been 35% costlier => sum(where(column("Generator diesel"), q("2024"))) * (1 + q("35%")) ; thousand
    How many prescriptions did Ikeja fill in Q2 2024? => none
    What was Yaba's gross profit in Q1 2025? => cell("Q1 2025 > Yaba", "Sales") - cell("Q1 2025 > Yaba", "Cost of goods") ; thousand
    If Yaba had been shut, what would 2024 sales have been? => sum(where(column("Sales"), q("2024"), not "Yaba")) ; thousand
    Which branch has paid the most in wages overall? => argmax(sum_by(column("Wages"), "Branch"))
    What were the sales of the Abuja branch in Q3 2024? => none
    The naira may slide and push cost of goods up 22%. How much extra is that on Q1 2025, all branches? => sum(where(column("Cost of goods"), "Q1 2025")) * q("22%") ; thousand
    By what percentage did Ikeja's sales grow from Q1 2024 to Q1 2025? => (cell("Q1 2025 > Ikeja", "Sales") - cell("Q1 2024 > Ikeja", "Sales")) / cell("Q1 2024 > Ikeja", "Sales") ; percent
    What is Lekki's share of all the sales shown? => sum(where(column("Sales"), "Lekki")) / sum(column("Sales")) ; percent
    What is the shop rent at Lekki? => none
    Assuming Ikeja does 12% better than its Q1 2025 sales next quarter, what will it sell? => cell("Q1 2025 > Ikeja", "Sales") * (1 + q("12%")) ; thousand
    Which quarter was the best for total sales? => argmax(sum_by(column("Sales"), "Quarter"))
    + how much was sold then? => max(sum_by(column("Sales"), "Quarter")) ; thousand
    What are Yaba's average quarterly sales? => mean(where(column("Sales"), "Yaba")) ; thousand
    If I give the Lekki manager 2% of her branch's 2024 sales, how much will she collect? => sum(where(column("Sales"), "Lekki", q("2024"))) * q("2%") ; thousand
    How much stock expired in Q4 2024? => none
    Did Yaba sell more in Q2 2024 than in Q1 2024? => cell("Q2 2024 > Yaba", "Sales") > cell("Q1 2024 > Yaba", "Sales")
    Had wages in Ikeja been 5,000 in each of the five quarters, how much more would we have paid? => q("5,000") * q("five") - sum(where(column("Wages"), "Ikeja")) ; thousand
    salary bill for Ikeja, Q3 2024 => cell("Q3 2024 > Ikeja", "Wages") ; thousand
    What is the total cost of goods for Ikeja and Yaba together? => sum(where(column("Cost of goods"), "Ikeja" or "Yaba")) ; thousand
    sales in Q2 2025 => none
    With an inverter Lekki would burn half the diesel. What would it have saved over the whole period? => sum(where(column("Generator diesel"), "Lekki")) / 2 ; thousand
    Show the diesel cost for each branch. => items(sum_by(column("Generator diesel"), "Branch")) ; thousand
    Wages were what percent of sales in Q4 2024, all branches together? => sum(where(column("Wages"), "Q4 2024")) / sum(where(column("Sales"), "Q4 2024")) ; percent
    What is the lowest sales figure any branch has had in a quarter? => min(column("Sales")) ; thousand
    Has any branch ever spent above 3,000 on diesel in one quarter? => any(column("Generator diesel") > q("3,000"))
    How much more did Lekki sell than Ikeja in Q3 2024? => cell("Q3 2024 > Lekki", "Sales") - cell("Q3 2024 > Ikeja", "Sales") ; thousand
    What was the overall gross margin for Lekki? => (sum(where(column("Sales"), "Lekki")) - sum(where(column("Cost of goods"), "Lekki"))) / sum(where(column("Sales"), "Lekki")) ; percent
    What did the drugs sold at Yaba cost us in Q2 2024? => cell("Q2 2024 > Yaba", "Cost of goods") ; thousand
