- owner: St Oswin's Hospice
  implied: ["Total income", "Total expenditure", "Net movement"]
  table: |
    Statement of financial activities, £000

    Line|2022|2023|2024
    Donations|1,840|1,765|1,990
    Legacies|920|1,480|760
    Shop takings|2,110|2,290|2,405
    Health board contract|1,500|1,545|1,610
    Total income|6,370|7,080|6,765
    Inpatient unit|2,780|2,990|3,210
    Community nursing|1,120|1,235|1,340
    Bereavement support|210|228|251
    Shop running costs|1,490|1,610|1,725
    Fundraising|455|470|512
    Total expenditure|6,055|6,533|7,038
    Net movement|315|547|-273
    Free reserves|3,900|4,447|4,174
  labels: |
    Donations => Gifts received|Voluntary giving|Contributions ; Gift Aid|Lottery income
    Legacies => Bequests|Gifts in wills|Estates income ; Dividends|Corporate sponsorship
    Shop takings => Retail sales|Charity shop income|Store revenue ; Cafe takings|Event tickets
    Health board contract => Commissioned income|Statutory funding|Health service payment ; Council grant|Training fees
    Inpatient unit => Hospice beds|Ward care|IPU ; Day centre|Pharmacy
    Community nursing => Hospice at home|Home visits|Outreach nurses ; Physiotherapy|Patient transport
    Bereavement support => Grief counselling|Family aftercare|Loss support ; Chaplaincy|Volunteer training
    Shop running costs => Retail costs|Trading expenses|Store overheads ; Audit fees|Head office rent
    Fundraising => Cost of appeals|Raising funds|Campaign costs ; Governance|Investment management
    Net movement => Surplus or deficit|Net income|Result for the year ; Cash flow|Investment gains
    Free reserves => Unrestricted reserves|Rainy-day fund|General funds ; Endowment|Pension deficit
  questions: |
    How much were we left in wills in 2023? => cell("Legacies", "2023") ; thousand
    + and the next year? => cell("Legacies", "2024") ; thousand
    + How big a drop is that? => answer(2) - answer(1) ; thousand
    How much Gift Aid did we claim in 2023? => none
    What profit did the shops make in 2024? => cell("Shop takings", "2024") - cell("Shop running costs", "2024") ; thousand
    What profit did the cafe make in 2024? => none
    Months of reserves at the end of 2024 => cell("Free reserves", "2024") / cell("Total expenditure", "2024") * 12
    Charitable spend ratio for 2024 (beds, home nursing and bereavement over all spending) => (cell("Inpatient unit", "2024") + cell("Community nursing", "2024") + cell("Bereavement support", "2024")) / cell("Total expenditure", "2024") ; percent
    What did grief counselling cost in 2022? => cell("Bereavement support", "2022") ; thousand
    What did chaplaincy cost in 2022? => none
    Without any bequests, what would the 2023 result have been? => cell("Net movement", "2023") - cell("Legacies", "2023") ; thousand
    How many pounds of donations per pound of fundraising in 2024? => cell("Donations", "2024") / cell("Fundraising", "2024")
    Did we live within our means in 2024? => cell("Total expenditure", "2024") <= cell("Total income", "2024")
    If commissioners had paid 8% more in 2024, what's total income? => cell("Total income", "2024") + cell("Health board contract", "2024") * q("8%") ; thousand
    cost per occupied bed night 2024 => none
    IPU costs over the last two years => sum(last(row("Inpatient unit"), q("two"))) ; thousand
    What yearly rate, compounded, have ward costs risen at between 2022 and 2024? => cagr(cell("Inpatient unit", "2022"), cell("Inpatient unit", "2024")) ; percent
    Share of 2022 income from the state => cell("Health board contract", "2022") / cell("Total income", "2022") ; percent
    retail margin in 2023 => (cell("Shop takings", "2023") - cell("Shop running costs", "2023")) / cell("Shop takings", "2023") ; percent
    Size of our endowment in 2023? => none
    Size of our rainy-day fund in 2023? => cell("Free reserves", "2023") ; thousand
    If shop overheads were 120 thousand lower in 2024, what's the net movement? => cell("Net movement", "2024") + q("120") ; thousand
    Best year for giving by living donors? => argmax(row("Donations"))
    Looking after people in their own homes cost what in 2024? => cell("Community nursing", "2024") ; thousand
    + Growth on the year before? => growth(cell("Community nursing", "2023"), cell("Community nursing", "2024")) ; percent
    Donations in 2020 => none
    Fundraising cost as a share of voluntary income including legacies, 2023 => cell("Fundraising", "2023") / (cell("Donations", "2023") + cell("Legacies", "2023")) ; percent
    Put 2024 legacies at their three-year average. What's income then? => cell("Total income", "2024") - cell("Legacies", "2024") + mean(row("Legacies")) ; thousand
    By how much did shop takings exceed donations in 2024? => cell("Shop takings", "2024") - cell("Donations", "2024") ; thousand
    In how many years did we run a surplus? => count(row("Net movement") > 0)
- owner: Calder Reach Police performance unit
  implied: ["All offences"]
  table: |
    Recorded crime

    Year|Burglary|Vehicle theft|Shoplifting|Violence|All offences|Charges|Officers
    2016|3,420|1,180|2,950|6,200|13,750|2,310|1,240
    2017|3,560|1,290|3,110|6,940|14,900|2,190|1,205
    2018|3,380|1,410|3,060|7,650|15,500|1,980|1,180
    2019|3,150|1,370|2,980|8,100|15,600|1,760|1,196
    2020|2,290|1,040|1,970|7,800|13,100|1,590|1,262
    2021|2,080|1,120|2,210|8,690|14,100|1,410|1,318
    2022|2,190|1,390|2,840|8,980|15,400|1,385|1,374
    2023|2,160|1,460|3,780|8,600|16,000|1,520|1,402
    2024|2,010|1,380|4,460|8,350|16,200|1,735|1,391
  labels: |
    Burglary => Break-ins|Housebreaking|Breaking and entering ; Arson|Fraud
    Vehicle theft => Stolen cars|Auto theft|Motor theft ; Bicycle theft|Drink driving
    Shoplifting => Retail theft|Stealing from shops|Store theft ; Pickpocketing|Vandalism
    Violence => Assaults|Violent offences|Violence against the person ; Drug offences|Antisocial behaviour
    All offences => Total crime|Recorded offences|Crimes logged ; Emergency calls|Complaints
    Charges => Charged or summonsed|Cases charged|Prosecutions brought ; Convictions|Arrests
    Officers => Police strength|Sworn staff|Warranted officers ; Civilian staff|Patrol cars
  questions: |
    How many break-ins were there in 2019? => cell("2019", "Burglary")
    How many frauds were there in 2019? => none
    charge rate 2024 => cell("2024", "Charges") / cell("2024", "All offences") ; percent
    + what was it in 2016? => cell("2016", "Charges") / cell("2016", "All offences") ; percent
    conviction rate 2024 => none
    When did stealing from shops peak? => argmax(column("Shoplifting"))
    + How much higher was it than the low point? => max(column("Shoplifting")) - min(column("Shoplifting"))
    Cars nicked since 2021 => sum(where(column("Vehicle theft"), since(q("2021"))))
    Bikes nicked since 2021 => none
    Caseload: crimes per cop in 2022 => cell("2022", "All offences") / cell("2022", "Officers")
    If shoplifting had stayed at its 2019 level, what would the 2024 total be? => cell("2024", "All offences") - cell("2024", "Shoplifting") + cell("2019", "Shoplifting")
    By what percent have burglaries fallen between 2016 and 2024? => (cell("2016", "Burglary") - cell("2024", "Burglary")) / cell("2016", "Burglary") ; percent
    crimes per 1,000 residents in 2023 => none
    With a population of 610,000, crimes per thousand residents in 2023? => cell("2023", "All offences") / q("610,000") * 1000
    Which year was the force at its thinnest? => argmin(column("Officers"))
    Assaults as a share of everything recorded in 2021 => cell("2021", "Violence") / cell("2021", "All offences") ; percent
    Recruit 150 more on top of 2024 and how many offences is that per officer? => cell("2024", "All offences") / (cell("2024", "Officers") + q("150"))
    Year-on-year pace of violent crime, smoothed, 2016 through 2022 => cagr(cell("2016", "Violence"), cell("2022", "Violence")) ; percent
    How many arrests were made in 2020? => none
    How many prosecutions were brought in 2020? => cell("2020", "Charges")
    Was retail theft more common than housebreaking in 2018? => cell("2018", "Shoplifting") > cell("2018", "Burglary")
    Acquisitive crime in 2023, meaning burglary, vehicle theft and shoplifting => cell("2023", "Burglary") + cell("2023", "Vehicle theft") + cell("2023", "Shoplifting")
    A 15% cut in violence in 2024 would leave how many offences overall? => cell("2024", "All offences") - cell("2024", "Violence") * q("15%")
    + And what would the charge rate be, with the same charges? => cell("2024", "Charges") / answer(1) ; percent
    Average yearly burglaries before 2020 => mean(where(column("Burglary"), before(q("2020"))))
    total crime in 2012 => none
    Which year had the lowest proportion of crimes charged? => argmin(column("Charges") / column("All offences"))
    How many crimes went uncharged in 2017? => cell("2017", "All offences") - cell("2017", "Charges")
    If 5% of car thefts each year were double counted, what's the true total for the series? => sum(column("Vehicle theft")) * (1 - q("5%"))
    In which year did overall crime fall furthest? => argmin(steps(column("All offences")))
- owner: Lindow Housing Association
  table: |
    Responsive repairs

    Job|Reported|Trade|Estate|Priority|Target days|Days to fix|Cost £
    R-7701|02/09/2024|Plumbing|Heron Court|Emergency|1|1|185
    R-7702|12/09/2024|Roofing|Mill Fields|Routine|28|41|1,340
    R-7703|25/09/2024|Electrical|The Maltings|Urgent|5|3|220
    R-7704|08/10/2024|Joinery|Heron Court|Routine|28|19|310
    R-7705|21/10/2024|Heating|Mill Fields|Emergency|1|2|465
    R-7706|05/11/2024|Plumbing|The Maltings|Urgent|5|8|275
    R-7707|19/11/2024|Heating|Heron Court|Urgent|5|4|890
    R-7708|03/12/2024|Roofing|The Maltings|Urgent|5|12|1,720
    R-7709|17/12/2024|Electrical|Mill Fields|Emergency|1|1|160
    R-7710|07/01/2025|Heating|The Maltings|Emergency|1|1|540
    R-7711|22/01/2025|Joinery|Mill Fields|Routine|28|33|425
    R-7712|04/02/2025|Plumbing|Heron Court|Routine|28|14|130
  labels: |
    Job => Works order|Repair ref|Ticket ; Tenancy number|Invoice number
    Reported => Logged|Raised on|Call date ; Invoiced|Inspected
    Trade => Craft|Repair type|Skill ; Contractor|Room
    Estate => Scheme|Site|Neighbourhood ; Tenure|Property type
    Priority => Urgency|Response category|Band ; Satisfaction|Access
    Target days => Days allowed|Service standard|Promised time ; Warranty days|Days void
    Days to fix => Completion time|Days taken|Time to repair ; Visits made|Labour hours
    Cost £ => Spend|Job value|Bill ; Quote £|Recharge £
    Plumbing => Pipes and taps|Plumber's work|Water fittings ; Glazing|Plastering
    Roofing => Roof repairs|Tiles and slates|Roofer's work ; Fencing|Paving
    Electrical => Wiring|Electrics|Electrician's work ; Lifts|Pest control
    Joinery => Carpentry|Woodwork|Carpenter's work ; Painting|Bricklaying
    Heating => Boilers|Central heating|Radiators and boilers ; Damp treatment|Asbestos
  questions: |
    What have boiler jobs cost us? => sum(where(column("Cost £"), "Heating"))
    + just at Heron Court? => sum(where(column("Cost £"), "Heating", "Heron Court"))
    What have lift jobs cost us? => none
    Percentage of repairs done within target => count(column("Days to fix") <= column("Target days")) / count(rows()) ; percent
    first-time fix rate => none
    Which estate waits longest on average? => argmax(mean_by(column("Days to fix"), "Estate"))
    How long do tenants wait for a carpenter, on average? => mean(where(column("Days to fix"), "Joinery"))
    How many labour hours does a carpenter put in, on average? => none
    Which jobs missed the promised time? => cells("Job", column("Days to fix") > column("Target days"))
    If roofers put prices up by 12%, what would the whole list cost? => sum(column("Cost £")) + sum(where(column("Cost £"), "Roofing")) * q("12%")
    spend from November 2024 to January 2025 => sum(where(column("Cost £"), between(q("November 2024"), q("January 2025"))))
    How urgent was R-7705? => cell("R-7705", "Priority")
    + Was it on time? => cell("R-7705", "Days to fix") <= cell("R-7705", "Target days")
    Average repair cost excluding emergencies => mean(where(column("Cost £"), not "Emergency"))
    How much did we recharge to tenants at Mill Fields? => none
    How much did we lay out at Mill Fields? => sum(where(column("Cost £"), "Mill Fields"))
    + It has 64 homes, so how much per home? => answer(1) / q("64")
    Reactive ratio: emergency jobs as a share of all jobs => count(where(rows(), "Emergency")) / count(rows()) ; percent
    A 45 call-out charge on each emergency would take their cost to what? => sum(where(column("Cost £"), "Emergency")) + q("45") * count(where(rows(), "Emergency"))
    How many wiring faults were raised? => count(where(rows(), "Electrical"))
    How many jobs were raised in April 2025? => none
    How many jobs were raised in October 2024? => count(where(rows(), q("October 2024")))
    Which job overshot its target by the most days? => argmax(column("Days to fix") - column("Target days"))
    If insurers pay for R-7708, what is left on The Maltings? => sum(where(column("Cost £"), "The Maltings")) - cell("R-7708", "Cost £")
    Which trade is routinely the dearest, going by average cost? => argmax(mean_by(column("Cost £"), "Trade"))
    tenant satisfaction score on R-7702 => none
    Were the routine target 35 days, how many routine jobs would be late? => count(where(rows(), "Routine", column("Days to fix") > q("35")))
    What slice of the spend is pipes and taps? => sum(where(column("Cost £"), "Plumbing")) / sum(column("Cost £")) ; percent
    mean time to repair in 2025 => mean(where(column("Days to fix"), q("2025")))
    Any urgent job over 1,500? => any(where(rows(), "Urgent", column("Cost £") > q("1,500")))
- owner: Varnholt Municipal Electric
  implied: ["Total operating revenue", "Total operating expenses", "Operating income", "Net income"]
  table: |
    $ millions|FY2021|FY2022|FY2023|FY2024
    Residential sales|48.2|51.6|53.1|56.4
    Commercial sales|36.5|39.8|41.0|42.7
    Connection fees|1.3|1.6|1.9|2.4
    Total operating revenue|86.0|93.0|96.0|101.5
    Purchased power|49.4|58.7|57.2|58.9
    Line maintenance|9.1|9.6|11.4|10.8
    Customer service|4.5|4.7|4.9|5.2
    Depreciation|10.0|10.4|11.0|11.6
    Total operating expenses|73.0|83.4|84.5|86.5
    Operating income|13.0|9.6|11.5|15.0
    Bond interest|3.8|3.6|4.2|4.1
    Transfer to city|4.3|4.6|4.8|5.1
    Net income|4.9|1.4|2.5|5.8
  labels: |
    Residential sales => Household revenue|Domestic billings|Home customers ; Wholesale sales|Streetlight revenue
    Commercial sales => Business revenue|Business billings|Nonresidential sales ; Pole rentals|Late fees
    Connection fees => Hookup charges|New service fees|Tap-on charges ; Disconnection penalties|Customer deposits
    Purchased power => Wholesale electricity cost|Bulk energy purchases|Power supply cost ; Fleet fuel|Carbon allowances
    Line maintenance => Grid upkeep|Network repairs|Poles and wires work ; New substations|Solar rebates
    Customer service => Billing and call center|Customer care|Account support ; Bad debts|Legal costs
    Depreciation => Asset wear|Capital consumption|Write-down of plant ; Capital spending|Insurance
    Operating income => Operating profit|EBIT|Income from operations ; Investment income|Cash on hand
    Bond interest => Interest expense|Debt interest|Borrowing cost ; Principal repaid|Bonds outstanding
    Transfer to city => General fund transfer|Payment to the city|City dividend ; State tax|Federal grant
  questions: |
    What did we pay for wholesale electricity in FY2022? => cell("Purchased power", "FY2022") ; million
    + as a share of revenue? => cell("Purchased power", "FY2022") / cell("Total operating revenue", "FY2022") ; percent
    How many megawatt hours did we buy in FY2022? => none
    times interest earned FY2024 => cell("Operating income", "FY2024") / cell("Bond interest", "FY2024")
    Debt service coverage, including principal, FY2024 => none
    EBITDA for FY2023 => cell("Operating income", "FY2023") + cell("Depreciation", "FY2023") ; million
    How much did City Hall take from us in FY2024? => cell("Transfer to city", "FY2024") ; million
    If power costs jump 10% on FY2024, what's left of operating income? => cell("Operating income", "FY2024") - cell("Purchased power", "FY2024") * q("10%") ; million
    + Would we still have positive net income? => cell("Net income", "FY2024") - cell("Purchased power", "FY2024") * q("10%") > 0
    hookup charges in the past three years => sum(last(row("Connection fees"), q("three"))) ; million
    late fees in the past three years => none
    Operating ratio for FY2021, expenses over revenue => cell("Total operating expenses", "FY2021") / cell("Total operating revenue", "FY2021") ; percent
    What did households pay us in FY2023? => cell("Residential sales", "FY2023") ; million
    average bill per household in FY2023 => none
    A 4% rate hike on homes and businesses in FY2024 would bring in how much more? => (cell("Residential sales", "FY2024") + cell("Commercial sales", "FY2024")) * q("4%") ; million
    annualized revenue growth FY2021 to FY2024 => cagr(cell("Total operating revenue", "FY2021"), cell("Total operating revenue", "FY2024")) ; percent
    Which year was our operating margin thinnest? => argmin(row("Operating income") / row("Total operating revenue"))
    Net margin in FY2022 before the city transfer => (cell("Net income", "FY2022") + cell("Transfer to city", "FY2022")) / cell("Total operating revenue", "FY2022") ; percent
    When did we spend most keeping the poles and wires in shape? => argmax(row("Line maintenance"))
    When did we spend most on new substations? => none
    Set the FY2023 transfer to 3.5 million. Net income? => cell("Net income", "FY2023") + cell("Transfer to city", "FY2023") - q("3.5") ; million
    How far did business billings trail residential in FY2024? => cell("Residential sales", "FY2024") - cell("Commercial sales", "FY2024") ; million
    Did the city get more than bondholders in FY2021? => cell("Transfer to city", "FY2021") > cell("Bond interest", "FY2021")
    Cash operating costs, so without depreciation, in FY2024 => cell("Total operating expenses", "FY2024") - cell("Depreciation", "FY2024") ; million
    net income FY2018 => none
    If the call center had cost 0.5 million less each year, what would four-year net income total? => sum(row("Net income")) + q("0.5") * 4 ; million
    bottom line for the latest year => cell("Net income", "FY2024") ; million
    + and the one before => cell("Net income", "FY2023") ; million
    What part of FY2023 expenses was grid upkeep? => cell("Line maintenance", "FY2023") / cell("Total operating expenses", "FY2023") ; percent
    Change in operating income from FY2021 to FY2022 => cell("Operating income", "FY2022") - cell("Operating income", "FY2021") ; million
- owner: Thornby Vale education department
  table: |
    School capacity return

    School|Phase|Locality|Places|On roll|Free meals|Teachers FTE|Inspection
    Alder Road|Primary|East|420|398|112|18.5|Good
    Brook End|Primary|West|210|216|31|9.0|Outstanding
    Castle High|Secondary|East|1,200|1,264|340|71.2|Good
    Dovecote|Special|South|90|97|52|15.4|Outstanding
    Elm Park|Primary|South|315|241|98|12.0|Needs improvement
    Fenside College|Secondary|West|1,050|902|171|54.6|Good
    Glebe Lane|Primary|East|210|187|66|8.8|Good
    Hawthorn|Special|West|120|118|61|19.0|Good
    Ivy Bank|Primary|West|420|420|45|17.6|Outstanding
    Juniper Academy|Secondary|South|900|774|295|48.3|Needs improvement
    Kiln Hill|Primary|South|105|68|14|4.2|Good
  labels: |
    Phase => School type|Stage|Sector ; Faith|Governance
    Locality => Planning area|District|Zone ; Ward|Trust
    Places => Capacity|Seats|Room for ; Applications|Classrooms
    On roll => Enrolment|Pupil numbers|NOR ; Waiting list|Absences
    Free meals => FSM pupils|Free lunch eligible|Meal entitlement ; EAL pupils|Free transport
    Teachers FTE => Teaching staff|Teacher posts|Full-time equivalent teachers ; Assistants FTE|Governors
    Inspection => Rating|Judgement|Inspectors' grade ; Exam results|Energy rating
    Primary => Elementary|Junior and infant|Ages 4 to 11 ; Nursery|Adult education
    Secondary => High school|Senior school|Ages 11 to 16 ; University|Pupil referral unit
    Special => SEN school|Additional needs|Specialist provision ; Boarding|Independent
  questions: |
    How many children go to Elm Park? => cell("Elm Park", "On roll")
    + How many empty desks does that leave? => cell("Elm Park", "Places") - cell("Elm Park", "On roll")
    How many children are on the waiting list at Elm Park? => none
    Which schools are overcrowded? => cells("School", column("On roll") > column("Places"))
    PTR across the high schools => sum(where(column("On roll"), "Secondary")) / sum(where(column("Teachers FTE"), "Secondary"))
    FSM rate in the South => sum(where(column("Free meals"), "South")) / sum(where(column("On roll"), "South")) ; percent
    absence rate in the South => none
    If primary rolls fall 6%, how many pupils will the authority have in total? => sum(column("On roll")) - sum(where(column("On roll"), "Primary")) * q("6%")
    What did inspectors make of Juniper Academy? => cell("Juniper Academy", "Inspection")
    Occupancy, leaving out special schools => sum(where(column("On roll"), not "Special")) / sum(where(column("Places"), not "Special")) ; percent
    SEN seats in total => sum(where(column("Places"), "Special"))
    nursery seats in total => none
    Close Kiln Hill: what's the South's capacity? => sum(where(column("Places"), "South")) - cell("Kiln Hill", "Places")
    + Is that still enough for its pupils? => answer(1) >= sum(where(column("On roll"), "South"))
    Which locality has the smallest schools on average, by pupils? => argmin(mean_by(column("On roll"), "Locality"))
    Where is the highest share of kids on free lunches? => argmax(column("Free meals") / column("On roll"))
    How many teaching posts are there in the West? => sum(where(column("Teachers FTE"), "West"))
    How many teaching assistants are there in the West? => none
    Add 30 places at every secondary and what is secondary capacity? => sum(where(column("Places"), "Secondary")) + q("30") * count(where(rows(), "Secondary"))
    Share of pupils in good or outstanding schools => sum(where(column("On roll"), "Good" or "Outstanding")) / sum(column("On roll")) ; percent
    funding per pupil at Castle High => none
    At 1,480 for each free-meals pupil, what does Alder Road get? => cell("Alder Road", "Free meals") * q("1,480")
    Is any East school rated outstanding? => any(where(rows(), "East", "Outstanding"))
    How many elementary schools have under 200 pupils? => count(where(rows(), "Primary", column("On roll") < q("200")))
    Which school has the most places outstanding, i.e. unfilled? => argmax(column("Places") - column("On roll"))
    If Castle High had 76 teachers, what would its pupils per teacher be? => cell("Castle High", "On roll") / q("76")
    NOR by phase => items(sum_by(column("On roll"), "Phase"))
    Which school got the best exam results? => none
    How many could Fenside College hold? => cell("Fenside College", "Places")
    + and Hawthorn? => cell("Hawthorn", "Places")
- owner: Republic of Ostmere labour force survey
  table: |
    Persons aged 16 to 64, thousands

    Year|Working-age population|Employed|Of which part-time|Unemployed|Of which long-term|Inactive|Vacancies
    2017|3,200|2,310|540|182|66|708|48
    2018|3,215|2,352|548|164|57|699|55
    2019|3,228|2,388|561|149|46|691|59
    2020|3,236|2,296|502|214|51|726|31
    2021|3,240|2,318|519|197|78|725|62
    2022|3,262|2,401|556|141|54|720|84
    2023|3,290|2,436|570|146|43|708|71
    2024|3,311|2,444|583|163|47|704|58
  labels: |
    Working-age population => People aged 16 to 64|Adults of working age|Working-age residents ; Pensioners|Children
    Employed => In work|Job holders|People working ; Self-employed|Hours worked
    Of which part-time => Part-timers|Working short hours|Not full-time ; Of which temporary|Of which remote
    Unemployed => Jobless|Out of work and looking|Jobseekers ; Benefit claimants|Redundancies
    Of which long-term => Jobless over a year|Long-duration unemployed|Long-term jobless ; Of which youth|Of which graduates
    Inactive => Outside the labour force|Not seeking work|Non-participants ; On strike|Furloughed
    Vacancies => Job openings|Unfilled posts|Jobs advertised ; Apprenticeships|New hires
  questions: |
    unemployment rate 2024 => cell("2024", "Unemployed") / (cell("2024", "Employed") + cell("2024", "Unemployed")) ; percent
    + and in 2020? => cell("2020", "Unemployed") / (cell("2020", "Employed") + cell("2020", "Unemployed")) ; percent
    youth unemployment rate 2024 => none
    How many people had a job in 2019? => cell("2019", "Employed") ; thousand
    How many people worked for themselves in 2019? => none
    Participation rate in 2022 => (cell("2022", "Employed") + cell("2022", "Unemployed")) / cell("2022", "Working-age population") ; percent
    full-timers in 2023 => cell("2023", "Employed") - cell("2023", "Of which part-time") ; thousand
    Jobseekers chasing each opening in 2020 => cell("2020", "Unemployed") / cell("2020", "Vacancies")
    When were employers advertising the most posts? => argmax(column("Vacancies"))
    + How many? => max(column("Vacancies")) ; thousand
    When were employers making the most redundancies? => none
    If every 2024 vacancy were filled by a jobless person, how many would still be unemployed? => cell("2024", "Unemployed") - cell("2024", "Vacancies") ; thousand
    How many were neither working nor looking in 2021? => cell("2021", "Inactive") ; thousand
    Average jobless count over the last five years => mean(last(column("Unemployed"), q("five"))) ; thousand
    median weekly pay in 2022 => none
    Out of work for more than a year, 2021 => cell("2021", "Of which long-term") ; thousand
    + What share of the unemployed is that? => cell("2021", "Of which long-term") / cell("2021", "Unemployed") ; percent
    If 50 thousand of the inactive found work in 2024, what would the employment rate be? => (cell("2024", "Employed") + q("50")) / cell("2024", "Working-age population") ; percent
    How many jobs were lost between 2019 and 2020? => cell("2019", "Employed") - cell("2020", "Employed") ; thousand
    Typical compounded yearly rise in employment, 2020 to 2024 => cagr(cell("2020", "Employed"), cell("2024", "Employed")) ; percent
    Had employment regained its 2019 level by 2021? => cell("2021", "Employed") >= cell("2019", "Employed")
    How many were on temporary contracts in 2018? => none
    How many were working short hours in 2018? => cell("2018", "Of which part-time") ; thousand
    Which year had the best employment-to-population ratio? => argmax(column("Employed") / column("Working-age population"))
    With 2023 unemployment 20% higher, how big would the labour force be? => cell("2023", "Employed") + cell("2023", "Unemployed") * (1 + q("20%")) ; thousand
    number unemployed in 2014 => none
    Biggest one-year jump in joblessness came when? => argmax(steps(column("Unemployed")))
    Vacancy rate for 2022, as openings over jobs filled plus openings => cell("2022", "Vacancies") / (cell("2022", "Employed") + cell("2022", "Vacancies")) ; percent
    To hit a 76% employment rate in 2024, how many more would need to be in work? => cell("2024", "Working-age population") * q("76%") - cell("2024", "Employed") ; thousand
    How many years had fewer than 150 thousand unemployed? => count(column("Unemployed") < q("150"))
- owner: The Eastmarch Courier data desk
  table: |
    Council contracts awarded

    Contract|Signed|Supplier|Category|Route|Bids|Award value £|Paid to date £
    C-501|15/01/2024|Norvik Civils|Construction|Open tender|6|840,000|912,500
    C-502|20/02/2024|Bytewell|IT|Framework|3|265,000|198,000
    C-503|11/03/2024|Harrow and Lark|Consultancy|Direct award|1|74,000|121,400
    C-504|29/04/2024|Brightmop|Cleaning|Open tender|8|310,000|155,000
    C-505|03/06/2024|Norvik Civils|Construction|Direct award|1|190,000|236,800
    C-506|22/07/2024|Kestrel Coaches|Transport|Open tender|4|520,000|260,000
    C-507|09/09/2024|Harrow and Lark|Consultancy|Direct award|1|48,000|48,000
    C-508|28/10/2024|Bytewell|IT|Direct award|1|132,000|140,600
    C-509|02/12/2024|Stonecrop Build|Construction|Framework|5|1,150,000|402,000
    C-510|27/01/2025|Kestrel Coaches|Transport|Framework|2|96,000|24,000
    C-511|17/03/2025|Ledgerfield|Consultancy|Open tender|7|88,000|12,500
  labels: |
    Signed => Award date|Let on|Contract date ; Expiry|Advertised
    Supplier => Contractor|Vendor|Winning firm ; Subcontractor|Buying department
    Category => Spend type|Sector|What was bought ; Region|Risk level
    Route => Procedure|Procurement method|How let ; Payment terms|Approver
    Bids => Tenders received|Bidders|Offers ; Extensions|Complaints
    Award value £ => Contract price|Agreed sum|Face value ; Pre-tender estimate £|Losing bid £
    Paid to date £ => Spent so far|Payments made|Cash paid ; Penalties £|VAT £
    Construction => Building works|Civil engineering|Capital works ; Catering|Security
    IT => Computing|Technology|Software and systems ; Printing|Postage
    Consultancy => Advisers|Consultants|Professional advice ; Insurance|Advertising
    Cleaning => Janitorial|Cleaners|Housekeeping ; Landscaping|Waste disposal
    Direct award => No competition|Sole source|Uncontested ; Reverse auction|Design contest
  questions: |
    How much has the council handed to outside advisers so far? => sum(where(column("Paid to date £"), "Consultancy"))
    + And what were those deals supposed to cost? => sum(where(column("Award value £"), "Consultancy"))
    How much has the council handed to caterers so far? => none
    What share of contract value was let without competition? => sum(where(column("Award value £"), "Direct award")) / sum(column("Award value £")) ; percent
    On how many contracts has more been paid than was agreed? => count(column("Paid to date £") > column("Award value £"))
    + Which ones? => cells("Contract", column("Paid to date £") > column("Award value £"))
    single-bidder rate => count(column("Bids") == 1) / count(rows()) ; percent
    Who won C-509? => cell("C-509", "Supplier")
    Who was runner-up for C-509? => none
    Which procedure draws the most bidders on average? => argmax(mean_by(column("Bids"), "Route"))
    If competition had shaved 15% off the direct awards, how much would have been saved on the award values? => sum(where(column("Award value £"), "Direct award")) * q("15%")
    value of deals struck between October 2024 and January 2025 => sum(where(column("Award value £"), between(q("October 2024"), q("January 2025"))))
    Which firm has been awarded the most overall? => argmax(sum_by(column("Award value £"), "Supplier"))
    penalties charged to Norvik Civils => none
    cash received by Norvik Civils => sum(where(column("Paid to date £"), "Norvik Civils"))
    Concentration: the top three contracts' share of total value => sum(top(column("Award value £"), q("three"))) / sum(column("Award value £")) ; percent
    How much is still to pay on C-506? => cell("C-506", "Award value £") - cell("C-506", "Paid to date £")
    When does C-506 expire? => none
    Cancel C-509 and what are building works worth? => sum(where(column("Award value £"), "Construction")) - cell("C-509", "Award value £")
    Face value of computing contracts => sum(where(column("Award value £"), "IT"))
    Has Harrow and Lark ever won an open tender? => any(where(rows(), "Harrow and Lark", "Open tender"))
    Average number of offers, excluding sole-source deals => mean(where(column("Bids"), not "Direct award"))
    How many contracts were let in 2022? => none
    How many contracts were let in 2025? => count(where(rows(), q("2025")))
    If C-503 ends up at 150,000, what will Harrow and Lark have been paid in all? => sum(where(column("Paid to date £"), "Harrow and Lark")) - cell("C-503", "Paid to date £") + q("150,000")
    Saving against the pre-tender estimate on C-501 => none
    Percentage overspend on C-501 => cell("C-501", "Paid to date £") / cell("C-501", "Award value £") - 1 ; percent
    With transport prices indexed up 4%, what's the total value of all awards? => sum(column("Award value £")) + sum(where(column("Award value £"), "Transport")) * q("4%")
    awards by quarter => items(sum_by(column("Award value £"), quarterly("Signed")))
    How many firms competed for the janitorial work? => sum(where(column("Bids"), "Cleaning")), cell("C-504", "Bids")
- owner: Upper Sallow Parish Council
  implied: ["Total receipts", "Total payments"]
  table: |
    Budget monitoring to 30 September

    £|Annual budget|Spent or received|Year-end forecast
    Receipts|||
    Precept|38,000|38,000|38,000
    Allotment rents|1,400|620|1,350
    Burial fees|3,000|2,250|4,100
    Pavilion hire|4,600|1,980|4,200
    Total receipts|47,000|42,850|47,650
    Payments|||
    Clerk's salary|17,500|8,900|17,900
    Grass cutting|9,200|7,150|9,800
    Play area|6,000|1,240|7,500
    Street lights|4,300|2,060|4,150
    Insurance|2,100|2,280|2,280
    Village grants|3,500|1,500|3,000
    Total payments|42,600|23,130|44,630
  labels: |
    Annual budget => Full-year plan|Agreed budget|Estimate ; Last year|Next year
    Spent or received => Actual to date|So far|Year to date ; Committed|Earmarked
    Year-end forecast => Projected outturn|Expected by March|Projection ; Three-year plan|Prior outturn
    Precept => Parish tax|Local levy|Council tax share ; Bank interest|VAT refund
    Allotment rents => Plot rents|Garden plot income|Allotment income ; Market tolls|Grazing licence
    Burial fees => Cemetery income|Interment charges|Graveyard fees ; Wedding fees|Parking fees
    Pavilion hire => Pavilion bookings|Clubhouse lettings|Pavilion income ; Pavilion repairs|Fete proceeds
    Clerk's salary => Clerk's pay|Staff wages|Officer pay ; Chair's allowance|Audit fee
    Grass cutting => Mowing|Verge and green cutting|Lawn contract ; Tree surgery|Snow clearing
    Play area => Playground|Swings and slides|Play equipment ; Bus shelter|War memorial
    Street lights => Footway lighting|Lamp posts|Public lighting ; Speed signs|CCTV
    Village grants => Donations to groups|Community awards|Local grant aid ; Election costs|Newsletter
  questions: |
    What has mowing cost so far? => cell("Grass cutting", "Spent or received")
    + How much of its budget is left? => cell("Grass cutting", "Annual budget") - cell("Grass cutting", "Spent or received")
    What has tree surgery cost so far? => none
    What do we expect the cemetery to bring in by year end? => cell("Burial fees", "Year-end forecast")
    How many burials do we expect by year end? => none
    forecast surplus => cell("Total receipts", "Year-end forecast") - cell("Total payments", "Year-end forecast")
    + How much worse is that than we budgeted? => cell("Total receipts", "Annual budget") - cell("Total payments", "Annual budget") - answer(1)
    What percentage of the payments budget have we burned through? => cell("Total payments", "Spent or received") / cell("Total payments", "Annual budget") ; percent
    If the precept went up 5%, what would budgeted receipts be? => cell("Total receipts", "Annual budget") + cell("Precept", "Annual budget") * q("5%")
    With a tax base of 520 homes, what's the precept per home? => cell("Precept", "Annual budget") / q("520")
    Have we already gone over on insurance? => cell("Insurance", "Spent or received") > cell("Insurance", "Annual budget")
    swings and slides budget => cell("Play area", "Annual budget")
    bus shelter budget => none
    How much more are we due to pay out in the rest of the year, on the forecast? => cell("Total payments", "Year-end forecast") - cell("Total payments", "Spent or received")
    Staff cost as a share of the precept, on budget => cell("Clerk's salary", "Annual budget") / cell("Precept", "Annual budget") ; percent
    If we put off the playground entirely, what would budgeted payments be? => cell("Total payments", "Annual budget") - cell("Play area", "Annual budget")
    What did the plot holders pay us last year? => none
    What have the plot holders paid us to date? => cell("Allotment rents", "Spent or received")
    Self-generated income, that's everything but the precept, as a share of forecast receipts => (cell("Total receipts", "Year-end forecast") - cell("Precept", "Year-end forecast")) / cell("Total receipts", "Year-end forecast") ; percent
    We are six months in. Average monthly payments so far? => cell("Total payments", "Spent or received") / q("six")
    How far short of plan will pavilion bookings finish? => cell("Pavilion hire", "Annual budget") - cell("Pavilion hire", "Year-end forecast")
    profit on the pavilion after its running costs => none
    Give the clerk 800 more than forecast. What's the forecast total for payments? => cell("Total payments", "Year-end forecast") + q("800")
    What have we given to local groups so far? => cell("Village grants", "Spent or received")
    + as a percentage of the pot? => cell("Village grants", "Spent or received") / cell("Village grants", "Annual budget") ; percent
    VAT reclaimed to date => none
    If burial fees finish at 2,500, what will forecast receipts be? => cell("Total receipts", "Year-end forecast") - cell("Burial fees", "Year-end forecast") + q("2,500")
    Are the lamp posts projected to come in under budget? => cell("Street lights", "Year-end forecast") < cell("Street lights", "Annual budget")
    projected overspend on the play area in percent => cell("Play area", "Year-end forecast") / cell("Play area", "Annual budget") - 1 ; percent
    Net cash in so far this year => cell("Total receipts", "Spent or received") - cell("Total payments", "Spent or received")
- owner: Greyling Power Networks control room
  table: |
    Supply interruptions

    Incident|Date|Feeder|Cause|Customers off|Minutes off|Repair cost|Compensation
    INT-61|08/10/2024|Moorside|Tree contact|1,240|95|4,800|0
    INT-62|27/10/2024|Harbour|Cable fault|3,610|48|18,200|0
    INT-63|14/11/2024|Town centre|Third-party dig|860|210|9,400|1,500
    INT-64|07/12/2024|Moorside|Storm|2,950|840|46,000|38,250
    INT-65|08/12/2024|Valley|Storm|1,780|1,120|52,500|41,900
    INT-66|19/01/2025|Harbour|Wildlife|420|35|650|0
    INT-67|02/02/2025|Valley|Tree contact|690|160|3,900|750
    INT-68|25/02/2025|Town centre|Cable fault|4,300|72|21,700|0
    INT-69|16/03/2025|Moorside|Wildlife|310|55|820|0
    INT-70|04/04/2025|Harbour|Third-party dig|1,150|185|11,300|2,100
  labels: |
    Incident => Fault ref|Outage number|Event ; Crew|Permit
    Feeder => Circuit|Line|Network section ; Voltage|Depot
    Cause => Reason|Fault type|Origin ; Remedy|Reported by
    Customers off => Premises affected|Homes without power|Supplies lost ; Calls received|Vulnerable customers
    Minutes off => Duration|Time to restore|Outage length ; Travel minutes|MWh lost
    Repair cost => Cost to fix|Restoration spend|Remedial cost ; Generator hire|Insurance recovery
    Compensation => Customer payouts|Guaranteed standard payments|Redress ; Regulator fine|Lost revenue
    Tree contact => Vegetation|Branches on line|Fallen trees ; Vandalism|Vehicle collision
    Storm => Severe weather|Gales|High winds ; Fire|Planned work
    Wildlife => Animals|Birds and squirrels|Animal contact ; Metal theft|Overload
    Third-party dig => Excavation damage|Digger strike|Dig-in ; Transformer failure|Operator error
  questions: |
    How many homes lost power because of gales? => sum(where(column("Customers off"), "Storm"))
    How many homes lost power because of metal theft? => none
    total customer minutes lost => sum(column("Customers off") * column("Minutes off"))
    + We serve 52,000 customers, so what's SAIDI? => answer(1) / q("52,000")
    CAIDI, the average outage length per customer affected => sum(column("Customers off") * column("Minutes off")) / sum(column("Customers off"))
    Which circuit takes longest to restore on average? => argmax(mean_by(column("Minutes off"), "Feeder"))
    What did we pay out to customers in December 2024? => sum(where(column("Compensation"), q("December 2024")))
    What did we pay in regulator fines in December 2024? => none
    Why did INT-63 happen? => cell("INT-63", "Cause")
    + How long were people in the dark? => cell("INT-63", "Minutes off")
    Which crew attended INT-63? => none
    Mean restoration time excluding storms => mean(where(column("Minutes off"), not "Storm"))
    If we recover 80% of digger damage from the contractors, what's our net repair bill overall? => sum(column("Repair cost")) - sum(where(column("Repair cost"), "Third-party dig")) * q("80%")
    How many faults were down to animals? => count(where(rows(), "Wildlife"))
    outages from November 2024 to February 2025 => count(where(rows(), between(q("November 2024"), q("February 2025"))))
    Did payouts ever exceed the cost of the fix? => any(column("Compensation") > column("Repair cost"))
    megawatt hours lost on the Valley feeder => none
    All-in cost on the Valley feeder, repairs plus redress => sum(where(column("Repair cost"), "Valley")) + sum(where(column("Compensation"), "Valley"))
    If trimming had prevented all the vegetation faults, how many supplies would have been lost? => sum(where(column("Customers off"), not "Tree contact"))
    Which event hit the most premises? => cells("Incident", top(column("Customers off"), 1))
    + On which feeder? => cells("Feeder", top(column("Customers off"), 1))
    Interruptions over 180 minutes that hit more than 1,000 customers => count(where(rows(), column("Minutes off") > q("180"), column("Customers off") > q("1,000")))
    compensation per affected customer for INT-65 => cell("INT-65", "Compensation") / cell("INT-65", "Customers off")
    complaints per affected customer for INT-65 => none
    Payout rates rise 25%. What would Moorside's compensation be? => sum(where(column("Compensation"), "Moorside")) * (1 + q("25%"))
    cost to fix 2025's faults => sum(where(column("Repair cost"), q("2025")))
    cost to fix July 2024's faults => none
    Had INT-64 been restored in 300 minutes, what would total outage time be? => sum(column("Minutes off")) - cell("INT-64", "Minutes off") + q("300")
    Bad weather's share of repair spending => sum(where(column("Repair cost"), "Storm")) / sum(column("Repair cost")) ; percent
    duration of INT-68 in hours, at 60 minutes each => cell("INT-68", "Minutes off") / q("60")
- owner: Tollbridge Food Bank
  table: |
    Collections and deliveries

    Batch|Date|Donor type|Food group|Depot|Kg received|Kg wasted|Value £
    B-21|05/05/2025|Supermarket|Fresh produce|Canal Street|620|74|1,430
    B-22|13/05/2025|Church|Tinned goods|Northgate|185|2|510
    B-23|22/05/2025|Farm|Fresh produce|Northgate|940|156|1,320
    B-24|04/06/2025|School|Dry goods|Canal Street|130|0|345
    B-25|12/06/2025|Supermarket|Bakery|Southfield|210|48|690
    B-26|25/06/2025|Wholesaler|Dairy|Canal Street|360|31|1,080
    B-27|03/07/2025|Church|Dry goods|Southfield|155|3|420
    B-28|16/07/2025|Supermarket|Dairy|Northgate|275|40|860
    B-29|29/07/2025|Farm|Fresh produce|Southfield|1,120|202|1,570
    B-30|07/08/2025|Wholesaler|Tinned goods|Canal Street|780|5|2,050
    B-31|20/08/2025|Supermarket|Bakery|Northgate|190|37|605
  labels: |
    Batch => Consignment|Load|Delivery ref ; Voucher|Van
    Donor type => Given by|Source|Supplier kind ; Referrer|Driver
    Food group => Product type|Food category|Kind of food ; Allergen|Use-by date
    Depot => Warehouse|Store|Hub ; Shelf|Round
    Kg received => Weight in|Kilos donated|Intake weight ; Kg pledged|Crates
    Kg wasted => Spoilage|Kilos binned|Thrown away ; Kg frozen|Packaging kg
    Value £ => Worth|Retail equivalent|Estimated value ; Haulage £|Cash gift £
    Fresh produce => Fruit and veg|Greengrocery|Vegetables and fruit ; Meat|Fish
    Tinned goods => Cans|Canned food|Tins ; Toiletries|Pet food
    Bakery => Bread|Loaves and cakes|Baked goods ; Baby formula|Ready meals
    Dairy => Milk and cheese|Milk products|Chilled dairy ; Soft drinks|Confectionery
    Farm => Growers|Farmers|Agricultural donors ; Restaurant|Hotel
  questions: |
    How much fruit and veg did we get? => sum(where(column("Kg received"), "Fresh produce"))
    + How much of it went in the bin? => sum(where(column("Kg wasted"), "Fresh produce"))
    + So how much was usable? => answer(2) - answer(1)
    How much meat did we get? => none
    overall spoilage rate => sum(column("Kg wasted")) / sum(column("Kg received")) ; percent
    What were the growers' donations worth? => sum(where(column("Value £"), "Farm"))
    What were the restaurants' donations worth? => none
    Meal equivalents at 0.42 kg a meal, net of waste => (sum(column("Kg received")) - sum(column("Kg wasted"))) / q("0.42")
    Which batch lost the biggest proportion? => argmax(column("Kg wasted") / column("Kg received"))
    If supermarkets cut back by 30%, how many kilos would we have had in total? => sum(column("Kg received")) - sum(where(column("Kg received"), "Supermarket")) * q("30%")
    kilos in from June to July => sum(where(column("Kg received"), between(q("June"), q("July"))))
    parcels handed out from June to July => none
    Where did B-26 go? => cell("B-26", "Depot")
    + Who gave it? => cell("B-26", "Donor type")
    Which kind of donor sends the heaviest loads on average? => argmax(mean_by(column("Kg received"), "Donor type"))
    worth per kilo of canned food => sum(where(column("Value £"), "Tinned goods")) / sum(where(column("Kg received"), "Tinned goods"))
    haulage cost per kilo of canned food => none
    A new fridge would halve milk and cheese waste. What would total waste be? => sum(column("Kg wasted")) - sum(where(column("Kg wasted"), "Dairy")) / 2
    How many loads of bread came in? => count(where(rows(), "Bakery"))
    Waste rate not counting fresh produce => sum(where(column("Kg wasted"), not "Fresh produce")) / sum(where(column("Kg received"), not "Fresh produce")) ; percent
    Did any batch arrive with nothing thrown away? => any(column("Kg wasted") == 0)
    What's the use-by date on B-28? => none
    If Southfield closed and its stock were lost, what value would remain? => sum(where(column("Value £"), not "Southfield"))
    Which month brought in the most by weight? => argmax(sum_by(column("Kg received"), monthly("Date")))
    Northgate batches with more than 30 kg spoiled => count(where(rows(), "Northgate", column("Kg wasted") > q("30")))
    Revalue B-29 at 2,000. What's the total worth? => sum(column("Value £")) - cell("B-29", "Value £") + q("2,000")
    value of August's donations => sum(where(column("Value £"), q("August")))
    value of February's donations => none
    How reliant are we on supermarkets, as a share of weight? => sum(where(column("Kg received"), "Supermarket")) / sum(column("Kg received")) ; percent
    intake weight per hub => items(sum_by(column("Kg received"), "Depot"))
